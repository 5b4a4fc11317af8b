import { createReadStream } from 'node:fs';
import { addAbortSignal, type Readable } from 'node:stream';
import { z } from 'zod';
import { badUsage } from '../../commands/options.js';
import { parseIssueText } from '../../commands/read-issue.js';
import { decodeUserText } from '../../config/decode-user-file.js';
import { explain } from '../../core/errors.js';
import type { Issue } from '../../core/records/issue.js';
import { parseJson } from '../../core/text/json.js';

const MAX_FILE_BYTES = 1024 * 1024;

/** The output of `gh issue view --json title,body`. */
const issueJsonSchema = z.object({ title: z.string(), body: z.string().nullish() });

/** Reads an issue from a text or JSON file, or from stdin if the path is `-`. */
export async function readIssueFile(path: string, signal: AbortSignal): Promise<Issue> {
  const [name, stream] = path === '-' ? ['stdin', process.stdin] : [path, createReadStream(path)];
  const bytes = await readUpToLimit(addAbortSignal(signal, stream)).catch((error: unknown) => {
    throw badUsage(`The issue in ${name} cannot be read (${explain(error)}).`, 'Check its path.');
  });
  if (bytes.length > MAX_FILE_BYTES) {
    throw badUsage(`The issue in ${name} is over 1 MiB.`, 'Check that this is the right file.');
  }
  const text = decodeUserText(bytes, name);
  const saved = issueJsonSchema.safeParse(parseJson(text)).data;
  return saved ? { title: saved.title, body: saved.body ?? '' } : parseIssueText(text);
}

/** Stops reading just past the limit, because a pipe may never end. */
async function readUpToLimit(stream: Readable): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of stream) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_FILE_BYTES) break;
  }
  return bytes;
}
