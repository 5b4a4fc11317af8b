import type { Node } from 'web-tree-sitter';
import { closest, fieldText } from '../../../syntax/nodes.js';
import type { Binding, Readers } from '../flow/dialect.js';
import { forTypes } from '../flow/dialect.js';
import { callbackLoop } from './loops.js';
import {
  FUNCTIONS,
  field,
  functionAround,
  keyOf,
  methodOf,
  nameOf,
  parametersOf,
  partsOf,
  receiverOf,
  valuesOf,
} from './nodes.js';
import { isSafeField, typeOf } from './types.js';

type Source = Omit<Binding, 'name'>;

const IMPORTS = /^(?:require|\(?await import)\(/;

export const BINDINGS: Readers<readonly Binding[]> = {
  ...forTypes(FUNCTIONS, functionBindings),
  class_declaration: ownName,
  variable_declarator: declared,
  catch_clause: (node) => unpack(field(node, 'parameter'), { kind: 'declared', value: node }),
  for_in_statement: (node) =>
    unpack(field(node, 'left'), {
      kind: fieldText(node, 'kind') ? 'item' : 'assigned',
      value: field(node, 'right'),
      scope: fieldText(node, 'kind') === 'var' ? functionScopeOf(node) : node,
    }),
  assignment_expression: (node) =>
    unpack(field(node, 'left'), { kind: 'assigned', value: field(node, 'right') }),
  augmented_assignment_expression: (node) =>
    unpack(field(node, 'left'), {
      kind: fieldText(node, 'operator') === '+=' ? 'appended' : 'assigned',
      value: field(node, 'right'),
    }),
  update_expression: (node) => unpack(field(node, 'argument'), { kind: 'assigned', value: node }),
  call_expression: pushed,
};

/** What the file imports is left unbound, like a global. */
function declared(node: Node): Binding[] {
  const value = field(node, 'value');
  if (value && IMPORTS.test(value.text) && !functionAround(node)) return [];
  const scope = node.parent?.type === 'variable_declaration' ? functionScopeOf(node) : undefined;
  return unpack(field(node, 'name'), { kind: 'declared', value, type: typeOf(node), scope });
}

function pushed(call: Node): Binding[] {
  if (!/^(?:push|unshift)$/.test(methodOf(call))) return [];
  return valuesOf(call).flatMap((value) => unpack(receiverOf(call), { kind: 'appended', value }));
}

function functionBindings(definition: Node): Binding[] {
  const loop = callbackLoop(definition);
  const parameters = parametersOf(definition).flatMap((parameter) => {
    const source: Source = { kind: 'parameter', type: typeOf(parameter), scope: definition };
    if (loop && parameter.id === loop.item?.id) {
      return unpack(parameter, { ...source, kind: 'item', value: loop.collection });
    }
    const isIndex = loop && /^(?:[ijn]|idx|index)$/.test(nameOf(parameter));
    const decorator = /^@\w+/.exec(parameter.text)?.[0];
    const type = source.type === 'number' || isIndex ? 'number' : (decorator ?? source.type);
    return unpack(parameter, { ...source, type });
  });
  return definition.type.endsWith('declaration')
    ? [...ownName(definition), ...parameters]
    : parameters;
}

function ownName(definition: Node): Binding[] {
  const scope = closest(definition.parent, 'statement_block', 'program');
  return unpack(field(definition, 'name'), { kind: 'declared', value: definition, scope });
}

function functionScopeOf(node: Node): Node | undefined {
  return closest(node, ...FUNCTIONS, 'program');
}

/** One binding for each name in a pattern. */
function unpack(pattern: Node | undefined, source: Source): Binding[] {
  switch (pattern?.type) {
    case 'identifier':
    case 'shorthand_property_identifier_pattern':
      return [{ ...source, name: pattern }];
    case 'object_pattern':
      return partsOf(pattern).flatMap((part) => {
        const key = keyOf(part);
        const type = isSafeField(key, part) ? 'number' : source.type;
        return unpack(part, { ...source, type, field: source.field ?? key });
      });
    case 'array_pattern':
      return partsOf(pattern).flatMap((part) => unpack(part, { field: '', ...source }));
    case 'pair_pattern':
      return unpack(field(pattern, 'value'), source);
    case 'required_parameter':
    case 'optional_parameter':
      return unpack(field(pattern, 'pattern'), source);
    case 'assignment_pattern':
    case 'object_assignment_pattern':
    case 'rest_pattern':
      return unpack(partsOf(pattern)[0], source);
    default:
      return [];
  }
}
