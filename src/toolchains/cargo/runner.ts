import { posix } from 'node:path';
import { memoize } from '../../core/memoize.js';
import type { TestRequest, TestResult, TestRunner } from '../../core/ports/tests.js';
import type { InstalledWorkspace, WorkingCopy } from '../../workspace/working-copy.js';
import { describeToolFailure } from '../results/build-failure.js';
import { createFileLocator } from '../results/stack-frames.js';
import {
  failedFile,
  interruptedRun,
  NO_TESTS,
  type RawTestRun,
  runTestsInCopy,
  selectFiles,
} from '../results/test-run.js';
import { compiledFiles, runBatches } from '../test-batches.js';
import { buildTargets, type CargoBuild } from './build-targets.js';
import { DOC_GROUP } from './locate-tests.js';
import { isRustSource, RUST_TEST } from './manifests.js';
import type { OpenedCargo } from './open-tool.js';
import type { CargoRun } from './run-cargo.js';
import { type CargoBatch, runBatch, START_MS } from './run-tests.js';
import { type CargoTarget, DOC_TESTS, parseTargets, targetsOf } from './targets.js';
import { createRustTestWriter } from './test-writer.js';

const METADATA = ['cargo', 'metadata', '--no-deps', '--format-version=1'] as const;
const KEPT_OUTPUT_BYTES = 64 * 1024 * 1024;
const MAX_FILTERS = 500;

export async function openCargoRunner(
  installed: InstalledWorkspace,
  { description, options, gaps }: OpenedCargo,
): Promise<TestRunner> {
  const { head, project } = installed.request;
  const { folder } = project;

  async function start(copy: WorkingCopy, request: TestRequest): Promise<RawTestRun> {
    const limits = { keptOutputBytes: KEPT_OUTPUT_BYTES };
    const metadata = await copy.run({ argv: METADATA, folder, limits, needsServices: false });
    if (metadata.exitCode !== 0) return interruptedRun(metadata, []);
    const files = await copy.list();
    return runTests({
      copy,
      request,
      folder,
      options,
      files: new Set(files),
      targets: parseTargets(metadata.output, copy.root, options),
      read: memoize((path: string) => copy.read(path)),
      locationsFrom: memoize((from: string) => ({
        root: copy.root,
        locate: createFileLocator(copy.root, from, files),
      })),
    });
  }

  return {
    description,
    gaps,
    measuresCoverage: false,
    canCheck: isRustSource,
    ...(await createRustTestWriter(head, folder)),
    run: (request) => runTestsInCopy(installed, request, (copy) => start(copy, request)),
  };
}

async function runTests(run: CargoRun): Promise<RawTestRun> {
  const selected = run.request.select && selectTargets(run, run.request.select);
  if (selected?.size === 0) return NO_TESTS;
  const build = await buildTargets(run, selected && [...selected.keys()]);
  if (build.stopped) {
    const failure = describeToolFailure(
      'build',
      build.stopped.output,
      run.locationsFrom(run.folder),
    );
    return { ...interruptedRun(build.stopped, []), failure };
  }
  const ran = await runBatches(planBatches(build, selected), (batch) =>
    runBatch(run, build, batch),
  );
  const results = [...ran.results, ...(await buildFailures(run, build))];
  const untested = build.built
    .map(({ root }) => root)
    .filter((root) => ran.ending === 'finished' && !results.some(({ path }) => path === root));
  return { ...ran, results: [...results, ...compiledFiles(untested, run.request.select)] };
}

/** For each target, parts of the names of the tests to run. An empty one matches them all. */
function selectTargets(run: CargoRun, select: readonly string[]): Map<CargoTarget, Set<string>> {
  const filters = new Map<CargoTarget, Set<string>>();
  const sources = [...run.files].filter(isRustSource);
  for (const id of select) {
    const [place = '', ...names] = id.split('::');
    const paths = run.files.has(place) ? [place] : selectFiles(sources, [place]);
    for (const [target, filter] of paths.flatMap((path) => filtersFor(run, path, names))) {
      filters.set(target, (filters.get(target) ?? new Set()).add(filter));
    }
  }
  return filters;
}

function filtersFor(run: CargoRun, path: string, names: readonly string[]) {
  const isDoc = names[0] === DOC_GROUP;
  return targetsOf(path, run.targets).flatMap((target): [CargoTarget, string][] => {
    if (target.option !== DOC_TESTS) {
      return isRustSource(path) && !isDoc ? [[target, names.join('::')]] : [];
    }
    // All the doc tests of a file run together, since their ids count them.
    return isDoc || names.length === 0 ? [[target, posix.basename(path)]] : [];
  });
}

/** Cargo cannot run doc tests in the same process as chosen targets. */
function planBatches(
  { built, failures }: CargoBuild,
  selected: ReadonlyMap<CargoTarget, ReadonlySet<string>> | undefined,
): CargoBatch[] {
  const filtersOf = (targets: readonly CargoTarget[]) => {
    const all = new Set(targets.flatMap((target) => [...(selected?.get(target) ?? [''])]));
    return all.has('') || all.size > MAX_FILTERS ? [] : [...all];
  };
  const docs = built.filter(({ option }) => option === DOC_TESTS);
  const others = built.filter((target) => target.hasTests && !docs.includes(target));
  const batches = [
    { targets: others, filters: filtersOf(others), isWhole: !selected && failures.size === 0 },
    { targets: docs, filters: filtersOf(docs), minSilenceMs: START_MS },
  ];
  return batches.filter(({ targets }) => targets.length > 0);
}

/** A target that did not compile fails its first file, and each file that has its tests. */
async function buildFailures(run: CargoRun, { failures }: CargoBuild): Promise<TestResult[]> {
  const results: TestResult[] = [];
  if (failures.size === 0) return results;
  const selected = new Set(run.request.select?.map((id) => id.split('::', 1)[0]));
  for (const path of [...run.files].filter((it) => isRustSource(it) || selected.has(it))) {
    const targets = targetsOf(path, run.targets);
    const isRoot = targets.some(({ root }) => root === path);
    const failure = targets.map((target) => failures.get(target)).find(Boolean);
    if (failure && (isRoot || selected.has(path) || RUST_TEST.test(await run.read(path)))) {
      results.push(failedFile(path, failure));
    }
  }
  return results;
}
