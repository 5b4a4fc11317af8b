export const id = 3739;
export const ids = [3739];
export const modules = {

/***/ 24688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DN: () => (/* binding */ accountCalls),
/* harmony export */   rE: () => (/* binding */ accountSchema),
/* harmony export */   w2: () => (/* binding */ isBot)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40971);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47307);



const ACTIONS_LOGIN = 'github-actions';
const WRITE_PERMISSIONS = ['admin', 'maintain', 'write'];
const accountSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() });
function isBot({ login, type }) {
    return type === 'Bot' || login.endsWith('[bot]');
}
/** The REST API ends an App's login in `[bot]`, and GraphQL mostly does not. */
function appName(login) {
    return login.replace(/\[bot\]$/, '');
}
function accountCalls({ octokit, call }) {
    const getUserLogin = memoizeLogin(() => call("identify the token's user", async () => {
        const { data } = await octokit.rest.users.getAuthenticated();
        return accountSchema.parse(data).login;
    }));
    const getAppLogin = memoizeLogin(() => (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .retryUntilConfirmed */ .em)(() => call("identify the token's App", async () => {
        const data = await octokit.graphql('query { viewer { login } }');
        return zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ viewer: accountSchema }).safeParse(data).data?.viewer.login;
    })));
    return {
        /** The token's user. Undefined for an App's token, such as the job's, which has none. */
        getLogin: getUserLogin,
        /** Whether the token belongs to this account. A deleted account is null. */
        async isOwnAccount(account) {
            // If the server names no authors (`undefined`), the comment's marker is all that we have.
            if (!account)
                return account === undefined;
            const login = await getUserLogin();
            if (login !== undefined && !login.endsWith('[bot]'))
                return account.login === login;
            // Only this repository's workflows post as `github-actions`, so any App's token trusts it.
            if (appName(account.login) === ACTIONS_LOGIN)
                return true;
            if (!isBot(account))
                return false;
            // If the server will not say which App the token is for, any bot account is accepted.
            return appName(account.login) === appName(login ?? (await getAppLogin()) ?? account.login);
        },
        /** Asks GitHub, because an event's `author_association` is not a permission. */
        async mayWrite({ owner, repo }, username) {
            try {
                const { data } = await call(`check the permissions of ${username}`, () => octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username }));
                return WRITE_PERMISSIONS.includes(data.permission);
            }
            catch (error) {
                if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProblem */ .aH)(error, 'not-found'))
                    return false;
                throw error;
            }
        },
    };
}
/** Caches an answer, or a refusal as `undefined`. After any other failure, it asks again. */
function memoizeLogin(ask) {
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


/***/ }),

/***/ 43739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishToGitHub: () => (/* binding */ publishToGitHub)
});

// EXTERNAL MODULE: ./build/publish/draft-pull-request.js + 1 modules
var draft_pull_request = __webpack_require__(52406);
// EXTERNAL MODULE: ./build/publish/publish-repair-or-build.js
var publish_repair_or_build = __webpack_require__(73590);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/records/verdict.js
var verdict = __webpack_require__(23246);
// EXTERNAL MODULE: ./build/git/open/pull-request.js + 1 modules
var pull_request = __webpack_require__(17638);
// EXTERNAL MODULE: ./build/github/errors.js
var github_errors = __webpack_require__(47307);
// EXTERNAL MODULE: ./build/report/markdown/headline-and-footer.js
var headline_and_footer = __webpack_require__(10609);
// EXTERNAL MODULE: ./build/report/markdown/summary-comment.js
var summary_comment = __webpack_require__(80193);
;// CONCATENATED MODULE: ./build/publish/post-checks.js



