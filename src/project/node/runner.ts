import { join } from 'node:path';
import { assetPath } from '../../core/assets.js';
import type { CommandResult } from '../../core/sandbox.js';
import type { TestRequest, TestResult, TestRunner } from '../../core/tests.js';
import { isSourceOf } from '../discovery/kinds.js';
import { isWithin, wayTo } from '../folders.js';
import type { Order } from '../install.js';
import type { Layout } from '../layout.js';
import { describeFailure, type Surroundings } from '../results/failure.js';
import { locator } from '../results/frames.js';
import { endingOf, failedFile, type Harvest, selectFiles } from '../results/results.js';
import { type Copy, STALLED, type Tree } from '../tree/tree.js';
import { planBuilds, programFolders, runBuilds } from './builds.js';
import { parseSession, type Session } from './events.js';
import { isScript, likelyTests, ownFiles } from './files.js';
import { FRAMEWORKS, readOptions } from './frameworks.js';
import { findTargets, type Suite } from './targets.js';
import { nodeWriting } from './writing.js';

/** A run starts again after a file that hung or ended the process, but only so often. */
const MOST_PROCESSES = 6;
const MOST_EVENT_BYTES = 256 * 1024 * 1024;
/** For the next file to load, which no test's limit covers. */
const LOADING_MS = 5000;

export async function bringReporters(layout: Layout): Promise<void> {
  const reporters = Object.values(FRAMEWORKS).map(({ reporter }) => reporter);
  for (const name of ['codecraft_events.mjs', ...reporters]) {
    await layout.bring(assetPath(import.meta.url, name), join(layout.tools, name));
  }
}

export async function openNodeRunner(
  order: Order,
  tree: Tree,
  suite: Suite,
  manager: string,
): Promise<TestRunner> {
  const { head } = order;
  const { framework } = suite.script;
  const builds = await planBuilds(order, manager, suite);
  const paths = await head.paths();
  const { candidates } = findTargets(suite, paths);
  const examples = candidates.length > 0 ? candidates : likelyTests(suite.folder, paths);
  return {
    description: `${FRAMEWORKS[framework].title} on Node ${suite.nodeVersion}`,
    // V8 counts the code that ran after the framework's transforms, whose lines are not the source's.
    measuresCoverage: false,
    vouchesFor: (path) => isSourceOf('node', path),
    ...(await nodeWriting(head, suite.folder, examples, framework)),
    run: (request) =>
      tree.run(order, request, async (copy) => {
        return (await runBuilds(copy, builds)) ?? runTests(copy, tree.layout, suite, request);
      }),
  };
}

/** Tests are selected by file: one that is run with its neighbours behaves as it does in the suite. */
async function runTests(
  copy: Copy,
  layout: Layout,
  suite: Suite,
  request: TestRequest,
): Promise<Harvest> {
  const files = await copy.list();
  const where = { root: copy.root, locate: locator(copy.root, suite.startFolder, files) };
  const own = new Set(ownFiles(suite.folder, files));
  const { candidates, mustName } = findTargets(suite, files);
  // The framework's settings may find tests under names that we would not guess.
  const isOpen = suite.script.framework !== 'node' && request.select;
  let waiting = selectFiles(isOpen ? [...own].filter(isScript) : candidates, request.select);
  let namesFiles = mustName || request.select !== undefined;
  const results: TestResult[] = [];
  let output = '';

  for (let processes = 1; !namesFiles || waiting.length > 0; processes += 1) {
    const events = copy.scratch('events.jsonl');
    const command = await start(copy, layout, suite, request, events, namesFiles ? waiting : []);
    const session = parseSession(await copy.read(events, MOST_EVENT_BYTES), where);
    results.push(...session.results.filter(({ path }) => own.has(path)));
    output = [command.output, ...session.strayErrors].join('\n');
    if (command.ending === 'timed-out') return endingOf(command, results);

    const cutOff = session.running.filter((path) => isWithin(suite.folder, path));
    results.push(...cutOff.map((path) => stopOf(path, command, where)));
    if (session.finished) return { ending: endingAfter(command, session), results, output };
    if (cutOff.length === 0 || processes === MOST_PROCESSES) return endingOf(command, results);
    waiting = waiting.filter((path) => !session.started.includes(path));
    namesFiles = true;
  }
  return { ending: 'finished', results, output };
}

function start(
  copy: Copy,
  layout: Layout,
  { script, startFolder }: Suite,
  { perTestTimeoutMs }: TestRequest,
  events: string,
  files: readonly string[],
): Promise<CommandResult> {
  const framework = FRAMEWORKS[script.framework];
  const targets = files.map((path) => wayTo(startFolder, path));
  const reporter = join(layout.tools, framework.reporter);
  return copy.run({
    argv: [
      ...script.program,
      ...framework.arguments(reporter, readOptions(script).options, targets),
    ],
    folder: startFolder,
    path: programFolders(copy.root, startFolder),
    variables: { ...script.variables, CODECRAFT_EVENTS: events },
    watch: perTestTimeoutMs
      ? { file: events, silenceMs: perTestTimeoutMs + LOADING_MS }
      : undefined,
  });
}

/** A framework that fails with no failed test has met a fault outside the tests. */
function endingAfter(command: CommandResult, session: Session): Harvest['ending'] {
  const hasFailure = session.running.length > 0 || session.results.some(({ failure }) => failure);
  const isSound = command.exitCode === 0 || command.exitCode === STALLED || hasFailure;
  return isSound ? 'finished' : 'broken';
}

function stopOf(
  path: string,
  { exitCode, output }: CommandResult,
  where: Surroundings,
): TestResult {
  const stop =
    exitCode === STALLED
      ? ({
          kind: 'hang',
          message: 'A test in this file was still running at its time limit',
        } as const)
      : ({ kind: 'crash', message: 'The process ended in this file' } as const);
  return failedFile(path, describeFailure({ ...stop, output, trace: '' }, where));
}
