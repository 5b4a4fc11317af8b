import { Argument } from 'commander';

/** Rules may be fixed against `first`. `second` stays unseen, and gives the reported figure. */
const SETS = ['first', 'second'] as const;
export type SetName = (typeof SETS)[number];

export function setArgument(): Argument {
  return new Argument('[set]', 'the set to run (default: both)').choices(SETS);
}

export function chosenSets(argument: string | undefined): SetName[] {
  return SETS.filter((set) => argument === undefined || set === argument);
}
