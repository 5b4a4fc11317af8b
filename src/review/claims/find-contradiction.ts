import { containsLine, type LineRange } from '../../core/text/lines.js';
import { languageOf } from '../../syntax/languages.js';
import { findMentions, type NameMention } from '../../syntax/mentions.js';
import { definitionAt, outline } from '../../syntax/outline.js';
import type { Claim } from './locate-claim.js';

/** A claim's location, and every mention of the name that it is about. */
interface ClaimFacts {
  readonly place: LineRange;
  /** The function or class around the claim. */
  readonly scope: LineRange | undefined;
  readonly isPython: boolean;
  readonly mentions: readonly NameMention[];
}

interface Refutation {
  /** Patterns for the ways to word the claim. NAME stands for the identifier. */
  readonly phrases: readonly string[];
  readonly isRefutedBy: (facts: ClaimFacts) => boolean;
  readonly fact: string;
}

const NAME = /(?<![.\w`'"])[`'"]?([A-Za-z_$][\w$]*)(?:\(\))?[`'"]?(?!\w|\.\w)/.source;
const IS_NOT =
  "(?:(?:is|was|has) (?:(?:used|called|referenced) but )?(?:not|never)(?: been)?|(?:is|was|has)n't(?: been)?|not)";
/** Excludes a claim limited to one code path or object, which the syntax tree cannot refute. */
const UNCONDITIONAL =
  '(?! (?:when|if|for|on|by|because|in (?!this |the (?:file|module|scope))|after|before|until|unless))';

const REFUTATIONS: readonly Refutation[] = [
  {
    phrases: [
      `NAME ${IS_NOT} (?:defined|imported|declared)${UNCONDITIONAL}`,
      `NAME is undefined${UNCONDITIONAL}`,
      '(?:undefined|undeclared) (?:(?:name|function|variable|module):? )?NAME',
      'missing import(?: of| for|:)? NAME',
    ],
    isRefutedBy: isAlwaysBound,
    fact: 'is defined or imported in this file',
  },
  {
    phrases: [
      `NAME (?:${IS_NOT} used|is unused)(?=[.,]|$| anywhere)`,
      'unused (?:import|variable|parameter|argument):? NAME',
    ],
    isRefutedBy: isUsedLater,
    fact: 'is used',
  },
  {
    phrases: [`NAME ${IS_NOT} awaited`, 'missing `?await`? (?:on|for|before) NAME'],
    isRefutedBy: isAwaited,
    fact: 'is awaited there',
  },
];

const SYNTAX_ERROR = /^(\w+ )?(syntax ?error|invalid syntax)\b/i;
const EMBEDDED_LANGUAGE = /sql|query|regex|json|pattern|template/i;
/** Errors that a compiler reports and a parser does not. */
const BEYOND_GRAMMAR = /await|yield|outside|declar|duplicate|strict mode|import|export/i;

/** The fact in the syntax tree that makes the claim false, if there is one. */
export async function findContradiction({ file, finding }: Claim): Promise<string | undefined> {
  const language = languageOf(file.path);
  if (!language) return undefined;
  const fileOutline = await outline(file.head);
  const text = `${finding.title}. ${finding.message}`;
  const scope = definitionAt(fileOutline, finding.line);

  for (const { phrases, isRefutedBy, fact } of REFUTATIONS) {
    for (const name of namesIn(text, phrases)) {
      const mentions = await findMentions(file.head, name);
      const isPython = language.name === 'python';
      if (isRefutedBy({ place: finding, scope, isPython, mentions })) return `\`${name}\` ${fact}`;
    }
  }
  const isAboutSyntax =
    SYNTAX_ERROR.test(finding.title) && !EMBEDDED_LANGUAGE.test(text) && !BEYOND_GRAMMAR.test(text);
  return isAboutSyntax && fileOutline.parses ? 'the file parses' : undefined;
}

function namesIn(text: string, phrases: readonly string[]): string[] {
  return phrases.flatMap((phrase) => {
    const pattern = new RegExp(phrase.split('NAME').join(NAME), 'gi');
    return [...text.matchAll(pattern)].flatMap(([, name]) => name ?? []);
  });
}

function isWithin(range: LineRange | undefined, { line }: NameMention): boolean {
  return range !== undefined && containsLine(range, line);
}

/** A local variable may well be unset, and in JavaScript any variable may hold `undefined`. */
function isAlwaysBound({ place, scope, isPython, mentions }: ClaimFacts): boolean {
  const local = mentions.filter((mention) => isWithin(scope, mention)).map(({ role }) => role);
  if (local.includes('parameter')) return isPython;
  if (local.includes('assignment')) return false;

  const bindings = isPython ? ['import', 'definition', 'assignment'] : ['import', 'definition'];
  return mentions.some(
    ({ role, line, isTopLevel }) =>
      bindings.includes(role) && isTopLevel && (scope || line < place.line),
  );
}

function isUsedLater({ place, scope, mentions }: ClaimFacts): boolean {
  return mentions
    .filter(({ role }) => role === 'use' || role === 'call' || role === 'awaited-call')
    .some((mention) => mention.line > place.endLine && (!scope || isWithin(scope, mention)));
}

function isAwaited({ place, mentions }: ClaimFacts): boolean {
  const roles = mentions.filter((mention) => isWithin(place, mention)).map(({ role }) => role);
  return roles.includes('awaited-call') && !roles.includes('call');
}
