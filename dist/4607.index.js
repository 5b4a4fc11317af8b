export const id = 4607;
export const ids = [4607];
export const modules = {

/***/ 34607:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XF: () => (/* binding */ REDACTED),
  lY: () => (/* binding */ createRedactor),
  zV: () => (/* binding */ hideSecretsIn),
  $I: () => (/* binding */ redactAll)
});

// EXTERNAL MODULE: ./build/core/secrets/find.js + 2 modules
var find = __webpack_require__(54777);
// EXTERNAL MODULE: ./build/core/secrets/assignments.js
var assignments = __webpack_require__(60978);
// EXTERNAL MODULE: ./build/core/secrets/placeholders.js
var placeholders = __webpack_require__(67480);
;// CONCATENATED MODULE: ./build/core/secrets/spellings.js
/** The ways in which programs write a value out. None is shorter than the value. */
function spellingsOf(value) {
    const bytes = Buffer.from(value);
    return new Set([
        value,
        ...urlEncodings(bytes.toString()),
        ...escapings(value),
        ...base64s(bytes),
    ]);
}
/** JavaScript's two, and Python's `quote` with and without its slashes and `quote_plus`. */
function urlEncodings(value) {
    const lenient = encodeURIComponent(value);
    const strict = lenient.replace(/[!'()*]/g, (mark) => `%${hexOf(mark, 2).toUpperCase()}`);
    const form = new URLSearchParams({ '': value }).toString().slice(1);
    return [lenient, form, strict, strict.replaceAll('%2F', '/'), strict.replaceAll('%20', '+')];
}
/** JSON as JavaScript and as Python write it, and Python's `repr`. */
function escapings(value) {
    const json = JSON.stringify(value).slice(1, -1);
    const ascii = json.replace(/[\u007f-\uffff]/g, (unit) => `\\u${hexOf(unit, 4)}`);
    const repr = value.replaceAll('\\', '\\\\');
    return [json, ascii, repr, repr.replaceAll("'", "\\'")];
}
/**
 * Inside a longer text, such as the `user:password` of a Basic header, a value can start at any of
 * the three bytes of a base64 group. Each start gives one run that depends on the value alone.
 */
function base64s(bytes) {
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

// EXTERNAL MODULE: ./build/core/secrets/urls.js
var urls = __webpack_require__(80748);
;// CONCATENATED MODULE: ./build/core/secrets/known-values.js




const SHORTEST_DISTINCT = 6;
const SHORTEST_WORD = 4;
/** As likely to be an identifier or a number in the code as to be the secret. */
const ORDINARY = /^(?:[A-Za-z_]{1,11}|\d{1,8})$/;
/** A long word that fills a string is a test or a model quoting the secret, more often than not. */
const QUOTED_WORD = /(?<=["'`])\w{8,11}(?=["'`])/g;
const SHORTEST_PIECE = 3;
function createKnownValues() {
    /** Hidden wherever they stand. */
    const distinct = new Set();
    /** Their spellings by their first characters, so that a text is read once however many there are. */
    const spellings = new Map();
    /** Hidden only where they stand as a credential. */
    const words = new Set();
    function addDistinct(value) {
        distinct.add(value);
        for (const spelling of spellingsOf(value)) {
            const head = spelling.slice(0, SHORTEST_DISTINCT);
            spellings.set(head, (spellings.get(head) ?? new Set()).add(spelling));
        }
    }
    return {
        add(secret) {
            for (const value of partsOf(secret)) {
                if (value.length >= SHORTEST_DISTINCT && !ORDINARY.test(value))
                    addDistinct(value);
                else if (value.length >= SHORTEST_WORD && !(0,placeholders/* isPlaceholder */.wK)(value))
                    words.add(value);
            }
        },
        locate(text) {
            return [
                ...occurrences(text, spellings),
                ...shortenedPieces(text, distinct),
                ...wordsAsCredentials(text, words),
            ];
        },
    };
}
/** A value of several lines is also shown a line at a time. A PEM header is no secret. */
function partsOf(secret) {
    const value = secret.trim();
    if (value.startsWith('-----BEGIN')) {
        const body = value.replace(/-----[A-Z\d ]+-----|\\+[nr]/g, ' ');
        return body.match(/[A-Za-z\d+/=]{8,}/g) ?? [];
    }
    return [value, ...value.split(/[\r\n]+/).map((line) => line.trim())];
}
function occurrences(text, spellings) {
    const spans = [];
    if (spellings.size === 0)
        return spans;
    for (let start = 0; start + SHORTEST_DISTINCT <= text.length; start += 1) {
        for (const spelling of spellings.get(text.slice(start, start + SHORTEST_DISTINCT)) ?? []) {
            if (text.startsWith(spelling, start))
                spans.push({ start, end: start + spelling.length });
        }
    }
    return spans;
}
function wordsAsCredentials(text, words) {
    if (words.size === 0)
        return [];
    const quoted = Array.from(text.matchAll(QUOTED_WORD), ({ 0: value, index }) => ({
        value,
        start: index,
        end: index + value.length,
    }));
    return [...(0,assignments/* assignments */.T)(text), ...(0,urls/* urlPasswords */.s)(text), ...quoted].filter(({ value }) => words.has(value));
}
/** What is left of a value on both sides of the `...` with which pytest shortens a long string. */
function shortenedPieces(text, values) {
    const spans = [];
    for (const { 0: dots, index } of text.matchAll(/\n\[…\]\n|\.{3}|…/g)) {
        const resumes = index + dots.length;
        for (const value of values) {
            const head = overlap(text.slice(Math.max(0, index - value.length), index), value);
            const tail = overlap(value, text.slice(resumes, resumes + value.length));
            if (head + tail < SHORTEST_DISTINCT)
                continue;
            if (head > 0)
                spans.push({ start: index - head, end: index });
            if (tail > 0)
                spans.push({ start: resumes, end: resumes + tail });
        }
    }
    return spans;
}
/** The length of the longest end of `left` that `right` starts with, unless it is a chance one. */
function overlap(left, right) {
    if (right.length < SHORTEST_PIECE)
        return 0;
    const opening = right.slice(0, SHORTEST_PIECE);
    for (let at = left.indexOf(opening); at !== -1; at = left.indexOf(opening, at + 1)) {
        if (right.startsWith(left.slice(at)))
            return left.length - at;
    }
    return 0;
}

// EXTERNAL MODULE: ./build/core/secrets/private-keys.js
var private_keys = __webpack_require__(51744);
// EXTERNAL MODULE: ./build/core/secrets/tokens.js
var tokens = __webpack_require__(93216);
;// CONCATENATED MODULE: ./build/core/redact.js




const REDACTED = '[REDACTED]';
/** Hiding one secret can bare the edge of a token that touched it. */
const MOST_PASSES = 10;
/** Providers' tokens and private keys are hidden even when nobody added them. */
function createRedactor() {
    const known = createKnownValues();
    function hideIn(text) {
        const keyLines = (0,private_keys/* keyBlocks */.M)(text).flatMap((block) => block.lines);
        return hide(text, [...known.locate(text), ...(0,tokens/* tokenShapes */.I)(text), ...keyLines]);
    }
    return {
        add: known.add,
        redact(text) {
            let current = text;
            for (let pass = 0; pass < MOST_PASSES; pass += 1) {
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
/** Call it before any of a file is shown, since only whole files tell a password from a word. */
function hideSecretsIn({ text, path }, redactor) {
    for (const { value } of (0,find/* findSecrets */.d)(text, path))
        redactor.add(value);
}
/** A copy of plain data with every string in it redacted. */
function redactAll(data, redactor) {
    // Most of a report's strings, such as paths and rules, occur many times.
    const redacted = new Map();
    return JSON.parse(JSON.stringify(data), (_key, value) => {
        if (typeof value !== 'string')
            return value;
        const result = redacted.get(value) ?? redactor.redact(value);
        redacted.set(value, result);
        return result;
    });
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

/***/ 60978:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ assignments)
/* harmony export */ });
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
const VALUE = /(?:(?<prefix>[bru]?(?<quote>["'`]))(?<quoted>(?:(?!\k<quote>)[^\r\n]){1,1000})\k<quote>|(?<bare>(?:Bearer |Basic )?[^\s"'`<]{1,1000}))/;
const OPERATOR = OPERATORS.map((operator) => operator.source).join('|');
// The value is only looked at, so that an assignment inside it is found too.
const ASSIGNMENT = new RegExp(`(?<end>${NAME_END.source})${NAME_SUFFIX.source}(?<operator>${OPERATOR})(?=${VALUE.source})`, 'gi');
const LONGEST_NAME = 60;
function assignments(text) {
    const search = new RegExp(ASSIGNMENT);
    const found = [];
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
function assignmentOf(match, text) {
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
function startOfName(text, from) {
    let start = from;
    while (from - start < LONGEST_NAME && /[\w-]/.test(text.charAt(start - 1)))
        start -= 1;
    return start;
}
function wordsOf(name) {
    return name
        .replace(/([a-z\d])([A-Z])/g, '$1_$2')
        .replaceAll('-', '_')
        .toLowerCase();
}


/***/ }),

/***/ 54777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ findSecrets)
});

// EXTERNAL MODULE: ./build/core/secrets/assignments.js
var assignments = __webpack_require__(60978);
// EXTERNAL MODULE: ./build/core/secrets/placeholders.js
var placeholders = __webpack_require__(67480);
// EXTERNAL MODULE: ./build/core/secrets/randomness.js
var randomness = __webpack_require__(12090);
;// CONCATENATED MODULE: ./build/core/secrets/named-values.js



/** People choose these, so any text can be one. */
const PASSWORD_NAME = /pass(?:word|wd|phrase)$|(?:db|database|admin|root|user|smtp|mail|ftp|sql|redis|auth|proxy)_?(?:pass|pwd)$|secret_?key$|(?:jwt|session|client|app|api|signing|webhook|cookie)_?secret$|^secret$/;
/** These name many harmless things too, so the value must look generated. */
const KEY_NAME = /(?:secret|token|credentials?|(?:^|_)(?:pass|pwd|auth|authorization))$|(?:api|access|private|auth|signing|encryption|master|license|client|app|account|subscription|service|hmac|aes|jwt|fernet)_?key$/;
const HARMLESS_NAME = /(?:^|_)(?:public|publishable|hash|hashed|example|sample|dummy|fake|mock|test|csrf|xsrf|page|next|continuation|sync|idempotency|is|has|use|show|hide|ask|forgot|reset|change|invalid|existing)_/;
/** A path, a URL, an address on a chain, a dotted name, a pattern, or Stripe's public and test keys. */
const NOT_A_CREDENTIAL = /^(?:\.{0,2}|~)\/[\w.-]+(?:\/[\w.-]+)*$|^[\w+]+:\/\/|^arn:|^0x[\da-fA-F]{40}$|^[A-Za-z_]+(?:[./:][A-Za-z_]+)+$|^\^|\\[\\dswx]|^(?:pk_live|[psr]k_test)_|^--?[a-z]/;
/** A constant that holds the name of a field or of a variable, as in `PASSWORD = "db_password"`. */
const FIELD_NAME = /^(?!super|top|very|my)[a-z_.:-]*(?:pass|pwd|secret|key|token|credential)[a-z_.:-]*$/i;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
const SHORTEST_PASSWORD = 4;
const LONGEST_PASSWORD = 100;
/** Passwords and keys with no shape of their own, told by the name that they are given. */
function findNamedValues(text, place) {
    return (0,assignments/* assignments */.T)(text).flatMap((assignment) => {
        const severity = severityOf(assignment, place);
        if (!severity)
            return [];
        const { name, value, start, end } = assignment;
        const naming = /pass|pwd/.test(name)
            ? { rule: 'secret/password', kind: 'Password' }
            : { rule: 'secret/generic-key', kind: 'Key or token' };
        return [{ ...naming, severity, value, start, end }];
    });
}
function severityOf(assignment, place) {
    const { name, value, isLiteral, start } = assignment;
    if (!isLiteral && !place.hasBareValues)
        return undefined;
    const isPassword = PASSWORD_NAME.test(name);
    if (!(isPassword || KEY_NAME.test(name)) || HARMLESS_NAME.test(name))
        return undefined;
    if ((0,placeholders/* isPlaceholder */.wK)(value) || NOT_A_CREDENTIAL.test(value))
        return undefined;
    if (place.isSample(start))
        return isPastedIn(value) ? 'low' : undefined;
    if ((0,randomness/* looksRandom */.E)(value))
        return 'high';
    return isPassword && couldBePassword(value) ? 'medium' : undefined;
}
/** More than anyone would type to fill a gap in an example. */
function isPastedIn(value) {
    return /^[\w+/=.~-]{24,}$/.test(value) && (0,randomness/* looksRandom */.E)(value) && !(0,placeholders/* isMadeUp */.F)(value);
}
/** Prompts, labels and their translations have spaces or a capital, and no digit. */
function couldBePassword(value) {
    if (value.length < SHORTEST_PASSWORD || value.length > LONGEST_PASSWORD)
        return false;
    if (!/^[!-~]+$/.test(value) || !/[A-Za-z\d]/.test(value))
        return false;
    if (/^[A-Z][a-z]+:?$|[(,]$|\(.*\)|^[*&][a-z]/.test(value))
        return false;
    return !FIELD_NAME.test(value) && !VARIABLE_NAME.test(value);
}

// EXTERNAL MODULE: ./build/core/file-roles.js
var file_roles = __webpack_require__(3514);
;// CONCATENATED MODULE: ./build/core/secrets/place.js

const SAMPLE_FOLDER = /(?:^|\/)(?:docs?|docs_src|examples?|samples?|fixtures?|testdata|__mocks__|locales?|i18n)\//i;
const SAMPLE_NAME = /\.(?:md|mdx|rst|adoc|po)$|[._-](?:example|sample|template)(?:\.\w+)?$/i;
const BARE_VALUES = /\.(?:ya?ml|ini|cfg|conf|cnf|properties|sh|bash|zsh|txt|md|env)$|(?:^|\/)(?:\.env[\w.-]*|\.\w+rc|Dockerfile[\w.-]*|Makefile|credentials)$/i;
const TRIPLE_QUOTED = /("""|''')[\s\S]*?(?:\1|$)/g;
const DOC_COMMENT = /(?<![^\s])\/\*\*\s[\s\S]*?(?:\*\/|$)/g;
function placeOf(text, path) {
    const hasBareValues = BARE_VALUES.test(path);
    if ((0,file_roles/* isTestFile */.hl)(path) || SAMPLE_FOLDER.test(path) || SAMPLE_NAME.test(path)) {
        return { hasBareValues, isSample: () => true };
    }
    const documented = documentation(text, path);
    return { hasBareValues, isSample: (offset) => documented[offset] === 1 };
}
/** Marks the characters of docstrings and of documentation comments. */
function documentation(text, path) {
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

// EXTERNAL MODULE: ./build/core/secrets/private-keys.js
var private_keys = __webpack_require__(51744);
// EXTERNAL MODULE: ./build/core/secrets/tokens.js
var tokens = __webpack_require__(93216);
// EXTERNAL MODULE: ./build/core/secrets/urls.js
var urls = __webpack_require__(80748);
;// CONCATENATED MODULE: ./build/core/secrets/find.js





/** The surest first: where two claim the same text, the earlier names it. */
const FINDERS = [private_keys/* findPrivateKeys */.$, tokens/* findTokens */.G, urls/* findUrlPasswords */.V, findNamedValues];
/** The credentials in a text, in order and not overlapping. `path` tells tests from the product. */
function findSecrets(text, path = '') {
    const place = placeOf(text, path);
    const claimed = new Uint8Array(text.length);
    const secrets = [];
    for (const secret of FINDERS.flatMap((find) => find(text, place))) {
        if (claimed.subarray(secret.start, secret.end).includes(1))
            continue;
        claimed.fill(1, secret.start, secret.end);
        secrets.push(secret);
    }
    return secrets.sort((a, b) => a.start - b.start);
}


/***/ }),

/***/ 67480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ isDummyToken),
/* harmony export */   F: () => (/* binding */ isMadeUp),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
/** Says so itself, or repeats one character. Too long to turn up in a real token by chance. */
const DUMMY_TOKEN = /example|placeholder|redacted|changeme|your[_-]?(?:api|key|token|secret|access)|x{6}|(.)\1{9}/i;
/** How providers' public examples start: Azure's storage emulator, and GitHub's documentation. */
const DOCUMENTED = /^Eby8vdM02xNOcqFlqUwJPLlmEtlCDXJ1|^gh._16C7e42F292c6912E7710c|^ghr_1B4a2e77838/;
const MADE_UP_WORD = /fake|dummy|mock|sample|invalid|(?:token|secret)(?![_-])|(?<![a-z])test|notreal|not[_-]a[_-]|deadbeef/i;
const KEYBOARD_RUN = /abcdef|123456|a1b2c3|qwerty|abc123|(.)\1{5}/i;
/** A variable or a template field, in any of the common syntaxes. */
const TEMPLATE = /\$\{|^\$\(|^\$[A-Za-z_]\w*$|\{\{|\{[\w.[\]]*\}|^\{|%\(\w+\)s|(?<![A-Za-z\d])%s(?![A-Za-z\d])|^%\w+%$|^[<[].*[>\]]$/;
const MASKED = /\*{3}|\.{3}|…|•|x{4}|^(.)\1*$|^__\w+__$|^@\w+@$/i;
const INSTRUCTION = /^(?:your|insert|enter|replace|put[_-]|set[_-]|some[_-])|change[_-]?(?:me|this|it|in)|[_-]here$|todo|fixme|not[_-]?(?:set|used|needed|a[_-])/i;
/** Stands for any password, or says what the field holds, or is a local service's default. */
const STAND_IN = new RegExp(`^(?:(?:my|the|a|no|new|old|dev|test|demo|default|db|user)[_-]?)?(?:${[
    'pass(?:word|wd|phrase)?|pwd?|secret(?:[_-]?key)?|token|(?:api[_-]?)?key|value|user(?:name)?',
    'none|null|nil|undefined|true|false|yes|no|on|off|empty|unset|unused|unknown|default|auto',
    'str(?:ing)?|text|bytes|object|function|number|bool(?:ean)?|required|optional|hidden|masked|inherit|read|write',
    'dev(?:elopment)?|local|test(?:ing)?|demo|sample|foo|bar|baz|foobar',
    'postgres|mysql|redis|guest|minioadmin|tiger|x-oauth-basic',
].join('|')})$`, 'i');
/** A password's hash, or a value that a secret store has encrypted. */
const HASHED = /^\$(?:\d\w?|argon2\w*|apr1|y|scrypt|pbkdf2[\w-]*)\$|^(?:pbkdf2|scrypt|bcrypt|argon2|sha\d|md5)\w*[$:-]|^ENC[[(]|^![a-z]+$/i;
function isDummyToken(value) {
    return DUMMY_TOKEN.test(value) || DOCUMENTED.test(value);
}
/** Typed by a person to stand for a credential. It excuses a value in a test, not in the product. */
function isMadeUp(value) {
    return MADE_UP_WORD.test(value) || KEYBOARD_RUN.test(value);
}
/** Holds the place of a credential, and would open nothing. */
function isPlaceholder(value) {
    if (isDummyToken(value) || /fake|dummy/i.test(value))
        return true;
    return [TEMPLATE, MASKED, INSTRUCTION, STAND_IN, HASHED].some((pattern) => pattern.test(value));
}


/***/ }),

/***/ 51744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ findPrivateKeys),
/* harmony export */   M: () => (/* binding */ keyBlocks)
/* harmony export */ });
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67480);
/* harmony import */ var _randomness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12090);


const HEADER = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
/** An escape is matched too, so that the `n` of `\n` is not taken for part of the key. */
const PIECE = /\\+[nr]|[A-Za-z0-9+/=]+/g;
const LONGEST_KEY = 20_000;
const SHORTEST_LINE = 20;
/** Room for `Proc-Type` and its like, or for the quotes and indentation between two lines. */
const LONGEST_GAP = 160;
/** PEM blocks with key material in them, whether bare, quoted line by line or escaped. */
function keyBlocks(text) {
    return [...text.matchAll(HEADER)].flatMap((header) => {
        const lines = keyLines(text, header.index + header[0].length);
        const last = lines.at(-1);
        return last ? [{ start: header.index, end: last.end, lines }] : [];
    });
}
function findPrivateKeys(text, place) {
    return keyBlocks(text)
        .filter((block) => isReal(block, text, place))
        .map(({ start, end }) => ({
        rule: 'secret/private-key',
        kind: 'Private key',
        // Tests of TLS and signing cannot do without a key of their own.
        severity: place.isSample(start) ? 'low' : 'critical',
        value: text.slice(start, end),
        start,
        end,
    }));
}
function isReal({ lines, start, end }, text, place) {
    const isAbridged = lines.length === 1 && /^(?:\s|\\n)*\.{3}/.test(text.slice(end, end + 20));
    if (isAbridged)
        return false;
    return lines
        .map((line) => text.slice(line.start, line.end))
        .some((line) => (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .E)(line) && !(place.isSample(start) && (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_0__/* .isMadeUp */ .F)(line)));
}
function keyLines(text, from) {
    const dashes = text.indexOf('-----', from);
    const to = Math.min(dashes === -1 ? text.length : dashes, from + LONGEST_KEY);
    const lines = [];
    let remainder;
    for (const { 0: piece, index } of text.slice(from, to).matchAll(PIECE)) {
        const span = { start: from + index, end: from + index + piece.length };
        if (span.start - (lines.at(-1)?.end ?? from) > LONGEST_GAP)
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
    // Only the footer tells a short last line from the code after a key that was cut off.
    return remainder && text.startsWith('-----END', to) ? [...lines, remainder] : lines;
}
/** A long identifier has no digit and few capitals. */
function isKeyLine(piece) {
    return piece.length >= SHORTEST_LINE && /[\d+/]|[A-Z]{3}/.test(piece) && /[A-Z]/.test(piece);
}


/***/ }),

/***/ 32766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ PROVIDERS)
/* harmony export */ });
function critical(id, kind, pattern) {
    return { id, kind, severity: 'critical', pattern };
}
function high(id, kind, pattern) {
    return { id, kind, severity: 'high', pattern };
}
/** Where two patterns match the same text, the earlier names it. */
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
    critical('terraform-token', 'Terraform Cloud token', /[A-Za-z0-9]{14}\.atlasv1\.[\w-]{60,90}/),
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
    // Messages
    critical('slack-token', 'Slack token', /(?:xox[abeprs]|xapp)-\d{1,14}-[A-Za-z0-9-]{16,200}/),
    high('slack-webhook', 'Slack webhook', /hooks\.slack\.com\/services\/T[A-Z0-9]{8,12}\/B[A-Z0-9]{8,12}\/(?<token>[A-Za-z0-9]{23,25})/),
    high('discord-webhook', 'Discord webhook', /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/(?<token>[\w-]{60,80})/),
    high('telegram-token', 'Telegram bot token', /(?:bot)?(?<token>\d{8,10}:AA[\w-]{33})/),
    high('mailgun-key', 'Mailgun API key', /key-[0-9a-f]{32}/),
    critical('sendgrid-key', 'SendGrid API key', /SG\.[\w-]{22}\.[\w-]{43}/),
    high('mailchimp-key', 'Mailchimp API key', /[a-f0-9]{32}-us\d{1,2}/),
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

/***/ 12090:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ looksRandom)
/* harmony export */ });
const SHORTEST_RANDOM = 16;
/** Bits a character. Sixteen random hexadecimal digits have about 3.2. */
const LEAST_ENTROPY = 2.8;
/** Names and phrases are mostly words; a generated key has them only by chance. */
const MOST_IN_WORDS = 0.6;
const WORD = /[A-Z]?[a-z]{3,}|(?<![A-Za-z0-9])[A-Z]{3,}(?![A-Za-z0-9])/g;
/** Whether a machine made the value, rather than a person. */
function looksRandom(value) {
    if (value.length < SHORTEST_RANDOM || !/^[!-~]+$/.test(value))
        return false;
    if (!/[A-Za-z]/.test(value) || entropy(value) < LEAST_ENTROPY)
        return false;
    const inWords = (value.match(WORD) ?? []).filter(canBeSaid).join('').length;
    return inWords / value.length < MOST_IN_WORDS;
}
function canBeSaid(word) {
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

/***/ 93216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ findTokens),
/* harmony export */   I: () => (/* binding */ tokenShapes)
/* harmony export */ });
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67480);
/* harmony import */ var _providers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32766);


/** A token starts a word, or follows an escape (`\n`, `%20`, a colour code) that ends in one. */
const START = String.raw `(?<=^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-Fa-f]{2}|\[[\d;]{1,12}m)`;
const END = '(?![A-Za-z0-9])';
/** Embedded images and fonts hold every short prefix by chance. */
const ENCODED_DATA = /^[A-Za-z0-9+/]{80}$/;
const SEARCHES = _providers_js__WEBPACK_IMPORTED_MODULE_1__/* .PROVIDERS */ .x.map((provider) => {
    const { source, flags } = provider.pattern;
    return { ...provider, search: new RegExp(`${START}(?:${source})${END}`, `${flags}g`) };
});
/** Everything that has the shape of a provider's token, real or not. */
function tokenShapes(text) {
    return SEARCHES.flatMap(({ id, kind, severity, pattern, search }) => {
        // The bare pattern is far quicker to rule out: the engine can skip ahead to its prefix.
        if (!pattern.test(text))
            return [];
        return Array.from(text.matchAll(search), (match) => {
            const value = match.groups?.token ?? match[0];
            const end = match.index + match[0].length;
            return { rule: `secret/${id}`, kind, severity, value, start: end - value.length, end };
        });
    });
}
function findTokens(text, place) {
    return tokenShapes(text).filter(({ value, start }) => {
        if ((0,_placeholders_js__WEBPACK_IMPORTED_MODULE_0__/* .isDummyToken */ .Ep)(value) || (place.isSample(start) && (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_0__/* .isMadeUp */ .F)(value)))
            return false;
        return !ENCODED_DATA.test(text.slice(Math.max(0, start - 80), start));
    });
}


/***/ }),

/***/ 80748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ findUrlPasswords),
/* harmony export */   s: () => (/* binding */ urlPasswords)
/* harmony export */ });
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67480);
/* harmony import */ var _randomness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12090);


const CREDENTIALS = /(?<before>:\/\/(?<user>[^\s:/@"'`]{0,100}):)(?<value>[^\s/"'`]{1,200})@(?<host>[\w.${}[\]-]{1,255})/g;
const RESERVED_HOST = /(?:^|\.)(?:example(?:\.\w+)?|test|invalid)$|^(?:my|your|some)?[_-]?host(?:name)?$/i;
/** This machine, or a container beside it. */
const LOCAL_HOST = /^(?:127\.[\d.]+|0\.0\.0\.0|[^.]+)$/;
/** Whatever stands in the password's place in a URL. */
function urlPasswords(text) {
    return Array.from(text.matchAll(CREDENTIALS), (match) => {
        const { before = '', user = '', value = '', host = '' } = match.groups ?? {};
        const start = match.index + before.length;
        return { user, value, host, start, end: start + value.length };
    });
}
function findUrlPasswords(text, place) {
    return urlPasswords(text)
        .filter((url) => isReal(url, place))
        .map(({ value, host, start, end }) => ({
        rule: 'secret/url-password',
        kind: 'Password in a URL',
        severity: place.isSample(start) || LOCAL_HOST.test(host) ? 'medium' : 'high',
        value,
        start,
        end,
    }));
}
function isReal({ user, value, host, start }, place) {
    if (value.length < 4 || (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_0__/* .isPlaceholder */ .wK)(value))
        return false;
    if (place.isSample(start))
        return (0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .E)(value) && !(0,_placeholders_js__WEBPACK_IMPORTED_MODULE_0__/* .isMadeUp */ .F)(value) && !RESERVED_HOST.test(host);
    const isPlainWord = /^[A-Za-z_-]+$/.test(value) && !(0,_randomness_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .E)(value);
    if (RESERVED_HOST.test(host))
        return !isPlainWord;
    return !(LOCAL_HOST.test(host) && (isPlainWord || value === user));
}


/***/ })

};
