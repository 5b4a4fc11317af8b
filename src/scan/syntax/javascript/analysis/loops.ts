import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../../syntax/nodes.js';
import type { Loop, NodeReaders } from '../../dataflow/dialect.js';
import { callReceiving, field, methodOf, parametersOf, receiverOf, valuesOf } from './nodes.js';

const ITERATION_METHOD =
  /^(?:forEach|each|map|flatMap|filter|find|findIndex|findLast|some|every|reduce|reduceRight)$/;
const STEPS_BY_ONE = /\+\+|--|[-+]= ?1$/;

export const LOOPS: NodeReaders<Loop> = {
  for_in_statement: (node) => ({
    node,
    body: field(node, 'body') ?? null,
    collection: underlyingCollection(field(node, 'right')),
    item: field(node, 'left'),
  }),
  for_statement: countedLoop,
  while_statement: countedLoop,
  do_statement: (node) => ({ node, body: field(node, 'body') ?? null }),
  arrow_function: callbackLoop,
  function_expression: callbackLoop,
};

/** Reads the callback of `items.map(callback)` or `_.map(items, callback)` as a loop. */
export function callbackLoop(callback: Node): Loop | undefined {
  const call = callReceiving(callback);
  const method = methodOf(call);
  const receiver = receiverOf(call);
  if (!call || !receiver || !ITERATION_METHOD.test(method)) return undefined;
  const [first] = valuesOf(call);
  const isLibrary = /^(?:_|\$|lodash|jQuery)$/.test(receiver.text);
  if (!isLibrary && first?.id !== callback.id) return undefined;
  return {
    node: call,
    body: field(callback, 'body') ?? null,
    collection: underlyingCollection(isLibrary ? first : receiver),
    item: parametersOf(callback)[method.startsWith('reduce') ? 1 : 0],
  };
}

/** A `for` or `while` loop has a collection if it steps by one through that collection's length. */
function countedLoop(node: Node): Loop {
  const body = field(node, 'body') ?? null;
  const isWhile = node.type === 'while_statement';
  if (!isWhile && !STEPS_BY_ONE.test(fieldText(node, 'increment'))) return { node, body };
  if (isWhile && /\.(?:splice|slice)\(/.test(body?.text ?? '')) return { node, body };
  const length = [field(node, 'condition'), field(node, 'initializer')]
    .flatMap((part) => part?.descendantsOfType('member_expression') ?? [])
    .find((member) => fieldText(member, 'property') === 'length');
  const isFilling = isWhile && /\.length\s*</.test(fieldText(node, 'condition'));
  return { node, body, collection: isFilling ? undefined : field(length, 'object') };
}

/** `Object.keys(a)` and `a.entries()` have as many items as `a`. */
function underlyingCollection(collection: Node | undefined): Node | undefined {
  if (!/^(?:keys|values|entries)$/.test(methodOf(collection))) return collection;
  return valuesOf(collection)[0] ?? receiverOf(collection);
}
