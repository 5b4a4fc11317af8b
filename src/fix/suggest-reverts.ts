import type { Finding } from '../core/records/finding.js';
import type { Patch } from '../core/records/patch.js';
import type { ProjectGate } from '../gate/context.js';
import { unifiedDiff } from '../gate/diff.js';
import { proofOf } from '../gate/test-runs/proof-tests.js';
import { type GateVerdict, verify } from '../gate/verify.js';
import type { Suspect } from '../prove/suspects.js';
import { isPartOf, wholeHunkOf } from '../prove/undo.js';
import { type ReportedFix, toFix } from './fix-report.js';
import { buildRevertPatch } from './revert-patch.js';
import { suggestionOf } from './suggestion.js';

/** Each try runs the whole suite. */
const MAX_TRIES = 8;

/** The parts of the change that cause each proven finding, by finding id. */
export type FindingCauses = ReadonlyMap<string, readonly Suspect[]>;

/** Suggests reverting the parts of the change that cause proven findings. It needs no model. */
export async function suggestReverts(
  findings: readonly Finding[],
  causes: FindingCauses,
  gate: ProjectGate,
): Promise<ReportedFix[]> {
  const reported: ReportedFix[] = [];
  let triesLeft = MAX_TRIES;

  async function suggest(finding: Finding): Promise<void> {
    const [proof, own] = [proofOf(finding), causes.get(finding.id)];
    if (!proof || !own) return;
    const others = [...causes.values()].filter((cause) => cause !== own);
    const allCauses = [...own, ...others.flat()];
    for (const patch of await candidateReverts(own, others, gate)) {
      if (triesLeft === 0) return;
      triesLeft -= 1;
      const verdict = await verify({ kind: 'revert', gate, patch, proof, allCauses });
      if (verdict.kind !== 'unverified') continue;
      if (verdict.cause === 'out-of-time') triesLeft = 0;
      else reported.push(reportRevert(finding, patch, verdict));
      return;
    }
  }

  for (const finding of findings) await suggest(finding);
  return reported;
}

/** The distinct reverts to try, smallest first. There is seldom more than one. */
async function candidateReverts(
  own: readonly Suspect[],
  others: readonly (readonly Suspect[])[],
  gate: ProjectGate,
): Promise<Patch[]> {
  // A test that meets two bugs needs both reverted, and the second may be a finding of its own.
  const theirs = others.filter((other) => other.length < own.length).flat();
  const unshared = own.filter((part) => !theirs.some((other) => isPartOf(part, other)));

  const patches = new Map<string, Patch>();
  // Part of a hunk may be enough for one test, and leave the code broken for another.
  for (const parts of [unshared, own, own.map(wholeHunkOf)]) {
    const patch = await buildRevertPatch(parts, gate);
    if (patch) patches.set(unifiedDiff(patch), patch);
  }
  return [...patches.values()];
}

function reportRevert({ id, path }: Finding, patch: Patch, verdict: GateVerdict): ReportedFix {
  const { before, after } = patch[0] ?? {};
  const isOneEdit = patch.length === 1 && before?.path === path && after;
  return {
    fix: toFix(id, unifiedDiff(patch), verdict),
    suggestion: isOneEdit ? suggestionOf({ before, after }) : undefined,
  };
}
