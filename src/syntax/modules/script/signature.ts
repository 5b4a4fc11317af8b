import type { Node } from 'web-tree-sitter';
import { fieldText, textBefore, withoutComments } from '../../nodes.js';
import type { Parameter, Signature } from '../module-facts.js';
import { keyOf } from './references.js';

/** After any of these, the code that follows may not run. */
const BRANCHES = /\b(if|for|while|switch|try|function|class)\b|=>|\?|&&|\|\||\{[^{}]*\)\s*\{/;

export function parameterNodes(definition: Node): Node[] {
  const single = definition.childForFieldName('parameter');
  const list = definition.childForFieldName('parameters')?.namedChildren ?? [];
  return single ? [single] : withoutComments(list);
}

export function signatureOf(definition: Node): Signature {
  const body = definition.childForFieldName('body');
  const all = parameterNodes(definition).filter((node) => patternOf(node).type !== 'this');
  const named = all.filter((node) => patternOf(node).type !== 'rest_pattern');
  return {
    parameters: named.map((node) => readParameter(node, body)),
    takesMorePositionals: named.length < all.length || /\barguments\b/.test(body?.text ?? ''),
    takesMoreKeywords: false,
  };
}

function patternOf(parameter: Node): Node {
  return parameter.childForFieldName('pattern') ?? parameter.childForFieldName('left') ?? parameter;
}

function readParameter(node: Node, body: Node | null): Parameter {
  const pattern = patternOf(node);
  const hasDefault = node.type === 'assignment_pattern' || node.childForFieldName('value') !== null;
  const isRequired =
    node.type === 'required_parameter' && !hasDefault && !/\bvoid$/.test(typeOf(node));
  const isName = pattern.type === 'identifier';
  const isNeeded = !hasDefault && (!isName || isReadAtOnce(pattern.text, body));
  const parts = pattern.type === 'object_pattern' ? withoutComments(pattern.namedChildren) : [];
  const keys = parts.map(keyOf);
  return {
    name: isName ? pattern.text : pattern.text.replaceAll(/\s+/g, ' '),
    isPositional: true,
    isKeyword: false,
    isRequired,
    isNeeded,
    keys: keys.length > 0 && keys.every((key) => key !== undefined) ? keys : undefined,
  };
}

/** A function type that returns `void` does not make its parameter optional. */
function typeOf(parameter: Node): string {
  const type = fieldText(parameter, 'type');
  return type.includes('=>') ? '' : type;
}

/** Plain JavaScript has no required parameters, so one counts if its first use throws on `undefined`. */
function isReadAtOnce(name: string, body: Node | null): boolean {
  const first = body
    ?.descendantsOfType(['identifier', 'shorthand_property_identifier'])
    .find(({ text }) => text === name);
  if (!body || !first || BRANCHES.test(textBefore(first, body).slice(1))) return false;
  return /^(\.|\(|\[)/.test(body.text.slice(first.endIndex - body.startIndex));
}
