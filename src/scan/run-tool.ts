import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import pLimit from 'p-limit';
import type { z } from 'zod';
import { CodeCraftError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import { truncate } from '../core/text/format.js';
import { parseJson } from '../core/text/json.js';

// Runs Ruff or another linter outside the sandbox, on copies, so it sees nothing else of a project.

export interface ToolProgram {
  /** Installs the tool, so it is called only when there is something to scan. */
  path(): Promise<string>;
  readonly env: Environment;
}

export const MAX_OPEN_FILES = 32;
const TIMEOUT_MS = 120_000;
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** Writes the files as UTF-8 to a temporary folder, which is removed after `use`. */
export async function withScratchFolder<Result>(
  files: readonly (readonly [path: string, text: string])[],
  use: (scratch: string) => Promise<Result>,
): Promise<Result> {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'codecraft-scan-')));
  try {
    await pLimit(MAX_OPEN_FILES).map(files, async ([path, text]) => {
      await mkdir(dirname(join(scratch, path)), { recursive: true });
      await writeFile(join(scratch, path), text);
    });
    return await use(scratch);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** The tool gets none of our variables: they hold tokens, and some would change its output. */
export function runTool(command: string, args: readonly string[], cwd: string, env: Environment) {
  return execa(command, args, {
    cwd,
    // Windows needs SYSTEMROOT, and hadolint cannot print non-ASCII text without a locale.
    env: { SYSTEMROOT: env.SYSTEMROOT, LC_ALL: 'C.UTF-8' },
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
    timeout: TIMEOUT_MS,
    maxBuffer: MAX_OUTPUT_BYTES,
  });
}

export function parseToolOutput<Output>(name: string, text: string, schema: z.ZodType<Output>) {
  const { success, data, error } = schema.safeParse(parseJson(text));
  if (success) return data;
  throw toolFailedError(name, 'its output was not the expected JSON', error);
}

export function toolFailedError(name: string, detail: string | undefined, cause: unknown) {
  const oneLine = truncate((detail ?? '').replace(/\s+/g, ' ').trim(), 300);
  return new CodeCraftError({
    code: `${name.toLowerCase()}-failed`,
    message: `${name} failed (${oneLine}).`,
    remedy: 'If one file causes it, list that file under `ignore` in .codecraft.yml.',
    cause,
  });
}
