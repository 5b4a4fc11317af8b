export const id = 9662;
export const ids = [9662];
export const modules = {

/***/ 3514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   r2: () => (/* binding */ isPython),
/* harmony export */   ue: () => (/* binding */ isLockFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const TEST_FOLDER = /(^|\/)(tests?|testing|testdata|test[-_]?utils?|__tests__|__mocks__|specs?|e2e)\//;
const TEST_NAME = /^(test_.*|.*_tests?|tests?|conftest)\.py$|\.(test|spec)\.\w+$|_test\.go$/;
const LOCK_FILES = new Set([
    'package-lock.json',
    'npm-shrinkwrap.json',
    'pnpm-lock.yaml',
    'go.sum',
    'go.work.sum',
    'packages.lock.json',
]);
/** Tests, and the fixtures and helpers that live among them. */
function isTestFile(path) {
    return TEST_FOLDER.test(path) || TEST_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
function isLockFile(path) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    return /\.lock(file)?$|^pylock\.(.+\.)?toml$/.test(name) || LOCK_FILES.has(name);
}
function isPython(path) {
    return path.endsWith('.py');
}


/***/ }),

/***/ 6760:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item)) ?? [];
        group.push(item);
        groups.set(keyOf(item), group);
    }
    return groups;
}


/***/ }),

/***/ 88137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ overlaps),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   uz: () => (/* binding */ splitLines),
/* harmony export */   xX: () => (/* binding */ joinRanges)
/* harmony export */ });
/** A text's lines as git numbers them, without their endings. */
function splitLines(text) {
    const lines = text.split(/\r?\n/);
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
function overlaps(a, b) {
    return a.line <= b.endLine && b.line <= a.endLine;
}
function contains(outer, inner) {
    return outer.line <= inner.line && inner.endLine <= outer.endLine;
}
function linesOf({ line, endLine }) {
    return Array.from({ length: Math.max(0, endLine - line + 1) }, (_, index) => line + index);
}
/** Sorts ranges, and joins those that overlap or touch. */
function joinRanges(ranges) {
    const joined = [];
    for (const { line, endLine } of ranges.toSorted((a, b) => a.line - b.line)) {
        const last = joined.at(-1);
        if (last && line <= last.endLine + 1) {
            joined[joined.length - 1] = { line: last.line, endLine: Math.max(last.endLine, endLine) };
        }
        else {
            joined.push({ line, endLine });
        }
    }
    return joined;
}


/***/ }),

/***/ 3171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ repositoryUrl)
/* harmony export */ });
function repositoryUrl({ serverUrl, owner, repo }) {
    return `${serverUrl}/${owner}/${repo}`;
}


/***/ }),

/***/ 74789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WB: () => (/* binding */ REHEARSAL_STAGES),
/* harmony export */   XQ: () => (/* binding */ REHEARSAL_RULE),
/* harmony export */   g4: () => (/* binding */ failedStage)
/* harmony export */ });
const REHEARSAL_STAGES = ['lint', 'build', 'test', 'package', 'install', 'start'];
/** Of the finding for a change that breaks a release. */
const REHEARSAL_RULE = 'release/rehearsal';
function failedStage({ stages }) {
    return stages.find(({ status }) => status === 'failed');
}


/***/ }),

/***/ 23627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
/** `count(3, 'fix', 'fixes')` is `3 fixes`. */
function count(amount, singular, plural = `${singular}s`) {
    return `${amount.toLocaleString('en-US')} ${amount === 1 ? singular : plural}`;
}
/** The first few of a list, and how many more there are. */
function listSome(items, most = 3) {
    const shown = items.slice(0, most).join(', ');
    return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
function truncate(text, most) {
    return text.length <= most ? text : `${text.slice(0, most - 1)}…`;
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
            await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .writeStdout */ .jQ)(`${text}\n`);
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
/* harmony export */   jQ: () => (/* binding */ writeStdout),
/* harmony export */   sd: () => (/* binding */ logLevelOf),
/* harmony export */   zK: () => (/* binding */ wantsColor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _core_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67304);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75009);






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
    await writeStdout((0,_report_render_js__WEBPACK_IMPORTED_MODULE_4__.render)(report, format, options));
}
/** A reader such as `head` may close the pipe early, which is no failure of the run. */
async function writeStdout(text) {
    process.stdout.on('error', () => { });
    await new Promise((resolve) => process.stdout.write(text, resolve));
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
    const { redact } = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_2__/* .surroundingsOf */ .ZD)({ env }).redactor;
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
/* harmony export */   BU: () => (/* binding */ cacheDirOf),
/* harmony export */   ZD: () => (/* binding */ surroundingsOf),
/* harmony export */   sJ: () => (/* binding */ githubTokenIn)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67304);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60202);
/* harmony import */ var _http_proxy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68533);






