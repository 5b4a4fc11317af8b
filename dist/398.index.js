export const id = 398;
export const ids = [398];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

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
            return splitList(text).map((item) => (shape.items ? convertText(item, shape.items) : item));
        case 'object':
        case 'string':
            return text;
    }
}
function splitList(text) {
    const items = text.match(LIST_ITEM) ?? [];
    return items.map((item) => item.trim()).filter((item) => item !== '');
}


/***/ }),

/***/ 88187:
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

/***/ 72063:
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
/** True for tests, and for the fixtures and helpers in test folders. */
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

/***/ 5996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WB: () => (/* binding */ REHEARSAL_STAGES),
/* harmony export */   XQ: () => (/* binding */ REHEARSAL_RULE),
/* harmony export */   g4: () => (/* binding */ failedStage)
/* harmony export */ });
const REHEARSAL_STAGES = ['lint', 'build', 'test', 'package', 'install', 'start'];
/** The rule id of the finding for a change that breaks a release. */
const REHEARSAL_RULE = 'release/rehearsal';
function failedStage({ stages }) {
    return stages.find(({ status }) => status === 'failed');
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

/***/ 86956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runReportCommand: () => (/* binding */ runReportCommand),
  runServiceCommand: () => (/* binding */ runServiceCommand),
  runSimpleCommand: () => (/* binding */ runSimpleCommand)
});

// EXTERNAL MODULE: ./build/core/records/verdict.js
var verdict = __webpack_require__(23246);
// EXTERNAL MODULE: ./build/pipeline/setup/dotenv.js
var setup_dotenv = __webpack_require__(44479);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: ./build/telemetry/with-trace.js + 1 modules
var with_trace = __webpack_require__(27556);
// EXTERNAL MODULE: ./build/entry/fatal-error.js
var fatal_error = __webpack_require__(90886);
// EXTERNAL MODULE: ./build/entry/interruption.js
var interruption = __webpack_require__(27568);
// EXTERNAL MODULE: ./build/config/parse-flags.js
var parse_flags = __webpack_require__(81490);
// EXTERNAL MODULE: ./build/config/validate.js
var validate = __webpack_require__(27249);
;// CONCATENATED MODULE: ./build/entry/cli/parse-flags.js


/** A flag that has the name of a setting, such as `--fail-on`, overrides that setting. */
function optionsFromFlags(flags) {
    const { repoPath, base, sarif, shard, write, sandbox, cacheDir, mcpConfig } = flags;
    // Commander defaults `--no-cache` to true, and that default must not override the settings file.
    const given = Object.entries({ ...flags, cache: flags.cache ? undefined : flags.cache })
        .map(([name, value]) => [name.replace(/[A-Z]/g, '-$&').toLowerCase(), value?.toString()])
        .filter(([name = '']) => (0,validate/* isSettingKey */.s)(name));
    const settings = (0,parse_flags/* parseTextSettings */.y)(Object.fromEntries(given), (key) => `--${key}`);
    const passedThrough = { repoPath, base, sarif, shard, write, sandbox, cacheDir, mcpConfig };
    return { ...passedThrough, settings, configFile: flags.config };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/ports/log.js
var log = __webpack_require__(94091);
// EXTERNAL MODULE: ./build/report/log-safe-text.js
var log_safe_text = __webpack_require__(23995);
// EXTERNAL MODULE: ./build/report/render.js + 16 modules
var render = __webpack_require__(49217);
// EXTERNAL MODULE: ./build/report/text/layout.js
var layout = __webpack_require__(58933);
;// CONCATENATED MODULE: ./build/entry/cli/terminal/print-output.js








const PIPED_WIDTH = 100;
const MIN_WIDTH = 40;
/** Other programs read `LOG_LEVEL` too, so their names for the levels are accepted. */
const LOG_LEVEL_ALIASES = {
    trace: 'debug',
    warning: 'warn',
    critical: 'error',
    fatal: 'error',
    off: 'silent',
};
function logLevelOf(env) {
    const name = env.LOG_LEVEL?.trim().toLowerCase() ?? '';
    return log/* LOG_LEVELS */.p.find((level) => level === name) ?? LOG_LEVEL_ALIASES[name] ?? 'info';
}
function wantsColor(stream, env) {
    if (env.NO_COLOR || env.FORCE_COLOR === '0')
        return false;
    return Boolean(env.FORCE_COLOR) || (stream.isTTY === true && env.TERM !== 'dumb');
}
/** Checks the output file before the run, so that a report that cost tokens is not lost. */
async function checkOutputWritable(path) {
    try {
        const existing = await (0,promises_.stat)(path).catch(() => undefined);
        if (existing?.isDirectory())
            throw new Error('It is a folder.');
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.access)(existing ? path : (0,external_node_path_.dirname)(path), external_node_fs_.constants.W_OK);
    }
    catch (cause) {
        const message = `The report cannot be written to ${path}.`;
        const remedy = 'Give -o a file in a folder that you may write to.';
        throw (0,errors/* usageError */.Wp)({ code: 'output-unwritable', message, remedy, cause });
    }
}
async function printReport(report, { format, output }, env) {
    if (output !== undefined)
        return (0,promises_.writeFile)(output, (0,render.render)(report, format));
    const { stdout } = process;
    const options = { color: wantsColor(stdout, env), width: stdout.columns || undefined };
    await writeStdout((0,render.render)(report, format, options));
}
function printOutput({ data, lines }, { format }, env) {
    const { stdout } = process;
    const page = (0,layout/* createPage */.a3)(wantsColor(stdout, env), Math.max(MIN_WIDTH, stdout.columns || PIPED_WIDTH));
    const text = format === 'json' ? (0,log_safe_text/* logSafeJson */.C5)(data, 2) : (0,log_safe_text/* escapeWorkflowCommands */.Fy)(lines(page).join('\n'));
    return writeStdout(`${text}\n`);
}
async function writeStdout(text) {
    await new Promise((resolve) => process.stdout.write(text, resolve));
}

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./build/report/wording/time-and-tokens.js
var time_and_tokens = __webpack_require__(83422);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
;// CONCATENATED MODULE: ./build/entry/cli/terminal/spinner.js

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 80;
const FRAME_COLUMNS = 2;
/**
 * The spinner redraws with carriage returns alone and never hides the cursor, so it works in any
 * terminal and needs no signal handler to clean up.
 */
