import { join, posix } from 'node:path';
import {
  folderOf,
  foldersUpFrom,
  relativePath,
  resolveIn,
} from '../../../core/paths/relative-paths.js';
import type { Snapshot } from '../../../core/records/change.js';
import { languageOf } from '../../../syntax/languages.js';
import { readTree } from '../../../syntax/parser.js';
import { findCompilerError, withoutBoilerplate } from '../../../workspace/compiler-errors.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import { readSnapshotText } from '../../../workspace/read-text.js';
import type { WorkingCopy } from '../../../workspace/working-copy.js';
import type { Argv, WorkspaceCommand } from '../../../workspace/workspace.js';
import { foldersUsedBy } from '../../discovery/related-projects.js';
import { commandFromRoot, describeToolFailure } from '../../results/build-failure.js';
import { createFileLocator } from '../../results/stack-frames.js';
import { interruptedRun, type RawTestRun } from '../../results/test-run.js';
import { type PackageJson, parseManifest, readManifest, requirementsOf } from '../manifest.js';
import { likelyTests } from '../package-files.js';
import { BUILD_COMMAND, type CommandStep } from '../test-script/script-steps.js';
import type { NodeSuite } from './test-targets.js';

/** A project command that runs no tests, such as a build or a type check. */
export interface NodeBuildStep extends WorkspaceCommand, Pick<CommandStep, 'kind' | 'text'> {}

const BUILD_SCRIPTS = ['build', 'compile', 'prepare'];
const OUTPUT_FOLDER = /(^|\/)(dist|build|out)(\/|$)/;
const BUILT_TESTS = /^(\.\/)?(dist|build|out)\/.*(test|spec)/;
const TEST_SETTINGS = /(^|\/)(vite|vitest|jest)\.config\.\w+$/;
const SOURCE_CONDITION = /"[@\w/-]*source"(?=:)/g;
const IMPORT = /\b(?:from|import|require)[\s(]*["']([^"'\n]+)/g;
const MAX_TESTS_READ = 200;

const NETWORK_ERROR =
  /\b(ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH|getaddrinfo|connect E(ACCES|PERM))\b|Could not resolve host|Failed to download|Download fail/;

/** Updates a `file:` dependency that the package manager copied instead of linking. */
const REFRESH_COPY =
  'if [ -d "$2" ] && ! [ "$1" -ef "$2" ]; then ' +
  'tar -C "$1" --exclude=node_modules --exclude=.git -cf - . | tar -C "$2" -xf -; fi';

/** The folders in which a package's scripts find programs. */
export function programFolders(root: string, folder: string): string[] {
  return foldersUpFrom(folder).map((above) => join(root, above, 'node_modules', '.bin'));
}

/** Whether a command failed for lack of a network, and not because of the project's code. */
export function lackedNetwork(output: string): boolean {
  return NETWORK_ERROR.test(output) && !findCompilerError(withoutBoilerplate(output));
}

/** Plans the builds that each run needs, so that the tests import the current sources. */
export async function planBuilds(
  request: InstallRequest,
  manager: string,
  suite?: NodeSuite,
): Promise<NodeBuildStep[]> {
  const { head, project } = request;
  const paths = await head.paths();
  const manifest = await readManifest(head, project.folder);
  const files = await readTestSettings(head, project.folder, paths);
  const settings = `${files}\n${JSON.stringify(suite?.script.steps)}`;
  const steps: NodeBuildStep[] = [];

  // The project's parts are left out, because its own test command builds them.
  for (const folder of foldersUsedBy({ ...project, parts: [] }, request.projects)) {
    const used = await readManifest(head, folder);
    if (exportsBuildOutput(used, folder, paths)) steps.push(...buildOf(used, folder, manager));
    const name = fileDependencyName(manifest, project.folder, folder);
    if (!name) continue;
    const places = [relativePath(project.folder, folder), `node_modules/${name}`];
    const argv: Argv = ['sh', '-c', REFRESH_COPY, 'sh', ...places];
    steps.push({ kind: 'setup', argv, folder: project.folder, text: `${manager} install` });
  }

  if (!suite) return steps;
  const buildsItself =
    suite.startFolder === project.folder &&
    suite.script.steps.some(
      (step) => step.kind === 'setup' && BUILD_COMMAND.test(`${step.text} ${step.line}`),
    );
  // As in `mocha dist/test`.
  const runsBuiltTests = suite.script.steps.some(
    (step) => step.kind === 'test' && step.words.some((word) => BUILT_TESTS.test(word)),
  );
  const needsOwn =
    !buildsItself &&
    (runsBuiltTests || (await testsImportBuild(head, manifest, project.folder, settings)));
  return needsOwn ? [...steps, ...buildOf(manifest, project.folder, manager)] : steps;
}

/** Returns a run only if a step failed. */
export async function runBuilds(
  copy: WorkingCopy,
  steps: readonly NodeBuildStep[],
): Promise<RawTestRun | undefined> {
  for (const step of steps) {
    const failed = await runBuild(copy, step);
    if (failed) return failed;
  }
  return undefined;
}

/** Returns a run only if the step failed. */
export async function runBuild(
  copy: WorkingCopy,
  { kind: _, text, ...step }: NodeBuildStep,
  buildId?: string,
): Promise<RawTestRun | undefined> {
  const { folder, argv } = step;
  const manifest = await copy.read(posix.join(folder, 'package.json'));
  // The base may lack the package, or its script.
  if (!manifest || (argv[1] === 'run' && !parseManifest(manifest).scripts[argv[2] ?? ''])) {
    return undefined;
  }
  const result = await copy.run({ ...step, path: programFolders(copy.root, folder) });
  if (result.exitCode === 0) return undefined;
  if (result.ending === 'timed-out') return interruptedRun(result, []);

  const where = {
    root: copy.root,
    locate: createFileLocator(copy.root, folder, await copy.list()),
  };
  const failure = describeToolFailure('build', result.output, where);
  const command = commandFromRoot(folder, text);
  return { ...interruptedRun(result, []), failure: { ...failure, command, buildId } };
}

function buildOf({ scripts }: PackageJson, folder: string, manager: string): NodeBuildStep[] {
  const script = BUILD_SCRIPTS.find((name) => scripts[name]);
  if (!script) return [];
  const argv: Argv = [manager, 'run', script];
  return [{ kind: 'setup', argv, folder, text: argv.join(' ') }];
}

export async function readTestSettings(head: Snapshot, folder: string, paths: readonly string[]) {
  const above = foldersUpFrom(folder);
  const files = paths.filter((path) => TEST_SETTINGS.test(path) && above.includes(folderOf(path)));
  return (await Promise.all(files.map((path) => readSnapshotText(head, path)))).join('\n');
}

function exportsBuildOutput(
  manifest: PackageJson,
  folder: string,
  paths: readonly string[],
  settings = '',
): boolean {
  // An export condition such as `@zod/source` gives the sources to the tests that ask for it.
  const conditions = JSON.stringify(manifest.exports ?? {}).match(SOURCE_CONDITION) ?? [];
  const asked = settings.replaceAll("'", '"');
  if (conditions.some((condition) => asked.includes(condition))) return false;
  const entries = stringsIn([manifest.main, manifest.module, manifest.exports]);
  return entries.some((entry) => {
    const start = resolveIn(folder, entry.split('*', 1)[0] ?? '') ?? '';
    return OUTPUT_FOLDER.test(entry) || !paths.some((path) => path.startsWith(start));
  });
}

function stringsIn(value: unknown, depth = 0): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null || depth > 8) return [];
  return Object.values(value).flatMap((inner) => stringsIn(inner, depth + 1));
}

