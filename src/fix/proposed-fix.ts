import type { Patch } from '../core/records/patch.js';
import { applyEdit, type Edit } from '../core/text/edit.js';
import { withLines } from '../core/text/line-diff.js';
import { splitLines } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import type { FixTarget } from '../gate/fix-target.js';
import { type Refusal, unverified } from '../gate/refusal.js';
import { inspectEdit } from '../gate/static/inspect-edit.js';
import { matchesAt, type Rescan } from '../gate/static/rescan.js';
import type { ScannerFix } from '../scan/scanner.js';

/** A fix that came with its finding: a scanner's repair, or a reviewer's edit. */
export type ProposedFix = ScannerFix | Edit;

/** A fix that is not to be pushed, and why. */
export interface RefusedEdit {
  readonly kind: 'refused';
  /** As they apply to the head. */
  readonly edits: Patch;
  readonly refusal: Refusal;
}

/** Suggests a proposal without a test run. `reason` says why there was none. */
export async function suggestProposal(
  proposal: ProposedFix,
  target: FixTarget,
  reason: string,
  rescan: Rescan,
): Promise<RefusedEdit | undefined> {
  const before = target.file.head;
  if ('text' in proposal) {
    const after =
      (await applyScannerFixes(target, before, rescan))?.file ?? applyScannerFix(before, proposal);
    const refusal = unverified(proposal.pushable ? reason : 'A tidy-up is only ever suggested.');
    return { kind: 'refused', edits: [{ before, after }], refusal };
  }

  const edited = applyEdit(before, proposal);
  if (edited.kind === 'failed') return undefined;
  const edit = { before, after: edited.file };
  const objection = await inspectEdit(edit, target, rescan);
  const refusal = objection?.kind === 'rejected' ? objection : unverified(reason);
  return { kind: 'refused', edits: [edit], refusal };
}

/** Applies the scanner's own repairs to a version of the target's file. A line may need several. */
export async function applyScannerFixes(
  target: FixTarget,
  version: SourceFile,
  rescan: Rescan,
): Promise<{ file: SourceFile; pushable: boolean } | undefined> {
  const [first, ...others] = await scannerFixesAt(target, version, rescan);
  if (!first) return undefined;
  let file = applyScannerFix(version, first);
  for (let left = others.length; left > 0; left -= 1) {
    const [next] = await scannerFixesAt(target, file, rescan);
    if (next) file = applyScannerFix(file, next);
  }
  return { file, pushable: first.pushable };
}

async function scannerFixesAt(
  target: FixTarget,
  version: SourceFile,
  rescan: Rescan,
): Promise<ScannerFix[]> {
  const { rule, evidence } = target.finding;
  const matches = await matchesAt(rescan, version, target);
  const own = matches.filter(({ finding }) => finding.rule === rule);
  if (own.length > 0 || evidence.kind === 'scanned')
    return own.flatMap((match) => match.repair ?? []);
  // A failing test may have been merged with the scanner's finding on its line.
  return matches.flatMap((match) => (match.repair?.pushable ? match.repair : []));
}

/** `withLines` gives new lines their neighbours' ending, where a scanner uses the first line's. */
function applyScannerFix(file: SourceFile, { text }: ScannerFix): SourceFile {
  return withLines(file, splitLines(text));
}
