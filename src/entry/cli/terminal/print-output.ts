import { constants } from 'node:fs';
import { access, mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { usageError } from '../../../core/errors.js';
import type { Environment } from '../../../core/ports/environment.js';
import { LOG_LEVELS, type LogLevel } from '../../../core/ports/log.js';
import type { Report } from '../../../core/records/report.js';
import { EXIT_CODES } from '../../../core/records/verdict.js';
import { escapeWorkflowCommands, logSafeJson } from '../../../report/log-safe-text.js';
import { render } from '../../../report/render.js';
import { createPage } from '../../../report/text/layout.js';
import type { CliFlags, CliResult, OutputFlags } from '../command-runner.js';
import { createTerminalLog } from './terminal-log.js';

/** Other programs read `LOG_LEVEL` too, so their names for the levels are accepted. */
const LOG_LEVEL_ALIASES: Readonly<Record<string, LogLevel>> = {
  trace: 'debug',
  warning: 'warn',
  critical: 'error',
  fatal: 'error',
  off: 'silent',
};

function logLevelOf(env: Environment): LogLevel {
  const name = env.LOG_LEVEL?.trim().toLowerCase() ?? '';
  return LOG_LEVELS.find((level) => level === name) ?? LOG_LEVEL_ALIASES[name] ?? 'info';
}

function wantsColor(stream: NodeJS.WriteStream, env: Environment): boolean {
  if (env.NO_COLOR || env.FORCE_COLOR === '0') return false;
  return Boolean(env.FORCE_COLOR) || (stream.isTTY === true && env.TERM !== 'dumb');
}

export function openStderrLog(format: 'text' | 'json', env: Environment, level = logLevelOf(env)) {
  const stream = process.stderr;
  return createTerminalLog({ stream, format, level, color: wantsColor(stream, env) });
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
  const options = { color: wantsColor(stdout, env), width: stdout.columns };
  await writeStdout(render(report, format, options));
}

/** Prints the result of a command that produces no report, and returns the exit code. */
export async function printResult(result: CliResult, { format }: OutputFlags, env: Environment) {
  const { data, lines, isIncomplete } = result;
  const page = createPage(wantsColor(process.stdout, env), process.stdout.columns);
  const text =
    format === 'json' ? logSafeJson(data, 2) : escapeWorkflowCommands(lines(page).join('\n'));
  await writeStdout(`${text}\n`);
  return isIncomplete ? EXIT_CODES.incomplete : EXIT_CODES.passed;
}

/** Prints the error even when `LOG_LEVEL` is `silent`, and returns the exit code. */
export async function printFatalError(error: unknown, format: 'text' | 'json', env: Environment) {
  // Imported late, so that a simple command that succeeds does not load the redactor.
  const failure = (await import('../../fatal-error.js')).describeFatalError(error, env);
  const { sink } = openStderrLog(format, env, logLevelOf(env) === 'debug' ? 'debug' : 'error');
  sink({ type: 'message', level: 'error', text: failure.message });
  sink({ type: 'message', level: 'debug', text: failure.stack });
  return failure.exitCode;
}

async function writeStdout(text: string): Promise<void> {
  await new Promise((resolve) => process.stdout.write(text, resolve));
}
