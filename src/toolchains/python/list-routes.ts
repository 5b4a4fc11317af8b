// Reads routes as Flask, FastAPI and Django write them.
import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../../core/text/source.js';
import { languageOf } from '../../syntax/languages.js';
import { argumentsOf, calleeOf, fieldText, linesOfNode } from '../../syntax/nodes.js';
import { readTree } from '../../syntax/parser.js';
import type { DeclaredRoute } from '../toolchain.js';

const MAY_ROUTE = /^\s*@[\w.]+\.(get|post|put|patch|delete|\w*route)\(|\burlpatterns\b/m;
const DECORATOR = /\.(get|post|put|patch|delete|(?:api_)?route)$/;
const URL_PATTERN = /^(re_)?path$|^url$|router\.register$/;

export async function listRoutes({ path, text }: SourceFile): Promise<DeclaredRoute[]> {
  const language = languageOf(path);
  if (!language || !MAY_ROUTE.test(text)) return [];
  return readTree(text, language, (root) => root.descendantsOfType('call').flatMap(routesOf));
}

function routesOf(call: Node): DeclaredRoute[] {
  const [first, ...others] = argumentsOf(call);
  if (first?.type !== 'string') return [];
  const path = first.text.replace(/^\w?(["']+)(.*)\1$/s, '$2');
  const callee = calleeOf(call);
  if (URL_PATTERN.test(callee) && others.length > 0) {
    return [{ name: `/${path.replaceAll(/^\^|\$$/g, '')}`, lines: linesOfNode(call) }];
  }

  const verb = call.parent?.type === 'decorator' && DECORATOR.exec(callee)?.[1];
  // `mock.patch` is a decorator too, and takes a dotted name.
  if (!verb || !/^(\/|$)/.test(path)) return [];
  const listed = others.find((it) => fieldText(it, 'name') === 'methods');
  const methods = verb.endsWith('route') ? fieldText(listed, 'value').match(/\w+/g) : [verb];
  const name = `${(methods ?? ['GET']).join(', ').toUpperCase()} ${path || '/'}`;
  return [{ name, lines: linesOfNode(call.parent?.parent ?? call) }];
}
