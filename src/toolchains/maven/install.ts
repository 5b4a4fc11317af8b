import { join } from 'node:path';
import { installError } from '../../workspace/install-error.js';
import type { OpenedTool } from '../build-tool.js';
import { foldersUsedBy } from '../discovery/related-projects.js';
import { findLastPhase, mavenTestCommand } from './test-command.js';

const EMPTY_CLASS = 'CodeCraftProbe';
const COMPILE_EMPTY_CLASS = `echo 'class ${EMPTY_CLASS} {}' >"$TMPDIR/${EMPTY_CLASS}.java" && mkdir -p target/test-classes && javac -d target/test-classes "$TMPDIR/${EMPTY_CLASS}.java"`;

/**
 * Surefire fetches its JUnit or TestNG provider only when it has a class to run, so each module gets
 * an empty one. Code that does not compile is for the test run to report.
 */
export async function downloadDependencies({ workspace }: OpenedTool): Promise<void> {
  const { project, projects } = workspace.request;
  const folders = [project.folder, ...foldersUsedBy(project, projects)];
  for (const folder of folders) await workspace.install(folder, ['sh', '-c', COMPILE_EMPTY_CLASS]);
  const { argv, folder } = mavenTestCommand(workspace.request, [
    `-Dtest=${EMPTY_CLASS}`,
    '-Dmaven.compiler.failOnError=false',
    // A Java module cannot hold the empty class, which has no package.
    '-Dsurefire.useModulePath=false',
    await findLastPhase(workspace.request),
  ]);
  // Every run compiles afresh, since Maven keeps classes and resources whose sources are gone.
  const outputs = folders.flatMap((module) =>
    ['classes', 'test-classes', 'maven-status', 'surefire-reports'].map((name) =>
      join(workspace.layout.root, module, 'target', name),
    ),
  );
  const result = await workspace.install(folder, argv);
  // After a `setup-command`, the tests run even if this download failed.
  if (result.ending === 'exited') {
    await workspace.installOrThrow('Removing the compiled classes', '', ['rm', '-rf', ...outputs]);
  }
  if (result.exitCode === 0) return;
  throw installError('Downloading the dependencies', result, workspace.layout);
}
