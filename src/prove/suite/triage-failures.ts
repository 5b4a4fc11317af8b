import type { TestFailure } from '../../core/ports/tests.js';
import type { BaseRunner, BaseRunners } from '../base-runners.js';
import type { BrokenTest } from '../blame/broken-test.js';
import { explainByEnvironment } from '../environment/explain-failure.js';
import {
  belongsTo,
  errorName,
  failsAlike,
  failureOf,
  idsWith,
  outcomeOf,
  without,
} from '../test-outcomes.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { type BaseOutcome, runOnBase } from './base-outcomes.js';
import { findNewlyFlaky, hasFlakySibling, mayBeFlaky } from './flakiness.js';
import { UNCONFIRMED } from './incomplete-reasons.js';
import { type RepeatVerdict, repeatOnBothSides, rerunAlone } from './rerun-failures.js';
import { sampleFailures } from './sample-failures.js';

/** Each rerun of a hanging test costs a whole timeout, and a few hangs prove as much as many. */
const MAX_HANGS = 2;

export interface FailureTriage {
  readonly broken: BrokenTest[];
  /** Failures that were not repeated, because there are so many. Each is only suspected. */
  unsampled: BrokenTest[];
  /** Tests that fail on the base too, each with its failure there. */
  readonly alreadyFailing: Map<string, TestFailure | undefined>;
  readonly flaky: string[];
  /** Failures that could not be classified, each with the reason. */
  readonly unconfirmed: Map<string, string>;
}

interface TriageContext {
  readonly project: TestedProject;
  readonly bases: BaseRunners;
  readonly triage: FailureTriage;
  /** The failures that are being classified. */
  sample: string[];
  readonly passesAlone: Set<string>;
  /** By id: how the test failed with the base's files and the head's install. */
  readonly inHeadInstall: Map<string, TestFailure | undefined>;
}

/**
 * Classifies each failure as caused by the change, already failing, flaky or unconfirmed. Given an
 * `earlier` result, it goes on with the failures that were not sampled then.
 */
export async function triageFailures(
  project: TestedProject,
  bases: BaseRunners,
  earlier?: FailureTriage,
): Promise<FailureTriage> {
  const hangs = project.suite.results.filter(({ failure }) => failure?.kind === 'hang');
  const extraHangs = hangs.slice(MAX_HANGS).map(({ id }) => id);
  const triage: FailureTriage = {
    broken: [],
    unsampled: [],
    alreadyFailing: new Map(earlier?.alreadyFailing),
    flaky: [...(earlier?.flaky ?? [])],
    unconfirmed: new Map(
      earlier?.unconfirmed ?? extraHangs.map((id) => [id, UNCONFIRMED.tooManyHangs]),
    ),
  };
  const passesAlone = new Set<string>();
  const context: TriageContext = {
    project,
    bases,
    triage,
    passesAlone,
    inHeadInstall: new Map(),
    sample: [],
  };
  const failed = earlier
    ? idsOf(earlier.unsampled)
    : [...idsWith(project.suite, 'failed'), ...(await pickTestForSuite(project, bases))];

  context.sample = without(failed, extraHangs);
  if ((await catchOutOfTime(classifyAll(context))) instanceof OutOfTime) {
    const classified = [...idsOf([...triage.broken, ...triage.unsampled]), ...settledIds(triage)];
    for (const id of without(context.sample, classified)) {
      triage.unconfirmed.set(id, UNCONFIRMED.outOfTime);
    }
  }

  if (!earlier) await catchOutOfTime(settleOldHangs(context, idsOf(hangs)));

  const flaky = without(triage.flaky, earlier?.flaky ?? []);
  const newlyFlaky = await catchOutOfTime(findNewlyFlaky(project, bases.inHeadInstall, flaky));
  if (newlyFlaky instanceof OutOfTime) return triage;
  for (const id of newlyFlaky) triage.unconfirmed.set(id, UNCONFIRMED.newlyFlaky);
  return { ...triage, flaky: without(triage.flaky, newlyFlaky) };
}

