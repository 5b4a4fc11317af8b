export const id = 9217;
export const ids = [9217];
export const modules = {

/***/ 35618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m1: () => (/* binding */ PATCH_SCORE_WEIGHTS),
/* harmony export */   qG: () => (/* binding */ bestDiagnosis),
/* harmony export */   qy: () => (/* binding */ chosenAttempt)
/* harmony export */ });
function chosenAttempt({ attempts, chosen }) {
    return chosen === undefined ? undefined : attempts[chosen - 1];
}
/** The most confident diagnosis that names a place. The last one wins a tie. */
function bestDiagnosis(diagnoses) {
    const placed = diagnoses.filter(({ places }) => places.length > 0);
    return placed.toSorted((a, b) => a.confidence - b.confidence).at(-1);
}
/** The weight of each part of a `PatchScore` in its total. */
const PATCH_SCORE_WEIGHTS = {
    reproduction: 0.5,
    kept: 0.3,
    semantic: 0.8,
    quality: 0.2,
};


/***/ }),

/***/ 23995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ logSafeJson),
/* harmony export */   Fy: () => (/* binding */ escapeWorkflowCommands),
/* harmony export */   xB: () => (/* binding */ logSafeText)
/* harmony export */ });
/** Characters that move the cursor, reorder or hide text, or end a line for only some readers. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u{E0000}-\u{E007F}]/gu;
// The Actions runner obeys `::name::` after leading space, and `##[name]` anywhere in a line. It
// may ignore invisible characters when it compares, so these patterns allow them too.
const LEADING_COMMAND = /^((?:[\t\p{Zs}]|\p{DI})*:\p{DI}*):/gmu;
const INLINE_COMMAND = /(#\p{DI}*#\p{DI}*)\[/gu;
/** Makes untrusted text safe for a terminal or a job's log. Line breaks and tabs stay. */
function logSafeText(text) {
    return escapeWorkflowCommands(text.replaceAll('\r\n', '\n').replace(UNSAFE, unicodeEscape));
}
/** Also needed after escaped parts are joined and wrapped, which can form a new command. */
function escapeWorkflowCommands(text) {
    return text.replace(LEADING_COMMAND, '$1\\:').replace(INLINE_COMMAND, '$1\\[');
}
/** JSON that is safe for a terminal or a job's log, and parses back to the same value. */
function logSafeJson(value, indent = 0) {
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

/***/ 49217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  render: () => (/* binding */ render)
});

// EXTERNAL MODULE: ./build/report/log-safe-text.js
var log_safe_text = __webpack_require__(23995);
// EXTERNAL MODULE: ./build/core/records/finding.js
var finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/report/markdown/build.js
var build = __webpack_require__(51249);
// EXTERNAL MODULE: ./build/report/markdown/evidence.js
var markdown_evidence = __webpack_require__(78652);
// EXTERNAL MODULE: ./build/report/markdown/findings-table.js
var findings_table = __webpack_require__(7838);
// EXTERNAL MODULE: ./build/report/markdown/fixes.js
var fixes = __webpack_require__(3222);
// EXTERNAL MODULE: ./build/report/markdown/headline-and-footer.js
var headline_and_footer = __webpack_require__(10609);
// EXTERNAL MODULE: ./build/report/markdown/links.js
var links = __webpack_require__(87284);
// EXTERNAL MODULE: ./build/report/markdown/rehearsal.js
var rehearsal = __webpack_require__(44578);
// EXTERNAL MODULE: ./build/report/markdown/repair.js
var repair = __webpack_require__(53712);
// EXTERNAL MODULE: ./build/report/wording/task-results.js
var task_results = __webpack_require__(55708);
// EXTERNAL MODULE: ./build/report/markdown/syntax.js
var syntax = __webpack_require__(36098);
;// CONCATENATED MODULE: ./build/report/markdown/script.js


function scriptBlocks({ fixes }, script) {
    const { path, run, repairs, reason } = script;
    const items = repairs.map((it) => (0,syntax/* safeText */.Hk)(`${it.description} Then: ${(0,task_results/* describeRun */.vZ)(it.run)}`));
    return [
        `## CodeCraft: ${(0,task_results/* scriptHeadline */.ef)(script)}`,
        `${(0,syntax/* code */.aY)(path)}: ${(0,syntax/* safeText */.Hk)((0,task_results/* describeRun */.vZ)(run))}`,
        run.output && (0,syntax/* codeBlock */.DV)(run.output, 'text', Infinity),
        ...(0,syntax/* section */.uW)('Repairs', [
            (0,syntax/* list */.p_)(items, Infinity),
            ...fixes.map(({ diff }) => (0,syntax/* codeBlock */.DV)(diff, 'diff', Infinity)),
        ]),
        reason && (0,syntax/* safeText */.Hk)(reason, Infinity),
    ];
}

// EXTERNAL MODULE: ./build/report/markdown/sections.js + 1 modules
var sections = __webpack_require__(39032);
;// CONCATENATED MODULE: ./build/report/markdown/full-report.js













const UNLIMITED = { rows: Infinity, names: Infinity, collapsed: Infinity, code: Infinity };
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
    const details = findings.flatMap((finding) => findingBlocks(report, finding));
    const blocks = [
        ...(0,headline_and_footer/* overviewBlocks */.WI)(report, UNLIMITED),
        (0,findings_table/* findingsTable */.f)(report, Infinity).block,
        ...(0,sections/* pushNotes */.uR)(report),
        ...(0,syntax/* section */.uW)('Findings', details),
        ...(0,sections/* resultSections */.s1)(report, UNLIMITED),
        droppedFindingsBlock(report),
        (0,headline_and_footer/* footer */.qr)(report, undefined),
    ];
    return `${(0,syntax/* joinBlocks */.x9)(blocks)}\n`;
}
function findingBlocks(report, finding) {
    const { excerpt, evidence, category, path } = finding;
    const fix = (0,fixes/* bestFixFor */.j$)(report, finding);
    return [
        `#### ${(0,markdown_evidence/* severityLabel */.yi)(finding)} · ${(0,syntax/* safeText */.Hk)(finding.title)}`,
        `${(0,links/* locationLink */.su)(report, finding)} · ${category} · ${(0,markdown_evidence/* evidenceLabel */.MO)(evidence)}`,
        (0,syntax/* safeText */.Hk)(finding.message, Infinity),
        // A reviewer's evidence already quotes the code, so the excerpt would repeat it.
        evidence.kind !== 'reviewed' &&
            excerpt &&
            (0,syntax/* codeBlock */.DV)(excerpt.lines.join('\n'), (0,links/* languageOf */.eX)(path), Infinity),
        ...(0,markdown_evidence/* evidenceBlocks */.Is)(finding, Infinity),
        fix && (0,fixes/* describeFixOutcome */.vv)(report, fix),
        fix?.diff && (0,syntax/* codeBlock */.DV)(fix.diff, 'diff', Infinity),
        ...(0,fixes/* replacementBlocks */.xA)(report, finding, Infinity),
    ];
}
function droppedFindingsBlock(report) {
    const items = report.dropped.map(({ finding, reason }) => `${(0,links/* locationLink */.su)(report, finding)} ${(0,syntax/* safeText */.Hk)(`${finding.title}: ${reason}`, Infinity)}`);
    return (0,syntax/* collapsible */.r0)(`${(0,format/* count */.U9)(items.length, 'finding')} dropped`, [(0,syntax/* list */.p_)(items, Infinity)]);
}

// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
// EXTERNAL MODULE: ./build/core/version.js
var version = __webpack_require__(18614);
// EXTERNAL MODULE: ./build/report/wording/labels.js
var labels = __webpack_require__(41097);
;// CONCATENATED MODULE: ./build/report/sarif.js





const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
/** GitHub refuses a run with more results. Findings are sorted, so the least severe are cut. */
const MAX_RESULTS = 25_000;
const MAX_DESCRIPTION_LENGTH = 1024;
const LEVELS = {
    critical: 'error',
    high: 'error',
    medium: 'warning',
    low: 'note',
    info: 'note',
};
function renderSarif(report) {
    const findings = report.findings.slice(0, MAX_RESULTS);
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
                        toolExecutionNotifications: [...report.skipped, ...truncationNotice(report)].map(toNotification),
                    },
                ],
                results: findings.map((finding) => toResult(finding, ruleIndexes.get(finding.rule))),
            },
        ],
    };
    return `${(0,log_safe_text/* logSafeJson */.C5)(log, 2)}\n`;
}
function truncationNotice({ findings }) {
    if (findings.length <= MAX_RESULTS)
        return [];
    const rest = (0,format/* count */.U9)(findings.length - MAX_RESULTS, 'milder finding');
    return [{ reason: `This file leaves out ${rest}. The JSON report has all.`, incomplete: true }];
}
/** SARIF gives a rule one security severity, so it is taken from the rule's worst finding. */
function worstOfEachRule(findings) {
    return [...(0,group_by/* groupBy */.$)(findings, ({ rule }) => rule).values()].map((group) => group.reduce((worst, finding) => (finding.score > worst.score ? finding : worst)));
}
function toRule(finding) {
    const { rule, title, severity, score, category, evidence } = finding;
    const isScanned = evidence.kind === 'scanned';
    // Only a scanner's title describes the rule. Other titles describe a single finding.
    const description = { text: (0,format/* truncate */.xv)(isScanned ? title : rule, MAX_DESCRIPTION_LENGTH) };
    const help = isScanned && evidence.imported
        ? `See the documentation of ${evidence.scanner}.`
        : `\`codecraft rules ${rule}\` explains this rule.`;
    return {
        id: rule,
        // GitHub requires both descriptions and the help text.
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
/** Encodes a URL strictly: browsers accept some that the SARIF schema, and so GitHub, rejects. */
function strictUri(url) {
    if (url === undefined || !URL.canParse(url))
        return undefined;
    const { origin, pathname, search, hash } = new URL(url);
    const encode = (part) => part.replace(/%(?![\da-f]{2})|[^\w%!$&'()*+,./:;=?@~-]/gi, encodeURIComponent);
    return origin + encode(pathname + search) + (hash && `#${encode(hash.slice(1))}`);
}
function toResult(finding, ruleIndex) {
    const { path, line, endLine, severity, score, category, evidence, suggestion } = finding;
    const cell = finding.cell ? ` (${(0,labels/* formatLocation */.j$)(path, finding)})` : '';
    return {
        ruleId: finding.rule,
        ruleIndex,
        level: LEVELS[severity],
        message: { text: escapeMessage(`${finding.title}${cell}\n\n${finding.message}`) },
        locations: [
            {
                physicalLocation: {
                    artifactLocation: toArtifactLocation(path),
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
    // A region of whole lines excludes its last line break, so a removal extends to the next line.
    const change = replacement === null
        ? { deletedRegion: { startLine: line, endLine: endLine + 1, endColumn: 1 } }
        : { deletedRegion: { startLine: line, endLine }, insertedContent: { text: replacement } };
    return {
        artifactChanges: [{ artifactLocation: toArtifactLocation(path), replacements: [change] }],
    };
}
function toNotification({ path, stage, reason, incomplete }) {
    return {
        level: incomplete ? 'warning' : 'note',
        message: { text: escapeMessage(reason) },
        locations: path
            ? [{ physicalLocation: { artifactLocation: toArtifactLocation(path) } }]
            : undefined,
        properties: stage && { stage },
    };
}
function toArtifactLocation(path) {
    return { uri: (0,labels/* encodePath */.O0)(path), uriBaseId: '%SRCROOT%' };
}
/** Escapes `{0}`, which SARIF reads as a placeholder, and `[text](target)`, which is a link. */
function escapeMessage(text) {
    return text.replace(/\{\d+\}/g, '{$&}').replace(/\\?\]\(/g, '\\](');
}

// EXTERNAL MODULE: ./node_modules/wrap-ansi/index.js
var wrap_ansi = __webpack_require__(66121);
// EXTERNAL MODULE: ./build/report/wording/behaviour-changes.js
var behaviour_changes = __webpack_require__(14823);
// EXTERNAL MODULE: ./build/report/text/layout.js
var layout = __webpack_require__(58933);
;// CONCATENATED MODULE: ./build/report/text/behaviour-changes.js




const MAX_VALUE_LENGTH = 240;
const MAX_NAMES = 10;
const LABEL_WIDTH = 'call '.length;
function formatBehaviourChanges(page, report) {
    const { behaviourChanges, comparison } = report;
    return (0,layout/* section */.uW)(page, (0,behaviour_changes/* behaviourHeading */.kw)(report), (inner) => (0,layout/* joinBlocks */.x9)([
        behaviourChanges.length > 0 ? (0,layout/* paragraph */.FY)(inner, page.colors.dim(behaviour_changes/* BEHAVIOUR_CHANGES_NOTE */.ZD)) : [],
        (0,layout/* firstFew */.Dt)(inner, behaviourChanges, (change) => describeChange(inner, change)),
        comparison ? describeCoverage(inner, comparison) : [],
    ]));
}
function describeChange(page, change) {
    const { path, line } = change;
    const where = line === undefined ? path : (0,layout/* location */.C5)(path, { line, endLine: line });
    const [before, after] = (0,behaviour_changes/* shortenValues */.gx)(change, MAX_VALUE_LENGTH);
    return [
        ...(0,layout/* paragraph */.FY)(page, `${where} in ${change.function}`),
        ...(0,layout/* indented */.gu)(page, (inner) => [
            ...labelled(inner, 'call', (0,behaviour_changes/* shortenCall */.mD)(change.call, MAX_VALUE_LENGTH)),
            ...labelled(inner, 'was', before),
            ...labelled(inner, 'now', after),
        ]),
    ];
}
/** Keeps every space in the value, since two values may differ only in whitespace. */
function labelled({ colors, width }, label, value) {
    const visible = value.replaceAll('\t', '\\t').replaceAll('\n', '↵');
    const options = { hard: true, trim: false, wordWrap: false };
    return (0,wrap_ansi/* default */.A)(visible, width - LABEL_WIDTH, options)
        .split('\n')
        .map((line, index) => colors.dim((index === 0 ? label : '').padEnd(LABEL_WIDTH)) + line);
}
function describeCoverage(page, comparison) {
    return [
        ...(0,layout/* paragraph */.FY)(page, (0,behaviour_changes/* describeAgreement */.aY)(comparison)),
        ...(0,behaviour_changes/* uncheckedFunctions */.k1)(comparison).flatMap(({ label, names }) => (0,layout/* paragraph */.FY)(page, `${label}: ${(0,format/* listSome */.XT)(names, MAX_NAMES)}.`)),
    ];
}

// EXTERNAL MODULE: ./build/report/text/columns.js
var columns = __webpack_require__(44468);
// EXTERNAL MODULE: ./build/report/wording/time-and-tokens.js
var time_and_tokens = __webpack_require__(83422);
;// CONCATENATED MODULE: ./build/report/text/cost.js



/** Stages quicker than this are not listed, because they explain nothing of the total time. */
const MIN_LISTED_MS = 100;
function formatCost(page, { usage, timings }) {
    const agents = (0,time_and_tokens/* describeTokensByAgent */.ec)(usage);
    const lines = [
        describeUsage(usage),
        agents && `Tokens by agent: ${agents}.`,
        describeTime(timings),
    ];
    return lines.filter(Boolean).flatMap((line) => (0,layout/* paragraph */.FY)(page, page.colors.dim(line)));
}
function describeUsage(usage) {
    const { calls, inputTokens, cachedTokens, outputTokens, reused, models } = usage;
    const cached = reused ? [`${(0,format/* count */.U9)(reused, 'answer')} from the cache`] : [];
    if (calls === 0)
        return reused ? ['No model call', ...cached].join(layout/* SEPARATOR */.wv) : 'No model was used.';
    const cheaper = cachedTokens ? ` (${cachedTokens.toLocaleString('en-US')} cached)` : '';
    const tokens = `${(0,format/* count */.U9)(inputTokens, 'token')} in${cheaper}, ${outputTokens.toLocaleString('en-US')} out`;
    return [(0,format/* count */.U9)(calls, 'model call'), tokens, ...cached, ...models].join(layout/* SEPARATOR */.wv);
}
function describeTime(timings) {
    const stages = time_and_tokens/* STAGES */.an.flatMap((stage) => {
        const milliseconds = timings[stage] ?? 0;
        return milliseconds < MIN_LISTED_MS
            ? []
            : `${time_and_tokens/* STAGE_NAMES */.y1[stage]} ${(0,time_and_tokens/* formatDuration */.a3)(milliseconds)}`;
    });
    const total = `Took ${(0,time_and_tokens/* formatDuration */.a3)(timings.total)}`;
    return stages.length > 0 ? `${total} (${stages.join(', ')}).` : `${total}.`;
}

// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(26591);
// EXTERNAL MODULE: ./build/report/text/code-blocks.js
var code_blocks = __webpack_require__(16541);
;// CONCATENATED MODULE: ./build/report/text/fix.js



const HOW_TO_APPLY = 'Use --write, or --publish for GitHub.';
function describeFix(page, fix, hint = HOW_TO_APPLY) {
    const body = (0,layout/* indented */.gu)(page, (inner) => [
        ...(fix.status === 'verified' ? describeDelivery(inner, fix.delivery, hint) : []),
        ...(0,code_blocks/* formatDiff */.Vs)(inner, fix.diff),
    ]);
    return [...headline(page, fix), ...body];
}
function describeDelivery(page, delivery, hint) {
    const { dim, green, yellow } = page.colors;
    const reason = delivery?.reason ?? '';
    switch (delivery?.status) {
        case 'pushed': {
            const commit = delivery.commit ? ` as ${delivery.commit.slice(0, 7)}` : '';
            return (0,layout/* paragraph */.FY)(page, green(`Pushed${commit}.`));
        }
        case 'written':
            return [
                ...(0,layout/* paragraph */.FY)(page, green('Written to the work tree.')),
                ...undoCommand(delivery).map(dim),
            ];
        case 'superseded':
        case 'refused':
            return (0,layout/* paragraph */.FY)(page, `${yellow(`Not applied: ${delivery.status}.`)} ${reason}`);
        case undefined:
            return (0,layout/* paragraph */.FY)(page, dim(`Not applied. ${hint}`));
    }
}
/** The link is not wrapped, so that it can be clicked. */
function pullRequestLink(page, pullRequest) {
    const label = pullRequest?.number ? 'Draft pull request' : 'Open the pull request';
    return (0,layout/* indented */.gu)(page, () => (pullRequest ? [`${label}: ${pullRequest.url}`] : []));
}
/** The command is not wrapped, so that it can be copied. */
function undoCommand({ checkpoint, workTree }) {
    const place = workTree ? ` --repo-path ${(0,shell_quote.quote)([workTree])}` : '';
    return checkpoint ? [`To undo: codecraft restore ${checkpoint}${place}`] : [];
}
function headline(page, { status, verification = '', reason = '' }) {
    const { bold, red, yellow } = page.colors;
    switch (status) {
        case 'verified':
            return (0,layout/* statusLine */.Bs)(page, 'success', 'Verified fix', verification);
        case 'suggested':
            return (0,layout/* listItem */.Aw)(page, yellow('→'), `${bold('Suggested fix.')} ${reason} ${verification}`);
        case 'rejected':
            return (0,layout/* listItem */.Aw)(page, red('✖'), `${bold('Rejected fix.')} ${reason}`);
    }
}

// EXTERNAL MODULE: ./build/core/records/rehearsal.js
var records_rehearsal = __webpack_require__(5996);
;// CONCATENATED MODULE: ./build/report/text/rehearsal.js






function formatRehearsals(page, rehearsals = []) {
    return (0,layout/* joinBlocks */.x9)(rehearsals.map((rehearsal) => {
        const failure = (0,records_rehearsal/* failedStage */.g4)(rehearsal);
        const rows = rehearsal.stages.map((stage) => rowOf(page, stage));
        return [
            ...(0,layout/* statusLine */.Bs)(page, failure ? 'failure' : 'success', (0,task_results/* rehearsalHeadline */.um)(rehearsal)),
            ...(0,layout/* indented */.gu)(page, (inner) => [
                ...(0,columns/* wrappedColumns */.Fq)(inner, rows),
                ...(0,code_blocks/* formatOutput */.V$)(inner, failure?.log ?? ''),
            ]),
        ];
    }));
}
function rowOf(page, { name, status, summary, milliseconds }) {
    const { dim, green, red } = page.colors;
    if (status === 'not-run')
        return [dim(`– ${name}`), '', dim('Not run.')];
    if (status === 'skipped')
        return [dim(`– ${name}`), '', dim((0,layout/* oneLine */.TN)(summary))];
    const mark = status === 'passed' ? green('✔') : red('✖');
    return [`${mark} ${name}`, dim((0,time_and_tokens/* formatDuration */.a3)(milliseconds)), (0,layout/* oneLine */.TN)(summary)];
}

// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
;// CONCATENATED MODULE: ./build/report/text/skipped-and-dropped.js





function formatNotRun(page, skipped) {
    const { yellow } = page.colors;
    const failures = describeSkipped(skipped.filter((entry) => entry.incomplete));
    return (0,layout/* section */.uW)(page, yellow('Could not be checked'), (inner) => (0,layout/* firstFew */.Dt)(inner, failures, (text) => formatFailure(inner, text)));
}
/** Keeps the reason's line breaks, so that an installer's output stays apart from the remedy. */
function formatFailure(page, text) {
    const [first = '', ...rest] = (0,text_lines/* splitLines */.uz)(text.trim());
    return [
        ...(0,layout/* listItem */.Aw)(page, page.colors.yellow('!'), first),
        ...(0,layout/* indented */.gu)(page, (inner) => (0,layout/* firstFew */.Dt)(inner, rest, (line) => (0,layout/* paragraph */.FY)(inner, line))),
    ];
}
function formatSkipped(page, skipped) {
    return list(page, 'Skipped', describeSkipped(skipped.filter((entry) => !entry.incomplete)));
}
function formatSuppressions(page, suppressions) {
    const items = suppressions.map(({ path, line, comment }) => `${(0,layout/* location */.C5)(path, { line, endLine: line })} ${comment}`);
    return list(page, 'Suppressions that the change adds', items);
}
function formatDropped(page, dropped) {
    // Duplicates are not listed, because the finding that they were merged into is reported.
    const lost = dropped.filter(({ mergedInto }) => mergedInto === undefined);
    const items = groupByReason(lost.map(({ finding, reason }) => [reason, (0,layout/* location */.C5)(finding.path, finding)]));
    return list(page, 'Dropped findings', items, 5);
}
function list(page, heading, items, maxItems) {
    return (0,layout/* section */.uW)(page, heading, (inner) => (0,layout/* firstFew */.Dt)(inner, items, (text) => (0,layout/* listItem */.Aw)(inner, page.colors.dim('–'), text), maxItems));
}
function describeSkipped(skipped) {
    return groupByReason(skipped.map(({ path, stage, reason }) => [reason, path ?? (stage && time_and_tokens/* STAGE_NAMES */.y1[stage])]));
}
/** One item for each reason, however many files or stages share it. */
function groupByReason(entries) {
    return [...(0,group_by/* groupBy */.$)(entries, ([reason]) => reason)].map(([reason, group]) => {
        const names = new Set(group.flatMap(([, subject]) => subject || []));
        return names.size > 0 ? `${(0,format/* listSome */.XT)([...names])}: ${reason}` : reason;
    });
}

;// CONCATENATED MODULE: ./build/report/text/build.js







function formatBuild(page, report, build) {
    const { outcome, reason = '', plan, attempts, pullRequest } = build;
    const status = outcome === 'planned' || outcome === 'verified' ? 'success' : 'failure';
    const notice = page.colors.yellow((plan && (0,task_results/* starterNotice */.yu)(plan)) ?? '');
    const skipped = report.skipped.filter((entry) => !reason.includes(entry.reason));
    const files = plan?.files.map((it) => [it.path, page.colors.dim((0,layout/* oneLine */.TN)(it.purpose))]) ?? [];
    const failures = attempts.flatMap((attempt) => attempt.reason || []);
    return (0,layout/* joinBlocks */.x9)([
        [
            ...(0,layout/* statusLine */.Bs)(page, status, task_results/* BUILD_HEADLINES */.v7[outcome], reason),
            ...(0,layout/* indented */.gu)(page, (inner) => (0,layout/* paragraph */.FY)(inner, notice)),
            ...pullRequestLink(page, pullRequest),
        ],
        formatNotRun(page, skipped),
        (0,layout/* section */.uW)(page, plan?.title ?? '', (inner) => [
            ...(0,layout/* paragraph */.FY)(inner, plan?.summary ?? ''),
            ...(0,columns/* wrappedColumns */.Fq)(inner, files),
        ]),
        (0,layout/* section */.uW)(page, 'Failed attempts', (inner) => failures.flatMap((text, at) => (0,layout/* listItem */.Aw)(inner, String(at + 1), text))),
        formatRehearsals(page, report.rehearsals),
        formatCode(page, report, build),
        formatCost(page, report),
    ]);
}
/** Prints a feature's diff, but only the folder of a new project, which is too long to print. */
function formatCode(page, { fixes: [fix] }, { plan, folder }) {
    if (!fix)
        return [];
    if (plan?.kind === 'feature')
        return describeFix(page, { ...fix, reason: undefined });
    if (!folder)
        return (0,layout/* paragraph */.FY)(page, 'Nothing was written. `--format json` has the last attempt.');
    const undo = fix.delivery?.checkpoint ? describeDelivery(page, fix.delivery, '') : [];
    return [
        ...(0,layout/* paragraph */.FY)(page, `The project is in ${page.colors.bold(folder)}. Start with its README.md.`),
        ...undo,
    ];
}

;// CONCATENATED MODULE: ./build/report/text/finding-details.js




const MAX_DETAILED_FINDINGS = 20;
/** The worst findings in full, and any other whose fix was verified. */
function formatFindingDetails(page, { findings, fixes }) {
    const verified = new Set(fixes.filter((fix) => fix.status === 'verified').map((fix) => fix.findingId));
    const shown = [...findings.entries()].filter(([index, finding]) => (index < MAX_DETAILED_FINDINGS && needsDetail(finding)) || verified.has(finding.id));
    const blocks = shown.map(([index, finding]) => {
        const own = fixes.filter((fix) => fix.findingId === finding.id);
        return (0,layout/* section */.uW)(page, `${index + 1}. ${finding.title}`, (inner) => formatFinding(inner, finding, own));
    });
    const inFull = new Set(shown.map(([, finding]) => finding));
    const more = findings.filter((finding) => needsDetail(finding) && !inFull.has(finding)).length;
    const note = more > 0 ? (0,layout/* omittedNote */.Vg)(page, `the details of ${(0,format/* count */.U9)(more, 'more finding')}`) : [];
    return (0,layout/* joinBlocks */.x9)([...blocks, note]);
}
/** A missing-documentation note has nothing to add to its row in the table. */
function needsDetail({ severity, category, evidence }) {
    return !(severity === 'info' && category === 'documentation' && evidence.kind === 'scanned');
}
/** Verified fixes whose findings are below the reported severity. They still change the branch. */
function formatOtherFixes(page, { findings, fixes }) {
    const reported = new Set(findings.map((finding) => finding.id));
    const others = fixes.filter((fix) => fix.status === 'verified' && !reported.has(fix.findingId));
    return (0,layout/* section */.uW)(page, 'Other fixes', (inner) => (0,layout/* joinBlocks */.x9)(others.map((it) => describeFix(inner, it))));
}
function formatFinding(page, finding, fixes) {
    const { severity, score, category, rule, definition, suggestion } = finding;
    const where = (0,layout/* location */.C5)(finding.path, finding) + (definition ? ` in ${definition}` : '');
    const rating = (0,layout/* paintSeverity */.AB)(page, severity, `${severity} ${score.toFixed(1)}`);
    const facts = [rating, where, page.colors.dim(category), page.colors.dim(rule)];
    const isFixOffered = fixes.some((fix) => fix.status !== 'rejected');
    return (0,layout/* joinBlocks */.x9)([
        (0,layout/* paragraph */.FY)(page, facts.join(page.colors.dim(layout/* SEPARATOR */.wv))),
        (0,layout/* paragraph */.FY)(page, finding.message),
        (0,code_blocks/* formatExcerpt */.z_)(page, finding),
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
            return (0,layout/* paragraph */.FY)(page, dim(`Scanned by ${evidence.scanner}. ${evidence.url ?? ''}`.trim()));
        case 'reviewed':
            return (0,layout/* listItem */.Aw)(page, '?', `${bold("A model's claim, not proven.")} ${evidence.failure}`);
    }
}
function describeProof(page, evidence) {
    const { test, testPath, command, alsoFailing = [] } = evidence;
    const existing = command ? `This command fails: ${command}` : `This test fails: ${test}`;
    const which = testPath ? `This new test, ${testPath}, fails:` : existing;
    const body = (0,layout/* indented */.gu)(page, (inner) => [
        ...(0,layout/* joinBlocks */.x9)([
            testPath ? (0,code_blocks/* formatSource */.j2)(inner, test) : [],
            (0,code_blocks/* formatOutput */.V$)(inner, evidence.output),
        ]),
        ...(0,layout/* paragraph */.FY)(inner, alsoFailing.length > 0 ? `Also failing: ${(0,format/* listSome */.XT)(alsoFailing)}` : ''),
    ]);
    return [
        ...(0,layout/* listItem */.Aw)(page, page.colors.red('✖'), `${page.colors.bold('Proven.')} ${which}`),
        ...body,
    ];
}
function describeSuggestion(page, { line, endLine, replacement }) {
    const { bold, green, yellow } = page.colors;
    const lines = endLine > line ? `lines ${line}-${endLine}` : `line ${line}`;
    const action = replacement === null ? `Remove ${lines}.` : `Replace ${lines} with:`;
    return [
        ...(0,layout/* listItem */.Aw)(page, yellow('→'), `${bold('Suggestion, not tested.')} ${action}`),
        ...(0,layout/* indented */.gu)(page, (inner) => (0,code_blocks/* formatSource */.j2)(inner, replacement ?? '').map((text) => green(text))),
    ];
}

// EXTERNAL MODULE: ./node_modules/string-width/index.js + 3 modules
var string_width = __webpack_require__(11546);
;// CONCATENATED MODULE: ./build/report/text/findings-table.js






const MAX_ROWS = 50;
const GAP = '  ';
const LOCATION_SHARE = 0.45;
/** The width that the location and the title must have before the evidence column is shown. */
const MIN_TEXT_WIDTH = 50;
const NUMBER = {
    heading: '#',
    text: (_, index) => String(index + 1),
    paint: (page, text) => page.colors.dim(text),
};
const SEVERITY = {
    heading: 'Severity',
    text: (finding) => finding.severity,
    paint: (page, text, finding) => (0,layout/* paintSeverity */.AB)(page, finding.severity, text),
};
const SCORE = { heading: 'Score', text: ({ score }) => score.toFixed(1).padStart(5) };
const EVIDENCE = { heading: 'Evidence', text: ({ evidence }) => evidence.kind };
const LOCATION = { heading: 'Location', text: (it) => (0,layout/* limitLine */.oo)((0,layout/* location */.C5)(it.path, it)) };
const TITLE = { heading: 'Finding', text: ({ title }) => (0,layout/* limitLine */.oo)((0,layout/* oneLine */.TN)(title)) };
function formatFindingsTable(page, findings) {
    if (findings.length === 0)
        return [];
    const rows = findings.slice(0, MAX_ROWS);
    const layout = chooseColumns(page, rows);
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
    const rest = summarizeOmitted(page, findings.slice(MAX_ROWS));
    return [page.colors.dim(joinCells(heading)), ...body, ...rest];
}
/** Drops the score column before anything wraps, and the evidence column if little room is left. */
function chooseColumns(page, rows) {
    const widthLeftBy = (columns) => columns.reduce((room, it) => room - widthOf(it, rows) - GAP.length, page.width - GAP.length);
    const [location, title] = [widthOf(LOCATION, rows), widthOf(TITLE, rows)];
    let fixed = [NUMBER, SEVERITY, SCORE, EVIDENCE];
    if (widthLeftBy(fixed) < location + title)
        fixed = [NUMBER, SEVERITY, EVIDENCE];
    if (widthLeftBy(fixed) < Math.min(location + title, MIN_TEXT_WIDTH))
        fixed = [NUMBER, SEVERITY];
    const room = widthLeftBy(fixed);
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
/** Wraps a path, after a slash where possible. */
function wrapPath(path, width) {
    const lines = [];
    for (const part of path.split(/(?<=\/)/)) {
        const last = lines.at(-1);
        if (last !== undefined && (0,string_width/* default */.A)(last + part) <= width)
            lines[lines.length - 1] += part;
        else
            lines.push(...wrap(part, width));
    }
    return lines;
}
function joinCells(cells) {
    return cells.join(GAP).trimEnd();
}
function widthOf(column, rows) {
    const texts = [column.heading, ...rows.map(column.text)];
    return Math.max(...texts.map((text) => (0,string_width/* default */.A)(text)));
}
function summarizeOmitted(page, findings) {
    if (findings.length === 0)
        return [];
    const commonest = [...(0,group_by/* groupBy */.$)(findings, ({ rule }) => rule)]
        .sort(([, a], [, b]) => b.length - a.length)
        .map(([rule, { length }]) => `${length.toLocaleString('en-US')} × ${rule}`);
    return (0,layout/* omittedNote */.Vg)(page, `${(0,format/* count */.U9)(findings.length, 'more finding')} (${(0,format/* listSome */.XT)(commonest, 5)})`);
}

// EXTERNAL MODULE: ./build/core/records/repair.js
var records_repair = __webpack_require__(35618);
;// CONCATENATED MODULE: ./build/report/text/tests.js






function formatTestResults(page, { subject, tests, fixes }) {
    if (!tests.ran)
        return [];
    const { dim, yellow } = page.colors;
    const projects = (0,labels/* projectBreakdown */.$x)(tests);
    const facts = [counts(page, tests)];
    if (tests.runner && projects.length === 0)
        facts.push(dim(tests.runner));
    facts.push(tests.sandboxed ? dim('sandboxed') : yellow('not sandboxed'));
    const heading = fixes.length > 0 ? 'Tests, before any fix' : 'Tests';
    return (0,layout/* section */.uW)(page, heading, (inner) => [
        ...(0,layout/* paragraph */.FY)(inner, facts.join(dim(layout/* SEPARATOR */.wv))),
        ...(0,layout/* firstFew */.Dt)(inner, projects, (project) => projectResult(inner, project)),
        ...labelledTests(inner, (0,labels/* alreadyFailingLabel */.d2)(subject), tests.alreadyFailing),
        ...labelledTests(inner, 'Flaky, so left out', tests.flaky),
        ...labelledTests(inner, labels/* NO_LONGER_RUN_LABEL */.PX, tests.noLongerRun ?? []),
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
    const result = runner ? counts(page, project) + dim(layout/* SEPARATOR */.wv + runner) : yellow('not run');
    return (0,layout/* listItem */.Aw)(page, dim('–'), `${name}: ${result}`);
}
function formatGeneratedTests(page, tests) {
    return (0,layout/* section */.uW)(page, 'Generated tests', (inner) => (0,layout/* firstFew */.Dt)(inner, tests, (test) => formatGeneratedTest(inner, test), 5));
}
function formatGeneratedTest(page, test) {
    const ranges = (0,text_lines/* joinRanges */.xX)(test.covers.lines.map((line) => ({ line, endLine: line })));
    const lines = ranges.map(({ line, endLine }) => endLine > line ? `${line}-${endLine}` : `${line}`);
    const covers = `${test.covers.path}:${(0,format/* listSome */.XT)(lines, 8)}`;
    return [
        ...(0,layout/* listItem */.Aw)(page, page.colors.green('+'), `${test.path} passes, and covers ${covers}`),
        ...(0,layout/* indented */.gu)(page, (inner) => [
            ...describeDelivery(inner, test.delivery, 'Use --write to save it.'),
            ...(0,code_blocks/* formatSource */.j2)(inner, test.source),
        ]),
    ];
}
function labelledTests(page, label, ids) {
    return ids.length === 0 ? [] : (0,layout/* paragraph */.FY)(page, `${label}: ${(0,format/* listSome */.XT)(ids, 5)}`);
}

;// CONCATENATED MODULE: ./build/report/text/repair.js








const MAX_PLACES = 5;
const STATUSES = {
    verified: 'success',
    unverified: 'warning',
    located: 'info',
    failed: 'failure',
};
function formatRepair(page, report, repair) {
    const { bold, dim } = page.colors;
    const { outcome, reason = '' } = repair;
    const others = report.skipped.filter((entry) => !reason.includes(entry.reason));
    return (0,layout/* joinBlocks */.x9)([
        (0,layout/* paragraph */.FY)(page, bold('CodeCraft repair') + dim(layout/* SEPARATOR */.wv + report.subject.issue?.title)),
        [
            ...(0,layout/* statusLine */.Bs)(page, STATUSES[outcome], task_results/* REPAIR_HEADLINES */.YA[outcome], reason),
            ...pullRequestLink(page, repair.pullRequest),
        ],
        formatNotRun(page, others),
        formatCause(page, repair),
        formatReproduction(page, report),
        formatPatch(page, report, repair),
        formatOtherAttempts(page, repair),
        outcome === 'verified' ? [] : formatLikelyLocations(page, repair),
        formatTestResults(page, report),
        formatSkipped(page, others),
        formatCost(page, report),
    ]);
}
function nameAndLocation({ colors }, at) {
    return [at.function && colors.bold(at.function), (0,layout/* location */.C5)(at.path, at)].filter(Boolean).join(' ');
}
function formatLikelyLocations(page, { places, files }) {
    const { dim } = page.colors;
    if (places.length === 0)
        return (0,layout/* paragraph */.FY)(page, task_results/* NO_LIKELY_PLACES */.c7);
    const functions = (0,layout/* section */.uW)(page, 'Functions, likeliest first', (inner) => places.slice(0, MAX_PLACES).flatMap((each, at) => {
        const title = `${nameAndLocation(inner, each)} ${dim(each.score.toFixed(2))}`;
        const reasons = (0,layout/* indented */.gu)(inner, (deeper) => (0,layout/* paragraph */.FY)(deeper, dim(each.reasons.join(' '))));
        return [...(0,layout/* listItem */.Aw)(inner, String(at + 1), title), ...reasons];
    }));
    const paths = (0,layout/* section */.uW)(page, 'Files, likeliest first', (inner) => files.flatMap(({ path, score }, at) => (0,layout/* listItem */.Aw)(inner, String(at + 1), `${path} ${dim(score.toFixed(2))}`)));
    return (0,layout/* joinBlocks */.x9)([functions, paths]);
}
function formatCause(page, repair) {
    const diagnosis = (0,records_repair/* bestDiagnosis */.qG)(repair.diagnoses);
    if (!diagnosis)
        return [];
    const confidence = page.colors.dim(`${layout/* SEPARATOR */.wv}confidence ${diagnosis.confidence.toFixed(2)}`);
    const places = diagnosis.places.map((it) => nameAndLocation(page, it)).join(', ');
    return (0,layout/* section */.uW)(page, (0,task_results/* causeHeading */.S9)(repair), (inner) => [
        ...(0,layout/* paragraph */.FY)(inner, places + confidence),
        ...(0,layout/* paragraph */.FY)(inner, diagnosis.cause),
    ]);
}
/** The test's source is left out for a verified fix, whose diff already shows it. */
function formatReproduction(page, { findings, repair }) {
    const { evidence } = findings[0] ?? {};
    if (evidence?.kind !== 'proven')
        return [];
    return (0,layout/* section */.uW)(page, `Reproduced by ${evidence.testPath}`, (inner) => [
        ...(repair?.outcome === 'verified' ? [] : (0,code_blocks/* formatSource */.j2)(inner, evidence.test)),
        ...(0,code_blocks/* formatOutput */.V$)(inner, evidence.output),
    ]);
}
function formatPatch(page, { fixes: [fix] }, repair) {
    const attempt = (0,records_repair/* chosenAttempt */.qy)(repair);
    if (!fix || !attempt)
        return [];
    const { summary, score, rootCause } = attempt;
    const finding = rootCause?.isTreated ? 'Treats the root cause' : 'Treats only the symptom';
    return (0,layout/* section */.uW)(page, 'Patch', (inner) => [
        ...(0,layout/* paragraph */.FY)(inner, summary),
        ...describeFix(inner, { ...fix, reason: undefined }),
        ...(score ? (0,layout/* paragraph */.FY)(inner, `Score ${(0,task_results/* describeScore */.ir)(score)}`) : []),
        ...(rootCause ? (0,layout/* paragraph */.FY)(inner, `${finding}, according to a model: ${rootCause.reason}`) : []),
    ]);
}
function formatOtherAttempts(page, repair) {
    return (0,layout/* section */.uW)(page, repair.chosen ? 'Other attempts' : 'Attempts', (inner) => (0,task_results/* unchosenAttempts */.iH)(repair).flatMap(({ number, label, reason }) => (0,layout/* listItem */.Aw)(inner, String(number), `${label}: ${reason}`)));
}

;// CONCATENATED MODULE: ./build/report/text/script.js






function formatScript(page, report, script) {
    const { outcome, run, repairs, reason } = script;
    const status = outcome === 'failed' ? 'failure' : 'success';
    if (report.command === 'run' || outcome === 'passed') {
        return (0,layout/* joinBlocks */.x9)([
            (0,text_lines/* splitLines */.uz)(run.output),
            (0,layout/* statusLine */.Bs)(page, status, (0,task_results/* scriptHeadline */.ef)(script), (0,task_results/* describeRun */.vZ)(run)),
        ]);
    }
    const last = repairs.at(-1)?.run;
    return (0,layout/* joinBlocks */.x9)([
        (0,layout/* statusLine */.Bs)(page, status, (0,task_results/* scriptHeadline */.ef)(script), reason),
        (0,layout/* section */.uW)(page, 'Failure', (inner) => [
            ...(0,layout/* paragraph */.FY)(inner, (0,task_results/* describeRun */.vZ)(run)),
            ...(0,code_blocks/* formatOutput */.V$)(inner, run.output),
        ]),
        (0,layout/* section */.uW)(page, 'Repairs', (inner) => repairs.flatMap(({ by, description, run: after }, at) => [
            ...(0,layout/* listItem */.Aw)(inner, String(at + 1), `${description} ${page.colors.dim(`By a ${by}.`)}`),
            ...(0,layout/* indented */.gu)(inner, (deeper) => (0,layout/* paragraph */.FY)(deeper, page.colors.dim(`Then: ${(0,task_results/* describeRun */.vZ)(after)}`))),
        ])),
        (0,layout/* section */.uW)(page, 'Output after the repairs', (inner) => (0,code_blocks/* formatOutput */.V$)(inner, last?.output ?? '')),
        report.fixes.flatMap((fix) => describeFix(page, { ...fix, reason: undefined }, 'Use --write.')),
        formatCost(page, report),
    ]);
}

// EXTERNAL MODULE: ./build/core/records/report.js
var records_report = __webpack_require__(49865);
// EXTERNAL MODULE: ./build/core/records/verdict.js
var verdict = __webpack_require__(23246);
// EXTERNAL MODULE: ./build/report/wording/checks-run.js
var checks_run = __webpack_require__(87623);
;// CONCATENATED MODULE: ./build/report/text/verdict.js






function formatTitle(page, report) {
    const { bold, dim } = page.colors;
    const lines = (0,records_report/* totalLines */.Sq)(report.files);
    const size = `${(0,format/* count */.U9)(report.files.length, 'file')}, ${(0,format/* count */.U9)(lines, 'line')}`;
    const about = [
        describeSubject(report.subject),
        report.shard && `shard ${report.shard.index}/${report.shard.total}`,
        report.files.length > 0 && size,
    ].filter(Boolean);
    const details = dim(layout/* SEPARATOR */.wv + about.join(layout/* SEPARATOR */.wv));
    return (0,layout/* paragraph */.FY)(page, bold(`CodeCraft ${report.command}`) + details);
}
/** Whether the run passed and why, matching the exit code, followed by the counts and the score. */
function formatVerdict(page, report) {
    const totals = (0,layout/* indented */.gu)(page, (inner) => [
        ...(0,layout/* paragraph */.FY)(inner, (0,checks_run/* describeChecks */.Pt)(report)),
        ...(0,layout/* paragraph */.FY)(inner, formatCounts(page, report).join(layout/* SEPARATOR */.wv)),
    ]);
    return [...verdict_headline(page, report), ...totals];
}
function verdict_headline(page, report) {
    const { bold, dim } = page.colors;
    const isIncomplete = report.status === 'incomplete';
    const blocking = (0,verdict/* blockingFindings */.Ur)(report).length;
    if (blocking > 0) {
        const findings = (0,format/* count */.U9)(blocking, 'unfixed finding is', 'unfixed findings are');
        const orWorse = report.policy.failOn === 'critical' ? '' : ' or worse';
        const caveat = isIncomplete ? ' The run is also incomplete.' : '';
        const reason = `${findings} ${report.policy.failOn}${orWorse}.${caveat}`;
        return (0,layout/* statusLine */.Bs)(page, 'failure', 'Failed', reason);
    }
    if (isIncomplete) {
        const reason = 'Some checks could not run, so problems may have been missed.';
        return (0,layout/* statusLine */.Bs)(page, 'warning', 'Incomplete', reason);
    }
    if (report.status === 'skipped') {
        return (0,layout/* listItem */.Aw)(page, dim('–'), `${bold('Skipped.')} There is nothing to review.`);
    }
    return (0,layout/* statusLine */.Bs)(page, 'success', 'Passed', whyPassed(report));
}
function whyPassed(report) {
    const { failOn } = report.policy;
    if (report.findings.length === 0)
        return 'No findings.';
    if (report.findings.every((finding) => (0,verdict/* isFixed */.zZ)(report, finding))) {
        return 'Every finding is fixed.';
    }
    if (failOn === 'none')
        return 'No finding fails a run while fail-on is none.';
    const strict = { ...report, policy: { ...report.policy, failOnReviewed: true } };
    return (0,verdict/* blockingFindings */.Ur)(strict).length > 0
        ? "A model's claim does not fail a run without a test or a scanner behind it."
        : `No unfixed finding reaches ${failOn} severity.`;
}
function formatCounts(page, report) {
    const counts = (0,finding/* countBySeverity */.Ot)(report.findings);
    const bySeverity = finding/* SEVERITIES */.oC.filter((severity) => counts[severity] > 0).map((severity) => (0,layout/* paintSeverity */.AB)(page, severity, (0,format/* count */.U9)(counts[severity], severity, severity)));
    const verified = report.fixes.filter((fix) => fix.status === 'verified').length;
    const parts = [];
    if (report.score !== null)
        parts.push(`Score ${page.colors.bold(report.score)}/100`);
    if (bySeverity.length > 0) {
        parts.push(`${(0,format/* count */.U9)(report.findings.length, 'finding')}: ${bySeverity.join(', ')}`);
    }
    if (verified > 0)
        parts.push(page.colors.green((0,format/* count */.U9)(verified, 'verified fix', 'verified fixes')));
    return parts;
}
function describeSubject({ kind, base, pullRequest }) {
    if (pullRequest)
        return `${pullRequest.owner}/${pullRequest.repo}#${pullRequest.number}`;
    if (kind === 'paths')
        return 'whole files';
    return base ? `changes since ${base.slice(0, 7)}` : 'changes';
}

;// CONCATENATED MODULE: ./build/report/text/full-report.js













const SCREEN_LINES = 24;
function renderText(untrusted, { color = false, width }) {
    const report = escapeAllStrings(untrusted);
    const page = (0,layout/* createPage */.a3)(color, width);
    return (0,log_safe_text/* escapeWorkflowCommands */.Fy)(`${formatReport(page, report).join('\n')}\n`);
}
function formatReport(page, report) {
    const { command, repair, script, build, rehearsals } = report;
    if (repair)
        return formatRepair(page, report, repair);
    if (script)
        return formatScript(page, report, script);
    if (build)
        return formatBuild(page, report, build);
    if (command === 'rehearse')
        return (0,layout/* joinBlocks */.x9)([formatRehearsals(page, rehearsals), formatCost(page, report)]);
    return formatReview(page, report);
}
function formatReview(page, report) {
    const lines = (0,layout/* joinBlocks */.x9)([
        formatTitle(page, report),
        formatVerdict(page, report),
        formatNotRun(page, report.skipped),
        (0,layout/* indented */.gu)(page, (inner) => formatFindingsTable(inner, report.findings)),
        formatFindingDetails(page, report),
        formatOtherFixes(page, report),
        formatBehaviourChanges(page, report),
        formatTestResults(page, report),
        formatRehearsals(page, report.rehearsals),
        formatGeneratedTests(page, report.tests.generated),
        formatSuppressions(page, report.suppressions),
        formatDropped(page, report.dropped),
        formatSkipped(page, report.skipped),
        formatCost(page, report),
    ]);
    // The verdict is repeated after a long report, whose start has scrolled out of sight.
    const reminder = lines.length > SCREEN_LINES ? formatVerdict(page, report) : [];
    return (0,layout/* joinBlocks */.x9)([lines, reminder]);
}
/** Escapes every string in the report, so that no present or future field can be missed. */
function escapeAllStrings(report) {
    return JSON.parse(JSON.stringify(report, (_, value) => (typeof value === 'string' ? (0,log_safe_text/* logSafeText */.xB)(value) : value)));
}

;// CONCATENATED MODULE: ./build/report/render.js




/** Every format is safe to print in a terminal or a job's log. Only `text` takes options. */
function render(report, format, options = {}) {
    switch (format) {
        case 'text':
            return renderText(report, options);
        case 'json':
            return `${(0,log_safe_text/* logSafeJson */.C5)(report, 2)}\n`;
        case 'markdown':
            return (0,log_safe_text/* logSafeText */.xB)(renderMarkdown(report));
        case 'sarif':
            return renderSarif(report);
    }
}


/***/ }),

/***/ 16541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V$: () => (/* binding */ formatOutput),
/* harmony export */   Vs: () => (/* binding */ formatDiff),
/* harmony export */   j2: () => (/* binding */ formatSource),
/* harmony export */   u3: () => (/* binding */ paintDiffLine),
/* harmony export */   z_: () => (/* binding */ formatExcerpt)
/* harmony export */ });
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66121);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71153);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92671);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58933);




const MAX_EXCERPT_LINES = 15;
const MAX_OUTPUT_LINES = 15;
const LINES_BEFORE_ERROR = 5;
const MAX_SOURCE_LINES = 80;
function formatExcerpt(page, finding) {
    if (!finding.excerpt)
        return [];
    const { dim } = page.colors;
    const { firstLine } = finding.excerpt;
    const lines = finding.excerpt.lines.slice(0, MAX_EXCERPT_LINES);
    const digits = String(firstLine + lines.length - 1).length;
    const room = page.width - `> ${'0'.repeat(digits)} │ `.length;
    return lines.map((text, index) => {
        const line = firstLine + index;
        const gutter = `${String(line).padStart(digits)} │`;
        const code = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .fitWidth */ .G0)(expandTabs(text), room);
        if (line < finding.line || line > finding.endLine)
            return dim(`  ${gutter} ${code}`.trimEnd());
        return `${(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .paintSeverity */ .AB)(page, finding.severity, '>')} ${dim(gutter)} ${code}`.trimEnd();
    });
}
/** The part of a run's output that says why it failed: around the last error, or else the end. */
function formatOutput(page, text) {
    const { dim, red } = page.colors;
    const lines = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(text).filter((line) => line.trim() !== '');
    const error = lines.findLastIndex((line, index) => isError(line) && !isError(lines[index - 1]));
    const lastScreen = lines.length - MAX_OUTPUT_LINES;
    const start = Math.max(0, error < 0 ? lastScreen : Math.min(lastScreen, error - LINES_BEFORE_ERROR));
    const shown = lines.slice(start, start + MAX_OUTPUT_LINES).flatMap((line) => {
        const painted = isError(line) ? red(expandTabs(line)) : expandTabs(line);
        return (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(painted, page.width - 2, { hard: true, trim: false }).split('\n');
    });
    if (start > 0)
        shown.unshift(dim(`… ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(start, 'earlier line')}`));
    if (start < lastScreen)
        shown.push(dim(`… ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(lastScreen - start, 'later line')}`));
    return shown.map((line) => `${dim('│')} ${line}`.trimEnd());
}
/** pytest marks the lines of an error with an E. */
function isError(line = '') {
    return /^E(\s|$)/.test(line);
}
/** Source code is neither wrapped nor framed, so that it can be copied. */
function formatSource(page, text) {
    return limitLines(page, (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(text).map(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .limitLine */ .oo));
}
function formatDiff(page, text) {
    const lines = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(text).filter((line) => !/^(diff |index |Index: |new file |===)/.test(line));
    return limitLines(page, lines.map((line) => paintDiffLine(page, (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .limitLine */ .oo)(line))));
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
function limitLines(page, lines) {
    const more = lines.length - MAX_SOURCE_LINES;
    const note = more > 0 ? (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .omittedNote */ .Vg)(page, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(more, 'more line')) : [];
    return [...lines.slice(0, MAX_SOURCE_LINES), ...note];
}
function expandTabs(line) {
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .limitLine */ .oo)(line)
        .replace(/[\t\n]/g, '    ')
        .trimEnd();
}


/***/ }),

/***/ 44468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ wrappedColumns),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   eV: () => (/* binding */ pad)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11546);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58933);


