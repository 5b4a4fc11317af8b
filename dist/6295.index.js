export const id = 6295;
export const ids = [6295];
export const modules = {

/***/ 83296:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ni: () => (/* binding */ filterFindings),
/* harmony export */   R5: () => (/* binding */ listDismissals),
/* harmony export */   bv: () => (/* binding */ reasonToDrop)
/* harmony export */ });
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88138);
/* harmony import */ var _core_records_memory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97284);


/** Drops the findings that are below the `severity` setting, or that a maintainer dismissed. */
function filterFindings(job, findings) {
    const verdicts = findings.map((finding) => ({ finding, reason: reasonToDrop(job, finding) }));
    return {
        findings: verdicts.flatMap(({ finding, reason }) => (reason ? [] : finding)),
        dropped: verdicts.flatMap(({ finding, reason }) => (reason ? { finding, reason } : [])),
    };
}
function reasonToDrop(job, finding) {
    const { severity } = job.config;
    if (!(0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, severity))
        return `It is below the severity \`${severity}\`.`;
    const dismissal = findDismissal(job, finding);
    if (!dismissal)
        return undefined;
    const { by, on, reason } = dismissal;
    return `Dismissed by ${by} on ${on}${reason ? `: ${reason}` : '.'}`;
}
/** A proven finding is dismissed per pull request, since its test may fail for other reasons. */
function findDismissal(job, finding) {
    const appliesToAllPulls = finding.evidence.kind !== 'proven';
    return listDismissals(job).find(({ findingId, pull }) => findingId === finding.id && (appliesToAllPulls || pull === job.subject.pullRequest?.number));
}
function listDismissals({ previous }) {
    if (!previous)
        return [];
    const { memory, state, dismissed } = previous;
    return [...(0,_core_records_memory_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOfKind */ ._)(memory, 'dismissal'), ...(state?.dismissed ?? []), ...dismissed];
}


/***/ }),

/***/ 66295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ filterPackages),
/* harmony export */   QF: () => (/* binding */ rehearsePackage),
/* harmony export */   sF: () => (/* binding */ rehearseChange),
/* harmony export */   u7: () => (/* binding */ rehearseAgainstBase)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_globs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90646);
/* harmony import */ var _core_records_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2131);
/* harmony import */ var _core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5996);
/* harmony import */ var _rehearsal_rehearse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20399);
/* harmony import */ var _syntax_finding_id_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96481);
/* harmony import */ var _workspace_command_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99117);
/* harmony import */ var _filter_findings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83296);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46036);









function rehearsePackage(job, sandbox, target) {
    const { config, scanners, budget, redactor } = job;
    return job.stopwatch.time('rehearse', () => (0,_rehearsal_rehearse_js__WEBPACK_IMPORTED_MODULE_2__/* .rehearse */ .K)({
        ...job.installContext,
        sandbox,
        scanners,
        // Like `test-command`, the rehearsal settings apply to the root project only.
        settings: target.project.folder === '' ? config : {},
        timeoutMs: budget.remainingMs(),
        perTestTimeoutMs: config['max-test-seconds'] * 1000,
        isIgnored: (0,_core_paths_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .matchesGlobs */ .n)(config.ignore),
        redact: redactor.redact,
        ...target,
    }));
}
async function filterPackages(head, projects) {
    const arePackages = await Promise.all(projects.map((project) => (0,_rehearsal_rehearse_js__WEBPACK_IMPORTED_MODULE_2__/* .isPackage */ .d)(head, project)));
    return projects.filter((_, at) => arePackages[at]);
}
/** Blames the change for a failed stage only if the base passes it, or was not a package. */
async function rehearseAgainstBase(job, base, target) {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .withSandbox */ .iW)(job, async (sandbox) => {
        const rehearsal = await rehearsePackage(job, sandbox, { ...target, code: 'checked' });
        const broken = (0,_core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_7__/* .failedStage */ .g4)(rehearsal);
        if (!broken || !base || !(await (0,_rehearsal_rehearse_js__WEBPACK_IMPORTED_MODULE_2__/* .isPackage */ .d)(base, target.project)))
            return { rehearsal, broken };
        const before = await rehearsePackage(job, sandbox, { ...target, head: base, code: 'checked' });
        const passedOnBase = before.stages.some((it) => it.name === broken.name && it.status === 'passed');
        return { rehearsal, broken: passedOnBase ? broken : undefined };
    });
}
/** With the `rehearse` setting, rehearses the release of each package that the change affects. */
async function rehearseChange(job, { byProject, projects }) {
    const { head, base } = job.change;
    if (!job.config.rehearse)
        return {};
    const rehearsals = [];
    const findings = [];
    const skipped = [];
    const affected = byProject.map((each) => each.project);
    for (const project of await filterPackages(head, affected)) {
        const path = await findManifest(head, project);
        if (job.shard && !job.shard.reports(project, path))
            continue;
        try {
            const target = { head, project, projects };
            const { rehearsal, broken } = await rehearseAgainstBase(job, base, target);
            rehearsals.push(rehearsal);
            if (broken)
                findings.push(await rehearsalFinding(job, path, broken));
            else if ((0,_core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_7__/* .failedStage */ .g4)(rehearsal)) {
                const reason = `The rehearsal of \`${rehearsal.project}\` fails without this change too.`;
                skipped.push({ stage: 'rehearse', reason, incomplete: false });
            }
        }
        catch (error) {
            skipped.push({ stage: 'rehearse', reason: (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error), incomplete: true });
        }
    }
    return { rehearsals, skipped, ...(0,_filter_findings_js__WEBPACK_IMPORTED_MODULE_8__/* .filterFindings */ .Ni)(job, findings) };
}
async function findManifest(head, { folder, kind }) {
    const names = kind === 'node' ? ['package.json'] : ['pyproject.toml', 'setup.cfg', 'setup.py'];
    const paths = names.map((name) => (folder ? `${folder}/${name}` : name));
    const present = await head.paths();
    return paths.find((path) => present.includes(path)) ?? folder;
}
/** The finding points at the manifest, because that is where a broken package is fixed. */
async function rehearsalFinding(job, path, stage) {
    const file = await (0,_core_records_change_js__WEBPACK_IMPORTED_MODULE_1__/* .readChangedFile */ .nl)(job.change, path);
    const line = Math.max(1, file.hunks[0]?.head.line ?? 1);
    return (0,_syntax_finding_id_js__WEBPACK_IMPORTED_MODULE_3__/* .identifyFinding */ .I)({
        path,
        line,
        endLine: line,
        severity: 'high',
        category: 'logic',
        rule: _core_records_rehearsal_js__WEBPACK_IMPORTED_MODULE_7__/* .REHEARSAL_RULE */ .XQ,
        title: `The release fails at its ${stage.name} stage`,
        message: `${stage.summary} ${(0,_workspace_command_output_js__WEBPACK_IMPORTED_MODULE_4__/* .relevantErrorLines */ .b9)(stage.log)}`.trim(),
        evidence: { kind: 'scanned', scanner: 'rehearsal' },
    }, file);
}


