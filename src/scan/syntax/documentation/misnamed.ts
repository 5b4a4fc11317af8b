import type { Node } from 'web-tree-sitter';
import { listSome } from '../../../core/text/words.js';
import { closest, fieldText } from '../../../syntax/nodes.js';
import { decoratorsOf } from '../python/nodes.js';
import type { Site, Verdict } from '../rule.js';
import { atDefinition } from '../rule.js';
import { statementOfScript } from './audience.js';
import { commentAbove, docstringOf, docstringParameters, taggedParameters } from './comments.js';

export function misnamedInPython(site: Site): Verdict | undefined {
  const { node } = site;
  const owner = fieldText(node, 'name') === '__init__' && closest(node, 'class_definition');
  const documented = docstringParameters(
    docstringOf(node) ?? (owner ? docstringOf(owner) : '') ?? '',
  );
  // Neither an overload nor a fixture has the signature that callers see.
  const isStandIn = decoratorsOf(node).some((text) => /overload|fixture/.test(text));
  if (documented.length === 0 || isStandIn) return undefined;
  const parameters = parametersOf(node).map(({ text }) => text);
  // What `*args` and `**kwargs` take is described under its own names.
  if (parameters.some((text) => /^\*+\w/.test(text))) return undefined;
  return misnamed(site, documented, parameters.map(firstWord));
}

export function misnamedInScript(site: Site): Verdict | undefined {
  const { node } = site;
  const comment = commentAbove(statementOfScript(node)) ?? '';
  if (!comment.startsWith('/**') || /@(?:callback|typedef|overload|event)\b/.test(comment)) {
    return undefined;
  }
  const documented = taggedParameters(comment);
  if (documented.length === 0) return undefined;
  const names = parametersOf(node).map((parameter) => {
    const pattern = parameter.childForFieldName('pattern') ?? parameter;
    return /^[\p{L}\d_$]+/u.exec(pattern.text)?.[0];
  });
  // A pattern, a rest parameter and `arguments` leave the writer to choose names.
  if (names.includes(undefined) || /\barguments\b/.test(node.text)) return undefined;
  return misnamed(site, documented, names);
}

export function misnamedInJava(site: Site): Verdict | undefined {
  const documented = taggedParameters(commentAbove(site.node) ?? '');
  const names = parametersOf(site.node).map(
    (parameter) => fieldText(parameter, 'name') || fieldText(parameter.lastNamedChild, 'name'),
  );
  return misnamed(site, documented, names);
}

function parametersOf(definition: Node): Node[] {
  const only = definition.childForFieldName('parameter');
  const all = only ? [only] : (definition.childForFieldName('parameters')?.namedChildren ?? []);
  return all.filter(({ type }) => !type.endsWith('comment'));
}

function firstWord(text: string): string | undefined {
  return /^[^\s:=]+/.exec(text)?.[0];
}

function misnamed(
  site: Site,
  documented: readonly string[],
  names: readonly (string | undefined)[],
): Verdict | undefined {
  // An underscore marks a parameter as unused, and does not rename it.
  const unknown = documented.filter((name) => !names.includes(name) && !names.includes(`_${name}`));
  if (unknown.length === 0) return undefined;
  const listed = listSome([...new Set(unknown)].map((name) => `\`${name}\``));
  return {
    ...atDefinition(site),
    message: `The documentation describes ${listed}, which the function does not take.`,
    measure: unknown.length,
  };
}
