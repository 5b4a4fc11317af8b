export const id = 3966;
export const ids = [3966];
export const modules = {

/***/ 27284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ splitList),
/* harmony export */   y: () => (/* binding */ parseTextSettings)
/* harmony export */ });
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63519);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83090);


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

/***/ 33966:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/report.js
var core_report = __webpack_require__(14486);
// EXTERNAL MODULE: ./build/core/verdict.js
var core_verdict = __webpack_require__(55139);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
// EXTERNAL MODULE: ./build/report/markdown/syntax.js
var syntax = __webpack_require__(36098);
// EXTERNAL MODULE: ./build/report/plain-text.js
var plain_text = __webpack_require__(95263);
// EXTERNAL MODULE: ./build/workflows/comments/remembering.js + 1 modules
var remembering = __webpack_require__(75307);
// EXTERNAL MODULE: ./build/entry/failure.js
var entry_failure = __webpack_require__(14241);
// EXTERNAL MODULE: ./build/entry/interruption.js
var entry_interruption = __webpack_require__(27568);
// EXTERNAL MODULE: ./build/github/comments.js
var comments = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/github/errors.js
var github_errors = __webpack_require__(47307);
// EXTERNAL MODULE: ./build/workflows/comments/answer.js + 3 modules
var answer = __webpack_require__(27936);
// EXTERNAL MODULE: ./build/entry/run.js + 30 modules
var run = __webpack_require__(24221);
// EXTERNAL MODULE: ./build/entry/action/event.js
var action_event = __webpack_require__(93210);
// EXTERNAL MODULE: ./build/entry/action/outputs.js
var outputs = __webpack_require__(90660);
// EXTERNAL MODULE: ./build/report/markdown/summary.js
var summary = __webpack_require__(94685);
// EXTERNAL MODULE: ./build/report/render.js + 17 modules
var render = __webpack_require__(75009);
// EXTERNAL MODULE: ./build/telemetry/trace.js + 1 modules
var trace = __webpack_require__(32108);
// EXTERNAL MODULE: ./build/entry/merge.js + 4 modules
var merge = __webpack_require__(84703);
// EXTERNAL MODULE: ./build/entry/publish.js + 6 modules
var publish = __webpack_require__(81829);
// EXTERNAL MODULE: ./build/entry/action/job-log.js
var job_log = __webpack_require__(96298);
;// CONCATENATED MODULE: ./build/entry/action/run-and-publish.js









/** The events that give a fork's pull request neither the secrets nor a token that can write. */
const WITHOUT_SECRETS = ['pull_request'];
const MOST_JOB_SUMMARY_BYTES = 1_000_000;
/** Checks a pull request, or merges its shards, and delivers the report. A shard only saves its own. */
function runAndPublish(command, pull, step) {
    return (0,trace/* traced */.m)(command, step.surroundings, () => checkAndDeliver(command, pull, step));
}
async function checkAndDeliver(command, pullRequest, { options, context, runUrl }) {
    const mayRunCode = !pullRequest.isFork || WITHOUT_SECRETS.includes(context.eventName);
    if (!mayRunCode && command !== 'review') {
        core/* warning */.$e("This event holds secrets, so the fork's code is read and not run.");
    }
    const { reports, ...rest } = options;
    const analysis = reports.length > 0
        ? await (0,merge.mergeStored)(reports, { ...rest, pullRequest, mayRunCode })
        : await (0,run.runCommand)(mayRunCode ? command : 'review', { ...rest, pullRequest });
    // Before posting, so that findings that were paid for survive whatever GitHub does next.
    await (0,outputs/* writeJobSummary */.j7)(jobSummaryOf(analysis, runUrl));
    const report = analysis.shard ? analysis : await (0,publish.publishToGitHub)(analysis, { ...rest, runUrl });
    core/* info */.pq((0,render.render)(report, 'text', { color: true }));
    if (report.published?.review === false)
        (0,job_log/* annotate */.f)(report);
    await (0,outputs/* writeJobSummary */.j7)(jobSummaryOf(report, runUrl));
    await (0,outputs/* setOutputs */.n0)(report);
    return report;
}
/** The whole report, if GitHub will show that much. */
function jobSummaryOf(report, runUrl) {
    const whole = (0,render.render)(report, 'markdown');
    if (Buffer.byteLength(whole) <= MOST_JOB_SUMMARY_BYTES)
        return whole.trimEnd();
    return (0,summary/* renderSummary */.B)(report, { runUrl });
}

// EXTERNAL MODULE: ./build/entry/action/step.js
var action_step = __webpack_require__(99370);
;// CONCATENATED MODULE: ./build/entry/action/comment.js









const READ_ONLY_THREAD = "In a thread of a fork's pull request the job's token is read-only. Give the command in the " +
    "conversation instead, and for `ignore` add the finding's id from the JSON report.";
