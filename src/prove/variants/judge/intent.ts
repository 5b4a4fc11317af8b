import { isTestFile } from '../../../core/paths/file-roles.js';
import type { Change } from '../../../core/records/change.js';
import type { SeedTest } from '../../../core/records/variants.js';
import { wordsIn } from '../../reach/changed-code.js';
import type { AffectedCode } from '../affected-code.js';
import { isChangedTest } from '../choose-tests.js';
import { isAnonymous } from '../plan/caller-edits.js';
import type { PlannedVariant } from '../plan/variant.js';
import type { VariantResult } from '../variant-result.js';
import { isAccessIntended } from './intended-access.js';
import type { JudgedResult } from './to-difference.js';

/** The author expects a difference that a test of the change shows, since that passes on the head. */
export function intentOf(
  change: Change,
  affected: AffectedCode,
  judged: readonly JudgedResult[],
  all: readonly VariantResult[],
) {
  const asserted = judged.filter(
    ({ variant }) =>
      isUnedited(variant) &&
      (isChangedTest(change, variant.test) || hasChangedRow(change, variant.test)),
  );
  const opened = judged.filter(({ verdict }) => verdict.kind === 'access');
  const handlers = new Set(opened.map(({ variant }) => variant.seed?.routeEntry?.handler.name));
  const isOnlyOne = handlers.size === 1 && !all.some(({ isNewRoute }) => isNewRoute);
  const meant = new Set(asserted.map(groupKeyOf));
  const oldWords = new Set(affected.files.flatMap(({ base }) => wordsIn(base?.text ?? '')));
  const newWords = new Set(wordsIn(affected.changedText).filter((word) => !oldWords.has(word)));
  // The base ignores an option that the change adds.
  const usesNewOption = ({ recorded, steps }: PlannedVariant) =>
    recorded &&
    steps.some(({ text }) => text.match(/\w+(?=: )/g)?.some((key) => newWords.has(key)));
  return (result: JudgedResult): boolean => {
    if (meant.has(groupKeyOf(result))) return true;
    if (result.verdict.kind === 'outcome' && usesNewOption(result.variant)) return true;
    const { seed } = result.variant;
    const names = `${seed?.route} ${seed?.routeEntry?.handler.name}`;
    const route = { names, isOnlyOne, isAnonymous: isAnonymous(result.variant) };
    return result.verdict.kind === 'access' && isAccessIntended(change.whole ?? change, route);
  };
}

/** A table may be in any file of the tests. */
function hasChangedRow({ touchedPaths }: Change, { origin }: SeedTest): boolean {
  return origin === 'table' && touchedPaths.some(isTestFile);
}

export function isUnedited({ edits, seed }: PlannedVariant): boolean {
  return edits.length === 0 && !seed?.isInvented;
}

export function groupKeyOf({ subject, verdict }: JudgedResult): string {
  return `${subject} ${verdict.kind} ${verdict.cause}`;
}
