export const id = 313;
export const ids = [313];
export const modules = {

/***/ 8313:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connectGitHub: () => (/* binding */ connectGitHub)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(8942);
// EXTERNAL MODULE: ./build/github/errors.js
var errors = __webpack_require__(7307);
// EXTERNAL MODULE: ./build/github/payload.js
var payload = __webpack_require__(7692);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(9735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(6856);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 3 modules
var dist_src = __webpack_require__(1267);
// EXTERNAL MODULE: ./node_modules/bottleneck/lib/index.js
var lib = __webpack_require__(4584);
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
function fetchWithin(timeoutMs) {
    return async (url, init) => {
        const response = await fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
        // Octokit reads a body that was cut off as an empty one, and so as a list with no comments.
        await response.clone().arrayBuffer();
        return response;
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
        request: { fetch: fetchWithin(timeoutMs) },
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

;// CONCATENATED MODULE: ./build/github/client.js





const PAGE_SIZE = 100;
const MOST_PAGES = 50;
const accountSchema = schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP().optional() });
const commentSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    body: schemas/* string */.YjP().catch(''),
    /** Null once the account is deleted. */
    user: accountSchema.nullish(),
});
const checkRunSchema = schemas/* object */.Ikc({ id: schemas/* number */.aig(), external_id: schemas/* string */.YjP().nullish() });
function connectGitHub(connection) {
    const { rest, paginate } = createOctokit(connection);
    let login;
    async function call(action, request) {
        try {
            return await request();
        }
        catch (cause) {
            const error = (0,errors/* toGitHubError */.Lg)(cause, action);
            // If the write is still under way, let it land before the caller looks for it.
            if (error.problem === 'unconfirmed')
                await (0,promises_.setTimeout)(connection.backoffMs ?? DEFAULT_BACKOFF_MS);
            throw error;
        }
    }
    /** What GitHub cannot find, such as a commit pushed a moment ago, has nothing of ours on it. */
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
    async function fetchLogin() {
        try {
            return await call("identify the token's user", async () => {
                const { data } = await rest.users.getAuthenticated();
                return accountSchema.parse(data).login;
            });
        }
        catch (error) {
            if ((0,errors/* hasProblem */.aH)(error, 'forbidden', 'not-found'))
                return undefined;
            login = undefined;
            throw error;
        }
    }
    return {
        async getPullRequest({ serverUrl, owner, repo, number }) {
            const { data } = await call(`read ${owner}/${repo}#${number} on ${serverUrl}`, () => rest.pulls.get({ owner, repo, pull_number: number }));
            return (0,payload/* pullRequestFrom */.R)(data, serverUrl, `${owner}/${repo}`);
        },
        getLogin() {
            login ??= fetchLogin();
            return login;
        },
        listInlineComments({ owner, repo, number }) {
            const query = { owner, repo, pull_number: number, per_page: PAGE_SIZE };
            return list('the inline comments', paginate.iterator(rest.pulls.listReviewComments, query), commentSchema);
        },
        async createReview({ owner, repo, number, headSha }, body, comments) {
            const target = { owner, repo, pull_number: number, commit_id: headSha };
            await call('post the review', () => rest.pulls.createReview({
                ...target,
                event: 'COMMENT',
                body,
                comments: comments.map(placed),
            }));
        },
        listComments({ owner, repo, number }) {
            const query = { owner, repo, issue_number: number, per_page: PAGE_SIZE };
            return list('the comments', paginate.iterator(rest.issues.listComments, query), commentSchema);
        },
        async createComment({ owner, repo, number }, body) {
            await call('post the comment', () => rest.issues.createComment({ owner, repo, issue_number: number, body }));
        },
        async updateComment({ owner, repo }, id, body) {
            await call('edit the comment', () => rest.issues.updateComment({ owner, repo, comment_id: id, body }));
        },
        async findCheck({ owner, repo }, { commit, name, externalId }) {
            const query = { owner, repo, ref: commit, check_name: name, per_page: PAGE_SIZE };
            const pages = paginate.iterator(rest.checks.listForRef, { ...query, filter: 'all' });
            const runs = await list('the checks', pages, checkRunSchema);
            return runs.find((run) => run.external_id === externalId)?.id;
        },
        async createCheck({ owner, repo }, check) {
            await call('create the check', () => rest.checks.create({ owner, repo, head_sha: check.commit, ...completed(check) }));
        },
        async updateCheck({ owner, repo }, id, check) {
            await call('update the check', () => rest.checks.update({ owner, repo, check_run_id: id, ...completed(check) }));
        },
    };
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
function placed({ path, body, line, endLine }) {
    const start = line < endLine ? { start_line: line, start_side: 'RIGHT' } : {};
    return { path, body, ...start, line: endLine, side: 'RIGHT' };
}
function completed({ name, externalId, conclusion, title, summary, detailsUrl }) {
    return {
        name,
        external_id: externalId,
        details_url: detailsUrl,
        status: 'completed',
        conclusion,
        output: { title, summary },
    };
}


/***/ }),

