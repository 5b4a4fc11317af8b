import { expect, it } from 'vitest';
import { locateFile } from '../../../src/toolchains/checks/run-tool.js';
import { parseVet } from '../../../src/toolchains/go/checks/parse-vet.js';
import { parseTsc } from '../../../src/toolchains/node/checks/parse-tsc.js';
import {
  parseMypy,
  parsePyright,
  parseTy,
} from '../../../src/toolchains/python/checks/parse-errors.js';

const locate = (file: string) => locateFile('/repo', 'web', file);

it('reads tsc, with the details of an error and without installed packages', () => {
  const output = [
    "src/a (1).ts(4,7): error TS2322: Type 'A' is not assignable to type 'B'.",
    "  Property 'id' is missing.",
    "../lib/b.ts(1,1): error TS6133: 'x' is declared but its value is never read.",
    "node_modules/c/index.d.ts(1,1): error TS2304: Cannot find name 'y'.",
  ].join('\n');

  expect(parseTsc(output, locate)).toMatchObject({
    isStopped: false,
    problems: [
      { path: 'web/src/a (1).ts', line: 4, kind: 'fault', output: expect.stringContaining("'id'") },
      { path: 'lib/b.ts', code: 'TS6133', kind: 'strictness' },
    ],
  });
});

it.each([
  "error TS18003: No inputs were found in config file 'tsconfig.json'.",
  "tsconfig.json(3,5): error TS5023: Unknown compiler option 'strictest'.",
  "src/a.ts(2,1): error TS1005: '}' expected.",
])('knows that tsc checks no types after %s', (output) => {
  expect(parseTsc(output, locate).isStopped).toBe(true);
});

it('reads mypy, and keeps a note with its error', () => {
  const output = [
    'a.py:1: error: Library stubs not installed for "yaml"  [import-untyped]',
    'a.py:1: note: Hint: install them',
    'a.py:2:5:2:9: error: "int" has no attribute "x"  [attr-defined]',
    'a.py:7: error: Function is missing a type annotation  [no-untyped-def]',
    'a.py:9: note: Revealed type is "int"',
    'Found 3 errors in 1 file (checked 1 source file)',
  ].join('\n');

  expect(parseMypy(output, locate)).toMatchObject([
    { path: 'web/a.py', kind: 'missing-module', output: expect.stringContaining('Hint') },
    { line: 2, code: 'attr-defined', message: '"int" has no attribute "x"', kind: 'fault' },
    { line: 7, kind: 'strictness', output: expect.not.stringContaining('Revealed') },
  ]);
});

it("reads ty's errors and not its warnings", () => {
  const output = [
    'a.py:2:10: error[invalid-assignment] Object of type `str` is not assignable to `int`',
    'a.py:3:1: warning[deprecated] The function `f` is deprecated',
    'Found 2 diagnostics',
  ].join('\n');

  expect(parseTy(output, locate)).toMatchObject([{ line: 2, code: 'invalid-assignment' }]);
});

it("reads Pyright's JSON among other output, and counts lines from 1", () => {
  const range = { start: { line: 0, character: 4 } };
  const generalDiagnostics = [
    { file: '/repo/web/a.py', severity: 'error', message: 'Wrong\n  Why', rule: 'reportX', range },
    { file: '/repo/web/a.py', severity: 'warning', message: 'Odd', range },
    { file: '/venv/b.py', severity: 'error', message: 'Wrong', range },
  ];
  const output = `A warning\n${JSON.stringify({ generalDiagnostics }, undefined, 4)}\n`;

  expect(parsePyright(output, locate)).toMatchObject([
    { path: 'web/a.py', line: 1, message: 'Wrong' },
  ]);
});

it.each([parseMypy, parseTy, parsePyright])('takes no crash for a clean report', (parse) => {
  expect(parse('/venv/bin/python: No module named checker', locate)).toBeUndefined();
});

it('reads go vet, and the errors of the compiler among its own', () => {
  const output = [
    '# example.com/shop',
    './a.go:4:13: assignment copies lock value to b: Stock contains sync.Mutex',
    'vet: store/b.go:9:2: undefined: missing',
    'c.go:3:1: unreachable code',
  ].join('\n');

  expect(parseVet(output, locate)).toMatchObject([
    { path: 'web/a.go', line: 4, code: 'vet', kind: 'fault' },
    { path: 'web/store/b.go', code: 'compile', message: 'undefined: missing' },
    { path: 'web/c.go', kind: 'strictness' },
  ]);
});
