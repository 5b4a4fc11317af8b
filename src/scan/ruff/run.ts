import { mkdir, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, posix, relative, sep } from 'node:path';
import { execa } from 'execa';
import pLimit from 'p-limit';
import { stringify } from 'smol-toml';
import { z } from 'zod';
import { CodeCraftError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import { notebookPathOf } from '../../core/text/notebook.js';
import type { SourceFile } from '../../core/text/source.js';
import { truncate } from '../../core/text/words.js';
import { type Diagnostic, diagnosticSchema } from './diagnostic.js';
import { asNotebook, onScript } from './notebook-copy.js';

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

/** The versions of Python 3 that the pinned Ruff knows. */
const MINORS = { oldest: 7, newest: 15 };
const TIMEOUT_MS = 120_000;
const MOST_OUTPUT_BYTES = 256 * 1024 * 1024;
const MOST_OPEN_FILES = 32;

/** Runs Ruff once, on copies, and gives each file's diagnostics in the order of the files. */
export async function runRuff(
  program: RuffProgram,
  files: readonly SourceFile[],
  { select, oldestMinor = MINORS.newest, builtins, typingModules }: RuffOptions,
): Promise<Diagnostic[][]> {
  const lint = { select, 'typing-modules': typingModules };
  return withCopies(files, configOf(oldestMinor, { builtins, lint }), async (scratch) => {
    const byFile = files.map((): Diagnostic[] => []);
    for (const diagnostic of await check(program, scratch)) {
      const [index] = relative(scratch, diagnostic.filename).split(sep);
      byFile[Number(index)]?.push(diagnostic);
    }
    return files.map((file, at) =>
      isOfNotebook(file.path) ? onScript(file, byFile[at] ?? []) : (byFile[at] ?? []),
    );
  });
}

/** Each file's text as Ruff lays it out. One that does not parse comes back as it was. */
export async function formatWithRuff(
  program: RuffProgram,
  files: readonly SourceFile[],
  settings: object,
  oldestMinor = MINORS.oldest,
): Promise<string[]> {
  return withCopies(files, configOf(oldestMinor, settings), async (scratch) => {
    const result = await execute(program, scratch, ['format']);
    const isOnlyUnparsed =
      result.exitCode === 2 && /Failed to parse|invalid-syntax/.test(result.stderr);
    if (result.failed && !isOnlyUnparsed)
      throw ruffFailed(result.stderr || result.shortMessage, result);
    return pLimit(MOST_OPEN_FILES).map(files, ({ path }, index) =>
      readFile(copyOf(scratch, path, index), 'utf8'),
    );
  });
}

function configOf(oldestMinor: number, settings: object): string {
  const minor = Math.min(Math.max(oldestMinor, MINORS.oldest), MINORS.newest);
  return stringify({
    'target-version': `py3${minor}`,
    // Left alone, Ruff passes over folders such as `dist` and whatever an ignore file names.
    exclude: [],
    'respect-gitignore': false,
    ...settings,
  });
}

/** Ruff reads only UTF-8, whatever a file declares. */
async function withCopies<Result>(
  files: readonly SourceFile[],
  config: string,
  use: (scratch: string) => Promise<Result>,
): Promise<Result> {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'codecraft-ruff-')));
  try {
    await writeFile(join(scratch, 'ruff.toml'), config);
    await pLimit(MOST_OPEN_FILES).map(files, async (file, index) => {
      const copy = copyOf(scratch, file.path, index);
      await mkdir(dirname(copy), { recursive: true });
      await writeFile(copy, isOfNotebook(file.path) ? asNotebook(file) : file.text);
    });
    return await use(scratch);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Under a numbered folder, so that names cannot collide on a file system that folds case. */
function copyOf(scratch: string, path: string, index: number): string {
  const name = /\.pyi?$/.test(path) ? notebookPathOf(path) : `${path}.py`;
  return join(scratch, String(index), posix.resolve('/', name));
}

function isOfNotebook(path: string): boolean {
  return notebookPathOf(path) !== path;
}

async function check(program: RuffProgram, cwd: string): Promise<Diagnostic[]> {
  const flags = ['--no-fix', '--exit-zero', '--quiet', '--output-format=json'];
  const result = await execute(program, cwd, ['check', ...flags]);
  if (result.failed) throw ruffFailed(result.stderr || result.shortMessage, result);
  try {
    return z.array(diagnosticSchema).parse(JSON.parse(result.stdout));
  } catch (cause) {
    throw ruffFailed('its output was not the expected JSON', cause);
  }
}

async function execute({ path, env }: RuffProgram, cwd: string, command: readonly string[]) {
  return execa(await path(), [...command, '--config=ruff.toml', '--no-cache', '.'], {
    cwd,
    // Variables such as RUFF_OUTPUT_FILE would redirect the run. Windows needs this one.
    env: { SYSTEMROOT: env.SYSTEMROOT },
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
    timeout: TIMEOUT_MS,
    maxBuffer: MOST_OUTPUT_BYTES,
  });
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
