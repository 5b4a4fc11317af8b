export const id = 5991;
export const ids = [5991];
export const modules = {

/***/ 85991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findSummary: () => (/* binding */ findSummary),
  l: () => (/* binding */ postSummary)
});

// EXTERNAL MODULE: ./build/github/api.js + 1 modules
var api = __webpack_require__(40971);
// EXTERNAL MODULE: ./build/report/markdown/summary-comment.js
var summary_comment = __webpack_require__(80193);
// EXTERNAL MODULE: ./build/store/comment-marker.js
var comment_marker = __webpack_require__(47898);
// EXTERNAL MODULE: ./build/publish/own-comments.js
var own_comments = __webpack_require__(495);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/records/finding.js
var finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/core/records/verdict.js
var verdict = __webpack_require__(23246);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/report/schema/findings.js
var findings = __webpack_require__(95205);
// EXTERNAL MODULE: ./build/store/memory.js + 1 modules
var memory = __webpack_require__(41466);
;// CONCATENATED MODULE: ./build/publish/pull-request-state.js







const STATE_VERSION = 1;
/** The state's share of a comment's 65,536 characters. The visible summary gets the rest. */
const MAX_STATE_LENGTH = 24_000;
const MAX = { open: 200, pushed: 30, settled: 300, dismissed: 50, diff: 4000, output: 1500 };
/** If one of these stages is incomplete, a model's finding may still lack its proof or its fix. */
const FOLLOW_UP_STAGES = ['checkout', 'prove', 'fix', 'publish'];
const TEST_STAGES = ['install', 'suite'];
const texts = schemas/* array */.YOg(schemas/* string */.YjP());
const stateSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(STATE_VERSION),
    // The commit id is validated because it is passed to git as an argument.
    commit: schemas/* string */.YjP().regex(/^[0-9a-f]{40,64}$/),
    policy: schemas/* string */.YjP(),
    unread: texts.nullable(),
    isRun: schemas/* boolean */.zMY(),
    hasUntested: schemas/* boolean */.zMY(),
    open: schemas/* array */.YOg(schemas/* object */.Ikc({ finding: findings/* findingSchema */.$f, fix: findings/* fixSchema */.pV.optional() })),
    pushed: schemas/* array */.YOg(memory/* findingNoteSchema */.Pn.extend({ diff: schemas/* string */.YjP(), isKept: schemas/* boolean */.zMY() })),
    fixedCommits: texts,
    settled: texts,
    dismissed: schemas/* array */.YOg(memory/* dismissalSchema */.fH),
});
/** Returns nothing for a damaged or newer state, so the pull request is reviewed from scratch. */
function parseState(packed) {
    return stateSchema.safeParse(packed && (0,comment_marker/* unpackState */.Gk)(packed)).data;
}
/** Drops the least severe findings until the state fits, and has their files reviewed again. */
function serializeState(state) {
    const pack = (fitted) => (0,comment_marker/* packState */.fh)({ version: STATE_VERSION, ...fitted });
    for (let kept = MAX.open; kept > 0; kept = Math.floor(kept / 2)) {
        const lostPaths = state.open
            .slice(kept)
            .flatMap(({ finding }) => (finding.evidence.kind === 'scanned' ? [] : finding.path));
        const unread = state.unread && distinct([...state.unread, ...lostPaths]);
        const packed = pack({ ...state, open: state.open.slice(0, kept), unread });
        if (packed.length <= MAX_STATE_LENGTH)
            return packed;
    }
    const pushed = state.pushed.map((fix) => ({ ...fix, diff: '' }));
    return pack({ ...state, open: [], unread: null, pushed });
}
/** The state to store after publishing. `settled` has the findings whose threads are handled. */
function nextState(report, commit, earlier, settled) {
    const { policy = '', dismissed = [], knowsPast = true } = report.progress ?? {};
    const open = report.findings.filter((finding) => !(0,verdict/* isFixed */.zZ)(report, finding)).toSorted(finding/* worstFirst */.md);
    const unseen = (knowsPast ? [] : (earlier?.open ?? [])).filter(({ finding }) => !report.findings.some(({ id }) => id === finding.id));
    const isRun = report.command !== 'review';
    const deliveries = [...report.fixes, ...report.tests.generated].map(({ delivery }) => delivery);
    const hasPushed = deliveries.some(verdict/* isDelivered */.Z$);
    return {
        commit,
        policy,
        unread: filesToReviewAgain(report),
        isRun: isRun || (earlier?.commit === commit && earlier.isRun),
        open: [...open.map((finding) => toOpenFinding(report, finding)), ...unseen],
        hasUntested: !isRun || report.skipped.some((it) => it.incomplete && TEST_STAGES.includes(it.stage)),
        pushed: nextPushedFixes(report, earlier?.pushed ?? []).slice(-MAX.pushed),
        fixedCommits: distinct([...(earlier?.fixedCommits ?? []), ...(hasPushed ? [commit] : [])]),
        settled: settled.slice(-MAX.settled),
        dismissed: lastById([...(earlier?.dismissed ?? []), ...dismissed]).slice(-MAX.dismissed),
    };
}
function filesToReviewAgain({ progress, skipped, findings, fixes }) {
    const gaps = skipped.filter(({ incomplete }) => incomplete);
    const unreviewed = gaps.filter(({ stage }) => !stage || stage === 'review' || stage === 'judge');
    if (!progress?.unread || unreviewed.some(({ path }) => path === undefined))
        return null;
    const isCutShort = gaps.some(({ stage }) => FOLLOW_UP_STAGES.includes(stage));
    // Files with a pushed fix are reviewed again, so that a re-run of the job makes the same fixes.
    const wasPushed = ({ id }) => fixes.some((fix) => fix.findingId === id && fix.delivery && fix.delivery.status !== 'refused');
    const unfinished = findings.filter((finding) => finding.evidence.kind !== 'scanned' && (isCutShort || wasPushed(finding)));
    const paths = [...unreviewed, ...unfinished].flatMap(({ path }) => path ?? []);
    return distinct([...progress.unread, ...paths]);
}
function toOpenFinding({ fixes }, { excerpt: _, ...finding }) {
    const { evidence } = finding;
    const brief = evidence.kind === 'proven'
        ? { ...evidence, output: (0,format/* truncate */.xv)(evidence.output, MAX.output) }
        : evidence;
    const fix = fixes.find(({ findingId, diff }) => findingId === finding.id && diff.length < MAX.diff);
    return { finding: { ...finding, evidence: brief }, fix };
}
function nextPushedFixes(report, earlier) {
    const now = report.findings.flatMap(({ id, path, rule, title }) => {
        const fix = report.fixes.find(({ findingId }) => findingId === id);
        if (!fix || !(0,verdict/* isDelivered */.Z$)(fix.delivery))
            return [];
        return [{ findingId: id, path, rule, title, diff: (0,format/* truncate */.xv)(fix.diff, MAX.diff), isKept: true }];
    });
    const before = earlier
        .filter(({ findingId }) => !now.some((fix) => fix.findingId === findingId))
        .map((fix) => {
        const isOnBranch = report.progress?.fixesOnBranch.includes(fix.findingId) ?? false;
        const isBack = report.findings.some(({ id }) => id === fix.findingId);
        return { ...fix, isKept: isOnBranch && !isBack };
    });
    return [...before, ...now];
}
function distinct(items) {
    return [...new Set(items)];
}
function lastById(items) {
    return [...new Map(items.map((item) => [item.id, item])).values()];
}

