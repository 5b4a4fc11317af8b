export const id = 7487;
export const ids = [7487];
export const modules = {

/***/ 66871:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cu: () => (/* binding */ inPushScratch),
/* harmony export */   Of: () => (/* binding */ refusalOf),
/* harmony export */   r9: () => (/* binding */ pushCommits)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23627);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71245);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31433);
/* harmony import */ var _write_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96056);




/** Pushes the commits together, and only if the branch is still at the tested commit. */
function pushCommits(options) {
    return inPushScratch(options.remote, options.env, (git) => commitAndPush(git, options));
}
/** An empty repository that can reach the remote, with an index in which to make commits. */
function inPushScratch(remote, env, push) {
    return (0,_scratch_js__WEBPACK_IMPORTED_MODULE_1__/* .inScratch */ .QZ)(async (scratch) => {
        const git = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .connectRemote */ .n)(scratch, remote, env);
        return push((0,_scratch_js__WEBPACK_IMPORTED_MODULE_1__/* .withOwnIndex */ .Hp)(git, scratch));
    });
}
async function commitAndPush(git, options) {
    const { remote, expectedSha } = options;
    const ref = `refs/heads/${options.branch}`;
    const shas = [];
    let result = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .fetchCommit */ .iH)(git, remote, { commit: expectedSha, depth: 1, holders: [ref] });
    if (result.ok) {
        await git.text(['read-tree', expectedSha]);
        for (const commit of options.commits) {
            shas.push(await (0,_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeCommit */ .r)(git, commit, shas.at(-1) ?? expectedSha));
        }
        // A plain push would also succeed on a branch that was reset or deleted meanwhile.
        const lease = `--force-with-lease=${ref}:${expectedSha}`;
        result = await git.attempt(['push', '--porcelain', lease, remote.url, `${shas.at(-1)}:${ref}`]);
        if (result.ok)
            return { kind: 'pushed', shas };
    }
    // The branch itself says what happened, even when the server's answer was lost.
    const listing = await git.ask(['ls-remote', remote.url, ref]);
    const tip = listing?.split('\t')[0];
    if (tip && tip === shas.at(-1))
        return { kind: 'pushed', shas };
    if (tip !== undefined && tip !== expectedSha) {
        const earlier = tip ? await findEarlierPush(git, options, shas) : undefined;
        return earlier ? { kind: 'pushed', shas: earlier } : { kind: 'superseded' };
    }
    return refusalOf(result);
}
function refusalOf(result) {
    const rejection = /^!\t.*\t(.+)$/m.exec(result.stdout.toString())?.[1];
    const reason = rejection ?? (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteComplaint */ .CE)(result.stderr);
    // The server's own lines name the rule that declined it.
    const said = (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteComplaint */ .CE)(result.stderr.match(/^remote:.*/gm)?.join('\n') ?? '');
    const whole = rejection && said ? `${rejection} ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .truncate */ .xv)(said, 500)}` : reason;
    return { kind: 'refused', reason: whole, forbidden: (0,_remote_js__WEBPACK_IMPORTED_MODULE_0__/* .isDenial */ .c6)(reason) };
}
/** A job that is run again makes the same fixes, and finds the branch moved by its own first run. */
async function findEarlierPush(git, { remote, branch, expectedSha }, shas) {
    const last = shas.at(-1);
    if (!last)
        return undefined;
    const refspec = `+refs/heads/${branch}:refs/heads/moved`;
    await git.attempt(['fetch', '--no-tags', `--depth=${shas.length + 1}`, remote.url, refspec]);
    const list = (tip, format) => git.ask([
        'log',
        '--no-show-signature',
        '--reverse',
        `--format=${format}`,
        `${expectedSha}..${tip}`,
        '--',
    ]);
    const ours = await list(last, '%T');
    if (!ours || ours !== (await list('moved', '%T')))
        return undefined;
    return (await list('moved', '%H'))?.split('\n');
}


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
function fetchWithin(timeoutMs, signal) {
    return async (url, init) => {
        signal?.throwIfAborted();
        const request = new AbortController();
        const stop = () => request.abort(new Error(`timeout after ${timeoutMs / 1000} s`));
        const timer = setTimeout(stop, timeoutMs);
        signal?.addEventListener('abort', stop);
        try {
            const response = await fetch(url, { ...init, signal: request.signal });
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
        request: { fetch: fetchWithin(timeoutMs, connection.signal) },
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

/***/ 27192:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yC: () => (/* binding */ branchFor),
  F0: () => (/* binding */ deliverDraft),
  _M: () => (/* binding */ repositoryOf)
});

// EXTERNAL MODULE: ./build/core/digest.js
var digest = __webpack_require__(82552);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/issue.js
var core_issue = __webpack_require__(54485);
// EXTERNAL MODULE: ./build/core/pull-request.js
var pull_request = __webpack_require__(3171);
// EXTERNAL MODULE: ./build/core/report.js
var core_report = __webpack_require__(14486);
// EXTERNAL MODULE: ./build/git/push.js
var git_push = __webpack_require__(66871);
// EXTERNAL MODULE: ./build/git/remote.js
var git_remote = __webpack_require__(71245);
// EXTERNAL MODULE: ./build/git/run.js
var run = __webpack_require__(47810);
// EXTERNAL MODULE: ./build/git/write.js
var write = __webpack_require__(96056);
;// CONCATENATED MODULE: ./build/git/own-branch.js




/** Marks the one commit of a branch that we made, and may therefore replace. */
const TRAILER = 'CodeCraft-Branch';
/** Makes the branch hold this commit alone, on the base. `superseded`: someone else has pushed to it. */
function replaceBranch(options) {
    const { remote, branch, base, commit, env } = options;
    return (0,git_push/* inPushScratch */.Cu)(remote, env, async (git) => {
        const holders = [`refs/heads/${base.branch}`];
        const fetched = await (0,git_remote/* fetchCommit */.iH)(git, remote, { commit: base.commit, depth: 1, holders });
        if (!fetched.ok)
            return (0,git_push/* refusalOf */.Of)(fetched);
        await git.text(['read-tree', base.commit]);
        const message = `${commit.message}${TRAILER}: ${branch}\n`;
        return replaceTip(git, await (0,write/* writeCommit */.r)(git, { ...commit, message }, base.commit), options);
    });
}
async function replaceTip(git, sha, options) {
    const { remote, branch } = options;
    const ref = `refs/heads/${branch}`;
    const listing = await git.attempt(['ls-remote', remote.url, ref]);
    if (!listing.ok)
        return (0,git_push/* refusalOf */.Of)(listing);
    const tip = tipIn(listing.stdout.toString());
    if (tip) {
        const earlier = await (0,git_remote/* fetchCommit */.iH)(git, remote, { commit: tip, depth: 2, holders: [ref] });
        if (!earlier.ok)
            return (0,git_push/* refusalOf */.Of)(earlier);
        if (!(await isOwn(git, tip, branch)))
            return { kind: 'superseded' };
        if (await areAlike(git, tip, sha))
            return { kind: 'pushed', shas: [tip] };
    }
    const lease = `--force-with-lease=${ref}:${tip}`;
    const push = await git.attempt(['push', '--porcelain', lease, remote.url, `${sha}:${ref}`]);
    // The branch itself says what happened, even when the server's answer was lost.
    const now = push.ok ? sha : await git.ask(['ls-remote', remote.url, ref]);
    if (now === undefined || tipIn(now) === tip)
        return (0,git_push/* refusalOf */.Of)(push);
    return tipIn(now) === sha ? { kind: 'pushed', shas: [sha] } : { kind: 'superseded' };
}
/** Empty if there is no such branch. */
function tipIn(listing) {
    return listing.split('\t')[0] ?? '';
}
/** An amended or rebased commit keeps its author and its trailer, but not its committer. */
async function isOwn(git, commit, branch) {
    const format = `--format=%cn%x00%(trailers:key=${TRAILER},valueonly,separator=%x00)`;
    const marks = await git.text(['log', '--no-show-signature', '--max-count=1', format, commit]);
    return marks === `${run/* OWN_NAME */.Zr}\0${branch}`;
}
async function areAlike(git, a, b) {
    const shapeOf = (commit) => git.text(['rev-parse', `${commit}^{tree}`, `${commit}^@`]);
    return (await shapeOf(a)) === (await shapeOf(b));
}

// EXTERNAL MODULE: ./build/github/calls.js + 1 modules
var calls = __webpack_require__(25829);
// EXTERNAL MODULE: ./build/github/errors.js
var github_errors = __webpack_require__(47307);
// EXTERNAL MODULE: ./build/report/markdown/build.js
var build = __webpack_require__(51249);
// EXTERNAL MODULE: ./build/report/markdown/repair.js
var repair = __webpack_require__(53712);
// EXTERNAL MODULE: ./build/publish/deliveries.js
var deliveries = __webpack_require__(88698);
// EXTERNAL MODULE: ./build/publish/omissions.js
var omissions = __webpack_require__(28770);
// EXTERNAL MODULE: ./build/publish/push.js
var push = __webpack_require__(73150);
;// CONCATENATED MODULE: ./build/publish/draft.js













const MAY_NOT_OPEN = 'GitHub did not let the token open the pull request. It needs `pull-requests: write` and, for a ' +
    'job, "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.';
function branchFor({ number }) {
    return `codecraft/issue-${number}`;
}
/** The repository that a repair or a feature was cloned from. */
function repositoryOf({ subject }) {
    const repository = subject.issue?.address ?? subject.repository;
    if (repository && subject.branch)
        return repository;
    throw (0,errors/* usageError */.Wp)({
        code: 'nowhere-to-publish',
        message: 'Work on a local work tree cannot be published.',
        remedy: "Name the issue or the repository on GitHub, and give no repository's path.",
    });
}
/** The same issue or prompt always leads to the same branch, so a second run updates the first. */
function branchOf({ subject: { issue } }) {
    if (issue?.address)
        return branchFor(issue.address);
    return `codecraft/build-${(0,digest/* digestOf */.o)(issue ? (0,core_issue/* textOfIssue */.m)(issue) : '', 8)}`;
}
/** Pushes a verified patch to a branch of its own, and opens or updates its draft. */
async function deliverDraft(report, options) {
    const [commit] = report[core_report/* VERIFIED_COMMITS */.au] ?? [];
    const { base: baseCommit, branch: baseBranch } = report.subject;
    if (!commit || !baseCommit || !baseBranch)
        return report;
    if (report.policy.fix !== 'push') {
        return (0,omissions/* withOmission */.k)(report, 'Nothing was pushed. The `fix` setting is `suggest`.');
    }
    const { remote, env, usesPushToken } = options;
    const branch = branchOf(report);
    const base = { commit: baseCommit, branch: baseBranch };
    const outcome = await replaceBranch({ remote, env, branch, base, commit }).catch((error) => ({ kind: 'refused', reason: (0,errors/* explain */.WE)(error), forbidden: false }));
    remote.signal?.throwIfAborted();
    if (outcome.kind === 'refused')
        return (0,push/* withRefusal */.lX)(report, outcome, options);
    if (outcome.kind === 'superseded') {
        const reason = `Someone else has pushed to \`${branch}\`, so it and its pull request were left alone. Delete the branch to start afresh.`;
        return (0,deliveries/* withDeliveries */.x)(report, () => ({ status: 'superseded', reason }));
    }
    const [sha] = outcome.shas;
    const delivery = {
        status: 'pushed',
        commit: sha,
        ...(!usesPushToken && { reason: push/* CI_WAITS */.sp }),
    };
    const pushed = { ...(0,deliveries/* withDeliveries */.x)(report, () => delivery), [core_report/* VERIFIED_COMMITS */.au]: [] };
    const body = pushed.build
        ? (0,build/* renderFeatureDraft */.O)(pushed, pushed.build, options)
        : (0,repair/* renderDraft */.WY)(pushed, options);
    const text = { title: commit.message.split('\n', 1).join(), body };
    const repository = repositoryOf(report);
    const proposed = await propose(pushed, { repository, branch, baseBranch, text }, options);
    return { ...proposed, published: { review: false, commit: sha } };
}
async function propose(report, proposal, options) {
    const { repository, branch, baseBranch } = proposal;
    const withDraft = (pullRequest) => ({
        ...report,
        repair: report.repair && { ...report.repair, pullRequest },
        build: report.build && { ...report.build, pullRequest },
    });
    try {
        const { status, number } = await openOrUpdate(proposal, options.author);
        return withDraft({
            status,
            branch,
            number,
            url: `${(0,pull_request/* repositoryUrl */.E)(repository)}/pull/${number}`,
        });
    }
    catch (error) {
        options.remote.signal?.throwIfAborted();
        const range = `${encodeURIComponent(baseBranch).replaceAll('%2F', '/')}...${branch}`;
        const url = `${(0,pull_request/* repositoryUrl */.E)(repository)}/compare/${range}?expand=1`;
        const linked = withDraft({ status: 'branch-only', branch, url });
        const reason = options.redactor.redact((0,errors/* explain */.WE)(error));
        const isForbidden = (0,github_errors/* hasProblem */.aH)(error, 'forbidden') || /not permitted/i.test(reason);
        return isForbidden ? (0,omissions/* withOmission */.k)(linked, MAY_NOT_OPEN) : (0,omissions/* withFailure */.f)(linked, reason);
    }
}
function openOrUpdate({ repository, branch: head, baseBranch, text }, github) {
    let wasAbsent = false;
    return (0,calls/* untilConfirmed */.EZ)(async () => {
        const number = await github.findPullRequest(repository, head);
        if (number === undefined) {
            wasAbsent = true;
            const draft = { ...text, head, base: baseBranch };
            return { status: 'opened', number: await github.createDraft(repository, draft) };
        }
        if (wasAbsent)
            return { status: 'opened', number };
        await github.updatePullRequest({ ...repository, number }, { ...text, base: baseBranch });
        return { status: 'updated', number };
    });
}


/***/ }),

