export interface ParsedArguments {
  readonly operands: readonly string[];
  /** The values of the options with any of these names, in order. */
  values(...names: string[]): string[];
  has(...names: string[]): boolean;
}

/**
 * Splits a program's arguments. `valueOptions` matches the options that take the next word. With
 * `stopsAtOperand`, everything from the first operand on is an operand, as for `env` or `sudo`.
 */
export function parseArguments(
  words: readonly string[],
  valueOptions?: RegExp,
  { stopsAtOperand = false } = {},
): ParsedArguments {
  const options: [name: string, value: string][] = [];
  const operands: string[] = [];
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === '--') operands.push(...rest.splice(0));
    else if (/^-./.test(word)) options.push(readOption(word, rest, valueOptions));
    else operands.push(word, ...(stopsAtOperand ? rest.splice(0) : []));
  }
  const values = (...names: string[]) =>
    options.flatMap(([name, value]) => (names.includes(name) ? [value] : []));
  return { operands, values, has: (...names) => values(...names).length > 0 };
}

function readOption(word: string, rest: string[], valueOptions?: RegExp): [string, string] {
  if (valueOptions?.test(word)) return [word, rest.shift() ?? ''];
  const short = word.slice(0, 2);
  if (short !== '--' && valueOptions?.test(short)) return [short, word.slice(2).replace(/^=/, '')];
  const [name = '', ...value] = word.split('=');
  return [name, value.join('=')];
}

export function quoteWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
