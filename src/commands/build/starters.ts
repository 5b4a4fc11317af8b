import { usageError } from '../../core/errors.js';

export interface Starter {
  readonly name: string;
  /** Its package in `codecraft_starters`, which the project's own name replaces. */
  readonly module: string;
  readonly does: string;
  /** For the README. `NAME` is the command, and `MODULE` the package. */
  readonly example: string;
  readonly healthPath?: string;
  /** Words that ask for this kind of program, and words that only hint at it. */
  readonly asks: RegExp;
  readonly hints?: RegExp;
}

/** Of two that fit as well, the earlier is taken. */
export const STARTERS: readonly Starter[] = [
  {
    name: 'JSON web service',
    module: 'starter_service',
    does: 'A JSON web service that keeps notes in memory.',
    example: `NAME --port 8000 &\ncurl localhost:8000/notes --data '{"text": "Buy milk"}'`,
    healthPath: '/health',
    asks: /\b(web ?(service|server)|micro-?service|rest(ful)? api|(json|http|web) (api|server|service)|api (server|service))\b/i,
    hints: /\b(api|server|service|endpoints?|backend|flask|fastapi)\b/i,
  },
  {
    name: 'command-line tool',
    module: 'starter_cli',
    does: 'A command-line tool that counts the commonest words in text.',
    example: 'NAME README.md --top 5',
    asks: /\b(cli|command[- ]?line|(terminal|console|shell) (tool|app|program|utility))\b/i,
    hints: /\b(argparse|word ?count\w*|counts? words)\b/i,
  },
  {
    name: 'data script',
    module: 'starter_data',
    does: 'A script that summarises the columns of a CSV file.',
    example: 'NAME table.csv',
    asks: /\b(data[- ]?(script|analy\w+|processing|pipeline|summary)|(analy[sz]e|process|summari[sz]e)\w* (\w+ )?data)\b/i,
    hints: /\b(csv|datasets?|spreadsheets?|etl)\b/i,
  },
  {
    name: 'maths library',
    module: 'starter_maths',
    does: 'A library of exact arithmetic on whole numbers.',
    example: 'python -c "import MODULE; print(MODULE.prime_factors(360))"',
    asks: /\bmath(s|ematic\w+)?\b/i,
    hints: /\b(primes?|fibonacci|factorials?|arithmetic|calculator|number theory)\b/i,
  },
  {
    name: 'hello',
    module: 'starter_hello',
    does: 'A program that says hello.',
    example: 'NAME Ada',
    asks: /\bhello\b/i,
    hints: /\bgreet(s|er|ings?)?\b/i,
  },
];

const OTHER_LANGUAGE =
  /\b(rust|golang|java(script)?|typescript|node(\.?js)?|js|bash|swift|ruby|php|kotlin|haskell|react)\b|\b(in|using) (go|c)\b|\b(go|c) (cli|program|tool|web|service|server|library)\b|\bc(\+\+|#)/i;

/** A prompt that fits none is refused: a program of another kind would help nobody. */
export function chooseStarter(prompt: string): Starter {
  const fit = ({ asks, hints }: Starter): number =>
    asks.test(prompt) ? 2 : Number(hints?.test(prompt) ?? false);
  const [best] = STARTERS.toSorted((a, b) => fit(b) - fit(a));
  const isForPython = /\bpython\b/i.test(prompt) || !OTHER_LANGUAGE.test(prompt);
  if (best && fit(best) > 0 && isForPython) return best;
  throw usageError({
    code: 'no-starter',
    message:
      'There is no model, and the prompt fits none of the Python starters. Nothing was written.',
    remedy: `Set GEMINI_API_KEY, GROQ_API_KEY or OPENAI_API_KEY, or ask for one of these: ${STARTERS.map(({ name }) => name).join(', ')}.`,
  });
}
