// What helps a model but is not needed, and so is added only where a request has room for it.

import { BYTES_PER_TOKEN } from '../../agent/estimate-tokens.js';
import { remainingPromptBytes } from '../../agent/fit-request.js';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import type { AgentTask } from '../../agent/run-agent.js';
import type { AgentSession } from '../../agent/session.js';
import { describeCall } from '../../agent/tools.js';
import type { ToolResult } from '../../core/ports/model.js';
import { type Change, type ChangedFile, rangesWithContext } from '../../core/records/change.js';
import { listSome } from '../../core/text/format.js';
import { contains, type LineRange } from '../../core/text/lines.js';
import { riskiestFirst } from '../rank-by-risk.js';
import { contextRanges, listCode } from './code-listing.js';
import { isGuide } from './maintainer-guidance.js';

const MAX_BYTES = 40_000;
/** Every step of an agent sends the prompt again. */
const MAX_BUDGET_SHARE = 0.04;
const HUNK_CONTEXT_LINES = 3;
const MAX_NAMED_FILES = 40;

export interface Background {
  readonly change: Change;
  /** The places that the task's own prompt shows. */
  readonly places: readonly { readonly file: ChangedFile; readonly range: LineRange }[];
  /** What a reviewer read and ran. */
  readonly toolResults?: readonly ToolResult[];
  /** Further sections, which come first in line for the room. */
  readonly sections?: readonly string[];
}

/** Puts as much of the background as fits before the task's prompt. Its shorter prompt has none. */
export async function withBackground<Reply>(
  task: AgentTask<Reply>,
  { change, places, toolResults = [], sections = [] }: Background,
  session: AgentSession,
): Promise<AgentTask<Reply>> {
  const affordable =
    MAX_BUDGET_SHARE * session.budget.remainingTokens(task.priority) * BYTES_PER_TOKEN;
  // Half of a limited request is left for the results of tools.
  const spare = remainingPromptBytes(task, session) / 2;
  let room = Math.min(MAX_BYTES, affordable, spare);
  function fits(section: string): boolean {
    const bytes = Buffer.byteLength(section);
    if (bytes > room) return false;
    room -= bytes;
    return true;
  }

  const describe = ({ call, content }: ToolResult): string =>
    quoteUntrusted('reviewer-tool-call', `${describeCall(call)}\n${content}`);
  const [runs, reads] = [true, false].map((isRun) => [
    ...new Set(toolResults.filter(({ call }) => (call.name === 'run') === isRun).map(describe)),
  ]);
  const first = [...sections, ...(runs ?? [])].filter(fits);
  const hunks = await listOtherHunks(change, places);
  const shown = hunks.filter(({ listing }) => fits(listing));
  const unshown = hunks.filter((each) => !shown.includes(each)).map(({ path }) => path);
  const names =
    unshown.length > 0 ? [quoteUntrusted('also-changed', listSome(unshown, MAX_NAMED_FILES))] : [];
  const last = [...names, ...(reads ?? [])].filter(fits);
  return {
    ...task,
    prompt: joinSections(...shown.map(({ listing }) => listing), ...last, ...first, task.prompt),
  };
}

async function listOtherHunks(change: Change, places: Background['places']) {
  // A guide is written as instructions to a model, so only the base's version may reach one here.
  const handWritten = (change.whole ?? change).files.filter(
    ({ kind, path }) => !kind && !isGuide(path),
  );
  const listings: { path: string; listing: string }[] = [];
  for (const file of riskiestFirst(handWritten, [])) {
    const own = places.filter((place) => place.file.path === file.path).map(({ range }) => range);
    const shown = own.length > 0 ? await contextRanges(file, own) : [];
    const hunks = file.hunks.filter(({ head }) => !shown.some((range) => contains(range, head)));
    const ranges = rangesWithContext({ ...file, hunks }, HUNK_CONTEXT_LINES);
    if (ranges.length > 0) listings.push({ path: file.path, listing: listCode(file, ranges) });
  }
  return listings;
}
