import { isPython, isTestFile } from '../../../core/paths/file-roles.js';
import { isWithin } from '../../../core/paths/relative-paths.js';
import type { Installation, InstallRequest } from '../../../workspace/install-request.js';
import { openScriptRunner } from '../../../workspace/run-script.js';
import { type TestAccess, withMadeUpSecrets } from '../../../workspace/test-access.js';
import { openChecks } from '../../checks/open-checks.js';
import { planChecks } from '../../checks/plan-checks.js';
import { nestedProjectFolders } from '../../discovery/related-projects.js';
import type { OpenCommandRunner } from '../../toolchain.js';
import { PYTHON_CHECKS } from '../checks/table.js';
import { openComparison } from '../compare/run-comparison.js';
import { isPythonTest } from '../find-projects.js';
import { type InstallPlan, planInstall } from '../manifests/install-plan.js';
import { type PythonManifests, readManifests } from '../manifests/manifests.js';
import { openPytest } from '../pytest/run-session.js';
import { createPytestRunner } from '../pytest/runner.js';
import { listCommandCandidates } from '../test-commands/choose-commands.js';
import { openProjectFiles, type ProjectFiles } from '../test-commands/project-files.js';
import { isNamedByProject } from '../test-commands/test-command.js';
import { styleOfSuite } from '../test-style.js';
import { findChangedPackages } from './changed-packages.js';
import { collectSuite } from './collect-suite.js';
import { installOnCachedVenv } from './dependency-cache.js';
import { describeInstall, describeUntestedPins, warnOfInstall } from './install-notes.js';
import type { InstallState } from './install-state.js';
import { dateOfChange, dateOfStaleBase, keepDateForBase, uploadLimit } from './package-date.js';
import { prepareForTests } from './prepare-for-tests.js';
import { chooseInstallForStaleBase } from './stale-base.js';
import { openPythonWorkspace, snapshotPythonWorkspace } from './venv.js';

/** Installs a Python project into a venv of its own. */
export async function installPython(
  request: InstallRequest,
  openCommandRunner: OpenCommandRunner,
): Promise<Installation> {
  const { head, project, recipe } = request;
  const foreign = nestedProjectFolders(project, request.projects);
  const owns = (path: string) =>
    isWithin(project.folder, path) && !foreign.some((folder) => isWithin(folder, path));
  const paths = await head.paths();
  const files = await openProjectFiles(head, project.folder, paths.filter(owns));
  const manifests = await readManifests(
    head,
    project,
    recipe.installCommands.filter(isNamedByProject),
  );
  const plan = withoutUnusedSets(planInstall(manifests), manifests, files, request);
  const { changed, added, changedPins } = await findChangedPackages(request, manifests);
  const candidates = await listCommandCandidates(files, manifests, recipe);
  const plannedChecks = await planChecks(request, PYTHON_CHECKS);

  async function installAsOf(date: Date, undated: readonly string[] = []) {
    const empty = await openPythonWorkspace(request, plan, date);
    const options = {
      changed,
      changedPins,
      undated,
      uploadLimit: uploadLimit(request, plan, date),
    };
    const dependencies = await installOnCachedVenv(empty, plan, { ...options, date });
    const python = await prepareForTests(dependencies.python);
    const installed = await snapshotPythonWorkspace(python);
    async function collect(access: TestAccess, state: InstallState) {
      const runSession = await openPytest(
        { ...installed, request: { ...request, access } },
        foreign,
      );
      const sources = { candidates, ownPaths: files.paths, canInstall: !access.withoutSecrets };
      return { runSession, suite: await collectSuite(runSession, state, sources) };
    }
    // Collecting shows which packages are missing, and none can be added once it has had secrets.
    const first = await collect(withMadeUpSecrets(request.access), { ...dependencies, python });
    const { workspace } = first.suite.state.python;
    const checks = await openChecks(plannedChecks, { installed, workspace });
    const { runSession, suite } = request.access.withoutSecrets
      ? await collect(request.access, first.suite.state)
      : first;
    await installed.layout.makeReadOnly(installed.layout.packagesFolder);
    return { installed, runSession, suite, date, checks };
  }

  const { testCommand } = project.settings;
  const current = await installAsOf(await dateOfChange(request));
  const baseDate = testCommand ? undefined : await dateOfStaleBase(request);
  const { installed, runSession, suite, date, checks } =
    baseDate && uploadLimit(request, plan, baseDate)
      ? await chooseInstallForStaleBase(request, current, () => installAsOf(baseDate, added))
      : current;
  const { command, collection, uncollected, state } = suite;
  keepDateForBase(request, date);
  warnOfInstall(state);

  const style = await styleOfSuite(suite, files, mentionsPytest(manifests));
  const pythonVersion = state.python.interpreter.version;
  const missing = [...state.excluded, ...state.unmet];
  const runner = testCommand
    ? await openCommandRunner(installed, testCommand)
    : createPytestRunner(runSession, suite, {
        folder: project.folder,
        paths,
        environment: describeInstall(state),
        style,
        missing,
      });
  const { testFiles } = collection;
  const writesUnittest = !testCommand && style.framework !== 'pytest';
  const compared = { paths, owns, testFiles, pythonVersion, command, writesUnittest };
  return {
    kind: 'ready',
    runner,
    runScript: openScriptRunner(installed),
    compare: openComparison(installed, compared),
    checks,
    uncollected,
    missingPackages: [...new Set(missing.map(({ name }) => name))],
    gaps: describeUntestedPins(state),
  };
}

/** A project with no tests needs no test tools, and its `dev` sets are often large. */
function withoutUnusedSets(
  plan: InstallPlan,
  manifests: PythonManifests,
  files: ProjectFiles,
  { project, recipe }: InstallRequest,
): InstallPlan {
  const isSignOfTests = (path: string) =>
    isPython(path) ? isPythonTest(path) || isTestFile(path) : /pytest\.(ini|toml)$/.test(path);
  const hasPytestSettings = [...manifests.texts.values()].some((it) =>
    /^\[(tool[.:])?pytest/m.test(it),
  );
  const hasCommand = project.settings.testCommand || recipe.testCommands.some(isNamedByProject);
  if (files.paths.some(isSignOfTests) || hasPytestSettings || hasCommand) return plan;
  const testSets = plan.testSets.filter(({ purpose }) => purpose === 'runtime');
  return { ...plan, testSets, fallbackSets: [] };
}

function mentionsPytest({ texts }: PythonManifests): boolean {
  return [...texts].some(([name, text]) => !name.endsWith('.lock') && /\bpytest\b/.test(text));
}
