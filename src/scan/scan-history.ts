import { digestOf } from '../core/digest.js';
import { explain } from '../core/errors.js';
import type { Change, CommitEdits } from '../core/records/change.js';
import type { Finding } from '../core/records/finding.js';
import type { Skipped } from '../core/records/report.js';
import { findingScore } from '../core/records/score.js';
import { findSecrets } from '../core/secrets/find-secrets.js';
import type { Redactor } from '../core/secrets/redact.js';
import type { SourceFile } from '../core/text/source.js';
import type { Match } from './scanner.js';
import { secretDigestOf, secretScanner } from './secret-scanner.js';
import { dropSuppressed } from './suppressions/apply-suppressions.js';

interface HistoryScan {
  readonly findings: Finding[];
  readonly skipped: Skipped[];
}

/** Finds the secrets that one of the change's commits added and that the head no longer has. */
export async function scanHistory(change: Change, redactor: Redactor): Promise<HistoryScan> {
  try {
    const { commits = [], gap } = (await change.history?.()) ?? {};
    const findings = await findRemovedSecrets(change.whole ?? change, commits, redactor);
    return { findings, skipped: gap ? [{ stage: 'scan', reason: gap, incomplete: true }] : [] };
  } catch (error) {
    const reason = `The commits were not searched for removed secrets. ${explain(error)}`;
    return { findings: [], skipped: [{ stage: 'scan', reason, incomplete: true }] };
  }
}

async function findRemovedSecrets(
  change: Change,
  commits: readonly CommitEdits[],
  redactor: Redactor,
): Promise<Finding[]> {
  const heads = new Map(change.files.map(({ path, head }) => [path, head.text]));
  const known = new Set<string | undefined>();
  function remember(files: readonly SourceFile[]): void {
    for (const { value } of files.flatMap(({ text, path }) => findSecrets(text, path))) {
      redactor.add(value);
      known.add(secretDigestOf(value));
    }
  }

  const added = new Map<Match, string>();
  for (const { commit, before, after } of commits) {
    const superseded = after.filter(({ path, text }) => heads.get(path) !== text);
    const matches = await dropSuppressed(await secretScanner.scan(superseded), superseded);
    if (matches.length === 0) continue;
    remember(before);
    for (const match of matches) {
      if (!known.has(match.detail)) added.set(match, commit);
      known.add(match.detail);
    }
    remember(superseded);
  }
  if (added.size === 0) return [];

  // Secrets in the head are reported by the ordinary scan, and those in the base are not new.
  known.clear();
  remember(change.files.flatMap(({ head, base }) => (base ? [head, base] : [head])));
  return [...added]
    .filter(([match]) => !known.has(match.detail))
    .map(([match, commit]) => findingOf(match, commit));
}

function findingOf({ finding, detail }: Match, commit: string): Finding {
  // The id leaves out the commit, so that it survives a rebase.
  const identity = JSON.stringify(['history', finding.path, finding.rule, detail]);
  return {
    ...finding,
    id: digestOf(identity, 16),
    commit,
    title: `${finding.title} in the history`,
    message:
      `Commit ${commit.slice(0, 7)} added it. It was removed later, but anyone who can read ` +
      'that commit can still use it. Revoke it.',
    score: findingScore(finding.severity, finding.evidence.kind),
  };
}
