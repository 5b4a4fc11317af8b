export const id = 6166;
export const ids = [6166,9955,3397];
export const modules = {

/***/ 33624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluate: () => (/* binding */ evaluate),
  formatEvalSummary: () => (/* binding */ formatEvalSummary)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/ports/model.js
var ports_model = __webpack_require__(60128);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/git/open/commit.js
var open_commit = __webpack_require__(1199);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: ./build/pipeline/shards/shard-option.js
var shard_option = __webpack_require__(59955);
// EXTERNAL MODULE: ./build/report/log-safe-text.js
var log_safe_text = __webpack_require__(23995);
// EXTERNAL MODULE: ./build/report/text/layout.js
var layout = __webpack_require__(58933);
// EXTERNAL MODULE: ./build/commands/read-issue.js
var read_issue = __webpack_require__(68889);
// EXTERNAL MODULE: ./build/commands/service/service-settings.js
var service_settings = __webpack_require__(21156);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/text/json.js
var json = __webpack_require__(42228);
// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/store/json-lines.js
var json_lines = __webpack_require__(13420);
;// CONCATENATED MODULE: ./build/commands/eval/predictions-file.js






const savedPredictionSchema = schemas/* object */.Ikc({ instance_id: schemas/* string */.YjP(), model_name_or_path: schemas/* string */.YjP() });
async function openPredictions(path, name) {
    if (!path.endsWith('.jsonl')) {
        throw badOutputFile(`The harness needs a file name that ends in .jsonl, and ${path} does not.`);
    }
    const lines = await readCompleteLines(path);
    const saved = lines.map((line) => savedPredictionSchema.safeParse((0,json/* parseJson */.q)(line)).data);
    const mismatchIndex = saved.findIndex((each) => each?.model_name_or_path !== name);
    if (mismatchIndex !== -1) {
        const author = saved[mismatchIndex]?.model_name_or_path;
        const what = author
            ? `is a prediction of ${author}, and not of ${name}`
            : 'is not a prediction';
        throw badOutputFile(`${path}, line ${mismatchIndex + 1}, ${what}.`);
    }
    const log = await (0,json_lines/* openJsonLines */.q)(path).catch((error) => {
        throw badOutputFile(`${path} cannot be written (${(0,errors/* explain */.WE)(error)}).`);
    });
    return { ...log, done: new Set(saved.flatMap((each) => each?.instance_id ?? [])) };
}
/** Removes a last line that a killed run left incomplete, since the harness would fail on it. */
async function readCompleteLines(path) {
    const lines = (0,text_lines/* splitLines */.uz)(await (0,promises_.readFile)(path, 'utf8').catch(() => ''));
    const last = lines.at(-1) ?? '';
    const prefix = '{"instance_id"';
    const isTruncated = last !== '' && prefix.startsWith(last.slice(0, prefix.length)) && !(0,json/* parseJson */.q)(last);
    if (!isTruncated)
        return lines;
    const complete = lines.slice(0, -1);
    await (0,promises_.writeFile)(`${path}.partial`, complete.map((line) => `${line}\n`).join(''));
    await (0,promises_.rename)(`${path}.partial`, path);
    return complete;
}
function badOutputFile(message) {
    return (0,errors/* usageError */.Wp)({ code: 'output-unwritable', message, remedy: 'Give -o another file.' });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/config/decode-user-file.js
var decode_user_file = __webpack_require__(96768);
// EXTERNAL MODULE: ./build/github/urls.js
var urls = __webpack_require__(57018);
;// CONCATENATED MODULE: ./build/commands/eval/read-tasks.js










const MAX_TASKS_FILE_MIB = 400;
const FORMAT_HINT = "Give SWE-bench's format, as JSON Lines or one JSON list: each task has `instance_id`, `repo`, `base_commit` and `problem_statement`.";
/** Parsing drops a task's reference answers, such as `patch` and `test_patch`. */
const taskSchema = schemas/* object */.Ikc({
    instance_id: schemas/* string */.YjP().min(1),
    repo: schemas/* string */.YjP().regex(/^\w[\w.-]*\/(?!\.+$)[\w.-]+$/, 'expected OWNER/NAME'),
    base_commit: schemas/* string */.YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'expected a whole commit id'),
    problem_statement: schemas/* string */.YjP().trim().min(1),
});
async function readTasks(path) {
    const tasks = new Map();
    for (const [where, value] of parseRows(await readText(path))) {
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
    if (stats.size > MAX_TASKS_FILE_MIB * 1024 * 1024)
        throw badTasks(`${path} is over ${MAX_TASKS_FILE_MIB} MiB.`);
    return (0,decode_user_file/* decodeUserText */.Rj)(await (0,promises_.readFile)(path), path);
}
function parseRows(text) {
    const whole = (0,json/* parseJson */.q)(text);
    if (whole !== undefined)
        return [whole].flat().map((value, at) => [`task ${at + 1}`, value]);
    const lines = [...(0,text_lines/* splitLines */.uz)(text).entries()].filter(([, line]) => line.trim());
    return lines.map(([at, line]) => [`line ${at + 1}`, (0,json/* parseJson */.q)(line)]);
}
/** Returns the task's clone in the folder `repos` if that is given, or else its GitHub remote. */
function remoteOfTask({ repo }, repos, env) {
    if (repos === undefined) {
        return { url: `${(0,urls/* serverUrlOf */.Gh)(env)}/${repo}.git`, token: (0,run_context/* readGitHubToken */.n)(env) };
    }
    const names = [repo, repo.replace('/', '__')].flatMap((name) => [name, `${name}.git`]);
    const url = names.map((name) => (0,external_node_path_.join)((0,external_node_path_.resolve)(repos), name)).find(external_node_fs_.existsSync);
    if (url)
        return { url };
    const remedy = `Clone it as ${(0,external_node_path_.join)(repos, repo)}.`;
    throw (0,errors/* usageError */.Wp)({ code: 'bad-tasks', message: `${repos} has no ${repo}.`, remedy });
}
function badTasks(message) {
    return (0,errors/* usageError */.Wp)({ code: 'bad-tasks', message, remedy: FORMAT_HINT });
}

// EXTERNAL MODULE: ./build/commands/repair/attempt-repair.js + 5 modules
var attempt_repair = __webpack_require__(98821);
// EXTERNAL MODULE: ./build/commands/repair/issue-context.js + 1 modules
var issue_context = __webpack_require__(67621);
// EXTERNAL MODULE: ./build/commands/repair/repair-command.js + 1 modules
var repair_command = __webpack_require__(10478);
// EXTERNAL MODULE: ./build/commands/repair/repair-report.js
var repair_report = __webpack_require__(94451);
// EXTERNAL MODULE: ./build/agent/prompt-text.js
var prompt_text = __webpack_require__(72392);
// EXTERNAL MODULE: ./build/agent/run-agent.js + 7 modules
var run_agent = __webpack_require__(15366);
// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
// EXTERNAL MODULE: ./build/core/text/edit.js + 1 modules
var edit = __webpack_require__(93090);
// EXTERNAL MODULE: ./build/gate/diff.js
var diff = __webpack_require__(94003);
// EXTERNAL MODULE: ./build/commands/repair/issue-prompt.js
var issue_prompt = __webpack_require__(89453);
// EXTERNAL MODULE: ./build/commands/repair/patch-issue.js
var patch_issue = __webpack_require__(17945);
;// CONCATENATED MODULE: ./build/commands/repair/single-agent-baseline.js







const MAX_LISTED_FILES = 300;
/** One step more than the explorer's first search and the coder have together. */
const MAX_STEPS = 23;
const SYSTEM = (0,prompt_text/* joinSections */.lS)('You fix the bug in an issue. Read and search the code until you have found its cause, and then give the smallest edit that treats it. Leave the tests alone.', issue_prompt/* CODE_LEGEND */.G4, issue_prompt/* UNTRUSTED_NOTICE */.AY);
/** The baseline for evaluations: one agent with the same tools, but no plan and no test run. */
async function patchWithSingleAgent(context) {
    const { issue, index, tools, session } = context;
    const paths = index.files.slice(0, MAX_LISTED_FILES).map(({ path }) => path);
    const outcome = await (0,run_agent/* runAgent */.J)({
        name: 'baseline',
        system: SYSTEM,
        prompt: (0,prompt_text/* joinSections */.lS)((0,issue_prompt/* describeIssue */.n6)(issue), (0,prompt_text/* quoteUntrusted */.X0)('files', paths.join('\n'))),
        reply: patch_issue/* patchSchema */.O,
        maxOutputTokens: 1600,
        priority: 'reserved',
        tools,
        maxSteps: MAX_STEPS,
        maxTries: 3,
        async check(patch) {
            const edited = applyReply(patch, index);
            return typeof edited === 'string' ? edited : undefined;
        },
    }, session);
    if (outcome.kind === 'failed')
        return { diff: '', modelFailure: outcome.reason };
    const edited = applyReply(outcome.reply, index);
    return { diff: typeof edited === 'string' ? '' : (0,diff/* unifiedDiff */.WH)(edited) };
}
/** Returns the patch or, if an edit does not apply, the problem. */
function applyReply({ edits }, { files }) {
    const patch = [];
    for (const [path, own] of (0,group_by/* groupBy */.$)(edits, (edit) => edit.path)) {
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

;// CONCATENATED MODULE: ./build/commands/eval/solvers.js





/** Faults that are the model's own doing count as misses, as a spent budget does. */
const FAULTS_COUNTED_AS_MISSES = ['too-large', 'invalid-output'];
/** Throws if the provider failed before there was a patch, so an outage is not scored as a miss. */
function solveTask(options, useBaseline = false) {
    const solve = useBaseline ? solveWithBaseline : solveWithRepair;
    // Old commits seldom have a passing suite, and the harness does not require one.
    const settings = { 'allow-failing-tests': true, fix: 'suggest', ...options.settings };
    return (0,repair_command/* withRepairJob */.h)({ ...options, settings }, async ({ job, ...rest }) => {
        let outage;
        function onFaults(faults, reason) {
            if (faults.some((fault) => !FAULTS_COUNTED_AS_MISSES.includes(fault)))
                outage ??= reason;
        }
        const session = job.session && { ...job.session, onFaults };
        const solution = await solve({ ...rest, job: { ...job, session } });
        if (outage && !solution.diff)
            throw new Error(outage);
        return { ...solution, usage: job.budget.usage() };
    });
}
async function solveWithRepair(repairJob) {
    const progress = await (0,attempt_repair/* attemptRepair */.L)(repairJob);
    const { repair } = await (0,repair_report/* createRepairReport */.S)(repairJob.job, progress);
    const { outcome = 'failed', reason, score = null } = repair ?? {};
    return { diff: (0,repair_report/* bestAttempt */.W)(progress)?.attempt.diff ?? '', outcome, reason, score };
}
async function solveWithBaseline({ job, issue }) {
    if (!job.session)
        return { diff: '', outcome: 'failed', score: null };
    const context = { ...(await (0,issue_context/* createIssueContext */.t)(job, issue)), session: job.session };
    const { diff, modelFailure } = await patchWithSingleAgent(context);
    return { diff, outcome: diff ? 'unverified' : 'failed', reason: modelFailure, score: null };
}

;// CONCATENATED MODULE: ./build/commands/eval/evaluate.js













/** Solves each task that is not yet in the predictions file, and appends each result at once. */
async function evaluate(evaluation, options) {
    const { log, redactor } = (0,run_context/* createRunContext */.f)(options);
    const { index = 1, total = 1 } = (0,shard_option.parseShard)(evaluation) ?? {};
    const tasks = (await readTasks(evaluation.tasks)).filter((_, at) => at % total === index - 1);
    const model = await (0,service_settings/* checkServiceSettings */.V)(options);
    if (!model && options.settings?.model !== 'none') {
        throw (0,errors/* usageError */.Wp)({
            code: 'key-missing',
            message: 'There is no model, so every prediction would be empty.',
            remedy: `Set ${ports_model/* MODEL_KEY_NAMES */.d}, or pass --model none for a dry run.`,
        });
    }
    // A local server's model has no name until the server has been asked.
    await model?.identify(options.signal);
    const name = `codecraft${evaluation.baseline ? '-baseline' : ''}/${model?.name ?? 'none'}`;
    const predictions = await openPredictions(evaluation.output, name);
    const pending = tasks.filter(({ instance_id }) => !predictions.done.has(instance_id));
    const patches = [];
    const unfinished = [];
    try {
        for (const [at, task] of pending.entries()) {
            const { instance_id: id } = task;
            log.info(`Task ${at + 1} of ${pending.length}: ${id}`);
            const prediction = await predict(task, name, evaluation, options).catch((error) => {
                unfinished.push({ id, reason: redactor.redact((0,errors/* explain */.WE)(error)) });
            });
            options.signal?.throwIfAborted();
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
    const counts = { tasks: tasks.length, resumed: tasks.length - pending.length, withPatch };
    return { name, ...counts, withoutPatch: patches.length - withPatch, unfinished };
}
async function predict(task, name, { repos, baseline }, options) {
    const { env } = options;
    const issue = (0,read_issue/* parseIssueText */.Ij)(task.problem_statement);
    const commit = task.base_commit;
    // Only the task's commit is fetched, so a model cannot find the real fix in the history.
    async function open() {
        const remote = { ...remoteOfTask(task, repos, env), signal: options.signal };
        const opened = await (0,open_commit/* openRemoteCommit */.YG)(remote, { commit }, env);
        return { ...opened, subject: { kind: 'issue', issue, base: commit } };
    }
    const start = performance.now();
    const { diff, usage, ...result } = await solveTask({ ...options, issue, open }, baseline);
    const tokens = usage.inputTokens + usage.outputTokens;
    const seconds = Math.round((performance.now() - start) / 1000);
    return {
        instance_id: task.instance_id,
        model_name_or_path: name,
        model_patch: diff,
        codecraft: { version: 1, ...result, tokens, seconds },
    };
}
function formatEvalSummary(summary, output) {
    const { tasks, resumed, withPatch, withoutPatch, unfinished } = summary;
    const tally = [
        `${withPatch} with a patch`,
        `${withoutPatch} without`,
        resumed > 0 && `${resumed} answered before`,
        unfinished.length > 0 && `${unfinished.length} unfinished`,
    ].filter(Boolean);
    const where = `The predictions are in ${(0,log_safe_text/* logSafeText */.xB)(output)}, for a harness to judge.`;
    return {
        data: summary,
        lines: (page) => (0,layout/* joinBlocks */.x9)([
            (0,layout/* paragraph */.FY)(page, `${(0,format/* count */.U9)(tasks, 'task')}: ${tally.join(', ')}. ${where}`),
            (0,layout/* section */.uW)(page, 'Run it again to retry these', (inner) => (0,layout/* firstFew */.Dt)(inner, unfinished, ({ id, reason }) => (0,layout/* listItem */.Aw)(inner, '!', (0,log_safe_text/* logSafeText */.xB)(`${id}: ${reason}`)))),
        ]),
    };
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

/***/ 59955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assertNotShard: () => (/* binding */ assertNotShard),
/* harmony export */   parseShard: () => (/* binding */ parseShard)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_records_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49865);


const MERGE_HINT = "Save each shard's report as JSON, and give them all to `codecraft publish`.";
/** Parses the `shard` option, and rejects the options that cannot be combined with it. */
function parseShard({ shard, paths = [], write, }) {
    if (shard === undefined)
        return undefined;
    const [index = 0, total = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard) ?? [])
        .slice(1)
        .map(Number);
    if (index < 1 || index > total || total > _core_records_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SHARDS */ .hH) {
        const remedy = `Write it as \`2/4\`: from 1 to the number of shards, which is at most ${_core_records_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SHARDS */ .hH}.`;
        throw badShard(`The shard cannot be ${JSON.stringify(shard)}.`, remedy);
    }
    if (paths.length > 0) {
        throw badShard('Shards split a change, and not whole files.', 'Give a base or a pull request.');
    }
    if (write)
        throw badShard('A shard writes no fixes.', MERGE_HINT);
    return { index, total };
}
/** Publishing one shard's report would make it look like the verdict on the whole change. */
function assertNotShard({ shard }) {
    if (shard !== undefined)
        throw badShard('A shard publishes nothing.', MERGE_HINT);
}
function badShard(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'bad-shard', message, remedy });
}


/***/ }),

/***/ 23995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ logSafeJson),
/* harmony export */   Fy: () => (/* binding */ escapeWorkflowCommands),
/* harmony export */   xB: () => (/* binding */ logSafeText)
/* harmony export */ });
/** Characters that move the cursor, reorder or hide text, or end a line for only some readers. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u{E0000}-\u{E007F}]/gu;
// The Actions runner obeys `::name::` after leading space, and `##[name]` anywhere in a line. It
// may ignore invisible characters when it compares, so these patterns allow them too.
const LEADING_COMMAND = /^((?:[\t\p{Zs}]|\p{DI})*:\p{DI}*):/gmu;
const INLINE_COMMAND = /(#\p{DI}*#\p{DI}*)\[/gu;
/** Makes untrusted text safe for a terminal or a job's log. Line breaks and tabs stay. */
function logSafeText(text) {
    return escapeWorkflowCommands(text.replaceAll('\r\n', '\n').replace(UNSAFE, unicodeEscape));
}
/** Also needed after escaped parts are joined and wrapped, which can form a new command. */
function escapeWorkflowCommands(text) {
    return text.replace(LEADING_COMMAND, '$1\\:').replace(INLINE_COMMAND, '$1\\[');
}
/** JSON that is safe for a terminal or a job's log, and parses back to the same value. */
function logSafeJson(value, indent = 0) {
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

/***/ 58933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ paintSeverity),
/* harmony export */   Aw: () => (/* binding */ listItem),
/* harmony export */   Bs: () => (/* binding */ statusLine),
/* harmony export */   C5: () => (/* binding */ location),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   G0: () => (/* binding */ fitWidth),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   Vg: () => (/* binding */ omittedNote),
/* harmony export */   a3: () => (/* binding */ createPage),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   oo: () => (/* binding */ limitLine),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   wv: () => (/* binding */ SEPARATOR),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var cli_truncate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75937);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11546);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66121);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71153);
/* harmony import */ var _wording_labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41097);






