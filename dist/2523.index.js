export const id = 2523;
export const ids = [2523];
export const modules = {

/***/ 10988:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K1: () => (/* binding */ isShownInDiff),
/* harmony export */   bd: () => (/* binding */ SIZE_LIMITS),
/* harmony export */   gf: () => (/* binding */ touchesChange),
/* harmony export */   ks: () => (/* binding */ rangesWithContext),
/* harmony export */   lv: () => (/* binding */ addedRanges),
/* harmony export */   nl: () => (/* binding */ readChangedFile),
/* harmony export */   o$: () => (/* binding */ readSource)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88137);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53882);


/** The most that is read of one change. Both versions of a file count towards the size. */
const SIZE_LIMITS = { files: 5000, mebibytes: 64 };
/** The lines of the head that the change wrote. */
function addedRanges(file) {
    return file.hunks.map((hunk) => hunk.head).filter((range) => range.endLine >= range.line);
}
function touchesChange(file, range) {
    return addedRanges(file).some((added) => (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .overlaps */ .$f)(added, range));
}
/** The changed lines, and `context` lines on both sides of each change or removal. */
function rangesWithContext(file, context) {
    const lastLine = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(file.head.text).length;
    const widened = file.hunks.map(({ head }) => ({
        line: Math.max(1, head.line - context),
        endLine: Math.min(lastLine, head.endLine + context),
    }));
    return (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .joinRanges */ .xX)(widened.filter((range) => range.endLine >= range.line));
}
/** Whether GitHub's diff shows the file's lines, and so accepts comments on them. */
function isShownInDiff({ head, base = head }) {
    return (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .hasGitLines */ .Ep)(head) && (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .hasGitLines */ .Ep)(base);
}
async function readSource(snapshot, path) {
    const state = await snapshot.read(path);
    return state && (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeSource */ .E4)(path, state);
}
/** Any file of the head. One that the change left alone has no hunks. */
async function readChangedFile(change, path) {
    const changed = (change.whole ?? change).files.find((file) => file.path === path);
    if (changed)
        return changed;
    const head = (await readSource(change.head, path)) ?? (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .newSource */ .w9)(path, '');
    return { path, head, base: head, hunks: [] };
}


/***/ }),

/***/ 23848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   SB: () => (/* binding */ describeKind),
/* harmony export */   vt: () => (/* binding */ kindByName)
/* harmony export */ });
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3514);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88137);
/* harmony import */ var _notebook_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94921);



const VENDORED_FOLDER = /(^|\/)(_?vendor|_?vendored|third[_-]?party|node_modules|bower_components|site-packages)\//;
const GENERATED_FOLDER = /(^|\/)(dist|_*generated_*)\//;
const GENERATED_NAME = /([.-]min\.(m?js|css)|_pb2(_grpc)?\.pyi?|\.pb(\.gw)?\.(go|cc|h)|_pb\.(js|ts|d\.ts)|[._]generated\.\w+)$/;
const DATA_NAME = /\.(csv|tsv|jsonl|ndjson|svg|map|snap|ipynb|po|pem|key|log|sarif)$|(^|\/)\.env[^/]*$/i;
const HEADER = { characters: 3000, lines: 30 };
/** The comments and docstrings before the first line of code, or after a bare opening line. */
const PREAMBLE = /^(?:\s|(?:#|\/\/|--|;|<\?|package |['"]use ).*|\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)|("""|''')[\s\S]*?(?:\1|$))*/;
const GENERATED_MARK = /@generated\b|^\W*(this (file|code) (is|was|has been) )?(auto-?|automatically )generated\b/im;
const MINIFIABLE = /\.([cm]?js|css|html?|json)$/i;
const MINIFIED_LINE_LENGTH = 1000;
/** Nobody types this much of these. */
const BULK = { name: /\.(json|txt|xml|ya?ml|sql|dat|geojson)$/i, lines: 5000 };
const NAMES = {
    lock: 'A lock file',
    generated: 'Generated',
    vendored: 'Vendored',
    data: 'Data',
};
/** A file that was written by hand stays so, whatever mark or name the change gives it. */
function kindOf({ head, base }, attributes = {}) {
    return base && !kindOfVersion(base, attributes) ? undefined : kindOfVersion(head, attributes);
}
function kindByName(path, attributes = {}) {
    if ((0,_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isLockFile */ .ue)(path))
        return 'lock';
    if (attributes.vendored ?? VENDORED_FOLDER.test(path))
        return 'vendored';
    if (attributes.generated ?? (GENERATED_FOLDER.test(path) || GENERATED_NAME.test(path))) {
        return 'generated';
    }
    return DATA_NAME.test(path) ? 'data' : undefined;
}
/** Why the file was not reviewed in full. */
function describeKind(path, kind) {
    return kind === 'data' && (0,_notebook_js__WEBPACK_IMPORTED_MODULE_1__/* .isNotebook */ .Aj)(path)
        ? 'A notebook: scanned only for secrets and for bugs in Python cells.'
        : `${NAMES[kind]}: scanned only for secrets.`;
}
function kindOfVersion(file, attributes) {
    const named = kindByName(file.path, attributes);
    if (named || attributes.generated === false)
        return named;
    if (hasGeneratedMark(file.text) || isMinified(file))
        return 'generated';
    return BULK.name.test(file.path) && (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(file.text).length > BULK.lines
        ? 'data'
        : undefined;
}
function hasGeneratedMark(text) {
    const start = text.slice(0, HEADER.characters).split('\n', HEADER.lines).join('\n');
    const comments = PREAMBLE.exec(start)?.[0] ?? '';
    // Either phrase alone is common in files that people write.
    const forbidsEdits = /\bgenerated\b/i.test(comments) && /\bdo not (edit|modify)\b/i.test(comments);
    return forbidsEdits || GENERATED_MARK.test(comments);
}
function isMinified({ path, text }) {
    if (!MINIFIABLE.test(path))
        return false;
    const longLines = text.split('\n').filter((line) => line.length > MINIFIED_LINE_LENGTH);
    return longLines.reduce((sum, line) => sum + line.length, 0) > text.length * 0.9;
}


/***/ }),

/***/ 3514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   r2: () => (/* binding */ isPython),
/* harmony export */   ue: () => (/* binding */ isLockFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const TEST_FOLDER = /(^|\/)(tests?|testing|testdata|test[-_]?utils?|__tests__|__mocks__|specs?|e2e)\//;
const TEST_NAME = /^(test_.*|.*_tests?|tests?|conftest)\.py$|\.(test|spec)\.\w+$|_test\.go$/;
const LOCK_FILES = new Set([
    'package-lock.json',
    'npm-shrinkwrap.json',
    'pnpm-lock.yaml',
    'go.sum',
    'go.work.sum',
    'packages.lock.json',
]);
/** Tests, and the fixtures and helpers that live among them. */
function isTestFile(path) {
    return TEST_FOLDER.test(path) || TEST_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
function isLockFile(path) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    return /\.lock(file)?$|^pylock\.(.+\.)?toml$/.test(name) || LOCK_FILES.has(name);
}
function isPython(path) {
    return path.endsWith('.py');
}


/***/ }),

/***/ 88137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ overlaps),
/* harmony export */   Dx: () => (/* binding */ linesOf),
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
function linesOf({ line, endLine }) {
    return Array.from({ length: Math.max(0, endLine - line + 1) }, (_, index) => line + index);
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

/***/ 94921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ isNotebook),
/* harmony export */   Fl: () => (/* binding */ scriptOf),
/* harmony export */   nc: () => (/* binding */ cellsOf),
/* harmony export */   oO: () => (/* binding */ notebookPathOf)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88137);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53882);


const SCRIPT_SUFFIX = '.ipynb.py';
const CELL_MARK = '# codecraft: cell';
function isNotebook(path) {
    return /\.ipynb$/i.test(path);
}
/** A Python notebook's code as one file, with no output. Nothing if it is no such notebook. */
function scriptOf({ path, text }) {
    try {
        const { cells, metadata } = JSON.parse(text);
        const language = metadata?.kernelspec?.language ?? metadata?.language_info?.name ?? 'python';
        if (!/^python/i.test(language))
            return undefined;
        const lines = cells.flatMap(({ cell_type, source }) => {
            const code = cell_type === 'code' ? [source].flat().join('') : '';
            return [CELL_MARK, ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(code.replace(/\r\n?/g, '\n'))];
        });
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .newSource */ .w9)(path.replace(/\.ipynb$/i, SCRIPT_SUFFIX), `${lines.join('\n')}\n`);
    }
    catch {
        return undefined;
    }
}
/** The notebook that a script was made of, or the path itself for any other file. */
function notebookPathOf(path) {
    return path.endsWith(SCRIPT_SUFFIX) ? path.slice(0, -'.py'.length) : path;
}
function cellsOf(script) {
    const lines = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(script.text);
    const offsets = lines.flatMap((line, at) => (line === CELL_MARK ? at + 1 : []));
    return offsets.map((offset, at) => ({
        number: at + 1,
        offset,
        lines: lines.slice(offset, (offsets[at + 1] ?? lines.length + 1) - 1),
    }));
}


