// Counts the statements that each variant runs. V8 needs milliseconds to give its own counts, which
// is many times what a variant takes.
import type { Node } from 'web-tree-sitter';
import { lineNumbers } from '../../../core/text/lines.js';
import type { SourceFile } from '../../../core/text/source.js';
import { languageOf, SCRIPT_FUNCTIONS } from '../../../syntax/languages.js';
import { closest, fieldText, linesOfNode } from '../../../syntax/nodes.js';
import { readTree } from '../../../syntax/parser.js';
import {
  type Insertion,
  insertionsBefore,
  statementsIn,
  withInsertions,
} from '../../../syntax/statements.js';
import { isFunction, isTypeScript, methodOf, namesBoundBy } from './script-tree.js';

/** Nothing may come before a directive or a `super()`, or between the signatures of a function. */
const TAKES_NO_COUNTER =
  /^(['"]use |super\(|(export )?(async )?function\b|type |interface |declare )/;
const MAKES_ERROR = /\bnew [\w.]*(Error|Exception)\b|\b(create|http)\w*Error\(/i;

export interface CountedFile {
  readonly file: SourceFile;
  /** The lines of each counter, from the first number that it was given. */
  readonly lines: readonly (readonly number[])[];
}

/** No line moves. A statement that makes an error gives its number as a negative one. */
export async function withCounters(file: SourceFile, first: number): Promise<CountedFile> {
  const language = languageOf(file.path);
  if (!language) return { file, lines: [] };
  const scope = isTypeScript(file.path) ? '(globalThis as any)' : 'globalThis';
  return readTree(file.text, language, (root) => {
    const inBlocks = statementsIn(root, language).filter(
      (it) =>
        it.parent?.type !== 'arrow_function' &&
        !TAKES_NO_COUNTER.test(it.text) &&
        !precedesSuper(it),
    );
    const bodies = root.descendantsOfType('arrow_function').flatMap(expressionBodyOf);
    // The grammar lags the language, mostly in types, and then misreads what is near them.
    const counted = [...inBlocks, ...bodies]
      .filter((it) => !it.parent?.hasError && !closest(it, 'ERROR', 'ambient_declaration'))
      .sort((a, b) => a.startIndex - b.startIndex);
    const insertions = counted.flatMap((node, at): Insertion[] => {
      const words = [(makesError(node) ? -1 : 1) * (first + at), ...parametersBefore(node)];
      const call = `${scope}.codecraftCount?.(${words.join(', ')})`;
      // Without `void`, a bracket could continue a line above that has no semicolon.
      if (node.parent?.type !== 'arrow_function') return insertionsBefore(node, `void ${call};`);
      return [
        { at: node.startIndex, text: `(${call}, ` },
        { at: node.endIndex, text: ')' },
      ];
    });
    // What closes one statement must come before what opens the next.
    const isClosing = ({ text }: Insertion) => /^( \}|\))$/.test(text);
    const ordered = [
      ...insertions.filter(isClosing).reverse(),
      ...insertions.filter((it) => !isClosing(it)),
    ];
    return {
      file: { ...file, text: withInsertions(file.text, ordered) },
      lines: ownLinesOf(counted),
    };
  });
}

/** A function's first counter also reports what the function is given. */
function parametersBefore(node: Node): string[] {
  const isFirst = node.parent?.type === 'statement_block' && !hasStatementBefore(node);
  const body = isFirst ? node.parent : node;
  const callable = body?.parent;
  return callable && isFunction(callable) ? namesBoundBy(callable) : [];
}

function hasStatementBefore({ previousNamedSibling: before }: Node): boolean {
  return before !== null && (before.type !== 'comment' || hasStatementBefore(before));
}

/** An error that is only passed on may well be V8's. */
function makesError(node: Node): boolean {
  const thrown = node.type === 'throw_statement' ? node.firstNamedChild?.text : undefined;
  if (thrown)
    return (
      thrown !== fieldText(closest(node, 'catch_clause'), 'parameter') && !isParameter(thrown, node)
    );
  const isSimple = /^(return|expression)_statement$|_expression$/.test(node.type);
  return isSimple && MAKES_ERROR.test(node.text.split(/=>|function/, 1).join());
}

function isParameter(name: string, node: Node): boolean {
  const callable = closest(node, ...SCRIPT_FUNCTIONS);
  return callable !== undefined && namesBoundBy(callable).includes(name);
}

function precedesSuper({ parent, startIndex }: Node): boolean {
  if (fieldText(parent?.parent, 'name') !== 'constructor') return false;
  return (
    parent?.namedChildren.some(
      (it) => it.startIndex > startIndex && it.text.startsWith('super('),
    ) ?? false
  );
}

/** TypeScript takes a type from a plain test in `filter`, and would lose it. */
function expressionBodyOf(arrow: Node): Node[] {
  const body = arrow.childForFieldName('body');
  const call = arrow.parent?.type === 'arguments' && arrow.parent.parent;
  const narrows = call && /^(filter|find\w*|every)$/.test(methodOf(call));
  return body && body.type !== 'statement_block' && !narrows ? [body] : [];
}

/** A line belongs to each statement that starts on it, or else to the innermost one around it. */
function ownLinesOf(counted: readonly Node[]): number[][] {
  const ranges = counted.map(linesOfNode);
  const owners = new Map(
    ranges.flatMap((range, at) => lineNumbers(range).map((line) => [line, at])),
  );
  return ranges.map((range, at) =>
    lineNumbers(range).filter((line) => line === range.line || owners.get(line) === at),
  );
}