/***/ }),

/***/ 20399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ isPackage),
  K: () => (/* binding */ rehearse)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/records/project.js
var records_project = __webpack_require__(2642);
// EXTERNAL MODULE: ./build/core/records/rehearsal.js
var rehearsal = __webpack_require__(5996);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/prove/test-outcomes.js
var test_outcomes = __webpack_require__(57939);
// EXTERNAL MODULE: ./build/toolchains/discovery/ownership.js
var ownership = __webpack_require__(13145);
// EXTERNAL MODULE: ./build/toolchains/install.js + 6 modules
var install = __webpack_require__(78073);
// EXTERNAL MODULE: ./build/toolchains/node/manifest.js
var node_manifest = __webpack_require__(81461);
// EXTERNAL MODULE: ./build/toolchains/python/manifests/install-plan.js + 4 modules
var install_plan = __webpack_require__(96538);
// EXTERNAL MODULE: ./build/toolchains/python/manifests/manifests.js + 1 modules
var manifests = __webpack_require__(37319);
// EXTERNAL MODULE: ./build/workspace/command-output.js
var command_output = __webpack_require__(99117);
// EXTERNAL MODULE: ./build/core/paths/file-kinds.js
var file_kinds = __webpack_require__(83349);
// EXTERNAL MODULE: ./build/core/paths/file-roles.js
var file_roles = __webpack_require__(72063);
// EXTERNAL MODULE: ./build/core/records/finding.js
var finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/gate/diff.js
var diff = __webpack_require__(94003);
// EXTERNAL MODULE: ./build/scan/scan-change.js + 3 modules
var scan_change = __webpack_require__(36204);
// EXTERNAL MODULE: ./build/syntax/languages.js
var languages = __webpack_require__(63937);
;// CONCATENATED MODULE: ./build/rehearsal/stage-result.js

function passed(summary, log = '') {
    return { status: 'passed', summary, log };
}
function failed(summary, log = '') {
    return { status: 'failed', summary, log };
}
function skipped(summary) {
    return { status: 'skipped', summary, log: '' };
}
/** A command's output without the sandbox's paths, which differ in every run. */
function commandLog({ output }, layout) {
    const { root, packagesFolder, runFolder } = layout;
    const folders = [root, layout.readOnlyPath(packagesFolder), packagesFolder, runFolder];
    return folders.reduce((text, folder) => (0,command_output/* withoutRoot */.Lu)(text, folder), output);
}
function failedCommand(name, result, layout) {
    return failed(`\`${name}\` failed (${(0,command_output/* describeEnding */.be)(result)}).`, commandLog(result, layout));
}
/** The same request for an empty workspace, in which only the built package gets installed. */
function withoutProjectFiles(request) {
    const head = { ...request.head, checkOut: async () => { } };
    return { ...request, head, project: { ...request.project, folder: '' } };
}

;// CONCATENATED MODULE: ./build/rehearsal/lint-package.js








const NOT_SHIPPED = /(^|\/)(docs?|examples?|bench(marks?)?|fixtures?)\//;
/** Scans the source, without tests, examples or generated code. `blocks` picks what fails it. */
async function lintPackage(head, scanners, { isOwn, blocks }) {
    const paths = (await head.paths()).filter((path) => isOwn(path) &&
        (0,languages/* languageOf */.eX)(path) &&
        !(0,file_roles/* isTestFile */.hl)(path) &&
        !(0,file_kinds/* classifyByPath */.TT)(path) &&
        !NOT_SHIPPED.test(path));
    const files = (await head.readTexts(paths)).files
        .filter((file) => !(0,file_kinds/* classifyFile */.TX)({ head: file }))
        .map((file) => ({ path: file.path, head: file, hunks: (0,diff/* hunksOf */.Hs)({ after: file }) }));
    const change = { head, files, unreviewed: [], touchedPaths: paths };
    const { matches, skipped } = await (0,scan_change/* scanChange */.W)(change, scanners);
    const gap = skipped.find(({ incomplete }) => incomplete);
    if (gap)
        return failed(gap.reason);
    const findings = matches
        .map(({ finding }) => finding)
        .filter((it) => (0,finding/* isAtLeast */.du)(it.severity, 'medium'));
    const blocking = findings.filter(blocks);
    if (blocking.length > 0)
        return failed(`${(0,format/* count */.U9)(blocking.length, 'finding')}.`, formatFindings(blocking));
    const rest = findings.length > 0 ? `, with ${(0,format/* count */.U9)(findings.length, 'finding')} to look at` : '';
    return passed(`${(0,format/* count */.U9)(files.length, 'file')}${rest}.`, formatFindings(findings));
}
/**
 * Only likely crashes and leaked secrets block a release: published packages often make risky calls
 * on purpose.
 */
