export const id = 3590;
export const ids = [3590];
export const modules = {

/***/ 55553:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ toPushRefusal)
/* harmony export */ });
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71153);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68492);


function toPushRefusal(result) {
    const rejection = /^!\t.*\t(.+)$/m.exec(result.stdout.toString())?.[1];
    const reason = rejection ?? (0,_connection_js__WEBPACK_IMPORTED_MODULE_0__/* .gitErrorText */ .g5)(result.stderr);
    // The server's `remote:` lines name the rule that rejected the push.
    const serverText = (0,_connection_js__WEBPACK_IMPORTED_MODULE_0__/* .gitErrorText */ .g5)(result.stderr.match(/^remote:.*/gm)?.join('\n') ?? '');
    const whole = rejection && serverText ? `${rejection} ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(serverText, 500)}` : reason;
    return { kind: 'refused', reason: whole, forbidden: (0,_connection_js__WEBPACK_IMPORTED_MODULE_0__/* .isAccessDenied */ .w7)(reason) };
}


/***/ }),

/***/ 57795:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ pushSignedCopies)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71153);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46967);
/* harmony import */ var _snapshot_tree_listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61479);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68492);
/* harmony import */ var _push_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55553);






const CLEANUP_TIMEOUT_MS = 20_000;
/**
 * Calls `push` with signed copies of the commits, if their trees are the tested ones. They are made
 * on a temporary branch: the API moves a branch with each commit, before its tree can be checked.
 */
async function pushSignedCopies(git, { remote, signer, parent, commits }, push) {
    const marked = [];
    for (const { sha, message, patch } of commits) {
        const tree = await git.text(['rev-parse', `${sha}^{tree}`]);
        marked.push({ patch, message: withTrailer(message, `${_run_js__WEBPACK_IMPORTED_MODULE_1__/* .TREE_TRAILER */ .$J}: ${tree}`) });
    }
    const branch = `codecraft/signing-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}`;
    const ref = `refs/heads/${branch}`;
    try {
        const signed = await signer.sign(branch, parent, marked);
        if (signed.kind !== 'pushed')
            return signed;
        const { shas } = signed;
        const last = { commit: shas.at(-1) ?? parent, depth: shas.length + 1 };
        const fetched = await (0,_connection_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchCommit */ .iH)(git, remote, { ...last, fallbackRefs: [ref] });
        if (!fetched.ok)
            return (0,_push_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .toPushRefusal */ .S)(fetched);
        for (const [at, { sha }] of commits.entries()) {
            const diff = ['diff-tree', '-r', '-z', '--name-only', sha, shas[at] ?? parent];
            const paths = (0,_snapshot_tree_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .splitNames */ .bZ)(await git.bytes(diff));
            if (paths.length > 0)
                return treeMismatch(paths);
        }
        return await push(shas);
    }
    finally {
        if (!(await deleteBranch(git, remote, ref)))
            signer.onBranchLeft(branch);
    }
}
/** Git reads trailers only from a message's last paragraph. */
function withTrailer(message, trailer) {
    const text = message.trimEnd();
    const gap = /\nCodeCraft-\w+: .*$/.test(text) ? '\n' : '\n\n';
    return `${text}${gap}${trailer}\n`;
}
function treeMismatch(paths) {
    return {
        kind: 'withheld',
        reason: `Signed commits are required, and the one that GitHub signed differs from the tested one in ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)(paths)}. Its API cannot make a file executable or a link.`,
        isFailure: false,
    };
}
/** Returns whether the branch is gone. It has its own timeout, to run even after a cancellation. */
async function deleteBranch({ options }, { url }, ref) {
    const git = (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .createGit */ .lD)({ ...options, signal: AbortSignal.timeout(CLEANUP_TIMEOUT_MS) });
    try {
        const { ok } = await git.tryRun(['push', url, `:${ref}`]);
        return ok || (await git.tryText(['ls-remote', url, ref])) === '';
    }
    catch {
        return false;
    }
}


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

/***/ 52406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sL: () => (/* binding */ issueBranch),
  T2: () => (/* binding */ publishDraft),
  _M: () => (/* binding */ repositoryOf)
});

// EXTERNAL MODULE: ./build/core/digest.js
var digest = __webpack_require__(82552);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/records/issue.js
var records_issue = __webpack_require__(21884);
// EXTERNAL MODULE: ./build/core/records/pull-request.js
var pull_request = __webpack_require__(18908);
// EXTERNAL MODULE: ./build/core/records/report.js
var records_report = __webpack_require__(49865);
// EXTERNAL MODULE: ./build/git/run.js + 1 modules
var run = __webpack_require__(46967);
// EXTERNAL MODULE: ./build/git/write-commit.js
var write_commit = __webpack_require__(97876);
// EXTERNAL MODULE: ./build/git/remote/connection.js
var connection = __webpack_require__(68492);
// EXTERNAL MODULE: ./build/git/remote/push-outcome.js
var push_outcome = __webpack_require__(55553);
// EXTERNAL MODULE: ./build/git/remote/signed-commits.js
var signed_commits = __webpack_require__(57795);
;// CONCATENATED MODULE: ./build/git/remote/replace-branch.js





