import { posix } from 'node:path';
import { isLockFile, isTestFile } from '../../core/paths/file-roles.js';
import { isWithin } from '../../core/paths/relative-paths.js';
import { openScriptRunner } from '../../workspace/run-script.js';
import { snapshotWorkspace } from '../../workspace/working-copy.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { IN_TEST_FOLDER } from '../discovery/test-files.js';
import { nearestTo, pathsByExample } from '../new-test-paths.js';
import type { Toolchain } from '../toolchain.js';

const ANY_SOURCE =
  /\.(py|[cm]?[jt]sx?|vue|svelte|go|java|kt|scala|groovy|rb|rs|php|cs|c|cc|cpp|h|hpp|exs?|swift|sh)$/;

const NO_COMMAND =
  'It is no kind of project that CodeCraft detects. ' +
  'Set `test-command` to a command that runs its tests and gives JUnit XML or TAP.';

/** For a project in any other language, which only its configured commands install and test. */
export const commandToolchain: Toolchain = {
  kind: 'other',
  isSource: (path) => ANY_SOURCE.test(path),
  isInstallInput: isLockFile,
  testFiles: [
    {
      source: /\.e?rb$/,
      path: IN_TEST_FOLDER,
      definition: /^[ \t]*(def test_|(RSpec\.)?(describe|it|test)[ (])/m,
    },
    {
      source: /\.php$/,
      path: IN_TEST_FOLDER,
      definition: /function test|@test\b|#\[Test\]|^(it|test)\(/m,
    },
    {
      source: /\.(cs|fs|vb)$/,
      path: IN_TEST_FOLDER,
      definition: /[[<](Fact|Theory|Test|TestCase|TestMethod)\b/,
    },
    {
      source: /\.(c|cc|cpp|cxx|h|hh|hpp)$/,
      path: /(^|\/)tests?\/|(^|\/)test[^/]*$|tests?\.\w+$/,
      definition: /^[ \t]*(\w*TEST\w*\(|int main\b)/m,
    },
    { source: /\.swift$/, path: IN_TEST_FOLDER, definition: /func test|@Test\b/ },
    { source: /\.dart$/, path: /_test\.dart$/, definition: /\btest\w*\(/ },
    { source: /\.exs?$/, path: /_test\.exs$/, definition: /^[ \t]*test /m },
    { source: /\.(sh|bash|bats)$/, path: /\.bats$/, definition: /^@test /m },
  ],
  async install(request, openCommandRunner) {
    const { folder, settings } = request.project;
    if (!settings.testCommand) return { kind: 'no-project', reason: NO_COMMAND };
    const workspace = await openWorkspace(request);
    if (settings.setupCommand) await workspace.runSetupCommand(folder, settings.setupCommand);
    const installed = await snapshotWorkspace(workspace);
    const runner = await openCommandRunner(installed, settings.testCommand);
    return { kind: 'ready', runner, runScript: openScriptRunner(installed) };
  },
  async createTestWriter(head, folder) {
    const paths = await head.paths();
    const sources = paths.filter((path) => isWithin(folder, path) && ANY_SOURCE.test(path));
    const tests = sources.filter(isTestFile);
    return {
      newTestPath: pathsByExample(folder, tests, paths),
      styleOf(testPath) {
        const example = nearestTo(testPath, tests);
        return {
          language: `that of ${posix.extname(testPath)} files`,
          framework: "the project's own",
          conventions: example ? `Write it as ${example} is written.` : '',
        };
      },
    };
  },
};
