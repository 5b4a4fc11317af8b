import { posix } from 'node:path';
import type { ProjectKind } from '../../core/records/project.js';
import { isPythonManifest } from '../python/manifest-names.js';

interface Files {
  readonly source: RegExp;
  /** The names of its manifests, lock files and settings. */
  readonly settings: Pick<RegExp, 'test'>;
}

/** In the order in which they get a folder's commands and unclaimed files. */
export const DETECTED_KINDS = ['python', 'node', 'go', 'maven'] as const;

const FILES: Record<(typeof DETECTED_KINDS)[number], Files> = {
  python: {
    source: /\.py$/,
    settings: { test: (name) => isPythonManifest(name, 'shared-setting') },
  },
  node: {
    source: /\.([cm]?[jt]s|[jt]sx|vue|svelte)$/,
    settings:
      /^(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|\.(npmrc|yarnrc(\.yml)?|babelrc|nvmrc)|[jt]sconfig.*\.json|(vite(st)?|jest|babel)\.(config|workspace|preset|setup|shared)\..*)$/,
  },
  go: { source: /\.go$/, settings: /^go\.(mod|sum|work|work\.sum)$/ },
  maven: { source: /\.(java|kt|scala|groovy)$/, settings: /^pom\.xml$/ },
};

/** The kind of project that has a use for this file, if its name says so. */
export function kindOfFile(path: string): ProjectKind | undefined {
  return DETECTED_KINDS.find((kind) => isSourceOf(kind, path) || isSharedSetting(kind, path));
}

export function isSourceOf(kind: ProjectKind, path: string): boolean {
  return kind !== 'other' && FILES[kind].source.test(path);
}

export function isSharedSetting(kind: ProjectKind, path: string): boolean {
  return kind !== 'other' && FILES[kind].settings.test(posix.basename(path));
}
