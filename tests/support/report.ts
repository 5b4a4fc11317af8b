import type { Finding } from '../../src/core/records/finding.js';
import { REPORT_VERSION, type Report } from '../../src/core/records/report.js';
import { changeScore, findingScore } from '../../src/core/records/score.js';

const LINES_REVIEWED = 40;

/** A scanned finding of high severity. Its score and last line follow the overrides. */
export function sampleFinding(overrides: Partial<Finding> = {}): Finding {
  const {
    severity = 'high',
    line = 12,
    evidence = { kind: 'scanned', scanner: 'ruff' },
  } = overrides;
  return {
    id: '3f9a1c0b7d2e4a65',
    path: 'shop/orders.py',
    line,
    endLine: line,
    severity,
    score: findingScore(severity, evidence.kind),
    category: 'logic',
    rule: 'F632',
    title: 'A string is compared with `is`',
    message: '`is` compares identity, so an equal string from elsewhere does not match.',
    evidence,
    definition: 'is_paid',
    excerpt: { firstLine: line, lines: ['    return order.status is "paid"'] },
    ...overrides,
  };
}

/** A clean analysis of one file. Its status and score follow the overrides. */
export function sampleReport(overrides: Partial<Report> = {}): Report {
  const { findings = [], skipped = [] } = overrides;
  const severities = findings.map((finding) => finding.severity);
  const statusIfComplete = findings.length > 0 ? 'findings' : 'clean';
  return {
    version: REPORT_VERSION,
    command: 'analyze',
    status: skipped.some((entry) => entry.incomplete) ? 'incomplete' : statusIfComplete,
    score: changeScore(severities, LINES_REVIEWED),
    subject: { kind: 'branch', base: 'b'.repeat(40) },
    policy: {
      failOn: 'high',
      failOnReviewed: false,
      failOnIncomplete: false,
      maxComments: 10,
      commentSeverity: 'medium',
      fix: 'push',
    },
    files: [
      {
        path: 'shop/orders.py',
        linesReviewed: LINES_REVIEWED,
        diffRanges: [{ line: 1, endLine: LINES_REVIEWED }],
      },
    ],
    findings,
    behaviourChanges: [],
    fixes: [],
    dropped: [],
    skipped,
    suppressions: [],
    tests: {
      ran: true,
      sandboxed: true,
      runner: 'pytest 9.2.0 on Python 3.13.5',
      passed: 8,
      failed: 0,
      skipped: 0,
      alreadyFailing: [],
      flaky: [],
      generated: [],
    },
    usage: { calls: 0, inputTokens: 0, outputTokens: 0, models: [], byAgent: {} },
    timings: { total: 4200 },
    ...overrides,
  };
}
