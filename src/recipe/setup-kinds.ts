import { posix } from 'node:path';
import type { SetupKind } from '../core/records/recipe.js';
import { type Ecosystem, lineOf } from './command-kinds.js';
import type { RecipeFiles } from './files.js';
import { contentsCreatedBy } from './services/from-commands.js';
import { isKnown, resolvePath, type TracedCommand } from './shell/trace.js';
import { scriptCallOf } from './tasks/package-scripts.js';

/** The steps that tests plausibly need. Others, such as linters and uploads, are not run. */
const STEPS: readonly (readonly [RegExp, SetupKind])[] = [
  [
    /^(python (\S*manage\.py|-m (django|manage))|django-admin) (migrate|loaddata|createcachetable) (?!.*--check)/,
    'database',
  ],
  [/^(alembic( \S+)* upgrade|flask( \S+)* db upgrade|aerich upgrade) /, 'database'],
  [
    /^(prisma (migrate (deploy|dev|reset)|db (push|seed))|drizzle-kit (push|migrate)\S*|node-pg-migrate up) /,
    'database',
  ],
  [
    /^(knex|sequelize(-cli)?|typeorm\S*|mikro-orm)( \S+)* (migrate:(latest|up)|seed:run|db:(create|migrate|seed(:all)?)|migration:(run|up)|schema:sync) /,
    'database',
  ],
  [
    /^(python|node|tsx|ts-node|go run)( -\S+)* \S*(migrate|seed|initial.data|(init|create|setup).(db|database|tables))\w*(\.\w+)?( up)? $/,
    'database',
  ],
  [
    /^(python (\S*manage\.py|-m (django|manage))|django-admin) (compile(messages|jsi18n|scss)|collectstatic) /,
    'generate',
  ],
  [
    /^(pybabel compile|python (setup\.py compile_catalog|-m grpc_tools\.protoc)|msgfmt|pysassc|sassc) /,
    'generate',
  ],
  [
    /^(prisma generate|graphql-codegen|svelte-kit sync|nux[it] prepare|lingui compile|go generate) /,
    'generate',
  ],
];
const SCRIPT_NAMES: readonly (readonly [RegExp, SetupKind])[] = [
  [
    /^((db|database|prisma|test)[:-])*(migrate|migrations?|seed)([:-](up|run|latest|deploy|test|ci|db))*$|^(test:)?db[:-](push|setup|create|init|prepare|reset)([:-](test|ci))?$/,
    'database',
  ],
  [
    /^((db|prisma|graphql|gql|i18n|proto)[:-])?(generate|codegen|gen)([:-](client|types|prisma|graphql|proto))?$/,
    'generate',
  ],
];
const ALWAYS_PRESENT = /^(msgfmt|psql|mysql|mariadb)$/;
/** Tests that make commits need these. */
const GIT_IDENTITY = /^git config --global (user\.(name|email)|init\.defaultBranch) /;
/** No step may write a test runner's settings, with which it could deselect tests. */
const RUNNER_SETTINGS =
  /(^|\/)\.?(pytest|tox\.|setup\.cfg|pyproject|conftest|jest|vite|mocha|ava\.|tap|bunfig|package\.json|npmrc|mvn|cargo|gradle)[^/]*(\/|$)/;
const BUILD_OUTPUT = /(^|\/)(dist|build|out|target|coverage)\//;
const SETTINGS_FILE =
  /(^|[/.])env|settings|config|secret|\.(ini|cfg|conf|toml|ya?ml|json|properties)$/i;

/** What a command that precedes the tests prepares for them, if anything. */
export function setupKindOf(
  command: TracedCommand,
  files: RecipeFiles,
  ecosystem?: Ecosystem,
): SetupKind | undefined {
  const { words, folder, input, output } = command;
  const [program = ''] = words;
  const texts = [...words, folder, ...Object.values(input ?? {}), output?.path ?? ''];
  if (!texts.every(isKnown) || (folder !== '..' && !isInRunFolder(folder))) return undefined;
  if (writesNewFiles(command, files) || GIT_IDENTITY.test(lineOf(command))) return 'files';
  if (!files.hasFolder(folder)) return undefined;
  if (output || !(ALWAYS_PRESENT.test(program) || ecosystem?.programs.test(program)))
    return undefined;
  if (contentsCreatedBy(command)?.isComplete === false) return 'database';
  const script = scriptCallOf(words)?.name;
  const [table, text] = script ? [SCRIPT_NAMES, script] : [STEPS, lineOf(command)];
  return table.find(([pattern]) => pattern.test(text))?.[1];
}

/** Whether it makes a folder, or a settings file that is not committed. */
function writesNewFiles(command: TracedCommand, files: RecipeFiles): boolean {
  const {
    words: [program = '', ...args],
    folder,
    output,
  } = command;
  const paths = args.filter((it) => !it.startsWith('-')).map((it) => resolvePath(folder, it));
  const isNew = (path: string) => isInRunFolder(path) && !files.has(path);
  const isNewSettings = (path: string) =>
    isNew(path) &&
    SETTINGS_FILE.test(path) &&
    !BUILD_OUTPUT.test(path) &&
    !RUNNER_SETTINGS.test(path);
  const [from, to] = [paths.at(-2) ?? '', paths.at(-1) ?? ''];

  if (output)
    return (
      /^(echo|printf|cat|sed|grep)$/.test(program) &&
      isNewSettings(resolvePath(folder, output.path))
    );
  if (program === 'mkdir') return paths.length > 0 && paths.every(isNew);
  if (program === 'touch')
    return paths.length > 0 && paths.every((path) => isNew(path) && !RUNNER_SETTINGS.test(path));
  if (program === 'sed')
    return (
      args.some((word) => word.startsWith('-i')) && isNewSettings(to) && !paths.some(files.has)
    );
  if (!/^(cp|mv|ln)$/.test(program) || paths.length !== 2 || !files.has(from)) return false;
  return isNewSettings(files.hasFolder(to) ? posix.join(to, posix.basename(from)) : to);
}

/** The repository's parent folder is ours too, and some projects keep their settings there. */
function isInRunFolder(path: string): boolean {
  return isKnown(path) && !/^\.\.\/(\.\.|home|tmp|repo)(\/|$)|(^|\/)\.git(\/|$)/.test(path);
}
