import { readdir } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { temporaryDirectory } from '../../../support/directory.js';
import { openTestSandbox } from '../../../support/sandbox.js';
import { failureOf, outcomes, runnerFor, timeoutMs, write } from '../../project.js';

const SHOP = `def last(items):
    """
    >>> last([1])
    1
    """
    return items[len(items)]


def double(n):
    """
    >>> double(2)
    5
    """
    return n * 2
`;

const KINDS = `import unittest, warnings, pytest, shop

def test_passes(): pass
def test_asserts(): assert shop.double(2) == 5
def test_raises(): shop.last([1])
def test_imports(): import nowhere
def test_warns(): warnings.warn("old", DeprecationWarning)
def test_unmet():
    with pytest.raises(ValueError): pass
def test_skips(): pytest.skip()
@pytest.mark.xfail
def test_expected(): assert False
@pytest.mark.xfail(strict=True)
def test_unexpected(): pass
@pytest.fixture
def broken(): raise OSError("no disk")
def test_setup(broken): pass
@pytest.fixture
def messy():
    yield
    raise OSError("no disk")
def test_teardown(messy): pass

class Case(unittest.TestCase):
    def test_equal(self): self.assertEqual(shop.double(1), 3)
    def test_sub(self):
        for items in ([], [1]):
            with self.subTest(items=items): shop.last(items)
`;

describe('results', () => {
  it('tells every kind of failure apart, and says where it happened', async () => {
    const runner = await runnerFor({
      'pyproject.toml':
        '[tool.pytest.ini_options]\nfilterwarnings = ["error"]\n' +
        'addopts = "-x --lf --sw --doctest-modules --tb=no -n auto --cov shop --cov-fail-under=100"\n',
      'src/shop.py': SHOP,
      'tests/test_kinds.py': KINDS,
      'tests/test_broken.py': 'def test(:\n',
      'tests/test_optional.py': 'import pytest\npytest.importorskip("nowhere")\n',
    });

    const run = await runner.run({ timeoutMs });

    expect(runner.description).toMatch(/^pytest \d\S* on Python 3\.\d+\.\d+/);
    expect(run.ending).toBe('finished');
    expect(outcomes(run)).toEqual({
      'src/shop.py::shop.double': 'assertion',
      'src/shop.py::shop.last': 'exception',
      'tests/test_broken.py': 'collection',
      'tests/test_optional.py': 'skipped',
      'tests/test_kinds.py::test_passes': 'passed',
      'tests/test_kinds.py::test_asserts': 'assertion',
      'tests/test_kinds.py::test_raises': 'exception',
      'tests/test_kinds.py::test_imports': 'import',
      'tests/test_kinds.py::test_warns': 'warning',
      'tests/test_kinds.py::test_unmet': 'assertion',
      'tests/test_kinds.py::test_skips': 'skipped',
      'tests/test_kinds.py::test_expected': 'skipped',
      'tests/test_kinds.py::test_unexpected': 'assertion',
      'tests/test_kinds.py::test_setup': 'setup',
      'tests/test_kinds.py::test_teardown': 'setup',
      'tests/test_kinds.py::Case::test_equal': 'assertion',
      'tests/test_kinds.py::Case::test_sub': 'exception',
    });
    expect(run.results.find(({ id }) => id.endsWith('test_raises'))).toMatchObject({
      path: 'tests/test_kinds.py',
      line: 5,
      failure: {
        message: 'IndexError: list index out of range',
        output: expect.stringContaining('src/shop.py:6'),
        frames: [
          { path: 'tests/test_kinds.py', line: 5 },
          { path: 'src/shop.py', line: 6 },
        ],
      },
    });
    expect(failureOf(run, 'shop.double')?.frames).toEqual([{ path: 'src/shop.py', line: 11 }]);
    expect(failureOf(run, 'shop.last')?.frames.map(({ line }) => line)).toEqual([3, 6]);
    expect(failureOf(run, 'test_sub')?.frames.at(-1)).toEqual({ path: 'src/shop.py', line: 6 });
    expect(failureOf(run, 'test_broken.py')?.message).toMatch(/^SyntaxError/);
    expect(failureOf(run, 'test_broken.py')?.output).toContain('def test(:');
    expect(failureOf(run, 'test_broken.py')?.output).not.toMatch(/importlib|_pytest|venv/);
    expect(JSON.stringify(run.results)).not.toContain('/repo');
  });

  it('runs exactly the selected tests that exist, even with thousands of ids or unusual characters', async () => {
    const runner = await runnerFor({
      'tests/pytest.ini': '[pytest]\npython_functions = check_*\n',
      'tests/test_many.py':
        'import pytest\n@pytest.mark.parametrize("n", range(1200))\ndef check_n(n): pass\n',
      'tests/test_odd.py':
        'import pytest\n@pytest.mark.parametrize("s", ["a::b", "../x] [y", "é\\n", "-k"])\n' +
        'def check_s(s): pass\ndef check_s_too(): pass\n',
      'tests/bad/conftest.py': 'raise RuntimeError("broken")\n',
      'tests/bad/test_below.py': 'def check_it(): pass\n',
      'notes.md': 'No tests here.\n',
    });
    const many = Array.from({ length: 5000 }, (_, n) => `tests/test_many.py::check_n[${n * 2}]`);
    const odd = await runner.run({ select: ['tests/test_odd.py::check_s'], timeoutMs });
    const oddIds = odd.results.map(({ id }) => id);
    const absent = ['tests/test_new.py::check_a', 'tests/test_odd.py::nope', 'notes.md', '../x.py'];

    const select = [...absent, 'tests/bad/test_below.py::check_it', ...oddIds, ...many];
    const run = await runner.run({ select, timeoutMs });

    expect(oddIds).toHaveLength(4);
    expect(run.ending).toBe('finished');
    expect(run.results.map(({ id }) => id)).toEqual([
      'tests/bad',
      ...many.slice(0, 600),
      ...oddIds,
    ]);
    expect(await runner.run({ select: absent, timeoutMs })).toMatchObject({
      ending: 'finished',
      results: [],
    });
  });
});

