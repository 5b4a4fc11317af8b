import { groupBy } from '../../core/groups.js';
import { type Change, readChangedFile } from '../../core/records/change.js';
import type { Evidence } from '../../core/records/finding.js';
import type { Issue } from '../../core/records/issue.js';
import type { Diagnosis } from '../../core/records/repair.js';
import { findingScore } from '../../core/records/score.js';
import { splitLines } from '../../core/text/lines.js';
import type { Target } from '../../gate/target.js';
import type { CodeIndex } from '../../locate/code-index.js';
import { findPlace } from '../../locate/find.js';
import { identify } from '../../syntax/identify.js';

/** One for each file that a patch may edit. The first has the broken function. */
export type Targets = readonly [Target, ...Target[]];

/** The issue as a finding in each of the diagnosed files, so that the gate can take it as any other. */
export async function targetsOf(
  issue: Issue,
  { places, cause }: Diagnosis,
  { change, index }: { readonly change: Change; readonly index: CodeIndex },
): Promise<Targets | undefined> {
  const targets: Target[] = [];
  for (const [path, [place, ...others]] of groupBy(places, (each) => each.path)) {
    if (!place) continue;
    // With no base, a failing test need not have passed before.
    const file = { path, head: (await readChangedFile(change, path)).head, hunks: [] };
    const { line, endLine } = place;
    const quote = splitLines(file.head.text)[line - 1] ?? '';
    const finding = await identify(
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
    const twins = [place, ...others].flatMap((each) => findPlace(index, each)?.twins ?? []);
    targets.push({ finding, file, alsoAt: [...others, ...twins] });
  }
  const [first, ...rest] = targets;
  return first && [first, ...rest];
}

export function withEvidence([first, ...others]: Targets, evidence: Evidence): Targets {
  function backed({ finding, ...target }: Target): Target {
    const score = findingScore(finding.severity, evidence.kind);
    return { ...target, finding: { ...finding, evidence, score } };
  }
  return [backed(first), ...others.map(backed)];
}
