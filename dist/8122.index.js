export const id = 8122;
export const ids = [8122];
export const modules = {

/***/ 76943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ SETTING_KEYS),
/* harmony export */   bn: () => (/* binding */ ACTION_INPUTS),
/* harmony export */   c6: () => (/* binding */ ACTION_OUTPUTS),
/* harmony export */   eo: () => (/* binding */ INPUT_KEYS)
/* harmony export */ });
/* unused harmony export FILE_ONLY_KEYS */
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17875);

const SETTING_KEYS = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .configSchema */ .Q
    .keyof()
    .options.filter((key) => key !== 'version');
/** Settings that are lists of mappings, which an Action input or a flag cannot express. */
const FILE_ONLY_KEYS = ['instructions', 'rules', 'projects'];
/** The settings that are inputs of the Action too. */
const INPUT_KEYS = SETTING_KEYS.filter((key) => !FILE_ONLY_KEYS.includes(key));
/** The inputs that are not settings. No file in the repository may choose a key or an endpoint. */
const ACTION_INPUTS = {
    'github-token': {
        description: 'The token that reads the pull request and posts the review.',
        // biome-ignore lint/suspicious/noTemplateCurlyInString: the runner evaluates this expression.
        default: '${{ github.token }}',
    },
    'push-token': {
        description: 'A token to push fixes with, so that CI runs on them without manual approval.',
    },
    'gemini-api-key': { description: 'Review with Gemini.' },
    'groq-api-key': { description: 'Review with Groq.' },
    'openai-api-key': { description: 'Review with OpenAI, or with the server at `openai-base-url`.' },
    'openai-base-url': {
        description: 'An OpenAI-compatible server, such as DeepSeek, vLLM, Ollama or llama.cpp.',
    },
    sarif: {
        description: "Paths or globs of other tools' SARIF files in the workspace, whose results are posted with CodeCraft's findings.",
    },
    shard: {
        description: 'The part of the work to do, such as `2/4`. The job saves its report and publishes nothing.',
    },
    reports: {
        description: "Files, folders or globs of the shards' JSON reports. The job merges them, verifies their fixes again, and publishes the result.",
    },
    'repair-label': {
        description: 'The label that a user with write access adds to an issue to request a repair. By default `codecraft`.',
    },
    'mcp-config': {
        description: 'The MCP servers and tools that a model may call while it explores the code for an issue, as JSON or the path of a JSON file.',
    },
    'cache-dir': {
        description: 'A folder in which to keep model replies for later runs, such as one that actions/cache restores.',
    },
    config: {
        description: 'The path of the settings file in the base commit, in place of `.codecraft.yml`.',
    },
};
const ACTION_OUTPUTS = {
    status: { description: '`clean`, `findings`, `incomplete` or `skipped`.' },
    score: {
        description: "The change's score from 0 to 100. Empty if nothing was checked, or if tests should have run and none did.",
    },
    findings: { description: 'The number of findings.' },
    critical: { description: 'The number of findings of `critical` severity.' },
    high: { description: 'The number of findings of `high` severity.' },
    medium: { description: 'The number of findings of `medium` severity.' },
    low: { description: 'The number of findings of `low` severity.' },
    info: { description: 'The number of findings of `info` severity.' },
    'fix-commit': { description: 'The last commit that was pushed. Empty when none was.' },
    repair: { description: 'For an issue: `verified`, `unverified`, `located` or `failed`.' },
    'repair-score': { description: "The patch's score from 0 to 1. Empty when there is no patch." },
    'pull-request': { description: "The URL of an issue's draft pull request, if it has one." },
    'report-json': { description: 'The path of the report as JSON.' },
    'report-markdown': { description: 'The path of the report as Markdown.' },
    'report-sarif': { description: 'The path of the report as SARIF 2.1.0.' },
};


/***/ }),

/***/ 96768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ql: () => (/* binding */ decodeSettingsFile),
/* harmony export */   Rj: () => (/* binding */ decodeUserText),
/* harmony export */   zS: () => (/* binding */ fileError)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_text_encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79131);