const CHECK_NAME = 'CodeCraft';
/** Posts the check on each commit, or updates the one that an earlier run posted there. */
async function postChecks(report, commits, { github, pull, runUrl }) {
    const result = {
        name: CHECK_NAME,
        externalId: `codecraft:${pull.number}`,
        conclusion: (0,verdict/* conclusion */.q$)(report),
        title: (0,headline_and_footer/* headline */.Pl)(report),
        summary: (0,summary_comment/* renderSummary */.B)(report, { runUrl }),
        detailsUrl: runUrl,
    };
    for (const commit of commits)
        await github.postCheck(pull, { ...result, commit });
}

// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
// EXTERNAL MODULE: ./build/core/records/finding.js
var records_finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/github/api.js + 1 modules
var api = __webpack_require__(40971);
// EXTERNAL MODULE: ./build/report/markdown/fixes.js
var fixes = __webpack_require__(3222);
// EXTERNAL MODULE: ./build/report/markdown/evidence.js
var evidence = __webpack_require__(78652);
// EXTERNAL MODULE: ./build/report/markdown/syntax.js
var syntax = __webpack_require__(36098);
;// CONCATENATED MODULE: ./build/report/markdown/inline-comment.js



/** Small enough that a comment fits GitHub's limit however much escaping its text needs. */
const MAX_CODE_LENGTH = 5000;
/** `isOnSuggestion` says that the comment is on exactly the lines that its suggestion replaces. */
function renderInlineComment(finding, report, { isOnSuggestion = true } = {}) {
    return (0,syntax/* joinBlocks */.x9)([
        `**${(0,evidence/* severityLabel */.yi)(finding)}** · ${finding.category} · ${(0,syntax/* safeText */.Hk)(finding.title, 200)}`,
        (0,syntax/* safeText */.Hk)(finding.message, 1000),
        (0,syntax/* collapsible */.r0)((0,evidence/* evidenceLabel */.MO)(finding.evidence), (0,evidence/* evidenceBlocks */.Is)(finding, MAX_CODE_LENGTH)),
        ...fixBlocks(finding, report, isOnSuggestion),
    ]);
}
function fixBlocks(finding, report, isOnSuggestion) {
    const fix = (0,fixes/* bestFixFor */.j$)(report, finding);
    const outcome = fix && (0,fixes/* describeFixOutcome */.vv)(report, fix);
    const suggestion = (0,fixes/* usableSuggestion */.pA)(report, finding);
    if (suggestion && isOnSuggestion) {
        return [
            outcome,
            (!fix || fix.status === 'rejected') && '**Suggested fix, not verified.**',
            (0,syntax/* fence */.EU)((0,fixes/* suggestedLines */.jc)(suggestion), 'suggestion'),
        ];
    }
    if ((0,fixes/* hasUnappliedDiff */._L)(fix))
        return [outcome, (0,syntax/* collapsible */.r0)('Patch', [(0,syntax/* codeBlock */.DV)(fix.diff, 'diff', MAX_CODE_LENGTH)])];
    return [outcome, ...(0,fixes/* replacementBlocks */.xA)(report, finding, MAX_CODE_LENGTH)];
}

// EXTERNAL MODULE: ./build/store/comment-marker.js
var comment_marker = __webpack_require__(47898);
// EXTERNAL MODULE: ./build/core/text/lines.js
var lines = __webpack_require__(92671);
;// CONCATENATED MODULE: ./build/publish/comment-anchor.js



/**
 * GitHub accepts an inline comment only within one hunk of its diff. A finding that touches no
 * hunk, or several, gets no anchor and appears only in the summary.
 */
