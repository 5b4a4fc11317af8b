import type { FileWrite } from '../../core/records/change.js';
import { type ObservedOutcome, observationsOf } from '../../core/records/observations.js';
import {
  baseOverlayWithNewHelpers,
  baseOverlayWithRenames,
} from '../compare/confirm-differences.js';
import type { TestedProject } from '../tested-project.js';
import type { Coverage } from './affected-code.js';
import { outcomesByVariant, runOnHead, type SideOutcomes } from './batches.js';
import { fitVariants, type RoundLimits } from './plan/fit-variants.js';
import type { PlanContext } from './plan/plan-variants.js';
import type { PlannedVariant } from './plan/variant.js';
import { withoutParameterNames } from './route-requests.js';

/** A test's time is only an estimate, so more is planned than fits, and the head's run stops on time. */
const OVERPLANNING = 2;
/** The base runs what the head has run, and may be this much slower. */
const BASE_MARGIN = 3;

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

/** Runs as many of the variants as each side has time for. Returns those that ran on the head. */
export async function runVariants(
  project: TestedProject,
  { writer, recording }: PlanContext,
  variants: readonly PlannedVariant[],
  { coverage, ...limits }: RoundLimits & { readonly coverage: readonly string[] },
): Promise<VariantResult[]> {
  const keyed = variants.map((variant, at) => ({ ...variant, key: `v${at}` }));
  const fitted = fitVariants(keyed, { ...limits, sideMs: OVERPLANNING * limits.sideMs }, recording);
  const ofHead = await runOnHead(project, writer, fitted, { stopAfterMs: limits.sideMs, coverage });
  const { files, keysByTest, run: headRun, outcomes: onHead } = ofHead;
  const ranIn = (outcomes: typeof onHead, id: string) =>
    keysByTest.get(id)?.some((key) => outcomes.has(key));
  const ran = [...keysByTest.keys()].filter((id) => ranIn(onHead, id));
  if (!headRun || ran.length === 0) return [];
  const runOnBase = (overlay: readonly FileWrite[], ids: readonly string[]) =>
    project.run({
      overlay: [...overlay, ...files],
      select: ids,
      observe: {
        records: false,
        stopAfterMs: BASE_MARGIN * limits.sideMs,
        variants: [...onHead.keys()],
      },
    });
  const baseRun = await runOnBase(await baseOverlayWithRenames(project), ran);
  const firstOnBase = outcomesByVariant(baseRun);
  const failed = ran.filter((id) => !ranIn(firstOnBase, id));
  const withHelpers = failed.length > 0 && (await baseOverlayWithNewHelpers(project));
  const retried = withHelpers ? outcomesByVariant(await runOnBase(withHelpers, failed)) : [];
  const onBase = new Map([...firstOnBase, ...retried]);
  const shapeOf = (method: string, path: string) => `${method} ${withoutParameterNames(path)}`;
  const baseRoutes = new Set(
    (recording.baseRoutes ?? observationsOf(baseRun, 'route')).map((it) =>
      shapeOf(it.method, it.path),
    ),
  );

  return keyed.flatMap((variant) => {
    const head = onHead.get(variant.key);
    const routeEntry = variant.seed?.routeEntry;
    const base: SideOutcomes = onBase.get(variant.key) ?? new Map();
    const isKnown =
      !routeEntry ||
      baseRoutes.size === 0 ||
      baseRoutes.has(shapeOf(routeEntry.method, routeEntry.path));
    // If the base crashes in the same way, one of its routes has taken the request.
    const isNewRoute = !isKnown && !crashAlike(base.get(0), head?.get(0));
    return head ? { variant, head, base, coverage: headRun.coverage, isNewRoute } : [];
  });
}

function crashAlike(base?: ObservedOutcome, head?: ObservedOutcome): boolean {
  if (base?.error) return base.error.classes[0] === head?.error?.classes[0];
  return base?.status === 500 && head?.status === 500;
}
