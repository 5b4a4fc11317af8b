export const id = 4022;
export const ids = [4022];
export const modules = {

/***/ 22635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ chosenSettings),
/* harmony export */   p: () => (/* binding */ resolveConfig)
/* harmony export */ });
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63519);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64745);


/** A flag or input wins over the file, and the file over the default. Lists are replaced whole. */
function resolveConfig(file, overrides) {
    return _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .configSchema */ .Q.parse(chosenSettings(file, overrides));
}
/** Only what the user set. */
function chosenSettings(file, overrides) {
    return {
        ...(0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSettings */ .E)(file, () => 'The settings file'),
        ...(0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSettings */ .E)(overrides, () => 'The options'),
    };
}


/***/ }),

/***/ 4022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   init: () => (/* binding */ init)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _report_plain_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95263);
/* harmony import */ var _report_text_page_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49108);
/* harmony import */ var _local_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28912);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96133);







async function init(flags, env) {
    const { root, isRepository } = await (0,_local_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .workTreeAt */ .Xb)(flags.repoPath ?? '.', env);
    if (!isRepository) {
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
            code: 'not-a-repository',
            message: `${root} is not in a git repository.`,
            remedy: 'Run `codecraft init` inside one, or pass --repo-path.',
        });
    }
    await writeWorkflow(root, flags).catch((cause) => {
        if (cause instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CodeCraftError */ .W0)
            throw cause;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
            code: 'workflow-unwritable',
            message: `${_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOW_PATH */ .A8} cannot be written (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .explain */ .WE)(cause)}).`,
            remedy: 'Check that you may write there, and that nothing else is in its way.',
            cause,
        });
    });
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOW_PATH */ .A8));
    return {
        data: { path },
        lines: (page) => (0,_report_text_page_js__WEBPACK_IMPORTED_MODULE_3__/* .stack */ .t$)([
            [`Wrote ${(0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plainText */ .wh)(path)}. Next:`],
            (0,_report_text_page_js__WEBPACK_IMPORTED_MODULE_3__/* .indented */ .gu)(page, (inner) => nextSteps(flags.provider).flatMap((step) => (0,_report_text_page_js__WEBPACK_IMPORTED_MODULE_3__/* .marked */ .xI)(inner, '-', step))),
        ]),
    };
}
async function writeWorkflow(root, { provider, force }) {
    let folder = root;
    for (const name of node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOW_PATH */ .A8).split('/')) {
        folder = await enter((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), root);
    }
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOW_PATH */ .A8));
    if (!force && (await exists(file))) {
        const message = `${_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOW_PATH */ .A8} exists already.`;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({ code: 'workflow-exists', message, remedy: 'Pass --force to replace it.' });
    }
    // Removing it and creating it anew replaces a link, where a plain write would go through it.
    if (force)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(file, { force: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(file, (0,_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .workflowFor */ .Vb)(provider), { flag: 'wx' });
}
/** One level at a time, so that not even a folder is made outside the repository. */
async function enter(folder, root) {
    if (!(await exists(folder)))
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder);
    const target = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(folder);
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, target).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] !== '..')
        return target;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
        code: 'link-leaves-repository',
        message: `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, folder)} is a link that leads out of the repository.`,
        remedy: 'Replace it with a folder.',
    });
}
async function exists(path) {
    return (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(path).catch(() => undefined)) !== undefined;
}
function nextSteps(provider) {
    const key = provider === 'none'
        ? 'The scanners and your tests need no key. For model reviewers too, run this again with --force and a --provider.'
        : `Store your key as a secret of the repository: \`gh secret set ${(0,_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .secretNameOf */ .Jf)(provider)}\`. Until then, the scanners and your tests run without a model.`;
    return [
        `\`${_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .PLACEHOLDER */ .Kx}@v1\` in the file is a placeholder, and the workflow fails until you replace it. Put the OWNER/REPO of the GitHub repository that holds CodeCraft, such as your copy of it, and one of its tags or commits.`,
        key,
        'Verified fixes are pushed to the pull request. To have them only suggested, change `contents: write` to `read`.',
        'Commit the file and open a pull request. To see a review here first, run `codecraft analyze`.',
        `To block merges on the verdict, require the check \`${_workflow_js__WEBPACK_IMPORTED_MODULE_5__/* .REQUIRED_CHECK */ .Hk}\`.`,
    ];
}


