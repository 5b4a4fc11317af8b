export const id = 3855;
export const ids = [3855];
export const modules = {

/***/ 40059:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ pathsToReview),
/* harmony export */   p: () => (/* binding */ policyDigest)
/* harmony export */ });
/* harmony import */ var _core_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82552);
/* harmony import */ var _core_records_memory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97284);
/* harmony import */ var _core_version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18614);
/* harmony import */ var _review_prompt_maintainer_guidance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8227);




/** Hashes everything that could make the models judge the same code differently. */
function policyDigest({ config, subject, previous }) {
    const rules = (0,_core_records_memory_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOfKind */ ._)(previous?.memory ?? [], 'rule').map(({ id }) => id);
    const policy = JSON.stringify([_core_version_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .x, config, subject.pullRequest?.baseRef, rules]);
    return (0,_core_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(policy, 16);
}
/** Returns the paths whose current content the models have not reviewed, or null for all. */
function pathsToReview(job) {
    const { state, changedSince, isRequested } = job.previous ?? {};
    if (isRequested || !state?.unread || !changedSince)
        return null;
    if (state.policy !== policyDigest(job) || changedSince.some(_review_prompt_maintainer_guidance_js__WEBPACK_IMPORTED_MODULE_1__/* .isGuide */ .V))
        return null;
    return new Set([...changedSince, ...state.unread]);
}


/***/ }),

/***/ 2365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ reasonNotToPush),
/* harmony export */   S: () => (/* binding */ reasonNotToFix)
/* harmony export */ });
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71153);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92671);
/* harmony import */ var _scan_baseline_normalized_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78371);



/** Says why no fix may be pushed to this commit, in which case no model is asked for one. */
function reasonNotToPush({ previous, config, subject }) {
    if (subject.pullRequest?.isQueued)
        return 'Nothing is pushed to a merge queue.';
    // A re-run of an old job cannot push anyway, and must still recognise the fixes it pushed.
    if (!previous?.isOnLatestCommit || previous.isRequested)
        return undefined;
    if (previous.ownCommits.includeHead)
        return "The last commit is CodeCraft's own.";
    if (!previous.isKnown)
        return 'What was pushed or dismissed before could not be read.';
    const rounds = Math.max(previous.ownCommits.rounds, previous.state?.fixedCommits.length ?? 0);
    if (rounds < config['max-fix-rounds'])
        return undefined;
    return `This pull request has had ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rounds, 'round')} of fixes, which is \`max-fix-rounds\`.`;
}
function reasonNotToFix(job, finding) {
    const { ownCommits, state, isOnLatestCommit } = job.previous ?? {};
    const wasFixed = ownCommits?.findingIds.includes(finding.id) ||
        (isOnLatestCommit && state?.pushed.some((fix) => wasFixFor(finding, fix, job)));
    return wasFixed ? 'It was fixed before, and that fix was reverted.' : reasonNotToPush(job);
}
/** Also matches by code, since a formatter that reverts a fix may change the finding's id. */
function wasFixFor(finding, fix, { change }) {
    if (fix.findingId === finding.id)
        return true;
    if (fix.path !== finding.path || fix.rule !== finding.rule)
        return false;
    const file = change.files.find(({ path }) => path === finding.path);
    const code = (0,_scan_baseline_normalized_code_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizedLines */ .xB)(file?.head.text ?? '')[finding.line - 1];
    const removed = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(fix.diff).filter((line) => line.startsWith('-'));
    return (0,_scan_baseline_normalized_code_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizedLines */ .xB)(removed.join('\n')).includes(`-${code}`);
}


/***/ }),

/***/ 5746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ createFixContext)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _gate_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63130);
/* harmony import */ var _gate_static_rescan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97637);
/* harmony import */ var _toolchains_discovery_ownership_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13145);
/* harmony import */ var _previous_runs_push_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2365);





/** Sets up the gate, and the rest of what fixing needs, for the projects that were tested. */
function createFixContext(job, testResults) {
    const { change, config, redactor, budget, session } = job;
    const gate = {
        budget,
        rescan: (0,_gate_static_rescan_js__WEBPACK_IMPORTED_MODULE_2__/* .createRescan */ .VM)(job.scanners),
        flaky: testResults.flaky,
        allowedFailures: config['allow-failing-tests']
            ? [...testResults.alreadyFailing, ...testResults.failingLikeOld]
            : [],
        redact: redactor.redact,
        projectsAffectedBy: (path) => projectsAffectedBy(path, testResults),
    };
    const projects = testResults.byProject.flatMap((tested) => usableProject(tested) ?? []);
    const reasonToHold = (finding) => (0,_previous_runs_push_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonNotToFix */ .S)(job, finding);
    const memory = job.previous?.memory;
    return { change: change.whole ?? change, projects, gate, session, memory, reasonToHold };
}
/** A suite that timed out cannot show which tests a patch breaks. */
function usableProject({ testedProject }) {
    return testedProject?.suite.ending === 'timed-out' ? undefined : testedProject;
}
function projectsAffectedBy(path, { projects, byProject }) {
    const affected = [];
    for (const project of (0,_toolchains_discovery_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .affectedProjects */ .r)(projects, [path])) {
        if (isNamedInTestCommands(path, project)) {
            return (0,_gate_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .unverified */ .Qs)('A file that runs the tests is never edited by a pushed fix.');
        }
        const results = byProject.find((each) => each.project === project);
        const usable = results && usableProject(results);
        const hasNoTests = results && !results.skipped.some(({ incomplete }) => incomplete);
        if (usable)
            affected.push(usable);
        else if (!hasNoTests) {
            return (0,_gate_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .unverified */ .Qs)(`The suite of \`${project.folder || '.'}\`, which uses this code, did not run.`);
        }
    }
    return affected;
}
function isNamedInTestCommands(path, { folder, settings }) {
    const words = `${settings.testCommand} ${settings.setupCommand}`.split(/[\s'"=;&|]+/);
    return words.some((word) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, word) === path);
}


/***/ }),

/***/ 50658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Et: () => (/* binding */ createReviewContext),
  ml: () => (/* binding */ lookupOptionsFor),
  tV: () => (/* binding */ runModelReview)
});

// EXTERNAL MODULE: ./build/core/paths/file-kinds.js
var file_kinds = __webpack_require__(83349);
// EXTERNAL MODULE: ./build/core/paths/globs.js
var globs = __webpack_require__(90646);
// EXTERNAL MODULE: ./build/agent/run-agent.js + 5 modules
var run_agent = __webpack_require__(53365);
// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
// EXTERNAL MODULE: ./build/core/records/finding.js
var finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/agent/cached-limits.js
var cached_limits = __webpack_require__(91747);
// EXTERNAL MODULE: ./build/agent/estimate-tokens.js
var estimate_tokens = __webpack_require__(22169);
// EXTERNAL MODULE: ./build/agent/fit-request.js
var fit_request = __webpack_require__(1869);
// EXTERNAL MODULE: ./build/review/prompt/excerpt-batches.js + 1 modules
var excerpt_batches = __webpack_require__(79767);
// EXTERNAL MODULE: ./build/review/reviewer-task.js
var reviewer_task = __webpack_require__(39582);
;// CONCATENATED MODULE: ./build/review/plan-calls.js







