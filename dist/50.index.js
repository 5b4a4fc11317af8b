export const id = 50;
export const ids = [50,8356];
export const modules = {

/***/ 56192:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ WORKFLOW_PATH),
/* harmony export */   Hk: () => (/* binding */ REQUIRED_CHECK),
/* harmony export */   Jf: () => (/* binding */ secretNameOf),
/* harmony export */   UU: () => (/* binding */ renderWorkflowFile),
/* harmony export */   dA: () => (/* binding */ ACTION_PLACEHOLDER),
/* harmony export */   nT: () => (/* binding */ KEY_PROVIDERS)
/* harmony export */ });
const WORKFLOW_PATH = '.github/workflows/codecraft.yml';
const KEY_PROVIDERS = ['gemini', 'groq', 'openai', 'anthropic', 'none'];
/** The name of the job that gives a pull request's verdict, which is the check to require. */
const REQUIRED_CHECK = 'CodeCraft review';
const ACTION_PLACEHOLDER = 'org/codecraft-action';
// A skipped job counts as passed, so the job has the required name only for events that always run
// it and get a verdict. GitHub does not evaluate a skipped job's name, which is just as safe.
// Runs queue and are not cancelled: a fix that is pushed with `push-token` starts a new run, which
// would end the one that has yet to post its review.
const BASE_WORKFLOW = `name: CodeCraft
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, labeled, unlabeled, closed]
  issues:
    types: [labeled]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  merge_group:
permissions:
  contents: write # to push verified fixes; with \`read\` they are suggested
  pull-requests: write
  issues: write
  checks: write
jobs:
  review:
    # The check to require is "${REQUIRED_CHECK}". Comments, issues and drafts get the other name.
    name: \${{ (github.event.merge_group || github.event_name == 'pull_request' && github.event.pull_request.state == 'open' && !github.event.pull_request.draft) && '${REQUIRED_CHECK}' || 'CodeCraft task' }}
    if: >-
      github.event.merge_group || contains(github.event.comment.body, '/codecraft')
      || github.event_name == 'pull_request' && (github.event.pull_request.state == 'open' || github.event.action == 'closed')
      || github.event_name == 'issues' && github.event.label.name == 'codecraft'
    concurrency: codecraft-\${{ github.event.comment.id || github.event.number || github.event.issue.number || github.ref }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ${ACTION_PLACEHOLDER}@v1 # a placeholder: put the OWNER/REPO that holds this Action
`;
function secretNameOf(provider) {
    return `${provider.toUpperCase()}_API_KEY`;
}
/** The README shows the `gemini` version, and a test checks that the two are equal. */
function renderWorkflowFile(provider) {
    if (provider === 'none')
        return BASE_WORKFLOW;
    const others = KEY_PROVIDERS.filter((other) => other !== provider && other !== 'none');
    const comment = `optional; or ${others.map((other) => `${other}-api-key`).join(', ')}`;
    return `${BASE_WORKFLOW}        with:
          ${provider}-api-key: \${{ secrets.${secretNameOf(provider)} }} # ${comment}
`;
}


/***/ }),

/***/ 59165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ badUsage)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

/** The error for options or flags that are missing, or that cannot be combined. */
function badUsage(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'bad-usage', message, remedy });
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

/***/ 18614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** Must equal the version in package.json, which a test checks. */
const VERSION = '1.0.0';


/***/ }),

/***/ 90050:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// UNUSED EXPORTS: createProgram

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/core/ports/log.js
var log = __webpack_require__(94091);
// EXTERNAL MODULE: ./build/core/records/verdict.js
var verdict = __webpack_require__(23246);
// EXTERNAL MODULE: ./build/core/version.js
var version = __webpack_require__(18614);
// EXTERNAL MODULE: ./build/commands/options.js
var commands_options = __webpack_require__(59165);
;// CONCATENATED MODULE: ./build/report/formats.js
const FORMATS = ['text', 'json', 'markdown', 'sarif'];

;// CONCATENATED MODULE: ./build/entry/cli/shared-flags.js


