import { join, posix } from 'node:path';
import type { TestRunner } from '../../../core/ports/tests.js';
import type { WorkspaceLayout } from '../../../workspace/layout.js';
import type { InstalledWorkspace, WorkingCopy } from '../../../workspace/working-copy.js';
import type { Variables } from '../../../workspace/workspace.js';
import { NO_TESTS, type RawTestRun, runTestsInCopy, testIdOf } from '../../results/test-run.js';
import { type PackageJson, parseManifest } from '../manifest.js';
import { likelyTests, NODE_TEST_FILES } from '../package-files.js';
import { FRAMEWORKS, readArguments } from '../test-script/frameworks.js';
import { describeGaps, readTestScript } from '../test-script/read-test-script.js';
import type { TestStep } from '../test-script/script-steps.js';
import { createNodeTestWriter } from '../test-writer.js';
import { type NodeBuildStep, programFolders, runBuild } from './build-steps.js';
import { runTestStep, type TestScriptRun } from './run-test-step.js';
import { findTargets, type NodeSuite } from './test-targets.js';

const MANIFEST = 'package.json';

export async function copyReporters(layout: WorkspaceLayout): Promise<void> {
  const reporters = Object.values(FRAMEWORKS).map(({ reporter }) => reporter);
  for (const name of ['codecraft_events.mjs', ...reporters]) {
    await layout.copyAsset(import.meta.url, name);
  }
}

/** `builds` come before the script's own steps in every run. */
export async function openNodeRunner(
  installed: InstalledWorkspace,
  suite: NodeSuite,
  builds: readonly NodeBuildStep[],
): Promise<TestRunner> {
  const tests = suite.script.steps.filter((step) => step.kind === 'test');
  const titles = new Set(tests.map(({ framework }) => FRAMEWORKS[framework].title));
  const examples = exampleTests(suite, tests[0], await installed.request.head.paths());
  return {
    description: `${[...titles].join(' and ')} on Node ${suite.nodeVersion}`,
    // V8 counts the code that ran after the framework's transforms, whose lines are not the source's.
    measuresCoverage: false,
    gaps: describeGaps(suite.script.unsupported),
    canCheck: (path) => NODE_TEST_FILES.source.test(path),
    ...(await createNodeTestWriter(
      installed.request.head,
      suite.folder,
      examples,
      tests[0]?.framework,
    )),
    run: (request) =>
      runTestsInCopy(installed, request, async (copy) => {
        const { steps, shellStep } = await readScriptIn(copy, suite);
        const run = { copy, suite, request, tools: installed.layout.tools, shellStep };
        const own = steps.map((step) =>
          step.kind === 'test'
            ? step
            : { ...shellStep(step.shell), kind: step.kind, text: step.text },
        );
        return runSteps(run, [...builds, ...own]);
      }),
  };
}

/** The tests whose place and style a new one should follow. */
function exampleTests(suite: NodeSuite, step: TestStep | undefined, paths: readonly string[]) {
  const likely = likelyTests(suite.folder, paths);
  if (!step) return likely;
  // A guess is enough here, so Jest's patterns are read as parts of a path too.
  const guess = step.framework === 'jest' ? ({ ...step, framework: 'vitest' } as const) : step;
  const targets = findTargets(suite, guess, readArguments(step.framework, step.words), paths);
  const examples = step.framework === 'node' ? targets : likelyTests(suite.folder, targets);
  return examples.length > 0 ? examples : likely;
}

/** Reads the copy's `test` script, so that the base runs its own if we support it. */
async function readScriptIn(copy: WorkingCopy, { script, startFolder }: NodeSuite) {
  const manifest = parseManifest(await copy.read(posix.join(startFolder, MANIFEST)));
  const { steps } = readTestScript(manifest, startFolder);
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
  steps: readonly (TestStep | NodeBuildStep)[],
): Promise<RawTestRun> {
  const done: RawTestRun[] = [];
  for (const step of steps) {
    const hasResults = done.some(({ results }) => results.length > 0);
    const stepRun =
      step.kind === 'test'
        ? await runTestStep(run, step)
        : await runBuildStep(run, step, hasResults);
    done.push(stepRun);
    if (stepRun.ending === 'timed-out' || (stepRun.ending === 'broken' && step.kind !== 'test'))
      break;
  }
  const stopped = done.findLast(({ ending }) => ending !== 'finished');
  const output = done.flatMap((each) => each.output || []).join('\n');
  return {
    ending: 'finished',
    output,
    ...stopped,
    results: done.flatMap(({ results }) => results),
  };
}

/**
 * A build has an id as a test does, by which it can be run again alone. It is no test, so it gives a
 * result only if it is selected, or if it fails where the run has other results.
 */
async function runBuildStep(
  run: TestScriptRun,
  step: NodeBuildStep,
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
  const results = [{ id, path, outcome: 'failed', failure } as const];
  if (step.kind === 'check') return { ...NO_TESTS, results };
  return hasResults ? { ...failed, results } : failed;
}
