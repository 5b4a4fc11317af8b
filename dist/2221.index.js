export const id = 2221;
export const ids = [2221];
export const modules = {

/***/ 72221:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  forgetMemory: () => (/* binding */ forgetMemory),
  listMemory: () => (/* binding */ listMemory)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/git/work-tree.js
var work_tree = __webpack_require__(75395);
// EXTERNAL MODULE: ./build/github/urls.js
var urls = __webpack_require__(57018);
// EXTERNAL MODULE: ./build/pipeline/setup/open-subject.js + 1 modules
var open_subject = __webpack_require__(59284);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: ./build/report/log-safe-text.js
var log_safe_text = __webpack_require__(23995);
// EXTERNAL MODULE: ./build/report/text/columns.js
var columns = __webpack_require__(44468);
;// CONCATENATED MODULE: ./build/report/text/memory.js


const EMPTY = 'Nothing is remembered. Comment `/codecraft remember` or `/codecraft ignore` on a pull request.';
function formatMemory(page, entries) {
    if (entries.length === 0)
        return [EMPTY];
    const heading = ['Id', 'Kind', 'From', 'What'].map(page.colors.dim);
    return (0,columns/* wrappedColumns */.Fq)(page, [heading, ...entries.map(formatEntry)]);
}
function formatEntry(entry) {
    const reason = entry.kind === 'dismissal' && entry.reason ? ` (${entry.reason})` : '';
    const what = entry.kind === 'rule' ? entry.text : `${entry.path}: ${entry.title}${reason}`;
    return [entry.id, entry.kind, `${entry.by}, #${entry.pull}, ${entry.on}`, what].map(log_safe_text/* logSafeText */.xB);
}

// EXTERNAL MODULE: ./build/store/memory.js + 1 modules
var memory = __webpack_require__(41466);
;// CONCATENATED MODULE: ./build/commands/memory/memory-commands.js








const OWNER_OR_REPO = /^(?!\.+$)[\w.-]+$/;
async function listMemory(flags, env) {
    const entries = await (await openStore(flags, env)).read();
    return {
        data: { version: memory/* MEMORY_VERSION */.zn, entries },
        lines: (page) => formatMemory(page, entries),
    };
}
async function forgetMemory(ids, flags, env) {
    if (ids.length > 0 === Boolean(flags.all)) {
        const remedy = 'Give ids from `codecraft memory list`, or --all.';
        throw (0,errors/* usageError */.Wp)({ code: 'nothing-named', message: 'It is not clear what to forget.', remedy });
    }
    const store = await openStore(flags, env);
    const memory = await store.read();
    const forgotten = flags.all ? memory : ids.map((id) => findEntry(id, memory));
    await store.forget(forgotten.map(({ id }) => id));
    return {
        data: { forgotten },
        lines: () => [`Forgot ${(0,format/* count */.U9)(forgotten.length, 'entry', 'entries')}.`],
    };
}
function findEntry(id, memory) {
    const entry = memory.find((each) => each.id === id.toLowerCase());
    if (entry)
        return entry;
    throw (0,errors/* usageError */.Wp)({
        code: 'entry-not-found',
        message: `No entry has the id ${JSON.stringify(id)}, so nothing was forgotten.`,
        remedy: 'See `codecraft memory list`.',
    });
}
async function openStore(flags, env) {
    return (0,memory/* openMemory */.uZ)(await findMemoryRemote(flags, env), env, (0,run_context/* createRunContext */.f)({ env }).redactor);
}
async function findMemoryRemote({ owner, repo, repoPath }, env) {
    if (owner === undefined && repo === undefined) {
        const url = await (0,work_tree/* originUrl */.sH)(await (0,open_subject/* resolveDirectory */.y)(repoPath), env);
        // The token is only for the configured server. For other hosts, git finds its own credentials.
        const isOnServer = url?.startsWith(`${(0,urls/* serverUrlOf */.Gh)(env)}/`);
        if (url)
            return { url, token: isOnServer ? (0,run_context/* readGitHubToken */.n)(env) : undefined };
    }
    else if (owner && repo && OWNER_OR_REPO.test(owner) && OWNER_OR_REPO.test(repo)) {
        return (0,run_context/* createRunContext */.f)({ env }).gitRemote({ serverUrl: (0,urls/* serverUrlOf */.Gh)(env), owner, repo });
    }
    throw (0,errors/* usageError */.Wp)({
        code: 'no-repository',
        message: 'No repository was found to read the memory from.',
        remedy: 'Run this in a clone that has the remote `origin`, or give both --owner and --repo.',
    });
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

/***/ 23995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ logSafeJson),
/* harmony export */   Fy: () => (/* binding */ escapeWorkflowCommands),
/* harmony export */   xB: () => (/* binding */ logSafeText)
/* harmony export */ });
/** Characters that move the cursor, reorder or hide text, or end a line for only some readers. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u{E0000}-\u{E007F}]/gu;
// The Actions runner obeys `::name::` after leading space, and `##[name]` anywhere in a line. It
// may ignore invisible characters when it compares, so these patterns allow them too.
const LEADING_COMMAND = /^((?:[\t\p{Zs}]|\p{DI})*:\p{DI}*):/gmu;
const INLINE_COMMAND = /(#\p{DI}*#\p{DI}*)\[/gu;
/** Makes untrusted text safe for a terminal or a job's log. Line breaks and tabs stay. */
function logSafeText(text) {
    return escapeWorkflowCommands(text.replaceAll('\r\n', '\n').replace(UNSAFE, unicodeEscape));
}
/** Also needed after escaped parts are joined and wrapped, which can form a new command. */
function escapeWorkflowCommands(text) {
    return text.replace(LEADING_COMMAND, '$1\\:').replace(INLINE_COMMAND, '$1\\[');
}
/** JSON that is safe for a terminal or a job's log, and parses back to the same value. */
function logSafeJson(value, indent = 0) {
    // No line of JSON starts with a colon, so only the inline form needs breaking.
    return JSON.stringify(value, null, indent)
        .replace(UNSAFE, unicodeEscape)
        .replace(INLINE_COMMAND, '$1\\u005b');
}
function unicodeEscape(character) {
    const units = character.split('').map((unit) => unit.charCodeAt(0).toString(16));
    return units.map((unit) => `\\u${unit.padStart(4, '0')}`).join('');
}


