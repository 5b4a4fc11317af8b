import { constants } from 'node:fs';
import { access, mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { usageError } from '../../../core/errors.js';
import type { Environment } from '../../../core/ports/environment.js';
import { LOG_LEVELS, type LogLevel } from '../../../core/ports/log.js';
import type { Report } from '../../../core/records/report.js';
import { render } from '../../../report/render.js';
import type { Flags } from '../parse-flags.js';

/** Other programs read `LOG_LEVEL` too, and their names for the levels are as good as ours. */
const LOG_LEVEL_ALIASES: Readonly<Record<string, LogLevel>> = {
  trace: 'debug',
  warning: 'warn',
  critical: 'error',
  fatal: 'error',
  off: 'silent',
};

export function logLevelOf(env: Environment): LogLevel {
  const name = env.LOG_LEVEL?.trim().toLowerCase() ?? '';
  return LOG_LEVELS.find((level) => level === name) ?? LOG_LEVEL_ALIASES[name] ?? 'info';
}

export function wantsColor(stream: NodeJS.WriteStream, env: Environment): boolean {
  if (env.NO_COLOR || env.FORCE_COLOR === '0') return false;
  return Boolean(env.FORCE_COLOR) || (stream.isTTY === true && env.TERM !== 'dumb');
}

/** Found out before the run, so that a paid-for report is not lost after it. */
export async function checkOutputWritable(path: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    if (existing?.isDirectory()) throw new Error('It is a folder.');
    await mkdir(dirname(path), { recursive: true });
    await access(existing ? path : dirname(path), constants.W_OK);
  } catch (cause) {
    const message = `The report cannot be written to ${path}.`;
    const remedy = 'Give -o a file in a folder that you may write to.';
    throw usageError({ code: 'output-unwritable', message, remedy, cause });
  }
}

export async function printReport(
  report: Report,
  { format, output }: Flags,
  env: Environment,
): Promise<void> {
  if (output !== undefined) return writeFile(output, render(report, format));

  const { stdout } = process;
  const options = { color: wantsColor(stdout, env), width: stdout.columns || undefined };
  await writeStdout(render(report, format, options));
}

/** A reader such as `head` may close the pipe early, which is no failure of the run. */
export async function writeStdout(text: string): Promise<void> {
  process.stdout.on('error', () => {});
  await new Promise((resolve) => process.stdout.write(text, resolve));
}
