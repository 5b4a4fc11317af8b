export const id = 5009;
export const ids = [5009,8050];
export const modules = {

/***/ 64157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y0: () => (/* binding */ WEIGHTS),
/* harmony export */   qG: () => (/* binding */ bestDiagnosis),
/* harmony export */   qy: () => (/* binding */ chosenAttempt)
/* harmony export */ });
function chosenAttempt({ attempts, chosen }) {
    return chosen === undefined ? undefined : attempts[chosen - 1];
}
/** Of several, the surest. Of equals, the last. */
function bestDiagnosis(diagnoses) {
    const placed = diagnoses.filter(({ places }) => places.length > 0);
    return placed.toSorted((a, b) => a.confidence - b.confidence).at(-1);
}
/** A tested patch is scored by all but `semantic`, and an untested one by the last two. */
const WEIGHTS = { reproduction: 0.5, kept: 0.3, semantic: 0.8, quality: 0.2 };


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

/***/ 47142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ behaviourSection)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23627);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87004);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49713);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36098);




const WIDEST_CELL = 120;
function behaviourSection(report, limits) {
    const { behaviourChanges, comparison } = report;
    const shown = behaviourChanges.slice(0, limits.rows);
    const leftOut = behaviourChanges.length - shown.length;
    const rows = shown.map((change) => rowOf(report, change));
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)((0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .behaviourHeading */ .kw)(report), [
        shown.length > 0 && _behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_EACH */ .Tr,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['File', 'Call', 'Before', 'After'], rows),
        leftOut > 0 && `And ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(leftOut, 'more change')}.`,
        testsFold(shown, limits),
        comparison && describeReach(comparison, limits),
    ]);
}
function rowOf(report, change) {
    const { path, line } = change;
    return [
        line === undefined ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path) : (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .place */ .ik)(report, { path, line, endLine: line }),
        callOf(change),
        ...(0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .contrast */ .v2)(change, WIDEST_CELL).map(_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu),
    ];
}
function callOf({ call }) {
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)((0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .shortenCall */ .mD)(call, WIDEST_CELL));
}
function testsFold(changes, limits) {
    const tests = changes.flatMap((change) => change.test ? { call: callOf(change), source: change.test } : []);
    const shown = tests.slice(0, limits.folded);
    const leftOut = tests.length - shown.length;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)(`${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(tests.length, 'test that passes', 'tests that pass')} on one side only`, [
        ...shown.flatMap(({ call, source }) => [call, (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(source, 'python', limits.code)]),
        leftOut > 0 && `The full report has ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(leftOut, 'more test')}.`,
    ]);
}
function describeReach(comparison, limits) {
    const unchecked = (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .uncheckedFunctions */ .k1)(comparison).map(({ label, names }) => `${label}: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(names.map((name) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)), limits.rows)}.`);
    return [(0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .describeAgreement */ .aY)(comparison), ...unchecked].filter(Boolean).join(' ');
}


/***/ }),

/***/ 78652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Is: () => (/* binding */ evidenceBlocks),
/* harmony export */   MO: () => (/* binding */ evidenceLabel),
/* harmony export */   O0: () => (/* binding */ rating)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23627);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49713);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36098);



const EVIDENCE_LABELS = {
    proven: 'Proven by a failing test',
    scanned: 'Matched by a scanner',
    reviewed: "A model's claim, not proven",
};
function evidenceLabel(evidence) {
    const isBuild = evidence.kind === 'proven' && evidence.command !== undefined;
    return isBuild ? 'Proven by a failing build' : EVIDENCE_LABELS[evidence.kind];
}
/** Such as `High 8.9`. */
function rating({ severity, score }) {
    return `${severity.charAt(0).toUpperCase()}${severity.slice(1)} ${score.toFixed(1)}`;
}
/** `most` bounds the characters of a test's source. Its output and a quote get a third of that. */
function evidenceBlocks({ evidence, path, rule }, most) {
    const mostQuoted = Math.floor(most / 3);
    switch (evidence.kind) {
        case 'proven':
            return [
                ...testBlocks(evidence, most),
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(evidence.output, 'text', mostQuoted),
                otherFailures(evidence),
            ];
        case 'scanned':
            return [`Rule ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(rule), evidence.url)} of ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(evidence.scanner)} matches here.`];
        case 'reviewed':
            return [
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(evidence.quote, (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path), mostQuoted),
                `How it would fail: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(evidence.failure, mostQuoted)}`,
                'No test or scanner confirms this.',
            ];
    }
}
function testBlocks({ test, testPath, command }, most) {
    if (command)
        return [`The command ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(command, 500)} fails:`];
    if (testPath === undefined)
        return [`The test ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(test, 500)} fails:`];
    return [
        `Save this as ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(testPath)} to run it:`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(test, (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(testPath), most),
        'It fails:',
    ];
}
function otherFailures({ alsoFailing = [] }) {
    const tests = alsoFailing.map((id) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id));
    return tests.length > 0 && `Also failing here: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(tests)}.`;
}


/***/ }),

/***/ 7838:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ findingsTable)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4823);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55139);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23627);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78652);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49713);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36098);






const FEWEST_TO_GROUP = 3;
const PLACES_IN_A_ROW = 2;
const EVIDENCE_WORDS = {
    proven: 'failing test',
    build: 'failing build',
    reviewed: 'model, unproven',
};
function findingsTable(report, mostRows) {
    const findings = report.findings.toSorted(_core_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .worstFirst */ .md);
    const all = findings.length > mostRows ? groupRepeats(report, findings) : findings.map(alone);
    const rows = all.slice(0, mostRows);
    const listed = rows.reduce((sum, row) => sum + Math.min(row.length, PLACES_IN_A_ROW), 0);
    return {
        block: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Severity', 'Finding', 'Where', 'Evidence'], rows.map((row) => cells(report, row))),
        leading: rows.map(([first]) => first),
        leftOut: findings.length - listed,
    };
}
function alone(finding) {
    return [finding];
}
/** Only a scanner repeats itself: two claims under one rule still say different things. */
function groupRepeats(report, findings) {
    const groups = new Map();
    for (const finding of findings) {
        const { evidence, rule, severity } = finding;
        const key = evidence.kind === 'scanned' ? `${severity} ${(0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ)(report, finding)} ${rule}` : finding;
        const group = groups.get(key);
        if (group)
            group.push(finding);
        else
            groups.set(key, [finding]);
    }
    return [...groups.values()]
        .flatMap((group) => (group.length >= FEWEST_TO_GROUP ? [group] : group.map(alone)))
        .toSorted(([a], [b]) => (0,_core_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .worstFirst */ .md)(a, b));
}
function cells(report, row) {
    const [first] = row;
    const title = [
        (0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ)(report, first) && '**Fixed:**',
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(first.title, 120),
        row.length > 1 && `(×${row.length.toLocaleString('en-US')})`,
    ];
    const { kind } = first.evidence;
    return [
        (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .rating */ .O0)(first).replace(' ', '&nbsp;'),
        title.filter(Boolean).join(' '),
        (0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)(row.map((finding) => (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(report, finding)), PLACES_IN_A_ROW),
        kind === 'scanned'
            ? `rule ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(first.rule, 60)}`
            : EVIDENCE_WORDS['command' in first.evidence ? 'build' : kind],
    ];
}


/***/ }),

/***/ 3222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ isOnOffer),
/* harmony export */   O6: () => (/* binding */ fixOutcome),
/* harmony export */   xA: () => (/* binding */ replacementBlocks)
/* harmony export */ });
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55139);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49713);
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42445);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36098);




