export const id = 9266;
export const ids = [9266];
export const modules = {

/***/ 3514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   r2: () => (/* binding */ isPython),
/* harmony export */   ue: () => (/* binding */ isLockFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const TEST_FOLDER = /(^|\/)(tests?|testing|testdata|test[-_]?utils?|__tests__|__mocks__|specs?|e2e)\//;
const TEST_NAME = /^(test_.*|.*_tests?|tests?|conftest)\.py$|\.(test|spec)\.\w+$|_test\.go$/;
const LOCK_FILES = new Set([
    'package-lock.json',
    'npm-shrinkwrap.json',
    'pnpm-lock.yaml',
    'go.sum',
    'go.work.sum',
    'packages.lock.json',
]);
/** Tests, and the fixtures and helpers that live among them. */
function isTestFile(path) {
    return TEST_FOLDER.test(path) || TEST_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
function isLockFile(path) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    return /\.lock(file)?$|^pylock\.(.+\.)?toml$/.test(name) || LOCK_FILES.has(name);
}
function isPython(path) {
    return path.endsWith('.py');
}


/***/ }),

/***/ 88137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ overlaps),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   uz: () => (/* binding */ splitLines),
/* harmony export */   xX: () => (/* binding */ joinRanges)
/* harmony export */ });
/** A text's lines as git numbers them, without their endings. */
function splitLines(text) {
    const lines = text.split(/\r?\n/);
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
function overlaps(a, b) {
    return a.line <= b.endLine && b.line <= a.endLine;
}
function contains(outer, inner) {
    return outer.line <= inner.line && inner.endLine <= outer.endLine;
}
function linesOf({ line, endLine }) {
    return Array.from({ length: Math.max(0, endLine - line + 1) }, (_, index) => line + index);
}
/** Sorts ranges, and joins those that overlap or touch. */
function joinRanges(ranges) {
    const joined = [];
    for (const { line, endLine } of ranges.toSorted((a, b) => a.line - b.line)) {
        const last = joined.at(-1);
        if (last && line <= last.endLine + 1) {
            joined[joined.length - 1] = { line: last.line, endLine: Math.max(last.endLine, endLine) };
        }
        else {
            joined.push({ line, endLine });
        }
    }
    return joined;
}


/***/ }),

/***/ 3171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ repositoryUrl)
/* harmony export */ });
function repositoryUrl({ serverUrl, owner, repo }) {
    return `${serverUrl}/${owner}/${repo}`;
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

/***/ 81242:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Zr: () => (/* binding */ OWN_NAME),
  lD: () => (/* binding */ createGit),
  Lf: () => (/* binding */ splitAtNul)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 131 modules
var execa = __webpack_require__(16993);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/http/proxy.js + 1 modules
var http_proxy = __webpack_require__(68533);
// EXTERNAL MODULE: ./build/http/proxy-error.js
var proxy_error = __webpack_require__(86226);
;// CONCATENATED MODULE: ./build/git/proxy.js



/** What git says when no answer came from the server itself. */
const NO_CONNECTION = /unable to access '[^']*': (?!The requested URL returned error: (?!407))(.+)/;
/**
 * The variables that send git the way that our other requests go. By itself it ignores `HTTP_PROXY`,
 * proxies localhost, and reads `NO_PROXY` differently in each version of curl.
 */
function proxyVariables(remoteUrl, env) {
    if (!remoteUrl || !URL.canParse(remoteUrl))
        return {};
    const url = new URL(remoteUrl);
    if ((0,http_proxy/* isExempt */.U4)(url, env))
        return { no_proxy: '*', NO_PROXY: '*' };
    const proxy = (0,http_proxy/* proxyFor */.iJ)(url, env);
    if (!proxy)
        return {};
    // Without a port, curl assumes 1080.
    const port = proxy.url.port ? '' : `:${proxy.url.protocol === 'https:' ? 443 : 80}`;
    const address = proxy.url.href.replace(/\/$/, port);
    return { http_proxy: address, https_proxy: address, no_proxy: '', NO_PROXY: '' };
}
/** Git's complaint, in words that name the proxy if the connection through one failed. */
function namingProxy(stderr, remoteUrl, env) {
    const detail = NO_CONNECTION.exec(stderr)?.[1];
    if (!remoteUrl || !detail)
        return stderr;
    const proxy = (0,http_proxy/* proxyFor */.iJ)(remoteUrl, env);
    return proxy ? (0,errors/* explain */.WE)(new proxy_error/* ProxyError */.T(proxy, remoteUrl, detail)) : stderr;
}

