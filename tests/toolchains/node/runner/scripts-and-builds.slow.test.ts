import { expect, it } from 'vitest';
import { failureOf, outcomes, runnerFor, timeoutMs, write } from '../../project.js';

const manifest = (scripts: object) => JSON.stringify({ scripts });
const testOf = (name: string, body = '') => `require('node:test')('${name}', () => { ${body} });\n`;

it('runs plain scripts by their TAP or their exit code, and an early end is no pass', async () => {
  const offline = `node -e "throw new Error('getaddrinfo ENOTFOUND')"`;
  const runner = await runnerFor({
    'package.json': manifest({ test: `${offline} && node test/tap && node test/plain.js` }),
    'cart.js': 'exports.last = (items) => items.at(-1).name;\n',
    'test/tap.js': "console.log('1..2\\nok 1 - adds\\nok 2 - removes');\n",
    'test/plain.js': "require('../cart').last([{}]);\n",
  });
  const run = (request: object) => runner.run({ ...request, timeoutMs });

  expect(runner.gaps).toEqual([]);
  expect(outcomes(await run({}))).toEqual({
    [`package.json::${offline}`]: 'skipped',
    'test/tap.js::adds': 'passed',
    'test/tap.js::removes': 'passed',
    'test/plain.js': 'passed',
  });

  const broken = await run({
    overlay: [
      write('test/tap.js', "console.log('1..2\\nok 1 - adds');\n"),
      write('cart.js', 'exports.last = (items) => items.at(1).name;\n'),
    ],
  });
  expect(outcomes(broken)).toMatchObject({ 'test/tap.js': 'crash', 'test/plain.js': 'exception' });
  expect(failureOf(broken, 'plain.js')?.frames.at(-1)).toEqual({ path: 'cart.js', line: 1 });

  const path = runner.newTestPath('last', 'cart.js');
  const added = await run({ overlay: [write(path, testOf('is new'))], select: [path] });
  expect(outcomes(added)).toEqual({ [`${path}::is new`]: 'passed' });
});

it('rebuilds compiled tests, names their sources, and runs them in parallel', async () => {
  const waitForB = "while (!require('fs').existsSync('b-ran'));";
  const runner = await runnerFor({
    'package.json': manifest({
      build: 'mkdir -p dist && for f in src/*.ts; do cp $f dist/$(basename $f .ts).js; done',
      test: 'node --test --test-concurrency=3 dist/*.test.js',
    }),
    'src/shared.ts': testOf('is shared'),
    'src/a.test.ts': testOf('waits for b', waitForB),
    'src/b.test.ts': "require('./shared'); require('fs').writeFileSync('b-ran', '');\n",
    'src/c.test.ts': 'for (;;);\n',
    'src/d.test.ts': "require('./shared');\n",
  });

  const run = await runner.run({ perTestTimeoutMs: 3000, timeoutMs });
  const rest = await runner.run({ skip: ['src/a.test.ts', 'src/c.test.ts'], timeoutMs });

  const shared = { 'src/b.test.ts::is shared': 'passed', 'src/d.test.ts::is shared': 'passed' };
  expect(outcomes(run), run.output).toEqual({
    'src/a.test.ts::waits for b': 'passed',
    'src/c.test.ts': 'hang',
    ...shared,
  });
  expect(outcomes(rest)).toEqual(shared);
});
