import { z } from 'zod';
import { CATEGORIES, SEVERITIES } from '../core/records/finding.js';

const RULE_LANGUAGES = ['python', 'javascript', 'typescript', 'tsx', 'go', 'java'] as const;

const MAX_RULES = 200;

export const globsSchema = z.array(z.string().min(1));

const fields = z.strictObject({
  id: z
    .string()
    .regex(/^[\w.-]+$/)
    .max(60)
    .describe('Findings of this rule are reported as `custom/ID`.'),
  message: z.string().min(1).max(1000).describe('What is wrong, and what to do instead.'),
  severity: z.enum(SEVERITIES).default('medium').describe('The severity of its findings.'),
  category: z.enum(CATEGORIES).default('quality').describe('The category of its findings.'),
  paths: globsSchema.min(1).optional().describe('Globs of the files to check. By default, all.'),
  exclude: globsSchema.optional().describe('Globs of files not to check.'),
  pattern: z.string().min(1).max(2000).optional().describe('A regular expression, in RE2 syntax.'),
  query: z.string().min(1).max(4000).optional().describe('A tree-sitter query.'),
  language: z
    .enum(RULE_LANGUAGES)
    .optional()
    .describe('Checks only files in this language. A `query` needs it.'),
});

export type CustomRule = z.output<typeof fields>;

const rule = fields
  .superRefine((given, context) => {
    const problem = findProblem(given);
    if (problem) context.addIssue({ code: 'custom', ...problem });
  })
  .meta({ oneOf: [{ required: ['pattern'] }, { required: ['query', 'language'] }] });

export const rulesSchema = z
  .array(rule)
  .max(MAX_RULES)
  .superRefine((rules, context) => {
    const ids = rules.map(({ id }) => id.toLowerCase());
    const at = ids.findIndex((id, index) => ids.indexOf(id) < index);
    if (at === -1) return;
    const message = `two rules have the id \`${rules[at]?.id}\``;
    const params = { remedy: 'Rename one of them.' };
    context.addIssue({ code: 'custom', path: [at, 'id'], message, params });
  });

function findProblem({ id, pattern, query, language }: CustomRule) {
  const problem = (key: string, detail: string, remedy: string) => ({
    path: [key],
    message: `the rule \`${id}\` has ${detail}`,
    params: { remedy },
  });
  if (pattern && query) return problem('query', 'both a `pattern` and a `query`', 'Keep one.');
  if (!pattern && !query) return problem('id', 'neither a `pattern` nor a `query`', 'Add one.');
  if (query && !language) {
    return problem('query', 'no `language`', `Add one of ${RULE_LANGUAGES.join(', ')}.`);
  }
  return undefined;
}
