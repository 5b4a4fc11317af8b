export const id = 175;
export const ids = [175,8050];
export const modules = {

/***/ 25822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cz: () => (/* binding */ countTestsRun),
/* harmony export */   Pt: () => (/* binding */ describeChecks),
/* harmony export */   jL: () => (/* binding */ usedModel),
/* harmony export */   zc: () => (/* binding */ whyNoTestVerdict)
/* harmony export */ });
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14486);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23627);


/** A few words, if the verdict rests on no test. */
function whyNoTestVerdict(report) {
    if (report.status === 'skipped' || countTestsRun(report) > 0)
        return false;
    return report.tests.failed > 0 ? 'no test passed' : 'no test ran';
}
/** With no score, what failed is only files that did not load and tests that could not work here. */
function countTestsRun({ tests, score }) {
    return tests.ran && score !== null ? tests.passed + tests.failed : 0;
}
/** On a later push, the models may have read everything already. */
function usedModel({ usage, progress }) {
    return usage.models.length > 0 || Boolean(usage.reused || progress?.hasReviewers);
}
/** What the verdict rests on and what it does not, in one or two sentences. */
function describeChecks(report) {
    const { command, status, files, tests, comparison, skipped } = report;
    if (status === 'skipped')
        return '';
    const lines = (0,_core_report_js__WEBPACK_IMPORTED_MODULE_0__/* .totalLines */ .Sq)(files);
    const reads = command !== 'test';
    const hasModel = usedModel(report);
    const testsRun = countTestsRun(report);
    const stopped = tests.noLongerRun?.length ?? 0;
    const changes = report.behaviourChanges.length;
    const differences = changes > 0 ? ` (${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(changes, 'behaviour change')} to look at)` : '';
    const inputs = comparison?.inputs ?? 0;
    const hasTestGaps = skipped.some(_core_report_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestGap */ .PE);
    const checked = [
        reads &&
            files.length > 0 &&
            `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(lines, 'line')} in ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, 'file')} scanned`,
        testsRun > 0 && `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(testsRun, 'test')} run`,
        inputs > 0 && `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(inputs, 'input')} compared with the base${differences}`,
    ];
    const unchecked = [
        !reads && 'no scanner ran',
        whyNoTestVerdict(report),
        testsRun > 0 && hasTestGaps && 'some tests gave no verdict',
        stopped > 0 &&
            `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(stopped, 'test')} of the base no longer ${stopped > 1 ? 'run' : 'runs'}`,
        reads && !hasModel && 'no model read the change',
    ];
    return [sentence('Checked', checked), sentence('Not checked', unchecked)].join(' ').trim();
}
function sentence(label, parts) {
    const text = parts.filter(Boolean).join(', ');
    return text && `${label}: ${text}.`;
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

/***/ 67101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   qr: () => (/* binding */ footer),
/* harmony export */   wx: () => (/* binding */ verdictBlocks)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4823);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55139);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23627);
/* harmony import */ var _checked_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25822);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8176);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36098);






