import type { TestRunner } from '../core/ports/tests.js';
import type { Snapshot } from '../core/records/change.js';
import type { Project, ProjectKind } from '../core/records/project.js';
import type { Recipe } from '../core/records/recipe.js';
import type { LineRange } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import type { Definition } from '../syntax/outline.js';
import type { Installation, InstallRequest } from '../workspace/install-request.js';
import type { InstalledWorkspace, WorkingCopy } from '../workspace/working-copy.js';
import type { CheckDefinition } from './checks/definition.js';
import type { ProjectCandidate } from './discovery/candidate.js';
import type { TestFilePattern } from './discovery/test-files.js';
import type { TestWriter } from './new-test-paths.js';
import type { RawTestRun } from './results/test-run.js';

/** How to install and test one kind of project. `table.ts` lists them all. */
export interface Toolchain {
  readonly kind: ProjectKind;
  isSource(path: string): boolean;
  readonly testFiles: readonly TestFilePattern[];
  /** Whether a change to this file needs a new install. `text` is empty if it was not read. */
  isInstallInput(path: string, text: string): boolean;
  /** Whether the edit to such a file still leaves the install as it was. */
  keepsInstall?(path: string, base: Snapshot, head: Snapshot): Promise<boolean>;
  /** Uses `openCommandRunner` in place of its own runner if the project has a `test-command`. */
  install(request: InstallRequest, openCommandRunner: OpenCommandRunner): Promise<Installation>;
  /** Where new tests go, and how they look, when this `test-command` runs them. */
  createTestWriter(head: Snapshot, folder: string, command: string): Promise<TestWriter>;
}

/** A toolchain whose projects are detected without configuration. */
export interface LanguageToolchain extends Toolchain {
  /** Its name in messages. */
  readonly title: string;
  findProjects(head: Snapshot): Promise<ProjectCandidate[]>;
  /** What the manifests alone say: versions, and the commands that apply if no other file has any. */
  readManifestRecipe?(head: Snapshot, project: Project): Promise<Partial<Recipe>>;
  /** By file name: a manifest, lock file or setting that also applies to the projects below it. */
  isSharedSetting(name: string): boolean;
  /** The programs that mark a `setup-command` or `test-command` as this toolchain's. */
  readonly commandPrograms: RegExp;
  /** The programs that are on PATH after its install. */
  readonly installedPrograms: RegExp;
  /** Set if its tests run without a manifest, so that a test file alone marks a project. */
  isTestWithoutManifest?(path: string): boolean;
  /** Set if a `setup-command` fills one environment, in which nested projects are tested too. */
  readonly setupCoversNestedProjects?: boolean;
  /** Set if a project of another kind may compile its code, and is then affected by it too. */
  readonly canBeEmbedded?: boolean;
  /** The sources that `createTestWriter` can write tests for, if not all of them. */
  writesTestsFor?(path: string): boolean;
  /** The name and wanted version of each package that a manifest asks for. Empty for other files. */
  listDependencies(file: SourceFile): (readonly [name: string, version: string])[];
  /** The web routes that one source file declares. */
  listRoutes?(file: SourceFile): Promise<DeclaredRoute[]>;
  /** The checks, besides tests, that its projects may have set up. Its install opens them. */
  readonly checks?: readonly CheckDefinition[];
  readonly dialect: TestDialect;
  /** File names in which any edit can change which tests run. */
  readonly testSettings?: RegExp;
  /** By file name, the only sections in which an edit can change which tests run. */
  readonly testSettingSections?: Readonly<Record<string, RegExp>>;
  /** Matches a line that disables tests, in words that other languages do not use. */
  readonly disablesTests?: RegExp;
  readonly fixRules: FixRules;
}

export interface DeclaredRoute {
  /** Such as `GET /items/{id}`. */
  readonly name: string;
  /** The declaration, with its handler if that is written there. */
  readonly lines?: LineRange;
}

/** How a language writes its tests. */
export interface TestDialect {
  /** Set if its runners run every test of a file when one is selected. */
  readonly runsWholeFiles?: boolean;
  /** The names, in `syntax/languages.ts`, of the languages that use it. */
  readonly languages: readonly string[];
  /** A test's name in `definitionsOf`, from the parts of its id after the path. */
  nameOf(parts: readonly string[]): string;
  /** The tests as functions and their groups as classes. By default, the file's outline. */
  definitionsOf?(file: SourceFile): Promise<readonly Definition[]>;
  /** Matches a line with an assertion. */
  readonly assertion: RegExp;
  /** What a generated test may not contain, each with the objection for the model. */
  readonly forbidden: readonly (readonly [pattern: RegExp, objection: string])[];
  /** Fixes what removing a test has broken. */
  tidy?(text: string): string;
}

/** What keeps a fix from passing the tests by cheating. */
interface FixRules {
  /** The names of the settings files that a fix never edits, and of whole folders. */
  readonly protectedNames: readonly RegExp[];
  readonly protectedFolders?: readonly string[];
  /** Matches an import of a test framework, which marks a test helper of any name. */
  readonly testImport: RegExp;
  /** For a language whose tests lie in the files of its code: a global pattern for those parts. */
  readonly inlineTests?: RegExp;
  /** Global patterns, of which a fix may not add a match. */
  readonly testRunDetection: RegExp;
  readonly skippedTest?: RegExp;
  readonly suppression?: RegExp;
}

/** What a toolchain adds to each run of a `test-command`. */
export interface CommandPreparation {
  readonly path?: readonly string[];
  /** Returns a run only if the build failed. */
  build?(copy: WorkingCopy): Promise<RawTestRun | undefined>;
}

export type OpenCommandRunner = (
  installed: InstalledWorkspace,
  command: string,
  preparation?: CommandPreparation,
) => Promise<TestRunner>;

export const NO_SKIPS = 'Never skip a test, nor single one out.';
