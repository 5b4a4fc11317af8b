import type { Severity } from '../finding.js';
import { type Assignment, assignments } from './assignments.js';
import type { Place } from './place.js';
import { isMadeUp, isPlaceholder } from './placeholders.js';
import { looksRandom } from './randomness.js';
import type { Secret } from './secret.js';

/** People choose these, so any text can be one. */
const PASSWORD_NAME =
  /pass(?:word|wd|phrase)$|(?:db|database|admin|root|user|smtp|mail|ftp|sql|redis|auth|proxy)_?(?:pass|pwd)$|secret_?key$|(?:jwt|session|client|app|api|signing|webhook|cookie)_?secret$|^secret$/;

/** These name many harmless things too, so the value must look generated. */
const KEY_NAME =
  /(?:secret|token|credentials?|(?:^|_)(?:pass|pwd|auth|authorization))$|(?:api|access|private|auth|signing|encryption|master|license|client|app|account|subscription|service|hmac|aes|jwt|fernet)_?key$/;

const HARMLESS_NAME =
  /(?:^|_)(?:public|publishable|hash|hashed|example|sample|dummy|fake|mock|test|csrf|xsrf|page|next|continuation|sync|idempotency|is|has|use|show|hide|ask|forgot|reset|change|invalid|existing)_/;

/** A path, a URL, an address on a chain, a dotted name, a pattern, or Stripe's public and test keys. */
const NOT_A_CREDENTIAL =
  /^(?:\.{0,2}|~)\/[\w.-]+(?:\/[\w.-]+)*$|^[\w+]+:\/\/|^arn:|^0x[\da-fA-F]{40}$|^[A-Za-z_]+(?:[./:][A-Za-z_]+)+$|^\^|\\[\\dswx]|^(?:pk_live|[psr]k_test)_|^--?[a-z]/;

/** A constant that holds the name of a field or of a variable, as in `PASSWORD = "db_password"`. */
const FIELD_NAME =
  /^(?!super|top|very|my)[a-z_.:-]*(?:pass|pwd|secret|key|token|credential)[a-z_.:-]*$/i;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;

const SHORTEST_PASSWORD = 4;
const LONGEST_PASSWORD = 100;

/** Passwords and keys with no shape of their own, told by the name that they are given. */
export function findNamedValues(text: string, place: Place): Secret[] {
  return assignments(text).flatMap((assignment) => {
    const severity = severityOf(assignment, place);
    if (!severity) return [];
    const { name, value, start, end } = assignment;
    const naming = /pass|pwd/.test(name)
      ? { rule: 'secret/password', kind: 'Password' }
      : { rule: 'secret/generic-key', kind: 'Key or token' };
    return [{ ...naming, severity, value, start, end }];
  });
}

function severityOf(assignment: Assignment, place: Place): Severity | undefined {
  const { name, value, isLiteral, start } = assignment;
  if (!isLiteral && !place.hasBareValues) return undefined;
  const isPassword = PASSWORD_NAME.test(name);
  if (!(isPassword || KEY_NAME.test(name)) || HARMLESS_NAME.test(name)) return undefined;
  if (isPlaceholder(value) || NOT_A_CREDENTIAL.test(value)) return undefined;

  if (place.isSample(start)) return isPastedIn(value) ? 'low' : undefined;
  if (looksRandom(value)) return 'high';
  return isPassword && couldBePassword(value) ? 'medium' : undefined;
}

/** More than anyone would type to fill a gap in an example. */
function isPastedIn(value: string): boolean {
  return /^[\w+/=.~-]{24,}$/.test(value) && looksRandom(value) && !isMadeUp(value);
}

/** Prompts, labels and their translations have spaces or a capital, and no digit. */
function couldBePassword(value: string): boolean {
  if (value.length < SHORTEST_PASSWORD || value.length > LONGEST_PASSWORD) return false;
  if (!/^[!-~]+$/.test(value) || !/[A-Za-z\d]/.test(value)) return false;
  if (/^[A-Z][a-z]+:?$|[(,]$|\(.*\)|^[*&][a-z]/.test(value)) return false;
  return !FIELD_NAME.test(value) && !VARIABLE_NAME.test(value);
}