/** Marks the single commit of a branch that we created, and may therefore replace. */
const BRANCH_TRAILER = 'CodeCraft-Branch';
/** Resets the branch to this one commit on the base. `superseded` if someone else pushed to it. */
function replaceBranch(options) {
    const { remote, branch, base, commit, env } = options;
    return (0,connection/* withRemote */.T4)(remote, env, async (git) => {
        const fallbackRefs = [`refs/heads/${base.branch}`];
        const fetched = await (0,connection/* fetchCommit */.iH)(git, remote, { commit: base.commit, depth: 1, fallbackRefs });
        if (!fetched.ok)
            return (0,push_outcome/* toPushRefusal */.S)(fetched);
        await git.text(['read-tree', base.commit]);
        const message = `${commit.message}${BRANCH_TRAILER}: ${branch}\n`;
        const marked = { patch: commit.patch, message };
        const sha = await (0,write_commit/* writeCommit */.r)(git, marked, base.commit);
        return replaceTip(git, { ...marked, sha }, options);
    });
}
async function replaceTip(git, commit, options) {
    const { remote, branch, base, signer } = options;
    const { sha } = commit;
    const ref = `refs/heads/${branch}`;
    const listing = await git.tryRun(['ls-remote', remote.url, ref]);
    if (!listing.ok)
        return (0,push_outcome/* toPushRefusal */.S)(listing);
    const [tip = ''] = listing.stdout.toString().split('\t');
    if (tip) {
        const earlier = await (0,connection/* fetchCommit */.iH)(git, remote, { commit: tip, depth: 2, fallbackRefs: [ref] });
        if (!earlier.ok)
            return (0,push_outcome/* toPushRefusal */.S)(earlier);
        const { isOwn, isSigned } = await readOwnership(git, tip, branch);
        if (!isOwn)
            return { kind: 'superseded' };
        const isUpToDate = (isSigned || !signer) && (await haveSameContent(git, tip, sha));
        if (isUpToDate)
            return { kind: 'pushed', shas: [tip] };
    }
    if (!signer)
        return moveBranch(git, tip, sha, options);
    const request = { remote, signer, parent: base.commit, commits: [commit] };
    return (0,signed_commits/* pushSignedCopies */.c)(git, request, ([signed = sha]) => moveBranch(git, tip, signed, options));
}
async function moveBranch(git, tip, sha, { remote, branch }) {
    const ref = `refs/heads/${branch}`;
    const lease = `--force-with-lease=${ref}:${tip}`;
    const push = await git.tryRun(['push', '--porcelain', lease, remote.url, `${sha}:${ref}`]);
    // After a failed push, check the branch: the push may have succeeded and its reply been lost.
    const now = push.ok ? sha : await (0,connection/* readRemoteRef */.sJ)(git, remote, ref);
    if (now === undefined || now === tip)
        return (0,push_outcome/* toPushRefusal */.S)(push);
    return now === sha ? { kind: 'pushed', shas: [sha] } : { kind: 'superseded' };
}
/** An amended or rebased commit keeps its author and trailers, but not its committer or tree. */
async function readOwnership(git, commit, branch) {
    const format = `--format=%cn%x00%T%x00${(0,run/* trailerFormat */.tr)(BRANCH_TRAILER)}%x00${(0,run/* trailerFormat */.tr)(run/* TREE_TRAILER */.$J)}`;
    const marks = await git.text(['log', '--no-show-signature', '--max-count=1', format, commit]);
    const [committer, tree, markedBranch, signedTree] = marks.split('\0');
    const isSigned = signedTree === tree;
    return { isOwn: markedBranch === branch && (committer === run/* COMMITTER_NAME */.JX || isSigned), isSigned };
}
async function haveSameContent(git, a, b) {
    const shapeOf = (commit) => git.text(['rev-parse', `${commit}^{tree}`, `${commit}^@`]);
    return (await shapeOf(a)) === (await shapeOf(b));
}

// EXTERNAL MODULE: ./build/github/api.js + 1 modules
var api = __webpack_require__(40971);
// EXTERNAL MODULE: ./build/github/errors.js
var github_errors = __webpack_require__(47307);
// EXTERNAL MODULE: ./build/report/markdown/build.js
var build = __webpack_require__(51249);
// EXTERNAL MODULE: ./build/report/markdown/repair.js
var repair = __webpack_require__(53712);
// EXTERNAL MODULE: ./build/publish/push-fixes.js + 1 modules
var push_fixes = __webpack_require__(3314);
// EXTERNAL MODULE: ./build/publish/record-outcome.js
var record_outcome = __webpack_require__(15058);
// EXTERNAL MODULE: ./build/publish/signed-push.js
var signed_push = __webpack_require__(40531);
;// CONCATENATED MODULE: ./build/publish/draft-pull-request.js













const PULL_REQUEST_FORBIDDEN = 'GitHub did not let the token open the pull request. It needs `pull-requests: write` and, for a ' +
    'job, "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.';
