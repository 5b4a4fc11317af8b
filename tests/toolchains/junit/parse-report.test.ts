import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseReport } from '../../../src/toolchains/junit/parse-report.js';

const SEEDED = { seed: 5, numRuns: 200 };
const INNER = { passed: '', skipped: '<skipped/>', failed: '<failure>boom</failure>' };

const words = fc.string({ unit: fc.constantFrom(...'aZ9 <>&"\'é😀]/:'), minLength: 1 });
const cases = fc.array(
  fc.record({
    name: words,
    className: words,
    suites: fc.array(words, { maxLength: 3 }),
    outcome: fc.constantFrom('passed' as const, 'skipped' as const, 'failed' as const),
  }),
);

function escaped(text: string): string {
  return text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const reports = cases.map((all) => {
  const elements = all.map(({ name, className, suites, outcome }) =>
    suites.reduceRight(
      (inner, suite) => `<testsuite name="${escaped(suite)}">${inner}</testsuite>`,
      `<testcase name="${escaped(name)}" classname="${escaped(className)}">${INNER[outcome]}</testcase>`,
    ),
  );
  return { all, xml: `<?xml version="1.0"?>\n<testsuites>${elements.join('\n')}</testsuites>` };
});

function only(content: string) {
  return parseReport(`<testsuite><testcase name="a">${content}</testcase></testsuite>`)?.[0];
}

it('reads back every case, whatever its name and depth', () => {
  fc.assert(
    fc.property(reports, ({ all, xml }) => {
      expect(parseReport(xml)).toMatchObject(all);
    }),
    SEEDED,
  );
});

it('rejects a report that was cut short', () => {
  fc.assert(
    fc.property(reports, fc.nat(), ({ xml }, length) => {
      expect(parseReport(xml.slice(0, length % xml.length))).toBeUndefined();
    }),
    SEEDED,
  );
});

it('expands no entity, and survives any depth', () => {
  const declared = '<!DOCTYPE t [<!ENTITY a "grown"><!ENTITY b SYSTEM "notes.txt">]>';
  const deep = '<testsuite>'.repeat(50_000) + '</testsuite>'.repeat(50_000);

  expect(parseReport(`${declared}<testsuite><testcase name="&a;&b;"/></testsuite>`)).toMatchObject([
    { name: '&a;&b;' },
  ]);
  expect(parseReport(deep) ?? []).toEqual([]);
  expect(parseReport('<coverage/>')).toBeUndefined();
});

it.each([
  ['<failure message="assert 1 == 2"/>', 'assertion', 'assert 1 == 2'],
  ['<failure message="KeyError: 1"/>', 'exception', 'KeyError: 1'],
  [
    '<failure>Error: \x1b[2mexpect(&#27;[0ma).toBe(b)</failure>',
    'assertion',
    'Error: expect(a).toBe(b)',
  ],
  [
    '<failure type="org.opentest4j.AssertionFailedError" message="no"/>',
    'assertion',
    'AssertionFailedError: no',
  ],
  ['<error type="java.lang.NullPointerException"/>', 'exception', 'NullPointerException'],
  ['<error message="collection failure"/>', 'collection', 'collection failure'],
  ['<error message="failed on setup with x"/>', 'setup', 'failed on setup with x'],
  ['<failure message="Test timed out in 5ms"/>', 'hang', 'Test timed out in 5ms'],
  [
    '<failure type="testCodeFailure" message="no">Error: no\n  cause: AssertionError: no</failure>',
    'assertion',
    'AssertionError: no',
  ],
  ['<flakyFailure message="once"/>', 'assertion', 'once'],
])('classifies the failure %j', (content, kind, message) => {
  expect(only(content)).toMatchObject({ outcome: 'failed', details: { kind, message } });
});