function whyNotPushed({ policy, subject }, { delivery }) {
    if (delivery)
        return delivery.reason;
    if (subject.pullRequest?.isFork)
        return 'The branch is in a fork.';
    return policy.fix === 'suggest' ? 'The `fix` setting is `suggest`.' : undefined;
}
function sentences(label, ...texts) {
    const written = texts.map((text) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(text ?? '')).filter(Boolean);
    return [label, ...written.map((text) => (/[.!?…]$/.test(text) ? text : `${text}.`))].join(' ');
}
/** What became of a fix, and why. Only one that was delivered is called fixed. */
function fixOutcome(report, fix) {
    const { status, delivery, reason, verification } = fix;
    if (status === 'rejected')
        return sentences('**A fix was tried and rejected.**', reason);
    if (status === 'suggested')
        return sentences('**Suggested fix, not verified.**', reason);
    if ((0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isDelivered */ .Z$)(delivery)) {
        const where = delivery?.commit ? (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .commitLink */ .wn)(report, delivery.commit) : 'the work tree';
        return sentences(`**Fixed in ${where}.**`, verification);
    }
    const label = report.subject.pullRequest ? 'not pushed' : 'not applied';
    return sentences(`**Verified fix, ${label}.**`, whyNotPushed(report, fix), reason, verification);
}
/** Whether the reader is left with a diff to apply. */
function isOnOffer(fix) {
    if (!fix || fix.status === 'rejected')
        return false;
    return !(0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isDelivered */ .Z$)(fix.delivery) && fix.diff !== '';
}
/** The suggestion as plain code, for where there is no button to apply it and no diff says it. */
function replacementBlocks(report, finding, most) {
    const suggestion = (0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .offeredSuggestion */ .UZ)(report, finding);
    if (!suggestion || isOnOffer((0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .fixOf */ .BW)(report, finding)))
        return [];
    const where = (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .place */ .ik)(report, { ...suggestion, path: finding.path });
    const lines = (0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestedLines */ .jc)(suggestion);
    if (lines.length === 0)
        return [`Suggested, not verified: remove ${where}.`];
    return [
        `Suggested, not verified: replace ${where} with`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .codeBlock */ .DV)(lines.join('\n'), (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(finding.path), most),
    ];
}


/***/ }),

/***/ 42445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ fixOf),
/* harmony export */   UZ: () => (/* binding */ offeredSuggestion),
/* harmony export */   jc: () => (/* binding */ suggestedLines)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73857);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60202);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55139);



const MOST_CHARACTERS = 6000;
const BEST_FIRST = ['verified', 'suggested', 'rejected'];
/** The best that came of the attempts to fix a finding. */
function fixOf(report, finding) {
    const fixes = report.fixes.filter((fix) => fix.findingId === finding.id);
    return BEST_FIRST.flatMap((status) => fixes.filter((fix) => fix.status === status))[0];
}
function suggestedLines({ replacement }) {
    return replacement === null ? [] : replacement.split('\n');
}
/** The finding's suggestion, unless applying it would be pointless or harmful. */
function offeredSuggestion(report, finding) {
    const { suggestion } = finding;
    if (!suggestion)
        return undefined;
    const text = suggestion.replacement ?? '';
    if (text.length > MOST_CHARACTERS || text.includes(_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .REDACTED */ .XF) || /[\r\0]/.test(text)) {
        return undefined;
    }
    const fix = fixOf(report, finding);
    if (!fix || fix.status === 'suggested')
        return suggestion;
    if ((0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isDelivered */ .Z$)(fix.delivery))
        return undefined;
    // A reviewer's guess must neither borrow a verified fix's credit nor repeat a rejected one.
    const isThatFix = makesSameEdit(suggestion, fix.diff);
    return isThatFix === (fix.status === 'verified') ? suggestion : undefined;
}
function editedFiles(diff) {
    try {
        const files = (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .parsePatch */ .i)(diff);
        return files.filter((file) => file.hunks.length > 0 && file.oldFileName !== '/dev/null');
    }
    catch {
        return [];
    }
}
/** By content, since an earlier fix may have moved the lines. A new test file does not count. */
function makesSameEdit(suggestion, diff) {
    const [file, ...others] = editedFiles(diff);
    if (!file || others.length > 0)
        return false;
    const lines = file.hunks.flatMap((hunk) => hunk.lines);
    const marked = (signs) => lines.filter((line) => signs.includes(line.charAt(0))).map((line) => line.slice(1).trimEnd());
    const suggested = suggestedLines(suggestion).map((line) => line.trimEnd());
    const growth = suggested.length - (suggestion.endLine - suggestion.line + 1);
    return (growth === marked('+').length - marked('-').length &&
        marked('+').every((line) => suggested.includes(line)) &&
        `\n${marked('+ ').join('\n')}\n`.includes(['', ...suggested, ''].join('\n')));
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

/***/ 75009:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  render: () => (/* binding */ render)
});

// EXTERNAL MODULE: ./build/report/plain-text.js
var plain_text = __webpack_require__(95263);
;// CONCATENATED MODULE: ./build/report/json.js

function renderJson(report) {
    return `${(0,plain_text/* plainJson */.RU)(report, 2)}\n`;
}

// EXTERNAL MODULE: ./build/core/finding.js
var finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
// EXTERNAL MODULE: ./build/report/markdown/behaviour.js
var behaviour = __webpack_require__(47142);
// EXTERNAL MODULE: ./build/report/markdown/build.js
var build = __webpack_require__(51249);
// EXTERNAL MODULE: ./build/report/markdown/evidence.js
var markdown_evidence = __webpack_require__(78652);
// EXTERNAL MODULE: ./build/report/markdown/findings-table.js
var findings_table = __webpack_require__(7838);
// EXTERNAL MODULE: ./build/report/markdown/fixes.js
var fixes = __webpack_require__(3222);
// EXTERNAL MODULE: ./build/report/markdown/headline.js
var headline = __webpack_require__(67101);
// EXTERNAL MODULE: ./build/report/markdown/places.js
var places = __webpack_require__(49713);
// EXTERNAL MODULE: ./build/report/markdown/rehearsal.js
var rehearsal = __webpack_require__(44578);
// EXTERNAL MODULE: ./build/report/markdown/repair.js
var repair = __webpack_require__(53712);
// EXTERNAL MODULE: ./build/report/task-words.js
var task_words = __webpack_require__(53574);
// EXTERNAL MODULE: ./build/report/markdown/syntax.js
var syntax = __webpack_require__(36098);
;// CONCATENATED MODULE: ./build/report/markdown/script.js


const ALL = Number.POSITIVE_INFINITY;
function scriptBlocks({ fixes }, script) {
    const { path, run, repairs, reason } = script;
    const items = repairs.map((it) => (0,syntax/* prose */.CS)(`${it.description} Then: ${(0,task_words/* describeRun */.vZ)(it.run)}`));
    return [
        `## CodeCraft: ${(0,task_words/* scriptHeadline */.ef)(script)}`,
        `${(0,syntax/* code */.aY)(path)}: ${(0,syntax/* prose */.CS)((0,task_words/* describeRun */.vZ)(run))}`,
        run.output && (0,syntax/* codeBlock */.DV)(run.output, 'text', ALL),
        ...(0,syntax/* section */.uW)('Repairs', [
            (0,syntax/* list */.p_)(items, ALL),
            ...fixes.map(({ diff }) => (0,syntax/* codeBlock */.DV)(diff, 'diff', ALL)),
        ]),
        reason && (0,syntax/* prose */.CS)(reason, ALL),
    ];
}

// EXTERNAL MODULE: ./build/report/markdown/sections.js
var sections = __webpack_require__(80769);
// EXTERNAL MODULE: ./build/report/markdown/suggestion.js
var suggestion = __webpack_require__(42445);
;// CONCATENATED MODULE: ./build/report/markdown/document.js















