import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, fieldText } from '../../../syntax/nodes.js';
import type { Dialect, Expression, Loop, NameBinding } from '../dataflow/dialect.js';
import { CONSTANT, forTypes, memberReader } from '../dataflow/dialect.js';

export const FUNCTIONS = ['function_declaration', 'method_declaration', 'func_literal'];
export const NUMERIC = /^(?:\[\]|\*)?(?:u?int\d*|float\d+|bool|time\.\w+|uuid\.UUID)$/;

const CONSTANT_TYPES = ['int_literal', 'float_literal', 'rune_literal', 'true', 'false', 'nil'];
const PRINTS_TO = /^fmt\.Fprint/;
const FILLS_POINTER = /\.(?:Decode|Unmarshal|(?:Should|Must)?Bind\w*|BodyParser|Scan)$/;

/** The values on one side of an assignment, or the variables of a range clause. */
export function valuesIn(node: Node | null | undefined, side: string): Node[] {
  const values = node?.childForFieldName(side)?.namedChildren ?? [];
  return values.filter(({ type }) => type !== 'comment');
}

/** The receiver of a call: `a.b` in `a.b.c()`. */
export function receiverOf(call: Node): Node | undefined {
  return call.childForFieldName('function')?.childForFieldName('operand') ?? undefined;
}

/** `%q` quotes for Go, which does not protect SQL, HTML or a shell, so it is read as `%s`. */
function readString(literal: Node): Expression {
  const written = literal.text.slice(1, -1).replaceAll(/\\[nt]/g, ' ');
  return { kind: 'text', text: written.replaceAll('\\"', '"').replaceAll('%q', '"%s"') };
}

function readWrapper(node: Node): Expression {
  return { kind: 'either', parts: [node.childForFieldName('operand') ?? node.lastNamedChild] };
}

function readCall(node: Node): Expression {
  const callee = calleeOf(node);
  if (callee === 'make') return { kind: 'collection', parts: [] };
  const values = argumentsOf(node).slice(PRINTS_TO.test(callee) ? 1 : 0);
  return { kind: 'call', callee, receiver: receiverOf(node), values };
}

function readBinary(node: Node): Expression {
  if (fieldText(node, 'operator') !== '+') return CONSTANT;
  return { kind: 'joined', parts: ['left', 'right'].map((side) => node.childForFieldName(side)) };
}

function bindPairs(names: Node[], values: Node[], rest: Omit<NameBinding, 'name'>): NameBinding[] {
  return names
    .map((name, index) => ({ ...rest, name, value: values[index] ?? values[0] }))
    .filter(({ name }) => name.type === 'identifier');
}

function bindSpec(node: Node): NameBinding[] {
  const type = fieldText(node, 'type');
  const names = node.childrenForFieldName('name');
  return bindPairs(names, valuesIn(node, 'value'), { kind: 'declared', type });
}

function bindParameters(node: Node): NameBinding[] {
  const owner = node.parent?.parent;
  if (!owner || !FUNCTIONS.includes(owner.type)) return [];
  const names = node.childrenForFieldName('name');
  const type = fieldText(node, 'type');
  // A receiver's fields belong to the program, so it is bound to an unknown value.
  const isPassed = owner.childForFieldName('parameters')?.id === node.parent?.id;
  return bindPairs(names, isPassed ? [] : [node], {
    kind: isPassed ? 'parameter' : 'declared',
    type,
  });
}

function bindAssignment(node: Node): NameBinding[] {
  const [names, values] = [valuesIn(node, 'left'), valuesIn(node, 'right')];
  const [name] = names;
  if (name?.type === 'identifier' && values[0]?.text.startsWith(`append(${name.text},`)) {
    return argumentsOf(values[0])
      .slice(1)
      .map((value) => ({ name, kind: 'appended', value }));
  }
  if (name?.type === 'index_expression') {
    return bindPairs(name.childrenForFieldName('operand'), values, { kind: 'appended' });
  }
  return bindPairs(names, values, {
    kind: fieldText(node, 'operator') === '=' ? 'assigned' : 'appended',
  });
}

/** Binds the variables that a call writes to: a string builder, or a pointer argument. */
function bindCallOutput(node: Node): NameBinding[] {
  const callee = calleeOf(node);
  const values = argumentsOf(node);
  if (callee.endsWith('.WriteString') && callee !== 'io.WriteString') {
    return bindPairs([receiverOf(node) ?? node], values, { kind: 'appended' });
  }
  const pointed = values
    .filter((value) => value.type === 'unary_expression' && value.text.startsWith('&'))
    .flatMap((pointer) => pointer.childrenForFieldName('operand'));
  if (PRINTS_TO.test(callee)) return bindPairs(pointed, [node], { kind: 'appended' });
  return FILLS_POINTER.test(callee) ? bindPairs(pointed, [node], { kind: 'assigned' }) : [];
}

function readLoop(node: Node): Loop {
  const body = node.childForFieldName('body');
  const header = node.firstNamedChild;
  if (header?.type === 'range_clause') {
    const item = valuesIn(header, 'left').at(-1);
    return { node, body, item, collection: header.childForFieldName('right') };
  }
  if (header?.type === 'call_expression' && /\.(?:Next|Scan)$/.test(calleeOf(header))) {
    return { node, body, collection: header };
  }
  const calls = header?.type === 'for_clause' ? header.descendantsOfType('call_expression') : [];
  const [collection] = argumentsOf(calls.find((size) => calleeOf(size) === 'len'));
  // A loop that steps by more than one takes batches, so it has no per-item collection.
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
    interpreted_string_literal: readString,
    raw_string_literal: readString,
    ...forTypes(CONSTANT_TYPES, () => CONSTANT),
    identifier: () => ({ kind: 'name' }),
    selector_expression: memberReader('operand', 'field'),
    index_expression: memberReader('operand'),
    parenthesized_expression: readWrapper,
    unary_expression: readWrapper,
    slice_expression: readWrapper,
    type_conversion_expression: readWrapper,
    type_assertion_expression: readWrapper,
    variadic_argument: readWrapper,
    literal_element: readWrapper,
    keyed_element: readWrapper,
    composite_literal: (node) => ({ kind: 'collection', parts: valuesIn(node, 'body') }),
    binary_expression: readBinary,
    call_expression: readCall,
  },
  bindings: {
    var_spec: bindSpec,
    const_spec: bindSpec,
    parameter_declaration: bindParameters,
    variadic_parameter_declaration: bindParameters,
    short_var_declaration: (node) =>
      bindPairs(valuesIn(node, 'left'), valuesIn(node, 'right'), { kind: 'declared' }),
    range_clause: (node) =>
      bindPairs(valuesIn(node, 'left'), node.childrenForFieldName('right'), {
        kind: node.children.some(({ type }) => type === ':=') ? 'item' : 'assigned',
      }),
    assignment_statement: bindAssignment,
    call_expression: bindCallOutput,
  },
  loops: { for_statement: readLoop },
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
  passThroughs: /^(?:string|strings\.(?:To\w+|Trim\w*))$|\.(?:String|Bytes|Rebind|DecodeString)$/,
};
