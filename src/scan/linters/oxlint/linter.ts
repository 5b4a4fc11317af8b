import { posix } from 'node:path';
import { z } from 'zod';
import { groupBy } from '../../../core/group-by.js';
import type { SourceFile } from '../../../core/text/source.js';
import { parsableCodeOf } from '../../../syntax/embedded-scripts.js';
import { lineLocator } from '../../line-ranges.js';
import { parseToolOutput } from '../../run-tool.js';
import type { Diagnostic, Extract, Linter } from '../linter.js';
import { COMPARISON_RULES } from './comparisons.js';
import { CRASH_RULES } from './crashes.js';
import { FRAMEWORK_RULES } from './frameworks.js';
import { LOGIC_RULES } from './logic-errors.js';
import { ESLINT_SETTINGS } from './project-settings.js';

const RULES = [...CRASH_RULES, ...COMPARISON_RULES, ...LOGIC_RULES, ...FRAMEWORK_RULES];

/** The rules that need options, or that are not among ESLint's own. */
const RULE_SETTINGS: Readonly<Record<string, { plugin?: string; options?: object }>> = {
  'array-callback-return': { options: { allowImplicit: true } },
  'getter-return': { options: { allowImplicit: true } },
  'no-self-assign': { options: { props: false } },
  'use-isnan': { options: { enforceForIndexOf: true } },
  'no-focused-tests': { plugin: 'jest' },
  'valid-expect': { plugin: 'jest', options: { maxArgs: 2, minArgs: 0 } },
};

const CONFIG = {
  plugins: ['oxc', 'unicorn', 'typescript', 'react', 'promise', 'jest'],
  categories: { correctness: 'off' },
  env: Object.fromEntries(
    'builtin browser node worker serviceworker webextensions commonjs amd jquery jest mocha jasmine'
      .split(' ')
      .map((name) => [name, true]),
  ),
  rules: Object.fromEntries(
    RULES.flatMap(({ codes }) => codes).map((code) => {
      const { plugin, options } = RULE_SETTINGS[code] ?? {};
      return [plugin ? `${plugin}/${code}` : code, options ? ['warn', options] : 'warn'];
    }),
  ),
};

const EXTENSIONS: Readonly<Record<string, string>> = {
  javascript: '.jsx',
  typescript: '.ts',
  tsx: '.tsx',
};
const FLOW_PRAGMA = /@(?:no)?flow\b/g;

const spanSchema = z.object({ offset: z.int(), length: z.int() });
const diagnosticSchema = z.object({
  /** Such as `eslint(use-isnan)`. A syntax error has none, or one of TypeScript's. */
  code: z.string().optional(),
  severity: z.string(),
  message: z.string(),
  url: z.string().optional(),
  filename: z.string(),
  labels: z.array(z.object({ span: spanSchema })).default([]),
});

export const OXLINT: Linter = {
  id: 'oxlint',
  name: 'oxlint',
  languages: Object.keys(EXTENSIONS),
  rules: RULES,
  extract,
  configFiles: { 'oxlint.json': JSON.stringify(CONFIG) },
  isNodeScript: true,
  arguments: ['--config=oxlint.json', '--disable-nested-config', '--no-ignore', '--format=json'],
  fixArguments: ['--fix'],
  exitCodes: [0, 1],
  parse({ stdout }, copies) {
    const schema = z.object({ diagnostics: z.array(diagnosticSchema) });
    const { diagnostics } = parseToolOutput('oxlint', stdout, schema);
    const byPath = groupBy(diagnostics, ({ filename }) => filename);
    return [...copies].map(([path, text]) => {
      const own = byPath.get(path) ?? [];
      // Every rule is set to warn, so an error comes from the parser.
      const isUnparsed = own.some(({ severity }) => severity === 'error');
      return { diagnostics: own.length > 0 ? toDiagnostics(own, text) : [], isUnparsed };
    });
  },
  projectSettings: ESLINT_SETTINGS,
  exampleFile(example) {
    const stem = example.startsWith('it') ? 'example.test' : 'example';
    return { name: `${stem}.${/: void| as /.test(example) ? 'ts' : 'jsx'}`, text: `${example}\n` };
  },
};

function extract(file: SourceFile): Extract[] {
  const code = parsableCodeOf(file);
  const byLanguage = code && EXTENSIONS[code.language.name];
  if (!byLanguage || /\.d\.(?:\w+\.)?[cm]?ts$/.test(file.path)) return [];
  // oxlint passes over a Flow file in silence. Most of Flow's annotations are valid TypeScript.
  const text = code.text.replace(FLOW_PRAGMA, (pragma) => pragma.replace('@', ' '));
  const isFlow = text !== code.text && byLanguage === '.jsx';
  const own = posix.extname(file.path);
  const extension = /^\.[cm][jt]s$/.test(own) ? own : byLanguage;
  // Its rules for test frameworks go by the file's name.
  const stem = /\.(?:test|spec)\.\w+$|(?:^|\/)(?:tests?|__tests__)\//.test(file.path)
    ? 'code.test'
    : 'code';
  return [{ name: stem + (isFlow ? '.tsx' : extension), text }];
}

function toDiagnostics(
  results: readonly z.output<typeof diagnosticSchema>[],
  text: string,
): Diagnostic[] {
  const bytes = Buffer.from(text);
  // oxlint counts bytes, and Latin-1 has one character for each.
  const linesAt = lineLocator(bytes.toString('latin1'));
  return results.flatMap(({ code = '', message, url, labels }) => {
    // Earlier labels show what the fault conflicts with, such as a declaration.
    const span = labels.map((label) => label.span).sort((a, b) => b.offset - a.offset)[0];
    if (!span) return [];
    const [start, end] = [span.offset, span.offset + span.length];
    const flagged = bytes.toString('utf8', start, end);
    return { code: code.replace(/^.*\(|\)$/g, ''), message, url, flagged, ...linesAt(start, end) };
  });
}