function fileDependencyName(
  manifest: PackageJson,
  from: string,
  folder: string,
): string | undefined {
  return Object.entries(requirementsOf(manifest)).find(
    ([, place]) =>
      /^(file:|\.)/.test(place) && resolveIn(from, place.replace(/^file:/, '')) === folder,
  )?.[0];
}

/** Whether any test imports the package by its name or its folder, or from its output. */
async function testsImportBuild(
  head: Snapshot,
  manifest: PackageJson,
  folder: string,
  settings: string,
): Promise<boolean> {
  const paths = await head.paths();
  const isBuilt = exportsBuildOutput(manifest, folder, paths, settings);
  const withoutExtension = (path: string) => path.replace(/(\/index)?(\.\w+)?$/, '');
  const sources = new Set(paths.map(withoutExtension));
  // A folder named `build` can hold sources too, such as the scripts that build.
  const isOutput = (path: string) =>
    OUTPUT_FOLDER.test(relativePath(folder, path)) &&
    !(sources.has(withoutExtension(path)) && /(^|\/)build\//.test(path));
  // Code in a string may be run too. But it then finds committed output without a build.
  const isCommitted = stringsIn([manifest.main, manifest.exports]).some(
    (entry) => OUTPUT_FOLDER.test(entry) && paths.includes(resolveIn(folder, entry) ?? ''),
  );
  async function readCode(test: string): Promise<string> {
    const text = await readSnapshotText(head, test);
    return isCommitted ? withoutSampleCode(test, text) : text;
  }
  // Committed output can have a test's name, and imports the files beside it.
  const tests = likelyTests(folder, paths).filter(
    (path) => !/^(dist|out)\//.test(relativePath(folder, path)),
  );
  for (const test of tests.slice(0, MAX_TESTS_READ)) {
    const imports = (await readCode(test)).matchAll(IMPORT);
    for (const [, name = ''] of imports) {
      const target = name.startsWith('.') ? resolveIn(posix.dirname(test), name) : undefined;
      const isSelf = name === manifest.name || target === folder;
      if (isSelf ? isBuilt : target && isOutput(target)) return true;
    }
  }
  return false;
}

/** Removes the strings that hold an import, such as a test's sample files. */
async function withoutSampleCode(path: string, text: string): Promise<string> {
  const language = languageOf(path);
  if (!language) return text;
  const samples = await readTree(text, language, (root) =>
    root
      .descendantsOfType('string_fragment')
      .flatMap((node) => (node.text.match(IMPORT) ? node.text : [])),
  );
  return samples.reduce((rest, sample) => rest.replace(sample, ''), text);
}
