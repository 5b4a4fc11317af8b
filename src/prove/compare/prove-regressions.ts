import { readChangedFile } from '../../core/records/change.js';
import type { Difference } from '../../core/records/comparison.js';
import type { Finding, FindingDraft } from '../../core/records/finding.js';
import { hideSecretsIn, type Redactor, redactAll } from '../../core/secrets/redact.js';
import { overlaps } from '../../core/text/lines.js';
import type { DuplicateVerdict, DuplicateVerdicts } from '../../review/merge-duplicates.js';
import { identifyFinding } from '../../syntax/finding-id.js';
import type { SuspectEdit } from '../blame/rank-suspects.js';
import { showsBug } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';
import { blameDifferences, type RegressionGroup } from './blame-differences.js';
import { keepConsistent } from './confirm-differences.js';
import { formatMessage, formatTitle } from './format-finding.js';
import { isSecurityCheck } from './loosened-checks.js';
import { REASONS, type Regression, type RegressionReason } from './regression-reason.js';

export interface ProvenFindings {
  readonly findings: readonly Finding[];
  /** By finding id: the edits of the change that should fix it if they are reverted. */
  readonly reverts: ReadonlyMap<string, readonly SuspectEdit[]>;
}

export interface ProvenRegressions extends ProvenFindings {
  /** The regressions that became findings or did not repeat. They are no longer listed as rows. */
  readonly handled: readonly Regression[];
  /** How the judge relates the reviewers' findings to the new ones. */
  readonly duplicateVerdicts: DuplicateVerdicts;
}

export function mergeProven(a: ProvenFindings, b: ProvenFindings) {
  return {
    findings: [...a.findings, ...b.findings],
    reverts: new Map([...a.reverts, ...b.reverts]),
  };
}

/** Makes one finding for each cause that `known` does not have yet. */
export async function proveRegressions(
  project: TestedProject,
  regressions: readonly Regression[],
  known: ProvenFindings,
  redactor: Redactor,
): Promise<ProvenRegressions> {
  const open = regressions
    .filter(
      ({ difference, failure, test }) =>
        difference.route || isHangOfVariant(difference) || showsBug(failure, test.path),
    )
    .filter(({ difference }) => !isProvenBySuite(known, difference.path, difference.function))
    .toSorted((a, b) => REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason));
  const consistent = await keepConsistent(project, open);

  const findings: Finding[] = [];
  const reverts = new Map<string, readonly SuspectEdit[]>();
  const duplicateVerdicts = new Map<string, DuplicateVerdict>();
  const handled = open.filter((regression) => !consistent.includes(regression));
  for (const cause of mergeSameCauses(await blameDifferences(project, consistent))) {
    const finding = await makeFinding(project, cause, redactor);
    if (isKnown(known, cause) || isProvenBySuite(known, finding.path, finding.definition)) continue;
    findings.push(finding);
    if (cause.breaking.length > 0) reverts.set(finding.id, cause.breaking);
    handled.push(...cause.differences);
    // One edit may cause several faults, and the finding's test shows only the first.
    const { claimId: sameAs, seenClaims: seenWith = [] } = cause.differences[0] ?? {};
    duplicateVerdicts.set(finding.id, { sameAs, seenWith });
  }
  return { findings, reverts, handled, duplicateVerdicts };
}

/** A variant that hangs has no loop of its own, and its runner may have no stack to show. */
function isHangOfVariant({ kind, variantOf }: Difference): boolean {
  return kind === 'hang' && variantOf !== undefined;
}

/** Whether one of the project's own tests already proves this function wrong. */
function isProvenBySuite({ findings }: ProvenFindings, path: string, name?: string): boolean {
  return findings
    .filter(({ evidence }) => evidence.kind === 'proven' && evidence.testPath === undefined)
    .some((finding) => finding.path === path && name !== undefined && finding.definition === name);
}

type Cause = Omit<RegressionGroup, 'differences'>;

function isKnown({ findings, reverts }: ProvenFindings, cause: Cause): boolean {
  return findings.some((finding) =>
    isSameCause({ ...finding, breaking: reverts.get(finding.id) ?? [] }, cause),
  );
}

function isSameCause(a: Cause, b: Cause): boolean {
  if (a.path === b.path && overlaps(a, b)) return true;
  const keys = new Set(a.breaking.map(hunkKey));
  return b.breaking.some((edit) => keys.has(hunkKey(edit)));
}

function hunkKey({ path, edit }: SuspectEdit): string {
  return JSON.stringify([path, edit?.hunk]);
}

/** Blame returns untraced tests as separate causes, although they may be on the same line. */
function mergeSameCauses(causes: readonly RegressionGroup[]): RegressionGroup[] {
  const joined: RegressionGroup[] = [];
  for (const cause of causes) {
    const at = joined.findIndex((other) => isSameCause(other, cause));
    const same = joined[at];
    if (same) joined[at] = { ...same, differences: [...same.differences, ...cause.differences] };
    else joined.push(cause);
  }
  return joined;
}

function rate(
  difference: Difference,
  reason: RegressionReason,
): Pick<Finding, 'severity' | 'category'> {
  if (reason === 'access') return { severity: 'high', category: 'security' };
  if (reason === 'queries') return { severity: 'medium', category: 'performance' };
  if (reason !== 'loosened-check') return { severity: 'high', category: 'logic' };
  return { severity: 'medium', category: isSecurityCheck(difference) ? 'security' : 'logic' };
}

async function makeFinding(
  project: TestedProject,
  cause: RegressionGroup,
  redactor: Redactor,
): Promise<Finding> {
  const { path, line, endLine, differences } = cause;
  const [{ difference, reason, judgeComment, test, failure }, ...rest] = differences;
  hideSecretsIn({ text: failure.output, path: '' }, redactor);
  // Values are redacted before they are shortened, since half a secret is not recognised.
  const shown = redactAll({ difference, others: rest.map((each) => each.difference) }, redactor);

  const draft: FindingDraft = {
    path,
    line,
    endLine,
    ...rate(difference, reason),
    rule: `compare/${reason}`,
    title: formatTitle(shown.difference, reason),
    message: formatMessage(shown.difference, reason, shown.others, judgeComment),
    evidence: { kind: 'proven', test: test.text, testPath: test.path, output: failure.output },
  };
  return identifyFinding(draft, await readChangedFile(project.change, path));
}
