import type { FindingDraft } from '../core/finding.js';
import { linesOf, splitLines } from '../core/lines.js';
import type { Suppression } from '../core/report.js';
import type { SourceFile } from '../core/source.js';
import { truncate } from '../core/words.js';
import { lineLocator } from './positions.js';
import { isPythonSource } from './python-files.js';
import { EQUIVALENTS } from './ruff/equivalents.js';
import type { Scanner } from './scanner.js';

const IGNORE = /\bcodecraft: ?ignore(?![\w-])(?: ?\[(?<rules>[^\]]{0,500}))?/i;
const NOSEC = /#\s*nosec\b(?<codes>(?:[\s:,]{1,10}[BS]\d{3}){0,20})/i;
const ALLOWED_SECRET =
  /\bpragma: ?allowlist secret|\bgitleaks:allow|\bnoqa:[\w ,]{0,100}\bS10[5-7]\b/i;
/** Ruff obeys these itself. */
const RUFF =
  /#\s*(?:(?:ruff|flake8)\s*:\s*)?noqa\b|#\s*ruff\s*:\s*(?:disable|ignore|file-ignore)\b/i;

const IN_ANY_FILE = [IGNORE, NOSEC, ALLOWED_SECRET];
const OTHER_TOOLS = [
  /\b(?:type|pyright|ty|pyrefly):\s*ignore\b|\bmypy:\s*(?:ignore-errors|disable-error-code)/,
  /\bpylint\s*:\s*(?:disable|skip-file)|\bnosemgrep\b/,
  /\bpragma[:\s]?\s*no\s*(?:cover|branch)\b/i,
];

/** Strings are matched too, so that a `#` inside one is passed over. */
const PYTHON_STRING_OR_COMMENT =
  /("""|''')(?:\\[\s\S]|[^\\])*?(?:\1|\\?$)|(["'])(?:\\\r?[\s\S]|[^\\\n])*?(?:\2|\n|\\?$)|#[^\r\n]*/g;
const COMMENT_OPENER = /(?<![^\s])(?:#|\/\/|\/\*|<!--|--\s|;|\.\.\s)/;

const LONGEST_COMMENT = 200;

interface Comment {
  readonly line: number;
  readonly text: string;
}

/** Every comment that silences a scanner, a type checker or coverage. */
export function findSuppressions(file: SourceFile): Suppression[] {
  return commentsMatching(file, [...IN_ANY_FILE, RUFF, ...OTHER_TOOLS]);
}

/** The comments that silence our own scanners. */
export function findScannerSuppressions(file: SourceFile): Suppression[] {
  return commentsMatching(file, isPythonSource(file) ? [...IN_ANY_FILE, RUFF] : IN_ANY_FILE);
}

/** The scanner, less the matches that a comment silences. */
export function obeyingComments(scanner: Scanner): Scanner {
  return {
    ...scanner,
    async scan(files, giveUp) {
      const matches = await scanner.scan(files, giveUp);
      const paths = new Set(matches.map(({ finding }) => finding.path));
      const matched = files.filter((file) => paths.has(file.path));
      const comments = new Map(matched.map((file) => [file.path, commentsByLine(file)]));
      return matches.filter(({ finding }) => {
        const nearby = linesOf(finding).flatMap(
          (line) => comments.get(finding.path)?.get(line) ?? [],
        );
        return !nearby.some((comment) => silences(comment, finding));
      });
    },
  };
}

function commentsMatching(file: SourceFile, directives: readonly RegExp[]): Suppression[] {
  return commentsOf(file)
    .filter(({ text }) => directives.some((directive) => directive.test(text)))
    .map(({ line, text }) => ({ path: file.path, line, comment: truncate(text, LONGEST_COMMENT) }));
}

/** The comments that speak for each line. Ours, on a line of its own, also speaks for the next. */
function commentsByLine(file: SourceFile): Map<number, string[]> {
  const lines = splitLines(file.text);
  const byLine = new Map<number, string[]>();
  for (const { line, text } of commentsOf(file)) {
    byLine.set(line, [...(byLine.get(line) ?? []), text]);
    if (IGNORE.test(text) && lines[line - 1]?.trim() === text) byLine.set(line + 1, [text]);
  }
  return byLine;
}

function commentsOf(file: SourceFile): Comment[] {
  if (!isPythonSource(file)) {
    return splitLines(file.text).flatMap((line, index) => {
      const start = line.search(COMMENT_OPENER);
      return start === -1 ? [] : [{ line: index + 1, text: line.slice(start).trimEnd() }];
    });
  }
  const linesAt = lineLocator(file.text);
  return [...file.text.matchAll(PYTHON_STRING_OR_COMMENT)]
    .filter(([text]) => text.startsWith('#'))
    .map(({ 0: text, index }) => ({ line: linesAt(index, index).line, text: text.trimEnd() }));
}

function silences(comment: string, { rule, category }: FindingDraft): boolean {
  if (ALLOWED_SECRET.test(comment) && rule.startsWith('secret/')) return true;
  return ignoreSilences(comment, rule) || (category === 'security' && nosecSilences(comment, rule));
}

/** `ruff/F632` answers to that, to `F632` and to `ruff`. */
function ignoreSilences(comment: string, rule: string): boolean {
  const directive = IGNORE.exec(comment);
  if (!directive) return false;
  const named = directive.groups?.rules?.toLowerCase().split(/[\s,]+/);
  const names = [rule, ...rule.split('/')].map((name) => name.toLowerCase());
  return !named || names.some((name) => named.includes(name));
}

/** Bandit's B602 is Ruff's S602, and its B105 to B107 are passwords in code. */
function nosecSilences(comment: string, rule: string): boolean {
  const directive = NOSEC.exec(comment);
  if (!directive) return false;
  const numbers = directive.groups?.codes?.match(/\d{3}/g);
  if (!numbers) return true;
  return numbers.some((number) =>
    rule.startsWith('secret/')
      ? /10[5-7]/.test(number)
      : rule === `ruff/S${number}` || EQUIVALENTS[rule]?.code === `S${number}`,
  );
}
