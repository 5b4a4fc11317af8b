import { setImmediate } from 'node:timers/promises';
import type { Node } from 'web-tree-sitter';
import { memoize } from '../../core/memoize.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { SourceFile } from '../../core/text/source.js';
import { isHtmlPage, parsableCodeOf } from '../../syntax/embedded-scripts.js';
import { calleeOf, linesOfNode } from '../../syntax/nodes.js';
import { cacheOutline } from '../../syntax/outline.js';
import { readTree } from '../../syntax/parser.js';
import { markedLines } from '../line-ranges.js';
import type { Match, ScanListener, Scanner } from '../scanner.js';
import { SQL_INJECTION } from './common-rules.js';
import { findQueryParts } from './dataflow/injection-checks.js';
import type { MatchDetails, RuleContext } from './rule.js';
import { type NamedSyntaxRule, syntaxRulesFor } from './rule-sets.js';

const NAME = 'syntax';
const MAX_MS_PER_FILE = 20_000;
const MAX_DEPTH = 500;
/** An HTML page's scripts are often pasted snippets, so they are checked only for bugs. */
const PAGE_CATEGORIES = ['security', 'logic'];
const TOO_COMPLEX = 'It is too complex for the syntax rules. Simplify it, or add it to `ignore`.';

/** Walks each file's tree once, and passes each node to the rules that check its type. */
export const syntaxScanner: Scanner = {
  name: NAME,
  async scan(files, listener) {
    const matches: Match[][] = [];
    for (const file of files) {
      // Parsing never waits, so without a pause the linters' processes could not start meanwhile.
      await setImmediate();
      const found = await scanFile(file, listener?.wants);
      if (found) matches.push(found);
      else if (listener) listener.unfinished(file.path, TOO_COMPLEX);
      else throw new Error(`${file.path}: ${TOO_COMPLEX}`);
    }
    return matches.flat();
  },
};

/** Returns `undefined` for a file that is too slow, or too deep: work grows faster than depth. */
async function scanFile(
  file: SourceFile,
  wants: ScanListener['wants'],
): Promise<Match[] | undefined> {
  const code = parsableCodeOf(file);
  if (!code) return [];
  const { language } = code;
  // Tests take risks and waste time on purpose, so only logic rules run on them.
  const rules = syntaxRulesFor(language.name)
    .filter((rule) => wants?.(file.path, rule.name) ?? true)
    .filter((rule) => !isTestFile(file.path) || (rule.category === 'logic' && !rule.skipInTests))
    .filter((rule) => !isHtmlPage(file.path) || PAGE_CATEGORIES.includes(rule.category));
  if (rules.length === 0) return [];

  const types = new Set(rules.flatMap(({ nodeTypes }) => nodeTypes));
  const rulesFor = memoize((type: string) => rules.filter((it) => it.nodeTypes.includes(type)));
  return readTree(code.text, language, (root) => {
    if (isDeeperThan(root, MAX_DEPTH)) return undefined;
    cacheOutline(file, root, language);
    const deadline = performance.now() + MAX_MS_PER_FILE;
    const matches: Match[] = [];
    for (const node of root.descendantsOfType([...types])) {
      if (performance.now() > deadline) return undefined;
      // A node with a parse error is the parser's guess, so it is not checked.
      if (!node.isNamed || node.hasError) continue;
      matches.push(...matchesAt(node, { file, language }, rulesFor(node.type)));
    }
    return matches;
  });
}

/** Only a node with enough descendants can be that deep, so most of a tree is never visited. */
function isDeeperThan(node: Node, depth: number): boolean {
  if (node.descendantCount <= depth) return false;
  return depth === 0 || node.namedChildren.some((child) => isDeeperThan(child, depth - 1));
}

function matchesAt(node: Node, context: RuleContext, rules: readonly NamedSyntaxRule[]): Match[] {
  const callee = rules.some((rule) => rule.callee) ? calleeOf(node) : '';
  return rules.flatMap((rule) => {
    if (rule.callee && !rule.callee.test(callee)) return [];
    const result = rule.check(node, context);
    if (!result) return [];
    const details = typeof result === 'string' ? { severity: result } : result;
    return matchOf(rule, node, context.file.path, details === true ? {} : details);
  });
}

function matchOf(rule: NamedSyntaxRule, node: Node, path: string, details: MatchDetails): Match {
  const { severity = rule.severity, at = node, message, measure, tolerance, subject } = details;
  return {
    finding: {
      path,
      ...markedLines(linesOfNode(at)),
      severity,
      category: rule.category,
      rule: rule.name,
      title: rule.title,
      message: message ? `${message} ${rule.harm}` : rule.harm,
      evidence: { kind: 'scanned', scanner: NAME },
    },
    measure,
    tolerance,
    subject,
    fullRange: linesOfNode(node),
    queryParts: rule.id === SQL_INJECTION.id ? findQueryParts(node) : undefined,
  };
}
