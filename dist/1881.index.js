export const id = 1881;
export const ids = [1881,6107];
export const modules = {

/***/ 33544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runRehearsal: () => (/* binding */ runRehearsal)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93541);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5996);
/* harmony import */ var _git_open_commit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1199);
/* harmony import */ var _pipeline_report_task_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84104);
/* harmony import */ var _pipeline_setup_create_job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46040);
/* harmony import */ var _pipeline_setup_open_subject_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59284);
/* harmony import */ var _pipeline_stages_rehearse_change_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66295);
/* harmony import */ var _pipeline_write_fixes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30690);
/* harmony import */ var _rehearsal_rehearse_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(20399);
/* harmony import */ var _toolchains_discovery_find_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(59160);
/* harmony import */ var _workspace_relative_paths_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(13057);













/** Rehearses the release of a folder's package, and stops at the first package that fails. */
async function runRehearsal(options) {
    const directory = await (0,_pipeline_setup_open_subject_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveDirectory */ .y)(options.repoPath);
    async function open() {
        return { ...(await (0,_git_open_commit_js__WEBPACK_IMPORTED_MODULE_3__/* .openWorkTree */ .wr)(directory, options.env)), subject: { kind: 'paths' } };
    }
    const settings = { ...options.settings, model: 'none' };
    return (0,_pipeline_setup_create_job_js__WEBPACK_IMPORTED_MODULE_5__/* .withJob */ .e)('rehearse', { ...options, settings, open }, (job, subject) => rehearseFolder(job, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)((0,_pipeline_write_fixes_js__WEBPACK_IMPORTED_MODULE_8__/* .requireWorkTree */ .P)(subject), directory)));
}
async function rehearseFolder(job, folder) {
    const { head } = job.change;
    const projects = await findProjectsAndPackage(job, folder);
    const packages = await findPackagesToRehearse(head, projects, folder);
    const rehearsals = [];
    await (0,_pipeline_report_task_report_js__WEBPACK_IMPORTED_MODULE_4__/* .withSandbox */ .i)(job, async (sandbox) => {
        for (const project of packages) {
            const settings = project.folder === folder ? job.config : {};
            rehearsals.push(await (0,_pipeline_stages_rehearse_change_js__WEBPACK_IMPORTED_MODULE_7__/* .rehearsePackage */ .QF)(job, sandbox, { head, project, projects, settings, code: 'given' }));
            if (rehearsals.some(_core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_12__/* .failedStage */ .g4))
                break;
        }
    });
    return (0,_pipeline_report_task_report_js__WEBPACK_IMPORTED_MODULE_4__/* .assembleTaskReport */ .Q)(job, {
        succeeded: !rehearsals.some(_core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_12__/* .failedStage */ .g4),
        parts: { rehearsals },
    });
}
/** Discovery ignores a Node package that has no tests, but such a package can still be released. */
async function findProjectsAndPackage({ change: { head }, config }, folder) {
    const found = await (0,_toolchains_discovery_find_js__WEBPACK_IMPORTED_MODULE_10__/* .findProjects */ .O)(head, (0,_config_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredProjects */ .D1)(config));
    if (found.some((it) => it.folder === folder && it.kind === 'node'))
        return found;
    const id = `node:${folder}`;
    const untested = { id, folder, kind: 'node', dependsOn: [], settings: {} };
    return (await (0,_rehearsal_rehearse_js__WEBPACK_IMPORTED_MODULE_9__/* .isPackage */ .d)(head, untested)) ? [...found, untested] : found;
}
/** Returns the folder's own packages or, if it has none, the packages below it. */
async function findPackagesToRehearse(head, all, folder) {
    const inFolder = all.filter((project) => (0,_workspace_relative_paths_js__WEBPACK_IMPORTED_MODULE_11__/* .isWithin */ .UO)(folder, project.folder));
    const packages = await (0,_pipeline_stages_rehearse_change_js__WEBPACK_IMPORTED_MODULE_7__/* .filterPackages */ .KN)(head, inFolder);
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

/***/ 94091:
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

/***/ 1199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openEmptyCommit),
/* harmony export */   YG: () => (/* binding */ openRemoteCommit),
/* harmony export */   wr: () => (/* binding */ openWorkTree)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _remote_connection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68492);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46967);
/* harmony import */ var _scratch_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3418);
/* harmony import */ var _snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7379);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75395);






