import { expect, it } from 'vitest';
import { outcomes, runnerFor, timeoutMs } from '../../project.js';

it('does not build a package whose tests ask for its sources', async () => {
  const runner = await runnerFor({
    'package.json': JSON.stringify({
      name: 'shop',
      exports: { '@shop/source': './src/index.js', default: './dist/index.js' },
      scripts: { build: 'exit 1', test: 'node -C @shop/source --test' },
    }),
    'src/index.js': '',
    'a.test.js': "require('shop');\nrequire('node:test')('loads', () => {});\n",
  });

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({ 'a.test.js::loads': 'passed' });
});