function issueBranch({ number }) {
    return `codecraft/issue-${number}`;
}
function repositoryOf({ subject }) {
    const repository = subject.issue?.address ?? subject.repository;
    if (repository && subject.branch)
        return repository;
    throw (0,errors/* usageError */.Wp)({
        code: 'nowhere-to-publish',
        message: 'A repair or a build of a local folder cannot be published.',
        remedy: "Name the issue or the repository on GitHub, and leave out the local repository's path.",
    });
}
/** The same issue or prompt always leads to the same branch, so a second run updates the first. */
function draftBranch({ subject: { issue } }) {
    if (issue?.address)
        return issueBranch(issue.address);
    return `codecraft/build-${(0,digest/* digestOf */.o)(issue ? (0,records_issue/* textOfIssue */.m)(issue) : '', 8)}`;
}
/** Pushes a verified patch to its own branch, and opens or updates a draft pull request. */
async function publishDraft(report, options) {
    const [commit] = report[records_report/* VERIFIED_COMMITS */.au] ?? [];
    const { base: baseCommit, branch: baseBranch } = report.subject;
    if (!commit || !baseCommit || !baseBranch)
        return report;
    if (report.policy.fix !== 'push') {
        return (0,record_outcome/* withPublishNote */.oZ)(report, 'Nothing was pushed. The `fix` setting is `suggest`.');
    }
    const { remote, env } = options;
    const branch = draftBranch(report);
    const base = { commit: baseCommit, branch: baseBranch };
    const repository = repositoryOf(report);
    const branches = { base: baseBranch, head: branch };
    const outcome = await (0,signed_push/* pushSignedIfRequired */.f)(repository, branches, options, (signer) => replaceBranch({ remote, env, branch, base, commit, signer }));
    remote.signal?.throwIfAborted();
    if (outcome.kind === 'superseded') {
        const reason = `Someone else has pushed to \`${branch}\`, so it and its pull request were left alone. Delete the branch to start afresh.`;
        return (0,record_outcome/* withDeliveries */.xG)(report, () => ({ status: 'superseded', reason }));
    }
    if (outcome.kind !== 'pushed')
        return (0,push_fixes/* withPushRefusal */.V7)(report, outcome, options);
    const [sha] = outcome.shas;
    const delivery = (0,push_fixes/* pushedDelivery */.Ih)(sha, options);
    const pushed = { ...(0,record_outcome/* withDeliveries */.xG)(report, () => delivery), [records_report/* VERIFIED_COMMITS */.au]: [] };
    const body = pushed.build
        ? (0,build/* renderFeatureDraft */.O)(pushed, pushed.build, options)
        : (0,repair/* renderRepairDraft */.ZF)(pushed, options);
    const fields = { title: commit.message.split('\n', 1).join(), body, base: baseBranch };
    const proposed = await openDraft(pushed, { repository, branch, fields }, options);
    return { ...proposed, published: { review: false, commit: sha } };
}
async function openDraft(report, request, options) {
    const { repository, branch, fields } = request;
    const withDraft = (pullRequest) => ({
        ...report,
        repair: report.repair && { ...report.repair, pullRequest },
        build: report.build && { ...report.build, pullRequest },
    });
    try {
        // With `push-token`, CI starts on the new pull request.
        const { status, number } = await openOrUpdate(request, options.pushClient ?? options.github);
        const url = `${(0,pull_request/* repositoryUrl */.E)(repository)}/pull/${number}`;
        return withDraft({ status, branch, number, url });
    }
    catch (error) {
        options.remote.signal?.throwIfAborted();
        const range = `${encodeURIComponent(fields.base).replaceAll('%2F', '/')}...${branch}`;
        const url = `${(0,pull_request/* repositoryUrl */.E)(repository)}/compare/${range}?expand=1`;
        const linked = withDraft({ status: 'branch-only', branch, url });
        const reason = options.redactor.redact((0,errors/* explain */.WE)(error));
        const isForbidden = (0,github_errors/* hasProblem */.aH)(error, 'forbidden') || /not permitted/i.test(reason);
        return isForbidden
            ? (0,record_outcome/* withPublishNote */.oZ)(linked, PULL_REQUEST_FORBIDDEN)
            : (0,record_outcome/* withPublishFailure */.Cv)(linked, reason);
    }
}
function openOrUpdate({ repository, branch: head, fields }, github) {
    let wasAbsent = false;
    return (0,api/* retryUntilConfirmed */.em)(async () => {
        const number = await github.findPullRequest(repository, head);
        if (number === undefined) {
            wasAbsent = true;
            const created = await github.createDraft(repository, head, fields);
            return { status: 'opened', number: created };
        }
        if (wasAbsent)
            return { status: 'opened', number };
        await github.updatePullRequest({ ...repository, number }, fields);
        return { status: 'updated', number };
    });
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

/***/ 73590:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ publishRepairOrBuild),
/* harmony export */   postCrashComment: () => (/* binding */ postCrashComment)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _github_api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40971);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47307);
/* harmony import */ var _report_markdown_build_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51249);
/* harmony import */ var _report_markdown_repair_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53712);
/* harmony import */ var _store_comment_marker_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47898);
/* harmony import */ var _draft_pull_request_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52406);
/* harmony import */ var _own_comments_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(495);
/* harmony import */ var _record_outcome_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(15058);









