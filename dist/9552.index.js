export const id = 9552;
export const ids = [9552];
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

/***/ 22635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ chosenSettings),
/* harmony export */   p: () => (/* binding */ resolveConfig)
/* harmony export */ });
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63519);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64745);


/** A flag or input wins over the file, and the file over the default. Lists are replaced whole. */
function resolveConfig(file, overrides) {
    return _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .configSchema */ .Q.parse(chosenSettings(file, overrides));
}
/** Only what the user set. */
function chosenSettings(file, overrides) {
    return {
        ...(0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSettings */ .E)(file, () => 'The settings file'),
        ...(0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSettings */ .E)(overrides, () => 'The options'),
    };
}


/***/ }),

/***/ 82552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** SHA-256 in hexadecimal: all of it, or its first `digits`. Stored ids and state depend on it. */
function digestOf(text, digits) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, digits);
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

/***/ 53213:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./build/core/verdict.js
var core_verdict = __webpack_require__(55139);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
// EXTERNAL MODULE: ./build/report/columns.js
var columns = __webpack_require__(39708);
// EXTERNAL MODULE: ./build/report/plain-text.js
var plain_text = __webpack_require__(95263);
// EXTERNAL MODULE: ./build/report/text/page.js
var text_page = __webpack_require__(49108);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/entry/doctor/check.js

/** Whatever one check throws is its problem, and the others go on. */
async function check(name, examine) {
    return { name, ...(await examine().catch(problemOf)) };
}
function problemOf(error) {
    if (!(error instanceof errors/* CodeCraftError */.W0))
        return { status: 'problem', message: (0,errors/* explain */.WE)(error) };
    return { status: 'problem', message: error.message, remedy: error.remedy || undefined };
}

// EXTERNAL MODULE: ./build/github/address.js
var address = __webpack_require__(7198);
;// CONCATENATED MODULE: ./build/entry/doctor/github.js

async function examineToken({ sources, offline }, { env, log, githubToken }) {
    const variable = ['GITHUB_TOKEN', 'GH_TOKEN'].find((name) => env[name]);
    if (!variable) {
        return { status: 'note', message: 'GITHUB_TOKEN is not set. Only a pull request needs it.' };
    }
    const token = githubToken();
    const origin = `${variable} from ${sources[variable] ?? 'the environment'}`;
    if (offline)
        return { status: 'note', message: `${origin}. Not tried, because of --offline.` };
    const serverUrl = (0,address/* serverUrlOf */.Gh)(env);
    if (!URL.canParse(serverUrl)) {
        const remedy = 'Give one like https://github.com, or unset it.';
        return { status: 'problem', message: 'GITHUB_SERVER_URL is not an address.', remedy };
    }
    const { connectGitHub } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(2815)]).then(__webpack_require__.bind(__webpack_require__, 95196));
    const apiUrl = (0,address/* apiUrlOf */.po)(serverUrl, env);
    const login = await connectGitHub({ apiUrl, token, log, env }).getLogin();
    const owner = login ? `It belongs to ${login}.` : "It has no user, as a job's or an App's token.";
    return { status: 'ok', message: `${origin}. ${owner}` };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 131 modules
var execa = __webpack_require__(16993);
// EXTERNAL MODULE: ./build/project/tools.js
var tools = __webpack_require__(38997);
// EXTERNAL MODULE: ./build/sandbox/open.js + 4 modules
var sandbox_open = __webpack_require__(5013);
;// CONCATENATED MODULE: ./build/entry/doctor/machine.js








