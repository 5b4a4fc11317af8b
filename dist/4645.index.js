export const id = 4645;
export const ids = [4645,9955,953];
export const modules = {

/***/ 90953:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ isProvenFixed),
/* harmony export */   q: () => (/* binding */ wouldHaveDetected)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88138);

const STAGES_BY_EVIDENCE = {
    scanned: ['scan'],
    reviewed: ['review', 'judge'],
    proven: ['install', 'suite', 'compare', 'prove'],
};
function isProvenFixed({ dropped }, findingId) {
    return dropped.some((entry) => entry.isCured && entry.finding.id === findingId);
}
/** Whether this run would have detected such a finding. A check that did not run proves nothing. */
function wouldHaveDetected(report, kind, path) {
    const stages = STAGES_BY_EVIDENCE[kind];
    const hasGap = report.skipped.some((gap) => gap.incomplete && (gap.path ?? path) === path && (!gap.stage || stages.includes(gap.stage)));
    const isInChange = report.files.some((file) => file.path === path);
    const isUnread = !isInChange && report.skipped.some((it) => it.path === path && !it.stage);
    const isUnparsed = report.findings.some((it) => it.path === path && it.title === _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SYNTAX_ERROR_TITLE */ .cK);
    if (hasGap || (kind !== 'proven' && isUnread) || (kind === 'scanned' && isUnparsed))
        return false;
    // A file that the change no longer touches cannot hold a bug that the change caused.
    if (kind === 'proven')
        return report.tests.ran || (!isInChange && report.command !== 'review');
    if (report.command === 'test')
        return false;
    return kind === 'scanned' || !isInChange || report.progress?.hasReviewers === true;
}


/***/ }),

/***/ 62212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ analyzeChange)
});

// EXTERNAL MODULE: ./build/pipeline/report/assemble-report.js
var assemble_report = __webpack_require__(80751);
// EXTERNAL MODULE: ./build/pipeline/skip-pull-request.js
var skip_pull_request = __webpack_require__(40278);
// EXTERNAL MODULE: ./build/pipeline/stages/fix-findings.js + 1 modules
var fix_findings = __webpack_require__(26679);
// EXTERNAL MODULE: ./build/core/records/change.js
var records_change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/core/digest.js
var digest = __webpack_require__(82552);
// EXTERNAL MODULE: ./build/core/records/finding.js
var records_finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/syntax/finding-id.js
var finding_id = __webpack_require__(96481);
;// CONCATENATED MODULE: ./build/review/claims/identify-claims.js




/** Gives each claim an id, and restates by those ids which claims the judge takes for one fault. */
async function identifyClaims(claims, change) {
    const ids = new Map();
    const upheld = [];
    const rankOf = ({ severity }) => records_finding/* SEVERITIES */.oC.indexOf(severity);
    for (const claim of claims.toSorted((a, b) => rankOf(a) - rankOf(b))) {
        const { finding: draft, severity } = claim;
        const finding = await (0,finding_id/* identifyFinding */.I)({ ...draft, severity }, await (0,records_change/* readChangedFile */.nl)(change, draft.path));
        // An id comes from the line and the reviewer, and one reviewer may find two faults on a line.
        let { id } = finding;
        while ([...ids.values()].includes(id))
            id = (0,digest/* digestOf */.o)(id, id.length);
        ids.set(draft, id);
        upheld.push({ ...claim, finding: { ...finding, id } });
    }
    const idOf = (item) => ids.get(item) ?? item.id;
    const verdicts = upheld.map(({ finding, sameAs, seenWith }) => [
        finding.id,
        { sameAs: sameAs && idOf(sameAs), seenWith: seenWith.flatMap((item) => idOf(item) ?? []) },
    ]);
    return { upheld, duplicateVerdicts: new Map(verdicts) };
}

// EXTERNAL MODULE: ./build/review/merge-duplicates.js
var merge_duplicates = __webpack_require__(93860);
// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
// EXTERNAL MODULE: ./build/core/memoize.js
var memoize = __webpack_require__(73046);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/scan/baseline/normalized-code.js
var normalized_code = __webpack_require__(78371);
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
    return (0,memoize/* memoize */.B)((uri) => {
        const name = uri.replace(/^file:(?:\/\/[^/]*)?/i, '');
        // Some tools write a plain path instead of a URI, with `%` and backslashes unescaped.
        const decoded = (0,external_node_querystring_.unescape)(name);
        return find(decoded) ?? find(name) ?? find(decoded.replaceAll('\\', '/'));
    });
}

;// CONCATENATED MODULE: ./build/scan/sarif/import-results.js











