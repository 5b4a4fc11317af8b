export const id = 122;
export const ids = [122];
export const modules = {

/***/ 82552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** SHA-256 in hexadecimal: all of it, or its first `digits`. Stored ids and state depend on it. */
function digestOf(text, digits) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, digits);
}


/***/ }),

/***/ 6760:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item)) ?? [];
        group.push(item);
        groups.set(keyOf(item), group);
    }
    return groups;
}


/***/ }),

/***/ 91811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entriesOf)
/* harmony export */ });
function entriesOf(memory, kind) {
    return memory.filter((it) => it.kind === kind);
}


/***/ }),

/***/ 20628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ isCured),
/* harmony export */   c: () => (/* binding */ hasLookedFor)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4823);

const STAGES = {
    scanned: ['scan'],
    reviewed: ['review', 'judge'],
    proven: ['install', 'suite', 'compare', 'prove'],
};
function isCured({ dropped }, findingId) {
    return dropped.some((entry) => entry.isCured && entry.finding.id === findingId);
}
/** Whether this run would have seen such a finding. A check that did not run proves nothing. */
function hasLookedFor(report, kind, path) {
    const stages = STAGES[kind];
    const hasGap = report.skipped.some((gap) => gap.incomplete && (gap.path ?? path) === path && (!gap.stage || stages.includes(gap.stage)));
    const isInChange = report.files.some((file) => file.path === path);
    const isUnread = !isInChange && report.skipped.some((it) => it.path === path && !it.stage);
    const isUnparsed = report.findings.some((it) => it.path === path && it.title === _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SYNTAX_ERROR_TITLE */ .cK);
    if (hasGap || (kind !== 'proven' && isUnread) || (kind === 'scanned' && isUnparsed))
        return false;
    // What the change no longer touches can hold no fault of its making.
    if (kind === 'proven')
        return report.tests.ran || (!isInChange && report.command !== 'review');
    if (report.command === 'test')
        return false;
    return kind === 'scanned' || !isInChange || report.progress?.hasReviewers === true;
}


/***/ }),

/***/ 74789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WB: () => (/* binding */ REHEARSAL_STAGES),
/* harmony export */   XQ: () => (/* binding */ REHEARSAL_RULE),
/* harmony export */   g4: () => (/* binding */ failedStage)
/* harmony export */ });
const REHEARSAL_STAGES = ['lint', 'build', 'test', 'package', 'install', 'start'];
/** Of the finding for a change that breaks a release. */
const REHEARSAL_RULE = 'release/rehearsal';
function failedStage({ stages }) {
    return stages.find(({ status }) => status === 'failed');
}


/***/ }),

/***/ 4656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ cacheDirOf),
/* harmony export */   ZD: () => (/* binding */ surroundingsOf),
/* harmony export */   sJ: () => (/* binding */ githubTokenIn)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67304);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60202);
/* harmony import */ var _http_proxy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68533);






const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i;
function surroundingsOf(options) {
    const { env = process.env, onEvent: sink = () => { }, signal } = options;
    const redactor = (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .createRedactor */ .lY)();
    const named = Object.entries(env).filter(([name]) => SECRET_NAME.test(name));
    for (const secret of [options.token, options.pushToken, ...named.map(([, value]) => value)]) {
        if (secret)
            redactor.add(secret);
    }
    for (const password of (0,_http_proxy_js__WEBPACK_IMPORTED_MODULE_4__/* .proxyPasswords */ .PK)(env))
        redactor.add(password);
    function githubToken() {
        const token = options.token ? options.token.trim() : githubTokenIn(env);
        if (token)
            return token;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
            code: 'token-missing',
            message: 'This needs a GitHub token, and GITHUB_TOKEN is not set.',
            remedy: 'Set it to a token that can read the repository, such as the output of `gh auth token`.',
        });
    }
    return { env, redactor, sink, log: (0,_core_log_js__WEBPACK_IMPORTED_MODULE_5__/* .createLogger */ .h)(sink, redactor.redact), signal, githubToken };
}
/** Trimmed, since a token that was read from a file often ends in a line break. */
function githubTokenIn(env) {
    return (env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
}
function cacheDirOf(given, env) {
    const caches = env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.HOME || accountHome(), '.cache');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(given || env.CODECRAFT_CACHE_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(caches, 'codecraft'));
}
/** Not `homedir`, which takes an empty HOME for the current folder, and so for the workspace. */
function accountHome() {
    try {
        return (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().homedir;
    }
    catch {
        return '/nonexistent';
    }
}


/***/ }),

