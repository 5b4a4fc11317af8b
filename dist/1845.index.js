export const id = 1845;
export const ids = [1845];
export const modules = {

/***/ 40868:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ DEFAULT_SCRIPT_LIMITS),
/* harmony export */   U: () => (/* binding */ SCRIPT_FAILURE_KINDS)
/* harmony export */ });
const DEFAULT_SCRIPT_LIMITS = {
    seconds: 30,
    memoryMiB: 1024,
    outputKiB: 1024,
};
/** `exit`: an error code or a signal, with no exception. The last three kinds are limits. */
const SCRIPT_FAILURE_KINDS = [
    'syntax',
    'indentation',
    'name',
    'attribute',
    'import',
    'exception',
    'exit',
    'time',
    'memory',
    'output',
];


/***/ }),

/***/ 71845:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeStoredReports: () => (/* binding */ mergeStoredReports)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
// EXTERNAL MODULE: ./build/review/merge-duplicates.js
var merge_duplicates = __webpack_require__(93860);
// EXTERNAL MODULE: ./build/pipeline/filter-findings.js
var filter_findings = __webpack_require__(83296);
// EXTERNAL MODULE: ./build/pipeline/job.js
var job = __webpack_require__(46036);
// EXTERNAL MODULE: ./build/pipeline/report/assemble-report.js
var assemble_report = __webpack_require__(80751);
// EXTERNAL MODULE: ./build/pipeline/run-review.js + 2 modules
var run_review = __webpack_require__(34645);
// EXTERNAL MODULE: ./build/pipeline/skip-pull-request.js
var skip_pull_request = __webpack_require__(40278);
// EXTERNAL MODULE: ./build/pipeline/testing/test-projects.js + 32 modules
var test_projects = __webpack_require__(92555);
// EXTERNAL MODULE: ./build/pipeline/shards/analyze-shard.js + 1 modules
var analyze_shard = __webpack_require__(71557);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./build/core/records/report.js
var report = __webpack_require__(49865);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/records/finding.js
var finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/store/memory.js + 1 modules
var memory = __webpack_require__(41466);
// EXTERNAL MODULE: ./build/report/wording/time-and-tokens.js
var time_and_tokens = __webpack_require__(83422);
// EXTERNAL MODULE: ./build/report/schema/fields.js
var fields = __webpack_require__(68046);
// EXTERNAL MODULE: ./build/report/schema/findings.js
var findings = __webpack_require__(95205);
;// CONCATENATED MODULE: ./build/report/schema/repair.js


const fraction = schemas/* number */.aig().min(0).max(1);
const repositorySchema = schemas/* object */.Ikc({ serverUrl: fields/* text */.Qq, owner: fields/* text */.Qq, repo: fields/* text */.Qq });
const issueSchema = schemas/* object */.Ikc({
    title: fields/* text */.Qq,
    body: fields/* text */.Qq,
    address: repositorySchema.extend({ number: schemas/* int */.Whr() }).optional(),
});
const repair_location = schemas/* object */.Ikc({
    path: fields/* text */.Qq,
    function: fields/* text */.Qq.optional().describe("Such as `Cart.total`. Absent for a file's top level."),
    ...fields/* lines */.Mn,
});
const diagnosis = schemas/* object */.Ikc({
    places: schemas/* array */.YOg(repair_location).describe('The broken function first.'),
    cause: fields/* text */.Qq,
    confidence: fraction,
});
const attempt = schemas/* object */.Ikc({
    summary: fields/* text */.Qq,
    diff: fields/* text */.Qq.describe('Without the new test. Empty if its edits could not be applied.'),
    verdict: schemas/* enum */.k5n(['verified', 'unverified', 'rejected']),
    reason: fields/* text */.Qq.optional(),
    score: schemas/* object */.Ikc({
        total: fraction,
        reproduction: fraction.optional().describe("The share of the new test's runs that pass."),
        kept: fraction.optional().describe('The share of passing tests that still pass.'),
        semantic: fraction.optional().describe("A model's score, where no test can run."),
        quality: fraction,
    })
        .optional(),
    rootCause: schemas/* object */.Ikc({ isTreated: schemas/* boolean */.zMY(), reason: fields/* text */.Qq }).optional(),
});
const draftSchema = schemas/* object */.Ikc({
    status: schemas/* enum */.k5n(['opened', 'updated', 'branch-only']),
    branch: fields/* text */.Qq,
    url: fields/* text */.Qq.describe('With `branch-only`, the page that opens the pull request.'),
    number: schemas/* int */.Whr().optional(),
});
const repairSchema = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(['verified', 'unverified', 'located', 'failed']),
    reason: fields/* text */.Qq.optional().describe('Why there is no verified patch.'),
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: fields/* text */.Qq, score: fraction })).describe('The likeliest first.'),
    places: schemas/* array */.YOg(repair_location.extend({ score: fraction, reasons: schemas/* array */.YOg(fields/* text */.Qq) }))
        .describe('The likeliest first.'),
    diagnoses: schemas/* array */.YOg(diagnosis).describe("The explorer agent's diagnosis for each plan."),
    attempts: schemas/* array */.YOg(attempt),
    chosen: schemas/* int */.Whr().min(1).optional().describe('The attempt that is offered, counted from 1.'),
    score: fraction.nullable().describe("The chosen attempt's total score."),
    pullRequest: draftSchema.optional(),
});

