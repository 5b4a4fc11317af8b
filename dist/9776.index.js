export const id = 9776;
export const ids = [9776,2310];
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

/***/ 25829:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ll: () => (/* binding */ MOST_PAGES),
  md: () => (/* binding */ PAGE_SIZE),
  u$: () => (/* binding */ openCalls),
  EZ: () => (/* binding */ untilConfirmed)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/github/errors.js
var errors = __webpack_require__(47307);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(86856);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 3 modules
var dist_src = __webpack_require__(11267);
// EXTERNAL MODULE: ./node_modules/bottleneck/lib/index.js
var lib = __webpack_require__(62203);
// EXTERNAL MODULE: ./build/http/fetch.js
var fetch = __webpack_require__(25141);
;// CONCATENATED MODULE: ./build/github/transport.js







const DEFAULT_BACKOFF_MS = 500;
const DEFAULT_TIMEOUT_MS = 30_000;
const RETRIES = 2;
/** For all of a run's requests together. */
const MOST_SECONDS_RATE_LIMITED = 150;
/** The throttling plugin knows a secondary limit only by its wording, and not by `Retry-After`. */
function labelSecondaryLimits(octokit) {
    octokit.hook.error('request', (error) => {
        if ((0,errors/* rateLimitOf */.tX)(error) === 'secondary')
            error.message = 'secondary rate limit';
        throw error;
    });
}
function fetchWithin(timeoutMs, { apiUrl, env = {}, signal }) {
    const send = (0,fetch/* fetchFor */.G)(apiUrl, env);
    return async (url, init) => {
        signal?.throwIfAborted();
        const request = new AbortController();
        const stop = () => request.abort(new Error(`timeout after ${timeoutMs / 1000} s`));
        const timer = setTimeout(stop, timeoutMs);
        signal?.addEventListener('abort', stop);
        try {
            const response = await send(url, { ...init, signal: request.signal });
            // Octokit reads a body that was cut off as an empty one, and so as a list with no comments.
            await response.clone().arrayBuffer();
            return response;
        }
        finally {
            clearTimeout(timer);
            signal?.removeEventListener('abort', stop);
        }
    };
}
function createRateLimitPolicy(log) {
    let secondsLeft = MOST_SECONDS_RATE_LIMITED;
    let resumeAt = 0;
    function mayWait(seconds) {
        if (seconds > secondsLeft)
            return false;
        secondsLeft -= seconds;
        log.info(`GitHub's rate limit was reached. Waiting ${seconds} s.`);
        return true;
    }
    return {
        shouldRetry(seconds, _request, _octokit, retries) {
            if (retries < RETRIES && mayWait(seconds))
                return true;
            resumeAt = Date.now() + seconds * 1000;
            return false;
        },
        /** The wait that one request gave up on still binds the next. */
        async awaitTurn() {
            const seconds = Math.ceil((resumeAt - Date.now()) / 1000);
            if (seconds <= 0)
                return;
            if (!mayWait(seconds))
                throw new errors/* StillRateLimited */.fu(`${seconds} s remain`);
            await (0,promises_.setTimeout)(seconds * 1000);
        },
    };
}
function createOctokit(connection) {
    const { log, timeoutMs = DEFAULT_TIMEOUT_MS, backoffMs = DEFAULT_BACKOFF_MS } = connection;
    const rateLimit = createRateLimitPolicy(log);
    // The plugin's own groups space writes by up to three seconds. A run makes only a handful.
    const unspaced = new lib.Group({ maxConcurrent: 1 });
    const trace = (text) => log.debug(`GitHub: ${text}`);
    const octokit = new (dist_src/* Octokit */.E.plugin(labelSecondaryLimits, plugin_throttling_dist_bundle/* throttling */.A, dist_bundle/* retry */.L))({
        baseUrl: connection.apiUrl,
        auth: connection.token,
        userAgent: 'codecraft',
        log: { debug() { }, info: trace, warn: trace, error: trace },
        request: { fetch: fetchWithin(timeoutMs, connection) },
        retry: {
            retries: RETRIES,
            retryAfterBaseValue: backoffMs,
            doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451],
        },
        throttle: {
            write: unspaced,
            notifications: unspaced,
            onRateLimit: rateLimit.shouldRetry,
            onSecondaryRateLimit: rateLimit.shouldRetry,
        },
    });
    octokit.hook.before('request', async (options) => {
        // A POST that failed may have been applied, and only its caller can find out.
        options.request = { ...options.request, ...(options.method === 'POST' && { retries: 0 }) };
        await rateLimit.awaitTurn();
    });
    return octokit;
}

