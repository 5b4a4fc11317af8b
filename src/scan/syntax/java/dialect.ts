import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, fieldText } from '../../../syntax/nodes.js';
import type { Dialect, Expression, Loop, NameBinding } from '../dataflow/dialect.js';
import { CONSTANT, forTypes, memberReader, oneOfFields } from '../dataflow/dialect.js';

export const METHODS = ['method_declaration', 'constructor_declaration'];
export const NON_STRING_TYPE =
  /(?:^|\s|<)(?:int|long|short|double|float|boolean|Integer|Long|Short|Double|Float|Boolean|Big(?:Decimal|Integer)|UUID|Instant|Local(?:Date|Time|DateTime))(?:>|\[\])?$/;

const COLLECTION_FACTORY =
  /^(?:(?:List|Set|Map|Stream|EnumSet|Immutable\w+)\.of|Arrays\.asList|\w+\.values)$/;
const PER_ITEM_METHOD =
  /^(?:forEach|forEachOrdered|map\w*|flatMap|filter|peek|\w+Match|removeIf|toMap)$/;
const STREAM_SOURCE = /^(?:stream|forEach|removeIf)$/;

export function receiverOf(call: Node): Node | undefined {
  return call.childForFieldName('object') ?? undefined;
}

/** The start of a chain of calls: `a`, in `a.b().c()`. */
export function rootOf(node: Node): Node {
  const receiver = node.type === 'method_invocation' ? receiverOf(node) : undefined;
  return receiver ? rootOf(receiver) : node;
}

/** The loop that a lambda or a method reference is the body of, in `forEach` or a stream. */
export function streamLoopOf(callback: Node): Loop | undefined {
  const node = callback.parent?.parent;
  if (!node || !PER_ITEM_METHOD.test(fieldText(node, 'name'))) return undefined;
  const isCollector = fieldText(node, 'name') === 'toMap';
  let collection: Node | undefined;
  for (let link = isCollector ? node.parent?.parent : node; link; link = receiverOf(link)) {
    const name = fieldText(link, 'name');
    // Calls after these methods work on a single result, or run in parallel.
    if (/^(?:find(?:First|Any)|parallel\w*|min|max)$/.test(name)) return undefined;
    if (!STREAM_SOURCE.test(name)) continue;
    collection = (name === 'stream' && argumentsOf(link)[0]) || receiverOf(link);
  }
  return collection && { node, body: callback, collection };
}

function readString(literal: Node): Expression {
  const written = literal.text.replaceAll(/^"(?:"")?|"(?:"")?$/g, '');
  return { kind: 'text', text: written.replaceAll(/\\[nt]/g, ' ').replaceAll('\\"', '"') };
}

