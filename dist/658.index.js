export const id = 658;
export const ids = [658];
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

/***/ 50658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Et: () => (/* binding */ createReviewContext),
  uK: () => (/* binding */ createTools),
  tV: () => (/* binding */ runModelReview)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/agent/tools.js
var tools = __webpack_require__(23205);
// EXTERNAL MODULE: ./build/prove/run-tool.js
var run_tool = __webpack_require__(2055);
// EXTERNAL MODULE: ./build/agent/run-agent.js + 7 modules
var run_agent = __webpack_require__(15366);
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
/** The reviewers' share of the budget. The rest is for judging, proving and fixing their claims. */
const TOOL_SHARE = 0.7;
/** Makes all the calls at once. A failed call does not stop the others. */
async function callReviewers(calls, context, { fallbacks = MAX_FALLBACKS, canBeCombined = false } = {}) {
    // All tasks are built before any runs, so that the calls queue in their given order.
    const tasks = await Promise.all(calls.map(async (call) => ({ call, task: await (0,reviewer_task/* buildTask */.IU)(call, context) })));
    // Batches come riskiest first, so earlier ones get more of the budget.
    const firstPaths = [...new Set(calls.map(({ batch }) => batch[0]?.file.path))];
    const weightOf = (call) => (0,reviewer_task/* maxStepsOf */.jV)(call) / (1 + firstPaths.indexOf(call.batch[0]?.file.path));
    const totalWeight = calls.reduce((sum, call) => sum + weightOf(call), 0);
    const shareOf = (call) => (TOOL_SHARE * weightOf(call)) / (totalWeight || 1);
    const outcomes = await Promise.all(tasks.map(async ({ call, task }) => ({
        call,
        outcome: await (0,run_agent/* runAgent */.J)({ ...task, canBeCombined, tokenShare: shareOf(call) }, context.session),
    })));
    const replies = [];
    const failed = [];
    for (const { call, outcome } of outcomes) {
        if (outcome.kind === 'failed') {
            failed.push({ ...call, failure: outcome });
            continue;
        }
        const toolResults = outcome.kind === 'answered' ? outcome.toolResults : [];
        const { findings } = outcome.reply;
        const isCombined = call.categories.length > 1;
        for (const category of call.categories) {
            const statements = findings.filter((item) => (item.category ?? category) === category);
            replies.push({ category, paths: (0,excerpt_batches/* pathsOf */.wG)(call.batch), statements, toolResults, isCombined });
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
// EXTERNAL MODULE: ./build/core/digest.js
var digest = __webpack_require__(82552);
// EXTERNAL MODULE: ./build/review/prompt/shared-sections.js
var shared_sections = __webpack_require__(59420);
// EXTERNAL MODULE: ./build/review/reviewers.js
var reviewers = __webpack_require__(51909);
;// CONCATENATED MODULE: ./build/review/reply-cache.js









const entrySchema = schemas/* object */.Ikc({
    statements: schemas/* array */.YOg(locate_claim/* rawClaimSchema */.CO),
    calls: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), input: schemas/* string */.YjP(), digest: schemas/* string */.YjP() })),
    isCombined: schemas/* boolean */.zMY(),
});
/**
 * Returns the cached reply for exactly this input, if all its tool calls still give the same result.
 * Replies are cached by file, since a request holds many files and one edit would invalidate all.
 */
