export const id = 2625;
export const ids = [2625];
export const modules = {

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
    const { redact } = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_2__/* .surroundingsOf */ .Z)({ env }).redactor;
    const isUsage = error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 && error.kind === 'usage';
    return {
        message: redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)),
        stack: redact(error instanceof Error ? (error.stack ?? '') : ''),
        exitCode: isUsage ? _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.usage : _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.incomplete,
    };
}


/***/ }),

/***/ 65872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   workOnIssue: () => (/* binding */ workOnIssue)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _telemetry_trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32108);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35080);
/* harmony import */ var _issue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73468);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16354);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4656);






/** Somebody is waiting on the issue, so even a run that breaks down says so there. */
function workOnIssue(options) {
    const surroundings = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_5__/* .surroundingsOf */ .Z)(options);
    const { redactor, log } = surroundings;
    return (0,_telemetry_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .traced */ .m)(options.prompt === undefined ? 'repair' : 'build', surroundings, async () => {
        const issue = await (0,_issue_js__WEBPACK_IMPORTED_MODULE_3__/* .readIssue */ .OS)(options.issue, surroundings, options.github);
        const { address } = issue;
        const github = options.github ?? (address && (await (0,_github_js__WEBPACK_IMPORTED_MODULE_2__/* .connectTo */ .m)(address, surroundings)));
        const report = await work({ ...options, issue }).catch(async (error) => {
            if (!address || !github || options.signal?.aborted)
                throw error;
            const { postBreakdown } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(1249), __webpack_require__.e(7487)]).then(__webpack_require__.bind(__webpack_require__, 77487));
            await postBreakdown(redactor.redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)), address, { ...options, github, log });
            throw error;
        });
        const { publishToGitHub } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(1249), __webpack_require__.e(9776), __webpack_require__.e(1829), __webpack_require__.e(8050)]).then(__webpack_require__.bind(__webpack_require__, 81829));
        return publishToGitHub(report, { ...options, github });
    });
}
async function work({ prompt, ...options }) {
    if (prompt === undefined)
        return (0,_repair_js__WEBPACK_IMPORTED_MODULE_4__.runRepair)(options);
    const { planOrBuild } = await __webpack_require__.e(/* import() */ 8810).then(__webpack_require__.bind(__webpack_require__, 18810));
    return planOrBuild('build', prompt, options);
}


/***/ }),

/***/ 82625:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serveMcp: () => (/* binding */ serveMcp)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/server/dist/mcp-BsZdsxbD.mjs + 2 modules
var mcp_BsZdsxbD = __webpack_require__(14264);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/server/dist/stdio.mjs + 1 modules
var stdio = __webpack_require__(71403);
// EXTERNAL MODULE: ./build/core/version.js
var version = __webpack_require__(18614);
// EXTERNAL MODULE: ./build/entry/repair-queue.js
var repair_queue = __webpack_require__(15280);
// EXTERNAL MODULE: ./build/entry/service.js
var service = __webpack_require__(77876);
// EXTERNAL MODULE: ./build/entry/surroundings.js
var surroundings = __webpack_require__(4656);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/repair.js
var core_repair = __webpack_require__(64157);
// EXTERNAL MODULE: ./build/entry/issue.js
var issue = __webpack_require__(73468);
// EXTERNAL MODULE: ./build/entry/issue-work.js
var issue_work = __webpack_require__(65872);
// EXTERNAL MODULE: ./build/entry/repair.js
var entry_repair = __webpack_require__(16354);
// EXTERNAL MODULE: ./build/github/address.js
var github_address = __webpack_require__(7198);
// EXTERNAL MODULE: ./build/entry/failure.js
var failure = __webpack_require__(14241);
;// CONCATENATED MODULE: ./build/entry/mcp/replies.js



/** The data twice, since some clients read only the text. A failure is the tool's, not the protocol's. */
async function reply(env, work) {
    try {
        const text = JSON.stringify(await work());
        return { content: [{ type: 'text', text }], structuredContent: JSON.parse(text) };
    }
    catch (error) {
        return { content: [{ type: 'text', text: (0,failure/* failureOf */.g)(error, env).message }], isError: true };
    }
}
/** The caller is a model, which a web page can talk into naming any host. Our token is for one. */
function refuseOtherServers({ serverUrl }, env) {
    const own = (0,github_address/* serverUrlOf */.Gh)(env);
    if (URL.canParse(own) && new URL(own).origin === serverUrl)
        return;
    throw (0,errors/* usageError */.Wp)({
        code: 'other-server',
        message: `This server works only with ${own}, and not with ${serverUrl}.`,
        remedy: 'Its operator can set GITHUB_SERVER_URL.',
    });
}

