import { expect, it } from 'vitest';
import { VERIFIED_COMMITS } from '../../src/core/records/report.js';
import { analyze, fix, merge, publish, type Report, render } from '../../src/index.js';
import { gaps } from '../prove/python.js';
import {
  CLEAN_ENV,
  claim,
  NOTHING,
  runOn,
  TEST_IS_RIGHT,
  UPHOLD_ALL,
} from '../support/analysis.js';
import { temporaryDirectory } from '../support/directory.js';
import { startGitHub } from '../support/github/server.js';
import { startModelServer } from '../support/model-server.js';
import { createRepository } from '../support/repository.js';
import { canConfine } from '../support/sandbox.js';
import { comparableReport } from './shards/comparable-report.js';

const SEVERAL_RUNS = 600_000;

function edit(search: string, replace: string) {
  return { cause: 'A slip.', edits: [{ search, replace }] };
}

function manifest(name: string, fields: object = {}): string {
  const scripts = { test: 'node --test' };
  return JSON.stringify({ name, version: '1.0.0', type: 'module', scripts, ...fields });
}

function nodeTest(from: string, name: string, call: string, expected: number): string {
  return `import assert from 'node:assert';\nimport test from 'node:test';\nimport { ${name} } from '${from}';\n\ntest('${name}', () => {\n  assert.equal(${call}, ${expected});\n});\n`;
}

function statuses({ fixes, findings }: Report): Record<string, string> {
  const pathOf = (id: string) => findings.find((finding) => finding.id === id)?.path;
  return Object.fromEntries(fixes.map(({ findingId, status }) => [pathOf(findingId), status]));
}

const PAGES =
  '/** Rounds up. */\nexport function pages(rows: number): number {\n  return Math.floor(rows / 10);\n}\n';
const PAGES_TEST = `import { expect, it } from 'vitest';\nimport { pages } from './pages';\n\nit('counts a part page', () => {\n  expect(pages(11)).toBe(2);\n});\n`;

const SHOP = {
  base: {
    '.codecraft.yml':
      'compare: off\ncache: false\nprojects:\n  - { path: mailer, setup-command: "echo No compiler; exit 1" }\n',
    'api/pyproject.toml': '[tool.pytest.ini_options]\npythonpath = ["."]\n',
    'api/packing.py': 'SIZE = 6\n',
    'api/test_packing.py': 'import packing\n\n\ndef test_size():\n    assert packing.SIZE == 6\n',
    'web/package.json': manifest('web', {
      scripts: { test: 'vitest run' },
      devDependencies: { vitest: '4.1.12' },
    }),
    'web/src/size.test.ts':
      "import { expect, it } from 'vitest';\n\nit('adds', () => {\n  expect(1 + 1).toBe(2);\n});\n",
    'mailer/package.json': manifest('mailer'),
    'mailer/send.test.js': nodeTest('./send.js', 'RETRIES', 'RETRIES', 1),
    'untouched/package.json': manifest('untouched'),
    'untouched/a.test.js': 'throw new Error();\n',
  },
  head: {
    'api/packing.py':
      'SIZE = 6\n\n\ndef boxes(items):\n    """Rounds up."""\n    return items // SIZE\n',
    'api/test_boxes.py':
      'from packing import boxes\n\n\ndef test_part_box():\n    assert boxes(7) == 2\n',
    'web/src/pages.ts': PAGES,
    'mailer/send.js': 'export const RETRIES = 1;\n',
  },
};

