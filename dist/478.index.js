export const id = 478;
export const ids = [478];
export const modules = {

/***/ 98821:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ attemptRepair)
});

// EXTERNAL MODULE: ./build/core/records/issue.js
var records_issue = __webpack_require__(21884);
// EXTERNAL MODULE: ./build/core/records/repair.js
var repair = __webpack_require__(35618);
// EXTERNAL MODULE: ./build/locate/rank-places.js + 3 modules
var rank_places = __webpack_require__(44335);
// EXTERNAL MODULE: ./build/pipeline/stages/fix-context.js
var fix_context = __webpack_require__(5746);
// EXTERNAL MODULE: ./build/pipeline/testing/test-projects.js + 32 modules
var test_projects = __webpack_require__(92555);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/agent/prompt-text.js
var prompt_text = __webpack_require__(72392);
// EXTERNAL MODULE: ./build/agent/run-agent.js + 7 modules
var run_agent = __webpack_require__(15366);
;// CONCATENATED MODULE: ./build/locate/find-named-unit.js
/** Go writes `(*Cart).Total` and `func (c *Cart) Total`. */
const METHOD_RECEIVER = /(?:^func\s*)?\((?:\w+ )?\*?(\w+)\)\.?\s*(?=\w)/;
/** Finds the unit that a model names. It may omit a class, or add a module or an inner function. */
function findNamedUnit({ units }, named) {
    const spellings = [named.path, named.path.replace(/^[.ab]?\//, '')];
    const path = spellings.find((each) => units.some((unit) => unit.path === each));
    const own = units.filter((unit) => unit.path === path);
    const written = named.function?.trim();
    if (!written || written === '<module>')
        return own.find(({ kind }) => kind === 'top-level');
    const name = normalizeName(written);
    if (!name)
        return undefined;
    const matchers = [
        (unit) => unit.function === name,
        (unit) => `.${unit.function}`.endsWith(`.${name}`),
        (unit) => unit.kind === 'function' && `.${name}.`.includes(`.${unit.function}.`),
        // A constant is not a unit, so it resolves to the file's top level.
        (unit) => unit.kind === 'top-level' && unit.text.split(/\W+/).includes(name),
    ];
    const matches = matchers.map((it) => own.filter(it)).find(({ length }) => length > 0);
    return matches?.length === 1 ? matches[0] : undefined;
}
function normalizeName(written) {
    return written
        .replace(METHOD_RECEIVER, '$1.')
        .replace(/\(.*/s, '')
        .replaceAll(/::|#/g, '.')
        .trim();
}

// EXTERNAL MODULE: ./build/commands/repair/issue-prompt.js
var issue_prompt = __webpack_require__(89453);
;// CONCATENATED MODULE: ./build/commands/repair/diagnose-issue.js







/** Below this confidence, the places are ranked again. */
const MIN_CONFIDENCE = 0.6;
const MAX_RANKINGS = 3;
const MAX_PLACES = 3;
const LISTED_PLACES = 5;
const MAX_STEPS = 10;
const SYSTEM = (0,prompt_text/* joinSections */.lS)(`You find the code that causes the bug in an issue. A planner has ranked likely places by their words alone, so it may be wrong.
- Read and search until you can follow the reported input to the line that mishandles it.
- Name the function that must change, not one that merely calls it or shows the symptom.
- Your confidence is 0.9 only if you have read that line, and below 0.5 if you are guessing.`, issue_prompt/* CODE_LEGEND */.G4, issue_prompt/* UNTRUSTED_NOTICE */.AY);
const replySchema = schemas/* object */.Ikc({
    cause: schemas/* string */.YjP().describe('What the code does wrong, in a sentence or two.'),
    places: schemas/* array */.YOg(schemas/* object */.Ikc({
        path: schemas/* string */.YjP(),
        function: schemas/* string */.YjP()
            .nullable()
            .describe("Such as `Cart.total`. Null for a file's top level."),
    }))
        .describe(`The broken function first, then any that must change with it. At most ${MAX_PLACES}.`),
    confidence: schemas/* number */.aig().min(0).max(1),
    searchTerms: schemas/* array */.YOg(schemas/* string */.YjP()).describe('If you are unsure, names and words for a new plan.'),
});
/** Asks the model for the broken code and, while it is unsure, ranks again with its terms. */
async function diagnoseIssue(context, firstRanking) {
    const { issue, index, session } = context;
    const diagnoses = [];
    const seen = [];
    let ranking = firstRanking;
    let terms = [];
    for (;;) {
        const outcome = await askExplorer(ranking, diagnoses, context);
        if (outcome.kind === 'failed')
            return { diagnoses, modelFailure: outcome.reason };
        const diagnosis = diagnosisOf(outcome.reply, index);
        diagnoses.push(diagnosis);
        if (diagnosis.confidence >= MIN_CONFIDENCE || diagnoses.length === MAX_RANKINGS)
            return { diagnoses };
        session.log.info(`The explorer's confidence is ${diagnosis.confidence}, so there is a new plan.`);
        seen.push(...ranking.places.slice(0, LISTED_PLACES));
        terms = [...terms, ...outcome.reply.searchTerms.map((term) => `\`${term}\``)];
        // The terms come first because the ranking gives most weight to a query's first line.
        const query = `${terms.join(' ')}\n${(0,records_issue/* textOfIssue */.m)(issue)}`;
        ranking = (0,rank_places/* rankPlaces */.$)(index, session.redactor.redact(query), seen);
    }
}
async function askExplorer({ places }, earlier, { issue, change, index, tools, session }) {
    const rows = places.map((place) => `${(0,issue_prompt/* describePlace */.df)(place)}:${place.line}. ${place.reasons.join(' ')}`);
    const guesses = earlier.map((each) => `${each.places.map(issue_prompt/* describePlace */.df).join(', ')}: ${each.cause}`);
    const listed = places.slice(0, LISTED_PLACES);
    const listing = await (0,issue_prompt/* listPlaces */.bF)(listed, { change, maxLines: 60 });
    const compose = (code) => (0,prompt_text/* joinSections */.lS)((0,issue_prompt/* describeIssue */.n6)(issue), guesses.length > 0 ? (0,prompt_text/* quoteUntrusted */.X0)('your-earlier-guesses', guesses.join('\n')) : '', rows.length > 0
        ? (0,prompt_text/* quoteUntrusted */.X0)('plan', rows.join('\n'))
        : 'The planner has nothing to offer. Search.', code);
    return (0,run_agent/* runAgent */.J)({
        name: 'explorer',
        system: SYSTEM,
        prompt: compose(listing),
        shorterPrompt: () => compose(''),
        reply: replySchema,
        maxOutputTokens: 700,
        tools,
        maxSteps: MAX_STEPS,
        maxTries: 2,
        async check({ places: named }) {
            const unknown = named.find((place) => !findNamedUnit(index, place));
            if (!unknown)
                return undefined;
            const what = JSON.stringify(unknown);
            return `There is no ${what} outside the tests. Name a file and a function as they are spelt.`;
        },
    }, session);
}
/** Keeps only the places that exist, since a model may be sure of a function that does not. */
function diagnosisOf({ cause, places: named, confidence }, index) {
    const found = new Set(named.flatMap((place) => findNamedUnit(index, place) ?? []));
    const places = [...found]
        .slice(0, MAX_PLACES)
        .map(({ path, function: name, line, endLine }) => ({ path, function: name, line, endLine }));
    return { places, cause: cause.trim(), confidence: places.length > 0 ? confidence : 0 };
}

// EXTERNAL MODULE: ./build/core/records/patch.js
var records_patch = __webpack_require__(82709);
// EXTERNAL MODULE: ./build/core/records/score.js
var records_score = __webpack_require__(20353);
// EXTERNAL MODULE: ./build/gate/admit-target.js
var admit_target = __webpack_require__(76045);
// EXTERNAL MODULE: ./build/gate/patch-stack.js
var patch_stack = __webpack_require__(29373);
// EXTERNAL MODULE: ./build/gate/refusal.js
var gate_refusal = __webpack_require__(63130);
// EXTERNAL MODULE: ./build/gate/static/inspect-edit.js
var inspect_edit = __webpack_require__(79338);
// EXTERNAL MODULE: ./build/gate/static/rescan.js
var static_rescan = __webpack_require__(97637);
// EXTERNAL MODULE: ./build/gate/test-runs/compare-suites.js
var compare_suites = __webpack_require__(15941);
// EXTERNAL MODULE: ./build/gate/test-runs/proof-tests.js
var proof_tests = __webpack_require__(24986);
// EXTERNAL MODULE: ./build/gate/verify.js + 11 modules
var verify = __webpack_require__(42390);
// EXTERNAL MODULE: ./build/prove/test-outcomes.js
var test_outcomes = __webpack_require__(57939);
// EXTERNAL MODULE: ./build/commands/repair/review-patch.js
var review_patch = __webpack_require__(410);
;// CONCATENATED MODULE: ./build/commands/repair/evaluate-patch.js













/** The gate gives the verdict. The score only ranks the attempts, and can cause a retry. */
function createEvaluator(options) {
    const { targets, gate, rescan } = options;
    const [first] = targets;
    const admissions = new Map();
    async function admit(target, gate) {
        if (!targets.includes(target)) {
            const main = await admit(first, gate);
            return main.kind === 'admitted'
                ? (0,admit_target/* admitOtherFile */.sy)(main, target.file, (0,patch_stack/* emptyStack */.qx)(gate), gate)
                : main;
        }
        const admission = admissions.get(target) ?? (await (0,admit_target/* admitTarget */.Jb)(target, (0,patch_stack/* emptyStack */.qx)(gate), gate));
        admissions.set(target, admission);
        return admission;
    }
    async function verifyEdits(edits, gate) {
        const files = [];
        for (const { target, after } of edits) {
            const admission = await admit(target, gate);
            if (admission.kind === 'admitted')
                files.push({ target: admission, after });
            else if ('reason' in admission)
                return (await findRejection(edits, rescan)) ?? admission;
        }
        return (0,verify/* verify */.M)({ kind: 'fix', gate, files });
    }
    return async (patch, review) => {
        const edits = patch.map(({ before: head, after }) => {
            const file = { path: after.path, head: head ?? after, hunks: [] };
            const target = targets.find((each) => each.file.path === after.path) ?? {
                finding: first.finding,
                file,
            };
            return { target, before: target.file.head, after };
        });
        const quality = await measureQuality(edits, rescan);
        const [proof] = edits.flatMap(({ target }) => (0,proof_tests/* proofOf */.oX)(target.finding) ?? []);
        if (!gate || !proof)
            return evaluateWithoutTest(edits, quality, review, options);
        const verdict = await verifyEdits(edits, gate);
        if (verdict.kind === 'verified')
            return { verdict, score: scoreByTests(1, 1, quality) };
        const measured = await (0,gate_refusal/* refuseIfOutOfTime */.kI)(measureTests(edits, proof, gate));
        if ('reason' in measured)
            return { verdict };
        const { reproduction, kept } = measured;
        const score = scoreByTests(reproduction, kept, quality);
        // The gate may have stopped before it ran anything, so these runs can still reject the patch.
        if (verdict.kind === 'rejected' || Math.min(reproduction, kept) === 1)
            return { verdict, score };
        const reason = kept < 1 ? 'It breaks a test that passed.' : 'The new test still fails.';
        return { verdict: (0,gate_refusal/* rejected */.nS)(reason), score };
    };
}
/** With no test of the issue, a model gives the score, but the suite can still reject the patch. */
async function evaluateWithoutTest(edits, quality, review, { rescan, gate, whyUntested }) {
    const refusal = (await findRejection(edits, rescan)) ??
        (gate && (await (0,gate_refusal/* refuseIfOutOfTime */.kI)(checkSuite(edits, gate))));
    if (refusal?.kind === 'rejected')
        return { verdict: refusal };
    const verdict = (0,gate_refusal/* unverified */.Qs)(whyUntested);
    const outcome = await (0,review_patch/* askCritic */.O)(review);
    if (outcome.kind === 'failed')
        return { verdict, modelFailure: outcome.reason };
    const { score, reason } = outcome.reply;
    return { verdict, score: scoreByOpinion(score, quality), opinion: reason };
}
async function findRejection(edits, rescan) {
    const refusals = await Promise.all(edits.map((edit) => (0,inspect_edit/* inspectEdit */.J)(edit, edit.target, rescan)));
    return refusals.find((refusal) => refusal?.kind === 'rejected');
}
async function checkSuite(patch, gate) {
    if (gate.project.suite.ending !== 'finished')
        return undefined;
    const run = await gate.project.run({ overlay: (0,records_patch/* patchWrites */.p)(patch) });
    return (await (0,compare_suites/* compareSuites */.BC)(gate.project, (0,patch_stack/* emptyStack */.qx)(gate), run)).refusal;
}
function scoreByTests(reproduction, kept, quality) {
    const total = repair/* PATCH_SCORE_WEIGHTS */.m1.reproduction * reproduction +
        repair/* PATCH_SCORE_WEIGHTS */.m1.kept * kept +
        repair/* PATCH_SCORE_WEIGHTS */.m1.quality * quality;
    return {
        total: roundScore(total),
        reproduction: roundScore(reproduction),
        // One lost test in a thousand must not be rounded to a perfect score.
        kept: kept < 1 ? Math.min(roundScore(kept), 0.99) : 1,
        quality: roundScore(quality),
    };
}
function scoreByOpinion(semantic, quality) {
    const total = repair/* PATCH_SCORE_WEIGHTS */.m1.semantic * semantic + repair/* PATCH_SCORE_WEIGHTS */.m1.quality * quality;
    return { total: roundScore(total), semantic: roundScore(semantic), quality: roundScore(quality) };
}
function roundScore(share) {
    return Math.round(share * 100) / 100;
}
/** Scores the findings that the scanners report in the patched files, and did not report before. */
async function measureQuality(edits, rescan) {
    const findings = await Promise.all(edits.map((edit) => (0,static_rescan/* newFindings */.FN)(rescan, edit, 'info')));
    return (0,records_score/* patchQuality */.ko)(findings.flat().map(({ severity }) => severity));
}
/** The gate stops at its first objection, so a refused patch needs runs of its own for a score. */
async function measureTests(edits, proof, gate) {
    const runs = await (0,proof_tests/* runProof */.Ih)(gate.project, edits, proof, {});
    const suite = await gate.project.run({ overlay: (0,records_patch/* patchWrites */.p)(edits) });
    return {
        reproduction: runs.filter((run) => (0,proof_tests/* passesIn */.l1)(run, proof)).length / runs.length,
        kept: shareKept(suite, gate),
    };
}
function shareKept(after, { project, flaky }) {
    const passed = (0,test_outcomes/* without */.FF)((0,test_outcomes/* idsWith */.xW)(project.suite, 'passed'), flaky).length;
    const lost = (0,test_outcomes/* without */.FF)((0,test_outcomes/* noLongerPassing */.oW)(project.suite, after), flaky).length;
    return passed === 0 ? 1 : 1 - lost / passed;
}

// EXTERNAL MODULE: ./build/commands/repair/issue-context.js + 1 modules
var issue_context = __webpack_require__(67621);
// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
// EXTERNAL MODULE: ./build/core/records/change.js
var records_change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/core/text/lines.js
var lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/syntax/finding-id.js
var finding_id = __webpack_require__(96481);
;// CONCATENATED MODULE: ./build/commands/repair/issue-targets.js






/** Turns the issue into a finding in each diagnosed file, which is what the gate accepts. */
async function createTargets({ places, cause }, { issue, change, index }) {
    const targets = [];
    for (const [path, [place, ...others]] of (0,group_by/* groupBy */.$)(places, (each) => each.path)) {
        // The file has no base, so that a failing test need not have passed before.
        const file = { path, head: (await (0,records_change/* readChangedFile */.nl)(change, path)).head, hunks: [] };
        const { line, endLine } = place;
        const quote = (0,lines/* splitLines */.uz)(file.head.text)[line - 1] ?? '';
        const finding = await (0,finding_id/* identifyFinding */.I)({
            path,
            line,
            endLine,
            severity: 'high',
            category: 'logic',
            rule: 'repair/issue',
            title: issue.title,
            message: cause,
            evidence: { kind: 'reviewed', quote, failure: issue.title },
        }, file);
        const overloads = [place, ...others].flatMap((each) => findNamedUnit(index, each)?.overloads ?? []);
        targets.push({ finding, file, relatedLines: [...others, ...overloads] });
    }
    const [first, ...rest] = targets;
    return first && [first, ...rest];
}
function withEvidence([first, ...others], evidence) {
    function addEvidence({ finding, ...target }) {
        const score = (0,records_score/* findingScore */.Mj)(finding.severity, evidence.kind);
        return { ...target, finding: { ...finding, evidence, score } };
    }
    return [addEvidence(first), ...others.map(addEvidence)];
}

// EXTERNAL MODULE: ./build/commands/repair/patch-issue.js
var patch_issue = __webpack_require__(17945);
// EXTERNAL MODULE: ./build/prove/test-writing/check-reproduction.js + 1 modules
var check_reproduction = __webpack_require__(16750);
// EXTERNAL MODULE: ./build/prove/test-writing/write-test.js + 1 modules
var write_test = __webpack_require__(66037);
;// CONCATENATED MODULE: ./build/commands/repair/reproduce-issue.js




const REQUEST = 'Write one test that does what the issue does, and expects what its author expects. It must fail while this bug is there, and pass once it is fixed.';
const TEST_PASSES = 'The test passes, so it does not show the bug. Keep closer to what the issue does and expects.';
const NOT_REPRODUCED = 'The test that was written from the issue passes. The bug may be fixed already, or need more than the issue says.';
const FAILS_ELSEWHERE = 'A test that runs the suspected code passes, and one that does not run it fails. The cause may lie elsewhere.';
/** Has a model write the issue as a test, which must fail in the suspected code on every run. */
async function reproduceIssue(project, { issue, targets: [target], access, session }) {
    const { finding, file } = target;
    const { results, stopReason } = await (0,write_test/* writeTest */.i)(project, {
        name: 'reproducer',
        goal: 'reproduce',
        access,
        file,
        places: [finding],
        definition: finding.definition,
        request: (0,prompt_text/* joinSections */.lS)((0,issue_prompt/* describeIssue */.n6)(issue), (0,prompt_text/* quoteUntrusted */.X0)('suspected-cause', finding.message), REQUEST),
        maxOutputTokens: 1200,
        async check(test) {
            const result = await (0,check_reproduction/* checkReproduction */.D)(project, target, test, access);
            return result.kind === 'contradicted' ? { ...result, objection: TEST_PASSES } : result;
        },
    }, session);
    if (stopReason)
        return { kind: 'stopped', reason: stopReason };
    const last = results.at(-1);
    if (last?.kind === 'reproduced')
        return last;
    const hasPassed = results.some(({ kind }) => kind === 'contradicted');
    const hasFailed = results.some(({ kind }) => kind === 'inconclusive');
    if (hasPassed && !hasFailed) {
        const isElsewhere = results.some((each) => each.kind === 'unusable' && each.failsElsewhere);
        return { kind: 'contradicted', reason: isElsewhere ? FAILS_ELSEWHERE : NOT_REPRODUCED };
    }
    const reason = last
        ? 'No test that was written for the issue failed consistently in the suspected code.'
        : 'The model saw no way to show the issue in a test.';
    return { kind: 'not-reproduced', reason };
}

;// CONCATENATED MODULE: ./build/commands/repair/attempt-repair.js











const NO_SUITE = {
    kind: 'not-reproduced',
    reason: 'No test can run on this code here.',
};
/** Diagnoses, reproduces and patches an issue. */
async function attemptRepair({ job, issue, mcpTools }) {
    const { config, session, stopwatch } = job;
    const { ranking, ...indexed } = await stopwatch.time('plan', async () => {
        const indexed = await (0,issue_context/* createIssueContext */.t)(job, issue);
        // The issue is redacted first, as the ranking quotes pieces too small for the redactor to know.
        const query = job.redactor.redact((0,records_issue/* textOfIssue */.m)(issue));
        return { ...indexed, ranking: (0,rank_places/* rankPlaces */.$)(indexed.index, query) };
    });
    const progress = { ranking, unreadFileCount: indexed.index.unread };
    if (!session || config.fix === 'off' || indexed.index.units.length === 0)
        return progress;
    const context = { ...indexed, session };
    const exploration = await stopwatch.time('explore', () => diagnoseIssue({ ...context, tools: [...context.tools, ...mcpTools] }, ranking));
    const diagnosis = (0,repair/* bestDiagnosis */.qG)(exploration.diagnoses);
    const targets = diagnosis && (await createTargets(diagnosis, context));
    if (!diagnosis || !targets)
        return { ...progress, exploration };
    const paths = targets.map(({ file }) => file.path);
    return (0,test_projects/* withTestResultsForFiles */.XG)(job, paths, async (narrowed, testResults) => {
        const diagnosed = { ...context, change: narrowed.change, diagnosis, targets };
        const stages = await reproduceAndFix(narrowed, testResults, diagnosed);
        return { ...progress, exploration, stages };
    });
}
async function reproduceAndFix(job, testResults, diagnosed) {
    const [suspect] = diagnosed.targets;
    const { projects, gate: shared } = (0,fix_context/* createFixContext */.V)(job, testResults);
    const project = projects.find(({ code }) => code.some(({ path }) => path === suspect.file.path));
    const reproduction = project
        ? await job.stopwatch.time('prove', () => reproduceIssue(project, diagnosed))
        : NO_SUITE;
    const targets = reproduction.kind === 'reproduced'
        ? withEvidence(diagnosed.targets, reproduction.evidence)
        : diagnosed.targets;
    const { finding } = targets[0];
    if (reproduction.kind === 'contradicted' || reproduction.kind === 'stopped') {
        return { testResults, finding, reproduction };
    }
    const evaluate = createEvaluator({
        targets,
        rescan: shared.rescan,
        gate: project && { ...shared, project },
        whyUntested: reproduction.kind === 'not-reproduced' ? reproduction.reason : '',
    });
    const patches = await job.stopwatch.time('fix', () => (0,patch_issue/* patchIssue */.M)({ ...diagnosed, targets }, evaluate, project));
    return { testResults, finding, reproduction, patches };
}


/***/ }),

/***/ 17945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ patchIssue),
/* harmony export */   O: () => (/* binding */ patchSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72392);
/* harmony import */ var _fix_apply_reply_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13329);
/* harmony import */ var _fix_write_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95332);
/* harmony import */ var _gate_diff_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94003);
/* harmony import */ var _gate_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63130);
/* harmony import */ var _gate_test_runs_proof_tests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24986);
/* harmony import */ var _issue_prompt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89453);
/* harmony import */ var _review_patch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(410);









