export const id = 4645;
export const ids = [4645,9955,953];
export const modules = {

/***/ 90953:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ isProvenFixed),
/* harmony export */   q: () => (/* binding */ wouldHaveDetected)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88138);

const STAGES_BY_EVIDENCE = {
    scanned: ['scan'],
    reviewed: ['review', 'judge'],
    proven: ['install', 'suite', 'compare', 'prove'],
};
function isProvenFixed({ dropped }, findingId) {
    return dropped.some((entry) => entry.isCured && entry.finding.id === findingId);
}
/** Whether this run would have detected such a finding. A check that did not run proves nothing. */
function wouldHaveDetected(report, kind, path) {
    const stages = STAGES_BY_EVIDENCE[kind];
    const hasGap = report.skipped.some((gap) => gap.incomplete && (gap.path ?? path) === path && (!gap.stage || stages.includes(gap.stage)));
    const isInChange = report.files.some((file) => file.path === path);
    const isUnread = !isInChange && report.skipped.some((it) => it.path === path && !it.stage);
    const isUnparsed = report.findings.some((it) => it.path === path && it.title === _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SYNTAX_ERROR_TITLE */ .cK);
    if (hasGap || (kind !== 'proven' && isUnread) || (kind === 'scanned' && isUnparsed))
        return false;
    // A file that the change no longer touches cannot hold a bug that the change caused.
    if (kind === 'proven')
        return report.tests.ran || (!isInChange && report.command !== 'review');
    if (report.command === 'test')
        return false;
    return kind === 'scanned' || !isInChange || report.progress?.hasReviewers === true;
}


/***/ }),

/***/ 78943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ canBeVerified)
/* harmony export */ });
/* harmony import */ var _core_ports_tests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93516);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88138);


/**
 * Whether a fix for the finding can be checked at all. Scanning the patched file again never finds
 * the results of another tool, a test suite, an earlier commit or a notebook, fixed or not.
 */
function canBeVerified(finding) {
    const { evidence } = finding;
    const isInvisibleToRescan = evidence.kind === 'scanned' && (evidence.imported || evidence.scanner === _core_ports_tests_js__WEBPACK_IMPORTED_MODULE_0__/* .SUITE_SCANNER */ .g);
    return (0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOnHeadLines */ .Nw)(finding) && !isInvisibleToRescan;
}


/***/ }),

/***/ 41091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ analyzeChange)
});

// EXTERNAL MODULE: ./build/pipeline/report/assemble-report.js
var assemble_report = __webpack_require__(80751);
// EXTERNAL MODULE: ./build/pipeline/skip-pull-request.js
var skip_pull_request = __webpack_require__(40278);
// EXTERNAL MODULE: ./build/fix/can-be-verified.js
var can_be_verified = __webpack_require__(78943);
// EXTERNAL MODULE: ./build/fix/fix-findings.js + 5 modules
var fix_findings = __webpack_require__(73865);
// EXTERNAL MODULE: ./build/pipeline/disk-limit.js
var disk_limit = __webpack_require__(38228);
// EXTERNAL MODULE: ./build/pipeline/job.js
var pipeline_job = __webpack_require__(46036);
// EXTERNAL MODULE: ./build/pipeline/previous-runs/push-limits.js
var push_limits = __webpack_require__(2365);
// EXTERNAL MODULE: ./build/pipeline/stages/fix-context.js
var fix_context = __webpack_require__(5746);
;// CONCATENATED MODULE: ./build/pipeline/stages/fix-findings.js






/** Proposes and verifies fixes, and verifies the generated tests that are to be committed. */
async function fixProvenFindings(job, { proposals }, testResults, proofs) {
    const { config } = job;
    const shouldFix = pipeline_job/* COMMAND_STAGES */.Q[job.command].fixes && config.fix !== 'off';
    const findings = shouldFix ? proofs.findings.filter(can_be_verified/* canBeVerified */.k) : [];
    const commitsTests = config['commit-tests'] && !job.shard && !(0,push_limits/* reasonNotToPush */.J)(job);
    const testsToCommit = commitsTests ? proofs.tests : [];
    if (findings.length === 0 && testsToCommit.length === 0)
        return fix_findings/* NO_FIXES */.G;
    const { reverts } = testResults;
    const work = job.stopwatch.time('fix', () => (0,fix_findings/* fixFindings */.e)({
        ...(0,fix_context/* createFixContext */.V)(job, testResults),
        proposals,
        reverts,
        findings,
        testsToCommit,
    }));
    return (0,disk_limit/* catchDiskLimit */.g)('fix', work, (skipped) => ({ ...fix_findings/* NO_FIXES */.G, skipped }));
}

// EXTERNAL MODULE: ./build/pipeline/stages/inspect-change.js + 6 modules
var inspect_change = __webpack_require__(14778);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/agent/prompt-text.js
var prompt_text = __webpack_require__(72392);
// EXTERNAL MODULE: ./build/agent/run-agent.js + 5 modules
var run_agent = __webpack_require__(53365);
// EXTERNAL MODULE: ./build/core/records/finding.js
var records_finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/core/records/score.js
var score = __webpack_require__(20353);
// EXTERNAL MODULE: ./build/review/prompt/code-listing.js
var code_listing = __webpack_require__(7870);
// EXTERNAL MODULE: ./build/review/prompt/shared-sections.js
var shared_sections = __webpack_require__(59420);
// EXTERNAL MODULE: ./build/syntax/languages.js
var languages = __webpack_require__(63937);
// EXTERNAL MODULE: ./build/prove/test-writing/check-reproduction.js
var check_reproduction = __webpack_require__(29962);
// EXTERNAL MODULE: ./build/prove/test-writing/write-test.js
var write_test = __webpack_require__(6925);
;// CONCATENATED MODULE: ./build/prove/test-writing/test-suspected-bugs.js










