import { readFile, rename, writeFile } from 'node:fs/promises';
import { z } from 'zod';
import { explain, usageError } from '../../core/errors.js';
import { parseJson } from '../../core/text/json.js';
import { splitLines } from '../../core/text/lines.js';
import { type LineLog, openLineLog } from '../../store/lines.js';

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

export interface Predictions extends LineLog {
  /** The tasks that an earlier run has answered. */
  readonly done: ReadonlySet<string>;
}

const knownSchema = z.object({ instance_id: z.string(), model_name_or_path: z.string() });

export async function openPredictions(path: string, name: string): Promise<Predictions> {
  if (!path.endsWith('.jsonl')) {
    throw unusable(`The harness goes by a file's name, and ${path} does not end in .jsonl.`);
  }
  const lines = await withoutTornLine(path);
  const known = lines.map((line) => knownSchema.safeParse(parseJson(line)).data);
  const strange = known.findIndex((each) => each?.model_name_or_path !== name);
  if (strange !== -1) {
    const author = known[strange]?.model_name_or_path;
    const what = author ? `is a prediction of ${author}, and not of ${name}` : 'is no prediction';
    throw unusable(`${path}, line ${strange + 1}, ${what}.`);
  }

  const log = await openLineLog(path).catch((error: unknown) => {
    throw unusable(`${path} cannot be written (${explain(error)}).`);
  });
  return { ...log, done: new Set(known.flatMap((each) => each?.instance_id ?? [])) };
}

/** The harness would stop at a line that a kill cut short. */
async function withoutTornLine(path: string): Promise<string[]> {
  const lines = splitLines(await readFile(path, 'utf8').catch(() => ''));
  const last = lines.at(-1) ?? '';
  const opening = '{"instance_id"';
  const isTorn =
    last !== '' && opening.startsWith(last.slice(0, opening.length)) && !parseJson(last);
  if (!isTorn) return lines;

  const whole = lines.slice(0, -1);
  await writeFile(`${path}.partial`, whole.map((line) => `${line}\n`).join(''));
  await rename(`${path}.partial`, path);
  return whole;
}

function unusable(message: string): Error {
  return usageError({ code: 'output-unwritable', message, remedy: 'Give -o another file.' });
}