const MAX_FINDINGS = 1000;
/** Returns the results on changed lines, except those that duplicate a finding in `known`. */
async function importSarif({ runs, workspace }, change, known) {
    const read = await createRunReader(change, workspace);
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
async function createRunReader(change, workspace) {
    const findPath = createPathFinder(await change.head.paths(), workspace);
    const files = new Map(change.files.filter(({ kind }) => !kind).map((file) => [file.path, file]));
    const mapperOf = (0,memoize/* memoizeWeakly */.q)((file) => createLineMapper(file.head, workspace));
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










const NO_JUDGEMENT = { upheld: [], dropped: [], skipped: [] };
const NOT_INSPECTED = {
    findings: [],
    proposals: new Map(),
    duplicateVerdicts: new Map(),
    toolResults: new Map(),
    dropped: [],
    skipped: [],
    suppressions: [],
};
/** Runs the scanners, the reviewers and the judge. Only with test results can they run any code. */
async function inspectChange(job, runningTests) {
    // An empty list of files is no reason to return early, because the commits may hold a secret.
    if (!pipeline_job/* COMMAND_STAGES */.Q5[job.command].inspects)
        return NOT_INSPECTED;
    const { change, config, session, stopwatch } = job;
    const proposals = new Map();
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
    const isReviewed = session && config.agents.length > 0 && change.files.length > 0;
    const judgement = isReviewed
        ? await (0,model_review/* runModelReview */.tV)(job, session, [...findings], runningTests)
        : NO_JUDGEMENT;
    const { upheld, duplicateVerdicts } = await identifyClaims(judgement.upheld, change);
    for (const { finding, edit } of upheld)
        if (edit)
            proposals.set(finding.id, edit);
    const merged = (0,merge_duplicates/* mergeDuplicates */.$)([...findings, ...upheld.map(({ finding }) => finding)], duplicateVerdicts);
    return {
        findings: [...merged.findings, ...history.findings, ...notebooks.findings],
        proposals,
        duplicateVerdicts,
        toolResults: new Map(upheld.map(({ finding, toolResults = [] }) => [finding.id, toolResults])),
        dropped: [...dropped, ...judgement.dropped, ...merged.dropped],
        skipped: [...skipped, ...judgement.skipped],
        suppressions: scan.suppressions,
    };
}

// EXTERNAL MODULE: ./build/prove/compare/find-regressions.js + 54 modules
var find_regressions = __webpack_require__(29591);
// EXTERNAL MODULE: ./build/prove/compare/prove-regressions.js + 2 modules
var prove_regressions = __webpack_require__(84299);
// EXTERNAL MODULE: ./build/pipeline/aborted-run.js
var aborted_run = __webpack_require__(98460);
;// CONCATENATED MODULE: ./build/pipeline/stages/judge-behaviour.js





/** Has a model judge the behaviour changes. It runs after the reviewers, to see their claims. */
async function judgeBehaviour(job, inspected, testResults) {
    const { session, redactor, stopwatch } = job;
    const claims = inspected.filter(({ evidence }) => evidence.kind === 'reviewed');
    let results = testResults;
    for (const { testedProject: project, rows = [], behaviourChanges, ...known } of testResults.byProject) {
        if (!session || !project || rows.length === 0)
            continue;
        const context = {
            change: project.change,
            claims,
            access: (0,pipeline_job/* codeAccessOf */.hj)(job),
            session,
            tools: (0,model_review/* createTools */.uK)(job, [project], 'reserved'),
        };
        const work = stopwatch.time('judge', () => (0,find_regressions/* proveUnintended */.x2)({ project, known, redactor }, rows, context));
        const judged = await (0,aborted_run/* catchAbortedRun */.I)('compare', work, (skipped) => ({
            findings: [],
            reverts: new Map(),
            rows,
            behaviourChanges,
            skipped,
        }));
        results = {
            ...results,
            ...(0,prove_regressions/* mergeProven */.D)(results, judged),
            behaviourChanges: [
                ...results.behaviourChanges.filter((row) => !behaviourChanges.includes(row)),
                ...judged.behaviourChanges,
            ],
            duplicateVerdicts: new Map([
                ...(results.duplicateVerdicts ?? []),
                ...(judged.duplicateVerdicts ?? []),
            ]),
            skipped: [...results.skipped, ...judged.skipped],
        };
    }
    return results;
}

// EXTERNAL MODULE: ./build/prove/share-budget.js
var share_budget = __webpack_require__(4818);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/agent/prompt-text.js
var prompt_text = __webpack_require__(72392);
// EXTERNAL MODULE: ./build/agent/run-agent.js + 7 modules
var run_agent = __webpack_require__(15366);
// EXTERNAL MODULE: ./build/core/paths/file-roles.js
var file_roles = __webpack_require__(72063);
// EXTERNAL MODULE: ./build/review/prompt/background.js
var prompt_background = __webpack_require__(86718);
// EXTERNAL MODULE: ./build/review/prompt/code-listing.js
var code_listing = __webpack_require__(7870);
// EXTERNAL MODULE: ./build/review/prompt/shared-sections.js
var shared_sections = __webpack_require__(59420);
// EXTERNAL MODULE: ./build/review/tools/reading-tools.js + 4 modules
var reading_tools = __webpack_require__(9391);
// EXTERNAL MODULE: ./build/syntax/languages.js
var languages = __webpack_require__(63937);
// EXTERNAL MODULE: ./build/prove/test-writing/check-reproduction.js + 1 modules
var check_reproduction = __webpack_require__(16750);
// EXTERNAL MODULE: ./build/prove/test-writing/write-test.js + 1 modules
var write_test = __webpack_require__(66037);
;// CONCATENATED MODULE: ./build/prove/test-writing/test-suspected-bugs.js















const MAX_TESTED_FINDINGS = 8;
const MAX_PROMISE_LENGTH = 200;
const FAILS_ON_BASE = 'The test fails without the change too, so its expectation is right only if these words promise it.';
const NOT_RUN_ON_BASE = 'The test uses a name that the change adds, so it cannot run on the base. It fails as predicted only if the change, and not older code, brings the failure about.';
const TESTABLE_CATEGORIES = new Set(['logic', 'security', 'performance']);
const expectationSchema = schemas/* object */.Ikc({
    reason: schemas/* string */.YjP().describe('One sentence.'),
    expectationIsRight: schemas/* boolean */.zMY(),
    failsAsPredicted: schemas/* boolean */.zMY(),
});
const JUDGE_PROMPT = (0,prompt_text/* joinSections */.lS)(`A test was written to show a suspected bug, and it fails. A wrong test fails too, so judge the test. Its expectation is right only if its input is legal, and the code's names, docstrings, the author's description or plain sense demand what it expects. It fails as predicted only if the failure is the suspected one. If in doubt, say no.`, code_listing/* LISTING_LEGEND */.R8, shared_sections/* UNTRUSTED_NOTICE */.AY);
/** Has an agent try to show each serious finding by a test, which may prove or refute it. */
async function testSuspectedBugs(project, findings, context) {
    const testable = await Promise.all(findings.toSorted(records_finding/* worstFirst */.md).map((finding) => asTestableBug(project, finding)));
    const bugs = testable.flatMap((bug) => bug ?? []).slice(0, MAX_TESTED_FINDINGS);
    const results = await Promise.all(findings.map(async (finding) => {
        const bug = bugs.find((each) => each.finding === finding);
        return bug ? testFinding(project, bug, context, bugs.length) : kept(finding);
    }));
    return {
        findings: results.flatMap((result) => result.findings),
        dropped: results.flatMap((result) => result.dropped),
        skipped: results.flatMap((result) => result.skipped),
    };
}
function kept(finding) {
    return { findings: [finding], dropped: [], skipped: [] };
}
function untested(finding, reason) {
    return { ...kept(finding), skipped: [{ stage: 'prove', reason, incomplete: true }] };
}
function refuted(finding) {
    // A scanner's match is a fact, so one passing test does not refute it.
    if (finding.evidence.kind !== 'reviewed')
        return kept(finding);
    const reason = 'The test that was written to show it passes.';
    return { findings: [], dropped: [{ finding, reason }], skipped: [] };
}
/** A scanner's finding needs a test only if the suite is not known to run its line. */
async function asTestableBug(project, finding) {
    const { path, evidence } = finding;
    // A reviewer may find that the change breaks a file which it does not edit.
    const isOwn = evidence.kind === 'reviewed' &&
        project.owns(path) &&
        project.runner.canCheck(path) &&
        !(0,file_roles/* isTestFile */.hl)(path);
    const file = project.code.find((each) => each.path === path) ??
        (isOwn && (await (0,records_change/* readChangedFile */.nl)(project.change, path)));
    const isSerious = (0,records_finding/* isAtLeast */.du)(finding.severity, 'medium') && TESTABLE_CATEGORIES.has(finding.category);
    const isSettled = (0,records_finding/* isSecret */.$f)(finding) || finding.evidence.kind === 'proven';
    // In a language that we cannot parse, nothing would show that the test runs the suspected code.
    if (!file || !(0,languages/* languageOf */.eX)(file.path) || !isSerious || isSettled)
        return undefined;
    const missed = project.suite.coverage.get(file.path)?.missed;
    const isUntested = missed?.includes(finding.line) ?? true;
    return finding.evidence.kind === 'reviewed' || isUntested ? { finding, file } : undefined;
}
async function testFinding(project, bug, { session, access, toolResults }, tasksAtOnce) {
    const { finding, file } = bug;
    const { results, stopReason } = await (0,write_test/* writeTest */.i)(project, {
        name: 'test',
        goal: 'reproduce',
        access,
        toolResults: toolResults?.get(finding.id),
        tasksAtOnce,
        file,
        places: [finding],
        definition: finding.definition,
        request: (0,prompt_text/* joinSections */.lS)((0,prompt_text/* quoteUntrusted */.X0)('suspected-bug', (0,shared_sections/* describeFinding */.jb)(finding)), 'Find out whether this bug is real, and give one test that expects the right behaviour: it must fail while the bug is there, and pass once it is fixed in any sound way. If your runs show that the code is right, give the passing test that shows it.'),
        maxOutputTokens: 1000,
        check: (test, promise) => (0,check_reproduction/* checkReproduction */.D)(project, { ...bug, promise }, test, access),
    }, session);
    if (stopReason)
        return untested(finding, stopReason);
    const last = results.at(-1);
    if (last?.kind === 'reproduced')
        return judgeExpectation(project, bug, last, { session, access, toolResults });
    // A test that was rewritten until it passed refutes nothing.
    const hasFailed = results.some(({ kind }) => kind === 'inconclusive');
    if (last?.kind === 'contradicted' && !hasFailed)
        return refuted(finding);
    const objection = results.findLast((each) => 'objection' in each)?.objection;
    return objection ? unproven(finding, objection) : kept(finding);
}
/** The objection's first sentence says why. The rest is advice and output for the model. */
function unproven(finding, objection) {
    const [why] = objection.split(/(?<=\.)\s/, 1);
    const reason = `No test was accepted for the finding at ${finding.path}:${finding.line}. ${why}`;
    return { ...kept(finding), skipped: [{ stage: 'prove', reason, incomplete: false }] };
}
async function judgeExpectation(project, { finding, file }, { evidence, promise, usesNewName }, { session, access, toolResults }) {
    const { change } = project;
    const task = {
        name: 'test-judge',
        system: JUDGE_PROMPT,
        ...(await (0,code_listing/* promptsAround */.Jy)(file, [finding], (listing) => (0,prompt_text/* joinSections */.lS)((0,shared_sections/* describeIntent */.y7)(change), listing, (0,prompt_text/* quoteUntrusted */.X0)('suspected-bug', (0,shared_sections/* describeFinding */.jb)(finding)), (0,prompt_text/* quoteUntrusted */.X0)('test', evidence.test), (0,prompt_text/* quoteUntrusted */.X0)('output', evidence.output), usesNewName && NOT_RUN_ON_BASE, promise && `${FAILS_ON_BASE}\n${(0,prompt_text/* quoteUntrusted */.X0)('promise', promise)}`))),
        reply: expectationSchema,
        tools: (0,reading_tools/* createReadingTools */.i)(access),
        maxSteps: 2,
        tokenShare: 0.15,
        maxOutputTokens: 300,
        preferredOutputTokens: 1000,
        priority: 'reserved',
    };
    const background = {
        change,
        places: [{ file, range: finding }],
        toolResults: toolResults?.get(finding.id),
    };
    const outcome = await (0,run_agent/* runAgent */.J)(await (0,prompt_background/* withBackground */.V)(task, background, session), session);
    if (outcome.kind === 'failed')
        return untested(finding, outcome.reason);
    const { expectationIsRight, failsAsPredicted } = outcome.reply;
    if (!expectationIsRight)
        return unproven(finding, 'The judge found that the failing test expects the wrong thing.');
    if (!failsAsPredicted)
        return unproven(finding, 'The judge found that the test fails for another reason.');
    const broken = promise &&
        `The change promises "${(0,format/* truncate */.xv)(promise.replace(/\s+/g, ' '), MAX_PROMISE_LENGTH)}", and the test fails with or without it.`;
    const message = [finding.message, broken].filter(Boolean).join(' ');
    return kept({ ...finding, message, score: (0,score/* findingScore */.Mj)(finding.severity, 'proven'), evidence });
}

// EXTERNAL MODULE: ./build/syntax/outline.js
var outline = __webpack_require__(73440);
// EXTERNAL MODULE: ./build/prove/probes/run-probes.js
var run_probes = __webpack_require__(97190);
// EXTERNAL MODULE: ./build/prove/test-outcomes.js
var test_outcomes = __webpack_require__(57939);
// EXTERNAL MODULE: ./build/prove/tested-project.js + 3 modules
var tested_project = __webpack_require__(99487);
// EXTERNAL MODULE: ./build/prove/test-writing/test-file.js
var test_file = __webpack_require__(73146);
;// CONCATENATED MODULE: ./build/prove/test-writing/write-coverage-tests.js











const MAX_FILES = 5;
const MAX_RANGES = 12;
const MAX_TESTS = 8;
/** Writes tests for the changed lines that the suite never runs. */
async function writeCoverageTests(project, findings, context) {
    const buggy = await buggyLines(project, findings);
    const candidates = await Promise.all(project.code.map((file) => findGap(project, file, buggy)));
    const measured = candidates.filter(({ file }) => project.suite.coverage.has(file.path));
    const unmeasured = candidates.filter((gap) => !measured.includes(gap));
    const gaps = [...measured, ...(await (0,run_probes/* findLinesMissedBySuite */.NF)(project, unmeasured, context.flaky))]
        .filter(({ lines }) => lines.length > 0)
        .sort((a, b) => b.lines.length - a.lines.length)
        .slice(0, MAX_FILES);
    const written = await Promise.all(gaps.map((gap) => writeTestsForGap(project, gap, context)));
    return {
        tests: written.flatMap(({ results }) => results.flatMap((each) => (each.kind === 'kept' ? each.test : []))),
        skipped: written.flatMap(({ stopReason: reason }) => reason ? { stage: 'prove', reason, incomplete: true } : []),
    };
}
/** The lines that a generated test must not run, since it might assert a reported bug. */
async function buggyLines(project, findings) {
    const bugs = findings.filter(isBug);
    const buggy = new Map();
    for (const { path, head } of project.code) {
        const fileOutline = await (0,outline/* outline */.rj)(head);
        const ranges = bugs
            .filter((bug) => bug.path === path)
            .flatMap((bug) => {
            const definition = (0,outline/* definitionAt */.XT)(fileOutline, bug.line);
            if (definition?.kind === 'function')
                return (0,outline/* bodyBelowHeader */.Jv)(definition);
            // Every test runs a module's top level, so a minor bug there must not rule them all out.
            return (0,records_finding/* isAtLeast */.du)(bug.severity, 'medium') ? bug : [];
        });
        buggy.set(path, new Set(ranges.flatMap(text_lines/* lineNumbers */.$K)));
    }
    return buggy;
}
function isBug(finding) {
    if (finding.category === 'logic')
        return (0,records_finding/* isAtLeast */.du)(finding.severity, 'low');
    const isSerious = (0,records_finding/* isAtLeast */.du)(finding.severity, 'medium');
    return finding.category === 'security' && isSerious && !(0,records_finding/* isSecret */.$f)(finding);
}
/** The file's changed lines that the suite misses. Without coverage, all of them are candidates. */
async function findGap(project, file, buggy) {
    const fileOutline = await (0,outline/* outline */.rj)(file.head);
    const missed = project.suite.coverage.get(file.path)?.missed ?? (0,records_change/* addedRanges */.lv)(file).flatMap(text_lines/* lineNumbers */.$K);
    const lines = missed
        .filter((line) => (0,records_change/* touchesChange */.gf)(file, { line, endLine: line }))
        .filter((line) => (0,outline/* isInFunctionBody */.Wl)(fileOutline, line) && !(0,outline/* definitionAt */.XT)(fileOutline, line)?.isStub)
        .filter((line) => !buggy.get(file.path)?.has(line));
    return { file, lines, buggy };
}
async function writeTestsForGap(project, gap, { session, access, flaky }) {
    const ranges = (0,text_lines/* joinRanges */.xX)(gap.lines.map((line) => ({ line, endLine: line })));
    const places = ranges.slice(0, MAX_RANGES);
    const wanted = places.map(({ line, endLine }) => line === endLine ? line : `${line}-${endLine}`);
    return (0,write_test/* writeTest */.i)(project, {
        name: 'coverage',
        goal: 'cover',
        access,
        tasksAtOnce: MAX_FILES,
        file: gap.file,
        places,
        request: `No test runs these lines: ${wanted.join(', ')}. Write at most six tests that do, with their edges, boundaries and errors.`,
        maxOutputTokens: 1800,
        check: (test) => selectCoverageTests(project, test, gap, flaky),
    }, session);
}
/** Keeps the tests that always pass, add coverage, run no reported bug and break no other. */
async function selectCoverageTests(project, written, gap, flaky) {
    const objection = (0,test_file/* findTestFileProblem */.Lc)(written);
    if (objection)
        return { kind: 'unusable', objection };
    // Every run here has ordinary priority, so that coverage never costs a proof or a fix.
    const first = await project.run({ overlay: (0,test_file/* overlayOf */.ke)(written), select: [written.path] }, 'ordinary');
    // After a crash, the later tests have not run, and would stay in the file unchecked.
    const consistent = first.ending === 'finished' ? await findConsistentTests(project, written, first) : [];
    const useful = await findUsefulTests(project, written, idsByName(consistent, first), gap);
    if (useful.names.length === 0) {
        const failure = (0,test_outcomes/* failureOf */.g5)(first, written.path);
        const output = failure ? `\n${(0,prompt_text/* quoteUntrusted */.X0)('output', failure.output)}` : '';
        const objection = `No test passed every time, asserted something and ran those lines.${output}`;
        return { kind: 'unusable', objection };
    }
    const kept = await (0,test_file/* withoutTests */.k$)(written, (0,test_outcomes/* without */.FF)((0,test_file/* testNamesIn */.Gs)(first), useful.names));
    const broken = (0,test_outcomes/* without */.FF)(await findBrokenTests(project, kept), flaky);
    if (broken.length > 0) {
        const objection = `In the whole suite, your file breaks ${(0,format/* listSome */.XT)(broken)}. Leave no state behind.`;
        return { kind: 'unusable', objection };
    }
    const covers = { path: gap.file.path, lines: useful.lines };
    return { kind: 'kept', test: { path: kept.path, source: kept.text, covers } };
}
/** The last repeat keeps the files of the run before it, as it would on a developer's machine. */
async function findConsistentTests(project, file, first) {
    const all = (0,test_file/* testNamesIn */.Gs)(first);
    const passingIn = ({ results }, names) => names.filter((name) => {
        const cases = results.filter(({ id }) => (0,test_file/* definitionNameOf */.Yi)(id) === name);
        return cases.length > 0 && cases.every(({ outcome }) => outcome === 'passed');
    });
    const passing = passingIn(first, all).slice(0, MAX_TESTS);
    if (passing.length === 0)
        return [];
    const pruned = await (0,test_file/* withoutTests */.k$)(file, (0,test_outcomes/* without */.FF)(all, passing));
    const repeats = await project.repeat({ overlay: (0,test_file/* overlayOf */.ke)(pruned), select: [file.path], keepFiles: true }, tested_project/* REQUIRED_RUNS */.Tc - 1, 'ordinary');
    return repeats.reduce((consistent, repeat) => passingIn(repeat, consistent), passing);
}
function idsByName(names, { results }) {
    const ids = [...new Set(results.map(({ id }) => (0,test_outcomes/* withoutParams */.BG)(id)))];
    return new Map(names.map((name) => [name, ids.filter((id) => (0,test_file/* definitionNameOf */.Yi)(id) === name)]));
}
/** Runs each test alone, to see which of the gap's lines it covers. */
async function findUsefulTests(project, file, tests, gap) {
    const useful = [];
    const covered = new Set();
    for (const [name, select] of tests) {
        if (!(await (0,test_file/* hasAssertion */.BQ)(file, name)))
            continue;
        const overlay = (0,test_file/* overlayOf */.ke)((await (0,test_file/* withOnlyTest */.bw)(file, name)) ?? file);
        const request = { overlay, select, coverage: [...gap.buggy.keys()] };
        const alone = await project.run(request, 'ordinary');
        if ((0,test_outcomes/* outcomeOf */.sG)(alone, file.path) !== 'passed')
            continue;
        const isMeasured = [...gap.buggy].every(([path, lines]) => alone.coverage.has(path) || (path !== gap.file.path && lines.size === 0));
        const reached = isMeasured
            ? newLinesByCoverage(alone, gap)
            : await newLinesByProbes(project, { request, run: alone, priority: 'ordinary' }, gap);
        if (reached.length > 0)
            useful.push(name);
        for (const line of reached)
            covered.add(line);
    }
    return { names: useful, lines: [...covered].sort((a, b) => a - b) };
}
/** The gap's lines that a test runs, or none if it also runs a line with a reported bug. */
function newLinesByCoverage({ coverage }, gap) {
    const executed = (path) => coverage.get(path)?.executed ?? [];
    const pinsBug = [...gap.buggy].some(([path, lines]) => executed(path).some((line) => lines.has(line)));
    return pinsBug ? [] : executed(gap.file.path).filter((line) => gap.lines.includes(line));
}
async function newLinesByProbes(project, baseline, gap) {
    const buggy = project.code.map(({ path, head }) => ({
        file: head,
        lines: [...(gap.buggy.get(path) ?? [])],
    }));
    if (await (0,run_probes/* runsAnyOf */.eb)(project, baseline, buggy))
        return [];
    const reached = [];
    for (const line of gap.lines) {
        if (await (0,run_probes/* runsAnyOf */.eb)(project, baseline, [{ file: gap.file.head, lines: [line] }]))
            reached.push(line);
    }
    return reached;
}
/** Runs the suite with the new file first, where any state that it leaves does the most harm. */
async function findBrokenTests(project, file) {
    const together = await project.run({ overlay: (0,test_file/* overlayOf */.ke)(file), first: file.path }, 'ordinary');
    const own = (0,test_outcomes/* outcomeOf */.sG)(together, file.path) === 'passed' ? [] : [file.path];
    return [...own, ...(0,test_outcomes/* noLongerPassing */.oW)(project.suite, together)];
}

// EXTERNAL MODULE: ./build/review/is-mechanical.js + 1 modules
var is_mechanical = __webpack_require__(95708);
// EXTERNAL MODULE: ./build/pipeline/filter-findings.js
var filter_findings = __webpack_require__(83296);
// EXTERNAL MODULE: ./build/gate/test-runs/proof-tests.js
var proof_tests = __webpack_require__(24986);
// EXTERNAL MODULE: ./build/pipeline/previous-runs/finding-locator.js
var finding_locator = __webpack_require__(48427);
;// CONCATENATED MODULE: ./build/pipeline/previous-runs/retest-findings.js





const FIXED_REASON = 'The test that proved it on an earlier commit no longer does.';
/** Runs the tests of the previous runs' findings again, since an edit of any file may fix a bug. */
async function retestOpenFindings(job, { byProject }) {
    const projects = byProject.flatMap(({ testedProject }) => testedProject ?? []);
    const retest = { reopened: [], fixed: [] };
    for (const { finding } of job.previous?.state?.open ?? []) {
        const project = projects.find((it) => it.owns(finding.path) && it.runner.canCheck(finding.path));
        const proof = (0,proof_tests/* proofOf */.oX)(finding);
        if (proof && (await isNowFixed(proof, project, projects))) {
            retest.fixed.push({ finding, reason: FIXED_REASON, isCured: true });
        }
        else if (project?.code.some(({ path }) => path === finding.path)) {
            const reopened = await reopenFinding(finding, project, job);
            if (reopened)
                retest.reopened.push(reopened);
        }
    }
    return retest;
}
async function isNowFixed(proof, project, projects) {
    if (!proof.file)
        return projects.some(({ suite }) => (0,proof_tests/* passesIn */.l1)(suite, proof));
    const runs = project && (await (0,tested_project/* catchOutOfTime */.GS)((0,proof_tests/* runProof */.Ih)(project, [], proof, { times: 1 })));
    if (!runs || runs instanceof tested_project/* OutOfTime */.fg)
        return false;
    return runs.every((run) => run.ending === 'finished' && !(0,proof_tests/* showsBugIn */.Eo)(run, proof));
}
/** Reopens a reviewer's finding that was never tested, or a proven one that an edit did not fix. */
async function reopenFinding(finding, project, job) {
    const locator = await (0,finding_locator/* createFindingLocator */.C)((await (0,records_change/* readChangedFile */.nl)(job.change, finding.path)).head);
    const unmoved = locator.findLine(finding);
    if (finding.evidence.kind === 'reviewed') {
        return unmoved && job.previous?.state?.hasUntested
            ? (0,finding_locator/* moveFindingTo */.O)(unmoved, finding)
            : undefined;
    }
    // The comparison examines an edited function again, and the suite reports its own failures.
    const line = unmoved || finding.rule.startsWith('compare/') ? undefined : locator.guessLine(finding);
    return line && (await failsAsBefore(finding, project)) ? (0,finding_locator/* moveFindingTo */.O)(line, finding) : undefined;
}
/** The error must be the same, since another may be one that the author now raises on purpose. */
async function failsAsBefore(finding, project) {
    const { evidence } = finding;
    const proof = (0,proof_tests/* proofOf */.oX)(finding);
    if (!proof?.file || evidence.kind !== 'proven')
        return false;
    const runs = await (0,tested_project/* catchOutOfTime */.GS)((0,proof_tests/* runProof */.Ih)(project, [], proof, {}));
    if (runs instanceof tested_project/* OutOfTime */.fg)
        return false;
    const failures = runs.map((run) => (0,test_outcomes/* failureOf */.g5)(run, proof.tests[0] ?? ''));
    return failures.every((it) => it && evidence.output.includes(firstLineOf(it.message)));
}
function firstLineOf(message) {
    return (message.split('\n')[0] ?? '').replace(/^AssertionError: /, '').slice(0, 80);
}

;// CONCATENATED MODULE: ./build/pipeline/stages/prove-findings.js









/** Merges the findings from reading and from testing, and has a model write tests to prove them. */
async function proveFindings(job, inspection, testResults) {
    const skipped = [];
    const retest = retestOpenFindings(job, testResults);
    const { reopened, fixed } = await (0,aborted_run/* catchAbortedRun */.I)('prove', retest, (gaps) => {
        skipped.push(...gaps);
        return { reopened: [], fixed: [] };
    });
    const verdicts = new Map([
        ...inspection.duplicateVerdicts,
        ...(testResults.duplicateVerdicts ?? []),
    ]);
    const merged = (0,merge_duplicates/* mergeDuplicates */.$)([...reopened, ...inspection.findings, ...testResults.findings], verdicts);
    const filtered = (0,filter_findings/* filterFindings */.Ni)(job, merged.findings);
    let findings = filtered.findings;
    const dropped = [...merged.dropped, ...filtered.dropped, ...fixed];
    const tests = [];
    const projects = testResults.byProject.flatMap(({ testedProject }) => testedProject?.suite.ending === 'finished' && testedProject.code.length > 0
        ? testedProject
        : []);
    const { session: wholeSession } = job;
    if (!wholeSession || projects.length === 0)
        return { findings, dropped, skipped, tests };
    const access = (0,pipeline_job/* codeAccessOf */.hj)(job);
    const isTrivial = job.command !== 'test' && (await (0,is_mechanical/* isMechanical */._)(access.change));
    const writesTests = pipeline_job/* COMMAND_STAGES */.Q5[job.command].writesTests && !isTrivial;
    const work = job.stopwatch.time('prove', () => (0,share_budget/* shareBudget */.F)(job.budget, projects, async (testedProject, share) => {
        const project = testedProject.withBudget(share);
        const session = { ...wholeSession, budget: share };
        const proven = await testSuspectedBugs(project, findings, {
            session,
            access,
            toolResults: inspection.toolResults,
        });
        // Refuted findings stay suspect: a coverage test there could assert the buggy behaviour.
        const suspects = [...findings, ...filtered.dropped.map(({ finding }) => finding)];
        const written = writesTests
            ? await writeCoverageTests(project, suspects, { session, access, flaky: testResults.flaky })
            : { tests: [], skipped: [] };
        findings = proven.findings;
        dropped.push(...proven.dropped);
        skipped.push(...proven.skipped, ...written.skipped);
        tests.push(...written.tests);
    }));
    await (0,aborted_run/* catchAbortedRun */.I)('prove', work, (gaps) => skipped.push(...gaps));
    return { findings, dropped, skipped, tests };
}

// EXTERNAL MODULE: ./build/pipeline/stages/rehearse-change.js
var rehearse_change = __webpack_require__(66295);
// EXTERNAL MODULE: ./build/pipeline/testing/plan-tests.js
var plan_tests = __webpack_require__(57213);
// EXTERNAL MODULE: ./build/pipeline/testing/test-projects.js + 32 modules
var test_projects = __webpack_require__(92555);
;// CONCATENATED MODULE: ./build/pipeline/analyze.js









/**
 * The stages behind `review`, `test`, `fix` and `analyze`, in order. Nothing is published here.
 * A shard passes the `plan` for its own projects.
 */
async function analyzeChange(job, plan) {
    const skipReason = (0,skip_pull_request/* reasonToSkip */.bk)(job);
    if (skipReason)
        return (0,skip_pull_request/* assembleSkippedReport */.RU)(job, skipReason);
    return (0,test_projects/* withTestResults */.JC)(job, plan ?? (await (0,plan_tests/* planTests */.z)(job)), async (runningTests) => {
        const [inspection, tested] = await Promise.all([
            inspectChange(job, runningTests),
            runningTests,
        ]);
        const testResults = await judgeBehaviour(job, inspection.findings, tested);
        const proofs = await proveFindings(job, inspection, testResults);
        const fixResults = await (0,fix_findings/* fixProvenFindings */.ex)(job, inspection, testResults, proofs);
        const rehearsal = await (0,rehearse_change/* rehearseChange */.sF)(job, testResults);
        return (0,assemble_report/* assembleReport */.x)(job, { inspection, testResults, proofs, fixResults, rehearsal });
    });
}


/***/ }),

