import type { ClientRequest } from '../../../core/records/observations.js';
import type { Expectation, TestVariant, VariantStep } from '../../../core/records/variants.js';
import { INDENT, indent } from './python-tree.js';
import { toSteps, withMoreRows } from './steps.js';
import { clientStyleOf, literal, writeRequest } from './write-request.js';

const ASSERT_METHODS = { '==': 'Equal', '<': 'Less', in: 'In', 'not in': 'NotIn' } as const;

type Operator = keyof typeof ASSERT_METHODS;

/** An expression that needs no brackets around it. */
const SIMPLE = /^[\w.]+(\([^()]*\)|\[[^[\]]*\])?$/;

/** For each library, the statements that make a request and put its queries in `queries`. */
const QUERY_CAPTURES: Readonly<Record<string, (request: string) => string[]>> = {
  django: (request) => [
    'from django.db import connection',
    'from django.test.utils import CaptureQueriesContext',
    `with CaptureQueriesContext(connection) as queries:\n${indent(request)}`,
  ],
  sqlalchemy: (request) => [
    'from sqlalchemy import event',
    'from sqlalchemy.engine import Engine',
    'queries = []',
    `def note_query(*arguments):\n${INDENT}queries.append(arguments)`,
    'event.listen(Engine, "before_cursor_execute", note_query)',
    request,
    'event.remove(Engine, "before_cursor_execute", note_query)',
  ],
};

/** The statements of an ordinary test. `isUnittest` has them use its methods, and not pytest. */
export function provingSteps(
  { steps, request, growth = [] }: TestVariant,
  expected: Expectation,
  isUnittest: boolean,
): VariantStep[] {
  if ('step' in expected) {
    // An assertion's call may have an effect that a later step needs.
    const before = steps
      .slice(0, expected.step)
      .filter((it) => !it.isObserved || it.text.includes('('));
    return [
      ...before,
      ...toSteps(checkStep(steps[expected.step]?.text ?? 'pass', expected, isUnittest)),
    ];
  }
  if (!request) throw new Error(`A variant without a request cannot expect a ${expected.kind}.`);
  if (expected.kind === 'queries') {
    const capture = QUERY_CAPTURES[expected.library]?.(writeRequest(request)) ?? [];
    return [
      ...steps,
      { text: 'query_counts = []' },
      ...withMoreRows(request, growth, [...capture, 'query_counts.append(len(queries))']),
      { text: check(isUnittest, 'query_counts[1]', '==', 'query_counts[0]') },
    ];
  }
  const assertion = check(isUnittest, ...comparisonOf(request, expected));
  return [...steps, ...toSteps([`response = ${writeRequest(request)}`, assertion])];
}

function check(isUnittest: boolean, left: string, operator: Operator, right: string): string {
  return isUnittest
    ? `self.assert${ASSERT_METHODS[operator]}(${left}, ${right})`
    : `assert ${left} ${operator} ${right}`;
}

function checkStep(
  step: string,
  expected: Extract<Expectation, { step: number }>,
  isUnittest: boolean,
): string[] {
  if (expected.kind === 'value') {
    const { value = null, text } = expected;
    if (text !== undefined) return [check(isUnittest, `repr(${step})`, '==', literal(text))];
    return [check(isUnittest, SIMPLE.test(step) ? step : `(${step})`, '==', literal(value))];
  }
  if (expected.kind !== 'raises') return [step];
  const [opening, caught] = isUnittest
    ? ['self.assertRaises', 'exception']
    : ['pytest.raises', 'value'];
  return [
    ...(isUnittest ? [] : ['import pytest']),
    `with ${opening}(Exception) as raised:\n${indent(step)}`,
    check(isUnittest, `type(raised.${caught}).__name__`, '==', literal(expected.error)),
  ];
}

function comparisonOf(
  request: ClientRequest,
  expected: Exclude<Expectation, { step: number } | { kind: 'queries' }>,
): [string, Operator, string] {
  const style = clientStyleOf(request);
  const memberAt = (path: readonly (string | number)[]) =>
    `response.${style.json}${path.map((key) => `[${literal(key)}]`).join('')}`;
  switch (expected.kind) {
    case 'status':
      return ['response.status_code', '==', String(expected.status)];
    case 'no-server-error':
      return ['response.status_code', '<', '500'];
    case 'location':
      return ['response.headers["Location"]', '==', literal(expected.location)];
    case 'length':
      return [`len(${memberAt(expected.path)})`, '==', String(expected.length)];
    case 'text':
      return [
        literal(expected.text),
        expected.isPresent ? 'in' : 'not in',
        `response.${style.text}`,
      ];
    case 'json':
      return expected.value === undefined
        ? [literal(expected.path.at(-1) ?? ''), 'not in', memberAt(expected.path.slice(0, -1))]
        : [memberAt(expected.path), '==', literal(expected.value)];
  }
}
