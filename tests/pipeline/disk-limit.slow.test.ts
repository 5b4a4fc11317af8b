import { describe, expect, it } from 'vitest';
import { runOn } from '../support/analysis.js';
import { canConfine } from '../support/sandbox.js';

const settings = { 'max-disk-gb': 0.02 };
const FILL = "require('node:fs').writeFileSync('large', Buffer.alloc(30 * 2 ** 20))";
const BASE = {
  'package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
  'boxes.js': 'exports.boxes = (n) => Math.trunc((n + 5) / 6);\n',
  'boxes.test.js':
    "require('node:test')('rounds up', () => {\n" +
    "  require('node:assert').equal(require('./boxes.js').boxes(7), 2);\n});\n",
};

const gapIn = (stage: string) => ({
  stage,
  incomplete: true,
  reason: expect.stringMatching(/disk limit of 0\.02 GiB.*\sRaise `max-disk-gb`/s),
});

describe.skipIf(!(await canConfine()))('a run that reaches the disk limit is incomplete', () => {
  const scripts = { test: 'node --test', postinstall: 'node fill.js' };

  it.for([
    ['install', { 'package.json': JSON.stringify({ scripts }), 'fill.js': `${FILL};\n` }],
    ['suite', { 'boxes.js': `${BASE['boxes.js']}${FILL};\n` }],
  ] as const)(
    'and reports no finding if the disk fills during the %s',
    async ([stage, headFiles]) => {
      const { report } = await runOn('test', { baseFiles: BASE, headFiles, settings });

      expect(report).toMatchObject({ status: 'incomplete', findings: [] });
      expect(report.skipped).toContainEqual(gapIn(stage));
    },
  );

  it('and keeps its proven findings if the disk fills during a fix', async () => {
    const edits = [{ search: 'Math.floor(n / 6)', replace: `Math.ceil(n / 6);\n${FILL}` }];

    const { report } = await runOn('fix', {
      baseFiles: BASE,
      headFiles: { 'boxes.js': 'exports.boxes = (n) => Math.floor(n / 6);\n' },
      script: { fix: { cause: 'It rounds down.', edits } },
      settings,
    });

    expect(report).toMatchObject({ status: 'incomplete', findings: [{ rule: 'test/regression' }] });
    expect(report.skipped).toContainEqual(gapIn('fix'));
  });
});
