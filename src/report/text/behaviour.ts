import wrapAnsi from 'wrap-ansi';
import type { BehaviourChange, ComparisonSummary, Report } from '../../core/records/report.js';
import { listSome } from '../../core/text/words.js';
import {
  behaviourHeading,
  CHECK_EACH,
  contrast,
  describeAgreement,
  shortenCall,
  uncheckedFunctions,
} from '../behaviour.js';
import { firstFew, indented, type Page, paragraph, place, section, stack } from './page.js';

const LONGEST_VALUE = 240;
const MOST_NAMES = 10;
const LABEL_WIDTH = 'call '.length;

export function behaviour(page: Page, report: Report): string[] {
  const { behaviourChanges, comparison } = report;
  return section(page, behaviourHeading(report), (inner) =>
    stack([
      behaviourChanges.length > 0 ? paragraph(inner, page.colors.dim(CHECK_EACH)) : [],
      firstFew(inner, behaviourChanges, (change) => describeChange(inner, change)),
      comparison ? describeReach(inner, comparison) : [],
    ]),
  );
}

function describeChange(page: Page, change: BehaviourChange): string[] {
  const { path, line } = change;
  const where = line === undefined ? path : place(path, { line, endLine: line });
  const [before, after] = contrast(change, LONGEST_VALUE);
  return [
    ...paragraph(page, `${where} in ${change.function}`),
    ...indented(page, (inner) => [
      ...labelled(inner, 'call', shortenCall(change.call, LONGEST_VALUE)),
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

function describeReach(page: Page, comparison: ComparisonSummary): string[] {
  return [
    ...paragraph(page, describeAgreement(comparison)),
    ...uncheckedFunctions(comparison).flatMap(({ label, names }) =>
      paragraph(page, `${label}: ${listSome(names, MOST_NAMES)}.`),
    ),
  ];
}