const MAX_SETTINGS_KIB = 64;
/** Like `decodeUserText`, with the size limit of a settings file. */
function decodeSettingsFile(bytes, name) {
    if (bytes.length <= MAX_SETTINGS_KIB * 1024)
        return decodeUserText(bytes, name);
    throw fileError(name, `it is over ${MAX_SETTINGS_KIB} KiB`, 'Check that this is the right file.');
}
/** Decodes a file that the user gave us, with LF line endings. Throws rather than misread it. */
function decodeUserText(bytes, name) {
    const text = (0,_core_text_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeBytes */ .yj)(bytes);
    // UTF-16 without a byte-order mark is valid UTF-8, but has a NUL beside its first letter.
    const hasNul = text.slice(0, 2).includes('\0');
    if (hasNul || (0,_core_text_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeLosslessly */ .UC)(bytes, (0,_core_text_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .bomEncoding */ .qY)(bytes) ?? 'utf8') === undefined) {
        throw fileError(name, 'it is not UTF-8 text', 'Save it as UTF-8.');
    }
    return text.replaceAll(/\r\n?/g, '\n');
}
function fileError(place, problem, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'config-unreadable', message: `${place}: ${problem}.`, remedy });
}


/***/ }),

/***/ 60263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QW: () => (/* binding */ describeValues),
/* harmony export */   Zv: () => (/* binding */ listNames),
/* harmony export */   qk: () => (/* binding */ settingShape)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98439);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17875);


function settingShape(key) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .toJSONSchema */ .bl(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .configSchema */ .Q.shape[key], { io: 'input' });
}
/** Describes the allowed values, in words that complete "It must be ...". */
function describeValues(shape) {
    if (shape.enum)
        return `one of ${listNames(shape.enum)}`;
    switch (shape.type) {
        case 'boolean':
            return '`true` or `false`';
        case 'integer':
            return `a whole number ${describeRange(shape)}`;
        case 'number':
            return `a number ${describeRange(shape)}`;
        case 'array':
            return describeList(shape);
        case 'object':
            return `a mapping of ${listNames(Object.keys(shape.properties ?? {}))}`;
        case 'string':
            if (shape.pattern?.startsWith('^\\/'))
                return 'a path that starts with `/`';
            if (shape.pattern)
                return `up to ${shape.maxLength} letters, digits, \`-\`, \`_\` and \`.\``;
            return shape.maxLength ? `text of at most ${shape.maxLength} characters` : 'text';
    }
}
function describeList({ items, minItems, maxItems }) {
    if (items?.enum)
        return `a list of any of ${listNames(items.enum)}`;
    if (maxItems)
        return `a list of at most ${maxItems}`;
    return minItems ? 'a list of one or more' : 'a list';
}
function listNames(names) {
    return names.map((name) => `\`${name}\``).join(', ');
}
function describeRange({ minimum, exclusiveMinimum, maximum }) {
    // Zod gives every integer MAX_SAFE_INTEGER as its maximum, which is not worth showing.
    const isOpenEnded = maximum === undefined || maximum === Number.MAX_SAFE_INTEGER;
    if (exclusiveMinimum === undefined) {
        return isOpenEnded ? `from ${minimum} up` : `from ${minimum} to ${maximum}`;
    }
    return isOpenEnded ? `above ${exclusiveMinimum}` : `above ${exclusiveMinimum}, up to ${maximum}`;
}


/***/ }),

/***/ 38721:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ nearestName)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const MAX_NAME_LENGTH = 60;
/** The name that was probably meant, if one is close. A guess could suggest `push` for `no`. */
function nearestName(given, names) {
    const typed = given.slice(0, MAX_NAME_LENGTH).toLowerCase().replaceAll(/[_\s]/g, '-');
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed, names);
    if ((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, nearest) <= Math.ceil(Math.min(typed.length, nearest.length) / 2)) {
        return nearest;
    }
    if (typed.length < 3)
        return undefined;
    return names.find((name) => name.includes(typed) || typed.includes(name));
}


/***/ }),

/***/ 93541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D1: () => (/* binding */ declaredProjects),
/* harmony export */   Ml: () => (/* binding */ projectsSchema),
/* harmony export */   hq: () => (/* binding */ variablesSchema)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);


