import type { Page } from './text/layout.js';

/** The result of a command that produces no `Report`, such as `doctor` or `history`. */
export interface CommandOutput<Data extends object = object> {
  /** What `--format json` prints. */
  readonly data: Data;
  /** The text form. Untrusted text in it must have gone through `plainText`. */
  lines(page: Page): readonly string[];
}