;// CONCATENATED MODULE: ./build/entry/mcp/repair-tools.js









const STATUS = schemas/* enum */.k5n(['queued', 'running', 'done', 'failed']);
const statusSchema = schemas/* object */.Ikc({
    job_id: schemas/* string */.YjP(),
    status: STATUS.describe('`failed` is a job that broke down. One that found no fix is `done`.'),
    outcome: schemas/* enum */.k5n(['verified', 'unverified', 'located', 'failed']).nullable(),
    reason: schemas/* string */.YjP().nullable().describe('Why there is no verified patch, or no pull request.'),
    score: schemas/* number */.aig().nullable(),
    pull_request: schemas/* string */.YjP().nullable().describe("The draft's URL."),
    patch: schemas/* string */.YjP()
        .nullable()
        .describe('A unified diff. A secret in it reads [REDACTED], and it may then not apply.'),
    cause: schemas/* string */.YjP().nullable(),
    places: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), function: schemas/* string */.YjP().nullable(), why: schemas/* string */.YjP() })),
});
function addRepairTools(server, { queue, dryRun }, options) {
    const { env, redactor, githubToken } = (0,surroundings/* surroundingsOf */.Z)(options);
    const delivery = dryRun
        ? 'Nothing is written to GitHub.'
        : 'A verified patch becomes a draft pull request, and the issue gets one comment.';
    function start(url) {
        const address = (0,issue/* addressOfIssue */.tU)(url);
        refuseOtherServers(address, env);
        githubToken();
        const id = queue.jobFor(address) ?? (0,external_node_crypto_.randomUUID)();
        if (!queue.stateOf(id)) {
            if (queue.isFull())
                throw badJob('The queue is full.', 'Ask again once a job has ended.');
            const repair = dryRun ? entry_repair.runRepair : issue_work.workOnIssue;
            queue.add({
                id,
                address,
                run: () => repair({ ...options, repoPath: undefined, issue: url }),
            });
        }
        return { job_id: id, status: queue.stateOf(id)?.status };
    }
    function look(id) {
        const state = queue.stateOf(id);
        if (!state)
            throw badJob('There is no such job.', 'Start one with `fix_github_issue`.');
        if (state.status === 'done')
            return resultOf(state.report);
        const reason = state.status === 'failed' ? redactor.redact(state.reason) : null;
        const nothing = { outcome: null, score: null, pull_request: null, patch: null, cause: null };
        return { status: state.status, ...nothing, reason, places: [] };
    }
    server.registerTool('fix_github_issue', {
        description: `Starts to repair a GitHub issue: finds the broken code, reproduces the bug in a test, patches it and runs the suite. ${delivery} It returns a job id at once, and takes minutes: ask get_repair_status.`,
        inputSchema: schemas/* object */.Ikc({ url: schemas/* string */.YjP().describe("The issue's URL.") }),
        outputSchema: schemas/* object */.Ikc({ job_id: schemas/* string */.YjP(), status: STATUS }),
        annotations: { readOnlyHint: dryRun, destructiveHint: false },
    }, ({ url }) => reply(env, async () => start(url)));
    server.registerTool('get_repair_status', {
        description: "A repair's status and, once it is done, its score, pull request and patch.",
        inputSchema: schemas/* object */.Ikc({ job_id: schemas/* string */.YjP() }),
        outputSchema: statusSchema,
        annotations: { readOnlyHint: true },
    }, ({ job_id }) => reply(env, async () => ({ job_id, ...look(job_id) })));
}
function resultOf({ repair, fixes: [fix], skipped }) {
    const { pullRequest, diagnoses = [], places = [] } = repair ?? {};
    const isOpen = pullRequest?.number !== undefined;
    const obstacle = skipped.find(({ stage }) => stage === 'publish')?.reason ?? fix?.delivery?.reason;
    return {
        status: 'done',
        outcome: repair?.outcome ?? null,
        reason: isOpen ? null : (repair?.reason ?? obstacle ?? null),
        score: repair?.score ?? null,
        pull_request: isOpen ? pullRequest.url : null,
        patch: fix?.diff ?? null,
        cause: (0,core_repair/* bestDiagnosis */.q)(diagnoses)?.cause ?? null,
        places: places.map(({ path, function: name = null, reasons }) => ({
            path,
            function: name,
            why: reasons.join(' '),
        })),
    };
}
function badJob(message, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'bad-job', message, remedy });
}

