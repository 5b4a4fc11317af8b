// Finds where each line of a source file is in the script that V8 ran.
import { posix } from 'node:path';
import { AnyMap, eachMapping } from '@jridgewell/trace-mapping';
import { groupBy } from '../../../core/group-by.js';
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

/** By line. A compiler may put one line's code in several places. */
export type LineOffsets = ReadonlyMap<number, readonly number[]>;

interface Position {
  readonly line: number;
  readonly column: number;
}

/** Undefined if the script does not come from this file, or nothing says how. */
export async function findLineOffsets(
  script: LoadedScript,
  source: SourceFile,
  root: string,
): Promise<LineOffsets | undefined> {
  const path = posix.join(root, source.path);
  const columns = await findFirstWords(source);
  const lineStarts = [0, ...[...script.text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const offsetOf = ({ line, column }: Position) => (lineStarts[line - 1] ?? 0) + column;
  if (script.path === path && hasSameLayout(script.text, source.text)) {
    const wrapper = Math.max(0, script.text.indexOf(source.text));
    return new Map(
      [...columns].map(([line, column]) => [
        line,
        [offsetOf({ line, column }) + (line === 1 ? wrapper : 0)],
      ]),
    );
  }

  const mappings = listMappings(script, path).filter(
    ({ original }) => original.column >= (columns.get(original.line) ?? Infinity),
  );
  if (mappings.length === 0) return undefined;
  const offsets = [...groupBy(mappings, ({ original }) => original.line)].map(([line, all]) => {
    const first = all.reduce((least, { original }) => Math.min(least, original.column), Infinity);
    const places = all.filter(({ original }) => original.column === first);
    return [line, places.map(({ generated }) => offsetOf(generated))] as const;
  });
  return new Map(offsets);
}

/** The column of the first name, keyword or literal on each line that has one. */
async function findFirstWords({ path, text }: SourceFile): Promise<Map<number, number>> {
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
}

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
