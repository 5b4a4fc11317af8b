export const id = 8104;
export const ids = [8104,1971];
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

/***/ 27284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ splitList),
/* harmony export */   y: () => (/* binding */ parseTextSettings)
/* harmony export */ });
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63519);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83090);


const TRUE = /^(true|yes|on|1)$/i;
const FALSE = /^(false|no|off|0)$/i;
const NUMBER = /^[+-]?(\d+(_\d+)*(\.\d+)?|\.\d+)$/;
/** A comma inside braces belongs to its glob, as in `*.{js,ts}`. */
const LIST_ITEM = /(?:\{(?:[^{}\n]|\{[^{}\n]*\})*\}|[^,\n])+/g;
/** Reads flags or Action inputs, keyed by setting. `nameOf` gives the name that the user typed. */
function parseTextSettings(values, nameOf) {
    const typed = Object.entries(values).flatMap(([key, value]) => {
        const text = value?.trim();
        // The runner passes every input that a workflow leaves out as an empty string.
        if (!text)
            return [];
        return [[key, (0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .isSettingKey */ .s)(key) ? fromText(text, (0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .settingShape */ .qk)(key)) : text]];
    });
    return (0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSettings */ .E)(Object.fromEntries(typed), (key) => nameOf(key));
}
/** Text that does not convert stays text, for the check to refuse in its own words. */
function fromText(text, shape) {
    if (shape.enum)
        return text.toLowerCase();
    switch (shape.type) {
        case 'boolean':
            return toBoolean(text) ?? text;
        case 'integer':
        case 'number':
            return NUMBER.test(text) ? Number(text.replaceAll('_', '')) : text;
        case 'array':
            return splitList(text).map((item) => (shape.items ? fromText(item, shape.items) : item));
        case 'object':
        case 'string':
            return text;
    }
}
function toBoolean(text) {
    if (TRUE.test(text))
        return true;
    return FALSE.test(text) ? false : undefined;
}
function splitList(text) {
    const items = text.match(LIST_ITEM) ?? [];
    return items.map((item) => item.trim()).filter((item) => item !== '');
}


/***/ }),

/***/ 98104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reportInTerminal: () => (/* binding */ reportInTerminal),
  runInTerminal: () => (/* binding */ runInTerminal)
});

// EXTERNAL MODULE: ./build/core/verdict.js
var verdict = __webpack_require__(55139);
// EXTERNAL MODULE: ./build/telemetry/trace.js + 1 modules
var trace = __webpack_require__(32108);
// EXTERNAL MODULE: ./build/entry/surroundings.js
var surroundings = __webpack_require__(4656);
// EXTERNAL MODULE: ./build/entry/cli/flags.js
var cli_flags = __webpack_require__(98357);
// EXTERNAL MODULE: ./build/entry/cli/session.js
var session = __webpack_require__(69398);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/entry/code.js
var entry_code = __webpack_require__(48386);
// EXTERNAL MODULE: ./build/entry/run.js + 30 modules
var run = __webpack_require__(24221);
;// CONCATENATED MODULE: ./build/entry/cli/stdin.js






const STDIN = '-';
/** Runs a command on its subject, which for the path `-` is the code on stdin. */
async function runOnSubject(command, stdinName, options) {
    const { paths = [], base, pullRequest, shard, write, signal } = options;
    if (!paths.includes(STDIN) && stdinName === undefined)
        return (0,run.runCommand)(command, options);
    const isAlone = paths.join() === STDIN && !base && !pullRequest && !shard && !write;
    if (command !== 'review' || !isAlone || !stdinName) {
        throw (0,errors/* usageError */.Wp)({
            code: 'bad-usage',
            message: 'Code on stdin needs a name, and can only be reviewed, on its own.',
            remedy: 'Run `codecraft review - --stdin-name FILE`.',
        });
    }
    const code = await (0,consumers_.buffer)(signal ? (0,external_node_stream_.addAbortSignal)(signal, process.stdin) : process.stdin);
    return (0,entry_code.reviewAlone)(code, { ...options, path: shownPath(stdinName) });
}
/** Editors pass absolute paths. */
function shownPath(name) {
    const path = (0,external_node_path_.relative)('.', name);
    return path.split(external_node_path_.sep)[0] === '..' ? (0,external_node_path_.basename)(name) : path;
}

// EXTERNAL MODULE: ./build/entry/cli/terminal.js
var cli_terminal = __webpack_require__(21436);
;// CONCATENATED MODULE: ./build/entry/cli/command.js







