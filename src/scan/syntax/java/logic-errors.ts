import type { Node } from 'web-tree-sitter';
import {
  argumentsOf,
  calleeOf,
  closest,
  contains,
  fieldText,
  textAfter,
} from '../../../syntax/nodes.js';
import { LIKELY_BUG } from '../../rule-description.js';
import { loopsAround } from '../dataflow/loops.js';
import type { SyntaxRule } from '../rule.js';
import { declarationOf, typeOf } from './declarations.js';
import { receiverOf } from './dialect.js';

/** For each immutable type, the methods that return a changed copy. */
const COPYING_METHODS: readonly (readonly [RegExp, RegExp])[] = [
  [/^String$/, /^(?:trim|strip\w*|to(?:Lower|Upper)Case|replace\w*|concat|substring|formatted)$/],
  [/^Big(?:Decimal|Integer)$/, /^(?:add|subtract|multiply|divide|negate|abs|pow|round|setScale)$/],
  [
    /^(?:(?:Local|Zoned|Offset)(?:Date|Time|DateTime)|Instant|Duration|Period)$/,
    /^(?:plus|minus|with|truncatedTo)/,
  ],
  [/^Path$/, /^(?:resolve|normalize|toAbsolutePath)$/],
];
const MUTABLE = /^(?:\w*(?:List|Map|Set|Deque|Queue|Builder|Buffer)|Atomic\w+|Date)$|\[\]$/;
const NOT_THREAD_SAFE = /^(?:SimpleDateFormat|DateFormat|Calendar|GregorianCalendar)$/;

function discardsResult(node: Node): boolean {
  const statement = node.parent;
  if (statement?.type !== 'expression_statement') return false;
  // A switch arm yields its value, and the last call in a `try` may be there only to throw.
  if (statement.parent?.type === 'switch_rule') return false;
  if (statement.parent?.parent?.type === 'try_statement' && !statement.nextNamedSibling)
    return false;
  const [type, name] = [typeOf(receiverOf(node)), fieldText(node, 'name')];
  if (/^(?:map|filter|sorted|distinct|peek)$/.test(name))
    return /^[\w.()]+\.stream\(\)/.test(calleeOf(node));
  return COPYING_METHODS.some(([types, names]) => types.test(type) && names.test(name));
}