// EXTERNAL MODULE: ./build/core/records/rehearsal.js
var rehearsal = __webpack_require__(5996);
// EXTERNAL MODULE: ./build/core/records/script.js
var script = __webpack_require__(40868);
;// CONCATENATED MODULE: ./build/report/schema/tasks.js





const run = schemas/* object */.Ikc({
    ending: schemas/* enum */.k5n(['exited', 'signalled', 'timed-out', 'out-of-memory', 'too-much-output']),
    exitCode: schemas/* int */.Whr().optional(),
    output: fields/* text */.Qq.describe('stdout and stderr together.'),
    milliseconds: fields/* milliseconds */.Rz,
    failure: schemas/* object */.Ikc({
        kind: schemas/* enum */.k5n(script/* SCRIPT_FAILURE_KINDS */.U),
        message: fields/* text */.Qq,
        path: fields/* text */.Qq.optional(),
        line: schemas/* int */.Whr().min(1).optional(),
    })
        .optional(),
})
    .meta({ id: 'ScriptRun' });
const scriptSchema = schemas/* object */.Ikc({
    path: fields/* text */.Qq,
    limits: schemas/* object */.Ikc({ seconds: schemas/* number */.aig(), memoryMiB: schemas/* int */.Whr(), outputKiB: schemas/* int */.Whr() }),
    outcome: schemas/* enum */.k5n(['passed', 'repaired', 'failed']),
    run,
    repairs: schemas/* array */.YOg(schemas/* object */.Ikc({ by: schemas/* enum */.k5n(['rule', 'model']), description: fields/* text */.Qq, run })),
    reason: fields/* text */.Qq.optional().describe('Why `debug` has no verified repair.'),
});
const rehearsalSchema = schemas/* object */.Ikc({
    project: fields/* text */.Qq,
    stages: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* enum */.k5n(rehearsal/* REHEARSAL_STAGES */.WB),
        status: schemas/* enum */.k5n(['passed', 'failed', 'skipped', 'not-run']),
        summary: fields/* text */.Qq,
        log: fields/* text */.Qq,
        milliseconds: fields/* milliseconds */.Rz,
    })),
});
const plan = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['project', 'feature']),
    title: fields/* text */.Qq,
    summary: fields/* text */.Qq,
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: fields/* text */.Qq, purpose: fields/* text */.Qq })),
    starter: fields/* text */.Qq.optional().describe('Set when the files are ready-made, and no model wrote them.'),
});
const buildSchema = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(['planned', 'verified', 'unverified', 'failed']),
    reason: fields/* text */.Qq.optional(),
    plan: plan.optional(),
    attempts: schemas/* array */.YOg(schemas/* object */.Ikc({ summary: fields/* text */.Qq, reason: fields/* text */.Qq.optional() })),
    folder: fields/* text */.Qq.optional().describe('Where a new project was written.'),
    pullRequest: draftSchema.optional(),
});

;// CONCATENATED MODULE: ./build/report/schema/tests.js



const behaviourChange = schemas/* object */.Ikc({
    path: fields/* path */.Ae,
    line: fields/* lineNumber */.eT.optional(),
    function: fields/* text */.Qq,
    call: fields/* text */.Qq,
    before: fields/* text */.Qq,
    after: fields/* text */.Qq,
    test: fields/* text */.Qq.optional().describe('A test file that passes on one side, and fails on the other.'),
});
const functionList = schemas/* array */.YOg(schemas/* object */.Ikc({ path: fields/* path */.Ae, function: fields/* text */.Qq }));
const comparison = schemas/* object */.Ikc({
    inputs: fields/* amount */.vj.describe('Distinct inputs that ran changed lines and gave a result.'),
    agreed: fields/* amount */.vj.describe('Inputs on which the base and the head gave the same results.'),
    functions: fields/* amount */.vj.describe('The changed functions that both the base and the head have.'),
    unreached: functionList.describe('Changed functions that no input ran.'),
    inconclusive: functionList
        .optional()
        .describe('Changed functions that ran, but never gave a comparable result on their changed lines.'),
    uncheckedDependents: functionList
        .optional()
        .describe('Unchanged functions that mention a changed constant, import or class attribute, and for which no input gave a comparable result.'),
});
const generatedTest = schemas/* object */.Ikc({
    path: fields/* path */.Ae,
    source: fields/* text */.Qq,
    covers: schemas/* object */.Ikc({ path: fields/* path */.Ae, lines: schemas/* array */.YOg(fields/* lineNumber */.eT) }),
    delivery: findings/* delivery */.xC.optional(),
});
const outcomeCounts = { passed: fields/* amount */.vj, failed: fields/* amount */.vj, skipped: fields/* amount */.vj };
const projectTests = schemas/* object */.Ikc({
    name: fields/* text */.Qq.describe('Its folder, with its kind if the folder holds several projects.'),
    runner: fields/* text */.Qq.optional().describe('Absent if its suite did not run.'),
    ...outcomeCounts,
});
const tests = schemas/* object */.Ikc({
    ran: schemas/* boolean */.zMY().describe("Whether any project's suite ran on the head."),
    sandboxed: schemas/* boolean */.zMY(),
    runner: fields/* text */.Qq.optional(),
    ...outcomeCounts,
    alreadyFailing: fields/* texts */.Te.describe('Ids of the tests that fail on the base too.'),
    flaky: fields/* texts */.Te,
    noLongerRun: fields/* texts */.Te
        .optional()
        .describe('Ids of the tests that pass on the base, and that the change skips or deletes.'),
    generated: schemas/* array */.YOg(generatedTest),
    projects: schemas/* array */.YOg(projectTests)
        .optional()
        .describe('The affected projects. The counts above are their totals.'),
});

