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
            const { postCrashComment: postBreakdown } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(609), __webpack_require__.e(3590)]).then(__webpack_require__.bind(__webpack_require__, 73590));
            await postBreakdown(redactor.redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)), address, { ...options, github, log });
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

/***/ 10478:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ readMcpServers),
  runRepair: () => (/* binding */ runRepair),
  h: () => (/* binding */ withRepairJob)
});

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

// EXTERNAL MODULE: ./build/config/user-text.js
var user_text = __webpack_require__(93834);
// EXTERNAL MODULE: ./build/core/records/issue.js
var records_issue = __webpack_require__(21884);
// EXTERNAL MODULE: ./build/core/secrets/redact.js + 6 modules
var redact = __webpack_require__(77427);
// EXTERNAL MODULE: ./build/pipeline/setup/create-job.js + 24 modules
var create_job = __webpack_require__(46040);
// EXTERNAL MODULE: ./build/pipeline/setup/local-settings.js
var local_settings = __webpack_require__(7018);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: ./build/pipeline/write-fixes.js
var write_fixes = __webpack_require__(30690);
// EXTERNAL MODULE: ./build/commands/read-issue.js
var read_issue = __webpack_require__(68889);
// EXTERNAL MODULE: ./build/commands/repair/attempt-repair.js + 5 modules
var attempt_repair = __webpack_require__(28098);
// EXTERNAL MODULE: ./build/commands/repair/repair-report.js
var repair_report = __webpack_require__(94451);
;// CONCATENATED MODULE: ./build/commands/repair/repair-command.js











function runRepair(options) {
    return withRepairJob(options, ({ job, issue, tools }, subject) => (0,write_fixes/* writeFixesIfAsked */.q)(subject, options, async () => (0,repair_report/* createRepairReport */.S)(job, await (0,attempt_repair/* attemptRepair */.LM)(job, issue, tools))));
}
/** Reads the issue, opens its repository, connects the MCP servers, and cleans up after `use`. */
async function withRepairJob(options, use) {
    const context = (0,run_context/* createRunContext */.f)(options);
    const { env, signal } = context;
    const issue = await (0,read_issue/* readIssue */.OS)(options.issue, context);
    const { open = () => (0,read_issue/* openIssue */.YZ)(issue, options, context) } = options;
    return (0,create_job/* withJob */.e)('repair', { ...options, open }, async (job, subject) => {
        const { redactor } = job;
        (0,redact/* hideSecretsIn */.zV)({ text: (0,records_issue/* textOfIssue */.m)(issue), path: '' }, redactor);
        const servers = await readMcpServers(options.mcpConfig, { env, redactor });
        if (!job.session || servers.length === 0)
            return use({ job, issue, tools: [] }, subject);
        const { connectMcp } = await Promise.all(/* import() */[__webpack_require__.e(3914), __webpack_require__.e(4479), __webpack_require__.e(1547), __webpack_require__.e(2675)]).then(__webpack_require__.bind(__webpack_require__, 62675));
        const { tools, problems, close } = await connectMcp(servers, { env, redactor, signal });
        const skipped = [...job.skipped];
        for (const reason of problems)
            skipped.push({ stage: 'explore', reason, incomplete: false });
        try {
            return await use({ job: { ...job, skipped }, issue, tools }, subject);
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
        : (0,user_text/* decodeSettingsFile */.Ql)(await (0,local_settings/* readSettingsBytes */.pV)(source, 'MCP settings file'), source);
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
/* harmony import */ var _core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77427);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71153);
/* harmony import */ var _fix_fix_findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73865);
/* harmony import */ var _fix_fix_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57714);
/* harmony import */ var _gate_diff_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94003);
/* harmony import */ var _pipeline_report_assemble_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80751);
/* harmony import */ var _pipeline_stages_inspect_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14778);
/* harmony import */ var _pipeline_testing_test_projects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69490);








const NO_MODEL = 'There is no model, so nothing was reproduced or patched. Set GEMINI_API_KEY, GROQ_API_KEY or OPENAI_API_KEY for that.';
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
    const report = await (0,_pipeline_report_assemble_report_js__WEBPACK_IMPORTED_MODULE_2__/* .assembleReport */ .x)(job, {
        inspection: _pipeline_stages_inspect_change_js__WEBPACK_IMPORTED_MODULE_3__/* .NOT_INSPECTED */ .A,
        testResults: stages?.testing ?? _pipeline_testing_test_projects_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_TEST_RESULTS */ .KB,
        proofs: { findings, dropped, skipped: skippedStages(progress), tests: [] },
        fixResults: { ..._fix_fix_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FIXES */ .G, fixes, commits: chosen?.verified?.commits ?? [] },
    });
    const repair = {
        ...outcomeOf(job, progress, chosen),
        ...progress.ranking,
        diagnoses: progress.exploration?.diagnoses ?? [],
        attempts: attempts.map(({ attempt }) => attempt),
        chosen: chosen && attempts.indexOf(chosen) + 1,
        score: chosen?.attempt.score?.total ?? null,
    };
    // A passing suite says nothing of the issue, so a repair is never `clean` and has no score.
    const status = (0,_pipeline_report_assemble_report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportStatus */ .J)(findings, report.skipped, false);
    return { ...report, status, score: null, repair: (0,_core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redactAll */ .$I)(repair, job.redactor) };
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
    return (0,_fix_fix_report_js__WEBPACK_IMPORTED_MODULE_5__/* .toFix */ .Hk)(findingId, (0,_gate_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .unifiedDiff */ .WH)(verified.commits.flatMap(({ patch }) => patch)), verified);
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
    const rejected = `${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(attempts.length, 'patch was', 'patches were')} tried and rejected.`;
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
                `${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(unreadFileCount, 'file')} did not fit the planner. Set \`ignore\`.`,
        ],
        ['explore', exploration?.modelFailure],
        ['prove', stages?.reproduction.kind === 'stopped' && stages.reproduction.reason],
        ['fix', stages?.patches?.modelFailures.at(-1)],
    ];
    return gaps.flatMap(([stage, reason]) => (reason ? { stage, reason, incomplete: true } : []));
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
    let unfinished = 0;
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
        unfinished -= 1;
        if (active.get(keyOf(address)) === id)
            active.delete(keyOf(address));
        finished.push(id);
        if (finished.length > MAX_FINISHED_JOBS)
            states.delete(finished.shift() ?? '');
    }
    return {
        activeJobFor: (address) => active.get(keyOf(address)),
        isFull: () => unfinished >= capacity,
        add(job) {
            unfinished += 1;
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

/***/ 21884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ MAX_ISSUE_LENGTH),
/* harmony export */   m: () => (/* binding */ textOfIssue)
/* harmony export */ });
/** GitHub's own limit on an issue's text. */
const MAX_ISSUE_LENGTH = 65_536;
function textOfIssue({ title, body }) {
    return `${title}\n\n${body}`.trim();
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

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ describeFatalError)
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
            content: [{ type: 'text', text: (0,fatal_error/* describeFatalError */.u)(error, env).message }],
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
