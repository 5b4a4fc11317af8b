import { expect, it } from 'vitest';
import { openTestSandbox } from '../support/sandbox.js';
import { failureOf, outcomes, runnerFor, timeoutMs } from '../toolchains/project.js';

it("gives a Python install and its tests the CI variables, and the tests no installer's settings", async () => {
  const runner = await runnerFor(
    {
      'test_env.py': `import os
def test_ci():
    for name in ("CI", "CONTINUOUS_INTEGRATION", "GITHUB_ACTIONS"): assert os.environ[name] == "true"
def test_no_installer_settings():
    assert not {"NO_COLOR", "XDG_CONFIG_HOME", "PIP_INDEX_URL", "HTTPS_PROXY"} & set(os.environ)
def test_no_cache_that_outlives_the_run():
    assert not {"UV_CACHE_DIR", "PIP_CACHE_DIR"} & set(os.environ)
def test_uv_and_java_behave_as_usual():
    assert not {"UV_NO_SYNC", "UV_PROJECT_ENVIRONMENT", "JAVA_TOOL_OPTIONS"} & set(os.environ)
`,
    },
    { declared: [{ path: '', setupCommand: 'test "$CI" = true' }] },
  );

  expect(Object.values(outcomes(await runner.run({ timeoutMs })))).toEqual(Array(4).fill('passed'));
});

it('downloads a Python package once for all projects, and links no venv to the cache', async () => {
  const sandbox = await openTestSandbox();
  const files = {
    'test_six.py': 'import os, six\ndef test_copy(): assert os.stat(six.__file__).st_nlink == 1\n',
  };
  const installWith = (setupCommand: string) =>
    runnerFor(files, { sandbox, declared: [{ path: '', setupCommand }] });

  await expect(installWith('uv pip install --offline six')).rejects.toThrow(/six/);
  await installWith('uv pip install six');
  const runner = await installWith('uv pip install --offline six');

  expect(Object.values(outcomes(await runner.run({ timeoutMs })))).toEqual(['passed']);
});

it('resets a Python project in place, and reverts even an edit that keeps size and time', async () => {
  const runner = await runnerFor({
    'untouched.txt': 'same',
    'data/edited.txt': 'before',
    'test_state.py': `import os, pathlib, sys

def test_reports_identity():
    status = os.stat("untouched.txt")
    raise OSError(f"{status.st_ino} {status.st_ctime_ns}")

def test_edits_and_keeps_size_and_time():
    file = pathlib.Path("data/edited.txt")
    assert file.read_text() == "before"
    status = file.stat()
    file.write_text("after!")
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))

def test_changes_folder_mode():
    assert os.stat("data").st_mode & 0o777 != 0o707
    os.chmod("data", 0o707)

def test_removes_link_to_venv():
    os.unlink(os.path.dirname(os.environ["VIRTUAL_ENV"]))
`,
  });

  const first = await runner.run({ timeoutMs });
  const second = await runner.run({ timeoutMs });

  for (const run of [first, second]) {
    const expected = ['exception', 'passed', 'passed', 'passed'];
    expect(Object.values(outcomes(run)), run.output).toEqual(expected);
  }
  expect(failureOf(first, 'identity')?.message).toMatch(/^OSError: \d+ \d+$/);
  expect(failureOf(second, 'identity')?.message).toBe(failureOf(first, 'identity')?.message);
});

it('puts back two folders that a test swapped, although their files look alike', async () => {
  const runner = await runnerFor(
    {
      'a/name.txt': 'a',
      'b/name.txt': 'b',
      'test_swap.py': `import os
def test_swap():
    assert open("a/name.txt").read() == "a"
    for old, new in ("ac", "ba", "cb"): os.rename(old, new)
`,
    },
    { declared: [{ path: '', setupCommand: 'touch -r a/name.txt b/name.txt' }] },
  );

  await runner.run({ timeoutMs });

  expect(Object.values(outcomes(await runner.run({ timeoutMs })))).toEqual(['passed']);
});
