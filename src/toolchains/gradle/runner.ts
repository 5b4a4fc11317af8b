import type { TestRunner } from '../../core/ports/tests.js';
import { installError } from '../../workspace/install-error.js';
import { relativePath } from '../../workspace/relative-paths.js';
import type { InstalledWorkspace } from '../../workspace/working-copy.js';
import type { Argv } from '../../workspace/workspace.js';
import { openJvmRunner } from '../jvm/runner.js';
import { ownTestCommands, pickOptions } from '../own-commands.js';
import type { OpenedGradle } from './open-tool.js';

const TEST_COMMAND = /^(\S*\/)?gradlew? /;
/** `jvmTest` is Kotlin Multiplatform's. */
const USUAL_TASKS = ['test', 'jvmTest'];
const COMPILE_FAILURE = /^\s*> .*(Compilation (failed|error)|CompilationErrorException)/m;
const SOURCE_SET = /(?:^|\/)(?:src\/(\w*[tT]est\w*)|tests?)\//;
const HELPER_NAME = /\/(Abstract\w*|\w*(Base|Utils?|Helpers?|Support)(Test)?)\.\w+$/;
const TEST_NAME = /\/(Test\w*|\w*(Tests?|TestCase|Spec|Suite|IT))\.\w+$/;

/** Also compiles, which later runs can build on because Gradle compares files by their content. */
export async function downloadDependencies(gradle: OpenedGradle): Promise<void> {
  const { workspace } = gradle;
  const argv = gradleCommand(gradle, ['codecraftDownload', '-Pcodecraft.dryRun']);
  const result = await workspace.install(workspace.request.project.folder, argv);
  // Code that does not compile is for the test run to report.
  if (result.exitCode === 0 || (result.exitCode && COMPILE_FAILURE.test(result.output))) return;
  const cause = /^\* What went wrong:\n([\s\S]*?)\n\* Try:/m.exec(result.output)?.[1];
  const failed = { ...result, output: cause ?? result.output };
  throw installError('Downloading the dependencies', failed, workspace.layout);
}

export function openGradleRunner(
  installed: InstalledWorkspace,
  gradle: OpenedGradle,
): Promise<TestRunner> {
  const { folder } = installed.request.project;
  const sourceSets = [...testTasks(gradle), 'commonTest'];
  const sourceSetOf = (path: string) => SOURCE_SET.exec(relativePath(folder, path));
  return openJvmRunner(installed, {
    description: gradle.description,
    command: (names) => ({
      argv: gradleCommand(gradle, [
        '--offline',
        ...(names ? [`-Pcodecraft.classes=${names}`] : []),
      ]),
      folder,
    }),
    compileCommand: 'gradle testClasses',
    isTestSource: (path) => sourceSetOf(path) !== null,
    isInSuite: (path) =>
      sourceSets.includes(sourceSetOf(path)?.[1] ?? 'test') &&
      TEST_NAME.test(path) &&
      !HELPER_NAME.test(path),
    compileFailure: COMPILE_FAILURE,
    crash: /Gradle Test Executor \d+' finished with non-zero exit value/,
  });
}

/** `codecraft_init.gradle` defines the task and reads the properties. */
function gradleCommand(gradle: OpenedGradle, options: readonly string[]): Argv {
  const [words = []] = ownTestCommands(gradle.workspace.request, TEST_COMMAND);
  const own = pickOptions(words, { switches: /^(-[PD](?!org\.gradle\.)\w|--parallel$)/ });
  const tasks = `-Pcodecraft.tasks=${testTasks(gradle)}`;
  return [...gradle.argv, ...own, tasks, ...options, 'codecraftTest'];
}

/** The names that count if a test task has them: the usual ones, and those of the own command. */
function testTasks({ workspace }: OpenedGradle): string[] {
  const [words = []] = ownTestCommands(workspace.request, TEST_COMMAND);
  const included = words.join(' ').replace(/ (-x|--exclude-task) \S+/g, '');
  const named = included.match(/(?<=[ :])\w+(?= |$)/g) ?? [];
  return [...new Set([...USUAL_TASKS, ...named])];
}
