export const id = 259;
export const ids = [259];
export const modules = {

/***/ 95806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ delayExitForRemoval)
/* harmony export */ });
const EXIT_DELAY_MS = 2000;
const FOREVER_MS = 2 ** 31 - 1;
/**
 * Delays our exit briefly while another process deletes `folder`, so that a normal run leaves
 * nothing behind. That process carries on if we exit first.
 */
function delayExitForRemoval(removal, folder, ownPid) {
    // A container stops when process 1 exits. Its /tmp is discarded, but a mounted folder stays.
    const wouldBeLeft = ownPid === 1 && !folder.startsWith('/tmp/');
    const timer = setTimeout(() => { }, wouldBeLeft ? FOREVER_MS : EXIT_DELAY_MS);
    const release = () => clearTimeout(timer);
    removal.then(release, release);
}


/***/ }),

/***/ 82552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** SHA-256 in hexadecimal, optionally cut to `digits`. Stored ids and state depend on it. */
function digestOf(text, digits) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, digits);
}


/***/ }),

/***/ 83349:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ describeFileKind),
/* harmony export */   TT: () => (/* binding */ classifyByPath),
/* harmony export */   TX: () => (/* binding */ classifyFile)
/* harmony export */ });
/* harmony import */ var _records_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2131);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92671);
/* harmony import */ var _text_notebook_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56139);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72063);




const VENDORED_FOLDER = /(^|\/)(_?vendor|_?vendored|third[_-]?party|node_modules|bower_components|site-packages)\//;
const GENERATED_FOLDER = /(^|\/)(dist|_*generated_*)\//;
const GENERATED_NAME = /([.-]min\.(m?js|css)|_pb2(_grpc)?\.pyi?|\.pb(\.gw)?\.(go|cc|h)|_pb\.(js|ts|d\.ts)|[._]generated\.\w+)$/;
const DATA_NAME = /\.(csv|tsv|jsonl|ndjson|svg|map|snap|ipynb|po|pem|key|log|sarif)$|(^|\/)\.env[^/]*$/i;
const HEADER_LIMITS = { characters: 3000, lines: 30 };
/** The comments and docstrings before the first line of code, or after a bare opening line. */
const PREAMBLE = /^(?:\s|(?:#|\/\/|--|;|<\?|package |['"]use ).*|\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)|("""|''')[\s\S]*?(?:\1|$))*/;
const GENERATED_MARK = /@generated\b|^\W*(this (file|code) (is|was|has been) )?(auto-?|automatically )generated\b/im;
const MINIFIABLE = /\.([cm]?js|css|html?|json)$/i;
const MINIFIED_LINE_LENGTH = 1000;
/** Files with these extensions and more lines than this are data, not written by hand. */
const BULK_DATA = { name: /\.(json|txt|xml|ya?ml|sql|dat|geojson)$/i, lines: 5000 };
const KIND_LABELS = {
    lock: 'A lock file',
    generated: 'Generated',
    vendored: 'Vendored',
    data: 'Data',
    oversized: `Source code over ${_records_change_js__WEBPACK_IMPORTED_MODULE_0__/* .LARGE_FILE_MIB */ .gx} MiB`,
};
/** A file that was hand-written on the base stays so, whatever marker or name the change adds. */
function classifyFile({ head, base }, attributes = {}) {
    return base && !classifyVersion(base, attributes) ? undefined : classifyVersion(head, attributes);
}
function classifyByPath(path, attributes = {}) {
    if ((0,_file_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isLockFile */ .ue)(path))
        return 'lock';
    if (attributes.vendored ?? VENDORED_FOLDER.test(path))
        return 'vendored';
    if (attributes.generated ?? (GENERATED_FOLDER.test(path) || GENERATED_NAME.test(path))) {
        return 'generated';
    }
    return DATA_NAME.test(path) ? 'data' : undefined;
}
/** Explains why a file of this kind was not reviewed in full. */
function describeFileKind(path, kind) {
    return kind === 'data' && (0,_text_notebook_js__WEBPACK_IMPORTED_MODULE_1__/* .isNotebook */ .Aj)(path)
        ? 'A notebook: scanned only for secrets and for bugs in Python cells.'
        : `${KIND_LABELS[kind]}: scanned only for secrets.`;
}
function classifyVersion(file, attributes) {
    const named = classifyByPath(file.path, attributes);
    if (named || attributes.generated === false)
        return named;
    if (hasGeneratedMark(file.text) || isMinified(file))
        return 'generated';
    return BULK_DATA.name.test(file.path) && (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)(file.text).length > BULK_DATA.lines
        ? 'data'
        : undefined;
}
function hasGeneratedMark(text) {
    const start = text.slice(0, HEADER_LIMITS.characters).split('\n', HEADER_LIMITS.lines).join('\n');
    const comments = PREAMBLE.exec(start)?.[0] ?? '';
    // Both phrases are required, because either alone is common in hand-written files.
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

/***/ 2131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K1: () => (/* binding */ isShownInDiff),
/* harmony export */   bd: () => (/* binding */ SIZE_LIMITS),
/* harmony export */   gf: () => (/* binding */ touchesChange),
/* harmony export */   gx: () => (/* binding */ LARGE_FILE_MIB),
/* harmony export */   ks: () => (/* binding */ rangesWithContext),
/* harmony export */   lv: () => (/* binding */ addedRanges),
/* harmony export */   nl: () => (/* binding */ readChangedFile),
/* harmony export */   o$: () => (/* binding */ readSource),
/* harmony export */   tS: () => (/* binding */ MAX_TITLE_LENGTH)
/* harmony export */ });
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92671);
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66563);


/** GitHub's limit. A commit's subject can be longer, and a pattern could be slow on it. */
const MAX_TITLE_LENGTH = 256;
/** Limits on how much of one change is read. Both versions of a file count towards the size. */
const SIZE_LIMITS = { files: 5000, mebibytes: 64 };
/** A larger file is only scanned for secrets, and is not given to parsers or models. */
const LARGE_FILE_MIB = 1;
/** The line ranges of the head that the change added or edited. */
function addedRanges(file) {
    return file.hunks.map((hunk) => hunk.head).filter((range) => range.endLine >= range.line);
}
function touchesChange(file, range) {
    return addedRanges(file).some((added) => (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .overlaps */ .$f)(added, range));
}
/** The changed lines, and `context` lines on both sides of each change or removal. */
function rangesWithContext(file, context) {
    const lastLine = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(file.head.text).length;
    const widened = file.hunks.map(({ head }) => (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .padRange */ .FP)(head, context, lastLine));
    return (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .joinRanges */ .xX)(widened.filter((range) => range.endLine >= range.line));
}
/** Whether GitHub's diff shows the file's lines, and so accepts comments on them. */
function isShownInDiff({ head, base = head }) {
    return (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .hasGitLines */ .Ep)(head) && (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .hasGitLines */ .Ep)(base);
}
async function readSource(snapshot, path) {
    const state = await snapshot.read(path);
    return state && (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeSource */ .E4)(path, state);
}
/** Reads any file of the head as a `ChangedFile`. An unchanged file has no hunks. */
async function readChangedFile(change, path) {
    const changed = (change.whole ?? change).files.find((file) => file.path === path);
    if (changed)
        return changed;
    const head = (await readSource(change.head, path)) ?? (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .newSource */ .w9)(path, '');
    return { path, head, base: head, hunks: [] };
}


/***/ }),

/***/ 82709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ patchWrites)
/* harmony export */ });
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66563);

function patchWrites(patch) {
    return patch.map(({ after }) => ({ path: after.path, state: (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeSource */ .U0)(after) }));
}


/***/ }),

/***/ 79131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UC: () => (/* binding */ decodeLosslessly),
/* harmony export */   bh: () => (/* binding */ BOM),
/* harmony export */   qY: () => (/* binding */ bomEncoding),
/* harmony export */   yj: () => (/* binding */ decodeBytes)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27775);
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31748);


const BOM = '\uFEFF';
/** The encoding that the byte-order mark names, if any: `utf8`, `utf16le` or `utf16be`. */
function bomEncoding(bytes) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__/* .getBOMEncoding */ .s)(bytes)?.replace('-', '');
}
/** The one text decoder. It drops a byte-order mark, and turns invalid bytes into U+FFFD. */
function decodeBytes(bytes = new Uint8Array(), encoding = bomEncoding(bytes) ?? 'utf8') {
    return iconv_lite__WEBPACK_IMPORTED_MODULE_0__.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), encoding);
}
/** The text with any byte-order mark, or undefined unless it encodes back to the same bytes. */
function decodeLosslessly(bytes, encoding) {
    const text = decodeBytes(bytes, encoding);
    // These survive the round trip, but show that the bytes are not text in this encoding.
    const invalid = encoding.startsWith('utf16') ? /[\0\p{Surrogate}]/u : /\uFFFD/;
    if (encoding !== 'utf8' && invalid.test(text))
        return undefined;
    return [text, BOM + text].find((each) => iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encode(each, encoding).equals(bytes));
}


