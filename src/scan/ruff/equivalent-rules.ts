import type { Snapshot } from '../../core/records/change.js';
import { isPythonSource } from '../detect-language.js';
import { filterPerFile, type Match, type MatchFilter } from '../scanner.js';
import { createSettingsReader, type RuffRuleName, type RuffSettings } from './settings.js';

/** For each of our Python rules, the Ruff rule that a project would ignore to turn it off. */
export const RUFF_EQUIVALENTS: Readonly<Record<string, RuffRuleName>> = {
  'python/complex-function': { code: 'C901', name: 'complex-structure' },
  'python/deep-nesting': { code: 'PLR1702', name: 'too-many-nested-blocks' },
  'python/long-function': { code: 'PLR0915', name: 'too-many-statements' },
  'python/long-class': { code: 'PLR0904', name: 'too-many-public-methods' },
  'python/misnamed-parameter': { code: 'DOC102', name: 'extraneous-docstring-parameter' },
  'python/sql-injection': { code: 'S608', name: 'suspicious-sql-string-construction' },
  'python/command-injection': { code: 'S602', name: 'subprocess-popen-with-shell-equals-true' },
  'python/unsafe-deserialization': { code: 'S301', name: 'suspicious-pickle-usage' },
  'python/tls-check-disabled': { code: 'S501', name: 'request-with-no-cert-validation' },
  'python/weak-cipher': { code: 'S305', name: 'suspicious-insecure-cipher-mode-usage' },
  'python/weak-hash': { code: 'S324', name: 'hashlib-insecure-hash-function' },
  'python/self-comparison': { code: 'PLR0124', name: 'comparison-with-itself' },
  'python/shared-class-attribute': { code: 'RUF012', name: 'mutable-class-default' },
  'python/changed-while-looping': { code: 'B909', name: 'loop-iterator-mutation' },
};

/** Drops the matches in Python files that the project's Ruff settings turn off. */
export function ruffSettingsFilter(snapshot: Snapshot): MatchFilter {
  const settingsOf = createSettingsReader(snapshot);
  return filterPerFile(async (file, matches) => {
    if (!isPythonSource(file)) return [];
    const settings = await settingsOf(file.path);
    return matches.filter((match) => !settings || isTurnedOff(match, settings));
  });
}

function isTurnedOff({ finding, measure = 0 }: Match, settings: RuffSettings): boolean {
  const rule = RUFF_EQUIVALENTS[finding.rule];
  if (rule?.code === 'C901' && measure <= (settings.maxComplexity ?? 0)) return true;
  return !!rule && settings.ignores(rule);
}