;// CONCATENATED MODULE: ./build/report/schema/report.js










const stage = schemas/* enum */.k5n(time_and_tokens/* STAGES */.an);
const pullRequest = repositorySchema.extend({
    number: schemas/* int */.Whr(),
    title: fields/* text */.Qq,
    body: fields/* text */.Qq,
    baseRef: fields/* text */.Qq,
    baseSha: fields/* text */.Qq.optional(),
    headRef: fields/* text */.Qq,
    headSha: fields/* text */.Qq,
    isFork: schemas/* boolean */.zMY(),
    isQueued: schemas/* boolean */.zMY().optional().describe("The head is a merge queue's commit."),
    isDraft: schemas/* boolean */.zMY().optional(),
    isClosed: schemas/* boolean */.zMY().optional(),
    labels: fields/* texts */.Te.optional(),
});
const subject = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['paths', 'branch', 'pull-request', 'issue']),
    base: fields/* text */.Qq.optional().describe("The merge base's commit or, for an issue, the commit repaired."),
    pullRequest: pullRequest.optional(),
    issue: issueSchema.optional(),
    branch: fields/* text */.Qq.optional().describe("The branch into which an issue's pull request goes."),
    repository: repositorySchema.optional().describe('For a feature that no issue asks for.'),
});
const shardNumber = schemas/* int */.Whr().min(1).max(report/* MAX_SHARDS */.hH);
const shard = schemas/* object */.Ikc({
    index: shardNumber,
    total: shardNumber,
    head: fields/* text */.Qq.describe("The head's commit or, of a work tree, a digest of what it changes."),
    settings: fields/* text */.Qq.describe('A digest of all the settings.'),
});
const progress = schemas/* object */.Ikc({
    policy: fields/* text */.Qq.describe('A digest of the settings and the remembered rules.'),
    hasReviewers: schemas/* boolean */.zMY().describe('Whether models read what had changed since the last run.'),
    unread: fields/* texts */.Te.nullable().describe('Files that models have yet to review. Null for all.'),
    fixesOnBranch: fields/* texts */.Te.describe('The findings that our commits on the branch say they fix.'),
    silenced: fields/* texts */.Te.describe('The findings that a writer has dismissed on this pull request.'),
    dismissed: schemas/* array */.YOg(memory/* dismissalSchema */.fH).describe('Dismissals that could not be saved to memory.'),
    knowsPast: schemas/* boolean */.zMY().describe('Whether the earlier state and the memory could be read.'),
    awaitsTests: schemas/* boolean */.zMY()
        .describe('A comment command reviewed this commit, and no run has tested it.'),
});
const policy = schemas/* object */.Ikc({
    failOn: schemas/* enum */.k5n([...finding/* SEVERITIES */.oC, 'none']),
    failOnReviewed: schemas/* boolean */.zMY(),
    failOnIncomplete: schemas/* boolean */.zMY(),
    maxComments: fields/* amount */.vj,
    commentSeverity: fields/* severity */.yf,
    fix: schemas/* enum */.k5n(['push', 'suggest', 'off']),
});
const skipped = schemas/* object */.Ikc({
    path: fields/* path */.Ae.optional(),
    stage: stage.optional(),
    reason: fields/* text */.Qq,
    incomplete: schemas/* boolean */.zMY().describe('True if it should have run and could not.'),
});
const tokenUsage = schemas/* object */.Ikc({
    calls: fields/* amount */.vj,
    inputTokens: fields/* amount */.vj,
    outputTokens: fields/* amount */.vj,
    cachedTokens: fields/* amount */.vj
        .optional()
        .describe('The part of `inputTokens` that providers read from their prompt caches.'),
    reused: fields/* amount */.vj.optional().describe('Answers that came from the cache, and cost nothing.'),
});
const stageTimings = Object.fromEntries(time_and_tokens/* STAGES */.an.map((it) => [it, fields/* milliseconds */.Rz.optional()]));
const timings = schemas/* object */.Ikc({
    ...stageTimings,
    total: fields/* milliseconds */.Rz,
});
const report_report = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(report/* REPORT_VERSION */.Aj),
    command: schemas/* enum */.k5n(['review', 'test', 'fix', 'analyze', 'repair', ...report/* TASK_COMMANDS */.VD]),
    status: schemas/* enum */.k5n(['clean', 'findings', 'incomplete', 'skipped']),
    score: schemas/* number */.aig()
        .min(0)
        .max(100)
        .nullable()
        .describe('Null when nothing was checked, or the tests should have run and none did.'),
    subject,
    shard: shard.optional().describe('Set when this report is one shard of a run.'),
    progress: progress.optional().describe('What the next run on a pull request needs to know.'),
    policy: policy.describe('The settings that decide the verdict and what is posted.'),
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: fields/* path */.Ae, linesReviewed: fields/* amount */.vj, diffRanges: schemas/* array */.YOg(schemas/* object */.Ikc(fields/* lines */.Mn)) })),
    findings: schemas/* array */.YOg(findings/* findingSchema */.$f).describe('The reported findings, most severe first.'),
    behaviourChanges: schemas/* array */.YOg(behaviourChange).describe('Differences not shown to be bugs.'),
    comparison: comparison.optional().describe('Set when the base and the head were compared.'),
    fixes: schemas/* array */.YOg(findings/* fixSchema */.pV),
    repair: repairSchema.optional().describe('How the repair of an issue went.'),
    script: scriptSchema.optional().describe('Set by `run` and `debug`.'),
    build: buildSchema.optional().describe('Set by `plan` and `build`.'),
    rehearsals: schemas/* array */.YOg(rehearsalSchema).optional().describe('One for each rehearsed package.'),
    dropped: schemas/* array */.YOg(findings/* dropped */.p).describe('Findings that were not reported, and why.'),
    skipped: schemas/* array */.YOg(skipped),
    suppressions: schemas/* array */.YOg(schemas/* object */.Ikc({ path: fields/* path */.Ae, line: fields/* lineNumber */.eT, comment: fields/* text */.Qq }))
        .describe('Comments that the change adds to silence a scanner.'),
    tests: tests,
    usage: tokenUsage.extend({ models: fields/* texts */.Te, byAgent: schemas/* record */.g1P(fields/* text */.Qq, tokenUsage) }),
    timings: timings.describe('Milliseconds. Stages overlap, so they may exceed the total.'),
    published: schemas/* object */.Ikc({ review: schemas/* boolean */.zMY(), commit: fields/* text */.Qq.optional() }).optional(),
});
/** `npm run docs` publishes this schema. If it differs from `Report`, tsc names the field here. */
const reportSchema = report_report;

