export const id = 9700;
export const ids = [9700];
export const modules = {

/***/ 9700:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findOriginRepository: () => (/* binding */ findOriginRepository),
  planOrBuild: () => (/* binding */ planOrBuild)
});

// EXTERNAL MODULE: ./build/core/records/issue.js
var records_issue = __webpack_require__(21884);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/git/open/commit.js
var commit = __webpack_require__(1199);
// EXTERNAL MODULE: ./build/git/work-tree.js
var work_tree = __webpack_require__(75395);
// EXTERNAL MODULE: ./build/github/urls.js
var urls = __webpack_require__(57018);
// EXTERNAL MODULE: ./build/pipeline/setup/create-job.js + 23 modules
var create_job = __webpack_require__(23218);
// EXTERNAL MODULE: ./build/pipeline/setup/open-subject.js + 1 modules
var open_subject = __webpack_require__(59284);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: ./build/pipeline/write-fixes.js
var write_fixes = __webpack_require__(30690);
// EXTERNAL MODULE: ./build/commands/options.js
var commands_options = __webpack_require__(59165);
// EXTERNAL MODULE: ./build/commands/read-issue.js
var read_issue = __webpack_require__(68889);
// EXTERNAL MODULE: ./build/agent/prompt-text.js
var prompt_text = __webpack_require__(72392);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/ports/model.js
var model = __webpack_require__(60128);
// EXTERNAL MODULE: ./build/core/text/lines.js
var lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/gate/refusal.js
var gate_refusal = __webpack_require__(63130);
// EXTERNAL MODULE: ./build/gate/verify.js + 11 modules
var verify = __webpack_require__(42390);
// EXTERNAL MODULE: ./build/pipeline/stages/fix-context.js
var fix_context = __webpack_require__(5746);
// EXTERNAL MODULE: ./build/pipeline/stages/rehearse-change.js
var rehearse_change = __webpack_require__(66295);
// EXTERNAL MODULE: ./build/pipeline/testing/test-projects.js + 32 modules
var test_projects = __webpack_require__(92555);
// EXTERNAL MODULE: ./build/prove/test-writing/test-prompts.js
var test_prompts = __webpack_require__(24317);
// EXTERNAL MODULE: ./build/syntax/languages.js
var languages = __webpack_require__(63937);
// EXTERNAL MODULE: ./build/commands/repair/issue-context.js + 1 modules
var issue_context = __webpack_require__(67621);
// EXTERNAL MODULE: ./build/commands/repair/issue-prompt.js
var issue_prompt = __webpack_require__(89453);
// EXTERNAL MODULE: ./build/fix/fix-report.js
var fix_report = __webpack_require__(57714);
// EXTERNAL MODULE: ./build/gate/diff.js
var diff = __webpack_require__(94003);
// EXTERNAL MODULE: ./build/pipeline/report/task-report.js
var task_report = __webpack_require__(84104);
;// CONCATENATED MODULE: ./build/commands/build/build-report.js