const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i;
function surroundingsOf(options) {
    const { env = process.env, onEvent: sink = () => { }, signal } = options;
    const redactor = (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .createRedactor */ .lY)();
    const named = Object.entries(env).filter(([name]) => SECRET_NAME.test(name));
    for (const secret of [options.token, options.pushToken, ...named.map(([, value]) => value)]) {
        if (secret)
            redactor.add(secret);
    }
    for (const password of (0,_http_proxy_js__WEBPACK_IMPORTED_MODULE_4__/* .proxyPasswords */ .PK)(env))
        redactor.add(password);
    function githubToken() {
        const token = options.token ? options.token.trim() : githubTokenIn(env);
        if (token)
            return token;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .usageError */ .Wp)({
            code: 'token-missing',
            message: 'This needs a GitHub token, and GITHUB_TOKEN is not set.',
            remedy: 'Set it to a token that can read the repository, such as the output of `gh auth token`.',
        });
    }
    return { env, redactor, sink, log: (0,_core_log_js__WEBPACK_IMPORTED_MODULE_5__/* .createLogger */ .h)(sink, redactor.redact), signal, githubToken };
}
/** Trimmed, since a token that was read from a file often ends in a line break. */
function githubTokenIn(env) {
    return (env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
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


/***/ }),

/***/ 68533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U4: () => (/* binding */ isExempt),
  YB: () => (/* binding */ proxyAuthorization),
  iJ: () => (/* binding */ proxyFor),
  PK: () => (/* binding */ proxyPasswords)
});

// UNUSED EXPORTS: PROXY_VARIABLES

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./build/http/no-proxy.js

/** A proxy would take these for itself, so they always go direct. */
const THIS_MACHINE = ['localhost', '127.0.0.0/8', '::1', '0.0.0.0', '::'];
/** Whether the URL is on this machine, or matches `noProxy`, whose entries commas or spaces part. */
function bypassesProxy(url, noProxy) {
    const host = bareHost(url.hostname);
    const port = url.port || (url.protocol === 'https:' ? '443' : '80');
    const entries = noProxy.toLowerCase().split(/[\s,]+/);
    return [...THIS_MACHINE, ...entries].some((entry) => {
        if (entry === '*')
            return true;
        const [, name = entry, onlyPort = port] = /^([^:]+|\[.+\]):(\d+)$/.exec(entry) ?? [];
        if (onlyPort !== port)
            return false;
        return (0,external_node_net_.isIP)(host) ? isInRange(host, bareHost(name)) : isInDomain(host, bareHost(name));
    });
}
function bareHost(host) {
    return host.replace(/^\[|[\].]$/g, '');
}
function isInDomain(host, entry) {
    const domain = entry.replace(/^\*?\./, '');
    return domain !== '' && (host === domain || host.endsWith(`.${domain}`));
}
/** `entry` is one address, or a range such as `10.0.0.0/8`. */
function isInRange(address, entry) {
    const [, network = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
    if ((0,external_node_net_.isIP)(network) !== (0,external_node_net_.isIP)(address))
        return false;
    const [family, allBits] = (0,external_node_net_.isIP)(address) === 6 ? ['ipv6', 128] : ['ipv4', 32];
    const range = new external_node_net_.BlockList();
    range.addSubnet(network, Math.min(Number(bits ?? allBits), allBits), family);
    return range.check(address, family);
}

;// CONCATENATED MODULE: ./build/http/proxy.js



/** As in curl, the lower case wins. */
const VARIABLES = {
    'http:': ['http_proxy', 'HTTP_PROXY'],
    'https:': ['https_proxy', 'HTTPS_PROXY'],
};
const PROXY_VARIABLES = Object.values(VARIABLES).flat();
/** The proxy for a request, from every client that we have. Throws if its variable is malformed. */
function proxyFor(address, env) {
    if (!URL.canParse(String(address)))
        return undefined;
    const url = new URL(address);
    const variable = VARIABLES[url.protocol]?.find((name) => env[name]?.trim());
    if (!variable || isExempt(url, env))
        return undefined;
    return { variable, url: parseProxy(variable, env[variable]?.trim() ?? '') };
}
/** Whether the URL goes direct, whatever proxy is set. */
function isExempt(url, env) {
    return bypassesProxy(url, [env.no_proxy, env.NO_PROXY].join(','));
}
/** The value of the `Proxy-Authorization` header. */
function proxyAuthorization({ url: { username, password } }) {
    if (!username && !password)
        return undefined;
    const credentials = `${(0,external_node_querystring_.unescape)(username)}:${(0,external_node_querystring_.unescape)(password)}`;
    return `Basic ${Buffer.from(credentials).toString('base64')}`;
}
/** For the redactor: as typed and decoded, even from a value that is no valid URL. */
function proxyPasswords(env) {
    return PROXY_VARIABLES.flatMap((name) => {
        const password = /:(.+)@/s.exec(withScheme(env[name] ?? '').replace(/^.*?\/\//, ''))?.[1];
        return password ? [password, (0,external_node_querystring_.unescape)(password)] : [];
    });
}
function withScheme(value) {
    return /^\s*\w+:\/\//.test(value) ? value : `http://${value}`;
}
function parseProxy(variable, value) {
    const url = URL.canParse(withScheme(value)) ? new URL(withScheme(value)) : undefined;
    // A path or a fragment is usually the rest of a password that holds a `/` or a `#`.
    const isBare = url?.pathname === '/' && !url.search && !url.hash;
    if (url && isBare && /^https?:$/.test(url.protocol))
        return url;
    throw (0,errors/* usageError */.Wp)({
        code: 'bad-proxy',
        message: `${variable} is not the address of an http or https proxy.`,
        remedy: 'Give one like http://proxy.example.com:3128, with any user and password percent-encoded, or unset it.',
    });
}


/***/ }),

/***/ 87004:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tr: () => (/* binding */ CHECK_EACH),
/* harmony export */   aY: () => (/* binding */ describeAgreement),
/* harmony export */   k1: () => (/* binding */ uncheckedFunctions),
/* harmony export */   kw: () => (/* binding */ behaviourHeading),
/* harmony export */   mD: () => (/* binding */ shortenCall),
/* harmony export */   v2: () => (/* binding */ contrast)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23627);