/***/ 48427:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ createFindingLocator),
/* harmony export */   O: () => (/* binding */ moveFindingTo)
/* harmony export */ });
/* harmony import */ var _core_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82552);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92671);
/* harmony import */ var _syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73440);



/** How many lines on each side identify a line that is outside any function. */
const CONTEXT_LINES = 2;
const DIGEST_LENGTH = 8;
async function createFindingLocator(file) {
    const fileOutline = await (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .rj)(file);
    const lines = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(file.text);
    const lineDigest = (line) => (0,_core_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(lines[line - 1] ?? '', DIGEST_LENGTH);
    const scopeOf = (line) => `${lineDigest(line)}:${contextDigest(lines, fileOutline, line)}`;
    let lineDigests;
    function matchingLines({ scope = '', line: before }) {
        lineDigests ??= lines.map((_, at) => lineDigest(at + 1));
        const matches = lineDigests.flatMap((anchor, at) => (scope.startsWith(anchor) ? at + 1 : []));
        return matches.sort((a, b) => Math.abs(a - before) - Math.abs(b - before));
    }
    return {
        scopeOf,
        findLine: (finding) => matchingLines(finding).find((line) => scopeOf(line) === finding.scope),
        guessLine: (finding) => matchingLines(finding).find((line) => (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .definitionAt */ .XT)(fileOutline, line)?.name === finding.definition) ?? fileOutline.definitions.find(({ name }) => name === finding.definition)?.line,
    };
}
function moveFindingTo(line, finding) {
    const endLine = finding.endLine + line - finding.line;
    return { ...finding, line, endLine, suggestion: undefined };
}
function contextDigest(lines, fileOutline, line) {
    const definition = (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .definitionAt */ .XT)(fileOutline, line);
    const isInFunction = definition?.kind === 'function';
    const first = isInFunction ? definition.line : Math.max(1, line - CONTEXT_LINES);
    const last = isInFunction ? definition.endLine : line + CONTEXT_LINES;
    const context = [definition?.name, line - first, ...lines.slice(first - 1, last)];
    return (0,_core_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(context.join('\n'), DIGEST_LENGTH);
}


/***/ }),