const MAX_EDITS = 8;
/** An unverified patch below this score is rejected. No score makes a patch verified. */
const MIN_SCORE = 0.6;
const SYSTEM = (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .joinSections */ .lS)(`You fix the bug in an issue with the smallest edit that treats its cause. The project's tests then decide.
- Edit in or near the functions shown. If a test shows the bug, you may also edit other source that the fix needs. Keep its style, and what it does for other input.
- Never special-case the reported input, just delete the code, swallow an error, silence a checker or touch a test.
- Add no line that the tests do not run.
If you see no sound fix, give no edits, and say why in the summary.`, _issue_prompt_js__WEBPACK_IMPORTED_MODULE_4__/* .CODE_LEGEND */ .G4, _issue_prompt_js__WEBPACK_IMPORTED_MODULE_4__/* .UNTRUSTED_NOTICE */ .AY);
const patchSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    summary: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().describe('What the patch changes, and why, in a sentence or two.'),
    edits: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_fix_apply_reply_js__WEBPACK_IMPORTED_MODULE_0__/* .fileEditSchema */ .gF).max(MAX_EDITS),
});
/** Asks the model for a patch until one passes both the evaluation and the root-cause review. */
async function patchIssue(diagnosed, evaluate, project) {
    const { targets, access, tools, session } = diagnosed;
    const proof = (0,_gate_test_runs_proof_tests_js__WEBPACK_IMPORTED_MODULE_3__/* .proofOf */ .oX)(targets[0].finding);
    const background = await describeBackground(diagnosed);
    const attempts = [];
    function record(checked) {
        const { verdict, reason = '' } = checked.attempt;
        attempts.push(checked);
        session.log.info(`Patch ${attempts.length} is ${verdict}. ${reason}`.trim());
        return checked.objection;
    }
    async function check(patch, { summary }) {
        const review = { background, diff: (0,_gate_diff_js__WEBPACK_IMPORTED_MODULE_8__/* .unifiedDiff */ .WH)(patch), session };
        const checked = toAttempt({ summary, diff: review.diff }, await evaluate(patch, review));
        return record(checked.objection ? checked : await checkRootCause(checked, review));
    }
    const outcome = await (0,_fix_write_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .writePatch */ .C)({
        name: 'coder',
        system: SYSTEM,
        prompt: background.full,
        shorterPrompt: () => background.short,
        reply: patchSchema,
        maxOutputTokens: 1600,
        tools,
        trial: project && { projects: [project], access, below: (0,_gate_test_runs_proof_tests_js__WEBPACK_IMPORTED_MODULE_3__/* .withProofFile */ .Bj)([], proof) },
        otherFiles: proof && access,
        existing: targets.map(({ file }) => file.head),
        check,
        onInvalidEdits: (reason, { summary }) => record({ attempt: { summary, diff: '', verdict: 'rejected', reason } }),
    }, session);
    const modelFailures = attempts.flatMap(({ modelFailure }) => modelFailure ?? []);
    if (outcome.kind === 'failed')
        modelFailures.push(outcome.reason);
    const declineReason = outcome.kind === 'declined' ? outcome.reply.summary : undefined;
    return { attempts, declineReason, modelFailures };
}
async function describeBackground({ issue, change, diagnosis, targets }) {
    const { evidence } = targets[0].finding;
    const compose = (code) => (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .joinSections */ .lS)((0,_issue_prompt_js__WEBPACK_IMPORTED_MODULE_4__/* .describeIssue */ .n6)(issue), code, (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteUntrusted */ .X0)('suspected-cause', diagnosis.cause), evidence.kind === 'proven' ? (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteUntrusted */ .X0)('failing-test', evidence.test) : '', evidence.kind === 'proven' ? `Every \`run\` has that test, as ${evidence.testPath}.` : '', evidence.kind === 'proven' ? (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteUntrusted */ .X0)('output', evidence.output) : '');
    const { places } = diagnosis;
    return {
        full: compose(await (0,_issue_prompt_js__WEBPACK_IMPORTED_MODULE_4__/* .listPlaces */ .bF)(places, { change, maxLines: 300, withSurroundings: true })),
        short: compose(await (0,_issue_prompt_js__WEBPACK_IMPORTED_MODULE_4__/* .listPlaces */ .bF)(places, { change, maxLines: 80 })),
    };
}
function toAttempt(patch, { verdict, score, opinion = '', modelFailure }) {
    if (verdict.kind === 'verified') {
        return { attempt: { ...patch, verdict: 'verified', score }, verified: verdict };
    }
    if (verdict.kind === 'unverified' && score && score.total < MIN_SCORE) {
        const reason = `It scores ${score.total}, which is below ${MIN_SCORE}. ${opinion}`.trim();
        return { attempt: { ...patch, verdict: 'rejected', reason, score }, objection: { reason } };
    }
    const attempt = { ...patch, verdict: verdict.kind, reason: verdict.reason, score };
    return { attempt, objection: (0,_gate_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .isWorthRetrying */ .J0)(verdict) ? verdict : undefined, modelFailure };
}
/** A patch that special-cases the test's input passes every test, so a model reviews it too. */
async function checkRootCause(checked, review) {
    const outcome = await (0,_review_patch_js__WEBPACK_IMPORTED_MODULE_5__/* .askRootCause */ .j)(review);
    if (outcome.kind === 'failed') {
        const concern = 'The model could not be asked whether it treats the root cause.';
        return { attempt: markUnverified(checked.attempt, concern), modelFailure: outcome.reason };
    }
    const { treatsRootCause: isTreated, reason: opinion } = outcome.reply;
    const attempt = { ...checked.attempt, rootCause: { isTreated, reason: opinion } };
    if (isTreated)
        return { ...checked, attempt };
    const concern = 'A second reading finds that it treats only the symptom.';
    return {
        attempt: markUnverified(attempt, concern),
        objection: { reason: `${concern} ${opinion}` },
    };
}
function markUnverified(attempt, concern) {
    const reason = `${attempt.reason ?? 'The tests pass with it.'} ${concern}`;
    return { ...attempt, verdict: 'unverified', reason };
}


