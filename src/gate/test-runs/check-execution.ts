import { isPython } from '../../core/paths/file-roles.js';
import { patchWrites } from '../../core/records/patch.js';
import type { SourceFile } from '../../core/text/source.js';
import type { Lab } from '../../prove/lab.js';
import { lostTests, without } from '../../prove/outcomes.js';
import {
  minimalProbesOn,
  probesOn,
  type StatementProbe,
  withProbes,
} from '../../prove/probes/insert-probes.js';
import { hitsProbe } from '../../prove/reach.js';
import { languageOf } from '../../syntax/languages.js';
import type { FileEdit } from '../fix-target.js';
import { combinePatches, lastSuiteRun, type PatchStack } from '../patch-stack.js';
import { type Refusal, unverified } from '../refusal.js';
import {
  checkCoverage,
  refuseUncoveredAddition,
  refuseUncoveredRemoval,
  removedLines,
  writtenLines,
} from './check-coverage.js';
import { type Proof, withProofFile } from './proof-tests.js';

/** Each probe may take a run of the whole suite. */
const MAX_PROBES = 8;
const TOO_MANY_BRANCHES = unverified(
  `It has more than ${MAX_PROBES} branches, too many to show that tests run each.`,
);

/** An edit, and what the tests ran of its file before it. See `AdmittedTarget` for the fields. */
export interface EditToExecute {
  readonly edit: FileEdit;
  readonly proof?: Proof;
  readonly uncoveredLines?: readonly number[];
  readonly crashLine?: number;
}

interface ExecutionCheck extends EditToExecute {
  readonly project: Lab;
  /** The stack without the edit. `stack` has the edit on top. */
  readonly below: PatchStack;
  readonly stack: PatchStack;
}

/** Checks that the tests run every statement that the edit writes or removes. */
export async function checkExecution(check: ExecutionCheck): Promise<Refusal | undefined> {
  const { project, edit, below, stack, uncoveredLines = [] } = check;
  const { path } = edit.after;
  // A file that seems never to be loaded may run where nothing measures, as in a child process.
  const coverage = lastSuiteRun(stack, project).coverage.get(path);
  if (!coverage?.executed.length) return checkWithProbes(check);
  const wasMeasured = lastSuiteRun(below, project).coverage.has(path);
  if (!wasMeasured && removedLines(edit).length > 0) return checkWithProbes(check);
  const refusal = await checkCoverage(coverage, edit, uncoveredLines);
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
  if (addition) return refuseUncoveredAddition(path, [addition.line]);
  const removal = await findMissedProbe(check, below, edit.before, removed);
  return removal && refuseUncoveredRemoval(path, [removal.line]);
}

/** Line coverage counts `if (rare) return 0;` as run as soon as its condition has run. */
async function checkSharedLines(check: ExecutionCheck): Promise<Refusal | undefined> {
  const { after } = check.edit;
  const probes = await probesOn(after, writtenLines(check.edit));
  const hidden = probes.filter(({ sharesLine }) => sharesLine);
  if (hidden.length > MAX_PROBES) return TOO_MANY_BRANCHES;
  const missed = await findMissedProbe(check, check.stack, after, hidden);
  return missed && refuseUncoveredAddition(after.path, [missed.line]);
}

/** The proof's tests run before the whole suite, as they are quick and the likeliest to notice. */
async function findMissedProbe(
  { project, proof }: ExecutionCheck,
  stack: PatchStack,
  file: SourceFile,
  probes: readonly StatementProbe[],
): Promise<StatementProbe | undefined> {
  const overlay = patchWrites(withProofFile(combinePatches(stack.patches), proof));
  const baseline = { run: lastSuiteRun(stack, project), flaky: stack.flaky };

  for (const probe of probes) {
    const isHitBy = (select?: readonly string[]): Promise<boolean> =>
      hitsProbe(project, { ...baseline, experiment: { overlay, select } }, [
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
  return without(lostTests(lastSuiteRun(stack, project), run), stack.flaky).length > 0;
}
