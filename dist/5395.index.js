export const id = 5395;
export const ids = [5395];
export const modules = {

/***/ 46967:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JX: () => (/* binding */ COMMITTER_NAME),
  $J: () => (/* binding */ TREE_TRAILER),
  lD: () => (/* binding */ createGit),
  C8: () => (/* binding */ gitPath),
  P_: () => (/* binding */ initBareRepository),
  tr: () => (/* binding */ trailerFormat)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 131 modules
var execa = __webpack_require__(16993);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/http/no-proxy.js
var no_proxy = __webpack_require__(81167);
// EXTERNAL MODULE: ./build/http/proxy.js
var http_proxy = __webpack_require__(12749);
// EXTERNAL MODULE: ./build/http/proxy-error.js
var proxy_error = __webpack_require__(86226);
;// CONCATENATED MODULE: ./build/git/remote/proxy.js




/** Matches git's error when the server itself was never reached. */
const NO_CONNECTION = /unable to access '[^']*': (?!The requested URL returned error: (?!407))(.+)/;
/**
 * Environment variables that make git use the same proxy as our other requests. By itself git
 * ignores `HTTP_PROXY`, proxies localhost, and reads `NO_PROXY` differently in each curl version.
 */
function proxyVariables(remoteUrl, env) {
    if (!remoteUrl || !URL.canParse(remoteUrl))
        return {};
    const url = new URL(remoteUrl);
    if ((0,no_proxy/* bypassesProxy */.Z)(url, env))
        return { no_proxy: '*', NO_PROXY: '*' };
    const proxy = (0,http_proxy/* proxyFor */.iJ)(url, env);
    if (!proxy)
        return {};
    // Without a port, curl assumes 1080.
    const port = proxy.url.port ? '' : `:${proxy.url.protocol === 'https:' ? 443 : 80}`;
    const address = proxy.url.href.replace(/\/$/, port);
    return { http_proxy: address, https_proxy: address, no_proxy: '', NO_PROXY: '' };
}
/** Git's error text, reworded to name the proxy if the connection through one failed. */
function explainProxyFailure(stderr, remoteUrl, env) {
    const detail = NO_CONNECTION.exec(stderr)?.[1];
    if (!remoteUrl || !detail)
        return stderr;
    const proxy = (0,http_proxy/* proxyFor */.iJ)(remoteUrl, env);
    return proxy ? (0,errors/* explain */.WE)(new proxy_error/* ProxyError */.T(proxy, remoteUrl, detail)) : stderr;
}

;// CONCATENATED MODULE: ./build/git/run.js





/** The name of the author and committer of our commits. */
const COMMITTER_NAME = 'CodeCraft';
/** Marks a commit that GitHub signed, and so is the committer of, as ours and not amended. */
const TREE_TRAILER = 'CodeCraft-Tree';
const TIMEOUT_MS = 10 * 60_000;
const MIN_FREE_BYTES = 64 * 1024;
const MAX_OUTPUT_BYTES = 2 ** 31 - 1;
/** Variables to drop, because a git hook that calls us has set them for its own repository. */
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
    GIT_AUTHOR_NAME: COMMITTER_NAME,
    GIT_AUTHOR_EMAIL: 'github-actions[bot]@users.noreply.github.com',
    GIT_COMMITTER_NAME: COMMITTER_NAME,
    GIT_COMMITTER_EMAIL: 'github-actions[bot]@users.noreply.github.com',
};
function createGit(options) {
    const env = gitEnvironment(options);
    async function tryRun(args, input = '') {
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
            // Git gets its own process group, so that an abort also kills its HTTP helper.
            detached: signal !== undefined,
        });
        const stop = () => killProcessGroup(git.pid);
        signal?.addEventListener('abort', stop);
        const result = await git.finally(() => signal?.removeEventListener('abort', stop));
        signal?.throwIfAborted();
        if (result.code === 'ENOENT')
            throw gitMissingError(result);
        const errorText = result.timedOut ? 'timed out' : Buffer.from(result.stderr).toString().trim();
        const stderr = explainProxyFailure(errorText, options.remoteUrl, options.env);
        // Git does not always say that a write failed because the disk is full.
        const cause = result.failed && (await hasNoSpace(options.cwd)) ? '\nNo space left on device.' : '';
        return { ok: !result.failed, stdout: Buffer.from(result.stdout), stderr: stderr + cause };
    }
    async function bytes(args, input) {
        const result = await tryRun(args, input);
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
        tryRun,
        bytes,
        text: async (args, input) => withoutFinalNewline(await bytes(args, input)),
        async tryText(args) {
            const result = await tryRun(args);
            return result.ok ? withoutFinalNewline(result.stdout) : undefined;
        },
    };
}
async function initBareRepository(directory, env) {
    await createGit({ cwd: directory, env }).text(['init', '--bare', '--template=']);
}
/** The absolute path of a file of the repository's own, such as `objects` or `index`. */
async function gitPath(git, name) {
    return (0,external_node_path_.resolve)(git.options.cwd, await git.text(['rev-parse', '--git-path', name]));
}
/** The `git log --format` placeholder for the values of a commit's trailer. */
function trailerFormat(key, separator = '%x20') {
    return `%(trailers:key=${key},valueonly,separator=${separator})`;
}
async function hasNoSpace(folder) {
    const disk = await (0,promises_.statfs)(folder).catch(() => undefined);
    return disk !== undefined && disk.blocks > 0 && disk.bavail * disk.bsize < MIN_FREE_BYTES;
}
function killProcessGroup(leader) {
    try {
        if (leader !== undefined)
            process.kill(-leader, 'SIGKILL');
    }
    catch {
        // The group has already exited.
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
function gitMissingError(cause) {
    return new errors/* CodeCraftError */.W0({
        code: 'git-missing',
        message: 'git could not be started.',
        remedy: 'Install git 2.32 or later, and put it on the PATH.',
        cause,
    });
}


/***/ }),