const MAX_PROJECTS = 200;
const VARIABLE_NAME = /^[A-Za-z_]\w*$/;
/** The runner passes an action its inputs as `INPUT_*`, and the job's own tokens as `ACTIONS_*`. */
const RESERVED_VARIABLES = /^((GITHUB|GH)(_ENTERPRISE)?_TOKEN|(GEMINI|GROQ|OPENAI)_API_KEY|(INPUT|ACTIONS)_.*)$/i;
function reject(context, message, remedy, ...path) {
    context.addIssue({ code: 'custom', message, path, params: { remedy } });
}
const variable = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().superRefine((name, context) => {
    if (RESERVED_VARIABLES.test(name)) {
        const remedy = 'Give the tests a credential of their own, under another name.';
        reject(context, `\`test-env\` cannot pass \`${name}\` to the code under review`, remedy);
    }
    else if (!VARIABLE_NAME.test(name)) {
        // The message does not quote the item, because `NAME=value` may hold a secret.
        const remedy = "List names only, and set their values in the step's `env`.";
        reject(context, 'an item of `test-env` is not the name of a variable', remedy);
    }
});
const variablesSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(variable);
const project = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).describe("The folder, relative to the repository's root (`.`)."),
    'setup-command': zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('Overrides the detected install command.'),
    'test-command': zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('Runs the tests, and writes JUnit XML.'),
    'test-report': zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .optional()
        .describe('A glob of the JUnit XML files, relative to `path`.'),
    'test-env': variablesSchema.optional().describe('Overrides the top-level `test-env`.'),
    'test-network': zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('Overrides the top-level `test-network`.'),
});
const projectsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(project)
    .max(MAX_PROJECTS)
    .superRefine((projects, context) => {
    const folders = projects.map(({ path }) => normalizeFolder(path));
    for (const [at, folder] of folders.entries()) {
        if (/^(\/|\.\.(\/|$))|[\\*]/.test(folder)) {
            const remedy = 'Name one folder, with forward slashes, such as `services/api`.';
            reject(context, `\`${folder}\` is not a folder of the repository`, remedy, at, 'path');
        }
        else if (folders.indexOf(folder) < at) {
            reject(context, `two projects have the path \`${folder || '.'}\``, 'Keep one.', at, 'path');
        }
    }
});
/** The top-level commands apply to the root project, unless its own entry overrides them. */
function declaredProjects(config) {
    const entries = config.projects.map((entry) => ({ ...entry, path: normalizeFolder(entry.path) }));
    const hasCommands = config['setup-command'] ?? config['test-command'] ?? config['test-report'];
    if (hasCommands && !entries.some(({ path }) => path === ''))
        entries.push({ path: '' });
    return entries.map((entry) => {
        const inherited = entry.path === '' ? config : {};
        return {
            path: entry.path,
            setupCommand: entry['setup-command'] ?? inherited['setup-command'],
            testCommand: entry['test-command'] ?? inherited['test-command'],
            testReport: entry['test-report'] ?? inherited['test-report'],
            testEnv: entry['test-env'],
            testNetwork: entry['test-network'],
        };
    });
}
function normalizeFolder(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix
        .normalize(path)
        .replace(/(?<=.)\/$/, '')
        .replace(/^\.$/, '');
}


/***/ }),

/***/ 17875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ configSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/ports/sandbox.js
var sandbox = __webpack_require__(86786);
// EXTERNAL MODULE: ./build/core/records/finding.js
var finding = __webpack_require__(88138);
;// CONCATENATED MODULE: ./build/config/custom-rules.js


const RULE_LANGUAGES = ['python', 'javascript', 'typescript', 'tsx', 'go', 'java'];
const MAX_RULES = 200;
const globsSchema = schemas/* array */.YOg(schemas/* string */.YjP().min(1));
const fields = schemas/* strictObject */.rej({
    id: schemas/* string */.YjP()
        .regex(/^[\w.-]+$/)
        .max(60)
        .describe('Findings of this rule are reported as `custom/ID`.'),
    message: schemas/* string */.YjP().min(1).max(1000).describe('What is wrong, and what to do instead.'),
    severity: schemas/* enum */.k5n(finding/* SEVERITIES */.oC).default('medium').describe('The severity of its findings.'),
    category: schemas/* enum */.k5n(finding/* CATEGORIES */.R6).default('quality').describe('The category of its findings.'),
    paths: globsSchema.min(1).optional().describe('Globs of the files to check. By default, all.'),
    exclude: globsSchema.optional().describe('Globs of files not to check.'),
    pattern: schemas/* string */.YjP().min(1).max(2000).optional().describe('A regular expression, in RE2 syntax.'),
    query: schemas/* string */.YjP().min(1).max(4000).optional().describe('A tree-sitter query.'),
    language: schemas/* enum */.k5n(RULE_LANGUAGES)
        .optional()
        .describe('Checks only files in this language. A `query` needs it.'),
});
const rule = fields
    .superRefine((given, context) => {
    const problem = findProblem(given);
    if (problem)
        context.addIssue({ code: 'custom', ...problem });
})
    .meta({ oneOf: [{ required: ['pattern'] }, { required: ['query', 'language'] }] });
