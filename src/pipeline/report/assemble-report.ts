import { notesOf } from '../../agent/session.js';
import { groupBy } from '../../core/group-by.js';
import {
  addedRanges,
  type ChangedFile,
  isShownInDiff,
  rangesWithContext,
  readChangedFile,
} from '../../core/records/change.js';
import { type Finding, isOnHeadLines, worstFirst } from '../../core/records/finding.js';
import {
  REPORT_VERSION,
  type Report,
  type ReportPolicy,
  type ReviewedFile,
  type Skipped,
  type Status,
  type TestSummary,
  VERIFIED_COMMITS,
} from '../../core/records/report.js';
import { reportScore } from '../../core/records/score.js';
import { REDACTED, redactAll, redactFields } from '../../core/secrets/redact.js';
import { truncate } from '../../core/text/format.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { type LineRange, lineNumbers, splitLines } from '../../core/text/lines.js';
import { isNotebook } from '../../core/text/notebook.js';
import { type FixResults, NO_FIXES } from '../../fix/fix-findings.js';
import { COMMAND_STAGES, type Job } from '../job.js';
import type { InspectionResults } from '../stages/inspect-change.js';
import type { ProofResults } from '../stages/prove-findings.js';
import { NO_TEST_RESULTS, type TestResults } from '../testing/test-projects.js';

const GITHUB_CONTEXT_LINES = 3;
const EXCERPT_CONTEXT_LINES = 2;
const MAX_EXCERPT_LINES = 12;
const MAX_EXCERPT_WIDTH = 300;

const NO_PROOFS: ProofResults = { findings: [], dropped: [], skipped: [], tests: [] };

interface StageResults {
  readonly inspection: Pick<
    InspectionResults,
    'dropped' | 'skipped' | 'suppressions' | 'checks' | 'apiChanges'
  >;
  readonly testResults: TestResults;
  readonly proofs: Partial<ProofResults>;
  readonly fixResults: Partial<FixResults>;
  readonly rehearsal: Partial<Pick<Report, 'rehearsals' | 'findings' | 'dropped' | 'skipped'>>;
  /** The parts of the report that only some commands have. */
  readonly parts: Pick<Report, 'overview' | 'script' | 'rehearsals' | 'build' | 'repair'>;
}

/** Builds every command's report from the stages that ran, and redacts every text in it. */
export async function assembleReport(job: Job, results: Partial<StageResults>): Promise<Report> {
  const { inspection, testResults = NO_TEST_RESULTS, rehearsal } = results;
  const proofs = { ...NO_PROOFS, ...results.proofs };
  const fixResults = { ...NO_FIXES, ...results.fixResults };
  const allFindings = [...proofs.findings, ...(rehearsal?.findings ?? [])];
  const tests = summarizeTests(testResults, proofs, fixResults);
  const wasRead = COMMAND_STAGES[job.command].inspects && job.change.files.length > 0;
  const runCount = tests.passed + tests.generated.length + (testResults.comparison?.inputs ?? 0);
  const isChecked = wasRead || runCount > 0 || allFindings.length > 0;
  const files = isChecked ? job.change.files.map(describeFile) : [];
  const findings = await addExcerptsAndSuggestions(job, allFindings, fixResults);
  const checks = [...new Set([inspection, testResults].flatMap((stage) => stage?.checks ?? []))];
  const stages = [inspection, testResults, proofs, rehearsal, fixResults];
  const skipped = deduplicate([
    ...job.skipped,
    ...notesOf(job.session),
    ...stages.flatMap((stage) => stage?.skipped ?? []),
    ...job.change.unreviewed.map((file) => ({ ...file, incomplete: false })),
  ]);

  const report: Report = {
    version: REPORT_VERSION,
    command: job.command,
    status: reportStatus(findings, skipped, isChecked),
    score: isChecked ? reportScore({ findings, files, skipped, tests }) : null,
    subject: job.subject,
    policy: policyOf(job),
    files,
    findings,
    behaviourChanges: testResults.behaviourChanges,
    comparison: testResults.comparison,
    checks: checks.length > 0 ? checks : undefined,
    apiChanges: inspection?.apiChanges?.length ? inspection.apiChanges : undefined,
    fixes: fixResults.fixes,
    rehearsals: rehearsal?.rehearsals?.length ? rehearsal.rehearsals : undefined,
    dropped: [inspection, proofs, rehearsal].flatMap((stage) => stage?.dropped ?? []),
    skipped,
    suppressions: inspection?.suppressions ?? [],
    tests,
    usage: job.budget.usage(),
    timings: job.stopwatch.timings(),
    ...results.parts,
  };
  // Only the subject's title and body are redacted, because the push needs its exact names.
  const subject = redactFields(job.subject, ['title', 'body'], job.redactor.redact);
  return { ...redactAll(report, job.redactor), subject, [VERIFIED_COMMITS]: fixResults.commits };
}

