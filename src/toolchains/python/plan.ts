import type { DependencySet, Purpose } from './dependency-set.js';
import { type Manifests, parseIni, readToml, stringsOf, type Table, tableAt } from './manifests.js';
import { poetryIndexOptions, poetryRequirements } from './poetry.js';
import { dependencySets } from './sets.js';
import { lockedVersions, pythonRequests } from './versions.js';

export interface InstallPlan {
  /** Version specifiers, best first. */
  readonly pythons: readonly string[];
  /** `maybe`: it looks like a package, but so do many applications that cannot be built. */
  readonly isPackage: 'yes' | 'maybe' | 'no';
  /** `uv pip install` arguments for what the code needs, where no build says so. */
  readonly runtime: readonly string[];
  /** Installed with the project, as far as they can be. */
  readonly wanted: readonly DependencySet[];
  /** Installed in this order, and only while the suite cannot be collected. */
  readonly reserves: readonly DependencySet[];
  readonly constraints: readonly string[];
  /** The project's own indexes, where uv would not find them or would rank them too low. */
  readonly indexOptions: readonly string[];
}

/** Decides how to install a project from its files' text alone. */
export function planInstall(manifests: Manifests): InstallPlan {
  const pyproject = readToml(manifests, 'pyproject.toml');
  const poetry = tableAt(pyproject, 'tool', 'poetry');
  const isPackage = packaging(manifests, pyproject);
  const sets = dependencySets(manifests, pyproject);
  const meantFor = (purpose: Purpose) => sets.filter((set) => set.purpose === purpose);

  const declared = [
    ...(hasStandardDependencies(pyproject) ? ['--requirements=pyproject.toml'] : []),
    ...poetryRequirements(tableAt(poetry, 'dependencies')),
  ];
  // Beside a package's own metadata, requirements.txt is often a stale or partial copy.
  const listsAreBinding = isPackage === 'no' && declared.length === 0;
  const lists = meantFor('runtime');
  const hasTestSets = meantFor('test').length > 0;
  const [first, second] = hasTestSets ? [meantFor('test'), meantFor('dev')] : [meantFor('dev'), []];

  return {
    pythons: pythonRequests(manifests, pyproject),
    isPackage,
    runtime: listsAreBinding ? lists.flatMap((set) => set.arguments) : declared,
    wanted: listsAreBinding ? first : [...first, ...lists],
    reserves: [...second, ...meantFor('feature'), ...meantFor('other')],
    constraints: lockedVersions(manifests),
    indexOptions: [
      ...poetryIndexOptions(poetry),
      ...requirementsIndex(manifests, [...lists, ...first]),
    ],
  };
}

function packaging({ texts }: Manifests, pyproject: Table): InstallPlan['isPackage'] {
  const { poetry, uv } = tableAt(pyproject, 'tool');
  if (tableAt(poetry)['package-mode'] === false || tableAt(uv).package === false) return 'no';
  // An application may well have a module of this name.
  if (/\b(setuptools|distutils|skbuild)\b/.test(texts.get('setup.py') ?? '')) return 'yes';
  if (poetry !== undefined) return 'maybe';

  const hasMetadata =
    pyproject.project !== undefined ||
    tableAt(pyproject, 'tool', 'flit').metadata !== undefined ||
    parseIni(texts.get('setup.cfg') ?? '')
      .get('metadata')
      ?.has('name');
  if (!hasMetadata) return 'no';
  return pyproject['build-system'] === undefined ? 'maybe' : 'yes';
}

function hasStandardDependencies(pyproject: Table): boolean {
  return stringsOf(tableAt(pyproject, 'project').dependencies).length > 0;
}

/** uv would let the machine's index, which may mirror the public one, outrank a file's own. */
function requirementsIndex({ texts }: Manifests, sets: readonly DependencySet[]): string[] {
  const text = sets.map(({ label }) => texts.get(label) ?? '').join('\n');
  const url = /^(?:-i|--index-url)[\s=]+([^\s$]+)\s*$/m.exec(text)?.[1];
  return url ? [`--default-index=${url}`] : [];
}
