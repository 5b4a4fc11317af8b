import { join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { review } from '../../../src/index.js';
import { importSarif } from '../../../src/scan/sarif/import-results.js';
import { createPathFinder } from '../../../src/scan/sarif/map-paths.js';
import { readSarif } from '../../../src/scan/sarif/read-files.js';
import { CLEAN_ENV } from '../../support/analysis.js';
import { changeOf } from '../../support/change.js';
import { type Files, temporaryDirectory } from '../../support/directory.js';
import { createRepository } from '../../support/repository.js';
import { testToolbox } from '../../support/tools.js';

const BASE = 'old()\n';
const HEAD = 'old()\nfirst()\nsecond()\n';

function resultAt(startLine: number, fields: object = {}, snippet?: string) {
  const region = { startLine, snippet: { text: snippet } };
  const artifactLocation = { uri: 'a.rb', uriBaseId: 'SRC' };
  const locations = [{ physicalLocation: { artifactLocation, region } }];
  return { ruleId: 'R', message: { text: 'Bad.' }, locations, ...fields };
}

async function imported(results: object[], files: Files, rules: object[] = [], head = HEAD) {
  const originalUriBaseIds = { SRC: { uri: 'src/', uriBaseId: 'ROOT' } };
  const run = { tool: { driver: { name: 'My Tool', rules } }, originalUriBaseIds, results };
  const sarif = JSON.stringify({ version: '2.1.0', runs: [run] });
  const workspace = await temporaryDirectory({ 'out/a.sarif': `\uFEFF${sarif}`, ...files });
  const change = await changeOf({ 'src/a.rb': BASE, 'a.rb': '' }, { 'src/a.rb': head });
  return importSarif({ runs: await readSarif(['**/*.sarif'], workspace), workspace }, change, []);
}

it("imports Ruff's SARIF results on new lines, without duplicating our own findings", async () => {
  const { path } = await createRepository(
    { 'a é.py': 'l = 1\n' },
    { 'a é.py': 'l = 1\nO = 2\nprint(l is "a")\n' },
  );
  const sarif = join(await temporaryDirectory(), 'ruff.sarif');
  const flags = ['--select=E741,F632', '--output-format=sarif', '--exit-zero', '--no-cache'];
  await execa(await testToolbox().ruff(), ['check', ...flags, '-o', sarif], { cwd: path });

  const { findings } = await review({ repoPath: path, sarif: [sarif], env: CLEAN_ENV });

  expect(findings).toMatchObject([
    { rule: 'ruff/F632', line: 3 },
    { rule: 'ruff/E741', line: 2, severity: 'low', evidence: { imported: true } },
  ]);
  expect(findings[0]?.evidence).not.toHaveProperty('imported');
});

it("reads a rule's metadata and templates, and skips passed, suppressed and old results", async () => {
  const rule = {
    id: 'sql',
    shortDescription: { text: 'SQL injection' },
    messageStrings: { m: { text: '{0} reaches [a query](1) {{here}}.' } },
    properties: { 'security-severity': '9.1' },
  };
  const results = [
    resultAt(2, { ruleId: null, ruleIndex: 0, message: { id: 'm', arguments: ['name'] } }),
    resultAt(3, { level: 'note', suppressions: [{ status: 'rejected' }] }),
    resultAt(3, { suppressions: [{ kind: 'inSource' }] }),
    resultAt(3, { kind: 'pass' }),
    resultAt(1),
  ];

  const { findings, skipped } = await imported(results, { 'src/a.rb': HEAD }, [rule]);

  expect(skipped).toEqual([]);
  expect(findings).toMatchObject([
    {
      path: 'src/a.rb',
      rule: 'my-tool/sql',
      severity: 'critical',
      category: 'security',
      title: 'SQL injection',
      message: 'name reaches a query {here}.',
    },
    { line: 3, severity: 'low' },
  ]);
});

it('follows lines from the merge commit to the head', async () => {
  const merged = `from_base()\nfrom_base()\n${HEAD}`;

  const { findings } = await imported(
    [2, 3, 4].map((line) => resultAt(line)),
    { 'src/a.rb': merged },
  );

  expect(findings).toMatchObject([{ line: 2 }]);
});

it('locates a result by its snippet when there is no checkout, and warns when it has neither', async () => {
  const { findings, skipped } = await imported([resultAt(9, {}, 'second()'), resultAt(2)], {});

  expect(findings).toMatchObject([{ line: 3 }, { line: 2 }]);
  expect(skipped).toMatchObject([{ reason: expect.stringContaining('could not be verified') }]);
});

it('drops a result on code that was only reformatted', async () => {
  const { findings, dropped } = await imported([resultAt(1)], {}, [], 'old( )\n');

  expect({ findings, dropped: dropped.length }).toEqual({ findings: [], dropped: 1 });
});

it.each([
  ['./shop/a.py', 'shop/a.py'],
  ['file:///home/runner/work/shop/shop/a.py', 'a.py'],
  ['/__w/shop/shop/shop/a.py', 'shop/a.py'],
  ['file:///D:/a/shop/shop/a.py', 'a.py'],
  ['shop\\a.py', 'shop/a.py'],
  ['/src/shop/50%25%20%C3%A9.py', 'shop/50% é.py'],
  ['50% é.py', 'shop/50% é.py'],
  ['/checkout/build/a.py', undefined],
  ['/usr/lib/python3/site-packages/x/a.py', undefined],
  ['../a.py', undefined],
])('maps the URI %s to %s', (uri, path) => {
  expect(createPathFinder(['a.py', 'shop/a.py', 'shop/50% é.py'], '/checkout')(uri)).toBe(path);
});

it.each([
  [{}, 'does not exist'],
  [{ 'a.sarif': '' }, 'is empty'],
  [{ 'a.sarif': 'hidden words' }, 'is not JSON.'],
  [{ 'a.sarif': '{"version":"2.1.0","runs":[{}]}' }, '`runs[0].tool` is missing'],
  [{ 'a.sarif': new Uint8Array(50 * 1024 * 1024 + 1) }, 'is over 50 MiB'],
])('rejects a file that is not valid SARIF (%#)', async (files, problem) => {
  await expect(readSarif(['a.sarif'], await temporaryDirectory(files))).rejects.toMatchObject({
    kind: 'usage',
    message: expect.stringContaining(problem),
  });
});
