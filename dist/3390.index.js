export const id = 3390;
export const ids = [3390];
export const modules = {

/***/ 53390:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   initWorkflow: () => (/* binding */ initWorkflow)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75395);
/* harmony import */ var _pipeline_setup_open_subject_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59284);
/* harmony import */ var _report_log_safe_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23995);
/* harmony import */ var _report_text_layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58933);
/* harmony import */ var _workflow_template_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56192);








async function initWorkflow(flags, env) {
    const { root, isRepository } = await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .findWorkTree */ .vE)(await (0,_pipeline_setup_open_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveDirectory */ .y)(flags.repoPath), env);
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
            message: `${_workflow_template_js__WEBPACK_IMPORTED_MODULE_6__/* .WORKFLOW_PATH */ .A8} cannot be written (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .explain */ .WE)(cause)}).`,
            remedy: 'Check that you may write there, and that nothing else is in its way.',
            cause,
        });
    });
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _workflow_template_js__WEBPACK_IMPORTED_MODULE_6__/* .WORKFLOW_PATH */ .A8));
    return {
        data: { path },
        lines: (page) => (0,_report_text_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
            [`Wrote ${(0,_report_log_safe_text_js__WEBPACK_IMPORTED_MODULE_7__/* .logSafeText */ .xB)(path)}. Next:`],
            (0,_report_text_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .indented */ .gu)(page, (inner) => nextSteps(flags.provider).flatMap((step) => (0,_report_text_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .listItem */ .Aw)(inner, '-', step))),
        ]),
    };
}
async function writeWorkflow(root, { provider, force }) {
    let folder = root;
    for (const name of node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(_workflow_template_js__WEBPACK_IMPORTED_MODULE_6__/* .WORKFLOW_PATH */ .A8).split('/')) {
        folder = await ensureFolderInRepository((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), root);
    }
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(_workflow_template_js__WEBPACK_IMPORTED_MODULE_6__/* .WORKFLOW_PATH */ .A8));
    if (!force && (await exists(file))) {
        const message = `${_workflow_template_js__WEBPACK_IMPORTED_MODULE_6__/* .WORKFLOW_PATH */ .A8} exists already.`;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({ code: 'workflow-exists', message, remedy: 'Pass --force to replace it.' });
    }
    // The file is removed first, because a plain write would follow a symlink.
    if (force)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(file, { force: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(file, (0,_workflow_template_js__WEBPACK_IMPORTED_MODULE_6__/* .renderWorkflowFile */ .UU)(provider), { flag: 'wx' });
}
/** Creates one level at a time, so that a symlink cannot put a folder outside the repository. */
async function ensureFolderInRepository(folder, root) {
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
        : `Store your key as a secret of the repository: \`gh secret set ${(0,_workflow_template_js__WEBPACK_IMPORTED_MODULE_6__/* .secretNameOf */ .Jf)(provider)}\`. Until then, the scanners and your tests run without a model.`;
    return [
        `\`${_workflow_template_js__WEBPACK_IMPORTED_MODULE_6__/* .ACTION_PLACEHOLDER */ .dA}@v1\` in the file is a placeholder, and the workflow fails until you replace it. Put the OWNER/REPO of the GitHub repository that holds CodeCraft, such as your copy of it, and one of its tags or commits.`,
        key,
        'Verified fixes are pushed to the pull request. To have them only suggested, change `contents: write` to `read`.',
        'Commit the file and open a pull request. To see a review here first, run `codecraft analyze`.',
        `To block merges on the verdict, require the check \`${_workflow_template_js__WEBPACK_IMPORTED_MODULE_6__/* .REQUIRED_CHECK */ .Hk}\`.`,
    ];
}


/***/ }),

/***/ 23995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ logSafeJson),
/* harmony export */   Fy: () => (/* binding */ escapeWorkflowCommands),
/* harmony export */   xB: () => (/* binding */ logSafeText)
/* harmony export */ });
/** Characters that move the cursor, reorder or hide text, or end a line for only some readers. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u{E0000}-\u{E007F}]/gu;
// The Actions runner obeys `::name::` after leading space, and `##[name]` anywhere in a line. It
// may ignore invisible characters when it compares, so these patterns allow them too.
const LEADING_COMMAND = /^((?:[\t\p{Zs}]|\p{DI})*:\p{DI}*):/gmu;
const INLINE_COMMAND = /(#\p{DI}*#\p{DI}*)\[/gu;
/** Makes untrusted text safe for a terminal or a job's log. Line breaks and tabs stay. */
function logSafeText(text) {
    return escapeWorkflowCommands(text.replaceAll('\r\n', '\n').replace(UNSAFE, unicodeEscape));
}
/** Also needed after escaped parts are joined and wrapped, which can form a new command. */
function escapeWorkflowCommands(text) {
    return text.replace(LEADING_COMMAND, '$1\\:').replace(INLINE_COMMAND, '$1\\[');
}
/** JSON that is safe for a terminal or a job's log, and parses back to the same value. */
function logSafeJson(value, indent = 0) {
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

/***/ 58933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ paintSeverity),
/* harmony export */   Aw: () => (/* binding */ listItem),
/* harmony export */   Bs: () => (/* binding */ statusLine),
/* harmony export */   C5: () => (/* binding */ location),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   G0: () => (/* binding */ fitWidth),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   Vg: () => (/* binding */ omittedNote),
/* harmony export */   a3: () => (/* binding */ createPage),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   oo: () => (/* binding */ limitLine),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   wv: () => (/* binding */ SEPARATOR),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var cli_truncate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75937);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11546);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66121);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71153);
/* harmony import */ var _wording_labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41097);






