import { posix } from 'node:path';
import { parse } from 'yaml';
import type { z } from 'zod';
import { memoize } from '../../core/memoize.js';
import type { Snapshot } from '../../core/records/change.js';
import { decodeSource } from '../../core/text/source.js';
import type { IsTurnedOff, Linter } from './linter.js';

/** Returns a test of whether the linter's nearest settings file turns a code off for a file. */
export function createSettingsTest({ projectSettings }: Linter, snapshot: Pick<Snapshot, 'read'>) {
  const settingsIn = memoize(async (folder: string): Promise<IsTurnedOff> => {
    for (const name of projectSettings?.names ?? []) {
      const state = await snapshot.read(posix.join(folder, name));
      const text = state && decodeSource(name, state)?.text;
      const isOff = text === undefined ? undefined : await projectSettings?.read(text);
      if (isOff)
        return (code, path) => isOff(code, folder === '.' ? path : path.slice(folder.length + 1));
    }
    return folder === '.' ? () => false : settingsIn(posix.dirname(folder));
  });
  return async (code: string, path: string) => (await settingsIn(posix.dirname(path)))(code, path);
}

/** Settings that do not parse or fit the schema have no effect. */
export function readYamlSettings<Settings>(text: string, schema: z.ZodType<Settings>) {
  try {
    return schema.safeParse(parse(text, { logLevel: 'error' })).data;
  } catch {
    return undefined;
  }
}
