import picomatch from 'picomatch';
import { z } from 'zod';
import { lenient } from '../../lenient-schema.js';
import type { Linter } from '../linter.js';

const rules = lenient(z.record(z.string(), z.unknown()));
const globs = z.union([z.string().min(1), z.array(z.string().min(1))]);
const settingsSchema = z
  .object({ rules, overrides: lenient(z.array(z.object({ files: globs, rules }))) })
  .catch({});

/** Only JSON settings are read. Those written in JavaScript would have to be run. */
export const ESLINT_SETTINGS: Linter['projectSettings'] = {
  names: ['.oxlintrc.json', '.oxlintrc.jsonc', '.eslintrc.json', '.eslintrc'],
  async read(text) {
    const { parse } = await import('jsonc-parser');
    const settings = settingsSchema.parse(parse(text));
    return (code, path) => {
      const overrides = (settings.overrides ?? []).filter(({ files }) =>
        [files]
          .flat()
          .some((glob) =>
            picomatch.isMatch(path, glob, { dot: true, basename: !glob.includes('/') }),
          ),
      );
      const [, setting] =
        [settings, ...overrides]
          .flatMap((each) => Object.entries(each.rules ?? {}))
          .findLast(([name]) => name.replace(/.*\//, '') === code) ?? [];
      return /^(?:off|allow|0)$/.test(String([setting].flat()[0]));
    };
  },
};
