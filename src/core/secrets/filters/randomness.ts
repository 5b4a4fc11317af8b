const MIN_RANDOM_LENGTH = 16;
/** In bits per character. Sixteen random hexadecimal digits have about 3.2. */
const MIN_ENTROPY = 2.8;
/** Names and phrases consist mostly of words, whereas a generated key has them only by chance. */
const MAX_SHARE_IN_WORDS = 0.6;
const WORD = /[A-Z]?[a-z]{3,}|(?<![A-Za-z0-9])[A-Z]{3,}(?![A-Za-z0-9])/g;

/** Whether the value looks machine-generated. */
export function looksRandom(value: string): boolean {
  if (value.length < MIN_RANDOM_LENGTH || !/^[!-~]+$/.test(value)) return false;
  if (!/[A-Za-z]/.test(value) || entropy(value) < MIN_ENTROPY) return false;
  const inWords = (value.match(WORD) ?? []).filter(isPronounceable).join('').length;
  return inWords / value.length < MAX_SHARE_IN_WORDS;
}

export function isPronounceable(word: string): boolean {
  const vowels = word.replace(/[^aeiouy]/gi, '').length;
  return vowels / word.length >= 0.2 && !/[^aeiouy]{5}|q[^ul]/i.test(word);
}

function entropy(value: string): number {
  const counts = new Map<string, number>();
  for (const character of value) counts.set(character, (counts.get(character) ?? 0) + 1);
  const shares = [...counts.values()].map((count) => count / value.length);
  return shares.reduce((bits, share) => bits - share * Math.log2(share), 0);
}
