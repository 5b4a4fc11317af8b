export const id = 4703;
export const ids = [4703];
export const modules = {

/***/ 54547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ DEFAULT_SCRIPT_LIMITS),
/* harmony export */   U: () => (/* binding */ FAILURE_KINDS)
/* harmony export */ });
const DEFAULT_SCRIPT_LIMITS = {
    seconds: 30,
    memoryMiB: 1024,
    outputKiB: 1024,
};
/** `exit`: it ended with an error code or by a signal, and threw nothing. The last three are limits. */
const FAILURE_KINDS = [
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

/***/ 84703:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeStored: () => (/* binding */ mergeStored)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/groups.js
var groups = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/review/merge.js
var merge = __webpack_require__(88189);
// EXTERNAL MODULE: ./build/workflows/assemble.js
var assemble = __webpack_require__(7769);
// EXTERNAL MODULE: ./build/workflows/inspection.js + 6 modules
var inspection = __webpack_require__(99928);
// EXTERNAL MODULE: ./build/workflows/job.js
var workflows_job = __webpack_require__(24246);
// EXTERNAL MODULE: ./build/workflows/passing-over.js
var passing_over = __webpack_require__(98821);
// EXTERNAL MODULE: ./build/workflows/shard.js + 1 modules
var shard = __webpack_require__(92999);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
;// CONCATENATED MODULE: ./build/workflows/shard-set.js


const ONE_RUN = 'Give only the reports of one run of the workflow.';
/** What the shards of one run have in common, and the remedy if two do not. */
const SHARED = [
    ['numbers of shards', ({ shard }) => shard?.total, ONE_RUN],
    ['commands', ({ command }) => command, ONE_RUN],
    ['commits', ({ shard, subject }) => `${subject.base} ${shard?.head}`, ONE_RUN],
    ['settings', ({ shard }) => shard?.settings, 'Give every shard the same inputs and flags.'],
];
/** The reports in the order of their shards. Refuses any that cannot be of one run. */
function asOneRun(stored) {
    const indexOf = ({ report }) => report.shard?.index ?? 0;
    const [first, ...others] = stored.toSorted((a, b) => indexOf(a) - indexOf(b));
    if (!first) {
        throw foreign('There is no report to publish.', 'Check that the shards ran, and saved theirs.');
    }
    for (const [at, other] of others.entries()) {
        if (!first.report.shard) {
            throw foreign(`${first.name} is of a whole run, and cannot be merged.`, 'Publish it alone.');
        }
        const [what, , remedy = ''] = SHARED.find(([, of]) => of(first.report) !== of(other.report)) ?? [];
        if (what)
            throw foreign(`${first.name} and ${other.name} come from different ${what}.`, remedy);
        const previous = others[at - 1] ?? first;
        if (indexOf(previous) === indexOf(other)) {
            const shard = `${indexOf(other)}/${first.report.shard.total}`;
            throw foreign(`${previous.name} and ${other.name} are both of shard ${shard}.`, 'Keep one.');
        }
    }
    return [first, ...others];
}
/** Refuses a report of other code than the checkout's. */
function checkCommits({ name, report }, actual) {
    const head = report.shard?.head ?? report.subject.pullRequest?.headSha ?? actual.head;
    if (head !== actual.head) {
        throw foreign(`${name} is of the head ${head.slice(0, 7)}, and the head is now ${actual.head.slice(0, 7)}.`, 'Run the shards again on this code. In a work tree, keep the reports out of the repository.');
    }
    if (report.subject.base !== actual.base) {
        throw foreign(`${name} was compared with another base than ${actual.base?.slice(0, 7)}.`, 'Run the shards again, or give the base that they had.');
    }
}
function missingShards(reports) {
    const total = reports[0]?.shard?.total ?? 0;
    const present = new Set(reports.map(({ shard }) => shard?.index));
    const missing = Array.from({ length: total }, (_, at) => at + 1).filter((it) => !present.has(it));
    if (missing.length === 0)
        return [];
    const names = (0,words/* listSome */.XT)(missing.map((index) => `${index}/${total}`), 8);
    const reason = `${(0,words/* count */.U9)(missing.length, 'shard')} left no report (${names}), so part of the change was not checked. Run the failed jobs again.`;
    return [{ stage: 'publish', reason, incomplete: true }];
}
function foreign(message, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'reports-mismatch', message, remedy });
}

