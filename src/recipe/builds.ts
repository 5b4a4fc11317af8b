import { posix } from 'node:path';
import { isTestFile } from '../core/paths/file-roles.js';
import { isWithin } from '../core/paths/relative-paths.js';
import { parseJson } from '../core/text/json.js';
import { fieldsOf, textsOf, valueAt } from './formats/toml.js';
import { isKnown, type TracedCommand } from './shell/trace.js';
import { scriptCallOf } from './tasks/package-scripts.js';
import type { RecipeSubject } from './test-runs.js';

const OUTPUT_PATH = /["'`/](dist|build|lib|out)["'`/]/g;
const IMPORT_LINE = /\b(from|import|require)[\s(]*["']/;
const STARTS_PROGRAM = /child_process|execa|\bspawn|\bexec(File)?(Sync)?\(/;
const MAX_TESTS_READ = 100;

/**
 * Whether this is a package's build, and its tests start the built program. A build is slow and
 * must be repeated for each version of the code, so most are left out. Node.js's toolchain builds
 * what the tests import.
 */
export async function isNeededBuild(
  { words, folder }: TracedCommand,
  { files, project }: RecipeSubject,
): Promise<boolean> {
  const isBuild = /^(build|compile)$/.test(scriptCallOf(words)?.name ?? '') && words.every(isKnown);
  if (!isBuild || project.kind !== 'node' || folder !== project.folder) return false;

  const inProject = (path: string) => posix.join(folder, path);
  const namesOutput = (text: string) =>
    [...text.matchAll(OUTPUT_PATH)].some(([, name = '']) => !files.hasFolder(inProject(name)));
  const bin = valueAt(parseJson(await files.read(inProject('package.json'))), 'bin');
  const programs = [bin, ...fieldsOf(bin).map(([, path]) => path)]
    .flatMap(textsOf)
    .slice(0, 5)
    .map(inProject);
  const launchers = await Promise.all(programs.map(files.read));
  const hasBuiltProgram = programs.some((path) => !files.has(path)) || launchers.some(namesOutput);

  const paths = files.paths.filter(
    (path) => isWithin(folder, path) && isTestFile(path) && /\.[cm]?[jt]s$/.test(path),
  );
  const tests = await files.readMany(paths.slice(0, MAX_TESTS_READ));
  return tests.some((text) => {
    const code = text
      .split('\n')
      .filter((line) => !IMPORT_LINE.test(line))
      .join('\n');
    return (
      STARTS_PROGRAM.test(text) && (namesOutput(code) || (hasBuiltProgram && /\bbin\b/.test(code)))
    );
  });
}