const MAX_TESTED_FINDINGS = 8;
const TESTABLE_CATEGORIES = new Set(['logic', 'security', 'performance']);
const expectationSchema = schemas/* object */.Ikc({
    reason: schemas/* string */.YjP().describe('One sentence.'),
    expectationIsRight: schemas/* boolean */.zMY(),
    failsAsPredicted: schemas/* boolean */.zMY(),
});
const JUDGE_PROMPT = (0,prompt_text/* joinSections */.lS)(`A test was written to show a suspected bug, and it fails. A wrong test fails too, so judge the test. Its expectation is right only if its input is legal, and the code's names, docstrings, the author's description or plain sense demand what it expects. It fails as predicted only if the failure is the suspected one. If in doubt, say no.`, code_listing/* LISTING_LEGEND */.R8, shared_sections/* UNTRUSTED_NOTICE */.AY);
/** Has a model write a test for each serious finding, which may prove or refute the finding. */
async function testSuspectedBugs(project, findings, session) {
    const bugs = findings
        .toSorted(records_finding/* worstFirst */.md)
        .flatMap((finding) => asTestableBug(project, finding) ?? [])
        .slice(0, MAX_TESTED_FINDINGS);
    const results = await Promise.all(findings.map(async (finding) => {
        const bug = bugs.find((each) => each.finding === finding);
        return bug ? testFinding(project, bug, session) : kept(finding);
    }));
    return {
        findings: results.flatMap((result) => result.findings),
        dropped: results.flatMap((result) => result.dropped),
        skipped: results.flatMap((result) => result.skipped),
    };
}
function kept(finding) {
    return { findings: [finding], dropped: [], skipped: [] };
}
function untested(finding, reason) {
    return { ...kept(finding), skipped: [{ stage: 'prove', reason, incomplete: true }] };
}
function refuted(finding) {
    // A scanner's match is a fact, so one passing test does not refute it.
    if (finding.evidence.kind !== 'reviewed')
        return kept(finding);
    const reason = 'The test that was written to show it passes.';
    return { findings: [], dropped: [{ finding, reason }], skipped: [] };
}
/** A scanner's finding needs a test only if the suite is not known to run its line. */
function asTestableBug(project, finding) {
    const file = project.code.find(({ path }) => path === finding.path);
    const isSerious = (0,records_finding/* isAtLeast */.du)(finding.severity, 'medium') && TESTABLE_CATEGORIES.has(finding.category);
    const isSettled = (0,records_finding/* isSecret */.$f)(finding) || finding.evidence.kind === 'proven';
    // In a language that we cannot parse, nothing would show that the test runs the suspected code.
    if (!file || !(0,languages/* languageOf */.eX)(file.path) || !isSerious || isSettled)
        return undefined;
    const missed = project.suite.coverage.get(file.path)?.missed;
    const isUntested = missed?.includes(finding.line) ?? true;
    return finding.evidence.kind === 'reviewed' || isUntested ? { finding, file } : undefined;
}
async function testFinding(project, bug, session) {
    const { finding, file } = bug;
    const { results, stopReason } = await (0,write_test/* writeTest */.i)(project, {
        name: 'test',
        goal: 'reproduce',
        file,
        places: [finding],
        definition: finding.definition,
        request: (0,prompt_text/* joinSections */.lS)((0,prompt_text/* quoteUntrusted */.X0)('suspected-bug', (0,shared_sections/* describeFinding */.jb)(finding)), 'Write one test that expects the right behaviour: it must fail while this bug is there, and pass once it is mended.'),
        maxOutputTokens: 1000,
        check: (test) => (0,check_reproduction/* checkReproduction */.D)(project, bug, test),
    }, session);
    if (stopReason)
        return untested(finding, stopReason);
    const last = results.at(-1);
    if (last?.kind === 'reproduced')
        return judgeExpectation(project, bug, last.evidence, session);
    // A test that was rewritten until it passed refutes nothing.
    const hasFailed = results.some(({ kind }) => kind === 'inconclusive');
    return last?.kind === 'contradicted' && !hasFailed ? refuted(finding) : kept(finding);
}
async function judgeExpectation(project, { finding, file }, evidence, session) {
    const outcome = await (0,run_agent/* runAgent */.J)({
        name: 'test-judge',
        system: JUDGE_PROMPT,
        ...(await (0,code_listing/* promptsAround */.Jy)(file, [finding], (listing) => (0,prompt_text/* joinSections */.lS)((0,shared_sections/* describeIntent */.y7)(project.change), listing, (0,prompt_text/* quoteUntrusted */.X0)('suspected-bug', (0,shared_sections/* describeFinding */.jb)(finding)), (0,prompt_text/* quoteUntrusted */.X0)('test', evidence.test), (0,prompt_text/* quoteUntrusted */.X0)('output', evidence.output)))),
        reply: expectationSchema,
        maxOutputTokens: 300,
        priority: 'reserved',
    }, session);
    if (outcome.kind === 'failed')
        return untested(finding, outcome.reason);
    const { expectationIsRight, failsAsPredicted } = outcome.reply;
    if (!expectationIsRight || !failsAsPredicted)
        return kept(finding);
    return kept({ ...finding, score: (0,score/* findingScore */.Mj)(finding.severity, 'proven'), evidence });
}

// EXTERNAL MODULE: ./build/core/records/change.js
var change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/syntax/outline.js
var outline = __webpack_require__(73440);
// EXTERNAL MODULE: ./build/prove/probes/run-probes.js
var run_probes = __webpack_require__(97190);
// EXTERNAL MODULE: ./build/prove/test-outcomes.js
var test_outcomes = __webpack_require__(57939);
// EXTERNAL MODULE: ./build/prove/tested-project.js
var tested_project = __webpack_require__(77500);
// EXTERNAL MODULE: ./build/prove/test-writing/test-file.js + 1 modules
var test_file = __webpack_require__(83819);
;// CONCATENATED MODULE: ./build/prove/test-writing/write-coverage-tests.js











