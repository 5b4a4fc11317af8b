import { newFinding, type Rescan, stillMatches } from './rescan.js';
import { scopeObjection } from './scope.js';
import type { FileEdit, Target } from './target.js';

/** The checks that need no test run. Even a suggestion must pass them. */
export async function inspectEdit(
  edit: FileEdit,
  target: Target,
  rescan: Rescan,
): Promise<string | undefined> {
  const objection = await scopeObjection(edit, target);
  if (objection) return objection;

  const added = await newFinding(rescan, edit);
  if (added) return `It brings in a new finding: ${added.title} (${added.rule}).`;
  const { rule } = target.finding;
  return (await stillMatches(rescan, edit.after, target)) ? `${rule} still matches.` : undefined;
}