/** Opens a draft pull request if the patch was verified, and posts the result on the issue. */
async function publishRepairOrBuild(report, options) {
    const issue = report.subject.issue?.address;
    const delivered = await (0,_draft_pull_request_js__WEBPACK_IMPORTED_MODULE_6__/* .publishDraft */ .T2)(report, options);
    if (!issue)
        return delivered;
    const { repair, build } = delivered;
    try {
        const isDrafted = (repair ?? build)?.pullRequest?.number !== undefined;
        const earlierDraft = isDrafted ? undefined : await findOpenDraft(issue, options.github);
        const context = { ...options, earlierDraft };
        const text = build
            ? (0,_report_markdown_build_js__WEBPACK_IMPORTED_MODULE_3__/* .renderBuild */ .N)(delivered, build, context)
            : (0,_report_markdown_repair_js__WEBPACK_IMPORTED_MODULE_4__/* .renderIssueComment */ .x)(delivered, context);
        await postIssueComment(text, issue, options.github);
        return { ...delivered, published: { ...delivered.published, review: true } };
    }
    catch (error) {
        options.remote.signal?.throwIfAborted();
        const why = (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasProblem */ .aH)(error, 'forbidden')
            ? 'It needs `issues: write`.'
            : options.redactor.redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error));
        const failed = (0,_record_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .withPublishFailure */ .Cv)(delivered, `The comment on the issue was not posted. ${why}`);
        return { ...failed, published: { ...delivered.published, review: false } };
    }
}
/** Tells the issue that the run crashed. It never throws, which would hide the crash's error. */
async function postCrashComment(reason, issue, { github, runUrl, log }) {
    const earlierDraft = await findOpenDraft(issue, github);
    const text = (0,_report_markdown_repair_js__WEBPACK_IMPORTED_MODULE_4__/* .renderCrashComment */ .zX)(reason, { runUrl, earlierDraft });
    await postIssueComment(text, issue, github).catch((error) => log.warn((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)));
}
/** The issue's comment is replaced on each run, so it must link again to a draft still open. */
function findOpenDraft(issue, github) {
    return github.findPullRequest(issue, (0,_draft_pull_request_js__WEBPACK_IMPORTED_MODULE_6__/* .issueBranch */ .sL)(issue)).catch(() => undefined);
}
/** An issue has one comment of ours, which each run overwrites with its result. */
function postIssueComment(text, issue, github) {
    const body = (0,_store_comment_marker_js__WEBPACK_IMPORTED_MODULE_5__/* .withMarker */ .Pe)({ kind: 'repair' }, text);
    return (0,_github_api_js__WEBPACK_IMPORTED_MODULE_1__/* .retryUntilConfirmed */ .em)(async () => {
        const [earlier] = await (0,_own_comments_js__WEBPACK_IMPORTED_MODULE_7__/* .findOwnComments */ .g)(github, 'repair', await github.listComments(issue));
        if (!earlier)
            await github.createComment(issue, body);
        else if (earlier.body !== body)
            await github.updateComment(issue, earlier.id, body);
    });
}


/***/ }),

/***/ 3314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ov: () => (/* binding */ pushFixes),
  Ih: () => (/* binding */ pushedDelivery),
  V7: () => (/* binding */ withPushRefusal)
});

// EXTERNAL MODULE: ./build/core/records/report.js
var records_report = __webpack_require__(49865);
// EXTERNAL MODULE: ./build/git/write-commit.js
var write_commit = __webpack_require__(97876);
// EXTERNAL MODULE: ./build/git/remote/connection.js
var connection = __webpack_require__(68492);
// EXTERNAL MODULE: ./build/git/remote/push-outcome.js
var push_outcome = __webpack_require__(55553);
// EXTERNAL MODULE: ./build/git/remote/signed-commits.js
var signed_commits = __webpack_require__(57795);
;// CONCATENATED MODULE: ./build/git/remote/push.js




