import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { CATEGORIES, SEVERITIES } from '../../src/core/records/finding.js';
import { render } from './template.js';

const caseSchema = z.strictObject({
  kind: z.string(),
  category: z.enum(CATEGORIES),
  /** The least severity that counts as caught. */
  severity: z.enum(SEVERITIES),
  file: z.string(),
  /**
   * Without this the file is new. `edited`: the base already has the lines that both share.
   * `removed`: a later commit of the change leaves only those lines.
   */
  history: z.enum(['edited', 'removed']).optional(),
  code: z.string(),
});

export interface PlantedFile {
  readonly path: string;
  readonly text: string;
}

export interface Pair extends Omit<z.output<typeof caseSchema>, 'code'> {
  readonly language: string;
  readonly fault: PlantedFile;
  readonly twin: PlantedFile;
  readonly markedLines: readonly number[];
  readonly sharedText: string;
}

/** Reads a set: a folder with a YAML file for each language. */
export function readPairs(folder: string): Pair[] {
  return readdirSync(folder).flatMap((name) => {
    const cases = z.array(caseSchema).parse(parse(readFileSync(join(folder, name), 'utf8')));
    const language = basename(name, '.yml');
    return cases.map(({ code, ...facts }) => {
      const seed = `${basename(folder)}/${language}/${facts.file}`;
      const fault = render(code, 'fault', seed);
      return {
        ...facts,
        language,
        fault: { path: neutralPath(`${seed}/fault`, facts.file), text: fault.text },
        twin: {
          path: neutralPath(`${seed}/twin`, facts.file),
          text: render(code, 'twin', seed).text,
        },
        markedLines: fault.markedLines,
        sharedText: render(code, 'shared', seed).text,
      };
    });
  });
}

/** A folder of its own, whose name does not tell a fault from a twin. */
function neutralPath(seed: string, file: string): string {
  return `app/m${createHash('sha256').update(seed).digest('hex').slice(0, 8)}/${file}`;
}
