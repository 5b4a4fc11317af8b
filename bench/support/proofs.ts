import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Finding } from '../../src/core/records/finding.js';
import type { Report } from '../../src/core/records/report.js';

/** A finding is real if its author would agree that the change does what it should not. */
const label = z.strictObject({ real: z.boolean(), why: z.string().min(1) });
const labelsSchema = z.record(z.string(), z.record(z.string(), label));

/** A model's reading of the proven findings: by the change's name, then the finding's id. */
export type Labels = z.output<typeof labelsSchema>;

export interface Proof {
  readonly finding: Finding;
  readonly label?: Labels[string][string];
}

export function readLabels(file: URL): Labels {
  return labelsSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
}

export function listProofs(report: Report | undefined, labels: Labels[string] = {}): Proof[] {
  const proven = report?.findings.filter(({ evidence }) => evidence.kind === 'proven') ?? [];
  return proven.map((finding) => ({ finding, label: labels[finding.id] }));
}

export function countProofs(scores: readonly { readonly proofs: readonly Proof[] }[]) {
  const labels = scores.flatMap(({ proofs }) => proofs.map(({ label }) => label));
  return {
    proven: labels.length,
    wrong: labels.filter((label) => label?.real === false).length,
    unlabelled: labels.filter((label) => label === undefined).length,
  };
}

/** A finding with no label comes with its test, which is what labelling it takes. */
export function describeProof({ finding, label }: Proof): string {
  const { id, path, line, title, message, evidence } = finding;
  const claim = `${id} at ${path}:${line}. ${title}: ${message}`;
  if (label) return `${claim} ${label.real ? 'Real' : 'False'}: ${label.why}`;
  const proof = evidence.kind === 'proven' ? `${evidence.test}\n${evidence.output}` : '';
  return `${claim} Not in labels.json.\n\n${proof.replace(/^(?=.)/gm, '      ')}\n`;
}
