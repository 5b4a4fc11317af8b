export const id = 8040;
export const ids = [8040];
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

/***/ 64958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDoctor: () => (/* binding */ runDoctor)
});

// EXTERNAL MODULE: ./build/core/secrets/redact.js + 6 modules
var redact = __webpack_require__(77427);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/pipeline/setup/dotenv.js
var setup_dotenv = __webpack_require__(44479);
// EXTERNAL MODULE: ./build/pipeline/setup/local-settings.js
var local_settings = __webpack_require__(7018);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: ./build/report/log-safe-text.js
var log_safe_text = __webpack_require__(23995);
// EXTERNAL MODULE: ./build/report/text/columns.js
var columns = __webpack_require__(44468);
// EXTERNAL MODULE: ./build/report/text/layout.js
var layout = __webpack_require__(58933);
// EXTERNAL MODULE: ./build/github/urls.js
var urls = __webpack_require__(57018);
;// CONCATENATED MODULE: ./build/commands/doctor/check-github-token.js

async function checkGitHubToken({ offline }, { env, githubToken, describeVariable, connectToGitHub }) {
    const variable = ['GITHUB_TOKEN', 'GH_TOKEN'].find((name) => env[name]);
    if (!variable) {
        return { status: 'note', message: 'GITHUB_TOKEN is not set. Only a pull request needs it.' };
    }
    // A blank token throws here, even when offline.
    githubToken();
    const origin = describeVariable(variable);
    if (offline)
        return { status: 'note', message: `${origin}. Not tried, because of --offline.` };
    const serverUrl = (0,urls/* serverUrlOf */.Gh)(env);
    if (!URL.canParse(serverUrl)) {
        const remedy = 'Give one like https://github.com, or unset it.';
        return { status: 'problem', message: 'GITHUB_SERVER_URL is not an address.', remedy };
    }
    const login = await (await connectToGitHub({ serverUrl })).getLogin();
    const owner = login
        ? `It belongs to ${login}.`
        : "It is a job's or an App's token, with no user.";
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
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/pipeline/setup/cache-folder.js
var cache_folder = __webpack_require__(42984);
// EXTERNAL MODULE: ./build/sandbox/open-sandbox.js + 4 modules
var open_sandbox = __webpack_require__(7837);
// EXTERNAL MODULE: ./build/workspace/toolbox.js
var workspace_toolbox = __webpack_require__(75653);
;// CONCATENATED MODULE: ./build/commands/doctor/run-check.js

/** Reports an error that the check throws as its problem, so the other checks continue. */
async function runCheck(name, check) {
    return { name, ...(await check().catch(problemFromError)) };
}
function problemFromError(error) {
    if (!(error instanceof errors/* CodeCraftError */.W0))
        return { status: 'problem', message: (0,errors/* explain */.WE)(error) };
    return { status: 'problem', message: error.message, remedy: error.remedy || undefined };
}

;// CONCATENATED MODULE: ./build/commands/doctor/check-machine.js









const MIN_GIT_VERSION = '2.32';
const MIN_PYTHON_VERSION = '3.8';
const VERSION_TIMEOUT_MS = 30_000;
async function checkMachine({ cacheDir: given, offline, sandbox = true }, { env, log }) {
    const cacheDir = (0,cache_folder/* resolveCacheDir */.g)(given, env);
    // Offline, an empty PATH hides Python, so the toolbox can only use what it has cached.
    const toolbox = (0,workspace_toolbox/* openToolbox */.M)({ cacheDir, log, env: offline ? { ...env, PATH: external_node_os_.devNull } : env });
    const runToolCheck = (name, check) => runCheck(name, () => (offline ? check().catch(noteNotInstalled) : check()));
    return Promise.all([
        runCheck('git', () => checkProgram('git', MIN_GIT_VERSION, env)),
        runCheck('python', () => checkProgram('python3', MIN_PYTHON_VERSION, env)),
        runCheck('cache', () => checkCacheFolder(cacheDir)),
        runToolCheck('ruff', async () => checkTool(await toolbox.ruff(), env)),
        runToolCheck('uv', async () => checkTool(await toolbox.uv(), env)),
        runToolCheck('pytest', () => checkPytestWheels(toolbox, env)),
        runCheck('sandbox', () => checkSandbox(sandbox, env)),
    ]);
}
async function readVersion(command, env) {
    const options = { env, extendEnv: false, reject: false, timeout: VERSION_TIMEOUT_MS };
    const { failed, stdout } = await (0,execa/* execa */.Ho)(command, ['--version'], options);
    return failed ? undefined : /\d+(?:\.\d+)+/.exec(stdout)?.[0];
}
async function checkProgram(command, oldest, env) {
    const version = await readVersion(command, env);
    if (version && version.localeCompare(oldest, 'en', { numeric: true }) >= 0) {
        return { status: 'ok', message: version };
    }
    return {
        status: 'problem',
        message: version ? `${command} ${version} is too old.` : `${command} could not be started.`,
        remedy: `Install ${command} ${oldest} or later, and put it on the PATH.`,
    };
}
async function checkCacheFolder(cacheDir) {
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
async function checkTool(path, env) {
    const version = await readVersion(path, env);
    if (version)
        return { status: 'ok', message: version };
    const remedy = 'Remove it to have it set up again, or choose a --cache-dir where programs run.';
    return { status: 'problem', message: `${path} does not run.`, remedy };
}
async function checkPytestWheels(toolbox, env) {
    const python = (await readVersion('python3', env))?.split('.', 2).join('.');
    if (!python)
        return { status: 'note', message: 'Not checked, since there is no Python.' };
    await toolbox.wheels(python);
    const version = (0,workspace_toolbox/* pinnedRequirement */.Y)('pytest').replace('pytest==', '');
    return { status: 'ok', message: `${version}, for projects that bring none` };
}
function noteNotInstalled(error) {
    if (!(error instanceof errors/* CodeCraftError */.W0 && error.code === 'tool-setup-failed'))
        throw error;
    return { status: 'note', message: 'Not set up yet. The first run that needs it downloads it.' };
}
async function checkSandbox(confine, env) {
    const opening = await (0,open_sandbox/* openSandbox */.E)({ confine, env });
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
var budget = __webpack_require__(65649);
// EXTERNAL MODULE: ./build/agent/free-tier.js
var free_tier = __webpack_require__(63767);
// EXTERNAL MODULE: ./build/agent/run-agent.js + 5 modules
var run_agent = __webpack_require__(53365);
// EXTERNAL MODULE: ./build/agent/session.js
var agent_session = __webpack_require__(18206);
// EXTERNAL MODULE: ./build/model/providers.js
var providers = __webpack_require__(97948);
// EXTERNAL MODULE: ./build/model/select-models.js + 2 modules
var select_models = __webpack_require__(36531);
// EXTERNAL MODULE: ./build/review/reviewer-task.js
var reviewer_task = __webpack_require__(39582);
;// CONCATENATED MODULE: ./build/commands/doctor/check-models.js








const CHECK_NAME = 'model';
const NO_MODEL_NOTE = 'The scanners and tests run without a model.';
const SCHEMA_REFUSED_NOTE = "It refused the reviewers' schema, and answered with that in the prompt alone.";
const CHECK_BUDGET = { tokens: 100_000, milliseconds: 90_000 };
const BACKOFF_MS = 200;
/** Checks each model that a run would use, and each other provider key that is set. */
async function checkModels(options, context) {
    const { spec, requireKey } = options;
    const { models, freeTierFallback, missingKeys } = (0,select_models/* selectModels */.H)(spec, context.env);
    if (models.length === 0 && missingKeys.length === 0) {
        return [{ name: CHECK_NAME, ...noModelNote(spec) }];
    }
    const used = models.map((model, index) => runCheck(index === 0 ? CHECK_NAME : 'fallback', () => checkModel(model, options, context, freeTierFallback)));
    const unused = Object.keys(providers/* PROVIDERS */.x)
        .filter((provider) => !models.some((model) => (0,free_tier/* providerOf */.lc)(model) === provider))
        .map((provider) => checkUnusedKey(provider, options, context));
    const checks = (await Promise.all([...used, ...unused])).flat();
    if (missingKeys.length === 0)
        return checks;
    const missing = {
        name: models.length === 0 ? CHECK_NAME : 'fallback',
        status: requireKey && models.length === 0 ? 'problem' : 'note',
        message: `\`${spec}\` needs ${missingKeys.join(' or ')}, which is not set.`,
        remedy: 'Set it, or choose another model.',
    };
    return [missing, ...checks];
}
function noModelNote(spec) {
    if (spec?.trim())
        return { status: 'note', message: `Turned off. ${NO_MODEL_NOTE}` };
    const keys = Object.values(providers/* PROVIDERS */.x).map(({ keyName }) => keyName);
    const remedy = `For reviewers too, set one of ${keys.join(', ')}.`;
    return { status: 'note', message: `No key is set. ${NO_MODEL_NOTE}`, remedy };
}
/** No run would use this key, so anything wrong with it is only a note. */
async function checkUnusedKey(provider, options, context) {
    const outcomes = await checkProviderModels().catch((error) => [problemFromError(error)]);
    return outcomes.map(({ message, remedy = `To use it, pass --model ${provider}.` }) => ({
        name: 'unused key',
        status: 'note',
        message,
        remedy,
    }));
    async function checkProviderModels() {
        const { models } = (0,select_models/* selectModels */.H)(provider, context.env);
        return Promise.all(models.map((model) => checkModel(model, options, context)));
    }
}
async function checkModel(model, { offline }, { env, redactor, log, describeVariable }, freeTierFallback) {
    const [key = ''] = (0,select_models/* selectModels */.H)((0,free_tier/* providerOf */.lc)(model), env).keyNames;
    // A local server's model has a name only once the server has been asked.
    const describeModel = () => `${model.name}, using ${describeVariable(key)}.`;
    if (offline)
        return { status: 'note', message: `${describeModel()} Not tried, because of --offline.` };
    const session = (0,agent_session/* createAgentSession */.az)({
        models: [model],
        freeTierFallback,
        budget: (0,budget/* createBudget */.y)(CHECK_BUDGET),
        redactor,
        log,
        backoffMs: BACKOFF_MS,
    });
    const outcome = await (0,run_agent/* runAgent */.J)((0,reviewer_task/* buildConnectionTest */.d7)('doctor'), session);
    if (outcome.kind !== 'failed') {
        const refusesSchema = session.candidates.some((candidate) => candidate.refusesSchema);
        const notes = [...session.notes, ...(refusesSchema ? [SCHEMA_REFUSED_NOTE] : [])].join(' ');
        return {
            status: notes ? 'note' : 'ok',
            message: `${describeModel()} ${notes || 'It answered.'}`,
        };
    }
    const { message = outcome.reason, remedy } = session.candidates[0]?.unusable ?? {};
    return { status: 'problem', message: `${describeModel()} ${message}`, remedy };
}

;// CONCATENATED MODULE: ./build/commands/doctor/doctor.js












/** Checks the tools, sandbox, settings and keys by using each one as a real run would. */
async function runDoctor(flags, processEnv) {
    const { env, sources, checks: dotenvChecks } = await readDotenv(flags.repoPath, processEnv);
    const context = (0,run_context/* createRunContext */.f)({ env, sources });
    const settings = (0,local_settings/* readLocalSettings */.vV)(flags, env);
    const spec = flags.model ?? (await settings.catch(() => undefined))?.config.model;
    const found = await Promise.all([
        checkMachine(flags, context),
        runCheck('settings', async () => ({ status: 'ok', message: describeSettings(await settings) })),
        dotenvChecks,
        runCheck('github', () => checkGitHubToken(flags, context)),
        checkModels({ ...flags, spec, requireKey: flags.model !== undefined }, context).catch((error) => ({ name: 'model', ...problemFromError(error) })),
    ]);
    const checks = (0,redact/* redactFields */.$F)(found.flat(), ['message', 'remedy'], context.redactor.redact);
    const problems = checks.filter(({ status }) => status === 'problem').length;
    const summary = problems === 0 ? 'No problems.' : `${(0,format/* count */.U9)(problems, 'problem')}.`;
    return {
        data: { ok: problems === 0, checks },
        lines: (page) => (0,layout/* joinBlocks */.x9)([formatChecks(page, checks), [summary]]),
    };
}
async function readDotenv(folder, env) {
    try {
        const dotenv = await (0,setup_dotenv/* loadDotenv */.r)(folder ?? '.', env);
        const { warning: message } = dotenv;
        return { ...dotenv, checks: message ? [{ name: '.env', status: 'note', message }] : [] };
    }
    catch (error) {
        return { env, sources: {}, checks: [{ name: '.env', ...problemFromError(error) }] };
    }
}
function describeSettings({ file }) {
    return file ? `${file} is valid.` : 'There is no .codecraft.yml, so the defaults apply.';
}
function formatChecks(page, checks) {
    const { green, yellow, red, bold } = page.colors;
    const colorByStatus = { ok: green, note: yellow, problem: red };
    const rows = checks.map(({ status, name, message, remedy = '' }) => [
        colorByStatus[status](status),
        bold(name),
        (0,log_safe_text/* logSafeText */.xB)(`${message} ${remedy}`),
    ]);
    return (0,columns/* wrappedColumns */.Fq)(page, rows);
}


/***/ }),

/***/ 22635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ explicitSettings),
/* harmony export */   p: () => (/* binding */ resolveConfig)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17875);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27249);


