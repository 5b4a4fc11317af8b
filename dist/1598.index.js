export const id = 1598;
export const ids = [1598];
export const modules = {

/***/ 12181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   answerIssue: () => (/* binding */ answerIssue)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14486);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55139);
/* harmony import */ var _publish_answer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36092);
/* harmony import */ var _report_plain_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(95263);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75009);
/* harmony import */ var _workflows_issues_trigger_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6126);
/* harmony import */ var _issue_work_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65872);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22393);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(90660);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(99370);












const ISSUE_COMMANDS = 'On an issue, `/codecraft fix` mends the bug and `/codecraft build <prompt>` adds a feature, each in a draft pull request. The other commands are for pull requests.';
/** Works on the issue, if a writer has labelled it or given a command. Returns the exit code. */
async function answerIssue(context, signal) {
    const policy = { label: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_8__/* .readLabel */ .V)(), onOpening: false };
    const trigger = (0,_workflows_issues_trigger_js__WEBPACK_IMPORTED_MODULE_6__/* .triggerIn */ .Ul)(context.eventName, context.payload, policy);
    if (typeof trigger === 'string')
        return passOver(trigger);
    const { options, address: repository, runUrl, surroundings } = await (0,_step_js__WEBPACK_IMPORTED_MODULE_10__/* .openStep */ .b)(context, signal);
    const { github } = options;
    const { number, login, text, command, comment } = trigger;
    if (!(await github.mayWrite(repository, login))) {
        return passOver(`A repair needs write permission, which ${login} does not have.`);
    }
    const address = { ...repository, number };
    if (comment) {
        await github.acknowledge(address, comment).catch((it) => surroundings.log.warn((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(it)));
        if (!(0,_workflows_issues_trigger_js__WEBPACK_IMPORTED_MODULE_6__/* .isForIssues */ .uM)(command)) {
            await (0,_publish_answer_js__WEBPACK_IMPORTED_MODULE_4__/* .postAnswer */ .V)(comment, ISSUE_COMMANDS, { github, pull: address });
            return passOver(ISSUE_COMMANDS);
        }
    }
    const work = (0,_workflows_issues_trigger_js__WEBPACK_IMPORTED_MODULE_6__/* .workOf */ .LT)(text ? { ...text, address } : await github.getIssue(address), trigger);
    const report = await (0,_issue_work_js__WEBPACK_IMPORTED_MODULE_7__.workOnIssue)({ ...options, sarif: [], ...work, runUrl });
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq((0,_report_render_js__WEBPACK_IMPORTED_MODULE_5__.render)(report, 'text', { color: true }));
    await (0,_outputs_js__WEBPACK_IMPORTED_MODULE_9__/* .writeJobSummary */ .j7)((0,_report_render_js__WEBPACK_IMPORTED_MODULE_5__.render)(report, 'markdown').trimEnd());
    await (0,_outputs_js__WEBPACK_IMPORTED_MODULE_9__/* .setOutputs */ .n0)(report);
    return verdictOn(report);
}
async function passOver(reason) {
    await (0,_outputs_js__WEBPACK_IMPORTED_MODULE_9__/* .skip */ .iv)(reason);
    return _core_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODES */ .ai.passed;
}
/** A bug that resists is no fault of the default branch, whose job this is. Silence is. */
function verdictOn(report) {
    const { command, published, policy } = report;
    const gaps = (0,_core_report_js__WEBPACK_IMPORTED_MODULE_2__/* .gapsOf */ .dc)(report);
    if (gaps.length === 0)
        return _core_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODES */ .ai.passed;
    const fails = !published?.review || policy.failOnIncomplete;
    (fails ? _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3 : _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)((0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_11__/* .plainText */ .wh)(`The ${command} is incomplete. ${gaps.join(' ')}`));
    return fails ? _core_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODES */ .ai.incomplete : _core_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODES */ .ai.passed;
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