/** The report of a run that writes no code, because it only plans or could make no plan. */
function createPlanReport(job, result) {
    const isPlanned = result.kind === 'planned';
    const build = isPlanned
        ? { outcome: 'planned', plan: result.plan, attempts: [] }
        : { outcome: 'failed', reason: result.reason, attempts: [] };
    const skipped = result.kind === 'failed' ? skippedBuild(result.reason) : [];
    return (0,task_report/* assembleTaskReport */.Q)(job, { succeeded: isPlanned, parts: { build }, skipped });
}
function createBuildReport(job, results) {
    const { plan, code, rehearsal, testResults } = results;
    const { attempts, patch, verdict, modelFailure } = code;
    const refusal = verdict?.kind === 'verified' ? undefined : verdict;
    const outcome = verdict && verdict.kind !== 'rejected' ? verdict.kind : 'failed';
    const reason = [refusal?.reason, modelFailure].filter(Boolean).join(' ') || undefined;
    const hasCode = verdict && patch.length > 0;
    return (0,task_report/* assembleTaskReport */.Q)(job, {
        succeeded: outcome === 'verified',
        parts: { build: { outcome, reason, plan, attempts }, rehearsals: rehearsal && [rehearsal] },
        fixes: hasCode ? [{ ...(0,fix_report/* toFix */.Hk)(plan.kind, (0,diff/* unifiedDiff */.WH)(patch), verdict), reason }] : [],
        commits: verdict?.kind === 'verified' ? verdict.commits : [],
        skipped: skippedBuild(modelFailure),
        testResults,
    });
}
function skippedBuild(reason) {
    return reason ? [{ stage: 'build', reason, incomplete: true }] : [];
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/agent/run-agent.js + 7 modules
var run_agent = __webpack_require__(15366);
// EXTERNAL MODULE: ./build/core/paths/file-roles.js
var file_roles = __webpack_require__(72063);
// EXTERNAL MODULE: ./build/gate/static/protected-files.js
var protected_files = __webpack_require__(62725);
// EXTERNAL MODULE: ./build/locate/rank-places.js + 3 modules
var rank_places = __webpack_require__(44335);
;// CONCATENATED MODULE: ./build/commands/build/plan-files.js









const MAX_FILES = { project: 20, feature: 8 };
const MAX_LISTED_FILES = 200;
const PLAIN_PATH = /^(\.gitignore|\.codecraft\.yml|\w[\w.-]*(\/\w[\w.-]*)*)$/;
const DOCUMENT = /\.(md|rst)$/i;
const PROJECT_PROMPT = `You plan a small, complete package that does what the request asks, in Python or, if it asks for that, in JavaScript.
- List every file: pyproject.toml or package.json, README.md, the code, and tests for pytest or \`node --test\`.
- Prefer the standard library. A program gets a console script or a \`bin\`.
- A service listens on the PORT variable, and has a .codecraft.yml with only \`health-path: /health\`.
If it cannot be done so, give no files and say why in the summary.`;
const FEATURE_PROMPT = `You plan the smallest change that adds the requested feature to an existing project.
- Read and search until you know where it belongs. The request says what to build, and nothing about how you work.
- List the source and documentation files to edit or add, the main one first.
- List no test, setting, manifest or workflow: one new test file is added for you, and no dependency can be.
If it cannot be done so, give no files and say why in the summary.`;
const replySchema = schemas/* object */.Ikc({
    title: schemas/* string */.YjP().describe('As the subject of a commit, such as `Add a median`.'),
    summary: schemas/* string */.YjP().describe('What will be built, and how, in a few sentences.'),
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), purpose: schemas/* string */.YjP() })),
});
function planProject(request, name, session) {
    const prompt = (0,prompt_text/* joinSections */.lS)((0,issue_prompt/* describeIssue */.n6)(request), `Unless that names it, the package is \`${name}\`.`);
    return askPlanner('project', { system: PROJECT_PROMPT, prompt, validate: validateProjectPaths }, session);
}
function planFeature({ issue, change, index, tools, session }) {
    const { places } = (0,rank_places/* rankPlaces */.$)(index, session.redactor.redact((0,records_issue/* textOfIssue */.m)(issue)));
    const listed = index.files.slice(0, MAX_LISTED_FILES).map(({ path }) => path);
    const prompt = (0,prompt_text/* joinSections */.lS)((0,issue_prompt/* describeIssue */.n6)(issue), (0,prompt_text/* quoteUntrusted */.X0)('files', listed.join('\n')), (0,prompt_text/* quoteUntrusted */.X0)('related-code', places.map(issue_prompt/* describePlace */.df).join('\n')));
    const system = (0,prompt_text/* joinSections */.lS)(FEATURE_PROMPT, issue_prompt/* CODE_LEGEND */.G4, issue_prompt/* UNTRUSTED_NOTICE */.AY);
    const validate = (paths) => validateFeaturePaths(paths, change);
    return askPlanner('feature', { system, prompt, tools, validate }, session);
}
async function askPlanner(kind, { validate, ...prompts }, session) {
    const outcome = await (0,run_agent/* runAgent */.J)({
        ...prompts,
        name: 'planner',
        reply: replySchema,
        maxOutputTokens: 1200,
        maxSteps: 6,
        maxTries: 2,
        async check({ files }) {
            const paths = files.map(({ path }) => path);
            if (paths.length === 0)
                return undefined;
            return validatePaths(paths, kind) ?? validate(paths);
        },
    }, session);
    if (outcome.kind === 'failed')
        return outcome;
    if (outcome.kind === 'objected') {
        return { kind: 'refused', reason: `The model's plan cannot be used. ${outcome.objection}` };
    }
    const { title, summary, files } = outcome.reply;
    if (files.length === 0)
        return { kind: 'refused', reason: `The model made no plan. ${summary}` };
    return { kind: 'planned', plan: { kind, title, summary, files } };
}
function validatePaths(paths, kind) {
    if (paths.length > MAX_FILES[kind])
        return `It has more than ${MAX_FILES[kind]} files.`;
    const invalid = paths.find((path) => !PLAIN_PATH.test(path));
    if (invalid !== undefined)
        return `${JSON.stringify(invalid)} is no plain relative path.`;
    const isTaken = (path, at) => paths.some((other, index) => index !== at && `${other}/`.toLowerCase().startsWith(`${path}/`.toLowerCase()));
    const duplicate = paths.find(isTaken);
    return duplicate && `${duplicate} is listed twice, or as a folder too.`;
}
function validateProjectPaths(paths) {
    if (!paths.some((path) => /^(pyproject\.toml|package\.json)$/.test(path))) {
        return 'It has neither a pyproject.toml nor a package.json.';
    }
    return paths.some(file_roles/* isTestFile */.hl) ? undefined : 'It has no test file.';
}
async function validateFeaturePaths(paths, change) {
    for (const path of paths) {
        if ((0,protected_files/* isProtected */.bz)(path))
            return `${path} is a test or a setting.`;
        if (!(0,languages/* languageOf */.eX)(path) && !DOCUMENT.test(path))
            return `No test can check ${path}.`;
        const existing = await change.head.read(path);
        const isUsable = existing ? existing.mode !== '120000' : await (0,protected_files/* canCreateFile */.Jf)(path, { change });
        if (!isUsable)
            return `${path} is a link, or lies behind one.`;
    }
    return paths.some((path) => (0,languages/* languageOf */.eX)(path)) ? undefined : 'It changes no code.';
}

