export const id = 64;
export const ids = [64];
export const modules = {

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

/***/ 67304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ createLogger),
/* harmony export */   p: () => (/* binding */ LOG_LEVELS)
/* harmony export */ });
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
function createLogger(sink, redact) {
    return {
        debug: (text) => sink({ type: 'message', level: 'debug', text: redact(text) }),
        info: (text) => sink({ type: 'message', level: 'info', text: redact(text) }),
        warn: (text) => sink({ type: 'message', level: 'warn', text: redact(text) }),
    };
}


/***/ }),

/***/ 20628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ isCured),
/* harmony export */   c: () => (/* binding */ hasLookedFor)
/* harmony export */ });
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
    const isUnparsed = report.findings.some((it) => it.path === path && it.title === 'Syntax error');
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

/***/ 82260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ patchWrites)
/* harmony export */ });
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53882);

function patchWrites(patch) {
    return patch.map(({ after }) => ({ path: after.path, state: (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeSource */ .U0)(after) }));
}


/***/ }),

/***/ 14486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ REPORT_VERSION),
/* harmony export */   Y: () => (/* binding */ MOST_SHARDS),
/* harmony export */   au: () => (/* binding */ VERIFIED_COMMITS)
/* harmony export */ });
const REPORT_VERSION = 1;
/** The most jobs in a matrix of GitHub Actions. */
const MOST_SHARDS = 256;
/**
 * Keys the commits that await publishing. A symbol stays out of JSON, so a stored or forged
 * report can never be pushed, and the files' bytes never reach a log.
 */
const VERIFIED_COMMITS = Symbol('verified commits');


/***/ }),

/***/ 47810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ splitAtNul),
/* harmony export */   Zr: () => (/* binding */ OWN_NAME),
/* harmony export */   lD: () => (/* binding */ createGit)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16993);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);



/** The author and the committer of our commits. */
const OWN_NAME = 'CodeCraft';
const TIMEOUT_MS = 10 * 60_000;
const LEAST_FREE_BYTES = 64 * 1024;
const MAX_OUTPUT_BYTES = 2 ** 31 - 1;
/** A git hook that calls us has set these for its own repository. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|DIFF_OPTS|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/;
const FIXED_SETTINGS = [
    ['core.hooksPath', '/dev/null'],
    ['core.fsmonitor', 'false'],
    ['core.splitIndex', 'false'],
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
];
const FIXED_VARIABLES = {
    LC_ALL: 'C',
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_AUTHOR_NAME: OWN_NAME,
    GIT_AUTHOR_EMAIL: 'github-actions[bot]@users.noreply.github.com',
    GIT_COMMITTER_NAME: OWN_NAME,
    GIT_COMMITTER_EMAIL: 'github-actions[bot]@users.noreply.github.com',
};
function createGit(options) {
    const env = gitEnvironment(options);
    async function attempt(args, input = '') {
        const { signal } = options;
        signal?.throwIfAborted();
        const git = (0,execa__WEBPACK_IMPORTED_MODULE_2__/* .execa */ .Ho)('git', args, {
            cwd: options.cwd,
            env,
            extendEnv: false,
            input,
            encoding: 'buffer',
            stripFinalNewline: false,
            maxBuffer: MAX_OUTPUT_BYTES,
            timeout: TIMEOUT_MS,
            reject: false,
            // A group of its own, since git's helper for HTTP would outlive it.
            detached: signal !== undefined,
        });
        const stop = () => endGroup(git.pid);
        signal?.addEventListener('abort', stop);
        const result = await git.finally(() => signal?.removeEventListener('abort', stop));
        signal?.throwIfAborted();
        if (result.code === 'ENOENT')
            throw gitMissing(result);
        const stderr = result.timedOut ? 'timed out' : Buffer.from(result.stderr).toString().trim();
        // Git does not always say why it could not write.
        const cause = result.failed && (await isFull(options.cwd)) ? '\nNo space left on device.' : '';
        return { ok: !result.failed, stdout: Buffer.from(result.stdout), stderr: stderr + cause };
    }
    async function bytes(args, input) {
        const result = await attempt(args, input);
        if (result.ok)
            return result.stdout;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CodeCraftError */ .W0({
            code: 'git-failed',
            message: `git ${args[0]} failed: ${result.stderr.replace(/^hint:.*\n/gm, '')}`,
            remedy: '',
        });
    }
    return {
        options,
        attempt,
        bytes,
        text: async (args, input) => withoutFinalNewline(await bytes(args, input)),
        async ask(args) {
            const result = await attempt(args);
            return result.ok ? withoutFinalNewline(result.stdout) : undefined;
        },
    };
}
/** The entries of `-z` output. */
function splitAtNul(output) {
    return output.split('\0').filter((entry) => entry !== '');
}
async function isFull(folder) {
    const disk = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.statfs)(folder).catch(() => undefined);
    return disk !== undefined && disk.blocks > 0 && disk.bavail * disk.bsize < LEAST_FREE_BYTES;
}
function endGroup(leader) {
    try {
        if (leader !== undefined)
            process.kill(-leader, 'SIGKILL');
    }
    catch {
        // It has ended by itself.
    }
}
function withoutFinalNewline(output) {
    return output.toString().replace(/\n$/, '');
}
function gitEnvironment({ env, variables, settings = [] }) {
    const inherited = Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
    const result = Object.fromEntries(inherited);
    let count = Number(env.GIT_CONFIG_COUNT) || 0;
    for (const [key, value] of [...FIXED_SETTINGS, ...settings]) {
        result[`GIT_CONFIG_KEY_${count}`] = key;
        result[`GIT_CONFIG_VALUE_${count}`] = value;
        count += 1;
    }
    return { ...result, GIT_CONFIG_COUNT: String(count), ...FIXED_VARIABLES, ...variables };
}
function gitMissing(cause) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CodeCraftError */ .W0({
        code: 'git-missing',
        message: 'git could not be started.',
        remedy: 'Install git 2.32 or later, and put it on the PATH.',
        cause,
    });
}


