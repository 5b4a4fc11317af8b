// GitHub's `${{ }}` expressions.
// https://docs.github.com/actions/reference/evaluate-expressions-in-workflows-and-actions
import { parseJson } from '../../core/text/json.js';
import { fieldsOf } from '../formats/toml.js';
import { isKnown, UNKNOWN } from '../shell/trace.js';

/** `matrix`, `env` and the others, by name. A context that is missing is unknown. */
export type ExpressionContexts = Readonly<Record<string, unknown>>;

const TOKEN = /'(?:[^']|'')*'|[\w-]+(?:(?<=\d)\.\d+)?|[=!<>]=|&&|\|\||\S/g;
const EMBEDDED = /\$\{\{((?:'[^']*'|[^'}]){0,1000})\}\}/g;
const MAX_TOKENS = 300;
const MAX_TEXT_LENGTH = 65_536;
/** From the loosest to the tightest. */
const OPERATORS = [['||'], ['&&'], ['==', '!='], ['<', '<=', '>', '>=']];
/** Only some fields of these contexts are known. In the others, a missing field is empty. */
const PARTLY_KNOWN = /^(github|runner|job)$/;
const LITERALS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['null', ''],
]);

const lower = (value: unknown) => textOf(value).toLowerCase();
const FUNCTIONS = new Map<string, (...args: unknown[]) => unknown>([
  ['always', () => true],
  ['success', () => true],
  ['failure', () => false],
  ['cancelled', () => false],
  [
    'contains',
    (all, part) => (Array.isArray(all) ? all.map(lower) : lower(all)).includes(lower(part)),
  ],
  ['startswith', (text, part) => lower(text).startsWith(lower(part))],
  ['endswith', (text, part) => lower(text).endsWith(lower(part))],
  [
    'format',
    (text, ...args) => textOf(text).replace(/\{(\d)\}/g, (_, at) => textOf(args[at]).slice(0, 200)),
  ],
  ['fromjson', (text) => parseJson(textOf(text)) ?? UNKNOWN],
]);

export function fillExpressions(text: string, contexts: ExpressionContexts): string {
  let length = 0;
  return text.replace(EMBEDDED, (_, expression) => {
    const value = textOf(evaluate(expression, contexts));
    length += value.length;
    return length > MAX_TEXT_LENGTH ? UNKNOWN : value;
  });
}

/** The value of text that is one whole expression, which may be a list. Other text is filled in. */
export function evaluateValue(text: string, contexts: ExpressionContexts): unknown {
  const [first] = text.matchAll(EMBEDDED);
  return first?.[0] === text.trim()
    ? evaluate(first[1] ?? '', contexts)
    : fillExpressions(text, contexts);
}

/** Whether an `if` may hold. One that depends on something unknown may. */
export function mayHold(condition: string, contexts: ExpressionContexts): boolean {
  if (condition === '') return true;
  return isTruthy(
    condition.includes('${{') ? evaluateValue(condition, contexts) : evaluate(condition, contexts),
  );
}

function evaluate(expression: string, contexts: ExpressionContexts): unknown {
  const tokens: string[] = expression.match(TOKEN) ?? [];
  const take = (token: string) => tokens[0] === token && Boolean(tokens.shift());

  function binary(level = 0): unknown {
    const operators = OPERATORS[level];
    if (!operators) return unary();
    let value = binary(level + 1);
    while (operators.includes(tokens[0] ?? ''))
      value = apply(tokens.shift(), value, binary(level + 1));
    return value;
  }

  function unary(): unknown {
    if (!take('!')) return operand(tokens.shift() ?? '');
    const value = unary();
    return isUnknown(value) ? UNKNOWN : !isTruthy(value);
  }

  function operand(token: string): unknown {
    if (token.startsWith("'")) return token.slice(1, -1).replaceAll("''", "'");
    if (/^-?\d/.test(token)) return token;
    if (token === '(') return list(')')[0];
    if (take('(')) return fields(call(token, list(')')), '');
    return (
      LITERALS.get(token) ??
      fields(fieldOf(contexts, token) ?? UNKNOWN, PARTLY_KNOWN.test(token) ? UNKNOWN : '')
    );
  }

  function list(end: string): unknown[] {
    const values: unknown[] = [];
    while (tokens.length > 0 && !take(end)) if (!take(',')) values.push(binary());
    return values;
  }

  function fields(value: unknown, missing: string): unknown {
    if (tokens[0] !== '.' && tokens[0] !== '[') return value;
    const key = tokens.shift() === '.' ? tokens.shift() : list(']')[0];
    return fields(isUnknown(value) ? UNKNOWN : (fieldOf(value, textOf(key)) ?? missing), missing);
  }

  return tokens.length > MAX_TOKENS ? UNKNOWN : binary();
}

function call(name: string, args: readonly unknown[]): unknown {
  const run = FUNCTIONS.get(name.toLowerCase());
  return run && !args.some(isUnknown) ? run(...args) : UNKNOWN;
}

function apply(operator: string | undefined, left: unknown, right: unknown): unknown {
  // `secrets.KEY || 'dummy'` takes the default, as it does for a pull request from a fork.
  if (operator === '||')
    return !isTruthy(left) || (isUnknown(left) && isTruthy(right)) ? right : left;
  if (operator === '&&')
    return !isTruthy(left) || (isUnknown(left) && isTruthy(right)) ? left : right;
  return isUnknown(left) || isUnknown(right) ? UNKNOWN : compare(operator, left, right);
}

function compare(operator: string | undefined, left: unknown, right: unknown): boolean {
  const isEqual = lower(left) === lower(right) || (!isTruthy(left) && !isTruthy(right));
  if (operator === '==' || operator === '!=') return isEqual === (operator === '==');
  const difference = Number(left) - Number(right);
  return (
    (operator?.endsWith('=') && isEqual) ||
    (operator?.startsWith('<') ? difference < 0 : difference > 0)
  );
}

function fieldOf(value: unknown, key: string): unknown {
  if (Array.isArray(value)) return value[Number(key)];
  return fieldsOf(value).find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
}

function isUnknown(value: unknown): boolean {
  return typeof value === 'string' && !isKnown(value);
}

/** YAML's `false` is text here, since every scalar is read as text. */
function isTruthy(value: unknown): boolean {
  return Boolean(value) && value !== 'false';
}

function textOf(value: unknown): string {
  return typeof value === 'object' && value !== null ? UNKNOWN : String(value ?? '');
}
