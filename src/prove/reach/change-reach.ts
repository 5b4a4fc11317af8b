import { isNativeSource, isTestFile } from '../../core/paths/file-roles.js';
import { containsLine } from '../../core/text/lines.js';
import { languageOf } from '../../syntax/languages.js';
import { importRuleOf } from '../../toolchains/imports/import-rules.js';
import { idsWith, withoutParams } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';
import { type ChangedLine, listChangedLines } from './changed-code.js';
import { type DependentFiles, findDependentFiles } from './dependent-files.js';
import { findUsers, withUsers } from './find-users.js';
import { testsThatRan } from './run-changed-lines.js';

/** The ways by which a test can get to the change. */
export interface ChangeReach extends DependentFiles {
  readonly project: TestedProject;
  readonly changed: readonly ChangedLine[];
  /** The test functions of which at least one case passes. */
  readonly passing: ReadonlySet<string>;
  /** The changed functions and, for those that no passing test runs, whatever calls them. */
  readonly callers: ReadonlySet<string>;
  /** Whatever uses a changed constant or data file, which no coverage shows. */
  readonly valueUsers: ReadonlySet<string>;
  /** `function`: no test entered a changed function. `lines`: some lines may not have run. */
  readonly untested?: 'function' | 'lines';
  /** The files that depend on changed source in a language that we cannot parse. */
  readonly usersOfUnparsed: ReadonlyMap<string, number>;
  /** Whether the change edits source that the install compiles, which any test may then use. */
  readonly hasNativeChange: boolean;
}

export async function readChangeReach(project: TestedProject): Promise<ChangeReach> {
  const { change, suite, runner, owns } = project;
  const dependents = await findDependentFiles(change);
  const changed = (await listChangedLines(change)).filter(({ file }) => runner.canCheck(file.path));
  const namesOf = (lines: readonly ChangedLine[]) => lines.flatMap(({ names }) => names);

  const passing = new Set(idsWith(suite, 'passed').map(withoutParams));
  const called = changed.filter(({ body }) => body);
  const unchecked = called.filter(
    (it) => !testsThatRan(project, it)?.some((id) => passing.has(id)),
  );
  const loaded = namesOf(changed.filter(({ body }) => !body));
  const readers = await findUsers(dependents, dependents.namesChangedData);
  const unparsed = change.touchedPaths.filter((path) => importRuleOf(path) && !languageOf(path));

  return {
    ...dependents,
    project,
    changed,
    passing,
    callers: new Set([...namesOf(called), ...(await withUsers(namesOf(unchecked), dependents))]),
    valueUsers: await withUsers([...loaded, ...readers], dependents),
    untested: findUntested(project, changed),
    usersOfUnparsed: dependents.graph.importersOf(unparsed),
    hasNativeChange: change.touchedPaths.some(
      (path) => owns(path) && isNativeSource(path) && !runner.canCheck(path),
    ),
  };
}

function findUntested(
  { suite }: TestedProject,
  changed: readonly ChangedLine[],
): ChangeReach['untested'] {
  const missed = changed.filter(
    ({ file, line }) =>
      !isTestFile(file.path) && (suite.coverage.get(file.path)?.missed.includes(line) ?? true),
  );
  const isNeverEntered = ({ file, body }: ChangedLine): boolean => {
    const executed = suite.coverage.get(file.path)?.executed;
    return Boolean(body && executed?.every((line) => !containsLine(body, line)));
  };
  if (missed.some(isNeverEntered)) return 'function';
  return missed.length > 0 ? 'lines' : undefined;
}
