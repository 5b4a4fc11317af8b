import { digestOf } from '../../core/digest.js';
import type { Snapshot } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import { EMPTY_RECIPE } from '../../core/records/recipe.js';
import { VERSION } from '../../core/version.js';
import type { InstallRequest } from '../install-request.js';
import { readMachineFile } from '../network-settings.js';
import type { Workspace } from '../workspace.js';
import { pathPrefixes } from './archive.js';
import type { CachedInstall } from './cached-install.js';

/** Everything from the repository that the sandbox which fills an entry gets. */
export interface EntryInputs {
  readonly key: string;
  readonly paths: readonly string[];
  readonly details: Pick<InstallRequest, 'project' | 'projects' | 'recipe'>;
}

/** The key covers all of the inputs, so a change can affect only an entry that has its own key. */
export async function readEntryInputs(
  workspace: Workspace,
  install: CachedInstall,
  snapshot: Snapshot,
): Promise<EntryInputs> {
  const paths = await install.selectFiles(snapshot);
  const { project = workspace.request.project } = install;
  const details = detailsOf({ ...workspace.request, project });
  const parts = [
    VERSION,
    process.platform,
    process.arch,
    // Compiled packages depend on the system's libraries.
    await readMachineFile('/etc/os-release'),
    // A path in a binary file can only be replaced by one of the same length.
    pathPrefixes(workspace).map((prefix) => Buffer.byteLength(prefix)),
    install.key,
    details,
    await snapshot.digest(paths),
  ];
  return { key: `${install.name}-${digestOf(JSON.stringify(parts))}`, paths, details };
}

function detailsOf({ project, projects, recipe }: InstallRequest): EntryInputs['details'] {
  const withoutSettings = (each: Project): Project => ({ ...each, settings: {} });
  // A line that only moves in its file must not change the key.
  const withoutSource = <Line>(line: Line) => ({ ...line, source: '' });
  return {
    project: withoutSettings(project),
    projects: projects.filter(({ kind }) => kind === project.kind).map(withoutSettings),
    recipe: {
      ...EMPTY_RECIPE,
      versions: recipe.versions.map(withoutSource),
      systemPackages: recipe.systemPackages.map(withoutSource),
      installCommands: recipe.installCommands.map(withoutSource),
    },
  };
}
