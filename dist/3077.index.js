export const id = 3077;
export const ids = [3077];
export const modules = {

/***/ 15356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   workOnIssue: () => (/* binding */ workOnIssue)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27606);
/* harmony import */ var _telemetry_with_trace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27556);
/* harmony import */ var _read_issue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68889);
/* harmony import */ var _repair_repair_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10478);





/** Repairs or builds for an issue and publishes the result. A crash is also posted there. */
function workOnIssue(options) {
    const context = (0,_pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_1__/* .createRunContext */ .f)(options);
    const { redactor, log } = context;
    return (0,_telemetry_with_trace_js__WEBPACK_IMPORTED_MODULE_2__/* .withTrace */ .S)(options.prompt === undefined ? 'repair' : 'build', context, async () => {
        const issue = await (0,_read_issue_js__WEBPACK_IMPORTED_MODULE_3__/* .readIssue */ .OS)(options.issue, context);
        const { address } = issue;
        const github = address ? await context.connectToGitHub(address) : options.github;
        const report = await repairOrBuild({ ...options, issue }).catch(async (error) => {
            if (!address || !github || options.signal?.aborted)
                throw error;
            const { postCrashComment } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(609), __webpack_require__.e(3590)]).then(__webpack_require__.bind(__webpack_require__, 73590));
            await postCrashComment(redactor.redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)), address, { ...options, github, log });
            throw error;
        });
        const { publishToGitHub } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(609), __webpack_require__.e(3590), __webpack_require__.e(5991), __webpack_require__.e(3739), __webpack_require__.e(953)]).then(__webpack_require__.bind(__webpack_require__, 43739));
        return publishToGitHub(report, { ...options, github });
    });
}
async function repairOrBuild({ prompt, ...options }) {
    if (prompt === undefined)
        return (0,_repair_repair_command_js__WEBPACK_IMPORTED_MODULE_4__.runRepair)(options);
    const { planOrBuild } = await Promise.all(/* import() */[__webpack_require__.e(6295), __webpack_require__.e(9700)]).then(__webpack_require__.bind(__webpack_require__, 9700));
    return planOrBuild('build', prompt, options);
}


/***/ }),

/***/ 90404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ createRepairQueue),
/* harmony export */   X: () => (/* binding */ issueName)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

const MAX_FINISHED_JOBS = 100;
function createRepairQueue(capacity, signal) {
    const active = new Map();
    const states = new Map();
    const finished = [];
    const keyOf = (address) => issueName(address).toLowerCase();
    let last = Promise.resolve();
    async function runJob({ id, address, run }) {
        if (signal.aborted)
            return;
        states.set(id, { status: 'running' });
        try {
            states.set(id, { status: 'done', report: await run() });
        }
        catch (error) {
            states.set(id, { status: 'failed', reason: (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error) });
        }
        if (active.get(keyOf(address)) === id)
            active.delete(keyOf(address));
        finished.push(id);
        if (finished.length > MAX_FINISHED_JOBS)
            states.delete(finished.shift() ?? '');
    }
    return {
        activeJobFor: (address) => active.get(keyOf(address)),
        isFull: () => states.size - finished.length >= capacity,
        add(job) {
            active.set(keyOf(job.address), job.id);
            states.set(job.id, { status: 'queued' });
            last = last.then(() => runJob(job));
        },
        stateOf: (id) => states.get(id),
        settled: () => last,
    };
}
function issueName({ owner, repo, number }) {
    return `${owner}/${repo}#${number}`;
}


/***/ }),

/***/ 21156:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ checkServiceSettings)
/* harmony export */ });
/* harmony import */ var _config_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22635);
/* harmony import */ var _model_select_models_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36531);
/* harmony import */ var _pipeline_setup_local_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7018);
/* harmony import */ var _pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27606);
/* harmony import */ var _repair_repair_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10478);





