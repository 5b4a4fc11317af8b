export const id = 2865;
export const ids = [2865];
export const modules = {

/***/ 2365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ reasonNotToPush),
/* harmony export */   S: () => (/* binding */ reasonNotToFix)
/* harmony export */ });
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71153);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92671);
/* harmony import */ var _scan_baseline_normalized_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78371);



/** Says why no fix may be pushed to this commit, in which case no model is asked for one. */
function reasonNotToPush({ previous, config, subject }) {
    if (subject.pullRequest?.isQueued)
        return 'Nothing is pushed to a merge queue.';
    // A re-run of an old job cannot push anyway, and must still recognise the fixes it pushed.
    if (!previous?.isOnLatestCommit || previous.isRequested)
        return undefined;
    if (previous.ownCommits.includeHead)
        return "The last commit is CodeCraft's own.";
    if (!previous.isKnown)
        return 'What was pushed or dismissed before could not be read.';
    const rounds = Math.max(previous.ownCommits.rounds, previous.state?.fixedCommits.length ?? 0);
    if (rounds < config['max-fix-rounds'])
        return undefined;
    return `This pull request has had ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rounds, 'round')} of fixes, which is \`max-fix-rounds\`.`;
}
function reasonNotToFix(job, finding) {
    const { ownCommits, state, isOnLatestCommit } = job.previous ?? {};
    const wasFixed = ownCommits?.findingIds.includes(finding.id) ||
        (isOnLatestCommit && state?.pushed.some((fix) => wasFixFor(finding, fix, job)));
    return wasFixed ? 'It was fixed before, and that fix was reverted.' : reasonNotToPush(job);
}
/** Also matches by code, since a formatter that reverts a fix may change the finding's id. */
function wasFixFor(finding, fix, { change }) {
    if (fix.findingId === finding.id)
        return true;
    if (fix.path !== finding.path || fix.rule !== finding.rule)
        return false;
    const file = change.files.find(({ path }) => path === finding.path);
    const code = (0,_scan_baseline_normalized_code_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizedLines */ .xB)(file?.head.text ?? '')[finding.line - 1];
    const removed = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(fix.diff).filter((line) => line.startsWith('-'));
    return (0,_scan_baseline_normalized_code_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizedLines */ .xB)(removed.join('\n')).includes(`-${code}`);
}


/***/ }),

/***/ 5746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ createFixContext)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _gate_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63130);
/* harmony import */ var _gate_static_rescan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97637);
/* harmony import */ var _toolchains_discovery_ownership_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13145);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46036);
/* harmony import */ var _previous_runs_push_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2365);






/** Sets up the gate, and the rest of what fixing needs, for the projects that were tested. */
function createFixContext(job, testResults) {
    const { change, config, redactor, budget, session } = job;
    const gate = {
        budget,
        rescan: (0,_gate_static_rescan_js__WEBPACK_IMPORTED_MODULE_2__/* .createRescan */ .VM)(job.scanners),
        flaky: testResults.flaky,
        allowedFailures: config['allow-failing-tests']
            ? [...testResults.alreadyFailing, ...testResults.failingLikeOld]
            : [],
        redact: redactor.redact,
        projectsAffectedBy: (path) => projectsAffectedBy(path, testResults),
    };
    const projects = testResults.byProject.flatMap(({ testedProject }) => testedProject ?? []);
    const reasonToHold = (finding) => (0,_previous_runs_push_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .reasonNotToFix */ .S)(job, finding);
    const memory = job.previous?.memory;
    return {
        change: change.whole ?? change,
        projects,
        gate,
        session,
        access: (0,_job_js__WEBPACK_IMPORTED_MODULE_4__/* .codeAccessOf */ .hj)(job),
        memory,
        reasonToHold,
    };
}
function projectsAffectedBy(path, { projects, byProject }) {
    const affected = [];
    for (const project of (0,_toolchains_discovery_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .affectedProjects */ .r)(projects, [path])) {
        if (isNamedInTestCommands(path, project)) {
            return (0,_gate_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .unverified */ .Qs)('A file that runs the tests is never edited by a pushed fix.');
        }
        const results = byProject.find((each) => each.project === project);
        const hasNoTests = results && !results.skipped.some(({ incomplete }) => incomplete);
        if (results?.testedProject)
            affected.push(results.testedProject);
        else if (!hasNoTests) {
            return (0,_gate_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .unverified */ .Qs)(`The suite of \`${project.folder || '.'}\`, which uses this code, did not run.`);
        }
    }
    return affected;
}
function isNamedInTestCommands(path, { folder, settings }) {
    const words = `${settings.testCommand} ${settings.setupCommand}`.split(/[\s'"=;&|]+/);
    return words.some((word) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, word) === path);
}


/***/ }),