function blocksRelease({ severity, category }) {
    return (0,finding/* isAtLeast */.du)(severity, category === 'logic' ? 'high' : 'critical');
}
function formatFindings(findings) {
    return findings
        .map((it) => `${it.path}:${it.line}: ${it.severity}: ${it.title} (${it.rule})`)
        .join('\n');
}

// EXTERNAL MODULE: ./build/core/text/lines.js
var lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/toolchains/node/install/install-packages.js + 3 modules
var install_packages = __webpack_require__(9853);
// EXTERNAL MODULE: ./build/toolchains/node/install/open-workspace.js
var open_workspace = __webpack_require__(52764);
// EXTERNAL MODULE: ./build/toolchains/node/runner/build-steps.js
var build_steps = __webpack_require__(46255);
// EXTERNAL MODULE: ./build/workspace/working-copy.js + 1 modules
var working_copy = __webpack_require__(19479);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/text/json.js
var json = __webpack_require__(42228);
;// CONCATENATED MODULE: ./build/rehearsal/start-entry-points.js



const WAIT_SECONDS = 30;
const USAGE_EXIT_CODES = [1, 2, 64];
/** Signs of a crash, including the bare message of a program that caught its own import error. */
const CRASH = /^Traceback \(most recent|^Node\.js v\d|^\s+at .*:\d+:\d+\)?$|Cannot find (module|package)|No module named|cannot import name/m;
const resultSchema = schemas/* object */.Ikc({ exitCode: schemas/* int */.Whr().optional(), status: schemas/* int */.Whr().optional() })
    .catch({});
function helpEntryPoint(command) {
    return { name: `${command} --help`, argv: [command, '--help'], kind: 'help' };
}
/** `start-command` replaces the package's commands, and `health-path` makes the first a service. */
function chooseEntryPoints(settings, found) {
    const { 'start-command': command, 'health-path': healthPath } = settings;
    const imports = found.filter(({ kind }) => kind === 'import');
    const programs = found.filter(({ kind }) => kind !== 'import');
    if (command) {
        const kind = healthPath ? 'service' : 'command';
        return [...imports, { name: command, argv: ['bash', '-e', '-c', command], kind }];
    }
    const [first] = programs;
    if (!healthPath)
        return [...imports, ...programs];
    const argv = first?.kind === 'help' ? [first.argv[0]] : first?.argv;
    const services = argv ? [{ name: argv.join(' '), argv }] : imports.slice(0, 1);
    return services.map((each) => ({ ...each, kind: 'service' }));
}
/** Starts each entry point in turn, and stops at the first that fails. */
async function startEntryPoints(installed, found, settings) {
    const entryPoints = chooseEntryPoints(settings, found);
    if (entryPoints.length === 0)
        return failed('The package has nothing to import or to start.');
    const supervisor = await installed.layout.copyAsset(import.meta.url, 'codecraft_start_program.py');
    const healthPath = settings['health-path'];
    const timeoutMs = Math.max(1, installed.request.deadline - performance.now());
    return installed.withCopy({ timeoutMs }, async (copy) => {
        const results = [];
        for (const entry of entryPoints) {
            const file = copy.scratch('start.json');
            const args = [file, String(WAIT_SECONDS), healthPath ?? '/', ...entry.argv];
            const argv = ['python3', '-I', supervisor, ...args];
            const command = await copy.run({ argv, folder: '', variables: { PYTHONUNBUFFERED: '1' } });
            const log = commandLog(command, installed.layout);
            const observed = resultSchema.parse((0,json/* parseJson */.q)(await copy.read(file)));
            const result = judgeStart(entry, observed, log, healthPath);
            if (result.status === 'failed')
                return result;
            results.push({ ...result, log: `$ ${entry.name}\n${log}` });
        }
        return passed(results.map((it) => it.summary).join(' '), results.map((it) => it.log).join(''));
    });
}
function judgeStart({ name, kind }, { exitCode, status }, log, healthPath) {
    const subject = `\`${name}\``;
    if (status !== undefined) {
        // Without a health path a 4xx status is healthy, since a service may have no page at `/`.
        const isHealthy = status < (healthPath ? 400 : 500);
        const summary = `${subject} answered GET ${healthPath ?? '/'} with ${status}.`;
        return isHealthy ? passed(summary, log) : failed(summary, log);
    }
    if (exitCode === undefined) {
        const remedy = 'Set `start-command` to one that ends, or that listens on $PORT.';
        return failed(`${subject} neither ended nor answered in ${WAIT_SECONDS} s. ${remedy}`, log);
    }
    if (kind === 'service')
        return failed(`${subject} exited with ${exitCode}, and never answered.`, log);
    const isUsage = kind === 'help' && USAGE_EXIT_CODES.includes(exitCode) && !CRASH.test(log);
    if (exitCode === 0)
        return passed(`${subject} works.`, log);
    if (isUsage)
        return passed(`${subject} starts, and exits with ${exitCode}.`, log);
    return failed(`${subject} exited with ${exitCode}.`, log);
}

;// CONCATENATED MODULE: ./build/rehearsal/npm-package.js