const PROGRAMS = {
    git: { command: 'git', oldest: '2.32' },
    python: { command: 'python3', oldest: '3.8' },
};
const VERSION_TIMEOUT_MS = 30_000;
async function checkMachine({ cacheDir, offline, sandbox = true }, { env, log }) {
    // With no Python to start, the toolbox gives what it has and can download nothing.
    const toolbox = (0,tools/* openToolbox */.M)({ cacheDir, log, env: offline ? { ...env, PATH: external_node_os_.devNull } : env });
    const tool = (name, examine) => check(name, () => (offline ? examine().catch(notSetUp) : examine()));
    return Promise.all([
        check('git', () => examineProgram(PROGRAMS.git, env)),
        check('python', () => examineProgram(PROGRAMS.python, env)),
        check('cache', () => examineCache(cacheDir)),
        tool('ruff', async () => examineTool(await toolbox.ruff(), env)),
        tool('uv', async () => examineTool(await toolbox.uv(), env)),
        tool('pytest', () => examineWheels(toolbox, env)),
        check('sandbox', () => examineSandbox(sandbox, env)),
    ]);
}
async function versionOf(command, env) {
    const options = { env, extendEnv: false, reject: false, timeout: VERSION_TIMEOUT_MS };
    const { failed, stdout } = await (0,execa/* execa */.Ho)(command, ['--version'], options);
    return failed ? undefined : /\d+(?:\.\d+)+/.exec(stdout)?.[0];
}
async function examineProgram({ command, oldest }, env) {
    const version = await versionOf(command, env);
    if (version && version.localeCompare(oldest, 'en', { numeric: true }) >= 0) {
        return { status: 'ok', message: version };
    }
    return {
        status: 'problem',
        message: version ? `${command} ${version} is too old.` : `${command} could not be started.`,
        remedy: `Install ${command} ${oldest} or later, and put it on the PATH.`,
    };
}
async function examineCache(cacheDir) {
    try {
        await (0,promises_.mkdir)(cacheDir, { recursive: true });
        await (0,promises_.rmdir)(await (0,promises_.mkdtemp)((0,external_node_path_.join)(cacheDir, 'doctor-')));
        return { status: 'ok', message: cacheDir };
    }
    catch (error) {
        return {
            status: 'problem',
            message: `${cacheDir} cannot be written to (${(0,errors/* explain */.WE)(error)}).`,
            remedy: 'Name another folder with --cache-dir or CODECRAFT_CACHE_DIR.',
        };
    }
}
async function examineTool(path, env) {
    const version = await versionOf(path, env);
    if (version)
        return { status: 'ok', message: version };
    const remedy = 'Remove it to have it set up again, or choose a --cache-dir where programs run.';
    return { status: 'problem', message: `${path} does not run.`, remedy };
}
async function examineWheels(toolbox, env) {
    const python = (await versionOf(PROGRAMS.python.command, env))?.split('.', 2).join('.');
    if (!python)
        return { status: 'note', message: 'Not checked, since there is no Python.' };
    await toolbox.wheels(python);
    const version = (0,tools/* pinOf */.n)('pytest').replace('pytest==', '');
    return { status: 'ok', message: `${version}, for projects that bring none` };
}
function notSetUp(error) {
    if (!(error instanceof errors/* CodeCraftError */.W0 && error.code === 'tool-setup-failed'))
        throw error;
    return { status: 'note', message: 'Not set up yet. The first run that needs it downloads it.' };
}
async function examineSandbox(confine, env) {
    const opening = await (0,sandbox_open/* openSandbox */.E)({ confine, env });
    if (opening.kind === 'unavailable') {
        const remedy = '`review` needs none. To run code that you trust without it, pass --no-sandbox.';
        return { status: 'problem', message: opening.reason, remedy: confine ? remedy : undefined };
    }
    await opening.sandbox.dispose();
    return confine
        ? { status: 'ok', message: 'It opened, and ran a confined command.' }
        : { status: 'note', message: "With --no-sandbox, the project's code runs unconfined." };
}

// EXTERNAL MODULE: ./build/agent/budget.js
var agent_budget = __webpack_require__(65649);
// EXTERNAL MODULE: ./build/agent/free-tier.js + 1 modules
var free_tier = __webpack_require__(23087);
// EXTERNAL MODULE: ./build/agent/run.js + 6 modules
var run = __webpack_require__(73036);
// EXTERNAL MODULE: ./build/agent/session.js + 1 modules
var agent_session = __webpack_require__(3996);
// EXTERNAL MODULE: ./build/model/providers.js
var providers = __webpack_require__(97948);
// EXTERNAL MODULE: ./build/model/select.js + 2 modules
var model_select = __webpack_require__(33277);
// EXTERNAL MODULE: ./build/review/call.js
var call = __webpack_require__(29609);
;// CONCATENATED MODULE: ./build/entry/doctor/models.js