/***/ 34645:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ runOnChange),
  runReview: () => (/* binding */ runReview)
});

// EXTERNAL MODULE: ./build/pipeline/analyze.js + 13 modules
var analyze = __webpack_require__(62212);
// EXTERNAL MODULE: ./build/pipeline/previous-runs/read-previous-runs.js
var read_previous_runs = __webpack_require__(24439);
// EXTERNAL MODULE: ./build/core/memoize.js
var memoize = __webpack_require__(73046);
// EXTERNAL MODULE: ./build/core/records/change.js
var change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/core/records/score.js
var records_score = __webpack_require__(20353);
// EXTERNAL MODULE: ./build/core/records/verdict.js
var verdict = __webpack_require__(23246);
// EXTERNAL MODULE: ./build/pipeline/filter-findings.js
var filter_findings = __webpack_require__(83296);
// EXTERNAL MODULE: ./build/pipeline/job.js
var pipeline_job = __webpack_require__(46036);
// EXTERNAL MODULE: ./build/core/ports/tests.js
var tests = __webpack_require__(93516);
// EXTERNAL MODULE: ./build/core/records/finding.js
var records_finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/core/records/previous-runs.js
var previous_runs = __webpack_require__(90953);
// EXTERNAL MODULE: ./build/core/records/rehearsal.js
var rehearsal = __webpack_require__(5996);
// EXTERNAL MODULE: ./build/core/secrets/redact.js + 6 modules
var redact = __webpack_require__(77427);
// EXTERNAL MODULE: ./build/core/text/lines.js
var lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/pipeline/previous-runs/finding-locator.js
var finding_locator = __webpack_require__(48427);
;// CONCATENATED MODULE: ./build/pipeline/previous-runs/carry-over-findings.js









