import { incompleteReasons, type Report } from '../../src/core/records/report.js';
import { formatShare, type Measure, NOT_MEASURED, shareAtLeast } from './measure.js';
import { median } from './median.js';
import { listProofs } from './proofs.js';
import type { Row } from './table.js';

/** A run that printed no report has `undefined`. */
type Reports = readonly (Report | undefined)[];

const HARMLESS_CHANGES_PER_FINDING = 30;
const MIN_PERCENT_REACHED = 95;

/** A run with no passing test had little chance to be wrong, so it does not count as quiet. */
export function harmlessWithProof(name: string, reports: Reports): Measure {
  const measure = { name, target: `at most 1 in ${HARMLESS_CHANGES_PER_FINDING}` };
  if (reports.length === 0) return { ...measure, ...NOT_MEASURED };
  const hasProof = (report: Report | undefined) => listProofs(report).length > 0;
  const count = reports.filter(hasProof).length;
  const untested = reports.filter((report) => !report?.tests.passed && !hasProof(report)).length;
  return {
    ...measure,
    result: `${formatShare(count, reports.length)}${untested > 0 ? `, and ${untested} not tested` : ''}`,
    isMet: (count + untested) * HARMLESS_CHANGES_PER_FINDING <= reports.length,
  };
}

/** A run with no comparison does not say how many functions changed, so such runs are counted. */
export function functionsReached(reports: Reports): Measure {
  const summaries = reports.flatMap((report) => report?.comparison ?? []);
  const total = summaries.reduce((sum, { functions }) => sum + functions, 0);
  const reached = total - summaries.flatMap(({ unreached }) => unreached).length;
  const measure = shareAtLeast('Changed functions reached', reached, total, MIN_PERCENT_REACHED);
  const others = reports.length - summaries.length;
  if (others === 0) return measure;
  return {
    ...measure,
    result: `${measure.result}; no comparison in ${others} of ${reports.length} runs`,
  };
}

export function secondsTaken(name: string, reports: Reports, stage: 'compare' | 'total'): Measure {
  const times = reports.flatMap((report) => report?.timings[stage] ?? []);
  if (times.length === 0) return { name, ...NOT_MEASURED };
  const [middle, worst] = [median(times), Math.max(...times)].map(formatSeconds);
  return { name, result: `median ${middle}, worst ${worst}` };
}

/** Only inputs that ran changed lines count, and the time includes planning, both sides and confirming. */
export function inputsPerSecond(reports: Reports): Measure {
  const name = 'Inputs compared a second';
  const rates = reports.flatMap((report) => {
    const [inputs, milliseconds] = [report?.comparison?.inputs, report?.timings.compare];
    return inputs && milliseconds ? Math.round((1000 * inputs) / milliseconds) : [];
  });
  if (rates.length === 0) return { name, ...NOT_MEASURED };
  return { name, result: `median ${median(rates)}, best ${Math.max(...rates)}` };
}

/** The columns that end the row of one change. */
export function comparisonColumns(report: Report | undefined): Row {
  const summary = report?.comparison;
  return {
    Status: report?.status ?? 'no report',
    Proven: listProofs(report).length,
    Rows: report?.behaviourChanges.length ?? 0,
    Reached: summary
      ? `${summary.functions - summary.unreached.length} of ${summary.functions}`
      : '',
    'Compare s': formatSeconds(report?.timings.compare),
    'Total s': formatSeconds(report?.timings.total),
  };
}

export function describeGaps(report: Report | undefined): string[] {
  const gaps = report ? incompleteReasons(report) : ['There is no report; see its log.'];
  return gaps.map((gap) => `incomplete. ${gap}`);
}

/** List items about one change. */
export function formatNotes(name: string, notes: readonly string[]): string {
  return notes.map((note) => `- ${name}: ${note.trimEnd().replaceAll('\n', '\n    ')}\n`).join('');
}

function formatSeconds(milliseconds: number | undefined): string {
  return milliseconds === undefined ? '' : (milliseconds / 1000).toFixed(1);
}
