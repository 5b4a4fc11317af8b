export const id = 1829;
export const ids = [1829];
export const modules = {

/***/ 81829:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishToGitHub: () => (/* binding */ publishToGitHub)
});

// EXTERNAL MODULE: ./build/publish/draft.js + 1 modules
var draft = __webpack_require__(27192);
// EXTERNAL MODULE: ./build/publish/issue.js
var issue = __webpack_require__(77487);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/verdict.js
var verdict = __webpack_require__(55139);
// EXTERNAL MODULE: ./build/git/pull-request.js + 1 modules
var pull_request = __webpack_require__(5568);
// EXTERNAL MODULE: ./build/github/errors.js
var github_errors = __webpack_require__(47307);
// EXTERNAL MODULE: ./build/github/calls.js + 1 modules
var calls = __webpack_require__(25829);
// EXTERNAL MODULE: ./build/report/markdown/headline.js
var headline = __webpack_require__(67101);
// EXTERNAL MODULE: ./build/report/markdown/summary.js
var summary = __webpack_require__(94685);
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
        await (0,calls/* untilConfirmed */.EZ)(async () => {
            const id = await github.findCheck(pull, check);
            if (id === undefined)
                await github.createCheck(pull, check);
            else
                await github.updateCheck(pull, id, check);
        });
    }
}

// EXTERNAL MODULE: ./build/publish/omissions.js
var omissions = __webpack_require__(28770);
// EXTERNAL MODULE: ./build/publish/push.js
var push = __webpack_require__(73150);
// EXTERNAL MODULE: ./build/core/finding.js
var core_finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/core/groups.js
var groups = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
// EXTERNAL MODULE: ./build/report/markdown/evidence.js
var evidence = __webpack_require__(78652);
// EXTERNAL MODULE: ./build/report/markdown/fixes.js
var fixes = __webpack_require__(3222);
// EXTERNAL MODULE: ./build/report/markdown/suggestion.js
var markdown_suggestion = __webpack_require__(42445);
// EXTERNAL MODULE: ./build/report/markdown/syntax.js
var syntax = __webpack_require__(36098);
;// CONCATENATED MODULE: ./build/report/markdown/comment.js




