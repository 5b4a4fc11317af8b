import { expect, it } from 'vitest';
import type { Files } from '../../support/directory.js';
import { brokenFiles, findCallers } from './find-callers.js';

const SHOP = {
  'shop/__init__.py': '',
  'shop/cart.py': 'def total(items):\n    return sum(items)\n',
  'app.py': 'from shop.cart import total\n\ntotal([1])\n',
};

it('places a rename on the new name, and lists the callers', async () => {
  expect(
    await findCallers(SHOP, {
      'shop/cart.py': 'LIMIT = 3\n\n\ndef subtotal(items):\n    return sum(items)\n',
    }),
  ).toMatchObject([
    {
      path: 'shop/cart.py',
      line: 4,
      rule: 'callers/removed-name',
      severity: 'high',
      message:
        '`total` is no longer in `shop/cart.py`. It was probably renamed to `subtotal`. It is still used at `app.py:1`, `app.py:3`.',
    },
  ]);
});

it('says where a definition or a module went', async () => {
  const [moved] = await findCallers(SHOP, {
    'shop/cart.py': 'LIMIT = 3\n',
    'shop/prices.py': 'TAX = 2\n\n\ndef total(items):\n    return sum(items)\n',
  });
  const [renamed] = await findCallers(SHOP, {
    'shop/cart.py': null,
    'shop/basket.py': SHOP['shop/cart.py'],
  });

  expect(moved?.message).toContain('It was probably moved to `shop/prices.py`.');
  expect(renamed).toMatchObject({
    path: 'app.py',
    line: 1,
    rule: 'callers/removed-module',
    message: '`shop/cart.py` was moved to `shop/basket.py`. It is still imported at `app.py:1`.',
  });
});

it('gives names that are removed together one finding', async () => {
  const base = { 'a.py': 'X = 1\nY = 2\nZ = 3\n', 'b.py': 'from a import X, Y\n' };

  expect(await findCallers(base, { 'a.py': 'Z = 3\n' })).toMatchObject([
    { path: 'a.py', line: 1, message: expect.stringMatching(/`X` is no longer.*`Y` is no longer/) },
  ]);
});

it('follows every kind of import to a renamed function, and no look-alike', async () => {
  const broken = {
    'src/shop/relative.py': 'from .cart import total as t\n',
    'src/shop/sub/deep.py': 'from .. import cart\ncart.total([])\n',
    'alias.py': 'import shop.cart as c\nprint(c.total)\n',
    'dotted.py': 'import shop.cart\nshop.cart.total([])\n',
    'package.py': 'from shop import total\n',
    'star.py': 'from shop.cart import *\nprint(total)\n',
    'late.py': 'def f():\n    from shop import cart\n    return cart.total([])\n',
    'tests/test_patch.py': '@mock.patch("shop.cart.total")\ndef test(total): ...\n',
    'tests/test_object.py': 'from shop import cart\npatch.object(cart, "total")\n',
    'typed.py': 'if TYPE_CHECKING:\n    from shop.cart import total\n',
  };
  const harmless = {
    'other.py': 'from shop.other import total\n',
    'parameter.py': 'from shop import cart\ndef f(cart):\n    return cart.total()\n',
    'loop.py': 'from shop import cart\nprint([cart.total for cart in carts])\n',
    'rebound.py': 'from shop import cart\ncart = load()\ncart.total()\n',
    'optional.py':
      'try:\n    from shop.cart import total\nexcept ImportError:\n    total = None\ntotal([])\n',
    'probed.py': 'from shop import cart\nif hasattr(cart, "total"):\n    cart.total([])\n',
    'raises.py': 'from shop import cart\nwith pytest.raises(AttributeError):\n    cart.total\n',
    'text.py': '# from shop.cart import total\nprint("shop.cart.total")\n',
    'created.py': 'patch("shop.cart.total", create=True)\n',
    'own.py': 'from shop.cart import *\ndef total(): ...\ntotal()\n',
    'two_stars.py': 'from numpy import *\nfrom shop.cart import *\ntotal([])\n',
    'silenced.py': 'from shop.cart import total  # codecraft: ignore[removed-name]\n',
    'vendor/old.py': 'from shop.cart import total\n',
    'example/pyproject.toml': '',
    'example/shop/__init__.py': '',
    'example/shop/cart.py': 'def total(items):\n    return sum(items)\n',
    'example/main.py': 'from shop.cart import total\n',
  };
  const base = {
    'pyproject.toml': '',
    'src/shop/__init__.py': 'from .cart import *\n',
    'src/shop/cart.py': 'def total(items):\n    return sum(items)\n',
    'src/shop/other.py': 'def total(items):\n    return sum(items)\n',
  };

  const found = await brokenFiles(
    { ...base, ...broken, ...harmless },
    { 'src/shop/cart.py': 'def subtotal(items):\n    return sum(items)\n' },
  );

  expect(found).toEqual(Object.keys(broken).sort());
});

