import type { Node } from 'web-tree-sitter';
import { isTestFile } from '../../core/file-roles.js';
import type { SourceFile } from '../../core/source.js';
import { languageOf } from '../../syntax/languages.js';
import { calleeOf, linesOfNode } from '../../syntax/nodes.js';
import { readTree } from '../../syntax/parser.js';
import { appliesToTests } from '../rule.js';
import type { Match, Scanner } from '../scanner.js';
import type { Site, SyntaxRule, Verdict } from './rule.js';
import { RULE_SETS } from './table.js';

const NAME = 'syntax';
const MAX_MARKED_LINES = 6;

interface NamedRule extends SyntaxRule {
  readonly name: string;
}

/** Walks each file's tree once, and shows each node to the rules that ask for its type. */
export const syntaxScanner: Scanner = {
  name: NAME,
  scan: async (files) => (await Promise.all(files.map(scanFile))).flat(),
};

async function scanFile(file: SourceFile): Promise<Match[]> {
  const language = languageOf(file.path);
  if (!language) return [];
  const rules = RULE_SETS.filter((set) => set.languages.includes(language.name))
    .flatMap(({ prefix, rules }) =>
      rules.map((rule) => ({ ...rule, name: `${prefix}/${rule.id}` })),
    )
    .filter((rule) => !isTestFile(file.path) || appliesToTests(rule));
  if (rules.length === 0) return [];

  const rulesByType = new Map<string, NamedRule[]>();
  for (const rule of rules) {
    for (const type of rule.on) rulesByType.set(type, [...(rulesByType.get(type) ?? []), rule]);
  }
  return readTree(file.text, language, (root) =>
    root
      .descendantsOfType([...rulesByType.keys()])
      // What the parser had to guess at is no ground for a finding.
      .filter((node) => node.isNamed && !node.hasError)
      .flatMap((node) => matchesAt({ node, file, language }, rulesByType.get(node.type) ?? [])),
  );
}

function matchesAt(site: Site, rules: readonly NamedRule[]): Match[] {
  const callee = rules.some((rule) => rule.callee) ? calleeOf(site.node) : '';
  return rules.flatMap((rule) => {
    if (rule.callee && !rule.callee.test(callee)) return [];
    const answer = rule.when ? rule.when(site) : true;
    if (!answer) return [];
    if (typeof answer === 'object') return matchOf(rule, site, answer);
    return matchOf(rule, site, answer === true ? {} : { severity: answer });
  });
}

function matchOf(rule: NamedRule, { node, file }: Site, verdict: Verdict): Match {
  const { severity = rule.severity, at = node, message, measure, slack, subject } = verdict;
  return {
    finding: {
      path: file.path,
      ...markedLines(at),
      severity,
      category: rule.category,
      rule: rule.name,
      title: rule.title,
      message: message ? `${message} ${rule.harm}` : rule.harm,
      evidence: { kind: 'scanned', scanner: NAME },
    },
    measure,
    slack,
    subject,
    extent: linesOfNode(node),
  };
}

function markedLines(node: Node): { line: number; endLine: number } {
  const { line, endLine } = linesOfNode(node);
  return { line, endLine: endLine - line < MAX_MARKED_LINES ? endLine : line };
}
