import { posix } from 'node:path';
import { isLockFile } from '../../core/paths/file-roles.js';
import type { Change } from '../../core/records/change.js';
import type { ProjectKind } from '../../core/records/project.js';
import type { SourceFile } from '../../core/text/source.js';
import { isPythonManifest } from '../python/manifest-names.js';

const NATIVE_SOURCE = /\.(c|cc|cpp|cxx|h|hpp|pyx|pxd|rs|f90|gyp|proto|prisma|patch)$|^Cargo\./;

/** The names of the files that say which packages are installed. */
const DEPENDENCY_FILES: Record<ProjectKind, Pick<RegExp, 'test'> | undefined> = {
  python: { test: (path) => isPythonManifest(path, 'changes-install') },
  node: /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock)$/,
  go: /(^|\/)go\.(mod|sum|work)$/,
  maven: /(^|\/)pom\.xml$/,
  other: undefined,
};

/**
 * The changed paths that take effect when the project is installed. Putting the base's files into
 * the head's install does not undo such a change.
 */
export async function changedInstallInputs(
  { head, files, touchedPaths }: Change,
  kind: ProjectKind,
): Promise<string[]> {
  const submodules = (await head.submodules()).map(({ path }) => path);
  const isBuilt = (path: string): boolean =>
    (kind === 'python' || kind === 'node') && NATIVE_SOURCE.test(posix.basename(path));
  // A list that another includes with `-r` can have any name.
  const lists = files.filter((file) => kind === 'python' && isRequirementsList(file.head));
  return touchedPaths.filter(
    (path) =>
      lists.some((file) => file.path === path) ||
      submodules.includes(path) ||
      isBuilt(path) ||
      (DEPENDENCY_FILES[kind]?.test(path) ?? isLockFile(path)),
  );
}

function isRequirementsList({ path, text }: SourceFile): boolean {
  return /\.(txt|in|pip|lock)$/.test(path) && /^[\w.-]+(\[.*\])? *[=~<>!]=? *=?\d/m.test(text);
}