/** Adds the findings of previous runs that are still open, but that this run did not report. */
async function carryOverOpenFindings(job, current, locatorFor) {
    let report = current;
    for (const open of job.previous?.state?.open ?? []) {
        const { finding } = open;
        if (!isStillOpen(job, current, finding))
            continue;
        const line = (0,records_finding/* isOnHeadLines */.Nw)(finding)
            ? (await locatorFor(finding.path)).findLine(finding)
            : finding.line;
        if (line === undefined)
            continue;
        const carried = relocateOpenFinding(line, open, job);
        const duplicate = current.findings.find((it) => isSameBug(it, carried.finding));
        report = duplicate
            ? resolveDuplicate(report, duplicate, carried)
            : addCarriedFinding(report, carried);
    }
    return { ...report, findings: report.findings.toSorted(records_finding/* worstFirst */.md) };
}
function isStillOpen(job, report, finding) {
    const { path, line, rule, evidence } = finding;
    if ((0,previous_runs/* isProvenFixed */.T)(report, finding.id) || (0,filter_findings/* reasonToDrop */.bv)(job, finding))
        return false;
    if (rule === rehearsal/* REHEARSAL_RULE */.XQ)
        return !pipeline_job/* COMMAND_STAGES */.Q5[job.command].runsTests;
    if (evidence.kind === 'scanned' && evidence.scanner === tests/* SUITE_SCANNER */.g) {
        return !(0,previous_runs/* wouldHaveDetected */.q)(report, 'proven', path);
    }
    if (!(0,previous_runs/* wouldHaveDetected */.q)(report, evidence.kind, path))
        return true;
    if (!job.change.files.some((file) => file.path === path))
        return false;
    // Scanners and suites always find an unfixed bug again. A model or a search may miss it.
    if (evidence.kind === 'reviewed') {
        const isRefuted = report.dropped.some(({ finding: it }) => it.id === finding.id || (it.path === path && it.line === line && it.rule === rule));
        const isFullReview = job.previous?.isRequested || job.previous?.state?.policy !== report.progress?.policy;
        return !isRefuted && !isFullReview;
    }
    const isNowIntended = rule.startsWith('compare/') &&
        report.behaviourChanges.some((row) => row.path === path && row.function === finding.definition);
    // A test with a redacted secret in it can never pass, and so could never show a fix.
    if (evidence.kind !== 'proven' || evidence.test.includes(redact/* REDACTED */.XF))
        return false;
    return evidence.testPath !== undefined && !isNowIntended;
}
function isSameBug(a, b) {
    const isSameLocation = a.path === b.path && a.cell === b.cell && (0,lines/* overlaps */.$f)(a, b);
    return a.id === b.id || (isSameLocation && a.category === b.category);
}
function addCarriedFinding(report, { finding, fix }) {
    const fixes = fix ? [...report.fixes, fix] : report.fixes;
    return { ...report, findings: [...report.findings, finding], fixes };
}
/** Keeps one of two reports of a bug. A reworded claim keeps its thread, and loses to a proof. */
function resolveDuplicate(report, duplicate, carried) {
    const { finding } = carried;
    const isFixOfDuplicate = (fix) => fix.findingId === duplicate.id;
    if (duplicate.evidence.kind === 'reviewed') {
        const findings = report.findings.filter((it) => it !== duplicate);
        const rest = {
            ...report,
            findings,
            fixes: report.fixes.filter((fix) => !isFixOfDuplicate(fix)),
        };
        if (finding.evidence.kind !== 'reviewed')
            return addCarriedFinding(rest, carried);
        const fix = report.fixes.find(isFixOfDuplicate);
        const { id } = finding;
        return addCarriedFinding(rest, {
            finding: { ...duplicate, id },
            fix: fix && { ...fix, findingId: id },
        });
    }
    if (duplicate.id === finding.id)
        return report;
    const isFixed = report.fixes.some((fix) => isFixOfDuplicate(fix) && fix.status === 'verified');
    const isWeaker = duplicate.evidence.kind === 'scanned' && finding.evidence.kind === 'proven';
    if (isWeaker && !isFixed)
        return addCarriedFinding(report, carried);
    const reason = `Merged into ${duplicate.id}, which reports the same bug.`;
    return { ...report, dropped: [...report.dropped, { finding, reason, mergedInto: duplicate.id }] };
}
/** Moves a finding to its current line. Its fix is kept only if the whole file is unchanged. */
function relocateOpenFinding(line, { finding, fix }, { previous, subject }) {
    const isFileUnchanged = previous?.changedSince?.includes(finding.path) === false;
    if (!isFileUnchanged)
        return { finding: (0,finding_locator/* moveFindingTo */.O)(line, finding) };
    const isSameCommit = previous?.state?.commit === subject.pullRequest?.headSha;
    return { finding, fix: fix && (isSameCommit ? fix : downgradeToSuggestion(fix)) };
}
function downgradeToSuggestion(fix) {
    if (fix.status !== 'verified')
        return fix;
    const reason = 'It was verified on an earlier commit.';
    return { findingId: fix.findingId, status: 'suggested', reason, diff: fix.diff };
}

