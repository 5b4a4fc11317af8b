export const id = 139;
export const ids = [139];
export const modules = {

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

/***/ 32766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ PROVIDERS)
/* harmony export */ });
function critical(id, kind, pattern) {
    return { id, kind, severity: 'critical', pattern };
}
function high(id, kind, pattern) {
    return { id, kind, severity: 'high', pattern };
}
/** Where two patterns match the same text, the earlier names it. */
const PROVIDERS = [
    // Models
    critical('anthropic-key', 'Anthropic API key', /sk-ant-[a-z]{3,5}\d\d-[\w-]{32,200}/),
    critical('openrouter-key', 'OpenRouter API key', /sk-or-v1-[a-f0-9]{64}/),
    critical('openai-key', 'OpenAI-style API key', /sk-(?:(?:proj|svcacct|admin)-(?=[a-z_-]{0,40}[A-Z0-9])[\w-]{20,250}|[A-Za-z0-9]{32,100})/),
    critical('groq-key', 'Groq API key', /gsk_[A-Za-z0-9]{32,80}/),
    critical('xai-key', 'xAI API key', /xai-[A-Za-z0-9]{60,100}/),
    critical('perplexity-key', 'Perplexity API key', /pplx-[A-Za-z0-9]{40,60}/),
    critical('hugging-face-token', 'Hugging Face token', /hf_[A-Za-z0-9]{34,40}/),
    critical('replicate-token', 'Replicate token', /r8_[A-Za-z0-9]{37,40}/),
    // Maps and Firebase keys have the same shape, and are often public on purpose.
    high('google-api-key', 'Gemini or other Google API key', /AIza[\w-]{35}/),
    // Code hosts and package registries
    critical('github-token', 'GitHub token', /gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_[A-Za-z0-9]{22}_\w{40,220}/),
    critical('gitlab-token', 'GitLab token', /gl(?:pat|dt|rt|ptt)-[\w-]{20,200}/),
    critical('npm-token', 'npm token', /npm_[A-Za-z0-9]{36}/),
    critical('pypi-token', 'PyPI token', /pypi-AgE[\w-]{50,1000}/),
    critical('rubygems-key', 'RubyGems API key', /rubygems_[a-f0-9]{48}/),
    critical('docker-token', 'Docker access token', /dckr_[po]at_[\w-]{27,40}/),
    // Clouds and infrastructure
    high('aws-access-key-id', 'AWS access key id', /(?:AKIA|ASIA)[A-Z0-9]{16}/),
    critical('aws-secret-key', 'AWS secret access key', /(?:aws_?secret(?:_?access)?(?:_?key)?|secret_?access_?key)[\s"'\]:=>]{1,20}(?![a-z]{40})(?<token>[a-z0-9/+]{40})/i),
    critical('azure-storage-key', 'Azure storage key', /AccountKey=(?<token>[A-Za-z0-9/+]{86}==)/),
    critical('azure-client-secret', 'Azure client secret', /[\w~.]{3}\dQ~[\w~.-]{31,34}/),
    high('google-client-secret', 'Google OAuth client secret', /GOCSPX-[\w-]{28}/),
    high('google-access-token', 'Google OAuth access token', /ya29\.[\w-]{50,2000}/),
    critical('digitalocean-token', 'DigitalOcean token', /do[por]_v1_[a-f0-9]{64}/),
    critical('databricks-token', 'Databricks token', /dapi[a-f0-9]{32}/),
    critical('vault-token', 'HashiCorp Vault token', /hv[sb]\.[\w-]{24,300}(?<=[A-Z0-9].{0,23})/),
    {
        ...critical('terraform-token', 'Terraform Cloud token', /[A-Za-z0-9]{14}\.atlasv1\.[\w-]{60,90}/),
        hint: /\.atlasv1\./,
    },
    critical('pulumi-token', 'Pulumi token', /pul-[a-f0-9]{40}/),
    critical('doppler-token', 'Doppler token', /dp\.(?:pt|sa|ct|st\.[\w-]{1,35})\.[A-Za-z0-9]{40,44}/),
    critical('netlify-token', 'Netlify token', /nfp_[A-Za-z0-9]{36}/),
    critical('supabase-key', 'Supabase secret key', /sbp_[a-f0-9]{40}|sb_secret_[\w-]{30,40}/),
    critical('planetscale-token', 'PlanetScale token', /pscale_(?:tkn|pw|oauth)_[\w-]{32,64}/),
    critical('tailscale-key', 'Tailscale key', /tskey-[a-z]{3,7}-[A-Za-z0-9]{8,20}-[A-Za-z0-9]{20,64}/),
    critical('age-key', 'age secret key', /AGE-SECRET-KEY-1[A-Z0-9]{58}/),
    // Payments
    critical('stripe-key', 'Stripe live key', /[sr]k_live_[A-Za-z0-9]{20,250}/),
    high('stripe-webhook-secret', 'Stripe webhook secret', /whsec_[A-Za-z0-9]{32,64}/),
    critical('square-token', 'Square token', /sq0(?:atp|csp)-[\w-]{22,43}/),
    critical('shopify-token', 'Shopify token', /shp(?:at|ca|pa|ss)_[a-fA-F0-9]{32}/),
    // Messages
    critical('slack-token', 'Slack token', /(?:xox[abeprs]|xapp)-\d{1,14}-[A-Za-z0-9-]{16,200}/),
    high('slack-webhook', 'Slack webhook', /hooks\.slack\.com\/services\/T[A-Z0-9]{8,12}\/B[A-Z0-9]{8,12}\/(?<token>[A-Za-z0-9]{23,25})/),
    high('discord-webhook', 'Discord webhook', /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/(?<token>[\w-]{60,80})/),
    high('telegram-token', 'Telegram bot token', /(?:bot)?(?<token>\d{8,10}:AA[\w-]{33})/),
    high('mailgun-key', 'Mailgun API key', /key-[0-9a-f]{32}/),
    critical('sendgrid-key', 'SendGrid API key', /SG\.[\w-]{22}\.[\w-]{43}/),
    { ...high('mailchimp-key', 'Mailchimp API key', /[a-f0-9]{32}-us\d{1,2}/), hint: /-us\d/ },
    high('twilio-key', 'Twilio API key', /SK[a-f0-9]{32}/),
    // Work and monitoring tools
    high('atlassian-token', 'Atlassian API token', /ATATT3[\w=-]{100,250}/),
    high('linear-key', 'Linear API key', /lin_api_[A-Za-z0-9]{40}/),
    high('notion-token', 'Notion token', /ntn_\d{11}[A-Za-z0-9]{35}/),
    high('postman-key', 'Postman API key', /PMAK-[a-f0-9]{24}-[a-f0-9]{34}/),
    high('grafana-token', 'Grafana token', /glsa_[A-Za-z0-9]{32}_[a-f0-9]{8}/),
    high('sentry-token', 'Sentry token', /sntryu_[a-f0-9]{64}|sntrys_eyJ[\w+/=]{60,400}/),
    high('new-relic-key', 'New Relic API key', /NRAK-[A-Z0-9]{27}/),
];


/***/ }),

