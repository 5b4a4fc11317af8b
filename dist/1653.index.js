export const id = 1653;
export const ids = [1653];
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

/***/ 61653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// UNUSED EXPORTS: createProgram

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/core/log.js
var log = __webpack_require__(67304);
// EXTERNAL MODULE: ./build/core/verdict.js
var verdict = __webpack_require__(55139);
// EXTERNAL MODULE: ./build/core/version.js
var version = __webpack_require__(18614);
;// CONCATENATED MODULE: ./build/report/formats.js
const FORMATS = ['text', 'json', 'markdown', 'sarif'];

;// CONCATENATED MODULE: ./build/entry/cli/flag-help.js


/** For `review`, `test`, `fix` and `analyze`. */
function withFlags(command) {
    command.argument('[paths...]', "files or folders to check whole, or a pull request's URL");
    withSubject(command)
        .option('--sarif <file>', "another tool's results to report with ours; may be repeated", (file, earlier = []) => [...earlier, file])
        .option('--shard <i/n>', 'only this part of the work, for `codecraft publish` to merge');
    withModel(withVerdict(withSettings(command)))
        .option('--agents <names...>', 'reviewers: logic, security, quality, performance, documentation')
        .option('--depth <depth>', 'full, or quick for one combined call (default: full)')
        .option('--custom-prompt <text>', 'extra instructions for the reviewers')
        .option('--compare <when>', 'run base and head on the same inputs: auto, on or off')
        .option('--compare-seconds <number>', 'the time to search for differences (default: 20)');
    withResults(command).option('--publish', 'post to the pull request, and push verified fixes');
    return withMachine(command);
}
function withPublishFlags(command) {
    command.argument('<reports...>', "JSON reports as files, folders or globs, and their pull request's URL if you wish");
    withResults(withVerdict(withSettings(withSubject(command)))).option('--dry-run', 'merge and verify, but post and push nothing');
    return withMachine(command);
}
function withRepairFlags(command) {
    command
        .optionsGroup('What to repair:')
        .option('--issue-url <url>', 'an issue on GitHub, whose repository is cloned')
        .option('--issue-file <file>', 'or its text, whose first line is the title; - is stdin')
        .option('--repo-path <folder>', 'repair this work tree (default for a file: this folder)')
        .option('--base <branch>', 'the branch to clone (default: the default branch)');
    withResults(withRepairSettings(command)).option('--publish', 'open a draft pull request for a verified patch, and comment on the issue');
    return withMachine(command);
}
/** For the commands that run many repairs. */
function withServiceFlags(command) {
    return withMachine(withRepairSettings(command)).addOption(logFormatOption());
}
function withRepairSettings(command) {
    return withModel(withSettings(command))
        .option('--allow-failing-tests', 'verify a patch although tests that failed before still fail')
        .option('--mcp-config <file>', 'MCP servers whose named tools the explorer may use');
}
function withSubject(command) {
    return command
        .optionsGroup('What to check:')
        .option('--base <ref>', 'the work tree against its merge base with this ref (default: the default branch)')
        .option('--owner <owner>', "a pull request's owner")
        .option('--repo <name>', "a pull request's repository")
        .option('--pr-number <number>', "a pull request's number")
        .option('--repo-path <folder>', 'the repository (default: this folder; a pull request is cloned)');
}
function withSettings(command) {
    return command
        .optionsGroup('Settings, which win over .codecraft.yml:')
        .option('--config <file>', 'read this settings file instead')
        .option('--setup-command <command>', 'install the root project with this shell command')
        .option('--test-command <command>', 'test it with this one, which writes JUnit XML')
        .option('--test-report <glob>', 'the files that --test-command writes')
        .option('--test-env <names>', 'variables to pass to tests, separated by commas')
        .option('--max-disk-gb <number>', "the limit on the sandbox's files (default: 20)")
        .option('--max-minutes <number>', 'the time budget (default: 15)');
}
function withVerdict(command) {
    return command
        .option('--severity <level>', 'the lowest severity to report: critical, high, medium, low, info')
        .option('--fail-on <level>', 'exit with 1 from this severity up, or none (default: high)');
}
function withModel(command) {
    return command
        .option('--model <provider/id>', 'a model, several separated by commas as fallbacks, or none')
        .option('--no-cache', 'do not reuse model replies for unchanged requests')
        .option('--max-tokens <number>', 'the token budget (default: 300000)');
}
function withResults(command) {
    return command
        .optionsGroup('Results:')
        .addOption(new esm/* Option */.c$('--format <format>', "the report's format").choices(FORMATS).default('text'))
        .option('-o, --output <file>', 'write the report here and not to stdout')
        .addOption(logFormatOption())
        .option('--write', 'write verified fixes and kept tests to the work tree');
}
/** For a command that makes no report. */
function answerFormatOption(description = 'of the output') {
    return new esm/* Option */.c$('--format <format>', description).choices(['text', 'json']);
}
function logFormatOption() {
    return new esm/* Option */.c$('--log-format <format>', 'of progress on stderr')
        .choices(['text', 'json'])
        .env('LOG_FORMAT');
}
function withMachine(command) {
    return command
        .optionsGroup('This machine:')
        .option('--no-sandbox', "run the project's code unconfined; only for code that you trust")
        .option('--cache-dir <folder>', 'where our own Ruff, uv and pytest are kept');
}