function runInTerminal(command, targets, flags) {
    return reportInTerminal(command, flags, (terminal) => {
        const options = { ...(0,cli_flags.optionsOf)(targets, flags), ...terminal };
        return command === 'publish'
            ? mergeAndPublish(options, flags)
            : analyzeAndPublish(command, options, flags);
    });
}
/** The report goes to stdout, and everything else to stderr. */
function reportInTerminal(name, flags, work) {
    return (0,session.inTerminal)(flags, async (terminal) => {
        const report = await (0,trace/* traced */.m)(name, (0,surroundings/* surroundingsOf */.ZD)(terminal), () => work(terminal));
        return { exitCode: (0,verdict/* exitCode */.I$)(report), print: (env) => (0,cli_terminal/* printReport */.Y_)(report, flags, env) };
    });
}
async function analyzeAndPublish(command, options, flags) {
    const report = await runOnSubject(command, flags.stdinName, options);
    return flags.publish ? publish(report, options) : report;
}
/** The paths are those of reports. */
async function mergeAndPublish({ paths = [], ...options }, flags) {
    const { mergeStored } = await __webpack_require__.e(/* import() */ 4703).then(__webpack_require__.bind(__webpack_require__, 84703));
    const report = await mergeStored(paths, options);
    if (flags.dryRun || flags.write)
        return report;
    if (report.subject.pullRequest)
        return publish(report, options);
    const text = 'The reports are of no pull request, so nothing was posted.';
    options.onEvent?.({ type: 'message', level: 'warn', text });
    return report;
}
async function publish(report, { env, onEvent, signal }) {
    const { publishToGitHub } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(9776), __webpack_require__.e(7487), __webpack_require__.e(1829), __webpack_require__.e(4485)]).then(__webpack_require__.bind(__webpack_require__, 81829));
    return publishToGitHub(report, { env, onEvent, signal });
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

/***/ 98357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   badUsage: () => (/* binding */ badUsage),
/* harmony export */   optionsOf: () => (/* binding */ optionsOf)
/* harmony export */ });
/* harmony import */ var _config_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27284);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _shard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61971);



const WEB_ADDRESS = /^https?:\/\//i;
function optionsOf(targets, flags) {
    const { repoPath, base, shard, write, sandbox, cacheDir } = flags;
    const pullRequest = pullRequestOf(targets, flags);
    if (flags.publish)
        (0,_shard_js__WEBPACK_IMPORTED_MODULE_2__.refuseShard)({ shard });
    if (flags.publish && pullRequest === undefined) {
        throw badUsage('--publish needs a pull request.', 'Name one by its URL, or use --write.');
    }
    const typed = {
        agents: flags.agents?.join(','),
        model: flags.model,
        depth: flags.depth,
        cache: flags.cache === false ? 'false' : undefined,
        'custom-prompt': flags.customPrompt,
        severity: flags.severity,
        'fail-on': flags.failOn,
        'setup-command': flags.setupCommand,
        'test-command': flags.testCommand,
        'test-report': flags.testReport,
        'test-env': flags.testEnv,
        compare: flags.compare,
        'compare-seconds': flags.compareSeconds,
        'max-minutes': flags.maxMinutes,
        'max-disk-gb': flags.maxDiskGb,
        'max-tokens': flags.maxTokens,
        'allow-failing-tests': flags.allowFailingTests ? 'true' : undefined,
    };
    const settings = (0,_config_text_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTextSettings */ .y)(typed, (key) => `--${key}`);
    const paths = targets.filter((target) => !WEB_ADDRESS.test(target));
    return {
        repoPath,
        paths,
        base,
        pullRequest,
        settings,
        configFile: flags.config,
        mcpConfig: flags.mcpConfig,
        sarif: flags.sarif,
        shard,
        write,
        sandbox,
        cacheDir,
    };
}
function pullRequestOf(targets, flags) {
    const { owner, repo, prNumber } = flags;
    const urls = targets.filter((target) => WEB_ADDRESS.test(target));
    const hasParts = [owner, repo, prNumber].some((part) => part !== undefined);
    if (urls.length + Number(hasParts) > 1) {
        throw badUsage('More than one pull request is named.', 'Check them one at a time.');
    }
    if (!hasParts)
        return urls[0];
    if (!owner || !repo || !prNumber) {
        throw badUsage('--owner, --repo and --pr-number go together.', 'Give all three, or a URL.');
    }
    if (!/^#?[1-9]\d*$/.test(prNumber)) {
        throw badUsage(`--pr-number is "${prNumber}".`, 'Give a whole number, such as 7.');
    }
    return { owner, repo, number: Number(prNumber.replace('#', '')) };
}
function badUsage(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .usageError */ .Wp)({ code: 'bad-usage', message, remedy });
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