// EXTERNAL MODULE: ./build/workflows/sifting.js
var sifting = __webpack_require__(12579);
// EXTERNAL MODULE: ./build/workflows/testing.js + 40 modules
var testing = __webpack_require__(17729);
// EXTERNAL MODULE: ./build/core/finding.js
var finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/fix/admission.js
var admission = __webpack_require__(3545);
// EXTERNAL MODULE: ./build/fix/fixes.js + 8 modules
var fix_fixes = __webpack_require__(21314);
// EXTERNAL MODULE: ./build/project/discovery/ownership.js
var ownership = __webpack_require__(21818);
// EXTERNAL MODULE: ./build/workflows/disk-limit.js
var disk_limit = __webpack_require__(61942);
// EXTERNAL MODULE: ./build/workflows/gating.js
var gating = __webpack_require__(62225);
// EXTERNAL MODULE: ./build/workflows/past/decisions.js
var decisions = __webpack_require__(69181);
// EXTERNAL MODULE: ./build/workflows/projects.js
var workflows_projects = __webpack_require__(63991);
;// CONCATENATED MODULE: ./build/workflows/verifying-again.js










/** Puts the stored patches to the gate together, on projects that are installed afresh. */
async function verifyAgain(job, claims) {
    const { command, config } = job;
    const isWanted = workflows_job/* STEPS */.U[command].fixes && config.fix !== 'off';
    const findings = isWanted ? claims.findings.filter(admission/* canBeVerified */.kt).sort(finding/* worstFirst */.md) : [];
    // A fix that another shard's bug held back may pass now.
    const isCandidate = ({ status, held }) => status === 'verified' || held === true;
    const stored = new Map(claims.fixes.filter(isCandidate).map((fix) => [fix.findingId, fix]));
    const testsToCommit = config['commit-tests'] && !(0,decisions/* reasonNotToPush */.J7)(job) ? claims.tests : [];
    const paths = [
        ...findings.filter(({ id }) => stored.has(id)).map(({ path }) => path),
        ...testsToCommit.map(({ covers }) => covers.path),
    ];
    const plan = claims.mayRunCode && paths.length > 0 ? await planFor(job, paths) : NO_PLAN;
    const fresh = await (0,testing/* whileTesting */.Ob)(job, plan, async (underTest) => {
        const testing = await underTest;
        if (paths.length === 0)
            return fix_fixes/* NO_FIXES */.G;
        const none = { proposals: new Map(), undoings: new Map() };
        const work = job.stopwatch.time('fix', () => (0,fix_fixes/* fixFindings */.e)({ ...(0,gating/* openGate */.G)(job, testing), ...none, findings, stored, testsToCommit }));
        const fixing = await (0,disk_limit/* unlessOutOfDisk */.t)('fix', work, (skipped) => ({ ...fix_fixes/* NO_FIXES */.G, skipped }));
        return { ...fixing, skipped: [...testing.skipped, ...fixing.skipped] };
    });
    const fixes = findings.flatMap(({ id }) => {
        const own = fresh.fixes.filter(({ findingId }) => findingId === id);
        const offered = claims.fixes.filter((fix) => fix.findingId === id && !isCandidate(fix));
        return own.length > 0 ? own : offered.map((fix) => ({ ...fix, delivery: undefined }));
    });
    const isRejected = (id) => fresh.fixes.some((fix) => fix.findingId === id && fix.status === 'rejected');
    const suggestions = findings.flatMap(({ id, suggestion }) => suggestion && !isRejected(id) ? [[id, suggestion]] : []);
    return { ...fresh, fixes, suggestions: new Map([...suggestions, ...fresh.suggestions]) };
}
const NO_PLAN = { projects: [], affected: [] };
/** Only the projects that the patches can affect. */
async function planFor(job, paths) {
    const { projects, affected } = await (0,workflows_projects/* planTests */.z)(job);
    const needed = (0,ownership/* affectedProjects */.r)(projects, paths);
    return { projects, affected: affected.filter((project) => needed.includes(project)) };
}

;// CONCATENATED MODULE: ./build/workflows/merging.js











const UNREAD = 'No report covers it. Give the shards and this job the same `ignore`.';
/**
 * Makes one report of the shards'. They say what was found. The policy, the score and the verdict
 * on each fix are this job's own.
 */
