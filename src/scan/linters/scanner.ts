import { isTestFile } from '../../core/paths/file-roles.js';
import type { Snapshot } from '../../core/records/change.js';
import { isAtLeast, type Severity } from '../../core/records/finding.js';
import { truncate } from '../../core/text/format.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { type LineRange, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { isSample } from '../../syntax/errors/find-parse-error.js';
import { markedLines } from '../line-ranges.js';
import type { ToolProgram } from '../run-tool.js';
import type { Match, Scanner } from '../scanner.js';
import { takeFix } from './fixes.js';
import type { Diagnostic, Extract, Linter, LinterRule } from './linter.js';
import { createSettingsTest } from './project-settings.js';
import { fixWithLinter, runLinter } from './run-linter.js';
import { LINTER_RULES } from './table.js';

interface FileExtract extends Extract {
  readonly file: SourceFile;
}

interface GradedDiagnostic {
  readonly extract: FileExtract;
  readonly diagnostic: Diagnostic;
  readonly rule: LinterRule;
  readonly severity: Severity;
  /** In the file, whereas the diagnostic's lines are in the extract. */
  readonly lines: LineRange;
}

/** `settings` is where the project's own lists of disabled rules are read. */
export function createLinterScanner(
  linter: Linter,
  settings: Pick<Snapshot, 'read'>,
  program: ToolProgram,
): Scanner {
  const isTurnedOff = createSettingsTest(linter, settings);

  function extractsOf(file: SourceFile): FileExtract[] {
    // GitHub runs what is in `.github`, even if it is named like a template or a fixture.
    const isLeftOut = isSample(file.path) && !file.path.startsWith('.github/');
    return isLeftOut ? [] : linter.extract(file).map((it) => ({ ...it, file }));
  }

  /** Fixes take a second run, so it is made only on the extracts that can have one. */
  async function fixAll(
    graded: readonly GradedDiagnostic[],
  ): Promise<Map<Extract, string | undefined>> {
    const fixable = graded.filter(({ rule }) => rule.fix && linter.fixArguments);
    const extracts = [...new Set(fixable.map(({ extract }) => extract))];
    const texts = await fixWithLinter(linter, program, extracts);
    return new Map(extracts.map((extract, index) => [extract, texts[index]]));
  }

  return {
    name: linter.name,
    tool: { name: linter.name, reads: async (file) => extractsOf(file).length > 0 },
    async scan(files, listener) {
      const extracts = files.flatMap(extractsOf);
      const results = await runLinter(linter, program, extracts);
      const graded: GradedDiagnostic[] = [];
      for (const [index, extract] of extracts.entries()) {
        const { diagnostics = [], isUnparsed } = results[index] ?? {};
        if (isUnparsed) listener?.unparsed(extract.file.path);
        for (const item of grade(linter, extract, diagnostics)) {
          if (!(await isTurnedOff(item.diagnostic.code, extract.file.path))) graded.push(item);
        }
      }
      const fixed = await fixAll(graded);
      return graded.map((item) =>
        matchOf(linter, item, item.diagnostic.fixed ?? fixed.get(item.extract)),
      );
    },
  };
}

/** Keeps the results that our tables have a rule for, and that the rule's check accepts. */
function grade(
  { id }: Linter,
  extract: FileExtract,
  diagnostics: readonly Diagnostic[],
): GradedDiagnostic[] {
  if (diagnostics.length === 0) return [];
  const { file, lineOffset = 0 } = extract;
  const fileLines = splitLines(file.text);
  const inFile = (line: number) => Math.max(1, Math.min(line + lineOffset, fileLines.length));

  return diagnostics.flatMap((diagnostic) => {
    const rule = LINTER_RULES.get(`${id}/${diagnostic.code}`);
    if (!rule) return [];
    if (rule.skipInTests && isTestFile(file.path)) return [];
    const lines = { line: inFile(diagnostic.line), endLine: inFile(diagnostic.endLine) };
    const text = sliceLines(fileLines, lines).join('\n');
    const result = rule.check ? rule.check({ ...diagnostic, ...lines, file, text }) : true;
    const severity = result === true ? rule.severity : result;
    return severity ? [{ extract, diagnostic, rule, severity, lines }] : [];
  });
}

function matchOf({ id }: Linter, item: GradedDiagnostic, fixed: string | undefined): Match {
  const { extract, diagnostic, rule, severity, lines } = item;
  const { category, title, harm, fix, sameAs, isParseFailure } = rule;
  const detail = truncate(diagnostic.message, 300).replace(/[.!]$/, '');
  const text = fix && fixed && takeFix(extract.file, extract, fixed, diagnostic);
  return {
    finding: {
      path: extract.file.path,
      ...markedLines(lines),
      severity,
      category,
      rule: `${id}/${diagnostic.code}`,
      title,
      message: `${detail}${detail.endsWith('?') ? '' : '.'} ${harm}`,
      evidence: { kind: 'scanned', scanner: id, url: diagnostic.url },
    },
    repair: text ? { text, description: fix, pushable: isAtLeast(severity, 'medium') } : undefined,
    detail,
    sameAs,
    isParseFailure,
  };
}
