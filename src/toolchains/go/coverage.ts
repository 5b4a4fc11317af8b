import type { FileCoverage } from '../../core/ports/tests.js';
import { splitLines } from '../../core/text/lines.js';

const BLOCK = /^(.+):(\d+)\.\d+,(\d+)\.\d+ [1-9]\d* (\d+)$/;
const NO_STATEMENT = /^\s*(\}?\s*(\/\/.*)?|\} else \{)$/;

/** Reads a file's coverage from a run's profiles. `name` is its import path plus its file name. */
export function coverageOf(profiles: string, name: string, source: string): FileCoverage {
  const lines = splitLines(source);
  const [inBlocks, executed] = [new Set<number>(), new Set<number>()];
  for (const row of splitLines(profiles).filter((row) => row.startsWith(name))) {
    const [, file, first, last, count] = BLOCK.exec(row) ?? [];
    if (file !== name) continue;
    for (let line = Number(first); line <= Math.min(Number(last), lines.length); line += 1) {
      if (NO_STATEMENT.test(lines[line - 1] ?? '')) continue;
      inBlocks.add(line);
      if (count !== '0') executed.add(line);
    }
  }
  const all = [...inBlocks].sort((a, b) => a - b);
  return {
    executed: all.filter((line) => executed.has(line)),
    missed: all.filter((line) => !executed.has(line)),
  };
}
