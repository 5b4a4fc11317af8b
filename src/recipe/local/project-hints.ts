import { posix } from 'node:path';
import { isWithin, pathsIn } from '../../core/paths/relative-paths.js';
import type { RecipeVariable } from '../../core/records/recipe.js';
import { readDotenv } from '../formats/dotenv.js';
import { ENV_EXAMPLES } from '../services/compose.js';
import type { RecipeSubject } from '../test-runs.js';

/** What a project's own files suggest about the machine that it expects. */
export interface ProjectHints {
  /** The text of all its manifests. */
  readonly manifests: string;
  /** The source files that hold its settings, without comment lines. Those for tests come first. */
  readonly settings: readonly { readonly path: string; readonly text: string }[];
  /** Whether it has a library that loads `.env` files. */
  readonly readsDotenv: boolean;
  /** The variables of its committed `.env.test` and `.env`, if it loads them. */
  readonly committed: readonly RecipeVariable[];
  /** Its `.env.example`, unless `.env` itself is committed. */
  readonly example?: { readonly path: string; readonly variables: readonly RecipeVariable[] };
}

const READS_DOTENV =
  /dotenv|django-environ|environs|decouple|pydantic.settings|dynaconf|env-file|env-schema|@fastify\/env|@nestjs\/config|@adonisjs|"(prisma|next|vite|nuxt)"/i;
const TEST_DOTENV = ['.env.test', '.env.testing', '.env.ci'];
const SETTINGS_FILE =
  /(^|\/)((\w*settings\w*|config|conftest|env|db|database|knexfile|ormconfig|(\w+[.-])?setup\w*)|(settings|config)\/(base|common|default|index|dev\w*|local|test\w*|ci|db|database))\.(py|[cm]?[jt]s|json)$/i;
const NOT_SETTINGS =
  /(^|\/)(node_modules|vendor|docs?|examples?|fixtures|migrations|templates)\/|(^|\/)setup\.py$|prod/;
const MAX_SETTINGS_DEPTH = 4;
const MAX_FILES = 12;

export async function readProjectHints({
  files,
  project,
  projects,
  ecosystem,
}: RecipeSubject): Promise<ProjectHints> {
  const below = (folder: string, isWanted: (relative: string) => boolean | undefined) =>
    pathsIn(folder, files.paths)
      .filter(isWanted)
      .map((path) => posix.join(folder, path));
  const folders = [...new Set([project.folder, project.workspace ?? project.folder])];
  const manifestPaths = folders.flatMap((folder) =>
    below(folder, (path) => ecosystem?.manifests.test(path)),
  );
  const manifests = (await Promise.all(manifestPaths.slice(0, MAX_FILES).map(files.read))).join(
    '\n',
  );

  const nested = projects.filter(({ folder }) => folder.length > project.folder.length);
  const settingsPaths = below(
    project.folder,
    (path) =>
      path.split('/').length <= MAX_SETTINGS_DEPTH &&
      SETTINGS_FILE.test(path) &&
      !NOT_SETTINGS.test(path),
  )
    .filter((path) => !nested.some(({ folder }) => isWithin(folder, path)))
    .filter((path) => (posix.extname(path) === '.py') === (project.kind === 'python'))
    .toSorted((a, b) => Number(/test/.test(b)) - Number(/test/.test(a)));
  const settings = await Promise.all(
    settingsPaths.slice(0, MAX_FILES).map(async (path) => ({
      path,
      text: (await files.read(path)).replace(/^[ \t]*(#|\/\/|\*).*/gm, ''),
    })),
  );

  const nearest = (names: readonly string[]) => files.findNearest(project.folder, names);
  const readsDotenv = READS_DOTENV.test(manifests);
  const loaded = readsDotenv ? [nearest(TEST_DOTENV), nearest(['.env'])] : [];
  const committed = (await Promise.all(loaded.map((path) => readDotenv(files, path)))).flat();
  const path = nearest(['.env']) ? undefined : nearest(ENV_EXAMPLES);
  const example = path ? { path, variables: await readDotenv(files, path) } : undefined;
  return { manifests, settings, readsDotenv, committed, example };
}