/***/ }),

/***/ 75395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fe: () => (/* binding */ borrowWorkTree),
/* harmony export */   Xz: () => (/* binding */ isTracked),
/* harmony export */   mC: () => (/* binding */ captureWorkTree),
/* harmony export */   vE: () => (/* binding */ findWorkTree),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47810);




const MAX_UNTRACKED_FILES = 20_000;
/** Untracked, these are never part of a change, and a `.env` must stay out of the sandbox. */
const NEVER_CAPTURED = [
    '.env',
    '.env.*',
    '__pycache__/',
    'node_modules/',
    '.venv/',
    '.tox/',
    '.nox/',
    '.*_cache/',
];
/** The repository that holds `directory` or, outside any, the folder itself. */
async function findWorkTree(directory, env) {
    const result = await userGit(directory, env).attempt(['rev-parse', '--show-toplevel']);
    if (result.ok)
        return { root: result.stdout.toString().replace(/\n$/, ''), isRepository: true };
    if (result.stderr.includes('not a git repository')) {
        return { root: directory, isRepository: false };
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CodeCraftError */ .W0({
        code: 'repository-unreadable',
        message: `git cannot open the repository at ${directory}: ${result.stderr}`,
        remedy: "Pass the top folder of the repository's work tree as --repo-path.",
    });
}
/** Trusts the one folder that the user named, whoever owns it. */
function userGit(directory, env) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ cwd: directory, env, settings: [['safe.directory', directory]] });
}
/** The address of the remote `origin`, in a form that holds in any folder. */
async function originOf(directory, env) {
    const url = await userGit(directory, env).ask(['remote', 'get-url', 'origin']);
    if (!url || url.includes(':'))
        return url?.startsWith('-') ? undefined : url;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((await findWorkTree(directory, env)).root, url);
}
/** In any letter case, since on some disks `.ENV` is the same file. */
async function isTracked(directory, name, env) {
    const git = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({
        ...userGit(directory, env).options,
        variables: { GIT_LITERAL_PATHSPECS: '0' },
    });
    const listing = await git.attempt(['ls-files', '--', `:(icase,literal)${name}`]);
    // In a repository that git will not open, it may be.
    return listing.ok ? listing.stdout.length > 0 : !listing.stderr.includes('not a git repository');
}
/** Git for the user's repository, with its own index and object store so that it writes nothing there. */
async function borrowWorkTree({ root, isRepository }, scratch, env) {
    if (!isRepository) {
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ cwd: scratch, env }).text(['init', '--bare', '--template=']);
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ cwd: root, env, variables: { GIT_DIR: scratch, GIT_WORK_TREE: root } });
    }
    const git = userGit(root, env);
    const gitPath = async (name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, await git.text(['rev-parse', '--git-path', name]));
    const [objects, index] = await Promise.all([gitPath('objects'), gitPath('index')]);
    const variables = {
        GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'objects'),
        // Quoted, since the variable is a list and a path may hold its separator.
        GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
        GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'index'),
    };
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(variables.GIT_OBJECT_DIRECTORY);
    await copyIndex(index, variables.GIT_INDEX_FILE);
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ ...git.options, variables });
}
/**
 * Commits the work tree as it stands, untracked files included.
 * `within` limits the search for those; `forced` files count even if they are ignored.
 */
