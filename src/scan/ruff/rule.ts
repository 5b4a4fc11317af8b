import type { Node } from 'web-tree-sitter';
import type { Severity } from '../../core/records/finding.js';
import type { SourceFile } from '../../core/text/source.js';
import type { Examples, Explanation } from '../rule.js';

/** A place that Ruff flagged. */
export interface Site {
  /** The smallest node that holds what was flagged. */
  readonly node: Node;
  readonly file: SourceFile;
  readonly message: string;
}

/** Lowers a match's severity, or with nothing drops it as a false alarm. */
export type Grade = (site: Site) => Severity | undefined;

/** Ruff's rules for one kind of fault. Examples may use common modules without importing them. */
export interface RuffRule extends Explanation, Examples {
  readonly codes: readonly string[];
  readonly grade?: Grade;
  /** Tests do this on purpose. Security and performance rules are always quiet there. */
  readonly quietInTests?: boolean;
  /** It speaks of a whole function, so an old one is not blamed when its first line is edited. */
  readonly isOfFunction?: boolean;
  /** Ruff's fix keeps what the code does, which here is the bug. */
  readonly hasWrongFix?: boolean;
}