/** Opens one commit of a remote repository, with no history and an empty diff. */
async function openRemoteCommit(remote, revision, env) {
    let branch;
    const opened = await (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .openInScratch */ .ol)(async (scratch) => {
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
        const tag = async () => (await (0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .findNearestTag */ .Q)(git, commit)) ?? (0,_remote_connection_js__WEBPACK_IMPORTED_MODULE_1__/* .newestTag */ .rx)(git, remote);
        return emptyChange((0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .openSnapshot */ .r)(git, commit, tag));
    });
    return { ...opened, branch };
}
/** Opens the work tree as it is, inside a repository or not, with an empty diff. */
async function openWorkTree(directory, env) {
    const workTree = await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .findWorkTree */ .vE)(directory, env);
    return (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .openInScratch */ .ol)(async (scratch) => {
        const git = await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .openReadOnlyGit */ .H7)(workTree, scratch, env);
        const head = (0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .openSnapshot */ .r)(git, await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .commitWorkTree */ .po)(git, {}));
        return { ...emptyChange(head), workTree: workTree.root };
    });
}
/** Opens a commit with no files, for a project that is yet to be written. */
function openEmptyCommit(env) {
    return (0,_scratch_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .openInScratch */ .ol)(async (scratch) => {
        const git = (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .createGit */ .lD)({ cwd: scratch, env, variables: { GIT_DIR: scratch } });
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .initBareRepository */ .P_)(scratch, env);
        const tree = await git.text(['mktree']);
        const commit = await git.text(['commit-tree', '--no-gpg-sign', '-m', 'Nothing', tree]);
        return emptyChange((0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .openSnapshot */ .r)(git, commit));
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

/***/ 78371:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tw: () => (/* binding */ snippetAt),
/* harmony export */   e_: () => (/* binding */ withoutSpacing),
/* harmony export */   rz: () => (/* binding */ createMovedCodeTest),
/* harmony export */   xB: () => (/* binding */ normalizedLines)
/* harmony export */ });
/* harmony import */ var _core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45930);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92671);
/* harmony import */ var _memoize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88296);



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
    const headLines = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .B)((file) => normalizedLines(file.head.text));
    return ({ path, ...range }) => {
        const file = files.get(path);
        if (!file)
            return false;
        const { code, moveSignatures } = snippetAt(headLines(file), range);
        if (code === '')
            return false;
        const hunk = file.hunks.findIndex(({ head }) => (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .overlaps */ .$f)(head, range));
        const wasInPlace = removedBy.get(file)?.[hunk]?.includes(code) ?? false;
        return wasInPlace || moveSignatures.some((run) => removed.includes(run));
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


/***/ }),

/***/ 36204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ scanChange)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
// EXTERNAL MODULE: ./build/core/paths/file-kinds.js
var file_kinds = __webpack_require__(83349);
// EXTERNAL MODULE: ./build/core/records/change.js
var records_change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/scan/baseline/normalized-code.js
var normalized_code = __webpack_require__(78371);
;// CONCATENATED MODULE: ./build/scan/baseline/moved-matches.js




