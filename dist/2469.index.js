export const id = 2469;
export const ids = [2469];
export const modules = {

/***/ 18614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** The same as package.json's, which a test checks. */
const VERSION = '1.0.0';


/***/ }),

/***/ 32469:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   startTrace: () => (/* binding */ startTrace)
/* harmony export */ });
/* harmony import */ var _opentelemetry_api__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63914);
/* harmony import */ var _opentelemetry_exporter_trace_otlp_proto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57358);
/* harmony import */ var _opentelemetry_resources__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75647);
/* harmony import */ var _opentelemetry_sdk_trace__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16410);
/* harmony import */ var _core_version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18614);





const TIMEOUT_MS = 5000;
/** OTLP over HTTP, as protobuf: the one form that Langfuse and every MLflow take. */
function startTrace(name, collector) {
    const { url, headers, serviceName, capturesContent } = collector;
    const exporter = new _opentelemetry_exporter_trace_otlp_proto__WEBPACK_IMPORTED_MODULE_0__/* .OTLPTraceExporter */ .Q({ url, headers, timeoutMillis: TIMEOUT_MS });
    const provider = new _opentelemetry_sdk_trace__WEBPACK_IMPORTED_MODULE_1__/* .TracerProvider */ .dq({
        resource: (0,_opentelemetry_resources__WEBPACK_IMPORTED_MODULE_2__.resourceFromAttributes)({ 'service.name': serviceName, 'service.version': _core_version_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .x }),
        spanProcessors: [new _opentelemetry_sdk_trace__WEBPACK_IMPORTED_MODULE_1__/* .BatchSpanProcessor */ .J({ exporter })],
    });
    const tracer = provider.getTracer('codecraft', _core_version_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .x);
    function start(spanName, attributes, parent) {
        const span = tracer.startSpan(spanName, { attributes }, parent);
        const context = _opentelemetry_api__WEBPACK_IMPORTED_MODULE_4__.trace.setSpan(parent, span);
        return {
            capturesContent,
            annotate: (more) => span.setAttributes(more),
            startChild: (childName, own) => start(childName, own, context),
            end(fault) {
                span.setAttributes({ 'error.type': fault });
                span.setStatus({ code: fault ? _opentelemetry_api__WEBPACK_IMPORTED_MODULE_4__.SpanStatusCode.ERROR : _opentelemetry_api__WEBPACK_IMPORTED_MODULE_4__.SpanStatusCode.OK });
                span.end();
            },
        };
    }
    return { root: start(name, {}, _opentelemetry_api__WEBPACK_IMPORTED_MODULE_4__.ROOT_CONTEXT), send: () => provider.shutdown() };
}


/***/ })

};
