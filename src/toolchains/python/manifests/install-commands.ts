import { parseArgs } from 'node:util';
import { relativePath, resolveIn } from '../../../core/paths/relative-paths.js';
import type { RecipeCommand } from '../../../core/records/recipe.js';
import { packageNameOf } from './dependency-set.js';

/** What a project's own install commands ask for. Paths are relative to the project's folder. */
export interface RequestedDependencies {
  readonly files: readonly string[];
  readonly packages: readonly string[];
  /** `*` stands for all of them. */
  readonly extras: readonly string[];
  readonly groups: readonly string[];
}

const PIP = /^(?:(?:python[\d.]*(?: -\w)* -m |uv )?pip[\d.]*) install(?= |$)/;
const PIP_SYNC = /^(?:uv pip |pip-)sync(?= |$)/;
const MANAGER = /^(?:python[\d.]* -m )?(uv|poetry|pdm|pipenv|flit) (?:sync|install)(?= |$)/;
/** These prepare or report on a CI job, and no test imports them. */
const CI_TOOL =
  /^(pip|pip-tools|pipx|pipenv|wheel|build|twine|uv|poetry(-.*)?|pdm|hatch|flit|tox(-.*)?|nox|virtualenv|codecov|coveralls|pre-commit)$/;

const list = (short?: string) => ({ type: 'string', multiple: true, ...(short && { short }) });
/** The options that we read, and the others that take a value, which is no package's name. */
const OPTIONS = {
  requirement: list('r'),
  editable: list('e'),
  constraint: list('c'),
  'index-url': list('i'),
  'find-links': list('f'),
  extras: list('E'),
  group: list('G'),
  python: list('p'),
  'upgrade-package': list('P'),
  ...Object.fromEntries(
    `requirements constraints extra with only only-group categories extra-index-url index
    default-index trusted-host target prefix no-binary only-binary upgrade-strategy progress-bar
    config-settings resolution cache-dir timeout retries use-feature use-deprecated index-strategy
    prerelease link-mode torch-backend reinstall-package refresh-package root-user-action platform
    python-platform no-build-isolation-package keyring-provider color src root log report`
      .split(/\s+/)
      .map((name) => [name, list()]),
  ),
} as Record<string, { type: 'string'; multiple: true }>;

/** Reads the commands of pip, uv, Poetry, PDM, Pipenv and Flit, and ignores all others. */
export function parseInstallCommands(
  commands: readonly RecipeCommand[],
  projectFolder: string,
): RequestedDependencies {
  const all = commands.flatMap((command) => parseCommand(command, projectFolder) ?? []);
  const merged = (key: keyof RequestedDependencies) => [...new Set(all.flatMap((it) => it[key]))];
  return {
    files: merged('files'),
    packages: merged('packages'),
    extras: merged('extras'),
    groups: merged('groups'),
  };
}

function parseCommand(
  { words, folder }: RecipeCommand,
  projectFolder: string,
): RequestedDependencies | undefined {
  const text = [words[0]?.split('/').at(-1), ...words.slice(1)].join(' ');
  const [start, manager] = PIP.exec(text) ?? PIP_SYNC.exec(text) ?? MANAGER.exec(text) ?? [];
  if (!start) return undefined;
  const args = words.slice(start.split(' ').length);
  const { values, positionals } = parseArgs({ args, options: OPTIONS, strict: false });
  const valuesOf = (...options: string[]) =>
    options.flatMap((option) => values[option] ?? []).filter((value) => typeof value === 'string');
  const namesIn = (texts: string[]) => texts.flatMap((each) => each.match(/[^\s,]+/g) ?? []);
  const inProject = (path: string) => {
    const resolved = resolveIn(folder, path);
    return resolved === undefined ? [] : [relativePath(projectFolder, resolved)];
  };

  const targets = [...positionals, ...valuesOf('editable')];
  const ownExtras = targets.flatMap((target) => {
    const [, path = '', extras = ''] = /^(.*)\[(.*)\]$/.exec(target) ?? [];
    return inProject(path)[0] === '.' || /\.whl$/.test(path) ? [extras] : [];
  });
  const groups = namesIn(valuesOf('group', 'with', 'only', 'only-group', 'categories')).map(
    (name) => name.replace(/^:all$/, '*').replace(/^.*:|-packages$/, ''),
  );
  const hasDev = manager === 'pipenv' ? values.dev || values.d : manager && !values['no-dev'];
  const files = PIP_SYNC.test(text) ? positionals : valuesOf('requirement', 'requirements');
  return {
    files: files.flatMap(inProject),
    // The other managers take no package, so a plain word is a value, as in `--without docs`.
    packages: !manager || manager === 'pipenv' ? positionals.filter(isIndexRequirement) : [],
    extras: [
      ...namesIn([...ownExtras, ...valuesOf('extra', 'extras')]),
      // PDM's groups include the extras.
      ...(manager === 'pdm' ? groups : []),
      ...(values['all-extras'] ? ['*'] : []),
    ],
    groups: [...groups, ...(hasDev ? ['dev'] : []), ...(values['all-groups'] ? ['*'] : [])],
  };
}

/** Not a path, a URL, or text with a variable that the recipe could not fill in. */
function isIndexRequirement(word: string): boolean {
  const isRequirement = /^[a-z][\w.-]*(\[[\w,. -]*\])? *([<>=!~]=?[\w.*,<>=!~+ -]+)?(;.*)?$/i;
  return (
    isRequirement.test(word) &&
    !/\.(whl|gz|zip|txt|in|pip|lock|toml)$/.test(word) &&
    !CI_TOOL.test(packageNameOf(word))
  );
}
