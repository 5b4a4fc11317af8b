export const id = 85;
export const ids = [85,4485,8050,7586];
export const modules = {

/***/ 54485:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ MOST_ISSUE_CHARACTERS),
/* harmony export */   m: () => (/* binding */ textOfIssue)
/* harmony export */ });
/** GitHub's own limit on an issue's text. */
const MOST_ISSUE_CHARACTERS = 65_536;
function textOfIssue({ title, body }) {
    return `${title}\n\n${body}`.trim();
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

/***/ 64157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ chosenAttempt),
/* harmony export */   q: () => (/* binding */ bestDiagnosis)
/* harmony export */ });
function chosenAttempt({ attempts, chosen }) {
    return chosen === undefined ? undefined : attempts[chosen - 1];
}
/** Of several, the surest. Of equals, the last. */
function bestDiagnosis(diagnoses) {
    const placed = diagnoses.filter(({ places }) => places.length > 0);
    return placed.toSorted((a, b) => a.confidence - b.confidence).at(-1);
}


/***/ }),

/***/ 23627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
/** `count(3, 'fix', 'fixes')` is `3 fixes`. */
function count(amount, singular, plural = `${singular}s`) {
    return `${amount.toLocaleString('en-US')} ${amount === 1 ? singular : plural}`;
}
/** The first few of a list, and how many more there are. */
function listSome(items, most = 3) {
    const shown = items.slice(0, most).join(', ');
    return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
function truncate(text, most) {
    return text.length <= most ? text : `${text.slice(0, most - 1)}…`;
}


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
/* harmony export */   OY: () => (/* binding */ listWorkTree),
/* harmony export */   Xz: () => (/* binding */ isTracked),
/* harmony export */   mC: () => (/* binding */ captureWorkTree),
/* harmony export */   qb: () => (/* binding */ gitFolderOf),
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
/** Of a linked work tree, its own. */
function gitFolderOf(root, env) {
    return userGit(root, env).text(['rev-parse', '--absolute-git-dir']);
}
/** The files that git tracks or would, in these folders or else in all. */
async function listWorkTree(git, within) {
    const tracked = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .splitAtNul */ .Lf)(await git.text(['ls-files', '-z', '--', ...within]));
    const untracked = await untrackedFiles(git, within);
    return [...tracked, ...untracked.map((path) => Buffer.from(path, 'latin1').toString())];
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

/***/ 47142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ behaviourSection)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23627);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87004);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49713);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36098);




const WIDEST_CELL = 120;
function behaviourSection(report, limits) {
    const { behaviourChanges, comparison } = report;
    const shown = behaviourChanges.slice(0, limits.rows);
    const leftOut = behaviourChanges.length - shown.length;
    const rows = shown.map((change) => rowOf(report, change));
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)((0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .behaviourHeading */ .kw)(report), [
        shown.length > 0 && _behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_BUGS */ .cv,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['File', 'Call', 'Before', 'After'], rows),
        leftOut > 0 && `And ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(leftOut, 'more change')}.`,
        testsFold(shown, limits),
        comparison && describeReach(comparison, limits),
    ]);
}
function rowOf(report, change) {
    const { path, line } = change;
    return [
        line === undefined ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path) : (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .place */ .ik)(report, { path, line, endLine: line }),
        callOf(change),
        ...(0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .contrast */ .v2)(change, WIDEST_CELL).map(_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu),
    ];
}
function callOf({ call }) {
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)((0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .shortenCall */ .mD)(call, WIDEST_CELL));
}
function testsFold(changes, limits) {
    const tests = changes.flatMap((change) => change.test ? { call: callOf(change), source: change.test } : []);
    const shown = tests.slice(0, limits.folded);
    const leftOut = tests.length - shown.length;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)(`${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(tests.length, 'test that passes', 'tests that pass')} on one side only`, [
        ...shown.flatMap(({ call, source }) => [call, (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(source, 'python', limits.code)]),
        leftOut > 0 && `The full report has ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(leftOut, 'more test')}.`,
    ]);
}
function describeReach(comparison, limits) {
    const names = comparison.unreached.map((missed) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(missed.function));
    return [
        (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .describeAgreement */ .aY)(comparison),
        names.length > 0 && `${(0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .unreachedLabel */ .Au)(comparison)}: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(names, limits.rows)}.`,
    ]
        .filter(Boolean)
        .join(' ');
}


/***/ }),

/***/ 78652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Is: () => (/* binding */ evidenceBlocks),
/* harmony export */   O0: () => (/* binding */ rating),
/* harmony export */   qp: () => (/* binding */ EVIDENCE_LABELS)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23627);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49713);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36098);



