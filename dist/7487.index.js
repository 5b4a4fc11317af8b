export const id = 7487;
export const ids = [7487];
export const modules = {

/***/ 66871:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ inPushScratch),
/* harmony export */   r: () => (/* binding */ pushCommits)
/* harmony export */ });
/* harmony import */ var _push_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79966);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71245);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31433);
/* harmony import */ var _signed_commits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1576);
/* harmony import */ var _write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96056);





/** Pushes the commits together, and only if the branch is still at the tested commit. */
function pushCommits(options) {
    return inPushScratch(options.remote, options.env, (git) => commitAndPush(git, options));
}
/** An empty repository that can reach the remote, with an index in which to make commits. */
function inPushScratch(remote, env, push) {
    return (0,_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .inScratch */ .QZ)(async (scratch) => {
        const git = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .connectRemote */ .n)(scratch, remote, env);
        return push((0,_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .withOwnIndex */ .Hp)(git, scratch));
    });
}
async function commitAndPush(git, options) {
    const { remote, expectedSha: parent, signer } = options;
    const holders = [`refs/heads/${options.branch}`];
    const fetched = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchCommit */ .iH)(git, remote, { commit: parent, depth: 1, holders });
    if (!fetched.ok)
        return (await outcomeIfMoved(git, options, [])) ?? (0,_push_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .refusalOf */ .O)(fetched);
    await git.text(['read-tree', parent]);
    const commits = [];
    for (const commit of options.commits) {
        commits.push({ ...commit, sha: await (0,_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeCommit */ .r)(git, commit, commits.at(-1)?.sha ?? parent) });
    }
    const shas = commits.map(({ sha }) => sha);
    const push = (ids) => moveBranch(git, options, ids);
    if (!signer)
        return push(shas);
    return ((await outcomeIfMoved(git, options, shas)) ??
        (0,_signed_commits_js__WEBPACK_IMPORTED_MODULE_3__/* .pushSignedCopies */ .c)(git, { remote, signer, parent, commits }, push));
}
async function moveBranch(git, options, shas) {
    const { remote, branch, expectedSha } = options;
    const ref = `refs/heads/${branch}`;
    // A plain push would also succeed on a branch that was reset or deleted meanwhile.
    const lease = `--force-with-lease=${ref}:${expectedSha}`;
    const refspec = `${shas.at(-1)}:${ref}`;
    const result = await git.attempt(['push', '--porcelain', lease, remote.url, refspec]);
    if (result.ok)
        return { kind: 'pushed', shas };
    return (await outcomeIfMoved(git, options, shas)) ?? (0,_push_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .refusalOf */ .O)(result);
}
/** The branch itself says what happened, even when the server's answer was lost. */
async function outcomeIfMoved(git, options, shas) {
    const listing = await git.ask(['ls-remote', options.remote.url, `refs/heads/${options.branch}`]);
    const tip = listing?.split('\t')[0];
    if (tip === undefined || tip === options.expectedSha)
        return undefined;
    if (tip === shas.at(-1))
        return { kind: 'pushed', shas };
    const earlier = tip ? await findEarlierPush(git, options, shas) : undefined;
    return earlier ? { kind: 'pushed', shas: earlier } : { kind: 'superseded' };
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
var push = __webpack_require__(66871);
// EXTERNAL MODULE: ./build/git/push-outcome.js
var push_outcome = __webpack_require__(79966);
// EXTERNAL MODULE: ./build/git/remote.js
var git_remote = __webpack_require__(71245);
// EXTERNAL MODULE: ./build/git/run.js + 1 modules
var run = __webpack_require__(81242);
// EXTERNAL MODULE: ./build/git/signed-commits.js
var signed_commits = __webpack_require__(1576);
// EXTERNAL MODULE: ./build/git/write.js
var write = __webpack_require__(96056);
;// CONCATENATED MODULE: ./build/git/own-branch.js






/** Marks the one commit of a branch that we made, and may therefore replace. */
const TRAILER = 'CodeCraft-Branch';
/** Makes the branch hold this commit alone, on the base. `superseded`: someone else has pushed to it. */
function replaceBranch(options) {
    const { remote, branch, base, commit, env } = options;
    return (0,push/* inPushScratch */.C)(remote, env, async (git) => {
        const holders = [`refs/heads/${base.branch}`];
        const fetched = await (0,git_remote/* fetchCommit */.iH)(git, remote, { commit: base.commit, depth: 1, holders });
        if (!fetched.ok)
            return (0,push_outcome/* refusalOf */.O)(fetched);
        await git.text(['read-tree', base.commit]);
        const marked = { ...commit, message: `${commit.message}${TRAILER}: ${branch}\n` };
        const sha = await (0,write/* writeCommit */.r)(git, marked, base.commit);
        return replaceTip(git, sha, { ...options, commit: marked });
    });
}
async function replaceTip(git, sha, options) {
    const { remote, branch, base, commit, signer } = options;
    const ref = `refs/heads/${branch}`;
    const listing = await git.attempt(['ls-remote', remote.url, ref]);
    if (!listing.ok)
        return (0,push_outcome/* refusalOf */.O)(listing);
    const tip = tipIn(listing.stdout.toString());
    if (tip) {
        const earlier = await (0,git_remote/* fetchCommit */.iH)(git, remote, { commit: tip, depth: 2, holders: [ref] });
        if (!earlier.ok)
            return (0,push_outcome/* refusalOf */.O)(earlier);
        const { isOwn, isSigned } = await originOf(git, tip, branch);
        if (!isOwn)
            return { kind: 'superseded' };
        const isUpToDate = (isSigned || !signer) && (await areAlike(git, tip, sha));
        if (isUpToDate)
            return { kind: 'pushed', shas: [tip] };
    }
    if (!signer)
        return moveBranch(git, tip, sha, options);
    const request = { remote, signer, parent: base.commit, commits: [{ ...commit, sha }] };
    return (0,signed_commits/* pushSignedCopies */.c)(git, request, ([signed = sha]) => moveBranch(git, tip, signed, options));
}
async function moveBranch(git, tip, sha, { remote, branch }) {
    const ref = `refs/heads/${branch}`;
    const lease = `--force-with-lease=${ref}:${tip}`;
    const push = await git.attempt(['push', '--porcelain', lease, remote.url, `${sha}:${ref}`]);
    // The branch itself says what happened, even when the server's answer was lost.
    const now = push.ok ? sha : await git.ask(['ls-remote', remote.url, ref]);
    if (now === undefined || tipIn(now) === tip)
        return (0,push_outcome/* refusalOf */.O)(push);
    return tipIn(now) === sha ? { kind: 'pushed', shas: [sha] } : { kind: 'superseded' };
}
/** Empty if there is no such branch. */
function tipIn(listing) {
    return listing.split('\t')[0] ?? '';
}
/** An amended or rebased commit keeps its author and its trailers, but not its committer or its tree. */
async function originOf(git, commit, branch) {
    const trailer = (key) => `%(trailers:key=${key},valueonly,separator=%x20)`;
    const format = `--format=%cn%x00%T%x00${trailer(TRAILER)}%x00${trailer(signed_commits/* TREE_TRAILER */.$)}`;
    const marks = await git.text(['log', '--no-show-signature', '--max-count=1', format, commit]);
    const [committer, tree, markedBranch, signedTree] = marks.split('\0');
    const isSigned = signedTree === tree;
    return { isOwn: markedBranch === branch && (committer === run/* OWN_NAME */.Zr || isSigned), isSigned };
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
var publish_push = __webpack_require__(73150);
// EXTERNAL MODULE: ./build/publish/signing.js
var signing = __webpack_require__(20603);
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
    const repository = repositoryOf(report);
    const branches = { base: baseBranch, head: branch };
    const outcome = await (0,signing/* pushSignedIfRequired */.f)(repository, branches, options, (signer) => replaceBranch({ remote, env, branch, base, commit, signer }));
    remote.signal?.throwIfAborted();
    if (outcome.kind === 'superseded') {
        const reason = `Someone else has pushed to \`${branch}\`, so it and its pull request were left alone. Delete the branch to start afresh.`;
        return (0,deliveries/* withDeliveries */.x)(report, () => ({ status: 'superseded', reason }));
    }
    if (outcome.kind !== 'pushed')
        return (0,publish_push/* withRefusal */.lX)(report, outcome, options);
    const [sha] = outcome.shas;
    const delivery = {
        status: 'pushed',
        commit: sha,
        ...(!usesPushToken && { reason: publish_push/* CI_WAITS */.sp }),
    };
    const pushed = { ...(0,deliveries/* withDeliveries */.x)(report, () => delivery), [core_report/* VERIFIED_COMMITS */.au]: [] };
    const body = pushed.build
        ? (0,build/* renderFeatureDraft */.O)(pushed, pushed.build, options)
        : (0,repair/* renderDraft */.WY)(pushed, options);
    const text = { title: commit.message.split('\n', 1).join(), body };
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
        // With `push-token`, CI starts on the new pull request.
        const { status, number } = await openOrUpdate(proposal, options.pushClient ?? options.github);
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
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14486);
/* harmony import */ var _git_push_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66871);
/* harmony import */ var _deliveries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88698);
/* harmony import */ var _omissions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28770);
/* harmony import */ var _signing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20603);





