export const id = 5529;
export const ids = [5529];
export const modules = {

/***/ 18614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** Must equal the version in package.json, which a test checks. */
const VERSION = '1.0.0';


/***/ }),

/***/ 25141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ createFetch)
/* harmony export */ });
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12749);

/** Node's built-in `fetch` times out after this long, and a local model can take longer. */
const NODE_FETCH_TIMEOUT_MS = 300_000;
/**
 * Creates the `fetch` for a client of `baseUrl`, using the proxy that `env` sets for it. Nothing
 * global is changed. Throws at once if the proxy variable is malformed.
 */
function createFetch(baseUrl, env, { timeoutMs = 0 } = {}) {
    const needsOwnAgent = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_0__/* .proxyFor */ .iJ)(baseUrl, env) || timeoutMs > NODE_FETCH_TIMEOUT_MS;
    if (!needsOwnAgent)
        return (input, init) => fetch(input, init);
    let loaded;
    return async (input, init) => {
        // undici is slow to load, and most runs never need it.
        loaded ??= Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(4216)]).then(__webpack_require__.bind(__webpack_require__, 14216)).then(({ createProxyFetch }) => createProxyFetch(env));
        return (await loaded)(input, init);
    };
}


/***/ }),

/***/ 5529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   startTrace: () => (/* binding */ startTrace)
/* harmony export */ });
/* harmony import */ var _opentelemetry_api__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63914);
/* harmony import */ var _opentelemetry_exporter_trace_otlp_proto__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57358);
/* harmony import */ var _opentelemetry_otlp_transformer__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69107);
/* harmony import */ var _opentelemetry_resources__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75647);
/* harmony import */ var _opentelemetry_sdk_trace__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16410);
/* harmony import */ var _core_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18614);
/* harmony import */ var _http_fetch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25141);
/* harmony import */ var _http_proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12749);








const TIMEOUT_MS = 5000;
/** The values of OpenTelemetry's `ExportResultCode`. */
const SUCCESS = 0;
const FAILED = 1;
/** Exports OTLP over HTTP as protobuf, the only form that Langfuse and every MLflow accept. */
function startTrace(name, collector, env) {
    const { url, headers, serviceName, capturesContent } = collector;
    const exporter = (0,_http_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .proxyFor */ .iJ)(url, env)
        ? createProxiedExporter(collector, (0,_http_fetch_js__WEBPACK_IMPORTED_MODULE_0__/* .createFetch */ .H)(url, env))
        : new _opentelemetry_exporter_trace_otlp_proto__WEBPACK_IMPORTED_MODULE_2__/* .OTLPTraceExporter */ .Q({ url, headers, timeoutMillis: TIMEOUT_MS });
    const provider = new _opentelemetry_sdk_trace__WEBPACK_IMPORTED_MODULE_3__/* .TracerProvider */ .dq({
        resource: (0,_opentelemetry_resources__WEBPACK_IMPORTED_MODULE_4__.resourceFromAttributes)({ 'service.name': serviceName, 'service.version': _core_version_js__WEBPACK_IMPORTED_MODULE_5__/* .VERSION */ .x }),
        spanProcessors: [new _opentelemetry_sdk_trace__WEBPACK_IMPORTED_MODULE_3__/* .BatchSpanProcessor */ .J({ exporter })],
    });
    const tracer = provider.getTracer('codecraft', _core_version_js__WEBPACK_IMPORTED_MODULE_5__/* .VERSION */ .x);
    function start(spanName, attributes, parent) {
        const span = tracer.startSpan(spanName, { attributes }, parent);
        const context = _opentelemetry_api__WEBPACK_IMPORTED_MODULE_6__.trace.setSpan(parent, span);
        return {
            capturesContent,
            annotate: (more) => span.setAttributes(more),
            startChild: (childName, own) => start(childName, own, context),
            end(fault) {
                span.setAttributes({ 'error.type': fault });
                span.setStatus({ code: fault ? _opentelemetry_api__WEBPACK_IMPORTED_MODULE_6__.SpanStatusCode.ERROR : _opentelemetry_api__WEBPACK_IMPORTED_MODULE_6__.SpanStatusCode.OK });
                span.end();
            },
        };
    }
    return { root: start(name, {}, _opentelemetry_api__WEBPACK_IMPORTED_MODULE_6__.ROOT_CONTEXT), send: () => provider.shutdown() };
}
/** OpenTelemetry's own exporter takes no `fetch`, and so cannot use our proxy. */
function createProxiedExporter({ url, headers }, send) {
    async function post(body) {
        const response = await send(url, {
            method: 'POST',
            headers: { ...headers, 'content-type': 'application/x-protobuf' },
            body,
            signal: AbortSignal.timeout(TIMEOUT_MS),
        });
        await response.arrayBuffer();
        if (!response.ok)
            throw new Error(`HTTP ${response.status}`);
    }
    const pending = [];
    return {
        export(spans, done) {
            const posted = post(_opentelemetry_otlp_transformer__WEBPACK_IMPORTED_MODULE_7__.ProtobufTraceSerializer.serializeRequest(spans)).then(() => done({ code: SUCCESS }), (error) => done({ code: FAILED, error }));
            pending.push(posted);
        },
        async shutdown() {
            await Promise.all(pending);
        },
    };
}


/***/ })

};