;// CONCATENATED MODULE: ./build/publish/post-summary.js





async function findSummary({ github, pull }) {
    const [comment] = await (0,own_comments/* findOwnComments */.g)(github, 'summary', await github.listComments(pull));
    return { comment, state: parseState(comment?.marker.state) };
}
/** Posts the summary comment, or edits the earlier one. It holds the state for the next run. */
async function postSummary(report, { commented, settled }, known, target) {
    const { github, pull, runUrl } = target;
    await (0,api/* retryUntilConfirmed */.em)(async (isRepeat) => {
        const earlier = known && !isRepeat ? known : await findSummary(target);
        const threads = settled ?? earlier.state?.settled ?? [];
        const state = serializeState(nextState(report, pull.headSha, earlier.state, threads));
        const maxLength = summary_comment/* MAX_SUMMARY_BYTES */.Q - state.length;
        const text = (0,summary_comment/* renderSummary */.B)(report, { runUrl, commented, maxLength });
        const body = (0,comment_marker/* withMarker */.Pe)({ kind: 'summary', state }, text);
        if (!earlier.comment)
            await github.createComment(pull, body);
        else if (earlier.comment.body !== body)
            await github.updateComment(pull, earlier.comment.id, body);
    });
}


/***/ }),

/***/ 78652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Is: () => (/* binding */ evidenceBlocks),
/* harmony export */   MO: () => (/* binding */ evidenceLabel),
/* harmony export */   yi: () => (/* binding */ severityLabel)
/* harmony export */ });
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87284);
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
function severityLabel({ severity, score }) {
    return `${severity.charAt(0).toUpperCase()}${severity.slice(1)} ${score.toFixed(1)}`;
}
/** `maxLength` limits a test's source. Test output and quoted code get a third of it. */
function evidenceBlocks({ evidence, path, rule }, maxLength) {
    const maxQuoted = Math.floor(maxLength / 3);
    switch (evidence.kind) {
        case 'proven':
            return [
                ...testBlocks(evidence, maxLength),
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(evidence.output, 'text', maxQuoted),
                otherFailures(evidence),
            ];
        case 'scanned':
            return [`Rule ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(rule), evidence.url)} of ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(evidence.scanner)} matches here.`];
        case 'reviewed':
            return [
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(evidence.quote, (0,_links_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path), maxQuoted),
                `How it would fail: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .safeText */ .Hk)(evidence.failure, maxQuoted)}`,
                'No test or scanner confirms this.',
            ];
    }
}
function testBlocks({ test, testPath, command }, maxLength) {
    if (command)
        return [`The command ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(command, 500)} fails:`];
    if (testPath === undefined)
        return [`The test ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(test, 500)} fails:`];
    return [
        `Save this as ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(testPath)} to run it:`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(test, (0,_links_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(testPath), maxLength),
        'It fails:',
    ];
}
function otherFailures({ alsoFailing = [] }) {
    return alsoFailing.length > 0 && `Also failing here: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeList */ .E5)(alsoFailing)}.`;
}


/***/ }),