// EXTERNAL MODULE: ./build/scan/expand-glob.js
var expand_glob = __webpack_require__(27689);
;// CONCATENATED MODULE: ./build/pipeline/shards/read-reports.js







const MAX_REPORT_MIB = 100;
const JSON_HINT = 'Give what this version of CodeCraft wrote with `--format json`, and nothing else.';
/**
 * Reads the reports that these files, folders and globs name. A name may match nothing, because a
 * failed shard leaves no file. The merge reports that shard as missing.
 */
async function readReports(sources) {
    const directory = (0,external_node_path_.resolve)('.');
    const paths = new Set();
    for (const name of sources.filter((source) => typeof source === 'string')) {
        for (const path of await findReports(name, directory))
            paths.add(path);
        if (paths.size > report/* MAX_SHARDS */.hH) {
            throw badReport(name, `brings the total to more than ${report/* MAX_SHARDS */.hH} files`, 'Name only the reports.');
        }
    }
    const stored = sources.flatMap((source, at) => typeof source === 'string' ? [] : parseReport(source, `number ${at + 1}`));
    for (const path of paths) {
        const name = (0,external_node_path_.relative)(directory, path).startsWith('..') ? path : (0,external_node_path_.relative)(directory, path);
        stored.push(parseReport(await readJson(path, name), name));
    }
    if (stored.length > 0)
        return stored;
    throw (0,errors/* usageError */.Wp)({
        code: 'reports-missing',
        message: `There is no report in ${sources.join(', ') || 'the list'}.`,
        remedy: 'Check that the shards ran, and that their JSON reports were downloaded there.',
    });
}
async function findReports(name, directory) {
    const found = await (0,expand_glob/* findFiles */.l)(name, directory);
    const [only] = found ?? [];
    const isFolder = only !== undefined && (await (0,promises_.stat)(only)).isDirectory();
    const paths = isFolder ? await (0,expand_glob/* findFiles */.l)('**/*.json', only) : found;
    if (paths)
        return paths;
    throw badReport(name, 'holds too many folders', 'Name a smaller folder.');
}
async function readJson(path, name) {
    const stats = await (0,promises_.stat)(path);
    if (!stats.isFile())
        throw badReport(name, 'is not a file', JSON_HINT);
    if (stats.size > MAX_REPORT_MIB * 1024 * 1024) {
        throw badReport(name, `is over ${MAX_REPORT_MIB} MiB`, JSON_HINT);
    }
    const text = await (0,promises_.readFile)(path, 'utf8').catch(() => {
        throw badReport(name, 'cannot be read', 'Check its permissions.');
    });
    try {
        return JSON.parse(text);
    }
    catch {
        // The parser's message is not shown, because it quotes the file, which may hold anything.
        throw badReport(name, text === '' ? 'is empty' : 'is not JSON', JSON_HINT);
    }
}
function parseReport(data, name) {
    const result = reportSchema.safeParse(data);
    if (!result.success) {
        const field = core_errors/* toDotPath */.sR(result.error.issues[0]?.path ?? []) || 'version';
        throw badReport(name, `is not a CodeCraft report: \`${field}\` is missing or wrong`, JSON_HINT);
    }
    const report = result.data;
    const { shard, findings, subject } = report;
    if (shard && shard.index > shard.total)
        throw badReport(name, 'has a shard number above its total', JSON_HINT);
    if (!findings.every(isWellFormed))
        throw badReport(name, 'has a malformed finding', JSON_HINT);
    if (subject.kind === 'paths') {
        throw badReport(name, 'covers whole files instead of a change', 'Give the reports of a pull request or a branch.');
    }
    return { name, report };
}
/** The id is checked because it goes unescaped into commit messages and hidden markers. */
function isWellFormed({ id, path, line, endLine }) {
    return /^[\da-f]{16}$/.test(id) && line <= endLine && !/^\/|(^|\/)\.\.(\/|$)/.test(path);
}
function badReport(name, problem, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'bad-report', message: `The report ${name} ${problem}.`, remedy });
}

// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
;// CONCATENATED MODULE: ./build/pipeline/shards/validate-reports.js


const ONE_RUN_HINT = 'Give only the reports of one run of the workflow.';
/** The fields that all shards of one run share: a label, a getter and the remedy for a mismatch. */
const SHARED_FIELDS = [
    ['numbers of shards', ({ shard }) => shard?.total, ONE_RUN_HINT],
    ['commands', ({ command }) => command, ONE_RUN_HINT],
    ['commits', ({ shard, subject }) => `${subject.base} ${shard?.head}`, ONE_RUN_HINT],
    ['settings', ({ shard }) => shard?.settings, 'Give every shard the same inputs and flags.'],
];
/** Sorts the reports by shard, and throws unless they all come from the same run. */
function validateShardReports(stored) {
    const indexOf = ({ report }) => report.shard?.index ?? 0;
    const [first, ...others] = stored.toSorted((a, b) => indexOf(a) - indexOf(b));
    if (!first)
        throw new Error('`readReports` returns at least one report.');
    for (const [at, other] of others.entries()) {
        if (!first.report.shard) {
            throw mismatchError(`${first.name} comes from an unsharded run, and cannot be merged.`, 'Publish it alone.');
        }
        const [what, , remedy = ''] = SHARED_FIELDS.find(([, of]) => of(first.report) !== of(other.report)) ?? [];
        if (what)
            throw mismatchError(`${first.name} and ${other.name} come from different ${what}.`, remedy);
        const previous = others[at - 1] ?? first;
        if (indexOf(previous) === indexOf(other)) {
            const shard = `${indexOf(other)}/${first.report.shard.total}`;
            throw mismatchError(`${previous.name} and ${other.name} both come from shard ${shard}.`, 'Keep one.');
        }
    }
    return [first, ...others];
}
/** Throws if a report is about other commits than the checked-out ones. */
function checkCommits({ name, report }, actual) {
    const head = report.shard?.head ?? report.subject.pullRequest?.headSha ?? actual.head;
    if (head !== actual.head) {
        throw mismatchError(`${name} was made for the head ${head.slice(0, 7)}, and the head is now ${actual.head.slice(0, 7)}.`, 'Run the shards again on this code. In a work tree, keep the reports out of the repository.');
    }
    if (report.subject.base !== actual.base) {
        throw mismatchError(`${name} was compared with a base other than ${actual.base?.slice(0, 7)}.`, 'Run the shards again, or give the base that they had.');
    }
}
function missingShards(reports) {
    const total = reports[0]?.shard?.total ?? 0;
    const present = new Set(reports.map(({ shard }) => shard?.index));
    const missing = Array.from({ length: total }, (_, at) => at + 1).filter((it) => !present.has(it));
    if (missing.length === 0)
        return [];
    const names = (0,format/* listSome */.XT)(missing.map((index) => `${index}/${total}`), 8);
    const reason = `${(0,format/* count */.U9)(missing.length, 'shard')} left no report (${names}), so part of the change was not checked. Run the failed jobs again.`;
    return [{ stage: 'publish', reason, incomplete: true }];
}
function mismatchError(message, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'reports-mismatch', message, remedy });
}

