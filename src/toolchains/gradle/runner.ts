import { relativePath } from '../../core/paths/relative-paths.js';
import type { TestRunner } from '../../core/ports/tests.js';
import { installError } from '../../workspace/install-error.js';
import type { InstalledWorkspace } from '../../workspace/working-copy.js';
import type { Argv } from '../../workspace/workspace.js';
import { withNewerJdk } from '../jvm/jdk.js';
import { openJvmRunner } from '../jvm/runner.js';
import { ownTestCommands, pickOptions } from '../own-commands.js';
import { type OpenedGradle, withToolchain } from './open-tool.js';

const TEST_COMMAND = /^(\S*\/)?gradlew? /;
/** `jvmTest` is Kotlin Multiplatform's. */
const USUAL_TASKS = ['test', 'jvmTest'];
const COMPILE_FAILURE = /^\s*> .*(Compilation (failed|error)|CompilationErrorException)/m;
const SOURCE_SET = /(?:^|\/)(?:src\/(\w*[tT]est\w*)|tests?)\//;
const HELPER_NAME = /\/(Abstract\w*|\w*(Base|Utils?|Helpers?|Support)(Test)?)\.\w+$/;
const TEST_NAME = /\/(Test\w*|\w*(Tests?|TestCase|Spec|Suite|IT))\.\w+$/;

/** Also compiles, which later runs can build on because Gradle compares files by their content. */
export async function downloadDependencies(gradle: OpenedGradle): Promise<OpenedGradle> {
  const { workspace } = gradle;
  const argv = gradleCommand(gradle, ['codecraftDownload', '-Pcodecraft.dryRun']);
  const result = await workspace.install(workspace.request.project.folder, argv);
  if (result.exitCode === 0) return gradle;
  const retry =
    (await withToolchain(gradle, result.output)) ?? (await withNewerJdk(gradle, result.output));
  if (retry) return downloadDependencies(retry);
  // Code that does not compile is for the test run to report.
  if (result.exitCode && COMPILE_FAILURE.test(result.output)) return gradle;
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
  const sourceSetOf = (path: string) => {
    const match = SOURCE_SET.exec(relativePath(folder, path));
    return match ? (match[1] ?? 'test') : 'main';
  };
  return openJvmRunner(installed, {
    description: gradle.description,
    command: (selection) => ({
      argv: gradleCommand(gradle, [
        '--offline',
        ...(selection ? [`-Pcodecraft.classes=${selection.classNames}`] : []),
      ]),
      folder,
    }),
    compileCommand: 'gradle testClasses',
    isInSuite: (path) =>
      sourceSets.includes(sourceSetOf(path)) && TEST_NAME.test(path) && !HELPER_NAME.test(path),
    compileFailure: COMPILE_FAILURE,
    crash: /Gradle Test Executor \d+' finished with non-zero exit value/,
    testFailure: /^There were failing tests/m,
  });
}

/** `codecraft_init.gradle` defines the task and reads the properties. */
function gradleCommand(gradle: OpenedGradle, options: readonly string[]): Argv {
  const [words = []] = ownTestCommands(gradle.workspace.request, TEST_COMMAND);
  const own = pickOptions(words, { switches: /^(-[PD](?!org\.gradle\.)\w|--parallel$)/ });
  const tasks = `-Pcodecraft.tasks=${testTasks(gradle)}`;
  const homes = `-Porg.gradle.java.installations.paths=${gradle.toolchains}`;
  return [...gradle.argv, ...own, homes, tasks, ...options, 'codecraftTest'];
}

/** The names that count if a test task has them: the usual ones, and those of the own command. */
function testTasks({ workspace }: OpenedGradle): string[] {
  const [words = []] = ownTestCommands(workspace.request, TEST_COMMAND);
  const included = words.join(' ').replace(/ (-x|--exclude-task) \S+/g, '');
  const named = included.match(/(?<=[ :])\w+(?= |$)/g) ?? [];
  return [...new Set([...USUAL_TASKS, ...named])];
}
