export const id = 8753;
export const ids = [8753];
export const modules = {

/***/ 88753:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compare: () => (/* binding */ compare),
/* harmony export */   list: () => (/* binding */ list),
/* harmony export */   putBack: () => (/* binding */ putBack),
/* harmony export */   save: () => (/* binding */ save)
/* harmony export */ });
/* harmony import */ var _core_lines_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88137);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23627);
/* harmony import */ var _report_columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39708);
/* harmony import */ var _report_plain_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95263);
/* harmony import */ var _report_text_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33530);
/* harmony import */ var _report_text_page_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49108);
/* harmony import */ var _store_checkpoints_restore_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98224);
/* harmony import */ var _checkpoints_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76684);








function say(page, text) {
    return (0,_report_text_page_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)(page, (0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plainText */ .wh)(text));
}
async function save(options) {
    const data = await (0,_checkpoints_js__WEBPACK_IMPORTED_MODULE_4__.checkpoint)(options);
    const { id, files } = data.checkpoint;
    const text = data.isNew
        ? `Saved ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(files.length, 'file')} as checkpoint ${id}.`
        : `Nothing has changed since checkpoint ${id}.`;
    return { data, lines: (page) => say(page, text) };
}
async function list(options) {
    const checkpoints = await (0,_checkpoints_js__WEBPACK_IMPORTED_MODULE_4__.history)(options);
    const rows = checkpoints.map(({ id, time, label, files }) => [String(id), time.slice(0, 19).replace('T', ' '), label, (0,_core_words_js__WEBPACK_IMPORTED_MODULE_6__/* .listSome */ .XT)((0,_store_checkpoints_restore_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(files))].map((cell) => (0,_report_text_page_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plainText */ .wh)(cell))));
    return {
        data: { checkpoints },
        lines(page) {
            if (rows.length === 0)
                return say(page, 'There are no checkpoints.');
            const heading = ['Id', 'Saved (UTC)', 'Label', 'Files'].map(page.colors.dim);
            return (0,_report_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .wrappedColumns */ .F)(page, [heading, ...rows]);
        },
    };
}
async function compare(options) {
    const data = await (0,_checkpoints_js__WEBPACK_IMPORTED_MODULE_4__.diff)(options);
    return {
        data,
        lines: (page) => data.files.length > 0
            ? data.files.flatMap((file) => describeDifference(page, file))
            : say(page, `Nothing differs from checkpoint ${data.from}.`),
    };
}
function describeDifference(page, { path, change, modes, diff }) {
    return [
        ...(modes ? say(page, `The mode of ${path} went from ${modes.join(' to ')}.`) : []),
        ...(diff === undefined ? say(page, `${path} is ${change}, and cannot be shown as text.`) : []),
        ...(0,_core_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .splitLines */ .uz)((0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plainText */ .wh)(diff ?? '')).map((line) => (0,_report_text_code_js__WEBPACK_IMPORTED_MODULE_1__/* .paintDiffLine */ .u3)(page, line)),
    ];
}
async function putBack(options) {
    const data = await (0,_checkpoints_js__WEBPACK_IMPORTED_MODULE_4__.restore)(options);
    const { id, restored, removed, undo } = data;
    return {
        data,
        lines(page) {
            if (undo === undefined)
                return say(page, `The files are as checkpoint ${id} has them.`);
            const changes = [
                ...restored.flatMap((path) => say(page, `Restored ${path}`)),
                ...removed.flatMap((path) => say(page, `Removed ${path}`)),
            ];
            return (0,_report_text_page_js__WEBPACK_IMPORTED_MODULE_2__/* .stack */ .t$)([changes, say(page, `To undo this, run \`codecraft restore ${undo}\`.`)]);
        },
    };
}


/***/ }),

/***/ 39708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ wrappedColumns),
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11546);
/* harmony import */ var _text_page_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49108);


