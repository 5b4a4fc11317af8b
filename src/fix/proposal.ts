import { applyEdit, type Edit } from '../core/edit.js';
import type { Repair } from '../scan/scanner.js';
import type { Attempt } from './attempt.js';
import { inspectEdit } from './inspect.js';
import type { Rescan } from './rescan.js';
import type { Target } from './target.js';

/** A remedy that came with its finding: a scanner's repair, or a reviewer's edit. */
export type Proposal = Repair | Edit;

/** Offers a proposal without a test run. `reason` says why there was none. */
export async function offer(
  proposal: Proposal,
  target: Target,
  reason: string,
  rescan: Rescan,
): Promise<Attempt | undefined> {
  const before = target.file.head;
  if ('text' in proposal) {
    const edit = { before, after: { ...before, text: proposal.text } };
    const why = proposal.pushable ? reason : 'A tidy-up is only ever suggested.';
    return { edit, verdict: { kind: 'unverified', reason: why } };
  }

  const edited = applyEdit(before, proposal);
  if (edited.kind === 'failed') return undefined;
  const edit = { before, after: edited.file };
  const objection = await inspectEdit(edit, target, rescan);
  if (objection) return { edit, verdict: { kind: 'rejected', reason: objection } };
  return { edit, verdict: { kind: 'unverified', reason } };
}
