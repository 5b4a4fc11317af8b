import { basename, delimiter, join } from 'node:path';
import { pathsIn } from '../../../core/paths/relative-paths.js';
import type { CheckProblem } from '../../../core/ports/checks.js';
import type { FileWrite } from '../../../core/records/change.js';
import { withoutRoot } from '../../../workspace/command-output.js';
import { withRepositoryPath } from '../../../workspace/test-access.js';
import type { WorkingCopy } from '../../../workspace/working-copy.js';
import type { CheckDefinition } from '../../checks/definition.js';
import { locateFile, resolveTargets, runTool, stoppedBy } from '../../checks/run-tool.js';
import { ownVariable } from '../../own-commands.js';
import { venvPython } from '../install/venv.js';
import { findTypeChecker, type TypeCheckerSigns } from './find-type-checker.js';
import { installTypeChecker } from './install-type-checker.js';
import { type ErrorParser, parseMypy, parsePyright, parseTy } from './parse-errors.js';

interface TypeChecker extends TypeCheckerSigns {
  readonly name: string;
  /** Matches the project's options that need the network, or that change the output. */
  readonly droppedOptions: RegExp;
  options(places: { readonly python: string; readonly cache: string }): string[];
  readonly parse: ErrorParser;
}

const ANY_TEXT = /^/;

const MYPY: TypeChecker = {
  id: 'mypy',
  name: 'mypy',
  start: ['mypy'],
  command: /^(python -m )?mypy (?!(.* )?(--version|-V) )/,
  settings: {
    'mypy.ini': ANY_TEXT,
    '.mypy.ini': ANY_TEXT,
    'pyproject.toml': /^\[+tool\.mypy\b/m,
    'setup.cfg': /^\[mypy\]/m,
  },
  namesTargets: /^\[(tool\.)?mypy\](\n(?!\[).*)*?\n\s*(files|packages|modules)\s*=/m,
  hookArguments: ['--ignore-missing-imports', '--scripts-are-modules'],
  droppedOptions: /^(--(install-types|non-interactive|[\w-]+-report|output|junit-xml)|-O)$/,
  options: ({ cache }) => [
    ...['--no-pretty', '--no-color-output', '--show-error-codes', '--error-summary'],
    `--cache-dir=${cache}`,
  ],
  parse: parseMypy,
};

const PYRIGHT: TypeChecker = {
  id: 'pyright',
  name: 'Pyright',
  start: ['pyright'],
  command: /^(python -m )?pyright (?!(.* )?(--(version|verifytypes|createstub|watch)\S*|-w) )/,
  settings: { 'pyrightconfig.json': ANY_TEXT, 'pyproject.toml': /^\[+tool\.pyright\b/m },
  namesTargets: /^\[tool\.pyright\](\n(?!\[).*)*?\n\s*include\s*=|"include"\s*:/m,
  droppedOptions: /^(--(outputjson|stats|verbose|pythonpath|venv-?path)|-v)$/,
  options: ({ python }) => ['--outputjson', '--pythonpath', python],
  parse: parsePyright,
};

const TY: TypeChecker = {
  id: 'ty',
  name: 'ty',
  start: ['ty', 'check'],
  command: /^(python -m )?ty check (?!(.* )?(--(watch|fix|add-ignore)|-W) )/,
  settings: { 'ty.toml': ANY_TEXT, 'pyproject.toml': /^\[+tool\.ty[.\]]/m },
  namesTargets: /^\[(tool\.ty\.)?src\](\n(?!\[).*)*?\n\s*include\s*=/m,
  droppedOptions: /^(--(output-format|python|venv|quiet)|-q)$/,
  options: ({ python }) => ['--output-format=concise', `--python=${python}`],
  parse: parseTy,
};

const SWITCH = /^(--(install-types|non-interactive|outputjson|stats|verbose|quiet)|-q)$/;

export const TYPE_CHECKERS = [MYPY, PYRIGHT, TY].map(
  (checker): CheckDefinition => ({
    id: checker.id,
    name: checker.name,
    noun: 'type error',
    escapes: /\bcast\(|\bAny\b|\bno_type_check\b|#\s*(type|mypy|pyright|ty):/g,
    inputs:
      /\.pyi?$|(^|\/)(\.?mypy\.ini|pyrightconfig\.json|(ty|pyproject)\.toml|(uv|poetry|pdm)\.lock)$|requirements.*\.txt$/,
    find: (subject) => findTypeChecker(checker, subject),
    async open({ workspace, installed }, { requirements = [] }) {
      const { layout, request } = installed;
      const packages = await installTypeChecker(workspace, checker.id, requirements);
      const places = {
        python: venvPython(layout),
        cache: join(workspace.caches, checker.id, basename(layout.runFolder)),
      };
      const { own = '' } = withRepositoryPath(
        { own: ownVariable(request.recipe, 'PYTHONPATH') },
        layout.root,
      );
      const known = [...(await request.head.paths()), ...((await request.base?.paths()) ?? [])];
      let runs = 0;

      return async (copy, { words, folder }, { overlay }) => {
        runs += 1;
        await giveDistinctTime(copy, overlay, runs);
        const kept = withoutOptions(words, checker.droppedOptions);
        const args = await resolveTargets(copy, folder, kept.slice(checker.start.length), known);
        const result = await runTool(copy, {
          argv: [places.python, '-m', ...checker.start, ...args, ...checker.options(places)],
          folder,
          variables: { PYTHONPATH: [own, packages].filter(Boolean).join(delimiter) },
        });
        const problems = checker
          .parse(withoutRoot(result.output, join(copy.root, folder)), (file) =>
            locateFile(copy.root, folder, file),
          )
          ?.filter((it) => !isMissingPackage(it, pathsIn(request.project.folder, known)));
        if (!problems || (result.exitCode ?? 2) > 1) return stoppedBy(result, copy.root, problems);
        return { ending: 'finished', problems };
      };
    },
  }),
);

function withoutOptions(words: readonly string[], dropped: RegExp): string[] {
  return words.filter((word, at) => {
    const before = words[at - 1] ?? '';
    const isValue = dropped.test(before) && !SWITCH.test(before);
    return !isValue && !dropped.test(word.split('=')[0] ?? '');
  });
}

/** mypy's cache takes a file for unchanged if its size and its time in seconds are. */
async function giveDistinctTime(copy: WorkingCopy, overlay: readonly FileWrite[], run: number) {
  const paths = overlay.flatMap(({ path, state }) => (state && /\.pyi?$/.test(path) ? path : []));
  if (paths.length === 0) return;
  const time = new Date(Date.UTC(2000, 0, 1, 0, 0, run)).toISOString().replace('.000', '');
  await runTool(copy, { argv: ['touch', '-c', '-d', time, '--', ...paths], folder: '' });
}

/** We install fewer optional packages and stubs than the project's own check may have. */
function isMissingPackage({ kind, message }: CheckProblem, paths: readonly string[]): boolean {
  const name = kind === 'missing-module' ? /["`](\w+)[\w.]*["`]/.exec(message)?.[1] : undefined;
  if (!name) return false;
  const isOwn = new RegExp(`^((src|lib)/)?${name}(/|\\.pyi?$)`);
  return !paths.some((path) => isOwn.test(path));
}
