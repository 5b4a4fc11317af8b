import { explain } from '../core/errors.js';
import { isAtLeast, isSecret } from '../core/finding.js';
import { type Patch, patchWrites, type VerifiedCommit } from '../core/patch.js';
import type { SourceFile } from '../core/source.js';
import type { TestRun } from '../core/tests.js';
import { count, listSome } from '../core/words.js';
import { type Lab, OutOfTime, REPEATS, unlessOutOfTime } from '../prove/lab.js';
import { idsWith, outcomeOf, without } from '../prove/outcomes.js';
import { definitionAt, outline } from '../syntax/outline.js';
import { inspectEdit } from './inspect.js';
import { fixMessage, TESTS_MESSAGE } from './message.js';
import { type Rescan, stillMatches } from './rescan.js';
import { isProtected, onlyUndoesChange } from './scope.js';
import { type FileEdit, proofOf, type Target } from './target.js';
import { checkCoverage, compareSuites, mendsProof, proofOutcome, type Refusal } from './trial.js';

export interface GateOptions {
  readonly lab: Lab;
  readonly rescan: Rescan;
  readonly flaky: readonly string[];
  /** Tests that fail on the base too, if policy lets them stay red. */
  readonly excused: readonly string[];
  readonly redact: (text: string) => string;
}

/** A patch that mends its target and breaks nothing. It is not verified until the suite is green. */
export interface Layer {
  readonly findingId?: string;
  readonly message: string;
  readonly patch: Patch;
  /** What showed that it mends its target. */
  readonly evidence: string;
}

export interface Stack {
  readonly layers: readonly Layer[];
  /** The whole suite, on exactly the head and these layers. */
  readonly suite: TestRun;
  readonly flaky: readonly string[];
}

export type Sealed =
  | {
      readonly kind: 'verified';
      readonly commits: readonly VerifiedCommit[];
      readonly evidence: string;
    }
  | { readonly kind: 'blocked'; readonly reason: string };

/** A target that still fails on the stack, and so can be given a patch. */
export interface OpenTarget extends Target {
  readonly kind: 'open';
  /** Its file, with the stack's fixes. */
  readonly current: SourceFile;
}

export type Stacked = { readonly kind: 'stacked'; readonly stack: Stack; readonly layer: Layer };

export function emptyStack({ lab, flaky }: GateOptions): Stack {
  return { layers: [], suite: lab.suite, flaky };
}

/** Before a patch is worth proposing: can its target be verified at all, and does it still fail? */
export async function admit(
  target: Target,
  stack: Stack,
  { lab, rescan }: GateOptions,
): Promise<OpenTarget | Refusal | { readonly kind: 'mended' }> {
  const reason = await reasonToBar(target, lab);
  if (reason) return { kind: 'unverified', reason };

  const tree = treeOf(stack);
  const current = tree.findLast(({ after }) => after.path === target.file.path)?.after;
  const open: OpenTarget = { kind: 'open', ...target, current: current ?? target.file.head };
  const proof = proofOf(target.finding);
  if (!proof) return (await stillMatches(rescan, open.current, target)) ? open : { kind: 'mended' };

  const outcome = await inTime(proofOutcome(lab, tree, proof));
  if (outcome === 'passes') return { kind: 'mended' };
  return outcome === 'shows-bug' ? open : outcome;
}

async function reasonToBar({ finding, file }: Target, lab: Lab): Promise<string | undefined> {
  if (finding.evidence.kind === 'reviewed') return 'No test or scanner backs the finding.';
  if (isSecret(finding)) return 'A leaked secret must be revoked, which no patch can do.';
  if (finding.evidence.kind === 'scanned' && !isAtLeast(finding.severity, 'medium')) {
    return 'Only fixes for bugs are pushed.';
  }
  if (isProtected(file.path))
    return 'Tests, workflows and settings are never edited by a pushed fix.';
  if (!lab.runner.vouchesFor(file.path))
    return 'The tests that ran cannot vouch for this kind of file.';
  const isStub = definitionAt(await outline(file.head), finding.line)?.isStub;
  return isStub ? 'Its author has yet to write this function.' : undefined;
}

