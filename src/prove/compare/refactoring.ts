import type { Change } from '../../core/records/change.js';

/** GitHub allows no longer title, and the patterns below need not be quick on more. */
const LONGEST_TITLE = 256;

const CODE_SPAN = /`[^`]*`/g;
/** The scope of `refactor(parser):` names code, and promises nothing. */
const SCOPE = /(?<=^\w+)\([^)]*\)(?=!?:)/;
const AUTOSQUASH = /^(?:(?:fixup|squash|amend)! )+/;

/** Where a title passes from one tag, prefix or statement to the next. */
const BREAK = /[:;,+&/|()[\]]|[.!](?: |$)| [-–—]+ /;
const CONJUNCTION = /\b(?:and|also|plus|then|but|to|with|while)\b/;
/** An emoji, or a ticket such as `ABC-12` or `#12`. */
const ORNAMENT = /^(?:[^a-z]|[a-z]+-\d+\b)+/;

const SIZE = /(?:an?|some|more|small|minor|slight|light|big|large|major|pure|internal|code) /;
const OPENS_WITH_IT = new RegExp(`^(?:${SIZE.source})*re-?factor(?:s|ed|ings?)?(?![\\w-])`);
/** As in `Parser refactoring`. */
const NAMES_IT = /^(?!(?:after|before|for|since|document|test)\b)\S+ re-?factor(?:ing)?$/;
const NO_CHANGE =
  /\b(?:no|without(?: any)?|non)[ -](?:(?:functional(?:ity)?|behaviou?r(?:al)?|logic) changes?|changes? (?:in|to|of) (?:behaviou?r|functionality))|\bwithout changing (?:the |its |any )?behaviou?r/g;
/** "No functional change", unless it is the normal form of Unicode. */
const NFC =
  /^(?!.*(?:[Uu]nicode|[Nn]ormali[sz]|NFK?D)).*(?:[[(]NFCI?[\])]|^NFCI?:|[.,:;-] NFCI?\.?$)/;

const PROMISING_VERB =
  /^(?:(?:bug|hot)?fix\w*|feat(?:ure)?s?|add(?:s|ed|ing)?|new|support(?:s|ing)?|allow\w*|accept\w*|reject\w*|handle[sd]?|implement(?:s|ed)?|enable[sd]?|disable[sd]?|deprecate[sd]?|correct(?:s|ed|ly)?|prevent\w*|resolve[sd]?|raise[sd]?|return|change[sd]?|ignore|skip|validate|revert\w*|undo)\b/;
/** What can be added or fixed with no change in behaviour. */
const HARMLESS =
  /^\w+ (?:(?:an?|the|some|more|missing|unit|its) )*(?:tests?|docs?|docstrings?|documentation|comments?|typos?|types?|typing|annotations?|lint\w*|formatting|style|helpers?)\b/;
const PROMISING_NOUN =
  /^\w+!:|\b(?:bugs?|bugfix\w*|crash\w*|breaking|regressions?|new (?:feature|option|behaviou?r)s?|(?:drop|remove)\w* support|behaviou?r(?:al)? changes?|chang\w+ (?:the |its )?behaviou?r|no longer|now)\b/;

/** Whether the author says of the whole change that it keeps behaviour as it was. */
export function isRefactoring({ titles = [] }: Pick<Change, 'titles'>): boolean {
  return titles.length > 0 && titles.every(promisesNoChange);
}

function promisesNoChange(title: string): boolean {
  if (title.length > LONGEST_TITLE) return false;
  const typed = title.trim().replace(AUTOSQUASH, '').replace(SCOPE, '').replace(CODE_SPAN, 'it');
  const words = typed.toLowerCase();
  const rest = words.replace(NO_CHANGE, '');
  const parts = rest.split(BREAK).map((part) => part.replace(ORNAMENT, '').trim());

  const isClaimed = rest !== words || NFC.test(typed) || parts.some(callsItRefactoring);
  const clauses = parts.flatMap((part) => part.split(CONJUNCTION));
  const doesMore = PROMISING_NOUN.test(rest) || clauses.some(promisesChange);
  return isClaimed && !doesMore;
}

function callsItRefactoring(part: string): boolean {
  return OPENS_WITH_IT.test(part) || NAMES_IT.test(part);
}

function promisesChange(clause: string): boolean {
  return PROMISING_VERB.test(clause.trim()) && !HARMLESS.test(clause.trim());
}
