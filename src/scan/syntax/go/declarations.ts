import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, closest, contains, fieldText } from '../../../syntax/nodes.js';
import { isDeclaration, variableOf } from '../dataflow/variables.js';
import { definitionFinder } from '../tree-cache.js';
import { FUNCTIONS, NUMERIC, receiverOf, valuesIn } from './dialect.js';

interface GoDeclaration {
  /** The statement, parameter or clause that declares the variable. */
  readonly node: Node;
  readonly value?: Node | null;
}

const RESULT_TYPES: readonly (readonly [RegExp, string])[] = [
  [/^time\.(?:Now|Date|Parse|ParseInLocation|Unix\w*)$|\.(?:UTC|AddDate|ModTime)$/, 'time.Time'],
  [/^(?:string|fmt\.Sprint\w*|strings\.(?:Join|To\w+|Trim\w*|Replace\w*))$/, 'string'],
];
const RETURNS_TIME = /\.(?:Add|In|Local|Truncate|Round)$/;
const MAX_STEPS = 8;

const findTypes = definitionFinder('type_spec');
const findFunctions = definitionFinder('function_declaration', 'method_declaration');

export function declarationOf(use: Node | null | undefined, from = use): GoDeclaration | undefined {
  if (use?.type !== 'identifier' || !from) return undefined;
  const { scope, bindings = [] } = variableOf(use, from) ?? {};
  const [binding] = bindings;
  const holder = binding && isDeclaration(binding) ? binding.name.parent : undefined;
  const node = holder?.type === 'expression_list' ? holder.parent : holder;
  if (!binding || !node) return undefined;
  // A local name is in scope only after its declaration, as in `job := job`.
  if (scope?.parent && use.startIndex < node.endIndex && use.id !== binding.name.id) {
    return declarationOf(use, scope.parent);
  }
  const isLaterResult = valuesIn(node, 'right').length === 1 && binding.name.previousNamedSibling;
  return {
    node,
    value: isLaterResult || contains(binding.value, node) ? undefined : binding.value,
  };
}

/** The definition of a type that this file declares, such as `struct {...}`. */
export function underlyingTypeOf(type: string, use: Node): string | undefined {
  return findTypes(type, use)[0]?.childForFieldName('type')?.text;
}

/** The function of this file, or the method of one of its types, that a call names. */
export function functionOf(call: Node): Node | undefined {
  const candidates = findFunctions(calleeOf(call).replace(/.*\./s, ''), call);
  if (candidates.length === 0) return undefined;
  const receiver = receiverOf(call);
  const owner = receiver ? typeOf(receiver).replace('*', '') || undefined : '';
  return candidates.find(
    (candidate) => fieldText(valuesIn(candidate, 'receiver')[0], 'type').replace('*', '') === owner,
  );
}

export function functionText(node: Node): string {
  return (closest(node, ...FUNCTIONS) ?? node).text;
}

/** The type of an expression, or '' if this file does not show it. */
export function typeOf(node: Node | null | undefined, steps = MAX_STEPS): string {
  if (!node || steps === 0) return '';
  const typeOfPart = (field: string) => typeOf(node.childForFieldName(field), steps - 1);
  switch (node.type) {
    case 'identifier':
      return typeOfVariable(node, steps - 1);
    case 'selector_expression':
      return typeOfField(typeOfPart('operand').replace(/^\*/, ''), node);
    case 'index_expression':
      return elementOf(typeOfPart('operand'));
    case 'unary_expression':
      return fieldText(node, 'operator') === '&' ? `*${typeOfPart('operand')}` : '';
    case 'binary_expression':
      return fieldText(node, 'operator') === '+' ? typeOfPart('right') : '';
    case 'call_expression':
      return typeOfResult(node, steps - 1);
    default:
      return node.type.endsWith('string_literal') ? 'string' : fieldText(node, 'type');
  }
}

/** The name under which the file imports one of these packages. */
export function importName(use: Node, path: RegExp): string | undefined {
  const spec = use.tree.rootNode.namedChildren
    .filter(({ type }) => type === 'import_declaration')
    .flatMap((imports) => imports.descendantsOfType('import_spec'))
    .find((candidate) => path.test(fieldText(candidate, 'path').slice(1, -1)));
  if (!spec) return undefined;
  return fieldText(spec, 'name') || /(\w+)(?:\/v\d+)?"$/.exec(spec.text)?.[1];
}

function typeOfField(owner: string, selector: Node): string {
  const name = fieldText(selector, 'field');
  const field = findTypes(owner, selector)[0]
    ?.descendantsOfType('field_declaration')
    .find((candidate) => candidate.childrenForFieldName('name').some(({ text }) => text === name));
  return fieldText(field, 'type');
}

function typeOfVariable(variable: Node, steps: number): string {
  const { node, value } = declarationOf(variable) ?? {};
  if (node?.type === 'variadic_parameter_declaration') return `[]${fieldText(node, 'type')}`;
  if (node?.type !== 'range_clause') return fieldText(node, 'type') || typeOf(value, steps);
  const isElement = valuesIn(node, 'left')[1]?.text === variable.text;
  return isElement ? elementOf(typeOf(node.childForFieldName('right'), steps)) : '';
}

function typeOfResult(call: Node, steps: number): string {
  const callee = calleeOf(call);
  if (NUMERIC.test(callee) && !callee.includes('.')) return callee;
  if (callee === 'make') return argumentsOf(call)[0]?.text ?? '';
  const isTime = RETURNS_TIME.test(callee) && typeOf(receiverOf(call), steps) === 'time.Time';
  return isTime ? 'time.Time' : (RESULT_TYPES.find(([name]) => name.test(callee))?.[1] ?? '');
}

function elementOf(collection: string): string {
  return /^(?:map)?\[[^\]]*\](.+)/s.exec(collection)?.[1] ?? '';
}
