import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../../syntax/nodes.js';
import type { Expression, NodeReaders } from '../../dataflow/dialect.js';
import { CONSTANT, forTypes, memberReader, oneOfFields } from '../../dataflow/dialect.js';
import { isSafeField } from './declared-types.js';
import {
  field,
  functionCalledBy,
  isFunction,
  methodOf,
  partsOf,
  receiverOf,
  returnsOf,
  valuesOf,
  WRAPPERS,
} from './nodes.js';

const CONSTANTS = ['number', 'true', 'false', 'null', 'undefined', 'regex'];
const ARITHMETIC = ['unary_expression', 'update_expression'];
const PASS_THROUGH = [...WRAPPERS, 'template_substitution', 'spread_element', 'jsx_expression'];
const MODULE_PATH = /^__(?:dirname|filename)$/;
/** A `replace` pattern that keeps only some characters, or rewrites quotes or angle brackets. */
const CLEANING_PATTERN = /^\/(?:\[\^|\\[WD]|\(?\[[^\]]*[<'"]|[<>'"]\/).*g|^["'`][<>'"]["'`]$/;
/** Framework functions whose value is whatever their callback returns. */
const DERIVED_STATE = /^(?:computed|useMemo|createMemo|\$derived\.by)$/;
const ALLOW_LIST_FILTER = /(?<!![\w.]+)\.(?:includes|has|hasOwn|test)\(|\w in \w|\bNumber\b/;

export const EXPRESSIONS: NodeReaders<Expression> = {
  ...forTypes([...CONSTANTS, ...ARITHMETIC], () => CONSTANT),
  ...forTypes(PASS_THROUGH, readWrapper),
  string: ({ text }) => ({ kind: 'text', text: text.slice(1, -1) }),
  string_fragment: ({ text }) => ({ kind: 'text', text }),
  escape_sequence: ({ text }) => ({ kind: 'text', text: /['"]/.test(text) ? text.slice(1) : ' ' }),
  template_string: (node) => ({ kind: 'joined', parts: partsOf(node) }),
  identifier: ({ text }) => (MODULE_PATH.test(text) ? CONSTANT : { kind: 'name' }),
  shorthand_property_identifier: () => ({ kind: 'name' }),
  member_expression: readMember,
  subscript_expression: memberReader('object'),
  array: (node) => ({ kind: 'collection', parts: partsOf(node) }),
  object: (node) => ({ kind: 'collection', parts: partsOf(node) }),
  pair: (node) => oneOfFields(node, 'value'),
  ternary_expression: (node) => oneOfFields(node, 'consequence', 'alternative'),
  // This is not `either`, which would make the awaited value an alias of its promise.
  await_expression: (node) => ({ kind: 'member', object: partsOf(node)[0] ?? null }),
  binary_expression: readBinary,
  call_expression: readCall,
  new_expression: readCall,
};

function readWrapper(node: Node): Expression {
  return { kind: 'either', parts: partsOf(node).slice(0, 1) };
}

function readMember(node: Node): Expression {
  const name = fieldText(node, 'property');
  if (isSafeField(name, node)) return CONSTANT;
  return { kind: 'member', object: node.childForFieldName('object'), name };
}

function readBinary(node: Node): Expression {
  const operator = fieldText(node, 'operator');
  const parts = [node.childForFieldName('left'), node.childForFieldName('right')];
  if (operator === '+') return { kind: 'joined', parts };
  if (operator === '&&') return { kind: 'either', parts: [null, ...parts.slice(1)] };
  return operator === '||' || operator === '??' ? { kind: 'either', parts } : CONSTANT;
}

function readCall(node: Node): Expression {
  const callee = (functionCalledBy(node)?.text ?? '').replaceAll(/\s+|\?(?=\.)/g, '');
  const template = field(node, 'arguments');
  if (template?.type === 'template_string') {
    // Tags such as `sql` and `html` exist to escape their values.
    return /^(?:String\.raw|dedent|stripIndents?|oneLine)$/.test(callee)
      ? { kind: 'joined', parts: [template] }
      : CONSTANT;
  }
  const receiver = receiverOf(node);
  const values = valuesOf(node);
  const [getter] = values;
  if (DERIVED_STATE.test(callee) && getter && isFunction(getter)) {
    return { kind: 'either', parts: [null, ...returnsOf(getter)] };
  }
  return (
    (receiver && readBuiltInCall(methodOf(node), receiver, values)) ?? {
      kind: 'call',
      callee: node.type === 'new_expression' ? `new ${callee}` : callee,
      receiver,
      values,
    }
  );
}

/** Reads the array and string methods whose result keeps only part of their input. */
function readBuiltInCall(method: string, receiver: Node, values: Node[]): Expression | undefined {
  const [first, second] = values;
  if (!first) return undefined;
  switch (method) {
    case 'map':
    case 'flatMap':
      if (isFunction(first)) return { kind: 'either', parts: [null, ...returnsOf(first)] };
      return /^(?:Number|parseInt)$|escape|encode|quote/i.test(first.text) ? CONSTANT : undefined;
    case 'from':
      if (!second || !isFunction(second)) return undefined;
      return { kind: 'either', parts: [null, ...returnsOf(second)] };
    case 'join':
      return receiver.text === 'path' ? undefined : { kind: 'joined', parts: [receiver] };
    case 'fill':
      return { kind: 'either', parts: [null, first] };
    case 'filter':
      return ALLOW_LIST_FILTER.test(first.text) ? CONSTANT : undefined;
    case 'find':
    case 'repeat':
      return { kind: 'member', object: receiver };
    case 'replace':
    case 'replaceAll':
      return readReplace(receiver, first, second);
    default:
      return undefined;
  }
}

function readReplace(text: Node, pattern: Node, replacement: Node | undefined): Expression {
  if (CLEANING_PATTERN.test(pattern.text)) return CONSTANT;
  return { kind: 'joined', parts: [text, replacement ?? null] };
}
