import { usageError } from '../../core/errors.js';
import { MAX_SHARDS, type Report, type Shard } from '../../core/records/report.js';
import type { RunOptions } from '../options.js';

const MERGE_HINT = "Save each shard's report as JSON, and give them all to `codecraft publish`.";

/** Parses the `shard` option, and rejects the options that cannot be combined with it. */
export function parseShard({
  shard,
  paths = [],
  write,
}: RunOptions): Pick<Shard, 'index' | 'total'> | undefined {
  if (shard === undefined) return undefined;
  const [index = 0, total = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard) ?? [])
    .slice(1)
    .map(Number);
  if (index < 1 || index > total || total > MAX_SHARDS) {
    const remedy = `Write it as \`2/4\`: from 1 to the number of shards, which is at most ${MAX_SHARDS}.`;
    throw badShard(`The shard cannot be ${JSON.stringify(shard)}.`, remedy);
  }
  if (paths.length > 0) {
    throw badShard('Shards split a change, and not whole files.', 'Give a base or a pull request.');
  }
  if (write) throw badShard('A shard writes no fixes.', MERGE_HINT);
  return { index, total };
}

/** Publishing one shard's report would make it look like the verdict on the whole change. */
export function assertNotShard({ shard }: Pick<Report, 'shard'> | Pick<RunOptions, 'shard'>): void {
  if (shard !== undefined) throw badShard('A shard publishes nothing.', MERGE_HINT);
}

function badShard(message: string, remedy: string): Error {
  return usageError({ code: 'bad-shard', message, remedy });
}
