import type { FilePatch, Patch } from '../core/records/patch.js';
import { newSource } from '../core/text/source.js';
import { listSome } from '../core/text/words.js';
import { type Lab, REPEATS } from '../prove/lab.js';
import { outcomeOf } from '../prove/outcomes.js';
import { checkRunningFirst } from './comparison.js';
import { addLayer, checkExecution } from './gate.js';
import { checkScanners } from './inspect.js';
import { commitMessage } from './message.js';
import { checkProof, type Proof, runProof, withProofFile } from './proof.js';
import { definesTests, isProtected } from './protection.js';
import { sealAlone, type Verified } from './sealing.js';
import {
  emptyStack,
  type GateOptions,
  inTime,
  type Layer,
  type Refusal,
  rejected,
} from './stack.js';
import type { FileEdit } from './target.js';

/** A patch whose target is no finding: a feature with its test, or a script with its own run. */
export interface Work {
  readonly id: string;
  /** For the commit. */
  readonly title: string;
  readonly summary: string;
  /** Without the proof's file. */
  readonly patch: Patch;
  readonly proof: Proof;
  /** The target's own idea of scope. */
  objectionTo(edit: FileEdit): Promise<string | undefined>;
  /** The edits of which every statement must run. */
  readonly mustRun: readonly FileEdit[];
}

export function asEdit({ before, after }: FilePatch): FileEdit {
  return { before: before ?? newSource(after.path, ''), after };
}

/** Puts it through the conditions that a fix meets, cheapest first. */
export function verifyWork(work: Work, gate: GateOptions): Promise<Verified | Refusal> {
  return inTime(tryWork(work, gate));
}

async function tryWork(work: Work, gate: GateOptions): Promise<Verified | Refusal> {
  const { lab, redact } = gate;
  const { id, title, summary, proof } = work;
  const patch = withProofFile(work.patch, proof);
  const witnesses = witnessesFor(work, gate);
  if ('reason' in witnesses) return witnesses;
  const refusal =
    (await inspect(work, gate)) ??
    (await checkProof(lab, patch, proof)) ??
    (await checkFailsWithout(lab, proof));
  if (refusal) return refusal;

  const evidence = `${listSome(proof.tests, 1)} failed ${REPEATS} times before the change, and passed ${REPEATS} times after it.`;
  const message = commitMessage({ id, subject: title, paragraphs: [summary, evidence] }, redact);
  const layer: Layer = { findingId: id, message, patch, evidence, witnesses, tests: proof.tests };
  const below = emptyStack(gate);
  const stacked = await addLayer(layer, below);
  if (stacked.kind !== 'stacked') return stacked;

  const { stack } = stacked;
  for (const edit of work.mustRun) {
    const unrun = await checkExecution({
      lab,
      target: { proof, unrunLines: [] },
      edit,
      below,
      stack,
    });
    if (unrun) return unrun;
  }
  const disturbance = proof.file && (await checkRunningFirst(lab, stack, proof.file.path));
  return disturbance ?? sealAlone(stacked, gate);
}

function witnessesFor({ patch }: Work, gate: GateOptions): Layer['witnesses'] | Refusal {
  const others = new Set<Lab>();
  for (const { after } of patch) {
    const affected = gate.labsAffectedBy?.(after.path) ?? [];
    if ('reason' in affected) return affected;
    for (const lab of affected) if (lab !== gate.lab) others.add(lab);
  }
  return [gate.lab, ...others];
}

async function inspect(work: Work, { lab, rescan }: GateOptions): Promise<Refusal | undefined> {
  for (const edit of work.patch.map(asEdit)) {
    const { path } = edit.after;
    // A script is its own test, whatever its name.
    const isOwn = work.proof.tests.includes(path);
    if (!isOwn && (isProtected(path) || (await definesTests(edit.before, lab)))) {
      return rejected(`It edits ${path}, which is a test or a setting.`);
    }
    const objection = await work.objectionTo(edit);
    const refusal = objection ? rejected(objection) : await checkScanners(edit, rescan);
    if (refusal) return refusal;
  }
  return undefined;
}

/** A name that is missing counts as a failure here, since that is how a feature is absent. */
async function checkFailsWithout(lab: Lab, proof: Proof): Promise<Refusal | undefined> {
  const runs = await runProof(lab, [], proof, {});
  const fails = runs.every((run) => proof.tests.some((id) => outcomeOf(run, id) === 'failed'));
  if (fails) return undefined;
  return rejected(`${listSome(proof.tests, 1)} can pass without the change, so it shows nothing.`);
}
