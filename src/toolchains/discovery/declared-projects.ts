import { isBelow, isWithin } from '../../core/paths/relative-paths.js';
import type { DeclaredProject, ProjectKind, ProjectSettings } from '../../core/records/project.js';
import { LANGUAGE_TOOLCHAINS, languageToolchainOf } from '../table.js';
import type { ProjectCandidate } from './candidate.js';

/** A folder that the configuration names, and the kind of project that its commands are for. */
export interface ProjectDeclaration {
  readonly folder: string;
  readonly kind: ProjectKind;
  readonly settings: ProjectSettings;
}

/** Decides a declared project's kind by the programs in its commands, its manifests, its files. */
export function resolveDeclaration(
  { path, ...settings }: DeclaredProject,
  candidates: readonly ProjectCandidate[],
  paths: readonly string[],
): ProjectDeclaration {
  const folder = path.replace(/^\.(\/|$)|\/+$/g, '');
  const files = paths.filter((file) => isWithin(folder, file));
  const manifests = candidates.filter((each) => each.folder === folder && !each.lacksManifest);
  const tested = manifests.find((each) => !each.hasNothingToTest);
  const words = (
    settings.testCommand ??
    settings.setupCommand ??
    settings.prepareCommand ??
    ''
  ).split(/[\s;&|()]+/);
  const present = LANGUAGE_TOOLCHAINS.filter(({ isSource }) => files.some(isSource));
  const named = present.filter(({ commandPrograms }) =>
    words.some((it) => commandPrograms.test(it)),
  );
  const withLooseTests = present.find((it) =>
    files.some((file) => it.isTestWithoutManifest?.(file)),
  );
  const isTested = ({ kind }: Pick<ProjectCandidate, 'kind'>) =>
    candidates.some(
      (it) => it.kind === kind && !it.hasNothingToTest && isWithin(folder, it.folder),
    );

  const chosen = settings.testCommand
    ? (named[0] ?? tested ?? withLooseTests ?? manifests[0])
    : // A setup command that only prepares lint tools or assets still belongs to the tested project.
      (named.find((it) => it.isTestWithoutManifest || isTested(it)) ??
      tested ??
      present.find(isTested) ??
      present[0]);
  return { folder, kind: chosen?.kind ?? 'other', settings };
}

/**
 * Whether the declared commands also cover a project in a subfolder. A test command runs every test
 * that its tool finds, and a setup command may fill an environment that nested projects share.
 */
export function coversNestedProject(
  { folder, kind, settings }: ProjectDeclaration,
  other: ProjectCandidate,
): boolean {
  if (!isBelow(folder, other.folder)) return false;
  if (settings.testCommand) return kind === other.kind || kind === 'other';
  const isShared = kind === other.kind && languageToolchainOf(kind)?.setupCoversNestedProjects;
  return Boolean(settings.setupCommand && isShared);
}

/** Commands apply to one project of a folder. The other settings apply to all of them. */
export function settingsOf(
  { folder, kind }: ProjectCandidate,
  declarations: readonly ProjectDeclaration[],
): ProjectSettings {
  const declared = declarations.find((declaration) => declaration.folder === folder);
  if (!declared) return {};
  const { testEnv, testNetwork, recipe } = declared.settings;
  return declared.kind === kind ? declared.settings : { testEnv, testNetwork, recipe };
}
