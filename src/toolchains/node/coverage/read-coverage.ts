// Turns V8's counts for ranges of scripts into the lines of source files.

import { posix } from 'node:path';
import { z } from 'zod';
import { groupBy } from '../../../core/group-by.js';
import { memoize } from '../../../core/memoize.js';
import type { FileCoverage } from '../../../core/ports/tests.js';
import { parseJsonLine } from '../../../core/text/json.js';
import { newSource, type SourceFile } from '../../../core/text/source.js';
import type { WorkingCopy } from '../../../workspace/working-copy.js';
import { findLineOffsets, type LineOffset } from './line-offsets.js';

const rangeSchema = z.tuple([z.int(), z.int(), z.number()]);

/** What ran in one process, or during one test file. */
const takeSchema = z.object({
  scripts: z.array(
    z.object({ key: z.string().regex(/^[\da-f]+$/), ranges: z.array(rangeSchema).nullable() }),
  ),
  files: z.array(z.string()),
});

const scriptSchema = z.object({
  path: z.string(),
  text: z.string(),
  map: z.string().optional(),
  folder: z.string().optional(),
});

type Take = z.output<typeof takeSchema>;
type Range = readonly [start: number, end: number, count: number];

/** A file that no script can be traced to is left out: it may have run in a bundle with no map. */
export async function readCoverage(
  copy: WorkingCopy,
  readLines: (suffix?: string) => Promise<string[]>,
  { paths, testFiles }: { readonly paths: readonly string[]; readonly testFiles: Set<string> },
): Promise<Map<string, FileCoverage>> {
  const readRecords = async <Record>(suffix: string, schema: z.ZodType<Record>) =>
    (await readLines(suffix)).flatMap((it) => parseJsonLine(it, schema));
  const takes = await readRecords('', takeSchema);
  const readScript = memoize((key: string) => readRecords(`-${key}`, scriptSchema));
  const testsOf = ({ files }: Take) =>
    files.map((file) => posix.relative(copy.root, file)).filter((path) => testFiles.has(path));

  const scripts = takes.flatMap((take) => {
    const tests = testsOf(take);
    return take.scripts.map((script) => ({ ...script, tests }));
  });

  async function measure(source: SourceFile): Promise<FileCoverage | undefined> {
    const traced = await Promise.all(
      [...groupBy(scripts, (it) => it.key)].map(async ([key, counted]) => {
        const [script] = await readScript(key);
        const offsets = script && (await findLineOffsets(script, source, copy.root));
        const isOwn = offsets || script?.path === posix.join(copy.root, source.path);
        return isOwn ? counted.map((it) => ({ ...it, offsets })) : [];
      }),
    );
    const counted = traced.flat();
    if (counted.some(({ offsets, ranges }) => !offsets || !ranges)) return undefined;
    const known = new Set(
      traced.flatMap(([first]) => first?.offsets ?? []).map(({ line }) => line),
    );
    const runs = counted.map(({ tests, offsets = [], ranges }) => ({
      tests,
      lines: linesRun(offsets, ranges ?? []),
    }));
    return known.size > 0 ? combine(known, runs) : undefined;
  }

  const coverage = new Map<string, FileCoverage>();
  for (const path of takes.length > 0 ? paths : []) {
    const measured = await measure(newSource(path, await copy.read(path)));
    if (measured) coverage.set(path, measured);
  }
  return coverage;
}

/** An inner range overrules the one around it. V8 leaves out most functions that did not run. */
function linesRun(offsets: readonly LineOffset[], ranges: readonly Range[]): number[] {
  const hasRun = new Uint8Array(offsets.length);
  for (const [start, end, count] of ranges) {
    hasRun.fill(Number(count > 0), countBefore(offsets, start), countBefore(offsets, end));
  }
  return offsets.flatMap(({ line }, at) => (hasRun[at] ? line : []));
}

function countBefore(offsets: readonly LineOffset[], limit: number): number {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((offsets[middle]?.offset ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function combine(
  known: ReadonlySet<number>,
  runs: readonly { readonly tests: readonly string[]; readonly lines: readonly number[] }[],
): FileCoverage {
  const sorted = (lines: Iterable<number>) => [...new Set(lines)].sort((a, b) => a - b);
  const executed = new Set(runs.flatMap(({ lines }) => lines));
  const byTestFile = new Map<string, number[]>();
  for (const { tests, lines } of runs) {
    for (const test of tests)
      byTestFile.set(test, sorted([...(byTestFile.get(test) ?? []), ...lines]));
  }
  return {
    executed: sorted(executed),
    missed: sorted(known).filter((line) => !executed.has(line)),
    byTestFile: Object.fromEntries(byTestFile),
  };
}
