import type { Coverage } from './affected-code.js';
import type { SideOutcomes } from './batches.js';
import type { PlannedVariant } from './plan/variant.js';

export interface VariantResult {
  readonly variant: PlannedVariant;
  readonly head: SideOutcomes;
  /** Empty if its set-up failed there. */
  readonly base: SideOutcomes;
  /** The head's, in which the variant's key is a label. */
  readonly coverage: Coverage;
  /** Whether the base is known to lack its route. */
  readonly isNewRoute: boolean;
}
