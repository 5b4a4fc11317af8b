export const id = 8753;
export const ids = [8753,6684];
export const modules = {

/***/ 57994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ areSame)
/* harmony export */ });
function areSame(a, b) {
    if (!a || !b || a.path !== b.path)
        return false;
    if (a.kind === 'absent' || b.kind === 'absent')
        return a.kind === b.kind;
    return a.kind === b.kind && a.mode === b.mode && a.blob === b.blob;
}


/***/ }),

/***/ 28314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ recordIn),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/** Nothing if the text is no JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** The line's record, or none: a stream of events may have any other output between them. */
function recordIn(line, schema) {
    const parsed = schema.safeParse(parseJson(line));
    return parsed.success ? [parsed.data] : [];
}


/***/ }),

/***/ 76684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkpoint: () => (/* binding */ checkpoints_checkpoint),
  diff: () => (/* binding */ diff),
  history: () => (/* binding */ entry_checkpoints_history),
  restore: () => (/* binding */ checkpoints_restore)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/checkpoint.js
var checkpoint = __webpack_require__(57994);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/git/scratch.js
var scratch = __webpack_require__(31433);
// EXTERNAL MODULE: ./build/git/work-tree.js
var work_tree = __webpack_require__(75395);
// EXTERNAL MODULE: ./build/project/folders.js
var project_folders = __webpack_require__(67971);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(85725);
// EXTERNAL MODULE: ./build/core/source.js + 1 modules
var source = __webpack_require__(53882);
;// CONCATENATED MODULE: ./build/store/checkpoints/differences.js



const MOST_DIFF_MS = 5000;
/** Of the paths that both have an account of. */
function differencesBetween(before, after) {
    const later = new Map(after.files.map((file) => [file.path, file]));
    return before.files.flatMap((old) => {
        const { path } = old;
        const now = later.get(path);
        if (!now || (0,checkpoint/* areSame */.t)(old, now))
            return [];
        const diff = diffOf(path, textOf(old, before), textOf(now, after));
        if (old.kind === 'absent')
            return { path, change: 'added', diff };
        if (now.kind === 'absent')
            return { path, change: 'removed', diff };
        const modes = old.mode === now.mode ? undefined : [octal(old.mode), octal(now.mode)];
        return { path, change: 'modified', modes, diff };
    });
}
function octal(mode) {
    return mode.toString(8).padStart(3, '0');
}
/** Null for an absent file, and nothing for a binary one. */
function textOf(file, { blobs }) {
    if (file.kind === 'absent')
        return null;
    const bytes = blobs.get(file.blob);
    return bytes && (0,source/* decodeSource */.E4)(file.path, { bytes, mode: '100644' })?.text;
}
function diffOf(path, before, after) {
    if (before === undefined || after === undefined)
        return undefined;
    if (before === after)
        return '';
    return (0,create/* createTwoFilesPatch */.ss)(before === null ? '/dev/null' : `a/${path}`, after === null ? '/dev/null' : `b/${path}`, before ?? '', after ?? '', undefined, undefined, { context: 3, headerOptions: create/* FILE_HEADERS_ONLY */.jr, timeout: MOST_DIFF_MS });
}

// EXTERNAL MODULE: ./build/store/checkpoints/history.js
var checkpoints_history = __webpack_require__(38726);
// EXTERNAL MODULE: ./build/store/checkpoints/lock.js
var lock = __webpack_require__(19507);
// EXTERNAL MODULE: ./build/store/checkpoints/restore.js
var restore = __webpack_require__(98224);
// EXTERNAL MODULE: ./build/store/checkpoints/save.js
var save = __webpack_require__(53305);
// EXTERNAL MODULE: ./build/store/checkpoints/vault.js
var checkpoints_vault = __webpack_require__(18030);
// EXTERNAL MODULE: ./build/entry/subject.js + 1 modules
var subject = __webpack_require__(70143);
;// CONCATENATED MODULE: ./build/entry/checkpoints.js














