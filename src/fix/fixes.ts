import type { AgentSession } from '../agent/session.js';
import { type Change, readChangedFile } from '../core/change.js';
import { type Finding, type Suggestion, worstFirst } from '../core/finding.js';
import type { VerifiedCommit } from '../core/patch.js';
import type { Fix, GeneratedTest, Skipped } from '../core/report.js';
import { newSource } from '../core/source.js';
import type { Attempt } from './attempt.js';
import { unifiedDiff } from './diff.js';
import { type GateOptions, type Sealed, type Stack, seal, stackTests } from './gate.js';
import { offer, type Proposal } from './proposal.js';
import type { Rescan } from './rescan.js';
import { type Outcome, stackFixes } from './stacking.js';
import { suggestionOf } from './suggestion.js';
import type { Target } from './target.js';

const UNPROVEN = 'No test or scanner backs the finding.';
const NOT_A_BUG = 'Only fixes for bugs are verified.';

export interface FixingOptions {
  readonly change: Change;
  readonly findings: readonly Finding[];
  /** By finding id. */
  readonly proposals: ReadonlyMap<string, Proposal>;
  readonly testsToCommit: readonly GeneratedTest[];
  readonly rescan: Rescan;
  /** Absent when no test can run. */
  readonly gate?: GateOptions;
  readonly session?: AgentSession;
}

export interface Fixing {
  readonly fixes: readonly Fix[];
  /** By finding id. */
  readonly suggestions: ReadonlyMap<string, Suggestion>;
  readonly commits: readonly VerifiedCommit[];
  readonly flaky: readonly string[];
  readonly skipped: readonly Skipped[];
}

export const NO_FIXES: Fixing = {
  fixes: [],
  suggestions: new Map(),
  commits: [],
  flaky: [],
  skipped: [],
};

/** Verifies what can be verified, worst finding first, and offers the rest as suggestions. */
export async function fixFindings(options: FixingOptions): Promise<Fixing> {
  const { change, gate, session } = options;
  const targets = await Promise.all(
    options.findings
      .toSorted(worstFirst)
      .map(async (finding) => ({ finding, file: await readChangedFile(change, finding.path) })),
  );
  const stacking = gate && (await stackFixes(targets, gate, session));
  const ending = stacking && (await finishStack(stacking.stack, options.testsToCommit, gate));

  const modelFailures = [...(stacking?.outcomes.values() ?? [])]
    .flatMap(({ modelFailure }) => modelFailure ?? [])
    .map((reason): Skipped => ({ stage: 'fix', reason, incomplete: true }));
  return {
    ...(await describeOutcomes(targets, stacking?.outcomes, ending?.sealed, options)),
    commits: ending?.sealed.kind === 'verified' ? ending.sealed.commits : [],
    flaky: ending?.stack.flaky ?? [],
    skipped: [...modelFailures, ...(ending?.skipped ?? [])],
  };
}

async function describeOutcomes(
  targets: readonly Target[],
  outcomes: ReadonlyMap<Target, Outcome> | undefined,
  sealed: Sealed | undefined,
  options: FixingOptions,
): Promise<Pick<Fixing, 'fixes' | 'suggestions'>> {
  const fixes: Fix[] = [];
  const suggestions = new Map<string, Suggestion>();
  for (const target of targets) {
    const outcome = outcomes?.get(target) ?? {};
    const attempt = outcome.best ?? (await offerInstead(target, outcome, options));
    if (!attempt) continue;
    fixes.push(describeFix(target.finding, attempt, sealed));

    if (outcome.isBorrowed || attempt.verdict.kind === 'rejected') continue;
    const suggestion = suggestionOf(attempt.edit, target.file.head);
    if (suggestion) suggestions.set(target.finding.id, suggestion);
  }

  return { fixes, suggestions };
}

/** What came with the finding, where the gate has nothing better. */
async function offerInstead(
  target: Target,
  { barred }: Outcome,
  { proposals, gate, rescan }: FixingOptions,
): Promise<Attempt | undefined> {
  const proposal = proposals.get(target.finding.id);
  return proposal && offer(proposal, target, barred ?? whyUntested(target.finding, gate), rescan);
}

function whyUntested({ evidence }: Finding, gate: GateOptions | undefined): string {
  if (evidence.kind === 'reviewed') return UNPROVEN;
  return gate ? NOT_A_BUG : 'No tests were run.';
}

/** Puts the kept tests on top of the fixes, and seals them together. */
async function finishStack(
  fixes: Stack,
  tests: readonly GeneratedTest[],
  gate: GateOptions,
): Promise<{ stack: Stack; sealed: Sealed; skipped: Skipped[] }> {
  if (tests.length === 0) return { stack: fixes, sealed: seal(fixes, gate), skipped: [] };

  const files = tests.map(({ path, source }) => newSource(path, source));
  const verdict = await stackTests(files, fixes, gate);
  const stack = verdict.kind === 'stacked' ? verdict.stack : fixes;
  const sealed = seal(stack, gate);
  const obstacle = [verdict, sealed].find((step) => 'reason' in step);
  if (!obstacle) return { stack, sealed, skipped: [] };
  const reason = `The generated tests were not committed. ${obstacle.reason}`;
  return { stack, sealed, skipped: [{ stage: 'fix', reason, incomplete: false }] };
}

function describeFix({ id }: Finding, { edit, verdict }: Attempt, sealed: Sealed | undefined): Fix {
  if (verdict.kind !== 'stacked') {
    const status = verdict.kind === 'rejected' ? 'rejected' : 'suggested';
    const diff = edit.before.text === edit.after.text ? '' : unifiedDiff([edit]);
    return { findingId: id, status, reason: verdict.reason, diff };
  }

  const { layer } = verdict;
  const diff = unifiedDiff(layer.patch);
  if (sealed?.kind !== 'verified') {
    return { findingId: id, status: 'suggested', reason: sealed?.reason, diff };
  }
  const evidence =
    layer.findingId === id ? layer.evidence : 'The fix of another finding mends this too.';
  return {
    findingId: id,
    status: 'verified',
    diff,
    verification: `${evidence} ${sealed.evidence}`,
  };
}