;// CONCATENATED MODULE: ./build/github/calls.js




const PAGE_SIZE = 100;
const MOST_PAGES = 50;
const MOST_ATTEMPTS = 3;
function openCalls(connection) {
    async function call(action, request) {
        const { signal } = connection;
        try {
            signal?.throwIfAborted();
            return await unlessAborted(request(), signal);
        }
        catch (cause) {
            signal?.throwIfAborted();
            const error = (0,errors/* toGitHubError */.Lg)(cause, action);
            // If the write is still under way, let it land before the caller looks for it.
            if (error.problem === 'unconfirmed')
                await (0,promises_.setTimeout)(connection.backoffMs ?? DEFAULT_BACKOFF_MS);
            throw error;
        }
    }
    return {
        octokit: createOctokit(connection),
        call,
        // What GitHub cannot find, such as a commit pushed a moment ago, has nothing of ours on it.
        async list(what, pages, schema) {
            try {
                return await call(`list ${what}`, () => readPages(pages, schema));
            }
            catch (error) {
                if ((0,errors/* hasProblem */.aH)(error, 'not-found'))
                    return [];
                throw error;
            }
        },
    };
}
/** Octokit's plugins wait out their retries whatever happens. */
function unlessAborted(work, signal) {
    return new Promise((resolve, reject) => {
        signal?.addEventListener('abort', reject);
        work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', reject));
    });
}
/** Repeats `post` if its answer is lost, so a second go must do no harm, or look before it writes. */
async function untilConfirmed(post) {
    for (let attempt = 1; attempt < MOST_ATTEMPTS; attempt += 1) {
        try {
            return await post(attempt > 1);
        }
        catch (error) {
            if (!(0,errors/* hasProblem */.aH)(error, 'unconfirmed'))
                throw error;
        }
    }
    return post(true);
}
async function readPages(pages, schema) {
    const read = [];
    for await (const { data } of pages) {
        read.push(schemas/* array */.YOg(schema).parse(data));
        if (read.length > MOST_PAGES)
            throw new Error(`the list has more than ${MOST_PAGES} pages`);
    }
    return read.flat();
}


/***/ }),

/***/ 47307:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lg: () => (/* binding */ toGitHubError),
/* harmony export */   aH: () => (/* binding */ hasProblem),
/* harmony export */   fu: () => (/* binding */ StillRateLimited),
/* harmony export */   tX: () => (/* binding */ rateLimitOf)
/* harmony export */ });
/* unused harmony export GitHubError */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(961);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23627);



