import type { ChangedFile, FileWrite, Hunk } from '../core/change.js';
import { isTestFile } from '../core/file-roles.js';
import { contains, linesOf, splitLines } from '../core/lines.js';
import { sliceLines, withLines } from '../core/rewrite.js';
import { encodeSource } from '../core/source.js';
import type { TestRun } from '../core/tests.js';
import { isInFunctionBody, outline } from '../syntax/outline.js';
import type { Lab } from './lab.js';
import { outcomeOf, withoutCase } from './outcomes.js';
import type { BrokenTest } from './triage.js';

const MAX_ROUNDS = 5;
const MAX_REVERTS_A_ROUND = 5;

export interface Place {
  readonly path: string;
  readonly line: number;
}

/** Tests that fail for one cause. With no place, the first test never reaches the changed code. */
export interface Culprit {
  readonly place?: Place;
  readonly tests: readonly [BrokenTest, ...BrokenTest[]];
}

interface Suspect extends Place {
  readonly file: ChangedFile;
  readonly hunk: Hunk;
  /** How strongly the failure points here. */
  readonly weight: number;
}

const WEIGHTS = { inTraceback: 100, called: 3, besideCalled: 2, loaded: 1, other: 0 };

/** Finds the changed line behind each failure, so that one cause makes one finding. */
export async function blame(lab: Lab, tests: readonly BrokenTest[]): Promise<Culprit[]> {
  const culprits: Culprit[] = [];
  let unexplained = tests;
  for (let round = 1; round <= MAX_ROUNDS; round += 1) {
    const [first, ...others] = unexplained;
    if (!first) break;
    const { place, alike } = await blameOne(lab, first, others);
    const grouped = round === MAX_ROUNDS ? others : alike;
    culprits.push({ place, tests: [first, ...grouped] });
    unexplained = others.filter((test) => !grouped.includes(test));
  }
  return culprits;
}

async function blameOne(
  lab: Lab,
  test: BrokenTest,
  others: readonly BrokenTest[],
): Promise<{ place?: Place; alike: readonly BrokenTest[] }> {
  const traced = await lab.run({ select: [test.id], coverage: lab.code.map(({ path }) => path) });
  const suspects = await rankSuspects(lab, test, traced);

  if (test.passesOnBase && suspects.length === 1) {
    return { place: suspects[0], alike: others.filter((other) => other.passesOnBase) };
  }
  // Undoing a hunk is the surest sign, and it tells which other tests share the cause.
  const select = [test, ...others].map(({ id }) => id);
  for (const suspect of test.passesOnBase ? suspects.slice(0, MAX_REVERTS_A_ROUND) : []) {
    const run = await lab.run({ overlay: [undo(suspect)], select });
    if (outcomeOf(run, test.id) !== 'passed') continue;
    return { place: suspect, alike: others.filter(({ id }) => outcomeOf(run, id) === 'passed') };
  }

  const [likeliest] = suspects;
  const least = test.passesOnBase ? WEIGHTS.loaded : WEIGHTS.besideCalled;
  return {
    place: likeliest && likeliest.weight >= least ? likeliest : undefined,
    alike: others.filter((other) => signatureOf(other) === signatureOf(test)),
  };
}

async function rankSuspects(lab: Lab, test: BrokenTest, traced: TestRun): Promise<Suspect[]> {
  const suspects: Suspect[] = [];
  for (const file of lab.change.files.filter(({ path }) => !isTestFile(path))) {
    const shape = await outline(file.head);
    const lastLine = Math.max(1, splitLines(file.head.text).length);
    const executed = new Set(traced.coverage.get(file.path)?.executed);
    const isCalled = (line: number): boolean => executed.has(line) && isInFunctionBody(shape, line);

    for (const hunk of file.hunks) {
      const lines = linesOf(hunk.head);
      const frames = test.failure.frames;
      const depth = frames.findLastIndex(
        ({ path, line }) => path === file.path && contains(hunk.head, { line, endLine: line }),
      );
      const clues: [line: number | undefined, weight: number][] = [
        [frames[depth]?.line, WEIGHTS.inTraceback + depth],
        [lines.findLast(isCalled), WEIGHTS.called],
        // A removal has no line of its own.
        [
          lines.length > 0 ? undefined : [hunk.head.line, hunk.head.endLine].find(isCalled),
          WEIGHTS.besideCalled,
        ],
        [lines.find((line) => executed.has(line)), WEIGHTS.loaded],
      ];
      const [line = Math.min(hunk.head.line, lastLine), weight = WEIGHTS.other] =
        clues.find(([clue]) => clue !== undefined) ?? [];
      suspects.push({ file, hunk, path: file.path, line, weight });
    }
  }
  return suspects.sort((a, b) => b.weight - a.weight);
}

function undo({ file, hunk }: Suspect): FileWrite {
  const original = sliceLines(splitLines(file.base?.text ?? ''), hunk.base);
  const length = hunk.head.endLine - hunk.head.line + 1;
  const lines = splitLines(file.head.text).toSpliced(hunk.head.line - 1, length, ...original);
  return { path: file.path, state: encodeSource(withLines(file.head, lines)) };
}

/** Failures look alike if they end on one line of the project, or are cases of one test. */
function signatureOf({ id, failure }: BrokenTest): string {
  const frame = failure.frames.findLast(({ path }) => !isTestFile(path));
  return frame ? `${frame.path}:${frame.line}` : withoutCase(id);
}