;// CONCATENATED MODULE: ./build/entry/cli/checkpoint-commands.js


const ID = /^[1-9]\d{0,8}$/;
const ID_AND_PATHS = "a checkpoint's number (default: the latest), then files or folders";
function addCheckpointCommands(program, finish) {
    async function answer({ format }, ask) {
        const { answerInTerminal } = await Promise.all(/* import() */[__webpack_require__.e(6238), __webpack_require__.e(3824), __webpack_require__.e(202), __webpack_require__.e(1249), __webpack_require__.e(5009), __webpack_require__.e(9662)]).then(__webpack_require__.bind(__webpack_require__, 87334));
        finish(await answerInTerminal(format, async () => ask(await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(3824), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(8753)]).then(__webpack_require__.bind(__webpack_require__, 88753)))));
    }
    function command(name, description) {
        return program
            .command(name)
            .description(description)
            .option('--repo-path <folder>', 'the work tree (default: this folder)')
            .addOption(answerFormatOption());
    }
    command('checkpoint', 'save files as they are now; --write does so by itself')
        .argument('[paths...]', 'files or folders (default: all that git does not ignore)')
        .option('-m, --message <text>', 'a label')
        .action((paths, flags) => answer(flags, (work) => work.save({ ...flags, paths, label: flags.message })));
    command('history', 'list the checkpoints')
        .argument('[paths...]', 'only the versions of these files or folders')
        .action((paths, flags) => answer(flags, (work) => work.list({ ...flags, paths })));
    command('diff', 'show what has changed since a checkpoint')
        .argument('[checkpoint...]', ID_AND_PATHS)
        .option('--to <checkpoint>', 'compare with this one, and not with the work tree', parseId)
        .action((words, flags) => answer(flags, (work) => work.compare({ ...flags, ...idAndPaths(words) })));
    command('restore', "put back a checkpoint's files, after saving what they replace")
        .argument('[checkpoint...]', ID_AND_PATHS)
        .action((words, flags) => answer(flags, (work) => work.putBack({ ...flags, ...idAndPaths(words) })));
}
function idAndPaths(words) {
    const [first = '', ...rest] = words;
    return ID.test(first) ? { id: Number(first), paths: rest } : { paths: words };
}
function parseId(text) {
    if (ID.test(text))
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di('Give a number that `codecraft history` lists.');
}

;// CONCATENATED MODULE: ./build/entry/cli/issue-commands.js



