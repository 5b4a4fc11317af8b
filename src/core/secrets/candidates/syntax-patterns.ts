import type { FileContext } from '../file-context.js';
import { normalizeName, type SecretCandidate } from '../secret.js';
import { CREDENTIAL_NAME_END } from './assignments.js';

/** A way to write a credential other than an assignment. */
interface CredentialSyntax {
  /** A cheap test that rules out most texts before `pattern` runs. */
  readonly hint: RegExp;
  /** Has the group `quoted` or `bare`, and `name` unless the value is a password. */
  readonly pattern: RegExp;
  readonly position: SecretCandidate['position'];
  /** Limits the pattern to files with matching paths. */
  readonly paths?: RegExp;
}

const NAME = String.raw`(?<name>[\w.-]{0,60}${CREDENTIAL_NAME_END})`;
const QUOTED = String.raw`(?<quote>\\?["'])(?<quoted>(?:(?!\k<quote>).){1,2000})\k<quote>`;
/** One word of a command. */
const WORD = String.raw`(?:${QUOTED}|(?<bare>[^\s"'\x60<>|;&\\-][^\s"'\x60<>|;\\]{0,2000}))`;
/** A value that runs to the end of the line, or to a comment. */
const REST = String.raw`(?:${QUOTED}|(?<bare>[^\s"'=](?:(?! #).){0,2000}))`;
/** The arguments before an option, which may continue over several lines. */
const ARGUMENTS = String.raw`(?:[^\n|;&]|(?<=\\\r?)\n){0,200}?`;

function rule(
  hint: RegExp,
  position: CredentialSyntax['position'],
  source: string,
  paths?: RegExp,
): CredentialSyntax {
  return { hint, position, paths, pattern: new RegExp(source, hint.ignoreCase ? 'dgim' : 'dgm') };
}

const { raw } = String;

