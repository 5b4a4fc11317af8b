import { inlineCode, listSome } from '../../core/text/format.js';
import { withLines } from '../../core/text/line-diff.js';
import { splitLines } from '../../core/text/lines.js';
import { encodeSource, type SourceFile } from '../../core/text/source.js';
import { parsesAsData } from '../../syntax/data-formats.js';
import { type Definition, outline } from '../../syntax/outline.js';
import { changedLineCount } from '../diff.js';
import type { FileEdit, FixTarget } from '../fix-target.js';
import {
  addsForbidden,
  addsSuppression,
  editsDoctest,
  editsInlineTests,
  hidesFromCoverage,
  swallowsErrors,
} from './detect-cheating.js';
import { findDistantHunks, type ScopedTarget } from './distant-hunks.js';

export type ScopeRule = readonly [
  objection: string,
  isBrokenBy: (edit: FileEdit) => Promise<boolean> | boolean,
];

export function limitChangedLines(max: number, unit = 'lines'): ScopeRule {
  return [`It changes more than ${max} ${unit}.`, (edit) => changedLineCount(edit) > max];
}

export const IS_SMALL = limitChangedLines(40);
export const STILL_PARSES: ScopeRule = ['The file no longer parses.', breaksSyntax];

/** The rules against cheating, which apply to fixes, features and a model's script repairs. */
export const COMMON_RULES: readonly ScopeRule[] = [
  ['It changes bytes outside the edit, such as line endings.', touchesOtherBytes],
  ['It adds a comment that silences a checker.', addsSuppression],
  ['It edits a doctest, which is an existing test.', editsDoctest],
  ['It edits a test that lies beside the code.', editsInlineTests],
  ['It skips a test, or singles one out.', (edit) => addsForbidden(edit, 'skippedTest')],
  ['It makes the code aware of its tests.', (edit) => addsForbidden(edit, 'testRunDetection')],
  ['It swallows errors, and leaves their cause.', swallowsErrors],
  ["It puts a block on its header's line, where coverage cannot see it.", hidesFromCoverage],
  [
    'It empties a function.',
    ({ before, after }) => implementsStub({ before: after, after: before }),
  ],
  ['It defines a function or class a second time.', repeatsDefinition],
];

export const LEAVES_STUBS: ScopeRule = [
  'It fills in a function that its author left as a stub.',
  implementsStub,
];

/** Returns why an edit is out of scope for the target, without running anything. */
export async function checkFixScope(
  edit: FileEdit,
  target: ScopedTarget,
): Promise<string | undefined> {
  const rules: ScopeRule[] = [
    ['It edits another file than the one with the finding.', () => editsAnotherFile(edit, target)],
    IS_SMALL,
    STILL_PARSES,
    // With a proof, test runs decide whether such an edit is needed.
    [
      'It edits code far from the finding.',
      async () => !target.proof && (await findDistantHunks(edit, target)).length > 0,
    ],
    ...COMMON_RULES,
    ['It silences the check, with a cast or the like.', () => addsEscape(edit, target)],
    LEAVES_STUBS,
  ];
  return findViolation(rules, edit, target.finding.definition, await definitionsByAuthor(target));
}

async function definitionsByAuthor({ file, authorLines = [] }: ScopedTarget): Promise<string[]> {
  if (authorLines.length === 0) return [];
  const old = file.base ? (await outline(file.base)).definitions : [];
  const { definitions } = await outline(file.head);
  return definitions.map(({ name }) => name).filter((name) => countOf(old, name) === 0);
}

/** The objection of the first rule that the edit breaks. It may remove only `removable` definitions. */
export async function findViolation(
  rules: readonly ScopeRule[],
  edit: FileEdit,
  fixedDefinition?: string,
  removable: readonly string[] = [],
): Promise<string | undefined> {
  for (const [objection, isBrokenBy] of rules) {
    if (await isBrokenBy(edit)) return objection;
  }
  const dropped = (await droppedDefinitions(edit, fixedDefinition)).filter(
    (name) => !removable.includes(name),
  );
  return dropped.length > 0 ? `It removes ${listSome(dropped.map(inlineCode))}.` : undefined;
}

function addsEscape({ before, after }: FileEdit, { errors }: ScopedTarget): boolean {
  const escapes = errors?.check.escapes;
  const countIn = ({ text }: SourceFile) => (escapes && text.match(escapes)?.length) ?? 0;
  return countIn(after) > countIn(before);
}

function editsAnotherFile({ before, after }: FileEdit, { file }: FixTarget): boolean {
  return before.path !== file.path || after.path !== file.path;
}

async function breaksSyntax({ before, after }: FileEdit): Promise<boolean> {
  const parses = async (file: SourceFile) => (await outline(file)).parses && parsesAsData(file);
  return (await parses(before)) && !(await parses(after));
}

function touchesOtherBytes({ before, after }: FileEdit): boolean {
  const expected = encodeSource(withLines(before, splitLines(after.text)));
  const actual = encodeSource(after);
  return expected.mode !== actual.mode || Buffer.compare(expected.bytes, actual.bytes) !== 0;
}

async function implementsStub(edit: FileEdit): Promise<boolean> {
  const [before, after] = await definitionsOf(edit);
  const written = (all: readonly Definition[]) => all.filter(({ isStub }) => !isStub);
  return before.some(
    ({ name, isStub }) => isStub && countOf(written(after), name) > countOf(written(before), name),
  );
}

/** A `def` line written twice still parses, as a duplicate or as a function inside itself. */
async function repeatsDefinition(edit: FileEdit): Promise<boolean> {
  const [before, after] = await definitionsOf(edit);
  return after.some(({ name }) => {
    const [outer, own] = name.split('.').slice(-2);
    const allowed = Math.max(countOf(before, name), outer === own ? 0 : 1);
    return countOf(after, name) > allowed;
  });
}

/** A name may be defined twice, as a property is. Only `fixedDefinition` may lose its duplicate. */
async function droppedDefinitions(edit: FileEdit, fixedDefinition?: string): Promise<string[]> {
  const [before, after] = await definitionsOf(edit);
  const needed = (name: string): number => (name === fixedDefinition ? 1 : countOf(before, name));
  const names = [...new Set(before.map(({ name }) => name))];
  return names.filter((name) => countOf(after, name) < needed(name));
}

async function definitionsOf({ before, after }: FileEdit) {
  return [(await outline(before)).definitions, (await outline(after)).definitions] as const;
}

function countOf(definitions: readonly Definition[], name: string): number {
  return definitions.filter((definition) => definition.name === name).length;
}
