export const id = 6187;
export const ids = [6187];
export const modules = {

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
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54191);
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
            return (0,_report_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .wrappedColumns */ .F)(page, [heading, ...entries.map(rowOf)]);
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
            return { url, token: isOnServer ? env.GITHUB_TOKEN || env.GH_TOKEN : undefined };
    }
    else if (owner && repo && NAME.test(owner) && NAME.test(repo)) {
        const token = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_7__/* .surroundingsOf */ .Z)({ env }).githubToken();
        return (0,_github_js__WEBPACK_IMPORTED_MODULE_5__/* .remoteOf */ .e)({ serverUrl: (0,_github_address_js__WEBPACK_IMPORTED_MODULE_2__/* .serverUrlOf */ .Gh)(env), owner, repo }, token);
    }
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
        code: 'no-repository',
        message: 'It is not clear whose memory is meant.',
        remedy: 'Run this in a clone that has the remote `origin`, or give both --owner and --repo.',
    });
}


/***/ }),

/***/ 54191:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ findDirectory),
  n: () => (/* binding */ openSubject)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/lines.js
var lines = __webpack_require__(88137);
// EXTERNAL MODULE: ./build/git/change.js + 3 modules
var git_change = __webpack_require__(611);
// EXTERNAL MODULE: ./build/git/history.js
var git_history = __webpack_require__(86643);
// EXTERNAL MODULE: ./build/git/scratch.js
var scratch = __webpack_require__(31433);
// EXTERNAL MODULE: ./build/git/snapshot.js
var snapshot = __webpack_require__(48775);
// EXTERNAL MODULE: ./build/git/work-tree.js
var work_tree = __webpack_require__(75395);
;// CONCATENATED MODULE: ./build/git/branch.js