const NAME = 'model';
const WITHOUT_MODEL = 'The scanners and tests run without a model.';
const WITHOUT_SCHEMA = "It refused the reviewers' schema, and answered with that in the prompt alone.";
const LIMITS = { tokens: 100_000, milliseconds: 90_000 };
const BACKOFF_MS = 200;
/** A line for each model that a run would use, and for each other key that is set. */
async function checkModels(options, surroundings) {
    const { spec, requireKey } = options;
    const { models, freeTierFallback, missingKeys } = (0,model_select/* selectModels */.H)(spec, surroundings.env);
    if (models.length === 0 && missingKeys.length === 0)
        return [noModel(spec)];
    const used = models.map((model, index) => check(index === 0 ? NAME : 'fallback', () => examine(model, options, surroundings, freeTierFallback)));
    const spare = Object.keys(providers/* PROVIDERS */.x)
        .filter((provider) => !models.some((model) => (0,free_tier/* providerOf */.lc)(model) === provider))
        .map((provider) => checkSpareKey(provider, options, surroundings));
    const checks = (await Promise.all([...used, ...spare])).flat();
    if (missingKeys.length === 0)
        return checks;
    const missing = {
        name: models.length === 0 ? NAME : 'fallback',
        status: requireKey && models.length === 0 ? 'problem' : 'note',
        message: `\`${spec}\` needs ${missingKeys.join(' or ')}, which is not set.`,
        remedy: 'Set it, or choose another model.',
    };
    return [missing, ...checks];
}
function noModel(spec) {
    if (spec?.trim())
        return { name: NAME, status: 'note', message: `Turned off. ${WITHOUT_MODEL}` };
    const keys = Object.values(providers/* PROVIDERS */.x).map(({ keyName }) => keyName);
    return {
        name: NAME,
        status: 'note',
        message: `No key is set. ${WITHOUT_MODEL}`,
        remedy: `For reviewers too, set one of ${keys.join(', ')}.`,
    };
}
/** No run would use it, so nothing that is wrong with it is a problem. */
async function checkSpareKey(provider, options, surroundings) {
    const outcomes = await examineAll().catch((error) => [problemOf(error)]);
    return outcomes.map(({ message, remedy = `To use it, pass --model ${provider}.` }) => ({
        name: 'unused key',
        status: 'note',
        message,
        remedy,
    }));
    async function examineAll() {
        const { models } = (0,model_select/* selectModels */.H)(provider, surroundings.env);
        return Promise.all(models.map((model) => examine(model, options, surroundings)));
    }
}
async function examine(model, { sources, offline }, { env, redactor, log }, freeTierFallback) {
    const [key = ''] = (0,model_select/* selectModels */.H)((0,free_tier/* providerOf */.lc)(model), env).keyNames;
    // A local server's model has a name only once the server has been asked.
    const choice = () => `${model.name}, using ${key} from ${sources[key] ?? 'the environment'}.`;
    if (offline)
        return { status: 'note', message: `${choice()} Not tried, because of --offline.` };
    const budget = (0,agent_budget/* createBudget */.y)(LIMITS);
    const models = [model];
    const session = (0,agent_session/* createAgentSession */.az)({
        models,
        freeTierFallback,
        budget,
        redactor,
        log,
        backoffMs: BACKOFF_MS,
    });
    const outcome = await (0,run/* runAgent */.J)((0,call/* trialTask */["in"])('doctor'), session);
    if (outcome.kind !== 'failed') {
        const refusesSchema = session.candidates.some((candidate) => candidate.refusesSchema);
        const notes = [...session.notes, ...(refusesSchema ? [WITHOUT_SCHEMA] : [])].join(' ');
        return { status: notes ? 'note' : 'ok', message: `${choice()} ${notes || 'It answered.'}` };
    }
    const { message = outcome.reason, remedy } = session.candidates[0]?.unusable ?? {};
    return { status: 'problem', message: `${choice()} ${message}`, remedy };
}

