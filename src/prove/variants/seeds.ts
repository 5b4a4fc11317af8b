import { groupBy, groupByJson } from '../../core/group-by.js';
import { interleave } from '../../core/interleave.js';
import { memoize } from '../../core/memoize.js';
import { readChangedFile } from '../../core/records/change.js';
import type { RecordedRoute } from '../../core/records/observations.js';
import type { ChangedLine } from '../reach/changed-code.js';
import type { TestedProject } from '../tested-project.js';
import {
  type AffectedCode,
  changedLinesRun,
  functionLinesRun,
  type RouteHandler,
  readHandler,
} from './affected-code.js';
import { asRefusedCaller, withMostRows } from './borrowed-seeds.js';
import { isChangedTest } from './choose-tests.js';
import type { Recording, TestedRequest } from './recording.js';
import { inventedSeed, isRefused, type RequestSeed, routeNameOf } from './request-seed.js';
import { requestForRoute } from './route-requests.js';

const MAX_RECORDED_SEEDS = 14;
const MAX_ROUTE_SEEDS = 8;
const MAX_PER_ROUTE = 3;
const MAX_INTENT_SEEDS = 20;
const UNKNOWN_DISTANCE = 5;
const METHOD_NOT_ALLOWED = 405;
/** Some frameworks pass every method to a handler, which then ignores all but GET. */
const TAKES_OTHER_METHODS = /\b(class|post|put|patch|delete|methods?|form|body|json)\b|_POST/i;

interface ChosenSeeds {
  /** The recorded requests that are nearest to the change, and one for each such route with none. */
  readonly varied: readonly RequestSeed[];
  /** Among them, other requests of the change's own tests, which show what its author expects. */
  readonly unvaried: readonly RequestSeed[];
  /** A request that the base can make too. It shows the base's routes, if all others need new code. */
  readonly old?: RequestSeed;
}

export async function chooseSeeds(
  project: TestedProject,
  affected: AffectedCode,
  { routes, requests, coverage }: Recording,
): Promise<ChosenSeeds> {
  const known = new Map<string, { routeEntry: RecordedRoute; handler: RouteHandler }>();
  const readFile = memoize((path: string) => readChangedFile(project.change, path));
  for (const routeEntry of routes) {
    const handler = await readHandler(
      await readFile(routeEntry.handler.path),
      affected,
      routeEntry,
    );
    known.set(`${routeEntry.method} ${routeEntry.path}`, { routeEntry, handler });
  }
  const linesOf = ({ label }: TestedRequest) => functionLinesRun(affected, coverage, label);
  function distanceOf(request: TestedRequest): number | undefined {
    if (changedLinesRun(affected, coverage, request.label).length > 0) return 0;
    if (linesOf(request).length > 0) return 0.5;
    // A setting, a middleware or a template that is found by convention is named by no handler.
    const fallback =
      affected.isPartlyUnmeasured && !isRefused(request) ? UNKNOWN_DISTANCE : undefined;
    return known.get(routeNameOf(request))?.handler.distance ?? fallback;
  }

  const candidates = requests.flatMap((request) => {
    const distance = distanceOf(request);
    return distance === undefined || (distance > 0 && request.outcome.status === METHOD_NOT_ALLOWED)
      ? []
      : { ...request, ...known.get(routeNameOf(request)), isInvented: false, distance, turn: 0 };
  });
  const alike = groupByJson(candidates.sort(bestFirst), (it) => [
    routeNameOf(it),
    it.outcome.status,
    linesOf(it),
  ]);
  const byRoute = groupBy(
    [...alike.values()].map(([best]) => best),
    routeNameOf,
  );
  const recorded = interleave(
    rarestFirst([...byRoute.values()], ({ label }) =>
      changedLinesRun(affected, coverage, label),
    ).map((seeds) => seeds.slice(0, MAX_PER_ROUTE).map((seed, turn) => ({ ...seed, turn }))),
  );

  const served = new Set(requests.filter((it) => !isRefused(it)).map(routeNameOf));
  const invented = [...known].flatMap(([name, { routeEntry, handler }]) => {
    const { distance, text } = handler;
    const isUsed = routeEntry.method === 'GET' || TAKES_OTHER_METHODS.test(text);
    if (distance === undefined || served.has(name) || !isUsed) return [];
    const request = requestForRoute(routeEntry, requests);
    return request ? inventedSeed(request, { routeEntry, handler, distance }) : [];
  });
  const ofTests = nearestFirst(recorded).slice(0, MAX_RECORDED_SEEDS);
  const varied = [
    ...ofTests,
    ...nearestFirst(invented).slice(0, MAX_ROUTE_SEEDS),
    ...(affected.isPartlyUnmeasured ? withMostRows(ofTests, requests) : []),
  ];
  const ofChange = candidates.filter(
    (it) =>
      !varied.some(({ label, isInvented }) => label === it.label && !isInvented) &&
      isChangedTest(project.change, it.seedTest),
  );
  const intended = ofChange.slice(0, MAX_INTENT_SEEDS).map((seed) => ({ ...seed, distance: 0 }));
  const old = [...varied.filter(({ isInvented }) => !isInvented), ...requests].find(
    ({ seedTest }) => !isChangedTest(project.change, seedTest),
  );
  return {
    varied,
    unvaried: [...intended, ...asRefusedCaller(nearestFirst(varied), requests)],
    old: old && { isInvented: false, distance: 0, turn: 0, ...old },
  };
}

/** Every route runs a changed hook, and those must not crowd out one that has a change of its own. */
function rarestFirst(
  routes: readonly RequestSeed[][],
  linesOf: (seed: RequestSeed) => readonly ChangedLine[],
): RequestSeed[][] {
  const runs = routes.map((seeds) => ({ seeds, lines: new Set(seeds.flatMap(linesOf)) }));
  const byLine = groupBy(
    runs.flatMap(({ lines }) => [...lines]),
    (line) => line,
  );
  const routesRunning = (line: ChangedLine) => byLine.get(line)?.length ?? 0;
  return runs
    .map(({ seeds, lines }) => ({
      seeds,
      fewest: Math.min(routes.length, ...[...lines].map(routesRunning)),
    }))
    .sort((a, b) => a.fewest - b.fewest)
    .map(({ seeds }) => seeds);
}

function nearestFirst(seeds: readonly RequestSeed[]): RequestSeed[] {
  return seeds.toSorted((a, b) => Math.floor(a.distance) - Math.floor(b.distance));
}

/** A request that is served gets further into the code, and one with more fields has more to edit. */
function bestFirst(a: RequestSeed, b: RequestSeed): number {
  const size = ({ request, outcome }: RequestSeed) =>
    JSON.stringify([request.body, request.query, outcome.json, outcome.text]).length;
  return (
    a.distance - b.distance || Number(isRefused(a)) - Number(isRefused(b)) || size(b) - size(a)
  );
}
