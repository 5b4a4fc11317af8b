import { folderOf } from '../../core/paths/relative-paths.js';
import { parseArguments } from '../shell/arguments.js';
import {
  absolutePath,
  resolvePath,
  type TraceContext,
  type TracedCommand,
} from '../shell/trace.js';

const MAX_MIGRATIONS = 300;

/** Workflows download golang-migrate, which we do not have. Its migrations are plain SQL files. */
export async function followMigrate(
  command: TracedCommand,
  { files, trace }: TraceContext,
): Promise<boolean> {
  const args = parseArguments(command.words.slice(1), /^--?(path|source|database)$/);
  const [url = ''] = args.values('-database', '--database');
  const [path = ''] = args.values('-path', '--path', '-source', '--source');
  const folder = resolvePath(command.folder, path.replace('file://', ''));
  const scripts = files.paths.filter((it) => folderOf(it) === folder && it.endsWith('.up.sql'));
  if (args.operands[0] !== 'up' || !url.startsWith('postgres') || scripts.length === 0)
    return false;
  const ordered = scripts
    .toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .slice(0, MAX_MIGRATIONS);
  const options = ordered.flatMap((script) => ['-f', absolutePath(script)]);
  trace.commands.push({ ...command, words: ['psql', url, '-v', 'ON_ERROR_STOP=1', ...options] });
  return true;
}
