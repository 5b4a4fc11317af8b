export const id = 2523;
export const ids = [2523];
export const modules = {

/***/ 10988:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K1: () => (/* binding */ isShownInDiff),
/* harmony export */   bd: () => (/* binding */ SIZE_LIMITS),
/* harmony export */   gf: () => (/* binding */ touchesChange),
/* harmony export */   gx: () => (/* binding */ LARGE_FILE_MIB),
/* harmony export */   ks: () => (/* binding */ rangesWithContext),
/* harmony export */   lv: () => (/* binding */ addedRanges),
/* harmony export */   nl: () => (/* binding */ readChangedFile),
/* harmony export */   o$: () => (/* binding */ readSource)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88137);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53882);


/** The most that is read of one change. Both versions of a file count towards the size. */
const SIZE_LIMITS = { files: 5000, mebibytes: 64 };
/** A larger file is searched for secrets, and is too much for parsers and models. */
const LARGE_FILE_MIB = 1;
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
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10988);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3514);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88137);
/* harmony import */ var _notebook_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94921);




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
    oversized: `Source code over ${_change_js__WEBPACK_IMPORTED_MODULE_0__/* .LARGE_FILE_MIB */ .gx} MiB`,
};
/** A file that was written by hand stays so, whatever mark or name the change gives it. */
function kindOf({ head, base }, attributes = {}) {
    return base && !kindOfVersion(base, attributes) ? undefined : kindOfVersion(head, attributes);
}
function kindByName(path, attributes = {}) {
    if ((0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockFile */ .ue)(path))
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
    return kind === 'data' && (0,_notebook_js__WEBPACK_IMPORTED_MODULE_2__/* .isNotebook */ .Aj)(path)
        ? 'A notebook: scanned only for secrets and for bugs in Python cells.'
        : `${NAMES[kind]}: scanned only for secrets.`;
}
function kindOfVersion(file, attributes) {
    const named = kindByName(file.path, attributes);
    if (named || attributes.generated === false)
        return named;
    if (hasGeneratedMark(file.text) || isMinified(file))
        return 'generated';
    return BULK.name.test(file.path) && (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)(file.text).length > BULK.lines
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

/***/ 11054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ delayExitFor)
/* harmony export */ });
const EXIT_DELAY_MS = 2000;
const FOREVER_MS = 2 ** 31 - 1;
/**
 * Another process is deleting `folder`, and goes on after we exit. This delays only our exit, and
 * only briefly, so that an ordinary run has left nothing behind when it ends.
 */
function delayExitFor(removal, folder, ownPid) {
    // A container ends with its first process. Its /tmp goes with it, but a mounted folder stays.
    const wouldBeLeft = ownPid === 1 && !folder.startsWith('/tmp/');
    const timer = setTimeout(() => { }, wouldBeLeft ? FOREVER_MS : EXIT_DELAY_MS);
    const release = () => clearTimeout(timer);
    removal.then(release, release);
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
  ze: () => (/* binding */ SNIFFED_LENGTH),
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
const CODE_FILE = /\.(py[iw]?|[cm]?[jt]sx?|go|java|vue|svelte|astro)$/i;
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
    const connection = { apiUrl: (0,_github_address_js__WEBPACK_IMPORTED_MODULE_0__/* .apiUrlOf */ .po)(serverUrl, env), token: githubToken(), log, env, signal };
    const { connectGitHub } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(5196)]).then(__webpack_require__.bind(__webpack_require__, 95196));
    return connectGitHub(connection);
}
function remoteOf(address, token, signal) {
    return { url: `${(0,_core_pull_request_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryUrl */ .E)(address)}.git`, token, signal };
}


/***/ }),

