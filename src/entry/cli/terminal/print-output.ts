import { constants } from 'node:fs';
import { access, mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { usageError } from '../../../core/errors.js';
import type { Environment } from '../../../core/ports/environment.js';
import { LOG_LEVELS, type LogLevel } from '../../../core/ports/log.js';
import type { Report } from '../../../core/records/report.js';
import type { CommandOutput } from '../../../report/command-output.js';
import { escapeWorkflowCommands, logSafeJson } from '../../../report/log-safe-text.js';
import { render } from '../../../report/render.js';
import { createPage } from '../../../report/text/layout.js';
import type { CliFlags, OutputFlags } from '../command-runner.js';

const PIPED_WIDTH = 100;
const MIN_WIDTH = 40;

/** Other programs read `LOG_LEVEL` too, so their names for the levels are accepted. */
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

/** Checks the output file before the run, so that a report that cost tokens is not lost. */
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
  { format, output }: CliFlags,
  env: Environment,
): Promise<void> {
  if (output !== undefined) return writeFile(output, render(report, format));

  const { stdout } = process;
  const options = { color: wantsColor(stdout, env), width: stdout.columns || undefined };
  await writeStdout(render(report, format, options));
}

export function printOutput(
  { data, lines }: CommandOutput,
  { format }: OutputFlags,
  env: Environment,
): Promise<void> {
  const { stdout } = process;
  const page = createPage(
    wantsColor(stdout, env),
    Math.max(MIN_WIDTH, stdout.columns || PIPED_WIDTH),
  );
  const text =
    format === 'json' ? logSafeJson(data, 2) : escapeWorkflowCommands(lines(page).join('\n'));
  return writeStdout(`${text}\n`);
}

async function writeStdout(text: string): Promise<void> {
  await new Promise((resolve) => process.stdout.write(text, resolve));
}
