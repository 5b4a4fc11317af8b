export const id = 807;
export const ids = [807,1971];
export const modules = {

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

/***/ 18614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** The same as package.json's, which a test checks. */
const VERSION = '1.0.0';


/***/ }),

/***/ 61971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ shardOf),
/* harmony export */   refuseShard: () => (/* binding */ refuseShard)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14486);


const MERGE = "Save each shard's report as JSON, and give them all to `codecraft publish`.";
/** Reads the option `shard`, and refuses what cannot go with it. */
function shardOf({ shard, paths = [], write, }) {
    if (shard === undefined)
        return undefined;
    const [index = 0, total = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard) ?? [])
        .slice(1)
        .map(Number);
    if (index < 1 || index > total || total > _core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y) {
        const remedy = `Write it as \`2/4\`: from 1 to the number of shards, which is at most ${_core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y}.`;
        throw badShard(`The shard cannot be ${JSON.stringify(shard)}.`, remedy);
    }
    if (paths.length > 0) {
        throw badShard('Shards split a change, and not whole files.', 'Give a base or a pull request.');
    }
    if (write)
        throw badShard('A shard writes no fixes.', MERGE);
    return { index, total };
}
/** One shard's report would pass for the verdict on the whole change. */
function refuseShard({ shard }) {
    if (shard !== undefined)
        throw badShard('A shard publishes nothing.', MERGE);
}
function badShard(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'bad-shard', message, remedy });
}


/***/ }),

/***/ 70143:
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

// EXTERNAL MODULE: ./build/git/paths.js + 1 modules
var git_paths = __webpack_require__(16486);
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
            ...(await (0,git_paths/* openPaths */.j)({ directory, paths, alsoRead, env })),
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

/***/ 16486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ openPaths)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/git/change.js + 3 modules
var git_change = __webpack_require__(611);
;// CONCATENATED MODULE: ./build/git/neighbours.js


const MOST_ENTRIES = 1000;
const MOST_BYTES = 64 * 2 ** 20;
const PASSED_OVER = /^(\.(?!codecraft\.ya?ml$)|(node_modules|__pycache__|venv)$)/;
/**
 * The visible files in a folder and below it, nearest first, as far as the limits go. A loose
 * script may lie in a home folder, which must not be copied whole.
 */
async function neighboursOf(root, folder) {
    const queue = [folder];
    const files = [];
    let bytes = 0;
    // An array's iterator also visits what is added meanwhile.
    for (const path of queue) {
        const stats = await (0,promises_.lstat)((0,external_node_path_.join)(root, path)).catch(() => undefined);
        const isReadable = await (0,promises_.access)((0,external_node_path_.join)(root, path), promises_.constants.R_OK).then(() => true, () => false);
        if (!stats || !isReadable)
            continue;
        if (stats.isDirectory()) {
            const names = (await (0,promises_.readdir)((0,external_node_path_.join)(root, path))).filter((name) => !PASSED_OVER.test(name));
            const room = Math.max(0, MOST_ENTRIES - queue.length);
            queue.push(...names.slice(0, room).map((name) => (0,external_node_path_.join)(path, name)));
        }
        else if (stats.isFile() && bytes + stats.size <= MOST_BYTES) {
            bytes += stats.size;
            files.push(path);
        }
    }
    return files;
}

// EXTERNAL MODULE: ./build/git/scratch.js
var scratch = __webpack_require__(31433);
// EXTERNAL MODULE: ./build/git/snapshot.js
var snapshot = __webpack_require__(48775);
// EXTERNAL MODULE: ./build/git/work-tree.js
var work_tree = __webpack_require__(75395);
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
            within: await searchedPaths(workTree, chosen, alsoRead),
            forced: targets.filter((target) => target.isFile).map(inRoot),
        });
        const change = await (0,git_change/* wholeFiles */.R)(git, (0,snapshot/* openSnapshot */.r3)(git, head), (path) => chosen.some((name) => name === '.' || name === path || path.startsWith(`${name}/`)));
        return { change, workTree: workTree.root };
    });
}
/** None stands for all. */
async function searchedPaths({ root, isRepository }, chosen, alsoRead) {
    if (typeof alsoRead !== 'string')
        return [...chosen, ...alsoRead];
    if (alsoRead === 'everything' || isRepository)
        return [];
    return [...chosen, ...(await neighboursOf(root, (0,external_node_path_.dirname)(chosen[0] ?? '.')))];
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


/***/ }),

/***/ 24246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ STEPS)
/* harmony export */ });
const NO_STEPS = { inspects: false, runsTests: false, writesTests: false, fixes: false };
/** What each command does to a change. */
const STEPS = {
    review: { inspects: true, runsTests: false, writesTests: false, fixes: true },
    test: { inspects: false, runsTests: true, writesTests: true, fixes: false },
    fix: { inspects: true, runsTests: true, writesTests: false, fixes: true },
    analyze: { inspects: true, runsTests: true, writesTests: true, fixes: true },
    repair: { inspects: false, runsTests: true, writesTests: false, fixes: true },
    build: { ...NO_STEPS, runsTests: true },
    plan: NO_STEPS,
    run: NO_STEPS,
    debug: NO_STEPS,
    rehearse: NO_STEPS,
};


/***/ })

};