async function checkpoints_checkpoint(options) {
    const scope = await openScope(options);
    return (0,lock/* withLock */.k)(scope.vault, () => saveScope(scope, options.label ?? ''));
}
async function saveScope({ vault, paths }, label) {
    const files = [];
    const folders = [];
    for (const path of paths.length > 0 ? paths : ['']) {
        const stats = await (0,promises_.lstat)((0,external_node_path_.join)(vault.root, path)).catch(() => undefined);
        if (!stats)
            throw badPath(`There is no file or folder ${path} in ${vault.root}.`, 'Check its spelling.');
        (stats.isDirectory() ? folders : files).push(path);
    }
    const listed = await filesIn(vault, folders);
    const empty = folders.find((folder) => !listed.some((path) => (0,project_folders/* isWithin */.UO)(folder, path)));
    if (empty !== undefined) {
        const remedy = 'A file that git ignores, or that is in another repository, is saved only if you name it.';
        throw badPath(`There is nothing to save in ${empty || 'this folder'}.`, remedy);
    }
    return (0,save/* saveCheckpoint */.s)(vault, [...files, ...listed], label, folders);
}
/** Newest first. With paths, only the checkpoints that hold a new version of one of them. */
async function entry_checkpoints_history(options) {
    const { vault, paths } = await openScope(options);
    const all = await (0,checkpoints_history/* readHistory */.Lu)(vault);
    if (paths.length === 0)
        return all.reverse();
    const known = new Map();
    const versions = all.flatMap((each) => {
        const files = within(paths, each).filter((file) => !(0,checkpoint/* areSame */.t)(file, known.get(file.path)));
        for (const file of files)
            known.set(file.path, file);
        return files.length > 0 ? { ...each, files } : [];
    });
    return versions.reverse();
}
/** From a checkpoint to the work tree or, with `to`, to another. */
async function diff(options) {
    const { vault, paths } = await openScope(options);
    const all = await (0,checkpoints_history/* readHistory */.Lu)(vault);
    const from = narrowed(all, options.id, paths);
    const { to } = options;
    const later = to === undefined ? undefined : narrowed(all, to, []);
    const laterPaths = later ? (0,restore/* pathsOf */.wG)(later.files) : await filesIn(vault, from.folders);
    const before = within(paths, withAbsent(from, laterPaths));
    const after = later
        ? await (0,restore/* contentsOf */.KD)(vault, within(paths, withAbsent(later, (0,restore/* pathsOf */.wG)(before))))
        : await (0,save/* readContents */.r)(vault.root, (0,restore/* pathsOf */.wG)(before));
    return { from: from.id, to, files: differencesBetween(await (0,restore/* contentsOf */.KD)(vault, before), after) };
}
/** Adds those of the paths that it would have saved, had they existed. */
function withAbsent(checkpoint, paths) {
    const known = new Set((0,restore/* pathsOf */.wG)(checkpoint.files));
    const absent = paths
        .filter((path) => !known.has(path) && checkpoint.folders.some((it) => (0,project_folders/* isWithin */.UO)(it, path)))
        .map((path) => ({ path, kind: 'absent' }));
    return { ...checkpoint, files: [...checkpoint.files, ...absent] };
}
async function checkpoints_restore(options) {
    const { vault, paths } = await openScope(options);
    return (0,lock/* withLock */.k)(vault, async () => (0,restore/* restoreCheckpoint */.vQ)(vault, narrowed(await (0,checkpoints_history/* readHistory */.Lu)(vault), options.id, paths)));
}
/** With no id, the latest that has one of the paths. */
function narrowed(all, id, paths) {
    const holder = all.findLast((each) => within(paths, each).length > 0);
    const chosen = (0,checkpoints_history/* chooseCheckpoint */.qF)(all, id ?? holder?.id);
    const missing = paths.find((path) => within([path], chosen).length === 0);
    if (missing === undefined)
        return { ...chosen, files: within(paths, chosen) };
    const message = `Checkpoint ${chosen.id} does not hold ${missing}.`;
    throw badPath(message, `\`codecraft history ${missing}\` lists those that do.`);
}
function within(paths, { files }) {
    if (paths.length === 0)
        return files;
    return files.filter((file) => paths.some((path) => (0,project_folders/* isWithin */.UO)(path, file.path)));
}
async function openScope(options) {
    const directory = await (0,subject/* findDirectory */.t)(options.repoPath ?? '.');
    const vault = await (0,checkpoints_vault/* findVault */.wY)(directory, options.env ?? process.env);
    const paths = [];
    for (const name of options.paths ?? []) {
        // The last part may be a link, or be gone.
        const given = (0,external_node_path_.resolve)(directory, name);
        const folder = await (0,promises_.realpath)((0,external_node_path_.dirname)(given)).catch(() => (0,external_node_path_.dirname)(given));
        const path = (0,external_node_path_.relative)(vault.root, (0,external_node_path_.join)(folder, (0,external_node_path_.basename)(given)));
        if (path !== '' && !path.split('/').every(checkpoints_history/* isPlainName */.sh)) {
            throw badPath(`${name} is no part of the work tree ${vault.root}.`, 'Pass --repo-path.');
        }
        paths.push(path);
    }
    // Outside git, the folders beside this one may be unrelated.
    const isBelowRoot = !vault.isRepository && directory !== vault.root;
    if (paths.length === 0 && isBelowRoot)
        paths.push((0,external_node_path_.relative)(vault.root, directory));
    return { vault, paths };
}
async function filesIn({ root, git }, folders) {
    if (folders.length === 0)
        return [];
    const { env } = git.options;
    const workTree = await (0,work_tree/* findWorkTree */.vE)(root, env);
    const named = folders.map((folder) => folder || '.');
    const listed = await (0,scratch/* inScratch */.QZ)(async (scratch) => (0,work_tree/* listWorkTree */.OY)(await (0,work_tree/* borrowWorkTree */.Fe)(workTree, scratch, env), named));
    return listed.filter((path) => path.split('/').every(checkpoints_history/* isPlainName */.sh));
}
function badPath(message, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'path-not-found', message, remedy });
}


