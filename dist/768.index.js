export const id = 768;
export const ids = [768,313];
export const modules = {

/***/ 4768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishToGitHub: () => (/* binding */ publishToGitHub)
});

// EXTERNAL MODULE: ./build/core/pull-request.js
var pull_request = __webpack_require__(3171);
// EXTERNAL MODULE: ./build/github/address.js
var address = __webpack_require__(7198);
// EXTERNAL MODULE: ./build/github/client.js + 1 modules
var client = __webpack_require__(8313);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(2807);
// EXTERNAL MODULE: ./build/github/errors.js
var github_errors = __webpack_require__(7307);
// EXTERNAL MODULE: ./build/core/verdict.js
var verdict = __webpack_require__(5139);
// EXTERNAL MODULE: ./build/report/markdown/headline.js
var headline = __webpack_require__(7101);
// EXTERNAL MODULE: ./build/report/markdown/summary.js
var summary = __webpack_require__(4685);
;// CONCATENATED MODULE: ./build/store/marker.js
const PREFIX = '<!-- codecraft:v1';
const FIRST_LINE = new RegExp(`^${PREFIX} (?:summary|finding (\\S+)) -->(?:\\r?\\n|$)`);
/** An id holds nothing that could end an HTML comment. */
function encodeId(id) {
    return encodeURIComponent(id).replaceAll('-', '%2D');
}
function decodeId(encoded) {
    try {
        return decodeURIComponent(encoded);
    }
    catch {
        return undefined;
    }
}
function withMarker(marker, body) {
    const content = marker.kind === 'finding' ? `finding ${encodeId(marker.id)}` : marker.kind;
    return `${PREFIX} ${content} -->\n\n${body}`;
}
/**
 * Reads only the first line, which never holds quoted code or test output. Anyone can type a
 * marker, so the caller must also check who wrote the comment.
 */
function readMarker(body) {
    const match = FIRST_LINE.exec(body);
    if (!match)
        return undefined;
    if (match[1] === undefined)
        return { kind: 'summary' };
    const id = decodeId(match[1]);
    return id === undefined ? undefined : { kind: 'finding', id };
}

;// CONCATENATED MODULE: ./build/publish/posting.js


const MOST_ATTEMPTS = 3;
/** The marked comments that our own account wrote. Anyone can type a marker. */
async function ownComments(github, comments) {
    const marked = comments.flatMap((comment) => {
        const marker = readMarker(comment.body);
        return marker ? [{ ...comment, marker }] : [];
    });
    if (marked.length === 0)
        return [];
    const login = await github.getLogin();
    return marked.filter(({ user }) => isOurs(user, login));
}
function isOurs(user, login) {
    // A deleted account is null. A server that names no authors leaves only the marker to go by.
    if (!user)
        return user === undefined;
    // An App's token cannot ask for its own name, but no person can write as a bot.
    return login ? user.login === login : user.type === 'Bot' || user.login.endsWith('[bot]');
}
/** Repeats `post` if its answer is lost, so it must begin by looking at what is there already. */
async function untilConfirmed(post) {
    for (let attempt = 1; attempt < MOST_ATTEMPTS; attempt += 1) {
        try {
            return await post();
        }
        catch (error) {
            if (!(0,github_errors/* hasProblem */.aH)(error, 'unconfirmed'))
                throw error;
        }
    }
    return post();
}

;// CONCATENATED MODULE: ./build/publish/check.js




const CHECK_NAME = 'CodeCraft';
/** Puts the check on each commit, in place of the one that an earlier run left there. */
async function postChecks(report, commits, { github, pull, runUrl }) {
    const result = {
        name: CHECK_NAME,
        externalId: `codecraft:${pull.number}`,
        conclusion: (0,verdict/* conclusion */.q$)(report),
        title: (0,headline/* headline */.Pl)(report),
        summary: (0,summary/* renderSummary */.B)(report, { runUrl }),
        detailsUrl: runUrl,
    };
    for (const commit of commits) {
        const check = { ...result, commit };
        await untilConfirmed(async () => {
            const id = await github.findCheck(pull, check);
            if (id === undefined)
                await github.createCheck(pull, check);
            else
                await github.updateCheck(pull, id, check);
        });
    }
}

