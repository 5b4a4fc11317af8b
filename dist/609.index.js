export const id = 609;
export const ids = [609,3422];
export const modules = {

/***/ 10609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   WI: () => (/* binding */ overviewBlocks),
/* harmony export */   qr: () => (/* binding */ footer)
/* harmony export */ });
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88138);
/* harmony import */ var _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23246);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71153);
/* harmony import */ var _wording_checks_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87623);
/* harmony import */ var _wording_time_and_tokens_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83422);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39032);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36098);







/** The verdict in a few words, such as `3 findings, 1 fixed, 1 blocking`. */
function headline(report) {
    const caveat = report.command !== 'review' && (0,_wording_checks_run_js__WEBPACK_IMPORTED_MODULE_1__/* .noTestsReason */ .TW)(report);
    return caveat ? `${countFindings(report)} (${caveat})` : countFindings(report);
}
function countFindings(report) {
    const { findings, status } = report;
    if (findings.length === 0) {
        if (status === 'incomplete')
            return 'Incomplete';
        if ((0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isSkippedOnPurpose */ .mg)(report))
            return 'Skipped';
        return status === 'skipped' ? 'Nothing to review' : 'No findings';
    }
    const fixed = findings.filter((finding) => (0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ)(report, finding)).length;
    const blocking = (0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .blockingFindings */ .Ur)(report).length;
    const counts = [
        (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(findings.length, 'finding'),
        fixed > 0 && `${fixed} fixed`,
        blocking > 0 && `${blocking} blocking`,
    ];
    return `${status === 'incomplete' ? 'Incomplete, with ' : ''}${counts.filter(Boolean).join(', ')}`;
}
/** The heading, what did not run, the score, and what was and was not checked. */
function overviewBlocks(report, limits) {
    const heading = `## CodeCraft: ${headline(report)}`;
    return [heading, ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .notRunSection */ .mD)(report, limits), scoreLine(report), (0,_wording_checks_run_js__WEBPACK_IMPORTED_MODULE_1__/* .describeChecks */ .Pt)(report)];
}
function scoreLine(report) {
    if (report.score === null && report.files.length === 0)
        return undefined;
    const counts = (0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .countBySeverity */ .Ot)(report.findings);
    const severities = _core_records_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .SEVERITIES */ .oC.filter((severity) => counts[severity] > 0).map((severity) => `${counts[severity].toLocaleString('en-US')} ${severity}`);
    const toolsOnly = (0,_wording_checks_run_js__WEBPACK_IMPORTED_MODULE_1__/* .countTestsRun */ .Cz)(report) > 0 ? 'scanners and tests only' : 'scanners only';
    return [
        report.score === null ? '**No score**' : `**Score ${report.score}/100**`,
        severities.join(', '),
        !(0,_wording_checks_run_js__WEBPACK_IMPORTED_MODULE_1__/* .usedModel */ .jL)(report) && report.command !== 'test' && toolsOnly,
    ]
        .filter(Boolean)
        .join(' · ');
}
function footer(report, runUrl) {
    const { usage, subject, shard } = report;
    const claims = report.dropped.filter(({ finding, mergedInto }) => finding.evidence.kind === 'reviewed' && !mergedInto);
    const tokens = (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(usage.inputTokens + usage.outputTokens, 'token');
    const models = (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)(usage.models.map((model) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(model, 80)));
    const agents = (0,_wording_time_and_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .describeTokensByAgent */ .ec)(usage);
    const calls = `${tokens} in ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(usage.calls, 'model call')}${agents && ` (${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .safeText */ .Hk)(agents)})`}`;
    const parts = [
        subject.pullRequest && `Reviewed ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(subject.pullRequest.headSha.slice(0, 7))}`,
        shard && `Shard ${shard.index}/${shard.total}`,
        claims.length > 0 && `${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(claims.length, 'model claim')} dropped`,
        usage.calls === 0 ? 'No tokens spent' : calls,
        usage.cachedTokens && (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(usage.cachedTokens, 'cached token'),
        usage.reused && `${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(usage.reused, 'answer')} from the cache`,
        models,
        runUrl && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .nf)('Run', runUrl),
    ];
    return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}


/***/ }),

