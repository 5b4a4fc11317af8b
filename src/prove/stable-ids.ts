import type { TestRun } from '../core/ports/tests.js';
import type { Lab } from './lab.js';
import { outcomeOf, withoutCase } from './outcomes.js';

/**
 * Reruns failed tests without the rest of the suite. An id with a random value or a time matches
 * nothing in a second run, so it is replaced by the test's function, group or file.
 */
export async function repeatAlone(lab: Lab, ids: readonly string[]): Promise<Map<string, TestRun>> {
  const runs = new Map<string, TestRun>();
  let waiting = [...ids];
  while (waiting.length > 0) {
    const run = await lab.run({ select: waiting });
    const wider = new Set<string>();
    for (const id of waiting) {
      const parent = outcomeOf(run, id) === 'absent' ? parentOf(id) : undefined;
      if (parent) wider.add(parent);
      else runs.set(id, run);
    }
    waiting = [...wider].filter((id) => !runs.has(id));
  }
  return runs;
}

function parentOf(id: string): string | undefined {
  if (withoutCase(id) !== id) return withoutCase(id);
  // Go joins a subtest's name with a slash.
  return /^(.*_test\.go::.*)\/[^/]*$/s.exec(id)?.[1] ?? /^(.*)::/s.exec(id)?.[1];
}
