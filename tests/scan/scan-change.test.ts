import { expect, it } from 'vitest';
import { CodeCraftError } from '../../src/core/errors.js';
import { createScanners } from '../../src/scan/create-scanners.js';
import { scanChange } from '../../src/scan/scan-change.js';
import { changeOf } from '../support/change.js';
import type { Files } from '../support/directory.js';
import { placesOf, scannersFor, settingsOf } from '../support/scanners.js';
import { githubToken, privateKeyLines } from '../support/secrets.js';

const OLD_BUG = 'def is_paid(status):\n    return status is "paid"\n';
const FILLER = Array.from({ length: 8 }, (_, at) => `print(${at})\n`).join('');

async function scan(base: Files, head: Files) {
  const change = await changeOf(base, head);
  return scanChange(change, scannersFor(change.base ?? change.head));
}

function query(order: string): string {
  return `def find(db, id):\n    db.execute(f"""SELECT * FROM t\n        WHERE id = {id}\n        ${order}""")\n`;
}

it('reports problems in changed lines, and those that the change causes in other lines', async () => {
  const { matches, skipped } = await scan(
    {
      'edited.py': OLD_BUG,
      'copied.py': 'print(a)\n',
      'import.py': 'import os\nprint(0)\nprint(os, old)\n',
      'use.py': 'import os\nprint(0)\nprint(os)\n',
      'key.pem': privateKeyLines('old').join('\n'),
    },
    {
      'edited.py': OLD_BUG.replace('paid"', 'settled"'),
      'copied.py': 'print(a)\nprint(a)\n',
      'import.py': 'print(0)\nprint(os, old)\n',
      'use.py': 'import os\nprint(0)\n',
      'key.pem': privateKeyLines('new').join('\n'),
      'new.py': '# New\ndef _is_late(order):\n    return order.state is "late"\n',
    },
  );
  expect(placesOf(matches)).toEqual([
    'copied.py:2 ruff/F821',
    'edited.py:2 ruff/F632',
    'import.py:2 ruff/F821',
    'key.pem:1 secret/private-key',
    'new.py:3 ruff/F632',
    'use.py:1 ruff/F401',
  ]);
  expect(matches.find(({ finding }) => finding.path === 'import.py')?.finding.message).toContain(
    '`os`',
  );
  expect(skipped).toMatchObject([{ path: 'key.pem', incomplete: false }]);
});

it('reports no problem that the base already had', async () => {
  const twice = 'def total(): ...\ndef total(): ...\n';
  const legacy = `${'# A script among the tests.\n'.repeat(9)}eval(input())\nkey = "${githubToken()}"\n`;
  const { matches } = await scan(
    {
      'shifted.py': `print(1)\nprint(2)\n${twice}print(3)\n${OLD_BUG}`,
      'statement.py': query('ORDER BY id'),
      'tests/legacy.py': legacy,
      'moved.py': OLD_BUG + FILLER,
      'indented.py': 'print(a is "paid")\n',
      'endings.py': OLD_BUG,
      'fixed.py': `print "old"\n${OLD_BUG}`,
      'broken.py': 'print "old"\n',
    },
    {
      'shifted.py': `${twice}print(4)\nprint(5)\nprint(6)\nprint(7)\n${OLD_BUG}`,
      'statement.py': query('ORDER BY name'),
      'tests/legacy.py': null,
      'renamed.py': `# Moved\n${legacy}`,
      'moved.py': FILLER + OLD_BUG,
      'indented.py': "if __debug__:\n    print(a is 'paid')\n",
      'endings.py': OLD_BUG.replaceAll('\n', '\r\n'),
      'fixed.py': `print("old")\n${OLD_BUG}`,
      'broken.py': '# Still Python 2\nprint "old"\n',
    },
  );
  expect(placesOf(matches)).toEqual([]);
});

it("obeys the base's settings, and obeys and lists the comments that the change adds", async () => {
  const { matches, suppressions } = await scan(
    { 'ruff.toml': 'lint.ignore = ["F632", "D", "ANN"]', 'a.py': 'print(old)  # noqa\n' },
    {
      'ruff.toml': 'lint.ignore = ["F821"]',
      'a.py': `print(old)  # noqa\nprint(a)  # noqa: F821\nprint(b)  # type: ignore\n${OLD_BUG}`,
    },
  );
  expect(placesOf(matches)).toEqual(['a.py:3 ruff/F821']);
  expect(suppressions).toEqual([{ path: 'a.py', line: 2, comment: '# noqa: F821' }]);
});

it('reports a secret without its value or a repair, even when Ruff is unavailable', async () => {
  const change = await changeOf({}, { 'a.py': `${OLD_BUG}key = "${githubToken()}"\n` });
  const failure = new CodeCraftError({ code: 'tool', message: 'No Ruff.', remedy: 'Install pip.' });
  const scanners = createScanners({
    settings: settingsOf(),
    toolbox: { ruff: () => Promise.reject(failure), linter: () => Promise.reject(failure) },
    env: {},
  });

  const { matches, skipped } = await scanChange(change, scanners);
  expect(matches).toMatchObject([
    {
      finding: { line: 3, rule: 'secret/github-token', severity: 'critical', category: 'security' },
    },
  ]);
  expect(matches[0]?.repair).toBeUndefined();
  expect(JSON.stringify(matches)).not.toContain(githubToken().slice(4, 12));
  expect(skipped).toEqual([
    {
      stage: 'scan',
      incomplete: true,
      reason: 'The ruff scanner did not run. No Ruff. Install pip.',
    },
  ]);
});

it('names a file that is too deeply nested to scan, and scans the others', async () => {
  const branches = Array.from({ length: 3000 }, (_, at) => `if (n == ${at}) return ${at};`);
  const { matches, skipped } = await scan(
    {},
    {
      'Deep.java': `class Deep { int f(int n) { ${branches.join('\nelse ')} return 0; } }\n`,
      'run.js': 'eval(userInput);\n',
    },
  );
  expect(skipped).toMatchObject([{ path: 'Deep.java', incomplete: true }]);
  expect(matches).toMatchObject([{ finding: { path: 'run.js', severity: 'medium' } }]);
});

it('reads Python whatever the case of its extension', async () => {
  const { matches } = await scan({}, { 'OLD.PY': 'print(nmae)\n' });
  expect(placesOf(matches)).toEqual(['OLD.PY:1 ruff/F821']);
});
