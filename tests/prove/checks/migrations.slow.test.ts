import { expect, it } from 'vitest';
import { runOn } from '../../support/analysis.js';
import type { Files } from '../../support/directory.js';
import { livePullRequest } from '../../support/pushes.js';
import { checkFindings, plantedFault } from './planted.js';

const MISSING = plantedFault('django', 'without');

function edited(files: Files, path: string, from: string, to: string): Files {
  return { [path]: String(files[path]).replace(from, to) };
}

it("verifies Django's generated migration as the fix of a missing one, and of the test that it fails", async () => {
  const saves = {
    'shop/tests.py': String(MISSING.baseFiles['shop/tests.py'])
      .replaceAll('SimpleTestCase', 'TestCase')
      .replace('Order(item', 'Order.objects.create(item'),
  };
  const { report } = await runOn('fix', {
    baseFiles: { ...MISSING.baseFiles, ...saves },
    headFiles: { ...MISSING.headFiles, ...saves },
  });

  expect(report.checks).toContain('Django migrations');
  expect(checkFindings(report)).toMatchObject([
    { path: 'shop/models.py', line: 6, evidence: { output: expect.stringContaining('Add field') } },
  ]);
  expect(report.fixes).toMatchObject([
    { status: 'verified', diff: expect.stringContaining('b/shop/migrations/0003_order_amount.py') },
    { status: 'verified' },
  ]);
});

it.each([
  [
    'only suggests one that drops data',
    'item = models.CharField(max_length=20)',
    'item = "tea"',
    ['suggested'],
  ],
  ['offers none if rows need a value', '20)', '20)\n    amount = models.IntegerField()', []],
])('%s', async (_, from, to, statuses) => {
  const baseFiles = {
    ...MISSING.baseFiles,
    ...edited(MISSING.baseFiles, 'shop/tests.py', 'item="tea"', ''),
  };
  const headFiles = edited(baseFiles, 'shop/models.py', from, to);
  const { report } = await runOn('fix', { baseFiles, headFiles });

  expect(checkFindings(report)).toHaveLength(1);
  expect(report.fixes.map(({ status }) => status)).toEqual(statuses);
});

it('does not report a migration that the base lacks too', async () => {
  const baseFiles = { ...MISSING.baseFiles, ...MISSING.headFiles };
  const headFiles = edited(baseFiles, 'shop/models.py', 'class Order', '# Sold.\nclass Order');
  const { report } = await runOn('test', { baseFiles, headFiles });

  expect(report.checks).toEqual(['Django migrations']);
  expect(checkFindings(report)).toEqual([]);
});

it("applies Django's migrations to the base's schema, on the project's PostgreSQL", async () => {
  const { baseFiles, headFiles } = plantedFault('django', 'new database');
  const onPostgres = {
    'requirements.txt': 'django>=5.2,<5.3\npsycopg[binary]\n',
    ...edited(
      baseFiles,
      'settings.py',
      'sqlite3", "NAME": "shop.sqlite3"',
      'postgresql", "NAME": "shop", "HOST": "db.invalid"',
    ),
  };
  const { report } = await runOn('test', {
    baseFiles: { ...baseFiles, ...onPostgres },
    headFiles: { ...headFiles, ...onPostgres },
    settings: { services: ['postgres'] },
  });

  expect(checkFindings(report)).toMatchObject([
    {
      path: 'shop/migrations/0003_index.py',
      evidence: {
        command: 'python manage.py migrate',
        output: expect.stringContaining('index "by_name" does not exist'),
      },
    },
  ]);
});

it.each([
  ["on the project's PostgreSQL", ['postgres'], 1],
  ['nowhere if it has no service', [], 0],
])("applies Alembic's migrations %s", async (_, services, findings) => {
  const { baseFiles, headFiles } = plantedFault('alembic', 'fails');
  const onPostgres = {
    'requirements.txt': 'alembic\npytest\npsycopg[binary]\n',
    ...edited(
      baseFiles,
      'alembic.ini',
      'sqlite:///shop.sqlite3',
      'postgresql+psycopg://db.invalid/shop',
    ),
  };
  const { report } = await runOn('test', {
    baseFiles: { ...baseFiles, ...onPostgres },
    headFiles: { ...headFiles, ...onPostgres },
    settings: { services },
  });

  expect(checkFindings(report)).toHaveLength(findings);
  expect(JSON.stringify(report)).toContain(findings ? 'UndefinedTable' : 'No postgres server runs');
});

it('reports a second head beside a migration that the base branch has gained since', async () => {
  const migration = (index: string) =>
    String(MISSING.baseFiles['shop/migrations/0002_index.py'])
      .replace('0001_initial', '0002_index')
      .replace('by_item', index);
  const pr = await livePullRequest({
    base: MISSING.baseFiles,
    head: { 'shop/migrations/0003_ours.py': migration('ours') },
  });
  await pr.commitToBase({ 'shop/migrations/0003_theirs.py': migration('theirs') });

  const { report } = await pr.run();

  expect(checkFindings(report)).toMatchObject([
    {
      path: 'shop/migrations/0003_ours.py',
      title: expect.stringContaining('more than one head once the base branch is merged'),
      evidence: { output: expect.stringContaining('0003_theirs') },
    },
  ]);
  expect(report.fixes).toEqual([]);
});
