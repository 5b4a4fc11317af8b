export const id = 432;
export const ids = [432];
export const modules = {

/***/ 7284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ splitList),
/* harmony export */   y: () => (/* binding */ parseTextSettings)
/* harmony export */ });
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3519);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3090);


const TRUE = /^(true|yes|on|1)$/i;
const FALSE = /^(false|no|off|0)$/i;
const NUMBER = /^[+-]?(\d+(_\d+)*(\.\d+)?|\.\d+)$/;
/** A comma inside braces belongs to its glob, as in `*.{js,ts}`. */
const LIST_ITEM = /(?:\{(?:[^{}\n]|\{[^{}\n]*\})*\}|[^,\n])+/g;
/** Reads flags or Action inputs, keyed by setting. `nameOf` gives the name that the user typed. */
function parseTextSettings(values, nameOf) {
    const typed = Object.entries(values).flatMap(([key, value]) => {
        const text = value?.trim();
        // The runner passes every input that a workflow leaves out as an empty string.
        if (!text)
            return [];
        return [[key, (0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .isSettingKey */ .s)(key) ? fromText(text, (0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .settingShape */ .qk)(key)) : text]];
    });
    return (0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSettings */ .E)(Object.fromEntries(typed), (key) => nameOf(key));
}
/** Text that does not convert stays text, for the check to refuse in its own words. */
function fromText(text, shape) {
    if (shape.enum)
        return text.toLowerCase();
    switch (shape.type) {
        case 'boolean':
            return toBoolean(text) ?? text;
        case 'integer':
        case 'number':
            return NUMBER.test(text) ? Number(text.replaceAll('_', '')) : text;
        case 'array':
            return splitList(text).map((item) => (shape.items ? fromText(item, shape.items) : item));
        case 'object':
        case 'string':
            return text;
    }
}
function toBoolean(text) {
    if (TRUE.test(text))
        return true;
    return FALSE.test(text) ? false : undefined;
}
function splitList(text) {
    const items = text.match(LIST_ITEM) ?? [];
    return items.map((item) => item.trim()).filter((item) => item !== '');
}


/***/ }),

/***/ 7432:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./build/core/pull-request.js
var pull_request = __webpack_require__(3171);
// EXTERNAL MODULE: ./build/core/verdict.js
var verdict = __webpack_require__(5139);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(3627);
// EXTERNAL MODULE: ./build/report/markdown/summary.js
var summary = __webpack_require__(4685);
// EXTERNAL MODULE: ./build/report/markdown/syntax.js
var syntax = __webpack_require__(6098);
// EXTERNAL MODULE: ./build/report/plain-text.js
var plain_text = __webpack_require__(5263);
// EXTERNAL MODULE: ./build/report/render.js + 13 modules
var render = __webpack_require__(2790);
// EXTERNAL MODULE: ./build/entry/failure.js
var entry_failure = __webpack_require__(4241);
// EXTERNAL MODULE: ./build/entry/interruption.js
var entry_interruption = __webpack_require__(7568);
// EXTERNAL MODULE: ./build/entry/publish.js + 10 modules
var publish = __webpack_require__(4768);
// EXTERNAL MODULE: ./build/entry/run.js + 139 modules
var run = __webpack_require__(2836);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/github/address.js
var address = __webpack_require__(7198);
// EXTERNAL MODULE: ./build/github/payload.js
var github_payload = __webpack_require__(7692);
// EXTERNAL MODULE: ./build/entry/subject.js + 12 modules
var subject = __webpack_require__(5176);
// EXTERNAL MODULE: ./build/entry/surroundings.js
var surroundings = __webpack_require__(4656);
;// CONCATENATED MODULE: ./build/entry/action/event.js





