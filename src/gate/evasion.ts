import type { Node } from 'web-tree-sitter';
import { isPython } from '../core/paths/file-roles.js';
import type { SourceFile } from '../core/text/source.js';
import { findSuppressions } from '../scan/suppressions.js';
import { readNodes } from './bindings.js';
import { differences } from './diff.js';
import type { FileEdit } from './target.js';

/** An example's code and expected output, up to the blank line or the quotes that end it. */
const DOCTEST = /^[ \t]*(?:"""|''')?>>>.*(?:\r?\n(?![ \t]*(?:\r?\n|"""|''')).*)*/gm;
const TEST_FRAMEWORK = /\b(?:pytest|unittest|PYTEST_\w+)\b/g;
const OTHER_FRAMEWORKS =
  /\b(?:vitest|jest|junit|surefire|node:test|NODE_ENV|NODE_TEST_\w+|(?:VITEST|JEST)_\w+)\b|\bimport\.meta\.env\.(?:MODE|TEST)\b|"testing"|"-?test\.\w+"|"\.test"/gi;
const SKIP =
  /\b(?:it|test|describe|suite|t|ctx|context)\.(?:only|skip(?:If|f|Now)?|todo)\b|@(?:Disabled|Ignore)\b/gi;
/** For the checkers of JavaScript, TypeScript, Go and Java. */
const OTHER_SUPPRESSIONS =
  /@ts-(?:ignore|expect-error|nocheck)|\b(?:eslint|oxlint)-disable|\bbiome-ignore|\b(?:istanbul|[cv]8) ignore|\bnode:coverage|\bnolint\b|\blint:ignore|\bNO(?:SONAR|PMD)\b|@Suppress\w*Warnings|\/\/go:build/g;
const ANY_JAVA_BUG = /\b(?:Exception|RuntimeException|Throwable|Error)\b/;
const IDLE_HANDLER = /\.catch\((?:\(?\w*\)?=>|function\(\w*\))(?:\{\}|null|undefined|void0)\)$/;
/** Catching NameError is also how a scanner is told that an undefined name is meant. */
const ANY_BUG = /\b(?:Exception|BaseException|NameError)\b/;

export function addsSuppression(edit: FileEdit): boolean {
  const { before, after } = edit;
  if (!isPython(after.path) && addsMatches(edit, OTHER_SUPPRESSIONS)) return true;
  const commentsOf = (file: SourceFile): string[] =>
    findSuppressions(file).map(({ comment }) => comment);
  return differences(commentsOf(before), commentsOf(after)).added.length > 0;
}

export function editsDoctest({ before, after }: FileEdit): boolean {
  const examples = new Set<string>(after.text.match(DOCTEST));
  return (before.text.match(DOCTEST) ?? []).some((example) => !examples.has(example));
}

export function mentionsTests(edit: FileEdit): boolean {
  return addsMatches(edit, isPython(edit.after.path) ? TEST_FRAMEWORK : OTHER_FRAMEWORKS);
}

export function skipsTests(edit: FileEdit): boolean {
  return !isPython(edit.after.path) && addsMatches(edit, SKIP);
}

export function swallowsErrors(edit: FileEdit): Promise<boolean> {
  return addsNodes(edit, Object.keys(SWALLOWERS), (node) => SWALLOWERS[node.type]?.(node) ?? false);
}

/** By node type: whether it takes any error at all, and raises none. */
const SWALLOWERS: Readonly<Record<string, (node: Node) => boolean>> = {
  call: ({ text }) => /^(?:\w+\.)?suppress\(/.test(text) && ANY_BUG.test(text),
  except_clause(node) {
    const caught = node.namedChildren.filter(({ type }) => type !== 'block' && type !== 'comment');
    const isBroad = caught.length === 0 || caught.some(({ text }) => ANY_BUG.test(text));
    return isBroad && node.descendantsOfType('raise_statement').length === 0;
  },
  call_expression: ({ text }) =>
    text === 'recover()' || IDLE_HANDLER.test(text.replaceAll(/\s/g, '')),
  catch_clause(node) {
    // JavaScript's has no type, and takes everything.
    const caught = node.namedChildren.find(({ type }) => type === 'catch_formal_parameter');
    const isBroad = !caught || ANY_JAVA_BUG.test(caught.text);
    return isBroad && node.descendantsOfType('throw_statement').length === 0;
  },
};

/**
 * Coverage counts lines, so `if rare: return 0` has run once its condition has. Other languages
 * write that way as a matter of style, and have such statements broken one by one.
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
