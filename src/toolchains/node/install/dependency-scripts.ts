// The second step of an install. A package manager stops at the first install script that fails, so
// we run them ourselves: the tests rarely need the package that cannot download its browser.
import { join } from 'node:path';
import { z } from 'zod';
import { inlineCode } from '../../../core/text/format.js';
import { parseJsonLine } from '../../../core/text/json.js';
import { splitLines } from '../../../core/text/lines.js';
import { relevantErrorLines, withoutRoot } from '../../../workspace/command-output.js';
import { installError } from '../../../workspace/install-error.js';
import { addSystemPackages } from '../../../workspace/tools/system-packages.js';
import type { Argv, Workspace } from '../../../workspace/workspace.js';

const buildSchema = z.object({
  name: z.string(),
  folder: z.string(),
  /** It has a `binding.gyp`, and so may have to be compiled. */
  isNative: z.boolean(),
  scripts: z.array(z.string()),
});

export type DependencyBuild = z.output<typeof buildSchema>;

/** The Debian packages that a native package is compiled against. */
const LIBRARIES = new Map([
  ['libpq', ['libpq-dev']],
  ['canvas', ['pkg-config', 'libcairo2-dev', 'libpango1.0-dev', 'libjpeg-dev']],
  ['kerberos', ['libkrb5-dev']],
]);

/** npm has node-gyp on the PATH of the commands that it starts. */
const DEFAULT_BUILD: Argv = ['npm', 'exec', '-c', 'node-gyp rebuild -C "$npm_config_local_prefix"'];

/** Returns the workspace with any libraries that the builds needed. */
export async function runDependencyScripts(
  start: Workspace,
  folders: readonly [root: string, ...members: string[]],
  isWanted: (build: DependencyBuild) => boolean,
): Promise<Workspace> {
  const { request, layout } = start;
  const listing = await runPackagesHelper(start, ['list', ...folders]);
  const builds = splitLines(listing).flatMap((line) => parseJsonLine(line, buildSchema));
  let workspace = start;
  for (const build of builds.filter(isWanted)) {
    let failed = await runScripts(workspace, folders[0], build);
    if (failed && build.isNative) {
      const listed = request.recipe.systemPackages.map(({ name }) => name);
      const own = LIBRARIES.get(build.name) ?? [];
      const extended = await addSystemPackages(workspace, [...listed, ...own]);
      if (extended !== workspace) failed = await runScripts(extended, folders[0], build);
      workspace = extended;
    }
    if (!failed) continue;
    const cause = relevantErrorLines(withoutRoot(failed.output, layout.root));
    const name = inlineCode(build.name);
    request.log.warn(
      `The install script of ${name} failed, so the tests run without it.\n${cause}`,
    );
  }
  return workspace;
}

/** Returns the result of the script that failed, if any. */
async function runScripts(workspace: Workspace, root: string, build: DependencyBuild) {
  for (const argv of installCommandsOf('npm', build)) {
    // The prefix makes npm run the dependency's script, and tell it that the root is being installed.
    const prefix = `--prefix=${join(workspace.layout.root, build.folder)}`;
    // A download that never ends must leave time for the other packages.
    const timeoutMs = Math.ceil(workspace.remainingMs() / 2);
    const result = await workspace.install(root, [...argv, prefix, '--force'], timeoutMs);
    if (result.exitCode !== 0) return result;
  }
  return undefined;
}

/** The commands that run a package's install scripts, in order. */
export function installCommandsOf(
  manager: string,
  { scripts, isNative }: Pick<DependencyBuild, 'scripts' | 'isNative'>,
): Argv[] {
  // `npm run install` also runs `preinstall` and `postinstall`.
  const hasInstall = scripts.includes('install');
  const names = scripts.filter((name) => !(hasInstall && /^(pre|post)install$/.test(name)));
  const commands = names.map((name): Argv => [manager, 'run', name]);
  const needsDefault = isNative && !hasInstall && !scripts.includes('preinstall');
  return needsDefault ? [DEFAULT_BUILD, ...commands] : commands;
}

/** Runs a command of `codecraft_packages.cjs` at the repository's root, and returns its output. */
export async function runPackagesHelper(workspace: Workspace, words: readonly string[]) {
  const helper = await workspace.layout.copyAsset(import.meta.url, 'codecraft_packages.cjs');
  const result = await workspace.install('', ['node', helper, ...words]);
  if (result.exitCode !== 0) throw installError('Reading the packages', result, workspace.layout);
  return result.output;
}