const MOST_PORT = 65_535;
/** To be stopped is a server's ordinary end. */
const STOPPED = { exitCode: verdict/* EXIT_CODES */.ai.passed };
/** The commands that repair issues. Each one's work is imported only when it is asked for. */
function addIssueCommands(program, finish) {
    async function service(flags, work) {
        const [{ inTerminal }, { optionsOf }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(6238), __webpack_require__.e(3824), __webpack_require__.e(202), __webpack_require__.e(9266), __webpack_require__.e(1249), __webpack_require__.e(5009), __webpack_require__.e(4303)]).then(__webpack_require__.bind(__webpack_require__, 69398)),
            Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(3519), __webpack_require__.e(7284)]).then(__webpack_require__.bind(__webpack_require__, 98357)),
        ]);
        const exitCode = await inTerminal(flags, async (terminal) => {
            const options = { ...optionsOf([], { ...flags, shard: undefined }), ...terminal };
            return work(options);
        });
        finish(exitCode);
    }
    withRepairFlags(program.command('repair'))
        .description('find the bug in an issue, reproduce it, and verify a patch')
        .action(async (flags) => {
        const [{ reportInTerminal }, { repairByFlags }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6238), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(2856), __webpack_require__.e(982), __webpack_require__.e(3824), __webpack_require__.e(202), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(122), __webpack_require__.e(1681), __webpack_require__.e(5176), __webpack_require__.e(4221), __webpack_require__.e(1249), __webpack_require__.e(5009), __webpack_require__.e(8104)]).then(__webpack_require__.bind(__webpack_require__, 98104)),
            Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6238), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(2856), __webpack_require__.e(982), __webpack_require__.e(202), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(122), __webpack_require__.e(1681), __webpack_require__.e(5176), __webpack_require__.e(4221), __webpack_require__.e(1698), __webpack_require__.e(6026)]).then(__webpack_require__.bind(__webpack_require__, 68261)),
        ]);
        finish(await reportInTerminal('repair', flags, (terminal) => repairByFlags(flags, terminal)));
    });
    const mcp = program
        .command('mcp')
        .description('serve repairs and reviews to an MCP client, over stdio')
        .option('--repo-path <folder>', 'the repository to review (default: this folder)')
        .option('--dry-run', 'repair, but post and push nothing');
    withServiceFlags(mcp).action((flags) => service(flags, async (options) => {
        await (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6238), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(2856), __webpack_require__.e(982), __webpack_require__.e(3914), __webpack_require__.e(4479), __webpack_require__.e(8124), __webpack_require__.e(202), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(122), __webpack_require__.e(1681), __webpack_require__.e(5176), __webpack_require__.e(4221), __webpack_require__.e(1698), __webpack_require__.e(6211)]).then(__webpack_require__.bind(__webpack_require__, 82625))).serveMcp(options, flags);
        return STOPPED;
    }));
    const serve = program
        .command('serve')
        .description("receive GitHub's webhooks, and repair the issues that writers open or label")
        .option('--host <address>', 'to listen on', '127.0.0.1')
        .option('--port <number>', 'to listen on; 0 takes a free one', wholeNumber(0, MOST_PORT), 8080)
        .option('--label <name>', 'the label that starts a repair (default: codecraft)')
        .option('--max-queue <number>', 'the most jobs, waiting and running', wholeNumber(1, 10_000), 20)
        .option('--job-log <file>', 'from which jobs resume (default: jobs-<port>.jsonl in the cache folder)');
    withServiceFlags(serve).action((flags) => service(flags, async (options) => {
        await (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6238), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(2856), __webpack_require__.e(982), __webpack_require__.e(30), __webpack_require__.e(202), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(122), __webpack_require__.e(1681), __webpack_require__.e(5176), __webpack_require__.e(4221), __webpack_require__.e(1249), __webpack_require__.e(1698), __webpack_require__.e(9776), __webpack_require__.e(7487), __webpack_require__.e(475), __webpack_require__.e(2051)]).then(__webpack_require__.bind(__webpack_require__, 32660))).serve(flags, options);
        return STOPPED;
    }));
    const evaluation = program
        .command('eval')
        .description("answer tasks in SWE-bench's format, and write predictions for its harness")
        .argument('<tasks>', 'a JSON Lines or JSON file')
        .option('-o, --output <file>', 'the predictions; a run resumes from them', 'predictions.jsonl')
        .option('--shard <i/n>', 'only this part of the tasks')
        .option('--repos <folder>', 'clones, as OWNER/NAME or OWNER__NAME (default: fetch from GitHub)')
        .option('--baseline', 'use a single agent, with no plan and no test run')
        .addOption(answerFormatOption('of the summary'));
    withServiceFlags(evaluation).action((tasks, flags) => service(flags, async (options) => {
        const [{ answerEval }, { endingOf }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6238), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(2856), __webpack_require__.e(982), __webpack_require__.e(3824), __webpack_require__.e(202), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(122), __webpack_require__.e(1681), __webpack_require__.e(5176), __webpack_require__.e(4221), __webpack_require__.e(1698), __webpack_require__.e(9193)]).then(__webpack_require__.bind(__webpack_require__, 56093)),
            Promise.all(/* import() */[__webpack_require__.e(6238), __webpack_require__.e(3824), __webpack_require__.e(202), __webpack_require__.e(1249), __webpack_require__.e(5009), __webpack_require__.e(9662)]).then(__webpack_require__.bind(__webpack_require__, 87334)),
        ]);
        return endingOf(await answerEval({ ...flags, tasks }, options), flags.format);
    }));
}
function wholeNumber(least, most) {
    return (text) => {
        if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most)
            return Number(text);
        throw new esm/* InvalidArgumentError */.Di(`Give a whole number from ${least} to ${most}.`);
    };
}

