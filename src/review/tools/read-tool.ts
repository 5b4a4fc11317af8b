import { z } from 'zod';
import { defineTool } from '../../agent/tools.js';
import { pathsIn } from '../../core/paths/relative-paths.js';
import type { ModelTool } from '../../core/ports/model.js';
import type { ChangedFile } from '../../core/records/change.js';
import { count } from '../../core/text/format.js';
import { type LineRange, splitLines } from '../../core/text/lines.js';
import { newSource } from '../../core/text/source.js';
import { listCode } from '../prompt/code-listing.js';
import type { CodeAccess } from './code-access.js';
import { NO_SUCH_FILE, pathInput, positionInput, sideInput } from './tool-input.js';

const MAX_LINES = 300;
const MAX_CHARACTERS = 14_000;

export function createReadTool(access: CodeAccess): ModelTool {
  return defineTool({
    name: 'read',
    description:
      'Lines of a file, or the names in a folder. The base is the code before the change.',
    input: z.object({
      path: pathInput,
      line: positionInput,
      endLine: positionInput,
      side: sideInput,
    }),
    async run({ path, line = 1, endLine = Infinity, side }) {
      const file = (await access.open(path, side)) ?? listFolder(path, await access.paths(side));
      return file ? listRange(file, { line, endLine }) : NO_SUCH_FILE;
    },
  });
}

/** Lists as much of the range as one result may hold, and says where the rest starts. */
export function listRange(file: ChangedFile, wanted: LineRange, maxLines = MAX_LINES): string {
  const { length } = splitLines(file.head.text);
  const size = `It has ${count(length, 'line')}.`;
  const last = Math.min(wanted.endLine, length);
  const { line } = wanted;
  if (last < line) return size;

  let endLine = Math.min(last, line + maxLines - 1);
  while (endLine > line && listCode(file, [{ line, endLine }]).length > MAX_CHARACTERS) {
    endLine = line + Math.floor((endLine - line) * 0.75);
  }
  const rest =
    endLine < last ? ` This is cut: \`read\` from line ${endLine + 1} for the rest.` : '';
  return `${listCode(file, [{ line, endLine }])}\n${size}${rest}`;
}

/** A folder is read as a file with one name on each line. */
function listFolder(path: string, paths: readonly string[]): ChangedFile | undefined {
  const names = new Set(pathsIn(path, paths).map((inner) => inner.replace(/\/.*/s, '/')));
  return names.size > 0
    ? { path, head: newSource(path, [...names].join('\n')), hunks: [] }
    : undefined;
}
