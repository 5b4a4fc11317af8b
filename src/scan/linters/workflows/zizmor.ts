import { posix } from 'node:path';
import { z } from 'zod';
import { groupBy } from '../../../core/group-by.js';
import { inlineCode } from '../../../core/text/format.js';
import { lenient } from '../../lenient-schema.js';
import { lineLocator } from '../../line-ranges.js';
import { parseToolOutput } from '../../run-tool.js';
import type { Diagnostic, Linter } from '../linter.js';
import { readYamlSettings } from '../project-settings.js';
import { exampleWorkflow, extractWorkflowOrAction } from './files.js';
import { ZIZMOR_RULES } from './zizmor-rules.js';

/** zizmor exits with this, and prints no JSON, if it could parse none of the files. */
const NO_INPUTS = 3;
const MAX_QUOTED_LENGTH = 100;

const locationSchema = z.object({
  symbolic: z.object({
    key: z.object({ Local: z.object({ verbatim_path: z.string() }) }),
    annotation: z.string(),
    kind: z.string(),
  }),
  concrete: z.object({
    location: z.object({ offset_span: z.object({ start: z.int(), end: z.int() }) }),
  }),
});

const findingSchema = z.object({
  ident: z.string(),
  url: z.string(),
  determinations: z.object({ severity: z.string(), confidence: z.string() }),
  locations: z.array(locationSchema),
});

const auditSettings = z.object({
  disable: lenient(z.boolean()),
  ignore: lenient(z.array(z.string())),
});
const settingsSchema = z.object({ rules: z.record(z.string(), lenient(auditSettings)) });

export const ZIZMOR: Linter = {
  id: 'zizmor',
  name: 'zizmor',
  languages: ['workflow'],
  rules: ZIZMOR_RULES,
  extract: extractWorkflowOrAction,
  arguments: [
    '--offline',
    '--no-config',
    '--no-exit-codes',
    '--no-progress',
    '--color=never',
    '--format=json-v1',
  ],
  fixArguments: ['--fix=safe', '--quiet'],
  exitCodes: [0, NO_INPUTS],
  parse({ stdout, stderr }, copies) {
    const findings = parseToolOutput('zizmor', stdout || '[]', z.array(findingSchema));
    const byPath = groupBy(
      findings,
      ({ locations }) => locations[0]?.symbolic.key.Local.verbatim_path,
    );
    // Only its log tells a file with no findings from one that it passed over.
    const completed = new Set(stderr.match(/(?<= completed )\S+/g));
    return [...copies].map(([path, text]) => ({
      diagnostics: (byPath.get(path) ?? []).flatMap((finding) => toDiagnostic(finding, text)),
      isUnparsed: !completed.has(path),
    }));
  },
  projectSettings: {
    names: ['zizmor.yml', 'zizmor.yaml', '.github/zizmor.yml', '.github/zizmor.yaml'],
    read(text) {
      const { rules = {} } = readYamlSettings(text, settingsSchema) ?? {};
      // An entry that names a line is left out, since the change may have moved that line.
      return (code, path) =>
        !!(rules[code]?.disable || rules[code]?.ignore?.includes(posix.basename(path)));
    },
  },
  exampleFile: exampleWorkflow,
};

function toDiagnostic(finding: z.output<typeof findingSchema>, text: string): Diagnostic[] {
  const { ident, url, determinations, locations } = finding;
  const primary = locations.find(({ symbolic }) => symbolic.kind === 'Primary');
  if (!primary) return [];
  const { start, end } = primary.concrete.location.offset_span;
  const bytes = Buffer.from(text);
  const flagged = bytes.toString('utf8', start, end).trim();
  const { annotation } = primary.symbolic;
  const isQuotable = flagged.length <= MAX_QUOTED_LENGTH && !flagged.includes('\n');
  return [
    {
      code: ident,
      message: isQuotable
        ? `${inlineCode(flagged)}: ${annotation}`
        : annotation.replace(/^[a-z]/, (first) => first.toUpperCase()),
      url,
      flagged,
      rating: `${determinations.severity} severity, ${determinations.confidence} confidence`,
      // zizmor counts bytes, and Latin-1 has one character for each.
      ...lineLocator(bytes.toString('latin1'))(start, end),
    },
  ];
}
