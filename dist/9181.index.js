export const id = 9181;
export const ids = [9181];
export const modules = {

/***/ 45324:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  listRules: () => (/* binding */ listRules)
});

// EXTERNAL MODULE: ./build/config/nearest-name.js
var nearest_name = __webpack_require__(38721);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/records/finding.js
var finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/pipeline/setup/local-settings.js
var local_settings = __webpack_require__(7018);
// EXTERNAL MODULE: ./build/report/log-safe-text.js
var log_safe_text = __webpack_require__(23995);
// EXTERNAL MODULE: ./build/report/text/columns.js
var columns = __webpack_require__(44468);
// EXTERNAL MODULE: ./build/report/text/layout.js
var layout = __webpack_require__(58933);
// EXTERNAL MODULE: ./build/review/reviewers.js
var reviewers = __webpack_require__(51909);
// EXTERNAL MODULE: ./build/core/secrets/detectors/token-providers.js
var token_providers = __webpack_require__(14762);
// EXTERNAL MODULE: ./build/scan/ruff/rules/all-rules.js + 8 modules
var all_rules = __webpack_require__(45188);
// EXTERNAL MODULE: ./build/scan/syntax/rule-sets.js + 55 modules
var rule_sets = __webpack_require__(48561);
;// CONCATENATED MODULE: ./build/scan/rule-catalogue.js




/** Kinds of secret that code detects, and that are therefore not in `PROVIDERS`. */
const OTHER_SECRETS = [
    { id: 'private-key', kind: 'Private key', severity: 'critical' },
    { id: 'generic-key', kind: 'Key or token', severity: 'high' },
    { id: 'password', kind: 'Password', severity: 'high', flagged: 'password = "<a real one>"' },
    {
        id: 'url-password',
        kind: 'Password in a URL',
        severity: 'high',
        flagged: 'url = "postgres://app:<a real one>@db.internal/shop"',
    },
];
/** Findings of Ruff's parser and formatter, which are not in `RUFF_RULES`. */
const OTHER_RUFF_ENTRIES = [
    {
        ...syntaxErrorEntry('ruff', ['python'], 'if ready\n    start()', 'if ready:\n    start()'),
        explanation: 'Python, or the oldest Python that the project declares, cannot load the file.',
    },
    {
        id: 'ruff/format',
        severity: 'info',
        category: 'quality',
        languages: ['python'],
        title: 'Code is not formatted',
        explanation: "The project's formatter would change some new lines. A change gets one such note.",
        flagged: 'total=sum( prices )',
        allowed: 'total = sum(prices)',
    },
];
const SYNTAX_ERROR_ENTRIES = [
    syntaxErrorEntry('js', ['javascript', 'typescript', 'tsx'], 'start(port;', 'start(port);'),
    syntaxErrorEntry('go', ['go'], 'func main() { start( }', 'func main() { start() }'),
    syntaxErrorEntry('java', ['java'], 'class A { int a = 1 }', 'class A { int a = 1; }'),
    syntaxErrorEntry('json', ['json'], '{ "port": 80, }', '{ "port": 80 }'),
    syntaxErrorEntry('toml', ['toml'], 'name = shop', 'name = "shop"'),
    syntaxErrorEntry('yaml', ['yaml'], 'ports: [80', 'ports: [80]'),
];
function syntaxErrorEntry(prefix, languages, flagged, allowed) {
    return {
        id: `${prefix}/invalid-syntax`,
        severity: 'high',
        category: 'logic',
        languages,
        title: finding/* SYNTAX_ERROR_TITLE */.cK,
        explanation: 'The file does not parse, so it cannot be loaded or built.',
        flagged,
        allowed,
    };
}
/** Lists the rules of every scanner, with the project's custom rules first. */
function buildRuleCatalogue(customRules) {
    const builtIn = [
        ...OTHER_RUFF_ENTRIES,
        ...SYNTAX_ERROR_ENTRIES,
        ...all_rules/* RUFF_RULES */.a.flatMap(ruffEntries),
        ...rule_sets/* RULE_SETS */.N.flatMap(syntaxEntries),
        ...token_providers/* PROVIDERS */.x.map((it) => ({ ...secretEntry(it), pattern: it.pattern.source })),
        ...OTHER_SECRETS.map(secretEntry),
    ];
    builtIn.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
    return [...customRules.map(customRuleEntry), ...builtIn];
}
function ruffEntries(rule) {
    const ids = rule.codes.map((code) => `ruff/${code}`);
    return ids.map((id) => ({
        ...entryOf(id, ['python'], rule),
        related: ids.length > 1 ? ids.filter((other) => other !== id) : undefined,
    }));
}
function syntaxEntries({ prefix, languages, rules }) {
    return rules.map((rule) => entryOf(`${prefix}/${rule.id}`, languages, rule));
}
function entryOf(id, languages, { severity, category, title, harm, flags, allows }) {
    const examples = { flagged: flags[0], allowed: allows[0] };
    return { id, severity, category, languages, title, explanation: harm, ...examples };
}
/** The example is a placeholder, since a realistic secret would set off other scanners. */
function secretEntry({ id, kind, severity, flagged }) {
    return {
        id: `secret/${id}`,
        severity,
        category: 'security',
        languages: [],
        title: `${kind} is committed`,
        explanation: 'Anyone who can read the repository or its history can use it, so it must be revoked. ' +
            'Placeholders and documented examples are not reported.',
        flagged: flagged ?? `api_key = "<a real one>"`,
        allowed: 'value = os.environ["NAME"]',
    };
}
function customRuleEntry(rule) {
    const { id, severity, category, language, pattern, query } = rule;
    const explanation = rule.message.trim();
    const [title = explanation] = explanation.split(/\.(?:\s|$)|\n/, 1);
    return {
        id: `custom/${id}`,
        severity,
        category,
        languages: language ? [language] : [],
        title,
        explanation,
        pattern: pattern ?? query,
    };
}