const PROBLEMS = {
    'bad-token': {
        kind: 'usage',
        message: 'GitHub does not accept the token',
        remedy: 'Check that it is complete, has not expired and is for this server.',
    },
    forbidden: {
        kind: 'usage',
        message: 'GitHub denied the token access',
        remedy: "Check the token's permissions, and that its organization has authorized it.",
    },
    'not-found': {
        kind: 'usage',
        message: 'GitHub did not find it',
        remedy: 'Check the address, and that the token may read the repository.',
    },
    rejected: {
        kind: 'failure',
        message: 'GitHub rejected the request',
        remedy: 'If it happens again, report it with a debug log.',
    },
    'rate-limited': {
        kind: 'failure',
        message: "GitHub's rate limit was reached",
        remedy: 'Run again later.',
    },
    unavailable: {
        kind: 'failure',
        message: 'GitHub gave no usable answer',
        remedy: "Check the network and the server's address, then run again.",
    },
    /** A write that may or may not have been applied. */
    unconfirmed: {
        kind: 'failure',
        message: 'GitHub did not confirm the request',
        remedy: 'Run again: nothing is posted twice.',
    },
};
class GitHubError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 {
    name = 'GitHubError';
    problem;
    /** `action` completes "Could not". The cause is left out, since it holds the whole request. */
    constructor(problem, action, detail) {
        const { kind, message, remedy } = PROBLEMS[problem];
        super({
            code: `github-${problem}`,
            kind,
            message: `Could not ${action}: ${message} (${detail}).`,
            remedy,
        });
        this.problem = problem;
    }
}
function hasProblem(error, ...problems) {
    return error instanceof GitHubError && problems.includes(error.problem);
}
const NOT_IMPLEMENTED = 501;
const failedRequest = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    request: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ method: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    response: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), headers: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()) }).optional(),
});
/** GraphQL answers 200, and says what went wrong in the body. */
const failedQuery = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    errors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })).min(1),
});
const QUERY_PROBLEMS = {
    FORBIDDEN: 'forbidden',
    INSUFFICIENT_SCOPES: 'forbidden',
    NOT_FOUND: 'not-found',
    RATE_LIMITED: 'rate-limited',
};
/** Thrown in place of a request that GitHub has told us not to make yet. */
class StillRateLimited extends Error {
}
/** GitHub answers 403 both to a missing permission and to too many requests. */
function rateLimitOf(error) {
    const { response, message = '' } = failedRequest.safeParse(error).data ?? {};
    if (response?.status !== 403 && response?.status !== 429)
        return undefined;
    if (response.headers['retry-after'] !== undefined)
        return 'secondary';
    if (response.headers['x-ratelimit-remaining'] === '0')
        return 'primary';
    return response.status === 429 || /\brate limit|\babuse detection/i.test(message)
        ? 'secondary'
        : undefined;
}
function problemOf({ request, response }) {
    if (!response || (response.status >= 500 && response.status !== NOT_IMPLEMENTED)) {
        return request.method === 'POST' ? 'unconfirmed' : 'unavailable';
    }
    if (response.status === 401)
        return 'bad-token';
    if (response.status === 403)
        return 'forbidden';
    return response.status === 404 ? 'not-found' : 'rejected';
}
function toGitHubError(error, action) {
    if (error instanceof StillRateLimited)
        return new GitHubError('rate-limited', action, error.message);
    const [fault] = failedQuery.safeParse(error).data?.errors ?? [];
    if (fault) {
        const problem = QUERY_PROBLEMS[fault.type ?? ''] ?? 'rejected';
        return new GitHubError(problem, action, (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(fault.message, 200));
    }
    const failed = failedRequest.safeParse(error).data;
    if (!failed) {
        const detail = error instanceof zod__WEBPACK_IMPORTED_MODULE_3__/* .ZodError */ .G ? 'the reply has another shape' : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error);
        return new GitHubError('unavailable', action, (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(detail, 200));
    }
    const status = failed.response && `HTTP ${failed.response.status}`;
    if (rateLimitOf(error))
        return new GitHubError('rate-limited', action, status ?? '');
    // Octokit appends a link to the API's reference, and a proxy may answer with a whole page.
    const words = failed.message.replace(/ - https?:\S+$/, '').replace(/\s+/g, ' ');
    const detail = [status, (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(words, 200)].filter(Boolean).join(', ');
    return new GitHubError(problemOf(failed), action, detail);
}


/***/ }),

/***/ 90634:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ ownComments)
/* harmony export */ });
/* harmony import */ var _store_marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92154);

/** The comments of one kind that our own account wrote. Anyone can type a marker. */
async function ownComments(github, kind, comments) {
    const isOfKind = (marker) => marker?.kind === kind;
    const own = [];
    for (const comment of comments) {
        const marker = (0,_store_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)(comment.body);
        if (isOfKind(marker) && (await github.isOwnAccount(comment.user))) {
            own.push({ ...comment, marker });
        }
    }
    return own;
}