/***/ }),

/***/ 82260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ patchWrites)
/* harmony export */ });
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53882);

function patchWrites(patch) {
    return patch.map(({ after }) => ({ path: after.path, state: (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeSource */ .U0)(after) }));
}


/***/ }),

/***/ 3171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ repositoryUrl)
/* harmony export */ });
function repositoryUrl({ serverUrl, owner, repo }) {
    return `${serverUrl}/${owner}/${repo}`;
}


/***/ }),

/***/ 25286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ withLines),
/* harmony export */   YK: () => (/* binding */ hunksBetween),
/* harmony export */   e$: () => (/* binding */ followLine),
/* harmony export */   iq: () => (/* binding */ sliceLines)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61318);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88137);


/** Past this many changed lines, two texts count as different from end to end. */
const MAX_EDIT_LENGTH = 2000;
/** The runs of lines that differ between two texts. Line endings are not compared. */
function hunksBetween(before, after) {
    // Without its common end, a change among identical lines stays where it was made.
    const end = commonEnd(before, after);
    const [older, newer] = [before.slice(0, before.length - end), after.slice(0, after.length - end)];
    const parts = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .diffArrays */ .E)(older, newer, { maxEditLength: MAX_EDIT_LENGTH });
    if (!parts) {
        return [{ base: { line: 1, endLine: older.length }, head: { line: 1, endLine: newer.length } }];
    }
    const hunks = [];
    let baseLine = 1;
    let headLine = 1;
    let start;
    for (const part of parts) {
        const isChange = part.added || part.removed;
        if (isChange && start)
            hunks.pop();
        start = isChange ? (start ?? { base: baseLine, head: headLine }) : undefined;
        if (!part.added)
            baseLine += part.count;
        if (!part.removed)
            headLine += part.count;
        if (!start)
            continue;
        hunks.push({
            base: { line: start.base, endLine: baseLine - 1 },
            head: { line: start.head, endLine: headLine - 1 },
        });
    }
    return hunks;
}
/** How many last lines two texts share, beyond the first lines that they share. */
function commonEnd(before, after) {
    const shorter = Math.min(before.length, after.length);
    let start = 0;
    while (start < shorter && before[start] === after[start])
        start += 1;
    let end = 0;
    while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end))
        end += 1;
    return end;
}
/** Where a line of the older side stands in the newer. A changed line goes to its hunk. */
function followLine(hunks, line) {
    const hunk = hunks.findLast(({ base }) => base.line <= line);
    if (!hunk)
        return line;
    if (line > hunk.base.endLine)
        return line + hunk.head.endLine - hunk.base.endLine;
    const sameOffset = hunk.head.line + line - hunk.base.line;
    return Math.max(hunk.head.line, Math.min(sameOffset, hunk.head.endLine));
}
function sliceLines(lines, { line, endLine }) {
    return lines.slice(line - 1, endLine);
}
/**
 * The file with these lines as its content. Lines that stay keep their own endings, new ones take
 * their neighbour's, and the file ends with a newline only if it did before.
 */
function withLines(file, lines) {
    const endings = file.text.match(/\r?\n/g) ?? [];
    const endingAt = (line) => endings[line - 1] ?? endings.at(-1) ?? '\n';
    const hunks = hunksBetween((0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(file.text), lines);
    const backwards = hunks.map(({ base, head }) => ({ base: head, head: base }));
    const text = lines.map((line, at) => line + endingAt(followLine(backwards, at + 1))).join('');
    const hasFinalNewline = file.text === '' || file.text.endsWith('\n');
    return { ...file, text: hasFinalNewline ? text : text.replace(/\r?\n$/, '') };
}


/***/ }),

/***/ 53882:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rM: () => (/* binding */ canEncode),
  E4: () => (/* binding */ decodeSource),
  U0: () => (/* binding */ encodeSource),
  Ep: () => (/* binding */ hasGitLines),
  w9: () => (/* binding */ newSource)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./node_modules/iconv-lite/lib/index.js
var lib = __webpack_require__(31748);
;// CONCATENATED MODULE: ./build/core/encodings.js

// It builds an encoding's tables only when that encoding is first used.

/** UTF-32 comes first, since its mark begins with that of UTF-16. */
const BYTE_ORDER_MARKS = [
    ['fffe0000', 'utf32le'],
    ['0000feff', 'utf32be'],
    ['fffe', 'utf16le'],
    ['feff', 'utf16be'],
];
/** https://peps.python.org/pep-0263/: on line 1, or on line 2 below a comment or a blank. */
const CODING_COMMENT = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([\w.-]+)/;
const XML_DECLARATION = /^<\?xml[^>]*\sencoding=["']([\w.-]+)/;
const HEADER_BYTES = 1024;
/** Python's other names for these two, with the suffixes that Emacs adds. */
const UTF_8 = /^(utf8|utf$|u8$)/;
const LATIN_1 = /^((iso)?latin1?|iso88591|l1)(unix|dos|mac)?$/;
function markedEncoding(bytes) {
    const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
    return BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1];
}
/** The encoding that a file names at its top, if we know it. */
function declaredEncoding(bytes) {
    const header = Buffer.from(bytes.subarray(0, HEADER_BYTES)).toString('latin1');
    const declared = (CODING_COMMENT.exec(header) ?? XML_DECLARATION.exec(header))?.[1];
    const name = declared?.toLowerCase().replaceAll(/[^a-z\d]/g, '');
    if (name === undefined || UTF_8.test(name))
        return undefined;
    if (LATIN_1.test(name))
        return 'latin1';
    return lib.encodingExists(name) && keepsAscii(name) ? name : undefined;
}
/** We read the declaration as ASCII, so one that names UTF-16 or Base64 is untrue. */
function keepsAscii(encoding) {
    const sample = '# coding: a+b\n';
    return encodeText(sample, encoding).equals(Buffer.from(sample));
}
/** The text, mark included, but only if encoding it gives these very bytes. */
function decodeExactly(bytes, encoding) {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    if (encoding === 'utf8')
        return (0,external_node_buffer_.isUtf8)(buffer) ? buffer.toString() : undefined;
    if (encoding === 'latin1')
        return buffer.toString('latin1');
    const text = lib.decode(buffer, encoding, { stripBOM: false });
    const isText = !text.includes('\0') && !/[\uFFFD\p{Surrogate}]/u.test(text);
    return isText && encodeText(text, encoding).equals(buffer) ? text : undefined;
}
function encodeText(text, encoding) {
    if (encoding === 'utf8' || encoding === 'latin1')
        return Buffer.from(text, encoding);
    return lib.encode(text, encoding);
}

;// CONCATENATED MODULE: ./build/core/source.js

