import { isPython } from '../../core/paths/file-roles.js';
import type { FileCoverage } from '../../core/ports/tests.js';
import { patchWrites } from '../../core/records/patch.js';
import { listSome } from '../../core/text/format.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { type LineRange, lineNumbers } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import {
  minimalProbesOn,
  probesOn,
  type StatementProbe,
  withProbes,
} from '../../prove/probes/insert-probes.js';
import { hitsProbe } from '../../prove/probes/run-probes.js';
import { noLongerPassing, without } from '../../prove/test-outcomes.js';
import type { TestedProject } from '../../prove/tested-project.js';
import { languageOf } from '../../syntax/languages.js';
import { bodyBelowHeader, outline } from '../../syntax/outline.js';
import type { AdmittedTarget } from '../admit-target.js';
import { hunksOf } from '../diff.js';
import type { FileEdit } from '../fix-target.js';
import { combinePatches, lastSuiteRun, type PatchStack } from '../patch-stack.js';
import { type Refusal, unverified } from '../refusal.js';
import { normalizeLines } from '../static/normalize-code.js';
import { withProofFile } from './proof-tests.js';

/** Each probe may take a run of the whole suite. */
const MAX_PROBES = 8;
const TOO_MANY_BRANCHES = unverified(
  `It has more than ${MAX_PROBES} branches, too many to show that tests run each.`,
);

/** An edit, and what its target's admission learnt of the tests that run its file. */
export interface EditToExecute
  extends Partial<Pick<AdmittedTarget, 'proof' | 'uncoveredLines' | 'crashLine'>> {
  readonly edit: FileEdit;
}

interface ExecutionCheck extends EditToExecute {
  readonly project: TestedProject;
  /** The stack without the edit. `stack` has the edit on top. */
  readonly below: PatchStack;
  readonly stack: PatchStack;
}

/** Checks that the tests run every statement that the edit writes or removes. */
export async function checkExecution(check: ExecutionCheck): Promise<Refusal | undefined> {
  const { project, edit, below, stack } = check;
  const { path } = edit.after;
  // A file that seems never to be loaded may run where nothing measures, as in a child process.
  const coverage = lastSuiteRun(stack, project).coverage.get(path);
  if (!coverage?.executed.length) return checkWithProbes(check);
  const wasMeasured = lastSuiteRun(below, project).coverage.has(path);
  if (!wasMeasured && removedLines(edit).length > 0) return checkWithProbes(check);
  const refusal = await checkCoverage(coverage, check);
  return refusal ?? (isPython(path) ? undefined : checkSharedLines(check));
}

/** Without coverage, each changed statement is made to throw in turn, and a test must notice. */
async function checkWithProbes(check: ExecutionCheck): Promise<Refusal | undefined> {
  const { edit, crashLine, stack, below } = check;
  const { path } = edit.after;
  if (!languageOf(path)) return unverified('Nothing shows which lines of this file the tests run.');

  const written = await minimalProbesOn(edit.after, writtenLines(edit));
  const reachable = removedLines(edit).filter((line) => line <= (crashLine ?? line));
  const removed = await minimalProbesOn(edit.before, reachable);
  if (written.length + removed.length > MAX_PROBES) return TOO_MANY_BRANCHES;
  if (written.length === 0 && !(await isImportedByTests(check))) {
    return unverified(`No test imports ${path}.`);
  }

  const addition = await findMissedProbe(check, stack, edit.after, written);
  if (addition) return refuseUncovered('written', path, [addition.line]);
  const removal = await findMissedProbe(check, below, edit.before, removed);
  return removal && refuseUncovered('removed', path, [removal.line]);
}

/** Line coverage counts `if (rare) return 0;` as run as soon as its condition has run. */
async function checkSharedLines(check: ExecutionCheck): Promise<Refusal | undefined> {
  const { after } = check.edit;
  const probes = await probesOn(after, writtenLines(check.edit));
  const hidden = probes.filter(({ sharesLine }) => sharesLine);
  if (hidden.length > MAX_PROBES) return TOO_MANY_BRANCHES;
  const missed = await findMissedProbe(check, check.stack, after, hidden);
  return missed && refuseUncovered('written', after.path, [missed.line]);
}

