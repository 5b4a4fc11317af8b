import { createReadStream } from 'node:fs';
import { addAbortSignal, type Readable } from 'node:stream';
import { z } from 'zod';
import { workOnIssue } from '../../commands/issue/work-on-issue.js';
import { runRepair } from '../../commands/repair/repair-command.js';
import { decodeText } from '../../config/encoding.js';
import { explain } from '../../core/errors.js';
import type { Issue } from '../../core/records/issue.js';
import type { Report } from '../../core/records/report.js';
import { parseJson } from '../../core/text/json.js';
import { parseIssueText } from '../../pipeline/setup/read-issue.js';
import { badUsage, type Flags, optionsOf } from './parse-flags.js';
import type { TerminalOptions } from './terminal/run-in-terminal.js';

export interface RepairFlags extends Flags {
  readonly issueUrl?: string;
  readonly issueFile?: string;
}

const MOST_FILE_BYTES = 1024 * 1024;

/** As `gh issue view --json title,body` prints it. */
const savedIssue = z.object({ title: z.string(), body: z.string().nullish() });

export async function repairByFlags(
  flags: RepairFlags,
  terminal: TerminalOptions,
): Promise<Report> {
  const { issueUrl, issueFile, publish, write } = flags;
  if ((issueUrl === undefined) === (issueFile === undefined)) {
    throw badUsage('It is not clear which issue to repair.', 'Give --issue-url or --issue-file.');
  }
  if (publish && (issueUrl === undefined || write)) {
    throw badUsage(
      "--publish repairs the issue's own repository, and --write a local one.",
      'Give --publish with --issue-url, and without --write.',
    );
  }

  const issue = issueUrl ?? (await readIssueFile(issueFile ?? '', terminal.signal));
  const options = { ...optionsOf([], { ...flags, publish: false }), ...terminal, issue };
  if (!publish) return runRepair(write ? { ...options, repoPath: flags.repoPath ?? '.' } : options);
  // A pull request can hold nothing of a work tree.
  return workOnIssue({ ...options, repoPath: undefined });
}

async function readIssueFile(path: string, signal: AbortSignal): Promise<Issue> {
  const [name, stream] = path === '-' ? ['stdin', process.stdin] : [path, createReadStream(path)];
  const bytes = await readStart(addAbortSignal(signal, stream)).catch((error: unknown) => {
    throw badUsage(`The issue in ${name} cannot be read (${explain(error)}).`, 'Check its path.');
  });
  if (bytes.length > MOST_FILE_BYTES) {
    throw badUsage(`The issue in ${name} is over 1 MiB.`, 'Check that this is the right file.');
  }
  const text = decodeText(bytes, name);
  const saved = savedIssue.safeParse(parseJson(text)).data;
  return saved ? { title: saved.title, body: saved.body ?? '' } : parseIssueText(text);
}

/** It stops just past the limit, since a pipe may never end. */
async function readStart(stream: Readable): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of stream) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MOST_FILE_BYTES) break;
  }
  return bytes;
}
