import { DISK_FULL_REMEDY, isDiskFull } from '../../core/errors.js';
import type { FailureContext } from './failure-context.js';

interface MachineCause {
  readonly pattern: RegExp;
  readonly explanation: string;
  /** Set where the change is the likelier cause if the test passed on the base. */
  readonly onlyInNewTests?: boolean;
}

const CAUSES: readonly MachineCause[] = [
  {
    pattern:
      /Network is unreachable|No route to host|name resolution|Name or service not known|gaierror|\b(ENETUNREACH|EAI_AGAIN|ENOTFOUND)\b|UnknownHostException|no such host/i,
    explanation: 'Tests have no network unless `test-network` is set.',
  },
  {
    pattern: /Connection refused|ECONNREFUSED/i,
    explanation: 'It needs a server that was not started. `services` names those to start.',
    onlyInNewTests: true,
  },
  {
    pattern: /Docker daemon|DockerException|docker\.sock|Docker environment|container runtime/,
    explanation: 'Tests cannot use Docker in the sandbox.',
  },
  {
    // Matches only absolute paths outside the sandbox's own `cc-` folder.
    pattern:
      /(Permission denied|Operation not permitted|Read-only file system|EACCES|EPERM|AccessDeniedException)[^\n/]*[ '"]\/(?![^\s'"]*\/cc-\w+\/)|(open|mkdir) \/(?!\S*\/cc-\w+\/)\S+: permission denied/,
    explanation:
      "The sandbox lets tests write only to the project's copy, `HOME` and `TMPDIR`, and read only system software besides.",
  },
  {
    pattern: /cannot open shared object file|version `GLIBC|no library called|Unable to find lib/,
    explanation: 'It needs a system library that this machine lacks.',
  },
  {
    pattern:
      /Executable doesn't exist at|Could not find (Chrome|Chromium|Firefox)|Unable to obtain driver|no display name|cannot open display|Missing X server/i,
    explanation: 'It needs a browser or a display, which the sandbox lacks.',
  },
  {
    pattern: /unsupported locale setting|No time zone found with key|unknown time zone/,
    explanation: 'It needs a locale or time zone data that this machine may lack.',
    onlyInNewTests: true,
  },
  {
    pattern: /^The (interpreter ran out of memory|run printed too much)/,
    explanation:
      "It exceeded one of the sandbox's limits, which the project's own CI may not have.",
    onlyInNewTests: true,
  },
  {
    pattern: /invalid (target|source) release|release version \d+ not supported|class file version/,
    explanation: 'It needs a newer JDK. Name it in `versions`, such as `versions: {java: "21"}`.',
  },
];

export function explainMachineLimit(context: FailureContext): string | undefined {
  const { failure, errors, source, passesOnBase } = context;
  if (isDiskFull(errors)) return DISK_FULL_REMEDY;
  // A test of error handling may contain the error text that it expects, which explains nothing.
  const isQuoted = (pattern: RegExp): boolean =>
    failure.kind === 'assertion' && pattern.test(source);
  return CAUSES.find(
    ({ pattern, onlyInNewTests }) =>
      !(onlyInNewTests && passesOnBase) && pattern.test(errors) && !isQuoted(pattern),
  )?.explanation;
}
