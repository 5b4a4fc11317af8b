import type { ClientRequest } from '../../../core/records/observations.js';
import { codeIn, editJsonText } from '../../../core/records/request-values.js';
import { LOGS_IN } from './statement-edits.js';
import type { PlannedVariant, VariantEdit } from './variant.js';

const CREATES = /create|register|sign_?up|(\b|_)(add|make|new|post)(\b|_)/i;
/** Captures `ann` in `ann` and in `ann@example.com`. */
const ACCOUNT_NAME = /^([a-z]\w{2,})(@|$)/i;
const DEFINES_FUNCTION = /^(async )?function |^\w+ \w+ = (async )?\(.*=>/;
/** Such as `const token = response.body.token;`. */
const READS_TOKEN = /^(const|let) [^=]*token[^=]* = [^(]*$/i;
const SETS_TOKEN = /^(const|let) [^=]*token/i;

/**
 * Many tests have only one user or tenant, and make it by name. This makes a second one in the same
 * way, and has it ask for what belongs to the first.
 */
export function asSecondAccount({ steps }: PlannedVariant, request: ClientRequest): VariantEdit[] {
  const { path, headers, options } = request;
  const first = steps.find(
    ({ text, opensScope }) => CREATES.test(text) && !opensScope && !DEFINES_FUNCTION.test(text),
  );
  const literals = first?.statement?.parts.map(({ value }) => String(value)) ?? [];
  for (const name of literals.flatMap((it) => ACCOUNT_NAME.exec(it)?.[1] ?? [])) {
    // The name at the start of a string or of a segment, but not as a key.
    const pattern = new RegExp(String.raw`(?<=["'/])${name}\b(?!\\?["']:)`, 'g');
    const rename = (text: string) => text.replaceAll(pattern, `${name}2`);
    const hasName = (text: string) => rename(text) !== text;
    const logins = steps.filter(
      (it) =>
        it !== first && ((LOGS_IN.test(it.text) && hasName(it.text)) || READS_TOKEN.test(it.text)),
    );
    const isAccount =
      SETS_TOKEN.test(first?.text ?? '') ||
      logins.length > 0 ||
      hasName(JSON.stringify([headers, options])) ||
      isTenant(name, path);
    if (!first || !isAccount) continue;
    const repeated = [first, ...logins].map(({ text }) => ({ text: rename(text) }));
    return [
      {
        name: `as a second account, ${name}2`,
        rank: 0.5,
        // Other statements of the test may have completed the first account.
        isUnrealistic: true,
        steps: [...steps, ...repeated],
        request: {
          ...request,
          ...editJsonText({ headers, options }, rename),
          path: isTenant(name, path) ? rename(path) : path,
        },
      },
    ];
  }
  return [];
}

/** Whether an id follows the name, as in `/teams/red/notes/1`. */
function isTenant(name: string, path: string): boolean {
  const [, rest = ''] = path.split(`/${name}/`);
  return /(^|\/)\d+(\/|$)/.test(rest) || codeIn(rest).length > 0;
}