function withRepairSettingFlags(command) {
    return withModelFlags(withSettingFlags(command))
        .option('--allow-failing-tests', 'verify a patch although tests that failed before still fail')
        .option('--mcp-config <file>', 'MCP servers whose named tools the explorer may use');
}
function withSettingFlags(command) {
    return command
        .optionsGroup('Settings, which override .codecraft.yml:')
        .option('--config <file>', 'read this settings file instead')
        .option('--setup-command <command>', 'install the root project with this shell command')
        .option('--prepare-command <command>', 'run this one after the install, such as a migration')
        .option('--test-command <command>', 'test it with this one, which reports JUnit XML or TAP')
        .option('--test-report <glob>', 'the files that --test-command writes')
        .option('--test-env <names>', 'variables to pass to tests, separated by commas')
        .option('--services <images>', 'servers to start, such as postgres:16,redis, or [] for none')
        .option('--versions <versions>', 'versions of tools, such as python=3.12,node=22')
        .option('--system-packages <names>', 'libraries and programs to add, such as libpq-dev')
        .option('--max-disk-gb <number>', "the limit on the sandbox's files (default: 20)")
        .option('--max-minutes <number>', 'the time budget (default: 15)');
}
function withModelFlags(command) {
    return command
        .option('--model <provider/id>', 'a model, several separated by commas as fallbacks, or none')
        .option('--no-cache', 'do not reuse model replies or dependencies from earlier runs')
        .option('--max-tokens <number>', 'the token budget (default: 300000)');
}
function withReportFlags(command) {
    return command
        .optionsGroup('Results:')
        .addOption(new esm/* Option */.c$('--format <format>', "the report's format").choices(FORMATS).default('text'))
        .option('-o, --output <file>', 'write the report here and not to stdout')
        .addOption(logFormatOption())
        .option('--write', 'write verified fixes and kept tests to the work tree');
}
/** The `--format` flag of a command that produces no report. */
function outputFormatOption(description = 'the output format') {
    return new esm/* Option */.c$('--format <format>', description).choices(['text', 'json']);
}
function logFormatOption() {
    return new esm/* Option */.c$('--log-format <format>', 'the format of progress on stderr')
        .choices(['text', 'json'])
        .env('LOG_FORMAT');
}
function withMachineFlags(command) {
    return command
        .optionsGroup('This machine:')
        .option('--no-sandbox', "run the project's code unconfined; only for code that you trust")
        .option('--cache-dir <folder>', 'where tools, dependencies and model replies are kept');
}
/** The output flags of the commands whose reports have no findings, and so no SARIF form. */
function withTaskFlags(command) {
    const format = new esm/* Option */.c$('--format <format>', "the report's format");
    command
        .optionsGroup('Results:')
        .addOption(format.choices(['text', 'json', 'markdown']).default('text'))
        .addOption(logFormatOption());
    return withMachineFlags(command);
}

;// CONCATENATED MODULE: ./build/entry/cli/commands/build.js


/** Adds `plan` and `build`. */
function addBuildCommands(program, run) {
    function addCommand(name, description) {
        return program
            .command(name)
            .description(description)
            .argument('[prompt...]', 'what to build')
            .optionsGroup('Where:')
            .option('-o, --output <folder>', 'a new project, in this folder')
            .option('--repo-path <folder>', 'or a feature of this work tree (default: this folder)')
            .option('--issue-url <url>', "or a feature of this issue's repository, which is cloned")
            .option('--base <branch>', 'the branch to clone (default: the default branch)')
            .action((words, flags) => 
        // Here -o names the new project's folder, and not a file for the report.
        run.report(name, { ...flags, output: undefined }, (options) => runBuild(name, words.join(' '), flags, options)));
    }
    const plan = addCommand('plan', 'list the files that `build` would write for a prompt');
    const build = addCommand('build', 'turn a prompt into a tested project, or a feature of this one')
        .option('--force', "replace files in a new project's folder, after a checkpoint")
        .option('--write', 'write a verified feature to the work tree, after a checkpoint')
        .option('--publish', 'open a draft pull request for a verified feature, from a fresh clone');
    withSettingFlags(build).option('--allow-failing-tests', 'verify a feature although tests that failed before still fail');
    for (const command of [plan, build])
        withTaskFlags(withModelFlags(command));
}
async function runBuild(command, prompt, { output: folder, force, issueUrl: issue, publish, write }, options) {
    const { planOrBuild, findOriginRepository } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3857), __webpack_require__.e(2856), __webpack_require__.e(9953), __webpack_require__.e(5550), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(4199), __webpack_require__.e(5802), __webpack_require__.e(1680), __webpack_require__.e(7963), __webpack_require__.e(6295), __webpack_require__.e(9503), __webpack_require__.e(9700), __webpack_require__.e(6837)]).then(__webpack_require__.bind(__webpack_require__, 9700));
    if (!publish) {
        const repoPath = options.repoPath ?? (write && folder === undefined ? '.' : undefined);
        return planOrBuild(command, prompt, { ...options, folder, force, repoPath, issue });
    }
    if (write || folder !== undefined) {
        throw (0,commands_options/* badUsage */.V)('--publish adds a feature to a repository on GitHub.', 'Give it without --write and -o.');
    }
    // A fresh clone is used, so that nothing from a local work tree reaches the pull request.
    const inClone = { ...options, force, repoPath: undefined };
    if (issue !== undefined) {
        const { workOnIssue } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3857), __webpack_require__.e(2856), __webpack_require__.e(9953), __webpack_require__.e(5550), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(4199), __webpack_require__.e(5802), __webpack_require__.e(1680), __webpack_require__.e(7963), __webpack_require__.e(2865), __webpack_require__.e(9503), __webpack_require__.e(478), __webpack_require__.e(9498)]).then(__webpack_require__.bind(__webpack_require__, 15356));
        return workOnIssue({ ...inClone, issue, prompt });
    }
    const repository = await findOriginRepository(options.repoPath, options.env);
    const report = await planOrBuild(command, prompt, { ...inClone, repository });
    return (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(3857), __webpack_require__.e(30), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(4199), __webpack_require__.e(609), __webpack_require__.e(3590), __webpack_require__.e(5991), __webpack_require__.e(3739), __webpack_require__.e(4410)]).then(__webpack_require__.bind(__webpack_require__, 43739))).publishToGitHub(report, options);
}

