import type { Node } from 'web-tree-sitter';
import { closest, contains, fieldText } from '../../../syntax/nodes.js';
import { LIKELY_BUG } from '../../rule-description.js';
import { isDeclaration, variableOf } from '../dataflow/variables.js';
import type { SyntaxRule } from '../rule.js';
import { apiOf } from './analysis/imports.js';
import {
  callReceiving,
  FUNCTIONS,
  field,
  functionAround,
  isField,
  methodCallOn,
  methodOf,
  nameOf,
  parametersOf,
  receiverOf,
  valuesOf,
  withWrappers,
} from './analysis/nodes.js';
import { initialValueOf, usesOf } from './analysis/resolve-values.js';

const LOOPS = ['for_statement', 'for_in_statement', 'while_statement'];
const CALLS_LATER =
  /^(?:set(?:Timeout|Interval|Immediate)|nextTick|queueMicrotask|requestAnimationFrame|add\w*Listener|on|once|click|then|catch|finally|push|unshift|set|add|subscribe|register\w*|schedule\w*|defer)$/;
const MUTATING_METHOD = /^(?:push|unshift|splice|pop|shift|add|set|delete)$/;
const MEANT_TO_BE_SHARED = /cache|memo|registry|store|pool|seen|state|shared|global/i;

function runsLater(closure: Node, loop: Node): boolean {
  if (
    contains(loop, closest(closure, 'await_expression', 'return_statement') ?? loop.tree.rootNode)
  ) {
    return false;
  }
  const call = callReceiving(closure);
  if (call) {
    return (
      CALLS_LATER.test(methodOf(call)) || /^err(?:or)?$/.test(nameOf(parametersOf(closure)[0]))
    );
  }
  const holder = withWrappers(closure).parent;
  if (holder?.type === 'pair') return !!holder.parent && runsLater(holder.parent, loop);
  if (holder?.type === 'jsx_expression') return true;
  const name =
    holder?.type === 'variable_declarator' &&
    closure.type !== 'identifier' &&
    field(holder, 'name');
  if (name) return usesOf(name).some((use) => runsLater(use, loop));
  return holder?.type === 'assignment_expression' && field(holder, 'left')?.type !== 'identifier';
}

/** Whether the loop assigns to a variable that outlives each iteration. */
function isSharedByIterations(name: Node, loop: Node, closure: Node): boolean {
  const variable = variableOf(name);
  if (!variable || contains(loop, variable.scope)) return false;
  const body = field(loop, 'body');
  const isCounter = fieldText(loop, 'condition').split(/\W+/).includes(name.text);
  if (variable.bindings.some((binding) => contains(closure, binding.name))) return false;
  return variable.bindings.some(
    (binding) =>
      binding.kind !== 'appended' &&
      contains(loop, binding.name) &&
      (isDeclaration(binding) || isCounter || !contains(body, binding.name)),
  );
}

function isNamedAsDefault({ text }: Node): boolean {
  return /default|initial|empty|template|^base/i.test(text);
}

