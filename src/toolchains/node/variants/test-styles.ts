// How the test libraries differ for the tests that we write.
import type { SourceFile } from '../../../core/text/source.js';
import type { FrameworkName } from '../frameworks/table.js';
import { isTypeScript } from './script-tree.js';

type Comparison = 'equal' | 'notEqual' | 'deepEqual';

export interface TestStyle {
  /** Where `test` comes from, if it is not a global. */
  readonly testImport?: string;
  /** The name that assertions start with, and its import if it needs one. */
  readonly assertions: { readonly name: string; readonly import?: string };
  /** Its tests get an object that has the assertions, and must call its `end`. */
  readonly assertsOnParameter: boolean;
  compare(how: Comparison, actual: string, expected: string, parameter: string): string;
}

const EXPECT = { equal: 'toBe', notEqual: 'not.toBe', deepEqual: 'toEqual' };
const ASSERT = { equal: 'strictEqual', notEqual: 'notStrictEqual', deepEqual: 'deepStrictEqual' };
const TAP = { equal: 'strictSame', notEqual: 'not', deepEqual: 'strictSame' };

function usesImport({ path, text }: SourceFile): boolean {
  return /^import[\s{]/m.test(text) || isTypeScript(path) || path.endsWith('.mjs');
}

/** `what` is a name, or names in braces. */
export function importLine(file: SourceFile, what: string, module: string): string {
  return usesImport(file)
    ? `import ${what} from '${module}';`
    : `const ${what} = require('${module}');`;
}

/** One runner can run the tests of several libraries, so the file's own imports decide. */
export function styleOfTests(file: SourceFile, framework: FrameworkName): TestStyle {
  const imported = /['"](tape?|node:test|vitest|@jest\/globals)['"]/.exec(file.text)?.[1];
  const library = imported ?? framework.replace(/^(node|borp|script)$/, 'node:test');
  const named = (name: string) =>
    imported || library !== 'jest' ? importLine(file, name, library) : undefined;
  if (/^tape?$/.test(library)) {
    return {
      testImport: named(library === 'tap' ? '{ test }' : 'test'),
      assertions: { name: '' },
      assertsOnParameter: true,
      compare: (how, actual, expected, parameter) =>
        `${parameter}.${library === 'tap' ? TAP[how] : how}(${actual}, ${expected});`,
    };
  }
  if (/vitest|jest/.test(library)) {
    return {
      assertsOnParameter: false,
      testImport: named('{ test }'),
      assertions: { name: 'expect', import: named('{ expect }') },
      compare: (how, actual, expected) => `expect(${actual}).${EXPECT[how]}(${expected});`,
    };
  }
  // A default import of a built-in module needs `esModuleInterop`.
  const assert = importLine(
    file,
    isTypeScript(file.path) ? '* as assert' : 'assert',
    'node:assert',
  );
  return {
    assertsOnParameter: false,
    testImport: library === 'mocha' ? undefined : named('{ test }'),
    assertions: { name: 'assert', import: assert },
    compare: (how, actual, expected) => `assert.${ASSERT[how]}(${actual}, ${expected});`,
  };
}
