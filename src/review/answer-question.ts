import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../agent/prompt-text.js';
import { type AgentOutcome, runAgent } from '../agent/run-agent.js';
import { classifyFile } from '../core/paths/file-kinds.js';
import { readChangedFile } from '../core/records/change.js';
import { hideSecretsIn } from '../core/secrets/redact.js';
import { contextRanges, LISTING_LEGEND, listCode } from './prompt/code-listing.js';
import {
  batchExcerpts,
  excerptOf,
  MAX_BATCH_BYTES,
  pathsOf,
  shortenBatch,
} from './prompt/excerpt-batches.js';
import { describeIntent, leadingLines, UNTRUSTED_NOTICE } from './prompt/shared-sections.js';
import { riskiestFirst } from './rank-by-risk.js';
import type { ReviewContext } from './reviewer-task.js';

const MAX_THREAD_CHARACTERS = 6000;
const MAX_NAMED_FILES = 40;

const SYSTEM = joinSections(
  `A maintainer asks you about a code change. Answer in a few plain sentences, from the code that you are shown or look up. Name files and lines. Say so if the code does not tell, and never claim to have run or changed anything. Put code in fences.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

const replySchema = z.object({ answer: z.string() });

export interface Question {
  readonly text: string;
  /** Set if the question was asked on a line of the diff. */
  readonly place?: { readonly path: string; readonly line?: number };
  /** The earlier comments in its thread. */
  readonly thread: readonly string[];
}

/** Shows the model the line that the question is on, and as much of the change as fits one call. */
export async function answerQuestion(
  question: Question,
  context: ReviewContext,
): Promise<AgentOutcome<z.output<typeof replySchema>>> {
  const { change, session, tools } = context;
  const isAskedAbout = (path: string): number =>
    Number(path === question.place?.path || question.text.includes(path));
  const handWritten = change.files.filter(({ kind }) => !kind);
  const files = riskiestFirst(handWritten, []).sort(
    (a, b) => isAskedAbout(b.path) - isAskedAbout(a.path),
  );
  const [batch = []] = batchExcerpts(await Promise.all(files.map(excerptOf)), MAX_BATCH_BYTES);
  const unshown = files.map(({ path }) => path).filter((path) => !pathsOf(batch).includes(path));

  const thread = leadingLines(question.thread.join('\n\n'), MAX_THREAD_CHARACTERS);
  for (const text of [thread, question.text]) hideSecretsIn({ text, path: '' }, session.redactor);
  const opening = joinSections(describeIntent(change), await context.guidance(pathsOf(batch)));
  const closing = joinSections(
    unshown.length > 0
      ? quoteUntrusted('also-changed', unshown.slice(0, MAX_NAMED_FILES).join('\n'))
      : '',
    await describeAskedLine(question, context),
    thread && quoteUntrusted('thread', thread),
    `The maintainer asks: ${question.text}`,
  );
  const promptWith = (shown: typeof batch): string =>
    joinSections(opening, ...shown.map(({ listing }) => listing), closing);

  return runAgent(
    {
      name: 'ask',
      system: SYSTEM,
      prompt: promptWith(batch),
      shorterPrompt: () => promptWith(shortenBatch(batch.slice(0, 1))),
      reply: replySchema,
      tools,
      maxOutputTokens: 1000,
      preferredOutputTokens: 3000,
      priority: 'reserved',
    },
    session,
  );
}

async function describeAskedLine({ place }: Question, { change }: ReviewContext): Promise<string> {
  if (!place?.line || !change.files.some(({ path }) => path === place.path)) return '';
  const file = await readChangedFile(change, place.path);
  if (file.kind ?? classifyFile(file)) return '';
  const around = await contextRanges(file, [{ line: place.line, endLine: place.line }]);
  return `The question is about line ${place.line} of this:\n${listCode(file, around)}`;
}