/** Carries out the command in a new comment, if it has one and its author may push. */
async function answerComment(context, signal) {
    const { action = 'created', issue, pull_request: described } = context.payload;
    const number = described?.number ?? (issue?.pull_request ? issue.number : undefined);
    if (action !== 'created')
        return (0,outputs/* skip */.iv)('Only a new comment can give a command.');
    if (number === undefined)
        return (0,outputs/* skip */.iv)('The comment is not on a pull request.');
    const comment = comments/* commentSchema */.X.safeParse(context.payload.comment).data;
    if (!comment)
        throw (0,action_event/* unreadableEvent */.Gr)('it describes no comment');
    const command = (0,answer/* commandIn */.v)(comment);
    if (!command || !comment.user)
        return (0,outputs/* skip */.iv)('The comment is no command from a person.');
    const step = await (0,action_step/* openStep */.b)(context, signal);
    const { address, memory, runUrl, surroundings } = step;
    const { github } = step.options;
    if (!(await github.mayWrite(address, comment.user.login))) {
        return (0,outputs/* skip */.iv)(`Commands need write permission, which ${comment.user.login} does not have.`);
    }
    // The event's own description of it is missing, or may be old.
    const pull = await github.getPullRequest({ ...address, number });
    const options = { ...step.options, shard: undefined, reports: [] };
    // A command that makes a report replaces this.
    await (0,outputs/* writeOutputs */.Kn)({ status: 'skipped' });
    const desk = {
        ...surroundings,
        github,
        pull,
        runUrl,
        memory,
        run: (name, occasion) => runAndPublish(name, pull, { ...step, options: { ...options, occasion } }),
        withJob: (use) => (0,run/* withJob */.ec)('review', { ...options, pullRequest: pull }, use),
    };
    try {
        await (0,answer/* answerCommand */.k)(command, comment, desk);
        core/* info */.pq('The command was answered.');
    }
    catch (error) {
        if (!pull.isFork || !(0,github_errors/* hasProblem */.aH)(error, 'forbidden'))
            throw error;
        await (0,outputs/* skip */.iv)(READ_ONLY_THREAD);
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/config/inputs.js
var inputs = __webpack_require__(89190);
// EXTERNAL MODULE: ./build/config/resolve.js
var resolve = __webpack_require__(22635);
// EXTERNAL MODULE: ./build/core/json.js
var json = __webpack_require__(28314);
// EXTERNAL MODULE: ./build/workflows/passing-over.js
var passing_over = __webpack_require__(98821);
// EXTERNAL MODULE: ./build/workflows/policy.js + 1 modules
var policy = __webpack_require__(32616);
// EXTERNAL MODULE: ./build/entry/cli/workflow.js
var workflow = __webpack_require__(96133);
// EXTERNAL MODULE: ./build/entry/subject.js + 1 modules
var subject = __webpack_require__(70143);
;// CONCATENATED MODULE: ./build/entry/action/repeat-verdict.js















// GitHub goes by a workflow's newest run, and counts a skipped job as passed. So after a new label
// or title the job must run, and end as it did before. It stores its verdict in an annotation on
// itself, which is the one thing that a fork's job can write.
const ANNOTATION_TITLE = 'CodeCraft verdict, stored for later runs';
const verdictSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    workflow: schemas/* string */.YjP(),
    step: schemas/* string */.YjP(),
    pull: schemas/* number */.aig(),
    base: schemas/* string */.YjP(),
    exitCode: schemas/* literal */.euz(Object.values(core_verdict/* EXIT_CODES */.ai)),
    outputs: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(Object.keys(inputs/* ACTION_OUTPUTS */.c6)), schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()])),
});
/** What a verdict holds for, besides the commit that it is stored on. */
function scopeOf(pull, { context }) {
    const { workflow = '', job = '', action = '' } = context;
    return { workflow, step: `${job}/${action}`, pull: pull.number, base: pull.baseRef };
}
function storeVerdict(report, exitCode, pull, step) {
    // After a push, the verdict is that of the fixed commit and not of this one.
    if (report.shard || report.published?.commit || pull.isQueued || (0,core_verdict/* isPassedOver */.VZ)(report))
        return;
    annotate({ version: 1, ...scopeOf(pull, step), exitCode, outputs: (0,outputs/* outputsOf */.Yz)(report) });
}
function annotate(verdict) {
    core/* notice */.lm((0,plain_text/* plainJson */.RU)(verdict), { title: ANNOTATION_TITLE });
}
/** Gives the exit code if the event changes nothing that the last verdict depends on. */
async function repeatVerdict(pull, step) {
    const { context, options, surroundings } = step;
    if (!(0,action_event/* isLabelOrEdit */._U)(context) || (0,action_event/* isRerun */.tc)(context) || context.payload.changes?.base)
        return;
    const verdict = await findVerdict(pull, step).catch((error) => {
        options.signal?.throwIfAborted();
        surroundings.log.debug((0,errors/* explain */.WE)(error));
    });
    if (!verdict || (await involvesSkipLabel(pull, step)))
        return;
    const result = verdict.exitCode === core_verdict/* EXIT_CODES */.ai.passed ? 'passed' : 'failed';
    const text = `The code is unchanged since the last review, which ${result}. Run this job again for a new review.`;
    if (options.shard) {
        await (0,outputs/* skip */.iv)(text);
        return core_verdict/* EXIT_CODES */.ai.passed;
    }
    (result === 'passed' ? core/* info */.pq : core/* error */.z3)((0,plain_text/* plainText */.wh)(text));
    annotate(verdict);
    await (0,outputs/* writeOutputs */.Kn)(verdict.outputs);
    await (0,outputs/* writeJobSummary */.j7)(`## CodeCraft: ${result}, as before\n\n${(0,syntax/* prose */.CS)(text)}`);
    return verdict.exitCode;
}
/** This run may have replaced a waiting one for a new base, so the stored scope must still match. */
async function findVerdict(pull, step) {
    const { github, shard } = step.options;
    const scope = scopeOf(pull, step);
    const annotations = await github.listJobAnnotations(pull, pull.headSha, workflow/* REQUIRED_CHECK */.Hk);
    return annotations
        .filter(({ title }) => title === ANNOTATION_TITLE)
        .flatMap(({ message }) => verdictSchema.safeParse((0,json/* parseJson */.q)(message ?? '')).data ?? [])
        .filter((it) => it.workflow === scope.workflow && (shard || it.step === scope.step))
        .find((it) => it.pull === scope.pull && it.base === scope.base);
}
/** Whether a skip label is on the pull request, or has just been removed. */
async function involvesSkipLabel(pull, step) {
    const { context, options, surroundings } = step;
    const labels = [pull.labels ?? [], context.payload.label?.name ?? []].flat();
    if (labels.length === 0)
        return false;
    const opened = await (0,subject/* openSubject */.n)('review', { ...options, pullRequest: pull }, surroundings);
    try {
        const file = await (0,policy/* readPolicy */.T4)(opened.change, options.configInBase);
        return (0,passing_over/* findSkipLabel */.d0)(labels, (0,resolve/* resolveConfig */.p)(file, options.settings ?? {})) !== undefined;
    }
    finally {
        await opened.dispose();
    }
}

;// CONCATENATED MODULE: ./build/entry/action/action.js
















