export const id = 9284;
export const ids = [9284];
export const modules = {

/***/ 90646:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ matchesGlobs)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);

/** As in `.gitignore`: a glob also matches a folder's contents and, with no slash, at any depth. */
function matchesGlobs(globs) {
    const patterns = globs.flatMap((glob) => {
        const name = glob.replace(/\/+$/, '');
        const anchored = name.includes('/') ? name.replace(/^\.?\//, '') : `**/${name}`;
        return [anchored, `${anchored}/**`];
    });
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_0__(patterns, { dot: true, nonegate: true });
    // Picomatch's wildcards stop at a line break, which a file's name may hold.
    return (path) => matches(path.replace(/[\n\r\u2028\u2029]/g, ' '));
}


/***/ }),

/***/ 76302:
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
// EXTERNAL MODULE: ./build/git/diff/compare-snapshots.js + 2 modules
var compare_snapshots = __webpack_require__(95502);
// EXTERNAL MODULE: ./build/git/scratch-folder.js
var scratch_folder = __webpack_require__(3418);
// EXTERNAL MODULE: ./build/git/snapshot/snapshot.js + 6 modules
var snapshot = __webpack_require__(99043);
// EXTERNAL MODULE: ./build/git/work-tree.js
var work_tree = __webpack_require__(75395);
;// CONCATENATED MODULE: ./build/git/open/nearby-files.js


const MAX_ENTRIES = 1000;
const MAX_BYTES = 64 * 2 ** 20;
const SKIPPED_NAMES = /^(\.(?!codecraft\.ya?ml$)|(node_modules|__pycache__|venv)$)/;
/**
 * Lists the non-hidden files in and below a folder, nearest first, up to the limits. A standalone
 * script may be in a home folder, which must not be copied whole.
 */
async function listNearbyFiles(root, folder) {
    const queue = [folder];
    const files = [];
    let bytes = 0;
    // An array's iterator also visits the items that are pushed during the loop.
    for (const path of queue) {
        const stats = await (0,promises_.access)((0,external_node_path_.join)(root, path), promises_.constants.R_OK)
            .then(() => (0,promises_.lstat)((0,external_node_path_.join)(root, path)))
            .catch(() => undefined);
        if (!stats)
            continue;
        if (stats.isDirectory()) {
            const names = (await (0,promises_.readdir)((0,external_node_path_.join)(root, path))).filter((name) => !SKIPPED_NAMES.test(name));
            const room = Math.max(0, MAX_ENTRIES - queue.length);
            queue.push(...names.slice(0, room).map((name) => (0,external_node_path_.join)(path, name)));
        }
        else if (stats.isFile() && bytes + stats.size <= MAX_BYTES) {
            bytes += stats.size;
            files.push(path);
        }
    }
    return files;
}

;// CONCATENATED MODULE: ./build/git/open/paths.js








/** Opens whole files and folders for review, inside a repository or not. */
async function openPaths(options) {
    const { directory, alsoRead, env } = options;
    const targets = await Promise.all(options.paths.map((path) => resolveTarget(directory, path)));
    const workTree = await workTreeOf(targets, directory, env);
    const inRoot = ({ path }) => (0,external_node_path_.relative)(workTree.root, path) || '.';
    const chosen = targets.map(inRoot);
    return (0,scratch_folder/* openInScratch */.ol)(async (scratch) => {
        const git = await (0,work_tree/* openReadOnlyGit */.H7)(workTree, scratch, env);
        const forced = targets.filter((target) => target.isFile).map(inRoot);
        const head = await (0,work_tree/* commitWorkTree */.po)(git, await searchedPaths(workTree, chosen, alsoRead), forced);
        const change = await (0,compare_snapshots/* wholeFilesAsChange */.H)(git, (0,snapshot/* openUncommitted */.E)(git, head), (path) => chosen.some((name) => name === '.' || name === path || path.startsWith(`${name}/`)));
        return { change, workTree: workTree.root };
    });
}
/** The paths to search for untracked files. An empty list means the whole work tree. */
async function searchedPaths({ root, isRepository }, chosen, alsoRead) {
    if (typeof alsoRead !== 'string')
        return [...chosen, ...alsoRead];
    if (alsoRead === 'everything' || isRepository)
        return [];
    return [...chosen, ...(await listNearbyFiles(root, (0,external_node_path_.dirname)(chosen[0] ?? '.')))];
}
async function resolveTarget(directory, name) {
    try {
        const path = await (0,promises_.realpath)((0,external_node_path_.resolve)(directory, name));
        const stats = await (0,promises_.stat)(path);
        if (stats.isFile() || stats.isDirectory())
            return { path, isFile: stats.isFile() };
    }
    catch {
        // A missing path and an unreadable path get the same error below.
    }
    throw (0,errors/* usageError */.Wp)({
        code: 'path-not-found',
        message: `There is no file or folder "${name}" in ${directory}.`,
        remedy: 'Check its spelling, or pass --repo-path.',
    });
}
/** The repository that holds the paths or, outside one, `directory` if it holds them all. */
async function workTreeOf(targets, directory, env) {
    const folders = targets.map(({ path, isFile }) => (isFile ? (0,external_node_path_.dirname)(path) : path));
    let common = folders[0] ?? directory;
    while (!folders.every((folder) => isInside(common, folder)))
        common = (0,external_node_path_.dirname)(common);
    const named = await (0,work_tree/* findWorkTree */.vE)(directory, env);
    if (!isInside(named.root, common))
        return (0,work_tree/* findWorkTree */.vE)(common, env);
    // A folder that another user owns is trusted only through the repository that the user named.
    const own = await (0,work_tree/* findWorkTree */.vE)(common, env).catch(() => named);
    return own.isRepository ? own : named;
}
function isInside(folder, path) {
    const steps = (0,external_node_path_.relative)(folder, path);
    return steps.split(external_node_path_.sep)[0] !== '..' && !(0,external_node_path_.isAbsolute)(steps);
}