/***/ }),

/***/ 45930:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ withLines),
/* harmony export */   YK: () => (/* binding */ hunksBetween),
/* harmony export */   iq: () => (/* binding */ sliceLines),
/* harmony export */   kM: () => (/* binding */ mapLineNumber)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61318);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92671);


/** Past this many changed lines, two texts are treated as entirely different. */
const MAX_EDIT_LENGTH = 2000;
/** The ranges of lines that differ between two texts. Line endings are not compared. */
function hunksBetween(before, after) {
    // The common end is cut off, so that a change among identical lines stays where it was made.
    const end = countCommonEnd(before, after);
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
/** The number of trailing lines that two texts share, not counting their shared leading lines. */
function countCommonEnd(before, after) {
    const shorter = Math.min(before.length, after.length);
    let start = 0;
    while (start < shorter && before[start] === after[start])
        start += 1;
    let end = 0;
    while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end))
        end += 1;
    return end;
}
/** Maps a line number of the old text to the new text. A changed line maps into its hunk. */
function mapLineNumber(hunks, line) {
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
 * The file with these lines as its content. Unchanged lines keep their line endings, new ones take
 * their neighbour's, and the file ends with a newline only if it did before.
 */
function withLines(file, lines) {
    const endings = file.text.match(/\r?\n/g) ?? [];
    const endingAt = (line) => endings[line - 1] ?? endings.at(-1) ?? '\n';
    const hunks = hunksBetween((0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(file.text), lines);
    const backwards = hunks.map(({ base, head }) => ({ base: head, head: base }));
    const text = lines.map((line, at) => line + endingAt(mapLineNumber(backwards, at + 1))).join('');
    const hasFinalNewline = file.text === '' || file.text.endsWith('\n');
    return { ...file, text: hasFinalNewline ? text : text.replace(/\r?\n$/, '') };
}


/***/ }),

/***/ 56139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ isNotebook),
/* harmony export */   FC: () => (/* binding */ notebookCells),
/* harmony export */   aJ: () => (/* binding */ notebookToScript),
/* harmony export */   oO: () => (/* binding */ notebookPathOf)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92671);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66563);


const SCRIPT_SUFFIX = '.ipynb.py';
const CELL_MARK = '# codecraft: cell';
function isNotebook(path) {
    return /\.ipynb$/i.test(path);
}
/** Joins a Python notebook's code cells into one script. Undefined for any other file. */
function notebookToScript({ path, text }) {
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
/** The path of the notebook that a script was made from. Any other path is returned as it is. */
function notebookPathOf(path) {
    return path.endsWith(SCRIPT_SUFFIX) ? path.slice(0, -'.py'.length) : path;
}
function notebookCells(script) {
    const lines = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(script.text);
    const offsets = lines.flatMap((line, at) => (line === CELL_MARK ? at + 1 : []));
    return offsets.map((offset, at) => ({
        number: at + 1,
        offset,
        lines: lines.slice(offset, (offsets[at + 1] ?? lines.length + 1) - 1),
    }));
}


/***/ }),

/***/ 66563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ decodeSource),
/* harmony export */   Ep: () => (/* binding */ hasGitLines),
/* harmony export */   U0: () => (/* binding */ encodeSource),
/* harmony export */   rM: () => (/* binding */ canEncode),
/* harmony export */   w9: () => (/* binding */ newSource),
/* harmony export */   ze: () => (/* binding */ SNIFFED_LENGTH)
/* harmony export */ });
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31748);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79131);


/** Git treats a file as binary if it has a NUL within this many bytes of its start. */
const SNIFFED_LENGTH = 8000;
const CODE_FILE = /\.(py[iw]?|[cm]?[jt]sx?|go|java|vue|svelte|astro)$/i;
/** https://peps.python.org/pep-0263/: on line 1, or on line 2 below a comment or a blank line. */
const CODING_COMMENT = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([\w.-]+)/;
const ASCII_SAMPLE = '# coding: a+b\n';
/** Returns undefined for a binary file or a link. */
function decodeSource(path, { bytes, mode }) {
    if (mode === '120000')
        return undefined;
    for (const encoding of encodingsToTry(path, bytes)) {
        const decoded = (0,_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeLosslessly */ .UC)(bytes, encoding);
        if (decoded === undefined)
            continue;
        const hasBom = decoded.startsWith(_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .BOM */ .bh);
        const text = hasBom ? decoded.slice(1) : decoded;
        const file = { path, text, encoding, hasBom, mode };
        if (text.includes('\n') || !text.includes('\r'))
            return file;
        return { ...file, text: text.replaceAll('\r', '\n'), endsLinesWithCr: true };
    }
    return undefined;
}
function encodingsToTry(path, bytes) {
    const marked = (0,_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .bomEncoding */ .qY)(bytes);
    // Latin-1 maps every byte to a character, so a fix keeps the other bytes of any encoding.
    if (!bytes.subarray(0, SNIFFED_LENGTH).includes(0)) {
        return [marked ?? declaredEncoding(bytes) ?? [], 'utf8', 'latin1'].flat();
    }
    if (marked?.startsWith('utf16'))
        return [marked];
    // A stray NUL in a comment must not hide code. NULs around a newline mean unmarked UTF-16.
    return CODE_FILE.test(path) && !Buffer.from(bytes).includes('\0\n\0') ? ['utf8'] : [];
}
/** The encoding in a Python coding comment, which is the one that Python reads the file in. */
function declaredEncoding(bytes) {
    const declared = CODING_COMMENT.exec((0,_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeBytes */ .yj)(bytes.subarray(0, 1024)))?.[1];
    const name = declared?.toLowerCase().replaceAll(/^iso-(?=latin)|-(unix|dos|mac)$|[^a-z\d]/g, '');
    if (!name || !iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encodingExists(name))
        return undefined;
    // The comment itself is ASCII, so one that names UTF-16 or Base64 is wrong.
    return iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encode(ASCII_SAMPLE, name).toString() === ASCII_SAMPLE ? name : undefined;
}
function encodeSource(file) {
    const text = file.endsLinesWithCr ? file.text.replaceAll(/\r?\n/g, '\r') : file.text;
    return { bytes: iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encode(file.hasBom ? _encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .BOM */ .bh + text : text, file.encoding), mode: file.mode };
}
/** False when writing `text` into the file would lose or alter a character. */
function canEncode({ encoding }, text) {
    return (0,_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeLosslessly */ .UC)(iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encode(text, encoding), encoding) === text;
}
/** Whether git's diff shows the lines of `text`. It cannot for UTF-16 or lone CR endings. */
function hasGitLines({ text, encoding, endsLinesWithCr }) {
    const isBinary = encoding.startsWith('utf16') || text.slice(0, SNIFFED_LENGTH).includes('\0');
    return !isBinary && !endsLinesWithCr;
}
function newSource(path, text) {
    return { path, text, encoding: 'utf8', hasBom: false, mode: '100644' };
}


/***/ }),

/***/ 63371:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ readCommitHistory)
/* harmony export */ });
/* harmony import */ var _core_records_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2131);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71153);
/* harmony import */ var _snapshot_read_sources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27821);
/* harmony import */ var _snapshot_tree_listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61479);




