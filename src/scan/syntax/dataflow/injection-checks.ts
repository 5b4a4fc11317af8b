import type { Node } from 'web-tree-sitter';
import type { Severity } from '../../../core/records/finding.js';
import type { LineRange } from '../../../core/text/lines.js';
import { argumentsOf, linesOfNode } from '../../../syntax/nodes.js';
import { HOLE, type StringTemplate, type TemplateHole, templateOf } from './string-template.js';
import { type Origin, originOf } from './value-origin.js';
import { variableOf } from './variables.js';

const SEVERITY_BY_ORIGIN = {
  user: 'high',
  caller: 'medium',
  program: 'low',
  constant: undefined,
} as const;

const SQL =
  /\b(?:select\s.*\bfrom|insert\s+(?:\w+\s+)*into|replace\s+into|update\s.*\bset|delete\s+from|(?:drop|alter|create|truncate)\s+(?:table|database|schema|index|user|view)|order\s+by|where\s.*(?:[=<>]|\b(?:like|in)\b))/is;
const BEFORE_SQL_VALUE = /(?:[=<>]|\blike|\bin\s*\(|\bvalues\s*\([^)]*)\s*['"]?%?$|(?<!\w)['"]%?$/i;
const BEFORE_SQL_PARAMETER = /[$:@]p?$/;
const HTML = new RegExp(`</?[a-z][a-z\\d-]*(?:[\\s/>]|${HOLE})`, 'i');

/** The severity of a value from this origin reaching an interpreter, such as a shell. */
export function severityOf(origin: Origin): Severity | undefined {
  return SEVERITY_BY_ORIGIN[origin];
}

export function looksLikeSql({ literalText }: StringTemplate): boolean {
  return SQL.test(literalText);
}

export function looksLikeHtml({ literalText }: StringTemplate): boolean {
  return HTML.test(literalText);
}

/** Whether the hole is where a query parameter could be, rather than a name or a whole clause. */
export function isSqlValue({ before }: TemplateHole): boolean {
  return BEFORE_SQL_VALUE.test(before);
}

/** A table name from the program is allowed, but a value always belongs in a parameter. */
export function sqlSeverityOf(text: StringTemplate): Severity | undefined {
  if (!text.isBuilt) return text.origin === 'user' ? 'high' : undefined;
  const holes = text.holes.filter(
    ({ origin, before }) => origin !== 'constant' && !BEFORE_SQL_PARAMETER.test(before),
  );
  if (holes.some(({ origin }) => origin === 'user')) return 'high';
  const isLikely = holes.some((hole) => hole.origin === 'caller' || isSqlValue(hole));
  return isLikely ? 'medium' : undefined;
}

/** The lines that insert values into a query which a call receives in a variable. */
export function findQueryParts(call: Node): LineRange[] {
  const name = argumentsOf(call).find(
    (value) => value.type === 'identifier' && templateOf(value).isBuilt,
  );
  const bindings = (name && variableOf(name)?.bindings) ?? [];
  return bindings.flatMap(({ value }) =>
    value && originOf(value) !== 'constant' ? linesOfNode(value) : [],
  );
}