/** Drops the matches that look new only because a formatter wrapped or unwrapped their lines. */
function withoutReformatted({ head, base }, { before, after, added }) {
    if (!base || added.length === 0)
        return [...added];
    const [baseLines, headLines] = [(0,normalized_code/* normalizedLines */.xB)(base.text), (0,normalized_code/* normalizedLines */.xB)(head.text)];
    const [baseCode, headCode] = [baseLines.join(''), headLines.join('')];
    const [old, current] = [(0,group_by/* groupBy */.$)(before, matchKeyOf), (0,group_by/* groupBy */.$)(after, matchKeyOf)];
    return added.filter((match) => {
        // Wrapping lines makes a function longer, which is not worth reporting by itself.
        if (match.measure !== undefined)
            return baseCode !== headCode;
        const candidates = old.get(matchKeyOf(match)) ?? [];
        if ((current.get(matchKeyOf(match))?.length ?? 0) > candidates.length)
            return true;
        const { code } = (0,normalized_code/* snippetAt */.Tw)(headLines, match.finding);
        if (!baseCode.includes(code))
            return true;
        return !candidates.some(({ finding }) => {
            const oldCode = (0,normalized_code/* snippetAt */.Tw)(baseLines, finding).code;
            return (oldCode.includes(code) || code.includes(oldCode)) && headCode.includes(oldCode);
        });
    });
}
/** Drops the matches whose code was moved from another file. Copied code is still reported. */
async function withoutMoved(change, matches, scanner) {
    if (!change.base || matches.length === 0)
        return [...matches];
    const snippets = addedSnippets(change, matches);
    const sources = filesContaining(change, [...snippets.values()]);
    const removed = await findRemovedMatches(sources, scanner);
    const byCode = (0,group_by/* groupBy */.$)(removed, ({ match, snippet }) => matchKeyOf(match) + snippet.code);
    const paired = new Set();
    return matches.filter((match) => {
        const snippet = snippets.get(match);
        if (!snippet)
            return true;
        const candidates = (byCode.get(matchKeyOf(match) + snippet.code) ?? []).filter(({ match: old }) => old.finding.path !== match.finding.path &&
            (match.measure ?? 0) <= (old.measure ?? 0) + (match.tolerance ?? 0));
        const moved = candidates.find((candidate) => !paired.has(candidate) &&
            snippet.moveSignatures.some((run) => candidate.snippet.moveSignatures.includes(run)));
        if (moved)
            paired.add(moved);
        return !moved;
    });
}
function addedSnippets(change, matches) {
    const byPath = (0,group_by/* groupBy */.$)(matches, ({ finding }) => finding.path);
    const snippets = new Map();
    for (const file of change.files) {
        const added = byPath.get(file.path)?.filter(({ finding }) => (0,records_change/* touchesChange */.gf)(file, finding));
        if (!added)
            continue;
        const lines = (0,normalized_code/* normalizedLines */.xB)(file.head.text);
        for (const match of added)
            snippets.set(match, (0,normalized_code/* snippetAt */.Tw)(lines, match.finding));
    }
    return snippets;
}
/** The base's files that contain the first line of a snippet. No other file needs a scan. */
function filesContaining(change, snippets) {
    const wanted = new Set(snippets.map(({ firstLine }) => firstLine));
    const edited = (change.whole ?? change).files.flatMap((file) => 
    // The head's path is used, so that a renamed file is not mistaken for a second file.
    file.base ? [{ file, source: { ...file.base, path: file.path } }] : []);
    const deleted = (change.deleted ?? []).map((source) => ({ source }));
    return [...edited, ...deleted].filter(({ source }) => (0,normalized_code/* normalizedLines */.xB)(source.text).some((line) => wanted.has(line)));
}
async function findRemovedMatches(sources, scanner) {
    if (sources.length === 0)
        return [];
    const matches = await scanner.scan(sources.map(({ source }) => source), () => { });
    const byPath = (0,group_by/* groupBy */.$)(matches, ({ finding }) => finding.path);
    return sources.flatMap(({ source, file }) => {
        const lines = (0,normalized_code/* normalizedLines */.xB)(source.text);
        return (byPath.get(source.path) ?? [])
            .filter(({ finding }) => !file || file.hunks.some(({ base }) => (0,text_lines/* overlaps */.$f)(base, finding)))
            .map((match) => ({ match, snippet: (0,normalized_code/* snippetAt */.Tw)(lines, match.finding) }));
    });
}
function matchKeyOf({ finding, detail }) {
    return JSON.stringify([finding.rule, finding.severity, detail]);
}

;// CONCATENATED MODULE: ./build/scan/baseline/changed-definitions.js



