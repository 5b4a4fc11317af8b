import { applyEdit, type Edit } from '../core/text/edit.js';
import { splitLines } from '../core/text/lines.js';
import { withLines } from '../core/text/rewrite.js';
import type { SourceFile } from '../core/text/source.js';
import { inspectEdit } from '../gate/inspect.js';
import { matchesAt, type Rescan } from '../gate/rescan.js';
import { type Refusal, unverified } from '../gate/stack.js';
import type { FileEdit, Target } from '../gate/target.js';
import type { Repair } from '../scan/scanner.js';

/** A remedy that came with its finding: a scanner's repair, or a reviewer's edit. */
export type Proposal = Repair | Edit;

/** An edit that is not to be pushed, and why. */
export interface Refused {
  readonly kind: 'refused';
  readonly edit: FileEdit;
  readonly refusal: Refusal;
}

/** Offers a proposal without a test run. `reason` says why there was none. */
export async function offer(
  proposal: Proposal,
  target: Target,
  reason: string,
  rescan: Rescan,
): Promise<Refused | undefined> {
  const before = target.file.head;
  if ('text' in proposal) {
    const after = (await repair(target, before, rescan))?.file ?? repaired(before, proposal);
    const refusal = unverified(proposal.pushable ? reason : 'A tidy-up is only ever suggested.');
    return { kind: 'refused', edit: { before, after }, refusal };
  }

  const edited = applyEdit(before, proposal);
  if (edited.kind === 'failed') return undefined;
  const edit = { before, after: edited.file };
  const objection = await inspectEdit(edit, target, rescan);
  const refusal = objection?.kind === 'rejected' ? objection : unverified(reason);
  return { kind: 'refused', edit, refusal };
}

/** A version of the target's file with the scanner's own repairs. One line may need several. */
export async function repair(
  target: Target,
  version: SourceFile,
  rescan: Rescan,
): Promise<{ file: SourceFile; pushable: boolean } | undefined> {
  const [first, ...others] = await repairsAt(target, version, rescan);
  if (!first) return undefined;
  let file = repaired(version, first);
  for (let left = others.length; left > 0; left -= 1) {
    const [next] = await repairsAt(target, file, rescan);
    if (next) file = repaired(file, next);
  }
  return { file, pushable: first.pushable };
}

async function repairsAt(target: Target, version: SourceFile, rescan: Rescan): Promise<Repair[]> {
  const { rule, evidence } = target.finding;
  const matches = await matchesAt(rescan, version, target);
  const own = matches.filter(({ finding }) => finding.rule === rule);
  if (own.length > 0 || evidence.kind === 'scanned')
    return own.flatMap((match) => match.repair ?? []);
  // A failing test may have been merged with the scanner's finding on its line.
  return matches.flatMap((match) => (match.repair?.pushable ? match.repair : []));
}

/** A scanner writes new lines with the ending of the file's first, which may not be their neighbour's. */
function repaired(file: SourceFile, { text }: Repair): SourceFile {
  return withLines(file, splitLines(text));
}