/***/ 87284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eX: () => (/* binding */ languageOf),
/* harmony export */   su: () => (/* binding */ locationLink),
/* harmony export */   wn: () => (/* binding */ commitLink)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_records_pull_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18908);
/* harmony import */ var _wording_labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41097);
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
    '.rs': 'rust',
};
function languageOf(path) {
    return LANGUAGES[node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path)] ?? 'text';
}
/** `cart.py:12`, linked to those lines of the reviewed commit if GitHub has it. */
function locationLink(report, at) {
    const { path, line, endLine } = at;
    const label = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_wording_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLocation */ .j$)(path, at));
    const repository = linkBase(report);
    if (!repository)
        return label;
    const lines = endLine > line ? `#L${line}-L${endLine}` : `#L${line}`;
    const page = `${repository.url}/blob/${at.commit ?? repository.commit}/${(0,_wording_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .encodePath */ .O0)(path)}`;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)(label, at.cell ? page : page + lines);
}
function commitLink(report, commit) {
    const repository = linkBase(report);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(commit.slice(0, 7)), repository && `${repository.url}/commit/${commit}`);
}
/** The repository and commit to link to. Undefined for a local work tree. */
function linkBase({ subject }) {
    const { pullRequest, issue, branch, base } = subject;
    if (pullRequest)
        return { url: (0,_core_records_pull_request_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryUrl */ .E)(pullRequest), commit: pullRequest.headSha };
    return issue?.address && branch ? { url: (0,_core_records_pull_request_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryUrl */ .E)(issue.address), commit: base } : undefined;
}


/***/ }),

/***/ 44578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ rehearsalSection)
/* harmony export */ });
/* harmony import */ var _core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5996);
/* harmony import */ var _wording_task_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55708);
/* harmony import */ var _wording_time_and_tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83422);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36098);




function rehearsalSection({ rehearsals = [] }, limits) {
    const blocks = rehearsals.slice(0, limits.rows).flatMap((rehearsal) => {
        const rows = rehearsal.stages
            .filter(({ status }) => status === 'passed' || status === 'failed')
            .map((it) => [it.name, it.status, (0,_wording_time_and_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(it.milliseconds), (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .safeText */ .Hk)(it.summary)]);
        const log = (0,_core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_3__/* .failedStage */ .g4)(rehearsal)?.log;
        return [
            `${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .safeText */ .Hk)((0,_wording_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .rehearsalHeadline */ .um)(rehearsal))}.`,
            (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['Stage', 'Result', 'Time', 'Details'], rows),
            limits.code > 0 &&
                log &&
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .collapsible */ .r0)('Log of the failed stage', [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)(log, 'text', limits.code)]),
        ];
    });
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)('Release rehearsal', blocks);
}


/***/ }),

/***/ 39032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mD: () => (/* binding */ notRunSection),
  uR: () => (/* binding */ pushNotes),
  s1: () => (/* binding */ resultSections),
  s_: () => (/* binding */ skippedSection),
  FK: () => (/* binding */ testsSection)
});

// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
// EXTERNAL MODULE: ./build/core/records/verdict.js
var verdict = __webpack_require__(23246);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/report/wording/labels.js
var labels = __webpack_require__(41097);
// EXTERNAL MODULE: ./build/report/wording/behaviour-changes.js
var behaviour_changes = __webpack_require__(14823);
// EXTERNAL MODULE: ./build/report/markdown/links.js
var links = __webpack_require__(87284);
// EXTERNAL MODULE: ./build/report/markdown/syntax.js
var syntax = __webpack_require__(36098);
;// CONCATENATED MODULE: ./build/report/markdown/behaviour-changes.js




