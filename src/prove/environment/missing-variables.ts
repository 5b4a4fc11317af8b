import { type FailureContext, readMatching } from './failure-context.js';

const NAME = /\b[A-Z][A-Z\d_]{3,}\b/g;
const ABOUT_VARIABLE =
  /KeyError|environ|\benv\b|not (set|defined)|undefined|None|required|missing/i;
const READS_VARIABLE =
  /\b(?:environ(?:\.get\(|\[)|[Gg]etenv\(|env[.[])\s*['"]?([A-Z][A-Z\d_]{3,})/g;
const WORKFLOW = /^\.github\/(workflows|actions)\/.*\.ya?ml$/;
const SETS_VARIABLES = /(^|\/)(tox\.ini|noxfile\.py|Makefile)$/;
const SET_BY_GITHUB = /^(GITHUB_(?!ACTIONS$)|RUNNER_)/;

/** Detects a variable that the error names or new code reads, and only the project's CI sets. */
export async function explainMissingVariable(context: FailureContext): Promise<string | undefined> {
  const { head, failure, newCode } = context;
  const inError = ABOUT_VARIABLE.test(failure.message) ? (failure.message.match(NAME) ?? []) : [];
  const names = [...inError, ...[...newCode.matchAll(READS_VARIABLE)].map(([, name = '']) => name)];
  if (names.length === 0) return undefined;

  const setsVariables = (path: string): boolean => WORKFLOW.test(path) || SETS_VARIABLES.test(path);
  const settings = await readMatching(head, setsVariables);
  const name = names.find(
    (each) => SET_BY_GITHUB.test(each) || new RegExp(`(^|[\\s"'])${each}"?\\s*[:=]`).test(settings),
  );
  return (
    name &&
    `It may need the variable \`${name}\`, which the project's CI sets. Give it a value with \`test-env: {${name}: …}\`, or for a secret, set it in the step's \`env\` and list its name there.`
  );
}
