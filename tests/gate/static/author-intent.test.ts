import { describe, expect, it } from 'vitest';
import { checkAuthorIntent } from '../../../src/gate/static/author-intent.js';
import { settingsOf } from '../../support/scanners.js';
import { editOf, replaced, source, targetIn } from '../edits.js';

const OLD = "    return check(age >= 18, 'adult')";
const NEW = "    return check(age > limit, 'adult')";
const BASE = source(`def is_adult(age):\n${OLD}\n`);
const HEAD = replaced(BASE, OLD, `    log(age)\n${NEW}`);
const { file } = targetIn(HEAD, NEW, { base: BASE });
const proof = { tests: ['test_shop.py::test_adult'] };

describe('a patch for a finding that a test proves', () => {
  function reasonFor(old: string, text: string) {
    return checkAuthorIntent(editOf(HEAD, old, text), { file, proof }, { base: settingsOf() })
      ?.reason;
  }

  it.each([
    ['as it was', OLD],
    ['with a comment', `    # Don't forget 18.\n${OLD}  # it's "inclusive"`],
    ['with other quotes and spacing', '    return check(age>=18,"adult")'],
    ['in more brackets', "    return check((age >= 18), 'adult')"],
    ['wrapped', "    return check(\n        age >= 18,\n        'adult',\n    )"],
  ])('is left to the author if it puts the old line back %s', (_, text) => {
    expect(reasonFor(NEW, text)).toMatch(/only undoes/);
  });

  it('is left to the author if it takes out a line that they added', () => {
    expect(reasonFor('    log(age)\n', '')).toMatch(/only undoes/);
  });

  it.each(['age >= limit', '(age > limit)'])('may write %s, which is new', (text) => {
    expect(reasonFor('age > limit', text)).toBeUndefined();
  });
});

describe('a patch for a scanner finding with no test', () => {
  function reasonFor(text: string) {
    return checkAuthorIntent(editOf(HEAD, `${NEW}\n`, text), { file }, {})?.reason;
  }

  it.each(['', '# gone', 'pass', 'return', 'return None', "return 'a'", 'return []', 'age = 0'])(
    'may not put %j in place of the code',
    (text) => {
      expect(reasonFor(`    ${text}\n`)).toMatch(/only removes code/);
    },
  );

  it('may rewrite the code', () => {
    expect(reasonFor('    return age > 17\n')).toBeUndefined();
  });
});
