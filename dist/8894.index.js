export const id = 8894;
export const ids = [8894];
export const modules = {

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

/***/ 6760:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item)) ?? [];
        group.push(item);
        groups.set(keyOf(item), group);
    }
    return groups;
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

/***/ 3171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ repositoryUrl)
/* harmony export */ });
function repositoryUrl({ serverUrl, owner, repo }) {
    return `${serverUrl}/${owner}/${repo}`;
}


/***/ }),

/***/ 74789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WB: () => (/* binding */ REHEARSAL_STAGES),
/* harmony export */   XQ: () => (/* binding */ REHEARSAL_RULE),
/* harmony export */   g4: () => (/* binding */ failedStage)
/* harmony export */ });
const REHEARSAL_STAGES = ['lint', 'build', 'test', 'package', 'install', 'start'];
/** Of the finding for a change that breaks a release. */
const REHEARSAL_RULE = 'release/rehearsal';
function failedStage({ stages }) {
    return stages.find(({ status }) => status === 'failed');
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

/***/ 87004:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tr: () => (/* binding */ CHECK_EACH),
/* harmony export */   aY: () => (/* binding */ describeAgreement),
/* harmony export */   k1: () => (/* binding */ uncheckedFunctions),
/* harmony export */   kw: () => (/* binding */ behaviourHeading),
/* harmony export */   mD: () => (/* binding */ shortenCall),
/* harmony export */   v2: () => (/* binding */ contrast)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23627);

const CHECK_EACH = 'These differences may or may not be bugs. Check that each is meant.';
/** How much is kept of what two long values share before they part. */
const LEAD_IN = 20;
function behaviourHeading({ behaviourChanges }) {
    return behaviourChanges.length > 0 ? 'Behaviour changes' : 'Base against head';
}
/** Empty when no input ran the changed lines to a result. */
function describeAgreement({ inputs, agreed }) {
    if (inputs === 0)
        return '';
    const share = agreed < inputs ? `${agreed.toLocaleString('en-US')} of ` : '';
    return `${share}${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(inputs, 'input')} gave the same results on the base and the head.`;
}
/** Each list of functions about which the comparison showed nothing, with the words that lead it. */
function uncheckedFunctions(summary) {
    const { functions, unreached, inconclusive = [], uncheckedDependents: dependents = [] } = summary;
    const share = ({ length }) => `${length < functions ? `${length} of ` : ''}${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(functions, 'changed function')}`;
    const unchanged = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(dependents.length, 'unchanged function that mentions', 'unchanged functions that mention');
    const lists = [
        [`No input reached ${share(unreached)}`, unreached],
        [
            `No input ran the changed lines to a comparable result in ${share(inconclusive)}`,
            inconclusive,
        ],
        [`No input checked ${unchanged} a changed constant, import or class attribute`, dependents],
    ];
    return lists
        .filter(([, list]) => list.length > 0)
        .map(([label, list]) => ({ label, names: list.map((each) => each.function) }));
}
/** Both values in at most `most` characters each, cut so that where they part still shows. */
function contrast({ before, after }, most) {
    let shared = 0;
    while (shared < before.length && before[shared] === after[shared])
        shared += 1;
    const fits = Math.max(before.length, after.length) <= most;
    const start = fits || shared < Math.max(LEAD_IN, most - LEAD_IN) ? 0 : shared - LEAD_IN;
    const cut = (value) => (0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(start > 0 ? `…${value.slice(start)}` : value, most);
    return [cut(before), cut(after)];
}
/** A long call loses the middle: it starts with its set-up, and ends with what is called. */
function shortenCall(call, most) {
    if (call.length <= most)
        return call;
    const half = Math.floor((most - 1) / 2);
    return `${call.slice(0, half)}…${call.slice(-half)}`;
}


/***/ }),

/***/ 36098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23627);


const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
/**
 * GitHub finds these in the rendered text, where escapes are gone, but never in code: mentions
 * and e-mail addresses, issues, links, emoji, mathematics and commits.
 */