/***/ 25141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ fetchFor)
/* harmony export */ });
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68533);

/** Node's own `fetch` gives up after this, and a local model can take longer. */
const NODE_FETCH_TIMEOUT_MS = 300_000;
/**
 * The `fetch` for a client of `baseUrl`, through the proxy that `env` names for it. Nothing global
 * is changed. Throws at once if the proxy's variable is malformed.
 */
function fetchFor(baseUrl, env, { timeoutMs = 0 } = {}) {
    const needsOwnAgent = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_0__/* .proxyFor */ .iJ)(baseUrl, env) || timeoutMs > NODE_FETCH_TIMEOUT_MS;
    if (!needsOwnAgent)
        return (input, init) => fetch(input, init);
    let loaded;
    return async (input, init) => {
        // undici is slow to load, and most runs never need it.
        loaded ??= Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(2979)]).then(__webpack_require__.bind(__webpack_require__, 82979)).then(({ createRoutedFetch }) => createRoutedFetch(env));
        return (await loaded)(input, init);
    };
}


/***/ }),

/***/ 88698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ withDeliveries)
/* harmony export */ });
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14486);

/** Records on each fix and generated test what became of its commit, given by its index. */
function withDeliveries(report, deliveryOf) {
    const commits = report[_core_report_js__WEBPACK_IMPORTED_MODULE_0__/* .VERIFIED_COMMITS */ .au] ?? [];
    function deliver(item, holds) {
        const index = commits.findIndex(holds);
        return index === -1 ? item : { ...item, delivery: deliveryOf(index) };
    }
    const verified = report.fixes.filter((fix) => fix.status === 'verified');
    function deliverFix(fix) {
        if (fix.status !== 'verified')
            return fix;
        const hasOwnCommit = commits.some(({ findingId }) => findingId === fix.findingId);
        // One edit can mend several findings, and its commit names only the first.
        const owners = hasOwnCommit ? [fix] : verified.filter(({ diff }) => diff === fix.diff);
        return deliver(fix, (commit) => owners.some(({ findingId }) => findingId === commit.findingId));
    }
    const generated = report.tests.generated.map((test) => deliver(test, ({ findingId, patch }) => !findingId && patch.some(({ after }) => after.path === test.path)));
    return { ...report, fixes: report.fixes.map(deliverFix), tests: { ...report.tests, generated } };
}


/***/ }),

/***/ 28770:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ withFailure),
/* harmony export */   k: () => (/* binding */ withOmission)
/* harmony export */ });
/** Notes something that publishing was not allowed to do. The run is none the worse for it. */
function withOmission(report, reason) {
    return {
        ...report,
        skipped: [...report.skipped, { stage: 'publish', reason, incomplete: false }],
    };
}
/** Notes something that publishing should have done, and could not. */
function withFailure(report, reason) {
    return {
        ...report,
        status: 'incomplete',
        skipped: [...report.skipped, { stage: 'publish', reason, incomplete: true }],
    };
}


/***/ }),

/***/ 87004:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tr: () => (/* binding */ CHECK_EACH),
/* harmony export */   aY: () => (/* binding */ describeAgreement),
/* harmony export */   k1: () => (/* binding */ uncheckedFunctions),
/* harmony export */   kw: () => (/* binding */ behaviourHeading),
/* harmony export */   mD: () => (/* binding */ shortenCall),
/* harmony export */   v2: () => (/* binding */ contrast)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23627);

