import type { Node } from 'web-tree-sitter';
import { argumentsOf, fieldText } from '../../../syntax/nodes.js';
import { LIKELY_BUG } from '../../rule-description.js';
import * as common from '../common-rules.js';
import {
  areSameValue,
  codeRunWhenNull,
  comparesItself,
  comparesSizeWithZero,
  equalityOperands,
  isContradictory,
} from '../comparison-checks.js';
import { CONSTANT_NAME } from '../dataflow/loops.js';
import type { SyntaxRule } from '../rule.js';
import { declarationOf, methodText, typeOf } from './declarations.js';
import { receiverOf } from './dialect.js';

const BOXED =
  /^(?:Integer|Long|Short|Double|Float|Character|BigDecimal|BigInteger|UUID|Local(?:Date|Time|DateTime)|Instant)$/;
const STRING_GETTER = /^get(?:Email|Username|Password|Title|Description|(?:User|First|Last)?Name)$/;
const COMPARING_METHOD = /^(?:equals\w*|compare\w*|isBefore|isAfter|isEqual)$/;
const NEVER_NEGATIVE = /^(?:String|StringBuilder|Collection|\w*(?:List|Set|Map|Queue|Deque))$/;

function isConstant(value: Node): boolean {
  return value.type.endsWith('literal') || CONSTANT_NAME.test(value.text);
}

function isSize(value: Node): boolean {
  if (value.type === 'field_access') {
    return fieldText(value, 'field') === 'length' && typeOf(receiverOf(value)).endsWith('[]');
  }
  if (!/^(?:size|length)$/.test(fieldText(value, 'name'))) return false;
  return NEVER_NEGATIVE.test(typeOf(receiverOf(value)));
}

/** Detects `!s.equals("a") || !s.equals("b")` and `s.equals("a") && s.equals("b")`. */
function equalsTwoConstants(node: Node): boolean {
  const sign = { '||': '!', '&&': '' }[fieldText(node, 'operator')];
  if (sign === undefined) return false;
  const [one, other] = ['left', 'right'].map((side) => {
    const term = node.childForFieldName(side);
    const call = sign && term?.text.startsWith(sign) ? term.firstNamedChild : term;
    if (!call || (sign && call === term) || !/^equals/.test(fieldText(call, 'name'))) return [];
    const sides = [receiverOf(call) ?? call, ...argumentsOf(call)];
    return sides.length === 2
      ? [sides.find((value) => !isConstant(value)), sides.find(isConstant)]
      : [];
  });
  return (
    areSameValue(one?.[0], other?.[0]) &&
    !!one?.[1] &&
    !!other?.[1] &&
    one[1].text !== other[1].text
  );
}

function isSelfComparison(node: Node): boolean {
  if (node.type === 'binary_expression') {
    return comparesItself(node, (value) => /^(?:double|float)$/.test(typeOf(value)));
  }
  if (!COMPARING_METHOD.test(fieldText(node, 'name'))) return false;
  const values = argumentsOf(node);
  return values.length <= 2 && areSameValue(values[0], values[1] ?? receiverOf(node));
}

function assignsItself(node: Node): boolean {
  const [left, right] = [node.childForFieldName('left'), node.childForFieldName('right')];
  if (fieldText(node, 'operator') !== '=') return false;
  if (areSameValue(left, right)) return true;
  // In `this.name = name` with no such parameter, both sides are the field.
  const field = left?.text === `this.${right?.text}` ? declarationOf(left) : undefined;
  return field !== undefined && field.node.id === declarationOf(right)?.node.id;
}

/** The type of a getter from another file is guessed from its name. */
function likelyTypeOf(value: Node): string {
  return typeOf(value) || (STRING_GETTER.test(fieldText(value, 'name')) ? 'String' : '');
}

function comparesIdentity(node: Node) {
  const sides = equalityOperands(node);
  if (sides.some(({ type, text }) => type === 'null_literal' || text === 'this')) return false;
  const types = sides.map(likelyTypeOf);
  if (types.some((type) => /^[a-z]/.test(type))) return false;
  if (sides.some(({ type }) => /integer|character/.test(type))) return false;
  const areNumbers = types.length > 0 && types.every((type) => BOXED.test(type));
  if (!areNumbers && !types.includes('String')) return false;
  if (sides.some(({ type }) => type === 'string_literal')) return !isInterned(node);
  if (isIdentityFastPath(node) || isInterned(node)) return false;
  // A constant may be a sentinel, which is meant to be compared by identity.
  const isSentinel = sides.some(({ text }) => CONSTANT_NAME.test(text));
  return isSentinel && sides.some((side) => typeOf(side) === 'Object') ? 'low' : true;
}

