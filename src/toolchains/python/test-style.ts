import type { TestRunner } from '../../core/ports/tests.js';
import type { CollectedSuite } from './install/collect-suite.js';
import type { ProjectFiles } from './test-commands/project-files.js';
import type { PythonRunnerName } from './test-commands/test-command.js';

type Style = ReturnType<TestRunner['styleOf']>;

const IMPORT_ADVICE = 'and import the code as its own tests do.';
const MAX_FILES_READ = 100;

const STYLES: Record<PythonRunnerName, Style> = {
  pytest: {
    language: 'Python',
    framework: 'pytest',
    conventions: `Write plain \`test_\` functions, ${IMPORT_ADVICE}`,
  },
  unittest: {
    language: 'Python',
    framework: 'unittest',
    conventions: `Write a \`unittest.TestCase\`, without pytest, ${IMPORT_ADVICE}`,
  },
  django: {
    language: 'Python',
    framework: "Django's test runner",
    conventions: `Write a \`django.test.TestCase\`, without pytest, ${IMPORT_ADVICE}`,
  },
};

/** The style for a `test-command`. Every Python test runner can run unittest's tests. */
export function styleOfCommand(command: string): Style {
  if (command.includes('pytest')) return STYLES.pytest;
  return /\b(manage(\.py)?|django(-admin)?) test\b/.test(command) ? STYLES.django : STYLES.unittest;
}

/** A test that we write must run for the project's developers, who may not have pytest. */
export async function styleOfSuite(
  { command, collection }: CollectedSuite,
  files: ProjectFiles,
  declaresPytest: boolean,
): Promise<Style> {
  if (command.runner !== 'pytest') return STYLES[command.runner];
  if (declaresPytest || command.source !== '' || files.conftests !== '') return STYLES.pytest;
  const texts = await Promise.all(collection.testFiles.slice(0, MAX_FILES_READ).map(files.read));
  const needsPytest = /\bpytest\b|^(async )?def test|^class Test\w*(\(object\))?:/m;
  const isUnittest =
    texts.some((text) => /\bunittest\b/.test(text)) &&
    !texts.some((text) => needsPytest.test(text));
  return isUnittest ? STYLES.unittest : STYLES.pytest;
}
