import type { SecretCandidate } from '../secret.js';

const MIN_LENGTH = 4;
const MAX_LENGTH = 200;

/** A constant that holds the name of a field or of a variable, as in `PASSWORD = "db_password"`. */
const FIELD_NAME =
  /^(?!super|top|very|my)[a-z_.:#-]*(?:pass|pwd|secret|key|token|credential)[a-z_.:-]*$/i;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
/** An expression, a YAML alias or tag, a version, or a pattern of files. */
const CODE =
  /[(,]$|^[\w.]+[([].*[)\]]$|^\(.*\)$|^[*&][a-z]|^![A-Za-z:]+ |^[~^<>=v]*\d+\.\d+\.[\dx]|^\*\./;
/** A host, address, file, encoding or algorithm, which calls often take along with a password. */
const OTHER_ARGUMENT =
  /^[\w-]+(?:[.:/][\w-]+)+\/?$|^[\w.+-]+@[\w-]+\.[a-z.]+$|^[a-z]+(?:[_-][a-z]+)*[_-]?\d$|^(?:user|server|host|node|db|base|utf|sha|u?int|float)[_-]?\d+$|^[A-Z]{2,5}-?\d{1,3}$|^[a-z]+-[a-z]+-\d/;

/** Words of prompts, hints and error messages. */
const MESSAGE =
  /\b(?:enter|please|must|should|cannot|can't|invalid|incorrect|required?|optional|missing|expired|characters?|chars|confirm|forgot(?:ten)?|provided?|specif(?:y|ied)|at least|too (?:short|long|weak|common)|failed|used (?:to|for|by)|to use|not (?:set|found|valid)|e\.g|(?:new|old|current|repeat|the|change|show|hide) password|password (?:for|of|is|to|has|was))\b|[:?]$/i;
/** These words occur in messages, but also in passphrases that people choose. */
const MESSAGE_OR_PHRASE = /\b(?:your|wrong|error|match(?:es)?|reset|choose|select)\b/i;
const LABEL_NAME =
  /(?:^|_)(?:err|errors?|msg|message|label|lbl|hint|help|title|text|prompt|placeholder|desc|wrong|missing|weak|bad|no|enter|confirm|empty|incorrect)_/;
const PASSWORD_WORD =
  /password|passwort|kennwort|mot de passe|contrase|senha|wachtwoord|has[lł]o|parola|heslo/i;

/** Whether a person could have chosen the value as a password. */
export function couldBePassword(candidate: SecretCandidate, isTranslation: boolean): boolean {
  const { value, position } = candidate;
  if (value.length < MIN_LENGTH || value.length > MAX_LENGTH || !/[A-Za-z\d]/.test(value))
    return false;
  if (CODE.test(value)) return false;
  if (/\s/.test(value)) return position !== 'possible' && !isTranslation && isPassphrase(candidate);

  const isMixed = /\p{L}/u.test(value) && /\d|\w[!@#$%^&*+]\w/.test(value);
  if (position === 'possible') return isMixed && value.length >= 6 && !isOtherArgument(value);
  // UI labels and their translations have a capital or non-ASCII letters, and no digit.
  if (isTranslation || /[^!-~]/.test(value)) return isMixed && !/\{\d|%\d/.test(value);
  if (/^[A-Z][a-z]+:?$/.test(value) && !isCapitalizedPassword(candidate)) return false;
  return !FIELD_NAME.test(value) && !VARIABLE_NAME.test(value);
}

/** A capitalised word is taken for a UI label, unless its position can only hold a password. */
function isCapitalizedPassword({ name, value, position }: SecretCandidate): boolean {
  if (position !== 'certain' || !name.includes('pass') || LABEL_NAME.test(name)) return false;
  return !PASSWORD_WORD.test(value) && !MESSAGE.test(value);
}

function isOtherArgument(value: string): boolean {
  return OTHER_ARGUMENT.test(value) || VARIABLE_NAME.test(value);
}

function isPassphrase({ name, value, position }: SecretCandidate): boolean {
  if (MESSAGE.test(value) || LABEL_NAME.test(name)) return false;
  if (/ [|=+?]+ |[<>{}]|^\W* |\\n/.test(value)) return false;
  const words = value.split(/\s+/);
  if (PASSWORD_WORD.test(value) && (words.length < 4 || /^\p{Lu}/u.test(value))) return false;
  if (MESSAGE_OR_PHRASE.test(value)) return position === 'certain' && !PASSWORD_WORD.test(value);
  if (position === 'certain') return true;
  // Labels and messages are in sentence case, or in a non-Latin script.
  const isSentence = /^\p{Lu}/u.test(value) && (words.length < 3 || / \p{Ll}/u.test(value));
  return /^[ -~]+$/.test(value) && !value.endsWith('.') && (!isSentence || /\d\W?$/.test(value));
}