const CHECK_EACH = 'These differences may or may not be bugs. Check that each is meant.';
/** How much is kept of what two long values share before they part. */
const LEAD_IN = 20;
function behaviourHeading({ behaviourChanges }) {
    return behaviourChanges.length > 0 ? 'Behaviour changes' : 'Base against head';
}
/** Empty when no input ran the changed lines to a result. */
function describeAgreement({ inputs, agreed }) {
    if (inputs === 0)
        return '';
    const share = agreed < inputs ? `${agreed.toLocaleString('en-US')} of ` : '';
    return `${share}${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(inputs, 'input')} gave the same results on the base and the head.`;
}
/** Each list of functions about which the comparison showed nothing, with the words that lead it. */
function uncheckedFunctions(summary) {
    const { functions, unreached, inconclusive = [], uncheckedDependents: dependents = [] } = summary;
    const share = ({ length }) => `${length < functions ? `${length} of ` : ''}${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(functions, 'changed function')}`;
    const unchanged = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(dependents.length, 'unchanged function that mentions', 'unchanged functions that mention');
    const lists = [
        [`No input reached ${share(unreached)}`, unreached],
        [
            `No input ran the changed lines to a comparable result in ${share(inconclusive)}`,
            inconclusive,
        ],
        [`No input checked ${unchanged} a changed constant, import or class attribute`, dependents],
    ];
    return lists
        .filter(([, list]) => list.length > 0)
        .map(([label, list]) => ({ label, names: list.map((each) => each.function) }));
}
/** Both values in at most `most` characters each, cut so that where they part still shows. */
function contrast({ before, after }, most) {
    let shared = 0;
    while (shared < before.length && before[shared] === after[shared])
        shared += 1;
    const fits = Math.max(before.length, after.length) <= most;
    const start = fits || shared < Math.max(LEAD_IN, most - LEAD_IN) ? 0 : shared - LEAD_IN;
    const cut = (value) => (0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(start > 0 ? `…${value.slice(start)}` : value, most);
    return [cut(before), cut(after)];
}
/** A long call loses the middle: it starts with its set-up, and ends with what is called. */
function shortenCall(call, most) {
    if (call.length <= most)
        return call;
    const half = Math.floor((most - 1) / 2);
    return `${call.slice(0, half)}…${call.slice(-half)}`;
}


/***/ }),

/***/ 36098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23627);


const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
/**
 * GitHub finds these in the rendered text, where escapes are gone, but never in code: mentions
 * and e-mail addresses, issues, links, emoji, mathematics and commits.
 */
