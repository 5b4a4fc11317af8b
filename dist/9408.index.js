export const id = 9408;
export const ids = [9408];
export const modules = {

/***/ 63260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ startDeadline)
/* harmony export */ });
const MOST_SECONDS = 5;
/** The time that one rule may spend on one file. */
function startDeadline() {
    const end = performance.now() + MOST_SECONDS * 1000;
    const hasPassed = () => performance.now() > end;
    return {
        hasPassed,
        check() {
            if (hasPassed())
                throw new Error(`It took over ${MOST_SECONDS} seconds.`);
        },
    };
}


/***/ }),

/***/ 99408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ compileRegex),
/* harmony export */   compilePattern: () => (/* binding */ compilePattern)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2856);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _positions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33680);
/* harmony import */ var _finder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63260);




/** RE2 takes linear time, so no file in a change can stall a search. */
function compileRegex(source) {
    if (source.includes('\b')) {
        const problem = 'holds a backspace, which is what `\\b` means between double quotes';
        return { problem, remedy: 'Use single quotes.' };
    }
    try {
        return re2js__WEBPACK_IMPORTED_MODULE_1__/* .RE2JS */ .L3.compile(source, re2js__WEBPACK_IMPORTED_MODULE_1__/* .RE2JS */ .L3.MULTILINE);
    }
    catch (error) {
        const reason = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error).replace(/^error parsing regexp: /, '');
        const remedy = /\(\?<?[=!]|\\[1-9]/.test(source)
            ? 'RE2 has no lookaround and no backreferences. Use `exclude`, or a `query`.'
            : 'Put a backslash before each bracket or operator that stands for itself.';
        return { problem: `is not valid RE2 (${reason})`, remedy };
    }
}
function compilePattern(source) {
    // A block in YAML ends with a line break that nobody meant.
    const regex = compileRegex(source.replace(/\n+$/, ''));
    if ('problem' in regex)
        return regex;
    if (regex.test('') && regex.test('\0')) {
        return { problem: 'matches everywhere', remedy: 'Make it need at least one character.' };
    }
    return async (file) => {
        // So that `$` and `\n` mean the same in a file from Windows.
        const text = file.text.replaceAll('\r\n', '\n');
        const deadline = (0,_finder_js__WEBPACK_IMPORTED_MODULE_2__/* .startDeadline */ .d)();
        const matcher = regex.matcher(text);
        const linesAt = (0,_positions_js__WEBPACK_IMPORTED_MODULE_3__/* .lineLocator */ .h)(text);
        const found = [];
        while (matcher.find()) {
            deadline.check();
            // `^\s*` takes in the blank lines above what was meant.
            const blank = Math.max(0, text.slice(matcher.start(), matcher.end()).search(/\S/));
            found.push(linesAt(matcher.start() + blank, matcher.end()));
        }
        return found;
    };
}


/***/ }),

/***/ 33680:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ lineLocator)
/* harmony export */ });
/** Turns spans of a text into lines as git numbers them. `end` is not included. */
function lineLocator(text) {
    // A final newline starts no line.
    const breaks = Array.from(text.matchAll(/\n(?!$)/g), (match) => match.index);
    function lineAt(offset) {
        let low = 0;
        let high = breaks.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((breaks[middle] ?? Infinity) < offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low + 1;
    }
    return (start, end) => ({ line: lineAt(start), endLine: lineAt(Math.max(start, end - 1)) });
}


/***/ })

};