;// CONCATENATED MODULE: ./build/entry/cli/commands/checkpoints.js


const ID = /^[1-9]\d{0,8}$/;
const ID_AND_PATHS = "a checkpoint's number (default: the latest), then files or folders";
/** Adds `checkpoint`, `history`, `diff` and `restore`. */
function addCheckpointCommands(program, run) {
    function addCommand(name, description) {
        return program
            .command(name)
            .description(description)
            .option('--repo-path <folder>', 'the work tree (default: this folder)')
            .addOption(outputFormatOption());
    }
    addCommand('checkpoint', 'save files as they are now; --write does so by itself')
        .argument('[paths...]', 'files or folders (default: all that git does not ignore)')
        .option('-m, --message <text>', 'a label')
        .action((paths, flags) => run.simple(flags, async (env) => {
        const { createCheckpoint, formatSavedCheckpoint } = await load();
        const label = flags.message;
        return formatSavedCheckpoint(await createCheckpoint({ ...flags, env, paths, label }));
    }));
    addCommand('history', 'list the checkpoints')
        .argument('[paths...]', 'only the versions of these files or folders')
        .action((paths, flags) => run.simple(flags, async (env) => {
        const { listCheckpoints, formatHistory } = await load();
        return formatHistory(await listCheckpoints({ ...flags, env, paths }));
    }));
    addCommand('diff', 'show what has changed since a checkpoint')
        .argument('[checkpoint...]', ID_AND_PATHS)
        .option('--to <checkpoint>', 'compare with this one, and not with the work tree', parseId)
        .action((words, flags) => run.simple(flags, async (env) => {
        const { diffCheckpoint, formatDifferences } = await load();
        return formatDifferences(await diffCheckpoint({ ...flags, env, ...splitId(words) }));
    }));
    addCommand('restore', "put back a checkpoint's files, after saving what they replace")
        .argument('[checkpoint...]', ID_AND_PATHS)
        .action((words, flags) => run.simple(flags, async (env) => {
        const { restoreFiles, formatRestoration } = await load();
        return formatRestoration(await restoreFiles({ ...flags, env, ...splitId(words) }));
    }));
}
async function load() {
    const commands = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(757)]).then(__webpack_require__.bind(__webpack_require__, 50757));
    return { ...commands, ...(await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(3824), __webpack_require__.e(5395), __webpack_require__.e(2280)]).then(__webpack_require__.bind(__webpack_require__, 52280))) };
}
function splitId(words) {
    const [first = '', ...rest] = words;
    return ID.test(first) ? { id: Number(first), paths: rest } : { paths: words };
}
function parseId(text) {
    if (ID.test(text))
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di('Give a number that `codecraft history` lists.');
}

;// CONCATENATED MODULE: ./build/entry/cli/commands/memory.js

function addMemoryCommands(program, run) {
    const load = () => Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3824), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(2221)]).then(__webpack_require__.bind(__webpack_require__, 72221));
    const list = (flags) => run.simple(flags, async (env) => (await load()).listMemory(flags, env));
    const memory = program
        .command('memory')
        .description('list, export or forget dismissed findings, accepted fixes and rules');
    withRepositoryFlags(memory.command('list', { isDefault: true }))
        .description('show what is remembered')
        .addOption(outputFormatOption())
        .action(list);
    withRepositoryFlags(memory.command('export'))
        .description('print all of it as JSON')
        .action((flags) => list({ ...flags, format: 'json' }));
    withRepositoryFlags(memory.command('forget'))
        .description('remove entries')
        .argument('[ids...]', 'as `list` shows them')
        .option('--all', 'remove every entry')
        .action((ids, flags) => run.simple({}, async (env) => (await load()).forgetMemory(ids, flags, env)));
}
function withRepositoryFlags(command) {
    return command
        .option('--repo-path <folder>', 'a clone, whose `origin` has the memory (default: this folder)')
        .option('--owner <owner>', "or the repository's owner, with GITHUB_TOKEN")
        .option('--repo <name>', 'and its name');
}