function takesInexactDouble(node: Node) {
  const [value, context] = argumentsOf(node);
  if (!value || context) return false;
  if (value.type !== 'decimal_floating_point_literal') {
    return (
      /^(?:double|float)$/i.test(typeOf(value)) &&
      !/\.setScale\(/.test(node.parent?.parent?.text ?? '')
    );
  }
  // Halves, quarters and similar fractions are exact in binary.
  return !Number.isInteger(Number.parseFloat(value.text.replaceAll('_', '')) * 1024);
}

function sharesFormat(node: Node): boolean {
  const modifiers = node.firstNamedChild?.type === 'modifiers' ? node.firstNamedChild.text : '';
  if (!/\bstatic\b/.test(modifiers) || !NOT_THREAD_SAFE.test(typeOf(node))) return false;
  const name = fieldText(node.childForFieldName('declarator'), 'name');
  return (node.parent?.descendantsOfType('method_invocation') ?? [])
    .filter((call) => fieldText(call, 'object') === name && fieldText(call, 'name') !== 'clone')
    .some((use) => !isSynchronized(use));
}

function isSynchronized(use: Node): boolean {
  const guard = closest(use, 'synchronized_statement', 'static_initializer', 'method_declaration');
  return guard?.type !== 'method_declaration' || /\bsynchronized\b|\.lock\(\)/.test(guard.text);
}

function repeatsMutable(node: Node): boolean {
  const item = argumentsOf(node).at(-1);
  const made = declarationOf(item)?.value ?? item;
  return /_creation_expression$/.test(made?.type ?? '') && MUTABLE.test(typeOf(made));
}

/** The change is safe if the loop exits right after it, or if the collection is concurrent. */
function changesWhileIterating(node: Node): boolean {
  const [loop] = loopsAround(node);
  if (!loop?.body || /^(?:for|while|do)_statement$/.test(loop.node.type)) return false;
  const iterated = loop.collection?.text.replace(/\.(?:keySet|entrySet|values)\(\)$/, '');
  if (iterated !== fieldText(node, 'object')) return false;
  const declared = declarationOf(receiverOf(node))?.node.text;
  if (!declared || /Concurrent|CopyOnWrite|Queue/.test(declared)) return false;
  // A stream that is first collected or sorted iterates over a copy.
  if (/\.(?:toList|collect|sorted)\(/.test(fieldText(loop.node, 'object'))) return false;
  const block = closest(node, 'block');
  const rest = textAfter(node, block && contains(loop.body, block) ? block : loop.body);
  return !/\b(?:break|return|throw)\b/.test(rest);
}

export const LOGIC_RULES: readonly SyntaxRule[] = [
  {
    ...LIKELY_BUG,
    id: 'discarded-result',
    title: 'Result of a call is discarded',
    harm: 'The object is immutable: the call returns a new one and does nothing else. Assign or return it.',
    check: discardsResult,
    skipInTests: true,
    flags: [
      'void clean(String name) { name.trim().toLowerCase(); }',
      'var sum = new BigDecimal("0"); sum.add(price);',
      'names.stream().sorted();',
      'LocalDate due = start; due.plusDays(30);',
    ],
    allows: [
      'void clean(String name) { name = name.trim(); }',
      'void fill(List<String> all, StringBuilder text) { all.add(a); text.replace(0, 1, a); }',
      'String show(String a) { return switch (n) { case 1 -> a.trim(); default -> a; }; }',
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'inexact-decimal',
    title: 'A `BigDecimal` is made from a double',
    harm: 'It inherits the rounding error of the double: 0.1 becomes 0.1000000000000000055…. Pass a string, or use `BigDecimal.valueOf`.',
    nodeTypes: ['object_creation_expression'],
    callee: /^new (?:java\.math\.)?BigDecimal$/,
    check: takesInexactDouble,
    skipInTests: true,
    flags: [
      'return new BigDecimal(0.1);',
      'BigDecimal of(double price) { return new BigDecimal(price); }',
    ],
    allows: [
      'return new BigDecimal("0.1");',
      'return new BigDecimal(100).add(new BigDecimal(0.5));',
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'thread-not-started',
    title: '`run` is called on a thread',
    harm: 'That runs the task on the calling thread instead of starting a new one. Call `start`.',
    callee: /\.run$/,
    check: (node) => typeOf(receiverOf(node)) === 'Thread' && argumentsOf(node).length === 0,
    flags: ['new Thread(task).run();', 'Thread worker = make(); worker.run();'],
    allows: ['new Thread(task).start();', 'Runnable task = make(); task.run();'],
  },
  {
    ...LIKELY_BUG,
    id: 'shared-date-format',
    title: 'A date format or calendar is shared between threads',
    harm: 'It keeps state while it works, so concurrent calls get wrong dates. Use `java.time`, or one instance for each call.',
    nodeTypes: ['field_declaration'],
    check: sharesFormat,
    skipInTests: true,
    flags: [
      'static final DateFormat DAY = new SimpleDateFormat("d"); String show() { return DAY.format(at); }',
    ],
    allows: [
      'static final DateTimeFormatter DAY = make(); String show() { return DAY.format(at); }',
      'static final DateFormat DAY = make(); String show() { synchronized (DAY) { return DAY.format(at); } }',
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'shared-fill',
    title: 'Every element is the same mutable object',
    harm: 'A change to one element is visible in all of them. Make a new object for each, as `Arrays.setAll` does.',
    callee: /(?:^|\.)nCopies$|\b(?:Arrays|Collections)\.fill$/,
    check: repeatsMutable,
    flags: [
      'Arrays.fill(grid, new int[3]);',
      'return Collections.nCopies(3, new ArrayList<String>());',
    ],
    allows: ['Arrays.fill(row, 0);', 'return Collections.nCopies(3, new BigDecimal("0"));'],
  },
  {
    ...LIKELY_BUG,
    id: 'changed-while-looping',
    title: 'A collection is changed by the loop that reads it',
    harm: 'The next iteration throws `ConcurrentModificationException`. Use `removeIf`, an iterator or a copy.',
    callee: /\.(?:remove|add|clear)$/,
    check: changesWhileIterating,
    flags: [
      'void prune(List<Job> all) { all.forEach(job -> all.remove(job)); }',
      'void prune(List<Job> all) { for (Job job : all) { if (job.done) { all.remove(job); } } }',
    ],
    allows: [
      'void prune(List<Job> all) { for (Job job : all) { if (job.done) { all.remove(job); break; } } }',
      'void prune(List<Job> all) { for (Job job : List.copyOf(all)) all.remove(job); }',
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'exception-not-thrown',
    title: 'Exception is created but not thrown',
    harm: 'The code carries on as if nothing were wrong. Add `throw`.',
    nodeTypes: ['object_creation_expression'],
    check: (node) =>
      node.parent?.type === 'expression_statement' &&
      node.parent.parent?.type !== 'switch_rule' &&
      calleeOf(node).endsWith('Exception'),
    skipInTests: true,
    flags: ['if (n < 0) new IllegalArgumentException("negative");'],
    allows: ['if (n < 0) throw new IllegalArgumentException("negative");'],
  },
];
