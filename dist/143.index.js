export const id = 143;
export const ids = [143];
export const modules = {

/***/ 44406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   d0: () => (/* binding */ decodeTyped),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

const MOST_KIB = 64;
/** The text of a small file that a person typed, in any editor or Windows shell. */
function decodeTyped(bytes, name) {
    if (bytes.length > MOST_KIB * 1024) {
        throw unreadable(name, `it is over ${MOST_KIB} KiB`, 'Check that this is the right file.');
    }
    return decodeText(bytes, name);
}
/** UTF-8, or the UTF-16 that a Windows shell writes. Every line ends in LF. */
function decodeText(bytes, name) {
    try {
        const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
        return text.replaceAll(/\r\n?/g, '\n');
    }
    catch {
        throw unreadable(name, 'it is not UTF-8 text', 'Save it as UTF-8.');
    }
}
/** YAML's own rule: a byte-order mark, or else the zero half of a first ASCII character. */
function encodingOf([first, second]) {
    if ((first === 0xfe && second === 0xff) || first === 0)
        return 'utf-16be';
    if ((first === 0xff && second === 0xfe) || second === 0)
        return 'utf-16le';
    return 'utf-8';
}
function unreadable(place, problem, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'config-unreadable', message: `${place}: ${problem}.`, remedy });
}


/***/ }),

/***/ 85405:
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
// EXTERNAL MODULE: ./build/git/snapshot.js + 1 modules
var snapshot = __webpack_require__(84952);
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
    return (0,scratch/* openInScratch */.ol)(async (scratch) => {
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
// EXTERNAL MODULE: ./build/git/snapshot.js + 1 modules
var snapshot = __webpack_require__(84952);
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
    return (0,scratch/* openInScratch */.ol)(async (scratch) => {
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

/***/ 8112:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ compileRules),
/* harmony export */   w: () => (/* binding */ createCustomScanner)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85405);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23627);
/* harmony import */ var _syntax_components_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68960);
/* harmony import */ var _syntax_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63937);
/* harmony import */ var _python_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97146);






const NAME = 'custom';
const MAX_MARKED_LINES = 6;
const MAX_TITLE_LENGTH = 80;
/** The project's own rules. They are compiled at the first scan. */
function createCustomScanner(rules) {
    let compiled;
    return {
        name: NAME,
        async scan(files) {
            compiled ??= compileRules(rules, () => 'The settings');
            const checks = await compiled;
            const matches = [];
            for (const file of files) {
                for (const check of checks)
                    matches.push(await check(file));
            }
            return matches.flat();
        },
    };
}
/** Throws a usage error at the first pattern or query that is wrong. */
async function compileRules(rules, locate) {
    const checks = [];
    for (const [index, rule] of rules.entries()) {
        const place = (key) => locate('rules', index, key);
        checks.push(checkOf(rule, await compile(rule, place)));
    }
    return checks;
}
/** The engines are loaded only for a project that has rules. */
async function compile(rule, place) {
    const key = rule.query === undefined ? 'pattern' : 'query';
    function accept(result) {
        if (!('problem' in result))
            return result;
        const message = `${place(key)}: the ${key} of \`${rule.id}\` ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .truncate */ .xv)(result.problem, 200)}.`;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'config-bad-rule', message, remedy: result.remedy });
    }
    if (rule.query === undefined) {
        const { compilePattern } = await Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(9408)]).then(__webpack_require__.bind(__webpack_require__, 99408));
        return accept(compilePattern(rule.pattern ?? ''));
    }
    const { compileQuery } = await Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(33), __webpack_require__.e(1002)]).then(__webpack_require__.bind(__webpack_require__, 71002));
    const finders = new Map();
    for (const language of languagesOf(rule)) {
        const result = await compileQuery(rule.query, language);
        // The grammar of TSX lacks a few of TypeScript's nodes, which then cannot occur in it.
        if (language.name === rule.language || !('problem' in result)) {
            finders.set(language.name, accept(result));
        }
    }
    return async (file) => finders.get(languageNameOf(file))?.(file) ?? [];
}
function languagesOf({ language }) {
    const names = language === 'typescript' ? [language, 'tsx'] : [language];
    return _syntax_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .LANGUAGES */ .Y.filter(({ name }) => names.some((wanted) => wanted === name));
}
function languageNameOf(file) {
    return (0,_python_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isPythonSource */ .C)(file) ? 'python' : (0,_syntax_components_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(file)?.language.name;
}
function checkOf(rule, find) {
    const isIncluded = rule.paths ? (0,_core_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesGlobs */ .n)(rule.paths) : () => true;
    const isExcluded = (0,_core_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesGlobs */ .n)(rule.exclude ?? []);
    const languages = languagesOf(rule);
    return async (file) => {
        if (!isIncluded(file.path) || isExcluded(file.path))
            return [];
        if (rule.language && !languages.some(({ name }) => name === languageNameOf(file)))
            return [];
        const ranges = await find(rule.language ? { ...file, text: (0,_syntax_components_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(file)?.text ?? file.text } : file).catch((cause) => {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0({
                code: 'rule-failed',
                message: `The rule \`${rule.id}\` failed on ${file.path}. ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(cause)}`,
                remedy: 'Narrow the rule, or add the file to its `exclude`.',
                cause,
            });
        });
        const oneToALine = new Map(ranges.map((range) => [range.line, range]));
        return [...oneToALine.values()].map((range) => matchOf(rule, file.path, range));
    };
}
function matchOf(rule, path, { line, endLine }) {
    const message = rule.message.trim();
    const [firstSentence = message] = message.split(/\.(?:\s|$)|\n/, 1);
    return {
        finding: {
            path,
            line,
            endLine: endLine - line < MAX_MARKED_LINES ? endLine : line,
            severity: rule.severity,
            category: rule.category,
            rule: `${NAME}/${rule.id}`,
            title: (0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .truncate */ .xv)(firstSentence, MAX_TITLE_LENGTH),
            message,
            evidence: { kind: 'scanned', scanner: NAME },
        },
    };
}


/***/ }),