const LIVE_WORD = /@|#\d|(?<![a-z])gh-\d|:\/\/|www\.|:[\w+-]+:|\$|(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{7,40}(?![a-z\d])/i;
const ENTITIES = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '`': '&#96;',
    '|': '&#124;',
};
/** Without the characters that steer a terminal or reorder text. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\uFFFD');
}
function oneLine(text, most) {
    return printable((0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(text, most)).replace(/\s+/g, ' ').trim();
}
function backticksAround(text, fewest) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), fewest));
}
function codeSpan(text) {
    const ticks = backticksAround(text, 1);
    const padding = text.includes('`') ? ' ' : '';
    return `${ticks}${padding}${text}${padding}${ticks}`;
}
function escapeText(text) {
    return text
        .replace(/[\\*[\]~#]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
        .replace(/[&<>`|]/g, (character) => ENTITIES[character] ?? character);
}
function splitLiveWords(text) {
    return text.split(/( )/).flatMap((word) => {
        if (!LIVE_WORD.test(word))
            return [{ text: word, isCode: false }];
        const [, before = '', live = '', after = ''] = /^([("']*)(.+?)([)"'.,;!?]*)$/.exec(word) ?? [];
        if (!LIVE_WORD.test(live))
            return [{ text: word, isCode: true }];
        return [
            { text: before, isCode: false },
            { text: live, isCode: true },
            { text: after, isCode: false },
        ];
    });
}
function splitPieces(text) {
    // Splitting on a pattern with two groups gives text, backticks, code, text and so on.
    return text.split(CODE_SPAN).flatMap((part, index) => {
        if (index % 3 === 0)
            return splitLiveWords(part);
        return index % 3 === 2 ? [{ text: part.trim() || part, isCode: true }] : [];
    });
}
/** Two code spans that touch would run their backticks together. */
function joinAlike(pieces) {
    const joined = [];
    for (const { text, isCode } of pieces.filter((piece) => piece.text !== '')) {
        const previous = joined.at(-1)?.isCode === isCode ? joined.pop() : undefined;
        joined.push({ text: (previous?.text ?? '') + text, isCode });
    }
    return joined;
}
/** Untrusted words, on one line. Their code spans are kept, and no other markup. */
function prose(text, most = 500) {
    return joinAlike(splitPieces(oneLine(text, most)))
        .map((piece) => (piece.isCode ? codeSpan(piece.text) : escapeText(piece.text)))
        .join('')
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2');
}
/** Untrusted text as a code span. */
function code(text, most = 200) {
    return codeSpan(oneLine(text, most) || ' ');
}
/** An untrusted value as a code span with all its spaces, since two values may differ in no more. */
function literal(text) {
    const shown = printable(text)
        .replaceAll('\t', '\\t')
        .replace(/[\n\p{Zl}\p{Zp}]/gu, '↵');
    // Markdown takes a space from both ends if both have one.
    const isTrimmed = /^ .*[^ ].* $/.test(shown) && !shown.includes('`');
    return codeSpan(isTrimmed ? ` ${shown} ` : shown || ' ');
}
/** Exactly these lines, in a fence that none of them can close. */
function fence(lines, language) {
    const ticks = backticksAround(lines.join('\n'), 3);
    return [`${ticks}${language}`, ...lines, ticks].join('\n');
}
/** Untrusted text as a code block. Beyond `most` characters it is cut, and says so. */
function codeBlock(text, language, most) {
    const block = fence(printable(text.slice(0, most)).replace(/\n$/, '').split('\n'), language);
    if (text.length <= most)
        return block;
    return `${block}\n\n*Cut here. The full report has ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(text.length - most, 'more character')}.*`;
}
/** `label` is Markdown. An address that is not a web page's gives the label alone. */
function link(label, url) {
    if (!url || !/^https?:\/\//.test(url) || !URL.canParse(url))
        return label;
    const target = new URL(url).href.replace(/[()|`\\]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
    return `[${label}](${target})`;
}
function joinBlocks(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
/** `label` is HTML, where Markdown's escapes do not work: it must be our own words. */
function fold(label, blocks) {
    const content = joinBlocks(blocks);
    return content && `<details>\n<summary>${label}</summary>\n\n${content}\n\n</details>`;
}
function list(items, most) {
    const rest = items.length > most ? [`and ${(items.length - most).toLocaleString('en-US')} more`] : [];
    return [...items.slice(0, most), ...rest].map((item) => `- ${item}`).join('\n');
}
function table(headings, rows) {
    if (rows.length === 0)
        return undefined;
    return [headings, headings.map(() => '---'), ...rows]
        .map((cells) => `| ${cells.map(escapeCell).join(' | ')} |`)
        .join('\n');
}
/** A pipe ends a cell even in code. Parsers disagree on `\\|`, so a word joiner parts the two. */
function escapeCell(cell) {
    return cell.replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');
}
/** A heading over whichever blocks there are, or nothing. */
function section(heading, blocks) {
    return blocks.some(Boolean) ? [`### ${heading}`, ...blocks] : [];
}


/***/ }),

/***/ 90243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zn: () => (/* binding */ MEMORY_VERSION),
  fH: () => (/* binding */ dismissalSchema),
  Pn: () => (/* binding */ findingNoteSchema),
  be: () => (/* binding */ memoryId),
  uZ: () => (/* binding */ openMemory)
});

