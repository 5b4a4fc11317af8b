export const id = 276;
export const ids = [276];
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

/***/ 3171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ repositoryUrl)
/* harmony export */ });
function repositoryUrl({ serverUrl, owner, repo }) {
    return `${serverUrl}/${owner}/${repo}`;
}


/***/ })

};
