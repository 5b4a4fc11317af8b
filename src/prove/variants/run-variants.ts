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
  const [headRun, early] = await Promise.all([
    running,
    secondInstall?.runDuring(running, { ...batch, overlay: [...baseOverlay, ...files], timeoutMs }),
  ]);
  const onHead = outcomesByVariant(headRun);
  const onBase = outcomesByVariant(early);
  const routes = [...(recording.baseRoutes ?? observationsOf(early ?? {}, 'route'))];
  const results = () => pairSides(keyed, { onHead, onBase, routes, coverage: headRun.coverage });

  async function runOnBase(overlay: readonly FileWrite[], keys: readonly string[]) {
    const wanted = new Set(keys);
    const run = await project.run({
      overlay: [...overlay, ...files],
      select: batch.select.filter((id) => keysByTest.get(id)?.some((key) => wanted.has(key))),
      observe: { records: false, stopAfterMs: BASE_MARGIN * sideMs, variants: keys },
    });
    for (const key of keys) onBase.delete(key);
    for (const [key, outcomes] of outcomesByVariant(run)) onBase.set(key, outcomes);
    if (!recording.baseRoutes) routes.push(...observationsOf(run, 'route'));
  }

  // The second install has other paths and file times, so it can only show that the sides agree.
  const differing = new Set(early ? listDiffering(results(), affected).map(({ key }) => key) : []);
  const open = [...onHead.keys()].filter((key) => !onBase.has(key) || differing.has(key));
  if (open.length > 0) await runOnBase(baseOverlay, open);

  const failed = [...keysByTest.values()]
    .filter((keys) => !keys.some((key) => onBase.has(key)))
    .flatMap((keys) => keys.filter((key) => onHead.has(key)));
  const withHelpers = failed.length > 0 && (await baseOverlayWithNewHelpers(project));
  if (withHelpers) await runOnBase(withHelpers, failed);

  const savedMs = early ? 2 * headRun.milliseconds - (performance.now() - start) : 0;
  return { results: results(), savedMs: Math.max(0, savedMs) };
}

interface Sides {
  readonly onHead: ReadonlyMap<string, SideOutcomes>;
  readonly onBase: ReadonlyMap<string, SideOutcomes>;
  /** The base's. */
  readonly routes: readonly { readonly method: string; readonly path: string }[];
  readonly coverage: Coverage;
}

function pairSides(variants: readonly PlannedVariant[], sides: Sides): VariantResult[] {
  const { onHead, onBase, routes, coverage } = sides;
  const shapeOf = (route: Sides['routes'][number]) =>
    `${route.method} ${withoutParameterNames(route.path)}`;
  const baseRoutes = new Set(routes.map(shapeOf));
  return variants.flatMap((variant) => {
    const head = onHead.get(variant.key);
    const routeEntry = variant.seed?.routeEntry;
    const base: SideOutcomes = onBase.get(variant.key) ?? new Map();
    const isKnown = !routeEntry || baseRoutes.size === 0 || baseRoutes.has(shapeOf(routeEntry));
    // If the base crashes in the same way, one of its routes has taken the request.
    const isNewRoute = !isKnown && !crashAlike(base.get(0), head?.get(0));
    return head ? { variant, head, base, coverage, isNewRoute } : [];
  });
}

function crashAlike(base?: ObservedOutcome, head?: ObservedOutcome): boolean {
  if (base?.error) return base.error.classes[0] === head?.error?.classes[0];
  return base?.status === 500 && head?.status === 500;
}