const MAX_CELL_LENGTH = 120;
function behaviourSection(report, limits) {
    const { behaviourChanges, comparison } = report;
    const shown = behaviourChanges.slice(0, limits.rows);
    const leftOut = behaviourChanges.length - shown.length;
    const rows = shown.map((change) => rowOf(report, change));
    return (0,syntax/* section */.uW)((0,behaviour_changes/* behaviourHeading */.kw)(report), [
        shown.length > 0 && behaviour_changes/* BEHAVIOUR_CHANGES_NOTE */.ZD,
        (0,syntax/* table */.tp)(['File', 'Call', 'Before', 'After'], rows),
        leftOut > 0 && `And ${(0,format/* count */.U9)(leftOut, 'more change')}.`,
        testsBlock(shown, limits),
        comparison && describeCoverage(comparison, limits),
    ]);
}
function rowOf(report, change) {
    const { path, line } = change;
    return [
        line === undefined ? (0,syntax/* code */.aY)(path) : (0,links/* locationLink */.su)(report, { path, line, endLine: line }),
        callOf(change),
        ...(0,behaviour_changes/* shortenValues */.gx)(change, MAX_CELL_LENGTH).map(syntax/* exactCode */.di),
    ];
}
function callOf({ call }) {
    return (0,syntax/* exactCode */.di)((0,behaviour_changes/* shortenCall */.mD)(call, MAX_CELL_LENGTH));
}
function testsBlock(changes, limits) {
    const tests = changes.flatMap((change) => change.test ? [[callOf(change), (0,syntax/* codeBlock */.DV)(change.test, 'python', limits.code)]] : []);
    const label = `${(0,format/* count */.U9)(tests.length, 'test that passes', 'tests that pass')} on only one of the base and the head`;
    return (0,syntax/* collapsibleList */.VR)(label, tests, limits.collapsed, 'test');
}
function describeCoverage(comparison, limits) {
    const unchecked = (0,behaviour_changes/* uncheckedFunctions */.k1)(comparison).map(({ label, names }) => `${label}: ${(0,syntax/* codeList */.E5)(names, limits.rows)}.`);
    return [(0,behaviour_changes/* describeAgreement */.aY)(comparison), ...unchecked].filter(Boolean).join(' ');
}

// EXTERNAL MODULE: ./build/report/markdown/rehearsal.js
var rehearsal = __webpack_require__(44578);
;// CONCATENATED MODULE: ./build/report/markdown/sections.js








/** One list item for each reason, with the paths that were skipped for it. */
function skippedList(entries, limits) {
    const items = [...(0,group_by/* groupBy */.$)(entries, ({ reason }) => reason)].map(([reason, alike]) => {
        const paths = alike.flatMap(({ path }) => path ?? []);
        return [(0,syntax/* codeList */.E5)(paths, limits.names), (0,syntax/* safeText */.Hk)(reason, 800)].filter(Boolean).join(': ');
    });
    return (0,syntax/* list */.p_)(items, limits.rows);
}
function notRunSection({ skipped }, limits) {
    const entries = skipped.filter((entry) => entry.incomplete);
    return entries.length > 0 ? ['**What did not run**', skippedList(entries, limits)] : [];
}
function skippedSection({ skipped }, limits) {
    // Skipped stages are listed before skipped files, because they matter more.
    const entries = skipped
        .filter((entry) => !entry.incomplete)
        .toSorted((a, b) => Number(a.path !== undefined) - Number(b.path !== undefined));
    return (0,syntax/* section */.uW)('Skipped', [skippedList(entries, limits)]);
}
function suppressionsSection(report, limits) {
    const items = report.suppressions.map(({ path, line, comment }) => `${(0,links/* locationLink */.su)(report, { path, line, endLine: line })} ${(0,syntax/* code */.aY)(comment)}`);
    return (0,syntax/* section */.uW)('Suppressions added', [(0,syntax/* list */.p_)(items, limits.rows)]);
}
function testsSection(report, limits) {
    const { tests } = report;
    if (report.status === 'skipped' || report.command === 'review')
        return [];
    const generated = tests.generated.map((test) => generatedTestBlocks(report, test, limits));
    const label = `${(0,format/* count */.U9)(generated.length, 'generated test file')}, for lines that the suite missed`;
    return (0,syntax/* section */.uW)('Tests', [
        tests.ran ? suiteResult(report, limits) : 'Tests were not run.',
        (0,syntax/* list */.p_)((0,labels/* projectBreakdown */.$x)(tests).map(projectResult), limits.rows),
        (0,syntax/* collapsibleList */.VR)(label, generated, limits.collapsed, 'file'),
    ]);
}
function countsOf({ passed, failed, skipped, runner }) {
    const counts = Object.entries({ passed, failed, skipped })
        .filter(([outcome, amount]) => amount > 0 || outcome === 'passed')
        .map(([outcome, amount]) => `${amount.toLocaleString('en-US')} ${outcome}`);
    return `${counts.join(', ')}${runner ? ` with ${(0,syntax/* safeText */.Hk)(runner, 100)}` : ''}.`;
}
function projectResult(project) {
    return `${(0,syntax/* code */.aY)(project.name)}: ${project.runner ? countsOf(project) : 'not run.'}`;
}
function suiteResult({ subject, tests }, limits) {
    const { alreadyFailing, flaky, noLongerRun = [] } = tests;
    return [
        countsOf((0,labels/* projectBreakdown */.$x)(tests).length > 0 ? { ...tests, runner: undefined } : tests),
        !tests.sandboxed && 'They ran without the sandbox.',
        alreadyFailing.length > 0 &&
            `${(0,labels/* alreadyFailingLabel */.d2)(subject)}: ${(0,syntax/* codeList */.E5)(alreadyFailing, limits.names)}.`,
        flaky.length > 0 && `Flaky, and left out: ${(0,syntax/* codeList */.E5)(flaky, limits.names)}.`,
        noLongerRun.length > 0 && `${labels/* NO_LONGER_RUN_LABEL */.PX}: ${(0,syntax/* codeList */.E5)(noLongerRun, limits.names)}.`,
    ]
        .filter(Boolean)
        .join(' ');
}
function generatedTestBlocks(report, test, limits) {
    const { path, source, covers, delivery } = test;
    const covered = `${(0,format/* count */.U9)(covers.lines.length, 'more line')} of ${(0,syntax/* code */.aY)(covers.path)}`;
    const where = delivery?.commit ? (0,links/* commitLink */.wn)(report, delivery.commit) : 'the work tree';
    const status = (0,verdict/* isDelivered */.Z$)(delivery) ? `Added in ${where}.` : (0,syntax/* safeText */.Hk)(delivery?.reason ?? '');
    return [
        `${(0,syntax/* code */.aY)(path)} passes, and covers ${covered}. ${status}`.trim(),
        (0,syntax/* codeBlock */.DV)(source, (0,links/* languageOf */.eX)(path), limits.code),
    ];
}
/** The sections after the findings, which the summary and the full report share. */
function resultSections(report, limits) {
    return [
        ...behaviourSection(report, limits),
        ...testsSection(report, limits),
        ...(0,rehearsal/* rehearsalSection */.f)(report, limits),
        ...suppressionsSection(report, limits),
        ...skippedSection(report, limits),
    ];
}
/** The notes on pushed commits, such as that CI will not start, without repeats. */
function pushNotes({ fixes, tests }) {
    const reasons = [...fixes, ...tests.generated].flatMap(({ delivery }) => delivery?.status === 'pushed' && delivery.reason ? [delivery.reason] : []);
    return [...new Set(reasons)].map((reason) => `> ${(0,syntax/* safeText */.Hk)(reason)}`);
}


