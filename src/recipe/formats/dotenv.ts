import { parse } from 'dotenv';
import type { RecipeVariable } from '../../core/records/recipe.js';
import type { RecipeFiles } from '../files.js';
import { resolvePath, type TraceContext } from '../shell/trace.js';

const REFERENCE = /\$\$|\$\{(\w+)(?:(:?[-?])((?:[^{}]|\{[^{}]*\})*))?\}|\$([A-Za-z_]\w*)/g;
const MAX_VALUE_LENGTH = 4096;
const MAX_COMMANDS_SEARCHED = 500;

/** The variables of a `.env` file, with references to its earlier lines filled in. */
export async function readDotenv(
  files: RecipeFiles,
  path: string | undefined,
): Promise<RecipeVariable[]> {
  const text = await files.read(path);
  const names = text.split('\n').map((line) => /^(?:export\s+)?([\w.-]+)/.exec(line.trim())?.[1]);
  const lines = new Map(names.map((name, index) => [name, index + 1]));
  const values = new Map<string, string>();
  for (const [name, value] of Object.entries(parse(text))) {
    values.set(
      name,
      interpolate(value, (other) => values.get(other)),
    );
  }
  return [...values].map(([name, value]) => ({
    name,
    value,
    source: `${path}:${lines.get(name) ?? 1}`,
  }));
}

/** Like `readDotenv`, for a file that an earlier step may have copied from its example. */
export function readTracedDotenv({ files, trace }: TraceContext, path: string) {
  const copy = trace.commands
    .slice(-MAX_COMMANDS_SEARCHED)
    .findLast(
      ({ words, folder }) =>
        /^(cp|mv)$/.test(words[0] ?? '') && resolvePath(folder, words.at(-1) ?? '') === path,
    );
  return readDotenv(files, copy ? resolvePath(copy.folder, copy.words.at(-2) ?? '') : path);
}

/** Fills in `$NAME`, `${NAME}` and `${NAME:-default}`, as Docker Compose does. */
export function interpolate(text: string, lookUp: (name: string) => string | undefined): string {
  const filled = text
    .slice(0, MAX_VALUE_LENGTH)
    .replace(REFERENCE, (all, braced, operator, fallback, bare) => {
      if (all === '$$') return '$';
      const value = lookUp(braced ?? bare);
      const usesDefault = operator === ':-' ? !value : operator === '-' && value === undefined;
      return usesDefault ? interpolate(fallback, lookUp) : (value ?? '');
    });
  return filled.slice(0, MAX_VALUE_LENGTH);
}
