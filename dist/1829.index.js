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
    const usesPushToken = Boolean(pushToken) || env.GITHUB_ACTIONS !== 'true';
    const settings = { github, remote, usesPushToken, env, log, redactor, runUrl };
    async function deliver() {
        if (!isWork)
            return publishReport(report, settings);
        const asPusher = (0,entry_surroundings/* surroundingsOf */.ZD)({ ...options, token: pushToken });
        const author = pushToken ? await (0,entry_github/* connectTo */.m)(address, asPusher) : github;
        return (0,issue/* publishWork */.F)(report, { ...settings, author });
    }
    const stopwatch = (0,workflows_stopwatch/* startStopwatch */.Q)(sink, signal);
    const final = await (0,trace/* traced */.m)('publish', surroundings, () => stopwatch.time('publish', deliver));
    const { total, ...stages } = stopwatch.timings();
    return { ...final, timings: { ...final.timings, ...stages, total: final.timings.total + total } };
}


/***/ }),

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


/***/ })

};
