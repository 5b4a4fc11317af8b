// Shortens a seed to what a reader would write: `diff('1.0.0', '2.0.0')`, and not five statements.
import type { Node } from 'web-tree-sitter';
import { SCRIPT_FUNCTIONS } from '../../../syntax/languages.js';
import {
  argumentsOf,
  calleeOf,
  closest,
  contains,
  fieldText,
  withoutComments,
} from '../../../syntax/nodes.js';
import { type Insertion, withInsertions } from '../../../syntax/statements.js';
import {
  declaratorsOf,
  freeNamesIn,
  hasCall,
  isFunction,
  LOOPS,
  MEMBERS,
  readScript,
  receiverOf,
  unwrap,
} from './script-tree.js';

const MAX_INLINED = 12;
const PRIMITIVE = /^(string|number|true|false|null|undefined)$/;
const NEEDS_BRACKETS = /^(await|binary|unary|ternary|as|satisfies)_expression$|^(number|object)$/;
const READS_RESPONSE = /\.(headers\.(get|has)|text|json)$/;
const CONVERTS =
  /^(JSON\.(stringify|parse)|Object\.(keys|values|entries)|String|Array\.(from|isArray))$/;

/** Undefined if the text does not parse, or calls nothing. */
export async function simplifySeed(path: string, original: string): Promise<string | undefined> {
  let text = original;
  for (let count = 0; count < MAX_INLINED && /^(const|let|var) /m.test(text); count += 1) {
    const edits = await readScript({ path, text }, findInlining);
    if (!edits) break;
    text = withInsertions(text, edits).trim();
  }
  return readScript({ path, text }, (root) => {
    const observed = withoutComments(root.namedChildren).at(-1)?.firstNamedChild;
    if (!observed || root.hasError || !hasCall(root)) return undefined;
    return `${text.slice(0, observed.parent?.startIndex)}${widen(observed, resultsIn(root)).text};`;
  });
}

/** The edits that put the last variable which can be inlined where it is used. */
function findInlining(root: Node): Insertion[] | undefined {
  const statements = withoutComments(root.namedChildren);
  const names = statements.flatMap(freeNamesIn);
  for (const statement of statements.toReversed()) {
    const [declarator] = declaratorsOf(statement);
    const [name, value] = ['name', 'value'].map((field) => declarator?.childForFieldName(field));
    if (name?.type !== 'identifier' || !value || isFunction(value)) continue;
    const uses = names.filter(({ text, id }) => text === name.text && id !== name.id);
    if (uses.length === 0 || uses.some(isUnreplaceable) || !canInline(statement, value, uses))
      continue;
    const removal = { at: statement.startIndex, end: statement.endIndex + 1, text: '' };
    return [removal, ...uses.map((use) => replace(use, value))];
  }
  return undefined;
}

function isUnreplaceable(use: Node): boolean {
  const { parent } = use;
  const isAssigned =
    /assignment|update/.test(parent?.type ?? '') && parent?.firstNamedChild?.id === use.id;
  return isAssigned || /^(jsx_\w+_element|type_query)$/.test(parent?.type ?? '');
}

function canInline(statement: Node, value: Node, [use, ...others]: readonly Node[]): boolean {
  if (PRIMITIVE.test(value.type)) return true;
  if (!use || others.length > 0) return false;
  const isData =
    !hasCall(value) && freeNamesIn(value).every(({ text }) => text.startsWith('__given'));
  const isRepeated = closest(use, ...SCRIPT_FUNCTIONS, ...LOOPS) !== undefined;
  const isNext = contains(statement.nextNamedSibling, use);
  return !isRepeated && (isData || isNext);
}

function replace(use: Node, value: Node): Insertion {
  const key = use.type === 'shorthand_property_identifier' ? `${use.text}: ` : '';
  const holder = use.parent?.type ?? '';
  const isOperand = /^(member|subscript|call|binary|unary|non_null)_expression$/.test(holder);
  const isStatement = holder === 'expression_statement' && value.type === 'object';
  const text =
    (isOperand && NEEDS_BRACKETS.test(value.type)) || isStatement ? `(${value.text})` : value.text;
  return { at: use.startIndex, end: use.endIndex, text: key + text };
}

/** The variables that hold what a call has returned, without those that are then set up further. */
function resultsIn(root: Node): Set<string> {
  const results = root.namedChildren.flatMap(declaratorsOf).filter((it) => {
    const value = it.childForFieldName('value');
    return value && unwrap(value).type === 'call_expression';
  });
  const setUp = root.namedChildren
    .slice(0, -1)
    .map(({ text }) => /^(?:await )?([\w$]+)\./.exec(text)?.[1]);
  return new Set(
    results.map((it) => fieldText(it, 'name')).filter((name) => !setUp.includes(name)),
  );
}

/** A test checks one part of a call's result. A variant may change any other, so all is observed. */
function widen(node: Node, results: ReadonlySet<string>): Node {
  const inner = innerValueOf(node);
  if (!inner) return node;
  const wider = widen(inner, results);
  return unwrap(wider).type === 'call_expression' || results.has(wider.text) ? wider : node;
}

function innerValueOf(node: Node): Node | null | undefined {
  if (/^(parenthesized|as|non_null|unary|binary)_expression$/.test(node.type))
    return node.firstNamedChild;
  if (MEMBERS.includes(node.type)) return node.childForFieldName('object');
  const call = unwrap(node);
  if (call.type !== 'call_expression') return undefined;
  if (CONVERTS.test(calleeOf(call))) return argumentsOf(call)[0];
  const reader =
    READS_RESPONSE.test(calleeOf(call)) && argumentsOf(call).length <= 1 && receiverOf(call);
  const object = reader ? reader.childForFieldName('object') : undefined;
  // `c.json(value)` makes a response, and reads none.
  return calleeOf(call).includes('.headers.') || argumentsOf(call).length === 0
    ? object
    : undefined;
}
