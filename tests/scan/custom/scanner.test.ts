import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { explain } from '../../../src/core/errors.js';
import { parsePolicy } from '../../../src/pipeline/setup/repository-policy.js';
import { createCustomScanner } from '../../../src/scan/custom/scanner.js';
import { scanChange } from '../../../src/scan/scan-change.js';
import { runOn } from '../../support/analysis.js';
import { changeOf } from '../../support/change.js';
import { placesOf, sourcesOf } from '../../support/scanners.js';

async function scannerOf(rule: object) {
  const file = stringify({ rules: [{ id: 'own', message: 'Do not.', ...rule }] });
  const { rules = [] } = await parsePolicy(Buffer.from(file), 'rules.yml');
  return createCustomScanner(rules);
}

async function scan(rule: object, files: Record<string, string>) {
  return placesOf(await (await scannerOf(rule)).scan(sourcesOf(files)));
}

it("applies the base's rules to new lines only, and obeys an ignore comment", async () => {
  const rules = [
    { id: 'no-print', message: 'Use the logger. It is kept.', pattern: '\\bprint\\(' },
  ];
  const { report } = await runOn('review', {
    baseFiles: { '.codecraft.yml': stringify({ rules }), 'a.rb': 'print(1)\n' },
    headFiles: {
      '.codecraft.yml': null,
      'a.rb': 'print(1)\nprint(2)\nprint(3) # codecraft: ignore[no-print]\n',
    },
  });

  expect(report.findings).toMatchObject([
    { path: 'a.rb', line: 2, rule: 'custom/no-print', severity: 'medium', title: 'Use the logger' },
  ]);
});

it('applies a pattern only to its paths, with any line endings', async () => {
  const text = 'ok\r\n\r\n  TODO 😀\r\n';
  const rule = { pattern: '^\\s*TODO .$\n', paths: ['src'], exclude: ['*.md'] };

  expect(await scan(rule, { 'src/a': text, 'src/a.md': text, b: text })).toEqual([
    'src/a:3 custom/own',
  ]);
});

it('runs `#match?` in RE2, where no text makes it backtrack', async () => {
  const query = '((identifier) @name (#match? @name "(?i)^(a+)+$") (#not-match? @name "^a$"))';
  const text = `${'a'.repeat(200)}b = 1\nAA = 2\na = 3\n`;

  expect(await scan({ query, language: 'python' }, { 'a.py': text, 'a.js': text })).toEqual([
    'a.py:2 custom/own',
  ]);
});

it('reports the node captured as `finding`, and applies TypeScript rules to TSX', async () => {
  const query = '(call_expression function: (_) @f (#eq? @f "go") (arguments (number) @finding))';

  expect(await scan({ query, language: 'typescript' }, { 'a.tsx': 'go(\n1);\nno(1);\n' })).toEqual([
    'a.tsx:2 custom/own',
  ]);
});

it('skips generated files', async () => {
  const change = await changeOf({}, { 'a_pb2.py': 'x\n', 'a.py': 'x\n' });

  const { matches } = await scanChange(change, [await scannerOf({ pattern: 'x' })]);

  expect(placesOf(matches)).toEqual(['a.py:1 custom/own']);
});

it.each([
  ['patern: x', /line 4: .* no key "patern"\. Did you mean `pattern`/],
  ['pattern: x\nseverity: hihg', /line 5: `severity` cannot be "hihg"\. Did you mean `high`/],
  ['pattern: x\npaths: src', /line 5: `paths` cannot be "src".* square brackets/],
  ['severity:', /line 2: the rule `a` has neither/],
  ['query: (call) @c', /line 4: the rule `a` has no `language`/],
  ['query: (call) @c\nlanguage: pyhton', /line 5: .* Did you mean `python`/],
  ['pattern: print(', /line 4: the pattern of `a` is not valid RE2 \(missing closing \)/],
  ['pattern: a(?!b)', /line 4: .* no lookaround/],
  ['pattern: "\\bx"', /line 4: .* single quotes/],
  ['pattern: x*', /line 4: .* matches everywhere/],
  ['language: python\nquery: (cal) @c', /line 5: .* Did you mean `call`/],
  ['language: python\nquery: (call)', /line 5: .* captures nothing/],
  ['language: go\nquery: \'((_) @c (#mach? @c "x"))\'', /line 5: .* Did you mean `#match\?`/],
  ['language: go\nquery: \'((_) @c (#match? @c "("))\'', /line 5: .* not valid RE2/],
])('refuses %j with its line', async (lines, expected) => {
  const file = `rules:\n- id: a\n  message: b\n${lines.replace(/^/gm, '  ')}\n`;

  const error = await parsePolicy(Buffer.from(file), 'rules.yml').catch((it: unknown) => it);

  expect(error).toMatchObject({ kind: 'usage' });
  expect(explain(error)).toMatch(expected);
});

it.each([
  ['rules:\n- {id: a, message: b, pattern: c}\n- {id: a, message: b, pattern: d}', 'line 3: two'],
  ['rules:\n- {id: a, pattern: c}', 'line 2: `message` is missing'],
  ['instructions:\n- text: a\n  path: [b]', 'line 3: an item of `instructions` has no key "path"'],
])('refuses %j', async (file, expected) => {
  await expect(parsePolicy(Buffer.from(file), 'rules.yml')).rejects.toThrow(expected);
});