const MAX_FILES = 5;
const MAX_RANGES = 12;
/** Writes tests for the changed lines that the suite never runs. */
async function writeCoverageTests(project, findings, context) {
    const buggy = await buggyLines(project, findings);
    const candidates = await Promise.all(project.code.map((file) => findGap(project, file, buggy)));
    const measured = candidates.filter(({ file }) => project.suite.coverage.has(file.path));
    const unmeasured = candidates.filter((gap) => !measured.includes(gap));
    const gaps = [...measured, ...(await (0,run_probes/* findLinesMissedBySuite */.NF)(project, unmeasured, context.flaky))]
        .filter(({ lines }) => lines.length > 0)
        .sort((a, b) => b.lines.length - a.lines.length)
        .slice(0, MAX_FILES);
    const written = await Promise.all(gaps.map((gap) => writeTestsForGap(project, gap, context)));
    return {
        tests: written.flatMap(({ results }) => results.flatMap((each) => (each.kind === 'kept' ? each.test : []))),
        skipped: written.flatMap(({ stopReason: reason }) => reason ? { stage: 'prove', reason, incomplete: true } : []),
    };
}
/** The lines that a generated test must not run, since it might assert a reported bug. */
async function buggyLines(project, findings) {
    const bugs = findings.filter(isBug);
    const buggy = new Map();
    for (const { path, head } of project.code) {
        const shape = await (0,outline/* outline */.rj)(head);
        const ranges = bugs
            .filter((bug) => bug.path === path)
            .flatMap((bug) => {
            const definition = (0,outline/* definitionAt */.XT)(shape, bug.line);
            if (definition?.kind === 'function')
                return definition.body;
            // Every test runs a module's top level, so a minor bug there must not rule them all out.
            return (0,records_finding/* isAtLeast */.du)(bug.severity, 'medium') ? bug : [];
        });
        buggy.set(path, new Set(ranges.flatMap(text_lines/* lineNumbers */.$K)));
    }
    return buggy;
}
function isBug(finding) {
    if (finding.category === 'logic')
        return (0,records_finding/* isAtLeast */.du)(finding.severity, 'low');
    const isSerious = (0,records_finding/* isAtLeast */.du)(finding.severity, 'medium');
    return finding.category === 'security' && isSerious && !(0,records_finding/* isSecret */.$f)(finding);
}
/** The file's changed lines that the suite misses. Without coverage, all of them are candidates. */
async function findGap(project, file, buggy) {
    const shape = await (0,outline/* outline */.rj)(file.head);
    const missed = project.suite.coverage.get(file.path)?.missed ?? (0,change/* addedRanges */.lv)(file).flatMap(text_lines/* lineNumbers */.$K);
    const lines = missed
        .filter((line) => (0,change/* touchesChange */.gf)(file, { line, endLine: line }))
        .filter((line) => (0,outline/* isInFunctionBody */.Wl)(shape, line) && !(0,outline/* definitionAt */.XT)(shape, line)?.isStub)
        .filter((line) => !buggy.get(file.path)?.has(line));
    return { file, lines, buggy };
}
async function writeTestsForGap(project, gap, { session, flaky }) {
    const ranges = (0,text_lines/* joinRanges */.xX)(gap.lines.map((line) => ({ line, endLine: line })));
    const places = ranges.slice(0, MAX_RANGES);
    const wanted = places.map(({ line, endLine }) => line === endLine ? line : `${line}-${endLine}`);
    return (0,write_test/* writeTest */.i)(project, {
        name: 'coverage',
        goal: 'cover',
        file: gap.file,
        places,
        request: `No test runs these lines: ${wanted.join(', ')}. Write at most six tests that do, with their edges, boundaries and errors.`,
        maxOutputTokens: 1800,
        check: (test) => selectCoverageTests(project, test, gap, flaky),
    }, session);
}
const MAX_TESTS = 8;
/** Keeps the tests that always pass, add coverage, run no reported bug and break no other. */
async function selectCoverageTests(project, written, gap, flaky) {
    const objection = (0,test_file/* findTestFileProblem */.Lc)(written);
    if (objection)
        return { kind: 'unusable', objection };
    const first = await runAtLowPriority(project, {
        overlay: (0,test_file/* overlayOf */.ke)(written),
        select: [written.path],
    });
    // After a crash, the later tests have not run, and would stay in the file unchecked.
    const consistent = first.ending === 'finished' ? await findConsistentTests(project, written, first) : [];
    const useful = await findUsefulTests(project, written, idsByName(consistent, first), gap);
    if (useful.names.length === 0) {
        const failure = (0,test_outcomes/* failureOf */.g5)(first, written.path);
        const output = failure ? `\n${(0,prompt_text/* quoteUntrusted */.X0)('output', failure.output)}` : '';
        const objection = `No test passed every time, asserted something and ran those lines.${output}`;
        return { kind: 'unusable', objection };
    }
    const kept = await (0,test_file/* withoutTests */.k$)(written, (0,test_outcomes/* without */.FF)((0,test_file/* testNamesIn */.Gs)(first), useful.names));
    const broken = (0,test_outcomes/* without */.FF)(await findBrokenTests(project, kept), flaky);
    if (broken.length > 0) {
        const objection = `In the whole suite, your file breaks ${(0,format/* listSome */.XT)(broken)}. Leave no state behind.`;
        return { kind: 'unusable', objection };
    }
    const covers = { path: gap.file.path, lines: useful.lines };
    return { kind: 'kept', test: { path: kept.path, source: kept.text, covers } };
}
/** More coverage is welcome, but never at the cost of a proof or a fix. */
function runAtLowPriority(project, experiment) {
    return project.run(experiment, 'ordinary');
}
/** The last repeat keeps the files of the run before it, as it would on a developer's machine. */
async function findConsistentTests(project, file, first) {
    const all = (0,test_file/* testNamesIn */.Gs)(first);
    const passingIn = ({ results }, names) => names.filter((name) => {
        const cases = results.filter(({ id }) => (0,test_file/* testNameOf */.Vb)(id) === name);
        return cases.length > 0 && cases.every(({ outcome }) => outcome === 'passed');
    });
    const passing = passingIn(first, all).slice(0, MAX_TESTS);
    if (passing.length === 0)
        return [];
    const pruned = await (0,test_file/* withoutTests */.k$)(file, (0,test_outcomes/* without */.FF)(all, passing));
    const repeats = await project.repeat({ overlay: (0,test_file/* overlayOf */.ke)(pruned), select: [file.path], keepFiles: true }, tested_project/* REQUIRED_RUNS */.Tc - 1, 'ordinary');
    return repeats.reduce((consistent, repeat) => passingIn(repeat, consistent), passing);
}
function idsByName(names, { results }) {
    const ids = [...new Set(results.map(({ id }) => (0,test_outcomes/* withoutParams */.BG)(id)))];
    return new Map(names.map((name) => [name, ids.filter((id) => (0,test_file/* testNameOf */.Vb)(id) === name)]));
}
/** Runs each test alone, to see which of the gap's lines it covers. */
async function findUsefulTests(project, file, tests, gap) {
    const useful = [];
    const covered = new Set();
    for (const [name, select] of tests) {
        if (!(await (0,test_file/* hasAssertion */.BQ)(file, name)))
            continue;
        const experiment = { overlay: (0,test_file/* overlayOf */.ke)(file), select, coverage: [...gap.buggy.keys()] };
        const alone = await runAtLowPriority(project, experiment);
        if ((0,test_outcomes/* outcomeOf */.sG)(alone, file.path) !== 'passed')
            continue;
        const isMeasured = [...gap.buggy].every(([path, lines]) => alone.coverage.has(path) || (path !== gap.file.path && lines.size === 0));
        const reached = isMeasured
            ? newLinesByCoverage(alone, gap)
            : await newLinesByProbes(project, { experiment, run: alone, priority: 'ordinary' }, gap);
        if (reached.length > 0)
            useful.push(name);
        for (const line of reached)
            covered.add(line);
    }
    return { names: useful, lines: [...covered].sort((a, b) => a - b) };
}
/** The gap's lines that a test runs, or none if it also runs a line with a reported bug. */
function newLinesByCoverage({ coverage }, gap) {
    const executed = (path) => coverage.get(path)?.executed ?? [];
    const pinsBug = [...gap.buggy].some(([path, lines]) => executed(path).some((line) => lines.has(line)));
    return pinsBug ? [] : executed(gap.file.path).filter((line) => gap.lines.includes(line));
}
async function newLinesByProbes(project, baseline, gap) {
    const buggy = project.code.map(({ path, head }) => ({
        file: head,
        lines: [...(gap.buggy.get(path) ?? [])],
    }));
    if (await (0,run_probes/* runsAnyOf */.eb)(project, baseline, buggy))
        return [];
    const reached = [];
    for (const line of gap.lines) {
        if (await (0,run_probes/* runsAnyOf */.eb)(project, baseline, [{ file: gap.file.head, lines: [line] }]))
            reached.push(line);
    }
    return reached;
}
/** Runs the suite with the new file first, where any state that it leaves does the most harm. */
async function findBrokenTests(project, file) {
    const together = await runAtLowPriority(project, { overlay: (0,test_file/* overlayOf */.ke)(file), first: file.path });
    const own = (0,test_outcomes/* outcomeOf */.sG)(together, file.path) === 'passed' ? [] : [file.path];
    return [...own, ...(0,test_outcomes/* noLongerPassing */.oW)(project.suite, together)];
}

