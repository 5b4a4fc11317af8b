import type { TestFailure } from '../core/ports/tests.js';
import { type BaseRecord, tryOnBase } from './base.js';
import type { BaseRunner, BaseRunners } from './base-runs.js';
import { type Lab, OutOfTime, unlessOutOfTime } from './lab.js';
import { hasUnsteadySiblings, madeFlakyByChange, mayBeLuck } from './luck.js';
import { belongsTo, errorName, failureOf, idsWith, outcomeOf, without } from './outcomes.js';
import { type RepeatVerdict, repeatAlone, repeatOnBothSides } from './repeats.js';
import type { Doubt } from './suite-gaps.js';
import type { BrokenTest } from './triage.js';

/** Each rerun of a hanging test costs a whole timeout, and a few hangs prove as much as many. */
const MAX_HANGS = 2;
/** Repeating more failures than this takes about as long as a whole suite. */
const MANY_FAILURES = 50;

export interface Triage {
  readonly broken: BrokenTest[];
  /** Tests that were seen to fail in a run of the base's whole suite. */
  readonly alreadyFailing: string[];
  readonly flaky: string[];
  /** Failures that could not be classified, each with the reason. */
  readonly undecided: Map<string, Doubt>;
}

interface TriageContext {
  readonly lab: Lab;
  readonly triage: Triage;
  readonly passesAlone: ReadonlySet<string>;
  /** By id: how the test failed with the base's files and the head's install. */
  readonly inHeadInstall: Map<string, TestFailure | undefined>;
}

/** Classifies each failure as caused by the change, already failing, flaky or unconfirmed. */
export async function triageFailures(lab: Lab, bases: BaseRunners): Promise<Triage> {
  const hangs = lab.suite.results.filter(({ failure }) => failure?.kind === 'hang');
  const surplus = hangs.slice(MAX_HANGS).map(({ id }) => id);
  const undecided = new Map(surplus.map((id): [string, Doubt] => [id, 'too-many-hangs']));
  const triage: Triage = { broken: [], alreadyFailing: [], flaky: [], undecided };
  const failed = [...idsWith(lab.suite, 'failed'), ...(await unstartedTest(lab, bases))];

  let ids = without(failed, surplus);
  async function sortAll(): Promise<void> {
    ids = await withoutOldFailures(lab, bases, triage, ids);
    const runs = await repeatAlone(lab, ids);
    ids = [...runs.keys()];
    // The error must match, since a test that relies on an earlier one fails differently alone.
    const failsAlone = [...runs]
      .filter(([id, run]) => errorName(failureOf(run, id)) === errorName(failureOf(lab.suite, id)))
      .map(([id]) => id);
    const passesAlone = new Set(
      [...runs].filter(([id, run]) => outcomeOf(run, id) === 'passed').map(([id]) => id),
    );
    const context = { lab, triage, passesAlone, inHeadInstall: new Map() };
    await sortFailures(context, bases, failsAlone, without(ids, failsAlone));
  }
  if ((await unlessOutOfTime(sortAll())) instanceof OutOfTime) {
    const { broken, alreadyFailing, flaky } = triage;
    const classified = [...idsOf(broken), ...alreadyFailing, ...flaky, ...undecided.keys()];
    for (const id of without(ids, classified)) undecided.set(id, 'out-of-time');
  }

  const worsened = await unlessOutOfTime(madeFlakyByChange(lab, bases.inHeadInstall, triage.flaky));
  if (worsened instanceof OutOfTime) return triage;
  for (const id of worsened) undecided.set(id, 'newly-flaky');
  return { ...triage, flaky: without(triage.flaky, worsened) };
}

/** When very many tests fail, most are usually old failures, which one run on the base shows. */
async function withoutOldFailures(
  lab: Lab,
  { inHeadInstall, inOwnInstall }: BaseRunners,
  triage: Triage,
  ids: string[],
): Promise<string[]> {
  if (ids.length <= MANY_FAILURES || inOwnInstall) return ids;
  const records = await tryOnBase(lab, inHeadInstall, ids, true);
  const old = idsOf(records.filter(({ onBase }) => onBase === 'fails'));
  triage.alreadyFailing.push(...old);
  return without(ids, old);
}

