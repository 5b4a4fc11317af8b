export const id = 9193;
export const ids = [9193,1971,4485,1130];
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

/***/ 56093:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  answerEval: () => (/* binding */ answerEval)
});

// EXTERNAL MODULE: ./build/core/verdict.js
var verdict = __webpack_require__(55139);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
// EXTERNAL MODULE: ./build/report/plain-text.js
var plain_text = __webpack_require__(95263);
// EXTERNAL MODULE: ./build/report/text/page.js
var text_page = __webpack_require__(49108);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/git/commit.js
var git_commit = __webpack_require__(94474);
// EXTERNAL MODULE: ./build/entry/issue.js
var entry_issue = __webpack_require__(73468);
// EXTERNAL MODULE: ./build/entry/service.js
var service = __webpack_require__(77876);
// EXTERNAL MODULE: ./build/entry/shard.js
var shard = __webpack_require__(61971);
// EXTERNAL MODULE: ./build/entry/surroundings.js
var surroundings = __webpack_require__(4656);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/json.js
var json = __webpack_require__(28314);
// EXTERNAL MODULE: ./build/core/lines.js
var core_lines = __webpack_require__(88137);
// EXTERNAL MODULE: ./build/store/lines.js
var store_lines = __webpack_require__(19529);
;// CONCATENATED MODULE: ./build/entry/eval/predictions.js






const knownSchema = schemas/* object */.Ikc({ instance_id: schemas/* string */.YjP(), model_name_or_path: schemas/* string */.YjP() });
async function openPredictions(path, name) {
    if (!path.endsWith('.jsonl')) {
        throw unusable(`The harness goes by a file's name, and ${path} does not end in .jsonl.`);
    }
    const lines = await withoutTornLine(path);
    const known = lines.map((line) => knownSchema.safeParse((0,json/* parseJson */.q)(line)).data);
    const strange = known.findIndex((each) => each?.model_name_or_path !== name);
    if (strange !== -1) {
        const author = known[strange]?.model_name_or_path;
        const what = author ? `is a prediction of ${author}, and not of ${name}` : 'is no prediction';
        throw unusable(`${path}, line ${strange + 1}, ${what}.`);
    }
    const log = await (0,store_lines/* openLineLog */.P)(path).catch((error) => {
        throw unusable(`${path} cannot be written (${(0,errors/* explain */.WE)(error)}).`);
    });
    return { ...log, done: new Set(known.flatMap((each) => each?.instance_id ?? [])) };
}
/** The harness would stop at a line that a kill cut short. */
async function withoutTornLine(path) {
    const lines = (0,core_lines/* splitLines */.uz)(await (0,promises_.readFile)(path, 'utf8').catch(() => ''));
    const last = lines.at(-1) ?? '';
    const opening = '{"instance_id"';
    const isTorn = last !== '' && opening.startsWith(last.slice(0, opening.length)) && !(0,json/* parseJson */.q)(last);
    if (!isTorn)
        return lines;
    const whole = lines.slice(0, -1);
    await (0,promises_.writeFile)(`${path}.partial`, whole.map((line) => `${line}\n`).join(''));
    await (0,promises_.rename)(`${path}.partial`, path);
    return whole;
}
function unusable(message) {
    return (0,errors/* usageError */.Wp)({ code: 'output-unwritable', message, remedy: 'Give -o another file.' });
}

// EXTERNAL MODULE: ./build/agent/quoting.js
var quoting = __webpack_require__(50521);
// EXTERNAL MODULE: ./build/agent/run.js + 6 modules
var run = __webpack_require__(73036);
// EXTERNAL MODULE: ./build/core/edit.js + 1 modules
var edit = __webpack_require__(13429);
// EXTERNAL MODULE: ./build/core/groups.js
var groups = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/fix/diff.js
var diff = __webpack_require__(86837);
// EXTERNAL MODULE: ./build/repair/briefing.js
var briefing = __webpack_require__(62526);
// EXTERNAL MODULE: ./build/repair/edits.js
var edits = __webpack_require__(67357);
;// CONCATENATED MODULE: ./build/repair/baseline.js







