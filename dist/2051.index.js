export const id = 2051;
export const ids = [2051,8050];
export const modules = {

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

/***/ 32660:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serve: () => (/* binding */ serve)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/github/address.js
var address = __webpack_require__(7198);
// EXTERNAL MODULE: ./build/publish/issue.js
var issue = __webpack_require__(77487);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/store/lines.js
var store_lines = __webpack_require__(19529);
;// CONCATENATED MODULE: ./build/store/job-log.js



const VERSION = 1;
const job = schemas/* string */.YjP();
const deliveries = schemas/* array */.YOg(schemas/* string */.YjP());
const job_log_address = schemas/* object */.Ikc({
    serverUrl: schemas/* string */.YjP(),
    owner: schemas/* string */.YjP(),
    repo: schemas/* string */.YjP(),
    number: schemas/* int */.Whr(),
});
const job_log_issue = schemas/* object */.Ikc({ title: schemas/* string */.YjP(), body: schemas/* string */.YjP(), address: job_log_address });
const entrySchema = schemas/* discriminatedUnion */.gMt('event', [
    schemas/* object */.Ikc({
        event: schemas/* literal */.euz('queued'),
        job,
        issue: job_log_issue,
        prompt: schemas/* string */.YjP().optional(),
        by: schemas/* string */.YjP(),
        deliveries,
    }),
    /** Another delivery asked for the same issue meanwhile. */
    schemas/* object */.Ikc({ event: schemas/* literal */.euz('joined'), job, deliveries }),
    schemas/* object */.Ikc({ event: schemas/* enum */.k5n(['started', 'interrupted']), job }),
    schemas/* object */.Ikc({ event: schemas/* literal */.euz('finished'), job, outcome: schemas/* string */.YjP(), url: schemas/* string */.YjP().optional() }),
    schemas/* object */.Ikc({ event: schemas/* literal */.euz('failed'), job, reason: schemas/* string */.YjP() }),
]);
async function openJobLog(path, warn) {
    // It holds the text of private issues.
    const lines = await (0,store_lines/* openLineLog */.P)(path, 0o600).catch((error) => {
        throw unusable(`The job log ${path} cannot be opened (${(0,errors/* explain */.WE)(error)}).`);
    });
    const jobs = new Map();
    const unfinished = new Map();
    function note(entry) {
        for (const id of 'deliveries' in entry ? entry.deliveries : [])
            jobs.set(id, entry.job);
    }
    for await (const [number, value] of (0,store_lines/* readJsonLines */.s)(path)) {
        const version = schemas/* object */.Ikc({ version: schemas/* number */.aig() }).safeParse(value).data?.version ?? VERSION;
        if (version > VERSION) {
            await lines.close();
            throw unusable(`A later release of CodeCraft wrote the job log ${path}.`);
        }
        const entry = entrySchema.safeParse(value).data;
        if (!entry) {
            warn(`${path}, line ${number}, is damaged, and was passed over.`);
            continue;
        }
        note(entry);
        replay(entry, unfinished);
    }
    return {
        unfinished: [...unfinished.values()],
        jobOf: (ids) => ids.map((id) => jobs.get(id)).find(Boolean),
        async write(entry) {
            await lines.append({ version: VERSION, time: new Date().toISOString(), ...entry });
            note(entry);
        },
        close: lines.close,
    };
}
function replay(entry, unfinished) {
    const { event, job: id } = entry;
    const known = unfinished.get(id);
    if (event === 'queued')
        unfinished.set(id, { id, issue: entry.issue, prompt: entry.prompt, deaths: 0 });
    else if (event === 'finished' || event === 'failed')
        unfinished.delete(id);
    else if (known && event === 'started')
        known.deaths += 1;
    else if (known && event === 'interrupted')
        known.deaths -= 1;
}
function unusable(message) {
    return (0,errors/* usageError */.Wp)({
        code: 'job-log-unusable',
        message,
        remedy: 'Give another file as --job-log.',
    });
}

// EXTERNAL MODULE: ./build/workflows/issues/trigger.js
var issues_trigger = __webpack_require__(6126);
// EXTERNAL MODULE: ./build/entry/github.js
var github = __webpack_require__(35080);
// EXTERNAL MODULE: ./build/entry/issue-work.js
var issue_work = __webpack_require__(65872);
// EXTERNAL MODULE: ./build/entry/repair-queue.js
var repair_queue = __webpack_require__(15280);
// EXTERNAL MODULE: ./build/entry/service.js
var service = __webpack_require__(77876);
// EXTERNAL MODULE: ./build/entry/surroundings.js
var entry_surroundings = __webpack_require__(4656);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/core/issue.js
var core_issue = __webpack_require__(54485);
// EXTERNAL MODULE: ./build/core/redact.js + 6 modules
var redact = __webpack_require__(60202);
// EXTERNAL MODULE: ./build/core/report.js
var core_report = __webpack_require__(14486);
;// CONCATENATED MODULE: ./build/entry/webhook/jobs.js






/** A job that takes the process down with it must not do so at every start. */
const MOST_DEATHS = 3;
/** Resumes what the log has left unfinished, and takes new jobs. */
async function resumeJobs(options) {
    const { jobLog, queue, log, redactor } = options;
    const wordsOfJob = new Map();
    const wordsOf = ({ issue, prompt }) => redactor.redact(`${prompt}\n${(0,core_issue/* textOfIssue */.m)(issue)}`);
    function enqueue(id, work) {
        wordsOfJob.set(id, wordsOf(work));
        const start = () => run(id, work, options).finally(() => wordsOfJob.delete(id));
        queue.add({ id, address: work.issue.address, run: start });
    }
    for (const { id, issue, prompt, deaths } of jobLog.unfinished) {
        if (deaths < MOST_DEATHS) {
            log.info(`Resuming the repair of ${nameOf(issue)}.`);
            enqueue(id, { issue, prompt });
        }
        else {
            const reason = `The process died ${deaths} times while repairing ${nameOf(issue)}.`;
            log.warn(`${reason} It is not tried again.`);
            await jobLog.write({ event: 'failed', job: id, reason });
            await options.giveUp(issue, reason);
        }
    }
    async function submit({ issue, prompt, by, deliveries }) {
        const known = jobLog.jobOf(deliveries);
        if (known)
            return { status: 'duplicate', job: known };
        const active = queue.jobFor(issue.address);
        // New words, such as a hint after the command, earn a job of their own.
        if (active && wordsOfJob.get(active) === wordsOf({ issue, prompt })) {
            await jobLog.write({ event: 'joined', job: active, deliveries });
            return { status: 'duplicate', job: active };
        }
        if (queue.isFull())
            return { status: 'full' };
        const job = (0,external_node_crypto_.randomUUID)();
        const words = (0,redact/* redactAll */.$I)({ title: issue.title, body: issue.body }, redactor);
        const stored = { issue: { ...issue, ...words }, prompt: prompt && redactor.redact(prompt) };
        await jobLog.write({ event: 'queued', job, ...stored, by, deliveries });
        enqueue(job, { issue, prompt });
        return { status: 'queued', job };
    }
    // Two deliveries at once must not both find the issue free.
    const inTurn = (0,p_limit/* default */.A)(1);
    return { submit: (request) => inTurn(() => submit(request)) };
}
async function run(job, work, options) {
    const { issue } = work;
    const { jobLog, perform, log, redactor, signal } = options;
    const record = (entry) => jobLog.write(entry).catch((error) => log.warn(`The job log failed: ${(0,errors/* explain */.WE)(error)}`));
    await record({ event: 'started', job });
    log.info(`Working on ${nameOf(issue)}.`);
    try {
        const report = await perform(work);
        const { outcome = 'failed', pullRequest } = report.repair ?? report.build ?? {};
        await record({ event: 'finished', job, outcome, url: pullRequest?.url });
        log.info(`${nameOf(issue)}: ${outcome}. ${pullRequest?.url ?? ''}`.trim());
        for (const gap of (0,core_report/* gapsOf */.dc)(report))
            log.warn(gap);
        return report;
    }
    catch (error) {
        const reason = redactor.redact((0,errors/* explain */.WE)(error));
        await record(signal?.aborted ? { event: 'interrupted', job } : { event: 'failed', job, reason });
        if (!signal?.aborted)
            log.warn(`${nameOf(issue)}: ${reason}`);
        throw error;
    }
}
function nameOf({ address: { owner, repo, number } }) {
    return `${owner}/${repo}#${number}`;
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
;// CONCATENATED MODULE: ./node_modules/@octokit/webhooks-methods/dist-node/index.js
// pkg/dist-src/node/sign.js


// pkg/dist-src/version.js
var dist_node_VERSION = "6.0.0";

// pkg/dist-src/node/sign.js
async function sign(secret, payload) {
  if (!secret || !payload) {
    throw new TypeError(
      "[@octokit/webhooks-methods] secret & payload required for sign()"
    );
  }
  if (typeof payload !== "string") {
    throw new TypeError("[@octokit/webhooks-methods] payload must be a string");
  }
  const algorithm = "sha256";
  return `${algorithm}=${(0,external_node_crypto_.createHmac)(algorithm, secret).update(payload).digest("hex")}`;
}
sign.VERSION = dist_node_VERSION;

// pkg/dist-src/node/verify.js


async function verify(secret, eventPayload, signature) {
  if (!secret || !eventPayload || !signature) {
    throw new TypeError(
      "[@octokit/webhooks-methods] secret, eventPayload & signature required"
    );
  }
  if (typeof eventPayload !== "string") {
    throw new TypeError(
      "[@octokit/webhooks-methods] eventPayload must be a string"
    );
  }
  const signatureBuffer = external_node_buffer_.Buffer.from(signature);
  const verificationBuffer = external_node_buffer_.Buffer.from(await sign(secret, eventPayload));
  if (signatureBuffer.length !== verificationBuffer.length) {
    return false;
  }
  return (0,external_node_crypto_.timingSafeEqual)(signatureBuffer, verificationBuffer);
}
verify.VERSION = dist_node_VERSION;

// pkg/dist-src/index.js
async function verifyWithFallback(secret, payload, signature, additionalSecrets) {
  const firstPass = await verify(secret, payload, signature);
  if (firstPass) {
    return true;
  }
  if (additionalSecrets !== void 0) {
    for (const s of additionalSecrets) {
      const v = await verify(s, payload, signature);
      if (v) {
        return v;
      }
    }
  }
  return false;
}


// EXTERNAL MODULE: ./build/core/digest.js
var core_digest = __webpack_require__(82552);
// EXTERNAL MODULE: ./build/core/json.js
var json = __webpack_require__(28314);
;// CONCATENATED MODULE: ./build/entry/webhook/delivery.js





const repositorySchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP().regex(/^[\w.-]+\/[\w.-]+$/) }),
});
function refusal(status, reason) {
    return { status, body: { status: 'refused', reason } };
}
function ignored(reason) {
    return { status: 200, body: { status: 'ignored', reason } };
}
/** Nothing of the body is read until its signature holds. */
async function receive(headers, text, reception) {
    const signature = String(headers['x-hub-signature-256'] ?? '');
    if (!text || !signature || !(await verify(reception.secret, text, signature))) {
        return refusal(401, "The signature does not match. Check the webhook's secret.");
    }
    const payload = (0,json/* parseJson */.q)(text) ?? (0,json/* parseJson */.q)(new URLSearchParams(text).get('payload') ?? '');
    if (payload === undefined)
        return refusal(400, 'The body is not JSON.');
    const event = String(headers['x-github-event']);
    if (event === 'ping')
        return { status: 200, body: { status: 'ok' } };
    if (event !== 'issues' && event !== 'issue_comment')
        return ignored('The event is of no issue.');
    // The id is not signed, so a replay could change it. It cannot change the body.
    const digest = `sha256:${(0,core_digest/* digestOf */.o)(text)}`;
    return answer(event, payload, [headers['x-github-delivery'] ?? [], digest].flat(), reception);
}
async function answer(event, payload, deliveries, { label, serverUrl, jobs, connect }) {
    const trigger = (0,issues_trigger/* triggerIn */.Ul)(event, payload, { label, onOpening: true });
    if (typeof trigger === 'string')
        return ignored(trigger);
    const { number, login, text, command, comment } = trigger;
    if (!(0,issues_trigger/* isForIssues */.uM)(command))
        return ignored('Only `/codecraft fix` and `build` start a job.');
    const [owner, repo] = repositorySchema.safeParse(payload).data?.repository.full_name.split('/') ?? [];
    if (!owner || !repo)
        return refusal(400, 'The event names no repository.');
    // Before the queue, so that strangers cannot fill it.
    const address = { serverUrl, owner, repo, number };
    const github = await connect();
    if (!(await github.mayWrite(address, login)))
        return ignored(`${login} may not write.`);
    const work = (0,issues_trigger/* workOf */.LT)({ ...(text ?? (await github.getIssue(address))), address }, trigger);
    const submission = await jobs.submit({ ...work, by: login, deliveries });
    if (submission.status === 'full')
        return refusal(503, 'The queue is full. Redeliver it later.');
    if (submission.status === 'duplicate')
        return { status: 200, body: submission };
    if (comment)
        await github.acknowledge(address, comment).catch(() => { });
    return { status: 202, body: submission };
}

