// Finds the small edits that break a line of code, in any of our languages.
import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../core/text/source.js';
import { isWorthTesting } from './code-worth-testing.js';
import { type Language, languageOf, SCRIPT_FUNCTIONS } from './languages.js';
import { closest, linesOfNode, withoutComments } from './nodes.js';
import { readTree } from './parser.js';

/** Those that tests miss most often come first. */
export const MUTATION_KINDS = [
  'boundary',
  'logical',
  'arithmetic',
  'call',
  'boolean',
  'condition',
  'result',
] as const;

/** Replaces `before`, which starts at the offset `at` and lies within one line. */
export interface Mutation {
  readonly kind: (typeof MUTATION_KINDS)[number];
  readonly line: number;
  readonly at: number;
  readonly before: string;
  readonly after: string;
}

type Edit = readonly [kind: Mutation['kind'], node: Node, after: string];

const OPERATORS = new Map(
  (
    [
      ['boundary', { '>': '>=', '>=': '>', '<': '<=', '<=': '<' }],
      ['logical', { and: 'or', or: 'and', '&&': '||', '||': '&&' }],
      ['arithmetic', { '+': '-', '-': '+', '*': '/', '/': '*', '+=': '-=', '-=': '+=' }],
      ['condition', { '==': '!=', '!=': '==', '===': '!==', '!==': '===' }],
    ] as const
  ).flatMap(([kind, swaps]) =>
    Object.entries(swaps).map(([before, after]) => [before, { kind, after }] as const),
  ),
);
const OPERATIONS = [
  ...['comparison_operator', 'boolean_operator', 'binary_operator', 'binary_expression'],
  ...['augmented_assignment', 'augmented_assignment_expression', 'assignment_statement'],
];
const OPPOSITES = new Map(
  Object.entries({ true: 'false', false: 'true', True: 'False', False: 'True' }),
);
const CHOICES = ['if_statement', 'elif_clause', 'conditional_expression', 'ternary_expression'];
const CALL = /^(call|call_expression|method_invocation)$/;
const TEXT = /string/;
const CONSTANT = /^(none|null|undefined|true|false)$/;

/** One mutation for each of these lines that has any: the one that tests are likeliest to miss. */
export async function findMutations(
  file: SourceFile,
  lines: ReadonlySet<number>,
): Promise<Mutation[]> {
  const language = languageOf(file.path);
  if (!language || lines.size === 0) return [];
  const types = [...OPERATIONS, ...CHOICES, 'expression_statement', 'return_statement'];

  return readTree(file.text, language, (root) => {
    const rankOf = ([kind]: Edit): number => MUTATION_KINDS.indexOf(kind);
    const edits = root.descendantsOfType(types).flatMap((node) => editsOf(node, language));
    const byLine = new Map<number, Mutation>();
    for (const [kind, node, after] of edits.sort((a, b) => rankOf(a) - rankOf(b))) {
      const { line, endLine } = linesOfNode(node);
      if (line !== endLine || !lines.has(line) || byLine.has(line)) continue;
      if (!isWorthTesting(node, language)) continue;
      byLine.set(line, { kind, line, at: node.startIndex, before: node.text, after });
    }
    return [...byLine.values()];
  });
}

function editsOf(node: Node, language: Language): Edit[] {
  if (OPERATIONS.includes(node.type)) return swapOperators(node);
  if (CHOICES.includes(node.type)) return negateCondition(node, language);
  const [value] = withoutComments(node.namedChildren);
  if (!value) return [];

  const last = value.childForFieldName('right') ?? value;
  const opposite = OPPOSITES.get(last.text);
  if (opposite) return [['boolean', last, opposite]];
  return node.type === 'return_statement'
    ? dropResult(value, language)
    : removeCall(node, value, language);
}

function removeCall(statement: Node, value: Node, { name }: Language): Edit[] {
  const call = value.type.startsWith('await') ? value.lastNamedChild : value;
  return CALL.test(call?.type ?? '')
    ? [['call', statement, name === 'python' ? 'pass' : '{}']]
    : [];
}

/** A compiler would refuse an empty result, so only the other languages get one. */
function dropResult(value: Node, { name, functions }: Language): Edit[] {
  const empty = name === 'python' ? 'None' : functions === SCRIPT_FUNCTIONS && 'undefined';
  const givesResult = !CONSTANT.test(value.type) && !/\b(next|done|cb|callback)\(/.test(value.text);
  return empty && givesResult ? [['result', value, empty]] : [];
}

function swapOperators(operation: Node): Edit[] {
  const operands = withoutComments(operation.namedChildren);
  return operation.children.flatMap((token): Edit[] => {
    const swap = token.isNamed ? undefined : OPERATORS.get(token.type);
    if (!swap) return [];
    if (swap.kind === 'arithmetic' && operands.some(({ type }) => TEXT.test(type))) return [];
    if (swap.kind === 'boundary' && isSameWhenEqual(operation, operands)) return [];
    return [[swap.kind, token, swap.after]];
  });
}

/** A maximum, a limit, an absolute value or a sort order is the same on both sides of a tie. */
function isSameWhenEqual(comparison: Node, operands: readonly Node[]): boolean {
  const choice = closest(comparison, ...CHOICES);
  const [first, ...others] = withoutComments(choice?.namedChildren ?? []);
  // Python puts the first branch of an expression before its condition.
  const branch = choice?.type === 'conditional_expression' ? first : others[0];
  if (!branch || branch.startIndex === comparison.startIndex) return false;
  const statements = branch.text.replace(/^\{|\}$/g, '').split(/[;\n]/);
  return statements.some((statement) => {
    const [, target, value = ''] = /^\s*(?:return |([^=]+?) = )?(.*?)\s*$/.exec(statement) ?? [];
    if (/^-?1$/.test(value) && !target) return !operands.some(({ text }) => /^[\d.]+$/.test(text));
    const isOperand = (code = '') => operands.some(({ text }) => text === code.replace(/^-/, ''));
    const isLiteralResult = !target && /^[\d.]+$/.test(value);
    return isOperand(value) && (target ? isOperand(target) : !isLiteralResult || value === '0');
  });
}

function negateCondition(choice: Node, { name }: Language): Edit[] {
  const whole = choice.childForFieldName('condition');
  const condition = whole?.type === 'parenthesized_expression' ? whole.firstNamedChild : whole;
  if (!condition) return [];
  const not = name === 'python' ? 'not ' : '!';
  const { text, type } = condition;
  const isCompound = OPERATIONS.includes(type) || /assignment|named_expression/.test(type);
  if (isCompound) return [['condition', condition, `${not}(${text})`]];
  return [['condition', condition, text.startsWith(not) ? text.slice(not.length) : not + text]];
}