/***/ 51355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ blobSizes),
/* harmony export */   b4: () => (/* binding */ readBlobs),
/* harmony export */   iT: () => (/* binding */ readBlobStart)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81242);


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
/** The start of a blob of any size. */
async function readBlobStart(git, id, bytes) {
    const limited = (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .createGit */ .lD)({ ...git.options, maxOutputBytes: bytes });
    return (await limited.attempt(['cat-file', 'blob', id])).stdout;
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








const SOURCE_CODE = /\.(py[iw]?|[cm]?[jt]sx?|vue|svelte|astro|go|java|kts?|scala|rb|php|rs|swift|cs|c|cc|cpp|h|hpp|sh)$/i;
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
            const kind = (0,file_kinds/* kindOf */.I)(version, attributes.get(path)) ?? kindBySize(head);
            files.push({ path, head, base, hunks, kind });
        }
        else if (base && version.pair.base?.id !== version.pair.head.id) {
            unreviewed.push({ path, reason: 'Only its line endings or its encoding changed.' });
        }
    }
    return { files: files.sort(byPath), unreviewed: unreviewed.sort(byPath), cutPaths };
}
/** No parser or model is given a large file. Only of source code is that a gap in the review. */
function kindBySize({ path, text }) {
    if (Buffer.byteLength(text) <= change/* LARGE_FILE_MIB */.gx * sources/* MIB */.D6)
        return undefined;
    return SOURCE_CODE.test(path) || text.startsWith('#!') ? 'oversized' : 'data';
}
async function readVersions(git, pairs) {
    const groups = pairs
        .slice(0, change/* SIZE_LIMITS */.bd.files)
        .map(({ head, base }) => (base ? [head, base] : [head]));
    const readings = await (0,sources/* readGroups */.b5)(git, groups, { mostBytes: change/* SIZE_LIMITS */.bd.mebibytes * sources/* MIB */.D6 });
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
    const readings = await (0,sources/* readGroups */.b5)(git, groups, { mostBytes: change/* SIZE_LIMITS */.bd.mebibytes * sources/* MIB */.D6 });
    return [...readings.values()].filter((reading) => typeof reading === 'object');
}


/***/ }),

/***/ 86643:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readHistory)
/* harmony export */ });
/* harmony import */ var _core_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10988);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23627);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84811);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84952);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67633);