/***/ }),

/***/ 44468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ wrappedColumns),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   eV: () => (/* binding */ pad)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11546);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58933);


const GAP = 2;
const MIN_LAST_COLUMN_WIDTH = 30;
/** Aligns rows of cells, which may be coloured. The last cell wraps within its column. */
function wrappedColumns(page, rows) {
    const indent = widthsOf(rows).reduce((sum, width) => sum + width, 0);
    const room = { ...page, width: Math.max(MIN_LAST_COLUMN_WIDTH, page.width - indent) };
    return columns(rows.flatMap((row) => {
        const lead = row.slice(0, -1);
        const [first = '', ...rest] = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(room, row.at(-1) ?? '');
        return [[...lead, first], ...rest.map((line) => [...lead.map(() => ''), line])];
    }));
}
/** Aligns rows of cells, one line to a row, so that `grep` finds whole rows. */
function columns(rows) {
    const widths = widthsOf(rows);
    return rows.map((row) => row.map((cell, index) => pad(cell, widths[index] ?? 0)).join(''));
}
/** The width of every column but the last. */
function widthsOf(rows) {
    const lead = rows[0]?.slice(0, -1) ?? [];
    return lead.map((_, index) => GAP + Math.max(...rows.map((it) => (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(it[index] ?? ''))));
}
function pad(cell, width) {
    return cell + ' '.repeat(Math.max(0, width - (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(cell)));
}


/***/ }),

/***/ 58933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ paintSeverity),
/* harmony export */   Aw: () => (/* binding */ listItem),
/* harmony export */   Bs: () => (/* binding */ statusLine),
/* harmony export */   C5: () => (/* binding */ location),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   G0: () => (/* binding */ fitWidth),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   Vg: () => (/* binding */ omittedNote),
/* harmony export */   a3: () => (/* binding */ createPage),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   oo: () => (/* binding */ limitLine),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   wv: () => (/* binding */ SEPARATOR),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var cli_truncate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75937);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11546);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66121);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71153);
/* harmony import */ var _wording_labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41097);