// EXTERNAL MODULE: ./build/syntax/languages.js
var syntax_languages = __webpack_require__(63937);
;// CONCATENATED MODULE: ./build/commands/rules/list-rules.js











const MAX_EXAMPLE_LINES = 16;
const SHORT_LANGUAGE_NAMES = {
    javascript: 'js',
    typescript: 'ts',
};
const SUITE_RULE_DEFAULTS = { severity: 'high', category: 'logic', languages: ['python'] };
/** The rule ids of findings that come from model reviewers and the suite, not from a scanner. */
const NON_SCANNER_RULES = [
    ...finding/* CATEGORIES */.R6.map((category) => ({
        id: `review/${category}`,
        severity: reviewers/* REVIEWERS */.T_[category].worst,
        category,
        languages: [],
        title: `A claim of the ${category} reviewer`,
        explanation: `A model looks for ${reviewers/* REVIEWERS */.T_[category].summary}. Its claim must quote real code, and survive the judge.`,
    })),
    {
        ...SUITE_RULE_DEFAULTS,
        id: 'test/deleted',
        severity: 'medium',
        title: 'The change deletes a test that it would break',
        explanation: 'A test that passes on the base is deleted with nothing in its place, and fails against the new code.',
    },
    {
        ...SUITE_RULE_DEFAULTS,
        id: 'test/disabled',
        severity: 'medium',
        title: 'The change disables a test',
        explanation: 'A test that passes on the base is skipped or no longer collected. If it fails against the new code, the finding is `high`.',
    },
    {
        ...SUITE_RULE_DEFAULTS,
        id: 'test/failing',
        title: 'A test fails',
        explanation: 'A test with no pass on the base to compare with, such as a new one, fails every time.',
    },
    {
        ...SUITE_RULE_DEFAULTS,
        id: 'test/regression',
        title: 'The change breaks a test',
        explanation: 'A test that passes on the base fails on the head, every time that it is run.',
    },
];
/** Lists all rules or those that match a filter. If the filter is a rule's id, explains it. */
async function listRules(filter, flags, env) {
    const { config } = await (0,local_settings/* readLocalSettings */.vV)(flags, env);
    const all = [...buildRuleCatalogue(config.rules), ...NON_SCANNER_RULES];
    const wanted = filter.trim().toLowerCase();
    const named = all.find(({ id }) => id.toLowerCase() === wanted);
    if (named)
        return { data: { rules: [named] }, lines: (page) => formatRule(page, named) };
    const words = wanted.split(/\s+/);
    const rules = all.filter((rule) => words.every((word) => matchesFilterWord(rule, word)));
    if (rules.length > 0)
        return { data: { rules }, lines: (page) => formatRuleTable(page, rules) };
    throw noSuchRule(wanted, all);
}
/** A language, category or severity must match exactly, so `java` does not find `javascript`. */
function matchesFilterWord({ id, title, severity, category, languages }, word) {
    const labels = [...finding/* SEVERITIES */.oC, ...finding/* CATEGORIES */.R6, ...syntax_languages/* LANGUAGES */.Yj.map(({ name }) => name)];
    if (labels.includes(word))
        return [severity, category, ...languages].includes(word);
    return `${id} ${title}`.toLowerCase().includes(word);
}
function noSuchRule(wanted, rules) {
    const ids = new Map(rules.map(({ id }) => [id.toLowerCase(), id]));
    const nearest = ids.get((0,nearest_name/* nearestName */.q)(wanted, [...ids.keys()]) ?? '');
    return (0,errors/* usageError */.Wp)({
        code: 'rule-not-found',
        message: `No rule matches "${wanted}".`,
        remedy: nearest
            ? `Did you mean \`${nearest}\`?`
            : 'Give part of an id or a title, or a language, category or severity.',
    });
}
function formatRuleTable(page, rules) {
    const heading = ['Rule', 'Severity', 'Category', 'Languages', 'Title'].map(page.colors.dim);
    const rows = rules.map(({ id, severity, category, languages, title }) => [
        id,
        (0,layout/* paintSeverity */.AB)(page, severity, severity),
        category,
        languages.map((name) => SHORT_LANGUAGE_NAMES[name] ?? name).join(',') || 'any',
        (0,layout/* oneLine */.TN)((0,log_safe_text/* logSafeText */.xB)(title)),
    ]);
    const footer = `${(0,format/* count */.U9)(rules.length, 'rule')}. \`codecraft rules ID\` explains one.`;
    return (0,layout/* joinBlocks */.x9)([(0,columns/* columns */.YB)([heading, ...rows]), (0,layout/* paragraph */.FY)(page, footer)]);
}
function formatRule(page, rule) {
    const { id, severity, category, languages, title, explanation, related } = rule;
    const facts = [
        `at worst ${(0,layout/* paintSeverity */.AB)(page, severity, severity)}`,
        category,
        languages.join(', ') || 'any text file',
    ];
    return (0,layout/* joinBlocks */.x9)([
        [
            ...(0,layout/* paragraph */.FY)(page, `${page.colors.bold(id)}: ${(0,log_safe_text/* logSafeText */.xB)(title)}`),
            ...(0,layout/* paragraph */.FY)(page, facts.join(layout/* SEPARATOR */.wv)),
        ],
        (0,layout/* paragraph */.FY)(page, (0,log_safe_text/* logSafeText */.xB)(explanation)),
        related ? (0,layout/* paragraph */.FY)(page, `The examples are shared with ${related.join(', ')}.`) : [],
        formatExample(page, 'Pattern', rule.pattern),
        formatExample(page, 'Flagged', rule.flagged),
        formatExample(page, 'Allowed', rule.allowed),
    ]);
}
function formatExample(page, heading, code) {
    if (code === undefined)
        return [];
    const lines = (0,log_safe_text/* logSafeText */.xB)(code).trimEnd().split('\n');
    const more = lines.length - MAX_EXAMPLE_LINES;
    return (0,layout/* section */.uW)(page, heading, (inner) => [
        ...lines.slice(0, MAX_EXAMPLE_LINES),
        ...(more > 0 ? (0,layout/* omittedNote */.Vg)(inner, (0,format/* count */.U9)(more, 'more line')) : []),
    ]);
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

/***/ 51909:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T_: () => (/* binding */ REVIEWERS),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72063);

