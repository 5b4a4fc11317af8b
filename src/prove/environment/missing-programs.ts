import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGE_TOOLCHAINS } from '../../toolchains/table.js';
import { type FailureContext, readMatching } from './failure-context.js';

/** How each language and shell reports a missing program. The capture group is its name. */
const NOT_FOUND_ERRORS = [
  /\bspawn(?:Sync)? ([\w.+/-]+) ENOENT/,
  /exec: "([^"]+)": executable file not found/,
  /Cannot run program "([^"]+)"/,
  /\b(?:(?:ba|da)?sh|env): (?:(?:line )?\d+: )?['‘]?([\w.+-]+)['’]?: (?:(?:command )?not found|No such file)/,
  /Command '(?:\[')?([\w.+/-]+).* returned non-zero exit status 127/,
  /None = .*\bwhich\b[^(\n]*\('([\w.+-]+)'\)/,
  /failed to execute \w+\('([\w.+-]+)'\)/,
];
const MISSING_FILE = /^E?\s*FileNotFoundError: \[Errno 2\] [^']*'([^']+)'/m;
const RAISED_BY_START = /\bin (_execute_child|_?execvpe?)\b|\braise child_exception_type\b/;

/** Matches a call that starts or looks for a program. The capture group is its name. */
const USES_PROGRAM =
  /\b(?:subprocess\.\w+|os\.(?:system|popen)|spawn(?:Sync)?|exec(?:File|Sync|FileSync)|execa(?:Sync)?|exec\.Command|which(?:Sync|\.sync)?|LookPath)\(\s*\[?\s*f?['"`]([a-z][\w.+-]*)[ '"`]/g;
const SYSTEM_FOLDERS = ['/usr/local/bin', '/usr/bin', '/bin'];
const MANIFEST =
  /(^|\/)(package\.json|pyproject\.toml|setup\.(py|cfg)|[^/]*requirements[^/]*\.txt)$/;

const SAYS_MISSING =
  /\b(not (installed|found|available|(in|on) (your |the )?\$?PATH)|(could not|couldn't|cannot|unable to) (find|locate))\b/i;
const SAYS_PROGRAM = /\b(PATH|executable|binary)\b|\binstall/;

export async function explainMissingProgram(context: FailureContext): Promise<string | undefined> {
  const program = findProgramInError(context) ?? (await findProgramInCode(context));
  return (
    program &&
    `It needs the program \`${program}\`, which the sandbox lacks. Install it on this machine, or with \`prepare-command\`.`
  );
}

function findProgramInError({ failure, errors }: FailureContext): string | undefined {
  // A shell reports on its stderr, which pytest prints apart from the error's lines.
  const [, ...captured] = failure.output.split(/^-+ Captured/m);
  const errorText = [errors, ...captured].join('\n');
  const named = NOT_FOUND_ERRORS.map((pattern) => pattern.exec(errorText)?.[1]).find(Boolean);
  const program = named ?? (RAISED_BY_START.test(failure.output) && MISSING_FILE.exec(errors)?.[1]);
  // A relative path is a file of the project, which the change may have removed.
  if (program) return /^[^/]+$|^\/(usr|opt|s?bin)\//.test(program) ? program : undefined;

  // A library that wraps a program reports its absence in its own words.
  const { kind, message } = failure;
  const isAboutProgram = SAYS_MISSING.test(message) && SAYS_PROGRAM.test(message);
  return isAboutProgram && kind === 'exception'
    ? /(?:^|: )['"`]?([a-z][\w.+-]*)['"`]? /.exec(message)?.[1]
    : undefined;
}

/** Searches the new code for missing programs, since code can swallow the error that names one. */
async function findProgramInCode({ head, newCode }: FailureContext): Promise<string | undefined> {
  const absent = [...newCode.matchAll(USES_PROGRAM)]
    .map(([, name = '']) => name)
    .filter((name) => !LANGUAGE_TOOLCHAINS.some((it) => it.installedPrograms.test(name)))
    .filter((name) => !SYSTEM_FOLDERS.some((folder) => existsSync(join(folder, name))));
  if (absent.length === 0) return undefined;
  // The project's own commands and those of its packages are installed.
  const manifests = await readMatching(head, (path) => MANIFEST.test(path));
  const words = new Set(manifests.split(/[^\w.+-]+/));
  return absent.find((name) => !words.has(name));
}
