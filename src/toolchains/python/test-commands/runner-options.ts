import type { ArgumentRole, PythonRunnerName } from './test-command.js';

export interface RunnerOption {
  /** `dropped`: it only changes the report, or we override it. `not-tests`: no test runs with it. */
  readonly role: ArgumentRole | 'dropped' | 'not-tests';
  /** `path`: it is relative to the command's folder. `number`: it is optional. */
  readonly value?: 'text' | 'path' | 'number';
}

type OptionRow = readonly [
  names: string,
  role: RunnerOption['role'],
  value?: RunnerOption['value'],
];

const ROWS: Record<PythonRunnerName, readonly OptionRow[]> = {
  pytest: [
    ['-c --config-file --rootdir --confcutdir', 'setting', 'path'],
    [
      '-p -o --override-ini -W --ds --dc --import-mode --asyncio-mode --doctest-glob',
      'setting',
      'text',
    ],
    ['--reruns --reruns-delay --only-rerun --rerun-except --hypothesis-profile', 'setting', 'text'],
    ['--doctest-modules --no-migrations --nomigrations --migrations --runxfail', 'setting'],
    ['-m -k', 'filter', 'text'],
    ['--ignore --ignore-glob --deselect', 'filter', 'path'],
    ['-n --numprocesses --maxprocesses --dist', 'workers', 'text'],
    ['--cov --cov-config --cov-report --junitxml --junit-xml --html --basetemp', 'dropped', 'text'],
    ['--collect-only --co --version --help -h --fixtures --markers', 'not-tests'],
    ['--benchmark-only --codspeed', 'not-tests'],
  ],
  django: [
    [
      '--settings --pythonpath --testrunner --configuration -t --top-level-directory',
      'setting',
      'text',
    ],
    ['-p --pattern', 'setting', 'text'],
    ['--keepdb --noinput --no-input --reverse -r --debug-mode --traceback', 'setting'],
    ['--no-color --force-color --no-faulthandler', 'setting'],
    ['--tag --exclude-tag -k', 'filter', 'text'],
    ['--parallel', 'workers', 'number'],
    ['--shuffle', 'dropped', 'number'],
    ['-v --verbosity --durations', 'dropped', 'text'],
    ['--failfast --pdb --timing --buffer -b --debug-sql -d', 'dropped'],
    ['--help -h --version', 'not-tests'],
  ],
  unittest: [
    ['-s --start-directory -p --pattern -t --top-level-directory', 'setting', 'text'],
    ['-k', 'filter', 'text'],
    ['--durations', 'dropped', 'text'],
    ['-v --verbose -q --quiet -f --failfast -c --catch -b --buffer --locals', 'dropped'],
    ['--help -h', 'not-tests'],
  ],
};

export function findRunnerOption(runner: PythonRunnerName, name: string): RunnerOption | undefined {
  const row = ROWS[runner].find(([names]) => names.split(' ').includes(name));
  return row && { role: row[1], value: row[2] };
}
