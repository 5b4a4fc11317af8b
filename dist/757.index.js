export const id = 757;
export const ids = [757];
export const modules = {

/***/ 50757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createCheckpoint: () => (/* binding */ createCheckpoint),
  diffCheckpoint: () => (/* binding */ diffCheckpoint),
  listCheckpoints: () => (/* binding */ listCheckpoints),
  restoreFiles: () => (/* binding */ restoreFiles)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/paths/relative-paths.js
var relative_paths = __webpack_require__(1560);
// EXTERNAL MODULE: ./build/core/records/checkpoint.js
var checkpoint = __webpack_require__(19973);
// EXTERNAL MODULE: ./build/git/scratch-folder.js
var scratch_folder = __webpack_require__(3418);
// EXTERNAL MODULE: ./build/git/work-tree.js
var work_tree = __webpack_require__(75395);
// EXTERNAL MODULE: ./build/pipeline/setup/open-subject.js + 1 modules
var open_subject = __webpack_require__(59284);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(85725);
// EXTERNAL MODULE: ./build/core/text/source.js
var source = __webpack_require__(66563);
;// CONCATENATED MODULE: ./build/store/checkpoints/diff.js



const DIFF_TIMEOUT_MS = 5000;
/** Compares only the paths that are listed in both. */
function diffContents(before, after) {
    const later = new Map(after.files.map((file) => [file.path, file]));
    return before.files.flatMap((old) => {
        const { path } = old;
        const now = later.get(path);
        if (!now || (0,checkpoint/* isSameFile */.D)(old, now))
            return [];
        const diff = diffOf(path, textOf(old, before), textOf(now, after));
        if (old.kind === 'absent')
            return { path, change: 'added', diff };
        if (now.kind === 'absent')
            return { path, change: 'removed', diff };
        const modes = old.mode === now.mode ? undefined : [octal(old.mode), octal(now.mode)];
        return { path, change: 'modified', modes, diff };
    });
}
function octal(mode) {
    return mode.toString(8).padStart(3, '0');
}
/** Null for an absent file, and undefined for a binary one. */
function textOf(file, { blobs }) {
    if (file.kind === 'absent')
        return null;
    const bytes = blobs.get(file.blob);
    return bytes && (0,source/* decodeSource */.E4)(file.path, { bytes, mode: '100644' })?.text;
}
function diffOf(path, before, after) {
    if (before === undefined || after === undefined)
        return undefined;
    if (before === after)
        return '';
    return (0,create/* createTwoFilesPatch */.ss)(before === null ? '/dev/null' : `a/${path}`, after === null ? '/dev/null' : `b/${path}`, before ?? '', after ?? '', undefined, undefined, { context: 3, headerOptions: create/* FILE_HEADERS_ONLY */.jr, timeout: DIFF_TIMEOUT_MS });
}

// EXTERNAL MODULE: ./build/store/checkpoints/history.js
var checkpoints_history = __webpack_require__(38726);
// EXTERNAL MODULE: ./build/store/checkpoints/lock.js
var lock = __webpack_require__(19507);
// EXTERNAL MODULE: ./build/store/checkpoints/repository.js
var repository = __webpack_require__(24388);
// EXTERNAL MODULE: ./build/store/checkpoints/restore.js
var restore = __webpack_require__(98224);
// EXTERNAL MODULE: ./build/store/checkpoints/save.js
var save = __webpack_require__(53305);
;// CONCATENATED MODULE: ./build/commands/checkpoints/checkpoints.js














async function createCheckpoint(options) {
    const scope = await openScope(options);
    return (0,lock/* withLock */.k)(scope.store, () => saveScope(scope, options.label ?? ''));
}
async function saveScope({ store, paths }, label) {
    const files = [];
    const folders = [];
    for (const path of paths.length > 0 ? paths : ['']) {
        const stats = await (0,promises_.lstat)((0,external_node_path_.join)(store.root, path)).catch(() => undefined);
        if (!stats)
            throw badPath(`There is no file or folder ${path} in ${store.root}.`, 'Check its spelling.');
        (stats.isDirectory() ? folders : files).push(path);
    }
    const listed = await listFiles(store, folders);
    const empty = folders.find((folder) => !listed.some((path) => (0,relative_paths/* isWithin */.UO)(folder, path)));
    if (empty !== undefined) {
        const remedy = 'A file that git ignores, or that is in another repository, is saved only if you name it.';
        throw badPath(`There is nothing to save in ${empty || 'this folder'}.`, remedy);
    }
    return (0,save/* saveCheckpoint */.s)(store, [...files, ...listed], label, folders);
}
/** Lists checkpoints newest first. With paths, lists only those in which one of them changed. */
async function listCheckpoints(options) {
    const { store, paths } = await openScope(options);
    const all = await (0,checkpoints_history/* readHistory */.Lu)(store);
    if (paths.length === 0)
        return all.reverse();
    const known = new Map();
    const versions = all.flatMap((each) => {
        const files = filesWithin(paths, each).filter((file) => !(0,checkpoint/* isSameFile */.D)(file, known.get(file.path)));
        for (const file of files)
            known.set(file.path, file);
        return files.length > 0 ? { ...each, files } : [];
    });
    return versions.reverse();
}
/** Compares a checkpoint with the work tree or, with `to`, with another checkpoint. */
async function diffCheckpoint(options) {
    const { store, paths } = await openScope(options);
    const all = await (0,checkpoints_history/* readHistory */.Lu)(store);
    const from = selectCheckpoint(all, options.id, paths);
    const { to } = options;
    const later = to === undefined ? undefined : selectCheckpoint(all, to, []);
    const laterPaths = later ? (0,restore/* pathsOf */.wG)(later.files) : await listFiles(store, from.folders);
    const before = filesWithin(paths, withAbsentPaths(from, laterPaths));
    const after = later
        ? await (0,restore/* loadSavedContents */.U4)(store, filesWithin(paths, withAbsentPaths(later, (0,restore/* pathsOf */.wG)(before))))
        : await (0,save/* readContents */.r)(store.root, (0,restore/* pathsOf */.wG)(before));
    return { from: from.id, to, files: diffContents(await (0,restore/* loadSavedContents */.U4)(store, before), after) };
}
/** Marks as absent the paths that the checkpoint would have saved if they had existed. */
function withAbsentPaths(checkpoint, paths) {
    const known = new Set((0,restore/* pathsOf */.wG)(checkpoint.files));
    const absent = paths
        .filter((path) => !known.has(path) && checkpoint.folders.some((it) => (0,relative_paths/* isWithin */.UO)(it, path)))
        .map((path) => ({ path, kind: 'absent' }));
    return { ...checkpoint, files: [...checkpoint.files, ...absent] };
}
async function restoreFiles(options) {
    const { store, paths } = await openScope(options);
    return (0,lock/* withLock */.k)(store, async () => (0,restore/* restoreCheckpoint */.vQ)(store, selectCheckpoint(await (0,checkpoints_history/* readHistory */.Lu)(store), options.id, paths)));
}
/** Narrows a checkpoint to the paths. With no id, takes the latest that holds one of them. */
function selectCheckpoint(all, id, paths) {
    const latestMatch = all.findLast((each) => filesWithin(paths, each).length > 0);
    const chosen = (0,checkpoints_history/* chooseCheckpoint */.qF)(all, id ?? latestMatch?.id);
    const missing = paths.find((path) => filesWithin([path], chosen).length === 0);
    if (missing === undefined)
        return { ...chosen, files: filesWithin(paths, chosen) };
    const message = `Checkpoint ${chosen.id} does not hold ${missing}.`;
    throw badPath(message, `\`codecraft history ${missing}\` lists those that do.`);
}
function filesWithin(paths, { files }) {
    if (paths.length === 0)
        return files;
    return files.filter((file) => paths.some((path) => (0,relative_paths/* isWithin */.UO)(path, file.path)));
}
async function openScope(options) {
    const directory = await (0,open_subject/* resolveDirectory */.y)(options.repoPath);
    const store = await (0,repository/* findCheckpointStore */.F8)(directory, options.env);
    const paths = [];
    for (const name of options.paths ?? []) {
        // Only the parent is resolved, because the file itself may be a symlink or may be deleted.
        const given = (0,external_node_path_.resolve)(directory, name);
        const folder = await (0,promises_.realpath)((0,external_node_path_.dirname)(given)).catch(() => (0,external_node_path_.dirname)(given));
        const path = (0,external_node_path_.relative)(store.root, (0,external_node_path_.join)(folder, (0,external_node_path_.basename)(given)));
        if (path !== '' && !path.split('/').every(checkpoints_history/* isSafeName */.TE)) {
            throw badPath(`${name} is not in the work tree ${store.root}.`, 'Pass --repo-path.');
        }
        paths.push(path);
    }
    // Outside git, the default is this folder alone, because its siblings may be unrelated.
    const isBelowRoot = !store.isRepository && directory !== store.root;
    if (paths.length === 0 && isBelowRoot)
        paths.push((0,external_node_path_.relative)(store.root, directory));
    return { store, paths };
}
async function listFiles({ root, git }, folders) {
    if (folders.length === 0)
        return [];
    const { env } = git.options;
    const workTree = await (0,work_tree/* findWorkTree */.vE)(root, env);
    const named = folders.map((folder) => folder || '.');
    const listed = await (0,scratch_folder/* withScratchFolder */.pk)(async (scratch) => (0,work_tree/* listWorkTree */.OY)(await (0,work_tree/* openReadOnlyGit */.H7)(workTree, scratch, env), named));
    return listed.filter((path) => path.split('/').every(checkpoints_history/* isSafeName */.TE));
}
function badPath(message, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'path-not-found', message, remedy });
}


