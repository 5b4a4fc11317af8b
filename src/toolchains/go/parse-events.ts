import { z } from 'zod';
import { parseJsonLine } from '../../core/text/json.js';
import { splitLines } from '../../core/text/lines.js';

const eventSchema = z.object({
  Action: z.string(),
  Time: z.string().optional(),
  Package: z.string().optional(),
  ImportPath: z.string().optional(),
  FailedBuild: z.string().optional(),
  Test: z.string().optional(),
  Output: z.string().optional(),
});

type Event = z.output<typeof eventSchema>;

export interface GoTest {
  /** The full name, including its parent tests, such as `TestTotal/empty`. */
  readonly name: string;
  /** A test that never ended stays `running` or `paused`. */
  state: 'running' | 'paused' | 'pass' | 'fail' | 'skip';
  output: string;
  /** When the test or one of its subtests last started, resumed or ended, in milliseconds. */
  activeAt: number;
}

export interface GoPackage {
  readonly tests: Map<string, GoTest>;
  /** Absent if the process was killed before the package ended. */
  state?: 'pass' | 'fail' | 'skip';
  output: string;
  /** The compiler's output. It is empty before Go 1.24, which prints it on stderr. */
  buildOutput?: string;
  /** The import path of the package that did not compile, which may be another. */
  failedBuild?: string;
  endedAt: number;
}

const MAX_OUTPUT_LENGTH = 200_000;
const STATES = {
  run: 'running',
  cont: 'running',
  pause: 'paused',
  pass: 'pass',
  fail: 'fail',
  skip: 'skip',
} as const;
const STATUS_LINE = /^\s*(=== (RUN|PAUSE|CONT|NAME)|--- (PASS|FAIL|SKIP):)/;
const NOT_BUILT = /^FAIL\s+(\S+) \[(build|setup) failed\]/;

/** Parses `go test -json` into packages by import path, and skips invalid lines. */
export function parsePackages(text: string): Map<string, GoPackage> {
  const packages = new Map<string, GoPackage>();
  const builds = new Map<string | undefined, string>();
  for (const event of splitLines(text).flatMap(parseEvent)) {
    const { Package, ImportPath, Output = '' } = event;
    if (ImportPath) builds.set(ImportPath, append(builds.get(ImportPath) ?? '', Output));
    if (!Package) continue;
    const owner = packages.get(Package) ?? { tests: new Map(), output: '', endedAt: 0 };
    packages.set(Package, owner);
    if (event.Test) applyTestEvent(owner, event.Test, event);
    else applyPackageEvent(owner, event, builds);
  }
  return packages;
}

function applyPackageEvent(
  owner: GoPackage,
  event: Event,
  builds: Map<string | undefined, string>,
) {
  const { Action, Output = '', FailedBuild, Time = '' } = event;
  owner.output = append(owner.output, Output);
  owner.endedAt = Date.parse(Time);
  if (Action === 'pass' || Action === 'fail' || Action === 'skip') owner.state = Action;
  if (FailedBuild) owner.failedBuild = FailedBuild.split(' ', 1)[0];
  if (FailedBuild || NOT_BUILT.test(Output)) owner.buildOutput = builds.get(FailedBuild) ?? '';
}

function applyTestEvent(
  { tests }: GoPackage,
  name: string,
  { Action, Output = '', Time = '' }: Event,
) {
  const test = tests.get(name) ?? { name, state: 'running', output: '', activeAt: 0 };
  tests.set(name, test);
  if (!STATUS_LINE.test(Output)) test.output = append(test.output, Output);
  if (!Object.hasOwn(STATES, Action)) return;
  test.state = STATES[Action as keyof typeof STATES];
  for (const each of [name, ...parentsOf(name)].flatMap((it) => tests.get(it) ?? [])) {
    each.activeAt = Date.parse(Time);
  }
}

/** The names of the tests around a subtest, such as `TestTotal` for `TestTotal/empty`. */
export function parentsOf(name: string): string[] {
  return [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));
}

/** Keeps the end of a long output, because a panic is printed last. */
function append(text: string, more: string): string {
  return text.length > MAX_OUTPUT_LENGTH ? text.slice(-MAX_OUTPUT_LENGTH / 2) + more : text + more;
}

function parseEvent(line: string): Event[] {
  // An older Go reports a failed build outside the JSON.
  const unbuilt = NOT_BUILT.exec(line)?.[1];
  if (unbuilt) return [{ Action: 'fail', Package: unbuilt, Output: line }];
  return parseJsonLine(line, eventSchema);
}
