import { z } from 'zod';
import { type ChangedFile, rangesWithContext, touchesChange } from '../core/records/change.js';
import { type Category, type FindingDraft, milder, SEVERITIES } from '../core/records/finding.js';
import type { Dropped } from '../core/records/report.js';
import type { Redactor } from '../core/secrets/redact.js';
import type { Edit } from '../core/text/edit.js';
import { type LineRange, overlaps, splitLines } from '../core/text/lines.js';
import { sliceLines } from '../core/text/rewrite.js';
import { truncate } from '../core/text/words.js';
import { definitionAt, outline } from '../syntax/outline.js';
import { findQuote } from './quote.js';
import { REVIEWERS } from './reviewers.js';

export const editSchema = z.object({
  search: z.string().describe('Whole lines copied from the file. They must occur only once in it.'),
  replace: z.string().describe('What those lines become, indented as in the file.'),
});

export const statementSchema = z.object({
  path: z.string(),
  line: z.int().describe('The number of the first quoted line.'),
  quote: z.string().describe('The faulty code, copied exactly: one line, or a few.'),
  failure: z.string().describe('A concrete input or event, and the wrong thing that then happens.'),
  title: z.string().describe('The fault, in under ten words.'),
  message: z.string().describe('What goes wrong and how to mend it, in one or two sentences.'),
  severity: z.enum(SEVERITIES),
  fix: editSchema.nullable().describe('A small edit that mends it, or null.'),
});

/** A claim as the reviewer made it, before anything is checked. */
export type Statement = z.output<typeof statementSchema>;

/** A claim whose quote was found in a changed file. */
export interface Claim {
  readonly finding: FindingDraft;
  readonly file: ChangedFile;
  readonly edit?: Edit;
}

const MAX_QUOTED_LINES = 12;

/** Locates a claim by its quote. The model's line number only chooses among equal matches. */
export async function ground(
  statement: Statement,
  category: Category,
  files: readonly ChangedFile[],
  redactor: Redactor,
): Promise<Claim | Dropped> {
  const shownPaths = files.map((file) => file.path);
  const path = pathIn(statement, shownPaths);
  const stated = { ...draftOf(statement, category, redactor), path };
  const file = files.find((each) => each.path === path);
  if (!file) return { finding: stated, reason: 'It names a file that the reviewer was not shown.' };
  if (statement.failure.trim() === '' || stated.title === '') {
    return { finding: stated, reason: 'It does not say how the code fails.' };
  }

  // The quote is matched against redacted code, because that is what the model saw.
  const code = redactor.redact(file.head.text);
  const places = findQuote(code, statement.quote);
  if (places.length === 0)
    return { finding: stated, reason: 'The code it quotes is not in the file.' };
  // A change can break a line that it did not edit, so an exact match is left to the judge.
  const named = places.find(({ line }) => line === statement.line);
  const place = (await closestChanged(file, places, statement.line)) ?? named;
  if (!place) return { finding: stated, reason: 'The code it quotes is not part of the change.' };

  const range = { ...place, endLine: Math.min(place.endLine, place.line + MAX_QUOTED_LINES - 1) };
  const quote = sliceLines(splitLines(code), range).join('\n');
  const finding = { ...stated, ...place, evidence: { ...stated.evidence, quote } };
  return { finding, file, edit: statement.fix ?? undefined };
}

/** Removes the `a/`, `b/`, `./` or `/` that models put before a path. */
export function pathIn({ path }: Statement, shown: readonly string[]): string {
  const bare = path.replace(/^[.ab]?\//, '');
  return !shown.includes(path) && shown.includes(bare) ? bare : path;
}

function draftOf(statement: Statement, category: Category, redactor: Redactor) {
  const tidy = (text: string, most: number): string =>
    truncate(redactor.redact(text).replaceAll(/\s+/g, ' ').trim(), most);
  return {
    path: statement.path,
    line: statement.line,
    endLine: statement.line,
    severity: milder(statement.severity, REVIEWERS[category].worst),
    category,
    rule: `review/${category}`,
    title: tidy(statement.title, 100),
    message: tidy(statement.message, 500),
    evidence: {
      kind: 'reviewed',
      quote: tidy(statement.quote, 500),
      failure: tidy(statement.failure, 600),
    },
  } satisfies FindingDraft;
}

/** Picks the nearest match that the change wrote, or that is in a function that it edited. */
async function closestChanged(
  file: ChangedFile,
  places: readonly LineRange[],
  statedLine: number,
): Promise<LineRange | undefined> {
  const shape = await outline(file.head);
  const changed = rangesWithContext(file, 1);
  const isInChangedFunction = (place: LineRange): boolean => {
    const definition = definitionAt(shape, place.line);
    const scope = definition?.kind === 'function' ? definition : place;
    return changed.some((range) => overlaps(range, scope));
  };

  const distance = (place: LineRange): number => Math.abs(place.line - statedLine);
  const ranked = places.filter(isInChangedFunction).sort((a, b) => distance(a) - distance(b));
  const [closest] = ranked;
  if (closest && distance(closest) === 0) return closest;
  return ranked.find((place) => touchesChange(file, place)) ?? closest;
}
