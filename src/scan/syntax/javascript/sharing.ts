import type { Node } from 'web-tree-sitter';
import { closest, fieldText } from '../../../syntax/nodes.js';
import { LIKELY_BUG } from '../../rule.js';
import { declares, variableOf } from '../flow/variables.js';
import type { SyntaxRule } from '../rule.js';
import { contains } from '../surroundings.js';
import { JS } from './dialect.js';
import { apiOf } from './imports.js';
import {
  callOn,
  callTaking,
  field,
  functionAround,
  isField,
  methodOf,
  nameOf,
  parametersOf,
  receiverOf,
  valuesOf,
  wrapped,
} from './nodes.js';
import { firstValueOf, usesOf } from './values.js';

const LOOPS = ['for_statement', 'for_in_statement', 'while_statement'];
const CALLS_LATER =
  /^(?:set(?:Timeout|Interval|Immediate)|nextTick|queueMicrotask|requestAnimationFrame|add\w*Listener|on|once|click|then|catch|finally|push|unshift|set|add|subscribe|register\w*|schedule\w*|defer)$/;
const CHANGES = /^(?:push|unshift|splice|pop|shift|add|set|delete)$/;
const MEANT_TO_BE_SHARED = /cache|memo|registry|store|pool|seen|state|shared|global/i;

function runsLater(closure: Node, loop: Node): boolean {
  if (
    contains(loop, closest(closure, 'await_expression', 'return_statement') ?? loop.tree.rootNode)
  ) {
    return false;
  }
  const call = callTaking(closure);
  if (call) {
    return (
      CALLS_LATER.test(methodOf(call)) || /^err(?:or)?$/.test(nameOf(parametersOf(closure)[0]))
    );
  }
  const holder = wrapped(closure).parent;
  if (holder?.type === 'pair') return !!holder.parent && runsLater(holder.parent, loop);
  if (holder?.type === 'jsx_expression') return true;
  const name =
    holder?.type === 'variable_declarator' &&
    closure.type !== 'identifier' &&
    field(holder, 'name');
  if (name) return usesOf(name).some((use) => runsLater(use, loop));
  return holder?.type === 'assignment_expression' && field(holder, 'left')?.type !== 'identifier';
}

/** Whether the loop gives a new value to a variable that outlives each round. */
function isShared(name: Node, loop: Node, closure: Node): boolean {
  const variable = variableOf(name, JS);
  if (!variable || contains(loop, variable.scope)) return false;
  const body = field(loop, 'body');
  const isCounter = fieldText(loop, 'condition').split(/\W+/).includes(name.text);
  if (variable.bindings.some((binding) => contains(closure, binding.name))) return false;
  return variable.bindings.some(
    (binding) =>
      binding.kind !== 'appended' &&
      contains(loop, binding.name) &&
      (declares(binding) || isCounter || !contains(body, binding.name)),
  );
}

function namesDefault({ text }: Node): boolean {
  return /default|initial|empty|template|^base/i.test(text);
}

