import type { AgentSession } from '../agent/session.js';
import { type Change, readChangedFile } from '../core/change.js';
import { type Finding, type Suggestion, worstFirst } from '../core/finding.js';
import type { VerifiedCommit } from '../core/patch.js';
import type { Fix, GeneratedTest, Skipped } from '../core/report.js';
import { newSource } from '../core/source.js';
import type { Suspect } from '../prove/suspects.js';
import { type Account, accountOfMended, accountOfRefused } from './account.js';
import { reasonNeverToPush } from './admission.js';
import { type Sealed, seal, stackTests } from './gate.js';
import { offer, type Proposal } from './proposal.js';
import type { Rescan } from './rescan.js';
import type { GateOptions, Stack } from './stack.js';
import { stackFixes } from './stacking.js';
import type { Target } from './target.js';
import { offerUndoings } from './undoing.js';

export interface FixingOptions {
  readonly change: Change;
  readonly findings: readonly Finding[];
  /** By finding id. */
  readonly proposals: ReadonlyMap<string, Proposal>;
  /** By finding id: the pieces of the change whose undoing should mend it. */
  readonly undoings: ReadonlyMap<string, readonly Suspect[]>;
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
  const accounts: (Account | undefined)[] = [];
  if (!gate) {
    for (const target of targets) {
      const reason = reasonNeverToPush(target.finding) ?? 'No tests were run on it.';
      accounts.push(await offerUntested(target, reason, options));
    }
    return { ...NO_FIXES, ...collect(accounts) };
  }

  const stacking = await stackFixes(targets, gate, session);
  const { stack, sealed, skipped } = await finishStack(stacking.stack, options.testsToCommit, gate);
  for (const [target, outcome] of stacking.outcomes) {
    if (outcome.kind === 'mended') {
      accounts.push(accountOfMended(target, outcome.by, stack.layers, sealed));
    } else if (outcome.kind === 'refused') {
      accounts.push(accountOfRefused(target, outcome));
    } else {
      accounts.push(await offerUntested(target, outcome.reason, options));
    }
  }
  const unmended = targets
    .map(({ finding }) => finding)
    .filter(({ id }) => !hasRemedy(id, accounts));
  accounts.push(
    ...(await offerUndoings(unmended, options.undoings, { ...gate, flaky: stack.flaky })),
  );

  const unasked = [...stacking.modelFailures].map(
    (reason): Skipped => ({ stage: 'fix', reason, incomplete: true }),
  );
  return {
    ...collect(accounts),
    commits: sealed.kind === 'verified' ? sealed.commits : [],
    flaky: stack.flaky,
    skipped: [...unasked, ...skipped],
  };
}

/** What came with the finding, where the gate has nothing better. */
async function offerUntested(
  target: Target,
  reason: string,
  { proposals, rescan }: FixingOptions,
): Promise<Account | undefined> {
  const proposal = proposals.get(target.finding.id);
  const offered = proposal && (await offer(proposal, target, reason, rescan));
  return offered && accountOfRefused(target, offered);
}

function hasRemedy(findingId: string, accounts: readonly (Account | undefined)[]): boolean {
  const fixes = accounts.flatMap((account) => account?.fix ?? []);
  return fixes.some((fix) => fix.findingId === findingId && fix.status !== 'rejected');
}

function collect(
  accounts: readonly (Account | undefined)[],
): Pick<Fixing, 'fixes' | 'suggestions'> {
  const given = accounts.filter((account) => account !== undefined);
  const suggestions = new Map<string, Suggestion>();
  for (const { fix, suggestion } of given) {
    if (suggestion) suggestions.set(fix.findingId, suggestion);
  }
  return { fixes: given.map(({ fix }) => fix), suggestions };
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
