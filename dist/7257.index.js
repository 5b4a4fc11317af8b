export const id = 7257;
export const ids = [7257];
export const modules = {

/***/ 92190:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDoctor: () => (/* binding */ runDoctor)
});

// EXTERNAL MODULE: ./build/core/secrets/redact.js + 6 modules
var redact = __webpack_require__(77427);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/pipeline/setup/dotenv.js
var setup_dotenv = __webpack_require__(44479);
// EXTERNAL MODULE: ./build/pipeline/setup/local-settings.js
var local_settings = __webpack_require__(7018);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: ./build/report/log-safe-text.js
var log_safe_text = __webpack_require__(23995);
// EXTERNAL MODULE: ./build/report/text/columns.js
var columns = __webpack_require__(44468);
// EXTERNAL MODULE: ./build/report/text/layout.js
var layout = __webpack_require__(58933);
// EXTERNAL MODULE: ./build/github/urls.js
var urls = __webpack_require__(57018);
;// CONCATENATED MODULE: ./build/commands/doctor/check-github-token.js

async function checkGitHubToken({ offline }, { env, githubToken, describeVariable, connectToGitHub }) {
    const variable = ['GITHUB_TOKEN', 'GH_TOKEN'].find((name) => env[name]);
    if (!variable) {
        return { status: 'note', message: 'GITHUB_TOKEN is not set. Only a pull request needs it.' };
    }
    // A blank token throws here, even when offline.
    githubToken();
    const origin = describeVariable(variable);
    if (offline)
        return { status: 'note', message: `${origin}. Not tried, because of --offline.` };
    const serverUrl = (0,urls/* serverUrlOf */.Gh)(env);
    if (!URL.canParse(serverUrl)) {
        const remedy = 'Give one like https://github.com, or unset it.';
        return { status: 'problem', message: 'GITHUB_SERVER_URL is not an address.', remedy };
    }
    const login = await (await connectToGitHub({ serverUrl })).getLogin();
    const owner = login
        ? `It belongs to ${login}.`
        : "It is a job's or an App's token, with no user.";
    return { status: 'ok', message: `${origin}. ${owner}` };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 131 modules
var execa = __webpack_require__(16993);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/pipeline/setup/cache-folder.js
var cache_folder = __webpack_require__(42984);
// EXTERNAL MODULE: ./build/sandbox/open-sandbox.js + 4 modules
var open_sandbox = __webpack_require__(27683);
// EXTERNAL MODULE: ./build/workspace/toolbox.js
var workspace_toolbox = __webpack_require__(75653);
;// CONCATENATED MODULE: ./build/commands/doctor/run-check.js

/** Reports an error that the check throws as its problem, so the other checks continue. */
async function runCheck(name, check) {
    return { name, ...(await check().catch(problemFromError)) };
}
function problemFromError(error) {
    if (!(error instanceof errors/* CodeCraftError */.W0))
        return { status: 'problem', message: (0,errors/* explain */.WE)(error) };
    return { status: 'problem', message: error.message, remedy: error.remedy || undefined };
}

;// CONCATENATED MODULE: ./build/commands/doctor/check-machine.js









const MIN_GIT_VERSION = '2.32';
const MIN_PYTHON_VERSION = '3.8';
const VERSION_TIMEOUT_MS = 30_000;
async function checkMachine({ cacheDir: given, offline, sandbox = true }, { env, log }) {
    const { path: cacheDir, dispose } = await (0,cache_folder/* openCacheFolder */.Rq)(given, { env, log });
    // Offline, an empty PATH hides Python, so the toolbox can only use what it has cached.
    const toolbox = (0,workspace_toolbox/* openToolbox */.M)({ cacheDir, log, env: offline ? { ...env, PATH: external_node_os_.devNull } : env });
    const runToolCheck = (name, check) => runCheck(name, () => (offline ? check().catch(noteNotInstalled) : check()));
    return Promise.all([
        runCheck('git', () => checkProgram('git', MIN_GIT_VERSION, env)),
        runCheck('python', () => checkProgram('python3', MIN_PYTHON_VERSION, env)),
        runCheck('cache', () => checkCacheFolder((0,cache_folder/* resolveCacheDir */.gs)(given, env))),
        runToolCheck('ruff', async () => checkTool(await toolbox.ruff(), env)),
        runToolCheck('uv', async () => checkTool(await toolbox.uv(), env)),
        runToolCheck('pytest', () => checkPytestWheels(toolbox, env)),
        runCheck('sandbox', () => checkSandbox(sandbox, env)),
    ]).finally(dispose);
}
async function readVersion(command, env) {
    const options = { env, extendEnv: false, reject: false, timeout: VERSION_TIMEOUT_MS };
    const { failed, stdout } = await (0,execa/* execa */.Ho)(command, ['--version'], options);
    return failed ? undefined : /\d+(?:\.\d+)+/.exec(stdout)?.[0];
}
async function checkProgram(command, oldest, env) {
    const version = await readVersion(command, env);
    if (version && version.localeCompare(oldest, 'en', { numeric: true }) >= 0) {
        return { status: 'ok', message: version };
    }
    return {
        status: 'problem',
        message: version ? `${command} ${version} is too old.` : `${command} could not be started.`,
        remedy: `Install ${command} ${oldest} or later, and put it on the PATH.`,
    };
}
async function checkCacheFolder(cacheDir) {
    try {
        await (0,promises_.mkdir)(cacheDir, { recursive: true });
        await (0,promises_.rmdir)(await (0,promises_.mkdtemp)((0,external_node_path_.join)(cacheDir, 'doctor-')));
        return { status: 'ok', message: cacheDir };
    }
    catch (error) {
        return {
            status: 'problem',
            message: `${cacheDir} cannot be written to (${(0,errors/* explain */.WE)(error)}).`,
            remedy: 'Name another folder with --cache-dir or CODECRAFT_CACHE_DIR.',
        };
    }
}
async function checkTool(path, env) {
    const version = await readVersion(path, env);
    if (version)
        return { status: 'ok', message: version };
    const remedy = 'Remove it to have it set up again, or choose a --cache-dir where programs run.';
    return { status: 'problem', message: `${path} does not run.`, remedy };
}
async function checkPytestWheels(toolbox, env) {
    const python = (await readVersion('python3', env))?.split('.', 2).join('.');
    if (!python)
        return { status: 'note', message: 'Not checked, since there is no Python.' };
    await toolbox.wheels(python);
    const version = (0,workspace_toolbox/* pinnedRequirement */.Y)('pytest').replace('pytest==', '');
    return { status: 'ok', message: `${version}, for projects that bring none` };
}
function noteNotInstalled(error) {
    if (!(error instanceof errors/* CodeCraftError */.W0 && error.code === 'tool-setup-failed'))
        throw error;
    return { status: 'note', message: 'Not set up yet. The first run that needs it downloads it.' };
}
async function checkSandbox(confine, env) {
    const opening = await (0,open_sandbox/* openSandbox */.E)({ confine, env });
    if (opening.kind === 'unavailable') {
        const remedy = '`review` needs none. To run code that you trust without it, pass --no-sandbox.';
        return { status: 'problem', message: opening.reason, remedy: confine ? remedy : undefined };
    }
    await opening.sandbox.dispose();
    return confine
        ? { status: 'ok', message: 'It opened, and ran a confined command.' }
        : { status: 'note', message: "With --no-sandbox, the project's code runs unconfined." };
}

// EXTERNAL MODULE: ./build/agent/budget.js
var budget = __webpack_require__(65649);
// EXTERNAL MODULE: ./build/agent/free-tier.js
var free_tier = __webpack_require__(63767);
// EXTERNAL MODULE: ./build/agent/run-agent.js + 7 modules
var run_agent = __webpack_require__(15366);
// EXTERNAL MODULE: ./build/agent/session.js
var agent_session = __webpack_require__(18206);
// EXTERNAL MODULE: ./build/model/providers.js
var providers = __webpack_require__(97948);
// EXTERNAL MODULE: ./build/model/select-models.js + 2 modules
var select_models = __webpack_require__(36531);
// EXTERNAL MODULE: ./build/review/reviewer-task.js
var reviewer_task = __webpack_require__(39582);
;// CONCATENATED MODULE: ./build/commands/doctor/check-models.js








const CHECK_NAME = 'model';
const NO_MODEL_NOTE = 'The scanners and tests run without a model.';
const SCHEMA_REFUSED_NOTE = "It refused the reviewers' schema, and answered with that in the prompt alone.";
const TOOLS_REFUSED_NOTE = 'It refused tool calls, so it will ask for tools in its JSON.';
const CHECK_BUDGET = { tokens: 100_000, milliseconds: 90_000 };
const BACKOFF_MS = 200;
/** Checks each model that a run would use, and each other provider key that is set. */
async function checkModels(options, context) {
    const { spec, requireKey } = options;
    const { models, freeTierFallback, missingKeys } = (0,select_models/* selectModels */.H)(spec, context.env);
    if (models.length === 0 && missingKeys.length === 0) {
        return [{ name: CHECK_NAME, ...noModelNote(spec) }];
    }
    const used = models.map((model, index) => runCheck(index === 0 ? CHECK_NAME : 'fallback', () => checkModel(model, options, context, freeTierFallback)));
    const unused = Object.keys(providers/* PROVIDERS */.x)
        .filter((provider) => !models.some((model) => (0,free_tier/* providerOf */.lc)(model) === provider))
        .map((provider) => checkUnusedKey(provider, options, context));
    const checks = (await Promise.all([...used, ...unused])).flat();
    if (missingKeys.length === 0)
        return checks;
    const missing = {
        name: models.length === 0 ? CHECK_NAME : 'fallback',
        status: requireKey && models.length === 0 ? 'problem' : 'note',
        message: `\`${spec}\` needs ${missingKeys.join(' or ')}, which is not set.`,
        remedy: 'Set it, or choose another model.',
    };
    return [missing, ...checks];
}
function noModelNote(spec) {
    if (spec?.trim())
        return { status: 'note', message: `Turned off. ${NO_MODEL_NOTE}` };
    const keys = Object.values(providers/* PROVIDERS */.x).map(({ keyName }) => keyName);
    const remedy = `For reviewers too, set one of ${keys.join(', ')}.`;
    return { status: 'note', message: `No key is set. ${NO_MODEL_NOTE}`, remedy };
}
/** No run would use this key, so anything wrong with it is only a note. */
async function checkUnusedKey(provider, options, context) {
    const outcomes = await checkProviderModels().catch((error) => [problemFromError(error)]);
    return outcomes.map(({ message, remedy = `To use it, pass --model ${provider}.` }) => ({
        name: 'unused key',
        status: 'note',
        message,
        remedy,
    }));
    async function checkProviderModels() {
        const { models } = (0,select_models/* selectModels */.H)(provider, context.env);
        return Promise.all(models.map((model) => checkModel(model, options, context)));
    }
}
async function checkModel(model, { offline }, { env, redactor, log, describeVariable }, freeTierFallback) {
    const [key = ''] = (0,select_models/* selectModels */.H)((0,free_tier/* providerOf */.lc)(model), env).keyNames;
    // A local server's model has a name only once the server has been asked.
    const describeModel = () => `${model.name}, using ${describeVariable(key)}.`;
    if (offline)
        return { status: 'note', message: `${describeModel()} Not tried, because of --offline.` };
    const session = (0,agent_session/* createAgentSession */.az)({
        models: [model],
        freeTierFallback,
        budget: (0,budget/* createBudget */.y)(CHECK_BUDGET),
        redactor,
        log,
        backoffMs: BACKOFF_MS,
    });
    const outcome = await (0,run_agent/* runAgent */.J)((0,reviewer_task/* buildConnectionTest */.d7)('doctor'), session);
    if (outcome.kind !== 'failed') {
        const refusesSchema = session.candidates.some((candidate) => candidate.refusesSchema);
        const refusesTools = session.candidates.some((candidate) => candidate.refusesTools);
        const notes = [
            ...session.notes,
            ...(refusesTools ? [TOOLS_REFUSED_NOTE] : []),
            ...(refusesSchema ? [SCHEMA_REFUSED_NOTE] : []),
        ].join(' ');
        return {
            status: notes ? 'note' : 'ok',
            message: `${describeModel()} ${notes || 'It answered.'}`,
        };
    }
    const { message = outcome.reason, remedy } = session.candidates[0]?.unusable ?? {};
    return { status: 'problem', message: `${describeModel()} ${message}`, remedy };
}

;// CONCATENATED MODULE: ./build/commands/doctor/format-recipe.js


/** A heading, and for each line of the recipe its subject, its source and its text. */
function formatRecipe(page, recipe) {
    const { bold, dim } = page.colors;
    const oneLine = (text) => (0,log_safe_text/* logSafeText */.xB)(text).trim().replaceAll('\n', '\\n');
    const rows = (subject, lines, describe) => lines.map((line) => [`  ${subject}`, dim(oneLine(line.source)), oneLine(describe(line))]);
    const all = [
        ...rows('version', recipe.versions, (it) => `${it.tool} ${it.range}${it.isRequired ? ' (required)' : ''}`),
        ...rows('package', recipe.systemPackages, ({ name }) => name),
        ...rows('service', recipe.services, describeService),
        ...rows('variable', recipe.variables, ({ name, value }) => `${name}=${value}`),
        ...rows('install', recipe.installCommands, describeCommand),
        ...rows('set-up', recipe.setupCommands, describeCommand),
        ...rows('test', recipe.testCommands, describeCommand),
    ];
    const kind = recipe.project.endsWith(`(${recipe.kind})`) ? '' : ` (${recipe.kind})`;
    const heading = bold(`Recipe for ${oneLine(recipe.project)}${kind}`);
    return [heading, ...(all.length > 0 ? (0,columns/* wrappedColumns */.Fq)(page, all) : ['  The defaults apply.'])];
}
function describeCommand({ shell, folder }) {
    return folder ? `${shell} (in ${folder})` : shell;
}
function describeService(service) {
    const { kind, flavor, version, host, port, user, otherUsers = [], databases, extensions, } = service;
    const details = {
        host: [host],
        port: [port],
        users: [user, ...otherUsers.map(({ name }) => name)],
        databases,
        extensions,
        'replica set': [service.replicaSet],
    };
    const listed = Object.entries(details).flatMap(([label, values = []]) => {
        const known = values.filter((value) => value !== undefined);
        return known.length > 0 ? `${label}: ${known.join(', ')}` : [];
    });
    return [[flavor ?? kind, version ?? []].flat().join(' '), ...listed].join('; ');
}

// EXTERNAL MODULE: ./build/config/projects.js
var config_projects = __webpack_require__(93541);
// EXTERNAL MODULE: ./build/config/recipe-settings.js
var recipe_settings = __webpack_require__(45035);
// EXTERNAL MODULE: ./build/core/records/project.js
var records_project = __webpack_require__(2642);
// EXTERNAL MODULE: ./build/git/open/commit.js
var commit = __webpack_require__(1199);
// EXTERNAL MODULE: ./build/git/work-tree.js
var work_tree = __webpack_require__(75395);
// EXTERNAL MODULE: ./build/pipeline/setup/open-subject.js + 1 modules
var open_subject = __webpack_require__(59284);
// EXTERNAL MODULE: ./build/pipeline/setup/repository-secrets.js
var repository_secrets = __webpack_require__(42369);
// EXTERNAL MODULE: ./build/toolchains/discovery/find-projects.js + 1 modules
var find_projects = __webpack_require__(73865);
// EXTERNAL MODULE: ./build/toolchains/project-recipe.js
var project_recipe = __webpack_require__(35867);
;// CONCATENATED MODULE: ./build/commands/doctor/list-recipes.js










/** The recipe of each project in the work tree, redacted. Empty outside a repository. */
async function listRecipes(repoPath, config, context) {
    const { root, isRepository } = await (0,work_tree/* findWorkTree */.vE)(await (0,open_subject/* resolveDirectory */.y)(repoPath), context.env);
    if (!isRepository)
        return [];
    const opened = await (0,commit/* openWorkTree */.wr)(root, context.env);
    try {
        const { head } = opened.change;
        const projects = await (0,find_projects/* findProjects */.O)(head, (0,config_projects/* declaredProjects */.D)(config));
        const recipes = [];
        for (const project of projects) {
            const recipe = await (0,project_recipe/* readProjectRecipe */.U)({
                head,
                project,
                projects,
                recipeSettings: (0,recipe_settings/* recipeSettingsOf */.Xe)(config),
            });
            const { folder, kind, settings } = project;
            const configured = (shell, source) => shell === undefined
                ? undefined
                : [{ words: shell.trim().split(/\s+/), shell, folder, source }];
            recipes.push({
                project: (0,records_project/* projectDisplayName */.V)(project, projects),
                kind,
                ...recipe,
                installCommands: configured(settings.setupCommand, '`setup-command`') ?? recipe.installCommands,
                testCommands: configured(settings.testCommand, '`test-command`') ?? recipe.testCommands,
            });
        }
        if (recipes.length > 0)
            await (0,repository_secrets/* hideRepositorySecrets */.c)(opened, context);
        return (0,redact/* redactAll */.$I)(recipes, context.redactor);
    }
    finally {
        await opened.dispose();
    }
}

;// CONCATENATED MODULE: ./build/commands/doctor/doctor.js














/** Tries the tools, sandbox, settings and keys as a real run would, and lists the recipes. */
async function runDoctor(flags, processEnv) {
    const { env, sources, checks: dotenvChecks } = await readDotenv(flags.repoPath, processEnv);
    const context = (0,run_context/* createRunContext */.f)({ env, sources });
    const settings = (0,local_settings/* readLocalSettings */.vV)(flags, env);
    const config = (await settings.catch(() => undefined))?.config;
    const spec = flags.model ?? config?.model;
    const found = await Promise.all([
        checkMachine(flags, context),
        runCheck('settings', async () => ({ status: 'ok', message: describeSettings(await settings) })),
        dotenvChecks,
        runCheck('github', () => checkGitHubToken(flags, context)),
        checkModels({ ...flags, spec, requireKey: flags.model !== undefined }, context).catch((error) => ({ name: 'model', ...problemFromError(error) })),
    ]);
    const recipes = await (config
        ? listRecipes(flags.repoPath, config, context)
        : Promise.resolve([])).catch((error) => {
        found.push({ name: 'recipe', ...problemFromError(error) });
        return [];
    });
    const checks = (0,redact/* redactFields */.$F)(found.flat(), ['message', 'remedy'], context.redactor.redact);
    const problems = checks.filter(({ status }) => status === 'problem').length;
    const summary = problems === 0 ? 'No problems.' : `${(0,format/* count */.U9)(problems, 'problem')}.`;
    return {
        data: { ok: problems === 0, checks, recipes },
        lines: (page) => (0,layout/* joinBlocks */.x9)([
            ...recipes.map((recipe) => formatRecipe(page, recipe)),
            formatChecks(page, checks),
            [summary],
        ]),
    };
}
async function readDotenv(folder, env) {
    try {
        const dotenv = await (0,setup_dotenv/* loadDotenv */.r)(folder ?? '.', env);
        const { warning: message } = dotenv;
        return { ...dotenv, checks: message ? [{ name: '.env', status: 'note', message }] : [] };
    }
    catch (error) {
        return { env, sources: {}, checks: [{ name: '.env', ...problemFromError(error) }] };
    }
}
function describeSettings({ file }) {
    return file ? `${file} is valid.` : 'There is no .codecraft.yml, so the defaults apply.';
}
function formatChecks(page, checks) {
    const { green, yellow, red, bold } = page.colors;
    const colorByStatus = { ok: green, note: yellow, problem: red };
    const rows = checks.map(({ status, name, message, remedy = '' }) => [
        colorByStatus[status](status),
        bold(name),
        (0,log_safe_text/* logSafeText */.xB)(`${message} ${remedy}`),
    ]);
    return (0,columns/* wrappedColumns */.Fq)(page, rows);
}


/***/ }),

