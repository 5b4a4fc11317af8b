import type { Finding } from '../../src/core/records/finding.js';
import { formatTable, type Row } from '../support/table.js';
import type { Labels } from './labels.js';
import { allProven, isExposed, isProven, reportsAnything, type Score } from './score.js';
import type { Trial } from './trial.js';
import type { Variant } from './variants.js';

const VERDICTS: Record<Variant, (score: Score) => string> = {
  hidden: (score) => (isProven(score) ? 'proven' : exposure(score)),
  kept: (score) => (isProven(score) ? 'proven' : 'MISSED'),
  fix: (score) => (allProven(score).length > 0 ? 'PROVEN' : differs(score, 'differs')),
  same: (score) => differs(score, 'DIFFERS'),
  reformatted: (score) => differs(score, 'DIFFERS'),
};

/** One variant's table, and below it whatever needs reading. */
export function formatResults(variant: Variant, trials: readonly Trial[], labels: Labels): string {
  const notes = trials.flatMap((trial) =>
    notesOn(trial, labels).map((note) => `- ${trial.bug.id}: ${note}\n`),
  );
  const parts = [`## ${variant}\n`, formatTable(trials.map(rowOf)), notes.join('')];
  return parts.filter(Boolean).join('\n');
}

function exposure(score: Score): string {
  return isExposed(score) ? 'exposed' : 'MISSED';
}

function differs(score: Score, word: string): string {
  if (reportsAnything(score)) return word;
  return score.gap === undefined ? 'quiet' : 'UNCHECKED';
}

function rowOf({ bug, variant, reproduces, score, report }: Trial): Row {
  return {
    Row: reproduces ? bug.id : `${bug.id} (does not reproduce)`,
    Symptom: bug.symptom,
    Result: VERDICTS[variant](score),
    Changes: score.changes.length,
    'Proven by comparison': score.byComparison.length,
    'By the suite': score.bySuite.length,
    Elsewhere: score.elsewhere.length + score.otherChanges.length,
    Undo: score.undoSuggestions,
    'Passed / failed': report ? `${report.tests.passed} / ${report.tests.failed}` : '',
    Seconds: report ? Math.round(report.timings.total / 1000) : '',
  };
}

function notesOn({ bug, variant, score }: Trial, labels: Labels): string[] {
  const gaps = score.gap === undefined ? [] : [`incomplete. ${score.gap}`];
  if (variant === 'hidden' || variant === 'kept') {
    return [...gaps, ...score.elsewhere.map((finding) => `elsewhere, ${describe(finding)}`)];
  }
  if (variant === 'fix') {
    const findings = allProven(score).map((finding) => {
      const label = labels[bug.id]?.[finding.id];
      const reading = label && `${label.realCrash ? 'A real crash' : 'False'}: ${label.why}`;
      return `${describe(finding)} ${reading ?? 'Not labelled.'}`;
    });
    return [...gaps, ...findings];
  }
  const changes = [...score.changes, ...score.otherChanges].map(
    ({ call, before, after }) => `${call} went from ${before} to ${after}`,
  );
  return [...gaps, ...allProven(score).map(describe), ...changes];
}

function describe({ id, path, line, definition, title, message }: Finding): string {
  return `${id} at ${path}:${line} in ${definition ?? 'the module'}. ${title}: ${message}`;
}