/***/ }),

/***/ 46036:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q5: () => (/* binding */ COMMAND_STAGES),
/* harmony export */   hj: () => (/* binding */ codeAccessOf),
/* harmony export */   iW: () => (/* binding */ withSandbox)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73046);
/* harmony import */ var _review_tools_code_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80954);



/** Runs `use` in a new sandbox. Throws if none opens, for work that can do nothing without one. */
async function withSandbox(job, use) {
    const opening = await job.openSandbox();
    if (opening.kind !== 'ready') {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0({ code: 'no-sandbox', message: opening.reason, remedy: '' });
    }
    try {
        return await use(opening.sandbox);
    }
    finally {
        await opening.sandbox.dispose();
    }
}
/** What the job's models may read. */
const codeAccessOf = (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .q)(({ change, config, redactor }) => (0,_review_tools_code_access_js__WEBPACK_IMPORTED_MODULE_1__/* .openCodeAccess */ .y)(change.whole ?? change, config.ignore, redactor));
const NO_STAGES = { inspects: false, runsTests: false, writesTests: false, fixes: false };
/** The stages that each command runs. */
const COMMAND_STAGES = {
    review: { inspects: true, runsTests: false, writesTests: false, fixes: true },
    test: { inspects: false, runsTests: true, writesTests: true, fixes: false },
    fix: { inspects: true, runsTests: true, writesTests: false, fixes: true },
    analyze: { inspects: true, runsTests: true, writesTests: true, fixes: true },
    repair: { inspects: false, runsTests: true, writesTests: false, fixes: true },
    build: { ...NO_STAGES, runsTests: true },
    plan: NO_STAGES,
    run: NO_STAGES,
    debug: NO_STAGES,
    rehearse: NO_STAGES,
};


/***/ }),

/***/ 59284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ openSubject),
  y: () => (/* binding */ resolveDirectory)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/text/lines.js
var lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/git/diff/commit-history.js
var commit_history = __webpack_require__(63371);
// EXTERNAL MODULE: ./build/git/diff/compare-snapshots.js + 2 modules
var compare_snapshots = __webpack_require__(95502);
// EXTERNAL MODULE: ./build/git/scratch-folder.js
var scratch_folder = __webpack_require__(3418);
// EXTERNAL MODULE: ./build/git/snapshot/snapshot.js + 6 modules
var snapshot = __webpack_require__(99043);
// EXTERNAL MODULE: ./build/git/work-tree.js
var work_tree = __webpack_require__(75395);
;// CONCATENATED MODULE: ./build/git/open/branch.js