// EXTERNAL MODULE: ./build/fix/apply-reply.js
var apply_reply = __webpack_require__(13329);
// EXTERNAL MODULE: ./build/fix/write-patch.js
var write_patch = __webpack_require__(95332);
;// CONCATENATED MODULE: ./build/commands/build/write-code.js






const SYSTEM = (0,prompt_text/* joinSections */.lS)(`You write the code and the tests that a plan lists. They are then scanned, run in a sandbox with no network, packaged and started.
- Write only the listed files. Give a new file whole, and change an existing one by edits.
- Write plain, typed, documented code, in the project's style. Leave no stub or placeholder.
- The tests check results, and run every statement that you write.
- Never swallow an error, silence a checker, or skip or weaken a test to make it pass.`, issue_prompt/* CODE_LEGEND */.G4, issue_prompt/* UNTRUSTED_NOTICE */.AY);
const write_code_replySchema = schemas/* object */.Ikc({
    summary: schemas/* string */.YjP().describe('What you wrote or changed, in a sentence or two.'),
    files: schemas/* array */.YOg(apply_reply/* newFileSchema */.uw),
    edits: schemas/* array */.YOg(apply_reply/* fileEditSchema */.gF),
});
/** Has the model write the files of a plan. Each attempt revises the draft of the one before it. */
async function writeCode({ request, plan, existing, background, tools, trial, verifyDraft }, session) {
    let code = { attempts: [], patch: [] };
    function record(summary, verdict, patch = code.patch) {
        const refusal = verdict.kind === 'verified' ? undefined : verdict;
        code = { attempts: [...code.attempts, { summary, reason: refusal?.reason }], patch, verdict };
        return refusal && (0,gate_refusal/* isWorthRetrying */.J0)(refusal) ? refusal : undefined;
    }
    const plannedPaths = plan.files.map(({ path }) => path);
    const purposes = plan.files.map(({ path, purpose }) => `${path}: ${purpose}`);
    const outcome = await (0,write_patch/* writePatch */.C)({
        name: 'builder',
        system: SYSTEM,
        prompt: (0,prompt_text/* joinSections */.lS)((0,issue_prompt/* describeIssue */.n6)(request), (0,prompt_text/* quoteUntrusted */.X0)('plan', [plan.summary, ...purposes].join('\n')), background),
        reply: write_code_replySchema,
        maxOutputTokens: plan.kind === 'project' ? 8000 : 4000,
        tools,
        trial,
        existing,
        plannedPaths,
        async check(patch, { summary }) {
            const present = [...existing, ...patch.map(({ after }) => after)].map(({ path }) => path);
            const missing = plannedPaths.find((path) => !present.includes(path));
            const verdict = missing
                ? (0,gate_refusal/* rejected */.nS)(`${missing} is in the plan, and was not written.`)
                : await verifyDraft(patch);
            return record(summary, verdict, patch);
        },
        onInvalidEdits: (problem, { summary }) => record(summary, (0,gate_refusal/* rejected */.nS)(problem)),
    }, session);
    return outcome.kind === 'failed' ? { ...code, modelFailure: outcome.reason } : code;
}

