import type { Node } from 'web-tree-sitter';
import type { Severity } from '../../core/records/finding.js';
import type { SourceFile } from '../../core/text/source.js';
import type { RuleDescription, RuleExamples } from '../rule-description.js';

/** A place that Ruff flagged. */
export interface RuffContext {
  /** The smallest node that holds what was flagged. */
  readonly node: Node;
  readonly file: SourceFile;
  readonly message: string;
}

/** Ruff's rules for one kind of fault. Examples may use common modules without importing them. */
export interface RuffRule extends RuleDescription, RuleExamples {
  readonly codes: readonly string[];
  /** Returns the severity of one match, or `undefined` to drop it as a false positive. */
  readonly grade?: (context: RuffContext) => Severity | undefined;

  /** It speaks of a whole function, so an old one is not blamed when its first line is edited. */
  readonly appliesToFunction?: boolean;
  /** Ruff's fix keeps what the code does, which here is the bug. */
  readonly hasWrongFix?: boolean;
}
