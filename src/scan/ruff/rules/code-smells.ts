import type { RuffRule } from '../rule.js';

/** Such files import names in order to hand them on. */
const REEXPORTING_FILE = /(?:^|\/)(?:__init__|conftest|_?compat)\.py$|\.pyi$/;

const CODE_SMELL = { severity: 'low', category: 'quality' } as const;

/** Not bugs, but often the trace of one. Their repairs are only suggested. */
export const CODE_SMELL_RULES: readonly RuffRule[] = [
  {
    ...CODE_SMELL,
    codes: ['F401'],
    title: 'Unused import',
    harm: 'Nothing in this file needs it.',
    grade: ({ file, message }) =>
      REEXPORTING_FILE.test(file.path) || message.includes('find_spec') ? undefined : 'low',
    flags: ['import csv'],
    allows: ['import csv\nprint(csv)', 'try:\n    import csv\nexcept ImportError:\n    raise'],
  },
  {
    ...CODE_SMELL,
    codes: ['F841'],
    title: 'Unused variable',
    harm: 'Either it is left over, or the code below uses the wrong name.',
    skipInTests: true,
    flags: ['def total(prices):\n    tax = 2\n    return sum(prices)'],
    allows: ['def total(prices):\n    tax = 2\n    return sum(prices) + tax'],
  },
  {
    ...CODE_SMELL,
    codes: ['E722', 'S110'],
    title: 'Handler catches too much',
    harm: 'Faults that nobody expected are hidden with the one that was.',
    skipInTests: true,
    // Cleaning up and raising again hides nothing.
    grade: ({ node, message }) => {
      const isBare = /^except\s*:/.test(node.text);
      const isReportedTwice = isBare && !message.includes('bare');
      return isReportedTwice || /\braise\b/.test(node.text) ? undefined : 'low';
    },
    flags: ['try: read()\nexcept: stop()', 'try: read()\nexcept Exception: pass'],
    allows: ['try: read()\nexcept OSError: pass', 'try: read()\nexcept:\n    undo()\n    raise'],
  },
  {
    ...CODE_SMELL,
    codes: ['W605'],
    title: 'Invalid escape sequence',
    harm: 'Python warns of it, and a later version will refuse it.',
    flags: ['digits = "\\d+"'],
    allows: ['digits = r"\\d+"'],
  },
];
