// Recognizes the calls of a test framework, and those of a client that makes requests.
import type { Node } from 'web-tree-sitter';
import { argumentsOf } from '../../../syntax/nodes.js';
import { callsIn, methodOf, rootOf, takesFunction, unwrap } from './script-tree.js';

const TEST_FUNCTION = /^(it|test|specify|tape)$/;
const GROUP_FUNCTION = /^(describe|suite|context)$/;
const HOOK = /^((before|after)(Each|All)?|setup|teardown|suite(Setup|Teardown))$/;
/** What tape, tap and `node:test` give a test is nearly always called `t`, or `st` in a subtest. */
export const CONTEXT_NAME = /^(s{0,3}\d?t{1,3}\d?|tap|assert|ct)$/;
const CONTEXT_HELPER = /^(test|teardown|after\w*|before\w*|mock|intercept|capture\w*|testdir)$/;
const BARE_ASSERTION =
  /^(assert\w*|(not)?(deep)?(strict)?equals?|ok|throws|rejects|doesNot(Throw|Reject))$/i;
export const HTTP_METHOD = /^(get|post|put|patch|delete|del|head|options)$/;
/** What follows a request to check it or to wait for it. */
export const REQUEST_ENDING = /^(expect|end|then|catch|finally)$/;

export type CallRole = 'test' | 'group' | 'hook';

/** For a call that takes a callback, such as `it.each(rows)('adds', () => {})`. */
export function roleOf(call: Node): CallRole | undefined {
  if (call.type !== 'call_expression') return undefined;
  const root = rootOf(call).text;
  if (GROUP_FUNCTION.test(root)) return 'group';
  if (HOOK.test(root)) return 'hook';
  const isSubtest = methodOf(call) === 'test' && takesFunction(call);
  return isSubtest || (TEST_FUNCTION.test(root) && takesFunction(call)) ? 'test' : undefined;
}

/** Whether its callback gets a row of a table. */
export function takesRows(call: Node): boolean {
  return callsIn(call).some((it) => /^(each|for|forEach|map)$/.test(methodOf(it)));
}

/** The values that an assertion checks. Undefined if the expression is no assertion. */
export function assertedBy(expression: Node): Node[] | undefined {
  const node = unwrap(expression);
  const root = rootOf(node).text;
  const calls = callsIn(node);
  const first = calls.at(-1);
  if (/^expect(TypeOf)?$/.test(root))
    return root === 'expect' ? argumentsOf(first).slice(0, 1) : [];
  const should = node
    .descendantsOfType('property_identifier')
    .find(({ text }) => text === 'should');
  const subject = should?.parent?.childForFieldName('object');
  if (subject && subject.startIndex === node.startIndex) return [subject];
  if (!first || calls.length > 1) return undefined;
  const isHelper = CONTEXT_HELPER.test(/^\w+\.(\w+)/.exec(node.text)?.[1] ?? '');
  const isAssertion = CONTEXT_NAME.test(root) ? !isHelper : BARE_ASSERTION.test(root);
  return isAssertion ? argumentsOf(first).slice(0, 2) : undefined;
}

/** The call that starts a request, if the expression is one. */
export function requestCallIn(expression: Node): Node | undefined {
  const calls = callsIn(expression).reverse();
  const isSupertest = (call: Node, at: number) =>
    HTTP_METHOD.test(methodOf(call)) &&
    !takesFunction(call) &&
    (calls.slice(at).some((it) => /^(expect|send|query|attach)$/.test(methodOf(it))) ||
      /request|supertest|agent|api|client|http|server/i.test(rootOf(call).text)) &&
    /^(['"`]\/|[\w`])/.test(argumentsOf(call)[0]?.text ?? '') &&
    (at > 0 || /^['"`]\//.test(argumentsOf(call)[0]?.text ?? ''));
  return calls.find(
    (call, at) =>
      /\.(inject|request)$|(^|\.)fetch$/.test(call.childForFieldName('function')?.text ?? '') ||
      argumentsOf(call)[0]?.text.startsWith('new Request(') ||
      isSupertest(call, at),
  );
}

/** Whether the code has a request that may change something. */
export function sendsData(text: string): boolean {
  return /\.(post|put|patch|delete|del)\(|method: *['"`](post|put|patch|delete)/i.test(text);
}
