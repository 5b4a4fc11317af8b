import type { RecordedRoute } from '../../core/records/observations.js';
import { markCode } from '../../core/records/request-values.js';
import { wordsOfName } from '../name-words.js';
import type { TestedRequest } from './recording.js';

export const UNKNOWN_UUID = '00000000-0000-4000-8000-000000000000';

const DEFAULT_IDS = { number: '1', uuid: UNKNOWN_UUID, text: 'example', path: 'example' };

/** A request for a route that no test reaches, with the client and the set-up of the nearest one. */
export function requestForRoute(
  route: RecordedRoute,
  requests: readonly TestedRequest[],
): TestedRequest | undefined {
  const [similar] = requests.toSorted((a, b) => nearness(route, b) - nearness(route, a));
  if (!similar) return undefined;
  const own = route.path.split('/');
  const given = similar.request.path.split('/');
  // The path may be one expression of the test, which has no segments to take.
  const shared = given[0] === '' ? sharedSegments(route, similar) : 0;
  const segments = own.map((segment, at) =>
    at < shared
      ? given[at]
      : segment.replaceAll(/\{(\w+)\}/g, (_, name) => idFor(route, name, own[at - 1], similar)),
  );
  const { method, query, requiredQuery } = route;
  const hasBody = /^P/.test(method);
  const request = {
    ...similar.request,
    method,
    path: segments.join('/'),
    query: Object.fromEntries(
      Object.entries(query).filter(([name]) => requiredQuery.includes(name)),
    ),
    body: hasBody ? (route.body ?? similar.request.body ?? emptyBody(similar)) : undefined,
  };
  return { ...similar, request, route: route.path };
}

/** `/items/{id}` and `/items/{pk}` are one route. */
export function withoutParameterNames(path: string): string {
  return path.replaceAll(/\{\w+\}/g, '{}');
}

function emptyBody({ outcome }: TestedRequest) {
  return { format: outcome.text ? 'form' : 'json', value: {} } as const;
}

function sharedSegments({ path }: RecordedRoute, { route = '' }: TestedRequest): number {
  const [own = [], other = []] = [path, route].map((it) => withoutParameterNames(it).split('/'));
  const different = own.findIndex((segment, at) => segment !== other[at]);
  return different === -1 ? own.length : different;
}

/** Prefers a caller who is logged in and served, and whose test has rows to ask for. */
function nearness(route: RecordedRoute, similar: TestedRequest): number {
  const { outcome, request, ids } = similar;
  const isServed =
    (outcome.status ?? 0) < 300 || (request.method !== 'GET' && outcome.status === 302);
  const hasCredentials = Object.keys(request.headers).length > 0;
  const words = wordsOfName(`${route.path} ${route.handler.name}`);
  const hasRow = ids.some(({ owner }) => wordsOfName(owner).some((word) => words.includes(word)));
  const hasParameter = ids.some(({ owner, name }) => owner && route.parameters[name] === 'text');
  const sendsBody = Number(request.method === route.method && !route.body);
  const usesDatabase = Number(outcome.queries.count > 0);
  return (
    10 * Number(isServed) +
    2 * sharedSegments(route, similar) +
    2 * Number(hasParameter) +
    Number(hasRow) +
    Number(hasCredentials) +
    usesDatabase +
    sendsBody / 2
  );
}

function idFor(route: RecordedRoute, name: string, before = '', { ids }: TestedRequest): string {
  const type = route.parameters[name] ?? 'text';
  const words = wordsOfName(`${name} ${before}`);
  const fit = (id: TestedRequest['ids'][number]) =>
    2 *
      Number(
        wordsOfName(`${id.owner} ${id.code}`).some((word) => word !== 'id' && words.includes(word)),
      ) +
    Number(id.name === name || (id.name === 'id' && /^pk$|_id$/.test(name)));
  const usable = ids.filter((id) => (type === 'text' ? fit(id) > 0 : id.type === type));
  const [best] = usable.toSorted((a, b) => fit(b) - fit(a));
  if (best) return markCode(best.code);
  return /^pk$|id$/.test(name) && type === 'text' ? DEFAULT_IDS.number : DEFAULT_IDS[type];
}
