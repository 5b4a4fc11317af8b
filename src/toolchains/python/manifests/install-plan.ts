import { stringsOf, type TomlTable, tableAt, tryParseToml } from './config-formats.js';
import {
  type DependencyPurpose,
  type DependencySet,
  dependencySetOf,
  packageNameOf,
} from './dependency-set.js';
import { type IndexSource, readIndexSources } from './index-sources.js';
import { lockedVersions } from './lock-files.js';
import { type PythonManifests, readToml } from './manifests.js';
import { isBuildScript } from './parse-setup-py.js';
import { pipfileIndexOptions, pipfileRequirements } from './pipfile.js';
import { poetryIndexOptions, poetryRequirements } from './poetry-requirements.js';
import { readDependencySets, readWorkspaceGroups } from './read-dependency-sets.js';
import { isPublicIndex } from './requirements-file.js';

export interface InstallPlan {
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
  /** Those that are added only if the install cannot be resolved without them. */
  readonly supplementalIndexOptions: readonly string[];
  readonly indexSources: readonly IndexSource[];
  /** The settings that uv finds in the project. */
  readonly uvSettings: TomlTable;
}

const PRODUCTION = /(?<![a-z])prod(uction)?(?![a-z])/i;

/** Decides how to install a project from its manifests, without running anything. */
export function planInstall(manifests: PythonManifests): InstallPlan {
  const { pyproject, texts } = manifests;
  const poetry = tableAt(pyproject, 'tool', 'poetry');
  const pipfile = readToml(texts, 'Pipfile');
  const isPackage = detectPackage(manifests);
  const sets = readAllSets(manifests);
  const setsFor = (purpose: DependencyPurpose) => sets.filter((set) => set.purpose === purpose);

  const standard = stringsOf(tableAt(pyproject, 'project').dependencies);
  const declared = [
    ...(standard.length > 0 ? ['--requirements=pyproject.toml'] : []),
    ...poetryRequirements(tableAt(poetry, 'dependencies')),
    ...pipfileRequirements(pipfile, 'packages'),
  ];
  // Beside a package's own metadata, requirements.txt is often a stale or partial copy.
  const usesRequirementsFiles = isPackage === 'no' && declared.length === 0;
  // A deployment's servers and drivers are slow to build, and tests seldom import them.
  const common = setsFor('runtime').filter(({ label }) => !PRODUCTION.test(label));
  const runtimeSets = usesRequirementsFiles && common.length === 0 ? setsFor('runtime') : common;
  const runtime = usesRequirementsFiles ? runtimeSets.flatMap((set) => set.arguments) : declared;

  const forTests = setsFor('test').length > 0 ? setsFor('test') : setsFor('dev');
  const requested = requestedSets(manifests, sets, runtime);
  // A requirements.txt may hold test tools, unless the project says where those are or exports it.
  const isKnown = requested.some((set) => sets.includes(set)) || texts.has('Pipfile');
  const found = isKnown ? forTests : [...forTests, ...runtimeSets];
  // What the project's own commands ask for goes last, so that its versions win any conflict.
  const chosen = [...new Set([...found, ...requested])];
  const used = new Set([...chosen, ...(usesRequirementsFiles ? runtimeSets : [])]);
  const fallbackOrder = ['test', 'dev', 'runtime', 'feature', 'other'] as const;
  const indexSources = readIndexSources(manifests);
  const tied = indexSources.map(({ name }) => name);
  const poetryLock = tryParseToml(texts.get('poetry.lock') ?? '') ?? {};
  const poetryIndexes = poetryIndexOptions(poetry, poetryLock, tied);

  return {
    isPackage,
    runtime,
    testSets: [
      ...(isPackage === 'no' ? [] : pipfileSet(pipfile)),
      ...chosen.filter((set) => !usesRequirementsFiles || !runtimeSets.includes(set)),
    ],
    fallbackSets: fallbackOrder.flatMap(setsFor).filter((set) => !used.has(set)),
    constraints: lockedVersions(manifests),
    indexOptions: withOneDefaultIndex([
      ...poetryIndexes.first,
      ...pipfileIndexOptions(pipfile),
      ...requirementsIndex(manifests, [...used]),
    ]),
    supplementalIndexOptions: poetryIndexes.supplemental,
    indexSources,
    uvSettings: readUvSettings(manifests),
  };
}

