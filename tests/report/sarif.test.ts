import type { Log } from 'sarif';
import { expect, it } from 'vitest';
import type { Report } from '../../src/core/records/report.js';
import { renderSarif } from '../../src/report/sarif.js';
import { sampleFinding, sampleReport } from '../support/report.js';
import { fullReport } from './full-report.js';

function runOf(report: Report) {
  const log: Log = JSON.parse(renderSarif(report));
  expect(log.version).toBe('2.1.0');
  return log.runs[0];
}

it('gives a finding its rule, level, location and a fingerprint that does not depend on its line', () => {
  const finding = sampleFinding({ path: 'my docs/é#1:?.py', line: 3, endLine: 5 });

  expect(runOf(sampleReport({ findings: [finding] }))?.results).toMatchObject([
    {
      ruleId: 'F632',
      level: 'error',
      partialFingerprints: { 'codecraftFindingId/v1': finding.id },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: 'my%20docs/%C3%A9%231%3A%3F.py' },
            region: { startLine: 3, endLine: 5 },
          },
        },
      ],
    },
  ]);
});

it('lists each rule once, and rates only security rules, by their worst finding', () => {
  const findings = [
    sampleFinding({ rule: 'S608', category: 'security', severity: 'low' }),
    sampleFinding(),
    sampleFinding({ rule: 'S608', category: 'security', severity: 'critical' }),
  ];

  const run = runOf(sampleReport({ findings }));

  const rules = run?.tool.driver.rules?.map((it) => [it.id, it.properties?.['security-severity']]);
  expect(rules).toEqual([
    ['S608', '9.5'],
    ['F632', undefined],
  ]);
  expect(run?.results?.map((result) => result.ruleIndex)).toEqual([0, 1, 0]);
});

it('marks an incomplete run as unsuccessful', () => {
  expect(runOf(sampleReport())).toMatchObject({
    results: [],
    invocations: [{ executionSuccessful: true }],
  });
  expect(runOf(fullReport())?.invocations).toMatchObject([
    {
      executionSuccessful: false,
      toolExecutionNotifications: [{ level: 'note' }, { level: 'warning' }],
    },
  ]);
});

it.each([
  ['x = 1', { deletedRegion: { startLine: 4, endLine: 5 }, insertedContent: { text: 'x = 1' } }],
  [null, { deletedRegion: { startLine: 4, endLine: 6, endColumn: 1 } }],
])('offers the suggestion %j as a fix', (replacement, change) => {
  const finding = sampleFinding({ suggestion: { line: 4, endLine: 5, replacement } });

  const [result] = runOf(sampleReport({ findings: [finding] }))?.results ?? [];

  expect(result?.fixes?.[0]?.artifactChanges[0]?.replacements).toEqual([change]);
});

it('keeps a message from holding a link or a placeholder', () => {
  const finding = sampleFinding({ message: '[here](https://example.com) {0} items[0]' });

  const [result] = runOf(sampleReport({ findings: [finding] }))?.results ?? [];

  expect(result?.message.text).toContain('[here\\](https://example.com) {{0}} items[0]');
});

it('keeps to the most results that GitHub takes, and says what it left out', () => {
  const run = runOf({ ...sampleReport(), findings: Array(25_002).fill(sampleFinding()) });

  expect(run?.results).toHaveLength(25_000);
  expect(run?.invocations?.[0]?.toolExecutionNotifications?.[0]?.message.text).toContain(
    'leaves out 2 milder findings',
  );
});
