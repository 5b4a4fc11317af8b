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
    'anthropic-api-key': { description: 'Review with Claude.' },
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
        description: 'A folder outside the checkout in which to keep dependencies and model replies for later runs, such as one that actions/cache restores.',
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
/* harmony export */   QU: () => (/* binding */ formOf),
/* harmony export */   QW: () => (/* binding */ describeValues),
/* harmony export */   Zv: () => (/* binding */ listNames),
/* harmony export */   qk: () => (/* binding */ settingShape)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98439);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17875);


function settingShape(key) {
    const options = { io: 'input', override: describeFirstForm };
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .toJSONSchema */ .bl(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .configSchema */ .Q.shape[key], options);
}
function describeFirstForm({ jsonSchema }) {
    Object.assign(jsonSchema, { ...jsonSchema.anyOf?.[0], ...jsonSchema });
}
/** Of a setting's forms, the one in which this value is written. */
function formOf(shape, value) {
    const type = Array.isArray(value) ? 'array' : typeof value;
    return shape.anyOf?.find((form) => form.type === type) ?? shape;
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
/* harmony export */   D: () => (/* binding */ declaredProjects),
/* harmony export */   M: () => (/* binding */ projectsSchema)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _recipe_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45035);
/* harmony import */ var _reject_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67432);
/* harmony import */ var _test_env_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90249);





const MAX_PROJECTS = 200;
const project = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1).describe("The folder, relative to the repository's root (`.`)."),
    'setup-command': zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional().describe('Overrides the detected install command.'),
    'prepare-command': zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional().describe('Runs after the install.'),
    'test-command': zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional().describe('Runs the tests, and reports JUnit XML or TAP.'),
    'test-report': zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional().describe('A glob of the report files, relative to `path`.'),
    'test-env': _test_env_js__WEBPACK_IMPORTED_MODULE_2__/* .variablesSchema */ .hq.optional().describe('Overrides the top-level `test-env`.'),
    'test-network': zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional().describe('Overrides the top-level `test-network`.'),
    services: _recipe_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .servicesSchema */ .y$.optional().describe('Overrides the top-level `services`.'),
    versions: _recipe_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .versionsSchema */ .fy.optional().describe('Overrides the top-level `versions`.'),
    'system-packages': _recipe_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .systemPackagesSchema */ .Uw
        .optional()
        .describe('Overrides the top-level `system-packages`.'),
});
const projectsSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(project)
    .max(MAX_PROJECTS)
    .superRefine((projects, context) => {
    const folders = projects.map(({ path }) => normalizeFolder(path));
    for (const [at, folder] of folders.entries()) {
        if (/^(\/|\.\.(\/|$))|[\\*]/.test(folder)) {
            const remedy = 'Name one folder, with forward slashes, such as `services/api`.';
            (0,_reject_js__WEBPACK_IMPORTED_MODULE_4__/* .reject */ .k)(context, `\`${folder}\` is not a folder of the repository`, remedy, at, 'path');
        }
        else if (folders.indexOf(folder) < at) {
            (0,_reject_js__WEBPACK_IMPORTED_MODULE_4__/* .reject */ .k)(context, `two projects have the path \`${folder || '.'}\``, 'Keep one.', at, 'path');
        }
    }
});
/** The top-level commands apply to the root project, unless its own entry overrides them. */
function declaredProjects(config) {
    const entries = config.projects.map((entry) => ({ ...entry, path: normalizeFolder(entry.path) }));
    const hasCommands = config['setup-command'] ??
        config['prepare-command'] ??
        config['test-command'] ??
        config['test-report'];
    if (hasCommands && !entries.some(({ path }) => path === ''))
        entries.push({ path: '' });
    return entries.map((entry) => {
        const inherited = entry.path === '' ? config : {};
        return {
            path: entry.path,
            setupCommand: entry['setup-command'] ?? inherited['setup-command'],
            prepareCommand: entry['prepare-command'] ?? inherited['prepare-command'],
            testCommand: entry['test-command'] ?? inherited['test-command'],
            testReport: entry['test-report'] ?? inherited['test-report'],
            testEnv: entry['test-env'] && (0,_test_env_js__WEBPACK_IMPORTED_MODULE_2__/* .passedVariableNames */ .hx)(entry['test-env']),
            testNetwork: entry['test-network'],
            recipe: (0,_recipe_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .recipeSettingsOf */ .Xe)(entry),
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

/***/ 45035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uw: () => (/* binding */ systemPackagesSchema),
/* harmony export */   Xe: () => (/* binding */ recipeSettingsOf),
/* harmony export */   fy: () => (/* binding */ versionsSchema),
/* harmony export */   nM: () => (/* binding */ SYSTEM_PACKAGE_NAME),
/* harmony export */   y$: () => (/* binding */ servicesSchema)
/* harmony export */ });
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62088);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _core_records_recipe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36261);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71153);
/* harmony import */ var _reject_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67432);
/* harmony import */ var _service_images_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14731);
/* harmony import */ var _test_env_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90249);







