import { posix } from 'node:path';
import { quote } from 'shell-quote';
import { groupBy } from '../../core/group-by.js';
import {
  folderOf,
  foldersContaining,
  foldersUpFrom,
  relativePath,
} from '../../core/paths/relative-paths.js';
import type { FileCoverage, TestRequest, TestResult, TestRunner } from '../../core/ports/tests.js';
import { splitLines } from '../../core/text/lines.js';
import type { InstalledWorkspace, WorkingCopy } from '../../workspace/working-copy.js';
import type { OpenedTool } from '../build-tool.js';
import { foldersUsedBy } from '../discovery/related-projects.js';
import { commandFromRoot } from '../results/build-failure.js';
import { createFileLocator } from '../results/stack-frames.js';
import { type RawTestRun, runTestsInCopy, selectFiles } from '../results/test-run.js';
import { compiledFiles, runBatches } from '../test-batches.js';
import { coverageOf } from './coverage.js';
import { isGoSource, readModulePath } from './go-mod.js';
import { type PackageSource, readPackageResults } from './package-results.js';
import { type GoPackage, parsePackages } from './parse-events.js';
import { ownGoOptions } from './recipe.js';
import { createGoTestWriter } from './test-writer.js';

/** The packages and tests of one `go test` process. */
interface Batch {
  readonly packages: readonly string[];
  readonly only?: readonly string[];
  readonly skip: readonly string[];
  /** Go's limit is for all the tests of a package together. With 0, there is none. */
  readonly timeoutMs: number;
}

interface GoTestRun {
  readonly copy: WorkingCopy;
  readonly request: TestRequest;
  readonly folder: string;
  readonly files: readonly string[];
  /** Those of the project's own command, such as its build tags. */
  readonly options: readonly string[];
  /** The import path of the module in each folder: the project's own, and those that it uses. */
  readonly modules: ReadonlyMap<string, string>;
}

