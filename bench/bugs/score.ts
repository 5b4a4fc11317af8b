import type { Finding } from '../../src/core/records/finding.js';
import type { BehaviourChange, Report } from '../../src/core/records/report.js';
import type { Bug } from './manifest.js';

/** What one report says of one row. */
export interface Score {
  /** Proven in the row's function, by a test that the comparison wrote. */
  readonly byComparison: readonly Finding[];
  /** Proven in the row's function, by a test of the project. */
  readonly bySuite: readonly Finding[];
  /** Proven, and placed anywhere else. */
  readonly elsewhere: readonly Finding[];
  /** The behaviour changes of the row's function, and of all others. */
  readonly changes: readonly BehaviourChange[];
  readonly otherChanges: readonly BehaviourChange[];
  readonly undoSuggestions: number;
  /** Why silence in this report proves nothing. */
  readonly gap?: string;
}

export function scoreReport(bug: Bug, report: Report): Score {
  const proven = report.findings.filter(({ evidence }) => evidence.kind === 'proven');
  const inside = proven.filter(({ path, definition }) => isInside(bug, path, definition));
  const changes = report.behaviourChanges.filter((row) => isInside(bug, row.path, row.function));
  // With no model, the only remedy for a failing test is to undo what broke it.
  const undoings = report.fixes.filter(
    ({ status, findingId }) => status === 'suggested' && proven.some(({ id }) => id === findingId),
  );
  return {
    byComparison: inside.filter(hasGeneratedTest),
    bySuite: inside.filter((finding) => !hasGeneratedTest(finding)),
    elsewhere: proven.filter((finding) => !inside.includes(finding)),
    changes,
    otherChanges: report.behaviourChanges.filter((row) => !changes.includes(row)),
    undoSuggestions: undoings.length,
    gap: gapIn(report),
  };
}

/** A row that could not be built or run finds nothing, and does not count as quiet either. */
export function scoreFailure(gap: string): Score {
  const findings = { byComparison: [], bySuite: [], elsewhere: [] };
  return { ...findings, changes: [], otherChanges: [], undoSuggestions: 0, gap };
}

export function isProven({ byComparison, bySuite }: Score): boolean {
  return byComparison.length + bySuite.length > 0;
}

export function isExposedByComparison({ byComparison, changes }: Score): boolean {
  return byComparison.length + changes.length > 0;
}

export function isExposed(score: Score): boolean {
  return isExposedByComparison(score) || isProven(score);
}

export function allProven({ byComparison, bySuite, elsewhere }: Score): Finding[] {
  return [...byComparison, ...bySuite, ...elsewhere];
}

export function reportsAnything(score: Score): boolean {
  return allProven(score).length + score.changes.length + score.otherChanges.length > 0;
}

/** A function that is nested in the row's is part of it. */
function isInside(bug: Bug, path: string, name = ''): boolean {
  return path === bug.file && `${name}.`.startsWith(`${bug.function}.`);
}

function hasGeneratedTest({ evidence }: Finding): boolean {
  return evidence.kind === 'proven' && evidence.testPath !== undefined;
}

function gapIn({ skipped, tests }: Report): string | undefined {
  const incomplete = skipped.filter(({ incomplete }) => incomplete);
  if (tests.passed === 0) return incomplete[0]?.reason ?? 'No test passed.';
  // Tests that fail on both sides stop no other check.
  return incomplete.find(({ stage }) => stage !== 'suite')?.reason;
}
