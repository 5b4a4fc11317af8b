export const id = 568;
export const ids = [568];
export const modules = {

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

/***/ 40971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y0: () => (/* binding */ MAX_PAGES),
  md: () => (/* binding */ PAGE_SIZE),
  xP: () => (/* binding */ createApi),
  em: () => (/* binding */ retryUntilConfirmed)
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
// EXTERNAL MODULE: ./build/core/secrets/redact.js + 6 modules
var secrets_redact = __webpack_require__(77427);
// EXTERNAL MODULE: ./build/http/fetch.js
var fetch = __webpack_require__(25141);
;// CONCATENATED MODULE: ./build/github/octokit.js








const DEFAULT_BACKOFF_MS = 500;
const DEFAULT_TIMEOUT_MS = 30_000;
const RETRIES = 2;
/** The total wait for rate limits, over all of a run's requests. */
const MAX_RATE_LIMIT_WAIT_SECONDS = 150;
/** The throttling plugin detects a secondary limit only by its wording, not by `Retry-After`. */
function labelSecondaryLimits(octokit) {
    octokit.hook.error('request', (error) => {
        if ((0,errors/* rateLimitOf */.tX)(error) === 'secondary')
            error.message = 'secondary rate limit';
        throw error;
    });
}
function fetchWithTimeout(connection) {
    const { apiUrl, env = {}, signal, timeoutMs = DEFAULT_TIMEOUT_MS } = connection;
    const send = (0,fetch/* createFetch */.H)(apiUrl, env);
    return async (url, init) => {
        signal?.throwIfAborted();
        const request = new AbortController();
        const stop = () => request.abort(new Error(`timeout after ${timeoutMs / 1000} s`));
        const timer = setTimeout(stop, timeoutMs);
        signal?.addEventListener('abort', stop);
        try {
            const response = await send(url, { ...init, signal: request.signal });
            // Read the body here, because Octokit takes a cut-off body for an empty list of comments.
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
    let secondsLeft = MAX_RATE_LIMIT_WAIT_SECONDS;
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
        /** A rate limit that one request gave up waiting for still applies to the next request. */
        async waitIfLimited() {
            const seconds = Math.ceil((resumeAt - Date.now()) / 1000);
            if (seconds <= 0)
                return;
            if (!mayWait(seconds))
                throw new errors/* StillRateLimitedError */.fm(`${seconds} s remain`);
            await (0,promises_.setTimeout)(seconds * 1000);
        },
    };
}
/** The fields of GitHub's API that people read. Ids, refs and file contents must stay exact. */
const TEXT_FIELDS = ['title', 'body', 'summary', 'text', 'message', 'description'];
/** A comment's markers hold only ids and compressed state, which redaction could corrupt. */
const MARKER_LINES = /^(?:<!-- codecraft:(?:v1|state) [^\n]* -->\n){0,2}/;
function redactParameters(parameters, { redact }) {
    return (0,secrets_redact/* redactFields */.$F)(parameters, TEXT_FIELDS, (text) => {
        const markers = MARKER_LINES.exec(text)?.[0] ?? '';
        return markers + redact(text.slice(markers.length));
    });
}
function createOctokit(connection) {
    const { log, backoffMs = DEFAULT_BACKOFF_MS } = connection;
    const rateLimit = createRateLimitPolicy(log);
    // The plugin's own groups space writes by up to three seconds. A run makes only a handful.
    const noDelay = new lib.Group({ maxConcurrent: 1 });
    const trace = (text) => log.debug(`GitHub: ${text}`);
    const octokit = new (dist_src/* Octokit */.E.plugin(labelSecondaryLimits, plugin_throttling_dist_bundle/* throttling */.A, dist_bundle/* retry */.L))({
        baseUrl: connection.apiUrl,
        auth: connection.token,
        userAgent: 'codecraft',
        log: { debug() { }, info: trace, warn: trace, error: trace },
        request: { fetch: fetchWithTimeout(connection) },
        retry: {
            retries: RETRIES,
            retryAfterBaseValue: backoffMs,
            doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451],
        },
        throttle: {
            write: noDelay,
            notifications: noDelay,
            onRateLimit: rateLimit.shouldRetry,
            onSecondaryRateLimit: rateLimit.shouldRetry,
        },
    });
    octokit.hook.before('request', async (options) => {
        const { request, ...parameters } = options;
        Object.assign(options, redactParameters(parameters, connection));
        // A failed POST is never retried here: it may have been applied, which only its caller can
        // check.
        options.request = { ...request, ...(options.method === 'POST' && { retries: 0 }) };
        await rateLimit.waitIfLimited();
    });
    return octokit;
}

;// CONCATENATED MODULE: ./build/github/api.js




const PAGE_SIZE = 100;
const MAX_PAGES = 50;
const MAX_ATTEMPTS = 3;
function createApi(connection) {
    async function call(action, request) {
        const { signal } = connection;
        try {
            signal?.throwIfAborted();
            return await unlessAborted(request(), signal);
        }
        catch (cause) {
            signal?.throwIfAborted();
            const error = (0,errors/* toGitHubError */.Lg)(cause, action);
            // The write may still be in progress, so let it finish before the caller looks for it.
            if (error.problem === 'unconfirmed')
                await (0,promises_.setTimeout)(connection.backoffMs ?? DEFAULT_BACKOFF_MS);
            throw error;
        }
    }
    async function list(what, pages, schema) {
        try {
            return await call(`list ${what}`, () => readPages(pages, schema));
        }
        catch (error) {
            if ((0,errors/* hasProblem */.aH)(error, 'not-found'))
                return [];
            throw error;
        }
    }
    return { octokit: createOctokit(connection), call, list };
}
/** Rejects as soon as the signal aborts, because Octokit's plugins ignore it between retries. */
function unlessAborted(work, signal) {
    return new Promise((resolve, reject) => {
        signal?.addEventListener('abort', reject);
        work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', reject));
    });
}
/** Retries `post` if the reply is lost, so `post` must be idempotent or check before it writes. */
async function retryUntilConfirmed(post) {
    for (let attempt = 1; attempt < MAX_ATTEMPTS; attempt += 1) {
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
        if (read.length > MAX_PAGES)
            throw new Error(`the list has more than ${MAX_PAGES} pages`);
    }
    return read.flat();
}


/***/ }),