/** A flag or input wins over the file, and the file over the default. Lists are replaced whole. */
function resolveConfig(file, overrides) {
    return _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .configSchema */ .Q.parse(explicitSettings(file, overrides));
}
/** The settings that the user set explicitly, without defaults. */
function explicitSettings(file, overrides) {
    return {
        ...(0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .validateSettings */ .S)(file, () => 'The settings file'),
        ...(0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .validateSettings */ .S)(overrides, () => 'The options'),
    };
}


/***/ }),

/***/ 82552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** SHA-256 in hexadecimal, optionally cut to `digits`. Stored ids and state depend on it. */
function digestOf(text, digits) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, digits);
}


/***/ }),

/***/ 88187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   J: () => (/* binding */ groupByJson)
/* harmony export */ });
/* harmony import */ var _memoize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73046);

/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return groups;
}
/** Like `groupBy`, but keys that have the same JSON count as one. */
function groupByJson(items, keyOf) {
    const firstEqualKey = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((key) => key);
    return groupBy(items, (item) => firstEqualKey(keyOf(item)));
}


/***/ }),

/***/ 25141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ createFetch)
/* harmony export */ });
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12749);

/** Node's built-in `fetch` times out after this long, and a local model can take longer. */
const NODE_FETCH_TIMEOUT_MS = 300_000;
/**
 * Creates the `fetch` for a client of `baseUrl`, using the proxy that `env` sets for it. Nothing
 * global is changed. Throws at once if the proxy variable is malformed.
 */
