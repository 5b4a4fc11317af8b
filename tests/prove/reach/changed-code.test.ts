import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import { listChangedLines, namesAt } from '../../../src/prove/reach/changed-code.js';
import { changeOf } from '../../support/change.js';
import { def, lines } from '../python.js';

it.each([
  ['a.py', 'RATES = {\n    "vat": 2,  # here\n}', ['RATES']],
  ['a.py', 'class Cart:\r\n    limit: int = 3  # here', ['Cart', 'limit']],
  ['a.py', 'class Cart:\n    def __init__(self):\n        self.a = 1  # here', ['Cart']],
  ['tests/conftest.py', '@fixture\ndef test_client():\n    return 1  # here', ['test_client']],
  ['tests/test_a.py', 'def test_a():\n    result = 1  # here', []],
  ['a.js', 'app.handle = function () {\n  var result = 1; // here\n};', ['handle']],
  ['a.js', 'app.use(cors()); // here', ['app']],
  ['add-tax.js', 'module.exports = (a) => a; // here', ['addTax']],
  ['a.test.js', "describe('a', () => {\n  const app = make(); // here\n});", ['app']],
  ['a.test.js', "it('a', () => {\n  const result = make(); // here\n});", []],
])('in %s, names what other code would use of %j', async (path, text, names) => {
  const line = text.split('\n').findIndex((each) => each.includes('here')) + 1;
  expect(await namesAt(newSource(path, text), line)).toEqual(names);
});

it('counts a signature as its body and commented-out code as removed, and no docstring', async () => {
  const app = (text: string, comment: string) =>
    lines(
      def('documented()', `"""${text}"""`, 'return 1'),
      def(`signed(a="${text}")`, 'return a'),
      def('shortened()', `${comment}check()`, 'return 1'),
    );
  const change = await changeOf({ 'a.py': app('a', '') }, { 'a.py': app('b', '# ') });
  const changed = await listChangedLines(change);
  expect(new Set(changed.map(({ line, names }) => `${line} ${names}`))).toEqual(
    new Set(['6 signed', '10 shortened']),
  );
});