const document_ALL = Number.POSITIVE_INFINITY;
const UNLIMITED = { rows: document_ALL, names: document_ALL, folded: document_ALL, code: document_ALL };
/** The whole report, with every finding's evidence and fix. */
function renderMarkdown(report) {
    if (report.repair)
        return `${(0,repair/* renderRepair */.Qp)(report)}\n`;
    if (report.build)
        return `${(0,build/* renderBuild */.N)(report, report.build)}\n`;
    if (report.script)
        return `${(0,syntax/* joinBlocks */.x9)(scriptBlocks(report, report.script))}\n`;
    if (report.command === 'rehearse')
        return `${(0,syntax/* joinBlocks */.x9)((0,rehearsal/* rehearsalSection */.f)(report, UNLIMITED))}\n`;
    const findings = report.findings.toSorted(finding/* worstFirst */.md);
    const blocks = [
        `## CodeCraft: ${(0,headline/* headline */.Pl)(report)}`,
        ...(0,sections/* notRunSection */.mD)(report, UNLIMITED),
        ...(0,headline/* verdictBlocks */.wx)(report),
        (0,findings_table/* findingsTable */.f)(report, document_ALL).block,
        ...(0,sections/* pushNotes */.uR)(report),
        ...(0,syntax/* section */.uW)('Findings', findings.flatMap((finding) => findingBlocks(report, finding))),
        ...(0,behaviour/* behaviourSection */.L)(report, UNLIMITED),
        ...(0,sections/* testsSection */.FK)(report, UNLIMITED),
        ...(0,rehearsal/* rehearsalSection */.f)(report, UNLIMITED),
        ...(0,sections/* suppressionsSection */.Kk)(report, UNLIMITED),
        ...(0,sections/* skippedSection */.s_)(report, UNLIMITED),
        droppedClaims(report),
        (0,headline/* footer */.qr)(report, undefined),
    ];
    return `${(0,syntax/* joinBlocks */.x9)(blocks)}\n`;
}
function findingBlocks(report, finding) {
    const { excerpt, evidence, category, path } = finding;
    const fix = (0,suggestion/* fixOf */.BW)(report, finding);
    return [
        `#### ${(0,markdown_evidence/* rating */.O0)(finding)} · ${(0,syntax/* prose */.CS)(finding.title)}`,
        `${(0,places/* place */.ik)(report, finding)} · ${category} · ${(0,markdown_evidence/* evidenceLabel */.MO)(evidence)}`,
        (0,syntax/* prose */.CS)(finding.message, document_ALL),
        // A reviewer's evidence quotes the code already.
        evidence.kind !== 'reviewed' &&
            excerpt &&
            (0,syntax/* codeBlock */.DV)(excerpt.lines.join('\n'), (0,places/* languageOf */.eX)(path), document_ALL),
        ...(0,markdown_evidence/* evidenceBlocks */.Is)(finding, document_ALL),
        fix && (0,fixes/* fixOutcome */.O6)(report, fix),
        fix?.diff && (0,syntax/* codeBlock */.DV)(fix.diff, 'diff', document_ALL),
        ...(0,fixes/* replacementBlocks */.xA)(report, finding, document_ALL),
    ];
}
function droppedClaims(report) {
    const items = report.dropped.map(({ finding, reason }) => `${(0,places/* place */.ik)(report, finding)} ${(0,syntax/* prose */.CS)(`${finding.title}: ${reason}`, document_ALL)}`);
    return (0,syntax/* fold */.AU)(`${(0,words/* count */.U9)(items.length, 'finding')} dropped`, [(0,syntax/* list */.p_)(items, document_ALL)]);
}

// EXTERNAL MODULE: ./build/core/version.js
var version = __webpack_require__(18614);
// EXTERNAL MODULE: ./build/report/labels.js
var labels = __webpack_require__(91520);
;// CONCATENATED MODULE: ./build/report/sarif.js