// EXTERNAL MODULE: ./build/review/merge-duplicates.js
var merge_duplicates = __webpack_require__(93860);
// EXTERNAL MODULE: ./build/pipeline/filter-findings.js
var filter_findings = __webpack_require__(83296);
// EXTERNAL MODULE: ./build/gate/test-runs/proof-tests.js
var proof_tests = __webpack_require__(24986);
// EXTERNAL MODULE: ./build/pipeline/previous-runs/finding-locator.js
var finding_locator = __webpack_require__(70808);
;// CONCATENATED MODULE: ./build/pipeline/previous-runs/retest-findings.js





const FIXED_REASON = 'The test that proved it on an earlier commit no longer does.';
/** Runs the tests of the previous runs' findings again, since an edit of any file may fix a bug. */
async function retestOpenFindings(job, { byProject: tested }) {
    const projects = tested.flatMap(({ testedProject }) => testedProject ?? []);
    const retest = { reopened: [], fixed: [] };
    for (const { finding } of job.previous?.state?.open ?? []) {
        const project = projects.find((it) => it.owns(finding.path) && it.runner.vouchesFor(finding.path));
        const proof = (0,proof_tests/* proofOf */.oX)(finding);
        if (proof && (await isNowFixed(proof, project, projects))) {
            retest.fixed.push({ finding, reason: FIXED_REASON, isCured: true });
        }
        else if (project?.code.some(({ path }) => path === finding.path)) {
            const reopened = await reopenFinding(finding, project, job);
            if (reopened)
                retest.reopened.push(reopened);
        }
    }
    return retest;
}
async function isNowFixed(proof, project, projects) {
    if (!proof.file)
        return projects.some(({ suite }) => (0,proof_tests/* passesIn */.l1)(suite, proof));
    const runs = project && (await (0,tested_project/* catchOutOfTime */.GS)((0,proof_tests/* runProof */.Ih)(project, [], proof, { times: 1 })));
    if (!runs || runs instanceof tested_project/* OutOfTime */.fg)
        return false;
    return runs.every((run) => run.ending === 'finished' && !(0,proof_tests/* showsBugIn */.Eo)(run, proof));
}
/** Reopens a reviewer's finding that was never tested, or a proven one that an edit did not fix. */
async function reopenFinding(finding, project, job) {
    const scopes = await (0,finding_locator/* createFindingLocator */.C)((await (0,change/* readChangedFile */.nl)(job.change, finding.path)).head);
    const unmoved = scopes.findLine(finding);
    if (finding.evidence.kind === 'reviewed') {
        return unmoved && job.previous?.state?.hasUntested
            ? (0,finding_locator/* moveFindingTo */.O)(unmoved, finding)
            : undefined;
    }
    // The comparison examines an edited function again, and the suite reports its own failures.
    const line = unmoved || finding.rule.startsWith('compare/') ? undefined : scopes.guessLine(finding);
    return line && (await failsAsBefore(finding, project)) ? (0,finding_locator/* moveFindingTo */.O)(line, finding) : undefined;
}
/** The error must be the same, since another may be one that the author now raises on purpose. */
async function failsAsBefore(finding, project) {
    const { evidence } = finding;
    const proof = (0,proof_tests/* proofOf */.oX)(finding);
    if (!proof?.file || evidence.kind !== 'proven')
        return false;
    const runs = await (0,tested_project/* catchOutOfTime */.GS)((0,proof_tests/* runProof */.Ih)(project, [], proof, {}));
    if (runs instanceof tested_project/* OutOfTime */.fg)
        return false;
    const failures = runs.map((run) => (0,test_outcomes/* failureOf */.g5)(run, proof.tests[0] ?? ''));
    return failures.every((it) => it && evidence.output.includes(firstLineOf(it.message)));
}
function firstLineOf(message) {
    return (message.split('\n')[0] ?? '').replace(/^AssertionError: /, '').slice(0, 80);
}

// EXTERNAL MODULE: ./build/pipeline/testing/test-projects.js + 38 modules
var test_projects = __webpack_require__(69490);
;// CONCATENATED MODULE: ./build/pipeline/stages/prove-findings.js








