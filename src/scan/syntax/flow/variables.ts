import type { Node, Tree } from 'web-tree-sitter';
import { groupBy } from '../../../core/groups.js';
import { closest } from '../../../syntax/nodes.js';
import { type Binding, type Dialect, expressionOf } from './dialect.js';

export interface Variable {
  readonly scope: Node;
  /** Declarations first, then assignments, each in the file's order. */
  readonly bindings: readonly Binding[];
}

/** The variables of one name, by the id of their scope. */
type Namesakes = Map<number, { readonly scope: Node; readonly bindings: Binding[] }>;

interface Index {
  readonly bindings: ReadonlyMap<string, readonly Binding[]>;
  readonly variables: Map<string, Namesakes>;
}

const MOST_ALIASES = 8;

const indexes = new WeakMap<Tree, Index>();

/** The variable that a name means where it stands, or seen `from` further out, if the file binds it. */
export function variableOf(name: Node, dialect: Dialect, from = name): Variable | undefined {
  const index = indexes.get(name.tree) ?? readIndex(name.tree, dialect);
  const { text } = name;
  const namesakes = index.variables.get(text) ?? sortByScope(index.bindings.get(text), dialect);
  index.variables.set(text, namesakes);
  return nearest(from, namesakes);
}

/** What a node stands for: through brackets, casts and names that get one value only. */
export function resolve(node: Node, dialect: Dialect): Node {
  let current = node;
  for (let step = 0; step < MOST_ALIASES; step += 1) {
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

function readIndex(tree: Tree, dialect: Dialect): Index {
  const all = tree.rootNode
    .descendantsOfType(Object.keys(dialect.bindings))
    .flatMap((node) => dialect.bindings[node.type]?.(node) ?? []);
  const index = {
    bindings: groupBy(all, ({ name }) => name.text),
    variables: new Map<string, Namesakes>(),
  };
  indexes.set(tree, index);
  return index;
}

function sortByScope(bindings: readonly Binding[] | undefined, dialect: Dialect): Namesakes {
  const namesakes: Namesakes = new Map();
  function add(binding: Binding, scope = binding.name.tree.rootNode): void {
    const variable = namesakes.get(scope.id) ?? { scope, bindings: [] };
    variable.bindings.push(binding);
    namesakes.set(scope.id, variable);
  }
  for (const binding of bindings?.filter(declares) ?? []) {
    add(binding, binding.scope ?? closest(binding.name, ...dialect.scopes));
  }
  for (const binding of bindings?.filter((binding) => !declares(binding)) ?? []) {
    add(binding, nearest(binding.name, namesakes)?.scope);
  }
  return namesakes;
}

export function declares({ kind }: Binding): boolean {
  return kind !== 'assigned' && kind !== 'appended';
}

function nearest(name: Node, namesakes: Namesakes): Variable | undefined {
  if (namesakes.size === 0) return undefined;
  for (let scope: Node | null = name; scope; scope = scope.parent) {
    const variable = namesakes.get(scope.id);
    if (variable) return variable;
  }
  return undefined;
}
