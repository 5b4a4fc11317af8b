import type { CustomRule } from '../config/custom-rules.js';
import type { Environment } from '../core/ports/environment.js';
import type { Snapshot } from '../core/records/change.js';
import type { Toolbox } from '../workspace/toolbox.js';
import { createCustomScanner } from './custom/scanner.js';
import { createLinterScanner } from './linters/scanner.js';
import { LINTERS } from './linters/table.js';
import { ruffSettingsFilter } from './ruff/equivalent-rules.js';
import { createRuffScanner } from './ruff/scanner.js';
import type { MatchFilter, Scanner } from './scanner.js';
import { secretScanner } from './secret-scanner.js';
import { dropSuppressed } from './suppressions/apply-suppressions.js';
import { goVersionFilter } from './syntax/go/go-version.js';
import { syntaxScanner } from './syntax/scanner.js';
import { syntaxErrorScanner } from './syntax-error-scanner.js';

interface ScannerOptions {
  /** Where the project's settings are read: the base, or the head when there is none. */
  readonly settings: Snapshot;
  /** Read only for the versions of Python and Go, since a change may drop an old version. */
  readonly head?: Snapshot;
  /** A tool is asked for only when there is a file for it to scan. */
  readonly toolbox: Pick<Toolbox, 'ruff' | 'linter'>;
  readonly env: Environment;
  readonly rules?: readonly CustomRule[];
}

export function createScanners(options: ScannerOptions): Scanner[] {
  const { settings, head = settings, toolbox, env, rules = [] } = options;
  return [
    createRuffScanner({ settings, head }, { path: toolbox.ruff, env }),
    ...LINTERS.map((linter) =>
      createLinterScanner(linter, settings, { path: () => toolbox.linter(linter.id), env }),
    ),
    withFilter(withFilter(syntaxScanner, ruffSettingsFilter(settings)), goVersionFilter(head)),
    syntaxErrorScanner,
    secretScanner,
    createCustomScanner(rules),
  ].map((scanner) => withFilter(scanner, dropSuppressed));
}

function withFilter(scanner: Scanner, filter: MatchFilter): Scanner {
  const { compare } = scanner;
  return {
    ...scanner,
    scan: async (files, listener) => filter(await scanner.scan(files, listener), files),
    compare:
      compare &&
      (async (files) => {
        const { matches, skipped } = await compare(files);
        const heads = files.map(({ head }) => head);
        return { matches: await filter(matches, heads), skipped };
      }),
  };
}