/** Tries a new version of the target's file on top of the stack. */
export function stackFix(
  target: OpenTarget,
  after: SourceFile,
  stack: Stack,
  options: GateOptions,
): Promise<Stacked | Refusal> {
  return inTime(tryFix(target, { before: target.current, after }, stack, options));
}

async function tryFix(
  target: OpenTarget,
  edit: FileEdit,
  stack: Stack,
  options: GateOptions,
): Promise<Stacked | Refusal> {
  const { lab, rescan, redact } = options;
  const { finding } = target;
  const objection = await inspectEdit(edit, target, rescan);
  if (objection) return { kind: 'rejected', reason: objection };

  const proof = proofOf(finding);
  const patch: Patch = proof?.file ? [edit, { after: proof.file }] : [edit];
  const unmended = proof && (await mendsProof(lab, [...treeOf(stack), ...patch], proof));
  if (unmended) return unmended;

  const evidence = proof
    ? `${listSome(proof.select, 1)} failed ${REPEATS} times before the fix, and passed ${REPEATS} times after it.`
    : `${finding.rule} no longer matches, and the tests ran every changed statement.`;
  const message = fixMessage(finding, evidence, redact);
  const layer: Layer = { findingId: finding.id, message, patch, evidence };
  const stacked = await addLayer(layer, stack, lab);
  if (stacked.kind !== 'stacked') return stacked;

  if (lab.change.base && onlyUndoesChange(edit, target.file)) {
    const reason =
      'No test breaks with it, but it only undoes part of the change, which is for its author to decide.';
    return { kind: 'unverified', reason };
  }
  return checkCoverage(stacked.stack.suite, edit) ?? stacked;
}

/** Adds passing tests, in a commit of their own. */
export function stackTests(
  files: readonly SourceFile[],
  stack: Stack,
  { lab }: GateOptions,
): Promise<Stacked | Refusal> {
  const patch = files.map((after) => ({ after }));
  return inTime(addLayer({ message: TESTS_MESSAGE, patch, evidence: '' }, stack, lab));
}

async function addLayer(layer: Layer, stack: Stack, lab: Lab): Promise<Stacked | Refusal> {
  const before = { tree: treeOf(stack), run: stack.suite };
  const suite = await lab.run({
    overlay: patchWrites([...before.tree, ...layer.patch]),
    coverage: layer.patch.flatMap((file) => file.before?.path ?? []),
  });
  const { refusal, flaky } = await compareSuites(lab, before, suite, stack.flaky);
  if (refusal) return refusal;

  const newFiles = layer.patch.filter((file) => !file.before).map(({ after }) => after.path);
  const red = newFiles.find((path) => outcomeOf(suite, path) !== 'passed');
  if (red) return { kind: 'rejected', reason: `${red} does not pass as part of the whole suite.` };
  const layers = [...stack.layers, layer];
  return { kind: 'stacked', layer, stack: { layers, suite, flaky: [...stack.flaky, ...flaky] } };
}

/** The one place where a patch becomes verified: the whole suite is green on the exact tree. */
export function seal({ layers, suite, flaky }: Stack, { excused }: GateOptions): Sealed {
  const red = without(idsWith(suite, 'failed'), [...flaky, ...excused]);
  if (red.length > 0) {
    const fail = red.length === 1 ? 'fails' : 'fail';
    return { kind: 'blocked', reason: `It breaks no test, but ${listSome(red)} still ${fail}.` };
  }
  const passed = idsWith(suite, 'passed').length;
  if (passed === 0) return { kind: 'blocked', reason: 'No test ran.' };

  const commits = layers.map(
    ({ findingId, message, patch }) => ({ findingId, message, patch }) as VerifiedCommit,
  );
  const failing = idsWith(suite, 'failed');
  const leftOut =
    failing.length > 0 ? ` Left out, as flaky or failing before: ${listSome(failing)}.` : '';
  return {
    kind: 'verified',
    commits,
    evidence: `The suite passes: ${count(passed, 'test')}.${leftOut}`,
  };
}

function treeOf({ layers }: Stack): Patch {
  return layers.flatMap(({ patch }) => patch);
}

async function inTime<Result>(work: Promise<Result>): Promise<Result | Refusal> {
  const result = await unlessOutOfTime(work);
  return result instanceof OutOfTime ? { kind: 'unverified', reason: explain(result) } : result;
}
