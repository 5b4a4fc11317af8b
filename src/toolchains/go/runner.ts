import { posix } from 'node:path';
import { quote } from 'shell-quote';
import { groupBy } from '../../core/group-by.js';
import type { FileCoverage, TestRequest, TestResult, TestRunner } from '../../core/ports/tests.js';
import { splitLines } from '../../core/text/lines.js';
import {
  folderOf,
  foldersContaining,
  foldersUpFrom,
  relativePath,
} from '../../workspace/relative-paths.js';
import type { InstalledWorkspace, WorkingCopy } from '../../workspace/working-copy.js';
import type { OpenedTool } from '../build-tool.js';
import { foldersUsedBy } from '../discovery/related-projects.js';
import { commandFromRoot } from '../results/build-failure.js';
import { createFileLocator } from '../results/stack-frames.js';
import {
  interruptedRun,
  type RawTestRun,
  runTestsInCopy,
  selectFiles,
} from '../results/test-run.js';
import { coverageOf } from './coverage.js';
import { isGoSource, readModulePath } from './go-mod.js';
import { type PackageResults, type PackageSource, readPackageResults } from './package-results.js';
import { type GoPackage, parsePackages } from './parse-events.js';
import { ownGoOptions } from './recipe.js';
import { createGoTestWriter } from './test-writer.js';

/** The packages and tests of one `go test` process. */
interface Batch {
  readonly packages: readonly string[];
  readonly only?: readonly string[];
  readonly skip: readonly string[];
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

/** Limits how often packages are restarted after a panic or a timeout. */
const MAX_PROCESSES = 40;
/** One argument may have 128 KiB. */
const MAX_PATTERN_LENGTH = 40_000;
const MAX_EVENT_BYTES = 256 * 1024 * 1024;
const NO_PACKAGES = /^no packages to test/m;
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
  const { copy, request } = run;
  const results: TestResult[] = [];
  const profiles: string[] = [];
  const batches = await planBatches(run);
  let output = '';

  // The loop also visits the batches that it appends.
  for (const [number, batch] of batches.entries()) {
    const [events, profile] = [copy.scratch('events.jsonl'), copy.scratch('cover.out')];
    const go = ['go', 'test', ...argumentsOf(run, batch, profile)];
    const command = await copy.run({
      argv: ['sh', '-c', 'exec "$@" >"$0"', events, ...go],
      folder: run.folder,
    });
    const packages = parsePackages(await copy.read(events, MAX_EVENT_BYTES));
    profiles.push(await copy.read(profile, MAX_EVENT_BYTES));
    output +=
      command.output +
      [...packages.values()].map((each) => each.buildOutput || each.output).join('');

    for (const [importPath, ran] of packages) {
      const source = await readPackageSource(run, folderOfPackage(run, importPath));
      if (source.testFiles.length === 0 && failsBecauseOfAnother(importPath, packages)) continue;
      const [fromPackage, fromModule] = [source.folder, run.folder].map((from) =>
        createFileLocator(copy.root, from, run.files),
      );
      // A test prints paths relative to its package, and the compiler relative to the module.
      const locate = (name: string) => (name.includes('/') ? fromModule : fromPackage)?.(name);
      const context = {
        root: copy.root,
        locate,
        stderr: command.output,
        command: commandFromRoot(
          run.folder,
          quote(['go', 'test', ...run.options, packagePath(run, source.folder)]),
        ),
        limitMs: request.perTestTimeoutMs,
      };
      const read = readPackageResults(ran, source, context);
      results.push(...read.results, ...compileOnlyResult(source, read, request));
      if (!read.isCutShort) continue;
      batches.push({
        ...batch,
        packages: [importPath],
        skip: [...batch.skip, ...read.finishedTests],
      });
    }
    const hasStarted =
      command.exitCode === 0 || packages.size > 0 || NO_PACKAGES.test(command.output);
    const hasBroken = command.ending !== 'exited' || !hasStarted;
    if (hasBroken || number >= MAX_PROCESSES)
      return { ...interruptedRun(command, results), output };
  }
  return {
    ending: 'finished',
    results,
    output,
    coverage: await readCoverage(run, profiles.join('\n')),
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

/** A package with no tests passes if it compiles, but gets a result only when it is selected. */
function compileOnlyResult(
  source: PackageSource,
  { results }: PackageResults,
  { select }: TestRequest,
): TestResult[] {
  const path = source.firstSource;
  const isBuilt = source.testFiles.length === 0 && results.length === 0;
  return isBuilt && select?.includes(path) ? [{ id: path, path, outcome: 'passed' }] : [];
}

async function planBatches(run: GoTestRun): Promise<Batch[]> {
  const { select } = run.request;
  if (!select) return [{ packages: ['./...'], skip: [] }];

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
  return packages.length > 0 ? [{ packages, only: fits ? [...only] : undefined, skip: [] }] : [];
}

function packagePath(run: GoTestRun, folder: string): string {
  return folder === run.folder ? '.' : `./${relativePath(run.folder, folder)}`;
}

function argumentsOf(run: GoTestRun, { packages, only, skip }: Batch, profile: string): string[] {
  const { perTestTimeoutMs = 0, coverage = [] } = run.request;
  const measured = new Set(
    coverage.flatMap((path) => importPathOf(run, path) ?? []).map(posix.dirname),
  );
  const anyOf = (names: readonly string[]) => `^(${names.join('|')})$`;
  return [
    ...run.options,
    '-json',
    '-count=1',
    `-timeout=${Math.round(perTestTimeoutMs)}ms`,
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
  for (const path of testFiles) {
    for (const [at, text] of splitLines(await copy.read(path)).entries()) {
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
