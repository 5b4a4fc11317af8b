import type { Environment } from '../../core/ports/environment.js';
import { EXIT_CODES } from '../../core/records/verdict.js';
import { breakCommands, plainJson } from '../../report/plain-text.js';
import { openPage, type Page } from '../../report/text/page.js';
import { describeFatalError } from '../fatal-error.js';
import { logLevelOf, wantsColor, writeStdout } from './terminal/print-output.js';
import type { Ending } from './terminal/run-in-terminal.js';
import { createTerminalLog } from './terminal/terminal-log.js';

/** What a command that makes no report has to say. */
export interface CommandOutput<Data extends object = object> {
  /** For `--format json`. */
  readonly data: Data;
  /** Whatever comes from outside must have passed `plainText`. */
  lines(page: Page): readonly string[];
  readonly exitCode?: number;
}

const PIPED_WIDTH = 100;
const NARROWEST = 40;

/** The answer goes to stdout, and the reason for there being none to stderr. */
export async function answerInTerminal(
  format: 'text' | 'json' | undefined,
  ask: (env: Environment) => CommandOutput | Promise<CommandOutput>,
): Promise<number> {
  const { env, stderr: stream } = process;
  try {
    const { exitCode, print } = endingOf(await ask(env), format);
    await print(env);
    return exitCode;
  } catch (error) {
    const failure = describeFatalError(error, env);
    const level = logLevelOf(env) === 'debug' ? 'debug' : 'error';
    const color = wantsColor(stream, env);
    const { sink } = createTerminalLog({ stream, format: 'text', level, color });
    sink({ type: 'message', level: 'error', text: failure.message });
    sink({ type: 'message', level: 'debug', text: failure.stack });
    return failure.exitCode;
  }
}

export function endingOf(answer: CommandOutput, format: string | undefined): Required<Ending> {
  const { data, lines, exitCode = EXIT_CODES.passed } = answer;
  const { stdout } = process;
  return {
    exitCode,
    async print(env) {
      const width = Math.max(NARROWEST, stdout.columns || PIPED_WIDTH);
      const page = openPage(wantsColor(stdout, env), width);
      const text = format === 'json' ? plainJson(data, 2) : breakCommands(lines(page).join('\n'));
      await writeStdout(`${text}\n`);
    },
  };
}