const SEPARATOR = ' · ';
const DEFAULT_WIDTH = 100;
const MIN_WIDTH = 40;
const INDENT = '  ';
const MAX_LINE_LENGTH = 500;
const MAX_PARAGRAPH_LENGTH = 2000;
/** Prose is hard to read across a wide terminal. */
const MAX_PARAGRAPH_WIDTH = 100;
/** A pipe has no `columns`, and a terminal that does not know its size has 0. */
function createPage(color, columns) {
    const width = Math.max(MIN_WIDTH, columns || DEFAULT_WIDTH);
    return { colors: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(color), width };
}
function indented(page, draw) {
    const lines = draw({ ...page, width: page.width - INDENT.length });
    return lines.map((line) => line && INDENT + line);
}
/** A heading and its indented body, or nothing if the body is empty. */
function section(page, heading, draw) {
    const body = indented(page, draw);
    return body.length === 0 ? [] : [...paragraph(page, page.colors.bold(heading)), ...body];
}
/** Joins the blocks that are not empty, with a blank line between. */
function joinBlocks(blocks) {
    return blocks
        .filter((block) => block.length > 0)
        .flatMap((block, index) => (index === 0 ? block : ['', ...block]));
}
function paragraph({ width }, text) {
    // `slice` bounds the work on a huge text, and the exact cut then keeps colour codes whole.
    const line = fitWidth(oneLine(text).slice(0, 2 * MAX_PARAGRAPH_LENGTH), MAX_PARAGRAPH_LENGTH);
    if (line === '')
        return [];
    return (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line, Math.min(width, MAX_PARAGRAPH_WIDTH), { hard: true }).split('\n');
}
/** An indented paragraph, with a one-column mark before its first line. */
function listItem(page, mark, text) {
    const lines = indented(page, (inner) => paragraph(inner, text));
    return lines.map((line, index) => (index === 0 ? mark + line.slice(1) : line));
}
const STATUS_STYLES = {
    success: { mark: '✔', color: 'green' },
    failure: { mark: '✖', color: 'red' },
    warning: { mark: '!', color: 'yellow' },
    info: { mark: '→', color: 'cyan' },
};
/** A coloured mark and headline, such as `✔ Passed.`, followed by `detail`. */
function statusLine(page, status, headline, detail = '') {
    const { mark, color } = STATUS_STYLES[status];
    const paint = page.colors[color];
    return listItem(page, paint(mark), `${page.colors.bold(paint(`${headline}.`))} ${detail}`);
}
/** Formats the first `maxItems` items, and says how many more there are. */
function firstFew(page, items, draw, maxItems = 10) {
    const lines = items.slice(0, maxItems).flatMap(draw);
    if (items.length <= maxItems)
        return lines;
    return [...lines, ...omittedNote(page, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(items.length - maxItems, 'more', 'more'))];
}
function omittedNote(page, what) {
    return paragraph(page, page.colors.dim(`… ${what}, in --format json`));
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Cuts a very long line, such as minified code, before its width is measured. */
function limitLine(text) {
    return (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text, MAX_LINE_LENGTH);
}
/** Cuts text to a number of columns, with an ellipsis at the end. */
function fitWidth(text, width) {
    const cut = (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width);
    // `cliTruncate` keeps a wide character that straddles the limit, so its result may be too wide.
    return (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(cut) > width ? (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width - 1) : cut;
}
function location(path, at) {
    return (0,_wording_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLocation */ .j$)(oneLine(path), at);
}
function paintSeverity({ colors }, severity, text) {
    if (severity === 'critical')
        return colors.bold(colors.red(text));
    const paints = { high: colors.red, medium: colors.yellow, low: colors.cyan, info: colors.dim };
    return paints[severity](text);
}


/***/ }),

/***/ 41097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ projectBreakdown),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   PX: () => (/* binding */ NO_LONGER_RUN_LABEL),
/* harmony export */   d2: () => (/* binding */ alreadyFailingLabel),
/* harmony export */   j$: () => (/* binding */ formatLocation)
/* harmony export */ });
/** The label for `tests.alreadyFailing`. A review of whole files has no base to compare with. */
function alreadyFailingLabel({ kind }) {
    if (kind === 'issue')
        return 'Failing before any patch';
    return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}
const NO_LONGER_RUN_LABEL = 'Passed on the base, and no longer run';
/** Empty for a single project, whose results would only repeat the totals. */
function projectBreakdown({ projects = [] }) {
    return projects.length > 1 ? projects : [];
}
/** `cart.py:12-14`, or `sales.ipynb, cell 3, line 2`. */
function formatLocation(path, at) {
    const lines = at.endLine > at.line ? `${at.line}-${at.endLine}` : at.line;
    return at.cell ? `${path}, cell ${at.cell}, line ${lines}` : `${path}:${lines}`;
}
/** A path as part of a URL. The trip through UTF-8 replaces lone surrogates, which would throw. */
function encodePath(path) {
    return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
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


/***/ })

};
