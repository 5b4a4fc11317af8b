import type { Node } from 'web-tree-sitter';
import { argumentsOf, contains, fieldText } from '../../../syntax/nodes.js';
import * as common from '../common-rules.js';
import { equalityOperands } from '../comparison-checks.js';
import type { Loop } from '../dataflow/dialect.js';
import {
  accumulatesInLoop,
  hasLoopInvariantArgument,
  isPerItem,
  isSmall,
  itemLoopAround,
  variesIn,
} from '../dataflow/loops.js';
import { asLoop } from '../dataflow/select-dialect.js';
import type { SyntaxRule } from '../rule.js';
import { declarationOf, typeOf } from './declarations.js';
import { receiverOf, streamLoopOf } from './dialect.js';

const LIST = /^(?:List|ArrayList|LinkedList|Vector)$/;

function isLargeListFromOutsideLoop(
  list: Node | null | undefined,
  loop: Loop | undefined,
): boolean {
  const declaration = declarationOf(list)?.node;
  if (!list || !loop || !declaration) return false;
  return !contains(loop.node, declaration) && !isSmall(list);
}

function searchesList(node: Node): boolean {
  if (node.type === 'method_reference') {
    const loop = node.text.endsWith('::contains') ? streamLoopOf(node) : undefined;
    const list = node.firstNamedChild;
    if (!loop || !isPerItem(loop)) return false;
    return LIST.test(typeOf(list)) && isLargeListFromOutsideLoop(list, loop);
  }
  if (node.type !== 'method_invocation') return isNestedLoopJoin(node);
  const list = /^(?:contains|indexOf)$/.test(fieldText(node, 'name'))
    ? receiverOf(node)
    : undefined;
  return LIST.test(typeOf(list)) && isLargeListFromOutsideLoop(list, itemLoopAround(node));
}

/** Detects an inner loop or stream that only searches for the item equal to the outer loop's. */
function isNestedLoopJoin(node: Node): boolean {
  const body = node.childForFieldName('body');
  const only = body?.namedChildCount === 1 ? body.firstNamedChild : undefined;
  const test =
    node.type === 'lambda_expression'
      ? body
      : only?.childForFieldName('condition')?.firstNamedChild;
  if (!test) return false;
  const sides =
    fieldText(test, 'name') === 'equals'
      ? [receiverOf(test) ?? test, ...argumentsOf(test)].slice(-2)
      : equalityOperands(test);
  const inner = sides.length > 0 ? asLoop(node) : undefined;
  const outer = inner && itemLoopAround(node);
  if (!outer || !isLargeListFromOutsideLoop(inner.collection, outer)) return false;
  return sides.every((side) => variesIn(outer, side));
}

function growsString(node: Node): boolean {
  const target = node.childForFieldName('left');
  const extended = /^([\w.]+)(?: \+|\.concat\()/.exec(fieldText(node, 'right'))?.[1];
  if (fieldText(node, 'operator') !== '+=' && extended !== target?.text) return false;
  const declaration = declarationOf(target)?.node;
  if (!declaration || typeOf(target) !== 'String') return false;
  return accumulatesInLoop(node, declaration);
}

export const REPEATED_WORK_RULES: readonly SyntaxRule[] = [
  {
    ...common.QUADRATIC_SCAN,
    nodeTypes: [
      'method_invocation',
      'method_reference',
      'enhanced_for_statement',
      'lambda_expression',
    ],
    check: searchesList,
    flags: [
      'List<Long> seen = new ArrayList<>(); for (Long id : ids) { if (!seen.contains(id)) seen.add(id); }',
      'Object both(List<Long> a, List<Long> b) { return a.stream().filter(b::contains).toList(); }',
      'void link(List<User> users) { for (Order o : orders) { for (User u : users) { if (u.id().equals(o.owner())) join(o, u); } } }',
    ],
    allows: [
      'Set<Long> seen = new HashSet<>(); for (Long id : ids) { if (!seen.contains(id)) seen.add(id); }',
      'List<String> kinds = List.of("a", "b"); for (Job job : jobs) { if (kinds.contains(job.kind)) n++; }',
    ],
  },
  {
    ...common.STRING_BUILDING,
    harm: 'The time grows quadratically with the length. Use a `StringBuilder`.',
    nodeTypes: ['assignment_expression'],
    check: growsString,
    flags: [
      'String out = ""; for (String line : lines) out += line;',
      'var out = ""; while (more()) out = out + next();',
    ],
    allows: [
      'int n = 0; for (String line : lines) n += line.length();',
      'for (String line : lines) { String out = "a"; out += line; }',
    ],
  },
  {
    ...common.REGEXP_IN_LOOP,
    callee: /^Pattern\.(?:compile|matches)$/,
    check: hasLoopInvariantArgument,
    flags: ['for (String line : lines) Pattern.compile("a+").matcher(line);'],
    allows: ['for (String source : sources) all.add(Pattern.compile(source));'],
  },
];