;// CONCATENATED MODULE: ./build/entry/cli/memory-commands.js

function addMemoryCommands(program, finish) {
    async function answer({ format }, ask) {
        const { answerInTerminal } = await Promise.all(/* import() */[__webpack_require__.e(6238), __webpack_require__.e(3824), __webpack_require__.e(202), __webpack_require__.e(1249), __webpack_require__.e(5009), __webpack_require__.e(9662)]).then(__webpack_require__.bind(__webpack_require__, 87334));
        finish(await answerInTerminal(format, async (env) => ask(await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(3824), __webpack_require__.e(202), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(6187)]).then(__webpack_require__.bind(__webpack_require__, 36187)), env)));
    }
    const memory = program
        .command('memory')
        .description('list, export or forget dismissed findings, accepted fixes and rules');
    subcommand(memory.command('list', { isDefault: true }))
        .description('show what is remembered')
        .addOption(answerFormatOption())
        .action((flags) => answer(flags, (work, env) => work.listMemory(flags, env)));
    subcommand(memory.command('export'))
        .description('print all of it as JSON')
        .action((flags) => answer({ format: 'json' }, (work, env) => work.listMemory(flags, env)));
    subcommand(memory.command('forget'))
        .description('remove entries')
        .argument('[ids...]', 'as `list` shows them')
        .option('--all', 'remove every entry')
        .action((ids, flags) => answer(flags, (work, env) => work.forget(ids, flags, env)));
}
function subcommand(command) {
    return command
        .option('--repo-path <folder>', 'a clone, whose `origin` has the memory (default: this folder)')
        .option('--owner <owner>', "or the repository's owner, with GITHUB_TOKEN")
        .option('--repo <name>', 'and its name');
}

// EXTERNAL MODULE: ./build/entry/cli/workflow.js
var workflow = __webpack_require__(96133);
;// CONCATENATED MODULE: ./build/entry/cli/setup-commands.js



