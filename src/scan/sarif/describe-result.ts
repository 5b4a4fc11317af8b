import type { Category, FindingDraft, Severity } from '../../core/records/finding.js';
import { truncate } from '../../core/text/format.js';
import { RUFF_RULES } from '../ruff/rules/all-rules.js';
import type { SarifResult, SarifRule, SarifRun } from './schema.js';

type ResultDescription = Omit<FindingDraft, 'path' | 'line' | 'endLine'>;
type Rating = Pick<FindingDraft, 'severity' | 'category'>;

const SEVERITY_BY_LEVEL = { error: 'high', warning: 'medium', note: 'low', none: 'info' } as const;

/** GitHub's bands for `security-severity`. */
const SEVERITY_BY_SCORE: readonly (readonly [least: number, Severity])[] = [
  [9, 'critical'],
  [7, 'high'],
  [4, 'medium'],
  [0.1, 'low'],
];

const CATEGORY_BY_TAG: readonly (readonly [RegExp, Category])[] = [
  [/security|vulnerab|cwe|owasp|secret/i, 'security'],
  [/correctness|reliability|\bbug/i, 'logic'],
  [/performance|efficiency/i, 'performance'],
  [/documentation/i, 'documentation'],
];

const PASSING_KINDS = ['pass', 'notApplicable', 'informational'];

/** False for a check that passed, a suppressed result, and one that the tool knows to be old. */
export function isActiveResult(result: SarifResult): boolean {
  const { kind = 'fail', baselineState, suppressions = [] } = result;
  if (PASSING_KINDS.includes(kind) || baselineState === 'absent' || baselineState === 'unchanged') {
    return false;
  }
  return !suppressions.some(({ status = 'accepted' }) => status === 'accepted');
}

export function toolOf(run: SarifRun): string {
  const slug = run.tool.driver.name.toLowerCase().replaceAll(/[^\p{L}\d]+/gu, '-');
  return slug.slice(0, 40).replaceAll(/^-|-$/g, '') || 'sarif';
}

export function describeResult(result: SarifResult, run: SarifRun): ResultDescription {
  const tool = toolOf(run);
  const rule = ruleOf(result, run);
  const id = truncate(result.ruleId ?? result.rule?.id ?? rule?.id ?? 'result', 120);
  const message = messageOf(result, rule, run) || id;
  // Ruff's short descriptions are templates with `{name}` fields, so they make poor titles.
  const summary = rule?.shortDescription?.text?.trim();
  const [title = id] = (summary && !summary.includes('{') ? summary : message).split(/\.\s|\n/, 1);
  const url = /^https:\/\/\S+$/.test(rule?.helpUri ?? '') ? rule?.helpUri : undefined;
  return {
    ...(tool === 'ruff' ? gradeRuff(id) : grade(result, rule)),
    rule: `${tool}/${id}`,
    title: truncate(title.replace(/\.$/, ''), 100),
    message: truncate(message, 1000),
    evidence: { kind: 'scanned', scanner: tool, url, imported: true },
  };
}

function ruleOf({ rule, ruleId = rule?.id, ruleIndex }: SarifResult, { tool }: SarifRun) {
  const { driver, extensions = [] } = tool;
  const component = extensions[rule?.toolComponent?.index ?? -1] ?? driver;
  const all = [component, ...extensions].flatMap(({ rules = [] }) => rules);
  const named = ruleId === undefined ? undefined : all.find(({ id }) => id === ruleId);
  return named ?? component.rules?.[ruleIndex ?? rule?.index ?? -1];
}

function messageOf({ message }: SarifResult, rule: SarifRule | undefined, run: SarifRun): string {
  const { id = '', arguments: values } = message;
  const stored = rule?.messageStrings?.[id] ?? run.tool.driver.globalMessageStrings?.[id];
  const template = message.text ?? stored?.text ?? message.markdown ?? rule?.shortDescription?.text;
  const text = (template ?? '').slice(0, 10_000);
  const filled = values
    ? text.replaceAll(/\{\{|\}\}|\{(\d+)\}/g, (mark, at?: string) =>
        at === undefined ? mark.charAt(0) : (values[Number(at)] ?? mark),
      )
    : text;
  // `[words](1)` links to a related location, which we do not show.
  return filled.replaceAll(/\[([^\][]*)\]\(\d+\)/g, '$1').trim();
}

function grade(result: SarifResult, rule: SarifRule | undefined): Rating {
  const properties = [result.properties, rule?.properties];
  const score = Number(properties.map((it) => it?.['security-severity']).find(Boolean));
  const scored = SEVERITY_BY_SCORE.find(([minimum]) => score >= minimum)?.[1];
  if (scored) return { severity: scored, category: 'security' };

  const isFailure = (result.kind ?? 'fail') === 'fail';
  const defaultLevel = isFailure ? (rule?.defaultConfiguration?.level ?? 'warning') : 'none';
  const tags = properties.flatMap((it) => it?.tags ?? []).join(' ');
  return {
    severity: SEVERITY_BY_LEVEL[result.level ?? defaultLevel],
    category: CATEGORY_BY_TAG.find(([words]) => words.test(tags))?.[1] ?? 'quality',
  };
}

/** Ruff gives every result the level `error`, even a long line, so our own table rates them. */
function gradeRuff(code: string): Rating {
  if (code === 'invalid-syntax') return { severity: 'high', category: 'logic' };
  const curated = RUFF_RULES.find(({ codes }) => codes.includes(code));
  if (curated) return { severity: curated.severity, category: curated.category };
  return { severity: 'low', category: /^S\d/.test(code) ? 'security' : 'quality' };
}
