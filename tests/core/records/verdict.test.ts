import { expect, it } from 'vitest';
import { conclusion, exitCode } from '../../../src/core/records/verdict.js';
import { sampleFinding, sampleReport } from '../../support/report.js';

const high = sampleFinding({ severity: 'high', evidence: { kind: 'scanned', scanner: 'ruff' } });
const claimed = sampleFinding({
  severity: 'critical',
  evidence: { kind: 'reviewed', quote: '', failure: '' },
});
const verified = { findingId: high.id, status: 'verified', diff: '' };
const { policy } = sampleReport();

it.each([
  ['a finding that reaches fail-on', { findings: [high] }, 1, 'failure'],
  [
    'a finding below fail-on',
    { findings: [high], policy: { ...policy, failOn: 'critical' } },
    0,
    'success',
  ],
  ["a model's claim", { findings: [claimed] }, 0, 'success'],
  [
    "a model's claim with fail-on-reviewed",
    { findings: [claimed], policy: { ...policy, failOnReviewed: true } },
    1,
    'failure',
  ],
  ['a fix that is only verified', { findings: [high], fixes: [verified] }, 1, 'failure'],
  [
    'a pushed fix',
    { findings: [high], fixes: [{ ...verified, delivery: { status: 'pushed' } }] },
    0,
    'success',
  ],
  [
    'a fix whose push was refused',
    { findings: [high], fixes: [{ ...verified, delivery: { status: 'refused' } }] },
    1,
    'failure',
  ],
  ['an incomplete run', { status: 'incomplete', score: 100 }, 3, 'neutral'],
  ['an incomplete run with a finding', { status: 'incomplete', findings: [high] }, 1, 'failure'],
  ['a run that checked nothing', { status: 'incomplete', score: null, files: [] }, 3, 'failure'],
  [
    'an incomplete run with fail-on-incomplete',
    { status: 'incomplete', policy: { ...policy, failOnIncomplete: true } },
    3,
    'failure',
  ],
  ['nothing to review', { status: 'skipped', score: null }, 0, 'skipped'],
])('sets the exit code and check conclusion for %s', (_, fields, code, check) => {
  const report = sampleReport({ findings: [], fixes: [], ...fields });

  expect([exitCode(report), conclusion(report)]).toEqual([code, check]);
});
