import { type Change, readChangedFile } from '../../core/records/change.js';
import type { Difference } from '../../core/records/comparison.js';
import { outline } from '../../syntax/outline.js';
import { wordsOfName } from '../name-words.js';
import { wordsIn } from '../reach/changed-code.js';
import { editedFunctionNames, generalSentences, newSentences } from './change-sentences.js';
import { listTestEdits } from './edited-tests.js';
import { readErrorNotes } from './read-error-notes.js';

// These match one word of a name, which `wordsOfName` gives without a final "s".
const SECURITY_WORD =
  /^(verif|permi|(un)?auth(ent|ori[sz]|$)|signature|issuer|audience|forbid|denied|acces$|csrf|(un)?safe|secur|(un)?trust|password|credential|token$)/;
const CHECK_WORD = /^((in)?valid|check|allow|disallow|ensure|require|expire|can$|may$)/;
const PARSER_WORD = /^(parse|lex|tokeni[sz]e)r?$/;
/** With one of these in its name, a function refuses by returning true. */
const NEGATIVE_WORD =
  /^(in(valid|secure)|un(safe|auth|trust)|forbid|denied|disallow|expire|require|need|not$|revok|block|banned|blacklist|weak|lock|missing|exceed|common$|compromis|disabl|restrict|limited|stale)/;

const LOOSENS = new RegExp(
  [
    String.raw`\b(allow|accept|permit|support|relax|loosen|lenient|tolera|optional|ignor|skip|bypass|exempt|grant|enabl|lets?\b|leeway|grace|insensitiv|less strict)`,
    String.raw`(\bno longer|\bnot|n't|\bstops?) (\w+ ){0,2}(requir|reject|refus|rais|fail|check|validat|verif|enforc)`,
    String.raw`\b(remov|drop|lift|rais|increas|extend|widen|lower|disabl)\w* (\S+ ){0,5}(limit|check|validation|verification|restriction|requirement|max|min|length)`,
  ].join('|'),
  'i',
);
/** A fix may be for a check that was too strict, but only if it names the check. */
const FIXES = /\b(fix|correct|bug|false positive|wrongly)/i;
/** Input of a newly supported type is never reported, so such a sentence excuses nothing more. */
const ABOUT_TYPES = /\b(typing|annotations?|type hints?|(more|other|parameter|argument) types)\b/i;
const COMMON_WORDS = new Set([
  '',
  'i',
  'ha',
  'get',
  'to',
  'for',
  'of',
  'in',
  'the',
  'self',
  'error',
  'exception',
]);

/** The words that may say what refused the input. A predicate counts only by its own name. */
function wordsOfCheck({ check, before, function: name }: Difference): string[] {
  if (check === undefined) return [];
  if (before.startsWith('raises ')) {
    // A parser calls whatever it cannot read invalid, and most of its fixes make it read more.
    const isParser = wordsOfName(name).some((word) => PARSER_WORD.test(word));
    return wordsOfName(`${check} ${name}`).filter((word) => !isParser || word !== 'invalid');
  }
  const words = wordsOfName(check.replace(/.*\./s, ''));
  return words.some((word) => NEGATIVE_WORD.test(word)) ? [] : words;
}

/** Whether a validator, a permission or the like accepts an input that it used to refuse. */
export function isLoosenedCheck(difference: Difference): boolean {
  return isSecurityCheck(difference) || wordsOfCheck(difference).some((it) => CHECK_WORD.test(it));
}

export function isSecurityCheck(difference: Difference): boolean {
  return wordsOfCheck(difference).some((word) => SECURITY_WORD.test(word));
}

/** Whether the change's title, description, documents or tests ask for the check to accept more. */
export async function isLooseningIntended(
  change: Change,
  difference: Difference,
): Promise<boolean> {
  if (!isLoosenedCheck(difference)) return false;
  const whole = change.whole ?? change;
  const check = wordsIn(difference.check ?? '').at(-1) ?? '';
  const isTestOfCheck = (text: string) => wordsIn(text).includes(check);
  if (listTestEdits(whole).some((it) => isTestOfCheck(it.removed) && !isTestOfCheck(it.added))) {
    return true;
  }

  const loosens = (sentence: string) => LOOSENS.test(sentence) && !ABOUT_TYPES.test(sentence);
  if ((await newSentencesIn(change, difference)).some(loosens)) return true;

  const subject = wordsOfCheck(difference).filter((word) => !COMMON_WORDS.has(word));
  const namesCheck = (sentence: string) =>
    wordsOfName(sentence).some((word) => subject.some((it) => stemOf(it) === stemOf(word)));
  const isOnlyOne = (await editedFunctionNames(whole)).length <= 1;
  return (await generalSentences(whole, difference.path)).some((sentence) =>
    namesCheck(sentence)
      ? loosens(sentence) || FIXES.test(sentence)
      : isOnlyOne && loosens(sentence),
  );
}

/** Enough to match `validate` with `validation`, and `verify` with `verified`. */
function stemOf(word: string): string {
  return word.slice(0, 5);
}

/** What the change adds to the docstring and the comments of the changed function. */
async function newSentencesIn(change: Change, { path, function: name }: Difference) {
  const { base, head } = await readChangedFile(change, path);
  const [before, after] = await Promise.all(
    [base, head].map(async (file) => {
      const definition = file && (await outline(file)).definitions.find((it) => it.name === name);
      return readErrorNotes(file, definition);
    }),
  );
  return before && after ? newSentences(before, after) : [];
}
