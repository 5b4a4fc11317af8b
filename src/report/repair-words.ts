import type { PatchScore, Repair } from '../core/repair.js';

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
    [0.5, reproduction, 'reproduction'],
    [0.3, kept, 'passes kept'],
    [0.8, semantic, "a model's opinion"],
    [0.2, quality, 'quality'],
  ] as const;
  const sum = terms.flatMap(([weight, share, name]) =>
    share === undefined ? [] : `${weight} × ${share.toFixed(2)} ${name}`,
  );
  return `${total.toFixed(2)} = ${sum.join(' + ')}`;
}
