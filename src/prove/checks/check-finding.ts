import { type CheckProblem, type ProjectCheck, ruleOfCheck } from '../../core/ports/checks.js';
import { type Change, readChangedFile } from '../../core/records/change.js';
import type { Finding, Severity } from '../../core/records/finding.js';
import { count, inlineCode, listSome, truncate } from '../../core/text/format.js';
import { identifyFinding } from '../../syntax/finding-id.js';
import type { BlamedProblems } from './blame-problems.js';

const MAX_QUOTED_LENGTH = 300;
const MAX_OUTPUT_LENGTH = 4000;
/** With this many errors on the base, nobody keeps the check passing, or our install differs. */
const MANY_OLD_ERRORS = 20;

/** `oldErrors` is the number of the base's errors. It is undefined if the base was not checked. */
export async function toCheckFinding(
  { change, redact }: { readonly change: Change; readonly redact: (text: string) => string },
  check: ProjectCheck,
  { path, line, ...blamed }: BlamedProblems,
  oldErrors: number | undefined,
): Promise<Finding> {
  const redacted = (it: CheckProblem) => ({
    ...it,
    message: redact(it.message),
    output: redact(it.output),
  });
  const problems = blamed.problems.map(redacted);
  const first = problems.find(({ kind }) => kind !== 'strictness') ?? redacted(blamed.problems[0]);
  const { command = check.command } = first;
  const isElsewhere = first.line !== undefined && (first.path !== path || first.line !== line);
  const outputs = [...new Set(problems.map(({ output }) => output))];
  const draft = {
    path,
    line,
    endLine: line,
    severity: severityOf(check, first, oldErrors),
    category: first.kind === 'strictness' ? 'quality' : 'logic',
    rule: ruleOfCheck(check.id),
    title: first.title ?? titleOf(check, problems.length, isElsewhere ? first.path : undefined),
    message: first.title
      ? describeKnownCause(command, problems)
      : describeErrors(check, first, problems.length - 1, isElsewhere),
    evidence: {
      kind: 'proven',
      test: command,
      command,
      output: truncate(outputs.join('\n'), MAX_OUTPUT_LENGTH),
    },
  } as const;
  return identifyFinding(draft, await readChangedFile(change, path));
}

function severityOf(
  { isOwn }: ProjectCheck,
  { kind, title }: CheckProblem,
  oldErrors: number | undefined,
): Severity {
  // A deployment fails, or runs on the wrong schema, whether or not the project checks for that.
  if (title) return oldErrors === 0 ? 'high' : 'medium';
  if (kind === 'strictness' || oldErrors === undefined || oldErrors >= MANY_OLD_ERRORS)
    return 'low';
  return isOwn && oldErrors === 0 ? 'high' : 'medium';
}

function titleOf({ noun }: ProjectCheck, errors: number, elsewhere: string | undefined): string {
  const what = errors === 1 ? `a ${noun}` : count(errors, noun);
  return elsewhere ? `Causes ${what}${errors === 1 ? ` in \`${elsewhere}\`` : ''}` : `Adds ${what}`;
}

function describeErrors(
  { name }: ProjectCheck,
  { path, line, message }: CheckProblem,
  others: number,
  isElsewhere: boolean,
): string {
  const where = isElsewhere ? `at \`${path}:${line}\`` : 'here';
  const more = others > 0 ? `, and ${count(others, 'more error')} with the same cause` : '';
  return `With this change, ${name} reports ${quote(message)} ${where}${more}.`;
}

function describeKnownCause(command: string, problems: readonly CheckProblem[]): string {
  const messages = [...new Set(problems.map(({ message }) => quote(message)))];
  return `With this change, ${inlineCode(command)} reports ${listSome(messages)}.`;
}

function quote(message: string): string {
  return inlineCode(truncate(message, MAX_QUOTED_LENGTH));
}
