import type { TestResult } from '../../core/ports/tests.js';
import { listSome } from '../../core/text/format.js';
import type { WorkingCopy } from '../../workspace/working-copy.js';
import { toTestResults } from '../junit/locate-tests.js';
import { MAX_REPORT_BYTES, readReports } from '../junit/read-reports.js';
import { parseTap, type TapReport } from '../tap/parse-tap.js';
import { tapResults } from '../tap/to-results.js';

export interface CommandReports {
  readonly results: readonly TestResult[];
  /** The number of reports that were found. */
  readonly count: number;
  /** Why failures may be missing from the results. */
  readonly problem?: string;
}

interface ReportSources {
  /** The file that we named to the command. */
  readonly reportPath: string;
  /** The files that this run wrote, and that may be reports. */
  readonly written: readonly string[];
  readonly output: string;
}

interface ProjectFiles {
  readonly folder: string;
  readonly files: readonly string[];
  readonly tracked: ReadonlySet<string>;
}

const MAX_TAP_FILES = 2000;

/** Reads the first source that has a report, since a command may report the same tests twice. */
export async function readCommandReports(
  copy: WorkingCopy,
  { reportPath, written, output }: ReportSources,
  project: ProjectFiles,
): Promise<CommandReports> {
  const direct = await readFiles(copy, [reportPath], project);
  if (direct.count > 0) return direct;
  const found = await readFiles(copy, written, project);
  if (found.count > 0 || found.problem) return found;
  return fromTap(copy, [parseTap(output) ?? []].flat(), project);
}

async function readFiles(
  copy: WorkingCopy,
  paths: readonly string[],
  project: ProjectFiles,
): Promise<CommandReports> {
  const { folder, files, tracked } = project;
  const junit = await readReports(copy, paths);
  const unreadable = [...junit.unreadable, ...junit.others.slice(MAX_TAP_FILES)];
  const reports: TapReport[] = [];
  for (const path of junit.others.slice(0, MAX_TAP_FILES)) {
    const text = await copy.read(path, MAX_REPORT_BYTES);
    const report = parseTap(text);
    if (report) reports.push(report);
    else if (text === '' && path.endsWith('.tap')) unreadable.push(path);
  }
  const tap = await fromTap(copy, reports, project);
  return {
    results: [...(await toTestResults(junit.cases, copy, folder, files, tracked)), ...tap.results],
    count: junit.byPath.size + tap.count,
    problem:
      unreadable.length > 0
        ? `${listSome(unreadable)} is too large, or is not whole XML or TAP`
        : tap.problem,
  };
}

async function fromTap(
  copy: WorkingCopy,
  reports: readonly TapReport[],
  { folder, files, tracked }: ProjectFiles,
): Promise<CommandReports> {
  const cases = reports.flatMap((report) => report.cases);
  const problem = reports.find((report) => report.problem)?.problem;
  return {
    results: await tapResults(cases, copy, folder, files, tracked),
    count: reports.length,
    problem: problem && `the TAP is incomplete: ${problem}`,
  };
}