const MAX_SERVICES = 8;
const SYSTEM_PACKAGE_NAME = /^[a-z0-9][a-z0-9+.-]*$/;
/** Text that passes `isValid`. `problem` completes a sentence that starts with the text. */
function checkedText(isValid, problem, remedy) {
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().superRefine((text, context) => {
        if (!isValid(text))
            (0,_reject_js__WEBPACK_IMPORTED_MODULE_5__/* .reject */ .k)(context, `${JSON.stringify((0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .truncate */ .xv)(text, 40))} ${problem}`, remedy);
    });
}
const image = checkedText(_service_images_js__WEBPACK_IMPORTED_MODULE_2__/* .parseServiceImage */ .Q, 'is not a service that CodeCraft can start', 'Name `postgres`, `mysql`, `mariadb`, `redis`, `valkey` or `mongo`, with any version after a colon, or write `[]` for none. Start another server yourself, and set `test-network`.');
const plainName = checkedText((text) => /^\w[\w.-]{0,62}$/.test(text), 'is not a name', 'Use up to 63 letters, digits, `_`, `-` and `.`.');
const service = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    image: image.describe('The server and its version, as a Docker image such as `postgres:16`.'),
    host: plainName.optional().describe('Another name for `localhost` that the project uses.'),
    port: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
        .min(1)
        .max(65_535)
        .optional()
        .describe("The port, if it is not the server's usual one."),
    user: plainName.optional().describe('The user that the tests connect as.'),
    password: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional().describe("That user's password."),
    databases: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(plainName).optional().describe('The databases to create.'),
    extensions: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(plainName).optional().describe("PostgreSQL's extensions, such as `vector`."),
    'replica-set': plainName.optional().describe("The name of MongoDB's replica set."),
});
const servicesSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([image, service])).max(MAX_SERVICES);
const version = checkedText((text) => /\d/.test(text) && (0,semver__WEBPACK_IMPORTED_MODULE_0__.validRange)(text), 'is not a version', 'Write one such as `3.12`, or a range such as `">=20"`.').optional();
const versionsSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej(Object.fromEntries(_core_records_recipe_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOL_NAMES */ .K2.map((tool) => [tool, version])));
const systemPackagesSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(checkedText((text) => SYSTEM_PACKAGE_NAME.test(text), 'is not the name of a package', 'List Debian names without versions, separated by commas, such as `[libpq-dev, make]`.'));
/** The recipe's lines in the top-level settings or in a project's. Undefined if it sets none. */
function recipeSettingsOf(written) {
    const { services, versions, 'system-packages': packages, 'test-env': testEnv } = written;
    if (!(services || versions || packages || testEnv))
        return undefined;
    return {
        ...(services && { services: services.flatMap(toService) }),
        ...(versions && {
            versions: _core_records_recipe_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOL_NAMES */ .K2.flatMap((tool) => {
                const range = versions[tool];
                return range ? [{ tool, range, isRequired: true, source: '`versions`' }] : [];
            }),
        }),
        ...(packages && {
            systemPackages: packages.map((name) => ({ name, source: '`system-packages`' })),
        }),
        ...(testEnv && { variables: (0,_test_env_js__WEBPACK_IMPORTED_MODULE_3__/* .givenVariables */ .P)(testEnv) }),
    };
}
function toService(item) {
    const written = typeof item === 'string' ? { image: item } : item;
    const { image, 'replica-set': name, ...fields } = written;
    const server = (0,_service_images_js__WEBPACK_IMPORTED_MODULE_2__/* .parseServiceImage */ .Q)(image);
    const replicaSet = name ?? server?.replicaSet;
    return server ? [{ ...server, ...fields, replicaSet, source: '`services`' }] : [];
}