const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
/** GitHub refuses a run with more. Findings come worst first. */
const MOST_RESULTS = 25_000;
const LONGEST_DESCRIPTION = 1024;
const LEVELS = {
    critical: 'error',
    high: 'error',
    medium: 'warning',
    low: 'note',
    info: 'note',
};
function renderSarif(report) {
    const findings = report.findings.slice(0, MOST_RESULTS);
    const rules = worstOfEachRule(findings).map(toRule);
    const ruleIndexes = new Map(rules.map((rule, index) => [rule.id, index]));
    const log = {
        $schema: SCHEMA,
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'CodeCraft', semanticVersion: version/* VERSION */.x, rules } },
                invocations: [
                    {
                        executionSuccessful: report.status !== 'incomplete',
                        toolExecutionNotifications: [...report.skipped, ...overflowOf(report)].map(toNotification),
                    },
                ],
                results: findings.map((finding) => toResult(finding, ruleIndexes.get(finding.rule))),
            },
        ],
    };
    return `${(0,plain_text/* plainJson */.RU)(log, 2)}\n`;
}
function overflowOf({ findings }) {
    if (findings.length <= MOST_RESULTS)
        return [];
    const rest = (0,words/* count */.U9)(findings.length - MOST_RESULTS, 'milder finding');
    return [{ reason: `This file leaves out ${rest}. The JSON report has all.`, incomplete: true }];
}
/** SARIF gives a rule one security severity, so its worst finding speaks for it. */
function worstOfEachRule(findings) {
    const worst = new Map();
    for (const finding of findings) {
        const rival = worst.get(finding.rule);
        if (!rival || finding.score > rival.score)
            worst.set(finding.rule, finding);
    }
    return [...worst.values()];
}
function toRule({ rule, title, severity, score, category, evidence, }) {
    const isScanned = evidence.kind === 'scanned';
    // Any other title describes one finding, and not its rule.
    const description = { text: (0,words/* truncate */.xv)(isScanned ? title : rule, LONGEST_DESCRIPTION) };
    const help = isScanned && evidence.imported
        ? `See the documentation of ${evidence.scanner}.`
        : `\`codecraft rules ${rule}\` explains this rule.`;
    return {
        id: rule,
        // GitHub asks for all three texts.
        shortDescription: description,
        fullDescription: description,
        help: { text: help },
        helpUri: isScanned ? strictUri(evidence.url) : undefined,
        defaultConfiguration: { level: LEVELS[severity] },
        properties: {
            tags: [category],
            // GitHub files every rule that has this property under security.
            'security-severity': category === 'security' ? score.toFixed(1) : undefined,
        },
    };
}
/** Another tool's link may be one that browsers take and the schema, and so GitHub, does not. */
function strictUri(url) {
    if (url === undefined || !URL.canParse(url))
        return undefined;
    const { origin, pathname, search, hash } = new URL(url);
    const encode = (part) => part.replace(/%(?![\da-f]{2})|[^\w%!$&'()*+,./:;=?@~-]/gi, encodeURIComponent);
    return origin + encode(pathname + search) + (hash && `#${encode(hash.slice(1))}`);
}
function toResult(finding, ruleIndex) {
    const { path, line, endLine, severity, score, category, evidence, suggestion } = finding;
    const cell = finding.cell ? ` (${(0,labels/* nameOfPlace */.A8)(path, finding)})` : '';
    return {
        ruleId: finding.rule,
        ruleIndex,
        level: LEVELS[severity],
        message: { text: messageText(`${finding.title}${cell}\n\n${finding.message}`) },
        locations: [
            {
                physicalLocation: {
                    artifactLocation: locate(path),
                    region: finding.cell ? { startLine: 1 } : { startLine: line, endLine },
                },
            },
        ],
        partialFingerprints: { 'codecraftFindingId/v1': finding.id },
        fixes: suggestion && [toFix(path, suggestion)],
        properties: { severity, score, category, evidence: evidence.kind, commit: finding.commit },
    };
}
function toFix(path, { line, endLine, replacement }) {
    // A region of whole lines stops before its last line break, which a removal must take too.
    const change = replacement === null
        ? { deletedRegion: { startLine: line, endLine: endLine + 1, endColumn: 1 } }
        : { deletedRegion: { startLine: line, endLine }, insertedContent: { text: replacement } };
    return { artifactChanges: [{ artifactLocation: locate(path), replacements: [change] }] };
}
function toNotification({ path, stage, reason, incomplete }) {
    return {
        level: incomplete ? 'warning' : 'note',
        message: { text: messageText(reason) },
        locations: path ? [{ physicalLocation: { artifactLocation: locate(path) } }] : undefined,
        properties: stage && { stage },
    };
}
function locate(path) {
    // The round trip replaces a lone surrogate, on which encodeURIComponent throws.
    const segments = Buffer.from(path).toString().split('/');
    return { uri: segments.map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' };
}
/** In a SARIF message, `{0}` is a placeholder and `[text](target)` is a link. */
function messageText(text) {
    return text.replace(/\{\d+\}/g, '{$&}').replace(/\\?\]\(/g, '\\](');
}

// EXTERNAL MODULE: ./node_modules/wrap-ansi/index.js
var wrap_ansi = __webpack_require__(66121);
// EXTERNAL MODULE: ./build/report/behaviour.js
var report_behaviour = __webpack_require__(87004);
// EXTERNAL MODULE: ./build/report/text/page.js
var text_page = __webpack_require__(49108);
;// CONCATENATED MODULE: ./build/report/text/behaviour.js




const LONGEST_VALUE = 240;
const MOST_NAMES = 10;
const LABEL_WIDTH = 'call '.length;
function behaviour_behaviour(page, report) {
    const { behaviourChanges, comparison } = report;
    return (0,text_page/* section */.uW)(page, (0,report_behaviour/* behaviourHeading */.kw)(report), (inner) => (0,text_page/* stack */.t$)([
        behaviourChanges.length > 0 ? (0,text_page/* paragraph */.FY)(inner, page.colors.dim(report_behaviour/* CHECK_EACH */.Tr)) : [],
        (0,text_page/* firstFew */.Dt)(inner, behaviourChanges, (change) => describeChange(inner, change)),
        comparison ? describeReach(inner, comparison) : [],
    ]));
}
function describeChange(page, change) {
    const { path, line } = change;
    const where = line === undefined ? path : (0,text_page/* place */.ik)(path, { line, endLine: line });
    const [before, after] = (0,report_behaviour/* contrast */.v2)(change, LONGEST_VALUE);
    return [
        ...(0,text_page/* paragraph */.FY)(page, `${where} in ${change.function}`),
        ...(0,text_page/* indented */.gu)(page, (inner) => [
            ...labelled(inner, 'call', (0,report_behaviour/* shortenCall */.mD)(change.call, LONGEST_VALUE)),
            ...labelled(inner, 'was', before),
            ...labelled(inner, 'now', after),
        ]),
    ];
}
/** Keeps every space, since two values may differ in no more. */
function labelled({ colors, width }, label, value) {
    const visible = value.replaceAll('\t', '\\t').replaceAll('\n', '↵');
    const options = { hard: true, trim: false, wordWrap: false };
    return (0,wrap_ansi/* default */.A)(visible, width - LABEL_WIDTH, options)
        .split('\n')
        .map((line, index) => colors.dim((index === 0 ? label : '').padEnd(LABEL_WIDTH)) + line);
}
function describeReach(page, comparison) {
    return [
        ...(0,text_page/* paragraph */.FY)(page, (0,report_behaviour/* describeAgreement */.aY)(comparison)),
        ...(0,report_behaviour/* uncheckedFunctions */.k1)(comparison).flatMap(({ label, names }) => (0,text_page/* paragraph */.FY)(page, `${label}: ${(0,words/* listSome */.XT)(names, MOST_NAMES)}.`)),
    ];
}

// EXTERNAL MODULE: ./build/report/columns.js
var columns = __webpack_require__(39708);
// EXTERNAL MODULE: ./build/report/stages.js
var report_stages = __webpack_require__(85920);
// EXTERNAL MODULE: ./build/report/usage.js
var report_usage = __webpack_require__(8176);
;// CONCATENATED MODULE: ./build/report/text/cost.js




/** A quicker stage explains nothing of the total. */
const NOTABLE_MS = 100;
function cost(page, { usage, timings }) {
    const lines = [describeUsage(usage), ...describeAgents(usage), describeTime(timings)];
    return lines.flatMap((line) => (0,text_page/* paragraph */.FY)(page, page.colors.dim(line)));
}
function describeUsage({ calls, inputTokens, outputTokens, reused, models }) {
    const cached = reused ? [`${(0,words/* count */.U9)(reused, 'answer')} from the cache`] : [];
    if (calls === 0)
        return reused ? ['No model call', ...cached].join(text_page/* SEPARATOR */.wv) : 'No model was used.';
    const tokens = `${(0,words/* count */.U9)(inputTokens, 'token')} in, ${outputTokens.toLocaleString('en-US')} out`;
    return [(0,words/* count */.U9)(calls, 'model call'), tokens, ...cached, ...models].join(text_page/* SEPARATOR */.wv);
}
function describeAgents(usage) {
    const agents = (0,report_usage/* tokensByAgent */.l)(usage);
    return agents ? [`Tokens by agent: ${agents}.`] : [];
}
function describeTime(timings) {
    const stages = Object.keys(report_stages/* STAGE_NAMES */.y).flatMap((stage) => {
        const milliseconds = timings[stage] ?? 0;
        return milliseconds < NOTABLE_MS ? [] : `${report_stages/* STAGE_NAMES */.y[stage]} ${(0,report_stages/* formatDuration */.a)(milliseconds)}`;
    });
    const total = `Took ${(0,report_stages/* formatDuration */.a)(timings.total)}`;
    return stages.length > 0 ? `${total} (${stages.join(', ')}).` : `${total}.`;
}

// EXTERNAL MODULE: ./build/report/text/code.js
var code = __webpack_require__(33530);
;// CONCATENATED MODULE: ./build/report/text/fix.js


const HOW_TO_APPLY = 'Use --write, or --publish for GitHub.';
function describeFix(page, fix, hint = HOW_TO_APPLY) {
    const body = (0,text_page/* indented */.gu)(page, (inner) => [
        ...(fix.status === 'verified' ? describeDelivery(inner, fix.delivery, hint) : []),
        ...(0,code/* diff */.Ui)(inner, fix.diff),
    ]);
    return [...fix_headline(page, fix), ...body];
}
function describeDelivery(page, delivery, hint) {
    const { dim, green, yellow } = page.colors;
    const reason = delivery?.reason ?? '';
    switch (delivery?.status) {
        case 'pushed':
            return (0,text_page/* paragraph */.FY)(page, green(`Pushed${delivery.commit ? ` as ${delivery.commit.slice(0, 7)}` : ''}.`));
        case 'written':
            return [
                ...(0,text_page/* paragraph */.FY)(page, green('Written to the work tree.')),
                ...howToUndo(delivery).map(dim),
            ];
        case 'superseded':
            return (0,text_page/* paragraph */.FY)(page, `${yellow('Not applied: superseded.')} ${reason}`);
        case 'refused':
            return (0,text_page/* paragraph */.FY)(page, `${yellow('Not applied: refused.')} ${reason}`);
        case undefined:
            return (0,text_page/* paragraph */.FY)(page, dim(`Not applied. ${hint}`));
    }
}
/** Unwrapped, so that it can be copied. */
function howToUndo({ checkpoint, workTree }) {
    const place = workTree ? ` --repo-path '${workTree.replaceAll("'", "'\\''")}'` : '';
    return checkpoint ? [`To undo: codecraft restore ${checkpoint}${place}`] : [];
}
function fix_headline(page, { status, verification = '', reason = '' }) {
    const { bold, green, red, yellow } = page.colors;
    switch (status) {
        case 'verified':
            return (0,text_page/* marked */.xI)(page, green('✔'), `${bold(green('Verified fix.'))} ${verification}`);
        case 'suggested':
            return (0,text_page/* marked */.xI)(page, yellow('→'), `${bold('Suggested fix.')} ${reason} ${verification}`);
        case 'rejected':
            return (0,text_page/* marked */.xI)(page, red('✖'), `${bold('Rejected fix.')} ${reason}`);
    }
}

// EXTERNAL MODULE: ./build/core/lines.js
var core_lines = __webpack_require__(88137);
;// CONCATENATED MODULE: ./build/report/text/omissions.js




function couldNotRun(page, skipped) {
    const { yellow } = page.colors;
    const failures = byReason(skipped.filter((entry) => entry.incomplete));
    return (0,text_page/* section */.uW)(page, yellow('Could not be checked'), (inner) => (0,text_page/* firstFew */.Dt)(inner, failures, (text) => failure(inner, text)));
}
/** An installer's lines, and the remedy after them, each keep a line of their own. */
function failure(page, text) {
    const [first = '', ...rest] = (0,core_lines/* splitLines */.uz)(text.trim());
    return [
        ...(0,text_page/* marked */.xI)(page, page.colors.yellow('!'), first),
        ...(0,text_page/* indented */.gu)(page, (inner) => (0,text_page/* firstFew */.Dt)(inner, rest, (line) => (0,text_page/* paragraph */.FY)(inner, line))),
    ];
}
function skippedByDesign(page, skipped) {
    return list(page, 'Skipped', byReason(skipped.filter((entry) => !entry.incomplete)));
}
function addedSuppressions(page, suppressions) {
    const items = suppressions.map(({ path, line, comment }) => `${(0,text_page/* place */.ik)(path, { line, endLine: line })} ${comment}`);
    return list(page, 'Suppressions that the change adds', items);
}
function droppedFindings(page, dropped) {
    // A duplicate lives on in the finding that it was merged into.
    const lost = dropped.filter(({ mergedInto }) => mergedInto === undefined);
    const items = grouped(lost.map(({ finding, reason }) => [reason, (0,text_page/* place */.ik)(finding.path, finding)]));
    return list(page, 'Dropped findings', items, 5);
}
function list(page, heading, items, most) {
    return (0,text_page/* section */.uW)(page, heading, (inner) => (0,text_page/* firstFew */.Dt)(inner, items, (text) => (0,text_page/* marked */.xI)(inner, page.colors.dim('–'), text), most));
}
function byReason(skipped) {
    return grouped(skipped.map(({ path, stage, reason }) => [reason, path ?? (stage && report_stages/* STAGE_NAMES */.y[stage])]));
}
/** A thousand files that were left out for one reason make one item. */
function grouped(entries) {
    const subjects = new Map();
    for (const [reason, subject] of entries) {
        const known = subjects.get(reason) ?? new Set();
        subjects.set(reason, subject ? known.add(subject) : known);
    }
    return [...subjects].map(([reason, names]) => names.size > 0 ? `${(0,words/* listSome */.XT)([...names])}: ${reason}` : reason);
}

// EXTERNAL MODULE: ./build/core/rehearsal.js
var core_rehearsal = __webpack_require__(74789);
;// CONCATENATED MODULE: ./build/report/text/rehearsal.js






function rehearsalLines(page, rehearsals = []) {
    return (0,text_page/* stack */.t$)(rehearsals.map((rehearsal) => {
        const failure = (0,core_rehearsal/* failedStage */.g4)(rehearsal);
        return [
            ...(0,text_page/* verdictLine */.MT)(page, !failure, (0,task_words/* rehearsalHeadline */.um)(rehearsal)),
            ...(0,text_page/* indented */.gu)(page, (inner) => [
                ...(0,columns/* wrappedColumns */.Fq)(inner, rehearsal.stages.map((stage) => rowOf(page, stage))),
                ...(0,code/* output */.CG)(inner, failure?.log ?? ''),
            ]),
        ];
    }));
}
function rowOf({ colors }, { name, status, summary, milliseconds }) {
    const { dim, green, red } = colors;
    if (status === 'not-run')
        return [dim(`– ${name}`), '', dim('Not run.')];
    if (status === 'skipped')
        return [dim(`– ${name}`), '', dim((0,text_page/* oneLine */.TN)(summary))];
    const mark = status === 'passed' ? green('✔') : red('✖');
    return [`${mark} ${name}`, dim((0,report_stages/* formatDuration */.a)(milliseconds)), (0,text_page/* oneLine */.TN)(summary)];
}

;// CONCATENATED MODULE: ./build/report/text/build.js







function buildLines(page, report, build) {
    const { outcome, reason = '', plan, attempts, pullRequest } = build;
    const isGood = outcome === 'planned' || outcome === 'verified';
    const lead = pullRequest?.number ? 'Draft pull request' : 'Open the pull request';
    const failedTries = attempts.filter((attempt) => attempt.reason);
    return (0,text_page/* stack */.t$)([
        [
            ...(0,text_page/* verdictLine */.MT)(page, isGood, task_words/* BUILD_HEADLINES */.v7[outcome], reason),
            ...(0,text_page/* indented */.gu)(page, (inner) => [
                ...(0,text_page/* paragraph */.FY)(inner, page.colors.yellow((plan && (0,task_words/* starterNotice */.yu)(plan)) ?? '')),
                ...(pullRequest ? [`${lead}: ${pullRequest.url}`] : []),
            ]),
        ],
        couldNotRun(page, report.skipped.filter((entry) => !reason.includes(entry.reason))),
        (0,text_page/* section */.uW)(page, plan?.title ?? '', (inner) => [
            ...(0,text_page/* paragraph */.FY)(inner, plan?.summary ?? ''),
            ...(0,columns/* wrappedColumns */.Fq)(inner, plan?.files.map(({ path, purpose }) => [path, page.colors.dim((0,text_page/* oneLine */.TN)(purpose))]) ?? []),
        ]),
        (0,text_page/* section */.uW)(page, 'Tries that did not pass', (inner) => failedTries.flatMap((attempt, at) => (0,text_page/* marked */.xI)(inner, String(at + 1), attempt.reason ?? ''))),
        rehearsalLines(page, report.rehearsals),
        codeLines(page, report, build),
        cost(page, report),
    ]);
}
/** A whole project is too long to print. */
function codeLines(page, { fixes: [fix] }, { plan, folder }) {
    if (!fix)
        return [];
    if (plan?.kind === 'feature')
        return describeFix(page, { ...fix, reason: undefined });
    if (!folder)
        return (0,text_page/* paragraph */.FY)(page, 'Nothing was written. `--format json` has the last try.');
    const undo = fix.delivery?.checkpoint ? describeDelivery(page, fix.delivery, '') : [];
    return [
        ...(0,text_page/* paragraph */.FY)(page, `The project is in ${page.colors.bold(folder)}. Start with its README.md.`),
        ...undo,
    ];
}

;// CONCATENATED MODULE: ./build/report/text/findings.js




const MOST_IN_FULL = 20;
/** The worst findings in full, and any other whose fix was verified. */
function findingDetails(page, { findings, fixes }) {
    const verified = new Set(fixes.filter((fix) => fix.status === 'verified').map((fix) => fix.findingId));
    const shown = [...findings.entries()].filter(([index, finding]) => (index < MOST_IN_FULL && needsDetail(finding)) || verified.has(finding.id));
    const blocks = shown.map(([index, finding]) => {
        const own = fixes.filter((fix) => fix.findingId === finding.id);
        return (0,text_page/* section */.uW)(page, `${index + 1}. ${finding.title}`, (inner) => detail(inner, finding, own));
    });
    const inFull = new Set(shown.map(([, finding]) => finding));
    const more = findings.filter((finding) => needsDetail(finding) && !inFull.has(finding)).length;
    const note = more > 0 ? (0,text_page/* leftOut */.ig)(page, `the details of ${(0,words/* count */.U9)(more, 'more finding')}`) : [];
    return (0,text_page/* stack */.t$)([...blocks, note]);
}
/** A note about missing documentation has said all that it has to in its row of the table. */
function needsDetail({ severity, category, evidence }) {
    return !(severity === 'info' && category === 'documentation' && evidence.kind === 'scanned');
}
/** A fix may change the branch although its finding is below the severity that is reported. */
function otherFixes(page, { findings, fixes }) {
    const reported = new Set(findings.map((finding) => finding.id));
    const others = fixes.filter((fix) => fix.status === 'verified' && !reported.has(fix.findingId));
    return (0,text_page/* section */.uW)(page, 'Other fixes', (inner) => (0,text_page/* stack */.t$)(others.map((it) => describeFix(inner, it))));
}
function detail(page, finding, fixes) {
    const { severity, score, category, rule, definition, suggestion } = finding;
    const where = (0,text_page/* place */.ik)(finding.path, finding) + (definition ? ` in ${definition}` : '');
    const rating = (0,text_page/* paintSeverity */.AB)(page, severity, `${severity} ${score.toFixed(1)}`);
    const facts = [rating, where, page.colors.dim(category), page.colors.dim(rule)];
    const isFixOffered = fixes.some((fix) => fix.status !== 'rejected');
    return (0,text_page/* stack */.t$)([
        (0,text_page/* paragraph */.FY)(page, facts.join(page.colors.dim(text_page/* SEPARATOR */.wv))),
        (0,text_page/* paragraph */.FY)(page, finding.message),
        (0,code/* excerpt */.Kb)(page, finding),
        describeEvidence(page, finding.evidence),
        ...fixes.map((fix) => describeFix(page, fix)),
        suggestion && !isFixOffered ? describeSuggestion(page, suggestion) : [],
    ]);
}
function describeEvidence(page, evidence) {
    const { bold, dim } = page.colors;
    switch (evidence.kind) {
        case 'proven':
            return describeProof(page, evidence);
        case 'scanned':
            return (0,text_page/* paragraph */.FY)(page, dim(`Scanned by ${evidence.scanner}. ${evidence.url ?? ''}`.trim()));
        case 'reviewed':
            return (0,text_page/* marked */.xI)(page, '?', `${bold("A model's claim, not proven.")} ${evidence.failure}`);
    }
}
function describeProof(page, evidence) {
    const { test, testPath, command, alsoFailing = [] } = evidence;
    const existing = command ? `This command fails: ${command}` : `This test fails: ${test}`;
    const which = testPath ? `This new test, ${testPath}, fails:` : existing;
    const body = (0,text_page/* indented */.gu)(page, (inner) => [
        ...(0,text_page/* stack */.t$)([testPath ? (0,code/* source */.sP)(inner, test) : [], (0,code/* output */.CG)(inner, evidence.output)]),
        ...(0,text_page/* paragraph */.FY)(inner, alsoFailing.length > 0 ? `Also failing: ${(0,words/* listSome */.XT)(alsoFailing)}` : ''),
    ]);
    return [
        ...(0,text_page/* marked */.xI)(page, page.colors.red('✖'), `${page.colors.bold('Proven.')} ${which}`),
        ...body,
    ];
}
function describeSuggestion(page, { line, endLine, replacement }) {
    const { bold, green, yellow } = page.colors;
    const lines = endLine > line ? `lines ${line}-${endLine}` : `line ${line}`;
    const action = replacement === null ? `Remove ${lines}.` : `Replace ${lines} with:`;
    return [
        ...(0,text_page/* marked */.xI)(page, yellow('→'), `${bold('Suggestion, not tested.')} ${action}`),
        ...(0,text_page/* indented */.gu)(page, (inner) => (0,code/* source */.sP)(inner, replacement ?? '').map((text) => green(text))),
    ];
}

// EXTERNAL MODULE: ./build/core/repair.js
var core_repair = __webpack_require__(64157);
// EXTERNAL MODULE: ./build/report/repair-words.js
var repair_words = __webpack_require__(12454);
;// CONCATENATED MODULE: ./build/report/text/tests.js






function testResults(page, { subject, tests, fixes }) {
    if (!tests.ran)
        return [];
    const { dim, yellow } = page.colors;
    const projects = (0,labels/* severalProjects */.Hj)(tests);
    const facts = [counts(page, tests)];
    if (tests.runner && projects.length === 0)
        facts.push(dim(tests.runner));
    facts.push(tests.sandboxed ? dim('sandboxed') : yellow('not sandboxed'));
    const heading = fixes.length > 0 ? 'Tests, before any fix' : 'Tests';
    return (0,text_page/* section */.uW)(page, heading, (inner) => [
        ...(0,text_page/* paragraph */.FY)(inner, facts.join(dim(text_page/* SEPARATOR */.wv))),
        ...(0,text_page/* firstFew */.Dt)(inner, projects, (project) => projectResult(inner, project)),
        ...named(inner, (0,labels/* alreadyFailingLabel */.d2)(subject), tests.alreadyFailing),
        ...named(inner, 'Flaky, so left out', tests.flaky),
        ...named(inner, labels/* NO_LONGER_RUN_LABEL */.PX, tests.noLongerRun ?? []),
    ]);
}
function counts(page, { passed, failed, skipped }) {
    const { green, red } = page.colors;
    const parts = [passed > 0 ? green(`${passed} passed`) : '0 passed'];
    if (failed > 0)
        parts.push(red(`${failed} failed`));
    if (skipped > 0)
        parts.push(`${skipped} skipped`);
    return parts.join(', ');
}
function projectResult(page, project) {
    const { dim, yellow } = page.colors;
    const { name, runner } = project;
    const result = runner ? counts(page, project) + dim(text_page/* SEPARATOR */.wv + runner) : yellow('not run');
    return (0,text_page/* marked */.xI)(page, dim('–'), `${name}: ${result}`);
}
function generatedTests(page, tests) {
    return (0,text_page/* section */.uW)(page, 'Generated tests', (inner) => (0,text_page/* firstFew */.Dt)(inner, tests, (test) => generatedTest(inner, test), 5));
}
function generatedTest(page, test) {
    const ranges = (0,core_lines/* joinRanges */.xX)(test.covers.lines.map((line) => ({ line, endLine: line })));
    const lines = ranges.map(({ line, endLine }) => endLine > line ? `${line}-${endLine}` : `${line}`);
    const covers = `${test.covers.path}:${(0,words/* listSome */.XT)(lines, 8)}`;
    return [
        ...(0,text_page/* marked */.xI)(page, page.colors.green('+'), `${test.path} passes, and covers ${covers}`),
        ...(0,text_page/* indented */.gu)(page, (inner) => [
            ...describeDelivery(inner, test.delivery, 'Use --write to save it.'),
            ...(0,code/* source */.sP)(inner, test.source),
        ]),
    ];
}
function named(page, label, ids) {
    return ids.length === 0 ? [] : (0,text_page/* paragraph */.FY)(page, `${label}: ${(0,words/* listSome */.XT)(ids, 5)}`);
}

;// CONCATENATED MODULE: ./build/report/text/repair.js








const SHOWN_PLACES = 5;
function repairLines(page, report, repair) {
    const { bold, dim } = page.colors;
    const { outcome, reason = '' } = repair;
    const others = report.skipped.filter((entry) => !reason.includes(entry.reason));
    return (0,text_page/* stack */.t$)([
        (0,text_page/* paragraph */.FY)(page, bold('CodeCraft repair') + dim(text_page/* SEPARATOR */.wv + report.subject.issue?.title)),
        verdict(page, repair),
        couldNotRun(page, others),
        cause(page, repair),
        reproduction(page, report),
        patch(page, report, repair),
        otherTries(page, repair),
        outcome === 'verified' ? [] : likelyPlaces(page, repair),
        testResults(page, report),
        skippedByDesign(page, others),
        cost(page, report),
    ]);
}
function verdict(page, { outcome, reason = '', pullRequest }) {
    const { bold, cyan, green, red, yellow } = page.colors;
    const [mark, paint] = {
        verified: ['✔', green],
        unverified: ['!', yellow],
        located: ['→', cyan],
        failed: ['✖', red],
    }[outcome];
    const lead = pullRequest?.number ? 'Draft pull request' : 'Open the pull request';
    return [
        ...(0,text_page/* marked */.xI)(page, paint(mark), `${bold(paint(`${repair_words/* REPAIR_HEADLINES */.Y[outcome]}.`))} ${reason}`),
        // Unwrapped, so that it can be clicked.
        ...(0,text_page/* indented */.gu)(page, () => (pullRequest ? [`${lead}: ${pullRequest.url}`] : [])),
    ];
}
function nameAndPlace({ colors }, at) {
    return [at.function && colors.bold(at.function), (0,text_page/* place */.ik)(at.path, at)].filter(Boolean).join(' ');
}
function likelyPlaces(page, { places, files }) {
    const { dim } = page.colors;
    if (places.length === 0)
        return (0,text_page/* paragraph */.FY)(page, 'Nothing in the code matches the words of the issue.');
    const functions = (0,text_page/* section */.uW)(page, 'Functions, likeliest first', (inner) => places
        .slice(0, SHOWN_PLACES)
        .flatMap((each, at) => [
        ...(0,text_page/* marked */.xI)(inner, String(at + 1), `${nameAndPlace(inner, each)} ${dim(each.score.toFixed(2))}`),
        ...(0,text_page/* indented */.gu)(inner, (deeper) => (0,text_page/* paragraph */.FY)(deeper, dim(each.reasons.join(' ')))),
    ]));
    const paths = (0,text_page/* section */.uW)(page, 'Files, likeliest first', (inner) => files.flatMap(({ path, score }, at) => (0,text_page/* marked */.xI)(inner, String(at + 1), `${path} ${dim(score.toFixed(2))}`)));
    return (0,text_page/* stack */.t$)([functions, paths]);
}
function cause(page, { outcome, diagnoses }) {
    const diagnosis = (0,core_repair/* bestDiagnosis */.qG)(diagnoses);
    if (!diagnosis)
        return [];
    const sureness = page.colors.dim(`${text_page/* SEPARATOR */.wv}confidence ${diagnosis.confidence.toFixed(2)}`);
    return (0,text_page/* section */.uW)(page, outcome === 'verified' ? 'Cause' : 'Suspected cause', (inner) => [
        ...(0,text_page/* paragraph */.FY)(inner, diagnosis.places.map((it) => nameAndPlace(inner, it)).join(', ') + sureness),
        ...(0,text_page/* paragraph */.FY)(inner, diagnosis.cause),
    ]);
}
/** A verified fix has the test in its diff. */
function reproduction(page, { findings, repair }) {
    const { evidence } = findings[0] ?? {};
    if (evidence?.kind !== 'proven')
        return [];
    return (0,text_page/* section */.uW)(page, `Reproduced by ${evidence.testPath}`, (inner) => [
        ...(repair?.outcome === 'verified' ? [] : (0,code/* source */.sP)(inner, evidence.test)),
        ...(0,code/* output */.CG)(inner, evidence.output),
    ]);
}
function patch(page, { fixes: [fix] }, repair) {
    const attempt = (0,core_repair/* chosenAttempt */.qy)(repair);
    if (!fix || !attempt)
        return [];
    const { summary, score, rootCause } = attempt;
    const finding = rootCause?.isTreated ? 'Treats the root cause' : 'Treats only the symptom';
    return (0,text_page/* section */.uW)(page, 'Patch', (inner) => [
        ...(0,text_page/* paragraph */.FY)(inner, summary),
        ...describeFix(inner, { ...fix, reason: undefined }),
        ...(score ? (0,text_page/* paragraph */.FY)(inner, `Score ${(0,repair_words/* describeScore */.i)(score)}`) : []),
        ...(rootCause ? (0,text_page/* paragraph */.FY)(inner, `${finding}, says a model: ${rootCause.reason}`) : []),
    ]);
}
function otherTries(page, { attempts, chosen }) {
    const others = [...attempts.entries()].filter(([at]) => at + 1 !== chosen);
    return (0,text_page/* section */.uW)(page, chosen ? 'Other tries' : 'Tries', (inner) => others.flatMap(([at, { verdict: fate, reason, score }]) => {
        const scored = score ? `, score ${score.total.toFixed(2)}` : '';
        return (0,text_page/* marked */.xI)(inner, String(at + 1), `${fate}${scored}: ${reason}`);
    }));
}

;// CONCATENATED MODULE: ./build/report/text/script.js






function scriptLines(page, report, script) {
    const { outcome, run, repairs, reason } = script;
    const isGood = outcome !== 'failed';
    if (report.command === 'run' || outcome === 'passed') {
        return (0,text_page/* stack */.t$)([
            (0,core_lines/* splitLines */.uz)(run.output),
            (0,text_page/* verdictLine */.MT)(page, isGood, (0,task_words/* scriptHeadline */.ef)(script), (0,task_words/* describeRun */.vZ)(run)),
        ]);
    }
    const last = repairs.at(-1)?.run;
    return (0,text_page/* stack */.t$)([
        (0,text_page/* verdictLine */.MT)(page, isGood, (0,task_words/* scriptHeadline */.ef)(script), reason),
        (0,text_page/* section */.uW)(page, 'Failure', (inner) => [
            ...(0,text_page/* paragraph */.FY)(inner, (0,task_words/* describeRun */.vZ)(run)),
            ...(0,code/* output */.CG)(inner, run.output),
        ]),
        (0,text_page/* section */.uW)(page, 'Repairs', (inner) => repairs.flatMap(({ by, description, run: after }, at) => [
            ...(0,text_page/* marked */.xI)(inner, String(at + 1), `${description} ${page.colors.dim(`By a ${by}.`)}`),
            ...(0,text_page/* indented */.gu)(inner, (deeper) => (0,text_page/* paragraph */.FY)(deeper, page.colors.dim(`Then: ${(0,task_words/* describeRun */.vZ)(after)}`))),
        ])),
        (0,text_page/* section */.uW)(page, 'Output, after them', (inner) => (0,code/* output */.CG)(inner, last?.output ?? '')),
        report.fixes.flatMap((fix) => describeFix(page, { ...fix, reason: undefined }, 'Use --write.')),
        cost(page, report),
    ]);
}

// EXTERNAL MODULE: ./node_modules/string-width/index.js + 3 modules
var string_width = __webpack_require__(11546);
;// CONCATENATED MODULE: ./build/report/text/table.js





const MOST_ROWS = 50;
const GAP = '  ';
const LOCATION_SHARE = 0.45;
/** The least that the location and the title need before another column may have room. */
const LEAST_ROOM = 50;
const NUMBER = {
    heading: '#',
    text: (_, index) => String(index + 1),
    paint: (page, text) => page.colors.dim(text),
};
const SEVERITY = {
    heading: 'Severity',
    text: (finding) => finding.severity,
    paint: (page, text, finding) => (0,text_page/* paintSeverity */.AB)(page, finding.severity, text),
};
const SCORE = { heading: 'Score', text: ({ score }) => score.toFixed(1).padStart(5) };
const EVIDENCE = { heading: 'Evidence', text: ({ evidence }) => evidence.kind };
const LOCATION = { heading: 'Location', text: (it) => (0,text_page/* codeLine */.U_)((0,text_page/* place */.ik)(it.path, it)) };
const TITLE = { heading: 'Finding', text: ({ title }) => (0,text_page/* codeLine */.U_)((0,text_page/* oneLine */.TN)(title)) };
function findingsTable(page, findings) {
    if (findings.length === 0)
        return [];
    const rows = findings.slice(0, MOST_ROWS);
    const layout = layOut(page, rows);
    const heading = layout.map(([column, width]) => (0,columns/* pad */.eV)(column.heading, width));
    const body = rows.flatMap((finding, index) => {
        const cells = layout.map(([column, width]) => {
            const text = column.text(finding, index);
            if (column.paint)
                return [column.paint(page, text, finding)];
            return column === LOCATION ? wrapPath(text, width) : wrap(text, width);
        });
        const height = Math.max(...cells.map((lines) => lines.length));
        return Array.from({ length: height }, (_, line) => joinCells(layout.map(([, width], at) => (0,columns/* pad */.eV)(cells[at]?.[line] ?? '', width))));
    });
    const rest = remainder(page, findings.slice(MOST_ROWS));
    return [page.colors.dim(joinCells(heading)), ...body, ...rest];
}
/** The score goes before anything wraps, and the evidence when little room is left. */
function layOut(page, rows) {
    const roomBeside = (columns) => columns.reduce((room, it) => room - widthOf(it, rows) - GAP.length, page.width - GAP.length);
    const [location, title] = [widthOf(LOCATION, rows), widthOf(TITLE, rows)];
    let fixed = [NUMBER, SEVERITY, SCORE, EVIDENCE];
    if (roomBeside(fixed) < location + title)
        fixed = [NUMBER, SEVERITY, EVIDENCE];
    if (roomBeside(fixed) < Math.min(location + title, LEAST_ROOM))
        fixed = [NUMBER, SEVERITY];
    const room = roomBeside(fixed);
    const shown = Math.min(location, Math.max(Math.floor(room * LOCATION_SHARE), room - title));
    return [
        ...fixed.map((column) => [column, widthOf(column, rows)]),
        [LOCATION, shown],
        [TITLE, room - shown],
    ];
}
function wrap(text, width) {
    return (0,string_width/* default */.A)(text) <= width ? [text] : (0,wrap_ansi/* default */.A)(text, width, { hard: true }).split('\n');
}
/** Breaks after a slash where it can. */
function wrapPath(path, width) {
    const lines = [];
    for (const part of path.split(/(?<=\/)/))
        lines.push(...append(lines.pop(), part, width));
    return lines;
}
function append(line, part, width) {
    if (line === undefined)
        return wrap(part, width);
    return (0,string_width/* default */.A)(line + part) <= width ? [line + part] : [line, ...wrap(part, width)];
}
function joinCells(cells) {
    return cells.join(GAP).trimEnd();
}
function widthOf(column, rows) {
    const texts = [column.heading, ...rows.map(column.text)];
    return Math.max(...texts.map((text) => (0,string_width/* default */.A)(text)));
}
function remainder(page, findings) {
    if (findings.length === 0)
        return [];
    const byRule = new Map();
    for (const { rule } of findings)
        byRule.set(rule, (byRule.get(rule) ?? 0) + 1);
    const commonest = [...byRule]
        .sort(([, a], [, b]) => b - a)
        .map(([rule, times]) => `${times.toLocaleString('en-US')} × ${rule}`);
    return (0,text_page/* leftOut */.ig)(page, `${(0,words/* count */.U9)(findings.length, 'more finding')} (${(0,words/* listSome */.XT)(commonest, 5)})`);
}

// EXTERNAL MODULE: ./build/core/report.js
var core_report = __webpack_require__(14486);
// EXTERNAL MODULE: ./build/core/verdict.js
var core_verdict = __webpack_require__(55139);
// EXTERNAL MODULE: ./build/report/checked.js
var checked = __webpack_require__(25822);
;// CONCATENATED MODULE: ./build/report/text/verdict.js






function title(page, report) {
    const { bold, dim } = page.colors;
    const lines = (0,core_report/* totalLines */.Sq)(report.files);
    const size = `${(0,words/* count */.U9)(report.files.length, 'file')}, ${(0,words/* count */.U9)(lines, 'line')}`;
    const about = [
        describeSubject(report.subject),
        report.shard && `shard ${report.shard.index}/${report.shard.total}`,
        report.files.length > 0 && size,
    ].filter(Boolean);
    return (0,text_page/* paragraph */.FY)(page, bold(`CodeCraft ${report.command}`) + dim(text_page/* SEPARATOR */.wv + about.join(text_page/* SEPARATOR */.wv)));
}
/** What the exit code will say, in words, over the counts and the score. */
function verdict_verdict(page, report) {
    const totals = (0,text_page/* indented */.gu)(page, (inner) => [
        ...(0,text_page/* paragraph */.FY)(inner, (0,checked/* describeChecks */.Pt)(report)),
        ...(0,text_page/* paragraph */.FY)(inner, tally(page, report).join(text_page/* SEPARATOR */.wv)),
    ]);
    return [...verdict_headline(page, report), ...totals];
}
function verdict_headline(page, report) {
    const { bold, dim, green, red, yellow } = page.colors;
    const isIncomplete = report.status === 'incomplete';
    const blocking = (0,core_verdict/* blockingFindings */.Ur)(report).length;
    if (blocking > 0) {
        const reaches = (0,words/* count */.U9)(blocking, 'unfixed finding is', 'unfixed findings are');
        const floor = report.policy.failOn === 'critical' ? '' : ' or worse';
        const caveat = isIncomplete ? ' The run is also incomplete.' : '';
        const reason = `${reaches} ${report.policy.failOn}${floor}.${caveat}`;
        return (0,text_page/* marked */.xI)(page, red('✖'), `${bold(red('Failed.'))} ${reason}`);
    }
    if (isIncomplete) {
        const reason = 'Some checks could not run, so problems may have been missed.';
        return (0,text_page/* marked */.xI)(page, yellow('!'), `${bold(yellow('Incomplete.'))} ${reason}`);
    }
    if (report.status === 'skipped') {
        return (0,text_page/* marked */.xI)(page, dim('–'), `${bold('Skipped.')} There is nothing to review.`);
    }
    return (0,text_page/* marked */.xI)(page, green('✔'), `${bold(green('Passed.'))} ${whyPassed(report)}`);
}
function whyPassed(report) {
    const { failOn } = report.policy;
    if (report.findings.length === 0)
        return 'No findings.';
    if (report.findings.every((finding) => (0,core_verdict/* isFixed */.zZ)(report, finding))) {
        return 'Every finding is fixed.';
    }
    if (failOn === 'none')
        return 'No finding fails a run while fail-on is none.';
    const strict = { ...report, policy: { ...report.policy, failOnReviewed: true } };
    return (0,core_verdict/* blockingFindings */.Ur)(strict).length > 0
        ? "A model's claim does not fail a run without a test or a scanner behind it."
        : `No unfixed finding reaches ${failOn}.`;
}
function tally(page, report) {
    const counts = (0,finding/* countBySeverity */.Ot)(report.findings);
    const bySeverity = finding/* SEVERITIES */.oC.filter((severity) => counts[severity] > 0).map((severity) => (0,text_page/* paintSeverity */.AB)(page, severity, (0,words/* count */.U9)(counts[severity], severity, severity)));
    const verified = report.fixes.filter((fix) => fix.status === 'verified').length;
    const parts = [];
    if (report.score !== null)
        parts.push(`Score ${page.colors.bold(report.score)}/100`);
    if (bySeverity.length > 0) {
        parts.push(`${(0,words/* count */.U9)(report.findings.length, 'finding')}: ${bySeverity.join(', ')}`);
    }
    if (verified > 0)
        parts.push(page.colors.green((0,words/* count */.U9)(verified, 'verified fix', 'verified fixes')));
    return parts;
}
function describeSubject({ kind, base, pullRequest }) {
    if (pullRequest)
        return `${pullRequest.owner}/${pullRequest.repo}#${pullRequest.number}`;
    if (kind === 'paths')
        return 'whole files';
    return base ? `changes since ${base.slice(0, 7)}` : 'changes';
}

;// CONCATENATED MODULE: ./build/report/text/document.js













const DEFAULT_WIDTH = 100;
const NARROWEST = 40;
const ONE_SCREEN = 24;
function renderText(untrusted, { color = false, width }) {
    const report = withPlainText(untrusted);
    // A terminal that does not know its size reports no columns.
    const page = (0,text_page/* openPage */.we)(color, Math.max(NARROWEST, width || DEFAULT_WIDTH));
    return (0,plain_text/* breakCommands */.ix)(`${linesOf(page, report).join('\n')}\n`);
}
function linesOf(page, report) {
    const { command, repair, script, build, rehearsals } = report;
    if (repair)
        return repairLines(page, report, repair);
    if (script)
        return scriptLines(page, report, script);
    if (build)
        return buildLines(page, report, build);
    if (command === 'rehearse')
        return (0,text_page/* stack */.t$)([rehearsalLines(page, rehearsals), cost(page, report)]);
    return reviewLines(page, report);
}
function reviewLines(page, report) {
    const lines = (0,text_page/* stack */.t$)([
        title(page, report),
        verdict_verdict(page, report),
        couldNotRun(page, report.skipped),
        (0,text_page/* indented */.gu)(page, (inner) => findingsTable(inner, report.findings)),
        findingDetails(page, report),
        otherFixes(page, report),
        behaviour_behaviour(page, report),
        testResults(page, report),
        rehearsalLines(page, report.rehearsals),
        generatedTests(page, report.tests.generated),
        addedSuppressions(page, report.suppressions),
        droppedFindings(page, report.dropped),
        skippedByDesign(page, report.skipped),
        cost(page, report),
    ]);
    // By the end of a long report, its start has scrolled out of sight.
    const reminder = lines.length > ONE_SCREEN ? verdict_verdict(page, report) : [];
    return (0,text_page/* stack */.t$)([lines, reminder]);
}
/** Every string at once, so that no field, present or future, can be missed. */
function withPlainText(report) {
    return JSON.parse(JSON.stringify(report, (_, value) => (typeof value === 'string' ? (0,plain_text/* plainText */.wh)(value) : value)));
}

;// CONCATENATED MODULE: ./build/report/render.js





/** Every format is safe to print in a terminal or a job's log. Only `text` takes options. */
function render(report, format, options = {}) {
    switch (format) {
        case 'text':
            return renderText(report, options);
        case 'json':
            return renderJson(report);
        case 'markdown':
            return (0,plain_text/* plainText */.wh)(renderMarkdown(report));
        case 'sarif':
            return renderSarif(report);
    }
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