it('reports a method only where the class of its receiver is known', async () => {
  const broken = {
    'direct.py': 'from cart import Cart\nCart(1).total()\n',
    'variable.py': 'import cart\ndef f():\n    c = cart.Cart(1)\n    return c.total()\n',
    'annotated.py': 'from cart import Cart\ndef f(c: Cart):\n    return c.total()\n',
    'child.py':
      'from cart import Cart\nclass Gift(Cart):\n    def show(self):\n        return self.total()\n',
  };
  const harmless = {
    'untyped.py': 'import cart\ndef f(c):\n    return c.total()\n',
    'either.py': 'from cart import Cart\nc = Cart(1)\nif x:\n    c = load()\nc.total()\n',
    'mixed.py':
      'from cart import Cart\nfrom lib import Base\nclass Gift(Cart, Base):\n    def show(self):\n        return self.total()\n',
    'dynamic.py':
      'from cart import Cart\nclass Gift(Cart):\n    def __getattr__(self, name): ...\nGift(1).total()\n',
  };
  const base = {
    'cart.py':
      'class Cart:\n    def __init__(self, owner):\n        self.owner = owner\n    def total(self):\n        return 1\n',
  };

  const found = await brokenFiles(
    { ...base, ...broken, ...harmless },
    {
      'cart.py':
        'class Cart:\n    def __init__(self, owner):\n        self.owner = owner\n    def subtotal(self):\n        return 1\n',
    },
  );

  expect(found).toEqual(Object.keys(broken).sort());
});

it('reports the calls that a new signature rejects', async () => {
  const broken = {
    'keyword.py': 'from mail import *\nsend(1, body=2)\n',
    'many.py': 'from mail import *\nsend(1, 2, 3)\n',
    'renamed.py': 'from api import post\npost(1, 2, retries=3)\n',
    'build.py': 'from mail import *\nMail(1)\n',
    'fields.py': 'from mail import *\nRow(1)\n',
    'parent.py':
      'from mail import *\nclass Fast(Mail):\n    def __init__(self):\n        super().__init__(1)\n',
  };
  const harmless = {
    'fits.py': 'from mail import *\nsend(1, 2)\nMail.load(1)\n',
    'spread.py': 'from mail import *\nMail(*args)\nMail(1, **options)\n',
    'wrong_before.py': 'from mail import *\nMail()\nsend(1, 2, 3, 4)\n',
    'expected.py': 'from mail import *\ntry:\n    Mail(1)\nexcept TypeError:\n    Mail(1, 2)\n',
  };
  const base = {
    'mail.py':
      'def send(to, body, retries=1): ...\nclass Mail:\n    def __init__(self, to): ...\n    @classmethod\n    def load(cls, path): ...\n@dataclass\nclass Row:\n    id: int\n',
    'api.py': 'from mail import send as post\n',
  };

  const found = await brokenFiles(
    { ...base, ...broken, ...harmless },
    {
      'mail.py':
        'def send(to, text, *, attempts=1): ...\nclass Mail:\n    def __init__(self, to, cc): ...\n    @classmethod\n    def load(cls, path, strict=False): ...\n@dataclass\nclass Row:\n    id: int\n    name: str\n',
    },
  );

  expect(found).toEqual(Object.keys(broken).sort());
});

it.each([
  ['def total(items, tax): ...', 'total([1])', '`total` now needs `tax`.'],
  ['def total(tax, items): ...', 'total([1])', '`total` now needs `tax`.'],
  [
    'def total(rows): ...',
    'total(items=[1])',
    'no longer takes `items`, which was probably renamed to `rows`.',
  ],
  ['def total(items, /): ...', 'total(items=[1])', 'now takes `items` only by position.'],
  ['def total(*, items): ...', 'total([1])', 'now takes at most 0 positional arguments.'],
])('says why `%s` rejects `%s`', async (definition, call, words) => {
  const base = { ...SHOP, 'app.py': `from shop.cart import total\n${call}\n` };

  expect(await findCallers(base, { 'shop/cart.py': `${definition}\n` })).toMatchObject([
    {
      path: 'shop/cart.py',
      line: 1,
      rule: 'callers/changed-signature',
      message: expect.stringContaining(words),
    },
  ]);
});