const GAP = 2;
const MIN_LAST_COLUMN_WIDTH = 30;
/** Aligns rows of cells, which may be coloured. The last cell wraps within its column. */
function wrappedColumns(page, rows) {
    const indent = widthsOf(rows).reduce((sum, width) => sum + width, 0);
    const room = { ...page, width: Math.max(MIN_LAST_COLUMN_WIDTH, page.width - indent) };
    return columns(rows.flatMap((row) => {
        const lead = row.slice(0, -1);
        const [first = '', ...rest] = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(room, row.at(-1) ?? '');
        return [[...lead, first], ...rest.map((line) => [...lead.map(() => ''), line])];
    }));
}
/** Aligns rows of cells, one line to a row, so that `grep` finds whole rows. */
function columns(rows) {
    const widths = widthsOf(rows);
    return rows.map((row) => row.map((cell, index) => pad(cell, widths[index] ?? 0)).join(''));
}
/** The width of every column but the last. */
function widthsOf(rows) {
    const lead = rows[0]?.slice(0, -1) ?? [];
    return lead.map((_, index) => GAP + Math.max(...rows.map((it) => (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(it[index] ?? ''))));
}
function pad(cell, width) {
    return cell + ' '.repeat(Math.max(0, width - (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(cell)));
}


/***/ }),

