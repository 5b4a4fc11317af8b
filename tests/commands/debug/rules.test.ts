import { readFile } from 'node:fs/promises';
import { execa } from 'execa';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fixByRule } from '../../../src/commands/debug/rules/fix-by-rule.js';
import { readLayout } from '../../../src/commands/debug/rules/python-layout.js';
import { newSource } from '../../../src/core/text/source.js';
import { checkScriptEdit } from '../../../src/gate/static/script-rules.js';
import { readCrash } from '../../../src/toolchains/script/read-crash.js';
import { temporaryDirectory } from '../../support/directory.js';

const HOOK = await readFile(
  new URL('../../../src/toolchains/script/codecraft_crash.py', import.meta.url),
);

/** Runs the text with Python, and returns it as the rules fix the error that it raises. */
async function fix(text: string) {
  const cwd = await temporaryDirectory({ 'a.py': text, 'hooks/sitecustomize.py': HOOK });
  const env = { PYTHONPATH: 'hooks', CODECRAFT_CRASH: 'crash.json' };
  await execa('python3', ['a.py'], { cwd, env, reject: false });
  const crash = readCrash(await readFile(`${cwd}/crash.json`, 'utf8'), '', cwd);
  const line = crash?.frames.at(-1)?.line ?? 0;
  return (
    crash && (await fixByRule({ crash, file: newSource('a.py', text), line }))?.edit.after.text
  );
}

it.each([
  ['json.dumps(1)\n', 'import json\n\njson.dumps(1)\n'],
  [
    '#!/bin/python\n"Doc."\nimport os\nPath(".")\n',
    '#!/bin/python\n"Doc."\nimport os\nfrom pathlib import Path\nPath(".")\n',
  ],
  ['datetime.now()\n', 'from datetime import datetime\n\ndatetime.now()\n'],
  ['datetime.date.today()\n', 'import datetime\n\ndatetime.date.today()\n'],
  ['urllib.parse.quote("")\n', 'import urllib.parse\n\nurllib.parse.quote("")\n'],
  ['total = 1\r\nprint("é totl", totl)\r\n', 'total = 1\r\nprint("é totl", total)\r\n'],
  ['def f():\nprint()\nf()\n', 'def f():\n    print()\nf()\n'],
  ['userName = 1\nprint(username)\n', 'userName = 1\nprint(userName)\n'],
  ['pritn(1)', 'print(1)'],
  ['[].apend(1)\n', '[].append(1)\n'],
  ['for a in "b":\nprint(a)\nprint()\n', 'for a in "b":\n    print(a)\nprint()\n'],
  ['def f():\na = 1\nreturn a\nf()\n', 'def f():\n    a = 1\n    return a\nf()\n'],
  ['a = 1\n  b = 2\n  c = 3\n', 'a = 1\nb = 2\nc = 3\n'],
  ['if 1:\n    a = 1\n   b = 2\n    c = 3\n', 'if 1:\n    a = 1\n    b = 2\n    c = 3\n'],
  ['if 1:\n    a = 1\n\tb = 2\n', 'if 1:\n    a = 1\n    b = 2\n'],
  ['print(len(")")  # (\na = 1\n', 'print(len(")"))  # (\na = 1\n'],
  ['a = [\n    1,\n    2,\nprint(a)\n', 'a = [\n    1,\n    2,\n]\nprint(a)\n'],
  ['if len("a":\n    print()\n', 'if len("a"):\n    print()\n'],
  ['def f(a -> int:\n    return a\n', 'def f(a) -> int:\n    return a\n'],
])('fixes %j, within the scope that the gate allows a rule', async (broken, fixed) => {
  expect(await fix(broken)).toBe(fixed);
  const edit = { before: newSource('a.py', broken), after: newSource('a.py', fixed) };
  expect(await checkScriptEdit(edit, 'rule')).toBeUndefined();
});

it.each([
  ['two close names', 'cart = card = 1\nprint(carx)\n'],
  ['numbered names', 'row1 = 1\nprint(row2)\n'],
  ['a name that is set later', 'totals = 1\nprint(total)\ntotal = 2\n'],
  ['a module that is not standard', 'numpy.zeros(1)\n'],
  ["a variable with a module's name", 'print(token)\n'],
  ['a line between two depths', 'if 1:\n    a = 1\n  b = 2\n'],
  ['an opposite', 'max_price = 9\nprint(min_price)\n'],
  ['a built-in for an undefined variable', 'print(text)\n'],
  ['a class for an undefined variable', 'print(date)\n'],
  ["a block's end", 'for a in [1]:\ntotal += a\ncount += 1\n'],
  ["a tab's width", 'def f():\n    for a in [1]:\n        b = a\n\tc = a\n'],
  ['an empty block', 'if 1:\nelse:\n    a = 1\n'],
])('does not guess at %s', async (_, text) => {
  expect(await fix(text)).toBeUndefined();
});

it('reads any text into one row for each line, and keeps its columns valid', () => {
  const piece = fc.constantFrom('(', ']', ')', '"', "'''", '#', '\\', '\n', ' ', 'a', 'é');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const lines = `${pieces.join('')}a`.split('\n');
      const { rows } = readLayout(lines.join('\n'));
      expect(rows).toHaveLength(lines.length);
      expect(rows.every(({ code }, at) => code.length <= (lines[at]?.length ?? 0))).toBe(true);
    }),
    { seed: 7 },
  );
});
