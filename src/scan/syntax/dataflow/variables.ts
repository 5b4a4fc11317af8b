import type { Node, Tree } from 'web-tree-sitter';
import { groupBy } from '../../../core/group-by.js';
import { closest } from '../../../syntax/nodes.js';
import { type Dialect, expressionOf, type NameBinding } from './dialect.js';

export interface Variable {
  readonly scope: Node;
  /** Declarations first, then assignments, each in the file's order. */
  readonly bindings: readonly NameBinding[];
}

/** The variables that share one name, keyed by the id of their scope's node. */
type VariablesByScope = Map<number, { readonly scope: Node; readonly bindings: NameBinding[] }>;

interface BindingIndex {
  readonly bindings: ReadonlyMap<string, readonly NameBinding[]>;
  readonly variables: Map<string, VariablesByScope>;
}

const MAX_ALIASES = 8;

const indexes = new WeakMap<Tree, BindingIndex>();

/** Resolves a name to the variable that is visible at `from`, if the file binds one. */
export function variableOf(name: Node, dialect: Dialect, from = name): Variable | undefined {
  const index = indexes.get(name.tree) ?? readIndex(name.tree, dialect);
  const { text } = name;
  const sameName = index.variables.get(text) ?? groupByScope(index.bindings.get(text), dialect);
  index.variables.set(text, sameName);
  return nearestVariable(from, sameName);
}

/** Follows parentheses, casts and variables that are assigned only once, to the value itself. */
export function resolveAlias(node: Node, dialect: Dialect): Node {
  let current = node;
  for (let step = 0; step < MAX_ALIASES; step += 1) {
    const next = aliasedBy(current, dialect);
    if (!next) break;
    current = next;
  }
  return current;
}

function aliasedBy(node: Node, dialect: Dialect): Node | null | undefined {
  const expression = expressionOf(node, dialect);
  if (expression.kind === 'either' && expression.parts.length === 1) return expression.parts[0];
  if (expression.kind !== 'name') return undefined;
  const [only, ...others] = (variableOf(node, dialect)?.bindings ?? []).filter(
    ({ kind, value }) => value || kind !== 'declared',
  );
  if (!only || others.length > 0 || only.field !== undefined) return undefined;
  return only.kind === 'declared' || only.kind === 'assigned' ? only.value : undefined;
}

function readIndex(tree: Tree, dialect: Dialect): BindingIndex {
  const all = tree.rootNode
    .descendantsOfType(Object.keys(dialect.bindings))
    .flatMap((node) => dialect.bindings[node.type]?.(node) ?? []);
  const index = {
    bindings: groupBy(all, ({ name }) => name.text),
    variables: new Map<string, VariablesByScope>(),
  };
  indexes.set(tree, index);
  return index;
}

function groupByScope(
  bindings: readonly NameBinding[] | undefined,
  dialect: Dialect,
): VariablesByScope {
  const sameName: VariablesByScope = new Map();
  function add(binding: NameBinding, scope = binding.name.tree.rootNode): void {
    const variable = sameName.get(scope.id) ?? { scope, bindings: [] };
    variable.bindings.push(binding);
    sameName.set(scope.id, variable);
  }
  for (const binding of bindings?.filter(isDeclaration) ?? []) {
    add(binding, binding.scope ?? closest(binding.name, ...dialect.scopes));
  }
  for (const binding of bindings?.filter((binding) => !isDeclaration(binding)) ?? []) {
    add(binding, nearestVariable(binding.name, sameName)?.scope);
  }
  return sameName;
}

export function isDeclaration({ kind }: NameBinding): boolean {
  return kind !== 'assigned' && kind !== 'appended';
}

function nearestVariable(name: Node, sameName: VariablesByScope): Variable | undefined {
  if (sameName.size === 0) return undefined;
  for (let scope: Node | null = name; scope; scope = scope.parent) {
    const variable = sameName.get(scope.id);
    if (variable) return variable;
  }
  return undefined;
}
