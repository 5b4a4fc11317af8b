export const id = 7020;
export const ids = [7020];
export const modules = {

/***/ 3171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ repositoryUrl)
/* harmony export */ });
function repositoryUrl({ serverUrl, owner, repo }) {
    return `${serverUrl}/${owner}/${repo}`;
}


/***/ }),

/***/ 87334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   answerInTerminal: () => (/* binding */ answerInTerminal),
/* harmony export */   endingOf: () => (/* binding */ endingOf)
/* harmony export */ });
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55139);
/* harmony import */ var _report_plain_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95263);
/* harmony import */ var _report_text_page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49108);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14241);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21436);
/* harmony import */ var _terminal_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71987);






const PIPED_WIDTH = 100;
const NARROWEST = 40;
/** The answer goes to stdout, and the reason for there being none to stderr. */
async function answerInTerminal(format, ask) {
    const { env, stderr: stream } = process;
    try {
        const { exitCode, print } = endingOf(await ask(env), format);
        await print(env);
        return exitCode;
    }
    catch (error) {
        const failure = (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .failureOf */ .g)(error, env);
        const level = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .logLevelOf */ .sd)(env) === 'debug' ? 'debug' : 'error';
        const color = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .wantsColor */ .zK)(stream, env);
        const { sink } = (0,_terminal_log_js__WEBPACK_IMPORTED_MODULE_4__/* .createTerminalLog */ .$)({ stream, format: 'text', level, color });
        sink({ type: 'message', level: 'error', text: failure.message });
        sink({ type: 'message', level: 'debug', text: failure.stack });
        return failure.exitCode;
    }
}
function endingOf(answer, format) {
    const { data, lines, exitCode = _core_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai.passed } = answer;
    const { stdout } = process;
    return {
        exitCode,
        async print(env) {
            const width = Math.max(NARROWEST, stdout.columns || PIPED_WIDTH);
            const page = (0,_report_text_page_js__WEBPACK_IMPORTED_MODULE_1__/* .openPage */ .we)((0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .wantsColor */ .zK)(stdout, env), width);
            const text = format === 'json' ? (0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plainJson */ .RU)(data, 2) : (0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_5__/* .breakCommands */ .ix)(lines(page).join('\n'));
            // A reader such as `head` may close the pipe early.
            stdout.on('error', () => { });
            await new Promise((resolve) => stdout.write(`${text}\n`, resolve));
        },
    };
}


/***/ }),

/***/ 71987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ createTerminalLog)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./build/core/log.js
var log = __webpack_require__(67304);
// EXTERNAL MODULE: ./build/report/plain-text.js
var plain_text = __webpack_require__(95263);
// EXTERNAL MODULE: ./build/report/stages.js
var stages = __webpack_require__(85920);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
;// CONCATENATED MODULE: ./build/entry/cli/spinner.js

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 80;
const FRAME_COLUMNS = 2;
/**
 * It redraws with carriage returns alone and never hides the cursor. So it suits any terminal, and
 * needs no signal handler to tidy up after it.
 */
function createSpinner(stream, paint) {
    let text;
    let timer;
    let frame = 0;
    let drawnColumns = 0;
    function redraw(above = '') {
        // A line that wraps cannot be erased.
        const room = Math.max(1, (stream.columns || 80) - FRAME_COLUMNS - 1);
        const shown = text && (0,words/* truncate */.xv)(text, room);
        const erase = drawnColumns > 0 ? `\r${' '.repeat(drawnColumns)}\r` : '';
        const live = shown ? `${paint(FRAMES.charAt(frame))} ${shown}` : '';
        drawnColumns = shown ? FRAME_COLUMNS + shown.length : 0;
        stream.write(erase + above + live);
    }
    function advance() {
        frame = (frame + 1) % FRAMES.length;
        redraw();
    }
    return {
        show(next) {
            text = next;
            clearInterval(timer);
            timer = next ? setInterval(advance, FRAME_MS).unref() : undefined;
            redraw();
        },
        printAbove: (line) => redraw(`${line}\n`),
    };
}

;// CONCATENATED MODULE: ./build/entry/cli/terminal-log.js





function createTerminalLog(options) {
    const { sink, close } = openLog(options);
    const floor = log/* LOG_LEVELS */.p.indexOf(options.level);
    return {
        sink(event) {
            if (log/* LOG_LEVELS */.p.indexOf(levelOf(event)) >= floor)
                sink(event);
        },
        close,
    };
}
function openLog({ stream, format, color }) {
    const colors = picocolors.createColors(color);
    if (format === 'json')
        return lineLog(stream, toJson);
    return stream.isTTY ? liveLog(stream, colors) : lineLog(stream, (event) => toText(event, colors));
}
function lineLog(stream, toLine) {
    return { sink: (event) => stream.write(`${toLine(event)}\n`), close() { } };
}
function liveLog(stream, colors) {
    const spinner = createSpinner(stream, colors.cyan);
    // A list, since a stage may be running more than once.
    const running = [];
    let isClosed = false;
    function track(event) {
        if (event.type === 'stage-started')
            running.push(event.stage);
        if (event.type === 'stage-finished' && running.includes(event.stage)) {
            running.splice(running.indexOf(event.stage), 1);
        }
        const names = [...new Set(running)].map((stage) => stages/* STAGE_NAMES */.y[stage]);
        spinner.show(names.length > 0 ? `Running: ${names.join(', ')}` : undefined);
    }
    return {
        sink(event) {
            if (!isClosed && event.type !== 'message')
                track(event);
            if (event.type !== 'stage-started')
                spinner.printAbove(toText(event, colors));
        },
        close() {
            isClosed = true;
            spinner.show(undefined);
        },
    };
}
function levelOf(event) {
    return event.type === 'message' ? event.level : 'info';
}
function toJson(event) {
    return (0,plain_text/* plainJson */.RU)({ time: new Date().toISOString(), level: levelOf(event), ...event });
}
function toText(event, { dim, red, yellow }) {
    if (event.type === 'stage-started')
        return dim(`Started ${stages/* STAGE_NAMES */.y[event.stage]}`);
    if (event.type === 'stage-finished') {
        // No tick: a stage that failed finishes too.
        return dim(`Finished ${stages/* STAGE_NAMES */.y[event.stage]} in ${(0,stages/* formatDuration */.a)(event.milliseconds)}`);
    }
    const label = {
        debug: dim('debug: '),
        info: '',
        warn: yellow('warning: '),
        error: red('error: '),
    };
    // The indent keeps a message's later lines from passing for ours.
    return label[event.level] + (0,plain_text/* plainText */.wh)(event.text).trimEnd().replaceAll('\n', '\n  ');
}


