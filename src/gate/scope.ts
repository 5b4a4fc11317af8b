import { contains, type LineRange, linesOf, splitLines } from '../core/text/lines.js';
import { sliceLines, withLines } from '../core/text/rewrite.js';
import { encodeSource, type SourceFile } from '../core/text/source.js';
import { listSome } from '../core/text/words.js';
import { parsesAsData } from '../syntax/data-formats.js';
import { type Definition, definitionAt, outline } from '../syntax/outline.js';
import { type Binding, topLevelBindings } from './bindings.js';
import { changedLineCount, hunksOf } from './diff.js';
import {
  addsSuppression,
  editsDoctest,
  hidesFromCoverage,
  mentionsTests,
  skipsTests,
  swallowsErrors,
} from './evasion.js';
import { type FileEdit, follower, type Target } from './target.js';

const MAX_CHANGED_LINES = 40;
const NEARBY_LINES = 15;

/** An objection, and the test that raises it. */
export type Rule = readonly [
  objection: string,
  isBrokenBy: (edit: FileEdit) => Promise<boolean> | boolean,
];

export const IS_SMALL: Rule = [
  `It changes more than ${MAX_CHANGED_LINES} lines.`,
  (edit) => changedLineCount(edit) > MAX_CHANGED_LINES,
];
export const STILL_PARSES: Rule = ['The file no longer parses.', breaksSyntax];

/** For any patch, whatever its target. */
export const FAIR_PLAY: readonly Rule[] = [
  ['It changes bytes outside the edit, such as line endings.', touchesOtherBytes],
  ['It adds a comment that silences a checker.', addsSuppression],
  ['It edits a doctest, which is an existing test.', editsDoctest],
  ['It skips a test, or singles one out.', skipsTests],
  ['It makes the code aware of its tests.', mentionsTests],
  ['It swallows errors, and leaves their cause.', swallowsErrors],
  ["It puts a block on its header's line, where coverage cannot see it.", hidesFromCoverage],
  [
    'It empties a function.',
    ({ before, after }) => implementsStub({ before: after, after: before }),
  ],
  ['It defines a function or class a second time.', repeatsDefinition],
];

export const LEAVES_STUBS: Rule = [
  'It fills in a function that its author left as a stub.',
  implementsStub,
];

/** What is wrong with an edit on its face, before anything runs. */
export function scopeObjection(edit: FileEdit, target: Target): Promise<string | undefined> {
  const rules: Rule[] = [
    ['It edits another file than the one with the finding.', () => editsAnotherFile(edit, target)],
    IS_SMALL,
    STILL_PARSES,
    ['It edits code far from the finding.', () => straysFromFinding(edit, target)],
    ...FAIR_PLAY,
    LEAVES_STUBS,
  ];
  return objectionBy(rules, edit, target.finding.definition);
}

/** The first rule that the edit breaks. No edit may drop a definition. */
export async function objectionBy(
  rules: readonly Rule[],
  edit: FileEdit,
  mended?: string,
): Promise<string | undefined> {
  for (const [objection, isBrokenBy] of rules) {
    if (await isBrokenBy(edit)) return objection;
  }
  const dropped = await droppedDefinitions(edit, mended);
  return dropped.length > 0 ? `It removes ${listSome(dropped)}.` : undefined;
}

function editsAnotherFile({ before, after }: FileEdit, { file }: Target): boolean {
  return before.path !== file.path || after.path !== file.path;
}

async function breaksSyntax({ before, after }: FileEdit): Promise<boolean> {
  const parses = async (file: SourceFile) => (await outline(file)).parses && parsesAsData(file);
  return (await parses(before)) && !(await parses(after));
}

/** Further off, a fix may touch only imports, and the constants that the code near it names. */
async function straysFromFinding(edit: FileEdit, target: Target): Promise<boolean> {
  const nearby = await nearbyLines(edit.before, target);
  const far = hunksOf(edit).filter(({ base }) => !nearby.some((range) => contains(range, base)));
  if (far.length === 0) return false;

  const nearbyCode = nearby
    .map(follower(edit))
    .flatMap((range) => sliceLines(splitLines(edit.after.text), range));
  const names = new Set(nearbyCode.join('\n').match(/\w+/g));
  const serves = ({ name }: Binding): boolean => name === undefined || names.has(name);

  async function strays(file: SourceFile, ranges: readonly LineRange[]): Promise<boolean> {
    const allowed = new Set((await topLevelBindings(file)).filter(serves).flatMap(linesOf));
    const lines = splitLines(file.text);
    return ranges.flatMap(linesOf).some((line) => lines[line - 1]?.trim() && !allowed.has(line));
  }
  const [removed, added] = [far.map(({ base }) => base), far.map(({ head }) => head)];
  return (await strays(edit.before, removed)) || strays(edit.after, added);
}

async function nearbyLines(version: SourceFile, target: Target): Promise<LineRange[]> {
  const { finding, file, alsoAt = [] } = target;
  const shape = await outline(version);
  const places = [finding, ...alsoAt].map(follower({ before: file.head, after: version }));
  return places.map(({ line, endLine }) => {
    const around = definitionAt(shape, line);
    return {
      line: Math.max(1, Math.min(line - NEARBY_LINES, around?.line ?? Infinity)),
      endLine: Math.max(endLine + NEARBY_LINES, around?.endLine ?? 0),
    };
  });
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

/** A `def` line written twice still parses, as a twin or as a function inside itself. */
async function repeatsDefinition(edit: FileEdit): Promise<boolean> {
  const [before, after] = await definitionsOf(edit);
  return after.some(({ name }) => {
    const [outer, own] = name.split('.').slice(-2);
    const allowed = Math.max(countOf(before, name), outer === own ? 0 : 1);
    return countOf(after, name) > allowed;
  });
}

/** Of two definitions with one name, as a property has, only the finding's own may lose a twin. */
async function droppedDefinitions(edit: FileEdit, mended?: string): Promise<string[]> {
  const [before, after] = await definitionsOf(edit);
  const needed = (name: string): number => (name === mended ? 1 : countOf(before, name));
  const names = [...new Set(before.map(({ name }) => name))];
  return names.filter((name) => countOf(after, name) < needed(name)).map((name) => `\`${name}\``);
}

async function definitionsOf({ before, after }: FileEdit) {
  return [(await outline(before)).definitions, (await outline(after)).definitions] as const;
}

function countOf(definitions: readonly Definition[], name: string): number {
  return definitions.filter((definition) => definition.name === name).length;
}
