import { listSome } from '../../core/text/format.js';
import { sliceLines, withLines } from '../../core/text/line-diff.js';
import { contains, type LineRange, lineNumbers, splitLines } from '../../core/text/lines.js';
import { encodeSource, type SourceFile } from '../../core/text/source.js';
import { type TopLevelBinding, topLevelBindings } from '../../syntax/bindings.js';
import { parsesAsData } from '../../syntax/data-formats.js';
import { type Definition, definitionAt, outline } from '../../syntax/outline.js';
import { changedLineCount, hunksOf } from '../diff.js';
import { createLineMapper, type FileEdit, type FixTarget } from '../fix-target.js';
import {
  addsForbidden,
  addsSuppression,
  editsDoctest,
  editsInlineTests,
  hidesFromCoverage,
  swallowsErrors,
} from './detect-cheating.js';

const NEARBY_LINES = 15;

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
export function checkFixScope(edit: FileEdit, target: FixTarget): Promise<string | undefined> {
  const rules: ScopeRule[] = [
    ['It edits another file than the one with the finding.', () => editsAnotherFile(edit, target)],
    IS_SMALL,
    STILL_PARSES,
    ['It edits code far from the finding.', () => editsFarFromFinding(edit, target)],
    ...COMMON_RULES,
    LEAVES_STUBS,
  ];
  return findViolation(rules, edit, target.finding.definition);
}

/** The objection of the first rule that the edit breaks. No edit may remove a definition. */
export async function findViolation(
  rules: readonly ScopeRule[],
  edit: FileEdit,
  fixedDefinition?: string,
): Promise<string | undefined> {
  for (const [objection, isBrokenBy] of rules) {
    if (await isBrokenBy(edit)) return objection;
  }
  const dropped = await droppedDefinitions(edit, fixedDefinition);
  return dropped.length > 0 ? `It removes ${listSome(dropped)}.` : undefined;
}

function editsAnotherFile({ before, after }: FileEdit, { file }: FixTarget): boolean {
  return before.path !== file.path || after.path !== file.path;
}

async function breaksSyntax({ before, after }: FileEdit): Promise<boolean> {
  const parses = async (file: SourceFile) => (await outline(file)).parses && parsesAsData(file);
  return (await parses(before)) && !(await parses(after));
}

/** Far from the finding, a fix may edit only imports, and constants that the nearby code uses. */
async function editsFarFromFinding(edit: FileEdit, target: FixTarget): Promise<boolean> {
  const nearby = await nearbyLines(edit.before, target);
  const far = hunksOf(edit).filter(({ base }) => !nearby.some((range) => contains(range, base)));
  if (far.length === 0) return false;

  const nearbyCode = nearby
    .map(createLineMapper(edit))
    .flatMap((range) => sliceLines(splitLines(edit.after.text), range));
  const names = new Set(nearbyCode.join('\n').match(/\w+/g));
  const isNeededNearby = ({ name }: TopLevelBinding): boolean =>
    name === undefined || names.has(name);

  async function touchesOtherCode(
    file: SourceFile,
    ranges: readonly LineRange[],
  ): Promise<boolean> {
    const allowed = new Set(
      (await topLevelBindings(file)).filter(isNeededNearby).flatMap(lineNumbers),
    );
    const lines = splitLines(file.text);
    return ranges
      .flatMap(lineNumbers)
      .some((line) => lines[line - 1]?.trim() && !allowed.has(line));
  }
  const [removed, added] = [far.map(({ base }) => base), far.map(({ head }) => head)];
  return (await touchesOtherCode(edit.before, removed)) || touchesOtherCode(edit.after, added);
}

async function nearbyLines(version: SourceFile, target: FixTarget): Promise<LineRange[]> {
  const { finding, file, relatedLines = [] } = target;
  const fileOutline = await outline(version);
  const places = [finding, ...relatedLines].map(
    createLineMapper({ before: file.head, after: version }),
  );
  return places.map(({ line, endLine }) => {
    const around = definitionAt(fileOutline, line);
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
  return names.filter((name) => countOf(after, name) < needed(name)).map((name) => `\`${name}\``);
}

async function definitionsOf({ before, after }: FileEdit) {
  return [(await outline(before)).definitions, (await outline(after)).definitions] as const;
}

function countOf(definitions: readonly Definition[], name: string): number {
  return definitions.filter((definition) => definition.name === name).length;
}
