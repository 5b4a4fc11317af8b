export const id = 6211;
export const ids = [6211,1971,4485];
export const modules = {

/***/ 54485:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ MOST_ISSUE_CHARACTERS),
/* harmony export */   m: () => (/* binding */ textOfIssue)
/* harmony export */ });
/** GitHub's own limit on an issue's text. */
const MOST_ISSUE_CHARACTERS = 65_536;
function textOfIssue({ title, body }) {
    return `${title}\n\n${body}`.trim();
}


/***/ }),

/***/ 64157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y0: () => (/* binding */ WEIGHTS),
/* harmony export */   qG: () => (/* binding */ bestDiagnosis),
/* harmony export */   qy: () => (/* binding */ chosenAttempt)
/* harmony export */ });
function chosenAttempt({ attempts, chosen }) {
    return chosen === undefined ? undefined : attempts[chosen - 1];
}
/** Of several, the surest. Of equals, the last. */
function bestDiagnosis(diagnoses) {
    const placed = diagnoses.filter(({ places }) => places.length > 0);
    return placed.toSorted((a, b) => a.confidence - b.confidence).at(-1);
}
/** A tested patch is scored by all but `semantic`, and an untested one by the last two. */
const WEIGHTS = { reproduction: 0.5, kept: 0.3, semantic: 0.8, quality: 0.2 };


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
    const surroundings = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_5__/* .surroundingsOf */ .ZD)(options);
    const { redactor, log } = surroundings;
    return (0,_telemetry_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .traced */ .m)(options.prompt === undefined ? 'repair' : 'build', surroundings, async () => {
        const issue = await (0,_issue_js__WEBPACK_IMPORTED_MODULE_3__/* .readIssue */ .OS)(options.issue, surroundings, options.github);
        const { address } = issue;
        const github = options.github ?? (address && (await (0,_github_js__WEBPACK_IMPORTED_MODULE_2__/* .connectTo */ .m)(address, surroundings)));
        const report = await work({ ...options, issue }).catch(async (error) => {
            if (!address || !github || options.signal?.aborted)
                throw error;
            const { postBreakdown } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(1249), __webpack_require__.e(7487), __webpack_require__.e(2310)]).then(__webpack_require__.bind(__webpack_require__, 77487));
            await postBreakdown(redactor.redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)), address, { ...options, github, log });
            throw error;
        });
        const { publishToGitHub } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(1249), __webpack_require__.e(9776), __webpack_require__.e(7487), __webpack_require__.e(1829), __webpack_require__.e(8050)]).then(__webpack_require__.bind(__webpack_require__, 81829));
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

/***/ 41327:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ readMcpServers)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/config/encoding.js
var encoding = __webpack_require__(44406);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/config/mcp.js


const VARIABLE = /\$\{(\w+)\}/g;
const SHAPE = 'Write it as {"mcpServers": {"NAME": {"command": "PROGRAM", "args": [], "tools": ["TOOL"]}}}, or with a "url" in place of the command.';
const texts = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({});
const serverSchema = schemas/* strictObject */.rej({
    // Other clients' files have it. The keys below say as much.
    type: schemas/* enum */.k5n(['stdio', 'http']).optional(),
    command: schemas/* string */.YjP().min(1).optional(),
    args: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    env: texts,
    url: schemas/* string */.YjP().min(1).optional(),
    headers: texts,
    tools: schemas/* array */.YOg(schemas/* string */.YjP().min(1), 'name the tools that the explorer may use').min(1),
})
    .refine(({ command, url }) => !command !== !url, 'give either `command` or `url`');
