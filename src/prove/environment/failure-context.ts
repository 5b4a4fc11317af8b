import { memoize, memoizeWeakly } from '../../core/memoize.js';
import type { TestFailure } from '../../core/ports/tests.js';
import { addedRanges, readSource, type Snapshot } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { splitLines } from '../../core/text/lines.js';
import type { TestedProject } from '../tested-project.js';

const MAX_LINES_BEFORE = 20;
const MAX_FRAMES = 10;
const STARTS_TEST = /^\s*((async )?def test|(it|test)(\.\w+)*\(|func Test|@Test)/;

/** What the environment checks look at to explain a test's failure. */
export interface FailureContext {
  readonly project: TestedProject;
  /** The project's head, with its reads cached. */
  readonly head: Snapshot;
  readonly failure: TestFailure;
  /** The lines of the failure that state an error, without the source code around them. */
  readonly errors: string;
  /** The code that led to the failure. */
  readonly source: string;
  /** Code that has never run on the base: the added lines, and a new test's own source. */
  readonly newCode: string;
  /** A test that passes on the base shows that the services, plugins and files it used are here. */
  readonly passesOnBase: boolean;
}

export async function readFailureContext(
  project: TestedProject,
  failure: TestFailure,
  passesOnBase: boolean,
): Promise<FailureContext> {
  const head = cacheReads(project.change.head);
  const source = await readFailingSource(head, failure);
  const added = project.code.flatMap((file) => {
    const lines = splitLines(file.head.text);
    return addedRanges(file).flatMap((range) => sliceLines(lines, range));
  });
  const newCode = `${added.join('\n')}\n${passesOnBase ? '' : source}`;
  // Libraries wrap an error in their own. Pytest marks the lines of each error with an `E`.
  const isPytest = / on Python \d/.test(project.runner.description);
  const raised = splitLines(failure.output).filter((line) => !isPytest || line.startsWith('E '));
  const errors = [failure.message, ...raised].join('\n');
  return { project, head, failure, errors, source, newCode, passesOnBase };
}

/** The source lines before each frame of the failure, back to the start of their test. */
async function readFailingSource(head: Snapshot, { frames }: TestFailure): Promise<string> {
  const parts = frames.slice(0, MAX_FRAMES).map(async ({ path, line }) => {
    const lines = splitLines((await readSource(head, path))?.text ?? '');
    const before = lines.slice(Math.max(0, line - MAX_LINES_BEFORE), line);
    const start = before.findLastIndex((text) => STARTS_TEST.test(text));
    return before.slice(Math.max(0, start)).join('\n');
  });
  return (await Promise.all(parts)).join('\n');
}

/** One fault can fail thousands of tests, and each is checked against the same few files. */
const cacheReads = memoizeWeakly((snapshot: Snapshot) => ({
  ...snapshot,
  paths: memoize(snapshot.paths),
  submodules: memoize(snapshot.submodules),
  read: memoize(snapshot.read),
  readTexts: memoize(snapshot.readTexts),
  search: memoize(snapshot.search),
}));

/** The text of all the files that match, joined. */
export async function readMatching(
  snapshot: Snapshot,
  matches: (path: string) => boolean,
): Promise<string> {
  const { files } = await snapshot.readTexts((await snapshot.paths()).filter(matches));
  return files.map(({ text }) => text).join('\n');
}
