// Makes example values from the types that TypeScript or JSDoc declares.
import type { Node } from 'web-tree-sitter';
import type { Json } from '../../../core/records/observations.js';
import { isJsonObject, type JsonObject, markCode } from '../../../core/records/request-values.js';
import { fieldText, withoutComments } from '../../../syntax/nodes.js';
import { readData, UNDEFINED } from './literals.js';

const MAX_DEPTH = 5;
const MAX_EXAMPLES = 8;
const BUILT_IN: Readonly<Record<string, readonly Json[]>> = {
  string: ['abc'],
  number: [2],
  boolean: [true, false],
  bigint: [markCode('2n')],
  null: [null],
  undefined: [UNDEFINED],
  any: ['abc', 2],
  unknown: ['abc', 2, null],
  object: [{}],
  Date: [markCode("new Date('2024-02-29T12:00:00Z')")],
  RegExp: [markCode('/a/')],
};

/** The declarations of types, by their names. */
export type TypeTable = ReadonlyMap<string, Node>;

export function readTypeTable(root: Node): TypeTable {
  const declared = root.descendantsOfType(['interface_declaration', 'type_alias_declaration']);
  return new Map(declared.map((node) => [fieldText(node, 'name'), node]));
}

/** The plainest first. There are none for a type that only a constructor or a function can make. */
export function examplesOf(type: Node | null | undefined, table: TypeTable, depth = 0): Json[] {
  if (!type || depth > MAX_DEPTH) return [];
  const inner = (node: Node | null | undefined, deeper = 0) =>
    examplesOf(node, table, depth + deeper);
  const children = withoutComments(type.namedChildren);
  if (Object.hasOwn(BUILT_IN, type.text)) return [...(BUILT_IN[type.text] ?? [])];
  switch (type.type) {
    case 'type_annotation':
    case 'parenthesized_type':
    case 'readonly_type':
      return inner(children[0]);
    case 'literal_type':
      return children.map(readData);
    case 'union_type':
      return children.flatMap((it) => inner(it)).slice(0, MAX_EXAMPLES);
    case 'intersection_type':
      return merged(children.map((it) => inner(it)));
    case 'array_type':
      return listsOf(inner(children[0], 1));
    case 'tuple_type':
      return children.every((it) => inner(it, 1).length > 0)
        ? [children.map((it) => inner(it, 1)[0] ?? null)]
        : [];
    case 'generic_type':
      return genericExamples(
        fieldText(type, 'name'),
        withoutComments(children[1]?.namedChildren ?? []).map((it) => inner(it, 1)),
      );
    case 'type_identifier':
      return declaredExamples(table.get(type.text), (node) => inner(node, 1));
    case 'object_type':
    case 'interface_body':
      return objectExamples(children, (node) => inner(node, 1));
    default:
      return [];
  }
}

function listsOf(items: readonly Json[]): Json[] {
  const [first, second = first] = items;
  return first === undefined || second === undefined ? [[]] : [[first, second], []];
}

function merged(parts: readonly Json[][]): Json[] {
  const objects = parts.map((examples) => examples.filter(isJsonObject));
  const plainest = Object.assign({}, ...objects.map(([first]) => first));
  const all = objects.flat().map((example) => ({ ...plainest, ...example }));
  return objects.every(({ length }) => length > 0) ? all : [];
}

function genericExamples(name: string, [first = [], second = []]: readonly Json[][]): Json[] {
  if (/^(Readonly)?Array$|^Iterable$/.test(name)) return listsOf(first);
  if (name === 'Record') return [...second.slice(0, 1).map((value) => ({ a: value })), {}];
  if (name === 'Partial') return [{}, ...first];
  return name === 'Readonly' ? first : [];
}

function declaredExamples(
  declaration: Node | undefined,
  examplesIn: (node: Node | null) => Json[],
) {
  if (!declaration) return [];
  const own = examplesIn(
    declaration.childForFieldName('value') ?? declaration.childForFieldName('body'),
  );
  const bases = declaration.namedChildren.find(({ type }) => type === 'extends_type_clause');
  return bases ? merged([own, ...bases.namedChildren.map(examplesIn)]) : own;
}

/** One with only the required members, and one more for each other value of a member. */
function objectExamples(
  members: readonly Node[],
  examplesIn: (node: Node | null) => Json[],
): Json[] {
  const fields = members.map((member) => ({
    key: fieldText(member, 'name').replaceAll(/['"]/g, ''),
    isOptional:
      member.type === 'index_signature' || member.children.some(({ type }) => type === '?'),
    values:
      member.type === 'property_signature' ? examplesIn(member.childForFieldName('type')) : [],
  }));
  const required = fields.filter(({ isOptional }) => !isOptional);
  if (required.some(({ values }) => values.length === 0)) return [];
  const plainest: JsonObject = Object.fromEntries(
    required.map(({ key, values }) => [key, values[0] ?? null]),
  );
  const others = fields.flatMap(({ key, values, isOptional }) =>
    values.slice(isOptional ? 0 : 1).map((value) => ({ ...plainest, [key]: value })),
  );
  return [plainest, ...others];
}
