import type { Node } from 'web-tree-sitter';
import { argumentsOf, closest, fieldText } from '../../nodes.js';
import { INSTANCE, type Reference, withSteps } from '../module-facts.js';
import { referenceToName, type Scope, scopesUpFrom } from '../scopes.js';

export const FUNCTIONS = [
  'function_declaration',
  'generator_function_declaration',
  'function_expression',
  'generator_function',
  'arrow_function',
  'method_definition',
];
export const CLASSES = ['class', 'class_declaration', 'abstract_class_declaration'];

/** What an expression stands for, if it is made only of names, properties, `new` and imports. */
export function referenceOf(node: Node | null | undefined, scope: Scope): Reference | undefined {
  const inner = (field: string) => referenceOf(node?.childForFieldName(field), scope);
  switch (node?.type) {
    case 'identifier':
    case 'type_identifier':
    case 'shorthand_property_identifier':
      return referenceToName(node.text, scopesUpFrom(scope));
    case 'member_expression':
      return withSteps(inner('object'), fieldText(node, 'property'));
    case 'nested_type_identifier':
      return withSteps(inner('module'), fieldText(node, 'name'));
    case 'new_expression':
      return withSteps(inner('constructor'), INSTANCE);
    case 'parenthesized_expression':
      return referenceOf(node.firstNamedChild, scope);
    case 'await_expression':
      return loadedBy(node.firstNamedChild, 'import');
    case 'call_expression':
      return loadedBy(node, 'require');
    case 'this':
    case 'super':
      return receiverOf(node, scope);
    default:
      return undefined;
  }
}

/** The module that `require('./a')` or `import('./a')` loads. One that is loaded in a `try` is optional. */
export function loadedBy(call: Node | null, loader: string): Reference | undefined {
  if (!call || fieldText(call, 'function') !== loader) return undefined;
  const module = stringValue(argumentsOf(call)[0]);
  return module && !closest(call, 'try_statement') ? { module, steps: [] } : undefined;
}

export function stringValue(node: Node | null | undefined): string | undefined {
  return node?.type === 'string' ? node.text.slice(1, -1) : undefined;
}

/** The name of a property, a member or an import. Undefined if it is computed or spread. */
export function keyOf(member: Node): string | undefined {
  const key = ['key', 'name', 'property', 'left'].map((it) => member.childForFieldName(it));
  const node = key.find(Boolean) ?? member;
  return stringValue(node) ?? (/identifier|^number$/.test(node.type) ? node.text : undefined);
}

export function baseClassOf(definition: Node): Node | undefined {
  const heritage = definition.namedChildren.find(({ type }) => type === 'class_heritage');
  const first = heritage?.firstNamedChild;
  if (!first || first.type === 'implements_clause') return undefined;
  return first.type === 'extends_clause' ? (first.firstNamedChild ?? first) : first;
}

function receiverOf(keyword: Node, scope: Scope): Reference | undefined {
  const method = scopesUpFrom(scope).find(
    ({ node: { type } }) =>
      CLASSES.includes(type) || (FUNCTIONS.includes(type) && type !== 'arrow_function'),
  );
  const owner = method?.node.type === 'method_definition' ? method.parent : undefined;
  if (!method || !owner?.parent || owner.parent.parent) return undefined;
  const name = CLASSES.includes(owner.node.type) ? fieldText(owner.node, 'name') : '';
  if (!name || method.node.parent?.type !== 'class_body') return undefined;
  if (/^\(\s*this\b/.test(fieldText(method.node, 'parameters'))) return undefined;

  const steps = method.node.children.some(({ type }) => type === 'static') ? [] : [INSTANCE];
  return keyword.type === 'super'
    ? withSteps(referenceOf(baseClassOf(owner.node), owner.parent), ...steps)
    : { steps: [name, ...steps], mayBeSubclass: true };
}

export interface ImportedName {
  readonly node: Node;
  readonly local: string;
  readonly target: Reference;
}

export function importedNames(statement: Node): ImportedName[] {
  const clause = statement.firstNamedChild;
  const source = (clause?.type === 'import_require_clause' ? clause : statement).childForFieldName(
    'source',
  );
  const module = stringValue(source);
  if (!module || !clause) return [];
  return clause.namedChildren.flatMap((node): ImportedName[] => {
    if (node.type === 'named_imports') {
      return node.descendantsOfType('import_specifier').map((each) => {
        const name = keyOf(each) ?? 'default';
        const local = fieldText(each, 'alias') || name;
        return { node: each, local, target: { module, steps: [name] } };
      });
    }
    if (!/^(identifier|namespace_import)$/.test(node.type)) return [];
    const steps = node.type === 'identifier' && clause.type === 'import_clause' ? ['default'] : [];
    return [{ node, local: (node.lastNamedChild ?? node).text, target: { module, steps } }];
  });
}
