import type { Node } from 'web-tree-sitter';
import { groupBy } from '../../../../core/group-by.js';
import { type StringTemplate, templateOf } from '../../dataflow/string-template.js';
import { originOf } from '../../dataflow/value-origin.js';
import { resolveAlias, variableOf } from '../../dataflow/variables.js';
import { perTree } from '../../tree-cache.js';
import { apiOf } from './imports.js';
import { functionCalledBy, isFunction, returnsOf, stringOf, valuesOf } from './nodes.js';

const NON_ESCAPING_CALL =
  /marked|markdown|makeHtml|decode|JSON\.(?:parse|stringify)|(?:^|\.)(?:get|getItem|prompt|header|param|String|join|trim|slice|split|substr\w*|to\w+Case|toString|replace\w*|val)$/;

const namesIn = perTree((root) =>
  groupBy(
    root.descendantsOfType(['identifier', 'shorthand_property_identifier']),
    ({ text }) => text,
  ),
);

/** Follows variables that are assigned only once, to the value itself. */
export function resolveValue(node: Node | null | undefined): Node | undefined {
  return node ? resolveAlias(node) : undefined;
}

/** A variable's initializer, even if the variable is reassigned later. */
export function initialValueOf(node: Node): Node | undefined {
  if (node.type !== 'identifier') return node;
  const binding = variableOf(node)?.bindings[0];
  const isWhole = binding?.kind === 'declared' && binding.field === undefined;
  return (isWhole && binding.value) || undefined;
}

export function declaredTypeOf(node: Node): string {
  return (node.type === 'identifier' && variableOf(node)?.bindings[0]?.type) || '';
}

export function resolveString(node: Node | undefined): string {
  return stringOf(resolveValue(node)) ?? '';
}

/** The uses of a variable after its declaration. */
export function usesOf(name: Node): Node[] {
  const scope = variableOf(name)?.scope;
  if (!scope) return [];
  const [start, end] = [name.startIndex, scope.endIndex];
  return (namesIn(name).get(name.text) ?? []).filter(
    (use) =>
      use.startIndex > start && use.startIndex < end && variableOf(use)?.scope.id === scope.id,
  );
}

/** Like `templateOf`, but also looks inside a function of this file that builds the string. */
export function resolveTemplate(node: Node | undefined): StringTemplate {
  const call = resolveValue(node);
  const builder =
    call?.type === 'call_expression' ? resolveValue(functionCalledBy(call)) : undefined;
  if (!builder || !isFunction(builder)) return templateOf(node);
  const text = templateOf(returnsOf(builder).at(-1));
  const isFixed = valuesOf(call).every((value) => originOf(value) === 'constant');
  if (isFixed && text.origin !== 'user') return { ...text, holes: [], origin: 'constant' };
  return text.literalText.length > text.holes.length || text.origin === 'constant'
    ? text
    : templateOf(node);
}

/** Whether the value comes from an unknown function, which may have escaped it. */
export function isFromUnknownCall(node: Node): boolean {
  const call = resolveValue(node);
  return call?.type === 'call_expression' && !NON_ESCAPING_CALL.test(apiOf(call));
}
