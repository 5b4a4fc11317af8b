export const id = 871;
export const ids = [871];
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

/***/ 92164:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   handleIssueEvent: () => (/* binding */ handleIssueEvent)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var _commands_issue_work_on_issue_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15356);
/* harmony import */ var _commands_repair_issue_trigger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44271);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _core_records_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49865);
/* harmony import */ var _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23246);
/* harmony import */ var _publish_post_answer_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71111);
/* harmony import */ var _report_log_safe_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(23995);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49217);
/* harmony import */ var _action_step_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37561);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(22393);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(90660);












const ISSUE_COMMANDS_HELP = 'On an issue, `/codecraft fix` fixes the bug and `/codecraft build <prompt>` adds a feature, each in a draft pull request. The other commands are for pull requests.';
/** Works on an issue that a maintainer labelled or gave a command on. Returns the exit code. */
async function handleIssueEvent(event, signal) {
    const policy = { label: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_9__/* .readRepairLabel */ .u)(), onOpening: false };
    const trigger = (0,_commands_repair_issue_trigger_js__WEBPACK_IMPORTED_MODULE_2__/* .readIssueTrigger */ .K)(event.eventName, event.payload, policy);
    if (typeof trigger === 'string')
        return (0,_outputs_js__WEBPACK_IMPORTED_MODULE_10__/* .skipStep */ .Ks)(trigger);
    const { options, address: repository, runUrl, context } = await (0,_action_step_js__WEBPACK_IMPORTED_MODULE_8__/* .createActionStep */ .X)(event, signal);
    const { github } = options;
    const { number, login, text, command, comment } = trigger;
    if (!(await github.mayWrite(repository, login))) {
        return (0,_outputs_js__WEBPACK_IMPORTED_MODULE_10__/* .skipStep */ .Ks)(`A repair needs write permission, which ${login} does not have.`);
    }
    const address = { ...repository, number };
    if (comment) {
        await github.acknowledge(address, comment).catch((it) => context.log.warn((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .explain */ .WE)(it)));
        if (!(0,_commands_repair_issue_trigger_js__WEBPACK_IMPORTED_MODULE_2__/* .isIssueCommand */ .TT)(command)) {
            await (0,_publish_post_answer_js__WEBPACK_IMPORTED_MODULE_6__/* .postAnswer */ .V)(comment, ISSUE_COMMANDS_HELP, { github, pull: address });
            return (0,_outputs_js__WEBPACK_IMPORTED_MODULE_10__/* .skipStep */ .Ks)(ISSUE_COMMANDS_HELP);
        }
    }
    const work = (0,_commands_repair_issue_trigger_js__WEBPACK_IMPORTED_MODULE_2__/* .applyCommandArgument */ .Xw)(text ? { ...text, address } : await github.getIssue(address), trigger);
    const report = await (0,_commands_issue_work_on_issue_js__WEBPACK_IMPORTED_MODULE_1__.workOnIssue)({ ...options, sarif: [], ...work, runUrl });
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq((0,_report_render_js__WEBPACK_IMPORTED_MODULE_7__.render)(report, 'text', { color: true }));
    await (0,_outputs_js__WEBPACK_IMPORTED_MODULE_10__/* .writeJobSummary */ .j7)((0,_report_render_js__WEBPACK_IMPORTED_MODULE_7__.render)(report, 'markdown').trimEnd());
    await (0,_outputs_js__WEBPACK_IMPORTED_MODULE_10__/* .writeReportOutputs */ .WE)(report);
    return logIssueResult(report);
}
/** An unfixed bug does not fail the default branch's job. Failing to answer the issue does. */
function logIssueResult(report) {
    const { command, published, policy } = report;
    const gaps = (0,_core_records_report_js__WEBPACK_IMPORTED_MODULE_4__/* .incompleteReasons */ .iJ)(report);
    if (gaps.length === 0)
        return _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT_CODES */ .ai.passed;
    const fails = !published?.review || policy.failOnIncomplete;
    (fails ? _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3 : _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)((0,_report_log_safe_text_js__WEBPACK_IMPORTED_MODULE_11__/* .logSafeText */ .xB)(`The ${command} is incomplete. ${gaps.join(' ')}`));
    return fails ? _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT_CODES */ .ai.incomplete : _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT_CODES */ .ai.passed;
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
