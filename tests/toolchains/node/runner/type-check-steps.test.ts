import { expect, it } from 'vitest';
import { kindOfStep } from '../../../../src/toolchains/node/runner/type-check-steps.js';

const FILES: Record<string, string> = {
  'tsconfig.base.json': '{ "compilerOptions": { "noEmit": true, }, /* a comment */ }',
  'app/tsconfig.json': '{ "extends": "../tsconfig.base" }',
  'app/tsconfig.build.json':
    '{ "extends": "./tsconfig.json", "compilerOptions": { "noEmit": false } }',
};

it.for([
  ['tsc', 'check'],
  ['tsc -p .', 'check'],
  ['tsc -p tsconfig.build.json', 'setup'],
  ['tsc --noEmit false', 'setup'],
  ['tsc -p missing', 'setup'],
])('takes `%s` for a %s', async ([line = '', kind]) => {
  const step = { kind: 'setup', text: line, shell: line, line } as const;

  expect(await kindOfStep(step, 'app', async (path) => FILES[path] ?? '')).toBe(kind);
});