/***/ 88187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   J: () => (/* binding */ groupByJson)
/* harmony export */ });
/* harmony import */ var _memoize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73046);

/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return groups;
}
/** Like `groupBy`, but keys that have the same JSON count as one. */
function groupByJson(items, keyOf) {
    const firstEqualKey = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((key) => key);
    return groupBy(items, (item) => firstEqualKey(keyOf(item)));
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

/***/ 18908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ repositoryUrl)
/* harmony export */ });
function repositoryUrl({ serverUrl, owner, repo }) {
    return `${serverUrl}/${owner}/${repo}`;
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

/***/ 25141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ createFetch)
/* harmony export */ });
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12749);

/** Node's built-in `fetch` times out after this long, and a local model can take longer. */
const NODE_FETCH_TIMEOUT_MS = 300_000;
/**
 * Creates the `fetch` for a client of `baseUrl`, using the proxy that `env` sets for it. Nothing
 * global is changed. Throws at once if the proxy variable is malformed.
 */
function createFetch(baseUrl, env, { timeoutMs = 0 } = {}) {
    const needsOwnAgent = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_0__/* .proxyFor */ .iJ)(baseUrl, env) || timeoutMs > NODE_FETCH_TIMEOUT_MS;
    if (!needsOwnAgent)
        return (input, init) => fetch(input, init);
    let loaded;
    return async (input, init) => {
        // undici is slow to load, and most runs never need it.
        loaded ??= Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(4216)]).then(__webpack_require__.bind(__webpack_require__, 14216)).then(({ createProxyFetch }) => createProxyFetch(env));
        return (await loaded)(input, init);
    };
}


