// The cases in which a test shows a fault of the change, although it fails on the base too.

import { posix } from 'node:path';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestFailure } from '../../core/ports/tests.js';
import { addedRanges, type Change, type ChangedFile } from '../../core/records/change.js';
import type { Finding } from '../../core/records/finding.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { contains, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { isProse } from '../../review/reviewers.js';
import { findMentions } from '../../syntax/mentions.js';
import { outline } from '../../syntax/outline.js';
import { isSameFailure, LOAD_FAILURES } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';

const NEW_PARAMETER = /^TypeError: \S+\(\) (got an unexpected keyword|takes .* given)/;
const MIN_PROMISE_WORDS = 3;

/** Whether the words are in the description, a linked issue, or the docs that the change writes. */
export function isPromised(
  { intent = '', linkedIssues = [], files }: Change,
  promise: string,
): boolean {
  const docs = files
    .filter(({ path }) => isProse(path))
    .flatMap((file) =>
      addedRanges(file).map((range) => sliceLines(splitLines(file.head.text), range).join(' ')),
    );
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = wordsOf(promise);
  return (
    words.length >= MIN_PROMISE_WORDS &&
    [intent, ...linkedIssues, ...docs].some((text) =>
      wordsOf(text).join(' ').includes(words.join(' ')),
    )
  );
}

/** Whether the base fails in another way than the head, naming something that the change adds. */
export async function lacksNewName(
  { change }: TestedProject,
  test: SourceFile,
  before: TestFailure,
  after: TestFailure,
): Promise<boolean> {
  if (before.kind === 'assertion' || isSameFailure(before, after)) return false;
  const wordsOf = (text: string): Set<string> => new Set(text.match(/[\w$]+/g));
  const inError = wordsOf(
    LOAD_FAILURES.has(before.kind) ? `${before.message} ${before.output}` : before.message,
  );
  const named = [];
  for (const word of [...wordsOf(test.text)].filter((each) => inError.has(each))) {
    // A needless import of a new name must not excuse a test of an old bug.
    const mentions = await findMentions(test, word);
    if (mentions.length === 0 || mentions.some(({ role }) => role !== 'import')) named.push(word);
  }
  for (const file of change.files.filter(({ path }) => !isTestFile(path))) {
    for (const name of named) if (await isAddedTo(file, name)) return true;
  }
  return false;
}

async function isAddedTo({ path, head, base }: ChangedFile, name: string): Promise<boolean> {
  if (!base && name === posix.parse(path).name) return true;
  return (await countBindings(head, name)) > (base ? await countBindings(base, name) : 0);
}

async function countBindings(file: SourceFile, name: string): Promise<number> {
  const defined = (await outline(file)).definitions.filter(
    (each) => each.name.split('.').at(-1) === name,
  );
  const mentions = await findMentions(file, name);
  return (
    defined.length +
    mentions.filter(({ role, isTopLevel }) => role === 'assignment' && isTopLevel).length
  );
}

/**
 * Whether the test fails on the base only because it uses a new parameter or branch. A test that
 * the base cannot load shows nothing.
 */
export function testsNewBehaviour(
  { finding, file }: { readonly finding: Finding; readonly file: ChangedFile },
  before: TestFailure,
  after: TestFailure,
): boolean {
  if (before.kind !== 'exception' && before.kind !== 'assertion') return false;
  const isInserted = file.hunks.some(
    ({ base, head }) => base.endLine < base.line && contains(head, finding),
  );
  return NEW_PARAMETER.test(before.message) || (isInserted && !isSameFailure(before, after));
}

export async function existedBefore(base: SourceFile, { definition }: Finding): Promise<boolean> {
  const { definitions } = await outline(base);
  return definition === undefined || definitions.some(({ name }) => name === definition);
}
