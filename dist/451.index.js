export const id = 451;
export const ids = [451];
export const modules = {

/***/ 7304:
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

/***/ 2260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ patchWrites)
/* harmony export */ });
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3882);

function patchWrites(patch) {
    return patch.map(({ after }) => ({ path: after.path, state: (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeSource */ .U0)(after) }));
}


/***/ }),

/***/ 4486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ REPORT_VERSION),
/* harmony export */   a: () => (/* binding */ VERIFIED_COMMITS)
/* harmony export */ });
const REPORT_VERSION = 1;
/**
 * Keys the commits that await publishing. A symbol stays out of JSON, so a stored or forged
 * report can never be pushed, and the files' bytes never reach a log.
 */
const VERIFIED_COMMITS = Symbol('verified commits');


/***/ }),

/***/ 3882:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rM: () => (/* binding */ canEncode),
  E4: () => (/* binding */ decodeSource),
  U0: () => (/* binding */ encodeSource),
  Ep: () => (/* binding */ hasGitLines),
  w9: () => (/* binding */ newSource)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./node_modules/iconv-lite/lib/index.js
var lib = __webpack_require__(1748);
;// CONCATENATED MODULE: ./build/core/encodings.js

// It builds an encoding's tables only when that encoding is first used.

/** UTF-32 comes first, since its mark begins with that of UTF-16. */
const BYTE_ORDER_MARKS = [
    ['fffe0000', 'utf32le'],
    ['0000feff', 'utf32be'],
    ['fffe', 'utf16le'],
    ['feff', 'utf16be'],
];
/** https://peps.python.org/pep-0263/: on line 1, or on line 2 below a comment or a blank. */
const CODING_COMMENT = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([\w.-]+)/;
const XML_DECLARATION = /^<\?xml[^>]*\sencoding=["']([\w.-]+)/;
const HEADER_BYTES = 1024;
/** Python's other names for these two, with the suffixes that Emacs adds. */
const UTF_8 = /^(utf8|utf$|u8$)/;
const LATIN_1 = /^((iso)?latin1?|iso88591|l1)(unix|dos|mac)?$/;
function markedEncoding(bytes) {
    const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
    return BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1];
}
/** The encoding that a file names at its top, if we know it. */
function declaredEncoding(bytes) {
    const header = Buffer.from(bytes.subarray(0, HEADER_BYTES)).toString('latin1');
    const declared = (CODING_COMMENT.exec(header) ?? XML_DECLARATION.exec(header))?.[1];
    const name = declared?.toLowerCase().replaceAll(/[^a-z\d]/g, '');
    if (name === undefined || UTF_8.test(name))
        return undefined;
    if (LATIN_1.test(name))
        return 'latin1';
    return lib.encodingExists(name) && keepsAscii(name) ? name : undefined;
}
/** We read the declaration as ASCII, so one that names UTF-16 or Base64 is untrue. */
function keepsAscii(encoding) {
    const sample = '# coding: a+b\n';
    return encodeText(sample, encoding).equals(Buffer.from(sample));
}
/** The text, mark included, but only if encoding it gives these very bytes. */
function decodeExactly(bytes, encoding) {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    if (encoding === 'utf8')
        return (0,external_node_buffer_.isUtf8)(buffer) ? buffer.toString() : undefined;
    if (encoding === 'latin1')
        return buffer.toString('latin1');
    const text = lib.decode(buffer, encoding, { stripBOM: false });
    const isText = !text.includes('\0') && !/[\uFFFD\p{Surrogate}]/u.test(text);
    return isText && encodeText(text, encoding).equals(buffer) ? text : undefined;
}
function encodeText(text, encoding) {
    if (encoding === 'utf8' || encoding === 'latin1')
        return Buffer.from(text, encoding);
    return lib.encode(text, encoding);
}

;// CONCATENATED MODULE: ./build/core/source.js