/***/ 16750:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ checkReproduction)
});

// EXTERNAL MODULE: ./build/agent/prompt-text.js
var prompt_text = __webpack_require__(72392);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/core/text/source.js
var source = __webpack_require__(66563);
// EXTERNAL MODULE: ./build/syntax/outline.js
var outline = __webpack_require__(73440);
// EXTERNAL MODULE: ./build/prove/environment/explain-failure.js + 7 modules
var explain_failure = __webpack_require__(96737);
// EXTERNAL MODULE: ./build/prove/probes/run-probes.js
var run_probes = __webpack_require__(97190);
// EXTERNAL MODULE: ./build/prove/test-outcomes.js
var test_outcomes = __webpack_require__(57939);
// EXTERNAL MODULE: ./build/prove/tested-project.js + 3 modules
var tested_project = __webpack_require__(99487);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/paths/file-roles.js
var file_roles = __webpack_require__(72063);
// EXTERNAL MODULE: ./build/core/records/change.js
var change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/core/text/line-diff.js
var line_diff = __webpack_require__(45930);
// EXTERNAL MODULE: ./build/review/reviewers.js
var reviewers = __webpack_require__(51909);
// EXTERNAL MODULE: ./build/syntax/mentions.js
var syntax_mentions = __webpack_require__(34411);
;// CONCATENATED MODULE: ./build/prove/test-writing/failure-on-base.js
// The cases in which a test shows a fault of the change, although it fails on the base too.









const NEW_PARAMETER = /^TypeError: \S+\(\) (got an unexpected keyword|takes .* given)/;
const MIN_PROMISE_WORDS = 3;
/** Whether the words are in the description, a linked issue, or the docs that the change writes. */
function isPromised({ intent = '', linkedIssues = [], files }, promise) {
    const docs = files
        .filter(({ path }) => (0,reviewers/* isProse */.y6)(path))
        .flatMap((file) => (0,change/* addedRanges */.lv)(file).map((range) => (0,line_diff/* sliceLines */.iq)((0,text_lines/* splitLines */.uz)(file.head.text), range).join(' ')));
    const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const words = wordsOf(promise);
    return (words.length >= MIN_PROMISE_WORDS &&
        [intent, ...linkedIssues, ...docs].some((text) => wordsOf(text).join(' ').includes(words.join(' '))));
}
/** Whether the base fails in another way than the head, naming something that the change adds. */
async function lacksNewName({ change }, test, before, after) {
    if (before.kind === 'assertion' || (0,test_outcomes/* isSameFailure */.vY)(before, after))
        return false;
    const wordsOf = (text) => new Set(text.match(/[\w$]+/g));
    const inError = wordsOf(test_outcomes/* LOAD_FAILURES */.b3.has(before.kind) ? `${before.message} ${before.output}` : before.message);
    const named = [];
    for (const word of [...wordsOf(test.text)].filter((each) => inError.has(each))) {
        // A needless import of a new name must not excuse a test of an old bug.
        const mentions = await (0,syntax_mentions/* findMentions */.d)(test, word);
        if (mentions.length === 0 || mentions.some(({ role }) => role !== 'import'))
            named.push(word);
    }
    for (const file of change.files.filter(({ path }) => !(0,file_roles/* isTestFile */.hl)(path))) {
        for (const name of named)
            if (await isAddedTo(file, name))
                return true;
    }
    return false;
}
async function isAddedTo({ path, head, base }, name) {
    if (!base && name === external_node_path_.posix.parse(path).name)
        return true;
    return (await countBindings(head, name)) > (base ? await countBindings(base, name) : 0);
}
async function countBindings(file, name) {
    const defined = (await (0,outline/* outline */.rj)(file)).definitions.filter((each) => each.name.split('.').at(-1) === name);
    const mentions = await (0,syntax_mentions/* findMentions */.d)(file, name);
    return (defined.length +
        mentions.filter(({ role, isTopLevel }) => role === 'assignment' && isTopLevel).length);
}
/**
 * Whether the test fails on the base only because it uses a new parameter or branch. A test that
 * the base cannot load shows nothing.
 */
