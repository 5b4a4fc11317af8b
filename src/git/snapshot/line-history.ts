import type { LineHistory } from '../../core/records/change.js';
import type { LineRange } from '../../core/text/lines.js';
import { createGit, type Git } from '../run.js';

const TIMEOUT_MS = 30_000;

interface HistoryRequest {
  readonly commit: string;
  readonly path: string;
  readonly range: LineRange;
  readonly maxCommits: number;
}

/** Gives no old versions of the lines, which may hold secrets that were removed long ago. */
export async function readLineHistory(
  source: Git,
  { commit, path, range, maxCommits }: HistoryRequest,
): Promise<LineHistory | undefined> {
  const { signal } = source.options;
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const git = createGit({
    ...source.options,
    signal: AbortSignal.any([timeout, ...(signal ? [signal] : [])]),
  });
  const lines = `-L${range.line},${range.endLine}`;
  const logOptions = [
    '--no-patch',
    '--no-show-signature',
    '--no-textconv',
    '--format=%H %cs %B%x00',
  ];
  const [blame, log, isShallow] = await Promise.all([
    // The empty file name overrides a setting that names a file of the work tree.
    git.tryText([
      'blame',
      '--porcelain',
      '--no-textconv',
      '--ignore-revs-file=',
      lines,
      commit,
      '--',
      path,
    ]),
    git.tryText(['log', ...logOptions, `--max-count=${maxCommits}`, `${lines}:${path}`, commit]),
    git.tryText(['rev-parse', '--is-shallow-repository']),
  ]).catch((error: unknown) => {
    if (!timeout.aborted) throw error;
    return [];
  });
  if (blame === undefined || log === undefined) return undefined;

  return {
    blame: blame.split('\n').flatMap((line) => /^[\da-f]{40,}(?= \d)/.exec(line) ?? []),
    commits: [...log.matchAll(/([\da-f]{40,}) (\S+) ([^\0]*)\0/g)].map(
      ([, id = '', date = '', message = '']) => ({
        id,
        date,
        message: message.trim(),
      }),
    ),
    isShallow: isShallow === 'true',
  };
}