const EVIDENCE_LABELS = {
    proven: 'Proven by a failing test',
    scanned: 'Matched by a scanner',
    reviewed: "A model's claim, not proven",
};
/** Such as `High 8.9`. */
function rating({ severity, score }) {
    return `${severity.charAt(0).toUpperCase()}${severity.slice(1)} ${score.toFixed(1)}`;
}
/** `most` bounds the characters of a test's source. Its output and a quote get a third of that. */
function evidenceBlocks({ evidence, path, rule }, most) {
    const mostQuoted = Math.floor(most / 3);
    switch (evidence.kind) {
        case 'proven':
            return [
                ...testBlocks(evidence, most),
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(evidence.output, 'text', mostQuoted),
                otherFailures(evidence),
            ];
        case 'scanned':
            return [`Rule ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(rule), evidence.url)} of ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(evidence.scanner)} matches here.`];
        case 'reviewed':
            return [
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(evidence.quote, (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path), mostQuoted),
                `How it would fail: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(evidence.failure, mostQuoted)}`,
                'No test or scanner confirms this.',
            ];
    }
}
function testBlocks({ test, testPath }, most) {
    if (testPath === undefined)
        return [`The test ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(test, 500)} fails:`];
    return [
        `Save this as ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(testPath)} to run it:`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(test, (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(testPath), most),
        'It fails:',
    ];
}
function otherFailures({ alsoFailing = [] }) {
    const tests = alsoFailing.map((id) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id));
    return tests.length > 0 && `Also failing here: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(tests)}.`;
}


/***/ }),

/***/ 7838:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ findingsTable)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4823);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55139);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23627);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78652);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49713);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36098);






const FEWEST_TO_GROUP = 3;
const PLACES_IN_A_ROW = 2;
const EVIDENCE_WORDS = { proven: 'failing test', reviewed: 'model, unproven' };
function findingsTable(report, mostRows) {
    const findings = report.findings.toSorted(_core_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .worstFirst */ .md);
    const all = findings.length > mostRows ? groupRepeats(report, findings) : findings.map(alone);
    const rows = all.slice(0, mostRows);
    const listed = rows.reduce((sum, row) => sum + Math.min(row.length, PLACES_IN_A_ROW), 0);
    return {
        block: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Severity', 'Finding', 'Where', 'Evidence'], rows.map((row) => cells(report, row))),
        leading: rows.map(([first]) => first),
        leftOut: findings.length - listed,
    };
}
function alone(finding) {
    return [finding];
}
/** Only a scanner repeats itself: two claims under one rule still say different things. */
function groupRepeats(report, findings) {
    const groups = new Map();
    for (const finding of findings) {
        const { evidence, rule, severity } = finding;
        const key = evidence.kind === 'scanned' ? `${severity} ${(0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ)(report, finding)} ${rule}` : finding;
        const group = groups.get(key);
        if (group)
            group.push(finding);
        else
            groups.set(key, [finding]);
    }
    return [...groups.values()]
        .flatMap((group) => (group.length >= FEWEST_TO_GROUP ? [group] : group.map(alone)))
        .toSorted(([a], [b]) => (0,_core_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .worstFirst */ .md)(a, b));
}
function cells(report, row) {
    const [first] = row;
    const title = [
        (0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ)(report, first) && '**Fixed:**',
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(first.title, 120),
        row.length > 1 && `(×${row.length.toLocaleString('en-US')})`,
    ];
    const { kind } = first.evidence;
    return [
        (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .rating */ .O0)(first).replace(' ', '&nbsp;'),
        title.filter(Boolean).join(' '),
        (0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)(row.map((finding) => (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(report, finding)), PLACES_IN_A_ROW),
        kind === 'scanned' ? `rule ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(first.rule, 60)}` : EVIDENCE_WORDS[kind],
    ];
}


/***/ }),

/***/ 3222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ isOnOffer),
/* harmony export */   O6: () => (/* binding */ fixOutcome),
/* harmony export */   xA: () => (/* binding */ replacementBlocks)
/* harmony export */ });
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55139);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49713);
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42445);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36098);




