import type { Node } from 'web-tree-sitter';
import { argumentsOf, fieldText } from '../../../syntax/nodes.js';
import type { StringTemplate } from './string-template.js';
import { originOf, worstOrigin } from './value-origin.js';
import { variableOf } from './variables.js';

/** Removes the holes that language-specific knowledge shows to be harmless. */
export function withoutHoles(
  text: StringTemplate,
  isHarmless: (hole: Node) => boolean,
): StringTemplate {
  const holes = text.holes.filter(({ node, origin }) => origin === 'constant' || !isHarmless(node));
  return { ...text, holes, origin: worstOrigin(holes.map(({ origin }) => origin)) };
}

/** Whether the name is a parameter of a private function that is only called with constants. */
export function isAlwaysPassedConstant(
  name: Node,
  isPrivate: (definition: Node) => boolean,
): boolean {
  const { scope, bindings = [] } = variableOf(name) ?? {};
  if (!scope || bindings.length !== 1 || !isPrivate(scope)) return false;
  const position = (scope.childForFieldName('parameters')?.namedChildren ?? [])
    .flatMap((parameter) => parameter.childrenForFieldName('name'))
    .findIndex(({ text }) => text === name.text);
  if (position < 0) return false;
  const calls = callsOf(scope);
  return (
    calls.length > 0 && calls.every((call) => originOf(argumentsOf(call)[position]) === 'constant')
  );
}

function callsOf(definition: Node): Node[] {
  const name = fieldText(definition, 'name');
  return definition.tree.rootNode
    .descendantsOfType(['call_expression', 'method_invocation'])
    .filter((call) => {
      const callee = fieldText(call, 'name') || fieldText(call, 'function');
      return callee === name || callee.endsWith(`.${name}`);
    });
}