function createFetch(baseUrl, env, { timeoutMs = 0 } = {}) {
    const needsOwnAgent = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_0__/* .proxyFor */ .iJ)(baseUrl, env) || timeoutMs > NODE_FETCH_TIMEOUT_MS;
    if (!needsOwnAgent)
        return (input, init) => fetch(input, init);
    let loaded;
    return async (input, init) => {
        // undici is slow to load, and most runs never need it.
        loaded ??= Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(4216)]).then(__webpack_require__.bind(__webpack_require__, 14216)).then(({ createProxyFetch }) => createProxyFetch(env));
        return (await loaded)(input, init);
    };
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
const ALLOWED_VARIABLES = /^((GEMINI|GROQ|OPENAI)_API_KEY|(GOOGLE_GEMINI|GROQ|OPENAI)_BASE_URL|GITHUB_(TOKEN|WEBHOOK_SECRET)|LOG_LEVEL)$/;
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

/***/ 7018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ readConfigFile),
/* harmony export */   pV: () => (/* binding */ readSettingsBytes),
/* harmony export */   vV: () => (/* binding */ readLocalSettings)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22635);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75395);
/* harmony import */ var _open_subject_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59284);
/* harmony import */ var _repository_policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97730);







/** Reads the settings from disk, for commands that have no base commit to read them from. */
async function readLocalSettings({ repoPath, config }, env) {
    const file = config ?? (await findSettingsFile(repoPath, env));
    const settings = file === undefined ? {} : await readConfigFile(file);
    return { config: (0,_config_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveConfig */ .p)(settings, {}), file };
}
async function readConfigFile(path) {
    return (0,_repository_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .parsePolicy */ .ON)(await readSettingsBytes(path, 'settings file'), path);
}
function readSettingsBytes(path, description) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch((cause) => {
        const message = `The ${description} ${path} cannot be read.`;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .usageError */ .Wp)({ code: 'config-not-found', message, remedy: 'Check its path.', cause });
    });
}
async function findSettingsFile(repoPath, env) {
    const { root } = await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .findWorkTree */ .vE)(await (0,_open_subject_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveDirectory */ .y)(repoPath), env);
    for (const name of _repository_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .CONFIG_FILES */ .n0) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name);
        if (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', path);
    }
    return undefined;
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

/***/ 23995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ logSafeJson),
/* harmony export */   Fy: () => (/* binding */ escapeWorkflowCommands),
/* harmony export */   xB: () => (/* binding */ logSafeText)
/* harmony export */ });
/** Characters that move the cursor, reorder or hide text, or end a line for only some readers. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u{E0000}-\u{E007F}]/gu;
// The Actions runner obeys `::name::` after leading space, and `##[name]` anywhere in a line. It
// may ignore invisible characters when it compares, so these patterns allow them too.
const LEADING_COMMAND = /^((?:[\t\p{Zs}]|\p{DI})*:\p{DI}*):/gmu;
const INLINE_COMMAND = /(#\p{DI}*#\p{DI}*)\[/gu;
/** Makes untrusted text safe for a terminal or a job's log. Line breaks and tabs stay. */
function logSafeText(text) {
    return escapeWorkflowCommands(text.replaceAll('\r\n', '\n').replace(UNSAFE, unicodeEscape));
}
/** Also needed after escaped parts are joined and wrapped, which can form a new command. */
function escapeWorkflowCommands(text) {
    return text.replace(LEADING_COMMAND, '$1\\:').replace(INLINE_COMMAND, '$1\\[');
}
/** JSON that is safe for a terminal or a job's log, and parses back to the same value. */
function logSafeJson(value, indent = 0) {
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

/***/ 44468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ wrappedColumns),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   eV: () => (/* binding */ pad)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11546);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58933);


