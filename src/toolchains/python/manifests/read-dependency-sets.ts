import { listOf, stringsOf, type TomlTable, tableAt } from './config-formats.js';
import { type DependencySet, dependencySetOf, purposeOf } from './dependency-set.js';
import { isInnerRequirementsFile, isRequirementsFile } from './manifest-names.js';
import { type PythonManifests, readToml } from './manifests.js';
import { extrasInSetupPy } from './parse-setup-py.js';
import { readPipfileCategories } from './pipfile.js';
import { poetryRequirements } from './poetry-requirements.js';
import {
  requirementLines,
  requirementsFileArguments,
  requirementsIn,
} from './requirements-file.js';
import { readTestEnvironments } from './tox-hatch-dependencies.js';
import { withUvSources } from './uv-sources.js';

export function readDependencySets(manifests: PythonManifests): DependencySet[] {
  return [
    ...readExtras(manifests),
    ...readGroups(manifests),
    ...readPipfileCategories(readToml(manifests.texts, 'Pipfile')),
    ...readRequirementsFiles(manifests),
    ...readTestEnvironments(manifests),
  ].filter((set) => set.arguments.length > 0 || set.extras?.length);
}

function readExtras(manifests: PythonManifests): DependencySet[] {
  const { pyproject, setupCfg, setupPy } = manifests;
  const config = setupCfg.get('options.extras_require') ?? [];
  const declared = {
    ...extrasInSetupPy(setupPy),
    ...Object.fromEntries([...config].map(([name, lines]) => [name, requirementLines(lines)])),
    ...tableAt(pyproject, 'tool', 'setuptools', 'dynamic', 'optional-dependencies'),
    ...tableAt(pyproject, 'tool', 'flit', 'metadata', 'requires-extra'),
    ...tableAt(pyproject, 'tool', 'poetry', 'extras'),
    ...tableAt(pyproject, 'project', 'optional-dependencies'),
  };
  return Object.entries(declared).map(([name, members]) => ({
    label: `the ${name} extra`,
    purpose: purposeOf(name, 'feature'),
    arguments: [],
    extras: [name],
    requirements: withUvSources(manifests, stringsOf(members)),
  }));
}

function readGroups(manifests: PythonManifests): DependencySet[] {
  const tool = tableAt(manifests.pyproject, 'tool');
  const group = (name: string, members: string[]) => ({
    ...dependencySetOf(`the ${name} group`, purposeOf(name), members),
    group: name,
  });
  const isRequirement = (member: string) => !member.startsWith('-');
  const legacy = [
    ...poetryRequirements(tableAt(tool, 'poetry', 'dev-dependencies')),
    ...stringsOf(tableAt(tool, 'rye')['dev-dependencies']),
  ];
  return [
    ...readUvGroups(manifests, 'pyproject.toml'),
    ...Object.entries(tableAt(tool, 'poetry', 'group')).map(([name, table]) =>
      group(name, poetryRequirements(tableAt(table, 'dependencies'))),
    ),
    ...Object.entries(tableAt(tool, 'pdm', 'dev-dependencies')).map(([name, members]) =>
      group(name, stringsOf(members).filter(isRequirement)),
    ),
    { ...dependencySetOf('the dev-dependencies', 'dev', legacy), group: 'dev' },
  ];
}

/** Reads the groups at a uv workspace's root, where the test tools of all members are kept. */
export function readWorkspaceGroups(manifests: PythonManifests): DependencySet[] {
  return manifests.workspaceFile ? readUvGroups(manifests, manifests.workspaceFile) : [];
}

/** The standard groups of a `pyproject.toml`. uv adds its older `dev-dependencies` to `dev`. */
function readUvGroups(manifests: PythonManifests, file: string): DependencySet[] {
  const pyproject = readToml(manifests.texts, file);
  const standard = tableAt(pyproject, 'dependency-groups');
  const older = listOf(tableAt(pyproject, 'tool', 'uv')['dev-dependencies']);
  const all =
    older.length > 0 ? { ...standard, dev: [...listOf(standard.dev), ...older] } : standard;
  const [owner, prefix] = file === 'pyproject.toml' ? ['the', ''] : ["the workspace's", `${file}:`];
  return Object.keys(all).map((name) => ({
    label: `${owner} ${name} group`,
    purpose: purposeOf(name),
    arguments: [`--group=${prefix}${name}`],
    group: name,
    requirements: withUvSources(manifests, groupMembers(all, name)),
  }));
}

function groupMembers(all: TomlTable, name: string): string[] {
  const names = new Set([name]);
  // The loop also visits the included groups that it adds, each once.
  for (const group of names) {
    const included = listOf(all[group]).map((member) => tableAt(member)['include-group']);
    for (const other of stringsOf(included)) names.add(other);
  }
  return [...names].flatMap((group) => stringsOf(all[group]));
}

function readRequirementsFiles({ texts, requested }: PythonManifests): DependencySet[] {
  const isSourceOfAnother = (path: string) =>
    path.endsWith('.in') && texts.has(path.replace(/in$/, 'txt'));
  const isOwn = (path: string) =>
    requested.files.includes(path) || (isRequirementsFile(path) && !isSourceOfAnother(path));
  return [...texts.keys()]
    .filter((path) => isOwn(path) || isInnerRequirementsFile(path))
    .map((path) => ({
      label: path,
      purpose: isOwn(path) ? purposeOf(path.replace(/\.\w+$/, '')) : 'other',
      arguments: requirementsFileArguments(texts, path),
      requirements: requirementsIn(texts, path),
    }));
}