const DEFAULT_BRANCHES = [
    'refs/remotes/origin/HEAD',
    'refs/remotes/origin/main',
    'refs/remotes/origin/master',
    'refs/heads/main',
    'refs/heads/master',
    'refs/heads/trunk',
];
/** Opens the work tree's change since its merge base with `base`, or with the default branch. */
async function openBranch(options) {
    const workTree = await (0,work_tree/* findWorkTree */.vE)(options.directory, options.env);
    if (!workTree.isRepository) {
        throw (0,errors/* usageError */.Wp)({
            code: 'not-a-repository',
            message: `${options.directory} is not in a git repository, so there is no change to compare.`,
            remedy: 'Name the files or folders to check, as in `codecraft review .`, or pass --repo-path.',
        });
    }
    return (0,scratch_folder/* openInScratch */.ol)(async (scratch) => {
        const git = await (0,work_tree/* openReadOnlyGit */.H7)(workTree, scratch, options.env);
        const { base, tip } = await findMergeBase(git, options.base);
        const head = await (0,work_tree/* commitWorkTree */.po)(git);
        const [change, intent, titles] = await Promise.all([
            (0,compare_snapshots/* compareSnapshots */.L)(git, (0,snapshot/* openSnapshot */.r)(git, base), (0,snapshot/* openUncommitted */.E)(git, head)),
            git.text(['log', '--no-show-signature', '--max-count=20', '--format=%B', `${base}..HEAD`]),
            readSubjects(git, base, head),
        ]);
        const history = () => (0,commit_history/* readCommitHistory */.e)(git, `${head}^`, [base, tip]);
        return {
            change: { ...change, history, intent: intent.trim() || undefined, titles },
            workTree: workTree.root,
        };
    });
}
/** Undefined if there are uncommitted edits, which no subject describes. New files do not count. */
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
    const mergeBase = await git.tryText(['merge-base', tip, 'HEAD']);
    if (mergeBase)
        return { base: mergeBase, tip };
    throw (0,errors/* usageError */.Wp)({
        code: 'no-merge-base',
        message: `HEAD shares no history with ${ref ?? 'the default branch'}.`,
        remedy: 'In a shallow clone, run `git fetch --unshallow`. Otherwise pass another --base.',
    });
}
async function firstCommit(git, refs) {
    const verify = ['rev-parse', '--verify', '--end-of-options'];
    for (const ref of refs) {
        const commit = await git.tryText([...verify, `${ref}^{commit}`]);
        if (commit)
            return commit;
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/git/open/paths.js + 1 modules
var open_paths = __webpack_require__(76302);
// EXTERNAL MODULE: ./build/git/open/pull-request.js + 1 modules
var pull_request = __webpack_require__(17638);
// EXTERNAL MODULE: ./build/github/urls.js
var urls = __webpack_require__(57018);
// EXTERNAL MODULE: ./build/pipeline/job.js
var job = __webpack_require__(46036);
// EXTERNAL MODULE: ./build/pipeline/setup/repository-policy.js + 1 modules
var repository_policy = __webpack_require__(97730);
;// CONCATENATED MODULE: ./build/pipeline/setup/open-subject.js








const SETTINGS_FILES = [...repository_policy/* CONFIG_FILES */.n0, 'pyproject.toml', 'ruff.toml', '.ruff.toml'];
/** Opens the code to review: the paths, the branch or the pull request that the caller named. */
async function openSubject(command, options, context) {
    const { paths = [], base } = options;
    const { env } = context;
    if ([paths[0], base, options.pullRequest].filter((given) => given !== undefined).length > 1) {
        throw (0,errors/* usageError */.Wp)({
            code: 'several-subjects',
            message: 'Paths, a base and a pull request are three different things to check.',
            remedy: 'Give only one of them.',
        });
    }
    const directory = await resolveDirectory(options.repoPath);
    if (options.pullRequest !== undefined) {
        const pullRequest = await fetchPullRequest(options.pullRequest, context);
        const remote = context.gitRemote(pullRequest);
        const localClone = options.repoPath === undefined ? undefined : directory;
        const opened = await (0,pull_request/* openPullRequest */.H)({ pullRequest, remote, localClone, env });
        const subject = {
            kind: 'pull-request',
            base: opened.change.base?.commit,
            pullRequest,
        };
        return { ...opened, subject };
    }
    if (paths.length > 0) {
        const alsoRead = job/* COMMAND_STAGES */.Q5[command].runsTests ? 'everything' : SETTINGS_FILES;
        const opened = await (0,open_paths/* openPaths */.j)({ directory, paths, alsoRead, env });
        return { ...opened, subject: { kind: 'paths' } };
    }
    const opened = await openBranch({ directory, base, env });
    return { ...opened, subject: { kind: 'branch', base: opened.change.base?.commit } };
}
async function resolveDirectory(path = '.') {
    const stats = await (0,promises_.stat)(path).catch(() => undefined);
    if (stats?.isDirectory())
        return (0,promises_.realpath)(path);
    throw (0,errors/* usageError */.Wp)({
        code: 'repo-path-not-found',
        message: `The repository path "${path}" is not a folder.`,
        remedy: "Give the folder that holds the project's files.",
    });
}
/** This is the run's first request to GitHub, so it also checks the token. */
async function fetchPullRequest(given, context) {
    if (typeof given === 'object' && 'headSha' in given)
        return given;
    // The parts are validated as a github.com URL, since the real server may be a folder of mirrors.
    const address = typeof given === 'string'
        ? requirePullRequestAddress(given)
        : {
            ...requirePullRequestAddress(`https://github.com/${given.owner}/${given.repo}/pull/${given.number}`),
            serverUrl: (0,urls/* serverUrlOf */.Gh)(context.env),
        };
    return (await context.connectToGitHub(address)).getPullRequest(address);
}
function requirePullRequestAddress(url) {
    const address = (0,urls/* parsePullRequestUrl */.XT)(url);
    if (address)
        return address;
    throw (0,errors/* usageError */.Wp)({
        code: 'bad-pull-request',
        message: `${url} is not the address of a pull request.`,
        remedy: 'It should look like https://github.com/OWNER/REPO/pull/NUMBER.',
    });
}


/***/ }),

/***/ 97730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n0: () => (/* binding */ CONFIG_FILES),
  ON: () => (/* binding */ parsePolicy),
  T4: () => (/* binding */ readPolicy),
  Ck: () => (/* binding */ trustedSnapshot),
  fq: () => (/* binding */ withoutIgnored)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/config/decode-user-file.js
var decode_user_file = __webpack_require__(96768);
// EXTERNAL MODULE: ./build/config/validate.js
var validate = __webpack_require__(27249);
;// CONCATENATED MODULE: ./build/config/parse-file.js