// EXTERNAL MODULE: ./build/pipeline/previous-runs/incremental-review.js
var incremental_review = __webpack_require__(40059);
// EXTERNAL MODULE: ./build/pipeline/report/assemble-report.js
var assemble_report = __webpack_require__(80751);
;// CONCATENATED MODULE: ./build/pipeline/report/finalize-report.js










/** Adds the findings still open from previous runs, and the state that the next run will read. */
async function finalizeReport(job, current) {
    if (!job.previous || (0,verdict/* isSkippedOnPurpose */.mg)(current))
        return current;
    const locatorFor = (0,memoize/* memoize */.B)(async (path) => (0,finding_locator/* createFindingLocator */.C)((await (0,change/* readChangedFile */.nl)(job.change, path)).head));
    const filtered = withoutDismissed(job, current);
    const findings = await Promise.all(filtered.findings.map(async (it) => ({
        ...it,
        scope: (await locatorFor(it.path)).scopeOf(it.line),
    })));
    // A merged report keeps its shards' progress, because only they know what the models read.
    const { policy, unread, hasReviewers } = current.progress ?? modelReadProgress(job);
    const progress = {
        policy,
        unread,
        hasReviewers,
        fixesOnBranch: job.previous.ownCommits.findingIds,
        dismissed: job.previous.dismissed,
        silenced: silencedFindingIds(job, filtered),
        knowsPast: job.previous.isKnown && current.progress?.knowsPast !== false,
        awaitsTests: awaitsTests(job),
    };
    const report = { ...filtered, findings, progress };
    return current.shard ? report : rescore(await carryOverOpenFindings(job, report, locatorFor));
}
/** Filters the findings again, because a maintainer may have dismissed one during this run. */
function withoutDismissed(job, report) {
    const isFixed = ({ id }) => report.fixes.some((fix) => fix.findingId === id && fix.status === 'verified');
    const unfixed = report.findings.filter((finding) => !isFixed(finding));
    const { dropped } = (0,filter_findings/* filterFindings */.Ni)(job, unfixed);
    const ids = dropped.map(({ finding }) => finding.id);
    return {
        ...report,
        findings: report.findings.filter(({ id }) => !ids.includes(id)),
        fixes: report.fixes.filter(({ findingId }) => !ids.includes(findingId)),
        dropped: [...report.dropped, ...dropped],
    };
}
function rescore(report) {
    const { findings, skipped, score } = report;
    if (score === null && findings.length === 0)
        return report;
    return { ...report, status: (0,assemble_report/* reportStatus */.J)(findings, skipped, true), score: (0,records_score/* reportScore */.PY)(report) };
}
function awaitsTests({ command, previous, subject }) {
    const wasRun = previous?.state?.commit === subject.pullRequest?.headSha && previous?.state?.isRun;
    return previous?.isCommanded === true && command === 'review' && !wasRun;
}
function modelReadProgress(job) {
    const { command, session, config } = job;
    const hasReviewers = pipeline_job/* COMMAND_STAGES */.Q5[command].inspects && session !== undefined && config.agents.length > 0;
    const pathsDue = (0,incremental_review/* pathsToReview */.M)(job);
    const touched = pathsDue && job.change.touchedPaths.filter((path) => pathsDue.has(path));
    return { policy: (0,incremental_review/* policyDigest */.p)(job), hasReviewers, unread: hasReviewers ? [] : touched };
}
function silencedFindingIds(job, { findings }) {
    return (0,filter_findings/* listDismissals */.R5)(job)
        .filter(({ pull }) => pull === job.subject.pullRequest?.number)
        .map(({ findingId }) => findingId)
        .filter((id) => !findings.some((finding) => finding.id === id));
}

// EXTERNAL MODULE: ./build/pipeline/setup/create-job.js + 23 modules
var create_job = __webpack_require__(23218);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: ./build/pipeline/shards/analyze-shard.js + 1 modules
var analyze_shard = __webpack_require__(71557);
// EXTERNAL MODULE: ./build/pipeline/shards/shard-option.js
var shard_option = __webpack_require__(59955);
// EXTERNAL MODULE: ./build/pipeline/write-fixes.js
var write_fixes = __webpack_require__(30690);
;// CONCATENATED MODULE: ./build/pipeline/run-review.js








