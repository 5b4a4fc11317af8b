import { posix } from 'node:path';
import semver from 'semver';
import { isWithin, relativePath } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import type { Recipe, ToolVersion } from '../../core/records/recipe.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import { isAuxiliaryFolder } from '../discovery/candidate.js';
import { jdksFor, releaseIn } from '../jvm/jdk.js';
import { defaultCommand, versionLine } from '../own-commands.js';

/** The JDKs on which each version of Gradle runs, from its compatibility table. */
const SUPPORTED_JDKS = [
  ['>=9.1', '>=17'],
  ['>=9.0', '17 - 24'],
  ['>=8.14', '8 - 24'],
  ['>=8.10', '8 - 23'],
  ['>=8.8', '8 - 22'],
  ['>=8.5', '8 - 21'],
  ['>=7.3', '8 - 17'],
  ['>=5.0', '8 - 11'],
  ['*', '8'],
] as const;
/** For a build without a wrapper, which gets Gradle 8 unless the machine has one. */
const USUAL_JDKS = '17 - 21';

const TOOLCHAIN = /\b(?:JavaLanguageVersion\.of|jvmToolchain)\(\s*["']?(\d+)["']?\s*\)/g;
const RELEASE =
  /\b(?:(?:source|target)Compatibility|options\.release)(?:\s*=\s*|\.set\(|\s+)["']?(?:JavaVersion\.VERSION_)?(\d[\d._]*)/g;

export async function readGradleRecipe(head: Snapshot, project: Project): Promise<Partial<Recipe>> {
  const { folder } = project;
  const wrapper = posix.join(folder, 'gradle/wrapper/gradle-wrapper.properties');
  const version = await readWrapperVersion(head, folder);
  const jdks = version && SUPPORTED_JDKS.find(([range]) => semver.satisfies(version, range))?.[1];
  const scripts = await readScripts(head, folder);
  const [toolchain] = newestIn(scripts, TOOLCHAIN);
  const [release] = newestIn(scripts, RELEASE);
  const source = scripts[0]?.path ?? wrapper;
  const versions: ToolVersion[] = [
    ...nearestVersions(version).flatMap((it) => versionLine('gradle', it, wrapper, 'preferred')),
    ...versionLine('java', jdks, wrapper, 'required'),
    ...(toolchain ? versionLine('java', `${toolchain.value}`, toolchain.path, 'preferred') : []),
    // With a toolchain, another JDK can compile.
    ...(release && !toolchain
      ? versionLine('java', jdksFor(release.value), release.path, 'required')
      : []),
    ...versionLine('java', jdks ? undefined : USUAL_JDKS, source, 'preferred'),
  ];
  return { versions, testCommands: [defaultCommand(folder, source, 'gradle test')] };
}

/** As three numbers, such as `8.10.0`. */
export async function readWrapperVersion(head: Snapshot, folder: string) {
  const text = await readSnapshotText(head, folder, 'gradle/wrapper/gradle-wrapper.properties');
  return semver.coerce(/^\s*distributionUrl.*gradle-(\d+\.[\d.]+)/m.exec(text)?.[1])?.version;
}

/** A build works with later versions of its major release, and often with earlier ones. */
function nearestVersions(version: string | undefined): string[] {
  return version ? [`~${version}`, `^${version}`] : [];
}

async function readScripts(head: Snapshot, folder: string) {
  const paths = (await head.paths()).filter(
    (path) =>
      isWithin(folder, path) &&
      /\.gradle(\.kts)?$/.test(path) &&
      !isAuxiliaryFolder(posix.dirname(`/${relativePath(folder, path)}`)),
  );
  const { files } = await head.readTexts(paths);
  return files
    .toSorted((a, b) => a.path.split('/').length - b.path.split('/').length)
    .map(({ path, text }) => ({ path, text: text.replace(/^\s*\/\/.*/gm, '') }));
}

function newestIn(scripts: readonly { path: string; text: string }[], pattern: RegExp) {
  return scripts
    .flatMap(({ path, text }) =>
      [...text.matchAll(pattern)].map(([, digits]) => ({ path, value: releaseIn(digits) ?? 0 })),
    )
    .toSorted((a, b) => b.value - a.value);
}