/** GitHub itself lists no more than 250 commits of a pull request. */
const MOST = { commits: 250, mebibytes: _core_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SIZE_LIMITS */ .bd.mebibytes };
/** A large lock file may be in every commit. It is read, but only its added lines are kept. */
const MOST_READ_BYTES = 1024 * _sources_js__WEBPACK_IMPORTED_MODULE_3__/* .MIB */ .D6;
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
    const readings = await readEdits(git, listed.flatMap(({ edits }) => edits));
    const textsOf = (sides) => sides.map((side) => readings.get(side)).filter((reading) => typeof reading === 'object');
    const commits = listed.map(({ commit, edits }) => {
        const sides = edits.flat();
        return {
            commit,
            before: textsOf(sides.filter((side) => side.isOlder)),
            after: textsOf(sides.filter((side) => !side.isOlder)),
        };
    });
    const cut = listed.filter(({ edits }) => edits.flat().some((side) => !readings.has(side)));
    const unread = all.length - chosen.length + cut.length;
    if (unread === 0)
        return { commits };
    const cause = known.length < all.length
        ? 'The clone is shallow: run `git fetch --unshallow`.'
        : `The limit is ${MOST.commits} commits and ${MOST.mebibytes} MiB of text.`;
    const gap = `The search for removed secrets left out ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(unread, 'commit')} of ${all.length}.`;
    return { commits, gap: `${gap} ${cause}` };
}
async function readEdits(git, edits) {
    const kept = new Map();
    let room = MOST.mebibytes * _sources_js__WEBPACK_IMPORTED_MODULE_3__/* .MIB */ .D6;
    for await (const edit of (0,_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .streamGroups */ .rX)(git, edits, { mostBytes: MOST_READ_BYTES })) {
        const readings = edit.isLarge ? addedLinesOnly(edit.readings) : [...edit.readings];
        room -= readings.reduce((sum, [, it]) => sum + (typeof it === 'object' ? it.text.length : 0), 0);
        if (room < 0)
            break;
        for (const [side, reading] of readings)
            kept.set(side, reading);
    }
    return kept;
}
/** The old lines are left empty, so that line numbers still hold. */
function addedLinesOnly(readings) {
    const linesOf = (reading) => typeof reading === 'object' ? reading.text.split('\n') : [];
    const old = new Set([...readings].flatMap(([side, it]) => (side.isOlder ? linesOf(it) : [])));
    return [...readings].map(([side, reading]) => {
        if (typeof reading === 'string')
            return [side, reading];
        const lines = side.isOlder ? [] : linesOf(reading).map((line) => (old.has(line) ? '' : line));
        return [side, { ...reading, text: lines.join('\n') }];
    });
}
/** Of a merge, `-c` lists only the files that differ from every parent. */
async function listEdits(git, commits) {
    const output = await git.bytes(['diff-tree', '--stdin', '-r', '-z', '-c', '--raw', '--root', '--no-renames', '--no-abbrev'], commits.map((commit) => `${commit}\n`).join(''));
    const listed = [];
    const fields = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .splitNames */ .bZ)(output).values();
    for (const field of fields) {
        if (field.startsWith(':'))
            listed.at(-1)?.edits.push(sidesOf(field, fields.next().value));
        else
            listed.push({ commit: field, edits: [] });
    }
    return listed;
}
/** A row holds a mode for each parent and for the result, an id for each, and a status. */
function sidesOf(row, path = '') {
    const words = row.replace(/^:+/, '').split(' ').slice(0, -1);
    const ids = words.slice(words.length / 2);
    return ids
        .map((id, at) => ({ path, id, mode: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .knownMode */ .zE)(words[at]), isOlder: at < ids.length - 1 }))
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
// EXTERNAL MODULE: ./build/git/run.js + 1 modules
var run = __webpack_require__(81242);
// EXTERNAL MODULE: ./build/git/signed-commits.js
var signed_commits = __webpack_require__(1576);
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
            const trailer = (key, separator) => `%(trailers:key=${key},valueonly,separator=${separator})`;
            const format = `--format=%cn%x00${trailer(signed_commits/* TREE_TRAILER */.$, '%x20')}%x00${trailer(FINDING_TRAILER, '%x00')}`;
            const range = [head, ...bases.map((base) => `^${base}`), '--'];
            const log = await git.text(['log', '--no-show-signature', '--topo-order', format, ...range]);
            const commits = log.split('\n').map((row) => {
                const [committer, signedTree, ...trailers] = row.split('\0');
                const findingIds = trailers.filter(Boolean);
                // A rebase or a signature changes the committer, and a commit of tests names no finding.
                const isOwn = committer === run/* OWN_NAME */.Zr || Boolean(signedTree) || findingIds.length > 0;
                return { findingIds, isOwn };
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
// EXTERNAL MODULE: ./build/git/snapshot.js + 1 modules
var snapshot = __webpack_require__(84952);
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
        const { tip } = fetched;
        const git = (0,run/* createGit */.lD)({ ...fetched.git.options, checkout: local?.options.checkout });
        const base = (await queuedParent(git, pullRequest)) ?? fetched.base;
        const head = (0,snapshot/* openSnapshot */.r3)(git, pullRequest.headSha, async () => {
            const nearest = await (0,snapshot/* describe */.q0)(git, pullRequest.headSha);
            return nearest ?? (fetched.git === local ? undefined : (0,git_remote/* newestTag */.rx)(git, options.remote));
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

/***/ 79966:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ refusalOf)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23627);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71245);


function refusalOf(result) {
    const rejection = /^!\t.*\t(.+)$/m.exec(result.stdout.toString())?.[1];
    const reason = rejection ?? (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteComplaint */ .CE)(result.stderr);
    // The server's own lines name the rule that declined it.
    const said = (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteComplaint */ .CE)(result.stderr.match(/^remote:.*/gm)?.join('\n') ?? '');
    const whole = rejection && said ? `${rejection} ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(said, 500)}` : reason;
    return { kind: 'refused', reason: whole, forbidden: (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .isDenial */ .c6)(reason) };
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
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81242);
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
            remoteUrl: address,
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

/***/ 31433:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hp: () => (/* binding */ withOwnIndex),
/* harmony export */   KP: () => (/* binding */ removeInBackground),
/* harmony export */   QZ: () => (/* binding */ inScratch),
/* harmony export */   ol: () => (/* binding */ openInScratch)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var _core_removal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11054);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81242);







