import { readFileSync } from 'node:fs';
import { z } from 'zod';

const label = z.strictObject({ realCrash: z.boolean(), why: z.string().min(1) });
const labelsSchema = z.record(z.string(), z.record(z.string(), label));

/** A model's reading of the proven findings on true fixes: by the row's id, then the finding's. */
export type Labels = z.output<typeof labelsSchema>;

export function readLabels(): Labels {
  const json = readFileSync(new URL('labels.json', import.meta.url), 'utf8');
  return labelsSchema.parse(JSON.parse(json));
}
