import { isDiskFull, MAKE_ROOM } from '../../core/errors.js';
import { type FailureContext, readMatching, WORKFLOW } from './check.js';

interface MachineCause {
  readonly pattern: RegExp;
  readonly explanation: string;
  /** The change itself is the likelier cause if the test passed before it. */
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
    explanation: 'CodeCraft starts no services for tests.',
    onlyInNewTests: true,
  },
  {
    pattern: /Docker daemon|DockerException|docker\.sock|Docker environment|container runtime/,
    explanation: 'Tests cannot use Docker in the sandbox.',
  },
  {
    // An absolute path that is not in the sandbox's own `cc-` folder.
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
    explanation: "It passed one of the sandbox's limits, which the project's own CI may not have.",
    onlyInNewTests: true,
  },
  {
    pattern: /invalid (target|source) release|release version \d+ not supported|class file version/,
    explanation: 'It needs a newer JDK than this machine has.',
  },
];

/** How each language and shell reports a program that it cannot find. The group is its name. */
const MISSING_PROGRAM = [
  /\bspawn(?:Sync)? ([\w.+/-]+) ENOENT/,
  /exec: "([^"]+)": executable file not found/,
  /Cannot run program "([^"]+)"/,
  /\b(?:(?:ba|da)?sh|env): (?:(?:line )?\d+: )?['‘]?([\w.+-]+)['’]?: (?:(?:command )?not found|No such file)/,
  /Command '(?:\[')?([\w.+/-]+).* returned non-zero exit status 127/,
  /None = .*\bwhich\b[^(\n]*\('([\w.+-]+)'\)/,
  /failed to execute \w+\('([\w.+-]+)'\)/,
];
const MISSING_FILE = /^E?\s*FileNotFoundError: \[Errno 2\] [^']*'([^']+)'/m;
const STARTS_PROGRAM = /\b(_execute_child|subprocess|execvpe?|Popen)\b/;
const LOOKS_UP_PROGRAM = /\b(?:which|whichSync|which\.sync|LookPath)\(\s*['"]([\w.+-]+)['"]/g;
const SAYS_MISSING =
  /\b(not (installed|found|available|(in|on) (your |the )?\$?PATH)|(could not|couldn't|cannot|unable to) (find|locate)|is (required|needed|missing))\b/i;
const SAYS_PROGRAM = /\b(PATH|executable|binary)\b|\binstall/;

const MISSING_VARIABLE = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)*\b/g;
const ABOUT_VARIABLE =
  /KeyError|environ|\benv\b|not (set|defined)|undefined|None|required|missing/i;
const SETS_VARIABLES = /(^|\/)(tox\.ini|noxfile\.py|Makefile|\.env\.(example|sample|template|ci))$/;

export async function missingFromMachine(context: FailureContext): Promise<string | undefined> {
  const { errors, passesOnBase } = context;
  if (isDiskFull(errors)) return MAKE_ROOM;
  const cause = CAUSES.find(
    ({ pattern, onlyInNewTests }) => !(onlyInNewTests && passesOnBase) && pattern.test(errors),
  );
  if (cause) return cause.explanation;

  const program = await missingProgram(context);
  return (
    program &&
    `It needs the program \`${program}\`, which the sandbox lacks. Install it on this machine, or with \`setup-command\`.`
  );
}

async function missingProgram(context: FailureContext): Promise<string | undefined> {
  const { failure, errors, lab } = context;
  // A shell complains on its stderr, which is captured and is not among the error's lines.
  const said = `${errors}\n${failure.output
    .split(/^-+ Captured/m)
    .slice(1)
    .join('')}`;
  const named = MISSING_PROGRAM.map((pattern) => pattern.exec(said)?.[1]).find(Boolean);
  const started = STARTS_PROGRAM.test(failure.output) ? MISSING_FILE.exec(errors)?.[1] : undefined;
  const program = named ?? started;
  // A relative path is a file of the project, which the change may have removed.
  if (program) return /^[^/]+$|^\/(usr|opt|s?bin)\//.test(program) ? program : undefined;

  // The code looks for the program itself, and raises an error of its own.
  if (failure.kind === 'assertion' && context.passesOnBase) return undefined;
  const paths = failure.frames.map(({ path }) => path);
  const source = await readMatching(lab.change.head, (path) => paths.includes(path));
  const lookedUp = [...source.matchAll(LOOKS_UP_PROGRAM)].map(([, name = '']) => name);
  const isAbout = (name: string): boolean =>
    failure.message.includes(name) || /expected str, bytes or os.PathLike/.test(failure.message);
  const saysMissing = SAYS_MISSING.test(failure.message) && SAYS_PROGRAM.test(failure.message);
  const subject = /(?:^|: )['"`]?([a-z][\w.+-]*)['"`]? /.exec(failure.message)?.[1];
  return (
    lookedUp.find(isAbout) ?? (saysMissing && failure.kind === 'exception' ? subject : undefined)
  );
}

/** The error names a variable that the project's own CI sets, and that we do not. */
export async function missingVariable({ lab, failure }: FailureContext) {
  const names = failure.message.match(MISSING_VARIABLE)?.filter((name) => name.length > 3) ?? [];
  if (names.length === 0 || !ABOUT_VARIABLE.test(failure.message)) return undefined;
  const settings = await readMatching(
    lab.change.head,
    (path) => WORKFLOW.test(path) || SETS_VARIABLES.test(path),
  );
  const name = names.find(
    (each) =>
      /^(GITHUB|RUNNER)_/.test(each) ||
      new RegExp(`(^|[\\s"'])${each}\\s*[:=]`, 'm').test(settings),
  );
  return (
    name &&
    `It needs the variable \`${name}\`, which the project's CI sets. Set it here too, and name it in \`test-env\`.`
  );
}
