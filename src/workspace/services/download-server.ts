import { CodeCraftError } from '../../core/errors.js';
import { SERVICES_REMEDY } from '../../core/ports/sandbox.js';
import type { Service } from '../../core/records/recipe.js';
import type { InstallRequest } from '../install-request.js';
import { type CondaEnvironment, installCondaPackages, listCondaVersions } from '../tools/conda.js';
import type { ServerRow } from './server-row.js';

export async function downloadServer(
  request: InstallRequest,
  row: ServerRow,
  service: Service,
): Promise<CondaEnvironment> {
  try {
    return await installNearest(request, row, service);
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    throw new CodeCraftError({
      code: error.code,
      message: `${service.source} names ${row.title}. ${error.message}`,
      remedy: `${error.remedy} ${SERVICES_REMEDY}`,
    });
  }
}

async function installNearest(request: InstallRequest, row: ServerRow, service: Service) {
  // MariaDB's version numbers say nothing of MySQL's.
  const wanted = (service.flavor !== 'mariadb' && service.version) || row.defaults.version;
  const available = (await listCondaVersions({ request }, row.package)).filter(
    (version) => Number.parseInt(version, 10) >= (row.oldestMajor ?? 0),
  );
  const series = nearestSeries(available, wanted, row.seriesLength);
  const more = row.morePackages?.(service) ?? [];
  const install = (spec: string) => installCondaPackages({ request }, [spec, ...more]);
  try {
    return await install(series ? `${row.package}=${series}` : row.package);
  } catch (error) {
    if (!(error instanceof CodeCraftError) || more.length === 0) throw error;
    // An extension is not built for every version of its server.
    return install(row.package);
  }
}

/**
 * The series to install, such as `16` or `8.0`: the newest that `wanted` names, or else the next
 * later one, since servers keep what earlier versions could do. Failing that, the newest of all.
 */
export function nearestSeries(
  available: readonly string[],
  wanted: string | undefined,
  length: number,
): string | undefined {
  const seriesOf = (version = '') =>
    /^(?:v|pg)?(\d+(?:\.\d+)*)/.exec(version)?.[1]?.split('.').slice(0, length).join('.');
  const compare = (a: string, b: string) => a.localeCompare(b, 'en', { numeric: true });
  const all = available.flatMap((version) => seriesOf(version) ?? []).toSorted(compare);
  const goal = seriesOf(wanted);
  if (!goal) return all.at(-1);
  return (
    all.findLast((series) => `${series}.`.startsWith(`${goal}.`)) ??
    all.find((series) => compare(series, goal) > 0) ??
    all.at(-1)
  );
}