const fileSchema = schemas/* object */.Ikc({ mcpServers: schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[\w-]+$/), serverSchema) });
/** Reads the operator's list of MCP servers. `${NAME}` stands for a variable of the environment. */
function parseMcpSettings(text, name, env) {
    const secrets = [];
    function filled(value) {
        return value.replace(VARIABLE, (_, variable) => {
            const given = env[variable];
            if (!given)
                throw bad(name, `${variable} is not set`, 'Set it, or take it out of the file.');
            secrets.push(given);
            return given;
        });
    }
    const allFilled = (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, filled(value)]));
    const servers = Object.entries(read(text, name)).map(([server, entry]) => {
        const { command, url = '', tools } = entry;
        const address = command
            ? { command: filled(command), args: entry.args.map(filled), env: allFilled(entry.env) }
            : { url: filled(url), headers: allFilled(entry.headers) };
        return { name: server, tools, ...address };
    });
    return { servers, secrets };
}
function read(text, name) {
    let json;
    try {
        json = JSON.parse(text);
    }
    catch (error) {
        // Node's message may quote the file, and so a token.
        const where = /position \d+/.exec((0,errors/* explain */.WE)(error))?.[0];
        throw bad(name, `it is not JSON${where ? `, from ${where}` : ''}`, SHAPE);
    }
    const { data, error } = fileSchema.safeParse(json);
    if (data)
        return data.mcpServers;
    const [issue] = error.issues;
    throw bad(name, [issue?.path.join('.'), issue?.message].filter(Boolean).join(': '), SHAPE);
}
function bad(name, problem, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'bad-mcp-config', message: `${name}: ${problem}.`, remedy });
}

;// CONCATENATED MODULE: ./build/entry/mcp-settings.js




/**
 * `given` is a path, or the JSON itself. The servers are programs that run beside our tokens, so no
 * file of the repository is read for them unless the operator names it.
 */
async function readMcpServers(given, { env, redactor }) {
    const source = (given || env.CODECRAFT_MCP_CONFIG)?.trim();
    if (!source)
        return [];
    const { servers, secrets } = source.startsWith('{')
        ? parseMcpSettings(source, 'The MCP settings', env)
        : parseMcpSettings(await readText(source), source, env);
    for (const secret of secrets)
        redactor.add(secret);
    return servers;
}
async function readText(path) {
    const bytes = await (0,promises_.readFile)(path).catch((cause) => {
        const message = `The MCP settings file ${path} cannot be read.`;
        throw (0,errors/* usageError */.Wp)({ code: 'config-not-found', message, remedy: 'Check its path.', cause });
    });
    return (0,encoding/* decodeTyped */.d0)(bytes, path);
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
    const { env, redactor, githubToken } = (0,surroundings/* surroundingsOf */.ZD)(options);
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
        cause: (0,core_repair/* bestDiagnosis */.qG)(diagnoses)?.cause ?? null,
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

// EXTERNAL MODULE: ./build/entry/run.js + 30 modules
var run = __webpack_require__(24221);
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
    const { env } = (0,surroundings/* surroundingsOf */.ZD)(options);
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
    const { log } = (0,surroundings/* surroundingsOf */.ZD)(options);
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


/***/ }),

/***/ 16354:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ withRepairJob),
/* harmony export */   runRepair: () => (/* binding */ runRepair)
/* harmony export */ });
/* harmony import */ var _core_issue_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(54485);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60202);
/* harmony import */ var _publish_work_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39040);
/* harmony import */ var _workflows_issues_assemble_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91192);
/* harmony import */ var _workflows_issues_repair_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88155);
/* harmony import */ var _issue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73468);
/* harmony import */ var _mcp_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41327);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24221);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4656);









