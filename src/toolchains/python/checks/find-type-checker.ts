import { posix } from 'node:path';
import { isTestFile } from '../../../core/paths/file-roles.js';
import { pathsIn, resolveIn } from '../../../core/paths/relative-paths.js';
import { findCommands } from '../../../recipe/find-commands.js';
import { readYaml } from '../../../recipe/formats/yaml.js';
import { uniqueBy } from '../../../recipe/recipe-lines.js';
import type { CheckSetup, CheckSubject } from '../../checks/definition.js';
import { isAuxiliaryFolder } from '../../discovery/candidate.js';
import { packageNameOf } from '../manifests/dependency-set.js';
import { readToolRequirements } from './tool-requirements.js';

/** How a project's files show that it uses a type checker. */
export interface TypeCheckerSigns {
  /** The name of its package, its module and its program. */
  readonly id: 'mypy' | 'pyright' | 'ty';
  /** The words that start a check. */
  readonly start: readonly string[];
  /** Matches the project's own command. */
  readonly command: RegExp;
  /** By file name, what marks a file as its settings. */
  readonly settings: Readonly<Record<string, RegExp>>;
  /** Matches settings that say which files to check. */
  readonly namesTargets: RegExp;
  /** The arguments that its pre-commit hook has by default. */
  readonly hookArguments?: readonly string[];
}

const MAX_COMMANDS = 2;
const MAX_TARGETS = 30;
const NOT_SOURCE = /^(setup|conftest|noxfile|manage|tasks|fabfile)\.py$|^[._]|[^\w.]/;

export async function findTypeChecker(
  signs: TypeCheckerSigns,
  subject: CheckSubject,
): Promise<CheckSetup | undefined> {
  const { files, project } = subject;
  const settings = await findSettings(signs, subject);
  const own = await findCommands(subject, signs.command);
  const hook = await findHook(signs, subject);
  const declared = await readToolRequirements(signs.id, subject, own[0]?.installs ?? []);
  const source = settings[0] ?? hook?.source ?? declared.source;
  if (own.length === 0 && !source) return undefined;

  const texts = await files.readMany(settings);
  const hasTargets = texts.some((text) => signs.namesTargets.test(text));
  function withTargets(folder: string, args: readonly string[]): string[] {
    const named = hasTargets || args.some((word) => isTarget(subject, folder, word));
    return [...signs.start, ...args, ...(named ? [] : sourceRoots(subject, folder))];
  }

  const commands = own.map(({ words, folder, source }) => {
    const args = words.slice((words[0] === 'python' ? 2 : 0) + signs.start.length);
    return { words: withTargets(folder, args), folder, source, isOwn: true };
  });
  if (commands.length === 0) {
    const words = withTargets(project.folder, hook?.args ?? []);
    if (!hasTargets && words.length === signs.start.length) return undefined;
    commands.push({ words, folder: project.folder, source: source ?? '', isOwn: false });
  }
  // A matrix repeats one check for each version of Python.
  const distinct = uniqueBy(commands, ({ folder, words }) =>
    [folder, ...words.filter((word) => isTarget(subject, folder, word))].join(' '),
  );
  const isDeclared = declared.requirements.some((it) => packageNameOf(it) === signs.id);
  return {
    commands: distinct.slice(0, MAX_COMMANDS),
    settings,
    hasHook: hook !== undefined,
    requirements: [...(isDeclared ? [] : (hook?.requirements ?? [])), ...declared.requirements],
  };
}

async function findSettings({ settings }: TypeCheckerSigns, { files, project }: CheckSubject) {
  const found: string[] = [];
  for (const folder of new Set([project.folder, project.workspace ?? project.folder])) {
    for (const [name, mark] of Object.entries(settings)) {
      const path = posix.join(folder, name);
      if (files.has(path) && mark.test(await files.read(path))) found.push(path);
    }
  }
  return found;
}

/** A hook checks the files of each commit, so only its options and packages are of use. */
async function findHook({ id, hookArguments = [] }: TypeCheckerSigns, subject: CheckSubject) {
  const { files, project } = subject;
  const path = files.findNearest(project.folder, ['.pre-commit-config.yaml']);
  const repositories = path ? (await readYaml(files, path)).get('repos').items() : [];
  for (const repository of repositories) {
    const hooks = repository.get('hooks').items();
    const hook = hooks.find((it) => it.get('id').text === id);
    if (!hook) continue;
    const textsOf = (key: string) =>
      hook
        .get(key)
        .items()
        .map(({ text }) => text);
    const isLocal = repository.get('repo').text === 'local';
    const version = /^v?(\d+(\.\d+)+)$/.exec(repository.get('rev').text)?.[1];
    // The hook's paths start at the repository's root.
    const args = project.folder === '' ? textsOf('args') : [];
    return {
      source: hook.source,
      args: hook.get('args').exists || isLocal ? args : hookArguments,
      requirements: [
        ...(version ? [`${id}==${version}`] : []),
        ...textsOf('additional_dependencies'),
      ],
    };
  }
  return undefined;
}

function isTarget({ files }: CheckSubject, folder: string, word: string): boolean {
  if (word.startsWith('-')) return /^(-[pm]|--(package|module|project)(=.*)?)$/.test(word);
  const path = resolveIn(folder, word);
  return /\.pyi?$/.test(word) || (path !== undefined && files.hasFolder(path));
}

/** `src`, or else the folder's packages and modules, without tests, examples and scripts. */
function sourceRoots({ files }: CheckSubject, folder: string): string[] {
  const paths = pathsIn(folder, files.paths).filter((it) => it.endsWith('.py') && !isTestFile(it));
  if (paths.some((path) => path.startsWith('src/'))) return ['src'];
  const roots = paths.flatMap((path) => /^[^/]+(?=\/__init__\.py$)|^[^/]+$/.exec(path) ?? []);
  return roots.filter((it) => !NOT_SOURCE.test(it) && !isAuxiliaryFolder(it)).slice(0, MAX_TARGETS);
}
