import type { z } from 'zod';

/** Refuses a value with a message and a remedy of our own, which `validateSettings` reports. */
export function reject(
  context: z.RefinementCtx,
  message: string,
  remedy: string,
  ...path: PropertyKey[]
) {
  context.addIssue({ code: 'custom', message, path, params: { remedy } });
}