function testsNewBehaviour({ finding, file }, before, after) {
    if (before.kind !== 'exception' && before.kind !== 'assertion')
        return false;
    const isInserted = file.hunks.some(({ base, head }) => base.endLine < base.line && (0,text_lines/* contains */.gR)(head, finding));
    return NEW_PARAMETER.test(before.message) || (isInserted && !(0,test_outcomes/* isSameFailure */.vY)(before, after));
}
async function existedBefore(base, { definition }) {
    const { definitions } = await (0,outline/* outline */.rj)(base);
    return definition === undefined || definitions.some(({ name }) => name === definition);
}

// EXTERNAL MODULE: ./build/prove/test-writing/test-file.js
var test_file = __webpack_require__(73146);
;// CONCATENATED MODULE: ./build/prove/test-writing/check-reproduction.js











/** Runs a test that was written to fail, and says what it shows. */
async function checkReproduction(project, bug, written, access) {
    const objection = (0,test_file/* findTestFileProblem */.Lc)(written);
    if (objection)
        return unusable(objection);
    const runOnHead = (file) => project.run({ overlay: (0,test_file/* overlayOf */.ke)(file), select: [file.path], coverage: [bug.file.path] });
    let test = written;
    let run = await runOnHead(test);
    // Only one test is kept. Another may be wrong or assert the bug, and would then block the fix.
    const shown = run.results.find(({ failure }) => failure && (0,test_outcomes/* showsBug */.L7)(failure, test.path));
    const others = shown ? (0,test_outcomes/* without */.FF)((0,test_file/* testNamesIn */.Gs)(run), [(0,test_file/* definitionNameOf */.Yi)(shown.id)]) : [];
    if (others.length > 0) {
        test = await (0,test_file/* withoutTests */.k$)(test, others);
        run = await runOnHead(test);
    }
    const reaches = (extent) => runsSuspectedCode(project, test, run, bug, extent);
    const neverReached = `The test never runs line ${bug.finding.line} of ${bug.finding.path}. Call the real code.`;
    const failure = (0,test_outcomes/* failureOf */.g5)(run, test.path);
    if (!failure && shown)
        return inconclusive('The test fails only after your other tests.');
    if (!failure) {
        const passed = (0,test_outcomes/* idsWith */.xW)(run, 'passed').map(test_file/* definitionNameOf */.Yi);
        const checks = await Promise.all(passed.map((name) => (0,test_file/* hasAssertion */.BQ)(test, name)));
        if (!checks.includes(true))
            return unusable(explainNoAssertion(run));
        return (await reaches('lines')) ? { kind: 'contradicted' } : unusable(neverReached);
    }
    for (const each of [failure, ...run.results.flatMap((result) => result.failure ?? [])]) {
        if ((0,test_outcomes/* showsBug */.L7)(each, test.path) && !(await (0,explain_failure/* explainByEnvironment */.w)(project, each, false)))
            continue;
        return unusable(`The test fails for a fault of its own.\n${(0,prompt_text/* quoteUntrusted */.X0)('output', each.output)}`);
    }
    if (!(await reaches('function'))) {
        return { kind: 'unusable', objection: neverReached, failsElsewhere: true };
    }
    // The output becomes evidence, which other agents read.
    return confirmFailure(project, bug, test, {
        ...failure,
        output: await access.filterOutput(failure.output),
    });
}
function explainNoAssertion(run) {
    const [passed, skipped] = [(0,test_outcomes/* idsWith */.xW)(run, 'passed'), (0,test_outcomes/* idsWith */.xW)(run, 'skipped')];
    const what = [
        passed.length > 0 && `${(0,format/* listSome */.XT)(passed)} passed, and has no assertion in its own body.`,
        skipped.length > 0 && `${(0,format/* listSome */.XT)(skipped)} was skipped.`,
        run.results.length === 0 && 'The runner found no test in the file.',
    ];
    return `No test with an assertion ran. ${what.filter(Boolean).join(' ')}\n${(0,prompt_text/* quoteUntrusted */.X0)('output', run.output)}`;
}
function inconclusive(objection) {
    return { kind: 'inconclusive', objection };
}
function unusable(objection) {
    return { kind: 'unusable', objection };
}
/** A bug may be that a line is skipped, so a failing test need only enter the `function`. */
async function runsSuspectedCode(project, test, run, { finding, file, relatedLines = [] }, extent) {
    // A crashed process leaves no coverage, so the lines of its stack trace count too.
    const stack = run.results.flatMap(({ failure }) => failure?.frames ?? []);
    const executed = new Set([
        ...(run.coverage.get(file.path)?.executed ?? []),
        ...stack.filter(({ path }) => path === file.path).map(({ line }) => line),
    ]);
    const fileOutline = await (0,outline/* outline */.rj)(file.head);
    const whole = { line: 1, endLine: (0,text_lines/* splitLines */.uz)(file.head.text).length };
    const lines = [finding, ...relatedLines].flatMap((place) => {
        const definition = (0,outline/* definitionAt */.XT)(fileOutline, place.line);
        const body = definition?.kind === 'function' ? (0,outline/* bodyBelowHeader */.Jv)(definition) : undefined;
        const isInBody = body !== undefined && place.line >= body.line;
        return (0,text_lines/* lineNumbers */.$K)(extent === 'lines' && isInBody ? place : (body ?? whole));
    });
    if (lines.some((line) => executed.has(line)))
        return true;
    if (run.coverage.has(file.path))
        return false;
    const request = { overlay: (0,test_file/* overlayOf */.ke)(test), select: [test.path] };
    return (0,run_probes/* runsAnyOf */.eb)(project, { request, run }, [{ file: file.head, lines }]);
}
/** The failure must repeat and, where the code existed before, be caused by the change. */
async function confirmFailure(project, bug, test, failure) {
    const { finding, file } = bug;
    const select = [test.path];
    async function repeats(outcome, request) {
        for (let round = 1; round < tested_project/* REQUIRED_RUNS */.Tc; round += 1) {
            if ((0,test_outcomes/* outcomeOf */.sG)(await project.run(request), test.path) !== outcome)
                return false;
        }
        return true;
    }
    if (!(await repeats('failed', { overlay: (0,test_file/* overlayOf */.ke)(test), select }))) {
        return inconclusive('The test does not fail every time. Make it deterministic.');
    }
    const { text, path: testPath } = test;
    const evidence = { kind: 'proven', test: text, testPath, output: failure.output };
    const reproduced = { kind: 'reproduced', evidence };
    if (!file.base || !project.change.base || !(await existedBefore(file.base, finding)))
        return reproduced;
    // The old code goes at the new path, since the test imports a renamed module by its new name.
    const oldCode = { path: file.path, state: (0,source/* encodeSource */.U0)(file.base) };
    const overlay = [...(await project.baseOverlay()), oldCode, ...(0,test_file/* overlayOf */.ke)(test)];
    const onBase = { overlay, select, useFullTimeout: failure.kind === 'hang' };
    const first = await project.run(onBase);
    const before = (0,test_outcomes/* failureOf */.g5)(first, test.path);
    const isTheChange = before
        ? testsNewBehaviour(bug, before, failure)
        : (0,test_outcomes/* outcomeOf */.sG)(first, test.path) === 'passed' && (await repeats('passed', onBase));
    if (isTheChange)
        return reproduced;
    if (before && (await lacksNewName(project, test, before, failure)))
        return { ...reproduced, usesNewName: true };
    const { promise } = bug;
    if (before && promise && isPromised(project.change, promise))
        return { ...reproduced, promise };
    return refuseFailureOnBase(project, before);
}
function refuseFailureOnBase(project, before) {
    const output = before ? `\n${(0,prompt_text/* quoteUntrusted */.X0)('output', before.output)}` : '';
    const otherwise = project.change.intent
        ? ' If the description, a linked issue or the new docs promise what it expects, quote that exactly in `promise`.'
        : '';
    return inconclusive(`The test must pass without the change, or fail there only for lack of a name that the change adds.${otherwise}${output}`);
}


