import type { Snapshot } from '../../../core/records/change.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import type { InstallPlan } from '../manifests/install-plan.js';

const DAY_MS = 24 * 60 * 60 * 1000;
/** Until a change is this old, it gets the packages that its own CI gets today. */
const RECENT_DAYS = 14;

/** By base and project, the date as of which the head was installed. */
const headDates = new WeakMap<Snapshot, Map<string, Date>>();

/** A separate install of the base must get the same packages, or the change is blamed for them. */
export function keepDateForBase({ base, project }: InstallRequest, date: Date): void {
  if (base) headDates.set(base, (headDates.get(base) ?? new Map()).set(project.id, date));
}

/** When the change was written. Its author can move this date only closer to today. */
export async function dateOfChange({ head, base, project }: InstallRequest): Promise<Date> {
  const dateOfHead = head === base ? headDates.get(base)?.get(project.id) : undefined;
  if (dateOfHead) return dateOfHead;
  const dates = await Promise.all([head, base ?? head].map(validDateOf));
  return new Date(Math.max(...dates));
}

/** The base's date, if the base is so much older than the change that new packages may break it. */
export async function dateOfStaleBase(request: InstallRequest): Promise<Date | undefined> {
  if (!request.base || request.base === request.head) return undefined;
  const base = await validDateOf(request.base);
  const age = (await dateOfChange(request)).getTime() - base;
  return age > RECENT_DAYS * DAY_MS ? new Date(base) : undefined;
}

/**
 * The time after which uploads are ignored, for a project that neither locks nor limits them.
 * Packages that are released after a commit often break its suite.
 */
export function uploadLimit(request: InstallRequest, plan: InstallPlan, date: Date) {
  const isDecided =
    plan.constraints.length > 0 ||
    'exclude-newer' in plan.uvSettings ||
    request.wheelhouse ||
    request.project.settings.setupCommand;
  if (isDecided || Date.now() - date.getTime() <= RECENT_DAYS * DAY_MS) return undefined;
  // A whole day is allowed, so that all the changes of one day resolve alike.
  return new Date(Math.ceil(date.getTime() / DAY_MS) * DAY_MS);
}

async function validDateOf(snapshot: Snapshot): Promise<number> {
  const time = (await snapshot.commitDate()).getTime();
  return Math.min(time || Date.now(), Date.now());
}