const REPO_PATH = ['--repo-path <folder>', 'the repository (default: this folder)'];
const CONFIG = ['--config <file>', 'read this settings file instead'];
/** The commands that review nothing. Each one's work is imported only when it is asked for. */
function addSetupCommands(program, finish) {
    async function answer({ format }, ask) {
        const { answerInTerminal } = await Promise.all(/* import() */[__webpack_require__.e(6238), __webpack_require__.e(3824), __webpack_require__.e(202), __webpack_require__.e(1249), __webpack_require__.e(5009), __webpack_require__.e(9662)]).then(__webpack_require__.bind(__webpack_require__, 87334));
        finish(await answerInTerminal(format, ask));
    }
    program
        .command('init')
        .description(`write ${workflow/* WORKFLOW_PATH */.A8}`)
        .addOption(new esm/* Option */.c$('--provider <name>', 'whose key the workflow passes')
        .choices(workflow/* KEY_PROVIDERS */.nT)
        .default('gemini'))
        .option('--force', 'replace the file if it exists')
        .option(...REPO_PATH)
        .action((flags) => answer(flags, async (env) => (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(3824), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(4022)]).then(__webpack_require__.bind(__webpack_require__, 4022))).init(flags, env)));
    program
        .command('doctor')
        .description('check the tools, the sandbox, the settings and the keys')
        .option('--offline', 'send no request, and download nothing')
        .option('--model <provider/id>', "check this model and not the settings' own")
        .option(...REPO_PATH)
        .option(...CONFIG)
        .option('--no-sandbox', 'check for runs without the sandbox')
        .option('--cache-dir <folder>', 'where our own Ruff, uv and pytest are kept')
        .addOption(answerFormatOption().default('text'))
        .action((flags) => answer(flags, async (env) => (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(3824), __webpack_require__.e(202), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(5176), __webpack_require__.e(9552)]).then(__webpack_require__.bind(__webpack_require__, 53213))).doctor(flags, env)));
    program
        .command('rules')
        .description('list the rules, or explain one')
        .argument('[filter...]', "a rule's id; or words of ids and titles, languages and categories")
        .option(...REPO_PATH)
        .option(...CONFIG)
        .addOption(answerFormatOption().default('text'))
        .action((words, flags) => answer(flags, async (env) => {
        const { listRules } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(3824), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(1681), __webpack_require__.e(139)]).then(__webpack_require__.bind(__webpack_require__, 18062));
        return listRules(words.join(' '), flags, env);
    }));
    program
        .command('agents')
        .description('list the model agents, and what each does')
        .addOption(answerFormatOption().default('text'))
        .action((flags) => answer(flags, async () => (await Promise.all(/* import() */[__webpack_require__.e(3824), __webpack_require__.e(9930)]).then(__webpack_require__.bind(__webpack_require__, 99930))).listAgents()));
}

;// CONCATENATED MODULE: ./build/entry/cli/task-commands.js


/** The commands that write, run and rehearse code. Each one's work is imported only when it is asked for. */
function addTaskCommands(program, finish) {
    async function perform(name, flags, work) {
        const [{ reportInTerminal }, tasks] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6238), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(2856), __webpack_require__.e(982), __webpack_require__.e(3824), __webpack_require__.e(202), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(122), __webpack_require__.e(1681), __webpack_require__.e(5176), __webpack_require__.e(4221), __webpack_require__.e(1249), __webpack_require__.e(5009), __webpack_require__.e(8104)]).then(__webpack_require__.bind(__webpack_require__, 98104)),
            Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(7168)]).then(__webpack_require__.bind(__webpack_require__, 17168)),
        ]);
        // Here -o names the new project's folder, and not a file for the report.
        const own = { ...flags, output: undefined };
        finish(await reportInTerminal(name, own, (terminal) => work(tasks, terminal)));
    }
    const plan = program
        .command('plan')
        .description('list the files that `build` would write for a prompt');
    const build = program
        .command('build')
        .description('turn a prompt into a tested project, or a feature of this one');
    for (const [name, command] of [
        ['plan', plan],
        ['build', build],
    ]) {
        withPrompt(command).action((words, flags) => perform(name, flags, (tasks, terminal) => tasks.buildByFlags(name, words.join(' '), flags, terminal)));
    }
    build
        .option('--force', "replace files in a new project's folder, after a checkpoint")
        .option('--write', 'write a verified feature to the work tree, after a checkpoint')
        .option('--publish', 'open a draft pull request for a verified feature, from a fresh clone');
    withSettings(build).option('--allow-failing-tests', 'verify a feature although tests that failed before still fail');
    for (const command of [plan, build])
        withOutput(withModel(command));
    const run = program.command('run').description('run a script in the sandbox, within limits');
    const debug = program.command('debug').description('run a script, and repair it if it fails');
    for (const [name, command] of [
        ['run', run],
        ['debug', debug],
    ]) {
        withScript(command).action((file, args, flags) => perform(name, flags, (tasks, terminal) => tasks.scriptByFlags(name, { file, args }, flags, terminal)));
    }
    withOutput(run);
    withOutput(withModel(debug.option('--write', 'write verified repairs, after a checkpoint')));
    const rehearse = program
        .command('rehearse')
        .description('lint, build, test, package, install and start a package; deploys nothing')
        .argument('[folder]', 'the package (default: this folder)');
    withSettings(rehearse)
        .option('--start-command <command>', 'start the installed package with this; it gets $PORT')
        .option('--health-path <path>', 'it is a service, which must answer a GET of this path');
    withOutput(rehearse).action((repoPath, flags) => perform('rehearse', flags, (tasks, terminal) => tasks.rehearseByFlags({ ...flags, repoPath }, terminal)));
}
function withPrompt(command) {
    return command
        .argument('[prompt...]', 'what to build')
        .optionsGroup('Where:')
        .option('-o, --output <folder>', 'a new project, in this folder')
        .option('--repo-path <folder>', 'or a feature of this work tree (default: this folder)')
        .option('--issue-url <url>', "or a feature of this issue's repository, which is cloned")
        .option('--base <branch>', 'the branch to clone (default: the default branch)');
}
function withScript(command) {
    return command
        .argument('<file>', 'a Python or JavaScript file')
        .argument('[args...]', "the script's own arguments; put -- before any that starts with a dash")
        .optionsGroup('Limits:')
        .option('--timeout <seconds>', 'of time (default: 30)', parseNumber)
        .option('--memory <MiB>', 'of memory (default: 1024)', parseNumber)
        .option('--max-output <KiB>', 'of output (default: 1024)', parseNumber)
        .optionsGroup('Options:');
}
function withOutput(command) {
    const format = new esm/* Option */.c$('--format <format>', "the report's format");
    command
        .optionsGroup('Results:')
        .addOption(format.choices(['text', 'json', 'markdown']).default('text'))
        .addOption(logFormatOption());
    return withMachine(command);
}
function parseNumber(text) {
    if (/^\d+(\.\d+)?$/.test(text))
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di('Give a number, with no unit.');
}

