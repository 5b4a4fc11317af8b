import type { Node } from 'web-tree-sitter';
import { calleeOf, closest, contains, fieldText, textAfter } from '../../../syntax/nodes.js';
import { LIKELY_BUG } from '../../rule-description.js';
import type { MatchDetails, SyntaxRule } from '../rule.js';
import { declarationOf, typeOf, underlyingTypeOf } from './declarations.js';
import { valuesIn } from './dialect.js';

const RUNS_LATER = /^append$|\.(?:Go|AfterFunc|Cleanup|Submit|HandleFunc|AddFunc)$/;
const AWAITS = /\.Wait\(\)|^\s*<-/m;

function declaringLoopOf(variable: Node): Node | undefined {
  const header = declarationOf(variable)?.node;
  if (header?.type !== 'range_clause' && header?.parent?.type !== 'for_clause') return undefined;
  return closest(header, 'for_statement');
}

/** Whether a closure or a pointer is kept beyond the statement that creates it. */
function outlivesStatement(value: Node): boolean {
  const { parent } = value;
  const holder = parent?.parent;
  if (!parent || !holder) return false;
  if (parent.type === 'call_expression') return /^(?:go|defer)_statement$/.test(holder.type);
  if (parent.type === 'argument_list') {
    const callee = calleeOf(holder);
    return (
      RUNS_LATER.test(callee) || (callee.endsWith('.Run') && /\.Parallel\(\)/.test(value.text))
    );
  }
  if (holder.type === 'keyed_element' && holder.parent?.parent)
    return outlivesStatement(holder.parent.parent);
  return holder.type === 'assignment_statement' && fieldText(holder, 'left').endsWith(']');
}

function findCapture(node: Node): MatchDetails | undefined {
  if (node.type === 'unary_expression' && !/^&\w+(?:\.\w+)*$/.test(node.text)) return undefined;
  if (!outlivesStatement(node)) return undefined;
  const variable = node.descendantsOfType('identifier').find((name) => {
    const loop = declaringLoopOf(name);
    if (!loop || contains(node, loop) || AWAITS.test(textAfter(node, loop))) return false;
    if (/^\s*(?:break|return)\b/.test(textAfter(node, loop).replace(/^[()]*/, ''))) return false;
    return node.type === 'func_literal' || node.text === `&${name.text}` || isStruct(name);
  });
  return variable && { message: `All iterations of the loop share one \`${variable.text}\`.` };
}

/** A named type from another file is assumed to be a struct, since its fields are used. */
function isStruct(variable: Node): boolean {
  const type = typeOf(variable);
  return underlyingTypeOf(type, variable)?.startsWith('struct') ?? /^[\w.]+$/.test(type);
}

/** A change to the copy is not lost if the copy is passed on or stored afterwards. */
function writesToCopy(node: Node): boolean {
  const target = valuesIn(node, 'left')[0] ?? node.firstNamedChild;
  const copy =
    target?.type === 'selector_expression' ? target.childForFieldName('operand') : target;
  if (!copy || !target || declarationOf(copy)?.node.type !== 'range_clause') return false;
  if (copy.text === '_') return false;
  const loop = declaringLoopOf(copy);
  const isValue = target === copy || isStruct(copy);
  if (!loop || !isValue || closest(node, 'for_statement')?.id !== loop.id) return false;
  return !loop
    .descendantsOfType('identifier', node.endPosition)
    .filter(({ text, startIndex }) => text === copy.text && startIndex >= node.endIndex)
    .some((use) => target === copy || mayRead(use, target.text));
}

function mayRead({ parent }: Node, field: string): boolean {
  if (parent?.type !== 'selector_expression') return true;
  return parent.text === field || parent.parent?.type === 'call_expression';
}

export const LOOP_VARIABLE_RULES: readonly SyntaxRule[] = [
  {
    ...LIKELY_BUG,
    id: 'loop-closure',
    title: 'Loop variable is captured and used later',
    harm: 'Before Go 1.22, a closure or pointer sees the value of a later iteration. Copy it inside the loop, or pass it as an argument.',
    nodeTypes: ['func_literal', 'unary_expression'],
    check: findCapture,
    flags: [
      'for _, job := range jobs { go func() { run(job) }() }',
      'for i := 0; i < 3; i++ { defer func() { log.Print(i) }() }',
      'for _, job := range jobs { group.Go(func() error { return run(job) }) }',
      'for _, job := range jobs { go func() { job := job; run(job) }() }',
      'for _, job := range jobs { all = append(all, &job) }',
      'for _, job := range jobs { byID[job.ID] = &job }',
    ],
    allows: [
      'for _, job := range jobs { go func(job Job) { run(job) }(job) }',
      'for _, job := range jobs { job := job; go func() { run(job) }() }',
      'for _, job := range jobs { func() { run(job) }() }',
      'for i := range jobs { all = append(all, &jobs[i]) }',
      'go func() { for _, job := range jobs { run(job) } }()',
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'write-to-range-copy',
    title: 'A change to a range variable is lost',
    harm: 'The variable is a copy of the element, and nothing reads it afterwards. Assign through the index.',
    nodeTypes: ['assignment_statement', 'inc_statement', 'dec_statement'],
    check: writesToCopy,
    flags: [
      'type Job struct { Done bool }\nfunc end(jobs []Job) { for _, j := range jobs { j.Done = true } }',
      'for _, price := range prices { price *= 2 }',
    ],
    allows: [
      'type Job struct { Done bool }\nfunc end(jobs []*Job) { for _, j := range jobs { j.Done = true } }',
      'type Job struct { Done bool }\nfunc end(jobs []Job) { for i, j := range jobs { j.Done = true; jobs[i] = j } }',
      'for _, price := range prices { price *= 2; sum += price }',
      'for _, job := range jobs { _ = run(job) }',
    ],
  },
];
