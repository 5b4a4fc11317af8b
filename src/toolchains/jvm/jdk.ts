import { findProgram, type ToolchainProgram } from '../../workspace/find-program.js';
import { Workspace } from '../../workspace/workspace.js';
import type { OpenedTool } from '../build-tool.js';
import { versionLine } from '../own-commands.js';

export const JDK: ToolchainProgram = {
  title: 'A JDK',
  name: 'javac',
  tool: 'java',
  versionArgument: '-version',
  version: /^javac (\d\S*)/m,
  markerPath: 'release',
  readablePaths: ['bin', 'conf', 'include', 'jmods', 'jre', 'lib', 'release'],
  homeVariable: 'JAVA_HOME',
};

/** How the JVM, the compiler and Gradle say which JDK something needs. */
const NEEDS_JDK =
  /\(class file version (?<format>\d+)\.|(?:release version|invalid (?:source|target) release:|requires at least JVM runtime version) (?<release>\d+)/;
/** Java 21 writes class files of version 65. */
const CLASS_FORMAT_OFFSET = 44;

/** Puts a JDK of this range first on PATH, or the nearest that can be had within `limits`. */
export async function findJdk(
  { request, layout, environment }: Workspace,
  range: string,
  limits = request.recipe.versions.filter(({ isRequired }) => isRequired),
) {
  const versions = [...limits, ...versionLine('java', range, 'The build', 'preferred')];
  const asking = { ...request, recipe: { ...request.recipe, versions } };
  const { workspace, version } = await findProgram(new Workspace(asking, layout, environment), JDK);
  return { workspace: new Workspace(request, layout, workspace.environment), version };
}

/**
 * Moves to a newer JDK if a failed build asks for one. A plugin, or a parent POM outside the
 * repository, can need one that no file names.
 */
export async function withNewerJdk<Opened extends OpenedTool>(
  opened: Opened,
  output: string,
): Promise<Opened | undefined> {
  const { format, release } = NEEDS_JDK.exec(output)?.groups ?? {};
  const needed = format ? Number(format) - CLASS_FORMAT_OFFSET : Number(release ?? 0);
  const [tool, current] = opened.description.split(' on Java ');
  const isEnough = (version?: string) => (releaseIn(version) ?? 0) >= needed;
  if (isEnough(current)) return undefined;
  const { workspace, version } = await findJdk(opened.workspace, `>=${needed}`);
  if (!isEnough(version)) return undefined;
  return { ...opened, workspace, description: `${tool} on Java ${version}` };
}

/** Each build is a short-lived JVM, which the optimising compiler only slows down. */
export function withQuickStart(options: string): string {
  // The JVM refuses to start with two garbage collectors.
  const collector = /Use\w+GC\b/.test(options) ? '' : '-XX:+UseSerialGC';
  return ['-XX:TieredStopAtLevel=1', collector, options.trim()].filter(Boolean).join(' ');
}

/** The JDKs that can compile for a release. Version 9 dropped Java 5, 12 Java 6, and 20 Java 7. */
export function jdksFor(release: number): string {
  const newest = { 5: 8, 6: 11, 7: 19 }[Math.max(release, 5)];
  return newest ? `8 - ${newest}` : `>=${release}`;
}

/** Reads `17`, `1.8` or Gradle's `VERSION_1_8`. */
export function releaseIn(text = ''): number | undefined {
  const digits = /(?:1[._](?=\d))?(\d+)/.exec(text)?.[1];
  return digits ? Number(digits) : undefined;
}

/**
 * Mockito and MockK attach Byte Buddy's agent to their own JVM, through a socket in /tmp that the
 * sandbox denies. They do not try that if the JVM started with the agent.
 */
export async function withMockingAgent<Opened extends OpenedTool>(opened: Opened): Promise<Opened> {
  const { workspace } = opened;
  const search = ['find', workspace.caches, '-name', 'byte-buddy-agent-*[0-9].jar'] as const;
  const jars = (await workspace.install('', search)).output.match(/^\/.*\.jar$/gm) ?? [];
  const newest = jars.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true })).at(-1);
  if (!newest) return opened;
  const { JAVA_TOOL_OPTIONS: options = '' } = workspace.environment.variables ?? {};
  const variables = { JAVA_TOOL_OPTIONS: `${options} "-javaagent:${newest}"` };
  return { ...opened, workspace: workspace.extend({ variables }) };
}
