import { join, posix } from 'node:path';
import type { TestRequest, TestRun, TestRunner } from '../../../core/ports/tests.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import { readSnapshotText } from '../../../workspace/read-text.js';
import type { InstalledWorkspace, WorkingCopy } from '../../../workspace/working-copy.js';
import type { Variables } from '../../../workspace/workspace.js';
import {
  NO_TESTS,
  type RawTestRun,
  runTestsInCopy,
  selectFiles,
  testIdOf,
} from '../../results/test-run.js';
import { FRAMEWORKS, readArguments } from '../frameworks/table.js';
import { type PackageJson, parseManifest } from '../manifest.js';
import { NODE_TEST_FILES } from '../package-files.js';
import { describeGaps, readTestScript } from '../test-script/read-test-script.js';
import { BUILD_COMMAND, type TestStep } from '../test-script/script-steps.js';
import { createNodeTestWriter } from '../test-writer.js';
import { prepareObservedRun } from '../variants/observed-run.js';
import { createVariantWriter } from '../variants/variant-writer.js';
import { lackedNetwork, type NodeBuildStep, programFolders, runBuild } from './build-steps.js';
import { isBrokenByCoverage, withMeasurements } from './measurements.js';
import { runTestStep } from './run-test-step.js';
import type { TestScriptRun } from './start-framework.js';
import { exampleTests, type NodeSuite, readRunnerSettings } from './test-targets.js';
import { kindOfStep } from './type-check-steps.js';

/** A command of the script that builds nothing is left out if it needs the network. */
type SetupStep = NodeBuildStep & { readonly isOptional?: boolean };

const MANIFEST = 'package.json';

/** `builds` come before the script's own steps in every run. */
export async function openNodeRunner(
  installed: InstalledWorkspace,
  suite: NodeSuite,
  builds: readonly NodeBuildStep[],
): Promise<TestRunner> {
  const { head } = installed.request;
  const paths = await head.paths();
  const tests = suite.script.steps.filter((step) => step.kind === 'test');
  const titles = new Set(tests.map(({ framework }) => FRAMEWORKS[framework].title));
  const settings = await Promise.all(
    tests.map((step) =>
      readRunnerSettings(step, readArguments(step.framework, step.words), (path) =>
        readSnapshotText(head, path),
      ),
    ),
  );
  const canMeasure = tests.every(({ framework }) => !FRAMEWORKS[framework].cannotBeMeasured);
  const [first] = tests;
  const alwaysRunsAll = settings.some(({ choosesFiles }) => choosesFiles);
  const canVary = canMeasure && first !== undefined;
  const examples = exampleTests(suite, first, paths);
  const shared = { suite, tools: installed.layout.tools, tracked: new Set(paths), seen: new Map() };
  return {
    description: `${[...titles].join(' and ')} on Node ${suite.nodeVersion}`,
    measuresCoverage: canMeasure,
    gaps: describeGaps(suite.script.unsupported),
    ...(alwaysRunsAll && { alwaysRunsAll }),
    canCheck: (path) => NODE_TEST_FILES.source.test(path),
    ...(await createNodeTestWriter(head, suite.folder, examples, first?.framework)),
    ...(canVary && { variantWriter: createVariantWriter(installed, first.framework) }),
    async run(request) {
      const run = await runOnce(canMeasure ? request : { ...request, coverage: [] });
      return isBrokenByCoverage(run) ? runOnce({ ...request, coverage: [] }) : run;
    },
  };

  async function runOnce(given: TestRequest): Promise<TestRun> {
    const observed = given.observe && (await prepareObservedRun(head, given));
    const request = observed?.request ?? given;
    return runTestsInCopy(installed, request, async (copy) => {
      const { steps, shellStep } = await readScriptIn(copy, suite, installed.request);
      const own = steps.map(async (step) => {
        if (step.kind === 'test') return step;
        const { text, line } = step;
        const kind = await kindOfStep(step, suite.startFolder, copy.read);
        const isOptional = !BUILD_COMMAND.test(`${text} ${line}`);
        return { ...shellStep(step.shell), kind, text, isOptional };
      });
      const measurementsFile = copy.scratch('measurements');
      const run = { ...shared, copy, request, shellStep, measurementsFile };
      const raw = await runSteps(run, [...builds, ...(await Promise.all(own))]);
      return withMeasurements(run, raw, observed);
    });
  }
}

