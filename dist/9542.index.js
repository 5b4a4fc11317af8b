export const id = 9542;
export const ids = [9542,4460];
export const modules = {

/***/ 93861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);


/**
 * The path of a file that lies beside a module, both in `src/` and in the flat `dist/`. `new
 * URL(name, import.meta.url)` is avoided: the bundler rewrites it and corrupts binaries.
 */
function assetPath(moduleUrl, name) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(moduleUrl)), name);
}


/***/ }),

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

/***/ 29542:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileQuery: () => (/* binding */ compileQuery)
/* harmony export */ });
/* harmony import */ var web_tree_sitter__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40033);
/* harmony import */ var _config_nearest_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38721);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44703);
/* harmony import */ var _line_ranges_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69663);
/* harmony import */ var _compile_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14460);
/* harmony import */ var _range_finder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61728);







/** Finds `#match?`. Strings and comments match too, so that their contents are skipped. */
const MATCH_PREDICATE = /"(?:\\.|[^"\\])*"|;.*|([#.](?:any-)?(?:not-)?)match\?/g;
const REGEX_PREDICATE = /^(?<any>any-)?(?<not>not-)?regex\?$/;
const PREDICATES = ['eq?', 'not-eq?', 'match?', 'not-match?', 'any-of?', 'not-any-of?'];
/** Tree-sitter compares open matches pairwise, and checks the time only every 100 steps. */
const MAX_OPEN_MATCHES = 500;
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
    return createFinder(query, tests, language);
}
function parseQuery(source, grammar) {
    // Tree-sitter runs `#match?` as a backtracking regex. Renaming it lets us run it with RE2.
    const renamed = source.replaceAll(MATCH_PREDICATE, (text, prefix) => prefix ? `${prefix}regex?` : text);
    try {
        return new web_tree_sitter__WEBPACK_IMPORTED_MODULE_0__.Query(grammar, renamed);
    }
    catch (error) {
        const reason = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .explain */ .WE)(error).replaceAll('regex?', 'match?');
        const [, kind, name = ''] = /^Bad (node|field) name '(.*)'/.exec(reason) ?? [];
        const names = (kind === 'node' ? grammar.types : grammar.fields).filter((it) => it !== null);
        const nearest = kind && (0,_config_nearest_name_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestName */ .q)(name, names.filter(Boolean));
        const remedy = nearest
            ? `Did you mean \`${nearest}\`?`
            : "Check its brackets, and the names in the language's grammar.";
        return { problem: `is not valid (${reason})`, remedy };
    }
}
function compilePredicate({ operator, operands }) {
    const form = REGEX_PREDICATE.exec(operator)?.groups;
    if (!form) {
        const remedy = `Did you mean \`#${(0,_config_nearest_name_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestName */ .q)(operator, PREDICATES) ?? 'match?'}\`?`;
        return { problem: `has the unknown predicate \`#${operator}\``, remedy };
    }
    const [capture, pattern, extra] = operands;
    if (capture?.type !== 'capture' || pattern?.type !== 'string' || extra) {
        return { problem: 'misuses `#match?`', remedy: 'Write `(#match? @name "pattern")`.' };
    }
    const regex = (0,_compile_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .compileRegex */ .D)(pattern.value);
    if ('problem' in regex)
        return { ...regex, problem: `has a \`#match?\` that ${regex.problem}` };
    const passes = (text) => regex.test(text) !== Boolean(form.not);
    return ({ captures }) => {
        const texts = captures.filter(({ name }) => name === capture.name).map(({ node }) => node.text);
        if (texts.length === 0)
            return Boolean(form.not);
        return form.any ? texts.some(passes) : texts.every(passes);
    };
}
function createFinder(query, tests, language) {
    return ({ text }) => (0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_3__/* .readTree */ .Z)(text, language, (root) => {
        const deadline = (0,_range_finder_js__WEBPACK_IMPORTED_MODULE_5__/* .startDeadline */ .d)();
        const options = { matchLimit: MAX_OPEN_MATCHES, progressCallback: deadline.hasPassed };
        const matches = query.matches(root, options);
        deadline.throwIfPassed();
        if (query.didExceedMatchLimit())
            throw new Error('It has too many partial matches at once.');
        const linesAt = (0,_line_ranges_js__WEBPACK_IMPORTED_MODULE_6__/* .lineLocator */ .h)(text);
        return matches.flatMap((match) => {
            deadline.throwIfPassed();
            const { captures, patternIndex } = match;
            const marked = captures.find(({ name }) => name === 'finding') ?? captures[0];
            if (!marked || !tests[patternIndex]?.every((test) => test(match)))
                return [];
            return linesAt(marked.node.startIndex, marked.node.endIndex);
        });
    });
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
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73046);




const RUNTIME = 'web-tree-sitter/web-tree-sitter.wasm';
/** The tree lives in WebAssembly memory and is freed after `read`, which must keep no node. */
async function readTree(text, language, read) {
    const tree = (await loadParser(language)).parse(text);
    if (!tree)
        throw new Error(`The ${language.name} parser returned no tree.`);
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
const loadParser = (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeWeakly */ .q)(async (language) => {
    const treeSitter = await loadRuntime();
    const grammar = await treeSitter.Language.load(findWasmFile(grammarOf(language)));
    return new treeSitter.Parser().setLanguage(grammar);
});
const loadRuntime = (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)(async () => {
    const treeSitter = await __webpack_require__.e(/* import() */ 33).then(__webpack_require__.bind(__webpack_require__, 40033));
    await treeSitter.Parser.init({ locateFile: () => findWasmFile(RUNTIME) });
    return treeSitter;
});
/** Finds a `.wasm` file beside the bundle or, when run from source, in its package. */
function findWasmFile(file) {
    const bundled = (0,_core_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .assetPath */ .Q)(import.meta.url, file.slice(file.lastIndexOf('/') + 1));
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(bundled) ? bundled : (0,node_module__WEBPACK_IMPORTED_MODULE_1__.createRequire)(import.meta.url).resolve(file);
}


/***/ })

};
