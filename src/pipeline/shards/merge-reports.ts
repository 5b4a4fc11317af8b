import { usageError } from '../../core/errors.js';
import { groupBy } from '../../core/group-by.js';
import type { DroppedFinding, Report, Skipped, TestSummary } from '../../core/records/report.js';
import type { TokenUsage, Usage } from '../../core/records/usage.js';
import { sumCounts } from '../../core/sum-counts.js';
import { sumComparisons } from '../../prove/compare/summary.js';
import { mergeDuplicates } from '../../review/merge-duplicates.js';
import { filterFindings } from '../filter-findings.js';
import { COMMAND_STAGES, type Job } from '../job.js';
import { assembleReport } from '../report/assemble-report.js';
import { runOnChange } from '../run-review.js';
import type { JobOptions } from '../setup/job-options.js';
import { assembleSkippedReport, reasonToSkip } from '../skip-pull-request.js';
import { buildOverview } from '../stages/overview.js';
import { NO_TEST_RESULTS, type TestResults } from '../testing/test-projects.js';
import { identifyHead } from './analyze-shard.js';
import { readReports } from './read-reports.js';
import {
  checkCommits,
  missingShards,
  type StoredReport,
  validateShardReports,
} from './validate-reports.js';
import { verifyStoredFixes } from './verify-stored-fixes.js';

const UNCOVERED_REASON = 'No report covers it. Give the shards and this job the same `ignore`.';

interface MergeJobOptions extends JobOptions {
  /** False for a fork in a job that holds secrets. Every fix is then only suggested. */
  readonly mayRunCode?: boolean;
}

/** Merges stored reports into one that can be published. It calls no model, and posts nothing. */
export async function mergeStoredReports(
  sources: readonly (string | Report)[],
  { mayRunCode = true, ...options }: MergeJobOptions,
): Promise<Report> {
  const stored = validateShardReports(await readReports(sources));
  const { command, subject } = stored[0].report;
  if (command !== 'review' && command !== 'test' && command !== 'fix' && command !== 'analyze') {
    throw usageError({
      code: 'bad-report',
      message: `A report of \`${command}\` cannot be published later, since its verification is not stored.`,
      remedy: 'Give --publish to `codecraft repair` or `codecraft build` itself.',
    });
  }
  // A report is trusted for its pull request's name, but not for the server, branch or commits.
  const { owner = '', repo = '', number = 0 } = subject.pullRequest ?? {};
  const named =
    subject.pullRequest && options.base === undefined ? { owner, repo, number } : undefined;

  const settings = { ...options.settings, model: 'none', compare: 'off' } as const;
  return runOnChange(
    command,
    { ...options, settings, pullRequest: options.pullRequest ?? named, invokedAs: 'publish' },
    (job) => mergeReports(job, stored, mayRunCode),
  );
}

/**
 * Merges the shards' reports into one. Only what they found is taken from them: this job applies
 * its own policy, computes the score and verifies each fix again.
 */
async function mergeReports(
  job: Job,
  stored: readonly StoredReport[],
  mayRunCode: boolean,
): Promise<Report> {
  const reason = reasonToSkip(job);
  if (reason) return assembleSkippedReport(job, reason);
  const actual = { base: job.subject.base, head: await identifyHead(job) };
  for (const each of stored) checkCommits(each, actual);
  const reports = stored.map(({ report }) => report);

  const { findings, dropped } = mergeFindings(job, reports);
  const tests = reports
    .flatMap((report) => report.tests.generated)
    .map(({ path, source, covers }) => ({ path, source, covers }));
  const fixes = reports.flatMap((report) => report.fixes);
  const fixResults = await verifyStoredFixes(job, { findings, fixes, tests, mayRunCode });

  const { files, skipped } = findCoveredFiles(job, reports);
  const report = await assembleReport(
    { ...job, change: { ...job.change, files, whole: job.change } },
    {
      inspection: {
        dropped: reports.flatMap((each) => each.dropped),
        skipped: [...skipped, ...reports.flatMap((each) => each.skipped)],
        suppressions: reports.flatMap((each) => each.suppressions),
        checks: reports.flatMap((each) => each.checks ?? []),
        apiChanges: reports.flatMap((each) => each.apiChanges ?? []),
      },
      parts: { overview: await mergeOverviews(job, reports) },
      testResults: mergeTestResults(reports),
      proofs: { findings, dropped, tests },
      fixResults,
      rehearsal: { rehearsals: reports.flatMap((each) => each.rehearsals ?? []) },
    },
  );
  const timings = combineTimings(reports, report.timings);
  return { ...report, progress: reports[0]?.progress, usage: sumUsage(reports), timings };
}

/** The reading order needs the whole change, so only the functions' marks come from the shards. */
function mergeOverviews(job: Job, reports: readonly Report[]) {
  const overviews = reports.flatMap(({ overview }) => overview ?? []);
  const files = new Map(overviews.flatMap((it) => it.files).map((file) => [file.path, file]));
  return buildOverview(
    job,
    (path, { name }) =>
      files.get(path)?.functions.find((it) => it.name === name)?.check ?? 'unchecked',
    overviews.find(({ description }) => description)?.description,
  );
}

