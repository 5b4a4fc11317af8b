export const id = 8404;
export const ids = [8404,5497,1971,7878];
export const modules = {

/***/ 67304:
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

/***/ 18614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** The same as package.json's, which a test checks. */
const VERSION = '1.0.0';


/***/ }),

/***/ 48386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reviewAlone: () => (/* binding */ reviewAlone)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81242);
/* harmony import */ var _git_scratch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31433);
/* harmony import */ var _syntax_languages_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63937);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24221);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4656);









/** Reviews code as the only file of a repository, so that nothing around the caller counts. */
async function reviewAlone(code, options) {
    if (typeof code !== 'string' && !(code instanceof Uint8Array)) {
        throw badCode('The code is not a string.', 'Pass its text as the first argument.');
    }
    const path = options.path === undefined ? pathFor(options.language) : checked(options.path);
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'codecraft-code-'));
    try {
        // The temporary folder may itself lie in a repository, whose settings would then be read.
        const git = (0,_git_run_js__WEBPACK_IMPORTED_MODULE_4__/* .createGit */ .lD)({ cwd: folder, env: (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_8__/* .surroundingsOf */ .ZD)(options).env });
        await git.text(['init', '--quiet', '--template=']);
        await save(code, folder, path);
        // Code that is named like a settings file must not become the settings of its own review.
        const configFile = options.configFile ?? node_os__WEBPACK_IMPORTED_MODULE_1__.devNull;
        const subject = { repoPath: folder, paths: [path], write: false };
        return await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__.runCommand)('review', { ...options, ...subject, configFile });
    }
    finally {
        (0,_git_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .removeInBackground */ .KP)(folder);
    }
}
function pathFor(language) {
    const wanted = String(language).toLowerCase();
    const extension = _syntax_languages_js__WEBPACK_IMPORTED_MODULE_6__/* .LANGUAGES */ .Y.find(({ name }) => name === wanted)?.extensions[0] ??
        _syntax_languages_js__WEBPACK_IMPORTED_MODULE_6__/* .LANGUAGES */ .Y.flatMap(({ extensions }) => extensions).find((it) => it === `.${wanted}`);
    if (extension)
        return `snippet${extension}`;
    const names = _syntax_languages_js__WEBPACK_IMPORTED_MODULE_6__/* .LANGUAGES */ .Y.map(({ name }) => name).join(', ');
    throw badCode(language ? `There is no language \`${language}\`.` : 'The code has no `path` or `language`.', `Give a \`language\` (${names}), or for any kind of file a \`path\` such as \`app.rb\`.`);
}
function checked(given) {
    const path = typeof given === 'string' ? node_path__WEBPACK_IMPORTED_MODULE_2__.posix.normalize(given.replaceAll('\\', '/')) : '';
    const isPlain = path.split('/').every((part) => !/^(?:\.{0,2}|\.git)$/i.test(part));
    if (isPlain)
        return path;
    throw badCode(`"${given}" cannot name the code.`, 'Give the relative path of a file, such as `src/cart.py`, with no `..` or `.git` in it.');
}
async function save(code, folder, path) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(file, code);
    }
    catch (error) {
        throw badCode(`The code cannot be saved under its name (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .explain */ .WE)(error)}).`, 'Give a name that a file can have, and check that the temporary folder has room.');
    }
}
function badCode(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .usageError */ .Wp)({ code: 'bad-code', message, remedy });
}


/***/ }),

/***/ 61971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ shardOf),
/* harmony export */   refuseShard: () => (/* binding */ refuseShard)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14486);


const MERGE = "Save each shard's report as JSON, and give them all to `codecraft publish`.";
/** Reads the option `shard`, and refuses what cannot go with it. */
function shardOf({ shard, paths = [], write, }) {
    if (shard === undefined)
        return undefined;
    const [index = 0, total = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard) ?? [])
        .slice(1)
        .map(Number);
    if (index < 1 || index > total || total > _core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y) {
        const remedy = `Write it as \`2/4\`: from 1 to the number of shards, which is at most ${_core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y}.`;
        throw badShard(`The shard cannot be ${JSON.stringify(shard)}.`, remedy);
    }
    if (paths.length > 0) {
        throw badShard('Shards split a change, and not whole files.', 'Give a base or a pull request.');
    }
    if (write)
        throw badShard('A shard writes no fixes.', MERGE);
    return { index, total };
}
/** One shard's report would pass for the verdict on the whole change. */
function refuseShard({ shard }) {
    if (shard !== undefined)
        throw badShard('A shard publishes nothing.', MERGE);
}
function badShard(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'bad-shard', message, remedy });
}


/***/ })

};
