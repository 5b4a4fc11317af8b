import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../../core/text/lines.js';
import { argumentsOf, linesOfNode } from '../../syntax/nodes.js';
import type { Dialect } from './flow/dialect.js';
import { originOf } from './flow/origin.js';
import { textOf } from './flow/text.js';
import { variableOf } from './flow/variables.js';
import { GO_DIALECT } from './go/dialect.js';
import { JAVA_DIALECT } from './java/dialect.js';
import { JS } from './javascript/dialect.js';
import { PYTHON_DIALECT } from './python/flow.js';

const DIALECTS: Readonly<Record<string, Dialect>> = {
  go: GO_DIALECT,
  java: JAVA_DIALECT,
  python: PYTHON_DIALECT,
};

/** Where values were put into the text that a call is given in a variable. */
export function placesOfBuilding(call: Node, language: string): LineRange[] {
  const dialect = DIALECTS[language] ?? JS;
  const name = argumentsOf(call).find(
    (value) => value.type === 'identifier' && textOf(value, dialect).isBuilt,
  );
  const bindings = (name && variableOf(name, dialect)?.bindings) ?? [];
  return bindings.flatMap(({ value }) =>
    value && originOf(value, dialect) !== 'constant' ? linesOfNode(value) : [],
  );
}
