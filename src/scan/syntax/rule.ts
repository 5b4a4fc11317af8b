import type { Node } from 'web-tree-sitter';
import type { Severity } from '../../core/records/finding.js';
import type { SourceFile } from '../../core/text/source.js';
import { nameNodeOf, qualifiedNameOf } from '../../syntax/definition-names.js';
import type { Language } from '../../syntax/languages.js';
import type { RuleDescription, RuleExamples } from '../rule-description.js';
import type { Match } from '../scanner.js';

export interface RuleContext {
  readonly file: SourceFile;
  readonly language: Language;
}

/** What a rule's check returns when a match needs more than the rule's own description. */
export interface MatchDetails extends Pick<Match, 'measure' | 'tolerance' | 'subject'> {
  readonly severity?: Severity;
  /** A sentence about this match, shown before the rule's `harm`. */
  readonly message?: string;
  /** The node to report, if not the one that was checked. */
  readonly at?: Node;
}

export interface SyntaxRuleDescription extends RuleDescription {
  /** The rule's id without its language prefix. It is the same in every language. */
  readonly id: string;
}

export interface SyntaxRule extends SyntaxRuleDescription, RuleExamples {
  /** The types of the nodes to check. By default, the language's calls. */
  readonly nodeTypes?: readonly string[];
  /** Limits the rule to calls whose `calleeOf` matches. */
  readonly callee?: RegExp;
  /** Returns `true` to report the node at `severity`, another severity, or more details. */
  readonly check: (
    node: Node,
    context: RuleContext,
  ) => boolean | Severity | MatchDetails | undefined;
}

export interface SyntaxRuleSet {
  /** The start of each rule's full id, such as `js` in `js/sql-injection`. */
  readonly prefix: string;
  /** Names from the `LANGUAGES` table. */
  readonly languages: readonly string[];
  /** The node type of a function or method call in the languages' grammars. */
  readonly callType: string;
  readonly rules: readonly SyntaxRule[];
  /** Wraps a rule's example in a whole file, so that the tests can scan it. */
  readonly exampleFile: (example: string) => { readonly name: string; readonly text: string };
}

/** Points a match at a definition's name, and identifies it by the definition's qualified name. */
export function atDefinition(node: Node, { language }: RuleContext): MatchDetails {
  return {
    at: nameNodeOf(node) ?? node.firstChild ?? node,
    subject: qualifiedNameOf(node, language),
  };
}