/** Pushes the commits together, and only if the branch is still at the tested commit. */
function pushCommits(options) {
    return (0,connection/* withRemote */.T4)(options.remote, options.env, (git) => commitAndPush(git, options));
}
async function commitAndPush(git, options) {
    const { remote, expectedSha: parent, signer } = options;
    const fallbackRefs = [`refs/heads/${options.branch}`];
    const fetched = await (0,connection/* fetchCommit */.iH)(git, remote, { commit: parent, depth: 1, fallbackRefs });
    if (!fetched.ok)
        return (await outcomeIfMoved(git, options, [])) ?? (0,push_outcome/* toPushRefusal */.S)(fetched);
    await git.text(['read-tree', parent]);
    const commits = [];
    for (const commit of options.commits) {
        commits.push({ ...commit, sha: await (0,write_commit/* writeCommit */.r)(git, commit, commits.at(-1)?.sha ?? parent) });
    }
    const shas = commits.map(({ sha }) => sha);
    const push = (ids) => moveBranch(git, options, ids);
    if (!signer)
        return push(shas);
    return ((await outcomeIfMoved(git, options, shas)) ??
        (0,signed_commits/* pushSignedCopies */.c)(git, { remote, signer, parent, commits }, push));
}
async function moveBranch(git, options, shas) {
    const { remote, branch, expectedSha } = options;
    const ref = `refs/heads/${branch}`;
    // A plain push would also succeed on a branch that was reset or deleted meanwhile.
    const lease = `--force-with-lease=${ref}:${expectedSha}`;
    const refspec = `${shas.at(-1)}:${ref}`;
    const result = await git.tryRun(['push', '--porcelain', lease, remote.url, refspec]);
    if (result.ok)
        return { kind: 'pushed', shas };
    return (await outcomeIfMoved(git, options, shas)) ?? (0,push_outcome/* toPushRefusal */.S)(result);
}
/** Checks where the branch is now, because a push may have succeeded and its reply been lost. */
async function outcomeIfMoved(git, options, shas) {
    const tip = await (0,connection/* readRemoteRef */.sJ)(git, options.remote, `refs/heads/${options.branch}`);
    if (tip === undefined || tip === options.expectedSha)
        return undefined;
    if (tip === shas.at(-1))
        return { kind: 'pushed', shas };
    const earlier = tip ? await findEarlierPush(git, options, shas) : undefined;
    return earlier ? { kind: 'pushed', shas: earlier } : { kind: 'superseded' };
}
/** Recognises the commits of this job's first run, since a re-run makes the same fixes again. */
async function findEarlierPush(git, { remote, branch, expectedSha }, shas) {
    const last = shas.at(-1);
    if (!last)
        return undefined;
    const refspec = `+refs/heads/${branch}:refs/heads/moved`;
    await git.tryRun(['fetch', '--no-tags', `--depth=${shas.length + 1}`, remote.url, refspec]);
    const log = ['log', '--no-show-signature', '--reverse'];
    const list = (tip, format) => git.tryText([...log, `--format=${format}`, `${expectedSha}..${tip}`, '--']);
    const ours = await list(last, '%T');
    if (!ours || ours !== (await list('moved', '%T')))
        return undefined;
    return (await list('moved', '%H'))?.split('\n');
}

// EXTERNAL MODULE: ./build/publish/record-outcome.js
var record_outcome = __webpack_require__(15058);
// EXTERNAL MODULE: ./build/publish/signed-push.js
var signed_push = __webpack_require__(40531);
;// CONCATENATED MODULE: ./build/publish/push-fixes.js




const CI_NOTE = "The job's own token pushed this, so pull request CI waits for approval by someone with write " +
    'access (on Enterprise Server it does not start), and `push` workflows do not run. ' +
    'Set `push-token` to start CI.';
const SUPERSEDED = 'Superseded: the branch moved or was deleted while the tests ran.';
/** What git prints when the server received a push and declined it, as a branch rule does. */
const DECLINED = /\[remote rejected\]/;
/** Pushes the verified commits if policy allows. `tip` is the branch's new head, if it moved. */
async function pushFixes(report, pull, context) {
    const commits = report[records_report/* VERIFIED_COMMITS */.au] ?? [];
    if (report.policy.fix !== 'push' || pull.isFork || commits.length === 0)
        return { report };
    const { remote, env } = context;
    const target = { remote, env, branch: pull.headRef, expectedSha: pull.headSha };
    const branches = { base: pull.baseRef, head: pull.headRef };
    const outcome = await (0,signed_push/* pushSignedIfRequired */.f)(pull, branches, context, (signer) => pushCommits({ ...target, commits, signer }));
    if (outcome.kind === 'superseded') {
        return { report: (0,record_outcome/* withDeliveries */.xG)(report, () => ({ status: 'superseded', reason: SUPERSEDED })) };
    }
    if (outcome.kind !== 'pushed')
        return { report: withPushRefusal(report, outcome, context) };
    const delivered = (0,record_outcome/* withDeliveries */.xG)(report, (at) => pushedDelivery(outcome.shas[at], context));
    return { report: { ...delivered, [records_report/* VERIFIED_COMMITS */.au]: [] }, tip: outcome.shas.at(-1) };
}
function pushedDelivery(commit, context) {
    return { status: 'pushed', commit, ...(!context.usesPushToken && { reason: CI_NOTE }) };
}
function withPushRefusal(report, refusal, { usesPushToken, redactor }) {
    const refuse = (reason) => (0,record_outcome/* withDeliveries */.xG)(report, () => ({ status: 'refused', reason }));
    const detail = redactor.redact(refusal.reason);
    if (refusal.kind === 'withheld') {
        const note = refusal.isFailure ? record_outcome/* withPublishFailure */.Cv : record_outcome/* withPublishNote */.oZ;
        return note(refuse(detail), `Nothing was pushed. ${detail}`);
    }
    if (refusal.forbidden) {
        const token = usesPushToken ? 'The token for pushing' : "The job's token";
        const reason = `${token} lacks \`contents: write\`.`;
        return (0,record_outcome/* withPublishNote */.oZ)(refuse(reason), `Nothing was pushed. ${reason}`);
    }
    if (DECLINED.test(detail))
        return refuse(`GitHub refused the push: ${detail}`);
    const reason = `The push failed: ${detail}`;
    return (0,record_outcome/* withPublishFailure */.Cv)(refuse(reason), reason);
}


