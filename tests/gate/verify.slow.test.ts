import { expect, it } from 'vitest';
import { createBudget } from '../../src/agent/budget.js';
import { readChangedFile } from '../../src/core/records/change.js';
import type { Finding } from '../../src/core/records/finding.js';
import { createRedactor } from '../../src/core/secrets/redact.js';
import { admitTarget } from '../../src/gate/admit-target.js';
import { emptyStack } from '../../src/gate/patch-stack.js';
import { createRescan } from '../../src/gate/static/rescan.js';
import type { FixSubmission } from '../../src/gate/submissions/fix.js';
import { verify } from '../../src/gate/verify.js';
import { openTestedProject } from '../../src/prove/tested-project.js';
import { changeOf } from '../support/change.js';
import type { Files } from '../support/directory.js';
import { scannersFor, settingsOf } from '../support/scanners.js';
import { noise } from '../support/secrets.js';
import { runnerFor } from '../toolchains/project.js';
import { replaced, targetIn, verifyAll } from './edits.js';

/** Opens the gate on a real project, all of whose files are new. */
async function openGate(files: Files, redact: (text: string) => string = String) {
  const change = await changeOf({}, files);
  const budget = createBudget({ tokens: 0, milliseconds: 600_000 });
  const runner = await runnerFor(files, { head: change.head });
  const project = await openTestedProject({ change, runner, budget, testTimeoutMs: 30_000 });
  const rescan = createRescan(scannersFor(settingsOf()));
  const gate = { project, budget, rescan, flaky: [], allowedFailures: [], redact };

  async function admitAt(anchor: string, finding: Partial<Finding>, stack = emptyStack(gate)) {
    const { head } = await readChangedFile(change, finding.path ?? 'shop.py');
    return admitTarget(targetIn(head, anchor, finding), stack, gate);
  }

  /** Admits one finding, and returns a function that makes a fix for it from a replacement. */
  async function admit(anchor: string, finding: Partial<Finding>) {
    const target = await admitAt(anchor, finding);
    if (target.kind !== 'admitted') throw new Error(JSON.stringify(target));
    return (old: string, text: string): FixSubmission => ({
      kind: 'fix',
      gate,
      files: [{ target, after: replaced(target.current, old, text) }],
    });
  }

  /** Like `admit`, but the function also verifies the fix. */
  async function open(anchor: string, finding: Partial<Finding>, allowedFailures: string[] = []) {
    const fixOf = await admit(anchor, finding);
    return (old: string, text: string) =>
      verify({ ...fixOf(old, text), gate: { ...gate, allowedFailures } });
  }

  return { gate, admitAt, admit, open };
}

function refusal(kind: string, reason: RegExp) {
  return { kind, reason: expect.stringMatching(reason) };
}

function provenBy(test: string, testPath?: string): Partial<Finding> {
  return { rule: 'test/failing', evidence: { kind: 'proven', test, testPath, output: '' } };
}

const SHOP = `import os

OPEN = True
EXTRA = False


def is_paid(status):
    if status is None:
        raise ValueError
    return status is "paid" if OPEN else EXTRA


def collect(items=[]):
    items.append(1)
    return items
`;

const CHECKS = `import pytest
import shop


def test_unpaid():
    assert not shop.is_paid("due")


@pytest.mark.skipif(shop.OPEN != True, reason="closed")
def test_old_failure():
    assert False


@pytest.mark.skipif(not shop.EXTRA, reason="off")
def test_extra():
    assert False
`;