/***/ }),

/***/ 67432:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ reject)
/* harmony export */ });
/** Refuses a value with a message and a remedy of our own, which `validateSettings` reports. */
function reject(context, message, remedy, ...path) {
    context.addIssue({ code: 'custom', message, path, params: { remedy } });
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
// EXTERNAL MODULE: ./build/config/recipe-settings.js
var recipe_settings = __webpack_require__(45035);
// EXTERNAL MODULE: ./build/config/test-env.js
var test_env = __webpack_require__(90249);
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
        .describe('Reuse model replies and installed dependencies from earlier runs. `repair`, `build` and `debug` never reuse replies.'),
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
    'prepare-command': schemas/* string */.YjP()
        .optional()
        .describe('A shell command that runs after the root project is installed and its services have started, such as a migration.'),
    'test-command': schemas/* string */.YjP()
        .optional()
        .describe("A shell command that runs the root project's tests, and reports JUnit XML or TAP."),
    'test-report': schemas/* string */.YjP().optional().describe('A glob of the files that `test-command` writes.'),
    'test-env': test_env/* variablesSchema */.hq
        .default([])
        .describe('The environment variables of tests: a name passes on its value, and in the file `NAME: value` sets one.'),
    services: recipe_settings/* servicesSchema */.y$
        .optional()
        .describe('The servers to start for tests, such as `postgres:16`, in place of the detected ones. `[]` starts none.'),
    versions: recipe_settings/* versionsSchema */.fy
        .optional()
        .describe('The versions of tools, such as `python: 3.12`, in place of the detected ones.'),
    'system-packages': recipe_settings/* systemPackagesSchema */.Uw
        .optional()
        .describe('Libraries and programs to add to the sandbox, by their Debian names, such as `libpq-dev`.'),
    projects: projects/* projectsSchema */.M.default([]).describe('Settings for individual projects, by folder.'),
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
        .describe('How long to search for inputs on which the base and the head differ. Variants of Python tests get twice as long, and those of JavaScript tests a quarter longer.'),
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
        .default(sandbox/* DEFAULT_DISK_GIB */.t5)
        .describe('The disk space limit, in GiB, for installs and tests in the sandbox.'),
    'max-tokens': schemas/* int */.Whr()
        .positive()
        .default(300_000)
        .describe('The token budget of a run, for all agents and retries together.'),
});


/***/ }),

/***/ 14731:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ parseServiceImage)
/* harmony export */ });
/* harmony import */ var _core_records_recipe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36261);

/** By the image's name, without its registry, owner and tag. */
const IMAGES = [
    [/^postgis$/, { kind: 'postgres', extensions: ['postgis'] }],
    [/^pgvector$/, { kind: 'postgres', flavor: 'pgvector' }],
    [
        /^(postgres(ql)?(-(?!exporter|backup|client|meta|mcp|operator).*)?|pgautoupgrade|timescaledb(-ha)?)$/,
        { kind: 'postgres' },
    ],
    [/^(mysql(-server)?|percona(-server)?)$/, { kind: 'mysql' }],
    [/^mariadb$/, { kind: 'mysql', flavor: 'mariadb' }],
    [/^redis(-stack(-server)?)?$/, { kind: 'redis' }],
    [/^valkey$/, { kind: 'redis', flavor: 'valkey' }],
    [/^mongo(db)?(-community-server)?$/, { kind: 'mongodb' }],
    [
        /^mongo(db)?-(atlas-local|(single-)?replica(-?set)?)$/,
        { kind: 'mongodb', replicaSet: _core_records_recipe_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_REPLICA_SET */ .MW },
    ],
];
/** The tags of these images start with a version of their own, and not with the server's. */
const OWN_VERSION_FIRST = /^(pgvector|timescaledb)/;
/** The server in a Docker image such as `postgres:16-alpine`, if it is one that we can start. */
function parseServiceImage(image) {
    const last = image
        .trim()
        .toLowerCase()
        .replace(/@sha256:.*/, '')
        .split('/')
        .at(-1) ?? '';
    const [name = '', tag = ''] = last.split(/[:@]/);
    const server = IMAGES.find(([pattern]) => pattern.test(name))?.[1];
    const pattern = OWN_VERSION_FIRST.test(name) ? /pg(\d+)/ : /^v?(\d+(?:\.\d+)?)/;
    const version = pattern.exec(tag)?.[1];
    return server && version ? { ...server, version } : server;
}


