import { groupBy, groupByJson } from '../../core/group-by.js';
import type { TestRun } from '../../core/ports/tests.js';
import type { FileWrite } from '../../core/records/change.js';
import { type ObservedOutcome, observationsOf } from '../../core/records/observations.js';
import { newSource } from '../../core/text/source.js';
import {
  baseOverlayWithNewHelpers,
  baseOverlayWithRenames,
} from '../compare/confirm-differences.js';
import { overlayOf } from '../test-writing/test-file.js';
import type { TestedProject } from '../tested-project.js';
import type { Coverage } from './affected-code.js';
import { isChangedTest } from './choose-tests.js';
import { fitVariants, type RoundLimits } from './plan/fit-variants.js';
import type { PlanContext } from './plan/plan-variants.js';
import { cleansUp, type PlannedVariant } from './plan/variant.js';
import { withoutParameterNames } from './route-requests.js';

/** A test's time is only an estimate, so more is planned than fits, and the head's run stops on time. */
const OVERPLANNING = 2;
/** The base runs what the head has run, and may be this much slower. */
const BASE_MARGIN = 3;

/** What a variant observed on one side, by step. */
type SideOutcomes = ReadonlyMap<number, ObservedOutcome>;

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
  const files: FileWrite[] = [];
  const select: string[] = [];
  const keysByTest = new Map<string, string[]>();
  const planned = { ...limits, sideMs: OVERPLANNING * limits.sideMs };
  // A variant ends at its request, so what its test would have undone stays for those after it.
  const fitted = fitVariants(keyed, planned, recording).sort(
    ([a], [b]) => Number(cleansUp(a)) - Number(cleansUp(b)),
  );
  // The variants of one file share its fixtures, which can take longer than they do. A changed test
  // is kept apart, since it may import a name that the base lacks.
  const batches = groupByJson(fitted, ([it]) => [
    it.test.file.path,
    cleansUp(it),
    isChangedTest(project.change, it.test) && it.test.name,
  ]);
  for (const groups of batches.values()) {
    const source = groups[0][0].test.file;
    const { text, names } = await writer.writeBatch(source, groups);
    // Runners run files in the order of their names, so the best seeds get the lowest numbers.
    const topic = `variants_${String(files.length).padStart(2, '0')}`;
    const path = project.runner.newTestPath(topic, source.path);
    files.push(...overlayOf(newSource(path, text)));
    for (const [at, name] of names.entries()) {
      select.push(`${path}::${name}`);
      keysByTest.set(`${path}::${name}`, groups[at]?.map(({ key }) => key) ?? []);
    }
  }
  if (select.length === 0) return [];

  const observe = { records: false, stopAfterMs: limits.sideMs };
  const headRun = await project.run({ overlay: files, select, coverage, observe });
  const onHead = outcomesByVariant(headRun);
  const ranIn = (outcomes: typeof onHead, id: string) =>
    keysByTest.get(id)?.some((key) => outcomes.has(key));
  const ran = select.filter((id) => ranIn(onHead, id));
  if (ran.length === 0) return [];
  const runOnBase = (overlay: readonly FileWrite[], ids: readonly string[]) =>
    project.run({
      overlay: [...overlay, ...files],
      select: ids,
      observe: { ...observe, stopAfterMs: BASE_MARGIN * limits.sideMs },
    });
  const baseRun = await runOnBase(await baseOverlayWithRenames(project), ran);
  const firstOnBase = outcomesByVariant(baseRun);
  const failed = ran.filter((id) => !ranIn(firstOnBase, id));
  const withHelpers = failed.length > 0 && (await baseOverlayWithNewHelpers(project));
  const retried = withHelpers ? outcomesByVariant(await runOnBase(withHelpers, failed)) : [];
  const onBase = new Map([...firstOnBase, ...retried]);
  const shapeOf = (method: string, path: string) => `${method} ${withoutParameterNames(path)}`;
  const baseRoutes = new Set(
    observationsOf(baseRun, 'route').map((it) => shapeOf(it.method, it.path)),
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

function outcomesByVariant(run: TestRun): Map<string, SideOutcomes> {
  const byVariant = [...groupBy(observationsOf(run, 'outcome'), ({ variant }) => variant)];
  return new Map(
    byVariant.map(([key, all]) => {
      const bySteps = [...groupBy(all, ({ step }) => step)];
      return [key, new Map(bySteps.map(([step, [first]]) => [step, first.outcome]))];
    }),
  );
}
