import { hasScripts } from '../../../syntax/embedded-scripts.js';
import { CERTAIN_BUG, LIKELY_BUG } from '../../rule-description.js';
import type { LinterContext, LinterRule } from '../linter.js';
import { linesAround } from '../rule-checks.js';

const IS_STRICT = /^(?:import|export)\s|['"]use strict/m;
const IS_MODULE = /^(?:import|export)\s|\brequire\(['"]|\bmodule\.exports\b/m;
/** Names that Nuxt, Vue's macros, Svelte and test runners provide without an import. */
const PROVIDED_NAME =
  /^(?:(?:use|define|on|create|watch)[A-Z]\w*|ref|computed|reactive|watch|vi|cy|browser)$/;

/** A script, a component or a TypeScript file may rely on globals that are declared elsewhere. */
function isUndefinedInModule({ file, flagged = '' }: LinterContext): boolean {
  if (hasScripts(file.path) || !IS_MODULE.test(file.text)) return false;
  // The global object inherits names such as `hasOwnProperty`.
  if (flagged in Object.prototype) return false;
  // Globals from a host or a bundler are usually capitalised, or start with `_` or `$`.
  if (!/^[a-z]\w*$/.test(flagged) || PROVIDED_NAME.test(flagged)) return false;
  // Outside strict mode, assigning to a name declares it.
  if (
    !IS_STRICT.test(file.text) &&
    new RegExp(`\\b${flagged}(?: *=[^=]| in | of )`).test(file.text)
  )
    return false;
  const declared = String.raw`(?:typeof |(?:window|self|global|globalThis)\.|@ts-\w.*\n.*\b|declare global\b[\s\S]{0,2000}\b)`;
  return !new RegExp(`${declared}${flagged}\\b`).test(file.text);
}

/** Code that throws whenever it is reached. */
const RULES: readonly LinterRule[] = [
  {
    ...LIKELY_BUG,
    codes: ['no-undef'],
    title: 'Undefined name',
    harm: 'Using it throws a ReferenceError, unless another script defines it as a global.',
    check: isUndefinedInModule,
    flags: ['export const total = (items) => itmes.length'],
    allows: [
      'export const total = (items) => items.length',
      'export const version = __VERSION__',
      'export const send = () => typeof gtag === "function" && gtag("event")',
      'showBanner()',
      'total = 0; module.exports = total',
    ],
  },
  {
    ...CERTAIN_BUG,
    codes: ['no-const-assign', 'no-import-assign'],
    title: 'Assignment to a constant or an import',
    harm: 'It throws a TypeError. Declare a variable with `let`.',
    // Svelte's stores and bundlers' mutable namespaces make some assignments to imports work.
    check: ({ code, flagged = '' }) =>
      code === 'no-const-assign' || /^[\w$]+$/.test(flagged) || 'low',
    flags: ['const total = 0; total += price', 'import { limit } from "./settings"; limit = 5'],
    allows: ['let total = 0; total += price', 'const cart = {}; cart.total = 0'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['constructor-super', 'no-this-before-super'],
    title: 'Constructor does not call `super` first',
    harm: 'Creating the object throws a ReferenceError.',
    flags: [
      'class Cart extends List { constructor() { setUp() } }',
      'class Cart extends List { constructor() { this.size = 0; super() } }',
    ],
    allows: ['class Cart extends List { constructor() { super(); this.size = 0 } }'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['no-obj-calls', 'no-new-native-nonconstructor'],
    title: 'This built-in cannot be called in this way',
    harm: 'The call throws a TypeError.',
    flags: ['const data = JSON(text)', 'const key = new Symbol("key")'],
    allows: ['const data = JSON.parse(text)', 'const key = Symbol("key")'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['no-new-statics'],
    title: '`new` on a method of Promise',
    harm: 'The method is not a constructor, so it throws a TypeError.',
    fix: 'Remove `new`',
    flags: ['const ready = new Promise.resolve(1)'],
    allows: ['const ready = Promise.resolve(1)'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['no-invalid-regexp'],
    title: 'Invalid regular expression',
    harm: 'Creating it throws a SyntaxError.',
    flags: ['const pattern = new RegExp("(a")'],
    allows: ['const pattern = new RegExp("(a)")'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['bad-replace-all-arg', 'bad-match-all-arg'],
    title: 'Regular expression lacks the `g` flag',
    harm: '`replaceAll` and `matchAll` throw a TypeError without it.',
    flags: ['text.replaceAll(/\\s/, "-")', 'text.matchAll(/\\d/)'],
    allows: ['text.replaceAll(/\\s/g, "-")', 'text.replace(/\\s/, "-")'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['bad-array-method-on-arguments'],
    title: '`arguments` is not an array',
    harm: 'It has no such method, so the call throws a TypeError. Use a rest parameter.',
    flags: ['function sum() { return arguments.reduce(add) }'],
    allows: ['function sum(...values) { return values.reduce(add) }'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['no-accessor-recursion'],
    title: 'Getter or setter uses itself',
    harm: 'It calls itself until the stack overflows. Keep the value under another name.',
    flags: ['class Cart { get size() { return this.size } }'],
    allows: ['class Cart { get size() { return this.items.length } }'],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-invalid-fetch-options'],
    title: 'GET or HEAD request with a body',
    harm: '`fetch` rejects it with a TypeError. Set `method`.',
    // A request that is passed in place of a URL brings its own method.
    check: (context) =>
      !/(?:Request|fetch)\(\s*(?:this|input|[\w.]*req(?:uest)?)\s*,/i.test(
        linesAround(context, -5, 0),
      ),
    flags: ['fetch(url, { body: JSON.stringify(order) })'],
    allows: [
      'fetch(url, { method: "POST", body })',
      'fetch(url, { ...options, body })',
      'new Request(request, { body })',
    ],
  },
  {
    ...LIKELY_BUG,
    codes: ['no-unsafe-optional-chaining'],
    title: 'Optional chain where `undefined` throws',
    harm: 'When the chain stops early, this throws the TypeError that `?.` was meant to prevent.',
    // A cast says that the author knows the value to be there.
    check: ({ text }) => (/\sas\s/.test(text) ? 'low' : true),
    flags: ['const { name } = order?.customer', 'for (const item of order?.items) use(item)'],
    downgrades: ['const size = (order?.items as Item[]).length'],
    allows: ['const { name } = order?.customer ?? {}'],
  },
];

/** Tests write such code on purpose, to see the error. */
export const CRASH_RULES = RULES.map((rule): LinterRule => ({ ...rule, skipInTests: true }));