/***/ }),

/***/ 29776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findSummary: () => (/* binding */ findSummary),
  l: () => (/* binding */ postSummary)
});

// EXTERNAL MODULE: ./build/github/calls.js + 1 modules
var calls = __webpack_require__(25829);
// EXTERNAL MODULE: ./build/report/markdown/summary.js
var summary = __webpack_require__(94685);
// EXTERNAL MODULE: ./build/store/marker.js
var marker = __webpack_require__(92154);
// EXTERNAL MODULE: ./build/publish/posting.js
var posting = __webpack_require__(90634);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/finding.js
var finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/core/verdict.js
var verdict = __webpack_require__(55139);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
// EXTERNAL MODULE: ./build/report/schema.js + 2 modules
var schema = __webpack_require__(60466);
// EXTERNAL MODULE: ./build/store/memory.js + 1 modules
var memory = __webpack_require__(90243);
;// CONCATENATED MODULE: ./build/publish/state.js







const STATE_VERSION = 1;
/** Of a comment's 65,536. The summary itself gets the rest. */
const MOST_CHARACTERS = 24_000;
const MOST = { open: 200, pushed: 30, settled: 300, dismissed: 50, diff: 4000, output: 1500 };
/** After a gap in one of these, a model's finding may have gone without its proof or its fix. */
const FOLLOW_UPS = ['checkout', 'prove', 'fix', 'publish'];
const TESTING = ['install', 'suite'];
const texts = schemas/* array */.YOg(schemas/* string */.YjP());
const stateSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(STATE_VERSION),
    // It becomes an argument of git.
    commit: schemas/* string */.YjP().regex(/^[0-9a-f]{40,64}$/),
    policy: schemas/* string */.YjP(),
    unread: texts.nullable(),
    isRun: schemas/* boolean */.zMY(),
    hasUntested: schemas/* boolean */.zMY(),
    open: schemas/* array */.YOg(schemas/* object */.Ikc({ finding: schema/* findingSchema */.$f, fix: schema/* fixSchema */.pV.optional() })),
    pushed: schemas/* array */.YOg(memory/* findingNoteSchema */.Pn.extend({ diff: schemas/* string */.YjP(), isKept: schemas/* boolean */.zMY() })),
    fixedCommits: texts,
    settled: texts,
    dismissed: schemas/* array */.YOg(memory/* dismissalSchema */.fH),
});
/** Nothing if it is damaged or of a later version. The pull request is then reviewed afresh. */
function readState(packed) {
    return stateSchema.safeParse(packed && (0,marker/* unpackState */.Gk)(packed)).data;
}
/** What does not fit is left for the models to find again: the mildest findings go first. */
function writeState(state) {
    const pack = (fitted) => (0,marker/* packState */.fh)({ version: STATE_VERSION, ...fitted });
    for (let kept = MOST.open; kept > 0; kept = Math.floor(kept / 2)) {
        const lost = state.open
            .slice(kept)
            .filter(({ finding }) => finding.evidence.kind !== 'scanned');
        const unread = state.unread && distinct([...state.unread, ...lost.map(pathOf)]);
        const packed = pack({ ...state, open: state.open.slice(0, kept), unread });
        if (packed.length <= MOST_CHARACTERS)
            return packed;
    }
    const pushed = state.pushed.map((fix) => ({ ...fix, diff: '' }));
    return pack({ ...state, open: [], unread: null, pushed });
}
/** The state after a report that has been delivered. `settled` is that of the threads now. */
function stateAfter(report, commit, earlier, settled) {
    const { policy = '', dismissed = [], knowsPast = true } = report.progress ?? {};
    const open = report.findings.filter((finding) => !(0,verdict/* isFixed */.zZ)(report, finding)).toSorted(finding/* worstFirst */.md);
    const unseen = (knowsPast ? [] : (earlier?.open ?? [])).filter(({ finding }) => !report.findings.some(({ id }) => id === finding.id));
    const isRun = report.command !== 'review';
    const deliveries = [...report.fixes, ...report.tests.generated].map(({ delivery }) => delivery);
    const hasPushed = deliveries.some(verdict/* isDelivered */.Z$);
    return {
        commit,
        policy,
        unread: unreadAfter(report),
        isRun: isRun || (earlier?.commit === commit && earlier.isRun),
        open: [...open.map((finding) => openFinding(report, finding)), ...unseen],
        hasUntested: !isRun || report.skipped.some((it) => it.incomplete && TESTING.includes(it.stage)),
        pushed: pushedAfter(report, earlier?.pushed ?? []).slice(-MOST.pushed),
        fixedCommits: distinct([...(earlier?.fixedCommits ?? []), ...(hasPushed ? [commit] : [])]),
        settled: settled.slice(-MOST.settled),
        dismissed: lastById([...(earlier?.dismissed ?? []), ...dismissed]).slice(-MOST.dismissed),
    };
}
function unreadAfter({ progress, skipped, findings, fixes }) {
    const gaps = skipped.filter(({ incomplete }) => incomplete);
    const unreviewed = gaps.filter(({ stage }) => !stage || stage === 'review' || stage === 'judge');
    if (!progress?.unread || unreviewed.some(({ path }) => path === undefined))
        return null;
    const isCutShort = gaps.some(({ stage }) => FOLLOW_UPS.includes(stage));
    // If the job is run again, it must come to the same fixes.
    const wasPushed = ({ id }) => fixes.some((fix) => fix.findingId === id && fix.delivery && fix.delivery.status !== 'refused');
    const unfinished = findings.filter((finding) => finding.evidence.kind !== 'scanned' && (isCutShort || wasPushed(finding)));
    const paths = [...unreviewed, ...unfinished].flatMap(({ path }) => path ?? []);
    return distinct([...progress.unread, ...paths]);
}
function openFinding({ fixes }, { excerpt: _, ...finding }) {
    const { evidence } = finding;
    const brief = evidence.kind === 'proven'
        ? { ...evidence, output: (0,words/* truncate */.xv)(evidence.output, MOST.output) }
        : evidence;
    const fix = fixes.find(({ findingId, diff }) => findingId === finding.id && diff.length < MOST.diff);
    return { finding: { ...finding, evidence: brief }, fix };
}
function pushedAfter(report, earlier) {
    const now = report.findings.flatMap(({ id, path, rule, title }) => {
        const fix = report.fixes.find(({ findingId }) => findingId === id);
        if (!fix || !(0,verdict/* isDelivered */.Z$)(fix.delivery))
            return [];
        return [
            { findingId: id, path, rule, title, diff: (0,words/* truncate */.xv)(fix.diff, MOST.diff), isKept: true },
        ];
    });
    const before = earlier
        .filter(({ findingId }) => !now.some((fix) => fix.findingId === findingId))
        .map((fix) => {
        const isOnBranch = report.progress?.fixesOnBranch.includes(fix.findingId) ?? false;
        const isBack = report.findings.some(({ id }) => id === fix.findingId);
        return { ...fix, isKept: isOnBranch && !isBack };
    });
    return [...before, ...now];
}
function pathOf({ finding }) {
    return finding.path;
}
function distinct(items) {
    return [...new Set(items)];
}
function lastById(items) {
    return [...new Map(items.map((item) => [item.id, item])).values()];
}