/***/ 61479:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ splitAtNul),
/* harmony export */   Nj: () => (/* binding */ normalizeMode),
/* harmony export */   bZ: () => (/* binding */ splitNames),
/* harmony export */   nT: () => (/* binding */ listTree)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

async function listTree(git, commit) {
    const entries = new Map();
    const listing = await git.bytes(['ls-tree', '-r', '-z', '--full-tree', commit]);
    for (const row of splitBytes(listing)) {
        const tab = row.indexOf('\t');
        const [mode, , id = ''] = row.toString('utf8', 0, tab).split(' ');
        const name = row.subarray(tab + 1);
        entries.set(escapeName(name), { id, mode: normalizeMode(mode), hasNonUtf8Name: !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(name) });
    }
    return entries;
}
function normalizeMode(mode) {
    return mode === '100755' || mode === '120000' || mode === '160000' ? mode : '100644';
}
/** Splits git's `-z` output. In a name that is not UTF-8, high bytes are escaped, as in `\xe9`. */
function splitNames(output) {
    return splitBytes(output).map(escapeName);
}
function splitBytes(output) {
    return splitAtNul(output.toString('latin1')).map((entry) => Buffer.from(entry, 'latin1'));
}
function splitAtNul(output) {
    return output.split('\0').filter((entry) => entry !== '');
}
function escapeName(name) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(name))
        return name.toString();
    return name
        .toString('latin1')
        .replaceAll(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
}


/***/ }),

/***/ 75395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H7: () => (/* binding */ openReadOnlyGit),
/* harmony export */   OY: () => (/* binding */ listWorkTree),
/* harmony export */   Xz: () => (/* binding */ isTracked),
/* harmony export */   jc: () => (/* binding */ findWorkflowCheckout),
/* harmony export */   po: () => (/* binding */ commitWorkTree),
/* harmony export */   qb: () => (/* binding */ gitFolderOf),
/* harmony export */   sH: () => (/* binding */ originUrl),
/* harmony export */   vE: () => (/* binding */ findWorkTree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46967);
/* harmony import */ var _snapshot_tree_listing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61479);





