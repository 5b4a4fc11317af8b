import { posix } from 'node:path';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestRunner } from '../../core/ports/tests.js';
import type { ProjectKind } from '../../core/records/project.js';
import type { InstallRequest } from '../../workspace/install-request.js';
import { isWithin } from '../../workspace/relative-paths.js';
import { isSourceOf } from '../discovery/kinds.js';
import { createGoTestWriter } from '../go/test-writer.js';
import { createJavaTestWriter } from '../maven/test-writer.js';
import { nearestTo, type TestWriter } from '../new-test-paths.js';
import { createNodeTestWriter } from '../node/test-writer.js';
import { isPythonTest } from '../python/find-projects.js';
import { createTestPathGenerator } from '../python/pytest/new-test-paths.js';
import { PYTEST_STYLE } from '../python/pytest/runner.js';
import { pathsByExample } from '../writing/by-example.js';

const ANY_SOURCE =
  /\.(py|[cm]?[jt]sx?|vue|svelte|go|java|kt|scala|groovy|rb|rs|php|cs|c|cc|cpp|h|hpp|exs?|swift|sh)$/;

/** A command may run any framework, so the source's language says how its tests are written. */
export async function commandWriting(
  request: InstallRequest,
  command: string,
): Promise<TestWriter & Pick<TestRunner, 'vouchesFor'>> {
  const { project, head } = request;
  const paths = await head.paths();
  const own = paths.filter((path) => isWithin(project.folder, path));
  const writings: Record<ProjectKind, TestWriter> = {
    python: {
      newTestPath: createTestPathGenerator(project.folder, {
        paths,
        testFiles: own.filter(isPythonTest),
      }),
      styleOf: () => (command.includes('pytest') ? PYTEST_STYLE : UNITTEST_STYLE),
    },
    node: await createNodeTestWriter(head, project.folder, own, frameworkIn(command)),
    go: await createGoTestWriter(head, project.folder),
    maven: await createJavaTestWriter(head, project.folder),
    other: writingByExample(project.folder, own, paths),
  };

  function writingFor(source = ''): TestWriter {
    const kinds = ['python', 'node', 'go'] as const;
    const kind = source.endsWith('.java')
      ? 'maven'
      : kinds.find((each) => isSourceOf(each, source));
    return writings[kind ?? project.kind];
  }

  return {
    vouchesFor: (path) =>
      project.kind === 'other' ? ANY_SOURCE.test(path) : isSourceOf(project.kind, path),
    newTestPath: (topic, source) => writingFor(source).newTestPath(topic, source),
    styleOf: (testPath, source) => writingFor(source).styleOf(testPath, source),
  };
}

/** Whatever runs Python's tests runs these. */
const UNITTEST_STYLE = {
  language: 'Python',
  framework: 'unittest',
  conventions: 'Write a `unittest.TestCase`, and import the code as its own tests do.',
};

function frameworkIn(command: string) {
  if (/\s--test\b/.test(command)) return 'node';
  return (['vitest', 'jest'] as const).find((name) => command.includes(name));
}

function writingByExample(
  folder: string,
  own: readonly string[],
  paths: readonly string[],
): TestWriter {
  const tests = own.filter((path) => ANY_SOURCE.test(path) && isTestFile(path));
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
}
