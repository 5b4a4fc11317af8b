export const id = 7006;
export const ids = [7006];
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

/***/ 8112:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ compileRules),
/* harmony export */   w: () => (/* binding */ createCustomScanner)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_globs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85405);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23627);
/* harmony import */ var _syntax_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63937);
/* harmony import */ var _python_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97146);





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
        const message = `${place(key)}: the ${key} of \`${rule.id}\` ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .truncate */ .xv)(result.problem, 200)}.`;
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
    return _syntax_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .LANGUAGES */ .Y.filter(({ name }) => names.some((wanted) => wanted === name));
}
function languageNameOf(file) {
    return (0,_python_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isPythonSource */ .C)(file) ? 'python' : (0,_syntax_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(file.path)?.name;
}
function checkOf(rule, find) {
    const isIncluded = rule.paths ? (0,_core_globs_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesGlobs */ .n)(rule.paths) : () => true;
    const isExcluded = (0,_core_globs_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesGlobs */ .n)(rule.exclude ?? []);
    const languages = languagesOf(rule);
    return async (file) => {
        if (!isIncluded(file.path) || isExcluded(file.path))
            return [];
        if (rule.language && !languages.some(({ name }) => name === languageNameOf(file)))
            return [];
        const ranges = await find(file).catch((cause) => {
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
            title: (0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .truncate */ .xv)(firstSentence, MAX_TITLE_LENGTH),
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