/** The tokens for the instructions, the schema and a typical reply. */
const TOKENS_PER_CALL = 1500;
/** Room left for the scanners' findings that are sent with a batch's files. */
const SPARE_BYTES = 1500;
const MIN_BATCH_BYTES = 1500;
/** Returns a reason if the model's limits or the budget rule out a call for each reviewer. */
async function reasonToCombine(assignments, context) {
    const separate = await planCalls('full', assignments, context);
    const combined = await planCalls('quick', assignments, context);
    if (separate.length <= combined.length)
        return undefined;
    const onFreeTier = await freeTierReason(context);
    if (onFreeTier)
        return onFreeTier;
    // A small request limit comes with a tokens-a-minute limit, so separate calls would take hours.
    const isLimited = (await roomForBatch(finding/* CATEGORIES */.R6, assignments, context)) < excerpt_batches/* MAX_BATCH_BYTES */.Uo / 2;
    if (isLimited && combined.length > 1)
        return 'the model takes only small requests';
    const tokens = separate.reduce((sum, { batch }) => sum + TOKENS_PER_CALL + (0,excerpt_batches/* sizeOf */.$d)(batch) / estimate_tokens/* BYTES_PER_TOKEN */.QU, 0);
    const isAffordable = tokens <= context.session.budget.remainingTokens();
    return isAffordable ? undefined : '`max-tokens` would not cover them';
}
/** A free-tier key is a reason to combine the reviewers, unless the user has set `depth`. */
async function freeTierReason({ session }) {
    const [first] = session.candidates;
    if (!first || session.isDepthChosen)
        return undefined;
    await (0,cached_limits/* loadCachedLimits */.Hm)(first, session);
    return first.freeTier ? 'the key is on a free tier (`depth: full` asks them all)' : undefined;
}
/** Keeps the order of the assignments, so that the budget goes to the riskiest files first. */
async function planCalls(depth, assignments, context, maxBytes = excerpt_batches/* MAX_BATCH_BYTES */.Uo) {
    const byFile = (0,group_by/* groupBy */.$)(assignments, ({ excerpt }) => excerpt.file);
    const readBy = (batch, category) => batch.filter(({ file }) => byFile.get(file)?.some((each) => each.category === category));
    const categories = depth === 'quick' ? finding/* CATEGORIES */.R6 : ['security'];
    const room = await roomForBatch(categories, assignments, context);
    const bytes = Math.max(Math.min(maxBytes, room), MIN_BATCH_BYTES);
    const batches = (0,excerpt_batches/* batchExcerpts */.ti)([...new Set(assignments.map(({ excerpt }) => excerpt))], bytes);
    return batches.flatMap((batch) => {
        const [first, ...others] = finding/* CATEGORIES */.R6.filter((category) => readBy(batch, category).length > 0);
        if (!first)
            return [];
        if (depth === 'quick')
            return [{ categories: [first, ...others], batch }];
        return [first, ...others].map((category) => ({
            categories: [category],
            batch: readBy(batch, category),
        }));
    });
}
async function roomForBatch(categories, assignments, context) {
    const emptyTask = await (0,reviewer_task/* buildTask */.IU)({ categories, batch: [] }, context);
    const guidance = await context.guidance((0,excerpt_batches/* pathsOf */.wG)(assignments.map(({ excerpt }) => excerpt)));
    const guidanceBytes = Buffer.byteLength(guidance) - Buffer.byteLength(await context.guidance([]));
    return (0,fit_request/* remainingPromptBytes */.ii)(emptyTask, context.session) - guidanceBytes - SPARE_BYTES;
}

;// CONCATENATED MODULE: ./build/review/call-reviewers.js






/** How many times calls that hit a provider's limits are retried, combined and smaller. */
const MAX_FALLBACKS = 3;
/** Makes all the calls at once. A failed call does not stop the others. */
async function callReviewers(calls, context, { fallbacks = MAX_FALLBACKS, canBeCombined = false } = {}) {
    // All tasks are built before any runs, so that the calls queue in their given order.
    const tasks = await Promise.all(calls.map(async (call) => ({ call, task: await (0,reviewer_task/* buildTask */.IU)(call, context) })));
    const outcomes = await Promise.all(tasks.map(async ({ call, task }) => ({
        call,
        outcome: await (0,run_agent/* runAgent */.J)({ ...task, canBeCombined }, context.session),
    })));
    const replies = [];
    const failed = [];
    for (const { call, outcome } of outcomes) {
        if (outcome.kind === 'failed') {
            failed.push({ ...call, failure: outcome });
            continue;
        }
        const lookups = outcome.kind === 'answered' ? outcome.lookups : [];
        const { findings } = outcome.reply;
        const isCombined = call.categories.length > 1;
        for (const category of call.categories) {
            const statements = findings.filter((item) => (item.category ?? category) === category);
            replies.push({ category, paths: (0,excerpt_batches/* pathsOf */.wG)(call.batch), statements, lookups, isCombined });
        }
    }
    const refused = fallbacks > 0 ? failed.filter(canRetrySmaller) : [];
    if (refused.length === 0)
        return { replies, failed, usedFallback: false };
    const smaller = await planSmallerCalls(refused, context);
    const again = await callReviewers(smaller, context, { fallbacks: fallbacks - 1 });
    return {
        replies: [...replies, ...again.replies],
        failed: [...failed.filter((call) => !refused.includes(call)), ...again.failed],
        usedFallback: again.usedFallback || again.replies.some(({ isCombined }) => isCombined),
    };
}
function canRetrySmaller({ failure: { faults, mustBeCombined }, categories }) {
    if (mustBeCombined || faults.includes('too-large'))
        return true;
    return categories.length === 1 && faults.includes('rate-limit');
}
function planSmallerCalls(refused, context) {
    const tooLarge = refused.filter(({ failure }) => failure.faults.includes('too-large'));
    const sizes = tooLarge.map(({ batch }) => (0,excerpt_batches/* sizeOf */.$d)(batch));
    const maxBytes = sizes.length > 0 ? Math.max(...sizes) / 2 : excerpt_batches/* MAX_BATCH_BYTES */.Uo;
    const assignments = refused.flatMap(({ categories, batch }) => batch.flatMap((excerpt) => categories.map((category) => ({ excerpt, category }))));
    return planCalls('quick', assignments, context, maxBytes);
}
/** Lists each file that a reviewer did not get to read, with the reason. */
function unreadFiles({ failed }) {
    const missed = failed.flatMap(({ batch, categories, failure: { reason } }) => (0,excerpt_batches/* pathsOf */.wG)(batch).map((path) => ({ path, reason, categories })));
    const groups = (0,group_by/* groupByJson */.J)(missed, ({ path, reason }) => ({ path, reason }));
    return [...groups].map(([{ path, reason }, calls]) => {
        const names = finding/* CATEGORIES */.R6.filter((name) => calls.some((call) => call.categories.includes(name)));
        const scope = names.length === finding/* CATEGORIES */.R6.length ? 'by a model' : `for ${names.join(', ')}`;
        return { path, stage: 'review', reason: `Not reviewed ${scope}. ${reason}`, incomplete: true };
    });
}

// EXTERNAL MODULE: ./build/review/claims/locate-claim.js + 1 modules
var locate_claim = __webpack_require__(9167);
// EXTERNAL MODULE: ./build/core/text/lines.js
var lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/syntax/languages.js
var languages = __webpack_require__(63937);
// EXTERNAL MODULE: ./build/syntax/mentions.js
var syntax_mentions = __webpack_require__(34411);
// EXTERNAL MODULE: ./build/syntax/outline.js
var outline = __webpack_require__(73440);
;// CONCATENATED MODULE: ./build/review/claims/find-contradiction.js