const MOST_LISTED_FILES = 300;
/** As many as the explorer's first plan and the coder have together, and one more. */
const LOOKUP_ROUNDS = 8;
const SYSTEM = (0,quoting/* sections */.V0)('You mend the bug in an issue. Read and search the code until you have found its cause, and then give the smallest edit that treats it. Leave the tests alone.', briefing/* CODE_LEGEND */.G4, briefing/* UNTRUSTED_NOTICE */.AY);
/** What the workflow is measured against: one agent with the same tools, no plan and no test run. */
async function patchAlone(issue, index, tools, session) {
    const paths = index.files.slice(0, MOST_LISTED_FILES).map(({ path }) => path);
    const outcome = await (0,run/* runAgent */.J)({
        name: 'baseline',
        system: SYSTEM,
        prompt: (0,quoting/* sections */.V0)((0,briefing/* describeIssue */.n6)(issue), (0,quoting/* quoted */.TL)('files', paths.join('\n'))),
        reply: edits/* patchSchema */.O,
        maxOutputTokens: 1600,
        priority: 'reserved',
        tools,
        lookupRounds: LOOKUP_ROUNDS,
        maxTries: 3,
        async check(patch) {
            const edited = apply(patch, index);
            return typeof edited === 'string' ? edited : undefined;
        },
    }, session);
    if (outcome.kind === 'failed')
        return { diff: '', modelFailure: outcome.reason };
    const edited = apply(outcome.reply, index);
    return { diff: typeof edited === 'string' ? '' : (0,diff/* unifiedDiff */.WH)(edited) };
}
/** Gives the problem, if an edit does not apply. */
function apply({ edits }, { files }) {
    const patch = [];
    for (const [path, own] of (0,groups/* groupBy */.$)(edits, (edit) => edit.path)) {
        const before = files.find((file) => file.path === path);
        if (!before)
            return `${path} is no source file of this project.`;
        const edited = (0,edit/* applyEdits */.c)(before, own);
        if (edited.kind === 'failed')
            return edited.problem;
        patch.push({ before, after: edited.file });
    }
    return patch;
}

// EXTERNAL MODULE: ./build/repair/tools.js
var repair_tools = __webpack_require__(49487);
// EXTERNAL MODULE: ./build/workflows/issues/assemble.js
var assemble = __webpack_require__(91192);
// EXTERNAL MODULE: ./build/workflows/issues/repair.js + 9 modules
var issues_repair = __webpack_require__(88155);
// EXTERNAL MODULE: ./build/workflows/reviewing.js + 7 modules
var reviewing = __webpack_require__(16328);
// EXTERNAL MODULE: ./build/entry/repair.js
var repair = __webpack_require__(16354);
;// CONCATENATED MODULE: ./build/entry/eval/solve.js






/** These are the model's own failings, and count as misses, as a spent budget does. */
const OWN_FAULTS = ['too-large', 'invalid-output'];
/** Throws if the provider gave out before there was a patch, so that an outage is not scored as a miss. */
function solveWith(solver, options) {
    // Old commits seldom have a green suite, and the harness does not ask for one.
    const settings = { 'allow-failing-tests': true, fix: 'suggest', ...options.settings };
    return (0,repair/* withRepairJob */.h)({ ...options, settings }, async ({ job, ...rest }) => {
        let outage;
        function onFaults(faults, reason) {
            if (faults.some((fault) => !OWN_FAULTS.includes(fault)))
                outage ??= reason;
        }
        const session = job.session && { ...job.session, onFaults };
        const solution = await solver({ ...rest, job: { ...job, session } });
        if (outage && !solution.diff)
            throw new Error(outage);
        return { ...solution, usage: job.budget.usage() };
    });
}
const byWorkflow = async ({ job, issue, tools }) => {
    const progress = await (0,issues_repair/* attemptRepair */.L)(job, issue, tools);
    const { repair } = await (0,assemble/* assembleRepair */.g)(job, progress);
    const { outcome = 'failed', reason, score = null } = repair ?? {};
    return { diff: (0,assemble/* bestTry */.Y)(progress)?.attempt.diff ?? '', outcome, reason, score };
};
const byBaseline = async ({ job, issue }) => {
    if (!job.session)
        return { diff: '', outcome: 'failed', score: null };
    const index = await (0,issues_repair/* indexOf */.q)(job);
    const tools = (0,repair_tools/* createExplorerTools */.F)(index, (0,reviewing/* libraryOf */.vT)(job));
    const { diff, modelFailure } = await patchAlone(issue, index, tools, job.session);
    return { diff, outcome: diff ? 'unverified' : 'failed', reason: modelFailure, score: null };
};

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/config/encoding.js
var encoding = __webpack_require__(44406);
// EXTERNAL MODULE: ./build/github/address.js
var address = __webpack_require__(7198);
;// CONCATENATED MODULE: ./build/entry/eval/tasks.js










