import type { ProjectKind } from '../../../src/core/records/project.js';
import type { Sample } from './expect-contract.js';

const json = JSON.stringify;

function idsIn(group: string, names: readonly [string, string, string, string]): Sample['tests'] {
  const [passes, asserts, raises, skipped] = names;
  const id = (name: string) => `${group}::${name}`;
  return { passes: id(passes), asserts: id(asserts), raises: id(raises), skipped: id(skipped) };
}

const JS_NAMES = ['starts afresh', 'costs 2', 'takes the last', 'waits'] as const;
const JS_BODIES = { returns: (value: number) => `return ${value};`, loops: 'for (;;);' };
const JS_LAST = '(items) {\n  return items[items.length].name;\n}\n';

function jsSuite(imports: string, equal: (actual: string, expected: string) => string): string {
  return `${imports}
describe('cart', () => {
  it('starts afresh', () => {
    fs.mkdirSync('node_modules', { recursive: true });
    for (const file of ['left', 'node_modules/left']) fs.writeFileSync(file, '', { flag: 'wx' });
  });
  it('costs 2', () => { ${equal('price()', '2')}; });
  it('takes the last', () => { last([{}]); });
  it.skip('waits', () => {});
});
`;
}

const expectToBe = (actual: string, expected: string) => `expect(${actual}).toBe(${expected})`;

/** An npm workspace, whose library is imported from what its build writes. */
const NODE_TEST: Sample = {
  name: 'node --test',
  isFast: true,
  ...JS_BODIES,
  id: 'node:packages/cart',
  files: {
    'package.json': json({ private: true, workspaces: ['packages/*'] }),
    'packages/prices/package.json': json({
      name: 'prices',
      type: 'module',
      main: 'dist/index.js',
      scripts: { build: 'mkdir -p dist && cp src/index.js dist/' },
    }),
    'packages/cart/package.json': json({
      name: 'cart',
      type: 'module',
      scripts: { test: 'npm run lint && node --test --test-reporter spec', lint: 'exit 1' },
      dependencies: { prices: '*' },
    }),
    'packages/cart/cart.js': `export function last${JS_LAST}`,
    'packages/cart/test/cart.test.js': jsSuite(
      "import fs from 'node:fs'; import assert from 'node:assert'; import { describe, it } from 'node:test';" +
        "import { price } from 'prices'; import { last } from '../cart.js';",
      (actual, expected) => `assert.equal(${actual}, ${expected})`,
    ),
  },
  description: /^node --test on Node \d+\./,
  framework: 'node:test',
  tests: idsIn('packages/cart/test/cart.test.js::cart', JS_NAMES),
  fault: { path: 'packages/cart/cart.js', line: 2 },
  price: {
    path: 'packages/prices/src/index.js',
    with: (body) => `export function price() { ${body} }`,
  },
  newTest: {
    path: 'packages/cart/test/last.test.js',
    text: "import test from 'node:test';\ntest('is new', () => {});\n",
  },
};

/** A pnpm workspace that is tested from its root. */
const VITEST: Sample = {
  name: 'Vitest',
  ...JS_BODIES,
  id: 'node:packages/cart',
  files: {
    'package.json': json({
      scripts: { test: 'vitest --coverage --bail 1' },
      devDependencies: { vitest: '3.2.4', vite: '6.3.5' },
    }),
    'pnpm-workspace.yaml': 'packages:\n  - packages/*\n',
    'packages/prices/package.json': json({ name: 'prices', type: 'module', main: 'index.ts' }),
    'packages/prices/other.test.ts': "throw new Error('Not a test of the cart.');\n",
    'packages/cart/package.json': json({
      name: 'cart',
      type: 'module',
      dependencies: { prices: 'workspace:*' },
    }),
    'packages/cart/src/cart.ts': `type Unused = string;\n\nexport function last${JS_LAST}`,
    'packages/cart/src/cart.spec.ts': jsSuite(
      "import fs from 'node:fs'; import { describe, expect, it } from 'vitest';" +
        "import { price } from 'prices'; import { last } from './cart';",
      expectToBe,
    ),
  },
  description: /^Vitest on Node /,
  framework: 'Vitest',
  tests: idsIn('packages/cart/src/cart.spec.ts::cart', JS_NAMES),
  fault: { path: 'packages/cart/src/cart.ts', line: 4 },
  price: {
    path: 'packages/prices/index.ts',
    with: (body) => `export function price() { ${body} }`,
  },
  newTest: {
    path: 'packages/cart/src/last.spec.ts',
    text: "import { test } from 'vitest';\ntest('is new', () => {});\n",
  },
};

