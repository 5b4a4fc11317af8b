export const id = 451;
export const ids = [451,304];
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
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6713);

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

/***/ 6713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ decodeSource),
/* harmony export */   U0: () => (/* binding */ encodeSource),
/* harmony export */   w9: () => (/* binding */ newSource)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

const BOM = '\uFEFF';
/** Git's own test: a NUL among the first 8,000 bytes. */
function isBinary(bytes) {
    return bytes.subarray(0, 8000).includes(0);
}
/** Nothing for a binary file or a link. */
function decodeSource(path, { bytes, mode }) {
    if (mode === '120000' || isBinary(bytes))
        return undefined;
    // Latin-1 maps every byte to a character, so an edit keeps the rest of any other encoding intact.
    const encoding = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf8' : 'latin1';
    const decoded = Buffer.from(bytes).toString(encoding);
    const hasBom = decoded.startsWith(BOM);
    return { path, text: hasBom ? decoded.slice(1) : decoded, encoding, hasBom, mode };
}
function encodeSource({ text, encoding, hasBom, mode }) {
    return { bytes: Buffer.from(hasBom ? BOM + text : text, encoding), mode };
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
/* harmony export */   C: () => (/* binding */ remoteComplaint),
/* harmony export */   n: () => (/* binding */ connectRemote)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7810);

/** Makes `directory` an empty bare repository that can reach the remote. The token is never stored. */
async function connectRemote(directory, { url, token }, env) {
    const header = `http.${url}.extraHeader`;
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    const authorization = [
        // An empty value forgets any header that the machine's settings would add.
        [header, ''],
        [header, `Authorization: Basic ${credentials}`],
        ['credential.helper', ''],
    ];
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .createGit */ .l)({ cwd: directory, env }).text(['init', '--bare', '--template=']);
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .createGit */ .l)({
        cwd: directory,
        env,
        variables: { GIT_DIR: directory },
        settings: [
            ['http.lowSpeedLimit', '1'],
            ['http.lowSpeedTime', '60'],
            ...(token ? authorization : []),
        ],
    });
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
/* harmony export */   X: () => (/* binding */ parsePullRequestUrl),
/* harmony export */   p: () => (/* binding */ apiUrlOf)
/* harmony export */ });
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
/** `GITHUB_API_URL` counts only if it is this server's, so that no token goes to another. */
function apiUrlOf(serverUrl, env) {
    const server = new URL(serverUrl);
    const configured = parseWebUrl(env.GITHUB_API_URL);
    if (configured && belongsTo(server, configured, env))
        return configured.href.replace(/\/+$/, '');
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