const GAP = 2;
const NARROWEST_LAST_COLUMN = 30;
/** Aligns rows of cells, which may be coloured. The last cell wraps within its column. */
function wrappedColumns(page, rows) {
    const indent = widthsOf(rows).reduce((sum, width) => sum + width, 0);
    const room = { ...page, width: Math.max(NARROWEST_LAST_COLUMN, page.width - indent) };
    return columns(rows.flatMap((row) => {
        const lead = row.slice(0, -1);
        const [first = '', ...rest] = (0,_text_page_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(room, row.at(-1) ?? '');
        return [[...lead, first], ...rest.map((line) => [...lead.map(() => ''), line])];
    }));
}
/** Aligns rows of cells, one line to a row, so that `grep` finds whole rows. */
function columns(rows) {
    const widths = widthsOf(rows);
    return rows.map((row) => row.map((cell, index) => pad(cell, widths[index] ?? 0)).join(''));
}
/** Of every column but the last. */
function widthsOf(rows) {
    const lead = rows[0]?.slice(0, -1) ?? [];
    return lead.map((_, index) => GAP + Math.max(...rows.map((it) => (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(it[index] ?? ''))));
}
function pad(cell, width) {
    return cell + ' '.repeat(Math.max(0, width - (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(cell)));
}


/***/ }),

/***/ 91520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ nameOfPlace),
/* harmony export */   Hj: () => (/* binding */ severalProjects),
/* harmony export */   d2: () => (/* binding */ alreadyFailingLabel)
/* harmony export */ });
/** Names `tests.alreadyFailing`. Whole files have no base to fail on. */
function alreadyFailingLabel({ kind }) {
    if (kind === 'issue')
        return 'Failing before any patch';
    return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}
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

/***/ 33530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ output),
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   Ui: () => (/* binding */ diff),
/* harmony export */   sP: () => (/* binding */ source),
/* harmony export */   u3: () => (/* binding */ paintDiffLine)
/* harmony export */ });
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66121);
/* harmony import */ var _core_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88137);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23627);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49108);




const MOST_EXCERPT_LINES = 15;
const MOST_OUTPUT_LINES = 15;
const LEAD_IN_LINES = 5;
const MOST_SOURCE_LINES = 80;
function excerpt(page, finding) {
    if (!finding.excerpt)
        return [];
    const { dim } = page.colors;
    const { firstLine } = finding.excerpt;
    const lines = finding.excerpt.lines.slice(0, MOST_EXCERPT_LINES);
    const digits = String(firstLine + lines.length - 1).length;
    const room = page.width - `> ${'0'.repeat(digits)} │ `.length;
    return lines.map((text, index) => {
        const line = firstLine + index;
        const gutter = `${String(line).padStart(digits)} │`;
        const code = (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .fit */ .Uj)(measurable(text), room);
        if (line < finding.line || line > finding.endLine)
            return dim(`  ${gutter} ${code}`.trimEnd());
        return `${(0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .paintSeverity */ .AB)(page, finding.severity, '>')} ${dim(gutter)} ${code}`.trimEnd();
    });
}
/** The part of a run's output that says why it failed: around the last error, or else the end. */
function output(page, text) {
    const { dim, red } = page.colors;
    const lines = (0,_core_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(text).filter((line) => line.trim() !== '');
    const error = lines.findLastIndex((line, index) => isError(line) && !isError(lines[index - 1]));
    const lastScreen = lines.length - MOST_OUTPUT_LINES;
    const start = Math.max(0, error < 0 ? lastScreen : Math.min(lastScreen, error - LEAD_IN_LINES));
    const shown = lines.slice(start, start + MOST_OUTPUT_LINES).flatMap((line) => {
        const painted = isError(line) ? red(measurable(line)) : measurable(line);
        return (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(painted, page.width - 2, { hard: true, trim: false }).split('\n');
    });
    if (start > 0)
        shown.unshift(dim(`… ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(start, 'earlier line')}`));
    if (start < lastScreen)
        shown.push(dim(`… ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(lastScreen - start, 'later line')}`));
    return shown.map((line) => `${dim('│')} ${line}`.trimEnd());
}
/** pytest marks the lines of an error with an E. */
function isError(line = '') {
    return /^E(\s|$)/.test(line);
}
/** Neither wrapped nor framed, so that it can be copied. */
function source(page, text) {
    return capped(page, (0,_core_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(text).map(_page_js__WEBPACK_IMPORTED_MODULE_1__/* .codeLine */ .U_));
}
function diff(page, text) {
    const lines = (0,_core_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(text).filter((line) => !/^(diff |index |Index: |new file |===)/.test(line));
    return capped(page, lines.map((line) => paintDiffLine(page, (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .codeLine */ .U_)(line))));
}
function paintDiffLine({ colors }, line) {
    if (/^(--- (a\/|"a\/|\/dev\/null)|\+\+\+ "?b\/)/.test(line))
        return colors.bold(line);
    if (line.startsWith('@@'))
        return colors.cyan(line);
    if (line.startsWith('+'))
        return colors.green(line);
    return line.startsWith('-') ? colors.red(line) : line;
}
function capped(page, lines) {
    const more = lines.length - MOST_SOURCE_LINES;
    const note = more > 0 ? (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .leftOut */ .ig)(page, (0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(more, 'more line')) : [];
    return [...lines.slice(0, MOST_SOURCE_LINES), ...note];
}
function measurable(line) {
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .codeLine */ .U_)(line)
        .replace(/[\t\n]/g, '    ')
        .trimEnd();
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
