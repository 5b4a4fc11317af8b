import { createHash } from 'node:crypto';
import type { ChangedFile } from '../core/change.js';
import type { Finding, FindingDraft } from '../core/finding.js';
import { splitLines } from '../core/lines.js';
import { findingScore } from '../core/score.js';
import { definitionAt, outline } from './outline.js';

/** Gives a draft its score, and an id that wording, line numbers and commits do not affect. */
export async function identify(
  draft: FindingDraft,
  file: Pick<ChangedFile, 'head' | 'base'>,
): Promise<Finding> {
  const shape = await outline(file.head);
  const definition = definitionAt(shape, draft.line)?.name;
  const lines = splitLines(file.head.text);
  const text = lines[draft.line - 1]?.trim() ?? '';
  const earlierTwins = lines
    .slice(0, draft.line - 1)
    .filter((line, at) => line.trim() === text && definitionAt(shape, at + 1)?.name === definition);

  const identity = [
    // The old name, so that a rename on a later push keeps the id.
    file.base?.path ?? draft.path,
    definition,
    draft.rule,
    text.replaceAll(/\s+/g, ' '),
    earlierTwins.length,
  ];
  const id = createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16);
  return { id, ...draft, score: findingScore(draft.severity, draft.evidence.kind), definition };
}
