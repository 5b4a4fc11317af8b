import { truncate } from '../../core/text/format.js';
import type { GitResult } from '../run.js';
import { gitErrorText, isAccessDenied } from './connection.js';

export type PushOutcome =
  | { readonly kind: 'pushed'; readonly shas: string[] }
  | { readonly kind: 'superseded' }
  | PushRefusal;

export type PushRefusal =
  | { readonly kind: 'refused'; readonly reason: string; readonly forbidden: boolean }
  /** We chose not to push. `isFailure` is true if the cause was an error that may be temporary. */
  | { readonly kind: 'withheld'; readonly reason: string; readonly isFailure: boolean };

export function toPushRefusal(result: GitResult): PushRefusal {
  const rejection = /^!\t.*\t(.+)$/m.exec(result.stdout.toString())?.[1];
  const reason = rejection ?? gitErrorText(result.stderr);
  // The server's `remote:` lines name the rule that rejected the push.
  const serverText = gitErrorText(result.stderr.match(/^remote:.*/gm)?.join('\n') ?? '');
  const whole = rejection && serverText ? `${rejection} ${truncate(serverText, 500)}` : reason;
  return { kind: 'refused', reason: whole, forbidden: isAccessDenied(reason) };
}
