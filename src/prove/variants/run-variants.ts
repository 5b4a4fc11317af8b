import type { SecondInstall } from '../../core/ports/tests.js';
import type { FileWrite } from '../../core/records/change.js';
import { type ObservedOutcome, observationsOf } from '../../core/records/observations.js';
import {
  baseOverlayWithNewHelpers,
  baseOverlayWithRenames,
} from '../compare/confirm-differences.js';
import type { TestedProject } from '../tested-project.js';
import type { Coverage } from './affected-code.js';
import { outcomesByVariant, type SideOutcomes, writeBatches } from './batches.js';
import { listDiffering } from './judge/find-differences.js';
import { fitVariants, type RoundLimits } from './plan/fit-variants.js';
import type { PlanContext } from './plan/plan-variants.js';
import type { PlannedVariant } from './plan/variant.js';
import { withoutParameterNames } from './route-requests.js';
import type { VariantResult } from './variant-result.js';

/** A test's time is only an estimate, so more is planned than fits, and the head's run stops on time. */
const OVERPLANNING = 2;
/** The base runs what the head has run, and may be this much slower. */
const BASE_MARGIN = 3;

interface RoundOptions extends RoundLimits {
  readonly coverage: readonly string[];
  readonly secondInstall?: SecondInstall;
}

interface Round {
  /** Of the variants that ran on the head. */
  readonly results: VariantResult[];
  /** How much sooner it ended than if the sides had taken turns. */
  readonly savedMs: number;
}

/** Runs as many of the variants as each side has time for. */
export async function runVariants(
  project: TestedProject,
  { writer, recording, affected }: PlanContext,
  variants: readonly PlannedVariant[],
  { coverage, secondInstall, ...limits }: RoundOptions,
): Promise<Round> {
  const { sideMs } = limits;
  const keyed = variants.map((variant, at) => ({ ...variant, key: `v${at}` }));
  const fitted = fitVariants(keyed, { ...limits, sideMs: OVERPLANNING * sideMs }, recording);
  if (fitted.groups.length === 0) return { results: [], savedMs: 0 };
  const { files, keysByTest } = await writeBatches(project, writer, fitted.groups);
  const baseOverlay = await baseOverlayWithRenames(project);

  const start = performance.now();
  const batch = {
    select: [...keysByTest.keys()],
    observe: { records: false, stopAfterMs: sideMs },
  };
  const running = project.run({ ...batch, overlay: files, coverage });
  secondInstall?.prepare(recording.startMs + Math.min(sideMs, fitted.milliseconds));
  const timeoutMs = BASE_MARGIN * (recording.startMs + sideMs);
  const [headRun, secondRun] = await Promise.all([
    running,
    secondInstall?.runDuring(running, { ...batch, overlay: [...baseOverlay, ...files], timeoutMs }),
  ]);
  const onHead = outcomesByVariant(headRun);
  const onBase = outcomesByVariant(secondRun);
  const baseRoutes = [...(recording.baseRoutes ?? observationsOf(secondRun ?? {}, 'route'))];
  const results = () =>
    pairSides(keyed, { onHead, onBase, baseRoutes, coverage: headRun.coverage });

  async function runOnBase(overlay: readonly FileWrite[], keys: readonly string[]) {
    const wanted = new Set(keys);
    const run = await project.run({
      overlay: [...overlay, ...files],
      select: batch.select.filter((id) => keysByTest.get(id)?.some((key) => wanted.has(key))),
      observe: { records: false, stopAfterMs: BASE_MARGIN * sideMs, variants: keys },
    });
    for (const key of keys) onBase.delete(key);
    for (const [key, outcomes] of outcomesByVariant(run)) onBase.set(key, outcomes);
    if (!recording.baseRoutes) baseRoutes.push(...observationsOf(run, 'route'));
  }

  // The second install has other paths and file times, so it can only show that the sides agree.
  const differing = secondRun ? listDiffering(results(), affected) : [];
  const differingKeys = new Set(differing.map(({ key }) => key));
  const keysToRun = [...onHead].flatMap(([key, head]) =>
    endAlike(onBase.get(key), head) && !differingKeys.has(key) ? [] : key,
  );
  if (keysToRun.length > 0) await runOnBase(baseOverlay, keysToRun);

  const failed = [...keysByTest.values()]
    .filter((keys) => !keys.some((key) => onBase.has(key)))
    .flatMap((keys) => keys.filter((key) => onHead.has(key)));
  const withHelpers = failed.length > 0 && (await baseOverlayWithNewHelpers(project));
  if (withHelpers) await runOnBase(withHelpers, failed);

  const savedMs = secondRun ? 2 * headRun.milliseconds - (performance.now() - start) : 0;
  return { results: results(), savedMs: Math.max(0, savedMs) };
}

interface Sides {
  readonly onHead: ReadonlyMap<string, SideOutcomes>;
  readonly onBase: ReadonlyMap<string, SideOutcomes>;
  readonly baseRoutes: readonly { readonly method: string; readonly path: string }[];
  readonly coverage: Coverage;
}

function pairSides(variants: readonly PlannedVariant[], sides: Sides): VariantResult[] {
  const { onHead, onBase, baseRoutes, coverage } = sides;
  const shapeOf = (route: Sides['baseRoutes'][number]) =>
    `${route.method} ${withoutParameterNames(route.path)}`;
  const shapes = new Set(baseRoutes.map(shapeOf));
  return variants.flatMap((variant) => {
    const head = onHead.get(variant.key);
    const routeEntry = variant.seed?.routeEntry;
    const base: SideOutcomes = onBase.get(variant.key) ?? new Map();
    const isKnown = !routeEntry || shapes.size === 0 || shapes.has(shapeOf(routeEntry));
    // If the base crashes in the same way, one of its routes has taken the request.
    const isNewRoute = !isKnown && !crashAlike(base.get(0), head?.get(0));
    return head ? { variant, head, base, coverage, isNewRoute } : [];
  });
}

/** A base that fails or hangs is no difference, but in the second install it could hide one. */
function endAlike(base: SideOutcomes | undefined, head: SideOutcomes): boolean {
  const endingsOf = (outcomes: SideOutcomes) =>
    JSON.stringify(
      [...outcomes].map(([step, it]) => [step, it.status, it.error?.classes[0], it.hangs]),
    );
  return base !== undefined && endingsOf(base) === endingsOf(head);
}

function crashAlike(base?: ObservedOutcome, head?: ObservedOutcome): boolean {
  if (base?.error) return base.error.classes[0] === head?.error?.classes[0];
  return base?.status === 500 && head?.status === 500;
}
