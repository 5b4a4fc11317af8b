import { nameBefore, normalizeName, type SecretCandidate } from '../secret.js';
import { CREDENTIAL_NAME_END } from './assignments.js';

/** A function that takes a credential as a positional argument. */
interface Signature {
  /** Matches the function's name, including its receiver. */
  readonly callee: RegExp;
  /** The credential's argument index. `any` means any argument but the first. */
  readonly index: number | 'last' | 'any';
  readonly name?: string;
  readonly position: SecretCandidate['position'];
}

/** The first matching signature is used. */
const SIGNATURES: readonly Signature[] = [
  { callee: /PlainAuth$|getConnection$|Sequelize$|\bFTP(?:_TLS)?$/, index: 2, position: 'certain' },
  { callee: /(?:mysql\w*|mssql|mariadb)[._]connect$|mysqli$|PDO$/i, index: 2, position: 'certain' },
  { callee: /create_(?:super)?user$/, index: 2, position: 'certain' },
  { callee: /username_pw_set$|yagmail\.SMTP$/, index: 1, position: 'certain' },
  { callee: /\.pass_$/, index: 0, position: 'certain' },
  { callee: /keystore\.load$/i, index: 1, position: 'certain' },
  { callee: /oracle\w*\.connect$/i, index: 1, position: 'certain' },
  { callee: /AndPassword$/, index: 'last', position: 'certain' },
  {
    callee:
      /(?:log_?[io]n|sign_?in|authenticate|simple_bind(?:_s)?|(?:basic|digest|ntlm|proxy|login|md5)_?auth\w*|(?:auth\w*|credentials)\.basic|auth_password|UserPassword|Password(?:Authentication\w*|Credentials?|Token)|(?:Plain|Network)Credentials?)$/i,
    index: 1,
    position: 'certain',
  },
  { callee: /(?:redis|jedis)\w*\.auth$/i, index: 'last', position: 'certain' },
  {
    callee: /(?:\.|set_?|with_?|make_|check_)pass(?:word|phrase)$/i,
    index: 0,
    position: 'field',
  },
  { callee: /password\.equals$/i, index: 0, position: 'certain' },
  {
    callee: /(?:set_?|with_?|\.)(?:api_?key|secret(?:_?key)?|\w*token)$/i,
    index: 0,
    name: 'token',
    position: 'possible',
  },
  { callee: /\.auth$/i, index: 'last', position: 'possible' },
  {
    callee:
      /(?:connect(?:ion)?|auth|credentials?(?:provider)?|Credentials\.create|\.Bind|dial(?:er)?)$/i,
    index: 'any',
    position: 'possible',
  },
  { callee: /(?:Session|Client|Handler)$/, index: 'any', name: 'client_key', position: 'possible' },
];

/** Functions that take a name and a value: setters, and look-ups with a default. */
const NAMED_SETTER =
  /(?:^|\.)(?:set\w*|put|add\w*|define|header|option|config|\w*env\w*|get(?:Property|OrDefault)|environ\.get)$/i;
const CREDENTIAL_NAME = new RegExp(`^[\\w.-]{0,60}${CREDENTIAL_NAME_END}$`, 'i');

