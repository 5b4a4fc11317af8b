import type { Node } from 'web-tree-sitter';
import { LIKELY_BUG } from '../../rule-description.js';
import type { SyntaxRule } from '../rule.js';
import {
  field,
  isCondition,
  isPredicate,
  operatorOf,
  sidesOf,
  stringOf,
  valuesOf,
} from './analysis/nodes.js';

function parseLiteralComparison(test: Node, operator: string) {
  const [subject, literal] = operatorOf(test) === operator ? sidesOf(test) : [];
  if (!subject || !/^[\w.]+$/.test(subject.text)) return undefined;
  if (!/^(?:string|number)$/.test(literal?.type ?? '')) return undefined;
  return { subject: subject.text, literal: stringOf(literal) ?? literal?.text };
}

export const CONDITION_RULES: readonly SyntaxRule[] = [
  {
    ...LIKELY_BUG,
    id: 'assignment-in-condition',
    title: 'Assignment where a comparison belongs',
    harm: 'It overwrites the left side, and tests only the new value. Use `===`.',
    nodeTypes: ['assignment_expression'],
    check: (node) => {
      const value = field(node, 'right');
      if (!value || !(isCondition(node) || isPredicate(node))) return false;
      if (/^(?:string|number|true|false|null|undefined)$/.test(value.type)) return true;
      // `while (match = next())` is deliberate, and so is an assignment in double parentheses.
      if (!/^(?:identifier|member_expression)$/.test(value.type)) return false;
      if (isPredicate(node) || /[A-Z]{3}$/.test(value.text)) return true;
      const isBare = node.parent?.parent?.type === 'if_statement';
      return isBare && (value.type === 'identifier' || field(node, 'left')?.type !== 'identifier');
    },
    flags: [
      "if (user.role = 'admin') allow()",
      'if (order.owner = user.id) allow()',
      'users.find((user) => user.id = id)',
    ],
    allows: [
      'while (match = pattern.exec(text)) use(match)',
      'while (node = node.parent) visit(node)',
      'if ((found = cached)) use(found)',
      'users.forEach((user) => user.seen = true)',
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'settled-condition',
    title: 'Condition is always true or always false',
    harm: 'One of the branches never runs. Check the operator.',
    nodeTypes: ['binary_expression'],
    check: (node) => {
      const operator = operatorOf(node);
      const isOnMember = field(node, 'left')?.type === 'member_expression';
      if (operator === '<' && isOnMember && /\.length < 0$/.test(node.text)) {
        return { message: 'A length is never negative.' };
      }
      if (operator !== '||' && operator !== '&&') return false;
      const [first, second] = sidesOf(node).map((side) =>
        parseLiteralComparison(side, operator === '||' ? '!==' : '==='),
      );
      const isConstant =
        first && first.subject === second?.subject && first.literal !== second.literal;
      return isConstant && { message: `\`${first.subject}\` cannot equal both values.` };
    },
    flags: [
      "if (role !== 'admin' || role !== 'owner') deny()",
      'if (code === 1 && code === 2) retry()',
      'if (items.length < 0) stop()',
    ],
    allows: [
      "if (role !== 'admin' && role !== 'owner') deny()",
      'if (next() === 1 && next() === 2) retry()',
      'if (at - items.length < 0) stop()',
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'index-as-condition',
    title: 'An index is used as a condition',
    harm: '"Not found" is -1, which is truthy, and index 0 is falsy. Use `includes` or `some`.',
    callee: /\.(?:indexOf|findIndex)$/,
    check: (node) => {
      // `!text.indexOf(prefix)` is an old way to say `startsWith`.
      const isNegated = operatorOf(node.parent) === '!';
      if (isNegated && /^['"]/.test(valuesOf(node)[0]?.text ?? '')) return 'low';
      return isCondition(node) || isPredicate(node);
    },
    flags: ['if (roles.indexOf(role)) allow()', 'users.filter((user) => ids.indexOf(user.id))'],
    downgrades: ["if (!url.indexOf('http')) open()"],
    allows: ['if (roles.indexOf(role) !== -1) allow()', 'if (~roles.indexOf(role)) allow()'],
  },
  {
    ...LIKELY_BUG,
    id: 'list-as-condition',
    title: 'An array is used as a condition',
    harm: 'Even an empty array is truthy. Use `some`, or test the length.',
    callee: /\.filter$/,
    check: (node) =>
      isCondition(node) &&
      valuesOf(node)[0]?.type === 'arrow_function' &&
      !node.text.includes('?.'),
    flags: ['if (users.filter((user) => user.isAdmin)) allow()'],
    allows: [
      'if (users.filter((user) => user.isAdmin).length) allow()',
      'if (this.filter(row)) keep()',
    ],
  },
];