/***/ }),

/***/ 10478:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ readMcpServers),
  runRepair: () => (/* binding */ runRepair),
  h: () => (/* binding */ withRepairJob)
});

// EXTERNAL MODULE: ./build/config/decode-user-file.js
var decode_user_file = __webpack_require__(96768);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/config/mcp-servers.js


const VARIABLE = /\$\{(\w+)\}/g;
const FORMAT_REMEDY = 'Write it as {"mcpServers": {"NAME": {"command": "PROGRAM", "args": [], "tools": ["TOOL"]}}}, or with a "url" in place of the command.';
const stringMap = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({});
const serverSchema = schemas/* strictObject */.rej({
    // `type` is accepted because other MCP clients' files have it. `command` or `url` decides.
    type: schemas/* enum */.k5n(['stdio', 'http']).optional(),
    command: schemas/* string */.YjP().min(1).optional(),
    args: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    env: stringMap,
    url: schemas/* string */.YjP().min(1).optional(),
    headers: stringMap,
    tools: schemas/* array */.YOg(schemas/* string */.YjP().min(1), 'name the tools that the explorer may use').min(1),
})
    .refine(({ command, url }) => !command !== !url, 'give either `command` or `url`');
const fileSchema = schemas/* object */.Ikc({ mcpServers: schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[\w-]+$/), serverSchema) });
/** Reads the operator's list of MCP servers. `${NAME}` stands for a variable of the environment. */
function parseMcpSettings(text, name, env) {
    const secrets = [];
    function expand(value) {
        return value.replace(VARIABLE, (_, variable) => {
            const given = env[variable];
            if (!given)
                throw mcpError(name, `${variable} is not set`, 'Set it, or take it out of the file.');
            secrets.push(given);
            return given;
        });
    }
    const expandAll = (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expand(value)]));
    const servers = Object.entries(parseServers(text, name)).map(([server, entry]) => {
        const { command, url = '', tools } = entry;
        const address = command
            ? {
                command: expand(command),
                args: entry.args.map(expand),
                env: expandAll(entry.env),
            }
            : { url: expand(url), headers: expandAll(entry.headers) };
        return { name: server, tools, ...address };
    });
    return { servers, secrets };
}
function parseServers(text, name) {
    let json;
    try {
        json = JSON.parse(text);
    }
    catch (error) {
        // Only the position is shown, because Node's message may quote a token from the file.
        const where = /position \d+/.exec((0,errors/* explain */.WE)(error))?.[0];
        throw mcpError(name, `it is not JSON${where ? `, from ${where}` : ''}`, FORMAT_REMEDY);
    }
    const { data, error } = fileSchema.safeParse(json);
    if (data)
        return data.mcpServers;
    const [issue] = error.issues;
    const problem = [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
    throw mcpError(name, problem, FORMAT_REMEDY);
}
function mcpError(name, problem, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'bad-mcp-config', message: `${name}: ${problem}.`, remedy });
}

