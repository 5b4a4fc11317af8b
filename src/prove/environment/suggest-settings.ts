import { posix } from 'node:path';
import { listSome } from '../../core/text/format.js';
import { findMissingPackages } from '../../workspace/tools/system-packages.js';
import type { SetupProblem, SetupSuggestion } from './setup-problem.js';
import { suggestService, suggestServiceUrl } from './suggest-service.js';

/** How Python, Django, pydantic, Prisma, Joi, Zod and their like report an unset variable. */
const UNSET_VARIABLE = [
  /\bKeyError: ['"](NAME)['"]/,
  /\b(?:Set the|[Ee]nvironment variables?(?: not found| is missing)?:?) ["'`]?(NAME)\b/,
  /\b(NAME)\\?["'`]?(?: (?:env\w*|setting)(?: var\w*)?)?:? (?:is |was )?(?:not (?:set|defined|found)|required|missing|must (?:be set|not be empty))/,
  /^(?:E\s+)?(NAME)\n(?:E\s+)?\s*[Ff]ield required/,
  /required property '(NAME)'/,
].map(({ source }) => new RegExp(source.replace('NAME', '[A-Z][A-Z\\d]*(?:_[A-Z\\d]+)+'), 'gm'));
const SECRET_NAME = /(SECRET|KEY|TOKEN|PASSWORD|SALT)(_BASE)?$/;
/** Long enough for the libraries that refuse a short key. */
const PLACEHOLDER = 'placeholder-for-tests-placeholder-for-tests';

const CANNOT_CREATE =
  /(?:No such file or directory:|ENOENT: no such file or directory, open) '(\w[\w./-]*\/[\w.-]+\.(?:log|db|sqlite3?))'/;
const NO_TABLE =
  /relation "[\w.]+" does not exist|no such table|[Tt]able .* (does not|doesn't) exist/;

/** An error, a file that shows which tool the project uses, and that tool's command. */
const SETUP_STEPS = [
  { error: NO_TABLE, file: 'alembic.ini', command: 'alembic upgrade head' },
  { error: NO_TABLE, file: 'prisma/schema.prisma', command: 'npx prisma migrate deploy' },
  { error: NO_TABLE, file: /^knexfile\.\w+$/, command: 'npx knex migrate:latest' },
  { error: NO_TABLE, file: '.sequelizerc', command: 'npx sequelize-cli db:migrate' },
  {
    error: /prisma\/client did not initialize|\.prisma\/client/,
    file: 'prisma/schema.prisma',
    command: 'npx prisma generate',
  },
  {
    error: /Missing staticfiles manifest entry/,
    file: 'manage.py',
    command: 'python manage.py collectstatic --noinput',
  },
];

/** The settings that the error calls for, if it is one that we know. */
export function suggestSettings(problem: SetupProblem): SetupSuggestion | undefined {
  return (
    suggestService(problem) ??
    suggestVariables(problem) ??
    suggestSystemPackages(problem) ??
    suggestFolder(problem) ??
    suggestSetupStep(problem)
  );
}

/** The variables that an error says are not set. */
function findUnsetVariables(errors: string): string[] {
  const matches = UNSET_VARIABLE.flatMap((pattern) => [...errors.matchAll(pattern)]);
  return [...new Set(matches.map(([, name = '']) => name))];
}

/** Gives a value only where any would do, or where it is the address of a server of ours. */
function suggestVariables(problem: SetupProblem): SetupSuggestion | undefined {
  const isSet = (name: string) => problem.recipe.variables.some((it) => it.name === name);
  const values: Record<string, string> = {};
  let services = {};
  for (const name of findUnsetVariables(problem.errors).filter((each) => !isSet(each))) {
    const server = suggestServiceUrl(problem, name);
    // Each list of services is whole, so a second new server waits for the next attempt.
    if (server && 'services' in services && 'services' in server.settings) continue;
    services = { ...services, ...server?.settings };
    if (server || SECRET_NAME.test(name)) values[name] = server?.url ?? PLACEHOLDER;
  }
  const names = listSome(Object.keys(values).map((name) => `\`${name}\``));
  if (!names) return undefined;
  return { cause: `It needs a value for ${names}.`, settings: { ...services, 'test-env': values } };
}

function suggestSystemPackages({ errors, recipe }: SetupProblem): SetupSuggestion | undefined {
  const listed = recipe.systemPackages.map(({ name }) => name);
  const missing = findMissingPackages(errors).filter((name) => !listed.includes(name));
  if (missing.length === 0) return undefined;
  const cause = `It needs ${listSome(missing.map((name) => `\`${name}\``))} from the system.`;
  return { cause, settings: { 'system-packages': [...listed, ...missing] } };
}

/** Git keeps no empty folder, so a project's folder for logs or data is often missing. */
function suggestFolder({ errors, paths }: SetupProblem): SetupSuggestion | undefined {
  const folder = posix.dirname(CANNOT_CREATE.exec(errors)?.[1] ?? '');
  if (folder === '.' || paths.some((path) => path.startsWith(`${folder}/`))) return undefined;
  const cause = `It needs the folder \`${folder}\`, which git does not have.`;
  return { cause, settings: { 'prepare-command': `mkdir -p ${folder}` } };
}

function suggestSetupStep({ errors, paths, recipe }: SetupProblem): SetupSuggestion | undefined {
  const step = SETUP_STEPS.find(
    ({ error, file, command }) =>
      error.test(errors) &&
      paths.some((path) => (typeof file === 'string' ? path === file : file.test(path))) &&
      !recipe.setupCommands.some(({ shell }) => shell.includes(command.replace('npx ', ''))),
  );
  if (!step) return undefined;
  const cause = `It may need \`${step.command}\` to run first.`;
  return { cause, settings: { 'prepare-command': step.command } };
}