/** The toolkit parses the event's file as it loads, so it loads where that can be reported. */
async function readContext() {
    const { context } = await __webpack_require__.e(/* import() */ 722).then(__webpack_require__.bind(__webpack_require__, 722)).catch((error) => {
        throw unreadableEvent((0,errors/* explain */.WE)(error));
    });
    // To skip it would pass a pull request that nobody has looked at.
    if (context.eventName?.startsWith('pull_request') && !context.payload.pull_request) {
        throw unreadableEvent('it describes no pull request');
    }
    return context;
}
/** From the event or, if that gives only its number, from GitHub. */
async function readPullRequest({ payload }, options) {
    const home = payload.repository?.full_name ?? process.env.GITHUB_REPOSITORY;
    const described = { number: payload.number, ...payload.pull_request };
    const { head, base } = { ...payload.pull_request };
    const [owner, repo] = home?.split('/') ?? [];
    if ((head?.sha && head.ref && base?.ref) || !owner || !repo) {
        return (0,github_payload/* pullRequestFrom */.R)(described, (0,address/* serverUrlOf */.Gh)(process.env), home);
    }
    return (0,subject/* lookUp */.T)({ owner, repo, number: described.number }, (0,surroundings/* surroundingsOf */.Z)(options));
}
function unreadableEvent(fault) {
    return (0,errors/* usageError */.Wp)({
        code: 'event-unreadable',
        message: `The job's event cannot be read (${fault}).`,
        remedy: "Check that GITHUB_EVENT_PATH names the event's JSON file.",
    });
}

// EXTERNAL MODULE: ./build/config/inputs.js
var inputs = __webpack_require__(9190);
// EXTERNAL MODULE: ./build/config/text.js
var config_text = __webpack_require__(7284);
;// CONCATENATED MODULE: ./build/entry/action/inputs.js




const VARIABLES = {
    GEMINI_API_KEY: 'gemini-api-key',
    GROQ_API_KEY: 'groq-api-key',
    OPENAI_API_KEY: 'openai-api-key',
    OPENAI_BASE_URL: 'openai-base-url',
};
/** An input that a workflow leaves out arrives blank. */
function input(name) {
    return core/* getInput */.V4(name) || undefined;
}
function readInputs() {
    const token = input('github-token') ?? process.env.GITHUB_TOKEN;
    if (!token) {
        throw (0,errors/* usageError */.Wp)({
            code: 'token-missing',
            message: 'The input `github-token` is blank.',
            remedy: "Leave it out, and the job's own token is used.",
        });
    }
    const given = Object.entries(VARIABLES).filter(([, name]) => input(name));
    const variables = Object.fromEntries(given.map(([variable, name]) => [variable, input(name)]));
    const typed = Object.fromEntries(inputs/* INPUT_KEYS */.eo.map((key) => [key, core/* getInput */.V4(key)]));
    return {
        token,
        pushToken: input('push-token'),
        env: { ...process.env, ...variables, GITHUB_ACTIONS: 'true' },
        sources: Object.fromEntries(given.map(([variable, name]) => [variable, `the input ${name}`])),
        settings: (0,config_text/* parseTextSettings */.y)(typed, (key) => `The input ${key}`),
        configInBase: input('config'),
        sarif: (0,config_text/* splitList */.r)(input('sarif') ?? ''),
        cacheDir: input('cache-dir'),
        isUnattended: true,
    };
}

// EXTERNAL MODULE: ./build/core/finding.js
var core_finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/report/stages.js
var stages = __webpack_require__(5920);
;// CONCATENATED MODULE: ./build/entry/action/job-log.js





