import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../core/source.js';
import { findSuppressions } from '../scan/suppressions.js';
import { differences } from './diff.js';
import { readNodes } from './python.js';
import type { FileEdit } from './target.js';

/** An example's code and expected output, up to the blank line or the quotes that end it. */
const DOCTEST = /^[ \t]*(?:"""|''')?>>>.*(?:\r?\n(?![ \t]*(?:\r?\n|"""|''')).*)*/gm;
const TEST_FRAMEWORK = /\b(?:pytest|unittest|PYTEST_\w+)\b/g;
/** Catching NameError is also how a scanner is told that an undefined name is meant. */
const ANY_BUG = /\b(?:Exception|BaseException|NameError)\b/;

export function addsSuppression({ before, after }: FileEdit): boolean {
  const commentsOf = (file: SourceFile): string[] =>
    findSuppressions(file).map(({ comment }) => comment);
  return differences(commentsOf(before), commentsOf(after)).added.length > 0;
}

export function editsDoctest({ before, after }: FileEdit): boolean {
  const examples = new Set<string>(after.text.match(DOCTEST));
  return (before.text.match(DOCTEST) ?? []).some((example) => !examples.has(example));
}

export function mentionsTests({ before, after }: FileEdit): boolean {
  const mentions = ({ text }: SourceFile): number => text.match(TEST_FRAMEWORK)?.length ?? 0;
  return mentions(after) > mentions(before);
}

export function swallowsErrors(edit: FileEdit): Promise<boolean> {
  return addsNodes(edit, ['except_clause', 'call'], (node) => {
    if (node.type === 'call')
      return /^(?:\w+\.)?suppress\(/.test(node.text) && ANY_BUG.test(node.text);
    const caught = node.namedChildren.filter(({ type }) => type !== 'block' && type !== 'comment');
    const isBroad = caught.length === 0 || caught.some(({ text }) => ANY_BUG.test(text));
    return isBroad && node.descendantsOfType('raise_statement').length === 0;
  });
}

/** Coverage counts lines, so `if rare: return 0` has run once its condition has. */
export function hidesFromCoverage(edit: FileEdit): Promise<boolean> {
  return addsNodes(edit, ['block'], ({ previousSibling: colon, firstNamedChild }) => {
    return colon?.type === ':' && colon.endPosition.row === firstNamedChild?.startPosition.row;
  });
}

async function addsNodes(
  { before, after }: FileEdit,
  types: string[],
  isWanted: (node: Node) => boolean,
): Promise<boolean> {
  async function countIn(file: SourceFile): Promise<number> {
    return (await readNodes(file, types, isWanted)).filter(Boolean).length;
  }
  return (await countIn(after)) > (await countIn(before));
}