/***/ }),

/***/ 66037:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ writeTest)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/agent/run-agent.js + 7 modules
var run_agent = __webpack_require__(15366);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/review/prompt/background.js
var prompt_background = __webpack_require__(86718);
// EXTERNAL MODULE: ./build/review/tools/reading-tools.js + 4 modules
var reading_tools = __webpack_require__(9391);
// EXTERNAL MODULE: ./build/prove/run-tool.js
var run_tool = __webpack_require__(2055);
// EXTERNAL MODULE: ./build/prove/tested-project.js + 3 modules
var tested_project = __webpack_require__(99487);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/paths/file-roles.js
var file_roles = __webpack_require__(72063);
// EXTERNAL MODULE: ./build/core/paths/relative-paths.js
var relative_paths = __webpack_require__(1560);
// EXTERNAL MODULE: ./build/review/tools/read-tool.js
var read_tool = __webpack_require__(41728);
// EXTERNAL MODULE: ./build/prove/test-writing/test-prompts.js
var test_prompts = __webpack_require__(24317);
;// CONCATENATED MODULE: ./build/prove/test-writing/list-fixtures.js





const MAX_FILES = 4;
const MAX_LINES = 150;
/** The files from which the tests of a folder, and of those below it, get their set-up. */
const SETUP_FILE = /^(conftest\.py|((vitest|jest|test)[.-])?setup(-?tests)?\.[cm]?[jt]sx?)$/i;
const RELATIVE_IMPORT = /(?:from |require\()['"](\.[^'"]*)['"]/g;
/** Lists the set-up files above a new test, and the helpers that a similar test imports. */
async function listFixtures(project, access, source, testPath) {
    const paths = await access.paths();
    const setUp = (0,relative_paths/* foldersUpFrom */.tD)((0,relative_paths/* folderOf */.yS)(testPath)).flatMap((folder) => paths.filter((path) => (0,relative_paths/* folderOf */.yS)(path) === folder && SETUP_FILE.test(external_node_path_.posix.basename(path))));
    const example = await access.open((0,test_prompts/* findExampleTest */.A5)(project, source) ?? '');
    const imported = [...(example?.head.text.matchAll(RELATIVE_IMPORT) ?? [])].map(([, specifier = '']) => withoutExtension(external_node_path_.posix.join((0,relative_paths/* folderOf */.yS)(example?.path ?? ''), specifier)));
    const helpers = paths.filter((path) => imported.includes(withoutExtension(path)) && (0,file_roles/* isTestFile */.hl)(path));
    const chosen = [...new Set([...setUp, ...helpers])].slice(0, MAX_FILES);
    const files = await Promise.all(chosen.map((path) => access.open(path)));
    return files.flatMap((file) => file ? (0,read_tool/* listRange */.Q)(file, { line: 1, endLine: Infinity }, MAX_LINES) : []);
}
function withoutExtension(path) {
    return path.replace(/(\/index)?\.[cm]?[jt]sx?$/, '');
}

// EXTERNAL MODULE: ./build/prove/test-writing/test-file.js
var test_file = __webpack_require__(73146);
;// CONCATENATED MODULE: ./build/prove/test-writing/write-test.js










/** Coverage has the lower priority, so that it never uses up the budget for a proof or a fix. */
const GOALS = {
    reproduce: { maxTries: 3, maxSteps: 10, priority: 'reserved', nullIf: 'no test can show it' },
    cover: { maxTries: 2, maxSteps: 2, priority: 'ordinary', nullIf: 'the lines cannot be tested' },
};
const PREFERRED_OUTPUT_TOKENS = 4000;
/** The rest of the budget is for judging the tests and fixing the bugs. */
const TOKEN_SHARE = 0.5;
const promiseSchema = schemas/* string */.YjP()
    .nullish()
    .describe('Only if the test fails on the base too: the exact words of the description, a linked issue or the new docs that promise what it expects.');
/**
 * Asks the model for a test file, checks it, and retries with the objection. Returns the result of
 * each check, and a `stopReason` if the model failed or the time ran out.
 */
async function writeTest(project, task, session) {
    const { name, file, definition, maxOutputTokens, access, toolResults, tasksAtOnce = 1 } = task;
    const { nullIf, ...limits } = GOALS[task.goal];
    const testPath = project.runner.newTestPath((0,test_prompts/* testFileTopic */.y7)(file.path, definition), file.path);
    const prompts = await (0,test_prompts/* buildTestPrompts */.cA)(project, task, testPath);
    const answer = schemas/* object */.Ikc({
        test: schemas/* string */.YjP().nullable().describe(`The whole test file, or null if ${nullIf}.`),
    });
    const { change } = project;
    const mayCitePromise = task.goal === 'reproduce' && change.base && change.intent;
    const results = [];
    async function check({ test, promise }) {
        if (!test)
            return undefined;
        const result = await task.check((0,test_file/* createTestFile */.lP)(testPath, test), promise ?? undefined);
        results.push(result);
        return result.objection && access.filterOutput(result.objection);
    }
    const agentTask = {
        name,
        ...prompts,
        ...limits,
        reply: mayCitePromise ? answer.extend({ promise: promiseSchema }) : answer,
        maxOutputTokens,
        preferredOutputTokens: PREFERRED_OUTPUT_TOKENS,
        tools: [
            ...(0,reading_tools/* createReadingTools */.i)(access),
            (0,run_tool/* createRunTool */.IR)({ projects: [project], access, priority: limits.priority, testPath }),
        ],
        tokenShare: TOKEN_SHARE / tasksAtOnce,
        check,
    };
    const background = {
        change,
        places: task.places.map((range) => ({ file, range })),
        toolResults,
        sections: await listFixtures(project, access, file.path, testPath),
    };
    const outcome = await (0,tested_project/* catchOutOfTime */.GS)((0,run_agent/* runAgent */.J)(await (0,prompt_background/* withBackground */.V)(agentTask, background, session), session));
    if (outcome instanceof tested_project/* OutOfTime */.fg)
        return { results, stopReason: (0,errors/* explain */.WE)(outcome) };
    return { results, stopReason: outcome.kind === 'failed' ? outcome.reason : undefined };
}


/***/ }),

