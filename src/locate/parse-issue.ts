import { splitLines } from '../core/text/lines.js';
import { IDENTIFIER } from './search-terms.js';

/** A location in a stack trace or a link, with the path as it is on the reporter's machine. */
export interface IssueFrame {
  readonly path: string;
  readonly line: number;
  readonly function?: string;
  /** How many frames lie between this one and the error. */
  readonly depth: number;
}

export interface IssueMention {
  /** For `a.b.c()`, the parts are `a`, `b` and `c`. */
  readonly parts: readonly string[];
  /** Whether it is written as code, and not as a plain word. */
  readonly isCode: boolean;
}

/** The parts of an issue's text that point at code. */
export interface IssueClues {
  readonly frames: readonly IssueFrame[];
  /** Everything that looks like the path of a source file. */
  readonly paths: readonly string[];
  readonly mentions: readonly IssueMention[];
  /** Quotations and error messages, which may appear literally in the code. */
  readonly phrases: readonly string[];
}

/** Longer lines are data, not stack frames or messages. */
const MAX_LINE_LENGTH = 1000;
const MAX_PHRASES = 40;
const MIN_PHRASE_LENGTH = 8;

const SOURCE_PATH = String.raw`(?<![\w./\\-])[\w./\\-]+\.(?:py|[cm]?[jt]sx?|go|java)\b`;

/** Python prints the innermost frame last, and the other languages print it first. */
const FRAME_FORMATS = [
  { innermost: 'last', pattern: /File "(?<path>[^"]+)", line (?<line>\d+)(?:, in (?<name>\w+))?/ },
  { innermost: 'last', pattern: /^\W*File (?<path>\S+\.py):(?<line>\d+), in (?<name>[\w.]+)/ },
  { innermost: 'last', pattern: /^(?<path>\S+\.py):(?<line>\d+):(?: in (?<name>\w+))?/ },
  {
    innermost: 'first',
    pattern:
      /\bat (?:async |new )?(?<name>[\w.$<>/]+) ?\((?<path>[^()\s]+?):(?<line>\d+)(?::\d+)?\)/,
  },
  { innermost: 'first', pattern: new RegExp(`(?<path>${SOURCE_PATH})(?::|#L)(?<line>\\d+)`) },
] as const;

const CHAIN = new RegExp(`${IDENTIFIER.source}(?:(?:\\.|::|#)${IDENTIFIER.source})*`, 'gu');
const QUOTATION = /`([^`]+)`|"([^"]+)"|(?<!\w)'([^']+)'(?!\w)|[“‘]([^”’]+)[”’]/g;
const ERROR_MESSAGE = /\b(?:\w*(?:Error|Exception|Warning)|panic): +(.+)/;

export function parseIssueClues(text: string): IssueClues {
  const lines = splitLines(text).filter((line) => line.length <= MAX_LINE_LENGTH);
  const paths = lines.flatMap((line) => line.match(new RegExp(SOURCE_PATH, 'g')) ?? []);
  return {
    frames: parseFrames(lines),
    paths: [...new Set(paths.map(withSlashes))],
    mentions: parseMentions(splitLines(text).filter((line) => !parseFrame(line))),
    phrases: [...new Set(lines.flatMap(parsePhrases))].slice(0, MAX_PHRASES),
  };
}

function parseFrame(line: string) {
  if (line.length > MAX_LINE_LENGTH) return undefined;
  for (const { innermost, pattern } of FRAME_FORMATS) {
    const { path, line: number, name } = pattern.exec(line)?.groups ?? {};
    if (!path) continue;
    const frame = { path: withSlashes(path), line: Number(number) };
    return { ...frame, function: name?.split('.').at(-1), innermost };
  }
  return undefined;
}

function parseFrames(lines: readonly string[]): IssueFrame[] {
  const found = lines.flatMap((line) => parseFrame(line) ?? []);
  return found.map(({ innermost, ...frame }, at) => ({
    ...frame,
    depth: innermost === 'first' ? at : found.length - 1 - at,
  }));
}

function parseMentions(lines: readonly string[]): IssueMention[] {
  const mentions = new Map<string, IssueMention>();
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
function parsePhrases(line: string): string[] {
  const quotations = [...line.matchAll(QUOTATION)].map((match) => match.slice(1).join(''));
  const message = ERROR_MESSAGE.exec(line)?.[1] ?? '';
  return [...quotations, ...message.split(/'[^']*'|"[^"]*"|[\d:]+/)]
    .map((phrase) => phrase.trim())
    .filter((phrase) => phrase.length >= MIN_PHRASE_LENGTH && phrase.includes(' '));
}

function withSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}
