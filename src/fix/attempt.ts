import type { AgentSession } from '../agent/session.js';
import type { SourceFile } from '../core/source.js';
import type { Repair } from '../scan/scanner.js';
import { askForFix } from './agent.js';
import { type GateOptions, type OpenTarget, type Stack, type Stacked, stackFix } from './gate.js';
import { matchesAt, type Rescan } from './rescan.js';
import { type FileEdit, proofOf, type Target } from './target.js';
import type { Refusal } from './trial.js';

/** An edit, and what became of it. */
export interface Attempt {
  readonly edit: FileEdit;
  readonly verdict: Stacked | Refusal;
}

export interface Attempts {
  /** The one that got furthest. */
  readonly best?: Attempt;
  /** Why the model could not be asked. */
  readonly modelFailure?: string;
}

const RANK = { stacked: 2, unverified: 1, rejected: 0 } as const;

/** The scanner's own repair comes first, since it costs nothing. Then the model has its tries. */
export async function attemptFix(
  target: OpenTarget,
  stack: Stack,
  gate: GateOptions,
  session: AgentSession | undefined,
): Promise<Attempts> {
  const before = target.current;
  const attempts: Attempt[] = [];
  const best = (): Attempt | undefined =>
    attempts.toReversed().sort((a, b) => RANK[b.verdict.kind] - RANK[a.verdict.kind])[0];

  async function submit(after: SourceFile): Promise<Refusal | undefined> {
    const repeated = attempts.find(({ edit }) => edit.after.text === after.text);
    const verdict = repeated?.verdict ?? (await stackFix(target, after, stack, gate));
    attempts.push({ edit: { before, after }, verdict });
    if (verdict.kind === 'stacked') return undefined;
    // Where a test shows the bug, a leaner patch can avoid lines that no test runs.
    const canImprove = verdict.unrunLines && proofOf(target.finding);
    return verdict.kind === 'rejected' || canImprove ? verdict : undefined;
  }

  const repair = await repairFor(target, before, gate.rescan);
  const isSettled = repair?.pushable && !(await submit({ ...before, text: repair.text }));
  if (isSettled || !session) return { best: best() };

  const outcome = await askForFix({ change: gate.lab.change, target, session, submit });
  if (outcome.kind === 'failed') return { best: best(), modelFailure: outcome.reason };
  if (outcome.kind === 'done' || attempts.length > 0) return { best: best() };
  const verdict: Refusal = { kind: 'rejected', reason: outcome.problem };
  return { best: { edit: { before, after: before }, verdict } };
}

/** A failing test may have been merged with the scanner's finding on its line. */
export async function repairFor(
  target: Target,
  version: SourceFile,
  rescan: Rescan,
): Promise<Repair | undefined> {
  const { rule, evidence } = target.finding;
  const matches = await matchesAt(rescan, version, target);
  const own = matches.find(({ finding }) => finding.rule === rule);
  if (own || evidence.kind === 'scanned') return own?.repair;
  return matches.find(({ repair }) => repair?.pushable)?.repair;
}
