import { createReadStream } from 'node:fs';
import { type FileHandle, mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import pLimit from 'p-limit';
import { parseJson } from '../core/text/json.js';

const NEWLINE = 0x0a;

/** An append-only JSON Lines file. */
export interface JsonLinesWriter {
  /** Resolves once the line is on the disk. */
  append(record: object): Promise<void>;
  close(): Promise<void>;
}

/** Yields each line's number and value. The value is undefined if the line is not valid JSON. */
export async function* readJsonLines(path: string): AsyncGenerator<[number, unknown]> {
  const lines = createInterface({ input: createReadStream(path), crlfDelay: Infinity });
  let number = 0;
  for await (const line of lines) {
    number += 1;
    // `trim` also removes a byte-order mark.
    if (line.trim()) yield [number, parseJson(line.trim())];
  }
}

export async function openJsonLines(path: string, mode?: number): Promise<JsonLinesWriter> {
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, 'a+', mode);
  const serially = pLimit(1);
  return {
    append: (record) =>
      serially(async () => {
        // Start a new line if a kill cut the last one short.
        const lead = (await endsWithNewline(file)) ? '' : '\n';
        await file.appendFile(`${lead}${JSON.stringify(record)}\n`);
        await file.datasync();
      }),
    close: () => serially(() => file.close()),
  };
}

async function endsWithNewline(file: FileHandle): Promise<boolean> {
  const { size } = await file.stat();
  if (size === 0) return true;
  const { buffer } = await file.read(Buffer.alloc(1), 0, 1, size - 1);
  return buffer[0] === NEWLINE;
}
