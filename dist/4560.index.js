export const id = 4560;
export const ids = [4560];
export const modules = {

/***/ 33544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runRehearsal: () => (/* binding */ runRehearsal)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93541);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_relative_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1560);
/* harmony import */ var _core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(5996);
/* harmony import */ var _git_open_commit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1199);
/* harmony import */ var _pipeline_job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46036);
/* harmony import */ var _pipeline_report_task_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84104);
/* harmony import */ var _pipeline_setup_create_job_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23218);
/* harmony import */ var _pipeline_setup_open_subject_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59284);
/* harmony import */ var _pipeline_stages_rehearse_change_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66295);
/* harmony import */ var _pipeline_write_fixes_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(30690);
/* harmony import */ var _rehearsal_rehearse_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(20399);
/* harmony import */ var _toolchains_discovery_find_projects_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(73865);














/** Rehearses the release of a folder's package, and stops at the first package that fails. */
async function runRehearsal(options) {
    const directory = await (0,_pipeline_setup_open_subject_js__WEBPACK_IMPORTED_MODULE_8__/* .resolveDirectory */ .y)(options.repoPath);
    async function open() {
        return { ...(await (0,_git_open_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .openWorkTree */ .wr)(directory, options.env)), subject: { kind: 'paths' } };
    }
    const settings = { ...options.settings, model: 'none' };
    return (0,_pipeline_setup_create_job_js__WEBPACK_IMPORTED_MODULE_7__/* .withJob */ .e)('rehearse', { ...options, settings, open }, (job, subject) => rehearseFolder(job, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)((0,_pipeline_write_fixes_js__WEBPACK_IMPORTED_MODULE_10__/* .requireWorkTree */ .P)(subject), directory)));
}
async function rehearseFolder(job, folder) {
    const { head } = job.change;
    const projects = await findProjectsAndPackage(job, folder);
    const packages = await findPackagesToRehearse(head, projects, folder);
    const rehearsals = [];
    await (0,_pipeline_job_js__WEBPACK_IMPORTED_MODULE_5__/* .withSandbox */ .iW)(job, async (sandbox) => {
        for (const project of packages) {
            const settings = project.folder === folder ? job.config : {};
            rehearsals.push(await (0,_pipeline_stages_rehearse_change_js__WEBPACK_IMPORTED_MODULE_9__/* .rehearsePackage */ .QF)(job, sandbox, { head, project, projects, settings, code: 'given' }));
            if (rehearsals.some(_core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_13__/* .failedStage */ .g4))
                break;
        }
    });
    return (0,_pipeline_report_task_report_js__WEBPACK_IMPORTED_MODULE_6__/* .assembleTaskReport */ .Q)(job, {
        succeeded: !rehearsals.some(_core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_13__/* .failedStage */ .g4),
        parts: { rehearsals },
    });
}
/** Discovery ignores a Node package that has no tests, but such a package can still be released. */
async function findProjectsAndPackage({ change: { head }, config }, folder) {
    const found = await (0,_toolchains_discovery_find_projects_js__WEBPACK_IMPORTED_MODULE_12__/* .findProjects */ .O)(head, (0,_config_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredProjects */ .D)(config));
    if (found.some((it) => it.folder === folder && it.kind === 'node'))
        return found;
    const id = `node:${folder}`;
    const untested = { id, folder, kind: 'node', dependsOn: [], settings: {} };
    return (await (0,_rehearsal_rehearse_js__WEBPACK_IMPORTED_MODULE_11__/* .isPackage */ .d)(head, untested)) ? [...found, untested] : found;
}
/** Returns the folder's own packages or, if it has none, the packages below it. */
async function findPackagesToRehearse(head, all, folder) {
    const inFolder = all.filter((project) => (0,_core_paths_relative_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(folder, project.folder));
    const packages = await (0,_pipeline_stages_rehearse_change_js__WEBPACK_IMPORTED_MODULE_9__/* .filterPackages */ .KN)(head, inFolder);
    const own = packages.filter((project) => project.folder === folder);
    if (packages.length > 0)
        return own.length > 0 ? own : packages;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
        code: 'no-package',
        message: `There is no package to rehearse in ${folder || 'this folder'}.`,
        remedy: 'It needs a pyproject.toml or setup.py that builds one, or a package.json with a name, a version and an entry point.',
    });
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