/***/ 7838:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ findingsTable)
/* harmony export */ });
/* harmony import */ var _core_group_by_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88187);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88138);
/* harmony import */ var _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23246);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71153);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78652);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87284);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36098);







const MIN_GROUP_SIZE = 3;
const MAX_LOCATIONS_PER_ROW = 2;
const EVIDENCE_LABELS = {
    proven: 'failing test',
    build: 'failing build',
    reviewed: 'model, unproven',
};
function findingsTable(report, maxRows) {
    const findings = report.findings.toSorted(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .worstFirst */ .md);
    const all = findings.length > maxRows ? groupRepeats(report, findings) : findings.map(singleRow);
    const rows = all.slice(0, maxRows);
    const listed = rows.reduce((sum, row) => sum + Math.min(row.length, MAX_LOCATIONS_PER_ROW), 0);
    return {
        block: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Severity', 'Finding', 'Where', 'Evidence'], rows.map((row) => cells(report, row))),
        leading: rows.map(([first]) => first),
        leftOut: findings.length - listed,
    };
}
function singleRow(finding) {
    return [finding];
}
/** Groups only scanner findings: two model findings under one rule still say different things. */
function groupRepeats(report, findings) {
    const groups = (0,_core_group_by_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(findings, (finding) => {
        const { evidence, rule, severity } = finding;
        const isScanned = evidence.kind === 'scanned';
        return isScanned ? `${severity} ${(0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ)(report, finding)} ${rule}` : finding;
    });
    return [...groups.values()]
        .flatMap((group) => (group.length >= MIN_GROUP_SIZE ? [group] : group.map(singleRow)))
        .toSorted(([a], [b]) => (0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .worstFirst */ .md)(a, b));
}
function cells(report, row) {
    const [first] = row;
    const title = [
        (0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ)(report, first) && '**Fixed:**',
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .safeText */ .Hk)(first.title, 120),
        row.length > 1 && `(×${row.length.toLocaleString('en-US')})`,
    ];
    const { kind } = first.evidence;
    return [
        (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .severityLabel */ .yi)(first).replace(' ', '&nbsp;'),
        title.filter(Boolean).join(' '),
        (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .listSome */ .XT)(row.map((finding) => (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .locationLink */ .su)(report, finding)), MAX_LOCATIONS_PER_ROW),
        kind === 'scanned'
            ? `rule ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(first.rule, 60)}`
            : EVIDENCE_LABELS['command' in first.evidence ? 'build' : kind],
    ];
}


/***/ }),

