import type { Node } from 'web-tree-sitter';
import { type Origin, originOf as originIn } from '../flow/origin.js';
import { PYTHON_DIALECT } from './flow.js';

export type { Origin };

/** Who can choose a Python value. One that could not be found is put down to the program. */
export function originOf(node: Node | undefined): Origin {
  return node ? originIn(node, PYTHON_DIALECT) : 'program';
}
