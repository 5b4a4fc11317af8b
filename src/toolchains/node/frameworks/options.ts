// Separates a framework's options from its file filters, by the rules of its own parser.

/** Options are matched by the `name` of a `FrameworkOption`. */
export interface OptionSyntax {
  /** The options that take a value. If it is absent, all do that are not `switches`. */
  readonly valued?: RegExp;
  readonly switches?: RegExp;
  /** Options that take every word up to the next option, even after an `=`. */
  readonly lists?: RegExp;
  /** Set if `-iu` is `-i -u`. */
  readonly joinsLetters?: boolean;
  /** Set if the options end at the first file, as Node's do. */
  readonly endsAtFile?: boolean;
  /** Set if the words after `--` are for the tests, and are no filters. */
  readonly passesRest?: boolean;
}

interface FrameworkOption {
  /** In lower case with no dashes, and without `no-`: `--no-watch-all` is `watchall`. */
  readonly name: string;
  /** The option as it was written, and its values. */
  readonly words: readonly string[];
}

export interface FrameworkArguments {
  readonly options: readonly FrameworkOption[];
  readonly filters: readonly string[];
  /** The words for the tests themselves, which come last. */
  readonly rest?: readonly string[];
}

export function splitOptions(syntax: OptionSyntax, all: readonly string[]): FrameworkArguments {
  const words = syntax.joinsLetters ? all.flatMap(splitLetters) : all;
  const options: FrameworkOption[] = [];
  const filters: string[] = [];
  for (let at = 0; at < words.length; at += 1) {
    const word = words[at] ?? '';
    if (word === '--') {
      return syntax.passesRest
        ? { options, filters, rest: words.slice(at) }
        : { options, filters: [...filters, ...words.slice(at + 1)] };
    }
    if (word.startsWith('-')) {
      const name = nameOf(word);
      const count = countValues(syntax, name, word, words.slice(at + 1));
      options.push({ name, words: words.slice(at, at + count + 1) });
      at += count;
    } else if (syntax.endsAtFile) {
      return { options, filters: words.slice(at) };
    } else {
      filters.push(word);
    }
  }
  return { options, filters };
}

export function hasOption({ options }: FrameworkArguments, name: RegExp): boolean {
  return options.some((option) => name.test(option.name));
}

/** The values of all the options with such a name. */
export function valuesOf({ options }: FrameworkArguments, name: RegExp): string[] {
  return options
    .filter((option) => name.test(option.name))
    .flatMap(({ words: [first = '', ...rest] }) =>
      first.includes('=') ? [first.slice(first.indexOf('=') + 1), ...rest] : rest,
    );
}

function splitLetters(word: string): string[] {
  return /^-[a-z]{2,}$/.test(word) ? [...word.slice(1)].map((letter) => `-${letter}`) : [word];
}

function nameOf(word: string): string {
  if (!word.startsWith('--')) return word.charAt(1);
  return word
    .replace(/^--(no-)?|=.*/gs, '')
    .replaceAll('-', '')
    .toLowerCase();
}

function countValues(
  { valued, switches, lists }: OptionSyntax,
  name: string,
  word: string,
  following: readonly string[],
): number {
  const free = [...following, '-'].findIndex((each) => each.startsWith('-'));
  if (word.startsWith('--no-')) return 0;
  if (lists?.test(name)) return free;
  if (word.includes('=') || /^-\w./.test(word)) return 0;
  if (valued) return valued.test(name) ? 1 : 0;
  const isSwitch = switches?.test(name) && !/^(true|false|passed-only)$/.test(following[0] ?? '');
  return isSwitch ? 0 : Math.min(free, 1);
}
