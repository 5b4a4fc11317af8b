import { mkdir, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, posix, relative, sep } from 'node:path';
import { execa } from 'execa';
import pLimit from 'p-limit';
import { stringify } from 'smol-toml';
import { z } from 'zod';
import { CodeCraftError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import { truncate } from '../../core/text/format.js';
import { notebookPathOf } from '../../core/text/notebook.js';
import type { SourceFile } from '../../core/text/source.js';
import { diagnosticSchema, type RuffDiagnostic } from './diagnostic.js';
import { toNotebookJson, toScriptPositions } from './notebooks.js';
import { RUFF_RULES } from './rules/all-rules.js';
import type { RuffSettings } from './settings.js';

export interface RuffProgram {
  path(): Promise<string>;
  readonly env: Environment;
}

/** Without `oldestMinor`, no syntax is too new. */
type RuffOptions = Pick<RuffSettings, 'oldestMinor' | 'builtins' | 'typingModules'>;

/** The versions of Python 3 that the pinned Ruff knows. */
const MINOR_VERSIONS = { oldest: 7, newest: 15 };
const SELECTED_CODES = RUFF_RULES.flatMap(({ codes }) => codes);
const TIMEOUT_MS = 120_000;
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
const MAX_OPEN_FILES = 32;

/** Runs Ruff once on temporary copies, and returns each file's diagnostics in the same order. */
export async function runRuff(
  program: RuffProgram,
  files: readonly SourceFile[],
  { oldestMinor = MINOR_VERSIONS.newest, builtins, typingModules }: RuffOptions,
): Promise<RuffDiagnostic[][]> {
  const lint = { select: SELECTED_CODES, 'typing-modules': typingModules };
  return withCopies(files, configToml(oldestMinor, { builtins, lint }), async (scratch) => {
    const byFile = files.map((): RuffDiagnostic[] => []);
    for (const diagnostic of await runCheck(program, scratch)) {
      const [index] = relative(scratch, diagnostic.filename).split(sep);
      byFile[Number(index)]?.push(diagnostic);
    }
    return files.map((file, at) =>
      isNotebookScript(file.path) ? toScriptPositions(file, byFile[at] ?? []) : (byFile[at] ?? []),
    );
  });
}

/** Returns each file's text as Ruff formats it. A file that does not parse is unchanged. */
export async function formatWithRuff(
  program: RuffProgram,
  files: readonly SourceFile[],
  settings: object,
  oldestMinor = MINOR_VERSIONS.oldest,
): Promise<string[]> {
  return withCopies(files, configToml(oldestMinor, settings), async (scratch) => {
    const result = await execute(program, scratch, ['format']);
    const isParseFailure =
      result.exitCode === 2 && /Failed to parse|invalid-syntax/.test(result.stderr);
    if (result.failed && !isParseFailure)
      throw ruffFailedError(result.stderr || result.shortMessage, result);
    return pLimit(MAX_OPEN_FILES).map(files, ({ path }, index) =>
      readFile(copyPathOf(scratch, path, index), 'utf8'),
    );
  });
}

function configToml(oldestMinor: number, settings: object): string {
  const minor = Math.min(Math.max(oldestMinor, MINOR_VERSIONS.oldest), MINOR_VERSIONS.newest);
  return stringify({
    'target-version': `py3${minor}`,
    // By default Ruff skips folders such as `dist`, and whatever an ignore file names.
    exclude: [],
    'respect-gitignore': false,
    ...settings,
  });
}

/** Writes UTF-8 copies to a temporary folder, since Ruff ignores a file's declared encoding. */
async function withCopies<Result>(
  files: readonly SourceFile[],
  config: string,
  use: (scratch: string) => Promise<Result>,
): Promise<Result> {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'codecraft-ruff-')));
  try {
    await writeFile(join(scratch, 'ruff.toml'), config);
    await pLimit(MAX_OPEN_FILES).map(files, async (file, index) => {
      const copy = copyPathOf(scratch, file.path, index);
      await mkdir(dirname(copy), { recursive: true });
      await writeFile(copy, isNotebookScript(file.path) ? toNotebookJson(file) : file.text);
    });
    return await use(scratch);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Each copy has a numbered folder, so names cannot collide on a case-insensitive file system. */
function copyPathOf(scratch: string, path: string, index: number): string {
  const name = /\.pyi?$/.test(path) ? notebookPathOf(path) : `${path}.py`;
  return join(scratch, String(index), posix.resolve('/', name));
}

function isNotebookScript(path: string): boolean {
  return notebookPathOf(path) !== path;
}

async function runCheck(program: RuffProgram, cwd: string): Promise<RuffDiagnostic[]> {
  const flags = ['--no-fix', '--exit-zero', '--quiet', '--output-format=json'];
  const result = await execute(program, cwd, ['check', ...flags]);
  if (result.failed) throw ruffFailedError(result.stderr || result.shortMessage, result);
  try {
    return z.array(diagnosticSchema).parse(JSON.parse(result.stdout));
  } catch (cause) {
    throw ruffFailedError('its output was not the expected JSON', cause);
  }
}

async function execute({ path, env }: RuffProgram, cwd: string, command: readonly string[]) {
  return execa(await path(), [...command, '--config=ruff.toml', '--no-cache', '.'], {
    cwd,
    // Variables such as RUFF_OUTPUT_FILE would redirect the output. Windows needs SYSTEMROOT.
    env: { SYSTEMROOT: env.SYSTEMROOT },
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
    timeout: TIMEOUT_MS,
    maxBuffer: MAX_OUTPUT_BYTES,
  });
}

function ruffFailedError(detail: string | undefined, cause: unknown): CodeCraftError {
  const oneLine = truncate((detail ?? '').replace(/\s+/g, ' ').trim(), 300);
  return new CodeCraftError({
    code: 'ruff-failed',
    message: `Ruff failed (${oneLine}).`,
    remedy: 'If one file causes it, list that file under `ignore` in .codecraft.yml.',
    cause,
  });
}
