import type { AgentSession, Candidate } from './session.js';

export interface Slot {
  read(): Promise<unknown>;
  write(value: unknown): Promise<void>;
}

const NO_SLOT: Slot = { read: async () => undefined, write: async () => {} };

/** The entry for this model and exactly this content. With no cache, it is always empty. */
export async function slotFor(
  content: unknown,
  candidate: Candidate | undefined,
  { cache, signal }: Pick<AgentSession, 'cache' | 'signal'>,
): Promise<Slot> {
  if (!cache || !candidate) return NO_SLOT;
  candidate.identity ??= candidate.model.identify(signal);
  const identity = await candidate.identity;
  if (identity === undefined) return NO_SLOT;

  const key = JSON.stringify([identity, content]);
  return { read: () => cache.read(key), write: (value) => cache.write(key, value) };
}
