import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, fieldText } from '../../../syntax/nodes.js';
import { CERTAIN_BUG, LIKELY_BUG } from '../../rule-description.js';
import * as common from '../common-rules.js';
import {
  areSameValue,
  codeRunWhenNull,
  comparesItself,
  comparesSizeWithZero,
  equalityOperands,
  isContradictory,
} from '../comparison-checks.js';
import type { SyntaxRule } from '../rule.js';
import { declarationOf, functionText, typeOf } from './declarations.js';
import { receiverOf, valuesIn } from './dialect.js';

const NEW_ERROR = /^(?:errors\.New|fmt\.Errorf)\(/;
const COMPARING_CALL = /\.(?:\w*Equal|EqualFold|\w*Compare|Cmp|Before|After)$/;

/** In generic code, `x != x` can test for NaN although no float type is named. */
function mayBeFloat(value: Node): boolean {
  if (/^(?:float|complex|[A-Z]\d?$)/.test(typeOf(value))) return true;
  return /NaN|\bnan\b|\bfloat/.test(functionText(value)) && !typeOf(value);
}

function isSelfComparison(node: Node): boolean {
  if (node.type === 'binary_expression') return comparesItself(node, mayBeFloat);
  if (!COMPARING_CALL.test(calleeOf(node))) return false;
  const [first, second = receiverOf(node)] = argumentsOf(node);
  return areSameValue(first, second);
}

function isConstant(value: Node): boolean {
  if (value.type.endsWith('literal')) return value.type !== 'composite_literal';
  if (value.type === 'selector_expression') {
    const owner = value.childForFieldName('operand');
    return owner?.type === 'identifier' && !declarationOf(owner);
  }
  const declaration = declarationOf(value);
  if (!declaration) return value.type === 'identifier';
  return declaration.node.type === 'const_spec' || NEW_ERROR.test(declaration.value?.text ?? '');
}

/** `len(x) >= 0` is always a mistake, but `n >= 0` on an unsigned `n` matters only in a loop. */
function isSize(value: Node): boolean {
  if (value.type === 'call_expression') return /^(?:len|cap)$/.test(calleeOf(value));
  return value.parent?.parent?.type === 'for_clause' && typeOf(value).startsWith('uint');
}

function readsFieldOfNil(node: Node): boolean {
  const { name, code } = codeRunWhenNull(node) ?? {};
  // Only field reads count, because a method may accept a nil receiver.
  return (code?.descendantsOfType('selector_expression') ?? []).some(
    (field) => fieldText(field, 'operand') === name && field.parent?.type !== 'call_expression',
  );
}

function comparesTimes(node: Node): boolean {
  const sides = equalityOperands(node);
  if (sides.some(({ text }) => /\{\}\)?$/.test(text))) return false;
  return sides.some((side) => typeOf(side) === 'time.Time');
}

function comparesNewError(node: Node): boolean {
  if (node.type === 'binary_expression') {
    return equalityOperands(node).some(({ text }) => NEW_ERROR.test(text));
  }
  return calleeOf(node) === 'errors.Is' && NEW_ERROR.test(argumentsOf(node)[1]?.text ?? '');
}

export const COMPARISON_RULES: readonly SyntaxRule[] = [
  {
    ...common.SELF_COMPARISON,
    nodeTypes: ['binary_expression', 'call_expression'],
    check: isSelfComparison,
    flags: ['ok := a.ID == a.ID', 'ok := s[i].Age < s[i].Age', 'bytes.Equal(a, a)', 't.Before(t)'],
    allows: ['ok := a.ID == b.ID', 'ok := next() == next()', 'var f float64\nnan := f != f'],
  },
  {
    ...common.SELF_ASSIGNMENT,
    nodeTypes: ['assignment_statement'],
    check: (node) => {
      const [target] = valuesIn(node, 'left');
      const isSame = areSameValue(node.childForFieldName('left'), node.childForFieldName('right'));
      return isSame && fieldText(node, 'operator') === '=' && target?.type !== 'index_expression';
    },
    skipInTests: true,
    flags: ['u.Name = u.Name'],
    allows: ['u.Name = name', 'v := v', 'n += n'],
  },
  {
    ...common.NAN_COMPARISON,
    nodeTypes: ['binary_expression'],
    check: (node) => equalityOperands(node).some(({ text }) => text === 'math.NaN()'),
    flags: ['ok := x == math.NaN()'],
    allows: ['ok := math.IsNaN(x)'],
  },
  {
    ...common.CONSTANT_CONDITION,
    nodeTypes: ['binary_expression'],
    check: (node) => isContradictory(node, isConstant) || comparesSizeWithZero(node, isSize),
    flags: [
      'ok := role != "admin" || role != "owner"',
      'ok := err != nil || r.Method != http.MethodGet || r.Method != http.MethodHead',
      'ok := r.ContentLength == 1 && r.ContentLength == 2',
      'ok := n < 0 && n > 100',
      'ok := len(items) < 0',
      'for i := uint(9); i >= 0; i-- {}',
    ],
    allows: [
      'ok := role != "admin" && role != "owner"',
      'a, b, c := f()\nok := a != b || a != c',
      'ok := n < 0 || n > 100',
      'ok := n > 0 && n < 100',
      'ok := len(items) <= 0',
    ],
  },
  {
    ...common.INVERTED_NULL_CHECK,
    nodeTypes: ['binary_expression'],
    check: readsFieldOfNil,
    flags: ['ok := u == nil && u.Active', 'ok := u != nil || u.Age > 1'],
    allows: ['ok := u == nil || u.Active', 'ok := u == nil && u.Optional()'],
  },
  {
    ...LIKELY_BUG,
    id: 'time-equality',
    title: 'Times are compared with `==`',
    harm: 'That also compares the location and the monotonic clock, so the same instant can differ. Use `Equal`.',
    nodeTypes: ['binary_expression'],
    check: comparesTimes,
    skipInTests: true,
    flags: [
      'func same(a, b time.Time) bool { return a == b }',
      'type Job struct { At time.Time }\nfunc moved(a, b *Job) bool { return a.At != b.At }',
      'now := time.Now()\nok := due == now.Truncate(time.Hour)',
    ],
    allows: [
      'func same(a, b time.Time) bool { return a.Equal(b) || a.Unix() == b.Unix() }',
      'func unset(a *time.Time, b time.Time) bool { return a == nil || b == (time.Time{}) }',
    ],
  },
  {
    ...CERTAIN_BUG,
    id: 'new-error-comparison',
    title: 'Comparison with a newly created error',
    harm: 'Each new error is distinct from all others, so this never matches. Compare with a shared error variable.',
    nodeTypes: ['binary_expression', 'call_expression'],
    check: comparesNewError,
    skipInTests: true,
    flags: ['ok := err == errors.New("gone")', 'errors.Is(err, fmt.Errorf("gone"))'],
    allows: ['ok := err == ErrGone', 'errors.Is(fmt.Errorf("a: %w", err), ErrGone)'],
  },
];
