export const id = 2280;
export const ids = [2280];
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

/***/ 19973:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ isSameFile)
/* harmony export */ });
function isSameFile(a, b) {
    if (!a || !b || a.path !== b.path)
        return false;
    if (a.kind === 'absent' || b.kind === 'absent')
        return a.kind === b.kind;
    return a.kind === b.kind && a.mode === b.mode && a.blob === b.blob;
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

/***/ 42228:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parseJson),
/* harmony export */   w: () => (/* binding */ parseJsonLine)
/* harmony export */ });
/** Returns undefined if the text is not JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Returns one record, or none if the line does not fit: other output may be mixed with events. */
function parseJsonLine(line, schema) {
    try {
        const parsed = schema.safeParse(parseJson(line));
        return parsed.success ? [parsed.data] : [];
    }
    catch (error) {
        // A recursive schema runs out of stack on a value that is nested thousands deep.
        if (error instanceof RangeError)
            return [];
        throw error;
    }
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


/***/ }),

/***/ 39384:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ blobSizes),
/* harmony export */   b4: () => (/* binding */ readBlobs),
/* harmony export */   gm: () => (/* binding */ readBlob),
/* harmony export */   iT: () => (/* binding */ readBlobStart)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73046);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46967);



const NEWLINE = 0x0a;
const MAX_KEPT_BYTES = 64 * 1024;
const keptBlobs = (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .q)((_) => new Map());
/** Small blobs are kept, since discovery, the recipe and the install all read the same manifests. */
async function readBlob(git, id) {
    const bytes = keptBlobs(git).get(id) ?? (await git.bytes(['cat-file', 'blob', id]));
    if (bytes.length <= MAX_KEPT_BYTES)
        keptBlobs(git).set(id, bytes);
    return bytes;
}
async function blobSizes(git, ids) {
    if (ids.length === 0)
        return new Map();
    const listing = await git.text(['cat-file', '--batch-check'], `${ids.join('\n')}\n`);
    return new Map(listing.split('\n').map(parseHeader));
}
/** Reads any number of blobs with one process. */
async function readBlobs(git, ids) {
    const blobs = new Map();
    if (ids.length === 0)
        return blobs;
    const output = await git.bytes(['cat-file', '--batch'], `${[...new Set(ids)].join('\n')}\n`);
    let offset = 0;
    while (offset < output.length) {
        const start = output.indexOf(NEWLINE, offset) + 1;
        const [id, size] = parseHeader(output.toString('utf8', offset, start - 1));
        blobs.set(id, output.subarray(start, start + size));
        offset = start + size + 1;
    }
    return blobs;
}
/** Reads only the first `bytes` of a blob, however large it is. */
async function readBlobStart(git, id, bytes) {
    const limited = (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .createGit */ .lD)({ ...git.options, maxOutputBytes: bytes });
    return (await limited.tryRun(['cat-file', 'blob', id])).stdout;
}
function parseHeader(header) {
    const [id = '', , size] = header.split(' ');
    if (size !== undefined)
        return [id, Number(size)];
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0({
        code: 'git-object-missing',
        message: `The object ${id} is missing from the repository.`,
        remedy: 'Run `git fsck`, or clone it again.',
    });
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

/***/ 52280:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   formatDifferences: () => (/* binding */ formatDifferences),
/* harmony export */   formatHistory: () => (/* binding */ formatHistory),
/* harmony export */   formatRestoration: () => (/* binding */ formatRestoration),
/* harmony export */   formatSavedCheckpoint: () => (/* binding */ formatSavedCheckpoint)
/* harmony export */ });
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71153);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92671);
/* harmony import */ var _store_checkpoints_restore_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98224);
/* harmony import */ var _log_safe_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23995);
/* harmony import */ var _code_blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16541);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44468);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58933);







