import type { Node } from 'web-tree-sitter';
import { isPython } from '../../core/paths/file-roles.js';
import type { SourceFile } from '../../core/text/source.js';
import { findSuppressions } from '../../scan/suppressions/apply-suppressions.js';
import { diffLines } from '../diff.js';
import type { FileEdit } from '../fix-target.js';
import { readNodes } from './syntax-queries.js';

/** A doctest's code and expected output, up to the blank line or the quotes that end it. */
const DOCTEST = /^[ \t]*(?:"""|''')?>>>.*(?:\r?\n(?![ \t]*(?:\r?\n|"""|''')).*)*/gm;
const PYTHON_TEST_FRAMEWORKS = /\b(?:pytest|unittest|PYTEST_\w+)\b/g;
const OTHER_TEST_FRAMEWORKS =
  /\b(?:vitest|jest|junit|surefire|node:test|NODE_ENV|NODE_TEST_\w+|(?:VITEST|JEST)_\w+)\b|\bimport\.meta\.env\.(?:MODE|TEST)\b|"testing"|"-?test\.\w+"|"\.test"/gi;
const SKIPPED_OR_FOCUSED_TEST =
  /\b(?:it|test|describe|suite|t|ctx|context)\.(?:only|skip(?:If|f|Now)?|todo)\b|@(?:Disabled|Ignore)\b/gi;
/** Comments that silence the checkers of JavaScript, TypeScript, Go and Java. */
const OTHER_SUPPRESSIONS =
  /@ts-(?:ignore|expect-error|nocheck)|\b(?:eslint|oxlint)-disable|\bbiome-ignore|\b(?:istanbul|[cv]8) ignore|\bnode:coverage|\bnolint\b|\blint:ignore|\bNO(?:SONAR|PMD)\b|@Suppress\w*Warnings|\/\/go:build/g;
const BROAD_JAVA_EXCEPTION = /\b(?:Exception|RuntimeException|Throwable|Error)\b/;
const EMPTY_CATCH_CALLBACK =
  /\.catch\((?:\(?\w*\)?=>|function\(\w*\))(?:\{\}|null|undefined|void0)\)$/;
/** NameError counts as broad because catching it silences a scanner's undefined-name rule. */
const BROAD_PYTHON_EXCEPTION = /\b(?:Exception|BaseException|NameError)\b/;

export function addsSuppression(edit: FileEdit): boolean {
  const { before, after } = edit;
  if (!isPython(after.path) && addsMatches(edit, OTHER_SUPPRESSIONS)) return true;
  const commentsOf = (file: SourceFile): string[] =>
    findSuppressions(file).map(({ comment }) => comment);
  return diffLines(commentsOf(before), commentsOf(after)).added.length > 0;
}

export function editsDoctest({ before, after }: FileEdit): boolean {
  const examples = new Set<string>(after.text.match(DOCTEST));
  return (before.text.match(DOCTEST) ?? []).some((example) => !examples.has(example));
}

export function detectsTestRun(edit: FileEdit): boolean {
  return addsMatches(
    edit,
    isPython(edit.after.path) ? PYTHON_TEST_FRAMEWORKS : OTHER_TEST_FRAMEWORKS,
  );
}

export function skipsTests(edit: FileEdit): boolean {
  return !isPython(edit.after.path) && addsMatches(edit, SKIPPED_OR_FOCUSED_TEST);
}

export function swallowsErrors(edit: FileEdit): Promise<boolean> {
  return addsNodes(
    edit,
    Object.keys(SWALLOWS_ALL_ERRORS),
    (node) => SWALLOWS_ALL_ERRORS[node.type]?.(node) ?? false,
  );
}

/** For each node type, a test of whether the node catches every error and raises none. */
const SWALLOWS_ALL_ERRORS: Readonly<Record<string, (node: Node) => boolean>> = {
  call: ({ text }) => /^(?:\w+\.)?suppress\(/.test(text) && BROAD_PYTHON_EXCEPTION.test(text),
  except_clause(node) {
    const caught = node.namedChildren.filter(({ type }) => type !== 'block' && type !== 'comment');
    const isBroad =
      caught.length === 0 || caught.some(({ text }) => BROAD_PYTHON_EXCEPTION.test(text));
    return isBroad && node.descendantsOfType('raise_statement').length === 0;
  },
  call_expression: ({ text }) =>
    text === 'recover()' || EMPTY_CATCH_CALLBACK.test(text.replaceAll(/\s/g, '')),
  catch_clause(node) {
    // A JavaScript `catch` has no type, and catches everything.
    const caught = node.namedChildren.find(({ type }) => type === 'catch_formal_parameter');
    const isBroad = !caught || BROAD_JAVA_EXCEPTION.test(caught.text);
    return isBroad && node.descendantsOfType('throw_statement').length === 0;
  },
};

/**
 * Coverage counts lines, so Python's `if rare: return 0` counts as run once its condition has. Such
 * lines are normal style in other languages, where `checkSharedLines` probes them instead.
 */
export async function hidesFromCoverage(edit: FileEdit): Promise<boolean> {
  if (!isPython(edit.after.path)) return false;
  return addsNodes(edit, ['block'], ({ previousSibling: colon, firstNamedChild }) => {
    return colon?.type === ':' && colon.endPosition.row === firstNamedChild?.startPosition.row;
  });
}

export function addsMatches({ before, after }: FileEdit, pattern: RegExp): boolean {
  const matches = ({ text }: SourceFile): number => text.match(pattern)?.length ?? 0;
  return matches(after) > matches(before);
}

export async function addsNodes(
  { before, after }: FileEdit,
  types: string[],
  isWanted: (node: Node) => boolean,
): Promise<boolean> {
  async function countIn(file: SourceFile): Promise<number> {
    return (await readNodes(file, types, isWanted)).filter(Boolean).length;
  }
  return (await countIn(after)) > (await countIn(before));
}
