import { type CodeCraftError, usageError } from '../../core/errors.js';
import type { Report, Skipped } from '../../core/records/report.js';
import { count, listSome } from '../../core/text/format.js';

/** A report that was read from a file, and so is untrusted. */
export interface StoredReport {
  /** How error messages refer to the report. */
  readonly name: string;
  readonly report: Report;
}

const ONE_RUN_HINT = 'Give only the reports of one run of the workflow.';

/** The fields that all shards of one run share: a label, a getter and the remedy for a mismatch. */
const SHARED_FIELDS: readonly (readonly [string, (report: Report) => unknown, string])[] = [
  ['numbers of shards', ({ shard }) => shard?.total, ONE_RUN_HINT],
  ['commands', ({ command }) => command, ONE_RUN_HINT],
  ['commits', ({ shard, subject }) => `${subject.base} ${shard?.head}`, ONE_RUN_HINT],
  ['settings', ({ shard }) => shard?.settings, 'Give every shard the same inputs and flags.'],
];

/** Sorts the reports by shard, and throws unless they all come from the same run. */
export function validateShardReports(
  stored: readonly StoredReport[],
): [StoredReport, ...StoredReport[]] {
  const indexOf = ({ report }: StoredReport): number => report.shard?.index ?? 0;
  const [first, ...others] = stored.toSorted((a, b) => indexOf(a) - indexOf(b));
  if (!first) throw new Error('`readReports` returns at least one report.');

  for (const [at, other] of others.entries()) {
    if (!first.report.shard) {
      throw mismatchError(
        `${first.name} comes from an unsharded run, and cannot be merged.`,
        'Publish it alone.',
      );
    }
    const [what, , remedy = ''] =
      SHARED_FIELDS.find(([, of]) => of(first.report) !== of(other.report)) ?? [];
    if (what)
      throw mismatchError(`${first.name} and ${other.name} come from different ${what}.`, remedy);

    const previous = others[at - 1] ?? first;
    if (indexOf(previous) === indexOf(other)) {
      const shard = `${indexOf(other)}/${first.report.shard.total}`;
      throw mismatchError(
        `${previous.name} and ${other.name} both come from shard ${shard}.`,
        'Keep one.',
      );
    }
  }
  return [first, ...others];
}

/** Throws if a report is about other commits than the checked-out ones. */
export function checkCommits(
  { name, report }: StoredReport,
  actual: { readonly base?: string; readonly head: string },
): void {
  const head = report.shard?.head ?? report.subject.pullRequest?.headSha ?? actual.head;
  if (head !== actual.head) {
    throw mismatchError(
      `${name} was made for the head ${head.slice(0, 7)}, and the head is now ${actual.head.slice(0, 7)}.`,
      'Run the shards again on this code. In a work tree, keep the reports out of the repository.',
    );
  }
  if (report.subject.base !== actual.base) {
    throw mismatchError(
      `${name} was compared with a base other than ${actual.base?.slice(0, 7)}.`,
      'Run the shards again, or give the base that they had.',
    );
  }
}

export function missingShards(reports: readonly Report[]): Skipped[] {
  const total = reports[0]?.shard?.total ?? 0;
  const present = new Set(reports.map(({ shard }) => shard?.index));
  const missing = Array.from({ length: total }, (_, at) => at + 1).filter((it) => !present.has(it));
  if (missing.length === 0) return [];
  const names = listSome(
    missing.map((index) => `${index}/${total}`),
    8,
  );
  const reason = `${count(missing.length, 'shard')} left no report (${names}), so part of the change was not checked. Run the failed jobs again.`;
  return [{ stage: 'publish', reason, incomplete: true }];
}

function mismatchError(message: string, remedy: string): CodeCraftError {
  return usageError({ code: 'reports-mismatch', message, remedy });
}
