import { patchWrites } from '../../core/records/patch.js';
import type { PatchScore } from '../../core/records/repair.js';
import { type Admission, admit } from '../../fix/admission.js';
import { compareSuites } from '../../gate/comparison.js';
import { type Revision, stackFix } from '../../gate/gate.js';
import { inspectEdit } from '../../gate/inspect.js';
import { type Proof, proofOf } from '../../gate/proof.js';
import type { Rescan } from '../../gate/rescan.js';
import { sealAlone, type Verified } from '../../gate/sealing.js';
import {
  emptyStack,
  type GateOptions,
  inTime,
  type Refusal,
  rejected,
  unverified,
} from '../../gate/stack.js';
import type { FileEdit, Target } from '../../gate/target.js';
import { askCritic, type Exhibit } from './opinions.js';
import { measureQuality, measureTests, scoreByOpinion, scoreByTests } from './score.js';

/** One file's part of a patch. */
export interface Part {
  readonly target: Target;
  readonly edit: FileEdit;
}

export interface Critique {
  readonly verdict: Verified | Refusal;
  /** Absent if time or the model gave out. */
  readonly score?: PatchScore;
  /** What the model that gave the score said. */
  readonly opinion?: string;
  readonly modelFailure?: string;
}

export interface CriticOptions {
  readonly rescan: Rescan;
  /** Absent if the project's suite cannot run. */
  readonly gate?: GateOptions;
  /** Why the issue has no failing test, if it has none. */
  readonly whyUntested: string;
}

export type Critic = (parts: readonly Part[], exhibit: Exhibit) => Promise<Critique>;

/** The verdict is the gate's. The score only ranks the tries, and can send one back. */
export function createCritic(options: CriticOptions): Critic {
  const admissions = new Map<Target, Admission>();

  async function admitOnce(target: Target, gate: GateOptions): Promise<Admission> {
    const admission = admissions.get(target) ?? (await admit(target, emptyStack(gate), gate));
    admissions.set(target, admission);
    return admission;
  }

  async function putToGate(parts: readonly Part[], gate: GateOptions): Promise<Verified | Refusal> {
    const revisions: Revision[] = [];
    for (const { target, edit } of parts) {
      const admission = await admitOnce(target, gate);
      if (admission.kind === 'open') revisions.push({ target: admission, after: edit.after });
      else if ('reason' in admission) return (await inspect(parts, gate.rescan)) ?? admission;
    }
    return verify(revisions, gate);
  }

  return async (parts, exhibit) => {
    const { gate, rescan } = options;
    const edits = parts.map(({ edit }) => edit);
    const quality = await measureQuality(edits, rescan);
    const [proof] = parts.flatMap(({ target }) => proofOf(target.finding) ?? []);
    if (!gate || !proof) return judgeByReading(parts, quality, exhibit, options);

    const verdict = await putToGate(parts, gate);
    if (verdict.kind === 'verified') return { verdict, score: scoreByTests(1, 1, quality) };
    return scoreRefused(verdict, { edits, proof, quality }, gate);
  };
}

async function verify(
  [first, ...others]: readonly Revision[],
  gate: GateOptions,
): Promise<Verified | Refusal> {
  if (!first) return rejected('It changes nothing.');
  const stacked = await stackFix([first, ...others], emptyStack(gate), gate);
  return stacked.kind === 'stacked' ? sealAlone(stacked, gate) : stacked;
}

async function scoreRefused(
  refusal: Refusal,
  { edits, proof, quality }: { edits: readonly FileEdit[]; proof: Proof; quality: number },
  gate: GateOptions,
): Promise<Critique> {
  const measured = await inTime(measureTests(edits, proof, gate));
  if ('reason' in measured) return { verdict: refusal };

  const { reproduction, kept } = measured;
  const score = scoreByTests(reproduction, kept, quality);
  // The gate may have stopped before it ran anything.
  if (refusal.kind === 'rejected' || Math.min(reproduction, kept) === 1) {
    return { verdict: refusal, score };
  }
  const reason = kept < 1 ? 'It breaks a test that passed.' : 'The new test still fails.';
  return { verdict: rejected(reason), score };
}

/** With no test of the issue, a suite can still show that the patch is wrong. */
async function judgeByReading(
  parts: readonly Part[],
  quality: number,
  exhibit: Exhibit,
  { rescan, gate, whyUntested }: CriticOptions,
): Promise<Critique> {
  const refusal = (await inspect(parts, rescan)) ?? (gate && (await inTime(breakage(parts, gate))));
  if (refusal?.kind === 'rejected') return { verdict: refusal };

  const verdict = unverified(whyUntested);
  const outcome = await askCritic(exhibit);
  if (outcome.kind === 'failed') return { verdict, modelFailure: outcome.reason };
  const { score, reason } = outcome.reply;
  return { verdict, score: scoreByOpinion(score, quality), opinion: reason };
}

async function inspect(parts: readonly Part[], rescan: Rescan): Promise<Refusal | undefined> {
  const refusals = await Promise.all(parts.map((it) => inspectEdit(it.edit, it.target, rescan)));
  return refusals.find((refusal) => refusal?.kind === 'rejected');
}

async function breakage(parts: readonly Part[], gate: GateOptions): Promise<Refusal | undefined> {
  if (gate.lab.suite.ending !== 'finished') return undefined;
  const run = await gate.lab.run({ overlay: patchWrites(parts.map(({ edit }) => edit)) });
  return (await compareSuites(gate.lab, emptyStack(gate), run)).refusal;
}
