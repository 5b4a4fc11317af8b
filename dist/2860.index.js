export const id = 2860;
export const ids = [2860];
export const modules = {

/***/ 73046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize),
/* harmony export */   q: () => (/* binding */ memoizeWeakly)
/* harmony export */ });
/** Calls `compute` once for each distinct list of JSON arguments, and reuses its result. */
function memoize(compute) {
    const results = new Map();
    return (...args) => {
        const key = JSON.stringify(args);
        if (!results.has(key))
            results.set(key, compute(...args));
        return results.get(key);
    };
}
/** Calls `compute` once for each object, without keeping that object alive. */
function memoizeWeakly(compute) {
    const results = new WeakMap();
    return (key) => {
        if (!results.has(key))
            results.set(key, compute(key));
        return results.get(key);
    };
}


/***/ }),

/***/ 72063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V5: () => (/* binding */ isNativeSource),
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   r2: () => (/* binding */ isPython),
/* harmony export */   ue: () => (/* binding */ isLockFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const TEST_FOLDER = /(^|\/)(tests?|testing|testdata|test[-_]?utils?|__tests__|__mocks__|specs?|e2e)\//;
const TEST_NAME = /^(test_.*|.*_tests?|tests?|conftest)\.py$|^(test_.*|.*_tests?|tests?|testutils?)\.rs$|\.(test|spec)\.\w+$|_test\.go$/;
const LOCK_FILES = new Set([
    'package-lock.json',
    'npm-shrinkwrap.json',
    'pnpm-lock.yaml',
    'go.sum',
    'go.work.sum',
    'packages.lock.json',
]);
/** True for tests, and for the fixtures and helpers in test folders. */
function isTestFile(path) {
    return TEST_FOLDER.test(path) || TEST_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
function isLockFile(path) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    return /\.lock(file)?$|^pylock\.(.+\.)?toml$/.test(name) || LOCK_FILES.has(name);
}
function isPython(path) {
    return path.endsWith('.py');
}
/** Whether an install may compile this file or generate code from it. */
function isNativeSource(path) {
    return /\.(c|cc|cpp|cxx|h|hpp|pyx|pxd|rs|f90|gyp|proto|prisma|patch)$|(^|\/)Cargo\.[^/]*$/.test(path);
}


/***/ }),

/***/ 23944:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YP: () => (/* binding */ decodedForms),
/* harmony export */   tv: () => (/* binding */ unescaped),
/* harmony export */   vE: () => (/* binding */ jwtClaims),
/* harmony export */   yl: () => (/* binding */ basicAuthPassword)
/* harmony export */ });
/** The forms that a value in source code may take at run time: unescaped, or decoded. */
function decodedForms(value) {
    const decoded = [basicAuthPassword(value) ?? base64Text(value), percentDecoded(value)];
    return new Set([value, unescaped(value), ...decoded.filter((text) => text !== undefined)]);
}
/** A string literal's text, with `\u00fc`, `\"` and `\\` resolved. */
function unescaped(value) {
    return value.replace(/\\u([\da-fA-F]{4})|\\(["'\\/$])/g, (_, code, mark) => code ? String.fromCharCode(Number.parseInt(code, 16)) : mark);
}
/** The password inside a base64-encoded `user:password`. */
function basicAuthPassword(value) {
    return /^[\w.@-]+:(.+)$/.exec(base64Text(value) ?? '')?.[1];
}
/** The JSON of a JWT's claims. Empty if the token is cut off before them. */
function jwtClaims(value) {
    if (!value.startsWith('eyJ'))
        return undefined;
    return Buffer.from(value.split('.')[1] ?? '', 'base64url').toString();
}
/** Unlike `decodeURIComponent`, this leaves a stray `%` alone. */
function percentDecoded(value) {
    return new URLSearchParams(`=${value.replace(/[+&]/g, encodeURIComponent)}`).get('') ?? value;
}
function base64Text(value) {
    if (value.length % 4 !== 0 || !/^[A-Za-z\d+/]{10,}={0,2}$/.test(value))
        return undefined;
    return /^[ -~]+(?=\n?$)/.exec(Buffer.from(value, 'base64').toString('latin1'))?.[0];
}


/***/ }),

/***/ 74522:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ findCandidates),
  p: () => (/* binding */ findNamedValues)
});

// EXTERNAL MODULE: ./build/core/secrets/secret.js
var secret = __webpack_require__(38234);
;// CONCATENATED MODULE: ./build/core/secrets/candidates/assignments.js

