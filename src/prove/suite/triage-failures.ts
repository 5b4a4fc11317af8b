import type { TestFailure } from '../../core/ports/tests.js';
import type { BaseRunner, BaseRunners } from '../base-runners.js';
import { type Lab, OutOfTime, unlessOutOfTime } from '../lab.js';
import { belongsTo, errorName, failureOf, idsWith, outcomeOf, without } from '../outcomes.js';
import type { BrokenTest } from '../triage.js';
import { type BaseOutcome, runOnBase } from './base-outcomes.js';
import { findNewlyFlaky, hasFlakySiblings, mayBeFlaky } from './flakiness.js';
import type { UnconfirmedReason } from './incomplete-reasons.js';
import { type RepeatVerdict, repeatOnBothSides, rerunAlone } from './rerun-failures.js';

/** Each rerun of a hanging test costs a whole timeout, and a few hangs prove as much as many. */
const MAX_HANGS = 2;
/** Repeating more failures than this takes about as long as a whole suite. */
const MANY_FAILURES = 50;

export interface FailureTriage {
  readonly broken: BrokenTest[];
  /** Tests that were seen to fail in a run of the base's whole suite. */
  readonly alreadyFailing: string[];
  readonly flaky: string[];
  /** Failures that could not be classified, each with the reason. */
  readonly unconfirmed: Map<string, UnconfirmedReason>;
}

interface TriageContext {
  readonly project: Lab;
  readonly triage: FailureTriage;
  readonly passesAlone: ReadonlySet<string>;
  /** By id: how the test failed with the base's files and the head's install. */
  readonly inHeadInstall: Map<string, TestFailure | undefined>;
}

/** Classifies each failure as caused by the change, already failing, flaky or unconfirmed. */
export async function triageFailures(project: Lab, bases: BaseRunners): Promise<FailureTriage> {
  const hangs = project.suite.results.filter(({ failure }) => failure?.kind === 'hang');
  const extraHangs = hangs.slice(MAX_HANGS).map(({ id }) => id);
  const unconfirmed = new Map(
    extraHangs.map((id): [string, UnconfirmedReason] => [id, 'too-many-hangs']),
  );
  const triage: FailureTriage = { broken: [], alreadyFailing: [], flaky: [], unconfirmed };
  const failed = [...idsWith(project.suite, 'failed'), ...(await pickTestForSuite(project, bases))];

  let ids = without(failed, extraHangs);
  async function classifyAll(): Promise<void> {
    ids = await withoutOldFailures(project, bases, triage, ids);
    const runs = await rerunAlone(project, ids);
    ids = [...runs.keys()];
    // The error must match, since a test that relies on an earlier one fails differently alone.
    const failsAlone = [...runs]
      .filter(
        ([id, run]) => errorName(failureOf(run, id)) === errorName(failureOf(project.suite, id)),
      )
      .map(([id]) => id);
    const passesAlone = new Set(
      [...runs].filter(([id, run]) => outcomeOf(run, id) === 'passed').map(([id]) => id),
    );
    const context = { project, triage, passesAlone, inHeadInstall: new Map() };
    await classifyFailures(context, bases, failsAlone, without(ids, failsAlone));
  }
  if ((await unlessOutOfTime(classifyAll())) instanceof OutOfTime) {
    const { broken, alreadyFailing, flaky } = triage;
    const classified = [...idsOf(broken), ...alreadyFailing, ...flaky, ...unconfirmed.keys()];
    for (const id of without(ids, classified)) unconfirmed.set(id, 'out-of-time');
  }

  const newlyFlaky = await unlessOutOfTime(
    findNewlyFlaky(project, bases.inHeadInstall, triage.flaky),
  );
  if (newlyFlaky instanceof OutOfTime) return triage;
  for (const id of newlyFlaky) unconfirmed.set(id, 'newly-flaky');
  return { ...triage, flaky: without(triage.flaky, newlyFlaky) };
}

/** When very many tests fail, most are usually old failures, which one run on the base shows. */
async function withoutOldFailures(
  project: Lab,
  { inHeadInstall, inOwnInstall }: BaseRunners,
  triage: FailureTriage,
  ids: string[],
): Promise<string[]> {
  if (ids.length <= MANY_FAILURES || inOwnInstall) return ids;
  const records = await runOnBase(project, inHeadInstall, ids, true);
  const old = idsOf(records.filter(({ onBase }) => onBase === 'fails'));
  triage.alreadyFailing.push(...old);
  return without(ids, old);
}

