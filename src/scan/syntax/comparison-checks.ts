import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../syntax/nodes.js';

/** A binary expression. Go's and Java's grammars have the same shape for it. */
export interface BinaryOperation {
  readonly operator: string;
  readonly left: Node;
  readonly right: Node;
}

const COMPARISON_OPERATOR = /^(?:[=!<>]=|[<>])$/;
const MIRRORED: Readonly<Record<string, string>> = { '<': '>', '>': '<', '<=': '>=', '>=': '<=' };
/** Any call other than a getter may return a different value the second time. */
const MAY_HAVE_SIDE_EFFECT =
  /\+\+|--|<-|(?<!\b(?:len|size|length|[gG]et[A-Z]\w{0,60})|^|[^\w\]>)])\(/;

function operationOf(node: Node | null | undefined): BinaryOperation | undefined {
  if (node?.type === 'parenthesized_expression') return operationOf(node.firstNamedChild);
  if (node?.type !== 'binary_expression') return undefined;
  const left = node.childForFieldName('left');
  const right = node.childForFieldName('right');
  return left && right ? { operator: fieldText(node, 'operator'), left, right } : undefined;
}

/** The two sides of `==` or `!=`. Empty for any other node. */
export function equalityOperands(node: Node | null | undefined): Node[] {
  const { operator = '', left, right } = operationOf(node) ?? {};
  return left && right && /^[=!]=$/.test(operator) ? [left, right] : [];
}

export function areSameValue(
  one: Node | null | undefined,
  other: Node | null | undefined,
): boolean {
  if (!one || one.type !== other?.type || one.type.endsWith('literal')) return false;
  return one.text === other.text && !MAY_HAVE_SIDE_EFFECT.test(one.text);
}

/** `x != x` is also a test for NaN, so it is allowed where `x` may be a float. */
export function comparesItself(node: Node, mayBeFloat: (value: Node) => boolean): boolean {
  const comparison = operationOf(node);
  if (!comparison || !areSameValue(comparison.left, comparison.right)) return false;
  if (equalityOperands(node).length > 0) return !mayBeFloat(comparison.left);
  return COMPARISON_OPERATOR.test(comparison.operator) || /^(?:&&|\|\|)$/.test(comparison.operator);
}

/** Detects `x != A || x != B`, `x == A && x == B` and `x < 0 && x > 9`, anywhere in a chain. */
export function isContradictory(node: Node, isConstant: (value: Node) => boolean): boolean {
  const { operator, left, right } = operationOf(node) ?? {};
  if (!left || (operator !== '||' && operator !== '&&')) return false;
  const chain = operationOf(left);
  const one = withConstantOnRight(chain?.operator === operator ? chain.right : left, isConstant);
  const other = withConstantOnRight(right, isConstant);
  if (!one || !other || !areSameValue(one.left, other.left)) return false;
  if (one.right.text === other.right.text) return false;
  if (one.operator === other.operator) return one.operator === (operator === '||' ? '!=' : '==');

  const [below, above] = one.operator.startsWith('<') ? [one, other] : [other, one];
  if (!below.operator.startsWith('<') || !above.operator.startsWith('>')) return false;
  const gap = Number(above.right.text) - Number(below.right.text);
  return operator === '&&' ? gap > 0 : gap < 0;
}

/** Detects `size < 0` and `size >= 0`, where the size can never be negative. */
export function comparesSizeWithZero(node: Node, isSize: (value: Node) => boolean): boolean {
  const test = withConstantOnRight(node, ({ text }) => text === '0');
  return !!test && (test.operator === '<' || test.operator === '>=') && isSize(test.left);
}

/** Returns `x` and the right side of `x == null && ...` or `x != null || ...`. */
export function codeRunWhenNull(node: Node): { name: string; code: Node } | undefined {
  const { operator, left, right } = operationOf(node) ?? {};
  if (!right || (operator !== '||' && operator !== '&&')) return undefined;
  const check = withConstantOnRight(left, ({ text }) => text === 'nil' || text === 'null');
  if (check?.operator !== (operator === '&&' ? '==' : '!=')) return undefined;
  const name = check.left.text;
  return right.text.includes(`${name} = `) ? undefined : { name, code: right };
}

function withConstantOnRight(
  node: Node | null | undefined,
  isConstant: (value: Node) => boolean,
): BinaryOperation | undefined {
  const comparison = operationOf(node);
  if (!comparison || !COMPARISON_OPERATOR.test(comparison.operator)) return undefined;
  const { operator, left, right } = comparison;
  if (isConstant(right)) return comparison;
  if (!isConstant(left)) return undefined;
  return { operator: MIRRORED[operator] ?? operator, left: right, right: left };
}