/** The fraction of lines that two definitions must share to count as one that was renamed. */
const MIN_RENAME_SIMILARITY = 0.5;
const MAX_CANDIDATES = 200;
/** Returns the matches on definitions that are new (not just renamed), or whose measure grew. */
function findNewOrWorseDefinitions(base, head) {
    const unpairedOld = new Set(definitionsOf(base));
    const definitions = definitionsOf(head);
    const candidates = new Map();
    function pairBy(keyOf, minSimilarity) {
        const groups = (0,group_by/* groupBy */.$)([...unpairedOld], (old) => keyOf(old.match));
        const pairs = definitions
            .filter((current) => !candidates.has(current))
            .flatMap((current) => (groups.get(keyOf(current.match)) ?? [])
            .slice(0, MAX_CANDIDATES)
            .map((old) => ({ now: current, old, likeness: similarityOf(current, old) }))
            .filter(({ likeness }) => likeness >= minSimilarity));
        // Overloads and callbacks share a name, so the closest are paired first.
        for (const { now: current, old } of pairs.sort((a, b) => b.likeness - a.likeness)) {
            if (!candidates.has(current) && unpairedOld.delete(old))
                candidates.set(current, old);
        }
    }
    pairBy(({ finding, subject }) => `${finding.rule}\0${subject}`, 0);
    pairBy(({ finding }) => finding.rule, MIN_RENAME_SIMILARITY);
    return definitions
        .filter((current) => isWorse(current.match, candidates.get(current)?.match))
        .map(({ match }) => match);
}
function isWorse({ measure = 0, tolerance = 0 }, old) {
    return !old || measure > (old.measure ?? 0) + tolerance;
}
function definitionsOf({ text, matches }) {
    const lines = (0,text_lines/* splitLines */.uz)(text);
    return matches.map((match) => {
        const { line, endLine } = match.fullRange ?? match.finding;
        const name = match.subject?.split('.').at(-1) ?? '';
        const code = lines
            .slice(line - 1, endLine)
            .map((row, at) => (line + at === match.finding.line ? withoutWord(row, name) : row))
            .map(normalized_code/* withoutSpacing */.e_);
        // Lines of punctuation alone are ignored, since any two functions share closing brackets.
        return { match, lines: new Set(code.filter((row) => /\w/.test(row))) };
    });
}
function withoutWord(row, word) {
    return row.replace(/[\p{L}\d_$]+/gu, (each) => (each === word ? '' : each));
}
function similarityOf(a, b) {
    const shared = [...a.lines].filter((line) => b.lines.has(line)).length;
    return shared / Math.max(a.lines.size, b.lines.size, 1);
}

;// CONCATENATED MODULE: ./build/scan/baseline/new-matches.js





/** Returns the head's matches that the base lacks. They pair one to one, so a copy is new. */
function findNewMatches(file, before, after) {
    if (!file.base)
        return [...after];
    const added = new Set([
        ...findNewLineMatches(file, file.base, before.filter(isLineMatch), after.filter(isLineMatch)),
        ...findNewOrWorseDefinitions({ text: file.base.text, matches: before.filter((match) => !isLineMatch(match)) }, { text: file.head.text, matches: after.filter((match) => !isLineMatch(match)) }),
    ]);
    // Fixing a syntax error reveals a file's old problems, so then only changed lines count.
    const baseDidNotParse = before.some((match) => match.isParseFailure);
    return after.filter((match) => added.has(match) && (!baseDidNotParse || (0,records_change/* touchesChange */.gf)(file, match.finding)));
}
function isLineMatch(match) {
    return match.subject === undefined;
}
/**
 * Pairs each match with an equal one in the base, first by a line that the change left alone, then
 * by code that was moved or reformatted. Returns the matches left without a pair.
 */
function findNewLineMatches(file, base, before, after) {
    const unpairedOld = new Set(before);
    function dropPaired(matches, inBase, inHead) {
        const keyed = [...unpairedOld].flatMap((match) => keysOf(match, inBase).map((key) => ({ key, match })));
        const old = (0,group_by/* groupBy */.$)(keyed, ({ key }) => key);
        return matches.filter((match) => {
            const candidates = keysOf(match, inHead).flatMap((key) => old.get(key) ?? []);
            const counterpart = candidates.find((candidate) => unpairedOld.has(candidate.match))?.match;
            return !(counterpart && unpairedOld.delete(counterpart));
        });
    }
    const baseLines = baseLineNumbers(file);
    const unpairedByLine = dropPaired(after, ({ finding }) => (0,text_lines/* lineNumbers */.$K)(finding), ({ finding }) => (0,text_lines/* lineNumbers */.$K)(finding).flatMap((line) => baseLines.get(line) ?? []));
    return dropPaired(unpairedByLine, locateByCode(base.text), locateByCode(file.head.text));
}
function keysOf(match, locationsOf) {
    const { rule, severity } = match.finding;
    return locationsOf(match).map((location) => [rule, severity, match.detail, location].join('\0'));
}
/** Locates a match by its code, ignoring spacing and the kind of quotes. */
function locateByCode(text) {
    const lines = (0,text_lines/* splitLines */.uz)(text).map(normalized_code/* withoutSpacing */.e_);
    return ({ finding }) => [lines.slice(finding.line - 1, finding.endLine).join('')];
}
/** Maps each unchanged line of the head to its line number in the base. */
function baseLineNumbers({ head, hunks }) {
    const numbers = new Map();
    let line = 1;
    let shift = 0;
    for (const hunk of hunks) {
        for (; line < hunk.head.line; line += 1)
            numbers.set(line, line + shift);
        line = hunk.head.endLine + 1;
        shift = hunk.base.endLine - hunk.head.endLine;
    }
    const lastLine = (0,text_lines/* splitLines */.uz)(head.text).length;
    for (; line <= lastLine; line += 1)
        numbers.set(line, line + shift);
    return numbers;
}

