import type { BehaviourChange, ComparisonSummary, Report } from '../../core/records/report.js';
import { count } from '../../core/text/format.js';
import {
  BEHAVIOUR_CHANGES_NOTE,
  describeAgreement,
  shortenCall,
  shortenValues,
  uncheckedFunctions,
} from '../wording/behaviour-changes.js';
import type { MarkdownLimits } from './limits.js';
import { languageOf, locationLink } from './links.js';
import {
  type Block,
  code,
  codeBlock,
  codeList,
  collapsible,
  collapsibleList,
  exactCode,
  section,
  table,
} from './syntax.js';

const MAX_CELL_LENGTH = 120;
const HEADINGS = ['File', 'Call', 'Before', 'After'];

/** The rows after the first `unfolded` are folded. */
export function behaviourSection(report: Report, limits: MarkdownLimits, unfolded: number) {
  const { behaviourChanges } = report;
  const shown = behaviourChanges.slice(0, limits.rows);
  const leftOut = behaviourChanges.length - shown.length;
  const rows = shown.map((change) => rowOf(report, change));
  const more = count(behaviourChanges.length - unfolded, 'more behaviour change');
  return section('Behaviour changes', [
    shown.length > 0 && BEHAVIOUR_CHANGES_NOTE,
    table(HEADINGS, rows.slice(0, unfolded)),
    collapsible(more, [
      table(HEADINGS, rows.slice(unfolded)),
      leftOut > 0 && `And ${count(leftOut, 'more change')}.`,
    ]),
    testsBlock(shown, limits),
  ]);
}

export function comparisonSection({ comparison }: Report, limits: MarkdownLimits): Block[] {
  return section('Comparison with the base', [comparison && describeCoverage(comparison, limits)]);
}

function rowOf(report: Report, change: BehaviourChange): string[] {
  const { path, line } = change;
  return [
    line === undefined ? code(path) : locationLink(report, { path, line, endLine: line }),
    callOf(change),
    ...shortenValues(change, MAX_CELL_LENGTH).map(exactCode),
  ];
}

function callOf({ call }: BehaviourChange): string {
  return exactCode(shortenCall(call, MAX_CELL_LENGTH));
}

function testsBlock(changes: readonly BehaviourChange[], limits: MarkdownLimits): Block {
  const tests = changes.flatMap((change) =>
    change.test
      ? [[callOf(change), codeBlock(change.test, languageOf(change.path), limits.code)]]
      : [],
  );
  const label = `${count(tests.length, 'test that passes', 'tests that pass')} on only one of the base and the head`;
  return collapsibleList(label, tests, limits.collapsed, 'test');
}

function describeCoverage(comparison: ComparisonSummary, limits: MarkdownLimits): string {
  const unchecked = uncheckedFunctions(comparison).map(
    ({ label, names }) => `${label}: ${codeList(names, limits.rows)}.`,
  );
  return [describeAgreement(comparison), ...unchecked].filter(Boolean).join(' ');
}