/***/ }),

/***/ 1560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   QH: () => (/* binding */ resolveIn),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   VH: () => (/* binding */ isSafeRelativePath),
/* harmony export */   Yw: () => (/* binding */ isBelow),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   m$: () => (/* binding */ foldersContaining),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

// Paths here are relative to the repository's root, which is `''`.
/** Whether the path is the folder itself, or is below it. */
function isWithin(folder, path) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
function isBelow(folder, path) {
    return path !== folder && isWithin(folder, path);
}
/** Whether a relative path cannot lead out of the folder that it is relative to. */
function isSafeRelativePath(path) {
    return path !== '' && !node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(path) && !path.split('/').includes('..');
}
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function foldersUpFrom(folder) {
    return folder === '' ? [''] : [folder, ...foldersUpFrom(folderOf(folder))];
}
/** Resolves a relative path against a folder. Undefined if it leads out of the repository. */
function resolveIn(folder, relative) {
    if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(relative))
        return undefined;
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, relative).replace(/\/$/, '');
    if (/^\.\.(\/|$)/.test(path))
        return undefined;
    return path === '.' ? '' : path;
}
/** The relative path from a folder to a path, which is `.` for the folder itself. */
function relativePath(folder, path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${path}`) || '.';
}
/** The paths below a folder, relative to it. */
function pathsIn(folder, paths) {
    const start = folder === '' ? 0 : folder.length + 1;
    return paths.filter((path) => isBelow(folder, path)).map((path) => path.slice(start));
}
function foldersContaining(name, paths) {
    return paths.filter((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) === name).map(folderOf);
}


/***/ }),

/***/ 19973:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ isSameFile)
/* harmony export */ });
function isSameFile(a, b) {
    if (!a || !b || a.path !== b.path)
        return false;
    if (a.kind === 'absent' || b.kind === 'absent')
        return a.kind === b.kind;
    return a.kind === b.kind && a.mode === b.mode && a.blob === b.blob;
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

/***/ 21051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   le: () => (/* binding */ passesThroughLink),
/* harmony export */   mz: () => (/* binding */ removeTempFiles),
/* harmony export */   sk: () => (/* binding */ replaceFiles),
/* harmony export */   wy: () => (/* binding */ readDiskFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



const PERMISSION_BITS = 0o7777;
const TEMP_SUFFIX = /\.codecraft-[\da-f-]{36}$/;
/** Returns undefined if the path is neither a file nor a link. */
async function readDiskFile(path) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(path).catch(ignoreMissing);
    const mode = (stats?.mode ?? 0) & PERMISSION_BITS;
    if (stats?.isSymbolicLink())
        return { kind: 'link', bytes: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readlink)(path, 'buffer'), mode };
    return stats?.isFile() ? { kind: 'file', bytes: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path), mode } : undefined;
}
function ignoreMissing(error) {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR')
        return undefined;
    throw error;
}
/** A link in the path could redirect a write to outside the work tree. */
async function passesThroughLink(folder) {
    const resolved = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(folder).catch(() => undefined);
    return resolved === undefined ? passesThroughLink((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder)) : resolved !== folder;
}
/** Writes to temporary files first, so that neither a full disk nor a kill leaves half a file. */
async function replaceFiles(writes) {
    const suffix = `.codecraft-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    try {
        for (const { target, file } of writes)
            if (file)
                await writeTempFile(target, suffix, file);
        for (const { target, file } of writes) {
            await (file ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(target + suffix, target) : (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(target, { force: true }));
        }
    }
    finally {
        await Promise.allSettled(writes.map(({ target }) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(target + suffix, { force: true })));
    }
}
async function writeTempFile(target, suffix, file) {
    const { kind, bytes, mode } = file;
    const temporary = target + suffix;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), { recursive: true });
    if (kind === 'link')
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.symlink)(Buffer.from(bytes), temporary);
    else
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(temporary, bytes, { flag: 'wx', mode, flush: true });
    // Keep the owner when running as root in a container. For other users `lchown` just fails.
    const replaced = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(target).catch(ignoreMissing);
    if (replaced)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lchown)(temporary, replaced.uid, replaced.gid).catch(() => { });
    if (kind === 'file' && mode !== undefined)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(temporary, mode);
}
/** Removes the temporary files that a killed write left beside these absolute paths. */
async function removeTempFiles(targets) {
    const wanted = new Set(targets);
    for (const folder of new Set(targets.map((target) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target)))) {
        const paths = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder).catch(() => [])).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
        const leftovers = paths.filter((path) => TEMP_SUFFIX.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path)));
        for (const path of leftovers)
            if (wanted.has(path.replace(TEMP_SUFFIX, '')))
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(path);
    }
}


