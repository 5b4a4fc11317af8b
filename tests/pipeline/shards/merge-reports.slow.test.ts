import { expect, it } from 'vitest';
import { fix, history, merge } from '../../../src/index.js';
import { CLEAN_ENV, NOTHING } from '../../support/analysis.js';
import { startModelServer } from '../../support/model-server.js';
import { createRepository } from '../../support/repository.js';
import { canConfine } from '../../support/sandbox.js';

it('names `publish --write` in its checkpoint, and not the command of the report', async () => {
  const repository = await createRepository(
    {
      'package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
      'boxes.js': 'exports.boxes = (n) => Math.trunc((n + 5) / 6);\n',
      'boxes.test.js':
        "require('node:test')('rounds up', () => {\n" +
        "  require('node:assert').equal(require('./boxes.js').boxes(7), 2);\n});\n",
    },
    { 'boxes.js': 'exports.boxes = (n) => Math.floor(n / 6);\n' },
  );
  const edits = [{ search: 'Math.floor', replace: 'Math.ceil' }];
  const model = await startModelServer({ '*': NOTHING, fix: { cause: 'It rounds down.', edits } });
  const options = { repoPath: repository.path, sandbox: await canConfine() };
  const env = { ...CLEAN_ENV, ...model.env() };
  const report = await fix({ ...options, env, settings: { cache: false } });

  await merge([report], { ...options, env: CLEAN_ENV, write: true });

  expect(await history(options)).toMatchObject([{ label: 'Before publish --write' }]);
});
