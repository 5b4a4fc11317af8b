import picomatch from 'picomatch';
import type { Project } from '../../core/records/project.js';

/** A folder with a manifest, before we know whether it is a project. */
export interface ProjectCandidate extends Pick<Project, 'folder' | 'kind' | 'workspace'> {
  /** The folders of the candidates of its kind that it uses. */
  readonly uses: readonly string[];
  /** It has nothing to test, and counts only if a project uses it or the policy names it. */
  readonly hasNothingToTest?: boolean;
  /** The folder above it that has its tests, and of whose project it is a part. */
  readonly testedFrom?: string;
}

const AUXILIARY_FOLDER =
  /^(_*(tests?|fixtures?|mocks?)_*|test[-_]?(data|fixtures?|cases?|projects?|apps?)|.*[-_]fixtures?|e2e|(.*[-_])?(examples?|samples?)|demos?|(.*[-_])?templates?|template-.*|playgrounds?|bench(marks?)?|docs?|_?vendor(ed)?|third[-_]?party|node_modules|site-packages|dist|\..*|.*\{\{.*)$/i;
const MAVEN_RESOURCES = /(^|\/)src\/(it|main\/resources)\//;

/** Whether the folder lies among fixtures, examples, templates, documents or others' code. */
export function isAuxiliaryFolder(folder: string): boolean {
  return (
    folder.split('/').some((name) => AUXILIARY_FOLDER.test(name)) ||
    MAVEN_RESOURCES.test(`${folder}/`)
  );
}

/** A workspace's `packages/template` is a package like any other, and `examples/shop` is not. */
export function isStandaloneProject({
  folder,
  workspace,
  hasNothingToTest: isIdle,
}: Pick<ProjectCandidate, 'folder' | 'workspace' | 'isIdle'>): boolean {
  if (isIdle) return false;
  const isGrouped = workspace !== undefined && folder.slice(workspace.length + 1).includes('/');
  return !isAuxiliaryFolder(isGrouped ? folder.slice(0, folder.lastIndexOf('/')) : folder);
}

/** A workspace's list of members, in which `!` excludes. */
export function matchesMembers(globs: readonly string[]): (folder: string) => boolean {
  const normalize = (list: string[]) =>
    list.map((glob) => glob.replace(/^!?(\.\/)?/, '').replace(/\/+$/, '')).filter(Boolean);
  const isListed = picomatch(normalize(globs.filter((glob) => !glob.startsWith('!'))));
  const isExcluded = picomatch(normalize(globs.filter((glob) => glob.startsWith('!'))));
  return (folder) => isListed(folder) && !isExcluded(folder);
}
