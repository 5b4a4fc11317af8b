import type { Node } from 'web-tree-sitter';
import { contains, fieldText } from '../../../syntax/nodes.js';
import { dialectOf } from './select-dialect.js';

/** Replaces the value's name in the code that the patterns below are tested on. */
const VALUE_MARK = '§';

/** A regex or validator call counts as validation, whether or not the condition is negated. */
const VALIDATIONS = [
  /(?:\.(?:test|exec)|matche[rs]|MatchString)\((?:[^()§]*,\s*)?§\s*[,)]/,
  /(?:valid|allowed|safe|integer|numeric|isNaN|isFinite|isNumber|isUUID|isIP|isAlpha)\w*\([^()]*§/i,
  /§\.(?:match(?:es)?|isdigit|isalnum|isalpha|isidentifier)\(|match\(.*§\)|typeof § [!=]==? ['"]number/,
  // A chain of `!==` rejects all other values, unlike one `=== 'a'`, which may be a special case.
  /§ !==? ['"][^'"]+['"] && § !=/,
];
/** A lookup validates only where it succeeded: after a cache miss, the value can be anything. */
const ALLOW_LIST_LOOKUP =
  /(?:\.(?:includes|has|hasOwn|call|indexOf|equals)|hasOwnProperty|contains|containsKey)\((?:[^()§]*,\s*)?§\s*[,)]|§ (?:not )?in [\w([{]|\w\[§\]/i;
const NEGATION = /!(?!=)|\bnot\b|[^!=]===? ?(?:-1|nil|null|undefined|false|"")|< ?0/;
const EQUALS_LITERAL = /§ ===? ['"][^'"]+['"]/;
const ASSERTION =
  /^(?:await )?[\w.]*(?:assert|validate|ensure|require(?=\w)|check|verify)\w*\([^()]*§/i;
const EXITS = /\b(?:return|throw|raise|abort|continue|break|panic|exit|Fatalf?)\b/;
const ASSIGNS_DEFAULT = /§ = ['"A-Z]/;
const MAX_STATEMENTS = 40;

/** Whether the function checks the value against an allow-list or a pattern before this use. */
export function isValidated(use: Node): boolean {
  const escaped = use.text.replaceAll(/\W/g, '\\$&');
  const mention = new RegExp(`(?<![\\w.$])${escaped}(?![\\w$])`, 'g');
  const mark = (text: string) => text.replaceAll(mention, VALUE_MARK);

  for (let node: Node | null = use; node; node = node.parent) {
    const condition = mark(conditionOf(node));
    const isTaken = condition !== '' && !contains(node.childForFieldName('alternative'), use);
    if (validatesValue(condition, isTaken) || (isTaken && EQUALS_LITERAL.test(condition)))
      return true;

    const isStatement = /statement|declaration/.test(node.type);
    if (isStatement && statementsBefore(node).some((it) => isGuardStatement(it, mark))) return true;
    if (dialectOf(use).functions.includes(node.type) && !/arrow|lambda|literal/.test(node.type))
      break;
  }
  return false;
}

function isGuardStatement(statement: Node, mark: (text: string) => string): boolean {
  if (statement.type === 'expression_statement') return ASSERTION.test(mark(statement.text));
  if (statement.type.includes('switch')) {
    const subject = fieldText(statement, 'value') || fieldText(statement, 'condition');
    return /^\(?§\)?$/.test(mark(subject)) && EXITS.test(statement.text.split('default')[1] ?? '');
  }
  if (statement.type !== 'if_statement') return false;
  const rejects = (code: string) => EXITS.test(code) || ASSIGNS_DEFAULT.test(mark(code));
  const wasTaken = !rejects(fieldText(statement, 'consequence'));
  return validatesValue(mark(conditionOf(statement)), wasTaken) && rejects(statement.text);
}

function conditionOf(node: Node): string {
  if (!/^(?:if_statement|ternary_expression)$/.test(node.type)) return '';
  return `${fieldText(node, 'initializer')} ${fieldText(node, 'condition')}`;
}

function validatesValue(condition: string, isTrue: boolean): boolean {
  if (!condition.includes(VALUE_MARK)) return false;
  if (VALIDATIONS.some((test) => test.test(condition))) return true;
  return ALLOW_LIST_LOOKUP.test(condition) && isTrue !== NEGATION.test(condition);
}

function statementsBefore(node: Node): Node[] {
  const statements: Node[] = [];
  let previous = node.previousNamedSibling;
  while (previous && statements.length < MAX_STATEMENTS) {
    statements.push(previous);
    previous = previous.previousNamedSibling;
  }
  return statements;
}