/***/ }),

/***/ 28912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ readConfigFile),
/* harmony export */   Xb: () => (/* binding */ workTreeAt),
/* harmony export */   vV: () => (/* binding */ readLocalSettings)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22635);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75395);
/* harmony import */ var _workflows_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32616);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70143);







/** The settings as they are on disk, for commands that have no change and so no base commit. */
async function readLocalSettings({ repoPath, config }, env) {
    const file = config ?? (await findSettingsFile(repoPath, env));
    const settings = file === undefined ? {} : await readConfigFile(file);
    return { config: (0,_config_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveConfig */ .p)(settings, {}), file };
}
async function readConfigFile(path) {
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch((cause) => {
        const message = `The settings file ${path} cannot be read.`;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .usageError */ .Wp)({ code: 'config-not-found', message, remedy: 'Check its path.', cause });
    });
    return (0,_workflows_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .parsePolicy */ .ON)(bytes, path);
}
async function workTreeAt(folder, env) {
    return (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .findWorkTree */ .vE)(await (0,_subject_js__WEBPACK_IMPORTED_MODULE_6__/* .findDirectory */ .t)(folder), env);
}
async function findSettingsFile(repoPath, env) {
    const { root } = await workTreeAt(repoPath ?? '.', env);
    for (const name of _workflows_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .CONFIG_FILES */ .n0) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name);
        if (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', path);
    }
    return undefined;
}


/***/ }),

/***/ 91520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ nameOfPlace),
/* harmony export */   Hj: () => (/* binding */ severalProjects),
/* harmony export */   PX: () => (/* binding */ NO_LONGER_RUN_LABEL),
/* harmony export */   d2: () => (/* binding */ alreadyFailingLabel)
/* harmony export */ });
/** Names `tests.alreadyFailing`. Whole files have no base to fail on. */
function alreadyFailingLabel({ kind }) {
    if (kind === 'issue')
        return 'Failing before any patch';
    return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}
const NO_LONGER_RUN_LABEL = 'Passed on the base, and no longer run';
/** A sole project's results are the totals, and are not shown twice. */
function severalProjects({ projects = [] }) {
    return projects.length > 1 ? projects : [];
}
/** `cart.py:12-14`, or `sales.ipynb, cell 3, line 2`. */
function nameOfPlace(path, at) {
    const lines = at.endLine > at.line ? `${at.line}-${at.endLine}` : at.line;
    return at.cell ? `${path}, cell ${at.cell}, line ${lines}` : `${path}:${lines}`;
}


/***/ }),

/***/ 95263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RU: () => (/* binding */ plainJson),
/* harmony export */   ix: () => (/* binding */ breakCommands),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/** Characters that move the cursor, reorder or hide text, or end a line for only some readers. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u{E0000}-\u{E007F}]/gu;
// The runner obeys `::name::` after leading space, and `##[name]` anywhere in a line. Its string
// comparison may skip invisible characters, so one of those must not pass for a break.
const LEADING_COMMAND = /^((?:[\t\p{Zs}]|\p{DI})*:\p{DI}*):/gmu;
const INLINE_COMMAND = /(#\p{DI}*#\p{DI}*)\[/gu;
/** Makes untrusted text safe for a terminal or a job's log. Line breaks and tabs stay. */
function plainText(text) {
    return breakCommands(text.replaceAll('\r\n', '\n').replace(UNSAFE, unicodeEscape));
}
/** For text made of safe parts and our own colours: joining and wrapping can form a new command. */
function breakCommands(text) {
    return text.replace(LEADING_COMMAND, '$1\\:').replace(INLINE_COMMAND, '$1\\[');
}
/** JSON that is as safe to print as `plainText`, and parses back to the same value. */
function plainJson(value, indent = 0) {
    // No line of JSON starts with a colon, so only the inline form needs breaking.
    return JSON.stringify(value, null, indent)
        .replace(UNSAFE, unicodeEscape)
        .replace(INLINE_COMMAND, '$1\\u005b');
}
function unicodeEscape(character) {
    const units = character.split('').map((unit) => unit.charCodeAt(0).toString(16));
    return units.map((unit) => `\\u${unit.padStart(4, '0')}`).join('');
}