const GAP = 2;
const MIN_LAST_COLUMN_WIDTH = 30;
/** Aligns rows of cells, which may be coloured. The last cell wraps within its column. */
function wrappedColumns(page, rows) {
    const indent = widthsOf(rows).reduce((sum, width) => sum + width, 0);
    const room = { ...page, width: Math.max(MIN_LAST_COLUMN_WIDTH, page.width - indent) };
    return columns(rows.flatMap((row) => {
        const lead = row.slice(0, -1);
        const [first = '', ...rest] = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(room, row.at(-1) ?? '');
        return [[...lead, first], ...rest.map((line) => [...lead.map(() => ''), line])];
    }));
}
/** Aligns rows of cells, one line to a row, so that `grep` finds whole rows. */
function columns(rows) {
    const widths = widthsOf(rows);
    return rows.map((row) => row.map((cell, index) => pad(cell, widths[index] ?? 0)).join(''));
}
/** The width of every column but the last. */
function widthsOf(rows) {
    const lead = rows[0]?.slice(0, -1) ?? [];
    return lead.map((_, index) => GAP + Math.max(...rows.map((it) => (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(it[index] ?? ''))));
}
function pad(cell, width) {
    return cell + ' '.repeat(Math.max(0, width - (0,string_width__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(cell)));
}


/***/ }),

/***/ 58933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ paintSeverity),
/* harmony export */   Aw: () => (/* binding */ listItem),
/* harmony export */   Bs: () => (/* binding */ statusLine),
/* harmony export */   C5: () => (/* binding */ location),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   G0: () => (/* binding */ fitWidth),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   Vg: () => (/* binding */ omittedNote),
/* harmony export */   a3: () => (/* binding */ createPage),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   oo: () => (/* binding */ limitLine),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   wv: () => (/* binding */ SEPARATOR),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var cli_truncate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75937);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11546);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66121);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71153);
/* harmony import */ var _wording_labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41097);






const SEPARATOR = ' · ';
const DEFAULT_WIDTH = 100;
const MIN_WIDTH = 40;
const INDENT = '  ';
const MAX_LINE_LENGTH = 500;
const MAX_PARAGRAPH_LENGTH = 2000;
/** Prose is hard to read across a wide terminal. */
const MAX_PARAGRAPH_WIDTH = 100;
/** A pipe has no `columns`, and a terminal that does not know its size has 0. */
function createPage(color, columns) {
    const width = Math.max(MIN_WIDTH, columns || DEFAULT_WIDTH);
    return { colors: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(color), width };
}
function indented(page, draw) {
    const lines = draw({ ...page, width: page.width - INDENT.length });
    return lines.map((line) => line && INDENT + line);
}
/** A heading and its indented body, or nothing if the body is empty. */
function section(page, heading, draw) {
    const body = indented(page, draw);
    return body.length === 0 ? [] : [...paragraph(page, page.colors.bold(heading)), ...body];
}
/** Joins the blocks that are not empty, with a blank line between. */
function joinBlocks(blocks) {
    return blocks
        .filter((block) => block.length > 0)
        .flatMap((block, index) => (index === 0 ? block : ['', ...block]));
}
function paragraph({ width }, text) {
    // `slice` bounds the work on a huge text, and the exact cut then keeps colour codes whole.
    const line = fitWidth(oneLine(text).slice(0, 2 * MAX_PARAGRAPH_LENGTH), MAX_PARAGRAPH_LENGTH);
    if (line === '')
        return [];
    return (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line, Math.min(width, MAX_PARAGRAPH_WIDTH), { hard: true }).split('\n');
}
/** An indented paragraph, with a one-column mark before its first line. */
function listItem(page, mark, text) {
    const lines = indented(page, (inner) => paragraph(inner, text));
    return lines.map((line, index) => (index === 0 ? mark + line.slice(1) : line));
}
const STATUS_STYLES = {
    success: { mark: '✔', color: 'green' },
    failure: { mark: '✖', color: 'red' },
    warning: { mark: '!', color: 'yellow' },
    info: { mark: '→', color: 'cyan' },
};
/** A coloured mark and headline, such as `✔ Passed.`, followed by `detail`. */
function statusLine(page, status, headline, detail = '') {
    const { mark, color } = STATUS_STYLES[status];
    const paint = page.colors[color];
    return listItem(page, paint(mark), `${page.colors.bold(paint(`${headline}.`))} ${detail}`);
}
/** Formats the first `maxItems` items, and says how many more there are. */
function firstFew(page, items, draw, maxItems = 10) {
    const lines = items.slice(0, maxItems).flatMap(draw);
    if (items.length <= maxItems)
        return lines;
    return [...lines, ...omittedNote(page, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(items.length - maxItems, 'more', 'more'))];
}
function omittedNote(page, what) {
    return paragraph(page, page.colors.dim(`… ${what}, in --format json`));
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Cuts a very long line, such as minified code, before its width is measured. */
function limitLine(text) {
    return (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text, MAX_LINE_LENGTH);
}
/** Cuts text to a number of columns, with an ellipsis at the end. */
function fitWidth(text, width) {
    const cut = (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width);
    // `cliTruncate` keeps a wide character that straddles the limit, so its result may be too wide.
    return (0,string_width__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(cut) > width ? (0,cli_truncate__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text, width - 1) : cut;
}
function location(path, at) {
    return (0,_wording_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLocation */ .j$)(oneLine(path), at);
}
function paintSeverity({ colors }, severity, text) {
    if (severity === 'critical')
        return colors.bold(colors.red(text));
    const paints = { high: colors.red, medium: colors.yellow, low: colors.cyan, info: colors.dim };
    return paints[severity](text);
}


/***/ }),

