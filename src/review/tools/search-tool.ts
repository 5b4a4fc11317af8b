import { z } from 'zod';
import { defineTool } from '../../agent/tools.js';
import { explain } from '../../core/errors.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import { matchesGlobs } from '../../core/paths/globs.js';
import { isWithin } from '../../core/paths/relative-paths.js';
import type { ModelTool } from '../../core/ports/model.js';
import type { Redactor } from '../../core/secrets/redact.js';
import { count } from '../../core/text/format.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import type { CodeAccess } from './code-access.js';
import { codeOfRow, formatPage } from './pages.js';
import { NO_SUCH_FILE, pathInput, positionInput, sideInput } from './tool-input.js';

const MAX_PATTERN_LENGTH = 500;
const MAX_SEARCH_MS = 10_000;

type LineTest = (line: string) => boolean;

export function createSearchTool(access: CodeAccess): ModelTool {
  return defineTool({
    name: 'search',
    description: 'The lines that have a text, in any letter case, or that match an RE2 regex.',
    input: z.object({
      query: z.string().min(1).max(MAX_PATTERN_LENGTH),
      isRegex: z.boolean().nullish(),
      path: pathInput
        .pipe(z.string().max(MAX_PATTERN_LENGTH))
        .nullish()
        .describe('A folder, file or glob.'),
      side: sideInput,
      page: positionInput,
    }),
    async run({ query, isRegex, path, side, page }) {
      const matches = isRegex ? await compileRegex(query) : containsText(query);
      if (typeof matches === 'string') return matches;
      const paths = selectPaths(await access.paths(side), path ?? '');
      if (paths.length === 0) return NO_SUCH_FILE;
      const { files, unread } = await access.readAll(paths, side);
      files.sort((a, b) => Number(isTestFile(a.path)) - Number(isTestFile(b.path)));

      const deadline = performance.now() + MAX_SEARCH_MS;
      const hits = files.map(
        (file) => performance.now() < deadline && findRows(file, matches, access.redactor),
      );
      const missed = unread + hits.filter((rows) => !rows).length;
      const gap =
        missed > 0 ? `\n${count(missed, 'file')} did not fit in the search. Give a \`path\`.` : '';
      return (
        formatPage(
          hits.flatMap((rows) => rows || []),
          'line',
          page,
        ) + gap
      );
    },
  });
}

/** A folder's name may look like a glob, as `app/(auth)` and `pages/[id]` do. */
function selectPaths(paths: readonly string[], wanted: string): string[] {
  const named = paths.filter((path) => isWithin(wanted, path));
  return named.length > 0 || wanted === '' ? named : paths.filter(matchesGlobs([wanted]));
}

function containsText(text: string): LineTest {
  const wanted = text.toLowerCase();
  return (line) => line.toLowerCase().includes(wanted);
}

/** RE2 takes linear time, whatever the pattern. */
async function compileRegex(pattern: string): Promise<LineTest | string> {
  const { RE2JS } = await import('re2js');
  try {
    const regex = RE2JS.compile(pattern);
    return (line) => regex.test(line);
  } catch (error) {
    return `That is no RE2 regex: ${explain(error)}`;
  }
}

/** A line with a secret is never a hit, or a series of searches could spell the secret out. */
function findRows({ path, text }: SourceFile, matches: LineTest, redactor: Redactor): string[] {
  const hits = [...splitLines(text).entries()].filter(([, line]) => matches(line));
  const redacted = hits.length > 0 ? splitLines(redactor.redact(text)) : [];
  return hits.flatMap(([at, line]) =>
    redacted[at] === line ? `${path}:${at + 1}: ${codeOfRow(line)}` : [],
  );
}