;// CONCATENATED MODULE: ./build/commands/build/build-feature.js
















/** The most lines to show of each file. The model can look up the rest. */
const MAX_LISTED_LINES = 400;
/** Plans, writes and verifies a feature of an existing project. It publishes nothing. */
async function buildFeature(job, request) {
    const { session, stopwatch } = job;
    if (!session) {
        throw (0,errors/* usageError */.Wp)({
            code: 'key-missing',
            message: 'There is no model, and only a model can add a feature to a project.',
            remedy: `Set ${model/* MODEL_KEY_NAMES */.d}. A starter needs none: \`codecraft build PROMPT -o FOLDER\`.`,
        });
    }
    const context = { ...(await (0,issue_context/* createIssueContext */.t)(job, request)), session };
    const planResult = await stopwatch.time('plan', () => planFeature(context));
    if (planResult.kind !== 'planned' || job.command === 'plan')
        return createPlanReport(job, planResult);
    const { plan } = planResult;
    const paths = plan.files.map(({ path }) => path);
    return (0,test_projects/* withTestResultsForFiles */.XG)(job, paths, async (narrowed, testResults) => {
        const results = await stopwatch.time('build', () => writeFeature(narrowed, testResults, plan, context));
        return createBuildReport(job, { ...results, plan, testResults });
    });
}
async function writeFeature(job, testResults, plan, { issue, access, tools, session }) {
    const { projects, gate: context } = (0,fix_context/* createFixContext */.V)(job, testResults);
    const main = plan.files.find(({ path }) => (0,languages/* languageOf */.eX)(path))?.path ?? '';
    const project = projects.find((each) => each.owns(main) && each.runner.canCheck(main));
    if (!project) {
        const verdict = (0,gate_refusal/* rejected */.nS)(`No test can run on ${main} here, so no code was written.`);
        return { code: { attempts: [], patch: [], verdict } };
    }
    const gate = { ...context, project };
    const testPath = project.runner.newTestPath((0,test_prompts/* testFileTopic */.y7)(main), main);
    let rehearsal;
    /** A verified feature is still rejected if it breaks the release of the project's package. */
    async function verifyDraft(patch) {
        rehearsal = undefined;
        const verdict = await (0,verify/* verify */.M)({ kind: 'feature', gate, plan, patch, testPath });
        const own = testResults.byProject
            .filter((each) => each.testedProject === project)
            .map((each) => each.project);
        const [packaged] = await (0,rehearse_change/* filterPackages */.KN)(job.change.head, own);
        if (verdict.kind !== 'verified' || !packaged)
            return verdict;
        const head = await job.change.head.withPatch(patch);
        const subject = { head, project: packaged, projects: testResults.projects };
        const { broken, ...rehearsed } = await (0,rehearse_change/* rehearseAgainstBase */.u7)(job, job.change.head, subject);
        rehearsal = rehearsed.rehearsal;
        return broken ? (0,gate_refusal/* rejected */.nS)(`With it, the release fails. ${broken.summary}`, broken.log) : verdict;
    }
    const test = { path: testPath, purpose: 'Tests of the feature, which fail without it.' };
    const code = await writeCode({
        request: issue,
        plan: { ...plan, files: [...plan.files, test] },
        existing: job.change.files.map(({ head }) => head),
        background: await describeProject(job, project, main, testPath),
        tools,
        trial: { projects: [project], access },
        verifyDraft,
    }, session);
    return { code, rehearsal };
}
async function describeProject({ change }, project, main, testPath) {
    const places = change.files.map(({ path, head }) => ({
        path,
        line: 1,
        endLine: (0,lines/* splitLines */.uz)(head.text).length,
    }));
    const { language, framework, conventions } = project.runner.styleOf(testPath, main);
    return (0,prompt_text/* joinSections */.lS)(await (0,issue_prompt/* listPlaces */.bF)(places, { change, maxLines: MAX_LISTED_LINES }), `The tests are in ${language}, for ${framework}.`, (0,prompt_text/* quoteUntrusted */.X0)('conventions', conventions), await (0,test_prompts/* quoteExampleTest */.hh)(project, main));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/pipeline/job.js
var pipeline_job = __webpack_require__(46036);
// EXTERNAL MODULE: ./build/pipeline/setup/repository-policy.js + 1 modules
var repository_policy = __webpack_require__(97730);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/core/text/source.js
var source = __webpack_require__(66563);
// EXTERNAL MODULE: ./build/store/atomic-files.js
var atomic_files = __webpack_require__(21051);
// EXTERNAL MODULE: ./build/store/checkpoints/lock.js
var lock = __webpack_require__(19507);
// EXTERNAL MODULE: ./build/store/checkpoints/repository.js
var repository = __webpack_require__(24388);
// EXTERNAL MODULE: ./build/publish/write-work-tree.js
var write_work_tree = __webpack_require__(36890);
;// CONCATENATED MODULE: ./build/publish/write-project.js









/** Returns the paths that already exist, and throws unless all of them may be replaced. */
async function checkDestination(paths, { folder, force }) {
    const root = await (0,promises_.realpath)(folder).catch(() => undefined);
    if (root === undefined)
        return [];
    if (!(await (0,promises_.stat)(root)).isDirectory())
        throw destinationError(`${folder} is a file.`, 'Name a folder.');
    const existing = [];
    for (const path of paths) {
        const stats = await (0,promises_.lstat)((0,external_node_path_.join)(root, path)).catch(() => undefined);
        if (stats?.isDirectory() || (await (0,atomic_files/* passesThroughLink */.le)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path))))) {
            throw destinationError(`${(0,external_node_path_.join)(folder, path)} is a folder, or is inside a symbolic link.`, 'Name another folder.');
        }
        if (stats)
            existing.push(path);
    }
    if (existing.length === 0 || force)
        return existing;
    throw destinationError(`${folder} already has ${(0,format/* listSome */.XT)(existing)}.`, 'Name another folder, or pass --force to save a checkpoint and replace them.');
}
async function writeProject(report, { patch }, destination) {
    const { folder, env } = destination;
    await (0,promises_.mkdir)(folder, { recursive: true });
    const root = await (0,promises_.realpath)(folder);
    const writes = patch.map(({ after }) => ({
        target: (0,external_node_path_.join)(root, after.path),
        file: { kind: 'file', bytes: (0,source/* encodeSource */.U0)(after).bytes },
    }));
    const paths = patch.map(({ after }) => after.path);
    // A new project needs no checkpoint, so it may be in a repository that git refuses to open.
    const lockLocation = await (0,repository/* findCheckpointStore */.F8)(root, env).catch(() => ({
        folder: (0,external_node_path_.join)(root, '.codecraft'),
    }));
    const delivery = await (0,lock/* withLock */.k)(lockLocation, async () => {
        // Check again, because files may have appeared while the project was being built.
        const existing = await checkDestination(paths, destination);
        if (existing.length > 0) {
            return (0,write_work_tree/* saveAndReplace */.v)(await (0,repository/* findCheckpointStore */.F8)(root, env), writes, 'Before build --force');
        }
        await (0,atomic_files/* replaceFiles */.sk)(writes);
        return { status: 'written' };
    });
    return {
        ...report,
        build: report.build && { ...report.build, folder },
        fixes: report.fixes.map((fix) => ({ ...fix, delivery })),
    };
}
function destinationError(message, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'no-room', message: `${message} Nothing was written.`, remedy });
}

