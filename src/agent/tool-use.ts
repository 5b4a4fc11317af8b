import type { ToolResult } from '../core/ports/model.js';
import type { Conversation } from './conversation.js';
import { joinSections } from './prompt-text.js';
import type { ModelStep } from './read-step.js';
import type { AgentSession } from './session.js';
import { createToolAllowance } from './tool-allowance.js';
import { describeCall, runToolCalls } from './tools.js';
import type { Turn } from './turns.js';

const NO_MORE_TOOLS = 'There are no more tool calls. Give your whole answer now.';

/** Adds a turn to the conversation for each step of the model that does not end it. */
interface ToolUse {
  readonly results: readonly ToolResult[];
  answerCalls(step: ModelStep<unknown>): Promise<void>;
  object(step: ModelStep<unknown>, objection: string): void;
}

/** Ends the use of tools once the allowance is spent, or the model only repeats its calls. */
export function startToolUse<Reply>(
  conversation: Conversation<Reply>,
  session: AgentSession,
): ToolUse {
  const hasAllowance = createToolAllowance(conversation, session);
  const results: ToolResult[] = [];
  let isOpen = conversation.tools.length > 0 && hasAllowance();
  if (!isOpen) conversation.tools = [];

  function addTurn(turn: Turn, isRepeat = false): void {
    conversation.turns.push(turn);
    if (!isOpen || (!isRepeat && hasAllowance())) return;
    isOpen = false;
    conversation.turns.splice(-1, 1, { ...turn, note: joinSections(turn.note, NO_MORE_TOOLS) });
  }

  function object({ text, native, calls }: ModelStep<unknown>, note: string): void {
    addTurn({ reply: text, native, results: calls.map((call) => ({ call, content: '' })), note });
  }

  async function answerCalls(step: ModelStep<unknown>): Promise<void> {
    if (!isOpen) {
      // The tools stay on offer until the model ignores the notice, which keeps the prompt cached.
      conversation.tools = [];
      return object(step, NO_MORE_TOOLS);
    }
    const earlier = new Set(results.map(({ call }) => describeCall(call)));
    const isRepeat = step.calls.every((call) => earlier.has(describeCall(call)));
    const added = await runToolCalls(step.calls, conversation.tools);
    results.push(...added);
    addTurn({ reply: step.text, native: step.native, results: added, note: '' }, isRepeat);
  }

  return { results, answerCalls, object };
}