/***/ 41097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ projectBreakdown),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   PX: () => (/* binding */ NO_LONGER_RUN_LABEL),
/* harmony export */   d2: () => (/* binding */ alreadyFailingLabel),
/* harmony export */   j$: () => (/* binding */ formatLocation)
/* harmony export */ });
/** The label for `tests.alreadyFailing`. A review of whole files has no base to compare with. */
function alreadyFailingLabel({ kind }) {
    if (kind === 'issue')
        return 'Failing before any patch';
    return kind === 'paths' ? 'Failing outside the named files' : 'Failing on the base too';
}
const NO_LONGER_RUN_LABEL = 'Passed on the base, and no longer run';
/** Empty for a single project, whose results would only repeat the totals. */
function projectBreakdown({ projects = [] }) {
    return projects.length > 1 ? projects : [];
}
/** `cart.py:12-14`, or `sales.ipynb, cell 3, line 2`. */
function formatLocation(path, at) {
    const lines = at.endLine > at.line ? `${at.line}-${at.endLine}` : at.line;
    return at.cell ? `${path}, cell ${at.cell}, line ${lines}` : `${path}:${lines}`;
}
/** A path as part of a URL. The trip through UTF-8 replaces lone surrogates, which would throw. */
function encodePath(path) {
    return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}


/***/ }),

/***/ 48725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ createLookups),
/* harmony export */   b: () => (/* binding */ LOOKUP_DESCRIPTIONS)
/* harmony export */ });
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73046);
/* harmony import */ var _core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72063);
/* harmony import */ var _core_records_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2131);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71153);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92671);
/* harmony import */ var _syntax_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63937);
/* harmony import */ var _syntax_mentions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34411);
/* harmony import */ var _syntax_outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73440);
/* harmony import */ var _prompt_code_listing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7870);









const MAX_FILES = 30;
const MAX_PLACES = 5;
const MAX_DEFINITION_LINES = 60;
const CALL_CONTEXT_LINES = 3;
const MAX_RESULT_CHARACTERS = 6000;
const SEARCHES = {
    definition: {
        description: 'the source of the function, class or constant with this name',
        isIn: () => true,
        wants: ({ role, isTopLevel }) => role === 'definition' || (role === 'assignment' && isTopLevel),
        showsDefinition: true,
    },
    callers: {
        description: 'the places outside tests that call the function with this name',
        isIn: (path) => !(0,_core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path),
        wants: ({ role }) => role === 'call' || role === 'awaited-call',
        showsDefinition: false,
    },
    tests: {
        description: 'the tests that use this name',
        isIn: _core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl,
        wants: ({ role }) => role !== 'import',
        showsDefinition: true,
    },
};
const LOOKUP_DESCRIPTIONS = Object.entries(SEARCHES).map(([name, { description }]) => ({
    name,
    description,
}));
/** Creates read-only search tools for the head. They take a name, never a path or a command. */
function createLookups(options) {
    return Object.entries(SEARCHES).map(([name, search]) => ({
        name,
        description: search.description,
        // Results are cached, because the five reviewers often look up the same name.
        run: (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_6__/* .memoize */ .B)((argument) => lookUp(argument, search, options)),
    }));
}
async function lookUp(argument, search, options) {
    const { change, mayRead } = options;
    const name = /([\p{L}_$][\p{L}\p{N}_$]{0,99})(?:\(.*\))?\W*$/u.exec(argument.slice(0, 300))?.[1];
    if (!name)
        return 'Give a name, such as `total` or `Cart.total`.';
    const paths = (await change.head.search(name)).filter((path) => (0,_syntax_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(path) && search.isIn(path));
    const isChanged = (path) => Number(change.touchedPaths.includes(path));
    const listings = [];
    let found = 0;
    for (const path of paths.sort((a, b) => isChanged(b) - isChanged(a)).slice(0, MAX_FILES)) {
        const file = await (0,_core_records_change_js__WEBPACK_IMPORTED_MODULE_1__/* .readChangedFile */ .nl)(change, path);
        if (!mayRead(file))
            continue;
        const places = await findRanges(file, name, search);
        const shown = places.slice(0, Math.max(0, MAX_PLACES - found));
        found += places.length;
        if (shown.length > 0)
            listings.push((0,_prompt_code_listing_js__WEBPACK_IMPORTED_MODULE_5__/* .listCode */ .sb)(file, shown));
    }
    return formatResults(listings, found, paths.length > MAX_FILES);
}
async function findRanges(file, name, search) {
    const mentions = (await (0,_syntax_mentions_js__WEBPACK_IMPORTED_MODULE_3__/* .findMentions */ .d)(file.head, name)).filter(search.wants);
    if (mentions.length === 0)
        return [];
    const fileOutline = await (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .outline */ .rj)(file.head);
    const lastLine = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .splitLines */ .uz)(file.head.text).length;
    const ranges = mentions.map(({ line }) => {
        const definition = search.showsDefinition ? (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .definitionAt */ .XT)(fileOutline, line) : undefined;
        if (definition && line - definition.line < MAX_DEFINITION_LINES) {
            return (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .padRange */ .FP)(definition, 0, definition.line + MAX_DEFINITION_LINES);
        }
        return (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .padRange */ .FP)({ line, endLine: line }, CALL_CONTEXT_LINES, lastLine);
    });
    return (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .joinRanges */ .xX)(ranges);
}
function formatResults(listings, found, isPartial) {
    if (found === 0)
        return isPartial ? 'The name is too common to search for.' : 'Nothing in this repository.';
    const lines = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .splitLines */ .uz)(listings.join('\n'));
    let length = 0;
    const kept = lines.filter((line) => {
        length += line.length + 1;
        return length <= MAX_RESULT_CHARACTERS;
    });
    const isCut = isPartial || found > MAX_PLACES || kept.length < lines.length;
    if (isCut)
        kept.push(`Not all is shown, of ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(found, 'place')} or more.`);
    return kept.join('\n');
}


/***/ }),

/***/ 79767:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Uo: () => (/* binding */ MAX_BATCH_BYTES),
  ti: () => (/* binding */ batchExcerpts),
  zU: () => (/* binding */ excerptOf),
  wG: () => (/* binding */ pathsOf),
  A8: () => (/* binding */ shortenBatch),
  $d: () => (/* binding */ sizeOf)
});