const MOST_MIB = 400;
const SHAPE = "Give SWE-bench's format, as JSON Lines or one JSON list: each task has `instance_id`, `repo`, `base_commit` and `problem_statement`.";
/** The answers that a task also holds, such as `patch` and `test_patch`, are dropped here. */
const taskSchema = schemas/* object */.Ikc({
    instance_id: schemas/* string */.YjP().min(1),
    repo: schemas/* string */.YjP().regex(/^\w[\w.-]*\/(?!\.+$)[\w.-]+$/, 'expected OWNER/NAME'),
    base_commit: schemas/* string */.YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'expected a whole commit id'),
    problem_statement: schemas/* string */.YjP().trim().min(1),
});
async function readTasks(path) {
    const tasks = new Map();
    for (const [where, value] of rowsIn(await readText(path))) {
        if (value === undefined)
            throw badTasks(`${path}, ${where}, is not JSON.`);
        const { data: task, error } = taskSchema.safeParse(value);
        if (!task) {
            const [issue] = error.issues;
            throw badTasks(`${path}, ${where}: ${[...(issue?.path ?? []), issue?.message].join(': ')}.`);
        }
        if (tasks.has(task.instance_id))
            throw badTasks(`${path}, ${where}, repeats an \`instance_id\`.`);
        tasks.set(task.instance_id, task);
    }
    if (tasks.size === 0)
        throw badTasks(`${path} has no task.`);
    return [...tasks.values()];
}
async function readText(path) {
    const stats = await (0,promises_.stat)(path).catch(() => undefined);
    if (!stats || stats.isDirectory())
        throw badTasks(`There is no file ${path}.`);
    if (stats.size > MOST_MIB * 1024 * 1024)
        throw badTasks(`${path} is over ${MOST_MIB} MiB.`);
    return (0,encoding/* decodeText */.g7)(await (0,promises_.readFile)(path), path);
}
function rowsIn(text) {
    const whole = (0,json/* parseJson */.q)(text);
    if (whole !== undefined)
        return [whole].flat().map((value, at) => [`task ${at + 1}`, value]);
    const lines = [...(0,core_lines/* splitLines */.uz)(text).entries()].filter(([, line]) => line.trim());
    return lines.map(([at, line]) => [`line ${at + 1}`, (0,json/* parseJson */.q)(line)]);
}
/** A clone in the folder `repos` if one is given, and otherwise the server's repository. */
function sourceOf({ repo }, repos, env) {
    if (repos === undefined) {
        return { url: `${(0,address/* serverUrlOf */.Gh)(env)}/${repo}.git`, token: (0,surroundings/* githubTokenIn */.sJ)(env) };
    }
    const names = [repo, repo.replace('/', '__')].flatMap((name) => [name, `${name}.git`]);
    const url = names.map((name) => (0,external_node_path_.join)((0,external_node_path_.resolve)(repos), name)).find(external_node_fs_.existsSync);
    if (url)
        return { url };
    const remedy = `Clone it as ${(0,external_node_path_.join)(repos, repo)}.`;
    throw (0,errors/* usageError */.Wp)({ code: 'bad-tasks', message: `${repos} has no ${repo}.`, remedy });
}
function badTasks(message) {
    return (0,errors/* usageError */.Wp)({ code: 'bad-tasks', message, remedy: SHAPE });
}

;// CONCATENATED MODULE: ./build/entry/eval/evaluate.js