async function readCachedReply(assignment, context) {
    const entry = entrySchema.safeParse(await (await cacheSlotOf(assignment, context)).read());
    if (!entry.success)
        return undefined;
    const { calls, ...reply } = entry.data;
    const toolResults = await (0,tools/* runToolCalls */.lE)(calls.map(({ name, input }) => ({ id: '', name, input })), context.tools);
    if (toolResults.some(({ content }, at) => (0,digest/* digestOf */.o)(content) !== calls[at]?.digest))
        return undefined;
    const { category, excerpt } = assignment;
    return { ...reply, category, paths: [excerpt.file.path], toolResults };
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
            statements: replies.flatMap(({ statements, paths }) => statements.filter((item) => {
                const named = (0,locate_claim/* resolvePath */.o1)(item, paths);
                // A claim about a file that the reviewer looked up is kept with its first file.
                return path === (paths.includes(named) ? named : paths[0]);
            })),
            calls: replies
                .flatMap(({ toolResults }) => toolResults)
                .map(({ call: { name, input }, content }) => ({ name, input, digest: (0,digest/* digestOf */.o)(content) })),
            isCombined: replies.some(({ isCombined }) => isCombined),
        };
        await (await cacheSlotOf(assignment, context)).write(entry);
    }
}
/** A branch's description is left out, since every commit adds to it. The judge sees the new one. */
async function cacheSlotOf({ excerpt, category }, context) {
    const paths = [excerpt.file.path];
    const guidance = await context.guidance(paths);
    const instructions = [reviewer_task/* REVIEWER_SYSTEM_PROMPT */.Be, reviewers/* REVIEWERS */.T_[category].brief, guidance];
    const { change } = context;
    const key = [
        change.baseTip ? (0,shared_sections/* describeIntent */.y7)(change) : '',
        instructions,
        excerpt.listing,
        (0,reviewer_task/* describeKnown */.$u)(paths, context),
        context.tools.map(({ name }) => name),
    ];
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
        .filter((category) => reviewers/* REVIEWERS */.T_[category].reads(excerpt.file.path))
        .map((category) => ({ excerpt, category })));
}
/** Keeps the claims that quote the change, and that nothing in the code refutes. */
async function checkClaims(replies, { change, access, session }) {
    const claims = [];
    const dropped = [];
    for (const { statements, category, paths, toolResults } of replies) {
        if (statements.length === 0)
            continue;
        const shown = change.files.filter(({ path }) => paths.includes(path));
        const files = [...shown, ...(await openFilesRead(statements, toolResults, access))];
        for (const rawClaim of statements) {
            const claim = await (0,locate_claim/* locateClaim */.bl)(rawClaim, category, files, session.redactor);
            const reason = 'reason' in claim ? claim.reason : await screenClaim(claim);
            if (reason)
                dropped.push({ finding: claim.finding, reason });
            else if ('file' in claim)
                claims.push({ ...claim, toolResults });
        }
    }
    // Cached and new claims get one order, so that the judge's requests are the same on a rerun.
    claims.sort((a, b) => a.finding.category.localeCompare(b.finding.category));
    return { claims, dropped };
}
/** The files that claims name, and that the reviewer has come across through its tools. */
async function openFilesRead(claims, toolResults, access) {
    const paths = claims
        .map(({ path }) => path)
        .filter((path) => toolResults.some(({ content }) => content.includes(path)));
    return (await Promise.all(paths.map((path) => access.open(path)))).flatMap((file) => file ?? []);
}

// EXTERNAL MODULE: ./build/agent/prompt-text.js
var prompt_text = __webpack_require__(72392);
// EXTERNAL MODULE: ./build/agent/run-in-halves.js
var run_in_halves = __webpack_require__(85789);
// EXTERNAL MODULE: ./build/review/prompt/background.js
var background = __webpack_require__(86718);
// EXTERNAL MODULE: ./build/review/prompt/code-listing.js
var code_listing = __webpack_require__(7870);
;// CONCATENATED MODULE: ./build/review/claims/judge-claims.js







