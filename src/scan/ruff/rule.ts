import type { Node } from 'web-tree-sitter';
import type { Severity } from '../../core/records/finding.js';
import type { SourceFile } from '../../core/text/source.js';
import type { RuleDescription, RuleExamples } from '../rule-description.js';

export interface RuffContext {
  /** The smallest node that contains the code which Ruff flagged. */
  readonly node: Node;
  readonly file: SourceFile;
  readonly message: string;
}

/** The Ruff codes for one kind of problem. Examples may use common modules without imports. */
export interface RuffRule extends RuleDescription, RuleExamples {
  readonly codes: readonly string[];
  /** Returns `true` to keep Ruff's match at `severity`, or another severity. By default, `true`. */
  readonly check?: (context: RuffContext) => boolean | Severity | undefined;
  /** Matches are identified by function, so editing an old one's first line is not reported. */
  readonly appliesToFunction?: boolean;
  /** Ruff's fix is not offered, because it preserves the behaviour that is the bug. */
  readonly hasWrongFix?: boolean;
}