/***/ 47307:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lg: () => (/* binding */ toGitHubError),
/* harmony export */   aH: () => (/* binding */ hasProblem),
/* harmony export */   fm: () => (/* binding */ StillRateLimitedError),
/* harmony export */   tX: () => (/* binding */ rateLimitOf)
/* harmony export */ });
/* unused harmony export GitHubError */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(961);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71153);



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
    /** `action` follows "Could not". No `cause` is kept, since it would hold the whole request. */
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
class StillRateLimitedError extends Error {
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
    if (error instanceof StillRateLimitedError)
        return new GitHubError('rate-limited', action, error.message);
    const [queryError] = failedQuery.safeParse(error).data?.errors ?? [];
    if (queryError) {
        const problem = QUERY_PROBLEMS[queryError.type ?? ''] ?? 'rejected';
        return new GitHubError(problem, action, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(queryError.message, 200));
    }
    const failed = failedRequest.safeParse(error).data;
    if (!failed) {
        const detail = error instanceof zod__WEBPACK_IMPORTED_MODULE_3__/* .ZodError */ .G ? 'unexpected reply format' : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error);
        return new GitHubError('unavailable', action, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(detail, 200));
    }
    const status = failed.response && `HTTP ${failed.response.status}`;
    if (rateLimitOf(error))
        return new GitHubError('rate-limited', action, status ?? '');
    // Octokit appends a link to the API's reference, and a proxy may answer with a whole page.
    const message = failed.message.replace(/ - https?:\S+$/, '').replace(/\s+/g, ' ');
    const detail = [status, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(message, 200)].filter(Boolean).join(', ');
    return new GitHubError(problemOf(failed), action, detail);
}


/***/ }),

/***/ 495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ findOwnComments)
/* harmony export */ });
/* harmony import */ var _store_comment_marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47898);

/** Our comments of one kind. The author is checked too, because anyone can type a marker. */
async function findOwnComments(github, kind, comments) {
    const isOfKind = (marker) => marker?.kind === kind;
    const own = [];
    for (const comment of comments) {
        const marker = (0,_store_comment_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)(comment.body);
        if (isOfKind(marker) && (await github.isOwnAccount(comment.user))) {
            own.push({ ...comment, marker });
        }
    }
    return own;
}


/***/ }),

/***/ 47898:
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
const MAX_STATE_BYTES = 4 * 1024 * 1024;
/** Escapes hyphens too, so that an id cannot end the HTML comment. */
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
 * Reads only the comment's first lines, which never hold quoted code or test output. Anyone can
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
/** Compresses JSON into base64, which cannot end an HTML comment. */
function packState(state) {
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify(state)).toString('base64');
}
/** Returns undefined if the packed state is damaged. */
function unpackState(packed) {
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(packed, 'base64'), {
            maxOutputLength: MAX_STATE_BYTES,
        });
        return JSON.parse(json.toString());
    }
    catch {
        return undefined;
    }
}


/***/ })

};
