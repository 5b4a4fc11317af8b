// Turns V8's counts for ranges of scripts into the lines of source files.
import { posix } from 'node:path';
import { z } from 'zod';
import { memoize } from '../../../core/memoize.js';
import type { FileCoverage } from '../../../core/ports/tests.js';
import { parseJsonLine } from '../../../core/text/json.js';
import { newSource, type SourceFile } from '../../../core/text/source.js';
import type { WorkingCopy } from '../../../workspace/working-copy.js';
import { findLineOffsets } from './line-offsets.js';

const functionSchema = z.object({
  isBlockCoverage: z.boolean(),
  /** The first is the whole function's. */
  ranges: z.array(z.object({ startOffset: z.int(), endOffset: z.int(), count: z.number() })),
});

/** What ran in one process, or during one test file. */
const takeSchema = z.object({
  scripts: z.array(
    z.object({ key: z.string().regex(/^[\da-f]+$/), functions: z.array(functionSchema) }),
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
type CountedFunction = z.output<typeof functionSchema>;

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

  async function measure(source: SourceFile): Promise<FileCoverage | undefined> {
    const offsetsIn = memoize(async (key: string) => {
      const [script] = await readScript(key);
      const offsets = script && (await findLineOffsets(script, source, copy.root));
      return (
        offsets ?? (script?.path === posix.join(copy.root, source.path) ? 'unmapped' : 'other')
      );
    });
    const known = new Set<number>();
    const runs: { tests: string[]; lines: number[] }[] = [];
    for (const { take, key, functions } of takes.flatMap(scriptsOf)) {
      const offsets = await offsetsIn(key);
      if (offsets === 'other') continue;
      if (offsets === 'unmapped' || functions.some(lacksBranchCounts)) return undefined;
      const hasRun = createRunCheck(functions);
      const lines = [...offsets].flatMap(([line, places]) => (places.some(hasRun) ? line : []));
      for (const line of offsets.keys()) known.add(line);
      runs.push({ tests: testsOf(take), lines });
    }
    return runs.length > 0 ? combine(known, runs) : undefined;
  }

  const coverage = new Map<string, FileCoverage>();
  for (const path of takes.length > 0 ? paths : []) {
    const measured = await measure(newSource(path, await copy.read(path)));
    if (measured) coverage.set(path, measured);
  }
  return coverage;
}

function scriptsOf(take: Take) {
  return take.scripts.map((script) => ({ ...script, take }));
}

/** V8 counts only the calls of a function that it compiled before the counting began. */
function lacksBranchCounts({ isBlockCoverage, ranges }: CountedFunction): boolean {
  return !isBlockCoverage && Boolean(ranges[0]?.count);
}

/** V8 lists outer ranges before inner ones, and leaves out most functions that did not run. */
function createRunCheck(functions: readonly CountedFunction[]) {
  const ranges = functions.flatMap((it) => it.ranges);
  return (offset: number): boolean =>
    Boolean(ranges.findLast((it) => it.startOffset <= offset && offset < it.endOffset)?.count);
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