;// CONCATENATED MODULE: ./build/entry/cli/program.js










const COMMANDS = {
    review: "run the scanners and reviewers, and none of the project's code",
    test: 'run the suite, compare the base with the head, and write missing tests',
    fix: 'find bugs, prove them, and verify their fixes',
    analyze: 'do everything, as the Action does',
};
const FOOTER = `
Examples:
  codecraft analyze                    the work tree against the default branch
  codecraft review src/cart.py         whole files or folders
  codecraft fix --base main --write    apply the fixes that the tests verify
  codecraft analyze https://github.com/OWNER/REPO/pull/7 --publish
  codecraft repair --issue-file bug.md --write
  codecraft build "a JSON web service" -o notes

Environment:
  GEMINI_API_KEY, GROQ_API_KEY, OPENAI_API_KEY, OPENAI_BASE_URL   choose a model; none is needed
  GITHUB_TOKEN   reads a pull request or an issue
  LOG_LEVEL      ${log/* LOG_LEVELS */.p.join(', ')}

Exit codes: 0 passed, 1 a finding reached --fail-on, 2 bad usage or settings, 3 incomplete.`;
/** Parsing loads little. Each command's work is imported only when it is asked for. */
function createProgram(finish) {
    const program = new esm/* Command */.uB('codecraft')
        .description('The pull-request reviewer that runs the code.')
        .version(version/* VERSION */.x)
        .addHelpText('afterAll', FOOTER)
        .showHelpAfterError('Run with --help for the commands and their options.')
        .exitOverride();
    for (const command of Object.keys(COMMANDS)) {
        const subcommand = program.command(command).description(COMMANDS[command]);
        withFlags(subcommand).action(async (targets, flags) => {
            const { runInTerminal } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6238), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(2856), __webpack_require__.e(982), __webpack_require__.e(3824), __webpack_require__.e(202), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(122), __webpack_require__.e(1681), __webpack_require__.e(5176), __webpack_require__.e(4221), __webpack_require__.e(1249), __webpack_require__.e(5009), __webpack_require__.e(8104)]).then(__webpack_require__.bind(__webpack_require__, 98104));
            finish(await runInTerminal(command, targets, flags));
        });
        if (command === 'review') {
            subcommand
                .optionsGroup('What to check:')
                .option('--stdin-name <file>', 'with the path -, the name of the code on stdin');
        }
    }
    withPublishFlags(program.command('publish'))
        .description("merge the shards' reports, verify their fixes again, and post once")
        .action(async (targets, flags) => {
        const { runInTerminal } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6238), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(2856), __webpack_require__.e(982), __webpack_require__.e(3824), __webpack_require__.e(202), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(122), __webpack_require__.e(1681), __webpack_require__.e(5176), __webpack_require__.e(4221), __webpack_require__.e(1249), __webpack_require__.e(5009), __webpack_require__.e(8104)]).then(__webpack_require__.bind(__webpack_require__, 98104));
        finish(await runInTerminal('publish', targets, flags));
    });
    addIssueCommands(program, finish);
    addTaskCommands(program, finish);
    addCheckpointCommands(program, finish);
    addMemoryCommands(program, finish);
    addSetupCommands(program, finish);
    program
        .command('action')
        .description("run as the GitHub Action; the container's entry point")
        .action(async () => {
        const { runAction } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(6993), __webpack_require__.e(6238), __webpack_require__.e(8122), __webpack_require__.e(931), __webpack_require__.e(2856), __webpack_require__.e(982), __webpack_require__.e(3824), __webpack_require__.e(30), __webpack_require__.e(6752), __webpack_require__.e(6421), __webpack_require__.e(202), __webpack_require__.e(9266), __webpack_require__.e(2523), __webpack_require__.e(3519), __webpack_require__.e(143), __webpack_require__.e(122), __webpack_require__.e(1681), __webpack_require__.e(5176), __webpack_require__.e(4221), __webpack_require__.e(1249), __webpack_require__.e(9776), __webpack_require__.e(7487), __webpack_require__.e(5009), __webpack_require__.e(1829), __webpack_require__.e(475), __webpack_require__.e(3966)]).then(__webpack_require__.bind(__webpack_require__, 33966));
        finish(await runAction());
    });
    return program;
}
async function main(args) {
    let exitCode = verdict/* EXIT_CODES */.ai.passed;
    // A reader such as `head` may close the pipe before the help is out.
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


/***/ }),