;// CONCATENATED MODULE: ./build/entry/cli/commands/repair.js


function addRepairCommand(program, run) {
    const command = program
        .command('repair')
        .description('find the bug in an issue, reproduce it, and verify a patch')
        .optionsGroup('What to repair:')
        .option('--issue-url <url>', 'an issue on GitHub, whose repository is cloned')
        .option('--issue-file <file>', 'or its text, whose first line is the title; - is stdin')
        .option('--repo-path <folder>', 'repair this work tree (default for a file: this folder)')
        .option('--base <branch>', 'the branch to clone (default: the default branch)');
    withReportFlags(withRepairSettingFlags(command)).option('--publish', 'open a draft pull request for a verified patch, and comment on the issue');
    withMachineFlags(command).action((flags) => run.report('repair', flags, (options) => repair(flags, options)));
}
async function repair(flags, options) {
    const { issueUrl, issueFile, publish, write } = flags;
    if ((issueUrl === undefined) === (issueFile === undefined)) {
        throw (0,commands_options/* badUsage */.V)('It is not clear which issue to repair.', 'Give --issue-url or --issue-file.');
    }
    if (publish && (issueUrl === undefined || write)) {
        throw (0,commands_options/* badUsage */.V)("--publish repairs the issue's own repository, and --write a local one.", 'Give --publish with --issue-url, and without --write.');
    }
    const { readIssueFile } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(9985)]).then(__webpack_require__.bind(__webpack_require__, 89985));
    const issue = issueUrl ?? (await readIssueFile(issueFile ?? '', options.signal));
    if (publish) {
        const { workOnIssue } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3857), __webpack_require__.e(2856), __webpack_require__.e(9953), __webpack_require__.e(5550), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(4199), __webpack_require__.e(5802), __webpack_require__.e(1680), __webpack_require__.e(7963), __webpack_require__.e(2865), __webpack_require__.e(9503), __webpack_require__.e(478), __webpack_require__.e(9498)]).then(__webpack_require__.bind(__webpack_require__, 15356));
        // A fresh clone is used, so that nothing from a local work tree reaches the pull request.
        return workOnIssue({ ...options, issue, repoPath: undefined });
    }
    const { runRepair } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3857), __webpack_require__.e(2856), __webpack_require__.e(9953), __webpack_require__.e(5550), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(4199), __webpack_require__.e(5802), __webpack_require__.e(1680), __webpack_require__.e(7963), __webpack_require__.e(2865), __webpack_require__.e(9503), __webpack_require__.e(478), __webpack_require__.e(3397)]).then(__webpack_require__.bind(__webpack_require__, 10478));
    return runRepair({ ...options, issue, repoPath: flags.repoPath ?? (write ? '.' : undefined) });
}

;// CONCATENATED MODULE: ./build/entry/cli/commands/review.js


