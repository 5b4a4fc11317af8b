import { splitLines } from '../../core/text/lines.js';

// Reads what English sentences say about errors. The text is untrusted, so its length is bounded.

const MAX_SENTENCE_LENGTH = 600;

const ERROR_CLASS = /\b(?:[A-Z]\w*(?:Error|Exception)|Exception|StopIteration|InvalidOperation)\b/g;
const RAISES_HEADING = /^(?:raises?|throws?|exceptions?):?$/i;
const OTHER_HEADING =
  /^(?:args|arguments|parameters|params|returns?|yields?|examples?|notes?|see also|warns|attributes):?$/i;
const RAISES_FIELD = /^[:@\\](?:raises?|throws?|except(?:ion)?)\b/;
const STARTS_ITEM = /^(?:[-*+•]\s|\d+[.)]\s|[:@]\w|>>>|[\w.`]*(?:Error|Exception)`*(?::| -|$))/;

const NOT = String.raw`(?:\b(?:not|never|cannot|no longer|without|instead of|rather than|stops?|stopped|avoids?|prevents?|used to)|n't)`;
const HANDLING =
  '(?:catch|caught|swallow|suppress|ignor|handl|hid[ei]|silenc|mask|fall(?:s|ing)? back|tolerat|default(?:s|ing)? to|return(?:s|ing)? (?:none|a default|the default))';
const PASSING_ON =
  '(?:propagat|bubbl|escap(?:e|es|ing) to|(?:pass(?:es|ed)?|left) (?:on |up |through )?to the caller)';
const FAILING = '(?:rais|throw|fail|crash|happen|occur|reject|error)';

function phrase(pattern: string): RegExp {
  return new RegExp(pattern, 'i');
}

const STOPS_HANDLING = phrase(
  String.raw`${NOT} (?:\w+ly |be |being )?${HANDLING}|\b(?:uncaught|unhandled) (?:here|on purpose|by design)`,
);
/** Tells "no longer ignores errors" from "no longer ignores case". */
const ABOUT_ERRORS =
  /error|exception|\b(?:fail|invalid|bad\b|malformed|garbage|catch|caught|swallow|fall\w* back|none\b)/i;
