export const id = 4199;
export const ids = [4199];
export const modules = {

/***/ 88187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   J: () => (/* binding */ groupByJson)
/* harmony export */ });
/* harmony import */ var _memoize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73046);

/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return groups;
}
/** Like `groupBy`, but keys that have the same JSON count as one. */
function groupByJson(items, keyOf) {
    const firstEqualKey = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((key) => key);
    return groupBy(items, (item) => firstEqualKey(keyOf(item)));
}


/***/ }),

/***/ 21884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ MAX_ISSUE_LENGTH),
/* harmony export */   m: () => (/* binding */ textOfIssue)
/* harmony export */ });
/** GitHub's own limit on an issue's text. */
const MAX_ISSUE_LENGTH = 65_536;
function textOfIssue({ title, body }) {
    return `${title}\n\n${body}`.trim();
}


/***/ }),

/***/ 97284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ entriesOfKind)
/* harmony export */ });
function entriesOfKind(memory, kind) {
    return memory.filter((it) => it.kind === kind);
}


/***/ }),

/***/ 18908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ repositoryUrl)
/* harmony export */ });
function repositoryUrl({ serverUrl, owner, repo }) {
    return `${serverUrl}/${owner}/${repo}`;
}


/***/ }),

/***/ 5996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WB: () => (/* binding */ REHEARSAL_STAGES),
/* harmony export */   XQ: () => (/* binding */ REHEARSAL_RULE),
/* harmony export */   g4: () => (/* binding */ failedStage)
/* harmony export */ });
const REHEARSAL_STAGES = ['lint', 'build', 'test', 'package', 'install', 'start'];
/** The rule id of the finding for a change that breaks a release. */
const REHEARSAL_RULE = 'release/rehearsal';
function failedStage({ stages }) {
    return stages.find(({ status }) => status === 'failed');
}


/***/ }),

/***/ 25141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ createFetch)
/* harmony export */ });
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12749);

/** Node's built-in `fetch` times out after this long, and a local model can take longer. */
const NODE_FETCH_TIMEOUT_MS = 300_000;
/**
 * Creates the `fetch` for a client of `baseUrl`, using the proxy that `env` sets for it. Nothing
 * global is changed. Throws at once if the proxy variable is malformed.
 */
function createFetch(baseUrl, env, { timeoutMs = 0 } = {}) {
    const needsOwnAgent = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_0__/* .proxyFor */ .iJ)(baseUrl, env) || timeoutMs > NODE_FETCH_TIMEOUT_MS;
    if (!needsOwnAgent)
        return (input, init) => fetch(input, init);
    let loaded;
    return async (input, init) => {
        // undici is slow to load, and most runs never need it.
        loaded ??= Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(4216)]).then(__webpack_require__.bind(__webpack_require__, 14216)).then(({ createProxyFetch }) => createProxyFetch(env));
        return (await loaded)(input, init);
    };
}


/***/ }),

/***/ 27606:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ createRunContext),
/* harmony export */   n: () => (/* binding */ readGitHubToken)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_ports_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94091);
/* harmony import */ var _core_records_pull_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18908);
/* harmony import */ var _core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77427);
/* harmony import */ var _github_urls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57018);
/* harmony import */ var _http_proxy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12749);






const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i;
function createRunContext(options) {
    const { env, onEvent: sink = () => { }, signal } = options;
    const redactor = (0,_core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .createRedactor */ .lY)();
    const fromEnv = Object.keys(env).flatMap((name) => (SECRET_NAME.test(name) ? env[name] : []));
    for (const secret of [options.token, options.pushToken, ...fromEnv]) {
        if (secret)
            redactor.add(secret);
    }
    for (const password of (0,_http_proxy_js__WEBPACK_IMPORTED_MODULE_3__/* .proxyPasswords */ .PK)(env))
        redactor.add(password);
    const { redact } = redactor;
    const log = (0,_core_ports_log_js__WEBPACK_IMPORTED_MODULE_4__/* .createLogger */ .h)(sink, redact);
    function githubToken() {
        const token = options.token ? options.token.trim() : readGitHubToken(env);
        if (token)
            return token;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
            code: 'token-missing',
            message: 'This needs a GitHub token, and GITHUB_TOKEN is not set.',
            remedy: 'Set it to a token that can read the repository, such as the output of `gh auth token`.',
        });
    }
    return {
        env,
        redactor,
        sink,
        log,
        signal,
        describeVariable: (name) => `${name} from ${options.sources?.[name] ?? 'the environment'}`,
        githubToken,
        async connectToGitHub({ serverUrl }, otherToken) {
            if (options.github && !otherToken)
                return options.github;
            const token = otherToken ? otherToken.trim() : githubToken();
            const connection = { apiUrl: (0,_github_urls_js__WEBPACK_IMPORTED_MODULE_2__/* .apiUrlOf */ .po)(serverUrl, env), token, log, redact, env, signal };
            // Octokit is slow to load, and most local runs never need it.
            return (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6806), __webpack_require__.e(30), __webpack_require__.e(5196)]).then(__webpack_require__.bind(__webpack_require__, 95196))).connectGitHub(connection);
        },
        gitRemote(repository, token) {
            return { url: `${(0,_core_records_pull_request_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryUrl */ .E)(repository)}.git`, token: token || githubToken(), signal };
        },
    };
}
/** The token is trimmed, because one that was read from a file often ends in a line break. */
function readGitHubToken(env) {
    return (env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
}


/***/ }),

