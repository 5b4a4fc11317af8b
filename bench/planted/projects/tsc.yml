base:
  package.json: |
    {
      "name": "shop",
      "private": true,
      "type": "module",
      "scripts": { "test": "node --test", "typecheck": "tsc --noEmit" },
      "devDependencies": { "typescript": "5.9.3" }
    }
  tsconfig.json: |
    {
      "compilerOptions": { "strict": true, "module": "nodenext", "lib": ["es2022"], "types": [] },
      "include": ["src"]
    }
  test/name.test.js: |
    import assert from 'node:assert';
    import test from 'node:test';
    import { NAME } from '../name.js';

    test('has a name', () => assert.equal(NAME, 'shop'));
  name.js: |
    export const NAME = 'shop';
  src/prices.ts: |
    const PRICES = new Map([['tea', 3]]);

    export function priceOf(item: string): number {
      return PRICES.get(item) ?? 0;
    }
  src/cart.ts: |
    import { priceOf } from './prices.js';

    export function total(item: string, amount: number): number {
      return priceOf(item) * amount;
    }
  src/legacy.ts: |
    export const LIMIT: number = 'none';
cases:
  - kind: a wider return type breaks an unchanged caller
    rule: check/tsc
    severity: medium
    at: { path: src/prices.ts, text: "number | undefined" }
    fault:
      src/prices.ts:
        - { from: "): number {", to: "): number | undefined {" }
        - { from: " ?? 0", to: "" }
    twin:
      src/prices.ts:
        - { from: "): number {", to: "): number | undefined {" }
        - { from: " ?? 0", to: "" }
      src/cart.ts:
        - { from: "priceOf(item) *", to: "(priceOf(item) ?? 0) *" }
  - kind: a new error beside an old one that moved
    rule: check/tsc
    severity: medium
    at: { path: src/limits.ts, text: FLOOR }
    fault:
      src/legacy.ts: null
      src/limits.ts: |
        export const FLOOR: number = 'none';
        export const LIMIT: number = 'none';
    twin:
      src/legacy.ts: null
      src/limits.ts: |
        export const FLOOR: number = 0;
        export const LIMIT: number = 'none';
