import { groupBy } from '../../core/group-by.js';
import { type Finding, worstFirst } from '../../core/records/finding.js';
import type { Report } from '../../core/records/report.js';
import { isFixed } from '../../core/records/verdict.js';
import { count, listSome } from '../../core/text/format.js';
import { severityLabel } from './evidence.js';
import { locationLink } from './links.js';
import { type Block, code, collapsible, joinBlocks, safeText, table } from './syntax.js';

const MIN_GROUP_SIZE = 3;
const MAX_LOCATIONS_PER_ROW = 2;
const EVIDENCE_LABELS = {
  proven: 'failing test',
  build: 'failing command',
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

/** The rows after the first `unfolded` are folded. */
export function findingsTable(report: Report, maxRows: number, unfolded: number): FindingsTable {
  const findings = report.findings.toSorted(worstFirst);
  const all = findings.length > unfolded ? groupRepeats(report, findings) : findings.map(singleRow);
  const rows = all.slice(0, maxRows);
  const listed = rows.reduce((sum, row) => sum + Math.min(row.length, MAX_LOCATIONS_PER_ROW), 0);
  const tableOf = (part: readonly Row[]) =>
    table(
      ['Severity', 'Finding', 'Where', 'Evidence'],
      part.map((row) => cells(report, row)),
    );
  const folded = rows.slice(unfolded);
  return {
    block: joinBlocks([
      tableOf(rows.slice(0, unfolded)),
      collapsible(count(folded.flat().length, 'more finding'), [tableOf(folded)]),
    ]),
    leading: rows.map(([first]) => first),
    leftOut: findings.length - listed,
  };
}

function singleRow(finding: Finding): Row {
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
    .flatMap((group): Row[] => (group.length >= MIN_GROUP_SIZE ? [group] : group.map(singleRow)))
    .toSorted(([a], [b]) => worstFirst(a, b));
}

function cells(report: Report, row: Row): string[] {
  const [first] = row;
  const title = [
    isFixed(report, first) && '**Fixed:**',
    safeText(first.title, 120),
    row.length > 1 && `(×${row.length.toLocaleString('en-US')})`,
  ];
  const { kind } = first.evidence;
  return [
    severityLabel(first).replace(' ', '&nbsp;'),
    title.filter(Boolean).join(' '),
    listSome(
      row.map((finding) => locationLink(report, finding)),
      MAX_LOCATIONS_PER_ROW,
    ),
    kind === 'scanned'
      ? `rule ${code(first.rule, 60)}`
      : EVIDENCE_LABELS['command' in first.evidence ? 'build' : kind],
  ];
}