function createSpinner(stream, paint) {
    let text;
    let timer;
    let frame = 0;
    let drawnColumns = 0;
    function redraw(above = '') {
        // The text is cut to one line, because a carriage return cannot erase a wrapped line.
        const maxColumns = Math.max(1, (stream.columns || 80) - FRAME_COLUMNS - 1);
        const shown = text && (0,format/* truncate */.xv)(text, maxColumns);
        const erase = drawnColumns > 0 ? `\r${' '.repeat(drawnColumns)}\r` : '';
        const spinnerLine = shown ? `${paint(FRAMES.charAt(frame))} ${shown}` : '';
        drawnColumns = shown ? FRAME_COLUMNS + shown.length : 0;
        stream.write(erase + above + spinnerLine);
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

;// CONCATENATED MODULE: ./build/entry/cli/terminal/terminal-log.js





function createTerminalLog(options) {
    const { stream, level, format, color } = options;
    const colors = picocolors.createColors(color);
    const spinnerLog = format === 'text' && stream.isTTY ? createSpinnerLog(stream, colors) : undefined;
    return {
        sink(event) {
            if (log/* LOG_LEVELS */.p.indexOf(levelOf(event)) < log/* LOG_LEVELS */.p.indexOf(level))
                return;
            if (spinnerLog)
                spinnerLog.sink(event);
            else
                stream.write(`${format === 'json' ? toJson(event) : toText(event, colors)}\n`);
        },
        close: () => spinnerLog?.close(),
    };
}
function createSpinnerLog(stream, colors) {
    const spinner = createSpinner(stream, colors.cyan);
    // This is a list rather than a set, because a stage may be running more than once.
    const running = [];
    let isClosed = false;
    function updateSpinner(event) {
        if (event.type === 'stage-started')
            running.push(event.stage);
        if (event.type === 'stage-finished' && running.includes(event.stage)) {
            running.splice(running.indexOf(event.stage), 1);
        }
        const names = [...new Set(running)].map((stage) => time_and_tokens/* STAGE_NAMES */.y1[stage]);
        spinner.show(names.length > 0 ? `Running: ${names.join(', ')}` : undefined);
    }
    return {
        sink(event) {
            if (!isClosed && event.type !== 'message')
                updateSpinner(event);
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
    return (0,log_safe_text/* logSafeJson */.C5)({ time: new Date().toISOString(), level: levelOf(event), ...event });
}
function toText(event, { dim, red, yellow }) {
    if (event.type === 'stage-started')
        return dim(`Started ${time_and_tokens/* STAGE_NAMES */.y1[event.stage]}`);
    if (event.type === 'stage-finished') {
        // There is no check mark, because a stage that failed also finishes.
        return dim(`Finished ${time_and_tokens/* STAGE_NAMES */.y1[event.stage]} in ${(0,time_and_tokens/* formatDuration */.a3)(event.milliseconds)}`);
    }
    const label = {
        debug: dim('debug: '),
        info: '',
        warn: yellow('warning: '),
        error: red('error: '),
    };
    // Continuation lines are indented, so that untrusted text cannot fake a log line.
    return label[event.level] + (0,log_safe_text/* logSafeText */.xB)(event.text).trimEnd().replaceAll('\n', '\n  ');
}

;// CONCATENATED MODULE: ./build/entry/cli/terminal/run-in-terminal.js









/** Runs a command that produces a report, which goes to stdout. Progress goes to stderr. */
function runReportCommand(name, flags, work) {
    return withSession(flags, async (session, closeLog) => {
        const report = await (0,with_trace/* withTrace */.S)(name, (0,run_context/* createRunContext */.f)(session), async () => work({ ...optionsFromFlags(flags), ...session }));
        closeLog();
        await printReport(report, flags, session.env);
        return (0,verdict/* exitCode */.I$)(report);
    });
}
/** Runs a command that handles many jobs. A server has no result, and passes when it is stopped. */
function runServiceCommand(flags, work) {
    return withSession(flags, async (session, closeLog) => {
        const result = await work({ ...optionsFromFlags(flags), ...session });
        closeLog();
        return result ? printResult(result, flags, session.env) : verdict/* EXIT_CODES */.ai.passed;
    });
}
/** Runs a command that needs no `.env` file, progress log or signal handling. */
async function runSimpleCommand(flags, work) {
    try {
        return await printResult(await work(process.env), flags, process.env);
    }
    catch (error) {
        return printFatalError(error, 'text', process.env);
    }
}
/** Loads `.env`, logs to stderr and listens for signals. `work` closes the log before it prints. */
function withSession({ output, repoPath = '.', logFormat: format = 'text' }, work) {
    let env = process.env;
    let log;
    async function start(signal) {
        if (output !== undefined)
            await checkOutputWritable(output);
        const { sources, warning, ...dotenv } = await (0,setup_dotenv/* loadDotenv */.r)(repoPath, env);
        env = dotenv.env;
        log = openStderrLog(format, logLevelOf(env), env);
        if (warning)
            log.sink({ type: 'message', level: 'warn', text: warning });
        return work({ env, onEvent: log.sink, sources, signal }, log.close);
    }
    return (0,interruption/* runInterruptibly */.z)(start, (error) => {
        log?.close();
        return printFatalError(error, format, env);
    });
}
async function printResult(result, flags, env) {
    await printOutput(result, flags, env);
    return result.isIncomplete ? verdict/* EXIT_CODES */.ai.incomplete : verdict/* EXIT_CODES */.ai.passed;
}
/** Prints the error even when `LOG_LEVEL` is `silent`, and returns the exit code. */
function printFatalError(error, format, env) {
    const failure = (0,fatal_error/* describeFatalError */.u)(error, env);
    const { sink } = openStderrLog(format, logLevelOf(env) === 'debug' ? 'debug' : 'error', env);
    sink({ type: 'message', level: 'error', text: failure.message });
    sink({ type: 'message', level: 'debug', text: failure.stack });
    return failure.exitCode;
}
function openStderrLog(format, level, env) {
    const stream = process.stderr;
    return createTerminalLog({ stream, format, level, color: wantsColor(stream, env) });
}


/***/ }),

/***/ 90886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ describeFatalError)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23246);
/* harmony import */ var _pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27606);



