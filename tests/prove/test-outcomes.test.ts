import { expect, it } from 'vitest';
import type { TestFailure, TestResult, TestRun } from '../../src/core/ports/tests.js';
import { noLongerPassing, outcomeOf, showsBug } from '../../src/prove/test-outcomes.js';

function failure(kind: TestFailure['kind'], path = 'tests/test_a.py'): TestFailure {
  return { kind, message: '', output: '', frames: [{ path, line: 1 }] };
}

function runOf(outcomes: Record<string, TestResult['outcome']>): TestRun {
  const results = Object.entries(outcomes).map(([id, outcome]) => ({
    id,
    path: id.replace(/::.*/, ''),
    outcome,
    failure: outcome === 'failed' ? failure('collection') : undefined,
  }));
  return { ending: 'finished', results, coverage: new Map(), output: '', milliseconds: 1 };
}

it('fails a test whose folder did not load, and judges a folder by its tests', () => {
  const run = runOf({ 'tests/api': 'failed', 'tests/db/test_a.py::test_a': 'passed' });
  expect(outcomeOf(run, 'tests/api/test_a.py::test_a')).toBe('failed');
  expect(outcomeOf(run, 'tests/api_v2/test_a.py::test_a')).toBe('absent');
  expect(outcomeOf(run, 'tests/db')).toBe('passed');
});

it('counts skipped and vanished tests as lost, but not a case whose id changed', () => {
  const before = runOf({ 't::a': 'passed', 't::b': 'passed', 't::c[12:00]': 'passed' });
  const after = runOf({ 't::a': 'skipped', 't::c[12:01]': 'passed' });
  expect(noLongerPassing(before, after)).toEqual(['t::a', 't::b']);
});

it.each(['exception', 'hang', 'crash'] as const)(
  "counts a generated test's %s as a bug only if it is in the project's code",
  (kind) => {
    expect(showsBug(failure(kind, 'app.py'), 'tests/test_a.py')).toBe(true);
    expect(showsBug(failure(kind), 'tests/test_a.py')).toBe(false);
  },
);

it.each(['import', 'collection', 'warning'] as const)('counts no %s failure as a bug', (kind) => {
  expect(showsBug(failure(kind, 'app.py'), 'tests/test_a.py')).toBe(false);
});
