import { stringsOf, tableAt } from './config-formats.js';
import type { DependencyPurpose, DependencySet } from './dependency-set.js';
import type { PythonManifests } from './manifests.js';
import { isBuildScript } from './parse-setup-py.js';
import { poetryIndexOptions, poetryRequirements } from './poetry-requirements.js';
import { readDependencySets } from './read-dependency-sets.js';
import { lockedVersions, pythonVersionSpecifiers } from './version-constraints.js';

export interface InstallPlan {
  /** Version specifiers, best first. */
  readonly pythonVersions: readonly string[];
  /** `maybe`: it looks like a package, but so do many applications that cannot be built. */
  readonly isPackage: 'yes' | 'maybe' | 'no';
  /** `uv pip install` arguments for the runtime dependencies, used if no package is built. */
  readonly runtime: readonly string[];
  /** Installed with the project. Members that cannot be installed are left out. */
  readonly testSets: readonly DependencySet[];
  /** Installed in this order, and only while the suite cannot be collected. */
  readonly fallbackSets: readonly DependencySet[];
  readonly constraints: readonly string[];
  /** The project's own indexes, where uv would not find them or would rank them too low. */
  readonly indexOptions: readonly string[];
}

/** Decides how to install a project from its manifests, without running anything. */
export function planInstall(manifests: PythonManifests): InstallPlan {
  const { pyproject } = manifests;
  const poetry = tableAt(pyproject, 'tool', 'poetry');
  const isPackage = detectPackage(manifests);
  const sets = readDependencySets(manifests);
  const setsFor = (purpose: DependencyPurpose) => sets.filter((set) => set.purpose === purpose);

  const standard = stringsOf(tableAt(pyproject, 'project').dependencies);
  const declared = [
    ...(standard.length > 0 ? ['--requirements=pyproject.toml'] : []),
    ...poetryRequirements(tableAt(poetry, 'dependencies')),
  ];
  // Beside a package's own metadata, requirements.txt is often a stale or partial copy.
  const usesRequirementsFiles = isPackage === 'no' && declared.length === 0;
  const runtimeSets = setsFor('runtime');
  const hasTestSets = setsFor('test').length > 0;
  const [first, second] = hasTestSets ? [setsFor('test'), setsFor('dev')] : [setsFor('dev'), []];

  return {
    pythonVersions: pythonVersionSpecifiers(manifests),
    isPackage,
    runtime: usesRequirementsFiles ? runtimeSets.flatMap((set) => set.arguments) : declared,
    testSets: usesRequirementsFiles ? first : [...first, ...runtimeSets],
    fallbackSets: [...second, ...setsFor('feature'), ...setsFor('other')],
    constraints: lockedVersions(manifests),
    indexOptions: [
      ...poetryIndexOptions(poetry),
      ...requirementsIndex(manifests, [...runtimeSets, ...first]),
    ],
  };
}

function detectPackage({
  pyproject,
  setupCfg,
  setupPy,
}: PythonManifests): InstallPlan['isPackage'] {
  const { poetry, uv } = tableAt(pyproject, 'tool');
  if (tableAt(poetry)['package-mode'] === false || tableAt(uv).package === false) return 'no';
  if (isBuildScript(setupPy)) return 'yes';
  if (poetry !== undefined) return 'maybe';

  const hasMetadata =
    pyproject.project !== undefined ||
    tableAt(pyproject, 'tool', 'flit').metadata !== undefined ||
    setupCfg.get('metadata')?.has('name');
  if (!hasMetadata) return 'no';
  return pyproject['build-system'] === undefined ? 'maybe' : 'yes';
}

/** A requirements file's own index, which uv would otherwise rank below the machine's mirror. */
function requirementsIndex({ texts }: PythonManifests, sets: readonly DependencySet[]): string[] {
  const text = sets.map(({ label }) => texts.get(label) ?? '').join('\n');
  const url = /^(?:-i|--index-url)[\s=]+([^\s$]+)\s*$/m.exec(text)?.[1];
  return url ? [`--default-index=${url}`] : [];
}