describe('a run that goes wrong', () => {
  const around = (middle: string) =>
    write('test_run.py', `import os\ndef test_a(): pass\n${middle}\ndef test_z(): pass\n`);

  it('fails a hang and goes on, even if the test cannot be interrupted', async () => {
    const runner = await runnerFor({ 'spin.py': 'def spin():\n    while True: pass\n' });
    const hangs = around(`import spin, signal
def test_spins(): spin.spin()
def test_ignores_signals():
    signal.signal(signal.SIGALRM, signal.SIG_IGN)
    spin.spin()`);

    const run = await runner.run({ overlay: [hangs], perTestTimeoutMs: 1000, timeoutMs });

    expect(run.ending).toBe('finished');
    expect(Object.values(outcomes(run))).toEqual(['passed', 'hang', 'hang', 'passed']);
    for (const name of ['test_spins', 'test_ignores_signals']) {
      expect(failureOf(run, name)?.frames.at(-1)).toEqual({ path: 'spin.py', line: 2 });
    }
  });

  it('keeps the finished results after a crash or timeout, and names the running test', async () => {
    const runner = await runnerFor({ 'app.py': '' });
    const crash = around('def test_dies(): os._exit(0)');
    const sleep = around('def test_sleeps(): os.read(os.pipe()[0], 1)');

    const crashed = await runner.run({ overlay: [crash], timeoutMs });
    const timedOut = await runner.run({ overlay: [sleep], timeoutMs: 5000 });
    const broken = await runner.run({ overlay: [write('conftest.py', '1 / 0\n')], timeoutMs });

    expect([crashed.ending, timedOut.ending]).toEqual(['broken', 'timed-out']);
    expect(Object.values(outcomes(crashed))).toEqual(['passed', 'crash']);
    expect(Object.values(outcomes(timedOut))).toEqual(['passed', 'hang']);
    expect(broken).toMatchObject({ ending: 'broken', results: [] });
    expect(broken.output).toContain('ZeroDivisionError');
  });
});

describe('when pytest itself stops', () => {
  it('reports the error that kept pytest from starting', async () => {
    const runner = await runnerFor({
      'app.py': 'import nowhere\n',
      'test_a.py': 'def test_a(): pass\n',
    });
    const start = async (path: string, text: string) => {
      const run = await runner.run({ overlay: [write(path, text)], timeoutMs });
      expect(run).toMatchObject({ ending: 'broken', results: [] });
      return run.failure;
    };

    const conftest = await start('conftest.py', '\nimport app\n');

    expect(conftest).toEqual({
      kind: 'collection',
      message: "ModuleNotFoundError: No module named 'nowhere'",
      output: expect.stringMatching(/^conftest.py:2: in <module>\n {4}import app\napp.py:1/),
      frames: [
        { path: 'conftest.py', line: 2 },
        { path: 'app.py', line: 1 },
      ],
    });
    const cases = [
      ['conftest.py', 'def broken(:\n', /^SyntaxError/],
      ['conftest.py', 'import sys\nsys.exit("set DB_URL")\n', /^SystemExit: set DB_URL/],
      ['conftest.py', 'def pytest_configure(): {}["db"]\n', /^KeyError: 'db'/],
      ['pytest.ini', '[pytest]\naddopts = --nonsense\n', /unrecognized arguments: --nonsense/],
      ['pytest.ini', '[pytest]\naddopts = -p app\n', /No module named 'nowhere'/],
      [
        'pytest.ini',
        '[pytest]\nrequired_plugins = pytest-x\n',
        /Missing required plugins: pytest-x/,
      ],
    ] as const;
    for (const [path, text, message] of cases)
      expect((await start(path, text))?.message).toMatch(message);
  });

  it('reports a broken run, and no failed test', async () => {
    const runner = await runnerFor({
      'conftest.py': `def pytest_runtest_logreport(report):
    if "internal" in report.nodeid: raise OSError("plugin bug")
`,
      'test_stop.py': `import pytest
def test_a(): pass
def test_exit(): pytest.exit("no database", returncode=0)
def test_interrupt(): raise KeyboardInterrupt
def test_internal(): pass
`,
    });
    const stops = {
      exit: 'Exit: no database',
      interrupt: 'KeyboardInterrupt',
      internal: 'OSError: plugin bug',
    };

    for (const [name, message] of Object.entries(stops)) {
      const id = `test_stop.py::test_${name}`;
      const run = await runner.run({ select: ['test_stop.py::test_a', id], timeoutMs });

      expect(outcomes(run)).toEqual({ 'test_stop.py::test_a': 'passed' });
      expect(run).toMatchObject({ ending: 'broken', failure: { message } });
      expect(run.failure?.output).toContain(`pytest stopped during ${id}`);
    }
  });

  it('goes on after a failure whose traceback a tool has rewritten', async () => {
    const runner = await runnerFor({
      'test_docs.py': `import sys, types
def test_example():
    raise ValueError("wrong").with_traceback(types.TracebackType(None, sys._getframe(), 9998, 3))
def test_next(): pass
`,
    });

    const run = await runner.run({ timeoutMs });

    expect(run.ending).toBe('finished');
    expect(Object.values(outcomes(run))).toEqual(['exception', 'passed']);
  });
});

