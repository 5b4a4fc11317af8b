import type { Node } from 'web-tree-sitter';
import type { Severity } from '../../../core/records/finding.js';
import { severityOf } from './injection-checks.js';
import { expressionOf } from './select-dialect.js';
import { templateOf } from './string-template.js';
import { originOf } from './value-origin.js';
import { resolveAlias, variableOf } from './variables.js';

const SHELL = /(?:^|[/\\])(?:(?:ba|z|da|k|a)?sh|cmd|powershell|pwsh)(?:\.exe)?$|shell/i;
const SCRIPT_FLAG = /^(?:-[a-z]{0,2}c|\/c|-command)$/i;

/** In an argument list, only the program's name and a shell's `-c` script can run a command. */
export function commandSeverityOf(values: readonly Node[]): Severity | undefined {
  const words = values.flatMap(itemsOf);
  const literals = words.map((word) => templateOf(word).literalText);
  const flag = literals.findIndex((literal) => SCRIPT_FLAG.test(literal));
  const hasShell = words.some(
    (word, index) => index < flag && (SHELL.test(literals[index] ?? '') || SHELL.test(word.text)),
  );
  if (hasShell) return severityOf(templateOf(words[flag + 1]).origin);
  return originOf(words[0]) === 'user' ? 'high' : undefined;
}

/** The items of a list, both literal and appended. Any other value is returned as one item. */
function itemsOf(value: Node): Node[] {
  const resolved = resolveAlias(value);
  const bindings = variableOf(resolved)?.bindings ?? [];
  const start = expressionOf(bindings[0]?.value ?? resolved);
  if (start.kind !== 'collection') return [value];
  const added = bindings.filter(({ kind }) => kind === 'appended').map((item) => item.value);
  return [...start.parts, ...added].filter((item) => !!item);
}
