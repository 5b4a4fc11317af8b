export const id = 4778;
export const ids = [4778];
export const modules = {

/***/ 14778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ NOT_INSPECTED),
  F: () => (/* binding */ inspectChange)
});

// EXTERNAL MODULE: ./build/core/records/change.js
var records_change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/review/merge-duplicates.js
var merge_duplicates = __webpack_require__(93860);
// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
// EXTERNAL MODULE: ./build/core/records/finding.js
var records_finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/scan/baseline/normalized-code.js
var normalized_code = __webpack_require__(78371);
// EXTERNAL MODULE: ./build/scan/memoize.js
var memoize = __webpack_require__(88296);
// EXTERNAL MODULE: ./build/scan/suppressions/apply-suppressions.js + 5 modules
var apply_suppressions = __webpack_require__(4760);
// EXTERNAL MODULE: ./build/scan/ruff/rules/all-rules.js + 8 modules
var all_rules = __webpack_require__(45188);
;// CONCATENATED MODULE: ./build/scan/sarif/describe-result.js


const SEVERITY_BY_LEVEL = { error: 'high', warning: 'medium', note: 'low', none: 'info' };
/** GitHub's bands for `security-severity`. */
const SEVERITY_BY_SCORE = [
    [9, 'critical'],
    [7, 'high'],
    [4, 'medium'],
    [0.1, 'low'],
];
const CATEGORY_BY_TAG = [
    [/security|vulnerab|cwe|owasp|secret/i, 'security'],
    [/correctness|reliability|\bbug/i, 'logic'],
    [/performance|efficiency/i, 'performance'],
    [/documentation/i, 'documentation'],
];
const PASSING_KINDS = ['pass', 'notApplicable', 'informational'];
/** False for a check that passed, a suppressed result, and one that the tool knows to be old. */
function isActiveResult(result) {
    const { kind = 'fail', baselineState, suppressions = [] } = result;
    if (PASSING_KINDS.includes(kind) || baselineState === 'absent' || baselineState === 'unchanged') {
        return false;
    }
    return !suppressions.some(({ status = 'accepted' }) => status === 'accepted');
}
function toolOf(run) {
    const slug = run.tool.driver.name.toLowerCase().replaceAll(/[^\p{L}\d]+/gu, '-');
    return slug.slice(0, 40).replaceAll(/^-|-$/g, '') || 'sarif';
}
function describeResult(result, run) {
    const tool = toolOf(run);
    const rule = ruleOf(result, run);
    const id = (0,format/* truncate */.xv)(result.ruleId ?? result.rule?.id ?? rule?.id ?? 'result', 120);
    const message = messageOf(result, rule, run) || id;
    // Ruff's short descriptions are templates with `{name}` fields, so they make poor titles.
    const summary = rule?.shortDescription?.text?.trim();
    const [title = id] = (summary && !summary.includes('{') ? summary : message).split(/\.\s|\n/, 1);
    const url = /^https:\/\/\S+$/.test(rule?.helpUri ?? '') ? rule?.helpUri : undefined;
    return {
        ...(tool === 'ruff' ? gradeRuff(id) : grade(result, rule)),
        rule: `${tool}/${id}`,
        title: (0,format/* truncate */.xv)(title.replace(/\.$/, ''), 100),
        message: (0,format/* truncate */.xv)(message, 1000),
        evidence: { kind: 'scanned', scanner: tool, url, imported: true },
    };
}
function ruleOf({ rule, ruleId = rule?.id, ruleIndex }, { tool }) {
    const { driver, extensions = [] } = tool;
    const component = extensions[rule?.toolComponent?.index ?? -1] ?? driver;
    const all = [component, ...extensions].flatMap(({ rules = [] }) => rules);
    const named = ruleId === undefined ? undefined : all.find(({ id }) => id === ruleId);
    return named ?? component.rules?.[ruleIndex ?? rule?.index ?? -1];
}
function messageOf({ message }, rule, run) {
    const { id = '', arguments: values } = message;
    const stored = rule?.messageStrings?.[id] ?? run.tool.driver.globalMessageStrings?.[id];
    const template = message.text ?? stored?.text ?? message.markdown ?? rule?.shortDescription?.text;
    const text = (template ?? '').slice(0, 10_000);
    const filled = values
        ? text.replaceAll(/\{\{|\}\}|\{(\d+)\}/g, (mark, at) => at === undefined ? mark.charAt(0) : (values[Number(at)] ?? mark))
        : text;
    // `[words](1)` links to a related location, which we do not show.
    return filled.replaceAll(/\[([^\][]*)\]\(\d+\)/g, '$1').trim();
}
function grade(result, rule) {
    const properties = [result.properties, rule?.properties];
    const score = Number(properties.map((it) => it?.['security-severity']).find(Boolean));
    const scored = SEVERITY_BY_SCORE.find(([minimum]) => score >= minimum)?.[1];
    if (scored)
        return { severity: scored, category: 'security' };
    const isFailure = (result.kind ?? 'fail') === 'fail';
    const defaultLevel = isFailure ? (rule?.defaultConfiguration?.level ?? 'warning') : 'none';
    const tags = properties.flatMap((it) => it?.tags ?? []).join(' ');
    return {
        severity: SEVERITY_BY_LEVEL[result.level ?? defaultLevel],
        category: CATEGORY_BY_TAG.find(([words]) => words.test(tags))?.[1] ?? 'quality',
    };
}
/** Ruff gives every result the level `error`, even a long line, so our own table rates them. */
function gradeRuff(code) {
    if (code === 'invalid-syntax')
        return { severity: 'high', category: 'logic' };
    const curated = all_rules/* RUFF_RULES */.a.find(({ codes }) => codes.includes(code));
    if (curated)
        return { severity: curated.severity, category: curated.category };
    return { severity: 'low', category: /^S\d/.test(code) ? 'security' : 'quality' };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/text/line-diff.js
var line_diff = __webpack_require__(45930);
// EXTERNAL MODULE: ./build/core/text/source.js
var source = __webpack_require__(66563);
// EXTERNAL MODULE: ./build/scan/line-ranges.js
var line_ranges = __webpack_require__(69663);
;// CONCATENATED MODULE: ./build/scan/sarif/map-lines.js






const MAX_FILE_BYTES = 8 * 1024 * 1024;
/**
 * Maps a tool's line numbers to the head's. In a workflow, a tool usually reads the merge commit,
 * where the same code may be on other lines. The workspace still holds the files that it read.
 */
async function createLineMapper(head, workspace) {
    const lines = (0,text_lines/* splitLines */.uz)(head.text);
    const analysed = await readWorkspaceFile(workspace, head.path);
    const hunks = analysed && (0,line_diff/* hunksBetween */.YK)((0,text_lines/* splitLines */.uz)(analysed.text), lines);
    return ({ startLine = 1, endLine = startLine, endColumn, snippet }) => {
        const followed = hunks ? followToHead(hunks, startLine) : startLine;
        if (followed === undefined)
            return undefined;
        const quoted = findNearestSnippet(lines, snippet?.text ?? '', followed);
        const line = quoted ?? followed;
        if (line > lines.length)
            return undefined;
        // A region that ends before the first column of a line does not include that line.
        const length = Math.max(0, endLine - startLine - (endColumn === 1 ? 1 : 0));
        const isAssumed = !hunks && quoted === undefined;
        // A result on a whole function is cut to one line, or any edit inside it would report it.
        const last = (0,line_ranges/* markedLines */.I)({ line, endLine: line + length }).endLine;
        return { line, endLine: Math.min(last, lines.length), isAssumed };
    };
}
function followToHead(hunks, line) {
    const isGone = hunks.some(({ base }) => (0,text_lines/* contains */.gR)(base, { line, endLine: line }));
    return isGone ? undefined : (0,line_diff/* mapLineNumber */.kM)(hunks, line);
}
function findNearestSnippet(lines, snippet, near) {
    const quote = (0,text_lines/* splitLines */.uz)(snippet).map((line) => line.trim());
    if (!quote.some(Boolean))
        return undefined;
    const startsAt = (line) => quote.every((text, at) => lines[line - 1 + at]?.includes(text));
    if (startsAt(near))
        return near;
    const places = lines.map((_, at) => at + 1).filter(startsAt);
    return places.sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0];
}
async function readWorkspaceFile(workspace, path) {
    const copy = (0,external_node_path_.join)(workspace, path);
    const stats = await (0,promises_.lstat)(copy).catch(() => undefined);
    if (!stats?.isFile() || stats.size > MAX_FILE_BYTES)
        return undefined;
    const bytes = await (0,promises_.readFile)(copy).catch(() => undefined);
    return bytes && (0,source/* decodeSource */.E4)(path, { bytes, mode: '100644' });
}

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./build/scan/sarif/map-paths.js


