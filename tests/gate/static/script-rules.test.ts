import { describe, expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import { checkScriptEdit } from '../../../src/gate/static/script-rules.js';
import { editOf } from '../edits.js';

describe("a model's repair", () => {
  const SCRIPT = 'prices = []\nmean = sum(prices) / len(prices)\nassert mean >= 0\n';
  const FAILING = 'mean = sum(prices) / len(prices)\n';
  const judge = (search: string, replace: string) =>
    checkScriptEdit(
      {
        before: newSource('a.py', SCRIPT),
        after: newSource('a.py', SCRIPT.replace(search, replace)),
      },
      'model',
    );

  it('may guard the failing code', async () => {
    expect(await judge('len(prices)', 'len(prices) if prices else 0')).toBeUndefined();
  });

  it.each([
    [FAILING, `try:\n    ${FAILING}except ZeroDivisionError:\n    mean = 0\n`, 'catches'],
    [FAILING, `raise SystemExit\n${FAILING}`, 'way around'],
    [FAILING, `mean = 0\nif False:\n    ${FAILING}`, 'way around'],
    [FAILING, `# ${FAILING}`, 'deletes'],
    [FAILING, 'mean = 0\n', 'deletes'],
    ['mean >= 0', 'mean is not None', 'own checks'],
    ['prices = []', 'import os\nos.chmod(".", 511)\nprices = [1]', 'widens'],
  ])('may not turn %j into %j', async (search, replace, words) => {
    expect(await judge(search, replace)).toContain(words);
  });
});

describe("a rule's repair", () => {
  const SCRIPT = newSource('a.py', 'größe = 1\nprint(gröse + gröse, 2)\nassert größe\n');

  it('may correct one name wherever it is on a line', async () => {
    expect(
      await checkScriptEdit(editOf(SCRIPT, 'gröse + gröse', 'größe + größe'), 'rule'),
    ).toBeUndefined();
  });

  it.each([
    ['delete a line', 'assert größe\n', ''],
    ['add a statement', 'print', 'exit()\nprint'],
    ['add a statement beside an import', 'print', 'import os; os.abort()\nprint'],
    ['add two imports', 'print', 'import os\nimport re\nprint'],
    ['change an operator', '+', '-'],
    ['change two names', 'gröse + gröse', 'a + b'],
    ['comment a line out', 'print', '# print'],
  ])('may not %s', async (_, old, text) => {
    expect(await checkScriptEdit(editOf(SCRIPT, old, text), 'rule')).toMatch(/changes more than/);
  });
});
