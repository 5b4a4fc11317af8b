import { quoted } from '../../agent/quoting.js';
import type { Tool } from '../../core/ports/model.js';
import { readChangedFile } from '../../core/records/change.js';
import { hideSecretsIn } from '../../core/secrets/redact.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import type { CodeIndex } from '../../locate/code-index.js';
import { rankPlaces } from '../../locate/rank.js';
import { listCode } from '../../review/listing.js';
import { createLookups, type LookupOptions } from '../../review/lookups.js';
import { nameOf } from './briefing.js';

const MOST_READ_LINES = 150;
const MOST_HITS = 20;
const LONGEST_HIT = 240;

/** The reviewers' lookups, and two more for finding one's way in unknown code. */
export function createExplorerTools(index: CodeIndex, library: LookupOptions): Tool[] {
  return [
    ...createLookups(library),
    {
      name: 'read',
      description: `up to ${MOST_READ_LINES} lines of a file, given as \`PATH\` or \`PATH:FIRST-LAST\``,
      run: (argument) => read(argument, library),
    },
    {
      name: 'search',
      description:
        'the lines outside tests with this text or, if none has it, the closest functions',
      run: async (argument) => search(argument.trim(), index, library),
    },
  ];
}

async function read(argument: string, library: LookupOptions): Promise<string> {
  const { change, redactor, mayRead } = library;
  const [, path = '', first = '1', last] =
    /^(?:\.\/)?(.*?)(?::(\d+)(?:-(\d+))?)?$/s.exec(argument.trim()) ?? [];
  const file = await readChangedFile(change, path);
  const { length } = splitLines(file.head.text);
  if (length === 0 || !mayRead(file)) return 'There is no such file to read.';

  const line = Math.max(1, Number(first));
  const endLine = Math.min(Number(last ?? length), line + MOST_READ_LINES - 1, length);
  const size = `The file has ${length} lines.`;
  if (endLine < line) return size;
  hideSecretsIn(file.head, redactor);
  return `${listCode(file, [{ line, endLine }])}\n${size}`;
}

function search(text: string, index: CodeIndex, { redactor }: LookupOptions): string {
  if (text === '') return 'Give the text to search for.';
  const hits = index.files.flatMap((file) => linesWith(text.toLowerCase(), file));
  if (hits.length === 0) {
    const closest = rankPlaces(index, text).places.map((it) => `${nameOf(it)}:${it.line}`);
    return closest.length > 0 ? quoted('closest', closest.join('\n')) : 'Nothing in this code.';
  }

  const shown = hits.slice(0, MOST_HITS);
  for (const file of new Set(shown.map((hit) => hit.file))) hideSecretsIn(file, redactor);
  const rows = shown.map(({ file, line, code }) => `${file.path}:${line}: ${code}`);
  const rest = hits.length > MOST_HITS ? `\nThere are ${hits.length - MOST_HITS} more.` : '';
  return quoted('hits', rows.join('\n')) + rest;
}

function linesWith(wanted: string, file: SourceFile) {
  if (!file.text.toLowerCase().includes(wanted)) return [];
  return splitLines(file.text).flatMap((text, at) => {
    if (!text.toLowerCase().includes(wanted)) return [];
    // Half of a secret would slip past the redactor.
    const code = text.length > LONGEST_HIT ? '(a long line)' : text.trim();
    return { file, line: at + 1, code };
  });
}
