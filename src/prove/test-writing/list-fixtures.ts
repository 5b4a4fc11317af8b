import { posix } from 'node:path';
import { isTestFile } from '../../core/paths/file-roles.js';
import { folderOf, foldersUpFrom } from '../../core/paths/relative-paths.js';
import type { CodeAccess } from '../../review/tools/code-access.js';
import { listRange } from '../../review/tools/read-tool.js';
import type { TestedProject } from '../tested-project.js';
import { findExampleTest } from './test-prompts.js';

const MAX_FILES = 4;
const MAX_LINES = 150;
/** The files from which the tests of a folder, and of those below it, get their set-up. */
const SETUP_FILE = /^(conftest\.py|((vitest|jest|test)[.-])?setup(-?tests)?\.[cm]?[jt]sx?)$/i;
const RELATIVE_IMPORT = /(?:from |require\()['"](\.[^'"]*)['"]/g;

/** Lists the set-up files above a new test, and the helpers that a similar test imports. */
export async function listFixtures(
  project: TestedProject,
  access: CodeAccess,
  source: string,
  testPath: string,
): Promise<string[]> {
  const paths = await access.paths();
  const setUp = foldersUpFrom(folderOf(testPath)).flatMap((folder) =>
    paths.filter((path) => folderOf(path) === folder && SETUP_FILE.test(posix.basename(path))),
  );
  const example = await access.open(findExampleTest(project, source) ?? '');
  const imported = [...(example?.head.text.matchAll(RELATIVE_IMPORT) ?? [])].map(
    ([, specifier = '']) => withoutExtension(posix.join(folderOf(example?.path ?? ''), specifier)),
  );
  const helpers = paths.filter(
    (path) => imported.includes(withoutExtension(path)) && isTestFile(path),
  );

  const chosen = [...new Set([...setUp, ...helpers])].slice(0, MAX_FILES);
  const files = await Promise.all(chosen.map((path) => access.open(path)));
  return files.flatMap((file) =>
    file ? listRange(file, { line: 1, endLine: Infinity }, MAX_LINES) : [],
  );
}

function withoutExtension(path: string): string {
  return path.replace(/(\/index)?\.[cm]?[jt]sx?$/, '');
}
