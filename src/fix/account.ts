import type { Suggestion } from '../core/records/finding.js';
import type { Patch } from '../core/records/patch.js';
import type { Fix } from '../core/records/report.js';
import type { SourceFile } from '../core/text/source.js';
import { rebase, TIGHT_CONTEXT, unifiedDiff } from '../gate/diff.js';
import { type Sealing, verdictOn } from '../gate/sealing.js';
import type { Layer } from '../gate/stack.js';
import type { Target } from '../gate/target.js';
import type { Refused } from './proposal.js';
import { suggestionOf } from './suggestion.js';

/** What a report says of one finding's fix. */
export interface Account {
  readonly fix: Fix;
  readonly suggestion?: Suggestion;
}

export function accountOfRefused({ finding, file }: Target, { edit, refusal }: Refused): Account {
  const isEmpty = edit.before.text === edit.after.text;
  const rebased = rebase(edit, file.head);
  const diff = isEmpty ? '' : unifiedDiff([rebased]);
  const fix = { findingId: finding.id, reason: refusal.reason, diff };
  if (refusal.kind === 'rejected') return { fix: { ...fix, status: 'rejected' } };
  return { fix: { ...fix, status: 'suggested' }, suggestion: suggestionOf(rebased) };
}

export function accountOfMended(
  { finding }: Target,
  layer: Layer,
  layers: readonly Layer[],
  sealing: Sealing,
): Account {
  const findingId = finding.id;
  const isOwn = layer.findingId === findingId;
  const { patch, sharesFile } = onHead(layer, layers);
  // With little context, the fixes of one file also apply one after another.
  const diff = unifiedDiff(patch, sharesFile ? TIGHT_CONTEXT : undefined);
  const { before, after } = patch[0] ?? {};
  const suggestion = isOwn && before && after ? suggestionOf({ before, after }) : undefined;
  const verdict = verdictOn(layer, sealing);
  if ('reason' in verdict) {
    return {
      fix: { findingId, status: 'suggested', reason: verdict.reason, diff, held: true },
      suggestion,
    };
  }
  const evidence = isOwn ? layer.evidence : 'The fix of another finding mends this too.';
  const verification = `${evidence} ${verdict.evidence}`;
  return { fix: { findingId, status: 'verified', diff, verification }, suggestion };
}

function onHead(layer: Layer, layers: readonly Layer[]): { patch: Patch; sharesFile: boolean } {
  const versionsOf = ({ path }: SourceFile): SourceFile[] =>
    layers.flatMap(({ patch }) =>
      patch.flatMap(({ before }) => (before?.path === path ? before : [])),
    );
  const patch = layer.patch.map(({ before, after }) =>
    before ? rebase({ before, after }, versionsOf(before)[0] ?? before) : { after },
  );
  return { patch, sharesFile: patch.some(({ after }) => versionsOf(after).length > 1) };
}