it('reports what a package no longer re-exports', async () => {
  const broken = { 'a.py': 'from shop import total\n', 'b.py': 'from shop import RATE\n' };
  const harmless = { 'c.py': 'from shop.tax import RATE\nfrom shop import cart, ZONE\n' };
  const base = {
    'shop/__init__.py': 'from .cart import total\nfrom .tax import *\n',
    'shop/cart.py': 'def total(items):\n    return sum(items)\n',
    'shop/tax.py': '__all__ = ["RATE", "ZONE"]\nRATE = 1\nZONE = 2\n',
  };

  const found = await brokenFiles(
    { ...base, ...broken, ...harmless },
    {
      'shop/__init__.py': 'from .tax import *\n',
      'shop/tax.py': '__all__ = ["ZONE"]\nRATE = 1\nZONE = 2\n',
    },
  );

  expect(found).toEqual(Object.keys(broken).sort());
});

it('reports a relative import that its own file moved away from', async () => {
  const view = 'from .cart import total\n';
  const head = { 'shop/view.py': null, 'shop/web/view.py': view };

  expect(await brokenFiles({ ...SHOP, 'shop/view.py': view }, head)).toEqual(['shop/web/view.py']);
});

it.each<[string, Files, Files]>([
  [
    'the callers are updated',
    {},
    {
      'shop/cart.py': 'def subtotal(items):\n    return sum(items)\n',
      'app.py': 'from shop.cart import subtotal\n',
    },
  ],
  [
    'the name moved and is imported back',
    {},
    {
      'shop/cart.py': 'from .prices import total\n',
      'shop/prices.py': 'def total(items):\n    return sum(items)\n',
    },
  ],
  [
    'the old name is kept as an alias',
    {},
    { 'shop/cart.py': 'def subtotal(items):\n    return sum(items)\ntotal = subtotal\n' },
  ],
  [
    'the module has `__getattr__`',
    {},
    { 'shop/cart.py': 'def subtotal(items):\n    return sum(items)\ndef __getattr__(name): ...\n' },
  ],
  [
    'the module writes to its globals',
    {},
    { 'shop/cart.py': 'def subtotal(items):\n    return sum(items)\nglobals().update(OLD)\n' },
  ],
  ['another package may supply the name', {}, { 'shop/cart.py': 'from prices import *\n' }],
  [
    'the name is defined under a condition',
    {},
    { 'shop/cart.py': 'if FAST:\n    from fast import total\nelse:\n    total = sum\n' },
  ],
  [
    'the module became a package',
    {},
    { 'shop/cart.py': null, 'shop/cart/__init__.py': 'def total(items):\n    return sum(items)\n' },
  ],
  [
    'the module is now compiled',
    {},
    { 'shop/cart.py': null, 'shop/cart.pyx': 'def total(items):\n    return sum(items)\n' },
  ],
  ['the module is now generated', {}, { 'shop/cart.py': null, '.gitignore': 'shop/cart.py\n' }],
  [
    'the package moved to src',
    {},
    {
      'shop/cart.py': null,
      'shop/__init__.py': null,
      'src/shop/cart.py': 'def total(items):\n    return sum(items)\n',
      'src/shop/__init__.py': '',
    },
  ],
  [
    'a decorator may supply the argument',
    {},
    { 'shop/cart.py': '@with_session\ndef total(session, items): ...\n' },
  ],
  [
    'the function is overloaded',
    {},
    { 'shop/cart.py': '@overload\ndef total(a, b): ...\ndef total(a, b=0): ...\n' },
  ],
  [
    'the import was broken on the base',
    { 'shop/cart.py': 'X = 1\ndef other(): ...\n' },
    { 'shop/cart.py': 'X = 1\n' },
  ],
  ['the file no longer parses', {}, { 'shop/cart.py': 'def subtotal(items:\n' }],
  [
    'a method moved to the base class',
    {
      'm.py':
        'class Base:\n    def run(self):\n        return self.step()\nclass Job(Base):\n    def step(self): ...\nJob().step()\n',
    },
    {
      'm.py':
        'class Base:\n    def run(self):\n        return self.step()\n    def step(self): ...\nclass Job(Base): ...\nJob().step()\n',
    },
  ],
  [
    'a method moved to the subclasses',
    {
      'm.py':
        'class Base:\n    def run(self):\n        return self.step()\n    def step(self): ...\n',
    },
    {
      'm.py':
        'class Base:\n    def run(self):\n        return self.step()\nclass Job(Base):\n    def step(self): ...\n',
    },
  ],
  [
    'modules import each other with stars',
    { 'a.py': 'from b import *\nX = 1\nY = 2\n', 'b.py': 'from a import *\nprint(Y)\n' },
    { 'a.py': 'from b import *\nY = 2\n' },
  ],
])('is silent when %s', async (_, base, head) => {
  expect(await findCallers({ ...SHOP, ...base }, head)).toEqual([]);
});