/***/ 97146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isPythonSource)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const SHEBANG = /^#![^\n]{0,100}\b(?:python[\d.]*|uv run)\b/;
/** Modules, stubs, and scripts that have a shebang in place of an extension. */
function isPythonSource({ path, text }) {
    return /\.py[iw]?$/i.test(path) || (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path) === '' && SHEBANG.test(text));
}


/***/ }),

/***/ 68960:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   GK: () => (/* binding */ blanked),
/* harmony export */   K2: () => (/* binding */ languageOfFile),
/* harmony export */   XU: () => (/* binding */ holdsScripts),
/* harmony export */   ZA: () => (/* binding */ scriptBlocksOf),
/* harmony export */   yp: () => (/* binding */ isPage)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63937);


const COMPONENT = /\.(?:vue|svelte|astro)$/i;
const NODE_SHEBANG = /^#![^\n]{0,100}\bnode(?:js)?[ \t]*(?:\r?\n|$)/;
const PAGE = /\.html?$/i;
/** Comments, attributes, expressions and documentation, in which a script is only quoted. */
const QUOTING = [
    /<!--[\s\S]*?(?:-->|$)|\{\/\*[\s\S]*?(?:\*\/|$)/,
    /\w="[^"\n]*"|\{\{[^{}\n]*\}\}|\{(?:@html\s*)?`[^`]*`/,
    /<docs(?: lang="\w+")?>[\s\S]*?(?:<\/docs>|$)/,
];
const SCRIPT = /(?<!["'`])(?<tag><script(?=[\s>])(?:"[^"]*"|'[^']*'|[^"'<>])*(?<!\/)>)(?<body>[\s\S]*?)(?:<\/script\s*>|$)/;
const SCRIPT_OR_QUOTING = new RegExp([...QUOTING, SCRIPT].map(({ source }) => source).join('|'), 'gi');
const ATTRIBUTE = /([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g;
const FRONT_MATTER = /^(?<fence>\s*---)(?<body>[\s\S]*?\n)---/;
/** Any other `type` marks data or a template. */
const SCRIPT_TYPE = /^(?:module|(?:text|application)\/(?:(?:java|ecma|type)script|babel|jsx))?$/;
const LONG_NAMES = { javascript: 'js', typescript: 'ts' };
/** By its extension, or for a script that has none, by a shebang that names Node. */
function languageOfFile({ path, text }) {
    const isNodeScript = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path) === '' && NODE_SHEBANG.test(text);
    return (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(isNodeScript ? 'script.js' : path);
}
function isPage(path) {
    return PAGE.test(path);
}
function holdsScripts(path) {
    return COMPONENT.test(path) || isPage(path);
}
/** The scripts of a Vue, Svelte or Astro component, or of an HTML page. */
function scriptBlocksOf({ path, text }) {
    if (!holdsScripts(path))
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
function codeOf(file) {
    const own = languageOfFile(file);
    if (own)
        return { text: file.text, language: own };
    const blocks = scriptBlocksOf(file).filter(({ extension }) => (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(`script${extension}`));
    const extensions = blocks.map(({ extension }) => extension);
    const widest = ['.tsx', '.ts'].find((each) => extensions.includes(each)) ?? extensions[0];
    const language = widest && (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(`script${widest}`);
    if (!language)
        return undefined;
    let text = '';
    for (const { start, end } of blocks) {
        // The semicolon keeps one script's last statement from running on into the next script.
        const markup = blanked(file.text.slice(text.length, start));
        text += (text ? markup.replace(' ', ';') : markup) + file.text.slice(start, end);
    }
    return { text, language };
}
/** Spaces in place of everything but line endings. */
function blanked(text) {
    return text.replaceAll(/[^\r\n]/g, ' ');
}
function frontMatterOf(text) {
    const match = FRONT_MATTER.exec(text);
    const { fence = '', body = '' } = match?.groups ?? {};
    if (!match)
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
/* harmony export */   Y: () => (/* binding */ LANGUAGES),
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const SCRIPT_NODES = {
    functions: [
        'function_declaration',
        'generator_function_declaration',
        'method_definition',
        'function_expression',
        'arrow_function',
    ],
    classes: ['class_declaration', 'abstract_class_declaration'],
};
const LANGUAGES = [
    {
        name: 'python',
        extensions: ['.py', '.pyi'],
        functions: ['function_definition'],
        classes: ['class_definition'],
    },
    { name: 'javascript', extensions: ['.js', '.jsx', '.mjs', '.cjs'], ...SCRIPT_NODES },
    { name: 'typescript', extensions: ['.ts', '.mts', '.cts'], ...SCRIPT_NODES },
    { name: 'tsx', extensions: ['.tsx'], ...SCRIPT_NODES },
    {
        name: 'go',
        extensions: ['.go'],
        functions: ['function_declaration', 'method_declaration'],
        classes: ['type_spec'],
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
    },
];
function languageOf(path) {
    const extension = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).toLowerCase();
    return LANGUAGES.find((language) => language.extensions.includes(extension));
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


/***/ }),

/***/ 32616:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n0: () => (/* binding */ CONFIG_FILES),
  ON: () => (/* binding */ parsePolicy),
  T4: () => (/* binding */ readPolicy),
  ZB: () => (/* binding */ trustedSide),
  fq: () => (/* binding */ withoutIgnored)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
// EXTERNAL MODULE: ./build/config/check.js
var check = __webpack_require__(63519);
// EXTERNAL MODULE: ./build/config/encoding.js
var encoding = __webpack_require__(44406);
;// CONCATENATED MODULE: ./build/config/file.js




const QUOTE_IT = 'Put quotes around a value that starts with `*`, `!` or `{`, or holds `: `.';
const REMEDIES = {
    DUPLICATE_KEY: 'Keep one of the two.',
    BAD_DQ_ESCAPE: 'Use single quotes around a value that holds a backslash.',
    TAB_AS_INDENT: 'Indent with spaces.',
    BAD_INDENT: 'Line it up with the lines around it, and close any open bracket.',
    MULTILINE_IMPLICIT_KEY: 'Write it as `key: value`, with an ordinary space after the colon.',
    MISSING_CHAR: 'Close any open quote or bracket, and put a space after each `:` and `-`.',
};
/**
 * Returns only what the file sets, and where, for the checks that come later.
 * `name` is how messages refer to the file.
 */
function parseConfigFile(bytes, name) {
    const lineCounter = new dist/* LineCounter */.HN();
    // Naming the schema keeps `off` a string, even under a `%YAML 1.1` directive.
    const options = { lineCounter, schema: 'core', stringKeys: true, prettyErrors: false };
    const text = (0,encoding/* decodeTyped */.d0)(bytes, name);
    if (text.startsWith('```')) {
        throw (0,encoding/* unreadable */.O$)(`${name}, line 1`, 'it starts with a Markdown fence', 'Remove both fences.');
    }
    const document = (0,dist/* parseDocument */.Tp)(text, options);
    const placeOf = (offset = 0) => `${name}, line ${lineCounter.linePos(offset).line}`;
    checkSyntax(document, placeOf);
    const values = expand(document, name) ?? {};
    if (typeof values !== 'object' || Array.isArray(values)) {
        const place = placeOf(document.contents?.range[0]);
        throw (0,encoding/* unreadable */.O$)(place, 'expected settings', 'Write one to a line, such as `fail-on: high`.');
    }
    const locate = (...path) => placeOf(offsetOf(document.contents, path));
    return { settings: (0,check/* checkSettings */.E)({ ...values }, locate), locate };
}
function checkSyntax(document, placeOf) {
    // An unquoted `!keep.py` is only a warning to the parser, which reads it as an empty string.
    const [problem] = [...document.errors, ...document.warnings];
    if (problem?.code === 'MULTIPLE_DOCS') {
        throw (0,encoding/* unreadable */.O$)(placeOf(problem.pos[0]), 'a second document starts', 'Remove the `---`.');
    }
    if (problem) {
        const remedy = REMEDIES[problem.code] ?? QUOTE_IT;
        throw (0,encoding/* unreadable */.O$)(placeOf(problem.pos[0]), (0,words/* truncate */.xv)(problem.message, 120), remedy);
    }
    (0,dist/* visit */.YR)(document, {
        Alias(_, alias) {
            if (alias.resolve(document))
                return;
            throw (0,encoding/* unreadable */.O$)(placeOf(alias.range?.[0]), 'YAML reads `*` as an alias', QUOTE_IT);
        },
    });
}
function expand(document, name) {
    try {
        return document.toJS();
    }
    catch {
        throw (0,encoding/* unreadable */.O$)(name, 'its aliases expand too far', 'Write the values out.');
    }
}
/** Where the path leads or, if its end is missing, the last thing on it. */
function offsetOf(node, [step, ...rest]) {
    const pair = (0,dist/* isMap */.jh)(node) ? node.items.find(({ key }) => String(key) === step) : undefined;
    const item = (0,dist/* isSeq */.oP)(node) && typeof step === 'number' ? node.items[step] : undefined;
    const start = pair?.key ?? item;
    if (!(0,dist/* isNode */.Ll)(start))
        return undefined;
    return offsetOf(pair?.value ?? item, rest) ?? start.range?.[0];
}

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/globs.js
var core_globs = __webpack_require__(85405);
// EXTERNAL MODULE: ./build/scan/custom/scanner.js
var scanner = __webpack_require__(8112);
;// CONCATENATED MODULE: ./build/workflows/policy.js




const CONFIG_FILES = ['.codecraft.yml', '.codecraft.yaml'];
/** Where settings are read. A change must not be able to loosen its own review. */
function trustedSide(change) {
    return change.baseTip ?? change.base ?? change.head;
}
/** The repository's settings file, which is optional unless `path` names one. */
async function readPolicy(change, path) {
    for (const name of path === undefined ? CONFIG_FILES : [path.replace(/^\.\//, '')]) {
        const file = await trustedSide(change).read(name);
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
/** A settings file, with its patterns and queries checked as well. */
async function parsePolicy(bytes, name) {
    const { settings, locate } = parseConfigFile(bytes, name);
    await (0,scanner/* compileRules */.n)(settings.rules ?? [], locate);
    return settings;
}
function withoutIgnored(change, globs) {
    if (globs.length === 0)
        return change;
    const isIgnored = (0,core_globs/* matchesGlobs */.n)(globs);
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
        history: history && (async () => keepInHistory(await history(), isKept)),
    };
}
function keepInHistory({ commits, gap }, isKept) {
    return {
        gap,
        commits: commits.map((edits) => ({ ...edits, after: edits.after.filter(isKept) })),
    };
}


/***/ })

};