const rulesSchema = schemas/* array */.YOg(rule)
    .max(MAX_RULES)
    .superRefine((rules, context) => {
    const ids = rules.map(({ id }) => id.toLowerCase());
    const at = ids.findIndex((id, index) => ids.indexOf(id) < index);
    if (at === -1)
        return;
    const message = `two rules have the id \`${rules[at]?.id}\``;
    const params = { remedy: 'Rename one of them.' };
    context.addIssue({ code: 'custom', path: [at, 'id'], message, params });
});
function findProblem({ id, pattern, query, language }) {
    const problem = (key, detail, remedy) => ({
        path: [key],
        message: `the rule \`${id}\` has ${detail}`,
        params: { remedy },
    });
    if (pattern && query)
        return problem('query', 'both a `pattern` and a `query`', 'Keep one.');
    if (!pattern && !query)
        return problem('id', 'neither a `pattern` nor a `query`', 'Add one.');
    if (query && !language) {
        return problem('query', 'no `language`', `Add one of ${RULE_LANGUAGES.join(', ')}.`);
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/config/projects.js
var projects = __webpack_require__(93541);
;// CONCATENATED MODULE: ./build/config/schema.js





const severity = schemas/* enum */.k5n(finding/* SEVERITIES */.oC);
const instruction = schemas/* strictObject */.rej({
    paths: globsSchema.min(1).describe('Globs of the files that the instruction applies to.'),
    text: schemas/* string */.YjP().min(1).max(4000).describe('What the reviewers should look for or ignore.'),
});
/** Every setting, its default and its description. The docs and `action.yml` are made from this. */
const configSchema = schemas/* strictObject */.rej({
    version: schemas/* literal */.euz(1).default(1).describe("The version of this file's format."),
    agents: schemas/* array */.YOg(schemas/* enum */.k5n(finding/* CATEGORIES */.R6))
        .default([...finding/* CATEGORIES */.R6])
        .describe('The model reviewers to run. The scanners always run.'),
    model: schemas/* string */.YjP()
        .optional()
        .describe('The model, as `provider/id`, or `none`. Further models, separated by commas, are fallbacks.'),
    depth: schemas/* enum */.k5n(['full', 'quick'])
        .default('full')
        .describe('`quick` makes one combined call in place of five reviewers.'),
    cache: schemas/* boolean */.zMY()
        .default(true)
        .describe('Reuse model replies for unchanged requests. `repair`, `build` and `debug` never use the cache.'),
    'custom-prompt': schemas/* string */.YjP()
        .max(4000)
        .optional()
        .describe('Extra instructions for the reviewers.'),
    instructions: schemas/* array */.YOg(instruction)
        .default([])
        .describe('Instructions for the reviewers of certain paths.'),
    rules: rulesSchema.default([]).describe("The project's own rules, as patterns or queries."),
    ignore: globsSchema.default([]).describe('Globs of paths not to review.'),
    'skip-drafts': schemas/* boolean */.zMY().default(true).describe('The Action skips draft pull requests.'),
    'skip-labels': schemas/* array */.YOg(schemas/* string */.YjP().min(1))
        .default(['skip-codecraft'])
        .describe('The Action skips pull requests that have one of these labels.'),
    severity: severity.default('info').describe('The lowest severity to report.'),
    'fail-on': schemas/* enum */.k5n([...finding/* SEVERITIES */.oC, 'none'])
        .default('high')
        .describe('An unfixed finding of this severity or worse fails the run.'),
    'fail-on-reviewed': schemas/* boolean */.zMY()
        .default(false)
        .describe("Let a model's finding fail the run even if no test or scanner confirms it."),
    'fail-on-incomplete': schemas/* boolean */.zMY()
        .default(false)
        .describe('Fail the Action when a stage that should have run could not.'),
    'comment-severity': severity
        .default('medium')
        .describe('The lowest severity that gets an inline comment.'),
    'max-comments': schemas/* int */.Whr().min(0).max(50).default(10).describe('The limit on inline comments.'),
    fix: schemas/* enum */.k5n(['push', 'suggest', 'off'])
        .default('push')
        .describe('Push verified fixes, only suggest them, or make none.'),
    'max-fix-rounds': schemas/* int */.Whr()
        .min(0)
        .default(3)
        .describe('How many times to push fixes to one pull request, unless a user with write access asks for more.'),
    'commit-tests': schemas/* boolean */.zMY()
        .default(false)
        .describe('Also push generated tests that pass and add coverage.'),
    'allow-failing-tests': schemas/* boolean */.zMY()
        .default(false)
        .describe('Push a fix even if tests that already fail on the base still fail.'),
    'setup-command': schemas/* string */.YjP()
        .optional()
        .describe('A shell command that installs the root project, in place of the detected one.'),
    'test-command': schemas/* string */.YjP()
        .optional()
        .describe("A shell command that runs the root project's tests, and writes JUnit XML."),
    'test-report': schemas/* string */.YjP().optional().describe('A glob of the files that `test-command` writes.'),
    'test-env': projects/* variablesSchema */.hq
        .default([])
        .describe('The names of the environment variables to pass to tests.'),
    projects: projects/* projectsSchema */.Ml.default([]).describe('Settings for individual projects, by folder.'),
    wheelhouse: schemas/* string */.YjP()
        .optional()
        .describe('A folder of wheels to install from, in place of any package index.'),
    'test-network': schemas/* boolean */.zMY().default(false).describe('Let tests connect to other machines.'),
    compare: schemas/* enum */.k5n(['auto', 'on', 'off'])
        .default('auto')
        .describe('Run the base and the head on the same generated inputs. `auto` does so only in the sandbox, with `test-network` off.'),
    'compare-seconds': schemas/* number */.aig()
        .positive()
        .default(20)
        .describe('How long to search for inputs on which the base and the head differ.'),
    rehearse: schemas/* boolean */.zMY()
        .default(false)
        .describe('Also package, install and start each package that a change affects.'),
    'start-command': schemas/* string */.YjP()
        .optional()
        .describe('A shell command that starts the installed package in a rehearsal. It gets a free `$PORT`.'),
    'health-path': schemas/* string */.YjP()
        .regex(/^\/[!-~]*$/, 'must be a path such as /health')
        .optional()
        .describe('Marks the package as a service, which must answer a GET of this path on `$PORT`.'),
    'max-request-tokens': schemas/* int */.Whr()
        .min(4000)
        .optional()
        .describe("The token limit of one model request. For Groq the default is its free plan's 8,000."),
    'max-test-seconds': schemas/* number */.aig()
        .positive()
        .default(60)
        .describe('The time limit for one test, in seconds. A test that takes longer counts as hanging.'),
    'max-minutes': schemas/* number */.aig().positive().max(360).default(15).describe('The time budget of a run.'),
    'max-disk-gb': schemas/* number */.aig()
        .positive()
        .default(sandbox/* DEFAULT_DISK_GIB */.t)
        .describe('The disk space limit, in GiB, for installs and tests in the sandbox.'),
    'max-tokens': schemas/* int */.Whr()
        .positive()
        .default(300_000)
        .describe('The token budget of a run, for all agents and retries together.'),
});


/***/ }),

