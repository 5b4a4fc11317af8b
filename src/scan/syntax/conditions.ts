import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../syntax/nodes.js';

/** The comparisons that go wrong alike in Go and Java, whose grammars agree on them. */
export interface Comparison {
  readonly operator: string;
  readonly left: Node;
  readonly right: Node;
}

const COMPARES = /^(?:[=!<>]=|[<>])$/;
const MIRRORED: Readonly<Record<string, string>> = { '<': '>', '>': '<', '<=': '>=', '>=': '<=' };
/** Any call but a getter's may answer differently the second time. */
const MAY_VARY = /\+\+|--|<-|(?<!\b(?:len|size|length|[gG]et[A-Z]\w{0,60})|^|[^\w\]>)])\(/;

function comparisonOf(node: Node | null | undefined): Comparison | undefined {
  if (node?.type === 'parenthesized_expression') return comparisonOf(node.firstNamedChild);
  if (node?.type !== 'binary_expression') return undefined;
  const left = node.childForFieldName('left');
  const right = node.childForFieldName('right');
  return left && right ? { operator: fieldText(node, 'operator'), left, right } : undefined;
}

/** The two sides of `==` or `!=`, and nothing for another node. */
export function equated(node: Node | null | undefined): Node[] {
  const { operator = '', left, right } = comparisonOf(node) ?? {};
  return left && right && /^[=!]=$/.test(operator) ? [left, right] : [];
}

export function areSame(one: Node | null | undefined, other: Node | null | undefined): boolean {
  if (!one || one.type !== other?.type || one.type.endsWith('literal')) return false;
  return one.text === other.text && !MAY_VARY.test(one.text);
}

/** `x != x` is also how one tests for NaN, so it passes where `x` may be a float. */
export function comparesItself(node: Node, mayBeFloat: (value: Node) => boolean): boolean {
  const comparison = comparisonOf(node);
  if (!comparison || !areSame(comparison.left, comparison.right)) return false;
  if (equated(node).length > 0) return !mayBeFloat(comparison.left);
  return COMPARES.test(comparison.operator) || /^(?:&&|\|\|)$/.test(comparison.operator);
}

/** `x != A || x != B`, `x == A && x == B` and `x < 0 && x > 9`, anywhere in a chain. */
export function contradicts(node: Node, isConstant: (value: Node) => boolean): boolean {
  const { operator, left, right } = comparisonOf(node) ?? {};
  if (!left || (operator !== '||' && operator !== '&&')) return false;
  const chain = comparisonOf(left);
  const one = againstConstant(chain?.operator === operator ? chain.right : left, isConstant);
  const other = againstConstant(right, isConstant);
  if (!one || !other || !areSame(one.left, other.left)) return false;
  if (one.right.text === other.right.text) return false;
  if (one.operator === other.operator) return one.operator === (operator === '||' ? '!=' : '==');

  const [below, above] = one.operator.startsWith('<') ? [one, other] : [other, one];
  if (!below.operator.startsWith('<') || !above.operator.startsWith('>')) return false;
  const gap = Number(above.right.text) - Number(below.right.text);
  return operator === '&&' ? gap > 0 : gap < 0;
}

/** `size < 0` or `size >= 0`, of what is never negative. */
export function testsSign(node: Node, isSize: (value: Node) => boolean): boolean {
  const test = againstConstant(node, ({ text }) => text === '0');
  return !!test && (test.operator === '<' || test.operator === '>=') && isSize(test.left);
}

/** For `x == null && ...` and `x != null || ...`: the `x`, and the code that runs without it. */
export function runsWhenMissing(node: Node): { name: string; code: Node } | undefined {
  const { operator, left, right } = comparisonOf(node) ?? {};
  if (!right || (operator !== '||' && operator !== '&&')) return undefined;
  const check = againstConstant(left, ({ text }) => text === 'nil' || text === 'null');
  if (check?.operator !== (operator === '&&' ? '==' : '!=')) return undefined;
  const name = check.left.text;
  return right.text.includes(`${name} = `) ? undefined : { name, code: right };
}

/** The comparison, turned so that its constant is on the right. */
function againstConstant(
  node: Node | null | undefined,
  isConstant: (value: Node) => boolean,
): Comparison | undefined {
  const comparison = comparisonOf(node);
  if (!comparison || !COMPARES.test(comparison.operator)) return undefined;
  const { operator, left, right } = comparison;
  if (isConstant(right)) return comparison;
  if (!isConstant(left)) return undefined;
  return { operator: MIRRORED[operator] ?? operator, left: right, right: left };
}