/** Rejects bad settings at startup rather than on the first job. Returns the first model. */
async function checkServiceSettings(options) {
    const context = (0,_pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_3__/* .createRunContext */ .f)(options);
    await (0,_repair_repair_command_js__WEBPACK_IMPORTED_MODULE_4__/* .readMcpServers */ .L)(options.mcpConfig, context);
    const file = options.configFile ? await (0,_pipeline_setup_local_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .readConfigFile */ .RG)(options.configFile) : {};
    const { model } = (0,_config_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveConfig */ .p)(file, options.settings ?? {});
    const [first] = (0,_model_select_models_js__WEBPACK_IMPORTED_MODULE_1__/* .selectModels */ .H)(model, context.env).models;
    if (!first)
        context.log.info('There is no model, so a repair only names the likely places.');
    return first;
}


/***/ }),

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

/***/ 90886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeFatalError: () => (/* binding */ describeFatalError)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23246);
/* harmony import */ var _pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27606);



/** Returns the redacted message and stack trace, and the exit code, of a run with no report. */
function describeFatalError(error, env) {
    const { redact } = (0,_pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_2__/* .createRunContext */ .f)({ env }).redactor;
    const isUsage = error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 && error.kind === 'usage';
    return {
        message: redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)),
        stack: redact(error instanceof Error ? (error.stack ?? '') : ''),
        exitCode: isUsage ? _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.usage : _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.incomplete,
    };
}


/***/ }),

/***/ 93077:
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
// EXTERNAL MODULE: ./build/commands/service/repair-queue.js
var repair_queue = __webpack_require__(90404);
// EXTERNAL MODULE: ./build/commands/service/service-settings.js
var service_settings = __webpack_require__(21156);
// EXTERNAL MODULE: ./build/core/version.js
var version = __webpack_require__(18614);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/commands/issue/work-on-issue.js
var work_on_issue = __webpack_require__(15356);
// EXTERNAL MODULE: ./build/commands/read-issue.js
var read_issue = __webpack_require__(68889);
// EXTERNAL MODULE: ./build/commands/repair/repair-command.js + 1 modules
var repair_command = __webpack_require__(10478);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/records/repair.js
var records_repair = __webpack_require__(35618);
// EXTERNAL MODULE: ./build/github/urls.js
var urls = __webpack_require__(57018);
// EXTERNAL MODULE: ./build/entry/fatal-error.js
var fatal_error = __webpack_require__(90886);
;// CONCATENATED MODULE: ./build/entry/mcp/tool-result.js



