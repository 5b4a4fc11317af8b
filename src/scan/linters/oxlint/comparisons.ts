// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code
import { CERTAIN_BUG, LIKELY_BUG } from '../../rule-description.js';
import type { LinterRule } from '../linter.js';
import { isWrittenOut } from '../rule-checks.js';

/** Comparisons and conditions whose result is not the one that they appear to have. */
export const COMPARISON_RULES: readonly LinterRule[] = [
  {
    ...CERTAIN_BUG,
    codes: ['use-isnan'],
    sameAs: ['js/nan-comparison'],
    title: 'Comparison with NaN',
    harm: 'Nothing equals NaN, not even NaN. Use `Number.isNaN`.',
    skipInTests: true,
    flags: [
      'if (parseInt(text) === NaN) fail()',
      'switch (price) { case NaN: fail(); }',
      'prices.indexOf(NaN)',
      'const ok = Number.NaN != price',
    ],
    allows: ['if (Number.isNaN(price)) fail()', 'const price = given ?? NaN'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['valid-typeof'],
    sameAs: ['js/typeof-mistake'],
    title: '`typeof` never returns this value',
    harm: "It returns one of eight lower-case strings, such as 'undefined' and 'object', so the result never changes.",
    // Internet Explorer returned 'unknown' for some host objects.
    check: ({ flagged = '' }) => !flagged.includes('unknown'),
    flags: ["typeof list === 'array'", "'undefiend' != typeof x", 'typeof x === undefined'],
    allows: ["typeof x === 'undefined'", 'typeof a === typeof b', 'typeof x === expected'],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-constant-binary-expression'],
    sameAs: [
      'js/literal-comparison',
      'js/constant-alternative',
      'js/misplaced-negation',
      'js/typeof-mistake',
    ],
    title: 'One side of the operator never matters',
    harm: 'The result is settled before that side is considered. Check the parentheses.',
    skipInTests: true,
    // `false && ...` turns code off on purpose, and an extra fallback at the end does no harm.
    check: (context) =>
      isWrittenOut(context) &&
      (/\b(?:true|false|0|1)\s*(?:&&|\|\|)/.test(context.text) ? 'low' : true),
    flags: ['const total = price + tax ?? 0', 'const name = `${first} ${last}` || "Guest"'],
    downgrades: ['const isOn = false && isReady'],
    allows: ['const total = price + (tax ?? 0)', 'const name = "{{ user }}" || "Guest"'],
  },
  {
    ...LIKELY_BUG,
    codes: ['const-comparisons'],
    sameAs: ['js/self-comparison', 'js/settled-condition'],
    title: 'Condition is always true or always false',
    harm: 'One of the branches never runs. Check the operators.',
    skipInTests: true,
    // Our own rule knows that `value !== value` is a test for NaN.
    check: ({ message }) => /comparison/i.test(message) && !/both sides|itself/i.test(message),
    flags: ['if (status < 200 && status > 299) fail()'],
    allows: ['if (status < 200 || status > 299) fail()', 'const isNan = price !== price'],
  },
  {
    ...LIKELY_BUG,
    codes: ['bad-char-at-comparison'],
    title: 'One character is compared with a longer string',
    harm: 'They are never equal.',
    flags: ['if (text.charAt(0) === "/n") skip()'],
    allows: ['if (text.charAt(0) === "\\n") skip()'],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-compare-neg-zero'],
    title: 'Comparison with -0',
    harm: 'It also holds for +0. Use `Object.is` to tell them apart.',
    skipInTests: true,
    flags: ['if (offset === -0) flip()'],
    allows: ['if (Object.is(offset, -0)) flip()'],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-dupe-else-if', 'no-duplicate-case'],
    title: 'Branch can never run',
    harm: 'An earlier branch has the same condition. One was probably meant to test something else.',
    flags: [
      'if (isAdmin) allow(); else if (isAdmin) deny()',
      'switch (kind) { case 1: open(); break; case 1: close() }',
    ],
    allows: ['if (isAdmin) allow(); else if (isGuest) deny()'],
  },
  {
    ...LIKELY_BUG,
    codes: ['bad-min-max-func'],
    title: 'The limits are the wrong way round',
    harm: 'The result is the same for every value. Swap the two limits.',
    flags: ['const percent = Math.min(Math.max(value, 100), 0)'],
    allows: ['const percent = Math.min(Math.max(value, 0), 100)'],
  },
];