/** It exits explicitly, because a module may leave a timer or a socket that keeps Node alive. */
const IMPORT_SCRIPT = 'await import(process.argv[1]); process.exit();';
/** Installs the dependencies and runs the `build` script. `next` packs the result. */
async function buildNode(request) {
    const { head, project } = request;
    const { folder } = project;
    const install = await (0,install_packages/* installInWorkspace */.C)(request, project.workspace ?? folder, project);
    if (install.postponed)
        throw install.postponed.error;
    const path = (0,build_steps/* programFolders */.o9)(install.workspace.layout.root, folder);
    const workspace = install.workspace.extend({ path });
    const manifest = await (0,node_manifest/* readManifest */.WI)(head, folder);
    const next = () => packArchive(workspace, manifest);
    if (!manifest.scripts.build)
        return { ...passed('Installed. It has no `build` script.'), next };
    const command = `${install.manager} run build`;
    const built = await workspace.install(folder, [install.manager, 'run', 'build']);
    if (built.exitCode !== 0)
        return failedCommand(command, built, workspace.layout);
    return { ...passed(`\`${command}\` works.`, commandLog(built, workspace.layout)), next };
}
async function packArchive(workspace, manifest) {
    const { layout, request } = workspace;
    const { folder } = request.project;
    const argv = ['npm', 'pack', `--pack-destination=${layout.runFolder}`];
    const packed = await workspace.install(folder, argv);
    if (packed.exitCode !== 0)
        return failedCommand('npm pack', packed, layout);
    const listing = await workspace.install('..', ['ls']);
    const name = (0,lines/* splitLines */.uz)(listing.output).find((each) => each.endsWith('.tgz'));
    if (!name)
        return failed('`npm pack` made no archive.', commandLog(packed, layout));
    const hasIndex = (await request.head.paths()).includes(external_node_path_.posix.join(folder, 'index.js'));
    const archive = (0,external_node_path_.join)(layout.runFolder, name);
    const entryPoints = entryPointsOf(manifest, hasIndex);
    const next = () => installArchive(withoutProjectFiles(request), archive, entryPoints);
    return { ...passed(name, commandLog(packed, layout)), next };
}
async function installArchive(request, archive, found) {
    const { workspace, nodeVersion } = await (0,open_workspace/* openNodeWorkspace */.k)(request);
    const { layout } = workspace;
    const argv = ['npm', 'install', `--prefix=${layout.root}`, archive];
    const result = await workspace.install('', argv);
    if (result.exitCode !== 0)
        return failedCommand('npm install', result, layout);
    const path = (0,build_steps/* programFolders */.o9)(layout.root, '');
    const installed = await (0,working_copy/* snapshotWorkspace */.YS)(workspace.extend({ path }));
    return {
        ...passed(`Into an empty folder, with Node ${nodeVersion}.`, commandLog(result, layout)),
        next: (settings) => startEntryPoints(installed, found, settings),
    };
}
function entryPointsOf(manifest, hasIndex) {
    const { name = '', bin, scripts } = manifest;
    const programs = typeof bin === 'string' ? [external_node_path_.posix.basename(name)] : Object.keys(bin ?? {});
    const commands = programs.map(helpEntryPoint);
    // A library's `start` script is usually a file watcher for its developers, and not a service.
    const isService = /^node (?!--watch)/.test(scripts.start ?? '') && commands.length === 0 && !manifest.exports;
    if (isService) {
        const argv = ['npm', 'start', `--prefix=node_modules/${name}`];
        return [{ name: 'npm start', argv, kind: 'command' }];
    }
    // A main module that is also a command is not imported, since that would run it.
    const binaries = Object.values(typeof bin === 'string' ? { bin } : (bin ?? {})).map(external_node_path_.posix.normalize);
    const isCommand = !manifest.exports && binaries.includes(external_node_path_.posix.normalize(manifest.main ?? 'index.js'));
    const imports = (isCommand ? [] : subpathsOf(manifest, hasIndex)).map((subpath) => {
        const specifier = external_node_path_.posix.join(name, subpath);
        const argv = ['node', '--input-type=module', '-e', IMPORT_SCRIPT, specifier];
        return { name: `import '${specifier}'`, argv, kind: 'import' };
    });
    return [...imports, ...commands];
}
function subpathsOf({ exports, main }, hasIndex) {
    if (!exports)
        return main || hasIndex ? ['.'] : [];
    const entries = Object.entries(exports).filter(([key]) => key.startsWith('.'));
    if (entries.length === 0)
        return ['.'];
    return entries.flatMap(([key, target]) => !key.includes('*') && /\.[cm]?js"/.test(JSON.stringify(target)) ? key : []);
}

// EXTERNAL MODULE: ./build/toolchains/python/install/venv.js
var venv = __webpack_require__(46159);
;// CONCATENATED MODULE: ./build/rehearsal/python-wheel.js










const INSPECTION_TIMEOUT_MS = 120_000;
const contentsSchema = schemas/* object */.Ikc({
    modules: schemas/* array */.YOg(schemas/* string */.YjP()),
    commands: schemas/* array */.YOg(schemas/* string */.YjP()),
    leftOut: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), importer: schemas/* string */.YjP() })),
});
/** Builds the wheel from the source archive, as an installer would, so both must be complete. */
async function packWheel(request) {
    const plan = (0,install_plan/* planInstall */.B)(await (0,manifests/* readManifests */.PX)(request.head, request.project));
    const { workspace } = await (0,venv/* openPythonWorkspace */.sP)(request, plan);
    const { layout } = workspace;
    const dist = (0,external_node_path_.join)(layout.runFolder, 'dist');
    const build = ['uv', 'build', ...plan.indexOptions, `--out-dir=${dist}`];
    const built = await workspace.install(layout.folder, build);
    if (built.exitCode !== 0)
        return failedCommand('uv build', built, layout);
    const listing = await workspace.install(layout.folder, ['ls', dist]);
    const name = (0,lines/* splitLines */.uz)(listing.output).find((it) => it.endsWith('.whl'));
    if (!name)
        return failed('The build made no wheel.', commandLog(built, layout));
    const wheel = { path: (0,external_node_path_.join)(dist, name), source: (0,external_node_path_.join)(layout.root, layout.folder) };
    const next = () => installWheel(withoutProjectFiles(workspace.request), wheel, plan);
    return { ...passed(name, commandLog(built, layout)), next };
}
async function installWheel(request, wheel, plan) {
    const python = await (0,venv/* openPythonWorkspace */.sP)(request, plan);
    const { layout } = python.workspace;
    const pip = await (0,venv/* runPip */.lZ)(python.workspace, ['install', ...(0,install_plan/* allIndexOptions */.Y)(plan), wheel.path]);
    const result = { ...pip, output: pip.output.replaceAll((0,external_node_path_.dirname)(wheel.path), '/dist') };
    if (result.exitCode !== 0)
        return failedCommand('uv pip install', result, layout);
    const installed = await (0,venv/* snapshotPythonWorkspace */.sV)(python);
    await layout.makeReadOnly(layout.packagesFolder);
    const summary = `Into an empty environment of Python ${python.interpreter.version}.`;
    return {
        ...passed(summary, commandLog(result, layout)),
        async next(settings) {
            const found = await inspectWheel(installed, wheel);
            return 'status' in found ? found : startEntryPoints(installed, found, settings);
        },
    };
}
/** Reading the wheel finds a missing module that is imported lazily, which starting would miss. */
async function inspectWheel(installed, wheel) {
    const { layout } = installed;
    const script = await layout.copyAsset(import.meta.url, 'codecraft_inspect_wheel.py');
    return installed.withCopy({ timeoutMs: INSPECTION_TIMEOUT_MS }, async (copy) => {
        const file = copy.scratch('wheel.json');
        const result = await copy.run({
            argv: ['python3', '-I', script, file, wheel.path, wheel.source],
            folder: '',
        });
        const contents = contentsSchema.safeParse((0,json/* parseJson */.q)(await copy.read(file))).data;
        if (!contents)
            return failed('The wheel could not be read.', commandLog(result, layout));
        const { modules, commands, leftOut } = contents;
        if (leftOut.length > 0) {
            const paths = leftOut.map(({ path }) => path);
            const log = leftOut.map(({ path, importer }) => `${importer} imports ${path}, which is not in the wheel.`);
            return failed(`The package leaves out ${(0,format/* listSome */.XT)(paths)}.`, log.join('\n'));
        }
        return [...modules.map(importEntryPoint), ...commands.map(helpEntryPoint)];
    });
}
function importEntryPoint(module) {
    const statement = `import ${module}`;
    return { name: statement, argv: ['python3', '-I', '-c', statement], kind: 'import' };
}