async function mergeReports(job, stored, { mayRunCode }) {
    const reason = (0,passing_over/* reasonToPassOver */.tr)(job);
    if (reason)
        return (0,passing_over/* passOver */.Wr)(job, reason);
    const actual = { base: job.subject.base, head: await (0,shard/* headOf */.U)(job) };
    for (const each of stored)
        checkCommits(each, actual);
    const reports = stored.map(({ report }) => report);
    const { findings, dropped } = mergeFindings(job, reports);
    const tests = reports
        .flatMap((report) => report.tests.generated)
        .map(({ path, source, covers }) => ({ path, source, covers }));
    const fixes = reports.flatMap((report) => report.fixes);
    const fixing = await verifyAgain(job, { findings, fixes, tests, mayRunCode });
    const { files, skipped } = coverageOf(job, reports);
    const report = await (0,assemble/* assembleReport */.x)({ ...job, change: { ...job.change, files, whole: job.change } }, {
        inspection: {
            ...inspection/* NOT_INSPECTED */.A,
            dropped: reports.flatMap((each) => each.dropped),
            skipped: [...skipped, ...reports.flatMap((each) => each.skipped)],
            suppressions: reports.flatMap((each) => each.suppressions),
        },
        testing: mergeTesting(reports),
        proving: { findings, dropped, skipped: [], tests },
        fixing,
        rehearsals: reports.flatMap((each) => each.rehearsals ?? []),
    });
    const timings = addTimings(reports, report.timings);
    return { ...report, progress: reports[0]?.progress, usage: addUsage(reports), timings };
}
/** Each shard has merged its own. Only a file on which several report can still hold duplicates. */
function mergeFindings(job, reports) {
    const all = reports.flatMap((report) => report.findings.map((finding) => ({ finding, report })));
    const merged = [...(0,groups/* groupBy */.$)(all, ({ finding }) => finding.path).values()].map((entries) => {
        const findings = entries.map(({ finding }) => finding);
        const isShared = entries.some(({ report }) => report !== entries[0]?.report);
        return isShared ? (0,merge/* mergeDuplicates */.$)(findings) : { findings, dropped: [] };
    });
    const { findings, dropped } = (0,sifting/* sift */.p)(job, merged.flatMap((each) => each.findings));
    return { findings, dropped: [...merged.flatMap((each) => each.dropped), ...dropped] };
}
/** The files that some shard read, and what the reports leave out. */
function coverageOf({ change, command }, reports) {
    const missing = missingShards(reports);
    if (!workflows_job/* STEPS */.U[command].inspects && missing.length === 0)
        return { files: change.files, skipped: [] };
    const read = new Set(reports.flatMap(({ files }) => files.map(({ path }) => path)));
    const reason = missing.length > 0 ? 'Its shard left no report.' : UNREAD;
    const unread = change.files
        .filter(({ path }) => !read.has(path))
        .map(({ path }) => ({ path, reason, incomplete: true }));
    return {
        files: change.files.filter(({ path }) => read.has(path)),
        skipped: [...missing, ...unread],
    };
}
/** Shards that share a project have each run its suite, which counts once. */
function mergeTesting(reports) {
    const summaries = reports.map(({ tests }) => tests);
    const runs = (0,groups/* groupBy */.$)(summaries.flatMap(projectsIn), ({ name }) => name);
    const ran = summaries.filter((summary) => summary.ran);
    return {
        ...testing/* NOT_TESTED */.sc,
        behaviourChanges: reports.flatMap(({ behaviourChanges }) => behaviourChanges),
        comparison: (0,testing/* addComparisons */.M)(reports.map(({ comparison }) => comparison)),
        alreadyFailing: [...new Set(summaries.flatMap(({ alreadyFailing }) => alreadyFailing))],
        flaky: summaries.flatMap(({ flaky }) => flaky),
        noLongerRun: [...new Set(summaries.flatMap(({ noLongerRun = [] }) => noLongerRun))],
        counts: [...runs.values()].flatMap((same) => same.find(({ runner }) => runner) ?? same.slice(0, 1)),
        sandboxed: ran.length > 0 && ran.every(({ sandboxed }) => sandboxed),
    };
}
function projectsIn({ projects, ran, runner, passed, failed, skipped }) {
    return projects ?? (ran ? [{ name: '.', runner, passed, failed, skipped }] : []);
}
function addUsage(reports) {
    const usages = reports.map(({ usage }) => usage);
    const agents = (0,groups/* groupBy */.$)(usages.flatMap(({ byAgent }) => Object.entries(byAgent)), ([agent]) => agent);
    const byAgent = [...agents.keys()]
        .sort()
        .map((agent) => [agent, addTokens((agents.get(agent) ?? []).map(([, usage]) => usage))]);
    const models = [...new Set(usages.flatMap((usage) => usage.models))];
    return { ...addTokens(usages), models, byAgent: Object.fromEntries(byAgent) };
}
function addTokens(usages) {
    const sum = (field) => usages.reduce((total, usage) => total + (usage[field] ?? 0), 0);
    return {
        calls: sum('calls'),
        inputTokens: sum('inputTokens'),
        outputTokens: sum('outputTokens'),
        ...(sum('reused') > 0 && { reused: sum('reused') }),
    };
}
/** The shards ran side by side, and this job after them. */
function addTimings(reports, own) {
    const slowest = new Map();
    for (const [stage, spent] of reports.flatMap(({ timings }) => Object.entries(timings))) {
        slowest.set(stage, Math.max(slowest.get(stage) ?? 0, spent));
    }
    for (const [stage, spent] of Object.entries(own)) {
        slowest.set(stage, (slowest.get(stage) ?? 0) + spent);
    }
    return { total: own.total, ...Object.fromEntries(slowest) };
}

