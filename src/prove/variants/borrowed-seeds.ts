// Seeds that send a route's request with the set-up of another test.
import { codeIn } from '../../core/records/request-values.js';
import type { TestedRequest } from './recording.js';
import { inventedSeed, isRefused, type RequestSeed } from './request-seed.js';
import { requestForRoute } from './route-requests.js';

const MAX_FULL_SEEDS = 3;
const MAX_REFUSED_SEEDS = 8;
const UNAUTHORIZED = 401;

/** A page with no rows runs little of its template, so the nearest are tried in the fullest test too. */
export function withMostRows(seeds: readonly RequestSeed[], requests: readonly TestedRequest[]) {
  const writesBefore = ({ test, line, seedTest }: TestedRequest) =>
    requests
      .filter((it) => it.test === test && it.line < line)
      .reduce(
        (sum, { outcome }) => sum + outcome.queries.writes,
        seedTest.recorded.insertLines.filter((it) => it < line).length,
      );
  const fullestFirst = requests
    .filter((it) => !isRefused(it))
    .map((request) => ({ request, writes: writesBefore(request) }))
    .sort((a, b) => b.writes - a.writes);
  const pages = seeds.filter((seed) => seed.request.method === 'GET' && isBestOfNearRoute(seed));
  return pages.slice(0, MAX_FULL_SEEDS).flatMap((seed) => {
    const { routeEntry } = seed;
    const fullest = fullestFirst.find(({ request }) => areaOf(request) === areaOf(seed));
    const isFuller = fullest && fullest.writes > writesBefore(seed);
    const found = isFuller && routeEntry && requestForRoute(routeEntry, [fullest.request]);
    return found ? inventedSeed(found, seed) : [];
  });
}

function isBestOfNearRoute({ distance, turn }: RequestSeed): boolean {
  return distance <= 1 && turn === 0;
}

/** An API and the pages of one application seldom take the same login. */
function areaOf({ route = '', request }: TestedRequest): string {
  return [route.split('/')[1], ...Object.keys(request.headers)].join();
}

/** Many tests turn logins off, so each changed route is also tried as a caller whom one refuses. */
export function asRefusedCaller(seeds: readonly RequestSeed[], requests: readonly TestedRequest[]) {
  const refused = requests.filter(({ outcome }) => outcome.status === UNAUTHORIZED);
  const near = seeds.filter(isBestOfNearRoute);
  return near.slice(0, MAX_REFUSED_SEEDS).flatMap((seed) => {
    const { routeEntry, request: own } = seed;
    const found = routeEntry && requestForRoute(routeEntry, refused);
    if (!found) return [];
    const isPlain = codeIn([own.path, own.body?.value ?? null]).length === 0;
    const request = { ...found.request, ...(isPlain && { path: own.path, body: own.body }) };
    return inventedSeed({ ...found, request }, seed);
  });
}