/** An object that the file makes once, mentioned within a function. */
function isSharedObject(name: Node): boolean {
  if (MEANT_TO_BE_SHARED.test(name.text) && !namesDefault(name)) return false;
  if (!functionAround(name) || variableOf(name, JS)?.scope.type !== 'program') return false;
  return /^(?:[[{]|new (?:Map|Set)\b)/.test(firstValueOf(name)?.text ?? '');
}

/** A setter drops the result; one that uses it took it for a copy. */
function mergesIntoDefaults(call: Node): boolean {
  if (!/^(?:Object\.assign|(?:_|lodash|\$)\.(?:merge|extend|assign))$/.test(apiOf(call)))
    return false;
  const [target] = valuesOf(call);
  if (target?.type !== 'identifier' || !namesDefault(target) || !isSharedObject(target))
    return false;
  if (call.parent?.type !== 'expression_statement') return true;
  return call.parent.nextNamedSibling?.text.startsWith(`return ${target.text}`) ?? false;
}

function isChanged(use: Node): boolean {
  const isReassigned = variableOf(use, JS)?.bindings.some(({ kind }) => kind === 'assigned');
  if (isReassigned) return false;
  const call = callTaking(use);
  if (call) return apiOf(call) === 'Object.assign' && valuesOf(call)[0]?.id === use.id;
  let target = use;
  while (target.parent && isField(target, 'object')) {
    if (CHANGES.test(methodOf(callOn(target)))) return true;
    target = target.parent;
  }
  return (
    target.id !== use.id &&
    /assignment|update/.test(target.parent?.type ?? '') &&
    !isField(target, 'right')
  );
}

/** `this.tags = tags`, where the class later adds to `this.tags`. */
function isKeptAndChanged(use: Node): boolean {
  const target = isField(use, 'right') ? fieldText(use.parent, 'left') : '';
  if (!target.startsWith('this.')) return false;
  const members = closest(use, 'class_body')?.descendantsOfType('member_expression') ?? [];
  return members.some((member) => member.text === target && isChanged(member));
}

export const SHARED_STATE_RULES: readonly SyntaxRule[] = [
  {
    ...LIKELY_BUG,
    id: 'loop-closure',
    title: 'Every callback sees the last value',
    harm: 'Declare it with `let` or `const` in the loop, so that each round has its own.',
    on: ['arrow_function', 'function_expression'],
    when: ({ node }) => {
      const loop = closest(node.parent, ...LOOPS, ...JS.functions);
      if (!loop || !LOOPS.includes(loop.type) || !runsLater(node, loop)) return false;
      const name = node.descendantsOfType('identifier').find((it) => isShared(it, loop, node));
      return name && { message: `All rounds of the loop share one \`${name.text}\`.` };
    },
    flags: [
      'for (var i = 0; i < 3; i++) setTimeout(() => show(i), 10)',
      'for (var key in table) { handlers[key] = function () { return table[key]; }; }',
      "for (let i = 0; i < n; i++) { var tab = tabs[i]; tab.on('click', () => open(tab)); }",
      'let i; for (i = 0; i < 3; i++) tasks.push(() => i)',
    ],
    allows: [
      'for (let i = 0; i < 3; i++) setTimeout(() => show(i), 10)',
      'for (var i = 0; i < 3; i++) (function (i) { setTimeout(() => show(i)); })(i)',
      'for (var i = 0; i < 3; i++) rows.forEach((row) => show(row[i]))',
      'let left = 0; for (const job of jobs) { left++; job.then(() => left--); }',
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'shared-fill',
    title: 'Every slot holds the same object',
    harm: 'A change to one shows in all. Use `Array.from({ length }, () => ...)`.',
    on: ['call_expression'],
    callee: /\.fill$/,
    when: ({ node }) => {
      const [value] = valuesOf(node);
      const isObject = /^(?:[[{]|(?:new )?Array\(|new (?:Map|Set)\b)/.test(value?.text ?? '');
      const isArray = /^(?:new )?Array\b/.test(firstValueOf(receiverOf(node) ?? node)?.text ?? '');
      return isObject && isArray && methodOf(callOn(node)) !== 'map';
    },
    quietInTests: true,
    flags: ['Array(size).fill([])', 'new Array(rows).fill(new Array(columns).fill(0))'],
    allows: ['Array(size).fill(0)', 'Array(size).fill([]).map(() => [])', 'form.fill({ name })'],
  },
  {
    ...LIKELY_BUG,
    id: 'shared-default',
    title: 'A shared default is changed',
    harm: 'Every later call starts from what this one left behind. Change a copy.',
    on: [
      'assignment_pattern',
      'object_assignment_pattern',
      'required_parameter',
      'variable_declarator',
      'call_expression',
    ],
    when: ({ node }) => {
      if (node.type === 'call_expression') return mergesIntoDefaults(node);
      const value = field(node, 'right') ?? field(node, 'value');
      const fallback = /^(?:\|\||\?\?)$/.test(fieldText(value, 'operator'))
        ? field(value, 'right')
        : value;
      if (fallback?.type !== 'identifier') return false;
      if (node.type === 'variable_declarator' && !namesDefault(fallback)) return false;
      const name = field(node, 'left') ?? field(node, 'pattern') ?? field(node, 'name');
      if (name?.type !== 'identifier' && node.type !== 'object_assignment_pattern') return false;
      const change =
        name &&
        isSharedObject(fallback) &&
        usesOf(name).find((use) => isChanged(use) || isKeptAndChanged(use));
      return (
        change && { at: change, message: `\`${change.text}\` can be \`${fallback.text}\` itself.` }
      );
    },
    flags: [
      'const NONE = []; class Post { constructor(tags = NONE) { this.tags = tags; } tag(it) { this.tags.push(it); } }',
      'const NONE = []; function tag(name, tags = NONE) { tags.push(name); return tags; }',
      'const DEFAULTS = { a: 1 }; function settle(given) { return Object.assign(DEFAULTS, given); }',
      'const defaults = { a: 1 }; function settle(a) { const config = defaults; config.a = a; return config; }',
    ],
    allows: [
      'function tag(name, tags = []) { tags.push(name); return tags; }',
      'const NONE = []; function tag(name, tags = NONE) { return [...tags, name]; }',
      'const DEFAULTS = { a: 1 }; function settle(given) { return Object.assign({}, DEFAULTS, given); }',
      'const defaults = { a: 1 }; function setDefaults(given) { Object.assign(defaults, given); }',
    ],
  },
];