/** GitHub's runners check out into a path that has the repository's name twice. */
const RUNNER_ROOT = /^.*?\/(?:_?work|__w|a)\/([^/]+)\/\1\/|^\/github\/workspace\//;
const INSTALLED = /\/(?:site-packages|dist-packages|node_modules)\//;
const ABSOLUTE = /^(?:[a-z][\w+.-]*:)?[\\/]/i;
const MAX_URI_BASES = 10;
/** Returns the location's URI, prefixed with every base URI that the run defines for it. */
function uriOf(given, run) {
    const location = given?.uri ? given : run.artifacts?.[given?.index ?? -1]?.location;
    let { uri, uriBaseId } = location ?? {};
    for (let step = 0; uri && uriBaseId && !ABSOLUTE.test(uri) && step < MAX_URI_BASES; step += 1) {
        const base = run.originalUriBaseIds?.[uriBaseId];
        if (base?.uri)
            uri = `${base.uri.replace(/\/$/, '')}/${uri}`;
        uriBaseId = base?.uriBaseId;
    }
    return uri;
}
/** Returns a function that maps a URI to a repository path, wherever the tool's checkout was. */
function createPathFinder(paths, workspace) {
    const known = new Set(paths);
    const found = new Map();
    function find(name) {
        const path = external_node_path_.posix.normalize(name);
        if (known.has(path))
            return path;
        if (ABSOLUTE.test(path))
            return findAbsolute(path);
        // If the tool ran in a subfolder, its path is the end of exactly one of ours.
        const [only, another] = paths.filter((candidate) => candidate.endsWith(`/${path}`));
        return another ? undefined : only;
    }
    function findAbsolute(path) {
        const root = path.startsWith(`${workspace}/`) ? `${workspace}/` : RUNNER_ROOT.exec(path)?.[0];
        if (root)
            return known.has(path.slice(root.length)) ? path.slice(root.length) : undefined;
        if (INSTALLED.test(path))
            return undefined;
        const segments = path.split('/');
        return segments
            .map((_, at) => segments.slice(at).join('/'))
            .find((suffix) => known.has(suffix));
    }
    return (uri) => {
        if (!found.has(uri)) {
            const name = uri.replace(/^file:(?:\/\/[^/]*)?/i, '');
            // Some tools write a plain path instead of a URI, with `%` and backslashes unescaped.
            const decoded = (0,external_node_querystring_.unescape)(name);
            found.set(uri, find(decoded) ?? find(name) ?? find(decoded.replaceAll('\\', '/')));
        }
        return found.get(uri);
    };
}

