import { expect, it } from 'vitest';
import { scan } from './support.js';

const FAULT = 'if (price === NaN) stop();';

it('finds the line in every kind of file that holds JavaScript', async () => {
  const files = {
    'a.cjs': `\uFEFF// é😀\r\n${FAULT}\r\n`,
    'b.ts': `const price = <number>read();\n${FAULT}\n`,
    'c.js': `const view = <p>é</p>;\n${FAULT}\n`,
    'd.js': `// @flow\nconst price: number = 1; ${FAULT}\n`,
    'e.vue': `<template>é</template><script setup lang="ts">\n${FAULT}\n</script>\n`,
    'f.svelte': `<script>\n${FAULT} items = items;\n</script>\n`,
    'g.astro': `---\n${FAULT}\n---\n<p />\n`,
    'h.html': `<p>é</p><script>\n${FAULT}\n</script>\n`,
    tool: `#!/usr/bin/env node\n${FAULT}\n`,
  };

  const { places } = await scan({}, files);

  expect(places).toEqual(Object.keys(files).map((path) => `${path}:2 oxlint/use-isnan`));
});

it('lists a Flow file that it cannot read, without making the run incomplete', async () => {
  const { places, skipped, checks } = await scan(
    {},
    { 'a.js': '// @flow\ntype A = {| a: 1 |};\n' },
  );

  expect([places, checks]).toEqual([[], []]);
  expect(skipped).toContainEqual(
    expect.objectContaining({
      path: 'a.js',
      incomplete: false,
      reason: expect.stringContaining('oxlint cannot parse'),
    }),
  );
});

it('leaves a syntax error to our parser, and does not blame its fix for old faults', async () => {
  const [broken, fixed] = [{ 'a.js': `${FAULT}\nstart(;\n` }, { 'a.js': `${FAULT}\nstart();\n` }];

  expect(await scan(fixed, broken)).toMatchObject({
    places: ['a.js:2 js/invalid-syntax'],
    skipped: [],
  });
  expect((await scan(broken, fixed)).places).toEqual([]);
});

it('reports a name whose import the change removed', async () => {
  const use = 'export const text = format(1);\n';
  const { places } = await scan(
    { 'a.js': `import { format } from './b.js';\n${use}` },
    { 'a.js': use },
  );

  expect(places).toEqual(['a.js:1 oxlint/no-undef']);
});

it('gives one finding where one of our own rules reports the same fault', async () => {
  const lines = [
    'if (items === []) stop();',
    "if (kind === ('a' || 'b')) run();",
    'if (a.size < a.size) run();',
  ];
  const { places } = await scan({}, { 'a.js': lines.join('\n') });

  expect(places).toEqual([
    'a.js:1 js/literal-comparison',
    'a.js:2 js/constant-alternative',
    'a.js:3 js/self-comparison',
  ]);
});

it('is silenced by the comments that silenced the rules that it replaces', async () => {
  const lines = [
    `${FAULT} // codecraft: ignore[js/nan-comparison]`,
    "if (typeof a === 'array') stop(); // codecraft: ignore[typeof-mistake]",
    'if (items === []) stop(); // codecraft: ignore[literal-comparison]',
    '// biome-ignore lint/correctness/useIsNan: a demonstration',
    FAULT,
    `${FAULT} // codecraft: ignore[typeof-mistake]`,
  ];

  expect((await scan({}, { 'a.js': lines.join('\n') })).places).toEqual([
    'a.js:6 oxlint/use-isnan',
  ]);
});

it('lets tests and fixtures do odd things, but not skip their own checks', async () => {
  const test = `it('throws', () => {\n  const a = 1;\n  expect(() => { a = 2; }).toThrow();\n  ${FAULT}\n  expect(a);\n});\n`;
  const { places } = await scan({}, { 'test/a.js': test, 'fixtures/b.js': FAULT });

  expect(places).toEqual(['test/a.js:5 oxlint/valid-expect']);
});
