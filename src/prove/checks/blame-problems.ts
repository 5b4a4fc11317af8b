import { posix } from 'node:path';
import { groupBy } from '../../core/group-by.js';
import type { CheckProblem, CheckRun } from '../../core/ports/checks.js';
import { type Change, type FileWrite, touchesChange } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { containsLine, lineNumbers, splitLines } from '../../core/text/lines.js';
import { definitionAt, outline } from '../../syntax/outline.js';
import { rankSuspects, type SuspectEdit } from '../blame/rank-suspects.js';
import { revertEdits } from '../blame/revert-edits.js';
import { compareProblems } from './compare-problems.js';

/** Problems with one cause, and the changed line that is that cause. */
export interface BlamedProblems {
  readonly path: string;
  readonly line: number;
  readonly problems: readonly [CheckProblem, ...CheckProblem[]];
}

interface BlameContext {
  readonly change: Change;
  baseOverlay(): Promise<FileWrite[]>;
  /** Runs the check with these writes. Undefined once there is no time for that. */
  run(overlay: readonly FileWrite[]): Promise<CheckRun | undefined>;
}

type ProblemGroup = BlamedProblems['problems'];

/** Each one costs a run of the whole check. */
const MAX_REVERTS = 3;
/** A name that an edit adds or removes says more than one that it merely has. */
const WEIGHTS = { edited: 4, defined: 3, sameFunction: 3, kept: 1, sameFile: 1 };

export function isOnChangedLine({ files }: Change, { path, line }: CheckProblem): boolean {
  const file = files.find((it) => it.path === path);
  return file !== undefined && line !== undefined && touchesChange(file, { line, endLine: line });
}

/** Places each problem on a changed line: its own, or the one whose revert or names explain it. */
export async function blameProblems(
  problems: readonly CheckProblem[],
  context: BlameContext,
): Promise<BlamedProblems[]> {
  const { change } = context;
  const blamed: BlamedProblems[] = [];
  const elsewhere: ProblemGroup[] = [];
  for (const group of groupBy(problems, ({ title, message }) => title ?? message).values()) {
    const own = group.find((problem) => isOnChangedLine(change, problem));
    if (!own) elsewhere.push(group);
    else blamed.push(atOwnLine([own, ...group.filter((it) => it !== own)]));
  }
  blamed.push(...(await blameOnEdits(elsewhere, context)));
  return [...groupBy(blamed, ({ path, line }) => `${line} ${path}`).values()].map(
    ([first, ...others]) => ({
      ...first,
      problems: [...first.problems, ...others.flatMap((it) => it.problems)],
    }),
  );
}

function atOwnLine(problems: ProblemGroup): BlamedProblems {
  return { path: problems[0].path, line: problems[0].line ?? 1, problems };
}

async function blameOnEdits(groups: readonly ProblemGroup[], context: BlameContext) {
  if (groups.length === 0) return [];
  const failure = { kind: 'build', message: '', output: '', frames: [] } as const;
  const edits = await rankSuspects(context.change, failure, new Map());
  const suspects = await Promise.all(edits.map(readSuspect));
  const cleared = new Map<NamedSuspect, Set<CheckProblem>>();
  const blamed: BlamedProblems[] = [];

  async function clearedBy(suspect: NamedSuspect): Promise<Set<CheckProblem> | undefined> {
    if (cleared.has(suspect) || cleared.size === MAX_REVERTS) return cleared.get(suspect);
    const run = await context.run(await revertEdits(context, [suspect]));
    const { removed } = compareProblems(groups.flat(), run?.problems ?? []);
    cleared.set(suspect, new Set(run?.ending === 'finished' ? removed : []));
    return cleared.get(suspect);
  }

  for (const group of groups) {
    const ranked = suspects
      .map((suspect) => ({ suspect, score: scoreOf(suspect, group) }))
      .toSorted((a, b) => b.score - a.score);
    let cause = ranked.length === 1 ? ranked[0]?.suspect : undefined;
    for (const { suspect } of ranked) {
      cause ??= (await clearedBy(suspect))?.has(group[0]) ? suspect : undefined;
    }
    cause ??= ranked.find(({ score }) => score >= WEIGHTS.defined)?.suspect;
    // A deleted file has no line to comment on.
    const line = cause?.edit && lineWithin(cause, group);
    blamed.push(cause && line ? { path: cause.path, line, problems: group } : atOwnLine(group));
  }
  return blamed;
}

type NamedSuspect = Awaited<ReturnType<typeof readSuspect>>;

async function readSuspect(suspect: SuspectEdit) {
  const { file, hunk } = suspect.edit ?? {};
  const [before, after] = [file?.base, file?.head].map((it) => splitLines(it?.text ?? ''));
  const written = hunk ? sliceLines(after ?? [], hunk.head) : [];
  const old = namesIn(hunk ? sliceLines(before ?? [], hunk.base) : []);
  const definition = file && definitionAt(await outline(file.head), suspect.line);
  const defined = namesIn([file ? (definition?.name ?? '') : posix.parse(suspect.path).name]);
  return { ...suspect, written, old, added: namesIn(written), defined, definition };
}

/** In lower case, because a migration names a model so. */
function namesIn(texts: readonly string[]): Set<string> {
  return new Set(
    texts
      .join(' ')
      .toLowerCase()
      .match(/[a-z_$][\w$]+/g),
  );
}

function namesOf([first]: ProblemGroup): Set<string> {
  return namesIn([first.message, first.sourceLine ?? '']);
}

function scoreOf(suspect: NamedSuspect, group: ProblemGroup): number {
  const { old, added, defined, definition } = suspect;
  const [{ path, line = 0 }] = group;
  const names = [...namesOf(group)];
  const isSameFile = path === suspect.path;
  const facts = {
    edited: names.some((name) => old.has(name) !== added.has(name)),
    defined: names.some((name) => defined.has(name)),
    sameFunction: isSameFile && definition !== undefined && containsLine(definition, line),
    kept: names.some((name) => old.has(name) && added.has(name)),
    sameFile: isSameFile,
  } satisfies Record<keyof typeof WEIGHTS, boolean>;
  const holding = new Map(Object.entries(facts));
  return Object.entries(WEIGHTS).reduce((sum, [fact, it]) => sum + (holding.get(fact) ? it : 0), 0);
}

/** The line of the edit that shares the most names with the problem, new names above all. */
function lineWithin({ edit, line, written, old }: NamedSuspect, group: ProblemGroup): number {
  const names = namesOf(group);
  const weightOf = (name: string) => (old.has(name) ? 1 : 2);
  const scores = written.map((text) =>
    [...namesIn([text])].reduce((sum, name) => sum + (names.has(name) ? weightOf(name) : 0), 0),
  );
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  return (edit && best > 0 && lineNumbers(edit.hunk.head)[scores.indexOf(best)]) || line;
}