/** The runner shows ten annotations of each level for a step, and keeps one error for the verdict. */
const MAX_ANNOTATIONS = 9;
function logEvent(event) {
    if (event.type === 'stage-started')
        return;
    if (event.type === 'stage-finished') {
        core/* info */.pq(`Finished ${stages/* STAGE_NAMES */.y[event.stage]} in ${(0,stages/* formatDuration */.a)(event.milliseconds)}`);
        return;
    }
    const write = { debug: core/* debug */.Yz, info: core/* info */.pq, warn: core/* warning */.$e, error: core/* error */.z3 };
    write[event.level]((0,plain_text/* plainText */.wh)(event.text));
}
/** Where no review could be posted, annotations put the findings on their lines. */
function annotate(report) {
    const blocking = new Set((0,verdict/* blockingFindings */.Ur)(report));
    const findings = report.findings.filter((finding) => (0,core_finding/* isAtLeast */.du)(finding.severity, report.policy.commentSeverity) && !(0,verdict/* isFixed */.zZ)(report, finding));
    const errors = findings.filter((finding) => blocking.has(finding));
    const warnings = findings.filter((finding) => !blocking.has(finding));
    for (const finding of errors.slice(0, MAX_ANNOTATIONS))
        annotateWith(core/* error */.z3, finding);
    for (const finding of warnings.slice(0, MAX_ANNOTATIONS))
        annotateWith(core/* warning */.$e, finding);
}
function annotateWith(write, finding) {
    write((0,plain_text/* plainText */.wh)(finding.message), {
        title: (0,plain_text/* plainText */.wh)(`${finding.severity} ${finding.score.toFixed(1)}: ${finding.title}`),
        file: (0,plain_text/* plainText */.wh)(finding.path),
        // An earlier commit's lines are not the head's.
        ...(!finding.commit && { startLine: finding.line, endLine: finding.endLine }),
    });
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./build/entry/action/outputs.js








const CONTAINER_TEMP = '/github/runner_temp';
async function setOutputs(report) {
    await writeOutputs({
        status: report.status,
        score: report.score ?? '',
        findings: report.findings.length,
        ...(0,core_finding/* countBySeverity */.Ot)(report.findings),
        'fix-commit': report.published?.commit ?? '',
    });
    await orWarn('The report files', () => saveReports(report));
}
async function saveReports(report) {
    const temp = process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)();
    await (0,promises_.mkdir)(temp, { recursive: true });
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(temp, 'codecraft-'));
    await giveToRunner(folder, temp);
    async function save(format, name) {
        const path = (0,external_node_path_.join)(folder, name);
        await (0,promises_.writeFile)(path, (0,render.render)(report, format));
        await giveToRunner(path, temp);
        return onHost(path);
    }
    await writeOutputs({
        'report-json': await save('json', 'report.json'),
        'report-markdown': await save('markdown', 'report.md'),
        'report-sarif': await save('sarif', 'report.sarif'),
    });
}
function writeOutputs(outputs) {
    return orWarn('The outputs', async () => {
        // The toolkit writes only to a file that exists.
        if (process.env.GITHUB_OUTPUT)
            await (0,promises_.appendFile)(process.env.GITHUB_OUTPUT, '');
        for (const [name, value] of Object.entries(outputs))
            core/* setOutput */.uH(name, value);
    });
}
/** Replaces what this step wrote before. */
async function writeJobSummary(markdown) {
    const path = process.env.GITHUB_STEP_SUMMARY;
    if (path)
        await orWarn('The job summary', () => (0,promises_.writeFile)(path, `${markdown}\n`));
}
/** A file that cannot be written must neither stop the review nor change its verdict. */
async function orWarn(what, write) {
    await write().catch((error) => {
        core/* warning */.$e((0,plain_text/* plainText */.wh)(`${what} could not be written: ${(0,errors/* explain */.WE)(error)}`));
    });
}
/** We run as root, and the runner, which does not, has to read and remove these files. */
async function giveToRunner(path, temp) {
    if (process.getuid?.() !== 0)
        return;
    const { uid, gid } = await (0,promises_.stat)(temp);
    await (0,promises_.chown)(path, uid, gid);
}
/** Later steps run outside the container, where the runner's temporary folder lies beside its workspaces. */
function onHost(path) {
    const workspace = process.env.RUNNER_WORKSPACE;
    if (!workspace || !path.startsWith(`${CONTAINER_TEMP}/`))
        return path;
    return (0,external_node_path_.join)((0,external_node_path_.dirname)(workspace), '_temp', (0,external_node_path_.relative)(CONTAINER_TEMP, path));
}

;// CONCATENATED MODULE: ./build/entry/action/action.js
