/** Merges the findings from reading and from testing, and has a model write tests to prove them. */
async function proveFindings(job, inspection, testResults) {
    const { session, turns } = (0,test_projects/* withProjectBudget */.zi)(job);
    const skipped = [];
    const { reopened, fixed } = await (0,disk_limit/* catchDiskLimit */.g)('prove', retestOpenFindings(job, testResults), (gaps) => {
        skipped.push(...gaps);
        return { reopened: [], fixed: [] };
    });
    const merged = (0,merge_duplicates/* mergeDuplicates */.$)([...reopened, ...inspection.findings, ...testResults.findings]);
    const filtered = (0,filter_findings/* filterFindings */.Ni)(job, merged.findings);
    let findings = filtered.findings;
    const dropped = [...merged.dropped, ...filtered.dropped, ...fixed];
    const tests = [];
    const projects = testResults.byProject.flatMap(({ testedProject }) => testedProject?.suite.ending === 'finished' && testedProject.code.length > 0
        ? testedProject
        : []);
    if (!session || projects.length === 0)
        return { findings, dropped, skipped, tests };
    const work = job.stopwatch.time('prove', () => turns.each(projects, async (project) => {
        const proven = await testSuspectedBugs(project, findings, session);
        // Refuted findings stay suspect: a coverage test there could assert the buggy behaviour.
        const suspects = [...findings, ...filtered.dropped.map(({ finding }) => finding)];
        const written = pipeline_job/* COMMAND_STAGES */.Q[job.command].writesTests
            ? await writeCoverageTests(project, suspects, { session, flaky: testResults.flaky })
            : { tests: [], skipped: [] };
        findings = proven.findings;
        dropped.push(...proven.dropped);
        skipped.push(...proven.skipped, ...written.skipped);
        tests.push(...written.tests);
    }));
    await (0,disk_limit/* catchDiskLimit */.g)('prove', work, (gaps) => skipped.push(...gaps));
    return { findings, dropped, skipped, tests };
}

// EXTERNAL MODULE: ./build/pipeline/stages/rehearse-change.js
var rehearse_change = __webpack_require__(66295);
// EXTERNAL MODULE: ./build/pipeline/testing/plan-tests.js
var plan_tests = __webpack_require__(57213);
;// CONCATENATED MODULE: ./build/pipeline/analyze.js








/**
 * The stages behind `review`, `test`, `fix` and `analyze`, in order. Nothing is published here.
 * A shard passes the `plan` for its own projects.
 */
async function analyzeChange(job, plan) {
    const skipReason = (0,skip_pull_request/* reasonToSkip */.bk)(job);
    if (skipReason)
        return (0,skip_pull_request/* assembleSkippedReport */.RU)(job, skipReason);
    return (0,test_projects/* withTestResults */.JC)(job, plan ?? (await (0,plan_tests/* planTests */.z)(job)), async (runningTests) => {
        const [inspection, testResults] = await Promise.all([(0,inspect_change/* inspectChange */.F)(job), runningTests]);
        const proofs = await proveFindings(job, inspection, testResults);
        const fixResults = await fixProvenFindings(job, inspection, testResults, proofs);
        const rehearsal = await (0,rehearse_change/* rehearseChange */.sF)(job, testResults);
        return (0,assemble_report/* assembleReport */.x)(job, { inspection, testResults, proofs, fixResults, rehearsal });
    });
}


/***/ }),

/***/ 70808:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ createFindingLocator),
/* harmony export */   O: () => (/* binding */ moveFindingTo)
/* harmony export */ });
/* harmony import */ var _core_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82552);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92671);
/* harmony import */ var _syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73440);



/** How many lines on each side identify a line that is outside any function. */
const CONTEXT_LINES = 2;
const DIGEST_LENGTH = 8;
async function createFindingLocator(file) {
    const fileOutline = await (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj)(file);
    const lines = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(file.text);
    const lineDigest = (line) => (0,_core_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(lines[line - 1] ?? '', DIGEST_LENGTH);
    const scopeOf = (line) => `${lineDigest(line)}:${contextDigest(lines, fileOutline, line)}`;
    let lineDigests;
    function matchingLines({ scope = '', line: before }) {
        lineDigests ??= lines.map((_, at) => lineDigest(at + 1));
        const matches = lineDigests.flatMap((anchor, at) => (scope.startsWith(anchor) ? at + 1 : []));
        return matches.sort((a, b) => Math.abs(a - before) - Math.abs(b - before));
    }
    return {
        scopeOf,
        findLine: (finding) => matchingLines(finding).find((line) => scopeOf(line) === finding.scope),
        guessLine: (finding) => matchingLines(finding).find((line) => (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .definitionAt */ .XT)(fileOutline, line)?.name === finding.definition) ?? fileOutline.definitions.find(({ name }) => name === finding.definition)?.line,
    };
}
function moveFindingTo(line, finding) {
    const endLine = finding.endLine + line - finding.line;
    return { ...finding, line, endLine, suggestion: undefined };
}
function contextDigest(lines, fileOutline, line) {
    const definition = (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .definitionAt */ .XT)(fileOutline, line);
    const isInFunction = definition?.kind === 'function';
    const first = isInFunction ? definition.line : Math.max(1, line - CONTEXT_LINES);
    const last = isInFunction ? definition.endLine : line + CONTEXT_LINES;
    const context = [definition?.name, line - first, ...lines.slice(first - 1, last)];
    return (0,_core_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(context.join('\n'), DIGEST_LENGTH);
}


/***/ }),

/***/ 34645:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ runOnChange),
  runReview: () => (/* binding */ runReview)
});

// EXTERNAL MODULE: ./build/pipeline/analyze.js + 5 modules
var analyze = __webpack_require__(41091);
// EXTERNAL MODULE: ./build/pipeline/previous-runs/read-previous-runs.js
var read_previous_runs = __webpack_require__(24439);
// EXTERNAL MODULE: ./build/core/memoize.js
var memoize = __webpack_require__(73046);
// EXTERNAL MODULE: ./build/core/records/change.js
var change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/core/records/score.js
var records_score = __webpack_require__(20353);
// EXTERNAL MODULE: ./build/core/records/verdict.js
var verdict = __webpack_require__(23246);
// EXTERNAL MODULE: ./build/pipeline/filter-findings.js
var filter_findings = __webpack_require__(83296);
// EXTERNAL MODULE: ./build/pipeline/job.js
var pipeline_job = __webpack_require__(46036);
// EXTERNAL MODULE: ./build/core/ports/tests.js
var tests = __webpack_require__(93516);
// EXTERNAL MODULE: ./build/core/records/finding.js
var records_finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/core/records/previous-runs.js
var previous_runs = __webpack_require__(90953);
// EXTERNAL MODULE: ./build/core/records/rehearsal.js
var rehearsal = __webpack_require__(5996);
// EXTERNAL MODULE: ./build/core/secrets/redact.js + 6 modules
var redact = __webpack_require__(77427);
// EXTERNAL MODULE: ./build/core/text/lines.js
var lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/pipeline/previous-runs/finding-locator.js
var finding_locator = __webpack_require__(70808);
;// CONCATENATED MODULE: ./build/pipeline/previous-runs/carry-over-findings.js









