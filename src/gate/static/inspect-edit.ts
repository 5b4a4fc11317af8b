import type { FileEdit } from '../fix-target.js';
import { type Refusal, rejected, unverified } from '../refusal.js';
import type { ScopedTarget } from './distant-hunks.js';
import { matchesOfTargetRule, newFindings, type Rescan } from './rescan.js';
import { checkFixScope } from './scope-rules.js';

/** Runs a fix's checks that need no test run. An edit that they reject is not even suggested. */
export async function inspectEdit(
  edit: FileEdit,
  target: ScopedTarget,
  rescan: Rescan,
): Promise<Refusal | undefined> {
  const objection = await checkFixScope(edit, target);
  if (objection) return rejected(objection);

  const remaining = await matchesOfTargetRule(rescan, edit.after, target);
  if (remaining.length > 0) return rejected(`${target.finding.rule} still matches.`);
  return checkScanners(edit, rescan);
}

export async function checkScanners(edit: FileEdit, rescan: Rescan): Promise<Refusal | undefined> {
  const [added] = await newFindings(rescan, edit);
  if (added) return rejected(`It brings in a new finding: ${added.title} (${added.rule}).`);

  const { failure } = await rescan(edit.after);
  return failure === undefined ? undefined : unverified(failure);
}