async function captureWorkTree(git, { within = [], forced = [] }) {
    const untracked = await untrackedFiles(git, within);
    const names = [
        ...untracked.map((path) => Buffer.from(`${path}\0`, 'latin1')),
        ...forced.map((path) => Buffer.from(`${path}\0`)),
    ];
    await git.text(['add', '--update']);
    await git.text(['update-index', '--add', '--replace', '-z', '--stdin'], Buffer.concat(names));
    const tree = await git.text(['write-tree']);
    const head = await git.ask(['rev-parse', '--verify', '--quiet', 'HEAD']);
    const parent = head ? ['-p', head] : [];
    return git.text(['commit-tree', '--no-gpg-sign', '-m', 'The work tree', ...parent, tree]);
}
/** One character a byte, since a name need not be UTF-8. */
async function untrackedFiles(git, within) {
    const excludes = NEVER_CAPTURED.map((pattern) => `--exclude=${pattern}`);
    const listing = ['ls-files', '-z', '--others', '--exclude-standard', ...excludes];
    const paths = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .splitAtNul */ .Lf)((await git.bytes([...listing, '--', ...within])).toString('latin1'));
    const virtualEnvironments = paths
        .filter((path) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(path) === 'pyvenv.cfg')
        .map((path) => `${node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path)}/`);
    const files = paths
        // Git lists a repository inside this one as a folder.
        .filter((path) => !path.endsWith('/'))
        .filter((path) => !virtualEnvironments.some((folder) => path.startsWith(folder)));
    if (files.length <= MAX_UNTRACKED_FILES)
        return files;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
        code: 'too-many-files',
        message: `${git.options.cwd} holds ${files.length} files that git does not track, and the limit is ${MAX_UNTRACKED_FILES}.`,
        remedy: 'Add the folders that are not source to .gitignore, or name a smaller folder.',
    });
}
/** The index's file times spare git from reading every unchanged file again. */
async function copyIndex(from, to) {
    const original = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(from).catch(() => undefined);
    if (!original)
        return;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(from, to);
    // Git distrusts entries as new as the index. A fresh date would hide an edit made in that second.
    const seconds = Math.floor(original.mtimeMs / 1000);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.utimes)(to, seconds, seconds);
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
/* harmony export */   Au: () => (/* binding */ unreachedLabel),
/* harmony export */   aY: () => (/* binding */ describeAgreement),
/* harmony export */   cv: () => (/* binding */ NOT_BUGS),
/* harmony export */   kw: () => (/* binding */ behaviourHeading),
/* harmony export */   mD: () => (/* binding */ shortenCall),
/* harmony export */   v2: () => (/* binding */ contrast)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23627);

const NOT_BUGS = 'These are differences, not bugs. Check that each is meant.';
/** How much is kept of what two long values share before they part. */
const LEAD_IN = 20;
function behaviourHeading({ behaviourChanges }) {
    return behaviourChanges.length > 0 ? 'Behaviour changes' : 'Base against head';
}
/** Empty when no input ran. */
function describeAgreement({ inputs, agreed }) {
    if (inputs === 0)
        return '';
    const share = agreed < inputs ? `${agreed.toLocaleString('en-US')} of ` : '';
    return `${share}${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(inputs, 'input')} gave the same results on the base and the head.`;
}
/** What leads the list of their names. */
function unreachedLabel({ unreached, functions }) {
    const share = unreached.length < functions ? `${unreached.length} of ` : '';
    return `No input reached ${share}${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(functions, 'changed function')}`;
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

/***/ 24610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ startStopwatch)
/* harmony export */ });
function startStopwatch(sink, signal) {
    const start = performance.now();
    const spent = {};
    return {
        async time(stage, work) {
            const stageStart = performance.now();
            sink({ type: 'stage-started', stage });
            try {
                const result = await work();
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