const DESCRIPTIONS = {
    review: "run the scanners and reviewers, and none of the project's code",
    test: 'run the suite, compare the base with the head, and write missing tests',
    fix: 'find bugs, prove them, and verify their fixes',
    analyze: 'do everything, as the Action does',
};
const WEB_ADDRESS = /^https?:\/\//i;
/** Adds `review`, `test`, `fix`, `analyze` and `publish`. */
function addReviewCommands(program, run) {
    for (const name of Object.keys(DESCRIPTIONS)) {
        const command = program.command(name).description(DESCRIPTIONS[name]);
        withReviewFlags(command).action((targets, flags) => run.report(name, flags, (options) => review(name, flags, { ...options, ...parseTargets(targets, flags) })));
        if (name === 'review') {
            command
                .optionsGroup('What to check:')
                .option('--stdin-name <file>', 'with the path -, the name of the code on stdin');
        }
    }
    withPublishFlags(program.command('publish'))
        .description("merge the shards' reports, verify their fixes again, and post once")
        .action((targets, flags) => run.report('publish', flags, (options) => mergeAndPublish(flags, { ...options, ...parseTargets(targets, flags) })));
}
async function review(command, flags, options) {
    if (flags.publish) {
        (await __webpack_require__.e(/* import() */ 9955).then(__webpack_require__.bind(__webpack_require__, 59955))).assertNotShard(options);
        if (options.pullRequest === undefined) {
            throw (0,commands_options/* badUsage */.V)('--publish needs a pull request.', 'Name one by its URL, or use --write.');
        }
    }
    if (options.paths?.includes('-') || flags.stdinName !== undefined) {
        return (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3857), __webpack_require__.e(2856), __webpack_require__.e(9953), __webpack_require__.e(5550), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(4199), __webpack_require__.e(5802), __webpack_require__.e(1680), __webpack_require__.e(7963), __webpack_require__.e(6295), __webpack_require__.e(2865), __webpack_require__.e(658), __webpack_require__.e(4645), __webpack_require__.e(5895)]).then(__webpack_require__.bind(__webpack_require__, 65895))).reviewStdin(command, flags.stdinName, options);
    }
    const { runReview } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3857), __webpack_require__.e(2856), __webpack_require__.e(9953), __webpack_require__.e(5550), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(4199), __webpack_require__.e(5802), __webpack_require__.e(1680), __webpack_require__.e(7963), __webpack_require__.e(6295), __webpack_require__.e(2865), __webpack_require__.e(658), __webpack_require__.e(4645)]).then(__webpack_require__.bind(__webpack_require__, 34645));
    const report = await runReview(command, options);
    return flags.publish ? publish(report, options) : report;
}
async function mergeAndPublish(flags, { paths = [], ...options }) {
    const { mergeStoredReports } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3857), __webpack_require__.e(2856), __webpack_require__.e(9953), __webpack_require__.e(5550), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(4199), __webpack_require__.e(5802), __webpack_require__.e(1680), __webpack_require__.e(7963), __webpack_require__.e(6295), __webpack_require__.e(2865), __webpack_require__.e(658), __webpack_require__.e(4645), __webpack_require__.e(1845), __webpack_require__.e(3422)]).then(__webpack_require__.bind(__webpack_require__, 71845));
    const report = await mergeStoredReports(paths, options);
    if (flags.dryRun || flags.write)
        return report;
    if (report.subject.pullRequest)
        return publish(report, options);
    const text = 'The reports are not for a pull request, so nothing was posted.';
    options.onEvent?.({ type: 'message', level: 'warn', text });
    return report;
}
async function publish(report, options) {
    return (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(3857), __webpack_require__.e(30), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(4199), __webpack_require__.e(609), __webpack_require__.e(3590), __webpack_require__.e(5991), __webpack_require__.e(3739), __webpack_require__.e(4410)]).then(__webpack_require__.bind(__webpack_require__, 43739))).publishToGitHub(report, options);
}
/** Separates the paths from the pull request, which is named by a URL or by three flags. */
function parseTargets(targets, { owner, repo, prNumber }) {
    const paths = targets.filter((target) => !WEB_ADDRESS.test(target));
    const urls = targets.filter((target) => WEB_ADDRESS.test(target));
    const hasParts = [owner, repo, prNumber].some((part) => part !== undefined);
    if (urls.length + Number(hasParts) > 1) {
        throw (0,commands_options/* badUsage */.V)('More than one pull request is named.', 'Check them one at a time.');
    }
    if (!hasParts)
        return { paths, pullRequest: urls[0] };
    if (!owner || !repo || !prNumber) {
        throw (0,commands_options/* badUsage */.V)('--owner, --repo and --pr-number go together.', 'Give all three, or a URL.');
    }
    if (!/^#?[1-9]\d*$/.test(prNumber)) {
        throw (0,commands_options/* badUsage */.V)(`--pr-number is "${prNumber}".`, 'Give a whole number, such as 7.');
    }
    return { paths, pullRequest: { owner, repo, number: Number(prNumber.replace('#', '')) } };
}
function withReviewFlags(command) {
    command.argument('[paths...]', "files or folders to check whole, or a pull request's URL");
    withSubjectFlags(command)
        .option('--sarif <file>', "another tool's results to report with ours; may be repeated", (file, earlier = []) => [...earlier, file])
        .option('--shard <i/n>', 'only this part of the work, for `codecraft publish` to merge');
    withModelFlags(withVerdictFlags(withSettingFlags(command)))
        .option('--agents <names...>', 'reviewers: logic, security, quality, performance, documentation')
        .option('--depth <depth>', 'full, or quick for one combined call (default: full)')
        .option('--custom-prompt <text>', 'extra instructions for the reviewers')
        .option('--compare <when>', 'run base and head on the same inputs: auto, on or off')
        .option('--compare-seconds <number>', 'the time to search for differences (default: 20)');
    withReportFlags(command).option('--publish', 'post to the pull request, and push verified fixes');
    return withMachineFlags(command);
}
function withPublishFlags(command) {
    command.argument('<reports...>', "JSON reports as files, folders or globs, and their pull request's URL if you wish");
    withReportFlags(withVerdictFlags(withSettingFlags(withSubjectFlags(command)))).option('--dry-run', 'merge and verify, but post and push nothing');
    return withMachineFlags(command);
}
function withSubjectFlags(command) {
    return command
        .optionsGroup('What to check:')
        .option('--base <ref>', 'the work tree against its merge base with this ref (default: the default branch)')
        .option('--owner <owner>', "a pull request's owner")
        .option('--repo <name>', "a pull request's repository")
        .option('--pr-number <number>', "a pull request's number")
        .option('--repo-path <folder>', 'the repository (default: this folder; a pull request is cloned)');
}
function withVerdictFlags(command) {
    return command
        .option('--severity <level>', 'the lowest severity to report: critical, high, medium, low, info')
        .option('--fail-on <level>', 'exit with 1 from this severity up, or none (default: high)');
}