const COMMENT_EVENTS = ['issue_comment', 'pull_request_review_comment'];
const CLOSED = 'The pull request is closed.';
/** Returns the step's exit code. */
async function runAction() {
    const interruption = (0,entry_interruption/* listenForInterruption */.e)();
    try {
        const context = await (0,action_event/* readContext */.yI)();
        if (isOnIssue(context)) {
            const { answerIssue } = await Promise.all(/* import() */[__webpack_require__.e(1698), __webpack_require__.e(1598)]).then(__webpack_require__.bind(__webpack_require__, 12181));
            return await answerIssue(context, interruption.signal);
        }
        return await handleEvent(context, interruption.signal);
    }
    catch (error) {
        const failure = (0,entry_failure/* failureOf */.g)(error, process.env);
        core/* error */.z3((0,plain_text/* plainText */.wh)(failure.message));
        core/* debug */.Yz((0,plain_text/* plainText */.wh)(failure.stack));
        await (0,outputs/* writeOutputs */.Kn)({ status: 'incomplete' });
        await (0,outputs/* writeJobSummary */.j7)(`## CodeCraft: not scanned\n\n${(0,syntax/* prose */.CS)(failure.message, 2000)}`);
        return interruption.exitCode() ?? failure.exitCode;
    }
    finally {
        interruption.stopListening();
    }
}
function isOnIssue({ eventName, payload: { issue } }) {
    return eventName === 'issues' || (eventName === 'issue_comment' && !issue?.pull_request);
}
/** Returns the exit code. Only a review can fail: a comment's job is the default branch's. */
async function handleEvent(context, signal) {
    const { eventName, payload } = context;
    if (COMMENT_EVENTS.includes(eventName)) {
        await answerComment(context, signal);
    }
    else if (!payload.pull_request && !payload.merge_group) {
        const event = eventName ? `\`${eventName}\`` : 'no event';
        await (0,outputs/* skip */.iv)(`CodeCraft works on pull requests and issues, and this job was started by ${event}.`);
    }
    else if (payload.action === 'closed') {
        await learnFromMerge(context, signal);
    }
    else if (payload.pull_request?.state === 'closed' && (0,action_event/* isLabelOrEdit */._U)(context)) {
        await (0,outputs/* skip */.iv)(CLOSED);
    }
    else {
        return review(await (0,action_step/* openStep */.b)(context, signal));
    }
    return core_verdict/* EXIT_CODES */.ai.passed;
}
async function review(step) {
    const pull = await (0,action_event/* readPullRequest */.DQ)(step.context, step.options.github);
    const repeated = await repeatVerdict(pull, step);
    if (repeated !== undefined)
        return repeated;
    const report = await runAndPublish('analyze', pull, step);
    const code = verdictOn(report);
    storeVerdict(report, code, pull, step);
    return code;
}
async function learnFromMerge(context, signal) {
    const { pull_request: described, sender } = context.payload;
    if (described?.merged !== true)
        return (0,outputs/* skip */.iv)(CLOSED);
    const { options, memory, surroundings } = await (0,action_step/* openStep */.b)(context, signal);
    const pull = await (0,action_event/* readPullRequest */.DQ)(context, options.github);
    const mergedBy = String(described.merged_by?.login ?? sender?.login ?? '');
    try {
        const fixes = await (0,remembering/* rememberMergedFixes */.X7)(mergedBy, { github: options.github, pull }, memory);
        await (0,outputs/* skip */.iv)(`The pull request is merged, with ${(0,words/* count */.U9)(fixes, 'fix', 'fixes')} to remember.`);
    }
    catch (error) {
        await (0,outputs/* skip */.iv)(`The merged fixes were not remembered. ${surroundings.redactor.redact((0,errors/* explain */.WE)(error))}`);
    }
}
function verdictOn(report) {
    if ((0,core_verdict/* isPassedOver */.VZ)(report))
        core/* notice */.lm((0,plain_text/* plainText */.wh)(`Skipped. ${report.skipped[0]?.reason}`));
    const gaps = (0,core_report/* gapsOf */.dc)(report);
    const incomplete = (0,plain_text/* plainText */.wh)(`The run is incomplete. ${[...new Set(gaps)].join(' ')}`);
    // The job that merges the shards gives the verdict.
    if (report.shard || (0,core_verdict/* conclusion */.q$)(report) !== 'failure') {
        if (gaps.length > 0)
            core/* warning */.$e(incomplete);
        return core_verdict/* EXIT_CODES */.ai.passed;
    }
    const blocking = (0,words/* count */.U9)((0,core_verdict/* blockingFindings */.Ur)(report).length, 'unfixed finding');
    const failed = (0,core_verdict/* exitCode */.I$)(report) === core_verdict/* EXIT_CODES */.ai.findings;
    core/* error */.z3(failed ? `${blocking} of severity ${report.policy.failOn} or worse.` : incomplete);
    return (0,core_verdict/* exitCode */.I$)(report);
}


/***/ }),

/***/ 93210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ readPullRequest),
/* harmony export */   Gr: () => (/* binding */ unreadableEvent),
/* harmony export */   _U: () => (/* binding */ isLabelOrEdit),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   tc: () => (/* binding */ isRerun),
/* harmony export */   yI: () => (/* binding */ readContext)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _github_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7198);
/* harmony import */ var _github_payload_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47692);



/** The toolkit parses the event's file as it loads, so it loads where that can be reported. */
async function readContext() {
    const { context } = await __webpack_require__.e(/* import() */ 722).then(__webpack_require__.bind(__webpack_require__, 60722)).catch((error) => {
        throw unreadableEvent((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error));
    });
    // To skip it would pass a pull request that nobody has looked at.
    if (context.eventName?.startsWith('pull_request') && !context.payload.pull_request) {
        throw unreadableEvent('it describes no pull request');
    }
    if (context.eventName === 'merge_group' && !context.payload.merge_group) {
        throw unreadableEvent('it describes no merge group');
    }
    return context;
}
/** The repository that the event is of. */
function addressOf({ payload }) {
    const name = payload.pull_request?.base?.repo?.full_name ??
        payload.repository?.full_name ??
        process.env.GITHUB_REPOSITORY;
    const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(String(name)) ?? [];
    if (!owner || !repo)
        throw unreadableEvent('it names no repository');
    return { serverUrl: (0,_github_address_js__WEBPACK_IMPORTED_MODULE_1__/* .serverUrlOf */ .Gh)(process.env), owner, repo };
}
/** From the event or, if that gives only its number, from GitHub. */
async function readPullRequest(context, github) {
    const { payload } = context;
    const address = addressOf(context);
    if (!payload.pull_request)
        return withItsWords((0,_github_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeGroupFrom */ .C)(payload.merge_group, address), github);
    const described = { number: payload.number, ...payload.pull_request };
    const { head, base } = payload.pull_request;
    const isWhole = head?.sha && head.ref && base?.ref;
    if (!isWhole && Number.isInteger(described.number)) {
        return github.getPullRequest({ ...address, number: described.number });
    }
    const pull = (0,_github_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .pullRequestFrom */ .R)(described, address.serverUrl, `${address.owner}/${address.repo}`);
    if (!isRerun(context))
        return pull;
    // A re-run replays the old event, which may have a skip label or a base that is gone by now.
    const { title, body, labels, baseRef, baseSha } = await github.getPullRequest(pull);
    return { ...pull, title, body, labels, baseRef, baseSha };
}
function isRerun({ runAttempt }) {
    return runAttempt > 1;
}
/** An edit is of the title, the description or the base. */
function isLabelOrEdit({ payload: { action = '' } }) {
    return ['labeled', 'unlabeled', 'edited'].includes(action);
}
/** A merge group says nothing of its pull request's title, text or labels. It can do without. */
async function withItsWords(group, github) {
    if (group.number === 0)
        return group;
    const { title, body, labels } = await github.getPullRequest(group).catch(() => group);
    return { ...group, title, body, labels };
}
function unreadableEvent(fault) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
        code: 'event-unreadable',
        message: `The job's event cannot be read (${fault}).`,
        remedy: "Check that GITHUB_EVENT_PATH names the event's JSON file.",
    });
}