/***/ }),

/***/ 49108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ paintSeverity),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   MT: () => (/* binding */ verdictLine),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   U_: () => (/* binding */ codeLine),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   ig: () => (/* binding */ leftOut),
/* harmony export */   ik: () => (/* binding */ place),
/* harmony export */   t$: () => (/* binding */ stack),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   we: () => (/* binding */ openPage),
/* harmony export */   wv: () => (/* binding */ SEPARATOR),
/* harmony export */   xI: () => (/* binding */ marked)
/* harmony export */ });
/* harmony import */ var cli_truncate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75937);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11546);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66121);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23627);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91520);






const SEPARATOR = ' · ';
const INDENT = '  ';
const LONGEST_LINE = 500;
const LONGEST_PARAGRAPH = 2000;
/** Prose is hard to read across a wide terminal. */
const WIDEST_PARAGRAPH = 100;
function openPage(color, width) {
    return { colors: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(color), width };
}
function indented(page, draw) {
    const lines = draw({ ...page, width: page.width - INDENT.length });
    return lines.map((line) => line && INDENT + line);
}
/** Nothing, not even the heading, when there is nothing to put under it. */
function section(page, heading, draw) {
    const body = indented(page, draw);
    return body.length === 0 ? [] : [...paragraph(page, page.colors.bold(heading)), ...body];
}
/** Joins the blocks that are not empty, with a blank line between. */
function stack(blocks) {
    return blocks
        .filter((block) => block.length > 0)
        .flatMap((block, index) => (index === 0 ? block : ['', ...block]));
}
function paragraph({ width }, text) {
    // The rough cut bounds the work, and the exact one keeps colour codes whole.
    const line = fit(oneLine(text).slice(0, 2 * LONGEST_PARAGRAPH), LONGEST_PARAGRAPH);
    if (line === '')
        return [];
    return (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line, Math.min(width, WIDEST_PARAGRAPH), { hard: true }).split('\n');
}
/** A paragraph that hangs from a mark one column wide. */
function marked(page, mark, text) {
    const lines = indented(page, (inner) => paragraph(inner, text));
    return lines.map((line, index) => (index === 0 ? mark + line.slice(1) : line));
}
/** A report's first word: green with a tick, or red with a cross. */
function verdictLine(page, isGood, headline, rest = '') {
    const paint = isGood ? page.colors.green : page.colors.red;
    return marked(page, paint(isGood ? '✔' : '✖'), `${page.colors.bold(paint(`${headline}.`))} ${rest}`);
}
/** Draws the first few, and says how many are left. */
function firstFew(page, items, draw, most = 10) {
    const lines = items.slice(0, most).flatMap(draw);
    if (items.length <= most)
        return lines;
    return [...lines, ...leftOut(page, (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(items.length - most, 'more', 'more'))];
}
function leftOut(page, what) {
    return paragraph(page, page.colors.dim(`… ${what}, in --format json`));
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Minified code is cut before anything measures it. */
function codeLine(text) {
    return (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text, LONGEST_LINE);
}
/** Cuts text to a number of columns, with an ellipsis at the end. */
function fit(text, width) {
    const cut = (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width);
    // The library keeps a wide character that straddles the edge.
    return (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(cut) > width ? (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width - 1) : cut;
}
function place(path, at) {
    return (0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOfPlace */ .A8)(oneLine(path), at);
}
function paintSeverity({ colors }, severity, text) {
    if (severity === 'critical')
        return colors.bold(colors.red(text));
    const paints = { high: colors.red, medium: colors.yellow, low: colors.cyan, info: colors.dim };
    return paints[severity](text);
}


/***/ })

};
