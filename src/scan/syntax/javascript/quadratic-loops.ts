import type { Node } from 'web-tree-sitter';
import { contains, fieldText } from '../../../syntax/nodes.js';
import { MINOR_SLOWDOWN } from '../../rule-description.js';
import * as common from '../common-rules.js';
import type { Loop } from '../dataflow/dialect.js';
import { isPerItem, isSmall, itemLoopAround, loopsAround, variesIn } from '../dataflow/loops.js';
import { variableOf } from '../dataflow/variables.js';
import type { SyntaxRule } from '../rule.js';
import { apiOf } from './analysis/imports.js';
import { callbackLoop } from './analysis/loops.js';
import {
  field,
  isFunction,
  methodOf,
  nameOf,
  operatorOf,
  parametersOf,
  partsOf,
  receiverOf,
  returnsOf,
  rootOf,
  sidesOf,
  valuesOf,
} from './analysis/nodes.js';
import { declaredTypeOf, initialValueOf } from './analysis/resolve-values.js';

const LIST_NAME =
  /(?:[^su]s|[lL]ist|[aA]rr(?:ay)?|^self|^seen|^all|ed|ing|^[ab]|^other|^second|^right)\d?$/;
const EQUALITY_TEST = /[^!=]===?[^=]|\.equals\(/;

/** Detects an inner loop that only searches for the item which equals the outer loop's. */
function isNestedLoopJoin(test: Node): boolean {
  const condition = field(test, 'condition');
  if (!condition || !/^===?$/.test(operatorOf(condition)) || test.parent?.namedChildCount !== 1)
    return false;
  const [inner, outer] = loopsAround(test).filter(isPerItem);
  if (!inner?.collection || !outer || !outlivesIteration(outer, inner.collection)) return false;
  const sides = sidesOf(condition);
  return (
    sides.every((side) => variesIn(outer, side)) && sides.some((side) => !variesIn(inner, side))
  );
}

function searchesList(call: Node, list: Node, needle: Node): boolean {
  if (!/^(?:includes|indexOf)$/.test(methodOf(call))) {
    return isFunction(needle) && EQUALITY_TEST.test(needle.text);
  }
  // A static member of a class is assumed to be a short constant list.
  if (/^[A-Z]\w*\./.test(list.text) && list.type === 'member_expression') return false;
  const type = declaredTypeOf(list);
  if (type) return /\[\]$|Array<|^number$/.test(type);
  const isMadeAsList = /^\[|\.(?:map|filter|keys|values|split)\(/.test(
    initialValueOf(list)?.text ?? '',
  );
  return isMadeAsList || LIST_NAME.test(list.text);
}

/** Whether the list is the same object in every iteration of the loop. */
function outlivesIteration(loop: Loop, list: Node): boolean {
  const root = rootOf(list);
  if (list.type === 'subscript_expression') return false;
  const scope = root.type === 'identifier' ? variableOf(root)?.scope : undefined;
  if (!scope || !contains(loop.node, scope)) return true;
  return isFunction(scope) && nameOf(parametersOf(scope)[2]) === list.text;
}

function copiesToAppend(assignment: Node): boolean {
  const accumulator = field(assignment, 'left');
  const value = field(assignment, 'right');
  if (!accumulator || !value || !copiesVariable(value, fieldText(assignment, 'left'))) return false;
  const isBytes = value.text.startsWith('Buffer');
  const loop = isBytes ? loopsAround(assignment)[0] : itemLoopAround(assignment);
  return !!loop && outlivesIteration(loop, accumulator);
}

function copiesVariable(value: Node, name: string): boolean {
  if (value.type === 'array' || value.type === 'object') {
    return partsOf(value).some(({ text }) => text === `...${name}`);
  }
  if (value.type !== 'call_expression') return false;
  const [first, second] = valuesOf(value);
  if (apiOf(value) === 'Object.assign') return first?.text === '{}' && second?.text === name;
  if (apiOf(value) === 'Buffer.concat') return partsOf(first)[0]?.text === name;
  return methodOf(value) === 'concat' && receiverOf(value)?.text === name;
}

export const QUADRATIC_RULES: readonly SyntaxRule[] = [
  {
    ...common.QUADRATIC_SCAN,
    nodeTypes: ['call_expression', 'if_statement'],
    check: (node) => {
      if (node.type === 'if_statement') return isNestedLoopJoin(node);
      if (!/^(?:includes|indexOf|find|findIndex|some|filter)$/.test(methodOf(node))) return false;
      const list = receiverOf(node);
      const [needle] = valuesOf(node);
      if (!list || !needle || !searchesList(node, list, needle)) return false;
      const loop = itemLoopAround(node);
      return !!loop && !isSmall(list) && outlivesIteration(loop, list) && variesIn(loop, needle);
    },
    flags: [
      'function f(orders, users) { for (const o of orders) { for (const u of users) { if (u.id === o.userId) link(o, u); } } }',
      'function f(users, bannedIds) { return users.filter((user) => bannedIds.includes(user.id)); }',
      'function f(orders, users) { for (const o of orders) o.user = users.find((u) => u.id === o.userId); }',
      'function f(items) { const out = []; for (const it of items) if (!out.includes(it)) out.push(it); }',
      'function f(items) { return items.filter((it, i, all) => all.indexOf(it) === i); }',
    ],
    allows: [
      'function f(users, banned) { return users.filter((user) => banned.has(user.id)); }',
      'function f(users) { return users.filter((user) => user.roles.includes(role)); }',
      'function f(words, text) { return words.filter((word) => text.includes(word)); }',
      "function f(files) { const kinds = ['a', 'b']; return files.filter((it) => kinds.includes(it.kind)); }",
    ],
  },
  {
    ...MINOR_SLOWDOWN,
    id: 'quadratic-copy',
    title: 'Accumulator is copied in a loop',
    harm: 'The time grows quadratically with the size. Add to it in place, or collect the parts and join them once.',
    nodeTypes: ['assignment_expression', 'arrow_function', 'function_expression'],
    check: (node) => {
      if (node.type === 'assignment_expression') return copiesToAppend(node);
      const loop = callbackLoop(node);
      if (!loop?.collection || !methodOf(loop.node).startsWith('reduce')) return false;
      const accumulator = nameOf(parametersOf(node)[0]);
      return (
        returnsOf(node).some((result) => copiesVariable(result, accumulator)) &&
        !isSmall(loop.collection)
      );
    },
    flags: [
      'users.reduce((all, user) => ({ ...all, [user.id]: user }), {})',
      'let all = []; for (const row of rows) all = all.concat(row.tags)',
      'let body = Buffer.alloc(0); for (const part of parts) body = Buffer.concat([body, part])',
    ],
    allows: [
      'users.reduce((all, user) => { all[user.id] = user; return all; }, {})',
      'for (const row of rows) row.tags = [...row.tags, tag]',
      "let text = ''; for (const line of lines) text += line",
    ],
  },
];
