import type { Node } from 'web-tree-sitter';
import { contains, linesOfNode } from '../nodes.js';
import type { Binding, Reference } from './module-facts.js';

export interface Scope {
  readonly node: Node;
  readonly parent?: Scope;
  readonly children: Scope[];
  /** Every place that binds each name. They are read on demand, since most are never needed. */
  readonly binders: Map<string, (() => Binding)[]>;
  readonly bindings: Map<string, Binding>;
}

/** Nests the nodes that open scopes. Positions are used, because a node's `parent` is slow to find. */
export function readScopes(root: Node, nodes: readonly Node[]): { top: Scope; all: Scope[] } {
  const top: Scope = { node: root, children: [], binders: new Map(), bindings: new Map() };
  const all = [top];
  let latest = top;
  for (const node of nodes.filter(({ isNamed }) => isNamed)) {
    while (latest.parent && !contains(latest.node, node)) latest = latest.parent;
    const scope = { node, parent: latest, children: [], binders: new Map(), bindings: new Map() };
    latest.children.push(scope);
    all.push(scope);
    latest = scope;
  }
  return { top, all };
}

/** The innermost scope that holds the node, or that the node itself opens. */
export function scopeAt(scope: Scope, node: Node): Scope {
  const child = scope.children.findLast((each) => each.node.startIndex <= node.startIndex);
  return child && contains(child.node, node) ? scopeAt(child, node) : scope;
}

export function scopesUpFrom(scope: Scope): Scope[] {
  return scope.parent ? [scope, ...scopesUpFrom(scope.parent)] : [scope];
}

/** Without `read`, the name is bound to a value of which nothing is known. */
export function bind(scope: Scope, name: string, node: Node, read?: () => Binding): void {
  const binder = read ?? ((): Binding => ({ kind: 'value', ...linesOfNode(node) }));
  const binders = scope.binders.get(name);
  if (binders) binders.push(binder);
  else scope.binders.set(name, [binder]);
}

/** A name that is bound twice may stand for either thing, unless both are the same import. */
function bindingOf(scope: Scope, name: string): Binding {
  const known = scope.bindings.get(name);
  if (known) return known;
  // This ends the search for a name that is defined by itself, as in `cart = cart.copy()`.
  scope.bindings.set(name, { kind: 'value', ...linesOfNode(scope.node) });
  const binding = (scope.binders.get(name) ?? []).map((read) => read()).reduce(eitherOf);
  scope.bindings.set(name, binding);
  return binding;
}

export function eitherOf(first: Binding, second: Binding): Binding {
  const isSame = first.target && JSON.stringify(first.target) === JSON.stringify(second.target);
  if (isSame) return first;
  const { line, endLine, isPrivate } = first;
  const declaration = [first.declaration, second.declaration].filter(Boolean).join(';');
  return { kind: 'value', line, endLine, isPrivate, declaration };
}

export function bindingsOf(scope: Scope): Map<string, Binding> {
  return new Map([...scope.binders.keys()].map((name) => [name, bindingOf(scope, name)]));
}

/** What a name means, given the scopes that can be seen from its place, innermost first. */
export function referenceToName(name: string, visible: readonly Scope[]): Reference | undefined {
  const owner = visible.find(({ binders }) => binders.has(name));
  return owner?.parent ? bindingOf(owner, name).target : { steps: [name] };
}

/** Code without its comments, layout and optional punctuation, so that reformatting changes nothing. */
export function compactCode(code: string): string {
  return code
    .replaceAll(/("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\*[\s\S]*?\*\/|\/\/.*|#\s.*/g, '$1')
    .replaceAll(/[\s,;]+/g, '')
    .replaceAll('"', "'")
    .replaceAll(/([=:(<])[|&]/g, '$1');
}
