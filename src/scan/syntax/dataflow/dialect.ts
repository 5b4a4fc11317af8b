import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../syntax/nodes.js';

/** Functions that interpret a node, keyed by node type. */
export type NodeReaders<Result> = Readonly<Record<string, (node: Node) => Result | undefined>>;

export interface CallExpression {
  readonly kind: 'call';
  /** The callee's text, as `calleeOf` returns it. */
  readonly callee: string;
  readonly receiver?: Node | null;
  readonly values: readonly Node[];
}

/** An expression, reduced to what is needed to trace where a value comes from. */
export type Expression =
  | CallExpression
  | { readonly kind: 'text'; readonly text: string }
  /** A number, a boolean or null, none of which can carry text. */
  | { readonly kind: 'constant' }
  | { readonly kind: 'name' }
  /** A field or an element. An index only selects among the object's values, so has no `name`. */
  | { readonly kind: 'member'; readonly object: Node | null; readonly name?: string }
  /** A concatenation or a template string. */
  | { readonly kind: 'joined'; readonly parts: readonly (Node | null)[] }
  /** The value of one of its parts: a conditional, a default, or just parentheses or a cast. */
  | { readonly kind: 'either'; readonly parts: readonly (Node | null)[] }
  /** A list or map literal. */
  | { readonly kind: 'collection'; readonly parts: readonly (Node | null)[] }
  | { readonly kind: 'unknown' };

/** One place where a name gets a value. */
export interface NameBinding {
  /** The name's own node. A declaration belongs to the nearest scope around it. */
  readonly name: Node;
  /** `item` is a loop variable, with the collection as `value`. The last two declare nothing. */
  readonly kind: 'parameter' | 'declared' | 'item' | 'assigned' | 'appended';
  readonly value?: Node | null;
  /** For a name destructured from `value`: the field that it takes, or '' for a position. */
  readonly field?: string;
  /** The declared type, with any annotations, as written. */
  readonly type?: string;
  /** The scope that the name belongs to, if not the nearest one. */
  readonly scope?: Node;
}

export interface Loop {
  /** The loop statement, or the call that takes the callback. */
  readonly node: Node;
  readonly body: Node | null;
  /** What the loop iterates over. A loop without a collection retries, polls or paginates. */
  readonly collection?: Node | null;
  /** The loop variable, whose name may show that the loop takes pages or batches. */
  readonly item?: Node | null;
}

/** Everything that the shared data-flow analyses need to know about one language. */
export interface Dialect {
  /** Node types that open a scope: the file, classes, functions, blocks and loops. */
  readonly scopes: readonly string[];
  /** Node types whose body runs later, lambdas included. */
  readonly functions: readonly string[];
  /** A node type that is not listed is read as `unknown`. */
  readonly expressions: NodeReaders<Expression>;
  readonly bindings: NodeReaders<readonly NameBinding[]>;
  /** Reads loop statements, and callbacks of `forEach` and similar methods. */
  readonly loops: NodeReaders<Loop>;
  /** Matches the whole text of a name, a member or a callee that holds input from a user. */
  readonly userInput: RegExp;
  /** Like `userInput`, for external input that does not clearly come from an untrusted user. */
  readonly callerInput?: RegExp;
  /** Matches the `type` of a binding that holds input from a user. */
  readonly userTypes?: RegExp;
  /** Matches the `type` of a binding that cannot hold arbitrary text. */
  readonly safeTypes: RegExp;
  /** Callees that return a number or harmless text, besides generic names like `escapeHtml`. */
  readonly sanitisers: RegExp;
  /** Callees that build a string from their receiver and arguments, such as `Sprintf`. */
  readonly formatters: RegExp;
  /** Callees that return their receiver or argument nearly unchanged, such as `trim`. */
  readonly passThroughs: RegExp;
  /** A method's result, such as a stored record, is not user input just because an argument is. */
  readonly methodsHideInput?: boolean;
}

export const CONSTANT: Expression = { kind: 'constant' };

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

export function forTypes<Result>(
  types: readonly string[],
  read: (node: Node) => Result,
): NodeReaders<Result> {
  return Object.fromEntries(types.map((type) => [type, read]));
}
