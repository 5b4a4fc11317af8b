import { expect, it } from 'vitest';
import { describeToolFailure } from '../../src/toolchains/results/build-failure.js';
import { createFileLocator } from '../../src/toolchains/results/stack-frames.js';
import { relevantErrorLines } from '../../src/workspace/command-output.js';

const FILES = ['app/src/cart.ts', 'app/src/prices.ts', 'app/cart.go', 'app/src/Cart.java'];
const WHERE = { root: '/repo', locate: createFileLocator('/repo', 'app', FILES) };
const TSC = `src/cart.ts(3,10): error TS2305: Module '"./prices"' has no exported member 'price'.`;
const ROLLUP =
  'src/cart.ts (3:9): "price" is not exported by "src/prices.ts", imported by "src/cart.ts".';

/** What each tool prints for a missing export, and the part that we should quote. */
const TOOLS = [
  ['tsc', `${TSC}\nsrc/prices.ts(9,1): error TS1005: ';' expected.`, TSC],
  [
    'tsc --pretty',
    '\u001b[96msrc/cart.ts\u001b[0m:3:10 - \u001b[91merror\u001b[0m TS2305: No member.\r\n\r\nFound 1 error in src/cart.ts:3',
    'src/cart.ts:3:10 - error TS2305: No member.',
  ],
  [
    'esbuild and tsup',
    'CJS Build start\n✘ [ERROR] No matching export in "src/prices.ts" for import "price"\n\n    src/cart.ts:3:9:\n\n1 error',
    'No matching export in "src/prices.ts" for import "price"',
  ],
  [
    "esbuild's API",
    'Error: Build failed with 1 error:\nsrc/cart.ts:3:9: ERROR: No matching export\n    at failure (/repo/node_modules/esbuild/lib/main.js:1463:15)',
    'src/cart.ts:3:9: ERROR: No matching export',
  ],
  ['Vite', `✗ Build failed in 158ms\nerror during build:\n${ROLLUP}`, ROLLUP],
  ['Rollup', `src/cart.ts → stdout...\n[!] RollupError: ${ROLLUP}`, `RollupError: ${ROLLUP}`],
  [
    'webpack',
    "ERROR in ./src/cart.ts 3:12-17\nexport 'price' was not found in './prices'\n\nwebpack compiled with 1 error",
    "export 'price' was not found in './prices'",
  ],
  [
    'ts-loader',
    'ERROR in /repo/app/src/cart.ts\n./src/cart.ts 3:9-14\n[tsl] ERROR in /repo/app/src/cart.ts(3,10)\n      TS2305: No member.',
    'TS2305: No member.',
  ],
  ['go', '# shop\n./cart.go:3:9: undefined: price', './cart.go:3:9: undefined: price'],
  [
    'Maven',
    '[ERROR] COMPILATION ERROR : \n[ERROR] /repo/app/src/Cart.java:[3,12] cannot find symbol\n  symbol:   method price()',
    'app/src/Cart.java:[3,12] cannot find symbol: method price()',
  ],
] as const;

const MANAGERS = {
  npm: (text: string) =>
    `npm error code 2\nnpm error path /repo/app\nnpm error command failed\nnpm error command sh -c build\n${text.replace(/^/gm, 'npm error ')}\nnpm error A complete log of this run can be found in: /x.log`,
  pnpm: (text: string) =>
    `${text.replace(/^/gm, 'app prepare: ')}\napp prepare: Failed\n\u2009ELIFECYCLE\u2009 Command failed with exit code 2.`,
  yarn: (text: string) =>
    `$ build\n${text}\nerror Command failed with exit code 2.\ninfo Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.`,
};

it.each(TOOLS)('quotes the error of %s under every package manager', (_, printed, message) => {
  for (const wrap of Object.values(MANAGERS)) {
    const output = wrap(printed.replaceAll('\r', ''));
    for (const failure of [printed, output].map((text) =>
      describeToolFailure('build', text, WHERE),
    )) {
      expect(failure.message).toBe(message);
      expect(failure.frames).toEqual([{ path: expect.stringMatching(/cart\.\w+$/i), line: 3 }]);
      expect(failure.output).not.toMatch(/ELIFECYCLE|Command failed|complete log/i);
    }
    expect(relevantErrorLines(output)).toContain(message.split(': ')[0]);
    expect(relevantErrorLines(output)).not.toMatch(/ELIFECYCLE|Command failed|complete log/i);
  }
});

it("quotes an unknown tool's last line, and not the package manager's", () => {
  for (const wrap of Object.values(MANAGERS)) {
    const output = wrap('sh: 1: make: not found');
    expect(describeToolFailure('build', output, WHERE).message).toBe('sh: 1: make: not found');
    expect(relevantErrorLines(output)).toMatch(/make: not found$/);
  }
});
