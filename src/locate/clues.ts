import { splitLines } from '../core/text/lines.js';
import { IDENTIFIER } from './terms.js';

/** A location in a stack trace or a link, with the path as it is on the reporter's machine. */
export interface Frame {
  readonly path: string;
  readonly line?: number;
  readonly function?: string;
  /** How many frames lie between this one and the error. */
  readonly depth: number;
}

export interface Mention {
  /** For `a.b.c()`, the parts are `a`, `b` and `c`. */
  readonly parts: readonly string[];
  /** Whether it is written as code, and not as a plain word. */
  readonly isCode: boolean;
}

/** The parts of an issue's text that point at code. */
export interface Clues {
  readonly frames: readonly Frame[];
  /** Everything that looks like the path of a source file. */
  readonly paths: readonly string[];
  readonly mentions: readonly Mention[];
  /** Quotations and error messages, which may appear literally in the code. */
  readonly phrases: readonly string[];
}

/** Longer lines are data, not stack frames or messages. */
const LONGEST_LINE = 1000;
const MOST_PHRASES = 40;
const SHORTEST_PHRASE = 8;

const SOURCE_PATH = String.raw`(?<![\w./\\-])[\w./\\-]+\.(?:py|[cm]?[jt]sx?|go|java)\b`;

/** Python prints the innermost frame last, and the other languages print it first. */
const FRAME_FORMATS = [
  { innermost: 'last', form: /File "(?<path>[^"]+)", line (?<line>\d+)(?:, in (?<name>\w+))?/ },
  { innermost: 'last', form: /^\W*File (?<path>\S+\.py):(?<line>\d+), in (?<name>[\w.]+)/ },
  { innermost: 'last', form: /^(?<path>\S+\.py):(?<line>\d+):(?: in (?<name>\w+))?/ },
  {
    innermost: 'first',
    form: /\bat (?:async |new )?(?<name>[\w.$<>/]+) ?\((?<path>[^()\s]+?):(?<line>\d+)(?::\d+)?\)/,
  },
  { innermost: 'first', form: new RegExp(`(?<path>${SOURCE_PATH})(?::|#L)(?<line>\\d+)`) },
] as const;

const CHAIN = new RegExp(`${IDENTIFIER.source}(?:(?:\\.|::|#)${IDENTIFIER.source})*`, 'gu');
const QUOTATION = /`([^`]+)`|"([^"]+)"|(?<!\w)'([^']+)'(?!\w)|[“‘]([^”’]+)[”’]/g;
const ERROR_MESSAGE = /\b(?:\w*(?:Error|Exception|Warning)|panic): +(.+)/;

export function readClues(text: string): Clues {
  const lines = splitLines(text).filter((line) => line.length <= LONGEST_LINE);
  const paths = lines.flatMap((line) => line.match(new RegExp(SOURCE_PATH, 'g')) ?? []);
  return {
    frames: framesIn(lines),
    paths: [...new Set(paths.map(withSlashes))],
    mentions: mentionsIn(splitLines(text).filter((line) => !frameOn(line))),
    phrases: [...new Set(lines.flatMap(phrasesOn))].slice(0, MOST_PHRASES),
  };
}

function frameOn(line: string) {
  if (line.length > LONGEST_LINE) return undefined;
  for (const { innermost, form } of FRAME_FORMATS) {
    const { path, line: number, name } = form.exec(line)?.groups ?? {};
    if (!path) continue;
    const frame = { path: withSlashes(path), line: Number(number) };
    return { ...frame, function: name?.split('.').at(-1), innermost };
  }
  return undefined;
}

function framesIn(lines: readonly string[]): Frame[] {
  const found = lines.flatMap((line) => frameOn(line) ?? []);
  return found.map(({ innermost, ...frame }, at) => ({
    ...frame,
    depth: innermost === 'first' ? at : found.length - 1 - at,
  }));
}

function mentionsIn(lines: readonly string[]): Mention[] {
  const mentions = new Map<string, Mention>();
  let isFenced = false;
  for (const line of lines) {
    if (/^\s*(```|~~~)/.test(line)) isFenced = !isFenced;
    for (const { 0: chain, index } of line.matchAll(CHAIN)) {
      const [before = '', after = ''] = [line[index - 1], line[index + chain.length]];
      const isMarked = /[`@]/.test(before) || /[`(]/.test(after);
      const isCode = isFenced || isMarked || /[._:#]|\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u.test(chain);
      if (isCode || !mentions.has(chain)) {
        mentions.set(chain, { parts: chain.split(/\.|::|#/), isCode });
      }
    }
  }
  return [...mentions.values()];
}

/** The values in an error message vary, so only the words between them are searched for. */
function phrasesOn(line: string): string[] {
  const quotations = [...line.matchAll(QUOTATION)].map((match) => match.slice(1).join(''));
  const message = ERROR_MESSAGE.exec(line)?.[1] ?? '';
  return [...quotations, ...message.split(/'[^']*'|"[^"]*"|[\d:]+/)]
    .map((phrase) => phrase.trim())
    .filter((phrase) => phrase.length >= SHORTEST_PHRASE && phrase.includes(' '));
}

function withSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}