// EXTERNAL MODULE: ./build/pipeline/setup/create-job.js + 23 modules
var create_job = __webpack_require__(23218);
// EXTERNAL MODULE: ./build/pipeline/setup/local-settings.js
var local_settings = __webpack_require__(7018);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: ./build/pipeline/write-fixes.js
var write_fixes = __webpack_require__(30690);
// EXTERNAL MODULE: ./build/commands/read-issue.js
var read_issue = __webpack_require__(68889);
// EXTERNAL MODULE: ./build/commands/repair/attempt-repair.js + 5 modules
var attempt_repair = __webpack_require__(98821);
// EXTERNAL MODULE: ./build/commands/repair/repair-report.js
var repair_report = __webpack_require__(94451);
;// CONCATENATED MODULE: ./build/commands/repair/repair-command.js









function runRepair(options) {
    return withRepairJob(options, (repairJob, subject) => (0,write_fixes/* writeFixesIfAsked */.q)(subject, options, async () => (0,repair_report/* createRepairReport */.S)(repairJob.job, await (0,attempt_repair/* attemptRepair */.L)(repairJob))));
}
/** Reads the issue, opens its repository, connects the MCP servers, and cleans up after `use`. */
async function withRepairJob(options, use) {
    const context = (0,run_context/* createRunContext */.f)(options);
    const { env, signal } = context;
    const issue = await (0,read_issue/* readIssue */.OS)(options.issue, context);
    const { open = () => (0,read_issue/* openIssue */.YZ)(issue, options, context) } = options;
    return (0,create_job/* withJob */.e)('repair', { ...options, open }, async (job, subject) => {
        const { redactor } = job;
        const servers = await readMcpServers(options.mcpConfig, { env, redactor });
        if (!job.session || servers.length === 0)
            return use({ job, issue, mcpTools: [] }, subject);
        const { connectMcp } = await Promise.all(/* import() */[__webpack_require__.e(3914), __webpack_require__.e(4479), __webpack_require__.e(1547), __webpack_require__.e(1840)]).then(__webpack_require__.bind(__webpack_require__, 71840));
        const { tools, problems, close } = await connectMcp(servers, { env, redactor, signal });
        const skipped = [...job.skipped];
        for (const reason of problems)
            skipped.push({ stage: 'explore', reason, incomplete: false });
        try {
            return await use({ job: { ...job, skipped }, issue, mcpTools: tools }, subject);
        }
        finally {
            await close();
        }
    });
}
/**
 * `given` is a path, or the JSON itself. MCP servers are programs that can read our tokens, so
 * their settings are never taken from the repository unless the operator names the file.
 */