/***/ 77487:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ publishWork),
/* harmony export */   postBreakdown: () => (/* binding */ postBreakdown)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _github_calls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25829);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47307);
/* harmony import */ var _report_markdown_build_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51249);
/* harmony import */ var _report_markdown_repair_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53712);
/* harmony import */ var _store_marker_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92154);
/* harmony import */ var _draft_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27192);
/* harmony import */ var _omissions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28770);
/* harmony import */ var _posting_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90634);









/** Delivers a repair or a feature: its draft if it has earned one, and the one comment on its issue. */
async function publishWork(report, options) {
    const issue = report.subject.issue?.address;
    const delivered = await (0,_draft_js__WEBPACK_IMPORTED_MODULE_6__/* .deliverDraft */ .F0)(report, options);
    if (!issue)
        return delivered;
    const { repair, build } = delivered;
    try {
        const isDrafted = (repair ?? build)?.pullRequest?.number !== undefined;
        const earlierDraft = isDrafted ? undefined : await draftOf(issue, options.github);
        const context = { ...options, earlierDraft };
        const text = build
            ? (0,_report_markdown_build_js__WEBPACK_IMPORTED_MODULE_3__/* .renderBuild */ .N)(delivered, build, context)
            : (0,_report_markdown_repair_js__WEBPACK_IMPORTED_MODULE_4__/* .renderIssueComment */ .x)(delivered, context);
        await postOutcome(text, issue, options.github);
        return { ...delivered, published: { ...delivered.published, review: true } };
    }
    catch (error) {
        options.remote.signal?.throwIfAborted();
        const why = (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasProblem */ .aH)(error, 'forbidden')
            ? 'It needs `issues: write`.'
            : options.redactor.redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error));
        const failed = (0,_omissions_js__WEBPACK_IMPORTED_MODULE_8__/* .withFailure */ .f)(delivered, `The comment on the issue was not posted. ${why}`);
        return { ...failed, published: { ...delivered.published, review: false } };
    }
}
/** For a run that ended with no report. It does not throw: the breakdown is the error to show. */
async function postBreakdown(reason, issue, { github, runUrl, log, }) {
    const text = (0,_report_markdown_repair_js__WEBPACK_IMPORTED_MODULE_4__/* .renderBreakdown */ .WM)(reason, { runUrl, earlierDraft: await draftOf(issue, github) });
    await postOutcome(text, issue, github).catch((error) => log.warn((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)));
}
/** The comment is replaced, and must not lose the way to a draft that is still open. */
function draftOf(issue, github) {
    return github.findPullRequest(issue, (0,_draft_js__WEBPACK_IMPORTED_MODULE_6__/* .branchFor */ .yC)(issue)).catch(() => undefined);
}
/** An issue has one comment of ours, which says how the last run went. */
function postOutcome(text, issue, github) {
    const body = (0,_store_marker_js__WEBPACK_IMPORTED_MODULE_5__/* .withMarker */ .Pe)({ kind: 'repair' }, text);
    return (0,_github_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .untilConfirmed */ .EZ)(async () => {
        const [earlier] = await (0,_posting_js__WEBPACK_IMPORTED_MODULE_7__/* .ownComments */ .D)(github, 'repair', await github.listComments(issue));
        if (!earlier)
            await github.createComment(issue, body);
        else if (earlier.body !== body)
            await github.updateComment(issue, earlier.id, body);
    });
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

/***/ 73150:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lX: () => (/* binding */ withRefusal),
/* harmony export */   sp: () => (/* binding */ CI_WAITS),
/* harmony export */   tM: () => (/* binding */ pushVerified)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14486);
/* harmony import */ var _git_push_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66871);
/* harmony import */ var _deliveries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88698);
/* harmony import */ var _omissions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28770);