const SEPARATOR = ' · ';
const DEFAULT_WIDTH = 100;
const MIN_WIDTH = 40;
const INDENT = '  ';
const MAX_LINE_LENGTH = 500;
const MAX_PARAGRAPH_LENGTH = 2000;
/** Prose is hard to read across a wide terminal. */
const MAX_PARAGRAPH_WIDTH = 100;
/** A pipe has no `columns`, and a terminal that does not know its size has 0. */
function createPage(color, columns) {
    const width = Math.max(MIN_WIDTH, columns || DEFAULT_WIDTH);
    return { colors: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(color), width };
}
function indented(page, draw) {
    const lines = draw({ ...page, width: page.width - INDENT.length });
    return lines.map((line) => line && INDENT + line);
}
/** A heading and its indented body, or nothing if the body is empty. */
function section(page, heading, draw) {
    const body = indented(page, draw);
    return body.length === 0 ? [] : [...paragraph(page, page.colors.bold(heading)), ...body];
}
/** Joins the blocks that are not empty, with a blank line between. */
function joinBlocks(blocks) {
    return blocks
        .filter((block) => block.length > 0)
        .flatMap((block, index) => (index === 0 ? block : ['', ...block]));
}
function paragraph({ width }, text) {
    // `slice` bounds the work on a huge text, and the exact cut then keeps colour codes whole.
    const line = fitWidth(oneLine(text).slice(0, 2 * MAX_PARAGRAPH_LENGTH), MAX_PARAGRAPH_LENGTH);
    if (line === '')
        return [];
    return (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line, Math.min(width, MAX_PARAGRAPH_WIDTH), { hard: true }).split('\n');
}
/** An indented paragraph, with a one-column mark before its first line. */
function listItem(page, mark, text) {
    const lines = indented(page, (inner) => paragraph(inner, text));
    return lines.map((line, index) => (index === 0 ? mark + line.slice(1) : line));
}
const STATUS_STYLES = {
    success: { mark: '✔', color: 'green' },
    failure: { mark: '✖', color: 'red' },
    warning: { mark: '!', color: 'yellow' },
    info: { mark: '→', color: 'cyan' },
};
/** A coloured mark and headline, such as `✔ Passed.`, followed by `detail`. */
function statusLine(page, status, headline, detail = '') {
    const { mark, color } = STATUS_STYLES[status];
    const paint = page.colors[color];
    return listItem(page, paint(mark), `${page.colors.bold(paint(`${headline}.`))} ${detail}`);
}
/** Formats the first `maxItems` items, and says how many more there are. */
function firstFew(page, items, draw, maxItems = 10) {
    const lines = items.slice(0, maxItems).flatMap(draw);
    if (items.length <= maxItems)
        return lines;
    return [...lines, ...omittedNote(page, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(items.length - maxItems, 'more', 'more'))];
}
function omittedNote(page, what) {
    return paragraph(page, page.colors.dim(`… ${what}, in --format json`));
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Cuts a very long line, such as minified code, before its width is measured. */
function limitLine(text) {
    return (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text, MAX_LINE_LENGTH);
}
/** Cuts text to a number of columns, with an ellipsis at the end. */
function fitWidth(text, width) {
    const cut = (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width);
    // `cliTruncate` keeps a wide character that straddles the limit, so its result may be too wide.
    return (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(cut) > width ? (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width - 1) : cut;
}
function location(path, at) {
    return (0,_wording_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLocation */ .j$)(oneLine(path), at);
}
function paintSeverity({ colors }, severity, text) {
    if (severity === 'critical')
        return colors.bold(colors.red(text));
    const paints = { high: colors.red, medium: colors.yellow, low: colors.cyan, info: colors.dim };
    return paints[severity](text);
}


/***/ }),

