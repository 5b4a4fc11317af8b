import { join } from 'node:path';
import { findProgram, type ToolchainProgram } from '../../workspace/find-program.js';
import type { Installation, InstallRequest } from '../../workspace/install-request.js';
import { pathsIn } from '../../workspace/relative-paths.js';
import { snapshotWorkspace } from '../../workspace/working-copy.js';
import { openWorkspace, type Workspace } from '../../workspace/workspace.js';
import { foldersUsedBy } from '../discovery/related-projects.js';
import type { OpenCommandRunner } from '../toolchain.js';
import { isJvmSource } from './find-modules.js';
import { writeMavenWrapper } from './mirror-settings.js';
import { mavenTestCommand, openMavenRunner } from './runner.js';

const JAVA: ToolchainProgram = {
  title: 'A JDK',
  name: 'javac',
  tool: 'java',
  versionArgument: '-version',
  version: /^javac (\d\S*)/m,
  markerPath: 'release',
  readablePaths: ['bin', 'conf', 'include', 'jmods', 'jre', 'lib', 'release'],
  homeVariable: 'JAVA_HOME',
};

const MAVEN: ToolchainProgram = {
  title: 'Maven',
  name: 'mvn',
  tool: 'maven',
  versionArgument: '--version',
  version: /Apache Maven (\d[\w.-]*)/,
  markerPath: 'boot',
  // The rest of `conf` stays unreadable, because its settings may hold credentials.
  readablePaths: ['bin', 'boot', 'lib', 'conf/logging', 'conf/toolchains.xml'],
};

const EMPTY_CLASS = 'CodeCraftProbe';
const COMPILE_EMPTY_CLASS = `echo 'class ${EMPTY_CLASS} {}' >"$TMPDIR/${EMPTY_CLASS}.java" && mkdir -p target/test-classes && javac -d target/test-classes "$TMPDIR/${EMPTY_CLASS}.java"`;

export async function installMaven(
  request: InstallRequest,
  openCommandRunner: OpenCommandRunner,
): Promise<Installation> {
  const { folder, settings } = request.project;
  const hasSources = pathsIn(folder, await request.head.paths()).some(isJvmSource);
  if (!hasSources) return { kind: 'no-project', reason: 'It has no code of its own.' };

  const java = await findProgram(await openWorkspace(request), JAVA);
  const maven = await findProgram(java.workspace, MAVEN);
  const workspace = maven.workspace.extend({
    path: [await writeMavenWrapper(maven.workspace)],
    // Each run is a short-lived JVM, which the optimising compiler only slows down.
    variables: { MAVEN_OPTS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC' },
  });
  if (settings.setupCommand) await workspace.runSetupCommand(folder, settings.setupCommand);
  await downloadDependencies(workspace);

  const installed = await snapshotWorkspace(workspace);
  const description = `Maven ${maven.version} on Java ${java.version}`;
  const runner = settings.testCommand
    ? await openCommandRunner(installed, settings.testCommand)
    : await openMavenRunner(installed, description);
  return { kind: 'ready', runner };
}

/**
 * Surefire fetches its JUnit or TestNG provider only when it has a class to run, so each module gets
 * an empty one. Code that does not compile is for the test run to report.
 */
async function downloadDependencies(workspace: Workspace): Promise<void> {
  const { project, projects } = workspace.request;
  const folders = [project.folder, ...foldersUsedBy(project, projects)];
  for (const folder of folders) await workspace.install(folder, ['sh', '-c', COMPILE_EMPTY_CLASS]);
  const { argv, folder } = mavenTestCommand(project, [
    `-Dtest=${EMPTY_CLASS}`,
    '-Dmaven.compiler.failOnError=false',
  ]);
  // A setup command is responsible for the install, so this download may then fail.
  if (project.settings.setupCommand) await workspace.install(folder, argv);
  else await workspace.installOrThrow('Downloading the dependencies', folder, argv);

  // Every run compiles afresh, since Maven keeps classes and resources whose sources are gone.
  const outputs = folders.flatMap((module) =>
    ['classes', 'test-classes', 'maven-status', 'surefire-reports'].map((name) =>
      join(workspace.layout.root, module, 'target', name),
    ),
  );
  await workspace.installOrThrow('Removing the compiled classes', '', ['rm', '-rf', ...outputs]);
}