/** The proof's tests run before the whole suite, as they are quick and the likeliest to notice. */
async function findMissedProbe(
  { project, proof }: ExecutionCheck,
  stack: PatchStack,
  file: SourceFile,
  probes: readonly StatementProbe[],
): Promise<StatementProbe | undefined> {
  const patch = combinePatches(stack.patches);
  // The whole suite runs on the baseline's own files, since a further one may make a test fail.
  const overlayFor = (select?: readonly string[]) =>
    patchWrites(select ? withProofFile(patch, proof) : patch);
  const baseline = { run: lastSuiteRun(stack, project), flaky: stack.flaky };

  for (const probe of probes) {
    const isHitBy = (select?: readonly string[]): Promise<boolean> =>
      hitsProbe(project, { ...baseline, request: { overlay: overlayFor(select), select } }, [
        withProbes(file, [probe]),
      ]);
    const isHitByProof = proof && !proof.needsSuite && (await isHitBy(proof.tests));
    if (!isHitByProof && !(await isHitBy())) return probe;
  }
  return undefined;
}

/** An import or a constant takes effect when its file is loaded, which a syntax error reveals. */
async function isImportedByTests({ project, edit, stack }: ExecutionCheck): Promise<boolean> {
  const broken = { ...edit.after, text: `${edit.after.text}\n)(\n` };
  const overlay = patchWrites([...combinePatches(stack.patches), { after: broken }]);
  const run = await project.run({ overlay });
  return without(noLongerPassing(lastSuiteRun(stack, project), run), stack.flaky).length > 0;
}

/** A passing suite says nothing of lines that it never ran, whether they are added or removed. */
async function checkCoverage(coverage: FileCoverage, { edit, uncoveredLines }: EditToExecute) {
  const { path } = edit.after;
  const uncovered = new Set([...coverage.missed, ...(await uncalledLines(edit.after, coverage))]);
  const written = writtenLines(edit).filter((line) => uncovered.has(line));
  const removed = removedLines(edit).filter((line) => uncoveredLines?.includes(line));
  return refuseUncovered('written', path, written) ?? refuseUncovered('removed', path, removed);
}

function writtenLines(edit: FileEdit): number[] {
  return hunksOf(edit).flatMap(({ head }) => lineNumbers(head));
}

/** The old lines of each hunk that leaves less code than it found. */
function removedLines(edit: FileEdit): number[] {
  const sizeOf = (code: readonly string[], range: LineRange): number =>
    sliceLines(code, range).filter(Boolean).length;
  const [before, after] = [normalizeLines(edit.before), normalizeLines(edit.after)];
  return hunksOf(edit)
    .filter(({ base, head }) => sizeOf(after, head) < sizeOf(before, base))
    .flatMap(({ base }) => lineNumbers(base));
}

function refuseUncovered(how: 'written' | 'removed', path: string, lines: readonly number[]) {
  if (lines.length === 0) return undefined;
  const named = `${lines.length === 1 ? 'line' : 'lines'} ${listSome(lines.map(String), 5)}`;
  const reason =
    how === 'written'
      ? `No test runs ${named} of the patched ${path}.`
      : `It removes ${named} of ${path}, which no test runs.`;
  return unverified(reason, 'uncovered-lines');
}

/**
 * The lines of functions that no test calls. An import runs each `def` line, but tests no default
 * value in it.
 */
async function uncalledLines(file: SourceFile, { executed }: FileCoverage): Promise<number[]> {
  const { definitions } = await outline(file);
  const ran = new Set(executed);
  return definitions
    .filter(({ kind }) => kind === 'function')
    .filter((definition) => !lineNumbers(bodyBelowHeader(definition)).some((line) => ran.has(line)))
    .flatMap(lineNumbers);
}
