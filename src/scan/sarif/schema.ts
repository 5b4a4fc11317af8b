import { z } from 'zod';

/** Tools write `null`, and worse, for what they leave out. No such detail is worth a refusal. */
function optional<Type extends z.ZodType>(type: Type) {
  return type.optional().catch(undefined);
}

const text = optional(z.string());
const index = optional(z.int().min(0));
const level = optional(z.enum(['none', 'note', 'warning', 'error']));
const messageString = z.object({ text, markdown: text });
const messageStrings = optional(z.record(z.string(), messageString));
const artifactLocation = z.object({ uri: text, uriBaseId: text, index });

const properties = optional(
  z.object({
    'security-severity': optional(z.union([z.string(), z.number()])),
    tags: optional(z.array(z.string())),
  }),
);

const ruleSchema = z.object({
  id: text,
  shortDescription: optional(messageString),
  helpUri: text,
  messageStrings,
  defaultConfiguration: optional(z.object({ level })),
  properties,
});

const component = z.object({
  name: z.string(),
  rules: optional(z.array(ruleSchema)),
  globalMessageStrings: messageStrings,
});

const region = z.object({
  startLine: optional(z.int().min(1)),
  endLine: optional(z.int().min(1)),
  endColumn: optional(z.int()),
  snippet: optional(z.object({ text })),
});

const physicalLocation = z.object({
  artifactLocation: optional(artifactLocation),
  region: optional(region),
});

const resultSchema = z.object({
  ruleId: text,
  ruleIndex: index,
  rule: optional(z.object({ id: text, index, toolComponent: optional(z.object({ index })) })),
  kind: text,
  level,
  baselineState: text,
  message: messageString.extend({ id: text, arguments: optional(z.array(z.coerce.string())) }),
  locations: optional(z.array(z.object({ physicalLocation: optional(physicalLocation) }))),
  suppressions: optional(z.array(z.object({ status: text }))),
  properties,
});

const runSchema = z.object({
  tool: z.object({ driver: component, extensions: optional(z.array(component)) }),
  invocations: optional(z.array(z.object({ executionSuccessful: optional(z.boolean()) }))),
  originalUriBaseIds: optional(z.record(z.string(), artifactLocation)),
  artifacts: optional(z.array(z.object({ location: optional(artifactLocation) }))),
  results: z.array(resultSchema).nullish(),
});

/** As much of SARIF 2.1.0 as we read. */
export const sarifSchema = z.object({
  version: z.string().startsWith('2.1'),
  runs: z.array(runSchema),
});

export type SarifRun = z.output<typeof runSchema>;
export type SarifResult = z.output<typeof resultSchema>;
export type SarifRule = z.output<typeof ruleSchema>;
export type Region = z.output<typeof region>;
export type ArtifactLocation = z.output<typeof artifactLocation>;
