import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRuffScanner } from '../../../src/scan/ruff/scanner.js';
import { temporaryDirectory } from '../../support/directory.js';
import { placesOf, scanFiles, settingsOf, sourcesOf } from '../../support/scanners.js';
import { testToolbox } from '../../support/tools.js';

const IS_PAID = 'def _is_paid(status):\n    return status is "paid"\n';

describe('a repair', () => {
  it('fixes one bug, and may be pushed', async () => {
    const [first, second] = await scanFiles({ 'a.py': `${IS_PAID}print(_is_paid is 1)\n` });
    expect(first).toMatchObject({
      finding: { rule: 'ruff/F632', severity: 'medium', category: 'logic', line: 2, endLine: 2 },
      repair: { text: `${IS_PAID.replace(' is ', ' == ')}print(_is_paid is 1)\n`, pushable: true },
    });
    expect(second?.repair?.text).toBe(`${IS_PAID}print(_is_paid == 1)\n`);
  });

  it('is only suggested for an unused import', async () => {
    expect(await scanFiles({ 'a.py': 'import os\r\nprint(1)\r\n' })).toMatchObject([
      { finding: { severity: 'low' }, repair: { text: 'print(1)\r\n', pushable: false } },
    ]);
  });

  it("is absent when Ruff's fix is unsafe, hides the bug, or is forbidden", async () => {
    const matches = await scanFiles({
      'unsafe.py': 'def _add(item, cart=[]):\n    cart.append(item)\n',
      'hides.py': 'print("Total: {a}".format(a=1, b=2))\n',
      'forbidden/ruff.toml': 'lint.unfixable = ["F6"]',
      'forbidden/a.py': IS_PAID,
    });
    expect(matches.map((match) => match.repair)).toEqual([undefined, undefined, undefined]);
  });

  it('edits the right characters and line, with any Unicode text and line endings', async () => {
    const filler = fc.string({
      unit: fc.constantFrom('a', 'é', '\u0085', '\u2028', '\f', '😀', '日'),
    });
    const layout = fc.record({
      bom: fc.constantFrom('', '\uFEFF'),
      above: fc.array(fc.tuple(filler, fc.constantFrom('\n', '\r\n', '\r')), { maxLength: 3 }),
      before: filler,
      ending: fc.constantFrom('', '\n', '\r\n'),
    });
    const cases = fc
      .sample(layout, { seed: 1, numRuns: 100 })
      // A file whose lines all end in a lone CR is decoded before Ruff sees it.
      .filter(({ above, ending }) => ending !== '' || above.every(([, end]) => end !== '\r'))
      .map(({ bom, above, before, ending }) => {
        const lead = `${above.map(([text, end]) => `# ${text}${end}`).join('')}a = "${before}"; b = a`;
        return { source: `${bom}${lead} is "paid"${ending}`, lead, ending };
      });

    const matches = await scanFiles(
      Object.fromEntries(cases.map((c, at) => [`${at}.py`, c.source])),
    );
    expect(matches).toMatchObject(
      cases.map(({ lead, ending }) => ({
        finding: { line: lead.split('\n').length },
        repair: { text: `${lead} == "paid"${ending}` },
      })),
    );
  });

  it('works in Latin-1, which Ruff alone refuses', async () => {
    const text = '# coding: latin-1\ncafé = "é"; paid = café is "payé"\n';
    const [match] = await scanFiles({ 'a.py': Buffer.from(text, 'latin1') });
    expect(match?.repair?.text).toBe(text.replace(' is ', ' == '));
  });
});

it('reports one syntax error per file, on a line that exists', async () => {
  const matches = await scanFiles({
    'a.py': 'def f(:\n    x = = 1\n',
    'b.py': 'print(1)\nif x:\n',
  });
  expect(matches.map((match) => match.finding)).toMatchObject([
    { path: 'a.py', line: 1, severity: 'high', rule: 'ruff/invalid-syntax' },
    { path: 'b.py', line: 2, endLine: 2 },
  ]);
});

it('does not mistake the letters of another encoding for a syntax error', async () => {
  const cyrillic = Buffer.from('# coding: cp1251\n\u00f7 = 1\n', 'latin1');
  expect(await scanFiles({ 'a.py': cyrillic })).toEqual([]);
});

it('scans Python under any name, and nothing else', async () => {
  const names = [
    '--fix.py',
    '@args.py',
    'a b/"é\n*.py',
    'dist/.venv/a.py',
    'ruff.toml/a.py',
    'A.py',
    'a.py',
  ];
  const many = Array.from({ length: 100 }, (_, at) => `${'long'.repeat(60)}${at}.py`);
  const matches = await scanFiles({
    ...Object.fromEntries([...names, ...many].map((name) => [name, IS_PAID])),
    'bin/run': `#!/usr/bin/env python3\n${IS_PAID}`,
    'notes.txt': IS_PAID,
    '{{project}}/a.py': 'import {{ name }}\n',
    'tests/data/broken.py': 'def (\n',
  });
  expect(matches.map(({ finding }) => finding.path)).toEqual([...names, ...many, 'bin/run']);
});

it('allows deliberate risks and expected errors in tests, but still reports their bugs', async () => {
  const test = [
    'import pytest',
    'def test_total(formula):',
    '    assert eval(formula)',
    '    with pytest.raises(NameError):',
    '        print(missing)',
    '    formula == 2',
    '    assert formula',
  ];
  const matches = await scanFiles({
    'tests/test_a.py': test.join('\n'),
    '__init__.py': 'import os\n',
  });
  expect(placesOf(matches)).toEqual(['tests/test_a.py:6 ruff/B015']);
});

it('does not pass environment variables to Ruff', async () => {
  const output = join(await temporaryDirectory(), 'output.json');
  const program = { path: testToolbox().ruff, env: { RUFF_OUTPUT_FILE: output } };
  const matches = await createRuffScanner(
    { settings: settingsOf(), head: settingsOf() },
    program,
  ).scan(sourcesOf({ 'a.py': IS_PAID }));
  expect(placesOf(matches)).toEqual(['a.py:2 ruff/F632']);
  expect(existsSync(output)).toBe(false);
});

it('asks for Ruff only when there is Python, and explains its failure', async () => {
  const missing = join(await temporaryDirectory(), 'ruff');
  const scanner = createRuffScanner(
    { settings: settingsOf(), head: settingsOf() },
    { path: async () => missing, env: {} },
  );
  expect(await scanner.scan(sourcesOf({ 'a.js': '' }))).toEqual([]);
  await expect(scanner.scan(sourcesOf({ 'a.py': '' }))).rejects.toMatchObject({
    code: 'ruff-failed',
  });
});