// EXTERNAL MODULE: ./build/publish/omissions.js
var omissions = __webpack_require__(8770);
// EXTERNAL MODULE: ./build/core/report.js
var core_report = __webpack_require__(4486);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/core/patch.js
var patch = __webpack_require__(2260);
// EXTERNAL MODULE: ./build/git/remote.js
var git_remote = __webpack_require__(1245);
// EXTERNAL MODULE: ./build/git/run.js
var run = __webpack_require__(7810);
// EXTERNAL MODULE: ./build/git/scratch.js
var git_scratch = __webpack_require__(1433);
;// CONCATENATED MODULE: ./build/git/push.js





/** Pushes the commits together, and only if the branch is still at the tested commit. */
async function pushCommits(options) {
    const scratch = await (0,git_scratch/* createScratch */.Hj)();
    try {
        const { options: connection } = await (0,git_remote/* connectRemote */.n)(scratch, options.remote, options.env);
        const variables = { ...connection.variables, GIT_INDEX_FILE: (0,external_node_path_.join)(scratch, 'index') };
        return await commitAndPush((0,run/* createGit */.l)({ ...connection, variables }), options);
    }
    finally {
        await (0,git_scratch/* removeScratch */.ZU)(scratch);
    }
}
async function commitAndPush(git, options) {
    const { remote, expectedSha } = options;
    const ref = `refs/heads/${options.branch}`;
    const shas = [];
    let result = await (0,git_remote/* fetchCommit */.iH)(git, remote, { commit: expectedSha, depth: 1, holders: [ref] });
    if (result.ok) {
        await git.text(['read-tree', expectedSha]);
        for (const commit of options.commits) {
            shas.push(await writeCommit(git, commit, shas.at(-1) ?? expectedSha));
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
    const rejection = /^!\t.*\t(.+)$/m.exec(result.stdout.toString())?.[1];
    const reason = rejection ?? (0,git_remote/* remoteComplaint */.CE)(result.stderr);
    return { kind: 'refused', reason, forbidden: /\b40[13]\b|Authentication failed/.test(reason) };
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
async function writeCommit(git, commit, parent) {
    for (const { path, state } of (0,patch/* patchWrites */.p)(commit.patch)) {
        const blob = await git.text(['hash-object', '-w', '--no-filters', '--stdin'], state.bytes);
        await git.text(['update-index', '-z', '--index-info'], `${state.mode} ${blob}\t${path}\0`);
    }
    const tree = await git.text(['write-tree']);
    return git.text(['commit-tree', '--no-gpg-sign', '-p', parent, tree], commit.message);
}

// EXTERNAL MODULE: ./build/publish/deliveries.js
var deliveries = __webpack_require__(8698);
;// CONCATENATED MODULE: ./build/publish/push.js





const CI_WAITS = "CI on the new commit waits for a writer's approval, because the job's own token pushed it. " +
    'Setting `push-token` avoids the wait.';
const SUPERSEDED = 'Superseded: the branch moved or was deleted while the tests ran.';
/** Git's own words for a push that arrived and was declined, as by a branch's rules. */
const DECLINED = /\[remote rejected\]/;
/** Pushes the verified commits if policy allows, and records what became of them. */
async function pushVerified(report, pull, settings) {
    const commits = report[core_report/* VERIFIED_COMMITS */.a] ?? [];
    if (report.policy.fix !== 'push' || pull.isFork || commits.length === 0)
        return { report };
    const { remote, env, usesPushToken } = settings;
    const target = { remote, env, branch: pull.headRef, expectedSha: pull.headSha };
    const outcome = await pushCommits({ ...target, commits }).catch((error) => ({ kind: 'refused', reason: (0,errors/* explain */.WE)(error), forbidden: false }));
    if (outcome.kind === 'refused')
        return { report: withRefusal(report, outcome, settings) };
    if (outcome.kind === 'superseded') {
        return { report: (0,deliveries/* withDeliveries */.x)(report, () => ({ status: 'superseded', reason: SUPERSEDED })) };
    }
    const delivered = (0,deliveries/* withDeliveries */.x)(report, (index) => ({
        status: 'pushed',
        commit: outcome.shas[index],
        ...(!usesPushToken && { reason: CI_WAITS }),
    }));
    return { report: { ...delivered, [core_report/* VERIFIED_COMMITS */.a]: [] }, tip: outcome.shas.at(-1) };
}
function withRefusal(report, refusal, { usesPushToken, redactor }) {
    const refuse = (reason) => (0,deliveries/* withDeliveries */.x)(report, () => ({ status: 'refused', reason }));
    if (refusal.forbidden) {
        const token = usesPushToken ? 'The token for pushing' : "The job's token";
        const reason = `${token} lacks \`contents: write\`.`;
        return (0,omissions/* withOmission */.k)(refuse(reason), `Nothing was pushed. ${reason}`);
    }
    const words = redactor.redact(refusal.reason);
    if (DECLINED.test(words))
        return refuse(`GitHub refused the push: ${words}`);
    const reason = `The push failed: ${words}`;
    return (0,omissions/* withFailure */.f)(refuse(reason), reason);
}

// EXTERNAL MODULE: ./build/core/finding.js
var core_finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(3627);
// EXTERNAL MODULE: ./build/report/markdown/evidence.js
var evidence = __webpack_require__(8652);
// EXTERNAL MODULE: ./build/report/markdown/fixes.js
var fixes = __webpack_require__(3222);
// EXTERNAL MODULE: ./build/report/markdown/suggestion.js
var markdown_suggestion = __webpack_require__(2445);
// EXTERNAL MODULE: ./build/report/markdown/syntax.js
var syntax = __webpack_require__(6098);
;// CONCATENATED MODULE: ./build/report/markdown/comment.js




/** Small enough that a comment fits GitHub's limit however much escaping its text needs. */
const MOST_CODE = 5000;
function renderComment(finding, report, { isOnSuggestion = true } = {}) {
    return (0,syntax/* joinBlocks */.x9)([
        `**${(0,evidence/* rating */.O0)(finding)}** · ${finding.category} · ${(0,syntax/* prose */.CS)(finding.title, 200)}`,
        (0,syntax/* prose */.CS)(finding.message, 1000),
        (0,syntax/* fold */.AU)(evidence/* EVIDENCE_LABELS */.qp[finding.evidence.kind], (0,evidence/* evidenceBlocks */.Is)(finding, MOST_CODE)),
        ...remedyBlocks(finding, report, isOnSuggestion),
    ]);
}
function remedyBlocks(finding, report, isOnSuggestion) {
    const fix = (0,markdown_suggestion/* fixOf */.BW)(report, finding);
    const outcome = fix && (0,fixes/* fixOutcome */.O6)(report, fix);
    const suggestion = (0,markdown_suggestion/* offeredSuggestion */.UZ)(report, finding);
    if (suggestion && isOnSuggestion) {
        return [
            outcome,
            (!fix || fix.status === 'rejected') && '**Suggested fix, not verified.**',
            (0,syntax/* fence */.EU)((0,markdown_suggestion/* suggestedLines */.jc)(suggestion), 'suggestion'),
        ];
    }
    if ((0,fixes/* isOnOffer */.IO)(fix))
        return [outcome, (0,syntax/* fold */.AU)('Patch', [(0,syntax/* codeBlock */.DV)(fix.diff, 'diff', MOST_CODE)])];
    return [outcome, ...(0,fixes/* replacementBlocks */.xA)(report, finding, MOST_CODE)];
}

// EXTERNAL MODULE: ./build/core/lines.js
var lines = __webpack_require__(8137);
;// CONCATENATED MODULE: ./build/publish/anchor.js


/**
 * Where GitHub will accept the finding's comment: within one hunk of its diff. A finding that
 * touches none, or is spread over several, has no one place and stays in the summary.
 */
function anchorOf(finding, report) {
    if (finding.commit)
        return undefined;
    const hunks = report.files.find((file) => file.path === finding.path)?.diffRanges ?? [];
    const [hunk, ...others] = hunks.filter((range) => (0,lines/* overlaps */.$f)(range, finding));
    if (!hunk || others.length > 0)
        return undefined;
    const suggestion = (0,markdown_suggestion/* offeredSuggestion */.UZ)(report, finding);
    if (suggestion && (0,lines/* contains */.gR)(hunk, suggestion)) {
        return { line: suggestion.line, endLine: suggestion.endLine, isOnSuggestion: true };
    }
    return {
        line: Math.max(finding.line, hunk.line),
        endLine: Math.min(finding.endLine, hunk.endLine),
        isOnSuggestion: false,
    };
}
/** The least that GitHub could object to. A suggestion of several lines loses its button. */
function toSingleLine({ line, endLine, isOnSuggestion }) {
    return { line, endLine: line, isOnSuggestion: isOnSuggestion && line === endLine };
}

;// CONCATENATED MODULE: ./build/publish/review.js







/** Posts the comments that are not there yet. Returns the ids of all findings that have one. */
async function postReview(report, destination) {
    const placements = placeComments(report);
    if (placements.length === 0)
        return new Set();
    try {
        return await untilConfirmed(() => postMissing(report, placements, destination));
    }
    catch (error) {
        if (!(0,github_errors/* hasProblem */.aH)(error, 'rejected'))
            throw error;
        // GitHub's diff may differ from git's, and it does not say which comment it refused.
        const plainer = placements.map((each) => ({ ...each, anchor: toSingleLine(each.anchor) }));
        return untilConfirmed(() => postMissing(report, plainer, destination));
    }
}
/** The cap counts comments of earlier runs too, so that a second run does not post the next ten. */
function placeComments(report) {
    const { commentSeverity, maxComments } = report.policy;
    return report.findings
        .filter((finding) => (0,core_finding/* isAtLeast */.du)(finding.severity, commentSeverity))
        .toSorted(core_finding/* worstFirst */.md)
        .flatMap((finding) => {
        const anchor = anchorOf(finding, report);
        return anchor ? [{ finding, anchor }] : [];
    })
        .slice(0, maxComments);
}
async function postMissing(report, placements, { github, pull }) {
    const existing = await ownComments(github, await github.listInlineComments(pull));
    const posted = existing.flatMap(({ marker }) => (marker.kind === 'finding' ? [marker.id] : []));
    const missing = placements.filter(({ finding }) => !posted.includes(finding.id));
    if (missing.length > 0) {
        const body = `CodeCraft has ${(0,words/* count */.U9)(missing.length, 'comment')} on ${pull.headSha.slice(0, 7)}.`;
        const comments = missing.map((placement) => inlineComment(report, placement));
        await github.createReview(pull, body, comments);
    }
    return new Set([...posted, ...missing.map(({ finding }) => finding.id)]);
}
function inlineComment(report, { finding, anchor }) {
    const { line, endLine, isOnSuggestion } = anchor;
    const text = renderComment(finding, report, { isOnSuggestion });
    const body = withMarker({ kind: 'finding', id: finding.id }, text);
    return { path: finding.path, line, endLine, body };
}

;// CONCATENATED MODULE: ./build/publish/summary.js



/** Posts the summary comment, or edits the one that an earlier run left. */
async function postSummary(report, commented, { github, pull, runUrl }) {
    const body = withMarker({ kind: 'summary' }, (0,summary/* renderSummary */.B)(report, { runUrl, commented }));
    await untilConfirmed(async () => {
        const comments = await ownComments(github, await github.listComments(pull));
        const existing = comments.find(({ marker }) => marker.kind === 'summary');
        if (!existing)
            await github.createComment(pull, body);
        else if (existing.body !== body)
            await github.updateComment(pull, existing.id, body);
    });
}

;// CONCATENATED MODULE: ./build/publish/publish.js







const NEEDS = {
    review: '`pull-requests: write`',
    summary: '`pull-requests: write`',
    check: "`checks: write`, which only an App's token such as the job's can have",
};
/**
 * Delivers a pull request's report, and returns it with what became of each fix. A step that
 * fails is recorded in the report, and the others still run.
 */
async function publishReport(report, options) {
    const pull = pullRequestOf(report);
    const destination = { github: options.github, pull, runUrl: options.runUrl };
    async function attempt(current, part, post) {
        try {
            await post();
            return current;
        }
        catch (error) {
            const reason = options.redactor.redact((0,errors/* explain */.WE)(error));
            options.log.debug(reason);
            const lead = `The ${part} was not posted.`;
            if (!(0,github_errors/* hasProblem */.aH)(error, 'forbidden'))
                return (0,omissions/* withFailure */.f)(current, `${lead} ${reason}`);
            const fork = pull.isFork ? " On a fork's pull request the job's token is read-only." : '';
            return (0,omissions/* withOmission */.k)(current, `${lead} It needs ${NEEDS[part]}.${fork}`);
        }
    }
    const { report: pushed, tip } = await pushVerified(report, pull, options);
    // The new commit goes first: its check is the one that the pull request now shows.
    const commits = tip ? [tip, pull.headSha] : [pull.headSha];
    let commented = new Set();
    const reviewed = await attempt(pushed, 'review', async () => {
        commented = await postReview(pushed, destination);
    });
    // The summary goes last, so that it can name whatever else could not be posted.
    const checked = await attempt(reviewed, 'check', () => postChecks(reviewed, commits, destination));
    const final = await attempt(checked, 'summary', () => postSummary(checked, commented, destination));
    const isCheckStale = checked === reviewed && final.status !== checked.status;
    const delivered = isCheckStale
        ? await attempt(final, 'check', () => postChecks(final, commits, destination))
        : final;
    return { ...delivered, published: { review: reviewed === pushed, commit: tip } };
}
function pullRequestOf({ subject }) {
    if (subject.pullRequest)
        return subject.pullRequest;
    throw (0,errors/* usageError */.Wp)({
        code: 'nowhere-to-publish',
        message: "Only a pull request's report can be published.",
        remedy: 'Name a pull request by its URL, or leave out `--publish`.',
    });
}

// EXTERNAL MODULE: ./build/workflows/stopwatch.js
var workflows_stopwatch = __webpack_require__(4610);
// EXTERNAL MODULE: ./build/entry/surroundings.js
var surroundings = __webpack_require__(4656);
;// CONCATENATED MODULE: ./build/entry/publish.js






/** Wires GitHub to publishing. */
async function publishToGitHub(report, options) {
    const pullRequest = pullRequestOf(report);
    const { env, log, sink, redactor, githubToken } = (0,surroundings/* surroundingsOf */.Z)(options);
    const token = githubToken();
    const { pushToken, runUrl } = options;
    const stopwatch = (0,workflows_stopwatch/* startStopwatch */.Q)(sink);
    const final = await stopwatch.time('publish', () => publishReport(report, {
        github: (0,client.connectGitHub)({ apiUrl: (0,address/* apiUrlOf */.po)(pullRequest.serverUrl, env), token, log }),
        remote: { url: `${(0,pull_request/* repositoryUrl */.E)(pullRequest)}.git`, token: pushToken || token },
        // Outside a job, any token is a person's or an App's, whose pushes start CI.
        usesPushToken: Boolean(pushToken) || env.GITHUB_ACTIONS !== 'true',
        env,
        log,
        redactor,
        runUrl,
    }));
    const { total, ...stages } = stopwatch.timings();
    return { ...final, timings: { ...final.timings, ...stages, total: final.timings.total + total } };
}


/***/ }),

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


/***/ }),