/** Returns the step's exit code. */
async function runAction() {
    const interruption = (0,entry_interruption/* listenForInterruption */.e)();
    try {
        const context = await readContext();
        if (!context.payload.pull_request)
            return await skipEvent(context);
        return verdictOn(await analyzeAndPublish(context, interruption.signal));
    }
    catch (error) {
        const failure = (0,entry_failure/* failureOf */.g)(error, process.env);
        core/* error */.z3((0,plain_text/* plainText */.wh)(failure.message));
        core/* debug */.Yz((0,plain_text/* plainText */.wh)(failure.stack));
        await writeOutputs({ status: 'incomplete' });
        await writeJobSummary(`## CodeCraft: not scanned\n\n${(0,syntax/* prose */.CS)(failure.message, 2000)}`);
        return interruption.exitCode() ?? failure.exitCode;
    }
    finally {
        interruption.stopListening();
    }
}
async function skipEvent(context) {
    const event = context.eventName ? `\`${context.eventName}\`` : 'no event';
    core/* notice */.lm((0,plain_text/* plainText */.wh)(`CodeCraft checks pull requests, and this job was started by ${event}.`));
    await writeOutputs({ status: 'skipped' });
    return verdict/* EXIT_CODES */.ai.passed;
}
async function analyzeAndPublish(context, signal) {
    const options = { ...readInputs(), onEvent: logEvent };
    const pullRequest = await readPullRequest(context, options);
    // Only `pull_request` withholds the secrets and the write token from a fork.
    const mayRunCode = !pullRequest.isFork || context.eventName === 'pull_request';
    if (!mayRunCode)
        core/* warning */.$e("This event holds secrets, so the fork's code is read and not run.");
    const analysis = await (0,run.runCommand)(mayRunCode ? 'analyze' : 'review', {
        ...options,
        pullRequest,
        signal,
    });
    const runUrl = context.runId
        ? `${(0,pull_request/* repositoryUrl */.E)(pullRequest)}/actions/runs/${context.runId}`
        : undefined;
    // Before posting, so that findings that were paid for survive whatever GitHub does next.
    await writeJobSummary((0,summary/* renderSummary */.B)(analysis, { runUrl }));
    const report = await (0,publish.publishToGitHub)(analysis, { ...options, runUrl });
    core/* info */.pq((0,render.render)(report, 'text', { color: true }));
    if (!report.published?.review)
        annotate(report);
    await writeJobSummary((0,summary/* renderSummary */.B)(report, { runUrl }));
    await setOutputs(report);
    return report;
}
function verdictOn(report) {
    const gaps = report.skipped.filter(({ incomplete }) => incomplete).map(({ reason }) => reason);
    const incomplete = (0,plain_text/* plainText */.wh)(`The run is incomplete. ${[...new Set(gaps)].join(' ')}`);
    if ((0,verdict/* conclusion */.q$)(report) !== 'failure') {
        if (gaps.length > 0)
            core/* warning */.$e(incomplete);
        return verdict/* EXIT_CODES */.ai.passed;
    }
    const blocking = (0,words/* count */.U9)((0,verdict/* blockingFindings */.Ur)(report).length, 'unfixed finding');
    const failed = (0,verdict/* exitCode */.I$)(report) === verdict/* EXIT_CODES */.ai.findings;
    core/* error */.z3(failed ? `${blocking} of severity ${report.policy.failOn} or worse.` : incomplete);
    return (0,verdict/* exitCode */.I$)(report);
}


/***/ }),

/***/ 4241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ failureOf)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2807);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5139);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4656);



/** What to say, and how to exit, when a run ends with no report. */
function failureOf(error, env) {
    const { redact } = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_2__/* .surroundingsOf */ .Z)({ env }).redactor;
    const isUsage = error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 && error.kind === 'usage';
    return {
        message: redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)),
        stack: redact(error instanceof Error ? (error.stack ?? '') : ''),
        exitCode: isUsage ? _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.usage : _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.incomplete,
    };
}


/***/ }),

/***/ 7568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ listenForInterruption)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);

const SIGNALS = ['SIGINT', 'SIGTERM'];
/** The first signal lets the run clean up after itself. A second one ends the process. */
function listenForInterruption() {
    const controller = new AbortController();
    let exitCode;
    function stopListening() {
        for (const name of SIGNALS)
            process.off(name, interrupt);
    }
    function interrupt(name) {
        exitCode = 128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name];
        stopListening();
        controller.abort(new Error('The run was interrupted. Nothing was written or posted.'));
    }
    for (const name of SIGNALS)
        process.on(name, interrupt);
    return { signal: controller.signal, exitCode: () => exitCode, stopListening };
}


/***/ })

};
