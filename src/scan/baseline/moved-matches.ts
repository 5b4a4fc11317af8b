import { groupBy } from '../../core/group-by.js';
import { type Change, type ChangedFile, touchesChange } from '../../core/records/change.js';
import { overlaps } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { type Match, matchesByPath, type Scanner } from '../scanner.js';
import { type NormalizedSnippet, normalizedLines, snippetAt } from './normalized-code.js';

/** A match in code that the change removed. It can show that a match in another file is old. */
interface RemovedMatch {
  readonly match: Match;
  readonly snippet: NormalizedSnippet;
}

/** A file's text in the base. `file` is the change to it, and is absent if it was deleted. */
interface BaseFile {
  readonly source: SourceFile;
  readonly file?: ChangedFile;
}

/**
 * The head's path makes the same settings apply after a rename, and keeps a renamed file from being
 * taken for a second one. Any other base is not copied, because results are cached by the object.
 */
export function baseAtHeadPath({ base, path }: ChangedFile): SourceFile | undefined {
  return base && base.path !== path ? { ...base, path } : base;
}

/** Drops the matches that look new only because a formatter wrapped or unwrapped their lines. */
export function withoutReformatted(
  { head, base }: ChangedFile,
  { before, after, added }: Record<'before' | 'after' | 'added', readonly Match[]>,
): Match[] {
  if (!base || added.length === 0) return [...added];
  const [baseLines, headLines] = [normalizedLines(base.text), normalizedLines(head.text)];
  const [baseCode, headCode] = [baseLines.join(''), headLines.join('')];
  const [old, current] = [groupBy(before, matchKeyOf), groupBy(after, matchKeyOf)];

  return added.filter((match) => {
    // Wrapping lines makes a function longer, which is not worth reporting by itself.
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

/** Drops the matches whose code was moved from another file. Copied code is still reported. */
export async function withoutMoved(
  change: Change,
  matches: readonly Match[],
  scanner: Scanner,
): Promise<Match[]> {
  if (!change.base || matches.length === 0) return [...matches];
  const snippets = addedSnippets(change, matches);
  const sources = filesContaining(change, [...snippets.values()]);
  const rules = new Set([...snippets.keys()].map(({ finding }) => finding.rule));
  const removed = await findRemovedMatches(sources, scanner, rules);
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
        snippet.moveSignatures.some((signature) =>
          candidate.snippet.moveSignatures.includes(signature),
        ),
    );
    if (moved) paired.add(moved);
    return !moved;
  });
}

function addedSnippets(change: Change, matches: readonly Match[]): Map<Match, NormalizedSnippet> {
  const byPath = matchesByPath(matches);
  const snippets = new Map<Match, NormalizedSnippet>();
  for (const file of change.files) {
    const added = byPath.get(file.path)?.filter(({ finding }) => touchesChange(file, finding));
    if (!added) continue;
    const lines = normalizedLines(file.head.text);
    for (const match of added) snippets.set(match, snippetAt(lines, match.finding));
  }
  return snippets;
}

/** The base's files that contain the first line of a snippet. No other file needs a scan. */
function filesContaining(change: Change, snippets: readonly NormalizedSnippet[]): BaseFile[] {
  const wanted = new Set(snippets.map(({ firstLine }) => firstLine));
  const edited = (change.whole ?? change).files.flatMap((file) => {
    const source = baseAtHeadPath(file);
    return source ? [{ file, source }] : [];
  });
  const deleted = (change.deleted ?? []).map((source) => ({ source }));
  if (wanted.size === 0) return [];
  return [...edited, ...deleted].filter(({ source }) =>
    normalizedLines(source.text).some((line) => wanted.has(line)),
  );
}

async function findRemovedMatches(
  sources: readonly BaseFile[],
  scanner: Scanner,
  rules: ReadonlySet<string>,
): Promise<RemovedMatch[]> {
  if (sources.length === 0) return [];
  const files = sources.map(({ source }) => source);
  const wants = (_: string, rule: string) => rules.has(rule);
  const byPath = matchesByPath(
    await scanner.scan(files, { unfinished() {}, unparsed() {}, wants }),
  );
  return sources.flatMap(({ source, file }) => {
    const lines = normalizedLines(source.text);
    return (byPath.get(source.path) ?? [])
      .filter(({ finding }) => !file || file.hunks.some(({ base }) => overlaps(base, finding)))
      .map((match) => ({ match, snippet: snippetAt(lines, match.finding) }));
  });
}

function matchKeyOf({ finding, detail }: Match): string {
  return JSON.stringify([finding.rule, finding.severity, detail]);
}
