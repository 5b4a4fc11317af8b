export const id = 4278;
export const ids = [4278];
export const modules = {

/***/ 73046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize),
/* harmony export */   q: () => (/* binding */ memoizeWeakly)
/* harmony export */ });
/** Calls `compute` once for each distinct list of JSON arguments, and reuses its result. */
function memoize(compute) {
    const results = new Map();
    return (...args) => {
        const key = JSON.stringify(args);
        if (!results.has(key))
            results.set(key, compute(...args));
        return results.get(key);
    };
}
/** Calls `compute` once for each object, without keeping that object alive. */
function memoizeWeakly(compute) {
    const results = new WeakMap();
    return (key) => {
        if (!results.has(key))
            results.set(key, compute(key));
        return results.get(key);
    };
}


/***/ }),

/***/ 71153:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   ti: () => (/* binding */ inlineCode),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
/** `count(3, 'fix', 'fixes')` is `3 fixes`. */
function count(amount, singular, plural = `${singular}s`) {
    return `${amount.toLocaleString('en-US')} ${amount === 1 ? singular : plural}`;
}
/** Lists the first few items, and says how many more there are. */
function listSome(items, limit = 3) {
    const shown = items.slice(0, limit).join(', ');
    return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}
function truncate(text, limit) {
    return text.length <= limit ? text : `${text.slice(0, limit - 1)}…`;
}
/** Wraps text in backticks. Backticks inside it become apostrophes, so they cannot end the span. */
function inlineCode(text) {
    return `\`${text.replaceAll('`', "'")}\``;
}


/***/ }),

/***/ 92671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ lineNumbers),
/* harmony export */   $f: () => (/* binding */ overlaps),
/* harmony export */   EK: () => (/* binding */ containsLine),
/* harmony export */   FP: () => (/* binding */ padRange),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   uz: () => (/* binding */ splitLines),
/* harmony export */   xX: () => (/* binding */ joinRanges)
/* harmony export */ });
/** A text's lines as git numbers them, without their endings. */
function splitLines(text) {
    const lines = text.split(/\r?\n/);
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
function overlaps(a, b) {
    return a.line <= b.endLine && b.line <= a.endLine;
}
function contains(outer, inner) {
    return outer.line <= inner.line && inner.endLine <= outer.endLine;
}
function containsLine(range, line) {
    return range.line <= line && line <= range.endLine;
}
function lineNumbers({ line, endLine }) {
    return Array.from({ length: Math.max(0, endLine - line + 1) }, (_, index) => line + index);
}
/** Adds `context` lines on both sides, and keeps the range between line 1 and `lastLine`. */
function padRange({ line, endLine }, context, lastLine) {
    return { line: Math.max(1, line - context), endLine: Math.min(lastLine, endLine + context) };
}
/** Sorts ranges, and joins those that overlap or touch. */
function joinRanges(ranges) {
    const joined = [];
    for (const { line, endLine } of ranges.toSorted((a, b) => a.line - b.line)) {
        const last = joined.at(-1);
        if (last && line <= last.endLine + 1) {
            joined[joined.length - 1] = { line: last.line, endLine: Math.max(last.endLine, endLine) };
        }
        else {
            joined.push({ line, endLine });
        }
    }
    return joined;
}


/***/ })

};