// EXTERNAL MODULE: ./build/fix/fix-findings.js + 6 modules
var fix_findings = __webpack_require__(8705);
// EXTERNAL MODULE: ./build/toolchains/discovery/ownership.js
var ownership = __webpack_require__(13145);
// EXTERNAL MODULE: ./build/pipeline/stages/fix-findings.js + 1 modules
var stages_fix_findings = __webpack_require__(26679);
// EXTERNAL MODULE: ./build/pipeline/testing/plan-tests.js
var plan_tests = __webpack_require__(57213);
;// CONCATENATED MODULE: ./build/pipeline/shards/verify-stored-fixes.js






/** Verifies the stored patches together, on freshly installed projects. */
async function verifyStoredFixes(job, results) {
    const findings = (0,stages_fix_findings/* fixableFindings */.cQ)(job, results.findings).sort(finding/* worstFirst */.md);
    // A fix that another shard's bug held back may pass now.
    const isCandidate = ({ status, held }) => status === 'verified' || held === true;
    const stored = new Map(results.fixes.filter(isCandidate).map((fix) => [fix.findingId, fix]));
    const testsToCommit = (0,stages_fix_findings/* mayCommitTests */.Q3)(job) ? results.tests : [];
    const paths = [
        ...findings.filter(({ id }) => stored.has(id)).map(({ path }) => path),
        ...testsToCommit.map(({ covers }) => covers.path),
    ];
    const plan = results.mayRunCode && paths.length > 0 ? await planFor(job, paths) : NO_PLAN;
    const fresh = await (0,test_projects/* withTestResults */.JC)(job, plan, async (runningTests) => {
        if (paths.length === 0)
            return fix_findings/* NO_FIXES */.G;
        const testResults = await runningTests;
        const request = { proposals: new Map(), reverts: new Map(), findings, stored, testsToCommit };
        const fixResults = await (0,stages_fix_findings/* runFixStage */.PH)(job, testResults, request);
        return { ...fixResults, skipped: [...testResults.skipped, ...fixResults.skipped] };
    });
    const fixes = findings.flatMap(({ id }) => {
        const own = fresh.fixes.filter(({ findingId }) => findingId === id);
        const offered = results.fixes.filter((fix) => fix.findingId === id && !isCandidate(fix));
        return own.length > 0 ? own : offered.map((fix) => ({ ...fix, delivery: undefined }));
    });
    const isRejected = (id) => fresh.fixes.some((fix) => fix.findingId === id && fix.status === 'rejected');
    const suggestions = findings.flatMap(({ id, suggestion }) => suggestion && !isRejected(id) ? [[id, suggestion]] : []);
    return { ...fresh, fixes, suggestions: new Map([...suggestions, ...fresh.suggestions]) };
}
const NO_PLAN = { projects: [], affected: [] };
/** Plans the tests of only those projects that the patches can affect. */
async function planFor(job, paths) {
    const { projects, affected } = await (0,plan_tests/* planTests */.z)(job);
    const needed = (0,ownership/* affectedProjects */.r)(projects, paths);
    return { projects, affected: affected.filter((project) => needed.includes(project)) };
}

;// CONCATENATED MODULE: ./build/pipeline/shards/merge-reports.js













const UNCOVERED_REASON = 'No report covers it. Give the shards and this job the same `ignore`.';
/** Merges stored reports into one that can be published. It calls no model, and posts nothing. */
async function mergeStoredReports(sources, { mayRunCode = true, ...options }) {
    const stored = validateShardReports(await readReports(sources));
    const { command, subject } = stored[0].report;
    if (command !== 'review' && command !== 'test' && command !== 'fix' && command !== 'analyze') {
        throw (0,errors/* usageError */.Wp)({
            code: 'bad-report',
            message: `A report of \`${command}\` cannot be published later, since its verification is not stored.`,
            remedy: 'Give --publish to `codecraft repair` or `codecraft build` itself.',
        });
    }
    // A report is trusted for its pull request's name, but not for the server, branch or commits.
    const { owner = '', repo = '', number = 0 } = subject.pullRequest ?? {};
    const named = subject.pullRequest && options.base === undefined ? { owner, repo, number } : undefined;
    const settings = { ...options.settings, model: 'none', compare: 'off' };
    return (0,run_review/* runOnChange */.l)(command, { ...options, settings, pullRequest: options.pullRequest ?? named, invokedAs: 'publish' }, (job) => mergeReports(job, stored, mayRunCode));
}
/**
 * Merges the shards' reports into one. Only what they found is taken from them: this job applies
 * its own policy, computes the score and verifies each fix again.
 */
