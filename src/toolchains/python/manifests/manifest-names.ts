import { posix } from 'node:path';
import { folderOf } from '../../../core/paths/relative-paths.js';
import { isAuxiliaryFolder } from '../../discovery/candidate.js';

/**
 * `marks-project`: it may be a project's. `plans-install`: we read it to plan the install.
 * `changes-install`: a change to it needs a new install. `shared-setting`: it can also apply to the
 * projects below its folder.
 */
type ManifestRole = 'marks-project' | 'plans-install' | 'changes-install' | 'shared-setting';

const ROLES_BY_NAME = new Map<string, readonly ManifestRole[]>([
  ['pyproject.toml', ['marks-project', 'plans-install', 'changes-install', 'shared-setting']],
  ['setup.cfg', ['marks-project', 'plans-install', 'changes-install', 'shared-setting']],
  ['setup.py', ['marks-project', 'plans-install', 'changes-install']],
  ['Pipfile', ['marks-project', 'plans-install', 'changes-install']],
  ['.python-version', ['changes-install', 'shared-setting']],
  ['poetry.lock', ['plans-install', 'changes-install', 'shared-setting']],
  ['uv.lock', ['plans-install', 'changes-install', 'shared-setting']],
  ['tox.ini', ['plans-install', 'changes-install', 'shared-setting']],
  ['tox.toml', ['plans-install', 'changes-install']],
  ['hatch.toml', ['plans-install', 'changes-install']],
  ['pdm.lock', ['plans-install', 'changes-install', 'shared-setting']],
  ['Pipfile.lock', ['plans-install', 'changes-install']],
  ['pylock.toml', ['plans-install', 'changes-install']],
  ['uv.toml', ['plans-install', 'changes-install', 'shared-setting']],
  ['pytest.ini', ['shared-setting']],
  ['conftest.py', ['shared-setting']],
]);

/** Requirements files have no fixed name, so each role has a pattern for their paths. */
const REQUIREMENTS_PATHS: Record<ManifestRole, RegExp> = {
  'marks-project': /(^|\/)([\w.-]*requirements[\w.-]*|(requirements|reqs)(\.d)?\/[\w.-]+)\.txt$/,
  'plans-install':
    /^((tests?|testing)\/)?[\w.-]*requirements[\w.-]*\.(txt|in)$|^(requirements|reqs)(\.d)?\/[\w.-]+\.(txt|in|pip)$/,
  'changes-install':
    /(^|\/)[^/]*(requirements|constraints)[^/]*\.(txt|in)$|(^|\/)(requirements|reqs)(\.d)?\/.+$/,
  'shared-setting': /(^|\/)[^/]*requirements[^/]*\.(txt|in)$/,
};

/** For `plans-install`, the path is relative to the project's folder. */
export function isPythonManifest(path: string, role: ManifestRole): boolean {
  const name = role === 'plans-install' ? path : posix.basename(path);
  return ROLES_BY_NAME.get(name)?.includes(role) || REQUIREMENTS_PATHS[role].test(path);
}

/** The folder of the project that a manifest marks. */
export function folderMarkedBy(manifest: string): string {
  return folderOf(manifest.replace(/(?<=(^|\/)(requirements|reqs)(\.d)?)\/[^/]+\.txt$/, ''));
}

/** The path is relative to the project's folder. */
export function isRequirementsFile(path: string): boolean {
  return REQUIREMENTS_PATHS['plans-install'].test(path);
}

/** An application often keeps its list beside its code, as in `app/`, and its tests outside. */
export function isInnerRequirementsFile(path: string): boolean {
  return /^[\w-]+\/requirements\.txt$/.test(path) && !isAuxiliaryFolder(folderOf(path));
}