/** The verdict in plain words, such as `3 findings, 1 fixed, 1 blocking`. */
function headline(report) {
    const lack = report.command !== 'review' && (0,_checked_js__WEBPACK_IMPORTED_MODULE_1__/* .whyNoTestVerdict */ .zc)(report);
    return lack ? `${tallyOf(report)} (${lack})` : tallyOf(report);
}
function tallyOf(report) {
    const { findings, status } = report;
    if (findings.length === 0) {
        if (status === 'incomplete')
            return 'Incomplete';
        if ((0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isPassedOver */ .VZ)(report))
            return 'Skipped';
        return status === 'skipped' ? 'Nothing to review' : 'No findings';
    }
    const fixed = findings.filter((finding) => (0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ)(report, finding)).length;
    const blocking = (0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .blockingFindings */ .Ur)(report).length;
    const tally = [
        (0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(findings.length, 'finding'),
        fixed > 0 && `${fixed} fixed`,
        blocking > 0 && `${blocking} blocking`,
    ];
    return `${status === 'incomplete' ? 'Incomplete, with ' : ''}${tally.filter(Boolean).join(', ')}`;
}
/** The score, and what was and was not checked. */
function verdictBlocks(report) {
    return [scoreLine(report), (0,_checked_js__WEBPACK_IMPORTED_MODULE_1__/* .describeChecks */ .Pt)(report)];
}
function scoreLine(report) {
    if (report.score === null && report.files.length === 0)
        return undefined;
    const counts = (0,_core_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .countBySeverity */ .Ot)(report.findings);
    const severities = _core_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .SEVERITIES */ .oC.filter((severity) => counts[severity] > 0).map((severity) => `${counts[severity].toLocaleString('en-US')} ${severity}`);
    return [
        report.score === null ? '**No score**' : `**Score ${report.score}/100**`,
        severities.join(', '),
        !(0,_checked_js__WEBPACK_IMPORTED_MODULE_1__/* .usedModel */ .jL)(report) && report.command !== 'test' && withoutModel(report),
    ]
        .filter(Boolean)
        .join(' · ');
}
function withoutModel(report) {
    return (0,_checked_js__WEBPACK_IMPORTED_MODULE_1__/* .countTestsRun */ .Cz)(report) > 0 ? 'scanners and tests only' : 'scanners only';
}
function footer(report, runUrl) {
    const { usage, subject, shard } = report;
    const claims = report.dropped.filter(({ finding, mergedInto }) => finding.evidence.kind === 'reviewed' && !mergedInto);
    const tokens = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(usage.inputTokens + usage.outputTokens, 'token');
    const models = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(usage.models.map((model) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(model, 80)));
    const agents = (0,_usage_js__WEBPACK_IMPORTED_MODULE_5__/* .tokensByAgent */ .l)(usage);
    const calls = `${tokens} in ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(usage.calls, 'model call')}${agents && ` (${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(agents)})`}`;
    const parts = [
        subject.pullRequest && `Reviewed ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(subject.pullRequest.headSha.slice(0, 7))}`,
        shard && `Shard ${shard.index}/${shard.total}`,
        claims.length > 0 && `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(claims.length, 'claim')} dropped`,
        usage.calls === 0 ? 'No tokens spent' : calls,
        usage.reused && `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(usage.reused, 'answer')} from the cache`,
        models,
        runUrl && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)('Run', runUrl),
    ];
    return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}


/***/ }),

/***/ 49713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eX: () => (/* binding */ languageOf),
/* harmony export */   ik: () => (/* binding */ place),
/* harmony export */   wn: () => (/* binding */ commitLink)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_pull_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3171);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91520);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36098);




const LANGUAGES = {
    '.py': 'python',
    '.pyi': 'python',
    '.js': 'js',
    '.jsx': 'jsx',
    '.ts': 'ts',
    '.tsx': 'tsx',
    '.go': 'go',
    '.java': 'java',
};
function languageOf(path) {
    return LANGUAGES[node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path)] ?? 'text';
}
/** `cart.py:12`, linked to those lines of the reviewed commit if GitHub has it. */
function place(report, at) {
    const { path, line, endLine } = at;
    const isRange = endLine > line;
    const label = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOfPlace */ .A8)(path, at));
    const home = homeOf(report);
    if (!home)
        return label;
    // Going through UTF-8 replaces a lone surrogate, on which encoding would throw.
    const file = Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
    const lines = isRange ? `#L${line}-L${endLine}` : `#L${line}`;
    const page = `${home.url}/blob/${at.commit ?? home.commit}/${file}`;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)(label, at.cell ? page : page + lines);
}
function commitLink(report, commit) {
    const home = homeOf(report);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(commit.slice(0, 7)), home && `${home.url}/commit/${commit}`);
}
/** Where GitHub has the commit that was read. It does not have a work tree. */
function homeOf({ subject }) {
    const { pullRequest, issue, branch, base } = subject;
    if (pullRequest)
        return { url: (0,_core_pull_request_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryUrl */ .E)(pullRequest), commit: pullRequest.headSha };
    return issue?.address && branch ? { url: (0,_core_pull_request_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryUrl */ .E)(issue.address), commit: base } : undefined;
}


/***/ }),

/***/ 44578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ rehearsalSection)
/* harmony export */ });
/* harmony import */ var _core_rehearsal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74789);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85920);
/* harmony import */ var _task_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53574);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36098);