const CHECK_EACH = 'These differences may or may not be bugs. Check that each is meant.';
/** How much is kept of what two long values share before they part. */
const LEAD_IN = 20;
function behaviourHeading({ behaviourChanges }) {
    return behaviourChanges.length > 0 ? 'Behaviour changes' : 'Base against head';
}
/** Empty when no input ran the changed lines to a result. */
function describeAgreement({ inputs, agreed }) {
    if (inputs === 0)
        return '';
    const share = agreed < inputs ? `${agreed.toLocaleString('en-US')} of ` : '';
    return `${share}${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(inputs, 'input')} gave the same results on the base and the head.`;
}
/** Each list of functions about which the comparison showed nothing, with the words that lead it. */
function uncheckedFunctions(summary) {
    const { functions, unreached, inconclusive = [], uncheckedDependents: dependents = [] } = summary;
    const share = ({ length }) => `${length < functions ? `${length} of ` : ''}${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(functions, 'changed function')}`;
    const unchanged = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(dependents.length, 'unchanged function that mentions', 'unchanged functions that mention');
    const lists = [
        [`No input reached ${share(unreached)}`, unreached],
        [
            `No input ran the changed lines to a comparable result in ${share(inconclusive)}`,
            inconclusive,
        ],
        [`No input checked ${unchanged} a changed constant, import or class attribute`, dependents],
    ];
    return lists
        .filter(([, list]) => list.length > 0)
        .map(([label, list]) => ({ label, names: list.map((each) => each.function) }));
}
/** Both values in at most `most` characters each, cut so that where they part still shows. */
function contrast({ before, after }, most) {
    let shared = 0;
    while (shared < before.length && before[shared] === after[shared])
        shared += 1;
    const fits = Math.max(before.length, after.length) <= most;
    const start = fits || shared < Math.max(LEAD_IN, most - LEAD_IN) ? 0 : shared - LEAD_IN;
    const cut = (value) => (0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(start > 0 ? `…${value.slice(start)}` : value, most);
    return [cut(before), cut(after)];
}
/** A long call loses the middle: it starts with its set-up, and ends with what is called. */
function shortenCall(call, most) {
    if (call.length <= most)
        return call;
    const half = Math.floor((most - 1) / 2);
    return `${call.slice(0, half)}…${call.slice(-half)}`;
}


/***/ }),

/***/ 36098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23627);


const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
/**
 * GitHub finds these in the rendered text, where escapes are gone, but never in code: mentions
 * and e-mail addresses, issues, links, emoji, mathematics and commits.
 */