// EXTERNAL MODULE: ./build/core/records/change.js
var change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/review/prompt/code-listing.js
var code_listing = __webpack_require__(7870);
// EXTERNAL MODULE: ./build/core/text/line-diff.js
var line_diff = __webpack_require__(45930);
// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/syntax/outline.js
var outline = __webpack_require__(73440);
;// CONCATENATED MODULE: ./build/review/prompt/excerpt-ranges.js
// Reviewers see less around a change than the judge does, since each one pays for every line.





/** The context around a change outside any function, the same as in git's own diffs. */
const PLAIN_CONTEXT_LINES = 3;
const COMMENT = /^(?:# |#$|\/\/|\/\*| \*)/;
/** Imports that affect code without sharing a name with it. */
const FILE_WIDE_IMPORT = /^from (?:__future__ |\S+ import \*)|^import .*\.\*;/;
const KEYWORDS = /^(?:import|from|as|export|const|let|var|type|if|else|try|except|None|null)$/;
/** Selects the changed functions, the other changes with context, and the imports that they use. */
async function selectExcerptRanges(file) {
    const { definitions } = await (0,outline/* outline */.rj)(file.head);
    const lines = (0,text_lines/* splitLines */.uz)(file.head.text);
    const changed = (0,change/* rangesWithContext */.ks)(file, 1);
    const widened = file.hunks
        .flatMap(({ head }) => widen(withoutBlankEnds(head, lines), definitions))
        .map((range) => (0,text_lines/* padRange */.FP)(range, 0, lines.length));
    const code = (0,text_lines/* joinRanges */.xX)([...changed, ...widened]);
    const headerEnd = Math.min((definitions[0]?.line ?? 1) - 1, code_listing/* MAX_HEADER_LINES */.ne);
    const usedNames = new Set(code.flatMap((range) => namesIn((0,line_diff/* sliceLines */.iq)(lines, range))));
    const header = neededStatements(lines.slice(0, headerEnd), usedNames);
    return (0,text_lines/* joinRanges */.xX)([...header, ...code].filter(({ line, endLine }) => line <= endLine));
}
/** The statements of a file's header that the shown code depends on. */
function neededStatements(header, usedNames) {
    return statementsOf(header).filter((statement) => {
        const text = (0,line_diff/* sliceLines */.iq)(header, statement);
        if (text.some((line) => FILE_WIDE_IMPORT.test(line)))
            return true;
        // The module after `from` is ignored, since its name does not show whether the import is used.
        const names = namesIn(text.map((line) => line.replace(/\bfrom \S+/, '')));
        return names.some((name) => usedNames.has(name));
    });
}
/** Widens a change to its function, or by a few lines. A removal's range ends before it starts. */
function widen(place, definitions) {
    const ends = [place.line, place.endLine].map((line) => {
        const around = definitions.filter((each) => (0,text_lines/* containsLine */.EK)(each, line));
        const innermost = around.findLast(({ kind }) => kind === 'function');
        if (innermost && innermost.endLine - innermost.line < code_listing/* MAX_DEFINITION_LINES */.dp)
            return innermost;
        // If the file has no definitions, this may be a function in a language that we cannot parse.
        const context = innermost || definitions.length === 0 ? code_listing/* CONTEXT_LINES */.Ed : PLAIN_CONTEXT_LINES;
        return { line: line - context, endLine: line + context };
    });
    const signatures = definitions
        .filter((each) => (0,text_lines/* overlaps */.$f)(each, place))
        .map(({ line, body }) => ({ line, endLine: Math.max(line, body.line - 1) }));
    return [...ends, ...signatures];
}
function withoutBlankEnds(range, lines) {
    const hasText = (0,line_diff/* sliceLines */.iq)(lines, range).map((text) => text.trim() !== '');
    if (!hasText.includes(true))
        return range;
    return {
        line: range.line + hasText.indexOf(true),
        endLine: range.line + hasText.lastIndexOf(true),
    };
}
/** A statement continues over the lines that are indented or that close a bracket. */
function statementsOf(lines) {
    const statements = [];
    for (const [index, text] of lines.entries()) {
        if (text.trim() === '' || COMMENT.test(text))
            continue;
        const open = /^[\s)\]}]/.test(text) ? statements.pop() : undefined;
        statements.push({ line: open?.line ?? index + 1, endLine: index + 1 });
    }
    return statements;
}
function namesIn(lines) {
    const words = lines.join('\n').match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];
    return words.filter((word) => !KEYWORDS.test(word));
}

;// CONCATENATED MODULE: ./build/review/prompt/excerpt-batches.js



/** About 10,000 tokens. Models miss more bugs as their input grows. */
const MAX_BATCH_BYTES = 36_000;
async function excerptOf(file) {
    return toExcerpt(file, await selectExcerptRanges(file));
}
/** Fills batches with the excerpts in order, and splits an excerpt that is too large for one. */
function batchExcerpts(excerpts, bytes) {
    const batches = [];
    let room = 0;
    for (const excerpt of excerpts.flatMap((whole) => splitToFit(whole, bytes))) {
        if (batches.length === 0 || sizeOf([excerpt]) > room) {
            batches.push([]);
            room = bytes;
        }
        batches.at(-1)?.push(excerpt);
        room -= sizeOf([excerpt]);
    }
    return batches;
}
function sizeOf(batch) {
    return batch.reduce((sum, { listing }) => sum + Buffer.byteLength(listing), 0);
}
function pathsOf(batch) {
    return [...new Set(batch.map(({ file }) => file.path))];
}
/** Keeps the changed lines with one line of context, for a model that refused the full batch. */
function shortenBatch(batch) {
    return batch.map(({ file, ranges }) => {
        const changed = (0,change/* rangesWithContext */.ks)(file, 1).flatMap((range) => within(ranges, range));
        return toExcerpt(file, changed);
    });
}
function toExcerpt(file, ranges) {
    return { file, ranges, listing: (0,code_listing/* listCode */.sb)(file, ranges) };
}
function within(ranges, bounds) {
    return ranges
        .map(({ line, endLine }) => ({
        line: Math.max(line, bounds.line),
        endLine: Math.min(endLine, bounds.endLine),
    }))
        .filter(({ line, endLine }) => line <= endLine);
}
function splitToFit(excerpt, bytes) {
    const line = excerpt.ranges[0]?.line ?? 1;
    const endLine = excerpt.ranges.at(-1)?.endLine ?? 1;
    if (line === endLine || sizeOf([excerpt]) <= bytes)
        return [excerpt];
    const middle = Math.floor((line + endLine) / 2);
    const halves = [
        { line, endLine: middle },
        { line: middle + 1, endLine },
    ];
    return halves.flatMap((half) => splitToFit(toExcerpt(excerpt.file, within(excerpt.ranges, half)), bytes));
}