/** Yarn copies a `file:` dependency into `node_modules`. */
const JEST: Sample = {
  name: 'Jest',
  ...JS_BODIES,
  id: 'node:cart',
  files: {
    'prices/package.json': json({ name: 'prices', version: '1.0.0' }),
    'cart/package.json': json({
      packageManager: 'yarn@1.22.22',
      scripts: { test: 'cross-env TZ=UTC jest --watch' },
      dependencies: { prices: 'file:../prices' },
      devDependencies: { jest: '29.7.0' },
    }),
    'cart/cart.js': `exports.last = function ${JS_LAST}`,
    'cart/__tests__/cart.test.js': jsSuite(
      "const fs = require('fs'); const { price } = require('prices'); const { last } = require('../cart');",
      expectToBe,
    ),
  },
  description: /^Jest on Node /,
  framework: 'Jest',
  tests: idsIn('cart/__tests__/cart.test.js::cart', JS_NAMES),
  fault: { path: 'cart/cart.js', line: 2 },
  price: { path: 'prices/index.js', with: (body) => `exports.price = () => { ${body} };` },
  newTest: { path: 'cart/__tests__/last.test.js', text: "test('is new', () => {});\n" },
};

const PYTHON = {
  id: 'python:services/cart',
  framework: 'pytest',
  tests: idsIn('services/cart/tests/test_cart.py', [
    'test_afresh',
    'test_price',
    'test_last',
    'test_waits',
  ]),
  fault: { path: 'services/cart/cart.py', line: 2 },
  returns: (value: number) => `return ${value}`,
  loops: 'while True: pass',
  newTest: { path: 'services/cart/tests/test_last.py', text: 'def test_new(): pass\n' },
};

const PYTHON_FILES = {
  'services/cart/cart.py': 'def last(items):\n    return items[len(items)]\n',
  'services/cart/tests/test_cart.py': `import pytest, cart, prices
def test_afresh(): open("tests/left", "x").close()
def test_price(): assert prices.price() == 2
def test_last(): cart.last([1])
def test_waits(): pytest.skip()
`,
};

/** A uv workspace, whose root has the tools and the settings for its members' tests. */
const PYTEST: Sample = {
  name: 'pytest',
  ...PYTHON,
  files: {
    ...PYTHON_FILES,
    'pyproject.toml': `
[dependency-groups]
dev = ["six"]
[tool.uv.workspace]
members = ["services/*", "libs/*"]
[tool.uv.sources]
cart-prices = { workspace = true }
[tool.pytest.ini_options]
testpaths = ["services/*/tests"]
filterwarnings = ["error"]
`,
    'libs/prices/pyproject.toml':
      '[project]\nname = "cart-prices"\nversion = "1"\ndescription = "Prices"\n' +
      '[build-system]\nrequires = ["flit_core"]\nbuild-backend = "flit_core.buildapi"\n' +
      '[tool.flit.module]\nname = "prices"\n',
    'services/cart/pyproject.toml':
      '[project]\nname = "cart"\nversion = "1"\ndependencies = ["cart-prices"]\n[tool.uv]\npackage = false\n',
    'services/cart/tests/conftest.py': 'import six\n',
  },
  description: /^pytest \d\S* on Python /,
  price: { path: 'libs/prices/prices.py', with: (body) => `def price():\n    ${body}\n` },
};