async function mergeReports(job, stored, mayRunCode) {
    const reason = (0,skip_pull_request/* reasonToSkip */.bk)(job);
    if (reason)
        return (0,skip_pull_request/* assembleSkippedReport */.RU)(job, reason);
    const actual = { base: job.subject.base, head: await (0,analyze_shard/* identifyHead */.X)(job) };
    for (const each of stored)
        checkCommits(each, actual);
    const reports = stored.map(({ report }) => report);
    const { findings, dropped } = mergeFindings(job, reports);
    const tests = reports
        .flatMap((report) => report.tests.generated)
        .map(({ path, source, covers }) => ({ path, source, covers }));
    const fixes = reports.flatMap((report) => report.fixes);
    const fixResults = await verifyStoredFixes(job, { findings, fixes, tests, mayRunCode });
    const { files, skipped } = findCoveredFiles(job, reports);
    const report = await (0,assemble_report/* assembleReport */.x)({ ...job, change: { ...job.change, files, whole: job.change } }, {
        inspection: {
            dropped: reports.flatMap((each) => each.dropped),
            skipped: [...skipped, ...reports.flatMap((each) => each.skipped)],
            suppressions: reports.flatMap((each) => each.suppressions),
        },
        testResults: mergeTestResults(reports),
        proofs: { findings, dropped, tests },
        fixResults,
        rehearsal: { rehearsals: reports.flatMap((each) => each.rehearsals ?? []) },
    });
    const timings = combineTimings(reports, report.timings);
    return { ...report, progress: reports[0]?.progress, usage: sumUsage(reports), timings };
}
/** Each shard merged its own duplicates, so only a file that several report on can have any. */
function mergeFindings(job, reports) {
    const all = reports.flatMap((report) => report.findings.map((finding) => ({ finding, report })));
    const merged = [...(0,group_by/* groupBy */.$)(all, ({ finding }) => finding.path).values()].map((entries) => {
        const findings = entries.map(({ finding }) => finding);
        const isShared = entries.some(({ report }) => report !== entries[0]?.report);
        return isShared ? (0,merge_duplicates/* mergeDuplicates */.$)(findings) : { findings, dropped: [] };
    });
    const distinct = merged.flatMap((each) => each.findings);
    const { findings, dropped } = (0,filter_findings/* filterFindings */.Ni)(job, distinct);
    return {
        findings,
        dropped: [...merged.flatMap((each) => each.dropped), ...dropped],
    };
}
/** Returns the files that some shard read, and a `Skipped` for each missing shard or file. */
function findCoveredFiles({ change, command }, reports) {
    const missing = missingShards(reports);
    if (!job/* COMMAND_STAGES */.Q5[command].inspects && missing.length === 0)
        return { files: change.files, skipped: [] };
    const read = new Set(reports.flatMap(({ files }) => files.map(({ path }) => path)));
    const reason = missing.length > 0 ? 'Its shard left no report.' : UNCOVERED_REASON;
    const unread = change.files
        .filter(({ path }) => !read.has(path))
        .map(({ path }) => ({ path, reason, incomplete: true }));
    return {
        files: change.files.filter(({ path }) => read.has(path)),
        skipped: [...missing, ...unread],
    };
}
/** Shards that share a project each ran its suite, so each project's tests are counted once. */
function mergeTestResults(reports) {
    const summaries = reports.map(({ tests }) => tests);
    const runs = (0,group_by/* groupBy */.$)(summaries.flatMap(projectCountsOf), ({ name }) => name);
    const ran = summaries.filter((summary) => summary.ran);
    return {
        ...test_projects/* NO_TEST_RESULTS */.KB,
        behaviourChanges: reports.flatMap(({ behaviourChanges }) => behaviourChanges),
        comparison: (0,test_projects/* sumComparisons */.gM)(reports.map(({ comparison }) => comparison)),
        alreadyFailing: [...new Set(summaries.flatMap(({ alreadyFailing }) => alreadyFailing))],
        flaky: summaries.flatMap(({ flaky }) => flaky),
        noLongerRun: [...new Set(summaries.flatMap(({ noLongerRun = [] }) => noLongerRun))],
        counts: [...runs.values()].flatMap((same) => same.find(({ runner }) => runner) ?? same.slice(0, 1)),
        sandboxed: ran.length > 0 && ran.every(({ sandboxed }) => sandboxed),
    };
}
function projectCountsOf({ projects, ran, runner, passed, failed, skipped }) {
    return projects ?? (ran ? [{ name: '.', runner, passed, failed, skipped }] : []);
}
function sumUsage(reports) {
    const usages = reports.map(({ usage }) => usage);
    const agents = (0,group_by/* groupBy */.$)(usages.flatMap(({ byAgent }) => Object.entries(byAgent)), ([agent]) => agent);
    const byAgent = [...agents]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([agent, entries]) => [agent, sumTokens(entries.map(([, usage]) => usage))]);
    const models = [...new Set(usages.flatMap((usage) => usage.models))];
    return { ...sumTokens(usages), models, byAgent: Object.fromEntries(byAgent) };
}
function sumTokens(usages) {
    const sum = (field) => usages.reduce((total, usage) => total + (usage[field] ?? 0), 0);
    return {
        calls: sum('calls'),
        inputTokens: sum('inputTokens'),
        outputTokens: sum('outputTokens'),
        ...(sum('cachedTokens') > 0 && { cachedTokens: sum('cachedTokens') }),
        ...(sum('reused') > 0 && { reused: sum('reused') }),
    };
}
/** The shards ran in parallel, so each stage takes the slowest one's time plus this job's. */
function combineTimings(reports, own) {
    const slowest = new Map();
    for (const [stage, spent] of reports.flatMap(({ timings }) => Object.entries(timings))) {
        slowest.set(stage, Math.max(slowest.get(stage) ?? 0, spent));
    }
    for (const [stage, spent] of Object.entries(own)) {
        slowest.set(stage, (slowest.get(stage) ?? 0) + spent);
    }
    return { total: own.total, ...Object.fromEntries(slowest) };
}


