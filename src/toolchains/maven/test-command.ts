import { posix } from 'node:path';
import { foldersUpFrom, isWithin, pathsIn, relativePath } from '../../core/paths/relative-paths.js';
import type { Project } from '../../core/records/project.js';
import type { InstallRequest } from '../../workspace/install-request.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import type { WorkspaceCommand } from '../../workspace/workspace.js';
import { foldersUsedBy } from '../discovery/related-projects.js';
import { ownTestCommands, pickOptions } from '../own-commands.js';
import { elementsAt, parseElement, textsAt } from '../xml.js';
import { modulesIn, whoNeedsJar } from './poms.js';

type BuildRequest = Pick<InstallRequest, 'head' | 'project' | 'projects'>;

/** They check style, licences or the machine, or write reports, and may need the network. */
const SKIPPED_PLUGINS = [
  ...['checkstyle', 'pmd', 'cpd', 'spotbugs', 'forbiddenapis', 'animal.sniffer', 'modernizer'],
  ...['spotless.check', 'spotless.apply', 'fmt', 'formatter', 'impsort', 'spring-javaformat'],
  ...['sort', 'prettier', 'ktlint', 'editorconfig', 'rat', 'license', 'enforcer', 'ossindex'],
  ...['dependency-check', 'cyclonedx', 'japicmp', 'revapi', 'maven.javadoc'],
];

const OPTIONS = [
  '--no-transfer-progress',
  '--fail-at-end',
  // Every test runs exactly once, and a module without tests does not fail the build.
  '-Dmaven.test.failure.ignore=true',
  '-Dsurefire.skipAfterFailureCount=0',
  '-Dsurefire.rerunFailingTestsCount=0',
  '-Dsurefire.failIfNoSpecifiedTests=false',
  '-DfailIfNoTests=false',
  '-DtrimStackTrace=false',
  '-Dmaven.build.cache.enabled=false',
  // Develocity's extension would upload a record of the build.
  '-Dscan=false',
  ...SKIPPED_PLUGINS.map((plugin) => `-D${plugin}.skip=true`),
  // The build may need these plugins' properties, so they run and only must not fail.
  '-Dmaven.gitcommitid.failOnNoGitDirectory=false',
  '-Dmaven.gitcommitid.failOnUnableToExtractRepoInfo=false',
  '-Dmaven.buildNumber.revisionOnScmFailure=unknown',
];

/** A command for some modules, or for no tests, says nothing about the suite. */
const TEST_COMMAND =
  /^(\S*\/)?mvnw? (?!.*(-pl\b|--projects|-DskipTests|-Dmaven\.test\.skip|-Dtest=))/;
const OWN_OPTIONS = { withValue: /^(-P|--activate-profiles)$/, switches: /^-[DP][^=]/ };
const UNRELATED_PROFILE = /native|release|deploy|publish|sign|sonar|coverage|jacoco|docker/i;

/** The arguments that end each command: the profiles that its modules need, and the last phase. */
export async function findBuildTarget(request: BuildRequest): Promise<string[]> {
  return [...(await findModuleProfiles(request)), await findLastPhase(request)];
}

/** Maven cannot select a module that only an inactive profile lists. */
async function findModuleProfiles({ head, project, projects }: BuildRequest): Promise<string[]> {
  if (project.workspace === undefined) return [];
  const folders = [project.folder, ...foldersUsedBy(project, projects)];
  const needed = new Set(folders.flatMap((folder) => foldersUpFrom(folder)));
  const names: string[] = [];
  for (const folder of [...needed].filter((it) => isWithin(project.workspace ?? '', it))) {
    const root = parseElement(await readSnapshotText(head, folder, 'pom.xml'));
    const profiles = elementsAt(root, 'profiles', 'profile');
    const defaults = profiles.filter(
      (it) => textsAt(it, 'activation', 'activeByDefault')[0] === 'true',
    );
    const listed = [root, ...defaults].flatMap((section) => modulesIn(section, folder));
    const chosen = [...needed]
      .filter((module) => !listed.includes(module))
      .flatMap((module) => profiles.find((it) => modulesIn(it, folder).includes(module)) ?? []);
    // Naming one of a POM's profiles turns off those that are active by default.
    if (chosen.length > 0)
      names.push(...[...chosen, ...defaults].flatMap((it) => textsAt(it, 'id')));
  }
  return [...new Set(names)].map((name) => `-P${name}`);
}

/** Tests use the classes of other modules, unless those need a JAR. */
async function findLastPhase({ head, project, projects }: BuildRequest): Promise<string> {
  const hasTests = pathsIn(project.folder, await head.paths()).some((path) =>
    /^src\/test\/.*(\/Test\w*|Tests?|TestCase)\.\w+$/.test(path),
  );
  const used = hasTests ? foldersUsedBy(project, projects) : [];
  const poms = await Promise.all(used.map((folder) => readSnapshotText(head, folder, 'pom.xml')));
  return poms.some(whoNeedsJar) ? 'package' : 'test';
}

/** A `test-command` builds whatever is below its folder, so that no part is singled out. */
export function modulesOf({ folder, parts = [], settings }: Project): string[] {
  return settings.testCommand ? [folder] : [folder, ...parts];
}

/** The base may lack a module that the change adds, and Maven refuses to be asked for one. */
export function modulesAmong(project: Project, files: readonly string[]): string[] {
  const hasPom = (folder: string) => files.includes(posix.join(folder, 'pom.xml'));
  return modulesOf(project).filter((folder) => folder === project.folder || hasPom(folder));
}

/**
 * Maven runs from the reactor's root, so that it also builds the modules that these use.
 * `options` end with those of `findBuildTarget`.
 */
export function mavenTestCommand(
  request: Pick<InstallRequest, 'project' | 'recipe'>,
  options: readonly string[],
  modules: readonly string[],
): WorkspaceCommand {
  const { folder, workspace = folder } = request.project;
  const names = modules.filter((it) => it !== workspace).map((it) => relativePath(workspace, it));
  const selection = names.length > 0 ? ['--projects', names.join(), '--also-make'] : [];
  return {
    argv: ['mvn', ...OPTIONS, ...ownOptions(request), ...selection, ...options],
    folder: workspace,
  };
}

/** The profiles and properties of the project's own command, without those that we set. */
function ownOptions(request: Pick<InstallRequest, 'project' | 'recipe'>): string[] {
  const [words = []] = ownTestCommands(request, TEST_COMMAND);
  const nameOf = (option: string) => option.split('=', 1)[0];
  const reserved = [...OPTIONS, '-Dmaven.repo.local'].map(nameOf);
  return pickOptions(words, OWN_OPTIONS).flatMap((option) => {
    if (option.startsWith('-D')) return reserved.includes(nameOf(option)) ? [] : [option];
    const profiles = option.replace(/^(-P|--activate-profiles)=?/, '').split(',');
    return profiles.filter((name) => !UNRELATED_PROFILE.test(name)).map((name) => `-P${name}`);
  });
}
