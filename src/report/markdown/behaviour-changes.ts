import type { BehaviourChange, ComparisonSummary, Report } from '../../core/records/report.js';
import { count } from '../../core/text/format.js';
import {
  BEHAVIOUR_CHANGES_NOTE,
  behaviourHeading,
  describeAgreement,
  shortenCall,
  shortenValues,
  uncheckedFunctions,
} from '../wording/behaviour-changes.js';
import type { MarkdownLimits } from './limits.js';
import { locationLink } from './links.js';
import {
  type Block,
  code,
  codeBlock,
  codeList,
  collapsibleList,
  exactCode,
  section,
  table,
} from './syntax.js';

const MAX_CELL_LENGTH = 120;

export function behaviourSection(report: Report, limits: MarkdownLimits): Block[] {
  const { behaviourChanges, comparison } = report;
  const shown = behaviourChanges.slice(0, limits.rows);
  const leftOut = behaviourChanges.length - shown.length;
  const rows = shown.map((change) => rowOf(report, change));
  return section(behaviourHeading(report), [
    shown.length > 0 && BEHAVIOUR_CHANGES_NOTE,
    table(['File', 'Call', 'Before', 'After'], rows),
    leftOut > 0 && `And ${count(leftOut, 'more change')}.`,
    testsBlock(shown, limits),
    comparison && describeCoverage(comparison, limits),
  ]);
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
    change.test ? [[callOf(change), codeBlock(change.test, 'python', limits.code)]] : [],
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
