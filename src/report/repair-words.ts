import { type PatchScore, type Repair, WEIGHTS } from '../core/records/repair.js';

export const REPAIR_HEADLINES = {
  verified: 'Verified fix',
  unverified: 'Unverified patch',
  located: 'Likely places',
  failed: 'No fix',
} satisfies Record<Repair['outcome'], string>;

/** Such as `0.98 = 0.5 × 1.00 reproduction + 0.3 × 1.00 passes kept + 0.2 × 0.88 quality`. */
export function describeScore({
  total,
  reproduction,
  kept,
  semantic,
  quality,
}: PatchScore): string {
  const terms = [
    [WEIGHTS.reproduction, reproduction, 'reproduction'],
    [WEIGHTS.kept, kept, 'passes kept'],
    [WEIGHTS.semantic, semantic, "a model's opinion"],
    [WEIGHTS.quality, quality, 'quality'],
  ] as const;
  const sum = terms.flatMap(([weight, share, name]) =>
    share === undefined ? [] : `${weight} × ${share.toFixed(2)} ${name}`,
  );
  return `${total.toFixed(2)} = ${sum.join(' + ')}`;
}
