import { expect, it } from 'vitest';
import { isDeclaredError } from '../../../src/prove/compare/declared-errors.js';
import { changeOf } from '../../support/change.js';
import { sampleDifference } from './sample-difference.js';

const GUARDED = 'try:\n        return int(text)\n    except ValueError:\n        return None';
const BARE = 'return int(text)';
const DECLARED = '"""Bad input is the caller\'s to handle."""';
const PROMISED = '"""Returns None if the text is invalid."""';

/** By function: its body on the base and on the head, and whether its new error is declared. */
type Cases = Record<string, readonly [base: string[], head: string[], isDeclared: boolean]>;

async function check(
  cases: Cases,
  others: { files?: Record<string, string>; title?: string } = {},
) {
  const source = (side: 0 | 1) =>
    Object.entries(cases)
      .map(([name, bodies]) => [`def ${name}(text):`, ...bodies[side]].join('\n    '))
      .join('\n\n\n');
  const head = source(1);
  const change = await changeOf({ 'app.py': source(0) }, { 'app.py': head, ...others.files });

  const found: Record<string, boolean> = {};
  for (const name of Object.keys(cases)) {
    const line = head.split('\n').indexOf(`def ${name}(text):`) + 2;
    const error = { classes: ['ValueError', 'Exception'], frames: [{ path: 'app.py', line }] };
    const difference = sampleDifference({
      path: 'app.py',
      function: name,
      line,
      before: 'None',
      error,
    });
    found[name] = await isDeclaredError(
      { ...change, intent: others.title, titles: [] },
      difference,
    );
  }
  expect(found).toEqual(
    Object.fromEntries(Object.entries(cases).map(([name, each]) => [name, each[2]])),
  );
}

it('accepts an error that the change declares, and only in the function that it is about', async () => {
  await check(
    {
      docstring: [[GUARDED], [DECLARED, BARE], true],
      rewritten: [[PROMISED, GUARDED], [DECLARED, BARE], true],
      comment: [[GUARDED], ['# Let bad input raise: errors', '# now propagate.', BARE], true],
      unguarded: [['if not text: return None', BARE], ['"""Raises on empty text."""', BARE], true],
      logged: [[GUARDED], [BARE], true],
      tested: [[GUARDED], [BARE], true],
      titled: [[GUARDED], [BARE], true],
      silent: [[GUARDED], [BARE], false],
      unrelated: [[GUARDED], ['"""Reads a number."""', BARE], false],
      old: [[DECLARED, GUARDED], [DECLARED, BARE], false],
      promised: [[PROMISED, GUARDED], [PROMISED, '# Errors propagate.', BARE], false],
      other_class: [[GUARDED], ['"""Raises KeyError if unknown."""', BARE], false],
      other_raise: [
        ['if not text: return None', BARE],
        ['"""Raises if it is too long."""', 'if len(text) > 9: raise OverflowError', BARE],
        false,
      ],
    },
    {
      title: 'Make titled raise on bad input',
      files: {
        'CHANGELOG.md': '## 2.0\r\n\r\n- `logged` no longer swallows errors.\r\n',
        'test_app.py': 'def test_it():\n    with pytest.raises(ValueError):\n        tested("x")\n',
      },
    },
  );
});

it('takes a title that names no function to be about the handlers that were removed', async () => {
  await check(
    { handled: [[GUARDED], [BARE], true], slipped: [['return len(text)'], [BARE], false] },
    { title: 'Stop swallowing errors' },
  );
});
