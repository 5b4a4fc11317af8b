import { join } from 'node:path';
import semver from 'semver';
import { CodeCraftError } from '../../core/errors.js';
import { findProgram, type ToolchainProgram } from '../../workspace/find-program.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import type { Argv, Workspace } from '../../workspace/workspace.js';
import type { OpenedTool } from '../build-tool.js';
import { findJdk, JDK, releaseIn, withQuickStart } from '../jvm/jdk.js';
import { readWrapperVersion } from './recipe.js';

export interface OpenedGradle extends OpenedTool {
  /** The program, with the options that every build gets. */
  readonly argv: Argv;
  /** The folders of the other JDKs that the build uses. */
  readonly toolchains: readonly string[];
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
  // Develocity's plugin would upload a record of the build.
  '--no-scan',
  '--console=plain',
  '--continue',
  // On demand, Gradle looks for our tasks before the init script has added them.
  '-Dorg.gradle.configureondemand=false',
  '-Dorg.gradle.configuration-cache=false',
  '-Dorg.gradle.unsafe.configuration-cache=false',
  '-Dorg.gradle.unsafe.isolated-projects=false',
  '-Dorg.gradle.vfs.watch=false',
  '-Dorg.gradle.warning.mode=none',
  '-Pkotlin.compiler.execution.strategy=in-process',
  '-Porg.gradle.java.installations.auto-download=false',
];
const NO_TOOLCHAIN = /\{languageVersion=(\d+)/;

export async function openGradle(bare: Workspace): Promise<OpenedGradle> {
  const java = await findProgram(bare, JDK);
  const { workspace, version, program } = await findGradle(
    java.workspace.extend({
      variables: { GRADLE_USER_HOME: join(bare.caches, 'gradle') },
      networkVariables: { GRADLE_OPTS: proxyOptions(bare) },
    }),
  );
  const initScript = await bare.layout.copyAsset(import.meta.url, 'codecraft_init.gradle');
  return {
    workspace,
    description: `Gradle ${version} on Java ${java.version}`,
    argv: [...program, ...OPTIONS, await jvmOption(bare), '--init-script', initScript],
    toolchains: [],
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

/** Adds a JDK that a failed build asked for as a toolchain, and leaves Gradle's own first on PATH. */
export async function withToolchain(
  gradle: OpenedGradle,
  output: string,
): Promise<OpenedGradle | undefined> {
  const release = NO_TOOLCHAIN.exec(output)?.[1];
  if (!release) return undefined;
  const { workspace, version } = await findJdk(gradle.workspace, release, []);
  const { variables: { JAVA_HOME: home } = {}, readable } = workspace.environment;
  if (!home || gradle.toolchains.includes(home) || `${releaseIn(version)}` !== release)
    return undefined;
  const toolchains = [...gradle.toolchains, home];
  return { ...gradle, workspace: gradle.workspace.extend({ readable }), toolchains };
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
