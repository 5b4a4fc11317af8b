import picomatch from 'picomatch';
import type { Project } from '../../core/records/project.js';

/** A folder with a manifest, before we know whether it is a project. */
export interface ProjectCandidate extends Pick<Project, 'folder' | 'kind' | 'workspace'> {
  /** The folders of the candidates of its kind that it uses. */
  readonly uses: readonly string[];
  /** Such a candidate is a project only if another uses it or the configuration names it. */
  readonly hasNothingToTest?: boolean;
  /** The folder above that has this candidate's tests, and whose project it is part of. */
  readonly testedFrom?: string;
  /** The kind that builds the same code, and that tests it unless the configuration names this. */
  readonly alternativeTo?: Project['kind'];
  /** Set for a folder that is a candidate only because it has source files. */
  readonly lacksManifest?: boolean;
}

const AUXILIARY_FOLDER =
  /^(_*(tests?|fixtures?|mocks?)_*|test[-_]?(data|fixtures?|cases?|projects?|apps?)|.*[-_]fixtures?|e2e|(.*[-_])?(examples?|samples?)|demos?|(.*[-_])?templates?|template-.*|playgrounds?|bench(marks?)?|docs?|_?vendor(ed)?|third[-_]?party|node_modules|site-packages|dist|\..*|.*\{\{.*)$/i;
const RESOURCE_FOLDER = /(^|\/)src\/(it|main\/resources)\//;

/** Whether the folder is among fixtures, examples, templates, docs or third-party code. */
export function isAuxiliaryFolder(folder: string): boolean {
  return (
    folder.split('/').some((name) => AUXILIARY_FOLDER.test(name)) ||
    RESOURCE_FOLDER.test(`${folder}/`)
  );
}

/** A workspace's `packages/template` is a project like any other, but `examples/shop` is not. */
export function isStandaloneProject({
  folder,
  workspace,
  hasNothingToTest,
}: Pick<ProjectCandidate, 'folder' | 'workspace' | 'hasNothingToTest'>): boolean {
  if (hasNothingToTest) return false;
  const isGrouped = workspace !== undefined && folder.slice(workspace.length + 1).includes('/');
  return !isAuxiliaryFolder(isGrouped ? folder.slice(0, folder.lastIndexOf('/')) : folder);
}

/** Matches folders against a workspace's member globs, in which `!` excludes. */
export function matchesMembers(globs: readonly string[]): (folder: string) => boolean {
  const normalize = (list: string[]) =>
    list.map((glob) => glob.replace(/^!?(\.\/)?/, '').replace(/\/+$/, '')).filter(Boolean);
  const isListed = picomatch(normalize(globs.filter((glob) => !glob.startsWith('!'))));
  const isExcluded = picomatch(normalize(globs.filter((glob) => glob.startsWith('!'))));
  return (folder) => isListed(folder) && !isExcluded(folder);
}
