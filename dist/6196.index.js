export const id = 6196;
export const ids = [6196,8356];
export const modules = {

/***/ 27921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reviewSnippet: () => (/* binding */ reviewSnippet)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46967);
/* harmony import */ var _git_scratch_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3418);
/* harmony import */ var _pipeline_run_review_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34645);
/* harmony import */ var _syntax_languages_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63937);








/** Reviews code as the only file of a temporary repository, so no local settings apply. */
async function reviewSnippet(code, options) {
    if (typeof code !== 'string' && !(code instanceof Uint8Array)) {
        throw badCode('The code is not a string.', 'Pass its text as the first argument.');
    }
    const path = options.path === undefined ? pathForLanguage(options.language) : validatePath(options.path);
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'codecraft-code-'));
    try {
        // Without its own repository, the folder would inherit the settings of one that contains it.
        const git = (0,_git_run_js__WEBPACK_IMPORTED_MODULE_4__/* .createGit */ .lD)({ cwd: folder, env: options.env });
        await git.text(['init', '--quiet', '--template=']);
        await writeSnippet(code, folder, path);
        // Code that is named like a settings file must not become the settings of its own review.
        const configFile = options.configFile ?? node_os__WEBPACK_IMPORTED_MODULE_1__.devNull;
        const subject = { repoPath: folder, paths: [path], write: false };
        return await (0,_pipeline_run_review_js__WEBPACK_IMPORTED_MODULE_6__.runReview)('review', { ...options, ...subject, configFile });
    }
    finally {
        (0,_git_scratch_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .removeInBackground */ .KP)(folder);
    }
}
function pathForLanguage(language) {
    const wanted = String(language).toLowerCase();
    const extension = _syntax_languages_js__WEBPACK_IMPORTED_MODULE_7__/* .LANGUAGES */ .Yj.find(({ name }) => name === wanted)?.extensions[0] ??
        _syntax_languages_js__WEBPACK_IMPORTED_MODULE_7__/* .LANGUAGES */ .Yj.flatMap(({ extensions }) => extensions).find((it) => it === `.${wanted}`);
    if (extension)
        return `snippet${extension}`;
    const names = _syntax_languages_js__WEBPACK_IMPORTED_MODULE_7__/* .LANGUAGES */ .Yj.map(({ name }) => name).join(', ');
    throw badCode(language ? `There is no language \`${language}\`.` : 'The code has no `path` or `language`.', `Give a \`language\` (${names}), or for any kind of file a \`path\` such as \`app.rb\`.`);
}
function validatePath(given) {
    const path = typeof given === 'string' ? node_path__WEBPACK_IMPORTED_MODULE_2__.posix.normalize(given.replaceAll('\\', '/')) : '';
    const isSafe = path.split('/').every((part) => !/^(?:\.{0,2}|\.git)$/i.test(part));
    if (isSafe)
        return path;
    throw badCode(`"${given}" is not a valid path for the code.`, 'Give the relative path of a file, such as `src/cart.py`, with no `..` or `.git` in it.');
}
async function writeSnippet(code, folder, path) {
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

/***/ 94091:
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
/** Must equal the version in package.json, which a test checks. */
const VERSION = '1.0.0';


/***/ })

};