;// CONCATENATED MODULE: ./build/rehearsal/rehearse.js
















const MAX_LOG_LENGTH = 8000;
/** Whether a wheel or an npm archive can be built from the project. */
async function isPackage(head, project) {
    if (project.kind === 'python')
        return (0,install_plan/* planInstall */.B)(await (0,manifests/* readManifests */.PX)(head, project)).isPackage !== 'no';
    const manifest = await (0,node_manifest/* readManifest */.WI)(head, project.folder);
    const { name, version, main, exports, bin, scripts } = manifest;
    const hasIndex = (await head.read(external_node_path_.posix.join(project.folder, 'index.js'))) !== undefined;
    // A name is not enough, since a workspace's root or a manifest for tools has one too.
    const hasEntry = Boolean(exports || bin || scripts.start || hasIndex || (main && main !== 'index.js'));
    return (project.kind === 'node' &&
        Boolean(name && version) &&
        (hasEntry || Boolean(main && scripts.build)));
}
/** Takes a package from its source to a running install, and stops at the first failure. */
async function rehearse(options) {
    const { project, projects, log, redact } = options;
    const done = [];
    const runStage = async (name, work) => {
        if (!work || done.some(({ status }) => status === 'failed'))
            return undefined;
        log.info(`Rehearsal: ${name}`);
        const start = performance.now();
        const [ending] = await Promise.allSettled([work(options.settings)]);
        const result = ending.status === 'fulfilled' ? ending.value : failureOf(ending.reason);
        done.push({
            name,
            status: result.status,
            summary: result.summary,
            log: (0,command_output/* truncateMiddle */.kU)(redact(result.log), MAX_LOG_LENGTH),
            milliseconds: Math.round(performance.now() - start),
        });
        return ending.status === 'fulfilled' ? ending.value : undefined;
    };
    await runStages(options, runStage);
    const stages = rehearsal/* REHEARSAL_STAGES */.WB.map((name, at) => done[at] ?? { name, status: 'not-run', summary: '', log: '', milliseconds: 0 });
    return { project: (0,records_project/* projectDisplayName */.V)(project, projects), stages };
}
/** Only an installer's failure is the package's fault. Any other error is thrown again. */
function failureOf(error) {
    if (!(error instanceof errors/* CodeCraftError */.W0) || error.code !== 'install-failed')
        throw error;
    return failedWithReason(error.message);
}
function failedWithReason(reason) {
    const [summary = '', ...log] = reason.split('\n');
    return failed(summary, log.join('\n'));
}
async function runStages(options, runStage) {
    const { head, project, projects, scanners, isIgnored, code } = options;
    const request = await (0,install/* createInstallRequest */.hM)(options);
    const isOwn = (path) => (0,ownership/* ownerOf */.b)(projects, path)?.id === project.id && !isIgnored(path);
    const blocks = code === 'new' ? () => true : blocksRelease;
    const alreadyDone = async () => skipped('Done earlier in this run.');
    const isChecked = code === 'checked';
    const lint = () => lintPackage(head, scanners, { isOwn, blocks });
    await runStage('lint', isChecked ? alreadyDone : lint);
    const built = await runStage('build', async () => {
        if (project.kind === 'node')
            return buildNode(request);
        const next = () => packWheel(request);
        if (isChecked)
            return { ...(await alreadyDone()), next };
        const installation = await (0,install/* installProject */.rn)(options);
        if (installation.kind !== 'ready')
            return failedWithReason(installation.reason);
        const summary = 'Installed from its source, with what its tests need.';
        return { ...passed(summary), installation, next };
    });
    const test = () => runTestStage(built?.installation, options);
    await runStage('test', isChecked ? alreadyDone : test);
    const packed = await runStage('package', built?.next);
    const installed = await runStage('install', packed?.next);
    await runStage('start', installed?.next);
}
async function runTestStage(known, options) {
    const installation = known ?? (await (0,install/* installProject */.rn)(options));
    if (installation.kind === 'failed')
        return failedWithReason(installation.reason);
    const result = installation.kind === 'ready'
        ? await runSuite(installation.runner, options)
        : skipped(installation.reason);
    return result.status === 'skipped' && options.code === 'new'
        ? { ...result, status: 'failed' }
        : result;
}
async function runSuite(runner, { perTestTimeoutMs, timeoutMs }) {
    const run = await runner.run({ perTestTimeoutMs, timeoutMs });
    const [passedIds, failedIds] = [(0,test_outcomes/* idsWith */.xW)(run, 'passed'), (0,test_outcomes/* idsWith */.xW)(run, 'failed')];
    if (failedIds.length > 0) {
        const outputs = run.results.flatMap(({ id, failure }) => failure ? `${id}\n${failure.output}` : []);
        const summary = `${(0,format/* count */.U9)(failedIds.length, 'test')} failed: ${(0,format/* listSome */.XT)(failedIds)}.`;
        return failed(summary, outputs.join('\n\n'));
    }
    if (run.ending !== 'finished')
        return failed(`The suite did not finish (${run.ending}).`, run.output);
    if (passedIds.length === 0)
        return skipped('It has no tests.');
    const summary = `${(0,format/* count */.U9)(passedIds.length, 'test')} passed, with ${runner.description}.`;
    return passed(summary, run.output);
}