/***/ 78371:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tw: () => (/* binding */ snippetAt),
/* harmony export */   e_: () => (/* binding */ withoutSpacing),
/* harmony export */   rz: () => (/* binding */ createMovedCodeTest),
/* harmony export */   xB: () => (/* binding */ normalizedLines)
/* harmony export */ });
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73046);
/* harmony import */ var _core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45930);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92671);



/** Shorter code, such as `except:`, often appears twice by chance, so it cannot prove a move. */
const MIN_DISTINCT_LENGTH = 30;
const MAX_NEIGHBOUR_DISTANCE = 6;
/** Removes everything that a formatter may add, drop or change. */
function normalizeCode(text) {
    return text.replaceAll(/[\s,;()\\]+/g, '').replaceAll("'", '"');
}
function normalizedLines(text) {
    return (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(text).map(normalizeCode);
}
function snippetAt(lines, range) {
    const code = (0,_core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .sliceLines */ .iq)(lines, range).join('');
    const above = lines.slice(Math.max(0, range.line - 1 - MAX_NEIGHBOUR_DISTANCE), range.line - 1);
    const below = lines.slice(range.endLine, range.endLine + MAX_NEIGHBOUR_DISTANCE);
    const [previous] = above.filter(Boolean).reverse();
    const [next] = below.filter(Boolean);
    const joinComplete = (...candidates) => candidates.filter((parts) => parts.every(Boolean)).map((parts) => parts.join(''));
    const isDistinct = code.length >= MIN_DISTINCT_LENGTH || (!previous && !next);
    return {
        code,
        firstLine: lines[range.line - 1] ?? '',
        moveSignatures: isDistinct ? [code] : joinComplete([previous, code], [code, next]),
    };
}
/** Returns a test of whether changed lines were only moved or reformatted, from text alone. */
function createMovedCodeTest(change) {
    const files = new Map(change.files.map((file) => [file.path, file]));
    const removedBy = new Map((change.whole ?? change).files.map((file) => [file, removedCodeByHunk(file)]));
    const deleted = (change.deleted ?? []).map(({ text }) => normalizeCode(text));
    const removed = [...[...removedBy.values()].flat(), ...deleted].join('\n');
    const headLines = (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .q)((file) => normalizedLines(file.head.text));
    return ({ path, ...range }) => {
        const file = files.get(path);
        if (!file)
            return false;
        const { code, moveSignatures } = snippetAt(headLines(file), range);
        if (code === '')
            return false;
        const hunk = file.hunks.findIndex(({ head }) => (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .overlaps */ .$f)(head, range));
        const wasInPlace = removedBy.get(file)?.[hunk]?.includes(code) ?? false;
        return wasInPlace || moveSignatures.some((signature) => removed.includes(signature));
    };
}
function removedCodeByHunk({ base, hunks }) {
    const lines = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(base?.text ?? '');
    return hunks.map((hunk) => normalizeCode((0,_core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .sliceLines */ .iq)(lines, hunk.base).join('')));
}
/** Removes whitespace and unifies quotes, so that reformatting does not change a line. */
function withoutSpacing(line) {
    return line.replace(/\s+/g, '').replaceAll("'", '"');
}


/***/ })

};
