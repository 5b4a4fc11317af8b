import { posix } from 'node:path';
import type { CommandStep } from '../test-script/script-steps.js';

/** Captures the settings that the compiler is given, if any. */
const COMPILES = /^(?:vue-)?tsc(?: (?:-p|--project) (\S+))?$/;
const MAX_EXTENDS = 4;

/** A `tsc` whose settings say `noEmit` builds nothing, so the tests need not wait for it in every run. */
export async function kindOfStep(
  { kind, line, shell }: CommandStep,
  folder: string,
  read: (path: string) => Promise<string>,
): Promise<CommandStep['kind']> {
  const found = COMPILES.exec(line);
  if (!found || /\bcd /.test(shell)) return kind;
  const { parse } = await import('jsonc-parser');
  const [, given = '.'] = found;
  let path = posix.join(folder, given.endsWith('.json') ? given : `${given}/tsconfig.json`);
  for (let depth = 0; depth < MAX_EXTENDS && !path.startsWith('..'); depth += 1) {
    const { compilerOptions, extends: base } = Object(parse(await read(path)));
    if (compilerOptions?.noEmit !== undefined) return compilerOptions.noEmit ? 'check' : kind;
    if (typeof base !== 'string') break;
    path = posix.join(posix.dirname(path), base.replace(/(\.json)?$/, '.json'));
  }
  return kind;
}
