/** How much of each part of a report to show, so that the text fits in a comment. */
export interface MarkdownLimits {
  /** Rows of a table, or items of a list. */
  readonly rows: number;
  /** Names in a sentence. */
  readonly names: number;
  /** Entries in one collapsible block. */
  readonly collapsed: number;
  /** Characters of a code block. */
  readonly code: number;
}
