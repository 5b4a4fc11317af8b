import type { Node } from 'web-tree-sitter';
import { linesOfNode } from '../../nodes.js';
import type { Binding, ModuleFacts } from '../module-facts.js';
import { eitherOf, type Scope } from '../scopes.js';
import { readDefinition } from './definitions.js';

export type Exports = Pick<ModuleFacts, 'exports' | 'stars' | 'whole' | 'isCommonJs' | 'isOpen'>;

const TARGET = /^(?:module\.)?exports(?:\.([\w$]+))?$/;
/** A read of one export, another property of `module`, or `require.main === module`. */
const ADDS_NO_NAME =
  /^((module\.)?exports\.[\w$]+(?![\w$]|\s*(\|\||\?\?)?=[^=])|module(\.(?!exports)|\s*\)\s*\{))/;
/** An AMD module, or a file of declarations, all of which are exported. */
const OTHER_SYSTEM = /^(define\(|declare )/m;
const WHOLE = 'module.exports';

/** Only plain assignments are understood. Any other use of `exports` may add names. */
export function readCommonJs(top: Scope): Exports {
  const assignments = top.node.namedChildren.flatMap(assignmentsIn);
  const exports = new Map<string, Binding>();
  for (const { target, value } of assignments.filter((each) => each.target.text !== 'exports')) {
    const name = TARGET.exec(target.text)?.[1] ?? WHOLE;
    const binding = { ...readDefinition(value, top), line: linesOfNode(target).line };
    const earlier = exports.get(name);
    exports.set(name, earlier ? eitherOf(earlier, binding) : binding);
  }
  const whole = exports.get(WHOLE);
  exports.delete(WHOLE);

  const { text, startIndex: offset } = top.node;
  const understood = new Set(assignments.map(({ target }) => target.startIndex));
  const mayAddNames = ({ text: name, startIndex }: Node): boolean =>
    /^(module|exports)$/.test(name) &&
    !understood.has(startIndex) &&
    !ADDS_NO_NAME.test(text.slice(startIndex - offset));
  const isOpen =
    OTHER_SYSTEM.test(text) || top.node.descendantsOfType('identifier').some(mayAddNames);
  const isCommonJs = assignments.length > 0;
  if (whole?.kind !== 'object') return { exports, stars: [], whole, isCommonJs, isOpen };
  const all = new Map([...(whole.members ?? []), ...exports]);
  return { exports: all, stars: [], isCommonJs, isOpen: isOpen || whole.isOpen === true };
}

/** The parts of a statement such as `exports.a = exports.b = value`. */
function assignmentsIn({ type, firstNamedChild }: Node): { target: Node; value: Node }[] {
  const targets: Node[] = [];
  let rest = type === 'expression_statement' ? firstNamedChild : null;
  for (; rest?.type === 'assignment_expression'; rest = rest.childForFieldName('right')) {
    targets.push(rest.childForFieldName('left') ?? rest);
  }
  const value = rest;
  if (!value || !targets.every(({ text }) => TARGET.test(text))) return [];
  return targets.map((target) => ({ target, value }));
}
