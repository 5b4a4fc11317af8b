import { lstat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { WorkingCopy } from '../../workspace/working-copy.js';
import { type JUnitCase, parseReport } from './parse-report.js';

const MAX_REPORT_BYTES = 32 * 1024 * 1024;
const MAX_TOTAL_BYTES = 128 * 1024 * 1024;
const MAX_REPORTS = 10_000;
const REPORT_NAME = /junit|^test|report|result/i;

export interface JUnitReports {
  readonly cases: readonly JUnitCase[];
  /** How many reports were read. */
  readonly count: number;
  /** The reports that are too large or cut short, whose failures would go unseen. */
  readonly unreadable: readonly string[];
}

/** When each file was last written, to tell a run's own reports from those that were there. */
export async function readChangeTimes(
  copy: WorkingCopy,
  paths: readonly string[],
): Promise<Map<string, bigint>> {
  const times = new Map<string, bigint>();
  for (const path of paths) {
    const status = await lstat(join(copy.root, path), { bigint: true }).catch(() => undefined);
    if (status) times.set(path, status.ctimeNs);
  }
  return times;
}

export async function writtenSince(
  copy: WorkingCopy,
  paths: readonly string[],
  before: ReadonlyMap<string, bigint>,
): Promise<string[]> {
  const now = await readChangeTimes(copy, paths);
  return paths.filter((path) => now.get(path) !== before.get(path));
}

/** Reads the JUnit reports, and skips other XML such as a coverage report. */
export async function readReports(
  copy: WorkingCopy,
  paths: readonly string[],
): Promise<JUnitReports> {
  const reports: JUnitCase[][] = [];
  const unreadable = paths.slice(MAX_REPORTS);
  let bytesLeft = MAX_TOTAL_BYTES;
  for (const path of paths.slice(0, MAX_REPORTS)) {
    const text = await copy.read(path, Math.min(MAX_REPORT_BYTES, bytesLeft));
    const isJUnit = /<testsuites?\b/.test(text.slice(0, 4096));
    const cases = isJUnit ? parseReport(text) : undefined;
    if (isJUnit) bytesLeft -= text.length;
    if (cases) reports.push(cases);
    else if (isJUnit || (text === '' && REPORT_NAME.test(basename(path)))) {
      unreadable.push(path);
    }
  }
  return { cases: reports.flat(), count: reports.length, unreadable };
}
