// Prepares a run that observes variants, and reads what it reports.
import { z } from 'zod';
import type { FileCoverage, TestRequest, TestRun } from '../../../core/ports/tests.js';
import { type FileWrite, readSource, type Snapshot } from '../../../core/records/change.js';
import { type Observation, observationSchema } from '../../../core/records/observations.js';
import { parseJsonLine } from '../../../core/text/json.js';
import { decodeSource, encodeSource, type SourceFile } from '../../../core/text/source.js';
import { withCounters } from './counters.js';
import { withValueRecording } from './read-calls.js';

const recordSchema = z.object({
  observation: observationSchema,
  counters: z.array(z.int()).default([]),
  received: z.array(z.tuple([z.int(), z.array(z.string())])).optional(),
});

export interface ObservedRun {
  /** The request, with the edited files in its overlay. */
  readonly request: TestRequest;
  read(lines: readonly string[]): Pick<TestRun, 'observations' | 'coverage'>;
}

export async function prepareObservedRun(
  head: Snapshot,
  request: TestRequest,
): Promise<ObservedRun> {
  const { observe, select = [], coverage = [], overlay = [] } = request;
  // A file of the overlay, such as a mutant, stands in for the head's.
  async function readFile(path: string) {
    const { state } = overlay.findLast((it) => it.path === path) ?? {};
    return state ? decodeSource(path, state) : readSource(head, path);
  }
  const readAll = async (paths: readonly string[]) =>
    (await Promise.all(paths.map(readFile))).flatMap((it) => it ?? []);
  const edited: SourceFile[] = [];
  for (const file of observe?.records ? await readAll(select) : []) {
    edited.push(await withValueRecording(file));
  }
  // No counter is 0, which has no negative.
  const counters = [{ path: '', lines: [] as readonly number[] }];
  for (const file of await readAll(coverage)) {
    const counted = await withCounters(file, counters.length);
    edited.push(counted.file);
    for (const lines of counted.lines) counters.push({ path: file.path, lines });
  }
  const writes = edited.map((file): FileWrite => ({ path: file.path, state: encodeSource(file) }));

  function withReceived({ observation, received }: z.output<typeof recordSchema>): Observation {
    if (observation.kind !== 'outcome' || !received) return observation;
    const placed = received.flatMap(([counter, values]) => {
      const { path, lines: [line] = [] } = counters[Math.abs(counter)] ?? {};
      return path && line ? { path, line, values } : [];
    });
    return { ...observation, outcome: { ...observation.outcome, received: placed } };
  }

  function read(written: readonly string[]) {
    const records = written.flatMap((line) => parseJsonLine(line, recordSchema));
    const byFile = coverage.map((path): [string, FileCoverage] => {
      const byVariant = records.flatMap(({ observation, counters: numbers }) => {
        const own = numbers.map((it) => counters[Math.abs(it)]).filter((it) => it?.path === path);
        const lines = own.flatMap((it) => it?.lines ?? []);
        return observation.kind === 'outcome' ? [[observation.variant, lines] as const] : [];
      });
      return [path, { executed: [], missed: [], byTest: Object.fromEntries(byVariant) }];
    });
    return {
      observations: records.map(withReceived),
      coverage: new Map(byFile),
    };
  }
  return { request: { ...request, overlay: [...overlay, ...writes] }, read };
}
