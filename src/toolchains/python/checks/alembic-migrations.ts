import { posix } from 'node:path';
import { folderOf, isWithin, relativePath } from '../../../core/paths/relative-paths.js';
import { findCommands } from '../../../recipe/find-commands.js';
import { parseArguments } from '../../../recipe/shell/arguments.js';
import type { CheckCommand, CheckDefinition, CheckSubject } from '../../checks/definition.js';
import { isAuxiliaryFolder } from '../../discovery/candidate.js';
import { canChangeModels } from './model-files.js';
import { openMigrationScript } from './run-migration-check.js';

const MIGRATION = /(^|\/)(versions|migrations|alembic)\/.*\.py$/;
const OWN_COMMAND = /^(alembic|flask( \S+)* db)( \S+)* (check|upgrade) /;
const MODELS = {
  word: 'import',
  definesModels: /\b(Column|mapped_column|Table)\(|\bMapped\[|\btable=True\b|\b__tablename__\b/,
};
const FLASK_FOLDER = 'migrations';

export const ALEMBIC_MIGRATIONS: CheckDefinition = {
  id: 'alembic-migrations',
  name: 'Alembic migrations',
  noun: 'migration error',
  inputs: /\.py$/,
  isMigration,
  isAffectedBy: async (path, files) => isMigration(path) || canChangeModels(path, files, MODELS),
  async find(subject) {
    const command = await findCommand(subject);
    return command && { commands: [command], settings: [command.settings] };
  },
  async open({ installed }, { settings: [settings = ''] }) {
    const runScript = await openMigrationScript(installed, 'codecraft_alembic_migrations.py');
    return (copy, { words, folder }, request) => {
      const args = parseArguments(words, /^(-c|--app|--directory)$/);
      const isFlask = words[0] === 'flask';
      const [directory = FLASK_FOLDER] = args.values('--directory');
      const [named = relativePath(folder, settings)] = args.values('-c');
      const run = {
        folder,
        program: words.slice(0, words.indexOf('check')),
        marker: isFlask ? posix.join(directory, 'alembic.ini') : named,
        input: { isFlask, app: args.values('--app')[0] ?? null },
        alwaysApplies: true,
        isMigration,
      };
      return runScript(copy, run, request);
    };
  },
};

function isMigration(path: string): boolean {
  return MIGRATION.test(path);
}

async function findCommand(
  subject: CheckSubject,
): Promise<(CheckCommand & { readonly settings: string }) | undefined> {
  const { files, project } = subject;
  const settings = await findSettings(subject);
  if (!settings) return undefined;
  const found = await findCommands(subject, OWN_COMMAND);
  const own = found.find(({ words }) => words.includes('check'));
  const facts = { settings, source: own?.source ?? settings, isOwn: own !== undefined };

  const home = folderOf(settings);
  if (/\bcurrent_app\b/.test(await files.read(posix.join(home, 'env.py')))) {
    const folder = found[0]?.folder ?? (home === project.folder ? home : folderOf(home));
    const [app] = found.flatMap(({ words }) =>
      parseArguments(words, /^(-A|--app)$/).values('-A', '--app'),
    );
    const directory = relativePath(folder, home);
    const words = [
      ...['flask', ...(app ? ['--app', app] : []), 'db', 'check'],
      ...(directory === FLASK_FOLDER ? [] : ['--directory', directory]),
    ];
    return { ...facts, words, folder };
  }
  const folder = found[0]?.folder ?? home;
  const options = folder === home ? [] : ['-c', relativePath(folder, settings)];
  return { ...facts, words: ['alembic', ...options, 'check'], folder };
}

async function findSettings({ files, project }: CheckSubject): Promise<string | undefined> {
  const [ini] = files.paths
    .filter((path) => posix.basename(path) === 'alembic.ini' && isWithin(project.folder, path))
    .filter((path) => !isAuxiliaryFolder(folderOf(relativePath(project.folder, path))))
    .toSorted((a, b) => a.split('/').length - b.split('/').length);
  const pyproject = posix.join(project.folder, 'pyproject.toml');
  return ini ?? (/^\[tool\.alembic\]/m.test(await files.read(pyproject)) ? pyproject : undefined);
}