const BOM = '\uFEFF';
/** Git calls a file binary if it has a NUL this near its start. */
const SNIFFED_LENGTH = 8000;
const CODE_FILE = /\.(py[iw]?|[cm]?[jt]sx?|go|java)$/i;
/** Nothing for a binary file or a link. */
function decodeSource(path, { bytes, mode }) {
    if (mode === '120000')
        return undefined;
    for (const encoding of likelyEncodings(path, bytes)) {
        const decoded = decodeExactly(bytes, encoding);
        if (decoded === undefined)
            continue;
        const hasBom = decoded.startsWith(BOM);
        const text = hasBom ? decoded.slice(1) : decoded;
        const file = { path, text, encoding, hasBom, mode };
        if (text.includes('\n') || !text.includes('\r'))
            return file;
        return { ...file, text: text.replaceAll('\r', '\n'), endsLinesWithCr: true };
    }
    return undefined;
}
function likelyEncodings(path, bytes) {
    const marked = markedEncoding(bytes) ?? [];
    if (bytes.subarray(0, SNIFFED_LENGTH).includes(0)) {
        // A stray NUL in a comment must not hide code. Unmarked UTF-16 has one on each side of a newline.
        const isCode = CODE_FILE.test(path) && !Buffer.from(bytes).includes('\0\n\0');
        return [marked, isCode ? 'utf8' : []].flat();
    }
    // Latin-1 maps every byte to a character, so an edit keeps the rest of any other encoding intact.
    return [marked, declaredEncoding(bytes) ?? [], 'utf8', 'latin1'].flat();
}
function encodeSource(file) {
    const text = file.endsLinesWithCr ? file.text.replaceAll(/\r?\n/g, '\r') : file.text;
    return { bytes: encodeText(file.hasBom ? BOM + text : text, file.encoding), mode: file.mode };
}
/** False when writing `text` into the file would lose or alter a character. */
function canEncode({ encoding }, text) {
    return decodeExactly(encodeText(text, encoding), encoding) === text;
}
/** Whether git's diff shows the lines of `text`. To git, UTF-16 is binary and CR ends no line. */
function hasGitLines({ text, encoding, endsLinesWithCr }) {
    const isBinary = /^utf(16|32)/.test(encoding) || text.slice(0, SNIFFED_LENGTH).includes('\0');
    return !isBinary && !endsLinesWithCr;
}
function newSource(path, text) {
    return { path, text, encoding: 'utf8', hasBom: false, mode: '100644' };
}


/***/ }),

/***/ 23627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
/** `count(3, 'fix', 'fixes')` is `3 fixes`. */
function count(amount, singular, plural = `${singular}s`) {
    return `${amount.toLocaleString('en-US')} ${amount === 1 ? singular : plural}`;
}
/** The first few of a list, and how many more there are. */
function listSome(items, most = 3) {
    const shown = items.slice(0, most).join(', ');
    return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
function truncate(text, most) {
    return text.length <= most ? text : `${text.slice(0, most - 1)}…`;
}


/***/ }),

/***/ 35080:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ remoteOf),
/* harmony export */   m: () => (/* binding */ connectTo)
/* harmony export */ });
/* harmony import */ var _core_pull_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3171);
/* harmony import */ var _github_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7198);


/** Octokit is slow to load, and most local runs never need it. */
async function connectTo({ serverUrl }, { env, log, githubToken, signal }) {
    const connection = { apiUrl: (0,_github_address_js__WEBPACK_IMPORTED_MODULE_0__/* .apiUrlOf */ .po)(serverUrl, env), token: githubToken(), log, signal };
    const { connectGitHub } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(3189)]).then(__webpack_require__.bind(__webpack_require__, 93189));
    return connectGitHub(connection);
}
function remoteOf(address, token, signal) {
    return { url: `${(0,_core_pull_request_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryUrl */ .E)(address)}.git`, token, signal };
}


/***/ }),

/***/ 51355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ blobSizes),
/* harmony export */   b: () => (/* binding */ readBlobs)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

const NEWLINE = 0x0a;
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
function parseHeader(header) {
    const [id = '', , size] = header.split(' ');
    if (size !== undefined)
        return [id, Number(size)];
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0({
        code: 'git-object-missing',
        message: `The repository lacks the object ${id}.`,
        remedy: 'Run `git fsck`, or clone it again.',
    });
}


/***/ }),

/***/ 611:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ compareSnapshots),
  R: () => (/* binding */ wholeFiles)
});

// EXTERNAL MODULE: ./build/core/change.js
var change = __webpack_require__(10988);
// EXTERNAL MODULE: ./build/core/file-kinds.js
var file_kinds = __webpack_require__(23848);
// EXTERNAL MODULE: ./build/core/lines.js
var lines = __webpack_require__(88137);
// EXTERNAL MODULE: ./build/core/rewrite.js
var rewrite = __webpack_require__(25286);
// EXTERNAL MODULE: ./build/core/source.js + 1 modules
var source = __webpack_require__(53882);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/git/scratch.js
var git_scratch = __webpack_require__(31433);
;// CONCATENATED MODULE: ./build/git/attributes.js


const STATES = new Map([
    ['set', true],
    ['true', true],
    ['unset', false],
    ['false', false],
]);
/** What the `.gitattributes` files of one commit say about these paths. */
async function readAttributes(git, snapshot, paths) {
    const attributes = new Map();
    const all = await snapshot.paths();
    if (!all.some((path) => external_node_path_.posix.basename(path) === '.gitattributes'))
        return attributes;
    const fields = (await checkAttributes(git, snapshot.commit, paths)).split('\0');
    // Each path has two rows of three fields: the path, the attribute and its state.
    for (let at = 0; at + 5 < fields.length; at += 6) {
        const [path = '', , generated = '', , , vendored = ''] = fields.slice(at, at + 6);
        attributes.set(path, { generated: STATES.get(generated), vendored: STATES.get(vendored) });
    }
    return attributes;
}
/** Before 2.40, git reads a commit's attributes only through an index. */
function checkAttributes(git, commit, paths) {
    return (0,git_scratch/* inScratch */.QZ)(async (scratch) => {
        const indexed = (0,git_scratch/* withOwnIndex */.Hp)(git, scratch);
        await indexed.text(['read-tree', commit]);
        return indexed.text(['check-attr', '--cached', '-z', '--stdin', 'linguist-generated', 'linguist-vendored'], paths.map((path) => `${path}\0`).join(''));
    });
}

;// CONCATENATED MODULE: ./build/git/hunks.js
const FILE_HEADER = /^diff --git a\/(\d+) /;
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
/**
 * Git's own hunks for each pair, since GitHub accepts comments only on the lines that git shows.
 * The blobs are compared under numbers for names, so no path needs unquoting and no attribute
 * in the change can hide a file from the diff.
 */
async function diffBlobs(git, pairs) {
    const hunks = pairs.map(() => []);
    if (pairs.length === 0)
        return hunks;
    const numberedTree = (side) => git.text(['mktree'], pairs.map((pair, at) => `100644 blob ${pair[side]}\t${at}\n`).join(''));
    const trees = await Promise.all([numberedTree('base'), numberedTree('head')]);
    // A line whose ending alone changed is old code.
    const flags = ['--patch', '--text', '--unified=0', '--ignore-cr-at-eol'];
    const diff = await git.text(['diff-tree', ...flags, ...trees]);
    let current;
    for (const line of diff.split('\n')) {
        const file = FILE_HEADER.exec(line);
        if (file)
            current = hunks[Number(file[1])];
        const hunk = HUNK_HEADER.exec(line);
        if (hunk)
            current?.push({ base: rangeOf(hunk[1], hunk[2]), head: rangeOf(hunk[3], hunk[4]) });
    }
    return hunks;
}
function rangeOf(start, length = '1') {
    // For an empty side, git names the line before the gap.
    const line = Number(start) + (length === '0' ? 1 : 0);
    return { line, endLine: line + Number(length) - 1 };
}

// EXTERNAL MODULE: ./build/git/sources.js
var sources = __webpack_require__(67633);
;// CONCATENATED MODULE: ./build/git/files.js