function findAnchor(finding, report) {
    if (!(0,records_finding/* isOnHeadLines */.Nw)(finding))
        return undefined;
    const hunks = report.files.find((file) => file.path === finding.path)?.diffRanges ?? [];
    const [hunk, ...others] = hunks.filter((range) => (0,lines/* overlaps */.$f)(range, finding));
    if (!hunk || others.length > 0)
        return undefined;
    const suggestion = (0,fixes/* usableSuggestion */.pA)(report, finding);
    if (suggestion && (0,lines/* contains */.gR)(hunk, suggestion)) {
        return { line: suggestion.line, endLine: suggestion.endLine, isOnSuggestion: true };
    }
    return {
        line: Math.max(finding.line, hunk.line),
        endLine: Math.min(finding.endLine, hunk.endLine),
        isOnSuggestion: false,
    };
}
/** The anchor that GitHub is least likely to reject. A multi-line suggestion loses its button. */
function toSingleLine({ line, endLine, isOnSuggestion }) {
    return { line, endLine: line, isOnSuggestion: isOnSuggestion && line === endLine };
}

// EXTERNAL MODULE: ./build/publish/own-comments.js
var own_comments = __webpack_require__(495);
;// CONCATENATED MODULE: ./build/publish/post-review.js










const FIRST_PER_RULE = 3;
/** Posts the missing inline comments, and returns those together with the earlier ones. */
async function postReview(report, target) {
    const post = (some) => (0,api/* retryUntilConfirmed */.em)(() => postMissing(report, some, target));
    /** Posts all but the rejected comments. It still throws, so the summary details every one. */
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
    const anchored = selectComments(report);
    try {
        return await post(anchored);
    }
    catch (error) {
        if (!(0,github_errors/* hasProblem */.aH)(error, 'rejected'))
            throw error;
        // GitHub's diff may differ from git's, and it does not say which comment it refused.
        return postByHalves(anchored.map((each) => ({ ...each, anchor: toSingleLine(each.anchor) })));
    }
}
/** `maxComments` counts earlier runs' comments too, so a re-run does not post another batch. */
function selectComments(report) {
    const { commentSeverity, maxComments } = report.policy;
    const anchored = report.findings
        .filter((finding) => (0,records_finding/* isAtLeast */.du)(finding.severity, commentSeverity))
        .toSorted(records_finding/* worstFirst */.md)
        .flatMap((finding) => {
        const anchor = findAnchor(finding, report);
        return anchor ? [{ finding, anchor }] : [];
    });
    // One rule's many matches must not crowd out the other findings.
    const byRule = (0,group_by/* groupBy */.$)(anchored, ({ finding }) => finding.evidence.kind === 'scanned' ? finding.rule : finding.id);
    const repeats = new Set([...byRule.values()].flatMap((same) => same.slice(FIRST_PER_RULE)));
    const firsts = anchored.filter((each) => !repeats.has(each));
    return [...firsts, ...repeats].slice(0, maxComments);
}
async function postMissing(report, anchored, target) {
    const { github, pull, redactor } = target;
    const earlier = await (0,own_comments/* findOwnComments */.g)(github, 'finding', await github.listInlineComments(pull));
    const threads = [];
    for (const comment of earlier)
        threads.push(await updateIfFixed(comment, report, target));
    const posted = threads.map(({ marker }) => marker.id);
    const missing = anchored.filter(({ finding }) => !posted.includes(finding.id));
    const comments = missing.map((each) => inlineComment(report, each, redactor));
    if (comments.length > 0) {
        const body = `CodeCraft has ${(0,format/* count */.U9)(comments.length, 'comment')} on ${pull.headSha.slice(0, 7)}.`;
        await github.createReview(pull, body, comments);
    }
    return [...threads, ...comments];
}
/** Rewrites an earlier comment once its fix is pushed, so that it says the finding is fixed. */
async function updateIfFixed(comment, report, { github, pull, redactor }) {
    const { id, marker } = comment;
    const finding = report.findings.find((each) => each.id === marker.id);
    const commit = finding && (0,fixes/* bestFixFor */.j$)(report, finding)?.delivery?.commit;
    if (!finding || !commit || comment.body.includes(commit))
        return comment;
    const body = (0,comment_marker/* withMarker */.Pe)(marker, renderComment(finding, report, redactor));
    await github.updateInlineComment(pull, id, body);
    return { ...comment, body };
}
function inlineComment(report, { finding, anchor }, redactor) {
    const { line, endLine, isOnSuggestion } = anchor;
    const marker = { kind: 'finding', id: finding.id, evidence: finding.evidence.kind };
    const body = (0,comment_marker/* withMarker */.Pe)(marker, renderComment(finding, report, redactor, isOnSuggestion));
    return { path: finding.path, line, endLine, body, marker };
}
/**
 * The GitHub client redacts what it posts, and may hide more than the report did. Such a comment
 * gets no suggestion to commit, because that could write the redaction marker into the code.
 */