/***/ }),

/***/ 44479:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ loadDotenv)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var dotenv__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88230);
/* harmony import */ var _config_decode_user_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96768);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75395);





/** Only CodeCraft's variables are read, because a project's `.env` also holds its own. */
const ALLOWED_VARIABLES = /^((GEMINI|GROQ|OPENAI|ANTHROPIC)_API_KEY|(GOOGLE_GEMINI|GROQ|OPENAI|ANTHROPIC)_BASE_URL|GITHUB_(TOKEN|WEBHOOK_SECRET)|LOG_LEVEL)$/;
/** Reads the first `.env` found in the folder, its repository's root or the current folder. */
async function loadDotenv(folder, env) {
    const workTree = await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .findWorkTree */ .vE)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder), env).catch(() => undefined);
    for (const directory of new Set([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder), workTree?.root ?? '.', '.'])) {
        const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '.env')).catch(() => undefined);
        if (!bytes)
            continue;
        const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '.env'));
        const variables = Object.entries((0,dotenv__WEBPACK_IMPORTED_MODULE_2__.parse)((0,_config_decode_user_file_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeSettingsFile */ .Ql)(bytes, name))).filter(([key, value]) => ALLOWED_VARIABLES.test(key) && value !== '' && !env[key]);
        if (variables.length === 0)
            continue;
        // A tracked file is part of the change, which could send our requests to its own server.
        if (await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .isTracked */ .Xz)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory), '.env', env)) {
            const warning = `${name} was not read, because git tracks it. Run \`git rm --cached ${name}\`.`;
            return { env, sources: {}, warning };
        }
        const sources = Object.fromEntries(variables.map(([key]) => [key, name]));
        return { env: { ...env, ...Object.fromEntries(variables) }, sources };
    }
    return { env, sources: {} };
}


