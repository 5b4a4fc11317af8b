import { newFindings, ownMatches, type Rescan } from './rescan.js';
import { scopeObjection } from './scope.js';
import { type Refusal, rejected, unverified } from './stack.js';
import type { FileEdit, Target } from './target.js';

/** The checks that need no test run. What they reject is not even suggested. */
export async function inspectEdit(
  edit: FileEdit,
  target: Target,
  rescan: Rescan,
): Promise<Refusal | undefined> {
  const objection = await scopeObjection(edit, target);
  if (objection) return rejected(objection);

  const remaining = await ownMatches(rescan, edit.after, target);
  if (remaining.length > 0) return rejected(`${target.finding.rule} still matches.`);
  return checkScanners(edit, rescan);
}

export async function checkScanners(edit: FileEdit, rescan: Rescan): Promise<Refusal | undefined> {
  const [added] = await newFindings(rescan, edit);
  if (added) return rejected(`It brings in a new finding: ${added.title} (${added.rule}).`);

  const { failure } = await rescan(edit.after);
  return failure === undefined ? undefined : unverified(failure);
}
