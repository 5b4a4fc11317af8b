import { memoize } from '../core/memoize.js';
import { isTestFile } from '../core/paths/file-roles.js';
import type { ModelTool } from '../core/ports/model.js';
import { type Change, type ChangedFile, readChangedFile } from '../core/records/change.js';
import { count } from '../core/text/format.js';
import { joinRanges, type LineRange, padRange, splitLines } from '../core/text/lines.js';
import { languageOf } from '../syntax/languages.js';
import { findMentions, type NameMention } from '../syntax/mentions.js';
import { definitionAt, outline } from '../syntax/outline.js';
import { listCode } from './prompt/code-listing.js';

const MAX_READ_LINES = 150;
const MAX_FILES = 30;
const MAX_PLACES = 5;
const MAX_DEFINITION_LINES = 60;
const CALL_CONTEXT_LINES = 3;
const MAX_RESULT_CHARACTERS = 6000;

export interface LookupOptions {
  readonly change: Change;
  /** Whether a model may see the file. */
  readonly mayRead: (file: ChangedFile) => boolean;
}

interface Search {
  readonly description: string;
  readonly isIn: (path: string) => boolean;
  readonly wants: (mention: NameMention) => boolean;
  /** Whether to show the whole function around a mention, instead of a few lines. */
  readonly showsDefinition: boolean;
}

const SEARCHES: Readonly<Record<string, Search>> = {
  definition: {
    description: 'the source of the function, class or constant with this name',
    isIn: () => true,
    wants: ({ role, isTopLevel }) => role === 'definition' || (role === 'assignment' && isTopLevel),
    showsDefinition: true,
  },
  callers: {
    description: 'the places outside tests that call the function with this name',
    isIn: (path) => !isTestFile(path),
    wants: ({ role }) => role === 'call' || role === 'awaited-call',
    showsDefinition: false,
  },
  tests: {
    description: 'the tests that use this name',
    isIn: isTestFile,
    wants: ({ role }) => role !== 'import',
    showsDefinition: true,
  },
};

export const LOOKUP_DESCRIPTIONS = Object.entries(SEARCHES).map(([name, { description }]) => ({
  name,
  description,
}));

/** Creates read-only search tools for the head. They take a name, never a path or a command. */
export function createLookups(options: LookupOptions): ModelTool[] {
  return Object.entries(SEARCHES).map(([name, search]) => ({
    name,
    description: search.description,
    // Results are cached, because the five reviewers often look up the same name.
    run: memoize((argument: string) => lookUp(argument, search, options)),
  }));
}

async function lookUp(argument: string, search: Search, options: LookupOptions): Promise<string> {
  const { change, mayRead } = options;
  const name = /([\p{L}_$][\p{L}\p{N}_$]{0,99})(?:\(.*\))?\W*$/u.exec(argument.slice(0, 300))?.[1];
  if (!name) return 'Give a name, such as `total` or `Cart.total`.';

  const paths = (await change.head.search(name)).filter(
    (path) => languageOf(path) && search.isIn(path),
  );
  const isChanged = (path: string): number => Number(change.touchedPaths.includes(path));
  const listings: string[] = [];
  let found = 0;
  for (const path of paths.sort((a, b) => isChanged(b) - isChanged(a)).slice(0, MAX_FILES)) {
    const file = await readChangedFile(change, path);
    if (!mayRead(file)) continue;
    const places = await findRanges(file, name, search);
    const shown = places.slice(0, Math.max(0, MAX_PLACES - found));
    found += places.length;
    if (shown.length > 0) listings.push(listCode(file, shown));
  }
  return formatResults(listings, found, paths.length > MAX_FILES);
}

async function findRanges(file: ChangedFile, name: string, search: Search): Promise<LineRange[]> {
  const mentions = (await findMentions(file.head, name)).filter(search.wants);
  if (mentions.length === 0) return [];
  const fileOutline = await outline(file.head);
  const lastLine = splitLines(file.head.text).length;

  const ranges = mentions.map(({ line }) => {
    const definition = search.showsDefinition ? definitionAt(fileOutline, line) : undefined;
    if (definition && line - definition.line < MAX_DEFINITION_LINES) {
      return padRange(definition, 0, definition.line + MAX_DEFINITION_LINES);
    }
    return padRange({ line, endLine: line }, CALL_CONTEXT_LINES, lastLine);
  });
  return joinRanges(ranges);
}

function formatResults(listings: readonly string[], found: number, isPartial: boolean): string {
  if (found === 0)
    return isPartial ? 'The name is too common to search for.' : 'Nothing in this repository.';
  const lines = splitLines(listings.join('\n'));
  let length = 0;
  const kept = lines.filter((line) => {
    length += line.length + 1;
    return length <= MAX_RESULT_CHARACTERS;
  });
  const isCut = isPartial || found > MAX_PLACES || kept.length < lines.length;
  if (isCut) kept.push(`Not all is shown, of ${count(found, 'place')} or more.`);
  return kept.join('\n');
}

export function createReadTool(options: LookupOptions): ModelTool {
  return {
    name: 'read',
    description: `up to ${MAX_READ_LINES} lines of a file, given as \`PATH\` or \`PATH:FIRST-LAST\``,
    run: (argument) => read(argument, options),
  };
}

async function read(argument: string, { change, mayRead }: LookupOptions): Promise<string> {
  const [, path = '', first = '1', last] =
    /^(?:\.\/)?(.*?)(?::(\d+)(?:-(\d+))?)?$/s.exec(argument.trim()) ?? [];
  const file = await readChangedFile(change, path);
  const { length } = splitLines(file.head.text);
  if (length === 0 || !mayRead(file)) return 'There is no such file to read.';

  const line = Math.max(1, Number(first));
  const endLine = Math.min(Number(last ?? length), line + MAX_READ_LINES - 1, length);
  const size = `The file has ${length} lines.`;
  if (endLine < line) return size;
  return `${listCode(file, [{ line, endLine }])}\n${size}`;
}