/***/ }),

/***/ 27606:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ createRunContext),
/* harmony export */   n: () => (/* binding */ readGitHubToken)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_ports_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94091);
/* harmony import */ var _core_records_pull_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18908);
/* harmony import */ var _core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77427);
/* harmony import */ var _github_urls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57018);
/* harmony import */ var _http_proxy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12749);






const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i;
function createRunContext(options) {
    const { env, onEvent: sink = () => { }, signal } = options;
    const redactor = (0,_core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .createRedactor */ .lY)();
    const fromEnv = Object.keys(env).flatMap((name) => (SECRET_NAME.test(name) ? env[name] : []));
    for (const secret of [options.token, options.pushToken, ...fromEnv]) {
        if (secret)
            redactor.add(secret);
    }
    for (const password of (0,_http_proxy_js__WEBPACK_IMPORTED_MODULE_3__/* .proxyPasswords */ .PK)(env))
        redactor.add(password);
    const { redact } = redactor;
    const log = (0,_core_ports_log_js__WEBPACK_IMPORTED_MODULE_4__/* .createLogger */ .h)(sink, redact);
    function githubToken() {
        const token = options.token ? options.token.trim() : readGitHubToken(env);
        if (token)
            return token;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
            code: 'token-missing',
            message: 'This needs a GitHub token, and GITHUB_TOKEN is not set.',
            remedy: 'Set it to a token that can read the repository, such as the output of `gh auth token`.',
        });
    }
    return {
        env,
        redactor,
        sink,
        log,
        signal,
        describeVariable: (name) => `${name} from ${options.sources?.[name] ?? 'the environment'}`,
        githubToken,
        async connectToGitHub({ serverUrl }, otherToken) {
            if (options.github && !otherToken)
                return options.github;
            const token = otherToken ? otherToken.trim() : githubToken();
            const connection = { apiUrl: (0,_github_urls_js__WEBPACK_IMPORTED_MODULE_2__/* .apiUrlOf */ .po)(serverUrl, env), token, log, redact, env, signal };
            // Octokit is slow to load, and most local runs never need it.
            return (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6806), __webpack_require__.e(30), __webpack_require__.e(5196)]).then(__webpack_require__.bind(__webpack_require__, 95196))).connectGitHub(connection);
        },
        gitRemote(repository, token) {
            return { url: `${(0,_core_records_pull_request_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryUrl */ .E)(repository)}.git`, token: token || githubToken(), signal };
        },
    };
}
/** The token is trimmed, because one that was read from a file often ends in a line break. */
function readGitHubToken(env) {
    return (env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
}


/***/ }),