/** Each shard merged its own duplicates, so only a file that several report on can have any. */
function mergeFindings(job: Job, reports: readonly Report[]) {
  const all = reports.flatMap((report) => report.findings.map((finding) => ({ finding, report })));
  const merged = [...groupBy(all, ({ finding }) => finding.path).values()].map((entries) => {
    const findings = entries.map(({ finding }) => finding);
    const isShared = entries.some(({ report }) => report !== entries[0]?.report);
    return isShared ? mergeDuplicates(findings) : { findings, dropped: [] };
  });

  const distinct = merged.flatMap((each) => each.findings);
  const { findings, dropped } = filterFindings(job, distinct);
  return {
    findings,
    dropped: [...merged.flatMap((each): DroppedFinding[] => each.dropped), ...dropped],
  };
}

/** Returns the files that some shard read, and a `Skipped` for each missing shard or file. */
function findCoveredFiles({ change, command }: Job, reports: readonly Report[]) {
  const missing = missingShards(reports);
  if (!COMMAND_STAGES[command].inspects && missing.length === 0)
    return { files: change.files, skipped: [] };

  const read = new Set(reports.flatMap(({ files }) => files.map(({ path }) => path)));
  const reason = missing.length > 0 ? 'Its shard left no report.' : UNCOVERED_REASON;
  const unread = change.files
    .filter(({ path }) => !read.has(path))
    .map(({ path }): Skipped => ({ path, reason, incomplete: true }));
  return {
    files: change.files.filter(({ path }) => read.has(path)),
    skipped: [...missing, ...unread],
  };
}

/** Shards that share a project each ran its suite, so each project's tests are counted once. */
function mergeTestResults(reports: readonly Report[]): TestResults {
  const summaries = reports.map(({ tests }) => tests);
  const runs = groupBy(summaries.flatMap(projectCountsOf), ({ name }) => name);
  const ran = summaries.filter((summary) => summary.ran);
  return {
    ...NO_TEST_RESULTS,
    behaviourChanges: reports.flatMap(({ behaviourChanges }) => behaviourChanges),
    comparison: sumComparisons(reports.map(({ comparison }) => comparison)),
    alreadyFailing: [...new Set(summaries.flatMap(({ alreadyFailing }) => alreadyFailing))],
    flaky: summaries.flatMap(({ flaky }) => flaky),
    noLongerRun: [...new Set(summaries.flatMap(({ noLongerRun = [] }) => noLongerRun))],
    counts: [...runs.values()].flatMap(
      (same) => same.find(({ runner }) => runner) ?? same.slice(0, 1),
    ),
    changedLines: sumCounts(summaries.map(({ changedLines }) => changedLines)),
    mutants: sumCounts(summaries.map(({ mutants }) => mutants)),
    sandboxed: ran.length > 0 && ran.every(({ sandboxed }) => sandboxed),
  };
}

function projectCountsOf({ projects, ran, runner, passed, failed, skipped }: TestSummary) {
  return projects ?? (ran ? [{ name: '.', runner, passed, failed, skipped }] : []);
}

function sumUsage(reports: readonly Report[]): Usage {
  const usages = reports.map(({ usage }) => usage);
  const agents = groupBy(
    usages.flatMap(({ byAgent }) => Object.entries(byAgent)),
    ([agent]) => agent,
  );
  const byAgent = [...agents]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([agent, entries]) => [agent, sumTokens(entries.map(([, usage]) => usage))]);
  const models = [...new Set(usages.flatMap((usage) => usage.models))];
  return { ...sumTokens(usages), models, byAgent: Object.fromEntries(byAgent) };
}

function sumTokens(usages: readonly TokenUsage[]): TokenUsage {
  const sum = (field: keyof TokenUsage): number =>
    usages.reduce((total, usage) => total + (usage[field] ?? 0), 0);
  return {
    calls: sum('calls'),
    inputTokens: sum('inputTokens'),
    outputTokens: sum('outputTokens'),
    ...(sum('cachedTokens') > 0 && { cachedTokens: sum('cachedTokens') }),
    ...(sum('reused') > 0 && { reused: sum('reused') }),
  };
}

/** The shards ran in parallel, so each stage takes the slowest one's time plus this job's. */
function combineTimings(reports: readonly Report[], own: Report['timings']): Report['timings'] {
  const slowest = new Map<string, number>();
  for (const [stage, spent] of reports.flatMap(({ timings }) => Object.entries(timings))) {
    slowest.set(stage, Math.max(slowest.get(stage) ?? 0, spent));
  }
  for (const [stage, spent] of Object.entries(own)) {
    slowest.set(stage, (slowest.get(stage) ?? 0) + spent);
  }
  return { total: own.total, ...Object.fromEntries(slowest) };
}