function rehearsalSection({ rehearsals = [] }, limits) {
    const blocks = rehearsals.slice(0, limits.rows).flatMap((rehearsal) => {
        const rows = rehearsal.stages
            .filter(({ status }) => status === 'passed' || status === 'failed')
            .map((it) => [it.name, it.status, (0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(it.milliseconds), (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(it.summary)]);
        const log = (0,_core_rehearsal_js__WEBPACK_IMPORTED_MODULE_3__/* .failedStage */ .g4)(rehearsal)?.log;
        return [
            `${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)((0,_task_words_js__WEBPACK_IMPORTED_MODULE_1__/* .rehearsalHeadline */ .um)(rehearsal))}.`,
            (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['Stage', 'Result', 'Time', 'Details'], rows),
            Boolean(log) &&
                limits.code > 0 &&
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)('Its log', [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)(log ?? '', 'text', limits.code)]),
        ];
    });
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)('Release rehearsal', blocks);
}


/***/ }),

/***/ 80769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ testsSection),
/* harmony export */   Kk: () => (/* binding */ suppressionsSection),
/* harmony export */   mD: () => (/* binding */ notRunSection),
/* harmony export */   s_: () => (/* binding */ skippedSection),
/* harmony export */   uR: () => (/* binding */ pushNotes)
/* harmony export */ });
/* harmony import */ var _core_groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55139);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23627);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91520);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49713);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36098);






function codeList(names, limits) {
    return (0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(names.map((name) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)), limits.names);
}
/** One item a reason, with the paths that share it. */
function skippedList(entries, limits) {
    const items = [...(0,_core_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(entries, ({ reason }) => reason)].map(([reason, alike]) => {
        const paths = alike.flatMap(({ path }) => path ?? []);
        return [codeList(paths, limits), (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(reason, 800)].filter(Boolean).join(': ');
    });
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(items, limits.rows);
}
function notRunSection({ skipped }, limits) {
    const entries = skipped.filter((entry) => entry.incomplete);
    return entries.length > 0 ? ['**What did not run**', skippedList(entries, limits)] : [];
}
function skippedSection({ skipped }, limits) {
    // A stage that was left out matters more than a file that was.
    const entries = skipped
        .filter((entry) => !entry.incomplete)
        .toSorted((a, b) => Number(a.path !== undefined) - Number(b.path !== undefined));
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)('Skipped', [skippedList(entries, limits)]);
}
function suppressionsSection(report, limits) {
    const items = report.suppressions.map(({ path, line, comment }) => `${(0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .place */ .ik)(report, { path, line, endLine: line })} ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(comment)}`);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)('Suppressions added', [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(items, limits.rows)]);
}
function testsSection(report, limits) {
    const { tests } = report;
    const { generated } = tests;
    if (report.status === 'skipped' || report.command === 'review')
        return [];
    const shown = generated.slice(0, limits.folded);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)('Tests', [
        tests.ran ? suiteResult(report, limits) : 'Tests were not run.',
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .severalProjects */ .Hj)(tests).map(projectResult), limits.rows),
        generated.length > 0 &&
            (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)(`${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(generated.length, 'generated test file')}, for lines that the suite missed`, [
                ...shown.flatMap((test) => generatedTestBlocks(report, test, limits)),
                generated.length > shown.length &&
                    `The full report has ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(generated.length - shown.length, 'more file')}.`,
            ]),
    ]);
}
function countsOf({ passed, failed, skipped, runner }) {
    const counts = Object.entries({ passed, failed, skipped })
        .filter(([outcome, amount]) => amount > 0 || outcome === 'passed')
        .map(([outcome, amount]) => `${amount.toLocaleString('en-US')} ${outcome}`);
    return `${counts.join(', ')}${runner ? ` with ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(runner, 100)}` : ''}.`;
}
function projectResult(project) {
    return `${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(project.name)}: ${project.runner ? countsOf(project) : 'not run.'}`;
}
function suiteResult({ subject, tests }, limits) {
    const { alreadyFailing, flaky, noLongerRun = [] } = tests;
    return [
        countsOf((0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .severalProjects */ .Hj)(tests).length > 0 ? { ...tests, runner: undefined } : tests),
        !tests.sandboxed && 'They ran without the sandbox.',
        alreadyFailing.length > 0 &&
            `${(0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .alreadyFailingLabel */ .d2)(subject)}: ${codeList(alreadyFailing, limits)}.`,
        flaky.length > 0 && `Flaky, and left out: ${codeList(flaky, limits)}.`,
        noLongerRun.length > 0 && `${_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_LONGER_RUN_LABEL */ .PX}: ${codeList(noLongerRun, limits)}.`,
    ]
        .filter(Boolean)
        .join(' ');
}
function generatedTestBlocks(report, test, limits) {
    const { path, source, covers, delivery } = test;
    const covered = `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(covers.lines.length, 'more line')} of ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(covers.path)}`;
    const where = delivery?.commit ? (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .commitLink */ .wn)(report, delivery.commit) : 'the work tree';
    const fate = (0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isDelivered */ .Z$)(delivery) ? `Added in ${where}.` : (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(delivery?.reason ?? '');
    return [
        `${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} passes, and covers ${covered}. ${fate}`.trim(),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)(source, (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(path), limits.code),
    ];
}
/** What a reader should know about the commits that were pushed, said once. */
function pushNotes({ fixes, tests }) {
    const reasons = [...fixes, ...tests.generated].flatMap(({ delivery }) => delivery?.status === 'pushed' && delivery.reason ? [delivery.reason] : []);
    return [...new Set(reasons)].map((reason) => `> ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(reason)}`);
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

/***/ 85920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ formatDuration),
/* harmony export */   y: () => (/* binding */ STAGE_NAMES)
/* harmony export */ });
/** What a user calls each stage, in the order of a run. */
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
    compare: 'comparison',
    prove: 'proofs',
    fix: 'fixes',
    build: 'builder',
    rehearse: 'rehearsal',
    publish: 'publishing',
};
function formatDuration(milliseconds) {
    if (milliseconds < 999.5)
        return `${Math.round(milliseconds)} ms`;
    if (milliseconds < 59_950)
        return `${(milliseconds / 1000).toFixed(1)} s`;
    const seconds = Math.round(milliseconds / 1000);
    return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}


