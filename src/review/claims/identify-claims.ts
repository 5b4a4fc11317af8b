import { digestOf } from '../../core/digest.js';
import { type Change, readChangedFile } from '../../core/records/change.js';
import { type Finding, type FindingDraft, SEVERITIES } from '../../core/records/finding.js';
import { identifyFinding } from '../../syntax/finding-id.js';
import type { DuplicateVerdicts } from '../merge-duplicates.js';
import type { UpheldClaim } from './judge-claims.js';

interface IdentifiedClaims {
  readonly upheld: readonly (UpheldClaim & { readonly finding: Finding })[];
  readonly duplicateVerdicts: DuplicateVerdicts;
}

/** Gives each claim an id, and restates by those ids which claims the judge takes for one fault. */
export async function identifyClaims(
  claims: readonly UpheldClaim[],
  change: Change,
): Promise<IdentifiedClaims> {
  const ids = new Map<FindingDraft, string>();
  const upheld = [];
  const rankOf = ({ severity }: UpheldClaim): number => SEVERITIES.indexOf(severity);
  for (const claim of claims.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const { finding: draft, severity } = claim;
    const finding = await identifyFinding(
      { ...draft, severity },
      await readChangedFile(change, draft.path),
    );
    // An id comes from the line and the reviewer, and one reviewer may find two faults on a line.
    let { id } = finding;
    while ([...ids.values()].includes(id)) id = digestOf(id, id.length);
    ids.set(draft, id);
    upheld.push({ ...claim, finding: { ...finding, id } });
  }

  const idOf = (item: FindingDraft & { readonly id?: string }): string | undefined =>
    ids.get(item) ?? item.id;
  const verdicts = upheld.map(
    ({ finding, sameAs, seenWith }) =>
      [
        finding.id,
        { sameAs: sameAs && idOf(sameAs), seenWith: seenWith.flatMap((item) => idOf(item) ?? []) },
      ] as const,
  );
  return { upheld, duplicateVerdicts: new Map(verdicts) };
}