/** GitHub itself lists no more than 250 commits of a pull request. */
const LIMITS = { commits: 250, mebibytes: _core_records_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SIZE_LIMITS */ .bd.mebibytes };
/** A large lock file may be in every commit, so more is read than kept: only its added lines. */
const MAX_READ_BYTES = 1024 * _snapshot_read_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .MIB */ .D6;
const NO_OBJECT = /^0+$/;
/** Reads the edits of each commit that is reachable from `head` and from none of `bases`. */
async function readCommitHistory(git, head, bases) {
    const range = [head, ...bases.map((base) => `^${base}`), '--'];
    const [listing, isShallow] = await Promise.all([
        git.text(['rev-list', '--topo-order', '--reverse', '--parents', ...range]),
        git.text(['rev-parse', '--is-shallow-repository']),
    ]);
    const all = listing.split('\n').flatMap((row) => (row ? [row.split(' ')] : []));
    // A shallow clone's oldest commits are left out, because they appear to add every file.
    const known = all.filter((ids) => ids.length > 1 || isShallow !== 'true');
    const chosen = known.slice(0, LIMITS.commits).map(([commit = '']) => commit);
    const listed = await listEdits(git, chosen);
    const allEdits = listed.flatMap(({ edits }) => edits);
    const results = await readEdits(git, allEdits);
    const textsOf = (versions) => (0,_snapshot_read_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .textFilesIn */ ._7)(versions.map((version) => results.get(version)));
    const commits = listed.map(({ commit, edits }) => {
        const versions = edits.flat();
        return {
            commit,
            before: textsOf(versions.filter((version) => version.isOlder)),
            after: textsOf(versions.filter((version) => !version.isOlder)),
        };
    });
    const cut = listed.filter(({ edits }) => edits.flat().some((version) => !results.has(version)));
    const unread = all.length - chosen.length + cut.length;
    if (unread === 0)
        return { commits };
    const cause = known.length < all.length
        ? 'The clone is shallow: run `git fetch --unshallow`.'
        : `The limit is ${LIMITS.commits} commits and ${LIMITS.mebibytes} MiB of text.`;
    const gap = `The search for removed secrets left out ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(unread, 'commit')} of ${all.length}.`;
    return { commits, gap: `${gap} ${cause}` };
}
async function readEdits(git, edits) {
    const kept = new Map();
    let remaining = LIMITS.mebibytes * _snapshot_read_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .MIB */ .D6;
    for await (const edit of (0,_snapshot_read_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .streamGroups */ .rX)(git, edits, { maxBytes: MAX_READ_BYTES })) {
        const results = edit.isLarge ? addedLinesOnly(edit.results) : [...edit.results];
        for (const file of (0,_snapshot_read_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .textFilesIn */ ._7)(results.map(([, it]) => it)))
            remaining -= file.text.length;
        if (remaining < 0)
            break;
        for (const [version, result] of results)
            kept.set(version, result);
    }
    return kept;
}
/** Blanks the lines that an older version has too, so that line numbers stay valid. */
function addedLinesOnly(results) {
    const older = [...results].flatMap(([{ isOlder }, it]) => (isOlder ? [it] : []));
    const old = new Set((0,_snapshot_read_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .textFilesIn */ ._7)(older).flatMap(({ text }) => text.split('\n')));
    return [...results].map(([version, file]) => {
        if (typeof file === 'string')
            return [version, file];
        const lines = version.isOlder ? [] : file.text.split('\n');
        const text = lines.map((line) => (old.has(line) ? '' : line)).join('\n');
        return [version, { ...file, text }];
    });
}
/** For a merge commit, `-c` lists only the files that differ from every parent. */
async function listEdits(git, commits) {
    const output = await git.bytes(['diff-tree', '--stdin', '-r', '-z', '-c', '--raw', '--root', '--no-renames', '--no-abbrev'], commits.map((commit) => `${commit}\n`).join(''));
    const listed = [];
    const fields = (0,_snapshot_tree_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .splitNames */ .bZ)(output).values();
    for (const field of fields) {
        if (field.startsWith(':'))
            listed.at(-1)?.edits.push(parseVersions(field, fields.next().value));
        else
            listed.push({ commit: field, edits: [] });
    }
    return listed;
}
/** A row holds a mode for each parent and for the result, an id for each, and a status. */
function parseVersions(row, path = '') {
    const words = row.replace(/^:+/, '').split(' ').slice(0, -1);
    const ids = words.slice(words.length / 2);
    return ids
        .map((id, at) => ({ path, id, mode: (0,_snapshot_tree_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .normalizeMode */ .Nj)(words[at]), isOlder: at < ids.length - 1 }))
        .filter(({ id }) => !NO_OBJECT.test(id));
}


/***/ }),

/***/ 95502:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ compareSnapshots),
  H: () => (/* binding */ wholeFilesAsChange)
});

// EXTERNAL MODULE: ./build/core/records/change.js
var change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/git/snapshot/read-sources.js
var read_sources = __webpack_require__(27821);
// EXTERNAL MODULE: ./build/git/snapshot/tree-listing.js
var tree_listing = __webpack_require__(61479);
// EXTERNAL MODULE: ./build/core/paths/file-kinds.js
var file_kinds = __webpack_require__(83349);
// EXTERNAL MODULE: ./build/core/text/line-diff.js
var line_diff = __webpack_require__(45930);
// EXTERNAL MODULE: ./build/core/text/lines.js
var lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/core/text/source.js
var source = __webpack_require__(66563);
;// CONCATENATED MODULE: ./build/git/diff/hunks.js
const FILE_HEADER = /^diff --git a\/(\d+) /;
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
/**
 * Git's own hunks for each pair, since GitHub accepts comments only on the lines that git shows.
 * The blobs get numbers as file names, so no path needs unquoting, and no attribute in the change
 * can hide a file from the diff.
 */
async function diffBlobs(git, pairs) {
    const hunks = pairs.map(() => []);
    if (pairs.length === 0)
        return hunks;
    const numberedTree = (side) => git.text(['mktree'], pairs.map((pair, at) => `100644 blob ${pair[side]}\t${at}\n`).join(''));
    const trees = await Promise.all([numberedTree('base'), numberedTree('head')]);
    // A line does not count as changed if only its line ending differs.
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

;// CONCATENATED MODULE: ./build/git/diff/changed-files.js







const SOURCE_CODE = /\.(py[iw]?|[cm]?[jt]sx?|vue|svelte|astro|go|java|kts?|scala|rb|php|rs|swift|cs|c|cc|cpp|h|hpp|sh)$/i;
/** Reads both versions of each file and diffs them. `.gitattributes` come from `trusted`. */
async function readChangedFiles(git, pairs, trusted) {
    const paths = pairs.map(({ head }) => head.path);
    const attributes = await trusted.attributes(paths);
    // Hand-written files come first, so that they are the last to be cut by the size limits.
    const rank = ({ head }) => (0,file_kinds/* classifyByPath */.TT)(head.path, attributes.get(head.path)) ? 1 : 0;
    const ordered = pairs.toSorted((a, b) => rank(a) - rank(b));
    const { versions, unreviewed, cutPaths } = await readVersions(git, ordered);
    const hunksByFile = await findHunks(git, versions);
    const files = [];
    for (const version of versions) {
        const { head, base } = version;
        const { path } = head;
        const hunks = hunksByFile.get(version) ?? [];
        if (hunks.length > 0) {
            const kind = (0,file_kinds/* classifyFile */.TX)(version, attributes.get(path)) ?? kindBySize(head);
            files.push({ path, head, base, hunks, kind });
        }
        else if (base && version.pair.base?.id !== version.pair.head.id) {
            unreviewed.push({ path, reason: 'Only its line endings or its encoding changed.' });
        }
    }
    return { files: files.sort(byPath), unreviewed: unreviewed.sort(byPath), cutPaths };
}
/** Large files are not parsed or reviewed. That makes a run incomplete only for source code. */
function kindBySize({ path, text }) {
    if (Buffer.byteLength(text) <= change/* LARGE_FILE_MIB */.gx * read_sources/* MIB */.D6)
        return undefined;
    return SOURCE_CODE.test(path) || text.startsWith('#!') ? 'oversized' : 'data';
}
async function readVersions(git, pairs) {
    const groups = pairs
        .slice(0, change/* SIZE_LIMITS */.bd.files)
        .map(({ head, base }) => (base ? [head, base] : [head]));
    const results = await (0,read_sources/* readGroups */.b5)(git, groups);
    const versions = [];
    const unreviewed = [];
    const cutPaths = [];
    for (const pair of pairs) {
        const { path } = pair.head;
        const head = results.get(pair.head);
        const base = pair.base && results.get(pair.base);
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
            hunks.set(version, wholeFileHunks(head));
        }
        else if ((0,source/* hasGitLines */.Ep)(head) && (0,source/* hasGitLines */.Ep)(base)) {
            forGit.push({ version, base: pair.base.id, head: pair.head.id });
        }
        else {
            hunks.set(version, (0,line_diff/* hunksBetween */.YK)((0,lines/* splitLines */.uz)(base.text), (0,lines/* splitLines */.uz)(head.text)));
        }
    }
    const diffs = await diffBlobs(git, forGit);
    for (const [at, { version }] of forGit.entries())
        hunks.set(version, diffs[at] ?? []);
    return hunks;
}
function wholeFileHunks(file) {
    const endLine = (0,lines/* splitLines */.uz)(file.text).length;
    return endLine === 0 ? [] : [{ base: { line: 1, endLine: 0 }, head: { line: 1, endLine } }];
}
function byPath(a, b) {
    return a.path < b.path ? -1 : 1;
}

;// CONCATENATED MODULE: ./build/git/diff/compare-snapshots.js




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
        const [headEntry, baseEntry] = [headEntries.get(to), baseEntries.get(from)];
        const baseVersion = baseEntry && { path: from, ...baseEntry, isOlder: true };
        if (headEntry)
            pairs.push({ head: { path: to, ...headEntry }, base: baseVersion });
        else if (baseVersion)
            deleted.push(baseVersion);
    }
    return {
        head,
        base,
        touchedPaths: [...touchedPaths],
        ...(await readChangedFiles(git, pairs, base)),
        deleted: await readDeleted(git, deleted),
    };
}
/** A change that treats every line of the chosen files as new. */
async function wholeFilesAsChange(git, head, isChosen) {
    const chosen = [...(await head.entries())].filter(([path]) => isChosen(path));
    const pairs = chosen.map(([path, entry]) => ({ head: { path, ...entry } }));
    const touchedPaths = chosen.map(([path]) => path);
    return { head, touchedPaths, ...(await readChangedFiles(git, pairs, head)) };
}
function* changedPaths(listing) {
    const fields = (0,tree_listing/* splitNames */.bZ)(listing).values();
    for (const status of fields) {
        const from = fields.next().value ?? '';
        yield [from, status.startsWith('R') ? (fields.next().value ?? '') : from];
    }
}
async function readDeleted(git, versions) {
    const groups = versions.slice(0, change/* SIZE_LIMITS */.bd.files).map((version) => [version]);
    const results = await (0,read_sources/* readGroups */.b5)(git, groups);
    return (0,read_sources/* textFilesIn */._7)(results.values());
}