/***/ }),

/***/ 39582:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Be: () => (/* binding */ REVIEWER_SYSTEM_PROMPT),
/* harmony export */   IU: () => (/* binding */ buildTask),
/* harmony export */   bZ: () => (/* binding */ knownFindingsIn),
/* harmony export */   d7: () => (/* binding */ buildConnectionTest)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72392);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88138);
/* harmony import */ var _claims_locate_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9167);
/* harmony import */ var _lookup_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48725);
/* harmony import */ var _prompt_code_listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7870);
/* harmony import */ var _prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79767);
/* harmony import */ var _prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59420);
/* harmony import */ var _reviewers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51909);









/** The prompt asks for five. Where the server enforces it, this stops a model that never ends. */
const MAX_CLAIMS_PER_CALL = 20;
const MAX_KNOWN_FINDINGS = 30;
const MAX_REPLY_TOKENS = 1200;
const REVIEWER_SYSTEM_PROMPT = (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_5__/* .joinSections */ .lS)(`You review a code change for a busy maintainer. Report only faults that the change causes and that you can show: quote the code, and name the input or event that makes it fail. A breach of a rule that the maintainers or their guide state is a fault too. No praise, no summary, no advice to consider or verify something, and nothing that is already reported. Most changes have no such fault, and an empty list is then the right answer. Report at most five, worst first.`, `Severity: critical, data loss or a breach that an outsider can cause; high, a wrong result or a crash in ordinary use; medium, the same in a rare case; low, a minor cost; info, a remark.`, _prompt_code_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .LISTING_LEGEND */ .R8, _prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .UNTRUSTED_NOTICE */ .AY);
const categorized = _claims_locate_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .rawClaimSchema */ .CO.extend({ category: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .CATEGORIES */ .R6) });
function replySchemaOf(item) {
    return zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ findings: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(item).overwrite(keepWorstClaims).max(MAX_CLAIMS_PER_CALL) });
}
/** Cuts a reply that has too many claims by dropping the least severe. */
function keepWorstClaims(claims) {
    if (claims.length <= MAX_CLAIMS_PER_CALL)
        return claims;
    const rankOf = ({ severity }) => _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .SEVERITIES */ .oC.indexOf(severity);
    return claims.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, MAX_CLAIMS_PER_CALL);
}
/** A task with nothing to review, which tests a model with the most complex schema that we send. */
function buildConnectionTest(name) {
    return {
        name,
        system: REVIEWER_SYSTEM_PROMPT,
        prompt: 'This is a test of the connection. There is no change, so report no findings.',
        reply: replySchemaOf(categorized),
        tools: _lookup_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .LOOKUP_DESCRIPTIONS */ .b.map((tool) => ({ ...tool, run: async () => '' })),
        lookupRounds: 0,
        maxOutputTokens: MAX_REPLY_TOKENS,
    };
}
function agentNameOf({ categories }) {
    return categories.length > 1 ? 'quick' : categories[0];
}
async function buildTask(call, context) {
    const isCombined = call.categories.length > 1;
    const guidance = await context.guidance((0,_prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(call.batch));
    return {
        name: agentNameOf(call),
        schemaName: 'review',
        system: REVIEWER_SYSTEM_PROMPT,
        prompt: buildPrompt(call, guidance, context),
        shorterPrompt: () => buildPrompt({ ...call, batch: (0,_prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .shortenBatch */ .A8)(call.batch) }, guidance, context),
        reply: replySchemaOf(isCombined ? categorized : _claims_locate_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .rawClaimSchema */ .CO),
        // A combined call gets no tools: it must stay small, and a look-up resends the whole prompt.
        tools: isCombined ? [] : context.tools,
        maxOutputTokens: MAX_REPLY_TOKENS,
    };
}
function knownFindingsIn(paths, { known }) {
    return known
        .filter(({ path }) => paths.includes(path))
        .slice(0, MAX_KNOWN_FINDINGS)
        .map(({ path, line, title }) => `${path}:${line} ${title}`);
}
/** The shared text comes first and the reviewer's brief last, so that providers can cache it. */
function buildPrompt(call, guidance, context) {
    const known = knownFindingsIn((0,_prompt_excerpt_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(call.batch), context);
    const excerpts = call.batch.toSorted((a, b) => countReviewers(b) - countReviewers(a));
    return (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_5__/* .joinSections */ .lS)((0,_prompt_shared_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .describeIntent */ .y7)(context.change), guidance, ...excerpts.map(({ listing }) => listing), known.length > 0 ? (0,_agent_prompt_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteUntrusted */ .X0)('already-reported', known.join('\n')) : '', `<reviewer name="${agentNameOf(call)}">\n${briefOf(call.categories)}\n</reviewer>`);
}
function countReviewers({ file }) {
    return _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .CATEGORIES */ .R6.filter((category) => _reviewers_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEWERS */ .T[category].reads(file.path)).length;
}
function briefOf(categories) {
    if (categories.length === 1)
        return _reviewers_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEWERS */ .T[categories[0]].brief;
    const lines = categories.map((category) => `- ${category}: ${_reviewers_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEWERS */ .T[category].summary}`);
    return `Look for these, and give each finding its category:\n${lines.join('\n')}`;
}


/***/ }),

/***/ 51909:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ REVIEWERS),
/* harmony export */   _: () => (/* binding */ isCode)
/* harmony export */ });
/* harmony import */ var _core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72063);