const DEFAULT_BRANCHES = [
    'refs/remotes/origin/HEAD',
    'refs/remotes/origin/main',
    'refs/remotes/origin/master',
    'refs/heads/main',
    'refs/heads/master',
    'refs/heads/trunk',
];
/** The work tree against its merge base with `base`, by default the default branch. */
async function openBranch(options) {
    const workTree = await (0,work_tree/* findWorkTree */.vE)(options.directory, options.env);
    if (!workTree.isRepository) {
        throw (0,errors/* usageError */.Wp)({
            code: 'not-a-repository',
            message: `${options.directory} is not in a git repository, so there is no change to compare.`,
            remedy: 'Name the files or folders to check, as in `codecraft review .`, or pass --repo-path.',
        });
    }
    return (0,scratch/* openInScratch */.o)(async (scratch) => {
        const git = await (0,work_tree/* borrowWorkTree */.Fe)(workTree, scratch, options.env);
        const { base, tip } = await findMergeBase(git, options.base);
        const head = await (0,work_tree/* captureWorkTree */.mC)(git, {});
        const [change, intent, titles] = await Promise.all([
            (0,git_change/* compareSnapshots */.L)(git, (0,snapshot/* openSnapshot */.r3)(git, base), (0,snapshot/* openSnapshot */.r3)(git, head)),
            git.text(['log', '--no-show-signature', '--max-count=20', '--format=%B', `${base}..HEAD`]),
            readSubjects(git, base, head),
        ]);
        const history = () => (0,git_history/* readHistory */.L)(git, `${head}^`, [base, tip]);
        return {
            change: { ...change, history, intent: intent.trim() || undefined, titles },
            workTree: workTree.root,
        };
    });
}
/** No subject speaks for an edit that is not committed. A stray new file is no such edit. */
async function readSubjects(git, base, head) {
    const [edited, subjects] = await Promise.all([
        git.text(['diff-tree', '-r', '--name-only', '--diff-filter=a', 'HEAD', head]),
        git.text(['log', '--no-show-signature', '--no-merges', '--format=%s', `${base}..HEAD`]),
    ]);
    return edited ? undefined : (0,lines/* splitLines */.uz)(subjects);
}
async function findMergeBase(git, ref) {
    // A checkout in CI often has the base only as a remote branch.
    const candidates = ref === undefined ? DEFAULT_BRANCHES : [ref, `refs/remotes/origin/${ref}`];
    const tip = await firstCommit(git, candidates);
    if (!tip) {
        throw (0,errors/* usageError */.Wp)({
            code: 'base-not-found',
            message: ref
                ? `The base "${ref}" is no branch, tag or commit of this repository.`
                : 'This repository has no default branch to compare with.',
            remedy: 'Pass --base with one that exists (fetch it first), or name the files to check.',
        });
    }
    const mergeBase = await git.ask(['merge-base', tip, 'HEAD']);
    if (mergeBase)
        return { base: mergeBase, tip };
    throw (0,errors/* usageError */.Wp)({
        code: 'no-merge-base',
        message: `HEAD shares no history with ${ref ?? 'the default branch'}.`,
        remedy: 'In a shallow clone, run `git fetch --unshallow`. Otherwise pass another --base.',
    });
}
async function firstCommit(git, refs) {
    for (const ref of refs) {
        const commit = await git.ask(['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]);
        if (commit)
            return commit;
    }
    return undefined;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/git/paths.js







/** Whole files and folders, inside a repository or not. */
async function openPaths(options) {
    const { directory, alsoRead, env } = options;
    const targets = await Promise.all(options.paths.map((path) => locate(directory, path)));
    const workTree = await workTreeOf(targets, directory, env);
    const inRoot = ({ path }) => (0,external_node_path_.relative)(workTree.root, path) || '.';
    const chosen = targets.map(inRoot);
    return (0,scratch/* openInScratch */.o)(async (scratch) => {
        const git = await (0,work_tree/* borrowWorkTree */.Fe)(workTree, scratch, env);
        const head = await (0,work_tree/* captureWorkTree */.mC)(git, {
            within: alsoRead === 'everything' ? [] : [...chosen, ...alsoRead],
            forced: targets.filter((target) => target.isFile).map(inRoot),
        });
        const change = await (0,git_change/* wholeFiles */.R)(git, (0,snapshot/* openSnapshot */.r3)(git, head), (path) => chosen.some((name) => name === '.' || name === path || path.startsWith(`${name}/`)));
        return { change, workTree: workTree.root };
    });
}
async function locate(directory, name) {
    try {
        const path = await (0,promises_.realpath)((0,external_node_path_.resolve)(directory, name));
        const stats = await (0,promises_.stat)(path);
        if (stats.isFile() || stats.isDirectory())
            return { path, isFile: stats.isFile() };
    }
    catch {
        // Missing and unreadable have the same remedy.
    }
    throw (0,errors/* usageError */.Wp)({
        code: 'path-not-found',
        message: `There is no file or folder "${name}" in ${directory}.`,
        remedy: 'Check its spelling, or pass --repo-path.',
    });
}
/** The repository of the paths themselves. Outside any, `directory` if it holds them all. */
async function workTreeOf(targets, directory, env) {
    const folders = targets.map(({ path, isFile }) => (isFile ? (0,external_node_path_.dirname)(path) : path));
    let common = folders[0] ?? directory;
    while (!folders.every((folder) => isInside(common, folder)))
        common = (0,external_node_path_.dirname)(common);
    const named = await (0,work_tree/* findWorkTree */.vE)(directory, env);
    if (!isInside(named.root, common))
        return (0,work_tree/* findWorkTree */.vE)(common, env);
    // A folder of another owner is trusted only through the repository that the user named.
    const own = await (0,work_tree/* findWorkTree */.vE)(common, env).catch(() => named);
    return own.isRepository ? own : named;
}
function isInside(folder, path) {
    const steps = (0,external_node_path_.relative)(folder, path);
    return steps.split(external_node_path_.sep)[0] !== '..' && !(0,external_node_path_.isAbsolute)(steps);
}

// EXTERNAL MODULE: ./build/git/pull-request.js + 1 modules
var pull_request = __webpack_require__(5568);
// EXTERNAL MODULE: ./build/github/address.js
var github_address = __webpack_require__(7198);
// EXTERNAL MODULE: ./build/workflows/job.js
var job = __webpack_require__(24246);
// EXTERNAL MODULE: ./build/workflows/policy.js + 1 modules
var policy = __webpack_require__(32616);
// EXTERNAL MODULE: ./build/entry/github.js
var github = __webpack_require__(35080);
;// CONCATENATED MODULE: ./build/entry/subject.js









const SETTINGS_FILES = [...policy/* CONFIG_FILES */.n0, 'pyproject.toml', 'ruff.toml', '.ruff.toml'];
/** Reads whichever of paths, a branch and a pull request the caller named. */
async function openSubject(command, options, surroundings) {
    const { paths = [], base } = options;
    const { env } = surroundings;
    if ([paths[0], base, options.pullRequest].filter((given) => given !== undefined).length > 1) {
        throw (0,errors/* usageError */.Wp)({
            code: 'several-subjects',
            message: 'Paths, a base and a pull request are three different things to check.',
            remedy: 'Give only one of them.',
        });
    }
    const directory = await findDirectory(options.repoPath ?? '.');
    if (options.pullRequest !== undefined) {
        const pullRequest = await lookUp(options.pullRequest, surroundings);
        const remote = (0,github/* remoteOf */.e)(pullRequest, surroundings.githubToken(), surroundings.signal);
        const localClone = options.repoPath === undefined ? undefined : directory;
        const opened = await (0,pull_request/* openPullRequest */.H)({ pullRequest, remote, localClone, env });
        return {
            ...opened,
            subject: { kind: 'pull-request', base: opened.change.base?.commit, pullRequest },
        };
    }
    if (paths.length > 0) {
        const alsoRead = job/* STEPS */.U[command].runsTests ? 'everything' : SETTINGS_FILES;
        return {
            ...(await openPaths({ directory, paths, alsoRead, env })),
            subject: { kind: 'paths' },
        };
    }
    const opened = await openBranch({ directory, base, env });
    return { ...opened, subject: { kind: 'branch', base: opened.change.base?.commit } };
}
async function findDirectory(path) {
    const stats = await (0,promises_.stat)(path).catch(() => undefined);
    if (stats?.isDirectory())
        return (0,promises_.realpath)(path);
    throw (0,errors/* usageError */.Wp)({
        code: 'repo-path-not-found',
        message: `The repository path "${path}" is not a folder.`,
        remedy: "Give the folder that holds the project's files.",
    });
}
/** The first request, and so also the check of the token. */
async function lookUp(given, surroundings) {
    if (typeof given === 'object' && 'headSha' in given)
        return given;
    // The parts are checked as a URL's are. The server itself may be a folder of mirrors.
    const address = typeof given === 'string'
        ? addressOf(given)
        : {
            ...addressOf(`https://github.com/${given.owner}/${given.repo}/pull/${given.number}`),
            serverUrl: (0,github_address/* serverUrlOf */.Gh)(surroundings.env),
        };
    return (await (0,github/* connectTo */.m)(address, surroundings)).getPullRequest(address);
}
function addressOf(url) {
    const address = (0,github_address/* parsePullRequestUrl */.XT)(url);
    if (address)
        return address;
    throw (0,errors/* usageError */.Wp)({
        code: 'bad-pull-request',
        message: `${url} is not the address of a pull request.`,
        remedy: 'It should look like https://github.com/OWNER/REPO/pull/NUMBER.',
    });
}


/***/ }),

/***/ 39708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ wrappedColumns),
/* harmony export */   Y: () => (/* binding */ columns)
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
/* harmony export */   d2: () => (/* binding */ alreadyFailingLabel)
/* harmony export */ });
/** Names `tests.alreadyFailing`. Whole files have no base to fail on. */
function alreadyFailingLabel({ kind }) {
    if (kind === 'issue')
        return 'Failing before any patch';
    return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}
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

/***/ 24246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ STEPS)
/* harmony export */ });
/** What each command does. */
const STEPS = {
    review: { inspects: true, runsTests: false, writesTests: false, fixes: true },
    test: { inspects: false, runsTests: true, writesTests: true, fixes: false },
    fix: { inspects: true, runsTests: true, writesTests: false, fixes: true },
    analyze: { inspects: true, runsTests: true, writesTests: true, fixes: true },
    repair: { inspects: false, runsTests: true, writesTests: false, fixes: true },
};


/***/ })

};