function renderComment(finding, report, redactor, isOnSuggestion = true) {
    const text = renderInlineComment(finding, report, { isOnSuggestion });
    if (redactor.redact(text) === text)
        return text;
    return renderInlineComment(finding, report, { isOnSuggestion: false });
}

// EXTERNAL MODULE: ./build/publish/post-summary.js + 1 modules
var post_summary = __webpack_require__(85991);
// EXTERNAL MODULE: ./build/publish/push-fixes.js + 1 modules
var push_fixes = __webpack_require__(3314);
// EXTERNAL MODULE: ./build/publish/record-outcome.js
var record_outcome = __webpack_require__(15058);
// EXTERNAL MODULE: ./build/core/records/previous-runs.js
var previous_runs = __webpack_require__(90953);
// EXTERNAL MODULE: ./build/github/accounts.js
var accounts = __webpack_require__(24688);
;// CONCATENATED MODULE: ./build/publish/update-threads.js





const STATUS_NOTE = /(?<=-->\r?\n\r?\n)✅ \*\*.+\*\*\r?\n\r?\n/;
/**
 * Resolves the threads of findings that are gone, and reopens a thread that we resolved if its
 * finding is back. Each thread is handled once, so a person's later change to it is kept. Returns
 * the ids of all findings whose threads have been handled.
 */
async function updateThreads(report, comments, handled, target) {
    const gone = comments.filter((it) => !handled.includes(it.marker.id) && isGone(report, it));
    const reappeared = comments.filter((it) => handled.includes(it.marker.id) && isOpen(report, it));
    if (gone.length + reappeared.length === 0)
        return [...handled];
    try {
        await changeThreads(gone, reappeared, target);
    }
    catch (error) {
        if ((0,github_errors/* hasProblem */.aH)(error, 'unconfirmed', 'rate-limited'))
            throw error;
        // Resolving a thread needs `contents: write`, so fall back to a note in our own comment.
        for (const comment of gone)
            await setStatusNote(comment, statusNote(report, comment), target);
    }
    for (const comment of reappeared)
        await setStatusNote(comment, undefined, target);
    const reopened = reappeared.map(({ marker }) => marker.id);
    const stillHandled = handled.filter((id) => !reopened.includes(id));
    return [...stillHandled, ...gone.map(({ marker }) => marker.id)];
}
function isOpen(report, { marker }) {
    return report.findings.some((finding) => finding.id === marker.id && !(0,verdict/* isFixed */.zZ)(report, finding));
}
function isDismissed({ progress }, { marker }) {
    return progress?.silenced.includes(marker.id) ?? false;
}
function isGone(report, comment) {
    const { marker, path = '' } = comment;
    if (isDismissed(report, comment))
        return true;
    if (report.findings.some(({ id }) => id === marker.id))
        return !isOpen(report, comment);
    if ((0,previous_runs/* isProvenFixed */.T)(report, marker.id))
        return true;
    // A finding that was merged into another is gone only when that other one is fixed.
    const mergedId = report.dropped.find(({ finding }) => finding.id === marker.id)?.mergedInto;
    const merged = report.findings.find(({ id }) => id === mergedId);
    if (merged)
        return (0,verdict/* isFixed */.zZ)(report, merged);
    return marker.evidence !== undefined && (0,previous_runs/* wouldHaveDetected */.q)(report, marker.evidence, path);
}
async function changeThreads(gone, reappeared, { github, pull }) {
    const changes = [];
    for (const thread of await github.listThreads(pull)) {
        const isOf = (comment) => startsThread(comment, thread);
        const isDue = thread.isResolved
            ? reappeared.some(isOf) && (await isResolvedByUs(thread))
            : gone.some(isOf);
        if (isDue)
            changes.push({ id: thread.id, isResolved: !thread.isResolved });
    }
    await github.changeThreads(changes);
    /** With a person's token, a thread that we resolved looks like one that they resolved. */
    async function isResolvedByUs({ resolvedBy }) {
        return resolvedBy !== undefined && (0,accounts/* isBot */.w2)(resolvedBy) && github.isOwnAccount(resolvedBy);
    }
}
function startsThread({ id, body }, { firstComment }) {
    const markerOf = (text) => (0,lines/* splitLines */.uz)(text)[0];
    return id === undefined ? markerOf(body) === markerOf(firstComment.body) : id === firstComment.id;
}
function statusNote(report, comment) {
    if (isDismissed(report, comment))
        return 'Dismissed.';
    const fix = report.fixes.find(({ findingId }) => findingId === comment.marker.id);
    const commit = fix?.delivery?.commit ?? report.subject.pullRequest?.headSha ?? '';
    return `Fixed as of ${commit.slice(0, 7)}.`;
}
async function setStatusNote({ id, body }, note, { github, pull }) {
    const plain = body.replace(STATUS_NOTE, '');
    const edited = note ? plain.replace(/-->\r?\n\r?\n/, `$&✅ **${note}**\n\n`) : plain;
    // A comment with no id was posted by this run, so it already gives its finding's status.
    if (id !== undefined && edited !== body)
        await github.updateInlineComment(pull, id, edited);
}