// EXTERNAL MODULE: ./build/entry/run.js + 30 modules
var run = __webpack_require__(24221);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./build/core/report.js
var report = __webpack_require__(14486);
// EXTERNAL MODULE: ./build/report/schema.js + 2 modules
var schema = __webpack_require__(60466);
// EXTERNAL MODULE: ./build/scan/globbing.js
var globbing = __webpack_require__(52614);
;// CONCATENATED MODULE: ./build/entry/stored-reports.js







const MOST_MEBIBYTES = 100;
const WRITE_JSON = 'Give what this version of CodeCraft wrote with `--format json`, and nothing else.';
/**
 * The reports that these files, folders and globs name. A name that matches nothing is no error
 * here: a shard that failed has left no file, and that shows when they are merged.
 */
async function readReports(sources, directory) {
    const paths = new Set();
    for (const name of sources.filter((source) => typeof source === 'string')) {
        for (const path of await findReports(name, directory))
            paths.add(path);
        if (paths.size > report/* MOST_SHARDS */.Y) {
            throw refusal(name, `makes more than ${report/* MOST_SHARDS */.Y} files`, 'Name only the reports.');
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
    const found = await (0,globbing/* findFiles */.l)(name, directory);
    const [only] = found ?? [];
    const isFolder = only !== undefined && (await (0,promises_.stat)(only)).isDirectory();
    const paths = isFolder ? await (0,globbing/* findFiles */.l)('**/*.json', only) : found;
    if (paths)
        return paths;
    throw refusal(name, 'holds too many folders', 'Name a smaller folder.');
}
async function readJson(path, name) {
    const stats = await (0,promises_.stat)(path);
    if (!stats.isFile())
        throw refusal(name, 'is not a file', WRITE_JSON);
    if (stats.size > MOST_MEBIBYTES * 1024 * 1024) {
        throw refusal(name, `is over ${MOST_MEBIBYTES} MiB`, WRITE_JSON);
    }
    const text = await (0,promises_.readFile)(path, 'utf8').catch(() => {
        throw refusal(name, 'cannot be read', 'Check its permissions.');
    });
    try {
        return JSON.parse(text);
    }
    catch {
        // The parser's message quotes the file, which may be any file at all.
        throw refusal(name, text === '' ? 'is empty' : 'is not JSON', WRITE_JSON);
    }
}
function parseReport(data, name) {
    const result = schema/* reportSchema */.Qh.safeParse(data);
    if (!result.success) {
        const field = core_errors/* toDotPath */.sR(result.error.issues[0]?.path ?? []) || 'version';
        throw refusal(name, `is not a CodeCraft report: \`${field}\` is missing or wrong`, WRITE_JSON);
    }
    const report = result.data;
    const { shard, findings, subject } = report;
    if (shard && shard.index > shard.total)
        throw refusal(name, 'names no real shard', WRITE_JSON);
    if (!findings.every(isWellFormed))
        throw refusal(name, 'has a malformed finding', WRITE_JSON);
    if (subject.kind === 'paths') {
        throw refusal(name, 'is of whole files', 'Give the reports of a pull request or a branch.');
    }
    return { name, report };
}
/** An id goes into commit messages and hidden markers, as it is. */
function isWellFormed({ id, path, line, endLine }) {
    return /^[\da-f]{16}$/.test(id) && line <= endLine && !/^\/|(^|\/)\.\.(\/|$)/.test(path);
}
function refusal(name, problem, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'bad-report', message: `The report ${name} ${problem}.`, remedy });
}

;// CONCATENATED MODULE: ./build/entry/merge.js






/** Merges stored reports into one that can be published. It calls no model, and posts nothing. */
async function mergeStored(sources, { mayRunCode = true, ...options }) {
    const stored = asOneRun(await readReports(sources, (0,external_node_path_.resolve)('.')));
    const { command, subject } = stored[0].report;
    if (command !== 'review' && command !== 'test' && command !== 'fix' && command !== 'analyze') {
        throw (0,errors/* usageError */.Wp)({
            code: 'bad-report',
            message: `A report of \`${command}\` cannot be published later, since its verification is not stored.`,
            remedy: 'Give --publish to `codecraft repair` or `codecraft build` itself.',
        });
    }
    // A report may name its pull request, but not the server, the branch or the commits.
    const { owner = '', repo = '', number = 0 } = subject.pullRequest ?? {};
    const named = subject.pullRequest && options.base === undefined ? { owner, repo, number } : undefined;
    const settings = { ...options.settings, model: 'none', compare: 'off' };
    return (0,run/* runWorkflow */.FZ)(command, { ...options, settings, pullRequest: options.pullRequest ?? named, invokedAs: 'publish' }, (job) => mergeReports(job, stored, { mayRunCode }));
}


