import { groupBy } from '../../core/group-by.js';
import type { DroppedFinding, Skipped, Suppression } from '../../core/records/report.js';
import { listSome } from '../../core/text/format.js';
import { splitLines } from '../../core/text/lines.js';
import { STAGE_NAMES } from '../wording/time-and-tokens.js';
import { firstFew, indented, listItem, location, type Page, paragraph, section } from './layout.js';

export function formatNotRun(page: Page, skipped: readonly Skipped[]): string[] {
  const { yellow } = page.colors;
  const failures = describeSkipped(skipped.filter((entry) => entry.incomplete));
  return section(page, yellow('Could not be checked'), (inner) =>
    firstFew(inner, failures, (text) => formatFailure(inner, text)),
  );
}

/** Keeps the reason's line breaks, so that an installer's output stays apart from the remedy. */
function formatFailure(page: Page, text: string): string[] {
  const [first = '', ...rest] = splitLines(text.trim());
  return [
    ...listItem(page, page.colors.yellow('!'), first),
    ...indented(page, (inner) => firstFew(inner, rest, (line) => paragraph(inner, line))),
  ];
}

export function formatSkipped(page: Page, skipped: readonly Skipped[]): string[] {
  return list(page, 'Skipped', describeSkipped(skipped.filter((entry) => !entry.incomplete)));
}

export function formatSuppressions(page: Page, suppressions: readonly Suppression[]): string[] {
  const items = suppressions.map(
    ({ path, line, comment }) => `${location(path, { line, endLine: line })} ${comment}`,
  );
  return list(page, 'Suppressions that the change adds', items);
}

export function formatDropped(page: Page, dropped: readonly DroppedFinding[]): string[] {
  // Duplicates are not listed, because the finding that they were merged into is reported.
  const lost = dropped.filter(({ mergedInto }) => mergedInto === undefined);
  const items = groupByReason(
    lost.map(({ finding, reason }) => [reason, location(finding.path, finding)]),
  );
  return list(page, 'Dropped findings', items, 5);
}

function list(page: Page, heading: string, items: readonly string[], maxItems?: number): string[] {
  return section(page, heading, (inner) =>
    firstFew(inner, items, (text) => listItem(inner, page.colors.dim('–'), text), maxItems),
  );
}

function describeSkipped(skipped: readonly Skipped[]): string[] {
  return groupByReason(
    skipped.map(({ path, stage, reason }) => [reason, path ?? (stage && STAGE_NAMES[stage])]),
  );
}

/** One item for each reason, however many files or stages share it. */
function groupByReason(entries: readonly [reason: string, subject?: string][]): string[] {
  return [...groupBy(entries, ([reason]) => reason)].map(([reason, group]) => {
    const names = new Set(group.flatMap(([, subject]) => subject || []));
    return names.size > 0 ? `${listSome([...names])}: ${reason}` : reason;
  });
}