/***/ }),

/***/ 21436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y_: () => (/* binding */ printReport),
/* harmony export */   ZB: () => (/* binding */ checkWritable),
/* harmony export */   sd: () => (/* binding */ logLevelOf),
/* harmony export */   zK: () => (/* binding */ wantsColor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _core_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67304);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20793);






/** Other programs read `LOG_LEVEL` too, and their names for the levels are as good as ours. */
const OTHER_LEVELS = {
    trace: 'debug',
    warning: 'warn',
    critical: 'error',
    fatal: 'error',
    off: 'silent',
};
function logLevelOf(env) {
    const name = env.LOG_LEVEL?.trim().toLowerCase() ?? '';
    return _core_log_js__WEBPACK_IMPORTED_MODULE_5__/* .LOG_LEVELS */ .p.find((level) => level === name) ?? OTHER_LEVELS[name] ?? 'info';
}
function wantsColor(stream, env) {
    if (env.NO_COLOR || env.FORCE_COLOR === '0')
        return false;
    return Boolean(env.FORCE_COLOR) || (stream.isTTY === true && env.TERM !== 'dumb');
}
/** Found out before the run, so that a paid-for report is not lost after it. */
async function checkWritable(path) {
    try {
        const existing = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path).catch(() => undefined);
        if (existing?.isDirectory())
            throw new Error('It is a folder.');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.access)(existing ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
    }
    catch (cause) {
        const message = `The report cannot be written to ${path}.`;
        const remedy = 'Give -o a file in a folder that you may write to.';
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .usageError */ .Wp)({ code: 'output-unwritable', message, remedy, cause });
    }
}
async function printReport(report, { format, output }, env) {
    if (output !== undefined)
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(output, (0,_report_render_js__WEBPACK_IMPORTED_MODULE_4__.render)(report, format));
    const { stdout } = process;
    const options = { color: wantsColor(stdout, env), width: stdout.columns || undefined };
    // A reader such as `head` may close the pipe early, which is no failure of the run.
    stdout.on('error', () => { });
    await new Promise((resolve) => stdout.write((0,_report_render_js__WEBPACK_IMPORTED_MODULE_4__.render)(report, format, options), resolve));
}


/***/ }),

/***/ 14241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ failureOf)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55139);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4656);



/** What to say, and how to exit, when a run ends with no report. */
function failureOf(error, env) {
    const { redact } = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_2__/* .surroundingsOf */ .Z)({ env }).redactor;
    const isUsage = error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 && error.kind === 'usage';
    return {
        message: redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)),
        stack: redact(error instanceof Error ? (error.stack ?? '') : ''),
        exitCode: isUsage ? _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.usage : _core_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.incomplete,
    };
}


/***/ }),

/***/ 4656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ cacheDirOf),
/* harmony export */   Z: () => (/* binding */ surroundingsOf)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67304);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34607);





const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i;
function surroundingsOf(options) {
    const { env = process.env, onEvent: sink = () => { }, signal } = options;
    const redactor = (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .createRedactor */ .lY)();
    const named = Object.entries(env).filter(([name]) => SECRET_NAME.test(name));
    for (const secret of [options.token, options.pushToken, ...named.map(([, value]) => value)]) {
        if (secret)
            redactor.add(secret);
    }
    function githubToken() {
        const token = (options.token || env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
        if (token)
            return token;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
            code: 'token-missing',
            message: 'This needs a GitHub token, and GITHUB_TOKEN is not set.',
            remedy: 'Set it to a token that can read the repository, such as the output of `gh auth token`.',
        });
    }
    return { env, redactor, sink, log: (0,_core_log_js__WEBPACK_IMPORTED_MODULE_4__/* .createLogger */ .h)(sink, redactor.redact), signal, githubToken };
}
function cacheDirOf(given, env) {
    const caches = env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.HOME || accountHome(), '.cache');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(given || env.CODECRAFT_CACHE_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(caches, 'codecraft'));
}
/** Not `homedir`, which takes an empty HOME for the current folder, and so for the workspace. */
function accountHome() {
    try {
        return (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().homedir;
    }
    catch {
        return '/nonexistent';
    }
}


/***/ })

};