/***/ }),

/***/ 36204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ scanChange)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/paths/file-kinds.js
var file_kinds = __webpack_require__(83349);
// EXTERNAL MODULE: ./build/core/records/change.js
var records_change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
// EXTERNAL MODULE: ./build/scan/scanner.js
var scan_scanner = __webpack_require__(26078);
// EXTERNAL MODULE: ./build/scan/baseline/normalized-code.js
var normalized_code = __webpack_require__(78371);
;// CONCATENATED MODULE: ./build/scan/baseline/moved-matches.js





/** Drops the matches that look new only because a formatter wrapped or unwrapped their lines. */
function withoutReformatted({ head, base }, { before, after, added }) {
    if (!base || added.length === 0)
        return [...added];
    const [baseLines, headLines] = [(0,normalized_code/* normalizedLines */.xB)(base.text), (0,normalized_code/* normalizedLines */.xB)(head.text)];
    const [baseCode, headCode] = [baseLines.join(''), headLines.join('')];
    const [old, current] = [(0,group_by/* groupBy */.$)(before, matchKeyOf), (0,group_by/* groupBy */.$)(after, matchKeyOf)];
    return added.filter((match) => {
        // Wrapping lines makes a function longer, which is not worth reporting by itself.
        if (match.measure !== undefined)
            return baseCode !== headCode;
        const candidates = old.get(matchKeyOf(match)) ?? [];
        if ((current.get(matchKeyOf(match))?.length ?? 0) > candidates.length)
            return true;
        const { code } = (0,normalized_code/* snippetAt */.Tw)(headLines, match.finding);
        if (!baseCode.includes(code))
            return true;
        return !candidates.some(({ finding }) => {
            const oldCode = (0,normalized_code/* snippetAt */.Tw)(baseLines, finding).code;
            return (oldCode.includes(code) || code.includes(oldCode)) && headCode.includes(oldCode);
        });
    });
}
/** Drops the matches whose code was moved from another file. Copied code is still reported. */
async function withoutMoved(change, matches, scanner) {
    if (!change.base || matches.length === 0)
        return [...matches];
    const snippets = addedSnippets(change, matches);
    const sources = filesContaining(change, [...snippets.values()]);
    const removed = await findRemovedMatches(sources, scanner);
    const byCode = (0,group_by/* groupBy */.$)(removed, ({ match, snippet }) => matchKeyOf(match) + snippet.code);
    const paired = new Set();
    return matches.filter((match) => {
        const snippet = snippets.get(match);
        if (!snippet)
            return true;
        const candidates = (byCode.get(matchKeyOf(match) + snippet.code) ?? []).filter(({ match: old }) => old.finding.path !== match.finding.path &&
            (match.measure ?? 0) <= (old.measure ?? 0) + (match.tolerance ?? 0));
        const moved = candidates.find((candidate) => !paired.has(candidate) &&
            snippet.moveSignatures.some((signature) => candidate.snippet.moveSignatures.includes(signature)));
        if (moved)
            paired.add(moved);
        return !moved;
    });
}
function addedSnippets(change, matches) {
    const byPath = (0,scan_scanner/* matchesByPath */.M)(matches);
    const snippets = new Map();
    for (const file of change.files) {
        const added = byPath.get(file.path)?.filter(({ finding }) => (0,records_change/* touchesChange */.gf)(file, finding));
        if (!added)
            continue;
        const lines = (0,normalized_code/* normalizedLines */.xB)(file.head.text);
        for (const match of added)
            snippets.set(match, (0,normalized_code/* snippetAt */.Tw)(lines, match.finding));
    }
    return snippets;
}
/** The base's files that contain the first line of a snippet. No other file needs a scan. */
function filesContaining(change, snippets) {
    const wanted = new Set(snippets.map(({ firstLine }) => firstLine));
    const edited = (change.whole ?? change).files.flatMap((file) => 
    // The head's path is used, so that a renamed file is not mistaken for a second file.
    file.base ? [{ file, source: { ...file.base, path: file.path } }] : []);
    const deleted = (change.deleted ?? []).map((source) => ({ source }));
    return [...edited, ...deleted].filter(({ source }) => (0,normalized_code/* normalizedLines */.xB)(source.text).some((line) => wanted.has(line)));
}
async function findRemovedMatches(sources, scanner) {
    if (sources.length === 0)
        return [];
    const files = sources.map(({ source }) => source);
    const byPath = (0,scan_scanner/* matchesByPath */.M)(await scanner.scan(files, () => { }));
    return sources.flatMap(({ source, file }) => {
        const lines = (0,normalized_code/* normalizedLines */.xB)(source.text);
        return (byPath.get(source.path) ?? [])
            .filter(({ finding }) => !file || file.hunks.some(({ base }) => (0,text_lines/* overlaps */.$f)(base, finding)))
            .map((match) => ({ match, snippet: (0,normalized_code/* snippetAt */.Tw)(lines, match.finding) }));
    });
}
function matchKeyOf({ finding, detail }) {
    return JSON.stringify([finding.rule, finding.severity, detail]);
}