/** If the suite did not start, picks a test that passes on the base to represent the suite. */
async function pickTestForSuite({ suite, change }: Lab, bases: BaseRunners): Promise<string[]> {
  if (suite.ending !== 'broken' || suite.results.length > 0 || !change.base) return [];
  for (const openBase of [async () => bases.inHeadInstall, bases.inOwnInstall]) {
    const base = await openBase?.();
    const run = base && (await unlessOutOfTime(base.suite()));
    const [passed] = !run || run instanceof OutOfTime ? [] : idsWith(run, 'passed');
    if (passed) return [passed];
  }
  return [];
}

/** Tries the base alone, in the suite, then in its own install: cheapest first, until it passes. */
async function classifyFailures(
  context: TriageContext,
  { inHeadInstall, inOwnInstall }: BaseRunners,
  failsAlone: readonly string[],
  others: readonly string[],
): Promise<void> {
  const { triage } = context;
  const notAlone = idsOf(await classifyOnBase(context, inHeadInstall, failsAlone, false));
  const inSuite = [...notAlone, ...(await repeatInSuite(context, others))];
  let unresolved = await classifyOnBase(context, inHeadInstall, inSuite, true);

  const own = unresolved.length > 0 ? await inOwnInstall?.() : undefined;
  if (inOwnInstall && !own) {
    for (const { id } of unresolved) triage.unconfirmed.set(id, 'base-not-installed');
    return;
  }
  if (own) {
    for (const { id, failure } of unresolved) context.inHeadInstall.set(id, failure);
    const alone = idsOf(unresolved).filter((id) => failsAlone.includes(id));
    const stillUnresolved = idsOf(await classifyOnBase(context, own, alone, false));
    unresolved = await classifyOnBase(
      context,
      own,
      [...stillUnresolved, ...without(idsOf(unresolved), alone)],
      true,
    );
  }
  for (const { id, onBase } of unresolved) {
    if (onBase === 'fails') triage.alreadyFailing.push(id);
    else triage.unconfirmed.set(id, 'base-cannot-run');
  }
}

/** Reruns the whole suite, and returns the tests that fail again. */
async function repeatInSuite(
  { project, triage }: TriageContext,
  ids: readonly string[],
): Promise<string[]> {
  if (ids.length === 0) return [];
  const run = await project.run({});
  const failing = ids.filter((id) => failureOf(run, id));
  for (const id of without(ids, failing)) {
    if (outcomeOf(run, id) === 'passed') triage.flaky.push(id);
    else triage.unconfirmed.set(id, 'not-repeated');
  }
  return failing;
}

/** Classifies the tests that pass on this base or are new, and returns the rest. */
async function classifyOnBase(
  { project, triage, passesAlone, inHeadInstall }: TriageContext,
  base: BaseRunner,
  ids: readonly string[],
  needsSuite: boolean,
): Promise<BaseOutcome[]> {
  if (ids.length === 0) return [];
  const records = await runOnBase(project, base, ids, needsSuite);
  const unresolved = records.filter(({ onBase }) => onBase === 'fails' || onBase === 'unknown');
  const candidates = records.filter((record) => !unresolved.includes(record));
  // Every other failure of the suite either fails on the base too or did not repeat.
  const known = without(idsWith(project.suite, 'failed'), [
    ...idsOf(candidates),
    ...idsOf(triage.broken),
  ]).filter((id) => !candidates.some((candidate) => belongsTo(id, candidate.id)));
  const { verdicts, isThorough } = await repeatOnBothSides(project, {
    candidates,
    base,
    needsSuite,
    mayBeFlaky: (id, inconsistent) => mayBeFlaky(project, id, [...known, ...inconsistent]),
  });

  const inconsistent = [
    ...known,
    ...idsOf(candidates).filter((id) => verdicts.get(id) !== 'consistent'),
  ];
  for (const { id, onBase } of candidates) {
    const [verdict, failure] = [verdicts.get(id), failureOf(project.suite, id)];
    const reason = reasonFor(verdict, !isThorough && hasFlakySiblings(project, id, inconsistent));
    if (verdict === 'flaky') triage.flaky.push(id);
    else if (reason || !failure) triage.unconfirmed.set(id, reason ?? 'not-repeated');
    else {
      const passesOnBase = onBase === 'passes';
      const failureInHeadInstall = passesOnBase ? inHeadInstall.get(id) : undefined;
      const test = { id, failure, passesOnBase, needsSuite, failureInHeadInstall };
      triage.broken.push({ ...test, passesAlone: passesAlone.has(id) });
    }
  }
  return unresolved;
}

function reasonFor(
  verdict: RepeatVerdict | undefined,
  mayBeRacy: boolean,
): UnconfirmedReason | undefined {
  if (verdict === 'flaky-on-base') return verdict;
  if (verdict === 'varies') return 'not-repeated';
  return mayBeRacy ? 'flaky-siblings' : undefined;
}

function idsOf(tests: readonly { readonly id: string }[]): string[] {
  return tests.map(({ id }) => id);
}