/***/ }),

/***/ 40531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ pushSignedIfRequired)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47307);


/** Matches the messages with which rulesets and classic protection decline an unsigned commit. */
const NEEDS_SIGNATURES = /\b(?:verified|valid) signatures?\b|\bsigned commits\b/i;
/**
 * Calls `push` with a signer if either branch requires signatures. The base branch matters because
 * its rule allows an unsigned commit on the pull request, but then blocks the merge.
 */
async function pushSignedIfRequired(repository, branches, context, push) {
    let isRequired;
    try {
        isRequired = await context.github.requiresSignatures(repository, branches);
    }
    catch (error) {
        const reason = `It is not known whether signed commits are required, and an unsigned one could block the merge. ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)}`;
        return { kind: 'withheld', reason, isFailure: !(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProblem */ .aH)(error, 'forbidden') };
    }
    const attempt = (signer) => push(signer).catch((error) => ({ kind: 'refused', reason: (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error), forbidden: false }));
    if (!isRequired) {
        const outcome = await attempt();
        // A signature rule that the token cannot read still declines the push, so retry with a signer.
        if (outcome.kind !== 'refused' || !NEEDS_SIGNATURES.test(outcome.reason))
            return outcome;
    }
    return attempt(signerFor(repository, context));
}
function signerFor(repository, context) {
    const { github, pushClient, log } = context;
    return {
        async sign(branch, parent, commits) {
            const address = { ...repository, branch };
            try {
                // The job's token goes first, because it starts no workflow on the temporary branch.
                const client = await createBranch(address, parent, github, pushClient);
                return await createCommits(client, address, parent, commits);
            }
            catch (error) {
                return signingRefusal(error);
            }
        },
        onBranchLeft: (branch) => log.warn(`The temporary branch ${branch} could not be deleted. Delete it by hand.`),
    };
}
/** Creates the branch, and returns the first of the two clients that was allowed to. */
async function createBranch(address, sha, client, fallback) {
    try {
        await client.createBranch(address, sha);
        return client;
    }
    catch (error) {
        if (!fallback || !(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProblem */ .aH)(error, 'forbidden'))
            throw error;
        return createBranch(address, sha, fallback);
    }
}
async function createCommits(client, address, parent, commits) {
    const shas = [];
    for (const commit of commits) {
        const made = await client.createCommit(address, { ...commit, parent: shas.at(-1) ?? parent });
        if (!made.isSigned) {
            const reason = 'Signed commits are required, and this server did not sign ours.';
            return { kind: 'withheld', reason, isFailure: false };
        }
        shas.push(made.sha);
    }
    return { kind: 'pushed', shas };
}
function signingRefusal(error) {
    const needs = (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProblem */ .aH)(error, 'forbidden') ? ' Signing needs `contents: write`.' : '';
    return {
        kind: 'withheld',
        reason: `Signed commits are required, and GitHub did not make one.${needs} ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)}`,
        isFailure: !(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProblem */ .aH)(error, 'forbidden', 'rejected', 'not-found'),
    };
}


/***/ }),

/***/ 51249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ renderBuild),
/* harmony export */   O: () => (/* binding */ renderFeatureDraft)
/* harmony export */ });
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71153);
/* harmony import */ var _wording_task_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55708);
/* harmony import */ var _headline_and_footer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10609);
/* harmony import */ var _rehearsal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44578);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53712);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39032);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36098);







