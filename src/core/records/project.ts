import type { RecipeSettings } from './recipe.js';

/** The toolchain that installs a project. `other` has none of ours, only a `test-command`. */
export type ProjectKind = 'python' | 'node' | 'go' | 'maven' | 'gradle' | 'cargo' | 'other';

/** The configuration of one project. Commands run in the project's folder. */
export interface ProjectSettings {
  /** A shell command that installs it, in place of the detected one. */
  readonly setupCommand?: string;
  /** A shell command that runs after the install, once the services have started. */
  readonly prepareCommand?: string;
  /** A shell command that runs its tests and reports JUnit XML or TAP, in place of the detected runner. */
  readonly testCommand?: string;
  /** A glob of the files that `testCommand` writes, relative to the project's folder. */
  readonly testReport?: string;
  /** The names of the variables that its tests get from our environment. */
  readonly testEnv?: readonly string[];
  readonly testNetwork?: boolean;
  readonly recipe?: RecipeSettings;
}

/** A folder that the configuration names, which is a project even if none is detected there. */
export interface DeclaredProject extends ProjectSettings {
  /** Relative to the repository's root, which is `''` or `.`. */
  readonly path: string;
}

/** Code that is installed and tested as one. A folder can hold one project of each kind. */
export interface Project {
  /** Unique in the repository, and the same in every run, such as `node:packages/web`. */
  readonly id: string;
  /** Relative to the repository's root, which is `''`. */
  readonly folder: string;
  readonly kind: ProjectKind;
  /** The ids of this repository's projects that it uses directly. */
  readonly dependsOn: readonly string[];
  /** The folder of the workspace (or multi-module build) of which it is a member. */
  readonly workspace?: string;
  /** The folders of nested packages that have no tests or commands of their own. */
  readonly parts?: readonly string[];
  readonly settings: ProjectSettings;
}

/** A name for users, such as `packages/web`. The kind is added if a folder holds several. */
export function projectDisplayName(project: Project, all: readonly Project[]): string {
  const name = project.folder || '.';
  const isShared = all.some(({ id, folder }) => folder === project.folder && id !== project.id);
  return isShared ? `${name} (${project.kind})` : name;
}
