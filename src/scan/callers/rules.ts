import { CERTAIN_BUG, type RuleDescription, type RuleExamples } from '../rule-description.js';

/** The comment in each example says what the change did to another file. */
export const CALLER_RULES = {
  'removed-name': {
    ...CERTAIN_BUG,
    title: 'A removed name is still used',
    harm: 'The change removes or renames a function, class, constant or method that other code still uses. That code fails when it is loaded or reached.',
    flags: ['# cart.py no longer defines `total`.\nfrom cart import total'],
    allows: ['# cart.py now imports `total` from prices.py.\nfrom cart import total'],
  },
  'removed-module': {
    ...CERTAIN_BUG,
    title: 'An imported module is no longer there',
    harm: 'The change deletes or moves a file, and an import still names its old place. The importing file cannot be loaded.',
    flags: ['# shop/cart.py is now shop/basket.py.\nimport shop.cart'],
    allows: ['# shop/cart.py is now shop/cart/__init__.py.\nimport shop.cart'],
  },
  'changed-signature': {
    ...CERTAIN_BUG,
    title: 'A call no longer fits its function',
    harm: "The change alters a function's parameters, and a call still passes the old arguments. The call fails, or its arguments go to the wrong parameters.",
    flags: ['# It is now `def total(items, tax)`.\ntotal(items)'],
    allows: ['# It is now `def total(items, tax=0)`.\ntotal(items)'],
  },
} satisfies Record<string, RuleDescription & RuleExamples>;

export const CALLERS_SCANNER = 'callers';
export const CALLER_LANGUAGES = ['python', 'javascript', 'typescript', 'tsx'];