it("verifies a scanned finding's fix only if passing tests run all of it", async () => {
  const { admitAt, open } = await openGate({
    'shop.py': SHOP,
    'check_shop.py': CHECKS,
    'pytest.ini': '[pytest]\npython_files = check_*.py\n',
  });
  const tryPatch = await open('"paid"', { rule: 'ruff/F632' });
  const fixed = SHOP.replace('is "paid"', '== "paid"');
  const tryWith = (old: string, text: string) => tryPatch(SHOP, fixed.replace(old, text));

  expect(await tryPatch('is "paid"', '!= "paid"')).toMatchObject({
    ...refusal('rejected', /breaks check_shop.py::test_unpaid/),
    output: expect.stringContaining('assert not'),
  });
  expect(await tryWith('OPEN = True', 'OPEN = 2')).toMatchObject(
    refusal('rejected', /test_old_failure no longer ran/),
  );
  expect(await tryWith('EXTRA = False', 'EXTRA = True')).toMatchObject(
    refusal('rejected', /breaks check_shop.py::test_extra/),
  );
  expect(await tryPatch('status is "paid" if OPEN else EXTRA', 'False')).toMatchObject(
    refusal('unverified', /only removes code/),
  );
  expect(await tryWith('ValueError', 'TypeError')).toMatchObject(
    refusal('unverified', /No test runs line 9/),
  );
  expect(
    await tryWith('    if status is None:\n        raise ValueError\n', '    str(status)\n'),
  ).toMatchObject(refusal('unverified', /removes line 9/));
  const tryDefault = await open('items=[]', { rule: 'ruff/B006' });
  expect(await tryDefault('items=[]', 'items=None')).toMatchObject(
    refusal('unverified', /No test runs line 13/),
  );

  expect(await admitAt('import os', { rule: 'ruff/F401', severity: 'high' })).toMatchObject(
    refusal('unverified', /Only fixes for bugs/),
  );
  expect(await admitAt('"due"', { path: 'check_shop.py' })).toMatchObject(
    refusal('unverified', /Tests are never edited/),
  );

  expect(await tryPatch(SHOP, fixed)).toMatchObject(
    refusal('unverified', /test_old_failure still fails/),
  );
  const tryLeniently = await open('"paid"', { rule: 'ruff/F632' }, [
    'check_shop.py::test_old_failure',
  ]);
  expect(await tryLeniently(SHOP, fixed)).toMatchObject({
    kind: 'verified',
    verification: expect.stringMatching(/1 test\. Left out.*test_old_failure/),
  });
});

it('verifies the fix of a test that fails only after another, and credits it with no other test', async () => {
  const { gate, admitAt, admit } = await openGate({
    'shop.py':
      'SEEN = []\n\n\ndef add(item):\n    items = SEEN\n    items.append(item)\n    return items\n',
    'test_shop.py':
      'from shop import add\n\n\ndef test_one():\n    assert add(1) == [1]\n\n\ndef test_two():\n    assert add(2) == [2]\n',
  });
  const fixOf = await admit('items = SEEN', provenBy('test_shop.py::test_two'));

  const right = await verifyAll(gate, fixOf('items = SEEN', 'items = list(SEEN)'));

  expect(right.verdicts).toMatchObject([{ kind: 'verified' }]);
  expect(await admitAt('return', provenBy('test_shop.py::test_one'), right.stack)).toMatchObject(
    refusal('unverified', /does not fail consistently/),
  );
});

it('lets a fix rewrite the lines that a crash kept the tests from reaching', async () => {
  const body = '    first = items[1]\n    result = first\n    return result\n';
  const { open } = await openGate({
    'shop.py': `def head(items):\n${body}`,
    'test_shop.py': 'from shop import head\n\n\ndef test_head():\n    assert head([7]) == 7\n',
  });
  const tryPatch = await open('items[1]', provenBy('test_shop.py::test_head'));

  expect(await tryPatch(body, '    return items[0]\n')).toMatchObject({ kind: 'verified' });
});

it('uses probes where coverage could not be measured', async () => {
  const { gate, open } = await openGate({
    'shop.py': 'def price(n):\n    return n + 1\n',
    'conftest.py': 'import sys\nsys.settrace(None)\n',
    'test_shop.py': 'import shop\ndef test_price(): assert shop.price(2) == 4\n',
  });
  const tryPatch = await open('n + 1', provenBy('test_shop.py::test_price'));

  const sound = await tryPatch('n + 1', 'n * 2');
  const untested = await tryPatch('return n + 1', 'if n < 0:\n        return 0\n    return n * 2');

  expect(gate.project.suite.coverage.size).toBe(0);
  expect(sound.kind).toBe('verified');
  expect(untested).toMatchObject(refusal('unverified', /No test runs line 3/));
});

it('commits no generated test that holds part of a secret', async () => {
  const key = noise(40);
  const redactor = createRedactor();
  redactor.add(key);
  const { open } = await openGate(
    {
      'shop.py': `KEY = "${key}"\n\n\ndef hint():\n    return KEY[5:]\n`,
      'test_a.py': 'def test_a(): pass\n',
    },
    redactor.redact,
  );
  const test = `import shop\n\n\ndef test_hint():\n    assert shop.hint() == "${key.slice(4)}"\n`;

  const tryPatch = await open('KEY[5:]', provenBy(test, 'test_hint.py'));

  expect(await tryPatch('KEY[5:]', 'KEY[4:]')).toMatchObject(
    refusal('unverified', /holds a secret/),
  );
});