const MAX_UNTRACKED_FILES = 20_000;
const CACHES = ['__pycache__/', 'node_modules/', '.venv/', '.tox/', '.nox/', '.*_cache/'];
/** Untracked files that are never part of a change. A `.env` must stay out of the sandbox. */
const NEVER_COMMITTED = ['.env', '.env.*', ...CACHES];
/** The repository that contains `directory` or, outside a repository, the folder itself. */
async function findWorkTree(directory, env) {
    const result = await userGit(directory, env).tryRun(['rev-parse', '--show-toplevel']);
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
/** The folder that a workflow's checkout step fills. It may hold any commit, or nothing. */
async function findWorkflowCheckout(env) {
    return env.GITHUB_WORKSPACE ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(env.GITHUB_WORKSPACE).catch(() => undefined) : undefined;
}
/** Git that trusts the one folder that the user named, whoever owns it. */
function userGit(directory, env) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ cwd: directory, env, settings: [['safe.directory', directory]] });
}
/** The `.git` folder. A linked work tree has its own, not the main repository's. */
function gitFolderOf(root, env) {
    return userGit(root, env).text(['rev-parse', '--absolute-git-dir']);
}
/** Lists the tracked and the unignored files in these folders, or everywhere if none is given. */
async function listWorkTree(git, within) {
    const tracked = (0,_snapshot_tree_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .splitAtNul */ .Lf)(await git.text(['ls-files', '-z', '--', ...within]));
    const untracked = await untrackedFiles(git, within, CACHES);
    return [...tracked, ...untracked.map((path) => Buffer.from(path, 'latin1').toString())];
}
/** The URL of the remote `origin`. A relative path is made absolute. */
async function originUrl(directory, env) {
    const url = await userGit(directory, env).tryText(['remote', 'get-url', 'origin']);
    if (!url || url.includes(':'))
        return url?.startsWith('-') ? undefined : url;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((await findWorkTree(directory, env)).root, url);
}
/** Ignores letter case, since on some file systems `.ENV` is the same file as `.env`. */
async function isTracked(directory, name, env) {
    const git = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({
        ...userGit(directory, env).options,
        variables: { GIT_LITERAL_PATHSPECS: '0' },
    });
    const listing = await git.tryRun(['ls-files', '--', `:(icase,literal)${name}`]);
    // If git refuses to open the repository, assume that the file is tracked.
    return listing.ok ? listing.stdout.length > 0 : !listing.stderr.includes('not a git repository');
}
/** Git for the user's repository, with a temporary index and object store, to leave it as is. */
async function openReadOnlyGit({ root, isRepository }, scratch, env) {
    if (!isRepository) {
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .initBareRepository */ .P_)(scratch, env);
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ cwd: root, env, variables: { GIT_DIR: scratch, GIT_WORK_TREE: root } });
    }
    const git = userGit(root, env);
    const [objects, index] = await Promise.all([(0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .gitPath */ .C8)(git, 'objects'), (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .gitPath */ .C8)(git, 'index')]);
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
 * Commits the work tree as it is, including untracked files. `within` limits where those are looked
 * for, and `forced` files are included even if git ignores them.
 */
async function commitWorkTree(git, within = [], forced = []) {
    const untracked = await untrackedFiles(git, within, NEVER_COMMITTED);
    const names = [
        ...untracked.map((path) => Buffer.from(`${path}\0`, 'latin1')),
        ...forced.map((path) => Buffer.from(`${path}\0`)),
    ];
    await git.text(['add', '--update']);
    await git.text(['update-index', '--add', '--replace', '-z', '--stdin'], Buffer.concat(names));
    const tree = await git.text(['write-tree']);
    const head = await git.tryText(['rev-parse', '--verify', '--quiet', 'HEAD']);
    const parent = head ? ['-p', head] : [];
    return git.text(['commit-tree', '--no-gpg-sign', '-m', 'The work tree', ...parent, tree]);
}
/** The paths are Latin-1 strings, one character per byte, because a name need not be UTF-8. */
async function untrackedFiles(git, within, leftOut) {
    const excludes = leftOut.map((pattern) => `--exclude=${pattern}`);
    const listing = ['ls-files', '-z', '--others', '--exclude-standard', ...excludes];
    const paths = (0,_snapshot_tree_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .splitAtNul */ .Lf)((await git.bytes([...listing, '--', ...within])).toString('latin1'));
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
/** Copying the index keeps its file times, so git need not read every unchanged file again. */
async function copyIndex(from, to) {
    const original = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(from).catch(() => undefined);
    if (!original)
        return;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(from, to);
    // Git rechecks files as new as the index, so a fresh date would hide an edit from that second.
    const seconds = Math.floor(original.mtimeMs / 1000);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.utimes)(to, seconds, seconds);
}


/***/ }),

/***/ 81167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ bypassesProxy)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);

