import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { createReleaseRepository, type Upgrade } from './releases.js';
import { commitAll, emptyWorkTree, git, initRepository } from './repository.js';

export interface Package extends Upgrade {
  readonly registry: 'pypi' | 'npm';
}

export const CACHE = fileURLToPath(new URL('../../.cache', import.meta.url));

/** A cached repository with the older release on `main` and the newer checked out. */
export async function checkOut(subject: Package): Promise<string> {
  const { registry, name, older, newer } = subject;
  const repository = join(CACHE, 'releases', `${name.replace('/', '-')}-${older}-${newer}`);
  if (existsSync(repository)) return repository;

  // Built under another name, so that an interrupted run leaves nothing that looks finished.
  await mkdir(join(CACHE, 'releases'), { recursive: true });
  const draft = await mkdtemp(`${repository}.draft-`);
  if (registry === 'pypi') await createReleaseRepository(draft, subject);
  else await createNpmRepository(draft, subject);
  await rename(draft, repository);
  return repository;
}

async function createNpmRepository(repository: string, subject: Package): Promise<void> {
  await initRepository(repository);
  await commitNpmRelease(repository, subject.name, subject.older);
  await git(repository, 'switch', '--quiet', '--create', 'release');
  await commitNpmRelease(repository, subject.name, subject.newer);
}

async function commitNpmRelease(repository: string, name: string, version: string): Promise<void> {
  const folder = join(CACHE, 'npm-archives');
  await mkdir(folder, { recursive: true });
  const pack = ['pack', '--silent', '--prefer-offline', '--ignore-scripts', `${name}@${version}`];
  const { stdout: archive } = await execa('npm', pack, { cwd: folder });
  await emptyWorkTree(repository);
  // `dist` is built for publishing, and would be in no pull request.
  const flags = ['--strip-components=1', '--no-same-owner', '--exclude=package/dist'];
  await execa('tar', ['-xmf', join(folder, archive), ...flags], { cwd: repository });
  await commitAll(repository, `Release ${version}`);
}
