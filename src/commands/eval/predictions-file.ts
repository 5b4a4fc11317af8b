import { readFile, rename, writeFile } from 'node:fs/promises';
import { z } from 'zod';
import { explain, usageError } from '../../core/errors.js';
import { parseJson } from '../../core/text/json.js';
import { splitLines } from '../../core/text/lines.js';
import { type JsonLinesWriter, openJsonLines } from '../../store/json-lines.js';

/** The first three keys are all that SWE-bench's harness reads. */
export interface Prediction {
  readonly instance_id: string;
  readonly model_name_or_path: string;
  readonly model_patch: string;
  readonly codecraft: {
    readonly version: 1;
    readonly outcome: string;
    readonly reason?: string;
    readonly score: number | null;
    readonly tokens: number;
    readonly seconds: number;
  };
}

interface PredictionsFile extends JsonLinesWriter {
  /** The ids of the tasks that an earlier run has answered. */
  readonly done: ReadonlySet<string>;
}

const savedPredictionSchema = z.object({ instance_id: z.string(), model_name_or_path: z.string() });

export async function openPredictions(path: string, name: string): Promise<PredictionsFile> {
  if (!path.endsWith('.jsonl')) {
    throw badOutputFile(`The harness needs a file name that ends in .jsonl, and ${path} does not.`);
  }
  const lines = await readCompleteLines(path);
  const saved = lines.map((line) => savedPredictionSchema.safeParse(parseJson(line)).data);
  const mismatchIndex = saved.findIndex((each) => each?.model_name_or_path !== name);
  if (mismatchIndex !== -1) {
    const author = saved[mismatchIndex]?.model_name_or_path;
    const what = author
      ? `is a prediction of ${author}, and not of ${name}`
      : 'is not a prediction';
    throw badOutputFile(`${path}, line ${mismatchIndex + 1}, ${what}.`);
  }

  const log = await openJsonLines(path).catch((error: unknown) => {
    throw badOutputFile(`${path} cannot be written (${explain(error)}).`);
  });
  return { ...log, done: new Set(saved.flatMap((each) => each?.instance_id ?? [])) };
}

/** Removes a last line that a killed run left incomplete, since the harness would fail on it. */
async function readCompleteLines(path: string): Promise<string[]> {
  const lines = splitLines(await readFile(path, 'utf8').catch(() => ''));
  const last = lines.at(-1) ?? '';
  const prefix = '{"instance_id"';
  const isTruncated =
    last !== '' && prefix.startsWith(last.slice(0, prefix.length)) && !parseJson(last);
  if (!isTruncated) return lines;

  const complete = lines.slice(0, -1);
  await writeFile(`${path}.partial`, complete.map((line) => `${line}\n`).join(''));
  await rename(`${path}.partial`, path);
  return complete;
}

function badOutputFile(message: string): Error {
  return usageError({ code: 'output-unwritable', message, remedy: 'Give -o another file.' });
}
