import fc from 'fast-check';
import { expect, it } from 'vitest';
import { REDACTED } from '../../src/core/secrets/redact.js';
import { withLines } from '../../src/core/text/line-diff.js';
import type { SourceFile } from '../../src/core/text/source.js';
import { applyStoredDiff } from '../../src/fix/stored-diff.js';
import { unifiedDiff } from '../../src/gate/diff.js';
import { editOf, replaced, source } from '../gate/edits.js';

const HEAD = source('key = "hunter"\na = 1\nb = 2\n');
const DIFF = unifiedDiff([editOf(HEAD, 'a = 1', 'a = 3')]);

async function applied(diff: string, head: SourceFile = HEAD, current = head) {
  const access = { open: async (path) => (path === head.path ? { head } : undefined) };
  const stack = { patches: [{ patch: [{ before: head, after: current }] }] };
  return (await applyStoredDiff(diff, access, stack))?.[0];
}

it("restores a fix byte for byte from its report's diff", async () => {
  const lines = fc.array(fc.constantFrom('a', 'b', '', '-- c', '\td'), {
    minLength: 1,
    maxLength: 9,
  });
  const form = fc.record({
    ending: fc.constantFrom('\n', '\r\n'),
    isEnded: fc.boolean(),
    hasBom: fc.boolean(),
  });
  const property = fc.asyncProperty(
    lines,
    lines,
    form,
    async (old, changed, { ending, isEnded, hasBom }) => {
      const before = { ...source([...old, 'z'].join(ending) + (isEnded ? ending : '')), hasBom };
      const after = withLines(before, [...changed, 'y']);
      expect(await applied(unifiedDiff([{ before, after }]), before)).toEqual(after);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

it('applies on top of an earlier fix, and beside a redacted line', async () => {
  const current = replaced(HEAD, 'b = 2', 'b = 4\nc = 5');
  expect((await applied(DIFF.replace('hunter', REDACTED), HEAD, current))?.text).toBe(
    'key = "hunter"\na = 3\nb = 4\nc = 5\n',
  );
});

it.each([
  ['is for another file', DIFF.replaceAll('shop.py', 'conftest.py')],
  ['is for other lines', DIFF.replace('-a = 1', '-a = 9')],
  ['would write the marker', DIFF.replace('+a = 3', `+a = "${REDACTED}"`)],
  ['is cut short', DIFF.slice(0, -15)],
  ['is empty', ''],
])('does not apply a diff that %s', async (_, diff) => {
  expect(await applied(diff)).toBeUndefined();
});