const QUOTE_REMEDY = 'Put quotes around a value that starts with `*`, `!` or `{`, or holds `: `.';
const REMEDIES = {
    DUPLICATE_KEY: 'Keep one of the two.',
    BAD_DQ_ESCAPE: 'Use single quotes around a value that holds a backslash.',
    TAB_AS_INDENT: 'Indent with spaces.',
    BAD_INDENT: 'Line it up with the lines around it, and close any open bracket.',
    MULTILINE_IMPLICIT_KEY: 'Write it as `key: value`, with an ordinary space after the colon.',
    MISSING_CHAR: 'Close any open quote or bracket, and put a space after each `:` and `-`.',
};
const TEXT_VALUE_PATH = /^(projects )?((versions|test-env) |services (user|password|databases))/;
/** Returns only what the file sets, and where. `name` is how messages refer to the file. */
function parseConfigFile(bytes, name) {
    const lineCounter = new dist.LineCounter();
    // Naming the schema keeps `off` a string, even under a `%YAML 1.1` directive.
    const options = { lineCounter, schema: 'core', stringKeys: true, prettyErrors: false };
    const text = (0,decode_user_file/* decodeSettingsFile */.Ql)(bytes, name);
    if (text.startsWith('```')) {
        throw (0,decode_user_file/* fileError */.zS)(`${name}, line 1`, 'it starts with a Markdown fence', 'Remove both fences.');
    }
    const document = (0,dist.parseDocument)(text, options);
    const lineAt = (offset = 0) => `${name}, line ${lineCounter.linePos(offset).line}`;
    checkSyntax(document, lineAt);
    keepWrittenText(document);
    const values = expandAliases(document, name) ?? {};
    if (typeof values !== 'object' || Array.isArray(values)) {
        const place = lineAt(document.contents?.range[0]);
        throw (0,decode_user_file/* fileError */.zS)(place, 'expected settings', 'Write one to a line, such as `fail-on: high`.');
    }
    const locate = (...path) => lineAt(findOffset(document.contents, path));
    return { settings: (0,validate/* validateSettings */.S)({ ...values }, locate), locate };
}
function checkSyntax(document, lineAt) {
    // An unquoted `!keep.py` is only a warning to the parser, which reads it as an empty string.
    const [problem] = [...document.errors, ...document.warnings];
    if (problem?.code === 'MULTIPLE_DOCS') {
        throw (0,decode_user_file/* fileError */.zS)(lineAt(problem.pos[0]), 'a second document starts', 'Remove the `---`.');
    }
    if (problem) {
        const remedy = REMEDIES[problem.code] ?? QUOTE_REMEDY;
        throw (0,decode_user_file/* fileError */.zS)(lineAt(problem.pos[0]), (0,format/* truncate */.xv)(problem.message, 120), remedy);
    }
    (0,dist.visit)(document, {
        Alias(_, alias) {
            if (alias.resolve(document))
                return;
            throw (0,decode_user_file/* fileError */.zS)(lineAt(alias.range?.[0]), 'YAML reads `*` as an alias', QUOTE_REMEDY);
        },
    });
}
/** YAML reads the version `3.10` as 3.1, and a variable's `True` or `007` as `true` or 7. */
function keepWrittenText(document) {
    (0,dist.visit)(document, {
        Scalar(_, scalar, ancestors) {
            const keys = ancestors.filter(dist.isPair).map(({ key }) => String(key));
            if (scalar.value !== null && TEXT_VALUE_PATH.test(keys.join(' ')))
                scalar.value = scalar.source;
        },
    });
}
function expandAliases(document, name) {
    try {
        return document.toJS();
    }
    catch {
        throw (0,decode_user_file/* fileError */.zS)(name, 'its aliases expand too far', 'Write the values out.');
    }
}
/** The offset of the node at this key path or, if that is missing, of its nearest ancestor. */
function findOffset(node, [step, ...rest]) {
    const pair = (0,dist.isMap)(node) ? node.items.find(({ key }) => String(key) === step) : undefined;
    const item = (0,dist.isSeq)(node) && typeof step === 'number' ? node.items[step] : undefined;
    const start = pair?.key ?? item;
    if (!(0,dist.isNode)(start))
        return undefined;
    return findOffset(pair?.value ?? item, rest) ?? start.range?.[0];
}

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/paths/globs.js
var paths_globs = __webpack_require__(90646);
// EXTERNAL MODULE: ./build/scan/custom/scanner.js
var scanner = __webpack_require__(8112);
;// CONCATENATED MODULE: ./build/pipeline/setup/repository-policy.js




const CONFIG_FILES = ['.codecraft.yml', '.codecraft.yaml'];
/** Settings come from the base, so that a change cannot loosen its own review. */
function trustedSnapshot(change) {
    return change.baseTip ?? change.base ?? change.head;
}
/** Reads the repository's settings file, which is optional unless `path` names one. */
async function readPolicy(change, path) {
    for (const name of path === undefined ? CONFIG_FILES : [path.replace(/^\.\//, '')]) {
        const file = await trustedSnapshot(change).read(name);
        if (file)
            return parsePolicy(file.bytes, name);
    }
    if (path === undefined)
        return {};
    throw (0,errors/* usageError */.Wp)({
        code: 'config-not-found',
        message: `The base commit has no settings file ${path}.`,
        remedy: 'Settings are read from the base branch, so merge the file there first.',
    });
}
/** Parses a settings file, and checks that its custom rules compile. */
async function parsePolicy(bytes, name) {
    const { settings, locate } = parseConfigFile(bytes, name);
    await (0,scanner/* compileRules */.n)(settings.rules ?? [], locate);
    return settings;
}
function withoutIgnored(change, globs) {
    if (globs.length === 0)
        return change;
    const isIgnored = (0,paths_globs/* matchesGlobs */.n)(globs);
    const { files, cutPaths = [], history } = change;
    const isKept = ({ path }) => !isIgnored(path);
    const ignored = [...files.map(({ path }) => path), ...cutPaths].filter(isIgnored);
    return {
        ...change,
        files: files.filter(isKept),
        cutPaths: cutPaths.filter((path) => !isIgnored(path)),
        unreviewed: [
            ...change.unreviewed,
            ...ignored.map((path) => ({ path, reason: 'Matches `ignore`.' })),
        ],
        history: history && (async () => filterHistory(await history(), isKept)),
    };
}
function filterHistory({ commits, gap }, isKept) {
    return {
        gap,
        commits: commits.map((edits) => ({ ...edits, after: edits.after.filter(isKept) })),
    };
}


/***/ }),

