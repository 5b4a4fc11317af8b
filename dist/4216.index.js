export const id = 4216;
export const ids = [4216];
export const modules = {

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

/***/ 14216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createProxyFetch: () => (/* binding */ createProxyFetch)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24371);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12749);
/* harmony import */ var _proxy_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86226);



/** Errors of a connection that broke after it was made, so the server may have got the request. */
const BROKEN_CONNECTION = /^(UND_ERR_SOCKET|ECONNRESET|EPIPE)$/;
/** A `fetch` with no timeout of its own, which picks the right proxy for each host. */
function createProxyFetch(env) {
    const dispatcher = new ProxyRouter(env);
    async function proxyFetch(...[input, init]) {
        try {
            return await (0,undici__WEBPACK_IMPORTED_MODULE_0__.fetch)(input, { ...init, dispatcher });
        }
        catch (error) {
            throw asProxyError(error, String(input), env) ?? error;
        }
    }
    // undici's types differ from the copy of them in Node's.
    return proxyFetch;
}
function asProxyError(error, url, env) {
    const proxy = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .proxyFor */ .iJ)(url, env);
    const cause = error instanceof TypeError ? error.cause : undefined;
    if (!proxy || !(cause instanceof Error))
        return undefined;
    const code = 'code' in cause ? String(cause.code) : '';
    if (BROKEN_CONNECTION.test(code))
        return undefined;
    return new _proxy_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ProxyError */ .T(proxy, url, cause.message || code);
}
/**
 * Picks the proxy per request, since a redirect may lead to another host. undici's own
 * `EnvHttpProxyAgent` falls back on `process.env`, proxies localhost and prints a warning.
 */
class ProxyRouter extends undici__WEBPACK_IMPORTED_MODULE_0__.Dispatcher {
    #env;
    #agents = new Map();
    constructor(env) {
        super();
        this.#env = env;
    }
    dispatch(options, handler) {
        const proxy = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .proxyFor */ .iJ)(options.origin ?? '', this.#env);
        const agent = this.#agents.get(proxy?.variable) ?? (proxy ? agentFor(proxy) : new undici__WEBPACK_IMPORTED_MODULE_0__.Agent());
        this.#agents.set(proxy?.variable, agent);
        return agent.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
    }
}
function agentFor(proxy) {
    return new undici__WEBPACK_IMPORTED_MODULE_0__.ProxyAgent({
        uri: proxy.url.origin,
        token: (0,_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .proxyAuthorization */ .YB)(proxy),
        // Plain http is forwarded, as curl does it: many proxies allow CONNECT only to port 443.
        proxyTunnel: false,
        clientFactory: (origin, options) => new TunnelPool(origin, options),
    });
}
/** Drops the error's code, or undici would reconnect for ever to a proxy that closes on CONNECT. */
class TunnelPool extends undici__WEBPACK_IMPORTED_MODULE_0__.Pool {
    async connect(options) {
        const tunnel = await super.connect(options).catch((error) => {
            throw new Error(error.message || error.code);
        });
        if (tunnel.statusCode === 200)
            return tunnel;
        tunnel.socket.on('error', () => { }).destroy();
        throw new Error(`it answered ${tunnel.statusCode}`);
    }
}


/***/ })

};