/***/ }),

/***/ 38726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   TE: () => (/* binding */ isSafeName),
/* harmony export */   kU: () => (/* binding */ recordCheckpoint),
/* harmony export */   qF: () => (/* binding */ chooseCheckpoint)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_text_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42228);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92671);





// Each checkpoint is one commit under a ref of its own. Its message is the manifest, in JSON.
const VERSION = 1;
const REFS = 'refs/checkpoints';
/** An id is skipped when another run has taken it, or a killed run has left its ref locked. */
const MAX_ID_ATTEMPTS = 50;
const path = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().refine((text) => text.split('/').every(isSafeName));
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(VERSION),
    time: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    label: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    folders: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(''), path])).default([]),
    files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path, kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('absent') }),
        zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            path,
            kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['file', 'link']),
            mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
            blob: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[\da-f]{40}$/),
        }),
    ])),
});
function isSafeName(name) {
    return !/^(\.{0,2}|\.git|\.codecraft-checkpoints)$/i.test(name);
}
/** Reads all checkpoints, oldest first. */
async function readHistory({ folder, git }) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        return [];
    const format = '--format=%(refname:lstrip=2) %(contents:subject)';
    const listing = await git.text(['for-each-ref', '--sort=version:refname', format, REFS]);
    return (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)(listing).map((line) => {
        const id = Number.parseInt(line, 10);
        const manifest = manifestSchema.safeParse((0,_core_text_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(line.slice(line.indexOf(' ')))).data;
        if (manifest) {
            const { time, label, files, folders } = manifest;
            return { id, time, label, files, folders };
        }
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .usageError */ .Wp)({
            code: 'checkpoint-unreadable',
            message: `Checkpoint ${id} in ${folder} is damaged, or a later release of CodeCraft wrote it.`,
            remedy: 'Upgrade CodeCraft, or move that folder away to start a new history.',
        });
    });
}
/** Writes the ref last, so that a checkpoint never exists without its objects. */
async function recordCheckpoint({ folder, git }, { id: first, ...content }, tree) {
    const manifest = JSON.stringify({ version: VERSION, ...content });
    const commit = await git.text(['commit-tree', '--no-gpg-sign', tree], manifest);
    for (let id = first; id < first + MAX_ID_ATTEMPTS; id += 1) {
        const claim = await git.tryRun(['update-ref', `${REFS}/${id}`, commit, '']);
        if (claim.ok)
            return { id, ...content };
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CodeCraftError */ .W0({
        code: 'checkpoint-failed',
        message: `No checkpoint could be recorded in ${folder}.`,
        remedy: 'Check that you may write there.',
    });
}
/** The checkpoint with this id, or the latest if no id is given. */
function chooseCheckpoint(history, id) {
    const chosen = id === undefined ? history.at(-1) : history.find((each) => each.id === id);
    if (chosen)
        return chosen;
    const isEmpty = history.length === 0;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .usageError */ .Wp)({
        code: 'checkpoint-not-found',
        message: isEmpty ? 'This folder has no checkpoints.' : `There is no checkpoint ${id}.`,
        remedy: isEmpty
            ? '`codecraft checkpoint` and `--write` make them.'
            : '`codecraft history` lists them.',
    });
}


