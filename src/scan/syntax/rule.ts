import type { Node } from 'web-tree-sitter';
import type { Severity } from '../../core/records/finding.js';
import type { SourceFile } from '../../core/text/source.js';
import type { Language } from '../../syntax/languages.js';
import type { Examples, Explanation } from '../rule.js';

export interface Site {
  readonly node: Node;
  readonly file: SourceFile;
  readonly language: Language;
}

/** A match that has more to say than its rule does. */
export interface Verdict {
  readonly severity?: Severity;
  /** The specifics, as a sentence that goes before the rule's `harm`. */
  readonly message?: string;
  /** Where to point, if not at the site's node. Of a long node, only the first line is marked. */
  readonly at?: Node;
  /** For a rule that measures. A match that the base had too is reported only if this grew. */
  readonly measure?: number;
  /** How much `measure` may grow before that is worth saying. */
  readonly slack?: number;
  /** Says that two matches are the same although their lines differ, such as a function's name. */
  readonly subject?: string;
}

export interface SyntaxRule extends Explanation, Examples {
  /** The kind of fault. It is the same in every language that has it. */
  readonly id: string;
  /** The types of the nodes to look at. */
  readonly on: readonly string[];
  /** For calls: only those whose `calleeOf` matches. */
  readonly callee?: RegExp;
  /** `true` reports the node at `severity`, and a severity at that one. By default, every node. */
  readonly when?: (site: Site) => boolean | Severity | Verdict | undefined;
  /** Tests do this on purpose. Only `logic` rules run there at all. */
  readonly quietInTests?: boolean;
}

export interface RuleSet {
  /** Begins each rule's name, as in `js/sql-injection`. */
  readonly prefix: string;
  /** By their names in the table of languages. */
  readonly languages: readonly string[];
  readonly rules: readonly SyntaxRule[];
  /** Makes a whole file of an example, for the contract test. */
  readonly exampleFile: (example: string) => { readonly name: string; readonly text: string };
}
