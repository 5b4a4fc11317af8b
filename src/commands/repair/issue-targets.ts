import { groupBy } from '../../core/group-by.js';
import { readChangedFile } from '../../core/records/change.js';
import type { Evidence } from '../../core/records/finding.js';
import type { Diagnosis } from '../../core/records/repair.js';
import { findingScore } from '../../core/records/score.js';
import { splitLines } from '../../core/text/lines.js';
import type { FixTarget } from '../../gate/fix-target.js';
import { findNamedUnit } from '../../locate/find-named-unit.js';
import { identifyFinding } from '../../syntax/finding-id.js';
import type { IssueContext } from './issue-context.js';

/** One target for each file that a patch may edit. The first has the broken function. */
type IssueTargets = readonly [FixTarget, ...FixTarget[]];

export interface DiagnosedIssue extends IssueContext {
  readonly diagnosis: Diagnosis;
  readonly targets: IssueTargets;
}

/** Turns the issue into a finding in each diagnosed file, which is what the gate accepts. */
export async function createTargets(
  { places, cause }: Diagnosis,
  { issue, change, index }: IssueContext,
): Promise<IssueTargets | undefined> {
  const targets: FixTarget[] = [];
  for (const [path, [place, ...others]] of groupBy(places, (each) => each.path)) {
    // The file has no base, so that a failing test need not have passed before.
    const file = { path, head: (await readChangedFile(change, path)).head, hunks: [] };
    const { line, endLine } = place;
    const quote = splitLines(file.head.text)[line - 1] ?? '';
    const finding = await identifyFinding(
      {
        path,
        line,
        endLine,
        severity: 'high',
        category: 'logic',
        rule: 'repair/issue',
        title: issue.title,
        message: cause,
        evidence: { kind: 'reviewed', quote, failure: issue.title },
      },
      file,
    );
    const overloads = [place, ...others].flatMap(
      (each) => findNamedUnit(index, each)?.overloads ?? [],
    );
    targets.push({ finding, file, relatedLines: [...others, ...overloads] });
  }
  const [first, ...rest] = targets;
  return first && [first, ...rest];
}

export function withEvidence([first, ...others]: IssueTargets, evidence: Evidence): IssueTargets {
  function addEvidence({ finding, ...target }: FixTarget): FixTarget {
    const score = findingScore(finding.severity, evidence.kind);
    return { ...target, finding: { ...finding, evidence, score } };
  }
  return [addEvidence(first), ...others.map(addEvidence)];
}
