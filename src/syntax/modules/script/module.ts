import type { Node } from 'web-tree-sitter';
import { indexNodes, type NodeFinder } from '../../node-index.js';
import { fieldText, linesOfNode, withoutComments } from '../../nodes.js';
import {
  aliasOf,
  type Binding,
  INSTANCE,
  type ParsedModule,
  type Reference,
  withSteps,
} from '../module-facts.js';
import { bind, bindingsOf, readScopes, type Scope, scopeAt, scopesUpFrom } from '../scopes.js';
import { readDefinition, readVariable } from './definitions.js';
import { readExports } from './exports.js';
import { CLASSES, FUNCTIONS, importedNames, keyOf, referenceOf } from './references.js';
import { parameterNodes } from './signature.js';
import { readUses } from './uses.js';

const NAMESPACES = ['internal_module', 'module'];
const BLOCKS = [
  'statement_block',
  'for_statement',
  'for_in_statement',
  'catch_clause',
  'switch_body',
];
const SCOPES = [...FUNCTIONS, ...CLASSES, ...NAMESPACES, ...BLOCKS];
const TYPES = [
  'interface_declaration',
  'type_alias_declaration',
  'enum_declaration',
  'function_signature',
];
const IMPORTS = ['import_statement'];
const VARIABLES = ['lexical_declaration', 'variable_declaration'];
const ASSIGNMENTS = ['assignment_expression', 'augmented_assignment_expression'];
const BOUND_NAMES = ['identifier', 'shorthand_property_identifier_pattern'];

export function parseScriptModule(root: Node): ParsedModule {
  const find = indexNodes(root, [...SCOPES, ...TYPES, ...IMPORTS, ...VARIABLES, ...ASSIGNMENTS]);
  const { top, all } = readScopes(root, find(SCOPES));
  for (const scope of all.filter(({ node }) => node.type !== 'statement_block')) {
    bindOwnName(scope);
    bindParameters(scope);
  }
  bindDeclarations(top, find);
  const patched = new Set(find(ASSIGNMENTS).flatMap((node) => bindAssigned(node, top)));

  const locals = bindingsOf(top);
  const { text } = root;
  for (const [name, binding] of locals) {
    if (isExtended(name, binding, text)) locals.set(name, { ...binding, isOpen: true });
  }
  return { facts: { locals, patched, ...readExports(top) }, uses: () => readUses(top) };
}

function bindDeclarations(top: Scope, find: NodeFinder): void {
  for (const node of find(TYPES)) {
    const scope = scopeAt(top, node);
    bind(scope, fieldText(node, 'name'), node, () => readDefinition(node, scope));
  }
  const imports = find(IMPORTS).flatMap(importedNames);
  for (const { node, local, target } of imports) {
    bind(scopeAt(top, node), local, node, () => aliasOf(target, linesOfNode(node)));
  }
  for (const node of find(VARIABLES)) {
    const scope = scopeAt(top, node);
    const owner = node.type === 'variable_declaration' ? functionAround(scope) : scope;
    for (const each of withoutComments(node.namedChildren)) bindVariable(each, owner, scope);
  }
}

/** A variable that is assigned again may hold anything. Returns a property that is set on another object. */
function bindAssigned(assignment: Node, top: Scope): string[] {
  const left = assignment.childForFieldName('left');
  if (left?.type === 'member_expression') {
    const isOwn = /^(this|(module\.)?exports)$/.test(fieldText(left, 'object'));
    return isOwn ? [] : [fieldText(left, 'property')];
  }
  const visible = scopesUpFrom(scopeAt(top, assignment));
  for (const name of left?.type === 'subscript_expression' ? [] : namesIn(left)) {
    bind(visible.find(({ binders }) => binders.has(name)) ?? top, name, assignment);
  }
  return [];
}

function functionAround(scope: Scope): Scope {
  return scopesUpFrom(scope).find(({ node }) => !BLOCKS.includes(node.type)) ?? scope;
}

function namesIn(pattern: Node | null): string[] {
  return pattern?.descendantsOfType(BOUND_NAMES).map(({ text }) => text) ?? [];
}

function bindOwnName(scope: Scope): void {
  const { node, parent } = scope;
  const [name] = node.type === 'method_definition' ? [] : fieldText(node, 'name').split('.');
  if (!parent || !name) return;
  // `module.exports = class Cart {}` has no other name by which `this` could be followed.
  const isExported = node.type === 'class' && node.parent?.type === 'assignment_expression';
  const isExpression = /^(class|function_expression|generator_function)$/.test(node.type);
  if (isExpression && !isExported) bind(scope, name, node);
  else bind(functionAround(parent), name, node, () => readDefinition(node, parent));
}

/** Also binds the variables of a loop, and the error of a `catch`. */
function bindParameters(scope: Scope): void {
  const { node } = scope;
  for (const variable of namesIn(node.childForFieldName('left'))) bind(scope, variable, node);
  for (const parameter of parameterNodes(node)) {
    const pattern = parameter.childForFieldName('pattern') ?? parameter;
    const type = pattern.type === 'identifier' ? parameter.childForFieldName('type') : null;
    for (const variable of namesIn(pattern)) {
      bind(scope, variable, parameter, () => {
        const target = withSteps(referenceOf(type?.firstNamedChild, scope), INSTANCE);
        return aliasOf(target && { ...target, mayBeSubclass: true }, linesOfNode(parameter));
      });
    }
  }
}

function bindVariable(declarator: Node, owner: Scope, scope: Scope): void {
  const pattern = declarator.childForFieldName('name');
  if (pattern?.type === 'identifier') {
    bind(owner, pattern.text, declarator, () => readVariable(declarator, scope));
    return;
  }
  for (const part of pattern?.namedChildren ?? []) {
    const variable = part.childForFieldName('value') ?? part;
    const key =
      pattern?.type === 'object_pattern' && BOUND_NAMES.includes(variable.type) && keyOf(part);
    const target = (): Reference | undefined =>
      key ? withSteps(referenceOf(declarator.childForFieldName('value'), scope), key) : undefined;
    for (const name of namesIn(variable.childForFieldName('left') ?? variable)) {
      bind(owner, name, part, () => aliasOf(target(), linesOfNode(part)));
    }
  }
}

/** Whether the file hands an object or a class to code that may add members to it. */
function isExtended(name: string, { kind }: Binding, text: string): boolean {
  if (kind !== 'class' && kind !== 'object') return false;
  const word = name.replaceAll('$', '\\$&');
  return new RegExp(`\\(\\s*${word}\\s*[,)]|\\b${word}(\\[|\\.prototype\\b)`).test(text);
}
