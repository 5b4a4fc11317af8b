import { explain } from '../../core/errors.js';
import type { IssueAddress } from '../../core/records/issue.js';
import type { Report } from '../../core/records/report.js';

export type QueuedJobState =
  | { readonly status: 'queued' | 'running' }
  | { readonly status: 'done'; readonly report: Report }
  | { readonly status: 'failed'; readonly reason: string };

interface QueuedJob {
  readonly id: string;
  readonly address: IssueAddress;
  run(): Promise<Report>;
}

/** Runs repairs one at a time, since each may use every core and a model's whole rate limit. */
export interface RepairQueue {
  /** Returns the id of the issue's latest job, if that is waiting or running. */
  activeJobFor(address: IssueAddress): string | undefined;
  isFull(): boolean;
  add(job: QueuedJob): void;
  /** Only the most recently finished jobs keep their state. */
  stateOf(id: string): QueuedJobState | undefined;
  /** After the abort signal, resolves when the running job has cleaned up. */
  settled(): Promise<void>;
}

const MAX_FINISHED_JOBS = 100;

export function createRepairQueue(capacity: number, signal: AbortSignal): RepairQueue {
  const active = new Map<string, string>();
  const states = new Map<string, QueuedJobState>();
  const finished: string[] = [];
  const keyOf = (address: IssueAddress) => issueName(address).toLowerCase();
  let last = Promise.resolve();

  async function runJob({ id, address, run }: QueuedJob): Promise<void> {
    if (signal.aborted) return;
    states.set(id, { status: 'running' });
    try {
      states.set(id, { status: 'done', report: await run() });
    } catch (error) {
      states.set(id, { status: 'failed', reason: explain(error) });
    }
    if (active.get(keyOf(address)) === id) active.delete(keyOf(address));
    finished.push(id);
    if (finished.length > MAX_FINISHED_JOBS) states.delete(finished.shift() ?? '');
  }

  return {
    activeJobFor: (address) => active.get(keyOf(address)),
    isFull: () => states.size - finished.length >= capacity,
    add(job) {
      active.set(keyOf(job.address), job.id);
      states.set(job.id, { status: 'queued' });
      last = last.then(() => runJob(job));
    },
    stateOf: (id) => states.get(id),
    settled: () => last,
  };
}

export function issueName({ owner, repo, number }: IssueAddress): string {
  return `${owner}/${repo}#${number}`;
}
