import type { AgentSession } from '../agent/session.js';
import { isAtLeast, isSecret } from '../core/finding.js';
import { type Attempt, type Attempts, attemptFix, repairFor } from './attempt.js';
import { admit, emptyStack, type GateOptions, type Stack } from './gate.js';
import type { Target } from './target.js';

/** Each try runs the whole suite. */
const MAX_TARGETS = 10;

export interface Outcome extends Attempts {
  readonly wasTried?: boolean;
  /** `best` is an earlier target's fix, which mended this one too. */
  readonly isBorrowed?: boolean;
  /** Why the gate would not consider it. */
  readonly barred?: string;
}

export interface Stacking {
  readonly stack: Stack;
  readonly outcomes: ReadonlyMap<Target, Outcome>;
}

/** Takes the targets through the gate in order, each on top of the fixes before it. */
export async function stackFixes(
  targets: readonly Target[],
  gate: GateOptions,
  session: AgentSession | undefined,
): Promise<Stacking> {
  const outcomes = new Map<Target, Outcome>();
  let stack = emptyStack(gate);

  for (const target of targets) {
    if (!(await isWorthTrying(target, stack, gate, session))) continue;
    const outcome = await tryTarget(target, stack, outcomes, { gate, session });
    outcomes.set(target, outcome);
    const verdict = outcome.best?.verdict;
    if (verdict?.kind === 'stacked' && !outcome.isBorrowed) stack = verdict.stack;
  }
  return { stack, outcomes };
}

async function tryTarget(
  target: Target,
  stack: Stack,
  earlier: ReadonlyMap<Target, Outcome>,
  { gate, session }: { readonly gate: GateOptions; readonly session: AgentSession | undefined },
): Promise<Outcome> {
  const admitted = await admit(target, stack, gate);
  if (admitted.kind === 'mended') return { best: remedyFor(target, earlier), isBorrowed: true };
  if (admitted.kind !== 'open') return { barred: admitted.reason };

  const tried = [...earlier.values()].filter((outcome) => outcome.wasTried).length;
  if (tried >= MAX_TARGETS) return { barred: `A run verifies at most ${MAX_TARGETS} fixes.` };
  const attempts = await attemptFix(admitted, stack, gate, session);
  return { ...attempts, wasTried: session !== undefined || attempts.best !== undefined };
}

/** Admission runs tests, which is a waste when nothing could mend the target. */
async function isWorthTrying(
  target: Target,
  stack: Stack,
  { rescan }: GateOptions,
  session: AgentSession | undefined,
): Promise<boolean> {
  const { finding, file } = target;
  if (finding.evidence.kind === 'reviewed' || isSecret(finding)) return false;
  if (finding.evidence.kind === 'scanned' && !isAtLeast(finding.severity, 'medium')) return false;
  if (session || stack.layers.length > 0) return true;
  return (await repairFor(target, file.head, rescan))?.pushable === true;
}

/** The stacked fix that is closest to the target. */
function remedyFor(
  { finding }: Target,
  earlier: ReadonlyMap<Target, Outcome>,
): Attempt | undefined {
  const distance = ([{ finding: other }]: [Target, Outcome]): number =>
    other.path === finding.path ? Math.abs(other.line - finding.line) : Number.MAX_SAFE_INTEGER;
  const stacked = [...earlier].filter(([, { best }]) => best?.verdict.kind === 'stacked');
  const [, closest] = stacked.sort((a, b) => distance(a) - distance(b))[0] ?? [];
  return closest?.best;
}
