export const id = 4460;
export const ids = [4460];
export const modules = {

/***/ 14460:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ compileRegex),
/* harmony export */   compilePattern: () => (/* binding */ compilePattern)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2856);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _line_ranges_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69663);
/* harmony import */ var _range_finder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61728);




/** Compiles with RE2, which takes linear time, so that no file in a change can stall a search. */
function compileRegex(source) {
    if (source.includes('\b')) {
        const problem = 'contains a backspace, which is what `\\b` means between double quotes';
        return { problem, remedy: 'Use single quotes.' };
    }
    try {
        return re2js__WEBPACK_IMPORTED_MODULE_1__/* .RE2JS */ .L3.compile(source, re2js__WEBPACK_IMPORTED_MODULE_1__/* .RE2JS */ .L3.MULTILINE);
    }
    catch (error) {
        const reason = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error).replace(/^error parsing regexp: /, '');
        const remedy = /\(\?<?[=!]|\\[1-9]/.test(source)
            ? 'RE2 has no lookaround and no backreferences. Use `exclude`, or a `query`.'
            : 'Put a backslash before each bracket or operator that is meant literally.';
        return { problem: `is not valid RE2 (${reason})`, remedy };
    }
}
function compilePattern(source) {
    // A YAML block scalar ends with a line break that is not meant to be part of the pattern.
    const regex = compileRegex(source.replace(/\n+$/, ''));
    if ('problem' in regex)
        return regex;
    if (regex.test('') && regex.test('\0')) {
        return { problem: 'matches everywhere', remedy: 'Make it require at least one character.' };
    }
    return async (file) => {
        // Line endings are normalised, so that `$` and `\n` also work in a file from Windows.
        const text = file.text.replaceAll('\r\n', '\n');
        const deadline = (0,_range_finder_js__WEBPACK_IMPORTED_MODULE_2__/* .startDeadline */ .d)();
        const matcher = regex.matcher(text);
        const linesAt = (0,_line_ranges_js__WEBPACK_IMPORTED_MODULE_3__/* .lineLocator */ .h)(text);
        const found = [];
        while (matcher.find()) {
            deadline.throwIfPassed();
            // Leading whitespace is skipped, because `^\s*` also matches the blank lines above.
            const blank = Math.max(0, text.slice(matcher.start(), matcher.end()).search(/\S/));
            found.push(linesAt(matcher.start() + blank, matcher.end()));
        }
        return found;
    };
}


/***/ }),

/***/ 61728:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ startDeadline)
/* harmony export */ });
const MAX_SECONDS = 5;
/** Starts the time limit for one rule on one file. */
function startDeadline() {
    const end = performance.now() + MAX_SECONDS * 1000;
    const hasPassed = () => performance.now() > end;
    function throwIfPassed() {
        if (hasPassed())
            throw new Error(`It took over ${MAX_SECONDS} seconds.`);
    }
    return { hasPassed, throwIfPassed };
}


/***/ })

};
