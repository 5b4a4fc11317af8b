import { expect } from 'vitest';
import type { Report } from '../../../src/index.js';
import { runOn, type Scenario, withComparison } from '../../support/analysis.js';
import { gaps } from '../python.js';

type Edits = Record<string, [before: string, after: string][]>;

/** Reviews the change that these replacements make. The application's own tests pass with it. */
export async function reviewEdits(
  baseFiles: Record<string, string>,
  edits: Edits,
  more: Partial<Scenario> = {},
): Promise<Report> {
  const edited = Object.entries(edits).map(([path, replacements]) => [
    path,
    replacements.reduce((text, [before, after]) => {
      expect(text).toContain(before);
      return text.replace(before, after);
    }, baseFiles[path] ?? ''),
  ]);
  const headFiles = Object.fromEntries(edited);
  const scenario = { baseFiles, headFiles, ...withComparison(120), ...more };
  const { report } = await runOn('test', scenario);
  expect(gaps(report)).toEqual([]);
  expect(report.tests.failed).toBe(0);
  return report;
}

export function provenOf({ findings }: Report): string[] {
  const proven = findings.filter(({ evidence }) => evidence.kind === 'proven');
  return proven.map(({ severity, category, title }) => `${severity} ${category} ${title}`).sort();
}

export function testOf({ findings }: Report, rule: string): string {
  const evidence = findings.find((it) => it.rule === `compare/${rule}`)?.evidence;
  return evidence?.kind === 'proven' ? evidence.test : '';
}
