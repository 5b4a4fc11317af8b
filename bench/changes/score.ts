import type { Report } from '../../src/core/records/report.js';
import { countProofs, type Labels, listProofs, type Proof } from '../support/proofs.js';
import type { RealChange } from './changes.js';
import type { Trial } from './trial.js';

export const MOST_FALSE_FINDINGS = 1;

export interface Score {
  readonly change: RealChange;
  readonly behaviourChanges: number;
  readonly proofs: readonly Proof[];
  readonly inputs: number;
  readonly seconds: number;
  /** Why silence on this change would show nothing. */
  readonly gap?: string;
}

export function scoreTrial({ change, report }: Trial, labels: Labels): Score {
  return {
    change,
    behaviourChanges: report?.behaviourChanges.length ?? 0,
    proofs: listProofs(report, labels[change.id]),
    inputs: report?.comparison?.inputs ?? 0,
    seconds: Math.round((report?.timings.total ?? 0) / 1000),
    gap: report ? gapIn(report) : 'There is no report; see its log.',
  };
}

export function meetsTarget(scores: readonly Score[]): boolean {
  const { wrong, unlabelled } = countProofs(scores);
  const isComplete = scores.every(({ gap }) => gap === undefined);
  return isComplete && unlabelled === 0 && wrong <= MOST_FALSE_FINDINGS;
}

function gapIn({ skipped, tests, comparison }: Report): string | undefined {
  const incomplete = skipped.find(({ incomplete }) => incomplete);
  if (incomplete) return incomplete.reason;
  if (tests.passed === 0) return 'No test passed.';
  return comparison ? undefined : 'The base and the head were not compared.';
}