/***/ }),

/***/ 17638:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ findNewerCommit),
  H: () => (/* binding */ openPullRequest)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/git/diff/commit-history.js
var commit_history = __webpack_require__(63371);
// EXTERNAL MODULE: ./build/git/diff/compare-snapshots.js + 2 modules
var compare_snapshots = __webpack_require__(95502);
// EXTERNAL MODULE: ./build/git/run.js + 1 modules
var run = __webpack_require__(46967);
// EXTERNAL MODULE: ./build/git/snapshot/tree-listing.js
var tree_listing = __webpack_require__(61479);
;// CONCATENATED MODULE: ./build/git/diff/pull-request-commits.js


const FINDING_TRAILER = 'CodeCraft-Finding';
/** The pull request's commits are those reachable from `head` and from none of `bases`. */
function openPullRequestCommits(git, head, bases) {
    return {
        async changedSince(commit) {
            const ancestry = await git.tryRun(['merge-base', '--is-ancestor', commit, head]);
            if (!ancestry.ok)
                return undefined;
            const diff = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', commit, head];
            return (0,tree_listing/* splitNames */.bZ)(await git.bytes(diff));
        },
        async ownCommits() {
            const format = `--format=%cn%x00${(0,run/* trailerFormat */.tr)(run/* TREE_TRAILER */.$J)}%x00${(0,run/* trailerFormat */.tr)(FINDING_TRAILER, '%x00')}`;
            const range = [head, ...bases.map((base) => `^${base}`), '--'];
            const log = await git.text(['log', '--no-show-signature', '--topo-order', format, ...range]);
            const commits = log.split('\n').map((row) => {
                const [committer, signedTree, ...trailers] = row.split('\0');
                const findingIds = trailers.filter(Boolean);
                // Any one sign suffices: rebasing or signing changes the committer, and a commit of tests
                // names no finding.
                const isOwn = committer === run/* COMMITTER_NAME */.JX || Boolean(signedTree) || findingIds.length > 0;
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

// EXTERNAL MODULE: ./build/git/remote/connection.js
var connection = __webpack_require__(68492);
// EXTERNAL MODULE: ./build/git/remote/history-source.js
var history_source = __webpack_require__(36826);
// EXTERNAL MODULE: ./build/git/scratch-folder.js
var scratch_folder = __webpack_require__(3418);
// EXTERNAL MODULE: ./build/git/snapshot/snapshot.js + 6 modules
var snapshot = __webpack_require__(99043);
// EXTERNAL MODULE: ./build/git/work-tree.js
var work_tree = __webpack_require__(75395);
;// CONCATENATED MODULE: ./build/git/open/pull-request.js










/** Fetch depths to try in turn. Most branches are only a few commits from their merge base. */
const DEPTHS = [20, 500, connection/* WHOLE_HISTORY */.He];
/** Opens the pull request's change since its merge base with its base branch. */
function openPullRequest(options) {
    const { pullRequest, localClone, env } = options;
    const intent = `${pullRequest.title}\n\n${pullRequest.body}`.trim();
    return (0,scratch_folder/* openInScratch */.ol)(async (scratch) => {
        const workTree = localClone === undefined ? undefined : await (0,work_tree/* findWorkTree */.vE)(localClone, env);
        const local = workTree?.isRepository
            ? await (0,work_tree/* openReadOnlyGit */.H7)(workTree, scratch, env)
            : undefined;
        const fetched = (local && (await findLocally(local, pullRequest))) ?? (await download(scratch, options));
        const { tip } = fetched;
        const checkout = local?.options.checkout ?? (await (0,work_tree/* findWorkflowCheckout */.jc)(env));
        const git = (0,run/* createGit */.lD)({ ...fetched.git.options, checkout });
        const base = (await queuedParent(git, pullRequest)) ?? fetched.base;
        const server = fetched.git === local
            ? undefined
            : (0,history_source/* openHistorySource */.y)(git, options.remote, pullRequest.headSha);
        const head = (0,snapshot/* openSnapshot */.r)(git, pullRequest.headSha, { server });
        const change = await (0,compare_snapshots/* compareSnapshots */.L)(git, (0,snapshot/* openSnapshot */.r)(git, base, { server }), head);
        const history = () => (0,commit_history/* readCommitHistory */.e)(git, pullRequest.headSha, [base, tip]);
        const baseTip = (0,snapshot/* openSnapshot */.r)(git, await git.text(['rev-parse', tip]));
        const titles = [pullRequest.title];
        return {
            change: { ...change, baseTip, history, intent, titles },
            pullRequestCommits: openPullRequestCommits(git, pullRequest.headSha, [base, tip]),
            workTree: local && workTree?.root,
        };
    });
}
/** The branch's current commit, if the server reports one that differs from `headSha`. */
async function findNewerCommit({ isFork, number, headRef, headSha }, remote, env) {
    // The branch is preferred, because GitHub updates the pull request's own ref a moment later.
    const ref = isFork ? `refs/pull/${number}/head` : `refs/heads/${headRef}`;
    const tip = await (0,connection/* withRemote */.T4)(remote, env, (git) => (0,connection/* readRemoteRef */.sJ)(git, remote, ref));
    return tip && tip !== headSha ? tip : undefined;
}
/** In a merge queue, the pull requests ahead of this one lie between it and the base branch. */
async function queuedParent(git, pullRequest) {
    const { isQueued, baseSha, headSha } = pullRequest;
    return isQueued && baseSha ? git.tryText(['merge-base', baseSha, headSha]) : undefined;
}
async function findLocally(git, pullRequest) {
    const { baseSha, headSha } = pullRequest;
    const base = baseSha && (await git.tryText(['merge-base', baseSha, headSha]));
    return base ? { git, base, tip: baseSha } : undefined;
}
async function download(scratch, { pullRequest, remote, env }) {
    const git = await (0,connection/* connectRemote */.n)(scratch, remote, env);
    // Fetched by commit, not by branch, because the author may have pushed again since the event.
    const request = {
        commit: pullRequest.headSha,
        fallbackRefs: [`refs/pull/${pullRequest.number}/head`, `refs/heads/${pullRequest.headRef}`],
        extraRefspecs: [`+refs/heads/${pullRequest.baseRef}:refs/heads/base`],
    };
    for (const depth of DEPTHS) {
        const fetch = await (0,connection/* fetchCommit */.iH)(git, remote, { ...request, depth });
        if (!fetch.ok) {
            throw new errors/* CodeCraftError */.W0({
                code: 'fetch-failed',
                message: `The pull request could not be fetched from ${remote.url}, so it was not scanned. git said: ${(0,connection/* gitErrorText */.g5)(fetch.stderr)}`,
                remedy: '\nCheck that the token has `contents: read`, and run again.',
            });
        }
        const base = await git.tryText(['merge-base', 'base', 'head']);
        if (base && !(await mayHideNewerBase(git, base)))
            return { git, base, tip: 'refs/heads/base' };
    }
    throw new errors/* CodeCraftError */.W0({
        code: 'no-merge-base',
        message: `The pull request shares no history with ${pullRequest.baseRef}, so it was not scanned.`,
        remedy: 'Rebase it onto that branch.',
    });
}
/** If the head's own commits reach the shallow boundary, a later merge base may lie beyond it. */
async function mayHideNewerBase(git, base) {
    if ((await git.text(['rev-parse', '--is-shallow-repository'])) !== 'true')
        return false;
    return (await git.text(['rev-list', '--max-parents=0', 'head', `^${base}`, '^base'])) !== '';
}


/***/ }),

/***/ 68492:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   He: () => (/* binding */ WHOLE_HISTORY),
/* harmony export */   T4: () => (/* binding */ withRemote),
/* harmony export */   g5: () => (/* binding */ gitErrorText),
/* harmony export */   iH: () => (/* binding */ fetchCommit),
/* harmony export */   n: () => (/* binding */ connectRemote),
/* harmony export */   sJ: () => (/* binding */ readRemoteRef),
/* harmony export */   w7: () => (/* binding */ isAccessDenied)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46967);
/* harmony import */ var _scratch_folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3418);


/** The depth that git itself uses for the complete history. */
const WHOLE_HISTORY = 2 ** 31 - 1;
const NO_REPOSITORY = /not found|does not appear to be a git repository/;
const FETCH_BY_ID_REFUSED = /unadvertised object|not our ref/;
/** Makes `directory` an empty bare repository for this remote. The token is never stored in it. */
async function connectRemote(directory, { url, token, signal }, env) {
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .initBareRepository */ .P_)(directory, env);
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
    const probe = await git.tryRun(['ls-remote', url, 'HEAD']);
    return !probe.ok && NO_REPOSITORY.test(probe.stderr)
        ? connect(url.slice(0, -'.git'.length))
        : git;
}
/** Runs `work` in a temporary empty repository that can reach the remote and has an index. */
function withRemote(remote, env, work) {
    return (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .withScratchFolder */ .pk)(async (scratch) => work((0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .withScratchIndex */ .LC)(await connectRemote(scratch, remote, env), scratch)));
}
function authorization(url, token) {
    const header = `http.${url}.extraHeader`;
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    return [
        // An empty value clears any header that the machine's git config would add.
        [header, ''],
        [header, `Authorization: Basic ${credentials}`],
        ['credential.helper', ''],
    ];
}
/** Fetches one commit into the local branch `head`, even if its own branch has moved on. */
async function fetchCommit(git, { url }, { commit, depth, fallbackRefs, extraRefspecs = [] }) {
    const fetch = (refspec, commits) => git.tryRun(['fetch', '--quiet', `--depth=${commits}`, url, refspec, ...extraRefspecs]);
    const byId = await fetch(`+${commit}:refs/heads/head`, depth);
    if (byId.ok || !FETCH_BY_ID_REFUSED.test(byId.stderr))
        return byId;
    for (const ref of fallbackRefs) {
        await fetch(`+${ref}:refs/heads/holder`, WHOLE_HISTORY);
        const named = await git.tryRun(['update-ref', 'refs/heads/head', commit]);
        if (named.ok)
            return named;
    }
    return byId;
}
/** Git's error text on one line, without its hints and prefixes. */
function gitErrorText(stderr) {
    const lines = stderr
        .split('\n')
        .filter((line) => !line.startsWith('hint:'))
        .map((line) => line.replace(/^(remote|fatal|error): ?/, '').trim());
    return lines.filter((line) => line !== '').join(' ');
}
function isAccessDenied(errorText) {
    return /\b40[13]\b|Authentication failed/.test(errorText);
}
/** The commit at a remote ref. Empty if there is no such ref, and undefined on failure. */
async function readRemoteRef(git, { url }, ref) {
    return (await git.tryText(['ls-remote', url, ref]))?.split('\t')[0];
}