function isInterned(node: Node): boolean {
  return /\bintern(?:ed|\()/.test(methodText(node));
}

/** Detects `a == b || a.equals(b)`, where `==` is only a cheap first test. */
function isIdentityFastPath(node: Node): boolean {
  const method = methodText(node);
  const branch = fieldText(node.parent?.parent, 'consequence');
  if (/^[^(]* (?:equals|compare)\w*\(/.test(method) && /^\W*return (?:true|0);/.test(branch))
    return true;
  return equalityOperands(node).some(({ text }) =>
    ['equals', 'compareTo', 'regionMatches'].some((name) => method.includes(`${text}.${name}`)),
  );
}

function callsEqualsOnArray(node: Node): boolean {
  const values = argumentsOf(node);
  const isStatic = fieldText(node, 'object') === 'Objects';
  if (!isStatic && values.length !== 1) return false;
  return typeOf(isStatic ? values[0] : receiverOf(node)).endsWith('[]');
}

function dereferencesNull(node: Node): boolean {
  const { name, code } = codeRunWhenNull(node) ?? {};
  const uses = code?.descendantsOfType(['method_invocation', 'field_access']) ?? [];
  return uses.some((use) => fieldText(use, 'object') === name);
}

export const COMPARISON_RULES: readonly SyntaxRule[] = [
  {
    ...LIKELY_BUG,
    id: 'identity-comparison',
    title: 'Strings or boxed values are compared by identity',
    harm: '`==` asks whether they are the same object, which equal values often are not. Use `equals`.',
    nodeTypes: ['binary_expression'],
    check: comparesIdentity,
    flags: [
      'return role == "admin";',
      'return a.getEmail() == b.getEmail();',
      'boolean same(String a, User b) { return a != b.getName(); }',
      'Long id; boolean is(Long other) { return this.id == other; }',
      'Map<String, Integer> counts; boolean tie() { return counts.get(a) == counts.get(b); }',
    ],
    allows: [
      'boolean unset(String a) { return a == null || "admin".equals(a); }',
      'boolean same(String a, String b) { return a == b || a.equals(b); }',
      'boolean same(Integer a, int b) { return a == b || a == 0; }',
      "boolean root(String a) { return a.charAt(0) == '/' || kind == Kind.ROOT; }",
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'array-equals',
    title: '`equals` on an array',
    harm: 'An array equals only itself, whatever it holds. Use `Arrays.equals`.',
    callee: /\.equals$/,
    check: callsEqualsOnArray,
    flags: [
      'boolean same(byte[] a, byte[] b) { return a.equals(b); }',
      'return sha.digest(a).equals(b);',
    ],
    allows: [
      'boolean same(String[] a, String[] b) { return Arrays.equals(a, b) || a[0].equals(b[0]); }',
    ],
  },
  {
    ...common.SELF_COMPARISON,
    nodeTypes: ['binary_expression', 'method_invocation'],
    check: isSelfComparison,
    flags: [
      'return a.getId() == a.getId();',
      'return name.equals(name);',
      'return Long.compare(a.at, a.at);',
    ],
    allows: [
      'return it.next() == it.next();',
      'return name.equals(other.name);',
      'boolean nan(double d) { return d != d; }',
    ],
  },
  {
    ...common.SELF_ASSIGNMENT,
    nodeTypes: ['assignment_expression'],
    check: assignsItself,
    flags: [
      'void setName(String name) { name = name; }',
      'int age; void setAge(int years) { this.age = age; }',
    ],
    allows: [
      'int age; void setAge(int age) { this.age = age; }',
      'enum Size { S(1); int n; Size(int n) { this.n = n; } }',
    ],
  },
  {
    ...common.NAN_COMPARISON,
    nodeTypes: ['binary_expression'],
    check: (node) =>
      equalityOperands(node).some(({ text }) => /^(?:Double|Float)\.NaN$/.test(text)),
    flags: ['return x == Double.NaN;'],
    allows: ['return Double.isNaN(x);'],
  },
  {
    ...common.CONSTANT_CONDITION,
    nodeTypes: ['binary_expression'],
    check: (node) =>
      isContradictory(node, isConstant) ||
      comparesSizeWithZero(node, isSize) ||
      equalsTwoConstants(node),
    flags: [
      'return state != State.OPEN || state != State.DONE;',
      'return !role.equals("admin") || !"owner".equals(role);',
      'boolean none(List<String> all) { return all.size() < 0; }',
    ],
    allows: [
      'return state != State.OPEN && state != State.DONE;',
      'return role.equals("admin") || role.equals("owner");',
      'return a != b || a != c || body.length() < 0;',
    ],
  },
  {
    ...common.INVERTED_NULL_CHECK,
    nodeTypes: ['binary_expression'],
    check: dereferencesNull,
    flags: ['return name != null || name.isEmpty();'],
    allows: [
      'return name == null || name.isEmpty();',
      'return a == null && (a = load()) != null && a.ok;',
    ],
  },
];
