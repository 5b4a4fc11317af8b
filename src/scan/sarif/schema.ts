import { z } from 'zod';
import { lenient } from '../lenient-schema.js';

const text = lenient(z.string());
const index = lenient(z.int().min(0));
const level = lenient(z.enum(['none', 'note', 'warning', 'error']));
const messageString = z.object({ text, markdown: text });
const messageStrings = lenient(z.record(z.string(), messageString));
const artifactLocation = z.object({ uri: text, uriBaseId: text, index });

const properties = lenient(
  z.object({
    'security-severity': lenient(z.union([z.string(), z.number()])),
    tags: lenient(z.array(z.string())),
  }),
);

const ruleSchema = z.object({
  id: text,
  shortDescription: lenient(messageString),
  helpUri: text,
  messageStrings,
  defaultConfiguration: lenient(z.object({ level })),
  properties,
});

const component = z.object({
  name: z.string(),
  rules: lenient(z.array(ruleSchema)),
  globalMessageStrings: messageStrings,
});

const region = z.object({
  startLine: lenient(z.int().min(1)),
  endLine: lenient(z.int().min(1)),
  endColumn: lenient(z.int()),
  snippet: lenient(z.object({ text })),
});

const physicalLocation = z.object({
  artifactLocation: lenient(artifactLocation),
  region: lenient(region),
});

const resultSchema = z.object({
  ruleId: text,
  ruleIndex: index,
  rule: lenient(z.object({ id: text, index, toolComponent: lenient(z.object({ index })) })),
  kind: text,
  level,
  baselineState: text,
  message: messageString.extend({ id: text, arguments: lenient(z.array(z.coerce.string())) }),
  locations: lenient(z.array(z.object({ physicalLocation: lenient(physicalLocation) }))),
  suppressions: lenient(z.array(z.object({ status: text }))),
  properties,
});

const runSchema = z.object({
  tool: z.object({ driver: component, extensions: lenient(z.array(component)) }),
  invocations: lenient(z.array(z.object({ executionSuccessful: lenient(z.boolean()) }))),
  originalUriBaseIds: lenient(z.record(z.string(), artifactLocation)),
  artifacts: lenient(z.array(z.object({ location: lenient(artifactLocation) }))),
  results: z.array(resultSchema).nullish(),
});

/** The parts of SARIF 2.1.0 that we read. */
export const sarifSchema = z.object({
  version: z.string().startsWith('2.1'),
  runs: z.array(runSchema),
});

export type SarifRun = z.output<typeof runSchema>;
export type SarifResult = z.output<typeof resultSchema>;
export type SarifRule = z.output<typeof ruleSchema>;
export type SarifRegion = z.output<typeof region>;
export type ArtifactLocation = z.output<typeof artifactLocation>;
