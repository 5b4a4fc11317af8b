import { type Change, MAX_TITLE_LENGTH } from '../../core/records/change.js';

const CODE_SPAN = /`[^`]*`/g;
/** The scope of `refactor(parser):` only names code, so it is ignored. */
const SCOPE = /(?<=^\w+)\([^)]*\)(?=!?:)/;
/** As in `Add type hints to shop/views.py`. */
const PLACE = / (?:in|to|for) \S*[./_]\S+/;
const AUTOSQUASH = /^(?:(?:fixup|squash|amend)! )+/;

/** Where a title passes from one tag, prefix or statement to the next. */
const BREAK = /[:;,+&/|()[\]]|[.!](?: |$)| [-–—]+ /;
const CONJUNCTION = /\b(?:and|also|plus|then|but|to|with|while)\b/;
/** Matches an emoji, or a ticket such as `ABC-12` or `#12`. */
const EMOJI_OR_TICKET = /^(?:[^a-z]|[a-z]+-\d+\b)+/;

const SIZE = /(?:an?|some|more|small|minor|slight|light|big|large|major|pure|internal|code) /;
const STARTS_WITH_REFACTOR = new RegExp(`^(?:${SIZE.source})*re-?factor(?:s|ed|ings?)?(?![\\w-])`);
/** Matches a title such as `Parser refactoring`. */
const ENDS_WITH_REFACTOR = /^(?!(?:after|before|for|since|document|test)\b)\S+ re-?factor(?:ing)?$/;
const NO_CHANGE =
  /\b(?:no|without(?: any)?|non)[ -](?:(?:functional(?:ity)?|behaviou?r(?:al)?|logic) changes?|changes? (?:in|to|of) (?:behaviou?r|functionality))|\bwithout changing (?:the |its |any )?behaviou?r/g;
/** NFC means "no functional change", unless the title is about Unicode normalization. */
const NFC =
  /^(?!.*(?:[Uu]nicode|[Nn]ormali[sz]|NFK?D)).*(?:[[(]NFCI?[\])]|^NFCI?:|[.,:;-] NFCI?\.?$)/;

const CHANGE_VERB =
  /^(?:(?:bug|hot)?fix\w*|feat(?:ure)?s?|add(?:s|ed|ing)?|new|support(?:s|ing)?|allow\w*|accept\w*|reject\w*|handle[sd]?|implement(?:s|ed)?|enable[sd]?|disable[sd]?|deprecate[sd]?|correct(?:s|ed|ly)?|prevent\w*|resolve[sd]?|raise[sd]?|return|change[sd]?|ignore|skip|validate|revert\w*|undo)\b/;
/** What can be added or fixed with no change in behaviour. */
const HARMLESS =
  /^\w+ (?:(?:an?|the|some|more|missing|unit|its) )*(?:tests?|docs?|docstrings?|documentation|comments?|typos?|types?|typing|annotations?|lint\w*|formatting|style|helpers?)\b/;
const CHANGE_NOUN =
  /^\w+!:|\b(?:bugs?|bugfix\w*|crash\w*|breaking|regressions?|new (?:feature|option|behaviou?r)s?|(?:drop|remove)\w* support|behaviou?r(?:al)? changes?|chang\w+ (?:the |its )?behaviou?r|no longer|now)\b/;

const TOOL =
  /pre-?commit|lint(?:er|ing)?s?|ruff|flake8|pylint|pyupgrade|black|isort|mypy|pyright|eslint|prettier|biome/;
const UPKEEP = new RegExp(
  String.raw`\b(?:${TOOL.source}|type[ -](?:hints?|annotations?)|typing|reformat\w*|docstrings?)\b`,
);
/** Any other word in the title could announce a change of behaviour. */
const UPKEEP_WORD =
  /^(?:|(?:add|fix|appl(?:y|ie)|updat|autoupdat|upgrad|bump|run|improv|enabl|us|address|resolv|clean|tid(?:y|ie))(?:e?[sd]?|ing)|chore|style|ci|build|docs?|auto|up|an?|the|and|to|with|for|from|some|more|missing|all|new|latest|code|hooks?|rules?|errors?|warnings?|issues?|hints?|annotations?|config\w*|versions?|v?\d+|com)$/;

/** Whether every title is only about linters, types or layout, as `Update pre-commit` is. */
export function isUpkeep({ titles = [] }: Pick<Change, 'titles'>): boolean {
  return titles.length > 0 && titles.every(isAboutUpkeep);
}

function isAboutUpkeep(title: string): boolean {
  if (title.length > MAX_TITLE_LENGTH) return false;
  const words = title.toLowerCase().replace(SCOPE, '').replace(PLACE, '');
  const rest = words.replaceAll(new RegExp(UPKEEP, 'g'), '');
  return rest !== words && rest.split(/[^a-z\d]+/).every((word) => UPKEEP_WORD.test(word));
}

/** Whether the author says of the whole change that it keeps behaviour as it was. */
export function isRefactoring({ titles = [] }: Pick<Change, 'titles'>): boolean {
  return titles.length > 0 && titles.every(promisesNoChange);
}

function promisesNoChange(title: string): boolean {
  if (title.length > MAX_TITLE_LENGTH) return false;
  const typed = title.trim().replace(AUTOSQUASH, '').replace(SCOPE, '').replace(CODE_SPAN, 'it');
  const words = typed.toLowerCase();
  const rest = words.replace(NO_CHANGE, '');
  const parts = rest.split(BREAK).map((part) => part.replace(EMOJI_OR_TICKET, '').trim());

  const isClaimed = rest !== words || NFC.test(typed) || parts.some(callsItRefactoring);
  const clauses = parts.flatMap((part) => part.split(CONJUNCTION));
  const doesMore = CHANGE_NOUN.test(rest) || clauses.some(promisesChange);
  return isClaimed && !doesMore;
}

function callsItRefactoring(part: string): boolean {
  return STARTS_WITH_REFACTOR.test(part) || ENDS_WITH_REFACTOR.test(part);
}

function promisesChange(clause: string): boolean {
  return CHANGE_VERB.test(clause.trim()) && !HARMLESS.test(clause.trim());
}
