export const id = 6026;
export const ids = [6026,1971,4485,1130,8655];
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

/***/ 98357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   badUsage: () => (/* binding */ badUsage),
/* harmony export */   optionsOf: () => (/* binding */ optionsOf)
/* harmony export */ });
/* harmony import */ var _config_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27284);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _shard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61971);



const WEB_ADDRESS = /^https?:\/\//i;
function optionsOf(targets, flags) {
    const { repoPath, base, shard, write, sandbox, cacheDir } = flags;
    const pullRequest = pullRequestOf(targets, flags);
    if (flags.publish)
        (0,_shard_js__WEBPACK_IMPORTED_MODULE_2__.refuseShard)({ shard });
    if (flags.publish && pullRequest === undefined) {
        throw badUsage('--publish needs a pull request.', 'Name one by its URL, or use --write.');
    }
    const typed = {
        agents: flags.agents?.join(','),
        model: flags.model,
        depth: flags.depth,
        cache: flags.cache === false ? 'false' : undefined,
        'custom-prompt': flags.customPrompt,
        severity: flags.severity,
        'fail-on': flags.failOn,
        'setup-command': flags.setupCommand,
        'test-command': flags.testCommand,
        'test-report': flags.testReport,
        'test-env': flags.testEnv,
        compare: flags.compare,
        'compare-seconds': flags.compareSeconds,
        'max-minutes': flags.maxMinutes,
        'max-disk-gb': flags.maxDiskGb,
        'max-tokens': flags.maxTokens,
        'allow-failing-tests': flags.allowFailingTests ? 'true' : undefined,
    };
    const settings = (0,_config_text_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTextSettings */ .y)(typed, (key) => `--${key}`);
    const paths = targets.filter((target) => !WEB_ADDRESS.test(target));
    return {
        repoPath,
        paths,
        base,
        pullRequest,
        settings,
        configFile: flags.config,
        mcpConfig: flags.mcpConfig,
        sarif: flags.sarif,
        shard,
        write,
        sandbox,
        cacheDir,
    };
}
function pullRequestOf(targets, flags) {
    const { owner, repo, prNumber } = flags;
    const urls = targets.filter((target) => WEB_ADDRESS.test(target));
    const hasParts = [owner, repo, prNumber].some((part) => part !== undefined);
    if (urls.length + Number(hasParts) > 1) {
        throw badUsage('More than one pull request is named.', 'Check them one at a time.');
    }
    if (!hasParts)
        return urls[0];
    if (!owner || !repo || !prNumber) {
        throw badUsage('--owner, --repo and --pr-number go together.', 'Give all three, or a URL.');
    }
    if (!/^#?[1-9]\d*$/.test(prNumber)) {
        throw badUsage(`--pr-number is "${prNumber}".`, 'Give a whole number, such as 7.');
    }
    return { owner, repo, number: Number(prNumber.replace('#', '')) };
}
function badUsage(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .usageError */ .Wp)({ code: 'bad-usage', message, remedy });
}


/***/ }),

/***/ 68261:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   repairByFlags: () => (/* binding */ repairByFlags)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88343);
/* harmony import */ var _config_encoding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44406);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28314);
/* harmony import */ var _issue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73468);
/* harmony import */ var _issue_work_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65872);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16354);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98357);










const MOST_FILE_BYTES = 1024 * 1024;
/** As `gh issue view --json title,body` prints it. */
const savedIssue = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ title: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), body: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullish() });
async function repairByFlags(flags, terminal) {
    const { issueUrl, issueFile, publish, write } = flags;
    if ((issueUrl === undefined) === (issueFile === undefined)) {
        throw (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__.badUsage)('It is not clear which issue to repair.', 'Give --issue-url or --issue-file.');
    }
    if (publish && (issueUrl === undefined || write)) {
        throw (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__.badUsage)("--publish repairs the issue's own repository, and --write a local one.", 'Give --publish with --issue-url, and without --write.');
    }
    const issue = issueUrl ?? (await readIssueFile(issueFile ?? '', terminal.signal));
    const options = { ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_7__.optionsOf)([], { ...flags, publish: false }), ...terminal, issue };
    if (!publish)
        return (0,_repair_js__WEBPACK_IMPORTED_MODULE_6__.runRepair)(write ? { ...options, repoPath: flags.repoPath ?? '.' } : options);
    // A pull request can hold nothing of a work tree.
    return (0,_issue_work_js__WEBPACK_IMPORTED_MODULE_5__.workOnIssue)({ ...options, repoPath: undefined });
}
async function readIssueFile(path, signal) {
    const [name, stream] = path === '-' ? ['stdin', process.stdin] : [path, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path)];
    const bytes = await readStart((0,node_stream__WEBPACK_IMPORTED_MODULE_1__.addAbortSignal)(signal, stream)).catch((error) => {
        throw (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__.badUsage)(`The issue in ${name} cannot be read (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .explain */ .WE)(error)}).`, 'Check its path.');
    });
    if (bytes.length > MOST_FILE_BYTES) {
        throw (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__.badUsage)(`The issue in ${name} is over 1 MiB.`, 'Check that this is the right file.');
    }
    const text = (0,_config_encoding_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(bytes, name);
    const saved = savedIssue.safeParse((0,_core_json_js__WEBPACK_IMPORTED_MODULE_9__/* .parseJson */ .q)(text)).data;
    return saved ? { title: saved.title, body: saved.body ?? '' } : (0,_issue_js__WEBPACK_IMPORTED_MODULE_4__/* .issueFromText */ .B3)(text);
}
/** It stops just past the limit, since a pipe may never end. */
async function readStart(stream) {
    let bytes = Buffer.alloc(0);
    for await (const chunk of stream) {
        bytes = Buffer.concat([bytes, chunk]);
        if (bytes.length > MOST_FILE_BYTES)
            break;
    }
    return bytes;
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