const CLAIMS_PER_CALL = 8;
const NEARBY_LINES = 5;
const MAX_VERDICTS = 2 * CLAIMS_PER_CALL;
const SYSTEM = (0,prompt_text/* joinSections */.lS)(`You judge claims that reviewers made about a code change. Most claims are wrong or not worth a maintainer's time, so try to refute each one. Trace the stated failure through the code. A claim stands only if all of these hold:
- the failure really happens, for input that the code can receive;
- nothing in the code prevents it, and it rests on no guess about code that neither you nor the reviewer has read;
- the change caused it and the author did not intend it, or it breaks a promise of the description or a linked issue;
- it is a fault or a breach of a rule that the maintainers state, not praise, taste, or advice to check something.
Give a verdict on every claim. Lower a severity that is too high.`, code_listing/* LISTING_LEGEND */.R8, shared_sections/* UNTRUSTED_NOTICE */.AY);
const verdictsSchema = schemas/* object */.Ikc({
    verdicts: schemas/* array */.YOg(schemas/* object */.Ikc({
        claim: schemas/* int */.Whr().describe("The claim's number."),
        reason: schemas/* string */.YjP().describe('One sentence.'),
        stands: schemas/* boolean */.zMY(),
        severity: schemas/* enum */.k5n(finding/* SEVERITIES */.oC),
        sameAs: schemas/* int */.Whr()
            .nullable()
            .describe('The number of another item about the same fault, or null if they all differ.'),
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
    const task = {
        name: 'judge',
        system: SYSTEM,
        ...(await (0,code_listing/* promptsAroundFiles */.K4)(places, (code) => (0,prompt_text/* joinSections */.lS)(opening, ...code, ...list))),
        reply: verdictsSchema,
        tools,
        maxSteps: 4,
        tokenShare: 0.25,
        maxOutputTokens: 300 + 150 * claims.length,
        preferredOutputTokens: 1000 + 300 * claims.length,
        priority: 'reserved',
    };
    const toolResults = claims.flatMap((claim) => claim.toolResults ?? []);
    return (0,background/* withBackground */.V)(task, { change, places, toolResults }, context.session);
}
function applyVerdicts(reply, claims, items) {
    const judgement = { upheld: [], dropped: [], skipped: [] };
    for (const [at, claim] of claims.entries()) {
        const verdicts = reply.verdicts.filter((verdict) => verdict.claim === at + 1);
        const verdict = verdicts.find(({ stands }) => !stands) ?? verdicts[0];
        if (verdict?.stands) {
            const severity = (0,finding/* lowerSeverity */.DB)(claim.finding.severity, verdict.severity);
            const sameAs = verdict.sameAs === null ? undefined : items[verdict.sameAs - 1];
            judgement.upheld.push({ ...claim, severity, seenWith: items, sameAs });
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

// EXTERNAL MODULE: ./build/review/is-mechanical.js + 1 modules
var is_mechanical = __webpack_require__(95708);
// EXTERNAL MODULE: ./build/review/prompt/maintainer-guidance.js
var maintainer_guidance = __webpack_require__(8227);
// EXTERNAL MODULE: ./build/review/tools/reading-tools.js + 4 modules
var reading_tools = __webpack_require__(9391);
// EXTERNAL MODULE: ./build/pipeline/job.js
var pipeline_job = __webpack_require__(46036);
// EXTERNAL MODULE: ./build/pipeline/previous-runs/incremental-review.js
var incremental_review = __webpack_require__(40059);
// EXTERNAL MODULE: ./build/pipeline/setup/repository-policy.js + 1 modules
var repository_policy = __webpack_require__(97730);
// EXTERNAL MODULE: ./build/pipeline/testing/test-projects.js + 32 modules
var test_projects = __webpack_require__(92555);
;// CONCATENATED MODULE: ./build/pipeline/stages/model-review.js












/** The reviewers wait this share of the time for the tests, and then go on without them. */
const WAIT_SHARE = 0.5;
/** Runs the model reviewers and then the judge. `scanned` is what the scanners found. */
async function runModelReview(job, session, scanned, runningTests) {
    const { change, stopwatch } = job;
    const pathsDue = (0,incremental_review/* pathsToReview */.M)(job);
    const files = change.files.filter(({ path }) => pathsDue?.has(path) ?? true);
    const isQuick = !session.isDepthChosen && (await (0,is_mechanical/* isMechanical */._)(change.whole ?? change));
    const config = isQuick ? { ...job.config, depth: 'quick' } : job.config;
    const tested = isQuick
        ? test_projects/* NO_TEST_RESULTS */.KB
        : await waitForTests(runningTests, WAIT_SHARE * job.budget.remainingMs());
    const projects = tested.byProject.flatMap(({ testedProject }) => testedProject ?? []);
    const input = {
        ...(await createReviewContext(job, session, [...scanned, ...tested.findings])),
        change: { ...change, files },
        differences: tested.behaviourChanges,
        tools: config.depth === 'quick' ? [] : createTools(job, projects, 'ordinary'),
    };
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
        differences: [],
        access: (0,pipeline_job/* codeAccessOf */.hj)(job),
        session,
        guidance: await (0,maintainer_guidance/* readGuidance */.r)({
            requestLimit: session.candidates[0]?.requestLimit,
            trusted: (0,repository_policy/* trustedSnapshot */.Ck)(change),
            customPrompt: config['custom-prompt'],
            instructions: config.instructions,
            memory: previous?.memory ?? [],
        }),
        tools: createTools(job, [], 'ordinary'),
    };
}
/** Reviewers and judges run code only in an installed, isolated project, so never for `review`. */
function createTools(job, projects, priority) {
    const access = (0,pipeline_job/* codeAccessOf */.hj)(job);
    const [first, ...others] = projects.filter(({ isIsolated }) => isIsolated);
    const run = first && (0,run_tool/* createRunTool */.IR)({ projects: [first, ...others], access, priority });
    return [...(0,reading_tools/* createReadingTools */.i)(access), ...(run ? [run] : [])].map(tools/* withReusedResults */.J4);
}
async function waitForTests(running, milliseconds) {
    const timer = new AbortController();
    try {
        return await Promise.race([
            running,
            (0,promises_.setTimeout)(milliseconds, test_projects/* NO_TEST_RESULTS */.KB, { signal: timer.signal }),
        ]);
    }
    finally {
        timer.abort();
    }
}
function noteUnreadFiles({ change, previous }, read) {
    if (read === change.files.length)
        return [];
    const since = previous?.state?.commit.slice(0, 7);
    const reason = `The models read only the files that changed since ${since}. Earlier findings in the others still count.`;
    return [{ stage: 'review', reason, incomplete: false }];
}


/***/ }),

/***/ 95708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ isMechanical)
});

// EXTERNAL MODULE: ./build/syntax/languages.js
var languages = __webpack_require__(63937);
// EXTERNAL MODULE: ./build/syntax/parser.js
var parser = __webpack_require__(44703);
;// CONCATENATED MODULE: ./build/syntax/code-tokens.js


/** The tree's shape already says what these would. */
const LAYOUT = new Set([';', '(', ')', '"', "'"]);
/**
 * A file's syntax tree as a list, which layout, quotes and comments do not affect. Undefined if the
 * file cannot be parsed.
 */
async function readCodeTokens({ path, text }) {
    const language = (0,languages/* languageOf */.eX)(path);
    if (!language)
        return undefined;
    return (0,parser/* readTree */.Z)(text, language, (root) => (root.hasError ? undefined : listTokens(root)));
}
function listTokens(root) {
    const tokens = [];
    // A stack and not recursion, since generated expressions can be nested very deeply.
    const pending = [root];
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
        if (typeof node === 'string')
            tokens.push({ text: node, isName: false });
        else if (isComment(node) || LAYOUT.has(node.type) || isTrailingComma(node))
            continue;
        else if (/^string_(start|end)$/.test(node.type))
            pending.push(node.text.replace(/['"]/g, ''));
        else if (node.childCount === 0 || /^(string_content|format_specifier)$/.test(node.type)) {
            tokens.push({ text: node.text, isName: isVariableName(node) });
        }
        else if (node.type === 'parenthesized_expression')
            pending.push(...node.children.toReversed());
        else
            pending.push('end', ...node.children.toReversed(), node.type);
    }
    return tokens;
}
function isComment(node) {
    const isDocstring = node.type === 'expression_statement' &&
        /^r?("""|''')/.test(node.firstChild?.type === 'string' ? node.text : '');
    return isDocstring || node.type.endsWith('comment');
}
/** In Python's `items[1,]` it makes a tuple. */
function isTrailingComma({ type, nextSibling, parent }) {
    return type === ',' && /^[)\]}]$/.test(nextSibling?.type ?? '') && parent?.type !== 'subscript';
}
function isVariableName({ type, id, parent }) {
    const field = { attribute: 'attribute', keyword_argument: 'name' }[parent?.type ?? ''];
    return type === 'identifier' && !(field && parent?.childForFieldName(field)?.id === id);
}

// EXTERNAL MODULE: ./build/syntax/mentions.js
var mentions = __webpack_require__(34411);
// EXTERNAL MODULE: ./build/syntax/outline.js
var outline = __webpack_require__(73440);
// EXTERNAL MODULE: ./build/review/reviewers.js
var reviewers = __webpack_require__(51909);
;// CONCATENATED MODULE: ./build/review/is-mechanical.js




const MAX_RENAMES = 20;
/** Whether the change edits only prose, comments, layout and the names of local variables. */
async function isMechanical({ files, touchedPaths }) {
    const code = files.filter(({ path }) => !(0,reviewers/* isProse */.y6)(path) || /requirements|constraints|CMakeLists/.test(path));
    const edited = new Set(files.map(({ path }) => path));
    // A deleted, moved or unreviewed file may matter to the code that is left.
    if (touchedPaths.some((path) => !edited.has(path) && !(0,reviewers/* isProse */.y6)(path)))
        return false;
    const renames = new Map();
    for (const file of code)
        if (!(await addRenames(file, renames)))
            return false;
    if (renames.size > MAX_RENAMES || new Set(renames.values()).size < renames.size)
        return false;
    // `min` that becomes `max` is no rename, and other code may use any name that is not local.
    for (const [before, after] of renames) {
        const isRenamed = (await isLocalIn(code.flatMap(({ base }) => base ?? []), before)) &&
            (await isLocalIn(code.map(({ head }) => head), after));
        if (!isRenamed)
            return false;
    }
    return true;
}
/** Returns false if the file differs in more than names, or if a name is only partly replaced. */
async function addRenames({ base, head, kind }, renames) {
    if (!base || kind)
        return false;
    const [before, after] = [await readCodeTokens(base), await readCodeTokens(head)];
    if (!before || before.length !== after?.length)
        return false;
    const [oldNames, newNames] = [before, after].map((all) => new Set(all.filter(({ isName }) => isName).map(({ text }) => text)));
    return before.every((was, at) => {
        const now = after[at];
        if (was.text === now?.text)
            return true;
        if (!was.isName || !now?.isName || newNames?.has(was.text) || oldNames?.has(now.text))
            return false;
        if (!renames.has(was.text))
            renames.set(was.text, now.text);
        return renames.get(was.text) === now.text;
    });
}
async function isLocalIn(files, name) {
    const places = [];
    for (const file of files) {
        const fileOutline = await (0,outline/* outline */.rj)(file);
        for (const { line, role } of await (0,mentions/* findMentions */.d)(file, name)) {
            places.push({ role, isLocal: role !== 'parameter' && (0,outline/* isInFunctionBody */.Wl)(fileOutline, line) });
        }
    }
    return places.every(({ isLocal }) => isLocal) && places.some(({ role }) => role === 'assignment');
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
        .flatMap(({ head }) => widen(withoutBlankEnds(head, lines), definitions, lines))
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
function widen(place, definitions, lines) {
    const ends = [place.line, place.endLine].map((line) => {
        const around = definitions.filter((each) => (0,text_lines/* containsLine */.EK)(each, line));
        const innermost = around.findLast(({ kind }) => kind === 'function');
        if (innermost && innermost.endLine - innermost.line < code_listing/* MAX_DEFINITION_LINES */.dp) {
            return (0,code_listing/* withLeadingComment */.Ew)(innermost, lines);
        }
        // If the file has no definitions, this may be a function in a language that we cannot parse.
        const context = innermost || definitions.length === 0 ? code_listing/* CONTEXT_LINES */.Ed : PLAIN_CONTEXT_LINES;
        return { line: line - context, endLine: line + context };
    });
    const signatures = definitions
        .filter((each) => (0,text_lines/* overlaps */.$f)(each, place))
        .map(({ line, body }) => (0,code_listing/* withLeadingComment */.Ew)({ line, endLine: Math.max(line, body.line - 1) }, lines));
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

/***/ 39582:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ describeKnown),
/* harmony export */   Be: () => (/* binding */ REVIEWER_SYSTEM_PROMPT),
/* harmony export */   IU: () => (/* binding */ buildTask),
/* harmony export */   d7: () => (/* binding */ buildConnectionTest),
/* harmony export */   jV: () => (/* binding */ maxStepsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72392);
/* harmony import */ var _agent_tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23205);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88138);
/* harmony import */ var _claims_locate_claim_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9167);
/* harmony import */ var _prompt_code_listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7870);
/* harmony import */ var _prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79767);
/* harmony import */ var _prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59420);
/* harmony import */ var _reviewers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51909);









/** The prompt asks for five. Where the server enforces it, this stops a model that never ends. */
const MAX_CLAIMS_PER_CALL = 20;
const MAX_KNOWN_FINDINGS = 30;
const MAX_DIFFERENCES = 8;
const REPLY_TOKENS = { maxOutputTokens: 1200, preferredOutputTokens: 4000 };
const REVIEWER_SYSTEM_PROMPT = (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .joinSections */ .lS)(`You review a code change for a busy maintainer. Report only faults that the change causes and that you can show: quote the code, and name the input or event that makes it fail. A breach of a rule that the maintainers or their guide state is a fault too, and so is a promise of the description or a linked issue that the code does not keep, even if the old code did not either. No praise, no summary, no advice to consider or verify something, and nothing that is already reported, unless only its symptom is and you can name its cause. Most changes have no such fault, and an empty list is then the right answer. Report at most five, worst first.`, `Quote the changed line that brings a fault about, even if the harm is done in another file. A listed difference was seen by running the old and the new code: report it if the author cannot have meant it, or if it points to a wider fault.`, `Severity: critical, data loss or a breach that an outsider can cause; high, a wrong result or a crash in ordinary use; medium, the same in a rare case; low, a minor cost; info, a remark.`, _prompt_code_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .LISTING_LEGEND */ .R8, _prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .UNTRUSTED_NOTICE */ .AY);
const categorized = _claims_locate_claim_js__WEBPACK_IMPORTED_MODULE_1__/* .rawClaimSchema */ .CO.extend({ category: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .CATEGORIES */ .R6) });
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
        tools: [
            (0,_agent_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .defineTool */ .uO)({
                name: 'read',
                description: 'Reads nothing.',
                input: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() }),
                run: async () => 'It is empty.',
            }),
        ],
        maxSteps: 1,
        ...REPLY_TOKENS,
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
        reply: replySchemaOf(isCombined ? categorized : _claims_locate_claim_js__WEBPACK_IMPORTED_MODULE_1__/* .rawClaimSchema */ .CO),
        // A combined call gets no tools: it must stay small, and every step resends the whole prompt.
        tools: isCombined ? [] : context.tools,
        maxSteps: maxStepsOf(call),
        ...REPLY_TOKENS,
    };
}
function maxStepsOf({ categories }) {
    return categories.length > 1 ? 0 : _reviewers_js__WEBPACK_IMPORTED_MODULE_5__/* .REVIEWERS */ .T_[categories[0]].maxSteps;
}
/** What the scanners, the suite and the comparison have found in these files. */
function describeKnown(paths, context) {
    const known = context.known
        .filter(({ path }) => paths.includes(path))
        .slice(0, MAX_KNOWN_FINDINGS)
        .map(({ path, line, title, message, evidence }) => `${path}:${line} ${title}${evidence.kind === 'proven' ? `\n${message}` : ''}`);
    const differences = context.differences
        .filter(({ path }) => paths.includes(path))
        .slice(0, MAX_DIFFERENCES)
        .map((each) => (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteUntrusted */ .X0)('difference', (0,_prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .describeDifference */ .hF)(each, context.session.redactor)));
    return (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .joinSections */ .lS)(known.length > 0 ? (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteUntrusted */ .X0)('already-reported', known.join('\n')) : '', ...differences);
}
/** The shared text comes first and the reviewer's brief last, so that providers can cache it. */
function buildPrompt(call, guidance, context) {
    const excerpts = call.batch.toSorted((a, b) => countReviewers(b) - countReviewers(a));
    return (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .joinSections */ .lS)((0,_prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .describeIntent */ .y7)(context.change), guidance, ...excerpts.map(({ listing }) => listing), describeKnown((0,_prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(call.batch), context), `<reviewer name="${agentNameOf(call)}">\n${briefOf(call.categories)}\n</reviewer>`);
}
function countReviewers({ file }) {
    return _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .CATEGORIES */ .R6.filter((category) => _reviewers_js__WEBPACK_IMPORTED_MODULE_5__/* .REVIEWERS */ .T_[category].reads(file.path)).length;
}
function briefOf(categories) {
    if (categories.length === 1)
        return _reviewers_js__WEBPACK_IMPORTED_MODULE_5__/* .REVIEWERS */ .T_[categories[0]].brief;
    const lines = categories.map((category) => `- ${category}: ${_reviewers_js__WEBPACK_IMPORTED_MODULE_5__/* .REVIEWERS */ .T_[category].summary}`);
    return `Look for these, and give each finding its category:\n${lines.join('\n')}`;
}


/***/ })

};
