import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../syntax/nodes.js';
import { contains } from '../surroundings.js';
import type { Dialect } from './dialect.js';

/** Stands for the value in the patterns below. */
const IT = '§';

/** A pattern or a validator vouches for the value whichever way its test is put. */
const TESTS = [
  /(?:\.(?:test|exec)|matche[rs]|MatchString)\((?:[^()§]*,\s*)?§\s*[,)]/,
  /(?:valid|allowed|safe|integer|numeric|isNaN|isFinite|isNumber|isUUID|isIP|isAlpha)\w*\([^()]*§/i,
  /§\.(?:match(?:es)?|isdigit|isalnum|isalpha|isidentifier)\(|match\(.*§\)|typeof § [!=]==? ['"]number/,
  // Unlike `=== 'a'`, which may only pick out one special case, this turns away all the others.
  /§ !==? ['"][^'"]+['"] && § !=/,
];
/** A look-up vouches only where it succeeded: past a miss in a cache, the value can be anything. */
const LOOKS_UP =
  /(?:\.(?:includes|has|hasOwn|call|indexOf|equals)|hasOwnProperty|contains|containsKey)\((?:[^()§]*,\s*)?§\s*[,)]|§ (?:not )?in [\w([{]|\w\[§\]/i;
const MISSES = /!(?!=)|\bnot\b|[^!=]===? ?(?:-1|nil|null|undefined|false|"")|< ?0/;
const IS_ONE_OF = /§ ===? ['"][^'"]+['"]/;
const ASSERTION =
  /^(?:await )?[\w.]*(?:assert|validate|ensure|require(?=\w)|check|verify)\w*\([^()]*§/i;
const LEAVES = /\b(?:return|throw|raise|abort|continue|break|panic|exit|Fatalf?)\b/;
const REPLACES = /§ = ['"A-Z]/;
const MOST_STATEMENTS = 40;

/** Whether its function holds the value against an allow-list or a pattern before this use. */
export function isChecked(use: Node, dialect: Dialect): boolean {
  const escaped = use.text.replaceAll(/\W/g, '\\$&');
  const mention = new RegExp(`(?<![\\w.$])${escaped}(?![\\w$])`, 'g');
  const mark = (text: string) => text.replaceAll(mention, IT);

  for (let node: Node | null = use; node; node = node.parent) {
    const condition = mark(conditionOf(node));
    const isTaken = condition !== '' && !contains(node.childForFieldName('alternative'), use);
    if (isTest(condition, isTaken) || (isTaken && IS_ONE_OF.test(condition))) return true;

    const isStatement = /statement|declaration/.test(node.type);
    if (isStatement && statementsBefore(node).some((it) => guards(it, mark))) return true;
    if (dialect.functions.includes(node.type) && !/arrow|lambda|literal/.test(node.type)) break;
  }
  return false;
}

function guards(statement: Node, mark: (text: string) => string): boolean {
  if (statement.type === 'expression_statement') return ASSERTION.test(mark(statement.text));
  if (statement.type.includes('switch')) {
    const subject = fieldText(statement, 'value') || fieldText(statement, 'condition');
    return /^\(?§\)?$/.test(mark(subject)) && LEAVES.test(statement.text.split('default')[1] ?? '');
  }
  if (statement.type !== 'if_statement') return false;
  const turnsAway = (code: string) => LEAVES.test(code) || REPLACES.test(mark(code));
  const wasTaken = !turnsAway(fieldText(statement, 'consequence'));
  return isTest(mark(conditionOf(statement)), wasTaken) && turnsAway(statement.text);
}

function conditionOf(node: Node): string {
  if (!/^(?:if_statement|ternary_expression)$/.test(node.type)) return '';
  return `${fieldText(node, 'initializer')} ${fieldText(node, 'condition')}`;
}

function isTest(condition: string, holds: boolean): boolean {
  if (!condition.includes(IT)) return false;
  if (TESTS.some((test) => test.test(condition))) return true;
  return LOOKS_UP.test(condition) && holds !== MISSES.test(condition);
}

function statementsBefore(node: Node): Node[] {
  const statements: Node[] = [];
  let previous = node.previousNamedSibling;
  while (previous && statements.length < MOST_STATEMENTS) {
    statements.push(previous);
    previous = previous.previousNamedSibling;
  }
  return statements;
}
