import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../syntax/nodes.js';
import { LIKELY_BUG } from '../../rule-description.js';
import * as common from '../common-rules.js';
import type { BinaryOperation } from '../comparison-checks.js';
import type { SyntaxRule } from '../rule.js';
import { isCondition } from './nodes.js';

const ENUM_MEMBER = /^[A-Z]\w*\.[A-Z][A-Z\d_]+$/;
const STRING_PREDICATE = /^is(?:digit|alpha|alnum|numeric|decimal|space|upper|lower|identifier)$/;

function comparisonOf(node: Node | null | undefined): BinaryOperation | undefined {
  if (node?.type !== 'comparison_operator') return undefined;
  const [left, right, more] = node.namedChildren;
  return left && right && !more
    ? { left, operator: fieldText(node, 'operators'), right }
    : undefined;
}

function isConstant({ type, text }: Node): boolean {
  return (
    (/^(?:f?["'][^{]+|[1-9]\d*)$/s.test(text) && /^(?:string|integer)$/.test(type)) ||
    ENUM_MEMBER.test(text)
  );
}

function isConstantCondition(node: Node): boolean {
  const operator = fieldText(node, 'operator');
  const before = node.childForFieldName('left');
  const right = node.childForFieldName('right');
  const left = fieldText(before, 'operator') === operator ? before?.lastNamedChild : before;
  if (!left || !right) return false;
  const one = comparisonOf(left);
  const other = comparisonOf(right);
  if (one && other) return areContradictory(one, other, operator);
  // This is the mistake `"a" and "b" in text`.
  if (other) return operator === 'and' && left.type === 'string' && /in$/.test(other.operator);
  // Ruff already reports a literal after `or` in a condition.
  const isLeftToRuff = operator === 'or' && right.type !== 'attribute' && isCondition(node);
  const isOldTernary = operator === 'and' && fieldText(node.parent, 'operator') === 'or';
  if (!one || isLeftToRuff || isOldTernary || !isConstant(right)) return false;
  if (one.operator !== (operator === 'or' ? '==' : '!=')) return false;
  return one.right.type === right.type && isConstant(one.right);
}

function areContradictory(one: BinaryOperation, other: BinaryOperation, operator: string): boolean {
  if (one.left.text !== other.left.text || one.left.text.includes('(')) return false;
  const isOfTwoConstants =
    isConstant(one.right) && isConstant(other.right) && one.right.text !== other.right.text;
  const wrong = operator === 'or' ? '!=' : '==';
  return isOfTwoConstants && one.operator === wrong && other.operator === wrong;
}

function checkComparison(node: Node): boolean | { message: string } {
  const comparison = comparisonOf(node);
  if (!comparison) return false;
  const { left, operator, right } = comparison;
  const isEquality = /^[=!]=$/.test(operator);
  if (/^type\([^()]*\)$/.test(left.text) && isEquality && right.type === 'string') {
    return { message: '`type` returns a class, which never equals its name.' };
  }
  if (/^len\([^()]*\)$/.test(left.text) && right.text === '0' && /^(?:<|>=)$/.test(operator)) {
    return { message: 'A length is never negative.' };
  }
  if (/\.(?:lower|upper|strip)$/.test(left.text) && isEquality && right.type === 'string') {
    return { message: 'The method is not called, so this compares the method itself.' };
  }
  const isComputed = left.type === 'binary_operator' || left.text.startsWith('sum(');
  // Halves, quarters and similar fractions are exact as floats.
  const isInexact = right.type === 'float' && (Number(right.text) * 1024) % 1 > 0;
  if (isComputed && isInexact && isEquality) {
    return { message: 'Arithmetic on floats rounds, so use `math.isclose`.' };
  }
  const isOneString = /^\(["'][\w-]{3,}["']\)$/.test(right.text);
  if (!isOneString || !/in$/.test(operator)) return false;
  return { message: 'Without a comma this is not a tuple, so any part of the string matches.' };
}

/** Covers attributes and subscripts, which Ruff misses. `!=` is allowed as the test for NaN. */
function comparesItself(node: Node): boolean {
  const { left, operator, right } = comparisonOf(node) ?? {};
  if (!left || operator === '!=' || !/^(?:attribute|subscript)$/.test(left.type)) return false;
  return left.text === right?.text && !left.text.includes('(');
}

function checkMethodAsCondition(node: Node): false | { message: string } {
  const name = fieldText(node, 'attribute');
  if (STRING_PREDICATE.test(name) && isCondition(node)) {
    return { message: `\`${name}\` is not called, and a method is always true.` };
  }
  const call = name === 'find' ? node.parent : null;
  // An XML element's `find` takes a tag or a path and returns `None`, so those are allowed.
  const isOfText = /^\(["'][^\w./{*"'][^"']*["']\)$/.test(fieldText(call, 'arguments'));
  return (
    !!call &&
    isOfText &&
    isCondition(call) && { message: '`find` returns -1, which is true, when the text is missing.' }
  );
}

export const COMPARISON_RULES: readonly SyntaxRule[] = [
  {
    ...common.CONSTANT_CONDITION,
    harm: 'One operand does not test what it appears to. To test for one of several values, write `x in (a, b)`.',
    nodeTypes: ['boolean_operator'],
    check: isConstantCondition,
    flags: [
      'is_staff = role == "admin" or "owner"',
      'if role != "admin" and "owner": deny()',
      'if state == State.PAID or State.SENT: ship()',
      'if role != "admin" or role != "owner": deny()',
      'if "name" and "email" in form: save()',
    ],
    allows: [
      'is_staff = role == "admin" or role == "owner"',
      'label = role != "admin" and "user" or "staff"',
      'if role != "admin" or kind != "owner": deny()',
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'misleading-comparison',
    title: 'Misleading condition',
    harm: 'No error is raised, but the wrong branch is taken.',
    skipInTests: true,
    nodeTypes: ['comparison_operator', 'attribute'],
    check: (node) =>
      node.type === 'attribute' ? checkMethodAsCondition(node) : checkComparison(node),
    flags: [
      'type(name) == "str"',
      'len(items) >= 0',
      'price + tax == 0.3',
      'answer.lower == "yes"',
      'role not in ("admin")',
      'if code.isdigit: save()',
      'if email.find("@"): save()',
    ],
    allows: [
      'type(name).__name__ == "str"',
      'role in ("admin",)',
      'price + tax == 0.5',
      'if code.isdigit() and email.find("@") > 0: save()',
      'if page.find("title"): save()',
    ],
  },
  {
    ...common.SELF_COMPARISON,
    nodeTypes: ['comparison_operator'],
    check: comparesItself,
    flags: ['self.total == self.total'],
    allows: ['self.total == other.total', 'row[0] != row[0]'],
  },
];
