import type { Span } from './secret.js';

/** A value that is given to, or compared with, a name that ends like a credential's. */
export interface Assignment extends Span {
  /** The name's words in lower case, joined by `_`. */
  readonly name: string;
  readonly value: string;
  /** It is text in any language: quoted, in an XML element, or inside a URL or connection string. */
  readonly isLiteral: boolean;
}

const NAME_END = /pass(?:word|wd|phrase)?|pwd|secret|token|key|credentials?|auth(?:orization)?/;
const NAME_SUFFIX = /(?:[_-]?(?:\d{1,2}|base|prod|production|live|staging|value))?/;
const OPERATORS = [
  // `name = `, `"name": `, `["name"] == `, and `name: str = ` with a type between.
  /["'\]]{0,2}[ \t]{0,40}(?::[ \t]?[\w.[\]| ]{1,30}=|[=!]==?|:=|=>|[:=])[ \t]{0,40}/,
  // The fallback of a look-up in the environment.
  /(?<=(?:getenv|environ\.get|environ\.setdefault)\(["']\w{1,80})["'], ?(?:default=)?/,
  /(?<=process\.env\.\w{1,80}) (?:\|\||\?\?) /,
  /(?<=<[\w:.-]{1,80})>(?=[^<\n]{1,500}<\/)/,
];
const VALUE =
  /(?:[bru]?(?<quote>["'`])(?:(?:Bearer|Basic|token) )?(?<quoted>(?:(?!\k<quote>)[^\r\n]){1,1000})\k<quote>|(?:(?:Bearer|Basic|token) )?(?<bare>[^\s"'`<]{1,1000}))/;

const OPERATOR = OPERATORS.map((operator) => operator.source).join('|');
// The value is only looked at, so that an assignment inside it is found too.
const ASSIGNMENT = new RegExp(
  `(?<end>${NAME_END.source})${NAME_SUFFIX.source}(?<operator>${OPERATOR})(?=${VALUE.source})`,
  'dgi',
);

const LONGEST_NAME = 60;

export function assignments(text: string): Assignment[] {
  return Array.from(text.matchAll(ASSIGNMENT), (match) => {
    const { end: nameEnd = '', operator = '', quoted, bare = '' } = match.groups ?? {};
    const [start = 0] = match.indices?.groups?.[quoted ? 'quoted' : 'bare'] ?? [];
    const nameStart = startOfName(text, match.index);
    const name = wordsOf(text.slice(nameStart, match.index) + nameEnd);

    const isParameter = operator === '=' && /[;?&]/.test(text.charAt(nameStart - 1));
    const value = quoted ?? (isParameter ? bare.replace(/[;&].*/, '') : bare);
    const isLiteral = quoted !== undefined || isParameter || operator === '>';
    return { name, value, isLiteral, start, end: start + value.length };
  });
}

function startOfName(text: string, from: number): number {
  let start = from;
  while (from - start < LONGEST_NAME && /[\w-]/.test(text.charAt(start - 1))) start -= 1;
  return start;
}

function wordsOf(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replaceAll('-', '_')
    .toLowerCase();
}