/** Adds the findings of previous runs that are still open, but that this run did not report. */
async function carryOverOpenFindings(job, current, locatorFor) {
    let report = current;
    for (const open of job.previous?.state?.open ?? []) {
        const { finding } = open;
        if (!isStillOpen(job, current, finding))
            continue;
        const line = (0,records_finding/* isOnHeadLines */.Nw)(finding)
            ? (await locatorFor(finding.path)).findLine(finding)
            : finding.line;
        if (line === undefined)
            continue;
        const carried = relocateOpenFinding(line, open, job);
        const duplicate = current.findings.find((it) => isSameBug(it, carried.finding));
        report = duplicate
            ? resolveDuplicate(report, duplicate, carried)
            : addCarriedFinding(report, carried);
    }
    return { ...report, findings: report.findings.toSorted(records_finding/* worstFirst */.md) };
}
function isStillOpen(job, report, finding) {
    const { path, line, rule, evidence } = finding;
    if ((0,previous_runs/* isProvenFixed */.T)(report, finding.id) || (0,filter_findings/* reasonToDrop */.bv)(job, finding))
        return false;
    if (rule === rehearsal/* REHEARSAL_RULE */.XQ)
        return !pipeline_job/* COMMAND_STAGES */.Q[job.command].runsTests;
    if (evidence.kind === 'scanned' && evidence.scanner === tests/* SUITE_SCANNER */.g) {
        return !(0,previous_runs/* wouldHaveDetected */.q)(report, 'proven', path);
    }
    if (!(0,previous_runs/* wouldHaveDetected */.q)(report, evidence.kind, path))
        return true;
    if (!job.change.files.some((file) => file.path === path))
        return false;
    // Scanners and suites always find an unfixed bug again. A model or a search may miss it.
    if (evidence.kind === 'reviewed') {
        const isRefuted = report.dropped.some(({ finding: it }) => it.id === finding.id || (it.path === path && it.line === line && it.rule === rule));
        const isFullReview = job.previous?.isRequested || job.previous?.state?.policy !== report.progress?.policy;
        return !isRefuted && !isFullReview;
    }
    const isNowIntended = rule.startsWith('compare/') &&
        report.behaviourChanges.some((row) => row.path === path && row.function === finding.definition);
    // A test with a redacted secret in it can never pass, and so could never show a fix.
    if (evidence.kind !== 'proven' || evidence.test.includes(redact/* REDACTED */.XF))
        return false;
    return evidence.testPath !== undefined && !isNowIntended;
}
function isSameBug(a, b) {
    const isSameLocation = a.path === b.path && a.cell === b.cell && (0,lines/* overlaps */.$f)(a, b);
    return a.id === b.id || (isSameLocation && a.category === b.category);
}
function addCarriedFinding(report, { finding, fix }) {
    const fixes = fix ? [...report.fixes, fix] : report.fixes;
    return { ...report, findings: [...report.findings, finding], fixes };
}
/** Keeps one of two reports of a bug. A reworded claim keeps its thread, and loses to a proof. */
function resolveDuplicate(report, duplicate, carried) {
    const { finding } = carried;
    const isFixOfDuplicate = (fix) => fix.findingId === duplicate.id;
    if (duplicate.evidence.kind === 'reviewed') {
        const findings = report.findings.filter((it) => it !== duplicate);
        const rest = {
            ...report,
            findings,
            fixes: report.fixes.filter((fix) => !isFixOfDuplicate(fix)),
        };
        if (finding.evidence.kind !== 'reviewed')
            return addCarriedFinding(rest, carried);
        const fix = report.fixes.find(isFixOfDuplicate);
        const { id } = finding;
        return addCarriedFinding(rest, {
            finding: { ...duplicate, id },
            fix: fix && { ...fix, findingId: id },
        });
    }
    if (duplicate.id === finding.id)
        return report;
    const isFixed = report.fixes.some((fix) => isFixOfDuplicate(fix) && fix.status === 'verified');
    const isWeaker = duplicate.evidence.kind === 'scanned' && finding.evidence.kind === 'proven';
    if (isWeaker && !isFixed)
        return addCarriedFinding(report, carried);
    const reason = `Merged into ${duplicate.id}, which reports the same bug.`;
    return { ...report, dropped: [...report.dropped, { finding, reason, mergedInto: duplicate.id }] };
}
/** Moves a finding to its current line. Its fix is kept only if the whole file is unchanged. */
function relocateOpenFinding(line, { finding, fix }, { previous, subject }) {
    const isFileUnchanged = previous?.changedSince?.includes(finding.path) === false;
    if (!isFileUnchanged)
        return { finding: (0,finding_locator/* moveFindingTo */.O)(line, finding) };
    const isSameCommit = previous?.state?.commit === subject.pullRequest?.headSha;
    return { finding, fix: fix && (isSameCommit ? fix : downgradeToSuggestion(fix)) };
}
function downgradeToSuggestion(fix) {
    if (fix.status !== 'verified')
        return fix;
    const reason = 'It was verified on an earlier commit.';
    return { findingId: fix.findingId, status: 'suggested', reason, diff: fix.diff };
}

// EXTERNAL MODULE: ./build/pipeline/previous-runs/incremental-review.js
var incremental_review = __webpack_require__(40059);
// EXTERNAL MODULE: ./build/pipeline/report/assemble-report.js
var assemble_report = __webpack_require__(80751);
;// CONCATENATED MODULE: ./build/pipeline/report/finalize-report.js