/** These addresses always bypass the proxy, which would take them to mean its own machine. */
const THIS_MACHINE = ['localhost', '127.0.0.0/8', '::1', '0.0.0.0', '::'];
/** Whether the URL is on this machine or matches `NO_PROXY`, a list split by commas or spaces. */
function bypassesProxy(url, env) {
    const host = bareHost(url.hostname);
    const port = url.port || (url.protocol === 'https:' ? '443' : '80');
    const entries = `${env.no_proxy ?? ''},${env.NO_PROXY ?? ''}`.toLowerCase().split(/[\s,]+/);
    return [...THIS_MACHINE, ...entries].some((entry) => {
        if (entry === '*')
            return true;
        const [, name = entry, onlyPort = port] = /^([^:]+|\[.+\]):(\d+)$/.exec(entry) ?? [];
        if (onlyPort !== port)
            return false;
        return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host) ? isInRange(host, bareHost(name)) : isInDomain(host, bareHost(name));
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
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(network) !== (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address))
        return false;
    const [family, allBits] = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) === 6 ? ['ipv6', 128] : ['ipv4', 32];
    const range = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    range.addSubnet(network, Math.min(Number(bits ?? allBits), allBits), family);
    return range.check(address, family);
}


/***/ }),

/***/ 86226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ ProxyError),
/* harmony export */   c: () => (/* binding */ findProxyError)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71153);


const REMEDY = 'Check that it is running and allows that host, or list the host in NO_PROXY.';
/**
 * The patterns match errors from undici and git. The reasons avoid "403" and "timeout", which our
 * git error checks and the model SDKs would mistake for the server's own response.
 */
const KNOWN_FAILURES = [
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
/** A request did not get through its proxy. The message names the proxy, never its credentials. */
class ProxyError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 {
    name = 'ProxyError';
    constructor({ variable, url }, target, detail) {
        const [, reason = (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(detail.trim().replace(/\.$/, ''), 120), remedy = REMEDY] = KNOWN_FAILURES.find(([pattern]) => pattern.test(detail)) ?? [];
        super({
            code: 'proxy-failed',
            message: `The proxy in ${variable} (${url.host}) could not connect to ${new URL(target).host}: ${reason}.`,
            remedy,
        });
    }
}
/** Looks through the chain of causes, because SDKs wrap the errors that their `fetch` throws. */
function findProxyError(error, depth = 0) {
    if (error instanceof ProxyError)
        return error;
    return error instanceof Error && depth < 4 ? findProxyError(error.cause, depth + 1) : undefined;
}


/***/ }),

/***/ 12749:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PK: () => (/* binding */ proxyPasswords),
/* harmony export */   YB: () => (/* binding */ proxyAuthorization),
/* harmony export */   iJ: () => (/* binding */ proxyFor)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _no_proxy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81167);



/** As in curl, the lower-case variable takes precedence. */
const VARIABLES = {
    'http:': ['http_proxy', 'HTTP_PROXY'],
    'https:': ['https_proxy', 'HTTPS_PROXY'],
};
const PROXY_VARIABLES = Object.values(VARIABLES).flat();
/** The proxy for a request from any of our clients. Throws if its variable is malformed. */
function proxyFor(address, env) {
    if (!URL.canParse(String(address)))
        return undefined;
    const url = new URL(address);
    const variable = VARIABLES[url.protocol]?.find((name) => env[name]?.trim());
    if (!variable || (0,_no_proxy_js__WEBPACK_IMPORTED_MODULE_2__/* .bypassesProxy */ .Z)(url, env))
        return undefined;
    return { variable, url: parseProxy(variable, env[variable]?.trim() ?? '') };
}
/** The value of the `Proxy-Authorization` header. */
function proxyAuthorization({ url: { username, password } }) {
    if (!username && !password)
        return undefined;
    const credentials = `${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(username)}:${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(password)}`;
    return `Basic ${Buffer.from(credentials).toString('base64')}`;
}
/** The proxy passwords to redact, as typed and decoded, even from an invalid URL. */
function proxyPasswords(env) {
    return PROXY_VARIABLES.flatMap((name) => {
        const password = /:(.+)@/s.exec(withScheme(env[name] ?? '').replace(/^.*?\/\//, ''))?.[1];
        return password ? [password, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(password)] : [];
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
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .usageError */ .Wp)({
        code: 'bad-proxy',
        message: `${variable} is not the address of an http or https proxy.`,
        remedy: 'Give one like http://proxy.example.com:3128, with any user and password percent-encoded, or unset it.',
    });
}


/***/ })

};