/** Its report goes where it likes, beside one that was committed. */
const TEST_COMMAND: Sample = {
  name: 'a test command in a Python project',
  ...PYTHON,
  files: {
    ...PYTHON_FILES,
    'services/cart/old.xml': '<testsuite><testcase name="stale"><failure/></testcase></testsuite>',
  },
  declared: [{ path: 'services/cart', testCommand: 'python -m pytest --junitxml=out/results.xml' }],
  description: /^`python -m pytest/,
  price: { path: 'services/cart/prices.py', with: (body) => `def price():\n    ${body}\n` },
  hang: /took far longer/,
};

/** The test that panics comes first, and would keep the others from running. */
const GO: Sample = {
  name: 'go test',
  requires: ['go', 'version'],
  // A process that panics writes no profile.
  coverage: { executed: [3, 4, 5], missed: [7] },
  compiles: true,
  id: 'go:shop',
  files: {
    'go.work': 'go 1.21\n\nuse (\n\t./prices\n\t./shop\n)\n',
    'prices/go.mod': 'module example.com/prices\n\ngo 1.21\n',
    'shop/go.mod':
      'module example.com/shop\n\ngo 1.21\n\nrequire github.com/google/go-cmp v0.7.0\n',
    'shop/go.sum': `github.com/google/go-cmp v0.7.0 h1:wk8382ETsv4JYUZwIsn6YpYiWiBsYLSJiTsyBybVuN8=
github.com/google/go-cmp v0.7.0/go.mod h1:pXiqmnSA92OHEEa9HXL2W4E7lf9JzCmGVUdgjX3N/iU=
`,
    'shop/cart/cart.go': `package cart

func Last(items []int) int {
	if len(items) == 0 {
		return 0
	}
	return items[len(items)]
}
`,
    'shop/cart/cart_test.go': `package cart

import (
	"os"
	"testing"

	"example.com/prices"
	"github.com/google/go-cmp/cmp"
)

func TestLast(t *testing.T) {
	t.Run("one item", func(t *testing.T) { Last([]int{1}) })
}

func TestAfresh(t *testing.T) {
	if err := os.Mkdir("left", 0o755); err != nil || Last(nil) != 0 {
		t.Fatal(err)
	}
}

func TestPrice(t *testing.T) {
	if got := prices.Price(); !cmp.Equal(got, 2) {
		t.Errorf("got %d", got)
	}
}

func TestWaits(t *testing.T) { t.Skip() }
`,
  },
  description: /^go test on Go 1\./,
  framework: 'testing',
  tests: idsIn('shop/cart/cart_test.go', [
    'TestAfresh',
    'TestPrice',
    'TestLast::one_item',
    'TestWaits',
  ]),
  fault: { path: 'shop/cart/cart.go', line: 7 },
  price: {
    path: 'prices/prices.go',
    with: (body) => `package prices\n\nfunc Price() int { ${body} }\n`,
  },
  returns: (value) => `return ${value}`,
  loops: 'for {}',
  newTest: {
    path: 'shop/cart/last_test.go',
    text: 'package cart\n\nimport "testing"\n\nfunc TestNew(t *testing.T) {}\n',
  },
};

const COORDINATES = '<groupId>shop</groupId><version>1</version>';

function pom(artifact: string, content: string): string {
  const start = `<modelVersion>4.0.0</modelVersion><artifactId>${artifact}</artifactId>`;
  return `<project xmlns="http://maven.apache.org/POM/4.0.0">${start}${content}</project>`;
}

const PARENT = `<parent>${COORDINATES}<artifactId>shop</artifactId></parent>`;

const MAVEN: Sample = {
  name: 'Maven',
  requires: ['mvn', '--version'],
  compiles: true,
  id: 'maven:',
  files: {
    'pom.xml': pom(
      'shop',
      `${COORDINATES}<packaging>pom</packaging>
      <modules><module>prices</module><module>cart</module></modules>
      <properties><maven.compiler.release>11</maven.compiler.release></properties>
      <build><plugins>
        <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.13.0</version></plugin>
        <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.2</version></plugin>
      </plugins></build>`,
    ),
    'prices/pom.xml': pom('prices', PARENT),
    'cart/pom.xml': pom(
      'cart',
      `${PARENT}<dependencies>
        <dependency>${COORDINATES}<artifactId>prices</artifactId></dependency>
        <dependency>
          <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId>
          <version>5.11.4</version><scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.mockito</groupId><artifactId>mockito-core</artifactId>
          <version>5.20.0</version><scope>test</scope>
        </dependency>
      </dependencies>`,
    ),
    'cart/src/main/java/shop/Cart.java':
      'package shop;\nclass Cart {\n  static int last(int... items) { return items[items.length]; }\n}\n',
    'cart/src/test/java/shop/CartTest.java': `package shop;
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
class CartTest {
  @Test void afresh() throws Exception {
    assertFalse(org.mockito.Mockito.mock(java.io.File.class).exists());
    assertTrue(new java.io.File("left").createNewFile());
  }
  @Test void price() { assertEquals(2, Prices.price()); }
  @Test void last(TestInfo info) { Cart.last(1); }
  @Test @Disabled void waits() {}
}
`,
  },
  description: /^Maven \d\S* on Java \d/,
  framework: 'JUnit 5',
  tests: idsIn('cart/src/test/java/shop/CartTest.java::CartTest', [
    'afresh',
    'price',
    'last',
    'waits',
  ]),
  fault: { path: 'cart/src/main/java/shop/Cart.java', line: 3 },
  price: {
    path: 'prices/src/main/java/shop/Prices.java',
    with: (body) =>
      `package shop;\npublic class Prices { public static int price() { ${body} } }\n`,
  },
  ...JS_BODIES,
  newTest: {
    path: 'cart/src/test/java/shop/LastTest.java',
    text: 'package shop;\nclass LastTest { @org.junit.jupiter.api.Test void isNew() {} }\n',
  },
};

const isJava = ([path]: [string, string]) => path.endsWith('.java');

/** The same code, with a settings plugin that only the plugin portal has. */
const GRADLE: Sample = {
  ...MAVEN,
  name: 'Gradle',
  requires: undefined,
  id: 'gradle:',
  files: {
    ...Object.fromEntries(Object.entries(MAVEN.files).filter(isJava)),
    'gradle/wrapper/gradle-wrapper.properties': 'distributionUrl=gradle-8.10.2-bin.zip\n',
    'gradle.properties':
      'org.gradle.caching=true\norg.gradle.configuration-cache=true\norg.gradle.configureondemand=true\n',
    'settings.gradle': `plugins { id 'org.gradle.toolchains.foojay-resolver-convention' version '0.8.0' }
include 'prices', 'cart'
`,
    'prices/build.gradle': "plugins { id 'java-library' }\n",
    'cart/build.gradle': `plugins { id 'java'; id 'jacoco' }
repositories { mavenCentral() }
dependencies {
  implementation project(':prices')
  testImplementation 'org.junit.jupiter:junit-jupiter:5.11.4'
  testImplementation 'org.mockito:mockito-core:5.20.0'
}
def jdk = 21
java.toolchain.languageVersion = JavaLanguageVersion.of(jdk)
test { useJUnitPlatform(); failFast = true; finalizedBy jacocoTestReport }
`,
  },
  description: /^Gradle 8\.10\S* on Java \d/,
};

const crate = (name: string) =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;

const CARGO: Sample = {
  name: 'Cargo',
  compiles: true,
  id: 'cargo:shop',
  files: {
    'shop/Cargo.toml': '[workspace]\nmembers = ["cart"]\nresolver = "2"\n',
    'shop/prices/Cargo.toml': crate('prices'),
    'shop/cart/Cargo.toml': `${crate('cart')}[dependencies]\nitoa = "1"\nprices.path = "../prices"\n`,
    'shop/cart/src/lib.rs': 'pub fn last(items: &[i32]) -> i32 {\n    items[items.len()]\n}\n',
    'shop/cart/tests/cart.rs': `#[test]
fn afresh() { std::fs::create_dir("left").unwrap(); }
#[test]
fn price() { assert_eq!(itoa::Buffer::new().format(prices::price()), "2"); }
#[test]
fn last() { cart::last(&[1]); }
#[test]
#[ignore]
fn waits() {}
`,
  },
  description: /^cargo test on Rust 1\./,
  framework: 'cargo test',
  tests: idsIn('shop/cart/tests/cart.rs', ['afresh', 'price', 'last', 'waits']),
  fault: { path: 'shop/cart/src/lib.rs', line: 2 },
  price: { path: 'shop/prices/src/lib.rs', with: (body) => `pub fn price() -> i32 { ${body} }\n` },
  returns: String,
  loops: 'loop {}',
  newTest: { path: 'shop/cart/tests/last.rs', text: '#[test]\nfn is_new() {}\n' },
};

/** Without a `package.json`, and with a command that names no known program, it is of no kind. */
const COMMAND: Sample = {
  ...JS_BODIES,
  name: 'a test command in a project of no known kind',
  isFast: true,
  id: 'other:cart',
  declared: [{ path: 'cart', testCommand: 'sh run.sh' }],
  files: {
    'cart/run.sh':
      'exec node --test --test-reporter=junit --test-reporter-destination="$CODECRAFT_JUNIT"\n',
    'cart/cart.js': `exports.last = function ${JS_LAST}`,
    'cart/cart.test.js': jsSuite(
      "const fs = require('fs'); const assert = require('assert'); const { describe, it } = require('node:test');" +
        "const { price } = require('./prices'); const { last } = require('./cart');",
      (actual, expected) => `assert.equal(${actual}, ${expected})`,
    ),
  },
  description: /^`sh run.sh`$/,
  framework: "the project's own",
  tests: idsIn('cart/cart.test.js::cart', JS_NAMES),
  fault: { path: 'cart/cart.js', line: 2 },
  price: { path: 'cart/prices.js', with: (body) => `exports.price = () => { ${body} };` },
  newTest: { path: 'cart/last.test.js', text: "require('node:test')('is new', () => {});\n" },
  hang: /took far longer/,
};

/** Every row of the table of toolchains needs a sample here. */
export const SAMPLES: Record<ProjectKind, readonly Sample[]> = {
  python: [PYTEST, TEST_COMMAND],
  node: [NODE_TEST, VITEST, JEST],
  go: [GO],
  maven: [MAVEN],
  gradle: [GRADLE],
  cargo: [CARGO],
  other: [COMMAND],
};