const LIVE_WORD = /@|#\d|(?<![a-z])gh-\d|:\/\/|www\.|:[\w+-]+:|\$|(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{7,40}(?![a-z\d])/i;
const ENTITIES = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '`': '&#96;',
    '|': '&#124;',
};
/** Without the characters that steer a terminal or reorder text. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\uFFFD');
}
function oneLine(text, most) {
    return printable((0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(text, most)).replace(/\s+/g, ' ').trim();
}
function backticksAround(text, fewest) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), fewest));
}
function codeSpan(text) {
    const ticks = backticksAround(text, 1);
    const padding = text.includes('`') ? ' ' : '';
    return `${ticks}${padding}${text}${padding}${ticks}`;
}
function escapeText(text) {
    return text
        .replace(/[\\*[\]~#]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
        .replace(/[&<>`|]/g, (character) => ENTITIES[character] ?? character);
}
function splitLiveWords(text) {
    return text.split(/( )/).flatMap((word) => {
        if (!LIVE_WORD.test(word))
            return [{ text: word, isCode: false }];
        const [, before = '', live = '', after = ''] = /^([("']*)(.+?)([)"'.,;!?]*)$/.exec(word) ?? [];
        if (!LIVE_WORD.test(live))
            return [{ text: word, isCode: true }];
        return [
            { text: before, isCode: false },
            { text: live, isCode: true },
            { text: after, isCode: false },
        ];
    });
}
function splitPieces(text) {
    // Splitting on a pattern with two groups gives text, backticks, code, text and so on.
    return text.split(CODE_SPAN).flatMap((part, index) => {
        if (index % 3 === 0)
            return splitLiveWords(part);
        return index % 3 === 2 ? [{ text: part.trim() || part, isCode: true }] : [];
    });
}
/** Two code spans that touch would run their backticks together. */
function joinAlike(pieces) {
    const joined = [];
    for (const { text, isCode } of pieces.filter((piece) => piece.text !== '')) {
        const previous = joined.at(-1)?.isCode === isCode ? joined.pop() : undefined;
        joined.push({ text: (previous?.text ?? '') + text, isCode });
    }
    return joined;
}
/** Untrusted words, on one line. Their code spans are kept, and no other markup. */
function prose(text, most = 500) {
    return joinAlike(splitPieces(oneLine(text, most)))
        .map((piece) => (piece.isCode ? codeSpan(piece.text) : escapeText(piece.text)))
        .join('')
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2');
}
/** Untrusted text as a code span. */
function code(text, most = 200) {
    return codeSpan(oneLine(text, most) || ' ');
}
/** An untrusted value as a code span with all its spaces, since two values may differ in no more. */
function literal(text) {
    const shown = printable(text)
        .replaceAll('\t', '\\t')
        .replace(/[\n\p{Zl}\p{Zp}]/gu, '↵');
    // Markdown takes a space from both ends if both have one.
    const isTrimmed = /^ .*[^ ].* $/.test(shown) && !shown.includes('`');
    return codeSpan(isTrimmed ? ` ${shown} ` : shown || ' ');
}
/** Exactly these lines, in a fence that none of them can close. */
function fence(lines, language) {
    const ticks = backticksAround(lines.join('\n'), 3);
    return [`${ticks}${language}`, ...lines, ticks].join('\n');
}
/** Untrusted text as a code block. Beyond `most` characters it is cut, and says so. */
function codeBlock(text, language, most) {
    const block = fence(printable(text.slice(0, most)).replace(/\n$/, '').split('\n'), language);
    if (text.length <= most)
        return block;
    return `${block}\n\n*Cut here. The full report has ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(text.length - most, 'more character')}.*`;
}
/** `label` is Markdown. An address that is not a web page's gives the label alone. */
function link(label, url) {
    if (!url || !/^https?:\/\//.test(url) || !URL.canParse(url))
        return label;
    const target = new URL(url).href.replace(/[()|`\\]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
    return `[${label}](${target})`;
}
function joinBlocks(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
/** `label` is HTML, where Markdown's escapes do not work: it must be our own words. */
function fold(label, blocks) {
    const content = joinBlocks(blocks);
    return content && `<details>\n<summary>${label}</summary>\n\n${content}\n\n</details>`;
}
function list(items, most) {
    const rest = items.length > most ? [`and ${(items.length - most).toLocaleString('en-US')} more`] : [];
    return [...items.slice(0, most), ...rest].map((item) => `- ${item}`).join('\n');
}
function table(headings, rows) {
    if (rows.length === 0)
        return undefined;
    return [headings, headings.map(() => '---'), ...rows]
        .map((cells) => `| ${cells.map(escapeCell).join(' | ')} |`)
        .join('\n');
}
/** A pipe ends a cell even in code. Parsers disagree on `\\|`, so a word joiner parts the two. */
function escapeCell(cell) {
    return cell.replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');
}
/** A heading over whichever blocks there are, or nothing. */
function section(heading, blocks) {
    return blocks.some(Boolean) ? [`### ${heading}`, ...blocks] : [];
}


/***/ })

};
