import { type Change, readChangedFile } from '../core/records/change.js';
import { type Finding, type Suggestion, worstFirst } from '../core/records/finding.js';
import type { VerifiedCommit } from '../core/records/patch.js';
import type { Fix, GeneratedTest, Skipped } from '../core/records/report.js';
import { newSource } from '../core/text/source.js';
import { stackTests } from '../gate/gate.js';
import { type Sealing, sealWhatPasses, verdictOn } from '../gate/sealing.js';
import { emptyStack, type Layer, type SharedGate, type Stack } from '../gate/stack.js';
import { type Outcome, stackFixes } from '../gate/stacking.js';
import type { Target } from '../gate/target.js';
import type { Lab } from '../prove/lab.js';
import { fileOf } from '../prove/outcomes.js';
import type { Suspect } from '../prove/suspects.js';
import type { Turns } from '../prove/turns.js';
import { type Account, accountOfMended, accountOfRefused } from './account.js';
import { reasonNeverToPush } from './admission.js';
import type { Authors } from './attempt.js';
import { offer, type Proposal } from './proposal.js';
import { offerUndoings } from './undoing.js';

export interface FixingOptions extends Authors {
  readonly change: Change;
  readonly findings: readonly Finding[];
  /** By finding id. */
  readonly proposals: ReadonlyMap<string, Proposal>;
  /** By finding id: the pieces of the change whose undoing should mend it. */
  readonly undoings: ReadonlyMap<string, readonly Suspect[]>;
  readonly testsToCommit: readonly GeneratedTest[];
  /** The projects whose tests can run, each after those that it depends on. */
  readonly labs: readonly Lab[];
  readonly gate: SharedGate;
  readonly turns: Turns;
  /** Why no fix for a finding is to be pushed this time, and so none is put to the gate. */
  readonly reasonToHold?: (finding: Finding) => string | undefined;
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

/** What the projects' gates made of their targets and tests. */
interface Stacked {
  readonly stack: Stack;
  readonly outcomes: ReadonlyMap<Target, Outcome>;
  readonly modelFailures: ReadonlySet<string>;
  /** For each project's tests: their layer, or why they have none. */
  readonly tests: readonly (Layer | { readonly reason: string })[];
}

/** Verifies what can be verified, worst finding first, and offers the rest as suggestions. */
export async function fixFindings(options: FixingOptions): Promise<Fixing> {
  const { change, reasonToHold } = options;
  const targets = await Promise.all(
    options.findings
      .toSorted(worstFirst)
      .map(async (finding) => ({ finding, file: await readChangedFile(change, finding.path) })),
  );
  const stacked = await stackProjects(
    targets.filter(({ finding }) => !reasonToHold?.(finding)),
    options,
  );
  const sealing = await sealWhatPasses(stacked.stack, options.gate);

  const accounts: (Account | undefined)[] = [];
  for (const target of targets) {
    const outcome = stacked.outcomes.get(target);
    if (outcome?.kind === 'mended') {
      accounts.push(accountOfMended(target, outcome.by, stacked.stack.layers, sealing));
    } else if (outcome?.kind === 'refused') {
      accounts.push(accountOfRefused(target, outcome));
    } else {
      const reason =
        outcome?.reason ?? reasonNeverToPush(target.finding) ?? reasonToHold?.(target.finding);
      accounts.push(await offerUntested(target, reason ?? 'No tests were run on it.', options));
    }
  }
  const remedied = idsWithRemedy(accounts);
  const unmended = targets.map(({ finding }) => finding).filter(({ id }) => !remedied.has(id));
  accounts.push(...(await undoCauses(unmended, sealing.flaky, options)));

  return {
    ...collect(accounts),
    commits: sealing.sealed.kind === 'verified' ? sealing.sealed.commits : [],
    flaky: sealing.flaky,
    skipped: omissions(stacked, sealing),
  };
}

/** Each project puts its fixes, and then its kept tests, on top of those of the projects before it. */
async function stackProjects(targets: readonly Target[], options: FixingOptions): Promise<Stacked> {
  const { labs, gate, turns, testsToCommit } = options;
  const work = labs
    .map((lab) => ({
      lab,
      own: targets.filter(({ finding }) => labOf(finding, labs) === lab),
      files: testsToCommit
        .filter(({ covers }) => labOwning(covers.path, covers.path, labs) === lab)
        .map(({ path, source }) => newSource(path, source)),
    }))
    .filter(({ own, files }) => own.length + files.length > 0);

  let stack = emptyStack(gate);
  // With several, one more share is kept for running their suites on the final tree.
  const results = await turns.each(
    work,
    async ({ lab, own, files }) => {
      const stacking = await stackFixes(own, stack, { ...gate, lab }, options);
      stack = stacking.stack;
      if (files.length === 0) return { ...stacking, tests: [] };
      const verdict = await stackTests(files, stack, { ...gate, lab });
      if (verdict.kind !== 'stacked') return { ...stacking, tests: [verdict] };
      stack = verdict.stack;
      return { ...stacking, tests: [verdict.layer] };
    },
    work.length > 1 ? 1 : 0,
  );
  return {
    stack,
    outcomes: new Map(results.flatMap(({ outcomes }) => [...outcomes])),
    modelFailures: new Set(results.flatMap(({ modelFailures }) => [...modelFailures])),
    tests: results.flatMap(({ tests }): Stacked['tests'] => tests),
  };
}

/** The project whose test shows the finding or, with no such test, whose file has it. */
function labOf({ path, evidence }: Finding, labs: readonly Lab[]): Lab | undefined {
  const isInSuite = evidence.kind === 'proven' && evidence.testPath === undefined;
  return labOwning(isInSuite ? fileOf(evidence.test) : path, path, labs);
}

/** One folder may hold projects in several languages. */
function labOwning(path: string, source: string, labs: readonly Lab[]): Lab | undefined {
  const owners = labs.filter((lab) => lab.owns(path));
  return owners.find(({ runner }) => runner.vouchesFor(source)) ?? owners[0];
}

async function undoCauses(
  findings: readonly Finding[],
  flaky: readonly string[],
  { labs, gate, undoings, turns }: FixingOptions,
): Promise<Account[]> {
  const undoable = findings.filter(({ id }) => undoings.has(id));
  const inLab = (lab: Lab): Finding[] => undoable.filter((each) => labOf(each, labs) === lab);
  const offers = await turns.each(
    labs.filter((lab) => inLab(lab).length > 0),
    (lab) => offerUndoings(inLab(lab), undoings, { ...gate, lab, flaky }),
  );
  return offers.flat();
}

/** What came with the finding, where the gate has nothing better. */
async function offerUntested(
  target: Target,
  reason: string,
  { proposals, gate, stored }: FixingOptions,
): Promise<Account | undefined> {
  const { findingId, diff = '' } = stored?.get(target.finding.id) ?? {};
  if (findingId) return { fix: { findingId, status: 'suggested', reason, diff } };

  const proposal = proposals.get(target.finding.id);
  const offered = proposal && (await offer(proposal, target, reason, gate.rescan));
  return offered && accountOfRefused(target, offered);
}

function idsWithRemedy(accounts: readonly (Account | undefined)[]): Set<string> {
  const fixes = accounts.flatMap((account) => account?.fix ?? []);
  return new Set(fixes.filter((fix) => fix.status !== 'rejected').map((fix) => fix.findingId));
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

function omissions({ modelFailures, tests }: Stacked, sealing: Sealing): Skipped[] {
  const unasked = [...modelFailures].map(
    (reason): Skipped => ({ stage: 'fix', reason, incomplete: true }),
  );
  const uncommitted = tests.flatMap((layer): Skipped[] => {
    const verdict = 'reason' in layer ? layer : verdictOn(layer, sealing);
    if (!('reason' in verdict)) return [];
    const reason = `The generated tests were not committed. ${verdict.reason}`;
    return [{ stage: 'fix', reason, incomplete: false }];
  });
  return [...unasked, ...uncommitted];
}
