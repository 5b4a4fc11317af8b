import { posix } from 'node:path';
import { execa } from 'execa';
import { it } from 'vitest';
import { VERIFIED_COMMITS } from '../../src/core/records/report.js';
import { gaps } from '../prove/python.js';
import { claim, runOn, TEST_IS_RIGHT, UPHOLD_ALL } from '../support/analysis.js';
import type { Files } from '../support/directory.js';
import type { ReceivedRequest } from '../support/model-server.js';

interface Language {
  readonly name: string;
  /** A command that works only where the toolchain is. */
  readonly probe: readonly [string, ...string[]];
  /** A project with one passing test. */
  readonly project: Files;
  readonly path: string;
  /** `boxes` rounds down, which is the bug, and no test calls `spare`. */
  readonly source: string;
  /** A statement before the bug that no test runs. */
  readonly guard: string;
  /** A test file, by its name without the extension, with one test for each call and its result. */
  test(file: string, calls: readonly (readonly [string, number])[]): string;
}

const BUG = 'return items / 6';
const FIX = 'return (items + 5) / 6';

const POM = `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>shop</groupId>
  <artifactId>packing</artifactId>
  <version>1</version>
  <properties>
    <maven.compiler.source>8</maven.compiler.source>
    <maven.compiler.target>8</maven.compiler.target>
  </properties>
  <dependencies>
    <dependency>
      <groupId>junit</groupId>
      <artifactId>junit</artifactId>
      <version>4.13.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
`;

function javaTest(file: string, calls: readonly (readonly [string, number])[]): string {
  const tests = calls.map(
    ([call, result], at) =>
      `  @Test\n  public void case${at}() {\n    assertEquals(${result}, ${call.replaceAll(/\b(?=[a-z])/g, 'Packing.')});\n  }\n`,
  );
  return `package shop;\n\nimport static org.junit.Assert.assertEquals;\n\nimport org.junit.Test;\n\npublic class ${file} {\n${tests.join('\n')}}\n`;
}

const LANGUAGES: readonly Language[] = [
  {
    name: 'go test',
    probe: ['go', 'version'],
    project: {
      'go.mod': 'module example.com/packing\n\ngo 1.20\n',
      'size_test.go': 'package packing\n\nimport "testing"\n\nfunc TestSize(t *testing.T) {}\n',
    },
    path: 'packing.go',
    source: `package packing\n\nfunc boxes(items int) int {\n\t${BUG}\n}\n\nfunc spare(items int) int {\n\treturn items % 6\n}\n`,
    guard: 'if items < 0 {\n\t\treturn 0\n\t}\n\t',
    test(file, calls) {
      const tests = calls.map(
        ([call, result], at) =>
          `func Test_${file}_${at}(t *testing.T) {\n\tif ${call} != ${result} {\n\t\tt.Fatal("wrong")\n\t}\n}\n`,
      );
      return `package packing\n\nimport "testing"\n\n${tests.join('\n')}`;
    },
  },
  {
    name: 'Jest',
    probe: ['npm', '--version'],
    project: {
      'package.json': JSON.stringify({
        scripts: { test: 'jest' },
        devDependencies: { jest: '29.7.0' },
      }),
      'size.test.js': "test('adds', () => {\n  expect(1 + 1).toBe(2);\n});\n",
    },
    path: 'packing.js',
    source: `function boxes(items) {\n  ${BUG} | 0;\n}\n\nfunction spare(items) {\n  return items % 6;\n}\n\nmodule.exports = { boxes, spare };\n`,
    guard: 'if (items < 0) return 0;\n  ',
    test(_, calls) {
      const tests = calls.map(
        ([call, result]) => `test('${call}', () => {\n  expect(${call}).toBe(${result});\n});\n`,
      );
      return `const { boxes, spare } = require('./packing');\n\n${tests.join('\n')}`;
    },
  },
  {
    name: 'a test-command',
    probe: ['bash', '--version'],
    project: {
      '.codecraft.yml': 'test-command: python -m pytest --junitxml=out.xml\ntest-report: out.xml\n',
      'requirements.txt': 'pytest\n',
      'test_size.py': 'def test_adds():\n    assert 1 + 1 == 2\n',
    },
    path: 'packing.py',
    source: `def boxes(items):\n    ${BUG} // 1\n\n\ndef spare(items):\n    return items % 6\n`,
    guard: 'if items < 0:\n        return 0\n    ',
    test(_, calls) {
      const tests = calls.map(
        ([call, result], at) => `def test_${at}():\n    assert ${call} == ${result}\n`,
      );
      return `from packing import boxes, spare\n\n\n${tests.join('\n\n')}`;
    },
  },
  {
    name: 'Maven',
    probe: ['mvn', '--version'],
    project: {
      'pom.xml': POM,
      'src/test/java/shop/SizeTest.java': javaTest('SizeTest', [['1 + 1', 2]]),
    },
    path: 'src/main/java/shop/Packing.java',
    source: `package shop;\n\nclass Packing {\n  static int boxes(int items) {\n    ${BUG};\n  }\n\n  static int spare(int items) {\n    return items % 6;\n  }\n}\n`,
    guard: 'if (items < 0) return 0;\n    ',
    test: javaTest,
  },
];

function fileAskedFor({ prompt }: ReceivedRequest): string {
  return posix.parse(/The test file is (\S+),/.exec(prompt)?.[1] ?? '').name;
}

function fixWith(replace: string) {
  return { cause: 'It rounds down.', edits: [{ search: BUG, replace }] };
}

it.for(LANGUAGES)(
  'proves a bug, verifies its fix and adds a test through $name',
  { timeout: 900_000 },
  async (language, { expect, skip }) => {
    const {
      probe: [program, ...args],
      project,
      path,
      source,
      guard,
      test,
    } = language;
    if ((await execa(program, args, { reject: false })).failed)
      skip(`${program} is not installed.`);
    const line = source.split('\n').findIndex((text) => text.includes(BUG)) + 1;

    const { report, requests } = await runOn('analyze', {
      baseFiles: project,
      headFiles: { [path]: source },
      settings: { agents: ['logic'], severity: 'medium', 'commit-tests': true },
      script: {
        logic: { findings: [claim({ path, line, quote: BUG })] },
        judge: UPHOLD_ALL,
        // The first draft does not compile.
        test: (request) => ({
          test: test(fileAskedFor(request), [
            [request.messages.length > 1 ? 'boxes(7)' : 'boxes(7', 2],
          ]),
        }),
        'test-judge': TEST_IS_RIGHT,
        coverage: (request) => ({
          test: test(fileAskedFor(request), [
            ['spare(7)', 1],
            ['spare(8) + boxes(7)', 3],
          ]),
        }),
        fix: [fixWith(guard + FIX), fixWith(FIX)],
      },
    });

    const secondPrompt = (name: string) =>
      requests.filter(({ agent }) => agent === name)[1]?.prompt;
    expect(gaps(report)).toEqual([]);
    expect(secondPrompt('test')).toMatch(/a fault of its own/);
    expect(report.findings).toMatchObject([{ path, line, evidence: { kind: 'proven' } }]);
    expect(secondPrompt('fix')).toMatch(/No test runs line/);
    expect(report.fixes).toMatchObject([{ status: 'verified' }]);
    expect(report.tests.generated).toMatchObject([{ source: expect.stringContaining('spare(7)') }]);
    expect(report.tests.generated[0]?.source).not.toContain('boxes(7)');
    expect(report[VERIFIED_COMMITS]?.map(({ patch }) => patch.length)).toEqual([2, 1]);
  },
);
