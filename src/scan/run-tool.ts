import { mkdirSync, writeFileSync } from 'node:fs';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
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

type Texts = readonly (readonly [path: string, text: string])[];

/** Writes the files as UTF-8 to a temporary folder, which is removed after `use`. */
export async function withScratchFolder<Result>(
  files: Texts,
  use: (scratch: string) => Promise<Result>,
): Promise<Result> {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'codecraft-scan-')));
  try {
    writeFiles(scratch, files);
    return await use(scratch);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Synchronous, because each asynchronous step would wait for the syntax rules to finish a file. */
export function writeFiles(folder: string, files: Texts): void {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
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