const CI_WAITS = "After a push with the job's own token, pull request CI waits for a writer's approval, and on " +
    'Enterprise Server does not start. `push` workflows do not run. Set `push-token` to start CI.';
const SUPERSEDED = 'Superseded: the branch moved or was deleted while the tests ran.';
/** Git's own words for a push that arrived and was declined, as by a branch's rules. */
const DECLINED = /\[remote rejected\]/;
/** Pushes the verified commits if policy allows, and records what became of them. */
async function pushVerified(report, pull, settings) {
    const commits = report[_core_report_js__WEBPACK_IMPORTED_MODULE_0__/* .VERIFIED_COMMITS */ .au] ?? [];
    if (report.policy.fix !== 'push' || pull.isFork || commits.length === 0)
        return { report };
    const { remote, env, usesPushToken } = settings;
    const target = { remote, env, branch: pull.headRef, expectedSha: pull.headSha };
    const branches = { base: pull.baseRef, head: pull.headRef };
    const outcome = await (0,_signing_js__WEBPACK_IMPORTED_MODULE_3__/* .pushSignedIfRequired */ .f)(pull, branches, settings, (signer) => (0,_git_push_js__WEBPACK_IMPORTED_MODULE_1__/* .pushCommits */ .r)({ ...target, commits, signer }));
    if (outcome.kind === 'superseded') {
        return { report: (0,_deliveries_js__WEBPACK_IMPORTED_MODULE_2__/* .withDeliveries */ .x)(report, () => ({ status: 'superseded', reason: SUPERSEDED })) };
    }
    if (outcome.kind !== 'pushed')
        return { report: withRefusal(report, outcome, settings) };
    const delivered = (0,_deliveries_js__WEBPACK_IMPORTED_MODULE_2__/* .withDeliveries */ .x)(report, (index) => ({
        status: 'pushed',
        commit: outcome.shas[index],
        ...(!usesPushToken && { reason: CI_WAITS }),
    }));
    return { report: { ...delivered, [_core_report_js__WEBPACK_IMPORTED_MODULE_0__/* .VERIFIED_COMMITS */ .au]: [] }, tip: outcome.shas.at(-1) };
}
function withRefusal(report, refusal, { usesPushToken, redactor }) {
    const refuse = (reason) => (0,_deliveries_js__WEBPACK_IMPORTED_MODULE_2__/* .withDeliveries */ .x)(report, () => ({ status: 'refused', reason }));
    const words = redactor.redact(refusal.reason);
    if (refusal.kind === 'withheld') {
        const note = refusal.isFailure ? _omissions_js__WEBPACK_IMPORTED_MODULE_4__/* .withFailure */ .f : _omissions_js__WEBPACK_IMPORTED_MODULE_4__/* .withOmission */ .k;
        return note(refuse(words), `Nothing was pushed. ${words}`);
    }
    if (refusal.forbidden) {
        const token = usesPushToken ? 'The token for pushing' : "The job's token";
        const reason = `${token} lacks \`contents: write\`.`;
        return (0,_omissions_js__WEBPACK_IMPORTED_MODULE_4__/* .withOmission */ .k)(refuse(reason), `Nothing was pushed. ${reason}`);
    }
    if (DECLINED.test(words))
        return refuse(`GitHub refused the push: ${words}`);
    const reason = `The push failed: ${words}`;
    return (0,_omissions_js__WEBPACK_IMPORTED_MODULE_4__/* .withFailure */ .f)(refuse(reason), reason);
}


