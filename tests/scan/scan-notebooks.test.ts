import { expect, it } from 'vitest';
import { NOTHING, runOn } from '../support/analysis.js';
import { livePullRequest } from '../support/pushes.js';

const IMAGE = { output_type: 'display_data', data: { 'image/png': 'iVBO'.repeat(300_000) } };

function notebook(sources: string[], language = 'python') {
  const cells = sources.map((source, at) => ({
    cell_type: source.startsWith('# ') ? 'markdown' : 'code',
    source: source.split(/(?<=\n)/),
    outputs: at === 1 ? [IMAGE] : [],
  }));
  return JSON.stringify({ cells, metadata: { kernelspec: { language } }, nbformat: 4 }, null, 1);
}

it("reports a notebook's bug by cell and line in the summary, with no inline comment and no fix", async () => {
  const sales = notebook(['# Sales', 'import os\nprices = [1, 2]', 'sum(prices)\nprint(totl)']);
  const head = { 'sales.ipynb': sales, 'app.js': 'export const a = 1;\n' };
  const pr = await livePullRequest({ base: { 'README.md': 'Hi.\n' }, head }, { '*': NOTHING });

  const { report, requests } = await pr.run();

  expect(report.findings).toMatchObject([
    { path: 'sales.ipynb', cell: 3, line: 2, rule: 'ruff/F821' },
  ]);
  expect(report.fixes).toEqual([]);
  expect(pr.inlineComments()).toEqual([]);
  expect(pr.summary()).toMatch(/`sales\.ipynb, cell 3, line 2`\]\(\S+\/sales\.ipynb\)/);
  expect(requests.map(({ prompt }) => prompt).join()).not.toContain('iVBO');
});

it('ignores old cells, magics, other languages and names that `%run` defines', async () => {
  const magics = ['%matplotlib inline\nfiles = !ls', 'pip install rich', '%%bash\necho $HOME &&'];
  const { report } = await runOn('review', {
    baseFiles: { 'old.ipynb': notebook(['print(old)']) },
    headFiles: {
      'old.ipynb': notebook(['# New', 'print(new)', 'print(old)']),
      'magic.ipynb': notebook([
        ...magics,
        'import asyncio\nawait asyncio.sleep(0)\ndisplay(files)',
      ]),
      'runs.ipynb': notebook(['%run setup.py', 'print(prepared)']),
      'stats.ipynb': notebook(['x <- c(1, 2) %>% mean'], 'R'),
      'broken.ipynb': '{"cells": 3}',
    },
  });

  expect(report.status).toBe('findings');
  expect(report.findings).toMatchObject([{ path: 'old.ipynb', cell: 2, line: 1 }]);
});