;// CONCATENATED MODULE: ./build/entry/cli/commands/run-debug-rehearse.js


/** Adds `run`, `debug` and `rehearse`, which run local code in the sandbox. */
function addRunDebugRehearseCommands(program, run) {
    function addScriptCommand(name, description) {
        return program
            .command(name)
            .description(description)
            .argument('<file>', 'a Python or JavaScript file')
            .argument('[args...]', "the script's own arguments; put -- before any that starts with a dash")
            .optionsGroup('Limits:')
            .option('--timeout <seconds>', 'the time limit (default: 30)', parseNumber)
            .option('--memory <MiB>', 'the memory limit (default: 1024)', parseNumber)
            .option('--max-output <KiB>', 'the output limit (default: 1024)', parseNumber)
            .optionsGroup('Options:')
            .action((file, args, flags) => run.report(name, flags, async (options) => {
            const { runOrDebug } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3857), __webpack_require__.e(2856), __webpack_require__.e(9953), __webpack_require__.e(5550), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(4199), __webpack_require__.e(5802), __webpack_require__.e(1680), __webpack_require__.e(7963), __webpack_require__.e(9392)]).then(__webpack_require__.bind(__webpack_require__, 39392));
            const { timeout: seconds, memory: memoryMiB, maxOutput: outputKiB } = flags;
            const limits = { seconds, memoryMiB, outputKiB };
            return runOrDebug(name, file, { ...options, args, limits });
        }));
    }
    withTaskFlags(addScriptCommand('run', 'run a script in the sandbox, within limits'));
    const debug = addScriptCommand('debug', 'run a script, and repair it if it fails');
    withTaskFlags(withModelFlags(debug.option('--write', 'write verified repairs, after a checkpoint')));
    const rehearse = program
        .command('rehearse')
        .description('lint, build, test, package, install and start a package; deploys nothing')
        .argument('[folder]', 'the package (default: this folder)');
    withSettingFlags(rehearse)
        .option('--start-command <command>', 'start the installed package with this; it gets $PORT')
        .option('--health-path <path>', 'for a service, a path that must answer a GET request');
    withTaskFlags(rehearse).action((repoPath, flags) => run.report('rehearse', flags, async (options) => {
        const { runRehearsal } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3857), __webpack_require__.e(2856), __webpack_require__.e(9953), __webpack_require__.e(5550), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(4199), __webpack_require__.e(5802), __webpack_require__.e(1680), __webpack_require__.e(7963), __webpack_require__.e(6295), __webpack_require__.e(4560)]).then(__webpack_require__.bind(__webpack_require__, 33544));
        return runRehearsal({ ...options, repoPath });
    }));
}
function parseNumber(text) {
    if (/^\d+(\.\d+)?$/.test(text))
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di('Give a number, with no unit.');
}

;// CONCATENATED MODULE: ./build/entry/cli/commands/services.js