/** Matches the end of each callee in `SIGNATURES`, and `auth=(user, password)`. */
const CALL =
  /(?:log_?[io]n|sign_?in|auth\w{0,20}|bind(?:_s)?|basic|pass(?:word|phrase)(?:\.equals)?|credential[\w.]{0,9}|connect(?:ion)?|sequelize|ftp(?:_tls)?|mysqli|pdo|dial(?:er)?|session|client|handler|key|secret|token|user|pw_set|smtp|pass_|store\.load)(?: ?\(|(?<=auth|credentials)["']? ?[=:] ?[([])/gi;
const NAMED_CALL = new RegExp(`${CREDENTIAL_NAME_END}["'],`, 'gi');

const TOKEN = /[bru]?(["'`])((?:\\.|(?!\1)[^\\\n])*)\1|[()[\]{},]/g;
const LITERAL =
  /^\s*(?:default=|\[\]byte\()?[bru]?(["'`])((?:\\.|(?!\1)[^\\\n])+)\1(?:\)|\.toCharArray\(\))?\s*$/d;
const COMMENT = /(?<=[(,] {1,8}|^ {1,8})(?:#|\/\/) [^\n"']*$/gm;
const MAX_CALL_LENGTH = 600;
const CALLEE_LETTER = /[\w.]/;

/** Finds strings that are passed to a function which logs in, connects or sets a credential. */
export function findCallArguments(text: string): SecretCandidate[] {
  return [...positionalArguments(text), ...namedArguments(text)];
}

function positionalArguments(text: string): SecretCandidate[] {
  return [...text.matchAll(CALL)].flatMap(({ 0: opening, index }) => {
    const from = index + opening.length;
    if (!/[=:]/.test(opening)) return credentialsOfCall(text, from);
    const [, password, ...others] = parseArguments(text, from);
    if (!password || others.length > 0) return [];
    // A list such as `auth: ['read', 'write']` may well hold roles, not a user and a password.
    const position = opening.endsWith('[') ? 'possible' : 'certain';
    return [{ ...password, name: 'password', position }];
  });
}

function credentialsOfCall(text: string, from: number): SecretCandidate[] {
  const callee = nameBefore(text, from - (text[from - 2] === ' ' ? 2 : 1), CALLEE_LETTER);
  const signature = SIGNATURES.find((each) => each.callee.test(callee));
  if (!signature) return [];

  const all = parseArguments(text, from);
  // With more arguments, as in `login(host, user, password)`, the second may not be the password.
  const isUnclear = signature.index === 1 && all.length > 2 && all[2] !== undefined;
  const { index, position } = isUnclear
    ? ({ index: 'any', position: 'possible' } as const)
    : signature;
  const chosen = index === 'any' ? all.slice(1) : [all.at(index === 'last' ? -1 : index)];
  const name = signature.name ?? 'password';
  return chosen.flatMap((literal) => (literal ? { ...literal, name, position } : []));
}

function namedArguments(text: string): SecretCandidate[] {
  return [...text.matchAll(NAMED_CALL)].flatMap(({ index }) => {
    const before = text.slice(Math.max(0, index - 100), index);
    const bracket = index - before.length + before.lastIndexOf('(');
    if (!/\(\s*["'][\w.-]*$/.test(before)) return [];
    if (!NAMED_SETTER.test(nameBefore(text, bracket, CALLEE_LETTER))) return [];
    const [name, literal] = parseArguments(text, bracket + 1);
    if (!name || !literal || !CREDENTIAL_NAME.test(name.value)) return [];
    const position = /^[A-Z\d_]+$/.test(name.value) ? 'certain' : 'field';
    return { ...literal, name: normalizeName(name.value), position } as const;
  });
}

type Literal = Pick<SecretCandidate, 'value' | 'start' | 'end'>;

/** Parses the call arguments that start at `from`. Any that is not a plain string is undefined. */
function parseArguments(text: string, from: number): (Literal | undefined)[] {
  const call = text
    .slice(from, from + MAX_CALL_LENGTH)
    .replace(COMMENT, (comment) => ' '.repeat(comment.length));
  const found: (Literal | undefined)[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: token, index } of call.matchAll(TOKEN)) {
    if ('([{'.includes(token)) depth += 1;
    else if (')]}'.includes(token)) depth -= 1;
    if (depth >= 0 && !(depth === 0 && token === ',')) continue;

    const argument = call.slice(start, index);
    if (argument.trim() !== '') found.push(parseLiteral(argument, from + start));
    start = index + 1;
    if (depth < 0) break;
  }
  return found;
}

function parseLiteral(argument: string, offset: number): Literal | undefined {
  const [start, end] = LITERAL.exec(argument)?.indices?.[2] ?? [];
  if (start === undefined || end === undefined) return undefined;
  return { value: argument.slice(start, end), start: offset + start, end: offset + end };
}