/***/ }),

/***/ 68046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ path),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Rz: () => (/* binding */ milliseconds),
/* harmony export */   Te: () => (/* binding */ texts),
/* harmony export */   eT: () => (/* binding */ lineNumber),
/* harmony export */   vj: () => (/* binding */ amount),
/* harmony export */   yf: () => (/* binding */ severity)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88138);


const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text);
const amount = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0);
const lineNumber = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1);
const lines = { line: lineNumber, endLine: lineNumber };
const path = text.describe("Relative to the repository's root, with forward slashes.");
const severity = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC);
const milliseconds = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0);


/***/ }),

/***/ 95205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ findingSchema),
/* harmony export */   p: () => (/* binding */ dropped),
/* harmony export */   pV: () => (/* binding */ fixSchema),
/* harmony export */   xC: () => (/* binding */ delivery)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88138);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68046);



const evidence = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('proven'),
        test: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe("An existing test's id or, with `testPath`, a test file's source."),
        testPath: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
        command: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq
            .optional()
            .describe('The command of a build that fails, if that is the evidence.'),
        output: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
        alsoFailing: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te.optional(),
    })
        .describe('A test was run, and fails because of the change.'),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('scanned'),
        scanner: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
        url: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
        imported: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional().describe("It comes from another tool's SARIF."),
    })
        .describe('A deterministic rule matched.'),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('reviewed'), quote: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, failure: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq })
        .describe("A model's claim that quotes real code and that a second model call upheld."),
])
    .meta({ id: 'Evidence' });
const draft = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .path */ .Ae,
    ..._fields_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn,
    severity: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .severity */ .yf,
    category: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CATEGORIES */ .R6),
    rule: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    title: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    message: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    evidence,
    suggestion: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ..._fields_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn, replacement: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.nullable() })
        .optional()
        .describe('Whole lines to replace. `null` removes them.'),
    commit: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe('Set when the path and lines are those of an earlier commit.'),
    cell: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .lineNumber */ .eT.optional().describe('Set when the lines are those of this cell of a notebook.'),
});
const findingSchema = draft.extend({
    id: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe('Stable across rewording, moved lines, renames and commits.'),
    score: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(10),
    definition: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe('The enclosing function or class.'),
    excerpt: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ firstLine: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .lineNumber */ .eT, lines: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te }).optional(),
    scope: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe('On a pull request, a digest of the code around it.'),
});
/** A dropped finding may have any line number, since a bad one can be why it was dropped. */
const dropped = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    finding: draft.extend({ line: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), endLine: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), id: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional() }),
    reason: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    isCured: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('An earlier run proved it, and its test now passes.'),
    mergedInto: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
});
const delivery = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['pushed', 'written', 'superseded', 'refused']),
    commit: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
    checkpoint: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).optional().describe('The checkpoint of the replaced files.'),
    workTree: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("The checkpoint's work tree, if not the current folder."),
    reason: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
})
    .meta({ id: 'Delivery', description: 'What became of a verified commit.' });
const fixSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    findingId: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['verified', 'suggested', 'rejected']),
    reason: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
    diff: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe('A unified diff, with the regression test if there is one.'),
    held: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true)
        .optional()
        .describe('It passed its own checks, but a test suite does not pass with it.'),
    verification: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
    delivery: delivery.optional(),
});


/***/ })

};
