import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, posix, relative, sep } from 'node:path';
import { execa } from 'execa';
import pLimit from 'p-limit';
import { stringify } from 'smol-toml';
import { z } from 'zod';
import type { Environment } from '../../core/environment.js';
import { CodeCraftError } from '../../core/errors.js';
import type { SourceFile } from '../../core/source.js';
import { truncate } from '../../core/words.js';

export interface RuffProgram {
  path(): Promise<string>;
  readonly env: Environment;
}

export interface RuffOptions {
  readonly select: readonly string[];
  /** Absent when the project does not say: then no syntax is too new. */
  readonly oldestMinor?: number;
  readonly builtins: readonly string[];
  readonly typingModules: readonly string[];
}

const positionSchema = z.object({ row: z.int(), column: z.int() });
const spanSchema = z.object({ location: positionSchema, end_location: positionSchema });
const diagnosticSchema = spanSchema.extend({
  code: z.string(),
  name: z.string(),
  filename: z.string(),
  message: z.string(),
  url: z.string().nullable(),
  fix: z
    .object({
      applicability: z.string(),
      message: z.string().nullable(),
      edits: z.array(spanSchema.extend({ content: z.string() })),
    })
    .nullable(),
});

export type Position = z.output<typeof positionSchema>;
export type Diagnostic = z.output<typeof diagnosticSchema>;

/** The versions of Python 3 that the pinned Ruff knows. */
const MINORS = { oldest: 7, newest: 15 };
const TIMEOUT_MS = 120_000;
const MOST_OUTPUT_BYTES = 256 * 1024 * 1024;
const MOST_OPEN_FILES = 32;

/** Runs Ruff once, on copies, and gives each file's diagnostics in the order of the files. */
export async function runRuff(
  program: RuffProgram,
  files: readonly SourceFile[],
  options: RuffOptions,
): Promise<Diagnostic[][]> {
  const ruff = await program.path();
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'codecraft-ruff-')));
  try {
    await writeFile(join(scratch, 'ruff.toml'), configOf(options));
    await writeCopies(scratch, files);
    const byFile = files.map((): Diagnostic[] => []);
    for (const diagnostic of await check(ruff, scratch, program.env)) {
      const [index] = relative(scratch, diagnostic.filename).split(sep);
      byFile[Number(index)]?.push(diagnostic);
    }
    return byFile;
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

function configOf({ select, oldestMinor, builtins, typingModules }: RuffOptions): string {
  const minor = Math.min(Math.max(oldestMinor ?? Infinity, MINORS.oldest), MINORS.newest);
  return stringify({
    'target-version': `py3${minor}`,
    // Left alone, Ruff passes over folders such as `dist` and whatever an ignore file names.
    exclude: [],
    'respect-gitignore': false,
    builtins,
    lint: { select, 'typing-modules': typingModules },
  });
}

/**
 * Each file lies at its own path under a numbered folder, so that names cannot collide on a
 * file system that folds case. Ruff reads only UTF-8, whatever a file declares.
 */
async function writeCopies(scratch: string, files: readonly SourceFile[]): Promise<void> {
  await pLimit(MOST_OPEN_FILES).map(files, async ({ path, text }, index) => {
    const name = /\.pyi?$/.test(path) ? path : `${path}.py`;
    const copy = join(scratch, String(index), posix.resolve('/', name));
    await mkdir(dirname(copy), { recursive: true });
    await writeFile(copy, text);
  });
}

async function check(ruff: string, cwd: string, env: Environment): Promise<Diagnostic[]> {
  const flags = ['--no-fix', '--no-cache', '--exit-zero', '--quiet', '--output-format=json'];
  const result = await execa(ruff, ['check', '--config=ruff.toml', ...flags, '.'], {
    cwd,
    // Variables such as RUFF_OUTPUT_FILE would redirect the run. Windows needs this one.
    env: { SYSTEMROOT: env.SYSTEMROOT },
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
    timeout: TIMEOUT_MS,
    maxBuffer: MOST_OUTPUT_BYTES,
  });
  if (result.failed) throw ruffFailed(result.stderr || result.shortMessage, result);
  try {
    return z.array(diagnosticSchema).parse(JSON.parse(result.stdout));
  } catch (cause) {
    throw ruffFailed('its output was not the expected JSON', cause);
  }
}

function ruffFailed(detail: string | undefined, cause: unknown): CodeCraftError {
  const oneLine = truncate((detail ?? '').replace(/\s+/g, ' ').trim(), 300);
  return new CodeCraftError({
    code: 'ruff-failed',
    message: `Ruff failed (${oneLine}).`,
    remedy: 'If one file causes it, list that file under `ignore` in .codecraft.yml.',
    cause,
  });
}
