import { posix } from 'node:path';
import { folderOf, isWithin, pathsIn, relativePath } from '../../../core/paths/relative-paths.js';
import { findCommands } from '../../../recipe/find-commands.js';
import { parseArguments } from '../../../recipe/shell/arguments.js';
import type { CheckCommand, CheckDefinition, CheckSubject } from '../../checks/definition.js';
import { isAuxiliaryFolder } from '../../discovery/candidate.js';
import { canChangeModels } from './model-files.js';
import { openMigrationScript } from './run-migration-check.js';

const MIGRATION = /(^|\/)migrations\/([^/]+\/)?[^/_][^/]*\.py$/;
const OWN_CHECK = /^(python (\S*manage\.py|-m django)|django-admin) makemigrations .*--check /;
const ARGUMENTS = ['makemigrations', '--check', '--dry-run', '--noinput'];
const PYTEST_SETTINGS = /^\s*DJANGO_SETTINGS_MODULE\s*=\s*["']?([\w.]+)/m;
const MODELS = {
  word: 'models',
  definesModels: /\bmodels\.(Model|\w*(Field|Choices|Key))\b|^class \w+\([^)]*Model\)/m,
};

export const DJANGO_MIGRATIONS: CheckDefinition = {
  id: 'django-migrations',
  name: 'Django migrations',
  noun: 'migration error',
  inputs: /\.py$/,
  isMigration,
  isAffectedBy: async (path, files) => isMigration(path) || canChangeModels(path, files, MODELS),
  async find(subject) {
    const paths = pathsIn(subject.project.folder, subject.files.paths);
    const hasApp = paths.some((path) => /(^|\/)migrations\/__init__\.py$/.test(path));
    const command = hasApp && (await findCommand(subject, paths));
    return command ? { commands: [command], settings: [] } : undefined;
  },
  async open({ installed }) {
    const runScript = await openMigrationScript(installed, 'codecraft_django_migrations.py');
    const { head, project, recipe } = installed.request;
    const marker = (await head.paths()).find(
      (path) => isWithin(project.folder, path) && path.endsWith('/migrations/__init__.py'),
    );
    const forTests = recipe.testCommands.flatMap(({ words }) => settingsIn(words));

    return async (copy, { words, folder, isOwn }, request) => {
      const program = words.slice(0, words.indexOf('makemigrations'));
      const script = program.find((word) => word.endsWith('.py'));
      const runWith = (settings?: string) =>
        runScript(
          copy,
          {
            folder,
            program,
            marker: script ?? relativePath(folder, marker ?? folder),
            input: { script: script ?? null, settings: settings ?? null },
            isMigration,
          },
          request,
        );
      const run = await runWith(settingsIn(words)[0]);
      // The default settings may need secrets or packages that only a deployment has.
      const cannotStart = run.ending === 'stopped' && run.problems.length === 0;
      return cannotStart && !isOwn && forTests[0] ? runWith(forTests[0]) : run;
    };
  },
};

function isMigration(path: string): boolean {
  return MIGRATION.test(path);
}

async function findCommand(
  subject: CheckSubject,
  paths: readonly string[],
): Promise<CheckCommand | undefined> {
  const { files, project } = subject;
  const [own] = await findCommands(subject, OWN_CHECK);
  if (own) {
    const program = own.words.slice(0, own.words.indexOf('makemigrations'));
    const settings = settingsIn(own.words).map((name) => `--settings=${name}`);
    const { folder, source } = own;
    return { words: [...program, ...ARGUMENTS, ...settings], folder, source, isOwn: true };
  }

  const [script] = paths
    .filter((path) => posix.basename(path) === 'manage.py' && !isAuxiliaryFolder(folderOf(path)))
    .toSorted((a, b) => a.split('/').length - b.split('/').length)
    .map((path) => posix.join(project.folder, path));
  if (script && /django/i.test(await files.read(script))) {
    const words = ['python', 'manage.py', ...ARGUMENTS];
    return { words, folder: folderOf(script), source: script, isOwn: false };
  }

  // A reusable app has only the settings of its tests.
  for (const name of ['pytest.ini', 'pyproject.toml', 'tox.ini', 'setup.cfg']) {
    const source = posix.join(project.folder, name);
    const settings = PYTEST_SETTINGS.exec(await files.read(source))?.[1];
    if (!settings) continue;
    const words = ['python', '-m', 'django', ...ARGUMENTS, `--settings=${settings}`];
    return { words, folder: project.folder, source, isOwn: false };
  }
  return undefined;
}

function settingsIn(words: readonly string[]): string[] {
  return parseArguments(words, /^--(settings|ds)$/).values('--settings', '--ds');
}