const MAX_FILES = 20;
/** The whole result of a build, or only a link when a pull request has the details. */
function renderBuild(report, build, context = {}) {
    const { outcome, reason = '', pullRequest } = build;
    const heading = `## CodeCraft: ${_wording_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILD_HEADLINES */ .v7[outcome]}`;
    const delivery = (0,_repair_js__WEBPACK_IMPORTED_MODULE_3__/* .deliveryBlocks */ .t5)(report, 'the feature and its tests');
    if (pullRequest?.number !== undefined) {
        return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([heading, ...delivery, (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_1__/* .footer */ .qr)(report, context.runUrl)]);
    }
    const [fix] = report.fixes;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        heading,
        ...(outcome === 'verified' ? delivery : [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PROSE */ .jV)]),
        (0,_repair_js__WEBPACK_IMPORTED_MODULE_3__/* .earlierDraftNote */ .mh)(context.earlierDraft),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)((0,_repair_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutRepeatedSkips */ .TA)(report, build), _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1),
        ...detailSections(report, build),
        fix && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)('The code', [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(fix.diff, 'diff', 3 * _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.code)]),
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_1__/* .footer */ .qr)(report, context.runUrl),
    ]);
}
/** The body of the draft pull request. It has no diff, because GitHub shows that. */
function renderFeatureDraft(report, build, { runUrl }) {
    const number = report.subject.issue?.address?.number;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        number !== undefined && `Closes #${number}`,
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)(report, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1),
        ...detailSections(report, build),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .pushNotes */ .uR)(report),
        'A model wrote the code and its tests. Read both before you merge. Building again replaces them and this text, until someone pushes to this branch.',
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_1__/* .footer */ .qr)(report, runUrl),
    ]);
}
function detailSections(report, { plan, attempts }) {
    const files = plan?.files.map(({ path, purpose }) => `${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)}: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(purpose)}`) ?? [];
    const failures = attempts.flatMap(({ reason }) => (reason ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason) : []));
    const verification = report.fixes[0]?.verification;
    return [
        ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Plan', [
            plan && (0,_wording_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .starterNotice */ .yu)(plan),
            plan && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(plan.summary, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PROSE */ .jV),
            (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(files, MAX_FILES),
        ]),
        ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Tests', [verification && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(verification, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PROSE */ .jV)]),
        ...(0,_rehearsal_js__WEBPACK_IMPORTED_MODULE_2__/* .rehearsalSection */ .f)(report, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)((0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(failures.length, 'failed attempt'), [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(failures, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.rows)]),
    ];
}


/***/ }),

/***/ 53712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qp: () => (/* binding */ renderRepair),
/* harmony export */   TA: () => (/* binding */ withoutRepeatedSkips),
/* harmony export */   ZF: () => (/* binding */ renderRepairDraft),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   jV: () => (/* binding */ MAX_PROSE),
/* harmony export */   mh: () => (/* binding */ earlierDraftNote),
/* harmony export */   t5: () => (/* binding */ deliveryBlocks),
/* harmony export */   x: () => (/* binding */ renderIssueComment),
/* harmony export */   zX: () => (/* binding */ renderCrashComment)
/* harmony export */ });
/* harmony import */ var _core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35618);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71153);
/* harmony import */ var _wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55708);
/* harmony import */ var _headline_and_footer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10609);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87284);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39032);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36098);