const BOM = '\uFEFF';
/** Git calls a file binary if it has a NUL this near its start. */
const SNIFFED_LENGTH = 8000;
const CODE_FILE = /\.(py[iw]?|[cm]?[jt]sx?|go|java)$/i;
/** Nothing for a binary file or a link. */
function decodeSource(path, { bytes, mode }) {
    if (mode === '120000')
        return undefined;
    for (const encoding of likelyEncodings(path, bytes)) {
        const decoded = decodeExactly(bytes, encoding);
        if (decoded === undefined)
            continue;
        const hasBom = decoded.startsWith(BOM);
        const text = hasBom ? decoded.slice(1) : decoded;
        const file = { path, text, encoding, hasBom, mode };
        if (text.includes('\n') || !text.includes('\r'))
            return file;
        return { ...file, text: text.replaceAll('\r', '\n'), endsLinesWithCr: true };
    }
    return undefined;
}
function likelyEncodings(path, bytes) {
    const marked = markedEncoding(bytes) ?? [];
    if (bytes.subarray(0, SNIFFED_LENGTH).includes(0)) {
        // A stray NUL in a comment must not hide code. Unmarked UTF-16 has one on each side of a newline.
        const isCode = CODE_FILE.test(path) && !Buffer.from(bytes).includes('\0\n\0');
        return [marked, isCode ? 'utf8' : []].flat();
    }
    // Latin-1 maps every byte to a character, so an edit keeps the rest of any other encoding intact.
    return [marked, declaredEncoding(bytes) ?? [], 'utf8', 'latin1'].flat();
}
function encodeSource(file) {
    const text = file.endsLinesWithCr ? file.text.replaceAll(/\r?\n/g, '\r') : file.text;
    return { bytes: encodeText(file.hasBom ? BOM + text : text, file.encoding), mode: file.mode };
}
/** False when writing `text` into the file would lose or alter a character. */
function canEncode({ encoding }, text) {
    return decodeExactly(encodeText(text, encoding), encoding) === text;
}
/** Whether git's diff shows the lines of `text`. To git, UTF-16 is binary and CR ends no line. */
function hasGitLines({ text, encoding, endsLinesWithCr }) {
    const isBinary = /^utf(16|32)/.test(encoding) || text.slice(0, SNIFFED_LENGTH).includes('\0');
    return !isBinary && !endsLinesWithCr;
}
function newSource(path, text) {
    return { path, text, encoding: 'utf8', hasBom: false, mode: '100644' };
}


/***/ }),

/***/ 4656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ cacheDirOf),
/* harmony export */   Z: () => (/* binding */ surroundingsOf)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2807);
/* harmony import */ var _core_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7304);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4607);





const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i;
function surroundingsOf(options) {
    const { env = process.env, onEvent: sink = () => { } } = options;
    const redactor = (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .createRedactor */ .lY)();
    const named = Object.entries(env).filter(([name]) => SECRET_NAME.test(name));
    for (const secret of [options.token, options.pushToken, ...named.map(([, value]) => value)]) {
        if (secret)
            redactor.add(secret);
    }
    function githubToken() {
        const token = (options.token || env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
        if (token)
            return token;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
            code: 'token-missing',
            message: 'A pull request needs a GitHub token, and GITHUB_TOKEN is not set.',
            remedy: 'Set it to a token that can read the repository, such as the output of `gh auth token`.',
        });
    }
    return { env, redactor, sink, log: (0,_core_log_js__WEBPACK_IMPORTED_MODULE_4__/* .createLogger */ .h)(sink, redactor.redact), githubToken };
}
function cacheDirOf(given, env) {
    const caches = env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), '.cache');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(given || env.CODECRAFT_CACHE_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(caches, 'codecraft'));
}


/***/ }),

/***/ 1245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ remoteComplaint),
/* harmony export */   He: () => (/* binding */ WHOLE_HISTORY),
/* harmony export */   iH: () => (/* binding */ fetchCommit),
/* harmony export */   n: () => (/* binding */ connectRemote)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7810);

