import type { DeclaredProject, ProjectKind, ProjectSettings } from '../../core/records/project.js';
import { folderOf, isBelow, isWithin } from '../../workspace/relative-paths.js';
import { isPythonTest } from '../python/find-projects.js';
import { isPythonManifest } from '../python/manifest-names.js';
import type { ProjectCandidate } from './candidate.js';
import { DETECTED_KINDS, isSourceOf } from './kinds.js';

/** A folder that the policy names, and the kind of project that its commands are for. */
export interface ProjectDeclaration {
  readonly folder: string;
  readonly kind: ProjectKind;
  readonly settings: ProjectSettings;
}

const PROGRAMS = {
  python: /^(python[\d.]*|pytest|pip3?|uv|poetry|pdm|hatch|tox|nox)$/,
  node: /^(node|npm|npx|pnpm|yarn|corepack|vitest|jest|mocha)$/,
  go: /^(go|gotestsum)$/,
  maven: /^(mvn|\.\/mvnw)$/,
};

/** The programs that its commands name decide, then the folder's manifests, then its files. */
export function resolveDeclaration(
  { path, ...settings }: DeclaredProject,
  candidates: readonly ProjectCandidate[],
  paths: readonly string[],
): ProjectDeclaration {
  const folder = path.replace(/^\.(\/|$)|\/+$/g, '');
  const files = paths.filter((file) => isWithin(folder, file));
  const here = candidates.filter((candidate) => candidate.folder === folder);
  const hasPythonManifest = files.some(
    (file) => folderOf(file) === folder && isPythonManifest(file, 'marks-project'),
  );
  const manifests = here.filter(({ kind }) => kind !== 'python' || hasPythonManifest);
  const words = (settings.testCommand ?? settings.setupCommand ?? '').split(/[\s;&|()]+/);
  const present = DETECTED_KINDS.filter((kind) => files.some((file) => isSourceOf(kind, file)));
  const named = present.filter((kind) => words.some((word) => PROGRAMS[kind].test(word)));
  const [busy, idle] = [false, true].map((isIdle) =>
    manifests.filter((each) => Boolean(each.hasNothingToTest) === isIdle).map(({ kind }) => kind),
  );

  const hasPythonTests = files.some(isPythonTest);
  const kinds: (ProjectKind | undefined)[] = settings.testCommand
    ? [named[0], busy?.[0], hasPythonTests ? 'python' : undefined, idle?.[0]]
    : // A command that only prepares lint tooling or assets is still the tested project's.
      [
        named.find((kind) => kind === 'python' || isTested(kind, folder, candidates)),
        busy?.[0],
        present.find((kind) => isTested(kind, folder, candidates)),
        present[0],
      ];
  return { folder, kind: kinds.find(Boolean) ?? 'other', settings };
}

function isTested(
  kind: ProjectKind,
  folder: string,
  candidates: readonly ProjectCandidate[],
): boolean {
  return candidates.some(
    (each) => each.kind === kind && !each.hasNothingToTest && isWithin(folder, each.folder),
  );
}

/**
 * Whether the declared commands stand for a project below too. A test command runs all that its
 * tool finds, and so does pytest in the one environment that a setup command has filled.
 */
export function coversNestedProject(
  { folder, kind, settings }: ProjectDeclaration,
  other: ProjectCandidate,
): boolean {
  if (!isBelow(folder, other.folder)) return false;
  if (settings.testCommand) return kind === other.kind || kind === 'other';
  return Boolean(settings.setupCommand) && kind === 'python' && other.kind === 'python';
}

/** Commands are for one project of a folder, and what the tests may reach is for all. */
export function settingsOf(
  { folder, kind }: ProjectCandidate,
  declarations: readonly ProjectDeclaration[],
): ProjectSettings {
  const declared = declarations.find((declaration) => declaration.folder === folder);
  if (!declared) return {};
  const { testEnv, testNetwork } = declared.settings;
  return declared.kind === kind ? declared.settings : { testEnv, testNetwork };
}
