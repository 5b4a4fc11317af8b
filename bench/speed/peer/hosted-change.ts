import { appendFile, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { isTestFile } from '../../../src/core/paths/file-roles.js';
import { checkOut, type Package } from '../../support/checkout.js';
import { commitAll, git } from '../../support/repository.js';
import type { Reply, Request } from './loopback.js';

interface ChangedFile {
  readonly filename: string;
  readonly status: string;
  readonly patch: string;
}

/** A line that the change added, which the model calls faulty. */
export interface Suspect {
  readonly path: string;
  readonly line: number;
  readonly code: string;
}

/** A pull request as GitHub holds it, read beforehand so that the server answers at once. */
export interface HostedChange {
  readonly repository: string;
  readonly base: string;
  readonly head: string;
  readonly files: readonly ChangedFile[];
}

const STATUSES: Record<string, string> = { A: 'added', D: 'removed' };

export async function hostChange(scratch: string, change: Package): Promise<HostedChange> {
  const repository = await mkdtemp(join(scratch, 'hosted-'));
  await git(repository, 'clone', '--quiet', await checkOut(change), '.');
  await git(repository, 'branch', 'main', 'origin/main');
  return readChange(repository);
}

/** The same pull request after a push that adds a line to one file. */
export async function pushTo({ repository }: HostedChange, path: string): Promise<HostedChange> {
  await appendFile(join(repository, path), '\nRETRIES = 3\n');
  await commitAll(repository, 'Add a constant');
  return readChange(repository);
}

async function readChange(repository: string): Promise<HostedChange> {
  const base = await git(repository, 'rev-parse', 'main');
  const head = await git(repository, 'rev-parse', 'HEAD');
  await git(repository, 'update-ref', 'refs/pull/1/head', head);

  const files: ChangedFile[] = [];
  const listing = await git(repository, 'diff', '--name-status', '--no-renames', base, head);
  for (const [letter = '', filename = ''] of listing.split('\n').map((row) => row.split('\t'))) {
    const diff = await git(repository, 'diff', base, head, '--', filename);
    const patch = /^@@[\s\S]*/m.exec(diff)?.[0] ?? '';
    files.push({ filename, status: STATUSES[letter] ?? 'modified', patch });
  }
  return { repository, base, head, files };
}

/** Three added statements of the product's Python, from different hunks. */
export function suspectsIn({ files }: HostedChange): Suspect[] {
  const code = files.filter(({ filename }) => filename.endsWith('.py') && !isTestFile(filename));
  const suspects = code.flatMap(({ filename: path, patch }) =>
    patch.split(/^(?=@@)/m).flatMap((hunk) => {
      const [header = '', ...rows] = hunk.split('\n').filter((row) => !row.startsWith('-'));
      const at = rows.findIndex((row) => /^\+\s*(if|return|raise|\w+ =) /.test(row));
      const line = Number(/\+(\d+)/.exec(header)?.[1]) + at;
      return rows[at] ? [{ path, line, code: rows[at].slice(1) }] : [];
    }),
  );
  return suspects.slice(0, 3);
}

export async function serveGit({ repository }: HostedChange, request: Request): Promise<Reply> {
  const { stdout } = await execa('git', ['http-backend'], {
    input: request.body,
    encoding: 'buffer',
    stripFinalNewline: false,
    env: {
      GIT_PROJECT_ROOT: join(repository, '.git'),
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: String(request.headers['git-protocol'] ?? ''),
      PATH_INFO: request.url.pathname.replace(/^\/[^/]+\/[^/]+/, ''),
      QUERY_STRING: request.url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    },
  });
  const output = Buffer.from(stdout);
  const end = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, end).toString().split('\r\n');
  const headers = Object.fromEntries(lines.map((line) => line.split(': ')));
  return { headers, body: output.subarray(end + 4) };
}
