import type { Snapshot } from '../../../core/records/change.js';
import { readSnapshotText } from '../../../workspace/read-text.js';
import { type DependencySet, dependencySetOf, packageNameOf } from '../manifests/dependency-set.js';
import type { PytestSession } from '../pytest/run-session.js';
import { minorVersionOf } from './find-interpreter.js';
import type { InstallState } from './install-state.js';
import { compactName, mayProvide, missingModulesIn } from './missing-packages.js';
import { listInstalled } from './prepare-for-tests.js';

const MISSING_PLUGIN =
  /unrecognized arguments|Missing required plugins|Unknown config option|not found in `markers`|PytestUnknownMarkWarning/;
export const UNCONFIGURED_DJANGO = /settings are not configured|Apps aren't loaded yet/;
const IMPORT = /(?:^[ \t]+(?:from|import)[ \t]+|\bimportorskip\(\s*["'])(\w+)/gm;
const MAX_TEST_FILES = 500;

/** The last versions that have `pkg_resources`. */
const SETUPTOOLS = dependencySetOf('setuptools', 'other', ['setuptools<81']);
const SETUPTOOLS_MODULES = ['setuptools', 'pkg_resources', 'distutils'];

/**
 * Before Python 3.12 every venv had setuptools, so many packages import it and do not require it.
 * A project that names a later Python does without it, and such an import is then a real failure.
 */
export function withSetuptoolsFallback(state: InstallState): InstallState {
  const { interpreter, finder, workspace } = state.python;
  const namesPython = workspace.request.recipe.versions.some(
    ({ tool, isRequired }) => tool === 'python' && !isRequired,
  );
  const mayExpectIt = minorVersionOf(interpreter) < 12 || (!namesPython && finder.allows('<3.12'));
  const fallbackSets = [SETUPTOOLS, ...state.plan.fallbackSets];
  return mayExpectIt ? { ...state, plan: { ...state.plan, fallbackSets } } : state;
}

/** Whether a fallback set is likely to supply what was missing when the suite was collected. */
export function mayFixCollection(set: DependencySet, collection: PytestSession): boolean {
  // Django's collection ends by loading the rest of the site, and prints what fails there.
  const isSilent =
    collection.finished && !/^django\.\S+: No module/m.test(collection.command.output);
  const errors = [collection, ...collection.results].map(({ failure }) => failure?.output ?? '');
  const text = [...errors, isSilent ? '' : collection.command.output].join('\n');
  const modules = missingModulesIn(text);
  if (set === SETUPTOOLS) return modules.some((module) => SETUPTOOLS_MODULES.includes(module));
  if (set.purpose === 'dev') {
    return modules.length > 0 || MISSING_PLUGIN.test(text) || UNCONFIGURED_DJANGO.test(text);
  }

  // An extra is often named for the module, as `bson` is for that of pymongo.
  const names = [...set.requirements.map(packageNameOf), ...(set.extras ?? [])];
  return modules.some((module) => names.some((name) => mayProvide(name, module)));
}

/**
 * The members of `dev` sets that tests need although the suite can be collected without them:
 * pytest plugins, which supply fixtures, and modules that a test imports only when it runs.
 */
export async function findRunTimeDevDependencies(
  { python: { workspace }, plan }: InstallState,
  collection: PytestSession,
): Promise<DependencySet | undefined> {
  const present = (await listInstalled(workspace)).map(compactNameOf);
  const absent = plan.fallbackSets
    .filter(({ purpose }) => purpose === 'dev')
    .flatMap(({ requirements }) => requirements)
    .filter((requirement) => !present.includes(compactNameOf(requirement)));
  if (absent.length === 0) return undefined;

  const modules = (await readLateImports(workspace.request.head, collection)).map(compactName);
  const likelyNames = modules.flatMap((module) => [module, `py${module}`, `python${module}`]);
  const isUsed = (name: string) => name.startsWith('pytest') || likelyNames.includes(name);
  const wanted = absent.filter((requirement) => isUsed(compactNameOf(requirement)));
  if (wanted.length === 0) return undefined;
  return dependencySetOf('the dev dependencies that the tests use', 'dev', wanted);
}

/** The modules that the tests import inside a block, or through `importorskip`. */
async function readLateImports(head: Snapshot, collection: PytestSession): Promise<string[]> {
  const conftests = (await head.paths()).filter((path) => /(^|\/)conftest\.py$/.test(path));
  const modules: string[] = [];
  // A file that skips itself on import has a result, but is not among the test files.
  const skipped = collection.results.map(({ path }) => path);
  for (const path of [...conftests, ...skipped, ...collection.testFiles].slice(0, MAX_TEST_FILES)) {
    const text = await readSnapshotText(head, path);
    for (const [, name = ''] of text.matchAll(IMPORT)) modules.push(name);
  }
  return modules;
}

function compactNameOf(requirement: string): string {
  return compactName(packageNameOf(requirement));
}
