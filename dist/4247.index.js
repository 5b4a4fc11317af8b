export const id = 4247;
export const ids = [4247];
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

/***/ 81490:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ splitList),
/* harmony export */   y: () => (/* binding */ parseTextSettings)
/* harmony export */ });
/* harmony import */ var _describe_setting_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60263);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27249);


const TRUE = /^(true|yes|on|1)$/i;
const FALSE = /^(false|no|off|0)$/i;
const NUMBER = /^[+-]?(\d+(_\d+)*(\.\d+)?|\.\d+)$/;
/** A comma inside braces belongs to its glob, as in `*.{js,ts}`. */
const LIST_ITEM = /(?:\{(?:[^{}\n]|\{[^{}\n]*\})*\}|[^,\n])+/g;
const MAPPING_ITEM = /^([\w-]+)\s*[:=@ ]\s*(.+)$/;
/** Reads flags or Action inputs, keyed by setting. `nameOf` gives the name that the user typed. */
function parseTextSettings(values, nameOf) {
    const converted = Object.entries(values).flatMap(([key, value]) => {
        const text = value?.trim();
        // The runner passes every input that a workflow leaves out as an empty string.
        if (!text)
            return [];
        return [[key, (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .isSettingKey */ .s)(key) ? convertText(text, (0,_describe_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .settingShape */ .qk)(key)) : text]];
    });
    return (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .validateSettings */ .S)(Object.fromEntries(converted), (key) => nameOf(key));
}
/** Text that cannot be converted is returned as it is, so that validation reports it. */
function convertText(text, shape) {
    if (shape.enum)
        return text.toLowerCase();
    switch (shape.type) {
        case 'boolean':
            if (TRUE.test(text))
                return true;
            return FALSE.test(text) ? false : text;
        case 'integer':
        case 'number':
            return NUMBER.test(text) ? Number(text.replaceAll('_', '')) : text;
        case 'array':
            if (text === '[]')
                return [];
            return splitList(text).map((item) => (shape.items ? convertText(item, shape.items) : item));
        case 'object':
            return convertMapping(text);
        case 'string':
            return text;
    }
}
/** Reads `a: 1, b=2`, with or without YAML's braces and quotes. */
function convertMapping(text) {
    const entries = splitList(text.replace(/^\{|\}$|['"]/g, '')).map((item) => MAPPING_ITEM.exec(item)?.slice(1));
    return entries.every((entry) => entry !== undefined) ? Object.fromEntries(entries) : text;
}
function splitList(text) {
    const items = text.match(LIST_ITEM) ?? [];
    return items.map((item) => item.trim()).filter((item) => item !== '');
}


/***/ }),

/***/ 79131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UC: () => (/* binding */ decodeLosslessly),
/* harmony export */   bh: () => (/* binding */ BOM),
/* harmony export */   qY: () => (/* binding */ bomEncoding),
/* harmony export */   yj: () => (/* binding */ decodeBytes)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27775);
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31748);


const BOM = '\uFEFF';
/** The encoding that the byte-order mark names, if any: `utf8`, `utf16le` or `utf16be`. */
function bomEncoding(bytes) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__/* .getBOMEncoding */ .s)(bytes)?.replace('-', '');
}
/** The one text decoder. It drops a byte-order mark, and turns invalid bytes into U+FFFD. */
function decodeBytes(bytes = new Uint8Array(), encoding = bomEncoding(bytes) ?? 'utf8') {
    return iconv_lite__WEBPACK_IMPORTED_MODULE_0__.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), encoding);
}
/** The text with any byte-order mark, or undefined unless it encodes back to the same bytes. */
function decodeLosslessly(bytes, encoding) {
    const text = decodeBytes(bytes, encoding);
    // These survive the round trip, but show that the bytes are not text in this encoding.
    const invalid = encoding.startsWith('utf16') ? /[\0\p{Surrogate}]/u : /\uFFFD/;
    if (encoding !== 'utf8' && invalid.test(text))
        return undefined;
    return [text, BOM + text].find((each) => iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encode(each, encoding).equals(bytes));
}


/***/ }),

/***/ 75105:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runReportCommand: () => (/* binding */ runReportCommand),
/* harmony export */   runServiceCommand: () => (/* binding */ runServiceCommand)
/* harmony export */ });
/* harmony import */ var _config_parse_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81490);
/* harmony import */ var _config_validate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27249);
/* harmony import */ var _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23246);
/* harmony import */ var _pipeline_setup_dotenv_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44479);
/* harmony import */ var _pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27606);
/* harmony import */ var _telemetry_with_trace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27556);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27568);
/* harmony import */ var _print_output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68121);








