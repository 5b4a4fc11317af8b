import { claim, NOTHING, TEST_IS_RIGHT, UPHOLD_ALL } from './analysis.js';

/** A small project, and a pull request with one bug for a scanner and one for a model. */
export const SHOP = {
  'shop.py': 'def total(prices):\n    return sum(prices)\n',
  'tests/test_shop.py': 'import shop\n\n\ndef test_total():\n    assert shop.total([1, 2]) == 3\n',
};

export const WITH_IS_PAID = {
  'shop.py': `${SHOP['shop.py']}

def is_paid(status):
    return status is "paid"
`,
  'tests/test_paid.py': 'import shop\n\n\ndef test_paid():\n    assert shop.is_paid("paid")\n',
};

export const WITH_IS_ADULT = {
  'people.py': `def is_adult(age):
    """Whether someone is an adult. 18 counts."""
    return age > 18


def initials(name):
    if not name:
        return ""
    return "".join(word[0] for word in name.split())
`,
};

export const PROOF = `from people import is_adult


def test_eighteen_is_adult():
    assert is_adult(18)
`;

const COVERAGE_TEST = `from people import initials


def test_initials_take_each_first_letter():
    assert initials("Ab Cd") == "AC"
`;

export function editOfIsAdult(replace: string) {
  return { cause: 'The boundary.', edits: [{ search: '    return age > 18', replace }] };
}

/** A model that finds, proves and fixes the bug in `is_adult`. */
export const CAPABLE_MODEL = {
  '*': NOTHING,
  logic: {
    findings: [
      claim({
        path: 'people.py',
        line: 3,
        quote: 'return age > 18',
        title: '18 is not counted as adult',
        message: 'The docstring says that 18 counts, and `>` leaves it out.',
        failure: '`is_adult(18)` returns False.',
      }),
    ],
  },
  judge: UPHOLD_ALL,
  test: { test: PROOF },
  'test-judge': TEST_IS_RIGHT,
  coverage: { test: COVERAGE_TEST },
  fix: editOfIsAdult('    return age >= 18'),
};