/***/ }),

/***/ 90249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ givenVariables),
/* harmony export */   hq: () => (/* binding */ variablesSchema),
/* harmony export */   hx: () => (/* binding */ passedVariableNames),
/* harmony export */   nN: () => (/* binding */ VARIABLE_NAME)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _reject_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67432);


const VARIABLE_NAME = /^[A-Za-z_]\w*$/;
/** The runner passes an action its inputs as `INPUT_*`, and the job's own tokens as `ACTIONS_*`. */
const RESERVED_VARIABLES = /^((GITHUB|GH)(_ENTERPRISE)?_TOKEN|(GEMINI|GROQ|OPENAI)_API_KEY|(INPUT|ACTIONS)_.*)$/i;
const SANDBOX_VARIABLES = /^(PATH|HOME|TMPDIR)$/;
function checkName(name, context, ...path) {
    if (VARIABLE_NAME.test(name))
        return;
    // The message does not quote the item, because `NAME=value` may hold a secret.
    const remedy = "List the name, and set its value in the step's `env`. If the value is no secret, write `NAME: value` in the settings file.";
    (0,_reject_js__WEBPACK_IMPORTED_MODULE_0__/* .reject */ .k)(context, 'an item of `test-env` is not the name of a variable', remedy, ...path);
}
function checkPassedName(name, context, ...path) {
    if (RESERVED_VARIABLES.test(name)) {
        const remedy = 'Give the tests a credential of their own, under another name.';
        (0,_reject_js__WEBPACK_IMPORTED_MODULE_0__/* .reject */ .k)(context, `\`test-env\` cannot pass \`${name}\` to the code under review`, remedy, ...path);
    }
    else {
        checkName(name, context, ...path);
    }
}
const passedName = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().superRefine((name, context) => checkPassedName(name, context));
/** As in a compose file, a name without a value is passed on from the environment. */
const mapping = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable()).superRefine((values, context) => {
    for (const [name, value] of Object.entries(values)) {
        (value === null ? checkPassedName : checkName)(name, context, name);
        if (value !== null && SANDBOX_VARIABLES.test(name)) {
            (0,_reject_js__WEBPACK_IMPORTED_MODULE_0__/* .reject */ .k)(context, `\`test-env\` cannot set \`${name}\`, which the sandbox sets`, 'Remove it. To add a program, list it in `system-packages`.', name);
        }
        else if (value?.includes('${{')) {
            const remedy = `GitHub does not evaluate this file. Leave the value out, and set it in the step's \`env\`.`;
            (0,_reject_js__WEBPACK_IMPORTED_MODULE_0__/* .reject */ .k)(context, 'a value of `test-env` holds a workflow expression', remedy, name);
        }
        else if (value?.includes('\0')) {
            (0,_reject_js__WEBPACK_IMPORTED_MODULE_0__/* .reject */ .k)(context, 'a value of `test-env` holds a NUL character', 'Remove it.', name);
        }
    }
});
const variablesSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([passedName, mapping])), mapping]);
/** The variables that tests get from our environment, and that may hold secrets. */
function passedVariableNames(setting) {
    return entriesOf(setting).flatMap(([name, value]) => (value === null ? [name] : []));
}
/** The variables whose values the setting itself gives. */
function givenVariables(setting) {
    return entriesOf(setting).flatMap(([name, value]) => value === null ? [] : [{ name, value, source: '`test-env`' }]);
}
function entriesOf(setting) {
    const items = [setting]
        .flat()
        .map((item) => (typeof item === 'string' ? { [item]: null } : item));
    return [...new Map(items.flatMap((item) => Object.entries(item)))];
}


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