/** `trusted` is the commit whose `.gitattributes` count. */
async function readPairs(git, pairs, trusted) {
    const paths = pairs.map(({ head }) => head.path);
    const attributes = await readAttributes(git, trusted, paths);
    // What people wrote comes first, so that it is the last to be cut.
    const rank = ({ head }) => (0,file_kinds/* kindByName */.vt)(head.path, attributes.get(head.path)) ? 1 : 0;
    const ordered = pairs.toSorted((a, b) => rank(a) - rank(b));
    const { versions, unreviewed, cutPaths } = await readVersions(git, ordered);
    const hunksByFile = await findHunks(git, versions);
    const files = [];
    for (const version of versions) {
        const { head, base } = version;
        const { path } = head;
        const hunks = hunksByFile.get(version) ?? [];
        if (hunks.length > 0) {
            files.push({ path, head, base, hunks, kind: (0,file_kinds/* kindOf */.I)(version, attributes.get(path)) });
        }
        else if (base && version.pair.base?.id !== version.pair.head.id) {
            unreviewed.push({ path, reason: 'Only its line endings or its encoding changed.' });
        }
    }
    return { files: files.sort(byPath), unreviewed: unreviewed.sort(byPath), cutPaths };
}
async function readVersions(git, pairs) {
    const groups = pairs
        .slice(0, change/* SIZE_LIMITS */.bd.files)
        .map(({ head, base }) => (base ? [head, base] : [head]));
    const readings = await (0,sources/* readGroups */.b5)(git, groups, change/* SIZE_LIMITS */.bd.mebibytes * sources/* MIB */.D6);
    const versions = [];
    const unreviewed = [];
    const cutPaths = [];
    for (const pair of pairs) {
        const { path } = pair.head;
        const head = readings.get(pair.head);
        const base = pair.base && readings.get(pair.base);
        if (head === undefined)
            cutPaths.push(path);
        else if (typeof head === 'string')
            unreviewed.push({ path, reason: head });
        else if (base === sources/* OLDER_TOO_LARGE */.OY)
            unreviewed.push({ path, reason: base });
        else
            versions.push({ pair, head, base: typeof base === 'object' ? base : undefined });
    }
    return { versions, unreviewed, cutPaths };
}
async function findHunks(git, versions) {
    const hunks = new Map();
    const forGit = [];
    for (const version of versions) {
        const { pair, head, base } = version;
        if (!base || !pair.base) {
            hunks.set(version, everyLine(head));
        }
        else if ((0,source/* hasGitLines */.Ep)(head) && (0,source/* hasGitLines */.Ep)(base)) {
            forGit.push({ version, base: pair.base.id, head: pair.head.id });
        }
        else {
            hunks.set(version, (0,rewrite/* hunksBetween */.YK)((0,lines/* splitLines */.uz)(base.text), (0,lines/* splitLines */.uz)(head.text)));
        }
    }
    const diffs = await diffBlobs(git, forGit);
    for (const [at, { version }] of forGit.entries())
        hunks.set(version, diffs[at] ?? []);
    return hunks;
}
function everyLine(file) {
    const endLine = (0,lines/* splitLines */.uz)(file.text).length;
    return endLine === 0 ? [] : [{ base: { line: 1, endLine: 0 }, head: { line: 1, endLine } }];
}
function byPath(a, b) {
    return a.path < b.path ? -1 : 1;
}

// EXTERNAL MODULE: ./build/git/names.js
var names = __webpack_require__(84811);
;// CONCATENATED MODULE: ./build/git/change.js




/** What `head` changes since `base`, following renames. */
async function compareSnapshots(git, base, head) {
    const diff = ['diff-tree', '-r', '-z', '--find-renames', '--name-status'];
    const [listing, baseEntries, headEntries] = await Promise.all([
        git.bytes([...diff, base.commit, head.commit]),
        base.entries(),
        head.entries(),
    ]);
    const pairs = [];
    const deleted = [];
    const touchedPaths = new Set();
    for (const [from, to] of changedPaths(listing)) {
        touchedPaths.add(from).add(to);
        const headSide = sideOf(headEntries, to, { isOlder: false });
        const baseSide = sideOf(baseEntries, from, { isOlder: true });
        if (headSide)
            pairs.push({ head: headSide, base: baseSide });
        else if (baseSide)
            deleted.push(baseSide);
    }
    return {
        head,
        base,
        touchedPaths: [...touchedPaths],
        ...(await readPairs(git, pairs, base)),
        deleted: await readDeleted(git, deleted),
    };
}
/** The chosen files, as if every line of them were new. */
async function wholeFiles(git, head, isChosen) {
    const chosen = [...(await head.entries())].filter(([path]) => isChosen(path));
    const pairs = chosen.map(([path, entry]) => ({ head: { path, ...entry } }));
    const touchedPaths = chosen.map(([path]) => path);
    return { head, touchedPaths, ...(await readPairs(git, pairs, head)) };
}
function* changedPaths(listing) {
    const fields = (0,names/* splitNames */.bZ)(listing).values();
    for (const status of fields) {
        const from = fields.next().value ?? '';
        yield [from, status.startsWith('R') ? (fields.next().value ?? '') : from];
    }
}
function sideOf(entries, path, role) {
    const entry = entries.get(path);
    return entry && { path, ...entry, ...role };
}
async function readDeleted(git, sides) {
    const groups = sides.slice(0, change/* SIZE_LIMITS */.bd.files).map((side) => [side]);
    const readings = await (0,sources/* readGroups */.b5)(git, groups, change/* SIZE_LIMITS */.bd.mebibytes * sources/* MIB */.D6);
    return [...readings.values()].filter((reading) => typeof reading === 'object');
}


/***/ }),

/***/ 86643:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readHistory)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23627);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84811);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48775);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67633);




/** GitHub itself lists no more than 250 commits of a pull request. */
const MOST = { commits: 250, mebibytes: 32 };
const NO_OBJECT = /^0+$/;
/** What each commit wrote that `head` has and none of `bases` has. */
async function readHistory(git, head, bases) {
    const range = [head, ...bases.map((base) => `^${base}`), '--'];
    const [listing, isShallow] = await Promise.all([
        git.text(['rev-list', '--topo-order', '--reverse', '--parents', ...range]),
        git.text(['rev-parse', '--is-shallow-repository']),
    ]);
    const all = listing.split('\n').flatMap((row) => (row ? [row.split(' ')] : []));
    // At the edge of a shallow clone, a commit seems to have added every file.
    const known = all.filter((ids) => ids.length > 1 || isShallow !== 'true');
    const chosen = known.slice(0, MOST.commits).map(([commit = '']) => commit);
    const listed = await listEdits(git, chosen);
    const groups = listed.map(({ sides }) => sides);
    const readings = await (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .readGroups */ .b5)(git, groups, MOST.mebibytes * _sources_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6);
    const textsOf = (sides) => sides.map((side) => readings.get(side)).filter((reading) => typeof reading === 'object');
    const read = listed.filter(({ sides }) => sides.every((side) => readings.has(side)));
    const commits = read.map(({ commit, sides }) => ({
        commit,
        before: textsOf(sides.filter((side) => side.isOlder)),
        after: textsOf(sides.filter((side) => !side.isOlder)),
    }));
    const unread = all.length - chosen.length + listed.length - read.length;
    if (unread === 0)
        return { commits };
    const cause = known.length < all.length
        ? 'The clone is shallow: run `git fetch --unshallow`.'
        : `The limit is ${MOST.commits} commits and ${MOST.mebibytes} MiB of text.`;
    const gap = `The search for removed secrets left out ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(unread, 'commit')} of ${all.length}.`;
    return { commits, gap: `${gap} ${cause}` };
}
/** Of a merge, `-c` lists only the files that differ from every parent. */
async function listEdits(git, commits) {
    const output = await git.bytes(['diff-tree', '--stdin', '-r', '-z', '-c', '--raw', '--root', '--no-renames', '--no-abbrev'], commits.map((commit) => `${commit}\n`).join(''));
    const listed = [];
    const fields = (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .splitNames */ .bZ)(output).values();
    for (const field of fields) {
        if (field.startsWith(':'))
            listed.at(-1)?.sides.push(...sidesOf(field, fields.next().value));
        else
            listed.push({ commit: field, sides: [] });
    }
    return listed;
}
/** A row holds a mode for each parent and for the result, an id for each, and a status. */
function sidesOf(row, path = '') {
    const words = row.replace(/^:+/, '').split(' ').slice(0, -1);
    const ids = words.slice(words.length / 2);
    return ids
        .map((id, at) => ({ path, id, mode: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .knownMode */ .zE)(words[at]), isOlder: at < ids.length - 1 }))
        .filter(({ id }) => !NO_OBJECT.test(id));
}


/***/ }),

/***/ 84811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bZ: () => (/* binding */ splitNames),
/* harmony export */   lO: () => (/* binding */ spell),
/* harmony export */   uD: () => (/* binding */ splitBytes)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

/** The entries of `-z` output. In one that is not UTF-8, each odd byte is spelt as `\xe9` is. */
function splitNames(output) {
    return splitBytes(output).map(spell);
}
function splitBytes(output) {
    const entries = output.toString('latin1').split('\0');
    return entries.filter((entry) => entry !== '').map((entry) => Buffer.from(entry, 'latin1'));
}
function spell(name) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(name))
        return name.toString();
    return name
        .toString('latin1')
        .replaceAll(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
}


/***/ }),

/***/ 5568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ newerCommitOf),
  H: () => (/* binding */ openPullRequest)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/git/change.js + 3 modules
var git_change = __webpack_require__(611);
// EXTERNAL MODULE: ./build/git/history.js
var git_history = __webpack_require__(86643);
// EXTERNAL MODULE: ./build/git/names.js
var names = __webpack_require__(84811);
// EXTERNAL MODULE: ./build/git/run.js
var run = __webpack_require__(47810);
;// CONCATENATED MODULE: ./build/git/lineage.js


