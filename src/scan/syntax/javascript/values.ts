import type { Node } from 'web-tree-sitter';
import { groupBy } from '../../../core/groups.js';
import { perTree } from '../cache.js';
import { originOf } from '../flow/origin.js';
import { type Text, textOf } from '../flow/text.js';
import { resolve, variableOf } from '../flow/variables.js';
import { JS } from './dialect.js';
import { apiOf } from './imports.js';
import { functionCalledBy, isFunction, resultsOf, stringOf, valuesOf } from './nodes.js';

const PASSES_ON =
  /marked|markdown|makeHtml|decode|JSON\.(?:parse|stringify)|(?:^|\.)(?:get|getItem|prompt|header|param|String|join|trim|slice|split|substr\w*|to\w+Case|toString|replace\w*|val)$/;

const namesIn = perTree((root) =>
  groupBy(
    root.descendantsOfType(['identifier', 'shorthand_property_identifier']),
    ({ text }) => text,
  ),
);

/** What the node stands for, through names that get one value only. */
export function valueBehind(node: Node | null | undefined): Node | undefined {
  return node ? resolve(node, JS) : undefined;
}

/** What a name was declared with, whatever became of it later. */
export function firstValueOf(node: Node): Node | undefined {
  if (node.type !== 'identifier') return node;
  const binding = variableOf(node, JS)?.bindings[0];
  const isWhole = binding?.kind === 'declared' && binding.field === undefined;
  return (isWhole && binding.value) || undefined;
}

export function declaredTypeOf(node: Node): string {
  return (node.type === 'identifier' && variableOf(node, JS)?.bindings[0]?.type) || '';
}

export function stringBehind(node: Node | undefined): string {
  return stringOf(valueBehind(node)) ?? '';
}

/** The later mentions of a declared name. */
export function usesOf(name: Node): Node[] {
  const scope = variableOf(name, JS)?.scope;
  if (!scope) return [];
  const [start, end] = [name.startIndex, scope.endIndex];
  return (namesIn(name).get(name.text) ?? []).filter(
    (use) =>
      use.startIndex > start && use.startIndex < end && variableOf(use, JS)?.scope.id === scope.id,
  );
}

/** Like `textOf`, but it also looks into a function of this file that makes the text. */
export function textBehind(node: Node | undefined): Text {
  const call = valueBehind(node);
  const maker = call?.type === 'call_expression' ? valueBehind(functionCalledBy(call)) : undefined;
  if (!maker || !isFunction(maker)) return textOf(node, JS);
  const text = textOf(resultsOf(maker).at(-1), JS);
  const isFixed = valuesOf(call).every((value) => originOf(value, JS) === 'constant');
  if (isFixed && text.origin !== 'user') return { ...text, holes: [], origin: 'constant' };
  return text.wording.length > text.holes.length || text.origin === 'constant'
    ? text
    : textOf(node, JS);
}

/** A function that we know nothing of may well escape what it returns. */
export function isMadeByFunction(node: Node): boolean {
  const call = valueBehind(node);
  return call?.type === 'call_expression' && !PASSES_ON.test(apiOf(call));
}
