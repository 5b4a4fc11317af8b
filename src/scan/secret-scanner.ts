import { digestOf } from '../core/digest.js';
import { findSecretsIn } from '../core/secrets/find-secrets.js';
import type { SourceFile } from '../core/text/source.js';
import { lineLocator } from './line-ranges.js';
import type { Match, Scanner } from './scanner.js';

const NAME = 'secrets';

const MESSAGE =
  'Anyone who can read the repository can use it, even after a later commit removes it. ' +
  'Revoke it, and read its replacement from the environment or a secret store.';

/** Offers no fix, because removing a secret from a file does not undo the leak. */
export const secretScanner: Scanner = {
  name: NAME,
  scan: async (files) => files.flatMap(matchesIn),
};

function matchesIn(file: SourceFile): Match[] {
  const { path, text } = file;
  const linesAt = lineLocator(text);
  return findSecretsIn(file).map(({ rule, kind, severity, value, start, end }) => ({
    finding: {
      path,
      ...linesAt(start, end),
      severity,
      category: 'security',
      rule,
      title: `${kind} is committed`,
      message: MESSAGE,
      evidence: { kind: 'scanned', scanner: NAME },
    },
    // The digest makes a replaced key a new match, even between the old header and footer.
    detail: secretDigestOf(value),
  }));
}

/** A digest that stays the same however the secret is wrapped or indented. */
export function secretDigestOf(value: string): string {
  return digestOf(value.replace(/\s+/g, ''));
}