;// CONCATENATED MODULE: ./build/scan/sarif/import-results.js











const MAX_FINDINGS = 1000;
/** Returns the results on changed lines, except those that duplicate a finding in `known`. */
async function importSarif({ runs, workspace }, change, known) {
    const findPath = createPathFinder(await change.head.paths(), workspace);
    const read = createRunReader(change, findPath, workspace);
    const results = [];
    for (const run of runs)
        results.push(await read(run));
    const skipped = results.flatMap((result) => result.skipped);
    const matches = results.flatMap((result) => result.findings).map((finding) => ({ finding }));
    const heads = change.files.map(({ head }) => head);
    const all = (await (0,apply_suppressions/* dropSuppressed */.Kr)(matches, heads)).map(({ finding }) => finding);
    all.sort((a, b) => records_finding/* SEVERITIES */.oC.indexOf(a.severity) - records_finding/* SEVERITIES */.oC.indexOf(b.severity));
    if (all.length > MAX_FINDINGS) {
        const reason = `Of ${(0,format/* count */.U9)(all.length, 'SARIF result')} on changed lines, only the worst ${MAX_FINDINGS} were read.`;
        skipped.push({ stage: 'scan', reason, incomplete: true });
    }
    const ownByPath = (0,group_by/* groupBy */.$)(known, ({ path }) => path);
    const isOldCode = (0,normalized_code/* createMovedCodeTest */.rz)(change);
    const findings = [];
    const dropped = [];
    for (const finding of all.slice(0, MAX_FINDINGS)) {
        const counterpart = ownByPath.get(finding.path)?.find((own) => isDuplicate(finding, own));
        if (counterpart)
            dropped.push({ finding, reason: `It duplicates the built-in rule ${counterpart.rule}.` });
        else if (isOldCode(finding))
            dropped.push({ finding, reason: 'The code was only moved or reformatted.' });
        else
            findings.push(finding);
    }
    return { findings, dropped, skipped };
}
function createRunReader(change, findPath, workspace) {
    const files = new Map(change.files.filter(({ kind }) => !kind).map((file) => [file.path, file]));
    const mapperOf = (0,memoize/* memoize */.B)((file) => createLineMapper(file.head, workspace));
    async function locate(path, region) {
        const file = files.get(path);
        if (!file)
            return undefined;
        const mapped = (await mapperOf(file))(region);
        return mapped && { ...mapped, isChanged: (0,records_change/* touchesChange */.gf)(file, mapped) };
    }
    return async (run) => {
        const results = (run.results ?? []).filter(isActiveResult).map((result) => {
            const { artifactLocation, region = {} } = result.locations?.[0]?.physicalLocation ?? {};
            const uri = uriOf(artifactLocation, run);
            return { result, region, uri, path: (uri && findPath(uri)) ?? '' };
        });
        const unknownUris = results.filter(({ path }) => !path).map(({ uri }) => uri ?? 'no file');
        const findings = [];
        const assumed = new Set();
        for (const { result, region, path } of results) {
            const mapped = await locate(path, region);
            if (mapped?.isAssumed)
                assumed.add(path);
            if (!mapped?.isChanged)
                continue;
            const { line, endLine } = mapped;
            findings.push({ path, line, endLine, ...describeResult(result, run) });
        }
        return { findings, skipped: warningsFor(run, unknownUris, [...assumed]) };
    };
}
function warningsFor(run, unknownUris, assumed) {
    const tool = toolOf(run);
    const warnings = [];
    if (run.invocations?.some(({ executionSuccessful }) => executionSuccessful === false)) {
        const reason = `The SARIF of ${tool} says that the tool failed, so results may be missing.`;
        warnings.push({ stage: 'scan', reason, incomplete: true });
    }
    if (unknownUris.length > 0) {
        const reason = `${(0,format/* count */.U9)(unknownUris.length, 'result')} of ${tool} could not be matched to a file in this repository: ${(0,format/* listSome */.XT)([...new Set(unknownUris)])}.`;
        warnings.push({ stage: 'scan', reason, incomplete: false });
    }
    if (assumed.length > 0) {
        const reason = `The line numbers of ${tool} in ${(0,format/* listSome */.XT)(assumed)} could not be verified. Keep the checkout that it read, or run it on the head commit.`;
        warnings.push({ stage: 'scan', reason, incomplete: false });
    }
    return warnings;
}
/** Bandit's numbers are Ruff's with another letter: B602 is S602. */
function isDuplicate(imported, own) {
    if (!(0,text_lines/* overlaps */.$f)(imported, own))
        return false;
    if (imported.rule.replace(/^bandit\/B/, 'ruff/S') === own.rule)
        return true;
    const words = `${imported.rule} ${imported.title}`;
    return (0,records_finding/* isSecret */.$f)(own) && /secret|password|token|credential|leak|\bkey\b/i.test(words);
}