/***/ }),

/***/ 22393:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readInputs),
/* harmony export */   V: () => (/* binding */ readLabel)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var _config_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89190);
/* harmony import */ var _config_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27284);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _workflows_issues_trigger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6126);





const VARIABLES = {
    GEMINI_API_KEY: 'gemini-api-key',
    GROQ_API_KEY: 'groq-api-key',
    OPENAI_API_KEY: 'openai-api-key',
    OPENAI_BASE_URL: 'openai-base-url',
};
/** An input that a workflow leaves out arrives blank. */
function input(name) {
    return _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4(name) || undefined;
}
function readLabel() {
    return input('repair-label') ?? _workflows_issues_trigger_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_LABEL */ .$6;
}
function readInputs() {
    const token = input('github-token') ?? process.env.GITHUB_TOKEN;
    if (!token) {
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .usageError */ .Wp)({
            code: 'token-missing',
            message: 'The input `github-token` is blank.',
            remedy: "Leave it out, and the job's own token is used.",
        });
    }
    const given = Object.entries(VARIABLES).filter(([, name]) => input(name));
    const variables = Object.fromEntries(given.map(([variable, name]) => [variable, input(name)]));
    const typed = Object.fromEntries(_config_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .INPUT_KEYS */ .eo.map((key) => [key, _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4(key)]));
    return {
        token,
        pushToken: input('push-token'),
        env: { ...process.env, ...variables, GITHUB_ACTIONS: 'true' },
        sources: Object.fromEntries(given.map(([variable, name]) => [variable, `the input ${name}`])),
        settings: (0,_config_text_js__WEBPACK_IMPORTED_MODULE_2__/* .parseTextSettings */ .y)(typed, (key) => `The input ${key}`),
        configInBase: input('config'),
        sarif: (0,_config_text_js__WEBPACK_IMPORTED_MODULE_2__/* .splitList */ .r)(input('sarif') ?? ''),
        shard: input('shard'),
        reports: (0,_config_text_js__WEBPACK_IMPORTED_MODULE_2__/* .splitList */ .r)(input('reports') ?? ''),
        mcpConfig: input('mcp-config'),
        cacheDir: input('cache-dir'),
        isUnattended: true,
    };
}


/***/ }),

/***/ 96298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ logEvent),
/* harmony export */   f: () => (/* binding */ annotate)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4823);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55139);
/* harmony import */ var _report_plain_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95263);
/* harmony import */ var _report_stages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85920);





/** The runner shows ten annotations of each level for a step, and keeps one error for the verdict. */
const MAX_ANNOTATIONS = 9;
function logEvent(event) {
    if (event.type === 'stage-started')
        return;
    if (event.type === 'stage-finished') {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(`Finished ${_report_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .STAGE_NAMES */ .y[event.stage]} in ${(0,_report_stages_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a)(event.milliseconds)}`);
        return;
    }
    const write = { debug: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .debug */ .Yz, info: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq, warn: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e, error: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3 };
    write[event.level]((0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(event.text));
}
/** Where no review could be posted, annotations put the findings on their lines. */
function annotate(report) {
    const blocking = new Set((0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .blockingFindings */ .Ur)(report));
    const findings = report.findings.filter((finding) => (0,_core_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .isAtLeast */ .du)(finding.severity, report.policy.commentSeverity) && !(0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixed */ .zZ)(report, finding));
    const errors = findings.filter((finding) => blocking.has(finding));
    const warnings = findings.filter((finding) => !blocking.has(finding));
    for (const finding of errors.slice(0, MAX_ANNOTATIONS))
        annotateWith(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3, finding);
    for (const finding of warnings.slice(0, MAX_ANNOTATIONS))
        annotateWith(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e, finding);
}
function annotateWith(write, finding) {
    const cell = finding.cell ? `Cell ${finding.cell}, line ${finding.line}: ` : '';
    write((0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(cell + finding.message), {
        title: (0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(`${finding.severity} ${finding.score.toFixed(1)}: ${finding.title}`),
        file: (0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(finding.path),
        ...((0,_core_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .isOnHeadLines */ .Nw)(finding) && { startLine: finding.line, endLine: finding.endLine }),
    });
}


/***/ }),

/***/ 90660:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kn: () => (/* binding */ writeOutputs),
/* harmony export */   Yz: () => (/* binding */ outputsOf),
/* harmony export */   iv: () => (/* binding */ skip),
/* harmony export */   j7: () => (/* binding */ writeJobSummary),
/* harmony export */   n0: () => (/* binding */ setOutputs)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96421);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62807);
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4823);
/* harmony import */ var _report_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36098);
/* harmony import */ var _report_plain_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95263);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75009);









