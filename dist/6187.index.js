export const id = 6187;
export const ids = [6187];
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

/***/ 91811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entriesOf)
/* harmony export */ });
function entriesOf(memory, kind) {
    return memory.filter((it) => it.kind === kind);
}


/***/ }),

/***/ 36187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   forget: () => (/* binding */ forget),
/* harmony export */   listMemory: () => (/* binding */ listMemory)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(23627);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75395);
/* harmony import */ var _github_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7198);
/* harmony import */ var _report_columns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39708);
/* harmony import */ var _report_plain_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95263);
/* harmony import */ var _store_memory_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90243);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35080);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70143);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4656);










const NAME = /^(?!\.+$)[\w.-]+$/;
const EMPTY = 'Nothing is remembered. Comment `/codecraft remember` or `/codecraft ignore` on a pull request.';
async function listMemory(flags, env) {
    const entries = await (await storeOf(flags, env)).read();
    return {
        data: { version: _store_memory_js__WEBPACK_IMPORTED_MODULE_4__/* .MEMORY_VERSION */ .zn, entries },
        lines(page) {
            if (entries.length === 0)
                return [EMPTY];
            const heading = ['Id', 'Kind', 'From', 'What'].map(page.colors.dim);
            return (0,_report_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .wrappedColumns */ .Fq)(page, [heading, ...entries.map(rowOf)]);
        },
    };
}
async function forget(ids, flags, env) {
    if (ids.length > 0 === Boolean(flags.all)) {
        const remedy = 'Give ids from `codecraft memory list`, or --all.';
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'nothing-named', message: 'It is not clear what to forget.', remedy });
    }
    const store = await storeOf(flags, env);
    const memory = await store.read();
    const forgotten = flags.all ? memory : ids.map((id) => entryNamed(id, memory));
    await store.forget(forgotten.map(({ id }) => id));
    return {
        data: { forgotten },
        lines: () => [`Forgot ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(forgotten.length, 'entry', 'entries')}.`],
    };
}
function entryNamed(id, memory) {
    const entry = memory.find((each) => each.id === id.toLowerCase());
    if (entry)
        return entry;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
        code: 'entry-not-found',
        message: `No entry has the id ${JSON.stringify(id)}, so nothing was forgotten.`,
        remedy: 'See `codecraft memory list`.',
    });
}
function rowOf(entry) {
    const reason = entry.kind === 'dismissal' && entry.reason ? ` (${entry.reason})` : '';
    const what = entry.kind === 'rule' ? entry.text : `${entry.path}: ${entry.title}${reason}`;
    return [entry.id, entry.kind, `${entry.by}, #${entry.pull}, ${entry.on}`, what].map(_report_plain_text_js__WEBPACK_IMPORTED_MODULE_9__/* .plainText */ .wh);
}
async function storeOf(flags, env) {
    return (0,_store_memory_js__WEBPACK_IMPORTED_MODULE_4__/* .openMemory */ .uZ)(await remoteNamed(flags, env), env);
}
async function remoteNamed({ owner, repo, repoPath }, env) {
    if (owner === undefined && repo === undefined) {
        const url = await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(await (0,_subject_js__WEBPACK_IMPORTED_MODULE_6__/* .findDirectory */ .t)(repoPath ?? '.'), env);
        // Otherwise git finds the user's own credentials.
        const isOnServer = url?.startsWith(`${(0,_github_address_js__WEBPACK_IMPORTED_MODULE_2__/* .serverUrlOf */ .Gh)(env)}/`);
        if (url)
            return { url, token: isOnServer ? (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_7__/* .githubTokenIn */ .sJ)(env) : undefined };
    }
    else if (owner && repo && NAME.test(owner) && NAME.test(repo)) {
        const token = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_7__/* .surroundingsOf */ .ZD)({ env }).githubToken();
        return (0,_github_js__WEBPACK_IMPORTED_MODULE_5__/* .remoteOf */ .e)({ serverUrl: (0,_github_address_js__WEBPACK_IMPORTED_MODULE_2__/* .serverUrlOf */ .Gh)(env), owner, repo }, token);
    }
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
        code: 'no-repository',
        message: 'It is not clear whose memory is meant.',
        remedy: 'Run this in a clone that has the remote `origin`, or give both --owner and --repo.',
    });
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