function whyNotPushed({ policy, subject }, { delivery }) {
    if (delivery)
        return delivery.reason;
    if (subject.pullRequest?.isFork)
        return 'The branch is in a fork.';
    return policy.fix === 'suggest' ? 'The `fix` setting is `suggest`.' : undefined;
}
function sentences(label, ...texts) {
    const written = texts.map((text) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(text ?? '')).filter(Boolean);
    return [label, ...written.map((text) => (/[.!?…]$/.test(text) ? text : `${text}.`))].join(' ');
}
/** What became of a fix, and why. Only one that was delivered is called fixed. */
function fixOutcome(report, fix) {
    const { status, delivery, reason, verification } = fix;
    if (status === 'rejected')
        return sentences('**A fix was tried and rejected.**', reason);
    if (status === 'suggested')
        return sentences('**Suggested fix, not verified.**', reason);
    if ((0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isDelivered */ .Z$)(delivery)) {
        const where = delivery?.commit ? (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .commitLink */ .wn)(report, delivery.commit) : 'the work tree';
        return sentences(`**Fixed in ${where}.**`, verification);
    }
    const label = report.subject.pullRequest ? 'not pushed' : 'not applied';
    return sentences(`**Verified fix, ${label}.**`, whyNotPushed(report, fix), reason, verification);
}
/** Whether the reader is left with a diff to apply. */
function isOnOffer(fix) {
    if (!fix || fix.status === 'rejected')
        return false;
    return !(0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isDelivered */ .Z$)(fix.delivery) && fix.diff !== '';
}
/** The suggestion as plain code, for where there is no button to apply it and no diff says it. */
function replacementBlocks(report, finding, most) {
    const suggestion = (0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .offeredSuggestion */ .UZ)(report, finding);
    if (!suggestion || isOnOffer((0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .fixOf */ .BW)(report, finding)))
        return [];
    const where = (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .place */ .ik)(report, { ...suggestion, path: finding.path });
    const lines = (0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestedLines */ .jc)(suggestion);
    if (lines.length === 0)
        return [`Suggested, not verified: remove ${where}.`];
    return [
        `Suggested, not verified: replace ${where} with`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .codeBlock */ .DV)(lines.join('\n'), (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(finding.path), most),
    ];
}


/***/ }),

/***/ 42445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ fixOf),
/* harmony export */   UZ: () => (/* binding */ offeredSuggestion),
/* harmony export */   jc: () => (/* binding */ suggestedLines)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73857);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34607);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55139);



const MOST_CHARACTERS = 6000;
const BEST_FIRST = ['verified', 'suggested', 'rejected'];
/** The best that came of the attempts to fix a finding. */
function fixOf(report, finding) {
    const fixes = report.fixes.filter((fix) => fix.findingId === finding.id);
    return BEST_FIRST.flatMap((status) => fixes.filter((fix) => fix.status === status))[0];
}
function suggestedLines({ replacement }) {
    return replacement === null ? [] : replacement.split('\n');
}
/** The finding's suggestion, unless applying it would be pointless or harmful. */
function offeredSuggestion(report, finding) {
    const { suggestion } = finding;
    if (!suggestion)
        return undefined;
    const text = suggestion.replacement ?? '';
    if (text.length > MOST_CHARACTERS || text.includes(_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .REDACTED */ .XF) || /[\r\0]/.test(text)) {
        return undefined;
    }
    const fix = fixOf(report, finding);
    if (!fix || fix.status === 'suggested')
        return suggestion;
    if ((0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isDelivered */ .Z$)(fix.delivery))
        return undefined;
    // A reviewer's guess must neither borrow a verified fix's credit nor repeat a rejected one.
    const isThatFix = makesSameEdit(suggestion, fix.diff);
    return isThatFix === (fix.status === 'verified') ? suggestion : undefined;
}
function editedFiles(diff) {
    try {
        const files = (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .parsePatch */ .i)(diff);
        return files.filter((file) => file.hunks.length > 0 && file.oldFileName !== '/dev/null');
    }
    catch {
        return [];
    }
}
/** By content, since an earlier fix may have moved the lines. A new test file does not count. */
function makesSameEdit(suggestion, diff) {
    const [file, ...others] = editedFiles(diff);
    if (!file || others.length > 0)
        return false;
    const lines = file.hunks.flatMap((hunk) => hunk.lines);
    const marked = (signs) => lines.filter((line) => signs.includes(line.charAt(0))).map((line) => line.slice(1).trimEnd());
    const suggested = suggestedLines(suggestion).map((line) => line.trimEnd());
    const growth = suggested.length - (suggestion.endLine - suggestion.line + 1);
    return (growth === marked('+').length - marked('-').length &&
        marked('+').every((line) => suggested.includes(line)) &&
        `\n${marked('+ ').join('\n')}\n`.includes(['', ...suggested, ''].join('\n')));
}


/***/ })

};