/***/ }),

/***/ 20603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ pushSignedIfRequired)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47307);


/** How rulesets and classic protection each decline an unsigned commit. */
const NEEDS_SIGNATURES = /\b(?:verified|valid) signatures?\b|\bsigned commits\b/i;
/**
 * Calls `push` with a signer if either branch requires signatures. The base counts too: it lets an
 * unsigned commit onto the pull request, and then blocks the merge.
 */
async function pushSignedIfRequired(repository, branches, settings, push) {
    let isRequired;
    try {
        isRequired = await settings.github.requiresSignatures(repository, branches);
    }
    catch (error) {
        const reason = `It is not known whether signed commits are required, and an unsigned one could block the merge. ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)}`;
        return { kind: 'withheld', reason, isFailure: !(0,_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProblem */ .aH)(error, 'forbidden') };
    }
    const attempt = (signer) => push(signer).catch((error) => ({ kind: 'refused', reason: (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error), forbidden: false }));
    if (!isRequired) {
        const outcome = await attempt();
        // A rule that the token cannot see still declines the push.
        if (outcome.kind !== 'refused' || !NEEDS_SIGNATURES.test(outcome.reason))
            return outcome;
    }
    return attempt(signerFor(repository, settings));
}
function signerFor(repository, settings) {
    const { github, pushClient, log } = settings;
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
/** Gives the first client that may write. */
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


/***/ })

};