/***/ 39708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ wrappedColumns),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   eV: () => (/* binding */ pad)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11546);
/* harmony import */ var _text_page_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49108);


const GAP = 2;
const NARROWEST_LAST_COLUMN = 30;
/** Aligns rows of cells, which may be coloured. The last cell wraps within its column. */
function wrappedColumns(page, rows) {
    const indent = widthsOf(rows).reduce((sum, width) => sum + width, 0);
    const room = { ...page, width: Math.max(NARROWEST_LAST_COLUMN, page.width - indent) };
    return columns(rows.flatMap((row) => {
        const lead = row.slice(0, -1);
        const [first = '', ...rest] = (0,_text_page_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(room, row.at(-1) ?? '');
        return [[...lead, first], ...rest.map((line) => [...lead.map(() => ''), line])];
    }));
}
/** Aligns rows of cells, one line to a row, so that `grep` finds whole rows. */
function columns(rows) {
    const widths = widthsOf(rows);
    return rows.map((row) => row.map((cell, index) => pad(cell, widths[index] ?? 0)).join(''));
}
/** Of every column but the last. */
function widthsOf(rows) {
    const lead = rows[0]?.slice(0, -1) ?? [];
    return lead.map((_, index) => GAP + Math.max(...rows.map((it) => (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(it[index] ?? ''))));
}
function pad(cell, width) {
    return cell + ' '.repeat(Math.max(0, width - (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(cell)));
}


/***/ }),

/***/ 91520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ nameOfPlace),
/* harmony export */   Hj: () => (/* binding */ severalProjects),
/* harmony export */   PX: () => (/* binding */ NO_LONGER_RUN_LABEL),
/* harmony export */   d2: () => (/* binding */ alreadyFailingLabel)
/* harmony export */ });
/** Names `tests.alreadyFailing`. Whole files have no base to fail on. */
function alreadyFailingLabel({ kind }) {
    if (kind === 'issue')
        return 'Failing before any patch';
    return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}
const NO_LONGER_RUN_LABEL = 'Passed on the base, and no longer run';
/** A sole project's results are the totals, and are not shown twice. */
function severalProjects({ projects = [] }) {
    return projects.length > 1 ? projects : [];
}
/** `cart.py:12-14`, or `sales.ipynb, cell 3, line 2`. */
function nameOfPlace(path, at) {
    const lines = at.endLine > at.line ? `${at.line}-${at.endLine}` : at.line;
    return at.cell ? `${path}, cell ${at.cell}, line ${lines}` : `${path}:${lines}`;
}


/***/ }),

/***/ 95263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RU: () => (/* binding */ plainJson),
/* harmony export */   ix: () => (/* binding */ breakCommands),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/** Characters that move the cursor, reorder or hide text, or end a line for only some readers. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u{E0000}-\u{E007F}]/gu;
// The runner obeys `::name::` after leading space, and `##[name]` anywhere in a line. Its string
// comparison may skip invisible characters, so one of those must not pass for a break.
const LEADING_COMMAND = /^((?:[\t\p{Zs}]|\p{DI})*:\p{DI}*):/gmu;
const INLINE_COMMAND = /(#\p{DI}*#\p{DI}*)\[/gu;
/** Makes untrusted text safe for a terminal or a job's log. Line breaks and tabs stay. */
function plainText(text) {
    return breakCommands(text.replaceAll('\r\n', '\n').replace(UNSAFE, unicodeEscape));
}
/** For text made of safe parts and our own colours: joining and wrapping can form a new command. */
function breakCommands(text) {
    return text.replace(LEADING_COMMAND, '$1\\:').replace(INLINE_COMMAND, '$1\\[');
}
/** JSON that is as safe to print as `plainText`, and parses back to the same value. */
function plainJson(value, indent = 0) {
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

/***/ 49108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ paintSeverity),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   MT: () => (/* binding */ verdictLine),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   U_: () => (/* binding */ codeLine),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   ig: () => (/* binding */ leftOut),
/* harmony export */   ik: () => (/* binding */ place),
/* harmony export */   t$: () => (/* binding */ stack),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   we: () => (/* binding */ openPage),
/* harmony export */   wv: () => (/* binding */ SEPARATOR),
/* harmony export */   xI: () => (/* binding */ marked)
/* harmony export */ });
/* harmony import */ var cli_truncate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75937);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11546);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66121);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23627);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91520);






