import { realpath } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { execa } from 'execa';
import { z } from 'zod';
import { assetPath } from '../../core/assets.js';
import { isSafeRelativePath, isWithin } from '../../core/paths/relative-paths.js';
import type { Environment } from '../../core/ports/environment.js';
import type { ApiChange } from '../../core/records/api-change.js';
import type { Snapshot } from '../../core/records/change.js';
import { splitLines } from '../../core/text/lines.js';
import { withScratchFolder } from '../../git/scratch-folder.js';
import { writeFiles } from '../run-tool.js';
import type { PythonPackage } from './python-packages.js';

export interface GriffeProgram {
  /** The folder that holds the pinned griffe. Called only when it is needed. */
  folder(): Promise<string>;
  readonly env: Environment;
}

const TIMEOUT_MS = 120_000;

const changesSchema = z.array(
  z.object({
    path: z.string(),
    name: z.string(),
    kind: z.enum(['added', 'removed', 'changed']),
    detail: z.string().optional(),
    isBreaking: z.boolean(),
  }),
);

/** Compares copies of the package's source files. `changed` are the files that must parse. */
export async function runGriffe(
  program: GriffeProgram,
  sides: { readonly base: Snapshot; readonly head: Snapshot },
  { root, name }: PythonPackage,
  changed: readonly string[],
): Promise<ApiChange[]> {
  const griffe = await program.folder();
  return withScratchFolder(async (folder) => {
    const scratch = await realpath(folder);
    const [base, head] = [join(scratch, 'base'), join(scratch, 'head')];
    const stem = posix.join(root, name);
    await Promise.all([copySources(sides.base, stem, base), copySources(sides.head, stem, head)]);

    // `-I` and a working directory without the copies keep Python from importing them.
    const script = assetPath(import.meta.url, 'codecraft_api.py');
    const result = await execa('python3', ['-I', '-B', '-W', 'ignore', script], {
      cwd: '/',
      env: {
        PATH: program.env.PATH,
        HOME: program.env.HOME,
        LD_LIBRARY_PATH: program.env.LD_LIBRARY_PATH,
      },
      extendEnv: false,
      input: JSON.stringify({ griffe, base, head, root, package: name, changed }),
      reject: false,
      timeout: TIMEOUT_MS,
    });
    if (result.timedOut) throw new Error(`It took over ${TIMEOUT_MS / 1000} seconds.`);
    if (result.failed) throw new Error(splitLines(result.stderr).at(-1) ?? result.shortMessage);
    return changesSchema.parse(JSON.parse(result.stdout));
  });
}

async function copySources(snapshot: Snapshot, stem: string, folder: string): Promise<void> {
  const paths = (await snapshot.paths()).filter(
    (path) =>
      /\.pyi?$/.test(path) &&
      isSafeRelativePath(path) &&
      isWithin(stem, path.replace(/\.pyi?$/, '')),
  );
  const { files, unread } = await snapshot.readTexts(paths);
  if (unread > 0) throw new Error('The package is too large to be read.');
  writeFiles(
    folder,
    files.map(({ path, text }) => [path, text]),
  );
}
