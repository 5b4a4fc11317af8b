import { join } from 'node:path';
import semver from 'semver';
import { CodeCraftError } from '../../core/errors.js';
import { findProgram, type ToolchainProgram } from '../../workspace/find-program.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import { type Argv, Workspace } from '../../workspace/workspace.js';
import type { OpenedTool } from '../build-tool.js';
import { JDK, releaseIn, withQuickStart } from '../jvm/language.js';
import { versionLine } from '../own-commands.js';
import { readToolchainRequests, readWrapperVersion } from './recipe.js';

export interface OpenedGradle extends OpenedTool {
  /** The program, with the options that every build gets. */
  readonly argv: Argv;
}

const GRADLE: ToolchainProgram = {
  title: 'Gradle',
  name: 'gradle',
  tool: 'gradle',
  versionArgument: '--version',
  version: /^Gradle (\d\S*)/m,
  markerPath: 'lib/plugins',
  readablePaths: ['bin', 'lib'],
};

const OPTIONS = [
  '--no-daemon',
  '--no-build-cache',
  '--console=plain',
  '--continue',
  '-Dorg.gradle.configuration-cache=false',
  '-Dorg.gradle.unsafe.configuration-cache=false',
  '-Dorg.gradle.unsafe.isolated-projects=false',
  '-Dorg.gradle.vfs.watch=false',
  '-Dorg.gradle.warning.mode=none',
  '-Pkotlin.compiler.execution.strategy=in-process',
  '-Porg.gradle.java.installations.auto-download=false',
];
const MAX_TOOLCHAINS = 4;

export async function openGradle(bare: Workspace): Promise<OpenedGradle> {
  const java = await findProgram(bare, JDK);
  const toolchains = await addToolchains(java.workspace, java.version);
  const { workspace, version, program } = await findGradle(
    toolchains.workspace.extend({
      variables: { GRADLE_USER_HOME: join(bare.caches, 'gradle') },
      networkVariables: { GRADLE_OPTS: proxyOptions(bare) },
    }),
  );
  const initScript = await bare.layout.copyAsset(import.meta.url, 'codecraft_init.gradle');
  const homes = `-Porg.gradle.java.installations.paths=${toolchains.homes}`;
  return {
    workspace,
    description: `Gradle ${version} on Java ${java.version}`,
    argv: [...program, ...OPTIONS, await jvmOption(bare), homes, '--init-script', initScript],
  };
}

/** The wrapper downloads from Gradle's own site, so it is used only if no other Gradle will do. */
async function findGradle(
  workspace: Workspace,
): Promise<{ workspace: Workspace; version: string; program: Argv }> {
  const { head, project } = workspace.request;
  const wanted = await readWrapperVersion(head, project.folder);
  const found = await findProgram(workspace, GRADLE).catch((error: unknown) => {
    if (wanted && error instanceof CodeCraftError) return error;
    throw error;
  });
  const version = found instanceof Error ? null : semver.coerce(found.version);
  const fits = version && (!wanted || semver.satisfies(version, `^${wanted}`));
  const isNamed = project.settings.testCommand?.includes('gradlew');
  if (wanted && (!fits || isNamed)) {
    const program: Argv = ['bash', 'gradlew'];
    const { output } = await workspace.install(project.folder, [...program, '--version']);
    const own = GRADLE.version.exec(output)?.[1];
    if (own) return { workspace, version: own, program };
  }
  if (found instanceof Error) throw found;
  return { ...found, program: ['gradle'] };
}

/** Finds the other JDKs that the scripts ask for, and leaves Gradle's own first on PATH. */
async function addToolchains(start: Workspace, ownVersion: string) {
  const { request, layout, environment } = start;
  const requested = await readToolchainRequests(request.head, request.project.folder);
  const others = requested.filter((release) => release !== releaseIn(ownVersion));
  const homes: string[] = [];
  let workspace = start;
  for (const release of others.slice(0, MAX_TOOLCHAINS)) {
    const versions = versionLine('java', `${release}`, 'The Gradle build', 'required');
    const recipe = { ...request.recipe, versions };
    const found = await findProgram(
      new Workspace({ ...request, recipe }, layout, environment),
      JDK,
    );
    const { variables, readable } = found.workspace.environment;
    if (variables?.JAVA_HOME) homes.push(variables.JAVA_HOME);
    workspace = workspace.extend({ readable });
  }
  return { workspace, homes };
}

/** The options of the JVM that runs the build: the project's own, with a quicker start. */
async function jvmOption({ request: { head, project } }: Workspace): Promise<string> {
  const properties = await readSnapshotText(head, project.folder, 'gradle.properties');
  const own = /^org\.gradle\.jvmargs\s*[=:]\s*(.*)/m.exec(properties.replace(/\\\r?\n/g, ''))?.[1];
  return `-Dorg.gradle.jvmargs=${withQuickStart(own?.replace(/\\(.)/g, '$1') ?? '-Xmx1g')}`;
}

/** Java takes its proxy from properties, and not from the usual variables. */
function proxyOptions({ environment: { networkVariables = {} } }: Workspace): string {
  const read = (name: string) => networkVariables[name] ?? networkVariables[name.toLowerCase()];
  const proxy = /([\w.-]+):(\d+)\/?$/.exec(read('HTTPS_PROXY') ?? '');
  if (!proxy) return '';
  const direct = (read('NO_PROXY') ?? '').match(/[\w.*-]+/g) ?? [];
  const hosts = ['localhost', ...direct.map((host) => host.replace(/^\./, '*.'))].join('|');
  return ['http', 'https']
    .map((scheme) => `-D${scheme}.proxyHost=${proxy[1]} -D${scheme}.proxyPort=${proxy[2]}`)
    .concat(`"-Dhttp.nonProxyHosts=${hosts}"`)
    .join(' ');
}