;// CONCATENATED MODULE: ./build/publish/summary.js





async function findSummary({ github, pull }) {
    const [comment] = await (0,posting/* ownComments */.D)(github, 'summary', await github.listComments(pull));
    return { comment, state: readState(comment?.marker.state) };
}
/** Posts the summary comment, or edits the earlier one. It holds the state for the next run. */
async function postSummary(report, { commented, settled }, known, destination) {
    const { github, pull, runUrl } = destination;
    await (0,calls/* untilConfirmed */.EZ)(async (isRepeat) => {
        const earlier = known && !isRepeat ? known : await findSummary(destination);
        const threads = settled ?? earlier.state?.settled ?? [];
        const state = writeState(stateAfter(report, pull.headSha, earlier.state, threads));
        const maxLength = summary/* MOST_SUMMARY_BYTES */.L - state.length;
        const text = (0,summary/* renderSummary */.B)(report, { runUrl, commented, maxLength });
        const body = (0,marker/* withMarker */.Pe)({ kind: 'summary', state }, text);
        if (!earlier.comment)
            await github.createComment(pull, body);
        else if (earlier.comment.body !== body)
            await github.updateComment(pull, earlier.comment.id, body);
    });
}


/***/ }),

/***/ 94685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ renderSummary),
/* harmony export */   L: () => (/* binding */ MOST_SUMMARY_BYTES)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4823);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(23627);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47142);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78652);
/* harmony import */ var _findings_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7838);
/* harmony import */ var _fixes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3222);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67101);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49713);
/* harmony import */ var _rehearsal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44578);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80769);
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42445);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36098);