/** Runs a command that produces a report, which goes to stdout. Progress goes to stderr. */
function runReportCommand(name, flags, work) {
    return withSession(flags, async (session, closeLog) => {
        const report = await (0,_telemetry_with_trace_js__WEBPACK_IMPORTED_MODULE_5__/* .withTrace */ .S)(name, (0,_pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_4__/* .createRunContext */ .f)(session), async () => work({ ...optionsFromFlags(flags), ...session }));
        closeLog();
        await (0,_print_output_js__WEBPACK_IMPORTED_MODULE_7__/* .printReport */ .Y_)(report, flags, session.env);
        return (0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .exitCode */ .I$)(report);
    });
}
/** Runs a command that handles many jobs. A server has no result, and passes when it is stopped. */
function runServiceCommand(flags, work) {
    return withSession(flags, async (session, closeLog) => {
        const result = await work({ ...optionsFromFlags(flags), ...session });
        closeLog();
        return result ? (0,_print_output_js__WEBPACK_IMPORTED_MODULE_7__.printResult)(result, flags, session.env) : _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT_CODES */ .ai.passed;
    });
}
/** Loads `.env`, logs to stderr and listens for signals. `work` closes the log before it prints. */
function withSession({ output, repoPath = '.', logFormat: format = 'text' }, work) {
    let env = process.env;
    let log;
    async function start(signal) {
        if (output !== undefined)
            await (0,_print_output_js__WEBPACK_IMPORTED_MODULE_7__/* .checkOutputWritable */ .yV)(output);
        const { sources, warning, ...dotenv } = await (0,_pipeline_setup_dotenv_js__WEBPACK_IMPORTED_MODULE_3__/* .loadDotenv */ .r)(repoPath, env);
        env = dotenv.env;
        log = (0,_print_output_js__WEBPACK_IMPORTED_MODULE_7__/* .openStderrLog */ .TV)(format, env);
        if (warning)
            log.sink({ type: 'message', level: 'warn', text: warning });
        return work({ env, onEvent: log.sink, sources, signal }, log.close);
    }
    return (0,_interruption_js__WEBPACK_IMPORTED_MODULE_6__/* .runInterruptibly */ .z)(start, (error) => {
        log?.close();
        return (0,_print_output_js__WEBPACK_IMPORTED_MODULE_7__.printFatalError)(error, format, env);
    });
}
/** A flag that has the name of a setting, such as `--fail-on`, overrides that setting. */
function optionsFromFlags(flags) {
    const { repoPath, base, sarif, shard, write, sandbox, cacheDir, mcpConfig } = flags;
    // Commander defaults `--no-cache` to true, and that default must not override the settings file.
    const given = Object.entries({ ...flags, cache: flags.cache ? undefined : flags.cache })
        .map(([name, value]) => [name.replace(/[A-Z]/g, '-$&').toLowerCase(), value?.toString()])
        .filter(([name = '']) => (0,_config_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .isSettingKey */ .s)(name));
    const settings = (0,_config_parse_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTextSettings */ .y)(Object.fromEntries(given), (key) => `--${key}`);
    const passedThrough = { repoPath, base, sarif, shard, write, sandbox, cacheDir, mcpConfig };
    return { ...passedThrough, settings, configFile: flags.config };
}


/***/ }),

/***/ 27568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ runInterruptibly)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);

const SIGNALS = ['SIGINT', 'SIGTERM'];
const INTERRUPTED = 'The run was interrupted. Run it again to finish: nothing is done twice.';
/**
 * Runs `work` and returns its exit code, or that of `onError` or of the signal that stopped it.
 * The first signal lets the work clean up after itself. A second one ends the process.
 */
async function runInterruptibly(work, onError) {
    const controller = new AbortController();
    let signalExitCode;
    function interrupt(name) {
        const code = 128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name];
        // The listener stays, because execa ends the process at once if it is the only listener.
        if (signalExitCode !== undefined)
            process.exit(code);
        signalExitCode = code;
        controller.abort(new Error(INTERRUPTED));
    }
    for (const name of SIGNALS)
        process.on(name, interrupt);
    try {
        return await work(controller.signal);
    }
    catch (error) {
        const errorExitCode = await onError(error);
        return signalExitCode ?? errorExitCode;
    }
    finally {
        for (const name of SIGNALS)
            process.off(name, interrupt);
    }
}


/***/ }),

/***/ 57018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ serverUrlOf),
/* harmony export */   JH: () => (/* binding */ parseRemoteUrl),
/* harmony export */   XT: () => (/* binding */ parsePullRequestUrl),
/* harmony export */   po: () => (/* binding */ apiUrlOf),
/* harmony export */   y: () => (/* binding */ parseIssueUrl)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