const FINDING_TRAILER = 'CodeCraft-Finding';
/** `bases` bound the pull request's own commits. */
function openLineage(git, head, bases) {
    return {
        async changedSince(commit) {
            const ancestry = await git.attempt(['merge-base', '--is-ancestor', commit, head]);
            if (!ancestry.ok)
                return undefined;
            const diff = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', commit, head];
            return (0,names/* splitNames */.bZ)(await git.bytes(diff));
        },
        async ownCommits() {
            const format = `--format=%cn%x00%(trailers:key=${FINDING_TRAILER},valueonly,separator=%x00)`;
            const range = [head, ...bases.map((base) => `^${base}`), '--'];
            const log = await git.text(['log', '--no-show-signature', '--topo-order', format, ...range]);
            const commits = log.split('\n').map((row) => {
                const [committer, ...trailers] = row.split('\0');
                const findingIds = trailers.filter(Boolean);
                // A rebase changes the committer, and a commit that only adds tests has no trailer.
                return { findingIds, isOwn: committer === run/* OWN_NAME */.Zr || findingIds.length > 0 };
            });
            return {
                includeHead: commits[0]?.isOwn ?? false,
                findingIds: commits.flatMap(({ findingIds }) => findingIds),
                rounds: commits.filter(({ isOwn }, at) => isOwn && !commits[at + 1]?.isOwn).length,
            };
        },
    };
}

// EXTERNAL MODULE: ./build/git/remote.js
var git_remote = __webpack_require__(71245);
// EXTERNAL MODULE: ./build/git/scratch.js
var scratch = __webpack_require__(31433);
// EXTERNAL MODULE: ./build/git/snapshot.js
var snapshot = __webpack_require__(48775);
// EXTERNAL MODULE: ./build/git/work-tree.js
var work_tree = __webpack_require__(75395);
;// CONCATENATED MODULE: ./build/git/pull-request.js








/** Most branches left their base a few commits ago. */
const DEPTHS = [20, 500, git_remote/* WHOLE_HISTORY */.He];
/** The pull request's head against its merge base with its own base branch. */
function openPullRequest(options) {
    const { pullRequest, localClone, env } = options;
    const intent = `${pullRequest.title}\n\n${pullRequest.body}`.trim();
    return (0,scratch/* openInScratch */.ol)(async (scratch) => {
        const workTree = localClone === undefined ? undefined : await (0,work_tree/* findWorkTree */.vE)(localClone, env);
        const local = workTree?.isRepository ? await (0,work_tree/* borrowWorkTree */.Fe)(workTree, scratch, env) : undefined;
        const fetched = (local && (await findLocally(local, pullRequest))) ?? (await download(scratch, options));
        const { git, tip } = fetched;
        const base = (await queuedParent(git, pullRequest)) ?? fetched.base;
        const head = (0,snapshot/* openSnapshot */.r3)(git, pullRequest.headSha, async () => {
            const nearest = await (0,snapshot/* describe */.q0)(git, pullRequest.headSha);
            return nearest ?? (git === local ? undefined : (0,git_remote/* newestTag */.rx)(git, options.remote));
        });
        const change = await (0,git_change/* compareSnapshots */.L)(git, (0,snapshot/* openSnapshot */.r3)(git, base), head);
        const history = () => (0,git_history/* readHistory */.L)(git, pullRequest.headSha, [base, tip]);
        const baseTip = (0,snapshot/* openSnapshot */.r3)(git, await git.text(['rev-parse', tip]));
        const titles = [pullRequest.title];
        return {
            change: { ...change, baseTip, history, intent, titles },
            lineage: openLineage(git, pullRequest.headSha, [base, tip]),
            workTree: local && workTree?.root,
        };
    });
}
/** Where the branch is now, if it has moved on from the head and the server says so. */
async function newerCommitOf({ isFork, number, headRef, headSha }, remote, env) {
    // GitHub moves the pull request's own ref a moment after the branch.
    const ref = isFork ? `refs/pull/${number}/head` : `refs/heads/${headRef}`;
    const tip = await (0,git_remote/* tipOf */.nM)(remote, ref, env);
    return tip === headSha ? undefined : tip;
}
/** In a merge queue, the pull requests ahead of this one lie between it and the base branch. */
async function queuedParent(git, pullRequest) {
    const { isQueued, baseSha, headSha } = pullRequest;
    return isQueued && baseSha ? git.ask(['merge-base', baseSha, headSha]) : undefined;
}
async function findLocally(git, pullRequest) {
    const { baseSha, headSha } = pullRequest;
    const base = baseSha && (await git.ask(['merge-base', baseSha, headSha]));
    return base ? { git, base, tip: baseSha } : undefined;
}
async function download(scratch, { pullRequest, remote, env }) {
    const git = await (0,git_remote/* connectRemote */.n)(scratch, remote, env);
    // By commit, not by branch: the author may have pushed again since the event.
    const request = {
        commit: pullRequest.headSha,
        holders: [`refs/pull/${pullRequest.number}/head`, `refs/heads/${pullRequest.headRef}`],
        alongside: [`+refs/heads/${pullRequest.baseRef}:refs/heads/base`],
    };
    for (const depth of DEPTHS) {
        const fetch = await (0,git_remote/* fetchCommit */.iH)(git, remote, { ...request, depth });
        if (!fetch.ok) {
            throw new errors/* CodeCraftError */.W0({
                code: 'fetch-failed',
                message: `The pull request could not be fetched from ${remote.url}, so it was not scanned. git said: ${(0,git_remote/* remoteComplaint */.CE)(fetch.stderr)}`,
                remedy: '\nCheck that the token has `contents: read`, and run again.',
            });
        }
        const base = await git.ask(['merge-base', 'base', 'head']);
        if (base && !(await mayHideNewerBase(git, base)))
            return { git, base, tip: 'refs/heads/base' };
    }
    throw new errors/* CodeCraftError */.W0({
        code: 'no-merge-base',
        message: `The pull request shares no history with ${pullRequest.baseRef}, so it was not scanned.`,
        remedy: 'Rebase it onto that branch.',
    });
}
/** A line of the head's own commits that ends at the shallow edge may lead to a later merge base. */
async function mayHideNewerBase(git, base) {
    if ((await git.text(['rev-parse', '--is-shallow-repository'])) !== 'true')
        return false;
    return (await git.text(['rev-list', '--max-parents=0', 'head', `^${base}`, '^base'])) !== '';
}


/***/ }),

/***/ 71245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ remoteComplaint),
/* harmony export */   He: () => (/* binding */ WHOLE_HISTORY),
/* harmony export */   c6: () => (/* binding */ isDenial),
/* harmony export */   iH: () => (/* binding */ fetchCommit),
/* harmony export */   n: () => (/* binding */ connectRemote),
/* harmony export */   nM: () => (/* binding */ tipOf),
/* harmony export */   rx: () => (/* binding */ newestTag)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47810);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31433);


