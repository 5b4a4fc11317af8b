import { relativePath } from '../../../core/paths/relative-paths.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import { readSnapshotText } from '../../../workspace/read-text.js';
import { foldersUsedBy } from '../../discovery/related-projects.js';
import { stringsOf, type TomlTable, tableAt, tryParseToml } from '../manifests/config-formats.js';
import { packageNameOf } from '../manifests/dependency-set.js';
import type { InstallPlan } from '../manifests/install-plan.js';
import { readMetadata } from '../manifests/project-metadata.js';

/** The part of an install that needs none of the repository's sources. */
export interface ThirdPartyPlan {
  readonly plan: InstallPlan;
  /** The repository's own packages, which must never be taken from an index. */
  readonly localNames: readonly string[];
  readonly buildRequirements: readonly string[];
}

const LOCAL_TARGET = /^(--editable=)?(\.|file:)|@\s*(\.|file:|\{root|\$\{)/;

/** It leaves out what only a build can tell, such as a `setup.py`'s requirements. */
export async function planThirdParty(
  { head, project, projects }: InstallRequest,
  plan: InstallPlan,
): Promise<ThirdPartyPlan> {
  const readPyproject = async (folder: string) =>
    tryParseToml(await readSnapshotText(head, folder, 'pyproject.toml')) ?? {};
  const own = await readPyproject(project.folder);
  const folders = [project.folder, ...foldersUsedBy(project, projects)];
  const names: string[] = [];
  const runtime = [...plan.runtime];
  for (const folder of folders) {
    const pyproject = await readPyproject(folder);
    names.push((await readMetadata(head, folder, [])).name ?? '', ...localSourcesOf(pyproject));
    if (folder !== project.folder && stringsOf(tableAt(pyproject, 'project').dependencies)[0]) {
      runtime.push(`--requirements=${relativePath(project.folder, folder)}/pyproject.toml`);
    }
  }

  const thirdParty = (targets: readonly string[]) => targets.filter((it) => !LOCAL_TARGET.test(it));
  const testSets = plan.testSets.map((set) => ({
    ...set,
    arguments: thirdParty(set.arguments),
    requirements: thirdParty(set.requirements),
  }));
  const backend = thirdParty(stringsOf(tableAt(own, 'build-system').requires ?? ['setuptools']));
  return {
    plan: { ...plan, isPackage: 'no', runtime: thirdParty(runtime), testSets, fallbackSets: [] },
    localNames: names.filter(Boolean),
    buildRequirements: backend.filter(
      (it) => plan.isPackage !== 'no' && !names.includes(packageNameOf(it)),
    ),
  };
}

function localSourcesOf(pyproject: TomlTable): string[] {
  const isLocal = (source: unknown) => 'path' in tableAt(source) || 'workspace' in tableAt(source);
  return Object.entries(tableAt(pyproject, 'tool', 'uv', 'sources'))
    .filter(([, sources]) => [sources].flat().some(isLocal))
    .map(([name]) => packageNameOf(name));
}