/***/ }),

/***/ 36826:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ openHistorySource)
/* harmony export */ });
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73046);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46967);
/* harmony import */ var _snapshot_export_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97478);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68492);




const DEEPEN_TIMEOUT_MS = 60_000;
/** Fetches more of what lies behind `commit`, which `git` holds as its branch `head`. */
function openHistorySource(git, { url }, commit) {
    return {
        deepen: (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)(async () => {
            const { signal } = git.options;
            const timeout = AbortSignal.timeout(DEEPEN_TIMEOUT_MS);
            const limited = (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .createGit */ .lD)({
                ...git.options,
                signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
            });
            // Git also fetches the tags that point into this history, and no others.
            const refspec = `+${commit}:refs/heads/head`;
            await limited
                .tryRun(['fetch', '--quiet', `--depth=${_connection_js__WEBPACK_IMPORTED_MODULE_2__/* .WHOLE_HISTORY */ .He}`, url, refspec])
                .catch(() => signal?.throwIfAborted());
        }),
        newestTag: (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)(async () => {
            const tags = await git.tryText(['ls-remote', '--tags', '--refs', '--sort=-v:refname', url]);
            return (0,_snapshot_export_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .firstRelease */ .y)(tags ?? '');
        }),
    };
}


/***/ }),

/***/ 3418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KP: () => (/* binding */ removeInBackground),
/* harmony export */   LC: () => (/* binding */ withScratchIndex),
/* harmony export */   ol: () => (/* binding */ openInScratch),
/* harmony export */   pk: () => (/* binding */ withScratchFolder)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var _core_delay_exit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95806);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46967);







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
        // Windows has no /bin/rm, so Node deletes the folder there.
        .catch(() => { })
        .then(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(directory, { recursive: true, force: true }));
    (0,_core_delay_exit_js__WEBPACK_IMPORTED_MODULE_6__/* .delayExitForRemoval */ .x)(removal, directory, process.pid);
}
async function withScratchFolder(work) {
    const scratch = await createScratch();
    try {
        return await work(scratch);
    }
    finally {
        removeInBackground(scratch);
    }
}
/** The same repository with a separate index in `scratch`, so that staging affects nobody else. */
function withScratchIndex({ options }, scratch) {
    const variables = { ...options.variables, GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(scratch, 'index') };
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .createGit */ .lD)({ ...options, variables });
}
/** Gives `read` a temporary folder that is deleted when the change is disposed, or on failure. */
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

/***/ 97478:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ firstRelease),
  i: () => (/* binding */ planExport)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/core/text/lines.js
var lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/git/run.js + 1 modules
var run = __webpack_require__(46967);
;// CONCATENATED MODULE: ./build/git/snapshot/reads-history.js

/** Extended regular expressions, matched without regard to case. */
const SIGNS = [
    // A command line, in a script or as a list of arguments.
    `git["' ,[(]+(-C[^ ]* [^ ]+ )?(describe|log|shortlog|rev-list|blame|tag)([^a-z]|$)`,
    'HEAD[~^][0-9]',
    // A workflow that asks for history.
    `fetch-depth: *["']?(0|[2-9]|[1-9][0-9])`,
    // Build plugins that take the version from tags.
    'setuptools[-_](scm|git)|use_scm_version|hatch-vcs|versioneer|versioningit|dunamai|pbr *=',
    'dynamic-versioning|source *= *"(scm|vcs)"|git-describe|git-rev-sync|vergen|git[-.]?version',
    'git-commit-id|buildnumber-maven|jgitver|axion-release|nebula[.]release|grgit',
];
/** Pathspecs of files that mention git without running it. */
const NOT_CODE = ['*.md', '*.mdx', '*.rst', '*.adoc', '*.html', '*.lock', '*-lock.*', '*.min.js'];
/**
 * Whether the commit's build or tests seem to read git's history. Other projects get none, because
 * it takes time to copy, and may hold a secret that was since deleted.
 */
async function readsHistory({ options }, commit) {
    const variables = { ...options.variables, GIT_LITERAL_PATHSPECS: '0' };
    const patterns = SIGNS.flatMap((sign) => ['-e', sign]);
    const excluded = NOT_CODE.map((glob) => `:(exclude)${glob}`);
    const grep = ['grep', '--quiet', '-I', '-i', '-E', ...patterns, commit, '--', ...excluded];
    return (await (0,run/* createGit */.lD)({ ...options, variables }).tryRun(grep)).ok;
}

;// CONCATENATED MODULE: ./build/git/snapshot/export-plan.js




