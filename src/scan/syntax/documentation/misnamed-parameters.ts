import type { Node } from 'web-tree-sitter';
import { listSome } from '../../../core/text/format.js';
import { closest, fieldText } from '../../../syntax/nodes.js';
import { decoratorsOf } from '../python/nodes.js';
import { atDefinition, type MatchDetails, type RuleContext } from '../rule.js';
import {
  commentAbove,
  docstringOf,
  docstringParameters,
  taggedParameters,
} from './doc-comments.js';
import { jsStatementOf } from './public-api.js';

export function checkDocstring(node: Node, context: RuleContext): MatchDetails | undefined {
  const owner = fieldText(node, 'name') === '__init__' && closest(node, 'class_definition');
  const documented = docstringParameters(
    docstringOf(node) ?? (owner ? docstringOf(owner) : '') ?? '',
  );
  // Neither an overload nor a fixture has the signature that callers see.
  const hidesSignature = decoratorsOf(node).some((text) => /overload|fixture/.test(text));
  if (documented.length === 0 || hidesSignature) return undefined;
  const parameters = parametersOf(node).map(({ text }) => text);
  // Arguments passed through `*args` and `**kwargs` are documented under their own names.
  if (parameters.some((text) => /^\*+\w/.test(text))) return undefined;
  return reportUnknownNames(atDefinition(node, context), documented, parameters.map(firstWord));
}

export function checkJsDoc(node: Node, context: RuleContext): MatchDetails | undefined {
  const comment = commentAbove(jsStatementOf(node)) ?? '';
  if (!comment.startsWith('/**') || /@(?:callback|typedef|overload|event)\b/.test(comment)) {
    return undefined;
  }
  const documented = taggedParameters(comment);
  if (documented.length === 0) return undefined;
  const names = parametersOf(node).map((parameter) => {
    const pattern = parameter.childForFieldName('pattern') ?? parameter;
    return /^[\p{L}\d_$]+/u.exec(pattern.text)?.[0];
  });
  // With destructuring, a rest parameter or `arguments`, the author may choose any names.
  if (names.includes(undefined) || /\barguments\b/.test(node.text)) return undefined;
  return reportUnknownNames(atDefinition(node, context), documented, names);
}

export function checkJavadoc(node: Node, context: RuleContext): MatchDetails | undefined {
  const documented = taggedParameters(commentAbove(node) ?? '');
  const names = parametersOf(node).map(
    (parameter) => fieldText(parameter, 'name') || fieldText(parameter.lastNamedChild, 'name'),
  );
  return reportUnknownNames(atDefinition(node, context), documented, names);
}

function parametersOf(definition: Node): Node[] {
  const only = definition.childForFieldName('parameter');
  const all = only ? [only] : (definition.childForFieldName('parameters')?.namedChildren ?? []);
  return all.filter(({ type }) => !type.endsWith('comment'));
}

function firstWord(text: string): string | undefined {
  return /^[^\s:=]+/.exec(text)?.[0];
}

function reportUnknownNames(
  location: MatchDetails,
  documented: readonly string[],
  names: readonly (string | undefined)[],
): MatchDetails | undefined {
  // An underscore marks a parameter as unused, and does not rename it.
  const unknown = documented.filter((name) => !names.includes(name) && !names.includes(`_${name}`));
  if (unknown.length === 0) return undefined;
  const listed = listSome([...new Set(unknown)].map((name) => `\`${name}\``));
  return {
    ...location,
    message: `The documentation describes ${listed}, which the function does not take.`,
    measure: unknown.length,
  };
}
