import { LIKELY_BUG } from '../../rule-description.js';
import type { LinterRule } from '../linter.js';

const IMPORTS_REACT = /from ['"](?:p?react|next)[\w/-]*['"]/;

/** Misuse of React and of test frameworks. */
export const FRAMEWORK_RULES: readonly LinterRule[] = [
  {
    ...LIKELY_BUG,
    codes: ['rules-of-hooks'],
    title: 'Hook is not called on every render',
    harm: 'React matches hooks by their order, so it throws or mixes up their state when the order changes.',
    // Other frameworks also name functions `use...`, and its other messages only guess from names.
    check: ({ file, message }) =>
      IMPORTS_REACT.test(file.text) && /conditionally|loop|more than once/.test(message),
    skipInTests: true,
    flags: [
      'import { useState } from "react"\nfunction Cart({ id }) { if (!id) return null; const [a] = useState(0); return <p>{a}</p> }',
    ],
    allows: [
      'import { useState } from "react"\nfunction Cart({ id }) { const [a] = useState(0); if (!id) return null; return <p>{a}</p> }',
      'import { useRoute } from "vue-router"\nfunction useId(a) { if (a) return useRoute() }',
    ],
  },
  {
    ...LIKELY_BUG,
    codes: ['jsx-no-duplicate-props'],
    title: 'Attribute is given twice',
    harm: 'The later value silently replaces the earlier one.',
    flags: ['const button = <a className="big" className="red" />'],
    allows: ['const button = <a className="big red" />'],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-direct-mutation-state'],
    title: 'State is changed directly',
    harm: 'React does not render again, and the next update may undo it. Use `setState`.',
    skipInTests: true,
    flags: ['class Cart extends React.Component { add() { this.state.size = 1 } }'],
    allows: ['class Cart extends React.Component { add() { this.setState({ size: 1 }) } }'],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-focused-tests'],
    title: '`.only` left on a test',
    harm: 'The other tests no longer run, and the suite still passes.',
    flags: ['it.only("adds", () => {})'],
    allows: ['it("adds", () => {})'],
  },
  {
    ...LIKELY_BUG,
    codes: ['valid-expect'],
    title: 'Assertion checks nothing',
    harm: 'Without a matcher, the test passes whatever the value is.',
    // Its other messages are wrong for Chai, whose matchers are properties.
    check: ({ message }) => message.includes('matcher call'),
    flags: ['it("adds", () => { expect(add(1, 2) === 3) })'],
    allows: [
      'it("adds", () => { expect(add(1, 2)).toBe(3) })',
      'it("adds", () => { expect(isSum).to.be.true })',
    ],
  },
];
