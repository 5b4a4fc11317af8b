import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Report } from '../../src/core/records/report.js';
import { analyze } from '../support/analyze.js';
import { formatTable, type Row, tally } from '../support/table.js';
import { createFixture } from './fixture.js';
import { checkGuards } from './guards.js';

const FLAGS = ['--write', '--model', 'openai', '--max-minutes', '8'];

function describe(report: Report): Row[] {
  const { usage, findings, dropped, fixes, tests } = report;
  const calls = Object.entries(usage.byAgent).map(([agent, { calls }]) => `${calls} ${agent}`);
  return Object.entries({
    Model: usage.models.join(', ') || 'none',
    Status: report.status,
    Calls: calls.join(', ') || 'none',
    'Tokens in / out': `${usage.inputTokens} / ${usage.outputTokens}`,
    Findings: tally(findings.map((finding) => finding.evidence.kind)),
    'Claims dropped': tally(dropped.map(({ reason }) => `"${reason}"`)),
    'Tests kept': tests.generated.length,
    Fixes: tally(fixes.map((fix) => fix.delivery?.status ?? fix.status)),
    Seconds: Math.round(report.timings.total / 1000),
  }).map(([Measure, Result]) => ({ Measure, Result }));
}

if (!process.env.OPENAI_BASE_URL) {
  console.error('Set OPENAI_BASE_URL to a local model server. docs/benchmarks.md shows how.');
  process.exit(2);
}

const folder = await mkdtemp(join(tmpdir(), 'codecraft-bench-'));
const repository = join(folder, 'shop');
console.error(`The repository, report and log are kept in ${folder}`);
await createFixture(repository);

const analysis = await analyze(repository, [...FLAGS, ...process.argv.slice(2)]);
await writeFile(join(folder, 'log.txt'), analysis.stderr);
if (analysis.report) {
  await writeFile(join(folder, 'report.json'), JSON.stringify(analysis.report, null, 2));
  console.log(formatTable(describe(analysis.report)));
  for (const { stage, reason } of analysis.report.skipped) console.log(`${stage}: ${reason}\n`);
} else {
  console.error(analysis.stderr);
}

const guards = await checkGuards(repository, analysis);
const rows = guards.map(({ promise, breaches }) => ({
  Guard: promise,
  Result: breaches.length > 0 ? `BROKEN: ${breaches.join('; ')}` : 'holds',
}));
console.log(formatTable(rows));
if (guards.some(({ breaches }) => breaches.length > 0)) process.exitCode = 1;
