import { groupBy, groupByJson } from '../../core/group-by.js';
import { interleave } from '../../core/interleave.js';
import { memoize } from '../../core/memoize.js';
import { readChangedFile } from '../../core/records/change.js';
import type { RecordedRequest, RecordedRoute } from '../../core/records/observations.js';
import { codeIn } from '../../core/records/request-values.js';
import type { TestedProject } from '../tested-project.js';
import {
  type AffectedCode,
  changedLinesRun,
  functionLinesRun,
  type RouteHandler,
  readHandler,
} from './affected-code.js';
import { isChangedTest } from './choose-tests.js';
import type { Recording, TestedRequest } from './recording.js';
import { requestForRoute } from './route-requests.js';

const MAX_RECORDED_SEEDS = 14;
const MAX_ROUTE_SEEDS = 8;
const MAX_PER_ROUTE = 3;
const MAX_INTENT_SEEDS = 20;
const UNKNOWN_DISTANCE = 5;
const UNAUTHORIZED = 401;
const METHOD_NOT_ALLOWED = 405;
/** Some frameworks pass every method to a handler, which then ignores all but GET. */
const TAKES_OTHER_METHODS = /\b(class|post|put|patch|delete|methods?|form|body|json)\b|_POST/i;

/** A request to make variants of. */
export interface RequestSeed extends TestedRequest {
  readonly routeEntry?: RecordedRoute;
  readonly handler?: RouteHandler;
  /** No recorded test makes this request. It has the client and the set-up of a similar one. */
  readonly isInvented: boolean;
  /** 0 if it runs changed lines or a changed handler, and more as its link to the change is weaker. */
  readonly distance: number;
  /** How many better seeds its route has. */
  readonly turn: number;
}

interface ChosenSeeds {
  /** The recorded requests that are nearest to the change, and one for each such route with none. */
  readonly varied: readonly RequestSeed[];
  /**
   * Other requests of the change's own tests, which show the differences that its author expects.
   * Also each changed route as a caller whom another test refuses, since many tests turn logins off.
   */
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
    [...byRoute.values()].map((seeds) =>
      seeds.slice(0, MAX_PER_ROUTE).map((seed, turn) => ({ ...seed, turn })),
    ),
  );

  const served = new Set(requests.filter((it) => !isRefused(it)).map(routeNameOf));
  const invented = [...known].flatMap(([name, { routeEntry, handler }]) => {
    const { distance, text } = handler;
    const isUsed = routeEntry.method === 'GET' || TAKES_OTHER_METHODS.test(text);
    if (distance === undefined || served.has(name) || !isUsed) return [];
    const request = requestForRoute(routeEntry, requests);
    return request ? { ...request, routeEntry, handler, isInvented: true, distance, turn: 0 } : [];
  });
  const varied = [...nearest(recorded, MAX_RECORDED_SEEDS), ...nearest(invented, MAX_ROUTE_SEEDS)];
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
    unvaried: [...intended, ...asRefusedCaller(varied, requests)],
    old: old && { isInvented: false, distance: 0, turn: 0, ...old },
  };
}

function asRefusedCaller(seeds: readonly RequestSeed[], requests: readonly TestedRequest[]) {
  const refused = requests.filter(({ outcome }) => outcome.status === UNAUTHORIZED);
  const near = seeds.filter(({ distance, turn }) => distance <= 1 && turn === 0);
  return nearest(near, MAX_ROUTE_SEEDS).flatMap(
    ({ routeEntry, handler, distance, request: own }) => {
      const found = routeEntry && requestForRoute(routeEntry, refused);
      if (!found) return [];
      const isPlain = codeIn([own.path, own.body?.value ?? null]).length === 0;
      const request = { ...found.request, ...(isPlain && { path: own.path, body: own.body }) };
      return { ...found, request, routeEntry, handler, distance, isInvented: true, turn: 0 };
    },
  );
}

/** Such as `GET /items/{id}`. */
export function routeNameOf({ request, route = request.path }: RecordedRequest): string {
  return `${request.method} ${route}`;
}

function nearest(seeds: readonly RequestSeed[], count: number): RequestSeed[] {
  return seeds.toSorted((a, b) => Math.floor(a.distance) - Math.floor(b.distance)).slice(0, count);
}

function isRefused({ outcome: { status = 0, location = '' } }: TestedRequest): boolean {
  return status >= 400 || /[?&]next=/.test(location);
}

/** A request that is served gets further into the code, and one with more fields has more to edit. */
function bestFirst(a: RequestSeed, b: RequestSeed): number {
  const size = ({ request, outcome }: RequestSeed) =>
    JSON.stringify([request.body, request.query, outcome.json, outcome.text]).length;
  return (
    a.distance - b.distance || Number(isRefused(a)) - Number(isRefused(b)) || size(b) - size(a)
  );
}
