import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import {
  definitionNameOf,
  findTestFileProblem,
  hasAssertion,
  withoutTests,
} from '../../../src/prove/test-writing/test-file.js';

const FILES = {
  'a.test.ts': `import { describe, expect, it } from 'vitest';

describe('fee', () => {
  it('handles [] and \\'quotes\\'', () => {
    expect(fee([])).toBe(0);
  });
});

describe('idle', () => {
  it('only runs', () => {
    fee([1]);
  });
});
`,
  'a_test.go': `package a

import (
	"fmt"
	"testing"
)

func TestFee(t *testing.T) {
	if Fee(0) != 0 {
		t.Fatal("not free")
	}
}

func TestIdle(t *testing.T) {
	fmt.Println(Fee(1))
}
`,
  'ATest.java': `class ATest {
  @Test
  void isFree() {
    assertEquals(0, A.fee(0));
  }

  @Test
  void idle() {
    A.fee(1);
  }
}
`,
};

it.each([
  ['a.test.ts', "fee::handles [] and 'quotes'", 'idle::only runs', /idle/],
  ['a_test.go', 'TestFee::zero', 'TestIdle', /Idle|fmt/],
  ['ATest.java', 'ATest::isFree', 'ATest::idle', /idle|@Test[^@]*@Test/],
] as const)('finds each test of %s by its id, and removes one whole', async (path, ...rest) => {
  const [checking, idle, leftover] = rest;
  const file = newSource(path, FILES[path]);
  const [kept, dropped] = [
    definitionNameOf(`${path}::${checking}`),
    definitionNameOf(`${path}::${idle}`),
  ];

  const pruned = await withoutTests(file, [dropped]);

  expect(findTestFileProblem(file)).toBeUndefined();
  expect(await hasAssertion(file, dropped)).toBe(false);
  expect(await hasAssertion(pruned, kept)).toBe(true);
  expect(pruned.text).not.toMatch(leftover);
});

it.each([
  ['a.test.ts', "it.only('a', () => {});"],
  ['a.test.ts', "describe.concurrent.skip('a', () => {});"],
  ['a.test.js', "xit('a', () => {});"],
  ['a.test.mjs', "test('a', { skip: true }, () => {});"],
  ['a.test.ts', 'expect(a).toMatchSnapshot();'],
  ['a.test.ts', "it.each([1])('a', () => {});"],
  ['a.test.ts', 'for (const name of names) it(name, () => {});'],
  ['a_test.go', 't.Skip("later")'],
  ['a_test.go', 'func TestMain(m *testing.M) {}'],
  ['ATest.java', '@Disabled'],
  ['ATest.java', 'assumeTrue(false);'],
])('refuses a generated %s that holds %s', (path, text) => {
  expect(findTestFileProblem(newSource(path, text))).toBeDefined();
});
