import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Json } from '../../../../src/core/records/observations.js';
import { literal, readData } from '../../../../src/toolchains/node/variants/literals.js';
import { readScript } from '../../../../src/toolchains/node/variants/script-tree.js';

const { toSource } = createRequire(import.meta.url)(
  '../../../../src/toolchains/node/reporters/codecraft_snapshots.cjs',
);

const text = fc.string({ unit: fc.constantFrom(...'a\'"`\\{}$\n\r\0é😀\u2028 ,[') });
const { value: data } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    text,
    fc.integer(),
    fc.constantFrom(null, true, 1.5, 1e21),
    fc.array(tie('value')),
    fc.dictionary(fc.oneof(text, fc.constantFrom('true', 'null', '1.5')), tie('value'), {
      noNullPrototype: true,
    }),
  ),
}));

it.for([literal, toSource])(
  'writes data as code that gives it, and that reads as it (%#)',
  async (write) => {
    const property = fc.asyncProperty(data, async (value) => {
      const code = `(${write(value as Json)})`;
      const read = await readScript({ path: 'a.js', text: code }, (root) => {
        const expression = root.firstNamedChild?.firstNamedChild?.firstNamedChild;
        return expression && readData(expression);
      });

      expect([JSON.parse(JSON.stringify(runInNewContext(code))), read]).toEqual([value, value]);
    });
    await fc.assert(property, { seed: 17, numRuns: 200, endOnFailure: true });
  },
);