const MAX_PORT = 65_535;
/** Adds `mcp`, `serve` and `eval`, which each run many repairs. */
function addServiceCommands(program, run) {
    const mcp = program
        .command('mcp')
        .description('serve repairs and reviews to an MCP client, over stdio')
        .option('--repo-path <folder>', 'the repository to review (default: this folder)')
        .option('--dry-run', 'repair, but post and push nothing');
    withServiceFlags(mcp).action((flags) => run.service(flags, async (options) => {
        await (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3857), __webpack_require__.e(2856), __webpack_require__.e(9953), __webpack_require__.e(5550), __webpack_require__.e(3914), __webpack_require__.e(4479), __webpack_require__.e(8124), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(4199), __webpack_require__.e(5802), __webpack_require__.e(1680), __webpack_require__.e(7963), __webpack_require__.e(6295), __webpack_require__.e(2865), __webpack_require__.e(658), __webpack_require__.e(9503), __webpack_require__.e(4645), __webpack_require__.e(478), __webpack_require__.e(3077)]).then(__webpack_require__.bind(__webpack_require__, 93077))).serveMcp(options, flags);
    }));
    const serve = program
        .command('serve')
        .description("receive GitHub's webhooks, and repair the issues that maintainers open or label")
        .option('--host <address>', 'the address to listen on', '127.0.0.1')
        .option('--port <number>', 'the port; 0 takes a free one', integerIn(0, MAX_PORT), 8080)
        .option('--label <name>', 'the label that starts a repair (default: codecraft)')
        .option('--max-queue <number>', 'the limit on waiting and running jobs', integerIn(1, 10_000), 20)
        .option('--job-log <file>', 'the log that jobs resume from (default: jobs-<port>.jsonl in the cache folder)');
    withServiceFlags(serve).action((flags) => run.service(flags, async (options) => {
        await (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3857), __webpack_require__.e(2856), __webpack_require__.e(9953), __webpack_require__.e(5550), __webpack_require__.e(30), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(4199), __webpack_require__.e(5802), __webpack_require__.e(1680), __webpack_require__.e(7963), __webpack_require__.e(2865), __webpack_require__.e(609), __webpack_require__.e(658), __webpack_require__.e(9503), __webpack_require__.e(478), __webpack_require__.e(3590), __webpack_require__.e(5991), __webpack_require__.e(7064)]).then(__webpack_require__.bind(__webpack_require__, 41900))).serveWebhooks(flags, options);
    }));
    const evaluation = program
        .command('eval')
        .description("answer tasks in SWE-bench's format, and write predictions for its harness")
        .argument('<tasks>', 'a JSON Lines or JSON file')
        .option('-o, --output <file>', 'the predictions; a run resumes from them', 'predictions.jsonl')
        .option('--shard <i/n>', 'only this part of the tasks')
        .option('--repos <folder>', 'clones, as OWNER/NAME or OWNER__NAME (default: fetch from GitHub)')
        .option('--baseline', 'use a single agent, with no plan and no test run')
        .addOption(outputFormatOption("the summary's format"));
    withServiceFlags(evaluation).action((tasks, flags) => run.service(flags, async (options) => {
        const { evaluate, formatEvalSummary } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3857), __webpack_require__.e(2856), __webpack_require__.e(9953), __webpack_require__.e(5550), __webpack_require__.e(3824), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(4199), __webpack_require__.e(5802), __webpack_require__.e(1680), __webpack_require__.e(7963), __webpack_require__.e(2865), __webpack_require__.e(9503), __webpack_require__.e(478), __webpack_require__.e(6166)]).then(__webpack_require__.bind(__webpack_require__, 33624));
        const summary = await evaluate({ ...flags, tasks }, options);
        const isIncomplete = summary.unfinished.length > 0;
        return { ...formatEvalSummary(summary, flags.output), isIncomplete };
    }));
}
function withServiceFlags(command) {
    return withMachineFlags(withRepairSettingFlags(command)).addOption(logFormatOption());
}
function integerIn(min, max) {
    return (text) => {
        if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max)
            return Number(text);
        throw new esm/* InvalidArgumentError */.Di(`Give a whole number from ${min} to ${max}.`);
    };
}

// EXTERNAL MODULE: ./build/commands/init/workflow-template.js
var workflow_template = __webpack_require__(56192);
;// CONCATENATED MODULE: ./build/entry/cli/commands/setup.js



const REPO_PATH = ['--repo-path <folder>', 'the repository (default: this folder)'];
const CONFIG = ['--config <file>', 'read this settings file instead'];
/** Adds `init`, `doctor`, `rules` and `agents`. */
function addSetupCommands(program, run) {
    program
        .command('init')
        .description(`write ${workflow_template/* WORKFLOW_PATH */.A8}`)
        .addOption(new esm/* Option */.c$('--provider <name>', 'whose key the workflow passes')
        .choices(workflow_template/* KEY_PROVIDERS */.nT)
        .default('gemini'))
        .option('--force', 'replace the file if it exists')
        .option(...REPO_PATH)
        .action((flags) => run.simple({}, async (env) => {
        const { initWorkflow } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3824), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(3390)]).then(__webpack_require__.bind(__webpack_require__, 53390));
        return initWorkflow(flags, env);
    }));
    program
        .command('doctor')
        .description("check the tools, sandbox, settings and keys, and print each project's recipe")
        .option('--offline', 'send no request, and download nothing')
        .option('--model <provider/id>', "check this model and not the settings' own")
        .option(...REPO_PATH)
        .option(...CONFIG)
        .option('--no-sandbox', 'check for runs without the sandbox')
        .option('--cache-dir <folder>', 'where tools, dependencies and model replies are kept')
        .addOption(outputFormatOption().default('text'))
        .action((flags) => run.simple(flags, async (env) => {
        const { runDoctor } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(9953), __webpack_require__.e(3824), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(5802), __webpack_require__.e(7257)]).then(__webpack_require__.bind(__webpack_require__, 92190));
        const output = await runDoctor(flags, env);
        return { ...output, isIncomplete: !output.data.ok };
    }));
    program
        .command('rules')
        .description('list the rules, or explain one')
        .argument('[filter...]', "a rule's id; or words of ids and titles, languages and categories")
        .option(...REPO_PATH)
        .option(...CONFIG)
        .addOption(outputFormatOption().default('text'))
        .action((words, flags) => run.simple(flags, async (env) => {
        const { listRules } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3824), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(1680), __webpack_require__.e(9181)]).then(__webpack_require__.bind(__webpack_require__, 45324));
        return listRules(words.join(' '), flags, env);
    }));
    program
        .command('agents')
        .description('list the model agents, and what each does')
        .addOption(outputFormatOption().default('text'))
        .action((flags) => run.simple(flags, async () => {
        const { listAgents } = await Promise.all(/* import() */[__webpack_require__.e(3824), __webpack_require__.e(527)]).then(__webpack_require__.bind(__webpack_require__, 40527));
        return listAgents();
    }));
}

