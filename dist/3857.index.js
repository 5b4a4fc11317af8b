export const id = 3857;
export const ids = [3857];
export const modules = {

/***/ 18614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** The same as package.json's, which a test checks. */
const VERSION = '1.0.0';


/***/ }),

/***/ 83857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startTrace: () => (/* binding */ startTrace)
});

// EXTERNAL MODULE: ./node_modules/@opentelemetry/api/build/src/index.js
var src = __webpack_require__(63914);
// EXTERNAL MODULE: ./node_modules/@opentelemetry/exporter-trace-otlp-proto/build/src/index.js
var build_src = __webpack_require__(57358);
// EXTERNAL MODULE: ./node_modules/@opentelemetry/resources/build/src/index.js
var resources_build_src = __webpack_require__(75647);
// EXTERNAL MODULE: ./node_modules/@opentelemetry/sdk-trace/build/src/index.js
var sdk_trace_build_src = __webpack_require__(16410);
// EXTERNAL MODULE: ./build/core/version.js
var version = __webpack_require__(18614);
// EXTERNAL MODULE: ./build/http/fetch.js
var fetch = __webpack_require__(25141);
// EXTERNAL MODULE: ./build/http/proxy.js + 1 modules
var proxy = __webpack_require__(68533);
// EXTERNAL MODULE: ./node_modules/@opentelemetry/otlp-transformer/build/src/index.js
var otlp_transformer_build_src = __webpack_require__(69107);
;// CONCATENATED MODULE: ./build/telemetry/proxied-exporter.js

/** The values of OpenTelemetry's `ExportResultCode`. */
const SUCCESS = 0;
const FAILED = 1;
/** OpenTelemetry's own exporter takes no `fetch`, and so cannot use our proxy. */
function createProxiedExporter({ url, headers }, send, timeoutMs) {
    async function post(body) {
        const response = await send(url, {
            method: 'POST',
            headers: { ...headers, 'content-type': 'application/x-protobuf' },
            body,
            signal: AbortSignal.timeout(timeoutMs),
        });
        await response.arrayBuffer();
        if (!response.ok)
            throw new Error(`HTTP ${response.status}`);
    }
    const pending = [];
    return {
        export(spans, done) {
            const posted = post(otlp_transformer_build_src.ProtobufTraceSerializer.serializeRequest(spans)).then(() => done({ code: SUCCESS }), (error) => done({ code: FAILED, error }));
            pending.push(posted);
        },
        async shutdown() {
            await Promise.all(pending);
        },
    };
}

;// CONCATENATED MODULE: ./build/telemetry/otlp.js








const TIMEOUT_MS = 5000;
/** OTLP over HTTP, as protobuf: the one form that Langfuse and every MLflow take. */
function startTrace(name, collector, env) {
    const { url, headers, serviceName, capturesContent } = collector;
    const exporter = (0,proxy/* proxyFor */.iJ)(url, env)
        ? createProxiedExporter(collector, (0,fetch/* fetchFor */.G)(url, env), TIMEOUT_MS)
        : new build_src/* OTLPTraceExporter */.Q({ url, headers, timeoutMillis: TIMEOUT_MS });
    const provider = new sdk_trace_build_src/* TracerProvider */.dq({
        resource: (0,resources_build_src.resourceFromAttributes)({ 'service.name': serviceName, 'service.version': version/* VERSION */.x }),
        spanProcessors: [new sdk_trace_build_src/* BatchSpanProcessor */.J({ exporter })],
    });
    const tracer = provider.getTracer('codecraft', version/* VERSION */.x);
    function start(spanName, attributes, parent) {
        const span = tracer.startSpan(spanName, { attributes }, parent);
        const context = src.trace.setSpan(parent, span);
        return {
            capturesContent,
            annotate: (more) => span.setAttributes(more),
            startChild: (childName, own) => start(childName, own, context),
            end(fault) {
                span.setAttributes({ 'error.type': fault });
                span.setStatus({ code: fault ? src.SpanStatusCode.ERROR : src.SpanStatusCode.OK });
                span.end();
            },
        };
    }
    return { root: start(name, {}, src.ROOT_CONTEXT), send: () => provider.shutdown() };
}


/***/ })

};
