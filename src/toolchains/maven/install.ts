import { join } from 'node:path';
import { pathsIn } from '../../workspace/folders.js';
import { findProgram, type Program } from '../../workspace/programs.js';
import {
  equip,
  mustRun,
  openSite,
  runInstaller,
  runSetupCommand,
  type Site,
  sealSite,
} from '../../workspace/site.js';
import { openCommandRunner } from '../command/runner.js';
import { foldersUsedBy } from '../discovery/relatives.js';
import type { Installation, Order } from '../install.js';
import { mavenTest, openMavenRunner } from './runner.js';
import { wrapMaven } from './settings.js';

const JAVA: Program = {
  title: 'A JDK',
  name: 'javac',
  versionArgument: '-version',
  version: /^javac (\d\S*)/m,
  marker: 'release',
  parts: ['bin', 'conf', 'include', 'jmods', 'jre', 'lib', 'release'],
  homeVariable: 'JAVA_HOME',
};

const MAVEN: Program = {
  title: 'Maven',
  name: 'mvn',
  versionArgument: '--version',
  version: /Apache Maven (\d[\w.-]*)/,
  marker: 'boot',
  // Not all of `conf`, whose settings may hold credentials.
  parts: ['bin', 'boot', 'lib', 'conf/logging', 'conf/toolchains.xml'],
};

const PROBE = 'CodeCraftProbe';
const PLANT_PROBE = `echo 'class ${PROBE} {}' >"$TMPDIR/${PROBE}.java" && mkdir -p target/test-classes && javac -d target/test-classes "$TMPDIR/${PROBE}.java"`;

export async function installMaven(order: Order): Promise<Installation> {
  const { folder, settings } = order.project;
  const hasSources = pathsIn(folder, await order.head.paths()).some((path) =>
    /\.(java|kt|scala|groovy)$/.test(path),
  );
  if (!hasSources) return { kind: 'no-project', reason: 'It has no code of its own.' };

  const java = await findProgram(await openSite(order), JAVA);
  const maven = await findProgram(java.site, MAVEN);
  const site = equip(maven.site, {
    path: [await wrapMaven(maven.site)],
    // Each run is a new JVM, which the optimising compiler only slows down.
    variables: { MAVEN_OPTS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC' },
  });
  if (settings.setupCommand) await runSetupCommand(site, folder, settings.setupCommand);
  await download(site, order);

  const tree = await sealSite(site);
  const description = `Maven ${maven.version} on Java ${java.version}`;
  const runner = settings.testCommand
    ? await openCommandRunner(order, tree, settings.testCommand)
    : await openMavenRunner(order, tree, description);
  return { kind: 'ready', runner };
}

/**
 * Surefire fetches its JUnit or TestNG provider only when it has a class to run, so each module gets
 * an empty one. Code that does not compile is for the test run to report.
 */
async function download(site: Site, { project, projects }: Order): Promise<void> {
  const folders = [project.folder, ...foldersUsedBy(project, projects)];
  for (const folder of folders) await runInstaller(site, folder, ['sh', '-c', PLANT_PROBE]);
  const { argv, folder } = mavenTest(project, [
    `-Dtest=${PROBE}`,
    '-Dmaven.compiler.failOnError=false',
  ]);
  // After a setup command, which has done what it takes, this is only a help.
  if (project.settings.setupCommand) await runInstaller(site, folder, argv);
  else await mustRun(site, 'Downloading the dependencies', folder, argv);

  // Every run compiles afresh, since Maven keeps classes and resources whose sources are gone.
  const outputs = folders.flatMap((module) =>
    ['classes', 'test-classes', 'maven-status', 'surefire-reports'].map((name) =>
      join(site.layout.root, module, 'target', name),
    ),
  );
  await mustRun(site, 'Removing the compiled classes', '', ['rm', '-rf', ...outputs]);
}