/***/ }),

/***/ 84104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assembleTaskReport)
/* harmony export */ });
/* harmony import */ var _assemble_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80751);

async function assembleTaskReport(job, result) {
    const { succeeded, parts, fixes = [], commits = [], skipped = [], testResults } = result;
    const report = await (0,_assemble_report_js__WEBPACK_IMPORTED_MODULE_0__/* .assembleReport */ .x)({ ...job, skipped: [], change: { ...job.change, files: [], unreviewed: [] } }, { testResults, proofs: { skipped }, fixResults: { fixes, commits }, parts });
    const failure = report.status === 'incomplete' ? 'incomplete' : 'findings';
    const status = succeeded ? 'clean' : failure;
    return { ...report, status, score: null };
}


/***/ }),

/***/ 78371:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tw: () => (/* binding */ snippetAt),
/* harmony export */   e_: () => (/* binding */ withoutSpacing),
/* harmony export */   rz: () => (/* binding */ createMovedCodeTest),
/* harmony export */   xB: () => (/* binding */ normalizedLines)
/* harmony export */ });
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73046);
/* harmony import */ var _core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45930);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92671);



/** Shorter code, such as `except:`, often appears twice by chance, so it cannot prove a move. */
const MIN_DISTINCT_LENGTH = 30;
const MAX_NEIGHBOUR_DISTANCE = 6;
/** Removes everything that a formatter may add, drop or change. */
function normalizeCode(text) {
    return text.replaceAll(/[\s,;()\\]+/g, '').replaceAll("'", '"');
}
function normalizedLines(text) {
    return (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(text).map(normalizeCode);
}
function snippetAt(lines, range) {
    const code = (0,_core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .sliceLines */ .iq)(lines, range).join('');
    const above = lines.slice(Math.max(0, range.line - 1 - MAX_NEIGHBOUR_DISTANCE), range.line - 1);
    const below = lines.slice(range.endLine, range.endLine + MAX_NEIGHBOUR_DISTANCE);
    const [previous] = above.filter(Boolean).reverse();
    const [next] = below.filter(Boolean);
    const joinComplete = (...candidates) => candidates.filter((parts) => parts.every(Boolean)).map((parts) => parts.join(''));
    const isDistinct = code.length >= MIN_DISTINCT_LENGTH || (!previous && !next);
    return {
        code,
        firstLine: lines[range.line - 1] ?? '',
        moveSignatures: isDistinct ? [code] : joinComplete([previous, code], [code, next]),
    };
}
/** Returns a test of whether changed lines were only moved or reformatted, from text alone. */
function createMovedCodeTest(change) {
    const files = new Map(change.files.map((file) => [file.path, file]));
    const removedBy = new Map((change.whole ?? change).files.map((file) => [file, removedCodeByHunk(file)]));
    const deleted = (change.deleted ?? []).map(({ text }) => normalizeCode(text));
    const removed = [...[...removedBy.values()].flat(), ...deleted].join('\n');
    const headLines = (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .q)((file) => normalizedLines(file.head.text));
    return ({ path, ...range }) => {
        const file = files.get(path);
        if (!file)
            return false;
        const { code, moveSignatures } = snippetAt(headLines(file), range);
        if (code === '')
            return false;
        const hunk = file.hunks.findIndex(({ head }) => (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .overlaps */ .$f)(head, range));
        const wasInPlace = removedBy.get(file)?.[hunk]?.includes(code) ?? false;
        return wasInPlace || moveSignatures.some((signature) => removed.includes(signature));
    };
}
function removedCodeByHunk({ base, hunks }) {
    const lines = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(base?.text ?? '');
    return hunks.map((hunk) => normalizeCode((0,_core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .sliceLines */ .iq)(lines, hunk.base).join('')));
}
/** Removes whitespace and unifies quotes, so that reformatting does not change a line. */
function withoutSpacing(line) {
    return line.replace(/\s+/g, '').replaceAll("'", '"');
}


/***/ })

};
