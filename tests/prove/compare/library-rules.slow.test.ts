import { expect, it } from 'vitest';
import { provenOf, reviewEdits } from '../variants/application.js';

const TOKENS = {
  'tokens.py': `class InvalidIssuer(Exception):
    pass


def check_issuer(claimed: str, expected):
    if claimed != expected:
        raise InvalidIssuer(claimed)
    return claimed
`,
  'test_tokens.py': `import pytest
from tokens import InvalidIssuer, check_issuer


def test_same():
    assert check_issuer("acme", "acme")


def test_other():
    with pytest.raises(InvalidIssuer):
        check_issuer("other", "acme")
`,
};

const TEST_OF_LIST = [
  'def test_other',
  'def test_list():\n    assert check_issuer("acme", ["acme", "b"])\n\n\ndef test_other',
];

it('proves a check that accepts more, although a new test has it accept another type', async () => {
  const report = await reviewEdits(TOKENS, {
    'tokens.py': [['claimed != expected', 'claimed not in expected']],
    'test_tokens.py': [TEST_OF_LIST],
  });

  expect(provenOf(report)).toEqual([
    'medium security `check_issuer` now accepts an input that it used to refuse',
  ]);
});

it('only lists the new type if the check is otherwise as strict', async () => {
  const strict = 'claimed not in (expected if isinstance(expected, list) else [expected])';
  const report = await reviewEdits(TOKENS, {
    'tokens.py': [['claimed != expected', strict]],
    'test_tokens.py': [TEST_OF_LIST],
  });

  expect(provenOf(report)).toEqual([]);
  expect(report.behaviourChanges).toMatchObject([{ function: 'check_issuer' }]);
});

const CART = {
  'cart.py': `from dataclasses import dataclass


class Priced:
    def with_tax(self, amount):
        return amount * 2


@dataclass
class Cart(Priced):
    owner: str
    amount: int

    def label(self, prefix: str):
        return prefix + self.owner

    def total(self, extra: int):
        return self.with_tax(self.amount + extra)
`,
  'test_cart.py':
    'from cart import Cart\n\n\ndef test_cart():\n    assert Cart("ann", 2).amount == 2\n',
};

it.each([
  ['a renamed field', ['owner: str', 'customer: str']],
  ['a lost base class', ['Cart(Priced)', 'Cart']],
])('proves that %s makes a method raise', async (_, edit) => {
  const report = await reviewEdits(CART, { 'cart.py': [edit] });

  expect(report.findings).toMatchObject([
    { rule: 'compare/crash', title: expect.stringContaining('now raises AttributeError') },
  ]);
});

it("lists no row that only counts an application's routes", async () => {
  const route = (name: string) => `    app.add_url_rule("/${name}", "${name}", lambda: "")\n`;
  const files = {
    'requirements.txt': 'flask~=3.1\npytest\n',
    'web.py': `from flask import Flask\n\n\ndef create_app():\n    app = Flask("web")\n${route('a')}    return app\n`,
    'test_web.py': 'from web import create_app\n\n\ndef test_it():\n    assert create_app().name\n',
  };

  const report = await reviewEdits(files, { 'web.py': [[route('a'), route('a') + route('b')]] });

  expect(report.comparison?.inputs).toBeGreaterThan(0);
  expect(report.behaviourChanges).toEqual([]);
});

it('varies the data that a helper gives to a form, and the annotations in a test', async () => {
  const files = {
    'forms.py': `import os


class Form:
    def __init__(self, data):
        self.data = data

    def render(self):
        # The first search refuses to start a process, so only the tests' variants get past this.
        os.system("true")
        return str(self.data.get("day", ""))


def flags_of(model):
    os.system("true")
    return [name for name, kind in model.__annotations__.items() if kind is bool]
`,
    'test_forms.py': `from forms import Form, flags_of


def check(day, expected):
    assert Form(data={"day": day}).render() == expected


def test_render():
    check("3", "3")


def test_flags():
    class Options:
        verbose: bool

    assert flags_of(Options) == ["verbose"]
`,
  };

  const report = await reviewEdits(files, {
    'forms.py': [
      ['self.data.get("day", "")', 'self.data.get("day").strip()'],
      [
        'model.__annotations__.items() if kind is bool',
        'model.__annotations__.items() if issubclass(kind, bool)',
      ],
    ],
  });

  const found = report.findings.map(({ definition, rule }) => `${definition} ${rule}`);
  expect(found.sort()).toEqual(['Form.render compare/crash', 'flags_of compare/crash']);
});
