import { quote } from 'shell-quote';
import type { TestFailure } from '../../core/ports/tests.js';
import { findToolError, withoutBoilerplate } from '../../workspace/compiler-errors.js';
import { describeFailure, type FailureLocations } from './describe-failure.js';
import { parseStackFrames } from './stack-frames.js';

/** Describes a failed build or start-up by the first error that the tool printed. */
export function describeToolFailure(
  kind: 'build' | 'collection',
  printed: string,
  where: FailureLocations,
): TestFailure {
  const lines = withoutBoilerplate(printed);
  const error = findToolError(lines);
  const output = lines.slice(error?.index).join('\n');
  const message = error?.message ?? lines.findLast((line) => line.trim()) ?? '';
  const failure = describeFailure({ kind, message, output }, where);
  const frames = error?.location ? parseStackFrames(error.location, where.locate) : [];
  return frames.length > 0 ? { ...failure, frames } : failure;
}

/** The command as it is typed at the repository's root. */
export function commandFromRoot(folder: string, command: string): string {
  return folder === '' ? command : `cd ${quote([folder])} && ${command}`;
}