const RULES: readonly CredentialSyntax[] = [
  // Dockerfile `ENV NAME value`, and the same in csh, fish and Apache's settings.
  rule(
    /env|arg|set/i,
    'certain',
    raw`^[ \t]{0,40}(?:(?:onbuild )?(?:env|arg)|setenv|setx|set -\w{1,3})[ \t]{1,40}${NAME}[ \t]{1,40}(?:\\\r?\n[ \t]{0,40})?${REST}`,
    /(?:docker|container|earth)file[^/]*$|\.(?:t?csh|fish|bat|cmd|conf)$|\.htaccess$/i,
  ),
  // `requirepass value` in Redis, and similar lines in other servers' settings.
  rule(
    /pass|auth|secret/i,
    'certain',
    raw`^[ \t]{0,40}(?<name>[\w-]{0,40}(?:requirepass|masterauth|password|secret))[ \t]{1,40}(?![=:])${WORD};?[ \t]{0,40}$`,
    /\.(?:conf|cfg|properties|gradle)$|(?:^|\/)\.?msmtprc$/,
  ),
  rule(/password/i, 'certain', raw`(?<!\S)password\s{1,40}${WORD}`, /(?:^|[/._])netrc$/),
  rule(
    /machine /,
    'certain',
    raw`\bmachine \S{1,100}\s{1,20}login \S{1,100}\s{1,20}password ${WORD}`,
  ),
  rule(/:/, 'certain', raw`^(?!#)(?:[^:\n]{1,200}:){4}(?<bare>.{1,200})`, /pgpass(?:\.conf)?$/),

  // Command-line options.
  rule(
    /--[\w-]{0,30}(?:pass|pwd|secret|token|key|auth)/i,
    'possible',
    raw`(?<![\w-])--${NAME}(?:=| {1,5})${WORD}`,
  ),
  rule(
    /--[\w-]{0,30}pass/i,
    'certain',
    raw`\s--(?<name>[\w-]{0,30}pass(?:word|wd|phrase)?)(?:=| {1,5})${WORD}(?= {0,5}(?:$|\\|-|["']))`,
  ),
  rule(/["']--/i, 'certain', raw`(?<=["'])--${NAME}["'],\s{0,40}${QUOTED}`),
  rule(
    /curl|wget/,
    'certain',
    raw`\b(?:curl|wget)\b${ARGUMENTS}\s(?:-[a-zA-Z]{0,4}u ?|--(?:proxy-)?user[ =])\\?["']?[^\s:"']{1,100}:(?<bare>(?<=["'][^\s"']{1,101})[^\n"'\\]{1,200}|[^\s"'\\]{1,200})`,
  ),
  rule(
    /mysql|mariadb/,
    'certain',
    raw`\b(?:mysql|mariadb)[a-z-]{0,8} ${ARGUMENTS}(?<=\s)-p${WORD}`,
  ),
  rule(
    /sshpass| login |mongo/,
    'certain',
    raw`\b(?:sshpass (?=-p)|(?:\w{1,20} login|mongo(?:sh|dump|restore)?) ${ARGUMENTS})(?<=\s)-p ?${WORD}`,
  ),
  rule(/-cli /, 'certain', raw`\b(?:redis|valkey)-cli ${ARGUMENTS}(?<=\s)-a ${WORD}`),
  rule(/sqlcmd/, 'certain', raw`\bsqlcmd ${ARGUMENTS}(?<=\s)-P ?${WORD}`),
  rule(/pass[ :]/, 'certain', raw`\s(?:-(?:store|key)pass |-pass(?:in|out)? pass:)${WORD}`),
  rule(
    /chpasswd/,
    'certain',
    raw`\becho ["']?[\w-]{1,40}:(?<bare>[^\n"'|]{1,200})["']? ?\| ?(?:sudo )?chpasswd`,
  ),
  rule(/--password-stdin/, 'certain', raw`\becho (?:-n )?${WORD} ?\|[^\n|]{1,200}--password-stdin`),

  rule(
    /--[\w-]{0,30}pass/i,
    'certain',
    raw`\s--${NAME}(?:=| {1,5})${WORD}`,
    /\.(?:(?:ba|z)?sh|mk)$|(?:Docker|Make|Proc)file$/,
  ),
  rule(/- --/i, 'certain', raw`- --${NAME}\s{1,80}- ${WORD}`, /\.ya?ml$/),
  rule(
    /config(?:ure)? set /i,
    'possible',
    raw`\bconfig(?:ure)? set (?:[^\s]{1,100}:)?${NAME} ${WORD}`,
  ),
  rule(/SecureString /, 'certain', raw`ConvertTo-SecureString (?:-String )?${QUOTED}`),
  rule(
    /btoa\(|b64encode\(/,
    'possible',
    raw`(?:btoa|b64encode)\(b?["'][\w.@-]{1,60}:(?<bare>[^\s"']{1,200})["']\)`,
  ),

  // A name and a value as two fields: Kubernetes, ECS, Spring, .NET, Hadoop and property lists.
  rule(
    /value["']?:/i,
    'certain',
    raw`\b(?:name|key)["']?: {0,5}["']?${NAME}["']?,?\s{1,80}["']?value["']?: {0,5}${QUOTED}`,
  ),
  rule(
    /value:/i,
    'certain',
    raw`\b(?:name|key): {1,5}["']?${NAME}["']?\s{1,80}value: {1,5}${REST}`,
    /\.ya?ml$/,
  ),
  rule(
    /value=/i,
    'field',
    raw`\b(?:name|key)=["']${NAME}["']\s{1,80}value=${QUOTED}`,
    /(?<!html?|[jt]sx|vue)$/,
  ),
  rule(
    /<\/(?:string|value|entry|property|param)/i,
    'field',
    raw`(?:\b(?:name|key)=["']|<(?:name|key|param-name)>)${NAME}(?:["'][^<>\n]{0,60}>|</[\w-]{3,10}>)(?:\s{0,80}<(?:value|string|param-value)>)?(?<bare>[^\s<][^<\n]{0,2000})</(?:string|value|entry|property|param)`,
  ),
  rule(
    /, value:/i,
    'certain',
    raw`\{ ?name: ${NAME}, value: (?<bare>[^\s"',{}]{1,200}) ?\}`,
    /\.ya?ml$/,
  ),
  rule(/- value:/i, 'certain', raw`- value: ${REST}\r?\n {1,40}name: ${NAME}$`, /\.ya?ml$/),
  rule(
    /variable "/i,
    'certain',
    raw`variable "${NAME}" \{[^{}]{0,300}?\bdefault {0,20}= ${QUOTED}`,
    /\.tf$/,
  ),
  // A YAML block of one line.
  rule(
    /: [|>]/i,
    'field',
    raw`(?<![\w.-])${NAME}: [|>]-?\r?\n {1,40}(?<bare>\S{1,2000})$`,
    /\.ya?ml$/,
  ),
  // A default, as in `${NAME:-value}` and Spring's `${name:value}`.
  rule(/\$\{/i, 'possible', raw`\$\{${NAME}(?::?[-=]|:(?![?+]))(?<bare>[^\s{}$"']{1,200})\}`),

  rule(
    /identified |password (?:for |n?')|password\('/i,
    'certain',
    raw`(?:\bidentified (?:with \w{1,40} )?by|\b(?:create|alter) (?:user|role) [^;]{1,160}?\bpassword|\bset password for [^;=]{1,100}=(?: password\()?)\s{0,20}${QUOTED}`,
  ),
  rule(
    /Bearer |Basic /,
    'possible',
    raw`(?<=["'\x60:=] ?)(?<name>Bearer|Basic) (?<bare>[\w.~+/-]{12,2000}={0,2})(?![^\s"'\x60\\;])`,
  ),
  // Connection strings of Go's MySQL driver and of Oracle.
  rule(/@tcp\(/, 'certain', raw`(?<=["'\x60= ])[\w.-]{1,60}:(?<bare>[^\s"'\x60]{1,200})@tcp\(`),
  rule(
    /oracle:thin:|sqlplus /,
    'certain',
    raw`(?:oracle:thin:|sqlplus (?:-\w )?)\w{1,60}/(?<bare>[^\s"'@]{1,200})@`,
  ),
];

/** Finds credentials in commands, Dockerfiles, SQL, headers and name-value pairs. */
export function findBySyntax(text: string, { path }: FileContext): SecretCandidate[] {
  return RULES.filter(({ hint, paths }) => (paths?.test(path) ?? true) && hint.test(text)).flatMap(
    ({ pattern, position }) =>
      Array.from(text.matchAll(pattern), (match) => {
        const { name = 'password', quoted, bare = '' } = match.groups ?? {};
        const [start = 0] = match.indices?.groups?.[quoted ? 'quoted' : 'bare'] ?? [];
        const value = quoted ?? bare.trimEnd();
        return { name: normalizeName(name), value, position, start, end: start + value.length };
      }),
  );
}