/***/ }),

/***/ 19507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ withLock)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58500);
/* harmony import */ var _core_digest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82552);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62807);







// Each run adds an entry to the lock folder, and holds the lock if it finds no other live entry.
// No name is used twice, so removing a killed run's entry can never release somebody else's lock.
// The entries are empty folders, which git does not see.
const HEARTBEAT_MS = 2000;
const STALE_MS = 30_000;
const MAX_WAIT_MS = 120_000;
const MAX_RETRY_DELAY_MS = 100;
/** Runs `work` while no other `--write`, `checkpoint` or `restore` is busy with this work tree. */
async function withLock(store, work) {
    const folder = `${store.folder}.lock`;
    const entry = await acquire(folder);
    const heartbeat = setInterval(() => {
        (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.utimes)(entry, new Date(), new Date()).catch(() => { });
    }, HEARTBEAT_MS);
    try {
        return await work();
    }
    finally {
        clearInterval(heartbeat);
        // `rmdir` leaves the lock folder in place if another run has an entry in it.
        for (const path of [entry, folder])
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rmdir)(path).catch(() => { });
    }
}
async function acquire(folder) {
    const machine = await machineId();
    const deadline = performance.now() + MAX_WAIT_MS;
    while (performance.now() < deadline) {
        const name = `${machine}_${process.pid}_${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        if (await addEntry(folder, name)) {
            const others = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder)).filter((other) => other !== name);
            const held = await Promise.all(others.map((other) => isHeld(folder, other, machine)));
            if (!held.includes(true))
                return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rmdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name));
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_4__.setTimeout)(Math.random() * MAX_RETRY_DELAY_MS);
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CodeCraftError */ .W0({
        code: 'work-tree-locked',
        message: `Another CodeCraft run is still writing to this work tree, and holds ${folder}.`,
        remedy: 'Wait for it to finish, or stop it, and run this again.',
    });
}
/** Returns false if the previous holder removed the lock folder at the same moment. */
async function addEntry(folder, name) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name), { recursive: true });
        return true;
    }
    catch (error) {
        if (error.code === 'ENOENT')
            return false;
        throw error;
    }
}
/** Whether the entry's run is still alive. If it is not, the entry is removed. */
async function isHeld(folder, name, machine) {
    const [owner, pid] = name.split('_');
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name)).catch(() => undefined);
    const hasHeartbeat = stats !== undefined && Date.now() - stats.mtimeMs < STALE_MS;
    if (hasHeartbeat && (owner !== machine || isRunning(Number(pid))))
        return true;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rmdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name)).catch(() => { });
    return false;
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}
/** Names where a process id is valid. A container may share the host's name but not its ids. */
async function machineId() {
    const namespace = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readlink)('/proc/self/ns/pid').catch(() => '');
    return (0,_core_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .digestOf */ .o)(`${(0,node_os__WEBPACK_IMPORTED_MODULE_2__.hostname)()} ${namespace}`, 16);
}


/***/ }),

/***/ 24388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ findCheckpointStore),
/* harmony export */   Kt: () => (/* binding */ storeBlobs),
/* harmony export */   mR: () => (/* binding */ blobIdOf),
/* harmony export */   y$: () => (/* binding */ createStore)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46967);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75395);






const STANDALONE_FOLDER = '.codecraft-checkpoints';
/** Finds the store of the enclosing repository or, outside one, of the nearest folder with one. */
async function findCheckpointStore(directory, env) {
    const workTree = await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .findWorkTree */ .vE)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(directory), env);
    const root = workTree.isRepository
        ? workTree.root
        : (findStoreRoot(workTree.root) ?? workTree.root);
    const beside = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, STANDALONE_FOLDER);
    // A folder keeps its checkpoints when it becomes a repository.
    const isInGit = workTree.isRepository && !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(beside);
    const folder = isInGit ? (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .gitFolderOf */ .qb)(root, env), 'codecraft-checkpoints') : beside;
    return { root, isRepository: workTree.isRepository, folder, git: gitFor(folder, root, env) };
}
function findStoreRoot(folder) {
    // Ignore a store that another user owns, which could be planted in a world-writable folder.
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, STANDALONE_FOLDER), { throwIfNoEntry: false });
    if (stats && stats.uid === process.getuid?.())
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder) === folder ? undefined : findStoreRoot((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder));
}
function gitFor(folder, cwd, env) {
    // The folder may have come with a download, so its settings must not make git fetch anything.
    const variables = { GIT_DIR: folder, GIT_ALLOW_PROTOCOL: 'none' };
    return (0,_git_run_js__WEBPACK_IMPORTED_MODULE_4__/* .createGit */ .lD)({ cwd, env, variables, settings: [['core.fsync', 'all']] });
}
/** Builds the store under a temporary name, so that a kill never leaves half a repository. */
async function createStore({ root, folder, git }) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
        return;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder), { recursive: true });
    const temporary = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(`${folder}-`);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(temporary, '.gitignore'), '*\n');
        const init = ['init', '--bare', '--template=', '--object-format=sha1'];
        await gitFor(temporary, root, git.options.env).text(init);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(temporary, folder);
    }
    catch (error) {
        // Another run may have created the store first.
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            throw error;
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(temporary, { recursive: true, force: true });
    }
}
function blobIdOf(bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
/** Stores the bytes without git's filters, and returns the id of a tree that holds them all. */
async function storeBlobs({ git }, blobs) {
    const stream = [...blobs.values()].flatMap((bytes) => [
        Buffer.from(`blob\ndata ${bytes.length}\n`),
        bytes,
    ]);
    await git.text(['fast-import', '--quiet'], Buffer.concat(stream));
    return git.text(['mktree'], [...blobs.keys()].map((id) => `100644 blob ${id}\t${id}\n`).join(''));
}


/***/ }),

/***/ 98224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U4: () => (/* binding */ loadSavedContents),
/* harmony export */   vQ: () => (/* binding */ restoreCheckpoint),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_records_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19973);
/* harmony import */ var _git_snapshot_blobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39384);
/* harmony import */ var _atomic_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21051);
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53305);







/** Restores the checkpoint's files and no others, after saving the ones that they replace. */
async function restoreCheckpoint(store, { id, files }) {
    const { root } = store;
    const now = await (0,_save_js__WEBPACK_IMPORTED_MODULE_5__/* .readContents */ .r)(root, pathsOf(files));
    const current = new Map(now.files.map((file) => [file.path, file]));
    const changed = files.filter((file) => !(0,_core_records_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__/* .isSameFile */ .D)(file, current.get(file.path)));
    await (0,_atomic_files_js__WEBPACK_IMPORTED_MODULE_4__/* .removeTempFiles */ .mz)(files.map(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)));
    if (changed.length === 0)
        return { id, restored: [], removed: [] };
    await assertRestorable(root, pathsOf(changed));
    const { blobs } = await loadSavedContents(store, changed);
    const { checkpoint } = await (0,_save_js__WEBPACK_IMPORTED_MODULE_5__/* .saveCheckpoint */ .s)(store, pathsOf(changed), `Before restoring ${id}`);
    await (0,_atomic_files_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceFiles */ .sk)(changed.map((file) => toDiskWrite(root, file, blobs)));
    return {
        id,
        restored: pathsOf(changed.filter(({ kind }) => kind !== 'absent')),
        removed: pathsOf(changed.filter(({ kind }) => kind === 'absent')),
        undo: checkpoint.id,
    };
}
async function loadSavedContents({ git }, files) {
    const ids = files.flatMap((file) => (file.kind === 'absent' ? [] : file.blob));
    return { files, blobs: await (0,_git_snapshot_blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .readBlobs */ .b4)(git, ids) };
}
function pathsOf(files) {
    return files.map(({ path }) => path);
}
function toDiskWrite(root, saved, blobs) {
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, saved.path);
    if (saved.kind === 'absent')
        return { target, file: undefined };
    const bytes = blobs.get(saved.blob) ?? new Uint8Array();
    return { target, file: { kind: saved.kind, mode: saved.mode, bytes } };
}
async function assertRestorable(root, paths) {
    for (const path of paths) {
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        const isBlocked = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(target).then((stats) => stats.isDirectory(), 
        // ENOTDIR means that one of the path's parent folders is now a file.
        (error) => error.code === 'ENOTDIR');
        if (!isBlocked && !(await (0,_atomic_files_js__WEBPACK_IMPORTED_MODULE_4__/* .passesThroughLink */ .le)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target))))
            continue;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
            code: 'restore-blocked',
            message: `Nothing was restored: ${path} is now a folder, or one of its parent folders is now a link or a file.`,
            remedy: 'Move that away, or name the other files.',
        });
    }
}


/***/ }),

/***/ 53305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ readContents),
/* harmony export */   s: () => (/* binding */ saveCheckpoint)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_records_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19973);
/* harmony import */ var _atomic_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21051);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38726);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24388);







const MAX_CHECKPOINT_MIB = 512;
/** Saves the current content of these paths, and records which of them do not exist. */
async function saveCheckpoint(store, paths, label, folders = []) {
    const { files, blobs } = await readContents(store.root, paths);
    const latest = (await (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .readHistory */ .Lu)(store)).at(-1);
    if (latest?.files.length === files.length) {
        const isSame = files.every((file, at) => (0,_core_records_checkpoint_js__WEBPACK_IMPORTED_MODULE_6__/* .isSameFile */ .D)(file, latest.files[at]));
        if (isSame)
            return { checkpoint: latest, isNew: false };
    }
    await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .createStore */ .y$)(store);
    const id = (latest?.id ?? 0) + 1;
    const draft = { id, time: new Date().toISOString(), label, files, folders };
    return {
        checkpoint: await (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .recordCheckpoint */ .kU)(store, draft, await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .storeBlobs */ .Kt)(store, blobs)),
        isNew: true,
    };
}
async function readContents(root, paths) {
    await checkSize(root, paths);
    const files = [];
    const blobs = new Map();
    for (const path of [...new Set(paths)].sort()) {
        const file = await (0,_atomic_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readDiskFile */ .wy)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
        if (!file) {
            files.push({ path, kind: 'absent' });
            continue;
        }
        const blob = (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .blobIdOf */ .mR)(file.bytes);
        blobs.set(blob, file.bytes);
        files.push({ path, kind: file.kind, mode: file.mode, blob });
    }
    return { files, blobs };
}
async function checkSize(root, paths) {
    const all = await Promise.all(paths.map((path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)).catch(() => undefined)));
    const bytes = all.reduce((sum, stats) => sum + (stats?.size ?? 0), 0);
    if (bytes <= MAX_CHECKPOINT_MIB * 2 ** 20)
        return;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
        code: 'checkpoint-too-large',
        message: `The files hold more than ${MAX_CHECKPOINT_MIB} MiB, which is the limit of one checkpoint.`,
        remedy: 'Name fewer of them, or add the large ones to .gitignore.',
    });
}


/***/ }),

/***/ 85725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jr: () => (/* binding */ FILE_HEADERS_ONLY),
  ss: () => (/* binding */ createTwoFilesPatch)
});

// UNUSED EXPORTS: INCLUDE_HEADERS, OMIT_HEADERS, createPatch, formatPatch, structuredPatch

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(86311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map

/***/ })

};