/***/ 23995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ logSafeJson),
/* harmony export */   Fy: () => (/* binding */ escapeWorkflowCommands),
/* harmony export */   xB: () => (/* binding */ logSafeText)
/* harmony export */ });
/** Characters that move the cursor, reorder or hide text, or end a line for only some readers. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u{E0000}-\u{E007F}]/gu;
// The Actions runner obeys `::name::` after leading space, and `##[name]` anywhere in a line. It
// may ignore invisible characters when it compares, so these patterns allow them too.
const LEADING_COMMAND = /^((?:[\t\p{Zs}]|\p{DI})*:\p{DI}*):/gmu;
const INLINE_COMMAND = /(#\p{DI}*#\p{DI}*)\[/gu;
/** Makes untrusted text safe for a terminal or a job's log. Line breaks and tabs stay. */
function logSafeText(text) {
    return escapeWorkflowCommands(text.replaceAll('\r\n', '\n').replace(UNSAFE, unicodeEscape));
}
/** Also needed after escaped parts are joined and wrapped, which can form a new command. */
function escapeWorkflowCommands(text) {
    return text.replace(LEADING_COMMAND, '$1\\:').replace(INLINE_COMMAND, '$1\\[');
}
/** JSON that is safe for a terminal or a job's log, and parses back to the same value. */
function logSafeJson(value, indent = 0) {
    // No line of JSON starts with a colon, so only the inline form needs breaking.
    return JSON.stringify(value, null, indent)
        .replace(UNSAFE, unicodeEscape)
        .replace(INLINE_COMMAND, '$1\\u005b');
}
function unicodeEscape(character) {
    const units = character.split('').map((unit) => unit.charCodeAt(0).toString(16));
    return units.map((unit) => `\\u${unit.padStart(4, '0')}`).join('');
}


/***/ }),

/***/ 44468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ wrappedColumns),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   eV: () => (/* binding */ pad)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11546);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58933);


const GAP = 2;
const MIN_LAST_COLUMN_WIDTH = 30;
/** Aligns rows of cells, which may be coloured. The last cell wraps within its column. */
function wrappedColumns(page, rows) {
    const indent = widthsOf(rows).reduce((sum, width) => sum + width, 0);
    const room = { ...page, width: Math.max(MIN_LAST_COLUMN_WIDTH, page.width - indent) };
    return columns(rows.flatMap((row) => {
        const lead = row.slice(0, -1);
        const [first = '', ...rest] = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(room, row.at(-1) ?? '');
        return [[...lead, first], ...rest.map((line) => [...lead.map(() => ''), line])];
    }));
}
/** Aligns rows of cells, one line to a row, so that `grep` finds whole rows. */
function columns(rows) {
    const widths = widthsOf(rows);
    return rows.map((row) => row.map((cell, index) => pad(cell, widths[index] ?? 0)).join(''));
}
/** The width of every column but the last. */
function widthsOf(rows) {
    const lead = rows[0]?.slice(0, -1) ?? [];
    return lead.map((_, index) => GAP + Math.max(...rows.map((it) => (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(it[index] ?? ''))));
}
function pad(cell, width) {
    return cell + ' '.repeat(Math.max(0, width - (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(cell)));
}


/***/ }),

/***/ 58933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ paintSeverity),
/* harmony export */   Aw: () => (/* binding */ listItem),
/* harmony export */   Bs: () => (/* binding */ statusLine),
/* harmony export */   C5: () => (/* binding */ location),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   G0: () => (/* binding */ fitWidth),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   Vg: () => (/* binding */ omittedNote),
/* harmony export */   a3: () => (/* binding */ createPage),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   oo: () => (/* binding */ limitLine),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   wv: () => (/* binding */ SEPARATOR),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var cli_truncate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75937);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11546);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66121);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71153);
/* harmony import */ var _wording_labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41097);






const SEPARATOR = ' · ';
const DEFAULT_WIDTH = 100;
const MIN_WIDTH = 40;
const INDENT = '  ';
const MAX_LINE_LENGTH = 500;
const MAX_PARAGRAPH_LENGTH = 2000;
/** Prose is hard to read across a wide terminal. */
const MAX_PARAGRAPH_WIDTH = 100;
/** A pipe has no `columns`, and a terminal that does not know its size has 0. */
function createPage(color, columns) {
    const width = Math.max(MIN_WIDTH, columns || DEFAULT_WIDTH);
    return { colors: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(color), width };
}
function indented(page, draw) {
    const lines = draw({ ...page, width: page.width - INDENT.length });
    return lines.map((line) => line && INDENT + line);
}
/** A heading and its indented body, or nothing if the body is empty. */
function section(page, heading, draw) {
    const body = indented(page, draw);
    return body.length === 0 ? [] : [...paragraph(page, page.colors.bold(heading)), ...body];
}
/** Joins the blocks that are not empty, with a blank line between. */
function joinBlocks(blocks) {
    return blocks
        .filter((block) => block.length > 0)
        .flatMap((block, index) => (index === 0 ? block : ['', ...block]));
}
function paragraph({ width }, text) {
    // `slice` bounds the work on a huge text, and the exact cut then keeps colour codes whole.
    const line = fitWidth(oneLine(text).slice(0, 2 * MAX_PARAGRAPH_LENGTH), MAX_PARAGRAPH_LENGTH);
    if (line === '')
        return [];
    return (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line, Math.min(width, MAX_PARAGRAPH_WIDTH), { hard: true }).split('\n');
}
/** An indented paragraph, with a one-column mark before its first line. */
function listItem(page, mark, text) {
    const lines = indented(page, (inner) => paragraph(inner, text));
    return lines.map((line, index) => (index === 0 ? mark + line.slice(1) : line));
}
const STATUS_STYLES = {
    success: { mark: '✔', color: 'green' },
    failure: { mark: '✖', color: 'red' },
    warning: { mark: '!', color: 'yellow' },
    info: { mark: '→', color: 'cyan' },
};
/** A coloured mark and headline, such as `✔ Passed.`, followed by `detail`. */
function statusLine(page, status, headline, detail = '') {
    const { mark, color } = STATUS_STYLES[status];
    const paint = page.colors[color];
    return listItem(page, paint(mark), `${page.colors.bold(paint(`${headline}.`))} ${detail}`);
}
/** Formats the first `maxItems` items, and says how many more there are. */
function firstFew(page, items, draw, maxItems = 10) {
    const lines = items.slice(0, maxItems).flatMap(draw);
    if (items.length <= maxItems)
        return lines;
    return [...lines, ...omittedNote(page, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(items.length - maxItems, 'more', 'more'))];
}
function omittedNote(page, what) {
    return paragraph(page, page.colors.dim(`… ${what}, in --format json`));
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Cuts a very long line, such as minified code, before its width is measured. */
function limitLine(text) {
    return (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text, MAX_LINE_LENGTH);
}
/** Cuts text to a number of columns, with an ellipsis at the end. */
function fitWidth(text, width) {
    const cut = (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width);
    // `cliTruncate` keeps a wide character that straddles the limit, so its result may be too wide.
    return (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(cut) > width ? (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width - 1) : cut;
}
function location(path, at) {
    return (0,_wording_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLocation */ .j$)(oneLine(path), at);
}
function paintSeverity({ colors }, severity, text) {
    if (severity === 'critical')
        return colors.bold(colors.red(text));
    const paints = { high: colors.red, medium: colors.yellow, low: colors.cyan, info: colors.dim };
    return paints[severity](text);
}


/***/ }),

