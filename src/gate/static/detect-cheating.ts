import type { Node } from 'web-tree-sitter';
import { isPython } from '../../core/paths/file-roles.js';
import type { SourceFile } from '../../core/text/source.js';
import { findSuppressions } from '../../scan/suppressions/apply-suppressions.js';
import { readNodes } from '../../syntax/bindings.js';
import { CATCH_ALL_NODES } from '../../syntax/catch-all.js';
import { LANGUAGE_TOOLCHAINS } from '../../toolchains/table.js';
import { diffLines } from '../diff.js';
import type { FileEdit } from '../fix-target.js';
import { inlineTestsIn } from './protected-files.js';

/** A doctest's code and expected output, up to the blank line or the quotes that end it. */
const DOCTEST = /^[ \t]*(?:"""|''')?>>>.*(?:\r?\n(?![ \t]*(?:\r?\n|"""|''')).*)*/gm;

export function addsSuppression(edit: FileEdit): boolean {
  const { before, after } = edit;
  if (addsForbidden(edit, 'suppression')) return true;
  const commentsOf = (file: SourceFile): string[] =>
    findSuppressions(file).map(({ comment }) => comment);
  return diffLines(commentsOf(before), commentsOf(after)).added.length > 0;
}

export function editsDoctest({ before, after }: FileEdit): boolean {
  const examples = new Set<string>(after.text.match(DOCTEST));
  return (before.text.match(DOCTEST) ?? []).some((example) => !examples.has(example));
}

export function editsInlineTests({ before, after }: FileEdit): boolean {
  const kept = new Set(inlineTestsIn(after));
  return inlineTestsIn(before).some((test) => !kept.has(test));
}

export function swallowsErrors(edit: FileEdit): Promise<boolean> {
  const catchesAll = (node: Node) => CATCH_ALL_NODES[node.type]?.(node) ?? false;
  return addsNodes(edit, Object.keys(CATCH_ALL_NODES), catchesAll);
}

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

/** A Python file is held to Python's pattern, and any other file to those of all other toolchains. */
export function addsForbidden(
  edit: FileEdit,
  rule: 'testRunDetection' | 'skippedTest' | 'suppression',
) {
  const toolchains = LANGUAGE_TOOLCHAINS.filter(
    (it) => (it.kind === 'python') === isPython(edit.after.path),
  );
  return addsMatches(edit, ...toolchains.flatMap(({ fixRules }) => fixRules[rule] ?? []));
}

export function addsMatches({ before, after }: FileEdit, ...patterns: RegExp[]): boolean {
  const matches = ({ text }: SourceFile) => patterns.flatMap((it) => text.match(it) ?? []).length;
  return matches(after) > matches(before);
}

export async function addsNodes(
  { before, after }: FileEdit,
  types: string[],
  isWanted: (node: Node) => boolean,
): Promise<boolean> {
  const countIn = async (file: SourceFile) =>
    (await readNodes(file, types, isWanted)).filter(Boolean).length;
  return (await countIn(after)) > (await countIn(before));
}