/***/ 80954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ SIDES),
  y: () => (/* binding */ openCodeAccess)
});

// EXTERNAL MODULE: ./build/core/memoize.js
var memoize = __webpack_require__(73046);
// EXTERNAL MODULE: ./build/core/paths/file-kinds.js
var file_kinds = __webpack_require__(83349);
// EXTERNAL MODULE: ./build/core/paths/globs.js
var globs = __webpack_require__(90646);
// EXTERNAL MODULE: ./build/core/records/change.js
var records_change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/core/text/line-diff.js
var line_diff = __webpack_require__(45930);
// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/core/secrets/redact.js + 6 modules
var redact = __webpack_require__(77427);
// EXTERNAL MODULE: ./build/core/text/source.js
var source = __webpack_require__(66563);
;// CONCATENATED MODULE: ./build/review/tools/filter-output.js




const HIDDEN_LINE = '(a line of a file that you may not see)';
/** Shorter lines, such as `true` or `]`, occur in any output. */
const MIN_LINE_LENGTH = 8;
/** grep, `cat -n`, diff and test runners put a few fields before a line. */
const PREFIX_END = /[:\s|>+-]+/g;
const MAX_PREFIX_FIELDS = 6;
const MAX_READ_BYTES = 256 * 2 ** 20;
/** Large files are read last, so they are the ones that this limit cuts. */
const MAX_HIDDEN_LINES = 2_000_000;
/** Code needs its data and generated files in order to run, so it can also print them. */
function createOutputFilter(change, isHidden, redactor) {
    const hiddenLines = (0,memoize/* memoize */.B)(() => readHiddenLines(change, isHidden));
    return async (output) => {
        (0,redact/* hideSecretsIn */.zV)({ text: output, path: '' }, redactor);
        const hidden = await hiddenLines();
        const lines = (0,text_lines/* splitLines */.uz)(output).map((line) => endsOf(line).some((end) => hidden.has(end)) ? HIDDEN_LINE : line);
        return redactor.redact(lines.join('\n'));
    };
}
/** The lines that only hidden files have. Built output repeats much of its source. */
async function readHiddenLines({ head, base, touchedPaths }, isHidden) {
    const paths = await head.paths();
    const submodules = (await head.submodules()).map(({ path }) => path);
    const own = new Set([...paths, ...touchedPaths]);
    const sources = [
        head.streamTexts([...paths, ...submodules], MAX_READ_BYTES),
        base?.streamTexts(touchedPaths, MAX_READ_BYTES) ?? [],
    ];
    const [hidden, visiblePaths] = [new Set(), []];
    for (const files of sources) {
        for await (const file of files) {
            // No tool shows a submodule's files or an LFS file's contents, though the copy has them.
            const contents = await withLfsContents(file, head);
            if (own.has(file.path) && contents === file && !(await isHidden(file)))
                visiblePaths.push(file.path);
            else
                addLines(contents, hidden);
        }
    }
    for await (const file of head.streamTexts(visiblePaths, MAX_READ_BYTES)) {
        for (const line of linesOf(file))
            hidden.delete(line);
    }
    return hidden;
}
async function withLfsContents(file, head) {
    if (!file.text.startsWith('version https://git-lfs'))
        return file;
    return (0,source/* decodeSource */.E4)(file.path, await head.resolveLfs((0,source/* encodeSource */.U0)(file))) ?? file;
}
function addLines(file, lines) {
    for (const line of linesOf(file).slice(0, MAX_HIDDEN_LINES - lines.size))
        lines.add(line);
}
function linesOf({ text }) {
    return (0,text_lines/* splitLines */.uz)(text)
        .map((line) => line.trim())
        .filter((line) => line.length >= MIN_LINE_LENGTH);
}
function endsOf(line) {
    const gaps = [...line.matchAll(PREFIX_END)].slice(0, MAX_PREFIX_FIELDS);
    return [
        line,
        ...gaps.flatMap((gap) => [line.slice(gap.index + 1), line.slice(gap.index + gap[0].length)]),
    ].map((end) => end.trim());
}

;// CONCATENATED MODULE: ./build/review/tools/code-access.js







