import { groupBy } from '../../core/groups.js';
import { type Change, type ChangedFile, touchesChange } from '../../core/records/change.js';
import { overlaps } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { type NormalizedSnippet, snippetAt, squeezedLines } from '../old-code.js';
import type { Match, Scanner } from '../scanner.js';

/** A match that the change took out of one file, which may excuse one in another. */
interface RemovedMatch {
  readonly match: Match;
  readonly snippet: NormalizedSnippet;
}

/** A file of the base, and what the change made of it. A deleted one has no `file`. */
interface BaseFile {
  readonly source: SourceFile;
  readonly file?: ChangedFile;
}

/** The matches of one file, less those that a formatter only wrapped or unwrapped. */
export function withoutReformatted(
  { head, base }: ChangedFile,
  { before, after, fresh: added }: Record<'before' | 'after' | 'fresh', readonly Match[]>,
): Match[] {
  if (!base || added.length === 0) return [...added];
  const [baseLines, headLines] = [squeezedLines(base.text), squeezedLines(head.text)];
  const [baseCode, headCode] = [baseLines.join(''), headLines.join('')];
  const [old, current] = [groupBy(before, matchKeyOf), groupBy(after, matchKeyOf)];

  return added.filter((match) => {
    // Wrapping lines makes a function longer, and no worse.
    if (match.measure !== undefined) return baseCode !== headCode;
    const candidates = old.get(matchKeyOf(match)) ?? [];
    if ((current.get(matchKeyOf(match))?.length ?? 0) > candidates.length) return true;
    const { code } = snippetAt(headLines, match.finding);
    if (!baseCode.includes(code)) return true;
    return !candidates.some(({ finding }) => {
      const oldCode = snippetAt(baseLines, finding).code;
      return (oldCode.includes(code) || code.includes(oldCode)) && headCode.includes(oldCode);
    });
  });
}

/** The matches, less those whose code moved here with its fault. A copy is a new fault. */
export async function withoutMoved(
  change: Change,
  matches: readonly Match[],
  scanner: Scanner,
): Promise<Match[]> {
  if (!change.base || matches.length === 0) return [...matches];
  const snippets = addedSnippets(change, matches);
  const sources = filesContaining(change, [...snippets.values()]);
  const removed = await findRemovedMatches(sources, scanner);
  const byCode = groupBy(removed, ({ match, snippet }) => matchKeyOf(match) + snippet.code);
  const paired = new Set<RemovedMatch>();

  return matches.filter((match) => {
    const snippet = snippets.get(match);
    if (!snippet) return true;
    const candidates = (byCode.get(matchKeyOf(match) + snippet.code) ?? []).filter(
      ({ match: old }) =>
        old.finding.path !== match.finding.path &&
        (match.measure ?? 0) <= (old.measure ?? 0) + (match.tolerance ?? 0),
    );
    const moved = candidates.find(
      (candidate) =>
        !paired.has(candidate) &&
        snippet.moveSignatures.some((run) => candidate.snippet.moveSignatures.includes(run)),
    );
    if (moved) paired.add(moved);
    return !moved;
  });
}

function addedSnippets(change: Change, matches: readonly Match[]): Map<Match, NormalizedSnippet> {
  const byPath = groupBy(matches, ({ finding }) => finding.path);
  const snippets = new Map<Match, NormalizedSnippet>();
  for (const file of change.files) {
    const added = byPath.get(file.path)?.filter(({ finding }) => touchesChange(file, finding));
    if (!added) continue;
    const lines = squeezedLines(file.head.text);
    for (const match of added) snippets.set(match, snippetAt(lines, match.finding));
  }
  return snippets;
}

/** Only the files that hold some of the code are worth a scan. */
function filesContaining(change: Change, snippets: readonly NormalizedSnippet[]): BaseFile[] {
  const wanted = new Set(snippets.map(({ firstLine }) => firstLine));
  const edited = (change.whole ?? change).files.flatMap((file) =>
    // Under the new name, so that a renamed file is not taken for another.
    file.base ? [{ file, source: { ...file.base, path: file.path } }] : [],
  );
  const deleted = (change.deleted ?? []).map((source) => ({ source }));
  return [...edited, ...deleted].filter(({ source }) =>
    squeezedLines(source.text).some((line) => wanted.has(line)),
  );
}

async function findRemovedMatches(
  sources: readonly BaseFile[],
  scanner: Scanner,
): Promise<RemovedMatch[]> {
  if (sources.length === 0) return [];
  const matches = await scanner.scan(
    sources.map(({ source }) => source),
    () => {},
  );
  const byPath = groupBy(matches, ({ finding }) => finding.path);
  return sources.flatMap(({ source, file }) => {
    const lines = squeezedLines(source.text);
    return (byPath.get(source.path) ?? [])
      .filter(({ finding }) => !file || file.hunks.some(({ base }) => overlaps(base, finding)))
      .map((match) => ({ match, snippet: snippetAt(lines, match.finding) }));
  });
}

function matchKeyOf({ finding, detail }: Match): string {
  return JSON.stringify([finding.rule, finding.severity, detail]);
}
