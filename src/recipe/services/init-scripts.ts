import { posix } from 'node:path';
import { pathsIn } from '../../core/paths/relative-paths.js';
import type { Service } from '../../core/records/recipe.js';
import type { RecipeFiles } from '../files.js';
import { absolutePath, type TracedCommand } from '../shell/trace.js';

/** A path of the repository, and where a container sees it. */
interface Mount {
  readonly path: string;
  readonly target: string;
}

const INIT_FOLDER = /^\/docker-entrypoint-initdb\.d(\/|$)/;
const MAX_SCRIPTS = 30;

/**
 * The commands that load the SQL files which a database's image runs on its first start. They go on
 * after an error, since we have already made the users and databases that the project names.
 */
export function initCommandsOf(
  { kind, user, password, databases, source }: Service,
  mounts: readonly Mount[],
  files: RecipeFiles,
): TracedCommand[] {
  if (kind !== 'postgres' && kind !== 'mysql') return [];
  const own = mounts.filter(({ target }) => INIT_FOLDER.test(target));
  const folder = own.find(({ path }) => files.hasFolder(path));
  const scripts = [
    ...own.filter(({ path }) => files.has(path)),
    ...(folder ? filesIn(folder, files) : []),
  ]
    .filter(({ target }) => target.endsWith('.sql'))
    .toSorted((a, b) => a.target.localeCompare(b.target, 'en'));
  const login = kind === 'mysql' && password ? [`--password=${password}`] : [];
  const words =
    kind === 'postgres'
      ? ['psql', '-U', user ?? 'postgres']
      : ['mysql', '--force', '-u', user ?? 'root', ...login];
  return scripts.slice(0, MAX_SCRIPTS).map(({ path }) => ({
    words: [...words, ...(databases ?? [])],
    input: { path: absolutePath(path) },
    folder: '',
    source,
    variables: new Map(),
  }));
}

function filesIn({ path: folder, target }: Mount, files: RecipeFiles): Mount[] {
  return pathsIn(folder, files.paths)
    .filter((name) => !name.includes('/'))
    .map((name) => ({ path: posix.join(folder, name), target: posix.join(target, name) }));
}
