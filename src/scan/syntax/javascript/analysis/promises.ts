import type { Node } from 'web-tree-sitter';
import { closest, fieldText } from '../../../../syntax/nodes.js';
import { perTree } from '../../tree-cache.js';
import { apiOf, callsLocalFunction } from './imports.js';
import {
  field,
  functionAround,
  functionCalledBy,
  isAsync,
  isFunction,
  keyOf,
  methodOf,
  partsOf,
  receiverOf,
  returnsOf,
  valuesOf,
} from './nodes.js';
import { resolveValue } from './resolve-values.js';

const ASYNC_APIS = [
  /fetch|node-fetch|Promise\.(?:all|allSettled|any|race)|.*\.promisified/,
  /(?:fs|dns|timers|stream)\.promises\.(?!watch|glob|setInterval|[sg]etServers|[A-Z])\w+/,
  /axios(?:\.create\(\))?(?:\.(?:get|post|put|patch|delete|head|request))?/,
  /(?:bcrypt(?:js)?|argon2)\.(?:hash|compare|verify|genSalt)|crypto\.subtle\.\w+/,
  /(?:.*\.)?prisma\.\w+\.(?:create|update|upsert|delete|count|find)\w*/,
];
const ASYNC_API = new RegExp(`^(?:${ASYNC_APIS.map(({ source }) => source).join('|')})$`);

const ASYNC_QUERY = /(?:^|\.)(?:pool\.query|[A-Z][a-z]\w*\.find(?:One|ById|ByPk|All))$/;

/** The names of the file's functions that may return a promise. No other call needs resolving. */
const asyncNames = perTree((root) => {
  const definitions = [
    ...root.descendantsOfType('async').map(({ parent }) => parent),
    ...root.descendantsOfType('new_expression').filter(isNewPromise).map(functionAround),
    ...root
      .descendantsOfType('generic_type')
      .filter(({ text }) => text.startsWith('Promise<'))
      .map(({ parent }) => parent?.parent),
  ];
  return new Set(
    definitions.flatMap((node) => {
      if (!node?.parent || !isFunction(node)) return [];
      return fieldText(node, 'name') || fieldText(node.parent, 'property') || keyOf(node.parent);
    }),
  );
});

export function returnsPromise(call: Node): boolean {
  if (field(call, 'function')?.type === 'await_expression') return false;
  if (ASYNC_API.test(apiOf(call))) return !callsLocalFunction(call) && !takesCallback(call);
  return readsResponse(call) || asyncDefinitionOf(call) !== undefined;
}

/** Detects queries that return a promise in common libraries, though not certainly in all. */
export function likelyReturnsPromise(call: Node): boolean {
  return ASYNC_QUERY.test(apiOf(call)) && !takesCallback(call) && isAsync(functionAround(call));
}

function takesCallback(call: Node): boolean {
  const last = valuesOf(call).at(-1);
  return isFunction(last) || /^(?:cb|callback|done|next)$/.test(last?.text ?? '');
}

function readsResponse(call: Node): boolean {
  if (!/\.(?:json|text|blob|arrayBuffer)$/.test(apiOf(call))) return false;
  return /^await fetch\(/.test(resolveValue(receiverOf(call))?.text ?? '');
}

/** The asynchronous function or method of this file that the call names. */
export function asyncDefinitionOf(call: Node): Node | undefined {
  const name = methodOf(call);
  if (!asyncNames(call).has(name)) return undefined;
  const receiver = receiverOf(call);
  const definition = receiver ? memberOf(receiver, name) : resolveValue(functionCalledBy(call));
  if (!definition || !isFunction(definition)) return undefined;
  if (definition.children.some(({ type }) => type === '*')) return undefined;
  const isTyped = /^:\s*Promise<[^|]*>$/.test(fieldText(definition, 'return_type'));
  if (isAsync(definition) || isTyped) return definition;
  const results = returnsOf(definition);
  return results.length > 0 && results.every(isNewPromise) ? definition : undefined;
}

function isNewPromise(node: Node): boolean {
  return fieldText(node, 'constructor') === 'Promise';
}

function memberOf(receiver: Node, name: string): Node | undefined {
  const member = partsOf(membersOf(receiver)).find(
    (part) => (fieldText(part, 'property') || keyOf(part)) === name,
  );
  return field(member, 'value') ?? member;
}

function membersOf(receiver: Node): Node | undefined {
  if (receiver.type === 'this') {
    const method = closest(
      receiver,
      'method_definition',
      'function_expression',
      'function_declaration',
      'class_body',
    );
    return method?.type === 'method_definition' ? (method.parent ?? undefined) : method;
  }
  const value = resolveValue(receiver);
  if (value?.type === 'object') return value;
  const owner = value?.type === 'new_expression' ? resolveValue(functionCalledBy(value)) : value;
  return owner?.type === 'class_declaration' ? field(owner, 'body') : undefined;
}

/** Whether the function has its own `try`/`catch`, as one that is not awaited should. */
export function catchesItsErrors(definition: Node | undefined): boolean {
  return partsOf(field(definition, 'body')).some((statement) => field(statement, 'handler'));
}