// EXTERNAL MODULE: ./build/entry/run.js + 20 modules
var run = __webpack_require__(79323);
;// CONCATENATED MODULE: ./build/entry/mcp/review-tool.js





const inputSchema = schemas/* object */.Ikc({
    repo_path: schemas/* string */.YjP().optional().describe("The repository. By default the server's folder."),
    base: schemas/* string */.YjP()
        .optional()
        .describe('A ref to compare the work tree with. By default the default branch.'),
    paths: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('Or files and folders to review whole.'),
    pull_request: schemas/* string */.YjP().optional().describe("Or a pull request's URL."),
    run_tests: schemas/* boolean */.zMY()
        .default(false)
        .describe('Also run the suite in the sandbox, prove bugs and verify fixes. This takes minutes.'),
});
function addReviewTool(server, options) {
    const { env } = (0,surroundings/* surroundingsOf */.Z)(options);
    server.registerTool('review_changes', {
        description: "Reviews uncommitted and committed changes, whole files or a pull request, and returns CodeCraft's JSON report: findings with their severity and evidence, and fixes as diffs. It changes and posts nothing.",
        inputSchema,
        annotations: { readOnlyHint: true },
    }, ({ repo_path, base, paths, pull_request: pullRequest, run_tests }, context) => reply(env, async () => {
        const address = pullRequest && (0,github_address/* parsePullRequestUrl */.XT)(pullRequest);
        if (address)
            refuseOtherServers(address, env);
        const subject = { repoPath: repo_path ?? options.repoPath, base, paths, pullRequest };
        const signal = AbortSignal.any([options.signal, context.mcpReq.signal]);
        return (0,run.runCommand)(run_tests ? 'analyze' : 'review', { ...options, ...subject, signal });
    }));
}

;// CONCATENATED MODULE: ./build/entry/mcp/serve.js









const MOST_JOBS = 20;
/** Serves MCP on stdin and stdout until the client leaves or the signal comes. */
async function serveMcp(given, { dryRun = false }) {
    await (0,service/* checkService */._)(given);
    const departure = new AbortController();
    const signal = AbortSignal.any([given.signal, departure.signal]);
    const options = { ...given, signal };
    const queue = (0,repair_queue/* createRepairQueue */.L)(MOST_JOBS, signal);
    const { log } = (0,surroundings/* surroundingsOf */.Z)(options);
    process.stdin.once('close', () => departure.abort(new Error('The client has left.')));
    const connection = (0,stdio/* serveStdio */.L)(() => {
        const server = new mcp_BsZdsxbD.t({ name: 'codecraft', version: version/* VERSION */.x });
        addRepairTools(server, { queue, dryRun }, options);
        addReviewTool(server, options);
        return server;
    }, { onerror: (error) => log.warn(error.message) });
    if (!signal.aborted)
        await (0,external_node_events_.once)(signal, 'abort');
    await connection.close();
    await queue.settled();
}


/***/ }),

/***/ 15280:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ createRepairQueue)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

const MOST_KEPT = 100;
function createRepairQueue(capacity, signal) {
    const active = new Map();
    const states = new Map();
    const finished = [];
    let unfinished = 0;
    let last = Promise.resolve();
    async function work({ id, address, run }) {
        if (signal.aborted)
            return;
        states.set(id, { status: 'running' });
        try {
            states.set(id, { status: 'done', report: await run() });
        }
        catch (error) {
            states.set(id, { status: 'failed', reason: (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error) });
        }
        unfinished -= 1;
        if (active.get(keyOf(address)) === id)
            active.delete(keyOf(address));
        finished.push(id);
        if (finished.length > MOST_KEPT)
            states.delete(finished.shift() ?? '');
    }
    return {
        jobFor: (address) => active.get(keyOf(address)),
        isFull: () => unfinished >= capacity,
        add(job) {
            unfinished += 1;
            active.set(keyOf(job.address), job.id);
            states.set(job.id, { status: 'queued' });
            last = last.then(() => work(job));
        },
        stateOf: (id) => states.get(id),
        settled: () => last,
    };
}
function keyOf({ owner, repo, number }) {
    return `${owner}/${repo}#${number}`.toLowerCase();
}


/***/ })

};