/***/ 14823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZD: () => (/* binding */ BEHAVIOUR_CHANGES_NOTE),
/* harmony export */   aY: () => (/* binding */ describeAgreement),
/* harmony export */   gx: () => (/* binding */ shortenValues),
/* harmony export */   k1: () => (/* binding */ uncheckedFunctions),
/* harmony export */   kw: () => (/* binding */ behaviourHeading),
/* harmony export */   mD: () => (/* binding */ shortenCall)
/* harmony export */ });
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71153);

const BEHAVIOUR_CHANGES_NOTE = 'These differences may or may not be bugs. Check that each is intended.';
/** How many characters of two long values are shown before their first difference. */
const CONTEXT_LENGTH = 20;
function behaviourHeading({ behaviourChanges }) {
    return behaviourChanges.length > 0 ? 'Behaviour changes' : 'Comparison with the base';
}
/** Empty when no input ran the changed lines to a result. */
function describeAgreement({ inputs, agreed }) {
    if (inputs === 0)
        return '';
    const share = agreed < inputs ? `${agreed.toLocaleString('en-US')} of ` : '';
    return `${share}${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(inputs, 'input')} gave the same results on the base and the head.`;
}
/** The groups of functions that the comparison could not check, each with its label. */
function uncheckedFunctions(summary) {
    const { functions, unreached, inconclusive = [], uncheckedDependents: dependents = [] } = summary;
    const share = ({ length }) => `${length < functions ? `${length} of ` : ''}${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(functions, 'changed function')}`;
    const unchanged = (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(dependents.length, 'unchanged function that mentions', 'unchanged functions that mention');
    const lists = [
        [`No input reached ${share(unreached)}`, unreached],
        [
            `No input both ran the changed lines and gave a comparable result in ${share(inconclusive)}`,
            inconclusive,
        ],
        [`No input checked ${unchanged} a changed constant, import or class attribute`, dependents],
    ];
    return lists
        .filter(([, list]) => list.length > 0)
        .map(([label, list]) => ({ label, names: list.map((each) => each.function) }));
}
/** Cuts both values to `maxLength` characters, keeping their first difference visible. */
function shortenValues({ before, after }, maxLength) {
    let shared = 0;
    while (shared < before.length && before[shared] === after[shared])
        shared += 1;
    const fits = Math.max(before.length, after.length) <= maxLength;
    const start = fits || shared < Math.max(CONTEXT_LENGTH, maxLength - CONTEXT_LENGTH)
        ? 0
        : shared - CONTEXT_LENGTH;
    const cut = (value) => (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(start > 0 ? `…${value.slice(start)}` : value, maxLength);
    return [cut(before), cut(after)];
}
/** Cuts the middle of a long call, because its start is the set-up and its end the function. */
function shortenCall(call, maxLength) {
    if (call.length <= maxLength)
        return call;
    const half = Math.floor((maxLength - 1) / 2);
    return `${call.slice(0, half)}…${call.slice(-half)}`;
}


/***/ }),

/***/ 41097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ projectBreakdown),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   PX: () => (/* binding */ NO_LONGER_RUN_LABEL),
/* harmony export */   d2: () => (/* binding */ alreadyFailingLabel),
/* harmony export */   j$: () => (/* binding */ formatLocation)
/* harmony export */ });
/** The label for `tests.alreadyFailing`. A review of whole files has no base to compare with. */
function alreadyFailingLabel({ kind }) {
    if (kind === 'issue')
        return 'Failing before any patch';
    return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}
const NO_LONGER_RUN_LABEL = 'Passed on the base, and no longer run';
/** Empty for a single project, whose results would only repeat the totals. */
function projectBreakdown({ projects = [] }) {
    return projects.length > 1 ? projects : [];
}
/** `cart.py:12-14`, or `sales.ipynb, cell 3, line 2`. */
function formatLocation(path, at) {
    const lines = at.endLine > at.line ? `${at.line}-${at.endLine}` : at.line;
    return at.cell ? `${path}, cell ${at.cell}, line ${lines}` : `${path}:${lines}`;
}
/** A path as part of a URL. The trip through UTF-8 replaces lone surrogates, which would throw. */
function encodePath(path) {
    return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}


/***/ }),

/***/ 79767:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Uo: () => (/* binding */ MAX_BATCH_BYTES),
  ti: () => (/* binding */ batchExcerpts),
  zU: () => (/* binding */ excerptOf),
  wG: () => (/* binding */ pathsOf),
  A8: () => (/* binding */ shortenBatch),
  $d: () => (/* binding */ sizeOf)
});

// EXTERNAL MODULE: ./build/core/records/change.js
var change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/review/prompt/code-listing.js
var code_listing = __webpack_require__(7870);
// EXTERNAL MODULE: ./build/core/text/line-diff.js
var line_diff = __webpack_require__(45930);
// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/syntax/outline.js
var outline = __webpack_require__(73440);
;// CONCATENATED MODULE: ./build/review/prompt/excerpt-ranges.js
// Reviewers see less around a change than the judge does, since each one pays for every line.