const MOST_SUMMARY_BYTES = 65_000;
/** Each is tried in turn, until the summary fits. */
const LIMITS = [
    { rows: 10, names: 3, folded: 10, code: 6000 },
    { rows: 10, names: 3, folded: 5, code: 3000 },
    { rows: 10, names: 3, folded: 2, code: 1500 },
    { rows: 3, names: 1, folded: 0, code: 0 },
];
/** The summary comment, and the check's summary. */
function renderSummary(report, options = {}) {
    const { maxLength = MOST_SUMMARY_BYTES } = options;
    const fits = (blocks) => Buffer.byteLength((0,_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .joinBlocks */ .x9)(blocks)) <= maxLength;
    let blocks = [];
    for (const limits of LIMITS) {
        blocks = summaryBlocks(report, options, limits);
        if (fits(blocks))
            return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .joinBlocks */ .x9)(blocks);
    }
    const notice = `Cut short. ${whereTheRestIs(report, options)}`;
    while (blocks.length > 0 && !fits([...blocks, notice]))
        blocks.pop();
    return blocks.length > 0 ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .joinBlocks */ .x9)([...blocks, notice]) : '';
}
function summaryBlocks(report, options, limits) {
    const { block, leading, leftOut } = (0,_findings_table_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsTable */ .f)(report, limits.rows);
    const uncommented = leading.filter(({ id }) => !options.commented?.has(id));
    const detailed = uncommented.slice(0, limits.folded);
    return [
        `## CodeCraft: ${(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(report)}`,
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .notRunSection */ .mD)(report, limits),
        ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictBlocks */ .wx)(report),
        block,
        leftOut > 0 &&
            `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(leftOut, 'more finding is', 'more findings are')} not listed. ${whereTheRestIs(report, options)}`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .fold */ .AU)(`Details of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(detailed.length, 'finding')}`, detailed.flatMap((finding) => detailBlocks(report, finding, limits))),
        ...fixesSection(report, limits),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .pushNotes */ .uR)(report),
        ...(0,_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .behaviourSection */ .L)(report, limits),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .testsSection */ .FK)(report, limits),
        ...(0,_rehearsal_js__WEBPACK_IMPORTED_MODULE_6__/* .rehearsalSection */ .f)(report, limits),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .suppressionsSection */ .Kk)(report, limits),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .skippedSection */ .s_)(report, limits),
        (0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .footer */ .qr)(report, options.runUrl),
    ];
}
function whereTheRestIs({ command }, { runUrl }) {
    if (runUrl)
        return `The full report is the job summary, and an output, of ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .link */ .nf)('this run', runUrl)}.`;
    return `For the full report, run \`codecraft ${command} --format markdown\`.`;
}
function detailBlocks(report, finding, limits) {
    return [
        `#### ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .rating */ .O0)(finding)} · ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .prose */ .CS)(finding.title, 200)}`,
        `${(0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .place */ .ik)(report, finding)} · ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceLabel */ .MO)(finding.evidence)}`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .prose */ .CS)(finding.message, 1000),
        ...(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceBlocks */ .Is)(finding, limits.code),
        ...(0,_fixes_js__WEBPACK_IMPORTED_MODULE_3__/* .replacementBlocks */ .xA)(report, finding, limits.code),
    ];
}
function fixesSection(report, limits) {
    const attempts = report.findings.toSorted(_core_finding_js__WEBPACK_IMPORTED_MODULE_11__/* .worstFirst */ .md).flatMap((finding) => {
        const fix = (0,_suggestion_js__WEBPACK_IMPORTED_MODULE_8__/* .fixOf */ .BW)(report, finding);
        return fix ? [{ fix, where: (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .place */ .ik)(report, finding) }] : [];
    });
    const items = attempts.map(({ fix, where }) => `${where}: ${(0,_fixes_js__WEBPACK_IMPORTED_MODULE_3__/* .fixOutcome */ .O6)(report, fix)}`);
    const offered = attempts.filter(({ fix }) => (0,_fixes_js__WEBPACK_IMPORTED_MODULE_3__/* .isOnOffer */ .IO)(fix)).slice(0, limits.folded);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .section */ .uW)('Fixes', [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .list */ .p_)(items, limits.rows),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .fold */ .AU)(`${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(offered.length, 'patch', 'patches')} to apply`, offered.flatMap(({ fix, where }) => [where, (0,_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .codeBlock */ .DV)(fix.diff, 'diff', limits.code)])),
    ]);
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


