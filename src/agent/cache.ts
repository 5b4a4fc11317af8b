import type { AgentSession, Candidate } from './session.js';

/** One place in the cache. With no cache, it is always empty. */
export interface Slot {
  read(): Promise<unknown>;
  write(value: unknown): Promise<void>;
}

const NO_SLOT: Slot = { read: async () => undefined, write: async () => {} };

/** Where this model's answer to exactly this content is kept. */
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