/** Git's own depth for "all of it". */
const WHOLE_HISTORY = 2 ** 31 - 1;
const NO_REPOSITORY = /not found|does not appear to be a git repository/;
const ONLY_BY_NAME = /unadvertised object|not our ref/;
/** Makes `directory` an empty bare repository that can reach the remote. The token is never stored. */
async function connectRemote(directory, { url, token, signal }, env) {
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .createGit */ .lD)({ cwd: directory, env }).text(['init', '--bare', '--template=']);
    function connect(address) {
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .createGit */ .lD)({
            cwd: directory,
            env,
            signal,
            variables: { GIT_DIR: directory },
            settings: [
                ['http.lowSpeedLimit', '1'],
                ['http.lowSpeedTime', '60'],
                ...(address === url ? [] : [[`url.${address}.insteadOf`, url]]),
                ...(token ? authorization(address, token) : []),
            ],
        });
    }
    // GitHub serves a repository with and without `.git`. A mirror or a proxy may know only one.
    const git = connect(url);
    if (!url.endsWith('.git'))
        return git;
    const probe = await git.attempt(['ls-remote', url, 'HEAD']);
    return !probe.ok && NO_REPOSITORY.test(probe.stderr)
        ? connect(url.slice(0, -'.git'.length))
        : git;
}
function authorization(url, token) {
    const header = `http.${url}.extraHeader`;
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    return [
        // An empty value forgets any header that the machine's settings would add.
        [header, ''],
        [header, `Authorization: Basic ${credentials}`],
        ['credential.helper', ''],
    ];
}
/** Fetches one commit as the branch `head`, wherever its own branch is by now. */
async function fetchCommit(git, { url }, { commit, depth, holders, alongside = [] }) {
    const fetch = (refspec, commits) => git.attempt(['fetch', '--quiet', `--depth=${commits}`, url, refspec, ...alongside]);
    const byId = await fetch(`+${commit}:refs/heads/head`, depth);
    if (byId.ok || !ONLY_BY_NAME.test(byId.stderr))
        return byId;
    for (const holder of holders) {
        await fetch(`+${holder}:refs/heads/holder`, WHOLE_HISTORY);
        const named = await git.attempt(['update-ref', 'refs/heads/head', commit]);
        if (named.ok)
            return named;
    }
    return byId;
}
/** Git's complaint, without its hints and prefixes. */
function remoteComplaint(stderr) {
    const lines = stderr
        .split('\n')
        .filter((line) => !line.startsWith('hint:'))
        .map((line) => line.replace(/^(remote|fatal|error): ?/, '').trim());
    return lines.filter((line) => line !== '').join(' ');
}
function isDenial(complaint) {
    return /\b40[13]\b|Authentication failed/.test(complaint);
}
/** The commit that a ref is at now. Nothing if it is gone, or the server does not answer. */
function tipOf(remote, ref, env) {
    return (0,_scratch_js__WEBPACK_IMPORTED_MODULE_1__/* .inScratch */ .QZ)(async (scratch) => {
        const git = await connectRemote(scratch, remote, env);
        return (await git.ask(['ls-remote', remote.url, ref]))?.split('\t')[0] || undefined;
    });
}
/** A shallow clone rarely reaches a tag, and a build would call itself version 0.1. */
async function newestTag(git, remote) {
    const tags = await git.ask(['ls-remote', '--tags', '--refs', '--sort=-v:refname', remote.url]);
    return /refs\/tags\/(v?\d+(?:\.\d+)+)$/m.exec(tags ?? '')?.[1];
}


/***/ }),

/***/ 47810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ splitAtNul),
/* harmony export */   Zr: () => (/* binding */ OWN_NAME),
/* harmony export */   lD: () => (/* binding */ createGit)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16993);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);



/** The author and the committer of our commits. */
const OWN_NAME = 'CodeCraft';
const TIMEOUT_MS = 10 * 60_000;
const LEAST_FREE_BYTES = 64 * 1024;
const MAX_OUTPUT_BYTES = 2 ** 31 - 1;
/** A git hook that calls us has set these for its own repository. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|DIFF_OPTS|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/;
const FIXED_SETTINGS = [
    ['core.hooksPath', '/dev/null'],
    ['core.fsmonitor', 'false'],
    ['core.splitIndex', 'false'],
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
];
const FIXED_VARIABLES = {
    LC_ALL: 'C',
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_AUTHOR_NAME: OWN_NAME,
    GIT_AUTHOR_EMAIL: 'github-actions[bot]@users.noreply.github.com',
    GIT_COMMITTER_NAME: OWN_NAME,
    GIT_COMMITTER_EMAIL: 'github-actions[bot]@users.noreply.github.com',
};
function createGit(options) {
    const env = gitEnvironment(options);
    async function attempt(args, input = '') {
        const { signal } = options;
        signal?.throwIfAborted();
        const git = (0,execa__WEBPACK_IMPORTED_MODULE_2__/* .execa */ .Ho)('git', args, {
            cwd: options.cwd,
            env,
            extendEnv: false,
            input,
            encoding: 'buffer',
            stripFinalNewline: false,
            maxBuffer: MAX_OUTPUT_BYTES,
            timeout: TIMEOUT_MS,
            reject: false,
            // A group of its own, since git's helper for HTTP would outlive it.
            detached: signal !== undefined,
        });
        const stop = () => endGroup(git.pid);
        signal?.addEventListener('abort', stop);
        const result = await git.finally(() => signal?.removeEventListener('abort', stop));
        signal?.throwIfAborted();
        if (result.code === 'ENOENT')
            throw gitMissing(result);
        const stderr = result.timedOut ? 'timed out' : Buffer.from(result.stderr).toString().trim();
        // Git does not always say why it could not write.
        const cause = result.failed && (await isFull(options.cwd)) ? '\nNo space left on device.' : '';
        return { ok: !result.failed, stdout: Buffer.from(result.stdout), stderr: stderr + cause };
    }
    async function bytes(args, input) {
        const result = await attempt(args, input);
        if (result.ok)
            return result.stdout;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CodeCraftError */ .W0({
            code: 'git-failed',
            message: `git ${args[0]} failed: ${result.stderr.replace(/^hint:.*\n/gm, '')}`,
            remedy: '',
        });
    }
    return {
        options,
        attempt,
        bytes,
        text: async (args, input) => withoutFinalNewline(await bytes(args, input)),
        async ask(args) {
            const result = await attempt(args);
            return result.ok ? withoutFinalNewline(result.stdout) : undefined;
        },
    };
}
/** The entries of `-z` output. */
function splitAtNul(output) {
    return output.split('\0').filter((entry) => entry !== '');
}
async function isFull(folder) {
    const disk = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.statfs)(folder).catch(() => undefined);
    return disk !== undefined && disk.blocks > 0 && disk.bavail * disk.bsize < LEAST_FREE_BYTES;
}
function endGroup(leader) {
    try {
        if (leader !== undefined)
            process.kill(-leader, 'SIGKILL');
    }
    catch {
        // It has ended by itself.
    }
}
function withoutFinalNewline(output) {
    return output.toString().replace(/\n$/, '');
}
function gitEnvironment({ env, variables, settings = [] }) {
    const inherited = Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
    const result = Object.fromEntries(inherited);
    let count = Number(env.GIT_CONFIG_COUNT) || 0;
    for (const [key, value] of [...FIXED_SETTINGS, ...settings]) {
        result[`GIT_CONFIG_KEY_${count}`] = key;
        result[`GIT_CONFIG_VALUE_${count}`] = value;
        count += 1;
    }
    return { ...result, GIT_CONFIG_COUNT: String(count), ...FIXED_VARIABLES, ...variables };
}
function gitMissing(cause) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CodeCraftError */ .W0({
        code: 'git-missing',
        message: 'git could not be started.',
        remedy: 'Install git 2.32 or later, and put it on the PATH.',
        cause,
    });
}


/***/ }),

/***/ 31433:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hp: () => (/* binding */ withOwnIndex),
/* harmony export */   QZ: () => (/* binding */ inScratch),
/* harmony export */   ol: () => (/* binding */ openInScratch)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47810);




function createScratch() {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'codecraft-git-'));
}
function removeScratch(directory) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(directory, { recursive: true, force: true });
}
async function inScratch(work) {
    const scratch = await createScratch();
    try {
        return await work(scratch);
    }
    finally {
        await removeScratch(scratch);
    }
}
/** The same repository with an index in `scratch`, so that staging disturbs nobody else. */
function withOwnIndex({ options }, scratch) {
    const variables = { ...options.variables, GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'index') };
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ ...options, variables });
}
/** Keeps the folder for as long as the change is open, and no longer. */
async function openInScratch(read) {
    const scratch = await createScratch();
    try {
        return { ...(await read(scratch)), dispose: () => removeScratch(scratch) };
    }
    catch (error) {
        await removeScratch(scratch);
        throw error;
    }
}


/***/ }),

/***/ 48775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q0: () => (/* binding */ describe),
/* harmony export */   r3: () => (/* binding */ openSnapshot),
/* harmony export */   zE: () => (/* binding */ knownMode)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70370);
/* harmony import */ var _core_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10988);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84811);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47810);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31433);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67633);
/* harmony import */ var _write_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96056);