// EXTERNAL MODULE: ./build/scan/scan-change.js + 3 modules
var scan_change = __webpack_require__(36204);
// EXTERNAL MODULE: ./build/core/digest.js
var digest = __webpack_require__(82552);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/records/score.js
var score = __webpack_require__(20353);
// EXTERNAL MODULE: ./build/core/secrets/find-secrets.js + 1 modules
var find_secrets = __webpack_require__(37926);
// EXTERNAL MODULE: ./build/scan/secret-scanner.js
var secret_scanner = __webpack_require__(35213);
;// CONCATENATED MODULE: ./build/scan/scan-history.js






/** Finds the secrets that one of the change's commits added and that the head no longer has. */
async function scanHistory(change, redactor) {
    try {
        const { commits = [], gap } = (await change.history?.()) ?? {};
        const findings = await findRemovedSecrets(change.whole ?? change, commits, redactor);
        return { findings, skipped: gap ? [{ stage: 'scan', reason: gap, incomplete: true }] : [] };
    }
    catch (error) {
        const reason = `The commits were not searched for removed secrets. ${(0,errors/* explain */.WE)(error)}`;
        return { findings: [], skipped: [{ stage: 'scan', reason, incomplete: true }] };
    }
}
async function findRemovedSecrets(change, commits, redactor) {
    const heads = new Map(change.files.map(({ path, head }) => [path, head.text]));
    const known = new Set();
    function remember(files) {
        for (const { value } of files.flatMap(({ text, path }) => (0,find_secrets/* findSecrets */.d)(text, path))) {
            redactor.add(value);
            known.add((0,secret_scanner/* secretDigestOf */.G)(value));
        }
    }
    const added = new Map();
    for (const { commit, before, after } of commits) {
        const superseded = after.filter(({ path, text }) => heads.get(path) !== text);
        const matches = await (0,apply_suppressions/* dropSuppressed */.Kr)(await secret_scanner/* secretScanner */.R.scan(superseded), superseded);
        if (matches.length === 0)
            continue;
        remember(before);
        for (const match of matches) {
            if (!known.has(match.detail))
                added.set(match, commit);
            known.add(match.detail);
        }
        remember(superseded);
    }
    if (added.size === 0)
        return [];
    // Secrets in the head are reported by the ordinary scan, and those in the base are not new.
    known.clear();
    remember(change.files.flatMap(({ head, base }) => (base ? [head, base] : [head])));
    return [...added]
        .filter(([match]) => !known.has(match.detail))
        .map(([match, commit]) => findingOf(match, commit));
}
function findingOf({ finding, detail }, commit) {
    // The id leaves out the commit, so that it survives a rebase.
    const identity = JSON.stringify(['history', finding.path, finding.rule, detail]);
    return {
        ...finding,
        id: (0,digest/* digestOf */.o)(identity, 16),
        commit,
        title: `${finding.title} in the history`,
        message: `Commit ${commit.slice(0, 7)} added it. It was removed later, but anyone who can read ` +
            'that commit can still use it. Revoke it.',
        score: (0,score/* findingScore */.Mj)(finding.severity, finding.evidence.kind),
    };
}

