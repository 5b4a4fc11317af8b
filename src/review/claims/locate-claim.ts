import { z } from 'zod';
import type { ToolResult } from '../../core/ports/model.js';
import { type ChangedFile, rangesWithContext, touchesChange } from '../../core/records/change.js';
import {
  type Category,
  type FindingDraft,
  lowerSeverity,
  SEVERITIES,
} from '../../core/records/finding.js';
import type { DroppedFinding } from '../../core/records/report.js';
import type { Redactor } from '../../core/secrets/redact.js';
import type { Edit } from '../../core/text/edit.js';
import { truncate } from '../../core/text/format.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { type LineRange, overlaps, splitLines } from '../../core/text/lines.js';
import { definitionAt, outline } from '../../syntax/outline.js';
import { REVIEWERS } from '../reviewers.js';
import { findQuote } from './find-quote.js';

export const editSchema = z.object({
  search: z.string().describe('Whole lines copied from the file. They must occur only once in it.'),
  replace: z.string().describe('What those lines become, indented as in the file.'),
});

export const rawClaimSchema = z.object({
  path: z.string(),
  line: z.int().describe('The number of the first quoted line.'),
  quote: z.string().describe('The faulty code, copied exactly: one line, or a few.'),
  failure: z.string().describe('A concrete input or event, and the wrong thing that then happens.'),
  title: z.string().describe('The fault, in under ten words.'),
  message: z.string().describe('What goes wrong and how to fix it, in one or two sentences.'),
  severity: z.enum(SEVERITIES),
  fix: editSchema.nullable().describe('A small edit that fixes it, or null.'),
});

/** A claim as the reviewer made it, before anything is checked. */
export type RawClaim = z.output<typeof rawClaimSchema>;

/** A claim whose quote was found in a changed file. */
export interface Claim {
  readonly finding: FindingDraft;
  readonly file: ChangedFile;
  readonly edit?: Edit;
  /** What its reviewer read and ran. */
  readonly toolResults?: readonly ToolResult[];
}

const MAX_QUOTED_LINES = 12;

/** Locates a claim by its quote. The model's line number only chooses among equal matches. */
export async function locateClaim(
  rawClaim: RawClaim,
  category: Category,
  files: readonly ChangedFile[],
  redactor: Redactor,
): Promise<Claim | DroppedFinding> {
  const shownPaths = files.map((file) => file.path);
  const path = resolvePath(rawClaim, shownPaths);
  const stated = { ...toFindingDraft(rawClaim, category, redactor), path };
  const file = files.find((each) => each.path === path);
  if (!file) return { finding: stated, reason: 'It names a file that the reviewer was not shown.' };
  if (rawClaim.failure.trim() === '' || stated.title === '') {
    return { finding: stated, reason: 'It does not say how the code fails.' };
  }

  // The quote is matched against redacted code, because that is what the model saw.
  const code = redactor.redact(file.head.text);
  const places = findQuote(code, rawClaim.quote);
  if (places.length === 0)
    return { finding: stated, reason: 'The code it quotes is not in the file.' };
  // A change can break a line that it did not edit, so an exact match is left to the judge.
  const named = places.find(({ line }) => line === rawClaim.line);
  const place = (await closestChanged(file, places, rawClaim.line)) ?? named;
  if (!place) return { finding: stated, reason: 'The code it quotes is not part of the change.' };

  const range = { ...place, endLine: Math.min(place.endLine, place.line + MAX_QUOTED_LINES - 1) };
  const quote = sliceLines(splitLines(code), range).join('\n');
  const finding = { ...stated, ...place, evidence: { ...stated.evidence, quote } };
  return { finding, file, edit: rawClaim.fix ?? undefined };
}

/** Removes the `a/`, `b/`, `./` or `/` that models put before a path. */
export function resolvePath({ path }: RawClaim, shown: readonly string[]): string {
  const bare = path.replace(/^[.ab]?\//, '');
  return !shown.includes(path) && shown.includes(bare) ? bare : path;
}

function toFindingDraft(rawClaim: RawClaim, category: Category, redactor: Redactor) {
  const tidy = (text: string, maxLength: number): string =>
    truncate(redactor.redact(text).replaceAll(/\s+/g, ' ').trim(), maxLength);
  return {
    path: rawClaim.path,
    line: rawClaim.line,
    endLine: rawClaim.line,
    severity: lowerSeverity(rawClaim.severity, REVIEWERS[category].worst),
    category,
    rule: `review/${category}`,
    title: tidy(rawClaim.title, 100),
    message: tidy(rawClaim.message, 500),
    evidence: {
      kind: 'reviewed',
      quote: tidy(rawClaim.quote, 500),
      failure: tidy(rawClaim.failure, 600),
    },
  } satisfies FindingDraft;
}

/** Picks the nearest match that the change wrote, or that is in a function that it edited. */
async function closestChanged(
  file: ChangedFile,
  places: readonly LineRange[],
  statedLine: number,
): Promise<LineRange | undefined> {
  const fileOutline = await outline(file.head);
  const changed = rangesWithContext(file, 1);
  const isInChangedFunction = (place: LineRange): boolean => {
    const definition = definitionAt(fileOutline, place.line);
    const scope = definition?.kind === 'function' ? definition : place;
    return changed.some((range) => overlaps(range, scope));
  };

  const distance = (place: LineRange): number => Math.abs(place.line - statedLine);
  const ranked = places.filter(isInChangedFunction).sort((a, b) => distance(a) - distance(b));
  const [closest] = ranked;
  if (closest && distance(closest) === 0) return closest;
  return ranked.find((place) => touchesChange(file, place)) ?? closest;
}
