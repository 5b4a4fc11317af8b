import { remainingPromptBytes } from './fit-request.js';
import { type AgentOutcome, type AgentTask, runAgent } from './run-agent.js';
import type { AgentSession } from './session.js';

/** Runs one task for all the items. If that is too large, it runs one for each half, and so on. */
export async function runInHalves<Item, Reply>(
  items: readonly Item[],
  buildTask: (items: readonly Item[]) => Promise<AgentTask<Reply>>,
  session: AgentSession,
  maxItems = Infinity,
): Promise<{ items: readonly Item[]; outcome: AgentOutcome<Reply> }[]> {
  const task = await buildTask(items);
  const isLast = items.length === 1;
  if (isLast || (items.length <= maxItems && remainingPromptBytes(task, session) >= 0)) {
    const outcome = await runAgent(task, session);
    const isTooLarge = outcome.kind === 'failed' && outcome.faults.includes('too-large');
    if (isLast || !isTooLarge) return [{ items, outcome }];
  }

  const half = Math.ceil(items.length / 2);
  const halves = [items.slice(0, half), items.slice(half)];
  const results = halves.map((some) => runInHalves(some, buildTask, session, maxItems));
  return (await Promise.all(results)).flat();
}