/** Whether a name inside a function refers to an object that the module creates only once. */
function isSharedObject(name: Node): boolean {
  if (MEANT_TO_BE_SHARED.test(name.text) && !isNamedAsDefault(name)) return false;
  if (!functionAround(name) || variableOf(name)?.scope.type !== 'program') return false;
  return /^(?:[[{]|new (?:Map|Set)\b)/.test(initialValueOf(name)?.text ?? '');
}

/** A setter discards the merged object. Code that uses the result has mistaken it for a copy. */
function mergesIntoDefaults(call: Node): boolean {
  if (!/^(?:Object\.assign|(?:_|lodash|\$)\.(?:merge|extend|assign))$/.test(apiOf(call)))
    return false;
  const [target] = valuesOf(call);
  if (target?.type !== 'identifier' || !isNamedAsDefault(target) || !isSharedObject(target))
    return false;
  if (call.parent?.type !== 'expression_statement') return true;
  return call.parent.nextNamedSibling?.text.startsWith(`return ${target.text}`) ?? false;
}

function isMutated(use: Node): boolean {
  const isReassigned = variableOf(use)?.bindings.some(({ kind }) => kind === 'assigned');
  if (isReassigned) return false;
  const call = callReceiving(use);
  if (call) return apiOf(call) === 'Object.assign' && valuesOf(call)[0]?.id === use.id;
  let target = use;
  while (target.parent && isField(target, 'object')) {
    if (MUTATING_METHOD.test(methodOf(methodCallOn(target)))) return true;
    target = target.parent;
  }
  return (
    target.id !== use.id &&
    /assignment|update/.test(target.parent?.type ?? '') &&
    !isField(target, 'right')
  );
}

/** Detects `this.tags = tags`, where the class later mutates `this.tags`. */
function isStoredAndMutated(use: Node): boolean {
  const target = isField(use, 'right') ? fieldText(use.parent, 'left') : '';
  if (!target.startsWith('this.')) return false;
  const members = closest(use, 'class_body')?.descendantsOfType('member_expression') ?? [];
  return members.some((member) => member.text === target && isMutated(member));
}

export const SHARED_STATE_RULES: readonly SyntaxRule[] = [
  {
    ...LIKELY_BUG,
    id: 'loop-closure',
    title: 'Every callback sees the last value',
    harm: 'Declare the variable with `let` or `const` in the loop, so that each iteration has its own.',
    nodeTypes: ['arrow_function', 'function_expression'],
    check: (node) => {
      const loop = closest(node.parent, ...LOOPS, ...FUNCTIONS);
      if (!loop || !LOOPS.includes(loop.type) || !runsLater(node, loop)) return false;
      const name = node
        .descendantsOfType('identifier')
        .find((it) => isSharedByIterations(it, loop, node));
      return name && { message: `All iterations of the loop share one \`${name.text}\`.` };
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
    title: 'Every element is the same object',
    harm: 'A change to one element is visible in all of them. Use `Array.from({ length }, () => ...)`.',
    callee: /\.fill$/,
    check: (node) => {
      const [value] = valuesOf(node);
      const isObject = /^(?:[[{]|(?:new )?Array\(|new (?:Map|Set)\b)/.test(value?.text ?? '');
      const isArray = /^(?:new )?Array\b/.test(
        initialValueOf(receiverOf(node) ?? node)?.text ?? '',
      );
      return isObject && isArray && methodOf(methodCallOn(node)) !== 'map';
    },
    skipInTests: true,
    flags: ['Array(size).fill([])', 'new Array(rows).fill(new Array(columns).fill(0))'],
    allows: ['Array(size).fill(0)', 'Array(size).fill([]).map(() => [])', 'form.fill({ name })'],
  },
  {
    ...LIKELY_BUG,
    id: 'shared-default',
    title: 'A shared default is changed',
    harm: 'Later calls see the changes that this one makes. Change a copy.',
    nodeTypes: [
      'assignment_pattern',
      'object_assignment_pattern',
      'required_parameter',
      'variable_declarator',
      'call_expression',
    ],
    check: (node) => {
      if (node.type === 'call_expression') return mergesIntoDefaults(node);
      const value = field(node, 'right') ?? field(node, 'value');
      const fallback = /^(?:\|\||\?\?)$/.test(fieldText(value, 'operator'))
        ? field(value, 'right')
        : value;
      if (fallback?.type !== 'identifier') return false;
      if (node.type === 'variable_declarator' && !isNamedAsDefault(fallback)) return false;
      const name = field(node, 'left') ?? field(node, 'pattern') ?? field(node, 'name');
      if (name?.type !== 'identifier' && node.type !== 'object_assignment_pattern') return false;
      const change =
        name &&
        isSharedObject(fallback) &&
        usesOf(name).find((use) => isMutated(use) || isStoredAndMutated(use));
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