/** Returns the redacted message and stack trace, and the exit code, of a run with no report. */
function describeFatalError(error, env) {
    const { redact } = (0,_pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_2__/* .createRunContext */ .f)({ env }).redactor;
    const isUsage = error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 && error.kind === 'usage';
    return {
        message: redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)),
        stack: redact(error instanceof Error ? (error.stack ?? '') : ''),
        exitCode: isUsage ? _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.usage : _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.incomplete,
    };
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
/* harmony import */ var _config_user_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93834);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75395);





/** Only CodeCraft's variables are read, because a project's `.env` also holds its own. */
const ALLOWED_VARIABLES = /^((GEMINI|GROQ|OPENAI)_API_KEY|(GOOGLE_GEMINI|GROQ|OPENAI)_BASE_URL|GITHUB_(TOKEN|WEBHOOK_SECRET)|LOG_LEVEL)$/;
/** Reads the first `.env` found in the folder, its repository's root or the current folder. */
async function loadDotenv(folder, env) {
    const workTree = await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .findWorkTree */ .vE)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder), env).catch(() => undefined);
    for (const directory of new Set([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder), workTree?.root ?? '.', '.'])) {
        const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '.env')).catch(() => undefined);
        if (!bytes)
            continue;
        const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '.env'));
        const variables = Object.entries((0,dotenv__WEBPACK_IMPORTED_MODULE_2__.parse)((0,_config_user_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeSettingsFile */ .Ql)(bytes, name))).filter(([key, value]) => ALLOWED_VARIABLES.test(key) && value !== '' && !env[key]);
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
    const log = (0,_core_ports_log_js__WEBPACK_IMPORTED_MODULE_4__/* .createLogger */ .h)(sink, redactor.redact);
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
        async connectToGitHub({ serverUrl }) {
            if (options.github)
                return options.github;
            const connection = {
                apiUrl: (0,_github_urls_js__WEBPACK_IMPORTED_MODULE_2__/* .apiUrlOf */ .po)(serverUrl, env),
                token: githubToken(),
                log,
                env,
                signal,
            };
            // Octokit is slow to load, and most local runs never need it.
            return (await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(5196)]).then(__webpack_require__.bind(__webpack_require__, 95196))).connectGitHub(connection);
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

/***/ 51249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ renderBuild),
/* harmony export */   O: () => (/* binding */ renderFeatureDraft)
/* harmony export */ });
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71153);
/* harmony import */ var _wording_task_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55708);
/* harmony import */ var _headline_and_footer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10609);
/* harmony import */ var _rehearsal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44578);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53712);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39032);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36098);







