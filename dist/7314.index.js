export const id = 7314;
export const ids = [7314];
export const modules = {

/***/ 68046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ path),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Rz: () => (/* binding */ milliseconds),
/* harmony export */   Te: () => (/* binding */ texts),
/* harmony export */   eT: () => (/* binding */ lineNumber),
/* harmony export */   vj: () => (/* binding */ amount),
/* harmony export */   yf: () => (/* binding */ severity)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88138);


const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text);
const amount = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0);
const lineNumber = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1);
const lines = { line: lineNumber, endLine: lineNumber };
const path = text.describe("Relative to the repository's root, with forward slashes.");
const severity = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC);
const milliseconds = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0);


/***/ }),

/***/ 95205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ findingSchema),
/* harmony export */   p: () => (/* binding */ dropped),
/* harmony export */   pV: () => (/* binding */ fixSchema),
/* harmony export */   xC: () => (/* binding */ delivery)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88138);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68046);



const evidence = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('proven'),
        test: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe("An existing test's id or, with `testPath`, a test file's source."),
        testPath: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
        command: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq
            .optional()
            .describe('The command of a build that fails, if that is the evidence.'),
        output: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
        alsoFailing: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te.optional(),
    })
        .describe('A test was run, and fails because of the change.'),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('scanned'),
        scanner: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
        url: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
        imported: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional().describe("It comes from another tool's SARIF."),
    })
        .describe('A deterministic rule matched.'),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('reviewed'), quote: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, failure: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq })
        .describe("A model's claim that quotes real code and that a second model call upheld."),
])
    .meta({ id: 'Evidence' });
const draft = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .path */ .Ae,
    ..._fields_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn,
    severity: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .severity */ .yf,
    category: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CATEGORIES */ .R6),
    rule: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    title: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    message: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    evidence,
    suggestion: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ..._fields_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn, replacement: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.nullable() })
        .optional()
        .describe('Whole lines to replace. `null` removes them.'),
    commit: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe('Set when the path and lines are those of an earlier commit.'),
    cell: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .lineNumber */ .eT.optional().describe('Set when the lines are those of this cell of a notebook.'),
});
const findingSchema = draft.extend({
    id: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe('Stable across rewording, moved lines, renames and commits.'),
    score: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(10),
    definition: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe('The enclosing function or class.'),
    excerpt: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ firstLine: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .lineNumber */ .eT, lines: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te }).optional(),
    scope: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe('On a pull request, a digest of the code around it.'),
});
/** A dropped finding may have any line number, since a bad one can be why it was dropped. */
const dropped = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    finding: draft.extend({ line: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), endLine: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), id: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional() }),
    reason: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    isCured: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('An earlier run proved it, and its test now passes.'),
    mergedInto: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
});
const delivery = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['pushed', 'written', 'superseded', 'refused']),
    commit: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
    checkpoint: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).optional().describe('The checkpoint of the replaced files.'),
    workTree: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("The checkpoint's work tree, if not the current folder."),
    reason: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
})
    .meta({ id: 'Delivery', description: 'What became of a verified commit.' });
const fixSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    findingId: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['verified', 'suggested', 'rejected']),
    reason: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
    diff: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe('A unified diff, with the regression test if there is one.'),
    held: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true)
        .optional()
        .describe('It passed its own checks, but a test suite does not pass with it.'),
    verification: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
    delivery: delivery.optional(),
});


/***/ }),

/***/ 83422:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   an: () => (/* binding */ STAGES),
/* harmony export */   ec: () => (/* binding */ describeTokensByAgent),
/* harmony export */   y1: () => (/* binding */ STAGE_NAMES)
/* harmony export */ });
/** The name that users see for each stage, in the order in which the stages run. */
const STAGE_NAMES = {
    checkout: 'checkout',
    plan: 'planner',
    explore: 'explorer',
    scan: 'scanners',
    review: 'reviewers',
    judge: 'judge',
    install: 'install',
    run: 'script',
    suite: 'test suite',
    triage: 'check of the test results',
    compare: 'comparison',
    prove: 'proofs',
    fix: 'fixes',
    build: 'builder',
    rehearse: 'rehearsal',
    publish: 'publishing',
};
const STAGES = Object.keys(STAGE_NAMES);
function formatDuration(milliseconds) {
    if (milliseconds < 999.5)
        return `${Math.round(milliseconds)} ms`;
    if (milliseconds < 59_950)
        return `${(milliseconds / 1000).toFixed(1)} s`;
    const seconds = Math.round(milliseconds / 1000);
    return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
/** Such as `logic 1,200, judge 400`, largest first. Empty when no tokens were spent. */
function describeTokensByAgent({ byAgent }) {
    return Object.entries(byAgent)
        .map(([agent, { inputTokens, outputTokens }]) => ({
        agent,
        tokens: inputTokens + outputTokens,
    }))
        .filter(({ tokens }) => tokens > 0)
        .sort((a, b) => b.tokens - a.tokens)
        .map(({ agent, tokens }) => `${agent} ${tokens.toLocaleString('en-US')}`)
        .join(', ');
}


/***/ })

};