/***/ }),

/***/ 87623:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cz: () => (/* binding */ countTestsRun),
/* harmony export */   Pt: () => (/* binding */ describeChecks),
/* harmony export */   TW: () => (/* binding */ noTestsReason),
/* harmony export */   jL: () => (/* binding */ usedModel)
/* harmony export */ });
/* harmony import */ var _core_records_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49865);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71153);


function noTestsReason(report) {
    if (report.status === 'skipped' || countTestsRun(report) > 0)
        return false;
    return report.tests.failed > 0 ? 'no test passed' : 'no test ran';
}
/** With no score, the only failures are files that did not load and tests that cannot run here. */
function countTestsRun({ tests, score }) {
    return tests.ran && score !== null ? tests.passed + tests.failed : 0;
}
/** Also true when no model was called because earlier runs had already reviewed every file. */
function usedModel({ usage, progress }) {
    return usage.models.length > 0 || Boolean(usage.reused || progress?.hasReviewers);
}
/** One or two sentences that say what was checked and what was not. */
function describeChecks(report) {
    const { command, status, files, tests, comparison, skipped } = report;
    if (status === 'skipped')
        return '';
    const lines = (0,_core_records_report_js__WEBPACK_IMPORTED_MODULE_0__/* .totalLines */ .Sq)(files);
    const reads = command !== 'test';
    const hasModel = usedModel(report);
    const testsRun = countTestsRun(report);
    const stopped = tests.noLongerRun?.length ?? 0;
    const changes = report.behaviourChanges.length;
    const differences = changes > 0 ? ` (${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(changes, 'behaviour change')} to look at)` : '';
    const inputs = comparison?.inputs ?? 0;
    const hasTestGaps = skipped.some(_core_records_report_js__WEBPACK_IMPORTED_MODULE_0__/* .isMissingTestRun */ .Wc);
    const checked = [
        reads &&
            files.length > 0 &&
            `${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(lines, 'line')} in ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, 'file')} scanned`,
        testsRun > 0 && `${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(testsRun, 'test')} run`,
        inputs > 0 && `${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(inputs, 'input')} compared with the base${differences}`,
    ];
    const unchecked = [
        !reads && 'no scanner ran',
        noTestsReason(report),
        testsRun > 0 && hasTestGaps && 'some tests could not be run or checked',
        stopped > 0 &&
            `${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(stopped, 'test')} of the base no longer ${stopped > 1 ? 'run' : 'runs'}`,
        reads && !hasModel && 'no model read the change',
    ];
    return [sentence('Checked', checked), sentence('Not checked', unchecked)].join(' ').trim();
}
function sentence(label, parts) {
    const text = parts.filter(Boolean).join(', ');
    return text && `${label}: ${text}.`;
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

/***/ 55708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S9: () => (/* binding */ causeHeading),
/* harmony export */   YA: () => (/* binding */ REPAIR_HEADLINES),
/* harmony export */   c7: () => (/* binding */ NO_LIKELY_PLACES),
/* harmony export */   ef: () => (/* binding */ scriptHeadline),
/* harmony export */   iH: () => (/* binding */ unchosenAttempts),
/* harmony export */   ir: () => (/* binding */ describeScore),
/* harmony export */   um: () => (/* binding */ rehearsalHeadline),
/* harmony export */   v7: () => (/* binding */ BUILD_HEADLINES),
/* harmony export */   vZ: () => (/* binding */ describeRun),
/* harmony export */   yu: () => (/* binding */ starterNotice)
/* harmony export */ });
/* harmony import */ var _core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5996);
/* harmony import */ var _core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35618);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71153);
/* harmony import */ var _time_and_tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83422);