// UNUSED EXPORTS: MEMORY_REF

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/digest.js
var digest = __webpack_require__(82552);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/memory.js
var core_memory = __webpack_require__(91811);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/git/remote.js
var git_remote = __webpack_require__(71245);
// EXTERNAL MODULE: ./build/git/scratch.js
var scratch = __webpack_require__(31433);
;// CONCATENATED MODULE: ./build/git/shared-file.js





/** Each lost race means that another writer won, so this many may write at once. */
const MOST_RACES = 30;
const MOST_FAILURES = 3;
const MOST_PAUSE_MS = 250;
function readSharedFile(file) {
    return (0,scratch/* inScratch */.QZ)(async (scratch) => {
        const git = await (0,git_remote/* connectRemote */.n)(scratch, file.remote, file.env);
        return (await fetchVersion(git, file)).text;
    });
}
/**
 * Pushes only onto the version that `edit` saw, and starts again if another writer came first.
 * So `edit` may be called several times, and also on its own result.
 */
function editSharedFile(file, message, edit) {
    return (0,scratch/* inScratch */.QZ)(async (scratch) => {
        const git = await (0,git_remote/* connectRemote */.n)(scratch, file.remote, file.env);
        await pushEdit(git, file, message, edit);
    });
}
async function pushEdit(git, file, message, edit) {
    let version = await fetchVersion(git, file);
    let failures = 0;
    for (let race = 1;; race += 1) {
        const text = edit(version.text);
        if (text === undefined || text === version.text)
            return;
        const complaint = await pushVersion(git, file, { ...version, text }, message);
        if (complaint === undefined)
            return;
        if ((0,git_remote/* isDenial */.c6)(complaint))
            throw notWritten(file, complaint);
        await (0,promises_.setTimeout)((0,external_node_crypto_.randomInt)(MOST_PAUSE_MS));
        const newer = await fetchVersion(git, file);
        if (newer.commit === version.commit)
            failures += 1;
        if (failures >= MOST_FAILURES || race >= MOST_RACES)
            throw notWritten(file, complaint);
        version = newer;
    }
}
async function fetchVersion(git, { remote, ref, name }) {
    const fetch = ['fetch', '--quiet', '--no-tags', '--depth=1', remote.url, `+${ref}:${ref}`];
    const { ok, stderr } = await git.attempt(fetch);
    if (!ok && stderr.includes("couldn't find remote ref"))
        return {};
    if (!ok) {
        throw new errors/* CodeCraftError */.W0({
            code: 'ref-unreadable',
            message: `${ref} could not be fetched. git said: ${(0,git_remote/* remoteComplaint */.CE)(stderr)}`,
            remedy: '\nCheck that the token has `contents: read`, and run again.',
        });
    }
    const commit = await git.text(['rev-parse', ref]);
    const text = await git.ask(['cat-file', 'blob', `${commit}:${name}`]);
    return { commit, text: text === undefined ? undefined : `${text}\n` };
}
/** Gives git's complaint, if it has one. */
async function pushVersion(git, { remote, ref, name }, { commit: parent, text }, message) {
    const blob = await git.text(['hash-object', '-w', '--no-filters', '--stdin'], text);
    const tree = await git.text(['mktree'], `100644 blob ${blob}\t${name}\n`);
    const parents = parent ? ['-p', parent] : [];
    const commit = await git.text(['commit-tree', '--no-gpg-sign', ...parents, tree], message);
    const lease = `--force-with-lease=${ref}:${parent ?? ''}`;
    const { ok, stderr } = await git.attempt(['push', lease, remote.url, `${commit}:${ref}`]);
    return ok ? undefined : (0,git_remote/* remoteComplaint */.CE)(stderr);
}
function notWritten({ ref }, complaint) {
    const remedy = (0,git_remote/* isDenial */.c6)(complaint) ? 'The token needs `contents: write`.' : 'Try again.';
    return new errors/* CodeCraftError */.W0({
        code: 'ref-unwritable',
        message: `${ref} could not be pushed. git said: ${complaint}`,
        remedy: `\n${remedy}`,
    });
}

;// CONCATENATED MODULE: ./build/store/memory.js