describe('the working copy', () => {
  it('is reset after every test and overlay, without following their symlinks', async () => {
    const outside = await temporaryDirectory({ 'keep.txt': 'kept' });
    const sandbox = await openTestSandbox();
    const runner = await runnerFor(
      {
        'lib/value.py': 'VALUE = 1\n',
        'test_state.py': `import os, pathlib, shutil, tempfile, threading
from lib.value import VALUE

def test_value(): assert VALUE == 1

def test_first_run():
    folders = [".", os.path.expanduser("~"), tempfile.gettempdir()]
    for mark in [pathlib.Path(folder, "mark") for folder in folders]:
        mark.mkdir()
        mark.chmod(0)
    shutil.rmtree("lib")
    os.symlink(${JSON.stringify(outside)}, "lib")
    threading.Thread(target=threading.Event().wait).start()

def test_venv_is_writable():
    pathlib.Path(__import__("pytest").__file__).with_name("mark").touch()
`,
      },
      { sandbox },
    );

    const [first, edited, removed, last] = await Promise.all([
      runner.run({ timeoutMs }),
      runner.run({ overlay: [write('lib/value.py', 'VALUE = 2\n')], timeoutMs }),
      runner.run({ overlay: [{ path: 'lib/value.py', state: undefined }], timeoutMs }),
      runner.run({ timeoutMs }),
    ]);

    const venv = sandbox.confined ? 'exception' : 'passed';
    expect(Object.values(outcomes(first))).toEqual(['passed', 'passed', venv]);
    expect(Object.values(outcomes(edited))).toEqual(['assertion', 'passed', venv]);
    expect(failureOf(removed, 'test_state.py')?.message).toContain("No module named 'lib'");
    expect(last).toMatchObject({ ending: 'finished', results: first.results });
    expect(await readdir(outside)).toEqual(['keep.txt']);
  });
});

describe('coverage', () => {
  it('is unknown, and not zero, where it cannot be measured', async () => {
    const runner = await runnerFor({
      'app.py': 'def one():\n    return 1\n',
      'unparsed.py': 'def (:\n',
      'test_app.py': `import app, sys
def test_debugger(): sys.settrace(None)
def test_one(): assert app.one() == 1
`,
    });
    const coverage = ['app.py', 'unparsed.py'];

    const traced = await runner.run({ select: ['test_app.py::test_one'], coverage, timeoutMs });
    const untraced = await runner.run({ coverage, timeoutMs });

    expect([...traced.coverage.keys()]).toEqual(['app.py']);
    expect(untraced).toMatchObject({ ending: 'finished', coverage: new Map() });
  });

  it("measures whole statements of the requested files, whatever the project's settings", async () => {
    const runner = await runnerFor({
      '.coveragerc': '[run]\nomit = *\n',
      'price [a],b.py': 'X = 1\n',
      'price.py': `RATES = {
    "a": 1,
}

def price(a,
          b):
    """Doc."""
    if (a and
            b):
        return 1
    return max(  # pragma: no cover
        a, b)
`,
      'unused.py': '# Note\ndef unused():\n    return 1\n',
      'tool.py': 'print(1)\n',
      'test_price.py': `import price, runpy, subprocess, sys
def test_price():
    assert price.price(1, 1) == 1
    runpy.run_path("price [a],b.py")
    subprocess.run([sys.executable, "tool.py"], check=True)
`,
    });
    const coverage = ['price.py', 'unused.py', 'tool.py', 'price [a],b.py', 'absent.py'];

    const run = await runner.run({ coverage, timeoutMs });

    expect(Object.fromEntries(run.coverage)).toEqual({
      'price.py': { executed: [1, 2, 3, 5, 6, 8, 9, 10], missed: [11, 12] },
      'unused.py': { executed: [], missed: [2, 3] },
      'tool.py': { executed: [1], missed: [] },
      'price [a],b.py': { executed: [1], missed: [] },
    });
  });
});