/***/ }),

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
            return (0,_report_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .wrappedColumns */ .Fq)(page, [heading, ...rows]);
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

/***/ 67971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   QH: () => (/* binding */ resolveIn),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Yw: () => (/* binding */ isBelow),
/* harmony export */   bj: () => (/* binding */ wayTo),
/* harmony export */   m5: () => (/* binding */ foldersWith),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

// Paths here are relative to the repository's root, which is `''`.
/** Whether the path is the folder, or lies below it. */
function isWithin(folder, path) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
function isBelow(folder, path) {
    return path !== folder && isWithin(folder, path);
}
/** Whether a path stays below the folder that it is relative to. */
function isInside(path) {
    return path !== '' && !node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(path) && !path.split('/').includes('..');
}
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
/** The folder itself, and each one above it up to the root. */
function foldersUpFrom(folder) {
    return folder === '' ? [''] : [folder, ...foldersUpFrom(folderOf(folder))];
}
/** Where a relative path leads from a folder, unless that is outside the repository. */
function resolveIn(folder, relative) {
    if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(relative))
        return undefined;
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, relative).replace(/\/$/, '');
    if (/^\.\.(\/|$)/.test(path))
        return undefined;
    return path === '.' ? '' : path;
}
/** The way from a folder to a path, which is `.` for the folder itself. */
function wayTo(folder, path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${path}`) || '.';
}
/** The paths below a folder, relative to it. */
function pathsIn(folder, paths) {
    const start = folder === '' ? 0 : folder.length + 1;
    return paths.filter((path) => isBelow(folder, path)).map((path) => path.slice(start));
}
/** The folders that hold a file of this name. */
function foldersWith(name, paths) {
    return paths.filter((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) === name).map(folderOf);
}


/***/ }),

/***/ 39708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ wrappedColumns),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   eV: () => (/* binding */ pad)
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


/***/ }),

/***/ 38726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   qF: () => (/* binding */ chooseCheckpoint),
/* harmony export */   sh: () => (/* binding */ isPlainName)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28314);
/* harmony import */ var _core_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88137);





// Each checkpoint is one commit under a ref of its own. Its message is the manifest, in JSON.
const VERSION = 1;
const REFS = 'refs/checkpoints';
/** A number is passed over when another run has taken it, or a killed one has left its lock. */
const MOST_CLAIMS = 50;
const path = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().refine((text) => text.split('/').every(isPlainName));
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
function isPlainName(name) {
    return !/^(\.{0,2}|\.git|\.codecraft-checkpoints)$/i.test(name);
}
/** Oldest first. */
async function readHistory({ folder, git }) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        return [];
    const format = '--format=%(refname:lstrip=2) %(contents:subject)';
    const listing = await git.text(['for-each-ref', '--sort=version:refname', format, REFS]);
    return (0,_core_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)(listing).map((line) => {
        const id = Number.parseInt(line, 10);
        const manifest = manifestSchema.safeParse((0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(line.slice(line.indexOf(' ')))).data;
        if (manifest) {
            const { time, label, files, folders } = manifest;
            return { id, time, label, files, folders };
        }
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .usageError */ .Wp)({
            code: 'checkpoint-unreadable',
            message: `Checkpoint ${id} in ${folder} is damaged, or a later release of CodeCraft wrote it.`,
            remedy: 'Upgrade CodeCraft, or move that folder away to start afresh.',
        });
    });
}
/** The checkpoint exists from the moment that its ref does, and its objects come before that. */
async function record({ folder, git }, { id: first, ...content }, tree) {
    const manifest = JSON.stringify({ version: VERSION, ...content });
    const commit = await git.text(['commit-tree', '--no-gpg-sign', tree], manifest);
    for (let id = first; id < first + MOST_CLAIMS; id += 1) {
        const claim = await git.attempt(['update-ref', `${REFS}/${id}`, commit, '']);
        if (claim.ok)
            return { id, ...content };
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CodeCraftError */ .W0({
        code: 'checkpoint-failed',
        message: `No checkpoint could be recorded in ${folder}.`,
        remedy: 'Check that you may write there.',
    });
}
/** By default, the latest. */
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

/***/ 19507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ withLock)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58500);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62807);






// Each run adds an entry to the lock folder, and holds the lock if it finds no other live entry.
// No name is used twice, so removing a killed run's entry can never release somebody else's lock.
// The entries are empty folders, which git does not see.
const HEARTBEAT_MS = 2000;
const STALE_MS = 30_000;
const MAX_WAIT_MS = 120_000;
const MAX_RETRY_DELAY_MS = 100;
/** Runs `work` while no other `--write`, `checkpoint` or `restore` is busy with this work tree. */
async function withLock(vault, work) {
    const folder = `${vault.folder}.lock`;
    const entry = await acquire(folder);
    const heartbeat = setInterval(() => {
        (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.utimes)(entry, new Date(), new Date()).catch(() => { });
    }, HEARTBEAT_MS);
    try {
        return await work();
    }
    finally {
        clearInterval(heartbeat);
        // The folder stays if another run has an entry in it.
        for (const path of [entry, folder])
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rmdir)(path).catch(() => { });
    }
}
async function acquire(folder) {
    const machine = await machineId();
    const deadline = performance.now() + MAX_WAIT_MS;
    while (performance.now() < deadline) {
        const name = `${machine}_${process.pid}_${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        if (await addEntry(folder, name)) {
            const others = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder)).filter((other) => other !== name);
            const held = await Promise.all(others.map((other) => isHeld(folder, other, machine)));
            if (!held.includes(true))
                return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rmdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name));
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_4__.setTimeout)(Math.random() * MAX_RETRY_DELAY_MS);
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CodeCraftError */ .W0({
        code: 'work-tree-locked',
        message: `Another CodeCraft run is still writing to this work tree, and holds ${folder}.`,
        remedy: 'Wait for it to finish, or stop it, and run this again.',
    });
}
/** False if the last holder removed the folder at that moment. */
async function addEntry(folder, name) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name), { recursive: true });
        return true;
    }
    catch (error) {
        if (error.code === 'ENOENT')
            return false;
        throw error;
    }
}
/** Removes the entry of a run that was killed. */
async function isHeld(folder, name, machine) {
    const [owner, pid] = name.split('_');
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name)).catch(() => undefined);
    const hasHeartbeat = stats !== undefined && Date.now() - stats.mtimeMs < STALE_MS;
    if (hasHeartbeat && (owner !== machine || isRunning(Number(pid))))
        return true;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rmdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name)).catch(() => { });
    return false;
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}
/** Tells where a process id is valid. A container may share the host's name, but not its ids. */
async function machineId() {
    const namespace = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readlink)('/proc/self/ns/pid').catch(() => '');
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${(0,node_os__WEBPACK_IMPORTED_MODULE_2__.hostname)()} ${namespace}`).digest('hex').slice(0, 16);
}


/***/ }),

/***/ 98224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KD: () => (/* binding */ contentsOf),
/* harmony export */   vQ: () => (/* binding */ restoreCheckpoint),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57994);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _git_blobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51355);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98573);
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53305);







/** Puts the checkpoint's files back, after saving what they replace. It touches no other file. */
async function restoreCheckpoint(vault, { id, files }) {
    const { root } = vault;
    const now = await (0,_save_js__WEBPACK_IMPORTED_MODULE_5__/* .readContents */ .r)(root, pathsOf(files));
    const current = new Map(now.files.map((file) => [file.path, file]));
    const due = files.filter((file) => !(0,_core_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__/* .areSame */ .t)(file, current.get(file.path)));
    await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .sweepAsides */ .M4)(files.map(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)));
    if (due.length === 0)
        return { id, restored: [], removed: [] };
    await checkWay(root, pathsOf(due));
    const { blobs } = await contentsOf(vault, due);
    const { checkpoint } = await (0,_save_js__WEBPACK_IMPORTED_MODULE_5__/* .saveCheckpoint */ .s)(vault, pathsOf(due), `Before restoring ${id}`);
    await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceFiles */ .sk)(due.map((file) => writeOf(root, file, blobs)));
    return {
        id,
        restored: pathsOf(due.filter(({ kind }) => kind !== 'absent')),
        removed: pathsOf(due.filter(({ kind }) => kind === 'absent')),
        undo: checkpoint.id,
    };
}
async function contentsOf({ git }, files) {
    const ids = files.flatMap((file) => (file.kind === 'absent' ? [] : file.blob));
    return { files, blobs: await (0,_git_blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .readBlobs */ .b4)(git, ids) };
}
function pathsOf(files) {
    return files.map(({ path }) => path);
}
function writeOf(root, saved, blobs) {
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, saved.path);
    if (saved.kind === 'absent')
        return { target, file: undefined };
    const bytes = blobs.get(saved.blob) ?? new Uint8Array();
    return { target, file: { kind: saved.kind, mode: saved.mode, bytes } };
}
async function checkWay(root, paths) {
    for (const path of paths) {
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        const isBlocked = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(target).then((stats) => stats.isDirectory(), 
        // A file stands where one of its folders was.
        (error) => error.code === 'ENOTDIR');
        if (!isBlocked && !(await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .passesThroughLink */ .le)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target))))
            continue;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
            code: 'restore-blocked',
            message: `Nothing was restored: ${path} is now a folder, or lies behind a link or a file.`,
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
/* harmony import */ var _core_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57994);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98573);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38726);
/* harmony import */ var _vault_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18030);







const MOST_MEBIBYTES = 512;
/** Saves what these paths hold now, and which of them hold nothing. */
async function saveCheckpoint(vault, paths, label, folders = []) {
    const { files, blobs } = await readContents(vault.root, paths);
    const latest = (await (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .readHistory */ .Lu)(vault)).at(-1);
    if (latest?.files.length === files.length) {
        const isSame = files.every((file, at) => (0,_core_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__/* .areSame */ .t)(file, latest.files[at]));
        if (isSame)
            return { checkpoint: latest, isNew: false };
    }
    await (0,_vault_js__WEBPACK_IMPORTED_MODULE_5__/* .createVault */ .B3)(vault);
    const draft = {
        id: (latest?.id ?? 0) + 1,
        time: new Date().toISOString(),
        label,
        files,
        folders,
    };
    return { checkpoint: await (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1)(vault, draft, await (0,_vault_js__WEBPACK_IMPORTED_MODULE_5__/* .storeBlobs */ .Kt)(vault, blobs)), isNew: true };
}
async function readContents(root, paths) {
    await checkSize(root, paths);
    const files = [];
    const blobs = new Map();
    for (const path of [...new Set(paths)].sort()) {
        const file = await (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readDiskFile */ .wy)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
        if (!file) {
            files.push({ path, kind: 'absent' });
            continue;
        }
        const blob = (0,_vault_js__WEBPACK_IMPORTED_MODULE_5__/* .blobIdOf */ .mR)(file.bytes);
        blobs.set(blob, file.bytes);
        files.push({ path, kind: file.kind, mode: file.mode, blob });
    }
    return { files, blobs };
}
async function checkSize(root, paths) {
    const all = await Promise.all(paths.map((path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)).catch(() => undefined)));
    const bytes = all.reduce((sum, stats) => sum + (stats?.size ?? 0), 0);
    if (bytes <= MOST_MEBIBYTES * 2 ** 20)
        return;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
        code: 'checkpoint-too-large',
        message: `The files hold more than ${MOST_MEBIBYTES} MiB, which is the limit of one checkpoint.`,
        remedy: 'Name fewer of them, or add the large ones to .gitignore.',
    });
}


/***/ }),

/***/ 18030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ createVault),
/* harmony export */   Kt: () => (/* binding */ storeBlobs),
/* harmony export */   mR: () => (/* binding */ blobIdOf),
/* harmony export */   wY: () => (/* binding */ findVault)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81242);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75395);






const OUTSIDE_GIT = '.codecraft-checkpoints';
/** That of the repository around `directory` or, outside any, of the nearest folder that has one. */
async function findVault(directory, env) {
    const workTree = await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .findWorkTree */ .vE)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(directory), env);
    const root = workTree.isRepository ? workTree.root : (holderOf(workTree.root) ?? workTree.root);
    const beside = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, OUTSIDE_GIT);
    // A folder keeps its checkpoints when it becomes a repository.
    const isInGit = workTree.isRepository && !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(beside);
    const folder = isInGit ? (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .gitFolderOf */ .qb)(root, env), 'codecraft-checkpoints') : beside;
    return { root, isRepository: workTree.isRepository, folder, git: gitFor(folder, root, env) };
}
function holderOf(folder) {
    // Not another user's, in a folder that all may write to.
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, OUTSIDE_GIT), { throwIfNoEntry: false });
    if (stats && stats.uid === process.getuid?.())
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder) === folder ? undefined : holderOf((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder));
}
function gitFor(folder, cwd, env) {
    // The folder may have come with a download, so its settings must not make git fetch anything.
    const variables = { GIT_DIR: folder, GIT_ALLOW_PROTOCOL: 'none' };
    return (0,_git_run_js__WEBPACK_IMPORTED_MODULE_4__/* .createGit */ .lD)({ cwd, env, variables, settings: [['core.fsync', 'all']] });
}
/** It is made aside, so that a kill never leaves half a repository in its place. */
async function createVault({ root, folder, git }) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
        return;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder), { recursive: true });
    const aside = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(`${folder}-`);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(aside, '.gitignore'), '*\n');
        const init = ['init', '--bare', '--template=', '--object-format=sha1'];
        await gitFor(aside, root, git.options.env).text(init);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(aside, folder);
    }
    catch (error) {
        // Another run may have been quicker.
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            throw error;
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(aside, { recursive: true, force: true });
    }
}
function blobIdOf(bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
/** Stores the bytes as they are, with no filter. Gives a tree that holds them all. */
async function storeBlobs({ git }, blobs) {
    const stream = [...blobs.values()].flatMap((bytes) => [
        Buffer.from(`blob\ndata ${bytes.length}\n`),
        bytes,
    ]);
    await git.text(['fast-import', '--quiet'], Buffer.concat(stream));
    return git.text(['mktree'], [...blobs.keys()].map((id) => `100644 blob ${id}\t${id}\n`).join(''));
}


/***/ }),

/***/ 98573:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M4: () => (/* binding */ sweepAsides),
/* harmony export */   le: () => (/* binding */ passesThroughLink),
/* harmony export */   sk: () => (/* binding */ replaceFiles),
/* harmony export */   wy: () => (/* binding */ readDiskFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



const PERMISSION_BITS = 0o7777;
const ASIDE = /\.codecraft-[\da-f-]{36}$/;
/** Nothing where there is neither a file nor a link. */
async function readDiskFile(path) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(path).catch(unlessMissing);
    const mode = (stats?.mode ?? 0) & PERMISSION_BITS;
    if (stats?.isSymbolicLink())
        return { kind: 'link', bytes: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readlink)(path, 'buffer'), mode };
    return stats?.isFile() ? { kind: 'file', bytes: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path), mode } : undefined;
}
function unlessMissing(error) {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR')
        return undefined;
    throw error;
}
/** A link on the way could lead a write out of the work tree. */
async function passesThroughLink(folder) {
    const resolved = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(folder).catch(() => undefined);
    return resolved === undefined ? passesThroughLink((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder)) : resolved !== folder;
}
/** Everything is written aside first, so that neither a full disk nor a kill leaves half a file. */
async function replaceFiles(writes) {
    const suffix = `.codecraft-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    try {
        for (const { target, file } of writes)
            if (file)
                await writeAside(target, suffix, file);
        for (const { target, file } of writes) {
            await (file ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(target + suffix, target) : (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(target, { force: true }));
        }
    }
    finally {
        await Promise.allSettled(writes.map(({ target }) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(target + suffix, { force: true })));
    }
}
async function writeAside(target, suffix, file) {
    const { kind, bytes, mode } = file;
    const aside = target + suffix;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), { recursive: true });
    if (kind === 'link')
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.symlink)(Buffer.from(bytes), aside);
    else
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(aside, bytes, { flag: 'wx', mode, flush: true });
    // Root in a container must not take the user's file from them. Nobody else may change owners.
    const replaced = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(target).catch(unlessMissing);
    if (replaced)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lchown)(aside, replaced.uid, replaced.gid).catch(() => { });
    if (kind === 'file' && mode !== undefined)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(aside, mode);
}
/** Removes what a killed write left beside these absolute paths. */
async function sweepAsides(targets) {
    const wanted = new Set(targets);
    for (const folder of new Set(targets.map((target) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target)))) {
        const paths = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder).catch(() => [])).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
        const asides = paths.filter((path) => ASIDE.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path)));
        for (const path of asides)
            if (wanted.has(path.replace(ASIDE, '')))
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path);
    }
}


/***/ }),

/***/ 85725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jr: () => (/* binding */ FILE_HEADERS_ONLY),
  ss: () => (/* binding */ createTwoFilesPatch)
});

// UNUSED EXPORTS: INCLUDE_HEADERS, OMIT_HEADERS, createPatch, formatPatch, structuredPatch

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(86311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map

/***/ })

};
