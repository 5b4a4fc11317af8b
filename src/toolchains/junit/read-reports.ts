import { lstat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { WorkingCopy } from '../../workspace/working-copy.js';
import { type JUnitCase, parseReport } from './parse-report.js';

export const MAX_REPORT_BYTES = 32 * 1024 * 1024;
const MAX_TOTAL_BYTES = 128 * 1024 * 1024;
const MAX_REPORTS = 10_000;
const REPORT_NAME = /junit|^test|report|result/i;

export interface JUnitReports {
  readonly cases: readonly JUnitCase[];
  /** The same cases, by the path of their report. */
  readonly byPath: ReadonlyMap<string, readonly JUnitCase[]>;
  /** The reports that are too large or cut short, whose failures would go unseen. */
  readonly unreadable: readonly string[];
  /** The paths that hold something else. */
  readonly others: readonly string[];
}

/** A build copies its tests' data, which may include reports. */
export function isCopiedResource(path: string): boolean {
  return /(^|\/)(target|build)\/((test-)?classes|resources)\//.test(path);
}

/** Called before a run, it returns a filter for the paths that were written since then. */
export async function watchFiles(copy: WorkingCopy, existing: readonly string[]) {
  const changeTime = async (path: string) =>
    (await lstat(join(copy.root, path), { bigint: true }).catch(() => undefined))?.ctimeNs;
  const times = await Promise.all(existing.map(changeTime));
  const before = new Map(existing.map((path, at) => [path, times[at]]));
  return async (paths: readonly string[]): Promise<string[]> => {
    const after = await Promise.all(paths.map(changeTime));
    return paths.filter((path, at) => after[at] !== before.get(path));
  };
}

/** Reads the JUnit reports, and skips other XML such as a coverage report. */
export async function readReports(
  copy: WorkingCopy,
  paths: readonly string[],
): Promise<JUnitReports> {
  const byPath = new Map<string, JUnitCase[]>();
  const unreadable = paths.slice(MAX_REPORTS);
  const others: string[] = [];
  let bytesLeft = MAX_TOTAL_BYTES;
  for (const path of paths.slice(0, MAX_REPORTS)) {
    const text = await copy.read(path, Math.min(MAX_REPORT_BYTES, bytesLeft));
    const isJUnit = /<testsuites?\b/.test(text.slice(0, 4096));
    const cases = isJUnit ? parseReport(text) : undefined;
    if (isJUnit) bytesLeft -= text.length;
    if (cases) byPath.set(path, cases);
    else if (isJUnit || (text === '' && REPORT_NAME.test(basename(path)))) {
      unreadable.push(path);
    } else others.push(path);
  }
  return { cases: [...byPath.values()].flat(), byPath, unreadable, others };
}
