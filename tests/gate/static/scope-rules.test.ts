import { expect, it } from 'vitest';
import { isProtected } from '../../../src/gate/static/protected-files.js';
import { checkFixScope } from '../../../src/gate/static/scope-rules.js';
import { editOf, replaced, source, targetIn } from '../edits.js';

const BUG = '    return price * RATE';
const SHOP = source(`import os

RATE = 2
ADMIN = "root"


def far():
    return 1
${'\n'.repeat(30)}
def tax(price):
    """
    >>> tax(1)
    2
    """
${BUG}


def later():
    raise NotImplementedError


class Cart:
    @property
    def size(self):
        return self.n

    @size.setter
    def size(self, n):
        self.n = n
`);
const TARGET = targetIn(SHOP, BUG, { definition: 'tax' });

function guarded(handler: string) {
  return `    try:\n    ${BUG}\n    ${handler}`;
}

it.each([
  ['a change on the line', BUG, '    return round(price * RATE)'],
  ['a new import', 'import os', 'import os\nfrom math import (\n    floor,\n)'],
  ['a constant that the code names', 'RATE = 2', 'RATE = 3'],
  ['a new function beside it', BUG, '    return twice(price)\n\n\ndef twice(n):\n    return 2 * n'],
  ['a handler for one error', BUG, guarded('except TypeError:\n        return 0')],
  [
    'a handler that raises',
    BUG,
    guarded('except Exception as e:\n        raise ValueError from e'),
  ],
])('allows %s', async (_, old, text) => {
  expect(await checkFixScope(editOf(SHOP, old, text), TARGET)).toBeUndefined();
});

it.each([
  [/more than 40 lines/, BUG, `${'    price += 0\n'.repeat(41)}${BUG}`],
  [/no longer parses/, BUG, '    return (price'],
  [/far from/, '    return 1', '    return 2'],
  [/far from/, '"root"', '"guest"'],
  [/far from/, 'import os', 'import os\nos.remove("x")'],
  [/line endings/, 'import os\n', 'import os\r\n'],
  [/line endings/, 'self.n = n\n', 'self.n = n'],
  [/silences/, BUG, `${BUG}  # noqa`],
  [/silences/, BUG, `${BUG}  # pragma: no cover`],
  [/doctest/, '    2\n', '    3\n'],
  [
    /aware of its tests/,
    BUG,
    `    if "PYTEST_CURRENT_TEST" in os.environ:\n        return 2\n${BUG}`,
  ],
  [/swallows/, BUG, guarded('except Exception:\n        return 0')],
  [/swallows/, BUG, guarded('except:\n        pass')],
  [/swallows/, BUG, guarded('except (KeyError, NameError) as error:\n        return error')],
  [/swallows/, BUG, `    with contextlib.suppress(Exception):\n    ${BUG}`],
  [/coverage cannot see/, BUG, `    if price > 99: return 0\n${BUG}`],
  [/stub/, 'raise NotImplementedError', 'return 1'],
  [/empties/, BUG, '    ...  # unchanged'],
  [/second time/, BUG, `    def tax(price):\n    ${BUG}`],
  [/second time/, BUG, `${BUG}\n\n\ndef tax(price):\n    return 0`],
  [/removes `later`/, 'def later():\n    raise NotImplementedError\n', ''],
  [/removes `Cart.size`/, '    @size.setter\n    def size(self, n):\n        self.n = n\n', ''],
])('objects with %s', async (objection, old, text) => {
  expect(await checkFixScope(editOf(SHOP, old, text), TARGET)).toMatch(objection);
});

it.each([
  [{ path: 'other.py' }, /another file/],
  [{ hasBom: true }, /bytes outside/],
  [{ mode: '100755' as const }, /bytes outside/],
])('objects to a file that becomes %o', async (form, objection) => {
  const after = { ...replaced(SHOP, BUG, '    return price'), ...form };
  expect(await checkFixScope({ before: SHOP, after }, TARGET)).toMatch(objection);
});

it('finds the finding again below the lines that an earlier fix added', async () => {
  const before = replaced(SHOP, '    return 1', `${'    print()\n'.repeat(35)}    return 1`);
  expect(await checkFixScope(editOf(before, BUG, '    return price'), TARGET)).toBeUndefined();
});

it('protects tests, their settings, workflows, lock files and policy', () => {
  const names =
    'tests/data.py a/test_a.py conftest.py pyproject.toml a/setup.cfg pytest.ini sitecustomize.py .github/workflows/ci.yml uv.lock .codecraft.yml';
  expect(names.split(' ').filter((path) => !isProtected(path))).toEqual([]);
  expect(['shop.py', 'src/contest.py', 'a/settings.py'].filter(isProtected)).toEqual([]);
});
