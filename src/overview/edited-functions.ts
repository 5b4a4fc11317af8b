import type { ChangedFile } from '../core/records/change.js';
import type { EditedFunction, FunctionCheck } from '../core/records/overview.js';
import { sliceLines } from '../core/text/line-diff.js';
import { containsLine, overlaps } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { changedCodeLines } from '../prove/changed-line-coverage.js';
import { codeLinesOf } from '../prove/reach/changed-code.js';
import type { Definition } from '../syntax/outline.js';
import { outermostFunctions } from '../syntax/unnamed-functions.js';

/** Says how far a changed function was checked. `lines` are its changed lines of code. */
export type CheckOf = (path: string, definition: Definition, lines: number[]) => FunctionCheck;

/** The functions whose code the change edits. An edit to comments or docstrings does not count. */
export async function listEditedFunctions(
  file: ChangedFile,
  checkOf: CheckOf,
): Promise<EditedFunction[]> {
  const { path, head, base, hunks } = file;
  const [now, before] = [await outerFunctionsOf(head), await outerFunctionsOf(base)];
  const [newNames, oldNames] = [now, before].map((all) => new Set(all.map(({ name }) => name)));
  const added = changedCodeLines(file);
  const removals = hunks
    .map((hunk) => hunk.base)
    .filter((range) => base && sliceLines(codeLinesOf(base), range).some(Boolean));
  const lostCode = new Set(
    before.filter((it) => removals.some((range) => overlaps(range, it))).map(({ name }) => name),
  );

  const edited = now.flatMap((definition): EditedFunction[] => {
    const { name, line } = definition;
    const lines = added.filter((each) => containsLine(definition, each));
    if (lines.length === 0 && !lostCode.has(name)) return [];
    const kind = oldNames?.has(name) ? 'changed' : 'added';
    return [{ name, kind, line, check: checkOf(path, definition, lines) }];
  });
  const removed = [...lostCode].filter((name) => !newNames?.has(name));
  // Overloads, and a property's getter and setter, share a name.
  const distinct = new Map(edited.map((it) => [it.name, it]));
  return [...distinct.values(), ...removed.map((name) => ({ name, kind: 'removed' as const }))];
}

async function outerFunctionsOf(file: SourceFile | undefined): Promise<Definition[]> {
  // A callback of `$(…)` has no name that would tell a reader anything.
  return file ? outermostFunctions(file, ({ name }) => /\p{L}/u.test(name)) : [];
}
