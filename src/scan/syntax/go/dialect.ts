import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, fieldText } from '../../../syntax/nodes.js';
import type { Binding, Dialect, Expression, Loop } from '../flow/dialect.js';
import { CONSTANT, forTypes, memberReader } from '../flow/dialect.js';

export const FUNCTIONS = ['function_declaration', 'method_declaration', 'func_literal'];
export const NUMERIC = /^(?:\[\]|\*)?(?:u?int\d*|float\d+|bool|time\.\w+|uuid\.UUID)$/;

const CONSTANT_TYPES = ['int_literal', 'float_literal', 'rune_literal', 'true', 'false', 'nil'];
const PRINTS_TO = /^fmt\.Fprint/;
const FILLS_POINTER = /\.(?:Decode|Unmarshal|(?:Should|Must)?Bind\w*|BodyParser|Scan)$/;

/** The values on one side of an assignment, or the variables of a range clause. */
export function sideOf(node: Node | null | undefined, side: string): Node[] {
  const values = node?.childForFieldName(side)?.namedChildren ?? [];
  return values.filter(({ type }) => type !== 'comment');
}

/** `a.b`, in `a.b.c()`. */
export function receiverOf(call: Node): Node | undefined {
  return call.childForFieldName('function')?.childForFieldName('operand') ?? undefined;
}

/** `%q` quotes for Go, which protects neither SQL, HTML nor a shell, so it is read as `%s`. */
function text(literal: Node): Expression {
  const written = literal.text.slice(1, -1).replaceAll(/\\[nt]/g, ' ');
  return { kind: 'text', text: written.replaceAll('\\"', '"').replaceAll('%q', '"%s"') };
}

function wrapper(node: Node): Expression {
  return { kind: 'either', parts: [node.childForFieldName('operand') ?? node.lastNamedChild] };
}

function call(node: Node): Expression {
  const callee = calleeOf(node);
  if (callee === 'make') return { kind: 'collection', parts: [] };
  const values = argumentsOf(node).slice(PRINTS_TO.test(callee) ? 1 : 0);
  return { kind: 'call', callee, receiver: receiverOf(node), values };
}

function binary(node: Node): Expression {
  if (fieldText(node, 'operator') !== '+') return CONSTANT;
  return { kind: 'joined', parts: ['left', 'right'].map((side) => node.childForFieldName(side)) };
}

function paired(names: Node[], values: Node[], rest: Omit<Binding, 'name'>): Binding[] {
  return names
    .map((name, index) => ({ ...rest, name, value: values[index] ?? values[0] }))
    .filter(({ name }) => name.type === 'identifier');
}

function specified(node: Node): Binding[] {
  const type = fieldText(node, 'type');
  const names = node.childrenForFieldName('name');
  return paired(names, sideOf(node, 'value'), { kind: 'declared', type });
}

function parameters(node: Node): Binding[] {
  const owner = node.parent?.parent;
  if (!owner || !FUNCTIONS.includes(owner.type)) return [];
  const names = node.childrenForFieldName('name');
  const type = fieldText(node, 'type');
  // A receiver's fields are the program's own, so it stands for an unknown value.
  const isPassed = owner.childForFieldName('parameters')?.id === node.parent?.id;
  return paired(names, isPassed ? [] : [node], { kind: isPassed ? 'parameter' : 'declared', type });
}

function assigned(node: Node): Binding[] {
  const [names, values] = [sideOf(node, 'left'), sideOf(node, 'right')];
  const [name] = names;
  if (name?.type === 'identifier' && values[0]?.text.startsWith(`append(${name.text},`)) {
    return argumentsOf(values[0])
      .slice(1)
      .map((value) => ({ name, kind: 'appended', value }));
  }
  if (name?.type === 'index_expression') {
    return paired(name.childrenForFieldName('operand'), values, { kind: 'appended' });
  }
  return paired(names, values, {
    kind: fieldText(node, 'operator') === '=' ? 'assigned' : 'appended',
  });
}

