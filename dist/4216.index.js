export const id = 4216;
export const ids = [4216];
export const modules = {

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
