import { memoizeWeakly } from '../../core/memoize.js';
import { isSecret, SYNTAX_ERROR_TITLE } from '../../core/records/finding.js';
import type { Suppression } from '../../core/records/report.js';
import { truncate } from '../../core/text/format.js';
import { contains, type LineRange, lineNumbers } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { languageNameOf } from '../detect-language.js';
import { LINTERS } from '../linters/table.js';
import { RUFF_RULES } from '../ruff/rules/all-rules.js';
import { filterPerFile, type Match } from '../scanner.js';
import { syntaxRulesFor } from '../syntax/rule-sets.js';
import { CODECRAFT, DIRECTIVE_WORD, DIRECTIVES, type DirectiveSyntax } from './directive-syntax.js';
import type { RuleIdentity } from './match-rule-names.js';
import { guessComments, readComments, type SourceComment } from './read-comments.js';

const TYPE_OR_COVERAGE_IGNORE =
  /\b(?:type|pyright|ty|pyrefly):\s*ignore\b|\bmypy:\s*(?:ignore-errors|disable-error-code)|\bpragma[:\s]?\s*no\s*(?:cover|branch)\b/i;
const WORD = /[^\s,]+/g;

const MAX_LISTED_LENGTH = 200;
const MAX_DIRECTIVE_LENGTH = 2000;

/** One comment's instruction to one tool. */
interface Directive {
  readonly tool: DirectiveSyntax;
  readonly comment: SourceComment;
  readonly lines: LineRange;
  readonly names: readonly string[];
  readonly enables: boolean;
}

/** Finds every comment that silences a linter, a type checker or coverage, for any rule. */
export function findSuppressions(file: SourceFile): Suppression[] {
  return guessComments(file)
    .filter(
      (it) =>
        TYPE_OR_COVERAGE_IGNORE.test(it.text) || directivesIn(it).some(({ enables }) => !enables),
    )
    .map((comment) => suppressionOf(file, comment));
}

/** Finds the comments that silence one of our rules in this file. */
export async function findScannerSuppressions(file: SourceFile): Promise<Suppression[]> {
  const directives = await readDirectives(file);
  const rules = directives.length > 0 ? rulesFor(file) : [];
  const comments = directives
    .filter(
      (it) => !it.enables && (it.tool === CODECRAFT || rules.some((rule) => covers(it, rule))),
    )
    .map(({ comment }) => comment);
  return [...new Set(comments)].map((comment) => suppressionOf(file, comment));
}

export const dropSuppressed = filterPerFile(async (file, matches) => {
  const directives = await readDirectives(file);
  return matches.filter((match) => isSuppressed(match, directives));
});

function isSuppressed(match: Match, directives: readonly Directive[]): boolean {
  const { finding, fullRange, queryParts = [] } = match;
  const relevant = directives.filter((directive) => {
    // Only our own comment can suppress a syntax error, since no other linter allows that.
    if (finding.title === SYNTAX_ERROR_TITLE && directive.tool !== CODECRAFT) return false;
    const isLeftToTool = finding.rule.split('/', 1)[0] === directive.tool.ownPrefix;
    return !isLeftToTool && covers(directive, finding);
  });

  return [...new Set(relevant.map(({ tool }) => tool))].some((tool) => {
    const isOff = (range: LineRange): boolean =>
      lineNumbers(range).some((line) => {
        const last = relevant.findLast(
          (it) => it.tool === tool && contains(it.lines, { line, endLine: line }),
        );
        return last && !last.enables;
      });
    return (
      isOff((tool.coversLongCalls && fullRange) || finding) ||
      (queryParts.length > 0 && queryParts.every(isOff))
    );
  });
}

function covers({ tool, names }: Directive, rule: RuleIdentity): boolean {
  if (tool.prefixes && !tool.prefixes.some((it) => rule.rule.startsWith(`${it}/`))) return false;
  if (names.length === 0) return tool.coversWhenUnnamed?.(rule) ?? !isSecret(rule);
  return names.some((name) => tool.matches(name, rule));
}

const readDirectives = memoizeWeakly(async (file: SourceFile): Promise<Directive[]> => {
  const comments = await readComments(file, DIRECTIVE_WORD);
  return comments.flatMap(directivesIn).filter(({ tool }) => tool.files?.test(file.path) ?? true);
});

function directivesIn(comment: SourceComment): Directive[] {
  if (!DIRECTIVE_WORD.test(comment.text)) return [];
  return DIRECTIVES.flatMap((tool) => {
    const found = tool.pattern.exec(comment.text.slice(0, MAX_DIRECTIVE_LENGTH));
    const form = found?.groups?.form?.toLowerCase().replaceAll(/\s/g, '') ?? '';
    const scope = found && tool.scopes[form];
    if (!scope) return [];
    const names = found.groups?.names?.trimEnd().match(tool.name ?? WORD) ?? [];
    return { tool, comment, lines: scope(comment), names, enables: !!tool.enables?.test(form) };
  });
}

/** The built-in rules that can match in the file. One secret rule represents all of them. */
function rulesFor(file: SourceFile): RuleIdentity[] {
  const language = languageNameOf(file) ?? '';
  const syntaxRules = syntaxRulesFor(language).map(({ name, category }) => ({
    rule: name,
    category,
  }));
  const ruffRules = (language === 'python' ? RUFF_RULES : []).flatMap(({ codes, category }) =>
    codes.map((code) => ({ rule: `ruff/${code}`, category })),
  );
  const linterRules = LINTERS.filter((linter) => linter.extract(file).length > 0).flatMap(
    ({ id, rules }) =>
      rules.flatMap(({ codes, category }) =>
        codes.map((code) => ({ rule: `${id}/${code}`, category })),
      ),
  );
  const secret = { rule: 'secret/generic-key', category: 'security' } as const;
  return [secret, ...syntaxRules, ...ruffRules, ...linterRules];
}

function suppressionOf({ path }: SourceFile, { line, text }: SourceComment): Suppression {
  return { path, line, comment: truncate(text.replaceAll(/\s*\n\s*/g, ' '), MAX_LISTED_LENGTH) };
}
