import type { Node } from 'web-tree-sitter';
import type { RecordedTest } from '../../../core/records/observations.js';
import type { EditablePart, SeedTest, TestStatement } from '../../../core/records/variants.js';
import { containsLine } from '../../../core/text/lines.js';
import type { SourceFile } from '../../../core/text/source.js';
import {
  argumentsOf,
  calleeOf,
  closest,
  fieldText,
  linesOfNode,
  withoutComments,
} from '../../../syntax/nodes.js';
import { dedent, findFunction, readPython } from './python-tree.js';

const ASSERTING_CALL = /(^|\.)(assert\w*|fail)$/;
const EXPECTS_ERROR = /\b(raises|assertRaises\w*)\(/;
const ASSERTING_SCOPE = /\b(assert\w+|warns|subTest|\w*_num_queries)\(/;
const LITERALS = ['string', 'integer', 'float', 'true', 'false'];
const CONSTANTS = [...LITERALS, 'none', 'list', 'dictionary', 'tuple', 'set'];
const ARGUMENT_HOLDERS = ['keyword_argument', 'pair'];

export function readTest(file: SourceFile, recorded: RecordedTest): Promise<SeedTest | undefined> {
  const name = recorded.id
    .replace(/(?<=::[^[]*)\[.*/s, '')
    .split('::')
    .slice(1)
    .join('.');
  return readPython(file.text, (root) => {
    const body = findFunction(root, name)?.childForFieldName('body');
    return body ? { file, recorded, name, statements: statementsIn(body) } : undefined;
  });
}

export function readStatements(file: SourceFile, line: number): Promise<TestStatement[]> {
  return readPython(file.text, (root) => {
    const functions = root.descendantsOfType('function_definition');
    const holder = functions.find((node) => containsLine(linesOfNode(node), line));
    const body = holder?.childForFieldName('body');
    return body ? statementsIn(body) : [];
  });
}

function statementsIn(block: Node): TestStatement[] {
  const isDocstring = (node: Node) =>
    node.type === 'expression_statement' && node.firstChild?.type === 'string';
  return withoutComments(block.namedChildren)
    .filter((node) => !isDocstring(node) && node.type !== 'return_statement')
    .map(toStatement);
}

function toStatement(node: Node): TestStatement {
  const lines = linesOfNode(node);
  if (isAssertion(node)) {
    const checked = checkedBy(node);
    const text = checked ? dedent(checked.text, node) : '';
    return { ...lines, text, checked: text, parts: checked ? partsOf(checked, node) : [] };
  }
  const blocks = node.type.endsWith('_definition') ? [] : blocksOf(node);
  const [first] = blocks;
  if (!first) return { ...lines, text: dedent(node.text, node), parts: partsOf(node, node) };

  const body = blocks.flatMap(statementsIn);
  const header = node.text.slice(0, first.startIndex - node.startIndex).trimEnd();
  if (node.type === 'with_statement' && EXPECTS_ERROR.test(header)) {
    return { ...lines, text: dedent(node.text, node), block: 'raises', body, parts: [] };
  }
  if (node.type === 'with_statement') {
    return { ...lines, text: headerWithoutAssertions(node), block: 'scope', body, parts: [] };
  }
  const block = /^(for|while)_/.test(node.type) ? 'loop' : 'other';
  return { ...lines, text: dedent(withoutAssertions(node), node), block, body, parts: [] };
}

/** Empty if the `with` statement only asserts. */
function headerWithoutAssertions(node: Node): string {
  const clause = node.namedChildren.find(({ type }) => type === 'with_clause');
  const items = withoutComments(clause?.namedChildren ?? []).map(({ text }) => dedent(text, node));
  const kept = items.filter((text) => !ASSERTING_SCOPE.test(text)).join(', ');
  return kept && `${node.text.startsWith('async') ? 'async ' : ''}with ${kept}:`;
}

/** The bodies of a compound statement and of its clauses. */
function blocksOf(node: Node): Node[] {
  return node.namedChildren.flatMap((child) => {
    if (child.type === 'block') return child;
    return child.type.endsWith('_clause') ? blocksOf(child) : [];
  });
}

function isAssertion(node: Node): boolean {
  if (node.type === 'assert_statement') return true;
  const call = node.type === 'expression_statement' ? node.firstChild : undefined;
  return call?.type === 'call' && ASSERTING_CALL.test(calleeOf(call));
}

function withoutAssertions(node: Node): string {
  const assertions = node
    .descendantsOfType(['assert_statement', 'expression_statement'])
    .filter(isAssertion);
  return assertions.reduceRight(
    (text, { startIndex, endIndex }) =>
      `${text.slice(0, startIndex - node.startIndex)}pass${text.slice(endIndex - node.startIndex)}`,
    node.text,
  );
}

/** The first operand that is not a constant, which is usually the actual value. */
function checkedBy(assertion: Node): Node | undefined {
  let [first] = assertion.namedChildren;
  if (assertion.type === 'expression_statement' && first) {
    if (!/^self\.assert(?!Raises|Warns|NumQueries)/.test(first.text)) return undefined;
    return argumentsOf(first).find(
      ({ type }) => ![...CONSTANTS, 'keyword_argument'].includes(type),
    );
  }
  if (first?.type === 'not_operator') [first] = first.namedChildren;
  const operands = first?.type === 'comparison_operator' ? first.namedChildren : [first];
  return operands.find((operand) => operand && !CONSTANTS.includes(operand.type));
}

/** The literals in `node`, and the names that it passes as arguments. */
function partsOf(node: Node, statement: Node): EditablePart[] {
  const offsetOf = (index: number) =>
    dedent(node.text.slice(0, index - node.startIndex), statement).length;
  return node.descendantsOfType([...LITERALS, 'identifier', 'attribute']).flatMap((part) => {
    const { parent } = part;
    const isNamed = ARGUMENT_HOLDERS.includes(parent?.type ?? '');
    const holder = isNamed && parent ? parent : part;
    const value = literalValue(part);
    const isArgument = isNamed || parent?.type === 'argument_list';
    const isKey = isNamed && parent?.childForFieldName('value')?.id !== part.id;
    const isFixed = parent?.type === 'subscript' || closest(parent, 'string') !== undefined;
    if (isKey || isFixed || (value === undefined && !isArgument)) return [];

    const next = holder.nextSibling;
    const removal = [
      holder.startIndex,
      next?.type === ',' ? next.endIndex : holder.endIndex,
    ] as const;
    return {
      start: offsetOf(part.startIndex),
      end: offsetOf(part.endIndex),
      slot: slotOf(holder),
      value,
      ...(isNamed &&
        holder.parent?.type !== 'dictionary_comprehension' && {
          removal: [offsetOf(removal[0]), offsetOf(removal[1])] as const,
        }),
    };
  });
}

function slotOf(holder: Node): string {
  const call = closest(holder.parent, 'call');
  const name = fieldText(holder, 'name') || fieldText(holder, 'key').replaceAll(/["']/g, '');
  const position = argumentsOf(call).findIndex(({ id }) => id === holder.id);
  const target = fieldText(closest(holder, 'assignment'), 'left');
  return call ? `${calleeOf(call).replace(/.*\./s, '')}.${name || position}` : `${target}.${name}`;
}

/** A string with a prefix or an escape is left as it is. */
function literalValue({ type, text }: Node): EditablePart['value'] {
  if (type === 'true' || type === 'false') return type === 'true';
  if (type === 'string') return /^(["'])([^\\"'\n]*)\1$/.exec(text)?.[2];
  return LITERALS.includes(type) && Number.isFinite(Number(text)) ? Number(text) : undefined;
}