/***/ 96133:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ WORKFLOW_PATH),
/* harmony export */   Hk: () => (/* binding */ REQUIRED_CHECK),
/* harmony export */   Jf: () => (/* binding */ secretNameOf),
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   Vb: () => (/* binding */ workflowFor),
/* harmony export */   nT: () => (/* binding */ KEY_PROVIDERS)
/* harmony export */ });
const WORKFLOW_PATH = '.github/workflows/codecraft.yml';
const KEY_PROVIDERS = ['gemini', 'groq', 'openai', 'none'];
/** The job's name when it gives a pull request's verdict, and so the check to require. */
const REQUIRED_CHECK = 'CodeCraft review';
const PLACEHOLDER = 'org/codecraft-action';
// A skipped job counts as passed, so the job has the required name only for events that always run
// it and get a verdict. GitHub does not evaluate a skipped job's name, which is just as safe.
// Runs queue and are not cancelled: a fix that is pushed with `push-token` starts a new run, which
// would end the one that has yet to post its review.
const WITHOUT_KEY = `name: CodeCraft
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
      - uses: ${PLACEHOLDER}@v1 # a placeholder: put the OWNER/REPO that holds this Action
`;
function secretNameOf(provider) {
    return `${provider.toUpperCase()}_API_KEY`;
}
/** The README shows this one for `gemini`, and a test holds the two equal. */
function workflowFor(provider) {
    if (provider === 'none')
        return WITHOUT_KEY;
    const others = KEY_PROVIDERS.filter((other) => other !== provider && other !== 'none');
    const comment = `optional; or ${others.map((other) => `${other}-api-key`).join(', ')}`;
    return `${WITHOUT_KEY}        with:
          ${provider}-api-key: \${{ secrets.${secretNameOf(provider)} }} # ${comment}
`;
}


/***/ })

};
