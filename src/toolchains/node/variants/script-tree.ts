// What the other files here need to know of a JavaScript or TypeScript tree.
import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../../../core/text/source.js';
import { languageOf, SCRIPT_FUNCTIONS } from '../../../syntax/languages.js';
import { argumentsOf, contains, fieldText } from '../../../syntax/nodes.js';
import { readTree } from '../../../syntax/parser.js';

const INDENT = '  ';
const DECLARATIONS = ['lexical_declaration', 'variable_declaration'];
export const LOOPS = ['for_statement', 'for_in_statement', 'while_statement', 'do_statement'];
export const MEMBERS = ['member_expression', 'subscript_expression'];
/** Nodes that have the value of their first child. */
export const WRAPPERS = [
  'parenthesized_expression',
  'as_expression',
  'satisfies_expression',
  'non_null_expression',
];

const REFERENCES = ['identifier', 'shorthand_property_identifier', 'type_identifier'];
const BINDERS = [...SCRIPT_FUNCTIONS, ...LOOPS, 'statement_block', 'catch_clause'];
const MULTI_LINE_TEMPLATE = /`[^`]*\n[^`]*`/;

/** Parses `text` in the language of the file at `path`. */
export function readScript<Result>(
  { path, text }: Pick<SourceFile, 'path' | 'text'>,
  read: (root: Node) => Result,
): Promise<Result> {
  const language = languageOf(path);
  if (!language) throw new Error(`${path} is not a script.`);
  return readTree(text, language, read);
}

export function isTypeScript(path: string): boolean {
  return /\.[cm]?tsx?$/.test(path);
}

export function isFunction(node: Node | null | undefined): boolean {
  return SCRIPT_FUNCTIONS.includes(node?.type ?? '');
}

/** The expression without brackets, casts and `await`. */
export function unwrap(node: Node): Node {
  const inner = node.firstNamedChild;
  return inner && [...WRAPPERS, 'await_expression'].includes(node.type) ? unwrap(inner) : node;
}

/** What a call or a member is taken from: `a.b()` for `a.b().c`. */
export function receiverOf(node: Node): Node | undefined {
  const field = MEMBERS.includes(node.type) ? 'object' : 'function';
  const isChained = field === 'object' || node.type === 'call_expression';
  const receiver = isChained && node.childForFieldName(field);
  return receiver ? unwrap(receiver) : undefined;
}

/** The start of a chain: `a` for `a.b().c`. */
export function rootOf(node: Node): Node {
  const receiver = receiverOf(unwrap(node));
  return receiver ? rootOf(receiver) : unwrap(node);
}

/** The calls of a chain, the last one first. */
export function callsIn(chain: Node | undefined): Node[] {
  const node = chain && unwrap(chain);
  if (!node) return [];
  return [...(node.type === 'call_expression' ? [node] : []), ...callsIn(receiverOf(node))];
}

/** The last name of a callee: `get` for `app.get()`, `app['get']()` and `get()`. */
export function methodOf(call: Node): string {
  const callee = call.childForFieldName('function') ?? call.childForFieldName('constructor');
  const inner = callee && unwrap(callee);
  const name = fieldText(inner, 'property') || fieldText(inner, 'index').slice(1, -1);
  return name || (inner?.type === 'identifier' ? inner.text : '');
}

export function hasCall(node: Node): boolean {
  return node.descendantsOfType(['call_expression', 'new_expression']).length > 0;
}

export function takesFunction(call: Node): boolean {
  return argumentsOf(call).some(isFunction);
}

export function parametersOf(callable: Node): Node[] {
  const single = callable.childForFieldName('parameter');
  const all = single ? [single] : (callable.childForFieldName('parameters')?.namedChildren ?? []);
  return all.filter(({ type }) => type !== 'comment');
}

/** The names that a parameter or the left side of a declaration binds. */
export function namesInPattern(pattern: Node | null | undefined): string[] {
  if (!pattern) return [];
  if (/^identifier$|^shorthand_property_identifier_pattern$/.test(pattern.type))
    return [pattern.text];
  const inner = ['pattern', 'left', 'value'].map((field) => pattern.childForFieldName(field));
  const named = inner.find(Boolean);
  return named ? namesInPattern(named) : pattern.namedChildren.flatMap(namesInPattern);
}

export function declaratorsOf(statement: Node): Node[] {
  const isDeclaration = DECLARATIONS.includes(statement.type);
  return isDeclaration
    ? statement.namedChildren.filter((it) => it.type === 'variable_declarator')
    : [];
}

export function namesDeclaredBy(statement: Node): string[] {
  if (DECLARATIONS.includes(statement.type)) {
    return declaratorsOf(statement).flatMap((it) => namesInPattern(it.childForFieldName('name')));
  }
  const name = statement.type.endsWith('_declaration') && fieldText(statement, 'name');
  return name ? [name] : [];
}

/** The names that a function, a loop, a block or a `catch` binds for the code inside it. */
export function namesBoundBy(node: Node): string[] {
  if (isFunction(node)) return parametersOf(node).flatMap(namesInPattern);
  if (node.type === 'statement_block') return node.namedChildren.flatMap(namesDeclaredBy);
  if (node.type === 'catch_clause') return namesInPattern(node.childForFieldName('parameter'));
  if (node.type === 'for_in_statement') return namesInPattern(node.childForFieldName('left'));
  const initializer = node.type === 'for_statement' && node.childForFieldName('initializer');
  return initializer ? namesDeclaredBy(initializer) : [];
}

/** The names in a node that are bound outside it, or by the node itself as a declaration. */
export function freeNamesIn(node: Node): Node[] {
  const binders = node
    .descendantsOfType(BINDERS)
    .map((binder) => ({ binder, names: namesBoundBy(binder) }));
  return node
    .descendantsOfType(REFERENCES)
    .filter(
      (it) => !binders.some(({ binder, names }) => names.includes(it.text) && contains(binder, it)),
    );
}

/** Takes off the indent of the line on which `node` starts. A template keeps its own. */
export function dedent(text: string, { startPosition }: Node, lines: readonly string[]): string {
  const depth = lines[startPosition.row]?.search(/\S/) ?? 0;
  const plain = text.replaceAll('\r\n', '\n');
  if (MULTI_LINE_TEMPLATE.test(plain)) return plain;
  return plain.replaceAll(new RegExp(`\\n[ \\t]{0,${Math.max(0, depth)}}`, 'g'), '\n');
}

export function indent(text: string, depth = 1): string {
  const margin = INDENT.repeat(depth);
  return MULTI_LINE_TEMPLATE.test(text) ? margin + text : text.replaceAll(/^(?=.)/gm, margin);
}
