import type { ObservedOutcome } from '../../../core/records/observations.js';
import { codeIn } from '../../../core/records/request-values.js';
import type { PlannedVariant } from '../plan/variant.js';
import { withoutVarying } from './body-differences.js';

const LOGIN_PAGE = /log[-_]?in|sign[-_]?in|\bauth(enticate)?\b/i;
const PASSWORD_INPUT = /type=["']?password/i;

/** How the head answers the test's own caller. */
export interface OwnResponses {
  readonly unedited?: ObservedOutcome;
  /** For something that does not exist. */
  readonly missing?: ObservedOutcome;
}

/** Whether the head serves a caller whom the base turns away. */
export function opensAccess(
  variant: PlannedVariant,
  base: ObservedOutcome,
  head: ObservedOutcome,
  own: OwnResponses,
): boolean {
  return isRefusal(base, variant, own) && isServed(head, base, own);
}

function isRefusal(
  { status, location = '' }: ObservedOutcome,
  { changesCaller, request, seed }: PlannedVariant,
  { missing }: OwnResponses,
): boolean {
  if (status === 401 || status === 403) return true;
  if (!changesCaller) return false;
  if (status !== 404) return isLoginPage(location);
  // A 404 may only mean that this caller has no such thing yet, or that the route now ignores that.
  const named = codeIn([request?.path ?? '', request?.query ?? {}, request?.body?.value ?? null]);
  const namesRow = named.length > 0 || /\{|\/\d+(\/|$)/.test(seed?.route ?? request?.path ?? '');
  return namesRow && (missing?.status ?? status) >= 300;
}

function isServed(head: ObservedOutcome, base: ObservedOutcome, { unedited }: OwnResponses) {
  const { status = 0, location, text = '' } = head;
  const isLoginForm = PASSWORD_INPUT.test(text) && !PASSWORD_INPUT.test(unedited?.text ?? '');
  if (status >= 400 || isLoginForm) return false;
  if (!location) return true;
  // A redirect may only turn the caller away more politely, even to where a success leads.
  const shapeOf = (url = '') => withoutVarying(url).replaceAll(/\d+/g, '*');
  const hasEffect = unedited?.queries.writes === 0 || head.queries.writes > base.queries.writes;
  return !isLoginPage(location) && shapeOf(location) === shapeOf(unedited?.location) && hasEffect;
}

function isLoginPage(location: string): boolean {
  return LOGIN_PAGE.test(location.replace(/\?.*/s, ''));
}
