import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runTool, type ToolProgram, toolFailedError, withScratchFolder } from '../run-tool.js';
import type { Extract, ExtractResult, Linter, LinterOutput } from './linter.js';

/** Keeps a command line well within the system's limit. */
const MAX_COPIES_PER_RUN = 500;

/** Returns each extract's results, in the same order. */
export function runLinter(
  linter: Linter,
  program: ToolProgram,
  extracts: readonly Extract[],
): Promise<ExtractResult[]> {
  return runOnCopies(linter, program, extracts, [], (output, copies) =>
    linter.parse(output, copies),
  );
}

/** Returns each extract's text after the linter has applied all its safe fixes. */
export function fixWithLinter(
  linter: Linter,
  program: ToolProgram,
  extracts: readonly Extract[],
): Promise<string[]> {
  return runOnCopies(linter, program, extracts, linter.fixArguments ?? [], (_, copies, scratch) =>
    Promise.all([...copies.keys()].map((path) => readFile(join(scratch, path), 'utf8'))),
  );
}

async function runOnCopies<Result>(
  linter: Linter,
  program: ToolProgram,
  extracts: readonly Extract[],
  extraArguments: readonly string[],
  read: (
    output: LinterOutput,
    copies: ReadonlyMap<string, string>,
    scratch: string,
  ) => Result[] | Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < extracts.length; start += MAX_COPIES_PER_RUN) {
    const batch = extracts.slice(start, start + MAX_COPIES_PER_RUN);
    const copies = new Map(batch.map(({ name, text }, index) => [`${index}/${name}`, text]));
    const path = await program.path();
    const args = [...linter.arguments, ...extraArguments, ...copies.keys()];
    const files = [...Object.entries(linter.configFiles ?? {}), ...copies];

    await withScratchFolder(files, async (scratch) => {
      const run = await (linter.isNodeScript
        ? runTool(process.execPath, [path, ...args], scratch, program.env)
        : runTool(path, args, scratch, program.env));
      // A program that crashes may exit as if it had found something, but prints no results.
      const hasCrashed = run.exitCode === 1 && run.stdout === '';
      if (hasCrashed || !linter.exitCodes.includes(run.exitCode ?? -1))
        throw toolFailedError(linter.name, run.stderr || run.shortMessage, run);
      results.push(...(await read(run, copies, scratch)));
    });
  }
  return results;
}