const PROSE = /\.(md|mdx|rst|txt|adoc)$/i;
const SETTINGS = /\.(json|ya?ml|toml|ini|cfg|xml|properties)$|(^|\/)\.[^/]+$/i;
function isProse(path) {
    return PROSE.test(path);
}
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
        maxSteps: 10,
        brief: `You review logic. Look for:
- a null, None or missing value that reaches code which cannot take it;
- boundaries: off by one, empty input, zero, negative numbers, the first and last element;
- type errors, wrong units, lost precision, and comparisons that do not mean what they seem to;
- wrong conditions, swallowed errors, races, and state that is shared by mistake;
- callers, subclasses and stored data elsewhere that rely on what the change alters;
- code that does not do what its name, its docstring or the author's description says.`,
    },
    security: {
        summary: 'the OWASP Top 10, where an outsider controls the input',
        worst: 'critical',
        reads: (path) => !PROSE.test(path) && !(0,_core_paths_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path),
        maxSteps: 6,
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
        maxSteps: 2,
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
        maxSteps: 3,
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
        maxSteps: 2,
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
    // Rust's `impl Display for Cart<T>` is named by its type.
    const type = named.type === 'impl_item' ? named.childForFieldName('type') : undefined;
    return type?.childForFieldName('type') ?? type ?? named.childForFieldName('name') ?? undefined;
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


/***/ })

};