/***/ 7307:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lg: () => (/* binding */ toGitHubError),
/* harmony export */   aH: () => (/* binding */ hasProblem),
/* harmony export */   fu: () => (/* binding */ StillRateLimited),
/* harmony export */   tX: () => (/* binding */ rateLimitOf)
/* harmony export */ });
/* unused harmony export GitHubError */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8942);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(961);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2807);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3627);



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
const failedRequest = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    request: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ method: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    response: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), headers: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()) }).optional(),
});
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
    return response.status === 429 || /\bsecondary rate\b/i.test(message) ? 'secondary' : undefined;
}
function problemOf({ request, response }) {
    if (!response || response.status >= 500) {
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
    const failed = failedRequest.safeParse(error).data;
    if (!failed) {
        const detail = error instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodError */ .G ? 'the reply has another shape' : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error);
        return new GitHubError('unavailable', action, (0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .truncate */ .xv)(detail, 200));
    }
    const status = failed.response && `HTTP ${failed.response.status}`;
    if (rateLimitOf(error))
        return new GitHubError('rate-limited', action, status ?? '');
    // Octokit appends a link to the API's reference, and a proxy may answer with a whole page.
    const words = failed.message.replace(/ - https?:\S+$/, '').replace(/\s+/g, ' ');
    const detail = [status, (0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .truncate */ .xv)(words, 200)].filter(Boolean).join(', ');
    return new GitHubError(problemOf(failed), action, detail);
}


/***/ }),

/***/ 7692:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ pullRequestFrom)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8942);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2807);


// It becomes an argument of git.
const commit = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'expected a commit id');
const repository = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    full_name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .regex(/^[\w.-]+\/[\w.-]+$/)
        .optional(),
});
const pullRequestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    base: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1), sha: commit.optional(), repo: repository.optional() }),
    // A deleted fork leaves no repository.
    head: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1), sha: commit, repo: repository.nullish() }),
});
/**
 * Reads the REST API's pull request, or the `pull_request` of an event. `home` is the repository
 * that it came from, as `owner/name`, and stands for any that it does not name.
 */
function pullRequestFrom(payload, serverUrl, home) {
    const parsed = pullRequestSchema.safeParse(payload);
    if (!parsed.success) {
        const [issue] = parsed.error.issues;
        throw unreadablePullRequest(`${issue?.path.join('.') || 'the payload'}: ${issue?.message}`);
    }
    const { number, title, body, base, head } = parsed.data;
    const baseName = base.repo?.full_name ?? home;
    if (!baseName)
        throw unreadablePullRequest('it names no repository');
    const headName = head.repo === null ? undefined : (head.repo?.full_name ?? baseName);
    const [owner = '', repo = ''] = baseName.split('/');
    return {
        serverUrl: serverUrl.replace(/\/+$/, ''),
        owner,
        repo,
        number,
        title: title ?? '',
        body: body ?? '',
        baseRef: base.ref,
        baseSha: base.sha,
        headRef: head.ref,
        headSha: head.sha,
        isFork: headName?.toLowerCase() !== baseName.toLowerCase(),
    };
}
function unreadablePullRequest(fault) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0({
        code: 'pull-request-unreadable',
        message: `GitHub's description of the pull request cannot be read (${fault}).`,
        remedy: "Check that the event is a pull request's, and that the server is GitHub.",
    });
}


/***/ })

};
