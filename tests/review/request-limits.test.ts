import { expect, it } from 'vitest';
import { claim, NOTHING, runOn, UPHOLD_ALL } from '../support/analysis.js';
import { httpError, rateLimited, startModelServer } from '../support/model-server.js';

function module(name: string, functions: number) {
  const body = (index: number) =>
    `function ${name}${index}(items) {\n  return items.length > ${index} ? items[${index}] : null;\n}\n`;
  return Array.from({ length: functions }, (_, index) => body(index)).join('\n');
}

const LARGE = { 'a.js': module('alpha', 150), 'b.js': module('beta', 150) };
const claimsOn = (path: string, name: string) =>
  Array.from({ length: 4 }, (_, index) =>
    claim({ path, quote: `function ${name}${index * 30}(items)`, category: 'logic' }),
  );

function linesRead(requests: readonly { prompt: string }[]) {
  return new Set(requests.flatMap(({ prompt }) => prompt.match(/function \w+\(items/g) ?? [])).size;
}

function sizeOf({ system, messages, maxOutputTokens }) {
  return (system + messages.map(({ content }) => content).join('')).length / 3.2 + maxOutputTokens;
}

it('makes one combined call at the quick depth, whose findings keep their category', async () => {
  const found = claim({
    path: 'a.js',
    quote: 'items[0]',
    category: 'performance',
    severity: 'critical',
  });

  const { report, requests } = await runOn('review', {
    baseFiles: {},
    headFiles: { 'a.js': module('alpha', 1) },
    script: { quick: { findings: [found] }, judge: UPHOLD_ALL },
    settings: { depth: 'quick' },
  });

  expect(requests.map(({ agent }) => agent)).toEqual(['quick', 'judge']);
  expect(report.findings).toMatchObject([{ category: 'performance', severity: 'high' }]);
});

it('keeps the worst claims of a reply that has too many, and asks no second time', async () => {
  const findings = Array.from({ length: 25 }, (_, index) =>
    claim({
      path: 'a.js',
      quote: `function alpha${index}(items)`,
      line: 4 * index + 1,
      category: 'logic',
      severity: index === 24 ? 'high' : 'low',
    }),
  );
  const verdicts = Array(3).fill(UPHOLD_ALL.verdicts).flat();
  const model = await startModelServer({ quick: { findings }, judge: { verdicts } });

  const { report } = await runOn('review', {
    baseFiles: {},
    headFiles: { 'a.js': module('alpha', 25) },
    settings: { depth: 'quick' },
    env: model.env('gemini'),
  });

  expect(model.requests.map(({ agent }) => agent)).toEqual(['quick', 'judge', 'judge', 'judge']);
  expect(report.findings).toHaveLength(20);
  expect(report.findings[0]).toMatchObject({ severity: 'high', line: 97 });
});

it("fits every request into Groq's free plan, and still reads every line", async () => {
  const quick = ({ prompt }) => ({
    findings: [...claimsOn('a.js', 'alpha'), ...claimsOn('b.js', 'beta')].filter(({ quote }) =>
      prompt.includes(quote),
    ),
  });
  const model = await startModelServer({ quick, judge: UPHOLD_ALL });

  const { report } = await runOn('review', {
    baseFiles: { 'AGENTS.md': 'Be brief.\n'.repeat(2000) },
    headFiles: LARGE,
    settings: {
      instructions: ['Count', 'Name', 'Sort', 'Check'].map((verb) => ({
        paths: ['*.js'],
        text: `${verb} it all. `.repeat(280),
      })),
    },
    env: model.env('groq'),
  });

  expect(report).toMatchObject({
    status: 'findings',
    skipped: [{ reason: expect.stringContaining('small requests') }],
  });
  expect(report.findings).toHaveLength(8);
  expect(linesRead(model.requests)).toBe(300);
  expect(Math.max(...model.requests.map(sizeOf))).toBeLessThan(8000);
});

it('learns a limit from a refusal, and asks again in smaller batches', async () => {
  const answered: { prompt: string }[] = [];
  function answer(request) {
    if (sizeOf(request) > 6000)
      return httpError(400, 'The request exceeds the available context size.');
    answered.push(request);
    return NOTHING;
  }

  const { report } = await runOn('review', {
    baseFiles: {},
    headFiles: LARGE,
    script: { '*': answer },
  });

  expect(report.status).toBe('clean');
  expect(linesRead(answered)).toBe(300);
});

it('combines the reviewers when a rate limit keeps refusing the five separate calls', async () => {
  const script = { '*': rateLimited(0), quick: NOTHING };

  const { report } = await runOn('review', {
    baseFiles: {},
    headFiles: { 'a.js': module('alpha', 1) },
    script,
  });

  expect(report).toMatchObject({
    status: 'clean',
    skipped: [{ reason: expect.stringContaining("provider's limits") }],
  });
});

it('spends a short budget on the real change, and names the mechanical edits that it left out', async () => {
  const many = (version: number) =>
    Object.fromEntries(
      Array.from({ length: 400 }, (_, index) => [
        `gen${index}.js`,
        `${module(`m${index}x`, 6)}const version = ${version};\n`,
      ]),
    );
  const headFiles = {
    ...many(2),
    'zone.js': 'function allow(user) {\n  if (user.role != null) return true;\n}\n',
  };

  const { report, requests } = await runOn('review', {
    baseFiles: many(1),
    headFiles,
    script: {},
    settings: { 'max-tokens': 25_000 },
  });

  const read = requests.flatMap(({ prompt }) => prompt.match(/(?<=<file path=")[^"]+/g));
  const leftOut = report.skipped.filter(({ incomplete }) => incomplete).map(({ path }) => path);
  expect(read[0]).toBe('zone.js');
  expect(leftOut).not.toEqual([]);
  expect([...read, ...leftOut].sort()).toEqual(Object.keys(headFiles).sort());
  expect(report.usage.inputTokens + report.usage.outputTokens).toBeLessThan(25_000);
});

it('gives the same score whatever data and lock files come with the change', async () => {
  const code = { 'tidy.py': 'import os\nimport re\nimport sys\nimport json\n' };
  const rows = Array.from({ length: 500 }, (_, row) => `${row}\n`).join('');
  const review = (headFiles) => runOn('review', { baseFiles: {}, headFiles, script: {} });

  const alone = await review(code);
  const withBulk = await review({ ...code, 'prices.csv': rows, 'yarn.lock': rows });

  expect(alone.report.score).toBeLessThan(97);
  expect(withBulk.report.score).toBe(alone.report.score);
});