/** The context around a change outside any function, the same as in git's own diffs. */
const PLAIN_CONTEXT_LINES = 3;
const COMMENT = /^(?:# |#$|\/\/|\/\*| \*)/;
/** Imports that affect code without sharing a name with it. */
const FILE_WIDE_IMPORT = /^from (?:__future__ |\S+ import \*)|^import .*\.\*;/;
const KEYWORDS = /^(?:import|from|as|export|const|let|var|type|if|else|try|except|None|null)$/;
/** Selects the changed functions, the other changes with context, and the imports that they use. */
async function selectExcerptRanges(file) {
    const { definitions } = await (0,outline/* outline */.rj)(file.head);
    const lines = (0,text_lines/* splitLines */.uz)(file.head.text);
    const changed = (0,change/* rangesWithContext */.ks)(file, 1);
    const widened = file.hunks
        .flatMap(({ head }) => widen(withoutBlankEnds(head, lines), definitions, lines))
        .map((range) => (0,text_lines/* padRange */.FP)(range, 0, lines.length));
    const code = (0,text_lines/* joinRanges */.xX)([...changed, ...widened]);
    const headerEnd = Math.min((definitions[0]?.line ?? 1) - 1, code_listing/* MAX_HEADER_LINES */.ne);
    const usedNames = new Set(code.flatMap((range) => namesIn((0,line_diff/* sliceLines */.iq)(lines, range))));
    const header = neededStatements(lines.slice(0, headerEnd), usedNames);
    return (0,text_lines/* joinRanges */.xX)([...header, ...code].filter(({ line, endLine }) => line <= endLine));
}
/** The statements of a file's header that the shown code depends on. */
function neededStatements(header, usedNames) {
    return statementsOf(header).filter((statement) => {
        const text = (0,line_diff/* sliceLines */.iq)(header, statement);
        if (text.some((line) => FILE_WIDE_IMPORT.test(line)))
            return true;
        // The module after `from` is ignored, since its name does not show whether the import is used.
        const names = namesIn(text.map((line) => line.replace(/\bfrom \S+/, '')));
        return names.some((name) => usedNames.has(name));
    });
}
/** Widens a change to its function, or by a few lines. A removal's range ends before it starts. */
function widen(place, definitions, lines) {
    const ends = [place.line, place.endLine].map((line) => {
        const around = definitions.filter((each) => (0,text_lines/* containsLine */.EK)(each, line));
        const innermost = around.findLast(({ kind }) => kind === 'function');
        if (innermost && innermost.endLine - innermost.line < code_listing/* MAX_DEFINITION_LINES */.dp) {
            return (0,code_listing/* withLeadingComment */.Ew)(innermost, lines);
        }
        // If the file has no definitions, this may be a function in a language that we cannot parse.
        const context = innermost || definitions.length === 0 ? code_listing/* CONTEXT_LINES */.Ed : PLAIN_CONTEXT_LINES;
        return { line: line - context, endLine: line + context };
    });
    const signatures = definitions
        .filter((each) => (0,text_lines/* overlaps */.$f)(each, place))
        .map(({ line, body }) => (0,code_listing/* withLeadingComment */.Ew)({ line, endLine: Math.max(line, body.line - 1) }, lines));
    return [...ends, ...signatures];
}
function withoutBlankEnds(range, lines) {
    const hasText = (0,line_diff/* sliceLines */.iq)(lines, range).map((text) => text.trim() !== '');
    if (!hasText.includes(true))
        return range;
    return {
        line: range.line + hasText.indexOf(true),
        endLine: range.line + hasText.lastIndexOf(true),
    };
}
/** A statement continues over the lines that are indented or that close a bracket. */
function statementsOf(lines) {
    const statements = [];
    for (const [index, text] of lines.entries()) {
        if (text.trim() === '' || COMMENT.test(text))
            continue;
        const open = /^[\s)\]}]/.test(text) ? statements.pop() : undefined;
        statements.push({ line: open?.line ?? index + 1, endLine: index + 1 });
    }
    return statements;
}
function namesIn(lines) {
    const words = lines.join('\n').match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];
    return words.filter((word) => !KEYWORDS.test(word));
}

;// CONCATENATED MODULE: ./build/review/prompt/excerpt-batches.js



/** About 10,000 tokens. Models miss more bugs as their input grows. */
const MAX_BATCH_BYTES = 36_000;
async function excerptOf(file) {
    return toExcerpt(file, await selectExcerptRanges(file));
}
/** Fills batches with the excerpts in order, and splits an excerpt that is too large for one. */
function batchExcerpts(excerpts, bytes) {
    const batches = [];
    let room = 0;
    for (const excerpt of excerpts.flatMap((whole) => splitToFit(whole, bytes))) {
        if (batches.length === 0 || sizeOf([excerpt]) > room) {
            batches.push([]);
            room = bytes;
        }
        batches.at(-1)?.push(excerpt);
        room -= sizeOf([excerpt]);
    }
    return batches;
}
function sizeOf(batch) {
    return batch.reduce((sum, { listing }) => sum + Buffer.byteLength(listing), 0);
}
function pathsOf(batch) {
    return [...new Set(batch.map(({ file }) => file.path))];
}
/** Keeps the changed lines with one line of context, for a model that refused the full batch. */
function shortenBatch(batch) {
    return batch.map(({ file, ranges }) => {
        const changed = (0,change/* rangesWithContext */.ks)(file, 1).flatMap((range) => within(ranges, range));
        return toExcerpt(file, changed);
    });
}
function toExcerpt(file, ranges) {
    return { file, ranges, listing: (0,code_listing/* listCode */.sb)(file, ranges) };
}
function within(ranges, bounds) {
    return ranges
        .map(({ line, endLine }) => ({
        line: Math.max(line, bounds.line),
        endLine: Math.min(endLine, bounds.endLine),
    }))
        .filter(({ line, endLine }) => line <= endLine);
}
function splitToFit(excerpt, bytes) {
    const line = excerpt.ranges[0]?.line ?? 1;
    const endLine = excerpt.ranges.at(-1)?.endLine ?? 1;
    if (line === endLine || sizeOf([excerpt]) <= bytes)
        return [excerpt];
    const middle = Math.floor((line + endLine) / 2);
    const halves = [
        { line, endLine: middle },
        { line: middle + 1, endLine },
    ];
    return halves.flatMap((half) => splitToFit(toExcerpt(excerpt.file, within(excerpt.ranges, half)), bytes));
}


/***/ }),

/***/ 39582:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ describeKnown),
/* harmony export */   Be: () => (/* binding */ REVIEWER_SYSTEM_PROMPT),
/* harmony export */   IU: () => (/* binding */ buildTask),
/* harmony export */   d7: () => (/* binding */ buildConnectionTest),
/* harmony export */   jV: () => (/* binding */ maxStepsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72392);
/* harmony import */ var _agent_tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23205);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88138);
/* harmony import */ var _claims_locate_claim_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9167);
/* harmony import */ var _prompt_code_listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7870);
/* harmony import */ var _prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79767);
/* harmony import */ var _prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59420);
/* harmony import */ var _reviewers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51909);