it('verifies a Python and a TypeScript fix by their own suites, in one run or in shards', {
  timeout: SEVERAL_RUNS,
}, async () => {
  const github = await startGitHub(SHOP);
  const suspicion = claim({
    path: 'web/src/pages.ts',
    line: 3,
    quote: 'return Math.floor(rows / 10);',
  });
  const model = await startModelServer({
    '*': NOTHING,
    logic: ({ prompt }) => ({ findings: prompt.includes('Math.floor') ? [suspicion] : [] }),
    judge: UPHOLD_ALL,
    test: { test: PAGES_TEST },
    'test-judge': TEST_IS_RIGHT,
    fix: ({ prompt }) =>
      prompt.includes('<bug>\n> web/src/pages.ts')
        ? edit('Math.floor', 'Math.ceil')
        : edit('items // SIZE', '-(-items // SIZE)'),
  });
  const env = { ...CLEAN_ENV, GITHUB_SERVER_URL: github.url, GITHUB_API_URL: github.apiUrl };
  const access = { env, token: github.token, sandbox: await canConfine() };
  const options = {
    ...access,
    env: { ...env, ...model.env() },
    pullRequest: github.pullRequestUrl,
  };

  const whole = await analyze(options);

  expect(statuses(whole)).toEqual({ 'api/packing.py': 'verified', 'web/src/pages.ts': 'verified' });
  expect(whole.tests).toMatchObject({
    passed: 2,
    failed: 1,
    projects: [
      { name: 'api', runner: expect.stringMatching(/pytest/), passed: 1, failed: 1 },
      { name: 'mailer', passed: 0 },
      { name: 'web', runner: expect.stringMatching(/vitest/i), passed: 1 },
    ],
  });
  expect(whole.status).toBe('incomplete');
  expect(gaps(whole)).toEqual([expect.stringMatching(/^In `mailer`: Tests not run.*No compiler/s)]);
  expect(model.requests.find(({ agent }) => agent === 'test')?.prompt).toMatch(
    /TypeScript, for Vitest/,
  );

  const folder = await temporaryDirectory({
    '1.json': await render(await analyze({ ...options, shard: '1/2' }), 'json'),
    '2.json': await render(await analyze({ ...options, shard: '2/2' }), 'json'),
  });
  expect(github.issueComments()).toEqual([]);
  const merged = await merge([folder], access);
  expect(comparableReport(merged)).toEqual(comparableReport(whole));
  expect(merged[VERIFIED_COMMITS]).toEqual(whole[VERIFIED_COMMITS]);

  const tested = github.headSha();
  const { fixes } = await publish(merged, access);
  expect(fixes.map(({ delivery }) => delivery?.status)).toEqual(['pushed', 'pushed']);
  expect(github.issueComments()).toHaveLength(1);
  const pushed = await github.git('diff', '--name-only', '--diff-filter=M', tested, 'feature');
  expect(pushed.split('\n')).toEqual(['api/packing.py', 'web/src/pages.ts']);
});

it("verifies a library's fix with the suite of the project that uses it", {
  timeout: SEVERAL_RUNS,
}, async () => {
  const bug = 'return Math.floor(cents / 100);';
  const { report, requests } = await runOn('fix', {
    baseFiles: {
      'package.json': JSON.stringify({ private: true, workspaces: ['money', 'till'] }),
      'money/package.json': manifest('money', { main: 'money.js' }),
      'money/money.js': 'export const CENTS = 100;\n',
      'till/package.json': manifest('till', { dependencies: { money: '1.0.0' } }),
    },
    headFiles: {
      'money/money.js': `export const CENTS = 100;\n\nexport function euros(cents) {\n  ${bug}\n}\n`,
      'money/money.test.js': nodeTest('./money.js', 'euros', 'euros(190)', 2),
      'till/till.test.js': nodeTest('money', 'euros', 'euros(110)', 1),
    },
    script: {
      fix: [edit('Math.floor', 'Math.ceil'), edit('Math.floor', 'Math.round')],
    },
  });

  expect(requests.filter(({ agent }) => agent === 'fix')[1]?.prompt).toMatch(
    /It breaks till\/till.test.js/,
  );
  expect(report.fixes).toMatchObject([
    { status: 'verified', verification: expect.stringMatching(/So does that of till: 1 test/) },
  ]);
});

it('verifies together the fixes that two shards of one project held back, and rejects a forged one', {
  timeout: SEVERAL_RUNS,
}, async () => {
  const source = (name: string) => `export function ${name}(n) {\n  return Math.floor(n / 6);\n}\n`;
  const repository = await createRepository(
    { 'package.json': manifest('packing') },
    {
      'boxes.js': source('boxes'),
      'crates.js': source('crates'),
      'boxes.test.js': nodeTest('./boxes.js', 'boxes', 'boxes(7)', 2),
      'crates.test.js': nodeTest('./crates.js', 'crates', 'crates(7)', 2),
    },
  );
  const model = await startModelServer({ '*': NOTHING, fix: edit('Math.floor', 'Math.ceil') });
  const options = {
    repoPath: repository.path,
    sandbox: await canConfine(),
    settings: { cache: false },
  };
  const env = { ...CLEAN_ENV, ...model.env() };
  const shards = [
    await fix({ ...options, env, shard: '1/2' }),
    await fix({ ...options, env, shard: '2/2' }),
  ];

  expect(shards.map(statuses)).toEqual([{ 'boxes.js': 'suggested' }, { 'crates.js': 'suggested' }]);
  const merged = await merge(shards, { ...options, env: CLEAN_ENV });
  expect(statuses(merged)).toEqual({ 'boxes.js': 'verified', 'crates.js': 'verified' });
  expect(merged.tests).toMatchObject({ passed: 0, failed: 2 });

  const forged = JSON.parse(
    JSON.stringify(shards)
      .replace('+  return Math.ceil', '+  return Math.round')
      .replaceAll('"suggested"', '"verified"'),
  );
  const refused = await merge(forged, { ...options, env: CLEAN_ENV });
  expect(statuses(refused)).toEqual({ 'boxes.js': 'rejected', 'crates.js': 'suggested' });
  expect(refused[VERIFIED_COMMITS]).toEqual([]);
});