/** Small enough that a comment fits GitHub's limit however much escaping its text needs. */
const MOST_CODE = 5000;
function renderComment(finding, report, { isOnSuggestion = true } = {}) {
    return (0,syntax/* joinBlocks */.x9)([
        `**${(0,evidence/* rating */.O0)(finding)}** · ${finding.category} · ${(0,syntax/* prose */.CS)(finding.title, 200)}`,
        (0,syntax/* prose */.CS)(finding.message, 1000),
        (0,syntax/* fold */.AU)((0,evidence/* evidenceLabel */.MO)(finding.evidence), (0,evidence/* evidenceBlocks */.Is)(finding, MOST_CODE)),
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

// EXTERNAL MODULE: ./build/store/marker.js
var store_marker = __webpack_require__(92154);
// EXTERNAL MODULE: ./build/core/lines.js
var lines = __webpack_require__(88137);
;// CONCATENATED MODULE: ./build/publish/anchor.js



/**
 * Where GitHub will accept the finding's comment: within one hunk of its diff. A finding that
 * touches none, or is spread over several, has no one place and stays in the summary.
 */
function anchorOf(finding, report) {
    if (!(0,core_finding/* isOnHeadLines */.Nw)(finding))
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

// EXTERNAL MODULE: ./build/publish/posting.js
var posting = __webpack_require__(90634);
;// CONCATENATED MODULE: ./build/publish/review.js










const FIRST_OF_A_RULE = 3;
/** Posts the comments that are not there yet, and gives all that there are. */
async function postReview(report, destination) {
    const post = (some) => (0,calls/* untilConfirmed */.EZ)(() => postMissing(report, some, destination));
    /** One bad comment must not cost the others. It still throws, so that the summary has them all. */
    async function postByHalves(some) {
        try {
            return await post(some);
        }
        catch (error) {
            if (!(0,github_errors/* hasProblem */.aH)(error, 'rejected') || some.length < 2)
                throw error;
            const middle = Math.ceil(some.length / 2);
            for (const half of [some.slice(0, middle), some.slice(middle)]) {
                await postByHalves(half).catch(() => { });
            }
            throw error;
        }
    }
    const placements = placeComments(report);
    try {
        return await post(placements);
    }
    catch (error) {
        if (!(0,github_errors/* hasProblem */.aH)(error, 'rejected'))
            throw error;
        // GitHub's diff may differ from git's, and it does not say which comment it refused.
        return postByHalves(placements.map((each) => ({ ...each, anchor: toSingleLine(each.anchor) })));
    }
}
/** The cap counts comments of earlier runs too, so that a second run does not post the next ten. */
function placeComments(report) {
    const { commentSeverity, maxComments } = report.policy;
    const placements = report.findings
        .filter((finding) => (0,core_finding/* isAtLeast */.du)(finding.severity, commentSeverity))
        .toSorted(core_finding/* worstFirst */.md)
        .flatMap((finding) => {
        const anchor = anchorOf(finding, report);
        return anchor ? [{ finding, anchor }] : [];
    });
    // One rule's many matches must not crowd out the other findings.
    const byRule = (0,groups/* groupBy */.$)(placements, ({ finding }) => finding.evidence.kind === 'scanned' ? finding.rule : finding.id);
    const repeats = new Set([...byRule.values()].flatMap((same) => same.slice(FIRST_OF_A_RULE)));
    const firsts = placements.filter((placement) => !repeats.has(placement));
    return [...firsts, ...repeats].slice(0, maxComments);
}
async function postMissing(report, placements, destination) {
    const { github, pull } = destination;
    const earlier = await (0,posting/* ownComments */.D)(github, 'finding', await github.listInlineComments(pull));
    const openings = [];
    for (const opening of earlier)
        openings.push(await withNewFix(opening, report, destination));
    const posted = openings.map(({ marker }) => marker.id);
    const missing = placements.filter(({ finding }) => !posted.includes(finding.id));
    const comments = missing.map((placement) => inlineComment(report, placement));
    if (comments.length > 0) {
        const body = `CodeCraft has ${(0,words/* count */.U9)(comments.length, 'comment')} on ${pull.headSha.slice(0, 7)}.`;
        await github.createReview(pull, body, comments);
    }
    return [...openings, ...comments];
}
/** A comment must not go on offering a fix, or saying why there is none, once one is pushed. */
async function withNewFix(opening, report, { github, pull }) {
    const { id, marker } = opening;
    const finding = report.findings.find((each) => each.id === marker.id);
    const commit = finding && (0,markdown_suggestion/* fixOf */.BW)(report, finding)?.delivery?.commit;
    if (!finding || !commit || opening.body.includes(commit))
        return opening;
    const body = (0,store_marker/* withMarker */.Pe)(marker, renderComment(finding, report));
    await github.updateInlineComment(pull, id, body);
    return { ...opening, body };
}
function inlineComment(report, { finding, anchor }) {
    const { line, endLine, isOnSuggestion } = anchor;
    const marker = { kind: 'finding', id: finding.id, evidence: finding.evidence.kind };
    const body = (0,store_marker/* withMarker */.Pe)(marker, renderComment(finding, report, { isOnSuggestion }));
    return { path: finding.path, line, endLine, body, marker };
}

// EXTERNAL MODULE: ./build/publish/summary.js + 1 modules
var publish_summary = __webpack_require__(29776);
// EXTERNAL MODULE: ./build/core/past.js
var past = __webpack_require__(20628);
// EXTERNAL MODULE: ./build/github/accounts.js
var accounts = __webpack_require__(24688);
;// CONCATENATED MODULE: ./build/publish/threads.js





const NOTE = /(?<=-->\r?\n\r?\n)✅ \*\*.+\*\*\r?\n\r?\n/;
/**
 * Resolves the threads of findings that are gone, and reopens those that we resolved if theirs is
 * back. Each is dealt with once, so what a person does to it afterwards stands. Returns the ids of
 * all that have been dealt with.
 */
async function settleThreads(report, openings, settled, destination) {
    const gone = openings.filter((it) => !settled.includes(it.marker.id) && isGone(report, it));
    const back = openings.filter((it) => settled.includes(it.marker.id) && isOpen(report, it));
    if (gone.length + back.length === 0)
        return [...settled];
    try {
        await changeThreads(gone, back, destination);
    }
    catch (error) {
        if ((0,github_errors/* hasProblem */.aH)(error, 'unconfirmed', 'rate-limited'))
            throw error;
        // Resolving needs `contents: write`, and editing our own comment does not.
        for (const opening of gone)
            await putNote(opening, noteOn(report, opening), destination);
    }
    for (const opening of back)
        await putNote(opening, undefined, destination);
    const reopened = back.map(({ marker }) => marker.id);
    return [
        ...settled.filter((id) => !reopened.includes(id)),
        ...gone.map(({ marker }) => marker.id),
    ];
}
function isOpen(report, { marker }) {
    return report.findings.some((finding) => finding.id === marker.id && !(0,verdict/* isFixed */.zZ)(report, finding));
}
function isDismissed({ progress }, { marker }) {
    return progress?.silenced.includes(marker.id) ?? false;
}
function isGone(report, opening) {
    const { marker, path = '' } = opening;
    if (isDismissed(report, opening))
        return true;
    if (report.findings.some(({ id }) => id === marker.id))
        return !isOpen(report, opening);
    if ((0,past/* isCured */._)(report, marker.id))
        return true;
    // It lives on, under another finding's name.
    const heirId = report.dropped.find(({ finding }) => finding.id === marker.id)?.mergedInto;
    const heir = report.findings.find(({ id }) => id === heirId);
    if (heir)
        return (0,verdict/* isFixed */.zZ)(report, heir);
    return marker.evidence !== undefined && (0,past/* hasLookedFor */.c)(report, marker.evidence, path);
}
async function changeThreads(gone, back, { github, pull }) {
    const changes = [];
    for (const thread of await github.listThreads(pull)) {
        const isOf = (opening) => opens(opening, thread);
        const isDue = thread.isResolved
            ? back.some(isOf) && (await isResolvedByUs(thread))
            : gone.some(isOf);
        if (isDue)
            changes.push({ id: thread.id, isResolved: !thread.isResolved });
    }
    await github.changeThreads(changes);
    /** With a person's token, there is no telling our doing from theirs. */
    async function isResolvedByUs({ resolvedBy }) {
        return resolvedBy !== undefined && (0,accounts/* isBot */.w2)(resolvedBy) && github.isOwnAccount(resolvedBy);
    }
}
function opens({ id, body }, { firstComment }) {
    const markerOf = (text) => (0,lines/* splitLines */.uz)(text)[0];
    return id === undefined ? markerOf(body) === markerOf(firstComment.body) : id === firstComment.id;
}
function noteOn(report, opening) {
    if (isDismissed(report, opening))
        return 'Dismissed.';
    const fix = report.fixes.find(({ findingId }) => findingId === opening.marker.id);
    const commit = fix?.delivery?.commit ?? report.subject.pullRequest?.headSha ?? '';
    return `Fixed as of ${commit.slice(0, 7)}.`;
}
async function putNote({ id, body }, note, { github, pull }) {
    const plain = body.replace(NOTE, '');
    const edited = note ? plain.replace(/-->\r?\n\r?\n/, `$&✅ **${note}**\n\n`) : plain;
    // One that was posted just now says what became of its finding.
    if (id !== undefined && edited !== body)
        await github.updateInlineComment(pull, id, edited);
}

;// CONCATENATED MODULE: ./build/publish/publish.js










const PARTS = {
    review: { lead: 'The review was not posted.', needs: '`pull-requests: write`' },
    threads: { lead: 'Fixed threads were not resolved.', needs: '`pull-requests: write`' },
    summary: { lead: 'The summary was not posted.', needs: '`pull-requests: write`' },
    check: {
        lead: 'The check was not posted.',
        needs: "`checks: write`, which only an App's token such as the job's can have",
    },
};
const OUTDATED = 'A later commit has been reviewed, so its comments were left as they are.';
/**
 * Delivers a pull request's report, and returns it with what became of each fix. A step that
 * fails is recorded in the report, and the others still run.
 */
async function publishReport(report, options) {
    const pull = pullRequestOf(report);
    const destination = { github: options.github, pull, runUrl: options.runUrl };
    const check = (current, commits) => attempt(current, 'check', options, () => postChecks(current, commits, destination));
    if (pull.isQueued || (0,verdict/* isPassedOver */.VZ)(report)) {
        return { ...(await check(report, [pull.headSha])), published: { review: false } };
    }
    const { report: pushed, tip } = await (0,push/* pushVerified */.tM)(report, pull, options);
    // If this fails, posting the summary looks again and reports it.
    const earlier = await (0,publish_summary.findSummary)(destination).catch(() => undefined);
    const newer = tip ?? (await (0,pull_request/* newerCommitOf */.G)(pull, options.remote, options.env));
    if (newer && earlier?.state?.commit === newer) {
        const checked = await check((0,omissions/* withOmission */.k)(pushed, OUTDATED), [pull.headSha]);
        return { ...checked, published: { review: true, commit: tip } };
    }
    // What is gone from this commit may be back in a later one.
    const maySettle = newer === tip && report.progress?.knowsPast !== false;
    const settled = maySettle ? earlier && (earlier.state?.settled ?? []) : undefined;
    const { report: commented, ...threads } = await comment(pushed, settled, destination, options);
    // The new commit goes first: its check is the one that the pull request now shows.
    const commits = tip ? [tip, pull.headSha] : [pull.headSha];
    const checked = await check(commented, commits);
    // The summary goes last, so that it can name whatever else could not be posted.
    const final = await attempt(checked, 'summary', options, () => (0,publish_summary/* postSummary */.l)(checked, threads, earlier, destination));
    const isCheckStale = checked === commented && final.status !== checked.status;
    const delivered = isCheckStale ? await check(final, commits) : final;
    return { ...delivered, published: { review: threads.isPosted, commit: tip } };
}
/** Posts the review, and then settles the threads unless `settled` is absent. */
async function comment(report, settled, destination, options) {
    let openings = [];
    const posted = await attempt(report, 'review', options, async () => {
        openings = await postReview(report, destination);
    });
    let settledNow = settled;
    const resolved = await attempt(posted, 'threads', options, async () => {
        settledNow &&= await settleThreads(posted, openings, settledNow, destination);
    });
    const commented = new Set(openings.map(({ marker }) => marker.id));
    return { report: resolved, commented, settled: settledNow, isPosted: posted === report };
}
/** Gives the same report if the part was delivered. */
async function attempt(report, part, { redactor, log }, post) {
    try {
        await post();
        return report;
    }
    catch (error) {
        const reason = redactor.redact((0,errors/* explain */.WE)(error));
        log.debug(reason);
        const { lead, needs } = PARTS[part];
        if (!(0,github_errors/* hasProblem */.aH)(error, 'forbidden'))
            return (0,omissions/* withFailure */.f)(report, `${lead} ${reason}`);
        const { isFork } = pullRequestOf(report);
        const fork = isFork ? " On a fork's pull request the job's token is read-only." : '';
        return (0,omissions/* withOmission */.k)(report, `${lead} It needs ${needs}.${fork}`);
    }
}
function pullRequestOf({ subject }) {
    if (subject.pullRequest)
        return subject.pullRequest;
    throw (0,errors/* usageError */.Wp)({
        code: 'nowhere-to-publish',
        message: "Only a pull request's report can be published.",
        remedy: 'Name a pull request by its URL, or do not publish.',
    });
}

// EXTERNAL MODULE: ./build/telemetry/trace.js + 1 modules
var trace = __webpack_require__(32108);
// EXTERNAL MODULE: ./build/workflows/stopwatch.js
var workflows_stopwatch = __webpack_require__(24610);
// EXTERNAL MODULE: ./build/entry/github.js
var entry_github = __webpack_require__(35080);
// EXTERNAL MODULE: ./build/entry/surroundings.js
var entry_surroundings = __webpack_require__(4656);
;// CONCATENATED MODULE: ./build/entry/publish.js







const PERSONAL_TOKEN = /^(?:gh[pou]|github_pat)_/;
/** Wires GitHub to publishing. */
async function publishToGitHub(report, options) {
    const isWork = Boolean(report.repair ?? report.build);
    const address = isWork ? (0,draft/* repositoryOf */._M)(report) : pullRequestOf(report);
    const surroundings = (0,entry_surroundings/* surroundingsOf */.ZD)(options);
    const { env, log, sink, redactor, githubToken } = surroundings;
    const github = options.github ?? (await (0,entry_github/* connectTo */.m)(address, surroundings));
    const { pushToken, runUrl, signal } = options;
    const remote = (0,entry_github/* remoteOf */.e)(address, pushToken || githubToken(), signal);
    // Outside a job, any token is a person's or an App's, whose pushes start CI.
    const usesPushToken = Boolean(pushToken) || env.GITHUB_ACTIONS !== 'true' || PERSONAL_TOKEN.test(githubToken());
    const pushClient = pushToken
        ? await (0,entry_github/* connectTo */.m)(address, (0,entry_surroundings/* surroundingsOf */.ZD)({ ...options, token: pushToken }))
        : undefined;
    const settings = { github, pushClient, remote, usesPushToken, env, log, redactor, runUrl };
    const deliver = () => (isWork ? issue/* publishWork */.F : publishReport)(report, settings);
    const stopwatch = (0,workflows_stopwatch/* startStopwatch */.Q)(sink, signal);
    const final = await (0,trace/* traced */.m)('publish', surroundings, () => stopwatch.time('publish', deliver));
    const { total, ...stages } = stopwatch.timings();
    return { ...final, timings: { ...final.timings, ...stages, total: final.timings.total + total } };
}


/***/ }),

/***/ 24688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DN: () => (/* binding */ accountCalls),
/* harmony export */   rE: () => (/* binding */ accountSchema),
/* harmony export */   w2: () => (/* binding */ isBot)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25829);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47307);