/***/ 4685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ renderSummary)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4823);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3627);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7142);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8652);
/* harmony import */ var _findings_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7838);
/* harmony import */ var _fixes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3222);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7101);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9713);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(769);
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2445);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6098);











const DEFAULT_MAX_LENGTH = 65_000;
/** Each is tried in turn, until the summary fits. */
const LIMITS = [
    { rows: 10, names: 3, folded: 10, code: 6000 },
    { rows: 10, names: 3, folded: 5, code: 3000 },
    { rows: 10, names: 3, folded: 2, code: 1500 },
    { rows: 3, names: 1, folded: 0, code: 0 },
];
/** The summary comment, the check's summary and the job summary. */
function renderSummary(report, options = {}) {
    const { maxLength = DEFAULT_MAX_LENGTH } = options;
    const fits = (blocks) => Buffer.byteLength((0,_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .joinBlocks */ .x9)(blocks)) <= maxLength;
    let blocks = [];
    for (const limits of LIMITS) {
        blocks = summaryBlocks(report, options, limits);
        if (fits(blocks))
            return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .joinBlocks */ .x9)(blocks);
    }
    const notice = `Cut short. ${whereTheRestIs(report, options)}`;
    while (blocks.length > 0 && !fits([...blocks, notice]))
        blocks.pop();
    return blocks.length > 0 ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .joinBlocks */ .x9)([...blocks, notice]) : '';
}
function summaryBlocks(report, options, limits) {
    const { block, leading, leftOut } = (0,_findings_table_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsTable */ .f)(report, limits.rows);
    const uncommented = leading.filter(({ id }) => !options.commented?.has(id));
    const detailed = uncommented.slice(0, limits.folded);
    return [
        `## CodeCraft: ${(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(report)}`,
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .notRunSection */ .mD)(report, limits),
        (0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreLine */ .VH)(report),
        block,
        leftOut > 0 &&
            `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(leftOut, 'more finding is', 'more findings are')} not listed. ${whereTheRestIs(report, options)}`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .fold */ .AU)(`Details of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(detailed.length, 'finding')}`, detailed.flatMap((finding) => detailBlocks(report, finding, limits))),
        ...fixesSection(report, limits),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .pushNotes */ .uR)(report),
        ...(0,_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .behaviourSection */ .L)(report, limits),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .testsSection */ .FK)(report, limits),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .suppressionsSection */ .Kk)(report, limits),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .skippedSection */ .s_)(report, limits),
        (0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .footer */ .qr)(report, options.runUrl),
    ];
}
function whereTheRestIs({ command }, { runUrl }) {
    if (runUrl)
        return `The full report is an output of ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .link */ .nf)('this run', runUrl)}.`;
    return `For the full report, run \`codecraft ${command} --format markdown\`.`;
}
function detailBlocks(report, finding, limits) {
    return [
        `#### ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .rating */ .O0)(finding)} · ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .prose */ .CS)(finding.title, 200)}`,
        `${(0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .place */ .ik)(report, finding)} · ${_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .EVIDENCE_LABELS */ .qp[finding.evidence.kind]}`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .prose */ .CS)(finding.message, 1000),
        ...(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceBlocks */ .Is)(finding, limits.code),
        ...(0,_fixes_js__WEBPACK_IMPORTED_MODULE_3__/* .replacementBlocks */ .xA)(report, finding, limits.code),
    ];
}
function fixesSection(report, limits) {
    const attempts = report.findings.toSorted(_core_finding_js__WEBPACK_IMPORTED_MODULE_10__/* .worstFirst */ .md).flatMap((finding) => {
        const fix = (0,_suggestion_js__WEBPACK_IMPORTED_MODULE_7__/* .fixOf */ .BW)(report, finding);
        return fix ? [{ fix, where: (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .place */ .ik)(report, finding) }] : [];
    });
    const items = attempts.map(({ fix, where }) => `${where}: ${(0,_fixes_js__WEBPACK_IMPORTED_MODULE_3__/* .fixOutcome */ .O6)(report, fix)}`);
    const offered = attempts.filter(({ fix }) => (0,_fixes_js__WEBPACK_IMPORTED_MODULE_3__/* .isOnOffer */ .IO)(fix)).slice(0, limits.folded);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .section */ .uW)('Fixes', [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .list */ .p_)(items, limits.rows),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .fold */ .AU)(`${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(offered.length, 'patch', 'patches')} to apply`, offered.flatMap(({ fix, where }) => [where, (0,_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .codeBlock */ .DV)(fix.diff, 'diff', limits.code)])),
    ]);
}


/***/ })

};