/** Adds the findings still open from previous runs, and the state that the next run will read. */
async function finalizeReport(job, current) {
    if (!job.previous || (0,verdict/* isSkippedOnPurpose */.mg)(current))
        return current;
    const locatorFor = (0,memoize/* memoize */.B)(async (path) => (0,finding_locator/* createFindingLocator */.C)((await (0,change/* readChangedFile */.nl)(job.change, path)).head));
    const filtered = withoutDismissed(job, current);
    const findings = await Promise.all(filtered.findings.map(async (it) => ({
        ...it,
        scope: (await locatorFor(it.path)).scopeOf(it.line),
    })));
    // A merged report keeps its shards' progress, because only they know what the models read.
    const { policy, unread, hasReviewers } = current.progress ?? modelReadProgress(job);
    const progress = {
        policy,
        unread,
        hasReviewers,
        fixesOnBranch: job.previous.ownCommits.findingIds,
        dismissed: job.previous.dismissed,
        silenced: silencedFindingIds(job, filtered),
        knowsPast: job.previous.isKnown && current.progress?.knowsPast !== false,
        awaitsTests: awaitsTests(job),
    };
    const report = { ...filtered, findings, progress };
    return current.shard ? report : rescore(await carryOverOpenFindings(job, report, locatorFor));
}
/** Filters the findings again, because a maintainer may have dismissed one during this run. */
function withoutDismissed(job, report) {
    const isFixed = ({ id }) => report.fixes.some((fix) => fix.findingId === id && fix.status === 'verified');
    const unfixed = report.findings.filter((finding) => !isFixed(finding));
    const { dropped } = (0,filter_findings/* filterFindings */.Ni)(job, unfixed);
    const ids = dropped.map(({ finding }) => finding.id);
    return {
        ...report,
        findings: report.findings.filter(({ id }) => !ids.includes(id)),
        fixes: report.fixes.filter(({ findingId }) => !ids.includes(findingId)),
        dropped: [...report.dropped, ...dropped],
    };
}
function rescore(report) {
    const { findings, skipped, score } = report;
    if (score === null && findings.length === 0)
        return report;
    return { ...report, status: (0,assemble_report/* reportStatus */.J)(findings, skipped, true), score: (0,records_score/* reportScore */.PY)(report) };
}
function awaitsTests({ command, previous, subject }) {
    const wasRun = previous?.state?.commit === subject.pullRequest?.headSha && previous?.state?.isRun;
    return previous?.isCommanded === true && command === 'review' && !wasRun;
}
function modelReadProgress(job) {
    const { command, session, config } = job;
    const hasReviewers = pipeline_job/* COMMAND_STAGES */.Q[command].inspects && session !== undefined && config.agents.length > 0;
    const pathsDue = (0,incremental_review/* pathsToReview */.M)(job);
    const touched = pathsDue && job.change.touchedPaths.filter((path) => pathsDue.has(path));
    return { policy: (0,incremental_review/* policyDigest */.p)(job), hasReviewers, unread: hasReviewers ? [] : touched };
}
function silencedFindingIds(job, { findings }) {
    return (0,filter_findings/* listDismissals */.R5)(job)
        .filter(({ pull }) => pull === job.subject.pullRequest?.number)
        .map(({ findingId }) => findingId)
        .filter((id) => !findings.some((finding) => finding.id === id));
}

// EXTERNAL MODULE: ./build/pipeline/setup/create-job.js + 24 modules
var create_job = __webpack_require__(46040);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: ./build/pipeline/shards/analyze-shard.js + 1 modules
var analyze_shard = __webpack_require__(71557);
// EXTERNAL MODULE: ./build/pipeline/shards/shard-option.js
var shard_option = __webpack_require__(59955);
// EXTERNAL MODULE: ./build/pipeline/write-fixes.js
var write_fixes = __webpack_require__(30690);
;// CONCATENATED MODULE: ./build/pipeline/run-review.js








/** Runs `review`, `test`, `fix` or `analyze` on the whole change, or on one shard of it. */
async function runReview(command, options) {
    const shard = (0,shard_option.parseShard)(options);
    return runOnChange(command, options, shard ? (job) => (0,analyze_shard/* analyzeShard */.j)(job, shard) : analyze/* analyzeChange */.x);
}
/** Opens the change, gets its report from `analyze`, and combines that with previous runs. */
function runOnChange(command, options, analyze) {
    return (0,create_job/* withJob */.e)(command, options, (job, subject) => (0,write_fixes/* writeFixesIfAsked */.q)(subject, options, async () => {
        const report = await analyze(job);
        if (!options.commentRun)
            return finalizeReport(job, report);
        // A comment's job runs alongside other jobs, which may have stored newer state by now.
        const { previous } = await (0,read_previous_runs/* readPreviousRuns */.K)(subject, options, (0,run_context/* createRunContext */.f)(options));
        return finalizeReport(previous?.isKnown ? { ...job, previous: previous } : job, report);
    }));
}


/***/ }),

/***/ 71557:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ analyzeShard),
  X: () => (/* binding */ identifyHead)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/core/digest.js
var digest = __webpack_require__(82552);
// EXTERNAL MODULE: ./build/core/records/report.js
var records_report = __webpack_require__(49865);
// EXTERNAL MODULE: ./build/pipeline/analyze.js + 5 modules
var analyze = __webpack_require__(41091);
// EXTERNAL MODULE: ./build/pipeline/testing/plan-tests.js
var plan_tests = __webpack_require__(57213);
// EXTERNAL MODULE: ./build/core/records/change.js
var change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/core/text/lines.js
var lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/toolchains/discovery/ownership.js
var ownership = __webpack_require__(13145);
;// CONCATENATED MODULE: ./build/pipeline/shards/split-work.js



/** The rough cost, in changed lines, of installing and testing a project, and of any one file. */
const PROJECT_WEIGHT = 500;
const FILE_WEIGHT = 10;
/**
 * The split is deterministic, because every shard computes it separately. A file goes to a shard
 * that installs its project. Shards with no group of their own share the largest group's files.
 */
function splitWork(plan, files, total) {
    const shards = Array.from({ length: total }, () => ({ projects: [], files: [] }));
    const largestFirst = files.toSorted((a, b) => sizeOf(b) - sizeOf(a) || (a.path < b.path ? -1 : 1));
    const owners = new Map(files.map((file) => [file, (0,ownership/* ownerOf */.b)(plan.projects, file.path)]));
    const groups = groupDependentProjects(plan.affected)
        .map((projects) => {
        const own = largestFirst.filter((file) => projects.some((it) => it === owners.get(file)));
        return { projects, files: own, shards: [] };
    })
        .sort((a, b) => weightOf(b) - weightOf(a));
    const loads = new Map(shards.map((shard) => [shard, 0]));
    function addToLightest(among, weight) {
        const shard = among.reduce((a, b) => ((loads.get(b) ?? 0) < (loads.get(a) ?? 0) ? b : a));
        loads.set(shard, (loads.get(shard) ?? 0) + weight);
        return shard;
    }
    for (const group of groups)
        group.shards.push(addToLightest(shards, weightOf(group)));
    for (const idleShard of shards.slice(groups.length))
        busiestGroup(groups)?.shards.push(idleShard);
    loads.clear();
    for (const { projects, files: own, shards: groupShards } of groups) {
        for (const groupShard of groupShards)
            addToLightest([groupShard], PROJECT_WEIGHT * projects.length).projects.push(...projects);
        for (const file of own)
            addToLightest(groupShards, sizeOf(file)).files.push(file);
    }
    const placed = new Set(groups.flatMap((group) => group.files));
    for (const file of largestFirst.filter((each) => !placed.has(each))) {
        addToLightest(shards, sizeOf(file)).files.push(file);
    }
    return shards;
}
function groupDependentProjects(projects) {
    const uses = (a, b) => a.dependsOn.includes(b.id);
    let groups = [];
    for (const project of projects) {
        const related = groups.filter((group) => group.some((it) => uses(it, project) || uses(project, it)));
        groups = [...groups.filter((group) => !related.includes(group)), [...related.flat(), project]];
    }
    return groups;
}
/** Returns the group with the most to read per shard, among those with more files than shards. */
function busiestGroup(groups) {
    const load = ({ files, shards }) => weightOf({ projects: [], files }) / shards.length;
    return groups
        .filter(({ files, shards }) => files.length > shards.length)
        .sort((a, b) => load(b) - load(a))[0];
}
function weightOf({ projects, files }) {
    return files.reduce((sum, file) => sum + sizeOf(file), PROJECT_WEIGHT * projects.length);
}
/** Lock files and generated code add no lines, because no model reads them. */
function sizeOf(file) {
    return FILE_WEIGHT + (file.kind ? 0 : (0,change/* addedRanges */.lv)(file).flatMap(lines/* lineNumbers */.$K).length);
}

