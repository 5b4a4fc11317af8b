import type { Node } from 'web-tree-sitter';
import { indexNodes } from '../../node-index.js';
import { fieldText, linesOfNode, withoutComments } from '../../nodes.js';
import { aliasOf, INSTANCE, type ParsedModule, withSteps } from '../module-facts.js';
import { bind, bindingsOf, readScopes, type Scope, scopeAt } from '../scopes.js';
import { BINDERS, bindAssignments } from './assignments.js';
import {
  decoratorsOf,
  parameterName,
  parameterNodes,
  readClass,
  readFunction,
} from './definitions.js';
import { GUARDS, readGuards } from './guards.js';
import { importedNames, isClassScope, referenceOf, stringValue } from './references.js';
import { readUses } from './uses.js';

const SCOPES = [
  'function_definition',
  'class_definition',
  'lambda',
  'list_comprehension',
  'set_comprehension',
  'dictionary_comprehension',
  'generator_expression',
];
const IMPORTS = ['import_statement', 'import_from_statement'];
const DYNAMIC_NAMES =
  /^def __getattr__\b|\bglobals\(\)|^\S.*\b(locals|vars)\(\)|\bexec\(|\bsys\.modules\b|__path__|\bglobal_enum\b/m;

export function parsePythonModule(root: Node): ParsedModule {
  const find = indexNodes(root, [...SCOPES, ...GUARDS, ...IMPORTS, ...BINDERS]);
  const { top, all } = readScopes(root, find(SCOPES));
  const guards = readGuards(find(GUARDS));
  const imports = find(IMPORTS);
  for (const scope of all) bindDefinition(scope);
  for (const { node, local, bound } of imports.flatMap(importedNames)) {
    const target = guards.isOptionalImport(node) ? undefined : bound;
    bind(scopeAt(top, node), local, node, () => aliasOf(target, linesOfNode(node)));
  }
  const patched = bindAssignments(top, find);

  const locals = bindingsOf(top);
  const stars = imports
    .filter((node) => node.lastNamedChild?.type === 'wildcard_import')
    .map((node) => ({ module: fieldText(node, 'module_name'), ...linesOfNode(node) }));
  const isOpen = locals.has('__getattr__') || DYNAMIC_NAMES.test(root.text);
  const facts = { locals, exports: locals, stars, starNames: readAll(root), isOpen, patched };
  return { facts, uses: () => readUses(top, imports, guards) };
}

function bindDefinition(scope: Scope): void {
  const { node, parent } = scope;
  if (!parent) return;
  const name = fieldText(node, 'name');
  const read = isClassScope(scope) ? readClass : readFunction;
  if (name) bind(parent, name, node, () => read(scope));

  for (const [at, parameter] of parameterNodes(node).entries()) {
    const written = parameterName(parameter);
    bind(scope, written.replace(/^\*+/, ''), parameter, () => {
      const isReceiver = at === 0 && isClassScope(parent) && /^(self|cls)$/.test(written);
      const type = written.startsWith('*') ? null : parameter.childForFieldName('type');
      const target = isReceiver
        ? receiverOf(scope, parent, written)
        : withSteps(referenceOf(type?.firstNamedChild, parent), INSTANCE);
      return aliasOf(target && { ...target, mayBeSubclass: true }, linesOfNode(parameter));
    });
  }
}

function receiverOf(method: Scope, owner: Scope, name: string) {
  if (owner.parent?.parent) return undefined;
  const isClass = name === 'cls' || decoratorsOf(method.node).includes('classmethod');
  return { steps: [fieldText(owner.node, 'name'), ...(isClass ? [] : [INSTANCE])] };
}

function readAll(root: Node) {
  if (root.text.match(/\b__all__\b/g)?.length !== 1) return undefined;
  const assignment = root.namedChildren.find(({ text }) => /^__all__\b/.test(text))?.firstChild;
  const list = assignment?.childForFieldName('right');
  if (!list || !/^(list|tuple)$/.test(list.type)) return undefined;
  const names = withoutComments(list.namedChildren).map(stringValue);
  return names.every((name) => name !== undefined) ? { names, ...linesOfNode(list) } : undefined;
}
