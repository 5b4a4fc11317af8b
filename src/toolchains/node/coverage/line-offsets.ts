// Finds where each line of a source file is in the script that V8 ran.

import { posix } from 'node:path';
import { AnyMap, eachMapping } from '@jridgewell/trace-mapping';
import { groupBy } from '../../../core/group-by.js';
import { memoizeWeakly } from '../../../core/memoize.js';
import type { SourceFile } from '../../../core/text/source.js';
import { languageOf } from '../../../syntax/languages.js';
import { readTree } from '../../../syntax/parser.js';

/** What `codecraft_coverage.cjs` saves of a script. Its paths are absolute. */
export interface LoadedScript {
  readonly path: string;
  readonly text: string;
  readonly map?: string;
  readonly folder?: string;
}

/** A compiler may put one line's code in several places. */
export interface LineOffset {
  readonly line: number;
  readonly offset: number;
}

interface Position {
  readonly line: number;
  readonly column: number;
}

/** Sorted by offset. Undefined if the script does not come from this file, or nothing says how. */
export async function findLineOffsets(
  script: LoadedScript,
  source: SourceFile,
  root: string,
): Promise<LineOffset[] | undefined> {
  const path = posix.join(root, source.path);
  if (script.path !== path && !script.map?.includes(posix.basename(path))) return undefined;
  const columns = await findFirstWords(source);
  const lineStarts = [0, ...[...script.text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const offsetOf = ({ line, column }: Position) => (lineStarts[line - 1] ?? 0) + column;
  if (script.path === path && hasSameLayout(script.text, source.text)) {
    const wrapper = Math.max(0, script.text.indexOf(source.text));
    return [...columns].map(([line, column]) => ({
      line,
      offset: offsetOf({ line, column }) + (line === 1 ? wrapper : 0),
    }));
  }

  const mappings = listMappings(script, path).filter(
    ({ original }) => original.column >= (columns.get(original.line) ?? Infinity),
  );
  const offsets = [...groupBy(mappings, ({ original }) => original.line)].flatMap(([line, all]) => {
    const first = all.reduce((least, { original }) => Math.min(least, original.column), Infinity);
    const places = all.filter(({ original }) => original.column === first);
    return places.map(({ generated }) => ({ line, offset: offsetOf(generated) }));
  });
  return offsets.length > 0 ? offsets.sort((a, b) => a.offset - b.offset) : undefined;
}

/** The column of the first name, keyword or literal on each line that has one. */
const findFirstWords = memoizeWeakly(async ({ path, text }: SourceFile) => {
  const columns = new Map<number, number>();
  const language = languageOf(path);
  if (!language) return columns;
  await readTree(text, language, (root) => {
    for (const [row, line] of text.split('\n').entries()) {
      const column = line.search(/[\w$'"`]|\/(?![/*])/);
      const token = column >= 0 && root.descendantForPosition({ row, column });
      const startsHere = token && token.startPosition.row === row;
      if (startsHere && !/comment|hash_bang/.test(token.type)) columns.set(row + 1, column);
    }
  });
  return columns;
});

/** A runner may wrap the first and the last line, and Node replaces types with spaces. */
function hasSameLayout(script: string, source: string): boolean {
  const [ran = [], written = []] = [script, source].map((text) => text.trimEnd().split('\n'));
  if (written.length < 3) return script.includes(source);
  return written.slice(1, -1).every(({ length }, at) => ran[at + 1]?.length === length);
}

function listMappings({ map, folder }: LoadedScript, path: string) {
  const found: { original: Position; generated: Position }[] = [];
  const isWanted = (source: string) => decodeURI(source).replace(/^file:\/\//, '') === path;
  try {
    const traced = AnyMap(map ?? '', `${folder}/`);
    const sources = new Set(traced.resolvedSources.filter(isWanted));
    eachMapping(traced, (it) => {
      if (it.source === null || !sources.has(it.source)) return;
      found.push({
        original: { line: it.originalLine, column: it.originalColumn },
        generated: { line: it.generatedLine, column: it.generatedColumn },
      });
    });
  } catch {
    // The project's code wrote the map, and it may be missing or invalid.
    return [];
  }
  return found;
}
