import { createReadStream } from 'node:fs';
import { type FileHandle, mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import pLimit from 'p-limit';
import { parseJson } from '../core/text/json.js';

const NEWLINE = 0x0a;

/** A JSON Lines file that only grows. */
export interface LineLog {
  /** Resolves once the line is on the disk. */
  append(record: object): Promise<void>;
  close(): Promise<void>;
}

/** Each line's number, and its value: `undefined` if it is not JSON, as when a kill cut it short. */
export async function* readJsonLines(path: string): AsyncGenerator<[number, unknown]> {
  const lines = createInterface({ input: createReadStream(path), crlfDelay: Infinity });
  let number = 0;
  for await (const line of lines) {
    number += 1;
    // This takes off a byte-order mark too.
    if (line.trim()) yield [number, parseJson(line.trim())];
  }
}

export async function openLineLog(path: string, mode?: number): Promise<LineLog> {
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, 'a+', mode);
  const inTurn = pLimit(1);
  return {
    append: (record) =>
      inTurn(async () => {
        // A line that was cut short must not swallow this one.
        const lead = (await endsLine(file)) ? '' : '\n';
        await file.appendFile(`${lead}${JSON.stringify(record)}\n`);
        await file.datasync();
      }),
    close: () => inTurn(() => file.close()),
  };
}

async function endsLine(file: FileHandle): Promise<boolean> {
  const { size } = await file.stat();
  if (size === 0) return true;
  const { buffer } = await file.read(Buffer.alloc(1), 0, 1, size - 1);
  return buffer[0] === NEWLINE;
}