const MAX_FILES = 20;
/** The whole result of a build, or only a link when a pull request has the details. */
function renderBuild(report, build, context = {}) {
    const { outcome, reason = '', pullRequest } = build;
    const heading = `## CodeCraft: ${_wording_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILD_HEADLINES */ .v7[outcome]}`;
    const delivery = (0,_repair_js__WEBPACK_IMPORTED_MODULE_3__/* .deliveryBlocks */ .t5)(report, 'the feature and its tests');
    if (pullRequest?.number !== undefined) {
        return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([heading, ...delivery, (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_1__/* .footer */ .qr)(report, context.runUrl)]);
    }
    const [fix] = report.fixes;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        heading,
        ...(outcome === 'verified' ? delivery : [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PROSE */ .jV)]),
        (0,_repair_js__WEBPACK_IMPORTED_MODULE_3__/* .earlierDraftNote */ .mh)(context.earlierDraft),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)((0,_repair_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutRepeatedSkips */ .TA)(report, build), _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1),
        ...detailSections(report, build),
        fix && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)('The code', [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(fix.diff, 'diff', 3 * _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.code)]),
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_1__/* .footer */ .qr)(report, context.runUrl),
    ]);
}
/** The body of the draft pull request. It has no diff, because GitHub shows that. */
function renderFeatureDraft(report, build, { runUrl }) {
    const number = report.subject.issue?.address?.number;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        number !== undefined && `Closes #${number}`,
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)(report, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1),
        ...detailSections(report, build),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .pushNotes */ .uR)(report),
        'A model wrote the code and its tests. Read both before you merge. Building again replaces them and this text, until someone pushes to this branch.',
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_1__/* .footer */ .qr)(report, runUrl),
    ]);
}
function detailSections(report, { plan, attempts }) {
    const files = plan?.files.map(({ path, purpose }) => `${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)}: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(purpose)}`) ?? [];
    const failures = attempts.flatMap(({ reason }) => (reason ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason) : []));
    const verification = report.fixes[0]?.verification;
    return [
        ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Plan', [
            plan && (0,_wording_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .starterNotice */ .yu)(plan),
            plan && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(plan.summary, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PROSE */ .jV),
            (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(files, MAX_FILES),
        ]),
        ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Tests', [verification && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(verification, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PROSE */ .jV)]),
        ...(0,_rehearsal_js__WEBPACK_IMPORTED_MODULE_2__/* .rehearsalSection */ .f)(report, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)((0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(failures.length, 'failed attempt'), [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(failures, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.rows)]),
    ];
}


/***/ }),

/***/ 78652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Is: () => (/* binding */ evidenceBlocks),
/* harmony export */   MO: () => (/* binding */ evidenceLabel),
/* harmony export */   yi: () => (/* binding */ severityLabel)
/* harmony export */ });
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87284);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36098);


const EVIDENCE_LABELS = {
    proven: 'Proven by a failing test',
    scanned: 'Matched by a scanner',
    reviewed: "A model's claim, not proven",
};
function evidenceLabel(evidence) {
    const isBuild = evidence.kind === 'proven' && evidence.command !== undefined;
    return isBuild ? 'Proven by a failing build' : EVIDENCE_LABELS[evidence.kind];
}
/** Such as `High 8.9`. */
function severityLabel({ severity, score }) {
    return `${severity.charAt(0).toUpperCase()}${severity.slice(1)} ${score.toFixed(1)}`;
}
/** `maxLength` limits a test's source. Test output and quoted code get a third of it. */
function evidenceBlocks({ evidence, path, rule }, maxLength) {
    const maxQuoted = Math.floor(maxLength / 3);
    switch (evidence.kind) {
        case 'proven':
            return [
                ...testBlocks(evidence, maxLength),
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(evidence.output, 'text', maxQuoted),
                otherFailures(evidence),
            ];
        case 'scanned':
            return [`Rule ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(rule), evidence.url)} of ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(evidence.scanner)} matches here.`];
        case 'reviewed':
            return [
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(evidence.quote, (0,_links_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path), maxQuoted),
                `How it would fail: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .safeText */ .Hk)(evidence.failure, maxQuoted)}`,
                'No test or scanner confirms this.',
            ];
    }
}
function testBlocks({ test, testPath, command }, maxLength) {
    if (command)
        return [`The command ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(command, 500)} fails:`];
    if (testPath === undefined)
        return [`The test ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(test, 500)} fails:`];
    return [
        `Save this as ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(testPath)} to run it:`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(test, (0,_links_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(testPath), maxLength),
        'It fails:',
    ];
}
function otherFailures({ alsoFailing = [] }) {
    return alsoFailing.length > 0 && `Also failing here: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeList */ .E5)(alsoFailing)}.`;
}


/***/ }),

/***/ 7838:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ findingsTable)
/* harmony export */ });
/* harmony import */ var _core_group_by_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88187);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88138);
/* harmony import */ var _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23246);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71153);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78652);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87284);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36098);