const SIDES = ['head', 'base'];
function openCodeAccess(change, ignore, redactor) {
    const isIgnored = (0,globs/* matchesGlobs */.n)(ignore);
    const changedFiles = new Map((change.whole ?? change).files.map((file) => [file.path, file]));
    const snapshotOf = (side) => change[side];
    const pathsOf = (0,memoize/* memoize */.B)(async (side) => new Set(await snapshotOf(side)?.paths()));
    // As for changed files, the base's attributes count, so that a change cannot hide or reveal a file.
    const loadAttributes = (0,memoize/* memoize */.B)(async () => (change.base ?? change.head).attributes([
        ...new Set([...(await pathsOf('head')), ...(await pathsOf('base'))]),
    ]));
    async function isHidden(version) {
        const { path } = version;
        const changed = changedFiles.get(path);
        const kind = changed
            ? changed.kind
            : (0,file_kinds/* classifyFile */.TX)({ head: version }, (await loadAttributes()).get(path));
        return isIgnored(path) || kind !== undefined;
    }
    const filterOutput = createOutputFilter(change, isHidden, redactor);
    function withPatch(patch) {
        const patched = (file, side) => (side === 'head' && patch.findLast(({ after }) => after.path === file.path)?.after) || file;
        async function open(path, side = 'head') {
            const snapshot = snapshotOf(side);
            const version = snapshot && (await (0,records_change/* readSource */.o$)(snapshot, path));
            if (!version || (await isHidden(version)))
                return undefined;
            if (side === 'base')
                return { path, head: version, base: version, hunks: [] };
            const file = await (0,records_change/* readChangedFile */.nl)(change, path);
            const head = patched(file.head, side);
            if (head === file.head)
                return file;
            return {
                ...file,
                head,
                hunks: (0,line_diff/* hunksBetween */.YK)((0,text_lines/* splitLines */.uz)(file.base?.text ?? ''), (0,text_lines/* splitLines */.uz)(head.text)),
            };
        }
        return {
            change,
            redactor,
            open,
            filterOutput,
            withPatch: (more) => withPatch([...patch, ...more]),
            async paths(side = 'head') {
                const attributes = await loadAttributes();
                const isNamedHidden = (path) => isIgnored(path) ||
                    Boolean(changedFiles.has(path)
                        ? changedFiles.get(path)?.kind
                        : (0,file_kinds/* classifyByPath */.TT)(path, attributes.get(path)));
                return [...(await pathsOf(side))].filter((path) => !isNamedHidden(path));
            },
            async readAll(paths, side = 'head') {
                const { files = [], unread = 0 } = (await snapshotOf(side)?.readTexts(paths)) ?? {};
                const hidden = await Promise.all(files.map(isHidden));
                return {
                    files: files.filter((_, at) => !hidden[at]).map((file) => patched(file, side)),
                    unread,
                };
            },
        };
    }
    return withPatch([]);
}


/***/ }),

/***/ 8112:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ compileRules),
/* harmony export */   w: () => (/* binding */ createCustomScanner)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73046);
/* harmony import */ var _core_paths_globs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90646);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71153);
/* harmony import */ var _syntax_embedded_scripts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2295);
/* harmony import */ var _syntax_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63937);
/* harmony import */ var _detect_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81128);
/* harmony import */ var _line_ranges_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69663);








const NAME = 'custom';
const MAX_TITLE_LENGTH = 80;
/** Creates the scanner for the project's custom rules, which are compiled at the first scan. */
function createCustomScanner(rules) {
    const compile = (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .B)(() => compileRules(rules, () => 'The settings'));
    return {
        name: NAME,
        async scan(files) {
            const checks = await compile();
            const matches = [];
            for (const file of files) {
                for (const check of checks)
                    matches.push(await check(file));
            }
            return matches.flat();
        },
    };
}
/** Throws a usage error for the first invalid pattern or query. */
async function compileRules(rules, locate) {
    const checks = [];
    for (const [index, rule] of rules.entries()) {
        const locateKey = (key) => locate('rules', index, key);
        checks.push(createFileCheck(rule, await compileFinder(rule, locateKey)));
    }
    return checks;
}
/** The pattern and query engines are imported lazily, since most projects have no custom rules. */
async function compileFinder(rule, locateKey) {
    const key = rule.query === undefined ? 'pattern' : 'query';
    function finderOrThrow(result) {
        if (!('problem' in result))
            return result;
        const message = `${locateKey(key)}: the ${key} of \`${rule.id}\` ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .truncate */ .xv)(result.problem, 200)}.`;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'config-bad-rule', message, remedy: result.remedy });
    }
    if (rule.query === undefined) {
        const { compilePattern } = await Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(4460)]).then(__webpack_require__.bind(__webpack_require__, 14460));
        return finderOrThrow(compilePattern(rule.pattern ?? ''));
    }
    const { compileQuery } = await Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(33), __webpack_require__.e(9542)]).then(__webpack_require__.bind(__webpack_require__, 29542));
    const finders = new Map();
    for (const language of languagesOf(rule)) {
        const result = await compileQuery(rule.query, language);
        // The TSX grammar lacks a few TypeScript nodes. A query that uses one cannot match there.
        if (language.name === rule.language || !('problem' in result)) {
            finders.set(language.name, finderOrThrow(result));
        }
    }
    return async (file) => finders.get((0,_detect_language_js__WEBPACK_IMPORTED_MODULE_3__/* .languageNameOf */ .J)(file))?.(file) ?? [];
}
function languagesOf({ language }) {
    const names = language === 'typescript' ? [language, 'tsx'] : [language];
    return _syntax_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .LANGUAGES */ .Yj.filter(({ name }) => names.some((wanted) => wanted === name));
}
function createFileCheck(rule, find) {
    const isIncluded = rule.paths ? (0,_core_paths_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .matchesGlobs */ .n)(rule.paths) : () => true;
    const isExcluded = (0,_core_paths_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .matchesGlobs */ .n)(rule.exclude ?? []);
    const languages = languagesOf(rule);
    return async (file) => {
        if (!isIncluded(file.path) || isExcluded(file.path))
            return [];
        if (rule.language && !languages.some(({ name }) => name === (0,_detect_language_js__WEBPACK_IMPORTED_MODULE_3__/* .languageNameOf */ .J)(file)))
            return [];
        const ranges = await find(rule.language ? { ...file, text: (0,_syntax_embedded_scripts_js__WEBPACK_IMPORTED_MODULE_1__/* .parsableCodeOf */ .tK)(file)?.text ?? file.text } : file).catch((cause) => {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0({
                code: 'rule-failed',
                message: `The rule \`${rule.id}\` failed on ${file.path}. ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(cause)}`,
                remedy: 'Narrow the rule, or add the file to its `exclude`.',
                cause,
            });
        });
        const onePerLine = new Map(ranges.map((range) => [range.line, range]));
        return [...onePerLine.values()].map((range) => matchOf(rule, file.path, range));
    };
}
function matchOf(rule, path, range) {
    const message = rule.message.trim();
    const [firstSentence = message] = message.split(/\.(?:\s|$)|\n/, 1);
    return {
        finding: {
            path,
            ...(0,_line_ranges_js__WEBPACK_IMPORTED_MODULE_7__/* .markedLines */ .I)(range),
            severity: rule.severity,
            category: rule.category,
            rule: `${NAME}/${rule.id}`,
            title: (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .truncate */ .xv)(firstSentence, MAX_TITLE_LENGTH),
            message,
            evidence: { kind: 'scanned', scanner: NAME },
        },
    };
}


