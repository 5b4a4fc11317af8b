import type { Node } from 'web-tree-sitter';
import { fieldText, linesOfNode } from '../../nodes.js';
import { aliasOf, type Binding, type StarImport } from '../module-facts.js';
import type { Scope } from '../scopes.js';
import { type Exports, readCommonJs } from './common-js.js';
import { readDefinition } from './definitions.js';
import { keyOf, stringValue } from './references.js';

export function readExports(top: Scope): Exports {
  const statements = top.node.namedChildren.filter(({ type }) => type === 'export_statement');
  if (statements.length === 0) return readCommonJs(top);

  const exports = new Map<string, Binding>();
  const stars: StarImport[] = [];
  let whole: Binding | undefined;
  for (const statement of statements) {
    const module = stringValue(statement.childForFieldName('source'));
    const has = (keyword: string) => statement.children.some(({ type }) => type === keyword);
    if (module && has('*')) stars.push({ module, ...linesOfNode(statement) });
    else if (has('=')) whole = readDefinition(statement.firstNamedChild ?? statement, top);
    else if (has('default')) exports.set('default', readDefault(statement, top));
    else for (const [name, binding] of namedExports(statement, module)) exports.set(name, binding);
  }
  // A file may mix both systems, and then only its bundler knows what it offers.
  const isOpen = /^\s*(module\.)?exports\b|^export import\b/m.test(top.node.text);
  return { exports, stars, whole, isCommonJs: whole !== undefined, isOpen };
}

function readDefault(statement: Node, top: Scope): Binding {
  const name = fieldText(statement.childForFieldName('declaration'), 'name');
  if (name) return aliasOf({ steps: [name] }, linesOfNode(statement));
  return readDefinition(statement.childForFieldName('value') ?? statement, top);
}

function namedExports(statement: Node, module: string | undefined): [string, Binding][] {
  const declaration = statement.childForFieldName('declaration');
  if (declaration) {
    return declaredNames(declaration).map((node) => {
      const [name = ''] = node.text.split('.');
      return [name, aliasOf({ steps: [name] }, linesOfNode(node))];
    });
  }
  return statement.descendantsOfType(['export_specifier', 'namespace_export']).map((node) => {
    const steps = node.type === 'export_specifier' ? [keyOf(node) ?? 'default'] : [];
    const name = node.lastChild ?? node;
    return [stringValue(name) ?? name.text, aliasOf({ module, steps }, linesOfNode(node))];
  });
}

function declaredNames(declaration: Node): Node[] {
  const name = declaration.childForFieldName('name');
  if (!name) return declaration.namedChildren.flatMap(declaredNames);
  if (!name.type.endsWith('_pattern')) return [name];
  return name.descendantsOfType(['identifier', 'shorthand_property_identifier_pattern']);
}