/***/ }),

/***/ 60466:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $f: () => (/* binding */ findingSchema),
  pV: () => (/* binding */ fixSchema),
  Qh: () => (/* binding */ reportSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/finding.js
var finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/core/report.js
var report = __webpack_require__(14486);
// EXTERNAL MODULE: ./build/store/memory.js + 1 modules
var memory = __webpack_require__(90243);
;// CONCATENATED MODULE: ./build/report/repair-schema.js

const repair_schema_text = schemas/* string */.YjP();
const share = schemas/* number */.aig().min(0).max(1);
const repositorySchema = schemas/* object */.Ikc({ serverUrl: repair_schema_text, owner: repair_schema_text, repo: repair_schema_text });
const issueSchema = schemas/* object */.Ikc({
    title: repair_schema_text,
    body: repair_schema_text,
    address: repositorySchema.extend({ number: schemas/* int */.Whr() }).optional(),
});
const place = schemas/* object */.Ikc({
    path: repair_schema_text,
    function: repair_schema_text.optional().describe("Such as `Cart.total`. Absent for a file's top level."),
    line: schemas/* int */.Whr().min(1),
    endLine: schemas/* int */.Whr().min(1),
});
const diagnosis = schemas/* object */.Ikc({
    places: schemas/* array */.YOg(place).describe('The broken function first.'),
    cause: repair_schema_text,
    confidence: share,
});
const attempt = schemas/* object */.Ikc({
    summary: repair_schema_text,
    diff: repair_schema_text.describe('Without the new test. Empty if its edits could not be applied.'),
    verdict: schemas/* enum */.k5n(['verified', 'unverified', 'rejected']),
    reason: repair_schema_text.optional(),
    score: schemas/* object */.Ikc({
        total: share,
        reproduction: share.optional().describe("The share of the new test's runs that pass."),
        kept: share.optional().describe('The share of the earlier passes that it keeps.'),
        semantic: share.optional().describe("A model's score, where no test can run."),
        quality: share,
    })
        .optional(),
    rootCause: schemas/* object */.Ikc({ isTreated: schemas/* boolean */.zMY(), reason: repair_schema_text }).optional(),
});
const draftSchema = schemas/* object */.Ikc({
    status: schemas/* enum */.k5n(['opened', 'updated', 'branch-only']),
    branch: repair_schema_text,
    url: repair_schema_text.describe('With `branch-only`, the page that opens the pull request.'),
    number: schemas/* int */.Whr().optional(),
});
const repairSchema = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(['verified', 'unverified', 'located', 'failed']),
    reason: repair_schema_text.optional().describe('Why there is no verified patch.'),
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: repair_schema_text, score: share })).describe('The likeliest first.'),
    places: schemas/* array */.YOg(place.extend({ score: share, reasons: schemas/* array */.YOg(repair_schema_text) }))
        .describe('The likeliest first.'),
    diagnoses: schemas/* array */.YOg(diagnosis).describe("The explorer's, one for each plan."),
    attempts: schemas/* array */.YOg(attempt),
    chosen: schemas/* int */.Whr().min(1).optional().describe('The attempt that is on offer, counted from 1.'),
    score: share.nullable().describe("That attempt's total."),
    pullRequest: draftSchema.optional(),
});

// EXTERNAL MODULE: ./build/core/rehearsal.js
var rehearsal = __webpack_require__(74789);
// EXTERNAL MODULE: ./build/core/script.js
var script = __webpack_require__(54547);
;// CONCATENATED MODULE: ./build/report/task-schema.js




const task_schema_text = schemas/* string */.YjP();
const milliseconds = schemas/* number */.aig().min(0);
const run = schemas/* object */.Ikc({
    ending: schemas/* enum */.k5n(['exited', 'signalled', 'timed-out', 'out-of-memory', 'too-much-output']),
    exitCode: schemas/* int */.Whr().optional(),
    output: task_schema_text.describe('stdout and stderr together.'),
    milliseconds,
    failure: schemas/* object */.Ikc({
        kind: schemas/* enum */.k5n(script/* FAILURE_KINDS */.U),
        message: task_schema_text,
        path: task_schema_text.optional(),
        line: schemas/* int */.Whr().min(1).optional(),
    })
        .optional(),
})
    .meta({ id: 'ScriptRun' });