/** These limits keep the longest text well under GitHub's 65,536 characters. */
const LIMITS = { rows: 5, names: 5, collapsed: 3, code: 8000 };
const MAX_QUOTED_LENGTH = 3000;
const MAX_PROSE = 1000;
/** The whole result of a repair, with everything that was tried. */
function renderRepair(report, { runUrl, earlierDraft } = {}) {
    const { repair } = report;
    if (!repair)
        return '';
    const rest = withoutRepeatedSkips(report, repair);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        `## CodeCraft: ${_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .REPAIR_HEADLINES */ .YA[repair.outcome]}`,
        ...outcomeBlocks(report, repair),
        earlierDraftNote(earlierDraft),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)(rest, LIMITS),
        ...patchSections(report, repair, report.fixes[0]?.diff),
        ...(repair.outcome === 'verified' ? [] : locationsSection(report, repair)),
        otherAttempts(repair),
        ...(report.tests.ran ? (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .testsSection */ .FK)(report, LIMITS) : []),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .skippedSection */ .s_)(rest, LIMITS),
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(report, runUrl),
    ]);
}
/** The body of the draft pull request. It has no diff, because GitHub shows that. */
function renderRepairDraft(report, { runUrl }) {
    const { repair, subject } = report;
    if (!repair)
        return '';
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        `Fixes #${subject.issue?.address?.number}`,
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)(report, LIMITS),
        ...patchSections(report, repair),
        otherAttempts(repair),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .pushNotes */ .uR)(report),
        'A model wrote the patch and its test. Read both before you merge. Running the repair again replaces them and this text, until someone pushes to this branch.',
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(report, runUrl),
    ]);
}
/** The whole result of a repair, or only a link when a pull request has the details. */
function renderIssueComment(report, options) {
    const { repair } = report;
    if (repair?.pullRequest?.number === undefined)
        return renderRepair(report, options);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        `## CodeCraft: ${_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .REPAIR_HEADLINES */ .YA.verified}`,
        ...outcomeBlocks(report, repair),
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(report, options.runUrl),
    ]);
}
/** The comment for a repair or a build that crashed before it had a report. */
function renderCrashComment(reason, { runUrl, earlierDraft }) {
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        '## CodeCraft: No result',
        `The run stopped with an error, and nothing was pushed. ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason, MAX_PROSE)}`,
        earlierDraftNote(earlierDraft),
        runUrl && `<sub>${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)('Run', runUrl)}</sub>`,
    ]);
}
function earlierDraftNote(draft) {
    return draft !== undefined && `The pull request of an earlier run, #${draft}, is still open.`;
}
function outcomeBlocks(report, { outcome, reason = '' }) {
    if (outcome === 'unverified')
        return [`**Not verified, and not pushed.** ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason, MAX_PROSE)}`];
    if (outcome !== 'verified')
        return [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason, MAX_PROSE)];
    const contents = 'a test that reproduces this issue, and a patch that makes it pass';
    return deliveryBlocks(report, contents);
}
/** Says where a verified patch went. `contents` describes it, if it is in a pull request. */
function deliveryBlocks(report, contents) {
    const { pullRequest } = report.repair ?? report.build ?? {};
    if (pullRequest?.number !== undefined) {
        const draft = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)(`pull request #${pullRequest.number}`, pullRequest.url);
        return [`The draft ${draft} has ${contents}.`];
    }
    const { delivery } = report.fixes[0] ?? {};
    if (pullRequest) {
        const commit = (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .commitLink */ .wn)(report, delivery?.commit ?? '');
        const opening = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)('Open the pull request', pullRequest.url);
        const why = report.skipped.filter(({ stage }) => stage === 'publish');
        return [
            `The change was pushed to ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pullRequest.branch)} as ${commit}. ${opening}.`,
            ...why.map((each) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(each.reason, MAX_PROSE)),
        ];
    }
    if (delivery?.status === 'written')
        return ['The change was written to the work tree.'];
    return [`**Not applied.** ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(delivery?.reason ?? '', MAX_PROSE)}`.trim()];
}
/** Removes the skipped entries whose reasons the opening lines already give. */
function withoutRepeatedSkips(report, result) {
    const { reason: lead = '', pullRequest } = result;
    const skipped = report.skipped.filter(({ stage, reason }) => !lead.includes(reason) && !(pullRequest && stage === 'publish'));
    return { ...report, skipped };
}
function nameAndLocation(report, at) {
    const where = (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .locationLink */ .su)(report, at);
    return at.function ? `${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(at.function)} in ${where}` : where;
}
function patchSections(report, repair, diff) {
    const score = (0,_core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .chosenAttempt */ .qy)(repair)?.score;
    return [
        ...causeSection(report, repair),
        ...changeSection(repair, diff),
        ...reproductionSection(report),
        ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Score', [score && (0,_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .describeScore */ .ir)(score)]),
    ];
}
function causeSection(report, repair) {
    const { diagnoses } = repair;
    const diagnosis = (0,_core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .bestDiagnosis */ .qG)(diagnoses);
    if (!diagnosis)
        return [];
    const { places, cause, confidence } = diagnosis;
    const bestOf = diagnoses.length > 1 ? `, the best of ${diagnoses.length} diagnoses` : '';
    const where = places.map((each) => nameAndLocation(report, each)).join(', and ');
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)((0,_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .causeHeading */ .S9)(repair), [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(cause, MAX_PROSE),
        `In ${where}. The model's confidence is ${confidence.toFixed(2)}${bestOf}.`,
    ]);
}
function changeSection(repair, diff) {
    const attempt = (0,_core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .chosenAttempt */ .qy)(repair);
    if (!attempt)
        return [];
    const { summary, rootCause } = attempt;
    const finding = rootCause?.isTreated ? 'treats the root cause' : 'treats only the symptom';
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Change', [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(summary, MAX_PROSE),
        diff && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(diff, 'diff', 2 * LIMITS.code),
        rootCause && `A separate model call finds that it ${finding}: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(rootCause.reason)}`,
    ]);
}
function reproductionSection({ findings, fixes }) {
    const { evidence } = findings[0] ?? {};
    if (evidence?.kind !== 'proven')
        return [];
    const { test, testPath = '', output } = evidence;
    const { verification } = fixes[0] ?? {};
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Test', [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(testPath),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(test, (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .languageOf */ .eX)(testPath), LIMITS.code),
        '**Before:** the test fails in all three runs.',
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)('Test output', [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(output, 'text', MAX_QUOTED_LENGTH)]),
        verification && `**After:** the test passes. ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(verification, MAX_PROSE)}`,
    ]);
}
function locationsSection(report, { outcome, places }) {
    const rows = places
        .slice(0, LIMITS.rows)
        .map((each) => [
        nameAndLocation(report, each),
        each.score.toFixed(2),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(each.reasons.join(' ')),
    ]);
    const ranking = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .table */ .tp)(['Location', 'Score', 'Why'], rows);
    if (outcome !== 'located')
        return [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)('Most likely locations in the code', [ranking])];
    return [
        ranking ?? _wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_LIKELY_PLACES */ .c7,
        ranking && 'Ranked by the words, names and tracebacks in the issue. No code was run.',
    ];
}
function otherAttempts(repair) {
    const others = (0,_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .unchosenAttempts */ .iH)(repair);
    const blocks = others.flatMap(({ number, label, reason = '', diff }) => [
        `**Attempt ${number}: ${label}.** ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason)}`,
        diff && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(diff, 'diff', MAX_QUOTED_LENGTH),
    ]);
    const label = repair.chosen ? (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(others.length, 'other attempt') : 'What was tried';
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)(label, blocks);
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