;// CONCATENATED MODULE: ./build/scan/baseline/changed-definitions.js



/** The fraction of lines that two definitions must share to count as one that was renamed. */
const MIN_RENAME_SIMILARITY = 0.5;
const MAX_CANDIDATES = 200;
/** Returns the matches on definitions that are new (not just renamed), or whose measure grew. */
function findNewOrWorseDefinitions(base, head) {
    const unpairedOld = new Set(definitionsOf(base));
    const definitions = definitionsOf(head);
    const pairedWith = new Map();
    function pairBy(keyOf, minSimilarity) {
        const groups = (0,group_by/* groupBy */.$)([...unpairedOld], (old) => keyOf(old.match));
        const pairs = definitions
            .filter((current) => !pairedWith.has(current))
            .flatMap((current) => (groups.get(keyOf(current.match)) ?? [])
            .slice(0, MAX_CANDIDATES)
            .map((old) => ({ current, old, similarity: similarityOf(current, old) }))
            .filter(({ similarity }) => similarity >= minSimilarity));
        // Overloads and callbacks share a name, so the closest are paired first.
        for (const { current, old } of pairs.sort((a, b) => b.similarity - a.similarity)) {
            if (!pairedWith.has(current) && unpairedOld.delete(old))
                pairedWith.set(current, old);
        }
    }
    pairBy(({ finding, subject }) => `${finding.rule}\0${subject}`, 0);
    pairBy(({ finding }) => finding.rule, MIN_RENAME_SIMILARITY);
    return definitions
        .filter((current) => isWorse(current.match, pairedWith.get(current)?.match))
        .map(({ match }) => match);
}
function isWorse({ measure = 0, tolerance = 0 }, old) {
    return !old || measure > (old.measure ?? 0) + tolerance;
}
function definitionsOf({ text, matches }) {
    const lines = (0,text_lines/* splitLines */.uz)(text);
    return matches.map((match) => {
        const { line, endLine } = match.fullRange ?? match.finding;
        const name = match.subject?.split('.').at(-1) ?? '';
        const code = lines
            .slice(line - 1, endLine)
            .map((row, at) => (line + at === match.finding.line ? withoutWord(row, name) : row))
            .map(normalized_code/* withoutSpacing */.e_);
        // Lines of punctuation alone are ignored, since any two functions share closing brackets.
        return { match, lines: new Set(code.filter((row) => /\w/.test(row))) };
    });
}
function withoutWord(row, word) {
    return row.replace(/[\p{L}\d_$]+/gu, (each) => (each === word ? '' : each));
}
function similarityOf(a, b) {
    const shared = [...a.lines].filter((line) => b.lines.has(line)).length;
    return shared / Math.max(a.lines.size, b.lines.size, 1);
}

;// CONCATENATED MODULE: ./build/scan/baseline/new-matches.js





/** Returns the head's matches that the base lacks. They pair one to one, so a copy is new. */
function findNewMatches(file, before, after) {
    if (!file.base)
        return [...after];
    const added = new Set([
        ...findNewLineMatches(file, file.base, before.filter(isLineMatch), after.filter(isLineMatch)),
        ...findNewOrWorseDefinitions({ text: file.base.text, matches: before.filter((match) => !isLineMatch(match)) }, { text: file.head.text, matches: after.filter((match) => !isLineMatch(match)) }),
    ]);
    // Fixing a syntax error reveals a file's old problems, so then only changed lines count.
    const baseDidNotParse = before.some((match) => match.isParseFailure);
    return after.filter((match) => added.has(match) && (!baseDidNotParse || (0,records_change/* touchesChange */.gf)(file, match.finding)));
}
function isLineMatch(match) {
    return match.subject === undefined;
}
/**
 * Pairs each match with an equal one in the base, first by a line that the change left alone, then
 * by code that was moved or reformatted. Returns the matches left without a pair.
 */