/***/ 50916:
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
                // A cancelled stage's partial result depends on timing, and must not be reported.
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


/***/ }),

/***/ 15058:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ withPublishFailure),
/* harmony export */   oZ: () => (/* binding */ withPublishNote),
/* harmony export */   xG: () => (/* binding */ withDeliveries)
/* harmony export */ });
/* harmony import */ var _core_records_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49865);

/** Records a step that publishing was not allowed to do. The run's status does not change. */
function withPublishNote(report, reason) {
    return withSkipped(report, reason, false);
}
/** Records a step of publishing that failed, which makes the run incomplete. */
function withPublishFailure(report, reason) {
    return { ...withSkipped(report, reason, true), status: 'incomplete' };
}
function withSkipped(report, reason, incomplete) {
    return { ...report, skipped: [...report.skipped, { stage: 'publish', reason, incomplete }] };
}
/** Sets `delivery` on each fix and generated test, from the index of the commit that holds it. */
function withDeliveries(report, deliveryOf) {
    const commits = report[_core_records_report_js__WEBPACK_IMPORTED_MODULE_0__/* .VERIFIED_COMMITS */ .au] ?? [];
    function deliver(item, holds) {
        const index = commits.findIndex(holds);
        return index === -1 ? item : { ...item, delivery: deliveryOf(index) };
    }
    const verified = report.fixes.filter((fix) => fix.status === 'verified');
    function deliverFix(fix) {
        if (fix.status !== 'verified')
            return fix;
        const hasOwnCommit = commits.some(({ findingId }) => findingId === fix.findingId);
        // One edit can fix several findings, but its commit names only the first of them.
        const owners = hasOwnCommit ? [fix] : verified.filter(({ diff }) => diff === fix.diff);
        return deliver(fix, (commit) => owners.some(({ findingId }) => findingId === commit.findingId));
    }
    const generated = report.tests.generated.map((test) => deliver(test, ({ findingId, patch }) => !findingId && patch.some(({ after }) => after.path === test.path)));
    return { ...report, fixes: report.fixes.map(deliverFix), tests: { ...report.tests, generated } };
}


/***/ }),

/***/ 36098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   E5: () => (/* binding */ codeList),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   Hk: () => (/* binding */ safeText),
/* harmony export */   VR: () => (/* binding */ collapsibleList),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   di: () => (/* binding */ exactCode),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   r0: () => (/* binding */ collapsible),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71153);


const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
/**
 * Words that GitHub links or renders even when they are escaped, but never inside code: mentions,
 * e-mail addresses, issue numbers, URLs, emoji, mathematics and commit ids.
 */
