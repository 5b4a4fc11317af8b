import type { Node } from 'web-tree-sitter';
import type { RecordedTest } from '../../../core/records/observations.js';
import type { SeedTest, TestStatement } from '../../../core/records/variants.js';
import { containsLine } from '../../../core/text/lines.js';
import type { SourceFile } from '../../../core/text/source.js';
import { argumentsOf, calleeOf, linesOfNode, withoutComments } from '../../../syntax/nodes.js';
import { LITERALS, partsOf } from './editable-parts.js';
import { findHelperCall } from './helper-calls.js';
import { dedent, findFunction, readPython } from './python-tree.js';

const ASSERTING_CALL = /(^|\.)(assert\w*|fail)$/;
const EXPECTS_ERROR = /\b(raises|assertRaises\w*)\(/;
const ASSERTING_SCOPE = /\b(assert\w+|warns|subTest|\w*_num_queries)\(/;
const CONSTANTS = [...LITERALS, 'none', 'list', 'dictionary', 'tuple', 'set'];

export function readTest(
  file: SourceFile,
  recorded: RecordedTest,
  name: string,
): Promise<SeedTest | undefined> {
  return readPython(file.text, (root) => {
    const body = findFunction(root, name)?.childForFieldName('body');
    return body ? { file, recorded, name, statements: statementsIn(body, name) } : undefined;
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

/** With the name of a `test`, the helpers that its statements call are read too. */
function statementsIn(block: Node, test?: string): TestStatement[] {
  const isDocstring = (node: Node) =>
    node.type === 'expression_statement' && node.firstChild?.type === 'string';
  return withoutComments(block.namedChildren)
    .filter((node) => !isDocstring(node) && node.type !== 'return_statement')
    .map((node) => ({
      ...toStatement(node),
      inlined: test ? inlineHelper(node, test) : undefined,
    }));
}

function inlineHelper(statement: Node, test: string): TestStatement[] | undefined {
  const helper = findHelperCall(statement, test);
  if (!helper) return undefined;
  const assignments = helper.parameters.map(([name, value]): TestStatement => {
    const prefix = `${name} = `;
    const shift = (offset: number) => offset + prefix.length;
    const parts = partsOf(value, statement).map(({ start, end, removal, ...part }) => ({
      ...part,
      start: shift(start),
      end: shift(end),
      // The value itself may be a named argument, which an assignment cannot do without.
      ...(removal && start > 0 && { removal: [shift(removal[0]), shift(removal[1])] as const }),
    }));
    return { ...linesOfNode(statement), text: prefix + dedent(value.text, statement), parts };
  });
  return [...assignments, ...statementsIn(helper.body)];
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

  const body = blocks.flatMap((block) => statementsIn(block));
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
