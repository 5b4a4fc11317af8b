import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import { runAgent } from '../../agent/run-agent.js';
import { textOfIssue } from '../../core/records/issue.js';
import type { CodePlace, Diagnosis, PlaceRanking } from '../../core/records/repair.js';
import type { CodeIndex } from '../../locate/code-index.js';
import { findNamedUnit } from '../../locate/find-named-unit.js';
import { rankPlaces } from '../../locate/rank-places.js';
import type { IssueContext } from './issue-context.js';
import {
  CODE_LEGEND,
  describeIssue,
  describePlace,
  listPlaces,
  UNTRUSTED_NOTICE,
} from './issue-prompt.js';

/** Below this confidence, the places are ranked again. */
const MIN_CONFIDENCE = 0.6;
const MAX_RANKINGS = 3;
const MAX_PLACES = 3;
const LISTED_PLACES = 5;
const MAX_STEPS = 10;

const SYSTEM = joinSections(
  `You find the code that causes the bug in an issue. A planner has ranked likely places by their words alone, so it may be wrong.
- Read and search until you can follow the reported input to the line that mishandles it.
- Name the function that must change, not one that merely calls it or shows the symptom.
- Your confidence is 0.9 only if you have read that line, and below 0.5 if you are guessing.`,
  CODE_LEGEND,
  UNTRUSTED_NOTICE,
);

const replySchema = z.object({
  cause: z.string().describe('What the code does wrong, in a sentence or two.'),
  places: z
    .array(
      z.object({
        path: z.string(),
        function: z
          .string()
          .nullable()
          .describe("Such as `Cart.total`. Null for a file's top level."),
      }),
    )
    .describe(
      `The broken function first, then any that must change with it. At most ${MAX_PLACES}.`,
    ),
  confidence: z.number().min(0).max(1),
  searchTerms: z.array(z.string()).describe('If you are unsure, names and words for a new plan.'),
});

type Reply = z.output<typeof replySchema>;

export interface Exploration {
  readonly diagnoses: readonly Diagnosis[];
  /** Why the model could not be asked. */
  readonly modelFailure?: string;
}

/** Asks the model for the broken code and, while it is unsure, ranks again with its terms. */
export async function diagnoseIssue(
  context: IssueContext,
  firstRanking: PlaceRanking,
): Promise<Exploration> {
  const { issue, index, session } = context;
  const diagnoses: Diagnosis[] = [];
  const seen: CodePlace[] = [];
  let ranking = firstRanking;
  let terms: string[] = [];

  for (;;) {
    const outcome = await askExplorer(ranking, diagnoses, context);
    if (outcome.kind === 'failed') return { diagnoses, modelFailure: outcome.reason };
    const diagnosis = diagnosisOf(outcome.reply, index);
    diagnoses.push(diagnosis);
    if (diagnosis.confidence >= MIN_CONFIDENCE || diagnoses.length === MAX_RANKINGS)
      return { diagnoses };

    session.log.info(
      `The explorer's confidence is ${diagnosis.confidence}, so there is a new plan.`,
    );
    seen.push(...ranking.places.slice(0, LISTED_PLACES));
    terms = [...terms, ...outcome.reply.searchTerms.map((term) => `\`${term}\``)];
    // The terms come first because the ranking gives most weight to a query's first line.
    const query = `${terms.join(' ')}\n${textOfIssue(issue)}`;
    ranking = rankPlaces(index, session.redactor.redact(query), seen);
  }
}

async function askExplorer(
  { places }: PlaceRanking,
  earlier: readonly Diagnosis[],
  { issue, change, index, tools, session }: IssueContext,
) {
  const rows = places.map(
    (place) => `${describePlace(place)}:${place.line}. ${place.reasons.join(' ')}`,
  );
  const guesses = earlier.map(
    (each) => `${each.places.map(describePlace).join(', ')}: ${each.cause}`,
  );
  const listed = places.slice(0, LISTED_PLACES);
  const listing = await listPlaces(listed, { change, maxLines: 60 });
  const compose = (code: string): string =>
    joinSections(
      describeIssue(issue),
      guesses.length > 0 ? quoteUntrusted('your-earlier-guesses', guesses.join('\n')) : '',
      rows.length > 0
        ? quoteUntrusted('plan', rows.join('\n'))
        : 'The planner has nothing to offer. Search.',
      code,
    );

  return runAgent(
    {
      name: 'explorer',
      system: SYSTEM,
      prompt: compose(listing),
      shorterPrompt: () => compose(''),
      reply: replySchema,
      maxOutputTokens: 700,
      tools,
      maxSteps: MAX_STEPS,
      maxTries: 2,
      async check({ places: named }) {
        const unknown = named.find((place) => !findNamedUnit(index, place));
        if (!unknown) return undefined;
        const what = JSON.stringify(unknown);
        return `There is no ${what} outside the tests. Name a file and a function as they are spelt.`;
      },
    },
    session,
  );
}

/** Keeps only the places that exist, since a model may be sure of a function that does not. */
function diagnosisOf({ cause, places: named, confidence }: Reply, index: CodeIndex): Diagnosis {
  const found = new Set(named.flatMap((place) => findNamedUnit(index, place) ?? []));
  const places = [...found]
    .slice(0, MAX_PLACES)
    .map(({ path, function: name, line, endLine }) => ({ path, function: name, line, endLine }));
  return { places, cause: cause.trim(), confidence: places.length > 0 ? confidence : 0 };
}
