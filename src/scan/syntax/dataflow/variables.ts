import type { Node } from 'web-tree-sitter';
import { groupBy } from '../../../core/group-by.js';
import { memoize } from '../../../core/memoize.js';
import { closest, parentOf } from '../../../syntax/nodes.js';
import { perTree } from '../tree-cache.js';
import type { NameBinding } from './dialect.js';
import { dialectOf, expressionOf } from './select-dialect.js';

export interface Variable {
  readonly scope: Node;
  /** Declarations first, then assignments, each in the file's order. */
  readonly bindings: readonly NameBinding[];
}

/** The variables that share one name, keyed by the id of their scope's node. */
type VariablesByScope = Map<number, { readonly scope: Node; readonly bindings: NameBinding[] }>;

const MAX_ALIASES = 8;

/** For each file, a look-up of its variables by name. */
const variablesIn = perTree((root) => {
  const readers = dialectOf(root).bindings;
  const bindings = root
    .descendantsOfType(Object.keys(readers))
    .flatMap((node) => readers[node.type]?.(node) ?? []);
  const byName = groupBy(bindings, ({ name }) => name.text);
  return memoize((name: string) => groupByScope(byName.get(name) ?? []));
});

/** Resolves a name to the variable that is visible at `from`, if the file binds one. */
export function variableOf(name: Node, from = name): Variable | undefined {
  return nearestVariable(from, variablesIn(name)(name.text));
}

/** Follows parentheses, casts and variables that are assigned only once, to the value itself. */
export function resolveAlias(node: Node): Node {
  let current = node;
  for (let step = 0; step < MAX_ALIASES; step += 1) {
    const next = aliasedBy(current);
    if (!next) break;
    current = next;
  }
  return current;
}

function aliasedBy(node: Node): Node | null | undefined {
  const expression = expressionOf(node);
  if (expression.kind === 'either' && expression.parts.length === 1) return expression.parts[0];
  if (expression.kind !== 'name') return undefined;
  const [only, ...others] = (variableOf(node)?.bindings ?? []).filter(
    ({ kind, value }) => value || kind !== 'declared',
  );
  if (!only || others.length > 0 || only.field !== undefined) return undefined;
  return only.kind === 'declared' || only.kind === 'assigned' ? only.value : undefined;
}

function groupByScope(bindings: readonly NameBinding[]): VariablesByScope {
  const sameName: VariablesByScope = new Map();
  function add(binding: NameBinding, scope = binding.name.tree.rootNode): void {
    const variable = sameName.get(scope.id) ?? { scope, bindings: [] };
    variable.bindings.push(binding);
    sameName.set(scope.id, variable);
  }
  for (const binding of bindings.filter(isDeclaration)) {
    add(binding, binding.scope ?? closest(binding.name, ...dialectOf(binding.name).scopes));
  }
  for (const binding of bindings.filter((binding) => !isDeclaration(binding))) {
    add(binding, nearestVariable(binding.name, sameName)?.scope);
  }
  return sameName;
}

export function isDeclaration({ kind }: NameBinding): boolean {
  return kind !== 'assigned' && kind !== 'appended';
}

function nearestVariable(name: Node, sameName: VariablesByScope): Variable | undefined {
  if (sameName.size === 0) return undefined;
  for (let scope: Node | null = name; scope; scope = parentOf(scope)) {
    const variable = sameName.get(scope.id);
    if (variable) return variable;
  }
  return undefined;
}
