import { z } from 'zod';

/** A count in a provider's report of usage, where any field may be missing or null. */
export const tokenCount = z.number().nonnegative().catch(0);

export const cachedTokenCount = z
  .object({ cached_tokens: tokenCount })
  .transform((details) => details.cached_tokens)
  .catch(0);