async function readMcpServers(given, { env, redactor }) {
    const source = (given || env.CODECRAFT_MCP_CONFIG)?.trim();
    if (!source)
        return [];
    const isInline = source.startsWith('{');
    const text = isInline
        ? source
        : (0,decode_user_file/* decodeSettingsFile */.Ql)(await (0,local_settings/* readSettingsBytes */.pV)(source, 'MCP settings file'), source);
    const { servers, secrets } = parseMcpSettings(text, isInline ? 'The MCP settings' : source, env);
    for (const secret of secrets)
        redactor.add(secret);
    return servers;
}


/***/ }),

/***/ 94451:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ createRepairReport),
/* harmony export */   W: () => (/* binding */ bestAttempt)
/* harmony export */ });
/* harmony import */ var _core_ports_model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60128);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71153);
/* harmony import */ var _fix_fix_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57714);
/* harmony import */ var _gate_diff_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94003);
/* harmony import */ var _pipeline_report_assemble_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80751);





const NO_MODEL = `There is no model, so nothing was reproduced or patched. Set ${_core_ports_model_js__WEBPACK_IMPORTED_MODULE_0__/* .MODEL_KEY_NAMES */ .d} for that.`;
const NO_CODE = 'The repository has no Python, JavaScript, TypeScript, Go or Java outside its tests.';
async function createRepairReport(job, progress) {
    const { stages } = progress;
    const attempts = stages?.patches?.attempts ?? [];
    const chosen = bestAttempt(progress);
    const dropped = stages?.reproduction.kind === 'contradicted'
        ? [{ finding: stages.finding, reason: stages.reproduction.reason }]
        : [];
    const findings = stages && dropped.length === 0 ? [stages.finding] : [];
    const fixes = stages && chosen ? [fixOf(chosen, stages.finding)] : [];
    const repair = {
        ...outcomeOf(job, progress, chosen),
        ...progress.ranking,
        diagnoses: progress.exploration?.diagnoses ?? [],
        attempts: attempts.map(({ attempt }) => attempt),
        chosen: chosen && attempts.indexOf(chosen) + 1,
        score: chosen?.attempt.score?.total ?? null,
    };
    const report = await (0,_pipeline_report_assemble_report_js__WEBPACK_IMPORTED_MODULE_1__/* .assembleReport */ .x)(job, {
        testResults: stages?.testResults,
        proofs: { findings, dropped, skipped: skippedStages(progress) },
        fixResults: { fixes, commits: chosen?.verified?.commits ?? [] },
        parts: { repair },
    });
    // A passing suite says nothing of the issue, so a repair is never `clean` and has no score.
    const status = (0,_pipeline_report_assemble_report_js__WEBPACK_IMPORTED_MODULE_1__/* .reportStatus */ .J)(findings, report.skipped, false);
    return { ...report, status, score: null };
}
/** Returns the verified attempt if there is one, else the best attempt that was not rejected. */
function bestAttempt({ stages }) {
    const attempts = stages?.patches?.attempts ?? [];
    const rank = ({ attempt, verified }) => (verified ? 2 : 0) +
        (attempt.rootCause?.isTreated === false ? -1 : 0) +
        (attempt.score?.total ?? 0);
    const notRejected = attempts.filter(({ attempt }) => attempt.verdict !== 'rejected');
    return notRejected.toSorted((a, b) => rank(a) - rank(b)).at(-1);
}
function fixOf({ attempt, verified }, { id: findingId }) {
    if (!verified)
        return { findingId, status: 'suggested', reason: attempt.reason, diff: attempt.diff };
    return (0,_fix_fix_report_js__WEBPACK_IMPORTED_MODULE_2__/* .toFix */ .Hk)(findingId, (0,_gate_diff_js__WEBPACK_IMPORTED_MODULE_3__/* .unifiedDiff */ .WH)(verified.commits.flatMap(({ patch }) => patch)), verified);
}
function outcomeOf({ session, config }, progress, chosen) {
    if (chosen?.verified)
        return { outcome: 'verified' };
    if (chosen)
        return { outcome: 'unverified', reason: chosen.attempt.reason };
    if (!session)
        return { outcome: 'located', reason: NO_MODEL };
    if (config.fix === 'off')
        return { outcome: 'located', reason: 'The `fix` setting is `off`.' };
    return { outcome: 'failed', reason: explainFailure(progress) };
}
function explainFailure({ exploration, stages }) {
    if (!exploration)
        return NO_CODE;
    if (!stages)
        return exploration.modelFailure ?? 'The explorer could not name the broken code.';
    const { reproduction, patches } = stages;
    if (!patches)
        return 'reason' in reproduction ? reproduction.reason : '';
    const { attempts, declineReason, modelFailures } = patches;
    const rejected = `${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(attempts.length, 'patch was', 'patches were')} tried and rejected.`;
    return [
        attempts.length > 0 && rejected,
        declineReason !== undefined && `The coder saw no sound fix. ${declineReason}`.trim(),
        modelFailures.at(-1),
    ]
        .filter(Boolean)
        .join(' ');
}
function skippedStages({ unreadFileCount, exploration, stages }) {
    const gaps = [
        [
            'plan',
            unreadFileCount > 0 &&
                `${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(unreadFileCount, 'file')} did not fit the planner. Set \`ignore\`.`,
        ],
        ['explore', exploration?.modelFailure],
        ['prove', stages?.reproduction.kind === 'stopped' && stages.reproduction.reason],
        ['fix', stages?.patches?.modelFailures.at(-1)],
    ];
    return gaps.flatMap(([stage, reason]) => (reason ? { stage, reason, incomplete: true } : []));
}


