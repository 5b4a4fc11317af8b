import { patchWrites } from '../core/records/patch.js';
import type { SourceFile } from '../core/text/source.js';
import type { OpenTarget } from '../fix/admission.js';
import type { Lab } from '../prove/lab.js';
import { lostTests, without } from '../prove/outcomes.js';
import { springs } from '../prove/reach.js';
import { overlayOf } from '../prove/test-file.js';
import { deepestTrapsOn, type Trap, trapsOn, withTraps } from '../prove/traps.js';
import { languageOf } from '../syntax/languages.js';
import { removedLines, removesUnrun, writesUnrun, writtenLines } from './coverage.js';
import { withProofFile } from './proof.js';
import { type Refusal, type Stack, suiteOf, treeOf, unverified } from './stack.js';
import type { FileEdit } from './target.js';

/** Each may take a run of the whole suite. */
const MAX_TRAPS = 8;

/** A patch in its place: the stack without it, and with it on top. */
export interface Placed {
  readonly lab: Lab;
  readonly target: Pick<OpenTarget, 'proof' | 'cutShortAt' | 'unrunLines'>;
  readonly edit: FileEdit;
  readonly below: Stack;
  readonly stack: Stack;
}

/** With no coverage, each statement that the patch writes is broken, and a test must notice. */
export async function checkByBreaking(placed: Placed): Promise<Refusal | undefined> {
  const { edit, target, stack, below } = placed;
  const { path } = edit.after;
  if (!languageOf(path)) return unverified('Nothing shows which lines of this file the tests run.');

  const written = await deepestTrapsOn(edit.after, writtenLines(edit));
  const goneLines = removedLines(edit).filter((line) => line <= (target.cutShortAt ?? line));
  const removed = await deepestTrapsOn(edit.before, goneLines);
  if (written.length + removed.length > MAX_TRAPS) return tooManyBranches();
  if (written.length === 0 && !(await isLoaded(placed))) {
    return unverified(`No test imports ${path}.`);
  }

  const unrun = await firstUnsprung(placed, stack, edit.after, written);
  if (unrun) return writesUnrun(path, [unrun.line]);
  const neverRun = await firstUnsprung(placed, below, edit.before, removed);
  return neverRun && removesUnrun(path, [neverRun.line]);
}

/** Line coverage calls `if (rare) return 0;` run once its condition has. */
export async function checkSharedLines(placed: Placed): Promise<Refusal | undefined> {
  const { after } = placed.edit;
  const traps = await trapsOn(after, writtenLines(placed.edit));
  const hidden = traps.filter(({ sharesLine }) => sharesLine);
  if (hidden.length > MAX_TRAPS) return tooManyBranches();
  const unrun = await firstUnsprung(placed, placed.stack, after, hidden);
  return unrun && writesUnrun(after.path, [unrun.line]);
}

function tooManyBranches(): Refusal {
  return unverified(
    `It has more than ${MAX_TRAPS} branches, too many to show that tests run each.`,
  );
}

/** The finding's own tests are asked first, since they are quick and the likeliest to notice. */
async function firstUnsprung(
  { lab, target: { proof } }: Placed,
  stack: Stack,
  file: SourceFile,
  traps: readonly Trap[],
): Promise<Trap | undefined> {
  const overlay = patchWrites(withProofFile(treeOf(stack.layers), proof));
  const usual = { run: suiteOf(stack, lab), flaky: stack.flaky };

  async function isNoticed(trap: Trap, select?: readonly string[]): Promise<boolean> {
    return springs(lab, { ...usual, experiment: { overlay, select } }, [withTraps(file, [trap])]);
  }

  for (const trap of traps) {
    const isQuick = proof && !proof.needsSuite && (await isNoticed(trap, proof.tests));
    if (!isQuick && !(await isNoticed(trap))) return trap;
  }
  return undefined;
}

/** An import or a constant takes effect when its file is loaded, which a syntax error shows. */
async function isLoaded({ lab, edit: { after }, stack }: Placed): Promise<boolean> {
  const broken = { ...after, text: `${after.text}\n)(\n` };
  const overlay = [...patchWrites(treeOf(stack.layers)), ...overlayOf(broken)];
  const run = await lab.run({ overlay });
  return without(lostTests(suiteOf(stack, lab), run), stack.flaky).length > 0;
}