const AUTO_LINKED = /@|#\d|(?<![a-z])gh-\d|:\/\/|www\.|:[\w+-]+:|\$|(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{7,40}(?![a-z\d])/i;
const ENTITIES = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '`': '&#96;',
    '|': '&#124;',
};
/** Removes terminal escape codes, and replaces control and text-direction characters. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\uFFFD');
}
function oneLine(text, limit) {
    return printable((0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(text, limit)).replace(/\s+/g, ' ').trim();
}
function backticksAround(text, minLength) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), minLength));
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
function splitAutoLinked(text) {
    return text.split(/( )/).flatMap((word) => {
        if (!AUTO_LINKED.test(word))
            return [{ text: word, isCode: false }];
        const [, before = '', linked = '', after = ''] = /^([("']*)(.+?)([)"'.,;!?]*)$/.exec(word) ?? [];
        if (!AUTO_LINKED.test(linked))
            return [{ text: word, isCode: true }];
        return [
            { text: before, isCode: false },
            { text: linked, isCode: true },
            { text: after, isCode: false },
        ];
    });
}
function splitSegments(text) {
    // Splitting on a pattern with two groups gives text, backticks, code, text and so on.
    return text.split(CODE_SPAN).flatMap((part, index) => {
        if (index % 3 === 0)
            return splitAutoLinked(part);
        return index % 3 === 2 ? [{ text: part.trim() || part, isCode: true }] : [];
    });
}
/** Merges neighbours of the same kind, since touching code spans would join their backticks. */
function mergeSegments(segments) {
    const joined = [];
    for (const { text, isCode } of segments.filter((segment) => segment.text !== '')) {
        const previous = joined.at(-1)?.isCode === isCode ? joined.pop() : undefined;
        joined.push({ text: (previous?.text ?? '') + text, isCode });
    }
    return joined;
}
/** Escapes untrusted text and puts it on one line. Code spans are the only markup that is kept. */
function safeText(text, limit = 500) {
    return mergeSegments(splitSegments(oneLine(text, limit)))
        .map((segment) => (segment.isCode ? codeSpan(segment.text) : escapeText(segment.text)))
        .join('')
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2');
}
/** Untrusted text as a code span. */
function code(text, limit = 200) {
    return codeSpan(oneLine(text, limit) || ' ');
}
/** The first few names as code spans, and how many more there are. */
function codeList(names, limit) {
    const spans = names.map((name) => code(name));
    return (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(spans, limit);
}
/** An untrusted value as a code span that keeps every space, since values may differ only there. */
function exactCode(text) {
    const shown = printable(text)
        .replaceAll('\t', '\\t')
        .replace(/[\n\p{Zl}\p{Zp}]/gu, '↵');
    // Markdown strips one space from each end of a code span that has a space at both ends.
    const isTrimmed = /^ .*[^ ].* $/.test(shown) && !shown.includes('`');
    return codeSpan(isTrimmed ? ` ${shown} ` : shown || ' ');
}
/** Exactly these lines, in a fence that none of them can close. */
function fence(lines, language) {
    const ticks = backticksAround(lines.join('\n'), 3);
    return [`${ticks}${language}`, ...lines, ticks].join('\n');
}
/** Untrusted text as a code block. Beyond `maxLength` characters it is cut, with a note. */
function codeBlock(text, language, limit) {
    const block = fence(printable(text.slice(0, limit)).replace(/\n$/, '').split('\n'), language);
    if (text.length <= limit)
        return block;
    return `${block}\n\n*Cut here. The full report has ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(text.length - limit, 'more character')}.*`;
}
/** `label` is Markdown. If `url` is not an HTTP(S) address, the label is returned unlinked. */
function link(label, url) {
    if (!url || !/^https?:\/\//.test(url) || !URL.canParse(url))
        return label;
    const target = new URL(url).href.replace(/[()|`\\]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
    return `[${label}](${target})`;
}
function joinBlocks(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
/** `label` must be trusted text: it goes into HTML, where Markdown's escapes do not work. */
function collapsible(label, blocks) {
    const content = joinBlocks(blocks);
    return content && `<details>\n<summary>${label}</summary>\n\n${content}\n\n</details>`;
}
/** The first `limit` entries in a collapsible, with a note of how many more `noun`s there are. */
function collapsibleList(label, entries, limit, noun) {
    const omitted = entries.length - limit;
    const note = omitted > 0 && `The full report has ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(omitted, `more ${noun}`)}.`;
    return collapsible(label, [...entries.slice(0, limit).flat(), note]);
}
function list(items, limit) {
    const rest = items.length > limit ? [`and ${(items.length - limit).toLocaleString('en-US')} more`] : [];
    return [...items.slice(0, limit), ...rest].map((item) => `- ${item}`).join('\n');
}
function table(headings, rows) {
    if (rows.length === 0)
        return undefined;
    return [headings, headings.map(() => '---'), ...rows]
        .map((cells) => `| ${cells.map(escapeCell).join(' | ')} |`)
        .join('\n');
}
/** A pipe ends a cell even in code. Parsers disagree on `\\|`, so a word joiner separates them. */
function escapeCell(cell) {
    return cell.replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');
}
/** A heading and its blocks, or nothing if every block is empty. */
function section(heading, blocks) {
    return blocks.some(Boolean) ? [`### ${heading}`, ...blocks] : [];
}


/***/ }),

/***/ 14823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZD: () => (/* binding */ BEHAVIOUR_CHANGES_NOTE),
/* harmony export */   aY: () => (/* binding */ describeAgreement),
/* harmony export */   gx: () => (/* binding */ shortenValues),
/* harmony export */   k1: () => (/* binding */ uncheckedFunctions),
/* harmony export */   kw: () => (/* binding */ behaviourHeading),
/* harmony export */   mD: () => (/* binding */ shortenCall)
/* harmony export */ });
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71153);

