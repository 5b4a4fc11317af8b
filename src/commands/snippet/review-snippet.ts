import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { devNull, tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { explain, usageError } from '../../core/errors.js';
import type { Report } from '../../core/records/report.js';
import { createGit } from '../../git/run.js';
import { removeInBackground } from '../../git/scratch-folder.js';
import { runReview } from '../../pipeline/run-review.js';
import type { JobOptions } from '../../pipeline/setup/job-options.js';
import { LANGUAGES } from '../../syntax/languages.js';
import type { CodeOptions } from '../options.js';

/** Reviews code as the only file of a temporary repository, so no local settings apply. */
export async function reviewSnippet(
  code: string | Uint8Array,
  options: CodeOptions & JobOptions,
): Promise<Report> {
  if (typeof code !== 'string' && !(code instanceof Uint8Array)) {
    throw badCode('The code is not a string.', 'Pass its text as the first argument.');
  }
  const path =
    options.path === undefined ? pathForLanguage(options.language) : validatePath(options.path);
  const folder = await mkdtemp(join(tmpdir(), 'codecraft-code-'));
  try {
    // Without its own repository, the folder would inherit the settings of one that contains it.
    const git = createGit({ cwd: folder, env: options.env });
    await git.text(['init', '--quiet', '--template=']);
    await writeSnippet(code, folder, path);
    // Code that is named like a settings file must not become the settings of its own review.
    const configFile = options.configFile ?? devNull;
    const subject = { repoPath: folder, paths: [path], write: false };
    return await runReview('review', { ...options, ...subject, configFile });
  } finally {
    removeInBackground(folder);
  }
}

function pathForLanguage(language: string | undefined): string {
  const wanted = String(language).toLowerCase();
  const extension =
    LANGUAGES.find(({ name }) => name === wanted)?.extensions[0] ??
    LANGUAGES.flatMap(({ extensions }) => extensions).find((it) => it === `.${wanted}`);
  if (extension) return `snippet${extension}`;
  const names = LANGUAGES.map(({ name }) => name).join(', ');
  throw badCode(
    language ? `There is no language \`${language}\`.` : 'The code has no `path` or `language`.',
    `Give a \`language\` (${names}), or for any kind of file a \`path\` such as \`app.rb\`.`,
  );
}

function validatePath(given: string): string {
  const path = typeof given === 'string' ? posix.normalize(given.replaceAll('\\', '/')) : '';
  const isSafe = path.split('/').every((part) => !/^(?:\.{0,2}|\.git)$/i.test(part));
  if (isSafe) return path;
  throw badCode(
    `"${given}" is not a valid path for the code.`,
    'Give the relative path of a file, such as `src/cart.py`, with no `..` or `.git` in it.',
  );
}

async function writeSnippet(
  code: string | Uint8Array,
  folder: string,
  path: string,
): Promise<void> {
  const file = join(folder, path);
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, code);
  } catch (error) {
    throw badCode(
      `The code cannot be saved under its name (${explain(error)}).`,
      'Give a name that a file can have, and check that the temporary folder has room.',
    );
  }
}

function badCode(message: string, remedy: string): Error {
  return usageError({ code: 'bad-code', message, remedy });
}