const CONCURRENT_READS = 8;
function openSnapshot(git, commit, nearestTag = () => describe(git, commit)) {
    const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)(CONCURRENT_READS);
    let listing;
    function entries() {
        listing ??= listTree(git, commit);
        return listing;
    }
    return {
        commit,
        entries,
        async paths() {
            const all = [...(await entries())];
            return all.filter(([, entry]) => entry.mode !== '160000').map(([path]) => path);
        },
        async read(path) {
            const entry = (await entries()).get(path);
            if (!entry || entry.mode === '160000')
                return undefined;
            const bytes = await limit(() => git.bytes(['cat-file', 'blob', entry.id]));
            return { bytes, mode: entry.mode };
        },
        async readTexts(paths) {
            const all = await entries();
            const groups = paths.flatMap((path) => {
                const entry = all.get(path);
                return entry ? [[{ path, ...entry }]] : [];
            });
            const readings = await (0,_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .readGroups */ .b5)(git, groups, _core_change_js__WEBPACK_IMPORTED_MODULE_2__/* .SIZE_LIMITS */ .bd.mebibytes * _sources_js__WEBPACK_IMPORTED_MODULE_6__/* .MIB */ .D6);
            const files = [...readings.values()].filter((reading) => typeof reading === 'object');
            return { files, unread: groups.length - readings.size };
        },
        async search(word) {
            const grep = [
                'grep',
                '--no-color',
                '--full-name',
                '-I',
                '-l',
                '-z',
                '-w',
                '-F',
                '-e',
                word,
                commit,
            ];
            const hits = (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .splitNames */ .bZ)((await limit(() => git.attempt(grep))).stdout);
            return hits.map((hit) => hit.slice(`${commit}:`.length));
        },
        checkOut: async (directory) => exportCommit(git, commit, directory, await nearestTag()),
        withPatch: (patch) => (0,_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .inScratch */ .QZ)(async (scratch) => {
            const aside = (0,_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .withOwnIndex */ .Hp)(git, scratch);
            await aside.text(['read-tree', commit]);
            const patched = await (0,_write_js__WEBPACK_IMPORTED_MODULE_7__/* .writeCommit */ .r)(aside, { patch, message: 'A draft' }, commit);
            return openSnapshot(git, patched, nearestTag);
        }),
    };
}
function describe(git, commit) {
    return git.ask(['describe', '--tags', '--abbrev=0', '--match=*[0-9].[0-9]*', commit]);
}
async function listTree(git, commit) {
    const entries = new Map();
    const listing = await git.bytes(['ls-tree', '-r', '-z', '--full-tree', commit]);
    for (const row of (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .splitBytes */ .uD)(listing)) {
        const tab = row.indexOf('\t');
        const [mode, , id = ''] = row.toString('utf8', 0, tab).split(' ');
        const name = row.subarray(tab + 1);
        entries.set((0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .spell */ .lO)(name), { id, mode: knownMode(mode), hasOddName: !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(name) });
    }
    return entries;
}
function knownMode(mode) {
    return mode === '100755' || mode === '120000' || mode === '160000' ? mode : '100644';
}
/** The copy shares nothing with its source: no history, no remote, no credentials. */
async function exportCommit(source, commit, directory, tag) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(directory, { recursive: true });
    const copy = (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .createGit */ .lD)({
        cwd: directory,
        env: source.options.env,
        // The files' attributes must not be able to call on a filter that this machine defines.
        variables: { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' },
    });
    const tree = await source.text(['rev-parse', `${commit}^{tree}`]);
    const format = tree.length === 64 ? 'sha256' : 'sha1';
    const pack = await source.bytes(['pack-objects', '--revs', '--stdout', '--quiet', '--window=0'], `${tree}\n`);
    await copy.text(['init', '--template=', '--initial-branch=main', `--object-format=${format}`]);
    await copy.text(['index-pack', '--stdin'], pack);
    const copied = await copy.text(['commit-tree', '-m', 'The files under test', tree]);
    await copy.text(['reset', '--hard', '--quiet', copied]);
    // Annotated, because a plain `git describe` sees no other kind.
    if (tag)
        await copy.attempt(['tag', '--annotate', '--message', tag, '--', tag]);
}


/***/ }),

/***/ 67633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   OY: () => (/* binding */ OLDER_TOO_LARGE),
/* harmony export */   b5: () => (/* binding */ readGroups)
/* harmony export */ });
/* harmony import */ var _core_notebook_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94921);
/* harmony import */ var _core_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53882);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51355);



const MIB = 1024 * 1024;
/** A notebook is mostly images, and an older version is needed to tell what is new. */
const MOST_MIB = { file: 1, notebook: 8, older: 8 };
const BATCH_BYTES = 8 * MIB;
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(ext-.*\n)*oid sha256:/;
const OLDER_TOO_LARGE = `It was larger than ${MOST_MIB.older} MiB before the change.`;
/**
 * Reads whole groups in order, until they hold `mostBytes` of text. The rest get no entry.
 * It works in batches, so binary files take no lasting memory.
 */
async function readGroups(git, groups, mostBytes) {
    const blobIds = groups.flat().flatMap((side) => (side.mode === '160000' ? [] : side.id));
    const sizes = await (0,_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .blobSizes */ .I)(git, blobIds);
    const sizeOf = (side) => sizes.get(side.id) ?? 0;
    const wanted = (group) => group.filter((side) => !reasonNotToRead(side, sizeOf(side)));
    const weigh = (sides) => sides.reduce((sum, side) => sum + sizeOf(side), 0);
    const readings = new Map();
    let room = mostBytes;
    for (const batch of inBatches(groups, (group) => weigh(wanted(group)))) {
        const ids = batch.flatMap(wanted).map((side) => side.id);
        const blobs = await (0,_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .readBlobs */ .b)(git, ids);
        for (const group of batch) {
            const read = group.map((side) => [side, decode(side, sizeOf(side), blobs)]);
            room -= weigh(read.flatMap(([side, reading]) => (typeof reading === 'object' ? side : [])));
            if (room < 0)
                return readings;
            for (const [side, reading] of read)
                readings.set(side, reading);
        }
    }
    return readings;
}
function* inBatches(items, weigh) {
    let batch = [];
    let bytes = 0;
    for (const item of items) {
        batch.push(item);
        bytes += weigh(item);
        if (bytes < BATCH_BYTES)
            continue;
        yield batch;
        batch = [];
        bytes = 0;
    }
    yield batch;
}
function reasonNotToRead(side, size) {
    if (side.mode === '160000')
        return 'A submodule.';
    if (side.mode === '120000')
        return 'A symbolic link.';
    if (side.isOlder)
        return size > MOST_MIB.older * MIB ? OLDER_TOO_LARGE : undefined;
    // Neither a report nor GitHub's API could name the file.
    if (side.hasOddName)
        return 'Its name is not valid UTF-8.';
    const most = (0,_core_notebook_js__WEBPACK_IMPORTED_MODULE_0__/* .isNotebook */ .Aj)(side.path) ? MOST_MIB.notebook : MOST_MIB.file;
    return size > most * MIB ? `Larger than ${most} MiB.` : undefined;
}
function decode(side, size, blobs) {
    const reason = reasonNotToRead(side, size);
    if (reason)
        return reason;
    const bytes = blobs.get(side.id);
    const mode = side.mode === '100755' ? side.mode : '100644';
    const source = bytes && (0,_core_source_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeSource */ .E4)(side.path, { bytes, mode });
    if (!source)
        return 'A binary file.';
    return LFS_POINTER.test(source.text) ? 'Stored in Git LFS.' : source;
}


/***/ }),

/***/ 75395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fe: () => (/* binding */ borrowWorkTree),
/* harmony export */   OY: () => (/* binding */ listWorkTree),
/* harmony export */   Xz: () => (/* binding */ isTracked),
/* harmony export */   mC: () => (/* binding */ captureWorkTree),
/* harmony export */   qb: () => (/* binding */ gitFolderOf),
/* harmony export */   vE: () => (/* binding */ findWorkTree),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47810);