const MIN_GROUP_SIZE = 3;
const MAX_LOCATIONS_PER_ROW = 2;
const EVIDENCE_LABELS = {
    proven: 'failing test',
    build: 'failing build',
    reviewed: 'model, unproven',
};
function findingsTable(report, maxRows) {
    const findings = report.findings.toSorted(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .worstFirst */ .md);
    const all = findings.length > maxRows ? groupRepeats(report, findings) : findings.map(singleRow);
    const rows = all.slice(0, maxRows);
    const listed = rows.reduce((sum, row) => sum + Math.min(row.length, MAX_LOCATIONS_PER_ROW), 0);
    return {
        block: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Severity', 'Finding', 'Where', 'Evidence'], rows.map((row) => cells(report, row))),
        leading: rows.map(([first]) => first),
        leftOut: findings.length - listed,
    };
}
function singleRow(finding) {
    return [finding];
}
/** Groups only scanner findings: two model findings under one rule still say different things. */
function groupRepeats(report, findings) {
    const groups = (0,_core_group_by_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(findings, (finding) => {
        const { evidence, rule, severity } = finding;
        const isScanned = evidence.kind === 'scanned';
        return isScanned ? `${severity} ${(0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ)(report, finding)} ${rule}` : finding;
    });
    return [...groups.values()]
        .flatMap((group) => (isRepeated(group) ? [group] : group.map(singleRow)))
        .toSorted(([a], [b]) => (0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .worstFirst */ .md)(a, b));
}
function isRepeated(group) {
    return group.length >= MIN_GROUP_SIZE;
}
function cells(report, row) {
    const [first] = row;
    const title = [
        (0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ)(report, first) && '**Fixed:**',
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .safeText */ .Hk)(first.title, 120),
        row.length > 1 && `(×${row.length.toLocaleString('en-US')})`,
    ];
    const { kind } = first.evidence;
    return [
        (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .severityLabel */ .yi)(first).replace(' ', '&nbsp;'),
        title.filter(Boolean).join(' '),
        (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .listSome */ .XT)(row.map((finding) => (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .locationLink */ .su)(report, finding)), MAX_LOCATIONS_PER_ROW),
        kind === 'scanned'
            ? `rule ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(first.rule, 60)}`
            : EVIDENCE_LABELS['command' in first.evidence ? 'build' : kind],
    ];
}


/***/ }),

/***/ 3222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _L: () => (/* binding */ hasUnappliedDiff),
/* harmony export */   j$: () => (/* binding */ bestFixFor),
/* harmony export */   jc: () => (/* binding */ suggestedLines),
/* harmony export */   pA: () => (/* binding */ usableSuggestion),
/* harmony export */   vv: () => (/* binding */ describeFixOutcome),
/* harmony export */   xA: () => (/* binding */ replacementBlocks)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73857);
/* harmony import */ var _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23246);
/* harmony import */ var _core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77427);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87284);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36098);





const MAX_SUGGESTION_LENGTH = 6000;
const BEST_FIRST = ['verified', 'suggested', 'rejected'];
function whyNotPushed({ policy, subject }, { delivery }) {
    if (delivery)
        return delivery.reason;
    if (subject.pullRequest?.isFork)
        return 'The branch is in a fork.';
    return policy.fix === 'suggest' ? 'The `fix` setting is `suggest`.' : undefined;
}
function sentences(label, ...texts) {
    const written = texts.map((text) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .safeText */ .Hk)(text ?? '')).filter(Boolean);
    return [label, ...written.map((text) => (/[.!?…]$/.test(text) ? text : `${text}.`))].join(' ');
}
/** What became of a fix, and why. It says "Fixed" only if the fix was pushed or written. */
function describeFixOutcome(report, fix) {
    const { status, delivery, reason, verification } = fix;
    if (status === 'rejected')
        return sentences('**A fix was tried and rejected.**', reason);
    if (status === 'suggested')
        return sentences('**Suggested fix, not verified.**', reason);
    if ((0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isDelivered */ .Z$)(delivery)) {
        const where = delivery?.commit ? (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .commitLink */ .wn)(report, delivery.commit) : 'the work tree';
        return sentences(`**Fixed in ${where}.**`, verification);
    }
    const label = report.subject.pullRequest ? 'not pushed' : 'not applied';
    return sentences(`**Verified fix, ${label}.**`, whyNotPushed(report, fix), reason, verification);
}
function hasUnappliedDiff(fix) {
    if (!fix || fix.status === 'rejected')
        return false;
    return !(0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isDelivered */ .Z$)(fix.delivery) && fix.diff !== '';
}
/** Shows a suggestion as a code block, for where there is neither an apply button nor a diff. */
function replacementBlocks(report, finding, maxLength) {
    const suggestion = usableSuggestion(report, finding);
    if (!suggestion || hasUnappliedDiff(bestFixFor(report, finding)))
        return [];
    const where = (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .locationLink */ .su)(report, { ...suggestion, path: finding.path });
    const lines = suggestedLines(suggestion);
    if (lines.length === 0)
        return [`Suggested, not verified: remove ${where}.`];
    return [
        `Suggested, not verified: replace ${where} with`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .codeBlock */ .DV)(lines.join('\n'), (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(finding.path), maxLength),
    ];
}
function bestFixFor(report, finding) {
    const fixes = report.fixes.filter((fix) => fix.findingId === finding.id);
    return BEST_FIRST.flatMap((status) => fixes.filter((fix) => fix.status === status))[0];
}
function suggestedLines({ replacement }) {
    return replacement === null ? [] : replacement.split('\n');
}
/** The finding's suggestion, unless applying it would be pointless or harmful. */
function usableSuggestion(report, finding) {
    const { suggestion } = finding;
    if (!suggestion)
        return undefined;
    const text = suggestion.replacement ?? '';
    if (text.length > MAX_SUGGESTION_LENGTH || text.includes(_core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF) || /[\r\0]/.test(text)) {
        return undefined;
    }
    const fix = bestFixFor(report, finding);
    if (!fix || fix.status === 'suggested')
        return suggestion;
    if ((0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .isDelivered */ .Z$)(fix.delivery))
        return undefined;
    // Offer the suggestion only if it is the verified edit, or if it differs from the rejected one.
    const isThatFix = makesSameEdit(suggestion, fix.diff);
    return isThatFix === (fix.status === 'verified') ? suggestion : undefined;
}
function editedFiles(diff) {
    try {
        const files = (0,diff__WEBPACK_IMPORTED_MODULE_4__/* .parsePatch */ .i)(diff);
        return files.filter((file) => file.hunks.length > 0 && file.oldFileName !== '/dev/null');
    }
    catch {
        return [];
    }
}
/** Compares content, since an earlier fix may have moved the lines. New test files are ignored. */
function makesSameEdit(suggestion, diff) {
    const [file, ...others] = editedFiles(diff);
    if (!file || others.length > 0)
        return false;
    const lines = file.hunks.flatMap((hunk) => hunk.lines);
    const marked = (signs) => lines.filter((line) => signs.includes(line.charAt(0))).map((line) => line.slice(1).trimEnd());
    const suggested = suggestedLines(suggestion).map((line) => line.trimEnd());
    const growth = suggested.length - (suggestion.endLine - suggestion.line + 1);
    return (growth === marked('+').length - marked('-').length &&
        marked('+').every((line) => suggested.includes(line)) &&
        `\n${marked('+ ').join('\n')}\n`.includes(['', ...suggested, ''].join('\n')));
}