async function classifyAll(context: TriageContext): Promise<void> {
  const { project, bases, triage, passesAlone } = context;
  const { sample, unsampled, old } = await sampleFailures(project, bases, context.sample);
  for (const { id, failure } of old) triage.alreadyFailing.set(id, failure);
  triage.unsampled = unsampled;
  context.sample = sample;

  const runs = await rerunAlone(project, sample);
  context.sample = [...runs.keys()];
  const failsAlone: string[] = [];
  for (const [id, run] of runs) {
    // The error must match, since a test that relies on an earlier one fails differently alone.
    const errorInSuite = errorName(failureOf(project.suite, id));
    if (errorName(failureOf(run, id)) === errorInSuite) failsAlone.push(id);
    if (outcomeOf(run, id) === 'passed') passesAlone.add(id);
  }
  await classifyFailures(context, failsAlone, without(context.sample, failsAlone));
}

/** If the first tests that hang do so on the base too, the base's run also shows the others. */
async function settleOldHangs({ project, bases, triage }: TriageContext, hangs: readonly string[]) {
  const [investigated, extra] = [hangs.slice(0, MAX_HANGS), hangs.slice(MAX_HANGS)];
  if (extra.length === 0 || !investigated.every((id) => triage.alreadyFailing.has(id))) return;
  const base = (await bases.inOwnInstall?.()) ?? bases.inHeadInstall;
  for (const { id, onBase, failure } of await runOnBase(project, base, extra, true)) {
    if (onBase !== 'fails') continue;
    triage.unconfirmed.delete(id);
    triage.alreadyFailing.set(id, failure);
  }
}

function settledIds({ alreadyFailing, flaky, unconfirmed }: FailureTriage): string[] {
  return [...alreadyFailing.keys(), ...flaky, ...unconfirmed.keys()];
}

/** If the suite did not start, picks a test that passes on the base to represent the suite. */
async function pickTestForSuite(
  { suite, change }: TestedProject,
  bases: BaseRunners,
): Promise<string[]> {
  if (suite.ending !== 'broken' || suite.results.length > 0 || !change.base) return [];
  for (const openBase of [async () => bases.inHeadInstall, bases.inOwnInstall]) {
    const base = await openBase?.();
    const run = base && (await catchOutOfTime(base.suite()));
    const [passed] = !run || run instanceof OutOfTime ? [] : idsWith(run, 'passed');
    if (passed) return [passed];
  }
  return [];
}

/** Tries the base alone, in the suite, then in its own install: cheapest first, until it passes. */
async function classifyFailures(
  context: TriageContext,
  failsAlone: readonly string[],
  others: readonly string[],
): Promise<void> {
  const { triage } = context;
  const { inHeadInstall, inOwnInstall } = context.bases;
  const onBaseAlone = await classifyOnBase(context, inHeadInstall, failsAlone, false);
  const notAlone = await withoutMachineFailures(context, onBaseAlone);
  const inSuite = [...notAlone, ...(await repeatInSuite(context, others))];
  let unresolved = await classifyOnBase(context, inHeadInstall, inSuite, true);

  const own = unresolved.length > 0 ? await inOwnInstall?.() : undefined;
  if (inOwnInstall && !own) {
    for (const { id } of unresolved) triage.unconfirmed.set(id, UNCONFIRMED.baseNotInstalled);
    return;
  }
  if (own) {
    for (const { id, failure } of unresolved) context.inHeadInstall.set(id, failure);
    const alone = idsOf(unresolved).filter((id) => failsAlone.includes(id));
    const failingAlone = idsOf(await classifyOnBase(context, own, alone, false));
    const rest = [...failingAlone, ...without(idsOf(unresolved), alone)];
    unresolved = await classifyOnBase(context, own, rest, true);
  }
  for (const { id, onBase, failure } of unresolved) {
    if (onBase === 'fails') triage.alreadyFailing.set(id, failure);
    else triage.unconfirmed.set(id, UNCONFIRMED.baseCannotRun);
  }
}

