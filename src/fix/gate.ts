import { type Patch, patchWrites, type VerifiedCommit } from '../core/patch.js';
import type { SourceFile } from '../core/source.js';
import { count, listSome } from '../core/words.js';
import { type Lab, REPEATS } from '../prove/lab.js';
import { failureOf, idsWith, outcomeOf, without } from '../prove/outcomes.js';
import type { OpenTarget } from './admission.js';
import { compareSuites } from './comparison.js';
import { checkCoverage } from './coverage.js';
import { inspectEdit } from './inspect.js';
import { leaveToAuthor } from './intent.js';
import { fixMessage, TESTS_MESSAGE } from './message.js';
import { checkProof } from './proof.js';
import {
  type GateOptions,
  inTime,
  type Layer,
  type Refusal,
  rejected,
  type Stack,
  type Stacked,
  treeOf,
} from './stack.js';
import type { FileEdit } from './target.js';

export type Sealed =
  | {
      readonly kind: 'verified';
      readonly commits: readonly VerifiedCommit[];
      readonly evidence: string;
    }
  | { readonly kind: 'blocked'; readonly reason: string };

/** Tries a new version of the target's file on top of the stack. */
export function stackFix(
  target: OpenTarget,
  after: SourceFile,
  stack: Stack,
  options: GateOptions,
): Promise<Stacked | Refusal> {
  return inTime(tryFix(target, { before: target.current, after }, stack, options));
}

/** The gate's conditions, cheapest first. That the target failed before is what made it open. */
async function tryFix(
  target: OpenTarget,
  edit: FileEdit,
  stack: Stack,
  { lab, rescan, redact }: GateOptions,
): Promise<Stacked | Refusal> {
  const { finding, proof } = target;
  const patch: Patch = proof?.file ? [edit, { after: proof.file }] : [edit];

  // It stays in scope, keeps every other byte, and leaves the scanners content.
  const objection = await inspectEdit(edit, target, rescan);
  if (objection) return objection;

  // The target's tests now pass, every time.
  const unmended = proof && (await checkProof(lab, [...treeOf(stack.layers), ...patch], proof));
  if (unmended) return unmended;

  // The whole suite loses nothing.
  const evidence = evidenceFor(target);
  const message = fixMessage(finding, evidence, redact);
  const layer: Layer = { findingId: finding.id, message, patch, evidence };
  const stacked = await addLayer(layer, proof?.tests ?? [], stack, lab);
  if (stacked.kind !== 'stacked') return stacked;

  // It decides nothing for the author, and the tests ran all of it.
  return (
    leaveToAuthor(edit, target, lab.change) ??
    (await checkCoverage(stacked.stack.suite, edit, target.unrunLines)) ??
    stacked
  );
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
  const layer = { message: TESTS_MESSAGE, patch: files.map((after) => ({ after })), evidence: '' };
  const paths = files.map(({ path }) => path);
  return inTime(addLayer(layer, paths, stack, lab));
}

async function addLayer(
  layer: Layer,
  mustPass: readonly string[],
  stack: Stack,
  lab: Lab,
): Promise<Stacked | Refusal> {
  const layers = [...stack.layers, layer];
  const edited = layer.patch.flatMap(({ before }) => before ?? []);
  const suite = await lab.run({
    overlay: patchWrites(treeOf(layers)),
    coverage: [...new Set([...lab.code, ...edited].map(({ path }) => path))],
  });
  const { refusal, flaky } = await compareSuites(lab, stack, suite);
  if (refusal) return refusal;

  const red = mustPass.find((id) => outcomeOf(suite, id) !== 'passed');
  if (red) {
    const output = failureOf(suite, red)?.output;
    return rejected(`${red} does not pass as part of the whole suite.`, output);
  }
  return { kind: 'stacked', layer, stack: { layers, suite, flaky: [...stack.flaky, ...flaky] } };
}

/** The one place where a patch becomes verified: the whole suite is green on the exact tree. */
export function seal({ layers, suite, flaky }: Stack, { excused }: GateOptions): Sealed {
  const failing = idsWith(suite, 'failed');
  const red = without(failing, [...flaky, ...excused]);
  if (red.length > 0) {
    const fail = red.length === 1 ? 'fails' : 'fail';
    return { kind: 'blocked', reason: `It breaks no test, but ${listSome(red)} still ${fail}.` };
  }
  const passed = idsWith(suite, 'passed').length;
  if (passed === 0) return { kind: 'blocked', reason: 'No test passed.' };

  const commits = layers.map(
    ({ findingId, message, patch }) => ({ findingId, message, patch }) as VerifiedCommit,
  );
  const leftOut =
    failing.length > 0 ? ` Left out, as flaky or failing before: ${listSome(failing)}.` : '';
  const evidence = `The suite passes: ${count(passed, 'test')}.${leftOut}`;
  return { kind: 'verified', commits, evidence };
}
