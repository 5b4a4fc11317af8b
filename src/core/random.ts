import { digestOf } from './digest.js';

/** Choices that are the same in every run, so that a review can be repeated. */
export interface Random {
  /** A whole number from 0 to just under `limit`. */
  below(limit: number): number;
  pick<Item>(items: readonly Item[]): Item | undefined;
  pickWeighted<Item extends { readonly weight: number }>(items: readonly Item[]): Item | undefined;
}

export function createRandom(seed: string): Random {
  // The Lehmer generator, with the constants of C++'s `minstd_rand`.
  const modulus = 2 ** 31 - 1;
  let state = Number.parseInt(digestOf(seed, 7), 16) + 1;
  function fraction(): number {
    state = (state * 48_271) % modulus;
    return state / modulus;
  }
  const below = (limit: number) => Math.floor(fraction() * limit);
  return {
    below,
    pick: (items) => items[below(items.length)],
    pickWeighted(items) {
      let left = fraction() * items.reduce((sum, { weight }) => sum + weight, 0);
      return items.find(({ weight }) => {
        left -= weight;
        return left < 0;
      });
    },
  };
}