/***/ 27249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ validateSettings),
/* harmony export */   s: () => (/* binding */ isSettingKey)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71153);
/* harmony import */ var _action_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76943);
/* harmony import */ var _describe_setting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60263);
/* harmony import */ var _nearest_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38721);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17875);






/** Returns only the settings that are set, without defaults. Throws at the first invalid one. */
function validateSettings(values, locate) {
    const { version, ...settings } = values;
    // The version is checked first, because a newer format may have keys that this release lacks.
    validateVersion(version, locate);
    const valid = {};
    for (const [key, value] of Object.entries(settings)) {
        if (!isSettingKey(key)) {
            const message = `${locate(key)}: there is no setting ${describeValue(key)}.`;
            throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'config-unknown-key', message, remedy: remedyForUnknown(key) });
        }
        if (value !== undefined && value !== null)
            valid[key] = validateValue(key, value, locate);
    }
    return valid;
}
function isSettingKey(key) {
    return _action_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTING_KEYS */ .GS.some((known) => known === key);
}
function validateVersion(version, locate) {
    if (_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .configSchema */ .Q.shape.version.safeParse(version ?? undefined).success)
        return;
    const supported = _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .configSchema */ .Q.shape.version.parse(undefined);
    const isNewer = typeof version === 'number' && version > supported;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
        code: 'config-version',
        message: `${locate('version')}: this CodeCraft reads version ${supported}, not ${describeValue(version)}.`,
        remedy: isNewer ? 'Update CodeCraft.' : `Write \`version: ${supported}\`, or leave it out.`,
    });
}
function validateValue(key, given, locate) {
    const value = Array.isArray(given) ? given.map(withoutNullFields) : given;
    const result = _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .configSchema */ .Q.shape[key].safeParse(value);
    if (result.success)
        return result.data;
    // An unknown key is reported first: a misspelt key also makes the intended one look missing.
    const { issues } = result.error;
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    const path = issue?.path ?? [];
    const part = findPart(path, { name: `\`${key}\``, value, shape: (0,_describe_setting_js__WEBPACK_IMPORTED_MODULE_2__/* .settingShape */ .qk)(key) });
    if (issue?.code === 'unrecognized_keys') {
        const [unknown = ''] = issue.keys;
        throw unknownKeyError(unknown, part, locate(key, ...path, unknown));
    }
    const where = locate(key, ...path);
    if (issue?.code !== 'custom')
        throw badValueError(`${where}: ${part.name}`, part.value, part.shape);
    const message = `${where}: ${issue.message}.`;
    throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'config-bad-value', message, remedy: issue.params?.remedy });
}
function withoutNullFields(item) {
    if (typeof item !== 'object' || item === null || Array.isArray(item))
        return item;
    return Object.fromEntries(Object.entries(item).filter(([, value]) => value !== null));
}
function findPart([step, ...rest], parent) {
    const isItem = typeof step === 'number';
    const shape = isItem ? parent.shape.items : parent.shape.properties?.[String(step)];
    if (step === undefined || !shape)
        return parent;
    const name = isItem ? `an item of ${parent.name}` : `\`${String(step)}\``;
    return findPart(rest, { name, value: Reflect.get(Object(parent.value), step), shape });
}
function unknownKeyError(key, { name, shape }, where) {
    const keys = Object.keys(shape.properties ?? {});
    const nearest = (0,_nearest_name_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestName */ .q)(key, keys);
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
        code: 'config-unknown-key',
        message: `${where}: ${name} has no key ${describeValue(key)}.`,
        remedy: nearest ? `Did you mean \`${nearest}\`?` : `The keys are ${(0,_describe_setting_js__WEBPACK_IMPORTED_MODULE_2__/* .listNames */ .Zv)(keys)}.`,
    });
}
function badValueError(subject, value, shape) {
    const nearest = shape.enum && typeof value === 'string' && (0,_nearest_name_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestName */ .q)(value, shape.enum);
    const example = shape.type === 'array' ? describeListSyntax(shape) : '';
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
        code: 'config-bad-value',
        message: `${subject} ${value === undefined ? 'is missing' : `cannot be ${describeValue(value)}`}.`,
        remedy: nearest
            ? `Did you mean \`${nearest}\`? It must be ${(0,_describe_setting_js__WEBPACK_IMPORTED_MODULE_2__/* .describeValues */ .QW)(shape)}.`
            : `It must be ${(0,_describe_setting_js__WEBPACK_IMPORTED_MODULE_2__/* .describeValues */ .QW)(shape)}${example}.`,
    });
}
function describeListSyntax({ items }) {
    return items?.type === 'object' ? ', with `- ` before each item' : ', in square brackets';
}
function remedyForUnknown(key) {
    if (Object.hasOwn(_action_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTION_INPUTS */ .bn, key)) {
        return 'Pass it to the Action as an input: tokens, keys and endpoints are never settings.';
    }
    const nearest = (0,_nearest_name_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestName */ .q)(key, _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .configSchema */ .Q.keyof().options);
    return nearest ? `Did you mean \`${nearest}\`?` : `The settings are ${(0,_describe_setting_js__WEBPACK_IMPORTED_MODULE_2__/* .listNames */ .Zv)(_action_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTING_KEYS */ .GS)}.`;
}
function describeValue(value) {
    if (typeof value === 'string')
        return JSON.stringify((0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .truncate */ .xv)(value, 40));
    if (value === null || value === undefined)
        return 'empty';
    if (Array.isArray(value))
        return value.length === 0 ? 'empty' : 'a list';
    return typeof value === 'object' ? 'a mapping' : String(value);
}


/***/ }),

/***/ 86786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ DiskLimitError),
/* harmony export */   t: () => (/* binding */ DEFAULT_DISK_GIB)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

const DEFAULT_DISK_GIB = 20;
/** Thrown, not returned as an `ending`, so that no caller mistakes it for a failing test. */
class DiskLimitError extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 {
}


/***/ })

};