/***/ 3222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _L: () => (/* binding */ hasUnappliedDiff),
/* harmony export */   j$: () => (/* binding */ bestFixFor),
/* harmony export */   jc: () => (/* binding */ suggestedLines),
/* harmony export */   pA: () => (/* binding */ usableSuggestion),
/* harmony export */   vv: () => (/* binding */ describeFixOutcome),
/* harmony export */   xA: () => (/* binding */ replacementBlocks)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73857);
/* harmony import */ var _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23246);
/* harmony import */ var _core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77427);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87284);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36098);





const MAX_SUGGESTION_LENGTH = 6000;
const BEST_FIRST = ['verified', 'suggested', 'rejected'];
function whyNotPushed({ policy, subject }, { delivery }) {
    if (delivery)
        return delivery.reason;
    if (subject.pullRequest?.isFork)
        return 'The branch is in a fork.';
    return policy.fix === 'suggest' ? 'The `fix` setting is `suggest`.' : undefined;
}
function sentences(label, ...texts) {
    const written = texts.map((text) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .safeText */ .Hk)(text ?? '')).filter(Boolean);
    return [label, ...written.map((text) => (/[.!?…]$/.test(text) ? text : `${text}.`))].join(' ');
}
/** What became of a fix, and why. It says "Fixed" only if the fix was pushed or written. */
function describeFixOutcome(report, fix) {
    const { status, delivery, reason, verification } = fix;
    if (status === 'rejected')
        return sentences('**A fix was tried and rejected.**', reason);
    if (status === 'suggested')
        return sentences('**Suggested fix, not verified.**', reason);
    if ((0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isDelivered */ .Z$)(delivery)) {
        const where = delivery?.commit ? (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .commitLink */ .wn)(report, delivery.commit) : 'the work tree';
        return sentences(`**Fixed in ${where}.**`, verification);
    }
    const label = report.subject.pullRequest ? 'not pushed' : 'not applied';
    return sentences(`**Verified fix, ${label}.**`, whyNotPushed(report, fix), reason, verification);
}
function hasUnappliedDiff(fix) {
    if (!fix || fix.status === 'rejected')
        return false;
    return !(0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isDelivered */ .Z$)(fix.delivery) && fix.diff !== '';
}
/** Shows a suggestion as a code block, for where there is neither an apply button nor a diff. */
function replacementBlocks(report, finding, maxLength) {
    const suggestion = usableSuggestion(report, finding);
    if (!suggestion || hasUnappliedDiff(bestFixFor(report, finding)))
        return [];
    const where = (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .locationLink */ .su)(report, { ...suggestion, path: finding.path });
    const lines = suggestedLines(suggestion);
    if (lines.length === 0)
        return [`Suggested, not verified: remove ${where}.`];
    return [
        `Suggested, not verified: replace ${where} with`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .codeBlock */ .DV)(lines.join('\n'), (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(finding.path), maxLength),
    ];
}
function bestFixFor(report, finding) {
    const fixes = report.fixes.filter((fix) => fix.findingId === finding.id);
    return BEST_FIRST.flatMap((status) => fixes.filter((fix) => fix.status === status))[0];
}
function suggestedLines({ replacement }) {
    return replacement === null ? [] : replacement.split('\n');
}
/** The finding's suggestion, unless applying it would be pointless or harmful. */
function usableSuggestion(report, finding) {
    const { suggestion } = finding;
    if (!suggestion)
        return undefined;
    const text = suggestion.replacement ?? '';
    if (text.length > MAX_SUGGESTION_LENGTH || text.includes(_core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF) || /[\r\0]/.test(text)) {
        return undefined;
    }
    const fix = bestFixFor(report, finding);
    if (!fix || fix.status === 'suggested')
        return suggestion;
    if ((0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isDelivered */ .Z$)(fix.delivery))
        return undefined;
    // Offer the suggestion only if it is the verified edit, or if it differs from the rejected one.
    const isThatFix = makesSameEdit(suggestion, fix.diff);
    return isThatFix === (fix.status === 'verified') ? suggestion : undefined;
}
function editedFiles(diff) {
    try {
        const files = (0,diff__WEBPACK_IMPORTED_MODULE_4__/* .parsePatch */ .i)(diff);
        return files.filter((file) => file.hunks.length > 0 && file.oldFileName !== '/dev/null');
    }
    catch {
        return [];
    }
}
/** Compares content, since an earlier fix may have moved the lines. New test files are ignored. */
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