const JOB_ACCOUNT = 'github-actions';
const WRITING = ['admin', 'maintain', 'write'];
const accountSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() });
function isBot({ login, type }) {
    return type === 'Bot' || login.endsWith('[bot]');
}
/** REST ends an App's name in `[bot]`, and GraphQL mostly does not. */
function appOf(login) {
    return login.replace(/\[bot\]$/, '');
}
function accountCalls({ octokit, call }) {
    const person = askOnce(() => call("identify the token's user", async () => {
        const { data } = await octokit.rest.users.getAuthenticated();
        return accountSchema.parse(data).login;
    }));
    const app = askOnce(() => (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .untilConfirmed */ .EZ)(() => call("identify the token's App", async () => {
        const data = await octokit.graphql('query { viewer { login } }');
        return zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ viewer: accountSchema }).safeParse(data).data?.viewer.login;
    })));
    return {
        getLogin: person,
        async isOwnAccount(account) {
            // A server that names no authors leaves only the marker to go by.
            if (!account)
                return account === undefined;
            const login = await person();
            if (login !== undefined && !login.endsWith('[bot]'))
                return account.login === login;
            // Only this repository's own workflows write as this one, so it serves any App's token too.
            if (appOf(account.login) === JOB_ACCOUNT)
                return true;
            if (!isBot(account))
                return false;
            // A server that will not say which App this is leaves only that it is one.
            return appOf(account.login) === appOf(login ?? (await app()) ?? account.login);
        },
        async mayWrite({ owner, repo }, username) {
            try {
                const { data } = await call(`ask what ${username} may do`, () => octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username }));
                return WRITING.includes(data.permission);
            }
            catch (error) {
                if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProblem */ .aH)(error, 'not-found'))
                    return false;
                throw error;
            }
        },
    };
}
/** A refusal is an answer, and is kept. After any other failure, the next caller asks again. */
function askOnce(ask) {
    let answer;
    return () => {
        answer ??= ask().catch((error) => {
            if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProblem */ .aH)(error, 'forbidden', 'not-found', 'rejected'))
                return undefined;
            answer = undefined;
            throw error;
        });
        return answer;
    };
}


/***/ })

};
