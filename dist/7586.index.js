export const id = 7586;
export const ids = [7586,4485,8050];
export const modules = {

/***/ 54485:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ MOST_ISSUE_CHARACTERS),
/* harmony export */   m: () => (/* binding */ textOfIssue)
/* harmony export */ });
/** GitHub's own limit on an issue's text. */
const MOST_ISSUE_CHARACTERS = 65_536;
function textOfIssue({ title, body }) {
    return `${title}\n\n${body}`.trim();
}


/***/ }),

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


/***/ })

};
