import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../syntax/nodes.js';

/** What to make of a node, by its type. */
export type NodeReaders<Result> = Readonly<Record<string, (node: Node) => Result | undefined>>;

export interface CallExpression {
  readonly kind: 'call';
  /** As `calleeOf` writes it. */
  readonly callee: string;
  readonly receiver?: Node | null;
  readonly values: readonly Node[];
}

/** An expression, reduced to what matters for following a value. */
export type Expression =
  | CallExpression
  | { readonly kind: 'text'; readonly text: string }
  /** A number, a truth value or nothing: it cannot carry text. */
  | { readonly kind: 'constant' }
  | { readonly kind: 'name' }
  /** A field or an element. An index only picks among the object's own values, so has no name. */
  | { readonly kind: 'member'; readonly object: Node | null; readonly name?: string }
  /** A concatenation or a template. */
  | { readonly kind: 'joined'; readonly parts: readonly (Node | null)[] }
  /** One of its parts: a conditional, a default, or just brackets or a cast. */
  | { readonly kind: 'either'; readonly parts: readonly (Node | null)[] }
  /** A list or a table that is written out. */
  | { readonly kind: 'collection'; readonly parts: readonly (Node | null)[] }
  | { readonly kind: 'unknown' };

/** One place where a name gets a value. */
export interface NameBinding {
  /** The name, where it is written. A declaration belongs to the nearest scope around it. */
  readonly name: Node;
  /** An `item` is a loop's variable, and its value the collection. The last two declare nothing. */
  readonly kind: 'parameter' | 'declared' | 'item' | 'assigned' | 'appended';
  readonly value?: Node | null;
  /** For a name that is unpacked from `value`: the field that it takes, or '' for a position. */
  readonly field?: string;
  /** The declared type, with any annotations, as written. */
  readonly type?: string;
  /** Where the name belongs, if not to the nearest scope. */
  readonly scope?: Node;
}

export interface Loop {
  /** The statement, or the call that takes the callback. */
  readonly node: Node;
  /** What is repeated. */
  readonly body: Node | null;
  /** What it goes through. A loop without one retries, polls or turns pages. */
  readonly collection?: Node | null;
  /** Its variable, whose name may show that it takes pages or batches. */
  readonly item?: Node | null;
}

/** All that the shared analyses know of a language. */
export interface Dialect {
  /** Node types that own names: the file, classes, functions, blocks and loops. */
  readonly scopes: readonly string[];
  /** Node types whose body runs later, lambdas included. */
  readonly functions: readonly string[];
  /** A type that is not listed is `unknown`. */
  readonly expressions: NodeReaders<Expression>;
  readonly bindings: NodeReaders<readonly NameBinding[]>;
  /** Loop statements, and functions that are the callback of `forEach` and its like. */
  readonly loops: NodeReaders<Loop>;
  /** Matches the whole text of a name or a member, or a callee, that gives what a user sent. */
  readonly userInput: RegExp;
  /** Like `userInput`, for what comes from outside but is not plainly a stranger's. */
  readonly callerInput?: RegExp;
  /** Matches the `type` of a binding that holds what a user sent. */
  readonly userTypes?: RegExp;
  /** Matches the `type` of a binding that cannot hold arbitrary text. */
  readonly safeTypes: RegExp;
  /** Callees that give a number or harmless text. Names such as `escapeHtml` are known anyway. */
  readonly sanitisers: RegExp;
  /** Callees that build text of their receiver and arguments, such as `Sprintf` and `append`. */
  readonly formatters: RegExp;
  /** Callees that give back their receiver or else their argument, tidied: `trim`, `toString`. */
  readonly passThroughs: RegExp;
  /** What an object's method makes of a user's value, such as a stored record, is not plainly theirs. */
  readonly methodsHideInput?: boolean;
}

export function expressionOf(node: Node, dialect: Dialect): Expression {
  return dialect.expressions[node.type]?.(node) ?? { kind: 'unknown' };
}

export const CONSTANT: Expression = { kind: 'constant' };

/** An expression whose value is that of one of these fields of the node. */
export function oneOfFields(node: Node, ...fields: string[]): Expression {
  return { kind: 'either', parts: fields.map((field) => node.childForFieldName(field)) };
}

/** Reads an attribute access or, without `nameField`, an index. */
export function memberReader(objectField: string, nameField?: string) {
  return (node: Node): Expression => ({
    kind: 'member',
    object: node.childForFieldName(objectField),
    name: nameField && fieldText(node, nameField),
  });
}

/** Registers one reader for several node types. */
export function forTypes<Result>(
  types: readonly string[],
  read: (node: Node) => Result,
): NodeReaders<Result> {
  return Object.fromEntries(types.map((type) => [type, read]));
}
