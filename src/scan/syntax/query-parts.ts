import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../../core/text/lines.js';
import { argumentsOf, linesOfNode } from '../../syntax/nodes.js';
import type { Dialect } from './dataflow/dialect.js';
import { templateOf } from './dataflow/string-template.js';
import { originOf } from './dataflow/value-origin.js';
import { variableOf } from './dataflow/variables.js';
import { GO_DIALECT } from './go/dialect.js';
import { JAVA_DIALECT } from './java/dialect.js';
import { JS_DIALECT } from './javascript/analysis/dialect.js';
import { PYTHON_DIALECT } from './python/dialect.js';

const DIALECTS: Readonly<Record<string, Dialect>> = {
  go: GO_DIALECT,
  java: JAVA_DIALECT,
  python: PYTHON_DIALECT,
};

/** The lines that insert values into a query which a call receives in a variable. */
export function findQueryParts(call: Node, language: string): LineRange[] {
  const dialect = DIALECTS[language] ?? JS_DIALECT;
  const name = argumentsOf(call).find(
    (value) => value.type === 'identifier' && templateOf(value, dialect).isBuilt,
  );
  const bindings = (name && variableOf(name, dialect)?.bindings) ?? [];
  return bindings.flatMap(({ value }) =>
    value && originOf(value, dialect) !== 'constant' ? linesOfNode(value) : [],
  );
}