/***/ 58933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ paintSeverity),
/* harmony export */   Aw: () => (/* binding */ listItem),
/* harmony export */   Bs: () => (/* binding */ statusLine),
/* harmony export */   C5: () => (/* binding */ location),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   G0: () => (/* binding */ fitWidth),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   Vg: () => (/* binding */ omittedNote),
/* harmony export */   a3: () => (/* binding */ createPage),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   oo: () => (/* binding */ limitLine),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   wv: () => (/* binding */ SEPARATOR),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var cli_truncate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75937);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11546);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66121);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71153);
/* harmony import */ var _wording_labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41097);






const SEPARATOR = ' · ';
const DEFAULT_WIDTH = 100;
const MIN_WIDTH = 40;
const INDENT = '  ';
const MAX_LINE_LENGTH = 500;
const MAX_PARAGRAPH_LENGTH = 2000;
/** Prose is hard to read across a wide terminal. */
const MAX_PARAGRAPH_WIDTH = 100;
/** A pipe has no `columns`, and a terminal that does not know its size has 0. */
function createPage(color, columns) {
    const width = Math.max(MIN_WIDTH, columns || DEFAULT_WIDTH);
    return { colors: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(color), width };
}
function indented(page, draw) {
    const lines = draw({ ...page, width: page.width - INDENT.length });
    return lines.map((line) => line && INDENT + line);
}
/** A heading and its indented body, or nothing if the body is empty. */
function section(page, heading, draw) {
    const body = indented(page, draw);
    return body.length === 0 ? [] : [...paragraph(page, page.colors.bold(heading)), ...body];
}
/** Joins the blocks that are not empty, with a blank line between. */
function joinBlocks(blocks) {
    return blocks
        .filter((block) => block.length > 0)
        .flatMap((block, index) => (index === 0 ? block : ['', ...block]));
}
function paragraph({ width }, text) {
    // `slice` bounds the work on a huge text, and the exact cut then keeps colour codes whole.
    const line = fitWidth(oneLine(text).slice(0, 2 * MAX_PARAGRAPH_LENGTH), MAX_PARAGRAPH_LENGTH);
    if (line === '')
        return [];
    return (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line, Math.min(width, MAX_PARAGRAPH_WIDTH), { hard: true }).split('\n');
}
/** An indented paragraph, with a one-column mark before its first line. */
function listItem(page, mark, text) {
    const lines = indented(page, (inner) => paragraph(inner, text));
    return lines.map((line, index) => (index === 0 ? mark + line.slice(1) : line));
}
const STATUS_STYLES = {
    success: { mark: '✔', color: 'green' },
    failure: { mark: '✖', color: 'red' },
    warning: { mark: '!', color: 'yellow' },
    info: { mark: '→', color: 'cyan' },
};
/** A coloured mark and headline, such as `✔ Passed.`, followed by `detail`. */
function statusLine(page, status, headline, detail = '') {
    const { mark, color } = STATUS_STYLES[status];
    const paint = page.colors[color];
    return listItem(page, paint(mark), `${page.colors.bold(paint(`${headline}.`))} ${detail}`);
}
/** Formats the first `maxItems` items, and says how many more there are. */
function firstFew(page, items, draw, maxItems = 10) {
    const lines = items.slice(0, maxItems).flatMap(draw);
    if (items.length <= maxItems)
        return lines;
    return [...lines, ...omittedNote(page, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(items.length - maxItems, 'more', 'more'))];
}
function omittedNote(page, what) {
    return paragraph(page, page.colors.dim(`… ${what}, in --format json`));
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Cuts a very long line, such as minified code, before its width is measured. */
function limitLine(text) {
    return (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text, MAX_LINE_LENGTH);
}
/** Cuts text to a number of columns, with an ellipsis at the end. */
function fitWidth(text, width) {
    const cut = (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width);
    // `cliTruncate` keeps a wide character that straddles the limit, so its result may be too wide.
    return (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(cut) > width ? (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width - 1) : cut;
}
function location(path, at) {
    return (0,_wording_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLocation */ .j$)(oneLine(path), at);
}
function paintSeverity({ colors }, severity, text) {
    if (severity === 'critical')
        return colors.bold(colors.red(text));
    const paints = { high: colors.red, medium: colors.yellow, low: colors.cyan, info: colors.dim };
    return paints[severity](text);
}


/***/ })

};
