import type { BehaviourChange, ComparisonSummary, Report } from '../../core/records/report.js';
import { count } from '../../core/text/words.js';
import {
  behaviourHeading,
  CHECK_EACH,
  contrast,
  describeAgreement,
  shortenCall,
  uncheckedFunctions,
} from '../behaviour.js';
import { place } from './places.js';
import type { Limits } from './sections.js';
import { type Block, code, codeBlock, codeList, fold, literal, section, table } from './syntax.js';

const WIDEST_CELL = 120;

export function behaviourSection(report: Report, limits: Limits): Block[] {
  const { behaviourChanges, comparison } = report;
  const shown = behaviourChanges.slice(0, limits.rows);
  const leftOut = behaviourChanges.length - shown.length;
  const rows = shown.map((change) => rowOf(report, change));
  return section(behaviourHeading(report), [
    shown.length > 0 && CHECK_EACH,
    table(['File', 'Call', 'Before', 'After'], rows),
    leftOut > 0 && `And ${count(leftOut, 'more change')}.`,
    testsFold(shown, limits),
    comparison && describeReach(comparison, limits),
  ]);
}

function rowOf(report: Report, change: BehaviourChange): string[] {
  const { path, line } = change;
  return [
    line === undefined ? code(path) : place(report, { path, line, endLine: line }),
    callOf(change),
    ...contrast(change, WIDEST_CELL).map(literal),
  ];
}

function callOf({ call }: BehaviourChange): string {
  return literal(shortenCall(call, WIDEST_CELL));
}

function testsFold(changes: readonly BehaviourChange[], limits: Limits): Block {
  const tests = changes.flatMap((change) =>
    change.test ? { call: callOf(change), source: change.test } : [],
  );
  const shown = tests.slice(0, limits.folded);
  const leftOut = tests.length - shown.length;
  return fold(`${count(tests.length, 'test that passes', 'tests that pass')} on one side only`, [
    ...shown.flatMap(({ call, source }) => [call, codeBlock(source, 'python', limits.code)]),
    leftOut > 0 && `The full report has ${count(leftOut, 'more test')}.`,
  ]);
}

function describeReach(comparison: ComparisonSummary, limits: Limits): string {
  const unchecked = uncheckedFunctions(comparison).map(
    ({ label, names }) => `${label}: ${codeList(names, limits.rows)}.`,
  );
  return [describeAgreement(comparison), ...unchecked].filter(Boolean).join(' ');
}