;// CONCATENATED MODULE: ./build/git/run.js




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
        const git = (0,execa/* execa */.Ho)('git', args, {
            cwd: options.cwd,
            env,
            extendEnv: false,
            input,
            encoding: 'buffer',
            stripFinalNewline: false,
            maxBuffer: options.maxOutputBytes ?? MAX_OUTPUT_BYTES,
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
        const said = result.timedOut ? 'timed out' : Buffer.from(result.stderr).toString().trim();
        const stderr = namingProxy(said, options.remoteUrl, options.env);
        // Git does not always say why it could not write.
        const cause = result.failed && (await isFull(options.cwd)) ? '\nNo space left on device.' : '';
        return { ok: !result.failed, stdout: Buffer.from(result.stdout), stderr: stderr + cause };
    }
    async function bytes(args, input) {
        const result = await attempt(args, input);
        if (result.ok)
            return result.stdout;
        throw new errors/* CodeCraftError */.W0({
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
    const disk = await (0,promises_.statfs)(folder).catch(() => undefined);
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
function gitEnvironment({ env, remoteUrl, variables, settings = [] }) {
    const inherited = Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
    const result = {
        ...Object.fromEntries(inherited),
        ...proxyVariables(remoteUrl, env),
    };
    let count = Number(env.GIT_CONFIG_COUNT) || 0;
    for (const [key, value] of [...FIXED_SETTINGS, ...settings]) {
        result[`GIT_CONFIG_KEY_${count}`] = key;
        result[`GIT_CONFIG_VALUE_${count}`] = value;
        count += 1;
    }
    return { ...result, GIT_CONFIG_COUNT: String(count), ...FIXED_VARIABLES, ...variables };
}
function gitMissing(cause) {
    return new errors/* CodeCraftError */.W0({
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
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81242);




const MAX_UNTRACKED_FILES = 20_000;
const CACHES = ['__pycache__/', 'node_modules/', '.venv/', '.tox/', '.nox/', '.*_cache/'];
/** Untracked, these are never part of a change, and a `.env` must stay out of the sandbox. */
const NEVER_CAPTURED = ['.env', '.env.*', ...CACHES];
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
    const untracked = await untrackedFiles(git, within, CACHES);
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
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ ...git.options, checkout: root, variables });
}
/**
 * Commits the work tree as it stands, untracked files included.
 * `within` limits the search for those; `forced` files count even if they are ignored.
 */
async function captureWorkTree(git, { within = [], forced = [] }) {
    const untracked = await untrackedFiles(git, within, NEVER_CAPTURED);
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
async function untrackedFiles(git, within, leftOut) {
    const excludes = leftOut.map((pattern) => `--exclude=${pattern}`);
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

/***/ 86226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ ProxyError),
/* harmony export */   q: () => (/* binding */ proxyErrorIn)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23627);


const CHECK_PROXY = 'Check that it is running and allows that host, or list the host in NO_PROXY.';
/**
 * Tested against what undici or git says. The reasons avoid "403" and "timeout", which the readers
 * of git's errors and the models' SDKs take for the server's own.
 */
const KNOWN_FAULTS = [
    [
        /(?<![:.]|port )\b407\b/,
        'it needs a valid user and password',
        'Put them in its address, percent-encoded.',
    ],
    [/(?<![:.]|port )\b403\b/, 'it does not allow that host'],
    [/timed? ?out/i, 'it did not answer'],
    [
        /certificate/i,
        'a certificate is not trusted',
        "If the proxy inspects TLS, name its authority's file in NODE_EXTRA_CA_CERTS and GIT_SSL_CAINFO.",
    ],
];
/** A request did not get through its proxy. It names the proxy, and never its credentials. */
class ProxyError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 {
    name = 'ProxyError';
    constructor({ variable, url }, target, detail) {
        const [, reason = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(detail.trim().replace(/\.$/, ''), 120), remedy = CHECK_PROXY] = KNOWN_FAULTS.find(([pattern]) => pattern.test(detail)) ?? [];
        super({
            code: 'proxy-failed',
            message: `The proxy in ${variable} (${url.host}) gave no connection to ${new URL(target).host}: ${reason}.`,
            remedy,
        });
    }
}
/** SDKs wrap what their `fetch` throws. */
function proxyErrorIn(error, depth = 0) {
    if (error instanceof ProxyError)
        return error;
    return error instanceof Error && depth < 4 ? proxyErrorIn(error.cause, depth + 1) : undefined;
}


/***/ }),

/***/ 68533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U4: () => (/* binding */ isExempt),
  YB: () => (/* binding */ proxyAuthorization),
  iJ: () => (/* binding */ proxyFor),
  PK: () => (/* binding */ proxyPasswords)
});