/***/ 48386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reviewAlone: () => (/* binding */ reviewAlone)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81242);
/* harmony import */ var _git_scratch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31433);
/* harmony import */ var _syntax_languages_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63937);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24221);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4656);









/** Reviews code as the only file of a repository, so that nothing around the caller counts. */
async function reviewAlone(code, options) {
    if (typeof code !== 'string' && !(code instanceof Uint8Array)) {
        throw badCode('The code is not a string.', 'Pass its text as the first argument.');
    }
    const path = options.path === undefined ? pathFor(options.language) : checked(options.path);
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'codecraft-code-'));
    try {
        // The temporary folder may itself lie in a repository, whose settings would then be read.
        const git = (0,_git_run_js__WEBPACK_IMPORTED_MODULE_4__/* .createGit */ .lD)({ cwd: folder, env: (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_8__/* .surroundingsOf */ .ZD)(options).env });
        await git.text(['init', '--quiet', '--template=']);
        await save(code, folder, path);
        // Code that is named like a settings file must not become the settings of its own review.
        const configFile = options.configFile ?? node_os__WEBPACK_IMPORTED_MODULE_1__.devNull;
        const subject = { repoPath: folder, paths: [path], write: false };
        return await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__.runCommand)('review', { ...options, ...subject, configFile });
    }
    finally {
        (0,_git_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .removeInBackground */ .KP)(folder);
    }
}
function pathFor(language) {
    const wanted = String(language).toLowerCase();
    const extension = _syntax_languages_js__WEBPACK_IMPORTED_MODULE_6__/* .LANGUAGES */ .Y.find(({ name }) => name === wanted)?.extensions[0] ??
        _syntax_languages_js__WEBPACK_IMPORTED_MODULE_6__/* .LANGUAGES */ .Y.flatMap(({ extensions }) => extensions).find((it) => it === `.${wanted}`);
    if (extension)
        return `snippet${extension}`;
    const names = _syntax_languages_js__WEBPACK_IMPORTED_MODULE_6__/* .LANGUAGES */ .Y.map(({ name }) => name).join(', ');
    throw badCode(language ? `There is no language \`${language}\`.` : 'The code has no `path` or `language`.', `Give a \`language\` (${names}), or for any kind of file a \`path\` such as \`app.rb\`.`);
}
function checked(given) {
    const path = typeof given === 'string' ? node_path__WEBPACK_IMPORTED_MODULE_2__.posix.normalize(given.replaceAll('\\', '/')) : '';
    const isPlain = path.split('/').every((part) => !/^(?:\.{0,2}|\.git)$/i.test(part));
    if (isPlain)
        return path;
    throw badCode(`"${given}" cannot name the code.`, 'Give the relative path of a file, such as `src/cart.py`, with no `..` or `.git` in it.');
}
async function save(code, folder, path) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(file, code);
    }
    catch (error) {
        throw badCode(`The code cannot be saved under its name (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .explain */ .WE)(error)}).`, 'Give a name that a file can have, and check that the temporary folder has room.');
    }
}
function badCode(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .usageError */ .Wp)({ code: 'bad-code', message, remedy });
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

/***/ 61971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ shardOf),
/* harmony export */   refuseShard: () => (/* binding */ refuseShard)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14486);


const MERGE = "Save each shard's report as JSON, and give them all to `codecraft publish`.";
/** Reads the option `shard`, and refuses what cannot go with it. */
function shardOf({ shard, paths = [], write, }) {
    if (shard === undefined)
        return undefined;
    const [index = 0, total = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard) ?? [])
        .slice(1)
        .map(Number);
    if (index < 1 || index > total || total > _core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y) {
        const remedy = `Write it as \`2/4\`: from 1 to the number of shards, which is at most ${_core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y}.`;
        throw badShard(`The shard cannot be ${JSON.stringify(shard)}.`, remedy);
    }
    if (paths.length > 0) {
        throw badShard('Shards split a change, and not whole files.', 'Give a base or a pull request.');
    }
    if (write)
        throw badShard('A shard writes no fixes.', MERGE);
    return { index, total };
}
/** One shard's report would pass for the verdict on the whole change. */
function refuseShard({ shard }) {
    if (shard !== undefined)
        throw badShard('A shard publishes nothing.', MERGE);
}
function badShard(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'bad-shard', message, remedy });
}


/***/ })

};