function createScratch() {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), 'codecraft-git-'));
}
/** Returns at once, since a large folder on a busy disk can take minutes to delete. */
function removeInBackground(directory) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/rm', ['-rf', '--', directory], {
        cwd: '/',
        env: {},
        detached: true,
        stdio: 'ignore',
    });
    child.unref();
    const removal = (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit')
        // Windows has no such program.
        .catch(() => { })
        .then(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(directory, { recursive: true, force: true }));
    (0,_core_removal_js__WEBPACK_IMPORTED_MODULE_6__/* .delayExitFor */ .D)(removal, directory, process.pid);
}
async function inScratch(work) {
    const scratch = await createScratch();
    try {
        return await work(scratch);
    }
    finally {
        removeInBackground(scratch);
    }
}
/** The same repository with an index in `scratch`, so that staging disturbs nobody else. */
function withOwnIndex({ options }, scratch) {
    const variables = { ...options.variables, GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(scratch, 'index') };
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .createGit */ .lD)({ ...options, variables });
}
/** Keeps the folder for as long as the change is open, and no longer. */
async function openInScratch(read) {
    const scratch = await createScratch();
    try {
        return { ...(await read(scratch)), dispose: async () => removeInBackground(scratch) };
    }
    catch (error) {
        removeInBackground(scratch);
        throw error;
    }
}


/***/ }),

/***/ 1576:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ TREE_TRAILER),
/* harmony export */   c: () => (/* binding */ pushSignedCopies)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23627);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84811);
/* harmony import */ var _push_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79966);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71245);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81242);






/** GitHub is the committer of what it signs, so this marks such a commit as ours and not amended. */
const TREE_TRAILER = 'CodeCraft-Tree';
const CLEANUP_TIMEOUT_MS = 20_000;
/**
 * Calls `push` with signed copies of the commits, if their trees are the tested ones. They are made
 * on a temporary branch: the API moves a branch with each commit, before its tree can be checked.
 */