/***/ }),

/***/ 53574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ef: () => (/* binding */ scriptHeadline),
/* harmony export */   um: () => (/* binding */ rehearsalHeadline),
/* harmony export */   v7: () => (/* binding */ BUILD_HEADLINES),
/* harmony export */   vZ: () => (/* binding */ describeRun),
/* harmony export */   yu: () => (/* binding */ starterNotice)
/* harmony export */ });
/* harmony import */ var _core_rehearsal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74789);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23627);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85920);



const BUILD_HEADLINES = {
    planned: 'Plan',
    verified: 'Built and verified',
    unverified: 'Built, but not verified',
    failed: 'Not built',
};
function starterNotice({ starter }) {
    return (starter &&
        `There is no model, so this is the ready-made ${starter} starter. It was not written for your prompt.`);
}
function describeRun({ failure, milliseconds }) {
    if (!failure)
        return `It exited with 0 after ${(0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(milliseconds)}.`;
    return failure.path ? `${failure.message} (${failure.path}:${failure.line})` : failure.message;
}
function scriptHeadline({ outcome, repairs }) {
    if (outcome === 'repaired')
        return `It runs after ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(repairs.length, 'repair')}`;
    return outcome === 'passed' ? 'It runs' : 'It fails';
}
function rehearsalHeadline(rehearsal) {
    const subject = rehearsal.project === '.' ? 'The rehearsal' : `The rehearsal of ${rehearsal.project}`;
    const failure = (0,_core_rehearsal_js__WEBPACK_IMPORTED_MODULE_2__/* .failedStage */ .g4)(rehearsal);
    return failure ? `${subject} failed at ${failure.name}` : `${subject} passed`;
}


/***/ }),

/***/ 8176:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ tokensByAgent)
/* harmony export */ });
/** Such as `logic 1,200, judge 400`, dearest first. Empty when nothing was spent. */
function tokensByAgent({ byAgent }) {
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