/***/ }),

/***/ 81128:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isPythonSource),
/* harmony export */   J: () => (/* binding */ languageNameOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _syntax_embedded_scripts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2295);


const SHEBANG = /^#![^\n]{0,100}\b(?:python[\d.]*|uv run)\b/;
/** Python modules and stubs, and Python scripts that have a shebang instead of an extension. */
function isPythonSource({ path, text }) {
    return /\.py[iw]?$/i.test(path) || (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path) === '' && SHEBANG.test(text));
}
function languageNameOf(file) {
    return isPythonSource(file) ? 'python' : (0,_syntax_embedded_scripts_js__WEBPACK_IMPORTED_MODULE_1__/* .parsableCodeOf */ .tK)(file)?.language.name;
}


/***/ }),

/***/ 69663:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ markedLines),
/* harmony export */   h: () => (/* binding */ lineLocator)
/* harmony export */ });
const MAX_MARKED_LINES = 6;
/** Returns a function that maps offsets (`end` is exclusive) to lines as git numbers them. */
function lineLocator(text) {
    // The newline at the end of a file does not start another line.
    const breaks = Array.from(text.matchAll(/\n(?!$)/g), (match) => match.index);
    function lineAt(offset) {
        let low = 0;
        let high = breaks.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((breaks[middle] ?? Infinity) < offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low + 1;
    }
    return (start, end) => ({ line: lineAt(start), endLine: lineAt(Math.max(start, end - 1)) });
}
/** Shortens a long range to its first line, so that one finding does not mark a whole function. */
function markedLines({ line, endLine }) {
    return { line, endLine: endLine - line < MAX_MARKED_LINES ? endLine : line };
}


/***/ }),

/***/ 2295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K2: () => (/* binding */ languageOfFile),
/* harmony export */   ZA: () => (/* binding */ scriptBlocksOf),
/* harmony export */   bO: () => (/* binding */ blankOut),
/* harmony export */   r4: () => (/* binding */ isHtmlPage),
/* harmony export */   tK: () => (/* binding */ parsableCodeOf),
/* harmony export */   xS: () => (/* binding */ hasScripts)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63937);


