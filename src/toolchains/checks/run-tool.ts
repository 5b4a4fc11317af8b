// What the checks share that run a program and read its list of errors.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { pathsIn, resolveIn } from '../../core/paths/relative-paths.js';
import type { CheckProblem, CheckRun } from '../../core/ports/checks.js';
import type { CommandResult } from '../../core/ports/sandbox.js';
import { inlineCode, truncate } from '../../core/text/format.js';
import { describeEnding, relevantErrorLines, withoutRoot } from '../../workspace/command-output.js';
import type { CopyCommand, WorkingCopy } from '../../workspace/working-copy.js';

const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;
const MAX_NOTE_LENGTH = 400;
const INSTALLED_FILE = /(^|\/)(node_modules|site-packages|vendor)\//;

/** Runs a tool without the project's services, and keeps all that it prints. */
export function runTool(copy: WorkingCopy, command: CopyCommand): Promise<CommandResult> {
  const limits = { keptOutputBytes: MAX_OUTPUT_BYTES };
  return copy.run({ needsServices: false, limits, ...command });
}

export function stoppedBy(
  result: CommandResult,
  root: string,
  problems: readonly CheckProblem[] = [],
): CheckRun {
  if (result.ending === 'timed-out') return { ending: 'timed-out', problems: [] };
  const printed = problems[0]?.output ?? relevantErrorLines(withoutRoot(result.output, root));
  const said =
    printed && `: ${inlineCode(truncate(printed.replace(/\s+/g, ' '), MAX_NOTE_LENGTH))}`;
  return { ending: 'stopped', problems, note: `It ended with ${describeEnding(result)}${said}.` };
}

/** The repository's path of a file that a tool names. Undefined for any other file. */
export function locateFile(root: string, folder: string, printed: string): string | undefined {
  const path = posix.isAbsolute(printed)
    ? resolveIn('', posix.relative(root, printed))
    : resolveIn(folder, printed);
  return path && !INSTALLED_FILE.test(path) ? path : undefined;
}

/**
 * Expands globs, as the project's shell would, and leaves out each target that this version of the
 * files lacks, such as a new module in a run of the base.
 */
export async function resolveTargets(
  copy: WorkingCopy,
  folder: string,
  words: readonly string[],
  headPaths: readonly string[],
): Promise<string[]> {
  const [present, inHead] = [pathsIn(folder, await copy.list()), pathsIn(folder, headPaths)];
  return words.flatMap((word, at) => {
    if (word.startsWith('-')) return word;
    const target = posix.normalize(word).replace(/\/$/, '');
    const isIn = (paths: readonly string[]) =>
      paths.some((path) => path === target || path.startsWith(`${target}/`));
    const matches = word.includes('*') ? present.filter((it) => picomatch.isMatch(it, target)) : [];
    if (matches.length > 0) return matches;
    const isValue = /^(-p|--(project|package|config-file|exclude))$/.test(words[at - 1] ?? '');
    return !isValue && isIn(inHead) && !isIn(present) ? [] : word;
  });
}