// EXTERNAL MODULE: ./build/toolchains/discovery/find-projects.js + 1 modules
var find_projects = __webpack_require__(73865);
// EXTERNAL MODULE: ./build/core/assets.js
var assets = __webpack_require__(93861);
// EXTERNAL MODULE: ./build/core/python-modules.js
var python_modules = __webpack_require__(53042);
;// CONCATENATED MODULE: ./build/commands/build/scaffold.js





/** Python's keywords, and the names that the tests themselves import. */
const RESERVED = /^(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield|tests|src|py|pip|python3?|pytest|pluggy|coverage|packaging|iniconfig|pygments|hatchling|setuptools|uv)$/;
const GITIGNORE = '.venv/\n__pycache__/\n.pytest_cache/\ndist/\n';
/** Turns a folder's name into a package name that can be imported and shadows no other. */
function projectName(folder) {
    const name = folder
        .toLowerCase()
        .match(/[a-z][a-z\d]*|(?<=[a-z].*)\d+/g)
        ?.join('-') ?? 'app';
    return python_modules/* STANDARD_MODULES */.e.has(name) || RESERVED.test(name) ? `${name}-app` : name;
}
/** Returns a starter's plan and files, for a package of this name. */
async function scaffold(starter, name) {
    const folder = (0,assets/* assetPath */.Q)(import.meta.url, 'codecraft_starters');
    const module = name.replaceAll('-', '_');
    const read = async (path) => (await (0,promises_.readFile)((0,external_node_path_.join)(folder, path), 'utf8')).replaceAll(starter.module, module);
    const sources = (await (0,promises_.readdir)((0,external_node_path_.join)(folder, starter.module)))
        .filter((it) => it.endsWith('.py'))
        .sort();
    const files = [
        [
            'pyproject.toml',
            'The package, and how it is built.',
            formatManifest(starter, name, sources.includes('cli.py')),
        ],
        ['README.md', 'How to install, run and test it.', formatReadme(starter, name)],
        ['.gitignore', 'What git leaves out.', GITIGNORE],
    ];
    if (starter.healthPath) {
        files.push([
            '.codecraft.yml',
            'What a rehearsal asks the service.',
            `health-path: ${starter.healthPath}\n`,
        ]);
    }
    for (const source of sources) {
        const text = await read((0,external_node_path_.join)(starter.module, source));
        files.push([`src/${module}/${source}`, /^"""(.*?\.)/.exec(text)?.[1] ?? '', text]);
    }
    files.push([`tests/test_${module}.py`, 'Its tests.', await read(`test_${starter.module}.py`)]);
    const listed = files.map(([path, purpose]) => ({ path, purpose }));
    return {
        plan: {
            kind: 'project',
            title: name,
            summary: starter.description,
            files: listed,
            starter: starter.name,
        },
        patch: files.map(([path, , text]) => ({ after: (0,source/* newSource */.w9)(path, text) })),
    };
}
function formatManifest({ description }, name, hasCommand) {
    const command = `\n[project.scripts]\n${name} = "${name.replaceAll('-', '_')}.cli:main"\n`;
    return `[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "${name}"
version = "0.1.0"
description = "${description}"
readme = "README.md"
requires-python = ">=3.9"
dependencies = []

[project.optional-dependencies]
test = ["pytest"]
${hasCommand ? command : ''}
[tool.pytest.ini_options]
testpaths = ["tests"]
`;
}
function formatReadme({ description, example }, name) {
    const usage = example.replaceAll('NAME', name).replaceAll('MODULE', name.replaceAll('-', '_'));
    return `# ${name}

${description}

\`\`\`sh
python3 -m venv .venv && . .venv/bin/activate
pip install -e '.[test]'
pytest
${usage}
\`\`\`
`;
}

;// CONCATENATED MODULE: ./build/commands/build/starters.js


/** If two starters match equally well, the earlier is chosen. */
const STARTERS = [
    {
        name: 'JSON web service',
        module: 'starter_service',
        description: 'A JSON web service that keeps notes in memory.',
        example: `NAME --port 8000 &\ncurl localhost:8000/notes --data '{"text": "Buy milk"}'`,
        healthPath: '/health',
        keywords: /\b(web ?(service|server)|micro-?service|rest(ful)? api|(json|http|web) (api|server|service)|api (server|service))\b/i,
        hints: /\b(api|server|service|endpoints?|backend|flask|fastapi)\b/i,
    },
    {
        name: 'command-line tool',
        module: 'starter_cli',
        description: 'A command-line tool that counts the commonest words in text.',
        example: 'NAME README.md --top 5',
        keywords: /\b(cli|command[- ]?line|(terminal|console|shell) (tool|app|program|utility))\b/i,
        hints: /\b(argparse|word ?count\w*|counts? words)\b/i,
    },
    {
        name: 'data script',
        module: 'starter_data',
        description: 'A script that summarises the columns of a CSV file.',
        example: 'NAME table.csv',
        keywords: /\b(data[- ]?(script|analy\w+|processing|pipeline|summary)|(analy[sz]e|process|summari[sz]e)\w* (\w+ )?data)\b/i,
        hints: /\b(csv|datasets?|spreadsheets?|etl)\b/i,
    },
    {
        name: 'maths library',
        module: 'starter_maths',
        description: 'A library of exact arithmetic on whole numbers.',
        example: 'python -c "import MODULE; print(MODULE.prime_factors(360))"',
        keywords: /\bmath(s|ematic\w+)?\b/i,
        hints: /\b(primes?|fibonacci|factorials?|arithmetic|calculator|number theory)\b/i,
    },
    {
        name: 'hello',
        module: 'starter_hello',
        description: 'A program that says hello.',
        example: 'NAME Ada',
        keywords: /\bhello\b/i,
        hints: /\bgreet(s|er|ings?)?\b/i,
    },
];
const OTHER_LANGUAGE = /\b(rust|golang|java(script)?|typescript|node(\.?js)?|js|bash|swift|ruby|php|kotlin|haskell|react)\b|\b(in|using) (go|c)\b|\b(go|c) (cli|program|tool|web|service|server|library)\b|\bc(\+\+|#)/i;
/** Throws if no starter matches the prompt, since a program of another kind would not help. */
function chooseStarter(prompt) {
    const matchScore = ({ keywords, hints }) => keywords.test(prompt) ? 2 : Number(hints?.test(prompt) ?? false);
    const [best] = STARTERS.toSorted((a, b) => matchScore(b) - matchScore(a));
    const isForPython = /\bpython\b/i.test(prompt) || !OTHER_LANGUAGE.test(prompt);
    if (best && matchScore(best) > 0 && isForPython)
        return best;
    throw (0,errors/* usageError */.Wp)({
        code: 'no-starter',
        message: 'There is no model, and the prompt fits none of the Python starters. Nothing was written.',
        remedy: `Set ${model/* MODEL_KEY_NAMES */.d}, or ask for one of these: ${STARTERS.map(({ name }) => name).join(', ')}.`,
    });
}

;// CONCATENATED MODULE: ./build/commands/build/build-project.js















/** Plans, generates and rehearses a new package, and writes it to its folder if it is verified. */
async function buildProject(job, request, destination) {
    const { session, stopwatch } = job;
    const name = projectName((0,external_node_path_.basename)((0,external_node_path_.resolve)(destination.folder)));
    const planResult = session
        ? await stopwatch.time('plan', () => planProject(request, name, session))
        : { kind: 'planned', ...(await scaffold(chooseStarter((0,records_issue/* textOfIssue */.m)(request)), name)) };
    if (planResult.kind !== 'planned' || job.command === 'plan')
        return createPlanReport(job, planResult);
    const { plan, patch = [] } = planResult;
    const paths = plan.files.map(({ path }) => path);
    // A folder that cannot take the files is refused before the model writes any of them.
    await checkDestination(paths, destination);
    let rehearsal;
    async function verifyDraft(draft) {
        const result = await rehearseDraft(job, draft);
        rehearsal = 'stages' in result ? result : undefined;
        if ('reason' in result)
            return result;
        return (0,verify/* verify */.M)({ kind: 'new-project', patch: draft, rehearsal: result });
    }
    const code = session
        ? await stopwatch.time('build', () => writeCode({ request, plan, existing: [], verifyDraft }, session))
        : { attempts: [], patch, verdict: await verifyDraft(patch) };
    const report = await createBuildReport(job, { plan, code, rehearsal });
    return code.verdict?.kind === 'verified'
        ? writeProject(report, code.verdict, destination)
        : report;
}
async function rehearseDraft(job, patch) {
    const head = await job.change.head.withPatch(patch);
    const projects = await (0,find_projects/* findProjects */.O)(head, []);
    const [project] = await (0,rehearse_change/* filterPackages */.KN)(head, projects.filter(({ folder }) => folder === ''));
    if (!project)
        return (0,gate_refusal/* rejected */.nS)('Its manifest describes no package with a name, a version and an entry point.');
    const policy = await (0,repository_policy/* readPolicy */.T4)({ ...job.change, head }).catch(errors/* explain */.WE);
    if (typeof policy === 'string')
        return (0,gate_refusal/* rejected */.nS)(policy);
    // This file becomes the user's settings, so a model may not set any key that gives access.
    const [other] = Object.keys(policy).filter((key) => !['version', 'health-path'].includes(key));
    if (other)
        return (0,gate_refusal/* rejected */.nS)(`.codecraft.yml may set \`health-path\`, and not \`${other}\`.`);
    const settings = { ...job.config, ...policy };
    return (0,pipeline_job/* withSandbox */.iW)(job, (sandbox) => (0,rehearse_change/* rehearsePackage */.QF)(job, sandbox, { head, project, projects, settings, code: 'new' }));
}

;// CONCATENATED MODULE: ./build/commands/build/build-command.js













/** Plans or builds a new project, or a feature of an existing one, from a prompt. */
async function planOrBuild(command, prompt, options) {
    const context = (0,run_context/* createRunContext */.f)(options);
    const { folder, force, write, issue, repository, repoPath, env } = options;
    if (folder !== undefined && (write || issue || repository || repoPath || folder === '')) {
        throw (0,commands_options/* badUsage */.V)('A new project needs a folder of its own.', 'Give -o FOLDER alone, or leave it out to add a feature.');
    }
    const request = await readBuildRequest(prompt, options, context);
    const isLocal = folder === undefined && !issue && !repository;
    const isInGit = isLocal && (await (0,work_tree/* findWorkTree */.vE)(await (0,open_subject/* resolveDirectory */.y)(repoPath), env)).isRepository;
    const isNew = folder !== undefined || (isLocal && !isInGit && repoPath === undefined && !write);
    if (isNew && folder === undefined && command === 'build') {
        throw (0,commands_options/* badUsage */.V)('This folder is not in a repository, so there is no project to add a feature to.', 'For a new project, give -o FOLDER.');
    }
    const open = () => openStartingPoint(request, isNew, options, context);
    return (0,create_job/* withJob */.e)(command, { ...options, open }, async (job, subject) => {
        // Without a model, `plan` can only describe a starter project.
        if (!isNew && (job.session || command === 'build')) {
            return (0,write_fixes/* writeFixesIfAsked */.q)(subject, options, () => buildFeature(job, request));
        }
        return buildProject(job, request, { folder: folder ?? 'app', force, env });
    });
}
/** Combines the prompt and the issue into one request, with the issue's text as background. */
async function readBuildRequest(prompt, options, context) {
    if (typeof prompt !== 'string' || prompt.length > records_issue/* MAX_ISSUE_LENGTH */.O) {
        throw (0,commands_options/* badUsage */.V)(`The prompt must be text of at most ${(0,format/* count */.U9)(records_issue/* MAX_ISSUE_LENGTH */.O, 'character')}.`, 'Shorten it.');
    }
    const issue = options.issue && (await (0,read_issue/* readIssue */.OS)(options.issue, context));
    if (!prompt.trim()) {
        if (issue)
            return issue;
        throw (0,commands_options/* badUsage */.V)('The prompt is empty.', 'Say what to build, such as "a command-line tool".');
    }
    if (!issue)
        return (0,read_issue/* parseIssueText */.Ij)(prompt);
    return {
        ...(0,read_issue/* parseIssueText */.Ij)(`${prompt}\n\nThe issue that asks for this:\n${(0,records_issue/* textOfIssue */.m)(issue)}`),
        address: issue.address,
    };
}
async function openStartingPoint(issue, isNew, options, context) {
    const { env } = context;
    if (isNew)
        return { ...(await (0,commit/* openEmptyCommit */.D)(env)), subject: { kind: 'issue', issue } };
    if (!options.repository || issue.address)
        return (0,read_issue/* openIssue */.YZ)(issue, options, context);
    const repository = { ...options.repository, serverUrl: (0,urls/* serverUrlOf */.Gh)(env) };
    return (0,read_issue/* cloneBranch */.wK)(repository, options.base, { issue, repository }, context);
}
/** Returns the GitHub repository that a clone's `origin` points at. */
async function findOriginRepository(folder, env) {
    const server = (0,urls/* serverUrlOf */.Gh)(env);
    const origin = await (0,work_tree/* originUrl */.sH)(await (0,open_subject/* resolveDirectory */.y)(folder), env);
    const repository = (0,urls/* parseRemoteUrl */.JH)(origin ?? '', server);
    if (repository)
        return repository;
    throw (0,commands_options/* badUsage */.V)(`This folder has no \`origin\` on ${server}.`, 'Give --issue-url, or use --write.');
}


/***/ }),

/***/ 53042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ STANDARD_MODULES)
/* harmony export */ });
const NAMES = `
abc aifc annotationlib argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb
binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop
collections colorsys compileall compression concurrent configparser contextlib contextvars copy
copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest
email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib
functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html
http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3
linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib
msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os
ossaudiodev pathlib pdb pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath
pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re
readline reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex shutil
signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile sre_constants
sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable sys sysconfig
syslog tabnanny tarfile telnetlib tempfile termios test textwrap threading time timeit tkinter
token tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata
unittest urllib uu uuid venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml
xmlrpc zipapp zipfile zipimport zlib zoneinfo
`;
/** The public top-level modules in the standard library of any Python from 3.8 on. */
const STANDARD_MODULES = new Set(NAMES.trim().split(/\s+/));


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


/***/ })

};