;// CONCATENATED MODULE: ./build/pipeline/shards/analyze-shard.js






/** Does one shard's part of the work. Its fixes are verified again once the reports are merged. */
async function analyzeShard(job, shard) {
    const whole = job.change;
    const plan = await (0,plan_tests/* planTests */.z)(job);
    const assignments = splitWork(plan, whole.files, shard.total);
    const assignment = assignments[shard.index - 1] ?? { projects: [], files: [] };
    const affected = plan.affected.filter((project) => assignment.projects.includes(project));
    function reports(project, path) {
        const testers = assignments.filter(({ projects }) => projects.includes(project));
        const owner = testers.find(({ files }) => files.some((file) => file.path === path));
        return (owner ?? testers[0]) === assignment;
    }
    const assignedFiles = new Set(assignment.files);
    const files = whole.files.filter((file) => assignedFiles.has(file));
    // Only the first shard handles what belongs to no file, such as the commit history.
    const rest = shard.index === 1 ? {} : { history: undefined, cutPaths: [], unreviewed: [] };
    const change = { ...whole, ...rest, files, whole };
    const report = await (0,analyze/* analyzeChange */.x)({ ...job, change, shard: { reports } }, { ...plan, affected });
    const settings = (0,digest/* digestOf */.o)(JSON.stringify(job.config), 16);
    const stamp = { ...shard, head: await identifyHead(job), settings };
    return { ...report, shard: stamp, [records_report/* VERIFIED_COMMITS */.au]: [] };
}
/** Returns the head commit. A work tree has none, so a hash of its changed files stands in. */
async function identifyHead({ subject, change }) {
    if (subject.pullRequest)
        return subject.pullRequest.headSha;
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for (const path of change.touchedPaths) {
        const state = await change.head.read(path);
        hash
            .update(JSON.stringify([path, state?.mode, state?.bytes.length]))
            .update(state?.bytes ?? '');
    }
    return hash.digest('hex');
}


/***/ }),

/***/ 59955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assertNotShard: () => (/* binding */ assertNotShard),
/* harmony export */   parseShard: () => (/* binding */ parseShard)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_records_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49865);


const MERGE_HINT = "Save each shard's report as JSON, and give them all to `codecraft publish`.";
/** Parses the `shard` option, and rejects the options that cannot be combined with it. */
function parseShard({ shard, paths = [], write, }) {
    if (shard === undefined)
        return undefined;
    const [index = 0, total = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard) ?? [])
        .slice(1)
        .map(Number);
    if (index < 1 || index > total || total > _core_records_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SHARDS */ .hH) {
        const remedy = `Write it as \`2/4\`: from 1 to the number of shards, which is at most ${_core_records_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SHARDS */ .hH}.`;
        throw badShard(`The shard cannot be ${JSON.stringify(shard)}.`, remedy);
    }
    if (paths.length > 0) {
        throw badShard('Shards split a change, and not whole files.', 'Give a base or a pull request.');
    }
    if (write)
        throw badShard('A shard writes no fixes.', MERGE_HINT);
    return { index, total };
}
/** Publishing one shard's report would make it look like the verdict on the whole change. */
function assertNotShard({ shard }) {
    if (shard !== undefined)
        throw badShard('A shard publishes nothing.', MERGE_HINT);
}
function badShard(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'bad-shard', message, remedy });
}


/***/ }),

/***/ 40278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jf: () => (/* binding */ includesSkipLabel),
/* harmony export */   RU: () => (/* binding */ assembleSkippedReport),
/* harmony export */   bk: () => (/* binding */ reasonToSkip)
/* harmony export */ });
/* harmony import */ var _config_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22635);
/* harmony import */ var _report_assemble_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80751);
/* harmony import */ var _setup_open_subject_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59284);
/* harmony import */ var _setup_repository_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97730);




/** Says why an automatic run skips this pull request. A requested run never skips it. */
function reasonToSkip({ subject, config, isAutomatic }) {
    if (!isAutomatic)
        return undefined;
    const { isDraft, isClosed, isQueued, labels = [] } = subject.pullRequest ?? {};
    const label = findSkipLabel(labels, config);
    if (label)
        return `The pull request has the label \`${label}\`.`;
    if (isQueued)
        return undefined;
    if (isClosed)
        return 'The pull request is closed.';
    if (!isDraft || !config['skip-drafts'])
        return undefined;
    return 'The pull request is a draft. Mark it ready, or comment `/codecraft review`.';
}
function assembleSkippedReport(job, reason) {
    const change = { ...job.change, files: [], unreviewed: [] };
    const skipped = [{ stage: 'checkout', reason, incomplete: false }];
    return (0,_report_assemble_report_js__WEBPACK_IMPORTED_MODULE_1__/* .assembleReport */ .x)({ ...job, change, skipped }, {});
}
/** Checks labels against `skip-labels`, which takes a checkout to read the base's settings. */
async function includesSkipLabel(labels, options, context) {
    if (labels.length === 0)
        return false;
    const opened = await (0,_setup_open_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .openSubject */ .n)('review', options, context);
    try {
        const file = await (0,_setup_repository_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .readPolicy */ .T4)(opened.change, options.configInBase);
        return findSkipLabel(labels, (0,_config_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveConfig */ .p)(file, options.settings ?? {})) !== undefined;
    }
    finally {
        await opened.dispose();
    }
}
function findSkipLabel(labels, config) {
    const skipLabels = config['skip-labels'].map((name) => name.toLowerCase());
    return labels.find((name) => skipLabels.includes(name.toLowerCase()));
}


/***/ })

};
