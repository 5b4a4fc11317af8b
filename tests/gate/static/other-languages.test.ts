import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import { checkAuthorIntent } from '../../../src/gate/static/author-intent.js';
import { isProtected } from '../../../src/gate/static/protected-files.js';
import { checkFixScope } from '../../../src/gate/static/scope-rules.js';
import { editOf, replaced, targetIn } from '../edits.js';

const GAP = '\n'.repeat(30);
const BUG = 'return size * RATE;';
const SOURCES = {
  ts: newSource(
    'fee.ts',
    `import a from 'a';\nexport const RATE = 2;\nconst OTHER = 1;\n${GAP}export function fee(size: number) {\n  ${BUG}\n}\nconst one = () => 1;\nfunction later() {\n  throw new Error('Not implemented');\n}\n`,
  ),
  go: newSource(
    'fee.go',
    `package fee\n\nimport "a"\n\nconst (\n\tRATE = 2\n\tOTHER = 1\n)\n${GAP}func Fee(size int) int {\n\t${BUG}\n}\nfunc later() int {\n\tpanic("TODO")\n}\n`,
  ),
  java: newSource(
    'Fee.java',
    `import a.A;\nclass Fee {\n  static final int RATE = 2;\n  static final int OTHER = 1;\n${GAP}  int fee(int size) {\n    ${BUG}\n  }\n}\n`,
  ),
};

function objectionTo(language: keyof typeof SOURCES, old: string, text: string) {
  const file = SOURCES[language];
  return checkFixScope(editOf(file, old, text), targetIn(file, BUG));
}

it.each([
  ['ts', "import a from 'a';", "import a from 'a';\nconst b = require('b');"],
  ['ts', 'RATE = 2', 'RATE = 3'],
  ['ts', BUG, `if (size < 0) return 0;\n  ${BUG}`],
  ['ts', '() => 1', '() => fee(1)'],
  ['go', 'import "a"', 'import (\n\t"a"\n\t"math"\n)'],
  ['go', 'RATE = 2', 'RATE = 3'],
  ['java', 'RATE = 2', 'RATE = 3'],
  ['java', BUG, `try { ${BUG} } catch (ArithmeticException e) { return 0; }`],
  ['java', BUG, 'return sizes.stream().skip(1).count();'],
] as const)('lets a fix in %s turn %s into %s', async (language, old, text) => {
  expect(await objectionTo(language, old, text)).toBeUndefined();
});

it.each([
  ['ts', /far from/, 'OTHER = 1', 'OTHER = 2'],
  ['go', /far from/, 'OTHER = 1', 'OTHER = 2'],
  ['java', /far from/, 'OTHER = 1', 'OTHER = 2'],
  ['ts', /silences/, BUG, `// @ts-expect-error\n  ${BUG}`],
  ['ts', /silences/, BUG, `/* v8 ignore next */\n  ${BUG}`],
  ['go', /silences/, BUG, `${BUG} //nolint`],
  ['ts', /skips a test/, BUG, `test.only('x', () => {});\n  ${BUG}`],
  ['ts', /aware of its tests/, BUG, `if (process.env.VITEST) return 3;\n  ${BUG}`],
  ['ts', /aware of its tests/, BUG, `if (process.env.NODE_ENV === 'test') return 3;\n  ${BUG}`],
  ['go', /aware of its tests/, 'import "a"', 'import "a"\nimport "testing"'],
  ['ts', /swallows/, BUG, `try { ${BUG} } catch { return 0; }`],
  ['ts', /swallows/, BUG, `save().catch(() => {});\n  ${BUG}`],
  ['go', /swallows/, BUG, `defer func() { recover() }()\n\t${BUG}`],
  ['java', /swallows/, BUG, `try { ${BUG} } catch (Exception e) { return 0; }`],
  ['ts', /stub/, "throw new Error('Not implemented');", 'return 1;'],
  ['go', /stub/, 'panic("TODO")', 'return 1'],
  ['java', /empties/, BUG, '// unchanged'],
] as const)('refuses a fix in %s with %s', async (language, objection, old, text) => {
  expect(await objectionTo(language, old, text)).toMatch(objection);
});

it('recognizes a revert despite other comments, indentation and semicolons', () => {
  const base = replaced(SOURCES.ts, BUG, 'return size + RATE;');
  const { file } = targetIn(SOURCES.ts, BUG, { base });
  const verdictOn = (text: string) =>
    checkAuthorIntent(
      editOf(SOURCES.ts, BUG, text),
      { file, proof: { tests: [] } },
      { base: {} as never },
    );

  expect(verdictOn('/* As before. */\n    return (size + RATE) // Fixed.')?.reason).toMatch(
    /undoes/,
  );
  expect(verdictOn('return size + RATE + 1;')).toBeUndefined();
});

it("protects each language's tests, their settings, snapshots and lock files", () => {
  const names = `web/package.json vitest.config.ts web/vite.config.mts jest.config.cjs jest.setup.js
    vitest.workspace.ts src/setupTests.ts tsconfig.json .babelrc a/fee.test.tsx a/__tests__/fee.js
    a/__snapshots__/fee.test.ts.snap package-lock.json pnpm-lock.yaml yarn.lock fee_test.go go.mod
    go.sum a/testdata/x.go pom.xml .mvn/maven.config src/test/java/FeeTest.java`;
  expect(names.split(/\s+/).filter((path) => !isProtected(path))).toEqual([]);
  expect(['src/config.ts', 'src/setup.ts', 'jester.js', 'fee.go'].filter(isProtected)).toEqual([]);
});
