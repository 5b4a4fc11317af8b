import { digestOf } from '../core/digest.js';
import { findSecrets } from '../core/secrets/find.js';
import type { SourceFile } from '../core/text/source.js';
import { lineLocator } from './line-ranges.js';
import type { Match, Scanner } from './scanner.js';

const NAME = 'secrets';

const MESSAGE =
  'Anyone who can read the repository can use it, even after a later commit removes it. ' +
  'Revoke it, and read its replacement from the environment or a secret store.';

/** Offers no repair: taking a secret out of a file does not take it back. */
export const secretScanner: Scanner = {
  name: NAME,
  scan: async (files) => files.flatMap(matchesIn),
};

function matchesIn({ path, text }: SourceFile): Match[] {
  const linesAt = lineLocator(text);
  return findSecrets(text, path).map(({ rule, kind, severity, value, start, end }) => ({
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
    // A new key between the old key's header and footer is a new leak.
    detail: secretDigestOf(value),
  }));
}

/** The same for a secret however it is wrapped or indented. */
export function secretDigestOf(value: string): string {
  return digestOf(value.replace(/\s+/g, ''));
}