/***/ }),

/***/ 53712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qp: () => (/* binding */ renderRepair),
/* harmony export */   TA: () => (/* binding */ withoutRepeatedSkips),
/* harmony export */   ZF: () => (/* binding */ renderRepairDraft),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   jV: () => (/* binding */ MAX_PROSE),
/* harmony export */   mh: () => (/* binding */ earlierDraftNote),
/* harmony export */   t5: () => (/* binding */ deliveryBlocks),
/* harmony export */   x: () => (/* binding */ renderIssueComment),
/* harmony export */   zX: () => (/* binding */ renderCrashComment)
/* harmony export */ });
/* harmony import */ var _core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35618);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71153);
/* harmony import */ var _wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55708);
/* harmony import */ var _headline_and_footer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10609);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87284);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39032);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36098);







/** These limits keep the longest text well under GitHub's 65,536 characters. */
const LIMITS = { rows: 5, names: 5, collapsed: 3, code: 8000 };
const MAX_QUOTED_LENGTH = 3000;
const MAX_PROSE = 1000;
/** The whole result of a repair, with everything that was tried. */
function renderRepair(report, { runUrl, earlierDraft } = {}) {
    const { repair } = report;
    if (!repair)
        return '';
    const rest = withoutRepeatedSkips(report, repair);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        `## CodeCraft: ${_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .REPAIR_HEADLINES */ .YA[repair.outcome]}`,
        ...outcomeBlocks(report, repair),
        earlierDraftNote(earlierDraft),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)(rest, LIMITS),
        ...patchSections(report, repair, report.fixes[0]?.diff),
        ...(repair.outcome === 'verified' ? [] : locationsSection(report, repair)),
        otherAttempts(repair),
        ...(report.tests.ran ? (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .testsSection */ .FK)(report, LIMITS) : []),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .skippedSection */ .s_)(rest, LIMITS),
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(report, runUrl),
    ]);
}
/** The body of the draft pull request. It has no diff, because GitHub shows that. */
function renderRepairDraft(report, { runUrl }) {
    const { repair, subject } = report;
    if (!repair)
        return '';
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        `Fixes #${subject.issue?.address?.number}`,
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)(report, LIMITS),
        ...patchSections(report, repair),
        otherAttempts(repair),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .pushNotes */ .uR)(report),
        'A model wrote the patch and its test. Read both before you merge. Running the repair again replaces them and this text, until someone pushes to this branch.',
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(report, runUrl),
    ]);
}
/** The whole result of a repair, or only a link when a pull request has the details. */
function renderIssueComment(report, options) {
    const { repair } = report;
    if (repair?.pullRequest?.number === undefined)
        return renderRepair(report, options);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        `## CodeCraft: ${_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .REPAIR_HEADLINES */ .YA.verified}`,
        ...outcomeBlocks(report, repair),
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(report, options.runUrl),
    ]);
}
/** The comment for a repair or a build that crashed before it had a report. */
function renderCrashComment(reason, { runUrl, earlierDraft }) {
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        '## CodeCraft: No result',
        `The run stopped with an error, and nothing was pushed. ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason, MAX_PROSE)}`,
        earlierDraftNote(earlierDraft),
        runUrl && `<sub>${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)('Run', runUrl)}</sub>`,
    ]);
}
function earlierDraftNote(draft) {
    return draft !== undefined && `The pull request of an earlier run, #${draft}, is still open.`;
}
function outcomeBlocks(report, { outcome, reason = '' }) {
    if (outcome === 'unverified')
        return [`**Not verified, and not pushed.** ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason, MAX_PROSE)}`];
    if (outcome !== 'verified')
        return [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason, MAX_PROSE)];
    const contents = 'a test that reproduces this issue, and a patch that makes it pass';
    return deliveryBlocks(report, contents);
}
/** Says where a verified patch went. `contents` describes it, if it is in a pull request. */
function deliveryBlocks(report, contents) {
    const { pullRequest } = report.repair ?? report.build ?? {};
    if (pullRequest?.number !== undefined) {
        const draft = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)(`pull request #${pullRequest.number}`, pullRequest.url);
        return [`The draft ${draft} has ${contents}.`];
    }
    const { delivery } = report.fixes[0] ?? {};
    if (pullRequest) {
        const commit = (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .commitLink */ .wn)(report, delivery?.commit ?? '');
        const opening = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)('Open the pull request', pullRequest.url);
        const why = report.skipped.filter(({ stage }) => stage === 'publish');
        return [
            `The change was pushed to ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pullRequest.branch)} as ${commit}. ${opening}.`,
            ...why.map((each) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(each.reason, MAX_PROSE)),
        ];
    }
    if (delivery?.status === 'written')
        return ['The change was written to the work tree.'];
    return [`**Not applied.** ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(delivery?.reason ?? '', MAX_PROSE)}`.trim()];
}
/** Removes the skipped entries whose reasons the opening lines already give. */
function withoutRepeatedSkips(report, result) {
    const { reason: lead = '', pullRequest } = result;
    const skipped = report.skipped.filter(({ stage, reason }) => !lead.includes(reason) && !(pullRequest && stage === 'publish'));
    return { ...report, skipped };
}
function nameAndLocation(report, at) {
    const where = (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .locationLink */ .su)(report, at);
    return at.function ? `${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(at.function)} in ${where}` : where;
}
function patchSections(report, repair, diff) {
    const score = (0,_core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .chosenAttempt */ .qy)(repair)?.score;
    return [
        ...causeSection(report, repair),
        ...changeSection(repair, diff),
        ...testSection(report),
        ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Score', [score && (0,_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .describeScore */ .ir)(score)]),
    ];
}
function causeSection(report, repair) {
    const { diagnoses } = repair;
    const diagnosis = (0,_core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .bestDiagnosis */ .qG)(diagnoses);
    if (!diagnosis)
        return [];
    const { places, cause, confidence } = diagnosis;
    const bestOf = diagnoses.length > 1 ? `, the best of ${diagnoses.length} diagnoses` : '';
    const where = places.map((each) => nameAndLocation(report, each)).join(', and ');
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)((0,_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .causeHeading */ .S9)(repair), [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(cause, MAX_PROSE),
        `In ${where}. The model's confidence is ${confidence.toFixed(2)}${bestOf}.`,
    ]);
}
function changeSection(repair, diff) {
    const attempt = (0,_core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .chosenAttempt */ .qy)(repair);
    if (!attempt)
        return [];
    const { summary, rootCause } = attempt;
    const finding = rootCause?.isTreated ? 'treats the root cause' : 'treats only the symptom';
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Change', [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(summary, MAX_PROSE),
        diff && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(diff, 'diff', 2 * LIMITS.code),
        rootCause && `A separate model call finds that it ${finding}: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(rootCause.reason)}`,
    ]);
}
function testSection({ findings, fixes }) {
    const { evidence } = findings[0] ?? {};
    if (evidence?.kind !== 'proven')
        return [];
    const { test, testPath = '', output } = evidence;
    const { verification } = fixes[0] ?? {};
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Test', [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(testPath),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(test, (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .languageOf */ .eX)(testPath), LIMITS.code),
        '**Before:** the test fails in all three runs.',
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)('Test output', [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(output, 'text', MAX_QUOTED_LENGTH)]),
        verification && `**After:** the test passes. ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(verification, MAX_PROSE)}`,
    ]);
}
function locationsSection(report, { outcome, places }) {
    const rows = places
        .slice(0, LIMITS.rows)
        .map((each) => [
        nameAndLocation(report, each),
        each.score.toFixed(2),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(each.reasons.join(' ')),
    ]);
    const ranking = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .table */ .tp)(['Location', 'Score', 'Why'], rows);
    if (outcome !== 'located')
        return [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)('Most likely locations in the code', [ranking])];
    return [
        ranking ?? _wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_LIKELY_PLACES */ .c7,
        ranking && 'Ranked by the words, names and tracebacks in the issue. No code was run.',
    ];
}
function otherAttempts(repair) {
    const others = (0,_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .unchosenAttempts */ .iH)(repair);
    const blocks = others.flatMap(({ number, label, reason = '', diff }) => [
        `**Attempt ${number}: ${label}.** ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason)}`,
        diff && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(diff, 'diff', MAX_QUOTED_LENGTH),
    ]);
    const label = repair.chosen ? (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(others.length, 'other attempt') : 'What was tried';
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)(label, blocks);
}