async function pushSignedCopies(git, { remote, signer, parent, commits }, push) {
    const marked = [];
    for (const { sha, message, patch } of commits) {
        const tree = await git.text(['rev-parse', `${sha}^{tree}`]);
        marked.push({ patch, message: withTrailer(message, `${TREE_TRAILER}: ${tree}`) });
    }
    const branch = `codecraft/signing-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}`;
    try {
        const signed = await signer.sign(branch, parent, marked);
        if (signed.kind !== 'pushed')
            return signed;
        const { shas } = signed;
        const request = { commit: shas.at(-1) ?? parent, depth: shas.length + 1 };
        const fetched = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchCommit */ .iH)(git, remote, {
            ...request,
            holders: [`refs/heads/${branch}`],
        });
        if (!fetched.ok)
            return (0,_push_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .refusalOf */ .O)(fetched);
        for (const [at, { sha }] of commits.entries()) {
            const diff = ['diff-tree', '-r', '-z', '--name-only', sha, shas[at] ?? parent];
            const paths = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .splitNames */ .bZ)(await git.bytes(diff));
            if (paths.length > 0)
                return notTheTestedTree(paths);
        }
        return await push(shas);
    }
    finally {
        if (!(await deleteBranch(git, remote, branch)))
            signer.onBranchLeft(branch);
    }
}
/** Git reads trailers only from a message's last paragraph. */
function withTrailer(message, trailer) {
    const text = message.trimEnd();
    const gap = /\nCodeCraft-\w+: .*$/.test(text) ? '\n' : '\n\n';
    return `${text}${gap}${trailer}\n`;
}
function notTheTestedTree(paths) {
    return {
        kind: 'withheld',
        reason: `Signed commits are required, and the one that GitHub signed differs from the tested one in ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)(paths)}. Its API cannot make a file executable or a link.`,
        isFailure: false,
    };
}
/** Whether the branch is gone. This runs even after the job is cancelled. */
async function deleteBranch({ options }, { url }, branch) {
    const git = (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .createGit */ .lD)({ ...options, signal: AbortSignal.timeout(CLEANUP_TIMEOUT_MS) });
    const ref = `refs/heads/${branch}`;
    try {
        const { ok } = await git.attempt(['push', url, `:${ref}`]);
        return ok || (await git.ask(['ls-remote', url, ref])) === '';
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 84952:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q0: () => (/* binding */ describe),
  zE: () => (/* binding */ knownMode),
  r3: () => (/* binding */ openSnapshot)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/core/change.js
var change = __webpack_require__(10988);
// EXTERNAL MODULE: ./build/git/names.js
var names = __webpack_require__(84811);
// EXTERNAL MODULE: ./build/git/run.js + 1 modules
var run = __webpack_require__(81242);
// EXTERNAL MODULE: ./build/git/scratch.js
var git_scratch = __webpack_require__(31433);
// EXTERNAL MODULE: ./build/git/sources.js
var sources = __webpack_require__(67633);
;// CONCATENATED MODULE: ./build/git/submodules.js



/** The submodule as the user has it checked out, if that clone has the recorded commit. */
async function openSubmodule({ options: { checkout, env } }, path, commit) {
    if (checkout === undefined)
        return undefined;
    const folder = (0,external_node_path_.join)(checkout, path);
    // The path comes from the change, and must not lead through a link to another repository.
    if ((await (0,promises_.realpath)(folder).catch(() => undefined)) !== folder)
        return undefined;
    const git = (0,run/* createGit */.lD)({
        cwd: folder,
        checkout: folder,
        env,
        settings: [['safe.directory', folder]],
    });
    // In the empty folder of a submodule that is not checked out, git finds the outer repository.
    const isCheckedOut = (await git.ask(['rev-parse', '--show-toplevel'])) === folder;
    const hasCommit = isCheckedOut && (await git.attempt(['cat-file', '-e', `${commit}^{tree}`])).ok;
    return hasCommit ? git : undefined;
}

// EXTERNAL MODULE: ./build/git/write.js
var write = __webpack_require__(96056);
;// CONCATENATED MODULE: ./build/git/snapshot.js











const CONCURRENT_READS = 8;
function openSnapshot(git, commit, nearestTag = () => describe(git, commit)) {
    const limit = (0,p_limit/* default */.A)(CONCURRENT_READS);
    let listing;
    function entries() {
        listing ??= listTree(git, commit);
        return listing;
    }
    async function submodules() {
        const links = [...(await entries())].filter(([, { mode }]) => mode === '160000');
        return Promise.all(links.map(async ([path, { id }]) => ({ path, id, git: await openSubmodule(git, path, id) })));
    }
    async function groupsOf(paths) {
        const all = await entries();
        return paths.flatMap((path) => {
            const entry = all.get(path);
            return entry ? [[{ path, ...entry }]] : [];
        });
    }
    return {
        commit,
        entries,
        submodules: async () => (await submodules()).map((each) => ({ path: each.path, isAvailable: Boolean(each.git) })),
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
            const groups = await groupsOf(paths);
            const limits = { mostBytes: change/* SIZE_LIMITS */.bd.mebibytes * sources/* MIB */.D6, skipsLarge: true };
            const readings = await (0,sources/* readGroups */.b5)(git, groups, limits);
            const files = [...readings.values()].filter((reading) => typeof reading === 'object');
            return { files, unread: groups.length - readings.size };
        },
        async *streamTexts(paths, mostBytes) {
            for await (const { readings } of (0,sources/* streamGroups */.rX)(git, await groupsOf(paths), { mostBytes })) {
                yield* [...readings.values()].filter((reading) => typeof reading === 'object');
            }
            for (const each of await submodules()) {
                if (each.git && paths.includes(each.path)) {
                    yield* submoduleTexts(openSnapshot(each.git, each.id), each.path, mostBytes);
                }
            }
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
            const hits = (0,names/* splitNames */.bZ)((await limit(() => git.attempt(grep))).stdout);
            return hits.map((hit) => hit.slice(`${commit}:`.length));
        },
        async checkOut(directory) {
            await exportCommit(git, commit, directory, await nearestTag());
            for (const each of await submodules()) {
                if (each.git)
                    await openSnapshot(each.git, each.id).checkOut((0,external_node_path_.join)(directory, each.path));
            }
        },
        withPatch: (patch) => (0,git_scratch/* inScratch */.QZ)(async (scratch) => {
            const aside = (0,git_scratch/* withOwnIndex */.Hp)(git, scratch);
            await aside.text(['read-tree', commit]);
            const patched = await (0,write/* writeCommit */.r)(aside, { patch, message: 'A draft' }, commit);
            return openSnapshot(git, patched, nearestTag);
        }),
    };
}
async function* submoduleTexts(submodule, folder, mostBytes) {
    const paths = [...(await submodule.entries()).keys()];
    for await (const file of submodule.streamTexts(paths, mostBytes)) {
        yield { ...file, path: `${folder}/${file.path}` };
    }
}
function describe(git, commit) {
    return git.ask(['describe', '--tags', '--abbrev=0', '--match=*[0-9].[0-9]*', commit]);
}
async function listTree(git, commit) {
    const entries = new Map();
    const listing = await git.bytes(['ls-tree', '-r', '-z', '--full-tree', commit]);
    for (const row of (0,names/* splitBytes */.uD)(listing)) {
        const tab = row.indexOf('\t');
        const [mode, , id = ''] = row.toString('utf8', 0, tab).split(' ');
        const name = row.subarray(tab + 1);
        entries.set((0,names/* spell */.lO)(name), { id, mode: knownMode(mode), hasOddName: !(0,external_node_buffer_.isUtf8)(name) });
    }
    return entries;
}
function knownMode(mode) {
    return mode === '100755' || mode === '120000' || mode === '160000' ? mode : '100644';
}
/** The copy shares nothing with its source: no history, no remote, no credentials. */
async function exportCommit(source, commit, directory, tag) {
    await (0,promises_.mkdir)(directory, { recursive: true });
    const copy = (0,run/* createGit */.lD)({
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
/* harmony export */   b5: () => (/* binding */ readGroups),
/* harmony export */   rX: () => (/* binding */ streamGroups)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70370);
/* harmony import */ var _core_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10988);
/* harmony import */ var _core_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53882);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51355);




