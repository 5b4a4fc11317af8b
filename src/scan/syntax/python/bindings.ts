import type { Node, Tree } from 'web-tree-sitter';
import { closest, fieldText } from '../../../syntax/nodes.js';

type Bindings = ReadonlyMap<string, readonly Node[]>;

const BINDING_NODES = [
  'assignment',
  'augmented_assignment',
  'for_statement',
  'for_in_clause',
  'as_pattern',
  'call',
];

const bindingsByScope = new WeakMap<Tree, Map<number, Bindings>>();

/** The function, lambda or module whose names the node sees first. */
export function namespaceOf(node: Node | null): Node | undefined {
  return closest(node, 'function_definition', 'lambda', 'module');
}

export function isParameter(name: string, scope: Node): boolean {
  const parameters = scope.childForFieldName('parameters')?.namedChildren ?? [];
  return parameters.some((parameter) => /[^\s*:=]+/.exec(parameter.text)?.[0] === name);
}

/** What the scope assigns to the name, loops over with it, opens as it, or appends to it. */
export function valuesGivenTo(name: string, scope: Node): readonly Node[] {
  const scopes = bindingsByScope.get(scope.tree) ?? new Map<number, Bindings>();
  const bindings = scopes.get(scope.id) ?? readBindings(scope);
  bindingsByScope.set(scope.tree, scopes.set(scope.id, bindings));
  return bindings.get(name) ?? [];
}

function readBindings(scope: Node): Bindings {
  const bindings = new Map<string, Node[]>();
  for (const node of scope.descendantsOfType(BINDING_NODES)) {
    const { targets, value } = bindingOf(node);
    if (!targets || !value || namespaceOf(node)?.id !== scope.id) continue;
    for (const name of targets.split(/[\s,()]+/)) {
      const values = bindings.get(name) ?? [];
      values.push(value);
      bindings.set(name, values);
    }
  }
  return bindings;
}

function bindingOf(node: Node): { targets?: string; value: Node | null } {
  switch (node.type) {
    case 'as_pattern':
      return { targets: fieldText(node, 'alias'), value: node.firstNamedChild };
    case 'call': {
      const list = /^(\w+)\.(?:append|extend)$/.exec(fieldText(node, 'function'))?.[1];
      return { targets: list, value: node.childForFieldName('arguments') };
    }
    default:
      return { targets: fieldText(node, 'left'), value: node.childForFieldName('right') };
  }
}