// EXTERNAL MODULE: ./build/core/text/notebook.js
var text_notebook = __webpack_require__(56139);
// EXTERNAL MODULE: ./build/syntax/finding-id.js
var finding_id = __webpack_require__(96481);
// EXTERNAL MODULE: ./build/scan/ruff/diagnostics-to-matches.js
var diagnostics_to_matches = __webpack_require__(26172);
;// CONCATENATED MODULE: ./build/scan/scan-notebooks.js







/** IPython magics that define names which Ruff cannot see, and would report as undefined. */
const MAGIC_THAT_DEFINES_NAMES = /^\s*%(run|pylab|store|load|autoimport)\b|^%%(capture +\w|cython|sql|R\b)/m;
/** Runs Ruff on changed notebook cells. It reports only `medium` and above, and offers no fix. */
async function scanNotebooks(change, scanners) {
    const notebooks = change.files.filter(({ path, kind }) => kind === 'data' && (0,text_notebook/* isNotebook */.Aj)(path));
    const scripts = new Map(notebooks.flatMap(asScript).map((each) => [each.path, each]));
    if (scripts.size === 0)
        return { findings: [], skipped: [] };
    const files = [...scripts.values()];
    const ruff = scanners.filter(({ name }) => name === diagnostics_to_matches/* RUFF_SCANNER_NAME */.Z);
    const scan = await (0,scan_change/* scanChange */.W)({ ...change, files, cutPaths: [], whole: undefined }, ruff);
    const findings = [];
    for (const { finding } of scan.matches) {
        const script = scripts.get(finding.path);
        if (!script || !(0,records_finding/* isAtLeast */.du)(finding.severity, 'medium'))
            continue;
        if (finding.rule === 'ruff/F821' && MAGIC_THAT_DEFINES_NAMES.test(script.head.text))
            continue;
        findings.push(relocateToCell(await (0,finding_id/* identifyFinding */.I)(finding, script), script));
    }
    return { findings, skipped: scan.skipped };
}
function asScript(notebook) {
    const head = (0,text_notebook/* notebookToScript */.aJ)(notebook.head);
    if (!head)
        return [];
    const base = notebook.base && (0,text_notebook/* notebookToScript */.aJ)(notebook.base);
    const hunks = (0,line_diff/* hunksBetween */.YK)((0,text_lines/* splitLines */.uz)(base?.text ?? ''), (0,text_lines/* splitLines */.uz)(head.text));
    return [{ path: head.path, head, base, hunks, notebook: notebook.path }];
}
function relocateToCell(finding, script) {
    const cell = (0,text_notebook/* notebookCells */.FC)(script.head).findLast(({ offset }) => offset <= finding.line);
    const { number = 1, offset = 0, lines = [] } = cell ?? {};
    const within = (line) => Math.max(1, Math.min(line - offset, lines.length));
    const [line, endLine] = [within(finding.line), within(finding.endLine)];
    return { ...finding, path: script.notebook, cell: number, line, endLine };
}

