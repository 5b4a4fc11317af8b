import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../syntax/nodes.js';
import { CERTAIN_BUG } from '../../rule-description.js';
import * as common from '../common-rules.js';
import type { SyntaxRule } from '../rule.js';
import { field, isCondition, isFunction, operatorOf, sidesOf } from './analysis/nodes.js';
import { resolveValue } from './analysis/resolve-values.js';

const EQUALITY = /^[!=]==?$/;
const ORDER = /^[<>]=?$/;
/** `value !== value` is an old test for NaN. */
const MAY_BE_NAN = /^(?:[a-z]|val(?:ue)?\d?|other|result|computed|current|num(?:ber)?)$/;

export function isComparison(node: Node | null | undefined): boolean {
  return EQUALITY.test(operatorOf(node)) || ORDER.test(operatorOf(node));
}

function isNewObject(node: Node): boolean {
  if (node.type !== 'new_expression') {
    return /^(?:array|object|regex)$/.test(node.type) || isFunction(node);
  }
  return /^(?:Date|Array|Object|Set|Map|RegExp)$/.test(fieldText(node, 'constructor'));
}

export const COMPARISON_RULES: readonly SyntaxRule[] = [
  {
    ...common.SELF_COMPARISON,
    nodeTypes: ['binary_expression'],
    check: (node) => {
      const operator = operatorOf(node);
      if (!isComparison(node) && !/^(?:-|&&|\|\|)$/.test(operator)) return false;
      const [left, right] = sidesOf(node);
      if (!left || left.text !== right?.text || /\(|\+\+|--|^\d/.test(left.text)) return false;
      if (left.type !== 'identifier') return true;
      const isNumberTest = operatorOf(node.parent) === '&&' && operator === '===';
      return !operator.startsWith('!') && !isNumberTest && !MAY_BE_NAN.test(left.text);
    },
    flags: ['users.find((user) => user.id === user.id)', 'rows.sort((a, b) => a.rank - a.rank)'],
    allows: ['const isNan = price !== price', 'next() === next()', 'a.id === b.id'],
  },
  {
    ...CERTAIN_BUG,
    id: 'literal-comparison',
    title: 'Comparison with a new object',
    harm: 'Objects are compared by identity, and a new one equals no other. Compare the length or the contents.',
    nodeTypes: ['binary_expression'],
    check: (node) => {
      if (!EQUALITY.test(operatorOf(node))) return false;
      const sides = sidesOf(node);
      if (sides.some(isNewObject)) return true;
      return sides.every((side) => resolveValue(side)?.text.startsWith('new Date(')) && 'medium';
    },
    skipInTests: true,
    flags: ['if (items === []) stop()', 'if (options != {}) apply()', 'due === new Date(text)'],
    downgrades: ['const from = new Date(a); const to = new Date(b); from === to'],
    allows: ['if (items.length === 0) stop()', 'due < new Date()', 'const list = items || []'],
  },
  {
    ...CERTAIN_BUG,
    id: 'misplaced-negation',
    title: '`!` applies to the left side only',
    harm: 'That side becomes true or false before the comparison. Put the whole comparison in parentheses.',
    nodeTypes: ['binary_expression'],
    check: (node) => {
      const left = node.childForFieldName('left');
      if (operatorOf(left) !== '!' || left?.text.startsWith('!!')) return false;
      const operator = operatorOf(node);
      if (operator === 'in' || operator === 'instanceof') return true;
      const right = field(node, 'right');
      if (operator.length === 3 && /^(?:string|number|null)$/.test(right?.type ?? '')) return true;
      return EQUALITY.test(operator) && right?.type === 'string' && 'medium';
    },
    flags: [
      'if (!key in cache) fill()',
      '!error instanceof Error',
      "if (!role === 'admin') deny()",
    ],
    allows: ['if (!(key in cache)) fill()', '!a === !b', '!a === isClosed'],
  },
  {
    ...CERTAIN_BUG,
    id: 'chained-comparison',
    title: 'Comparisons do not chain',
    harm: 'The first returns true or false, which is what the second then compares. Join two comparisons with `&&`.',
    nodeTypes: ['binary_expression'],
    check: (node) => {
      const first = operatorOf(node.childForFieldName('left'));
      const second = operatorOf(node);
      // Type arguments that the grammar does not know, as in `f<T>(x)`, look like a chain.
      if (first === '<' && second === '>') return false;
      const last = operatorOf(node.childForFieldName('right'));
      if (ORDER.test(second) && (ORDER.test(first) || last === '<')) return true;
      const isTruth = /^(?:true|false|parenthesized_expression|unary_expression)$/;
      if (isTruth.test(node.childForFieldName('right')?.type ?? '')) return false;
      return second.startsWith('=') && first === second && 'medium';
    },
    flags: ['if (0 <= index < size) read()'],
    downgrades: ['if (a === b === c) same()'],
    allows: ['0 <= index && index < size', 'a < 0 === b < 0', '(a === b) === expected'],
  },
  {
    ...CERTAIN_BUG,
    id: 'constant-alternative',
    title: 'Only one of the alternatives is compared',
    harm: 'The other is used as a boolean on its own. Compare each one, or use `includes`.',
    nodeTypes: ['binary_expression'],
    check: (node) => {
      if (operatorOf(node) !== '||' && operatorOf(node) !== '&&') return false;
      const left = field(node, 'left');
      const right = field(node, 'right');
      if (!right || !/^(?:string|number)$/.test(right.type)) return false;
      const outer = node.parent?.parent;
      if (left?.type === right.type) return EQUALITY.test(operatorOf(outer));
      if (!EQUALITY.test(operatorOf(left)) || field(left, 'right')?.type !== right.type)
        return false;
      // `mode === 'dark' && 'inverted'` is a common way to choose a class name.
      return operatorOf(node) === '||' ? /[^0'"]/.test(right.text) : isCondition(node);
    },
    flags: [
      "if (role === 'admin' || 'owner') allow()",
      "if (kind !== 'a' && 'b') fail()",
      "if (kind === ('a' || 'b')) run()",
    ],
    allows: [
      "role === 'admin' || role === 'owner'",
      "const role = given || 'guest'",
      "classes(mode === 'dark' && 'inverted')",
    ],
  },
];