const SEPARATOR = ' · ';
const DEFAULT_WIDTH = 100;
const MIN_WIDTH = 40;
const INDENT = '  ';
const MAX_LINE_LENGTH = 500;
const MAX_PARAGRAPH_LENGTH = 2000;
/** Prose is hard to read across a wide terminal. */
const MAX_PARAGRAPH_WIDTH = 100;
/** A pipe has no `columns`, and a terminal that does not know its size has 0. */
function createPage(color, columns) {
    const width = Math.max(MIN_WIDTH, columns || DEFAULT_WIDTH);
    return { colors: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(color), width };
}
function indented(page, draw) {
    const lines = draw({ ...page, width: page.width - INDENT.length });
    return lines.map((line) => line && INDENT + line);
}
/** A heading and its indented body, or nothing if the body is empty. */
function section(page, heading, draw) {
    const body = indented(page, draw);
    return body.length === 0 ? [] : [...paragraph(page, page.colors.bold(heading)), ...body];
}
/** Joins the blocks that are not empty, with a blank line between. */
function joinBlocks(blocks) {
    return blocks
        .filter((block) => block.length > 0)
        .flatMap((block, index) => (index === 0 ? block : ['', ...block]));
}
function paragraph({ width }, text) {
    // `slice` bounds the work on a huge text, and the exact cut then keeps colour codes whole.
    const line = fitWidth(oneLine(text).slice(0, 2 * MAX_PARAGRAPH_LENGTH), MAX_PARAGRAPH_LENGTH);
    if (line === '')
        return [];
    return (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line, Math.min(width, MAX_PARAGRAPH_WIDTH), { hard: true }).split('\n');
}
/** An indented paragraph, with a one-column mark before its first line. */
function listItem(page, mark, text) {
    const lines = indented(page, (inner) => paragraph(inner, text));
    return lines.map((line, index) => (index === 0 ? mark + line.slice(1) : line));
}
const STATUS_STYLES = {
    success: { mark: '✔', color: 'green' },
    failure: { mark: '✖', color: 'red' },
    warning: { mark: '!', color: 'yellow' },
    info: { mark: '→', color: 'cyan' },
};
/** A coloured mark and headline, such as `✔ Passed.`, followed by `detail`. */
function statusLine(page, status, headline, detail = '') {
    const { mark, color } = STATUS_STYLES[status];
    const paint = page.colors[color];
    return listItem(page, paint(mark), `${page.colors.bold(paint(`${headline}.`))} ${detail}`);
}
/** Formats the first `maxItems` items, and says how many more there are. */
function firstFew(page, items, draw, maxItems = 10) {
    const lines = items.slice(0, maxItems).flatMap(draw);
    if (items.length <= maxItems)
        return lines;
    return [...lines, ...omittedNote(page, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(items.length - maxItems, 'more', 'more'))];
}
function omittedNote(page, what) {
    return paragraph(page, page.colors.dim(`… ${what}, in --format json`));
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Cuts a very long line, such as minified code, before its width is measured. */
function limitLine(text) {
    return (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text, MAX_LINE_LENGTH);
}
/** Cuts text to a number of columns, with an ellipsis at the end. */
function fitWidth(text, width) {
    const cut = (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width);
    // `cliTruncate` keeps a wide character that straddles the limit, so its result may be too wide.
    return (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(cut) > width ? (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width - 1) : cut;
}
function location(path, at) {
    return (0,_wording_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLocation */ .j$)(oneLine(path), at);
}
function paintSeverity({ colors }, severity, text) {
    if (severity === 'critical')
        return colors.bold(colors.red(text));
    const paints = { high: colors.red, medium: colors.yellow, low: colors.cyan, info: colors.dim };
    return paints[severity](text);
}


/***/ }),

/***/ 41097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ projectBreakdown),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   PX: () => (/* binding */ NO_LONGER_RUN_LABEL),
/* harmony export */   d2: () => (/* binding */ alreadyFailingLabel),
/* harmony export */   j$: () => (/* binding */ formatLocation)
/* harmony export */ });
/** The label for `tests.alreadyFailing`. A review of whole files has no base to compare with. */
function alreadyFailingLabel({ kind }) {
    if (kind === 'issue')
        return 'Failing before any patch';
    return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}
const NO_LONGER_RUN_LABEL = 'Passed on the base, and no longer run';
/** Empty for a single project, whose results would only repeat the totals. */
function projectBreakdown({ projects = [] }) {
    return projects.length > 1 ? projects : [];
}
/** `cart.py:12-14`, or `sales.ipynb, cell 3, line 2`. */
function formatLocation(path, at) {
    const lines = at.endLine > at.line ? `${at.line}-${at.endLine}` : at.line;
    return at.cell ? `${path}, cell ${at.cell}, line ${lines}` : `${path}:${lines}`;
}
/** A path as part of a URL. The trip through UTF-8 replaces lone surrogates, which would throw. */
function encodePath(path) {
    return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}


/***/ })

};
