import { closest, distance } from 'fastest-levenshtein';

const MAX_NAME_LENGTH = 60;

/** The name that was probably meant, if one is close. A guess could suggest `push` for `no`. */
export function nearestName(given: string, names: readonly string[]): string | undefined {
  const typed = given.slice(0, MAX_NAME_LENGTH).toLowerCase().replaceAll(/[_\s]/g, '-');
  const nearest = closest(typed, names);
  if (distance(typed, nearest) <= Math.ceil(Math.min(typed.length, nearest.length) / 2)) {
    return nearest;
  }
  if (typed.length < 3) return undefined;
  return names.find((name) => name.includes(typed) || typed.includes(name));
}
