import { z } from 'zod';
import { groupBy } from '../../../core/group-by.js';
import { splitLines } from '../../../core/text/lines.js';
import { parseToolOutput } from '../../run-tool.js';
import type { Diagnostic, Linter } from '../linter.js';
import { ACTIONLINT_RULES } from './actionlint-rules.js';
import { exampleWorkflow, extractWorkflow } from './files.js';

const errorSchema = z.object({
  kind: z.string(),
  message: z.string(),
  filepath: z.string(),
  line: z.int(),
});

/** Lists and positions, which are long and change with edits elsewhere in the workflow. */
const CONTEXT =
  /(?:\. (?:available|all available|expected one of|see |note:|the same value|the type of receiver)| in object type \{|,? (?:previously defined )?at line:\d).*/s;

export const ACTIONLINT: Linter = {
  id: 'actionlint',
  name: 'actionlint',
  languages: ['workflow'],
  rules: ACTIONLINT_RULES,
  extract: extractWorkflow,
  configFiles: { 'actionlint.yml': '{}\n' },
  // We run ShellCheck on the scripts ourselves, which gives each result its own line.
  arguments: ['-config-file=actionlint.yml', '-shellcheck=', '-pyflakes=', '-format={{json .}}'],
  exitCodes: [0, 1],
  parse({ stdout }, copies) {
    const errors = parseToolOutput('actionlint', stdout, z.array(errorSchema));
    const byPath = groupBy(errors, ({ filepath }) => filepath);
    return [...copies].map(([path, text]) => {
      const own = byPath.get(path) ?? [];
      // Our own parser reports broken YAML.
      const isUnparsed = own.some(({ message }) => message.startsWith('could not parse as YAML'));
      const lines = splitLines(text);
      const diagnostics = isUnparsed ? [] : own.map((it) => toDiagnostic(it, lines));
      return { diagnostics: diagnostics.filter(isFirstUse), isUnparsed };
    });
  },
  exampleFile: exampleWorkflow,
};

/** One renamed step or job leaves an error at every use of its name. */
function isFirstUse({ message }: Diagnostic, index: number, all: readonly Diagnostic[]): boolean {
  return !message.startsWith('Property') || all.findIndex((it) => it.message === message) === index;
}

function toDiagnostic(error: z.output<typeof errorSchema>, lines: readonly string[]): Diagnostic {
  const line = error.kind === 'expression' ? lineOfExpression(error, lines) : error.line;
  const message = error.message
    .replace(CONTEXT, '')
    .replace(/^[a-z]/, (first) => first.toUpperCase());
  return { code: error.kind, message, line, endLine: line, fullMessage: error.message };
}

/** actionlint places an error in a block of text on the block's first line. */
function lineOfExpression(
  { line, message }: z.output<typeof errorSchema>,
  lines: readonly string[],
) {
  const name = /"([\w-]+)"/.exec(message)?.[1]?.toLowerCase();
  if (!name || !/:\s*[|>][+-]?\s*$/.test(lines[line - 1] ?? '')) return line;
  const use = new RegExp(`\\$\\{\\{[^}]*\\b${name}\\b`, 'i');
  return line + 1 + lines.slice(line).findIndex((text) => use.test(text));
}
