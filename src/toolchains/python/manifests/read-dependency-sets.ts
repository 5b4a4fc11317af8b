import { posix } from 'node:path';
import { listOf, stringsOf, type TomlTable, tableAt } from './config-formats.js';
import { type DependencySet, dependencySetOf, purposeOf } from './dependency-set.js';
import { isRequirementsFile } from './manifest-names.js';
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

export function readDependencySets(manifests: PythonManifests): DependencySet[] {
  return [
    ...readExtras(manifests),
    ...readGroups(manifests),
    ...readPipfileCategories(readToml(manifests.texts, 'Pipfile')),
    ...readRequirementsFiles(manifests),
    ...readTestEnvironments(manifests),
  ].filter((set) => set.arguments.length > 0 || set.extras?.length);
}

function readExtras({ pyproject, setupCfg, setupPy }: PythonManifests): DependencySet[] {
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
    requirements: stringsOf(members),
  }));
}

function readGroups({ pyproject }: PythonManifests): DependencySet[] {
  const tool = tableAt(pyproject, 'tool');
  const standard = tableAt(pyproject, 'dependency-groups');
  const group = (name: string, members: string[]) => ({
    ...dependencySetOf(`the ${name} group`, purposeOf(name), members),
    group: name,
  });
  const isRequirement = (member: string) => !member.startsWith('-');
  const legacy = [
    ...poetryRequirements(tableAt(tool, 'poetry', 'dev-dependencies')),
    ...stringsOf(tableAt(tool, 'uv')['dev-dependencies']),
    ...stringsOf(tableAt(tool, 'rye')['dev-dependencies']),
  ];
  return [
    ...Object.keys(standard).map((name) => ({
      ...group(name, groupMembers(standard, name)),
      arguments: [`--group=${name}`],
    })),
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
export function readWorkspaceGroups({ texts, workspaceFile }: PythonManifests): DependencySet[] {
  if (!workspaceFile) return [];
  const all = tableAt(readToml(texts, workspaceFile), 'dependency-groups');
  return Object.keys(all).map((name) => ({
    ...dependencySetOf(`the workspace's ${name} group`, purposeOf(name), groupMembers(all, name)),
    arguments: [`--group=${workspaceFile}:${name}`],
    group: name,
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
  return [...texts.keys()]
    .filter(
      (path) =>
        requested.files.includes(path) || (isRequirementsFile(path) && !isSourceOfAnother(path)),
    )
    .map((path) => ({
      label: path,
      purpose: purposeOf(path.slice(0, path.length - posix.extname(path).length)),
      arguments: requirementsFileArguments(texts, path),
      requirements: requirementsIn(texts, path),
    }));
}
