import type { Severity } from '../../records/finding.js';
import { findAssignments } from '../candidates/assignments.js';
import { findCallArguments } from '../candidates/call-arguments.js';
import { findCsvCells } from '../candidates/csv-columns.js';
import { findBySyntax } from '../candidates/syntax-patterns.js';
import { basicAuthPassword, jwtClaims, unescaped } from '../decoded-forms.js';
import type { FileContext } from '../file-context.js';
import { couldBePassword } from '../filters/passwords.js';
import { isMadeUp, isPlaceholder } from '../filters/placeholders.js';
import { looksRandom } from '../filters/randomness.js';
import type { Secret, SecretCandidate } from '../secret.js';

/** Names of passwords. People choose those, so any text can be one. */
const PASSWORD_NAME =
  /pass(?:word|wd|phrase)$|(?:db|database|admin|root|user|smtp|e?mail|ftp|sql|redis|auth|proxy|ssh|ldap|mq|bind|store|require|default)_?(?:pass|pwd?)$|masterauth$|secret_?key$|(?:jwt|session|client|app|api|signing|webhook|cookie)_?secret$|^secret$/;

/** `pass` is also a verb and `pwd` a folder, so a plain word under these names does not count. */
const SHORT_PASSWORD_NAME = /(?:^|_)(?:pass|pwd?)$/;

/** These names are also used for harmless things, so the value must look generated. */
const KEY_NAME =
  /(?:secret|token|credentials?|(?:^|_)(?:pass|pwd|auth|authorization)|^bearer|^basic)$|(?:api|access|private|auth|signing|encryption|master|license|client|app|account|subscription|service|hmac|aes|jwt|fernet|admin|role)_?key$/;

const HARMLESS_NAME =
  /(?:^|_)(?:public|publishable|hash|hashed|encrypted|sealed|example|sample|dummy|fake|mock|test|csrf|xsrf|page|next|continuation|sync|idempotency|is|has|use|show|hide|ask|forgot|reset|change|invalid|existing|cache)_/;

/** A path, a URL, a blockchain address, a name with colons, a pattern, or a Stripe test key. */
const NOT_A_CREDENTIAL =
  /^(?:\.{0,2}|~)\/[\w.-]+(?:\/[\w.-]+)*$|^[\w+]+:\/\/|^arn:|^0x[\da-fA-F]{40}$|^[A-Za-z_]+(?:[/:][A-Za-z_.]+)+$|^\^|\\[dswx][+*{\d]|^[sr]k_test_|^--?[a-z]/;

const DOTTED_NAME = /^[A-Za-z_]+(?:[./:][A-Za-z_]+)+$/;

const SCHEME = /^(?:Bearer|Basic|Token) (?=\S+$)/i;

/** Finds every value in a position that may hold a credential. */
export function findCandidates(text: string, context: FileContext): SecretCandidate[] {
  return [findAssignments, findBySyntax, findCallArguments, findCsvCells]
    .flatMap((find) => find(text, context))
    .map((candidate) => {
      const value = candidate.value.replace(SCHEME, '');
      return { ...candidate, value, start: candidate.end - value.length };
    });
}

/** Finds passwords and keys that have no known format, by their name or their position. */
export function findNamedValues(text: string, context: FileContext): Secret[] {
  return findCandidates(text, context).flatMap((candidate) => {
    const severity = severityOf(candidate, context);
    if (!severity) return [];
    const { name, value, start, end } = candidate;
    const naming = /pass|pw/.test(name)
      ? { rule: 'secret/password', kind: 'Password' }
      : { rule: 'secret/generic-key', kind: 'Key or token' };
    return [{ ...naming, severity, value, start, end }];
  });
}

function severityOf(candidate: SecretCandidate, context: FileContext): Severity | undefined {
  const { name, start } = candidate;
  const value = unescaped(candidate.value);
  if (isHarmless({ ...candidate, value })) return undefined;
  const isPassword = PASSWORD_NAME.test(name) || SHORT_PASSWORD_NAME.test(name);
  // A name such as `MAPS_KEY` may hold a credential, but `SORT_KEY` does not.
  if (!isPassword && !KEY_NAME.test(name)) {
    return isLongAndRandom(value) && !context.isSample(start) ? 'info' : undefined;
  }

  const inHeader = /auth|basic/.test(name) ? basicAuthPassword(value) : undefined;
  if (inHeader !== undefined && isPlaceholder(inHeader)) return undefined;
  if (context.isSample(start)) return severityInSample(value);
  if (inHeader !== undefined || looksRandom(value)) return 'high';
  return isHumanPassword({ ...candidate, value }, context) ? 'medium' : uncertainKeySeverity(value);
}

function isHarmless({ name, value, position }: SecretCandidate): boolean {
  if (HARMLESS_NAME.test(name) || NOT_A_CREDENTIAL.test(value) || isPlaceholder(value)) return true;
  return DOTTED_NAME.test(value) && !(position === 'certain' && name === 'password');
}

function isHumanPassword(candidate: SecretCandidate, { isTranslation }: FileContext): boolean {
  const { name } = candidate;
  if (PASSWORD_NAME.test(name)) return couldBePassword(candidate, isTranslation);
  const mayBeOne = SHORT_PASSWORD_NAME.test(name) || name.endsWith('api_key');
  return mayBeOne && couldBePassword({ ...candidate, position: 'possible' }, isTranslation);
}

/** Redacts, without reporting, a generated key that happens to be short or to read like words. */
function uncertainKeySeverity(value: string): Severity | undefined {
  return /^(?=.*\d)(?=.*[A-Za-z])[A-Za-z\d]{12,}$|^[A-Za-z\d]{32,}$/.test(value)
    ? 'info'
    : undefined;
}

function severityInSample(value: string): Severity | undefined {
  const claims = jwtClaims(value);
  if (claims === '' || !isLongAndRandom(value)) return undefined;
  // Tests sign their own JWTs, whereas one from a real service names its issuer.
  return claims === undefined || claims.includes('"iss"') ? 'low' : 'info';
}

/** Whether the value is longer and more random than anyone would type for an example. */
function isLongAndRandom(value: string): boolean {
  return /^[\w+/=.~-]{24,}$/.test(value) && looksRandom(value) && !isMadeUp(value);
}