// EXTERNAL MODULE: ./build/pipeline/job.js
var pipeline_job = __webpack_require__(46036);
// EXTERNAL MODULE: ./build/pipeline/stages/model-review.js + 7 modules
var model_review = __webpack_require__(50658);
;// CONCATENATED MODULE: ./build/pipeline/stages/inspect-change.js









const NOT_INSPECTED = {
    findings: [],
    proposals: new Map(),
    dropped: [],
    skipped: [],
    suppressions: [],
};
/** Runs the scanners, the reviewers and the judge. None of the project's code runs. */
async function inspectChange(job) {
    // An empty list of files is no reason to return early, because the commits may hold a secret.
    if (!pipeline_job/* COMMAND_STAGES */.Q[job.command].inspects)
        return NOT_INSPECTED;
    const { change, config, session, stopwatch } = job;
    const proposals = new Map();
    const sameAs = new Map();
    async function toFinding(draft, proposal) {
        const finding = await (0,finding_id/* identifyFinding */.I)(draft, await (0,records_change/* readChangedFile */.nl)(change, draft.path));
        if (proposal && !proposals.has(finding.id))
            proposals.set(finding.id, proposal);
        return finding;
    }
    const [scan, history, notebooks] = await stopwatch.time('scan', () => Promise.all([
        (0,scan_change/* scanChange */.W)(change, job.scanners),
        scanHistory(change, job.redactor),
        scanNotebooks(change, job.scanners),
    ]));
    const findings = await Promise.all(scan.matches.map((match) => toFinding(match.finding, match.repair)));
    const dropped = [];
    const skipped = [...scan.skipped, ...history.skipped, ...notebooks.skipped];
    if (job.sarif) {
        const imported = await importSarif(job.sarif, change, findings);
        for (const draft of imported.findings)
            findings.push(await toFinding(draft));
        dropped.push(...imported.dropped);
        skipped.push(...imported.skipped);
    }
    if (session && config.agents.length > 0 && change.files.length > 0) {
        const judgement = await (0,model_review/* runModelReview */.tV)(job, session, [...findings]);
        for (const claim of judgement.upheld) {
            const finding = await toFinding(claim.finding, claim.edit);
            if (claim.sameAs)
                sameAs.set(finding.id, claim.sameAs);
            findings.push(finding);
        }
        dropped.push(...judgement.dropped);
        skipped.push(...judgement.skipped);
    }
    const merged = (0,merge_duplicates/* mergeDuplicates */.$)(findings, sameAs);
    return {
        findings: [...merged.findings, ...history.findings, ...notebooks.findings],
        proposals,
        dropped: [...dropped, ...merged.dropped],
        skipped,
        suppressions: scan.suppressions,
    };
}