function findNewLineMatches(file, base, before, after) {
    const unpairedOld = new Set(before);
    function dropPaired(matches, inBase, inHead) {
        const keyed = [...unpairedOld].flatMap((match) => keysOf(match, inBase).map((key) => ({ key, match })));
        const old = (0,group_by/* groupBy */.$)(keyed, ({ key }) => key);
        return matches.filter((match) => {
            const candidates = keysOf(match, inHead).flatMap((key) => old.get(key) ?? []);
            const counterpart = candidates.find((candidate) => unpairedOld.has(candidate.match))?.match;
            return !(counterpart && unpairedOld.delete(counterpart));
        });
    }
    const baseLines = baseLineNumbers(file);
    const unpairedByLine = dropPaired(after, ({ finding }) => (0,text_lines/* lineNumbers */.$K)(finding), ({ finding }) => (0,text_lines/* lineNumbers */.$K)(finding).flatMap((line) => baseLines.get(line) ?? []));
    return dropPaired(unpairedByLine, locateByCode(base.text), locateByCode(file.head.text));
}
function keysOf(match, locationsOf) {
    const { rule, severity } = match.finding;
    return locationsOf(match).map((location) => [rule, severity, match.detail, location].join('\0'));
}
/** Locates a match by its code, ignoring spacing and the kind of quotes. */
function locateByCode(text) {
    const lines = (0,text_lines/* splitLines */.uz)(text).map(normalized_code/* withoutSpacing */.e_);
    return ({ finding }) => [lines.slice(finding.line - 1, finding.endLine).join('')];
}
/** Maps each unchanged line of the head to its line number in the base. */
function baseLineNumbers({ head, hunks }) {
    const numbers = new Map();
    let line = 1;
    let shift = 0;
    for (const hunk of hunks) {
        for (; line < hunk.head.line; line += 1)
            numbers.set(line, line + shift);
        line = hunk.head.endLine + 1;
        shift = hunk.base.endLine - hunk.head.endLine;
    }
    const lastLine = (0,text_lines/* splitLines */.uz)(head.text).length;
    for (; line <= lastLine; line += 1)
        numbers.set(line, line + shift);
    return numbers;
}

// EXTERNAL MODULE: ./build/scan/secret-scanner.js
var secret_scanner = __webpack_require__(35213);
// EXTERNAL MODULE: ./build/scan/suppressions/apply-suppressions.js + 5 modules
var apply_suppressions = __webpack_require__(4760);
;// CONCATENATED MODULE: ./build/scan/scan-change.js










async function scanChange(change, scanners) {
    const skipped = listSkippedFiles(change);
    const matches = await Promise.all(scanners.map((scanner) => scanFiles(change, scanner, skipped).catch((error) => {
        const reason = `The ${scanner.name} scanner did not run. ${(0,errors/* explain */.WE)(error)}`;
        skipped.push({ stage: 'scan', reason, incomplete: true });
        return [];
    })));
    // Without a base, whole files are being scanned, so no comment counts as added.
    const added = change.base ? await Promise.all(change.files.map(addedSuppressions)) : [];
    return { matches: matches.flat(), suppressions: added.flat(), skipped };
}
async function scanFiles(change, scanner, skipped) {
    const abandoned = new Set();
    function skipFile(path, reason) {
        abandoned.add(path);
        skipped.push({ path, stage: 'scan', reason, incomplete: true });
    }
    const files = change.files.filter((file) => !file.kind || scanner.name === secret_scanner/* secretScanner */.R.name);
    if (scanner.compare) {
        const compared = await scanner.compare(files);
        skipped.push(...compared.skipped);
        return compared.matches;
    }
    const heads = files.map(({ head }) => head);
    const inHead = (0,scan_scanner/* matchesByPath */.M)(await scanner.scan(heads, skipFile));
    const matched = files.filter((file) => inHead.has(file.path));
    // The base is scanned under the head's path, so that the same settings apply after a rename.
    const bases = matched.flatMap(({ base, path }) => (base ? [{ ...base, path }] : []));
    const inBase = (0,scan_scanner/* matchesByPath */.M)(bases.length > 0 ? await scanner.scan(bases, skipFile) : []);
    // A file that was skipped on either side is dropped, or its old matches would look new.
    const comparable = matched.filter(({ path }) => !abandoned.has(path));
    const newMatches = comparable.flatMap((file) => {
        const [before, after] = [inBase.get(file.path) ?? [], inHead.get(file.path) ?? []];
        return withoutReformatted(file, { before, after, added: findNewMatches(file, before, after) });
    });
    const added = await withoutMoved({ ...change, files }, newMatches, scanner);
    return [...added, ...((await scanner.summarizeChange?.(files)) ?? [])];
}
function listSkippedFiles({ files, cutPaths = [] }) {
    const byKind = files.flatMap(({ path, kind }) => kind ? [{ path, reason: (0,file_kinds/* describeFileKind */.C2)(path, kind), incomplete: kind === 'oversized' }] : []);
    if (cutPaths.length === 0)
        return byKind;
    const limit = `${(0,format/* count */.U9)(records_change/* SIZE_LIMITS */.bd.files, 'file')} or ${records_change/* SIZE_LIMITS */.bd.mebibytes} MiB of text`;
    const reason = `The change is over the limit of ${limit}, which leaves ${(0,format/* count */.U9)(cutPaths.length, 'file')} unread: ${(0,format/* listSome */.XT)(cutPaths)}. Split it up, or list what needs no review under \`ignore\`.`;
    return [
        { stage: 'scan', reason, incomplete: true },
        ...byKind,
        ...cutPaths.map((path) => ({ path, reason: 'Over the size limit.', incomplete: false })),
    ];
}
/** The suppression comments on changed lines, except lines that were only moved or indented. */
async function addedSuppressions(file) {
    const headLines = (0,text_lines/* splitLines */.uz)(file.head.text);
    const baseLines = (0,text_lines/* splitLines */.uz)(file.base?.text ?? '');
    const removed = file.hunks.flatMap(({ base }) => baseLines.slice(base.line - 1, base.endLine));
    const moved = new Set(removed.map((line) => line.trim()));
    return (await (0,apply_suppressions/* findScannerSuppressions */.Ax)(file.head)).filter(({ line }) => (0,records_change/* touchesChange */.gf)(file, { line, endLine: line }) && !moved.has(headLines[line - 1]?.trim() ?? ''));
}


/***/ })

};
