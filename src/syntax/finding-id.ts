import { digestOf } from '../core/digest.js';
import { groupBy } from '../core/group-by.js';
import type { ChangedFile } from '../core/records/change.js';
import type { Finding, FindingDraft } from '../core/records/finding.js';
import { findingScore } from '../core/records/score.js';
import { splitLines } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { definitionAt, type Outline, outline } from './outline.js';

/** Indexes lines by text, because a file may have thousands of findings on identical lines. */
interface LineIndex {
  readonly file: SourceFile;
  readonly texts: readonly string[];
  readonly linesByText: ReadonlyMap<string, readonly number[]>;
  /** For each line, how many earlier lines of its definition are identical. Filled on demand. */
  readonly ranks: Map<number, number>;
}

/** Only the latest index is kept: findings arrive file by file, and indexes use much memory. */
let latestIndex: LineIndex | undefined;

/** Gives a draft its score, and an id that wording, line numbers and commits do not affect. */
export async function identifyFinding(
  draft: FindingDraft,
  file: Pick<ChangedFile, 'head' | 'base'>,
): Promise<Finding> {
  const fileOutline = await outline(file.head);
  const definition = definitionAt(fileOutline, draft.line)?.name;
  const { text, earlierDuplicates } = lineIdentity(file.head, fileOutline, draft.line);

  const identity = [
    // The base's path is used, so that a rename in a later push keeps the id.
    file.base?.path ?? draft.path,
    definition,
    draft.rule,
    text.replaceAll(/\s+/g, ' '),
    earlierDuplicates,
  ];
  const id = digestOf(JSON.stringify(identity), 16);
  return { id, ...draft, score: findingScore(draft.severity, draft.evidence.kind), definition };
}

function lineIdentity(file: SourceFile, fileOutline: Outline, line: number) {
  if (latestIndex?.file !== file) latestIndex = buildLineIndex(file);
  const { texts, linesByText, ranks } = latestIndex;
  const text = texts[line - 1] ?? '';
  if (!ranks.has(line)) {
    const sameLines = linesByText.get(text) ?? [];
    const groups = groupBy(sameLines, (each) => definitionAt(fileOutline, each)?.name ?? '');
    for (const group of groups.values()) {
      for (const [rank, each] of group.entries()) ranks.set(each, rank);
    }
  }
  return { text, earlierDuplicates: ranks.get(line) ?? 0 };
}

function buildLineIndex(file: SourceFile): LineIndex {
  const texts = splitLines(file.text).map((line) => line.trim());
  const lines = texts.map((_, at) => at + 1);
  const linesByText = groupBy(lines, (line) => texts[line - 1] ?? '');
  return { file, texts, linesByText, ranks: new Map() };
}
