export const id = 7168;
export const ids = [7168,1971];
export const modules = {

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

/***/ 17168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   buildByFlags: () => (/* binding */ buildByFlags),
/* harmony export */   rehearseByFlags: () => (/* binding */ rehearseByFlags),
/* harmony export */   scriptByFlags: () => (/* binding */ scriptByFlags)
/* harmony export */ });
/* harmony import */ var _config_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27284);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75395);
/* harmony import */ var _github_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7198);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70143);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98357);





async function scriptByFlags(command, { file, args }, flags, terminal) {
    const { runOrDebug } = await Promise.all(/* import() */[__webpack_require__.e(6238), __webpack_require__.e(2856), __webpack_require__.e(982), __webpack_require__.e(202), __webpack_require__.e(122), __webpack_require__.e(1681), __webpack_require__.e(5176), __webpack_require__.e(4221), __webpack_require__.e(1295)]).then(__webpack_require__.bind(__webpack_require__, 11295));
    const limits = { seconds: flags.timeout, memoryMiB: flags.memory, outputKiB: flags.maxOutput };
    return runOrDebug(command, file, { ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_4__.optionsOf)([], flags), ...terminal, args, limits });
}
async function rehearseByFlags(flags, terminal) {
    const { runRehearsal } = await Promise.all(/* import() */[__webpack_require__.e(6238), __webpack_require__.e(2856), __webpack_require__.e(982), __webpack_require__.e(202), __webpack_require__.e(122), __webpack_require__.e(1681), __webpack_require__.e(5176), __webpack_require__.e(4221), __webpack_require__.e(3806)]).then(__webpack_require__.bind(__webpack_require__, 3806));
    const options = (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__.optionsOf)([], flags);
    const typed = { 'start-command': flags.startCommand, 'health-path': flags.healthPath };
    const settings = { ...options.settings, ...(0,_config_text_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTextSettings */ .y)(typed, (key) => `--${key}`) };
    return runRehearsal({ ...options, ...terminal, settings });
}
async function buildByFlags(command, prompt, flags, terminal) {
    const { output: folder, force, issueUrl: issue, publish, write } = flags;
    const { planOrBuild } = await Promise.all(/* import() */[__webpack_require__.e(6238), __webpack_require__.e(2856), __webpack_require__.e(982), __webpack_require__.e(202), __webpack_require__.e(122), __webpack_require__.e(1681), __webpack_require__.e(5176), __webpack_require__.e(4221), __webpack_require__.e(1698), __webpack_require__.e(8810), __webpack_require__.e(1130)]).then(__webpack_require__.bind(__webpack_require__, 18810));
    const options = { ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_4__.optionsOf)([], { ...flags, publish: false }), ...terminal, folder, force };
    if (!publish) {
        const repoPath = flags.repoPath ?? (write && folder === undefined ? '.' : undefined);
        return planOrBuild(command, prompt, { ...options, repoPath, issue });
    }
    if (write || folder !== undefined) {
        throw (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__.badUsage)('--publish adds a feature to a repository on GitHub.', 'Give it without --write and -o.');
    }
    // A pull request can hold nothing of a work tree.
    const remote = { ...options, repoPath: undefined };
    if (issue !== undefined)
        return (await Promise.all(/* import() */[__webpack_require__.e(6238), __webpack_require__.e(2856), __webpack_require__.e(982), __webpack_require__.e(202), __webpack_require__.e(122), __webpack_require__.e(1681), __webpack_require__.e(5176), __webpack_require__.e(4221), __webpack_require__.e(1698), __webpack_require__.e(8655)]).then(__webpack_require__.bind(__webpack_require__, 65872))).workOnIssue({ ...remote, issue, prompt });
    const repository = await originOnGitHub(flags.repoPath ?? '.', terminal);
    const report = await planOrBuild(command, prompt, { ...remote, repository });
    return (await Promise.all(/* import() */[__webpack_require__.e(6238), __webpack_require__.e(30), __webpack_require__.e(202), __webpack_require__.e(122), __webpack_require__.e(1249), __webpack_require__.e(9776), __webpack_require__.e(7487), __webpack_require__.e(1829), __webpack_require__.e(7586)]).then(__webpack_require__.bind(__webpack_require__, 81829))).publishToGitHub(report, terminal);
}
async function originOnGitHub(folder, { env }) {
    const server = (0,_github_address_js__WEBPACK_IMPORTED_MODULE_2__/* .serverUrlOf */ .Gh)(env);
    const repository = (0,_github_address_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryAt */ .uw)((await (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(await (0,_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .findDirectory */ .t)(folder), env)) ?? '', server);
    if (repository)
        return repository;
    throw (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__.badUsage)(`This folder has no \`origin\` on ${server}.`, 'Give --issue-url, or use --write.');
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
