import { groupBy } from '../../core/groups.js';
import type { Dropped, Skipped, Suppression } from '../../core/records/report.js';
import { splitLines } from '../../core/text/lines.js';
import { listSome } from '../../core/text/words.js';
import { STAGE_NAMES } from '../stages.js';
import { firstFew, indented, marked, type Page, paragraph, place, section } from './page.js';

export function couldNotRun(page: Page, skipped: readonly Skipped[]): string[] {
  const { yellow } = page.colors;
  const failures = byReason(skipped.filter((entry) => entry.incomplete));
  return section(page, yellow('Could not be checked'), (inner) =>
    firstFew(inner, failures, (text) => failure(inner, text)),
  );
}

/** Keeps the reason's line breaks, so that an installer's output stays apart from the remedy. */
function failure(page: Page, text: string): string[] {
  const [first = '', ...rest] = splitLines(text.trim());
  return [
    ...marked(page, page.colors.yellow('!'), first),
    ...indented(page, (inner) => firstFew(inner, rest, (line) => paragraph(inner, line))),
  ];
}

export function skippedByDesign(page: Page, skipped: readonly Skipped[]): string[] {
  return list(page, 'Skipped', byReason(skipped.filter((entry) => !entry.incomplete)));
}

export function addedSuppressions(page: Page, suppressions: readonly Suppression[]): string[] {
  const items = suppressions.map(
    ({ path, line, comment }) => `${place(path, { line, endLine: line })} ${comment}`,
  );
  return list(page, 'Suppressions that the change adds', items);
}

export function droppedFindings(page: Page, dropped: readonly Dropped[]): string[] {
  // Duplicates are not listed, because the finding that they were merged into is reported.
  const lost = dropped.filter(({ mergedInto }) => mergedInto === undefined);
  const items = grouped(lost.map(({ finding, reason }) => [reason, place(finding.path, finding)]));
  return list(page, 'Dropped findings', items, 5);
}

function list(page: Page, heading: string, items: readonly string[], most?: number): string[] {
  return section(page, heading, (inner) =>
    firstFew(inner, items, (text) => marked(inner, page.colors.dim('–'), text), most),
  );
}

function byReason(skipped: readonly Skipped[]): string[] {
  return grouped(
    skipped.map(({ path, stage, reason }) => [reason, path ?? (stage && STAGE_NAMES[stage])]),
  );
}

/** One item for each reason, however many files or stages share it. */
function grouped(entries: readonly [reason: string, subject: string | undefined][]): string[] {
  return [...groupBy(entries, ([reason]) => reason)].map(([reason, group]) => {
    const names = new Set(group.flatMap(([, subject]) => subject || []));
    return names.size > 0 ? `${listSome([...names])}: ${reason}` : reason;
  });
}