/***/ 80193:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ renderSummary),
/* harmony export */   Q: () => (/* binding */ MAX_SUMMARY_BYTES)
/* harmony export */ });
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88138);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71153);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78652);
/* harmony import */ var _findings_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7838);
/* harmony import */ var _fixes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3222);
/* harmony import */ var _headline_and_footer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10609);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87284);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39032);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36098);









const MAX_SUMMARY_BYTES = 65_000;
/** Ever stricter limits, which are tried in turn until the summary fits. */
const LIMITS = [
    { rows: 10, names: 3, collapsed: 10, code: 6000 },
    { rows: 10, names: 3, collapsed: 5, code: 3000 },
    { rows: 10, names: 3, collapsed: 2, code: 1500 },
    { rows: 3, names: 1, collapsed: 0, code: 0 },
];
/** The summary comment, and the check's summary. */
function renderSummary(report, options = {}) {
    const { maxLength = MAX_SUMMARY_BYTES } = options;
    const fits = (blocks) => Buffer.byteLength((0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .joinBlocks */ .x9)(blocks)) <= maxLength;
    let blocks = [];
    for (const limits of LIMITS) {
        blocks = summaryBlocks(report, options, limits);
        if (fits(blocks))
            return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .joinBlocks */ .x9)(blocks);
    }
    const notice = `This summary was cut to fit. ${fullReportHint(report, options)}`;
    while (blocks.length > 0 && !fits([...blocks, notice]))
        blocks.pop();
    return blocks.length > 0 ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .joinBlocks */ .x9)([...blocks, notice]) : '';
}
function summaryBlocks(report, options, limits) {
    const { block, leading, leftOut } = (0,_findings_table_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsTable */ .f)(report, limits.rows);
    const uncommented = leading.filter(({ id }) => !options.commented?.has(id));
    const detailed = uncommented.slice(0, limits.collapsed);
    return [
        ...(0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_3__/* .overviewBlocks */ .WI)(report, limits),
        block,
        leftOut > 0 &&
            `${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(leftOut, 'more finding is', 'more findings are')} not listed. ${fullReportHint(report, options)}`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .collapsible */ .r0)(`Details of ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(detailed.length, 'finding')}`, detailed.flatMap((finding) => detailBlocks(report, finding, limits))),
        ...fixesSection(report, limits),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .pushNotes */ .uR)(report),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .resultSections */ .s1)(report, limits),
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_3__/* .footer */ .qr)(report, options.runUrl),
    ];
}
function fullReportHint({ command }, { runUrl }) {
    if (runUrl)
        return `The full report is in the job summary and the outputs of ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .link */ .nf)('this run', runUrl)}.`;
    return `For the full report, run \`codecraft ${command} --format markdown\`.`;
}
function detailBlocks(report, finding, limits) {
    return [
        `#### ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .severityLabel */ .yi)(finding)} · ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .safeText */ .Hk)(finding.title, 200)}`,
        `${(0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .locationLink */ .su)(report, finding)} · ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceLabel */ .MO)(finding.evidence)}`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .safeText */ .Hk)(finding.message, 1000),
        ...(0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceBlocks */ .Is)(finding, limits.code),
        ...(0,_fixes_js__WEBPACK_IMPORTED_MODULE_2__/* .replacementBlocks */ .xA)(report, finding, limits.code),
    ];
}
function fixesSection(report, limits) {
    const attempts = report.findings.toSorted(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .worstFirst */ .md).flatMap((finding) => {
        const fix = (0,_fixes_js__WEBPACK_IMPORTED_MODULE_2__/* .bestFixFor */ .j$)(report, finding);
        return fix ? [{ fix, where: (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .locationLink */ .su)(report, finding) }] : [];
    });
    const items = attempts.map(({ fix, where }) => `${where}: ${(0,_fixes_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFixOutcome */ .vv)(report, fix)}`);
    const offered = attempts.filter(({ fix }) => (0,_fixes_js__WEBPACK_IMPORTED_MODULE_2__/* .hasUnappliedDiff */ ._L)(fix)).slice(0, limits.collapsed);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .section */ .uW)('Fixes', [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .list */ .p_)(items, limits.rows),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .collapsible */ .r0)(`${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(offered.length, 'patch', 'patches')} to apply`, offered.flatMap(({ fix, where }) => [where, (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .codeBlock */ .DV)(fix.diff, 'diff', limits.code)])),
    ]);
}


/***/ }),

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


/***/ })

};