const NAME = /(?<![.\w`'"])[`'"]?([A-Za-z_$][\w$]*)(?:\(\))?[`'"]?(?!\w|\.\w)/.source;
const IS_NOT = "(?:(?:is|was|has) (?:(?:used|called|referenced) but )?(?:not|never)(?: been)?|(?:is|was|has)n't(?: been)?|not)";
/** Excludes a claim limited to one code path or object, which the syntax tree cannot refute. */
const UNCONDITIONAL = '(?! (?:when|if|for|on|by|because|in (?!this |the (?:file|module|scope))|after|before|until|unless))';
const REFUTATIONS = [
    {
        phrases: [
            `NAME ${IS_NOT} (?:defined|imported|declared)${UNCONDITIONAL}`,
            `NAME is undefined${UNCONDITIONAL}`,
            '(?:undefined|undeclared) (?:(?:name|function|variable|module):? )?NAME',
            'missing import(?: of| for|:)? NAME',
        ],
        isRefutedBy: isAlwaysBound,
        fact: 'is defined or imported in this file',
    },
    {
        phrases: [
            `NAME (?:${IS_NOT} used|is unused)(?=[.,]|$| anywhere)`,
            'unused (?:import|variable|parameter|argument):? NAME',
        ],
        isRefutedBy: isUsedLater,
        fact: 'is used',
    },
    {
        phrases: [`NAME ${IS_NOT} awaited`, 'missing `?await`? (?:on|for|before) NAME'],
        isRefutedBy: isAwaited,
        fact: 'is awaited there',
    },
];
const SYNTAX_ERROR = /^(\w+ )?(syntax ?error|invalid syntax)\b/i;
const EMBEDDED_LANGUAGE = /sql|query|regex|json|pattern|template/i;
/** Errors that a compiler reports and a parser does not. */
const BEYOND_GRAMMAR = /await|yield|outside|declar|duplicate|strict mode|import|export/i;
/** The fact in the syntax tree that makes the claim false, if there is one. */
async function findContradiction({ file, finding }) {
    const language = (0,languages/* languageOf */.eX)(file.path);
    if (!language)
        return undefined;
    const fileOutline = await (0,outline/* outline */.rj)(file.head);
    const text = `${finding.title}. ${finding.message}`;
    const scope = (0,outline/* definitionAt */.XT)(fileOutline, finding.line);
    for (const { phrases, isRefutedBy, fact } of REFUTATIONS) {
        for (const name of namesIn(text, phrases)) {
            const mentions = await (0,syntax_mentions/* findMentions */.d)(file.head, name);
            const isPython = language.name === 'python';
            if (isRefutedBy({ place: finding, scope, isPython, mentions }))
                return `\`${name}\` ${fact}`;
        }
    }
    const isAboutSyntax = SYNTAX_ERROR.test(finding.title) && !EMBEDDED_LANGUAGE.test(text) && !BEYOND_GRAMMAR.test(text);
    return isAboutSyntax && fileOutline.parses ? 'the file parses' : undefined;
}
function namesIn(text, phrases) {
    return phrases.flatMap((phrase) => {
        const pattern = new RegExp(phrase.split('NAME').join(NAME), 'gi');
        return [...text.matchAll(pattern)].flatMap(([, name]) => name ?? []);
    });
}
function isWithin(range, { line }) {
    return range !== undefined && (0,lines/* containsLine */.EK)(range, line);
}
/** A local variable may well be unset, and in JavaScript any variable may hold `undefined`. */
function isAlwaysBound({ place, scope, isPython, mentions }) {
    const local = mentions.filter((mention) => isWithin(scope, mention)).map(({ role }) => role);
    if (local.includes('parameter'))
        return isPython;
    if (local.includes('assignment'))
        return false;
    const bindings = isPython ? ['import', 'definition', 'assignment'] : ['import', 'definition'];
    return mentions.some(({ role, line, isTopLevel }) => bindings.includes(role) && isTopLevel && (scope || line < place.line));
}
function isUsedLater({ place, scope, mentions }) {
    return mentions
        .filter(({ role }) => role === 'use' || role === 'call' || role === 'awaited-call')
        .some((mention) => mention.line > place.endLine && (!scope || isWithin(scope, mention)));
}
function isAwaited({ place, mentions }) {
    const roles = mentions.filter((mention) => isWithin(place, mention)).map(({ role }) => role);
    return roles.includes('awaited-call') && !roles.includes('call');
}

;// CONCATENATED MODULE: ./build/review/claims/screen-claim.js

const NO_FAILURE = /^\W*(n\/?a|none|nothing|no (known )?(failure|issue|problem|bug|fault)s?( (found|here|at all))?|it (works|does not fail)( (fine|correctly|as \w+))?)?\W*$/i;
const PRAISE = /^\W*((good|great|nice|excellent)(?=[.!,]|$| (use|job|work|practice|choice|catch|idea|refactor\w*)\b)|well[- ](done|written|structured)|looks (good|fine|correct)|lgtm|no (issues?|problems?) found)\b/i;
const CAUTION = /\b(consider|make sure|ensure|be careful|double[- ]check|verify that|might|may|could|potential(ly)?|possibl[ey])\b/i;
const UNNAMED_HARM = /\b(issues?|problems?|bugs|errors|unexpected|unintended|edge cases?|in the future|some (cases|situations))\b/i;
/** Matches code, a value or an exception's name. */
const SPECIFIC = /[`"\d(=[]|\w(Error|Exception)\b|\b(None|null|nil|undefined|empty|negative|zero)\b/;
/** Returns a reason if the claim can be rejected without asking the judge or any model. */
async function screenClaim(claim) {
    const { title, message, evidence } = claim.finding;
    const failure = evidence.kind === 'reviewed' ? evidence.failure : '';
    if (PRAISE.test(title) || PRAISE.test(message))
        return 'It is praise, not a fault.';
    const isVague = CAUTION.test(`${message} ${failure}`) && UNNAMED_HARM.test(failure) && !SPECIFIC.test(failure);
    if (isVague || NO_FAILURE.test(failure))
        return 'It does not say how the code fails.';
    const fact = await findContradiction(claim);
    return fact && `The code contradicts it: ${fact}.`;
}

// EXTERNAL MODULE: ./build/review/rank-by-risk.js
var rank_by_risk = __webpack_require__(45025);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/agent/cache-entry.js
var cache_entry = __webpack_require__(44241);
// EXTERNAL MODULE: ./build/agent/lookups.js
var lookups = __webpack_require__(65301);
// EXTERNAL MODULE: ./build/core/digest.js
var digest = __webpack_require__(82552);
// EXTERNAL MODULE: ./build/review/reviewers.js
var reviewers = __webpack_require__(51909);
;// CONCATENATED MODULE: ./build/review/reply-cache.js








const entrySchema = schemas/* object */.Ikc({
    statements: schemas/* array */.YOg(locate_claim/* rawClaimSchema */.CO),
    lookups: schemas/* array */.YOg(schemas/* object */.Ikc({ tool: schemas/* string */.YjP(), argument: schemas/* string */.YjP(), digest: schemas/* string */.YjP() })),
    isCombined: schemas/* boolean */.zMY(),
});
/**
 * Returns the cached reply for exactly this input, if all its look-ups still give the same result.
 * Replies are cached by file, since a request holds many files and one edit would invalidate all.
 */
async function readCachedReply(assignment, context) {
    const entry = entrySchema.safeParse(await (await cacheSlotOf(assignment, context)).read());
    if (!entry.success)
        return undefined;
    for (const lookup of entry.data.lookups) {
        const [answer] = await (0,lookups/* runLookups */.$7)([lookup], context.tools);
        if ((0,digest/* digestOf */.o)(answer?.result ?? '') !== lookup.digest)
            return undefined;
    }
    const { category, excerpt } = assignment;
    return { ...entry.data, category, paths: [excerpt.file.path], lookups: [] };
}
/** Caches the replies of finished assignments. A file may have been read in several calls. */
async function cacheReplies(assignments, results, context) {
    if (!context.session.cache)
        return;
    const unfinished = new Set(results.failed.flatMap(({ batch, categories }) => (0,excerpt_batches/* pathsOf */.wG)(batch).flatMap((path) => categories.map((category) => `${category} ${path}`))));
    for (const assignment of assignments) {
        const { path } = assignment.excerpt.file;
        if (unfinished.has(`${assignment.category} ${path}`))
            continue;
        const replies = results.replies.filter(({ category, paths }) => category === assignment.category && paths.includes(path));
        const entry = {
            statements: replies.flatMap(({ statements }) => statements.filter((item) => (0,locate_claim/* resolvePath */.o1)(item, [path]) === path)),
            lookups: replies
                .flatMap(({ lookups }) => lookups)
                .map(({ tool, argument, result }) => ({ tool, argument, digest: (0,digest/* digestOf */.o)(result) })),
            isCombined: replies.some(({ isCombined }) => isCombined),
        };
        await (await cacheSlotOf(assignment, context)).write(entry);
    }
}
/** The key omits the description, which every commit adds to. The judge sees the new one. */
async function cacheSlotOf({ excerpt, category }, context) {
    const paths = [excerpt.file.path];
    const guidance = await context.guidance(paths);
    const instructions = [reviewer_task/* REVIEWER_SYSTEM_PROMPT */.Be, reviewers/* REVIEWERS */.T[category].brief, guidance];
    const key = [instructions, excerpt.listing, (0,reviewer_task/* knownFindingsIn */.bZ)(paths, context)];
    return (0,cache_entry/* cacheEntryFor */.W)(key, context.session.candidates[0], context.session);
}

;// CONCATENATED MODULE: ./build/review/ask-reviewers.js








/** Sends each file to the reviewers that apply to it, unless their reply is in the cache. */
async function askReviewers(config, context) {
    const assignments = await assignFiles(config.agents, context);
    const cached = new Map();
    for (const each of assignments)
        cached.set(each, await readCachedReply(each, context));
    const notReadInFull = assignments.filter((each) => cached.get(each)?.isCombined !== false);
    const combineReason = config.depth === 'full' ? await reasonToCombine(notReadInFull, context) : undefined;
    const depth = combineReason ? 'quick' : config.depth;
    const unread = new Set(notReadInFull.filter((each) => depth === 'full' || !cached.get(each)));
    const reused = [...cached].flatMap(([each, reply]) => (reply && !unread.has(each) ? reply : []));
    for (const { isCombined, category } of reused) {
        context.session.budget.recordReuse(isCombined ? 'quick' : category);
    }
    const calls = await planCalls(depth, [...unread], context);
    const canBeCombined = depth === 'full' && !context.session.isDepthChosen;
    const results = await callReviewers(calls, context, { canBeCombined });
    await cacheReplies([...unread], results, context);
    const reason = depth === 'full' && results.usedFallback
        ? ((await freeTierReason(context)) ?? "of the provider's limits")
        : combineReason;
    const note = `One combined reviewer was used instead of the separate ones, because ${reason}.`;
    const notes = reason ? [{ stage: 'review', reason: note, incomplete: false }] : [];
    return {
        ...(await checkClaims([...reused, ...results.replies], context)),
        skipped: [...notes, ...unreadFiles(results)],
    };
}
async function assignFiles(agents, { change, known }) {
    const handWritten = change.files.filter(({ kind }) => kind === undefined);
    const excerpts = await Promise.all((0,rank_by_risk/* riskiestFirst */.j)(handWritten, known).map(excerpt_batches/* excerptOf */.zU));
    return excerpts.flatMap((excerpt) => [...new Set(agents)]
        .filter((category) => reviewers/* REVIEWERS */.T[category].reads(excerpt.file.path))
        .map((category) => ({ excerpt, category })));
}
/** Keeps the claims that quote the change, and that nothing in the code refutes. */
async function checkClaims(replies, { change, session }) {
    const claims = [];
    const dropped = [];
    for (const { statements, category, paths } of replies) {
        if (statements.length === 0)
            continue;
        const files = change.files.filter(({ path }) => paths.includes(path));
        for (const rawClaim of statements) {
            const claim = await (0,locate_claim/* locateClaim */.bl)(rawClaim, category, files, session.redactor);
            const reason = 'reason' in claim ? claim.reason : await screenClaim(claim);
            if (reason)
                dropped.push({ finding: claim.finding, reason });
            else if ('file' in claim)
                claims.push(claim);
        }
    }
    // Cached and new claims get one order, so that the judge's requests are the same on a rerun.
    claims.sort((a, b) => a.finding.category.localeCompare(b.finding.category));
    return { claims, dropped };
}

// EXTERNAL MODULE: ./build/agent/prompt-text.js
var prompt_text = __webpack_require__(72392);
// EXTERNAL MODULE: ./build/agent/run-in-halves.js
var run_in_halves = __webpack_require__(85789);
// EXTERNAL MODULE: ./build/review/prompt/code-listing.js
var code_listing = __webpack_require__(7870);
// EXTERNAL MODULE: ./build/review/prompt/shared-sections.js
var shared_sections = __webpack_require__(59420);
;// CONCATENATED MODULE: ./build/review/claims/judge-claims.js






const CLAIMS_PER_CALL = 8;
const NEARBY_LINES = 5;
const MAX_VERDICTS = 2 * CLAIMS_PER_CALL;
const SYSTEM = (0,prompt_text/* joinSections */.lS)(`You judge claims that reviewers made about a code change. Most claims are wrong or not worth a maintainer's time, so try to refute each one. Trace the stated failure through the code. A claim stands only if all of these hold:
- the failure really happens, for input that the code can receive;
- nothing in the code shown prevents it, and it does not rest on a guess about code that is not shown;
- the change caused it, and the author did not intend it;
- it is a fault or a breach of a rule that the maintainers state, not praise, taste, or advice to check something.
Give a verdict on every claim. Lower a severity that is too high.`, code_listing/* LISTING_LEGEND */.R8, shared_sections/* UNTRUSTED_NOTICE */.AY);
const verdictsSchema = schemas/* object */.Ikc({
    verdicts: schemas/* array */.YOg(schemas/* object */.Ikc({
        claim: schemas/* int */.Whr().describe("The claim's number."),
        reason: schemas/* string */.YjP().describe('One sentence.'),
        stands: schemas/* boolean */.zMY(),
        severity: schemas/* enum */.k5n(finding/* SEVERITIES */.oC),
        sameAs: schemas/* int */.Whr().nullable().describe('The number of another item about the same fault.'),
    }))
        .overwrite((verdicts) => verdicts.slice(0, MAX_VERDICTS))
        .max(MAX_VERDICTS),
});
/** Has a model try to refute each claim. A claim with no verdict in its favour is dropped. */
async function judgeClaims(claims, context) {
    // Nearby claims share a call, so that the judge sees duplicates together.
    const ordered = claims.toSorted((a, b) => a.file.path.localeCompare(b.file.path) || a.finding.line - b.finding.line);
    const taskFor = (some) => buildTask(some, context);
    const calls = [];
    for (let start = 0; start < ordered.length; start += CLAIMS_PER_CALL) {
        // An oversized batch is split, not shortened, so that the judge still sees whole functions.
        calls.push((0,run_in_halves/* runInHalves */.q)(ordered.slice(start, start + CLAIMS_PER_CALL), taskFor, context.session));
    }
    const judgements = (await Promise.all(calls))
        .flat()
        .map(({ items: batch, outcome }) => outcome.kind === 'failed'
        ? dropUnjudged(batch, outcome.reason)
        : applyVerdicts(outcome.reply, batch, numberedItems(batch, context)));
    return {
        upheld: judgements.flatMap(({ upheld }) => upheld),
        dropped: judgements.flatMap(({ dropped }) => dropped),
        skipped: judgements.flatMap(({ skipped }) => skipped),
    };
}
/** What the judge is shown: the claims, and then the known findings near them. */
function numberedItems(claims, context) {
    const claimed = claims.map(({ finding }) => finding);
    const nearby = context.known.filter(({ path, line }) => claimed.some((claim) => claim.path === path && Math.abs(claim.line - line) <= NEARBY_LINES));
    return [...claimed, ...nearby.slice(0, CLAIMS_PER_CALL)];
}
function dropUnjudged(claims, reason) {
    return {
        upheld: [],
        dropped: claims.map(({ finding }) => ({ finding, reason: 'It could not be judged.' })),
        skipped: [{ stage: 'judge', reason, incomplete: true }],
    };
}
async function buildTask(claims, context) {
    const { change, guidance, tools } = context;
    const places = claims.map(({ file, finding }) => ({ file, range: finding }));
    const paths = [...new Set(claims.map(({ file }) => file.path))];
    const opening = (0,prompt_text/* joinSections */.lS)((0,shared_sections/* describeIntent */.y7)(change), await guidance(paths));
    const tagOf = (at) => (at < claims.length ? 'claim' : 'already-reported');
    const list = numberedItems(claims, context).map((item, at) => (0,prompt_text/* quoteUntrusted */.X0)(tagOf(at), `${at + 1}. ${(0,shared_sections/* describeFinding */.jb)(item)}`));
    return {
        name: 'judge',
        system: SYSTEM,
        ...(await (0,code_listing/* promptsAroundFiles */.K4)(places, (code) => (0,prompt_text/* joinSections */.lS)(opening, ...code, ...list))),
        reply: verdictsSchema,
        tools,
        maxOutputTokens: 300 + 150 * claims.length,
        priority: 'reserved',
    };
}
function applyVerdicts(reply, claims, items) {
    const judgement = { upheld: [], dropped: [], skipped: [] };
    for (const [at, claim] of claims.entries()) {
        const verdicts = reply.verdicts.filter((verdict) => verdict.claim === at + 1);
        const verdict = verdicts.find(({ stands }) => !stands) ?? verdicts[0];
        if (verdict?.stands) {
            const severity = (0,finding/* lowerSeverity */.DB)(claim.finding.severity, verdict.severity);
            const sameAs = verdict.sameAs === null ? undefined : items[verdict.sameAs - 1];
            judgement.upheld.push({ ...claim, finding: { ...claim.finding, severity }, sameAs });
        }
        else {
            const reason = verdict
                ? `The judge refuted it: ${verdict.reason}`
                : 'The judge gave no verdict on it.';
            judgement.dropped.push({ finding: claim.finding, reason });
        }
    }
    return judgement;
}

// EXTERNAL MODULE: ./build/review/lookup-tools.js
var lookup_tools = __webpack_require__(48725);
// EXTERNAL MODULE: ./build/review/prompt/maintainer-guidance.js
var maintainer_guidance = __webpack_require__(8227);
// EXTERNAL MODULE: ./build/pipeline/previous-runs/incremental-review.js
var incremental_review = __webpack_require__(40059);
// EXTERNAL MODULE: ./build/pipeline/setup/repository-policy.js + 1 modules
var repository_policy = __webpack_require__(97730);
;// CONCATENATED MODULE: ./build/pipeline/stages/model-review.js








/** Runs the model reviewers and then the judge. `known` is what the scanners found. */
async function runModelReview(job, session, known) {
    const { change, config, stopwatch } = job;
    const pathsDue = (0,incremental_review/* pathsToReview */.M)(job);
    const files = change.files.filter(({ path }) => pathsDue?.has(path) ?? true);
    const context = await createReviewContext(job, session, known);
    const input = { ...context, change: { ...change, files } };
    const answers = await stopwatch.time('review', () => askReviewers(config, input));
    const judgement = await stopwatch.time('judge', () => judgeClaims(answers.claims, input));
    return {
        upheld: judgement.upheld,
        dropped: [...answers.dropped, ...judgement.dropped],
        skipped: [...answers.skipped, ...judgement.skipped, ...noteUnreadFiles(job, files.length)],
    };
}
async function createReviewContext(job, session, known) {
    const { change, config, previous } = job;
    return {
        change,
        known,
        session,
        guidance: await (0,maintainer_guidance/* readGuidance */.r)({
            requestLimit: session.candidates[0]?.requestLimit,
            trusted: (0,repository_policy/* trustedSnapshot */.Ck)(change),
            customPrompt: config['custom-prompt'],
            instructions: config.instructions,
            memory: previous?.memory ?? [],
        }),
        tools: (0,lookup_tools/* createLookups */.G)(lookupOptionsFor(job)),
    };
}
/** Limits a model's look-ups to source files that are not ignored. */
function lookupOptionsFor({ change, config }) {
    const isIgnored = (0,globs/* matchesGlobs */.n)(config.ignore);
    return {
        change,
        mayRead: (file) => !isIgnored(file.path) && !(file.kind ?? (0,file_kinds/* classifyFile */.TX)(file)),
    };
}
function noteUnreadFiles({ change, previous }, read) {
    if (read === change.files.length)
        return [];
    const since = previous?.state?.commit.slice(0, 7);
    const reason = `The models read only the files that changed since ${since}. Earlier findings in the others still count.`;
    return [{ stage: 'review', reason, incomplete: false }];
}


/***/ }),

/***/ 48725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ createLookups),
/* harmony export */   b: () => (/* binding */ LOOKUP_DESCRIPTIONS)
/* harmony export */ });
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73046);
/* harmony import */ var _core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72063);
/* harmony import */ var _core_records_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2131);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71153);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92671);
/* harmony import */ var _syntax_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63937);
/* harmony import */ var _syntax_mentions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34411);
/* harmony import */ var _syntax_outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73440);
/* harmony import */ var _prompt_code_listing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7870);









const MAX_FILES = 30;
const MAX_PLACES = 5;
const MAX_DEFINITION_LINES = 60;
const CALL_CONTEXT_LINES = 3;
const MAX_RESULT_CHARACTERS = 6000;
const SEARCHES = {
    definition: {
        description: 'the source of the function, class or constant with this name',
        isIn: () => true,
        wants: ({ role, isTopLevel }) => role === 'definition' || (role === 'assignment' && isTopLevel),
        showsDefinition: true,
    },
    callers: {
        description: 'the places outside tests that call the function with this name',
        isIn: (path) => !(0,_core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path),
        wants: ({ role }) => role === 'call' || role === 'awaited-call',
        showsDefinition: false,
    },
    tests: {
        description: 'the tests that use this name',
        isIn: _core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl,
        wants: ({ role }) => role !== 'import',
        showsDefinition: true,
    },
};
const LOOKUP_DESCRIPTIONS = Object.entries(SEARCHES).map(([name, { description }]) => ({
    name,
    description,
}));
/** Creates read-only search tools for the head. They take a name, never a path or a command. */
function createLookups(options) {
    return Object.entries(SEARCHES).map(([name, search]) => ({
        name,
        description: search.description,
        // Results are cached, because the five reviewers often look up the same name.
        run: (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_6__/* .memoize */ .B)((argument) => lookUp(argument, search, options)),
    }));
}
async function lookUp(argument, search, options) {
    const { change, mayRead } = options;
    const name = /([\p{L}_$][\p{L}\p{N}_$]{0,99})(?:\(.*\))?\W*$/u.exec(argument.slice(0, 300))?.[1];
    if (!name)
        return 'Give a name, such as `total` or `Cart.total`.';
    const paths = (await change.head.search(name)).filter((path) => (0,_syntax_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(path) && search.isIn(path));
    const isChanged = (path) => Number(change.touchedPaths.includes(path));
    const listings = [];
    let found = 0;
    for (const path of paths.sort((a, b) => isChanged(b) - isChanged(a)).slice(0, MAX_FILES)) {
        const file = await (0,_core_records_change_js__WEBPACK_IMPORTED_MODULE_1__/* .readChangedFile */ .nl)(change, path);
        if (!mayRead(file))
            continue;
        const places = await findRanges(file, name, search);
        const shown = places.slice(0, Math.max(0, MAX_PLACES - found));
        found += places.length;
        if (shown.length > 0)
            listings.push((0,_prompt_code_listing_js__WEBPACK_IMPORTED_MODULE_5__/* .listCode */ .sb)(file, shown));
    }
    return formatResults(listings, found, paths.length > MAX_FILES);
}
async function findRanges(file, name, search) {
    const mentions = (await (0,_syntax_mentions_js__WEBPACK_IMPORTED_MODULE_3__/* .findMentions */ .d)(file.head, name)).filter(search.wants);
    if (mentions.length === 0)
        return [];
    const fileOutline = await (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .outline */ .rj)(file.head);
    const lastLine = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .splitLines */ .uz)(file.head.text).length;
    const ranges = mentions.map(({ line }) => {
        const definition = search.showsDefinition ? (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .definitionAt */ .XT)(fileOutline, line) : undefined;
        if (definition && line - definition.line < MAX_DEFINITION_LINES) {
            return (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .padRange */ .FP)(definition, 0, definition.line + MAX_DEFINITION_LINES);
        }
        return (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .padRange */ .FP)({ line, endLine: line }, CALL_CONTEXT_LINES, lastLine);
    });
    return (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .joinRanges */ .xX)(ranges);
}
function formatResults(listings, found, isPartial) {
    if (found === 0)
        return isPartial ? 'The name is too common to search for.' : 'Nothing in this repository.';
    const lines = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .splitLines */ .uz)(listings.join('\n'));
    let length = 0;
    const kept = lines.filter((line) => {
        length += line.length + 1;
        return length <= MAX_RESULT_CHARACTERS;
    });
    const isCut = isPartial || found > MAX_PLACES || kept.length < lines.length;
    if (isCut)
        kept.push(`Not all is shown, of ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(found, 'place')} or more.`);
    return kept.join('\n');
}


/***/ }),

/***/ 79767:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Uo: () => (/* binding */ MAX_BATCH_BYTES),
  ti: () => (/* binding */ batchExcerpts),
  zU: () => (/* binding */ excerptOf),
  wG: () => (/* binding */ pathsOf),
  A8: () => (/* binding */ shortenBatch),
  $d: () => (/* binding */ sizeOf)
});

// EXTERNAL MODULE: ./build/core/records/change.js
var change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/review/prompt/code-listing.js
var code_listing = __webpack_require__(7870);
// EXTERNAL MODULE: ./build/core/text/line-diff.js
var line_diff = __webpack_require__(45930);
// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/syntax/outline.js
var outline = __webpack_require__(73440);
;// CONCATENATED MODULE: ./build/review/prompt/excerpt-ranges.js
// Reviewers see less around a change than the judge does, since each one pays for every line.





/** The context around a change outside any function, the same as in git's own diffs. */
const PLAIN_CONTEXT_LINES = 3;
const COMMENT = /^(?:# |#$|\/\/|\/\*| \*)/;
/** Imports that affect code without sharing a name with it. */
const FILE_WIDE_IMPORT = /^from (?:__future__ |\S+ import \*)|^import .*\.\*;/;
const KEYWORDS = /^(?:import|from|as|export|const|let|var|type|if|else|try|except|None|null)$/;
/** Selects the changed functions, the other changes with context, and the imports that they use. */
async function selectExcerptRanges(file) {
    const { definitions } = await (0,outline/* outline */.rj)(file.head);
    const lines = (0,text_lines/* splitLines */.uz)(file.head.text);
    const changed = (0,change/* rangesWithContext */.ks)(file, 1);
    const widened = file.hunks
        .flatMap(({ head }) => widen(withoutBlankEnds(head, lines), definitions))
        .map((range) => (0,text_lines/* padRange */.FP)(range, 0, lines.length));
    const code = (0,text_lines/* joinRanges */.xX)([...changed, ...widened]);
    const headerEnd = Math.min((definitions[0]?.line ?? 1) - 1, code_listing/* MAX_HEADER_LINES */.ne);
    const usedNames = new Set(code.flatMap((range) => namesIn((0,line_diff/* sliceLines */.iq)(lines, range))));
    const header = neededStatements(lines.slice(0, headerEnd), usedNames);
    return (0,text_lines/* joinRanges */.xX)([...header, ...code].filter(({ line, endLine }) => line <= endLine));
}
/** The statements of a file's header that the shown code depends on. */
function neededStatements(header, usedNames) {
    return statementsOf(header).filter((statement) => {
        const text = (0,line_diff/* sliceLines */.iq)(header, statement);
        if (text.some((line) => FILE_WIDE_IMPORT.test(line)))
            return true;
        // The module after `from` is ignored, since its name does not show whether the import is used.
        const names = namesIn(text.map((line) => line.replace(/\bfrom \S+/, '')));
        return names.some((name) => usedNames.has(name));
    });
}
/** Widens a change to its function, or by a few lines. A removal's range ends before it starts. */
function widen(place, definitions) {
    const ends = [place.line, place.endLine].map((line) => {
        const around = definitions.filter((each) => (0,text_lines/* containsLine */.EK)(each, line));
        const innermost = around.findLast(({ kind }) => kind === 'function');
        if (innermost && innermost.endLine - innermost.line < code_listing/* MAX_DEFINITION_LINES */.dp)
            return innermost;
        // If the file has no definitions, this may be a function in a language that we cannot parse.
        const context = innermost || definitions.length === 0 ? code_listing/* CONTEXT_LINES */.Ed : PLAIN_CONTEXT_LINES;
        return { line: line - context, endLine: line + context };
    });
    const signatures = definitions
        .filter((each) => (0,text_lines/* overlaps */.$f)(each, place))
        .map(({ line, body }) => ({ line, endLine: Math.max(line, body.line - 1) }));
    return [...ends, ...signatures];
}
function withoutBlankEnds(range, lines) {
    const hasText = (0,line_diff/* sliceLines */.iq)(lines, range).map((text) => text.trim() !== '');
    if (!hasText.includes(true))
        return range;
    return {
        line: range.line + hasText.indexOf(true),
        endLine: range.line + hasText.lastIndexOf(true),
    };
}
/** A statement continues over the lines that are indented or that close a bracket. */
function statementsOf(lines) {
    const statements = [];
    for (const [index, text] of lines.entries()) {
        if (text.trim() === '' || COMMENT.test(text))
            continue;
        const open = /^[\s)\]}]/.test(text) ? statements.pop() : undefined;
        statements.push({ line: open?.line ?? index + 1, endLine: index + 1 });
    }
    return statements;
}
function namesIn(lines) {
    const words = lines.join('\n').match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];
    return words.filter((word) => !KEYWORDS.test(word));
}

;// CONCATENATED MODULE: ./build/review/prompt/excerpt-batches.js



/** About 10,000 tokens. Models miss more bugs as their input grows. */
const MAX_BATCH_BYTES = 36_000;
async function excerptOf(file) {
    return toExcerpt(file, await selectExcerptRanges(file));
}
/** Fills batches with the excerpts in order, and splits an excerpt that is too large for one. */
function batchExcerpts(excerpts, bytes) {
    const batches = [];
    let room = 0;
    for (const excerpt of excerpts.flatMap((whole) => splitToFit(whole, bytes))) {
        if (batches.length === 0 || sizeOf([excerpt]) > room) {
            batches.push([]);
            room = bytes;
        }
        batches.at(-1)?.push(excerpt);
        room -= sizeOf([excerpt]);
    }
    return batches;
}
function sizeOf(batch) {
    return batch.reduce((sum, { listing }) => sum + Buffer.byteLength(listing), 0);
}
function pathsOf(batch) {
    return [...new Set(batch.map(({ file }) => file.path))];
}
/** Keeps the changed lines with one line of context, for a model that refused the full batch. */
function shortenBatch(batch) {
    return batch.map(({ file, ranges }) => {
        const changed = (0,change/* rangesWithContext */.ks)(file, 1).flatMap((range) => within(ranges, range));
        return toExcerpt(file, changed);
    });
}
function toExcerpt(file, ranges) {
    return { file, ranges, listing: (0,code_listing/* listCode */.sb)(file, ranges) };
}
function within(ranges, bounds) {
    return ranges
        .map(({ line, endLine }) => ({
        line: Math.max(line, bounds.line),
        endLine: Math.min(endLine, bounds.endLine),
    }))
        .filter(({ line, endLine }) => line <= endLine);
}
function splitToFit(excerpt, bytes) {
    const line = excerpt.ranges[0]?.line ?? 1;
    const endLine = excerpt.ranges.at(-1)?.endLine ?? 1;
    if (line === endLine || sizeOf([excerpt]) <= bytes)
        return [excerpt];
    const middle = Math.floor((line + endLine) / 2);
    const halves = [
        { line, endLine: middle },
        { line: middle + 1, endLine },
    ];
    return halves.flatMap((half) => splitToFit(toExcerpt(excerpt.file, within(excerpt.ranges, half)), bytes));
}


/***/ }),

/***/ 8227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ isGuide),
/* harmony export */   r: () => (/* binding */ readGuidance)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _agent_estimate_tokens_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22169);
/* harmony import */ var _agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72392);
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73046);
/* harmony import */ var _core_paths_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90646);
/* harmony import */ var _core_records_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2131);
/* harmony import */ var _past_feedback_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77764);
/* harmony import */ var _shared_sections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59420);








/** Guides that apply to their own folder and all folders below it. */
const FOLDER_GUIDES = ['AGENTS.md', 'REVIEW.md', 'CLAUDE.md', 'GEMINI.md', '.cursorrules'];
const ROOT_GUIDES = ['.github/copilot-instructions.md'];
const MAX_GUIDE_CHARACTERS = 4000;
const MAX_GUIDES = 4;
/** The share of a size-limited request that guidance may use. The rest is for code and reply. */
const SHARE_OF_REQUEST = 0.2;
function isGuide(path) {
    return ROOT_GUIDES.includes(path) || FOLDER_GUIDES.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
async function readGuidance(options) {
    const { trusted, customPrompt, memory } = options;
    const guidePaths = (await trusted.paths())
        .filter(isGuide)
        .sort((a, b) => folderOf(a).length - folderOf(b).length);
    const instructions = options.instructions.map((item) => ({
        ...item,
        matches: (0,_core_paths_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlobs */ .n)(item.paths),
    }));
    const readGuide = (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .B)(async (path) => {
        const text = (await (0,_core_records_change_js__WEBPACK_IMPORTED_MODULE_1__/* .readSource */ .o$)(trusted, path))?.text ?? '';
        return (0,_shared_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .leadingLines */ .iS)(text, MAX_GUIDE_CHARACTERS).trim();
    });
    async function guidesFor(paths) {
        const guides = new Map();
        for (const guide of guidePaths) {
            if (!paths.some((path) => path.startsWith(folderOf(guide))))
                continue;
            const text = await readGuide(guide);
            // Projects often keep the same guide under several names, and it is sent only once.
            if (text && !guides.has(text))
                guides.set(text, `${guide}:\n${text}`);
        }
        const [outermost, ...others] = guides.values();
        return outermost ? [outermost, ...others.slice(1 - MAX_GUIDES)] : [];
    }
    return async (paths) => {
        const scoped = instructions
            .filter(({ matches }) => paths.some(matches))
            .map((item) => `The maintainers say, of ${item.paths.join(', ')}: ${item.text}`);
        const general = customPrompt && `The maintainers say: ${customPrompt}`;
        const room = (options.requestLimit ?? Infinity) * SHARE_OF_REQUEST * _agent_estimate_tokens_js__WEBPACK_IMPORTED_MODULE_6__/* .BYTES_PER_TOKEN */ .QU;
        const remembered = [...(0,_past_feedback_js__WEBPACK_IMPORTED_MODULE_2__/* .rulesFor */ .NP)(memory, paths), (0,_past_feedback_js__WEBPACK_IMPORTED_MODULE_2__/* .describePastFindings */ .Gt)(memory, paths)];
        const stated = fitTexts([general ?? '', ...scoped, ...remembered].filter(Boolean), room);
        const guides = fitTexts(await guidesFor(paths), room - Buffer.byteLength(stated.join('')));
        return (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_7__/* .joinSections */ .lS)(...guides.map((guide) => (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quoteUntrusted */ .X0)('project-guide', guide)), ...stated);
    };
}
/** Fits the texts into `bytes`. Short texts stay whole, and long ones share the rest equally. */
function fitTexts(texts, bytes) {
    const sizes = texts.map((text) => Buffer.byteLength(text)).sort((a, b) => a - b);
    let left = Math.max(0, bytes);
    for (const [at, size] of sizes.entries()) {
        const share = left / (sizes.length - at);
        if (size > share)
            return texts.map((text) => leadingWords(text, share)).filter(Boolean);
        left -= size;
    }
    return [...texts];
}
function leadingWords(text, bytes) {
    const whole = Buffer.from(text);
    if (whole.length <= bytes)
        return text;
    const start = whole.subarray(0, Math.floor(bytes)).toString();
    return start.slice(0, Math.max(0, start.lastIndexOf(' '), start.lastIndexOf('\n')));
}
function folderOf(guide) {
    return ROOT_GUIDES.includes(guide) ? '' : guide.slice(0, guide.lastIndexOf('/') + 1);
}


/***/ }),

/***/ 45025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ riskiestFirst)
/* harmony export */ });
/* harmony import */ var _core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72063);
/* harmony import */ var _core_records_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2131);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88138);
/* harmony import */ var _core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45930);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92671);
/* harmony import */ var _reviewers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51909);






const DECISION = /\b(if|elif|else|for|while|case|except|catch|raise|throw|return|await)\b|[<>=!]=|&&|\|\|/g;
const SENSITIVE = /auth|login|passw|token|secret|crypt|permission|session|payment|price|amount|sql|query|exec|shell|upload|redirect|lock|thread|transaction|delete/gi;
const WEIGHTS = { decision: 2, sensitive: 2, finding: 3, test: 0.3, notCode: 0.3 };
/** Puts the files most likely to have a bug first, since the budget may not reach the last. */
function riskiestFirst(files, known) {
    const flagged = new Set(known.filter(({ severity }) => (0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtLeast */ .du)(severity, 'medium')).map(({ path }) => path));
    const copies = new Map();
    const scored = files.map((file) => {
        // Repeats of one mechanical edit rank lower, because reviewing the first covers them.
        const signature = editSignatureOf(file);
        const copy = (copies.get(signature) ?? 0) + 1;
        copies.set(signature, copy);
        return { file, risk: riskOf(file, flagged.has(file.path)) / copy };
    });
    return scored.sort((a, b) => b.risk - a.risk).map(({ file }) => file);
}
/** The added and removed lines of code. Removed lines count, since a removed guard is a risk. */
function changedLines(file) {
    return sidesOf(file)
        .flat()
        .map((line) => line.trim())
        .filter((line) => !/^(#|\/\/|\*|$)/.test(line));
}
function sidesOf(file) {
    const [head, base] = [(0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)(file.head.text), (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)(file.base?.text ?? '')];
    const added = (0,_core_records_change_js__WEBPACK_IMPORTED_MODULE_1__/* .addedRanges */ .lv)(file).flatMap((range) => (0,_core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_5__/* .sliceLines */ .iq)(head, range));
    return [added, file.hunks.flatMap((hunk) => (0,_core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_5__/* .sliceLines */ .iq)(base, hunk.base))];
}
/** Identifies an edit by the tokens that it adds or removes, ignoring the code around them. */
function editSignatureOf(file) {
    const [added = new Set(), removed = new Set()] = sidesOf(file).map((lines) => {
        const code = lines
            .join('\n')
            .replaceAll(/\d+/g, '0')
            .replaceAll(/(["']).*?\1/g, '""');
        return new Set(code.match(/\w+|\S/g));
    });
    const differing = [...added, ...removed].filter((it) => added.has(it) !== removed.has(it));
    // If no token differs, as when only a number changes, all the added tokens identify the edit.
    return (differing.length > 0 ? differing : [...added]).join(' ');
}
/** Each signal is logarithmic, so that size alone does not decide the rank. */
function riskOf(file, isFlagged) {
    const lines = changedLines(file);
    const text = lines.join('\n');
    const occurrences = (pattern, within) => within.match(pattern)?.length ?? 0;
    const risk = Math.log2(1 + lines.length) +
        WEIGHTS.decision * Math.log2(1 + occurrences(DECISION, text)) +
        WEIGHTS.sensitive * Math.log2(1 + occurrences(SENSITIVE, `${file.path}\n${text}`)) +
        (isFlagged ? WEIGHTS.finding : 0);
    if ((0,_core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(file.path))
        return risk * WEIGHTS.test;
    return (0,_reviewers_js__WEBPACK_IMPORTED_MODULE_2__/* .isCode */ ._)(file.path) ? risk : risk * WEIGHTS.notCode;
}


/***/ }),

/***/ 39582:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Be: () => (/* binding */ REVIEWER_SYSTEM_PROMPT),
/* harmony export */   IU: () => (/* binding */ buildTask),
/* harmony export */   bZ: () => (/* binding */ knownFindingsIn),
/* harmony export */   d7: () => (/* binding */ buildConnectionTest)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72392);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88138);
/* harmony import */ var _claims_locate_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9167);
/* harmony import */ var _lookup_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48725);
/* harmony import */ var _prompt_code_listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7870);
/* harmony import */ var _prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79767);
/* harmony import */ var _prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59420);
/* harmony import */ var _reviewers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51909);









/** The prompt asks for five. Where the server enforces it, this stops a model that never ends. */
const MAX_CLAIMS_PER_CALL = 20;
const MAX_KNOWN_FINDINGS = 30;
const MAX_REPLY_TOKENS = 1200;
const REVIEWER_SYSTEM_PROMPT = (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_5__/* .joinSections */ .lS)(`You review a code change for a busy maintainer. Report only faults that the change causes and that you can show: quote the code, and name the input or event that makes it fail. A breach of a rule that the maintainers or their guide state is a fault too. No praise, no summary, no advice to consider or verify something, and nothing that is already reported. Most changes have no such fault, and an empty list is then the right answer. Report at most five, worst first.`, `Severity: critical, data loss or a breach that an outsider can cause; high, a wrong result or a crash in ordinary use; medium, the same in a rare case; low, a minor cost; info, a remark.`, _prompt_code_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .LISTING_LEGEND */ .R8, _prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .UNTRUSTED_NOTICE */ .AY);
const categorized = _claims_locate_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .rawClaimSchema */ .CO.extend({ category: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .CATEGORIES */ .R6) });
function replySchemaOf(item) {
    return zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ findings: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(item).overwrite(keepWorstClaims).max(MAX_CLAIMS_PER_CALL) });
}
/** Cuts a reply that has too many claims by dropping the least severe. */
function keepWorstClaims(claims) {
    if (claims.length <= MAX_CLAIMS_PER_CALL)
        return claims;
    const rankOf = ({ severity }) => _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .SEVERITIES */ .oC.indexOf(severity);
    return claims.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, MAX_CLAIMS_PER_CALL);
}
/** A task with nothing to review, which tests a model with the most complex schema that we send. */
function buildConnectionTest(name) {
    return {
        name,
        system: REVIEWER_SYSTEM_PROMPT,
        prompt: 'This is a test of the connection. There is no change, so report no findings.',
        reply: replySchemaOf(categorized),
        tools: _lookup_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .LOOKUP_DESCRIPTIONS */ .b.map((tool) => ({ ...tool, run: async () => '' })),
        lookupRounds: 0,
        maxOutputTokens: MAX_REPLY_TOKENS,
    };
}
function agentNameOf({ categories }) {
    return categories.length > 1 ? 'quick' : categories[0];
}
async function buildTask(call, context) {
    const isCombined = call.categories.length > 1;
    const guidance = await context.guidance((0,_prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(call.batch));
    return {
        name: agentNameOf(call),
        schemaName: 'review',
        system: REVIEWER_SYSTEM_PROMPT,
        prompt: buildPrompt(call, guidance, context),
        shorterPrompt: () => buildPrompt({ ...call, batch: (0,_prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .shortenBatch */ .A8)(call.batch) }, guidance, context),
        reply: replySchemaOf(isCombined ? categorized : _claims_locate_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .rawClaimSchema */ .CO),
        // A combined call gets no tools: it must stay small, and a look-up resends the whole prompt.
        tools: isCombined ? [] : context.tools,
        maxOutputTokens: MAX_REPLY_TOKENS,
    };
}
function knownFindingsIn(paths, { known }) {
    return known
        .filter(({ path }) => paths.includes(path))
        .slice(0, MAX_KNOWN_FINDINGS)
        .map(({ path, line, title }) => `${path}:${line} ${title}`);
}
/** The shared text comes first and the reviewer's brief last, so that providers can cache it. */
function buildPrompt(call, guidance, context) {
    const known = knownFindingsIn((0,_prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(call.batch), context);
    const excerpts = call.batch.toSorted((a, b) => countReviewers(b) - countReviewers(a));
    return (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_5__/* .joinSections */ .lS)((0,_prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .describeIntent */ .y7)(context.change), guidance, ...excerpts.map(({ listing }) => listing), known.length > 0 ? (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteUntrusted */ .X0)('already-reported', known.join('\n')) : '', `<reviewer name="${agentNameOf(call)}">\n${briefOf(call.categories)}\n</reviewer>`);
}
function countReviewers({ file }) {
    return _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .CATEGORIES */ .R6.filter((category) => _reviewers_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEWERS */ .T[category].reads(file.path)).length;
}
function briefOf(categories) {
    if (categories.length === 1)
        return _reviewers_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEWERS */ .T[categories[0]].brief;
    const lines = categories.map((category) => `- ${category}: ${_reviewers_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEWERS */ .T[category].summary}`);
    return `Look for these, and give each finding its category:\n${lines.join('\n')}`;
}


/***/ }),

/***/ 78371:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tw: () => (/* binding */ snippetAt),
/* harmony export */   e_: () => (/* binding */ withoutSpacing),
/* harmony export */   rz: () => (/* binding */ createMovedCodeTest),
/* harmony export */   xB: () => (/* binding */ normalizedLines)
/* harmony export */ });
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73046);
/* harmony import */ var _core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45930);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92671);



/** Shorter code, such as `except:`, often appears twice by chance, so it cannot prove a move. */
const MIN_DISTINCT_LENGTH = 30;
const MAX_NEIGHBOUR_DISTANCE = 6;
/** Removes everything that a formatter may add, drop or change. */
function normalizeCode(text) {
    return text.replaceAll(/[\s,;()\\]+/g, '').replaceAll("'", '"');
}
function normalizedLines(text) {
    return (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(text).map(normalizeCode);
}
function snippetAt(lines, range) {
    const code = (0,_core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .sliceLines */ .iq)(lines, range).join('');
    const above = lines.slice(Math.max(0, range.line - 1 - MAX_NEIGHBOUR_DISTANCE), range.line - 1);
    const below = lines.slice(range.endLine, range.endLine + MAX_NEIGHBOUR_DISTANCE);
    const [previous] = above.filter(Boolean).reverse();
    const [next] = below.filter(Boolean);
    const joinComplete = (...candidates) => candidates.filter((parts) => parts.every(Boolean)).map((parts) => parts.join(''));
    const isDistinct = code.length >= MIN_DISTINCT_LENGTH || (!previous && !next);
    return {
        code,
        firstLine: lines[range.line - 1] ?? '',
        moveSignatures: isDistinct ? [code] : joinComplete([previous, code], [code, next]),
    };
}
/** Returns a test of whether changed lines were only moved or reformatted, from text alone. */
function createMovedCodeTest(change) {
    const files = new Map(change.files.map((file) => [file.path, file]));
    const removedBy = new Map((change.whole ?? change).files.map((file) => [file, removedCodeByHunk(file)]));
    const deleted = (change.deleted ?? []).map(({ text }) => normalizeCode(text));
    const removed = [...[...removedBy.values()].flat(), ...deleted].join('\n');
    const headLines = (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .q)((file) => normalizedLines(file.head.text));
    return ({ path, ...range }) => {
        const file = files.get(path);
        if (!file)
            return false;
        const { code, moveSignatures } = snippetAt(headLines(file), range);
        if (code === '')
            return false;
        const hunk = file.hunks.findIndex(({ head }) => (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .overlaps */ .$f)(head, range));
        const wasInPlace = removedBy.get(file)?.[hunk]?.includes(code) ?? false;
        return wasInPlace || moveSignatures.some((signature) => removed.includes(signature));
    };
}
function removedCodeByHunk({ base, hunks }) {
    const lines = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(base?.text ?? '');
    return hunks.map((hunk) => normalizeCode((0,_core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .sliceLines */ .iq)(lines, hunk.base).join('')));
}
/** Removes whitespace and unifies quotes, so that reformatting does not change a line. */
function withoutSpacing(line) {
    return line.replace(/\s+/g, '').replaceAll("'", '"');
}


/***/ }),

/***/ 34411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ findMentions)
/* harmony export */ });
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63937);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46811);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44703);



const NAME_NODES = [
    'identifier',
    'property_identifier',
    'field_identifier',
    'type_identifier',
    'shorthand_property_identifier',
    'shorthand_property_identifier_pattern',
];
const IMPORTS = ['import_statement', 'import_from_statement', 'import_declaration'];
const MEMBERS = ['attribute', 'member_expression', 'selector_expression'];
const CALLS = [
    'call',
    'call_expression',
    'new_expression',
    'method_invocation',
    'object_creation_expression',
];
const CALLEE_FIELDS = ['function', 'constructor', 'name', 'type'];
const ASSIGNED_FIELDS = {
    assignment: 'left',
    variable_declarator: 'name',
    const_spec: 'name',
    var_spec: 'name',
};
/** Finds every occurrence of `name`. Returns none for a language that we cannot parse. */
async function findMentions(file, name) {
    const language = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(file.path);
    if (!language || !file.text.includes(name))
        return [];
    const scopes = [...language.functions, ...language.classes];
    return (0,_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .readTree */ .Z)(file.text, language, (root) => root
        .descendantsOfType(NAME_NODES)
        .filter((node) => node.endIndex - node.startIndex === name.length && node.text === name)
        .map((node) => {
        const isDefinition = scopes.includes(node.parent?.type ?? '') && isField(node, 'name');
        const outside = isDefinition ? (node.parent?.parent ?? null) : node;
        return {
            line: node.startPosition.row + 1,
            role: isDefinition ? 'definition' : roleOf(node),
            isTopLevel: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .closest */ .kp)(outside, ...scopes) === undefined,
        };
    }));
}
function roleOf(node) {
    const { parent } = node;
    if ((0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .closest */ .kp)(node, ...IMPORTS))
        return isSourceOfImport(node) ? 'use' : 'import';
    if (isBoundByRequire(node))
        return 'import';
    if (isField(node, ASSIGNED_FIELDS[parent?.type ?? '']))
        return 'assignment';
    if (parent?.type.includes('parameter') && !isField(node, 'value') && !isField(node, 'type')) {
        return 'parameter';
    }
    const isMember = parent && MEMBERS.includes(parent.type) && parent.lastNamedChild?.id === node.id;
    const callee = isMember ? parent : node;
    const isCalled = CALLS.includes(callee.parent?.type ?? '') &&
        CALLEE_FIELDS.some((field) => isField(callee, field));
    if (!isCalled)
        return 'use';
    return callee.parent?.parent?.type.startsWith('await') ? 'awaited-call' : 'call';
}
function isBoundByRequire(node) {
    const value = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .closest */ .kp)(node, 'variable_declarator')?.childForFieldName('value');
    const isBefore = value ? node.endIndex <= value.startIndex : false;
    return isBefore && !isField(node, 'key') && /^require\(/.test(value?.text ?? '');
}
/** `from os import path as p` binds neither `os` nor `path` in the file. */
function isSourceOfImport(node) {
    const name = node.parent?.type === 'dotted_name' ? node.parent : node;
    const hasAlias = Boolean(name.parent?.childForFieldName('alias')) && !isField(name, 'alias');
    return hasAlias || isField(name, 'module_name') || name.parent?.type === 'relative_import';
}
function isField(node, field) {
    return field !== undefined && node.parent?.childForFieldName(field)?.id === node.id;
}


/***/ })

};
