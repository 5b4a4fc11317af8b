import type { Node } from 'web-tree-sitter';
import { isTestFile } from '../../core/paths/file-roles.js';
import { isAtLeast, type Severity, SYNTAX_ERROR_TITLE } from '../../core/records/finding.js';
import { truncate } from '../../core/text/format.js';
import type { SourceFile } from '../../core/text/source.js';
import { qualifiedNameOf } from '../../syntax/definition-names.js';
import { type Language, languageOf } from '../../syntax/languages.js';
import { closest, linesOfNode } from '../../syntax/nodes.js';
import { readTree } from '../../syntax/parser.js';
import { lineLocator } from '../line-ranges.js';
import { CERTAIN_BUG, LIKELY_BUG, type RuleDescription } from '../rule-description.js';
import type { Match, ScannerFix } from '../scanner.js';
import { callWithCallee, isExpectedToRaise } from '../syntax/python/nodes.js';
import { applyEdits, createOffsetFinder, type RuffDiagnostic } from './diagnostic.js';
import type { RuffContext, RuffRule } from './rule.js';
import { RUFF_RULES } from './rules/all-rules.js';
import type { RuffSettings } from './settings.js';

export const RUFF_SCANNER_NAME = 'ruff';

const RULES = new Map(RUFF_RULES.flatMap((rule) => rule.codes.map((code) => [code, rule])));

const SYNTAX_ERROR: RuleDescription = {
  ...CERTAIN_BUG,
  title: SYNTAX_ERROR_TITLE,
  harm: 'Python cannot load this file.',
};

const SYNTAX_TOO_NEW: RuleDescription = {
  ...LIKELY_BUG,
  title: 'Syntax is too new for a supported Python version',
  harm: 'The project supports that version, but this file will not load on it.',
};

const MENTIONS_PYTHON_VERSION = /\b(?:on|in|before) Python 3\.\d/;

interface GradedDiagnostic extends RuleDescription {
  readonly diagnostic: RuffDiagnostic;
  /** Where the call ends, when Ruff flags only the name that is called. */
  readonly callEnd?: number;
  readonly definition?: Pick<Match, 'subject' | 'fullRange'>;
}

/** Converts one file's diagnostics to matches, and drops the ignored ones and false positives. */
export async function diagnosticsToMatches(
  file: SourceFile,
  settings: RuffSettings,
  diagnostics: readonly RuffDiagnostic[],
): Promise<Match[]> {
  const python = languageOf('module.py');
  if (!python || diagnostics.length === 0) return [];
  const offsetOf = createOffsetFinder(file.text);
  const linesAt = lineLocator(file.text);

  const graded = await readTree(file.text, python, (root) =>
    diagnostics.flatMap((diagnostic): GradedDiagnostic[] => {
      const rule = RULES.get(diagnostic.code);
      if (!rule || settings.ignores(diagnostic)) return [];
      const { location, end_location, message } = diagnostic;
      const node = root.namedDescendantForIndex(offsetOf(location), offsetOf(end_location)) ?? root;
      const severity = severityOf(rule, { node, file, message });
      if (!severity) return [];
      const definition = rule.appliesToFunction ? enclosingFunction(node, python) : undefined;
      const callEnd = callWithCallee(node)?.endIndex;
      return [{ ...rule, severity, diagnostic, callEnd, definition }];
    }),
  );

  function repairOf({ diagnostic, severity }: GradedDiagnostic): ScannerFix | undefined {
    const { fix, message } = diagnostic;
    if (fix?.applicability !== 'safe') return undefined;
    if (RULES.get(diagnostic.code)?.hasWrongFix || settings.forbidsFix(diagnostic))
      return undefined;
    return {
      text: applyEdits(file.text, fix.edits, offsetOf),
      description: fix.message ?? message,
      pushable: isAtLeast(severity, 'medium'),
    };
  }

  return [...gradeSyntaxErrors(file, settings, diagnostics), ...graded].map((item) => {
    const { code, message, url, location, end_location } = item.diagnostic;
    const { severity, category, title, harm } = item;
    // Ruff's advice about its settings would mislead, and line numbers in a message go stale.
    const detail = message.replace(/\. Consider specifying .*| from line \d+/, '');
    return {
      finding: {
        path: file.path,
        ...linesAt(offsetOf(location), item.callEnd ?? offsetOf(end_location)),
        severity,
        category,
        rule: `ruff/${code}`,
        title,
        message: `${truncate(detail, 300).replace(/\.$/, '')}. ${harm}`,
        evidence: { kind: 'scanned', scanner: RUFF_SCANNER_NAME, url: url ?? undefined },
      },
      repair: repairOf(item),
      detail,
      ...item.definition,
      isParseFailure: title === SYNTAX_ERROR.title,
    };
  });
}

function enclosingFunction(node: Node, python: Language): GradedDiagnostic['definition'] {
  const definition = closest(node, 'function_definition') ?? node;
  return { subject: qualifiedNameOf(definition, python), fullRange: linesOfNode(definition) };
}

function severityOf(rule: RuffRule, context: RuffContext): Severity | undefined {
  if (isTestFile(context.file.path)) {
    const isProductionOnly = rule.category === 'security' || rule.category === 'performance';
    if (isProductionOnly || rule.skipInTests || isExpectedToRaise(context.node)) return undefined;
  }
  const result = rule.check ? rule.check(context) : true;
  return result === true ? rule.severity : result || undefined;
}

/** Keeps at most one syntax error, since the others usually follow from the first. */
function gradeSyntaxErrors(
  file: SourceFile,
  settings: RuffSettings,
  diagnostics: readonly RuffDiagnostic[],
): GradedDiagnostic[] {
  const errors = diagnostics.filter(({ code }) => code === 'invalid-syntax');
  const broken = errors.find(({ message }) => !MENTIONS_PYTHON_VERSION.test(message));
  if (broken)
    return isEncodingArtifact(file, broken) ? [] : [{ ...SYNTAX_ERROR, diagnostic: broken }];
  const [tooNew] = errors;
  if (!tooNew || settings.oldestMinor === undefined) return [];
  return [{ ...SYNTAX_TOO_NEW, diagnostic: tooNew }];
}

/** An unknown encoding is read as Latin-1, which can turn a letter into an invalid symbol. */
function isEncodingArtifact({ encoding, text }: SourceFile, { location }: RuffDiagnostic): boolean {
  if (encoding !== 'latin1') return false;
  const rows = text.split(/\r\n?|\n/);
  const declaresEncoding = rows.slice(0, 2).some((row) => /coding[:=]/.test(row));
  return declaresEncoding && /[\u0080-\u00ff]/.test(rows[location.row - 1] ?? '');
}