/** If the suite did not start, picks a test that passes on the base to represent the suite. */
async function unstartedTest({ suite, change }: Lab, bases: BaseRunners): Promise<string[]> {
  if (suite.ending !== 'broken' || suite.results.length > 0 || !change.base) return [];
  for (const open of [async () => bases.inHeadInstall, bases.inOwnInstall]) {
    const base = await open?.();
    const run = base && (await unlessOutOfTime(base.suite()));
    const [passed] = !run || run instanceof OutOfTime ? [] : idsWith(run, 'passed');
    if (passed) return [passed];
  }
  return [];
}

/** Tries the base alone, in the suite, then in its own install: cheapest first, until it passes. */
async function sortFailures(
  context: TriageContext,
  { inHeadInstall, inOwnInstall }: BaseRunners,
  failsAlone: readonly string[],
  others: readonly string[],
): Promise<void> {
  const { triage } = context;
  const notAlone = idsOf(await sortOn(context, inHeadInstall, failsAlone, false));
  const inSuite = [...notAlone, ...(await repeatInSuite(context, others))];
  let open = await sortOn(context, inHeadInstall, inSuite, true);

  const own = open.length > 0 ? await inOwnInstall?.() : undefined;
  if (inOwnInstall && !own) {
    for (const { id } of open) triage.undecided.set(id, 'base-not-installed');
    return;
  }
  if (own) {
    for (const { id, failure } of open) context.inHeadInstall.set(id, failure);
    const alone = idsOf(open).filter((id) => failsAlone.includes(id));
    const stillOpen = idsOf(await sortOn(context, own, alone, false));
    open = await sortOn(context, own, [...stillOpen, ...without(idsOf(open), alone)], true);
  }
  for (const { id, onBase } of open) {
    if (onBase === 'fails') triage.alreadyFailing.push(id);
    else triage.undecided.set(id, 'base-unfit');
  }
}

/** Reruns the whole suite, and returns the tests that fail again. */
async function repeatInSuite(
  { lab, triage }: TriageContext,
  ids: readonly string[],
): Promise<string[]> {
  if (ids.length === 0) return [];
  const run = await lab.run({});
  const failing = ids.filter((id) => failureOf(run, id));
  for (const id of without(ids, failing)) {
    if (outcomeOf(run, id) === 'passed') triage.flaky.push(id);
    else triage.undecided.set(id, 'not-repeated');
  }
  return failing;
}

/** Classifies the tests that pass on this base or are new, and returns the rest. */
async function sortOn(
  { lab, triage, passesAlone, inHeadInstall }: TriageContext,
  base: BaseRunner,
  ids: readonly string[],
  needsSuite: boolean,
): Promise<BaseRecord[]> {
  if (ids.length === 0) return [];
  const records = await tryOnBase(lab, base, ids, needsSuite);
  const open = records.filter(({ onBase }) => onBase === 'fails' || onBase === 'unknown');
  const candidates = records.filter((record) => !open.includes(record));
  // Every other failure of the suite either fails on the base too or did not repeat.
  const known = without(idsWith(lab.suite, 'failed'), [
    ...idsOf(candidates),
    ...idsOf(triage.broken),
  ]).filter((id) => !candidates.some((candidate) => belongsTo(id, candidate.id)));
  const { verdicts, isThorough } = await repeatOnBothSides(lab, {
    candidates,
    base,
    needsSuite,
    isDoubtful: (id, unsteady) => mayBeLuck(lab, id, [...known, ...unsteady]),
  });

  const unsteady = [...known, ...idsOf(candidates).filter((id) => verdicts.get(id) !== 'steady')];
  for (const { id, onBase } of candidates) {
    const [verdict, failure] = [verdicts.get(id), failureOf(lab.suite, id)];
    const doubt = doubtOf(verdict, !isThorough && hasUnsteadySiblings(lab, id, unsteady));
    if (verdict === 'flaky') triage.flaky.push(id);
    else if (doubt || !failure) triage.undecided.set(id, doubt ?? 'not-repeated');
    else {
      const passesOnBase = onBase === 'passes';
      const failureInHeadInstall = passesOnBase ? inHeadInstall.get(id) : undefined;
      const test = { id, failure, passesOnBase, needsSuite, failureInHeadInstall };
      triage.broken.push({ ...test, passesAlone: passesAlone.has(id) });
    }
  }
  return open;
}

function doubtOf(verdict: RepeatVerdict | undefined, mayBeRacy: boolean): Doubt | undefined {
  if (verdict === 'unsteady-base') return verdict;
  if (verdict === 'varies') return 'not-repeated';
  return mayBeRacy ? 'unsteady-siblings' : undefined;
}

function idsOf(tests: readonly { readonly id: string }[]): string[] {
  return tests.map(({ id }) => id);
}