function runRepair(options) {
    return withRepairJob(options, async ({ job, issue, tools }, subject) => {
        const root = options.write ? (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .workTreeOf */ .FY)(subject) : undefined;
        const report = await (0,_workflows_issues_assemble_js__WEBPACK_IMPORTED_MODULE_2__/* .assembleRepair */ .g)(job, await (0,_workflows_issues_repair_js__WEBPACK_IMPORTED_MODULE_3__/* .attemptRepair */ .L)(job, issue, tools));
        return root === undefined ? report : (0,_publish_work_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .writeToWorkTree */ .q)(report, root, job.supplies.env);
    });
}
/** Wires an issue, its repository and the operator's MCP servers to a job. */
async function withRepairJob(options, use) {
    const surroundings = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_7__/* .surroundingsOf */ .ZD)(options);
    const issue = await (0,_issue_js__WEBPACK_IMPORTED_MODULE_4__/* .readIssue */ .OS)(options.issue, surroundings, options.github);
    const { open = () => (0,_issue_js__WEBPACK_IMPORTED_MODULE_4__/* .openIssue */ .YZ)(issue, options, surroundings) } = options;
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .withJob */ .ec)('repair', { ...options, open }, async (job, subject) => {
        (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .hideSecretsIn */ .zV)({ text: (0,_core_issue_js__WEBPACK_IMPORTED_MODULE_8__/* .textOfIssue */ .m)(issue), path: '' }, job.redactor);
        const servers = await (0,_mcp_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .readMcpServers */ .L)(options.mcpConfig, { ...surroundings, ...job });
        if (!job.session || servers.length === 0)
            return use({ job, issue, tools: [] }, subject);
        const { connectMcp } = await Promise.all(/* import() */[__webpack_require__.e(3914), __webpack_require__.e(4479), __webpack_require__.e(1547), __webpack_require__.e(5622)]).then(__webpack_require__.bind(__webpack_require__, 55622));
        const { tools, problems, close } = await connectMcp(servers, {
            env: surroundings.env,
            redactor: job.redactor,
            signal: options.signal,
        });
        const gaps = problems.map((reason) => ({ stage: 'explore', reason, incomplete: false }));
        try {
            return await use({ job: { ...job, skipped: [...job.skipped, ...gaps] }, issue, tools }, subject);
        }
        finally {
            await close();
        }
    });
}


/***/ }),

/***/ 77876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ checkService)
/* harmony export */ });
/* harmony import */ var _config_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22635);
/* harmony import */ var _model_select_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33277);
/* harmony import */ var _local_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28912);
/* harmony import */ var _mcp_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41327);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4656);





/** Refuses bad settings at the start, and not with the first job. Gives the first model. */
async function checkService(options) {
    const surroundings = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_4__/* .surroundingsOf */ .ZD)(options);
    await (0,_mcp_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .readMcpServers */ .L)(options.mcpConfig, surroundings);
    const file = options.configFile ? await (0,_local_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .readConfigFile */ .RG)(options.configFile) : {};
    const { model } = (0,_config_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveConfig */ .p)(file, options.settings ?? {});
    const [first] = (0,_model_select_js__WEBPACK_IMPORTED_MODULE_1__/* .selectModels */ .H)(model, surroundings.env).models;
    if (!first)
        surroundings.log.info('There is no model, so a repair only names the likely places.');
    return first;
}


/***/ }),

/***/ 61971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ shardOf),
/* harmony export */   refuseShard: () => (/* binding */ refuseShard)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14486);


const MERGE = "Save each shard's report as JSON, and give them all to `codecraft publish`.";
/** Reads the option `shard`, and refuses what cannot go with it. */
function shardOf({ shard, paths = [], write, }) {
    if (shard === undefined)
        return undefined;
    const [index = 0, total = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard) ?? [])
        .slice(1)
        .map(Number);
    if (index < 1 || index > total || total > _core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y) {
        const remedy = `Write it as \`2/4\`: from 1 to the number of shards, which is at most ${_core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y}.`;
        throw badShard(`The shard cannot be ${JSON.stringify(shard)}.`, remedy);
    }
    if (paths.length > 0) {
        throw badShard('Shards split a change, and not whole files.', 'Give a base or a pull request.');
    }
    if (write)
        throw badShard('A shard writes no fixes.', MERGE);
    return { index, total };
}
/** One shard's report would pass for the verdict on the whole change. */
function refuseShard({ shard }) {
    if (shard !== undefined)
        throw badShard('A shard publishes nothing.', MERGE);
}
function badShard(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'bad-shard', message, remedy });
}


/***/ }),

/***/ 91192:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ bestTry),
/* harmony export */   g: () => (/* binding */ assembleRepair)
/* harmony export */ });
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60202);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23627);
/* harmony import */ var _fix_diff_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86837);
/* harmony import */ var _fix_fixes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21314);
/* harmony import */ var _assemble_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7769);
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99928);
/* harmony import */ var _testing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17729);







