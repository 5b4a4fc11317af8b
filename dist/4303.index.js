export const id = 4303;
export const ids = [4303];
export const modules = {

/***/ 88230:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

var j=(e,n)=>()=>{try{return n||e((n={exports:{}}).exports,n),n.exports}catch(t){throw n=0,t}};var R=j((Z,N)=>{function T(e){return typeof e=="string"?!["false","0","no","off",""].includes(e.toLowerCase()):!!e}function U(e=process.env){let n={};for(let t of["ENCODING","PATH","QUIET","DEBUG","OVERRIDE","FAST"]){let r=e[`DOTENV_${t}`]!=null?e[`DOTENV_${t}`]:e[`DOTENV_CONFIG_${t}`];r!=null&&(n[t.toLowerCase()]=t==="ENCODING"||t==="PATH"?r:T(r))}return n}N.exports={parseBoolean:T,optionsFromEnv:U}});var P=j((ee,b)=>{var F=__webpack_require__(79896),_=__webpack_require__(16928),B=__webpack_require__(70857),{URL:L,fileURLToPath:Q}=__webpack_require__(87016),{parseBoolean:$,optionsFromEnv:I}=R(),G=/(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg,y=new Uint8Array(256);for(let e=48;e<=57;e++)y[e]=1;for(let e=65;e<=90;e++)y[e]=1;for(let e=97;e<=122;e++)y[e]=1;y[45]=1;y[46]=1;y[95]=1;function H(e){let n={},t=e.toString();t=t.replace(/\r\n?/mg,`
`);let r;for(;(r=G.exec(t))!=null;){let o=r[1],i=r[2]||"";i=i.trim();let c=i[0];i=i.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"),c==='"'&&(i=i.replace(/\\n/g,`
`),i=i.replace(/\\r/g,"\r")),n[o]=i}return n}function g(e){return e<=32?e===32||e>=9&&e<=13:e>=160&&(e===160||e===5760||e>=8192&&e<=8202||e===8232||e===8233||e===8239||e===8287||e===12288||e===65279)}function O(e){return e===10||e===8232||e===8233}function V(e){let n={},t=typeof e=="string"?e:e.toString();t.indexOf("\r")!==-1&&(t=t.replace(/\r\n?/g,`
`));let r=t.length,o=0;for(;o<r;){let i=t.charCodeAt(o);for(;o<r&&g(i);)o++,i=t.charCodeAt(o);if(o>=r)break;if(i===35){for(;o<r&&!O(t.charCodeAt(o));)o++;continue}let c=-1;if(i===101&&o+6<r&&t.charCodeAt(o+1)===120&&t.charCodeAt(o+2)===112&&t.charCodeAt(o+3)===111&&t.charCodeAt(o+4)===114&&t.charCodeAt(o+5)===116){let u=t.charCodeAt(o+6);if(g(u)){let s=o+7;for(;s<r&&g(t.charCodeAt(s));)s++;y[t.charCodeAt(s)]&&(c=o+6,o=s)}else i=t.charCodeAt(o)}let E=o,p=0;for(;o<r&&(p=t.charCodeAt(o),y[p]);)o++;if(o===E){for(;o<r&&!O(t.charCodeAt(o));)o++;continue}let k=t.slice(E,o),D=o;if(o>=r&&(p=0),g(p))do o++,p=o<r?t.charCodeAt(o):0;while(g(p));if(p===61)o++;else if(p===58&&o===D&&o+1<r&&g(t.charCodeAt(o+1)))o+=2;else{for(o=c===-1?D:c;o<r&&!O(t.charCodeAt(o));)o++;continue}let d=o,l=o;for(;l<r&&g(t.charCodeAt(l));)l++;let C=t.charCodeAt(l),a,q=!1;if(C===39||C===34||C===96){let u=t[l],s=t.indexOf(u,l+1),f=-1,h=-1;for(;s!==-1;){let x=t.charCodeAt(s-1)===92,w=s+1;for(;w<r&&!O(t.charCodeAt(w))&&g(t.charCodeAt(w));)w++;if((w===r||O(t.charCodeAt(w))||t.charCodeAt(w)===35)&&(f=s,h=w),!x)break;s=t.indexOf(u,s+1)}if(f!==-1){if(a=t.slice(l+1,f),o=h,t.charCodeAt(o)===35)for(;o<r&&!O(t.charCodeAt(o));)o++;q=!0}}if(!q){let u=t.indexOf(`
`,d);u===-1&&(u=r);let s;if(r<4096)s=t.indexOf("#",d),(s===-1||s>u)&&(s=u);else for(s=d;s<u&&t.charCodeAt(s)!==35;)s++;let f=d,h=s;for(;f<h&&g(t.charCodeAt(f));)f++;for(;h>f&&g(t.charCodeAt(h-1));)h--;let x=t.charCodeAt(f);if(a=t.slice(f,h),a.includes("\u2028")||a.includes("\u2029")?a=a.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"):h-f>=2&&(x===39||x===34||x===96)&&t.charCodeAt(h-1)===x&&(a=t.slice(f+1,h-1)),o=s,s<u)for(;o<r&&!O(t.charCodeAt(o));)o++}C===34&&(q||l<o)&&a.indexOf("\\")!==-1&&(a=a.replace(/\\n/g,`
`).replace(/\\r/g,"\r")),n[k]=a}return n}function J(e,n){return n&&$(n.fast)?V(e):H(e)}function v(e){console.log(`\u2506 ${e}`)}function W(e){console.error(`\u25C7 ${e}`)}function S(e){return e[0]==="~"?_.join(B.homedir(),e.slice(1)):e}function K(e={}){let n={...e};for(let t of Object.keys(n))n[t]===void 0&&delete n[t];return{...I(),...n}}function M(e){e=K(e);let n=_.resolve(process.cwd(),".env"),t="utf8",r=process.env;e&&e.processEnv!=null&&(r=e.processEnv);let o=$(e&&e.debug);e&&e.encoding?t=e.encoding:o&&v("no encoding is specified (UTF-8 is used by default)");let i=[n];if(e&&e.path)if(!Array.isArray(e.path))i=[S(e.path)];else{i=[];for(let d of e.path)i.push(S(d))}let c,E={},p={fast:e.fast};for(let d of i)try{let l=A.parse(F.readFileSync(d,{encoding:t}),p);A.populate(E,l,e)}catch(l){o&&v(`failed to load ${d} ${l.message}`),c=l}let k=A.populate(r,E,e),D=$(Object.prototype.hasOwnProperty.call(e,"quiet")?e.quiet:I(r).quiet);if(o||!D){let d=Object.keys(k).length,l=[];for(let C of i)try{let a=_.relative(process.cwd(),C instanceof L?Q(C):C);l.push(a)}catch(a){o&&v(`failed to load ${C} ${a.message}`),c=a}W(`injected env (${d}) from ${l.join(",")}`)}return c?{parsed:E,error:c}:{parsed:E}}function Y(e){return A.configDotenv(e)}function z(e,n,t={}){let r=$(t&&t.debug),o=$(t&&t.override),i={};if(e===null||typeof e!="object"||n===null||typeof n!="object"){let c=new Error("OBJECT_REQUIRED: Please check the processEnv argument being passed to populate");throw c.code="OBJECT_REQUIRED",c}for(let c of Object.keys(n))Object.prototype.hasOwnProperty.call(e,c)?(o===!0&&(e[c]=n[c],i[c]=n[c]),r&&v(o===!0?`"${c}" is already defined and WAS overwritten`:`"${c}" is already defined and was NOT overwritten`)):(e[c]=n[c],i[c]=n[c]);return i}var A={configDotenv:M,config:Y,parse:J,populate:z};b.exports.configDotenv=A.configDotenv;b.exports.config=A.config;b.exports.parse=A.parse;b.exports.populate=A.populate;b.exports=A});var m=P();module.exports=m;module.exports.config=m.config;module.exports.configDotenv=m.configDotenv;module.exports.parse=m.parse;module.exports.populate=m.populate;


/***/ }),

/***/ 44406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   d0: () => (/* binding */ decodeTyped),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

const MOST_KIB = 64;
/** The text of a small file that a person typed, in any editor or Windows shell. */
function decodeTyped(bytes, name) {
    if (bytes.length > MOST_KIB * 1024) {
        throw unreadable(name, `it is over ${MOST_KIB} KiB`, 'Check that this is the right file.');
    }
    return decodeText(bytes, name);
}
/** UTF-8, or the UTF-16 that a Windows shell writes. Every line ends in LF. */
function decodeText(bytes, name) {
    try {
        const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
        return text.replaceAll(/\r\n?/g, '\n');
    }
    catch {
        throw unreadable(name, 'it is not UTF-8 text', 'Save it as UTF-8.');
    }
}
/** YAML's own rule: a byte-order mark, or else the zero half of a first ASCII character. */
function encodingOf([first, second]) {
    if ((first === 0xfe && second === 0xff) || first === 0)
        return 'utf-16be';
    if ((first === 0xff && second === 0xfe) || second === 0)
        return 'utf-16le';
    return 'utf-8';
}
function unreadable(place, problem, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'config-unreadable', message: `${place}: ${problem}.`, remedy });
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

/***/ 19922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ withDotenv)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var dotenv__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88230);
/* harmony import */ var _config_encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44406);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75395);





/** A project's `.env` holds its own variables too, and those are none of our business. */
const OUR_VARIABLES = /^((GEMINI|GROQ|OPENAI)_API_KEY|(GOOGLE_GEMINI|GROQ|OPENAI)_BASE_URL|GITHUB_(TOKEN|WEBHOOK_SECRET)|LOG_LEVEL)$/;
/** Reads the first `.env` in the folder, at its repository's root, or where the command was typed. */
async function withDotenv(folder, env) {
    const workTree = await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .findWorkTree */ .vE)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder), env).catch(() => undefined);
    for (const directory of new Set([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder), workTree?.root ?? '.', '.'])) {
        const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '.env')).catch(() => undefined);
        if (!bytes)
            continue;
        const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '.env'));
        const variables = Object.entries((0,dotenv__WEBPACK_IMPORTED_MODULE_2__.parse)((0,_config_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeTyped */ .d0)(bytes, name))).filter(([key, value]) => OUR_VARIABLES.test(key) && value !== '' && !env[key]);
        if (variables.length === 0)
            continue;
        // A tracked file comes with the change, which could point our requests at its own server.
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

/***/ 69398:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inTerminal: () => (/* binding */ inTerminal)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14241);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27568);
/* harmony import */ var _dotenv_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19922);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21436);
/* harmony import */ var _terminal_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71987);





/** Gives the work the `.env`, a log on stderr and a signal, and explains its failure. */
async function inTerminal(flags, work) {
    const interruption = (0,_interruption_js__WEBPACK_IMPORTED_MODULE_1__/* .listenForInterruption */ .e)();
    let env = process.env;
    let log;
    try {
        if (flags.output !== undefined)
            await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .checkWritable */ .ZB)(flags.output);
        const { sources, warning, ...dotenv } = await (0,_dotenv_js__WEBPACK_IMPORTED_MODULE_2__/* .withDotenv */ .f)(flags.repoPath ?? '.', env);
        env = dotenv.env;
        log = openLog(flags, env);
        if (warning)
            log.sink({ type: 'message', level: 'warn', text: warning });
        const ending = await work({ env, onEvent: log.sink, sources, signal: interruption.signal });
        log.close();
        await ending.print?.(env);
        return ending.exitCode;
    }
    catch (error) {
        log?.close();
        const failure = (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failureOf */ .g)(error, env);
        // Even `silent` says why there is no report.
        const { sink } = openLog(flags, (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .logLevelOf */ .sd)(env) === 'silent' ? {} : env);
        sink({ type: 'message', level: 'error', text: failure.message });
        sink({ type: 'message', level: 'debug', text: failure.stack });
        return interruption.exitCode() ?? failure.exitCode;
    }
    finally {
        interruption.stopListening();
    }
}
function openLog({ logFormat: format = 'text' }, env) {
    const stream = process.stderr;
    return (0,_terminal_log_js__WEBPACK_IMPORTED_MODULE_4__/* .createTerminalLog */ .$)({
        stream,
        format,
        level: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .logLevelOf */ .sd)(env),
        color: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .wantsColor */ .zK)(stream, env),
    });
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

/***/ 27568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ listenForInterruption)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);

const SIGNALS = ['SIGINT', 'SIGTERM'];
/** The first signal lets the run clean up after itself. A second one ends the process. */
function listenForInterruption() {
    const controller = new AbortController();
    let exitCode;
    function stopListening() {
        for (const name of SIGNALS)
            process.off(name, interrupt);
    }
    function interrupt(name) {
        const code = 128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name];
        // We stay subscribed: execa ends the process at once if it finds itself the only listener.
        if (exitCode !== undefined)
            process.exit(code);
        exitCode = code;
        controller.abort(new Error('The run was interrupted. Run it again to finish: nothing is done twice.'));
    }
    for (const name of SIGNALS)
        process.on(name, interrupt);
    return { signal: controller.signal, exitCode: () => exitCode, stopListening };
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