// EXTERNAL MODULE: ./build/scan/secret-scanner.js
var secret_scanner = __webpack_require__(35213);
// EXTERNAL MODULE: ./build/scan/suppressions/apply-suppressions.js + 5 modules
var apply_suppressions = __webpack_require__(4760);
;// CONCATENATED MODULE: ./build/scan/scan-change.js










async function scanChange(change, scanners) {
    const skipped = listSkippedFiles(change);
    const matches = await Promise.all(scanners.map((scanner) => scanFiles(change, scanner, skipped).catch((error) => {
        const reason = `The ${scanner.name} scanner did not run. ${(0,errors/* explain */.WE)(error)}`;
        skipped.push({ stage: 'scan', reason, incomplete: true });
        return [];
    })));
    // Without a base, whole files are being scanned, so no comment counts as added.
    const added = change.base ? await Promise.all(change.files.map(addedSuppressions)) : [];
    return { matches: matches.flat(), suppressions: added.flat(), skipped };
}
async function scanFiles(change, scanner, skipped) {
    const abandoned = new Set();
    function skipFile(path, reason) {
        abandoned.add(path);
        skipped.push({ path, stage: 'scan', reason, incomplete: true });
    }
    const files = change.files.filter((file) => !file.kind || scanner.name === secret_scanner/* secretScanner */.R.name);
    if (scanner.compare) {
        const compared = await scanner.compare(files);
        skipped.push(...compared.skipped);
        return compared.matches;
    }
    const inHead = byPath(await scanner.scan(files.map((file) => file.head), skipFile));
    const matched = files.filter((file) => inHead.has(file.path));
    // The base is scanned under the head's path, so that the same settings apply after a rename.
    const bases = matched.flatMap(({ base, path }) => (base ? [{ ...base, path }] : []));
    const inBase = byPath(bases.length > 0 ? await scanner.scan(bases, skipFile) : []);
    // A file that was skipped on either side is dropped, or its old matches would look new.
    const comparable = matched.filter(({ path }) => !abandoned.has(path));
    const newMatches = comparable.flatMap((file) => {
        const [before, after] = [inBase.get(file.path) ?? [], inHead.get(file.path) ?? []];
        return withoutReformatted(file, { before, after, added: findNewMatches(file, before, after) });
    });
    const added = await withoutMoved({ ...change, files }, newMatches, scanner);
    return [...added, ...((await scanner.summarizeChange?.(files)) ?? [])];
}
function byPath(matches) {
    return (0,group_by/* groupBy */.$)(matches, ({ finding }) => finding.path);
}
function listSkippedFiles({ files, cutPaths = [] }) {
    const byKind = files.flatMap(({ path, kind }) => kind ? [{ path, reason: (0,file_kinds/* describeFileKind */.C2)(path, kind), incomplete: kind === 'oversized' }] : []);
    if (cutPaths.length === 0)
        return byKind;
    const limit = `${(0,format/* count */.U9)(records_change/* SIZE_LIMITS */.bd.files, 'file')} or ${records_change/* SIZE_LIMITS */.bd.mebibytes} MiB of text`;
    const reason = `The change is over the limit of ${limit}, which leaves ${(0,format/* count */.U9)(cutPaths.length, 'file')} unread: ${(0,format/* listSome */.XT)(cutPaths)}. Split it up, or list what needs no review under \`ignore\`.`;
    return [
        { stage: 'scan', reason, incomplete: true },
        ...byKind,
        ...cutPaths.map((path) => ({ path, reason: 'Over the size limit.', incomplete: false })),
    ];
}
/** The suppression comments on changed lines, except lines that were only moved or indented. */
async function addedSuppressions(file) {
    const headLines = (0,text_lines/* splitLines */.uz)(file.head.text);
    const baseLines = (0,text_lines/* splitLines */.uz)(file.base?.text ?? '');
    const removed = file.hunks.flatMap(({ base }) => baseLines.slice(base.line - 1, base.endLine));
    const moved = new Set(removed.map((line) => line.trim()));
    return (await (0,apply_suppressions/* findScannerSuppressions */.Ax)(file.head)).filter(({ line }) => (0,records_change/* touchesChange */.gf)(file, { line, endLine: line }) && !moved.has(headLines[line - 1]?.trim() ?? ''));
}


/***/ })

};
