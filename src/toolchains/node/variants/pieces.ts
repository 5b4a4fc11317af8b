// Splits the blocks of a test file into pieces of code, each with the names that it needs and gives.
import type { Node } from 'web-tree-sitter';
import { SCRIPT_FUNCTIONS } from '../../../syntax/languages.js';
import { argumentsOf, closest, contains } from '../../../syntax/nodes.js';
import { type Insertion, isInStatementList } from '../../../syntax/statements.js';
import {
  callsIn,
  declaratorsOf,
  freeNamesIn,
  isFunction,
  LOOPS,
  methodOf,
  namesDeclaredBy,
  namesInPattern,
  receiverOf,
  rootOf,
  unwrap,
} from './script-tree.js';
import { expressionOf, type FileSites, type Site } from './sites.js';
import { assertedBy, REQUEST_ENDING, requestCallIn, roleOf, takesRows } from './test-calls.js';

const JUMPS = ['return_statement', 'break_statement', 'continue_statement'];
const TYPE_DECLARATION = /^(interface|type_alias|enum|ambient|(abstract_)?class)_declaration$/;
const LOADS_MODULE = /\b(require|import)\(|\.(hoisted|requireActual)\(/;

export interface Piece {
  /**
   * `fixed`: it cannot move into a test, as an import cannot. `check`: what an assertion checks,
   * which later statements may need for its effect.
   */
  readonly kind: 'fixed' | 'hook' | 'function' | 'variable' | 'effect' | 'check';
  readonly node: Node;
  /** Code to put around the node's text. */
  readonly before: string;
  readonly after: string;
  readonly declares: readonly string[];
  /** The variable that it gives a new value. */
  readonly assigns?: string;
  readonly uses: readonly Node[];
  /** They take its assertions and comments out. */
  readonly removals: readonly Insertion[];
}

/** A statement that defines tests, or that jumps out of its block, gives no piece. */
export function toPieces(statement: Node, file: FileSites): Piece[] {
  const { type } = statement;
  if (type === 'import_statement') return importedNames(statement);
  const exported = type === 'export_statement' && statement.childForFieldName('declaration');
  if (exported) return toPieces(exported, file);
  if (/^(comment|empty_statement|hash_bang_line|export_statement)$/.test(type)) return [];
  const declares = namesDeclaredBy(statement);
  if (TYPE_DECLARATION.test(type)) return [{ ...pieceOf(statement, 'fixed', file), declares }];
  if (declaratorsOf(statement).length > 0) return declaredVariables(statement, file);
  if (declares.length > 0) return [{ ...pieceOf(statement, 'function', file), declares }];
  return effectsOf(statement, file);
}

/** The code that gives a site's value. What a callback is given becomes that of a promise. */
export function observedPiece({ checked, callback }: Site, file: FileSites): Piece {
  if (!callback) return pieceOf(checked, 'check', file);
  const replaced = {
    at: callback.startIndex,
    end: callback.endIndex,
    text: '(...results) => resolve(results)',
  };
  return {
    ...pieceOf(checked, 'check', file, ')', [replaced]),
    before: 'new Promise((resolve) => ',
  };
}

function pieceOf(
  node: Node,
  kind: Piece['kind'],
  file: FileSites,
  after = '',
  more: readonly Insertion[] = [],
): Piece {
  const removals =
    kind === 'hook' ? [] : [...more, ...findRemovals(node, file), ...removeComments(node)];
  const isRemoved = ({ startIndex }: Node) =>
    removals.some(({ at, end = at }) => at <= startIndex && startIndex < end);
  const uses = freeNamesIn(node).filter((it) => !isRemoved(it));
  return { kind, node, before: '', after, declares: [], uses, removals };
}

function declaredVariables(statement: Node, file: FileSites): Piece[] {
  const before = `${statement.firstChild?.text} `;
  return declaratorsOf(statement).map((declarator) => {
    const declares = namesInPattern(declarator.childForFieldName('name'));
    const value = declarator.childForFieldName('value');
    const isImport = value && !isFunction(value) && LOADS_MODULE.test(value.text);
    const isTopLevel = statement.parent?.type === 'program';
    const kind = isFunction(value) ? 'function' : 'variable';
    const piece = pieceOf(declarator, isImport && isTopLevel ? 'fixed' : kind, file, ';');
    const uses = piece.uses.filter(({ text }) => !declares.includes(text));
    return { ...piece, before, declares, uses };
  });
}

/** One piece for each name, since the base may lack a name that only other tests use. */
function importedNames(statement: Node): Piece[] {
  const from = ` from ${statement.text.slice(statement.text.search(/['"][^'"]*['"]\s*(with|;|$)/))}`;
  const common = { kind: 'fixed', uses: [], removals: [] } as const;
  const clause = statement.namedChildren.find(({ type }) => type === 'import_clause');
  if (!clause) {
    const required = statement.descendantsOfType('identifier').map(({ text }) => text);
    return [{ ...common, node: statement, before: '', after: '', declares: required.slice(0, 1) }];
  }
  const keyword = /^import type\b/.test(statement.text) ? 'import type ' : 'import ';
  const after = from.replace(/;?$/, ';');
  return clause.namedChildren.flatMap((part): Piece[] => {
    const nameOf = (node: Node) => [node.descendantsOfType('identifier').at(-1)?.text ?? ''];
    if (part.type !== 'named_imports') {
      return [{ ...common, node: part, before: keyword, after, declares: nameOf(part) }];
    }
    return part.descendantsOfType('import_specifier').map((node) => ({
      ...common,
      node,
      before: `${keyword}{ `,
      after: ` }${after}`,
      declares: nameOf(node),
    }));
  });
}

function effectsOf(statement: Node, file: FileSites): Piece[] {
  const expression = statement.type === 'expression_statement' && expressionOf(statement);
  const calls = statement.descendantsOfType('call_expression');
  if (expression && roleOf(unwrap(expression)) === 'hook')
    return [pieceOf(statement, 'hook', file)];
  if (calls.some((it) => /test|group/.test(roleOf(it) ?? '')) || jumpsOut(statement)) return [];
  if (expression && file.isCheck(expression)) return checkedPieces(expression, file);
  // A loop of assertions sets nothing up.
  if ((!expression || takesRows(expression)) && calls.some(file.isCheck)) return [];
  return expression ? expressionPieces(expression, file) : [pieceOf(statement, 'effect', file)];
}

function checkedPieces(assertion: Node, file: FileSites): Piece[] {
  const [checked] = /throw|reject/i.test(assertion.text) ? [] : (assertedBy(assertion) ?? []);
  return checked && callsIn(checked).length > 0 ? [pieceOf(checked, 'check', file, ';')] : [];
}

function expressionPieces(expression: Node, file: FileSites): Piece[] {
  if (isEnding(expression)) return [];
  const isUnawaited = requestCallIn(expression) && expression.type !== 'await_expression';
  const target =
    expression.type === 'assignment_expression' && expression.childForFieldName('left');
  const assigns = target && target.type === 'identifier' ? target.text : undefined;
  return [
    { ...pieceOf(expression, 'effect', file, ';'), before: isUnawaited ? 'await ' : '', assigns },
  ];
}

function jumpsOut(statement: Node): boolean {
  return statement.descendantsOfType(JUMPS).some((jump) => {
    const targets = jump.type === 'return_statement' ? [] : [...LOOPS, 'switch_statement'];
    const target = closest(jump, ...SCRIPT_FUNCTIONS, ...targets);
    return !target || !contains(statement, target);
  });
}

/** Such as `done()`. */
function isEnding(expression: Node): boolean {
  return unwrap(expression).type === 'call_expression' && rootOf(expression).text === 'done';
}

/** An assertion would fail in most variants, and so would an `expect` at the end of a request. */
function findRemovals(node: Node, file: FileSites): Insertion[] {
  return node.descendantsOfType('call_expression').flatMap((call) => {
    const holder = call.parent?.type === 'await_expression' ? call.parent.parent : call.parent;
    const isStatement =
      holder && /^(expression|return)_statement$/.test(holder.type) && contains(node, holder);
    if (!isStatement || !(file.isCheck(call) || isEnding(call))) return removeRequestEnding(call);
    const at = holder.previousSibling?.endIndex ?? holder.startIndex;
    return [{ at, end: holder.endIndex, text: isInStatementList(holder) ? '' : ' {}' }];
  });
}

/** A seed is also shown on one line. */
function removeComments(node: Node): Insertion[] {
  const comments = node
    .descendantsOfType('comment')
    .filter(({ text }) => /^\/\/(?! *@ts-)/.test(text));
  return comments.map(({ previousSibling, startIndex, endIndex }) => ({
    at: previousSibling?.endIndex ?? startIndex,
    end: endIndex,
    text: '',
  }));
}

function removeRequestEnding(call: Node): Insertion[] {
  if (!requestCallIn(call)) return [];
  const [first, callback] = argumentsOf(call);
  if (methodOf(call) === 'inject' && first && callback) {
    return [{ at: first.endIndex, end: callback.endIndex, text: '' }];
  }
  const request = receiverOf(call)?.childForFieldName('object');
  const isEnd = request && REQUEST_ENDING.test(methodOf(call));
  return isEnd ? [{ at: request.endIndex, end: call.endIndex, text: '' }] : [];
}