export function reportStatus(
  findings: readonly Finding[],
  skipped: readonly Skipped[],
  isChecked: boolean,
): Status {
  if (skipped.some(({ incomplete }) => incomplete)) return 'incomplete';
  if (findings.length > 0) return 'findings';
  return isChecked ? 'clean' : 'skipped';
}

function policyOf({ config }: Job): ReportPolicy {
  return {
    failOn: config['fail-on'],
    failOnReviewed: config['fail-on-reviewed'],
    failOnIncomplete: config['fail-on-incomplete'],
    maxComments: config['max-comments'],
    commentSeverity: config['comment-severity'],
    fix: config.fix,
  };
}

function describeFile(file: ChangedFile): ReviewedFile {
  // A lock file or a data file is only searched for secrets, and must not dilute the score.
  const isReviewed = !file.kind || isNotebook(file.path);
  return {
    path: file.path,
    linesReviewed: isReviewed ? addedRanges(file).flatMap(lineNumbers).length : 0,
    diffRanges: isShownInDiff(file) ? rangesWithContext(file, GITHUB_CONTEXT_LINES) : [],
  };
}

async function addExcerptsAndSuggestions(
  { change, redactor }: Job,
  findings: readonly Finding[],
  { suggestions }: FixResults,
): Promise<Finding[]> {
  const excerpts = new Map<Finding, Finding['excerpt']>();
  for (const [path, inFile] of groupBy(findings, (finding) => finding.path)) {
    const { head } = await readChangedFile(change, path);
    // The whole file is redacted before any line is cut, since half a secret is not recognised.
    const lines = splitLines(redactor.redact(head.text));
    for (const finding of inFile) excerpts.set(finding, excerptAround(finding, lines));
  }

  return findings.toSorted(worstFirst).map((finding) => {
    if (!isOnHeadLines(finding)) return finding;
    const excerpt = excerpts.get(finding);
    const suggestion = suggestions.get(finding.id);
    // Applying a redacted suggestion would write the redaction marker into the code.
    const hidesSecret = redactor.redact(suggestion?.replacement ?? '').includes(REDACTED);
    return { ...finding, excerpt, suggestion: hidesSecret ? undefined : suggestion };
  });
}

function excerptAround(range: LineRange, lines: readonly string[]): Finding['excerpt'] {
  const line = Math.max(1, range.line - EXCERPT_CONTEXT_LINES);
  const endLine = Math.min(range.endLine + EXCERPT_CONTEXT_LINES, line + MAX_EXCERPT_LINES - 1);
  const shown = sliceLines(lines, { line, endLine });
  return { firstLine: line, lines: shown.map((text) => truncate(text, MAX_EXCERPT_WIDTH)) };
}

function summarizeTests(
  testResults: TestResults,
  proofs: ProofResults,
  fixResults: FixResults,
): TestSummary {
  const counts = testResults.counts.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const runners = new Set(counts.flatMap(({ runner }) => runner ?? []));
  const total = (outcome: 'passed' | 'failed' | 'skipped'): number =>
    counts.reduce((sum, project) => sum + project[outcome], 0);
  return {
    ran: runners.size > 0,
    sandboxed: testResults.sandboxed,
    runner: [...runners].join('; ') || undefined,
    passed: total('passed'),
    failed: total('failed'),
    skipped: total('skipped'),
    alreadyFailing: testResults.alreadyFailing,
    flaky: [...new Set([...testResults.flaky, ...fixResults.flaky])],
    noLongerRun: testResults.noLongerRun.length > 0 ? testResults.noLongerRun : undefined,
    changedLines: testResults.changedLines,
    mutants: testResults.mutants,
    generated: proofs.tests,
    projects: counts.length > 0 ? counts : undefined,
  };
}

/** Removes repeats, since one cause, such as a spent quota, often stops a stage many times. */
function deduplicate(skipped: readonly Skipped[]): Skipped[] {
  return [...new Map(skipped.map((entry) => [JSON.stringify(entry), entry])).values()];
}
