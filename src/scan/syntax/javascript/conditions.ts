import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../syntax/nodes.js';
import type { SyntaxRule } from '../rule.js';
import { operatorOf } from './comparisons.js';
import {
  calling,
  callTaking,
  field,
  isCondition,
  isField,
  methodOf,
  receiverOf,
  valuesOf,
  wrapped,
} from './nodes.js';
import { declaredTypeOf, firstValueOf } from './values.js';

const NUMBERS_NAME =
  /(?:^|\.)(?:nums|numbers|scores|prices|amounts|ages|durations|latencies|timings|counts|totals|sizes)$/;

export const assignmentInCondition: SyntaxRule = {
  id: 'assignment-in-condition',
  severity: 'medium',
  category: 'logic',
  title: 'Assignment where a comparison belongs',
  harm: 'It overwrites the left side, and tests only the new value. Use `===`.',
  on: ['assignment_expression'],
  when: ({ node }) => {
    const value = field(node, 'right');
    if (!value || !(isCondition(node) || isPredicate(node))) return false;
    if (/^(?:string|number|true|false|null|undefined)$/.test(value.type)) return true;
    // `while (match = next())` is meant, and so is anything in double brackets.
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
};

/** Whether the node is the whole body of a callback that picks items. */
function isPredicate(node: Node): boolean {
  const body = wrapped(node);
  if (!body.parent || !isField(body, 'body')) return false;
  return /^(?:find|findIndex|filter|some|every)$/.test(methodOf(callTaking(body.parent)));
}

export const indexAsCondition: SyntaxRule = {
  id: 'index-as-condition',
  severity: 'medium',
  category: 'logic',
  title: 'A position is used as a truth value',
  harm: '"Not found" is -1, which counts as true, and the first position as false. Use `includes` or `some`.',
  on: ['call_expression'],
  callee: /\.(?:indexOf|findIndex)$/,
  when: ({ node }) => {
    // `!text.indexOf(prefix)` is an old way to say `startsWith`.
    const isNegated = operatorOf(node.parent) === '!';
    if (isNegated && /^['"]/.test(valuesOf(node)[0]?.text ?? '')) return 'low';
    return isCondition(node) || isPredicate(node);
  },
  flags: ['if (roles.indexOf(role)) allow()', 'users.filter((user) => ids.indexOf(user.id))'],
  lowers: ["if (!url.indexOf('http')) open()"],
  allows: ['if (roles.indexOf(role) !== -1) allow()', 'if (~roles.indexOf(role)) allow()'],
};

export const listAsCondition: SyntaxRule = {
  id: 'list-as-condition',
  severity: 'medium',
  category: 'logic',
  title: 'A list is used as a truth value',
  harm: 'Even an empty list counts as true. Use `some`, or test the length.',
  on: ['call_expression'],
  callee: /\.filter$/,
  when: ({ node }) =>
    isCondition(node) && valuesOf(node)[0]?.type === 'arrow_function' && !node.text.includes('?.'),
  flags: ['if (users.filter((user) => user.isAdmin)) allow()'],
  allows: [
    'if (users.filter((user) => user.isAdmin).length) allow()',
    'if (this.filter(row)) keep()',
  ],
};

export const numbersSortedAsText: SyntaxRule = {
  id: 'numbers-sorted-as-text',
  severity: 'medium',
  category: 'logic',
  title: 'Numbers are sorted as text',
  harm: 'Without a comparator, 10 comes before 9. Pass `(a, b) => a - b`.',
  on: ['call_expression'],
  callee: calling(/sort|toSorted/),
  when: ({ node }) => valuesOf(node).length === 0 && holdsNumbers(receiverOf(node), 0),
  quietInTests: true,
  flags: [
    'const sizes = [10, 9, 100]; sizes.sort()',
    'function median(values: number[]) { return [...values].sort()[1]; }',
    "text.split(',').map(Number).sort()",
    'items.map((item) => item.price).sort()',
  ],
  allows: ['scores.sort((a, b) => a - b)', 'names.sort()', 'Object.keys(scores).sort()'],
};

const MOST_COPIES = 4;

function holdsNumbers(list: Node | undefined, copies: number): boolean {
  if (!list || copies > MOST_COPIES) return false;
  if (list.type === 'array') {
    const first = list.firstNamedChild;
    if (first?.type !== 'spread_element') return first?.type === 'number';
    return holdsNumbers(first.firstNamedChild ?? undefined, copies + 1);
  }
  if (list.type === 'call_expression') return givesNumbers(list, copies);
  const type = declaredTypeOf(list);
  if (type) return /^(?:number|(?:Readonly)?Array<number>)$/.test(type);
  if (NUMBERS_NAME.test(list.text)) return true;
  return list.type === 'identifier' && holdsNumbers(firstValueOf(list), copies + 1);
}

function givesNumbers(call: Node, copies: number): boolean {
  const method = methodOf(call);
  if (/^(?:slice|filter|concat)$/.test(method)) return holdsNumbers(receiverOf(call), copies + 1);
  const [mapper] = valuesOf(call);
  const result = fieldText(mapper, 'body') || (mapper?.text ?? '');
  const isNumber =
    /^(?:Number|parseInt|parseFloat)(?:$|\()|\.(?:length|price|score|amount|age|count|total|duration\w*|getTime\(\))$/;
  return method === 'map' && isNumber.test(result);
}