const TIMEOUT_GROWTH = 4;
/** One argument may have 128 KiB. */
const MAX_PATTERN_LENGTH = 40_000;
const MAX_EVENT_BYTES = 256 * 1024 * 1024;
/** The second comes from a downloaded Go 1.25, when it measures a package that has no tests. */
const HARMLESS_ERROR = /^no packages to test|no such tool "covdata"/m;
/** A file for another system often has tests of the same names as the one that is built. */
const OTHER_SYSTEM_NAME = /_(windows|darwin|\w+bsd|solaris|aix|plan9|js|wasip1)_test\.go$/;
const OTHER_SYSTEM_LINE = /^\/\/go:build (windows|darwin|!linux|!unix)( && [^|\n]*)?\r?$/m;
const TEST_FUNCTION = /^func ((?:Test|Example|Fuzz)[\p{L}\p{N}_]*)\(/u;

export async function openGoRunner(
  installed: InstalledWorkspace,
  { description }: OpenedTool,
): Promise<TestRunner> {
  const { head, project } = installed.request;
  const options = ownGoOptions(installed.request);
  const modules = new Map<string, string>();
  for (const folder of [project.folder, ...foldersUsedBy(project, installed.request.projects)]) {
    modules.set(folder, await readModulePath(head, folder));
  }
  return {
    description,
    measuresCoverage: true,
    canCheck: isGoSource,
    ...(await createGoTestWriter(head, project.folder)),
    run: (request) =>
      runTestsInCopy(installed, request, async (copy) =>
        runTests({
          copy,
          request,
          modules,
          options,
          folder: project.folder,
          files: await copy.list(),
        }),
      ),
  };
}

async function runTests(run: GoTestRun): Promise<RawTestRun> {
  const profiles: string[] = [];
  const ran = await runBatches(await planBatches(run), async (batch) => {
    const profile = run.copy.scratch('cover.out');
    const outcome = await runBatch(run, batch, profile);
    profiles.push(await run.copy.read(profile, MAX_EVENT_BYTES));
    return outcome;
  });
  if (ran.ending !== 'finished') return ran;
  return { ...ran, coverage: await readCoverage(run, profiles.join('\n')) };
}

async function runBatch(run: GoTestRun, batch: Batch, profile: string) {
  const events = run.copy.scratch('events.jsonl');
  const go = ['go', 'test', ...argumentsOf(run, batch, profile)];
  const command = await run.copy.run({
    argv: ['sh', '-c', 'exec "$@" >"$0"', events, ...go],
    folder: run.folder,
  });
  const packages = parsePackages(await run.copy.read(events, MAX_EVENT_BYTES));

  const results: (readonly TestResult[])[] = [];
  const next: Batch[] = [];
  for (const [importPath, ran] of packages) {
    const source = await readPackageSource(run, folderOfPackage(run, importPath));
    const hasTests = source.testFiles.length > 0;
    if (!hasTests && failsBecauseOfAnother(importPath, packages)) continue;
    const read = readPackageResults(ran, source, contextOf(run, source, command.output));
    const isOnlyCompiled = !hasTests && read.results.length === 0;
    results.push(
      isOnlyCompiled ? compiledFiles([source.firstSource], run.request.select) : read.results,
    );
    if (!read.isCutShort) continue;
    next.push({
      ...batch,
      packages: [importPath],
      skip: [...batch.skip, ...read.finishedTests],
      timeoutMs: batch.timeoutMs * (read.needsMoreTime ? TIMEOUT_GROWTH : 1),
    });
  }
  const printed = [...packages.values()].map((each) => each.buildOutput || each.output).join('');
  return {
    command: { ...command, output: command.output + printed },
    results: results.flat(),
    next,
    isBroken: command.exitCode !== 0 && !explainsFailure(packages, command.output),
  };
}

/** If no package failed, or one never ended, then `go` itself stopped before it had run them all. */
function explainsFailure(packages: ReadonlyMap<string, GoPackage>, stderr: string): boolean {
  const states = [...packages.values()].map(({ state }) => state);
  return HARMLESS_ERROR.test(stderr) || (states.includes('fail') && !states.includes(undefined));
}

function contextOf(run: GoTestRun, source: PackageSource, stderr: string) {
  const { root } = run.copy;
  const fromPackage = createFileLocator(root, source.folder, run.files);
  const fromModule = createFileLocator(root, run.folder, run.files);
  const command = quote(['go', 'test', ...run.options, packagePath(run, source.folder)]);
  return {
    root,
    // A test prints paths relative to its package, and the compiler relative to the module.
    locate: (name: string) => (name.includes('/') ? fromModule : fromPackage)(name),
    stderr,
    command: commandFromRoot(run.folder, command),
    limitMs: run.request.perTestTimeoutMs,
  };
}

/** With coverage, one package that does not compile fails all those that have no tests. */
function failsBecauseOfAnother(
  importPath: string,
  packages: ReadonlyMap<string, GoPackage>,
): boolean {
  const failedPackage = packages.get(importPath)?.failedBuild ?? importPath;
  return failedPackage !== importPath && packages.has(failedPackage);
}

async function planBatches(run: GoTestRun): Promise<Batch[]> {
  const { select, perTestTimeoutMs = 0 } = run.request;
  const whole = { packages: ['./...'], skip: [], timeoutMs: Math.round(perTestTimeoutMs) };
  if (!select) return [whole];

  const modules = foldersContaining('go.mod', run.files);
  const own = run.files.filter(
    (path) =>
      isGoSource(path) && foldersUpFrom(path).find((up) => modules.includes(up)) === run.folder,
  );
  const folders = [...new Set(selectFiles(own, select).map(folderOf))];
  const byName = groupBy(select, (id) => id.split('::')[1] ?? '');
  const only = new Set<string>();
  for (const folder of folders) {
    for (const [name, { path }] of (await readPackageSource(run, folder)).testLocations) {
      const ids = [...(byName.get(name) ?? []), ...(byName.get('') ?? [])];
      if (selectFiles([path], ids).length > 0) only.add(name);
    }
  }
  const packages = folders.map((folder) => packagePath(run, folder));
  const fits = [...only].join().length < MAX_PATTERN_LENGTH;
  return packages.length > 0 ? [{ ...whole, packages, only: fits ? [...only] : undefined }] : [];
}

function packagePath(run: GoTestRun, folder: string): string {
  return folder === run.folder ? '.' : `./${relativePath(run.folder, folder)}`;
}

function argumentsOf(run: GoTestRun, batch: Batch, profile: string): string[] {
  const { packages, only, skip, timeoutMs } = batch;
  const { coverage = [] } = run.request;
  const measured = new Set(
    coverage.flatMap((path) => importPathOf(run, path) ?? []).map(posix.dirname),
  );
  const anyOf = (names: readonly string[]) => `^(${names.join('|')})$`;
  return [
    ...run.options,
    '-json',
    '-count=1',
    '-failfast=false',
    `-timeout=${timeoutMs}ms`,
    ...(only ? [`-run=${anyOf(only)}`] : []),
    ...(skip.length > 0 ? [`-skip=${anyOf(skip)}`] : []),
    ...(measured.size > 0 ? [`-coverpkg=${[...measured]}`, `-coverprofile=${profile}`] : []),
    ...packages,
  ];
}

function importPathOf({ modules, files }: GoTestRun, path: string): string | undefined {
  const folder = foldersUpFrom(path).find((above) => files.includes(posix.join(above, 'go.mod')));
  if (folder === undefined || !modules.has(folder) || !files.includes(path)) return undefined;
  return `${modules.get(folder)}/${relativePath(folder, path)}`;
}

function folderOfPackage({ modules, folder }: GoTestRun, importPath: string): string {
  const module = modules.get(folder) ?? '';
  const rest = importPath.startsWith(module) ? importPath.slice(module.length) : importPath;
  return posix.join('/', folder, rest).slice(1);
}

async function readPackageSource(
  { copy, files }: GoTestRun,
  folder: string,
): Promise<PackageSource> {
  const testFiles = files.filter((path) => path.endsWith('_test.go') && folderOf(path) === folder);
  const testLocations = new Map<string, { path: string; line: number }>();
  for (const path of testFiles.filter((path) => !OTHER_SYSTEM_NAME.test(path))) {
    const source = await copy.read(path);
    if (OTHER_SYSTEM_LINE.test(source)) continue;
    for (const [at, text] of splitLines(source).entries()) {
      const name = TEST_FUNCTION.exec(text)?.[1];
      if (name && !testLocations.has(name)) testLocations.set(name, { path, line: at + 1 });
    }
  }
  const firstSource = files.find((path) => isGoSource(path) && folderOf(path) === folder);
  return { folder, testFiles, firstSource: firstSource ?? (folder || '.'), testLocations };
}

async function readCoverage(run: GoTestRun, profiles: string): Promise<Map<string, FileCoverage>> {
  const coverage = new Map<string, FileCoverage>();
  for (const path of run.request.coverage ?? []) {
    const name = importPathOf(run, path);
    if (name) coverage.set(path, coverageOf(profiles, name, await run.copy.read(path)));
  }
  return coverage;
}
