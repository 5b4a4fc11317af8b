import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Finding } from '../../src/core/records/finding.js';

const label = z.strictObject({ right: z.boolean(), why: z.string().min(1) });
const labelsSchema = z.record(z.string(), z.record(z.string(), label));

/** By package and finding id or, for a repository's history, by clone and `commit/path:line`. */
export type Labels = z.output<typeof labelsSchema>;

export function readLabels(): Labels {
  const json = readFileSync(new URL('labels.json', import.meta.url), 'utf8');
  return labelsSchema.parse(JSON.parse(json));
}

/** All that is needed to label a finding. */
export function formatForLabelling(name: string, finding: Finding): string {
  const { id, severity, rule, path, line, endLine, title, message, excerpt } = finding;
  const code = (excerpt?.lines ?? []).map((text, index) => {
    const number = (excerpt?.firstLine ?? 0) + index;
    const pointer = number >= line && number <= endLine ? '>' : ' ';
    return `${pointer} ${String(number).padStart(5)} ${text}`;
  });
  const heading = `${name} ${id} ${severity} ${rule} ${path}:${line}`;
  return [heading, `${title}: ${message}`, ...code, ''].join('\n');
}