/** Git's own depth for "all of it". */
const WHOLE_HISTORY = 2 ** 31 - 1;
const NO_REPOSITORY = /not found|does not appear to be a git repository/;
const ONLY_BY_NAME = /unadvertised object|not our ref/;
/** Makes `directory` an empty bare repository that can reach the remote. The token is never stored. */
async function connectRemote(directory, { url, token }, env) {
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .createGit */ .l)({ cwd: directory, env }).text(['init', '--bare', '--template=']);
    function connect(address) {
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .createGit */ .l)({
            cwd: directory,
            env,
            variables: { GIT_DIR: directory },
            settings: [
                ['http.lowSpeedLimit', '1'],
                ['http.lowSpeedTime', '60'],
                ...(address === url ? [] : [[`url.${address}.insteadOf`, url]]),
                ...(token ? authorization(address, token) : []),
            ],
        });
    }
    // GitHub serves a repository with and without `.git`. A mirror or a proxy may know only one.
    const git = connect(url);
    if (!url.endsWith('.git'))
        return git;
    const probe = await git.attempt(['ls-remote', url, 'HEAD']);
    return !probe.ok && NO_REPOSITORY.test(probe.stderr)
        ? connect(url.slice(0, -'.git'.length))
        : git;
}
function authorization(url, token) {
    const header = `http.${url}.extraHeader`;
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    return [
        // An empty value forgets any header that the machine's settings would add.
        [header, ''],
        [header, `Authorization: Basic ${credentials}`],
        ['credential.helper', ''],
    ];
}
/** Fetches one commit as the branch `head`, wherever its own branch is by now. */
async function fetchCommit(git, { url }, { commit, depth, holders, alongside = [] }) {
    const fetch = (refspec, commits) => git.attempt(['fetch', '--quiet', `--depth=${commits}`, url, refspec, ...alongside]);
    const byId = await fetch(`+${commit}:refs/heads/head`, depth);
    if (byId.ok || !ONLY_BY_NAME.test(byId.stderr))
        return byId;
    for (const holder of holders) {
        await fetch(`+${holder}:refs/heads/holder`, WHOLE_HISTORY);
        const named = await git.attempt(['update-ref', 'refs/heads/head', commit]);
        if (named.ok)
            return named;
    }
    return byId;
}
/** Git's complaint, without its hints and prefixes. */
function remoteComplaint(stderr) {
    const lines = stderr
        .split('\n')
        .filter((line) => !line.startsWith('hint:'))
        .map((line) => line.replace(/^(remote|fatal|error): ?/, '').trim());
    return lines.filter((line) => line !== '').join(' ');
}


/***/ }),

/***/ 7810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ splitAtNul),
/* harmony export */   l: () => (/* binding */ createGit)
/* harmony export */ });
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6993);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2807);


const TIMEOUT_MS = 10 * 60_000;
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
    GIT_AUTHOR_NAME: 'CodeCraft',
    GIT_AUTHOR_EMAIL: 'github-actions[bot]@users.noreply.github.com',
    GIT_COMMITTER_NAME: 'CodeCraft',
    GIT_COMMITTER_EMAIL: 'github-actions[bot]@users.noreply.github.com',
};
function createGit(options) {
    const env = gitEnvironment(options);
    async function attempt(args, input = '') {
        const result = await (0,execa__WEBPACK_IMPORTED_MODULE_1__/* .execa */ .Ho)('git', args, {
            cwd: options.cwd,
            env,
            extendEnv: false,
            input,
            encoding: 'buffer',
            stripFinalNewline: false,
            maxBuffer: MAX_OUTPUT_BYTES,
            timeout: TIMEOUT_MS,
            reject: false,
        });
        if (result.code === 'ENOENT')
            throw gitMissing(result);
        const stderr = result.timedOut ? 'timed out' : Buffer.from(result.stderr).toString().trim();
        return { ok: !result.failed, stdout: Buffer.from(result.stdout), stderr };
    }
    async function bytes(args, input) {
        const result = await attempt(args, input);
        if (result.ok)
            return result.stdout;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0({
            code: 'git-failed',
            message: `git ${args[0]} failed: ${result.stderr}`,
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
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0({
        code: 'git-missing',
        message: 'git could not be started.',
        remedy: 'Install git 2.32 or later, and put it on the PATH.',
        cause,
    });
}


/***/ }),

/***/ 1433:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ createScratch),
/* harmony export */   ZU: () => (/* binding */ removeScratch),
/* harmony export */   ol: () => (/* binding */ openInScratch)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);



