import { isPython } from '../core/paths/file-roles.js';
import type { VerifiedCommit } from '../core/records/patch.js';
import type { SourceFile } from '../core/text/source.js';
import { count, listSome } from '../core/text/words.js';
import type { OpenTarget } from '../fix/admission.js';
import { leaveToAuthor } from '../fix/intent.js';
import { type Lab, REPEATS } from '../prove/lab.js';
import { idsWith, without } from '../prove/outcomes.js';
import { checkByBreaking, checkSharedLines, type Placed } from './breaking.js';
import { checkRunningFirst, testLayers } from './comparison.js';
import { checkCoverage, removedLines } from './coverage.js';
import { inspectEdit } from './inspect.js';
import { fixMessage, TESTS_MESSAGE } from './message.js';
import { checkProof, withProofFile } from './proof.js';
import { isFreeForTest, isFreePath } from './protection.js';
import {
  type GateOptions,
  inTime,
  isTestedExactly,
  type Layer,
  type Refusal,
  rejected,
  type SharedGate,
  type Stack,
  type Stacked,
  suiteOf,
  treeOf,
  unverified,
  witnessesOf,
} from './stack.js';

export type Sealed =
  | {
      readonly kind: 'verified';
      readonly commits: readonly VerifiedCommit[];
      /** What the suites showed of each layer. */
      readonly evidence: ReadonlyMap<Layer, string>;
    }
  | { readonly kind: 'blocked'; readonly reason: string };

/** A new version of a target's file. */
export interface Revision {
  readonly target: OpenTarget;
  readonly after: SourceFile;
}

/** One fix. Its files' targets share one proof, and the first gives the commit its words. */
export type Revisions = readonly [Revision, ...Revision[]];

/** Tries a fix on top of the stack. */
export function stackFix(
  revisions: Revisions,
  stack: Stack,
  options: GateOptions,
): Promise<Stacked | Refusal> {
  return inTime(tryFix(revisions, stack, options));
}

/** The gate's conditions, cheapest first. That the target failed before is what made it open. */
async function tryFix(
  revisions: Revisions,
  stack: Stack,
  { lab, rescan, redact }: GateOptions,
): Promise<Stacked | Refusal> {
  const [{ target: first }] = revisions;
  const { finding, proof } = first;
  const parts = revisions.map(({ target, after }) => ({
    target,
    edit: { before: target.current, after },
  }));
  const edits = parts.map(({ edit }) => edit);
  const patch = withProofFile(edits, proof);

  // It stays in scope, keeps every other byte, and leaves the scanners content.
  for (const { target, edit } of parts) {
    const objection = await inspectEdit(edit, target, rescan);
    if (objection) return objection;
  }

  // A test that pins what the base returned may have pinned a secret.
  if (proof?.file && redact(proof.file.text) !== proof.file.text) {
    return unverified('The test that proves it holds a secret, so it cannot be committed.');
  }

  // The target's tests now pass, every time.
  const unmended = proof && (await checkProof(lab, [...treeOf(stack.layers), ...patch], proof));
  if (unmended) return unmended;

  // No suite that uses the files loses anything.
  const evidence = evidenceFor(first);
  const layer: Layer = {
    findingId: finding.id,
    message: fixMessage(finding, evidence, redact),
    patch,
    evidence,
    witnesses: [lab, ...new Set(parts.flatMap(({ target }) => target.otherLabs))],
    tests: proof?.tests ?? [],
  };
  const stacked = await addLayer(layer, stack);
  if (stacked.kind !== 'stacked') return stacked;

  // It decides nothing for the author, and the tests ran all of it.
  for (const { target, edit } of parts) {
    const doubt =
      leaveToAuthor(edit, target, lab.change) ??
      (await checkExecution({ lab, target, edit, below: stack, stack: stacked.stack }));
    if (doubt) return doubt;
  }
  return (proof?.file && (await checkRunningFirst(lab, stacked.stack, proof.file.path))) ?? stacked;
}

export async function checkExecution(placed: Placed): Promise<Refusal | undefined> {
  const { lab, target, edit, stack } = placed;
  const { path } = edit.after;
  const run = suiteOf(stack, lab);
  // A file that seems never to be loaded may run where nothing measures, as in a child process.
  const coverage = run.coverage.get(path);
  if (!coverage?.executed.length) return checkByBreaking(placed);
  const wasMeasured = suiteOf(placed.below, lab).coverage.has(path);
  if (!wasMeasured && removedLines(edit).length > 0) return checkByBreaking(placed);
  const refusal = await checkCoverage(coverage, edit, target.unrunLines);
  return refusal ?? (isPython(path) ? undefined : checkSharedLines(placed));
}