const MEMORY_VERSION = 1;
const MEMORY_REF = 'refs/codecraft/memory';
/** Of dismissals and fixes the oldest make room. A rule is never dropped unasked. */
const MOST = { rule: 200, dismissal: 5000, fix: 500 };
const memory_text = schemas/* string */.YjP();
const provenance = { id: memory_text, by: memory_text, pull: schemas/* int */.Whr(), on: memory_text };
const findingNoteSchema = schemas/* object */.Ikc({ findingId: memory_text, path: memory_text, rule: memory_text, title: memory_text });
const note = { ...provenance, ...findingNoteSchema.shape };
const dismissalSchema = schemas/* object */.Ikc({
    kind: schemas/* literal */.euz('dismissal'),
    ...note,
    reason: memory_text.optional(),
});
// Loose, so that fields which a later release adds outlive an earlier one's write.
const fileSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(MEMORY_VERSION),
    entries: schemas/* array */.YOg(schemas/* discriminatedUnion */.gMt('kind', [
        schemas/* looseObject */._H3({ kind: schemas/* literal */.euz('rule'), ...provenance, text: memory_text }),
        dismissalSchema.loose(),
        schemas/* looseObject */._H3({ kind: schemas/* literal */.euz('fix'), ...note, diff: memory_text }),
    ])),
});
/** The same for the same thing, so that a job which is run again adds nothing. */
function memoryId(kind, ...subject) {
    return (0,digest/* digestOf */.o)(JSON.stringify([kind, ...subject]), 10);
}
function openMemory(remote, env) {
    const file = { remote, env, ref: MEMORY_REF, name: 'memory.json' };
    function change(message, edit) {
        return editSharedFile(file, message, (stored) => {
            const entries = edit(parseMemory(stored));
            return entries && `${JSON.stringify({ version: MEMORY_VERSION, entries }, null, 2)}\n`;
        });
    }
    return {
        read: async () => parseMemory(await readSharedFile(file)),
        add: (entries) => change('Remember', (memory) => {
            const added = entries.filter(({ id }) => !memory.some((known) => known.id === id));
            return added.length > 0 ? withinLimits([...memory, ...added]) : undefined;
        }),
        forget: (ids) => change('Forget', (memory) => {
            const kept = memory.filter(({ id }) => !ids.includes(id));
            return kept.length < memory.length ? kept : undefined;
        }),
    };
}
function withinLimits(memory) {
    if ((0,core_memory/* entriesOf */.M)(memory, 'rule').length > MOST.rule) {
        throw (0,errors/* usageError */.Wp)({
            code: 'memory-full',
            message: `The memory holds ${MOST.rule} rules, which is the most.`,
            remedy: 'Make room with `codecraft memory forget`.',
        });
    }
    const oldest = new Set(['dismissal', 'fix'].flatMap((kind) => (0,core_memory/* entriesOf */.M)(memory, kind).slice(0, -MOST[kind])));
    return memory.filter((entry) => !oldest.has(entry));
}
/** What cannot be read is never written over. */
function parseMemory(stored) {
    if (stored === undefined)
        return [];
    try {
        return fileSchema.parse(JSON.parse(stored)).entries;
    }
    catch (cause) {
        throw new errors/* CodeCraftError */.W0({
            code: 'memory-unreadable',
            message: `The memory in ${MEMORY_REF} is damaged, or a later release wrote it.`,
            remedy: `Upgrade CodeCraft, or start afresh with \`git push origin :${MEMORY_REF}\`.`,
            cause,
        });
    }
}


/***/ }),

/***/ 94489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ isTracing),
/* harmony export */   _1: () => (/* binding */ inSpan),
/* harmony export */   ux: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);

const UNRECORDED = { capturesContent: false, annotate() { } };
/** Not OpenTelemetry's global context, which belongs to whichever program uses our library. */
const current = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
function isTracing() {
    return current.getStore() !== undefined;
}
/** Outside a trace it only does the work. */
function inSpan(name, attributes, work) {
    const parent = current.getStore();
    return parent ? within(parent.startChild(name, attributes), work) : work(UNRECORDED);
}
async function within(span, work) {
    try {
        const result = await current.run(span, work, span);
        span.end();
        return result;
    }
    catch (error) {
        // Its message may quote a secret.
        span.end(error instanceof Error && 'code' in error ? String(error.code) : 'error');
        throw error;
    }
}