// EXTERNAL MODULE: ./build/entry/local-settings.js
var local_settings = __webpack_require__(28912);
// EXTERNAL MODULE: ./build/entry/surroundings.js
var entry_surroundings = __webpack_require__(4656);
// EXTERNAL MODULE: ./build/entry/cli/dotenv.js
var cli_dotenv = __webpack_require__(19922);
;// CONCATENATED MODULE: ./build/entry/cli/doctor.js












/** Tries everything that a run depends on, the way that a run would. */
async function doctor(flags, processEnv) {
    const { env, sources, complaints } = await readDotenv(flags.repoPath ?? '.', processEnv);
    const surroundings = (0,entry_surroundings/* surroundingsOf */.ZD)({ env });
    const options = { ...flags, sources, cacheDir: (0,entry_surroundings/* cacheDirOf */.BU)(flags.cacheDir, env) };
    const settings = (0,local_settings/* readLocalSettings */.vV)(flags, env);
    const spec = flags.model ?? (await settings.catch(() => undefined))?.config.model;
    const found = await Promise.all([
        checkMachine(options, surroundings),
        check('settings', async () => describeSettings(await settings)),
        complaints,
        check('github', () => examineToken(options, surroundings)),
        checkModels({ ...options, spec, requireKey: flags.model !== undefined }, surroundings).catch((error) => ({ name: 'model', ...problemOf(error) })),
    ]);
    const { redact } = surroundings.redactor;
    const checks = found.flat().map(({ message, remedy, ...rest }) => ({
        ...rest,
        message: redact(message),
        remedy: remedy && redact(remedy),
    }));
    const problems = checks.filter(({ status }) => status === 'problem').length;
    const verdict = problems === 0 ? 'No problems.' : `${(0,words/* count */.U9)(problems, 'problem')}.`;
    return {
        data: { ok: problems === 0, checks },
        lines: (page) => (0,text_page/* stack */.t$)([checksTable(page, checks), [verdict]]),
        exitCode: problems === 0 ? core_verdict/* EXIT_CODES */.ai.passed : core_verdict/* EXIT_CODES */.ai.incomplete,
    };
}
async function readDotenv(folder, env) {
    try {
        const dotenv = await (0,cli_dotenv/* withDotenv */.f)(folder, env);
        const { warning: message } = dotenv;
        return { ...dotenv, complaints: message ? [{ name: '.env', status: 'note', message }] : [] };
    }
    catch (error) {
        return { env, sources: {}, complaints: [{ name: '.env', ...problemOf(error) }] };
    }
}
function describeSettings({ file }) {
    const message = file ? `${file} is valid.` : 'There is no .codecraft.yml, so the defaults apply.';
    return { status: 'ok', message };
}
function checksTable(page, checks) {
    const { green, yellow, red, bold } = page.colors;
    const paints = { ok: green, note: yellow, problem: red };
    const rows = checks.map(({ status, name, message, remedy = '' }) => [
        paints[status](status),
        bold(name),
        (0,plain_text/* plainText */.wh)(`${message} ${remedy}`),
    ]);
    return (0,columns/* wrappedColumns */.Fq)(page, rows);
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

/***/ 28912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ readConfigFile),
/* harmony export */   Xb: () => (/* binding */ workTreeAt),
/* harmony export */   vV: () => (/* binding */ readLocalSettings)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22635);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75395);
/* harmony import */ var _workflows_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32616);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70143);







/** The settings as they are on disk, for commands that have no change and so no base commit. */
async function readLocalSettings({ repoPath, config }, env) {
    const file = config ?? (await findSettingsFile(repoPath, env));
    const settings = file === undefined ? {} : await readConfigFile(file);
    return { config: (0,_config_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveConfig */ .p)(settings, {}), file };
}
async function readConfigFile(path) {
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch((cause) => {
        const message = `The settings file ${path} cannot be read.`;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .usageError */ .Wp)({ code: 'config-not-found', message, remedy: 'Check its path.', cause });
    });
    return (0,_workflows_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .parsePolicy */ .ON)(bytes, path);
}
async function workTreeAt(folder, env) {
    return (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .findWorkTree */ .vE)(await (0,_subject_js__WEBPACK_IMPORTED_MODULE_6__/* .findDirectory */ .t)(folder), env);
}
async function findSettingsFile(repoPath, env) {
    const { root } = await workTreeAt(repoPath ?? '.', env);
    for (const name of _workflows_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .CONFIG_FILES */ .n0) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name);
        if (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', path);
    }
    return undefined;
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

