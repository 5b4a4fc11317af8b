import { join } from 'node:path';
import { installError } from '../../workspace/install-error.js';
import type { OpenedTool } from '../build-tool.js';
import { foldersUsedBy } from '../discovery/related-projects.js';
import { withNewerJdk } from '../jvm/jdk.js';
import { findBuildTarget, mavenTestCommand, modulesAmong } from './test-command.js';

const EMPTY_CLASS = 'CodeCraftProbe';
const ADD_EMPTY_CLASS = `echo "class $0 {}" >"$TMPDIR/$0.java" && javac "$TMPDIR/$0.java" &&
for module; do to="./$module/target/test-classes"; mkdir -p "$to" && cp "$TMPDIR/$0.class" "$to"; done`;

/**
 * Surefire fetches its JUnit or TestNG provider only when it has a class to run, so each module gets
 * an empty one. Code that does not compile is for the test run to report.
 */
export async function downloadDependencies(maven: OpenedTool): Promise<OpenedTool> {
  const { workspace } = maven;
  const { head, project, projects } = workspace.request;
  const folders = [project.folder, ...foldersUsedBy(project, projects)];
  await workspace.install('', ['sh', '-c', ADD_EMPTY_CLASS, EMPTY_CLASS, ...folders]);
  const options = [
    `-Dtest=${EMPTY_CLASS}`,
    '-Dmaven.compiler.failOnError=false',
    // A Java module cannot hold the empty class, which has no package.
    '-Dsurefire.useModulePath=false',
    ...(await findBuildTarget(workspace.request)),
  ];
  const modules = modulesAmong(project, await head.paths());
  const { argv, folder } = mavenTestCommand(workspace.request, options, modules);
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
  if (result.exitCode === 0) return maven;
  const newer = await withNewerJdk(maven, result.output);
  if (newer) return downloadDependencies(newer);
  throw installError('Downloading the dependencies', result, workspace.layout);
}