function readCall(node: Node): Expression {
  const callee = calleeOf(node);
  const values = argumentsOf(node);
  if (COLLECTION_FACTORY.test(callee) && values.length > 0)
    return { kind: 'collection', parts: values };
  if (/^new \w*(?:List|Set)\b/.test(callee)) {
    return { kind: values.length > 0 ? 'either' : 'collection', parts: values };
  }
  if (callee.endsWith('.toArray')) return oneOfFields(node, 'object');
  if (callee === 'Collections.nCopies') return { kind: 'either', parts: values.slice(1) };
  // A stream that is mapped to a literal keeps none of its original values.
  if (/\.map(?:ToObj)?\(\w+->"[^"]*"\)\.collect$/.test(callee)) return CONSTANT;
  return { kind: 'call', callee, receiver: receiverOf(node), values };
}

function bindDeclaration(node: Node): NameBinding[] {
  const name = node.childForFieldName('name');
  const owner = node.type === 'variable_declarator' ? node.parent : node;
  if (!name || !owner) return [];
  if (owner.type === 'spread_parameter') return [{ name, kind: 'parameter' }];
  // A field may be assigned elsewhere, so without an initializer its value is unknown.
  const value =
    node.childForFieldName('value') ?? (owner.type === 'field_declaration' ? node : null);
  return [{ name, kind: 'declared', value, type: fieldText(owner, 'type') }];
}

function bindName(node: Node, rest: Omit<NameBinding, 'name'>): NameBinding[] {
  return node.childrenForFieldName('name').map((name) => ({ name, ...rest }));
}

function bindLambdaParameters(node: Node): NameBinding[] {
  const list = node.childForFieldName('parameters');
  const names = [list, ...(list?.namedChildren ?? [])].filter(
    (name) => name?.type === 'identifier',
  );
  const value = streamLoopOf(node)?.collection ?? node;
  return names.flatMap((name) => (name ? { name, kind: 'item', value } : []));
}

function bindAssignment(node: Node): NameBinding[] {
  const [name, value] = [node.childForFieldName('left'), node.childForFieldName('right')];
  if (name?.type !== 'identifier') return [];
  return [{ name, kind: fieldText(node, 'operator') === '=' ? 'assigned' : 'appended', value }];
}

function bindAppend(node: Node): NameBinding[] {
  if (!/^(?:append|add)$/.test(fieldText(node, 'name'))) return [];
  // The outermost call of a chain binds all of its parts, so that they keep their order.
  if (fieldText(node.parent, 'name') === 'append') return [];
  const values: Node[] = [];
  let name: Node | undefined = node;
  for (; name && /^(?:append|add)$/.test(fieldText(name, 'name')); name = receiverOf(name)) {
    values.unshift(...argumentsOf(name));
  }
  const builder = name?.type === 'identifier' ? name : undefined;
  return builder ? values.map((value) => ({ name: builder, kind: 'appended', value })) : [];
}

function countedLoop(node: Node): Loop {
  const body = node.childForFieldName('body');
  const condition = node.childForFieldName('condition');
  const bound = condition
    ?.descendantsOfType(['method_invocation', 'field_access'])
    .find(({ text }) => /\.(?:size\(\)|length(?:\(\))?|next\(\)|hasNext\(\))$/.test(text));
  // A loop that steps by more than one takes batches, so it has no per-item collection.
  if (!bound || fieldText(node, 'update').includes('+=')) return { node, body };
  return { node, body, collection: receiverOf(bound) };
}

export const JAVA_DIALECT: Dialect = {
  scopes: [
    ...METHODS,
    'program',
    'class_body',
    'interface_body',
    'enum_body',
    'record_declaration',
    'lambda_expression',
    'block',
    'switch_block',
    'for_statement',
    'enhanced_for_statement',
    'try_with_resources_statement',
    'catch_clause',
  ],
  functions: [...METHODS, 'lambda_expression'],
  expressions: {
    string_literal: readString,
    character_literal: (node) => ({ kind: 'text', text: node.text.slice(-2, -1) }),
    ...forTypes(['decimal_integer_literal', 'decimal_floating_point_literal'], () => CONSTANT),
    ...forTypes(['class_literal', 'null_literal', 'true', 'false'], () => CONSTANT),
    identifier: () => ({ kind: 'name' }),
    field_access: memberReader('object', 'field'),
    array_access: memberReader('array'),
    parenthesized_expression: (node) => ({ kind: 'either', parts: [node.firstNamedChild] }),
    cast_expression: (node) => oneOfFields(node, 'value'),
    array_creation_expression: (node) =>
      node.childForFieldName('value') ? oneOfFields(node, 'value') : undefined,
    array_initializer: (node) => ({ kind: 'collection', parts: node.namedChildren }),
    ternary_expression: (node) => oneOfFields(node, 'consequence', 'alternative'),
    switch_expression: (node) => ({
      kind: 'either',
      parts: node
        .descendantsOfType(['expression_statement', 'yield_statement'])
        .map((arm) => arm.firstNamedChild),
    }),
    binary_expression: (node) =>
      fieldText(node, 'operator') === '+'
        ? { kind: 'joined', parts: ['left', 'right'].map((side) => node.childForFieldName(side)) }
        : CONSTANT,
    method_invocation: readCall,
    object_creation_expression: readCall,
  },
  bindings: {
    variable_declarator: bindDeclaration,
    resource: bindDeclaration,
    formal_parameter: (node) =>
      bindName(node, { kind: 'parameter', type: node.text.replace(/\s*\w+$/, '') }),
    catch_formal_parameter: (node) => bindName(node, { kind: 'declared', value: node }),
    instanceof_expression: (node) =>
      bindName(node, { kind: 'declared', value: node.childForFieldName('left') }),
    enhanced_for_statement: (node) =>
      bindName(node, {
        kind: 'item',
        value: node.childForFieldName('value'),
        type: fieldText(node, 'type'),
      }),
    lambda_expression: bindLambdaParameters,
    assignment_expression: bindAssignment,
    method_invocation: bindAppend,
  },
  loops: {
    enhanced_for_statement: (node) => ({
      node,
      body: node.childForFieldName('body'),
      item: node.childForFieldName('name'),
      collection: node.childForFieldName('value'),
    }),
    for_statement: countedLoop,
    while_statement: countedLoop,
    do_statement: countedLoop,
    lambda_expression: streamLoopOf,
  },
  userInput:
    /\.(?:getParameter(?:Values|Map)?|getQueryString|queryParams?|pathParam|formParam)$|\b(?:req|request)\.get(?:Headers?|Cookies|PathInfo|RequestUR[IL]|InputStream|Reader|Part)$/,
  userTypes:
    /@(?:Request(?:Param|Body|Header|Part)|PathVariable|CookieValue|ModelAttribute|(?:Query|Path|Form|Header)Param)\b|\bMultipartFile$/,
  safeTypes: NON_STRING_TYPE,
  sanitisers:
    /^(?:Integer|Long|Double|Boolean|UUID|Local\w+|Instant|Math|Encode|URLEncoder|Jsoup|ESAPI)\.|\.(?:size|length|ordinal|getSimpleName|get(?:Int|Long|ContextPath|ColumnName)|(?:escape|encodeFor|enquote)\w+)$|^(?!String\.)[A-Z]\w+\.valueOf$/,
  formatters:
    /(?:^|\.)(?:format|formatted|concat|append|join|replace|repeat)$|^new String(?:Builder|Buffer|Joiner)$/,
  methodsHideInput: true,
  passThroughs:
    /\.(?:toString|trim|strip\w*|to(?:Lower|Upper)Case|substring|decode)$|^String\.valueOf$/,
};