const CI_WAITS = "CI on the new commit waits for a writer's approval, because the job's own token pushed it. " +
    'Setting `push-token` avoids the wait.';
const SUPERSEDED = 'Superseded: the branch moved or was deleted while the tests ran.';
/** Git's own words for a push that arrived and was declined, as by a branch's rules. */
const DECLINED = /\[remote rejected\]/;
/** Pushes the verified commits if policy allows, and records what became of them. */
async function pushVerified(report, pull, settings) {
    const commits = report[_core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .VERIFIED_COMMITS */ .au] ?? [];
    if (report.policy.fix !== 'push' || pull.isFork || commits.length === 0)
        return { report };
    const { remote, env, usesPushToken } = settings;
    const target = { remote, env, branch: pull.headRef, expectedSha: pull.headSha };
    const outcome = await (0,_git_push_js__WEBPACK_IMPORTED_MODULE_2__/* .pushCommits */ .r9)({ ...target, commits }).catch((error) => ({ kind: 'refused', reason: (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error), forbidden: false }));
    if (outcome.kind === 'refused')
        return { report: withRefusal(report, outcome, settings) };
    if (outcome.kind === 'superseded') {
        return { report: (0,_deliveries_js__WEBPACK_IMPORTED_MODULE_3__/* .withDeliveries */ .x)(report, () => ({ status: 'superseded', reason: SUPERSEDED })) };
    }
    const delivered = (0,_deliveries_js__WEBPACK_IMPORTED_MODULE_3__/* .withDeliveries */ .x)(report, (index) => ({
        status: 'pushed',
        commit: outcome.shas[index],
        ...(!usesPushToken && { reason: CI_WAITS }),
    }));
    return { report: { ...delivered, [_core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .VERIFIED_COMMITS */ .au]: [] }, tip: outcome.shas.at(-1) };
}
function withRefusal(report, refusal, { usesPushToken, redactor }) {
    const refuse = (reason) => (0,_deliveries_js__WEBPACK_IMPORTED_MODULE_3__/* .withDeliveries */ .x)(report, () => ({ status: 'refused', reason }));
    if (refusal.forbidden) {
        const token = usesPushToken ? 'The token for pushing' : "The job's token";
        const reason = `${token} lacks \`contents: write\`.`;
        return (0,_omissions_js__WEBPACK_IMPORTED_MODULE_4__/* .withOmission */ .k)(refuse(reason), `Nothing was pushed. ${reason}`);
    }
    const words = redactor.redact(refusal.reason);
    if (DECLINED.test(words))
        return refuse(`GitHub refused the push: ${words}`);
    const reason = `The push failed: ${words}`;
    return (0,_omissions_js__WEBPACK_IMPORTED_MODULE_4__/* .withFailure */ .f)(refuse(reason), reason);
}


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
