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
  /(?:(?<prefix>[bru]?(?<quote>["'`]))(?<quoted>(?:(?!\k<quote>)[^\r\n]){1,1000})\k<quote>|(?<bare>(?:Bearer |Basic )?[^\s"'`<]{1,1000}))/;

const OPERATOR = OPERATORS.map((operator) => operator.source).join('|');
// The value is only looked at, so that an assignment inside it is found too.
const ASSIGNMENT = new RegExp(
  `(?<end>${NAME_END.source})${NAME_SUFFIX.source}(?<operator>${OPERATOR})(?=${VALUE.source})`,
  'gi',
);

const LONGEST_NAME = 60;

export function assignments(text: string): Assignment[] {
  const search = new RegExp(ASSIGNMENT);
  const found: Assignment[] = [];
  for (let match = search.exec(text); match; match = search.exec(text)) {
    const assignment = assignmentOf(match, text);
    found.push(assignment);
    // A run such as `token=token=…` would otherwise be read again from each of its names.
    if (!match.groups?.quoted) {
      search.lastIndex = Math.max(search.lastIndex, assignment.end - LONGEST_NAME);
    }
  }
  return found;
}

function assignmentOf(match: RegExpExecArray, text: string): Assignment {
  const { end: nameEnd = '', operator = '', prefix = '', quoted, bare = '' } = match.groups ?? {};
  const nameStart = startOfName(text, match.index);
  const name = wordsOf(text.slice(nameStart, match.index) + nameEnd);

  const isParameter = operator === '=' && /[;?&]/.test(text.charAt(nameStart - 1));
  const isLiteral = quoted !== undefined || isParameter || operator === '>';
  const written = quoted ?? (isParameter ? bare.replace(/[;&].*/, '') : bare);
  const value = written.replace(/^(?:Bearer|Basic|token) /i, '');
  const end = match.index + match[0].length + prefix.length + written.length;
  return { name, value, isLiteral, start: end - value.length, end };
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
