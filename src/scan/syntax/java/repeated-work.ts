import type { Node } from 'web-tree-sitter';
import { argumentsOf, fieldText } from '../../../syntax/nodes.js';
import { equated } from '../conditions.js';
import type { Loop } from '../flow/dialect.js';
import * as common from '../flow/kinds.js';
import {
  accumulatesInLoop,
  hasLoopInvariantArgument,
  isFew,
  isPerItem,
  itemLoopAround,
  variesIn,
} from '../flow/loops.js';
import type { Site, SyntaxRule } from '../rule.js';
import { contains } from '../surroundings.js';
import { JAVA_DIALECT, receiverOf, streamOf } from './dialect.js';
import { declarationOf, typeOf } from './names.js';

const LIST = /^(?:List|ArrayList|LinkedList|Vector)$/;

function isLargeAndOutside(list: Node | null | undefined, loop: Loop | undefined): boolean {
  const declaration = declarationOf(list)?.node;
  if (!list || !loop || !declaration) return false;
  return !contains(loop.node, declaration) && !isFew(list, JAVA_DIALECT);
}

function searchesList({ node }: Site): boolean {
  if (node.type === 'method_reference') {
    const loop = node.text.endsWith('::contains') ? streamOf(node) : undefined;
    const list = node.firstNamedChild;
    return (
      !!loop &&
      isPerItem(loop, JAVA_DIALECT) &&
      LIST.test(typeOf(list)) &&
      isLargeAndOutside(list, loop)
    );
  }
  if (node.type !== 'method_invocation') return joinsByScanning(node);
  const list = /^(?:contains|indexOf)$/.test(fieldText(node, 'name'))
    ? receiverOf(node)
    : undefined;
  return LIST.test(typeOf(list)) && isLargeAndOutside(list, itemLoopAround(node, JAVA_DIALECT));
}

/** An inner loop or stream whose only job is to find the item that equals the outer one. */
function joinsByScanning(node: Node): boolean {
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
      : equated(test);
  const inner = sides.length > 0 ? JAVA_DIALECT.loops[node.type]?.(node) : undefined;
  const outer = inner && itemLoopAround(node, JAVA_DIALECT);
  if (!outer || !isLargeAndOutside(inner.collection, outer)) return false;
  return sides.every((side) => variesIn(outer, side, JAVA_DIALECT));
}

function growsString({ node }: Site): boolean {
  const target = node.childForFieldName('left');
  const regrown = /^([\w.]+)(?: \+|\.concat\()/.exec(fieldText(node, 'right'))?.[1];
  if (fieldText(node, 'operator') !== '+=' && regrown !== target?.text) return false;
  const declaration = declarationOf(target)?.node;
  if (!declaration || typeOf(target) !== 'String') return false;
  return accumulatesInLoop(node, declaration, JAVA_DIALECT);
}

export const REPEATED_WORK: readonly SyntaxRule[] = [
  {
    ...common.QUADRATIC_SCAN,
    on: ['method_invocation', 'method_reference', 'enhanced_for_statement', 'lambda_expression'],
    when: searchesList,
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
    harm: 'The time grows with the square of its length. Use a `StringBuilder`.',
    on: ['assignment_expression'],
    when: growsString,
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
    on: ['method_invocation'],
    callee: /^Pattern\.(?:compile|matches)$/,
    when: ({ node }) => hasLoopInvariantArgument(node, JAVA_DIALECT),
    flags: ['for (String line : lines) Pattern.compile("a+").matcher(line);'],
    allows: ['for (String source : sources) all.add(Pattern.compile(source));'],
  },
];