const MIB = 1024 * 1024;
const BATCH_BYTES = 8 * MIB;
const CONCURRENT_READS = 4;
const BINARY = 'A binary file.';
/** Spares a process for each large picture or archive. */
const BINARY_NAME = /\.(png|jpe?g|gif|webp|mp[34]|mov|webm|zip|gz|jar|whl|pdf|woff2?|ttf)$/i;
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(ext-.*\n)*oid sha256:/;
/** Reads whole groups until they hold `mostBytes` of text. The rest get no entry. */
async function readGroups(git, groups, limits) {
    const all = new Map();
    for await (const { readings } of streamGroups(git, groups, limits)) {
        for (const [side, reading] of readings)
            all.set(side, reading);
    }
    return all;
}
/**
 * Reads the groups in order and in batches, so that memory stays small. Large ones come last,
 * and one that would not fit is left out without being read.
 */
async function* streamGroups(git, groups, { mostBytes, skipsLarge = false }) {
    const { sizeOf, reasons } = await survey(git, groups.flat(), skipsLarge);
    const wanted = (group) => group.filter((side) => !reasons.has(side));
    const weigh = (sides) => sides.reduce((sum, side) => sum + sizeOf(side), 0);
    const isLarge = (group) => wanted(group).some((side) => sizeOf(side) > _core_change_js__WEBPACK_IMPORTED_MODULE_0__/* .LARGE_FILE_MIB */ .gx * MIB);
    let room = mostBytes;
    async function* read(batch) {
        const blobs = await (0,_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .readBlobs */ .b4)(git, batch.flatMap(wanted).map((side) => side.id));
        for (const group of batch) {
            const readings = new Map(group.map((side) => [side, reasons.get(side) ?? decode(side, blobs.get(side.id))]));
            room -= weigh(group.filter((side) => typeof readings.get(side) === 'object'));
            if (room >= 0)
                yield { readings, isLarge: isLarge(group) };
        }
    }
    const small = groups.filter((group) => !isLarge(group));
    for (const batch of inBatches(small, (group) => weigh(wanted(group)))) {
        if (room >= 0)
            yield* read(batch);
    }
    for (const group of groups.filter(isLarge)) {
        if (weigh(wanted(group)) <= Math.min(room, _core_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SIZE_LIMITS */ .bd.mebibytes * MIB))
            yield* read([group]);
    }
}
/** Each side's size, and why it is not to be read. Only the start of a large file is looked at. */
async function survey(git, sides, skipsLarge) {
    const ids = sides.flatMap((side) => (side.mode === '160000' ? [] : side.id));
    const sizes = await (0,_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .blobSizes */ .Iv)(git, ids);
    const sizeOf = (side) => sizes.get(side.id) ?? 0;
    const reasons = new Map();
    const large = [];
    for (const side of sides) {
        const reason = reasonNotToRead(side);
        if (reason)
            reasons.set(side, reason);
        else if (sizeOf(side) > _core_change_js__WEBPACK_IMPORTED_MODULE_0__/* .LARGE_FILE_MIB */ .gx * MIB)
            large.push(side);
    }
    await (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(CONCURRENT_READS).map(large, async (side) => {
        if (skipsLarge)
            reasons.set(side, `Larger than ${_core_change_js__WEBPACK_IMPORTED_MODULE_0__/* .LARGE_FILE_MIB */ .gx} MiB.`);
        else if (await isBinary(git, side))
            reasons.set(side, BINARY);
    });
    return { sizeOf, reasons };
}
async function isBinary(git, side) {
    if (BINARY_NAME.test(side.path))
        return true;
    return decode(side, await (0,_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .readBlobStart */ .iT)(git, side.id, _core_source_js__WEBPACK_IMPORTED_MODULE_1__/* .SNIFFED_LENGTH */ .ze)) === BINARY;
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
function reasonNotToRead({ mode, hasOddName, isOlder }) {
    if (mode === '160000')
        return 'A submodule.';
    if (mode === '120000')
        return 'A symbolic link.';
    // Neither a report nor GitHub's API could name the file.
    return hasOddName && !isOlder ? 'Its name is not valid UTF-8.' : undefined;
}
function decode(side, bytes) {
    const mode = side.mode === '100755' ? side.mode : '100644';
    const source = bytes && (0,_core_source_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeSource */ .E4)(side.path, { bytes, mode });
    if (!source)
        return BINARY;
    return LFS_POINTER.test(source.text) ? 'Stored in Git LFS.' : source;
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
