import { expect, it } from 'vitest';
import { VERIFIED_COMMITS } from '../../../../src/core/records/report.js';
import { claim, runOn, TEST_IS_RIGHT, UPHOLD_ALL } from '../../../support/analysis.js';
import { failureOf, outcomes, runnerFor, timeoutMs, write } from '../../project.js';
import { prepareComparison } from '../compare/compare-project.js';
import { workflowRunning } from '../recipes.js';

const SITE = {
  'pyproject.toml':
    '[project]\nname = "site"\nversion = "1"\nrequires-python = ">=3.12"\ndependencies = ["django~=5.2"]\n' +
    '[tool.uv]\nrequired-version = "==0.1.0"\n',
  'manage.py': `import os, sys
from django.core.management import execute_from_command_line
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "settings")
execute_from_command_line(sys.argv)
`,
  'settings.py': `INSTALLED_APPS = ["shop"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "real.sqlite3"}}
TEST_RUNNER = "runner.Runner"
`,
  'runner.py': `from django.conf import settings
from django.test.runner import DiscoverRunner
class Runner(DiscoverRunner):
    def setup_test_environment(self):
        settings.CURRENCY = "EUR"
        super().setup_test_environment()
`,
  'shop/__init__.py': '',
  'shop/models.py': `from django.db import models
class Item(models.Model):
    price = models.IntegerField()
    def double(self):
        return self.price * 2
    def half(self):
        return self.price // 2
`,
};

const TESTS = `from django.conf import settings
from django.test import TestCase, TransactionTestCase, tag
from .models import Item

class Empties(TransactionTestCase):
    def test_half(self): self.assertEqual(Item.objects.create(price=4).half(), 2)

class Items(TestCase):
    @classmethod
    def setUpTestData(cls): Item.objects.create(price=2)
    def test_double(self): self.assertEqual(Item.objects.get().double(), 4)
    def test_again(self): self.assertEqual(Item.objects.get().double(), 4)
    def test_runner(self): self.assertEqual(settings.CURRENCY, "EUR")
    def test_raises(self): Item().double()
    @tag("browser")
    def test_browser(self): self.fail()
`;

it("runs a Django site's tests as its own command does, also in parallel", async () => {
  const runner = await runnerFor({
    ...SITE,
    ...workflowRunning('python manage.py test --parallel 2 --exclude-tag browser'),
    'shop/tests.py': TESTS,
  });
  const path = runner.newTestPath('item');
  const added = write(
    path,
    `from django.test import TestCase
from shop.models import Item
class New(TestCase):
    def test_empty(self): self.assertEqual(Item.objects.count(), 0)
    def test_hangs(self):
        while True: pass
`,
  );

  const run = await runner.run({ coverage: ['shop/models.py'], coverageByTest: true, timeoutMs });
  const selected = await runner.run({
    overlay: [added],
    select: [path, 'shop/tests.py::Items::test_double'],
    perTestTimeoutMs: 2000,
    timeoutMs,
  });
  const broken = await runner.run({ overlay: [write('shop/models.py', '\n1 / 0\n')], timeoutMs });

  expect(runner.description).toMatch(/^Django \(manage\.py\) on Python 3\.1[2-9]/);
  expect(runner.styleOf(path, 'shop/models.py').conventions).toContain('django.test.TestCase');
  expect([run.ending, outcomes(run)]).toEqual([
    'finished',
    {
      'shop/tests.py::Items::test_again': 'passed',
      'shop/tests.py::Items::test_double': 'passed',
      'shop/tests.py::Items::test_raises': 'exception',
      'shop/tests.py::Items::test_runner': 'passed',
      'shop/tests.py::Empties::test_half': 'passed',
    },
  ]);
  expect(run.output).toContain('Cloning test database');
  expect(failureOf(run, 'test_raises')).toMatchObject({
    output: expect.not.stringMatching(/unittest|pytest/),
    frames: [
      { path: 'shop/tests.py', line: 14 },
      { path: 'shop/models.py', line: 5 },
    ],
  });
  expect(run.coverage.get('shop/models.py')).toEqual({
    executed: [1, 2, 3, 4, 5, 6, 7],
    missed: [],
    byTest: {
      'shop/tests.py::Items::test_again': [5],
      'shop/tests.py::Items::test_double': [5],
      'shop/tests.py::Items::test_raises': [5],
      'shop/tests.py::Empties::test_half': [7],
    },
  });
  expect(outcomes(selected)).toEqual({
    'shop/test_item.py::New::test_empty': 'passed',
    'shop/test_item.py::New::test_hangs': 'hang',
    'shop/tests.py::Items::test_double': 'passed',
  });
  expect(broken).toMatchObject({
    ending: 'broken',
    failure: {
      message: 'ZeroDivisionError: division by zero',
      frames: expect.arrayContaining([{ path: 'shop/models.py', line: 2 }]),
    },
  });
});

it('compares the code of a Django site, and takes no need of a database for a difference', async () => {
  const { run, confirmed } = await prepareComparison({
    ...SITE,
    'shop/prices.py': `from .models import Item
def discount(price):
    return Item(price=price).half() if price «>=|>» 10 else price
def label(name):
    return name.title()« | + "" * Item.objects.count()»
`,
    'shop/tests.py': `from django.test import TestCase
from .prices import discount, label
class Prices(TestCase):
    def test_discount(self): self.assertEqual(discount(20), 10)
    def test_label(self): self.assertEqual(label("a"), "A")
`,
  });

  const comparison = await run(300);

  expect(comparison.differences.map(({ call }) => call)).toEqual(['discount(10)']);
  expect(comparison.differences[0]?.test).toContain('self.assertEqual(discount(10), 5)');
  expect(await confirmed(comparison)).toEqual(['discount']);
});

it("verifies a fix of a Django site, with a test that needs the site's database", async () => {
  const bug = 'return Item.objects.count() // 6';
  const test = `from django.test import TestCase
from shop.models import Item
from shop.packing import boxes
class Boxes(TestCase):
    def test_part_box(self):
        Item.objects.create(price=1)
        self.assertEqual(boxes(), 1)
`;
  const { report } = await runOn('fix', {
    baseFiles: {
      ...SITE,
      'shop/tests.py': `from django.test import TestCase
from .models import Item
class Items(TestCase):
    def test_double(self): self.assertEqual(Item.objects.create(price=2).double(), 4)
`,
    },
    headFiles: {
      'shop/packing.py': `from .models import Item\n\n\ndef boxes():\n    """Rounds up."""\n    ${bug}\n`,
    },
    script: {
      logic: { findings: [claim({ path: 'shop/packing.py', quote: bug, line: 6 })] },
      judge: UPHOLD_ALL,
      test: { test },
      'test-judge': TEST_IS_RIGHT,
      fix: {
        cause: 'It rounds down.',
        edits: [{ search: bug, replace: 'return (Item.objects.count() + 5) // 6' }],
      },
    },
  });

  expect(report.fixes).toMatchObject([{ status: 'verified' }]);
  expect(report[VERIFIED_COMMITS]).toMatchObject([
    { patch: [{ after: { path: 'shop/packing.py' } }, { after: { text: test } }] },
  ]);
});