const DENIES_ERROR = phrase(
  String.raw`${NOT} (?:\w+ ){0,2}(?:${FAILING}|${PASSING_ON})|\bno (?:\w*error|exception)s?\b|\bimpossible\b|^(?:fix|avoid|prevent|handle|catch|guard)(?:e?[sd])? (?!.*\b(?:to|by|now) (?:rais|throw|propagat|let))`,
);
const LEAVES_TO_CALLER = phrase(
  [
    String.raw`\b(?:callers?|calling code|call sites?)\b.{0,60}\b(?:responsib|problem|job|concern|(?:must|should|to|will|now|can)(?: \w+)? (?:handle|catch|deal|validate|check|guard|expect))`,
    String.raw`\b(?:you|users?|clients?) (?:must|should|need to|have to)(?: now)? (?:handle|catch|validate)`,
    String.raw`\bcallers? (?:handles?|catch(?:es)?|deals?)\b`,
    String.raw`\b(?:up to|left to|left for|responsibility of|(?:handled|caught|validated|dealt with) by) (?:the |its |their )?(?:call(?:er|ing)|user|client)`,
    String.raw`\b(?:errors?|exceptions?|failures?|\w+Error)\b.{0,40}\b${PASSING_ON}`,
    String.raw`\b${PASSING_ON}.{0,40}(?:errors?|exceptions?|failures?|caller)\b`,
    String.raw`\blet(?:s|ting)? .{0,40}(?:error|exception|failure|\bit)s? (?:through|out|escape|surface|raise|fail|crash|reach)`,
    String.raw`\bsurfaces? .{0,30}(?:error|exception|failure)`,
  ].join('|'),
);
const SAYS_IT_RAISES = phrase(
  [
    String.raw`\b(?:rais|throw)(?:e|es|s|ing)?(?::|\.?$| (?:on|if|when|for|upon|unless|instead|otherwise|rather|whatever|now)\b| (?:[\w.]+ ){0,3}[\w.]*(?:error|exception)s?\b)`,
    String.raw`(?:error|exception)s? (?:\w+ ){1,3}(?:raised|thrown)\b`,
    String.raw`\b(?:is|are|now|becomes?|causes?|results? in|as) (?:now )?(?:an? )?(?:hard |fatal )?\w*(?:error|exception)s?\b`,
    String.raw`\bfail(?:s|ing)? (?:fast|loudly|hard|early)\b|\b(?:errors? out|blows? up)\b`,
    String.raw`\b(?:now|will) (?:fails?|errors?|rejects?|rejected)\b|^(?:fail|reject)s? (?:on |if |when )?(?:an? )?(?:invalid|bad|malformed|unknown|empty|missing)`,
    String.raw`\bno longer (?:accept|allow)|\bmust (?:not be empty|be (?:an? )?(?:valid|well-formed|non-?empty))`,
  ].join('|'),
);
const HANDLES_ERROR = phrase(String.raw`\b${HANDLING}|\b(?:returns?|gives?|except)\b`);
const BAD_INPUT =
  /\b(?:invalid|bad|malformed|cannot|can't|fail\w*|errors?|unpars\w+|unreadable|garbage|not (?:an? )?(?:valid|number|numeric|integer))\b/i;
const NEVER_RAISES =
  /(?:\bnever|\bnot|n't) (?:raises?|throws?)(?: an? (?:error|exception))?(?:[.,;:]|$)/i;
const DESCRIBES_OLD_BEHAVIOUR = /\b(?:instead of|rather than|used to|previously) (?!rais|throw)/i;
const VALUE = String.raw`(?:the |a )?(-?\w+|\[\]|\{\}|'')`;
/** As in "returns None", "falls back to the default" and "or 0 if". */
const PROMISED_VALUE = new RegExp(
  String.raw`\b(?:returns?|gives?|yields?|uses|becomes?|back to|defaults to) ${VALUE}|${VALUE} (?:if|when|on|for|is returned)\b`,
  'gi',
);

/** Splits text into sentences and list items. Those of a "Raises" section start with that word. */
export function splitSentences(text: string): string[] {
  const paragraphs: string[] = [];
  let inRaises = false;
  let isFirstItem = false;
  let isOpen = false;
  for (const raw of splitLines(text)) {
    const line = raw.replace(/^\s*#+/, '').trim();
    const isHeading = RAISES_HEADING.test(line) || OTHER_HEADING.test(line);
    if (isHeading) [inRaises, isFirstItem] = [RAISES_HEADING.test(line), true];
    if (isHeading || !/\w/.test(line)) {
      isOpen = false;
    } else if (isOpen && !STARTS_ITEM.test(line)) {
      paragraphs.push(`${paragraphs.pop()} ${line}`);
    } else {
      paragraphs.push(
        startOfItem(line, inRaises && (isFirstItem || errorClassesIn(line).length > 0)),
      );
      [isOpen, isFirstItem] = [true, false];
    }
  }
  return paragraphs
    .map((paragraph) => paragraph.replace(/:\w+:(?=`)|[`*]/g, '').replaceAll('’', "'"))
    .flatMap((paragraph) => paragraph.replace(/\s+/g, ' ').split(/(?<=[.!?]) (?=[A-Z])/))
    .map((sentence) => sentence.slice(0, MAX_SENTENCE_LENGTH));
}

function startOfItem(line: string, isUnderRaises: boolean): string {
  const lead = isUnderRaises || RAISES_FIELD.test(line) ? 'Raises: ' : '';
  return lead + line.replace(RAISES_FIELD, '').replace(/^[-*+•]\s/, '');
}

export function errorClassesIn(sentence: string): string[] {
  return sentence.match(ERROR_CLASS) ?? [];
}

/** Whether the sentence tells callers to expect an error of one of these classes, or of no named class. */
export function announcesError(sentence: string, classes: readonly string[]): boolean {
  const named = errorClassesIn(sentence);
  if (named.length > 0 && !named.some((name) => classes.includes(name))) return false;
  // A conventional commit's type is ignored, and so is code that is commented out.
  const text = sentence.replace(/^(?!raise)[a-z]+(?:\([^)]*\))?!?: /, '');
  if (/^(?:raise \w+\(|except\b|TODO|FIXME)/.test(text)) return false;
  if (text.startsWith('Raises: ')) return !/^Raises: (?:nothing|none|never)\b/i.test(text);
  return text.split(/; |, (?:but|so|and) /).some(clauseAnnouncesError);
}

function clauseAnnouncesError(clause: string): boolean {
  if (STOPS_HANDLING.test(clause)) return ABOUT_ERRORS.test(clause);
  if (DENIES_ERROR.test(clause)) return false;
  return LEAVES_TO_CALLER.test(clause) || SAYS_IT_RAISES.test(clause);
}

/** A docstring that names an error class documents it, unless it says that the error is handled. */
export function documentsError(sentence: string, name: string): boolean {
  if (!errorClassesIn(sentence).includes(name)) return false;
  // `Name: message` is the last line of an example's traceback.
  if (sentence.startsWith(`${name}: `) || announcesError(sentence, [name])) return true;
  return !DENIES_ERROR.test(sentence) && !HANDLES_ERROR.test(sentence);
}

/** Whether the sentence promises that there is no error, or that bad input gives `result`. */
export function promisesNoError(sentence: string, result: string): boolean {
  if (NEVER_RAISES.test(sentence)) return true;
  if (STOPS_HANDLING.test(sentence) || DESCRIBES_OLD_BEHAVIOUR.test(sentence)) return false;
  return sentence.split(/; |, (?:but|and) | (?:and|but|or) (?=rais|throw)/).some((clause) => {
    const promised = [...clause.matchAll(PROMISED_VALUE)].map((match) => match[1] ?? match[2]);
    const givesResult = promised.some(
      (it) => it === result || it === 'default' || it === 'fallback',
    );
    const raises = /\b(?:raises?|throws?|propagates?)\b/i.test(clause);
    return givesResult && BAD_INPUT.test(clause) && !raises;
  });
}
