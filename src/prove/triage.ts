import type { TestFailure } from '../core/tests.js';
import type { Lab } from './lab.js';
import { failureOf, idsWith, outcomeOf, steadily, without } from './outcomes.js';

/** Each repeat of a hang costs a whole timeout, and a few prove as much as many. */
const MAX_HANGS = 2;

/** A test that fails on the head every time, and not on the base. */
export interface BrokenTest {
  readonly id: string;
  readonly failure: TestFailure;
  readonly passesOnBase: boolean;
}

export interface Triage {
  readonly broken: readonly BrokenTest[];
  readonly alreadyFailing: readonly string[];
  readonly flaky: readonly string[];
}

export const NO_FAILURES: Triage = { broken: [], alreadyFailing: [], flaky: [] };

/** Sorts the suite's failures into the change's fault, the base's, and chance. */
export async function triageFailures(lab: Lab): Promise<Triage> {
  const alone = await sortFailures(lab, await failingTests(lab), (ids) => ids);
  // A test that passes alone may still be broken by what another test leaves behind.
  const inSuite = await sortFailures(lab, alone.flaky, () => undefined);
  return {
    broken: [...alone.broken, ...inSuite.broken],
    alreadyFailing: [...alone.alreadyFailing, ...inSuite.alreadyFailing],
    flaky: inSuite.flaky,
  };
}

async function failingTests(lab: Lab): Promise<string[]> {
  const { suite, change } = lab;
  if (suite.ending === 'broken' && suite.results.length === 0 && change.base) {
    // The suite did not even start. If it does on the base, any one test there shows that.
    const onBase = await lab.run({ overlay: await lab.baseOverlay() });
    return idsWith(onBase, 'passed').slice(0, 1);
  }
  const hangs = suite.results.filter(({ failure }) => failure?.kind === 'hang').map(({ id }) => id);
  return without(idsWith(suite, 'failed'), hangs.slice(MAX_HANGS));
}

async function sortFailures(
  lab: Lab,
  ids: readonly string[],
  selecting: (ids: readonly string[]) => readonly string[] | undefined,
): Promise<Triage> {
  const steady = await steadily(lab, ids, 'failed', (some) => ({ select: selecting(some) }));
  const unsteady = without(ids, steady);
  if (steady.length === 0) return { ...NO_FAILURES, flaky: unsteady };
  if (!lab.change.base) {
    return { broken: describe(lab, steady, false), alreadyFailing: [], flaky: unsteady };
  }

  const overlay = await lab.baseOverlay();
  const onBase = await lab.run({ overlay, select: selecting(steady) });
  // A file that stopped loading is the change's fault, even if one of its tests failed before.
  const passedOnce = steady.filter(
    (id) =>
      outcomeOf(onBase, id) === 'passed' ||
      onBase.results.some(({ path, outcome }) => path === id && outcome === 'passed'),
  );
  const alreadyFailing = without(steady, passedOnce).filter((id) => failureOf(onBase, id));
  const added = without(steady, [...passedOnce, ...alreadyFailing]);

  const witnessOf = (id: string): string =>
    onBase.results.find(({ path, outcome }) => path === id && outcome === 'passed')?.id ?? id;
  const witnesses = await steadily(lab, passedOnce.map(witnessOf), 'passed', (some) => ({
    overlay,
    select: selecting(some),
  }));
  const regressed = passedOnce.filter((id) => witnesses.includes(witnessOf(id)));

  return {
    broken: [...describe(lab, regressed, true), ...describe(lab, added, false)],
    // Unsteady on the base and never passing now: it proves nothing, and it is still red.
    alreadyFailing: [...alreadyFailing, ...without(passedOnce, regressed)],
    flaky: unsteady,
  };
}

function describe(lab: Lab, ids: readonly string[], passesOnBase: boolean): BrokenTest[] {
  return ids.flatMap((id) => {
    const failure = failureOf(lab.suite, id);
    return failure ? [{ id, failure, passesOnBase }] : [];
  });
}
