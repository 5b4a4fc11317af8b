export const id = 1249;
export const ids = [1249];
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

/***/ 51249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ renderBuild),
/* harmony export */   O: () => (/* binding */ renderFeatureDraft)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23627);
/* harmony import */ var _task_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53574);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67101);
/* harmony import */ var _rehearsal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44578);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53712);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80769);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36098);







const MOST_FILES = 20;
/** The whole account or, where a pull request has that, the way to it. */
function renderBuild(report, build, context = {}) {
    const { outcome, reason = '', pullRequest } = build;
    const heading = `## CodeCraft: ${_task_words_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILD_HEADLINES */ .v7[outcome]}`;
    if (pullRequest?.number !== undefined) {
        const draft = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)(`pull request #${pullRequest.number}`, pullRequest.url);
        return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
            heading,
            `The draft ${draft} has the feature and its tests.`,
            (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .footer */ .qr)(report, context.runUrl),
        ]);
    }
    const [fix] = report.fixes;
    const skipped = report.skipped.filter((it) => !reason.includes(it.reason) && !(pullRequest && it.stage === 'publish'));
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        heading,
        ...(outcome === 'verified' ? (0,_repair_js__WEBPACK_IMPORTED_MODULE_3__/* .deliveryBlocks */ .t5)(report, pullRequest) : [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(reason, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_WORDS */ .Oy)]),
        (0,_repair_js__WEBPACK_IMPORTED_MODULE_3__/* .stillOpen */ .vJ)(context.earlierDraft),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)({ ...report, skipped }, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1),
        ...accountOf(report, build),
        fix && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .fold */ .AU)('The code', [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(fix.diff, 'diff', 3 * _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.code)]),
        (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .footer */ .qr)(report, context.runUrl),
    ]);
}
/** The pull request's text. GitHub shows its diff. */
function renderFeatureDraft(report, build, { runUrl }) {
    const number = report.subject.issue?.address?.number;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        number !== undefined && `Closes #${number}`,
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)(report, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1),
        ...accountOf(report, build),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .pushNotes */ .uR)(report),
        'A model wrote the code and its tests. Read both before you merge. Building again replaces them and this text, until someone pushes to this branch.',
        (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .footer */ .qr)(report, runUrl),
    ]);
}
function accountOf(report, { plan, attempts }) {
    const files = plan?.files.map(({ path, purpose }) => `${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)}: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(purpose)}`) ?? [];
    const failures = attempts.flatMap(({ reason }) => (reason ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(reason) : []));
    const verification = report.fixes[0]?.verification;
    return [
        ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Plan', [
            plan && (0,_task_words_js__WEBPACK_IMPORTED_MODULE_0__/* .starterNotice */ .yu)(plan),
            plan && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(plan.summary, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_WORDS */ .Oy),
            (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(files, MOST_FILES),
        ]),
        ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Tests', [verification && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(verification, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_WORDS */ .Oy)]),
        ...(0,_rehearsal_js__WEBPACK_IMPORTED_MODULE_2__/* .rehearsalSection */ .f)(report, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .fold */ .AU)(`${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(failures.length, 'try', 'tries')} that did not pass`, [
            (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(failures, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.rows),
        ]),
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

/***/ 53712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oy: () => (/* binding */ MOST_WORDS),
/* harmony export */   Qp: () => (/* binding */ renderRepair),
/* harmony export */   WM: () => (/* binding */ renderBreakdown),
/* harmony export */   WY: () => (/* binding */ renderDraft),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   t5: () => (/* binding */ deliveryBlocks),
/* harmony export */   vJ: () => (/* binding */ stillOpen),
/* harmony export */   x: () => (/* binding */ renderIssueComment)
/* harmony export */ });
/* harmony import */ var _core_repair_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64157);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23627);
/* harmony import */ var _repair_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12454);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67101);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49713);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80769);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36098);







