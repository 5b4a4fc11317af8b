import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { checkOut, type Package } from '../support/checkout.js';
import { commitAll, type Files, git, initRepository, writeFiles } from '../support/repository.js';

/** Real changes of about 3, 20 and 200 files. */
export const CHANGES = {
  small: { registry: 'pypi', name: 'sqlparse', older: '0.5.2', newer: '0.5.3' },
  medium: { registry: 'pypi', name: 'tomlkit', older: '0.13.2', newer: '0.13.3' },
  large: { registry: 'pypi', name: 'celery', older: '5.4.0', newer: '5.5.0' },
} satisfies Record<string, Package>;

/** Celery's Python files that are not empty, as pairs of a path and a text. */
export async function realFiles(): Promise<[string, string][]> {
  const repository = await checkOut(CHANGES.large);
  const paths = (await git(repository, 'ls-files', '*.py')).split('\n');
  const files = await Promise.all(
    paths.map(
      async (path): Promise<[string, string]> => [
        path,
        await readFile(join(repository, path), 'utf8'),
      ],
    ),
  );
  return files.filter(([, text]) => text !== '');
}

/** Makes a repository whose checked-out branch writes `head` over `main`. */
export async function createChange(repository: string, base: Files, head: Files): Promise<void> {
  await initRepository(repository);
  await writeFiles(repository, { 'README.md': 'A benchmark.\n', ...base });
  await commitAll(repository, 'Start');
  await git(repository, 'switch', '--quiet', '--create', 'change');
  await writeFiles(repository, head);
  await commitAll(repository, 'Change');
}
