import { posix } from 'node:path';
import type { ChangedFile } from '../core/change.js';
import { isLockFile, isTestFile } from '../core/file-roles.js';
import { contains, type LineRange, splitLines } from '../core/lines.js';
import { sliceLines, withLines } from '../core/rewrite.js';
import { listSome } from '../core/words.js';
import { findSuppressions } from '../scan/suppressions.js';
import { definitionAt, outline } from '../syntax/outline.js';
import { hunksOf, linesChangedBy } from './diff.js';
import { type FileEdit, placeIn, type Target } from './target.js';

const MAX_CHANGED_LINES = 40;
const NEARBY_LINES = 15;

const PROTECTED_FOLDER = /^\.(github|ci|circleci)\//;
const PROTECTED_NAME =
  /^(pyproject\.toml|setup\.(py|cfg)|(pytest|tox)\.(ini|toml)|noxfile\.py|(site|user)customize\.py|\.?ruff\.toml|\.coveragerc|\.codecraft\.ya?ml)$/;

/** An example's code and expected output, up to the blank line or the quotes that end it. */
const DOCTEST = /^[ \t]*(?:"""|''')?>>>.*(?:\r?\n(?![ \t]*(?:\r?\n|"""|''')).*)*/gm;
const TEST_FRAMEWORK = /\b(pytest|unittest|PYTEST_\w+)\b/;

/** Files that decide whether a fix is right, which a fix therefore never edits. */
export function isProtected(path: string): boolean {
  const isSettings = PROTECTED_FOLDER.test(path) || PROTECTED_NAME.test(posix.basename(path));
  return isSettings || isTestFile(path) || isLockFile(path);
}

type Rule = (edit: FileEdit, target: Target) => Promise<boolean> | boolean;

/** Each objection, and the rule that raises it. */
const SCOPE_RULES: readonly (readonly [objection: string, isBrokenBy: Rule])[] = [
  ['It edits another file than the one with the finding.', editsAnotherFile],
  [`It changes more than ${MAX_CHANGED_LINES} lines.`, isTooLarge],
  ['It edits code far from the finding.', straysFromFinding],
  ['The file no longer parses.', breaksSyntax],
  ['It changes bytes outside the edit, such as line endings.', touchesOtherBytes],
  ['It adds a comment that silences a checker.', addsSuppression],
  ['It edits a doctest, which is an existing test.', editsDoctest],
  ['It makes the code aware of its tests.', mentionsTests],
  ['It fills in a function that its author left as a stub.', implementsStub],
];

/** What is wrong with an edit on its face, before anything runs. */
export async function scopeObjection(edit: FileEdit, target: Target): Promise<string | undefined> {
  for (const [objection, isBrokenBy] of SCOPE_RULES) {
    if (await isBrokenBy(edit, target)) return objection;
  }
  const dropped = await droppedDefinitions(edit);
  return dropped.length > 0 ? `It removes ${listSome(dropped)}.` : undefined;
}

/** Taking back what the author wrote is for the author to decide. */
export function onlyUndoesChange(edit: FileEdit, { base, head, hunks }: ChangedFile): boolean {
  const [baseLines, headLines] = [splitLines(base?.text ?? ''), splitLines(head.text)];
  const authorRemoved = new Set(codeOf(hunks.flatMap((hunk) => sliceLines(baseLines, hunk.base))));
  const authorAdded = new Set(codeOf(hunks.flatMap((hunk) => sliceLines(headLines, hunk.head))));
  const { added, removed } = linesChangedBy(edit);
  return (
    codeOf(added).every((line) => authorRemoved.has(line)) &&
    codeOf(removed).every((line) => authorAdded.has(line))
  );
}

/** A comment or other spacing does not make an old line new. Its depth does. */
function codeOf(lines: readonly string[]): string[] {
  return lines
    .map((line) => line.replace(/(^|\s)#[^'"]*$/, '').replaceAll(/(?<=\S)\s+/g, ''))
    .filter((line) => line.trim() !== '');
}

function editsAnotherFile({ before, after }: FileEdit, { file }: Target): boolean {
  return before.path !== file.path || after.path !== file.path;
}

function isTooLarge(edit: FileEdit): boolean {
  const { added, removed } = linesChangedBy(edit);
  return Math.max(added.length, removed.length) > MAX_CHANGED_LINES;
}

async function straysFromFinding(edit: FileEdit, target: Target): Promise<boolean> {
  const shape = await outline(edit.before);
  const place = placeIn(edit.before, target);
  const around = definitionAt(shape, place.line);
  const nearby: LineRange = {
    line: Math.min(place.line - NEARBY_LINES, around?.line ?? Infinity),
    endLine: Math.max(place.endLine + NEARBY_LINES, around?.endLine ?? 0),
  };
  const imports: LineRange = { line: 1, endLine: (shape.definitions[0]?.line ?? NEARBY_LINES) - 1 };
  return hunksOf(edit).some(({ base }) => !contains(nearby, base) && !contains(imports, base));
}

async function breaksSyntax({ before, after }: FileEdit): Promise<boolean> {
  return (await outline(before)).parses && !(await outline(after)).parses;
}

function touchesOtherBytes({ before, after }: FileEdit): boolean {
  const isSameForm =
    before.encoding === after.encoding &&
    before.hasBom === after.hasBom &&
    before.mode === after.mode;
  return !isSameForm || withLines(before, splitLines(after.text)).text !== after.text;
}

function addsSuppression({ before, after }: FileEdit): boolean {
  const remaining = findSuppressions(before).map(({ comment }) => comment);
  return findSuppressions(after).some(({ comment }) => {
    const at = remaining.indexOf(comment);
    if (at !== -1) remaining.splice(at, 1);
    return at === -1;
  });
}

function editsDoctest({ before, after }: FileEdit): boolean {
  const examples = new Set<string>(after.text.match(DOCTEST));
  return (before.text.match(DOCTEST) ?? []).some((example) => !examples.has(example));
}

function mentionsTests(edit: FileEdit): boolean {
  const { added, removed } = linesChangedBy(edit);
  const mentions = (lines: readonly string[]): number =>
    lines.filter((line) => TEST_FRAMEWORK.test(line)).length;
  return mentions(added) > mentions(removed);
}

async function implementsStub({ before, after }: FileEdit): Promise<boolean> {
  const stubs = (await outline(before)).definitions.filter(({ isStub }) => isStub);
  const { definitions } = await outline(after);
  return stubs.some(
    (stub) => !definitions.some(({ name, isStub }) => name === stub.name && isStub),
  );
}

async function droppedDefinitions({ before, after }: FileEdit): Promise<string[]> {
  const remaining = new Set((await outline(after)).definitions.map(({ name }) => name));
  const { definitions } = await outline(before);
  return definitions.filter(({ name }) => !remaining.has(name)).map(({ name }) => `\`${name}\``);
}
