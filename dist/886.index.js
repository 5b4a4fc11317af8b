export const id = 886;
export const ids = [886];
export const modules = {

/***/ 90886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeFatalError: () => (/* binding */ describeFatalError)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23246);
/* harmony import */ var _pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27606);



/** Returns the redacted message and stack trace, and the exit code, of a run with no report. */
function describeFatalError(error, env) {
    const { redact } = (0,_pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_2__/* .createRunContext */ .f)({ env }).redactor;
    const isUsage = error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 && error.kind === 'usage';
    return {
        message: redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)),
        stack: redact(error instanceof Error ? (error.stack ?? '') : ''),
        exitCode: isUsage ? _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.usage : _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.incomplete,
    };
}


/***/ }),

/***/ 57018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ serverUrlOf),
/* harmony export */   JH: () => (/* binding */ parseRemoteUrl),
/* harmony export */   XT: () => (/* binding */ parsePullRequestUrl),
/* harmony export */   po: () => (/* binding */ apiUrlOf),
/* harmony export */   y: () => (/* binding */ parseIssueUrl)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

const NUMBERED_PATH = /^\/([\w.-]+)\/([\w.-]+)\/(pull|issues)\/([1-9]\d{0,9})(?:\/|$)/;
const GIT_REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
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
    return parseNumberedUrl(url, 'pull');
}
function parseIssueUrl(url) {
    return parseNumberedUrl(url, 'issues');
}
function parseNumberedUrl(url, wanted) {
    const parsed = parseWebUrl(url);
    const [, owner, repo, kind, number] = NUMBERED_PATH.exec(parsed?.pathname ?? '') ?? [];
    if (!parsed || !owner || !repo || kind !== wanted)
        return undefined;
    // GitHub would redirect to HTTPS, but only after the token had been sent unencrypted.
    if (parsed.host === 'github.com')
        parsed.protocol = 'https:';
    return { serverUrl: parsed.origin, owner, repo, number: Number(number) };
}
/** The repository of an HTTP or SSH git remote, if it is on this server. */
function parseRemoteUrl(remote, serverUrl) {
    const [, host, owner, repo] = GIT_REMOTE.exec(remote) ?? [];
    return owner && repo && host === parseWebUrl(serverUrl)?.hostname ? { owner, repo } : undefined;
}
/** The server that the environment names, with no final slash. */
function serverUrlOf(env) {
    return (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/+$/, '');
}
/** `GITHUB_API_URL` is used only if it belongs to this server, so no token goes to another. */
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


/***/ }),

/***/ 27606:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ createRunContext),
/* harmony export */   n: () => (/* binding */ readGitHubToken)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_ports_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94091);
/* harmony import */ var _core_records_pull_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18908);
/* harmony import */ var _core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77427);
/* harmony import */ var _github_urls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57018);
/* harmony import */ var _http_proxy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12749);






const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i;
function createRunContext(options) {
    const { env, onEvent: sink = () => { }, signal } = options;
    const redactor = (0,_core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .createRedactor */ .lY)();
    const fromEnv = Object.keys(env).flatMap((name) => (SECRET_NAME.test(name) ? env[name] : []));
    for (const secret of [options.token, options.pushToken, ...fromEnv]) {
        if (secret)
            redactor.add(secret);
    }
    for (const password of (0,_http_proxy_js__WEBPACK_IMPORTED_MODULE_3__/* .proxyPasswords */ .PK)(env))
        redactor.add(password);
    const { redact } = redactor;
    const log = (0,_core_ports_log_js__WEBPACK_IMPORTED_MODULE_4__/* .createLogger */ .h)(sink, redact);
    function githubToken() {
        const token = options.token ? options.token.trim() : readGitHubToken(env);
        if (token)
            return token;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
            code: 'token-missing',
            message: 'This needs a GitHub token, and GITHUB_TOKEN is not set.',
            remedy: 'Set it to a token that can read the repository, such as the output of `gh auth token`.',
        });
    }
    return {
        env,
        redactor,
        sink,
        log,
        signal,
        describeVariable: (name) => `${name} from ${options.sources?.[name] ?? 'the environment'}`,
        githubToken,
        async connectToGitHub({ serverUrl }, otherToken) {
            if (options.github && !otherToken)
                return options.github;
            const token = otherToken ? otherToken.trim() : githubToken();
            const connection = { apiUrl: (0,_github_urls_js__WEBPACK_IMPORTED_MODULE_2__/* .apiUrlOf */ .po)(serverUrl, env), token, log, redact, env, signal };
            // Octokit is slow to load, and most local runs never need it.
            return (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6806), __webpack_require__.e(30), __webpack_require__.e(5196)]).then(__webpack_require__.bind(__webpack_require__, 95196))).connectGitHub(connection);
        },
        gitRemote(repository, token) {
            return { url: `${(0,_core_records_pull_request_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryUrl */ .E)(repository)}.git`, token: token || githubToken(), signal };
        },
    };
}
/** The token is trimmed, because one that was read from a file often ends in a line break. */
function readGitHubToken(env) {
    return (env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
}


/***/ })

};
