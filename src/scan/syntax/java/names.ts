import type { Node } from 'web-tree-sitter';
import { closest, fieldText } from '../../../syntax/nodes.js';
import { definitionFinder } from '../cache.js';
import { declares, resolve, variableOf } from '../flow/variables.js';
import { contains } from '../surroundings.js';
import { JAVA_DIALECT, METHODS, receiverOf } from './dialect.js';

export interface Declaration {
  /** The statement, field or parameter that declares the variable. */
  readonly node: Node;
  readonly type: string;
  readonly value?: Node | null;
}

const GIVES_STRING =
  /^(?:toString|substring|trim|strip|toLowerCase|toUpperCase|formatted|getParameter|getHeader|getString|getenv|readLine|nextLine)$/;
const KEEPS_TYPE =
  /^(?:replace\w*|concat|add|subtract|multiply|divide|setScale|(?:plus|minus)\w*)$/;
const MOST_STEPS = 8;

const findMethods = definitionFinder('method_declaration');
const findTypes = definitionFinder('class_declaration', 'record_declaration', 'enum_declaration');

/** Of a plain name, or of `this.name`. */
export function declarationOf(use: Node | null | undefined): Declaration | undefined {
  if (use?.type === 'identifier') return declarationSeenFrom(use, use);
  if (use?.type !== 'field_access' || fieldText(use, 'object') !== 'this') return undefined;
  return declarationSeenFrom(
    use.childForFieldName('field'),
    closest(use, 'class_body', 'enum_body'),
  );
}

/** The method that a call names, if its class is in this file and has only one of that name. */
export function methodOf(call: Node, steps = MOST_STEPS): Node | undefined {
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
export function classOf(value: Node | undefined, steps = MOST_STEPS): Node | undefined {
  return value && findTypes(typeOf(value, steps), value)[0];
}

/** The receiver's type, and the code that made it. */
export function describeReceiver(call: Node): string {
  const receiver = receiverOf(call);
  return receiver ? `${typeOf(receiver)} ${resolve(receiver, JAVA_DIALECT).text}`.trim() : '';
}

/** The code of the innermost method around the node. */
export function methodText(node: Node): string {
  return (closest(node, ...METHODS) ?? node).text;
}

/** The type of an expression, without package or type arguments. Empty if this file does not tell. */
export function typeOf(node: Node | null | undefined, steps = MOST_STEPS): string {
  return writtenType(node, steps)
    .replace(/<.*>/s, '')
    .replace(/^(?:[a-z]\w*\.)+/, '');
}

function declarationSeenFrom(name: Node | null, from: Node | undefined): Declaration | undefined {
  const { scope, bindings = [] } = (name && variableOf(name, JAVA_DIALECT, from)) ?? {};
  const [binding] = bindings;
  const holder = binding && declares(binding) ? binding.name.parent : undefined;
  const node = holder?.type === 'variable_declarator' ? holder.parent : holder;
  if (!name || !binding || !node) return undefined;
  // Further up, the name of a local variable still means the field.
  if (node.type === 'local_variable_declaration' && name.startIndex < node.startIndex) {
    return declarationSeenFrom(name, scope?.parent ?? undefined);
  }
  const type = fieldText(node, node.type === 'instanceof_expression' ? 'right' : 'type');
  const value = binding.kind === 'declared' ? holder?.childForFieldName('value') : undefined;
  return { node, type: type + fieldText(holder, 'dimensions'), value };
}

function writtenType(node: Node | null | undefined, steps: number): string {
  if (!node || steps === 0) return '';
  switch (node.type) {
    case 'string_literal':
      return 'String';
    case 'identifier':
    case 'field_access': {
      const { type = '', value } = declarationOf(node) ?? { type: fieldType(node, steps - 1) };
      return type === 'var' ? writtenType(value, steps - 1) : type;
    }
    case 'parenthesized_expression':
      return writtenType(node.firstNamedChild, steps - 1);
    case 'array_access':
      return /(.*)\[\]$/s.exec(writtenType(node.childForFieldName('array'), steps - 1))?.[1] ?? '';
    case 'array_creation_expression':
      return `${fieldText(node, 'type')}[]`;
    case 'method_invocation':
      return resultType(node, steps - 1);
    default:
      return fieldText(node, 'type');
  }
}

/** Of `other.name` or a record's `other.name()`, where the class of `other` is in this file. */
function fieldType(access: Node, steps: number): string {
  const body = classOf(receiverOf(access), steps)?.childForFieldName('body');
  const name = access.childForFieldName('field') ?? access.childForFieldName('name');
  const declaration = body ? declarationSeenFrom(name, body) : undefined;
  return declaration && contains(body?.parent, declaration.node) ? declaration.type : '';
}

function resultType(call: Node, steps: number): string {
  const name = fieldText(call, 'name');
  if (GIVES_STRING.test(name) && fieldText(call, 'object') !== 'Character') return 'String';
  if (/^(?:getBytes|digest|toByteArray|doFinal)$/.test(name)) return 'byte[]';
  const owner = fieldText(call, 'object');
  if (/^[A-Z][a-z]\w*$/.test(owner) && /^(?:of|valueOf|now|parse)$/.test(name)) return owner;
  if (name === 'get') {
    const collection = writtenType(receiverOf(call), steps);
    return /^\w*(?:List<|Map<\w+,)\s*(.+)>$/s.exec(collection)?.[1] ?? '';
  }
  const receiver = KEEPS_TYPE.test(name) ? writtenType(receiverOf(call), steps) : '';
  if (/^(?:String|Big\w+|Local\w+)$/.test(receiver)) return receiver;
  return fieldText(methodOf(call, steps), 'type') || fieldType(call, steps);
}
