import type { RecordedRequest, RecordedRoute } from '../../core/records/observations.js';
import type { RouteHandler } from './affected-code.js';
import type { TestedRequest } from './recording.js';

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

/** A request that no test makes, for the route of `target`. */
export function inventedSeed(
  request: TestedRequest,
  { routeEntry, handler, distance }: Pick<RequestSeed, 'routeEntry' | 'handler' | 'distance'>,
): RequestSeed {
  return { ...request, routeEntry, handler, distance, isInvented: true, turn: 0 };
}

/** Such as `GET /items/{id}`. */
export function routeNameOf({ request, route = request.path }: RecordedRequest): string {
  return `${request.method} ${route}`;
}

export function isRefused({ outcome: { status = 0, location = '' } }: RecordedRequest): boolean {
  return status >= 400 || /[?&]next=/.test(location);
}
