import type { AgentSession, ModelCandidate } from './session.js';

export interface Slot {
  read(): Promise<unknown>;
  write(value: unknown): Promise<void>;
}

const EMPTY_ENTRY: Slot = { read: async () => undefined, write: async () => {} };

/** The entry for this model and exactly this content. With no cache, it is always empty. */
export async function slotFor(
  content: unknown,
  candidate: ModelCandidate | undefined,
  { cache, signal }: Pick<AgentSession, 'cache' | 'signal'>,
): Promise<Slot> {
  if (!cache || !candidate) return EMPTY_ENTRY;
  candidate.identity ??= candidate.model.identify(signal);
  const identity = await candidate.identity;
  if (identity === undefined) return EMPTY_ENTRY;

  const key = JSON.stringify([identity, content]);
  return { read: () => cache.read(key), write: (value) => cache.write(key, value) };
}
