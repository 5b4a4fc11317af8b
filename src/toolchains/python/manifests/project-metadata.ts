import { resolveIn } from '../../../core/paths/relative-paths.js';
import type { Snapshot } from '../../../core/records/change.js';
import { readSnapshotText } from '../../../workspace/read-text.js';
import {
  parseIni,
  stringsOf,
  type TomlTable,
  tableAt,
  textOf,
  tryParseToml,
} from './config-formats.js';
import { packageNameOf } from './dependency-set.js';
import { isRequirementsFile } from './manifest-names.js';
import { isBuildScript, listInSetupPy } from './parse-setup-py.js';
import { pipfileRequirements } from './pipfile.js';
import { requirementLines } from './requirements-file.js';

/** What a folder's manifests say about how it relates to the repository's other projects. */
export interface PythonMetadata {
  /** False if the manifests only list requirements or configure tools. */
  readonly describesProject: boolean;
  readonly name?: string;
  /** The names of the packages that it depends on. */
  readonly requires: readonly string[];
  /** The folders that it depends on by path. */
  readonly requiredFolders: readonly string[];
  /** The globs of a uv workspace, in which `!` excludes. */
  readonly members: readonly string[];
}

const PATH_REQUIREMENT =
  /(?:^|^-e\s*|^--editable[\s=]+|@\s*)(?:file:(?:\/\/\/?)?)?(?:\{root:uri\}\/|\$\{PROJECT_ROOT\}\/)?((?:\.\.?|(?<=\}\/)[\w-]+)(?:\/[^\s[;#]*)?)(?=[\s[;#]|$)/;

/** `files` are the folder's own paths, relative to it. */
export async function readMetadata(
  head: Snapshot,
  folder: string,
  files: readonly string[],
): Promise<PythonMetadata> {
  // Invalid TOML still marks a project, whose install will then report the syntax error.
  const toml = await readSnapshotText(head, folder, 'pyproject.toml');
  const pyproject: TomlTable = tryParseToml(toml) ?? { project: { name: '' } };
  const script = await readSnapshotText(head, folder, 'setup.py');
  const config = parseIni(await readSnapshotText(head, folder, 'setup.cfg'));
  const pipfile = tryParseToml(await readSnapshotText(head, folder, 'Pipfile')) ?? {};
  const project = tableAt(pyproject, 'project');
  const poetry = tableAt(pyproject, 'tool', 'poetry');
  const uv = tableAt(pyproject, 'tool', 'uv');
  const poetryTables = [
    poetry.dependencies,
    poetry['dev-dependencies'],
    ...Object.values(tableAt(poetry, 'group')).map((group) => tableAt(group).dependencies),
  ].map((table) => tableAt(table));

  const requirements = [
    project.dependencies,
    uv['dev-dependencies'],
    ...Object.values(tableAt(project, 'optional-dependencies')),
    ...Object.values(tableAt(pyproject, 'dependency-groups')),
    ...poetryTables.map(Object.keys),
    pipfileRequirements(pipfile, 'packages'),
    listInSetupPy(script, 'install_requires'),
    requirementLines(config.get('options')?.get('install_requires') ?? ''),
  ].flatMap(stringsOf);
  for (const file of files.filter(isRequirementsFile)) {
    requirements.push(
      ...(await readSnapshotText(head, folder, file)).split('\n').map((line) => line.trim()),
    );
  }

  const sources = [tableAt(uv, 'sources'), ...poetryTables].flatMap(Object.values).flat();
  const paths = [
    ...stringsOf(sources.map((source) => tableAt(source).path)),
    ...requirements.flatMap((line) => PATH_REQUIREMENT.exec(line)?.[1] ?? []),
  ];
  const name = textOf(project.name ?? poetry.name) ?? config.get('metadata')?.get('name');
  const { members, exclude } = tableAt(uv, 'workspace');
  return {
    describesProject: isBuildScript(script) || name !== undefined || Object.keys(poetry).length > 0,
    name:
      packageNameOf(name ?? /\bname\s*=\s*["']([\w.-]+)["']/.exec(script)?.[1] ?? '') || undefined,
    requires: [...requirements, ...Object.keys(tableAt(uv, 'sources')).filter(isMember)].flatMap(
      (requirement) => packageNameOf(requirement) || [],
    ),
    requiredFolders: paths.flatMap((path) => resolveIn(folder, path) ?? []),
    members: [...stringsOf(members), ...stringsOf(exclude).map((glob) => `!${glob}`)],
  };

  function isMember(source: string): boolean {
    return tableAt(uv, 'sources', source).workspace === true;
  }
}
