import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, closest, fieldText } from '../../../syntax/nodes.js';
import type { Dialect, Expression, Loop, NameBinding } from '../dataflow/dialect.js';
import { CONSTANT, forTypes, memberReader, oneOfFields } from '../dataflow/dialect.js';
import { receiverOf, routeOf, uncheckedBranchesOf } from './nodes.js';

const COMPREHENSIONS = [
  'list_comprehension',
  'set_comprehension',
  'dictionary_comprehension',
  'generator_expression',
];
const SCOPES = ['module', 'function_definition', 'lambda', 'class_definition', ...COMPREHENSIONS];
const CONSTANTS = ['integer', 'float', 'true', 'false', 'none', 'comparison_operator'];
const PASS_THROUGH = ['parenthesized_expression', 'await', 'boolean_operator', 'list_splat'];
const UNPACKS = /^(?:pattern_list|tuple_pattern|list_pattern|tuple|as_pattern_target)$/;
/** Appended to the type of a parameter that a web framework fills in from the request. */
const FROM_ROUTE = '@route';

function partsOf(node: Node): Node[] {
  return node.namedChildren.filter(
    ({ type }) => !/^(?:comment|string_start|string_end)$/.test(type),
  );
}

function allParts(kind: 'collection' | 'either' | 'joined') {
  return (node: Node): Expression => ({ kind, parts: partsOf(node) });
}

function readOperator(node: Node): Expression {
  const left = node.childForFieldName('left');
  const right = node.childForFieldName('right');
  const operator = fieldText(node, 'operator');
  if (operator !== '%' || !right) {
    return operator === '*' && left?.type === 'string'
      ? { kind: 'either', parts: [left] }
      : { kind: 'joined', parts: [left, right] };
  }
  const values = right.type === 'tuple' ? partsOf(right) : [right];
  return { kind: 'call', callee: 'str.format', receiver: left, values };
}

function readCall(node: Node): Expression {
  const list = node.childForFieldName('arguments');
  const values = list?.type === 'generator_expression' ? [list] : argumentsOf(node);
  return { kind: 'call', callee: calleeOf(node), receiver: receiverOf(node), values };
}

/** Class attributes are not bound, since methods reach them through `self` and not by name. */
function bind(target: Node | null | undefined, binding: Omit<NameBinding, 'name'>): NameBinding[] {
  if (target?.type === 'identifier') {
    const scope = binding.scope ?? closest(target, ...SCOPES);
    return scope?.type === 'class_definition' ? [] : [{ ...binding, name: target, scope }];
  }
  if (!target || !UNPACKS.test(target.type)) return [];
  const unpacked = target.type === 'as_pattern_target' ? binding : { ...binding, field: '' };
  return target.namedChildren.flatMap((part) => bind(part, unpacked));
}

function bindSides(kind: NameBinding['kind']) {
  return (node: Node): NameBinding[] =>
    bind(node.childForFieldName('left'), {
      kind,
      value: node.childForFieldName('right'),
      type: fieldText(node, 'type') || undefined,
    });
}

