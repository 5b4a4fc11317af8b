import type { Node } from 'web-tree-sitter';
import { closest, contains, fieldText } from '../../../syntax/nodes.js';
import { isDeclaration, resolveAlias, variableOf } from '../dataflow/variables.js';
import { definitionFinder } from '../tree-cache.js';
import { METHODS, receiverOf } from './dialect.js';

interface JavaDeclaration {
  /** The statement, field or parameter that declares the variable. */
  readonly node: Node;
  readonly type: string;
  readonly value?: Node | null;
}

const RETURNS_STRING =
  /^(?:toString|substring|trim|strip|toLowerCase|toUpperCase|formatted|getParameter|getHeader|getString|getenv|readLine|nextLine)$/;
const RETURNS_OWN_TYPE =
  /^(?:replace\w*|concat|add|subtract|multiply|divide|setScale|(?:plus|minus)\w*)$/;
const MAX_STEPS = 8;

const findMethods = definitionFinder('method_declaration');
const findTypes = definitionFinder('class_declaration', 'record_declaration', 'enum_declaration');

/** Finds the declaration of a plain name or of `this.name`. */
export function declarationOf(use: Node | null | undefined): JavaDeclaration | undefined {
  if (use?.type === 'identifier') return declarationSeenFrom(use, use);
  if (use?.type !== 'field_access' || fieldText(use, 'object') !== 'this') return undefined;
  return declarationSeenFrom(
    use.childForFieldName('field'),
    closest(use, 'class_body', 'enum_body'),
  );
}

/** The method that a call names, if its class is in this file and has only one of that name. */
export function methodOf(call: Node, steps = MAX_STEPS): Node | undefined {
  const candidates = findMethods(fieldText(call, 'name'), call);
  if (candidates.length === 0) return undefined;
  const isOwn = /^(?:this)?$/.test(fieldText(call, 'object'));
  const owner = isOwn ? undefined : classOf(receiverOf(call), steps);
  const [only, other] = candidates.filter((method) =>
    isOwn ? contains(method.parent, call) : method.parent?.parent?.id === owner?.id,
  );
  return other ? undefined : only;
}

/** The declaration of a value's type, if it is in this file. */
export function classOf(value: Node | undefined, steps = MAX_STEPS): Node | undefined {
  return value && findTypes(typeOf(value, steps), value)[0];
}

/** Returns the receiver's type, followed by the code that created it. */
export function describeReceiver(call: Node): string {
  const receiver = receiverOf(call);
  return receiver ? `${typeOf(receiver)} ${resolveAlias(receiver).text}`.trim() : '';
}

export function methodText(node: Node): string {
  return (closest(node, ...METHODS) ?? node).text;
}

/** An expression's type without package or type arguments, or '' if this file does not show it. */
export function typeOf(node: Node | null | undefined, steps = MAX_STEPS): string {
  return fullTypeOf(node, steps)
    .replace(/<.*>/s, '')
    .replace(/^(?:[a-z]\w*\.)+/, '');
}

function declarationSeenFrom(
  name: Node | null,
  from: Node | undefined,
): JavaDeclaration | undefined {
  const { scope, bindings = [] } = (name && variableOf(name, from)) ?? {};
  const [binding] = bindings;
  const holder = binding && isDeclaration(binding) ? binding.name.parent : undefined;
  const node = holder?.type === 'variable_declarator' ? holder.parent : holder;
  if (!name || !binding || !node) return undefined;
  // Above a local variable's declaration, its name still refers to the field.
  if (node.type === 'local_variable_declaration' && name.startIndex < node.startIndex) {
    return declarationSeenFrom(name, scope?.parent ?? undefined);
  }
  const type = fieldText(node, node.type === 'instanceof_expression' ? 'right' : 'type');
  const value = binding.kind === 'declared' ? holder?.childForFieldName('value') : undefined;
  return { node, type: type + fieldText(holder, 'dimensions'), value };
}

function fullTypeOf(node: Node | null | undefined, steps: number): string {
  if (!node || steps === 0) return '';
  switch (node.type) {
    case 'string_literal':
      return 'String';
    case 'identifier':
    case 'field_access': {
      const { type = '', value } = declarationOf(node) ?? { type: fieldType(node, steps - 1) };
      return type === 'var' ? fullTypeOf(value, steps - 1) : type;
    }
    case 'parenthesized_expression':
      return fullTypeOf(node.firstNamedChild, steps - 1);
    case 'array_access':
      return /(.*)\[\]$/s.exec(fullTypeOf(node.childForFieldName('array'), steps - 1))?.[1] ?? '';
    case 'array_creation_expression':
      return `${fieldText(node, 'type')}[]`;
    case 'method_invocation':
      return resultType(node, steps - 1);
    default:
      return fieldText(node, 'type');
  }
}

/** The type of `other.name` or a record's `other.name()`, if this file has the class of `other`. */
function fieldType(access: Node, steps: number): string {
  const body = classOf(receiverOf(access), steps)?.childForFieldName('body');
  const name = access.childForFieldName('field') ?? access.childForFieldName('name');
  const declaration = body ? declarationSeenFrom(name, body) : undefined;
  return declaration && contains(body?.parent, declaration.node) ? declaration.type : '';
}

function resultType(call: Node, steps: number): string {
  const name = fieldText(call, 'name');
  if (RETURNS_STRING.test(name) && fieldText(call, 'object') !== 'Character') return 'String';
  if (/^(?:getBytes|digest|toByteArray|doFinal)$/.test(name)) return 'byte[]';
  const owner = fieldText(call, 'object');
  if (/^[A-Z][a-z]\w*$/.test(owner) && /^(?:of|valueOf|now|parse)$/.test(name)) return owner;
  if (name === 'get') {
    const collection = fullTypeOf(receiverOf(call), steps);
    return /^\w*(?:List<|Map<\w+,)\s*(.+)>$/s.exec(collection)?.[1] ?? '';
  }
  const receiver = RETURNS_OWN_TYPE.test(name) ? fullTypeOf(receiverOf(call), steps) : '';
  if (/^(?:String|Big\w+|Local\w+)$/.test(receiver)) return receiver;
  return fieldText(methodOf(call, steps), 'type') || fieldType(call, steps);
}