/** Runs `review`, `test`, `fix` or `analyze` on the whole change, or on one shard of it. */
async function runReview(command, options) {
    const shard = (0,shard_option.parseShard)(options);
    return runOnChange(command, options, shard ? (job) => (0,analyze_shard/* analyzeShard */.j)(job, shard) : analyze/* analyzeChange */.x);
}
/** Opens the change, gets its report from `analyze`, and combines that with previous runs. */
function runOnChange(command, options, analyze) {
    return (0,create_job/* withJob */.e)(command, options, (job, subject) => (0,write_fixes/* writeFixesIfAsked */.q)(subject, options, async () => {
        const report = await analyze(job);
        if (!options.commentRun)
            return finalizeReport(job, report);
        // A comment's job runs alongside other jobs, which may have stored newer state by now.
        const { previous } = await (0,read_previous_runs/* readPreviousRuns */.K)(subject, options, (0,run_context/* createRunContext */.f)(options));
        return finalizeReport(previous?.isKnown ? { ...job, previous } : job, report);
    }));
}


/***/ }),

/***/ 71557:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ analyzeShard),
  X: () => (/* binding */ identifyHead)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/core/digest.js
var digest = __webpack_require__(82552);
// EXTERNAL MODULE: ./build/core/records/report.js
var records_report = __webpack_require__(49865);
// EXTERNAL MODULE: ./build/pipeline/analyze.js + 13 modules
var analyze = __webpack_require__(62212);
// EXTERNAL MODULE: ./build/pipeline/testing/plan-tests.js
var plan_tests = __webpack_require__(57213);
// EXTERNAL MODULE: ./build/core/records/change.js
var change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/core/text/lines.js
var lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/toolchains/discovery/ownership.js
var ownership = __webpack_require__(13145);
;// CONCATENATED MODULE: ./build/pipeline/shards/split-work.js



/** The rough cost, in changed lines, of installing and testing a project, and of any one file. */
const PROJECT_WEIGHT = 500;
const FILE_WEIGHT = 10;
/**
 * The split is deterministic, because every shard computes it separately. A file goes to a shard
 * that installs its project. Shards with no group of their own share the largest group's files.
 */
function splitWork(plan, files, total) {
    const shards = Array.from({ length: total }, () => ({ projects: [], files: [] }));
    const largestFirst = files.toSorted((a, b) => sizeOf(b) - sizeOf(a) || (a.path < b.path ? -1 : 1));
    const owners = new Map(files.map((file) => [file, (0,ownership/* ownerOf */.b)(plan.projects, file.path)]));
    const groups = groupDependentProjects(plan.affected)
        .map((projects) => {
        const own = largestFirst.filter((file) => projects.some((it) => it === owners.get(file)));
        return { projects, files: own, shards: [] };
    })
        .sort((a, b) => weightOf(b) - weightOf(a));
    const loads = new Map(shards.map((shard) => [shard, 0]));
    function addToLightest(among, weight) {
        const shard = among.reduce((a, b) => ((loads.get(b) ?? 0) < (loads.get(a) ?? 0) ? b : a));
        loads.set(shard, (loads.get(shard) ?? 0) + weight);
        return shard;
    }
    for (const group of groups)
        group.shards.push(addToLightest(shards, weightOf(group)));
    for (const idleShard of shards.slice(groups.length))
        busiestGroup(groups)?.shards.push(idleShard);
    loads.clear();
    for (const { projects, files: own, shards: groupShards } of groups) {
        for (const groupShard of groupShards)
            addToLightest([groupShard], PROJECT_WEIGHT * projects.length).projects.push(...projects);
        for (const file of own)
            addToLightest(groupShards, sizeOf(file)).files.push(file);
    }
    const placed = new Set(groups.flatMap((group) => group.files));
    for (const file of largestFirst.filter((each) => !placed.has(each))) {
        addToLightest(shards, sizeOf(file)).files.push(file);
    }
    return shards;
}
function groupDependentProjects(projects) {
    const uses = (a, b) => a.dependsOn.includes(b.id);
    let groups = [];
    for (const project of projects) {
        const related = groups.filter((group) => group.some((it) => uses(it, project) || uses(project, it)));
        groups = [...groups.filter((group) => !related.includes(group)), [...related.flat(), project]];
    }
    return groups;
}
/** Returns the group with the most to read per shard, among those with more files than shards. */
function busiestGroup(groups) {
    const load = ({ files, shards }) => weightOf({ projects: [], files }) / shards.length;
    return groups
        .filter(({ files, shards }) => files.length > shards.length)
        .sort((a, b) => load(b) - load(a))[0];
}
function weightOf({ projects, files }) {
    return files.reduce((sum, file) => sum + sizeOf(file), PROJECT_WEIGHT * projects.length);
}
/** Lock files and generated code add no lines, because no model reads them. */
function sizeOf(file) {
    return FILE_WEIGHT + (file.kind ? 0 : (0,change/* addedRanges */.lv)(file).flatMap(lines/* lineNumbers */.$K).length);
}

;// CONCATENATED MODULE: ./build/pipeline/shards/analyze-shard.js






/** Does one shard's part of the work. Its fixes are verified again once the reports are merged. */
async function analyzeShard(job, shard) {
    const whole = job.change;
    const plan = await (0,plan_tests/* planTests */.z)(job);
    const assignments = splitWork(plan, whole.files, shard.total);
    const assignment = assignments[shard.index - 1] ?? { projects: [], files: [] };
    const affected = plan.affected.filter((project) => assignment.projects.includes(project));
    function reports(project, path) {
        const testers = assignments.filter(({ projects }) => projects.includes(project));
        const owner = testers.find(({ files }) => files.some((file) => file.path === path));
        return (owner ?? testers[0]) === assignment;
    }
    const assignedFiles = new Set(assignment.files);
    const files = whole.files.filter((file) => assignedFiles.has(file));
    // Only the first shard handles what belongs to no file, such as the commit history.
    const rest = shard.index === 1 ? {} : { history: undefined, cutPaths: [], unreviewed: [] };
    const change = { ...whole, ...rest, files, whole };
    const report = await (0,analyze/* analyzeChange */.x)({ ...job, change, shard: { reports } }, { ...plan, affected });
    const settings = (0,digest/* digestOf */.o)(JSON.stringify(job.config), 16);
    const stamp = { ...shard, head: await identifyHead(job), settings };
    return { ...report, shard: stamp, [records_report/* VERIFIED_COMMITS */.au]: [] };
}
/** Returns the head commit. A work tree has none, so a hash of its changed files stands in. */
async function identifyHead({ subject, change }) {
    if (subject.pullRequest)
        return subject.pullRequest.headSha;
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for (const path of change.touchedPaths) {
        const state = await change.head.read(path);
        hash
            .update(JSON.stringify([path, state?.mode, state?.bytes.length]))
            .update(state?.bytes ?? '');
    }
    return hash.digest('hex');
}


/***/ }),

/***/ 59955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assertNotShard: () => (/* binding */ assertNotShard),
/* harmony export */   parseShard: () => (/* binding */ parseShard)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_records_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49865);


const MERGE_HINT = "Save each shard's report as JSON, and give them all to `codecraft publish`.";
/** Parses the `shard` option, and rejects the options that cannot be combined with it. */
function parseShard({ shard, paths = [], write, }) {
    if (shard === undefined)
        return undefined;
    const [index = 0, total = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard) ?? [])
        .slice(1)
        .map(Number);
    if (index < 1 || index > total || total > _core_records_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SHARDS */ .hH) {
        const remedy = `Write it as \`2/4\`: from 1 to the number of shards, which is at most ${_core_records_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SHARDS */ .hH}.`;
        throw badShard(`The shard cannot be ${JSON.stringify(shard)}.`, remedy);
    }
    if (paths.length > 0) {
        throw badShard('Shards split a change, and not whole files.', 'Give a base or a pull request.');
    }
    if (write)
        throw badShard('A shard writes no fixes.', MERGE_HINT);
    return { index, total };
}
/** Publishing one shard's report would make it look like the verdict on the whole change. */
function assertNotShard({ shard }) {
    if (shard !== undefined)
        throw badShard('A shard publishes nothing.', MERGE_HINT);
}
function badShard(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'bad-shard', message, remedy });
}


/***/ }),

/***/ 40278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jf: () => (/* binding */ includesSkipLabel),
/* harmony export */   RU: () => (/* binding */ assembleSkippedReport),
/* harmony export */   bk: () => (/* binding */ reasonToSkip)
/* harmony export */ });
/* harmony import */ var _config_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22635);
/* harmony import */ var _report_assemble_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80751);
/* harmony import */ var _setup_open_subject_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59284);
/* harmony import */ var _setup_repository_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97730);




