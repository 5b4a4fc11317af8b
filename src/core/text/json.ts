import type { z } from 'zod';

/** Returns undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Returns one record, or none if the line does not fit: other output may be mixed with events. */
export function parseJsonLine<Event>(line: string, schema: z.ZodType<Event>): Event[] {
  try {
    const parsed = schema.safeParse(parseJson(line));
    return parsed.success ? [parsed.data] : [];
  } catch (error) {
    // A recursive schema runs out of stack on a value that is nested thousands deep.
    if (error instanceof RangeError) return [];
    throw error;
  }
}
