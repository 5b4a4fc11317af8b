import { AbortedRunError, SERVICES_REMEDY } from '../core/ports/sandbox.js';
import { truncate } from '../core/text/format.js';
import { splitLines } from '../core/text/lines.js';

/** The launcher's reply when one of a command's servers fails. */
export interface ServerFailure {
  readonly ending: 'server-failed';
  readonly server: string;
  readonly problem: keyof typeof PROBLEMS;
  /** The end of what the server printed. Untrusted. */
  readonly log: string;
}

const PROBLEMS = {
  'port-taken': 'was not started, because another server has its port',
  'did-not-start': 'did not start',
  died: 'ended while the tests needed it',
  'did-not-stop': 'did not stop when it was asked to',
};

const PORT_REMEDY =
  'With `--no-sandbox` the tests would reach that server and its data. Stop it, or use the sandbox.';
const SHOWN_LINES = 4;

export function serverError({ server, problem, log }: ServerFailure): AbortedRunError {
  const lines = splitLines(log).filter((line) => line.trim());
  // A server logs its shutdown after the cause.
  const fatal = lines.filter((line) => /FATAL|PANIC|\[ERROR\]|"s":"[EF]"|terminated by/.test(line));
  const shown = (fatal.length > 0 ? fatal : lines).slice(-SHOWN_LINES);
  const summary = `${server} ${PROBLEMS[problem]}.`;
  return new AbortedRunError({
    code: 'service-failed',
    message: [summary, ...shown.map((line) => truncate(line, 400))].join('\n'),
    remedy: problem === 'port-taken' ? PORT_REMEDY : SERVICES_REMEDY,
  });
}
