import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import picomatch from 'picomatch';
import { foldersUpFrom, pathsIn, relativePath } from '../../core/paths/relative-paths.js';
import type { TestRunner } from '../../core/ports/tests.js';
import type { Snapshot } from '../../core/records/change.js';
import type { InstalledWorkspace } from '../../workspace/working-copy.js';
import type { OpenedTool } from '../build-tool.js';
import { foldersUsedBy } from '../discovery/related-projects.js';
import { openJvmRunner } from '../jvm/runner.js';
import { textsAt } from '../xml.js';
import { configurationsOf, readPomChain } from './poms.js';
import { findBuildTarget, mavenTestCommand, modulesAmong, modulesOf } from './test-command.js';

const TEST_CLASS = /^(?:src\/test\/(?:java|kotlin|scala|groovy)|(?:src\/)?tests?)\/(.*)\.\w+$/;
/** The classes that Surefire runs by default. */
const DEFAULT_INCLUDES = ['Test*', '*Test', '*Tests', '*TestCase'];
const TEST_FAILURE = /^\[ERROR\] There are test failures/m;
const TEST_FAILURE_IN_LAST_MODULE = /^\[ERROR\] There are test failures(?![\s\S]*^\[INFO\] -+< )/m;

interface ModuleSuite {
  runs(path: string): boolean;
  readonly hasExcludes: boolean;
}

export async function openMavenRunner(
  installed: InstalledWorkspace,
  { description }: OpenedTool,
): Promise<TestRunner> {
  const { request } = installed;
  const { head, project } = request;
  const suites = new Map<string, ModuleSuite>();
  for (const folder of modulesOf(project)) suites.set(folder, await readSuite(head, folder));
  const moduleOf = (path: string) =>
    foldersUpFrom(path).find((it) => suites.has(it)) ?? project.folder;
  const target = await findBuildTarget(request);
  const onlyOwnTests = await excludeUsedModules(installed, suites.get(project.folder)?.hasExcludes);

  return openJvmRunner(installed, {
    description,
    command(selection, files) {
      const classes = selection?.classNames.flatMap((name) => [name, `${name}$*`]);
      const options = ['--offline', ...(classes ? [`-Dtest=${classes}`] : onlyOwnTests), ...target];
      const modules = selection
        ? [...new Set(selection.paths.map(moduleOf))]
        : modulesAmong(project, files);
      return mavenTestCommand(request, options, modules);
    },
    compileCommand: 'mvn test-compile',
    isInSuite: (path) => suites.get(moduleOf(path))?.runs(path) ?? false,
    compileFailure: /COMPILATION ERROR|Compilation failure/,
    crash:
      /terminated without properly saying goodbye|error in the forked process|There was a timeout (or other error )?in the fork/,
    testFailure: project.parts ? TEST_FAILURE : TEST_FAILURE_IN_LAST_MODULE,
  });
}

async function readSuite(head: Snapshot, folder: string): Promise<ModuleSuite> {
  const surefire = (await readPomChain(head, folder)).flatMap((pom) =>
    configurationsOf(pom, 'maven-surefire-plugin'),
  );
  const includes = surefire.flatMap((it) => textsAt(it, 'includes', 'include'));
  const excludes = surefire.flatMap((it) => textsAt(it, 'excludes', 'exclude'));
  const isIncluded = matchesClasses(includes.length > 0 ? includes : DEFAULT_INCLUDES);
  const isExcluded = matchesClasses(excludes);
  const classOf = (path: string) => TEST_CLASS.exec(relativePath(folder, path))?.[1] ?? '';
  return {
    runs: (path) => isIncluded(classOf(path)) && !isExcluded(classOf(path)),
    hasExcludes: excludes.length > 0,
  };
}

function matchesClasses(patterns: readonly string[]): (className: string) => boolean {
  const globs = patterns.map((it) => `**/${it.replace(/^\*\*\/|\.(java|class|\*)$/g, '')}`);
  return picomatch(globs);
}

/** Maven would also run the tests of each module that it builds for this one. */
async function excludeUsedModules(
  { request: { head, project, projects }, layout }: InstalledWorkspace,
  hasOwnExcludes = false,
): Promise<string[]> {
  const paths = await head.paths();
  const classesIn = (folder: string) =>
    pathsIn(folder, paths).flatMap((path) => TEST_CLASS.exec(path)?.[1] ?? []);
  // A pattern also matches the same path below a longer package.
  const own = modulesOf(project)
    .flatMap(classesIn)
    .map((name) => `/${name}`);
  const others = foldersUsedBy(project, projects)
    .filter((folder) => !project.parts?.includes(folder))
    .flatMap(classesIn)
    .filter((name) => /^[\w/]+$/.test(name) && !own.some((it) => it.endsWith(`/${name}`)));
  if (others.length === 0) return [];

  // Any exclusion replaces Surefire's default one, which is for nested classes.
  const nested = hasOwnExcludes ? [] : ['**/*$*'];
  const file = join(layout.tools, 'excluded-tests.txt');
  await writeFile(file, [...nested, ...others.map((name) => `${name}.*`)].join('\n'));
  return [`-Dsurefire.excludesFile=${file}`];
}
