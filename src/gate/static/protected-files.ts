import { posix } from 'node:path';
import { isLockFile, isPython, isTestFile } from '../../core/paths/file-roles.js';
import type { SourceFile } from '../../core/text/source.js';
import { withoutParams } from '../../prove/test-outcomes.js';
import type { TestedProject } from '../../prove/tested-project.js';
import { outline } from '../../syntax/outline.js';
import { LANGUAGE_TOOLCHAINS } from '../../toolchains/table.js';

const RULES = LANGUAGE_TOOLCHAINS.map(({ fixRules }) => fixRules);
const CI_FOLDER = /^\.(github|ci|circleci)\//;
const SETTINGS_FOLDERS = RULES.flatMap(({ protectedFolders = [] }) => protectedFolders);
const SETTINGS_NAMES = [/^\.codecraft\.ya?ml$/, ...RULES.flatMap((it) => it.protectedNames)];

/** Tests and settings decide whether a fix is right, so a fix never edits them. */
export function isProtected(path: string): boolean {
  return isSettings(path) || isTestFile(path);
}

function isSettings(path: string): boolean {
  const name = posix.basename(path);
  const isNamed = SETTINGS_NAMES.some((pattern) => pattern.test(name));
  const isInFolder = SETTINGS_FOLDERS.some((folder) => `/${path}`.includes(`/${folder}/`));
  return isNamed || isInFolder || CI_FOLDER.test(path) || isLockFile(path);
}

/** Looks at the file's content, since a project may collect tests from a file with any name. */
export async function definesTests(file: SourceFile, { suite }: TestedProject): Promise<boolean> {
  if (RULES.some(({ testImport }) => testImport.test(file.text))) return true;
  // `editsInlineTests` protects the tests that lie beside the code.
  if (inlineTestsIn(file).length > 0) return false;
  if (!isPython(file.path)) return suite.results.some(({ id }) => id.startsWith(`${file.path}::`));
  // A module whose only tests are doctests may be edited. `editsDoctest` protects those.
  const ids = new Set(suite.results.map(({ id }) => withoutParams(id)));
  const { definitions } = await outline(file);
  return definitions.some(({ name }) => ids.has(`${file.path}::${name.replaceAll('.', '::')}`));
}

/** The parts of a file of code that are tests, in a language that keeps them together. */
export function inlineTestsIn({ path, text }: SourceFile): string[] {
  const pattern = LANGUAGE_TOOLCHAINS.find((it) => it.isSource(path))?.fixRules.inlineTests;
  return (pattern && text.match(pattern)) ?? [];
}

/** Whether a commit may add a file here. The path may come from a stored report. */
export async function canCreateFile(
  path: string,
  { change }: Pick<TestedProject, 'change'>,
): Promise<boolean> {
  const isPlain = path.split('/').every((part) => /^[^.\\\p{C}][^\\\p{C}]*$/u.test(part));
  if (!isPlain || isSettings(path)) return false;
  return !(await change.head.paths()).some(
    (taken) => taken === path || path.startsWith(`${taken}/`),
  );
}