/***/ 25141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ fetchFor)
/* harmony export */ });
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68533);

/** Node's own `fetch` gives up after this, and a local model can take longer. */
const NODE_FETCH_TIMEOUT_MS = 300_000;
/**
 * The `fetch` for a client of `baseUrl`, through the proxy that `env` names for it. Nothing global
 * is changed. Throws at once if the proxy's variable is malformed.
 */
function fetchFor(baseUrl, env, { timeoutMs = 0 } = {}) {
    const needsOwnAgent = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_0__/* .proxyFor */ .iJ)(baseUrl, env) || timeoutMs > NODE_FETCH_TIMEOUT_MS;
    if (!needsOwnAgent)
        return (input, init) => fetch(input, init);
    let loaded;
    return async (input, init) => {
        // undici is slow to load, and most runs never need it.
        loaded ??= Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(2979)]).then(__webpack_require__.bind(__webpack_require__, 82979)).then(({ createRoutedFetch }) => createRoutedFetch(env));
        return (await loaded)(input, init);
    };
}


/***/ }),

/***/ 39708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ wrappedColumns),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   eV: () => (/* binding */ pad)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11546);
/* harmony import */ var _text_page_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49108);


const GAP = 2;
const NARROWEST_LAST_COLUMN = 30;
/** Aligns rows of cells, which may be coloured. The last cell wraps within its column. */
function wrappedColumns(page, rows) {
    const indent = widthsOf(rows).reduce((sum, width) => sum + width, 0);
    const room = { ...page, width: Math.max(NARROWEST_LAST_COLUMN, page.width - indent) };
    return columns(rows.flatMap((row) => {
        const lead = row.slice(0, -1);
        const [first = '', ...rest] = (0,_text_page_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(room, row.at(-1) ?? '');
        return [[...lead, first], ...rest.map((line) => [...lead.map(() => ''), line])];
    }));
}
/** Aligns rows of cells, one line to a row, so that `grep` finds whole rows. */
function columns(rows) {
    const widths = widthsOf(rows);
    return rows.map((row) => row.map((cell, index) => pad(cell, widths[index] ?? 0)).join(''));
}
/** Of every column but the last. */
function widthsOf(rows) {
    const lead = rows[0]?.slice(0, -1) ?? [];
    return lead.map((_, index) => GAP + Math.max(...rows.map((it) => (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(it[index] ?? ''))));
}
function pad(cell, width) {
    return cell + ' '.repeat(Math.max(0, width - (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(cell)));
}


/***/ }),

/***/ 91520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ nameOfPlace),
/* harmony export */   Hj: () => (/* binding */ severalProjects),
/* harmony export */   PX: () => (/* binding */ NO_LONGER_RUN_LABEL),
/* harmony export */   d2: () => (/* binding */ alreadyFailingLabel)
/* harmony export */ });
/** Names `tests.alreadyFailing`. Whole files have no base to fail on. */
function alreadyFailingLabel({ kind }) {
    if (kind === 'issue')
        return 'Failing before any patch';
    return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}
const NO_LONGER_RUN_LABEL = 'Passed on the base, and no longer run';
/** A sole project's results are the totals, and are not shown twice. */
function severalProjects({ projects = [] }) {
    return projects.length > 1 ? projects : [];
}
/** `cart.py:12-14`, or `sales.ipynb, cell 3, line 2`. */
function nameOfPlace(path, at) {
    const lines = at.endLine > at.line ? `${at.line}-${at.endLine}` : at.line;
    return at.cell ? `${path}, cell ${at.cell}, line ${lines}` : `${path}:${lines}`;
}