/** Returns the data as text too, for clients that read only that. Errors become tool errors. */
async function toToolResult(env, work) {
    try {
        const text = JSON.stringify(await work());
        return { content: [{ type: 'text', text }], structuredContent: JSON.parse(text) };
    }
    catch (error) {
        return {
            content: [{ type: 'text', text: (0,fatal_error.describeFatalError)(error, env).message }],
            isError: true,
        };
    }
}
/** Keeps our token from other hosts, which prompt injection could make the calling model name. */
function assertConfiguredServer({ serverUrl }, env) {
    const own = (0,urls/* serverUrlOf */.Gh)(env);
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
    status: STATUS.describe('`failed`: the job crashed. A job that found no fix is `done`.'),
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
    const { env, redactor, githubToken } = (0,run_context/* createRunContext */.f)(options);
    const delivery = dryRun
        ? 'Nothing is written to GitHub.'
        : 'A verified patch becomes a draft pull request, and the issue gets one comment.';
    function startRepair(url) {
        const address = (0,read_issue/* requireIssueAddress */.NS)(url);
        assertConfiguredServer(address, env);
        githubToken();
        const id = queue.activeJobFor(address) ?? (0,external_node_crypto_.randomUUID)();
        if (!queue.stateOf(id)) {
            if (queue.isFull())
                throw badJob('The queue is full.', 'Ask again once a job has ended.');
            const repair = dryRun ? repair_command.runRepair : work_on_issue.workOnIssue;
            const run = () => repair({ ...options, repoPath: undefined, issue: url });
            queue.add({ id, address, run });
        }
        return { job_id: id, status: queue.stateOf(id)?.status };
    }
    function getStatus(id) {
        const state = queue.stateOf(id);
        if (!state)
            throw badJob('There is no such job.', 'Start one with `fix_github_issue`.');
        if (state.status === 'done')
            return statusFromReport(state.report);
        const reason = state.status === 'failed' ? redactor.redact(state.reason) : null;
        return { ...statusFromReport(), status: state.status, reason };
    }
    server.registerTool('fix_github_issue', {
        description: `Starts to repair a GitHub issue: finds the broken code, reproduces the bug in a test, patches it and runs the suite. ${delivery} It returns a job id at once, and takes minutes: ask get_repair_status.`,
        inputSchema: schemas/* object */.Ikc({ url: schemas/* string */.YjP().describe("The issue's URL.") }),
        outputSchema: schemas/* object */.Ikc({ job_id: schemas/* string */.YjP(), status: STATUS }),
        annotations: { readOnlyHint: dryRun, destructiveHint: false },
    }, ({ url }) => toToolResult(env, async () => startRepair(url)));
    server.registerTool('get_repair_status', {
        description: "A repair's status and, once it is done, its score, pull request and patch.",
        inputSchema: schemas/* object */.Ikc({ job_id: schemas/* string */.YjP() }),
        outputSchema: statusSchema,
        annotations: { readOnlyHint: true },
    }, ({ job_id }) => toToolResult(env, async () => ({ job_id, ...getStatus(job_id) })));
}
/** Without a report, every result field is null or empty. */
function statusFromReport({ repair, fixes = [], skipped = [], } = {}) {
    const [fix] = fixes;
    const { pullRequest, diagnoses = [], places = [] } = repair ?? {};
    const isOpen = pullRequest?.number !== undefined;
    const publishProblem = skipped.find(({ stage }) => stage === 'publish')?.reason ?? fix?.delivery?.reason;
    return {
        status: 'done',
        outcome: repair?.outcome ?? null,
        reason: isOpen ? null : (repair?.reason ?? publishProblem ?? null),
        score: repair?.score ?? null,
        pull_request: isOpen ? pullRequest.url : null,
        patch: fix?.diff ?? null,
        cause: (0,records_repair/* bestDiagnosis */.qG)(diagnoses)?.cause ?? null,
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

// EXTERNAL MODULE: ./build/pipeline/run-review.js + 2 modules
var run_review = __webpack_require__(34645);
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
    const { env } = options;
    server.registerTool('review_changes', {
        description: "Reviews uncommitted and committed changes, whole files or a pull request, and returns CodeCraft's JSON report: findings with their severity and evidence, and fixes as diffs. It changes and posts nothing.",
        inputSchema,
        annotations: { readOnlyHint: true },
    }, ({ repo_path, base, paths, pull_request: pullRequest, run_tests }, context) => toToolResult(env, async () => {
        const address = pullRequest && (0,urls/* parsePullRequestUrl */.XT)(pullRequest);
        if (address)
            assertConfiguredServer(address, env);
        const subject = { repoPath: repo_path ?? options.repoPath, base, paths, pullRequest };
        const signal = AbortSignal.any([options.signal, context.mcpReq.signal]);
        return (0,run_review.runReview)(run_tests ? 'analyze' : 'review', { ...options, ...subject, signal });
    }));
}

;// CONCATENATED MODULE: ./build/entry/mcp/serve.js









const MAX_QUEUED_JOBS = 20;
/** Serves MCP on stdin and stdout until the client disconnects or the signal aborts. */
async function serveMcp(given, { dryRun = false }) {
    await (0,service_settings/* checkServiceSettings */.V)(given);
    const disconnect = new AbortController();
    const signal = AbortSignal.any([given.signal, disconnect.signal]);
    const options = { ...given, signal };
    const queue = (0,repair_queue/* createRepairQueue */.L)(MAX_QUEUED_JOBS, signal);
    const { log } = (0,run_context/* createRunContext */.f)(options);
    process.stdin.once('close', () => disconnect.abort(new Error('The client disconnected.')));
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


/***/ })

};