const REPAIR_HEADLINES = {
    verified: 'Verified fix',
    unverified: 'Unverified patch',
    located: 'Likely locations',
    failed: 'No fix',
};
const NO_LIKELY_PLACES = 'Nothing in the code matches the words of the issue.';
/** Such as `0.98 = 0.5 × 1.00 reproduction + 0.3 × 1.00 tests still passing + 0.2 × 0.88 quality`. */
function describeScore(score) {
    const { total, reproduction, kept, semantic, quality } = score;
    const terms = [
        [_core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .PATCH_SCORE_WEIGHTS */ .m1.reproduction, reproduction, 'reproduction'],
        [_core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .PATCH_SCORE_WEIGHTS */ .m1.kept, kept, 'tests still passing'],
        [_core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .PATCH_SCORE_WEIGHTS */ .m1.semantic, semantic, "a model's opinion"],
        [_core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .PATCH_SCORE_WEIGHTS */ .m1.quality, quality, 'quality'],
    ];
    const sum = terms.flatMap(([weight, share, name]) => share === undefined ? [] : `${weight} × ${share.toFixed(2)} ${name}`);
    return `${total.toFixed(2)} = ${sum.join(' + ')}`;
}
function causeHeading({ outcome }) {
    return outcome === 'verified' ? 'Cause' : 'Suspected cause';
}
/** The attempts that were not chosen, each with its number and a label: `rejected, score 0.40`. */
function unchosenAttempts({ attempts, chosen }) {
    return attempts
        .map(({ verdict, score, reason, diff }, index) => {
        const label = score ? `${verdict}, score ${score.total.toFixed(2)}` : verdict;
        return { number: index + 1, label, reason, diff };
    })
        .filter(({ number }) => number !== chosen);
}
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
        return `It exited with 0 after ${(0,_time_and_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(milliseconds)}.`;
    return failure.path ? `${failure.message} (${failure.path}:${failure.line})` : failure.message;
}
function scriptHeadline({ outcome, repairs }) {
    if (outcome === 'repaired')
        return `The script runs after ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(repairs.length, 'repair')}`;
    return outcome === 'passed' ? 'The script runs' : 'The script fails';
}
function rehearsalHeadline(rehearsal) {
    const subject = rehearsal.project === '.' ? 'The rehearsal' : `The rehearsal of ${rehearsal.project}`;
    const failure = (0,_core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_3__/* .failedStage */ .g4)(rehearsal);
    return failure ? `${subject} failed at ${failure.name}` : `${subject} passed`;
}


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