const BEHAVIOUR_CHANGES_NOTE = 'These differences may or may not be bugs. Check that each is intended.';
/** How many characters of two long values are shown before their first difference. */
const CONTEXT_LENGTH = 20;
function behaviourHeading({ behaviourChanges }) {
    return behaviourChanges.length > 0 ? 'Behaviour changes' : 'Comparison with the base';
}
/** Empty when no input ran the changed lines to a result. */
function describeAgreement({ inputs, agreed }) {
    if (inputs === 0)
        return '';
    const share = agreed < inputs ? `${agreed.toLocaleString('en-US')} of ` : '';
    return `${share}${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(inputs, 'input')} gave the same results on the base and the head.`;
}
/** The groups of functions that the comparison could not check, each with its label. */
function uncheckedFunctions(summary) {
    const { functions, unreached, inconclusive = [], uncheckedDependents: dependents = [] } = summary;
    const share = ({ length }) => `${length < functions ? `${length} of ` : ''}${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(functions, 'changed function')}`;
    const unchanged = (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(dependents.length, 'unchanged function that mentions', 'unchanged functions that mention');
    const lists = [
        [`No input reached ${share(unreached)}`, unreached],
        [
            `No input both ran the changed lines and gave a comparable result in ${share(inconclusive)}`,
            inconclusive,
        ],
        [`No input checked ${unchanged} a changed constant, import or class attribute`, dependents],
    ];
    return lists
        .filter(([, list]) => list.length > 0)
        .map(([label, list]) => ({ label, names: list.map((each) => each.function) }));
}
/** Cuts both values to `maxLength` characters, keeping their first difference visible. */
function shortenValues({ before, after }, maxLength) {
    let shared = 0;
    while (shared < before.length && before[shared] === after[shared])
        shared += 1;
    const fits = Math.max(before.length, after.length) <= maxLength;
    const start = fits || shared < Math.max(CONTEXT_LENGTH, maxLength - CONTEXT_LENGTH)
        ? 0
        : shared - CONTEXT_LENGTH;
    const cut = (value) => (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(start > 0 ? `…${value.slice(start)}` : value, maxLength);
    return [cut(before), cut(after)];
}
/** Cuts the middle of a long call, because its start is the set-up and its end the function. */
function shortenCall(call, maxLength) {
    if (call.length <= maxLength)
        return call;
    const half = Math.floor((maxLength - 1) / 2);
    return `${call.slice(0, half)}…${call.slice(-half)}`;
}


/***/ }),

/***/ 41466:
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
// EXTERNAL MODULE: ./build/core/records/memory.js
var records_memory = __webpack_require__(97284);
// EXTERNAL MODULE: ./build/core/secrets/redact.js + 6 modules
var redact = __webpack_require__(77427);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/git/remote/connection.js
var connection = __webpack_require__(68492);
;// CONCATENATED MODULE: ./build/git/remote/shared-file.js




/** Each lost race means that another writer won, so this also limits concurrent writers. */
const MAX_RACES = 30;
const MAX_FAILURES = 3;
const MAX_PAUSE_MS = 250;
function readSharedFile(file) {
    return (0,connection/* withRemote */.T4)(file.remote, file.env, async (git) => (await fetchVersion(git, file)).text);
}
/**
 * Pushes only on top of the version that `edit` saw, and retries if another writer came first.
 * `edit` may therefore be called several times, even on its own result.
 */
