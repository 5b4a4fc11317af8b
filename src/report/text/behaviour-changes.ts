import wrapAnsi from 'wrap-ansi';
import type { BehaviourChange, ComparisonSummary, Report } from '../../core/records/report.js';
import { listSome } from '../../core/text/format.js';
import {
  BEHAVIOUR_CHANGES_NOTE,
  behaviourHeading,
  describeAgreement,
  shortenCall,
  shortenValues,
  uncheckedFunctions,
} from '../wording/behaviour-changes.js';
import {
  firstFew,
  indented,
  joinBlocks,
  location,
  type Page,
  paragraph,
  section,
} from './layout.js';

const MAX_VALUE_LENGTH = 240;
const MAX_NAMES = 10;
const LABEL_WIDTH = 'call '.length;

export function formatBehaviourChanges(page: Page, report: Report): string[] {
  const { behaviourChanges, comparison } = report;
  return section(page, behaviourHeading(report), (inner) =>
    joinBlocks([
      behaviourChanges.length > 0 ? paragraph(inner, page.colors.dim(BEHAVIOUR_CHANGES_NOTE)) : [],
      firstFew(inner, behaviourChanges, (change) => describeChange(inner, change)),
      comparison ? describeCoverage(inner, comparison) : [],
    ]),
  );
}

function describeChange(page: Page, change: BehaviourChange): string[] {
  const { path, line } = change;
  const where = line === undefined ? path : location(path, { line, endLine: line });
  const [before, after] = shortenValues(change, MAX_VALUE_LENGTH);
  return [
    ...paragraph(page, `${where} in ${change.function}`),
    ...indented(page, (inner) => [
      ...labelled(inner, 'call', shortenCall(change.call, MAX_VALUE_LENGTH)),
      ...labelled(inner, 'was', before),
      ...labelled(inner, 'now', after),
    ]),
  ];
}

/** Keeps every space in the value, since two values may differ only in whitespace. */
function labelled({ colors, width }: Page, label: string, value: string): string[] {
  const visible = value.replaceAll('\t', '\\t').replaceAll('\n', '↵');
  const options = { hard: true, trim: false, wordWrap: false };
  return wrapAnsi(visible, width - LABEL_WIDTH, options)
    .split('\n')
    .map((line, index) => colors.dim((index === 0 ? label : '').padEnd(LABEL_WIDTH)) + line);
}

function describeCoverage(page: Page, comparison: ComparisonSummary): string[] {
  return [
    ...paragraph(page, describeAgreement(comparison)),
    ...uncheckedFunctions(comparison).flatMap(({ label, names }) =>
      paragraph(page, `${label}: ${listSome(names, MAX_NAMES)}.`),
    ),
  ];
}