const SEPARATOR = ' · ';
const INDENT = '  ';
const LONGEST_LINE = 500;
const LONGEST_PARAGRAPH = 2000;
/** Prose is hard to read across a wide terminal. */
const WIDEST_PARAGRAPH = 100;
function openPage(color, width) {
    return { colors: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(color), width };
}
function indented(page, draw) {
    const lines = draw({ ...page, width: page.width - INDENT.length });
    return lines.map((line) => line && INDENT + line);
}
/** Nothing, not even the heading, when there is nothing to put under it. */
function section(page, heading, draw) {
    const body = indented(page, draw);
    return body.length === 0 ? [] : [...paragraph(page, page.colors.bold(heading)), ...body];
}
/** Joins the blocks that are not empty, with a blank line between. */
function stack(blocks) {
    return blocks
        .filter((block) => block.length > 0)
        .flatMap((block, index) => (index === 0 ? block : ['', ...block]));
}
function paragraph({ width }, text) {
    // The rough cut bounds the work, and the exact one keeps colour codes whole.
    const line = fit(oneLine(text).slice(0, 2 * LONGEST_PARAGRAPH), LONGEST_PARAGRAPH);
    if (line === '')
        return [];
    return (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line, Math.min(width, WIDEST_PARAGRAPH), { hard: true }).split('\n');
}
/** A paragraph that hangs from a mark one column wide. */
function marked(page, mark, text) {
    const lines = indented(page, (inner) => paragraph(inner, text));
    return lines.map((line, index) => (index === 0 ? mark + line.slice(1) : line));
}
/** A report's first word: green with a tick, or red with a cross. */
function verdictLine(page, isGood, headline, rest = '') {
    const paint = isGood ? page.colors.green : page.colors.red;
    return marked(page, paint(isGood ? '✔' : '✖'), `${page.colors.bold(paint(`${headline}.`))} ${rest}`);
}
/** Draws the first few, and says how many are left. */
function firstFew(page, items, draw, most = 10) {
    const lines = items.slice(0, most).flatMap(draw);
    if (items.length <= most)
        return lines;
    return [...lines, ...leftOut(page, (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(items.length - most, 'more', 'more'))];
}
function leftOut(page, what) {
    return paragraph(page, page.colors.dim(`… ${what}, in --format json`));
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Minified code is cut before anything measures it. */
function codeLine(text) {
    return (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text, LONGEST_LINE);
}
/** Cuts text to a number of columns, with an ellipsis at the end. */
function fit(text, width) {
    const cut = (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width);
    // The library keeps a wide character that straddles the edge.
    return (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(cut) > width ? (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width - 1) : cut;
}
function place(path, at) {
    return (0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOfPlace */ .A8)(oneLine(path), at);
}
function paintSeverity({ colors }, severity, text) {
    if (severity === 'critical')
        return colors.bold(colors.red(text));
    const paints = { high: colors.red, medium: colors.yellow, low: colors.cyan, info: colors.dim };
    return paints[severity](text);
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


/***/ })

};
