import { z } from 'zod';
import { cacheEntryFor } from '../agent/cache-entry.js';
import { joinSections, quoteUntrusted } from '../agent/prompt-text.js';
import { runAgent } from '../agent/run-agent.js';
import type { AgentSession } from '../agent/session.js';
import { isTestFile } from '../core/paths/file-roles.js';
import type { ChangeDescription } from '../core/records/overview.js';
import { truncate } from '../core/text/format.js';
import { checkFlow } from './check-flow.js';
import { LISTING_LEGEND } from './prompt/code-listing.js';
import {
  batchExcerpts,
  excerptOf,
  MAX_BATCH_BYTES,
  pathsOf,
  shortenBatch,
} from './prompt/excerpt-batches.js';
import { describeIntent, UNTRUSTED_NOTICE } from './prompt/shared-sections.js';
import { riskiestFirst } from './rank-by-risk.js';
import type { CodeAccess } from './tools/code-access.js';

const MAX_TEXT_LENGTH = 600;
const MAX_READ_FILES = 40;
const MAX_NAMED_FILES = 60;

const SYSTEM = joinSections(
  `You tell a reviewer what a code change does, before they read it. In \`summary\`, write two or three plain sentences on what the program now does differently, taken from the code and not from the author's description. Do not list files, judge the change or report bugs. Put names in backticks.`,
  `In \`flow\`, list up to 8 calls from one function or class to another that show how control now flows between files, those that the change adds or removes first. Give each end's path, and its name as defined, such as Cart.total. Leave it empty if that flow is as it was.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

const UPDATE =
  'Only the files that a later push edited are shown. Bring this summary of the whole change up to date:';

/** A later push pays only for the files that it has edited. */
interface EarlierDescription {
  readonly description: ChangeDescription;
  readonly changedSince: ReadonlySet<string>;
}

const end = z.object({ path: z.string(), name: z.string() });
const replySchema = z.object({
  summary: z.string(),
  flow: z.array(z.object({ from: end, to: end })),
});

/** One call with no tools. Undefined if it fails, since the review is whole without it. */
export async function describeChange(
  access: CodeAccess,
  session: AgentSession,
  earlier?: EarlierDescription,
): Promise<ChangeDescription | undefined> {
  const { change, redactor } = access;
  const files = riskiestFirst(
    change.files.filter(({ kind, path }) => !kind && (earlier?.changedSince.has(path) ?? true)),
    [],
  );
  const code = files.filter(({ path }) => !isTestFile(path));
  const read = (code.length > 0 ? code : files).slice(0, MAX_READ_FILES);
  const excerpts = shortenBatch(await Promise.all(read.map(excerptOf)));
  const [batch] = batchExcerpts(excerpts, MAX_BATCH_BYTES);
  if (!batch) return earlier?.description;
  const unshown = files.map(({ path }) => path).filter((path) => !pathsOf(batch).includes(path));
  const listings = joinSections(
    earlier ? `${UPDATE}\n${quoteUntrusted('earlier-summary', earlier.description.text)}` : '',
    ...batch.map(({ listing }) => listing),
    unshown.length > 0
      ? quoteUntrusted('also-changed', unshown.slice(0, MAX_NAMED_FILES).join('\n'))
      : '',
  );

  const entry = await cacheEntryFor([SYSTEM, listings], session.candidates[0], session);
  let reply = replySchema.safeParse(await entry.read()).data;
  if (reply) {
    session.budget.recordReuse('summary');
  } else {
    const prompt = joinSections(describeIntent(change), listings);
    const task = { name: 'summary', system: SYSTEM, prompt, reply: replySchema };
    const outcome = await runAgent({ ...task, maxOutputTokens: 800, canBeCombined: true }, session);
    if (outcome.kind === 'failed') return undefined;
    reply = outcome.reply;
    await entry.write(reply);
  }
  const text = truncate(redactor.redact(reply.summary.trim()), MAX_TEXT_LENGTH);
  const claimed = [...reply.flow, ...(earlier?.description.flow ?? [])];
  return text ? { text, flow: await checkFlow(claimed, access) } : undefined;
}