;// CONCATENATED MODULE: ./build/entry/webhook/server.js




/** An issue's event has at most twice 65,536 characters of text. */
const MOST_BODY_BYTES = 1024 * 1024;
/** GitHub itself gives up after ten seconds. */
const REQUEST_TIMEOUT_MS = 15_000;
const MOST_CONNECTIONS = 100;
const TOO_LARGE = refusal(413, 'The body is over 1 MiB.');
/** Takes the port, and answers nothing until `answerRequests`. */
async function listen(host, port) {
    const server = (0,external_node_http_.createServer)({
        requestTimeout: REQUEST_TIMEOUT_MS,
        headersTimeout: REQUEST_TIMEOUT_MS,
        connectionsCheckingInterval: 1000,
    });
    server.maxConnections = MOST_CONNECTIONS;
    await (0,external_node_events_.once)(server.listen(port, host), 'listening').catch((error) => {
        const message = `Port ${port} of ${host} cannot be used (${(0,errors/* explain */.WE)(error)}).`;
        throw (0,errors/* usageError */.Wp)({ code: 'cannot-listen', message, remedy: 'Give another --port or --host.' });
    });
    return server;
}
function answerRequests(server, reception, log) {
    server.on('request', async (request, response) => {
        const { status, body } = await route(request, reception).catch((error) => {
            log.warn(`A delivery failed. ${(0,errors/* explain */.WE)(error)}`);
            return refusal(503, "It could not be taken. See the server's log, and redeliver it.");
        });
        log.debug(`${request.method} ${status}: ${body.reason ?? body.status}`);
        response.writeHead(status, { 'content-type': 'application/json' });
        response.end(`${JSON.stringify(body)}\n`);
    });
}
async function route(request, reception) {
    const [path] = (request.url ?? '').split('?');
    if (request.method === 'GET' && path === '/health') {
        await reception;
        return { status: 200, body: { status: 'ok' } };
    }
    if (path !== '/webhook')
        return refusal(404, 'Deliveries go to /webhook.');
    if (request.method !== 'POST')
        return refusal(405, 'Deliveries are sent by POST.');
    const text = await readBody(request);
    return text === undefined ? TOO_LARGE : receive(request.headers, text, await reception);
}
/** Nothing as soon as it is too large. The rest is discarded, so that the sender can read our answer. */
function readBody(request) {
    return new Promise((resolve, reject) => {
        if (Number(request.headers['content-length']) > MOST_BODY_BYTES)
            resolve(undefined);
        const chunks = [];
        let size = 0;
        request.on('data', (chunk) => {
            size += chunk.length;
            if (size > MOST_BODY_BYTES)
                resolve(undefined);
            else
                chunks.push(chunk);
        });
        request.on('end', () => resolve(Buffer.concat(chunks).toString()));
        request.on('error', reject);
    });
}