/***/ }),

/***/ 36098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   E5: () => (/* binding */ codeList),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   Hk: () => (/* binding */ safeText),
/* harmony export */   VR: () => (/* binding */ collapsibleList),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   di: () => (/* binding */ exactCode),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   r0: () => (/* binding */ collapsible),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71153);


const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
/**
 * Words that GitHub links or renders even when they are escaped, but never inside code: mentions,
 * e-mail addresses, issue numbers, URLs, emoji, mathematics and commit ids.
 */
const AUTO_LINKED = /@|#\d|(?<![a-z])gh-\d|:\/\/|www\.|:[\w+-]+:|\$|(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{7,40}(?![a-z\d])/i;
const ENTITIES = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '`': '&#96;',
    '|': '&#124;',
};
/** Removes terminal escape codes, and replaces control and text-direction characters. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\uFFFD');
}
function oneLine(text, limit) {
    return printable((0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(text, limit)).replace(/\s+/g, ' ').trim();
}
function backticksAround(text, minLength) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), minLength));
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
function splitAutoLinked(text) {
    return text.split(/( )/).flatMap((word) => {
        if (!AUTO_LINKED.test(word))
            return [{ text: word, isCode: false }];
        const [, before = '', linked = '', after = ''] = /^([("']*)(.+?)([)"'.,;!?]*)$/.exec(word) ?? [];
        if (!AUTO_LINKED.test(linked))
            return [{ text: word, isCode: true }];
        return [
            { text: before, isCode: false },
            { text: linked, isCode: true },
            { text: after, isCode: false },
        ];
    });
}
function splitSegments(text) {
    // Splitting on a pattern with two groups gives text, backticks, code, text and so on.
    return text.split(CODE_SPAN).flatMap((part, index) => {
        if (index % 3 === 0)
            return splitAutoLinked(part);
        return index % 3 === 2 ? [{ text: part.trim() || part, isCode: true }] : [];
    });
}
/** Merges neighbours of the same kind, since touching code spans would join their backticks. */
function mergeSegments(segments) {
    const joined = [];
    for (const { text, isCode } of segments.filter((segment) => segment.text !== '')) {
        const previous = joined.at(-1)?.isCode === isCode ? joined.pop() : undefined;
        joined.push({ text: (previous?.text ?? '') + text, isCode });
    }
    return joined;
}
/** Escapes untrusted text and puts it on one line. Code spans are the only markup that is kept. */
function safeText(text, limit = 500) {
    return mergeSegments(splitSegments(oneLine(text, limit)))
        .map((segment) => (segment.isCode ? codeSpan(segment.text) : escapeText(segment.text)))
        .join('')
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2');
}
/** Untrusted text as a code span. */
function code(text, limit = 200) {
    return codeSpan(oneLine(text, limit) || ' ');
}
/** The first few names as code spans, and how many more there are. */
function codeList(names, limit) {
    const spans = names.map((name) => code(name));
    return (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(spans, limit);
}
/** An untrusted value as a code span that keeps every space, since values may differ only there. */
function exactCode(text) {
    const shown = printable(text)
        .replaceAll('\t', '\\t')
        .replace(/[\n\p{Zl}\p{Zp}]/gu, '↵');
    // Markdown strips one space from each end of a code span that has a space at both ends.
    const isTrimmed = /^ .*[^ ].* $/.test(shown) && !shown.includes('`');
    return codeSpan(isTrimmed ? ` ${shown} ` : shown || ' ');
}
/** Exactly these lines, in a fence that none of them can close. */
function fence(lines, language) {
    const ticks = backticksAround(lines.join('\n'), 3);
    return [`${ticks}${language}`, ...lines, ticks].join('\n');
}
/** Untrusted text as a code block. Beyond `maxLength` characters it is cut, with a note. */
function codeBlock(text, language, limit) {
    const block = fence(printable(text.slice(0, limit)).replace(/\n$/, '').split('\n'), language);
    if (text.length <= limit)
        return block;
    return `${block}\n\n*Cut here. The full report has ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(text.length - limit, 'more character')}.*`;
}
/** `label` is Markdown. If `url` is not an HTTP(S) address, the label is returned unlinked. */
function link(label, url) {
    if (!url || !/^https?:\/\//.test(url) || !URL.canParse(url))
        return label;
    const target = new URL(url).href.replace(/[()|`\\]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
    return `[${label}](${target})`;
}
function joinBlocks(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
/** `label` must be trusted text: it goes into HTML, where Markdown's escapes do not work. */
function collapsible(label, blocks) {
    const content = joinBlocks(blocks);
    return content && `<details>\n<summary>${label}</summary>\n\n${content}\n\n</details>`;
}
/** The first `limit` entries in a collapsible, with a note of how many more `noun`s there are. */
function collapsibleList(label, entries, limit, noun) {
    const omitted = entries.length - limit;
    const note = omitted > 0 && `The full report has ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(omitted, `more ${noun}`)}.`;
    return collapsible(label, [...entries.slice(0, limit).flat(), note]);
}
function list(items, limit) {
    const rest = items.length > limit ? [`and ${(items.length - limit).toLocaleString('en-US')} more`] : [];
    return [...items.slice(0, limit), ...rest].map((item) => `- ${item}`).join('\n');
}
function table(headings, rows) {
    if (rows.length === 0)
        return undefined;
    return [headings, headings.map(() => '---'), ...rows]
        .map((cells) => `| ${cells.map(escapeCell).join(' | ')} |`)
        .join('\n');
}
/** A pipe ends a cell even in code. Parsers disagree on `\\|`, so a word joiner separates them. */
function escapeCell(cell) {
    return cell.replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');
}
/** A heading and its blocks, or nothing if every block is empty. */
function section(heading, blocks) {
    return blocks.some(Boolean) ? [`### ${heading}`, ...blocks] : [];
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