const MAX_UNTRACKED_FILES = 20_000;
const CACHES = ['__pycache__/', 'node_modules/', '.venv/', '.tox/', '.nox/', '.*_cache/'];
/** Untracked, these are never part of a change, and a `.env` must stay out of the sandbox. */
const NEVER_CAPTURED = ['.env', '.env.*', ...CACHES];
/** The repository that holds `directory` or, outside any, the folder itself. */
async function findWorkTree(directory, env) {
    const result = await userGit(directory, env).attempt(['rev-parse', '--show-toplevel']);
    if (result.ok)
        return { root: result.stdout.toString().replace(/\n$/, ''), isRepository: true };
    if (result.stderr.includes('not a git repository')) {
        return { root: directory, isRepository: false };
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CodeCraftError */ .W0({
        code: 'repository-unreadable',
        message: `git cannot open the repository at ${directory}: ${result.stderr}`,
        remedy: "Pass the top folder of the repository's work tree as --repo-path.",
    });
}
/** Trusts the one folder that the user named, whoever owns it. */
function userGit(directory, env) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ cwd: directory, env, settings: [['safe.directory', directory]] });
}
/** Of a linked work tree, its own. */
function gitFolderOf(root, env) {
    return userGit(root, env).text(['rev-parse', '--absolute-git-dir']);
}
/** The files that git tracks or would, in these folders or else in all. */
async function listWorkTree(git, within) {
    const tracked = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .splitAtNul */ .Lf)(await git.text(['ls-files', '-z', '--', ...within]));
    const untracked = await untrackedFiles(git, within, CACHES);
    return [...tracked, ...untracked.map((path) => Buffer.from(path, 'latin1').toString())];
}
/** The address of the remote `origin`, in a form that holds in any folder. */
async function originOf(directory, env) {
    const url = await userGit(directory, env).ask(['remote', 'get-url', 'origin']);
    if (!url || url.includes(':'))
        return url?.startsWith('-') ? undefined : url;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((await findWorkTree(directory, env)).root, url);
}
/** In any letter case, since on some disks `.ENV` is the same file. */
async function isTracked(directory, name, env) {
    const git = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({
        ...userGit(directory, env).options,
        variables: { GIT_LITERAL_PATHSPECS: '0' },
    });
    const listing = await git.attempt(['ls-files', '--', `:(icase,literal)${name}`]);
    // In a repository that git will not open, it may be.
    return listing.ok ? listing.stdout.length > 0 : !listing.stderr.includes('not a git repository');
}
/** Git for the user's repository, with its own index and object store so that it writes nothing there. */
async function borrowWorkTree({ root, isRepository }, scratch, env) {
    if (!isRepository) {
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ cwd: scratch, env }).text(['init', '--bare', '--template=']);
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ cwd: root, env, variables: { GIT_DIR: scratch, GIT_WORK_TREE: root } });
    }
    const git = userGit(root, env);
    const gitPath = async (name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, await git.text(['rev-parse', '--git-path', name]));
    const [objects, index] = await Promise.all([gitPath('objects'), gitPath('index')]);
    const variables = {
        GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'objects'),
        // Quoted, since the variable is a list and a path may hold its separator.
        GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
        GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'index'),
    };
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(variables.GIT_OBJECT_DIRECTORY);
    await copyIndex(index, variables.GIT_INDEX_FILE);
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ ...git.options, variables });
}
/**
 * Commits the work tree as it stands, untracked files included.
 * `within` limits the search for those; `forced` files count even if they are ignored.
 */
async function captureWorkTree(git, { within = [], forced = [] }) {
    const untracked = await untrackedFiles(git, within, NEVER_CAPTURED);
    const names = [
        ...untracked.map((path) => Buffer.from(`${path}\0`, 'latin1')),
        ...forced.map((path) => Buffer.from(`${path}\0`)),
    ];
    await git.text(['add', '--update']);
    await git.text(['update-index', '--add', '--replace', '-z', '--stdin'], Buffer.concat(names));
    const tree = await git.text(['write-tree']);
    const head = await git.ask(['rev-parse', '--verify', '--quiet', 'HEAD']);
    const parent = head ? ['-p', head] : [];
    return git.text(['commit-tree', '--no-gpg-sign', '-m', 'The work tree', ...parent, tree]);
}
/** One character a byte, since a name need not be UTF-8. */
async function untrackedFiles(git, within, leftOut) {
    const excludes = leftOut.map((pattern) => `--exclude=${pattern}`);
    const listing = ['ls-files', '-z', '--others', '--exclude-standard', ...excludes];
    const paths = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .splitAtNul */ .Lf)((await git.bytes([...listing, '--', ...within])).toString('latin1'));
    const virtualEnvironments = paths
        .filter((path) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(path) === 'pyvenv.cfg')
        .map((path) => `${node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path)}/`);
    const files = paths
        // Git lists a repository inside this one as a folder.
        .filter((path) => !path.endsWith('/'))
        .filter((path) => !virtualEnvironments.some((folder) => path.startsWith(folder)));
    if (files.length <= MAX_UNTRACKED_FILES)
        return files;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
        code: 'too-many-files',
        message: `${git.options.cwd} holds ${files.length} files that git does not track, and the limit is ${MAX_UNTRACKED_FILES}.`,
        remedy: 'Add the folders that are not source to .gitignore, or name a smaller folder.',
    });
}
/** The index's file times spare git from reading every unchanged file again. */
async function copyIndex(from, to) {
    const original = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(from).catch(() => undefined);
    if (!original)
        return;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(from, to);
    // Git distrusts entries as new as the index. A fresh date would hide an edit made in that second.
    const seconds = Math.floor(original.mtimeMs / 1000);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.utimes)(to, seconds, seconds);
}


/***/ }),

/***/ 96056:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ writeCommit)
/* harmony export */ });
/* harmony import */ var _core_patch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82260);

/** Commits the index with the patch on top. */
async function writeCommit(git, { patch, message }, parent) {
    for (const { path, state } of (0,_core_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .patchWrites */ .p)(patch)) {
        const blob = await git.text(['hash-object', '-w', '--no-filters', '--stdin'], state.bytes);
        await git.text(['update-index', '-z', '--index-info'], `${state.mode} ${blob}\t${path}\0`);
    }
    const tree = await git.text(['write-tree']);
    return git.text(['commit-tree', '--no-gpg-sign', '-p', parent, tree], message);
}


/***/ }),

/***/ 7198:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ serverUrlOf),
/* harmony export */   XT: () => (/* binding */ parsePullRequestUrl),
/* harmony export */   po: () => (/* binding */ apiUrlOf),
/* harmony export */   uw: () => (/* binding */ repositoryAt),
/* harmony export */   y: () => (/* binding */ parseIssueUrl)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

const NUMBERED_PATH = /^\/([\w.-]+)\/([\w.-]+)\/(pull|issues)\/([1-9]\d{0,9})(?:\/|$)/;
const GIT_REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
function parseWebUrl(text) {
    if (!text || !URL.canParse(text))
        return undefined;
    const url = new URL(text);
    if (url.hostname === 'www.github.com')
        url.hostname = 'github.com';
    return url.protocol === 'https:' || url.protocol === 'http:' ? url : undefined;
}
/** Accepts the address of any tab of a pull request. */
function parsePullRequestUrl(url) {
    return parseNumbered(url, 'pull');
}
function parseIssueUrl(url) {
    return parseNumbered(url, 'issues');
}
function parseNumbered(url, wanted) {
    const parsed = parseWebUrl(url);
    const [, owner, repo, kind, number] = NUMBERED_PATH.exec(parsed?.pathname ?? '') ?? [];
    if (!parsed || !owner || !repo || kind !== wanted)
        return undefined;
    // GitHub would redirect, but only after the token had crossed the network in the clear.
    if (parsed.host === 'github.com')
        parsed.protocol = 'https:';
    return { serverUrl: parsed.origin, owner, repo, number: Number(number) };
}
/** The repository that a git remote names, over HTTP or SSH, if it lies on this server. */
function repositoryAt(remote, serverUrl) {
    const [, host, owner, repo] = GIT_REMOTE.exec(remote) ?? [];
    return owner && repo && host === parseWebUrl(serverUrl)?.hostname ? { owner, repo } : undefined;
}
/** The server that the environment names, with no final slash. */
function serverUrlOf(env) {
    return (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/+$/, '');
}
/** `GITHUB_API_URL` counts only if it is this server's, so that no token goes to another. */
function apiUrlOf(serverUrl, env) {
    const server = parseWebUrl(serverUrl);
    const configured = parseWebUrl(env.GITHUB_API_URL);
    const isOwn = serverUrl === serverUrlOf(env) || (server && configured && belongsTo(server, configured, env));
    if (configured && isOwn)
        return configured.href.replace(/\/+$/, '');
    if (!server) {
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
            code: 'api-url-missing',
            message: `The server ${serverUrl} is not a web address, so its API cannot be found.`,
            remedy: 'Correct GITHUB_SERVER_URL, or set GITHUB_API_URL as well.',
        });
    }
    const hasApiHost = server.host === 'github.com' || server.host.endsWith('.ghe.com');
    return hasApiHost ? `https://api.${server.host}` : `${server.origin}/api/v3`;
}
function belongsTo(server, api, env) {
    if (api.host === server.host || api.host === `api.${server.host}`)
        return true;
    return parseWebUrl(env.GITHUB_SERVER_URL)?.origin === server.origin;
}


/***/ })

};
