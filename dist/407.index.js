export const id = 407;
export const ids = [407,304];
export const modules = {

/***/ 7304:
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

/***/ 8407:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./build/core/log.js
var log = __webpack_require__(7304);
// EXTERNAL MODULE: ./build/core/verdict.js
var verdict = __webpack_require__(5139);
;// CONCATENATED MODULE: ./build/core/version.js
/** The same as package.json's, which a test checks. */
const VERSION = '1.0.0';

;// CONCATENATED MODULE: ./build/report/formats.js
const FORMATS = ['text', 'json', 'markdown', 'sarif'];

;// CONCATENATED MODULE: ./build/entry/cli/program.js





const COMMANDS = {
    review: "run the scanners and reviewers, and none of the project's code",
    test: 'run the suite, blame what the change broke, and write missing tests',
    fix: 'find bugs, prove them, and verify their fixes',
    analyze: 'do everything, as the Action does',
};
const FOOTER = `
Examples:
  codecraft analyze                    the work tree against the default branch
  codecraft review src/cart.py         whole files or folders
  codecraft fix --base main --write    apply the fixes that the tests verify
  codecraft analyze https://github.com/OWNER/REPO/pull/7 --publish

Environment:
  GEMINI_API_KEY, GROQ_API_KEY, OPENAI_API_KEY, OPENAI_BASE_URL   choose a model; none is needed
  GITHUB_TOKEN   reads a pull request
  LOG_LEVEL      ${log/* LOG_LEVELS */.p.join(', ')}

Exit codes: 0 passed, 1 a finding reached --fail-on, 2 bad usage or settings, 3 incomplete.`;
/** Parsing loads little. Each command's work is imported only when it is asked for. */
async function main(args) {
    let exitCode = verdict/* EXIT_CODES */.ai.passed;
    const program = new esm/* Command */.uB('codecraft')
        .description('The pull-request reviewer that runs the code.')
        .version(VERSION)
        .addHelpText('afterAll', FOOTER)
        .showHelpAfterError('Run with --help for the commands and their options.')
        .exitOverride();
    for (const command of Object.keys(COMMANDS)) {
        const subcommand = program.command(command).description(COMMANDS[command]);
        withFlags(subcommand).action(async (targets, flags) => {
            const { runInTerminal } = await Promise.all(/* import() */[__webpack_require__.e(222), __webpack_require__.e(857), __webpack_require__.e(452), __webpack_require__.e(824), __webpack_require__.e(303), __webpack_require__.e(519), __webpack_require__.e(617), __webpack_require__.e(180), __webpack_require__.e(750)]).then(__webpack_require__.bind(__webpack_require__, 9750));
            exitCode = await runInTerminal(command, targets, flags);
        });
    }
    program
        .command('action')
        .description("run as the GitHub Action; the container's entry point")
        .action(async () => {
        const { runAction } = await Promise.all(/* import() */[__webpack_require__.e(222), __webpack_require__.e(30), __webpack_require__.e(857), __webpack_require__.e(452), __webpack_require__.e(824), __webpack_require__.e(752), __webpack_require__.e(54), __webpack_require__.e(303), __webpack_require__.e(519), __webpack_require__.e(617), __webpack_require__.e(768), __webpack_require__.e(180), __webpack_require__.e(629)]).then(__webpack_require__.bind(__webpack_require__, 7629));
        exitCode = await runAction();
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
function withFlags(command) {
    return command
        .argument('[paths...]', "files or folders to check whole, or a pull request's URL")
        .optionsGroup('What to check:')
        .option('--base <ref>', 'the work tree against its merge base with this ref (default: the default branch)')
        .option('--owner <owner>', "a pull request's owner")
        .option('--repo <name>', "a pull request's repository")
        .option('--pr-number <number>', "a pull request's number")
        .option('--repo-path <folder>', 'the repository (default: this folder; a pull request is cloned)')
        .optionsGroup('Settings, which win over .codecraft.yml:')
        .option('--config <file>', 'read this settings file instead')
        .option('--agents <names...>', 'reviewers: logic, security, quality, performance, documentation')
        .option('--model <provider/id>', 'a model, several separated by commas as fallbacks, or none')
        .option('--custom-prompt <text>', 'extra instructions for the reviewers')
        .option('--severity <level>', 'the lowest severity to report: critical, high, medium, low, info')
        .option('--fail-on <level>', 'exit with 1 from this severity up, or none (default: high)')
        .option('--setup-command <command>', 'install the project with this shell command')
        .option('--max-minutes <number>', 'the time budget (default: 15)')
        .option('--max-tokens <number>', 'the token budget (default: 300000)')
        .optionsGroup('Results:')
        .addOption(new esm/* Option */.c$('--format <format>', "the report's format").choices(FORMATS).default('text'))
        .option('-o, --output <file>', 'write the report here and not to stdout')
        .option('--write', 'write verified fixes and kept tests to the work tree')
        .option('--publish', 'post to the pull request, and push verified fixes')
        .addOption(new esm/* Option */.c$('--log-format <format>', 'of progress on stderr')
        .choices(['text', 'json'])
        .env('LOG_FORMAT'))
        .optionsGroup('This machine:')
        .option('--no-sandbox', "run the project's code unconfined; only for code that you trust")
        .option('--cache-dir <folder>', 'where our own Ruff, uv and pytest are kept');
}


/***/ })

};
