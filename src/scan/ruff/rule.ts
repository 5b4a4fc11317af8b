import type { Node } from 'web-tree-sitter';
import type { Category, Severity } from '../../core/finding.js';
import type { SourceFile } from '../../core/source.js';

export interface Explanation {
  /** For a rule that grades its matches, the worst that it gives. */
  readonly severity: Severity;
  readonly category: Category;
  readonly title: string;
  /** What goes wrong, in a sentence. Ruff's own message comes first, with the specifics. */
  readonly harm: string;
}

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
export interface RuffRule extends Explanation {
  readonly codes: readonly string[];
  readonly grade?: Grade;
  /** Tests do this on purpose. Security and performance rules are always quiet there. */
  readonly quietInTests?: boolean;
  /** Ruff's fix keeps what the code does, which here is the bug. */
  readonly hasWrongFix?: boolean;
  /** Reported at `severity`. Between them they show every code. */
  readonly flags: readonly string[];
  /** Reported below `severity`. */
  readonly lowers?: readonly string[];
  readonly allows: readonly string[];
}
