import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../syntax/nodes.js';
import { variableOf } from '../flow/variables.js';
import { PYTHON_DIALECT } from './flow.js';
import { valuesAssignedToSelf } from './paths.js';

const LIST_TYPE = /^(?:typing\.)?(?:[lL]ist|Sequence)\b/;
const MAKES_LIST = /^(?:list|sorted)$|\.(?:split|splitlines|readlines|fetchall|tolist)$/;

/** Whether this file shows the value to be a list: by how it is written, assigned or annotated. */
export function isList(node: Node): boolean {
  if (node.type === 'attribute') return areLists(valuesAssignedToSelf(node));
  if (node.type !== 'identifier') return areLists([node]);
  const bindings = variableOf(node, PYTHON_DIALECT)?.bindings ?? [];
  const declared = bindings.filter(({ kind, field }) => kind === 'declared' && field === undefined);
  if (declared.length > 0) return areLists(declared.map(({ value }) => value));
  return (
    bindings.some(({ type }) => LIST_TYPE.test(type ?? '')) &&
    !bindings.some(({ value }) => /^(?:frozen)?set\(/.test(value?.text ?? ''))
  );
}

function areLists(values: readonly (Node | null | undefined)[]): boolean {
  return (
    values.length > 0 &&
    values.every(
      (value) => value?.type.startsWith('list') || MAKES_LIST.test(fieldText(value, 'function')),
    )
  );
}
