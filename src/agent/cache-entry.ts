import type { AgentSession, ModelCandidate } from './session.js';

export interface ModelCacheEntry {
  read(): Promise<unknown>;
  write(value: unknown): Promise<void>;
}

const EMPTY_ENTRY: ModelCacheEntry = { read: async () => undefined, write: async () => {} };

/** The entry for this model and exactly this content. With no cache, it is always empty. */
export async function cacheEntryFor(
  content: unknown,
  candidate: ModelCandidate | undefined,
  { cache, signal }: Pick<AgentSession, 'cache' | 'signal'>,
): Promise<ModelCacheEntry> {
  if (!cache || !candidate) return EMPTY_ENTRY;
  candidate.identity ??= candidate.model.identify(signal);
  const identity = await candidate.identity;
  if (identity === undefined) return EMPTY_ENTRY;

  const key = JSON.stringify([identity, content]);
  return { read: () => cache.read(key), write: (value) => cache.write(key, value) };
}
