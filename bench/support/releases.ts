import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { commitAll, emptyWorkTree, git, initRepository } from './repository.js';

/** Two releases of a package on PyPI. The difference between them stands for a pull request. */
export interface Upgrade {
  readonly name: string;
  readonly older: string;
  readonly newer: string;
}

const ARCHIVES = fileURLToPath(new URL('../../.cache/source-archives', import.meta.url));

/** What building an archive adds. Without them, a version from git must really come from git. */
const BUILD_PRODUCTS = ['PKG-INFO', '*.egg-info'];

/** Commits the older release on `main` with its tag, and leaves the newer on the branch `release`. */
export async function createReleaseRepository(repository: string, upgrade: Upgrade): Promise<void> {
  const { name, older, newer } = upgrade;
  await initRepository(repository);
  await commitRelease(repository, name, older);
  await git(repository, 'tag', older);
  await git(repository, 'switch', '--quiet', '--create', 'release');
  await commitRelease(repository, name, newer);
}

async function commitRelease(repository: string, name: string, version: string): Promise<void> {
  await emptyWorkTree(repository);
  await unpackRelease(repository, name, version);
  await commitAll(repository, `Release ${version}`);
}

export async function unpackRelease(folder: string, name: string, version: string): Promise<void> {
  const archive = await fetchSourceArchive(name, version);
  const excludes = BUILD_PRODUCTS.map((pattern) => `--exclude=${pattern}`);
  // With the archive's own times, git would miss an edit that keeps a file's size.
  const flags = ['-xmf', archive, '--strip-components=1', '--no-same-owner', ...excludes];
  await execa('tar', flags, { cwd: folder });
}

/** `path` is relative to the project's root. */
export async function readReleaseFile(name: string, version: string, path: string) {
  const archive = await fetchSourceArchive(name, version);
  const { stdout: listing } = await execa('tar', ['-tf', archive]);
  const member = listing.split('\n').find((entry) => entry.replace(/^[^/]*\//, '') === path);
  if (!member) throw new Error(`The archive of ${name} ${version} has no ${path}.`);
  const { stdout } = await execa('tar', ['-xOf', archive, member], { stripFinalNewline: false });
  return stdout;
}

/** pip runs the package's build backend to read its metadata, so name only packages you trust. */
async function fetchSourceArchive(name: string, version: string): Promise<string> {
  const folder = join(ARCHIVES, `${name}-${version}`);
  if (!existsSync(folder) || (await readdir(folder)).length === 0) {
    await mkdir(folder, { recursive: true });
    const download = ['download', '--no-deps', `--no-binary=${name}`, `--dest=${folder}`];
    await execa('python3', ['-m', 'pip', ...download, `${name}==${version}`]);
  }
  const [archive] = await readdir(folder);
  if (!archive) throw new Error(`pip saved no source archive of ${name} ${version}.`);
  return join(folder, archive);
}