/** `name = name.strip()` continues a variable, while any other assignment declares a new one. */
function readsOwnTarget(assignment: Node): boolean {
  const name = fieldText(assignment, 'left');
  if (!/^\w+$/.test(name)) return false;
  const code = fieldText(assignment, 'right').replaceAll(/(?<![f\w])(?:"[^"\n]*"|'[^'\n]*')/g, '');
  return code.includes(name) && new RegExp(`(?<![\\w.])${name}\\b(?!=)`).test(code);
}

function bindParameters(list: Node): NameBinding[] {
  const route = routeOf(list.parent);
  return list.namedChildren.flatMap((parameter) => {
    const [name] = parameter.descendantsOfType('identifier');
    if (!name) return [];
    const isNumber = route?.includes(`<int:${name.text}>`);
    const isSent = route && !/Depends|^self$/.test(parameter.text);
    const type = `${isNumber ? 'int' : fieldText(parameter, 'type')}${isSent ? FROM_ROUTE : ''}`;
    return [{ name, kind: 'parameter', type, scope: list.parent ?? undefined }];
  });
}

function bindDefinition(node: Node): NameBinding[] {
  const scope = closest(node.parent, ...SCOPES);
  return bind(node.childForFieldName('name'), { kind: 'declared', value: node, scope });
}

function bindAppend(call: Node): NameBinding[] {
  const method = fieldText(call.childForFieldName('function'), 'attribute');
  if (!/^(?:append|extend)$/.test(method)) return [];
  return bind(receiverOf(call), { kind: 'appended', value: argumentsOf(call)[0] });
}

function readLoop(node: Node): Loop {
  const body = node.childForFieldName('body');
  const item = node.childForFieldName('left');
  return { node, body, item, collection: itemsOf(node.childForFieldName('right')) };
}

/** A comprehension repeats everything in it, conditions included, except its first collection. */
function readComprehension(node: Node): Loop {
  const clause = node.namedChildren.find(({ type }) => type === 'for_in_clause');
  const item = clause?.childForFieldName('left');
  return { node, body: node, item, collection: itemsOf(clause?.childForFieldName('right')) };
}

/** A `range` counts as a collection only if it steps by one through a collection's length. */
function itemsOf(collection: Node | null | undefined): Node | undefined {
  if (collection?.type !== 'call') return collection ?? undefined;
  const callee = calleeOf(collection);
  const values = argumentsOf(collection);
  if (/^(?:enumerate|sorted|reversed|list|tqdm)$/.test(callee)) return itemsOf(values[0]);
  if (/^(?:itertools\.)?count$/.test(callee)) return undefined;
  if (callee !== 'range') return collection;
  return values.length < 3 && collection.text.includes('len(') ? collection : undefined;
}

export const PYTHON_DIALECT: Dialect = {
  scopes: SCOPES,
  functions: ['function_definition', 'lambda'],
  expressions: {
    ...forTypes(CONSTANTS, () => CONSTANT),
    ...forTypes(['list', 'tuple', 'set', 'dictionary'], allParts('collection')),
    ...forTypes(PASS_THROUGH, allParts('either')),
    ...forTypes(['string', 'concatenated_string'], allParts('joined')),
    ...forTypes(
      COMPREHENSIONS,
      (node): Expression => ({ kind: 'joined', parts: [node.childForFieldName('body')] }),
    ),
    identifier: () => ({ kind: 'name' }),
    string_content: ({ text }) => ({ kind: 'text', text }),
    interpolation: (node) => oneOfFields(node, 'expression'),
    keyword_argument: (node) => oneOfFields(node, 'value'),
    pair: (node) => oneOfFields(node, 'value'),
    attribute: memberReader('object', 'attribute'),
    subscript: memberReader('value'),
    binary_operator: readOperator,
    conditional_expression: (node) => ({ kind: 'either', parts: uncheckedBranchesOf(node) }),
    call: readCall,
  },
  bindings: {
    assignment: (node) => bindSides(readsOwnTarget(node) ? 'assigned' : 'declared')(node),
    augmented_assignment: bindSides('appended'),
    for_statement: bindSides('item'),
    for_in_clause: bindSides('item'),
    as_pattern: (node) =>
      bind(node.childForFieldName('alias'), { kind: 'declared', value: node.firstNamedChild }),
    named_expression: (node) =>
      bind(node.childForFieldName('name'), { kind: 'declared', value: node.lastNamedChild }),
    parameters: bindParameters,
    lambda_parameters: bindParameters,
    function_definition: bindDefinition,
    class_definition: bindDefinition,
    call: bindAppend,
  },
  loops: {
    for_statement: readLoop,
    while_statement: readLoop,
    ...forTypes(COMPREHENSIONS, readComprehension),
  },
  userInput:
    /^(?:(?:flask\.|self\.)?req(?:uest)?\.(?:args|form|values|json|get_json|get_data|data|body|files|cookies|headers|GET|POST|FILES|COOKIES|META|query|query_params|path_params|match_info|params|path|stream)|self\.get_(?:query_|body_)?argument|sys\.argv|sys\.stdin|input)$/,
  userTypes: new RegExp(`${FROM_ROUTE}$`),
  safeTypes: /^(?:Optional\[)?(?:\w+\.)?(?:int|float|bool|UUID|Decimal|date|datetime|Literal)\b/,
  sanitisers:
    /^(?:int|float|len|bool|round|range|shlex\.join|url_for|reverse|bleach\.clean|nh3\.clean|render_template|render_to_string|format_html\w*)$|\b(?:Identifier|Literal|UUID|render|strftime|isoformat)$/,
  formatters: /\.(?:format|format_map|join|replace|substitute)$/,
  passThroughs: /^(?:str|dedent)$|\.(?:strip|lower|upper|title|encode|decode|dedent)$/,
};