/** Answers each task that the predictions' file does not have yet, and saves it at once. */
async function evaluate(evaluation, options) {
    const { log, redactor } = (0,surroundings/* surroundingsOf */.ZD)(options);
    const { index = 1, total = 1 } = (0,shard/* shardOf */.I)(evaluation) ?? {};
    const tasks = (await readTasks(evaluation.tasks)).filter((_, at) => at % total === index - 1);
    const model = await (0,service/* checkService */._)(options);
    if (!model && options.settings?.model !== 'none') {
        throw (0,errors/* usageError */.Wp)({
            code: 'key-missing',
            message: 'There is no model, so every prediction would be empty.',
            remedy: 'Set GEMINI_API_KEY, GROQ_API_KEY or OPENAI_API_KEY, or pass --model none for a dry run.',
        });
    }
    // A local server's model has no name until the server has been asked.
    await model?.identify(options.signal);
    const name = `codecraft${evaluation.baseline ? '-baseline' : ''}/${model?.name ?? 'none'}`;
    const predictions = await openPredictions(evaluation.output, name);
    const due = tasks.filter(({ instance_id }) => !predictions.done.has(instance_id));
    const patches = [];
    const unfinished = [];
    try {
        for (const [at, task] of due.entries()) {
            const { instance_id: id } = task;
            log.info(`Task ${at + 1} of ${due.length}: ${id}`);
            const prediction = await predict(task, name, evaluation, options).catch((error) => {
                unfinished.push({ id, reason: redactor.redact((0,errors/* explain */.WE)(error)) });
            });
            options.signal.throwIfAborted();
            if (!prediction)
                continue;
            await predictions.append(prediction);
            patches.push(prediction.model_patch);
        }
    }
    finally {
        await predictions.close();
    }
    const withPatch = patches.filter(Boolean).length;
    const counts = { tasks: tasks.length, resumed: tasks.length - due.length, withPatch };
    return { name, ...counts, withoutPatch: patches.length - withPatch, unfinished };
}
async function predict(task, name, { repos, baseline }, options) {
    const { env } = (0,surroundings/* surroundingsOf */.ZD)(options);
    const issue = (0,entry_issue/* issueFromText */.B3)(task.problem_statement);
    const commit = task.base_commit;
    // One commit is fetched, so the later fix is in no history that a model could reach.
    async function open() {
        const remote = { ...sourceOf(task, repos, env), signal: options.signal };
        const opened = await (0,git_commit/* openRemoteCommit */.YG)(remote, { commit }, env);
        return { ...opened, subject: { kind: 'issue', issue, base: commit } };
    }
    const start = performance.now();
    const solver = baseline ? byBaseline : byWorkflow;
    const { diff, usage, ...result } = await solveWith(solver, { ...options, issue, open });
    const tokens = usage.inputTokens + usage.outputTokens;
    const seconds = Math.round((performance.now() - start) / 1000);
    return {
        instance_id: task.instance_id,
        model_name_or_path: name,
        model_patch: diff,
        codecraft: { version: 1, ...result, tokens, seconds },
    };
}

;// CONCATENATED MODULE: ./build/entry/cli/eval.js





async function answerEval(evaluation, options) {
    const summary = await evaluate(evaluation, options);
    const { tasks, resumed, withPatch, withoutPatch, unfinished } = summary;
    const tally = [
        `${withPatch} with a patch`,
        `${withoutPatch} without`,
        resumed > 0 && `${resumed} answered before`,
        unfinished.length > 0 && `${unfinished.length} unfinished`,
    ].filter(Boolean);
    const where = `The predictions are in ${(0,plain_text/* plainText */.wh)(evaluation.output)}, for a harness to judge.`;
    return {
        data: summary,
        exitCode: unfinished.length > 0 ? verdict/* EXIT_CODES */.ai.incomplete : verdict/* EXIT_CODES */.ai.passed,
        lines: (page) => (0,text_page/* stack */.t$)([
            (0,text_page/* paragraph */.FY)(page, `${(0,words/* count */.U9)(tasks, 'task')}: ${tally.join(', ')}. ${where}`),
            (0,text_page/* section */.uW)(page, 'Run it again to retry these', (inner) => (0,text_page/* firstFew */.Dt)(inner, unfinished, ({ id, reason }) => (0,text_page/* marked */.xI)(inner, '!', (0,plain_text/* plainText */.wh)(`${id}: ${reason}`)))),
        ]),
    };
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

/***/ 91520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ nameOfPlace),
/* harmony export */   Hj: () => (/* binding */ severalProjects),
/* harmony export */   PX: () => (/* binding */ NO_LONGER_RUN_LABEL),
/* harmony export */   d2: () => (/* binding */ alreadyFailingLabel)
/* harmony export */ });
/** Names `tests.alreadyFailing`. Whole files have no base to fail on. */
function alreadyFailingLabel({ kind }) {
    if (kind === 'issue')
        return 'Failing before any patch';
    return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}
const NO_LONGER_RUN_LABEL = 'Passed on the base, and no longer run';
/** A sole project's results are the totals, and are not shown twice. */
function severalProjects({ projects = [] }) {
    return projects.length > 1 ? projects : [];
}
/** `cart.py:12-14`, or `sales.ipynb, cell 3, line 2`. */
function nameOfPlace(path, at) {
    const lines = at.endLine > at.line ? `${at.line}-${at.endLine}` : at.line;
    return at.cell ? `${path}, cell ${at.cell}, line ${lines}` : `${path}:${lines}`;
}


/***/ }),