/** That of a project's service. A YAML alias can make a value contain itself. */
const MAX_SETTING_DEPTH = 3;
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
    const value = withoutNullFields(given, key);
    const result = _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .configSchema */ .Q.shape[key].safeParse(value);
    if (result.success)
        return result.data;
    // An unknown key is reported first: a misspelt key also makes the intended one look missing.
    const issues = result.error.issues.flatMap(issuesOfWrittenForm);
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
/** For a setting with several forms, the issues of the one in which the user wrote it. */
function issuesOfWrittenForm(issue) {
    if (issue.code !== 'invalid_union')
        return [issue];
    const written = issue.errors.find((issues) => issues.every(({ code, path }) => code !== 'invalid_type' || path.length > 0));
    const inner = written?.map((it) => ({ ...it, path: [...issue.path, ...it.path] }));
    return inner?.flatMap(issuesOfWrittenForm) ?? [issue];
}
/** A key with no value counts as unset, except that in `test-env` it names a variable. */
function withoutNullFields(value, key, depth = 0) {
    const isLeaf = key === 'test-env' || depth > MAX_SETTING_DEPTH;
    if (typeof value !== 'object' || value === null || isLeaf)
        return value;
    if (Array.isArray(value))
        return value.map((item) => withoutNullFields(item, key, depth + 1));
    const entries = Object.entries(value).filter(([, inner]) => inner !== null);
    return Object.fromEntries(entries.map(([name, inner]) => [name, withoutNullFields(inner, name, depth + 1)]));
}
function findPart([step, ...rest], parent) {
    const form = (0,_describe_setting_js__WEBPACK_IMPORTED_MODULE_2__/* .formOf */ .QU)(parent.shape, parent.value);
    const isItem = typeof step === 'number';
    const shape = isItem
        ? form.items
        : (form.properties?.[String(step)] ?? form.additionalProperties);
    if (step === undefined || !shape)
        return { ...parent, shape: form };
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
/* harmony export */   $W: () => (/* binding */ DiskLimitError),
/* harmony export */   DX: () => (/* binding */ AbortedRunError),
/* harmony export */   KL: () => (/* binding */ SERVICES_REMEDY),
/* harmony export */   t5: () => (/* binding */ DEFAULT_DISK_GIB)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

const DEFAULT_DISK_GIB = 20;
const SERVICES_REMEDY = 'Set `services` to the servers and versions that the tests need, or to `[]` for none.';
/** Thrown, not returned as an `ending`, so that no caller mistakes it for a failing test. */
class AbortedRunError extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 {
}
class DiskLimitError extends AbortedRunError {
}


/***/ }),

/***/ 36261:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K2: () => (/* binding */ TOOL_NAMES),
/* harmony export */   MW: () => (/* binding */ DEFAULT_REPLICA_SET),
/* harmony export */   NO: () => (/* binding */ EMPTY_RECIPE),
/* harmony export */   bn: () => (/* binding */ REPOSITORY_PATH)
/* harmony export */ });
const TOOL_NAMES = [
    'python',
    'node',
    'bun',
    'go',
    'java',
    'maven',
    'gradle',
    'rust',
];
/** For a project that needs a replica set and does not name it. */
const DEFAULT_REPLICA_SET = 'rs0';
/** In a variable's value, stands for the path of the sandbox's copy of the repository. */
const REPOSITORY_PATH = '$GITHUB_WORKSPACE';
const EMPTY_RECIPE = {
    versions: [],
    systemPackages: [],
    services: [],
    variables: [],
    installCommands: [],
    setupCommands: [],
    testCommands: [],
};


/***/ })

};
