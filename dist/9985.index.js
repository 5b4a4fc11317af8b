export const id = 9985;
export const ids = [9985];
export const modules = {

/***/ 68889:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ij: () => (/* binding */ parseIssueText),
/* harmony export */   NS: () => (/* binding */ requireIssueAddress),
/* harmony export */   OS: () => (/* binding */ readIssue),
/* harmony export */   YZ: () => (/* binding */ openIssue),
/* harmony export */   wK: () => (/* binding */ cloneBranch)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_records_issue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21884);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71153);
/* harmony import */ var _git_open_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1199);
/* harmony import */ var _github_urls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57018);
/* harmony import */ var _pipeline_setup_open_subject_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59284);






/** This exceeds GitHub's limit on a body, to leave room for the title and a maintainer's hint. */
const MAX_TITLE_AND_BODY_LENGTH = 3 * _core_records_issue_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_ISSUE_LENGTH */ .O;
function requireIssueAddress(url) {
    const address = (0,_github_urls_js__WEBPACK_IMPORTED_MODULE_2__/* .parseIssueUrl */ .y)(url);
    if (address)
        return address;
    throw badIssue(`${url} is not the address of an issue.`, 'It should look like https://github.com/OWNER/REPO/issues/NUMBER.');
}
/** Fetches or validates an issue. Fetching is the first request, so it also checks the token. */
async function readIssue(given, context) {
    if (typeof given === 'string') {
        const address = requireIssueAddress(given);
        return (await context.connectToGitHub(address)).getIssue(address);
    }
    const { title, body = '', address } = given ?? {};
    if (typeof title !== 'string' || typeof body !== 'string' || !`${title}${body}`.trim()) {
        throw badIssue('The issue has no text.', 'Give its URL, or a title and a body.');
    }
    if (title.length + body.length > MAX_TITLE_AND_BODY_LENGTH) {
        const message = `The issue has more than ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(MAX_TITLE_AND_BODY_LENGTH, 'character')}.`;
        throw badIssue(message, 'Cut its logs down to what shows the bug.');
    }
    return { title, body, address };
}
/** The first line is the title. */
function parseIssueText(text) {
    const [first = '', ...rest] = text.trim().split(/\r?\n/);
    return { title: first.replace(/^#+\s+/, '').trim(), body: rest.join('\n').trim() };
}
/** Clones the issue's repository. With `repoPath`, or an issue with no address, opens a folder. */
async function openIssue(issue, { repoPath, base }, context) {
    if (issue.address && repoPath === undefined) {
        return cloneBranch(issue.address, base, { issue }, context);
    }
    if (base !== undefined) {
        const message = 'A local repository is repaired in its current state, not at a base.';
        throw badIssue(message, `Check out ${base}, and leave out --base.`);
    }
    const opened = await (0,_git_open_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .openWorkTree */ .wr)(await (0,_pipeline_setup_open_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveDirectory */ .y)(repoPath), context.env);
    return { ...opened, subject: { kind: 'issue', issue } };
}
/** Clones a branch, by default the default branch, as the starting point for work on an issue. */
async function cloneBranch(repository, base, subject, { env, gitRemote }) {
    const remote = gitRemote(repository);
    const { branch, ...opened } = await (0,_git_open_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .openRemoteCommit */ .YG)(remote, { branch: base }, env);
    const { commit } = opened.change.head;
    return { ...opened, subject: { kind: 'issue', ...subject, branch, base: commit } };
}
function badIssue(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'bad-issue', message, remedy });
}


/***/ }),

/***/ 21884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ MAX_ISSUE_LENGTH),
/* harmony export */   m: () => (/* binding */ textOfIssue)
/* harmony export */ });
/** GitHub's own limit on an issue's text. */
const MAX_ISSUE_LENGTH = 65_536;
function textOfIssue({ title, body }) {
    return `${title}\n\n${body}`.trim();
}


/***/ }),

/***/ 42228:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parseJson),
/* harmony export */   w: () => (/* binding */ parseJsonLine)
/* harmony export */ });
/** Returns undefined if the text is not JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Returns one record, or none if the line does not fit: other output may be mixed with events. */
function parseJsonLine(line, schema) {
    try {
        const parsed = schema.safeParse(parseJson(line));
        return parsed.success ? [parsed.data] : [];
    }
    catch (error) {
        // A recursive schema runs out of stack on a value that is nested thousands deep.
        if (error instanceof RangeError)
            return [];
        throw error;
    }
}


/***/ }),

/***/ 89985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readIssueFile: () => (/* binding */ readIssueFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88343);
/* harmony import */ var _commands_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59165);
/* harmony import */ var _commands_read_issue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68889);
/* harmony import */ var _config_decode_user_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96768);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62807);
/* harmony import */ var _core_text_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42228);