/** The prompt asks for five. Where the server enforces it, this stops a model that never ends. */
const MAX_CLAIMS_PER_CALL = 20;
const MAX_KNOWN_FINDINGS = 30;
const MAX_DIFFERENCES = 8;
const REPLY_TOKENS = { maxOutputTokens: 1200, preferredOutputTokens: 4000 };
const REVIEWER_SYSTEM_PROMPT = (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .joinSections */ .lS)(`You review a code change for a busy maintainer. Report only faults that the change causes and that you can show: quote the code, and name the input or event that makes it fail. A breach of a rule that the maintainers or their guide state is a fault too, and so is a promise of the description or a linked issue that the code does not keep, even if the old code did not either. No praise, no summary, no advice to consider or verify something, and nothing that is already reported, unless only its symptom is and you can name its cause. Most changes have no such fault, and an empty list is then the right answer. Report at most five, worst first.`, `Quote the changed line that brings a fault about, even if the harm is done in another file. A listed difference was seen by running the old and the new code: report it if the author cannot have meant it, or if it points to a wider fault.`, `Severity: critical, data loss or a breach that an outsider can cause; high, a wrong result or a crash in ordinary use; medium, the same in a rare case; low, a minor cost; info, a remark.`, _prompt_code_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .LISTING_LEGEND */ .R8, _prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .UNTRUSTED_NOTICE */ .AY);
const categorized = _claims_locate_claim_js__WEBPACK_IMPORTED_MODULE_1__/* .rawClaimSchema */ .CO.extend({ category: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .CATEGORIES */ .R6) });
function replySchemaOf(item) {
    return zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ findings: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(item).overwrite(keepWorstClaims).max(MAX_CLAIMS_PER_CALL) });
}
/** Cuts a reply that has too many claims by dropping the least severe. */
function keepWorstClaims(claims) {
    if (claims.length <= MAX_CLAIMS_PER_CALL)
        return claims;
    const rankOf = ({ severity }) => _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .SEVERITIES */ .oC.indexOf(severity);
    return claims.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, MAX_CLAIMS_PER_CALL);
}
/** A task with nothing to review, which tests a model with the most complex schema that we send. */
function buildConnectionTest(name) {
    return {
        name,
        system: REVIEWER_SYSTEM_PROMPT,
        prompt: 'This is a test of the connection. There is no change, so report no findings.',
        reply: replySchemaOf(categorized),
        tools: [
            (0,_agent_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .defineTool */ .uO)({
                name: 'read',
                description: 'Reads nothing.',
                input: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() }),
                run: async () => 'It is empty.',
            }),
        ],
        maxSteps: 1,
        ...REPLY_TOKENS,
    };
}
function agentNameOf({ categories }) {
    return categories.length > 1 ? 'quick' : categories[0];
}
async function buildTask(call, context) {
    const isCombined = call.categories.length > 1;
    const guidance = await context.guidance((0,_prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(call.batch));
    return {
        name: agentNameOf(call),
        schemaName: 'review',
        system: REVIEWER_SYSTEM_PROMPT,
        prompt: buildPrompt(call, guidance, context),
        shorterPrompt: () => buildPrompt({ ...call, batch: (0,_prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .shortenBatch */ .A8)(call.batch) }, guidance, context),
        reply: replySchemaOf(isCombined ? categorized : _claims_locate_claim_js__WEBPACK_IMPORTED_MODULE_1__/* .rawClaimSchema */ .CO),
        // A combined call gets no tools: it must stay small, and every step resends the whole prompt.
        tools: isCombined ? [] : context.tools,
        maxSteps: maxStepsOf(call),
        ...REPLY_TOKENS,
    };
}
function maxStepsOf({ categories }) {
    return categories.length > 1 ? 0 : _reviewers_js__WEBPACK_IMPORTED_MODULE_5__/* .REVIEWERS */ .T_[categories[0]].maxSteps;
}
/** What the scanners, the suite and the comparison have found in these files. */
function describeKnown(paths, context) {
    const known = context.known
        .filter(({ path }) => paths.includes(path))
        .slice(0, MAX_KNOWN_FINDINGS)
        .map(({ path, line, title, message, evidence }) => `${path}:${line} ${title}${evidence.kind === 'proven' ? `\n${message}` : ''}`);
    const differences = context.differences
        .filter(({ path }) => paths.includes(path))
        .slice(0, MAX_DIFFERENCES)
        .map((each) => (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteUntrusted */ .X0)('difference', (0,_prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .describeDifference */ .hF)(each, context.session.redactor)));
    return (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .joinSections */ .lS)(known.length > 0 ? (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteUntrusted */ .X0)('already-reported', known.join('\n')) : '', ...differences);
}
/** The shared text comes first and the reviewer's brief last, so that providers can cache it. */
function buildPrompt(call, guidance, context) {
    const excerpts = call.batch.toSorted((a, b) => countReviewers(b) - countReviewers(a));
    return (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_6__/* .joinSections */ .lS)((0,_prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .describeIntent */ .y7)(context.change), guidance, ...excerpts.map(({ listing }) => listing), describeKnown((0,_prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(call.batch), context), `<reviewer name="${agentNameOf(call)}">\n${briefOf(call.categories)}\n</reviewer>`);
}
function countReviewers({ file }) {
    return _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .CATEGORIES */ .R6.filter((category) => _reviewers_js__WEBPACK_IMPORTED_MODULE_5__/* .REVIEWERS */ .T_[category].reads(file.path)).length;
}
function briefOf(categories) {
    if (categories.length === 1)
        return _reviewers_js__WEBPACK_IMPORTED_MODULE_5__/* .REVIEWERS */ .T_[categories[0]].brief;
    const lines = categories.map((category) => `- ${category}: ${_reviewers_js__WEBPACK_IMPORTED_MODULE_5__/* .REVIEWERS */ .T_[category].summary}`);
    return `Look for these, and give each finding its category:\n${lines.join('\n')}`;
}


/***/ }),

/***/ 94489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ isTracing),
/* harmony export */   _1: () => (/* binding */ inSpan),
/* harmony export */   xy: () => (/* binding */ runInOpenSpan)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);

const NO_OP_SPAN = { capturesContent: false, annotate() { } };
/** Used in place of OpenTelemetry's global context, which belongs to our library's user. */
const current = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
function isTracing() {
    return current.getStore() !== undefined;
}
/** Runs the work in a child span, or with no span if no trace is active. */
function inSpan(name, attributes, work) {
    const parent = current.getStore();
    return parent ? runInOpenSpan(parent.startChild(name, attributes), work) : work(NO_OP_SPAN);
}
async function runInOpenSpan(span, work) {
    try {
        const result = await current.run(span, work, span);
        span.end();
        return result;
    }
    catch (error) {
        // Only the error's code is recorded, because its message may quote a secret.
        span.end(error instanceof Error && 'code' in error ? String(error.code) : 'error');
        throw error;
    }
}


/***/ })

};
