import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, contains, fieldText } from '../../../syntax/nodes.js';
import { MINOR_SLOWDOWN } from '../../rule-description.js';
import * as common from '../common-rules.js';
import type { Loop } from '../dataflow/dialect.js';
import { isPerItem, isSmall, itemLoopAround, loopsAround, variesIn } from '../dataflow/loops.js';
import { variableOf } from '../dataflow/variables.js';
import type { SyntaxRule } from '../rule.js';
import { receiverOf } from './nodes.js';
import { isList } from './resolve-values.js';

/** Whether the value exists across iterations. One that each iteration creates does not grow. */
function outlivesIteration(value: Node, loop: Loop): boolean {
  if (value.type !== 'identifier') return !variesIn(loop, value);
  const bindings = variableOf(value)?.bindings ?? [];
  return !bindings.some(
    ({ kind, name }) => (kind === 'declared' || kind === 'item') && contains(loop.node, name),
  );
}

function searchesList(search: Node, list: Node | undefined): boolean {
  const loop = list && itemLoopAround(search);
  if (!loop || contains(loop.collection, search) || isSmall(list)) return false;
  const isOwnItems = search.type === 'call' && list.text === loop.collection?.text;
  // Removing from the list being iterated is a bug, which `changed-while-looping` reports.
  if (isOwnItems && calleeOf(search).endsWith('.remove')) return false;
  return (isOwnItems || isList(list)) && outlivesIteration(list, loop);
}

/** Detects two nested loops that search for the pairs with equal keys. */
function isNestedLoopJoin(comparison: Node): boolean {
  const sides = comparison.namedChildren;
  if (!sides.every(({ type }) => type === 'attribute' || type === 'subscript')) return false;
  const [inner, outer] = loopsAround(comparison);
  if (!inner?.collection || !outer || !outlivesIteration(inner.collection, outer)) return false;
  return [inner, outer].every((loop) => {
    const clause = loop.node.namedChildren.find(({ type }) => type === 'for_in_clause');
    const item = fieldText(clause ?? loop.node, 'left');
    return isPerItem(loop) && sides.some((side) => side.firstChild?.text === item);
  });
}

function scansInLoop(node: Node): boolean {
  if (node.type === 'call') {
    return /\.(?:index|count|remove)$/.test(calleeOf(node)) && searchesList(node, receiverOf(node));
  }
  const operator = fieldText(node, 'operators');
  if (operator === '==') return isNestedLoopJoin(node);
  return operator.endsWith('in') && searchesList(node, node.lastNamedChild ?? undefined);
}

function shiftsList(call: Node): boolean {
  const list = receiverOf(call);
  if (!/\.(?:pop|insert)$/.test(calleeOf(call)) || argumentsOf(call)[0]?.text !== '0') return false;
  const [loop] = loopsAround(call);
  return !!list && !!loop && list.text !== 'sys.path' && outlivesIteration(list, loop);
}

/** The variable of `x = x + more` or `x += more`, if it grows over a whole loop. */
function accumulatorOf(assignment: Node): Node | undefined {
  const name = assignment.firstNamedChild;
  if (name?.type !== 'identifier') return undefined;
  const value = fieldText(assignment, 'right');
  const grows =
    fieldText(assignment, 'operator') === '+=' ||
    [`${name.text} + `, `[*${name.text},`, `pd.concat([${name.text},`].some((start) =>
      value.startsWith(start),
    );
  const loop = grows ? itemLoopAround(assignment) : undefined;
  return loop && outlivesIteration(name, loop) ? name : undefined;
}

function copiesList(node: Node): boolean {
  if (node.type === 'call') return shiftsList(node);
  const name = accumulatorOf(node);
  return !!name && (isList(name) || /^\S+ \+ \[|^\[\*|^pd\./.test(fieldText(node, 'right')));
}

function buildsString(node: Node): boolean {
  const name = accumulatorOf(node);
  const [first, ...later] = (name && variableOf(name)?.bindings) ?? [];
  if (first?.kind !== 'declared' || first.value?.type !== 'string') return false;
  const loop = loopsAround(node).at(-1);
  // Only the loop's first append is reported, however many it has.
  return later.find((binding) => contains(loop?.node, binding.name))?.name.id === name?.id;
}

export const QUADRATIC_RULES: readonly SyntaxRule[] = [
  {
    ...common.QUADRATIC_SCAN,
    nodeTypes: ['comparison_operator', 'call'],
    check: scansInLoop,
    flags: [
      'seen = []\nfor row in rows:\n    if row not in seen:\n        seen.append(row)',
      'def common(ours, theirs: list[str]):\n    return [name for name in ours if name in theirs]',
      'twice = [word for word in words if words.count(word) > 1]',
      'for user in users:\n    for order in orders:\n        if order.user_id == user.id: ...',
    ],
    allows: [
      'seen = set()\nfor row in rows:\n    if row not in seen:\n        seen.add(row)',
      'for row in rows:\n    if row in ["a", "b"]: ...',
      'for line in lines:\n    words = line.split()\n    if "a" in words: ...',
    ],
  },
  {
    ...MINOR_SLOWDOWN,
    id: 'list-copying',
    title: 'A list is copied or shifted for each item',
    harm: 'The time grows quadratically with the length. Use `append`, or a `deque` to work at the front.',
    nodeTypes: ['assignment', 'call'],
    check: copiesList,
    flags: ['for row in rows:\n    kept = kept + [row]', 'while queue:\n    job = queue.pop(0)'],
    allows: ['for row in rows:\n    kept += [row]', 'while queue:\n    job = queue.pop()'],
  },
  {
    ...common.STRING_BUILDING,
    nodeTypes: ['assignment', 'augmented_assignment'],
    check: buildsString,
    flags: [
      'text = ""\nfor row in rows:\n    text += row',
      'text = ""\nfor row in rows:\n    text = text + row',
    ],
    allows: [
      'total = 0\nfor row in rows:\n    total += row',
      'for row in rows:\n    text = ""\n    text += row',
    ],
  },
];
