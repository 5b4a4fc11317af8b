import type { z } from 'zod';

/** Nothing if the text is no JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The line's record, or none: a stream of events may have any other output between them. */
export function recordIn<Event>(line: string, schema: z.ZodType<Event>): Event[] {
  const parsed = schema.safeParse(parseJson(line));
  return parsed.success ? [parsed.data] : [];
}