;// CONCATENATED MODULE: ./build/entry/cli/program.js












const FOOTER = `
Examples:
  codecraft analyze                    the work tree against the default branch
  codecraft review src/cart.py         whole files or folders
  codecraft fix --base main --write    apply the fixes that the tests verify
  codecraft analyze https://github.com/OWNER/REPO/pull/7 --publish
  codecraft repair --issue-file bug.md --write
  codecraft build "a JSON web service" -o notes

Environment:
  GEMINI_API_KEY, GROQ_API_KEY, OPENAI_API_KEY, OPENAI_BASE_URL,
  ANTHROPIC_API_KEY                                               choose a model; none is needed
  GITHUB_TOKEN   reads a pull request or an issue
  LOG_LEVEL      ${log/* LOG_LEVELS */.p.join(', ')}

Exit codes: 0 passed, 1 a finding reached --fail-on, 2 bad usage or settings, 3 incomplete.`;
/** Defines the commands. Each imports its work only when it runs, so `--version` stays fast. */
function createProgram(setExitCode) {
    const program = new esm/* Command */.uB('codecraft')
        .description('The pull-request reviewer that runs the code.')
        .version(version/* VERSION */.x)
        .addHelpText('afterAll', FOOTER)
        .showHelpAfterError('Run with --help for the commands and their options.')
        .exitOverride();
    const load = () => Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(8861), __webpack_require__.e(3857), __webpack_require__.e(3824), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(8122), __webpack_require__.e(609), __webpack_require__.e(9217), __webpack_require__.e(3307), __webpack_require__.e(4247)]).then(__webpack_require__.bind(__webpack_require__, 75105));
    const run = {
        report: async (...args) => setExitCode(await (await load()).runReportCommand(...args)),
        service: async (...args) => setExitCode(await (await load()).runServiceCommand(...args)),
        async simple(flags, work) {
            const { printFatalError, printResult } = await Promise.all(/* import() */[__webpack_require__.e(3857), __webpack_require__.e(3824), __webpack_require__.e(2860), __webpack_require__.e(609), __webpack_require__.e(9217), __webpack_require__.e(3307)]).then(__webpack_require__.bind(__webpack_require__, 68121));
            try {
                setExitCode(await printResult(await work(process.env), flags, process.env));
            }
            catch (error) {
                setExitCode(await printFatalError(error, 'text', process.env));
            }
        },
    };
    addReviewCommands(program, run);
    addRepairCommand(program, run);
    addServiceCommands(program, run);
    addBuildCommands(program, run);
    addRunDebugRehearseCommands(program, run);
    addCheckpointCommands(program, run);
    addMemoryCommands(program, run);
    addSetupCommands(program, run);
    program
        .command('action')
        .description("run as the GitHub Action; the container's entry point")
        .action(async () => {
        const { runAction } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6806), __webpack_require__.e(6543), __webpack_require__.e(8861), __webpack_require__.e(3728), __webpack_require__.e(3857), __webpack_require__.e(2856), __webpack_require__.e(9953), __webpack_require__.e(5550), __webpack_require__.e(3824), __webpack_require__.e(30), __webpack_require__.e(6752), __webpack_require__.e(6421), __webpack_require__.e(2860), __webpack_require__.e(5395), __webpack_require__.e(259), __webpack_require__.e(8122), __webpack_require__.e(9284), __webpack_require__.e(4199), __webpack_require__.e(5802), __webpack_require__.e(1680), __webpack_require__.e(7963), __webpack_require__.e(6295), __webpack_require__.e(2865), __webpack_require__.e(609), __webpack_require__.e(658), __webpack_require__.e(4645), __webpack_require__.e(3590), __webpack_require__.e(9217), __webpack_require__.e(9529)]).then(__webpack_require__.bind(__webpack_require__, 59529));
        setExitCode(await runAction());
    });
    return program;
}
async function main(args) {
    let exitCode = verdict/* EXIT_CODES */.ai.passed;
    // A reader such as `head` may close the pipe early, which must not fail the command.
    process.stdout.on('error', () => { });
    const program = createProgram((code) => {
        exitCode = code;
    });
    try {
        await program.parseAsync(args, { from: 'user' });
        return exitCode;
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        return error.exitCode === 0 ? verdict/* EXIT_CODES */.ai.passed : verdict/* EXIT_CODES */.ai.usage;
    }
}


/***/ })

};
