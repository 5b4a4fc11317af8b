import { groupBy } from '../../core/group-by.js';
import { interleave } from '../../core/interleave.js';
import { type Change, touchesChange } from '../../core/records/change.js';
import type { SeedTest } from '../../core/records/variants.js';
import { containsLine, type LineRange } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { wordsOfName } from '../name-words.js';
import { findDependentFiles } from '../reach/dependent-files.js';
import { fileOf, idsWith, withoutParams } from '../test-outcomes.js';
import { definitionNameOf, testDefinitionsIn } from '../test-writing/test-file.js';
import type { TestedProject } from '../tested-project.js';
import type { AffectedCode } from './affected-code.js';

const MAX_PER_LINE = 3;
const MAX_CANDIDATES = 400;
const MAX_REFUSING = 2;
const TESTS_REFUSAL =
  /(no|without|missing|bad|invalid|requires?)_(auth|login|token|api_key)|unauth|anonym/i;
const USES_CLIENT = /client\b|\bself\.(get|post)\(|\bapp\.(get|post)\(/i;

/** For each changed line, the passing test functions that enter its function, the best first. */
function testsByChangedLine({ suite }: TestedProject, { lines }: AffectedCode): string[][] {
  const passing = new Set(idsWith(suite, 'passed').map(withoutParams));
  return lines.map(({ file, line, body }) => {
    const entered = Object.entries(suite.coverage.get(file.path)?.byTest ?? {}).filter(
      ([id, run]) => passing.has(id) && body && run.some((it) => containsLine(body, it)),
    );
    const runsLine = (run: readonly number[]) => Number(run.includes(line));
    return entered.toSorted(([, a], [, b]) => runsLine(b) - runsLine(a)).map(([id]) => id);
  });
}

/**
 * The tests whose requests are worth recording, one case of each, the likeliest to reach the change
 * first. Those that do not reach it are included for their clients and credentials.
 */
export async function chooseClientTests(
  project: TestedProject,
  affected: AffectedCode,
): Promise<string[]> {
  const { graph, distances } = await findDependentFiles(project.change);
  const byFile = groupBy([...new Set(idsWith(project.suite, 'passed').map(withoutParams))], fileOf);
  const textOf = (path: string) => graph.files.get(path)?.text ?? '';
  const files = new Set([...byFile.keys()].filter((path) => USES_CLIENT.test(textOf(path))));

  const reaching = testsByChangedLine(project, affected).map((ids) =>
    interleave([
      ...groupBy(
        ids.filter((id) => files.has(fileOf(id))),
        fileOf,
      ).values(),
    ]),
  );
  const direct = interleave(reaching);
  const directFiles = new Set(direct.map(fileOf));
  const weights = weighWords(affected);
  const likeness = (text: string) =>
    [...new Set(wordsOfName(text))].reduce((sum, word) => sum + (weights.get(word) ?? 0), 0);
  const scored = [...files].flatMap((path) => {
    const isNear = directFiles.has(path) || project.change.touchedPaths.includes(path);
    const nearness = Number(isNear) + 1 / (1 + (distances.get(path) ?? 10));
    return (byFile.get(path) ?? []).map((id) => ({ id, score: nearness + likeness(id) }));
  });
  const similar = scored.sort((a, b) => b.score - a.score).map(({ id }) => id);
  const first = interleave(reaching.map((ids) => ids.slice(0, MAX_PER_LINE)));

  const refusing = similar.filter((id) => TESTS_REFUSAL.test(id.replace(/.*::/s, '')));
  const early = [...first.slice(0, MAX_PER_LINE), ...refusing.slice(0, MAX_REFUSING), ...first];
  const candidates = [...new Set([...early, ...interleave([direct, similar])])];
  return withChangedTestsEarly(project, candidates);
}

/**
 * Returns one case of each test, and leaves out those with no source to edit. Every second one is a
 * test that the change adds or edits, since those show what its author intends.
 */
export async function withChangedTestsEarly(
  { change, suite }: TestedProject,
  tests: readonly string[],
): Promise<string[]> {
  const { graph } = await findDependentFiles(change);
  const cases = groupBy(idsWith(suite, 'passed'), withoutParams);
  const isInChangedFile = (id: string) => change.touchedPaths.includes(fileOf(id));
  const [changed, others]: [string[], string[]] = [[], []];
  for (const id of tests.filter((it, at) => at < MAX_CANDIDATES || isInChangedFile(it))) {
    const file = graph.files.get(fileOf(id));
    const found = file && (await findTestDefinition(file, definitionNameOf(id)));
    if (found) (isChangedAt(change, file.path, found) ? changed : others).push(id);
  }
  return interleave([others, changed]).flatMap((id) => cases.get(id)?.[0] ?? []);
}

/** A class may inherit the test from another class of the file. */
async function findTestDefinition(file: SourceFile, name: string) {
  const definitions = await testDefinitionsIn(file);
  const method = name.replace(/.*(?=\.)/s, '');
  return (
    definitions.find((it) => it.name === name) ?? definitions.find((it) => it.name.endsWith(method))
  );
}

function isChangedAt(change: Change, path: string, range: LineRange): boolean {
  return (change.whole ?? change).files.some((it) => it.path === path && touchesChange(it, range));
}

export function isChangedTest(change: Change, { file, statements }: SeedTest): boolean {
  return statements.some((statement) => isChangedAt(change, file.path, statement));
}

/** The words in the names of affected code and files, weighted by their nearness to the change. */
function weighWords({ distances, files }: AffectedCode): Map<string, number> {
  const named = [...distances, ...files.map(({ path }) => [path, 1] as const)];
  const weights = new Map<string, number>();
  for (const [name, distance] of named) {
    for (const word of wordsOfName(name)) {
      weights.set(word, Math.max(weights.get(word) ?? 0, 1 / (1 + distance) ** 2));
    }
  }
  return weights;
}