/** The numbers of commits to try, until their objects fit in `MAX_HISTORY_BYTES`. */
const HISTORY_LENGTHS = [50_000, 2000, 100];
/** Every project's copy holds the history, and its first reset copies it once more. */
const MAX_HISTORY_BYTES = 128 * 2 ** 20;
const VERSION_GLOB = '*[0-9].[0-9]*';
async function planExport(source, commit, server) {
    // Replacements are not copied, so the true parents are needed.
    const variables = { ...source.options.variables, GIT_NO_REPLACE_OBJECTS: '1' };
    const git = (0,run/* createGit */.lD)({ ...source.options, variables });
    const needsHistory = await readsHistory(git, commit);
    if (needsHistory)
        await server?.deepen();
    const length = needsHistory ? await affordableLength(git, commit) : 1;
    const [listing, cutInSource, allTags, promisors] = await Promise.all([
        git.text(['rev-list', '--parents', `--max-count=${length}`, commit, '--']),
        readShallowCommits(git),
        listTags(git),
        git.tryText(['config', '--get-regexp', '^(remote\\..*\\.promisor|extensions\\.partialclone)$']),
    ]);
    const rows = (0,lines/* splitLines */.uz)(listing).map((line) => line.split(' '));
    const parents = new Map(rows.map(([id = '', ...ids]) => [id, ids]));
    const shallow = [...parents]
        .filter(([id, ids]) => cutInSource.has(id) || ids.some((parent) => !parents.has(parent)))
        .map(([id]) => id);
    const tags = allTags.filter(({ target }) => parents.has(target));
    const plan = { commit, length, shallow, tags, isPartial: promisors !== undefined };
    if (tags.some(({ ref }) => /\d\.\d/.test(ref)))
        return plan;
    const describe = ['describe', '--tags', '--abbrev=0', `--match=${VERSION_GLOB}`, commit];
    // In a shallow clone, the release may be an ancestor although git cannot tell.
    const unconnected = cutInSource.size > 0 ? allTags.map(({ ref }) => ref).join('\n') : '';
    const standInTag = (await git.tryText(describe)) ?? (await server?.newestTag()) ?? firstRelease(unconnected);
    return { ...plan, standInTag };
}
/** The first name such as `v1.2.3` in lines that end in refs. */
function firstRelease(lines) {
    return /refs\/tags\/(v?\d+(?:\.\d+)+)$/m.exec(lines)?.[1];
}
async function affordableLength(git, commit) {
    const measure = ['rev-list', '--objects', '--disk-usage', '--missing=allow-any'];
    const bytesOf = async (length) => Number(await git.tryText([...measure, `--max-count=${length}`, commit, '--']));
    const limit = (await bytesOf(1)) + MAX_HISTORY_BYTES;
    for (const length of HISTORY_LENGTHS)
        if ((await bytesOf(length)) <= limit)
            return length;
    return 1;
}
async function readShallowCommits(git) {
    const text = await (0,promises_.readFile)(await (0,run/* gitPath */.C8)(git, 'shallow'), 'utf8').catch(() => '');
    return new Set(text.match(/\w+/g));
}
/** The highest version first. `target` is what an annotated tag points to. */
async function listTags(git) {
    const format = '--format=%(objectname) %(refname) %(object)';
    const listing = await git.tryText(['for-each-ref', '--sort=-v:refname', format, 'refs/tags']);
    return (0,lines/* splitLines */.uz)(listing ?? '').map((line) => {
        const [id = '', ref = '', peeled] = line.split(' ');
        return { id, ref, target: peeled || id };
    });
}


/***/ }),

/***/ 27821:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   _7: () => (/* binding */ textFilesIn),
/* harmony export */   b5: () => (/* binding */ readGroups),
/* harmony export */   rX: () => (/* binding */ streamGroups)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70370);
/* harmony import */ var _core_records_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2131);
/* harmony import */ var _core_text_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66563);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39384);




const MIB = 1024 * 1024;
const MAX_CHANGE_BYTES = _core_records_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SIZE_LIMITS */ .bd.mebibytes * MIB;
const BATCH_BYTES = 8 * MIB;
const CONCURRENT_READS = 4;
const BINARY = 'A binary file.';
/** Known binary extensions, which avoid starting a git process for each large image or archive. */
const BINARY_NAME = /\.(png|jpe?g|gif|webp|mp[34]|mov|webm|zip|gz|jar|whl|pdf|woff2?|ttf)$/i;
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(ext-.*\n)*oid sha256:/;
function textFilesIn(results) {
    return [...results].filter((result) => typeof result === 'object');
}
/** Reads whole groups up to `maxBytes` of text. The remaining groups get no entry. */
async function readGroups(git, groups, limits = {}) {
    const all = new Map();
    for await (const { results } of streamGroups(git, groups, limits)) {
        for (const [file, result] of results)
            all.set(file, result);
    }
    return all;
}
/**
 * Reads the groups in order and in batches, to keep memory use low. Groups with a large file come
 * last, and are left out unread if they would exceed the limit.
 */
async function* streamGroups(git, groups, { maxBytes = MAX_CHANGE_BYTES, skipLargeFiles: skipsLarge = false }) {
    const { sizeOf, reasons } = await inspectVersions(git, groups.flat(), skipsLarge);
    const wanted = (group) => group.filter((file) => !reasons.has(file));
    const totalSize = (files) => files.reduce((sum, file) => sum + sizeOf(file), 0);
    const isLarge = (group) => wanted(group).some((file) => sizeOf(file) > _core_records_change_js__WEBPACK_IMPORTED_MODULE_0__/* .LARGE_FILE_MIB */ .gx * MIB);
    let remaining = maxBytes;
    async function* read(batch) {
        const ids = batch.flatMap(wanted).map((file) => file.id);
        const blobs = await (0,_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .readBlobs */ .b4)(git, ids);
        for (const group of batch) {
            const results = new Map(group.map((file) => [file, reasons.get(file) ?? decode(file, blobs.get(file.id))]));
            remaining -= totalSize(group.filter((file) => typeof results.get(file) === 'object'));
            if (remaining >= 0)
                yield { results, isLarge: isLarge(group) };
        }
    }
    const small = groups.filter((group) => !isLarge(group));
    for (const batch of inBatches(small, (group) => totalSize(wanted(group)))) {
        if (remaining >= 0)
            yield* read(batch);
    }
    for (const group of groups.filter(isLarge)) {
        if (totalSize(wanted(group)) <= Math.min(remaining, MAX_CHANGE_BYTES))
            yield* read([group]);
    }
}
/** Finds each version's size, and any reason to skip it. Only the start of a large file is read. */
async function inspectVersions(git, files, skipsLarge) {
    const ids = files.flatMap((file) => (file.mode === '160000' ? [] : file.id));
    const sizes = await (0,_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .blobSizes */ .Iv)(git, ids);
    const sizeOf = (file) => sizes.get(file.id) ?? 0;
    const reasons = new Map();
    const large = [];
    for (const file of files) {
        const reason = skipReason(file);
        if (reason)
            reasons.set(file, reason);
        else if (sizeOf(file) > _core_records_change_js__WEBPACK_IMPORTED_MODULE_0__/* .LARGE_FILE_MIB */ .gx * MIB)
            large.push(file);
    }
    await (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(CONCURRENT_READS).map(large, async (file) => {
        if (skipsLarge)
            reasons.set(file, `Larger than ${_core_records_change_js__WEBPACK_IMPORTED_MODULE_0__/* .LARGE_FILE_MIB */ .gx} MiB.`);
        else if (await isBinary(git, file))
            reasons.set(file, BINARY);
    });
    return { sizeOf, reasons };
}
async function isBinary(git, file) {
    if (BINARY_NAME.test(file.path))
        return true;
    return decode(file, await (0,_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .readBlobStart */ .iT)(git, file.id, _core_text_source_js__WEBPACK_IMPORTED_MODULE_1__/* .SNIFFED_LENGTH */ .ze)) === BINARY;
}
function* inBatches(groups, sizeOf) {
    let batch = [];
    let bytes = 0;
    for (const group of groups) {
        batch.push(group);
        bytes += sizeOf(group);
        if (bytes < BATCH_BYTES)
            continue;
        yield batch;
        batch = [];
        bytes = 0;
    }
    yield batch;
}
function skipReason({ mode, hasNonUtf8Name, isOlder }) {
    if (mode === '160000')
        return 'A submodule.';
    if (mode === '120000')
        return 'A symbolic link.';
    // Neither a report nor GitHub's API can refer to a file whose name is not UTF-8.
    return hasNonUtf8Name && !isOlder ? 'Its name is not valid UTF-8.' : undefined;
}
function decode(file, bytes) {
    const mode = file.mode === '100755' ? file.mode : '100644';
    const source = bytes && (0,_core_text_source_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeSource */ .E4)(file.path, { bytes, mode });
    if (!source)
        return BINARY;
    return LFS_POINTER.test(source.text) ? 'Stored in Git LFS.' : source;
}


/***/ }),

/***/ 99043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ openSnapshot),
  E: () => (/* binding */ openUncommitted)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/core/digest.js
var digest = __webpack_require__(82552);
// EXTERNAL MODULE: ./build/core/memoize.js
var memoize = __webpack_require__(73046);
// EXTERNAL MODULE: ./build/git/scratch-folder.js
var scratch_folder = __webpack_require__(3418);
// EXTERNAL MODULE: ./build/git/write-commit.js
var write_commit = __webpack_require__(97876);
;// CONCATENATED MODULE: ./build/git/snapshot/attributes.js


const NAMES = ['linguist-generated', 'linguist-vendored'];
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
    // A temporary index is used, because git before 2.40 cannot read attributes from a commit.
    const output = await (0,scratch_folder/* withScratchFolder */.pk)(async (scratch) => {
        const indexed = (0,scratch_folder/* withScratchIndex */.LC)(git, scratch);
        await indexed.text(['read-tree', snapshot.commit]);
        const input = paths.map((path) => `${path}\0`).join('');
        return indexed.text(['check-attr', '--cached', '-z', '--stdin', ...NAMES], input);
    });
    const fields = output.split('\0');
    // Each path has two rows of three fields: the path, the attribute and its state.
    for (let at = 0; at + 5 < fields.length; at += 6) {
        const [path = '', , generated = '', , , vendored = ''] = fields.slice(at, at + 6);
        attributes.set(path, { generated: STATES.get(generated), vendored: STATES.get(vendored) });
    }
    return attributes;
}