const MAX_FILE_BYTES = 1024 * 1024;
/** The output of `gh issue view --json title,body`. */
const issueJsonSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ title: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), body: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish() });
/** Reads an issue from a text or JSON file, or from stdin if the path is `-`. */
async function readIssueFile(path, signal) {
    const [name, stream] = path === '-' ? ['stdin', process.stdin] : [path, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path)];
    const bytes = await readUpToLimit((0,node_stream__WEBPACK_IMPORTED_MODULE_1__.addAbortSignal)(signal, stream)).catch((error) => {
        throw (0,_commands_options_js__WEBPACK_IMPORTED_MODULE_2__/* .badUsage */ .V)(`The issue in ${name} cannot be read (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .explain */ .WE)(error)}).`, 'Check its path.');
    });
    if (bytes.length > MAX_FILE_BYTES) {
        throw (0,_commands_options_js__WEBPACK_IMPORTED_MODULE_2__/* .badUsage */ .V)(`The issue in ${name} is over 1 MiB.`, 'Check that this is the right file.');
    }
    const text = (0,_config_decode_user_file_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeUserText */ .Rj)(bytes, name);
    const saved = issueJsonSchema.safeParse((0,_core_text_json_js__WEBPACK_IMPORTED_MODULE_7__/* .parseJson */ .q)(text)).data;
    return saved ? { title: saved.title, body: saved.body ?? '' } : (0,_commands_read_issue_js__WEBPACK_IMPORTED_MODULE_3__/* .parseIssueText */ .Ij)(text);
}
/** Stops reading just past the limit, because a pipe may never end. */
async function readUpToLimit(stream) {
    let bytes = Buffer.alloc(0);
    for await (const chunk of stream) {
        bytes = Buffer.concat([bytes, chunk]);
        if (bytes.length > MAX_FILE_BYTES)
            break;
    }
    return bytes;
}


/***/ }),

/***/ 1199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openEmptyCommit),
/* harmony export */   YG: () => (/* binding */ openRemoteCommit),
/* harmony export */   wr: () => (/* binding */ openWorkTree)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _remote_connection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68492);
/* harmony import */ var _remote_history_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36826);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46967);
/* harmony import */ var _scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3418);
/* harmony import */ var _snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99043);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75395);







/** Opens one commit of a remote repository, with an empty diff and nothing that came later. */
async function openRemoteCommit(remote, revision, env) {
    let branch;
    const opened = await (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .openInScratch */ .ol)(async (scratch) => {
        const git = await (0,_remote_connection_js__WEBPACK_IMPORTED_MODULE_1__/* .connectRemote */ .n)(scratch, remote, env);
        if ('commit' in revision) {
            const request = { ...revision, depth: 1, fallbackRefs: ['HEAD'] };
            orThrow(await (0,_remote_connection_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchCommit */ .iH)(git, remote, request), remote);
        }
        else {
            branch = revision.branch ?? (await defaultBranch(git, remote));
            const refspec = `+refs/heads/${branch}:refs/heads/head`;
            orThrow(await git.tryRun(['fetch', '--quiet', '--depth=1', remote.url, refspec]), remote);
        }
        const commit = await git.text(['rev-parse', 'refs/heads/head']);
        const withCheckout = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ ...git.options, checkout: await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .findWorkflowCheckout */ .jc)(env) });
        const server = (0,_remote_history_source_js__WEBPACK_IMPORTED_MODULE_2__/* .openHistorySource */ .y)(git, remote, commit);
        return emptyChange((0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .openSnapshot */ .r)(withCheckout, commit, { server }));
    });
    return { ...opened, branch };
}
/** Opens the work tree as it is, inside a repository or not, with an empty diff. */
async function openWorkTree(directory, env) {
    const workTree = await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .findWorkTree */ .vE)(directory, env);
    return (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .openInScratch */ .ol)(async (scratch) => {
        const git = await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .openReadOnlyGit */ .H7)(workTree, scratch, env);
        const head = (0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .openUncommitted */ .E)(git, await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .commitWorkTree */ .po)(git));
        return { ...emptyChange(head), workTree: workTree.root };
    });
}
/** Opens a commit with no files, for a project that is yet to be written. */
function openEmptyCommit(env) {
    return (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .openInScratch */ .ol)(async (scratch) => {
        const git = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .createGit */ .lD)({ cwd: scratch, env, variables: { GIT_DIR: scratch } });
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .initBareRepository */ .P_)(scratch, env);
        const tree = await git.text(['mktree']);
        const commit = await git.text(['commit-tree', '--no-gpg-sign', '-m', 'Nothing', tree]);
        return emptyChange((0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .openSnapshot */ .r)(git, commit));
    });
}
function emptyChange(head) {
    return { change: { head, files: [], unreviewed: [], touchedPaths: [] } };
}
async function defaultBranch(git, remote) {
    const listing = orThrow(await git.tryRun(['ls-remote', '--symref', remote.url, 'HEAD']), remote);
    const branch = /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(listing.stdout.toString())?.[1];
    if (branch)
        return branch;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
        code: 'base-not-found',
        message: `${remote.url} has no default branch.`,
        remedy: 'Name a branch with --base.',
    });
}
function orThrow(result, { url }) {
    if (result.ok)
        return result;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0({
        code: 'fetch-failed',
        message: `The code could not be fetched from ${url}. git said: ${(0,_remote_connection_js__WEBPACK_IMPORTED_MODULE_1__/* .gitErrorText */ .g5)(result.stderr)}`,
        remedy: '\nCheck the branch or commit, and that the token has `contents: read`.',
    });
}


/***/ })

};
