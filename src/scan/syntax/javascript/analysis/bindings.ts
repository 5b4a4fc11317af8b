import type { Node } from 'web-tree-sitter';
import { closest, fieldText } from '../../../../syntax/nodes.js';
import { forTypes, type NameBinding, type NodeReaders } from '../../dataflow/dialect.js';
import { isSafeField, typeOf } from './declared-types.js';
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

type BindingSource = Omit<NameBinding, 'name'>;

const IMPORTS = /^(?:require|\(?await import)\(/;

export const BINDINGS: NodeReaders<readonly NameBinding[]> = {
  ...forTypes(FUNCTIONS, bindFunction),
  class_declaration: bindOwnName,
  variable_declarator: bindDeclaration,
  catch_clause: (node) => bindPattern(field(node, 'parameter'), { kind: 'declared', value: node }),
  for_in_statement: (node) =>
    bindPattern(field(node, 'left'), {
      kind: fieldText(node, 'kind') ? 'item' : 'assigned',
      value: field(node, 'right'),
      scope: fieldText(node, 'kind') === 'var' ? functionScopeOf(node) : node,
    }),
  assignment_expression: (node) =>
    bindPattern(field(node, 'left'), { kind: 'assigned', value: field(node, 'right') }),
  augmented_assignment_expression: (node) =>
    bindPattern(field(node, 'left'), {
      kind: fieldText(node, 'operator') === '+=' ? 'appended' : 'assigned',
      value: field(node, 'right'),
    }),
  update_expression: (node) =>
    bindPattern(field(node, 'argument'), { kind: 'assigned', value: node }),
  call_expression: bindPush,
};

/** Top-level `require` and `import()` results are left unbound, like globals. */
function bindDeclaration(node: Node): NameBinding[] {
  const value = field(node, 'value');
  if (value && IMPORTS.test(value.text) && !functionAround(node)) return [];
  const scope = node.parent?.type === 'variable_declaration' ? functionScopeOf(node) : undefined;
  return bindPattern(field(node, 'name'), { kind: 'declared', value, type: typeOf(node), scope });
}

function bindPush(call: Node): NameBinding[] {
  if (!/^(?:push|unshift)$/.test(methodOf(call))) return [];
  return valuesOf(call).flatMap((value) =>
    bindPattern(receiverOf(call), { kind: 'appended', value }),
  );
}

function bindFunction(definition: Node): NameBinding[] {
  const loop = callbackLoop(definition);
  const parameters = parametersOf(definition).flatMap((parameter) => {
    const source: BindingSource = { kind: 'parameter', type: typeOf(parameter), scope: definition };
    if (loop && parameter.id === loop.item?.id) {
      return bindPattern(parameter, { ...source, kind: 'item', value: loop.collection });
    }
    const isIndex = loop && /^(?:[ijn]|idx|index)$/.test(nameOf(parameter));
    const decorator = /^@\w+/.exec(parameter.text)?.[0];
    const type = source.type === 'number' || isIndex ? 'number' : (decorator ?? source.type);
    return bindPattern(parameter, { ...source, type });
  });
  return definition.type.endsWith('declaration')
    ? [...bindOwnName(definition), ...parameters]
    : parameters;
}

function bindOwnName(definition: Node): NameBinding[] {
  const scope = closest(definition.parent, 'statement_block', 'program');
  return bindPattern(field(definition, 'name'), { kind: 'declared', value: definition, scope });
}

function functionScopeOf(node: Node): Node | undefined {
  return closest(node, ...FUNCTIONS, 'program');
}

function bindPattern(pattern: Node | undefined, source: BindingSource): NameBinding[] {
  switch (pattern?.type) {
    case 'identifier':
    case 'shorthand_property_identifier_pattern':
      return [{ ...source, name: pattern }];
    case 'object_pattern':
      return partsOf(pattern).flatMap((part) => {
        const key = keyOf(part);
        const type = isSafeField(key, part) ? 'number' : source.type;
        return bindPattern(part, { ...source, type, field: source.field ?? key });
      });
    case 'array_pattern':
      return partsOf(pattern).flatMap((part) => bindPattern(part, { field: '', ...source }));
    case 'pair_pattern':
      return bindPattern(field(pattern, 'value'), source);
    case 'required_parameter':
    case 'optional_parameter':
      return bindPattern(field(pattern, 'pattern'), source);
    case 'assignment_pattern':
    case 'object_assignment_pattern':
    case 'rest_pattern':
      return bindPattern(partsOf(pattern)[0], source);
    default:
      return [];
  }
}
