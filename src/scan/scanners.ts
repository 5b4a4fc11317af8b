import type { CustomRule } from '../config/rules.js';
import type { Environment } from '../core/ports/environment.js';
import type { Snapshot } from '../core/records/change.js';
import { createCustomScanner } from './custom/scanner.js';
import { obeyingRuff } from './ruff/equivalents.js';
import { createRuffScanner } from './ruff/scanner.js';
import type { Scanner } from './scanner.js';
import { secretScanner } from './secrets.js';
import { obeyingComments } from './suppressions.js';
import { obeyingGoVersion } from './syntax/go/modules.js';
import { syntaxScanner } from './syntax/scanner.js';
import { syntaxErrorScanner } from './syntax-errors.js';

export interface ScannerOptions {
  /** Where the project's settings are read: the base, or the head when there is none. */
  readonly settings: Snapshot;
  /** Says only which versions of Python and Go must load the code: a change may drop an old one. */
  readonly head?: Snapshot;
  /** The path of the pinned Ruff. Called only when there is Python to scan. */
  readonly ruff: () => Promise<string>;
  readonly env: Environment;
  readonly rules?: readonly CustomRule[];
}

export function createScanners(options: ScannerOptions): Scanner[] {
  const { settings, head = settings, ruff, env, rules = [] } = options;
  return [
    createRuffScanner({ settings, head }, { path: ruff, env }),
    obeyingGoVersion(obeyingRuff(syntaxScanner, settings), head),
    syntaxErrorScanner,
    secretScanner,
    createCustomScanner(rules),
  ].map(obeyingComments);
}