const CONTAINER_TEMP = '/github/runner_temp';
async function setOutputs(report) {
    await writeOutputs(outputsOf(report));
    await orWarn('The report files', () => saveReports(report));
}
/** All but the paths of the report files. */
function outputsOf(report) {
    const { repair, build } = report;
    const draft = (repair ?? build)?.pullRequest;
    return {
        status: report.status,
        score: report.score ?? '',
        findings: report.findings.length,
        ...(0,_core_finding_js__WEBPACK_IMPORTED_MODULE_7__/* .countBySeverity */ .Ot)(report.findings),
        'fix-commit': report.published?.commit ?? '',
        ...(repair && {
            repair: repair.outcome,
            'repair-score': repair.score ?? '',
        }),
        ...((repair ?? build) && { 'pull-request': draft?.number ? draft.url : '' }),
    };
}
async function saveReports(report) {
    const temp = process.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(temp, { recursive: true });
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(temp, 'codecraft-'));
    await giveToRunner(folder, temp);
    async function save(format, name) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, (0,_report_render_js__WEBPACK_IMPORTED_MODULE_6__.render)(report, format));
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
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)(process.env.GITHUB_OUTPUT, '');
        for (const [name, value] of Object.entries(outputs))
            _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH(name, value);
    });
}
/** Ends a step that has nothing to check, and says why. */
async function skip(reason) {
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .notice */ .lm((0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_8__/* .plainText */ .wh)(reason));
    await writeOutputs({ status: 'skipped' });
    await writeJobSummary(`## CodeCraft: skipped\n\n${(0,_report_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(reason, 1000)}`);
}
/** Replaces what this step wrote before. */
async function writeJobSummary(markdown) {
    const path = process.env.GITHUB_STEP_SUMMARY;
    if (path)
        await orWarn('The job summary', () => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, `${markdown}\n`));
}
/** A file that cannot be written must neither stop the review nor change its verdict. */
async function orWarn(what, write) {
    await write().catch((error) => {
        _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .warning */ .$e((0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_8__/* .plainText */ .wh)(`${what} could not be written: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .explain */ .WE)(error)}`));
    });
}
/** We run as root, and the runner, which does not, has to read and remove these files. */
async function giveToRunner(path, temp) {
    if (process.getuid?.() !== 0)
        return;
    const { uid, gid } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(temp);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.chown)(path, uid, gid);
}
/** Later steps run outside the container, where the runner's temporary folder lies beside its workspaces. */
function onHost(path) {
    const workspace = process.env.RUNNER_WORKSPACE;
    if (!workspace || !path.startsWith(`${CONTAINER_TEMP}/`))
        return path;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(workspace), '_temp', (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(CONTAINER_TEMP, path));
}


/***/ }),

/***/ 99370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ openStep)
/* harmony export */ });
/* harmony import */ var _core_pull_request_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3171);
/* harmony import */ var _store_memory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90243);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35080);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4656);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93210);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22393);
/* harmony import */ var _job_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96298);







async function openStep(context, signal) {
    const inputs = { ...(0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .readInputs */ .K)(), onEvent: _job_log_js__WEBPACK_IMPORTED_MODULE_5__/* .logEvent */ .$, signal };
    const surroundings = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_2__/* .surroundingsOf */ .ZD)(inputs);
    const address = (0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(context);
    const remote = (0,_github_js__WEBPACK_IMPORTED_MODULE_1__/* .remoteOf */ .e)(address, inputs.pushToken ?? surroundings.githubToken(), signal);
    return {
        context,
        address,
        options: { ...inputs, github: await (0,_github_js__WEBPACK_IMPORTED_MODULE_1__/* .connectTo */ .m)(address, surroundings) },
        surroundings,
        memory: (0,_store_memory_js__WEBPACK_IMPORTED_MODULE_0__/* .openMemory */ .uZ)(remote, surroundings.env),
        runUrl: context.runId ? `${(0,_core_pull_request_js__WEBPACK_IMPORTED_MODULE_6__/* .repositoryUrl */ .E)(address)}/actions/runs/${context.runId}` : undefined,
    };
}


/***/ }),

/***/ 14241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ failureOf)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55139);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4656);



/** What to say, and how to exit, when a run ends with no report. */
function failureOf(error, env) {
    const { redact } = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_2__/* .surroundingsOf */ .ZD)({ env }).redactor;
    const isUsage = error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 && error.kind === 'usage';
    return {
        message: redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)),
        stack: redact(error instanceof Error ? (error.stack ?? '') : ''),
        exitCode: isUsage ? _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.usage : _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.incomplete,
    };
}


/***/ }),

/***/ 27568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ listenForInterruption)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);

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
        const code = 128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name];
        // We stay subscribed: execa ends the process at once if it finds itself the only listener.
        if (exitCode !== undefined)
            process.exit(code);
        exitCode = code;
        controller.abort(new Error('The run was interrupted. Run it again to finish: nothing is done twice.'));
    }
    for (const name of SIGNALS)
        process.on(name, interrupt);
    return { signal: controller.signal, exitCode: () => exitCode, stopListening };
}


/***/ }),

/***/ 84703:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeStored: () => (/* binding */ mergeStored)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/groups.js
var groups = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/review/merge.js
var merge = __webpack_require__(88189);
// EXTERNAL MODULE: ./build/workflows/assemble.js
var assemble = __webpack_require__(7769);
// EXTERNAL MODULE: ./build/workflows/inspection.js + 6 modules
var inspection = __webpack_require__(99928);
// EXTERNAL MODULE: ./build/workflows/job.js
var workflows_job = __webpack_require__(24246);
// EXTERNAL MODULE: ./build/workflows/passing-over.js
var passing_over = __webpack_require__(98821);
// EXTERNAL MODULE: ./build/workflows/shard.js + 1 modules
var shard = __webpack_require__(92999);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
;// CONCATENATED MODULE: ./build/workflows/shard-set.js


const ONE_RUN = 'Give only the reports of one run of the workflow.';
/** What the shards of one run have in common, and the remedy if two do not. */
const SHARED = [
    ['numbers of shards', ({ shard }) => shard?.total, ONE_RUN],
    ['commands', ({ command }) => command, ONE_RUN],
    ['commits', ({ shard, subject }) => `${subject.base} ${shard?.head}`, ONE_RUN],
    ['settings', ({ shard }) => shard?.settings, 'Give every shard the same inputs and flags.'],
];
/** The reports in the order of their shards. Refuses any that cannot be of one run. */
function asOneRun(stored) {
    const indexOf = ({ report }) => report.shard?.index ?? 0;
    const [first, ...others] = stored.toSorted((a, b) => indexOf(a) - indexOf(b));
    if (!first) {
        throw foreign('There is no report to publish.', 'Check that the shards ran, and saved theirs.');
    }
    for (const [at, other] of others.entries()) {
        if (!first.report.shard) {
            throw foreign(`${first.name} is of a whole run, and cannot be merged.`, 'Publish it alone.');
        }
        const [what, , remedy = ''] = SHARED.find(([, of]) => of(first.report) !== of(other.report)) ?? [];
        if (what)
            throw foreign(`${first.name} and ${other.name} come from different ${what}.`, remedy);
        const previous = others[at - 1] ?? first;
        if (indexOf(previous) === indexOf(other)) {
            const shard = `${indexOf(other)}/${first.report.shard.total}`;
            throw foreign(`${previous.name} and ${other.name} are both of shard ${shard}.`, 'Keep one.');
        }
    }
    return [first, ...others];
}
/** Refuses a report of other code than the checkout's. */
function checkCommits({ name, report }, actual) {
    const head = report.shard?.head ?? report.subject.pullRequest?.headSha ?? actual.head;
    if (head !== actual.head) {
        throw foreign(`${name} is of the head ${head.slice(0, 7)}, and the head is now ${actual.head.slice(0, 7)}.`, 'Run the shards again on this code. In a work tree, keep the reports out of the repository.');
    }
    if (report.subject.base !== actual.base) {
        throw foreign(`${name} was compared with another base than ${actual.base?.slice(0, 7)}.`, 'Run the shards again, or give the base that they had.');
    }
}
function missingShards(reports) {
    const total = reports[0]?.shard?.total ?? 0;
    const present = new Set(reports.map(({ shard }) => shard?.index));
    const missing = Array.from({ length: total }, (_, at) => at + 1).filter((it) => !present.has(it));
    if (missing.length === 0)
        return [];
    const names = (0,words/* listSome */.XT)(missing.map((index) => `${index}/${total}`), 8);
    const reason = `${(0,words/* count */.U9)(missing.length, 'shard')} left no report (${names}), so part of the change was not checked. Run the failed jobs again.`;
    return [{ stage: 'publish', reason, incomplete: true }];
}
function foreign(message, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'reports-mismatch', message, remedy });
}