/***/ }),

/***/ 32108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ traced)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/telemetry/collector.js
/** Reads OpenTelemetry's own variables. With no endpoint among them, tracing is off. */
function collectorOf(env) {
    const base = env.OTEL_EXPORTER_OTLP_ENDPOINT?.trim().replace(/\/+$/, '');
    const url = env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT?.trim() || (base && `${base}/v1/traces`);
    if (!url || isTrue(env.OTEL_SDK_DISABLED) || env.OTEL_TRACES_EXPORTER === 'none')
        return undefined;
    return {
        url,
        headers: {
            ...parseHeaders(env.OTEL_EXPORTER_OTLP_HEADERS),
            ...parseHeaders(env.OTEL_EXPORTER_OTLP_TRACES_HEADERS),
        },
        serviceName: env.OTEL_SERVICE_NAME || 'codecraft',
        capturesContent: isTrue(env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT),
    };
}
function isTrue(text) {
    return text?.trim().toLowerCase() === 'true';
}
/** `name=value,name=value`, with escapes as in a URL. A `+`, which base64 has, stays one. */
function parseHeaders(text = '') {
    const query = text.replaceAll(/[+&]/g, encodeURIComponent).replaceAll(',', '&');
    const pairs = [...new URLSearchParams(query)].map(([name, value]) => [name.trim(), value.trim()]);
    return Object.fromEntries(pairs.filter(([name, value]) => name && value));
}

// EXTERNAL MODULE: ./build/telemetry/spans.js
var spans = __webpack_require__(94489);
;// CONCATENATED MODULE: ./build/telemetry/trace.js



/**
 * Makes the work one trace, if a collector is configured and no trace is under way. A collector
 * that fails costs a warning, and never the run.
 */
async function traced(name, { env, log }, work) {
    const collector = collectorOf(env);
    if (!collector || (0,spans/* isTracing */.BW)())
        return work();
    function warn(error) {
        const remedy = 'Check OTEL_EXPORTER_OTLP_ENDPOINT and OTEL_EXPORTER_OTLP_HEADERS.';
        log.warn(`The trace was not sent (${(0,errors/* explain */.WE)(error)}). ${remedy}`);
    }
    const trace = await Promise.all(/* import() */[__webpack_require__.e(3914), __webpack_require__.e(4037), __webpack_require__.e(3857)]).then(__webpack_require__.bind(__webpack_require__, 83857))
        .then(({ startTrace }) => startTrace(`codecraft ${name}`, collector, env))
        .catch(warn);
    if (!trace)
        return work();
    try {
        return await (0,spans/* within */.ux)(trace.root, work);
    }
    finally {
        await trace.send().catch(warn);
    }
}


/***/ }),

/***/ 24610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ startStopwatch)
/* harmony export */ });
/* harmony import */ var _telemetry_spans_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94489);

function startStopwatch(sink, signal) {
    const start = performance.now();
    const spent = {};
    return {
        async time(stage, work) {
            const stageStart = performance.now();
            sink({ type: 'stage-started', stage });
            try {
                const result = await (0,_telemetry_spans_js__WEBPACK_IMPORTED_MODULE_0__/* .inSpan */ ._1)(stage, { 'codecraft.stage': stage }, work);
                // What a cancelled stage returns is an accident of timing, and must not be reported.
                signal?.throwIfAborted();
                return result;
            }
            finally {
                const milliseconds = Math.round(performance.now() - stageStart);
                spent[stage] = (spent[stage] ?? 0) + milliseconds;
                sink({ type: 'stage-finished', stage, milliseconds });
            }
        },
        timings: () => ({ ...spent, total: Math.round(performance.now() - start) }),
    };
}


/***/ })

};