// EXTERNAL MODULE: ./build/git/snapshot/blobs.js
var blobs = __webpack_require__(39384);
// EXTERNAL MODULE: ./build/git/run.js + 1 modules
var run = __webpack_require__(46967);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/git/snapshot/tree-listing.js
var tree_listing = __webpack_require__(61479);
;// CONCATENATED MODULE: ./build/git/snapshot/lfs.js






const MAX_POINTER_BYTES = 1024;
const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([\da-f]{64})\r?\nsize (\d+)\s*$/;
/** The folder of the checkout's LFS objects. We read it ourselves, so git-lfs is not needed. */
const findStore = (0,memoize/* memoizeWeakly */.q)(async ({ options: { checkout, env } }) => {
    if (checkout === undefined)
        return undefined;
    const git = (0,run/* createGit */.lD)({ cwd: checkout, env, variables: { GIT_DIR: (0,external_node_path_.join)(checkout, '.git') } });
    const gitFolder = await git.tryText(['rev-parse', '--git-common-dir']);
    const storage = (await git.tryText(['config', 'lfs.storage'])) ?? 'lfs';
    return gitFolder && (0,external_node_path_.resolve)(checkout, gitFolder, storage, 'objects');
});
/** The file that an LFS pointer stands for, if `bytes` are one and the checkout has the file. */
async function findLfsObject(git, bytes) {
    if (bytes.length > MAX_POINTER_BYTES)
        return undefined;
    const [, id, size] = POINTER.exec(Buffer.from(bytes).toString()) ?? [];
    const store = id && (await findStore(git));
    if (!id || !store)
        return undefined;
    const path = (0,external_node_path_.join)(store, id.slice(0, 2), id.slice(2, 4), id);
    const stats = await (0,promises_.lstat)(path).catch(() => undefined);
    return stats?.isFile() && stats.size === Number(size) ? { path, size: stats.size } : undefined;
}
/** Puts the content of LFS files into a new copy, in which no code has run. */
async function replaceLfsPointers(source, { options }) {
    if (source.options.checkout === undefined)
        return;
    const variables = { ...options.variables, GIT_LITERAL_PATHSPECS: '0' };
    const copy = (0,run/* createGit */.lD)({ ...options, variables });
    const replaced = [];
    for (const path of (0,tree_listing/* splitAtNul */.Lf)(await copy.text(['ls-files', '-z', ':(attr:filter=lfs)']))) {
        const file = (0,external_node_path_.join)(options.cwd, path);
        const stats = await (0,promises_.lstat)(file).catch(() => undefined);
        if (!stats?.isFile() || stats.size > MAX_POINTER_BYTES)
            continue;
        const object = await findLfsObject(source, await (0,promises_.readFile)(file));
        if (!object)
            continue;
        await (0,promises_.copyFile)(object.path, file, external_node_fs_.constants.COPYFILE_FICLONE);
        await (0,promises_.chmod)(file, stats.mode);
        replaced.push(`${path}\0`);
    }
    if (replaced.length === 0)
        return;
    // The copy has no LFS filter, so git would otherwise call these files modified.
    await copy.text(['update-index', '--assume-unchanged', '-z', '--stdin'], replaced.join(''));
}

;// CONCATENATED MODULE: ./build/git/snapshot/export-commit.js




/**
 * Makes `directory` a repository that holds what the plan names. It is built from objects alone, so
 * nothing else can reach it: no config, remote, credential, hook, stash, note or other branch.
 */
async function exportCommit(source, plan, directory) {
    await (0,promises_.mkdir)(directory, { recursive: true });
    const copy = (0,run/* createGit */.lD)({
        cwd: directory,
        env: source.options.env,
        variables: {
            // Ignore the machine's git config, so that the files' attributes cannot run one of its filters.
            GIT_CONFIG_GLOBAL: '/dev/null',
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_DEFAULT_REF_FORMAT: 'files',
        },
    });
    const { commit, shallow, tags, standInTag } = plan;
    const format = commit.length === 64 ? 'sha256' : 'sha1';
    await copy.text(['init', '--template=', '--initial-branch=main', `--object-format=${format}`]);
    const gitFolder = (0,external_node_path_.join)(directory, '.git');
    await copyObjects(source, plan, (0,external_node_path_.join)(gitFolder, 'objects'));
    if (shallow.length > 0)
        await (0,promises_.writeFile)((0,external_node_path_.join)(gitFolder, 'shallow'), linesOf(shallow));
    // One file holds all tags, since every reset of the copy would check a file for each.
    const refs = tags.map(({ id, ref }) => `${id} ${ref}`);
    await (0,promises_.writeFile)((0,external_node_path_.join)(gitFolder, 'packed-refs'), linesOf(refs));
    await copy.text(['reset', '--hard', '--quiet', commit]);
    // The tag is annotated, because plain `git describe` ignores lightweight tags.
    if (standInTag)
        await copy.tryRun(['tag', '--annotate', '-m', standInTag, '--', standInTag]);
    await replaceLfsPointers(source, copy);
}
/** Git writes the pack and its index straight into the copy, which need not inflate it again. */
async function copyObjects(source, plan, objects) {
    const { variables } = source.options;
    const own = JSON.stringify(await (0,run/* gitPath */.C8)(source, 'objects'));
    const alternates = [own, variables?.GIT_ALTERNATE_OBJECT_DIRECTORIES].filter(Boolean);
    const git = (0,run/* createGit */.lD)({
        ...source.options,
        variables: {
            ...variables,
            GIT_OBJECT_DIRECTORY: objects,
            GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates.join(external_node_path_.delimiter),
        },
    });
    const pack = (input, ...flags) => git.text(['pack-objects', '--quiet', '--window=0', ...flags, (0,external_node_path_.join)(objects, 'pack/pack')], input);
    const { commit, length, tags, isPartial } = plan;
    // A partial clone downloads what it lacks of this commit's files. Older ones may stay missing.
    if (isPartial)
        await pack(`${commit}^{tree}\n`, '--revs');
    const walk = ['--objects', '--no-object-names', '--missing=allow-any', `--max-count=${length}`];
    const reachable = await git.bytes(['--no-replace-objects', 'rev-list', ...walk, commit, '--']);
    await pack(Buffer.concat([reachable, Buffer.from(linesOf(tags.map(({ id }) => id)))]));
}
function linesOf(lines) {
    return lines.map((line) => `${line}\n`).join('');
}

// EXTERNAL MODULE: ./build/git/snapshot/export-plan.js + 1 modules
var export_plan = __webpack_require__(97478);
;// CONCATENATED MODULE: ./build/git/snapshot/line-history.js

const TIMEOUT_MS = 30_000;
/** Gives no old versions of the lines, which may hold secrets that were removed long ago. */
async function readLineHistory(source, { commit, path, range, maxCommits }) {
    const { signal } = source.options;
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    const git = (0,run/* createGit */.lD)({
        ...source.options,
        signal: AbortSignal.any([timeout, ...(signal ? [signal] : [])]),
    });
    const lines = `-L${range.line},${range.endLine}`;
    const logOptions = [
        '--no-patch',
        '--no-show-signature',
        '--no-textconv',
        '--format=%H %cs %B%x00',
    ];
    const [blame, log, isShallow] = await Promise.all([
        // The empty file name overrides a setting that names a file of the work tree.
        git.tryText([
            'blame',
            '--porcelain',
            '--no-textconv',
            '--ignore-revs-file=',
            lines,
            commit,
            '--',
            path,
        ]),
        git.tryText(['log', ...logOptions, `--max-count=${maxCommits}`, `${lines}:${path}`, commit]),
        git.tryText(['rev-parse', '--is-shallow-repository']),
    ]).catch((error) => {
        if (!timeout.aborted)
            throw error;
        return [];
    });
    if (blame === undefined || log === undefined)
        return undefined;
    return {
        blame: blame.split('\n').flatMap((line) => /^[\da-f]{40,}(?= \d)/.exec(line) ?? []),
        commits: [...log.matchAll(/([\da-f]{40,}) (\S+) ([^\0]*)\0/g)].map(([, id = '', date = '', message = '']) => ({
            id,
            date,
            message: message.trim(),
        })),
        isShallow: isShallow === 'true',
    };
}

// EXTERNAL MODULE: ./build/git/snapshot/read-sources.js
var read_sources = __webpack_require__(27821);
;// CONCATENATED MODULE: ./build/git/snapshot/some-files.js


/** These files, and the files that links among them lead to, as input for `commitListing`. */
async function listForIndex(git, entries, paths) {
    const wanted = new Set(paths);
    const rows = [];
    // The loop also visits the targets that it adds, each once.
    for (const path of wanted) {
        const entry = entries.get(path);
        if (!entry)
            continue;
        rows.push(`${entry.mode} ${entry.id}\t${path}\0`);
        if (entry.mode !== '120000')
            continue;
        wanted.add(external_node_path_.posix.join(external_node_path_.posix.dirname(path), await git.text(['cat-file', 'blob', entry.id])));
    }
    return rows.sort().join('');
}
/** Writes a commit that has no parent, and returns its id. */
function commitListing(git, listing) {
    return (0,scratch_folder/* withScratchFolder */.pk)(async (scratch) => {
        const indexed = (0,scratch_folder/* withScratchIndex */.LC)(git, scratch);
        await indexed.text(['update-index', '-z', '--index-info'], listing);
        const tree = await indexed.text(['write-tree']);
        return git.text(['commit-tree', '--no-gpg-sign', '-m', 'Some of the files', tree]);
    });
}