/** For a command that cannot tie a package to its index: all of the project's outrank the public one. */
export function allIndexOptions(plan: InstallPlan): string[] {
  const tied = plan.indexSources.flatMap(({ url, format }) =>
    url ? `--${format === 'flat' ? 'find-links' : 'index'}=${url}` : [],
  );
  return [...new Set([...tied, ...plan.indexOptions, ...plan.supplementalIndexOptions])];
}

/** A member with test tools of its own needs its workspace's only as a fallback. */
function readAllSets(manifests: PythonManifests): DependencySet[] {
  const own = readDependencySets(manifests);
  const shared = readWorkspaceGroups(manifests);
  const hasPytest = own.some((set) => set.requirements.map(packageNameOf).includes('pytest'));
  const isTooling = (set: DependencySet) =>
    hasPytest && !set.requirements.some((requirement) => /^pytest/i.test(requirement));
  const demote = (set: DependencySet) => ({ ...set, purpose: 'other' as const, group: undefined });
  return [...own, ...shared.map((set) => (isTooling(set) ? demote(set) : set))];
}

/** A package's metadata does not include what its Pipfile lists. */
function pipfileSet(pipfile: TomlTable): DependencySet[] {
  const members = pipfileRequirements(pipfile, 'packages');
  return members.length > 0 ? [dependencySetOf("the Pipfile's packages", 'runtime', members)] : [];
}

function requestedSets(
  { requested }: PythonManifests,
  sets: readonly DependencySet[],
  runtime: readonly string[],
): DependencySet[] {
  const isAmong = (names: readonly string[], name: string) =>
    names.some((each) => each === '*' || packageNameOf(each) === packageNameOf(name));
  const named = sets.filter(({ label, group, extras = [], arguments: args }) => {
    if (group !== undefined) return isAmong(requested.groups, group);
    if (args.length === 0) return extras.every((extra) => isAmong(requested.extras, extra));
    return requested.files.includes(label);
  });
  const listed = new Set([...runtime, ...named.flatMap((set) => set.arguments)]);
  const packages = requested.packages.filter((requirement) => !listed.has(requirement));
  const loose = dependencySetOf('the packages that its commands name', 'test', packages);
  return packages.length > 0 ? [...named, loose] : named;
}

function detectPackage(manifests: PythonManifests): InstallPlan['isPackage'] {
  const { pyproject, setupCfg, setupPy, texts } = manifests;
  const { poetry, uv, flit, setuptools, pdm } = tableAt(pyproject, 'tool');
  const flags = [tableAt(poetry)['package-mode'], tableAt(uv).package, tableAt(pdm).distribution];
  if (flags.includes(false)) return 'no';
  if (isBuildScript(setupPy) || tableAt(uv).package === true) return 'yes';
  if (poetry !== undefined) return 'maybe';

  const hasMetadata =
    pyproject.project !== undefined ||
    tableAt(flit).metadata !== undefined ||
    setupCfg.get('metadata')?.has('name');
  if (!hasMetadata) return 'no';
  if (pyproject['build-system'] !== undefined) return 'yes';
  // uv builds only a project that names its build system.
  const isUvApplication = (uv !== undefined || texts.has('uv.lock')) && setuptools === undefined;
  return isUvApplication ? 'no' : 'maybe';
}

/** A requirements file's own index, which uv would otherwise rank below the machine's mirror. */
function requirementsIndex({ texts }: PythonManifests, sets: readonly DependencySet[]): string[] {
  const text = sets.map(({ label }) => texts.get(label) ?? '').join('\n');
  const url = /^(?:-i|--index-url)[\s=]+([^\s$]+)\s*$/m.exec(text)?.[1];
  return url && !isPublicIndex(url) ? [`--default-index=${url}`] : [];
}

function withOneDefaultIndex(options: readonly string[]): string[] {
  const isDefault = (option: string) => option.startsWith('--default-index=');
  return options.filter((option, at) => !isDefault(option) || at === options.findIndex(isDefault));
}

/** uv reads the settings of a workspace's root, and not those of its members. */
function readUvSettings({ texts, workspaceFile = 'pyproject.toml' }: PythonManifests): TomlTable {
  return {
    ...tableAt(readToml(texts, workspaceFile), 'tool', 'uv'),
    ...readToml(texts, 'uv.toml'),
  };
}
