import { posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import type { SourceFile } from '../../../core/text/source.js';
import { stringsOf, tableAt, tryParseToml } from './config-formats.js';
import { packageNameOf } from './dependency-set.js';
import { isPythonManifest } from './manifest-names.js';
import { parseManifests } from './manifests.js';
import { listInSetupPy } from './parse-setup-py.js';
import { poetryRequirements } from './poetry-requirements.js';
import { readDependencySets } from './read-dependency-sets.js';
import { requirementLines } from './requirements-file.js';

/** A package that several groups ask for gets each of their versions. */
export function listDependencies(file: SourceFile): [name: string, version: string][] {
  const named = requirementsOf(file).filter((it) => /^\w/.test(it));
  return [...groupBy(named, packageNameOf)].map(([name, all]) => {
    const versions = all.map((it) => it.replaceAll(/^[\w.-]+( *==)?|;.*/g, '').trim());
    return [name, [...new Set(versions)].filter(Boolean).sort().join(' or ')];
  });
}

function requirementsOf({ path, text }: SourceFile): string[] {
  const name = posix.basename(path);
  if (/\.(txt|in)$/.test(name)) {
    return isPythonManifest(path, 'changes-install') ? requirementLines(text) : [];
  }
  const isBroken = /^(pyproject\.toml|Pipfile)$/.test(name) && !tryParseToml(text);
  if (isBroken || !isPythonManifest(name, 'marks-project')) return [];
  const manifests = parseManifests(new Map([[name, text]]));
  const { pyproject, setupCfg, setupPy } = manifests;
  return [
    ...stringsOf(tableAt(pyproject, 'project').dependencies),
    ...poetryRequirements(tableAt(pyproject, 'tool', 'poetry', 'dependencies')),
    ...requirementLines(setupCfg.get('options')?.get('install_requires') ?? ''),
    ...listInSetupPy(setupPy, 'install_requires'),
    ...readDependencySets(manifests).flatMap(({ requirements }) => requirements),
  ];
}