/***/ }),

/***/ 95263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RU: () => (/* binding */ plainJson),
/* harmony export */   ix: () => (/* binding */ breakCommands),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/** Characters that move the cursor, reorder or hide text, or end a line for only some readers. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u{E0000}-\u{E007F}]/gu;
// The runner obeys `::name::` after leading space, and `##[name]` anywhere in a line. Its string
// comparison may skip invisible characters, so one of those must not pass for a break.
const LEADING_COMMAND = /^((?:[\t\p{Zs}]|\p{DI})*:\p{DI}*):/gmu;
const INLINE_COMMAND = /(#\p{DI}*#\p{DI}*)\[/gu;
/** Makes untrusted text safe for a terminal or a job's log. Line breaks and tabs stay. */
function plainText(text) {
    return breakCommands(text.replaceAll('\r\n', '\n').replace(UNSAFE, unicodeEscape));
}
/** For text made of safe parts and our own colours: joining and wrapping can form a new command. */
function breakCommands(text) {
    return text.replace(LEADING_COMMAND, '$1\\:').replace(INLINE_COMMAND, '$1\\[');
}
/** JSON that is as safe to print as `plainText`, and parses back to the same value. */
function plainJson(value, indent = 0) {
    // No line of JSON starts with a colon, so only the inline form needs breaking.
    return JSON.stringify(value, null, indent)
        .replace(UNSAFE, unicodeEscape)
        .replace(INLINE_COMMAND, '$1\\u005b');
}
function unicodeEscape(character) {
    const units = character.split('').map((unit) => unit.charCodeAt(0).toString(16));
    return units.map((unit) => `\\u${unit.padStart(4, '0')}`).join('');
}


/***/ }),

/***/ 49108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ paintSeverity),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   MT: () => (/* binding */ verdictLine),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   U_: () => (/* binding */ codeLine),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   ig: () => (/* binding */ leftOut),
/* harmony export */   ik: () => (/* binding */ place),
/* harmony export */   t$: () => (/* binding */ stack),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   we: () => (/* binding */ openPage),
/* harmony export */   wv: () => (/* binding */ SEPARATOR),
/* harmony export */   xI: () => (/* binding */ marked)
/* harmony export */ });
/* harmony import */ var cli_truncate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75937);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11546);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66121);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23627);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91520);






const SEPARATOR = ' · ';
const INDENT = '  ';
const LONGEST_LINE = 500;
const LONGEST_PARAGRAPH = 2000;
/** Prose is hard to read across a wide terminal. */
const WIDEST_PARAGRAPH = 100;
function openPage(color, width) {
    return { colors: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(color), width };
}
function indented(page, draw) {
    const lines = draw({ ...page, width: page.width - INDENT.length });
    return lines.map((line) => line && INDENT + line);
}
/** Nothing, not even the heading, when there is nothing to put under it. */
function section(page, heading, draw) {
    const body = indented(page, draw);
    return body.length === 0 ? [] : [...paragraph(page, page.colors.bold(heading)), ...body];
}
/** Joins the blocks that are not empty, with a blank line between. */
function stack(blocks) {
    return blocks
        .filter((block) => block.length > 0)
        .flatMap((block, index) => (index === 0 ? block : ['', ...block]));
}
function paragraph({ width }, text) {
    // The rough cut bounds the work, and the exact one keeps colour codes whole.
    const line = fit(oneLine(text).slice(0, 2 * LONGEST_PARAGRAPH), LONGEST_PARAGRAPH);
    if (line === '')
        return [];
    return (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line, Math.min(width, WIDEST_PARAGRAPH), { hard: true }).split('\n');
}
/** A paragraph that hangs from a mark one column wide. */
function marked(page, mark, text) {
    const lines = indented(page, (inner) => paragraph(inner, text));
    return lines.map((line, index) => (index === 0 ? mark + line.slice(1) : line));
}
/** A report's first word: green with a tick, or red with a cross. */
function verdictLine(page, isGood, headline, rest = '') {
    const paint = isGood ? page.colors.green : page.colors.red;
    return marked(page, paint(isGood ? '✔' : '✖'), `${page.colors.bold(paint(`${headline}.`))} ${rest}`);
}
/** Draws the first few, and says how many are left. */
function firstFew(page, items, draw, most = 10) {
    const lines = items.slice(0, most).flatMap(draw);
    if (items.length <= most)
        return lines;
    return [...lines, ...leftOut(page, (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(items.length - most, 'more', 'more'))];
}
function leftOut(page, what) {
    return paragraph(page, page.colors.dim(`… ${what}, in --format json`));
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Minified code is cut before anything measures it. */
function codeLine(text) {
    return (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text, LONGEST_LINE);
}
/** Cuts text to a number of columns, with an ellipsis at the end. */
function fit(text, width) {
    const cut = (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width);
    // The library keeps a wide character that straddles the edge.
    return (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(cut) > width ? (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width - 1) : cut;
}
function place(path, at) {
    return (0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOfPlace */ .A8)(oneLine(path), at);
}
function paintSeverity({ colors }, severity, text) {
    if (severity === 'critical')
        return colors.bold(colors.red(text));
    const paints = { high: colors.red, medium: colors.yellow, low: colors.cyan, info: colors.dim };
    return paints[severity](text);
}


/***/ }),

/***/ 51909:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ REVIEWERS),
/* harmony export */   _: () => (/* binding */ isCode)
/* harmony export */ });
/* harmony import */ var _core_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3514);