/***/ 18062:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  listRules: () => (/* binding */ listRules)
});

// EXTERNAL MODULE: ./build/config/nearest.js
var config_nearest = __webpack_require__(49445);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/finding.js
var finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/review/reviewers.js
var reviewers = __webpack_require__(51909);
// EXTERNAL MODULE: ./build/core/secrets/providers.js
var providers = __webpack_require__(32766);
// EXTERNAL MODULE: ./build/scan/ruff/rules/table.js + 9 modules
var table = __webpack_require__(97255);
// EXTERNAL MODULE: ./build/scan/syntax/table.js + 64 modules
var syntax_table = __webpack_require__(59098);
;// CONCATENATED MODULE: ./build/scan/catalogue.js




/** These are found by code, and so are in no table. */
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
/** These are not rules of Ruff's linter, and so are not in our table of them. */
const OTHER_RUFF_ENTRIES = [
    {
        id: 'ruff/invalid-syntax',
        severity: 'high',
        category: 'logic',
        languages: ['python'],
        title: finding/* SYNTAX_ERROR_TITLE */.cK,
        explanation: 'Python, or the oldest Python that the project declares, cannot load the file.',
        flagged: 'if ready\n    start()',
        allowed: 'if ready:\n    start()',
    },
    {
        id: 'ruff/format',
        severity: 'info',
        category: 'quality',
        languages: ['python'],
        title: 'Code is not formatted',
        explanation: "The project's formatter would lay out new lines differently. A change gets one such note.",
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
/** The rules of every scanner, the project's own first. */
function catalogue(ownRules) {
    const builtIn = [
        ...OTHER_RUFF_ENTRIES,
        ...SYNTAX_ERROR_ENTRIES,
        ...ruffEntries(),
        ...syntaxEntries(),
        ...providers/* PROVIDERS */.x.map((it) => ({ ...secretEntry(it), pattern: it.pattern.source })),
        ...OTHER_SECRETS.map(secretEntry),
    ];
    builtIn.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
    return onePerId([...ownRules.map(ownEntry), ...builtIn]);
}
function ruffEntries() {
    return table/* RUFF_RULES */.a.flatMap((rule) => {
        const ids = rule.codes.map((code) => `ruff/${code}`);
        return ids.map((id) => ({
            ...entryOf(id, ['python'], rule),
            related: ids.length > 1 ? ids.filter((other) => other !== id) : undefined,
        }));
    });
}
function syntaxEntries() {
    return syntax_table/* RULE_SETS */.N.flatMap(({ prefix, languages, rules }) => rules.map((rule) => entryOf(`${prefix}/${rule.id}`, languages, rule)));
}
function entryOf(id, languages, { severity, category, title, harm, flags, allows }) {
    const examples = { flagged: flags[0], allowed: allows[0] };
    return { id, severity, category, languages, title, explanation: harm, ...examples };
}
/** The example only stands for a secret, since a real-looking one would alarm other scanners. */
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
function ownEntry(rule) {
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
/** A table may hold one id several times, as for the dialects of a language. */
function onePerId(entries) {
    const byId = new Map();
    for (const entry of entries) {
        const first = byId.get(entry.id) ?? entry;
        const languages = [...new Set([...first.languages, ...entry.languages])];
        byId.set(entry.id, { ...first, languages });
    }
    return [...byId.values()];
}

// EXTERNAL MODULE: ./build/syntax/languages.js
var syntax_languages = __webpack_require__(63937);
// EXTERNAL MODULE: ./build/entry/local-settings.js
var local_settings = __webpack_require__(28912);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
// EXTERNAL MODULE: ./build/report/columns.js
var columns = __webpack_require__(39708);
// EXTERNAL MODULE: ./build/report/plain-text.js
var plain_text = __webpack_require__(95263);
// EXTERNAL MODULE: ./build/report/text/page.js
var text_page = __webpack_require__(49108);
;// CONCATENATED MODULE: ./build/entry/cli/rules-text.js




const MOST_EXAMPLE_LINES = 16;
const SHORT_NAMES = { javascript: 'js', typescript: 'ts' };
function rulesTable(page, rules) {
    const heading = ['Rule', 'Severity', 'Category', 'Languages', 'Title'].map(page.colors.dim);
    const rows = rules.map(({ id, severity, category, languages, title }) => [
        id,
        (0,text_page/* paintSeverity */.AB)(page, severity, severity),
        category,
        languages.map((name) => SHORT_NAMES[name] ?? name).join(',') || 'any',
        (0,text_page/* oneLine */.TN)((0,plain_text/* plainText */.wh)(title)),
    ]);
    const footer = `${(0,words/* count */.U9)(rules.length, 'rule')}. \`codecraft rules ID\` explains one.`;
    return (0,text_page/* stack */.t$)([(0,columns/* columns */.YB)([heading, ...rows]), (0,text_page/* paragraph */.FY)(page, footer)]);
}
function describeRule(page, rule) {
    const { id, severity, category, languages, title, explanation, related } = rule;
    const facts = [
        `at worst ${(0,text_page/* paintSeverity */.AB)(page, severity, severity)}`,
        category,
        languages.join(', ') || 'any text file',
    ];
    return (0,text_page/* stack */.t$)([
        [
            ...(0,text_page/* paragraph */.FY)(page, `${page.colors.bold(id)}: ${(0,plain_text/* plainText */.wh)(title)}`),
            ...(0,text_page/* paragraph */.FY)(page, facts.join(text_page/* SEPARATOR */.wv)),
        ],
        (0,text_page/* paragraph */.FY)(page, (0,plain_text/* plainText */.wh)(explanation)),
        related ? (0,text_page/* paragraph */.FY)(page, `The examples are shared with ${related.join(', ')}.`) : [],
        example(page, 'Pattern', rule.pattern),
        example(page, 'Flagged', rule.flagged),
        example(page, 'Allowed', rule.allowed),
    ]);
}
function example(page, heading, code) {
    if (code === undefined)
        return [];
    const lines = (0,plain_text/* plainText */.wh)(code).trimEnd().split('\n');
    const more = lines.length - MOST_EXAMPLE_LINES;
    return (0,text_page/* section */.uW)(page, heading, (inner) => [
        ...lines.slice(0, MOST_EXAMPLE_LINES),
        ...(more > 0 ? (0,text_page/* leftOut */.ig)(inner, (0,words/* count */.U9)(more, 'more line')) : []),
    ]);
}

;// CONCATENATED MODULE: ./build/entry/cli/rules.js








const OF_THE_SUITE = { severity: 'high', category: 'logic', languages: ['python'] };
/** No scanner has these ids, but findings do. */
const OTHER_ENTRIES = [
    ...finding/* CATEGORIES */.R6.map((category) => ({
        id: `review/${category}`,
        severity: reviewers/* REVIEWERS */.T[category].worst,
        category,
        languages: [],
        title: `A claim of the ${category} reviewer`,
        explanation: `A model looks for ${reviewers/* REVIEWERS */.T[category].summary}. Its claim must quote real code, and survive the judge.`,
    })),
    {
        ...OF_THE_SUITE,
        id: 'test/deleted',
        severity: 'medium',
        title: 'The change deletes a test that it would break',
        explanation: 'A test that passes on the base is deleted with nothing in its place, and fails against the new code.',
    },
    {
        ...OF_THE_SUITE,
        id: 'test/disabled',
        severity: 'medium',
        title: 'The change disables a test',
        explanation: 'A test that passes on the base is skipped or no longer collected. If it fails against the new code, the finding is `high`.',
    },
    {
        ...OF_THE_SUITE,
        id: 'test/failing',
        title: 'A test fails',
        explanation: 'A test with no pass on the base to compare with, such as a new one, fails every time.',
    },
    {
        ...OF_THE_SUITE,
        id: 'test/regression',
        title: 'The change breaks a test',
        explanation: 'A test that passes on the base fails on the head, every time that it is run.',
    },
];
/** Every rule, those that a filter matches, or the explanation of the one that it names. */
async function listRules(filter, flags, env) {
    const { config } = await (0,local_settings/* readLocalSettings */.vV)(flags, env);
    const all = [...catalogue(config.rules), ...OTHER_ENTRIES];
    const wanted = filter.trim().toLowerCase();
    const named = all.find(({ id }) => id.toLowerCase() === wanted);
    if (named)
        return { data: { rules: [named] }, lines: (page) => describeRule(page, named) };
    const words = wanted.split(/\s+/);
    const rules = all.filter((rule) => words.every((word) => matches(rule, word)));
    if (rules.length > 0)
        return { data: { rules }, lines: (page) => rulesTable(page, rules) };
    throw noSuchRule(wanted, all);
}
/** A language, category or severity means just that: `java` is not part of `javascript`. */
function matches({ id, title, severity, category, languages }, word) {
    const labels = [...finding/* SEVERITIES */.oC, ...finding/* CATEGORIES */.R6, ...syntax_languages/* LANGUAGES */.Y.map(({ name }) => name)];
    if (labels.includes(word))
        return [severity, category, ...languages].includes(word);
    return `${id} ${title}`.toLowerCase().includes(word);
}
function noSuchRule(wanted, rules) {
    const ids = new Map(rules.map(({ id }) => [id.toLowerCase(), id]));
    const nearest = ids.get((0,config_nearest/* nearestName */.q)(wanted, [...ids.keys()]) ?? '');
    return (0,errors/* usageError */.Wp)({
        code: 'rule-not-found',
        message: `No rule matches "${wanted}".`,
        remedy: nearest
            ? `Did you mean \`${nearest}\`?`
            : 'Give part of an id or a title, or a language, category or severity.',
    });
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


/***/ })

};
