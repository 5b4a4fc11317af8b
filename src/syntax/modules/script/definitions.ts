import type { Node } from 'web-tree-sitter';
import { fieldText, linesOfNode, textBefore, withoutComments } from '../../nodes.js';
import { aliasOf, type Binding } from '../module-facts.js';
import { compactCode, eitherOf, type Scope } from '../scopes.js';
import { baseClassOf, CLASSES, FUNCTIONS, keyOf, referenceOf } from './references.js';
import { parameterNodes, signatureOf } from './signature.js';

const SIGNATURES = ['function_signature', 'method_signature', 'abstract_method_signature'];
const FIELD_PARAMETER = /^(@.*\s)?(public|private|protected|readonly)\s/s;
const ASSIGNED_TO_THIS = /\bthis\.([\w$]+)\s*(?:\?\?|\|\|)?=(?!=)(?!\s*this\.\1\.bind\b)/g;
const DYNAMIC_MEMBERS =
  /\bObject\.\w+\(\s*this\b|\bthis\[[^\]]*\]\s*=|\bnew Proxy\b|=\s*this\s*[;\n]/;

/** What a declaration or an expression defines. */
export function readDefinition(node: Node, scope: Scope): Binding {
  const lines = linesOfNode(node);
  if (FUNCTIONS.includes(node.type) || SIGNATURES.includes(node.type)) return readFunction(node);
  if (CLASSES.includes(node.type)) return readClass(node, scope);
  if (node.type === 'object') return { kind: 'object', ...lines, ...readMembers(node, scope) };
  if (/^(interface|type_alias|enum)_declaration$/.test(node.type)) return readType(node, scope);
  return aliasOf(referenceOf(node, scope), lines);
}

/** A variable, a field or a property. With a declared type, its value says nothing certain. */
export function readVariable(node: Node, scope: Scope): Binding {
  const [value, type] = [node.childForFieldName('value'), fieldText(node, 'type')];
  if (value && !type) return { ...readDefinition(value, scope), ...linesOfNode(node) };
  return { kind: 'value', ...linesOfNode(node), declaration: compactCode(type) };
}

function readFunction(node: Node): Binding {
  const body = node.childForFieldName('body');
  const isAccessor = node.children.some(({ type }) => type === 'get' || type === 'set');
  const isDecorated = isDecorator(node.firstChild) || isDecorator(node.previousNamedSibling);
  const header = body ? textBefore(body, node) : node.text;
  return {
    kind: isAccessor ? 'value' : 'function',
    ...linesOfNode(node),
    signature: isAccessor || isDecorated ? undefined : signatureOf(node),
    declaration: compactCode(header.slice(Math.max(0, header.search(/[<(]/)))).replace(/=>$/, ''),
  };
}

function isDecorator(node: Node | null | undefined): boolean {
  return node?.type === 'decorator';
}

function readClass(node: Node, scope: Scope): Binding {
  const lines = linesOfNode(node);
  const { members, isOpen } = readMembers(node.childForFieldName('body') ?? node, scope);
  for (const [, name = ''] of node.text.matchAll(ASSIGNED_TO_THIS)) {
    const declared = members.get(name);
    const assigned: Binding = { kind: 'value', ...lines, isPrivate: !declared };
    members.set(name, declared ? eitherOf(declared, assigned) : assigned);
  }
  const written = baseClassOf(node);
  const base = referenceOf(written, scope);
  const isDynamic =
    isDecorator(node.firstChild) ||
    isDecorator(node.parent?.firstChild) ||
    DYNAMIC_MEMBERS.test(node.text) ||
    (written !== undefined && !base);
  return { kind: 'class', ...lines, members, bases: base && [base], isOpen: isOpen || isDynamic };
}

function readType(node: Node, scope: Scope): Binding {
  const body = node.childForFieldName('body') ?? node.childForFieldName('value') ?? node;
  const hasMembers = /^(interface_body|object_type|enum_body)$/.test(body.type);
  const text = hasMembers ? textBefore(body, node) : node.text;
  const name = node.childForFieldName('name') ?? node;
  return {
    kind: 'type',
    ...linesOfNode(node),
    declaration: compactCode(text.slice(name.endIndex - node.startIndex)).replace(/^=/, ''),
    ...(hasMembers && readMembers(body, scope)),
    ...(hasMembers && /\bextends\b/.test(text) && { isOpen: true }),
  };
}

function readMembers(body: Node, scope: Scope) {
  const members = new Map<string, Binding>();
  let isOpen = false;
  function add(name: string, node: Node, binding: Binding): void {
    const modifiers = node.children.filter(({ type }) => type === 'accessibility_modifier');
    const isPrivate = name.startsWith('#') || modifiers.some(({ text }) => text === 'private');
    const isRequired =
      node.type.endsWith('_signature') && !node.children.some(({ type }) => type === '?');
    const [known, member] = [members.get(name), { ...binding, isPrivate, isRequired }];
    members.set(name, known ? eitherOf(known, member) : member);
  }

  for (const node of withoutComments(body.namedChildren).filter((each) => !isDecorator(each))) {
    const name = keyOf(node);
    if (name === undefined) {
      isOpen ||= !/^(\w+\s+)*\*?\[Symbol\./.test(node.text);
      continue;
    }
    add(name, node, readMember(node, body, scope));
    const parameters = name === 'constructor' ? parameterNodes(node) : [];
    for (const field of parameters.filter(({ text }) => FIELD_PARAMETER.test(text))) {
      add(fieldText(field, 'pattern'), field, { kind: 'value', ...linesOfNode(field) });
    }
  }
  return { members, isOpen };
}

function readMember(node: Node, body: Node, scope: Scope): Binding {
  const isVariable = /^pair$|field_definition$|^property_signature$/.test(node.type);
  const binding = isVariable ? readVariable(node, scope) : readDefinition(node, scope);
  // In a class, a field's value is worked out for each instance, where `this` means that instance.
  const isOpaque = body.type !== 'object' && /^(alias|object)$/.test(binding.kind);
  return isOpaque ? { kind: 'value', ...linesOfNode(node) } : binding;
}