const scriptSchema = schemas/* object */.Ikc({
    path: task_schema_text,
    limits: schemas/* object */.Ikc({ seconds: schemas/* number */.aig(), memoryMiB: schemas/* int */.Whr(), outputKiB: schemas/* int */.Whr() }),
    outcome: schemas/* enum */.k5n(['passed', 'repaired', 'failed']),
    run,
    repairs: schemas/* array */.YOg(schemas/* object */.Ikc({ by: schemas/* enum */.k5n(['rule', 'model']), description: task_schema_text, run })),
    reason: task_schema_text.optional().describe('Why `debug` has no verified repair.'),
});
const rehearsalSchema = schemas/* object */.Ikc({
    project: task_schema_text,
    stages: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* enum */.k5n(rehearsal/* REHEARSAL_STAGES */.WB),
        status: schemas/* enum */.k5n(['passed', 'failed', 'skipped', 'not-run']),
        summary: task_schema_text,
        log: task_schema_text,
        milliseconds,
    })),
});
const plan = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['project', 'feature']),
    title: task_schema_text,
    summary: task_schema_text,
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: task_schema_text, purpose: task_schema_text })),
    starter: task_schema_text.optional().describe('Set when the files are ready-made, and no model wrote them.'),
});
const buildSchema = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(['planned', 'verified', 'unverified', 'failed']),
    reason: task_schema_text.optional(),
    plan: plan.optional(),
    attempts: schemas/* array */.YOg(schemas/* object */.Ikc({ summary: task_schema_text, reason: task_schema_text.optional() })),
    folder: task_schema_text.optional().describe('Where a new project was written.'),
    pullRequest: draftSchema.optional(),
});

;// CONCATENATED MODULE: ./build/report/schema.js






const schema_text = schemas/* string */.YjP();
const texts = schemas/* array */.YOg(schema_text);
const amount = schemas/* int */.Whr().min(0);
const lineNumber = schemas/* int */.Whr().min(1);
const lines = { line: lineNumber, endLine: lineNumber };
const path = schema_text.describe("Relative to the repository's root, with forward slashes.");
const severity = schemas/* enum */.k5n(finding/* SEVERITIES */.oC);
const stage = schemas/* enum */.k5n([
    'checkout',
    'plan',
    'explore',
    'scan',
    'review',
    'judge',
    'install',
    'run',
    'suite',
    'compare',
    'prove',
    'fix',
    'build',
    'rehearse',
    'publish',
]);
const evidence = schemas/* discriminatedUnion */.gMt('kind', [
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('proven'),
        test: schema_text.describe("An existing test's id or, with `testPath`, a test file's source."),
        testPath: schema_text.optional(),
        command: schema_text
            .optional()
            .describe('The command of a build that fails, if that is the evidence.'),
        output: schema_text,
        alsoFailing: texts.optional(),
    })
        .describe('A test was run, and fails because of the change.'),
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('scanned'),
        scanner: schema_text,
        url: schema_text.optional(),
        imported: schemas/* literal */.euz(true).optional().describe("It comes from another tool's SARIF."),
    })
        .describe('A deterministic rule matched.'),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('reviewed'), quote: schema_text, failure: schema_text })
        .describe("A model's claim that quotes real code and survived the judge."),
])
    .meta({ id: 'Evidence' });
const draft = schemas/* object */.Ikc({
    path,
    ...lines,
    severity,
    category: schemas/* enum */.k5n(finding/* CATEGORIES */.R6),
    rule: schema_text,
    title: schema_text,
    message: schema_text,
    evidence,
    suggestion: schemas/* object */.Ikc({ ...lines, replacement: schema_text.nullable() })
        .optional()
        .describe('Whole lines to replace. `null` removes them.'),
    commit: schema_text.optional().describe('Set when the path and lines are those of an earlier commit.'),
    cell: lineNumber.optional().describe('Set when the lines are those of this cell of a notebook.'),
});
const findingSchema = draft.extend({
    id: schema_text.describe('Stable across rewording, moved lines, renames and commits.'),
    score: schemas/* number */.aig().min(0).max(10),
    definition: schema_text.optional().describe('The enclosing function or class.'),
    excerpt: schemas/* object */.Ikc({ firstLine: lineNumber, lines: texts }).optional(),
    scope: schema_text.optional().describe('On a pull request, a digest of the code around it.'),
});
/** A claim may be dropped for the very reason that it names no real line. */
const dropped = schemas/* object */.Ikc({
    finding: draft.extend({ line: schemas/* number */.aig(), endLine: schemas/* number */.aig(), id: schema_text.optional() }),
    reason: schema_text,
    isCured: schemas/* boolean */.zMY().optional().describe('An earlier run proved it, and its test now passes.'),
    mergedInto: schema_text.optional(),
});
const delivery = schemas/* object */.Ikc({
    status: schemas/* enum */.k5n(['pushed', 'written', 'superseded', 'refused']),
    commit: schema_text.optional(),
    checkpoint: schemas/* int */.Whr().min(1).optional().describe('Holds what was written over.'),
    workTree: schema_text.optional().describe("Whose checkpoint that is, if not the current folder's."),
    reason: schema_text.optional(),
})
    .meta({ id: 'Delivery', description: 'What became of a verified commit.' });
