// Finds the places in a test file where a value is checked.
import type { Node } from 'web-tree-sitter';
import { SCRIPT_FUNCTIONS } from '../../../syntax/languages.js';
import { argumentsOf, closest, fieldText, withoutComments } from '../../../syntax/nodes.js';
import {
  callsIn,
  declaratorsOf,
  hasCall,
  isFunction,
  methodOf,
  parametersOf,
  receiverOf,
  rootOf,
  takesFunction,
  unwrap,
} from './script-tree.js';
import { assertedBy, requestCallIn, roleOf, takesRows } from './test-calls.js';

const SETS_UP =
  /^(use|set|add|push|register|on|once|listen|close|enable|disable|engine|log|done|end|resolve|reject|require)$|mock|spy|stub|timers|^clear|^reset|^restore/i;
const VALUE_TYPES =
  /^(identifier|(member|subscript|call|new|await|unary|binary|as|parenthesized|non_null)_expression)$/;

/** A value that a test checks. */
export interface Site {
  /** A statement, or the body of an arrow function. */
  readonly statement: Node;
  readonly checked: Node;
  /** Statements that come before `checked` in a callback that is expected to throw. */
  readonly lead: readonly Node[];
  readonly isAwaited: boolean;
  /** Set if `checked` gives its result to this function, as Node's own functions do. */
  readonly callback?: Node;
}

export interface FileSites {
  readonly sites: readonly Site[];
  /** Whether the expression checks something, itself or through a helper of the file. */
  isCheck(expression: Node): boolean;
}

export function findSites(root: Node): FileSites {
  const statements = root
    .descendantsOfType(['expression_statement', 'return_statement', 'arrow_function'])
    .flatMap((node) => {
      const body = node.childForFieldName('body');
      if (node.type === 'arrow_function')
        return body && body.type !== 'statement_block' ? body : [];
      return node;
    });
  const helpers = new Set(
    statements.filter((it) => assertedBy(expressionOf(it) ?? it)).map(helperNameOf),
  );
  const callsHelper = (node: Node) =>
    unwrap(node).type === 'call_expression' && helpers.has(fieldText(unwrap(node), 'function'));

  function sitesOf(statement: Node): Site[] {
    const expression = expressionOf(statement);
    if (!expression) return [];
    const asserted = assertedBy(expression);
    if (asserted) return asserted.flatMap((it) => toSite(statement, it));
    if (callsHelper(expression)) {
      return argumentsOf(unwrap(expression)).flatMap((it) =>
        hasCall(it) ? toSite(statement, it) : [],
      );
    }
    const later = requestCallIn(expression)
      ? undefined
      : laterResultOf(statement, unwrap(expression));
    if (later) return [later];
    // A call alone in a test checks that it does not throw.
    const isAlone =
      statement.type === 'expression_statement' && isPlainCall(expression) && isInTest(statement);
    return isAlone || requestCallIn(expression) ? toSite(statement, expression) : [];
  }

  const requests = root
    .descendantsOfType(['lexical_declaration', 'variable_declaration'])
    .flatMap((statement) => {
      const value = declaratorsOf(statement).at(-1)?.childForFieldName('value');
      return value?.type === 'await_expression' && requestCallIn(value)
        ? toSite(statement, value)
        : [];
    });
  const sites = [...statements.flatMap(sitesOf), ...requests];
  return {
    sites: sites.sort((a, b) => a.statement.startIndex - b.statement.startIndex),
    isCheck: (expression) => assertedBy(expression) !== undefined || callsHelper(expression),
  };
}

/** The expression of a statement that has only that. An arrow function's body is its own. */
export function expressionOf(statement: Node): Node | undefined {
  if (/^(expression|return)_statement$/.test(statement.type)) {
    return withoutComments(statement.namedChildren)[0];
  }
  return statement.parent?.type === 'arrow_function' ? statement : undefined;
}

/** The name of the function that a statement is directly in, if it has one. */
function helperNameOf(statement: Node): string | undefined {
  const holder = closest(statement.parent, ...SCRIPT_FUNCTIONS);
  const named = holder?.parent?.type === 'variable_declarator' ? holder.parent : holder;
  return fieldText(named, 'name') || undefined;
}

/** For a call whose result a callback or a `then` checks. */
function laterResultOf(statement: Node, call: Node): Site | undefined {
  const waiting = callsIn(call).findLast((it) => /^(then|catch)$/.test(methodOf(it)));
  const promise = waiting && receiverOf(waiting)?.childForFieldName('object');
  if (promise) return { statement, checked: promise, lead: [], isAwaited: true };
  const callback = argumentsOf(call).at(-1);
  const [first] = callback && isFunction(callback) ? parametersOf(callback) : [];
  const takesError = /^_?(e|er|err|error)\b/.test(first?.text ?? '');
  const isListener = /^(use|on|once|listen|setErrorHandler|onError)$/.test(methodOf(call));
  return takesError && !isListener
    ? { statement, checked: call, lead: [], isAwaited: true, callback }
    : undefined;
}

function isInTest(statement: Node): boolean {
  const call = closest(statement, ...SCRIPT_FUNCTIONS)?.parent?.parent;
  return Boolean(call && (roleOf(call) === 'test' || takesRows(call)));
}

function isPlainCall(expression: Node): boolean {
  const calls = callsIn(expression);
  const isSetUp = (call: Node) => takesFunction(call) || SETS_UP.test(methodOf(call));
  return (
    unwrap(expression).type === 'call_expression' &&
    !roleOf(unwrap(expression)) &&
    !/^(vi|jest|sinon|console|process)$/.test(rootOf(expression).text) &&
    !calls.some(isSetUp)
  );
}

function toSite(statement: Node, checked: Node, lead: readonly Node[] = []): Site[] {
  if (isFunction(checked)) {
    const body = checked.childForFieldName('body');
    const inner = body?.type === 'statement_block' ? withoutComments(body.namedChildren) : [];
    const last = inner.at(-1);
    const value = last ? expressionOf(last) : body;
    const isAssignment = value?.type === 'assignment_expression';
    const result = isAssignment ? value.childForFieldName('right') : value;
    return result && hasCall(result) && !assertedBy(result)
      ? toSite(statement, result, inner.slice(0, -1))
      : [];
  }
  if (!VALUE_TYPES.test(checked.type)) return [];
  const isAwaited =
    requestCallIn(checked) !== undefined ||
    /\.(rejects|resolves|doesNotReject)\b/.test(statement.text) ||
    (checked.type === 'identifier' && statement.text.includes(`${checked.text}.expect(`));
  return [{ statement, checked, lead, isAwaited }];
}