function createScratch() {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'codecraft-git-'));
}
function removeScratch(directory) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(directory, { recursive: true, force: true });
}
/** Keeps the folder for as long as the change is open, and no longer. */
async function openInScratch(read) {
    const scratch = await createScratch();
    try {
        return { ...(await read(scratch)), dispose: () => removeScratch(scratch) };
    }
    catch (error) {
        await removeScratch(scratch);
        throw error;
    }
}


/***/ }),

/***/ 7198:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ serverUrlOf),
/* harmony export */   XT: () => (/* binding */ parsePullRequestUrl),
/* harmony export */   po: () => (/* binding */ apiUrlOf)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2807);

const PULL_REQUEST_PATH = /^\/([\w.-]+)\/([\w.-]+)\/pull\/([1-9]\d{0,9})(?:\/|$)/;
function parseWebUrl(text) {
    if (!text || !URL.canParse(text))
        return undefined;
    const url = new URL(text);
    if (url.hostname === 'www.github.com')
        url.hostname = 'github.com';
    return url.protocol === 'https:' || url.protocol === 'http:' ? url : undefined;
}
/** Accepts the address of any tab of a pull request. */
function parsePullRequestUrl(url) {
    const parsed = parseWebUrl(url);
    const [, owner, repo, number] = PULL_REQUEST_PATH.exec(parsed?.pathname ?? '') ?? [];
    if (!parsed || !owner || !repo)
        return undefined;
    // GitHub would redirect, but only after the token had crossed the network in the clear.
    if (parsed.host === 'github.com')
        parsed.protocol = 'https:';
    return { serverUrl: parsed.origin, owner, repo, number: Number(number) };
}
/** The server that the environment names, with no final slash. */
function serverUrlOf(env) {
    return (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/+$/, '');
}
/** `GITHUB_API_URL` counts only if it is this server's, so that no token goes to another. */
function apiUrlOf(serverUrl, env) {
    const server = parseWebUrl(serverUrl);
    const configured = parseWebUrl(env.GITHUB_API_URL);
    const isOwn = serverUrl === serverUrlOf(env) || (server && configured && belongsTo(server, configured, env));
    if (configured && isOwn)
        return configured.href.replace(/\/+$/, '');
    if (!server) {
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
            code: 'api-url-missing',
            message: `The server ${serverUrl} is not a web address, so its API cannot be found.`,
            remedy: 'Correct GITHUB_SERVER_URL, or set GITHUB_API_URL as well.',
        });
    }
    const hasApiHost = server.host === 'github.com' || server.host.endsWith('.ghe.com');
    return hasApiHost ? `https://api.${server.host}` : `${server.origin}/api/v3`;
}
function belongsTo(server, api, env) {
    if (api.host === server.host || api.host === `api.${server.host}`)
        return true;
    return parseWebUrl(env.GITHUB_SERVER_URL)?.origin === server.origin;
}


/***/ }),

/***/ 8698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ withDeliveries)
/* harmony export */ });
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4486);

/** Records on each fix and generated test what became of its commit, given by its index. */
function withDeliveries(report, deliveryOf) {
    const commits = report[_core_report_js__WEBPACK_IMPORTED_MODULE_0__/* .VERIFIED_COMMITS */ .a] ?? [];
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

/***/ 8770:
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

/***/ 4610:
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