/** A test that fails alike on both sides for lack of, say, the network needs no run of the suite. */
async function withoutMachineFailures(
  { project, bases, triage }: TriageContext,
  outcomes: readonly BaseOutcome[],
): Promise<string[]> {
  const others: string[] = [];
  for (const { id, onBase, failure } of outcomes) {
    const isOld = onBase === 'fails' && failsAlike(failure, failureOf(project.suite, id));
    const isSettled = isOld && !bases.inOwnInstall && failure;
    if (isSettled && (await explainByEnvironment(project, failure, true))) {
      triage.alreadyFailing.set(id, failure);
    } else others.push(id);
  }
  return others;
}

/** Reruns the whole suite, and returns the tests that fail again. */
async function repeatInSuite(context: TriageContext, ids: readonly string[]): Promise<string[]> {
  const { project, triage } = context;
  if (ids.length === 0) return [];
  const run = await project.run({});
  const failing = ids.filter((id) => failureOf(run, id));
  for (const id of without(ids, failing)) {
    if (outcomeOf(run, id) === 'passed') triage.flaky.push(id);
    else triage.unconfirmed.set(id, UNCONFIRMED.notRepeated);
  }
  const passesNow = ({ id }: BrokenTest): boolean => outcomeOf(run, id) === 'passed';
  triage.flaky.push(...idsOf(triage.unsampled.filter(passesNow)));
  triage.unsampled = triage.unsampled.filter((test) => !passesNow(test));
  return failing;
}

/** Classifies the tests that pass on this base or are new, and returns the rest. */
async function classifyOnBase(
  { project, triage, sample, passesAlone, inHeadInstall }: TriageContext,
  base: BaseRunner,
  ids: readonly string[],
  needsSuite: boolean,
): Promise<BaseOutcome[]> {
  if (ids.length === 0) return [];
  const records = await runOnBase(project, base, ids, needsSuite);
  const unresolved = records.filter(({ onBase }) => onBase === 'fails' || onBase === 'unknown');
  const candidates = records.filter((record) => !unresolved.includes(record));
  // Every other failure either fails on the base too or did not repeat.
  const suspected = idsOf([...candidates, ...triage.broken]);
  const known = without([...sample, ...settledIds(triage)], suspected).filter(
    (id) => !candidates.some((candidate) => belongsTo(id, candidate.id)),
  );
  const { verdicts, isThorough } = await repeatOnBothSides({
    project,
    candidates,
    base,
    needsSuite,
    mayBeFlaky: (id, inconsistent) => mayBeFlaky(project, id, [...known, ...inconsistent]),
  });

  const varying = idsOf(candidates).filter((id) => verdicts.get(id) !== 'consistent');
  const inconsistent = [...known, ...varying];
  for (const { id, onBase } of candidates) {
    const [verdict, failure] = [verdicts.get(id), failureOf(project.suite, id)];
    const reason = reasonFor(verdict, !isThorough && hasFlakySibling(project, id, inconsistent));
    if (verdict === 'flaky') triage.flaky.push(id);
    else if (reason || !failure) triage.unconfirmed.set(id, reason ?? UNCONFIRMED.notRepeated);
    else {
      const passesOnBase = onBase === 'passes';
      const failureInHeadInstall = passesOnBase ? inHeadInstall.get(id) : undefined;
      const test = { id, failure, passesOnBase, needsSuite, failureInHeadInstall };
      triage.broken.push({ ...test, passesAlone: passesAlone.has(id) });
    }
  }
  return unresolved;
}

function reasonFor(verdict: RepeatVerdict | undefined, mayBeRacy: boolean): string | undefined {
  if (verdict === 'flaky-on-base') return UNCONFIRMED.flakyOnBase;
  if (verdict === 'varies') return UNCONFIRMED.notRepeated;
  return mayBeRacy ? UNCONFIRMED.flakySiblings : undefined;
}

function idsOf(tests: readonly { readonly id: string }[]): string[] {
  return tests.map(({ id }) => id);
}
