// Keeps what a search found in one changed file, for a later push that cannot have affected it.
import type { z } from 'zod';
import { memoize, memoizeWeakly } from '../../core/memoize.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { FileCoverage } from '../../core/ports/tests.js';
import type { ChangedFile } from '../../core/records/change.js';
import { containsLine } from '../../core/text/lines.js';
import type { Cache } from '../../store/reply-cache.js';
import { findDependentFiles } from '../reach/dependent-files.js';
import { fileOf } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';
import { listAffectedLines } from '../variants/affected-lines.js';

const PROSE = /\.(md|rst|adoc)$/;

export interface FileResults {
  read<Value>(
    kind: string,
    file: ChangedFile,
    schema: z.ZodType<Value>,
  ): Promise<Value | undefined>;
  write(kind: string, file: ChangedFile, value: unknown): Promise<void>;
}

/** An entry's key holds the base, and the content of every touched file that can affect its own. */
export function openFileResults(cache: Cache, project: TestedProject): FileResults {
  const { change, runner, name } = project;
  const findInputs = memoize(() => createInputFinder(project));
  const digestOf = memoizeWeakly(async (file: ChangedFile) => {
    const paths = (await findInputs())(file);
    return [paths, await change.head.digest(paths)];
  });
  const keyOf = async (kind: string, file: ChangedFile) =>
    JSON.stringify([
      kind,
      change.base?.commit,
      name,
      runner.description,
      file.path,
      await digestOf(file),
    ]);
  return {
    read: async (kind, file, schema) =>
      schema.safeParse(await cache.read(await keyOf(kind, file))).data,
    write: async (kind, file, value) => cache.write(await keyOf(kind, file), value),
  };
}

/** Returns a function that lists the touched paths which can affect a changed file's results. */
async function createInputFinder(project: TestedProject): Promise<(file: ChangedFile) => string[]> {
  const { change, suite, code } = project;
  const { graph } = await findDependentFiles(change);
  const lines = await listAffectedLines(project);
  const testFiles = new Set(suite.results.map(({ id }) => fileOf(id)));
  const importersOf = memoize((path: string) => graph.importersOf([path]));

  /** The tests that enter the file's changed functions. Undefined if coverage cannot tell. */
  const testsOf = memoize((path: string): Set<string> | undefined => {
    const own = lines.filter(({ file }) => file.path === path);
    const { byTest, byTestFile }: Partial<FileCoverage> = suite.coverage.get(path) ?? {};
    if (!(byTest ?? byTestFile) || own.some(({ body }) => !body)) return undefined;
    const entering = Object.entries({ ...byTestFile, ...byTest }).filter(([, run]) =>
      run.some((line) => own.some(({ body }) => body && containsLine(body, line))),
    );
    return entering.length > 0 ? new Set(entering.map(([id]) => id)) : undefined;
  });

  function canAffect(other: string, { path }: ChangedFile): boolean {
    if (other === path) return true;
    const own = testsOf(path);
    if (testFiles.has(other)) {
      const isHelperToo = [...importersOf(other).keys()].some((it) => it !== other);
      return isHelperToo || !own || [...own].some((id) => fileOf(id) === other);
    }
    const isCode = code.some((it) => it.path === other) && !isTestFile(other);
    if (!isCode || !graph.isComplete) return !PROSE.test(other);
    const distance = importersOf(other).get(path);
    const theirs = testsOf(other);
    // A framework joins code that no import does, such as a view and its middleware.
    if (own && theirs) return distance === 1 || [...own].some((id) => theirs.has(id));
    return distance !== undefined || !theirs;
  }
  return (file) => change.touchedPaths.filter((other) => canAffect(other, file));
}
