import type { BaseRunner } from './base-runs.js';
import type { Lab } from './lab.js';
import { missesChange } from './luck.js';
import { outcomeOf } from './outcomes.js';

const RUNS = 12;
/** Fewer failures than this on the head could be chance, even with none on the base. */
const MIN_FAILURES = 3;
const MAX_MS = 30_000;

/** Returns the flaky tests that fail repeatedly on the head and never on the base. */
export async function madeFlakyByChange(
  lab: Lab,
  base: BaseRunner,
  flaky: readonly string[],
): Promise<string[]> {
  const failures = new Map(flaky.filter((id) => !missesChange(lab, id)).map((id) => [id, 0]));
  let spentMs = 0;
  for (let round = 0; round < RUNS && failures.size > 0 && lab.change.base; round += 1) {
    if (spentMs > MAX_MS) return [];
    const select = [...failures.keys()];
    const onBase = () => base.run({ select, priority: 'ordinary' });
    // The sides alternate going first, or one would get only odd hash seeds and the other even.
    const early = round % 2 === 0 ? await onBase() : undefined;
    const head = await lab.run({ select }, 'ordinary');
    const before = early ?? (await onBase());
    spentMs += head.milliseconds + before.milliseconds;
    for (const [id, count] of failures) {
      if (outcomeOf(before, id) === 'passed') {
        failures.set(id, count + Number(outcomeOf(head, id) === 'failed'));
      } else failures.delete(id);
    }
  }
  return [...failures].filter(([, count]) => count >= MIN_FAILURES).map(([id]) => id);
}
