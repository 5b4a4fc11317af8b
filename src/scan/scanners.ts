import type { CustomRule } from '../config/rules.js';
import type { Environment } from '../core/ports/environment.js';
import type { Snapshot } from '../core/records/change.js';
import { createCustomScanner } from './custom/scanner.js';
import { withRuffSettings } from './ruff/equivalent-rules.js';
import { createRuffScanner } from './ruff/scanner.js';
import type { Scanner } from './scanner.js';
import { secretScanner } from './secret-scanner.js';
import { withSuppressions } from './suppressions.js';
import { withGoVersionFilter } from './syntax/go/go-version.js';
import { syntaxScanner } from './syntax/scanner.js';
import { syntaxErrorScanner } from './syntax-error-scanner.js';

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
    withGoVersionFilter(withRuffSettings(syntaxScanner, settings), head),
    syntaxErrorScanner,
    secretScanner,
    createCustomScanner(rules),
  ].map(withSuppressions);
}
