import { isTestFile } from '../../../core/paths/file-roles.js';
import type { Change } from '../../../core/records/change.js';
import { sliceLines } from '../../../core/text/line-diff.js';
import { splitLines } from '../../../core/text/lines.js';
import { wordsOfName } from '../name-words.js';

const ANY_CALLER =
  /\b(public(ly)?|anonymous(ly)?|unauthenticated|guests?|(logged|signed)[- ]out|(any|every)(one|body))\b/i;
const NO_CHECK =
  /\b(without|no|not|(drop|remove|skip|relax|loosen)s?)\b( \w+){0,2} (log(ging)?[- ]?in|auth(entication|orization)?|permission checks?|api keys?)\b/i;
const MORE_CALLERS =
  /\b(allow|let|permit|grant|give|enable|share|open)s?\b.{0,60}\b(members?|staff|admins?|managers?|viewers?|editors?|teams?|access|keys?|(all|other|regular) users)\b/i;
const EXPECTS_REFUSAL =
  /\b40[13]\b|forbidden|unauthori[sz]ed|requires?_(login|auth)|login_required/i;
/** GitHub's limit for a title. The patterns could be slow on longer text. */
const MAX_TITLE_LENGTH = 256;
const COMMON_WORDS = new Set(['', 'api', 'get', 'post', 'id', 'pk', 'v1', 'view']);

/** A route that now serves a caller whom it refused. */
export interface OpenedRoute {
  /** Its path and its handler's name. */
  readonly names: string;
  readonly isAnonymous: boolean;
  /** The change adds no route and opens no other, so a title cannot be about another. */
  readonly isOnlyOne: boolean;
}

/** Whether a title says that the caller is to be served, or the change removes a test of the refusal. */
export function isAccessIntended(
  { titles = [], files }: Pick<Change, 'titles' | 'files'>,
  route: OpenedRoute,
): boolean {
  const words = wordsOfName(route.names).filter((word) => !COMMON_WORDS.has(word));
  const isAboutRoute = (text: string) => wordsOfName(text).some((word) => words.includes(word));
  // A title that names a role does not excuse anonymous access.
  const patterns = [ANY_CALLER, NO_CHECK, ...(route.isAnonymous ? [] : [MORE_CALLERS])];
  const announcing = titles
    .map((title) => title.slice(0, MAX_TITLE_LENGTH))
    .filter((title) => patterns.some((pattern) => pattern.test(title)));
  if (announcing.some((title) => route.isOnlyOne || isAboutRoute(title))) return true;

  return files.some(({ path, base, head, hunks }) => {
    if (!isTestFile(path) || !base) return false;
    const [before, after] = [splitLines(base.text), splitLines(head.text)];
    return hunks.some((hunk) => {
      const [removed, added] = [
        sliceLines(before, hunk.base).join('\n'),
        sliceLines(after, hunk.head).join('\n'),
      ];
      return (
        EXPECTS_REFUSAL.test(removed) &&
        !EXPECTS_REFUSAL.test(added) &&
        isAboutRoute(`${path} ${removed}`)
      );
    });
  });
}