function sentence(page, text) {
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(page, (0,_log_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .logSafeText */ .xB)(text));
}
function formatSavedCheckpoint(data) {
    const { id, files } = data.checkpoint;
    const text = data.isNew
        ? `Saved ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(files.length, 'file')} as checkpoint ${id}.`
        : `Nothing has changed since checkpoint ${id}.`;
    return { data, lines: (page) => sentence(page, text) };
}
function formatHistory(checkpoints) {
    const rows = checkpoints.map(({ id, time, label, files }) => [String(id), time.slice(0, 19).replace('T', ' '), label, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)((0,_store_checkpoints_restore_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(files))].map((cell) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)((0,_log_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .logSafeText */ .xB)(cell))));
    return {
        data: { checkpoints },
        lines(page) {
            if (rows.length === 0)
                return sentence(page, 'There are no checkpoints.');
            const heading = ['Id', 'Saved (UTC)', 'Label', 'Files'].map(page.colors.dim);
            return (0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .wrappedColumns */ .Fq)(page, [heading, ...rows]);
        },
    };
}
function formatDifferences(data) {
    return {
        data,
        lines: (page) => data.files.length > 0
            ? data.files.flatMap((file) => describeDifference(page, file))
            : sentence(page, `Nothing differs from checkpoint ${data.from}.`),
    };
}
function describeDifference(page, { path, change, modes, diff }) {
    return [
        ...(modes ? sentence(page, `The mode of ${path} went from ${modes.join(' to ')}.`) : []),
        ...(diff === undefined
            ? sentence(page, `${path} is ${change}, and cannot be shown as text.`)
            : []),
        ...(0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_6__/* .splitLines */ .uz)((0,_log_safe_text_js__WEBPACK_IMPORTED_MODULE_4__/* .logSafeText */ .xB)(diff ?? '')).map((line) => (0,_code_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .paintDiffLine */ .u3)(page, line)),
    ];
}
function formatRestoration(data) {
    const { id, restored, removed, undo } = data;
    return {
        data,
        lines(page) {
            if (undo === undefined)
                return sentence(page, `The files are as checkpoint ${id} has them.`);
            const changes = [
                ...restored.flatMap((path) => sentence(page, `Restored ${path}`)),
                ...removed.flatMap((path) => sentence(page, `Removed ${path}`)),
            ];
            return (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .joinBlocks */ .x9)([
                changes,
                sentence(page, `To undo this, run \`codecraft restore ${undo}\`.`),
            ]);
        },
    };
}


/***/ }),

/***/ 16541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V$: () => (/* binding */ formatOutput),
/* harmony export */   Vs: () => (/* binding */ formatDiff),
/* harmony export */   j2: () => (/* binding */ formatSource),
/* harmony export */   u3: () => (/* binding */ paintDiffLine),
/* harmony export */   z_: () => (/* binding */ formatExcerpt)
/* harmony export */ });
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66121);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71153);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92671);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58933);




const MAX_EXCERPT_LINES = 15;
const MAX_OUTPUT_LINES = 15;
const LINES_BEFORE_ERROR = 5;
const MAX_SOURCE_LINES = 80;
function formatExcerpt(page, finding) {
    if (!finding.excerpt)
        return [];
    const { dim } = page.colors;
    const { firstLine } = finding.excerpt;
    const lines = finding.excerpt.lines.slice(0, MAX_EXCERPT_LINES);
    const digits = String(firstLine + lines.length - 1).length;
    const room = page.width - `> ${'0'.repeat(digits)} │ `.length;
    return lines.map((text, index) => {
        const line = firstLine + index;
        const gutter = `${String(line).padStart(digits)} │`;
        const code = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .fitWidth */ .G0)(expandTabs(text), room);
        if (line < finding.line || line > finding.endLine)
            return dim(`  ${gutter} ${code}`.trimEnd());
        return `${(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .paintSeverity */ .AB)(page, finding.severity, '>')} ${dim(gutter)} ${code}`.trimEnd();
    });
}
/** The part of a run's output that says why it failed: around the last error, or else the end. */
function formatOutput(page, text) {
    const { dim, red } = page.colors;
    const lines = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(text).filter((line) => line.trim() !== '');
    const error = lines.findLastIndex((line, index) => isError(line) && !isError(lines[index - 1]));
    const lastScreen = lines.length - MAX_OUTPUT_LINES;
    const start = Math.max(0, error < 0 ? lastScreen : Math.min(lastScreen, error - LINES_BEFORE_ERROR));
    const shown = lines.slice(start, start + MAX_OUTPUT_LINES).flatMap((line) => {
        const painted = isError(line) ? red(expandTabs(line)) : expandTabs(line);
        return (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(painted, page.width - 2, { hard: true, trim: false }).split('\n');
    });
    if (start > 0)
        shown.unshift(dim(`… ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(start, 'earlier line')}`));
    if (start < lastScreen)
        shown.push(dim(`… ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(lastScreen - start, 'later line')}`));
    return shown.map((line) => `${dim('│')} ${line}`.trimEnd());
}
/** pytest marks the lines of an error with an E. */
function isError(line = '') {
    return /^E(\s|$)/.test(line);
}
/** Source code is neither wrapped nor framed, so that it can be copied. */
function formatSource(page, text) {
    return limitLines(page, (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(text).map(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .limitLine */ .oo));
}
function formatDiff(page, text) {
    const lines = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(text).filter((line) => !/^(diff |index |Index: |new file |===)/.test(line));
    return limitLines(page, lines.map((line) => paintDiffLine(page, (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .limitLine */ .oo)(line))));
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
function limitLines(page, lines) {
    const more = lines.length - MAX_SOURCE_LINES;
    const note = more > 0 ? (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .omittedNote */ .Vg)(page, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(more, 'more line')) : [];
    return [...lines.slice(0, MAX_SOURCE_LINES), ...note];
}
function expandTabs(line) {
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .limitLine */ .oo)(line)
        .replace(/[\t\n]/g, '    ')
        .trimEnd();
}


/***/ }),

