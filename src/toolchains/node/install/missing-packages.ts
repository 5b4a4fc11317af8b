// One package that cannot be downloaded, such as a private one, must not stop the whole install.
import { posix } from 'node:path';
import type { CommandResult } from '../../../core/ports/sandbox.js';
import { inlineCode, listSome } from '../../../core/text/format.js';
import { splitLines } from '../../../core/text/lines.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import { readSnapshotText } from '../../../workspace/read-text.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { readManifest, requirementsOf } from '../manifest.js';
import { runPackagesHelper } from './dependency-scripts.js';

const FETCH_ERROR =
  /\b(E?40[134]|ETARGET|ENOTFOUND|EAI_AGAIN|ls-remote|No matching version|Couldn't find)\b|_FETCH_/;
const NO_HOST = /\b(ENOTFOUND|EAI_AGAIN|Could not resolve host)/;
const UNKNOWN_HOST = /\b(?:ENOTFOUND|EAI_AGAIN) (\w+\.[\w.-]+)/;
const LOCKS_WITH_ADDRESSES = ['yarn.lock', 'package-lock.json'];
const GIT_REPOSITORY =
  /\b(?:github|gitlab|bitbucket)\.\w+[/:][\w.-]+\/([\w.-]+?)(?:\.git)?(?![\w.-])/g;
const UNPLACED = /placeDep \S+ (\S+)@ \w+ for: (@?[^@\s]+)@\S* want: \S*\//g;
const MAX_LEFT_OUT = 5;

/** Installs again without each package that an error names. Returns them, if that helps. */
export async function installWithoutMissing(
  workspace: Workspace,
  folders: readonly string[],
  failed: CommandResult,
  install: () => Promise<CommandResult>,
): Promise<string[] | undefined> {
  const direct = await unchangedDependencies(workspace.request, folders);
  const files = folders.map((folder) => posix.join(folder, 'package.json'));
  const leftOut = new Set<string>();
  for (let result = failed; result.exitCode !== 0; ) {
    const errors = splitLines(result.output).filter((line) => FETCH_ERROR.test(line));
    const named = direct.filter((each) => errors.some((line) => mentions(line, each)));
    const names = [...named.map(({ name }) => name), ...(await findUnreachable(workspace, result))];
    const before = leftOut.size;
    for (const name of names) leftOut.add(name);
    if (leftOut.size === before || leftOut.size > MAX_LEFT_OUT) return undefined;

    await runPackagesHelper(workspace, ['hide', [...leftOut].join(' '), ...files]);
    result = await install();
    await runPackagesHelper(workspace, ['restore', ...files]);
  }
  const names = listSome([...leftOut].map(inlineCode));
  workspace.request.log.warn(`The tests run without ${names}, which could not be downloaded.`);
  return [...leftOut];
}

/** A lock file records the mirror that its author used. Returns whether our registry has it all. */
export async function installFromOwnRegistry(
  workspace: Workspace,
  root: string,
  failed: CommandResult,
  install: () => Promise<CommandResult>,
): Promise<boolean> {
  const host = UNKNOWN_HOST.exec(failed.output)?.[1];
  if (!host) return false;
  for (const name of LOCKS_WITH_ADDRESSES) {
    const lock = await readSnapshotText(workspace.request.head, root, name);
    if (!lock.includes(`://${host}/`)) continue;
    const { output } = await workspace.install('..', ['npm', 'config', 'get', 'registry']);
    const file = posix.join(root, name);
    await runPackagesHelper(workspace, ['replaceHost', host, output.trim(), file]);
    const { exitCode } = await install();
    await runPackagesHelper(workspace, ['restore', file]);
    return exitCode === 0;
  }
  return false;
}

/** The packages whose git host is out of reach, as `parent>name` where npm's log tells the parent. */
export async function findUnreachable(workspace: Workspace, { output }: CommandResult) {
  const text = `${output}\n${await runPackagesHelper(workspace, ['failedFetches'])}`;
  if (!NO_HOST.test(text)) return [];
  const unplaced = [...text.matchAll(UNPLACED)].map(([, name, parent]) => `${parent}>${name}`);
  // A notice of deprecation often links to a repository too.
  const errors = splitLines(text).filter((line) => NO_HOST.test(line) || /ls-remote/.test(line));
  // Most packages have their repository's name.
  const guessed = [...errors.join(' ').matchAll(GIT_REPOSITORY)].map(([, name = '']) => name);
  return unplaced.length > 0 ? unplaced : guessed;
}

/** A dependency that the change adds or edits must install, or the change has broken the install. */
async function unchangedDependencies({ head, base }: InstallRequest, folders: readonly string[]) {
  if (!base) return [];
  const all = [];
  for (const folder of folders) {
    const before = requirementsOf(await readManifest(base, folder));
    for (const [name, source] of Object.entries(requirementsOf(await readManifest(head, folder)))) {
      all.push({ name, source, isChanged: before[name] !== source });
    }
  }
  const changed = new Set(all.filter(({ isChanged }) => isChanged).map(({ name }) => name));
  return all.filter(({ name }) => !changed.has(name));
}

/** An error names a registry's package by its name, and any other by its address. */
function mentions(line: string, { name, source }: { name: string; source: string }): boolean {
  const address = /([\w.-]+\/[\w.-]+?)(\.git)?(#.*)?$/.exec(source)?.[1];
  if (address && !source.startsWith('npm:')) return line.includes(address);
  const words = line.replaceAll(/%2f/gi, '/').split(/[\s'"]+/);
  return words.some((word) => word.startsWith(`${name}@`) || `${word}:`.includes(`/${name}:`));
}
