export const id = 6004;
export const ids = [6004,5497,1971,7878,3806];
export const modules = {

/***/ 67304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ createLogger),
/* harmony export */   p: () => (/* binding */ LOG_LEVELS)
/* harmony export */ });
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
function createLogger(sink, redact) {
    return {
        debug: (text) => sink({ type: 'message', level: 'debug', text: redact(text) }),
        info: (text) => sink({ type: 'message', level: 'info', text: redact(text) }),
        warn: (text) => sink({ type: 'message', level: 'warn', text: redact(text) }),
    };
}


/***/ }),

/***/ 18614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** The same as package.json's, which a test checks. */
const VERSION = '1.0.0';


/***/ }),

/***/ 3806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runRehearsal: () => (/* binding */ runRehearsal)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94474);
/* harmony import */ var _workflows_rehearsing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66559);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24221);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70143);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4656);






/** Wires a folder, as it stands, to the workflow. */
async function runRehearsal(options) {
    const directory = await (0,_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .findDirectory */ .t)(options.repoPath ?? '.');
    async function open() {
        const opened = await (0,_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .openWorkTree */ .wr)(directory, (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_5__/* .surroundingsOf */ .ZD)(options).env);
        return { ...opened, subject: { kind: 'paths' } };
    }
    const settings = { ...options.settings, model: 'none' };
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .withJob */ .ec)('rehearse', { ...options, settings, open }, (job, subject) => (0,_workflows_rehearsing_js__WEBPACK_IMPORTED_MODULE_2__/* .rehearseFolder */ .gp)(job, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)((0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .workTreeOf */ .FY)(subject), directory)));
}


/***/ }),

/***/ 61971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ shardOf),
/* harmony export */   refuseShard: () => (/* binding */ refuseShard)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14486);


const MERGE = "Save each shard's report as JSON, and give them all to `codecraft publish`.";
/** Reads the option `shard`, and refuses what cannot go with it. */
function shardOf({ shard, paths = [], write, }) {
    if (shard === undefined)
        return undefined;
    const [index = 0, total = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard) ?? [])
        .slice(1)
        .map(Number);
    if (index < 1 || index > total || total > _core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y) {
        const remedy = `Write it as \`2/4\`: from 1 to the number of shards, which is at most ${_core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y}.`;
        throw badShard(`The shard cannot be ${JSON.stringify(shard)}.`, remedy);
    }
    if (paths.length > 0) {
        throw badShard('Shards split a change, and not whole files.', 'Give a base or a pull request.');
    }
    if (write)
        throw badShard('A shard writes no fixes.', MERGE);
    return { index, total };
}
/** One shard's report would pass for the verdict on the whole change. */
function refuseShard({ shard }) {
    if (shard !== undefined)
        throw badShard('A shard publishes nothing.', MERGE);
}
function badShard(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'bad-shard', message, remedy });
}


/***/ }),

/***/ 94474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YG: () => (/* binding */ openRemoteCommit),
/* harmony export */   wr: () => (/* binding */ openWorkTree),
/* harmony export */   yR: () => (/* binding */ openNothing)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71245);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81242);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31433);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84952);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75395);






/** A remote repository at one commit, with no history and no change. */
async function openRemoteCommit(remote, revision, env) {
    let branch;
    const opened = await (0,_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .openInScratch */ .ol)(async (scratch) => {
        const git = await (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .connectRemote */ .n)(scratch, remote, env);
        if ('commit' in revision) {
            orFail(await (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchCommit */ .iH)(git, remote, { ...revision, depth: 1, holders: ['HEAD'] }), remote);
        }
        else {
            branch = revision.branch ?? (await defaultBranch(git, remote));
            const refspec = `+refs/heads/${branch}:refs/heads/head`;
            orFail(await git.attempt(['fetch', '--quiet', '--depth=1', remote.url, refspec]), remote);
        }
        const commit = await git.text(['rev-parse', 'refs/heads/head']);
        const tag = async () => (await (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .describe */ .q0)(git, commit)) ?? (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .newestTag */ .rx)(git, remote);
        return unchanged((0,_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .openSnapshot */ .r3)(git, commit, tag));
    });
    return { ...opened, branch };
}
/** The work tree as it stands, inside a repository or not, with no change. */
async function openWorkTree(directory, env) {
    const workTree = await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .findWorkTree */ .vE)(directory, env);
    return (0,_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .openInScratch */ .ol)(async (scratch) => {
        const git = await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .borrowWorkTree */ .Fe)(workTree, scratch, env);
        const head = (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .openSnapshot */ .r3)(git, await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .captureWorkTree */ .mC)(git, {}));
        return { ...unchanged(head), workTree: workTree.root };
    });
}
/** A commit with no files, for a project that is yet to be written. */
function openNothing(env) {
    return (0,_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .openInScratch */ .ol)(async (scratch) => {
        const git = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .createGit */ .lD)({ cwd: scratch, env, variables: { GIT_DIR: scratch } });
        await git.text(['init', '--bare', '--template=']);
        const tree = await git.text(['mktree']);
        const commit = await git.text(['commit-tree', '--no-gpg-sign', '-m', 'Nothing', tree]);
        return unchanged((0,_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .openSnapshot */ .r3)(git, commit));
    });
}
function unchanged(head) {
    return { change: { head, files: [], unreviewed: [], touchedPaths: [] } };
}
async function defaultBranch(git, remote) {
    const listing = orFail(await git.attempt(['ls-remote', '--symref', remote.url, 'HEAD']), remote);
    const branch = /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(listing.stdout.toString())?.[1];
    if (branch)
        return branch;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
        code: 'base-not-found',
        message: `${remote.url} has no default branch.`,
        remedy: 'Name a branch with --base.',
    });
}
function orFail(result, { url }) {
    if (result.ok)
        return result;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0({
        code: 'fetch-failed',
        message: `The code could not be fetched from ${url}. git said: ${(0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .remoteComplaint */ .CE)(result.stderr)}`,
        remedy: '\nCheck the branch or commit, and that the token has `contents: read`.',
    });
}


/***/ })

};