function evidenceFor({ finding, proof }: OpenTarget): string {
  if (!proof)
    return `${finding.rule} no longer matches, and the tests ran every changed statement.`;
  return `${listSome(proof.tests, 1)} failed ${REPEATS} times before the fix, and passed ${REPEATS} times after it.`;
}

/** Adds passing tests, in a commit of their own. */
export function stackTests(
  files: readonly SourceFile[],
  stack: Stack,
  { lab }: GateOptions,
): Promise<Stacked | Refusal> {
  const layer: Layer = {
    message: TESTS_MESSAGE,
    patch: files.map((after) => ({ after })),
    evidence: '',
    witnesses: [lab],
    tests: files.map(({ path }) => path),
  };
  return inTime(addLayer(layer, stack));
}

async function checkNewFiles(layer: Layer, below: Stack): Promise<Refusal | undefined> {
  const [own] = layer.witnesses;
  const taken = new Set(treeOf(below.layers).map(({ after }) => after.path));
  for (const { before, after } of layer.patch) {
    if (before) continue;
    const { path } = after;
    const isTest = layer.tests.includes(path);
    const isFree = !taken.has(path) && (await (isTest ? isFreeForTest : isFreePath)(path, own));
    if (!isFree) return rejected(`${path} is no place for a new ${isTest ? 'test' : 'file'}.`);
  }
  return undefined;
}

export async function addLayer(layer: Layer, below: Stack): Promise<Stacked | Refusal> {
  const misplaced = await checkNewFiles(layer, below);
  if (misplaced) return misplaced;

  let stack: Stack = { ...below, layers: [...below.layers, layer] };
  for (const lab of layer.witnesses) {
    const tested = await testLayers(stack, lab, below);
    if ('reason' in tested)
      return isAtFault(lab, layer, below) ? tested : unverified(neverRan(lab));
    stack = tested;
  }
  return { kind: 'stacked', layer, stack };
}

/** Another project's suite that stops early with or without the patch says nothing against it. */
function isAtFault(lab: Lab, { witnesses }: Layer, below: Stack): boolean {
  return lab === witnesses[0] || suiteOf(below, lab).ending === 'finished';
}

function neverRan({ name }: Lab): string {
  return `The suite of \`${name}\`, which uses this code, does not run to its end.`;
}

/** Why the suite's last run lets no layer that it answers for be verified. */
export function obstacleTo(stack: Stack, lab: Lab, { excused }: SharedGate): string | undefined {
  const suite = suiteOf(stack, lab);
  const red = without(idsWith(suite, 'failed'), [...stack.flaky, ...excused]);
  if (red.length > 0) {
    return `It breaks no test, but ${listSome(red)} still ${red.length === 1 ? 'fails' : 'fail'}.`;
  }
  const vouches = stack.layers.some(({ witnesses }) => witnesses[0] === lab);
  return vouches && idsWith(suite, 'passed').length === 0 ? 'No test passed.' : undefined;
}

/** The one place where a patch becomes verified: each of its suites is green on the exact tree. */
export function seal(stack: Stack, gate: SharedGate): Sealed {
  const { layers } = stack;
  for (const lab of witnessesOf(layers)) {
    const reason = isTestedExactly(stack, lab)
      ? obstacleTo(stack, lab, gate)
      : `The suite of ${lab.name} has not run with all of the fixes.`;
    if (reason) return { kind: 'blocked', reason };
  }

  const commits = layers.map(
    ({ findingId, message, patch }) => ({ findingId, message, patch }) as VerifiedCommit,
  );
  const evidence = new Map(layers.map((layer) => [layer, describeSuites(stack, layer)]));
  return { kind: 'verified', commits, evidence };
}

function describeSuites(stack: Stack, { witnesses }: Layer): string {
  const [own, ...others] = witnesses;
  const passed = (lab: Lab): string => count(idsWith(suiteOf(stack, lab), 'passed').length, 'test');
  const failing = witnesses.flatMap((lab) => idsWith(suiteOf(stack, lab), 'failed'));
  return [
    `The suite passes: ${passed(own)}.`,
    ...others.map((lab) => `So does that of ${lab.name}: ${passed(lab)}.`),
    ...(failing.length > 0 ? [`Left out, as flaky or failing before: ${listSome(failing)}.`] : []),
  ].join(' ');
}