const NUMBERED_PATH = /^\/([\w.-]+)\/([\w.-]+)\/(pull|issues)\/([1-9]\d{0,9})(?:\/|$)/;
const GIT_REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
function parseWebUrl(text) {
    if (!text || !URL.canParse(text))
        return undefined;
    const url = new URL(text);
    if (url.hostname === 'www.github.com')
        url.hostname = 'github.com';
    return url.protocol === 'https:' || url.protocol === 'http:' ? url : undefined;
}
/** Accepts the address of any tab of a pull request. */
function parsePullRequestUrl(url) {
    return parseNumberedUrl(url, 'pull');
}
function parseIssueUrl(url) {
    return parseNumberedUrl(url, 'issues');
}
function parseNumberedUrl(url, wanted) {
    const parsed = parseWebUrl(url);
    const [, owner, repo, kind, number] = NUMBERED_PATH.exec(parsed?.pathname ?? '') ?? [];
    if (!parsed || !owner || !repo || kind !== wanted)
        return undefined;
    // GitHub would redirect to HTTPS, but only after the token had been sent unencrypted.
    if (parsed.host === 'github.com')
        parsed.protocol = 'https:';
    return { serverUrl: parsed.origin, owner, repo, number: Number(number) };
}
/** The repository of an HTTP or SSH git remote, if it is on this server. */
function parseRemoteUrl(remote, serverUrl) {
    const [, host, owner, repo] = GIT_REMOTE.exec(remote) ?? [];
    return owner && repo && host === parseWebUrl(serverUrl)?.hostname ? { owner, repo } : undefined;
}
/** The server that the environment names, with no final slash. */
function serverUrlOf(env) {
    return (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/+$/, '');
}
/** `GITHUB_API_URL` is used only if it belongs to this server, so no token goes to another. */
function apiUrlOf(serverUrl, env) {
    const server = parseWebUrl(serverUrl);
    const configured = parseWebUrl(env.GITHUB_API_URL);
    const isOwn = serverUrl === serverUrlOf(env) || (server && configured && belongsTo(server, configured, env));
    if (configured && isOwn)
        return configured.href.replace(/\/+$/, '');
    if (!server) {
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
            code: 'api-url-missing',
            message: `The server ${serverUrl} is not a web address, so its API cannot be found.`,
            remedy: 'Correct GITHUB_SERVER_URL, or set GITHUB_API_URL as well.',
        });
    }
    const hasApiHost = server.host === 'github.com' || server.host.endsWith('.ghe.com');
    return hasApiHost ? `https://api.${server.host}` : `${server.origin}/api/v3`;
}
function belongsTo(server, api, env) {
    if (api.host === server.host || api.host === `api.${server.host}`)
        return true;
    return parseWebUrl(env.GITHUB_SERVER_URL)?.origin === server.origin;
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


/***/ }),

/***/ 27556:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ withTrace)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/telemetry/collector-config.js
/** Reads OpenTelemetry's standard variables. With no endpoint among them, tracing is off. */
function readCollectorConfig(env) {
    const base = env.OTEL_EXPORTER_OTLP_ENDPOINT?.trim().replace(/\/+$/, '');
    const url = env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT?.trim() || (base && `${base}/v1/traces`);
    if (!url || isTrue(env.OTEL_SDK_DISABLED) || env.OTEL_TRACES_EXPORTER === 'none')
        return undefined;
    return {
        url,
        headers: {
            ...parseHeaders(env.OTEL_EXPORTER_OTLP_HEADERS),
            ...parseHeaders(env.OTEL_EXPORTER_OTLP_TRACES_HEADERS),
        },
        serviceName: env.OTEL_SERVICE_NAME || 'codecraft',
        capturesContent: isTrue(env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT),
    };
}
function isTrue(text) {
    return text?.trim().toLowerCase() === 'true';
}
/** Parses `name=value,name=value`, with URL escapes. A `+`, which base64 uses, is not a space. */
function parseHeaders(text = '') {
    const query = text.replaceAll(/[+&]/g, encodeURIComponent).replaceAll(',', '&');
    const pairs = [...new URLSearchParams(query)].map(([name, value]) => [name.trim(), value.trim()]);
    return Object.fromEntries(pairs.filter(([name, value]) => name && value));
}

// EXTERNAL MODULE: ./build/telemetry/spans.js
var spans = __webpack_require__(94489);
;// CONCATENATED MODULE: ./build/telemetry/with-trace.js



/**
 * Runs the work in a new trace, if a collector is configured and no trace is active. A failure to
 * send the trace logs a warning, and never fails the run.
 */
async function withTrace(name, { env, log }, work) {
    const collector = readCollectorConfig(env);
    if (!collector || (0,spans/* isTracing */.BW)())
        return work();
    function warn(error) {
        const remedy = 'Check OTEL_EXPORTER_OTLP_ENDPOINT and OTEL_EXPORTER_OTLP_HEADERS.';
        log.warn(`The trace was not sent (${(0,errors/* explain */.WE)(error)}). ${remedy}`);
    }
    const trace = await Promise.all(/* import() */[__webpack_require__.e(3914), __webpack_require__.e(4037), __webpack_require__.e(5529)]).then(__webpack_require__.bind(__webpack_require__, 5529))
        .then(({ startTrace }) => startTrace(`codecraft ${name}`, collector, env))
        .catch(warn);
    if (!trace)
        return work();
    try {
        return await (0,spans/* runInOpenSpan */.xy)(trace.root, work);
    }
    finally {
        await trace.send().catch(warn);
    }
}


/***/ })

};