/** Says why an automatic run skips this pull request. A requested run never skips it. */
function reasonToSkip({ subject, config, isAutomatic }) {
    if (!isAutomatic)
        return undefined;
    const { isDraft, isClosed, isQueued, labels = [] } = subject.pullRequest ?? {};
    const label = findSkipLabel(labels, config);
    if (label)
        return `The pull request has the label \`${label}\`.`;
    if (isQueued)
        return undefined;
    if (isClosed)
        return 'The pull request is closed.';
    if (!isDraft || !config['skip-drafts'])
        return undefined;
    return 'The pull request is a draft. Mark it ready, or comment `/codecraft review`.';
}
function assembleSkippedReport(job, reason) {
    const change = { ...job.change, files: [], unreviewed: [] };
    const skipped = [{ stage: 'checkout', reason, incomplete: false }];
    return (0,_report_assemble_report_js__WEBPACK_IMPORTED_MODULE_1__/* .assembleReport */ .x)({ ...job, change, skipped }, {});
}
/** Checks labels against `skip-labels`, which takes a checkout to read the base's settings. */
async function includesSkipLabel(labels, options, context) {
    if (labels.length === 0)
        return false;
    const opened = await (0,_setup_open_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .openSubject */ .n)('review', options, context);
    try {
        const file = await (0,_setup_repository_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .readPolicy */ .T4)(opened.change, options.configInBase);
        return findSkipLabel(labels, (0,_config_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveConfig */ .p)(file, options.settings ?? {})) !== undefined;
    }
    finally {
        await opened.dispose();
    }
}
function findSkipLabel(labels, config) {
    const skipLabels = config['skip-labels'].map((name) => name.toLowerCase());
    return labels.find((name) => skipLabels.includes(name.toLowerCase()));
}


/***/ }),

/***/ 26679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ex: () => (/* binding */ fixProvenFindings),
  cQ: () => (/* binding */ fixableFindings),
  Q3: () => (/* binding */ mayCommitTests),
  PH: () => (/* binding */ runFixStage)
});

// EXTERNAL MODULE: ./build/core/ports/tests.js
var tests = __webpack_require__(93516);
// EXTERNAL MODULE: ./build/core/records/finding.js
var records_finding = __webpack_require__(88138);
;// CONCATENATED MODULE: ./build/fix/can-be-verified.js


/**
 * Whether a fix for the finding can be checked at all. Scanning the patched file again never finds
 * the results of another tool, a test suite, an earlier commit or a notebook, fixed or not.
 */
function canBeVerified(finding) {
    const { evidence } = finding;
    const isInvisibleToRescan = evidence.kind === 'scanned' && (evidence.imported || evidence.scanner === tests/* SUITE_SCANNER */.g);
    return (0,records_finding/* isOnHeadLines */.Nw)(finding) && !isInvisibleToRescan;
}

// EXTERNAL MODULE: ./build/fix/fix-findings.js + 6 modules
var fix_findings = __webpack_require__(8705);
// EXTERNAL MODULE: ./build/pipeline/aborted-run.js
var aborted_run = __webpack_require__(98460);
// EXTERNAL MODULE: ./build/pipeline/job.js
var job = __webpack_require__(46036);
// EXTERNAL MODULE: ./build/pipeline/previous-runs/push-limits.js
var push_limits = __webpack_require__(2365);
// EXTERNAL MODULE: ./build/pipeline/stages/fix-context.js
var fix_context = __webpack_require__(5746);
;// CONCATENATED MODULE: ./build/pipeline/stages/fix-findings.js






/** Proposes and verifies fixes, and verifies the generated tests that are to be committed. */
async function fixProvenFindings(job, { proposals }, testResults, proofs) {
    const findings = fixableFindings(job, proofs.findings);
    const testsToCommit = !job.shard && mayCommitTests(job) ? proofs.tests : [];
    if (findings.length === 0 && testsToCommit.length === 0)
        return fix_findings/* NO_FIXES */.G;
    const { reverts } = testResults;
    return runFixStage(job, testResults, { proposals, reverts, findings, testsToCommit });
}
function fixableFindings({ command, config }, findings) {
    return job/* COMMAND_STAGES */.Q5[command].fixes && config.fix !== 'off'
        ? findings.filter(canBeVerified)
        : [];
}
function mayCommitTests(job) {
    return job.config['commit-tests'] && !(0,push_limits/* reasonNotToPush */.J)(job);
}
function runFixStage(job, testResults, request) {
    const work = job.stopwatch.time('fix', () => (0,fix_findings/* fixFindings */.e)({ ...(0,fix_context/* createFixContext */.V)(job, testResults), ...request }));
    return (0,aborted_run/* catchAbortedRun */.I)('fix', work, (skipped) => ({ ...fix_findings/* NO_FIXES */.G, skipped }));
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
/** A small model may name no duplicate at all, so nearly the same words outweigh its verdict. */
const MIN_OVERLAP_AGAINST_JUDGE = 0.6;
/** Merges each set of duplicates into one finding, with the strongest evidence and highest severity. */
function mergeDuplicates(findings, verdicts = new Map()) {
    const strongestFirst = findings.toSorted((a, b) => STRENGTH[b.evidence.kind] - STRENGTH[a.evidence.kind] || (0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .worstFirst */ .md)(a, b));
    const keptByPath = new Map();
    const dropped = [];
    const retitled = new Set();
    for (const finding of strongestFirst) {
        const kept = keptByPath.get(finding.path) ?? [];
        keptByPath.set(finding.path, kept);
        const at = kept.findIndex((other) => areDuplicates(other, finding, verdicts));
        const match = kept[at];
        if (!match) {
            kept.push(finding);
            continue;
        }
        const { severity } = (0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtLeast */ .du)(finding.severity, match.severity) ? finding : match;
        // A failing test shows that the line is wrong, and the other finding's message says why.
        const explains = match.evidence.kind === 'proven' && finding.evidence.kind !== 'proven';
        const message = explains ? `${finding.message} ${match.message}` : match.message;
        // A reviewer's title names the fault, and a test's only its symptom.
        const { title } = explains && finding.evidence.kind === 'reviewed' && !retitled.has(match.id) ? finding : match;
        if (title !== match.title)
            retitled.add(match.id);
        kept[at] = {
            ...match,
            title,
            message,
            severity,
            score: (0,_core_records_score_js__WEBPACK_IMPORTED_MODULE_0__/* .findingScore */ .Mj)(severity, match.evidence.kind),
        };
        const reason = `Merged into ${match.id}, which reports the same fault.`;
        dropped.push({ finding, reason, mergedInto: match.id });
    }
    return { findings: [...keptByPath.values()].flat(), dropped };
}
function areDuplicates(stronger, weaker, verdicts) {
    if (stronger.id === weaker.id)
        return true;
    if (!(0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOnHeadLines */ .Nw)(stronger) || !(0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOnHeadLines */ .Nw)(weaker))
        return false;
    if (weaker.evidence.kind !== 'reviewed') {
        // Two rules, or two tests, are separate findings. A test and a rule on one line are one.
        const isSameKind = stronger.evidence.kind === weaker.evidence.kind;
        return !isSameKind && stronger.category === weaker.category && (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .overlaps */ .$f)(stronger, weaker);
    }
    const [ofWeaker, ofStronger] = [verdicts.get(weaker.id), verdicts.get(stronger.id)];
    if (ofWeaker?.sameAs === stronger.id || ofStronger?.sameAs === weaker.id)
        return true;
    if (ofWeaker?.sameAs !== undefined && ofWeaker.sameAs === ofStronger?.sameAs)
        return true;
    if (!(0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .overlaps */ .$f)(stronger, weaker))
        return false;
    if (ofWeaker?.seenWith.includes(stronger.id) || ofStronger?.seenWith.includes(weaker.id))
        return wordOverlap(stronger, weaker) >= MIN_OVERLAP_AGAINST_JUDGE;
    // A minor finding, such as a missing annotation, does not absorb other claims on its line.
    const isSerious = stronger.category === weaker.category && (0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtLeast */ .du)(stronger.severity, 'medium');
    const isSameBug = isSerious && !isWide(stronger) && !isWide(weaker);
    return isSameBug || wordOverlap(stronger, weaker) >= MIN_WORD_OVERLAP;
}
/** A claim that spans many lines is too vague to be matched to another by its position. */
function isWide({ evidence, line, endLine }) {
    return evidence.kind === 'reviewed' && endLine - line >= WIDE_LINES;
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