/***/ 41097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ projectBreakdown),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   PX: () => (/* binding */ NO_LONGER_RUN_LABEL),
/* harmony export */   d2: () => (/* binding */ alreadyFailingLabel),
/* harmony export */   j$: () => (/* binding */ formatLocation)
/* harmony export */ });
/** The label for `tests.alreadyFailing`. A review of whole files has no base to compare with. */
function alreadyFailingLabel({ kind }) {
    if (kind === 'issue')
        return 'Failing before any patch';
    return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}
const NO_LONGER_RUN_LABEL = 'Passed on the base, and no longer run';
/** Empty for a single project, whose results would only repeat the totals. */
function projectBreakdown({ projects = [] }) {
    return projects.length > 1 ? projects : [];
}
/** `cart.py:12-14`, or `sales.ipynb, cell 3, line 2`. */
function formatLocation(path, at) {
    const lines = at.endLine > at.line ? `${at.line}-${at.endLine}` : at.line;
    return at.cell ? `${path}, cell ${at.cell}, line ${lines}` : `${path}:${lines}`;
}
/** A path as part of a URL. The trip through UTF-8 replaces lone surrogates, which would throw. */
function encodePath(path) {
    return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}


/***/ }),

/***/ 13420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ openJsonLines),
/* harmony export */   s: () => (/* binding */ readJsonLines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80481);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70370);
/* harmony import */ var _core_text_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42228);






const NEWLINE = 0x0a;
/** Yields each line's number and value. The value is undefined if the line is not valid JSON. */
async function* readJsonLines(path) {
    const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_3__.createInterface)({ input: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path), crlfDelay: Infinity });
    let number = 0;
    for await (const line of lines) {
        number += 1;
        // `trim` also removes a byte-order mark.
        if (line.trim())
            yield [number, (0,_core_text_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(line.trim())];
    }
}
async function openJsonLines(path, mode) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.open)(path, 'a+', mode);
    const serially = (0,p_limit__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A)(1);
    return {
        append: (record) => serially(async () => {
            // Start a new line if a kill cut the last one short.
            const lead = (await endsWithNewline(file)) ? '' : '\n';
            await file.appendFile(`${lead}${JSON.stringify(record)}\n`);
            await file.datasync();
        }),
        close: () => serially(() => file.close()),
    };
}
async function endsWithNewline(file) {
    const { size } = await file.stat();
    if (size === 0)
        return true;
    const { buffer } = await file.read(Buffer.alloc(1), 0, 1, size - 1);
    return buffer[0] === NEWLINE;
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
