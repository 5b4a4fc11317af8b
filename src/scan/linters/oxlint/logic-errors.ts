import { CERTAIN_BUG, LIKELY_BUG } from '../../rule-description.js';
import type { LinterRule } from '../linter.js';

/** Code that runs, but does not do what it appears to. */
export const LOGIC_RULES: readonly LinterRule[] = [
  {
    ...CERTAIN_BUG,
    codes: ['missing-throw', 'no-new'],
    title: 'Error is created but not thrown',
    harm: 'The code carries on as if nothing were wrong. Add `throw`.',
    // `missing-throw` knows only `Error` itself, and `no-new` flags any object that is not used.
    check: ({ code, flagged = '' }) =>
      code === 'missing-throw' || /^new [\w.]+(?:Error|Exception)\b/.test(flagged),
    skipInTests: true,
    flags: [
      'function check(age) { if (age < 0) { new Error("negative") } }',
      'if (!user) new errors.NotFoundError(id)',
    ],
    allows: [
      'function check(age) { if (age < 0) { throw new Error("negative") } }',
      'new URL(text)',
    ],
  },
  {
    ...LIKELY_BUG,
    codes: ['for-direction'],
    title: 'Loop counts in the wrong direction',
    harm: 'The counter moves away from its limit, so the loop never ends or never starts.',
    flags: ['for (let at = 0; at < size; at--) visit(at)'],
    allows: ['for (let at = size; at > 0; at--) visit(at)'],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-dupe-keys', 'no-dupe-class-members'],
    title: 'Name is defined twice',
    harm: 'The later definition silently replaces the earlier one.',
    flags: ['const limits = { min: 1, min: 9 }', 'class Cart { add() {} add() {} }'],
    allows: ['const limits = { min: 1, max: 9 }', 'class Cart { add(a: A): void; add(a) {} }'],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-unreachable'],
    title: 'Code can never run',
    harm: 'Every path returns, throws or jumps before it.',
    skipInTests: true,
    // A spare `break` or `return` after the real exit loses nothing.
    check: ({ flagged = '' }) => !/^(?:break|return|throw|continue)\b/.test(flagged),
    flags: ['function save(order) { return order.id; store(order) }'],
    allows: ['function kind(a) { switch (a) { case 1: return 1; break } }'],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-unsafe-finally'],
    title: '`finally` discards the result or the error',
    harm: 'Leaving it early overrides whatever `try` or `catch` returned or threw.',
    // Rethrowing a saved error from `finally` is deliberate, and compilers emit it.
    check: ({ flagged = '' }) => !flagged.startsWith('throw'),
    skipInTests: true,
    flags: ['function load() { try { return read() } finally { return null } }'],
    allows: ['function load() { try { return read() } finally { close() } }'],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-self-assign'],
    title: 'A variable is assigned to itself',
    harm: 'This changes nothing. One side was meant to be another variable or a field.',
    // Svelte updates the page after any assignment.
    check: ({ file }) => !file.path.endsWith('.svelte'),
    skipInTests: true,
    flags: ['class User { constructor(name) { name = name } }'],
    allows: ['class User { constructor(name) { this.name = name } }', 'frame.src = frame.src'],
  },
  {
    ...LIKELY_BUG,
    codes: ['getter-return'],
    title: 'Getter returns nothing',
    harm: 'Reading the property gives `undefined`.',
    // Returning a value on some paths only is a common way to give `undefined` on the others.
    check: ({ flagged = '' }) => !/\b(?:return|throw)\b/.test(flagged),
    skipInTests: true,
    flags: ['const cart = { get size() { this.items.length } }'],
    allows: ['const cart = { get size() { if (this.items) return this.items.length } }'],
  },
  {
    ...LIKELY_BUG,
    codes: ['array-callback-return'],
    title: 'Callback returns nothing',
    harm: 'The method uses its result, and gets `undefined` for every item.',
    // `map` and `some` are often used as loops, and a callback may return on some paths only.
    check: ({ message, flagged = '' }) =>
      /\.(?:filter|find\w*|reduce\w*|sort|toSorted|every)\b/.test(message) &&
      !/\breturn\b/.test(flagged),
    skipInTests: true,
    flags: ['const admins = users.filter((user) => { user.isAdmin })'],
    allows: [
      'const admins = users.filter((user) => { if (user.isAdmin) return true })',
      'users.map((user) => { greet(user) })',
    ],
  },
  {
    ...LIKELY_BUG,
    codes: ['uninvoked-array-callback'],
    title: 'Callback is never called',
    harm: '`new Array(n)` has only empty slots, which the method skips. Use `Array.from`.',
    flags: ['const rows = new Array(5).map(() => [])'],
    allows: ['const rows = Array.from({ length: 5 }, () => [])'],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-invalid-remove-event-listener'],
    title: 'Listener is never removed',
    harm: 'A new function is not the one that was added. Keep the listener in a variable.',
    skipInTests: true,
    flags: ['window.removeEventListener("resize", this.draw.bind(this))'],
    allows: ['window.removeEventListener("resize", this.draw)'],
  },
  {
    ...LIKELY_BUG,
    codes: ['misrefactored-assign-op'],
    title: 'The variable is counted twice',
    harm: '`a += a + b` adds `a` to itself. Use `a += b`.',
    flags: ['total += total + price'],
    allows: ['total += price'],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-unexpected-multiline'],
    title: 'Line continues the statement above it',
    harm: 'Without a semicolon, it is read as a call on the previous line.',
    // Formatters put the index of a long chain on its own line.
    check: ({ flagged = '' }) => !flagged.startsWith('['),
    flags: ['const total = price\n(items || []).forEach(add)'],
    allows: ['const total = price;\n(items || []).forEach(add)'],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-debugger'],
    title: '`debugger` statement left in',
    harm: 'It stops the program whenever developer tools are open.',
    flags: ['function pay() { debugger; charge() }'],
    allows: ['function pay() { charge() }'],
  },
];