// EXTERNAL MODULE: ./build/workflows/sifting.js
var sifting = __webpack_require__(12579);
// EXTERNAL MODULE: ./build/workflows/testing.js + 40 modules
var testing = __webpack_require__(17729);
// EXTERNAL MODULE: ./build/core/finding.js
var finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/fix/admission.js
var admission = __webpack_require__(3545);
// EXTERNAL MODULE: ./build/fix/fixes.js + 8 modules
var fix_fixes = __webpack_require__(21314);
// EXTERNAL MODULE: ./build/project/discovery/ownership.js
var ownership = __webpack_require__(21818);
// EXTERNAL MODULE: ./build/workflows/disk-limit.js
var disk_limit = __webpack_require__(61942);
// EXTERNAL MODULE: ./build/workflows/gating.js
var gating = __webpack_require__(62225);
// EXTERNAL MODULE: ./build/workflows/past/decisions.js
var decisions = __webpack_require__(69181);
// EXTERNAL MODULE: ./build/workflows/projects.js
var workflows_projects = __webpack_require__(63991);
;// CONCATENATED MODULE: ./build/workflows/verifying-again.js










/** Puts the stored patches to the gate together, on projects that are installed afresh. */
async function verifyAgain(job, claims) {
    const { command, config } = job;
    const isWanted = workflows_job/* STEPS */.U[command].fixes && config.fix !== 'off';
    const findings = isWanted ? claims.findings.filter(admission/* canBeVerified */.kt).sort(finding/* worstFirst */.md) : [];
    // A fix that another shard's bug held back may pass now.
    const isCandidate = ({ status, held }) => status === 'verified' || held === true;
    const stored = new Map(claims.fixes.filter(isCandidate).map((fix) => [fix.findingId, fix]));
    const testsToCommit = config['commit-tests'] && !(0,decisions/* reasonNotToPush */.J7)(job) ? claims.tests : [];
    const paths = [
        ...findings.filter(({ id }) => stored.has(id)).map(({ path }) => path),
        ...testsToCommit.map(({ covers }) => covers.path),
    ];
    const plan = claims.mayRunCode && paths.length > 0 ? await planFor(job, paths) : NO_PLAN;
    const fresh = await (0,testing/* whileTesting */.Ob)(job, plan, async (underTest) => {
        const testing = await underTest;
        if (paths.length === 0)
            return fix_fixes/* NO_FIXES */.G;
        const none = { proposals: new Map(), undoings: new Map() };
        const work = job.stopwatch.time('fix', () => (0,fix_fixes/* fixFindings */.e)({ ...(0,gating/* openGate */.G)(job, testing), ...none, findings, stored, testsToCommit }));
        const fixing = await (0,disk_limit/* unlessOutOfDisk */.t)('fix', work, (skipped) => ({ ...fix_fixes/* NO_FIXES */.G, skipped }));
        return { ...fixing, skipped: [...testing.skipped, ...fixing.skipped] };
    });
    const fixes = findings.flatMap(({ id }) => {
        const own = fresh.fixes.filter(({ findingId }) => findingId === id);
        const offered = claims.fixes.filter((fix) => fix.findingId === id && !isCandidate(fix));
        return own.length > 0 ? own : offered.map((fix) => ({ ...fix, delivery: undefined }));
    });
    const isRejected = (id) => fresh.fixes.some((fix) => fix.findingId === id && fix.status === 'rejected');
    const suggestions = findings.flatMap(({ id, suggestion }) => suggestion && !isRejected(id) ? [[id, suggestion]] : []);
    return { ...fresh, fixes, suggestions: new Map([...suggestions, ...fresh.suggestions]) };
}
const NO_PLAN = { projects: [], affected: [] };
/** Only the projects that the patches can affect. */
async function planFor(job, paths) {
    const { projects, affected } = await (0,workflows_projects/* planTests */.z)(job);
    const needed = (0,ownership/* affectedProjects */.r)(projects, paths);
    return { projects, affected: affected.filter((project) => needed.includes(project)) };
}

;// CONCATENATED MODULE: ./build/workflows/merging.js











const UNREAD = 'No report covers it. Give the shards and this job the same `ignore`.';
/**
 * Makes one report of the shards'. They say what was found. The policy, the score and the verdict
 * on each fix are this job's own.
 */