const PROSE = /\.(md|mdx|rst|txt|adoc)$/i;
const SETTINGS = /\.(json|ya?ml|toml|ini|cfg|xml|properties)$|(^|\/)\.[^/]+$/i;
function isCode(path) {
    return !PROSE.test(path) && !SETTINGS.test(path);
}
function isProductCode(path) {
    return isCode(path) && !(0,_core_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path);
}
/** A reviewer for each category. */
const REVIEWERS = {
    logic: {
        summary: 'null, boundary and type errors, wrong conditions, code that belies its own description',
        worst: 'critical',
        reads: (path) => !PROSE.test(path),
        brief: `You review logic. Look for:
- a null, None or missing value that reaches code which cannot take it;
- boundaries: off by one, empty input, zero, negative numbers, the first and last element;
- type errors, wrong units, lost precision, and comparisons that do not mean what they seem to;
- wrong conditions, swallowed errors, races, and state that is shared by mistake;
- code that does not do what its name, its docstring or the author's description says.`,
    },
    security: {
        summary: 'the OWASP Top 10, where an outsider controls the input',
        worst: 'critical',
        reads: (path) => !PROSE.test(path) && !(0,_core_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path),
        brief: `You review security. Follow data that an outsider controls, through the OWASP Top 10:
- broken access control, path traversal and server-side request forgery;
- injection into SQL, shells, templates, HTML or code;
- cryptographic failures, and failures of authentication and sessions;
- insecure design, and misconfiguration such as debug modes or open CORS;
- vulnerable or unverified dependencies, unsafe deserialization and other failures of integrity;
- secrets in logs, missing audit logs, and errors that fail open.
Name who controls the input and what they gain. With no such path there is no finding.`,
    },
    quality: {
        summary: 'design smells, breaches of SOLID and complexity that invite a concrete mistake',
        worst: 'medium',
        reads: isProductCode,
        brief: `You review design. Look for what will make the next change go wrong:
- smells: duplicated logic, dead code, long parameter lists, hidden global state;
- breaches of SOLID: a unit with several jobs, a subclass that breaks its parent's contract,
  a type switch that every new case must edit, a bloated interface, policy tied to a detail;
- complexity: more than ten branches in a function, or deep nesting.
Name the concrete mistake that the design invites. Taste, naming and formatting are no findings.`,
    },
    performance: {
        summary: 'N+1 queries, quadratic work, leaks, missing caching, blocking calls in async code',
        worst: 'high',
        reads: isProductCode,
        brief: `You review performance. Look for:
- N+1 queries, and any request or file access inside a loop;
- quadratic or worse work on input that can grow;
- leaks: files, connections, tasks and listeners never released, and caches with no bound;
- missing caching, where the same costly result is computed again and again;
- blocking calls in async code.
Name the size of input at which it hurts. Small constant gains are no findings.`,
    },
    documentation: {
        summary: 'docstrings, comments and examples that the change makes untrue',
        worst: 'medium',
        reads: (path) => !SETTINGS.test(path) && !(0,_core_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path),
        brief: `You review documentation. Look for:
- a docstring, comment or example that the change has made untrue;
- parameters, results or exceptions that are documented wrongly;
- a new public function whose use cannot be guessed, and that has no documentation.
Name what a reader would get wrong. Wording and grammar are no findings.`,
    },
};


