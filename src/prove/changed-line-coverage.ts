import { isMigration } from '../core/paths/file-roles.js';
import type { FileCoverage } from '../core/ports/tests.js';
import { addedRanges, type ChangedFile } from '../core/records/change.js';
import type { ChangedLineCounts } from '../core/records/test-counts.js';
import { sumCounts } from '../core/sum-counts.js';
import { lineNumbers } from '../core/text/lines.js';
import { isInFunctionBody } from '../syntax/outline.js';
import { outlineWithUnnamed } from '../syntax/unnamed-functions.js';
import { codeLinesOf } from './reach/changed-code.js';
import type { TestedProject } from './tested-project.js';

export type ChangedLineCoverage = Pick<FileCoverage, 'executed' | 'missed'>;

/** The changed lines of code that the suite ran and missed. Undefined if it was not measured. */
export function coverageOfChange(
  { suite }: TestedProject,
  file: ChangedFile,
): ChangedLineCoverage | undefined {
  const coverage = suite.coverage.get(file.path);
  if (!coverage || file.kind) return undefined;
  const changed = new Set(changedCodeLines(file));
  const isChangedCode = (line: number) => changed.has(line);
  return {
    executed: coverage.executed.filter(isChangedCode),
    missed: coverage.missed.filter(isChangedCode),
  };
}

/** Undefined if there is no base, or if the runner measures no coverage. */
export async function countChangedLines(
  project: TestedProject,
): Promise<ChangedLineCounts | undefined> {
  const { change, code, runner, suite } = project;
  if (!change.base || !runner.measuresCoverage || suite.ending === 'broken') return undefined;
  const counts = code
    .filter(({ path, kind }) => !kind && !isMigration(path))
    .map(async (file) => {
      const coverage = coverageOfChange(project, file);
      if (coverage) {
        return { covered: coverage.executed.length, missed: coverage.missed.length, unmeasured: 0 };
      }
      const found = await outlineWithUnnamed(file.head);
      const lines = changedCodeLines(file).filter((line) => isInFunctionBody(found, line));
      return { covered: 0, missed: 0, unmeasured: lines.length };
    });
  return sumCounts(await Promise.all(counts));
}

/** A line of nothing but brackets is left out, since it would count its statement twice. */
export function changedCodeLines(file: ChangedFile): number[] {
  const code = codeLinesOf(file.head);
  return addedRanges(file)
    .flatMap(lineNumbers)
    .filter((line) => /\w/.test(code[line - 1] ?? ''));
}