/***/ 95263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RU: () => (/* binding */ plainJson),
/* harmony export */   ix: () => (/* binding */ breakCommands),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/** Characters that move the cursor, reorder or hide text, or end a line for only some readers. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u{E0000}-\u{E007F}]/gu;
// The runner obeys `::name::` after leading space, and `##[name]` anywhere in a line. Its string
// comparison may skip invisible characters, so one of those must not pass for a break.
const LEADING_COMMAND = /^((?:[\t\p{Zs}]|\p{DI})*:\p{DI}*):/gmu;
const INLINE_COMMAND = /(#\p{DI}*#\p{DI}*)\[/gu;
/** Makes untrusted text safe for a terminal or a job's log. Line breaks and tabs stay. */
function plainText(text) {
    return breakCommands(text.replaceAll('\r\n', '\n').replace(UNSAFE, unicodeEscape));
}
/** For text made of safe parts and our own colours: joining and wrapping can form a new command. */
function breakCommands(text) {
    return text.replace(LEADING_COMMAND, '$1\\:').replace(INLINE_COMMAND, '$1\\[');
}
/** JSON that is as safe to print as `plainText`, and parses back to the same value. */
function plainJson(value, indent = 0) {
    // No line of JSON starts with a colon, so only the inline form needs breaking.
    return JSON.stringify(value, null, indent)
        .replace(UNSAFE, unicodeEscape)
        .replace(INLINE_COMMAND, '$1\\u005b');
}
function unicodeEscape(character) {
    const units = character.split('').map((unit) => unit.charCodeAt(0).toString(16));
    return units.map((unit) => `\\u${unit.padStart(4, '0')}`).join('');
}


/***/ }),

/***/ 49108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ paintSeverity),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   MT: () => (/* binding */ verdictLine),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   U_: () => (/* binding */ codeLine),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   ig: () => (/* binding */ leftOut),
/* harmony export */   ik: () => (/* binding */ place),
/* harmony export */   t$: () => (/* binding */ stack),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   we: () => (/* binding */ openPage),
/* harmony export */   wv: () => (/* binding */ SEPARATOR),
/* harmony export */   xI: () => (/* binding */ marked)
/* harmony export */ });
/* harmony import */ var cli_truncate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75937);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11546);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66121);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23627);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91520);






const SEPARATOR = ' · ';
const INDENT = '  ';
const LONGEST_LINE = 500;
const LONGEST_PARAGRAPH = 2000;
/** Prose is hard to read across a wide terminal. */
const WIDEST_PARAGRAPH = 100;
function openPage(color, width) {
    return { colors: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(color), width };
}
function indented(page, draw) {
    const lines = draw({ ...page, width: page.width - INDENT.length });
    return lines.map((line) => line && INDENT + line);
}
/** Nothing, not even the heading, when there is nothing to put under it. */
function section(page, heading, draw) {
    const body = indented(page, draw);
    return body.length === 0 ? [] : [...paragraph(page, page.colors.bold(heading)), ...body];
}
/** Joins the blocks that are not empty, with a blank line between. */
function stack(blocks) {
    return blocks
        .filter((block) => block.length > 0)
        .flatMap((block, index) => (index === 0 ? block : ['', ...block]));
}
function paragraph({ width }, text) {
    // The rough cut bounds the work, and the exact one keeps colour codes whole.
    const line = fit(oneLine(text).slice(0, 2 * LONGEST_PARAGRAPH), LONGEST_PARAGRAPH);
    if (line === '')
        return [];
    return (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line, Math.min(width, WIDEST_PARAGRAPH), { hard: true }).split('\n');
}
/** A paragraph that hangs from a mark one column wide. */
function marked(page, mark, text) {
    const lines = indented(page, (inner) => paragraph(inner, text));
    return lines.map((line, index) => (index === 0 ? mark + line.slice(1) : line));
}
/** A report's first word: green with a tick, or red with a cross. */
function verdictLine(page, isGood, headline, rest = '') {
    const paint = isGood ? page.colors.green : page.colors.red;
    return marked(page, paint(isGood ? '✔' : '✖'), `${page.colors.bold(paint(`${headline}.`))} ${rest}`);
}
/** Draws the first few, and says how many are left. */
function firstFew(page, items, draw, most = 10) {
    const lines = items.slice(0, most).flatMap(draw);
    if (items.length <= most)
        return lines;
    return [...lines, ...leftOut(page, (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(items.length - most, 'more', 'more'))];
}
function leftOut(page, what) {
    return paragraph(page, page.colors.dim(`… ${what}, in --format json`));
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Minified code is cut before anything measures it. */
function codeLine(text) {
    return (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text, LONGEST_LINE);
}
/** Cuts text to a number of columns, with an ellipsis at the end. */
function fit(text, width) {
    const cut = (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width);
    // The library keeps a wide character that straddles the edge.
    return (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(cut) > width ? (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width - 1) : cut;
}
function place(path, at) {
    return (0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOfPlace */ .A8)(oneLine(path), at);
}
function paintSeverity({ colors }, severity, text) {
    if (severity === 'critical')
        return colors.bold(colors.red(text));
    const paints = { high: colors.red, medium: colors.yellow, low: colors.cyan, info: colors.dim };
    return paints[severity](text);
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