/** The endings of names that suggest a credential. */
const CREDENTIAL_NAME_END = /(?:pass(?:word|wd|phrase)?|pwd?|secret|token|key|salt|pepper|credentials?|auth(?:orization)?)/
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
const QUOTED = /(?<quote>"""|'''|\\?["'`])(?<quoted>(?:(?!\k<quote>)(?:\\.|[^\\\r\n])){1,2000})\k<quote>/;
const UNQUOTED = /(?<bare>(?:Bearer |Basic |Token )?[^\s"'`<]{1,2000})/;
const VALUE = `(?<opening>${OPENING.source})${QUOTED.source}|${UNQUOTED.source}`;
const OPERATOR = OPERATORS.map((operator) => operator.source).join('|');
// The value is matched by a lookahead, so that an assignment inside it is found too.
const ASSIGNMENT = new RegExp(`(?<end>${CREDENTIAL_NAME_END})${NAME_SUFFIX.source}(?<operator>${OPERATOR})(?=${VALUE})`, 'gi');
const MAX_LEAD_LENGTH = 200;
const CLOSED_STRINGS = /\\.|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g;
const OPEN_INTERPOLATION = /\$\{(?:[\w.:/-]*)$|\{\{[^}]*$/;
const CONNECTION_FIELD = /\b(?:host|user|dbname|server|uid)=/i;
/** Finds values that are assigned to, or compared with, a name that suggests a credential. */
function findAssignments(text, context) {
    const search = new RegExp(ASSIGNMENT);
    const found = [];
    for (let match = search.exec(text); match; match = search.exec(text)) {
        const candidate = toCandidate(match, text, context);
        if (candidate)
            found.push(candidate);
        // Skip ahead, or text such as `token=token=…` would be scanned again from each name in it.
        search.lastIndex += Math.max(0, (match.groups?.bare?.length ?? 0) - secret/* MAX_NAME_LENGTH */.EM);
    }
    return found;
}
function toCandidate(match, text, context) {
    const groups = match.groups ?? {};
    const { end = '', operator = '', opening = '', quote = '', quoted, bare = '' } = groups;
    const prefix = (0,secret/* nameBefore */.H7)(text, match.index, /[\w-]/);
    const assignment = {
        lead: (0,secret/* lineBefore */.GO)(text, match.index - prefix.length, MAX_LEAD_LENGTH),
        name: prefix + end,
        operator,
        start: match.index + match[0].length + opening.length + quote.length,
    };
    // In `${PASSWORD:?not set}` no value follows the name. A separate pattern finds defaults.
    if (!quoted && OPEN_INTERPOLATION.test(assignment.lead))
        return undefined;
    const isCommand = quote === '`' && context.hasBareValues;
    if (isCommand)
        return undefined;
    const found = quoted
        ? quotedValue(assignment, quoted)
        : unquotedValue(assignment, bare, text, context);
    if (!found)
        return undefined;
    const { start, name } = assignment;
    return { ...found, name: (0,secret/* normalizeName */.Pc)(name), start, end: start + found.value.length };
}
function quotedValue({ lead, operator }, value) {
    // In `"password=" + password + "&"` and `a ? "key" : "b"`, the text between quotes is code.
    if (/^\s|\s$|^[a-z]+_$|^[+,.)][\w$.]*[+,.(]$/.test(value))
        return undefined;
    const endsMessage = /\?\s*["'][^"']*$|["'](?:\w+ ){3,}$/.test(lead);
    if (endsMessage && /^["']\s*:/.test(operator))
        return undefined;
    const isField = /^[^=]*:\s*$|=>|^["']\]|^>/.test(operator) || /(?<!self|this)\.$/.test(lead);
    return { value, position: isField ? 'field' : 'certain' };
}
function unquotedValue(assignment, word, text, context) {
    const { lead, name, operator, start } = assignment;
    const restOfLine = () => /^[^\r\n]*/.exec(text.slice(start, start + 2000))?.[0] ?? '';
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
function runsToLineEnd({ lead, operator }, path) {
    if (/\.ya?ml$/i.test(path)) {
        return (operator.includes(':') ? /^[\s-]*[\w.-]*["']?$/ : /^\s*- $/).test(lead);
    }
    const isSettings = /\.(?:ini|cfg|cnf|properties|env)$|(?:^|\/)\.(?:env(?!rc)[\w.-]*|pypirc)$/i;
    return isSettings.test(path) && /^\s*[\w.-]*$/.test(lead);
}

;// CONCATENATED MODULE: ./build/core/secrets/candidates/call-arguments.js


/** The first matching signature is used. */
const SIGNATURES = [
    { callee: /PlainAuth$|getConnection$|Sequelize$|\bFTP(?:_TLS)?$/, index: 2, position: 'certain' },
    { callee: /(?:mysql\w*|mssql|mariadb)[._]connect$|mysqli$|PDO$/i, index: 2, position: 'certain' },
    { callee: /create_(?:super)?user$/, index: 2, position: 'certain' },
    { callee: /username_pw_set$|yagmail\.SMTP$/, index: 1, position: 'certain' },
    { callee: /\.pass_$/, index: 0, position: 'certain' },
    { callee: /keystore\.load$/i, index: 1, position: 'certain' },
    { callee: /oracle\w*\.connect$/i, index: 1, position: 'certain' },
    { callee: /AndPassword$/, index: 'last', position: 'certain' },
    {
        callee: /(?:log_?[io]n|sign_?in|authenticate|simple_bind(?:_s)?|(?:basic|digest|ntlm|proxy|login|md5)_?auth\w*|(?:auth\w*|credentials)\.basic|auth_password|UserPassword|Password(?:Authentication\w*|Credentials?|Token)|(?:Plain|Network)Credentials?)$/i,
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
        callee: /(?:connect(?:ion)?|auth|credentials?(?:provider)?|Credentials\.create|\.Bind|dial(?:er)?)$/i,
        index: 'any',
        position: 'possible',
    },
    { callee: /(?:Session|Client|Handler)$/, index: 'any', name: 'client_key', position: 'possible' },
];
/** Functions that take a name and a value: setters, and look-ups with a default. */
const NAMED_SETTER = /(?:^|\.)(?:set\w*|put|add\w*|define|header|option|config|\w*env\w*|get(?:Property|OrDefault)|environ\.get)$/i;
const CREDENTIAL_NAME = new RegExp(`^[\\w.-]{0,60}${CREDENTIAL_NAME_END}$`, 'i');
/** Matches the end of each callee in `SIGNATURES`, and `auth=(user, password)`. */
const CALL = /(?:log_?[io]n|sign_?in|auth\w{0,20}|bind(?:_s)?|basic|pass(?:word|phrase)(?:\.equals)?|credential[\w.]{0,9}|connect(?:ion)?|sequelize|ftp(?:_tls)?|mysqli|pdo|dial(?:er)?|session|client|handler|key|secret|token|user|pw_set|smtp|pass_|store\.load)(?: ?\(|(?<=auth|credentials)["']? ?[=:] ?[([])/gi;
const NAMED_CALL = new RegExp(`${CREDENTIAL_NAME_END}["'],`, 'gi');
const TOKEN = /[bru]?(["'`])((?:\\.|(?!\1)[^\\\n])*)\1|[()[\]{},]/g;
const LITERAL = /^\s*(?:default=|\[\]byte\()?[bru]?(["'`])((?:\\.|(?!\1)[^\\\n])+)\1(?:\)|\.toCharArray\(\))?\s*$/d;
const COMMENT = /(?<=[(,] {1,8}|^ {1,8})(?:#|\/\/) [^\n"']*$/gm;
const MAX_CALL_LENGTH = 600;
const CALLEE_LETTER = /[\w.]/;
/** Finds strings that are passed to a function which logs in, connects or sets a credential. */
function findCallArguments(text) {
    return [...positionalArguments(text), ...namedArguments(text)];
}
function positionalArguments(text) {
    return [...text.matchAll(CALL)].flatMap(({ 0: opening, index }) => {
        const from = index + opening.length;
        if (!/[=:]/.test(opening))
            return credentialsOfCall(text, from);
        const [, password, ...others] = parseArguments(text, from);
        if (!password || others.length > 0)
            return [];
        // A list such as `auth: ['read', 'write']` may well hold roles, not a user and a password.
        const position = opening.endsWith('[') ? 'possible' : 'certain';
        return [{ ...password, name: 'password', position }];
    });
}
function credentialsOfCall(text, from) {
    const callee = (0,secret/* nameBefore */.H7)(text, from - (text[from - 2] === ' ' ? 2 : 1), CALLEE_LETTER);
    const signature = SIGNATURES.find((each) => each.callee.test(callee));
    if (!signature)
        return [];
    const all = parseArguments(text, from);
    // With more arguments, as in `login(host, user, password)`, the second may not be the password.
    const isUnclear = signature.index === 1 && all.length > 2 && all[2] !== undefined;
    const { index, position } = isUnclear
        ? { index: 'any', position: 'possible' }
        : signature;
    const chosen = index === 'any' ? all.slice(1) : [all.at(index === 'last' ? -1 : index)];
    const name = signature.name ?? 'password';
    return chosen.flatMap((literal) => (literal ? { ...literal, name, position } : []));
}
function namedArguments(text) {
    return [...text.matchAll(NAMED_CALL)].flatMap(({ index }) => {
        const before = text.slice(Math.max(0, index - 100), index);
        const bracket = index - before.length + before.lastIndexOf('(');
        if (!/\(\s*["'][\w.-]*$/.test(before))
            return [];
        if (!NAMED_SETTER.test((0,secret/* nameBefore */.H7)(text, bracket, CALLEE_LETTER)))
            return [];
        const [name, literal] = parseArguments(text, bracket + 1);
        if (!name || !literal || !CREDENTIAL_NAME.test(name.value))
            return [];
        const position = /^[A-Z\d_]+$/.test(name.value) ? 'certain' : 'field';
        return { ...literal, name: (0,secret/* normalizeName */.Pc)(name.value), position };
    });
}
/** Parses the call arguments that start at `from`. Any that is not a plain string is undefined. */
function parseArguments(text, from) {
    const call = text
        .slice(from, from + MAX_CALL_LENGTH)
        .replace(COMMENT, (comment) => ' '.repeat(comment.length));
    const found = [];
    let start = 0;
    let depth = 0;
    for (const { 0: token, index } of call.matchAll(TOKEN)) {
        if ('([{'.includes(token))
            depth += 1;
        else if (')]}'.includes(token))
            depth -= 1;
        if (depth >= 0 && !(depth === 0 && token === ','))
            continue;
        const argument = call.slice(start, index);
        if (argument.trim() !== '')
            found.push(parseLiteral(argument, from + start));
        start = index + 1;
        if (depth < 0)
            break;
    }
    return found;
}
function parseLiteral(argument, offset) {
    const [start, end] = LITERAL.exec(argument)?.indices?.[2] ?? [];
    if (start === undefined || end === undefined)
        return undefined;
    return { value: argument.slice(start, end), start: offset + start, end: offset + end };
}

;// CONCATENATED MODULE: ./build/core/secrets/candidates/csv-columns.js


const CREDENTIAL_HEADING = new RegExp(`${CREDENTIAL_NAME_END}$`, 'i');
/** Finds the cells of a CSV or TSV file whose column heading suggests a credential. */
function findCsvCells(text, { path }) {
    if (!/\.[ct]sv$/i.test(path))
        return [];
    const [header = ''] = /^.*/.exec(text) ?? [];
    const separator = /[\t,;]/.exec(header)?.[0] ?? ',';
    const cell = new RegExp(`(?:^|${separator}) *(?:"([^"]*)"|([^${separator}]*))`, 'dg');
    const cellsOf = (row) => Array.from(row.matchAll(cell), (match) => ({
        value: (match[1] ?? match[2] ?? '').trimEnd(),
        offset: (match.indices?.[1] ?? match.indices?.[2])?.[0] ?? 0,
    }));
    const names = cellsOf(header).map(({ value }) => (0,secret/* normalizeName */.Pc)(value));
    if (!names.some((name) => CREDENTIAL_HEADING.test(name)))
        return [];
    return [...text.matchAll(/(?<=\n).+/g)].flatMap(({ 0: row, index }) => cellsOf(row).flatMap(({ value, offset }, column) => {
        const name = names[column] ?? '';
        if (!CREDENTIAL_HEADING.test(name))
            return [];
        const start = index + offset;
        return [{ name, value, position: 'possible', start, end: start + value.length }];
    }));
}

;// CONCATENATED MODULE: ./build/core/secrets/candidates/syntax-patterns.js


const NAME = String.raw `(?<name>[\w.-]{0,60}${CREDENTIAL_NAME_END})`;
const syntax_patterns_QUOTED = String.raw `(?<quote>\\?["'])(?<quoted>(?:(?!\k<quote>).){1,2000})\k<quote>`;
/** One word of a command. */
const WORD = String.raw `(?:${syntax_patterns_QUOTED}|(?<bare>[^\s"'\x60<>|;&\\-][^\s"'\x60<>|;\\]{0,2000}))`;
/** A value that runs to the end of the line, or to a comment. */
const REST = String.raw `(?:${syntax_patterns_QUOTED}|(?<bare>[^\s"'=](?:(?! #).){0,2000}))`;
/** The arguments before an option, which may continue over several lines. */
const ARGUMENTS = String.raw `(?:[^\n|;&]|(?<=\\\r?)\n){0,200}?`;
function rule(hint, position, source, paths) {
    return { hint, position, paths, pattern: new RegExp(source, hint.ignoreCase ? 'dgim' : 'dgm') };
}
const { raw } = String;
const RULES = [
    // Dockerfile `ENV NAME value`, and the same in csh, fish and Apache's settings.
    rule(/env|arg|set/i, 'certain', raw `^[ \t]{0,40}(?:(?:onbuild )?(?:env|arg)|setenv|setx|set -\w{1,3})[ \t]{1,40}${NAME}[ \t]{1,40}(?:\\\r?\n[ \t]{0,40})?${REST}`, /(?:docker|container|earth)file[^/]*$|\.(?:t?csh|fish|bat|cmd|conf)$|\.htaccess$/i),
    // `requirepass value` in Redis, and similar lines in other servers' settings.
    rule(/pass|auth|secret/i, 'certain', raw `^[ \t]{0,40}(?<name>[\w-]{0,40}(?:requirepass|masterauth|password|secret))[ \t]{1,40}(?![=:])${WORD};?[ \t]{0,40}$`, /\.(?:conf|cfg|properties|gradle)$|(?:^|\/)\.?msmtprc$/),
    rule(/password/i, 'certain', raw `(?<!\S)password\s{1,40}${WORD}`, /(?:^|[/._])netrc$/),
    rule(/machine /, 'certain', raw `\bmachine \S{1,100}\s{1,20}login \S{1,100}\s{1,20}password ${WORD}`),
    rule(/:/, 'certain', raw `^(?!#)(?:[^:\n]{1,200}:){4}(?<bare>.{1,200})`, /pgpass(?:\.conf)?$/),
    // Command-line options.
    rule(/--[\w-]{0,30}(?:pass|pwd|secret|token|key|auth)/i, 'possible', raw `(?<![\w-])--${NAME}(?:=| {1,5})${WORD}`),
    rule(/--[\w-]{0,30}pass/i, 'certain', raw `\s--(?<name>[\w-]{0,30}pass(?:word|wd|phrase)?)(?:=| {1,5})${WORD}(?= {0,5}(?:$|\\|-|["']))`),
    rule(/["']--/i, 'certain', raw `(?<=["'])--${NAME}["'],\s{0,40}${syntax_patterns_QUOTED}`),
    rule(/curl|wget/, 'certain', raw `\b(?:curl|wget)\b${ARGUMENTS}\s(?:-[a-zA-Z]{0,4}u ?|--(?:proxy-)?user[ =])\\?["']?[^\s:"']{1,100}:(?<bare>(?<=["'][^\s"']{1,101})[^\n"'\\]{1,200}|[^\s"'\\]{1,200})`),
    rule(/mysql|mariadb/, 'certain', raw `\b(?:mysql|mariadb)[a-z-]{0,8} ${ARGUMENTS}(?<=\s)-p${WORD}`),
    rule(/sshpass| login |mongo/, 'certain', raw `\b(?:sshpass (?=-p)|(?:\w{1,20} login|mongo(?:sh|dump|restore)?) ${ARGUMENTS})(?<=\s)-p ?${WORD}`),
    rule(/-cli /, 'certain', raw `\b(?:redis|valkey)-cli ${ARGUMENTS}(?<=\s)-a ${WORD}`),
    rule(/sqlcmd/, 'certain', raw `\bsqlcmd ${ARGUMENTS}(?<=\s)-P ?${WORD}`),
    rule(/pass[ :]/, 'certain', raw `\s(?:-(?:store|key)pass |-pass(?:in|out)? pass:)${WORD}`),
    rule(/chpasswd/, 'certain', raw `\becho ["']?[\w-]{1,40}:(?<bare>[^\n"'|]{1,200})["']? ?\| ?(?:sudo )?chpasswd`),
    rule(/--password-stdin/, 'certain', raw `\becho (?:-n )?${WORD} ?\|[^\n|]{1,200}--password-stdin`),
    rule(/--[\w-]{0,30}pass/i, 'certain', raw `\s--${NAME}(?:=| {1,5})${WORD}`, /\.(?:(?:ba|z)?sh|mk)$|(?:Docker|Make|Proc)file$/),
    rule(/- --/i, 'certain', raw `- --${NAME}\s{1,80}- ${WORD}`, /\.ya?ml$/),
    rule(/config(?:ure)? set /i, 'possible', raw `\bconfig(?:ure)? set (?:[^\s]{1,100}:)?${NAME} ${WORD}`),
    rule(/SecureString /, 'certain', raw `ConvertTo-SecureString (?:-String )?${syntax_patterns_QUOTED}`),
    rule(/btoa\(|b64encode\(/, 'possible', raw `(?:btoa|b64encode)\(b?["'][\w.@-]{1,60}:(?<bare>[^\s"']{1,200})["']\)`),
    // A name and a value as two fields: Kubernetes, ECS, Spring, .NET, Hadoop and property lists.
    rule(/value["']?:/i, 'certain', raw `\b(?:name|key)["']?: {0,5}["']?${NAME}["']?,?\s{1,80}["']?value["']?: {0,5}${syntax_patterns_QUOTED}`),
    rule(/value:/i, 'certain', raw `\b(?:name|key): {1,5}["']?${NAME}["']?\s{1,80}value: {1,5}${REST}`, /\.ya?ml$/),
    rule(/value=/i, 'field', raw `\b(?:name|key)=["']${NAME}["']\s{1,80}value=${syntax_patterns_QUOTED}`, /(?<!html?|[jt]sx|vue)$/),
    rule(/<\/(?:string|value|entry|property|param)/i, 'field', raw `(?:\b(?:name|key)=["']|<(?:name|key|param-name)>)${NAME}(?:["'][^<>\n]{0,60}>|</[\w-]{3,10}>)(?:\s{0,80}<(?:value|string|param-value)>)?(?<bare>[^\s<][^<\n]{0,2000})</(?:string|value|entry|property|param)`),
    rule(/, value:/i, 'certain', raw `\{ ?name: ${NAME}, value: (?<bare>[^\s"',{}]{1,200}) ?\}`, /\.ya?ml$/),
    rule(/- value:/i, 'certain', raw `- value: ${REST}\r?\n {1,40}name: ${NAME}$`, /\.ya?ml$/),
    rule(/variable "/i, 'certain', raw `variable "${NAME}" \{[^{}]{0,300}?\bdefault {0,20}= ${syntax_patterns_QUOTED}`, /\.tf$/),
    // A YAML block of one line.
    rule(/: [|>]/i, 'field', raw `(?<![\w.-])${NAME}: [|>]-?\r?\n {1,40}(?<bare>\S{1,2000})$`, /\.ya?ml$/),
    // A default, as in `${NAME:-value}` and Spring's `${name:value}`.
    rule(/\$\{/i, 'possible', raw `\$\{${NAME}(?::?[-=]|:(?![?+]))(?<bare>[^\s{}$"']{1,200})\}`),
    rule(/identified |password (?:for |n?')|password\('/i, 'certain', raw `(?:\bidentified (?:with \w{1,40} )?by|\b(?:create|alter) (?:user|role) [^;]{1,160}?\bpassword|\bset password for [^;=]{1,100}=(?: password\()?)\s{0,20}${syntax_patterns_QUOTED}`),
    rule(/Bearer |Basic /, 'possible', raw `(?<=["'\x60:=] ?)(?<name>Bearer|Basic) (?<bare>[\w.~+/-]{12,2000}={0,2})(?![^\s"'\x60\\;])`),
    // Connection strings of Go's MySQL driver and of Oracle.
    rule(/@tcp\(/, 'certain', raw `(?<=["'\x60= ])[\w.-]{1,60}:(?<bare>[^\s"'\x60]{1,200})@tcp\(`),
    rule(/oracle:thin:|sqlplus /, 'certain', raw `(?:oracle:thin:|sqlplus (?:-\w )?)\w{1,60}/(?<bare>[^\s"'@]{1,200})@`),
];
/** Finds credentials in commands, Dockerfiles, SQL, headers and name-value pairs. */
function findBySyntax(text, { path }) {
    return RULES.filter(({ hint, paths }) => (paths?.test(path) ?? true) && hint.test(text)).flatMap(({ pattern, position }) => Array.from(text.matchAll(pattern), (match) => {
        const { name = 'password', quoted, bare = '' } = match.groups ?? {};
        const [start = 0] = match.indices?.groups?.[quoted ? 'quoted' : 'bare'] ?? [];
        const value = quoted ?? bare.trimEnd();
        return { name: (0,secret/* normalizeName */.Pc)(name), value, position, start, end: start + value.length };
    }));
}

// EXTERNAL MODULE: ./build/core/secrets/decoded-forms.js
var decoded_forms = __webpack_require__(23944);
;// CONCATENATED MODULE: ./build/core/secrets/filters/passwords.js
const MIN_LENGTH = 4;
const MAX_LENGTH = 200;
/** A constant that holds the name of a field or of a variable, as in `PASSWORD = "db_password"`. */
const FIELD_NAME = /^(?!super|top|very|my)[a-z_.:#-]*(?:pass|pwd|secret|key|token|credential)[a-z_.:-]*$/i;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
/** An expression, a YAML alias or tag, a version, or a pattern of files. */
const CODE = /[(,]$|^[\w.]+[([].*[)\]]$|^\(.*\)$|^[*&][a-z]|^![A-Za-z:]+ |^[~^<>=v]*\d+\.\d+\.[\dx]|^\*\./;
/** A host, address, file, encoding or algorithm, which calls often take along with a password. */
const OTHER_ARGUMENT = /^[\w-]+(?:[.:/][\w-]+)+\/?$|^[\w.+-]+@[\w-]+\.[a-z.]+$|^[a-z]+(?:[_-][a-z]+)*[_-]?\d$|^(?:user|server|host|node|db|base|utf|sha|u?int|float)[_-]?\d+$|^[A-Z]{2,5}-?\d{1,3}$|^[a-z]+-[a-z]+-\d/;
/** Words of prompts, hints and error messages. */
const MESSAGE = /\b(?:enter|please|must|should|cannot|can't|invalid|incorrect|required?|optional|missing|expired|characters?|chars|confirm|forgot(?:ten)?|provided?|specif(?:y|ied)|at least|too (?:short|long|weak|common)|failed|used (?:to|for|by)|to use|not (?:set|found|valid)|e\.g|(?:new|old|current|repeat|the|change|show|hide) password|password (?:for|of|is|to|has|was))\b|[:?]$/i;
/** These words occur in messages, but also in passphrases that people choose. */
const MESSAGE_OR_PHRASE = /\b(?:your|wrong|error|match(?:es)?|reset|choose|select)\b/i;
const LABEL_NAME = /(?:^|_)(?:err|errors?|msg|message|label|lbl|hint|help|title|text|prompt|placeholder|desc|wrong|missing|weak|bad|no|enter|confirm|empty|incorrect)_/;
const PASSWORD_WORD = /password|passwort|kennwort|mot de passe|contrase|senha|wachtwoord|has[lł]o|parola|heslo/i;
/** Whether a person could have chosen the value as a password. */
function couldBePassword(candidate, isTranslation) {
    const { value, position } = candidate;
    if (value.length < MIN_LENGTH || value.length > MAX_LENGTH || !/[A-Za-z\d]/.test(value))
        return false;
    if (CODE.test(value))
        return false;
    if (/\s/.test(value))
        return position !== 'possible' && !isTranslation && isPassphrase(candidate);
    const isMixed = /\p{L}/u.test(value) && /\d|\w[!@#$%^&*+]\w/.test(value);
    if (position === 'possible')
        return isMixed && value.length >= 6 && !isOtherArgument(value);
    // UI labels and their translations have a capital or non-ASCII letters, and no digit.
    if (isTranslation || /[^!-~]/.test(value))
        return isMixed && !/\{\d|%\d/.test(value);
    if (/^[A-Z][a-z]+:?$/.test(value) && !isCapitalizedPassword(candidate))
        return false;
    return !FIELD_NAME.test(value) && !VARIABLE_NAME.test(value);
}
/** A capitalised word is taken for a UI label, unless its position can only hold a password. */
function isCapitalizedPassword({ name, value, position }) {
    if (position !== 'certain' || !name.includes('pass') || LABEL_NAME.test(name))
        return false;
    return !PASSWORD_WORD.test(value) && !MESSAGE.test(value);
}
function isOtherArgument(value) {
    return OTHER_ARGUMENT.test(value) || VARIABLE_NAME.test(value);
}
function isPassphrase({ name, value, position }) {
    if (MESSAGE.test(value) || LABEL_NAME.test(name))
        return false;
    if (/ [|=+?]+ |[<>{}]|^\W* |\\n/.test(value))
        return false;
    const words = value.split(/\s+/);
    if (PASSWORD_WORD.test(value) && (words.length < 4 || /^\p{Lu}/u.test(value)))
        return false;
    if (MESSAGE_OR_PHRASE.test(value))
        return position === 'certain' && !PASSWORD_WORD.test(value);
    if (position === 'certain')
        return true;
    // Labels and messages are in sentence case, or in a non-Latin script.
    const isSentence = /^\p{Lu}/u.test(value) && (words.length < 3 || / \p{Ll}/u.test(value));
    return /^[ -~]+$/.test(value) && !value.endsWith('.') && (!isSentence || /\d\W?$/.test(value));
}

// EXTERNAL MODULE: ./build/core/secrets/filters/placeholders.js
var placeholders = __webpack_require__(29212);
// EXTERNAL MODULE: ./build/core/secrets/filters/randomness.js
var randomness = __webpack_require__(72958);
;// CONCATENATED MODULE: ./build/core/secrets/detectors/named-values.js








/** Names of passwords. People choose those, so any text can be one. */
const PASSWORD_NAME = /pass(?:word|wd|phrase)$|(?:db|database|admin|root|user|smtp|e?mail|ftp|sql|redis|auth|proxy|ssh|ldap|mq|bind|store|require|default)_?(?:pass|pwd?)$|masterauth$|secret_?key$|(?:jwt|session|client|app|api|signing|webhook|cookie)_?secret$|^secret$/;
/** `pass` is also a verb and `pwd` a folder, so a plain word under these names does not count. */
const SHORT_PASSWORD_NAME = /(?:^|_)(?:pass|pwd?)$/;
/** These names are also used for harmless things, so the value must look generated. */
const KEY_NAME = /(?:secret|token|credentials?|(?:^|_)(?:pass|pwd|auth|authorization)|^bearer|^basic)$|(?:api|access|private|auth|signing|encryption|master|license|client|app|account|subscription|service|hmac|aes|jwt|fernet|admin|role)_?key$/;
const HARMLESS_NAME = /(?:^|_)(?:public|publishable|hash|hashed|encrypted|sealed|example|sample|dummy|fake|mock|test|csrf|xsrf|page|next|continuation|sync|idempotency|is|has|use|show|hide|ask|forgot|reset|change|invalid|existing|cache)_/;
/** A path, a URL, a blockchain address, a name with colons, a pattern, or a Stripe test key. */
const NOT_A_CREDENTIAL = /^(?:\.{0,2}|~)\/[\w.-]+(?:\/[\w.-]+)*$|^[\w+]+:\/\/|^arn:|^0x[\da-fA-F]{40}$|^[A-Za-z_]+(?:[/:][A-Za-z_.]+)+$|^\^|\\[dswx][+*{\d]|^[sr]k_test_|^--?[a-z]/;
const DOTTED_NAME = /^[A-Za-z_]+(?:[./:][A-Za-z_]+)+$/;
const SCHEME = /^(?:Bearer|Basic|Token) (?=\S+$)/i;
/** Finds every value in a position that may hold a credential. */
function findCandidates(text, context) {
    return [findAssignments, findBySyntax, findCallArguments, findCsvCells]
        .flatMap((find) => find(text, context))
        .map((candidate) => {
        const value = candidate.value.replace(SCHEME, '');
        return { ...candidate, value, start: candidate.end - value.length };
    });
}
/** Finds passwords and keys that have no known format, by their name or their position. */
function findNamedValues(text, context) {
    return findCandidates(text, context).flatMap((candidate) => {
        const severity = severityOf(candidate, context);
        if (!severity)
            return [];
        const { name, value, start, end } = candidate;
        const naming = /pass|pw/.test(name)
            ? { rule: 'secret/password', kind: 'Password' }
            : { rule: 'secret/generic-key', kind: 'Key or token' };
        return [{ ...naming, severity, value, start, end }];
    });
}
function severityOf(candidate, context) {
    const { name, start } = candidate;
    const value = (0,decoded_forms/* unescaped */.tv)(candidate.value);
    if (isHarmless({ ...candidate, value }))
        return undefined;
    const isPassword = PASSWORD_NAME.test(name) || SHORT_PASSWORD_NAME.test(name);
    // A name such as `MAPS_KEY` may hold a credential, but `SORT_KEY` does not.
    if (!isPassword && !KEY_NAME.test(name)) {
        return isLongAndRandom(value) && !context.isSample(start) ? 'info' : undefined;
    }
    const inHeader = /auth|basic/.test(name) ? (0,decoded_forms/* basicAuthPassword */.yl)(value) : undefined;
    if (inHeader !== undefined && (0,placeholders/* isPlaceholder */.wK)(inHeader))
        return undefined;
    if (context.isSample(start))
        return severityInSample(value);
    if (inHeader !== undefined || (0,randomness/* looksRandom */.l)(value))
        return 'high';
    return isHumanPassword({ ...candidate, value }, context) ? 'medium' : uncertainKeySeverity(value);
}
function isHarmless({ name, value, position }) {
    if (HARMLESS_NAME.test(name) || NOT_A_CREDENTIAL.test(value) || (0,placeholders/* isPlaceholder */.wK)(value))
        return true;
    return DOTTED_NAME.test(value) && !(position === 'certain' && name === 'password');
}
function isHumanPassword(candidate, { isTranslation }) {
    const { name } = candidate;
    if (PASSWORD_NAME.test(name))
        return couldBePassword(candidate, isTranslation);
    const mayBeOne = SHORT_PASSWORD_NAME.test(name) || name.endsWith('api_key');
    return mayBeOne && couldBePassword({ ...candidate, position: 'possible' }, isTranslation);
}
/** Redacts, without reporting, a generated key that happens to be short or to read like words. */
function uncertainKeySeverity(value) {
    return /^(?=.*\d)(?=.*[A-Za-z])[A-Za-z\d]{12,}$|^[A-Za-z\d]{32,}$/.test(value)
        ? 'info'
        : undefined;
}
function severityInSample(value) {
    const claims = (0,decoded_forms/* jwtClaims */.vE)(value);
    if (claims === '' || !isLongAndRandom(value))
        return undefined;
    // Tests sign their own JWTs, whereas one from a real service names its issuer.
    return claims === undefined || claims.includes('"iss"') ? 'low' : 'info';
}
/** Whether the value is longer and more random than anyone would type for an example. */
function isLongAndRandom(value) {
    return /^[\w+/=.~-]{24,}$/.test(value) && (0,randomness/* looksRandom */.l)(value) && !(0,placeholders/* isMadeUp */.F)(value);
}


/***/ }),

/***/ 43156:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ findPrivateKeys),
/* harmony export */   J: () => (/* binding */ findKeyBlocks)
/* harmony export */ });
/* harmony import */ var _filters_placeholders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29212);
/* harmony import */ var _filters_randomness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72958);


const HEADER = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
/** Escapes are matched too, so that the `n` of `\n` is not taken for part of the key. */
const BASE64_OR_ESCAPE = /\\+[nr]|[A-Za-z0-9+/=]+/g;
const MAX_KEY_LENGTH = 20_000;
const MIN_LINE_LENGTH = 20;
/** Allows for headers such as `Proc-Type`, or for quotes and indentation between two lines. */
const MAX_GAP_LENGTH = 160;
/** Finds PEM blocks with key material, whether plain, quoted line by line or escaped. */
function findKeyBlocks(text) {
    return [...text.matchAll(HEADER)].flatMap((header) => {
        const lines = keyLines(text, header.index + header[0].length);
        const last = lines.at(-1);
        return last ? [{ start: header.index, end: last.end, lines }] : [];
    });
}
function findPrivateKeys(text, context) {
    return findKeyBlocks(text)
        .filter((block) => isRealKey(block, text, context))
        .map(({ start, end }) => ({
        rule: 'secret/private-key',
        kind: 'Private key',
        // Tests of TLS and signing need a private key of their own.
        severity: context.isSample(start) ? 'low' : 'critical',
        value: text.slice(start, end),
        start,
        end,
    }));
}
function isRealKey({ lines, start, end }, text, context) {
    const isAbridged = lines.length === 1 && /^(?:\s|\\n)*\.{3}/.test(text.slice(end, end + 20));
    if (isAbridged)
        return false;
    return lines
        .map((line) => text.slice(line.start, line.end))
        .some((line) => (0,_filters_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .l)(line) && !(context.isSample(start) && (0,_filters_placeholders_js__WEBPACK_IMPORTED_MODULE_0__/* .isMadeUp */ .F)(line)));
}
function keyLines(text, from) {
    const dashes = text.indexOf('-----', from);
    const to = Math.min(dashes === -1 ? text.length : dashes, from + MAX_KEY_LENGTH);
    const lines = [];
    let remainder;
    for (const { 0: piece, index } of text.slice(from, to).matchAll(BASE64_OR_ESCAPE)) {
        const span = { start: from + index, end: from + index + piece.length };
        if (span.start - (lines.at(-1)?.end ?? from) > MAX_GAP_LENGTH)
            return lines;
        if (piece.startsWith('\\'))
            continue;
        if (isKeyLine(piece)) {
            lines.push(span);
            remainder = undefined;
        }
        else if (lines.length > 0 && piece.length % 4 === 0) {
            remainder ??= span;
        }
    }
    // A short last line counts only before the footer. Otherwise it may be code after a cut-off key.
    return remainder && text.startsWith('-----END', to) ? [...lines, remainder] : lines;
}
/** Tells key material from a long identifier, which has no digit and few capitals. */
function isKeyLine(piece) {
    return piece.length >= MIN_LINE_LENGTH && /[\d+/]|[A-Z]{3}/.test(piece) && /[A-Z]/.test(piece);
}


/***/ }),

/***/ 14762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ PROVIDERS)
/* harmony export */ });
function critical(id, kind, pattern, hint) {
    return { id, kind, severity: 'critical', pattern, hint };
}
function high(id, kind, pattern, hint) {
    return { id, kind, severity: 'high', pattern, hint };
}
/** When two patterns match the same text, the earlier one wins. */
const PROVIDERS = [
    // Models
    critical('anthropic-key', 'Anthropic API key', /sk-ant-[a-z]{3,5}\d\d-[\w-]{32,200}/),
    critical('openrouter-key', 'OpenRouter API key', /sk-or-v1-[a-f0-9]{64}/),
    critical('openai-key', 'OpenAI-style API key', /sk-(?:(?:proj|svcacct|admin)-(?=[a-z_-]{0,40}[A-Z0-9])[\w-]{20,250}|[A-Za-z0-9]{32,100})/),
    critical('groq-key', 'Groq API key', /gsk_[A-Za-z0-9]{32,80}/),
    critical('xai-key', 'xAI API key', /xai-[A-Za-z0-9]{60,100}/),
    critical('perplexity-key', 'Perplexity API key', /pplx-[A-Za-z0-9]{40,60}/),
    critical('hugging-face-token', 'Hugging Face token', /hf_[A-Za-z0-9]{34,40}/),
    critical('replicate-token', 'Replicate token', /r8_[A-Za-z0-9]{37,40}/),
    // Maps and Firebase keys have the same shape, and are often public on purpose.
    high('google-api-key', 'Gemini or other Google API key', /AIza[\w-]{35}/),
    // Code hosts and package registries
    critical('github-token', 'GitHub token', /gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_[A-Za-z0-9]{22}_\w{40,220}/),
    critical('gitlab-token', 'GitLab token', /gl(?:pat|dt|rt|ptt)-[\w-]{20,200}/),
    critical('npm-token', 'npm token', /npm_[A-Za-z0-9]{36}/),
    critical('pypi-token', 'PyPI token', /pypi-AgE[\w-]{50,1000}/),
    critical('rubygems-key', 'RubyGems API key', /rubygems_[a-f0-9]{48}/),
    critical('docker-token', 'Docker access token', /dckr_[po]at_[\w-]{27,40}/),
    // Clouds and infrastructure
    high('aws-access-key-id', 'AWS access key id', /(?:AKIA|ASIA)[A-Z0-9]{16}/),
    critical('aws-secret-key', 'AWS secret access key', /(?:aws_?secret(?:_?access)?(?:_?key)?|secret_?access_?key)[\s"'\]:=>]{1,20}(?![a-z]{40})(?<token>[a-z0-9/+]{40})/i),
    critical('azure-storage-key', 'Azure storage key', /AccountKey=(?<token>[A-Za-z0-9/+]{86}==)/),
    critical('azure-client-secret', 'Azure client secret', /[\w~.]{3}\dQ~[\w~.-]{31,34}/),
    high('google-client-secret', 'Google OAuth client secret', /GOCSPX-[\w-]{28}/),
    high('google-access-token', 'Google OAuth access token', /ya29\.[\w-]{50,2000}/),
    critical('digitalocean-token', 'DigitalOcean token', /do[por]_v1_[a-f0-9]{64}/),
    critical('databricks-token', 'Databricks token', /dapi[a-f0-9]{32}/),
    critical('vault-token', 'HashiCorp Vault token', /hv[sb]\.[\w-]{24,300}(?<=[A-Z0-9].{0,23})/),
    critical('terraform-token', 'Terraform Cloud token', /[A-Za-z0-9]{14}\.atlasv1\.[\w-]{60,90}/, /\.atlasv1\./),
    critical('pulumi-token', 'Pulumi token', /pul-[a-f0-9]{40}/),
    critical('doppler-token', 'Doppler token', /dp\.(?:pt|sa|ct|st\.[\w-]{1,35})\.[A-Za-z0-9]{40,44}/),
    critical('netlify-token', 'Netlify token', /nfp_[A-Za-z0-9]{36}/),
    critical('supabase-key', 'Supabase secret key', /sbp_[a-f0-9]{40}|sb_secret_[\w-]{30,40}/),
    critical('planetscale-token', 'PlanetScale token', /pscale_(?:tkn|pw|oauth)_[\w-]{32,64}/),
    critical('tailscale-key', 'Tailscale key', /tskey-[a-z]{3,7}-[A-Za-z0-9]{8,20}-[A-Za-z0-9]{20,64}/),
    critical('age-key', 'age secret key', /AGE-SECRET-KEY-1[A-Z0-9]{58}/),
    // Payments
    critical('stripe-key', 'Stripe live key', /[sr]k_live_[A-Za-z0-9]{20,250}/),
    high('stripe-webhook-secret', 'Stripe webhook secret', /whsec_[A-Za-z0-9]{32,64}/),
    critical('square-token', 'Square token', /sq0(?:atp|csp)-[\w-]{22,43}/),
    critical('shopify-token', 'Shopify token', /shp(?:at|ca|pa|ss)_[a-fA-F0-9]{32}/),
    // Messaging
    critical('slack-token', 'Slack token', /(?:xox[abeprs]|xapp)-\d{1,14}-[A-Za-z0-9-]{16,200}/),
    high('slack-webhook', 'Slack webhook', /hooks\.slack\.com\/services\/T[A-Z0-9]{8,12}\/B[A-Z0-9]{8,12}\/(?<token>[A-Za-z0-9]{23,25})/),
    high('discord-webhook', 'Discord webhook', /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/(?<token>[\w-]{60,80})/),
    high('telegram-token', 'Telegram bot token', /(?:bot)?(?<token>\d{8,10}:AA[\w-]{33})/),
    high('mailgun-key', 'Mailgun API key', /key-[0-9a-f]{32}/),
    critical('sendgrid-key', 'SendGrid API key', /SG\.[\w-]{22}\.[\w-]{43}/),
    high('mailchimp-key', 'Mailchimp API key', /[a-f0-9]{32}-us\d{1,2}/, /-us\d/),
    high('twilio-key', 'Twilio API key', /SK[a-f0-9]{32}/),
    // Work and monitoring tools
    high('atlassian-token', 'Atlassian API token', /ATATT3[\w=-]{100,250}/),
    high('linear-key', 'Linear API key', /lin_api_[A-Za-z0-9]{40}/),
    high('notion-token', 'Notion token', /ntn_\d{11}[A-Za-z0-9]{35}/),
    high('postman-key', 'Postman API key', /PMAK-[a-f0-9]{24}-[a-f0-9]{34}/),
    high('grafana-token', 'Grafana token', /glsa_[A-Za-z0-9]{32}_[a-f0-9]{8}/),
    high('sentry-token', 'Sentry token', /sntryu_[a-f0-9]{64}|sntrys_eyJ[\w+/=]{60,400}/),
    high('new-relic-key', 'New Relic API key', /NRAK-[A-Z0-9]{27}/),
];


/***/ }),

/***/ 60180:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ findTokens),
  x: () => (/* binding */ matchTokenFormats)
});

// EXTERNAL MODULE: ./build/core/secrets/filters/placeholders.js
var placeholders = __webpack_require__(29212);
;// CONCATENATED MODULE: ./build/core/secrets/detectors/key-pairs.js
/** A secret with no prefix of its own, which is recognised by the key id next to it. */
function keyPair(id, secret, rule, kind) {
    return {
        id: new RegExp(`(?:${id.source})(?![A-Za-z0-9])`, 'g'),
        secret: new RegExp(`(?<=^|[^\\w+/%\\\\]|\\\\[nt])(?:${secret.source})(?![\\w+/%])`, 'g'),
        rule: `secret/${rule}`,
        kind,
    };
}
const GENERIC = ['generic-key', 'Key or token'];
const KEY_PAIRS = [
    // An AWS secret key, possibly URL-encoded, or session token.
    keyPair(/(?:AKIA|ASIA)[A-Z0-9]{16}/, /(?:[A-Za-z0-9+/]|%2[BFbf]){40}|(?:IQoJ|F[wQ]oG)[A-Za-z0-9+/]{100,2000}={0,2}/, 'aws-secret-key', 'AWS secret access key'),
    // Twilio, Alibaba Cloud, Tencent Cloud, Google Cloud Storage, DigitalOcean Spaces and Razorpay.
    keyPair(/(?:AC|SK)[a-f0-9]{32}/, /[A-Za-z0-9]{32}/, ...GENERIC),
    keyPair(/LTAI[A-Za-z0-9]{12,20}/, /[A-Za-z0-9]{30}/, ...GENERIC),
    keyPair(/AKID[A-Za-z0-9]{32}/, /[A-Za-z0-9]{32}/, ...GENERIC),
    keyPair(/GOOG[A-Z0-9]{16,57}/, /[A-Za-z0-9+/]{40}/, ...GENERIC),
    keyPair(/DO00[A-Z0-9]{16}/, /[A-Za-z0-9+/]{43}/, ...GENERIC),
    keyPair(/rzp_live_[A-Za-z0-9]{14}/, /[A-Za-z0-9]{24}/, ...GENERIC),
];
const MAX_DISTANCE_FROM_ID = 300;
const MAX_SECRET_LENGTH = 2100;
/** Finds secrets near a key's id: in a call, a tuple, a row, a URL or a nearby line. */
function findSecretsNearKeyIds(text) {
    return KEY_PAIRS.flatMap(({ id, secret, rule, kind }) => {
        const ids = Array.from(text.matchAll(id), ({ index }) => index).filter((index) => !/[A-Za-z0-9]{2}/.test(text.slice(Math.max(0, index - 2), index)));
        if (ids.length === 0)
            return [];
        const found = [];
        const from = Math.max(0, (ids[0] ?? 0) - 2 * MAX_DISTANCE_FROM_ID);
        const region = text.slice(from, (ids.at(-1) ?? 0) + MAX_DISTANCE_FROM_ID + MAX_SECRET_LENGTH);
        let next = 0;
        for (const { 0: value, index } of region.matchAll(secret)) {
            const start = from + index;
            while ((ids[next] ?? Infinity) < start - MAX_DISTANCE_FROM_ID)
                next += 1;
            if ((ids[next] ?? Infinity) > start + MAX_DISTANCE_FROM_ID || !isGenerated(value))
                continue;
            found.push({ rule, kind, severity: 'critical', value, start, end: start + value.length });
        }
        return found;
    });
}
/** Rules out commit hashes, paths and long names, but not Twilio's 32 hexadecimal digits. */
function isGenerated(value) {
    if (/^[a-f\d]+$/.test(value))
        return value.length === 32;
    const inWords = (value.match(/[A-Z]?[a-z]{3,}/g) ?? []).join('').length;
    return /[a-z]/.test(value) && /[A-Z]/.test(value) && inWords < 0.75 * value.length;
}

// EXTERNAL MODULE: ./build/core/secrets/detectors/token-providers.js
var token_providers = __webpack_require__(14762);
;// CONCATENATED MODULE: ./build/core/secrets/detectors/tokens.js



/** A token starts a word, or follows an escape such as `\n`, `%20` or a colour code. */
const START = String.raw `(?<=^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-Fa-f]{2}|\[[\d;]{1,12}m)`;
const END = '(?![A-Za-z0-9])';
/** Base64 images and fonts contain every short token prefix by chance. */
const ENCODED_DATA = /^[A-Za-z0-9+/]{80}$/;
const SEARCHES = token_providers/* PROVIDERS */.x.map((provider) => {
    const { source, flags } = provider.pattern;
    return { ...provider, search: new RegExp(`${START}(?:${source})${END}`, `${flags}g`) };
});
/** Finds everything in the format of a provider's token, whether real or not. */
function matchTokenFormats(text) {
    return [...providerTokens(text), ...findSecretsNearKeyIds(text)];
}
function providerTokens(text) {
    return SEARCHES.flatMap(({ id, kind, severity, pattern, hint = pattern, search }) => {
        // The bare pattern is tested first, because the engine can skip ahead to its literal prefix.
        if (!hint.test(text))
            return [];
        return Array.from(text.matchAll(search), (match) => {
            const value = match.groups?.token ?? match[0];
            const end = match.index + match[0].length;
            return { rule: `secret/${id}`, kind, severity, value, start: end - value.length, end };
        });
    });
}
function findTokens(text, context) {
    return matchTokenFormats(text).filter(({ value, start }) => {
        if ((0,placeholders/* isDummyToken */.Ep)(value) || (context.isSample(start) && (0,placeholders/* isMadeUp */.F)(value)))
            return false;
        return !ENCODED_DATA.test(text.slice(Math.max(0, start - 80), start));
    });
}


/***/ }),

/***/ 17674:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ matchUrlPasswords),
/* harmony export */   V: () => (/* binding */ findUrlPasswords)
/* harmony export */ });
/* harmony import */ var _filters_placeholders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29212);
/* harmony import */ var _filters_randomness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72958);


const CREDENTIALS = /(?<before>:\/\/(?<user>[^\s:/@"'`]{0,100}):)(?<value>[^\s/"'`]{1,200})@(?<host>[\w.${}[\]-]{1,255})/g;
const RESERVED_HOST = /(?:^|\.)(?:example(?:\.\w+)?|test|invalid)$|^(?:my|your|some)?[_-]?host(?:name)?$/i;
/** This machine, or a container beside it. */
const LOCAL_HOST = /^(?:127\.[\d.]+|0\.0\.0\.0|[^.]+)$/;
/** Whatever stands in the password's place in a URL. */
function matchUrlPasswords(text) {
    return Array.from(text.matchAll(CREDENTIALS), (match) => {
        const { before = '', user = '', value = '', host = '' } = match.groups ?? {};
        const start = match.index + before.length;
        return { user, value, host, start, end: start + value.length };
    });
}
function findUrlPasswords(text, context) {
    return matchUrlPasswords(text)
        .filter((url) => isRealPassword(url, context))
        .map(({ value, host, start, end }) => ({
        rule: 'secret/url-password',
        kind: 'Password in a URL',
        severity: context.isSample(start) || LOCAL_HOST.test(host) ? 'medium' : 'high',
        value,
        start,
        end,
    }));
}
function isRealPassword({ user, value, host, start }, context) {
    if (value.length < 4 || (0,_filters_placeholders_js__WEBPACK_IMPORTED_MODULE_0__/* .isPlaceholder */ .wK)(value))
        return false;
    if (context.isSample(start))
        return (0,_filters_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .l)(value) && !(0,_filters_placeholders_js__WEBPACK_IMPORTED_MODULE_0__/* .isMadeUp */ .F)(value) && !RESERVED_HOST.test(host);
    const isPlainWord = /^[A-Za-z_-]+$/.test(value) && !(0,_filters_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .l)(value);
    if (RESERVED_HOST.test(host))
        return !isPlainWord;
    return !(LOCAL_HOST.test(host) && (isPlainWord || value === user));
}


/***/ }),

/***/ 9142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ fileContextOf)
/* harmony export */ });
/* harmony import */ var _paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72063);

const SAMPLE_FOLDER = /(?:^|\/)(?:docs?|docs_src|examples?|samples?|fixtures?|testdata|__mocks__)\//i;
const SAMPLE_NAME = /\.(?:md|mdx|rst|adoc)$|[._-](?:example|sample|template)(?:\.\w+)?$/i;
const BARE_VALUES = /\.(?:ya?ml|ini|cfg|conf|cnf|properties|(?:ba|z|k)?sh|bat|cmd|txt|md|env|service|mk|dockerfile)$|(?:^|\/)(?:\.env[\w.-]*|\.\w+rc|\.s3cfg|\.\w*profile|(?:Docker|Container)file[\w.-]*|Makefile|Procfile|credentials)$/i;
const LANGUAGE = '(?:a[fr]|b[gn]|c[asy]|d[ae]|e[lnstu]|f[air]|g[al]|h[eiruy]|i[dst]|ja|k[ako]|l[tv]|m[ks]|n[blno]|p[lt]|r[ou]|s[klqrvw]|t[ahr]|u[kr]|vi|zh)(?:[_-][A-Za-z]{2,4})?';
const TRANSLATION = [
    /(?:^|\/)(?:_?locales?|i18n|l10n|intl|langs?|languages|translations?|[\w-]+\.lproj)\//i,
    /\.(?:pot?|xlf|xliff|arb|resx|strings|ftl)$/i,
    /(?:messages?|labels|strings|translations?|bundle)(?:[._-][\w-]+)?\.(?:properties|json|ya?ml|xml)$/i,
    // The `it` in `db_it.properties` means integration tests, not Italian.
    new RegExp(`(?:^|[/.]|(?<!db|database|application|config)_)${LANGUAGE}\\.(?:properties|json5?|ya?ml|xml|toml|ini|[jt]s|php)$`),
];
const TRIPLE_QUOTED = /("""|''')[\s\S]*?(?:\1|$)/g;
const DOC_COMMENT = /(?<![^\s])\/\*\*\s[\s\S]*?(?:\*\/|$)/g;
function fileContextOf(text, path) {
    const isSampleFile = (0,_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path) || SAMPLE_FOLDER.test(path) || SAMPLE_NAME.test(path);
    let documented;
    return {
        path,
        hasBareValues: BARE_VALUES.test(path) || /^#!.*\b(?:ba|z|da|k)?sh\b/.test(text.slice(0, 80)),
        isTranslation: TRANSLATION.some((pattern) => pattern.test(path)),
        isSample(offset) {
            if (isSampleFile)
                return true;
            documented ??= markDocComments(text, path);
            return documented[offset] === 1;
        },
    };
}
/** Marks the characters of docstrings and of documentation comments. */
function markDocComments(text, path) {
    const marks = new Uint8Array(text.length);
    const blocks = text.matchAll(/\.pyi?$/.test(path) ? TRIPLE_QUOTED : DOC_COMMENT);
    for (const { 0: block, index } of blocks) {
        const before = text.slice(Math.max(0, index - 100), index);
        const startsItsLine = /(?:^|\n)[ \t]*r?$/.test(before);
        const isArgument = /[(,=\\]\s*r?$/.test(before);
        if (startsItsLine && !isArgument)
            marks.fill(1, index, index + block.length);
    }
    return marks;
}


/***/ }),

/***/ 29212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ isDummyToken),
/* harmony export */   F: () => (/* binding */ isMadeUp),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
/** Words and repeats that mark a dummy token, and are too long to occur in a real one by chance. */
const DUMMY_TOKEN = /example|placeholder|redacted|changeme|your[_-]?(?:api|key|token|secret|access)|x{6}|(.)\1{9}/i;
/** The starts of published example tokens, from Azure's storage emulator and GitHub's docs. */
const EXAMPLE = /^Eby8vdM02xNOcqFlqUwJPLlmEtlCDXJ1|^gh._16C7e42F292c6912E7710c|^ghr_1B4a2e77838/;
const MADE_UP_WORD = /fake|dummy|mock|sample|invalid|(?:token|secret)(?![_-])|(?<![a-z])test|notreal|not[_-]a[_-]|deadbeef/i;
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
const INSTRUCTION = /^(?:your|insert|enter|replace|put[_ -]|set[_ -]|some[_-])|change[_ -]?(?:me|this|it|in)|[_ -]here$|todo|fixme|not[_-]?(?:set|used|needed|a[_-])/i;
/** A generic word for a password, a description of the field, or a local service's default. */
const GENERIC_VALUE = new RegExp(`^(?:(?:my|the|a|no|new|old|dev|test|demo|default|db|user)[_-]?)?(?:${[
    'pass(?:word|wd|phrase)?|pwd?|secret(?:[_-]?key)?|token|(?:api[_-]?)?key|value|user(?:name)?',
    'none|null|nil|undefined|true|false|yes|no|on|off|empty|unset|unused|unknown|default|auto',
    'str(?:ing)?|text|bytes|object|function|number|bool(?:ean)?|required|optional|hidden|masked|inherit|read|write',
    'dev(?:elopment)?|local|test(?:ing)?|demo|sample|foo|bar|baz|foobar',
    'postgres|mysql|redis|guest|minioadmin|tiger|x-oauth-basic',
].join('|')})$`, 'i');
/** A password's hash, or a value that a secret store has encrypted. */
const HASHED = /^\$(?:\d\w?|argon2\w*|apr1|y|scrypt|pbkdf2[\w-]*)\$|^(?:pbkdf2|scrypt|bcrypt|argon2|sha\d|md5)\w*[$:-]|^(?:ENC|EJ)[[(]|^encrypted:|^\$ANSIBLE_VAULT|^AQICAH|^-----BEGIN (?:PGP MESSAGE|AGE)|^![a-z]+(?:$|\s)/i;
function isDummyToken(value) {
    return DUMMY_TOKEN.test(value) || EXAMPLE.test(value);
}
/** Whether a person invented the value. That excuses it in a test, but not in production code. */
function isMadeUp(value) {
    return MADE_UP_WORD.test(value) || KEYBOARD_RUN.test(value);
}
/** Whether the value only stands in for a credential, and would grant no access. */
function isPlaceholder(value) {
    if (isDummyToken(value) || /fake|dummy/i.test(value))
        return true;
    return [...TEMPLATES, MASKED, INSTRUCTION, GENERIC_VALUE, HASHED].some((pattern) => pattern.test(value));
}


/***/ }),

/***/ 72958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ isPronounceable),
/* harmony export */   l: () => (/* binding */ looksRandom)
/* harmony export */ });
const MIN_RANDOM_LENGTH = 16;
/** In bits per character. Sixteen random hexadecimal digits have about 3.2. */
const MIN_ENTROPY = 2.8;
/** Names and phrases consist mostly of words, whereas a generated key has them only by chance. */
const MAX_SHARE_IN_WORDS = 0.6;
const WORD = /[A-Z]?[a-z]{3,}|(?<![A-Za-z0-9])[A-Z]{3,}(?![A-Za-z0-9])/g;
/** Whether the value looks machine-generated. */
function looksRandom(value) {
    if (value.length < MIN_RANDOM_LENGTH || !/^[!-~]+$/.test(value))
        return false;
    if (!/[A-Za-z]/.test(value) || entropy(value) < MIN_ENTROPY)
        return false;
    const inWords = (value.match(WORD) ?? []).filter(isPronounceable).join('').length;
    return inWords / value.length < MAX_SHARE_IN_WORDS;
}
function isPronounceable(word) {
    const vowels = word.replace(/[^aeiouy]/gi, '').length;
    return vowels / word.length >= 0.2 && !/[^aeiouy]{5}|q[^ul]/i.test(word);
}
function entropy(value) {
    const counts = new Map();
    for (const character of value)
        counts.set(character, (counts.get(character) ?? 0) + 1);
    const shares = [...counts.values()].map((count) => count / value.length);
    return shares.reduce((bits, share) => bits - share * Math.log2(share), 0);
}


/***/ }),

/***/ 37926:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ findPossibleSecrets),
  d: () => (/* binding */ findSecrets)
});

// EXTERNAL MODULE: ./build/core/secrets/detectors/named-values.js + 5 modules
var named_values = __webpack_require__(74522);
// EXTERNAL MODULE: ./build/core/secrets/detectors/private-keys.js
var private_keys = __webpack_require__(43156);
// EXTERNAL MODULE: ./build/core/secrets/detectors/tokens.js + 1 modules
var tokens = __webpack_require__(60180);
// EXTERNAL MODULE: ./build/core/secrets/detectors/url-passwords.js
var url_passwords = __webpack_require__(17674);
// EXTERNAL MODULE: ./build/core/secrets/file-context.js
var file_context = __webpack_require__(9142);
// EXTERNAL MODULE: ./build/core/secrets/decoded-forms.js
var decoded_forms = __webpack_require__(23944);
// EXTERNAL MODULE: ./build/core/secrets/secret.js
var secret = __webpack_require__(38234);
;// CONCATENATED MODULE: ./build/core/secrets/filters/public-values.js


/** Stripe, Clerk, Supabase, Mapbox, PostHog, Datadog's browser token, and an SSH public key. */
const PUBLIC_PREFIX = /^(?:pk_(?:live|test)_|sb_publishable_|pk\.eyJ|phc_|pub[a-f\d]{32}$|ssh-(?:rsa|ed25519) )/;
const PUBLIC_NAME = /(?:search(?:_?only)?_?(?:api_?)?|anon_?|site_?)key\W*$/i;
/** These services have "search" in their names, but their keys are not public. */
const SEARCH_SERVICE = /(?:elastic|open|meili|azure|bing|brave|google|web|re|custom)_?search/i;
const FIREBASE_FILE = /(?:^|\/)(?:google-services\.json|GoogleService-Info\.plist)$/;
const FIREBASE_NAME = /firebase[\w.]{0,12}api_?key\W*$/i;
const FIREBASE_FIELD = /auth_?Domain|messaging_?Sender_?Id|\.firebaseapp\.com|\.firebaseio\.com|appId\W{1,6}1:\d/i;
const FIREBASE_OBJECT = /(?:firebase\w*\W{0,8}|(?<!\w)initializeApp\(\s*)\{[^{}]*$/i;
/** DocSearch and InstantSearch take a search-only key, which every visitor's browser gets. */
const ALGOLIA_FIELDS = [/\bapp(?:lication)?_?id\b/i, /\bindex_?name\b/i];
/** A Sealed Secrets ciphertext starts with the length of an RSA block. */
const SEALED = /^A[gQ][A-D][A-Za-z\d+/]{300,}={0,2}$/;
const CONTEXT_LENGTH = 600;
/** Whether the value is meant to be published: a key for browsers and apps, or ciphertext. */
function isPublic({ rule, value, start }, text, path) {
    const isGoogleKey = rule === 'secret/google-api-key';
    if (!isGoogleKey && rule !== 'secret/generic-key' && rule !== 'secret/password')
        return false;
    const lead = (0,secret/* lineBefore */.GO)(text, start, 80);
    const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
    const siblings = /(?<![a-z_])api_?key\W*$/i.test(lead)
        ? before.slice(Math.max(0, before.search(/[{}][^{}]*$/))) +
            text.slice(start, start + CONTEXT_LENGTH).replace(/[{}][\s\S]*/, '')
        : '';
    if (isGoogleKey) {
        if (FIREBASE_FILE.test(path) || FIREBASE_NAME.test(lead))
            return true;
        return FIREBASE_FIELD.test(siblings) || (siblings !== '' && FIREBASE_OBJECT.test(before));
    }
    if (PUBLIC_PREFIX.test(value) || SEALED.test(value) || isAnonymousJwt(value))
        return true;
    if (PUBLIC_NAME.test(lead) && !SEARCH_SERVICE.test(lead) && !value.startsWith('eyJ'))
        return true;
    if (ALGOLIA_FIELDS.every((field) => field.test(siblings)))
        return !/admin|write/i.test(siblings);
    return isEncryptedData(text, start);
}
/** Detects Supabase's public browser key, which has the same format as its `service_role` key. */
function isAnonymousJwt(value) {
    return /"role": ?"anon"/.test((0,decoded_forms/* jwtClaims */.vE)(value) ?? '');
}
const MAX_BLOCK_LENGTH = 20_000;
/** Whether the value is in a SealedSecret's `encryptedData`, in YAML or JSON. */
function isEncryptedData(text, start) {
    const before = text.slice(Math.max(0, start - MAX_BLOCK_LENGTH), start);
    const at = before.lastIndexOf('encryptedData');
    if (at === -1)
        return false;
    const block = before.slice(at);
    if (/^\w+"?:\s*\{/.test(block))
        return !block.includes('}');
    const depth = (0,secret/* lineBefore */.GO)(before, at, 80).length;
    const [, ...lines] = block.split('\n');
    return lines.length > 0 && lines.every((line) => line.search(/[^\s]|$/) > depth || !line.trim());
}

;// CONCATENATED MODULE: ./build/core/secrets/find-secrets.js






/** The most reliable finder is first: when two match the same text, the earlier one wins. */
const FINDERS = [private_keys/* findPrivateKeys */.$, tokens/* findTokens */.G, url_passwords/* findUrlPasswords */.V, named_values/* findNamedValues */.p];
/** Finds credentials, in order and without overlaps. `path` tells tests from production code. */
function findSecrets(text, path = '') {
    return findPossibleSecrets(text, path).filter(({ severity }) => severity !== 'info');
}
/** Like `findSecrets`, plus matches that are too uncertain to report but should be redacted. */
function findPossibleSecrets(text, path) {
    const context = (0,file_context/* fileContextOf */.f)(text, path);
    const found = FINDERS.flatMap((find) => find(text, context));
    if (found.length === 0)
        return [];
    const claimed = new Uint8Array(text.length);
    const isUncertain = ({ severity }) => Number(severity === 'info');
    const secrets = [];
    for (const secret of found.sort((a, b) => isUncertain(a) - isUncertain(b))) {
        if (claimed.subarray(secret.start, secret.end).includes(1))
            continue;
        claimed.fill(1, secret.start, secret.end);
        if (!isPublic(secret, text, path))
            secrets.push(secret);
    }
    return secrets.sort((a, b) => a.start - b.start);
}


/***/ }),

/***/ 77427:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XF: () => (/* binding */ REDACTED),
  lY: () => (/* binding */ createRedactor),
  zV: () => (/* binding */ hideSecretsIn),
  $I: () => (/* binding */ redactAll),
  $F: () => (/* binding */ redactFields)
});

// EXTERNAL MODULE: ./build/core/secrets/decoded-forms.js
var decoded_forms = __webpack_require__(23944);
// EXTERNAL MODULE: ./build/core/secrets/detectors/private-keys.js
var private_keys = __webpack_require__(43156);
// EXTERNAL MODULE: ./build/core/secrets/detectors/tokens.js + 1 modules
var tokens = __webpack_require__(60180);
// EXTERNAL MODULE: ./build/core/secrets/find-secrets.js + 1 modules
var find_secrets = __webpack_require__(37926);
// EXTERNAL MODULE: ./build/core/secrets/detectors/named-values.js + 5 modules
var named_values = __webpack_require__(74522);
// EXTERNAL MODULE: ./build/core/secrets/detectors/url-passwords.js
var url_passwords = __webpack_require__(17674);
// EXTERNAL MODULE: ./build/core/secrets/file-context.js
var file_context = __webpack_require__(9142);
// EXTERNAL MODULE: ./build/core/secrets/filters/placeholders.js
var placeholders = __webpack_require__(29212);
;// CONCATENATED MODULE: ./build/core/secrets/redaction/character-lists.js
const FORMATS = [
    // `['a', 'b']`
    { item: /(["'])[^\r\n]\1/g, decode: (item) => item.charAt(1) },
    // `[97, 98]`
    { item: /\b(?:[3-9]\d|1[0-2]\d)\b/g, decode: (item) => String.fromCharCode(Number(item)) },
    // `<Buffer 61 62>`, and Go's `[]byte{0x61, 0x62}`
    {
        item: /\b(?:0x)?[2-7][\da-f]\b/g,
        decode: (item) => String.fromCharCode(Number.parseInt(item, 16)),
    },
];
/** A diff may put a line break and its own markers between two items. */
const SEPARATOR = /^[\s,E+-]{1,40}$/;
const MIN_LIST_LENGTH = 6;
/** Decodes each list of characters, runs `locate` on the result, and maps its spans back. */
function locateInLists(text, locate) {
    return FORMATS.flatMap(({ item, decode }) => [...findLists(text, item)].flatMap((items) => {
        const decoded = items.map(({ start, end }) => decode(text.slice(start, end))).join('');
        return locate(decoded).map(({ start, end }) => ({
            start: items[start]?.start ?? 0,
            end: items[end - 1]?.end ?? 0,
        }));
    }));
}
function* findLists(text, item) {
    let items = [];
    for (const { 0: written, index: start } of text.matchAll(item)) {
        if (!SEPARATOR.test(text.slice(items.at(-1)?.end ?? start, start))) {
            if (items.length >= MIN_LIST_LENGTH)
                yield items;
            items = [];
        }
        items.push({ start, end: start + written.length });
    }
    if (items.length >= MIN_LIST_LENGTH)
        yield items;
}

// EXTERNAL MODULE: ./build/core/secrets/filters/randomness.js
var randomness = __webpack_require__(72958);
;// CONCATENATED MODULE: ./build/core/secrets/redaction/encoded-forms.js

/** The encodings and escapings in which programs print a value. None is shorter than the value. */
function encodedForms(value) {
    const bytes = Buffer.from(value);
    const reversed = value.split('').reverse().join('');
    return new Set([
        value,
        ...urlEncodings(bytes.toString()),
        ...stringEscapes(value),
        ...htmlEscapes(value),
        ...base64Forms(bytes),
        bytes.toString('hex'),
        // Only for random values: with its case changed, a passphrase would match ordinary text.
        ...((0,randomness/* looksRandom */.l)(value) ? [value.toLowerCase(), value.toUpperCase(), reversed] : []),
    ]);
}
function htmlEscapes(value) {
    const xml = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
    const html = xml.replaceAll('"', '&quot;');
    return [xml, html.replaceAll("'", '&#x27;'), html.replaceAll("'", '&#39;')];
}
/** `encodeURIComponent`, form encoding, and Python's `quote` (in both modes) and `quote_plus`. */
function urlEncodings(value) {
    const lenient = encodeURIComponent(value);
    const strict = lenient.replace(/[!'()*]/g, (mark) => `%${hexOf(mark, 2).toUpperCase()}`);
    const form = new URLSearchParams({ '': value }).toString().slice(1);
    return [lenient, form, strict, strict.replaceAll('%2F', '/'), strict.replaceAll('%20', '+')];
}
/** JSON as JavaScript and as Python write it, and Python's `repr` of text and of bytes. */
function stringEscapes(value) {
    const json = JSON.stringify(value).slice(1, -1);
    const ascii = json.replace(/[\u007f-\uffff]/g, (unit) => `\\u${hexOf(unit, 4)}`);
    const repr = value.replaceAll('\\', '\\\\');
    const bytesRepr = Buffer.from(repr)
        .toString('latin1')
        .replace(/[\u0080-\u00ff]/g, (byte) => `\\x${hexOf(byte, 2)}`);
    return [json, ascii, repr, repr.replaceAll("'", "\\'"), bytesRepr];
}
/**
 * Inside a longer text, such as the `user:password` of a Basic header, a value can start at any of
 * the three bytes of a base64 group. Each offset gives a string that depends on the value alone.
 */
function base64Forms(bytes) {
    const runs = [0, 1, 2].map((offset) => {
        const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
        return encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
    });
    const urlSafe = runs.map((run) => run.replaceAll('+', '-').replaceAll('/', '_'));
    return [bytes.toString('base64'), ...runs, ...urlSafe];
}
function hexOf(character, digits) {
    return character.charCodeAt(0).toString(16).padStart(digits, '0');
}

;// CONCATENATED MODULE: ./build/core/secrets/redaction/partial-matches.js

const MIN_PART_LENGTH = 8;
/** A match with this many characters outside any word is not a coincidence. */
const MIN_UNUSUAL_CHARACTERS = 6;
/** Shared by all tokens of a kind: a provider's prefix, a JWT's header, a key's ASN.1 header. */
const COMMON_PREFIX = /^(?:sk-ant-[a-z]+\d\d-|sk-or-v1-|(?:[a-z]{2,8}[_-]){1,2}(?:v\d_)?(?:AgEIcHlwaS5vcmc)?|A[KS]IA|AIzaSy|AGE-SECRET-KEY-1|eyJ[\w-]+\.(?:eyJ)?|MII.{5}DANBgkqhkiG9w0BAQEFAASC)/;
const partial_matches_SEPARATOR = /[\s_.:/-]+|%20|[^\0-~]+(?<=\p{L})/gu;
const SEQUENCE = /0?1234(?:5(?:6(?:7(?:89?0?)?)?)?)?|abcdef(?:gh?)?|(.)\1{3,}/gi;
const ANY_WORD = /[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g;
/** Random values contain short words by chance, so in them a word must be long or stand alone. */
const CLEAR_WORD = /[A-Z]?[a-z]{7,}|(?<![A-Za-z\d])(?:[A-Z]?[a-z]{3,}|[A-Z]{3,})(?![A-Za-z\d])/g;
/** Marks the characters of a secret that ordinary text also has: words, separators and prefixes. */
function ordinaryCharacters(value) {
    const marks = new Uint8Array(value.length);
    const mark = ({ 0: run, index }) => marks.fill(1, index, index + run.length);
    const words = [...value.matchAll((0,randomness/* looksRandom */.l)(value) ? CLEAR_WORD : ANY_WORD)];
    words.filter(([word]) => word.length < 5 || (0,randomness/* isPronounceable */.E)(word)).forEach(mark);
    [...value.matchAll(partial_matches_SEPARATOR), ...value.matchAll(SEQUENCE)].forEach(mark);
    return marks.fill(1, 0, COMMON_PREFIX.exec(value)?.[0].length ?? 0);
}
function countUnusual(ordinary, { start, end }) {
    return ordinary.subarray(start, end).reduce((count, mark) => count + 1 - mark, 0);
}
/**
 * Whether a part of a secret reveals enough to be redacted. `fillsString` means that the text has
 * the part between quotes or alone on a line, as when a program prints a slice.
 */
function isRevealingPart(value, ordinary, part, fillsString) {
    const length = part.end - part.start;
    if (length < MIN_PART_LENGTH)
        return false;
    const unusual = countUnusual(ordinary, part);
    const isHalf = 2 * length >= value.length;
    if (unusual >= MIN_UNUSUAL_CHARACTERS || (isHalf && unusual >= 3))
        return true;
    if (COMMON_PREFIX.test(value) && (0,randomness/* looksRandom */.l)(value))
        return false;
    // One or two words of a passphrase occur in any text, but a longer sequence does not.
    const words = value.slice(part.start, part.end).match(/\p{Lu}?\p{Ll}{2,}|\p{Lu}{2,}/gu) ?? [];
    if (words.length >= 5 || (isHalf && words.length >= 3 && length >= 14))
        return true;
    const cutsWord = splitsWord(value, part.start) || splitsWord(value, part.end);
    return (fillsString && length >= 10 && (words.length >= 3 || (cutsWord && (isHalf || words.length > 1))));
}
function splitsWord(value, offset) {
    return offset > 0 && /^\p{L}\p{Ll}$/u.test(value.slice(offset - 1, offset + 1));
}
/** Whether a span is all of a quoted string, a line, a line of a diff, or a side of an ellipsis. */
function fillsString(text, { start, end }) {
    const before = (start < 24 ? '\n' : '') + text.slice(Math.max(0, start - 24), start);
    const opens = /(?:["'`…]|\.{3}|\n(?:E? *[-+] +)?)$/.test(before);
    return opens && /^(?:["'`…\r\n]|\.{3}|$)/.test(text.slice(end, end + 3));
}

;// CONCATENATED MODULE: ./build/core/secrets/redaction/shortened-values.js

const ELLIPSIS = /\n\[…\]\n|\.{3,}|…/g;
const MIN_PIECE = 3;
const MIN_TOTAL = 6;
/** A longer piece is found by `createValueIndex` instead. */
const MAX_PIECE = 48;
const BUCKET_SIZE = 32;
/** Finds the start and end of a value that pytest has shortened with `...` in the middle. */
function createShortenedValues() {
    const byStart = new Map();
    const byEnd = new Map();
    function piecesAround(text, dots) {
        const heads = new Map();
        const tails = new Map();
        for (let length = MIN_PIECE; length <= MAX_PIECE; length += 1) {
            const head = text.slice(Math.max(0, dots.start - length), dots.start);
            const tail = text.slice(dots.end, dots.end + length);
            const starting = byStart.get(head.slice(0, MIN_PIECE)) ?? [];
            const ending = byEnd.get(tail.slice(-MIN_PIECE)) ?? [];
            for (const value of starting.filter((it) => it.startsWith(head)))
                heads.set(value, head.length);
            for (const value of ending.filter((it) => it.endsWith(tail)))
                tails.set(value, tail.length);
        }
        return [...heads.keys(), ...tails.keys()].map((value) => [
            value,
            { head: heads.get(value) ?? 0, tail: tails.get(value) ?? 0 },
        ]);
    }
    return {
        add(value) {
            addTo(byStart, value.slice(0, MIN_PIECE), value);
            addTo(byEnd, value.slice(-MIN_PIECE), value);
        },
        locate(text) {
            if (byStart.size === 0)
                return [];
            return [...text.matchAll(ELLIPSIS)].flatMap(({ 0: dots, index: start }) => {
                const end = start + dots.length;
                return piecesAround(text, { start, end })
                    .filter(([value, pieces]) => isRevealing(value, pieces))
                    .flatMap(([, { head, tail }]) => [
                    { start: start - head, end: start },
                    { start: end, end: end + tail },
                ])
                    .filter((span) => span.end > span.start);
            });
        },
    };
}
function addTo(buckets, key, value) {
    const bucket = buckets.get(key) ?? [];
    if (bucket.length < BUCKET_SIZE)
        buckets.set(key, [...bucket, value]);
}
/** Rules out text such as `Loading...` that starts or ends like a password by chance. */
function isRevealing(value, { head, tail }) {
    if (head + tail < MIN_TOTAL)
        return false;
    if (head > 0 && tail > 0)
        return true;
    const cut = head > 0 ? head : value.length - tail;
    const piece = head > 0 ? { start: 0, end: cut } : { start: cut, end: value.length };
    return splitsWord(value, cut) || countUnusual(ordinaryCharacters(value), piece) >= MIN_PIECE;
}

;// CONCATENATED MODULE: ./build/core/secrets/redaction/value-index.js

/** Also the length of the shortest value that can be added. */
const GRAM_LENGTH = 6;
/** With a gram at every third offset, any eight consecutive characters of a value contain one. */
const STRIDE = 3;
/** Many values may share a gram, and trying them all at each occurrence would be quadratic. */
const value_index_BUCKET_SIZE = 16;
const MAX_GRAMS = 400_000;
const HASH_BITS = 30;
const FILTER_SIZE = 2 ** 16;
/** Finds many values, and long parts of them, in one pass over a text. */
function createValueIndex() {
    const buckets = new Map();
    /** A bit filter of the hashes, which rules out most offsets faster than the map does. */
    const filter = new Uint8Array(FILTER_SIZE);
    const spellings = new Set();
    let size = 0;
    /** False once the index is full. Values added after that are found only when whole. */
    const hasRoom = () => size < MAX_GRAMS;
    const bucketOf = ({ entry, offset }) => buckets.get(hashAt(entry.spelling, offset)) ?? [];
    function insert(gram) {
        const hash = hashAt(gram.entry.spelling, gram.offset);
        const bucket = buckets.get(hash);
        if (bucket)
            bucket.push(gram);
        else
            buckets.set(hash, [gram]);
        filter[hash % FILTER_SIZE] = 1;
        size += 1;
    }
    return {
        hasRoom,
        /** `spelling` is the secret itself, or one of its encodings. */
        add(spelling, secret) {
            if (spellings.has(spelling))
                return;
            spellings.add(spelling);
            const entry = { spelling, secret };
            const grams = gramOffsets(spelling).map((offset) => ({ entry, offset }));
            const before = size;
            for (const gram of hasRoom() ? grams : []) {
                if (bucketOf(gram).length < value_index_BUCKET_SIZE)
                    insert(gram);
            }
            if (size > before)
                return;
            // One gram is enough to find the whole value.
            insert(grams.reduce((a, b) => (bucketOf(b).length < bucketOf(a).length ? b : a)));
        },
        locate(text) {
            const found = [];
            const latest = new Map();
            for (let at = 0; size > 0 && at + GRAM_LENGTH <= text.length; at += 1) {
                const hash = hashAt(text, at);
                if (filter[hash % FILTER_SIZE] === 0)
                    continue;
                for (const gram of buckets.get(hash) ?? [])
                    found.push(...occurrenceAt(text, at, gram, latest));
            }
            return found;
        },
    };
}
function gramOffsets(spelling) {
    const last = spelling.length - GRAM_LENGTH;
    return [...Array.from({ length: Math.ceil(last / STRIDE) }, (_, at) => at * STRIDE), last];
}
function hashAt(text, offset) {
    let hash = 0;
    for (let at = offset; at < offset + GRAM_LENGTH; at += 1) {
        hash = (Math.imul(hash, 131) + text.charCodeAt(at)) | 0;
    }
    return (hash >>> 0) & (2 ** HASH_BITS - 1);
}
function occurrenceAt(text, at, gram, latest) {
    const { entry, offset } = gram;
    const last = latest.get(entry);
    // Skip grams inside the previous match, or each would scan all of a long match again.
    if (last && at < last.end && last.shift === at - offset)
        return [];
    const matched = extendMatch(text, at, gram);
    if (matched.end - matched.start < GRAM_LENGTH)
        return [];
    latest.set(entry, matched);
    return value_index_isRevealing(text, matched, entry) ? [{ ...matched, secret: entry.secret }] : [];
}
/** Extends a gram's match in both directions for as long as the text and the entry agree. */
function extendMatch(text, at, { entry: { spelling }, offset }) {
    const shift = at - offset;
    let start = at;
    let end = at;
    while (end < text.length && text[end] === spelling[end - shift])
        end += 1;
    while (start > 0 && text[start - 1] === spelling[start - 1 - shift])
        start -= 1;
    return { start, end, shift };
}
function value_index_isRevealing(text, matched, entry) {
    const { spelling, secret } = entry;
    const part = { start: matched.start - matched.shift, end: matched.end - matched.shift };
    const length = part.end - part.start;
    if (length === spelling.length)
        return true;
    // Hexadecimal uses two characters per byte, so a short part matches other numbers by chance.
    if (spelling.length === 2 * secret.length && /^[\da-f]+$/.test(spelling) && length < 16) {
        return false;
    }
    entry.ordinary ??= ordinaryCharacters(spelling);
    const { ordinary } = entry;
    // Ignore ordinary words that merely overlap the secret's, as `the horses` overlaps `horse`.
    const isInWord = splitsWord(text, matched.start) || splitsWord(text, matched.end);
    if (isInWord && countUnusual(ordinary, part) === 0 && length < 20)
        return false;
    return isRevealingPart(spelling, ordinary, part, fillsString(text, matched));
}

;// CONCATENATED MODULE: ./build/core/secrets/redaction/known-values.js









const MIN_WORD_LENGTH = 4;
/** A value like this is as likely to be an identifier or a number in the code as the secret. */
const ORDINARY_WORD = /^(?:[A-Za-z_]{1,11}|\d{1,8})$/;
/** A quoted word of at least this length is usually a test or a model quoting the secret. */
const MIN_QUOTED_LENGTH = 6;
/** Up to this many words, searching for each is faster than finding every credential position. */
const MAX_SEARCHES = 50;
const WORD = /[\w-]{4,}/g;
/** Remembers values that are known to be secret, and finds them in a text. */
function createKnownValues() {
    /** Distinctive values, which are redacted wherever they occur. */
    const distinct = new Set();
    const index = createValueIndex();
    const shortened = createShortenedValues();
    /** Ordinary words, which are redacted only where they are used as a credential. */
    const words = new Set();
    /** For each value, the texts that came right before it where it was found. */
    const leads = new Map();
    /** Secrets that the code also uses as identifiers. */
    const names = new Set();
    function addDistinct(value) {
        if (distinct.has(value))
            return;
        distinct.add(value);
        shortened.add(value);
        for (const spelling of index.hasRoom() ? encodedForms(value) : [value]) {
            index.add(spelling, value);
        }
    }
    function locateWords(text) {
        const mayHoldOne = words.size > MAX_SEARCHES || [...words].some((word) => text.includes(word));
        if (!mayHoldOne)
            return [];
        const context = { ...(0,file_context/* fileContextOf */.f)(text, ''), hasBareValues: true };
        const inPosition = [...(0,named_values/* findCandidates */.e)(text, context), ...(0,url_passwords/* matchUrlPasswords */.D)(text)];
        const elsewhere = Array.from(text.matchAll(WORD))
            .filter(([value]) => words.has(value))
            .map(({ 0: value, index: start }) => ({ value, start, end: start + value.length }))
            .filter((word) => {
            const { value, start } = word;
            if ([...(leads.get(value) ?? [])].some((lead) => text.endsWith(lead, start)))
                return true;
            return value.length >= MIN_QUOTED_LENGTH && !names.has(value) && fillsString(text, word);
        });
        return [...inPosition.filter(({ value }) => words.has(value)), ...elsewhere];
    }
    return {
        add(secret, lead) {
            for (const value of splitSecret(secret)) {
                if (value.length >= GRAM_LENGTH && !ORDINARY_WORD.test(value))
                    addDistinct(value);
                else if (value.length >= MIN_WORD_LENGTH && !(0,placeholders/* isPlaceholder */.wK)(value))
                    words.add(value);
                if (lead)
                    leads.set(value, (leads.get(value) ?? new Set()).add(lead));
            }
        },
        addName(name) {
            names.add(name);
            if (distinct.has(name))
                words.add(name);
        },
        locate(text) {
            const inText = (each) => index.locate(each).filter(({ secret }) => !names.has(secret));
            return [
                ...inText(text),
                ...(distinct.size > 0 ? locateInLists(text, inText) : []),
                ...shortened.locate(text),
                ...locateWords(text),
            ];
        },
    };
}
/** Splits a multi-line secret, since its lines may be printed singly. PEM headers are left out. */
function splitSecret(secret) {
    const value = secret.trim();
    if (value.startsWith('-----BEGIN')) {
        const body = value.replace(/-----[A-Z\d ]+-----|\\+[nr]/g, ' ');
        return body.match(/[A-Za-z\d+/=]{8,}/g) ?? [];
    }
    return [value, ...value.split(/[\r\n]+/).map((line) => line.trim())];
}

// EXTERNAL MODULE: ./build/core/secrets/secret.js
var secret = __webpack_require__(38234);
;// CONCATENATED MODULE: ./build/core/secrets/redact.js






const REDACTED = '[REDACTED]';
/** Redaction repeats, because hiding one secret can expose the boundary of an adjacent token. */
const MAX_PASSES = 10;
const LEAD_LENGTH = 12;
/** Providers' tokens and private keys are hidden even when nobody added them. */
function createRedactor() {
    const known = createKnownValues();
    function hideIn(text) {
        const keyLines = (0,private_keys/* findKeyBlocks */.J)(text).flatMap((block) => block.lines);
        return hide(text, [...known.locate(text), ...(0,tokens/* matchTokenFormats */.x)(text), ...keyLines]);
    }
    return {
        add: known.add,
        addName: known.addName,
        redact(text) {
            let current = text;
            for (let pass = 0; pass < MAX_PASSES; pass += 1) {
                // The marker is never searched, so no value can match inside it.
                const next = current.split(REDACTED).map(hideIn).join(REDACTED);
                if (next === current)
                    break;
                current = next;
            }
            return current;
        },
    };
}
/**
 * Adds a file's secrets to the redactor, and returns them. Call it before showing any part of the
 * file, because only the whole file tells a password from a word.
 */
function hideSecretsIn({ text, path }, redactor) {
    return (0,find_secrets/* findPossibleSecrets */.Q)(text, path).flatMap(({ value, start, severity }) => {
        // The strings are cloned, because a slice would keep the whole text in memory.
        const [own = '', lead] = structuredClone([value, (0,secret/* lineBefore */.GO)(text, start, LEAD_LENGTH)]);
        // A test's sample is not decoded: it holds a dummy password, which a new test may need.
        const values = severity === 'low' ? [own] : [...(0,decoded_forms/* decodedForms */.YP)(own)];
        for (const each of values)
            redactor.add(each, lead);
        return values;
    });
}
/** A copy of plain data with every string in it redacted. */
function redactAll(data, redactor) {
    // Results are cached, because most strings in a report, such as paths and rules, repeat.
    const redacted = new Map();
    return JSON.parse(JSON.stringify(data), (_key, value) => {
        if (typeof value !== 'string')
            return value;
        const result = redacted.get(value) ?? redactor.redact(value);
        redacted.set(value, result);
        return result;
    });
}
/** A copy of plain data with only these fields redacted, at any depth, so that ids stay exact. */
function redactFields(data, fields, redact) {
    return JSON.parse(JSON.stringify(data), (key, value) => typeof value === 'string' && fields.includes(key) ? redact(value) : value);
}
function hide(text, spans) {
    let result = '';
    let position = 0;
    for (const { start, end } of joinSpans(spans)) {
        result += text.slice(position, start) + text.slice(start, end).replace(/[^\r\n]+/g, REDACTED);
        position = end;
    }
    return result + text.slice(position);
}
function joinSpans(spans) {
    const joined = [];
    for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
        const last = joined.at(-1);
        if (last && start <= last.end)
            last.end = Math.max(last.end, end);
        else
            joined.push({ start, end });
    }
    return joined;
}


/***/ }),

/***/ 38234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EM: () => (/* binding */ MAX_NAME_LENGTH),
/* harmony export */   GO: () => (/* binding */ lineBefore),
/* harmony export */   H7: () => (/* binding */ nameBefore),
/* harmony export */   Pc: () => (/* binding */ normalizeName)
/* harmony export */ });
const MAX_NAME_LENGTH = 60;
/** Converts to snake case: `dbPassword` and `DB-PASSWORD` become `db_password`. */
function normalizeName(name) {
    return name
        .replace(/([a-z\d])([A-Z])/g, '$1_$2')
        .replace(/[-. ]/g, '_')
        .toLowerCase();
}
/** The text before `offset` on its line, up to `maxLength` characters. */
function lineBefore(text, offset, maxLength) {
    const before = text.slice(Math.max(0, offset - maxLength), offset);
    return before.slice(before.lastIndexOf('\n') + 1);
}
/** The name that ends at `offset`, made of the characters that `letter` matches. */
function nameBefore(text, offset, letter) {
    let start = offset;
    while (offset - start < MAX_NAME_LENGTH && letter.test(text.charAt(start - 1)))
        start -= 1;
    return text.slice(start, offset);
}


/***/ }),

/***/ 71153:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   ti: () => (/* binding */ inlineCode),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
/** `count(3, 'fix', 'fixes')` is `3 fixes`. */
function count(amount, singular, plural = `${singular}s`) {
    return `${amount.toLocaleString('en-US')} ${amount === 1 ? singular : plural}`;
}
/** Lists the first few items, and says how many more there are. */
function listSome(items, limit = 3) {
    const shown = items.slice(0, limit).join(', ');
    return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}
function truncate(text, limit) {
    return text.length <= limit ? text : `${text.slice(0, limit - 1)}…`;
}
/** Wraps text in backticks. Backticks inside it become apostrophes, so they cannot end the span. */
function inlineCode(text) {
    return `\`${text.replaceAll('`', "'")}\``;
}


/***/ }),

/***/ 92671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ lineNumbers),
/* harmony export */   $f: () => (/* binding */ overlaps),
/* harmony export */   EK: () => (/* binding */ containsLine),
/* harmony export */   FP: () => (/* binding */ padRange),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   uz: () => (/* binding */ splitLines),
/* harmony export */   xX: () => (/* binding */ joinRanges)
/* harmony export */ });
/** A text's lines as git numbers them, without their endings. */
function splitLines(text) {
    const lines = text.split(/\r?\n/);
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
function overlaps(a, b) {
    return a.line <= b.endLine && b.line <= a.endLine;
}
function contains(outer, inner) {
    return outer.line <= inner.line && inner.endLine <= outer.endLine;
}
function containsLine(range, line) {
    return range.line <= line && line <= range.endLine;
}
function lineNumbers({ line, endLine }) {
    return Array.from({ length: Math.max(0, endLine - line + 1) }, (_, index) => line + index);
}
/** Adds `context` lines on both sides, and keeps the range between line 1 and `lastLine`. */
function padRange({ line, endLine }, context, lastLine) {
    return { line: Math.max(1, line - context), endLine: Math.min(lastLine, endLine + context) };
}
/** Sorts ranges, and joins those that overlap or touch. */
function joinRanges(ranges) {
    const joined = [];
    for (const { line, endLine } of ranges.toSorted((a, b) => a.line - b.line)) {
        const last = joined.at(-1);
        if (last && line <= last.endLine + 1) {
            joined[joined.length - 1] = { line: last.line, endLine: Math.max(last.endLine, endLine) };
        }
        else {
            joined.push({ line, endLine });
        }
    }
    return joined;
}


/***/ })

};