function editSharedFile(file, message, edit) {
    return (0,connection/* withRemote */.T4)(file.remote, file.env, (git) => pushEdit(git, file, message, edit));
}
async function pushEdit(git, file, message, edit) {
    let version = await fetchVersion(git, file);
    let failures = 0;
    for (let race = 1;; race += 1) {
        const text = edit(version.text);
        if (text === undefined || text === version.text)
            return;
        const errorText = await pushVersion(git, file, { ...version, text }, message);
        if (errorText === undefined)
            return;
        if ((0,connection/* isAccessDenied */.w7)(errorText))
            throw pushFailedError(file, errorText);
        await (0,promises_.setTimeout)((0,external_node_crypto_.randomInt)(MAX_PAUSE_MS));
        const newer = await fetchVersion(git, file);
        if (newer.commit === version.commit)
            failures += 1;
        if (failures >= MAX_FAILURES || race >= MAX_RACES)
            throw pushFailedError(file, errorText);
        version = newer;
    }
}
async function fetchVersion(git, { remote, ref, name }) {
    const fetch = ['fetch', '--quiet', '--no-tags', '--depth=1', remote.url, `+${ref}:${ref}`];
    const { ok, stderr } = await git.tryRun(fetch);
    if (!ok && stderr.includes("couldn't find remote ref"))
        return {};
    if (!ok) {
        throw new errors/* CodeCraftError */.W0({
            code: 'ref-unreadable',
            message: `${ref} could not be fetched. git said: ${(0,connection/* gitErrorText */.g5)(stderr)}`,
            remedy: '\nCheck that the token has `contents: read`, and run again.',
        });
    }
    const commit = await git.text(['rev-parse', ref]);
    const text = await git.tryText(['cat-file', 'blob', `${commit}:${name}`]);
    return { commit, text: text === undefined ? undefined : `${text}\n` };
}
/** Returns git's error text, or undefined if the push succeeded. */
async function pushVersion(git, { remote, ref, name }, { commit: parent, text }, message) {
    const blob = await git.text(['hash-object', '-w', '--no-filters', '--stdin'], text);
    const tree = await git.text(['mktree'], `100644 blob ${blob}\t${name}\n`);
    const parents = parent ? ['-p', parent] : [];
    const commit = await git.text(['commit-tree', '--no-gpg-sign', ...parents, tree], message);
    const lease = `--force-with-lease=${ref}:${parent ?? ''}`;
    const { ok, stderr } = await git.tryRun(['push', lease, remote.url, `${commit}:${ref}`]);
    return ok ? undefined : (0,connection/* gitErrorText */.g5)(stderr);
}
function pushFailedError({ ref }, errorText) {
    const remedy = (0,connection/* isAccessDenied */.w7)(errorText) ? 'The token needs `contents: write`.' : 'Try again.';
    return new errors/* CodeCraftError */.W0({
        code: 'ref-unwritable',
        message: `${ref} could not be pushed. git said: ${errorText}`,
        remedy: `\n${remedy}`,
    });
}

;// CONCATENATED MODULE: ./build/store/memory.js






