import { comparisonColumns, describeGaps, formatNotes } from '../support/comparison-measures.js';
import { formatMeasures, type Measure } from '../support/measure.js';
import { formatTable, type Row } from '../support/table.js';
import type { CommitScore, JudgedObservation } from './score.js';

/** A row for each commit, whatever needs reading, and the measures against their targets. */
export function formatResults(
  scores: readonly CommitScore[],
  measures: readonly Measure[],
): string {
  const notes = scores.map((score) => formatNotes(score.commit.id, notesOn(score))).join('');
  const parts = [formatTable(scores.map(commitRow)), notes, formatMeasures(measures)];
  return parts.filter(Boolean).join('\n');
}

function commitRow(score: CommitScore): Row {
  return { Commit: score.commit.id, Result: resultOf(score), ...comparisonColumns(score.report) };
}

function resultOf({ commit, observations, matches }: CommitScore): string {
  if (commit.kind === 'harmless') {
    return observations.some(({ isProven }) => isProven) ? 'harmless, PROVEN FINDING' : 'harmless';
  }
  if (matches.length === 0) return 'MISSED';
  return matches.some(({ isProven }) => isProven) ? 'called a bug' : 'exposed';
}

/** What does not match a bug is listed too, because it may show the bug from another function. */
function notesOn({ commit, report, observations }: CommitScore): string[] {
  const listed = observations.filter(({ isProven }) => isProven || commit.kind === 'bug');
  const bug = commit.kind === 'bug' && listed.length > 0 ? [`the bug. ${commit.note}`] : [];
  return [...describeGaps(report), ...bug, ...listed.map(describeObservation)];
}

function describeObservation(observation: JudgedObservation): string {
  const { id, isProven, path, function: name = 'no function', showsBug, label, text } = observation;
  const subject = `${isProven ? 'proven finding' : 'row'} ${id}, in ${name} of ${path}`;
  const reason = label ? `Model-labelled: ${label.why}` : `Not in labels.json.\n${text}`;
  return `${showsBug ? 'MATCH' : 'no match'}, ${subject}. ${reason}`;
}
