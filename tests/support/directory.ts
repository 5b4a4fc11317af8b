import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** File contents by path. `null` removes a file. */
export type Files = Record<string, string | Uint8Array | null>;

/** A new folder that is removed when the current test ends. */
export async function temporaryDirectory(files: Files = {}) {
  const directory = await realpath(await mkdtemp(join(tmpdir(), 'codecraft-test-')));
  onTestFinished(() => rm(directory, { recursive: true, force: true }));
  await writeFiles(directory, files);
  return directory;
}

export async function writeFiles(directory: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(directory, path);
    if (content === null) {
      await rm(file);
      continue;
    }
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
  }
}
