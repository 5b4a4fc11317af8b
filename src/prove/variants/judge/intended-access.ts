import { type Change, MAX_TITLE_LENGTH } from '../../../core/records/change.js';
import { listTestEdits } from '../../compare/edited-tests.js';
import { wordsOfName } from '../../name-words.js';

const ANY_CALLER =
  /\b(public(ly)?|anonymous(ly)?|unauthenticated|guests?|(logged|signed)[- ]out|(any|every)(one|body))\b/i;
const NO_CHECK =
  /\b(without|no|not|(drop|remove|skip|relax|loosen)s?)\b( \w+){0,2} [`@]*(log(ging)?[- ]?in(_required)?|permission_required|isauthenticated|auth(entication|orization)?|permission checks?|api keys?)\b/i;
const MORE_CALLERS =
  /\b(allow|let|permit|grant|give|enable|share|open)s?\b.{0,60}\b(members?|staff|admins?|managers?|viewers?|editors?|(moderator|owner|collaborator|contributor|maintainer|reviewer|operator|superuser)s?|read-only|teams?|access|keys?|(all|other|regular) users)\b/i;
const WRONG_REFUSAL = /\bfix\w*\b.{0,40}\b(40[13]|forbidden|(permission|access) denied)\b/i;
const EXPECTS_REFUSAL =
  /(\b|_)40[134](\b|_)|\?next=|forbidden|unauthori[sz]ed|requires?_(login|auth)|login_required/i;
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
  const patterns = [
    ANY_CALLER,
    NO_CHECK,
    ...(route.isAnonymous ? [] : [MORE_CALLERS, WRONG_REFUSAL]),
  ];
  const announcing = titles
    .map((title) => title.slice(0, MAX_TITLE_LENGTH))
    .filter((title) => patterns.some((pattern) => pattern.test(title)));
  if (announcing.some((title) => route.isOnlyOne || isAboutRoute(title))) return true;

  return listTestEdits({ files }).some(
    ({ path, removed, added }) =>
      EXPECTS_REFUSAL.test(removed) &&
      !EXPECTS_REFUSAL.test(added) &&
      isAboutRoute(`${path} ${removed}`),
  );
}
