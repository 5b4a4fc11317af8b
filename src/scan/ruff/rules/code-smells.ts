import type { RuffRule } from '../rule.js';

/** Files that import names in order to re-export them. */
const REEXPORTING_FILE = /(?:^|\/)(?:__init__|conftest|_?compat)\.py$|\.pyi$/;

const CODE_SMELL = { severity: 'low', category: 'quality' } as const;

/** Not bugs, but often a sign of one. Their fixes are suggested and never pushed. */
export const CODE_SMELL_RULES: readonly RuffRule[] = [
  {
    ...CODE_SMELL,
    codes: ['F401'],
    title: 'Unused import',
    harm: 'Nothing in this file needs it.',
    check: ({ file, message }) =>
      !REEXPORTING_FILE.test(file.path) && !message.includes('find_spec'),
    flags: ['import csv'],
    allows: ['import csv\nprint(csv)', 'try:\n    import csv\nexcept ImportError:\n    raise'],
  },
  {
    ...CODE_SMELL,
    codes: ['F841'],
    title: 'Unused variable',
    harm: 'Either it is no longer needed, or the code below uses the wrong name.',
    skipInTests: true,
    flags: ['def total(prices):\n    tax = 2\n    return sum(prices)'],
    allows: ['def total(prices):\n    tax = 2\n    return sum(prices) + tax'],
  },
  {
    ...CODE_SMELL,
    codes: ['E722', 'S110'],
    title: '`except` clause is too broad',
    harm: 'It hides unexpected errors along with the expected one.',
    skipInTests: true,
    // A handler that cleans up and raises again hides nothing.
    check: ({ node, message }) => {
      const isBare = /^except\s*:/.test(node.text);
      const isReportedTwice = isBare && !message.includes('bare');
      return !isReportedTwice && !/\braise\b/.test(node.text);
    },
    flags: ['try: read()\nexcept: stop()', 'try: read()\nexcept Exception: pass'],
    allows: ['try: read()\nexcept OSError: pass', 'try: read()\nexcept:\n    undo()\n    raise'],
  },
  {
    ...CODE_SMELL,
    codes: ['W605'],
    title: 'Invalid escape sequence',
    harm: 'Python warns about it, and a future version will reject it.',
    flags: ['digits = "\\d+"'],
    allows: ['digits = r"\\d+"'],
  },
];
