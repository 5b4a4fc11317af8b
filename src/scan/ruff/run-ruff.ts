import { readFile } from 'node:fs/promises';
import { join, posix, relative, sep } from 'node:path';
import pLimit from 'p-limit';
import { stringify } from 'smol-toml';
import { z } from 'zod';
import { notebookPathOf } from '../../core/text/notebook.js';
import type { SourceFile } from '../../core/text/source.js';
import {
  MAX_OPEN_FILES,
  parseToolOutput,
  runTool,
  type ToolProgram,
  toolFailedError,
  withScratchFolder,
} from '../run-tool.js';
import { diagnosticSchema, type RuffDiagnostic } from './diagnostic.js';
import { toNotebookJson, toScriptPositions } from './notebooks.js';
import { RUFF_RULES } from './rules/all-rules.js';
import type { RuffSettings } from './settings.js';

/** Without `oldestMinor`, no syntax is too new. */
type RuffOptions = Pick<RuffSettings, 'oldestMinor' | 'builtins' | 'typingModules'>;

/** The versions of Python 3 that the pinned Ruff knows. */
const MINOR_VERSIONS = { oldest: 7, newest: 15 };
const SELECTED_CODES = RUFF_RULES.flatMap(({ codes }) => codes);

/** Runs Ruff once on temporary copies, and returns each file's diagnostics in the same order. */
export async function runRuff(
  program: ToolProgram,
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
  program: ToolProgram,
  files: readonly SourceFile[],
  settings: object,
  oldestMinor = MINOR_VERSIONS.oldest,
): Promise<string[]> {
  return withCopies(files, configToml(oldestMinor, settings), async (scratch) => {
    const result = await execute(program, scratch, ['format']);
    const isParseFailure =
      result.exitCode === 2 && /Failed to parse|invalid-syntax/.test(result.stderr);
    if (result.failed && !isParseFailure)
      throw toolFailedError('Ruff', result.stderr || result.shortMessage, result);
    return pLimit(MAX_OPEN_FILES).map(files, ({ path }, index) =>
      readFile(join(scratch, copyPathOf(path, index)), 'utf8'),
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
function withCopies<Result>(
  files: readonly SourceFile[],
  config: string,
  use: (scratch: string) => Promise<Result>,
): Promise<Result> {
  const copies = files.map((file, index) => {
    const text = isNotebookScript(file.path) ? toNotebookJson(file) : file.text;
    return [copyPathOf(file.path, index), text] as const;
  });
  return withScratchFolder([['ruff.toml', config], ...copies], use);
}

/** Each copy has a numbered folder, so names cannot collide on a case-insensitive file system. */
function copyPathOf(path: string, index: number): string {
  const name = /\.pyi?$/.test(path) ? notebookPathOf(path) : `${path}.py`;
  return join(String(index), posix.resolve('/', name));
}

function isNotebookScript(path: string): boolean {
  return notebookPathOf(path) !== path;
}

async function runCheck(program: ToolProgram, cwd: string): Promise<RuffDiagnostic[]> {
  const flags = ['--no-fix', '--exit-zero', '--quiet', '--output-format=json'];
  const result = await execute(program, cwd, ['check', ...flags]);
  if (result.failed) throw toolFailedError('Ruff', result.stderr || result.shortMessage, result);
  return parseToolOutput('Ruff', result.stdout, z.array(diagnosticSchema));
}

async function execute({ path, env }: ToolProgram, cwd: string, command: readonly string[]) {
  return runTool(await path(), [...command, '--config=ruff.toml', '--no-cache', '.'], cwd, env);
}
