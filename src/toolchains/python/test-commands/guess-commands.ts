import { posix } from 'node:path';
import { folderOf, isWithin, relativePath } from '../../../core/paths/relative-paths.js';
import type { Recipe } from '../../../core/records/recipe.js';
import { isAuxiliaryFolder } from '../../discovery/candidate.js';
import { runnerOfScript } from './parse-test-command.js';
import type { ProjectFiles } from './project-files.js';
import { type CommandArgument, type PythonTestCommand, plainPytest } from './test-command.js';

const TEST_FILE = /(^|\/)test[^/]*\.py$/;
const RUN_SCRIPT = /^(tests?\/)?run_?tests\.py$/;
const TEST_SETTINGS =
  /(^|\/)(settings\/(test(s|ing)?|unittests?)|settings_test(s|ing)?|test(s|ing)?_?settings|test\w*\/settings)\.py$/;
const MAX_FILES_READ = 200;

/**
 * The commands that a project's files suggest, the likeliest first. `manifests` is the text of its
 * manifests, and `variables` are those that its tests get.
 */
export async function guessTestCommands(
  files: ProjectFiles,
  manifests: string,
  variables: Recipe['variables'],
): Promise<PythonTestCommand[]> {
  const pytest = plainPytest(files.folder);
  const isDjangoUnderPytest =
    /pytest[-_]django|DJANGO_SETTINGS_MODULE/i.test(manifests + files.conftests) &&
    /pytest/.test(manifests);
  const startsDjangoItself = /\bdjango\.setup\(|\bsettings\.configure\(/.test(files.conftests);
  const django = await guessDjangoCommands(files, variables);
  const scripts = await guessScripts(files);
  if (isDjangoUnderPytest || startsDjangoItself) return [pytest, ...scripts, ...django];
  const usesPytest = files.conftests !== '' || /\bpytest\b/.test(manifests);
  const djangoScripts = scripts.filter(({ runner }) => runner === 'django');
  if (usesPytest) return [...djangoScripts, ...django, pytest];
  return [...scripts, ...django, ...(await guessDiscovery(files)), pytest];
}

async function guessScripts(files: ProjectFiles): Promise<PythonTestCommand[]> {
  const commands: PythonTestCommand[] = [];
  for (const source of files.paths) {
    const script = relativePath(files.folder, source);
    const runner = RUN_SCRIPT.test(script) && runnerOfScript(source, await files.read(source), []);
    if (!runner || runner === 'pytest') continue;
    commands.push({ runner, folder: files.folder, program: [script], arguments: [], source });
  }
  return commands;
}

async function guessDjangoCommands(files: ProjectFiles, variables: Recipe['variables']) {
  const hasTests = (folder: string) =>
    files.paths.some((path) => isWithin(folder, path) && TEST_FILE.test(path));
  const [script] = shallowestFirst(files.paths).filter(
    (path) =>
      posix.basename(path) === 'manage.py' && isOwnFolder(files, path) && hasTests(folderOf(path)),
  );
  const isDjango = script && /django/i.test(await files.read(script));
  const folder = isDjango ? folderOf(script) : files.folder;
  const named = variables.find(({ name }) => name === 'DJANGO_SETTINGS_MODULE');
  const settings = /test|\bci\b/.test(named?.value ?? '')
    ? undefined
    : await findTestSettings(files, folder);

  const program = isDjango ? ['manage.py'] : ['-m', 'django'];
  const test: CommandArgument = { role: 'setting', words: ['test'] };
  const command = (source: string, ...more: CommandArgument[]): PythonTestCommand => {
    return { runner: 'django', folder, program, arguments: [test, ...more], source };
  };
  const module =
    settings && relativePath(folder, settings).slice(0, -'.py'.length).replaceAll('/', '.');
  const source = isDjango ? script : named?.source;
  return [
    ...(settings && module
      ? [command(settings, { role: 'setting', words: ['--settings', module] })]
      : []),
    ...(source ? [command(source)] : []),
  ];
}

async function findTestSettings(files: ProjectFiles, folder: string): Promise<string | undefined> {
  const candidates = files.paths.filter(
    (path) => isWithin(folder, path) && TEST_SETTINGS.test(path) && isOwnFolder(files, path),
  );
  const hasManageScript = files.paths.includes(posix.join(folder, 'manage.py'));
  for (const path of shallowestFirst(candidates)) {
    const text = await files.read(path);
    // A file of that name may hold the tests of the settings, or the settings of another framework.
    const isSettings =
      /^INSTALLED_APPS\b/m.test(text) || (hasManageScript && /^from \S+ import \*/m.test(text));
    if (isSettings && !/^\s*def test/m.test(text)) return path;
  }
  return undefined;
}

/** Pytest finds all that unittest discovers, except the tests that a `load_tests` adds. */
async function guessDiscovery(files: ProjectFiles): Promise<PythonTestCommand[]> {
  const candidates = files.paths.filter(
    (path) => TEST_FILE.test(path) || /(^|\/)tests?\/__init__\.py$/.test(path),
  );
  const texts = await Promise.all(candidates.slice(0, MAX_FILES_READ).map(files.read));
  const source = candidates[texts.findIndex((text) => /^def load_tests\b/m.test(text))];
  if (!source || texts.some((text) => /^(async )?def test_|\bpytest\b/m.test(text))) return [];
  const [top = ''] = relativePath(files.folder, source).split('/');
  const isFound =
    top.endsWith('.py') || files.paths.includes(posix.join(files.folder, top, '__init__.py'));
  const words = [['discover'], ...(isFound ? [] : [['-s', top]])];
  const args = words.map((each): CommandArgument => ({ role: 'setting', words: each }));
  return [
    {
      runner: 'unittest',
      folder: files.folder,
      program: ['-m', 'unittest'],
      arguments: args,
      source,
    },
  ];
}

/** A library's example site is not where its tests are run from, but its `tests` folder may be. */
function isOwnFolder({ folder }: ProjectFiles, path: string): boolean {
  const own = folderOf(relativePath(folder, path));
  return /^tests?$/.test(own) || !isAuxiliaryFolder(own);
}

function shallowestFirst(paths: readonly string[]): string[] {
  return paths.toSorted((a, b) => a.split('/').length - b.split('/').length);
}
