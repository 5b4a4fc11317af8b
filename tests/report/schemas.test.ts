import { readFileSync } from 'node:fs';
import { Ajv, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import type { Log } from 'sarif';
import { expect, it } from 'vitest';
import type { Report } from '../../src/core/records/report.js';
import { render } from '../../src/report/render.js';
import { renderSarif } from '../../src/report/sarif.js';
import { runOn } from '../support/analysis.js';
import { httpError } from '../support/model-server.js';
import { sampleFinding, sampleReport } from '../support/report.js';
import { githubToken } from '../support/secrets.js';
import { SHOP } from '../support/shop.js';
import { fullReport, fullReportWith } from './full-report.js';

const SARIF_SCHEMA = 'node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json';

function readSchema(path: string) {
  return JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8'));
}

const isReport = new Ajv().compile(readSchema('docs/report.schema.json'));
const ajv = new Ajv2020({ strict: false, unicodeRegExp: false, code: { optimize: false } });
const isSarif = addFormats(ajv).compile(readSchema(SARIF_SCHEMA));

function errorsOf(validate: ValidateFunction, json: string) {
  return validate(JSON.parse(json)) ? [] : validate.errors;
}

/** Both schemas, and what GitHub asks of an upload besides. */
function expectValid(report: Report) {
  const sarif = renderSarif(report);
  expect(errorsOf(isReport, render(report, 'json'))).toEqual([]);
  expect(errorsOf(isSarif, sarif)).toEqual([]);

  const [run] = (JSON.parse(sarif) as Log).runs;
  expect(run?.results).toHaveLength(report.findings.length);
  for (const { ruleId, ruleIndex = -1 } of run?.results ?? []) {
    const rule = run?.tool.driver.rules?.[ruleIndex];
    expect(rule?.id).toBe(ruleId);
    expect(rule?.properties?.tags?.length).toBeLessThanOrEqual(20);
    for (const part of [rule?.shortDescription, rule?.fullDescription, rule?.help]) {
      expect(part?.text).toMatch(/^.{1,1024}$/s);
    }
  }
}

it('matches the JSON and SARIF schemas for a proven finding', async () => {
  const headFiles = { 'shop.py': 'def total(prices):\n    return max(prices)\n' };

  const { report } = await runOn('test', { baseFiles: SHOP, headFiles });

  expect(report.findings[0]?.evidence.kind).toBe('proven');
  expectValid(report);
});

it('matches the JSON and SARIF schemas for an incomplete run over odd paths', async () => {
  const headFiles = {
    'a b/é#1?%[x].py': 'import os\n\nprint(nmae)\n',
    'c:d/"e"\t.txt': `${githubToken()}\n`,
    'logo {0}.png': new Uint8Array([0, 1, 2]),
  };

  const script = { '*': httpError(400, 'No.') };
  const { report } = await runOn('review', { baseFiles: SHOP, headFiles, script });

  expect(report.status).toBe('incomplete');
  expect(new Set(report.findings.map(({ path }) => path)).size).toBe(2);
  expectValid(report);
});

it('matches the JSON and SARIF schemas for a run with no findings', async () => {
  const { report } = await runOn('review', { baseFiles: SHOP, headFiles: { 'a.txt': 'Hello\n' } });

  expect(report.status).toBe('clean');
  expectValid(report);
});

it('matches the JSON and SARIF schemas for a report with every part, whatever its texts', () => {
  expectValid(fullReport());
  const odd = fullReportWith('\ud800 \\ {0} [a](b)\n'.repeat(100));
  expect(errorsOf(isSarif, renderSarif(odd))).toEqual([]);
});

it.each(['https://example.com/a|b/é?q={1}%#x#[y]', 'https://['])(
  'matches the JSON and SARIF schemas for the link %s',
  (url) => {
    const evidence = { kind: 'scanned', scanner: 'other', url, imported: true } as const;
    expectValid(sampleReport({ findings: [sampleFinding({ evidence })] }));
  },
);

it('lets a later version add fields, and refuses a wrong value', () => {
  const later = { ...sampleReport(), findings: [{ ...sampleFinding(), age: 1 }], more: true };

  expect(isReport(later)).toBe(true);
  expect(isReport({ ...later, status: 'fine' })).toBe(false);
  expect(isSarif({ version: '2.1.0', runs: [{ tool: {} }] })).toBe(false);
});
