import { readFileSync } from 'node:fs';
import { z } from 'zod';

/** A finding is real if its author would agree that the change does what it should not. */
const label = z.strictObject({ real: z.boolean(), why: z.string().min(1) });
const labelsSchema = z.record(z.string(), z.record(z.string(), label));

/** A model's reading of the proven findings: by the change's id, then the finding's. */
export type Labels = z.output<typeof labelsSchema>;

export function readLabels(): Labels {
  const json = readFileSync(new URL('labels.json', import.meta.url), 'utf8');
  return labelsSchema.parse(JSON.parse(json));
}