const fixSchema = schemas/* object */.Ikc({
    findingId: schema_text,
    status: schemas/* enum */.k5n(['verified', 'suggested', 'rejected']),
    reason: schema_text.optional(),
    diff: schema_text.describe('A unified diff, with the regression test if there is one.'),
    held: schemas/* literal */.euz(true)
        .optional()
        .describe('It passed its own checks, but a suite is not green with it.'),
    verification: schema_text.optional(),
    delivery: delivery.optional(),
});
const behaviourChange = schemas/* object */.Ikc({
    path,
    line: lineNumber.optional(),
    function: schema_text,
    call: schema_text,
    before: schema_text,
    after: schema_text,
    test: schema_text.optional().describe('A test file that passes on one side, and fails on the other.'),
});
const functionList = schemas/* array */.YOg(schemas/* object */.Ikc({ path, function: schema_text }));
const comparison = schemas/* object */.Ikc({
    inputs: amount.describe('Distinct inputs that ran changed lines to a result.'),
    agreed: amount.describe('Those on which both sides gave the same results.'),
    functions: amount.describe('The changed functions that both sides have.'),
    unreached: functionList.describe('Those that no input ran.'),
    inconclusive: functionList
        .optional()
        .describe('Those that inputs ran, though none ran their changed lines to a comparable result.'),
    uncheckedDependents: functionList
        .optional()
        .describe('Unchanged functions that mention a changed constant, import or class attribute, and for which no input gave a comparable result.'),
});
const pullRequest = schemas/* object */.Ikc({
    serverUrl: schema_text,
    owner: schema_text,
    repo: schema_text,
    number: schemas/* int */.Whr(),
    title: schema_text,
    body: schema_text,
    baseRef: schema_text,
    baseSha: schema_text.optional(),
    headRef: schema_text,
    headSha: schema_text,
    isFork: schemas/* boolean */.zMY(),
    isQueued: schemas/* boolean */.zMY().optional().describe("The head is a merge queue's commit."),
    isDraft: schemas/* boolean */.zMY().optional(),
    isClosed: schemas/* boolean */.zMY().optional(),
    labels: texts.optional(),
});
const subject = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['paths', 'branch', 'pull-request', 'issue']),
    base: schema_text.optional().describe("The merge base's commit or, for an issue, the repaired one."),
    pullRequest: pullRequest.optional(),
    issue: issueSchema.optional(),
    branch: schema_text.optional().describe("The branch into which an issue's pull request goes."),
    repository: repositorySchema.optional().describe('For a feature that no issue asks for.'),
});
const shardNumber = schemas/* int */.Whr().min(1).max(report/* MOST_SHARDS */.Y);
const shard = schemas/* object */.Ikc({
    index: shardNumber,
    total: shardNumber,
    head: schema_text.describe("The head's commit or, of a work tree, a digest of what it changes."),
    settings: schema_text.describe('A digest of all the settings.'),
});
const progress = schemas/* object */.Ikc({
    policy: schema_text.describe('A digest of the settings and the remembered rules.'),
    hasReviewers: schemas/* boolean */.zMY().describe('Whether models read what had changed since the last run.'),
    unread: texts.nullable().describe('Without them, the files that await them. Null for all.'),
    fixesOnBranch: texts.describe('The findings that our commits on the branch say they fix.'),
    silenced: texts.describe('The findings that a writer has dismissed on this pull request.'),
    dismissed: schemas/* array */.YOg(memory/* dismissalSchema */.fH).describe('The dismissals that the memory could not take.'),
    knowsPast: schemas/* boolean */.zMY().describe('Whether the earlier state and the memory could be read.'),
    awaitsTests: schemas/* boolean */.zMY().describe('A command read this commit, and no run has tested it.'),
});
const policy = schemas/* object */.Ikc({
    failOn: schemas/* enum */.k5n([...finding/* SEVERITIES */.oC, 'none']),
    failOnReviewed: schemas/* boolean */.zMY(),
    failOnIncomplete: schemas/* boolean */.zMY(),
    maxComments: amount,
    commentSeverity: severity,
    fix: schemas/* enum */.k5n(['push', 'suggest', 'off']),
});
const skipped = schemas/* object */.Ikc({
    path: path.optional(),
    stage: stage.optional(),
    reason: schema_text,
    incomplete: schemas/* boolean */.zMY().describe('It should have run and could not.'),
});
const generatedTest = schemas/* object */.Ikc({
    path,
    source: schema_text,
    covers: schemas/* object */.Ikc({ path, lines: schemas/* array */.YOg(lineNumber) }),
    delivery: delivery.optional(),
});
const projectTests = schemas/* object */.Ikc({
    name: schema_text.describe('Its folder, with its kind if the folder holds several projects.'),
    runner: schema_text.optional().describe('Absent if its suite did not run.'),
    passed: amount,
    failed: amount,
    skipped: amount,
});
const tests = schemas/* object */.Ikc({
    ran: schemas/* boolean */.zMY().describe("Whether any project's suite ran on the head."),
    sandboxed: schemas/* boolean */.zMY(),
    runner: schema_text.optional(),
    passed: amount,
    failed: amount,
    skipped: amount,
    alreadyFailing: texts.describe('Ids of the tests that fail on the base too.'),
    flaky: texts,
    noLongerRun: texts
        .optional()
        .describe('Ids of the tests that pass on the base, and that the change skips or deletes.'),
    generated: schemas/* array */.YOg(generatedTest),
    projects: schemas/* array */.YOg(projectTests)
        .optional()
        .describe('The affected projects. The counts above are their totals.'),
});
const tokenUsage = schemas/* object */.Ikc({
    calls: amount,
    inputTokens: amount,
    outputTokens: amount,
    reused: amount.optional().describe('Answers that came from the cache, and cost nothing.'),
});
const schema_milliseconds = schemas/* number */.aig().min(0);
const stageTimings = Object.fromEntries(stage.options.map((it) => [it, schema_milliseconds.optional()]));
const timings = schemas/* object */.Ikc({
    ...stageTimings,
    total: schema_milliseconds,
});
const schema_report = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(report/* REPORT_VERSION */.Aj),
    command: schemas/* enum */.k5n(['review', 'test', 'fix', 'analyze', 'repair', ...report/* TASKS */.n3]),
    status: schemas/* enum */.k5n(['clean', 'findings', 'incomplete', 'skipped']),
    score: schemas/* number */.aig()
        .min(0)
        .max(100)
        .nullable()
        .describe('Null when nothing was checked, or the tests should have run and none did.'),
    subject,
    shard: shard.optional().describe('Set when this is one part of a run.'),
    progress: progress.optional().describe('What the next run on a pull request needs to know.'),
    policy: policy.describe('The settings that decide the verdict and what is posted.'),
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ path, linesReviewed: amount, diffRanges: schemas/* array */.YOg(schemas/* object */.Ikc(lines)) })),
    findings: schemas/* array */.YOg(findingSchema).describe('What stands, worst first.'),
    behaviourChanges: schemas/* array */.YOg(behaviourChange).describe('Differences that nothing calls a bug.'),
    comparison: comparison.optional().describe('Set when the base and the head were compared.'),
    fixes: schemas/* array */.YOg(fixSchema),
    repair: repairSchema.optional().describe('How the repair of an issue went.'),
    script: scriptSchema.optional().describe('Set by `run` and `debug`.'),
    build: buildSchema.optional().describe('Set by `plan` and `build`.'),
    rehearsals: schemas/* array */.YOg(rehearsalSchema).optional().describe('One for each rehearsed package.'),
    dropped: schemas/* array */.YOg(dropped).describe('What did not stand, and why.'),
    skipped: schemas/* array */.YOg(skipped),
    suppressions: schemas/* array */.YOg(schemas/* object */.Ikc({ path, line: lineNumber, comment: schema_text }))
        .describe('Comments that the change adds to silence a scanner.'),
    tests,
    usage: tokenUsage.extend({ models: texts, byAgent: schemas/* record */.g1P(schema_text, tokenUsage) }),
    timings: timings.describe('Milliseconds. Stages overlap, so they may exceed the total.'),
    published: schemas/* object */.Ikc({ review: schemas/* boolean */.zMY(), commit: schema_text.optional() }).optional(),
});
/** `npm run docs` publishes it. When it and `Report` differ, tsc names the field here. */
const reportSchema = schema_report;


/***/ })

};