async function mergeReports(job, stored, { mayRunCode }) {
    const reason = (0,passing_over/* reasonToPassOver */.tr)(job);
    if (reason)
        return (0,passing_over/* passOver */.Wr)(job, reason);
    const actual = { base: job.subject.base, head: await (0,shard/* headOf */.U)(job) };
    for (const each of stored)
        checkCommits(each, actual);
    const reports = stored.map(({ report }) => report);
    const { findings, dropped } = mergeFindings(job, reports);
    const tests = reports
        .flatMap((report) => report.tests.generated)
        .map(({ path, source, covers }) => ({ path, source, covers }));
    const fixes = reports.flatMap((report) => report.fixes);
    const fixing = await verifyAgain(job, { findings, fixes, tests, mayRunCode });
    const { files, skipped } = coverageOf(job, reports);
    const report = await (0,assemble/* assembleReport */.x)({ ...job, change: { ...job.change, files, whole: job.change } }, {
        inspection: {
            ...inspection/* NOT_INSPECTED */.A,
            dropped: reports.flatMap((each) => each.dropped),
            skipped: [...skipped, ...reports.flatMap((each) => each.skipped)],
            suppressions: reports.flatMap((each) => each.suppressions),
        },
        testing: mergeTesting(reports),
        proving: { findings, dropped, skipped: [], tests },
        fixing,
        rehearsals: reports.flatMap((each) => each.rehearsals ?? []),
    });
    const timings = addTimings(reports, report.timings);
    return { ...report, progress: reports[0]?.progress, usage: addUsage(reports), timings };
}
/** Each shard has merged its own. Only a file on which several report can still hold duplicates. */
function mergeFindings(job, reports) {
    const all = reports.flatMap((report) => report.findings.map((finding) => ({ finding, report })));
    const merged = [...(0,groups/* groupBy */.$)(all, ({ finding }) => finding.path).values()].map((entries) => {
        const findings = entries.map(({ finding }) => finding);
        const isShared = entries.some(({ report }) => report !== entries[0]?.report);
        return isShared ? (0,merge/* mergeDuplicates */.$)(findings) : { findings, dropped: [] };
    });
    const { findings, dropped } = (0,sifting/* sift */.p)(job, merged.flatMap((each) => each.findings));
    return { findings, dropped: [...merged.flatMap((each) => each.dropped), ...dropped] };
}
/** The files that some shard read, and what the reports leave out. */
function coverageOf({ change, command }, reports) {
    const missing = missingShards(reports);
    if (!workflows_job/* STEPS */.U[command].inspects && missing.length === 0)
        return { files: change.files, skipped: [] };
    const read = new Set(reports.flatMap(({ files }) => files.map(({ path }) => path)));
    const reason = missing.length > 0 ? 'Its shard left no report.' : UNREAD;
    const unread = change.files
        .filter(({ path }) => !read.has(path))
        .map(({ path }) => ({ path, reason, incomplete: true }));
    return {
        files: change.files.filter(({ path }) => read.has(path)),
        skipped: [...missing, ...unread],
    };
}
/** Shards that share a project have each run its suite, which counts once. */
function mergeTesting(reports) {
    const summaries = reports.map(({ tests }) => tests);
    const runs = (0,groups/* groupBy */.$)(summaries.flatMap(projectsIn), ({ name }) => name);
    const ran = summaries.filter((summary) => summary.ran);
    return {
        ...testing/* NOT_TESTED */.sc,
        behaviourChanges: reports.flatMap(({ behaviourChanges }) => behaviourChanges),
        comparison: (0,testing/* addComparisons */.M)(reports.map(({ comparison }) => comparison)),
        alreadyFailing: [...new Set(summaries.flatMap(({ alreadyFailing }) => alreadyFailing))],
        flaky: summaries.flatMap(({ flaky }) => flaky),
        noLongerRun: [...new Set(summaries.flatMap(({ noLongerRun = [] }) => noLongerRun))],
        counts: [...runs.values()].flatMap((same) => same.find(({ runner }) => runner) ?? same.slice(0, 1)),
        sandboxed: ran.length > 0 && ran.every(({ sandboxed }) => sandboxed),
    };
}
function projectsIn({ projects, ran, runner, passed, failed, skipped }) {
    return projects ?? (ran ? [{ name: '.', runner, passed, failed, skipped }] : []);
}
function addUsage(reports) {
    const usages = reports.map(({ usage }) => usage);
    const agents = (0,groups/* groupBy */.$)(usages.flatMap(({ byAgent }) => Object.entries(byAgent)), ([agent]) => agent);
    const byAgent = [...agents.keys()]
        .sort()
        .map((agent) => [agent, addTokens((agents.get(agent) ?? []).map(([, usage]) => usage))]);
    const models = [...new Set(usages.flatMap((usage) => usage.models))];
    return { ...addTokens(usages), models, byAgent: Object.fromEntries(byAgent) };
}
function addTokens(usages) {
    const sum = (field) => usages.reduce((total, usage) => total + (usage[field] ?? 0), 0);
    return {
        calls: sum('calls'),
        inputTokens: sum('inputTokens'),
        outputTokens: sum('outputTokens'),
        ...(sum('reused') > 0 && { reused: sum('reused') }),
    };
}
/** The shards ran side by side, and this job after them. */
function addTimings(reports, own) {
    const slowest = new Map();
    for (const [stage, spent] of reports.flatMap(({ timings }) => Object.entries(timings))) {
        slowest.set(stage, Math.max(slowest.get(stage) ?? 0, spent));
    }
    for (const [stage, spent] of Object.entries(own)) {
        slowest.set(stage, (slowest.get(stage) ?? 0) + spent);
    }
    return { total: own.total, ...Object.fromEntries(slowest) };
}

// EXTERNAL MODULE: ./build/entry/run.js + 30 modules
var run = __webpack_require__(24221);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./build/core/report.js
var report = __webpack_require__(14486);
// EXTERNAL MODULE: ./build/report/schema.js + 2 modules
var schema = __webpack_require__(60466);
// EXTERNAL MODULE: ./build/scan/globbing.js
var globbing = __webpack_require__(52614);
;// CONCATENATED MODULE: ./build/entry/stored-reports.js







const MOST_MEBIBYTES = 100;
const WRITE_JSON = 'Give what this version of CodeCraft wrote with `--format json`, and nothing else.';
/**
 * The reports that these files, folders and globs name. A name that matches nothing is no error
 * here: a shard that failed has left no file, and that shows when they are merged.
 */
