import type { FileWrite } from '../../../core/records/change.js';
import { listSome } from '../../../core/text/format.js';
import type { PytestSession, RunPytest } from '../pytest/run-session.js';
import type { CommandCandidate } from '../test-commands/choose-commands.js';
import {
  commandWords,
  type PythonTestCommand,
  plainPytest,
} from '../test-commands/test-command.js';
import { readBaseOverlay } from './base-overlay.js';
import {
  findRunTimeDevDependencies,
  mayFixCollection,
  UNCONFIGURED_DJANGO,
} from './fallback-dependencies.js';
import { installOptional } from './install-dependencies.js';
import type { InstallState } from './install-state.js';
import { listInstalled, makeEditable } from './prepare-for-tests.js';
import { findUncollectedTests, hasDefaultLayout, withTestFiles } from './uncollected-tests.js';
import { runPip } from './venv.js';

/** The command that runs a project's tests, and a session in which it only collected them. */
export interface CollectedSuite {
  readonly command: PythonTestCommand;
  readonly collection: PytestSession;
  /** Test files that the project may run in some other way. */
  readonly uncollected: readonly string[];
  readonly state: InstallState;
}

interface CollectOptions {
  readonly candidates: readonly CommandCandidate[];
  readonly ownPaths: readonly string[];
  readonly canInstall: boolean;
}

const COLLECT_TIMEOUT_MS = 60_000;

/**
 * Finds the first command that collects tests, and installs the fallback dependencies that they
 * lack. Collecting also compiles the modules they import, while the venv is still writable.
 */
export async function collectSuite(
  runSession: RunPytest,
  initial: InstallState,
  { candidates, ownPaths, canInstall }: CollectOptions,
): Promise<CollectedSuite> {
  const { workspace } = initial.python;
  const { head, log, project } = workspace.request;
  const mayInstall = () => canInstall && workspace.remainingMs() >= COLLECT_TIMEOUT_MS;
  const unusedSets = new Set(initial.plan.fallbackSets);
  let state = initial;

  async function collect(command: PythonTestCommand, overlay?: FileWrite[]) {
    const timeoutMs = Math.min(COLLECT_TIMEOUT_MS, workspace.remainingMs());
    const session = await runSession({ command, overlay, collectOnly: true, timeoutMs });
    const ending = session.failure?.message ?? `${countErrors(session)} errors`;
    log.debug(
      `${commandWords(command).join(' ')}: ${session.testFiles.length} test files, ${ending}`,
    );
    return session;
  }

  async function collectWithFallbacks(command: PythonTestCommand): Promise<PytestSession> {
    let collection = await collect(command);
    // A file reports only its first missing module, so a set that was of no use may be of use later.
    const findUseful = () => [...unusedSets].find((set) => mayFixCollection(set, collection));
    for (let set = findUseful(); set && mayInstall(); set = findUseful()) {
      unusedSets.delete(set);
      state = await installOptional(state, set);
      await makeEditable(workspace, await listInstalled(workspace));
      collection = await collect(command);
    }
    return collection;
  }

  async function choose(): Promise<CommandCandidate & { collection: PytestSession }> {
    const [first = { command: plainPytest(project.folder), isExhaustive: false }, ...others] =
      candidates;
    const preferred = { ...first, collection: await collectWithFallbacks(first.command) };
    const { collection } = preferred;
    if (others.length === 0 || hasTests(collection) || collection.command.ending !== 'exited') {
      return preferred;
    }
    // A command that the change itself has broken is kept, so that the break is reported.
    const overlay = await readBaseOverlay(workspace.request);
    if (overlay.length > 0 && hasTests(await collect(first.command, overlay))) return preferred;

    for (const other of others) {
      const found = await collectWithFallbacks(other.command);
      // Without its framework's set-up, a suite loads only in part.
      const isUsable =
        other.command.runner !== 'pytest' || collection.finished || countErrors(found) === 0;
      if (hasTests(found) && isUsable) return { ...other, isExhaustive: false, collection: found };
    }
    return preferred;
  }

  async function addDevDependencies(command: PythonTestCommand, collection: PytestSession) {
    const extra = mayInstall() && (await findRunTimeDevDependencies(state, collection));
    if (!extra) return collection;
    state = await installOptional(state, extra);
    const withExtra = await collect(command);
    if (countErrors(withExtra) <= countErrors(collection)) return withExtra;

    // A plugin that the project no longer uses may not work with this version of pytest.
    log.warn(`The suite runs without ${listSome(extra.requirements)}, which broke it.`);
    await runPip(workspace, ['uninstall', '--', ...extra.requirements]);
    return collect(command);
  }

  let { command, collection, isExhaustive, hasOtherRunner } = await choose();
  let uncollected = isExhaustive
    ? []
    : await findUncollectedTests(head, ownPaths, { command, hasOtherRunner }, collection);
  const isGuess = command.runner === 'pytest' && command.source === '';
  if (isGuess && hasDefaultLayout(collection) && uncollected.length > 0) {
    const wider = withTestFiles(command, uncollected);
    const found = await collectWithFallbacks(wider);
    // If there are no other tests, even a file that fails to load is better run than left out.
    if (countErrors(found) <= countErrors(collection) || collection.testFiles.length === 0) {
      [command, collection, uncollected] = [wider, found, []];
    }
  }
  collection = await addDevDependencies(command, collection);
  return { command, collection, uncollected, state };
}

/** Without Django's set-up, pytest can load only the few files that do not use it. */
function hasTests({ finished, testFiles, results }: PytestSession): boolean {
  const lacksDjango = results.some(({ failure }) =>
    UNCONFIGURED_DJANGO.test(failure?.message ?? ''),
  );
  return finished && testFiles.length > 0 && !lacksDjango;
}

function countErrors({ finished, results }: PytestSession): number {
  return finished ? results.filter(({ failure }) => failure).length : Number.POSITIVE_INFINITY;
}
