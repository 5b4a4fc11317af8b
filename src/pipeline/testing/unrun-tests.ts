import type { Change } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import type { Skipped } from '../../core/records/report.js';
import { count, inlineCode, listSome } from '../../core/text/format.js';
import { findDependentFiles } from '../../prove/reach/dependent-files.js';
import type { TestedProject } from '../../prove/tested-project.js';
import { findTestFiles } from '../../toolchains/discovery/test-files.js';
import { TOOLCHAINS } from '../../toolchains/table.js';

const SET_TEST_COMMAND =
  'Set `test-command` to a command that runs them and gives JUnit XML or TAP.';

const TEST_FILES = Object.values(TOOLCHAINS).flatMap(({ testFiles }) => testFiles);

type IsIncluded = (path: string) => boolean;

export async function findTestsAmong(
  { head, touchedPaths }: Change,
  isIncluded: IsIncluded,
): Promise<string[]> {
  return findTestFiles(head, (await head.paths()).filter(isIncluded), TEST_FILES, touchedPaths);
}

/** Reports the project's tests that its suite did not run, although the suite finished. */
export async function reportUnrunTests(
  testedProject: TestedProject,
  project: Project,
  uncollected: readonly string[] = [],
): Promise<Skipped[]> {
  const { change, suite, owns } = testedProject;
  if (suite.ending !== 'finished') return [];
  if (suite.results.some(({ outcome }) => outcome !== 'skipped')) {
    // A `test-command` may run tests in any language.
    if (project.settings.testCommand) return [];
    const isOtherLanguage = (path: string): boolean =>
      owns(path) && !TOOLCHAINS[project.kind].isSource(path);
    return [
      ...unrunFilesNote(
        await findTestFiles(change.head, uncollected, TEST_FILES, change.touchedPaths),
      ),
      ...(await reportTestsWithoutRunner(
        change,
        await testsInChangedLanguages(change, isOtherLanguage),
      )),
    ];
  }
  if (suite.results.length > 0) {
    const skipped = count(suite.results.length, 'test');
    return [
      incompleteSuite(
        `No test ran: ${testedProject.runner.description} skipped all that it found (${skipped}).`,
      ),
    ];
  }
  return unrunFilesNote(await findTestsAmong(change, owns));
}

/** Returns the included test files that are in a language that the change touches. */
export async function testsInChangedLanguages(
  change: Change,
  isIncluded: IsIncluded,
): Promise<string[]> {
  const testLanguageOf = (path: string) => TEST_FILES.find(({ source }) => source.test(path));
  const changed = new Set(change.touchedPaths.filter(isIncluded).map(testLanguageOf));
  changed.delete(undefined);
  if (changed.size === 0) return [];
  return findTestsAmong(change, (path) => isIncluded(path) && changed.has(testLanguageOf(path)));
}

/** Tests that no runner of ours takes leave a gap only if they can reach the change. */
export async function reportTestsWithoutRunner(
  change: Change,
  files: readonly string[],
): Promise<Skipped[]> {
  if (files.length === 0) return [];
  const reaching = await findReaching(change, files);
  if (reaching.length > 0) return unrunFilesNote([...new Set([...reaching, ...files])]);
  const reason = `The tests in ${listSome(files)} were not run. They import no changed file.`;
  return [{ stage: 'suite', reason, incomplete: false }];
}

/** A test that skips itself for lack of a package does so on both sides, so nothing else shows it. */
export async function reportMissingPackages(
  { change, suite }: Pick<TestedProject, 'change' | 'suite'>,
  packages: readonly string[] = [],
): Promise<Skipped[]> {
  if (packages.length === 0) return [];
  const skipped = suite.results.flatMap(({ outcome, path }) => (outcome === 'skipped' ? path : []));
  const files = listSome(await findReaching(change, [...new Set(skipped)]));
  const note = `The tests ran without ${listSome(packages.map(inlineCode))}, which could not be installed.`;
  const gap =
    files && ` That may be why tests that can reach the change were skipped, in ${files}.`;
  return [{ stage: 'install', reason: note + gap, incomplete: gap !== '' }];
}

/** Those of the files that may depend on the change, the likeliest first. */
async function findReaching(change: Change, files: readonly string[]): Promise<string[]> {
  if (files.length === 0) return [];
  const { graph, distances } = await findDependentFiles(change.whole ?? change);
  const likely = files.filter((path) => distances.has(path) || !graph.files.has(path));
  return graph.isComplete ? likely : [...new Set([...likely, ...files])];
}

function unrunFilesNote(files: readonly string[]): Skipped[] {
  const paths = listSome(files);
  return paths ? [incompleteSuite(`The tests in ${paths} were not run. ${SET_TEST_COMMAND}`)] : [];
}

function incompleteSuite(reason: string): Skipped {
  return { stage: 'suite', reason, incomplete: true };
}