/***/ }),

/***/ 93860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ mergeDuplicates)
/* harmony export */ });
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88138);
/* harmony import */ var _core_records_score_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20353);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92671);



const STRENGTH = { proven: 2, scanned: 1, reviewed: 0 };
const WIDE_LINES = 12;
const MIN_WORD_OVERLAP = 0.4;
/**
 * Merges each set of duplicates into one finding, with the strongest evidence and highest severity.
 * `sameAs` holds the judge's view of what a finding repeats, by id.
 */
function mergeDuplicates(findings, sameAs = new Map()) {
    const strongestFirst = findings.toSorted((a, b) => STRENGTH[b.evidence.kind] - STRENGTH[a.evidence.kind] || (0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .worstFirst */ .md)(a, b));
    const keptByPath = new Map();
    const dropped = [];
    for (const finding of strongestFirst) {
        const kept = keptByPath.get(finding.path) ?? [];
        keptByPath.set(finding.path, kept);
        const at = kept.findIndex((other) => areDuplicates(other, finding, sameAs));
        const match = kept[at];
        if (!match) {
            kept.push(finding);
            continue;
        }
        const { severity } = (0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtLeast */ .du)(finding.severity, match.severity) ? finding : match;
        // A failing test shows that the line is wrong, and the other finding's message says why.
        const explains = match.evidence.kind === 'proven' && finding.evidence.kind !== 'proven';
        const message = explains ? `${finding.message} ${match.message}` : match.message;
        kept[at] = { ...match, message, severity, score: (0,_core_records_score_js__WEBPACK_IMPORTED_MODULE_0__/* .findingScore */ .Mj)(severity, match.evidence.kind) };
        const reason = `Merged into ${match.id}, which reports the same fault.`;
        dropped.push({ finding, reason, mergedInto: match.id });
    }
    return { findings: [...keptByPath.values()].flat(), dropped };
}
function areDuplicates(stronger, weaker, sameAs) {
    if (stronger.id === weaker.id)
        return true;
    if (!(0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOnHeadLines */ .Nw)(stronger) || !(0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOnHeadLines */ .Nw)(weaker))
        return false;
    if (weaker.evidence.kind !== 'reviewed') {
        // Two rules, or two tests, are separate findings. A test and a rule on one line are one.
        const isSameKind = stronger.evidence.kind === weaker.evidence.kind;
        return !isSameKind && stronger.category === weaker.category && (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .overlaps */ .$f)(stronger, weaker);
    }
    if (isAt(sameAs.get(weaker.id), stronger) || isAt(sameAs.get(stronger.id), weaker))
        return true;
    if (!(0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .overlaps */ .$f)(stronger, weaker))
        return false;
    // A minor finding, such as a missing annotation, does not absorb other claims on its line.
    const isSerious = stronger.category === weaker.category && (0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtLeast */ .du)(stronger.severity, 'medium');
    const isSameBug = isSerious && !isWide(stronger) && !isWide(weaker);
    return isSameBug || wordOverlap(stronger, weaker) >= MIN_WORD_OVERLAP;
}
/** A claim that spans many lines is too vague to be matched to another by its position. */
function isWide({ evidence, line, endLine }) {
    return evidence.kind === 'reviewed' && endLine - line >= WIDE_LINES;
}
function isAt(draft, finding) {
    return draft?.path === finding.path && draft.line === finding.line && draft.rule === finding.rule;
}
function wordOverlap(a, b) {
    const [first, second] = [wordsOf(a), wordsOf(b)];
    const shared = [...first].filter((word) => second.has(word)).length;
    return shared / Math.max(1, first.size + second.size - shared);
}
function wordsOf({ title, message }) {
    return new Set(`${title} ${message}`.toLowerCase().match(/\w{4,}/g));
}


/***/ })

};
