import { groupBy } from '../../../core/group-by.js';
import { memoizeWeakly } from '../../../core/memoize.js';
import { isTestFile } from '../../../core/paths/file-roles.js';
import { readSource, type Snapshot } from '../../../core/records/change.js';
import type { ObservedOutcome, RecordedRoute } from '../../../core/records/observations.js';
import { soleCodeOf } from '../../../core/records/request-values.js';
import type { CallReader, CallSeed, VariantWriter } from '../../../core/records/variants.js';
import { languageOf } from '../../../syntax/languages.js';
import { findDependentFiles } from '../../reach/dependent-files.js';
import type { TestedProject } from '../../tested-project.js';
import { outcomesByVariant, writeBatches } from '../batches.js';
import { ANONYMOUS } from '../plan/caller-edits.js';
import { uneditedTest } from '../plan/plan-variants.js';
import type { PlannedVariant } from '../plan/variant.js';
import type { Recording, TestedRequest } from '../recording.js';

/** What compiling and reporting a variant add to its own time. */
const OVERHEAD_MS = 0.6;
const MAX_TESTS = 5000;
const NOT_THE_APPLICATION = /(^|\/)(examples?|benchmarks?|docs?|scripts)\//;

/** A seed that is no request to the application, with what it gave on the head. */
export interface RecordedCall {
  readonly variant: PlannedVariant & { readonly test: CallSeed };
  readonly outcome: ObservedOutcome;
}

export interface ApplicationRoutes {
  readonly head: readonly RecordedRoute[];
  readonly base: readonly RecordedRoute[];
}

export async function readApplicationRoutes(
  { change, owns, runner }: TestedProject,
  reader: CallReader,
): Promise<ApplicationRoutes> {
  const { graph } = await findDependentFiles(change);
  const isOwn = (path: string) =>
    owns(path) &&
    runner.canCheck(path) &&
    languageOf(path) &&
    !isTestFile(path) &&
    !NOT_THE_APPLICATION.test(path);
  const files = [...graph.files.values()].filter(({ path }) => isOwn(path));
  const readOld = (base: Snapshot) =>
    change.touchedPaths.filter(isOwn).map((it) => readSource(base, it));
  const old = (await Promise.all(change.base ? readOld(change.base) : [])).flatMap(
    (it) => it ?? [],
  );
  const unchanged = files.filter(({ path }) => !change.touchedPaths.includes(path));
  return {
    head: await reader.readRoutes(files),
    base: await reader.readRoutes([...unchanged, ...old]),
  };
}

/** Runs each seed alone on the head. That shows which of them work outside their tests, and what they reach. */
export async function recordCalls(
  project: TestedProject,
  { writer, reader }: { readonly writer: VariantWriter; readonly reader: CallReader },
  seeds: readonly CallSeed[],
  { routes, stopAfterMs }: { readonly routes: ApplicationRoutes; readonly stopAfterMs: number },
): Promise<{ readonly recording: Recording; readonly calls: readonly RecordedCall[] }> {
  const routeOf = memoizeWeakly(({ request }: CallSeed) =>
    routes.head.find((it) => request && matches(it, request)),
  );
  const variants = seeds.map((seed, at) => {
    const variant = { ...uneditedTest(seed), test: seed, key: `s${at}` };
    const isToApplication = seed.request && (!seed.definesHandlers || routeOf(seed));
    return isToApplication
      ? { ...variant, steps: variant.steps.slice(0, -1), request: seed.request }
      : variant;
  });
  const coverage = project.code.flatMap(({ path, kind }) => (kind ? [] : path));
  const groups = variants.map((variant) => [variant] as const);
  const { files, keysByTest } = await writeBatches(project, writer, groups);
  const batch = { overlay: files, select: [...keysByTest.keys()], coverage };
  const observe = { records: false, stopAfterMs };
  const run = groups.length > 0 ? await project.run({ ...batch, observe }) : undefined;
  const outcomes = outcomesByVariant(run);

  const ended = variants.flatMap((variant) => {
    const outcome = outcomes.get(variant.key)?.get(variant.request ? 0 : variant.steps.length - 1);
    return outcome && !outcome.hangs ? { variant, outcome } : [];
  });
  const requests: TestedRequest[] = [];
  for (const { variant, outcome } of ended.filter(
    (it) => it.variant.request && it.outcome.status,
  )) {
    const seed = await reader.withParts(variant.test);
    requests.push(...toRequest(seed, variant.key, outcome, routeOf(variant.test)));
  }
  const times = new Map(
    ended.map(({ variant, outcome }) => [variant.test.recorded.id, outcome.milliseconds]),
  );
  const usual = medianByFile(ended);
  const totalMs = [...times.values()].reduce((sum, time) => sum + time + OVERHEAD_MS, 0);
  const recording: Recording = {
    tests: new Map(requests.map(({ test, seedTest }) => [test, seedTest])),
    requests,
    routes: routes.head,
    baseRoutes: routes.base,
    coverage: run?.coverage ?? new Map(),
    startMs: Math.max(0, (run?.milliseconds ?? 0) - totalMs),
    maxTests: MAX_TESTS,
    // A file's first call also loads code.
    costOf: ({ recorded, file }) =>
      OVERHEAD_MS + Math.min(times.get(recorded.id) ?? 0, 3 * (usual.get(file.path) ?? 0)),
  };
  return { recording, calls: ended.filter(({ variant }) => !variant.request) };
}

function medianByFile(ended: readonly RecordedCall[]): Map<string, number> {
  const byFile = [...groupBy(ended, ({ variant }) => variant.test.file.path)];
  return new Map(
    byFile.map(([path, all]) => {
      const times = all.map(({ outcome }) => outcome.milliseconds).sort((a, b) => a - b);
      return [path, times[Math.floor((times.length - 1) / 2)] ?? 0];
    }),
  );
}

function matches(
  route: RecordedRoute,
  { method, path }: NonNullable<CallSeed['request']>,
): boolean {
  const [own = [], asked = []] = [route.path, path].map((it) => it.split('/').filter(Boolean));
  const fits =
    own.length === asked.length && own.every((it, at) => it.includes('{') || it === asked[at]);
  return route.method === method && fits;
}

function toRequest(
  seed: CallSeed,
  label: string,
  outcome: ObservedOutcome,
  route?: RecordedRoute,
): TestedRequest[] {
  const { request, statements, recorded } = seed;
  if (!request) return [];
  const template = route?.path.split('/') ?? [];
  const ids = request.path.split('/').flatMap((segment, at) => {
    const code = soleCodeOf(segment);
    const name = template[at]?.replaceAll(/[{}]/g, '') ?? 'id';
    return code ? ({ code, name, owner: template[at - 1] ?? '', type: 'text' } as const) : [];
  });
  // The request is no part of its own set-up, but its lines tell whether the change edits it.
  const setUp = statements.map((it) => (it.checked ? { ...it, checked: '' } : it));
  return [
    {
      kind: 'request',
      test: recorded.id,
      seedTest: { ...seed, statements: setUp },
      label,
      line: Number.MAX_SAFE_INTEGER,
      request,
      route: route?.path,
      outcome,
      ids,
      callers: [{ name: ANONYMOUS, statements: [], client: request.client.code }],
      states: [],
      growths: [],
    },
  ];
}