/** With these, the longest text stays well under GitHub's 65,536 characters. */
const LIMITS = { rows: 5, names: 5, folded: 3, code: 8000 };
const MOST_QUOTED = 3000;
const MOST_WORDS = 1000;
/** The whole account: what came of it, and what was tried. */
function renderRepair(report, { runUrl, earlierDraft } = {}) {
    const { repair } = report;
    if (!repair)
        return '';
    const [fix] = report.fixes;
    const rest = withoutLead(report, repair);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        `## CodeCraft: ${_repair_words_js__WEBPACK_IMPORTED_MODULE_1__/* .REPAIR_HEADLINES */ .Y[repair.outcome]}`,
        ...outcomeBlocks(report, repair),
        stillOpen(earlierDraft),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)(rest, LIMITS),
        ...causeSection(report, repair),
        ...changeSection(repair, fix?.diff),
        ...testSection(report),
        ...scoreSection(repair),
        ...(repair.outcome === 'verified' ? [] : placesSection(report, repair)),
        otherAttempts(repair),
        ...(report.tests.ran ? (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .testsSection */ .FK)(report, LIMITS) : []),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .skippedSection */ .s_)(rest, LIMITS),
        (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(report, runUrl),
    ]);
}
/** The pull request's text. GitHub shows its diff. */
function renderDraft(report, { runUrl }) {
    const { repair, subject } = report;
    if (!repair)
        return '';
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        `Fixes #${subject.issue?.address?.number}`,
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)(report, LIMITS),
        ...causeSection(report, repair),
        ...changeSection(repair, undefined),
        ...testSection(report),
        ...scoreSection(repair),
        otherAttempts(repair),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .pushNotes */ .uR)(report),
        'A model wrote the patch and its test. Read both before you merge. Running the repair again replaces them and this text, until someone pushes to this branch.',
        (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(report, runUrl),
    ]);
}
/** Where there is a pull request, that has the details. */
function renderIssueComment(report, options) {
    const { repair } = report;
    if (repair?.pullRequest?.number === undefined)
        return renderRepair(report, options);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        `## CodeCraft: ${_repair_words_js__WEBPACK_IMPORTED_MODULE_1__/* .REPAIR_HEADLINES */ .Y.verified}`,
        ...outcomeBlocks(report, repair),
        (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(report, options.runUrl),
    ]);
}
/** For a repair or a build that ended with no report. */
function renderBreakdown(reason, { runUrl, earlierDraft }) {
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        `## CodeCraft: No result`,
        `The run broke down, and nothing was pushed. ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(reason, MOST_WORDS)}`,
        stillOpen(earlierDraft),
        runUrl && `<sub>${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)('Run', runUrl)}</sub>`,
    ]);
}
function stillOpen(draft) {
    return draft !== undefined && `The pull request of an earlier run, #${draft}, is still open.`;
}
function outcomeBlocks(report, { outcome, reason = '', pullRequest }) {
    if (outcome === 'unverified')
        return [`**Not verified, and not pushed.** ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(reason, MOST_WORDS)}`];
    if (outcome !== 'verified')
        return [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(reason, MOST_WORDS)];
    if (pullRequest?.number !== undefined) {
        const draft = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)(`pull request #${pullRequest.number}`, pullRequest.url);
        return [`The draft ${draft} has a test that shows this issue, and a patch that makes it pass.`];
    }
    return deliveryBlocks(report, pullRequest);
}
/** Where verified work went, if not into a pull request. */
function deliveryBlocks(report, pullRequest) {
    const { delivery } = report.fixes[0] ?? {};
    if (pullRequest) {
        const commit = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .commitLink */ .wn)(report, delivery?.commit ?? '');
        const opening = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)('Open the pull request', pullRequest.url);
        const why = report.skipped.filter(({ stage }) => stage === 'publish');
        return [
            `It is pushed to ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pullRequest.branch)} as ${commit}. ${opening}.`,
            ...why.map((each) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(each.reason, MOST_WORDS)),
        ];
    }
    if (delivery?.status === 'written')
        return ['It is written to the work tree.'];
    return [`**Not applied.** ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(delivery?.reason ?? '', MOST_WORDS)}`.trim()];
}
/** What the opening lines have said is not listed again. */
function withoutLead(report, { reason: lead = '', pullRequest }) {
    const skipped = report.skipped.filter(({ stage, reason }) => !lead.includes(reason) && !(pullRequest && stage === 'publish'));
    return { ...report, skipped };
}
function nameAndPlace(report, at) {
    return at.function ? `${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(at.function)} in ${(0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(report, at)}` : (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .place */ .ik)(report, at);
}
function causeSection(report, { diagnoses }) {
    const diagnosis = (0,_core_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .bestDiagnosis */ .qG)(diagnoses);
    if (!diagnosis)
        return [];
    const { places, cause, confidence } = diagnosis;
    const plans = diagnoses.length > 1 ? `, after ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(diagnoses.length, 'plan')}` : '';
    const where = places.map((each) => nameAndPlace(report, each)).join(', and ');
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)(report.repair?.outcome === 'verified' ? 'Cause' : 'Suspected cause', [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(cause, MOST_WORDS),
        `In ${where}. The model's confidence is ${confidence.toFixed(2)}${plans}.`,
    ]);
}
function changeSection(repair, diff) {
    const attempt = (0,_core_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .chosenAttempt */ .qy)(repair);
    if (!attempt)
        return [];
    const { summary, rootCause } = attempt;
    const finding = rootCause?.isTreated ? 'treats the root cause' : 'treats only the symptom';
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Change', [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(summary, MOST_WORDS),
        diff && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(diff, 'diff', 2 * LIMITS.code),
        rootCause && `A separate model call finds that it ${finding}: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(rootCause.reason)}`,
    ]);
}
function testSection({ findings, fixes }) {
    const { evidence } = findings[0] ?? {};
    if (evidence?.kind !== 'proven')
        return [];
    const { test, testPath = '', output } = evidence;
    const { verification } = fixes[0] ?? {};
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Test', [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(testPath),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(test, (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .languageOf */ .eX)(testPath), LIMITS.code),
        '**Before:** it fails, three times of three.',
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .fold */ .AU)('Its output', [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(output, 'text', MOST_QUOTED)]),
        verification && `**After:** it passes. ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(verification, MOST_WORDS)}`,
    ]);
}
function scoreSection(repair) {
    const score = (0,_core_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .chosenAttempt */ .qy)(repair)?.score;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Score', [score && (0,_repair_words_js__WEBPACK_IMPORTED_MODULE_1__/* .describeScore */ .i)(score)]);
}
function placesSection(report, { outcome, places }) {
    const rows = places
        .slice(0, LIMITS.rows)
        .map((each) => [
        nameAndPlace(report, each),
        each.score.toFixed(2),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(each.reasons.join(' ')),
    ]);
    const ranking = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .table */ .tp)(['Place', 'Score', 'Why'], rows);
    if (outcome !== 'located')
        return [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .fold */ .AU)("The planner's likeliest places", [ranking])];
    return [
        ranking ?? 'Nothing in the code matches the words of the issue.',
        ranking && 'They are ranked by words, names and tracebacks. No code was run.',
    ];
}
function otherAttempts({ attempts, chosen }) {
    const others = [...attempts.entries()].filter(([at]) => at + 1 !== chosen);
    const blocks = others.flatMap(([at, { verdict, reason = '', score, diff }]) => [
        `**Try ${at + 1}: ${verdict}${score ? `, score ${score.total.toFixed(2)}` : ''}.** ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(reason)}`,
        diff && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(diff, 'diff', MOST_QUOTED),
    ]);
    const label = chosen ? (0,_core_words_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(others.length, 'other try', 'other tries') : 'What was tried';
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .fold */ .AU)(label, blocks);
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

/***/ 12454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ REPAIR_HEADLINES),
/* harmony export */   i: () => (/* binding */ describeScore)
/* harmony export */ });
/* harmony import */ var _core_repair_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64157);

const REPAIR_HEADLINES = {
    verified: 'Verified fix',
    unverified: 'Unverified patch',
    located: 'Likely places',
    failed: 'No fix',
};
/** Such as `0.98 = 0.5 × 1.00 reproduction + 0.3 × 1.00 passes kept + 0.2 × 0.88 quality`. */
function describeScore({ total, reproduction, kept, semantic, quality, }) {
    const terms = [
        [_core_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .WEIGHTS */ .Y0.reproduction, reproduction, 'reproduction'],
        [_core_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .WEIGHTS */ .Y0.kept, kept, 'passes kept'],
        [_core_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .WEIGHTS */ .Y0.semantic, semantic, "a model's opinion"],
        [_core_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .WEIGHTS */ .Y0.quality, quality, 'quality'],
    ];
    const sum = terms.flatMap(([weight, share, name]) => share === undefined ? [] : `${weight} × ${share.toFixed(2)} ${name}`);
    return `${total.toFixed(2)} = ${sum.join(' + ')}`;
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
