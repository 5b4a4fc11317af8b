export const id = 1002;
export const ids = [1002,9408];
export const modules = {

/***/ 93861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);


/**
 * The path of a file that lies beside a module, in `src/` and in the flat `dist/` alike.
 * `new URL(name, import.meta.url)` would do, but the bundler rewrites it and corrupts binaries.
 */
function assetPath(moduleUrl, name) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(moduleUrl)), name);
}


/***/ }),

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

/***/ 71002:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileQuery: () => (/* binding */ compileQuery)
/* harmony export */ });
/* harmony import */ var web_tree_sitter__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40033);
/* harmony import */ var _config_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49445);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44703);
/* harmony import */ var _positions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33680);
/* harmony import */ var _finder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63260);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99408);







/** Strings and comments are matched too, so that what they hold is passed over. */
const MATCH_PREDICATE = /"(?:\\.|[^"\\])*"|;.*|([#.](?:any-)?(?:not-)?)match\?/g;
const REGEX_PREDICATE = /^(?<any>any-)?(?<not>not-)?regex\?$/;
const PREDICATES = ['eq?', 'not-eq?', 'match?', 'not-match?', 'any-of?', 'not-any-of?'];
/** Each step compares the open matches in pairs, and only every hundredth looks at the clock. */
const MOST_OPEN_MATCHES = 500;
async function compileQuery(source, language) {
    const grammar = await (0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_3__/* .readTree */ .Z)('', language, (root) => root.tree.language);
    const query = parseQuery(source, grammar);
    if ('problem' in query)
        return query;
    if (query.captureNames.length === 0) {
        return { problem: 'captures nothing', remedy: 'Put `@finding` after the node to report.' };
    }
    const tests = query.predicates.map(() => []);
    for (const [index, predicates] of query.predicates.entries()) {
        for (const test of predicates.map(compilePredicate)) {
            if ('problem' in test)
                return test;
            tests[index]?.push(test);
        }
    }
    return finderOf(query, tests, language);
}
function parseQuery(source, grammar) {
    // Tree-sitter would run `#match?` as a backtracking regex. Under another name it leaves it to us.
    const renamed = source.replaceAll(MATCH_PREDICATE, (text, prefix) => prefix ? `${prefix}regex?` : text);
    try {
        return new web_tree_sitter__WEBPACK_IMPORTED_MODULE_0__.Query(grammar, renamed);
    }
    catch (error) {
        const reason = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .explain */ .WE)(error).replaceAll('regex?', 'match?');
        const [, kind, name = ''] = /^Bad (node|field) name '(.*)'/.exec(reason) ?? [];
        const names = (kind === 'node' ? grammar.types : grammar.fields).filter((it) => it !== null);
        const nearest = kind && (0,_config_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestName */ .q)(name, names.filter(Boolean));
        const remedy = nearest
            ? `Did you mean \`${nearest}\`?`
            : "Check its brackets, and the names in the language's grammar.";
        return { problem: `is not valid (${reason})`, remedy };
    }
}
function compilePredicate({ operator, operands }) {
    const form = REGEX_PREDICATE.exec(operator)?.groups;
    if (!form) {
        const remedy = `Did you mean \`#${(0,_config_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestName */ .q)(operator, PREDICATES) ?? 'match?'}\`?`;
        return { problem: `has the unknown predicate \`#${operator}\``, remedy };
    }
    const [capture, pattern, extra] = operands;
    if (capture?.type !== 'capture' || pattern?.type !== 'string' || extra) {
        return { problem: 'misuses `#match?`', remedy: 'Write `(#match? @name "pattern")`.' };
    }
    const regex = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .compileRegex */ .D)(pattern.value);
    if ('problem' in regex)
        return { ...regex, problem: `has a \`#match?\` that ${regex.problem}` };
    const holds = (text) => regex.test(text) !== Boolean(form.not);
    return ({ captures }) => {
        const texts = captures.filter(({ name }) => name === capture.name).map(({ node }) => node.text);
        if (texts.length === 0)
            return Boolean(form.not);
        return form.any ? texts.some(holds) : texts.every(holds);
    };
}
function finderOf(query, tests, language) {
    return ({ text }) => (0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_3__/* .readTree */ .Z)(text, language, (root) => {
        const deadline = (0,_finder_js__WEBPACK_IMPORTED_MODULE_5__/* .startDeadline */ .d)();
        const options = { matchLimit: MOST_OPEN_MATCHES, progressCallback: deadline.hasPassed };
        const matches = query.matches(root, options);
        deadline.check();
        if (query.didExceedMatchLimit())
            throw new Error('It matches in too many ways at once.');
        const linesAt = (0,_positions_js__WEBPACK_IMPORTED_MODULE_6__/* .lineLocator */ .h)(text);
        return matches.flatMap((match) => {
            deadline.check();
            const { captures, patternIndex } = match;
            const marked = captures.find(({ name }) => name === 'finding') ?? captures[0];
            if (!marked || !tests[patternIndex]?.every((test) => test(match)))
                return [];
            return linesAt(marked.node.startIndex, marked.node.endIndex);
        });
    });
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


/***/ }),

/***/ 44703:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ readTree)
/* harmony export */ });
/* unused harmony export wasmFiles */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98995);
/* harmony import */ var _core_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93861);



const RUNTIME = 'web-tree-sitter/web-tree-sitter.wasm';
let runtime;
const parsers = new Map();
/** The tree lives in WebAssembly memory, so it is lent to `read` and freed afterwards. */
async function readTree(text, language, read) {
    const parser = parsers.get(language.name) ?? loadParser(language);
    parsers.set(language.name, parser);
    const tree = (await parser).parse(text);
    if (!tree)
        throw new Error(`The ${language.name} parser gave no tree.`);
    try {
        return read(tree.rootNode);
    }
    finally {
        tree.delete();
    }
}
/** The `.wasm` files that parsing needs, as their packages name them. The build copies them. */
function wasmFiles(languages) {
    return [RUNTIME, ...languages.map(grammarOf)];
}
function grammarOf({ name }) {
    return `@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`;
}
async function loadParser(language) {
    runtime ??= loadRuntime();
    const treeSitter = await runtime;
    const grammar = await treeSitter.Language.load(locate(grammarOf(language)));
    return new treeSitter.Parser().setLanguage(grammar);
}
async function loadRuntime() {
    const treeSitter = await __webpack_require__.e(/* import() */ 33).then(__webpack_require__.bind(__webpack_require__, 40033));
    await treeSitter.Parser.init({ locateFile: () => locate(RUNTIME) });
    return treeSitter;
}
/** Beside the bundle or, when run from source, in its package. */
function locate(file) {
    const bundled = (0,_core_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .assetPath */ .Q)(import.meta.url, file.slice(file.lastIndexOf('/') + 1));
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(bundled) ? bundled : (0,node_module__WEBPACK_IMPORTED_MODULE_1__.createRequire)(import.meta.url).resolve(file);
}


/***/ })

};
