import { stemmer } from 'stemmer';

export const IDENTIFIER = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** Splits `parseHTTPDate2` into `parse`, `HTTP` and `Date`. */
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+/gu;
const MAX_IDENTIFIER_LENGTH = 80;

/** Words that occur in almost any issue or function. */
const STOP_WORDS = new Set(
  `a about after all already also although am an and any are as at be because been before being but
  by can cannot cls could def did do does each either else even ever every expect expected for from
  give gives had has have he here how i if in instead into is it its just like me more my no nor not
  now of on once one only or other our out rather same self should so some still such than that the
  their them then there these they this those though to too up us very was we were what when where
  whether which while who why will with would you your`.split(/\s+/),
);

/** Caches by identifier, because stemming is slow and a project has few distinct names. */
export function createTermReader(): (text: string) => string[] {
  const known = new Map<string, string[]>();
  return (text) =>
    (text.match(IDENTIFIER) ?? []).flatMap((identifier) => {
      const terms = known.get(identifier) ?? termsOfIdentifier(identifier);
      known.set(identifier, terms);
      return terms;
    });
}

/** The stem of each word in the identifier and, if it has several, of the whole identifier too. */
export function termsOfIdentifier(identifier: string): string[] {
  if (identifier.length > MAX_IDENTIFIER_LENGTH) return [];
  const words = (identifier.match(WORD) ?? []).map((word) => word.toLowerCase());
  const relevant = words.filter((word) => word.length > 1 && !STOP_WORDS.has(word));
  return [...relevant, ...(words.length > 1 ? [words.join('')] : [])].map((word) => stemmer(word));
}