const LIVE_WORD = /@|#\d|(?<![a-z])gh-\d|:\/\/|www\.|:[\w+-]+:|\$|(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{7,40}(?![a-z\d])/i;
const ENTITIES = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '`': '&#96;',
    '|': '&#124;',
};
/** Without the characters that steer a terminal or reorder text. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\uFFFD');
}
function oneLine(text, most) {
    return printable((0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(text, most)).replace(/\s+/g, ' ').trim();
}
function backticksAround(text, fewest) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), fewest));
}
function codeSpan(text) {
    const ticks = backticksAround(text, 1);
    const padding = text.includes('`') ? ' ' : '';
    return `${ticks}${padding}${text}${padding}${ticks}`;
}
function escapeText(text) {
    return text
        .replace(/[\\*[\]~#]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
        .replace(/[&<>`|]/g, (character) => ENTITIES[character] ?? character);
}
function splitLiveWords(text) {
    return text.split(/( )/).flatMap((word) => {
        if (!LIVE_WORD.test(word))
            return [{ text: word, isCode: false }];
        const [, before = '', live = '', after = ''] = /^([("']*)(.+?)([)"'.,;!?]*)$/.exec(word) ?? [];
        if (!LIVE_WORD.test(live))
            return [{ text: word, isCode: true }];
        return [
            { text: before, isCode: false },
            { text: live, isCode: true },
            { text: after, isCode: false },
        ];
    });
}
function splitPieces(text) {
    // Splitting on a pattern with two groups gives text, backticks, code, text and so on.
    return text.split(CODE_SPAN).flatMap((part, index) => {
        if (index % 3 === 0)
            return splitLiveWords(part);
        return index % 3 === 2 ? [{ text: part.trim() || part, isCode: true }] : [];
    });
}
/** Two code spans that touch would run their backticks together. */
function joinAlike(pieces) {
    const joined = [];
    for (const { text, isCode } of pieces.filter((piece) => piece.text !== '')) {
        const previous = joined.at(-1)?.isCode === isCode ? joined.pop() : undefined;
        joined.push({ text: (previous?.text ?? '') + text, isCode });
    }
    return joined;
}
/** Untrusted words, on one line. Their code spans are kept, and no other markup. */
function prose(text, most = 500) {
    return joinAlike(splitPieces(oneLine(text, most)))
        .map((piece) => (piece.isCode ? codeSpan(piece.text) : escapeText(piece.text)))
        .join('')
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2');
}
/** Untrusted text as a code span. */
function code(text, most = 200) {
    return codeSpan(oneLine(text, most) || ' ');
}
/** An untrusted value as a code span with all its spaces, since two values may differ in no more. */
function literal(text) {
    const shown = printable(text)
        .replaceAll('\t', '\\t')
        .replace(/[\n\p{Zl}\p{Zp}]/gu, '↵');
    // Markdown takes a space from both ends if both have one.
    const isTrimmed = /^ .*[^ ].* $/.test(shown) && !shown.includes('`');
    return codeSpan(isTrimmed ? ` ${shown} ` : shown || ' ');
}
/** Exactly these lines, in a fence that none of them can close. */
function fence(lines, language) {
    const ticks = backticksAround(lines.join('\n'), 3);
    return [`${ticks}${language}`, ...lines, ticks].join('\n');
}
/** Untrusted text as a code block. Beyond `most` characters it is cut, and says so. */
function codeBlock(text, language, most) {
    const block = fence(printable(text.slice(0, most)).replace(/\n$/, '').split('\n'), language);
    if (text.length <= most)
        return block;
    return `${block}\n\n*Cut here. The full report has ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(text.length - most, 'more character')}.*`;
}
/** `label` is Markdown. An address that is not a web page's gives the label alone. */
function link(label, url) {
    if (!url || !/^https?:\/\//.test(url) || !URL.canParse(url))
        return label;
    const target = new URL(url).href.replace(/[()|`\\]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
    return `[${label}](${target})`;
}
function joinBlocks(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
/** `label` is HTML, where Markdown's escapes do not work: it must be our own words. */
function fold(label, blocks) {
    const content = joinBlocks(blocks);
    return content && `<details>\n<summary>${label}</summary>\n\n${content}\n\n</details>`;
}
function list(items, most) {
    const rest = items.length > most ? [`and ${(items.length - most).toLocaleString('en-US')} more`] : [];
    return [...items.slice(0, most), ...rest].map((item) => `- ${item}`).join('\n');
}
function table(headings, rows) {
    if (rows.length === 0)
        return undefined;
    return [headings, headings.map(() => '---'), ...rows]
        .map((cells) => `| ${cells.map(escapeCell).join(' | ')} |`)
        .join('\n');
}
/** A pipe ends a cell even in code. Parsers disagree on `\\|`, so a word joiner parts the two. */
function escapeCell(cell) {
    return cell.replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');
}
/** A heading over whichever blocks there are, or nothing. */
function section(heading, blocks) {
    return blocks.some(Boolean) ? [`### ${heading}`, ...blocks] : [];
}


/***/ })

};
