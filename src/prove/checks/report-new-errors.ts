import type { Budget } from '../../agent/budget.js';
import type { CheckProblem, CheckRun, ProjectCheck } from '../../core/ports/checks.js';
import type { TestRun } from '../../core/ports/tests.js';
import type { Change, FileWrite } from '../../core/records/change.js';
import type { Finding } from '../../core/records/finding.js';
import { containsLine } from '../../core/text/lines.js';
import { rankRequirements } from '../blame/rank-requirements.js';
import { type BlamedProblems, blameProblems, isOnChangedLine } from './blame-problems.js';
import { toCheckFinding } from './check-finding.js';
import type { CheckedErrors } from './checked-project.js';
import { compareProblems } from './compare-problems.js';

export interface CheckOptions {
  readonly change: Change;
  readonly budget: Budget;
  /** Applied before any text is cut, after which a secret in it would not be recognised. */
  readonly redact: (text: string) => string;
  /** The head's run of the suite and its findings, so that a failed build is reported once. */
  readonly suite?: { readonly run: TestRun; readonly findings: readonly Finding[] };
  /** Set if the change alters the install. `paths` are the files that do so. */
  readonly changedInstall?: {
    readonly paths: readonly string[];
    /** The checks of the base in an install of its own. Empty if that fails. */
    baseChecks(): Promise<readonly ProjectCheck[]>;
  };
}

export interface FoundErrors extends CheckedErrors {
  readonly finding: Finding;
}

/** One check's runs of both sides, in the head's install. */
interface ComparedRuns {
  readonly head: CheckRun;
  readonly base: CheckRun;
  readonly headMs: number;
  readonly baseOverlay: FileWrite[];
}

/** Reverts only refine where a finding goes, so they must leave time for other work. */
const MAX_BLAME_MS = 60_000;

/** Makes a finding of each cause of errors that the head has and the base has not. */
export async function reportNewErrors(
  check: ProjectCheck,
  runs: ComparedRuns,
  options: CheckOptions,
): Promise<FoundErrors[]> {
  const { head, base, headMs, baseOverlay } = runs;
  const { change, budget, suite } = options;
  const known = suite?.findings ?? [];
  const added = findNewErrors(change, base, head);
  const inOwnInstall =
    added.length < head.problems.length && (await runInBaseInstall(check, options));
  const truth = inOwnInstall || base;
  const oldErrors = truth.ending === 'finished' ? truth.problems.length : undefined;

  const blameEnd = performance.now() + Math.min(MAX_BLAME_MS, budget.remainingMs() / 4);
  const unreported = (problems: readonly CheckProblem[]) =>
    problems.filter((problem) => !isQuotedBy(known, problem));
  const ofCode = await blameProblems(unreported(added), {
    change,
    baseOverlay: async () => baseOverlay,
    async run(overlay) {
      const timeoutMs = Math.round(blameEnd - performance.now());
      return timeoutMs > headMs ? check.run({ overlay, baseOverlay, timeoutMs }) : undefined;
    },
  });
  const ofInstall = findNewErrors(change, truth, head).filter((it) => !added.includes(it));

  const found: FoundErrors[] = [];
  for (const blamed of [...ofCode, ...(await blameInstall(unreported(ofInstall), options))]) {
    if (isBlamedBy(known, blamed)) continue;
    const finding = await toCheckFinding(options, check, blamed, oldErrors);
    found.push({ finding, check, problems: blamed.problems.map((it) => withCaution(it, base)) });
  }
  return found;
}

/** With the head's packages, the base also has the errors that an upgrade brings. */
async function runInBaseInstall(check: ProjectCheck, { changedInstall, budget }: CheckOptions) {
  const same = (await changedInstall?.baseChecks())?.find((it) => it.command === check.command);
  const run = await same?.run({ overlay: [], timeoutMs: budget.remainingMs() });
  return run?.ending === 'finished' ? run : undefined;
}

async function blameInstall(
  [first, ...others]: readonly CheckProblem[],
  { change, changedInstall }: CheckOptions,
): Promise<BlamedProblems[]> {
  if (!first || !changedInstall) return [];
  const frames = [{ path: first.path, line: first.line ?? 1 }];
  const failure = { ...first, kind: 'build', frames } as const;
  const [place = frames[0]] = await rankRequirements(change, changedInstall.paths, failure);
  return place ? [{ path: place.path, line: place.line, problems: [first, ...others] }] : [];
}

/** The base may differ from its migrations only with our settings, and the tool's fix covers both. */
function withCaution(problem: CheckProblem, base: CheckRun): CheckProblem {
  const { fix } = problem;
  if (!fix || fix.caution || !base.problems.some((old) => old.code === problem.code))
    return problem;
  const caution = 'It also covers differences that the base already has.';
  return { ...problem, fix: { ...fix, caution } };
}

/** Without a whole run of the base, only an error on a changed line is known to be the change's. */
function findNewErrors(change: Change, base: CheckRun, head: CheckRun): CheckProblem[] {
  const renames = new Map(change.files.map(({ path, base }) => [base?.path ?? path, path]));
  const isChanged = (problem: CheckProblem) => isOnChangedLine(change, problem);
  const unchangedFirst = head.problems.toSorted((a, b) => +isChanged(a) - +isChanged(b));
  const { added } = compareProblems(base.problems, unchangedFirst, renames);
  return base.ending === 'finished' ? added : added.filter(isChanged);
}

/** Whether a failed build or test already quotes the error. */
function isQuotedBy(findings: readonly Finding[], { message }: CheckProblem): boolean {
  return findings.some(
    ({ evidence }) => evidence.kind === 'proven' && evidence.output.includes(message),
  );
}

/** Whether a failed build or test is blamed on the same line, or on the same faulty migration. */
function isBlamedBy(findings: readonly Finding[], { path, line, problems }: BlamedProblems) {
  const [first] = problems;
  // A missing migration is still reported, because it names the cause and may bring the fix.
  if (first.line === undefined) return false;
  return findings.some(
    (it) =>
      it.evidence.kind === 'proven' && it.path === path && (first.title || containsLine(it, line)),
  );
}