;// CONCATENATED MODULE: ./build/publish/publish-report.js










const STEPS = {
    review: { failure: 'The review was not posted.', needs: '`pull-requests: write`' },
    threads: { failure: 'Fixed threads were not resolved.', needs: '`pull-requests: write`' },
    summary: { failure: 'The summary was not posted.', needs: '`pull-requests: write`' },
    check: {
        failure: 'The check was not posted.',
        needs: "`checks: write`, which only a GitHub App's token, such as the job's, can have",
    },
};
const OUTDATED = 'A later commit has already been reviewed, so no comment was posted or changed.';
/**
 * Delivers a pull request's report, and returns it with what became of each fix. A step that
 * fails is recorded in the report, and the others still run.
 */
async function publishReport(report, options) {
    const pull = pullRequestOf(report);
    const target = { ...options, pull };
    const check = (current, commits) => runStep(current, 'check', target, () => postChecks(current, commits, target));
    if (pull.isQueued || (0,verdict/* isSkippedOnPurpose */.mg)(report)) {
        return { ...(await check(report, [pull.headSha])), published: { review: false } };
    }
    const { report: pushed, tip } = await (0,push_fixes/* pushFixes */.ov)(report, pull, options);
    // An error is ignored here, because `postSummary` searches again and reports it.
    const earlier = await (0,post_summary.findSummary)(target).catch(() => undefined);
    const newer = tip ?? (await (0,pull_request/* findNewerCommit */.c)(pull, options.remote, options.env));
    if (newer && earlier?.state?.commit === newer) {
        const checked = await check((0,record_outcome/* withPublishNote */.oZ)(pushed, OUTDATED), [pull.headSha]);
        return { ...checked, published: { review: true, commit: tip } };
    }
    // A finding that is gone from this commit may be back in a newer one, so its thread stays open.
    const mayUpdateThreads = newer === tip && report.progress?.knowsPast !== false;
    const settled = mayUpdateThreads ? earlier && (earlier.state?.settled ?? []) : undefined;
    const { report: commented, ...threads } = await postComments(pushed, settled, target);
    // The pushed commit gets its check first, because the pull request now shows that one.
    const commits = tip ? [tip, pull.headSha] : [pull.headSha];
    const checked = await check(commented, commits);
    // The summary goes last, so that it can name whatever else could not be posted.
    const final = await runStep(checked, 'summary', target, () => (0,post_summary/* postSummary */.l)(checked, threads, earlier, target));
    const isCheckStale = checked === commented && final.status !== checked.status;
    const delivered = isCheckStale ? await check(final, commits) : final;
    return { ...delivered, published: { review: threads.isPosted, commit: tip } };
}
/** Posts the inline comments, then resolves and reopens threads unless `settled` is absent. */
async function postComments(report, settled, target) {
    let comments = [];
    const posted = await runStep(report, 'review', target, async () => {
        comments = await postReview(report, target);
    });
    let settledNow = settled;
    const resolved = await runStep(posted, 'threads', target, async () => {
        settledNow &&= await updateThreads(posted, comments, settledNow, target);
    });
    const commented = new Set(comments.map(({ marker }) => marker.id));
    return { report: resolved, commented, settled: settledNow, isPosted: posted === report };
}
/** Returns the same report object on success, and otherwise a copy that records the problem. */
async function runStep(report, step, { pull, redactor, log }, post) {
    try {
        await post();
        return report;
    }
    catch (error) {
        const reason = redactor.redact((0,errors/* explain */.WE)(error));
        log.debug(reason);
        const { failure, needs } = STEPS[step];
        if (!(0,github_errors/* hasProblem */.aH)(error, 'forbidden'))
            return (0,record_outcome/* withPublishFailure */.Cv)(report, `${failure} ${reason}`);
        const fork = pull.isFork ? " On a fork's pull request the job's token is read-only." : '';
        return (0,record_outcome/* withPublishNote */.oZ)(report, `${failure} It needs ${needs}.${fork}`);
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

// EXTERNAL MODULE: ./build/telemetry/with-trace.js + 1 modules
var with_trace = __webpack_require__(27556);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: ./build/pipeline/stopwatch.js
var pipeline_stopwatch = __webpack_require__(50916);
;// CONCATENATED MODULE: ./build/pipeline/publish-to-github.js






const PERSONAL_TOKEN = /^(?:gh[pou]|github_pat)_/;
/** Posts a review, or opens the draft pull request of a repair or a feature. */
async function publishToGitHub(report, options) {
    const isDraft = Boolean(report.repair ?? report.build);
    const address = isDraft ? (0,draft_pull_request/* repositoryOf */._M)(report) : pullRequestOf(report);
    const context = (0,run_context/* createRunContext */.f)(options);
    const { env, log, sink, redactor, githubToken } = context;
    const github = await context.connectToGitHub(address);
    const { pushToken, runUrl, signal } = options;
    const remote = context.gitRemote(address, pushToken);
    // Outside GitHub Actions, every token belongs to a person or an App, so its pushes start CI.
    const usesPushToken = Boolean(pushToken) || env.GITHUB_ACTIONS !== 'true' || PERSONAL_TOKEN.test(githubToken());
    const pushClient = pushToken ? await context.connectToGitHub(address, pushToken) : undefined;
    const settings = { github, pushClient, remote, usesPushToken, env, log, redactor, runUrl };
    const deliver = () => (isDraft ? publish_repair_or_build/* publishRepairOrBuild */.G : publishReport)(report, settings);
    const stopwatch = (0,pipeline_stopwatch/* startStopwatch */.Q)(sink, signal);
    const final = await (0,with_trace/* withTrace */.S)('publish', context, () => stopwatch.time('publish', deliver));
    const { total, ...stages } = stopwatch.timings();
    return { ...final, timings: { ...final.timings, ...stages, total: final.timings.total + total } };
}


/***/ })

};
