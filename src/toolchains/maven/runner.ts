import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import picomatch from 'picomatch';
import { pathsIn, relativePath } from '../../core/paths/relative-paths.js';
import type { TestRunner } from '../../core/ports/tests.js';
import type { InstalledWorkspace } from '../../workspace/working-copy.js';
import type { OpenedTool } from '../build-tool.js';
import { foldersUsedBy } from '../discovery/related-projects.js';
import { openJvmRunner } from '../jvm/runner.js';
import { textsAt } from '../xml.js';
import { configurationsOf, readPomChain } from './poms.js';
import { findBuildTarget, mavenTestCommand } from './test-command.js';

const TEST_CLASS = /^(?:src\/test\/(?:java|kotlin|scala|groovy)|(?:src\/)?tests?)\/(.*)\.\w+$/;
/** The classes that Surefire runs by default. */
const DEFAULT_INCLUDES = ['Test*', '*Test', '*Tests', '*TestCase'];

export async function openMavenRunner(
  installed: InstalledWorkspace,
  { description }: OpenedTool,
): Promise<TestRunner> {
  const { request } = installed;
  const { folder } = request.project;
  const surefire = (await readPomChain(request.head, folder)).flatMap((pom) =>
    configurationsOf(pom, 'maven-surefire-plugin'),
  );
  const includes = surefire.flatMap((it) => textsAt(it, 'includes', 'include'));
  const excludes = surefire.flatMap((it) => textsAt(it, 'excludes', 'exclude'));
  const isIncluded = matchesClasses(includes.length > 0 ? includes : DEFAULT_INCLUDES);
  const isExcluded = matchesClasses(excludes);
  const classOf = (path: string) => TEST_CLASS.exec(relativePath(folder, path))?.[1] ?? '';
  const target = await findBuildTarget(request);
  const onlyOwnTests = await excludeUsedModules(installed, excludes);

  return openJvmRunner(installed, {
    description,
    command: (names) =>
      mavenTestCommand(request, [
        '--offline',
        ...(names ? [`-Dtest=${names.flatMap((name) => [name, `${name}$*`])}`] : onlyOwnTests),
        ...target,
      ]),
    compileCommand: 'mvn test-compile',
    isInSuite: (path) => isIncluded(classOf(path)) && !isExcluded(classOf(path)),
    compileFailure: /COMPILATION ERROR|Compilation failure/,
    crash:
      /terminated without properly saying goodbye|error in the forked process|There was a timeout (or other error )?in the fork/,
    // Only the last module is the project's own.
    testFailure: /^\[ERROR\] There are test failures(?![\s\S]*^\[INFO\] -+< )/m,
  });
}

function matchesClasses(patterns: readonly string[]): (className: string) => boolean {
  const globs = patterns.map((it) => `**/${it.replace(/^\*\*\/|\.(java|class|\*)$/g, '')}`);
  return picomatch(globs);
}

/** Maven would also run the tests of each module that it builds for this one. */
async function excludeUsedModules(
  { request: { head, project, projects }, layout }: InstalledWorkspace,
  ownExcludes: readonly string[],
): Promise<string[]> {
  const paths = await head.paths();
  const classesIn = (folder: string) =>
    pathsIn(folder, paths).flatMap((path) => TEST_CLASS.exec(path)?.[1] ?? []);
  // A pattern also matches the same path below a longer package.
  const own = classesIn(project.folder).map((name) => `/${name}`);
  const others = foldersUsedBy(project, projects)
    .flatMap(classesIn)
    .filter((name) => /^[\w/]+$/.test(name) && !own.some((it) => it.endsWith(`/${name}`)));
  if (others.length === 0) return [];

  // Any exclusion replaces Surefire's default one, which is for nested classes.
  const nested = ownExcludes.length === 0 ? ['**/*$*'] : [];
  const file = join(layout.tools, 'excluded-tests.txt');
  await writeFile(file, [...nested, ...others.map((name) => `${name}.*`)].join('\n'));
  return [`-Dsurefire.excludesFile=${file}`];
}