/***/ }),

/***/ 92154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gk: () => (/* binding */ unpackState),
/* harmony export */   Pe: () => (/* binding */ withMarker),
/* harmony export */   fh: () => (/* binding */ packState),
/* harmony export */   t7: () => (/* binding */ readMarker)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);

const PREFIX = '<!-- codecraft:v1';
const FIRST_LINE = new RegExp(`^${PREFIX} (summary|repair|finding|answer)(?: (\\S+))?(?: (proven|scanned|reviewed))? -->(?:\\r?\\n|$)`);
const STATE_LINE = /^.*\r?\n<!-- codecraft:state (\S+) -->(?:\r?\n|$)/;
const MOST_STATE_BYTES = 4 * 1024 * 1024;
/** An id holds nothing that could end an HTML comment. */
function encodeId(id) {
    return encodeURIComponent(id).replaceAll('-', '%2D');
}
function decodeId(encoded) {
    try {
        return encoded && decodeURIComponent(encoded);
    }
    catch {
        return undefined;
    }
}
function withMarker(marker, body) {
    if (marker.kind === 'summary') {
        const state = marker.state ? `\n<!-- codecraft:state ${marker.state} -->` : '';
        return `${PREFIX} summary -->${state}\n\n${body}`;
    }
    if (marker.kind === 'repair')
        return `${PREFIX} repair -->\n\n${body}`;
    const evidence = marker.kind === 'finding' && marker.evidence ? ` ${marker.evidence}` : '';
    return `${PREFIX} ${marker.kind} ${encodeId(marker.id)}${evidence} -->\n\n${body}`;
}
/**
 * Reads only the lines before the text, which never hold quoted code or test output. Anyone can
 * type a marker, so the caller must also check who wrote the comment.
 */
function readMarker(body) {
    const [, kind, encoded, evidence] = FIRST_LINE.exec(body) ?? [];
    if (kind === 'summary')
        return { kind, state: STATE_LINE.exec(body)?.[1] };
    if (kind === 'repair')
        return { kind };
    const id = decodeId(encoded);
    if (id === undefined)
        return undefined;
    if (kind === 'answer')
        return { kind, id };
    return { kind: 'finding', id, evidence: evidence };
}
/** JSON as one short word, which cannot end an HTML comment. */
function packState(state) {
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify(state)).toString('base64');
}
/** Nothing if it has been damaged. */
function unpackState(packed) {
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(packed, 'base64'), {
            maxOutputLength: MOST_STATE_BYTES,
        });
        return JSON.parse(json.toString());
    }
    catch {
        return undefined;
    }
}


/***/ })

};