async function readReports(sources, directory) {
    const paths = new Set();
    for (const name of sources.filter((source) => typeof source === 'string')) {
        for (const path of await findReports(name, directory))
            paths.add(path);
        if (paths.size > report/* MOST_SHARDS */.Y) {
            throw refusal(name, `makes more than ${report/* MOST_SHARDS */.Y} files`, 'Name only the reports.');
        }
    }
    const stored = sources.flatMap((source, at) => typeof source === 'string' ? [] : parseReport(source, `number ${at + 1}`));
    for (const path of paths) {
        const name = (0,external_node_path_.relative)(directory, path).startsWith('..') ? path : (0,external_node_path_.relative)(directory, path);
        stored.push(parseReport(await readJson(path, name), name));
    }
    if (stored.length > 0)
        return stored;
    throw (0,errors/* usageError */.Wp)({
        code: 'reports-missing',
        message: `There is no report in ${sources.join(', ') || 'the list'}.`,
        remedy: 'Check that the shards ran, and that their JSON reports were downloaded there.',
    });
}
async function findReports(name, directory) {
    const found = await (0,globbing/* findFiles */.l)(name, directory);
    const [only] = found ?? [];
    const isFolder = only !== undefined && (await (0,promises_.stat)(only)).isDirectory();
    const paths = isFolder ? await (0,globbing/* findFiles */.l)('**/*.json', only) : found;
    if (paths)
        return paths;
    throw refusal(name, 'holds too many folders', 'Name a smaller folder.');
}
async function readJson(path, name) {
    const stats = await (0,promises_.stat)(path);
    if (!stats.isFile())
        throw refusal(name, 'is not a file', WRITE_JSON);
    if (stats.size > MOST_MEBIBYTES * 1024 * 1024) {
        throw refusal(name, `is over ${MOST_MEBIBYTES} MiB`, WRITE_JSON);
    }
    const text = await (0,promises_.readFile)(path, 'utf8').catch(() => {
        throw refusal(name, 'cannot be read', 'Check its permissions.');
    });
    try {
        return JSON.parse(text);
    }
    catch {
        // The parser's message quotes the file, which may be any file at all.
        throw refusal(name, text === '' ? 'is empty' : 'is not JSON', WRITE_JSON);
    }
}
function parseReport(data, name) {
    const result = schema/* reportSchema */.Qh.safeParse(data);
    if (!result.success) {
        const field = core_errors/* toDotPath */.sR(result.error.issues[0]?.path ?? []) || 'version';
        throw refusal(name, `is not a CodeCraft report: \`${field}\` is missing or wrong`, WRITE_JSON);
    }
    const report = result.data;
    const { shard, findings, subject } = report;
    if (shard && shard.index > shard.total)
        throw refusal(name, 'names no real shard', WRITE_JSON);
    if (!findings.every(isWellFormed))
        throw refusal(name, 'has a malformed finding', WRITE_JSON);
    if (subject.kind === 'paths') {
        throw refusal(name, 'is of whole files', 'Give the reports of a pull request or a branch.');
    }
    return { name, report };
}
/** An id goes into commit messages and hidden markers, as it is. */
function isWellFormed({ id, path, line, endLine }) {
    return /^[\da-f]{16}$/.test(id) && line <= endLine && !/^\/|(^|\/)\.\.(\/|$)/.test(path);
}
function refusal(name, problem, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'bad-report', message: `The report ${name} ${problem}.`, remedy });
}

;// CONCATENATED MODULE: ./build/entry/merge.js






/** Merges stored reports into one that can be published. It calls no model, and posts nothing. */
async function mergeStored(sources, { mayRunCode = true, ...options }) {
    const stored = asOneRun(await readReports(sources, (0,external_node_path_.resolve)('.')));
    const { command, subject } = stored[0].report;
    if (command !== 'review' && command !== 'test' && command !== 'fix' && command !== 'analyze') {
        throw (0,errors/* usageError */.Wp)({
            code: 'bad-report',
            message: `A report of \`${command}\` cannot be published later, since its verification is not stored.`,
            remedy: 'Give --publish to `codecraft repair` or `codecraft build` itself.',
        });
    }
    // A report may name its pull request, but not the server, the branch or the commits.
    const { owner = '', repo = '', number = 0 } = subject.pullRequest ?? {};
    const named = subject.pullRequest && options.base === undefined ? { owner, repo, number } : undefined;
    const settings = { ...options.settings, model: 'none', compare: 'off' };
    return (0,run/* runWorkflow */.FZ)(command, { ...options, settings, pullRequest: options.pullRequest ?? named, invokedAs: 'publish' }, (job) => mergeReports(job, stored, { mayRunCode }));
}


/***/ }),

/***/ 47692:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ mergeGroupFrom),
/* harmony export */   R: () => (/* binding */ pullRequestFrom)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);


// It becomes an argument of git.
const commit = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'expected a commit id');
const repository = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    full_name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .regex(/^[\w.-]+\/[\w.-]+$/)
        .optional(),
});
const pullRequestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    draft: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().catch(false),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().catch('open'),
    labels: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })).catch([]),
    base: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1), sha: commit.optional(), repo: repository.optional() }),
    // A deleted fork leaves no repository.
    head: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1), sha: commit, repo: repository.nullish() }),
});
/**
 * Reads the REST API's pull request, or the `pull_request` of an event. `home` is the repository
 * that it came from, as `owner/name`, and stands for any that it does not name.
 */
function pullRequestFrom(payload, serverUrl, home) {
    const parsed = pullRequestSchema.safeParse(payload);
    if (!parsed.success) {
        const [issue] = parsed.error.issues;
        throw unreadablePullRequest(`${issue?.path.join('.') || 'the payload'}: ${issue?.message}`);
    }
    const { number, title, body, draft, state, labels, base, head } = parsed.data;
    const baseName = base.repo?.full_name ?? home;
    if (!baseName)
        throw unreadablePullRequest('it names no repository');
    const headName = head.repo === null ? undefined : (head.repo?.full_name ?? baseName);
    const [owner = '', repo = ''] = baseName.split('/');
    return {
        serverUrl: serverUrl.replace(/\/+$/, ''),
        owner,
        repo,
        number,
        title: title ?? '',
        body: body ?? '',
        baseRef: base.ref,
        baseSha: base.sha,
        headRef: head.ref,
        headSha: head.sha,
        isFork: headName?.toLowerCase() !== baseName.toLowerCase(),
        ...(draft && { isDraft: true }),
        ...(state === 'closed' && { isClosed: true }),
        ...(labels.length > 0 && { labels: labels.map(({ name }) => name) }),
    };
}
const mergeGroupSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    head_sha: commit,
    head_ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1),
    base_sha: commit,
    base_ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1),
});
/** A queue's branch is named for its last pull request. With no such name, the number is 0. */
function mergeGroupFrom(payload, address) {
    const group = mergeGroupSchema.safeParse(payload).data;
    if (!group)
        throw unreadablePullRequest('the merge group lacks a commit or a branch');
    const branchOf = (ref) => ref.replace(/^refs\/heads\//, '');
    return {
        ...address,
        number: Number(/\/pr-(\d{1,10})-[^/]*$/.exec(group.head_ref)?.[1] ?? 0),
        title: '',
        body: '',
        baseRef: branchOf(group.base_ref),
        baseSha: group.base_sha,
        headRef: branchOf(group.head_ref),
        headSha: group.head_sha,
        isFork: false,
        isQueued: true,
    };
}
function unreadablePullRequest(fault) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0({
        code: 'pull-request-unreadable',
        message: `GitHub's description of the pull request cannot be read (${fault}).`,
        remedy: "Check that the event is a pull request's, and that the server is GitHub.",
    });
}


/***/ })

};
