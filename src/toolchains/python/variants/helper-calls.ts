import type { Node } from 'web-tree-sitter';
import {
  argumentsOf,
  calleeOf,
  closest,
  fieldText,
  withoutComments,
} from '../../../syntax/nodes.js';
import { findFunction } from './python-tree.js';

/** A call of a helper, in a form that can be written out in the caller's place. */
interface HelperCall {
  /** The name of each parameter, with its argument or its default. */
  readonly parameters: readonly (readonly [name: string, value: Node])[];
  readonly body: Node;
}

/** Undefined unless the statement only calls a plain function or method of the test's own file. */
export function findHelperCall(statement: Node, test: string): HelperCall | undefined {
  const call = statement.type === 'expression_statement' ? statement.firstChild : undefined;
  if (call?.type !== 'call') return undefined;
  const [, self, name] = /^(self\.)?(\w+)$/.exec(calleeOf(call)) ?? [];
  const helper =
    name && findFunction(statement.tree.rootNode, self ? test.replace(/\w+$/, name) : name);
  if (!helper || helper.parent?.type === 'decorated_definition') return undefined;
  const body = helper.childForFieldName('body');
  if (!body || body.descendantsOfType(['yield', 'await']).length > 0) return undefined;
  const returns = body.descendantsOfType('return_statement');
  if (returns.some((it) => closest(it, 'function_definition')?.id === helper.id)) return undefined;

  const given = argumentsOf(call);
  const positional = given.filter(({ type }) => type !== 'keyword_argument');
  const declared = withoutComments(helper.childForFieldName('parameters')?.namedChildren ?? []);
  if ([...given, ...declared].some(({ text }) => /^[*/]/.test(text))) return undefined;
  const parameters = declared.slice(self ? 1 : 0).map((parameter, at) => {
    const own = /^\w+/.exec(parameter.text)?.[0] ?? '';
    const named = given.find(
      (it) => it.type === 'keyword_argument' && fieldText(it, 'name') === own,
    );
    return [own, positional[at] ?? (named ?? parameter).childForFieldName('value')] as const;
  });
  const bound = parameters.flatMap(([own, value]) => (value ? [[own, value] as const] : []));
  if (bound.length < parameters.length) return undefined;
  return { parameters: bound.filter(([own, value]) => value.text !== own), body };
}
