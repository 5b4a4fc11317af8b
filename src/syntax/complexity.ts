import type { Node } from 'web-tree-sitter';
import type { ControlFlow } from './control-flow.js';

/** Cyclomatic complexity: one, and one more for each branch, loop, handler and short circuit. */
export function complexityOf(definition: Node, flow: ControlFlow): number {
  const branches = ownNodes(definition, [...flow.branchingBlocks, ...flow.branches], flow);
  return 1 + branches.filter((node) => !isDefaultCase(node)).length;
}

/** The maximum depth of nested blocks. */
export function nestingDepthOf(definition: Node, flow: ControlFlow): number {
  const openUntil: number[] = [];
  let deepest = 0;
  for (const block of ownNodes(definition, [...flow.branchingBlocks, ...flow.blocks], flow)) {
    while ((openUntil.at(-1) ?? Infinity) <= block.startIndex) openUntil.pop();
    if (!isElseIf(block)) openUntil.push(block.endIndex);
    deepest = Math.max(deepest, openUntil.length);
  }
  return deepest;
}

/** Lines of code, without blank lines, comments, or the inside of strings and inner functions. */
export function countCodeLines(definition: Node, flow: ControlFlow): number {
  const inner = flow.functions.includes(definition.type) ? flow.functions : [];
  const { text, startIndex } = definition;
  let code = '';
  let from = 0;
  for (const node of definition.descendantsOfType([...flow.prose, ...inner])) {
    if (node.id === definition.id || node.startIndex - startIndex < from) continue;
    code += text.slice(from, node.startIndex - startIndex);
    if (!node.type.endsWith('comment')) code += '…';
    from = node.endIndex - startIndex;
  }
  return `${code}${text.slice(from)}`.split('\n').filter((line) => line.trim() !== '').length;
}

/** The definition's nodes of these types, in order, without those of nested functions. */
function ownNodes(definition: Node, types: readonly string[], { functions }: ControlFlow): Node[] {
  const own: Node[] = [];
  let skipUntil = 0;
  for (const node of definition.descendantsOfType([...types, ...functions])) {
    if (node.id === definition.id || node.startIndex < skipUntil) continue;
    if (functions.includes(node.type)) skipUntil = node.endIndex;
    else own.push(node);
  }
  return own;
}

function isDefaultCase(node: Node): boolean {
  return node.type === 'case_clause' && node.firstNamedChild?.text === '_';
}

function isElseIf(block: Node): boolean {
  return block.type === 'if_statement' && block.previousSibling?.type === 'else';
}