/** Reads the copy's `test` script, so that the base runs its own if we support it. */
async function readScriptIn(
  copy: WorkingCopy,
  { script, startFolder }: NodeSuite,
  { recipe }: InstallRequest,
) {
  const manifest = parseManifest(await copy.read(posix.join(startFolder, MANIFEST)));
  const { steps } = readTestScript(manifest, startFolder, recipe.testCommands);
  const variables = await scriptVariables(copy, manifest, startFolder);
  const shellStep: TestScriptRun['shellStep'] = (shell, words = []) => ({
    argv: ['sh', '-c', shell, 'sh', ...words],
    folder: startFolder,
    path: programFolders(copy.root, startFolder),
    variables,
  });
  return { steps: steps.length > 0 ? steps : script.steps, shellStep };
}

/** The variables that npm gives every script. */
async function scriptVariables(
  copy: WorkingCopy,
  manifest: PackageJson,
  folder: string,
): Promise<Variables> {
  const settings = await copy.read(posix.join(folder, '.npmrc'));
  const nodeOptions = /^\s*node[-_]options\s*=\s*(["']?)(.+?)\1\s*$/m.exec(settings)?.[2];
  const config = Object.entries(manifest.config).filter(([name]) => /^[\w-]+$/.test(name));
  return {
    INIT_CWD: join(copy.root, folder),
    npm_package_json: join(copy.root, folder, MANIFEST),
    ...(manifest.name && { npm_package_name: manifest.name }),
    ...(manifest.version && { npm_package_version: manifest.version }),
    ...Object.fromEntries(config.map(([name, value]) => [`npm_package_config_${name}`, value])),
    ...(nodeOptions && { NODE_OPTIONS: nodeOptions }),
  };
}

/** Runs the steps in order. Unlike `&&`, it continues after failed tests. */
async function runSteps(
  run: TestScriptRun,
  steps: readonly (TestStep | SetupStep)[],
): Promise<RawTestRun> {
  const done: RawTestRun[] = [];
  const tests = steps.filter((step) => step.kind === 'test');
  // A new test that no filter takes is still run, if only one runner could be meant.
  const takesNewFiles =
    tests.every(({ framework }) => framework === 'script') || tests.length === 1;
  for (const step of steps) {
    const hasResults = done.some(({ results }) => results.length > 0);
    const stepRun =
      step.kind === 'test'
        ? await runTestStep(run, step, takesNewFiles && step === tests[0])
        : await runBuildStep(run, step, hasResults);
    done.push(stepRun);
    // A second command that takes the same files would only repeat the variants.
    if (run.request.observe && hasRunAll(run.request, stepRun)) break;
    if (stepRun.ending === 'timed-out' || (stepRun.ending === 'broken' && step.kind !== 'test'))
      break;
  }
  const stopped = done.findLast(({ ending }) => ending !== 'finished');
  const output = done.flatMap((each) => each.output || []).join('\n');
  return {
    ending: 'finished',
    output,
    ...stopped,
    // A later test command may have the same files still to run.
    ...(done.length < steps.findLastIndex(({ kind }) => kind === 'test') + 1 && {
      completedFiles: undefined,
    }),
    results: done.flatMap(({ results }) => results),
  };
}

function hasRunAll({ select = [] }: TestRequest, { results }: RawTestRun): boolean {
  const paths = [...new Set(results.map(({ path }) => path))];
  return select.every((id) => selectFiles(paths, [id]).length > 0);
}

/**
 * A build has an id as a test does, by which it can be run again alone. It is no test, so it gives a
 * result only if it is selected, or if it fails where the run has other results.
 */
async function runBuildStep(
  run: TestScriptRun,
  { isOptional, ...step }: SetupStep,
  hasResults: boolean,
): Promise<RawTestRun> {
  const path = posix.join(run.suite.folder, MANIFEST);
  const id = testIdOf(path, [step.text]);
  const isSelected = run.request.select?.includes(id);
  if (step.kind === 'check' && isSelected === false) return NO_TESTS;

  const failed = await runBuild(run.copy, step, id);
  if (!failed) return { ...NO_TESTS, results: isSelected ? [{ id, path, outcome: 'passed' }] : [] };
  const { failure } = failed;
  if (!failure) return failed;
  // Such as an audit or a download. If the tests needed it, they fail and say so.
  if (isOptional && lackedNetwork(failed.output)) {
    return { ...NO_TESTS, results: [{ id, path, outcome: 'skipped' }] };
  }
  const results = [{ id, path, outcome: 'failed', failure } as const];
  if (step.kind === 'check') return { ...NO_TESTS, results };
  return hasResults ? { ...failed, results } : failed;
}
