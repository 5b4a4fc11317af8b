import type { TestFailure } from '../../core/ports/tests.js';
import type { BaseRunner, BaseRunners } from '../base-runners.js';
import type { BrokenTest } from '../blame/broken-test.js';
import { belongsTo, errorName, failureOf, idsWith, outcomeOf, without } from '../test-outcomes.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { type BaseOutcome, runOnBase } from './base-outcomes.js';
import { findNewlyFlaky, hasFlakySibling, mayBeFlaky } from './flakiness.js';
import { UNCONFIRMED } from './incomplete-reasons.js';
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
  readonly unconfirmed: Map<string, string>;
}

interface TriageContext {
  readonly project: TestedProject;
  readonly bases: BaseRunners;
  readonly triage: FailureTriage;
  readonly passesAlone: Set<string>;
  /** By id: how the test failed with the base's files and the head's install. */
  readonly inHeadInstall: Map<string, TestFailure | undefined>;
}

/** Classifies each failure as caused by the change, already failing, flaky or unconfirmed. */
export async function triageFailures(
  project: TestedProject,
  bases: BaseRunners,
): Promise<FailureTriage> {
  const hangs = project.suite.results.filter(({ failure }) => failure?.kind === 'hang');
  const extraHangs = hangs.slice(MAX_HANGS).map(({ id }) => id);
  const unconfirmed = new Map(extraHangs.map((id) => [id, UNCONFIRMED.tooManyHangs]));
  const triage: FailureTriage = { broken: [], alreadyFailing: [], flaky: [], unconfirmed };
  const passesAlone = new Set<string>();
  const context = { project, bases, triage, passesAlone, inHeadInstall: new Map() };
  const failed = [...idsWith(project.suite, 'failed'), ...(await pickTestForSuite(project, bases))];

  let ids = without(failed, extraHangs);
  async function classifyAll(): Promise<void> {
    ids = await withoutOldFailures(context, ids);
    const runs = await rerunAlone(project, ids);
    ids = [...runs.keys()];
    const failsAlone: string[] = [];
    for (const [id, run] of runs) {
      // The error must match, since a test that relies on an earlier one fails differently alone.
      const errorInSuite = errorName(failureOf(project.suite, id));
      if (errorName(failureOf(run, id)) === errorInSuite) failsAlone.push(id);
      if (outcomeOf(run, id) === 'passed') passesAlone.add(id);
    }
    await classifyFailures(context, failsAlone, without(ids, failsAlone));
  }
  if ((await catchOutOfTime(classifyAll())) instanceof OutOfTime) {
    const { broken, alreadyFailing, flaky } = triage;
    const classified = [...idsOf(broken), ...alreadyFailing, ...flaky, ...unconfirmed.keys()];
    for (const id of without(ids, classified)) unconfirmed.set(id, UNCONFIRMED.outOfTime);
  }

  const flakinessCheck = findNewlyFlaky(project, bases.inHeadInstall, triage.flaky);
  const newlyFlaky = await catchOutOfTime(flakinessCheck);
  if (newlyFlaky instanceof OutOfTime) return triage;
  for (const id of newlyFlaky) unconfirmed.set(id, UNCONFIRMED.newlyFlaky);
  return { ...triage, flaky: without(triage.flaky, newlyFlaky) };
}

/** When very many tests fail, most are usually old failures, which one run on the base shows. */
async function withoutOldFailures(context: TriageContext, ids: string[]): Promise<string[]> {
  const { project, bases, triage } = context;
  if (ids.length <= MANY_FAILURES || bases.inOwnInstall) return ids;
  const records = await runOnBase(project, bases.inHeadInstall, ids, true);
  const old = idsOf(records.filter(({ onBase }) => onBase === 'fails'));
  triage.alreadyFailing.push(...old);
  return without(ids, old);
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
  const notAlone = idsOf(await classifyOnBase(context, inHeadInstall, failsAlone, false));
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
  for (const { id, onBase } of unresolved) {
    if (onBase === 'fails') triage.alreadyFailing.push(id);
    else triage.unconfirmed.set(id, UNCONFIRMED.baseCannotRun);
  }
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
  const suspected = idsOf([...candidates, ...triage.broken]);
  const known = without(idsWith(project.suite, 'failed'), suspected).filter(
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