;// CONCATENATED MODULE: ./build/entry/webhook/serve.js














/** Receives GitHub's webhooks until the signal comes. A repair that it cuts short resumes at the next start. */
async function serve(listening, options) {
    const { host, port, label = issues_trigger/* DEFAULT_LABEL */.$6, maxQueue } = listening;
    const surroundings = (0,entry_surroundings/* surroundingsOf */.ZD)(options);
    const { env, log } = surroundings;
    const secret = env.GITHUB_WEBHOOK_SECRET;
    if (!secret?.trim()) {
        throw (0,errors/* usageError */.Wp)({
            code: 'secret-missing',
            message: 'GITHUB_WEBHOOK_SECRET is not set, so no delivery could be told from a forged one.',
            remedy: "Set it to the webhook's secret.",
        });
    }
    surroundings.githubToken();
    await (0,service/* checkService */._)(options);
    // The port comes first: a second server that cannot have it must not resume the first one's jobs.
    const server = await listen(host, port);
    const path = listening.jobLog ?? (0,external_node_path_.join)((0,entry_surroundings/* cacheDirOf */.BU)(options.cacheDir, env), `jobs-${port}.jsonl`);
    const queue = (0,repair_queue/* createRepairQueue */.L)(maxQueue, options.signal);
    const opening = openJobLog(path, log.warn);
    const serverUrl = (0,address/* serverUrlOf */.Gh)(env);
    const connect = () => (0,github/* connectTo */.m)({ serverUrl }, surroundings);
    const reception = opening.then(async (jobLog) => ({
        secret,
        label,
        serverUrl,
        connect,
        jobs: await resumeJobs({
            ...surroundings,
            jobLog,
            queue,
            perform: (work) => (0,issue_work.workOnIssue)({ ...options, ...work, isUnattended: true }),
            giveUp: async ({ address }, reason) => (0,issue.postBreakdown)(reason, address, { github: await connect(), log }),
        }),
    }));
    answerRequests(server, reception, log);
    try {
        await reception;
        log.info(`Listening on ${urlOf(server)}/webhook, with the job log ${path}`);
        if (!options.signal.aborted)
            await (0,external_node_events_.once)(options.signal, 'abort');
    }
    finally {
        server.close();
        server.closeAllConnections();
    }
    await queue.settled();
    await (await opening).close();
}
function urlOf(server) {
    const bound = server.address();
    if (typeof bound !== 'object' || !bound)
        return String(bound);
    return `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
}


/***/ }),

/***/ 24688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DN: () => (/* binding */ accountCalls),
/* harmony export */   rE: () => (/* binding */ accountSchema),
/* harmony export */   w2: () => (/* binding */ isBot)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25829);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47307);



const JOB_ACCOUNT = 'github-actions';
const WRITING = ['admin', 'maintain', 'write'];
const accountSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() });
function isBot({ login, type }) {
    return type === 'Bot' || login.endsWith('[bot]');
}
/** REST ends an App's name in `[bot]`, and GraphQL mostly does not. */
function appOf(login) {
    return login.replace(/\[bot\]$/, '');
}
function accountCalls({ octokit, call }) {
    const person = askOnce(() => call("identify the token's user", async () => {
        const { data } = await octokit.rest.users.getAuthenticated();
        return accountSchema.parse(data).login;
    }));
    const app = askOnce(() => (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .untilConfirmed */ .EZ)(() => call("identify the token's App", async () => {
        const data = await octokit.graphql('query { viewer { login } }');
        return zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ viewer: accountSchema }).safeParse(data).data?.viewer.login;
    })));
    return {
        getLogin: person,
        async isOwnAccount(account) {
            // A server that names no authors leaves only the marker to go by.
            if (!account)
                return account === undefined;
            const login = await person();
            if (login !== undefined && !login.endsWith('[bot]'))
                return account.login === login;
            // Only this repository's own workflows write as this one, so it serves any App's token too.
            if (appOf(account.login) === JOB_ACCOUNT)
                return true;
            if (!isBot(account))
                return false;
            // A server that will not say which App this is leaves only that it is one.
            return appOf(account.login) === appOf(login ?? (await app()) ?? account.login);
        },
        async mayWrite({ owner, repo }, username) {
            try {
                const { data } = await call(`ask what ${username} may do`, () => octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username }));
                return WRITING.includes(data.permission);
            }
            catch (error) {
                if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProblem */ .aH)(error, 'not-found'))
                    return false;
                throw error;
            }
        },
    };
}
/** A refusal is an answer, and is kept. After any other failure, the next caller asks again. */
function askOnce(ask) {
    let answer;
    return () => {
        answer ??= ask().catch((error) => {
            if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProblem */ .aH)(error, 'forbidden', 'not-found', 'rejected'))
                return undefined;
            answer = undefined;
            throw error;
        });
        return answer;
    };
}


/***/ }),

/***/ 47142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ behaviourSection)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23627);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87004);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49713);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36098);




const WIDEST_CELL = 120;
function behaviourSection(report, limits) {
    const { behaviourChanges, comparison } = report;
    const shown = behaviourChanges.slice(0, limits.rows);
    const leftOut = behaviourChanges.length - shown.length;
    const rows = shown.map((change) => rowOf(report, change));
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)((0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .behaviourHeading */ .kw)(report), [
        shown.length > 0 && _behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_EACH */ .Tr,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['File', 'Call', 'Before', 'After'], rows),
        leftOut > 0 && `And ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(leftOut, 'more change')}.`,
        testsFold(shown, limits),
        comparison && describeReach(comparison, limits),
    ]);
}
function rowOf(report, change) {
    const { path, line } = change;
    return [
        line === undefined ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path) : (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .place */ .ik)(report, { path, line, endLine: line }),
        callOf(change),
        ...(0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .contrast */ .v2)(change, WIDEST_CELL).map(_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu),
    ];
}
function callOf({ call }) {
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)((0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .shortenCall */ .mD)(call, WIDEST_CELL));
}
function testsFold(changes, limits) {
    const tests = changes.flatMap((change) => change.test ? { call: callOf(change), source: change.test } : []);
    const shown = tests.slice(0, limits.folded);
    const leftOut = tests.length - shown.length;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)(`${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(tests.length, 'test that passes', 'tests that pass')} on one side only`, [
        ...shown.flatMap(({ call, source }) => [call, (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(source, 'python', limits.code)]),
        leftOut > 0 && `The full report has ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(leftOut, 'more test')}.`,
    ]);
}
function describeReach(comparison, limits) {
    const unchecked = (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .uncheckedFunctions */ .k1)(comparison).map(({ label, names }) => `${label}: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(names.map((name) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)), limits.rows)}.`);
    return [(0,_behaviour_js__WEBPACK_IMPORTED_MODULE_2__/* .describeAgreement */ .aY)(comparison), ...unchecked].filter(Boolean).join(' ');
}


/***/ }),

/***/ 78652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Is: () => (/* binding */ evidenceBlocks),
/* harmony export */   MO: () => (/* binding */ evidenceLabel),
/* harmony export */   O0: () => (/* binding */ rating)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23627);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49713);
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
function rating({ severity, score }) {
    return `${severity.charAt(0).toUpperCase()}${severity.slice(1)} ${score.toFixed(1)}`;
}
/** `most` bounds the characters of a test's source. Its output and a quote get a third of that. */
function evidenceBlocks({ evidence, path, rule }, most) {
    const mostQuoted = Math.floor(most / 3);
    switch (evidence.kind) {
        case 'proven':
            return [
                ...testBlocks(evidence, most),
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(evidence.output, 'text', mostQuoted),
                otherFailures(evidence),
            ];
        case 'scanned':
            return [`Rule ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(rule), evidence.url)} of ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(evidence.scanner)} matches here.`];
        case 'reviewed':
            return [
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(evidence.quote, (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path), mostQuoted),
                `How it would fail: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(evidence.failure, mostQuoted)}`,
                'No test or scanner confirms this.',
            ];
    }
}
function testBlocks({ test, testPath, command }, most) {
    if (command)
        return [`The command ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(command, 500)} fails:`];
    if (testPath === undefined)
        return [`The test ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(test, 500)} fails:`];
    return [
        `Save this as ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(testPath)} to run it:`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(test, (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(testPath), most),
        'It fails:',
    ];
}
function otherFailures({ alsoFailing = [] }) {
    const tests = alsoFailing.map((id) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id));
    return tests.length > 0 && `Also failing here: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(tests)}.`;
}


/***/ }),

/***/ 7838:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ findingsTable)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4823);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55139);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23627);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78652);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49713);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36098);






const FEWEST_TO_GROUP = 3;
const PLACES_IN_A_ROW = 2;
const EVIDENCE_WORDS = {
    proven: 'failing test',
    build: 'failing build',
    reviewed: 'model, unproven',
};
function findingsTable(report, mostRows) {
    const findings = report.findings.toSorted(_core_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .worstFirst */ .md);
    const all = findings.length > mostRows ? groupRepeats(report, findings) : findings.map(alone);
    const rows = all.slice(0, mostRows);
    const listed = rows.reduce((sum, row) => sum + Math.min(row.length, PLACES_IN_A_ROW), 0);
    return {
        block: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Severity', 'Finding', 'Where', 'Evidence'], rows.map((row) => cells(report, row))),
        leading: rows.map(([first]) => first),
        leftOut: findings.length - listed,
    };
}
function alone(finding) {
    return [finding];
}
/** Only a scanner repeats itself: two claims under one rule still say different things. */
function groupRepeats(report, findings) {
    const groups = new Map();
    for (const finding of findings) {
        const { evidence, rule, severity } = finding;
        const key = evidence.kind === 'scanned' ? `${severity} ${(0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ)(report, finding)} ${rule}` : finding;
        const group = groups.get(key);
        if (group)
            group.push(finding);
        else
            groups.set(key, [finding]);
    }
    return [...groups.values()]
        .flatMap((group) => (group.length >= FEWEST_TO_GROUP ? [group] : group.map(alone)))
        .toSorted(([a], [b]) => (0,_core_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .worstFirst */ .md)(a, b));
}
function cells(report, row) {
    const [first] = row;
    const title = [
        (0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ)(report, first) && '**Fixed:**',
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(first.title, 120),
        row.length > 1 && `(×${row.length.toLocaleString('en-US')})`,
    ];
    const { kind } = first.evidence;
    return [
        (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .rating */ .O0)(first).replace(' ', '&nbsp;'),
        title.filter(Boolean).join(' '),
        (0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)(row.map((finding) => (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(report, finding)), PLACES_IN_A_ROW),
        kind === 'scanned'
            ? `rule ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(first.rule, 60)}`
            : EVIDENCE_WORDS['command' in first.evidence ? 'build' : kind],
    ];
}


/***/ }),

/***/ 3222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ isOnOffer),
/* harmony export */   O6: () => (/* binding */ fixOutcome),
/* harmony export */   xA: () => (/* binding */ replacementBlocks)
/* harmony export */ });
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55139);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49713);
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42445);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36098);




function whyNotPushed({ policy, subject }, { delivery }) {
    if (delivery)
        return delivery.reason;
    if (subject.pullRequest?.isFork)
        return 'The branch is in a fork.';
    return policy.fix === 'suggest' ? 'The `fix` setting is `suggest`.' : undefined;
}
function sentences(label, ...texts) {
    const written = texts.map((text) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(text ?? '')).filter(Boolean);
    return [label, ...written.map((text) => (/[.!?…]$/.test(text) ? text : `${text}.`))].join(' ');
}
/** What became of a fix, and why. Only one that was delivered is called fixed. */
function fixOutcome(report, fix) {
    const { status, delivery, reason, verification } = fix;
    if (status === 'rejected')
        return sentences('**A fix was tried and rejected.**', reason);
    if (status === 'suggested')
        return sentences('**Suggested fix, not verified.**', reason);
    if ((0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isDelivered */ .Z$)(delivery)) {
        const where = delivery?.commit ? (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .commitLink */ .wn)(report, delivery.commit) : 'the work tree';
        return sentences(`**Fixed in ${where}.**`, verification);
    }
    const label = report.subject.pullRequest ? 'not pushed' : 'not applied';
    return sentences(`**Verified fix, ${label}.**`, whyNotPushed(report, fix), reason, verification);
}
/** Whether the reader is left with a diff to apply. */
function isOnOffer(fix) {
    if (!fix || fix.status === 'rejected')
        return false;
    return !(0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isDelivered */ .Z$)(fix.delivery) && fix.diff !== '';
}
/** The suggestion as plain code, for where there is no button to apply it and no diff says it. */
function replacementBlocks(report, finding, most) {
    const suggestion = (0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .offeredSuggestion */ .UZ)(report, finding);
    if (!suggestion || isOnOffer((0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .fixOf */ .BW)(report, finding)))
        return [];
    const where = (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .place */ .ik)(report, { ...suggestion, path: finding.path });
    const lines = (0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestedLines */ .jc)(suggestion);
    if (lines.length === 0)
        return [`Suggested, not verified: remove ${where}.`];
    return [
        `Suggested, not verified: replace ${where} with`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .codeBlock */ .DV)(lines.join('\n'), (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(finding.path), most),
    ];
}


/***/ }),

/***/ 42445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ fixOf),
/* harmony export */   UZ: () => (/* binding */ offeredSuggestion),
/* harmony export */   jc: () => (/* binding */ suggestedLines)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73857);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60202);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55139);



const MOST_CHARACTERS = 6000;
const BEST_FIRST = ['verified', 'suggested', 'rejected'];
/** The best that came of the attempts to fix a finding. */
function fixOf(report, finding) {
    const fixes = report.fixes.filter((fix) => fix.findingId === finding.id);
    return BEST_FIRST.flatMap((status) => fixes.filter((fix) => fix.status === status))[0];
}
function suggestedLines({ replacement }) {
    return replacement === null ? [] : replacement.split('\n');
}
/** The finding's suggestion, unless applying it would be pointless or harmful. */
function offeredSuggestion(report, finding) {
    const { suggestion } = finding;
    if (!suggestion)
        return undefined;
    const text = suggestion.replacement ?? '';
    if (text.length > MOST_CHARACTERS || text.includes(_core_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .REDACTED */ .XF) || /[\r\0]/.test(text)) {
        return undefined;
    }
    const fix = fixOf(report, finding);
    if (!fix || fix.status === 'suggested')
        return suggestion;
    if ((0,_core_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isDelivered */ .Z$)(fix.delivery))
        return undefined;
    // A reviewer's guess must neither borrow a verified fix's credit nor repeat a rejected one.
    const isThatFix = makesSameEdit(suggestion, fix.diff);
    return isThatFix === (fix.status === 'verified') ? suggestion : undefined;
}
function editedFiles(diff) {
    try {
        const files = (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .parsePatch */ .i)(diff);
        return files.filter((file) => file.hunks.length > 0 && file.oldFileName !== '/dev/null');
    }
    catch {
        return [];
    }
}
/** By content, since an earlier fix may have moved the lines. A new test file does not count. */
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

/***/ 19529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ openLineLog),
/* harmony export */   s: () => (/* binding */ readJsonLines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80481);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70370);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28314);






const NEWLINE = 0x0a;
/** Each line's number, and its value: `undefined` if it is not JSON, as when a kill cut it short. */
async function* readJsonLines(path) {
    const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_3__.createInterface)({ input: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path), crlfDelay: Infinity });
    let number = 0;
    for await (const line of lines) {
        number += 1;
        // This takes off a byte-order mark too.
        if (line.trim())
            yield [number, (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(line.trim())];
    }
}
async function openLineLog(path, mode) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.open)(path, 'a+', mode);
    const inTurn = (0,p_limit__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A)(1);
    return {
        append: (record) => inTurn(async () => {
            // A line that was cut short must not swallow this one.
            const lead = (await endsLine(file)) ? '' : '\n';
            await file.appendFile(`${lead}${JSON.stringify(record)}\n`);
            await file.datasync();
        }),
        close: () => inTurn(() => file.close()),
    };
}
async function endsLine(file) {
    const { size } = await file.stat();
    if (size === 0)
        return true;
    const { buffer } = await file.read(Buffer.alloc(1), 0, 1, size - 1);
    return buffer[0] === NEWLINE;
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


/***/ }),

/***/ 3946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ stemmer)
/* harmony export */ });
// Standard suffix manipulations.
/** @type {Record<string, string>} */
const step2list = {
  ational: 'ate',
  tional: 'tion',
  enci: 'ence',
  anci: 'ance',
  izer: 'ize',
  bli: 'ble',
  alli: 'al',
  entli: 'ent',
  eli: 'e',
  ousli: 'ous',
  ization: 'ize',
  ation: 'ate',
  ator: 'ate',
  alism: 'al',
  iveness: 'ive',
  fulness: 'ful',
  ousness: 'ous',
  aliti: 'al',
  iviti: 'ive',
  biliti: 'ble',
  logi: 'log'
}

/** @type {Record<string, string>} */
const step3list = {
  icate: 'ic',
  ative: '',
  alize: 'al',
  iciti: 'ic',
  ical: 'ic',
  ful: '',
  ness: ''
}

// Consonant-vowel sequences.
const consonant = '[^aeiou]'
const vowel = '[aeiouy]'
const consonants = '(' + consonant + '[^aeiouy]*)'
const vowels = '(' + vowel + '[aeiou]*)'

const gt0 = new RegExp('^' + consonants + '?' + vowels + consonants)
const eq1 = new RegExp(
  '^' + consonants + '?' + vowels + consonants + vowels + '?$'
)
const gt1 = new RegExp('^' + consonants + '?(' + vowels + consonants + '){2,}')
const vowelInStem = new RegExp('^' + consonants + '?' + vowel)
const consonantLike = new RegExp('^' + consonants + vowel + '[^aeiouwxy]$')

// Exception expressions.
const sfxLl = /ll$/
const sfxE = /^(.+?)e$/
const sfxY = /^(.+?)y$/
const sfxIon = /^(.+?(s|t))(ion)$/
const sfxEdOrIng = /^(.+?)(ed|ing)$/
const sfxAtOrBlOrIz = /(at|bl|iz)$/
const sfxEED = /^(.+?)eed$/
const sfxS = /^.+?[^s]s$/
const sfxSsesOrIes = /^.+?(ss|i)es$/
const sfxMultiConsonantLike = /([^aeiouylsz])\1$/
const step2 =
  /^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/
const step3 = /^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/
const step4 =
  /^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/

/**
 * Get the stem from a given value.
 *
 * @param {string} value
 *   Value to stem.
 * @returns {string}
 *   Stem for `value`
 */
// eslint-disable-next-line complexity
function stemmer(value) {
  let result = String(value).toLowerCase()

  // Exit early.
  if (result.length < 3) {
    return result
  }

  /** @type {boolean} */
  let firstCharacterWasLowerCaseY = false

  // Detect initial `y`, make sure it never matches.
  if (
    result.codePointAt(0) === 121 // Lowercase Y
  ) {
    firstCharacterWasLowerCaseY = true
    result = 'Y' + result.slice(1)
  }

  // Step 1a.
  if (sfxSsesOrIes.test(result)) {
    // Remove last two characters.
    result = result.slice(0, -2)
  } else if (sfxS.test(result)) {
    // Remove last character.
    result = result.slice(0, -1)
  }

  /** @type {RegExpMatchArray|null} */
  let match

  // Step 1b.
  if ((match = sfxEED.exec(result))) {
    if (gt0.test(match[1])) {
      // Remove last character.
      result = result.slice(0, -1)
    }
  } else if ((match = sfxEdOrIng.exec(result)) && vowelInStem.test(match[1])) {
    result = match[1]

    if (sfxAtOrBlOrIz.test(result)) {
      // Append `e`.
      result += 'e'
    } else if (sfxMultiConsonantLike.test(result)) {
      // Remove last character.
      result = result.slice(0, -1)
    } else if (consonantLike.test(result)) {
      // Append `e`.
      result += 'e'
    }
  }

  // Step 1c.
  if ((match = sfxY.exec(result)) && vowelInStem.test(match[1])) {
    // Remove suffixing `y` and append `i`.
    result = match[1] + 'i'
  }

  // Step 2.
  if ((match = step2.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step2list[match[2]]
  }

  // Step 3.
  if ((match = step3.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step3list[match[2]]
  }

  // Step 4.
  if ((match = step4.exec(result))) {
    if (gt1.test(match[1])) {
      result = match[1]
    }
  } else if ((match = sfxIon.exec(result)) && gt1.test(match[1])) {
    result = match[1]
  }

  // Step 5.
  if (
    (match = sfxE.exec(result)) &&
    (gt1.test(match[1]) ||
      (eq1.test(match[1]) && !consonantLike.test(match[1])))
  ) {
    result = match[1]
  }

  if (sfxLl.test(result) && gt1.test(result)) {
    result = result.slice(0, -1)
  }

  // Turn initial `Y` back to `y`.
  if (firstCharacterWasLowerCaseY) {
    result = 'y' + result.slice(1)
  }

  return result
}


/***/ })

};