/***/ }),

/***/ 25574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ qualifiedNameOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   rm: () => (/* binding */ nameNodeOf)
/* harmony export */ });
/** A function's or a class's own name. A Go method's includes its receiver, as in `Cart.Total`. */
function nameOf(definition) {
    const name = nameNodeOf(definition)?.text;
    const receiver = definition
        .childForFieldName('receiver')
        ?.descendantsOfType('type_identifier')[0];
    return name && receiver ? `${receiver.text}.${name}` : name;
}
function nameNodeOf(definition) {
    // `const total = () => {}` is named by its variable.
    const { parent } = definition;
    const named = parent?.type === 'variable_declarator' ? parent : definition;
    return named.childForFieldName('name') ?? undefined;
}
/** With the definitions around it, such as `Cart.total`. A callback takes their name. */
function qualifiedNameOf(definition, { functions, classes }) {
    const names = [];
    for (let node = definition; node; node = node.parent) {
        if (functions.includes(node.type) || classes.includes(node.type))
            names.unshift(nameOf(node));
    }
    return names.filter(Boolean).join('.');
}


/***/ }),

/***/ 46811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   gF: () => (/* binding */ fieldText),
/* harmony export */   jz: () => (/* binding */ linesOfNode),
/* harmony export */   kp: () => (/* binding */ closest),
/* harmony export */   ow: () => (/* binding */ calleeOf)
/* harmony export */ });
/** The node itself or the nearest one around it, of one of these types. */
function closest(node, ...types) {
    for (let current = node; current; current = current.parent) {
        if (types.includes(current.type))
            return current;
    }
    return undefined;
}
function fieldText(node, field) {
    return node?.childForFieldName(field)?.text ?? '';
}
function linesOfNode(node) {
    return { line: node.startPosition.row + 1, endLine: node.endPosition.row + 1 };
}
/** The values passed to a call or a constructor, in any of our languages. */
function argumentsOf(call) {
    const values = call?.childForFieldName('arguments')?.namedChildren ?? [];
    return values.filter(({ type }) => !type.endsWith('comment'));
}
/** What a call or a constructor names, as written but with no spaces: `db.query`, `new Function`. */
function calleeOf(call) {
    const start = call.childForFieldName('arguments')?.startIndex ?? call.endIndex;
    const written = call.text.slice(0, start - call.startIndex);
    const name = written
        .replace(/^new\s/, '')
        .replaceAll(/\s+/g, '')
        .replaceAll('?.', '.');
    return /^new\s/.test(written) ? `new ${name}` : name;
}


/***/ }),

/***/ 94489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ isTracing),
/* harmony export */   _1: () => (/* binding */ inSpan),
/* harmony export */   ux: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);

const UNRECORDED = { capturesContent: false, annotate() { } };
/** Not OpenTelemetry's global context, which belongs to whichever program uses our library. */
const current = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
function isTracing() {
    return current.getStore() !== undefined;
}
/** Outside a trace it only does the work. */
function inSpan(name, attributes, work) {
    const parent = current.getStore();
    return parent ? within(parent.startChild(name, attributes), work) : work(UNRECORDED);
}
async function within(span, work) {
    try {
        const result = await current.run(span, work, span);
        span.end();
        return result;
    }
    catch (error) {
        // Its message may quote a secret.
        span.end(error instanceof Error && 'code' in error ? String(error.code) : 'error');
        throw error;
    }
}


/***/ })

};