const NO_MODEL = 'There is no model, so nothing was reproduced or patched. Set GEMINI_API_KEY, GROQ_API_KEY or OPENAI_API_KEY for that.';
const NO_CODE = 'The repository has no Python, JavaScript, TypeScript, Go or Java outside its tests.';
async function assembleRepair(job, progress) {
    const { mending } = progress;
    const tries = mending?.coding?.tries ?? [];
    const chosen = bestTry(progress);
    const dropped = mending?.showing.kind === 'contradicted'
        ? [{ finding: mending.finding, reason: mending.showing.reason }]
        : [];
    const findings = mending && dropped.length === 0 ? [mending.finding] : [];
    const fixes = mending && chosen ? [fixOf(chosen, mending.finding)] : [];
    const report = await (0,_assemble_js__WEBPACK_IMPORTED_MODULE_2__/* .assembleReport */ .x)(job, {
        inspection: _inspection_js__WEBPACK_IMPORTED_MODULE_3__/* .NOT_INSPECTED */ .A,
        testing: mending?.testing ?? _testing_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_TESTED */ .sc,
        proving: { findings, dropped, skipped: gapsIn(progress), tests: [] },
        fixing: { ..._fix_fixes_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FIXES */ .G, fixes, commits: chosen?.verified?.commits ?? [] },
    });
    const repair = {
        ...outcomeOf(job, progress, chosen),
        ...progress.ranking,
        diagnoses: progress.exploration?.diagnoses ?? [],
        attempts: tries.map(({ attempt }) => attempt),
        chosen: chosen && tries.indexOf(chosen) + 1,
        score: chosen?.attempt.score?.total ?? null,
    };
    // A passing suite says nothing of the issue, so a repair is never `clean` and has no such score.
    const status = (0,_assemble_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c)(findings, report.skipped, false);
    return { ...report, status, score: null, repair: (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redactAll */ .$I)(repair, job.redactor) };
}
/** A verified try ends the loop. Otherwise the best that is not known to be wrong. */
function bestTry({ mending }) {
    const tries = mending?.coding?.tries ?? [];
    const merit = ({ attempt, verified }) => (verified ? 2 : 0) + (attempt.rootCause?.isTreated === false ? -1 : 0) + scoreOf(attempt);
    const standing = tries.filter(({ attempt }) => attempt.verdict !== 'rejected');
    return standing.toSorted((a, b) => merit(a) - merit(b)).at(-1);
}
function scoreOf({ score }) {
    return score?.total ?? 0;
}
function fixOf({ attempt, verified }, { id: findingId }) {
    if (!verified)
        return { findingId, status: 'suggested', reason: attempt.reason, diff: attempt.diff };
    const diff = (0,_fix_diff_js__WEBPACK_IMPORTED_MODULE_5__/* .unifiedDiff */ .WH)(verified.commits.flatMap(({ patch }) => patch));
    return { findingId, status: 'verified', diff, verification: verified.verification };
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
    return { outcome: 'failed', reason: whyFailed(progress) };
}
function whyFailed({ exploration, mending }) {
    if (!exploration)
        return NO_CODE;
    if (!mending)
        return exploration.modelFailure ?? 'The explorer could not name the broken code.';
    const { showing, coding } = mending;
    if (!coding)
        return 'reason' in showing ? showing.reason : '';
    const { tries, refusal, modelFailures } = coding;
    const rejected = `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(tries.length, 'patch was', 'patches were')} tried and rejected.`;
    return [
        tries.length > 0 && rejected,
        refusal !== undefined && `The coder saw no sound fix. ${refusal}`.trim(),
        modelFailures.at(-1),
    ]
        .filter(Boolean)
        .join(' ');
}
function gapsIn({ unread, exploration, mending }) {
    const gaps = [
        ['plan', unread > 0 && `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(unread, 'file')} did not fit the planner. Set \`ignore\`.`],
        ['explore', exploration?.modelFailure],
        ['prove', mending?.showing.kind === 'stopped' && mending.showing.reason],
        ['fix', mending?.coding?.modelFailures.at(-1)],
    ];
    return gaps.flatMap(([stage, reason]) => (reason ? { stage, reason, incomplete: true } : []));
}


/***/ })

};
