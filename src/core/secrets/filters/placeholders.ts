/** Words and repeats that mark a dummy token, and are too long to occur in a real one by chance. */
const DUMMY_TOKEN =
  /example|placeholder|redacted|changeme|your[_-]?(?:api|key|token|secret|access)|x{6}|(.)\1{9}/i;

/** The starts of published example tokens, from Azure's storage emulator and GitHub's docs. */
const EXAMPLE = /^Eby8vdM02xNOcqFlqUwJPLlmEtlCDXJ1|^gh._16C7e42F292c6912E7710c|^ghr_1B4a2e77838/;

const MADE_UP_WORD =
  /fake|dummy|mock|sample|invalid|(?:token|secret)(?![_-])|(?<![a-z])test|notreal|not[_-]a[_-]|deadbeef/i;
const KEYBOARD_RUN = /abcdef|123456|a1b2c3|qwerty|abc123|(.)\1{5}/i;

/** A variable, a template's field, or a reference to a secret store. */
const TEMPLATES = [
  // Shells, Compose, Make and PowerShell.
  /\$\{|\$\([\w -]+[ )/]|^\$\(|^\$+[A-Za-z_][\w.:]*$|^\$\d$|\$[A-Z][A-Z\d]*_[A-Z\d_]+|(?:^|[_:/-])\$[A-Z]{3,}(?![a-z\d])|^[%!]\w+[%!]$|^`.*`$/,
  // Template languages and format strings.
  /\{\{|\{%|<%|<\?|[#%]\{|\{(?:[A-Za-z_][\w.[\]]*|[01])?\}|^\{|^\(\(|^[<[].*[>\]]$|%\(\w+\)s|(?<![A-Za-z\d])%[svq](?![A-Za-z\d])/,
  /^%?env[(:]|^(?:vault|ssm|secretsmanager|keyring|os\.environ)[:/]|^@Microsoft\.KeyVault|^@(?:string|env)\/|^projects\/.*\/secrets\//,
];
const MASKED = /\*{3}|\.{3}|…|•|x{4}|^(.)\1*$|^__\w+__$|^@\w+@$/i;
const INSTRUCTION =
  /^(?:your|insert|enter|replace|put[_ -]|set[_ -]|some[_-])|change[_ -]?(?:me|this|it|in)|[_ -]here$|todo|fixme|not[_-]?(?:set|used|needed|a[_-])/i;

/** A generic word for a password, a description of the field, or a local service's default. */
const GENERIC_VALUE = new RegExp(
  `^(?:(?:my|the|a|no|new|old|dev|test|demo|default|db|user)[_-]?)?(?:${[
    'pass(?:word|wd|phrase)?|pwd?|secret(?:[_-]?key)?|token|(?:api[_-]?)?key|value|user(?:name)?',
    'none|null|nil|undefined|true|false|yes|no|on|off|empty|unset|unused|unknown|default|auto',
    'str(?:ing)?|text|bytes|object|function|number|bool(?:ean)?|required|optional|hidden|masked|inherit|read|write',
    'dev(?:elopment)?|local|test(?:ing)?|demo|sample|foo|bar|baz|foobar',
    'postgres|mysql|redis|guest|minioadmin|tiger|x-oauth-basic',
  ].join('|')})$`,
  'i',
);

/** A password's hash, or a value that a secret store has encrypted. */
const HASHED =
  /^\$(?:\d\w?|argon2\w*|apr1|y|scrypt|pbkdf2[\w-]*)\$|^(?:pbkdf2|scrypt|bcrypt|argon2|sha\d|md5)\w*[$:-]|^(?:ENC|EJ)[[(]|^encrypted:|^\$ANSIBLE_VAULT|^AQICAH|^-----BEGIN (?:PGP MESSAGE|AGE)|^![a-z]+(?:$|\s)/i;

export function isDummyToken(value: string): boolean {
  return DUMMY_TOKEN.test(value) || EXAMPLE.test(value);
}

/** Whether a person invented the value. That excuses it in a test, but not in production code. */
export function isMadeUp(value: string): boolean {
  return MADE_UP_WORD.test(value) || KEYBOARD_RUN.test(value);
}

/** Whether the value only stands in for a credential, and would grant no access. */
export function isPlaceholder(value: string): boolean {
  if (isDummyToken(value) || /fake|dummy/i.test(value)) return true;
  return [...TEMPLATES, MASKED, INSTRUCTION, GENERIC_VALUE, HASHED].some((pattern) =>
    pattern.test(value),
  );
}