/** Calls that write to a builder, or fill in what they are given a pointer to. */
function written(node: Node): Binding[] {
  const callee = calleeOf(node);
  const values = argumentsOf(node);
  if (callee.endsWith('.WriteString') && callee !== 'io.WriteString') {
    return paired([receiverOf(node) ?? node], values, { kind: 'appended' });
  }
  const pointed = values
    .filter((value) => value.type === 'unary_expression' && value.text.startsWith('&'))
    .flatMap((pointer) => pointer.childrenForFieldName('operand'));
  if (PRINTS_TO.test(callee)) return paired(pointed, [node], { kind: 'appended' });
  return FILLS_POINTER.test(callee) ? paired(pointed, [node], { kind: 'assigned' }) : [];
}

function loop(node: Node): Loop {
  const body = node.childForFieldName('body');
  const header = node.firstNamedChild;
  if (header?.type === 'range_clause') {
    const item = sideOf(header, 'left').at(-1);
    return { node, body, item, collection: header.childForFieldName('right') };
  }
  if (header?.type === 'call_expression' && /\.(?:Next|Scan)$/.test(calleeOf(header))) {
    return { node, body, collection: header };
  }
  const calls = header?.type === 'for_clause' ? header.descendantsOfType('call_expression') : [];
  const [collection] = argumentsOf(calls.find((size) => calleeOf(size) === 'len'));
  // A longer stride takes a batch at a time.
  return fieldText(header, 'update').includes('+=') ? { node, body } : { node, body, collection };
}

export const GO_DIALECT: Dialect = {
  scopes: [
    ...FUNCTIONS,
    'source_file',
    'block',
    'for_statement',
    'if_statement',
    'expression_switch_statement',
    'expression_case',
    'type_case',
    'communication_case',
    'default_case',
  ],
  functions: FUNCTIONS,
  expressions: {
    interpreted_string_literal: text,
    raw_string_literal: text,
    ...forTypes(CONSTANT_TYPES, () => CONSTANT),
    identifier: () => ({ kind: 'name' }),
    selector_expression: memberReader('operand', 'field'),
    index_expression: memberReader('operand'),
    parenthesized_expression: wrapper,
    unary_expression: wrapper,
    slice_expression: wrapper,
    type_conversion_expression: wrapper,
    type_assertion_expression: wrapper,
    variadic_argument: wrapper,
    literal_element: wrapper,
    keyed_element: wrapper,
    composite_literal: (node) => ({ kind: 'collection', parts: sideOf(node, 'body') }),
    binary_expression: binary,
    call_expression: call,
  },
  bindings: {
    var_spec: specified,
    const_spec: specified,
    parameter_declaration: parameters,
    variadic_parameter_declaration: parameters,
    short_var_declaration: (node) =>
      paired(sideOf(node, 'left'), sideOf(node, 'right'), { kind: 'declared' }),
    range_clause: (node) =>
      paired(sideOf(node, 'left'), node.childrenForFieldName('right'), {
        kind: node.children.some(({ type }) => type === ':=') ? 'item' : 'assigned',
      }),
    assignment_statement: assigned,
    call_expression: written,
  },
  loops: { for_statement: loop },
  userInput:
    /^(?:mux\.Vars|chi\.URLParam|(?:r|req|request)\.(?:URL|Form|PostForm))$|\.(?:(?:Post)?FormValue|PathValue|QueryParam)$/,
  callerInput: /^os\.Args$/,
  userTypes: /^\*?(?:http\.Request|(?:gin|echo)\.Context|fiber\.Ctx)$/,
  safeTypes: new RegExp(`${NUMERIC.source}|^context\\.Context$`),
  sanitisers:
    /^(?:len|u?int\d*|(?:strconv|time|uuid)\..+|pq\.Quote\w+|\w+\.Marshal\w*|http\.StatusText)$|\.(?:Context|Format|EncodeToString|Sanitize\w*|\w*Escape\w*)$/,
  formatters:
    /^(?:append|fmt\.[SF]print\w*|strings\.(?:Join|Repeat|Replace\w*)|(?:file)?path\.Join)$/,
  methodsHideInput: true,
  keepers: /^(?:string|strings\.(?:To\w+|Trim\w*))$|\.(?:String|Bytes|Rebind|DecodeString)$/,
};
