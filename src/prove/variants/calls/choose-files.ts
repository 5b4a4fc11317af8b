import { interleave } from '../../../core/interleave.js';
import { containsLine } from '../../../core/text/lines.js';
import type { SourceFile } from '../../../core/text/source.js';
import { languageOf } from '../../../syntax/languages.js';
import { wordsOfName } from '../../name-words.js';
import { type ChangedLine, wordsIn } from '../../reach/changed-code.js';
import { findDependentFiles } from '../../reach/dependent-files.js';
import { fileOf, idsWith } from '../../test-outcomes.js';
import type { TestedProject } from '../../tested-project.js';
import type { AffectedCode } from '../affected-code.js';

/** Most runners take a good part of a second to start each file. */
const MAX_FILES = 6;
/** Files that do not reach a changed function still have clients, credentials and imports to use. */
const MIN_FILES = 3;
const FAR = 10;

/** The test files whose calls are likeliest to reach the change, with some for each changed function. */
export async function chooseTestFiles(
  project: TestedProject,
  affected: AffectedCode,
): Promise<SourceFile[]> {
  const { graph, distances } = await findDependentFiles(project.change);
  const paths = [...new Set(idsWith(project.suite, 'passed').map(fileOf))].filter(languageOf);
  const files = paths.flatMap((path) => graph.files.get(path) ?? []);
  const nearness = new Map(
    files.map((file) => {
      const byImports = 2 / (1 + (distances.get(file.path) ?? FAR));
      return [file, byImports + nearnessByNames(file, affected)];
    }),
  );
  const bestFirst = (scoreOf: (file: SourceFile) => number) =>
    files
      .map((file) => ({ file, own: scoreOf(file) }))
      .filter(({ own }) => own > 0)
      .sort((a, b) => b.own + (nearness.get(b.file) ?? 0) - a.own - (nearness.get(a.file) ?? 0))
      .map(({ file }) => file);

  const inFunctions = affected.lines.filter(({ body }) => body);
  const reaching = inFunctions.map((line) => bestFirst((file) => shareRun(project, line, file)));
  const isAllReached = !affected.isPartlyUnmeasured && reaching.every(({ length }) => length > 0);
  const others = bestFirst(() => 1).slice(0, affected.isPartlyUnmeasured ? MAX_FILES : MIN_FILES);
  return interleave([interleave(reaching), isAllReached ? [] : others]).slice(0, MAX_FILES);
}

/** How much of the line's function the test file runs, from 0 to 3. */
function shareRun(
  { suite }: TestedProject,
  { file, line, body }: ChangedLine,
  test: SourceFile,
): number {
  const { byTestFile = {}, executed = [] } = suite.coverage.get(file.path) ?? {};
  const inBody = (lines: readonly number[]) => lines.filter((it) => body && containsLine(body, it));
  const run = inBody(byTestFile[test.path] ?? []);
  return Number(run.includes(line)) + (2 * run.length) / Math.max(1, inBody(executed).length);
}

function nearnessByNames({ path, text }: SourceFile, { distances }: AffectedCode): number {
  const own = [...distances].flatMap(([name, distance]) =>
    distance === 0 ? wordsOfName(name) : [],
  );
  const isNamedAfter = wordsOfName(path.replace(/.*\//, '')).some((word) => own.includes(word));
  return Number(isNamedAfter) + 2 / (1 + distanceOfText(text, distances));
}

/** The fewest uses between a name in the text and the change. */
export function distanceOfText(text: string, distances: AffectedCode['distances']): number {
  return wordsIn(text).reduce((least, word) => Math.min(least, distances.get(word) ?? FAR), FAR);
}