/***/ 44468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ wrappedColumns),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   eV: () => (/* binding */ pad)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11546);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58933);


const GAP = 2;
const MIN_LAST_COLUMN_WIDTH = 30;
/** Aligns rows of cells, which may be coloured. The last cell wraps within its column. */
function wrappedColumns(page, rows) {
    const indent = widthsOf(rows).reduce((sum, width) => sum + width, 0);
    const room = { ...page, width: Math.max(MIN_LAST_COLUMN_WIDTH, page.width - indent) };
    return columns(rows.flatMap((row) => {
        const lead = row.slice(0, -1);
        const [first = '', ...rest] = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(room, row.at(-1) ?? '');
        return [[...lead, first], ...rest.map((line) => [...lead.map(() => ''), line])];
    }));
}
/** Aligns rows of cells, one line to a row, so that `grep` finds whole rows. */
function columns(rows) {
    const widths = widthsOf(rows);
    return rows.map((row) => row.map((cell, index) => pad(cell, widths[index] ?? 0)).join(''));
}
/** The width of every column but the last. */
function widthsOf(rows) {
    const lead = rows[0]?.slice(0, -1) ?? [];
    return lead.map((_, index) => GAP + Math.max(...rows.map((it) => (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(it[index] ?? ''))));
}
function pad(cell, width) {
    return cell + ' '.repeat(Math.max(0, width - (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(cell)));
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


/***/ }),

/***/ 21051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   le: () => (/* binding */ passesThroughLink),
/* harmony export */   mz: () => (/* binding */ removeTempFiles),
/* harmony export */   sk: () => (/* binding */ replaceFiles),
/* harmony export */   wy: () => (/* binding */ readDiskFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



const PERMISSION_BITS = 0o7777;
const TEMP_SUFFIX = /\.codecraft-[\da-f-]{36}$/;
/** Returns undefined if the path is neither a file nor a link. */
async function readDiskFile(path) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(path).catch(ignoreMissing);
    const mode = (stats?.mode ?? 0) & PERMISSION_BITS;
    if (stats?.isSymbolicLink())
        return { kind: 'link', bytes: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readlink)(path, 'buffer'), mode };
    return stats?.isFile() ? { kind: 'file', bytes: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path), mode } : undefined;
}
function ignoreMissing(error) {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR')
        return undefined;
    throw error;
}
/** A link in the path could redirect a write to outside the work tree. */
async function passesThroughLink(folder) {
    const resolved = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(folder).catch(() => undefined);
    return resolved === undefined ? passesThroughLink((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder)) : resolved !== folder;
}
/** Writes to temporary files first, so that neither a full disk nor a kill leaves half a file. */
async function replaceFiles(writes) {
    const suffix = `.codecraft-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    try {
        for (const { target, file } of writes)
            if (file)
                await writeTempFile(target, suffix, file);
        for (const { target, file } of writes) {
            await (file ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(target + suffix, target) : (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(target, { force: true }));
        }
    }
    finally {
        await Promise.allSettled(writes.map(({ target }) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(target + suffix, { force: true })));
    }
}
async function writeTempFile(target, suffix, file) {
    const { kind, bytes, mode } = file;
    const temporary = target + suffix;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), { recursive: true });
    if (kind === 'link')
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.symlink)(Buffer.from(bytes), temporary);
    else
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(temporary, bytes, { flag: 'wx', mode, flush: true });
    // Keep the owner when running as root in a container. For other users `lchown` just fails.
    const replaced = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(target).catch(ignoreMissing);
    if (replaced)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lchown)(temporary, replaced.uid, replaced.gid).catch(() => { });
    if (kind === 'file' && mode !== undefined)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(temporary, mode);
}
/** Removes the temporary files that a killed write left beside these absolute paths. */
async function removeTempFiles(targets) {
    const wanted = new Set(targets);
    for (const folder of new Set(targets.map((target) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target)))) {
        const paths = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder).catch(() => [])).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
        const leftovers = paths.filter((path) => TEMP_SUFFIX.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path)));
        for (const path of leftovers)
            if (wanted.has(path.replace(TEMP_SUFFIX, '')))
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path);
    }
}


/***/ }),

/***/ 38726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   TE: () => (/* binding */ isSafeName),
/* harmony export */   kU: () => (/* binding */ recordCheckpoint),
/* harmony export */   qF: () => (/* binding */ chooseCheckpoint)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_text_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42228);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92671);





// Each checkpoint is one commit under a ref of its own. Its message is the manifest, in JSON.
const VERSION = 1;
const REFS = 'refs/checkpoints';
/** An id is skipped when another run has taken it, or a killed run has left its ref locked. */
const MAX_ID_ATTEMPTS = 50;
const path = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().refine((text) => text.split('/').every(isSafeName));
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(VERSION),
    time: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    label: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    folders: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(''), path])).default([]),
    files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path, kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('absent') }),
        zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            path,
            kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['file', 'link']),
            mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
            blob: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[\da-f]{40}$/),
        }),
    ])),
});
function isSafeName(name) {
    return !/^(\.{0,2}|\.git|\.codecraft-checkpoints)$/i.test(name);
}
/** Reads all checkpoints, oldest first. */
async function readHistory({ folder, git }) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        return [];
    const format = '--format=%(refname:lstrip=2) %(contents:subject)';
    const listing = await git.text(['for-each-ref', '--sort=version:refname', format, REFS]);
    return (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)(listing).map((line) => {
        const id = Number.parseInt(line, 10);
        const manifest = manifestSchema.safeParse((0,_core_text_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(line.slice(line.indexOf(' ')))).data;
        if (manifest) {
            const { time, label, files, folders } = manifest;
            return { id, time, label, files, folders };
        }
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .usageError */ .Wp)({
            code: 'checkpoint-unreadable',
            message: `Checkpoint ${id} in ${folder} is damaged, or a later release of CodeCraft wrote it.`,
            remedy: 'Upgrade CodeCraft, or move that folder away to start a new history.',
        });
    });
}
/** Writes the ref last, so that a checkpoint never exists without its objects. */
async function recordCheckpoint({ folder, git }, { id: first, ...content }, tree) {
    const manifest = JSON.stringify({ version: VERSION, ...content });
    const commit = await git.text(['commit-tree', '--no-gpg-sign', tree], manifest);
    for (let id = first; id < first + MAX_ID_ATTEMPTS; id += 1) {
        const claim = await git.tryRun(['update-ref', `${REFS}/${id}`, commit, '']);
        if (claim.ok)
            return { id, ...content };
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CodeCraftError */ .W0({
        code: 'checkpoint-failed',
        message: `No checkpoint could be recorded in ${folder}.`,
        remedy: 'Check that you may write there.',
    });
}
/** The checkpoint with this id, or the latest if no id is given. */
function chooseCheckpoint(history, id) {
    const chosen = id === undefined ? history.at(-1) : history.find((each) => each.id === id);
    if (chosen)
        return chosen;
    const isEmpty = history.length === 0;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .usageError */ .Wp)({
        code: 'checkpoint-not-found',
        message: isEmpty ? 'This folder has no checkpoints.' : `There is no checkpoint ${id}.`,
        remedy: isEmpty
            ? '`codecraft checkpoint` and `--write` make them.'
            : '`codecraft history` lists them.',
    });
}


/***/ }),

/***/ 24388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ findCheckpointStore),
/* harmony export */   Kt: () => (/* binding */ storeBlobs),
/* harmony export */   mR: () => (/* binding */ blobIdOf),
/* harmony export */   y$: () => (/* binding */ createStore)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46967);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75395);






const STANDALONE_FOLDER = '.codecraft-checkpoints';
/** Finds the store of the enclosing repository or, outside one, of the nearest folder with one. */
async function findCheckpointStore(directory, env) {
    const workTree = await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .findWorkTree */ .vE)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(directory), env);
    const root = workTree.isRepository
        ? workTree.root
        : (findStoreRoot(workTree.root) ?? workTree.root);
    const beside = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, STANDALONE_FOLDER);
    // A folder keeps its checkpoints when it becomes a repository.
    const isInGit = workTree.isRepository && !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(beside);
    const folder = isInGit ? (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .gitFolderOf */ .qb)(root, env), 'codecraft-checkpoints') : beside;
    return { root, isRepository: workTree.isRepository, folder, git: gitFor(folder, root, env) };
}
function findStoreRoot(folder) {
    // Ignore a store that another user owns, which could be planted in a world-writable folder.
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, STANDALONE_FOLDER), { throwIfNoEntry: false });
    if (stats && stats.uid === process.getuid?.())
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder) === folder ? undefined : findStoreRoot((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder));
}
function gitFor(folder, cwd, env) {
    // The folder may have come with a download, so its settings must not make git fetch anything.
    const variables = { GIT_DIR: folder, GIT_ALLOW_PROTOCOL: 'none' };
    return (0,_git_run_js__WEBPACK_IMPORTED_MODULE_4__/* .createGit */ .lD)({ cwd, env, variables, settings: [['core.fsync', 'all']] });
}
/** Builds the store under a temporary name, so that a kill never leaves half a repository. */
async function createStore({ root, folder, git }) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
        return;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder), { recursive: true });
    const temporary = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(`${folder}-`);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(temporary, '.gitignore'), '*\n');
        const init = ['init', '--bare', '--template=', '--object-format=sha1'];
        await gitFor(temporary, root, git.options.env).text(init);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(temporary, folder);
    }
    catch (error) {
        // Another run may have created the store first.
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            throw error;
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(temporary, { recursive: true, force: true });
    }
}
function blobIdOf(bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
/** Stores the bytes without git's filters, and returns the id of a tree that holds them all. */
async function storeBlobs({ git }, blobs) {
    const stream = [...blobs.values()].flatMap((bytes) => [
        Buffer.from(`blob\ndata ${bytes.length}\n`),
        bytes,
    ]);
    await git.text(['fast-import', '--quiet'], Buffer.concat(stream));
    return git.text(['mktree'], [...blobs.keys()].map((id) => `100644 blob ${id}\t${id}\n`).join(''));
}


/***/ }),

/***/ 98224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U4: () => (/* binding */ loadSavedContents),
/* harmony export */   vQ: () => (/* binding */ restoreCheckpoint),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_records_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19973);
/* harmony import */ var _git_snapshot_blobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39384);
/* harmony import */ var _atomic_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21051);
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53305);







/** Restores the checkpoint's files and no others, after saving the ones that they replace. */
async function restoreCheckpoint(store, { id, files }) {
    const { root } = store;
    const now = await (0,_save_js__WEBPACK_IMPORTED_MODULE_5__/* .readContents */ .r)(root, pathsOf(files));
    const current = new Map(now.files.map((file) => [file.path, file]));
    const changed = files.filter((file) => !(0,_core_records_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__/* .isSameFile */ .D)(file, current.get(file.path)));
    await (0,_atomic_files_js__WEBPACK_IMPORTED_MODULE_4__/* .removeTempFiles */ .mz)(files.map(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)));
    if (changed.length === 0)
        return { id, restored: [], removed: [] };
    await assertRestorable(root, pathsOf(changed));
    const { blobs } = await loadSavedContents(store, changed);
    const { checkpoint } = await (0,_save_js__WEBPACK_IMPORTED_MODULE_5__/* .saveCheckpoint */ .s)(store, pathsOf(changed), `Before restoring ${id}`);
    await (0,_atomic_files_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceFiles */ .sk)(changed.map((file) => toDiskWrite(root, file, blobs)));
    return {
        id,
        restored: pathsOf(changed.filter(({ kind }) => kind !== 'absent')),
        removed: pathsOf(changed.filter(({ kind }) => kind === 'absent')),
        undo: checkpoint.id,
    };
}
async function loadSavedContents({ git }, files) {
    const ids = files.flatMap((file) => (file.kind === 'absent' ? [] : file.blob));
    return { files, blobs: await (0,_git_snapshot_blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .readBlobs */ .b4)(git, ids) };
}
function pathsOf(files) {
    return files.map(({ path }) => path);
}
function toDiskWrite(root, saved, blobs) {
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, saved.path);
    if (saved.kind === 'absent')
        return { target, file: undefined };
    const bytes = blobs.get(saved.blob) ?? new Uint8Array();
    return { target, file: { kind: saved.kind, mode: saved.mode, bytes } };
}
async function assertRestorable(root, paths) {
    for (const path of paths) {
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        const isBlocked = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(target).then((stats) => stats.isDirectory(), 
        // ENOTDIR means that one of the path's parent folders is now a file.
        (error) => error.code === 'ENOTDIR');
        if (!isBlocked && !(await (0,_atomic_files_js__WEBPACK_IMPORTED_MODULE_4__/* .passesThroughLink */ .le)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target))))
            continue;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
            code: 'restore-blocked',
            message: `Nothing was restored: ${path} is now a folder, or one of its parent folders is now a link or a file.`,
            remedy: 'Move that away, or name the other files.',
        });
    }
}


/***/ }),

/***/ 53305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ readContents),
/* harmony export */   s: () => (/* binding */ saveCheckpoint)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_records_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19973);
/* harmony import */ var _atomic_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21051);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38726);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24388);







const MAX_CHECKPOINT_MIB = 512;
/** Saves the current content of these paths, and records which of them do not exist. */
async function saveCheckpoint(store, paths, label, folders = []) {
    const { files, blobs } = await readContents(store.root, paths);
    const latest = (await (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .readHistory */ .Lu)(store)).at(-1);
    if (latest?.files.length === files.length) {
        const isSame = files.every((file, at) => (0,_core_records_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__/* .isSameFile */ .D)(file, latest.files[at]));
        if (isSame)
            return { checkpoint: latest, isNew: false };
    }
    await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .createStore */ .y$)(store);
    const id = (latest?.id ?? 0) + 1;
    const draft = { id, time: new Date().toISOString(), label, files, folders };
    return {
        checkpoint: await (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .recordCheckpoint */ .kU)(store, draft, await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .storeBlobs */ .Kt)(store, blobs)),
        isNew: true,
    };
}
async function readContents(root, paths) {
    await checkSize(root, paths);
    const files = [];
    const blobs = new Map();
    for (const path of [...new Set(paths)].sort()) {
        const file = await (0,_atomic_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readDiskFile */ .wy)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
        if (!file) {
            files.push({ path, kind: 'absent' });
            continue;
        }
        const blob = (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .blobIdOf */ .mR)(file.bytes);
        blobs.set(blob, file.bytes);
        files.push({ path, kind: file.kind, mode: file.mode, blob });
    }
    return { files, blobs };
}
async function checkSize(root, paths) {
    const all = await Promise.all(paths.map((path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)).catch(() => undefined)));
    const bytes = all.reduce((sum, stats) => sum + (stats?.size ?? 0), 0);
    if (bytes <= MAX_CHECKPOINT_MIB * 2 ** 20)
        return;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
        code: 'checkpoint-too-large',
        message: `The files hold more than ${MAX_CHECKPOINT_MIB} MiB, which is the limit of one checkpoint.`,
        remedy: 'Name fewer of them, or add the large ones to .gitignore.',
    });
}


/***/ })

};
