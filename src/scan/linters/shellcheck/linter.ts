import { z } from 'zod';
import { groupBy } from '../../../core/group-by.js';
import { BOM } from '../../../core/text/encoding.js';
import type { SourceFile } from '../../../core/text/source.js';
import { hasTemplateTag } from '../../../syntax/errors/find-parse-error.js';
import { shellOf } from '../../detect-language.js';
import { parseToolOutput } from '../../run-tool.js';
import type { Diagnostic, Extract, Linter } from '../linter.js';
import { isWrittenOut } from '../rule-checks.js';
import { LOGIC_RULES } from './logic-errors.js';
import { SYNTAX_RULES } from './syntax-errors.js';
import { extractWorkflowScripts } from './workflow-scripts.js';

const RULES = [...SYNTAX_RULES, ...LOGIC_RULES];
const FIXABLE = new Set(RULES.flatMap(({ fix, codes }) => (fix ? codes : [])));
const PARSING_STOPPED = 1072;

const spanSchema = z.object({
  line: z.int(),
  endLine: z.int(),
  column: z.int(),
  endColumn: z.int(),
});
const replacementSchema = spanSchema.extend({ replacement: z.string() });
const commentSchema = spanSchema.extend({
  file: z.string(),
  code: z.int(),
  message: z.string(),
  fix: z.object({ replacements: z.array(replacementSchema) }).nullish(),
});

export const SHELLCHECK: Linter = {
  id: 'shellcheck',
  name: 'ShellCheck',
  languages: ['shell', 'workflow'],
  rules: RULES.map((rule) => ({
    ...rule,
    // What a line means depends on the text that replaces its placeholder.
    check: (context) => isWrittenOut(context) && (rule.check?.(context) ?? true),
  })),
  extract: (file) => (shellOf(file) ? [extractScript(file)] : extractWorkflowScripts(file)),
  // No rule of ours needs the extended analysis, which can take minutes on a long script.
  arguments: ['--norc', '--extended-analysis=false', '--format=json1'],
  exitCodes: [0, 1],
  parse({ stdout }, copies) {
    const { comments } = parseToolOutput(
      'ShellCheck',
      stdout,
      z.object({ comments: z.array(commentSchema) }),
    );
    const byPath = groupBy(comments, ({ file }) => file);
    return [...copies].map(([path, text]) => {
      const own = byPath.get(path) ?? [];
      const isUnparsed = own.some(({ code }) => code === PARSING_STOPPED) && mayNotBeShell(text);
      return { diagnostics: isUnparsed ? [] : own.map((it) => toDiagnostic(it, text)), isUnparsed };
    });
  },
  projectSettings: {
    names: ['.shellcheckrc', 'shellcheckrc'],
    read(text) {
      const names =
        text
          .match(/(?<=^[ \t]*disable=)[^#\n]*/gm)
          ?.join()
          .match(/\w+/g) ?? [];
      return (code) =>
        names.some((name) => name === 'all' || code === name || code === `SC${name}`);
    },
  },
  exampleFile: (example) => ({
    name: 'example.sh',
    text:
      example.includes('#!') || example.includes('!#')
        ? `${example}\n`
        : `#!/bin/bash\n${example}\n`,
  }),
};

function extractScript(file: SourceFile): Extract {
  // One carriage return is kept, so that the file gets one finding and the rest is still read.
  const kept = file.text.indexOf('\r\n');
  const text = file.text.replace(/\r(?=\n)/g, (found, at) => (at === kept ? found : ''));
  // Without a shebang, ShellCheck takes the shell from the extension.
  const extension = /^(?:ksh|dash|bats)$/.test(shellOf(file) ?? '') ? shellOf(file) : 'bash';
  return {
    name: `script.${extension}`,
    text: file.hasBom && text.startsWith('#!') ? BOM + text : text,
  };
}

/** A template, a step that an expression completes, or a script that hands itself to another program. */
function mayNotBeShell(text: string): boolean {
  const isHandedOver = /^[^#\n]{0,20}\bexec\b.*\$0|^__[A-Z_]+__$/m.test(text);
  return (
    isHandedOver || /^\s*\$\{EXPRESSION\}/m.test(text) || text.split('\n').some(hasTemplateTag)
  );
}

function toDiagnostic(comment: z.output<typeof commentSchema>, text: string): Diagnostic {
  const { code, message, line, endLine, fix } = comment;
  return {
    code: `SC${code}`,
    message:
      message.replace(/ ?Fix any mentioned problems and try again\.| on line \d+/, '') ||
      'Parsing stopped here',
    url: `https://www.shellcheck.net/wiki/SC${code}`,
    line,
    endLine,
    fixed: fix && FIXABLE.has(`SC${code}`) ? applyReplacements(text, fix.replacements) : undefined,
  };
}

/** ShellCheck's columns count code points. */
function applyReplacements(
  text: string,
  replacements: readonly z.output<typeof replacementSchema>[],
) {
  if (replacements.some(({ line, endLine }) => line !== endLine)) return undefined;
  const lines = text.split('\n');
  for (const { line, column, endColumn, replacement } of replacements.toSorted(
    (a, b) => b.column - a.column,
  )) {
    const characters = [...(lines[line - 1] ?? '')];
    lines[line - 1] = characters.toSpliced(column - 1, endColumn - column, replacement).join('');
  }
  return lines.join('\n');
}