const COMPONENT = /\.(?:vue|svelte|astro)$/i;
const NODE_SHEBANG = /^#![^\n]{0,100}\bnode(?:js)?[ \t]*(?:\r?\n|$)/;
const PAGE = /\.html?$/i;
/** Comments, attributes, expressions and documentation, in which a `<script>` is only quoted. */
const QUOTING = [
    /<!--[\s\S]*?(?:-->|$)|\{\/\*[\s\S]*?(?:\*\/|$)/,
    /\w="[^"\n]*"|\{\{[^{}\n]*\}\}|\{(?:@html\s*)?`[^`]*`/,
    /<docs(?: lang="\w+")?>[\s\S]*?(?:<\/docs>|$)/,
];
const SCRIPT = /(?<!["'`])(?<tag><script(?=[\s>])(?:"[^"]*"|'[^']*'|[^"'<>])*(?<!\/)>)(?<body>[\s\S]*?)(?:<\/script\s*>|$)/;
const SCRIPT_OR_QUOTING = new RegExp([...QUOTING, SCRIPT].map(({ source }) => source).join('|'), 'gi');
const ATTRIBUTE = /([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g;
const FRONT_MATTER = /^(?<fence>\s*---)(?<body>[\s\S]*?\n)---/;
/** A `<script>` with any other `type` holds data or a template. */
const SCRIPT_TYPE = /^(?:module|(?:text|application)\/(?:(?:java|ecma|type)script|babel|jsx))?$/;
const LONG_NAMES = { javascript: 'js', typescript: 'ts' };
/** Decides by the extension or, for a file without one, by a shebang that names Node. */
function languageOfFile({ path, text }) {
    const isNodeScript = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path) === '' && NODE_SHEBANG.test(text);
    return (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(isNodeScript ? 'script.js' : path);
}
function isHtmlPage(path) {
    return PAGE.test(path);
}
function hasScripts(path) {
    return COMPONENT.test(path) || isHtmlPage(path);
}
/** The scripts of a Vue, Svelte or Astro component, or of an HTML page. */
function scriptBlocksOf({ path, text }) {
    if (!hasScripts(path))
        return [];
    const isAstro = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).toLowerCase() === '.astro';
    const frontMatter = isAstro ? frontMatterOf(text) : [];
    const markupStart = frontMatter[0]?.end ?? 0;
    const elements = [...text.slice(markupStart).matchAll(SCRIPT_OR_QUOTING)].flatMap((match) => {
        const { tag, body = '' } = match.groups ?? {};
        const extension = tag && extensionOf(tag, isAstro ? 'ts' : 'js');
        if (!tag || !extension || body.trim() === '')
            return [];
        const start = markupStart + match.index + tag.length;
        return [{ start, end: start + body.length, extension }];
    });
    return [...frontMatter, ...elements];
}
/** A source file's whole text, or a component's scripts with the markup blanked out. */
function parsableCodeOf(file) {
    const own = languageOfFile(file);
    if (own)
        return { text: file.text, language: own };
    const blocks = scriptBlocksOf(file).filter(({ extension }) => (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(`script${extension}`));
    const extensions = blocks.map(({ extension }) => extension);
    const widest = ['.tsx', '.ts'].find((each) => extensions.includes(each)) ?? extensions[0];
    const language = widest && (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(`script${widest}`);
    if (!language)
        return undefined;
    let text = '';
    for (const { start, end } of blocks) {
        // The semicolon keeps one script's last statement from running on into the next script.
        const markup = blankOut(file.text.slice(text.length, start));
        text += (text ? markup.replace(' ', ';') : markup) + file.text.slice(start, end);
    }
    return { text, language };
}
/** Replaces everything but line endings with spaces. */
function blankOut(text) {
    return text.replaceAll(/[^\r\n]/g, ' ');
}
function frontMatterOf(text) {
    const { fence, body = '' } = FRONT_MATTER.exec(text)?.groups ?? {};
    if (!fence)
        return [];
    return [{ start: fence.length, end: fence.length + body.length, extension: '.ts' }];
}
function extensionOf(tag, byDefault) {
    const attributes = new Map([...tag.toLowerCase().matchAll(ATTRIBUTE)].map(([, name, double, single, bare]) => [
        name,
        (double ?? single ?? bare ?? '').trim(),
    ]));
    const type = attributes.get('type') ?? '';
    if (!SCRIPT_TYPE.test(type))
        return undefined;
    const name = attributes.get('lang') || (type.endsWith('typescript') ? 'ts' : byDefault);
    return `.${LONG_NAMES[name] ?? name}`;
}


/***/ }),

/***/ 63937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gs: () => (/* binding */ SCRIPT_FUNCTIONS),
/* harmony export */   Yj: () => (/* binding */ LANGUAGES),
/* harmony export */   eX: () => (/* binding */ languageOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const SCRIPT_FUNCTIONS = [
    'function_declaration',
    'generator_function_declaration',
    'method_definition',
    'function_expression',
    'arrow_function',
];
const SCRIPT = {
    functions: SCRIPT_FUNCTIONS,
    classes: ['class_declaration', 'abstract_class_declaration'],
    throwStatement: (message) => `if (String(1)) throw new Error(${message});`,
    frameworkFrame: /^\s*at (.*[\s(])?(node:|\S*node_modules\/(\.pnpm\/[^/]+\/node_modules\/)?(@?vitest|@?jest))/,
};
const LANGUAGES = [
    {
        name: 'python',
        extensions: ['.py', '.pyi'],
        functions: ['function_definition'],
        classes: ['class_definition'],
        throwStatement: (message) => `raise RuntimeError(${message})`,
        stackFrame: /^\s*File "(?<file>.+)", line (?<line>\d+)|^(?<short>\S+\.py):(?<at>\d+): /,
    },
    { name: 'javascript', extensions: ['.js', '.jsx', '.mjs', '.cjs'], ...SCRIPT },
    { name: 'typescript', extensions: ['.ts', '.mts', '.cts'], ...SCRIPT },
    { name: 'tsx', extensions: ['.tsx'], ...SCRIPT },
    {
        name: 'go',
        extensions: ['.go'],
        functions: ['function_declaration', 'method_declaration'],
        classes: ['type_spec'],
        throwStatement: (message) => `if true { panic(${message}) };`,
        compilerError: /^(?:vet: )?(?<message>\S+\.go:\d+:\d+: .+)/,
        hasSlashSubtests: true,
    },
    {
        name: 'java',
        extensions: ['.java'],
        functions: ['method_declaration', 'constructor_declaration'],
        classes: [
            'class_declaration',
            'interface_declaration',
            'enum_declaration',
            'record_declaration',
        ],
        throwStatement: (message) => `if (true) throw new java.lang.Error(${message});`,
        // Maven's form, and those of javac and kotlinc under Gradle.
        compilerError: /^(?:\[ERROR\] |e: (?:file:\/\/)?|(?=\S+\.java:\d+: error: ))(?<message>\S+\.\w+:\s?[[(]?\d+.*)/,
        stackFrame: /^\s*at (?:\S*\/)?(?<package>(?:\w+\.)*)[\w$]+\.[\w$<>]+\((?<file>\w+\.\w+):(?<line>\d+)\)/,
        frameworkFrame: /^\s*at (.*[\s(])?(java\.base\/|org\.(junit|testng|apache\.maven|gradle)\.)/,
    },
    {
        name: 'rust',
        extensions: ['.rs'],
        functions: ['function_item'],
        classes: ['impl_item', 'trait_item', 'struct_item', 'enum_item', 'mod_item'],
        throwStatement: (message) => `if true { panic!(concat!(${message.replaceAll(' + ', ', ')})) };`,
        compilerError: /^(?<message>error\[E\d+\]: .+)/,
        hasNoRules: true,
    },
];
function languageOf(path) {
    const extension = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).toLowerCase();
    return LANGUAGES.find((language) => language.extensions.includes(extension));
}


/***/ })

};
