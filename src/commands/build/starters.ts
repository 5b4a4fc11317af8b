import { usageError } from '../../core/errors.js';
import { MODEL_KEY_NAMES } from '../../core/ports/model.js';

export interface Starter {
  readonly name: string;
  /** The starter's package in `codecraft_starters`. The project's own name replaces it. */
  readonly module: string;
  readonly description: string;
  /** The README's usage example. `NAME` is the command, and `MODULE` the package. */
  readonly example: string;
  readonly healthPath?: string;
  /** `keywords` ask for this kind of program outright, and count for more than `hints`. */
  readonly keywords: RegExp;
  readonly hints?: RegExp;
}

/** If two starters match equally well, the earlier is chosen. */
export const STARTERS: readonly Starter[] = [
  {
    name: 'JSON web service',
    module: 'starter_service',
    description: 'A JSON web service that keeps notes in memory.',
    example: `NAME --port 8000 &\ncurl localhost:8000/notes --data '{"text": "Buy milk"}'`,
    healthPath: '/health',
    keywords:
      /\b(web ?(service|server)|micro-?service|rest(ful)? api|(json|http|web) (api|server|service)|api (server|service))\b/i,
    hints: /\b(api|server|service|endpoints?|backend|flask|fastapi)\b/i,
  },
  {
    name: 'command-line tool',
    module: 'starter_cli',
    description: 'A command-line tool that counts the commonest words in text.',
    example: 'NAME README.md --top 5',
    keywords: /\b(cli|command[- ]?line|(terminal|console|shell) (tool|app|program|utility))\b/i,
    hints: /\b(argparse|word ?count\w*|counts? words)\b/i,
  },
  {
    name: 'data script',
    module: 'starter_data',
    description: 'A script that summarises the columns of a CSV file.',
    example: 'NAME table.csv',
    keywords:
      /\b(data[- ]?(script|analy\w+|processing|pipeline|summary)|(analy[sz]e|process|summari[sz]e)\w* (\w+ )?data)\b/i,
    hints: /\b(csv|datasets?|spreadsheets?|etl)\b/i,
  },
  {
    name: 'maths library',
    module: 'starter_maths',
    description: 'A library of exact arithmetic on whole numbers.',
    example: 'python -c "import MODULE; print(MODULE.prime_factors(360))"',
    keywords: /\bmath(s|ematic\w+)?\b/i,
    hints: /\b(primes?|fibonacci|factorials?|arithmetic|calculator|number theory)\b/i,
  },
  {
    name: 'hello',
    module: 'starter_hello',
    description: 'A program that says hello.',
    example: 'NAME Ada',
    keywords: /\bhello\b/i,
    hints: /\bgreet(s|er|ings?)?\b/i,
  },
];

const OTHER_LANGUAGE =
  /\b(rust|golang|java(script)?|typescript|node(\.?js)?|js|bash|swift|ruby|php|kotlin|haskell|react)\b|\b(in|using) (go|c)\b|\b(go|c) (cli|program|tool|web|service|server|library)\b|\bc(\+\+|#)/i;

/** Throws if no starter matches the prompt, since a program of another kind would not help. */
export function chooseStarter(prompt: string): Starter {
  const matchScore = ({ keywords, hints }: Starter): number =>
    keywords.test(prompt) ? 2 : Number(hints?.test(prompt) ?? false);
  const [best] = STARTERS.toSorted((a, b) => matchScore(b) - matchScore(a));
  const isForPython = /\bpython\b/i.test(prompt) || !OTHER_LANGUAGE.test(prompt);
  if (best && matchScore(best) > 0 && isForPython) return best;
  throw usageError({
    code: 'no-starter',
    message:
      'There is no model, and the prompt fits none of the Python starters. Nothing was written.',
    remedy: `Set ${MODEL_KEY_NAMES}, or ask for one of these: ${STARTERS.map(({ name }) => name).join(', ')}.`,
  });
}
