import type { FileContext } from '../file-context.js';
import {
  lineBefore,
  MAX_NAME_LENGTH,
  nameBefore,
  normalizeName,
  type SecretCandidate,
} from '../secret.js';

/** The endings of names that suggest a credential. */
export const CREDENTIAL_NAME_END =
  /(?:pass(?:word|wd|phrase)?|pwd?|secret|token|key|salt|pepper|credentials?|auth(?:orization)?)/
    .source;
const NAME_SUFFIX = /(?:[_-]?(?:v?\d{1,2}|base|b64|prod|production|live|staging|default|value))?/;
const OPERATORS = [
  // `name = `, `"name": `, `["name"] == `, and `name: str = ` or `name string = ` with a type between.
  /\\?["'\]]{0,2}[ \t]{0,40}(?::[ \t]?[\w.&[\]| ]{1,30}=(?=[ "'])|string =|[=!]==?|[:?]=|=>|[:=])[ \t]{0,40}/,
  // The default value of an environment variable look-up.
  /(?<=process\.env(?:\.|\[["'])\w{1,80})(?:["']\])?\s{1,20}(?:\|\||\?\?)\s{1,20}/,
  /["']\) or /,
  /(?<=<[\w:.-]{1,80})>(?:<!\[CDATA\[)?(?=[^<\n]{1,500}<\/)/,
];
/** What may precede a string: a line break from a formatter, or a wrapper such as `SecretStr(`. */
const OPENING = /(?:\(|\[\]byte\(|SecretStr\(|Buffer\.from\()?(?:\r?\n[ \t]{1,40})?[bru@]?/;
const QUOTED =
  /(?<quote>"""|'''|\\?["'`])(?<quoted>(?:(?!\k<quote>)(?:\\.|[^\\\r\n])){1,2000})\k<quote>/;
const UNQUOTED = /(?<bare>(?:Bearer |Basic |Token )?[^\s"'`<]{1,2000})/;
const VALUE = `(?<opening>${OPENING.source})${QUOTED.source}|${UNQUOTED.source}`;

const OPERATOR = OPERATORS.map((operator) => operator.source).join('|');
// The value is matched by a lookahead, so that an assignment inside it is found too.
const ASSIGNMENT = new RegExp(
  `(?<end>${CREDENTIAL_NAME_END})${NAME_SUFFIX.source}(?<operator>${OPERATOR})(?=${VALUE})`,
  'gi',
);

const MAX_LEAD_LENGTH = 200;
const CLOSED_STRINGS = /\\.|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g;
const OPEN_INTERPOLATION = /\$\{(?:[\w.:/-]*)$|\{\{[^}]*$/;
const CONNECTION_FIELD = /\b(?:host|user|dbname|server|uid)=/i;

/** Finds values that are assigned to, or compared with, a name that suggests a credential. */
export function findAssignments(text: string, context: FileContext): SecretCandidate[] {
  const search = new RegExp(ASSIGNMENT);
  const found: SecretCandidate[] = [];
  for (let match = search.exec(text); match; match = search.exec(text)) {
    const candidate = toCandidate(match, text, context);
    if (candidate) found.push(candidate);
    // Skip ahead, or text such as `token=token=…` would be scanned again from each name in it.
    search.lastIndex += Math.max(0, (match.groups?.bare?.length ?? 0) - MAX_NAME_LENGTH);
  }
  return found;
}

interface Assignment {
  /** The text before the name on its line. */
  readonly lead: string;
  readonly name: string;
  readonly operator: string;
  /** The offset of the value. */
  readonly start: number;
}

type Value = Pick<SecretCandidate, 'value' | 'position'>;

function toCandidate(
  match: RegExpExecArray,
  text: string,
  context: FileContext,
): SecretCandidate | undefined {
  const groups = match.groups ?? {};
  const { end = '', operator = '', opening = '', quote = '', quoted, bare = '' } = groups;
  const prefix = nameBefore(text, match.index, /[\w-]/);
  const assignment = {
    lead: lineBefore(text, match.index - prefix.length, MAX_LEAD_LENGTH),
    name: prefix + end,
    operator,
    start: match.index + match[0].length + opening.length + quote.length,
  };
  // In `${PASSWORD:?not set}` no value follows the name. A separate pattern finds defaults.
  if (!quoted && OPEN_INTERPOLATION.test(assignment.lead)) return undefined;
  const isCommand = quote === '`' && context.hasBareValues;
  if (isCommand) return undefined;

  const found = quoted
    ? quotedValue(assignment, quoted)
    : unquotedValue(assignment, bare, text, context);
  if (!found) return undefined;
  const { start, name } = assignment;
  return { ...found, name: normalizeName(name), start, end: start + found.value.length };
}

function quotedValue({ lead, operator }: Assignment, value: string): Value | undefined {
  // In `"password=" + password + "&"` and `a ? "key" : "b"`, the text between quotes is code.
  if (/^\s|\s$|^[a-z]+_$|^[+,.)][\w$.]*[+,.(]$/.test(value)) return undefined;
  const endsMessage = /\?\s*["'][^"']*$|["'](?:\w+ ){3,}$/.test(lead);
  if (endsMessage && /^["']\s*:/.test(operator)) return undefined;
  const isField = /^[^=]*:\s*$|=>|^["']\]|^>/.test(operator) || /(?<!self|this)\.$/.test(lead);
  return { value, position: isField ? 'field' : 'certain' };
}

function unquotedValue(
  assignment: Assignment,
  word: string,
  text: string,
  context: FileContext,
): Value | undefined {
  const { lead, name, operator, start } = assignment;
  const restOfLine = (): string => /^[^\r\n]*/.exec(text.slice(start, start + 2000))?.[0] ?? '';
  if (operator.startsWith('>')) {
    return { value: restOfLine().replace(/\s*(?:\]\]>|<).*/, ''), position: 'field' };
  }
  // A parameter of a URL or a connection string.
  if (operator === '=' && /[;?&]$/.test(lead)) {
    return { value: word.replace(/[;&].*/, ''), position: 'certain' };
  }
  if (context.hasBareValues) {
    if (!runsToLineEnd(assignment, context.path)) {
      return { value: word.replace(/[;,\\]$/, ''), position: 'certain' };
    }
    const value = restOfLine().replace(/\s+[#;].*|\s+$/g, '');
    const isField = operator.includes(':') || /\.(?:properties|ini)$/i.test(context.path);
    return { value, position: isField ? 'field' : 'certain' };
  }
  // A command, a header or a connection string inside a string of the code.
  if (!/^(?:=|: )$/.test(operator) || !/["'`]/.test(lead.replace(CLOSED_STRINGS, ''))) {
    return undefined;
  }
  const isSetting = operator === '=' && (/^[A-Z_]+$/.test(name) || CONNECTION_FIELD.test(lead));
  return { value: word.replace(/[;,\\].*/, ''), position: isSetting ? 'certain' : 'possible' };
}

/** A value runs to the end of its line in a settings file, but ends at a space in a command. */
function runsToLineEnd({ lead, operator }: Assignment, path: string): boolean {
  if (/\.ya?ml$/i.test(path)) {
    return (operator.includes(':') ? /^[\s-]*[\w.-]*["']?$/ : /^\s*- $/).test(lead);
  }
  const isSettings = /\.(?:ini|cfg|cnf|properties|env)$|(?:^|\/)\.(?:env(?!rc)[\w.-]*|pypirc)$/i;
  return isSettings.test(path) && /^\s*[\w.-]*$/.test(lead);
}