const MEMORY_VERSION = 1;
const MEMORY_REF = 'refs/codecraft/memory';
/** At the limit, the oldest dismissals and fixes are dropped. A rule never is. */
const MAX_ENTRIES = { rule: 200, dismissal: 5000, fix: 500 };
const memory_text = schemas/* string */.YjP();
const provenance = { id: memory_text, by: memory_text, pull: schemas/* int */.Whr(), on: memory_text };
const findingNoteSchema = schemas/* object */.Ikc({ findingId: memory_text, path: memory_text, rule: memory_text, title: memory_text });
const note = { ...provenance, ...findingNoteSchema.shape };
const dismissalSchema = schemas/* object */.Ikc({
    kind: schemas/* literal */.euz('dismissal'),
    ...note,
    reason: memory_text.optional(),
});
// The schemas are loose, so that an older release keeps the fields that a newer one added.
const fileSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(MEMORY_VERSION),
    entries: schemas/* array */.YOg(schemas/* discriminatedUnion */.gMt('kind', [
        schemas/* looseObject */._H3({ kind: schemas/* literal */.euz('rule'), ...provenance, text: memory_text }),
        dismissalSchema.loose(),
        schemas/* looseObject */._H3({ kind: schemas/* literal */.euz('fix'), ...note, diff: memory_text }),
    ])),
});
/** The id is deterministic, so that a job which is run again adds no duplicate. */
function memoryId(kind, ...subject) {
    return (0,digest/* digestOf */.o)(JSON.stringify([kind, ...subject]), 10);
}
function openMemory(remote, env, redactor) {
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
            const redacted = (0,redact/* redactFields */.$F)(added, ['text', 'reason', 'title', 'diff'], redactor.redact);
            return added.length > 0 ? applyLimits([...memory, ...redacted]) : undefined;
        }),
        forget: (ids) => change('Forget', (memory) => {
            const kept = memory.filter(({ id }) => !ids.includes(id));
            return kept.length < memory.length ? kept : undefined;
        }),
    };
}
function applyLimits(memory) {
    if ((0,records_memory/* entriesOfKind */._)(memory, 'rule').length > MAX_ENTRIES.rule) {
        throw (0,errors/* usageError */.Wp)({
            code: 'memory-full',
            message: `The memory already holds the maximum of ${MAX_ENTRIES.rule} rules.`,
            remedy: 'Make room with `codecraft memory forget`.',
        });
    }
    const oldest = new Set(['dismissal', 'fix'].flatMap((kind) => (0,records_memory/* entriesOfKind */._)(memory, kind).slice(0, -MAX_ENTRIES[kind])));
    return memory.filter((entry) => !oldest.has(entry));
}
/** Throws if the memory cannot be read, so that it is never overwritten. */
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
            remedy: `Upgrade CodeCraft, or delete it with \`git push origin :${MEMORY_REF}\`.`,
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
/* harmony export */   xy: () => (/* binding */ runInOpenSpan)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);

const NO_OP_SPAN = { capturesContent: false, annotate() { } };
/** Used in place of OpenTelemetry's global context, which belongs to our library's user. */
const current = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
function isTracing() {
    return current.getStore() !== undefined;
}
/** Runs the work in a child span, or with no span if no trace is active. */
function inSpan(name, attributes, work) {
    const parent = current.getStore();
    return parent ? runInOpenSpan(parent.startChild(name, attributes), work) : work(NO_OP_SPAN);
}
async function runInOpenSpan(span, work) {
    try {
        const result = await current.run(span, work, span);
        span.end();
        return result;
    }
    catch (error) {
        // Only the error's code is recorded, because its message may quote a secret.
        span.end(error instanceof Error && 'code' in error ? String(error.code) : 'error');
        throw error;
    }
}


/***/ }),

/***/ 27556:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ withTrace)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/telemetry/collector-config.js
/** Reads OpenTelemetry's standard variables. With no endpoint among them, tracing is off. */
function readCollectorConfig(env) {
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
/** Parses `name=value,name=value`, with URL escapes. A `+`, which base64 uses, is not a space. */
function parseHeaders(text = '') {
    const query = text.replaceAll(/[+&]/g, encodeURIComponent).replaceAll(',', '&');
    const pairs = [...new URLSearchParams(query)].map(([name, value]) => [name.trim(), value.trim()]);
    return Object.fromEntries(pairs.filter(([name, value]) => name && value));
}

// EXTERNAL MODULE: ./build/telemetry/spans.js
var spans = __webpack_require__(94489);
;// CONCATENATED MODULE: ./build/telemetry/with-trace.js



/**
 * Runs the work in a new trace, if a collector is configured and no trace is active. A failure to
 * send the trace logs a warning, and never fails the run.
 */
async function withTrace(name, { env, log }, work) {
    const collector = readCollectorConfig(env);
    if (!collector || (0,spans/* isTracing */.BW)())
        return work();
    function warn(error) {
        const remedy = 'Check OTEL_EXPORTER_OTLP_ENDPOINT and OTEL_EXPORTER_OTLP_HEADERS.';
        log.warn(`The trace was not sent (${(0,errors/* explain */.WE)(error)}). ${remedy}`);
    }
    const trace = await Promise.all(/* import() */[__webpack_require__.e(3914), __webpack_require__.e(4037), __webpack_require__.e(5529)]).then(__webpack_require__.bind(__webpack_require__, 5529))
        .then(({ startTrace }) => startTrace(`codecraft ${name}`, collector, env))
        .catch(warn);
    if (!trace)
        return work();
    try {
        return await (0,spans/* runInOpenSpan */.xy)(trace.root, work);
    }
    finally {
        await trace.send().catch(warn);
    }
}


/***/ })

};
