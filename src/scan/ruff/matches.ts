import type { Node } from 'web-tree-sitter';
import { isTestFile } from '../../core/paths/file-roles.js';
import { isAtLeast, type Severity, SYNTAX_ERROR_TITLE } from '../../core/records/finding.js';
import type { SourceFile } from '../../core/text/source.js';
import { truncate } from '../../core/text/words.js';
import { type Language, languageOf } from '../../syntax/languages.js';
import { qualifiedNameOf } from '../../syntax/names.js';
import { closest, linesOfNode } from '../../syntax/nodes.js';
import { readTree } from '../../syntax/parser.js';
import { lineLocator } from '../positions.js';
import type { Explanation } from '../rule.js';
import { CERTAIN_BUG, LIKELY_BUG } from '../rule.js';
import type { Match, Repair } from '../scanner.js';
import { callOf, isExpectedToRaise } from '../syntax/python/nodes.js';
import type { Diagnostic } from './diagnostic.js';
import { applyEdits, offsetFinder } from './diagnostic.js';
import type { RuffRule, Site } from './rule.js';
import { RUFF_RULES } from './rules/table.js';
import type { FileSettings } from './settings.js';

export const SCANNER_NAME = 'ruff';

const RULES = new Map(RUFF_RULES.flatMap((rule) => rule.codes.map((code) => [code, rule])));

const SYNTAX_ERROR: Explanation = {
  ...CERTAIN_BUG,
  title: SYNTAX_ERROR_TITLE,
  harm: 'Python cannot load this file.',
};

const SYNTAX_TOO_NEW: Explanation = {
  ...LIKELY_BUG,
  title: 'Syntax that a supported Python lacks',
  harm: 'The project declares that version, and this file will not load on it.',
};

const ABOUT_A_VERSION = /\b(?:on|in|before) Python 3\.\d/;

interface Verdict extends Explanation {
  readonly diagnostic: Diagnostic;
  /** Where the call ends, when Ruff flags only the name that is called. */
  readonly callEnd?: number;
  readonly about?: Pick<Match, 'subject' | 'extent'>;
}

/** Keeps the diagnostics of one file that are worth a reader's time, in our words. */
export async function matchesOf(
  file: SourceFile,
  settings: FileSettings,
  diagnostics: readonly Diagnostic[],
): Promise<Match[]> {
  const python = languageOf('module.py');
  if (!python || diagnostics.length === 0) return [];
  const offsetOf = offsetFinder(file.text);
  const linesAt = lineLocator(file.text);

  const verdicts = await readTree(file.text, python, (root) =>
    diagnostics.flatMap((diagnostic): Verdict[] => {
      const rule = RULES.get(diagnostic.code);
      if (!rule || settings.ignores(diagnostic)) return [];
      const { location, end_location, message } = diagnostic;
      const node = root.namedDescendantForIndex(offsetOf(location), offsetOf(end_location)) ?? root;
      const severity = severityOf(rule, { node, file, message });
      if (!severity) return [];
      const about = rule.isOfFunction ? functionAround(node, python) : undefined;
      return [{ ...rule, severity, diagnostic, callEnd: callOf(node)?.endIndex, about }];
    }),
  );

  function repairOf({ diagnostic, severity }: Verdict): Repair | undefined {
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

  return [...syntaxVerdicts(file, settings, diagnostics), ...verdicts].map((verdict) => {
    const { code, message, url, location, end_location } = verdict.diagnostic;
    const { severity, category, title, harm } = verdict;
    // Ruff's advice on its own settings would mislead, and line numbers in a message go stale.
    const detail = message.replace(/\. Consider specifying .*| from line \d+/, '');
    return {
      finding: {
        path: file.path,
        ...linesAt(offsetOf(location), verdict.callEnd ?? offsetOf(end_location)),
        severity,
        category,
        rule: `ruff/${code}`,
        title,
        message: `${truncate(detail, 300).replace(/\.$/, '')}. ${harm}`,
        evidence: { kind: 'scanned', scanner: SCANNER_NAME, url: url ?? undefined },
      },
      repair: repairOf(verdict),
      detail,
      ...verdict.about,
      hidesOthers: title === SYNTAX_ERROR.title,
    };
  });
}

function functionAround(node: Node, python: Language): Verdict['about'] {
  const definition = closest(node, 'function_definition') ?? node;
  return { subject: qualifiedNameOf(definition, python), extent: linesOfNode(definition) };
}

function severityOf(rule: RuffRule, site: Site): Severity | undefined {
  if (isTestFile(site.file.path)) {
    const onlyInProduct = rule.category === 'security' || rule.category === 'performance';
    if (onlyInProduct || rule.quietInTests || isExpectedToRaise(site.node)) return undefined;
  }
  return rule.grade ? rule.grade(site) : rule.severity;
}

/** At most one: the rest mostly follow from the first. */
function syntaxVerdicts(
  file: SourceFile,
  settings: FileSettings,
  diagnostics: readonly Diagnostic[],
): Verdict[] {
  const errors = diagnostics.filter(({ code }) => code === 'invalid-syntax');
  const broken = errors.find(({ message }) => !ABOUT_A_VERSION.test(message));
  if (broken) return isMisread(file, broken) ? [] : [{ ...SYNTAX_ERROR, diagnostic: broken }];
  const [tooNew] = errors;
  if (!tooNew || settings.oldestMinor === undefined) return [];
  return [{ ...SYNTAX_TOO_NEW, diagnostic: tooNew }];
}

/** An encoding that we do not know is read as Latin-1, which can turn a letter into a symbol. */
function isMisread({ encoding, text }: SourceFile, { location }: Diagnostic): boolean {
  if (encoding !== 'latin1') return false;
  const rows = text.split(/\r\n?|\n/);
  const declaresEncoding = rows.slice(0, 2).some((row) => /coding[:=]/.test(row));
  return declaresEncoding && /[\u0080-\u00ff]/.test(rows[location.row - 1] ?? '');
}
