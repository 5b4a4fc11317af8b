import { z } from 'zod';
import { explain, usageError } from '../core/errors.js';
import type { Issue, IssueAddress } from '../core/records/issue.js';
import { openJsonLines, readJsonLines } from './json-lines.js';

const VERSION = 1;

const job = z.string();
const deliveries = z.array(z.string());
const address = z.object({
  serverUrl: z.string(),
  owner: z.string(),
  repo: z.string(),
  number: z.int(),
});
const issue = z.object({ title: z.string(), body: z.string(), address });

const entrySchema = z.discriminatedUnion('event', [
  z.object({
    event: z.literal('queued'),
    job,
    issue,
    prompt: z.string().optional(),
    by: z.string(),
    deliveries,
  }),
  /** Another webhook delivery asked for the same issue while this job was pending. */
  z.object({ event: z.literal('joined'), job, deliveries }),
  z.object({ event: z.enum(['started', 'interrupted']), job }),
  z.object({ event: z.literal('finished'), job, outcome: z.string(), url: z.string().optional() }),
  z.object({ event: z.literal('failed'), job, reason: z.string() }),
]);

export type JobEntry = z.output<typeof entrySchema>;

export interface UnfinishedJob {
  readonly id: string;
  readonly issue: Issue & { readonly address: IssueAddress };
  /** Set for a build. */
  readonly prompt?: string;
  /** How many times the process died while running this job. */
  deaths: number;
}

/** The webhook server's persistent record of its jobs. */
export interface JobLog {
  /** The jobs that were unfinished when the log was opened, oldest first. */
  readonly unfinished: readonly UnfinishedJob[];
  /** The id of the job that one of these deliveries started or joined. */
  jobOf(deliveries: readonly string[]): string | undefined;
  write(entry: JobEntry): Promise<void>;
  close(): Promise<void>;
}

export async function openJobLog(path: string, warn: (text: string) => void): Promise<JobLog> {
  // Only the owner may read the log, because it holds the text of private issues.
  const lines = await openJsonLines(path, 0o600).catch((error: unknown) => {
    throw jobLogError(`The job log ${path} cannot be opened (${explain(error)}).`);
  });
  const jobs = new Map<string, string>();
  const unfinished = new Map<string, UnfinishedJob>();

  function indexDeliveries(entry: JobEntry): void {
    for (const id of 'deliveries' in entry ? entry.deliveries : []) jobs.set(id, entry.job);
  }

  for await (const [number, value] of readJsonLines(path)) {
    const version = z.object({ version: z.number() }).safeParse(value).data?.version ?? VERSION;
    if (version > VERSION) {
      await lines.close();
      throw jobLogError(`A later release of CodeCraft wrote the job log ${path}.`);
    }
    const entry = entrySchema.safeParse(value).data;
    if (!entry) {
      warn(`${path}, line ${number}, is damaged, and was skipped.`);
      continue;
    }
    indexDeliveries(entry);
    replay(entry, unfinished);
  }

  return {
    unfinished: [...unfinished.values()],
    jobOf: (ids) => ids.map((id) => jobs.get(id)).find(Boolean),
    async write(entry) {
      await lines.append({ version: VERSION, time: new Date().toISOString(), ...entry });
      indexDeliveries(entry);
    },
    close: lines.close,
  };
}

function replay(entry: JobEntry, unfinished: Map<string, UnfinishedJob>): void {
  const { event, job: id } = entry;
  const known = unfinished.get(id);
  if (event === 'queued')
    unfinished.set(id, { id, issue: entry.issue, prompt: entry.prompt, deaths: 0 });
  else if (event === 'finished' || event === 'failed') unfinished.delete(id);
  else if (known && event === 'started') known.deaths += 1;
  else if (known && event === 'interrupted') known.deaths -= 1;
}

function jobLogError(message: string): Error {
  const remedy = 'Give another file as --job-log.';
  return usageError({ code: 'job-log-unusable', message, remedy });
}