// UNUSED EXPORTS: PROXY_VARIABLES

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./build/http/no-proxy.js

/** A proxy would take these for itself, so they always go direct. */
const THIS_MACHINE = ['localhost', '127.0.0.0/8', '::1', '0.0.0.0', '::'];
/** Whether the URL is on this machine, or matches `noProxy`, whose entries commas or spaces part. */
function bypassesProxy(url, noProxy) {
    const host = bareHost(url.hostname);
    const port = url.port || (url.protocol === 'https:' ? '443' : '80');
    const entries = noProxy.toLowerCase().split(/[\s,]+/);
    return [...THIS_MACHINE, ...entries].some((entry) => {
        if (entry === '*')
            return true;
        const [, name = entry, onlyPort = port] = /^([^:]+|\[.+\]):(\d+)$/.exec(entry) ?? [];
        if (onlyPort !== port)
            return false;
        return (0,external_node_net_.isIP)(host) ? isInRange(host, bareHost(name)) : isInDomain(host, bareHost(name));
    });
}
function bareHost(host) {
    return host.replace(/^\[|[\].]$/g, '');
}
function isInDomain(host, entry) {
    const domain = entry.replace(/^\*?\./, '');
    return domain !== '' && (host === domain || host.endsWith(`.${domain}`));
}
/** `entry` is one address, or a range such as `10.0.0.0/8`. */
function isInRange(address, entry) {
    const [, network = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
    if ((0,external_node_net_.isIP)(network) !== (0,external_node_net_.isIP)(address))
        return false;
    const [family, allBits] = (0,external_node_net_.isIP)(address) === 6 ? ['ipv6', 128] : ['ipv4', 32];
    const range = new external_node_net_.BlockList();
    range.addSubnet(network, Math.min(Number(bits ?? allBits), allBits), family);
    return range.check(address, family);
}

;// CONCATENATED MODULE: ./build/http/proxy.js



/** As in curl, the lower case wins. */
const VARIABLES = {
    'http:': ['http_proxy', 'HTTP_PROXY'],
    'https:': ['https_proxy', 'HTTPS_PROXY'],
};
const PROXY_VARIABLES = Object.values(VARIABLES).flat();
/** The proxy for a request, from every client that we have. Throws if its variable is malformed. */
function proxyFor(address, env) {
    if (!URL.canParse(String(address)))
        return undefined;
    const url = new URL(address);
    const variable = VARIABLES[url.protocol]?.find((name) => env[name]?.trim());
    if (!variable || isExempt(url, env))
        return undefined;
    return { variable, url: parseProxy(variable, env[variable]?.trim() ?? '') };
}
/** Whether the URL goes direct, whatever proxy is set. */
function isExempt(url, env) {
    return bypassesProxy(url, [env.no_proxy, env.NO_PROXY].join(','));
}
/** The value of the `Proxy-Authorization` header. */
function proxyAuthorization({ url: { username, password } }) {
    if (!username && !password)
        return undefined;
    const credentials = `${(0,external_node_querystring_.unescape)(username)}:${(0,external_node_querystring_.unescape)(password)}`;
    return `Basic ${Buffer.from(credentials).toString('base64')}`;
}
/** For the redactor: as typed and decoded, even from a value that is no valid URL. */
function proxyPasswords(env) {
    return PROXY_VARIABLES.flatMap((name) => {
        const password = /:(.+)@/s.exec(withScheme(env[name] ?? '').replace(/^.*?\/\//, ''))?.[1];
        return password ? [password, (0,external_node_querystring_.unescape)(password)] : [];
    });
}
function withScheme(value) {
    return /^\s*\w+:\/\//.test(value) ? value : `http://${value}`;
}
function parseProxy(variable, value) {
    const url = URL.canParse(withScheme(value)) ? new URL(withScheme(value)) : undefined;
    // A path or a fragment is usually the rest of a password that holds a `/` or a `#`.
    const isBare = url?.pathname === '/' && !url.search && !url.hash;
    if (url && isBare && /^https?:$/.test(url.protocol))
        return url;
    throw (0,errors/* usageError */.Wp)({
        code: 'bad-proxy',
        message: `${variable} is not the address of an http or https proxy.`,
        remedy: 'Give one like http://proxy.example.com:3128, with any user and password percent-encoded, or unset it.',
    });
}


/***/ })

};