const PROSE = /\.(md|mdx|rst|txt|adoc)$/i;
const SETTINGS = /\.(json|ya?ml|toml|ini|cfg|xml|properties)$|(^|\/)\.[^/]+$/i;
function isCode(path) {
    return !PROSE.test(path) && !SETTINGS.test(path);
}
function isProductCode(path) {
    return isCode(path) && !(0,_core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path);
}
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
        reads: (path) => !PROSE.test(path) && !(0,_core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path),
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
        reads: (path) => !SETTINGS.test(path) && !(0,_core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path),
        brief: `You review documentation. Look for:
- a docstring, comment or example that the change has made untrue;
- parameters, results or exceptions that are documented wrongly;
- a new public function whose use cannot be guessed, and that has no documentation.
Name what a reader would get wrong. Wording and grammar are no findings.`,
    },
};


/***/ }),

/***/ 50020:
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
/** The name with its enclosing definitions, such as `Cart.total`. A callback gets only theirs. */
function qualifiedNameOf(definition, { functions, classes }) {
    const names = [];
    for (let node = definition; node; node = node.parent) {
        if (functions.includes(node.type) || classes.includes(node.type))
            names.unshift(nameOf(node));
    }
    return names.filter(Boolean).join('.');
}


/***/ }),

/***/ 34411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ findMentions)
/* harmony export */ });
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63937);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46811);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44703);



const NAME_NODES = [
    'identifier',
    'property_identifier',
    'field_identifier',
    'type_identifier',
    'shorthand_property_identifier',
    'shorthand_property_identifier_pattern',
];
const IMPORTS = ['import_statement', 'import_from_statement', 'import_declaration'];
const MEMBERS = ['attribute', 'member_expression', 'selector_expression'];
const CALLS = [
    'call',
    'call_expression',
    'new_expression',
    'method_invocation',
    'object_creation_expression',
];
const CALLEE_FIELDS = ['function', 'constructor', 'name', 'type'];
const ASSIGNED_FIELDS = {
    assignment: 'left',
    variable_declarator: 'name',
    const_spec: 'name',
    var_spec: 'name',
};
/** Finds every occurrence of `name`. Returns none for a language that we cannot parse. */
async function findMentions(file, name) {
    const language = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(file.path);
    if (!language || !file.text.includes(name))
        return [];
    const scopes = [...language.functions, ...language.classes];
    return (0,_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .readTree */ .Z)(file.text, language, (root) => root
        .descendantsOfType(NAME_NODES)
        .filter((node) => node.endIndex - node.startIndex === name.length && node.text === name)
        .map((node) => {
        const isDefinition = scopes.includes(node.parent?.type ?? '') && isField(node, 'name');
        const outside = isDefinition ? (node.parent?.parent ?? null) : node;
        return {
            line: node.startPosition.row + 1,
            role: isDefinition ? 'definition' : roleOf(node),
            isTopLevel: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .closest */ .kp)(outside, ...scopes) === undefined,
        };
    }));
}
function roleOf(node) {
    const { parent } = node;
    if ((0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .closest */ .kp)(node, ...IMPORTS))
        return isSourceOfImport(node) ? 'use' : 'import';
    if (isBoundByRequire(node))
        return 'import';
    if (isField(node, ASSIGNED_FIELDS[parent?.type ?? '']))
        return 'assignment';
    if (parent?.type.includes('parameter') && !isField(node, 'value') && !isField(node, 'type')) {
        return 'parameter';
    }
    const isMember = parent && MEMBERS.includes(parent.type) && parent.lastNamedChild?.id === node.id;
    const callee = isMember ? parent : node;
    const isCalled = CALLS.includes(callee.parent?.type ?? '') &&
        CALLEE_FIELDS.some((field) => isField(callee, field));
    if (!isCalled)
        return 'use';
    return callee.parent?.parent?.type.startsWith('await') ? 'awaited-call' : 'call';
}
function isBoundByRequire(node) {
    const value = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .closest */ .kp)(node, 'variable_declarator')?.childForFieldName('value');
    const isBefore = value ? node.endIndex <= value.startIndex : false;
    return isBefore && !isField(node, 'key') && /^require\(/.test(value?.text ?? '');
}
/** `from os import path as p` binds neither `os` nor `path` in the file. */
function isSourceOfImport(node) {
    const name = node.parent?.type === 'dotted_name' ? node.parent : node;
    const hasAlias = Boolean(name.parent?.childForFieldName('alias')) && !isField(name, 'alias');
    return hasAlias || isField(name, 'module_name') || name.parent?.type === 'relative_import';
}
function isField(node, field) {
    return field !== undefined && node.parent?.childForFieldName(field)?.id === node.id;
}


/***/ }),

/***/ 46811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ textBefore),
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   eC: () => (/* binding */ textAfter),
/* harmony export */   fx: () => (/* binding */ withoutComments),
/* harmony export */   gF: () => (/* binding */ fieldText),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   jz: () => (/* binding */ linesOfNode),
/* harmony export */   kp: () => (/* binding */ closest),
/* harmony export */   ow: () => (/* binding */ calleeOf)
/* harmony export */ });
/** The node itself or its nearest ancestor that has one of these types. */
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
    return withoutComments(call?.childForFieldName('arguments')?.namedChildren ?? []);
}
function withoutComments(nodes) {
    return nodes.filter(({ type }) => !type.endsWith('comment'));
}
/** The callee of a call or constructor as written, without spaces: `db.query`, `new Function`. */
function calleeOf(call) {
    const start = call.childForFieldName('arguments')?.startIndex ?? call.endIndex;
    const written = call.text.slice(0, start - call.startIndex);
    const name = written
        .replace(/^new\s/, '')
        .replaceAll(/\s+/g, '')
        .replaceAll('?.', '.');
    return /^new\s/.test(written) ? `new ${name}` : name;
}
/** The text of `outer` that follows `inner`. */
function textAfter(inner, outer) {
    return outer.text.slice(inner.endIndex - outer.startIndex);
}
function textBefore(inner, outer) {
    return outer.text.slice(0, inner.startIndex - outer.startIndex);
}
function contains(outer, inner) {
    return !!outer && outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;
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


/***/ })

};
