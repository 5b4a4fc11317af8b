import { commitAll, type Files, git, initRepository, writeFiles } from '../support/repository.js';
import type { Pair } from './cases.js';

const PROJECT: Files = {
  // From Go 1.22, each turn of a loop has its own variables.
  'go.mod': 'module example.com/app\n\ngo 1.21\n',
  'package.json': '{ "name": "app", "private": true }\n',
  'pyproject.toml': [
    '[project]\nname = "app"\nversion = "1.0"\nrequires-python = ">=3.10"\n',
    '[tool.ruff]\nline-length = 100\n',
    '[tool.ruff.format]\nquote-style = "double"\n',
  ].join('\n'),
};

/** Commits a bare project on `main`, and every fault and twin on a branch. */
export async function plant(repository: string, pairs: readonly Pair[]): Promise<void> {
  await initRepository(repository);
  await writeFiles(repository, { ...PROJECT, ...sharedFiles(pairs, 'edited') });
  await commitAll(repository, 'Start the project');

  await git(repository, 'switch', '--quiet', '--create', 'change');
  const files = pairs.flatMap(({ fault, twin }) => [fault, twin]);
  await writeFiles(repository, Object.fromEntries(files.map(({ path, text }) => [path, text])));
  await commitAll(repository, 'Add features');

  if (!pairs.some(({ history }) => history === 'removed')) return;
  await writeFiles(repository, sharedFiles(pairs, 'removed'));
  await commitAll(repository, 'Tidy the settings');
}

function sharedFiles(pairs: readonly Pair[], history: Pair['history']): Files {
  const entries = pairs
    .filter((pair) => pair.history === history)
    .flatMap(({ fault, twin, sharedText }) => [fault, twin].map(({ path }) => [path, sharedText]));
  return Object.fromEntries(entries);
}