/***/ }),

/***/ 410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ askCritic),
/* harmony export */   j: () => (/* binding */ askRootCause)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72392);
/* harmony import */ var _agent_run_agent_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15366);
/* harmony import */ var _issue_prompt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89453);




const CRITIC_PROMPT = `No test could be run on this patch for an issue, so you judge it by reading. Trace the reported input through the patched code, and then the inputs that worked before. Score 1 if it surely fixes the issue and breaks nothing, 0.5 if you cannot tell, and 0 if it is wrong.`;
const ROOT_CAUSE_PROMPT = `You judge whether a patch treats the root cause of an issue, or only its symptom. It treats only the symptom if it singles out the reported input, hides an error, corrects a wrong value after the fact, or leaves the same fault open to inputs of the same kind. A small patch is not the worse for being small.`;
const criticSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('One or two sentences.'),
    score: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(0).max(1),
});
const rootCauseSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('One or two sentences.'),
    treatsRootCause: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
});
function askCritic(review) {
    return askOpinion({ name: 'critic', brief: CRITIC_PROMPT, reply: criticSchema }, review);
}
function askRootCause(review) {
    return askOpinion({ name: 'root-cause', brief: ROOT_CAUSE_PROMPT, reply: rootCauseSchema }, review);
}
function askOpinion({ name, brief, reply }, { background, diff, session }) {
    return (0,_agent_run_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .runAgent */ .J)({
        name,
        system: (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinSections */ .lS)(brief, _issue_prompt_js__WEBPACK_IMPORTED_MODULE_1__/* .UNTRUSTED_NOTICE */ .AY),
        prompt: (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinSections */ .lS)(background.full, (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteUntrusted */ .X0)('patch', diff)),
        shorterPrompt: () => (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joinSections */ .lS)(background.short, (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteUntrusted */ .X0)('patch', diff)),
        reply,
        maxOutputTokens: 300,
        priority: 'reserved',
    }, session);
}


/***/ })

};
