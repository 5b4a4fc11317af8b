import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../syntax/nodes.js';
import { LIKELY_BUG } from '../../rule-description.js';
import type { SyntaxRule } from '../rule.js';
import {
  calleePattern,
  isFunction,
  methodOf,
  receiverOf,
  returnsOf,
  unwrap,
  valuesOf,
} from './analysis/nodes.js';
import { declaredTypeOf, initialValueOf, resolveValue } from './analysis/resolve-values.js';
import { isComparison } from './comparisons.js';

const NUMBERS_NAME =
  /(?:^|\.)(?:nums|numbers|scores|prices|amounts|ages|durations|latencies|timings|counts|totals|sizes)$/;
const MAX_COPIES = 4;

function holdsNumbers(list: Node | undefined, copies: number): boolean {
  if (!list || copies > MAX_COPIES) return false;
  if (list.type === 'array') {
    const first = list.firstNamedChild;
    if (first?.type !== 'spread_element') return first?.type === 'number';
    return holdsNumbers(first.firstNamedChild ?? undefined, copies + 1);
  }
  if (list.type === 'call_expression') return returnsNumbers(list, copies);
  const type = declaredTypeOf(list);
  if (type) return /^(?:number|(?:Readonly)?Array<number>)$/.test(type);
  if (NUMBERS_NAME.test(list.text)) return true;
  return list.type === 'identifier' && holdsNumbers(initialValueOf(list), copies + 1);
}

function returnsNumbers(call: Node, copies: number): boolean {
  const method = methodOf(call);
  if (/^(?:slice|filter|concat)$/.test(method)) return holdsNumbers(receiverOf(call), copies + 1);
  const [mapper] = valuesOf(call);
  const result = fieldText(mapper, 'body') || (mapper?.text ?? '');
  const isNumber =
    /^(?:Number|parseInt|parseFloat)(?:$|\()|\.(?:length|price|score|amount|age|count|total|duration\w*|getTime\(\))$/;
  return method === 'map' && isNumber.test(result);
}

export const SORTING_RULES: readonly SyntaxRule[] = [
  {
    ...LIKELY_BUG,
    id: 'numbers-sorted-as-text',
    title: 'Numbers are sorted as text',
    harm: 'Without a comparator, 10 comes before 9. Pass `(a, b) => a - b`.',
    callee: calleePattern(/sort|toSorted/),
    check: (node) => valuesOf(node).length === 0 && holdsNumbers(receiverOf(node), 0),
    skipInTests: true,
    flags: [
      'const sizes = [10, 9, 100]; sizes.sort()',
      'function median(values: number[]) { return [...values].sort()[1]; }',
      "text.split(',').map(Number).sort()",
      'items.map((item) => item.price).sort()',
    ],
    allows: ['scores.sort((a, b) => a - b)', 'names.sort()', 'Object.keys(scores).sort()'],
  },
  {
    ...LIKELY_BUG,
    id: 'boolean-comparator',
    title: 'Comparator returns a boolean',
    harm: 'It never returns a negative number, so the array is not sorted. Return a negative, zero or positive number.',
    callee: calleePattern(/sort|toSorted/),
    check: (node) => {
      const comparator = resolveValue(valuesOf(node)[0]);
      const results = comparator && isFunction(comparator) ? returnsOf(comparator) : [];
      return results.length > 0 && results.every((result) => isComparison(unwrap(result)));
    },
    flags: ['rows.sort((a, b) => a.rank > b.rank)'],
    allows: ['rows.sort((a, b) => (a.rank > b.rank ? 1 : -1))'],
  },
];
