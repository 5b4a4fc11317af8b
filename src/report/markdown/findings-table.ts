import { groupBy } from '../../core/groups.js';
import { type Finding, worstFirst } from '../../core/records/finding.js';
import type { Report } from '../../core/records/report.js';
import { isFixed } from '../../core/records/verdict.js';
import { listSome } from '../../core/text/words.js';
import { rating } from './evidence.js';
import { place } from './places.js';
import { type Block, code, prose, table } from './syntax.js';

const FEWEST_TO_GROUP = 3;
const PLACES_IN_A_ROW = 2;
const EVIDENCE_WORDS = {
  proven: 'failing test',
  build: 'failing build',
  reviewed: 'model, unproven',
};

/** The findings that share a row, most severe first. */
type Row = readonly [Finding, ...Finding[]];

export interface FindingsTable {
  readonly block: Block;
  /** The first finding of each row. */
  readonly leading: readonly Finding[];
  /** How many findings do not have their location in the table. */
  readonly leftOut: number;
}

export function findingsTable(report: Report, mostRows: number): FindingsTable {
  const findings = report.findings.toSorted(worstFirst);
  const all = findings.length > mostRows ? groupRepeats(report, findings) : findings.map(alone);
  const rows = all.slice(0, mostRows);
  const listed = rows.reduce((sum, row) => sum + Math.min(row.length, PLACES_IN_A_ROW), 0);
  return {
    block: table(
      ['Severity', 'Finding', 'Where', 'Evidence'],
      rows.map((row) => cells(report, row)),
    ),
    leading: rows.map(([first]) => first),
    leftOut: findings.length - listed,
  };
}

function alone(finding: Finding): Row {
  return [finding];
}

/** Groups only scanner findings: two model findings under one rule still say different things. */
function groupRepeats(report: Report, findings: readonly Finding[]): Row[] {
  const groups = groupBy(findings, (finding) => {
    const { evidence, rule, severity } = finding;
    const isScanned = evidence.kind === 'scanned';
    return isScanned ? `${severity} ${isFixed(report, finding)} ${rule}` : finding;
  });
  return [...groups.values()]
    .flatMap((group) => (isRepeated(group) ? [group] : group.map(alone)))
    .toSorted(([a], [b]) => worstFirst(a, b));
}

function isRepeated(group: readonly Finding[]): group is Row {
  return group.length >= FEWEST_TO_GROUP;
}

function cells(report: Report, row: Row): string[] {
  const [first] = row;
  const title = [
    isFixed(report, first) && '**Fixed:**',
    prose(first.title, 120),
    row.length > 1 && `(×${row.length.toLocaleString('en-US')})`,
  ];
  const { kind } = first.evidence;
  return [
    rating(first).replace(' ', '&nbsp;'),
    title.filter(Boolean).join(' '),
    listSome(
      row.map((finding) => place(report, finding)),
      PLACES_IN_A_ROW,
    ),
    kind === 'scanned'
      ? `rule ${code(first.rule, 60)}`
      : EVIDENCE_WORDS['command' in first.evidence ? 'build' : kind],
  ];
}