;// CONCATENATED MODULE: ./build/git/snapshot/submodules.js



/** Opens the user's checkout of a submodule, if it has the recorded commit. */
async function openSubmodule({ options: { checkout, env } }, path, commit) {
    if (checkout === undefined)
        return undefined;
    const folder = (0,external_node_path_.join)(checkout, path);
    // The path comes from the change, and must not lead through a link to another repository.
    if ((await (0,promises_.realpath)(folder).catch(() => undefined)) !== folder)
        return undefined;
    if (!folder.startsWith((0,external_node_path_.join)(checkout, '/')))
        return undefined;
    // Git must not search for the repository. It would take files that the change put in the folder
    // for a bare one, and obey their config. No commit can hold a `.git`.
    const variables = { GIT_DIR: (0,external_node_path_.join)(folder, '.git'), GIT_WORK_TREE: folder };
    const git = (0,run/* createGit */.lD)({ cwd: folder, checkout: folder, env, variables });
    const isCheckedOut = (await (0,promises_.realpath)(variables.GIT_DIR).catch(() => undefined)) !== undefined;
    const hasCommit = isCheckedOut && (await git.tryRun(['cat-file', '-e', `${commit}^{tree}`])).ok;
    return hasCommit ? git : undefined;
}

;// CONCATENATED MODULE: ./build/git/snapshot/snapshot.js

















const CONCURRENT_READS = 8;
/** An overlay is passed as JSON, and a string's length is limited. */
const MAX_LFS_READ_BYTES = 128 * 2 ** 20;
function openSnapshot(git, commit, origin = {}) {
    const { committed = commit, server } = origin;
    const limit = (0,p_limit/* default */.A)(CONCURRENT_READS);
    const entries = (0,memoize/* memoize */.B)(() => (0,tree_listing/* listTree */.nT)(git, commit));
    const exportPlan = (0,memoize/* memoize */.B)(async () => (0,export_plan/* planExport */.i)(git, await withoutEmptyDraft(git, commit, committed), server));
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
        async commitDate() {
            const show = ['log', '-1', '--no-show-signature', '--format=%ct', committed, '--'];
            const seconds = await git.tryText(show);
            return seconds ? new Date(Number(seconds) * 1000) : new Date();
        },
        submodules: async () => (await submodules()).map((each) => ({ path: each.path, isAvailable: Boolean(each.git) })),
        async paths() {
            const all = [...(await entries())];
            return all.filter(([, entry]) => entry.mode !== '160000').map(([path]) => path);
        },
        async read(path) {
            const entry = (await entries()).get(path);
            if (!entry || entry.mode === '160000')
                return undefined;
            const bytes = await limit(() => (0,blobs/* readBlob */.gm)(git, entry.id));
            return { bytes, mode: entry.mode };
        },
        async readTexts(paths) {
            const groups = await groupsOf(paths);
            const results = await (0,read_sources/* readGroups */.b5)(git, groups, { skipLargeFiles: true });
            return { files: (0,read_sources/* textFilesIn */._7)(results.values()), unread: groups.length - results.size };
        },
        async *streamTexts(paths, maxBytes) {
            for await (const { results } of (0,read_sources/* streamGroups */.rX)(git, await groupsOf(paths), { maxBytes })) {
                yield* (0,read_sources/* textFilesIn */._7)(results.values());
            }
            for (const each of await submodules()) {
                if (each.git && paths.includes(each.path)) {
                    yield* submoduleTexts(openSnapshot(each.git, each.id), each.path, maxBytes);
                }
            }
        },
        async search(word) {
            const flags = ['--no-color', '--full-name', '-I', '-l', '-z', '-w', '-F'];
            const grep = ['grep', ...flags, '-e', word, commit];
            const hits = (0,tree_listing/* splitNames */.bZ)((await limit(() => git.tryRun(grep))).stdout);
            return hits.map((hit) => hit.slice(`${commit}:`.length));
        },
        attributes(paths) {
            return readAttributes(git, this, paths);
        },
        async lineHistory(path, range, maxCommits) {
            await server?.deepen();
            return readLineHistory(git, { commit, path, range, maxCommits });
        },
        async checkOut(directory) {
            await exportCommit(git, await exportPlan(), directory);
            for (const each of await submodules()) {
                if (each.git)
                    await openSnapshot(each.git, each.id).checkOut((0,external_node_path_.join)(directory, each.path));
            }
        },
        async resolveLfs(state) {
            const object = await findLfsObject(git, state.bytes);
            if (!object || object.size > MAX_LFS_READ_BYTES)
                return state;
            return { ...state, bytes: await (0,promises_.readFile)(object.path) };
        },
        digest: async (paths) => (0,digest/* digestOf */.o)(await listForIndex(git, await entries(), paths)),
        async only(paths) {
            const listing = await listForIndex(git, await entries(), paths);
            return openSnapshot(git, await commitListing(git, listing));
        },
        withPatch: (patch) => (0,scratch_folder/* withScratchFolder */.pk)(async (scratch) => {
            const indexed = (0,scratch_folder/* withScratchIndex */.LC)(git, scratch);
            await indexed.text(['read-tree', commit]);
            const patched = await (0,write_commit/* writeCommit */.r)(indexed, { patch, message: 'A draft' }, commit);
            return openSnapshot(git, patched, { committed, server });
        }),
    };
}
/** Opens a commit that `commitWorkTree` made. */
function openUncommitted(git, commit) {
    return openSnapshot(git, commit, { committed: `${commit}^` });
}
/** A work tree with no edits is copied as its real commit, which keeps its id and its tags. */
async function withoutEmptyDraft(git, commit, committed) {
    const isSame = commit === committed ||
        (await git.tryRun([
            'diff-tree',
            '--quiet',
            '--ignore-submodules=none',
            committed,
            commit,
            '--',
        ])).ok;
    return git.text(['rev-parse', '--verify', `${isSame ? committed : commit}^{commit}`]);
}
async function* submoduleTexts(submodule, folder, maxBytes) {
    const paths = [...(await submodule.entries()).keys()];
    for await (const file of submodule.streamTexts(paths, maxBytes)) {
        yield { ...file, path: `${folder}/${file.path}` };
    }
}


/***/ }),

/***/ 97876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ writeCommit)
/* harmony export */ });
/* harmony import */ var _core_records_patch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82709);

/** Applies the patch to the index, commits it, and returns the commit's id. */
async function writeCommit(git, { patch, message }, parent) {
    for (const { path, state } of (0,_core_records_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .patchWrites */ .p)(patch)) {
        const blob = await git.text(['hash-object', '-w', '--no-filters', '--stdin'], state.bytes);
        await git.text(['update-index', '-z', '--index-info'], `${state.mode} ${blob}\t${path}\0`);
    }
    const tree = await git.text(['write-tree']);
    return git.text(['commit-tree', '--no-gpg-sign', '-p', parent, tree], message);
}


/***/ }),

/***/ 57018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ serverUrlOf),
/* harmony export */   JH: () => (/* binding */ parseRemoteUrl),
/* harmony export */   XT: () => (/* binding */ parsePullRequestUrl),
/* harmony export */   po: () => (/* binding */ apiUrlOf),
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
    return parseNumberedUrl(url, 'pull');
}
function parseIssueUrl(url) {
    return parseNumberedUrl(url, 'issues');
}
function parseNumberedUrl(url, wanted) {
    const parsed = parseWebUrl(url);
    const [, owner, repo, kind, number] = NUMBERED_PATH.exec(parsed?.pathname ?? '') ?? [];
    if (!parsed || !owner || !repo || kind !== wanted)
        return undefined;
    // GitHub would redirect to HTTPS, but only after the token had been sent unencrypted.
    if (parsed.host === 'github.com')
        parsed.protocol = 'https:';
    return { serverUrl: parsed.origin, owner, repo, number: Number(number) };
}
/** The repository of an HTTP or SSH git remote, if it is on this server. */
function parseRemoteUrl(remote, serverUrl) {
    const [, host, owner, repo] = GIT_REMOTE.exec(remote) ?? [];
    return owner && repo && host === parseWebUrl(serverUrl)?.hostname ? { owner, repo } : undefined;
}
/** The server that the environment names, with no final slash. */
function serverUrlOf(env) {
    return (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/+$/, '');
}
/** `GITHUB_API_URL` is used only if it belongs to this server, so no token goes to another. */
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
